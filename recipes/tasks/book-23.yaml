- task: pond_cleaning
  about: Book a pond cleaning visit
  open: my pond needs cleaning | can I book a pond clean | I need someone to sort out our pond
  slots:
    jobs:
      kind: choice
      multiple: true
      choices:
        desilting: sludge removal | muck-out
        pump service: filter service | pump repair
        weed clearing: algae removal | plant thinning
        leak repair: liner patch | liner repair
      questions: Which jobs are wanted? | Work list
      called: jobs
      ask: What needs doing? | Which jobs?
      say: I need the <> | do the <>
    length:
      kind: number
      range: 2-12
      questions: How long is the pond in metres? | Length
      called: length
      ask: How long is it in metres? | What's the length?
      say: it's <> metres long | the length is <> metres
    width:
      kind: number
      range: 1-8
      questions: How wide is the pond in metres? | Width
      called: width
      ask: How wide is it? | What's the width in metres?
      say: it's <> metres wide | it's <> metres across
    has_fish:
      kind: boolean
      questions: Are there fish in the pond? | Fish present
      called: fish
      ask: Are there fish in it? | Do you keep fish?
      "true": we keep koi | there are goldfish in it
      "false": there are no fish | it's only frogs
    day:
      kind: date
      questions: On which day is the visit? | Date
      called: day
      ask: Which day? | When suits?
      say: come on <> | I'm in on <>
      bits: on <>
    time:
      kind: time
      questions: At what time is the visit? | Time
      called: time
      ask: What time? | Which time?
      say: come at <> | <> suits
  dialogues:
    - |
      U: Our pond <jobs+desilting|has a foot of black mud at the bottom>. It's <length|four> metres by <width|two>.
      A: Any fish?
      U: <has_fish=false|The heron had the last one in May.>
      A: Shall we service the pump too?
      U: Yes, it's overdue. >> jobs+pump service
      A: Tuesday at 8 am or Friday at 1 pm?
      U: The Friday one. >> day=Friday; time=1 pm
      A: Booked.
      U: I've measured again, and it's <width|three> metres wide.
    - |
      U: <jobs+leak repair|liner leaking>, <length|3>m x <width|2>m, <has_fish=true|12 koi>, <day|mon> <time|9am>
      A: Monday at 11am?
      U: ok >> time=11am
    - |
      U: <jobs+weed clearing|it's choked with that green stringy stuff>
      A: How long is it?
      U: <has_fish=true|there's goldfish in there somewhere>
      A: Noted. And the length?
      U: <length|five> metres
      A: The width?
      U: same it's round >> width=five
      A: Is the ninth any good?
      U: yeah fine >> day=the ninth
    - |
      U: <jobs+pump service|Pump make noise, please check it.>
      A: 5 June at 10 am?
      U: Day OK, but <time|3 pm> please. >> day=5 June
    - |
      U: If we added fish later, would it need cleaning more often?
      A: Yes. Do you have any now?
      U: <has_fish=false|Only newts.>
    - |
      A: That's a pond two metres long and six wide, on Thursday.
      U: <length|Six> long and <width|two> wide. Thursday's right. >> day=Thursday
    - |
      U: <jobs+desilting|desilt> + <jobs+weed clearing|weeds>
      A: That's £380.
      U: <jobs-weed clearing|ill pull the weeds myself>
      A: Which day?
      U: <day=any|any>
      A: 8 am or noon?
      U: later >> time=noon
      A: Fish?
      U: <has_fish=true|yep>
    - |
      U: Please come on <day|April 2>.
      A: It'll be full of frogspawn then.
      U: Good point. <day=none|Cancel that date>, and I'll ring in autumn.
    - |
      U: <day|saturday> no <day|sunday> <time=any|any time>
      A: We don't work on Sundays. Monday?
      U: go on then >> day=Monday
    - |
      U: When are you next free?
      A: Wednesday at 2 pm.
      U: Do you need a tap?
      A: Yes, please.
      U: And where does the mud go?
      A: On your borders.
      U: The roses will love it. It isn't leaking, by the way.
      A: Good. Shall I book it?
      U: Yes, that Wednesday slot. >> day=Wednesday; time=2 pm
    - |
      U: how much roughly
      A: From £150. Tomorrow?
      U: no just pricing it up
    - |
      A: Last year we did a pump service and weed clearing.
      U: Just the first this time, on <day|the 20th>. >> jobs+pump service

