- task: alarm_install_visit
  about: Book the installation of a home alarm
  open: I'd like an alarm installed | can I book a security installer | we want a burglar alarm fitted
  slots:
    devices:
      kind: choice
      multiple: true
      choices:
        video doorbell: doorbell camera | smart bell
        motion sensors: PIRs | movement detectors
        siren: bell box | sounder
        panic button: emergency button | SOS button
      questions: Which devices are installed? | Equipment
      called: devices | equipment
      ask: Which devices would you like? | What shall we fit?
      say: I'd like the <> | fit the <>
      bits: with the <>
    doors:
      kind: integer
      range: 2-6
      questions: How many doors get a contact? | Doors to protect
      called: number of doors
      ask: How many doors? | How many outside doors are there?
      say: there are <> doors | cover <> doors
    windows:
      kind: integer
      range: 2-14
      questions: How many windows get a contact? | Windows to protect
      called: number of windows
      ask: How many windows? | How many windows need sensors?
      say: there are <> windows | cover <> windows
    day:
      kind: date
      questions: On which day is the installation? | Date
      called: day
      ask: Which day? | When shall we install?
      say: install it on <> | I'm home on <>
      bits: on <>
    time:
      kind: time
      questions: At what time does the installer come? | Time
      called: time
      ask: What time? | When should he arrive?
      say: come at <> | <> suits
    keyholder:
      kind: person
      questions: Who is the nominated keyholder? | Keyholder
      called: keyholder
      ask: Who will be your keyholder? | Who has a spare key?
      say: my keyholder is <> | <> has the spare key
    has_pets:
      kind: boolean
      questions: Are there pets in the home? | Pets
      called: pets
      ask: Do you have pets? | Any animals in the house?
      "true": we have a dog | the cat roams at night
      "false": we have no pets | there are no animals here
  dialogues:
    - |
      U: Two houses in our road have been burgled, so we'd like <devices+motion sensors|motion sensors> and <devices+siren|something very loud on the outside wall>.
      A: How many doors and windows?
      U: <doors|Three> and <windows|eight>.
      A: Any pets?
      U: <has_pets=true|An extremely useless guard dog.>
      A: We have Monday at 8 am or Thursday at 12:30 pm.
      U: The Thursday one. >> day=Thursday; time=12:30 pm
      A: Who will be your keyholder?
      U: Our neighbour, <keyholder|Frank Osei>.
      A: Would you like a video doorbell too?
      U: No, we have one already.
    - |
      U: <doors|2> doors <windows|5> windows <devices+video doorbell|doorbell cam> <has_pets=false|no pets> <day|sat> <time|9am>
      A: Saturday at 10am is the earliest.
      U: ok >> time=10am
    - |
      U: it's for my gran she wants <devices+panic button|something she can press if she's scared> i'm the keyholder <keyholder|liam shaw>
      A: How many doors?
      U: can you come <day|wednesday>
      A: Yes. How many doors?
      U: <doors|two> no <doors|three> there's the side one
    - |
      U: Flat has <windows|4> window. <has_pets=true|I have one cat.>
      A: We have pet-safe motion sensors. Shall I add them?
      U: Yes add. >> devices+motion sensors
      A: 7 June at 2 pm?
      U: Date is OK. Time <time|5 pm> please. >> day=7 June
    - |
      U: If we got a dog one day, would it set off the sensors?
      A: We can adjust them. Do you have pets now?
      U: <has_pets=false|Not yet.>
    - |
      A: That's six doors and two windows, on the 15th.
      U: It's a house, not a hotel! <doors|Two> doors and <windows|six> windows. The date's right. >> day=the 15th
    - |
      U: <devices+siren|siren> + <devices+panic button|sos button>
      A: Doors?
      U: <doors|4>
      A: Windows?
      U: same >> windows=4
      A: Day?
      U: <day=any|any>
      A: That's £620.
      U: swap <devices-panic button|the button> for <devices+video doorbell|the smart bell>
    - |
      U: My keyholder is <keyholder|Rita Gomez>.
      A: Does she live within 20 minutes?
      U: No, she's in Scotland. <keyholder=none|Take her off>, and I'll find someone closer.
    - |
      U: what've you got next week
      A: Tuesday at 3 pm.
      U: is there much drilling
      A: Very little.
      U: and how long does it take
      A: Three hours.
      U: okay book me in for that >> day=Tuesday; time=3 pm
    - |
      U: I don't want a siren. The neighbours have a baby.
      A: Understood. Would Friday suit?
      U: Friday's fine, <time=any|at any time>. >> day=Friday
    - |
      U: is there a monthly fee
      A: £12. Shall I book you in for tomorrow?
      U: getting 2 more quotes first
    - |
      A: Your survey recommended motion sensors, a siren and a video doorbell.
      U: We'll have the first two. >> devices+motion sensors; devices+siren
      A: It counted nine windows.
      U: That's right, but only the <windows|five> downstairs need covering.

