- task: antenatal_course
  about: Sign up for antenatal classes
  open: I'm expecting and want to do some classes | we'd like to book a birth preparation course | do you run prenatal classes
  slots:
    due_date:
      kind: date
      questions: When is the baby due? | Estimated delivery date
      called: due date
      ask: When are you due? | What's your due date?
      say: I'm due on <> | baby's expected on <>
    course_start:
      kind: date
      questions: When does the chosen course begin? | First class date
      called: course date | start date
      ask: When would you like to start? | Which course date?
      say: we'd join the course on <> | start us on <>
      bits: starting <>
    topics:
      kind: choice
      multiple: true
      choices:
        breastfeeding: nursing | lactation
        pain relief: epidurals | gas and air
        caesarean: C-sections | surgical birth
        newborn care: nappies and bathing | looking after the baby
        hypnobirthing: birth hypnosis
      questions: Which topics are wanted? | Modules chosen
      called: topics | modules
      ask: Which topics interest you? | Which modules?
      say: I want to learn about <> | include the session on <>
      bits: covering <>
    first_baby:
      kind: boolean
      questions: Is this the first baby? | First-time parent
      called: first baby question
      ask: Is this your first? | First baby?
      "true": it's our first | I've never done this before | we're first-timers
      "false": it's my third | I've a toddler already | not my first rodeo
    mother:
      kind: person
      questions: What is the expectant mother's name? | Name of the pregnant person
      called: mum's name | mother's name
      ask: What's the mum-to-be's name? | Name of the mother?
      say: the mum-to-be is <> | I'm the pregnant one, <>
    birth_partner:
      kind: person
      questions: Who is the birth partner? | Support person attending
      called: birth partner | support person
      ask: Who's coming with you? | Birth partner's name?
      say: <> is coming with me | my birth partner is <>
      bits: with <>
  dialogues:
    - |
      U: Hello! I'm <mother|Orla Keane>, due <due_date|2 August>, <first_baby=true|never so much as held a baby>.
      A: Courses begin on 4 June and 9 July.
      U: July's cutting it fine. The other one. >> course_start=4 June
      A: Will your husband come?
      U: He faints. My sister, <birth_partner|Niamh Keane>.
    - |
      U: <topics+pain relief|epidurals> and <topics+caesarean|c sections>. no hypno stuff
      A: Breastfeeding is popular too.
      U: did it twice already, im good. <first_baby=false|this is number 3>
    - |
      U: so it's for my wife <mother|deepa rao> and i'll be there too <birth_partner|arun rao>
      A: when's she due
      U: they first said the tenth of may but the scan moved it to <due_date|the third of may>
    - |
      A: Shall I book hypnobirthing and newborn care, as your midwife suggested?
      U: The nappy one yes, the other isn't for me >> topics+newborn care
      A: Start date?
      U: <course_start=any|I'm on leave so any of them>
    - |
      U: Start <course_start|Oct 7>, due <due_date|Dec 1>, partner <birth_partner|Jake Morrow>
      A: All set.
      U: Jake's being deployed. <birth_partner=none|Take his name off>.
      A: Would you like a volunteer doula, Ann Price, with you?
      U: That would actually be really nice >> birth_partner=Ann Price
    - |
      A: is this your first
      U: <first_baby=true|it is yeah> well he has two from before but my first
      A: any topics
      U: um <topics+breastfeeding|feeding her myself> mainly
    - |
      U: My mother had me at home in a thunderstorm on the 12th of January and thinks classes are a racket, and my friend Kylie swears by hypnobirthing, but honestly I just want to know <topics+pain relief|what drugs I can have> and <topics+newborn care|how to bath the thing without dropping it>. Bub's due <due_date|the 28th of September>, and I saw there's a course from <course_start|the 5th of August> which I'd like if it isn't chockers.
      A: There's room.
      U: Ripper.
    - |
      U: due <due_date|3 March>, course <course_start|20 April>
      A: That course would be after the birth.
      U: baby brain. switch them round >> due_date=20 April; course_start=3 March
    - |
      U: Please book <topics+caesarean|the caesarean module> and <topics+breastfeeding|lactation>.
      A: Done.
      U: Doctor says baby has turned, so <topics-caesarean|that first one is not needed>. Put <topics+hypnobirthing|hypnobirthing> in its place.
    - |
      A: When are you due?
      U: No idea yet, scan's on Thursday
      A: Shall I pencil you in for 1 November?
      U: Best not