- task: will_writing_session
  about: Book a session to have a will written
  open: I'd like to make a will | can I book a will appointment | we need to get our wills done
  slots:
    client:
      kind: person
      questions: Whose will is it? | Client
      called: name
      ask: Your name? | Whose will is it?
      say: my name is <> | the will is for <>
    executors:
      kind: first_name
      multiple: true
      questions: Who are the executors? | Executors' first names
      called: executors
      ask: Who will be your executors? | Have you chosen executors?
      say: <> will be an executor | name <> as executor
    will:
      kind: choice
      choices:
        single: individual | one-person
        mirror: matching | couple's
        update: amendment | codicil
      questions: Which kind of will is wanted? | Service
      called: type of will
      ask: A single will, mirror wills or an update? | Which service?
      say: I need the <> service | it's the <> option
      hints:
        update: I have one already but it needs changing
    day:
      kind: date
      questions: On which day is the meeting? | Date
      called: day
      ask: Which day? | When suits?
      say: I can come on <> | <> suits
      bits: on <>
    time:
      kind: time
      questions: At what time is the meeting? | Time
      called: time
      ask: What time? | Which time?
      say: I can do <> | <> is best
      bits: at <>
    owns_property:
      kind: boolean
      questions: Does the client own property? | Homeowner
      called: property
      ask: Do you own property? | Do you own your home?
      "true": I own my house | we have a mortgage
      "false": I rent | I own no property
  dialogues:
    - |
      U: <will=mirror|My husband and I would like matching wills.> <owns_property=true|We've just bought our first house.>
      A: We have May 2 at 9:30 am or May 6 at 5:30 pm.
      U: The one after work. >> day=May 6; time=5:30 pm
      A: Your name?
      U: <client|Freya Dalton>.
      A: Who will be your executors?
      U: My sister <executors+|Jo> and his brother <executors+|Ed>.
      A: Thank you.
      U: On reflection, <executors+|Marcus> rather than <executors-Ed|Ed>.
    - |
      U: <will=single|single> will, <client|Ron Abel>, <day|thurs> <time|2pm>, <owns_property=false|renting>
      A: Executor?
      U: <executors+|Tina>
    - |
      U: <will=update|i made one in ninety nine but i've divorced since so it needs changing>
      A: Which day?
      U: it's <client|carol finch>
      A: Thanks. Which day?
      U: <day|the sixth>
      A: 10 am?
      U: bit early
      A: Noon?
      U: lovely >> time=Noon
    - |
      U: I want testament <will=single|only for me>. <owns_property=true|I have small flat.>
      A: Monday at 3 pm?
      U: Hour OK, but <day|Tuesday>. >> time=3 pm
    - |
      U: Could my son Peter be an executor if he's also inheriting? I haven't decided.
      A: Yes, he could.
      U: Then put him down. >> executors+Peter
    - |
      A: That's an update for Hugh Mason, on Friday at 11 am.
      U: It's at <time|11:30 am>. The rest is right. >> will=update; client=Hugh Mason; day=Friday
    - |
      U: execs <executors+|Sam> n <executors+|Lou>
      A: Both must be over 18.
      U: <executors-Lou|lou is 16 so not her>
      A: Do you own property?
      U: <owns_property=false|i wish>
      A: The 3rd, the 8th or the 12th?
      U: middle >> day=the 8th
      A: Time?
      U: <time=any|any>
    - |
      U: I'd like <day|March 9> at <time|4 pm>.
      A: Reserved.
      U: Sorry, <time=none|remove the time> until I've spoken to my wife.
    - |
      U: <owns_property=true|yes i own it> oh no we sold in june <owns_property=false|so i don't>
      A: Understood. Mirror wills?
      U: no <will=single|just mine>
    - |
      U: What's your next appointment?
      A: Tomorrow at 1 pm.
      U: What does it cost?
      A: £180.
      U: What should I bring?
      A: Just some ID.
      U: Very well, I'll take that appointment. >> day=tomorrow; time=1 pm
    - |
      U: do i even need one at 28
      A: It's wise. Shall I book Wednesday?
      U: maybe next yr
    - |
      U: My mother, Joan, used you, and now it's my turn. I'm <client|Neil Frost>, and <day=any|any day is fine>.
      A: How about the 14th?
      U: Perfect. >> day=the 14th