- task: theatre_audition_slot
  about: Book an audition with an amateur theatre group
  open: I'd like to audition | can I book an audition slot | I want to try out for the show
  slots:
    performer:
      kind: person
      questions: Who is auditioning? | Performer
      called: name
      ask: What's your name? | Who is auditioning?
      say: my name is <> | it's <> who's auditioning
    roles:
      kind: text
      multiple: true
      examples: narrator | villain | chorus | fairy godmother | butler | detective | prince | witch
      questions: Which roles are they trying for? | Roles
      called: roles | parts
      ask: Which roles? | Which parts interest you?
      say: I'd like to read for the <> | consider me for the <>
      bits: for the <>
    voice:
      kind: choice
      choices:
        soprano: high female voice
        alto: contralto | low female voice
        tenor: high male voice
        bass: baritone | low male voice
      questions: What is the voice type? | Vocal range
      called: voice type | range
      ask: What's your voice type? | Which range do you sing?
      say: I sing <> | put me down as <>
    day:
      kind: date
      questions: On which day is the audition? | Audition date
      called: audition day
      ask: Which day? | When can you audition?
      say: I can audition on <> | <> suits
      bits: on <>
    callback_day:
      kind: date
      questions: Which day is held for a callback? | Recall date
      called: callback day | recall
      ask: Which day could you do a callback? | And for a recall?
      say: I could do a callback on <> | hold <> for the recall
    time:
      kind: time
      questions: At what time is the audition? | Time
      called: time
      ask: What time? | Which slot?
      say: I can be there at <> | the <> slot please
      bits: at <>
    pianist:
      kind: boolean
      questions: Is the accompanist needed? | Accompanist
      called: accompanist | pianist
      ask: Do you need our pianist? | Would you like an accompanist?
      "true": I'll need the pianist | someone will have to play for me
      "false": I'll use a backing track | I'll sing unaccompanied
  dialogues:
    - |
      U: I'm <performer|Tessa Bright>, and I'd love to read for the <roles+|witch>. I played the queen in 2019.
      A: We have Tuesday at 7:15 pm or Saturday at 2 pm.
      U: The weekend one, please. >> day=Saturday; time=2 pm
      A: Your voice type?
      U: <voice=alto|Alto>.
      A: Do you need our pianist?
      U: <pianist=true|I'll bring sheet music, if she wouldn't mind playing.>
      A: Would you take the chorus as well?
      U: Happily. >> roles+chorus
      A: Callbacks are on the 20th or the 22nd.
      U: The first. >> callback_day=the 20th
    - |
      U: <performer|Kit Moss>, <voice=tenor|tenor>, <roles+|prince>, <day|mon> <time|8pm>, <pianist=false|own track>
      A: A callback on Thursday?
      U: cant. <callback_day|fri>?
    - |
      U: hi it's for my husband <performer|alan reeve> <voice=bass|he's got a really deep voice right down at the bottom>
      A: Which role?
      U: he can do <day|sunday>
      A: Good. And the role?
      U: the <roles+|giant> or failing that the <roles+|narrator> put both
    - |
      U: I sing <voice=soprano|soprano> in church. <pianist=false|I can sing without piano.>
      A: 4 March at 6 pm?
      U: Day yes, but I arrive only <time|7:30 pm>. >> day=4 March
    - |
      U: If I went for the lead, how many rehearsals would there be?
      A: Three a week.
      U: Too many for me. Just the <roles+|ensemble>, please.
    - |
      A: Your audition is on the 17th and your callback on the 10th.
      U: That's back to front, isn't it? >> day=the 10th; callback_day=the 17th
    - |
      U: <roles+|butler> n <roles+|detective>
      A: The detective has been cast. The vicar is open.
      U: ok swap to that >> roles-detective; roles+vicar
      A: Name?
      U: <performer|Raf Costa>
      A: Voice?
      U: <voice=bass|baritone>
      A: 6 pm, 6:20 pm or 6:40 pm on Wednesday?
      U: last >> day=Wednesday; time=6:40 pm
    - |
      U: Please hold <callback_day|June 9> for a callback. <pianist=false|I have a backing track.>
      A: Our speaker is broken, I'm afraid.
      U: Then <pianist=true|I'll need the accompanist>. And <callback_day=none|drop that callback date>, as it's my exam.
    - |
      U: i used to be a soprano but these days <voice=alto|alto> and <time=any|any time's fine>
      A: On which day?
      U: <day|thursday> sorry <day|friday>
    - |
      U: Is there anything left?
      A: Only tomorrow at 9 pm.
      U: Do I have to dance?
      A: No.
      U: Or learn any lines?
      A: No, you'll read from the script.
      U: Then I'll be brave and take it. >> day=tomorrow; time=9 pm
    - |
      U: not the villain again pls
      A: Noted. Would Monday suit?
      U: ill check n come back
    - |
      U: My friend Jo has the 5 pm slot on <day|the 3rd>, and I'd like that day too.
      A: You could follow her at 5:15 pm.
      U: Perfect. I'm <performer|Amy Lund>. >> time=5:15 pm

