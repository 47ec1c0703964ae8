- task: allergy_testing
  about: Book allergy testing
  open: I'd like to book allergy testing | can I get tested for allergies | my doctor suggested an allergy test
  slots:
    patient:
      kind: first_name
      questions: Who is being tested? | Patient's first name
      called: patient's name
      ask: Who is the test for? | The patient's first name?
      say: the test is for <> | the patient is <>
    suspects:
      kind: text
      multiple: true
      examples: pollen | cats | dust mites | nickel | latex | peanuts | penicillin | wasp venom
      questions: Which allergens are tested? | Suspected allergens
      called: allergens
      ask: What should we test for? | Which allergens do you suspect?
      say: test for <> | I think I react to <>
      bits: for <>
    method:
      kind: choice
      choices:
        skin prick: scratch | prick
        blood: IgE | serum
        patch: adhesive | stick-on
      questions: Which test is used? | Test method
      called: test type
      ask: Skin prick, blood or patch? | Which test?
      say: I'd like the <> test | do the <> one
    test_day:
      kind: date
      questions: On which day is the test? | Test date
      called: test day
      ask: Which day for the test? | When can you come for the test?
      say: do the test on <> | I can be tested on <>
      bits: on <>
    results_day:
      kind: date
      questions: On which day are the results discussed? | Results appointment
      called: results day
      ask: Which day for the results? | When can you come back for the results?
      say: I'll come for the results on <> | results on <> please
    time:
      kind: time
      questions: At what time is the test? | Test time
      called: time
      ask: What time? | What time for the test?
      say: I can come at <> | <> suits
      bits: at <>
    antihistamines:
      kind: boolean
      questions: Is the patient taking antihistamines? | Antihistamine use
      called: antihistamines
      ask: Are you taking antihistamines? | Do you take allergy tablets?
      "true": I take cetirizine daily | I'm on antihistamines
      "false": I take no antihistamines | I've stopped the allergy tablets
  dialogues:
    - |
      U: My son <patient|Felix> sneezes whenever we visit his grandmother. I suspect <suspects+|cats> or <suspects+|dust>.
      A: Is he taking antihistamines?
      U: <antihistamines=true|He has a spoonful of Piriton every night.>
      A: Then a blood test would be more reliable than a skin prick.
      U: We'll go with your advice. >> method=blood
      A: Tuesday at 8:40 am or Friday at 4 pm?
      U: The afternoon one. >> test_day=Friday; time=4 pm
      A: And results on the 21st?
      U: We're away then. Could it be <results_day|the 28th>?
    - |
      U: <method=patch|patch> test <suspects+|nickel>, <patient|Bex>, on <test_day|mon> <time|9am>, results <results_day|thurs>
      A: Antihistamines?
      U: <antihistamines=false|no>
    - |
      U: i thought it was strawberries but it's not it's <suspects+|kiwi> i reckon and <method=skin prick|do the one with the little scratches on your arm>
      A: Which day?
      U: i'm <patient|dominic>
      A: Thanks. Which day?
      U: <test_day|the ninth> no <test_day|the tenth>
    - |
      U: In spring my eyes cry. I want test <suspects+|pollen>. <method=any|Any method is OK.>
      A: 3 April at 11 am?
      U: Day good. Time <time|2 pm> better. >> test_day=3 April
      A: Results can be given the same day.
      U: Yes, same day please. >> results_day=3 April
    - |
      U: If I were on antihistamines, would I have to stop?
      A: For five days. Are you?
      U: <antihistamines=false|Not at the moment.>
    - |
      A: Your test is on May 15 and your results on May 8.
      U: I think those should be swapped. >> test_day=May 8; results_day=May 15
    - |
      U: test <suspects+|latex> <suspects+|shrimp> <suspects+|dogs>
      A: Each one is $30.
      U: <suspects-dogs|skip dogs>
      A: Method?
      U: <method=blood|blood>
      A: Wednesday or Saturday?
      U: weekend >> test_day=Saturday
      A: Time?
      U: <time=any|any>
    - |
      U: Please book the test for <test_day|June 2> and the results for <results_day|June 9>.
      A: Done.
      U: <results_day=none|Cancel the results visit.> A letter will do.
    - |
      U: <antihistamines=false|i don't take anything> oh is the hay fever tablet one
      A: Yes.
      U: <antihistamines=true|then i do every morning>
    - |
      U: When is your next appointment?
      A: Tomorrow at 1:10 pm.
      U: Will I be able to drive afterwards?
      A: Yes.
      U: How long does it take?
      A: Forty minutes.
      U: Then I'll come for that one. >> test_day=tomorrow; time=1:10 pm
    - |
      U: no needles pls
      A: We could look at other methods. Would Monday suit?
      U: let me think
    - |
      A: The referral for Hana asks for peanut and sesame.
      U: That's her, yes. Keep both, and please add <suspects+|egg>. >> patient=Hana; suspects+peanut; suspects+sesame

