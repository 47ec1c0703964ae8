- task: degree_major_change
  about: Apply to change university major
  open: I want to change my major | can I switch degree programs | I need the change of major form
  slots:
    student_id:
      kind: digits
      range: 7-8
      questions: What is the student ID? | Student number
      called: student ID | student number
      ask: What's your student ID? | Student number?
      say: my student ID is <> | the number on my card is <>
    current_major:
      kind: choice
      choices: &majors
        biology: bio | life sciences
        economics: econ
        computer science: CS | computing
        history: historical studies
        psychology: psych
      questions: What is the student's current major? | Program being left
      called: current major | old major
      ask: What's your major now? | Which program are you leaving?
      say: I'm currently in <> | I want to get out of <>
      bits: from <>
    new_major:
      kind: choice
      choices: *majors
      questions: Which major does the student want? | Requested program
      called: new major | intended major
      ask: What would you like to switch to? | Which major do you want?
      say: I want to switch to <> | I'd like to declare <>
      bits: to <>
    gpa:
      kind: number
      range: 2-4
      questions: What is the student's GPA? | Cumulative grade point average
      called: GPA | grade average
      ask: What's your GPA? | Cumulative GPA?
      say: my GPA is <> | I have a <> average
    credits:
      kind: integer
      range: 12-100
      questions: How many credits has the student completed? | Credits earned
      called: credits | credit count
      ask: How many credits have you completed? | Credits so far?
      say: I've finished <> credits | I have <> credit hours
    advisor:
      kind: last_name
      questions: What is the surname of the requested advisor? | Advisor wanted in the new department
      called: advisor
      ask: Which advisor would you like? | Any advisor in mind?
      say: I'd like Professor <> as my advisor | assign me to Dr. <>
    keep_minor:
      kind: boolean
      questions: Is the old major kept as a minor? | Retain as minor
      called: minor
      ask: Do you want to keep the old subject as a minor? | Keep it as a minor?
      "true": I'll keep the old one as a minor | turn my old credits into a minor
      "false": I don't want a minor | I'm dropping the old subject completely
    on_aid:
      kind: boolean
      questions: Does the student receive financial aid? | Aid recipient
      called: financial aid | aid
      ask: Are you on financial aid? | Do you receive any aid?
      "true": I'm on a Pell grant | I get financial aid
      "false": I pay full tuition | I don't get any aid
  dialogues:
    - |
      U: Hi, I'd like to move into <new_major=psychology|psychology>. I'm a <current_major=biology|biology> major at the moment.
      A: What's your student ID?
      U: <student_id|20481736>.
      A: And your GPA and completed credits?
      U: <gpa|3.4> and <credits|46>.
      A: Would you like to keep biology as a minor?
      U: <keep_minor=true|Yes, it would be a shame to waste those classes>.
      A: Professor Lindqvist has room for advisees. Shall I assign you?
      U: That would be great. >> advisor=Lindqvist
      A: Are you on financial aid?
      U: <on_aid=false|No, I'm not>.
    - |
      U: <current_major=economics|econ> -> <new_major=computer science|cs>, <credits|31> cr, gpa <gpa|3.72>, id <student_id|5590214>, <keep_minor=false|no minor>
      A: Any advisor in mind?
      U: <advisor=any|whoever>
    - |
      U: My parents want me to do economics, but after two years of <current_major=computer science|writing code> I've realized I want <new_major=history|to study the past>.
      A: Keep computer science as a minor?
      U: <keep_minor=false|I never want to see a compiler again>.
    - |
      U: uh my id is <student_id|six one one four>
      A: And the rest?
      U: <student_id~|zero nine three>
      A: What's your major now?
      U: i wanna go into <new_major=economics|econ>
      A: And you're leaving which program?
      U: <current_major=history|history>
      A: GPA?
      U: it was three point one in the fall but now it's <gpa|two point nine>
    - |
      U: If I switched to biology, would I need another 30 credits? My roommate did, with a 3.8.
      A: It depends on your science courses.
      U: Okay, I'm only exploring for now.
    - |
      A: I show a change from psychology to history, with Dr. Amato advising.
      U: Dr. Amato is right, but I'm going from history to psychology. >> advisor=Amato; current_major=history; new_major=psychology
    - |
      U: I am international student, <on_aid=true|I have scholarship from university>. I want change to <new_major=computer science|informatics>.
      A: It needs a 3.0 GPA. What is yours?
      U: <gpa|2.8>
      A: Economics accepts 2.5. Apply there instead?
      U: Hmm. Ok, do this one. >> new_major=economics
    - |
      U: I want out of <current_major=economics|economics>.
      A: What would you like instead?
      U: <new_major=biology|Biology>, with Dr. <advisor|Okoro> as my advisor.
      A: Dr. Okoro is on sabbatical. Would Dr. Feld do?
      U: No, I've heard he's hard to reach. <advisor=none|Leave the advisor blank for now>.
      A: How many credits do you have?
      U: <credits|58>, not counting the 15 I'm taking now.
      A: Thanks. It takes about a week.
      U: Perfect. That's a weight off my mind.
    - |
      A: Minor in your old subject? And are you on aid?
      U: <keep_minor=true|ya> and <on_aid=true|ya>
      A: The minor would add a semester that your aid won't cover.
      U: oof <keep_minor=false|nvm the minor>
    - |
      U: ok so i came in as bio, switched to <current_major=psychology|psych> sophomore year which is where i am, and now dont laugh i want to go back to <new_major=biology|bio>
      A: No judgment. Credits?
      U: 64 no <credits|67> with the AP stuff
    - |
      U: I need a new major, and definitely not history.
      A: What's your student number?
      U: <student_id|7731902>.
      A: I have 7731920.
      U: The last two digits are reversed. It's <student_id|7731902>.
    - |
      U: switching to <new_major=history|history>, prof <advisor|Baptiste> said she'd take me, <on_aid=false|paying out of pocket>
      A: Your current major is listed as economics. Right?
      U: yup >> current_major=economics
      A: Ready to submit?
      U: wait <new_major=none|clear the new major>, i wanna sleep on it