- task: charity_furniture_pickup
  about: Book a charity furniture collection
  open: I'd like to donate some furniture | can your van collect a donation | I have some things for the charity shop to pick up
  slots:
    items:
      kind: text
      multiple: true
      examples: sofa | wardrobe | dining table | bookcase | bed frame | chest of drawers | desk | mirror
      questions: Which items are collected? | Donated items
      called: items
      ask: What would you like to donate? | Which items?
      say: please take the <> | I'm giving away the <>
      bits: for the <>
    address:
      kind: address
      questions: Where are they collected? | Address
      called: address
      ask: What's the address? | Where shall we collect from?
      say: it's at <> | collect from <>
      bits: from <>
    floor:
      kind: integer
      range: 1-12
      questions: On which floor are the items? | Floor number
      called: floor
      ask: Which floor? | What floor are you on?
      say: I'm on floor <> | it's level <>
    lift:
      kind: boolean
      questions: Is there a working lift? | Lift available
      called: lift
      ask: Is there a lift? | Does the building have a lift?
      "true": there's a lift | you can use the elevator
      "false": it's stairs only | there's no lift
    day:
      kind: date
      questions: On which day is the collection? | Date
      called: day
      ask: Which day? | When shall we come?
      say: come on <> | I'm in on <>
      bits: on <>
    time:
      kind: time
      questions: At what time is the collection? | Time
      called: time
      ask: What time? | Which time?
      say: come at <> | <> suits
    donor:
      kind: person
      questions: Who is the donor? | Donor's name
      called: name
      ask: Your name? | Who is donating?
      say: my name is <> | it's from <>
  dialogues:
    - |
      U: We're downsizing and have a <items+|wardrobe> and a <items+|dining table> for you. We're keeping the chairs.
      A: Thank you! The van is in your area on Tuesday at 9 am or Friday at 1 pm.
      U: We move on Thursday, so the earlier one. >> day=Tuesday; time=9 am
      A: The address?
      U: <address|42 Regent Court>, on floor <floor|3>.
      A: Is there a lift?
      U: <lift=false|I hope your men are feeling fit. It's all stairs.>
      A: Your name?
      U: <donor|Sheila Novak>.
      A: Booked.
      U: My daughter wants the <items-dining table|table> after all, so take the <items+|bookcase> instead.
    - |
      U: <items+|desk>, <address|6 Wharf Rd>, flr <floor|7>, <lift=true|has lift>, <day|weds> <time|11am>, <donor|Max Roth>
      A: Wednesday is full. Thursday, same time?
      U: y >> day=Thursday
    - |
      U: it's my late aunt's <items+|sofa> she was peggy lane i'm <donor|chris lane>
      A: Does it have a fire label?
      U: hang on no it doesn't
      A: Then we can't take it, I'm afraid.
      U: okay <items-sofa|forget that> there's a <items+|dresser> though
    - |
      U: I give <items+|bed frame>. I live flat 12, floor <floor|4>.
      A: Is there a lift?
      U: Address is <address|80 Albert Road>.
      A: Thank you. Is there a lift?
      U: <lift=true|Yes, big one.>
      A: 9 May or 16 May?
      U: Second. >> day=16 May
      A: What time?
      U: <time=any|All day I am home.>
    - |
      U: Would you take a piano, if I decided to part with it?
      A: Sorry, no pianos.
      U: Never mind. It's just a <items+|mirror> today.
    - |
      A: That's a chest of drawers from 19 Hope Street on Monday at 2 pm.
      U: It's <address|90 Hope Street>. The rest is right. >> items+chest of drawers; day=Monday; time=2 pm
    - |
      U: <lift=true|theres a lift>, level <floor|9>
      A: Great.
      U: just seen the sign <lift=false|its out of order til june>
    - |
      U: Please collect an <items+|armchair> and a <items+|coffee table> on <day|the 8th>.
      A: Certainly.
      U: I'm sorry, I've just sold them both. <items=none|Clear the list>, but keep the date, as there's more in the loft.
    - |
      U: when's the van next round
      A: Saturday at 10:30 am.
      U: do i have to carry it down
      A: No, we do that.
      U: and it's free
      A: Yes.
      U: lovely i'll have that saturday one >> day=Saturday; time=10:30 am
    - |
      U: Could you come on <day|Friday> at <time|4 pm>?
      A: The last collection is at 3 pm.
      U: I'm not home by then. <time=none|Leave the time> until I've asked a neighbour.
    - |
      U: do u pay for stuff
      A: No, it's a donation. Shall I book tomorrow?
      U: ill try ebay first
    - |
      A: We collected from you at 3 Larkfield Way last spring, Mr Dan Hope. Is it the same address?
      U: Yes, that's me, and the same address. It's a <items+|sideboard> this time, <day=any|on any day>. >> donor=Dan Hope; address=3 Larkfield Way