- task: nail_studio
  about: Book a nail appointment
  open: I need my nails done | can I book in for nails | got any space with a nail tech
  slots:
    finish:
      kind: choice
      choices:
        gel: shellac | UV polish
        acrylic: acrylic tips | acrylic extensions
        dip powder: SNS | dip
        regular polish: normal varnish | ordinary polish
      questions: Which finish is wanted? | Nail product
      called: finish | type of nails
      ask: Gel, acrylic, dip or regular? | Which finish?
      say: I'd like <> | I'm going for <> this time
      bits: with <>
    hand_colour:
      kind: text
      examples: cherry red | milky white | sage green | navy | nude pink | lilac | chrome silver | burnt orange | black
      questions: What colour for the fingernails? | Manicure shade
      called: colour for my hands | finger colour
      ask: What colour on your hands? | Shade for the fingers?
      say: <> on my fingers | hands in <>
    toe_colour:
      kind: text
      examples: coral | hot pink | plum | gold glitter | turquoise | maroon | baby blue | peach
      questions: What colour for the toenails? | Pedicure shade
      called: toe colour | colour for my feet
      ask: And on your toes? | Shade for the feet?
      say: <> on my toes | feet in <>
    shape:
      kind: choice
      choices:
        square: squared-off | flat-tipped
        round: rounded | curved
        almond: tapered oval
        stiletto: pointy | claw-like
      questions: What nail shape? | Shape to file to
      called: shape
      ask: Which shape? | How shall we file them?
      say: file them <> | I like them <>
    removal:
      kind: boolean
      questions: Does an old set need removing? | Soak-off required
      called: removal | soak-off
      ask: Anything to take off first? | Do you need a soak-off?
      "true": my old set needs to come off | I've still got last month's on | add a soak-off
      "false": my nails are bare | nothing to remove | I've already picked the old ones off
    appt_day:
      kind: date
      questions: Which day is the appointment? | Date
      called: day
      ask: Which day? | When would you like to come?
      say: book me for <> | I'm free on <>
      bits: on <>
    appt_time:
      kind: time
      questions: What time is the appointment? | Time
      called: time
      ask: What time? | Time?
      say: <> is ideal | I'll come at <>
      bits: at <>
  dialogues:
    - |
      U: hiii wedding on saturday so i need <appt_day|thursday>!! <finish=gel|shellac>, <hand_colour|ballet pink>
      A: Toes to match?
      U: yesss >> toe_colour=ballet pink
      A: 1 pm or 6 pm?
      U: after work one >> appt_time=6 pm
    - |
      U: <toe_colour|Maroon> for feet and <hand_colour|beige> for hands. No acrylics please, they ruined my nails.
      A: Dip powder is gentler. Would you try it?
      U: I'll stay with <finish=regular polish|plain nail paint>.
    - |
      A: anything on them at the moment
      U: <removal=true|yeah three week old gels hanging on for dear life>
      A: and what do you want this time
      U: same again >> finish=gel
      A: shape
      U: not pointy i wear contacts
    - |
      U: <appt_day|fri> <appt_time|11>
      A: Booked. Colours?
      U: <hand_colour=any|anything for hands> <toe_colour=any|or toes>, surprise me
    - |
      U: I want them <shape=stiletto|sharp enough to open parcels>, <finish=acrylic|acrylic>, in <hand_colour|oxblood>.
      A: Fabulous.
      U: My manager has just read that over my shoulder. <shape=round|Rounded>, apparently.
    - |
      U: <hand_colour|teal> hands, <toe_colour|white> toes
      A: White hands, teal toes, lovely.
      U: ...that's not what I said but I like it better. keep yours >> hand_colour=White; toe_colour=teal
    - |
      U: is it still forty five dollars for dip
      A: it is and there's a ten fifteen tomorrow
      U: okay yeah i'll do that the <finish=dip powder|dip> <removal=false|there's nothing on them> >> appt_time=ten fifteen; appt_day=tomorrow
    - |
      U: <shape=almond|Almond>, <toe_colour|coral> on the toes, <appt_day|the 22nd>.
      A: Anything else?
      U: I've stubbed my toe black so <toe_colour=none|forget the feet altogether>.
    - |
      A: Need a soak-off? It's £10.
      U: <removal=false|No, I'll do it at home>
      A: OK. Would Monday at 9.30 suit?
      U: The time's grand but make it <appt_day|Tuesday> >> appt_time=9.30
      A: Done.
      U: Who am I codding, <removal=true|I'll never get them off myself>
    - |
      U: My sister had lilac from you and it was gorgeous.
      A: Would you like the same?
      U: She'd kill me. I'll choose when I get there. <shape=any|Shape I leave to you>.

