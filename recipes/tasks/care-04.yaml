- task: blood_pressure_log
  about: Submit a home blood pressure reading
  open: I've got a reading to send in | I'm reporting my blood pressure | the nurse asked me to give you my numbers
  slots:
    systolic:
      kind: integer
      range: 95-190
      questions: What is the systolic pressure? | Upper number of the reading | Systolic mmHg
      called: top number | systolic
      ask: What's the top number? | Systolic?
      say: the top number is <> | systolic <> | the upper figure says <>
    diastolic:
      kind: integer
      range: 55-110
      questions: What is the diastolic pressure? | Lower number of the reading | Diastolic mmHg
      called: bottom number | diastolic
      ask: And the bottom number? | Diastolic?
      say: the bottom number is <> | diastolic <> | the lower figure says <>
    pulse:
      kind: integer
      range: 48-120
      questions: What is the pulse? | Heart rate in beats per minute | Pulse shown on the monitor
      called: pulse | heart rate
      ask: What's your pulse? | Heart rate?
      say: my pulse is <> | heart rate <> | <> beats a minute
    taken_at:
      kind: time
      questions: At what time was the reading taken? | Time of measurement | When the cuff was used
      called: time of the reading | time
      ask: When did you take it? | What time was that?
      say: I took it at <> | it was measured at <> | that reading's from <>
    after_meds:
      kind: boolean
      questions: Had the medication been taken before the reading? | Post-dose reading | Whether tablets were taken first
      called: tablets | medication
      ask: Had you taken your tablets? | Was that after your medication?
      "true": I'd had my tablets | that's after my pills | I took the medication first
      "false": I hadn't had my pills yet | that's before my tablets | I missed my dose
    nhs_number:
      kind: digits
      range: 10-10
      questions: What is the patient's health number? | Patient identifier | Ten-digit NHS number
      called: NHS number | patient number
      ask: Your NHS number? | What's your patient number?
      say: my NHS number is <> | patient number <> | I'm on file as <>
  dialogues:
    - |
      U: It says <systolic|152> over <diastolic|88>, and there's a little heart with <pulse|71> by it. It was 140 last week but I'd just had the gas man in.
      A: What time was this?
      U: Just after the news, so <taken_at|ten past one>.
      A: After your tablets?
      U: <after_meds=true|Oh yes, I have those with my porridge>.
    - |
      U: <systolic|128>/<diastolic|82> hr <pulse|90> at <taken_at|7.15am> <after_meds=false|pre meds>
      A: Thanks. 128 over 92.
      U: <diastolic|82>
    - |
      A: your n h s number
      U: <nhs_number|four eight five>
      A: mm hm
      U: <nhs_number~|triple seven three four five six>
      A: and the reading
      U: <systolic|one hundred and thirty> over <diastolic|eighty five>
    - |
      U: My target, I understand, is 135/85. This evening I recorded a diastolic of <diastolic|94> and a systolic of <systolic|161>.
      A: Please rest five minutes and repeat it.
      U: The second attempt gives <systolic|147> and <diastolic|90>. Kindly use these.
    - |
      U: pulse <pulse|112>, top one <systolic|118>
      A: That pulse is high. Had you been active?
      U: ran up the stairs lol. <pulse=none|bin the pulse>
    - |
      U: is 120 over 80 what its meant to be
      A: That's ideal. Have you a reading?
      U: not yet the machine needs batteries
    - |
      A: Did you take it at 8 am as usual?
      U: I did >> taken_at=8 am
      A: After your medication?
      U: <after_meds=true|Yes>. Oh, no, <after_meds=false|it's still sitting here in the egg cup>.
    - |
      U: Mum's number is <nhs_number|943 476 5919>, reading <systolic|109> over <diastolic|64>
      A: Pulse?
      U: Didn't write it down sorry

