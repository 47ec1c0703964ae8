- task: hair_colour_rebook
  about: Change a hair colour appointment
  open: I need to change my colour appointment | can I move my hair booking | I'd like to alter my salon appointment
  slots:
    client:
      kind: person
      questions: Whose appointment is it? | Client's name
      called: name
      ask: What name is it under? | Your name, please?
      say: it's under <> | this is <>
    old_time:
      kind: time
      questions: At what time is the existing appointment? | Original time
      called: original time | current time
      ask: What time is it at present? | When were you booked for?
      say: I'm currently down for <> | it was meant to be at <>
      bits: from <>
    new_time:
      kind: time
      questions: To what time is it moved? | New time
      called: new time
      ask: What time would you prefer? | What time shall I move it to?
      say: move it to <> | I'd rather come at <>
      bits: to <>
    new_day:
      kind: date
      questions: On which day is the changed appointment? | New date
      called: new day | day
      ask: Which day would you like? | And on which day?
      say: I'd like to come on <> instead | switch it to <>
    service:
      kind: choice
      choices:
        highlights: foils | streaks
        balayage: hand-painted colour | ombre
        root touch-up: regrowth tint | roots
        full colour: all-over tint | whole head dye
      questions: Which colour service is wanted? | Service
      called: service | colour service
      ask: Which colour service? | What are you having done?
      say: I'd like <> | make it <>
      hints:
        root touch-up: I just need the grey at my parting covered
    stylist:
      kind: first_name
      questions: Which stylist will do it? | Colourist
      called: stylist | colourist
      ask: Which stylist? | Who would you like?
      say: I'd like <> to do it | put me with <>
      bits: with <>
    blow_dry:
      kind: boolean
      questions: Is a blow-dry included? | Blow-dry wanted
      called: blow-dry
      ask: Would you like a blow-dry? | Shall we dry and style it?
      "true": add a blow-dry | I want to leave with it styled
      "false": no blow-dry | I'll leave with it wet
  dialogues:
    - |
      U: Hello, it's <client|Naomi Field>. I'm booked at <old_time|10 am>, but a meeting has come up.
      A: I could do 1 pm with Bex, or 4:30 pm with Carlo, both on Friday.
      U: I'd like Carlo, so that one. >> new_time=4:30 pm; stylist=Carlo; new_day=Friday
      A: Is it still highlights?
      U: Yes, it is. >> service=highlights
      A: And a blow-dry?
      U: <blow_dry=true|I'm going straight out to dinner, so please.>
      A: All changed.
      U: You're a lifesaver.
    - |
      U: push my <old_time|2pm> to <new_time|3pm> <new_day|today>? <client|ria shah>
      A: 3:15pm is the closest.
      U: 👍 >> new_time=3:15pm
    - |
      U: hiya i was having the full works but i'm skint so can i <service=root touch-up|just get my regrowth done> and <blow_dry=false|i'll dry it at home>
      A: Of course. What name is it under?
      U: it's the <old_time|eleven thirty am> one
      A: I have two at that time. Your name?
      U: <client|gemma lowe>
    - |
      U: I have appointment <old_time|5 pm>. Same hour is good but I need other day, <new_day|Saturday>. >> new_time=5 pm
      A: Lucy isn't in on Saturday. Is Amir all right?
      U: <stylist=any|Anybody is OK for me.>
    - |
      U: Would balayage take longer than what I've booked?
      A: About an hour longer. Shall I change it?
      U: No, I haven't the time. Keep the <service=highlights|foils>.
    - |
      A: So I'm moving you from 9 am to 12 noon on Tuesday, with Kim.
      U: No, from 12 noon to 9 am. Tuesday and Kim are right. >> old_time=12 noon; new_time=9 am; new_day=Tuesday; stylist=Kim
    - |
      U: need to move my appt
      A: Name?
      U: <client|Cat Moreno>
      A: You're at 6 pm for balayage?
      U: yep thats the one >> old_time=6 pm; service=balayage
      A: I have the 11th, the 12th or the 15th.
      U: last >> new_day=the 15th
      A: 10 am?
      U: cant do am. <new_time|2pm>?
      A: Yes.
      U: and change it to <service=full colour|one colour all over>, going dark
    - |
      U: Could I come on <new_day|June 6> at <new_time|9:45 am> with <stylist|Tasha>?
      A: Tasha's on holiday then. Joel is free.
      U: Nobody but Tasha touches my hair. <new_day=none|Forget that date>, and I'll ring when she's back.
    - |
      U: <blow_dry=false|take the blow dry off> no actually it's freezing out <blow_dry=true|leave it on>
      A: Will do. Any change of time?
      U: yeah <new_time|half past one in the afternoon> instead of <old_time|noon>
    - |
      U: My daughter Ellie has the 3 pm slot and I have the <old_time|4 pm>. I'd like to take hers, as she can't come. >> new_time=3 pm
      A: Certainly. Your name?
      U: <client|Ruth Ballard>.
    - |
      U: is there a fee if i move it
      A: Not with 48 hours' notice. Would Thursday suit?
      U: prob not. will msg later
    - |
      U: I'd like to move to <new_day|next Wednesday>. <new_time=any|Any time at all.>
      A: There's a gap with Priya.
      U: Is she good with curly hair?
      A: She's our curl specialist.
      U: Perfect, put me with her. >> stylist=Priya

