- task: zoo_keeper_experience
  about: Book an animal encounter at a zoo
  open: I'd like to book an animal encounter | can we do a keeper experience | I want to meet the animals up close
  slots:
    animals:
      kind: text
      multiple: true
      examples: giraffes | penguins | meerkats | red pandas | lemurs | sloths | otters | rhinos | tortoises | capybaras
      questions: Which animals does the visitor want to meet? | Animals in the encounter
      called: animals | encounters
      ask: Which animals would you like to meet? | Who would you like to feed?
      say: we'd love to feed the <> | we want to meet the <>
      bits: with the <>
    day:
      kind: date
      questions: On which day is the encounter? | Visit date
      called: day | date
      ask: Which day? | When are you visiting?
      say: we're visiting on <> | book it for <>
      bits: on <>
    participants:
      kind: integer
      range: 1-6
      questions: How many people take part? | Number of participants
      called: number of participants | headcount
      ask: How many are taking part? | How many people?
      say: <> of us will take part | it's for <> participants
      bits: for <> people
    youngest_age:
      kind: integer
      range: 5-17
      questions: How old is the youngest participant? | Age of the youngest
      called: youngest's age | age
      ask: How old is the youngest? | What age is the youngest participant?
      say: the youngest is <> | our littlest is <> years old
    session:
      kind: choice
      choices:
        morning: breakfast | before-noon
        afternoon: after-lunch | mid-afternoon
        twilight: dusk | after-hours
      questions: Which session is wanted? | Part of the day
      called: session | time of day
      ask: Which session? | Morning, afternoon or twilight?
      say: we'd like the <> session | the <> slot suits us
      hints:
        morning: first thing when the gates open
        twilight: once the crowds have gone and the sun's going down
    photos:
      kind: boolean
      questions: Is the photo package added? | Whether a photographer attends
      called: photo package | photos
      ask: Would you like the photo package? | Shall I book the photographer?
      "true": add the photo package | we'd love professional pictures | book the photographer
      "false": we'll take our own pictures | skip the photos | no photographer thanks
    voucher:
      kind: code
      questions: What is the gift voucher code? | Voucher number
      called: voucher code | voucher
      ask: Do you have a voucher code? | What's the code on the voucher?
      say: my voucher code is <> | the gift card says <>
      bits: with voucher <>
  dialogues:
    - |
      U: Hello! My daughter was given a voucher for her birthday, and she's desperate to meet the <animals+|red pandas>.
      A: Lovely. What's the code on the voucher?
      U: It's <voucher|ZK4471B>.
      A: How many are taking part?
      U: <participants|Two>: her and me. Her brother, who is three, will stay outside with his dad.
      A: How old is the youngest participant?
      U: She's <youngest_age|nine>.
      A: I have Saturday morning or Sunday afternoon.
      U: She has ballet on Saturdays, so the second one. >> day=Sunday; session=afternoon
      A: Would you like the photo package?
      U: <photos=true|Her grandmother would never forgive me if I said no>.
    - |
      U: <animals+|giraffes> n <animals+|lemurs>, <participants|4> ppl, youngest <youngest_age|12>, <day|apr 9> <session=morning|am>
      A: Shall I book the photographer?
      U: <photos=false|we got phones>
    - |
      U: Could a six-year-old feed the tigers, in theory?
      A: No, the minimum age for big cats is 16.
      U: I'm quite relieved. I'll tell him it's the law.
    - |
      U: hi we'd like the <animals+|otters> and the <animals+|penguins>
      A: Which day?
      U: <day|this thursday>
      A: The otters are at the vet that day. Would you like the meerkats instead?
      U: aw yeah okay >> animals-otters; animals+meerkats
      A: How many people?
      U: <participants|three>
      A: And the youngest?
      U: he's <youngest_age|seven> no he's <youngest_age|eight> he just had a birthday god
      A: Which session?
      U: <session=afternoon|sometime after we've had lunch>
    - |
      U: I'd like to propose to my girlfriend in front of the <animals+|sloths>, so <photos=true|we'll definitely need someone taking pictures>.
      A: How wonderful. The twilight session is the most private.
      U: That one, then, on <day|May 30>. >> session=twilight
    - |
      U: I have gift card from my colleagues, code <voucher|G7 22 PX>. Only <participants|1> person, me.
      A: Which animals would you like to meet?
      U: <animals=any|I love all animal, you can choose>
    - |
      A: That's five participants, the youngest aged ten, meeting the rhinos.
      U: Nearly. There are <participants|four> of us. The age and the rhinos are right. >> youngest_age=ten; animals+rhinos
      A: Thank you. Which session?
      U: <session=any|We don't mind>.
    - |
      U: We're coming on <day|July 18> and want to meet the <animals+|tortoises>.
      A: Do you have a voucher code?
      U: Yes, <voucher|HB90TT>.
      A: That one expired in March, I'm afraid.
      U: Bother. <voucher=none|Take it off>, and I'll pay by card.
      A: Would you like to add the elephants for £40?
      U: No, thank you.
      A: How many are taking part?
      U: <participants|Two>, in the <session=morning|morning> if possible.
      A: You're booked.
      U: Thanks. I had a tortoise for 30 years, you know.
    - |
      U: <animals+|capybaras>!!! <day|tomorrow>!!!
      A: Tomorrow is full. Monday?
      U: cant. <day|tuesday>?
      A: Tuesday's free.
      U: yesss
    - |
      U: There will be <participants|three> of us, aged 44, 15 and <youngest_age|11>.
      A: Would you like the photo package? It's $25.
      U: <photos=true|Yes, all right>. Hmm, no, <photos=false|my son hates being photographed, so leave it>.
    - |
      U: keeper thing for my nephews
      A: How old is the youngest?
      U: <youngest_age|6>
      A: Which animals?
      U: <animals+|snakes>, <animals+|bats>, <animals+|tarantulas>
      A: How many people?
      U: <participants|2>, im not going in there
      A: Which session?
      U: <session=twilight|dusk one>. their mum has vetoed <animals-tarantulas|the spiders>
      A: Removed. Which day?
      U: ill get back to u
    - |
      U: Not the morning session, please. We have a long drive.
      A: Afternoon, then?
      U: Yes. And my voucher is <voucher|WLD2088>. >> session=afternoon

