- task: fireworks_night_cruise
  about: Book a river dinner cruise to watch the fireworks
  open: I'd like to book the fireworks cruise | can we watch the display from your boat | we want a dinner cruise
  slots:
    night:
      kind: date
      questions: On which night is the cruise? | Cruise date
      called: night | date
      ask: Which night? | What date?
      say: we'd sail on <> | it's for <>
      bits: on <>
    upper_deck:
      kind: integer
      range: 1-8
      questions: How many seats on the upper deck? | Top deck tickets
      called: upper deck seats | top deck tickets
      ask: How many on the upper deck? | How many upstairs?
      say: <> of us want the top deck | we need <> seats upstairs
    saloon:
      kind: integer
      range: 1-8
      questions: How many seats in the indoor saloon? | Inside tickets
      called: saloon seats | inside tickets
      ask: How many in the saloon? | How many inside?
      say: <> of us will sit inside | we need <> saloon seats
    meal:
      kind: choice
      choices:
        canapes: nibbles | finger food
        buffet: self-service | help-yourself
        three courses: sit-down dinner | full dinner
      questions: Which meal is wanted? | Catering option
      called: meal | food
      ask: Which meal would you like? | Canapes, buffet or three courses?
      say: we'll have the <> option | go with <> for the food
      hints:
        three courses: we want starter, main and pudding
    pier:
      kind: text
      examples: Westminster | Tower Pier | Navy Pier | Embankment | Town Quay | Greenwich | King Street Wharf | Festival Pier
      questions: At which pier does the party board? | Boarding pier
      called: pier | boarding point
      ask: Where will you board? | Which pier?
      say: we'll board at <> | we'd get on at <>
      bits: from <>
    celebration:
      kind: boolean
      questions: Should the captain make an announcement? | Shout-out on board
      called: announcement | shout-out
      ask: Would you like an announcement? | Shall the captain give you a mention?
      "true": please have it announced | we'd love a shout-out | get the captain to mention us
      "false": no announcement | we don't want any fuss | keep us off the loudspeaker
  dialogues:
    - |
      U: Hello, I'd like to book for <night|November 5>. It's my parents' ruby wedding.
      A: Lovely. How many on the upper deck?
      U: <upper_deck|Four>. Mum and Dad feel the cold, so <saloon|two> inside for them.
      A: Which meal would you like?
      U: <meal=three courses|A proper dinner, served at the table>.
      A: You can board at Westminster or Greenwich.
      U: The second is nearer to us. >> pier=Greenwich
      A: Shall the captain give them a mention?
      U: <celebration=false|Dad would jump overboard>.
    - |
      U: <upper_deck|2> top deck <night|july 4> <pier|navy pier> <meal=buffet|buffet>
      A: Would you like an announcement?
      U: <celebration=false|no>
    - |
      U: Can you see the display from inside? And how long does it last?
      A: Yes, through the glass roof. It lasts 20 minutes.
      U: Then <saloon|three> seats inside, please.
    - |
      U: hi we need <upper_deck|six> upstairs
      A: Which night?
      U: <night|december thirty first>
      A: I have only four left upstairs.
      U: okay <upper_deck|four> up and <saloon|two> inside we'll take turns
      A: Which meal?
      U: <meal=canapes|just little bits to pick at>
      A: Where will you board?
      U: <pier|tower pier> no <pier|embankment> that's on our line
    - |
      A: That's five upstairs and one in the saloon on Saturday.
      U: The numbers are swapped, but the day is right. >> upper_deck=one; saloon=five; night=Saturday
    - |
      U: Is birthday of my friend, <celebration=true|please captain say her name in microphone>. <saloon|3> places inside.
      A: Of course. Which meal?
      U: <meal=any|all is okay for us>
    - |
      U: What happens if the fireworks are cancelled for wind?
      A: We still sail, and refund 30%.
      U: I'll wait for the forecast, then.
    - |
      U: I'd like <upper_deck|two> seats on the open deck for <night|Friday>.
      A: Rain is expected on Friday.
      U: Then move us both inside. >> upper_deck=none; saloon=two
      A: Would you like the three-course dinner?
      U: No, that's too much for us.
      A: The buffet?
      U: Yes, that's better. >> meal=buffet
      A: Which pier?
      U: <pier|Town Quay>.
    - |
      U: <pier=any|any pier>, <night|aug 14>
      A: How many inside?
      U: none inside, <upper_deck|3> on top
    - |
      U: We've just got engaged, and <celebration=true|we'd love the whole boat to be told>.
      A: Congratulations! Two on the upper deck?
      U: Yes, please. >> upper_deck=Two
    - |
      U: fireworks boat
      A: Night?
      U: <night|sat>
      A: Pier?
      U: <pier|Festival Pier>
      A: How many upstairs?
      U: <upper_deck|5>
      A: Meal?
      U: <meal=buffet|buffet>
      A: Announcement?
      U: <celebration=true|ye why not>
    - |
      U: Please put us down for the <meal=three courses|full dinner> on <night|the 14th>.
      A: It's £55 a head.
      U: I'd better ask the others. <meal=none|Take the meal off> for now.