- task: small_pet_boarding
  about: Book boarding for a small pet or bird
  open: I need holiday boarding for a small pet | do you board birds and small animals | can you look after our pets while we're away
  slots:
    animal:
      kind: text
      examples: budgie | hamster | tortoise | parrot | ferret | chinchilla | bearded dragon | cockatiel | gerbil
      questions: What kind of animal is boarded? | Species
      called: animal | kind of pet
      ask: What kind of animal is it? | Which species?
      say: it's a <> | we have a <>
      bits: for our <>
    arrive:
      kind: date
      questions: On which day does the stay begin? | Arrival date
      called: arrival day | start date
      ask: When will you bring them? | From which day?
      say: I'll bring him on <> | the stay starts on <>
      bits: from <>
    depart:
      kind: date
      questions: On which day does the stay end? | Departure date
      called: collection day | end date
      ask: When will you collect? | Until which day?
      say: I'll fetch her on <> | the stay ends on <>
      bits: until <>
    bringing:
      kind: choice
      multiple: true
      choices:
        cage: enclosure | tank
        food: feed | pellets
        heat lamp: basking light | UV lamp
        bedding: sawdust | substrate
      questions: What does the owner bring along? | Supplies provided by the owner
      called: supplies | things I'm bringing
      ask: What will you bring with you? | Which supplies are you providing?
      say: I'll bring the <> | we'll supply our own <>
    owner_phone:
      kind: phone
      questions: What is the owner's number? | Owner's phone
      called: own number | mobile
      ask: What's your number? | Your mobile?
      say: my mobile is <> | you can reach me on <>
    emergency_phone:
      kind: phone
      questions: What is the emergency contact's number? | Backup phone
      called: emergency number | backup number
      ask: And an emergency contact number? | Who can we ring if you don't answer?
      say: in an emergency ring <> | my sister's number as a backup is <>
    photo_updates:
      kind: boolean
      questions: Does the owner want photo updates? | Daily photos
      called: photo updates | photos
      ask: Would you like photo updates? | Shall we send daily pictures?
      "true": send us a picture every day | the kids will want photos
      "false": no photos needed | only contact me if something's wrong
  dialogues:
    - |
      U: We're away from the 10th to the 20th, so I'd like to bring our <animal|tortoise> on <arrive|the 9th> and collect him on <depart|the 21st>.
      A: Will you bring his heat lamp and food?
      U: The lamp, yes. Could you supply the food? >> bringing+heat lamp
      A: Certainly. Your number?
      U: <owner_phone|07700 900117>.
      A: And an emergency contact?
      U: My brother, on <emergency_phone|07700 900564>.
      A: Would you like photo updates?
      U: <photo_updates=false|He barely moves, so I think we can do without.>
    - |
      U: <animal|budgie> <arrive|fri>-<depart|mon> own <bringing+cage|cage> + <bringing+food|seed> <owner_phone|555-0161>
      A: Emergency number?
      U: same one >> emergency_phone=555-0161
    - |
      U: it's my son's <animal|hamster> we've got a dog too but he's going to my mum's
      A: From which day?
      U: we're back <depart|august the twelfth> so i'll get him then
      A: And when will you bring him?
      U: <arrive|august the first>
      A: Photo updates?
      U: <photo_updates=true|oh he'll cry if he doesn't get one every night>
    - |
      U: I have <animal|parrot>, he speak a lot sorry. From <arrive|20 December> to <depart|3 January>.
      A: We reopen for collections on 4 January.
      U: OK, so that day. >> depart=4 January
    - |
      U: Would you take a snake? My neighbour was wondering.
      A: No snakes, I'm afraid.
      U: I'll tell her. Mine's only a <animal|chinchilla>.
    - |
      A: I have your number as 0161 496 0111, and the emergency one as 0161 496 0222.
      U: They're the wrong way round. >> owner_phone=0161 496 0222; emergency_phone=0161 496 0111
    - |
      U: <animal|ferret>, bringing <bringing+cage|cage> <bringing+bedding|bedding> <bringing+food|kibble>
      A: We have large runs, so you needn't bring the cage.
      U: oh good wont then >> bringing-cage
      A: Dates?
      U: in <arrive|sat>
      A: Until?
      U: <depart|tues>. no <depart|weds> flight lands late
      A: Photos?
      U: <photo_updates=true|yes lots>
    - |
      U: The emergency number is <emergency_phone|020 7946 0871>. That's my mother.
      A: Thank you.
      U: How silly of me, she's coming with us. <emergency_phone=none|Please delete it.>
    - |
      U: my number's <owner_phone|oh seven seven double oh nine hundred>
      A: Go on.
      U: <owner_phone~|three four five> and it's a <animal|gecko> from <arrive|tomorrow>
    - |
      U: I'd like to board a <animal|cockatiel> from <arrive|April 2>.
      A: We're full until April 4.
      U: Oh dear. How much is it a night?
      A: £6.
      U: My neighbour can cover the gap, so I'll bring her on the date you have. >> arrive=April 4
      A: And the collection?
      U: <depart|April 15>.
    - |
      U: im not bringing food u said its included
      A: It is. Anything else you'll bring?
      U: his <bringing+cage|tank> n <bringing+heat lamp|basking bulb>. <photo_updates=any|pics or no pics dont mind>
    - |
      A: Last summer your gerbil stayed with us from July 5 to July 19. The same again?
      U: The same gerbil and the same start, but only until <depart|July 12>. >> animal=gerbil; arrive=July 5