- task: canal_boat_holiday
  about: Hire a narrowboat for a holiday
  open: we'd like to hire a narrowboat | I'm thinking of a canal holiday | can I book a canal boat
  slots:
    start_date:
      kind: date
      questions: On which day is the boat collected? | Start of the hire
      called: start date | collection day
      ask: When would you like to start? | Which day do you collect the boat?
      say: we'd pick the boat up on <> | we set off on <>
      bits: from <>
    end_date:
      kind: date
      questions: On which day is the boat returned? | End of the hire
      called: return date | end date
      ask: When will you bring it back? | And the last day?
      say: we'd hand it back on <> | we finish on <>
      bits: until <>
    base:
      kind: city
      questions: At which base does the hire begin? | Starting marina's town
      called: base | marina
      ask: Which base would you like to start from? | Which marina?
      say: we'd start from the base at <> | the marina in <> is nearest
      bits: out of <>
    berths:
      kind: integer
      range: 2-12
      questions: How many must the boat sleep? | Berths
      called: number of berths | berth count
      ask: How many berths? | How many does it need to sleep?
      say: it needs to sleep <> | we want <> berths
      bits: sleeping <>
    dogs:
      kind: integer
      range: 1-3
      questions: How many dogs come aboard? | Number of dogs
      called: number of dogs | dogs
      ask: How many dogs? | How many dogs are coming?
      say: we're bringing <> dogs | there'll be <> dogs aboard
      bits: with <> dogs
    features:
      kind: choice
      multiple: true
      choices:
        stove: log burner | wood fire
        wifi: internet | wireless connection
        second toilet: extra loo | spare bathroom
        bike rack: cycle storage | place for bicycles
      questions: Which features must the boat have? | Required facilities
      called: features | must-haves
      ask: Anything the boat must have? | Which features matter to you?
      say: it must have <> | we'd like one with <>
      bits: with <>
    tuition:
      kind: boolean
      questions: Is a steering lesson wanted? | Whether the crew needs tuition
      called: tuition | lesson
      ask: Would you like a steering lesson? | Do you need tuition before you set off?
      "true": we'll need showing how to steer | please book the lesson | someone had better teach us the locks
      "false": we don't need a lesson | we're old hands so skip the training | no tuition thanks
    budget:
      kind: money
      range: 500-3000
      questions: What is the total budget? | Most the customer will pay for the hire
      called: budget | price limit
      ask: What's your budget? | How much would you like to spend?
      say: we can spend up to <> | our limit is <>
      bits: for under <>
  dialogues:
    - |
      U: We'd like a boat from <start_date|June 7> to <end_date|June 14>, sleeping <berths|six>.
      A: We have bases at Llangollen and Stone.
      U: Which one has the big aqueduct?
      A: That's Llangollen.
      U: That's the one we want. >> base=Llangollen
      A: Anything the boat must have?
      U: With six of us, <features+second toilet|one loo won't be enough>. And the teenagers will mutiny without <features+wifi|internet>.
      A: Would you like a steering lesson?
      U: <tuition=true|None of us has the faintest idea what we're doing>, so yes.
      A: And your budget?
      U: Up to <budget|£1,800>.
    - |
      U: <berths|4> berth out of <base|skipton>, <start_date|fri> to <end_date|mon>, <dogs|1> dog, <tuition=false|done it loads no lesson>
      A: Anything the boat must have?
      U: <features+stove|woodburner>
    - |
      U: How many locks are there between Bath and Devizes? Is it doable in four days?
      A: There are 36, and it's tight in four days.
      U: I see. We might need a rethink.
    - |
      U: hello yes we've got <dogs|two> labradors is that alright
      A: Yes, two is fine. How many berths?
      U: just <berths|two> well no say <berths|four> so we've room to move
      A: When would you like to start?
      U: <start_date|the third of october>
      A: Until the tenth of October?
      U: yes a week that's right >> end_date=tenth of October
      A: Which marina?
      U: <base=any|oh anywhere we'll drive>
      A: Would you like a bike rack?
      U: no no but <features+stove|a real fire> would be nice that time of year
    - |
      U: Our budget is <budget|£900>, starting from <base|Rugby>.
      A: The cheapest boat there is £1,050. At Nantwich I have one for £870.
      U: We'll go from there instead. >> base=Nantwich
    - |
      U: We are Dutch family, <tuition=false|we have own boat at home so instruction is not necessary>. We bring bicycles, so need <features+bike rack|place to put them>.
      A: Of course. When will you start?
      U: We must give back the boat <end_date|2 August>, and begin <start_date|26 July>.
    - |
      A: I have an eight-berth boat from Monday to Friday, with one dog.
      U: It's until <end_date|Saturday>, and <dogs=none|the dog is going to kennels now>. The start day and the size are right. >> start_date=Monday; berths=eight
    - |
      U: I'm planning a trip for my 60th and need to sleep <berths|ten>.
      A: Which features matter to you?
      U: <features+wifi|Wifi>, a <features+stove|stove> and a <features+second toilet|second bathroom>.
      A: Our only ten-berth boat has no stove.
      U: We can live without that. >> features-stove
      A: What's your budget?
      U: <budget=any|I'm not worried about the price>. You only turn 60 once.
      A: Do you need tuition?
      U: <tuition=true|Yes>.
      A: And when would you like to start?
      U: <start_date|September 5>. I'll confirm the end date later.
    - |
      U: max <budget|1200 quid>, <dogs|3> dogs
      A: We allow two dogs at most.
      U: ugh ok <dogs|2>, mum can have the puppy
    - |
      U: Could we start on <start_date|April 11> from <base|Oxford>?
      A: Yes. Shall I include the lesson?
      U: <tuition=false|No, my husband says he knows how>.
      A: Very well.
      U: I've just remembered what he did to the pedalo. <tuition=true|Put the lesson in>.
    - |
      U: boat hire
      A: Which base?
      U: <base|Chester>
      A: How many berths?
      U: <berths|5>
      A: Start date?
      U: <start_date|may 2>
      A: And the last day?
      U: <end_date|may 6>
      A: Anything it must have?
      U: <features+wifi|wifi>. also we might stay longer so <end_date=none|scrub the end date>
    - |
      U: Last year we paid £1,400 and it rained all week. This time I won't go above <budget|£1,100>.
      A: Understood. Any must-haves?
      U: <features=any|We're not fussy about the facilities>.