- task: charity_skydive_signup
  about: Sign up for a sponsored skydive
  open: I'd like to sign up for the charity skydive | I want to do the sponsored jump | put me down for the fundraising skydive
  slots:
    jumper:
      kind: person
      questions: Who is jumping? | Participant's name
      called: jumper's name | participant
      ask: Who is jumping? | What's the participant's name?
      say: the jumper is <> | sign up <> to jump
    emergency_contact:
      kind: person
      questions: Who is the emergency contact? | Next of kin
      called: emergency contact | next of kin
      ask: Who is your emergency contact? | Next of kin?
      say: my next of kin is <> | in an emergency call <>
    jump_date:
      kind: date
      questions: On which day is the jump? | Preferred jump date
      called: jump date | main date
      ask: Which day would you like to jump? | Preferred date?
      say: I'd like to jump on <> | book my jump for <>
      bits: on <>
    reserve_date:
      kind: date
      questions: Which day is the bad-weather reserve? | Backup date
      called: reserve date | backup date
      ask: And a backup date for bad weather? | Which reserve day?
      say: if it rains I could do <> | my backup date is <>
    target:
      kind: money
      range: 400-3000
      questions: How much does the participant aim to raise? | Fundraising target
      called: target | fundraising goal
      ask: What's your fundraising target? | How much do you hope to raise?
      say: I hope to raise <> | set my target at <>
    deposit:
      kind: money
      range: 30-200
      questions: How much is paid as a deposit? | Deposit paid today
      called: deposit
      ask: How much deposit will you pay? | What will you put down today?
      say: I'll pay a <> deposit | I can put down <> today
    weight_kg:
      kind: integer
      range: 48-105
      questions: What does the participant weigh in kilograms? | Weight (kg)
      called: weight
      ask: What's your weight in kilos? | How much do you weigh?
      say: I weigh <> kilos | I'm <> kg
    video:
      kind: boolean
      questions: Should the jump be filmed? | Video package
      called: video | filming
      ask: Would you like it filmed? | Add the video package?
      "true": I want it on video | send a camera flyer with me
      "false": no video | I don't want to be filmed
    jumped_before:
      kind: boolean
      questions: Has the participant skydived before? | Previous jump experience
      called: previous jumps | experience
      ask: Have you jumped before? | Any previous skydives?
      "true": I've done a tandem before | this will be my second jump
      "false": it's my first jump | I've never skydived
  dialogues:
    - |
      U: I'd like to jump in memory of my father, Ken Ward. My name is <jumper|Stephanie Ward>.
      A: What a lovely tribute. Which date, and which backup date?
      U: <jump_date|June 12>, with <reserve_date|June 19> as the backup.
      A: How much do you hope to raise?
      U: <target|£1,000>. I've already been promised £240.
      A: The usual deposit is £70. Is that all right?
      U: Yes, that's fine. >> deposit=£70
      A: Have you jumped before?
      U: <jumped_before=false|I get dizzy on a stepladder, so no>.
      A: Who is your emergency contact?
      U: My mum, <emergency_contact|Pauline Ward>.
      A: You're all signed up.
      U: Oh my goodness. What have I done?
    - |
      U: <jumper|jake ellery>, <weight_kg|82>kg, <jump_date|may 8>, <deposit|£50> down, aiming for <target|£600>, <video=true|w video>
      A: Video is £120 extra and can't come out of sponsorship.
      U: <video=false|pass then>
    - |
      U: hiya next of kin is <emergency_contact|donal byrne> and i'm <jumper|aoife byrne> <jumped_before=true|did one in new zealand years ago>
      A: Your weight in kilos?
      U: <weight_kg|sixty four>
    - |
      U: Is there a weight limit? My brother is 110 kg and might like to come.
      A: The limit is 105 kg.
      U: That's a shame. I'm <weight_kg|77>, anyway.
      A: Would you like to jump on April 24?
      U: What happens if I only raise £200?
    - |
      A: You're jumping on 17 July, with 10 July as your reserve.
      U: That can't be right. The reserve should be the later one. >> jump_date=10 July; reserve_date=17 July
    - |
      U: I want to make jump for the hospital of children. I will collect <target|800 euros>.
      A: Which day?
      U: <jump_date|Saturday>
      A: And if the weather is bad?
      U: <reserve_date=any|Any day after, I am free always>
      A: Would you like it filmed?
      U: <video=true|Without film my mother will not believe>!
      A: Your name?
      U: <jumper|Tomasz Wrona>
    - |
      U: I'm signing up my wife, <jumper|Carla Simms>, as she asked. I'm <emergency_contact|Neil Simms>, and I'll be her emergency contact.
      A: What does she weigh?
      U: About <weight_kg|60> kilos.
      A: It has to be accurate.
      U: Then <weight_kg=none|leave it blank>. I'm not brave enough to guess.
    - |
      U: target <target|£450> deposit <deposit|£100>
      A: Most people aim for £750. Shall I put that?
      U: meet u in the middle, <target|£600>
    - |
      A: Have you jumped before, and would you like a video?
      U: <jumped_before=true|Twice>, and <video=false|I have enough videos already>.
      A: Which day suits you?
      U: <jump_date|August 7>, or <reserve_date|August 8> if it's too windy.
      A: The airfield is closed on August 8.
      U: Make the backup <reserve_date|August 14>, then.
      A: Emergency contact?
      U: I'll pay <deposit|£80> up front, by the way.
      A: Thanks. And the contact?
      U: <emergency_contact|Yasmin Farouk>.
    - |
      U: so basically I lost a bet with Gaz from work and now I'm doing this, <jumped_before=false|never even been on a plane>, he raised 900 quid last year so put me down for <target|950 quid>
      A: And your name?
      U: <jumper|Lee Crabtree>
    - |
      A: I have Holly Nash, 58 kg, with a £500 target. Is that right?
      U: I'm <weight_kg|68> kg, not 58, but otherwise yes. >> jumper=Holly Nash; target=£500
    - |
      U: emergency contact <emergency_contact|ben adler>, jumping <jump_date|sept 4>
      A: Got it.
      U: just remembered bens jumping too lol. use <emergency_contact|ruth adler>

