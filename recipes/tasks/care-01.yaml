- task: repeat_prescription
  about: Order repeat medication from a pharmacy
  open: I need to reorder my tablets | can I put in for a repeat prescription | I'm running low on my medication
  slots:
    patient_name:
      kind: person
      questions: Who is the prescription for? | Patient's full name | Name of the person who takes the medication
      called: patient's name | name on the prescription
      ask: Whose prescription is it? | What's the patient's name?
      say: the patient is <> | it's prescribed to <> | the label says <>
      bits: for <>
    dob:
      kind: birth_date
      questions: What is the patient's date of birth? | Date of birth | When was the patient born?
      called: date of birth | birthday
      ask: Date of birth, please? | And when were you born?
      say: I was born on <> | date of birth is <> | her birthday's <>
    medicines:
      kind: text
      multiple: true
      examples: ramipril | metformin | atorvastatin | blue inhaler | levothyroxine | omeprazole | water tablets | sertraline | eye drops | folic acid
      questions: Which medicines are ordered? | Items to be dispensed | The medications that the patient needs more of
      called: medicines | items
      ask: Which items do you need? | What are you running out of?
      say: I'm nearly out of <> | put down <> | I need more <>
    handover:
      kind: choice
      choices:
        collect: pick it up | come in for it | fetch it myself
        delivery: have it brought round | get it sent to the house | have the driver drop it
      questions: Is the order collected or delivered? | Fulfilment method | How does the medication reach the patient?
      called: delivery option | way I get it
      ask: Collection or delivery? | How would you like to get it?
      say: I'd like to go with <> | my preference is <> | if possible <>
      hints:
        collect: I'll be passing the shop anyway | I'll pop by the counter
        delivery: I can't get out of the house | send the van round
    needed_by:
      kind: date
      questions: By which day is the medication needed? | Needed-by date | When must the order be ready?
      called: ready date | deadline
      ask: When do you need it by? | Which day should it be ready?
      say: I need it by <> | please have it ready on <> | no later than <>
      bits: by <>
    exempt:
      kind: boolean
      questions: Is the patient exempt from charges? | Free prescriptions | Whether the patient has a payment exemption
      called: exemption | free prescriptions
      ask: Are you exempt from the charge? | Do you get them free?
      "true": I don't pay for prescriptions | I've got an exemption card | mine are free
      "false": I pay for mine | I've no exemption | I'm charged the full rate
  dialogues:
    - |
      A: Good morning, Holt's Chemist.
      U: Oh hello dear, it's <patient_name|Winifred Askew>. I've been meaning to ring since Monday but my sister's been staying. I'm down to my last few <medicines+|amlodipine>.
      A: I can order that. Would you like it delivered?
      U: Would you? With this hip that'd be a mercy >> handover=delivery
      A: Anything else?
      U: The <medicines+|calcium chews>. Not the codeine, I've a drawer full of that.
    - |
      U: need <medicines+|montelukast> and <medicines+|cetirizine> for my son <patient_name|Arlo Benn>, dob <dob|14 May 2016>
      A: Sure. They can be ready Wednesday or Friday.
      U: the earlier one >> needed_by=Wednesday
      U: actually scratch the <medicines-cetirizine|cetirizine>, found a box
    - |
      U: Is the charge still £9.90 an item?
      A: It is, unless you're exempt. Are you?
      U: <exempt=false|Sadly not>.
      A: What do you need?
      U: <medicines+|Propranolol>. Oh hang on, I'm pregnant now, <exempt=true|I've got the maternity certificate>
    - |
      A: who is the prescription for
      U: um <patient_name|derek pole> born <dob|the third of june nineteen forty eight>
      A: and when do you need it
      U: <needed_by=any|there's no rush whenever suits you> i'll <handover=collect|walk down for it>
    - |
      U: I should be grateful if you would prepare my <medicines+|warfarin>, <medicines+|bisoprolol> and <medicines+|lansoprazole> by <needed_by|12 March>.
      A: Certainly, all three by 20 March.
      U: By <needed_by|the 12th of March>, please. I sail on the 13th.
      A: My apologies. Anything further?
      U: On inspection I need only the warfarin. >> medicines-bisoprolol; medicines-lansoprazole
    - |
      U: do u deliver on sundays
      A: No, Monday to Friday only. Shall I set up a delivery?
      U: nah just wondering, its for my nan and idk what she takes
    - |
      U: Can you <handover=delivery|bring> Dad's <medicines+|insulin pens> <handover=delivery|to the flat> <needed_by|tomorrow>?
      A: The van's full tomorrow. You could collect, though.
      U: Fine, I'll do that >> handover=collect
      A: His name?
      U: <patient_name|Yusuf Demir>. I'm Leyla, his daughter. And <needed_by=none|take the date off>, I have to see my shifts first.
    - |
      A: Last time you had naproxen and gabapentin. Same again?
      U: Only the second one please >> medicines+gabapentin
      A: Date of birth?
      U: <dob|09/11/1971>, and <exempt=true|I never pay, it's the diabetes>