- task: sports_bar_big_game
  about: Reserve a spot at a sports bar to watch a game
  open: can I reserve a table for the game | we want to come and watch the match | I'd like to book a spot near a screen
  slots:
    team:
      kind: text
      examples: Arsenal | Lakers | Packers | Real Madrid | All Blacks | Maple Leafs | Yankees | Celtic | Bayern Munich
      questions: Which team does the party support? | Team whose game is to be shown
      called: team | side
      ask: Which team are you following? | Whose game do you want on?
      say: we support <> | we're there for the <> game
      bits: for the <> game
    day:
      kind: date
      questions: On which day is the booking? | Game day
      called: day | date
      ask: Which day? | When's the game?
      say: we're coming on <> | the game is on <>
      bits: on <>
    arrive:
      kind: time
      questions: At what time does the party arrive? | Arrival time
      called: arrival time | time
      ask: What time will you get here? | When will you arrive?
      say: we'll be there at <> | expect us at <>
      bits: from <>
    people:
      kind: integer
      range: 2-20
      questions: How many people are in the party? | Group size
      called: group size | headcount
      ask: How many of you? | How many people?
      say: there'll be <> of us | we're a group of <>
      bits: for <> people
    spot:
      kind: choice
      choices:
        booth: banquette | cushioned corner
        high table: high-top | tall table
        beer garden: outdoor area | yard
        private room: function room | back room
      questions: Where does the party sit? | Seating
      called: seating | spot
      ask: Where would you like to sit? | Booth, high table, garden or private room?
      say: we'd like the <> | put us in the <>
      hints:
        beer garden: we'd like to be out in the fresh air
        private room: we want a space all to ourselves with a door
    sound:
      kind: boolean
      questions: Should the commentary be on? | Whether the party wants sound
      called: commentary | sound
      ask: Do you want the sound on? | Would you like commentary?
      "true": we need to hear the commentary | sound on please | turn it up for us
      "false": muted is fine | we'd rather be able to chat so no sound | no commentary needed
    name:
      kind: first_name
      questions: In whose name is the booking? | Booking name
      called: name | booking name
      ask: What name shall I put? | Name for the table?
      say: put it under <> | my name's <>
      bits: under <>
  dialogues:
    - |
      U: Are you showing Liverpool against Everton on Sunday?
      A: We are. Kick-off is at 4:30.
      U: Great, I'd like a table for that. We'll come at <arrive|3:45>. >> day=Sunday
      A: Which team are you following? We seat the fans apart.
      U: <team|Everton>, for our sins.
      A: How many of you?
      U: <people|Seven>.
      A: I have a booth or a high table.
      U: My dad can't manage a stool, so the first. >> spot=booth
      A: What name shall I put?
      U: <name|Neil>. And <sound=true|please make sure we can hear it>.
    - |
      U: <team|bills> game <day|monday>, <people|5> of us, <arrive|7:30>, <spot=high table|hightop>, name <name|Cody>
      A: Sound on?
      U: <sound=true|obviously>
    - |
      U: I'm bringing <people|twelve> people, counting me, on <day|Saturday>. <sound=false|Most of them only want to talk, so keep it muted>.
      A: Would you like the private room? There's a $200 minimum spend.
      U: That won't be a problem with this lot. We'll take it. >> spot=private room
    - |
      U: yo can we get a table for the <team|celtics> game
      A: Which day?
      U: <day|wednesday>
      A: How many?
      U: like <people|six> maybe <people|eight> yeah say eight
      A: Where would you like to sit?
      U: we'll roll in around <arrive|six forty five>
      A: Got it. And the seating?
      U: <spot=any|anywhere we can see>
      A: Name?
      U: <name|andre> actually put <name|kayla> she'll get there first
    - |
      U: If Ireland reach the final, will you open early?
      A: Yes, at 7 am.
      U: I'll wait and see, then. I don't want to jinx it.
    - |
      U: Hello, you have the match of <team|Boca Juniors> <day|tonight>? We are <people|3>, we like sit <spot=beer garden|outside because my friend smokes>
      A: Yes. Would you like commentary? It's in English.
      U: <sound=false|in English, no, better without>
    - |
      A: So that's a booth for four at 8 pm, under Sam.
      U: its <name|Pam> not sam, rest is good >> spot=booth; people=four; arrive=8 pm
    - |
      U: I'd like to book the <spot=beer garden|garden> for the <team|England> match on <day|July 4>.
      A: For how many?
      U: <people|Fifteen>.
      A: The match starts at 8. I'd advise arriving by 6:30.
      U: We can't all get there that early. Let's say <arrive|7:15>.
      A: Rain is forecast, by the way. The private room is free.
      U: We'll risk it outside, thanks.
      A: Name for the table?
      U: <name|Bridget>.
      A: You're all set.
      U: I've just seen the forecast for myself. Could we have <spot=private room|that room> after all?
    - |
      U: <people|2> seats <day|fri>, <team=any|dont care whos playing> just want wings and a tv
      A: What time will you get here?
      U: <arrive|9ish>
    - |
      U: We usually watch the Cubs with you, but this time it's the <team|White Sox>, for my father-in-law.
      A: No problem. Your usual booth?
      U: Yes, please. >> spot=booth
    - |
      U: table for the rugby
      A: Which team?
      U: <team|Wales>
      A: That's Saturday. Shall I book you in for then?
      U: aye >> day=Saturday
      A: How many?
      U: <people|9>
      A: Arrival time?
      U: <arrive|1pm>
      A: Booked.
      U: 3 more coming so <people|12>. and <arrive=none|forget 1pm>, waiting on train times
    - |
      U: This is <name|Farida>. Could we have a <spot=high table|tall table> from <arrive|5 pm>?
      A: Certainly. Do you want the sound on?
      U: <sound=any|It makes no difference to us>.