- task: rowing_boat_hire
  about: Reserve a rowing boat on the park lake
  open: we'd like to hire a boat on the lake | can I reserve a boat | do you have any boats free
  slots:
    boat:
      kind: choice
      choices:
        rowing boat: rowboat | skiff
        pedalo: pedal boat | swan boat
        electric boat: motor launch | powered boat
      questions: Which boat is hired? | Boat type
      called: boat
      ask: Which kind of boat? | Rowing boat, pedalo or electric?
      say: we'd like a <> | reserve a <>
      hints:
        electric boat: we want one that needs no effort
    adults:
      kind: integer
      range: 1-6
      questions: How many adults are aboard? | Adults
      called: adults | number of adults
      ask: How many adults? | How many grown-ups?
      say: there are <> adults | <> grown-ups are coming
      bits: for <> adults
    children:
      kind: integer
      range: 1-5
      questions: How many children are aboard? | Children
      called: children | number of children
      ask: How many children? | And how many kids?
      say: we have <> children | <> kids are coming
      bits: with <> children
    minutes:
      kind: integer
      range: 20-120
      questions: For how many minutes is it hired? | Duration in minutes
      called: length
      ask: For how many minutes? | How long for?
      say: we want <> minutes | <> minutes will do
      bits: for <> minutes
    day:
      kind: date
      questions: On which day is the hire? | Date
      called: day
      ask: Which day? | When would you like it?
      say: we'll come on <> | <> please
      bits: on <>
    time:
      kind: time
      questions: At what time is the hire? | Time
      called: time
      ask: What time? | Which slot?
      say: we'll be there at <> | <> suits
      bits: at <>
    dog:
      kind: boolean
      questions: Is a dog coming aboard? | Dog aboard
      called: dog
      ask: Are you bringing a dog? | Any dogs aboard?
      "true": the dog is coming too | we'll have our terrier with us
      "false": no dog | the dog is staying at home
  dialogues:
    - |
      U: I'd like a boat on <day|Sunday> for <adults|two> adults and <children|three> children, aged 4, 7 and 10.
      A: I have a rowing boat at 11 am or a pedalo at 2:30 pm.
      U: They'll want the pedalo. >> boat=pedalo; time=2:30 pm
      A: For 30 or 60 minutes?
      U: My legs say the shorter. >> minutes=30
      A: Any dogs?
      U: <dog=false|He'd jump in after the ducks, so he's staying behind.>
      A: Booked.
      U: Grandpa's coming too, so <adults|three> adults.
    - |
      U: <boat=rowing boat|rowboat> <adults|2> adults <minutes|45> min <day|today> <time|5pm> <dog=true|+ dog>
      A: The last launch is at 4:30pm.
      U: ok that >> time=4:30pm
    - |
      U: it's nan's ninetieth so <boat=electric boat|the one where nobody has to row or pedal>
      A: How many adults?
      U: it'd be <day|the twentieth>
      A: Noted. How many adults?
      U: <adults|five> no <adults|four> and <children|one> baby
    - |
      U: We are <adults|2> adult. <boat=any|Any boat OK.>
      A: Saturday at 10 am?
      U: Saturday yes, but we sleep late. <time|1 pm>? >> day=Saturday
      A: Yes. How long?
      U: <minutes|60> minutes.
      A: Any children?
      U: Maybe <children|1> nephew. Yes, he come.
      A: A dog?
      U: <dog=false|No.>
    - |
      U: Could we bring a dog, if we were minding one that day?
      A: In the rowing boats, yes.
      U: Good to know. Let's have one of those either way. >> boat=rowing boat
    - |
      A: That's one adult and four children in a pedalo, on Friday.
      U: <adults|Four> adults and <children|one> child, thankfully. The rest is right. >> boat=pedalo; day=Friday
    - |
      U: <boat=pedalo|swan boat> <minutes|90> mins
      A: The swans are being repainted. A rowing boat?
      U: cant row. <boat=electric boat|electric>?
    - |
      U: Please book <day|July 12> at <time|noon>, with <children|two> children.
      A: Done.
      U: They'll be at their father's, so <children=none|take the children off>.
    - |
      U: <dog=true|we'll bring the spaniel> um no he gets seasick <dog=false|no dog> and <time=any|any time's good>
      A: Which day?
      U: <day|tomorrow>
    - |
      U: What's free this evening?
      A: An electric boat at 6:15 pm.
      U: Do you supply life jackets?
      A: We do.
      U: And can we take a picnic?
      A: Of course.
      U: Then we'll have that boat at that time, <day|today>. >> boat=electric boat; time=6:15 pm
    - |
      U: do u run if it rains
      A: Yes, unless there's lightning. Shall I book Monday?
      U: ill see what the weather does
    - |
      A: Last year you had a rowing boat for 40 minutes.
      U: The same boat, but <minutes|sixty> minutes this time. >> boat=rowing boat