- task: transcript_request
  about: Order an academic transcript from a college
  open: I need a copy of my transcript | could you send out my academic record | I'm requesting my mark sheets
  slots:
    student_id:
      kind: code
      questions: What is the student ID? | Enrolment or roll number
      called: student ID | roll number
      ask: Your student ID? | What was your roll number?
      say: my student ID is <> | roll number <>
    current_surname:
      kind: last_name
      questions: What is the requester's surname now? | Current family name
      called: current surname | surname now
      ask: What's your surname now? | Current last name?
      say: my surname now is <> | these days I go by <>
    enrolled_surname:
      kind: last_name
      questions: Under which surname did they study? | Family name at enrolment
      called: former name | name on the record
      ask: What name did you study under? | Surname at the time?
      say: I studied under <> | back then I was <> | my maiden name is <>
    programme:
      kind: text
      examples: civil engineering | nursing | B.Com | history and politics | computer science | early childhood education | pharmacy | fine art
      questions: Which programme was studied? | Course of study
      called: course | degree
      ask: What did you study? | Which programme?
      say: I did <> | my degree was in <>
    copies:
      kind: integer
      range: 1-8
      questions: How many copies? | Number of transcripts
      called: number of copies | copies
      ask: How many copies? | How many do you need?
      say: I need <> copies | send <> sets
    delivery:
      kind: choice
      choices:
        electronic: PDF | digital copy
        post: snail mail | ordinary mail
        courier: DHL | FedEx
        collect: pickup | collection in person
      questions: How is the transcript delivered? | Delivery method
      called: delivery | delivery method
      ask: How should we get it to you? | Electronic, post, courier or collect?
      say: go with <> | I'd prefer <>
      hints:
        collect: I'll drop by the registry for it
        electronic: I don't need anything on paper
    wait_for_grades:
      kind: boolean
      questions: Should it be held until final grades are posted? | Hold for pending results
      called: hold | hold for grades
      ask: Should we wait for this term's grades? | Hold it for final results?
      "true": hold it until my results are out | wait for this semester's marks
      "false": send it as it stands | don't wait for the new grades
  dialogues:
    - |
      U: I'm Mrs <current_surname|Hartley> now but you'd have me as <enrolled_surname|Quinn>. <programme|Nursing>, finished in 2009.
      A: How many copies?
      U: The board wants two, and I'd like a spare, so <copies|three>.
    - |
      U: Respected sir, roll number <student_id|17ME042>, <programme|mechanical engineering>. I require <copies|5> sets for Canada application.
      A: Post takes three weeks; courier takes four days.
      U: The faster one, deadline is 15th. >> delivery=courier
    - |
      A: surname
      U: <current_surname|kowalski>
      A: and when you were enrolled
      U: never changed it >> enrolled_surname=kowalski
      A: student i d
      U: oh god no clue
    - |
      U: <delivery=electronic|pdf> is fine, id <student_id|S4471920>
      A: You have two grades pending. Hold for them?
      U: <wait_for_grades=false|lol no, send it before those land>
    - |
      U: Don't post it, the last one went to Austria instead of Australia.
      A: You could collect it from the registry.
      U: From Perth?
      A: Electronic, then?
      U: That's the one. >> delivery=electronic
    - |
      U: <copies|2> copies, <wait_for_grades=true|once spring grades are in>
      A: Those post on June 12. Is that soon enough?
      U: Shoot, no. <wait_for_grades=false|Send now>. And only <copies|1>.
    - |
      U: i started in law but switched and graduated in <programme|sociology>
      A: and your i d
      U: <student_id|c one nine three three b>
      A: that belongs to someone else
      U: hm <student_id=none|scrub that> it must be my library card
    - |
      A: Shall I put the usual single copy by post?
      U: <copies|One>'s right. <delivery=collect|I'll call in for it> though, I'm only down the road.
    - |
      U: Enrolled as <enrolled_surname|Mehta>, now <current_surname|Kapoor>.
      A: Thank you, Ms Mehta, formerly Kapoor.
      U: It is <current_surname|Kapoor> now, <enrolled_surname|Mehta> before. <delivery=any|Any mode of delivery is fine>.
    - |
      U: how much per copy
      A: $12, or 4 for $30. Want the bundle?
      U: sure why not >> copies=4