- task: nursery_place
  about: Apply for a nursery place
  open: I'm looking for a nursery place | we need childcare | I'd like to register my little one
  slots:
    childFirstName:
      kind: first_name
      questions: What is the child's first name? | Child's given name | Name of the child to be enrolled
      called: child's name | little one's name
      ask: What's your child called? | The child's first name?
      say: my daughter's called <> | our boy is <> | the baby's name is <>
    childBirthDate:
      kind: birth_date
      questions: When was the child born? | Child's date of birth | Birth date of the child
      called: date of birth | birthday
      ask: Date of birth? | When was the child born?
      say: she was born on <> | his birthday is <> | DOB <>
    dropOff:
      kind: time
      questions: At what time is the child dropped off? | Drop-off time | Start of the child's day
      called: drop-off | morning time
      ask: What time would you drop off? | When does the day start?
      say: I'd drop her at <> | he'd arrive at <> | drop-off at <>
      bits: from <>
    pickUp:
      kind: time
      questions: At what time is the child collected? | Pick-up time | End of the child's day
      called: pick-up | collection time
      ask: And pick-up? | What time would you collect?
      say: I'd collect at <> | pick-up would be <> | we'd fetch him at <>
      bits: until <>
    collectors:
      kind: person
      multiple: true
      questions: Who may collect the child? | Authorised adults | People allowed to take the child home
      called: pickup list | authorised people
      ask: Who's allowed to collect? | Who should go on the pickup list?
      say: <> can collect her | authorise <> | <> may take him home
    pottyTrained:
      kind: boolean
      questions: Is the child toilet trained? | Out of nappies | Whether the child uses the potty
      called: potty training | toilet training
      ask: Is your child potty trained? | Out of nappies yet?
      "true": she's potty trained | he uses the toilet | we're done with nappies
      "false": he's still in nappies | she isn't toilet trained | we haven't started the potty
    diet:
      kind: choice
      choices:
        standard: normal | regular
        vegetarian: meat-free | veggie
        halal: Muslim | zabiha
        dairy-free: no-milk | lactose-free
      questions: Which menu does the child have? | Dietary requirement | Meal plan for the child
      called: menu | diet
      ask: Any dietary needs? | Which menu?
      say: she needs <> meals | the <> menu please | he eats <> food
  dialogues:
    - |
      U: back at work in 3 wks, panicking. <childFirstName|Otis>, born <childBirthDate|2 Feb 2025>, need <dropOff|7:30> to <pickUp|6pm>
      A: We open at 8:00.
      U: ok that then >> dropOff=8:00
      A: Potty trained?
      U: <pottyTrained=false|hahaha no>
    - |
      U: I'm doing this for my daughter as she's on nights. The little girl is <childFirstName|Elsie>. I'd be fetching her, <collectors+|Brenda Cole>, or else my husband <collectors+|Ron Cole>.
      A: What time?
      U: <pickUp|Half past three>. On second thoughts take <collectors-Ron Cole|Ron> off, he'd come home with the wrong one.
    - |
      U: Our son <childFirstName|Hamza> requires <diet=halal|halal> meals and is <pottyTrained=true|fully independent in the lavatory>.
      A: Our vegetarian menu is what we offer for that. Is it acceptable?
      U: It is. >> diet=vegetarian
    - |
      A: what hours do you need
      U: pick up at <pickUp|one> drop off at <dropOff|quarter to nine>
      A: who can collect
      U: me <collectors+|sofia ruiz> and our au pair <collectors+|lotte berg> definitely not mark ruiz
    - |
      U: im at uni so <dropOff=any|any start time works>, just need her kept til <pickUp|4>
      A: Any dietary needs?
      U: <diet=dairy-free|cows milk gives her eczema>
      U: timetable's changing actually so <pickUp=none|forget the 4>
    - |
      U: Our eldest, Noah, was with you till 2023. Is Miss Kay still there?
      A: She is! Have you another to enrol?
      U: Not quite yet, due in May
    - |
      U: <childFirstName|Isla>, <childBirthDate|11/06/2024>, <diet=standard|eats everything>
      A: Ayla, is that right?
      U: <childFirstName|Isla>, like the island
    - |
      A: Your older child's list has Tom Weir and Jean Weir. Use the same people?
      U: Yes, plus <collectors+|Carla Diaz> >> collectors+Tom Weir; collectors+Jean Weir
      A: Done. Out of nappies?
      U: <pottyTrained=true|As of last week>!