- task: cookery_class_seat
  about: Book places at a cookery class
  open: I'd like to book a cookery class | do you have places on a cooking course | we want to do a cooking lesson
  slots:
    cuisine:
      kind: choice
      choices:
        italian: pasta | Tuscan
        japanese: sushi | ramen
        indian: curry | Punjabi
        baking: bread | pastry
        mexican: taco | Oaxacan
      questions: Which class is booked? | Class theme
      called: class | cuisine
      ask: Which class? | What would you like to cook?
      say: we'd like the <> class | sign me up for <> night
      bits: for the <> class
    seats:
      kind: integer
      range: 1-8
      questions: How many places are booked? | Number of cooks
      called: number of places | places
      ask: How many places? | How many of you?
      say: <> of us are coming | I need places for <>
      bits: for <> people
    day:
      kind: date
      questions: On which day is the class? | Date
      called: date | day
      ask: Which date? | When would you like to come?
      say: we can come on <> | the one on <>
      bits: on <>
    time:
      kind: time
      questions: At what time does the class start? | Start time
      called: time
      ask: Which start time? | What time?
      say: the <> session | we'd like to start at <>
      bits: at <>
    allergies:
      kind: text
      multiple: true
      examples: peanuts | shellfish | gluten | sesame | dairy | eggs | soy | celery | mustard
      questions: Which allergies do the cooks have? | Allergens to avoid
      called: allergies
      ask: Any allergies? | Is anyone allergic to anything?
      say: I'm allergic to <> | one of us can't have <>
    booker:
      kind: person
      questions: Who is making the booking? | Booker's name
      called: name
      ask: What's your name? | Who's booking?
      say: my name is <> | book it under <>
    wine:
      kind: boolean
      questions: Is the wine pairing added? | Wine pairing
      called: wine pairing | wine
      ask: Would you like the wine pairing? | Shall I add wine?
      "true": add the wine | we'd love a glass with it
      "false": no wine | we don't drink
  dialogues:
    - |
      U: I'd like <seats|two> places for my husband's 50th. He has always wanted <cuisine=italian|to make his own ravioli>.
      A: That class runs on March 7 at 11 am and March 12 at 6:30 pm.
      U: The evening one sounds more romantic. >> day=March 12; time=6:30 pm
      A: Wine pairing?
      U: <wine=true|It would hardly be a birthday without it.>
      A: Any allergies?
      U: He can't have <allergies+|walnuts>. I dislike olives, but that's not an allergy.
      A: And your name?
      U: <booker|Philippa Grey>.
    - |
      U: <cuisine=japanese|sushi> x<seats|4> <day|sat> <time|1pm> <allergies+|shellfish> allergy <wine=false|no booze>
      A: Only 3 places are left.
      U: ok take those >> seats=3
    - |
      U: um we did the curry one last year so something different maybe
      A: There's Mexican on Thursday or baking on Sunday.
      U: ooh the sunday one >> cuisine=baking; day=Sunday
      A: How many places?
      U: it's <booker|dawn ellery>
      A: Thanks, Dawn. How many places?
      U: <seats|three> no <seats|four> jackie's coming
      A: Any allergies?
      U: jackie's got a thing with <allergies+|eggs>
    - |
      U: I want learn <cuisine=indian|how to make biryani and dal>. Only <seats|1> person. <wine=false|I don't drink alcohol.>
      A: Is 18 May at 7 pm OK?
      U: Yes is OK. >> day=18 May; time=7 pm
    - |
      U: If someone had a gluten allergy, could they do the baking class? None of us has one.
      A: Not that class, unfortunately.
      U: Just curious. We'll take <cuisine=mexican|the taco class>, on <day|Friday>.
    - |
      A: That's six for Japanese on the 9th, with a sesame allergy.
      U: It's <allergies+|soy>, not sesame. Otherwise correct. >> seats=six; cuisine=japanese; day=the 9th
    - |
      U: team outing, <seats|8>, <cuisine=any|any class>, <day|dec 15>
      A: 12 noon or 5 pm?
      U: polling them
      A: Sure. Allergies?
      U: <allergies+|peanuts> <allergies+|dairy>
      A: Noted.
      U: they voted for the later one. <allergies-dairy|dairy guy dropped out> so <seats|7> >> time=5 pm
      A: Wine?
      U: <wine=false|HR says no>
    - |
      U: Please book <booker|Leo Marchetti> on the <cuisine=baking|bread> class, <wine=true|with the wine>.
      A: The wine is £18 extra.
      U: For one glass? <wine=false|I'll have water.>
    - |
      U: can we do <day|the twenty third> at <time|six pm>
      A: That evening is a children's class.
      U: oh god no <day=none|scrap that date> then same time's fine on another one
    - |
      U: Anything but Italian, as I'm from Naples.
      A: Indian, perhaps?
      U: Perhaps. Do we eat what we cook?
      A: You do.
      U: Then yes, the one you suggested. >> cuisine=indian
    - |
      U: its for my mum carol but put my name <booker|Jess Tan>, <seats|2> spots, <time=any|any time>
      A: Which day?
      U: <day|sunday>
    - |
      U: My friend is on your Mexican class on June 20 at 6 pm. I'd like to join her. >> cuisine=mexican; day=June 20; time=6 pm
      A: One place?
      U: Yes, please. >> seats=One