- task: archery_have_a_go
  about: Book a beginners' archery session
  open: I'd like to try archery | can we book an archery session | we want to have a go with a bow
  slots:
    day:
      kind: date
      questions: On which day is the session? | Session date
      called: day | date
      ask: Which day? | When would you like to come?
      say: we can come on <> | book it for <>
      bits: on <>
    time:
      kind: time
      questions: At what time does it start? | Start time
      called: time | start time
      ask: What time? | When shall we start?
      say: we'd start at <> | we can be there at <>
      bits: at <>
    right_handers:
      kind: integer
      range: 1-10
      questions: How many right-handed bows are needed? | Right-handed archers
      called: right-handed bows | right-handers
      ask: How many are right-handed? | How many right-handed bows?
      say: <> of us are right-handed | we need <> right-handed bows
    left_handers:
      kind: integer
      range: 1-4
      questions: How many left-handed bows are needed? | Left-handed archers
      called: left-handed bows | left-handers
      ask: How many are left-handed? | How many left-handed bows?
      say: <> of us are left-handed | we have <> lefties
    bow:
      kind: choice
      choices:
        recurve: Olympic-style | modern target
        longbow: medieval | traditional wooden
        compound: pulley | cam-wheel
      questions: Which kind of bow is wanted? | Bow type
      called: bow | bow type
      ask: Which kind of bow? | Recurve, longbow or compound?
      say: we'd like the <> kind | give us the <> type
      hints:
        longbow: we want to shoot like Robin Hood
    indoors:
      kind: boolean
      questions: Is the indoor range wanted? | Indoor or outdoor range
      called: indoor range | indoor option
      ask: Would you like the indoor range? | Shall we shoot indoors?
      "true": we'd rather be inside | book the indoor range | somewhere out of the rain please
      "false": we want to be out in the field | outdoors please | not the indoor range
  dialogues:
    - |
      U: My son has just read Robin Hood and <bow=longbow|wants the same kind of bow>.
      A: We have those. How many are right-handed?
      U: <right_handers|Two>, and he's the <left_handers|one> left-hander.
      A: Would you like the indoor range?
      U: <indoors=false|It has to be among the trees, I'm told>.
      A: Which day?
      U: <day|Sunday>.
      A: I have 10 am or 2 pm.
      U: The morning one. >> time=10 am
    - |
      U: <right_handers|5> RH <left_handers|2> LH <bow=recurve|recurve> <day|thurs> <time|6pm> <indoors=true|inside>
      A: Booked.
      U: cheers
    - |
      U: Is a compound bow harder to draw? I had shoulder trouble in 2020.
      A: It's actually the easiest to hold.
      U: Then I'll have that kind. >> bow=compound
    - |
      U: hi there's eight of us
      A: How many are left-handed?
      U: <left_handers|two> i think
      A: So six right-handed?
      U: yeah >> right_handers=six
      A: Which day?
      U: <day|the tenth> oh and priya's a lefty too so <left_handers|three> and <right_handers|five>
      A: Which kind of bow?
      U: <bow=any|no idea whatever's easiest>
    - |
      A: I have one right-handed and four left-handed bows for Monday.
      U: That should be <right_handers|four> right and <left_handers|one> left. Monday is fine. >> day=Monday
    - |
      U: I want try <bow=recurve|the bow like in Olympic games>, <day|tomorrow>. I write with left hand so <left_handers|1> bow for left.
      A: Shall we shoot indoors?
      U: <indoors=true|yes, England is cold>
    - |
      U: Do you do axe throwing as well? And what's the minimum age?
      A: No axes, and it's eight.
      U: She's only six. We'll come back in a couple of years.
    - |
      U: I'd like a session on <day|April 5> at <time|3 pm>.
      A: That's taken, but 4:30 pm is free.
      U: All right. >> time=4:30 pm
      A: How many are right-handed?
      U: <right_handers|Three>.
      A: And left-handed?
      U: <left_handers|One>.
      A: Would you like the indoor range?
      U: <indoors=any|We don't mind either way>. Oh, our left-hander has just cancelled, so <left_handers=none|take that bow off>.
    - |
      U: archery <day|sat>, <time=any|any time>
      A: Would you like longbows?
      U: no
    - |
      U: We'd like to be <indoors=false|outside> at <time|noon>.
      A: There are storms forecast all week.
      U: <indoors=true|Inside, then>.
    - |
      U: book archery
      A: Day?
      U: <time|11:15>
      A: And which day?
      U: <day|june 8>
      A: How many right-handed?
      U: <right_handers|2>
      A: Left-handed?
      U: same >> left_handers=2
      A: Bow?
      U: <bow=longbow|longbow>
    - |
      U: It's a team outing on <day|Friday>, not Thursday as my colleague told you. All <right_handers|nine> of us are right-handed.
      A: Shall I put out recurves?
      U: Yes, please. >> bow=recurve