- task: lost_pet_report
  about: Report a missing pet
  open: my pet's gone missing | I need to report a lost animal | please help, we can't find our pet
  slots:
    pet_name:
      kind: text
      examples: Smudge | Coco | Tigger | Bandit | Mithu | Peanut | Nala | Guinness | Bluey
      questions: What is the missing pet's name? | Pet name
      called: name | pet's name
      ask: What's your pet's name? | What do they answer to?
      say: her name is <> | he answers to <>
    description:
      kind: text
      examples: ginger tom | black lab with a grey muzzle | three-legged tabby | green parakeet | white lop rabbit | brindle staffy | small scruffy terrier | fluffy grey Persian
      questions: What does the pet look like? | Short description of the animal
      called: description
      ask: Can you describe them? | What does your pet look like?
      say: he's a <> | look out for a <>
    last_seen_street:
      kind: street
      questions: Where was the pet last seen? | Street of last sighting
      called: last sighting | place last seen
      ask: Where were they last seen? | Which street did they vanish from?
      say: she was last seen on <> | he bolted on <>
    home_street:
      kind: street
      questions: On which street does the pet live? | Owner's street
      called: home street | our street
      ask: Which street do you live on? | And home is where?
      say: we live on <> | home is <>
    missing_since:
      kind: past_date
      questions: When did the pet go missing? | Date last seen
      called: date | day he went missing
      ask: When did they go missing? | Since when?
      say: she's been gone since <> | he disappeared on <>
      bits: since <>
    chipped:
      kind: boolean
      questions: Is the pet microchipped? | Has a microchip
      called: microchip | chip
      ask: Are they microchipped? | Is there a chip?
      "true": he's chipped | the vet put a microchip in
      "false": she has no chip | we never had him chipped
    reward:
      kind: money
      range: 20-1000
      questions: What reward is offered? | Reward amount
      called: reward
      ask: How much reward are you offering? | What reward shall I put?
      say: there's a <> reward | I'll give <> to whoever finds her
    phone:
      kind: phone
      questions: Which number should finders call? | Contact phone
      called: phone number | number
      ask: Best number for you? | Which number goes on the poster?
      say: ring me on <> | finders can call <>
  dialogues:
    - |
      U: <pet_name|Bandit> slipped his collar on <last_seen_street|Canal Street> <missing_since|yesterday>, we're way over on <home_street|Fenwick Avenue> so he won't know the way
      A: I'm sorry. Is he chipped?
      U: <chipped=false|the appointment was for next Tuesday>, can you believe it
    - |
      U: it's our <description|tortoiseshell cat> um not the black one he's here
      A: where was she last seen
      U: <last_seen_street|larch road>
      A: and you live
      U: on that same road >> home_street=larch road
    - |
      A: Many owners offer £50. Shall I put that?
      U: She cost me £900 and she's worth ten times that. Put <reward|£250>.
      A: Large rewards can attract hoax calls.
      U: Oh. <reward=none|Leave the reward off entirely>, then.
    - |
      U: Our <description|ringneck parrot> <pet_name|Mithu> flew off on <missing_since|Sunday>. Contact <phone|98450 12377>.
      A: Where was he last seen?
      U: Watchman said MG Road but that was a different bird. Really it was <last_seen_street|Temple Street>.
    - |
      A: what number should people ring
      U: <phone|oh four one seven>
      A: yep
      U: <phone~|two two nine eight five one> and <chipped=true|he's got a chip> if anyone takes him to a vet
    - |
      U: missing since <missing_since|monday>. <description|grey lurcher>
      A: A grey lurcher was spotted on Dock Lane this morning. Shall I use that as the last sighting?
      U: OMG yes thats got to be her >> last_seen_street=Dock Lane
    - |
      U: We got him on March 3 from the shelter, where they called him Kevin, but he's <pet_name|Peanut> to us. He got out <missing_since|last Thursday>.
      A: Someone saw a dog on Pine Street, a poodle. Could that be him?
      U: No, he's a <description|fat tan chihuahua>.
    - |
      U: <reward|€100> reward, call <phone|086 123 9044>
      A: Poster's ready.
      U: The neighbours have chipped in, make it <reward|€180>
      A: And is he microchipped?
      U: I honestly couldn't tell you, he was my mam's
    - |
      U: <chipped=true|She's microchipped>. Last seen on <last_seen_street|Hope Street>.
      A: And since when, Friday?
      U: That's right. >> missing_since=Friday
      A: Thanks.
      U: <last_seen_street=none|Take Hope Street off>, my son's admitted he made that up.
    - |
      A: what reward shall i put
      U: <reward=any|any amount i don't care> i just want <pet_name|nala> home