- task: medication_review
  about: Book a medication review with a pharmacist
  open: I'd like a call back from a pharmacist | can I book a medication review | I need to go through my tablets with someone
  slots:
    patient:
      kind: person
      questions: Whose medicines are reviewed? | Patient
      called: patient's name
      ask: Who is the review for? | The patient's name?
      say: the review is for <> | the patient is <>
    medicines:
      kind: text
      multiple: true
      examples: metformin | ramipril | sertraline | atorvastatin | omeprazole | levothyroxine | warfarin | amlodipine
      questions: Which medicines are to be discussed? | Medicines
      called: medicines | tablets
      ask: Which medicines? | What would you like to discuss?
      say: I have questions about <> | let's go over the <>
      bits: about <>
    format:
      kind: choice
      choices:
        phone: telephone | voice call
        in store: face-to-face | in-person
      questions: How is the review held? | Format
      called: format
      ask: By phone or in store? | How would you like it?
      say: I'd like a <> review | make it a <> appointment
      hints:
        phone: just ring me
        in store: I'll come to the counter
    day:
      kind: date
      questions: On which day is the review? | Date
      called: day
      ask: Which day? | When suits?
      say: I'm free on <> | <> suits
      bits: on <>
    time:
      kind: time
      questions: At what time is the review? | Time
      called: time
      ask: What time? | Which time?
      say: I can do <> | <> is best
      bits: at <>
    phone:
      kind: phone
      questions: What is the contact number? | Phone number
      called: number
      ask: What's your number? | Which number shall we use?
      say: my number is <> | use <>
    side_effects:
      kind: boolean
      questions: Is the patient having side effects? | Side effects reported
      called: side effects
      ask: Any side effects? | Are you having side effects?
      "true": they're making me dizzy | I've had side effects
      "false": no side effects | I feel fine on them
  dialogues:
    - |
      U: I started <medicines+|ramipril> three weeks ago, and <side_effects=true|it has given me a dreadful cough>.
      A: The pharmacist can ring today at 5:30 pm, or see you in store tomorrow at 10 am.
      U: The call, please. >> format=phone; day=today; time=5:30 pm
      A: Your name?
      U: <patient|Gordon Blake>.
      A: And your number?
      U: <phone|07700 900783>.
      A: You also take atorvastatin. Shall we cover that?
      U: You may as well. >> medicines+atorvastatin
    - |
      U: <patient|Ana Reis>, <medicines+|sertraline>, <format=in store|in person>, <day|fri> <time|1pm>, <side_effects=false|no side fx>
      A: 1pm is lunch. 2pm?
      U: sure >> time=2pm
    - |
      U: it's for my dad <patient|stan kirk> i'm julie he's come off the aspirin and gone on <medicines+|warfarin>
      A: Any side effects?
      U: ring me not him it's <phone|oh one six one four nine six oh four two two> >> format=phone
      A: Will do. Any side effects?
      U: <side_effects=true|he's covered in bruises from it>
    - |
      U: I not understand how take <medicines+|metformin>. <format=in store|Better I come to shop>, phone is difficult for me.
      A: Monday at 11 am?
      U: Monday OK. Later please. >> day=Monday
      A: 3 pm or 5 pm?
      U: First. >> time=3 pm
      A: Any side effects?
      U: <side_effects=false|No, I feel normal.>
      A: Your name?
      U: <patient|Samir Haddad>
    - |
      U: If I did get side effects, should I stop taking it?
      A: Ring us first. Do you have any now?
      U: <side_effects=false|None.> It's <medicines+|amlodipine>.
    - |
      A: That's a phone review of omeprazole on the 6th at 9 am.
      U: It's <medicines+|lansoprazole> now. The rest is right. >> format=phone; day=the 6th; time=9 am
    - |
      U: review <medicines+|thyroxine> n <medicines+|iron>
      A: Phone or in store?
      U: <format=any|either>. doc just stopped the <medicines-iron|iron> btw so not that
    - |
      U: <format=phone|Please ring me> on <phone|0113 496 0277> on <day|Wednesday>.
      A: Noted.
      U: That line is faulty, so <phone=none|delete the number>. <format=in store|I'll come in instead.>
    - |
      U: what's the first you've got
      A: Thursday at 12:15 pm.
      U: is it private or at the counter
      A: We have a consulting room.
      U: does it cost
      A: No.
      U: go on then i'll have that time >> day=Thursday; time=12:15 pm
    - |
      U: <side_effects=false|I've had no problems> with the <medicines+|gabapentin>. <time=any|Any time> on <day|April 11> would do.
      A: No drowsiness?
      U: Now you mention it, <side_effects=true|it does knock me out>.
    - |
      U: do i have to have a review
      A: It's optional. Would Saturday suit?
      U: nah ill leave it
    - |
      A: We have Mrs Irene Todd on 020 7946 0654. Are those details right?
      U: The name is. The number is now <phone|020 7946 0912>. >> patient=Irene Todd