- task: tv_recording_schedule
  about: Set a television programme to record
  open: I want to record a programme | can you set up a recording | record something for me
  slots:
    programme:
      kind: text
      examples: Antiques Roadshow | Match of the Day | Jeopardy | Bake Off | Planet Earth | Doctor Who | Survivor | Newsnight | Bluey
      questions: Which programme is to be recorded? | Show title
      called: programme | show
      ask: Which programme? | What would you like to record?
      say: record <> | I don't want to miss <>
    channel:
      kind: integer
      range: 1-300
      questions: On which channel number is it shown? | Channel number
      called: channel | channel number
      ask: Which channel? | What's the channel number?
      say: it's on channel <> | tune to channel <>
      bits: on channel <>
    day:
      kind: date
      questions: On which day is the recording? | Broadcast date
      called: day | date
      ask: Which day is it on? | What day?
      say: it airs on <> | it's showing on <>
      bits: on <>
    starts:
      kind: time
      questions: When does the recording start? | Start time
      called: start time | start
      ask: When does it start? | Starting at what time?
      say: start recording at <> | it begins at <>
      bits: from <>
    ends:
      kind: time
      questions: When does the recording stop? | End time
      called: end time | stop time
      ask: When should it stop? | Until what time?
      say: stop recording at <> | it finishes at <>
      bits: until <>
    whole_series:
      kind: boolean
      questions: Should every episode be recorded? | Series link
      called: series link | series recording
      ask: Record the whole series? | Shall I get every episode?
      "true": get every episode | series link it | I want it each week
      "false": just this episode | only the one | it's a one-off recording
    subtitles:
      kind: boolean
      questions: Should subtitles be recorded? | Captions on or off
      called: subtitles | captions
      ask: With subtitles? | Do you want captions?
      "true": I need the captions | keep subtitles on | I'm hard of hearing so include the text
      "false": no subtitles | captions off | I don't want words on the screen
    quality:
      kind: choice
      choices:
        SD: standard definition | low res
        HD: high definition | 1080p
        4K: ultra HD | UHD
      questions: In which quality is it recorded? | Picture quality
      called: quality | resolution
      ask: Which quality? | SD, HD or 4K?
      say: save it in <> | I want the <> version
      bits: in <>
      hints:
        SD: whichever takes up the least space
        4K: the sharpest picture there is
  dialogues:
    - |
      U: Could you record <programme|Gardeners' World> on <day|Friday>? I'm out at my sister's.
      A: It's on at 8 pm, and repeated at 11:30 pm. Which one?
      U: The first showing, please. >> starts=8 pm
      A: Record the whole series?
      U: <whole_series=false|No, I'm usually at home for it>.
      A: With subtitles?
      U: <subtitles=true|Yes, he does mumble so>.
      A: Which quality?
      U: <quality=any|I can never tell the difference>.
      A: It's set.
      U: Thank you, dear.
    - |
      U: rec ch <channel|7> <day|sun> <starts|21:00> to <ends|22:30> <quality=HD|hd>
      A: Which programme is that?
      U: <programme|vera>
    - |
      U: Please record <programme|The Simpsons>, <whole_series=true|every time it's on>.
      A: Your box is 92% full.
      U: Then use <quality=SD|whatever takes the least room>.
    - |
      U: hey record the <programme|champions league final> <day|saturday>
      A: It's on channel 401 or, in Spanish, on 455.
      U: spanish one their commentators are way better >> channel=455
      A: From 3 pm to 5 pm?
      U: start's fine but go till <ends|six pm> in case of penalties >> starts=3 pm
      A: Which quality?
      U: <quality=4K|best you got>
      A: Do you want captions?
      U: <subtitles=false|no they cover the score>
    - |
      U: What's on channel 4 at nine tonight?
      A: Grand Designs.
      U: Oh, I've seen that one. Never mind.
    - |
      U: I want record <programme|Coronation Street> for learn English, <subtitles=true|with the writing under>
      A: Shall I get every episode?
      U: <whole_series=true|yes all>
    - |
      A: I'll record Nova on channel 13, Wednesday, from 9 pm to 10 pm.
      U: It's channel <channel|31>, not 13. The rest is correct. >> programme=Nova; day=Wednesday; starts=9 pm; ends=10 pm
    - |
      U: I'd like to record <programme|Masterchef> <day|tomorrow>.
      A: When does it start?
      U: It's on channel <channel|101>.
      A: Thanks. And the start time?
      U: <starts|7:30 pm>, ending at <ends|8:30 pm>.
      A: That clashes with your recording of Taskmaster. There's a repeat on Sunday from 2 pm to 3 pm.
      U: Get the repeat, then. >> day=Sunday; starts=2 pm; ends=3 pm
      A: Record the whole series?
      U: <whole_series=true|Yes>.
      A: Done.
      U: Actually, <whole_series=false|just that episode>. I may not like the new judges.
    - |
      U: tape <programme|60 Minutes>
      A: In HD?
      U: yep >> quality=HD
      A: With subtitles?
      U: hang on someones at the door
    - |
      U: Record channel <channel|22> from <starts|midnight> until <ends|2 am>, please.
      A: Which day?
      U: <day|Thursday>. And <ends=none|remove the stop time>; I need to look up how long the film is.
    - |
      U: kid wants <programme|Peppa Pig>
      A: Which channel?
      U: <channel|614>
      A: Every episode?
      U: <whole_series=true|god help me yes>
      A: Quality?
      U: <quality=SD|sd>
      A: Set.
      U: apparently peppa is for babies now. change to <programme|Paw Patrol> same channel
      A: Changed.
      U: ta
    - |
      U: I missed episode 3 of Shetland, but never mind that. Please record <programme|Panorama> in <quality=HD|high definition>, <subtitles=false|without captions>.
      A: The next one is on Monday. Is that the one?
      U: That's it. >> day=Monday