- task: pet_relocation_quote
  about: Get a quote for flying a pet abroad
  open: I need a quote to fly my pet overseas | we're emigrating and need to ship our pet | how much is international pet transport
  slots:
    animal:
      kind: choice
      choices:
        dog: puppy | hound
        cat: kitten | moggy
        rabbit: bunny
        bird: parrot | cockatiel
      questions: What kind of animal is travelling? | Species
      called: animal | type of pet
      ask: What kind of pet is it? | Which animal is travelling?
      say: it's a <> | we have a <>
      bits: for my <>
      hints:
        dog: he's a labrador
        cat: she's a Siamese
    from_country:
      kind: country
      questions: Which country does the pet leave? | Country of departure
      called: departure country | origin
      ask: Which country are you leaving? | Where is the pet now?
      say: we're leaving <> | she's in <> at the moment
      bits: from <>
    to_country:
      kind: country
      questions: Which country is the pet going to? | Destination country
      called: destination | arrival country
      ask: Where is the pet going? | Destination country?
      say: we're moving to <> | he has to get to <>
      bits: to <>
    weight:
      kind: number
      range: 1-45
      questions: What does the pet weigh in kilograms? | Pet weight
      called: weight
      ask: How much does your pet weigh? | Weight in kilos?
      say: she weighs <> kilos | he's <> kg
    travel_date:
      kind: date
      questions: When does the pet fly? | Travel date
      called: travel date | flight date
      ask: When should the pet fly? | Travel date?
      say: he should fly on <> | we want her to travel on <>
      bits: on <>
    rabies_date:
      kind: past_date
      questions: When was the last rabies vaccination? | Date of rabies shot
      called: rabies date | vaccination date
      ask: When was the last rabies shot? | Date of the rabies vaccination?
      say: the rabies shot was on <> | she was vaccinated on <>
    chipped:
      kind: boolean
      questions: Is the pet microchipped? | Has microchip
      called: microchip | chip
      ask: Is your pet microchipped? | Is there a chip?
      "true": he's chipped | she has a microchip
      "false": she's never been chipped | there's no microchip
    own_crate:
      kind: boolean
      questions: Does the owner have a flight crate? | Own crate supplied
      called: crate | travel box
      ask: Do you have an airline crate? | Are you supplying the crate?
      "true": we have our own crate | I've already bought a flight box
      "false": we'd need a crate from you | I don't have a carrier
  dialogues:
    - |
      U: Hello, we're moving to <to_country|Australia> from <from_country|Ireland> and need to bring our <animal=dog|border terrier>.
      A: How much does he weigh?
      U: <weight|7.5> kilos.
      A: When should he fly?
      U: We leave on March 2, but he should follow on <travel_date|March 16>.
      A: When was his last rabies shot?
      U: On <rabies_date|August 20>.
      A: Is he chipped, and do you have a crate?
      U: <chipped=true|He is>, but <own_crate=false|we'll need one of yours>.
      A: The quote is €5,900.
      U: Gosh. That's more than our own tickets.
    - |
      U: <animal=cat|cat> <weight|4>kg <from_country|canada> to <to_country|portugal> <travel_date|feb 9> <chipped=true|chipped> <own_crate=true|own crate>
      A: Is the crate hard-sided? Soft ones aren't allowed in the hold.
      U: ah its fabric. <own_crate=false|so no i guess>
    - |
      U: I am from Brazil but I live in <from_country|Japan> with my <animal=rabbit|little one with long ears who eats carrots>. Now my company sends me to <to_country|Germany>.
      A: Is there a microchip?
      U: <chipped=false|Not yet>
    - |
      U: she had her rabies on <rabies_date|october fifth> and we want her flying <travel_date|january twentieth> she's a <animal=cat|maine coon> about <weight|six and a half> kilos
      A: There is no flight on the 20th. Would January 22 work?
      U: yeah that's fine >> travel_date=January 22
    - |
      U: Do you take birds? And is there quarantine in New Zealand?
      A: We do, and there is.
      U: Thanks. I'm asking for a colleague, so I'll pass that on.
    - |
      A: That's a dog going from Spain to Mexico. Correct?
      U: A dog, yes, but she's in Mexico and coming to Spain. >> animal=dog; from_country=Mexico; to_country=Spain
    - |
      U: quote for my <animal=bird|african grey>
      A: From which country?
      U: <from_country|south africa>
      A: To?
      U: <to_country|france>
      A: When?
      U: <travel_date=any|no rush, any date>
      A: Do you have a travel cage?
      U: <own_crate=true|yes>
      A: South Africa to France, then.
      U: sorry <to_country|belgium>. france is just where i land
    - |
      U: The cat is staying with my mother, so it's only the <animal=dog|dog>, who is <weight|31> kg.
      A: When was his rabies vaccination?
      U: I think it was <rabies_date|May 14>.
      A: It has to match the certificate.
      U: Then <rabies_date=none|take that out> until I find the paperwork.
    - |
      A: Where is your pet going?
      U: We need to leave on <travel_date|April 30>.
      A: Noted. To which country?
      U: <to_country|Singapore>, via Qatar.
      A: And from?
      U: <from_country|Norway>.
      A: Is the pet microchipped?
      U: <chipped=false|I don't believe so>.
      A: That will have to be done first.
      U: Wait, my husband says <chipped=true|the shelter chipped her before we got her>.
    - |
      U: ok so he WAS 12 kilos but the vet put him on a diet and hes <weight|10.5> now, and <own_crate=true|we still have the airline box from when we shipped him out of Dubai>, this time its <from_country|Italy> to <to_country|Chile>
      A: Is he a cat?
      U: ha no not a cat
      A: A dog?
      U: yes >> animal=dog
    - |
      U: I'd like a price for a <animal=cat|kitten> flying to <to_country|Sweden> on <travel_date|June 3>.
      A: We could do May 27 more cheaply.
      U: No, she won't be old enough by then.
    - |
      U: <to_country|thailand>, rabies done <rabies_date|3 weeks ago>
      A: Thailand needs an import permit.
      U: job offer might fall thru actually, <to_country=none|drop the destination for now>