- task: picture_hanging
  about: Book a home visit to hang pictures and mirrors
  open: I'd like some pictures hung | can I book a picture hanger | I need artwork put up
  slots:
    pictures:
      kind: integer
      range: 2-30
      questions: How many pictures are hung? | Number of pictures
      called: number of pictures
      ask: How many pictures? | How many frames are there?
      say: there are <> pictures | I have <> frames
      bits: for <> pictures
    mirrors:
      kind: integer
      range: 2-5
      questions: How many mirrors are hung? | Number of mirrors
      called: number of mirrors
      ask: How many mirrors? | And how many mirrors?
      say: there are <> mirrors | I have <> mirrors to go up
    wall:
      kind: choice
      choices:
        brick: masonry | solid
        plasterboard: drywall | stud
        tile: tiled | ceramic
      questions: What are the walls made of? | Wall type
      called: wall type
      ask: What are the walls made of? | What type of wall?
      say: they're <> walls | the wall is <>
      hints:
        plasterboard: the walls sound hollow when I knock
    rooms:
      kind: text
      multiple: true
      examples: hall | stairwell | lounge | bedroom | study | dining room | landing | nursery
      questions: In which rooms do they go? | Rooms
      called: rooms
      ask: Which rooms? | Where are they going?
      say: some go in the <> | do the <>
      bits: in the <>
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
    layout_help:
      kind: boolean
      questions: Is advice on the arrangement wanted? | Layout advice
      called: layout advice
      ask: Would you like help with the layout? | Shall we advise on the arrangement?
      "true": I need help arranging them | tell me what should go where
      "false": I know where everything goes | I've marked the spots already
  dialogues:
    - |
      U: We moved in eight months ago and still have <pictures|twelve> pictures and <mirrors|two> mirrors on the floor.
      A: Which rooms?
      U: The <rooms+|hall> and the <rooms+|sitting room>.
      A: What are the walls made of?
      U: <wall=brick|It's Victorian, so they're solid right through.>
      A: Would you like help with the layout?
      U: <layout_help=true|That's why they're still on the floor, so yes.>
      A: Monday at 10 am or Wednesday at 3 pm?
      U: The Wednesday one. >> day=Wednesday; time=3 pm
    - |
      U: <mirrors|1> big mirror, <wall=tile|tiled> wall, <rooms+|bathroom>, <day|fri> <time|8am>, <layout_help=false|spot is marked>
      A: 8:30am is the earliest.
      U: fine >> time=8:30am
    - |
      U: there's <pictures|nine> no <pictures|ten> going up the <rooms+|stairs> and <wall=plasterboard|the wall's all hollow when you tap it>
      A: Would you like help arranging them?
      U: can you do <day|saturday>
      A: Yes. And the arrangement?
      U: <layout_help=false|no my wife's drawn a diagram>
    - |
      U: I have <pictures|3> painting for <rooms+|office>.
      A: Any mirrors?
      U: Yes, same number. >> mirrors=3
      A: 16 May at 9 am?
      U: Hour good, day no. >> time=9 am
      A: 17 May?
      U: Yes. >> day=17 May
      A: What type of wall?
      U: I don't know, sorry.
    - |
      U: Would it cost more if the walls were tiled?
      A: Yes, £10 a hole.
      U: Luckily they're <wall=plasterboard|drywall>.
    - |
      A: That's two pictures and seven mirrors, on the 4th.
      U: It's not Versailles! <pictures|Seven> pictures and <mirrors|two> mirrors. The date's right. >> day=the 4th
    - |
      U: <rooms+|lounge> n <rooms+|bedroom>
      A: Noted.
      U: <rooms-bedroom|not the bedroom> its being painted. <rooms+|landing> instead
    - |
      U: I have <pictures|five> prints and <mirrors|one> mirror, for <day|March 10>.
      A: Certainly.
      U: I've just dropped the mirror, so <mirrors=none|take that off>. Seven years' bad luck.
    - |
      U: <layout_help=false|i know where i want them> well i thought i did <layout_help=true|no i could use an opinion> <day=any|any day>
      A: Thursday at noon?
      U: great >> day=Thursday; time=noon
    - |
      U: When could you come?
      A: Tomorrow at 5 pm.
      U: Do you bring the hooks?
      A: We do.
      U: And a ladder?
      A: Yes.
      U: Then that appointment is fine. >> day=tomorrow; time=5 pm
    - |
      U: do u do tvs
      A: No, only pictures and mirrors. Would Tuesday suit for any of those?
      U: no thx
    - |
      U: You hung twenty for my sister, but I have only <pictures|six>. <time=any|Come at any time> on <day|the 13th>.
      A: Her walls were brick. Are yours?
      U: Yes, the same. >> wall=brick