- task: eye_test
  about: Book a sight test at an optician
  open: I'd like my eyes tested | I'm due an eye exam | can I see the optician
  slots:
    examDate:
      kind: date
      questions: On which day is the eye test? | Appointment date | The day on which the customer wants to come in
      called: appointment day | date
      ask: Which day suits you? | When would you like to come?
      say: I can come on <> | book the test for <> | <> is my day off so then
      bits: on <>
    examTime:
      kind: time
      questions: At what time is the test? | Appointment time | Time of day for the examination
      called: time | slot
      ask: What time? | And a time?
      say: I could be there at <> | put me in at <> | <> would be a good time
      bits: at <>
    lastTest:
      kind: past_date
      questions: When was the last eye test? | Date of previous examination | When were the eyes last checked?
      called: last test date | previous test
      ask: When were you last tested? | When was your previous exam?
      say: my last test was on <> | they were last checked on <> | I last saw an optician on <>
    branch:
      kind: city
      questions: In which town is the branch? | Store location | Which branch will the customer visit?
      called: branch | store
      ask: Which branch? | Which town is nearest?
      say: the <> branch please | I'd go to your shop in <> | <> is my nearest store
      bits: in <>
    testType:
      kind: choice
      choices:
        standard: ordinary | routine | regular
        contact lens: contacts | soft lenses
        retinal scan: OCT | back-of-the-eye imaging
        children's: kids' | paediatric
      questions: Which kind of test is wanted? | Examination type | The sort of eye exam being booked
      called: type of test | exam type
      ask: What kind of test? | Which exam do you need?
      say: I need the <> exam | make it the <> appointment | it's for the <> check
      hints:
        children's: it's for my six year old
    wearsGlasses:
      kind: boolean
      questions: Does the customer wear glasses? | Current spectacle wearer | Whether glasses are already worn
      called: glasses | specs
      ask: Do you wear glasses? | Have you got specs at the moment?
      "true": I wear glasses | I've had specs since school | I use readers
      "false": I've never worn glasses | I don't own any specs | no glasses so far
  dialogues:
    - |
      U: I keep getting headaches in lectures, can I get <testType=standard|just a normal> test in <branch|Leeds>
      A: Of course. Do you wear glasses?
      U: <wearsGlasses=false|nope>
      A: I have 10:20, 1:40 or 4:15 on Tuesday.
      U: last one pls, got labs till 3 >> examTime=4:15; examDate=Tuesday
    - |
      U: Now your card says I was last in on <lastTest|the 4th of February>, though it feels longer. <wearsGlasses=true|My bifocals> have been no use for the crossword.
      A: When would you like to come?
      U: Not Wednesday, that's the chiropodist. <examDate|Thursday>.
      A: What time?
      U: <examTime=any|I'm ninety-one, love, my diary's hardly full. You choose.>
    - |
      U: <examDate|Saturday> <examTime|9am>, <branch|Stockport>, <testType=children's|for my little girl>
      A: Stockport's closed for a refit. Altrincham has the same slot.
      U: ugh ok >> branch=Altrincham
      U: wait swimming is at 9. <examTime|11:30>?
    - |
      A: Would you like the retinal scan? It's £15 more.
      U: What does that show?
      A: Early glaucoma, among other things.
      U: My mother had that. Book it, then. >> testType=retinal scan
    - |
      U: hi yeah i want to <testType=contact lens|try dailies> instead of <wearsGlasses=true|my glasses> could i come <examDate|next monday> about <examTime|quarter past two>
      A: when was your last test
      U: oh i'd have to look that up
    - |
      U: Please reserve an examination on <examDate|8 October> at <examTime|3 pm>; my previous one was on <lastTest|2 October 2024>.
      A: Done. I could bring it forward to 1 October if you like.
      U: Thank you, but no.
      A: Which branch?
      U: <branch=any|Any of them will do>. And <examTime=none|please disregard the hour I gave>, as I may have a meeting.
    - |
      A: When were you last tested?
      U: <lastTest|last Friday>, at another place, but I think they got it wrong
      A: And when can you come?
      U: <branch|Exeter> is closest. <examDate|tomorrow> if poss
    - |
      U: My husband had his done in Derby on Monday and paid £25. Is that the usual?
      A: Yes, for a standard test. Would you like one?
      U: I would, but in <branch|Belper> >> testType=standard