- task: knife_sharpening_van
  about: Book a mobile knife and tool sharpener
  open: I need some blades sharpened | can the sharpening van come by | I'd like to book the knife sharpener
  slots:
    knives:
      kind: integer
      range: 2-20
      questions: How many knives are there? | Knife count
      called: number of knives
      ask: How many knives? | How many knives have you got?
      say: I have <> knives | there are <> knives
      bits: for <> knives
    scissors:
      kind: integer
      range: 2-8
      questions: How many pairs of scissors are there? | Scissors count
      called: number of scissors
      ask: How many pairs of scissors? | And scissors?
      say: I have <> pairs of scissors | add <> pairs of scissors
    tools:
      kind: text
      multiple: true
      examples: secateurs | axe | chisel | shears | loppers | spade | plane blade | hatchet
      questions: Which other tools are sharpened? | Other tools
      called: tools
      ask: Any other tools? | Anything from the shed?
      say: do the <> too | I've also got the <>
    address:
      kind: address
      questions: Where should the van stop? | Address
      called: address
      ask: What's the address? | Where are you?
      say: I'm at <> | come to <>
      bits: at <>
    day:
      kind: date
      questions: On which day is the visit? | Date
      called: day
      ask: Which day? | When suits?
      say: come on <> | <> is good
      bits: on <>
    time:
      kind: time
      questions: At what time is the visit? | Time
      called: time
      ask: What time? | Which time?
      say: come at <> | <> suits
  dialogues:
    - |
      U: I have <knives|six> knives that won't cut a tomato, and <scissors|two> pairs of scissors.
      A: Anything from the shed?
      U: Yes, the <tools+|secateurs>.
      A: I'm near you on Monday at 10 am and Saturday at 2 pm.
      U: The weekend one, please. >> day=Saturday; time=2 pm
      A: The address?
      U: <address|7 Baker's Row>.
      A: See you then.
      U: I've found another knife, so <knives|seven>.
    - |
      U: <knives|18> knives, <address|40 Market Sq>, <day|tues> <time|3pm>
      A: 3:30pm?
      U: yes chef >> time=3:30pm
    - |
      U: i'm a dressmaker so no knives it's <scissors|four> pairs of scissors
      A: Which day?
      U: i'm at <address|twelve loom street>
      A: Thanks. Which day?
      U: <day|friday> no <day|thursday>
      A: 9 am or 4 pm?
      U: the early one >> time=9 am
      A: Booked.
      U: smashing
    - |
      U: I have <knives|3> knife from Japan and one <tools+|axe>.
      A: 8 May at noon?
      U: Day good. Time <time|5 pm>. >> day=8 May
    - |
      U: Could you do a chainsaw, if I had one?
      A: No, sorry.
      U: Just curious. It's only the <tools+|shears>.
    - |
      A: That's three knives and five pairs of scissors, on Wednesday.
      U: The numbers are the other way round. Wednesday's right. >> knives=five; scissors=three; day=Wednesday
    - |
      U: <tools+|chisels> n <tools+|loppers>
      A: Any knives?
      U: <knives|2>
      A: Scissors?
      U: same >> scissors=2
      A: Day?
      U: <day=any|any>
      A: Fine.
      U: <tools+|hatchet> instead of <tools-loppers|loppers>
    - |
      U: Please add <scissors|three> pairs of scissors for <day|the 16th>.
      A: They're £7 a pair.
      U: They only cost £4 new. <scissors=none|Leave them off.>
    - |
      U: come to <address|nine park lane> sorry <address|nineteen park lane> <time=any|whenever you like>
      A: Tomorrow?
      U: yep >> day=Tomorrow
    - |
      U: When are you next in Ripon?
      A: June 3, at about 11 am.
      U: Do you take cards?
      A: Yes.
      U: How long does it take?
      A: Five minutes a knife.
      U: I have <knives|eight>. Book me in for that visit. >> day=June 3; time=11 am
    - |
      U: do u do serrated
      A: Yes. Shall I come on Friday?
      U: away fri
    - |
      A: Last time it was ten knives at 5 Mill Yard.
      U: The same place, but <knives|twelve> now. >> address=5 Mill Yard