- task: market_stall_pitch
  about: Book a stall at a car boot sale or market
  open: I'd like to book a stall | can I get a pitch at the market | I want to sell at your next fair
  slots:
    seller:
      kind: person
      questions: Who is the stallholder? | Seller's name
      called: name
      ask: Your name? | Who is the stallholder?
      say: my name is <> | book it under <>
    goods:
      kind: text
      multiple: true
      examples: candles | vinyl records | plants | baby clothes | jam | pottery | books | jewellery | toys
      questions: What will be sold? | Goods
      called: goods
      ask: What will you be selling? | What are your goods?
      say: I sell <> | I'm bringing <>
      bits: for <>
    pitch:
      kind: choice
      choices:
        indoor: inside | hall
        outdoor: open-air | field
        covered: marquee | canopied
      questions: Which kind of pitch is wanted? | Pitch type
      called: pitch
      ask: Indoor, outdoor or covered? | Which kind of pitch?
      say: I'd like the <> pitch | give me one of the <> spots
    tables:
      kind: integer
      range: 2-4
      questions: How many tables are hired? | Tables
      called: tables | number of tables
      ask: How many tables? | How many tables do you need?
      say: I need <> tables | put out <> tables
      bits: with <> tables
    day:
      kind: date
      questions: On which day is the stall? | Market date
      called: date
      ask: Which date? | Which market day?
      say: I'd like the one on <> | <> please
      bits: on <>
    arrival:
      kind: time
      questions: At what time does the seller unload? | Arrival time
      called: arrival time
      ask: What time will you arrive? | Which unloading slot?
      say: I'll unload at <> | I'll arrive at <>
    power:
      kind: boolean
      questions: Is electricity needed? | Power hook-up
      called: power
      ask: Do you need power? | Would you like an electric hook-up?
      "true": I need a socket | I have lights to plug in
      "false": I don't need power | everything runs on batteries
  dialogues:
    - |
      U: I make <goods+|candles> and <goods+|soap>, and I'd like a stall before Christmas.
      A: We have an outdoor pitch on December 6 or an indoor one on December 13.
      U: The one out of the cold, please. >> pitch=indoor; day=December 13
      A: How many tables?
      U: <tables|Two>.
      A: Do you need power?
      U: <power=true|I have fairy lights to plug in.>
      A: Unloading is at 7 am or 7:45 am.
      U: The later. I'm <seller|Holly Vance>. >> arrival=7:45 am
    - |
      U: <pitch=outdoor|field> pitch <day|sun>, <goods+|tools>, <tables|1> table, <power=false|no power>, in at <arrival|6am>, <seller|Des Kemp>
      A: The gates open at 6:30am.
      U: then that >> arrival=6:30am
    - |
      U: i used to do cakes but now it's <goods+|plants> and <pitch=covered|under the big tent> if there's room
      A: Which date?
      U: i'm <seller|maggie flynn>
      A: Thanks. Which date?
      U: <day|the third of may> sorry <day|the tenth of may>
    - |
      U: I sell <goods+|honey> and <goods+|wine> from my village.
      A: Wine needs a licence. Do you have one?
      U: No. OK <goods-wine|without wine>.
      A: Saturday, arriving at 8 am?
      U: Saturday yes. I come <arrival|8:30 am>, bus is late. >> day=Saturday
      A: Which pitch?
      U: <pitch=any|No matter.>
      A: Power?
      U: <power=false|Not need.>
    - |
      U: Would I need a certificate if I sold jam?
      A: Yes, for food hygiene.
      U: I'll stick to <goods+|books>, then.
    - |
      A: That's an indoor pitch with three tables and power, on the 18th.
      U: <tables|Two> tables. The rest is right. >> pitch=indoor; power=true; day=the 18th
    - |
      U: <goods+|records> n <goods+|cds>, <power=true|need a plug for the turntable>
      A: Power is £15.
      U: <power=false|nah forget it>. <goods+|tapes> instead of <goods-cds|cds> btw
    - |
      U: I'd like <tables|three> tables on <day|June 1>.
      A: They're £8 each.
      U: I can borrow some, so <tables=none|cancel the tables>.
    - |
      U: book it for <seller|jo bates> that's my sister i'm just helping <arrival=any|we can unload whenever>
      A: Indoor or outdoor?
      U: first one >> pitch=indoor
    - |
      U: When is the next market with space?
      A: August 9, under the marquee.
      U: How many visitors do you get?
      A: About 800.
      U: Is there parking for sellers?
      A: Yes, free.
      U: Then I'll take that pitch. >> day=August 9; pitch=covered
    - |
      U: whats the fee
      A: £20. Shall I book Sunday?
      U: need to clear the loft first
    - |
      A: Last month you had an outdoor pitch with two tables, selling pottery.
      U: All the same again on <day|September 7>, plus some <goods+|prints>. >> pitch=outdoor; tables=two; goods+pottery