- task: choir_membership
  about: Join a community choir
  open: I'd like to join the choir | are you taking new singers | I want to come and sing with you
  slots:
    singer:
      kind: person
      questions: What is the singer's name? | New member's name | Who is joining?
      called: name | full name
      ask: Your name? | Who am I speaking to?
      say: my name is <> | I'm <> | sign me up as <>
    referred_by:
      kind: person
      questions: Which member recommended the choir? | Referrer | The existing member who introduced the singer
      called: referrer | person who sent me
      ask: Did a member recommend us? | Who told you about us?
      say: <> told me about you | I was sent by <> | my friend <> sings with you and suggested it
    voice:
      kind: choice
      choices:
        soprano: top line | descant
        alto: contralto | lower ladies' part
        tenor: higher men's part | high male voice
        bass: baritone | bottom line
      questions: Which part does the singer take? | Voice type | Section of the choir
      called: voice part | section
      ask: Which part do you sing? | What's your voice type?
      say: I sing <> | put me with the <> | I've always been <>
    reads_music:
      kind: boolean
      questions: Can the singer read music? | Sight-reading | Whether the member follows a score
      called: music reading | sight-reading
      ask: Do you read music? | Can you follow a score?
      "true": I read music | I can sight-sing | scores are no trouble
      "false": I can't read music | I learn by ear | the dots mean nothing to me
    styles:
      kind: choice
      multiple: true
      choices:
        classical: Handel and Bach | oratorio
        gospel: spirituals | praise songs
        pop: chart hits | Abba and Adele
        folk: sea shanties | traditional ballads
        musicals: show tunes | Broadway
      questions: Which styles does the singer enjoy? | Repertoire interests | Kinds of music wanted
      called: styles | kinds of music
      ask: What do you like to sing? | Which styles?
      say: I love <> | I'd like to sing <> | <> is my thing
    taster_date:
      kind: date
      questions: When is the first rehearsal attended? | Taster date | Day the singer will first come
      called: first rehearsal | taster
      ask: When will you come along? | Which rehearsal will you try?
      say: I'll come on <> | I could try it on <> | expect me <>
  dialogues:
    - |
      U: <referred_by|Olive Marsh> from number nine said I should ring. I'm <singer|Phyllis Dean>. I was a soprano as a girl but it's all sunk, I'm <voice=alto|alto> now.
      A: Do you read music?
      U: <reads_music=false|Only that it goes up when the notes go up>.
    - |
      U: <voice=bass|really deep voice>, into <styles+folk|shanties> and <styles+musicals|Les Mis>, cant stand pop
      A: Come this Thursday or on the 22nd?
      U: the later one, got a deadline >> taster_date=the 22nd
    - |
      U: I have sung <voice=tenor|tenor> in a cathedral choir for twenty years and <reads_music=true|read fluently at sight>. My interest is in <styles+classical|Byrd and Mozart>.
      A: We also have a gospel group. Shall I note that?
      U: Thank you, no.
    - |
      A: your name please
      U: <singer|grace adeyemi> i like <styles+gospel|gospel> and <styles+pop|pop>
      A: which part
      U: <voice=any|wherever you're short i've got a big range>
    - |
      U: Need one night out of the house. Can I come <taster_date|Wednesday>? <styles=any|Will sing anything>
      A: Of course.
      U: Ugh, parents' evening. <taster_date=none|Cancel that>, I'll message again
      U: ok <taster_date|March 12> is clear
    - |
      U: When's the Christmas concert? My wife Ann Lowe is one of your altos
      A: 18 December at 7.
      U: I'll be in the audience, where I belong
    - |
      U: <singer|Ben Tran>, heard about it from <referred_by|Kit Moore>
      A: Welcome, Kit!
      U: im <singer|Ben Tran>, Kit's the one you already have. actually <referred_by=none|dont mention him>, its a surprise
    - |
      U: <styles+pop|Beatles stuff>, <styles+folk|folk>, <styles+classical|classical>, and I <voice=soprano|get the really high notes>
      A: The classical group needs an audition.
      U: Eek. Not <styles-classical|that one> then