- task: shared_kitchen_hire
  about: Book a session in a community shared kitchen
  open: I'd like to hire the shared kitchen | can I book some kitchen time | I need a commercial kitchen for a few hours
  slots:
    business:
      kind: company
      questions: Which business is hiring? | Business name
      called: business name
      ask: What's the business called? | Which company?
      say: the business is <> | we're <>
      bits: for <>
    equipment:
      kind: choice
      multiple: true
      choices:
        oven: combi oven | deck oven
        mixer: Hobart | dough machine
        fryer: deep fryer | chip pan
        blast chiller: rapid cooler | shock freezer
      questions: Which equipment is reserved? | Equipment
      called: equipment
      ask: Which equipment do you need? | What shall I reserve?
      say: we need the <> | reserve the <>
      bits: with the <>
    day:
      kind: date
      questions: On which day is the hire? | Date
      called: day
      ask: Which day? | When do you need it?
      say: we need it on <> | <> please
      bits: on <>
    start:
      kind: time
      questions: When does the hire start? | Start time
      called: start time
      ask: From what time? | When will you start?
      say: we start at <> | we'll be in at <>
      bits: from <>
    end:
      kind: time
      questions: When does the hire end? | End time
      called: end time
      ask: Until when? | When will you finish?
      say: we finish at <> | we'll be out by <>
      bits: until <>
    certified:
      kind: boolean
      questions: Does the hirer hold a food hygiene certificate? | Hygiene certificate
      called: hygiene certificate
      ask: Do you have a hygiene certificate? | Are you food-safety certified?
      "true": I have my hygiene certificate | I passed level two
      "false": I'm not certified yet | my certificate has lapsed
  dialogues:
    - |
      U: I run <business|Crumb & Co> and have 300 brownies to bake for Saturday.
      A: We have Thursday from 6 pm to 10 pm, or Friday from 7 am to 11 am.
      U: The Friday slot, so that they're fresh. >> day=Friday; start=7 am; end=11 am
      A: You'll want the oven and the mixer?
      U: Both, yes. >> equipment+oven; equipment+mixer
      A: Do you have a hygiene certificate?
      U: <certified=true|I renewed it in March.>
      A: Booked.
      U: Could I stay until <end|noon>?
    - |
      U: <business|Wing Kings> <day|sun> <start|2pm>-<end|6pm> <equipment+fryer|fryer> <certified=true|certified>
      A: It's free only from 3pm.
      U: ok. same finish >> start=3pm
    - |
      U: i need <equipment+blast chiller|the thing that cools stuff down really fast>
      A: Which day?
      U: from <start|nine am>
      A: On which day?
      U: <day|the twelfth>
      A: Until when?
      U: <end|one pm> no <end|two pm>
      A: Are you certified?
      U: <certified=false|i'm sitting it next week>
    - |
      U: I make dumplings for sell, name <business|Mama Lin>. Need <equipment+mixer|machine for dough>.
      A: Monday from 8 am?
      U: Monday yes, from <start|10 am>. >> day=Monday
    - |
      U: Would the fryer cost extra if I needed it?
      A: £20.
      U: I'll manage with the <equipment+oven|oven>.
    - |
      A: That's Green Bowl on the 5th, from 1 pm until 4 pm.
      U: Until <end|5 pm>. The rest is right. >> business=Green Bowl; day=the 5th; start=1 pm
    - |
      U: <equipment+oven|oven> + <equipment+fryer|fryer>
      A: Day?
      U: <day|weds>
      A: The fryer's being repaired then.
      U: <equipment-fryer|drop it>, give me the <equipment+blast chiller|chiller>
      A: Start?
      U: <start=any|whenever>
      A: Certified?
      U: <certified=true|yep>
    - |
      U: I'd like <day|July 8> from <start|6 am> until <end|9 am>.
      A: Done.
      U: <end=none|Leave the end time open>, please. The order may double.
    - |
      U: <certified=true|yeah i've got the certificate> oh it says twenty nineteen <certified=false|so it's lapsed>
      A: You'll need to renew it first.
      U: right will do
    - |
      U: What's free this week?
      A: Only tomorrow, from 5 pm.
      U: Is there a cold store?
      A: Yes.
      U: And parking for a van?
      A: At the back.
      U: Then I'll take that slot, until <end|9 pm>. >> day=tomorrow; start=5 pm
    - |
      U: hourly rate?
      A: £18. Shall I book Tuesday?
      U: not yet
    - |
      A: Last week you had the mixer from 7 pm to 11 pm.
      U: The same again on <day|Thursday>, please. >> equipment+mixer; start=7 pm; end=11 pm