- task: scholarship_application
  about: Apply for a scholarship
  open: I'd like to apply for the scholarship | can I start a bursary application | I'm applying for your student award
  slots:
    subject:
      kind: text
      examples: nursing | civil engineering | music | marine biology | law | graphic design | pharmacy | social work | architecture
      questions: What will the applicant study? | Field of study
      called: subject | course
      ask: What will you be studying? | Which subject?
      say: I'm going to study <> | my course is <>
      bits: to study <>
    level:
      kind: choice
      choices:
        undergraduate: bachelor's | first degree
        masters: MSc | MA
        doctoral: PhD | doctorate
      questions: At what level is the course? | Degree level
      called: level | degree level
      ask: What level is the course? | Undergraduate, masters or doctoral?
      say: it's at <> level | I'm starting <> studies
    requested:
      kind: money
      range: 500-12000
      questions: How much is the applicant asking for? | Award requested
      called: amount requested | award amount
      ask: How much are you applying for? | What amount do you need?
      say: I'm asking for <> | I need an award of <>
      bits: for <>
    income:
      kind: money
      range: 12000-70000
      questions: What is the yearly household income? | Family income
      called: household income | family income
      ask: What's your household income? | How much does your family earn a year?
      say: our household income is <> | my family earns <> a year
    academic_referee:
      kind: person
      questions: Who gives the academic reference? | Teacher or tutor referee
      called: academic referee | academic reference
      ask: Who is your academic referee? | Which teacher will write for you?
      say: my academic referee is <> | my tutor <> will write a reference
    personal_referee:
      kind: person
      questions: Who gives the character reference? | Personal referee
      called: personal referee | character reference
      ask: And your personal referee? | Who will give a character reference?
      say: my character reference is <> | <> is my personal referee
    first_gen:
      kind: boolean
      questions: Is the applicant the first in the family at university? | First-generation student
      called: first-generation status | first in family question
      ask: Are you the first in your family to go to university? | Are you a first-generation student?
      "true": nobody in my family has been to university | I'm first-gen
      "false": my mother has a degree | both my parents went to college
    other_funding:
      kind: boolean
      questions: Does the applicant hold other funding? | Other awards held
      called: other funding | other awards
      ask: Do you have any other funding? | Do you hold another award?
      "true": I have a small grant from elsewhere | I already hold another scholarship
      "false": I have no other funding | this would be my only award
  dialogues:
    - |
      U: I'd like to apply for <requested|$4,000> towards a <level=undergraduate|bachelor's> in <subject|nursing>.
      A: What's your household income?
      U: About <income|$38,000>.
      A: Are you the first in your family to attend college?
      U: <first_gen=true|My parents both left school at sixteen>, so yes.
      A: Who are your academic and personal referees?
      U: <academic_referee|Linda Chao> and <personal_referee|Darnell Price>.
      A: Any other funding?
      U: <other_funding=false|I applied for two others and was turned down>.
      A: Your application is complete.
      U: Thank you! When will I hear?
    - |
      U: <level=doctoral|phd>, <subject|linguistics>, income <income|£24k>, asking <requested|£6k>, <other_funding=true|have a partial fee waiver>
      A: The maximum is £5,000. Shall I put that?
      U: fine >> requested=£5,000
    - |
      U: My football coach, <personal_referee|Steve Marr>, can speak to my character, and <academic_referee|Anjali Bose> taught me chemistry.
      A: And you'll be studying chemistry?
      U: No, <subject|dietetics>.
    - |
      U: I finished bachelor of physics in Nigeria and now I have admission for <level=masters|MSc> in <subject|renewable energy>.
      A: How much are you applying for?
      U: The fees is 19,000 but I request only <requested|£8,000>.
      A: Are you a first-generation student?
      U: <first_gen=false|My father is university graduate>.
    - |
      U: Would I still be eligible if our income were over $60,000? And do you fund law?
      A: The limit is $70,000, and we fund any subject.
      U: That's helpful. I'll ask my parents for the figure.
    - |
      A: I have Mark Ellis as academic referee and Joan Petrie as personal referee.
      U: Joan's the professor and Mark's my neighbour, so it's the other way round. >> academic_referee=Joan Petrie; personal_referee=Mark Ellis
    - |
      U: hi um i'm doing <subject|fine art> it's <level=undergraduate|my first degree>
      A: How much do you need?
      U: <requested=any|honestly any amount would help>
      A: Household income?
      U: <income|twenty six thousand dollars>
      A: Academic referee?
      U: <academic_referee|paula reyes>
      A: Personal referee?
      U: can it be her as well
      A: Yes, that's allowed.
      U: ok do that >> personal_referee=paula reyes
    - |
      U: Our income is <income|€41,000>, and I'm requesting <requested|€3,500>.
      A: Is that before tax?
      U: After. Before tax it's <income|€52,000>.
    - |
      A: First in your family at uni? Any other funding?
      U: <first_gen=true|yes>, <other_funding=false|no>
      A: Thanks.
      U: omg just got an email, <other_funding=true|i won the rotary grant>!! 500 quid
    - |
      U: I'm applying for <subject|architecture>, and my academic referee is <academic_referee|Hugh Calloway>.
      A: At what level?
      U: Not undergraduate. I've done that.
      A: Masters, then?
      U: Yes. >> level=masters
      A: Personal referee?
      U: My aunt, <personal_referee|Nora Quill>.
      A: Relatives can't be referees.
      U: Oh. <personal_referee=none|Remove her, and I'll find someone else>.
    - |
      U: so my sister got 2000 from you in 2023, <first_gen=false|she graduated and so did dad way back>, and I was hoping for <requested|$2,500> for <subject|journalism>, well its called <subject|media studies> officially so put that
      A: Done.
      U: ty
    - |
      A: Who is your academic referee?
      U: I should mention that <other_funding=true|my employer pays a third of my fees>.
      A: Noted. And the referee?
      U: <academic_referee|Simon Varga>, who supervised my master's. This is for the <level=doctoral|doctorate>.