- task: vet_visit
  about: Get a pet seen by a vet
  open: my pet needs to see the vet | can I bring an animal in | I need a vet appointment
  slots:
    pet_name:
      kind: first_name
      questions: What is the pet called? | Animal's name | Name of the pet to be examined
      called: pet's name | animal's name
      ask: What's your pet called? | And the patient's name?
      say: the pet's called <> | she answers to <> | we named him <>
    owner_surname:
      kind: last_name
      questions: What is the owner's surname? | Client last name | Family name that the pet is registered under
      called: surname | last name
      ask: Your surname? | What name are you registered under?
      say: my surname is <> | we're on your books as <> | the family name's <>
    species:
      kind: choice
      choices:
        dog: puppy | spaniel | labrador
        cat: kitten | tabby | moggy
        rabbit: bunny | lop
        bird: budgie | parrot | cockatiel
        reptile: gecko | tortoise | corn snake
      questions: What kind of animal is it? | Species | The type of pet
      called: species | kind of animal
      ask: What sort of animal? | What kind of pet is it?
      say: it's a <> | I've got a <> | she's an elderly <>
      bits: for my <>
    problem:
      kind: text
      examples: limping | sore ear | hair loss | bad breath | vomiting | a torn claw | weight loss | runny eyes | constant scratching
      questions: What is wrong with the animal? | Presenting complaint | Reason for the visit
      called: problem | reason for the visit
      ask: What seems to be wrong? | What's the trouble?
      say: the trouble is <> | I'm worried about the <> | it's because of <>
    weight_kg:
      kind: number
      range: 1-40
      questions: How much does the pet weigh in kilograms? | Body weight (kg) | The animal's weight
      called: weight | kilos
      ask: Roughly what weight? | How many kilos?
      say: he weighs <> kilos | she's about <> kg | the scales said <> kilograms
    age_years:
      kind: integer
      range: 1-18
      questions: How old is the pet? | Age in years | The animal's age
      called: age | pet's age
      ask: How old? | What age is he?
      say: she's <> years old | he just turned <> | the age is <>
    urgent:
      kind: boolean
      questions: Is it urgent? | Emergency flag | Whether the animal needs to be seen at once
      called: urgency | emergency
      ask: Is it an emergency? | Does it need seeing straight away?
      "true": it's an emergency | this really can't wait | he needs seeing right now
      "false": it isn't urgent | it can wait a few days | nothing pressing
  dialogues:
    - |
      U: our <species=dog|beagle> just <problem|ate a bar of dark chocolate> <urgent=true|please hurry>
      A: How heavy is he, and how old?
      U: <weight_kg|12.5>, <age_years|3>
      A: Come straight in. Name?
      U: <pet_name|Biscuit>. we're the <owner_surname|Okafor> family
    - |
      U: It's about <pet_name|Mabel>. We had a Siamese before her who lived to nineteen, but Mabel's only <age_years|eight>, and she's <problem|off her food>.
      A: Is Mabel a cat too?
      U: Oh no, a <species=rabbit|dwarf bunny>.
      A: Is it urgent?
      U: <urgent=false|I shouldn't think so>.
      A: With rabbits that can be serious within hours.
      U: Goodness. <urgent=true|Then we'd best treat it as such>.
    - |
      A: surname please
      U: <owner_surname|k e a r n e y>
      A: and the pet
      U: <pet_name|spike> he's a <species=reptile|bearded dragon> with a <problem|swollen jaw>
    - |
      A: I have two pets on your file, Luna and Pepper. Which is coming in?
      U: The second one >> pet_name=Pepper
      A: We had her at 4.2 kg. Still about right?
      U: Ha, no. More like <weight_kg|five and a half>.
    - |
      U: <species=cat|Tomcat>, <age_years|6>, <problem|lump on his shoulder>
      A: Six kilos, noted.
      U: six years! no clue what he weighs
    - |
      U: how much are rabbit vaccinations
      A: £62, or £48 on the health plan.
      U: ok ta, thinking of getting one after exams
    - |
      U: I write regarding my <species=bird|African grey>, <pet_name|Horatio>, who has begun <problem|plucking his feathers>. <urgent=false|A routine slot would suffice>.
      A: His age?
      U: <age_years|Fourteen>, I believe.
      A: Thank you. And your surname?
      U: <owner_surname|Lindqvist>. <age_years=none|Better leave the age blank>, on reflection; the previous owner was unreliable.
    - |
      U: Need <pet_name|Rolo> seen for <problem|diarrhoea>, under <owner_surname|Shah>
      A: I can't find a Shah.
      U: try <owner_surname|Whitby>, my ex registered him. And sorry it's <pet_name|Twix> who's ill, not Rolo, I've had no sleep