- task: roof_leak_repair
  about: Get a roofer to repair a roof
  open: the roof's leaking | I need a roofer | we've got some roof damage
  slots:
    covering:
      kind: choice
      choices:
        tile: terracotta | concrete tile
        slate: Welsh slate | natural slate
        metal: tin | Colorbond | corrugated iron
        shingle: asphalt shingle
        thatch: straw | reed
      questions: What is the roof made of? | Roof covering
      called: roof type | material
      ask: What's the roof made of? | Type of roof?
      say: it's a <> roof | the roof's <>
    damage:
      kind: text
      examples: cracked flashing | hole by the chimney | sagging ridge | leaking skylight | rotten fascia | blocked valley | drip in the back bedroom | hail dents
      questions: What is the damage? | Description of the defect
      called: damage | problem
      ask: What's the damage? | What can you see?
      say: the trouble is the <> | I'm calling about the <>
    storeys:
      kind: integer
      range: 1-4
      questions: How many storeys has the building? | Building height in floors
      called: number of storeys | floors
      ask: How many storeys? | How many floors is the house?
      say: the house is <> storeys | it's a <> floor building
    noticed_on:
      kind: past_date
      questions: When was the damage first noticed? | Date the problem appeared
      called: date it started
      ask: When did you first notice it? | When did it start?
      say: I first noticed on <> | it started on <>
    inspect_on:
      kind: date
      questions: When should the roofer come? | Inspection date
      called: inspection date | visit
      ask: When can we come and look? | Which day for the inspection?
      say: come and look on <> | I'm around on <>
    tarp:
      kind: boolean
      questions: Is a temporary cover needed? | Emergency tarpaulin wanted
      called: tarp | temporary cover
      ask: Do you want a tarp on it meanwhile? | Shall we sheet it over for now?
      "true": get a tarp over it | it needs covering before the next rain
      "false": no tarp needed | I've sheeted it myself
    callback:
      kind: phone
      questions: What number should the roofer call? | Callback number
      called: number | phone number
      ask: What number can we reach you on? | Phone?
      say: call me on <> | my number's <>
  dialogues:
    - |
      U: Storm on <noticed_on|Saturday> left us with a <damage|lifted sheet over the laundry>. <covering=metal|Tin> roof, <storeys|one> storey.
      A: Earliest we can inspect is Friday. Tarp in the meantime?
      U: <tarp=true|Too right>, and Friday'll do >> inspect_on=Friday
    - |
      U: Next door's is slate but ours is <covering=tile|those red clay things>.
      A: How many floors?
      U: <storeys|Two>. Well, <storeys|three> with the loft conversion.
    - |
      U: there's a <damage|wet patch on the landing ceiling> i saw it <noticed_on|last wednesday>
      A: can we come monday
      U: i've a funeral monday
      A: sorry to hear tuesday or thursday
      U: <inspect_on=any|any other day is grand really>
    - |
      U: <damage|missing ridge cap>, <covering=shingle|asphalt>, <callback|614-555-0188>
      A: Emergency tarping is $300. Want it?
      U: <tarp=false|ill use a bucket>
    - |
      A: Is it a metal roof?
      U: It is not.
      A: What is it?
      U: <covering=thatch|Norfolk reed>, relaid in 1994.
      A: I could send our thatcher on 8 April.
      U: Splendid. >> inspect_on=8 April
    - |
      U: Please come on <inspect_on|11th July>. Leakage started <noticed_on|2nd July> with the monsoon.
      A: Noted.
      U: Society secretary says permission is needed first. <inspect_on=none|Hold off on the date>.
      A: Of course.
      U: Permission received. Same date as before please. >> inspect_on=11th July
    - |
      A: is oh seven seven double oh nine double oh one two three still your number
      U: it is yeah >> callback=oh seven seven double oh nine double oh one two three
      A: and what's happened
      U: <damage|slipped slates> about six of them so <covering=slate|slate> roof obviously
    - |
      U: <tarp=false|No need to cover it>, forecast's dry. It's a <damage|cracked skylight>.
      A: There's rain due tonight, actually.
      U: Is there? <tarp=true|Cover it>!
    - |
      U: The guy who came on May 2 said it was the gutters and charged me $400. It isn't the gutters. It's the <damage|chimney flashing>.
      A: Could we come tomorrow?
      U: Do you charge to look?
      A: No.
      U: Then yes. >> inspect_on=tomorrow
    - |
      U: ring <callback|0161 496 0732>
      A: Will do.
      U: thats the landline n its dead, <callback=none|forget it>, ill message here instead