- task: hotel_breakfast_hamper
  about: Order a packed breakfast for an early hotel departure
  open: we're leaving before breakfast and need something packed | can I order a breakfast box | I'd like breakfast to take away
  slots:
    room:
      kind: digits
      range: 3-3
      questions: What is the room number? | Guest room
      called: room number | room
      ask: Your room number? | Which room are you in?
      say: we're in room <> | charge it to room <>
      bits: for room <>
    boxes:
      kind: integer
      range: 1-6
      questions: How many breakfast boxes? | Box count
      called: number of boxes | boxes
      ask: How many boxes? | For how many people?
      say: we need <> boxes | pack <> breakfasts
    items:
      kind: text
      multiple: true
      examples: croissants | boiled eggs | bananas | yoghurt | ham sandwiches | granola bars | muffins | apples
      questions: What goes in the boxes? | Contents
      called: contents | food
      ask: What would you like in them? | Which foods shall we pack?
      say: put in some <> | we'd like <>
      bits: with <>
    ready_at:
      kind: time
      questions: At what time must the boxes be ready? | Collection time
      called: collection time | ready time
      ask: When should they be ready? | What time will you collect them?
      say: have them ready at <> | we'll pick them up at <>
    wake_at:
      kind: time
      questions: At what time is the wake-up call? | Alarm call
      called: wake-up call | alarm call
      ask: What time for the wake-up call? | When shall we ring you?
      say: wake us at <> | ring the room at <>
    hot_drink:
      kind: boolean
      questions: Is a flask of coffee included? | Hot drink to go
      called: flask | coffee flask
      ask: Would you like a flask of coffee? | Shall we add a hot drink?
      "true": add a flask of coffee | we'll need something hot to drink | don't forget the coffee
      "false": no flask | we'll get coffee at the station | nothing hot to drink
  dialogues:
    - |
      U: Our tour leaves at 5:30 tomorrow, so we'll miss breakfast. Could you pack <boxes|two> boxes?
      A: Of course. When should they be ready?
      U: At <ready_at|5:15 am>.
      A: Would you like a wake-up call?
      U: Yes, at <wake_at|4:40 am>.
      A: What would you like in them?
      U: <items+|Croissants> and <items+|bananas>. No eggs, for the sake of the minibus.
      A: A flask of coffee?
      U: <hot_drink=true|At that hour, it's essential>. We're in room <room|308>.
    - |
      U: rm <room|517> <boxes|1> box <items+|yoghurt> <items+|muffin> ready <ready_at|6am> <hot_drink=false|no coffee>
      A: Wake-up call?
      U: no got my phone
    - |
      U: Is the breakfast box included in our rate?
      A: Yes, it is.
      U: Good. I'll order once I know when the ferry goes.
    - |
      U: hi can you wake us at <wake_at|five>
      A: Certainly. Your room?
      U: <room|two one nine>
      A: Would you like breakfast boxes?
      U: oh yeah <boxes|four>
      A: What would you like in them?
      U: <items+|apples> and <items+|cheese rolls> and swap <items-apples|the apples> for <items+|grapes> actually
      A: Ready at five forty?
      U: yep >> ready_at=five forty
    - |
      A: That's a wake-up call at 6:30 and boxes ready at 6.
      U: The other way round, surely! >> wake_at=6; ready_at=6:30
    - |
      U: We go early to airport, please <boxes|3> breakfast for take. <items=any|Inside you can put anything>.
      A: Shall we add a hot drink?
      U: <hot_drink=false|no, security not allow>
    - |
      U: This is room <room|142>. Sorry, <room|124>. We'd like <items+|boiled eggs> in our boxes.
      A: Shall I add some fruit salad?
      U: Yes, please. >> items+fruit salad
    - |
      U: I'd like <boxes|two> boxes for <ready_at|4:45>.
      A: Your room number?
      U: <room|633>.
      A: When shall we ring you?
      U: <wake_at|4:15>.
      A: Would you like a flask of coffee?
      U: <hot_drink=true|Yes>.
      A: All arranged.
      U: My wife points out that the phone would wake the baby. <wake_at=none|Cancel the call>, please.
    - |
      U: flight delayed, boxes at <ready_at|7:30> now not 5
      A: Still three boxes?
      U: ya >> boxes=three
    - |
      U: Yesterday's <items+|ham sandwiches> were excellent, so we'd like those again.
      A: With granola bars?
      U: No, thank you. Nobody ate them.
    - |
      U: breakfast box
      A: Room?
      U: <room|905>
      A: How many?
      U: <boxes|5>
      A: Contents?
      U: <items+|bagels>
      A: Ready when?
      U: <ready_at|05:50>
      A: Coffee?
      U: <hot_drink=true|pls>
    - |
      U: Please ring room <room|411> at <wake_at|half past six>. <hot_drink=false|We won't need the flask> this time.
      A: And one box, as usual?
      U: Make it <boxes|two>; my sister has joined me.