- task: hair_salon
  about: Book at a hair salon
  open: I need my hair doing | can I get a salon appointment | I'd like to book in with a hairdresser
  slots:
    services:
      kind: choice
      multiple: true
      choices:
        cut: trim | restyle | tidy-up
        colour: dye job | tint | root touch-up
        highlights: foils | streaks
        blow-dry: blowout | dry and finish
        perm: permanent wave | set of lasting curls
        deep conditioning: hair mask | moisture treatment
      questions: Which services are booked? | Treatments wanted | What should the stylist do?
      called: services | treatments
      ask: What are you having done? | Which services?
      say: I'd like a <> | put me down for <> | I could do with a <>
      bits: for a <>
    stylist:
      kind: first_name
      questions: Which stylist is requested? | Preferred hairdresser | Staff member who should do the hair
      called: stylist | hairdresser
      ask: Any particular stylist? | Who would you like to see?
      say: I'd like <> to do it | <> usually does my hair | book me with <>
      bits: with <>
    client:
      kind: first_name
      questions: What is the client's first name? | Customer name | Who is having their hair done?
      called: client name | booking name
      ask: What's your name? | Who's the booking for?
      say: my name's <> | this is <> speaking | put the booking under <>
    day:
      kind: date
      questions: Which day is the appointment? | Booking date | The day of the salon visit
      called: day | date
      ask: Which day? | When were you thinking?
      say: I'm free on <> | I'd come in on <> | let's say <>
      bits: on <>
    start:
      kind: time
      questions: When does the appointment start? | Start time | Time the client arrives
      called: start time | arrival time
      ask: What time shall we start? | When can you get here?
      say: I can get there for <> | start me at <> | I'd arrive at <>
      bits: at <>
    finish_by:
      kind: time
      questions: By what time must the client be finished? | Latest finish time | When the client has to leave
      called: finish time | time I have to leave
      ask: When do you need to be out? | What time must we finish by?
      say: I have to be out by <> | it needs to be done by <> | I must leave at <>
  dialogues:
    - |
      U: school run means I have to be gone by <finish_by|2:45>. can <stylist|Jade> fit in <services+colour|my roots> and a <services+cut|trim> <day|Friday>?
      A: She could start at 12:30.
      U: perfect >> start=12:30
      A: Blow-dry too?
      U: no time, I'll leave wet
    - |
      A: Curl Up, Tina speaking.
      U: Hello Tina, it's <client|Doreen>. I'm after my <services+perm|perm>. Maureen always did it but she's retired to Filey, hasn't she.
      A: She has. There's Paolo, who's new, or Bev, who's been here twenty years.
      U: I'll have the one with the experience >> stylist=Bev
    - |
      U: <services+highlights|highlights> + <services+deep conditioning|conditioning mask>, <stylist=any|dont mind who>
      A: That comes to £140.
      U: lol im a student. <services-highlights|lose the highlights>, <services+cut|take the ends off> instead
      A: £45. Name?
      U: <client|Niamh>
    - |
      U: hello its <client|marcus> could i come <day|tomorrow> at <start|ten> no sorry <start|half ten> for a <services+cut|short back and sides>
      A: with anyone in particular
      U: anyone but kyle
    - |
      U: I require a <services+blow-dry|blow-dry> on <day|17 June>, finishing no later than <finish_by|noon>, as the ceremony is at two.
      A: Shall we begin at 11:00 with Anita?
      U: Anita, yes, but <start|10:15> would be safer. >> stylist=Anita
      A: Very well.
      U: The ceremony has just been postponed until evening, so <finish_by=none|you may strike out that deadline>.
    - |
      U: Book <client|Evie> with <stylist|Sam> please
      A: Sam, with Evie as stylist. For what?
      U: Other way round! <client|Evie> is my daughter. <services+colour|She wants to go purple>
    - |
      U: <services+cut|Cut>, <services+colour|colour> and <services+blow-dry|blowdry> on <day|the 9th>
      A: We've only a half hour that day.
      U: Just the cut then >> services-colour; services-blow-dry
      A: What time?
      U: <start=any|whenever that half hour is>
    - |
      U: I'm down for <services+highlights|foils> with <stylist|Mo>, or I'd like to be
      A: Mo does Tuesdays and Saturdays.
      U: Hmm. <services=none|Don't put any treatment down yet>, I want to talk it over with him first. The weekend one though >> day=Saturday