- task: patient_transport
  about: Book a volunteer driver to a hospital appointment
  open: I need a lift to the hospital | can I book patient transport | is there a driver who could take me to my appointment
  slots:
    pickup_address:
      kind: address
      questions: Where is the patient picked up? | Collection address | Address at which the driver calls
      called: pickup address | address
      ask: Where shall we collect you? | Pickup address?
      say: collect me from <> | I'll be waiting at <> | pick up at <>
      bits: from <>
    hospital:
      kind: text
      examples: St Luke's | Royal Infirmary | Queen Mary's | City General | Eye Hospital | Park View Clinic | Mercy Medical Center | Northern General
      questions: Which hospital is the patient going to? | Destination | The clinic or hospital of the appointment
      called: hospital | destination
      ask: Which hospital? | Where's the appointment?
      say: I'm going to <> | the appointment's at <> | I have to get to <>
      bits: to <>
    travel_date:
      kind: date
      questions: On which day is the journey? | Date of travel | Day of the appointment
      called: day | date
      ask: Which day? | What date is it?
      say: it's on <> | I need the car on <> | the letter says <>
      bits: on <>
    appointment_time:
      kind: time
      questions: At what time is the appointment? | Clinic time | When the patient is due at the hospital
      called: appointment time | time I'm due
      ask: What time's the appointment? | When are you due there?
      say: I'm due there at <> | my appointment's at <> | they're seeing me at <>
    pickup_time:
      kind: time
      questions: At what time should the driver come? | Collection time | When the patient leaves home
      called: pickup time | collection time
      ask: When should the driver come? | What time shall we collect you?
      say: have the driver come at <> | I'd like collecting at <> | I'll be ready to leave at <>
    escort:
      kind: boolean
      questions: Is someone travelling with the patient? | Escort | Whether a companion needs a seat
      called: escort | companion
      ask: Is anyone coming with you? | Will you bring a companion?
      "true": my daughter's coming with me | I'm bringing a carer | I need a seat for my husband too
      "false": I'll be on my own | nobody's coming with me | it's just me travelling
    return_trip:
      kind: boolean
      questions: Is a ride home needed? | Return journey | Whether the driver brings the patient back
      called: return trip | ride home
      ask: Do you need bringing home? | Is it a return?
      "true": I'll need a lift back | both ways please | bring me home afterwards
      "false": one way only | I'll make my own way back | they're keeping me in so no return
  dialogues:
    - |
      U: I've had a letter, let me find my glasses. Here we are. Dated the 2nd. I'm to be at <hospital|St Bride's> on <travel_date|the 17th> at <appointment_time|11.20>.
      A: We'd collect you at 10:30.
      U: I'd sooner <pickup_time|ten o'clock>, I do hate to rush.
      A: Anyone with you?
      U: <escort=false|No, there's only me now>.
    - |
      U: For my dad, <pickup_address|6 Larch Avenue> to <hospital|Whiston>, <travel_date|Thursday>. <return_trip=false|I'll get him after work>
      A: Booked one way.
      U: meeting's been moved, <return_trip=true|he'll need taking home too>
    - |
      U: broke my leg, need to be at <hospital|the Radcliffe> for <appointment_time|9>
      A: Pickup at 8:00 or 8:30?
      U: later obviously >> pickup_time=8:30
      A: Return, and anyone with you?
      U: <return_trip=true|yes> and <escort=false|no>
    - |
      A: where do we collect you
      U: <pickup_address|forty one mount pleasant> and <escort=true|my wife will come along>
      A: what time
      U: <pickup_time=any|whatever the driver thinks best> as long as i'm there by <appointment_time|two fifteen>
    - |
      U: I require transport on <travel_date|4 May>, departing at <pickup_time|1 pm> for a <appointment_time|2.30 pm> consultation.
      A: From The Old Rectory, Church Lane, as before?
      U: Just so. >> pickup_address=The Old Rectory, Church Lane
    - |
      U: Mr Patel drove me to the Infirmary last Tuesday and I wanted to say thank you.
      A: I'll tell him. Do you need another trip?
      U: Not for six months, they said.
    - |
      U: <hospital|Kingsmill>, <travel_date|Monday>, <escort=true|plus my support worker>
      A: Monday it is.
      U: They've just rung and cancelled, new date to follow. <travel_date=none|Take the day off the booking> but keep the rest
    - |
      U: pick up <pickup_time|3pm>, going to <hospital|Ashford Hospital>
      A: Appointment at 3pm, got it.
      U: no the appointment's <appointment_time|4pm>