- task: botanic_garden_lights
  about: Book entry to a winter light trail
  open: I'd like tickets for the light trail | can we book the winter lights | we want to see the illuminations
  slots:
    night:
      kind: date
      questions: On which evening is the visit? | Visit date
      called: evening | date
      ask: Which evening? | What date?
      say: we'd come on <> | we're free on <>
      bits: on <>
    entry:
      kind: time
      questions: At what time is entry? | Entry slot
      called: entry time | time slot
      ask: Which entry time? | What time?
      say: we'd go in at <> | we want the slot at <>
      bits: at <>
    adults:
      kind: integer
      range: 1-8
      questions: How many adults? | Adult tickets
      called: number of adults | adult tickets
      ask: How many adults? | How many adult tickets?
      say: there are <> adults | <> grown-ups are coming
      bits: for <> adults
    children:
      kind: integer
      range: 1-6
      questions: How many children? | Child tickets
      called: number of children | child tickets
      ask: How many children? | And children?
      say: we're bringing <> children | <> child tickets please
      bits: with <> kids
    gate:
      kind: choice
      choices:
        main: front | principal
        river: waterside | towpath
        station: railway | tube-side
      questions: By which gate does the party enter? | Entrance
      called: gate | entrance
      ask: Which gate? | Main, river or station gate?
      say: we'll use the <> gate | the <> entrance suits us
      hints:
        station: whichever gate is nearest the trains
    member:
      kind: boolean
      questions: Is the visitor a member of the garden? | Membership
      called: membership | member discount
      ask: Are you a member? | Do you have a membership?
      "true": we're members | I have an annual pass | we joined last spring
      "false": we're not members | our membership has lapsed | I've never joined
  dialogues:
    - |
      U: Hello, I'd like <adults|two> adult and <children|three> child tickets for the lights.
      A: Which evening?
      U: School breaks up on the 19th, so <night|December 20>.
      A: I have 4:40 pm and 8:20 pm.
      U: The early one; they're only little. >> entry=4:40 pm
      A: Which gate?
      U: <gate=station|Whichever is closest to where the train drops us>.
      A: Are you a member?
      U: <member=false|I used to be, but I let it lapse>.
    - |
      U: <adults|4> adults <night|fri> <entry|7pm> <gate=river|river gate> <member=true|im a member>
      A: Any children?
      U: no
    - |
      U: How long is the trail? My mother can manage about a mile.
      A: It's nearly two miles.
      U: I'll have to think about it, then.
    - |
      U: hi tickets for <night|sunday> please
      A: How many adults?
      U: <children|two> kids
      A: And adults?
      U: <adults|one> no <adults|two> my sister's coming
      A: What time?
      U: <entry|six twenty>
      A: Which gate?
      U: <gate=any|doesn't matter we're getting a cab>
    - |
      A: That's three adults and one child, by the main gate, at 5 pm.
      U: All correct, except that we'd like <entry|5:40 pm>. >> adults=three; children=one; gate=main
    - |
      U: We like see the lamps <night|today>, <adults|2> big persons and <children|1> small.
      A: Do you have a membership?
      U: <member=false|no, we are tourist>
    - |
      U: <member=true|My daughter gave me an annual pass for my birthday>. Does that get me a discount?
      A: Yes, 20%. How many adults?
      U: Just <adults|one>.
    - |
      U: We'd like to come on <night|January 2>.
      A: That's sold out. January 3 has space.
      U: That will do. >> night=January 3
      A: How many adults?
      U: <adults|Two>, and <children|one> child.
      A: Under-fours don't need a ticket.
      U: She's two, so <children=none|remove hers>.
      A: Which gate?
      U: The <gate=main|front entrance>.
      A: And the time?
      U: <entry|5:20>, please.
    - |
      U: lights <night|tmrw>, not the main gate its chaos
      A: The river gate, then?
      U: ok >> gate=river
    - |
      U: We came at 9 last year and froze. Could we have <entry|6 pm> this time? <night=any|Any evening is fine>.
      A: Certainly. How many adults?
      U: <adults|Five>.
    - |
      U: light trail
      A: Date?
      U: <night|nov 28>
      A: Adults?
      U: <adults|3>
      A: Children?
      U: also <children|3>
      A: Member?
      U: <member=true|yes>
      A: I can't find a current membership.
      U: oh <member=false|mustve expired then>
    - |
      U: Please book the <gate=station|station gate> at <entry|quarter past seven> on <night|Thursday>.
      A: Done.
      U: Thank you. I'm looking forward to the mulled wine.