- task: maths_tutor
  about: Find a private tutor
  open: I'm looking for a tutor | we need some private lessons | can you match me with a teacher
  slots:
    subjects:
      kind: choice
      multiple: true
      choices:
        maths: algebra | arithmetic | calculus
        English: essay writing | reading comprehension
        physics: mechanics | forces and circuits
        chemistry: chem | moles and titrations
        biology: bio | cells and genetics
        history: the Tudors | the Cold War
      questions: Which subjects need tutoring? | Subjects | The school subjects in which help is wanted
      called: subjects | topics
      ask: Which subjects? | What do you need help with?
      say: I'm struggling with <> | she needs help in <> | we want lessons on <>
      bits: for <>
    level:
      kind: choice
      choices:
        primary: elementary school | junior school
        secondary: high school | GCSE
        university: degree | undergraduate
      questions: At which level is the student? | Stage of education | Academic level of the lessons
      called: level | stage
      ask: What level? | Which stage is the student at?
      say: it's at <> level | we need someone who teaches <> | the work is <> standard
    max_rate:
      kind: money
      range: 15-90
      questions: What is the most the user will pay per hour? | Hourly budget | Upper limit on the tutor's rate
      called: budget | hourly limit
      ask: What's your budget per hour? | How much can you pay?
      say: I can pay up to <> an hour | no more than <> hourly | our ceiling is <>
      bits: under <> an hour
    lessons_per_week:
      kind: integer
      range: 1-5
      questions: How many lessons a week? | Weekly lesson count | Number of sessions each week
      called: number of lessons | weekly sessions
      ask: How many lessons a week? | How often?
      say: <> lessons a week | we'd want <> sessions weekly | let's do <> per week
    lesson_minutes:
      kind: integer
      range: 30-120
      questions: How long is a lesson in minutes? | Lesson length | Duration of each session
      called: lesson length | duration
      ask: How many minutes each? | How long should a lesson be?
      say: <> minutes each | make the lessons <> minutes | he can concentrate for <> mins
    online:
      kind: boolean
      questions: Are the lessons online? | Remote tuition | Whether tutoring is by video call
      called: online option | video lessons
      ask: Would you like the lessons online? | Is video all right?
      "true": we'd do it over Zoom | online please | remote lessons suit us
      "false": it has to be face to face | nothing online | I want someone to come to the house
  dialogues:
    - |
      U: My son's <level=secondary|in year 10> and bombed his <subjects+chemistry|chemistry> mock. He's fine at maths.
      A: How often, and how long?
      U: <lessons_per_week|2> x <lesson_minutes|45> min
      A: Online?
      U: <online=false|He'd just play Fortnite in another tab>
    - |
      U: <level=university|second year engineering>, failing <subjects+maths|differential equations>, have like <max_rate|£20> an hour
      A: Our cheapest at that level is £28.
      U: ouch. fine, i can stretch to that >> max_rate=£28
      U: only <lessons_per_week|one> a week then
    - |
      U: I'm paying for my granddaughter, she's <level=primary|only seven>, and her <subjects+English|spelling> is a fright. We had forty to a class in my day and we all managed.
      A: Do you have a budget?
      U: <max_rate=any|Whatever it costs>, I can't take it with me.
    - |
      U: i need <subjects+physics|physics> <subjects+biology|biology> and <subjects+history|history> <online=true|on video calls>
      A: most people do three sessions of sixty minutes
      U: three is good but make them <lesson_minutes|ninety> >> lessons_per_week=three
      A: okay
      U: and take <subjects-history|history> off my dad can help with that
    - |
      U: Are your tutors background checked? The last agency charged us $70 and sent a teenager.
      A: All are checked. We cover primary to university.
      U: Good to know. I'll speak to my wife.
    - |
      U: We seek <lessons_per_week|four> weekly lessons in <subjects+maths|mathematics>, at no more than <max_rate|60 euros> each hour.
      A: Many pupils add physics. Would that help?
      U: It would, thank you. >> subjects+physics
      A: Online or in person?
      U: <online=any|Either is acceptable>. <max_rate=none|Please also remove the price cap>, which I had not yet agreed with my husband.
    - |
      A: What subject can we help with?
      U: <subjects+biology|bio>
      A: Level?
      U: sorry i meant <subjects+chemistry|chem> not <subjects-biology|bio>. <level=secondary|a levels>
    - |
      U: <online=false|In person> lessons, <lesson_minutes|50> minutes
      A: There's no one within 30 miles, I'm afraid.
      U: <online=true|Laptop it is>, then