- task: dog_grooming
  about: Book a mobile pet groomer
  open: my dog needs grooming | can the grooming van come out | I'd like a groom booked
  slots:
    breed:
      kind: text
      examples: poodle | Westie | golden retriever | schnauzer | Bichon Frise | husky | shih tzu | Newfoundland | labradoodle
      questions: What breed is the dog? | Breed | The kind of dog to be groomed
      called: breed | type of dog
      ask: What breed? | What sort of dog?
      say: he's a <> | I have a <> | she's a <> cross
      bits: for my <>
    jobs:
      kind: choice
      multiple: true
      choices:
        full clip: haircut | shave-down
        wash: bath | shampoo
        de-shedding: undercoat rake | moult removal
        nails: claws | paw pedicure
        teeth: dental brush | tartar clean
      questions: Which grooming services are wanted? | Services | Work for the groomer to do
      called: services | jobs
      ask: What needs doing? | Which services?
      say: he needs the <> | do the <> please | I'd like <> included
    coat_length_mm:
      kind: integer
      range: 3-25
      questions: To how many millimetres is the coat cut? | Clip length in mm | Length left on the coat
      called: clip length | coat length
      ask: How many millimetres shall we leave? | What length?
      say: leave <> mm on | clip to <> millimetres | a <> mm comb
    nervous:
      kind: boolean
      questions: Is the dog nervous? | Anxious dog | Whether the dog gets frightened when groomed
      called: nervousness | temperament note
      ask: Is your dog nervous? | Does grooming frighten him?
      "true": she's very anxious | he trembles at the dryer | he's scared of strangers
      "false": he's totally chilled | nothing bothers her | she loves being groomed
    street:
      kind: street
      questions: On which street should the van park? | Customer's street | Road that the groomer comes to
      called: street | road
      ask: Which street are you on? | Where should the van come?
      say: we're on <> | come to <> | the van can park on <>
    mobile:
      kind: phone
      questions: What is the owner's phone number? | Contact mobile | Number to text on arrival
      called: mobile | number
      ask: Your mobile? | What number shall we text?
      say: text me on <> | my mobile's <> | call <> when you're outside
  dialogues:
    - |
      U: <breed|cavapoo> rolled in fox poo. <jobs+wash|WASH>. <street|Denby Road>. help
      A: On our way. Nails too?
      U: sure why not >> jobs+nails
    - |
      U: I used to do Monty myself in the sink but I can't lift him now. He's a <breed|Cairn terrier>, and <nervous=true|a dreadful coward>. He wants <jobs+full clip|a good shearing>.
      A: 6 mm or 13 mm?
      U: The longer, with the nights drawing in. >> coat_length_mm=13
    - |
      U: its a <breed|samoyed> she's <jobs+de-shedding|dropping fur everywhere and needs it brushed out> but please don't clip her
      A: your number
      U: <mobile|oh seven seven double oh nine double oh one two eight>
    - |
      U: Please attend at <street|Regent Crescent> to see to my <breed|Airedale>'s <jobs+teeth|teeth>, <jobs+nails|claws> and <jobs+full clip|coat trim>.
      A: Our dental kit is out of action.
      U: Then proceed without <jobs-teeth|that>.
      A: What length?
      U: <coat_length_mm=any|I leave that to your judgement>.
    - |
      U: how much for a great dane, dogsitting one next month
      A: From £70.
      U: yeah he can stay dirty
    - |
      U: <jobs+full clip|Clip> at <coat_length_mm|10>mm, <nervous=false|he's bombproof>
      A: We do use a loud blaster.
      U: Oh. <nervous=true|He does freak at hoovers, so mark him as jumpy>. And go <coat_length_mm|7> not 10
    - |
      A: Shall I text 07700 900356 when we arrive?
      U: That's my old one, it's <mobile|07700 900981> now
      A: And the street?
      U: <street|Pine Grove>. Actually <mobile=none|no texts at all>, the ping wakes the baby
    - |
      U: <jobs+wash|bath> and <jobs+nails|nails> for a <breed|dachshund>
      A: £42 together.
      U: just nails >> jobs-wash