- task: aerial_installer
  about: Book a TV aerial or satellite installer
  open: I need an aerial fitted | can you send someone about my TV reception | I'd like to book a dish installer
  slots:
    work:
      kind: choice
      choices:
        new aerial: new antenna | aerial installation
        satellite dish: dish install | Freesat setup
        realignment: repointing | signal adjustment
        removal: take-down | dismantling
      questions: What work is needed? | Job type
      called: job | work
      ask: What do you need done? | What's the job?
      say: I need a <> | it's a <> job
      hints:
        realignment: the wind has turned it the wrong way
        removal: I want the old one off my roof
    rooms:
      kind: text
      multiple: true
      examples: lounge | kitchen | main bedroom | den | loft | guest room | office | playroom
      questions: Which rooms need a TV point? | Rooms to be wired
      called: rooms | TV points
      ask: Which rooms need a point? | Where are the televisions?
      say: I need a socket in the <> | run a cable to the <>
    storeys:
      kind: integer
      range: 1-5
      questions: How many storeys does the building have? | Building height in floors
      called: number of storeys | floors
      ask: How many storeys? | How many floors does the house have?
      say: the house has <> storeys | it's <> floors high
    postcode:
      kind: postcode
      questions: What is the postcode? | Postcode
      called: postcode
      ask: Your postcode? | What's the postcode?
      say: the postcode is <> | we're in <>
    day:
      kind: date
      questions: On which day is the visit? | Date
      called: day
      ask: Which day? | When suits?
      say: come on <> | I'm off on <>
      bits: on <>
    window:
      kind: choice
      choices:
        morning: before lunch | first thing
        afternoon: after lunch | early pm
        evening: after work | end of the day
      questions: In which part of the day is the visit? | Arrival window
      called: time of day | window
      ask: Morning, afternoon or evening? | Which part of the day?
      say: <> is best | I'd prefer <>
    owns_home:
      kind: boolean
      questions: Does the customer own the property? | Homeowner
      called: ownership
      ask: Do you own the property? | Are you the homeowner?
      "true": it's my own house | we bought the place
      "false": I'm renting | it belongs to my landlord
  dialogues:
    - |
      U: Since the storm, <work=realignment|our aerial has been pointing the wrong way>, and we get only three channels.
      A: How many storeys?
      U: <storeys|Two>.
      A: We have Monday morning or Wednesday afternoon.
      U: The Wednesday one, please. >> day=Wednesday; window=afternoon
      A: Do you own the property?
      U: <owns_home=true|We paid off the mortgage last year.>
      A: And the postcode?
      U: <postcode|HG2 9AP>.
      A: See you then.
      U: Thank goodness. The snooker starts on Saturday.
    - |
      U: <work=satellite dish|dish> + points in <rooms+|lounge> n <rooms+|bedroom>, <postcode|E17 4RT>, <day|sat> <window=morning|am>
      A: Are you the homeowner?
      U: <owns_home=false|tenant>
    - |
      U: we've just moved in and <work=new aerial|there's no aerial at all so we need one putting up>
      A: Which rooms?
      U: <rooms+|front room> and the <rooms+|kitchen> not the kids' room they're on screens enough
      A: How many storeys?
      U: two well <storeys|three> with the loft
    - |
      U: Old dish is ugly, nobody use. <work=removal|Please take it away.> <owns_home=true|House is mine.>
      A: Thursday evening?
      U: Evening good, Thursday not. <day|Friday>? >> window=evening
    - |
      U: Would a dish get me more channels than an aerial?
      A: About 100 more. Would you like one?
      U: No, the residents' association would have a fit. I'll have <work=new aerial|a new aerial>.
    - |
      A: That's a realignment at SA1 3QQ on the 8th, in the morning.
      U: It needs to be <window=afternoon|after lunch>. The rest is right. >> work=realignment; postcode=SA1 3QQ; day=the 8th
    - |
      U: points in <rooms+|den> <rooms+|office> <rooms+|garage>
      A: The garage would need a trench, at £200.
      U: lol no. <rooms-garage|drop it>, do the <rooms+|attic> instead
      A: Storeys?
      U: <postcode|KT6 5HE>
      A: Thanks. And how many storeys?
      U: <storeys|2>
      A: Tomorrow?
      U: yes <window=any|any time of day> >> day=tomorrow
    - |
      U: I'd like a <work=satellite dish|satellite dish> fitted on <day|July 10>. <owns_home=false|I rent the flat.>
      A: We'll need your landlord's written consent first.
      U: That could take weeks. <day=none|Take the date out> until I have it.
    - |
      U: <owns_home=true|yeah it's ours> well no technically <owns_home=false|it's the council's>
      A: Understood. When suits?
      U: <window=evening|i don't get in till six so after that>
    - |
      U: You did number 40 yesterday, and I'd like the same job.
      A: That was a new aerial on a three-storey house, at LE2 1TE.
      U: The same job and postcode, but mine is <storeys|one> storey. >> work=new aerial; postcode=LE2 1TE
    - |
      U: not mornings im on nights
      A: Tuesday afternoon?
      U: how much is it first
      A: £85.
      U: ok book that >> day=Tuesday; window=afternoon
    - |
      U: The picture freezes every evening at about 8. Is that normal?
      A: No. Shall I send someone on Friday?
      U: Let me try a new cable first.