- task: library_hold
  about: Reserve books at a public library
  open: I'd like to reserve something | can you put a book aside for me | I want to place a hold
  slots:
    card_number:
      kind: digits
      range: 7-10
      questions: What is the library card number? | Borrower ID | Number printed on the reader's card
      called: card number | borrower number
      ask: Your card number? | What's the number under the barcode?
      say: my card is <> | borrower number <> | the barcode reads <>
    titles:
      kind: text
      multiple: true
      examples: Middlemarch | The Hobbit | Wolf Hall | Sapiens | Gone Girl | The Gruffalo | Life of Pi | Dune | A Brief History of Time | Beloved
      questions: Which titles are reserved? | Books requested | The works that the reader wants held
      called: books | titles
      ask: Which title? | What would you like to reserve?
      say: I'm after <> | please hold <> | I've been wanting to read <>
    format:
      kind: choice
      choices:
        print: paper | ordinary physical
        large print: big type | easy-on-the-eyes
        audiobook: spoken word | talking book
        e-book: digital | Kindle
      questions: In which format? | Edition format | The form in which the reader wants the book
      called: format | edition
      ask: Which format? | What kind of edition?
      say: the <> version please | I want the <> edition | I only get on with <> ones
      hints:
        audiobook: I want to listen while I drive
    pickup_branch:
      kind: text
      examples: Central | Northfield | Elm Park | Harbourside | St Anne's | Old Town | Westgate | Kings Heath
      questions: At which branch are the books collected? | Pickup library | Where should the hold be sent?
      called: pickup branch | collection point
      ask: Where will you collect? | Which branch shall we send it to?
      say: I'll collect from <> | send it over to <> | <> is handiest for pickup
    notify_by:
      kind: choice
      choices:
        email: a note to my inbox | electronic mail
        text: SMS | a message to my mobile
        phone call: ringing me | telephone
        letter: post | snail mail
      questions: How is the reader told that it has arrived? | Notification channel | Preferred way of being contacted
      called: notification method | alert
      ask: How shall we let you know? | How do you want to be notified?
      say: let me know by <> | notify me via <> | <> is the best way to reach me
  dialogues:
    - |
      U: My friend Jean's just finished The Salt Path and didn't care for it, but she says I must read <titles+|Small Things Like These>. Only <format=large print|I can't manage the little letters> now.
      A: We have that. Shall we email when it's in?
      U: I haven't got a computer, pet. <notify_by=phone call|Give me a ring>.
    - |
      A: card number please
      U: <card_number|two nine double oh>
      A: go on
      U: <card_number~|four one seven six>
      A: and the book
      U: <titles+|the remains of the day> <format=audiobook|on cd>
    - |
      U: need <titles+|Leviathan> and <titles+|On Liberty> for an essay, <format=any|any format idc>
      A: Leviathan has 14 people waiting. The Social Contract is on the shelf.
      U: swap it for that then >> titles-Leviathan; titles+The Social Contract
    - |
      U: <titles+|Dog Man> to <pickup_branch|Fulwell> pls, card <card_number|50031877>
      A: Card 50031811?
      U: no, <card_number|50031877>. <notify_by=text|txt me>
    - |
      A: You can collect at Riverside, Moor Lane or the mobile van.
      U: The middle one is nearest my office. >> pickup_branch=Moor Lane
      A: And the title?
      U: <titles+|The Making of the English Landscape>, <format=print|in hardback>.
    - |
      U: I returned Rebecca to Central on the 3rd, why is it still showing?
      A: I've cleared it. Anything to reserve?
      U: Not today
    - |
      U: Could you hold <titles+|Persuasion>, <titles+|Emma> and <titles+|Cranford> at <pickup_branch|Abbey Road>?
      A: Yes. You do have eleven items out, and the limit's twelve.
      U: Oh dear. <titles=none|Forget all of them> and I'll think again.
      A: No problem.
      U: Well, perhaps <titles+|Cranford>. It's short.
    - |
      U: <titles+|Project Hail Mary> <format=e-book|for my Kobo>
      A: Done. Text or email when it's ready?
      U: <notify_by=any|either's fine>