- task: study_room
  about: Reserve a group study room on campus
  open: I need a study room | can we book a group space | I want to reserve a room in the library
  slots:
    student_id:
      kind: digits
      range: 7-9
      questions: What is the student number? | Student ID | Matriculation number of the person booking
      called: student number | ID
      ask: Student number? | What's your ID?
      say: my student number is <> | ID <> | I'm matriculated as <>
    date:
      kind: date
      questions: For which day is the room? | Booking date | Day of the study session
      called: day | date
      ask: Which day? | For when?
      say: we need it on <> | the session's <> | book it for <>
      bits: on <>
    from:
      kind: time
      questions: When does the booking start? | Start time | Time the group arrives
      called: start time | start
      ask: From what time? | Starting when?
      say: we'd start at <> | from <> onwards | we'll get there at <>
      bits: from <>
    until:
      kind: time
      questions: When does the booking end? | End time | Time the room is vacated
      called: end time | finish
      ask: Until when? | What time will you finish?
      say: we'll finish at <> | keep it till <> | we'll be out by <>
      bits: until <>
    group_size:
      kind: integer
      range: 2-14
      questions: How many people will use the room? | Group size | Number of seats needed
      called: group size | number of people
      ask: How many of you? | Group size?
      say: there's <> of us | a group of <> | we need <> seats
      bits: for <> people
    equipment:
      kind: choice
      multiple: true
      choices:
        whiteboard: dry-wipe board | something to write on the wall with
        projector: beamer | big screen
        webcam: video camera | conferencing kit
        power sockets: plugs | outlets
      questions: Which equipment is needed? | Room facilities | Things that the room must have
      called: equipment | kit
      ask: Any equipment? | What do you need in the room?
      say: we need a <> | it must have <> | one with <> please
      bits: with a <>
  dialogues:
    - |
      U: room <date|tmrw> <from|2>-<until|5> for <group_size|4> w a <equipment+whiteboard|whiteboard>
      A: Room 3.12 is free until 4:30 only.
      U: thatll do >> until=4:30
    - |
      U: I'm what they call a mature student, seventy-four, and I've been made group leader. There's myself and five youngsters, so <group_size|six>. We have <equipment+projector|slides to show>.
      A: Your student number?
      U: It's on my lanyard. <student_id|2290 4418>.
    - |
      A: what time
      U: till <until|noon> starting at <from|nine thirty> on <date|friday>
      A: student number
      U: <student_id|one eight double five>
      U: <student_id~|zero two nine>
    - |
      U: I should like a room with <equipment+webcam|facilities for a video call> and <equipment+power sockets|mains outlets> on <date|14 November>, for a mock viva.
      A: At what time?
      U: <from=any|Any start time will serve>.
      A: Very good.
      U: The examiner will now attend in person, so the <equipment-webcam|camera> is unnecessary.
    - |
      U: is the library open till midnight on sunday
      A: Until 10 pm. Want a room?
      U: nah ill sit wherever
    - |
      U: <group_size|8> ppl, <from|6pm>, <equipment+projector|projector> + <equipment+whiteboard|board>
      A: Nothing that large has both.
      U: <equipment=none|forget the kit> then. and its <group_size|7>, Raj bailed
    - |
      U: Have to get my son at 3 so finishing <until|2:30>. <date|Monday>
      A: There's a slot from 11:00, or from 1:00.
      U: First one >> from=11:00
      U: sorry <date|Tuesday>!! Monday's the bank holiday
    - |
      U: id <student_id|30417762>, ends <until|8pm>
      A: The maximum is three hours. When do you start?
      U: dunno yet, <until=none|scrap the end time> till the group chat replies
