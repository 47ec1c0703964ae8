- task: rafting_day_trip
  about: Book a white-water rafting trip
  open: we'd like to go rafting | can I book a white-water trip | I want to get a raft for our group
  slots:
    day:
      kind: date
      questions: On which day is the trip? | Rafting date
      called: day | date
      ask: Which day? | When would you like to go?
      say: we'd like to raft on <> | we're free on <>
      bits: on <>
    rapids:
      kind: choice
      choices:
        gentle: easy | scenic float | calm
        moderate: medium | splashy
        wild: hardest | expert | extreme
      questions: How rough should the water be? | Difficulty
      called: difficulty | level
      ask: How rough would you like it? | Gentle, moderate or wild?
      say: we want the <> run | book the <> section
      hints:
        gentle: we'd like to stay dry and look at the birds
        wild: give us the biggest rapids on the river
    rafters:
      kind: integer
      range: 2-16
      questions: How many people are rafting? | Group size
      called: group size | number of rafters
      ask: How many are rafting? | How many in your group?
      say: there are <> of us | <> people are rafting
      bits: for <> people
    wetsuits:
      kind: integer
      range: 1-12
      questions: How many wetsuits are hired? | Wetsuit count
      called: number of wetsuits | wetsuits
      ask: How many wetsuits? | How many of you need a wetsuit?
      say: we need <> wetsuits | <> of us want wetsuits
      bits: with <> wetsuits
    all_swim:
      kind: boolean
      questions: Can everyone in the group swim? | Swimming ability
      called: swimming ability | swimming
      ask: Can everyone swim? | Are you all swimmers?
      "true": we can all swim | everyone's confident in the water | we're all strong swimmers
      "false": one of us can't swim | my brother never learned to swim | not all of us are swimmers
    pickup_town:
      kind: city
      questions: In which town is the group collected? | Pickup town
      called: pickup town | pickup
      ask: Where shall we pick you up? | Which town for the pickup?
      say: collect us in <> | we'll meet the van in <>
      bits: from <>
    extras:
      kind: choice
      multiple: true
      choices:
        barbecue: BBQ | grilled lunch
        photos: pictures | action shots
        cliff jump: rock leap | jump off the ledge
        dry bag: waterproof sack | watertight pouch
      questions: Which extras are added? | Add-ons
      called: extras | add-ons
      ask: Any extras? | Would you like to add anything?
      say: add the <> | we'd like the <> as well
      bits: with the <>
  dialogues:
    - |
      U: Hi, there are <rafters|six> of us, and we'd like to go on <day|July 12>.
      A: How rough would you like it?
      U: <rapids=wild|The biggest water you've got>.
      A: Can everyone swim?
      U: <all_swim=false|Five of us can. Dave sinks like a stone>.
      A: Then I can only offer the moderate run.
      U: That will have to do. >> rapids=moderate
      A: How many wetsuits?
      U: One for each of us. >> wetsuits=six
      A: Any extras?
      U: The <extras+barbecue|barbecue>, and <extras+photos|some pictures> of Dave's face.
    - |
      U: <rafters|4> ppl <day|sun> <rapids=moderate|medium> <wetsuits|2> wetsuits pickup <pickup_town|Interlaken> <all_swim=true|all swim>
      A: Any extras?
      U: <extras+cliff jump|cliff jump>
    - |
      U: How cold is the water in May? Would we need wetsuits?
      A: About 9 degrees, so most people do.
      U: Brr. We might wait until the summer.
    - |
      U: hi we've got my mom with us she's seventy so <rapids=gentle|just drifting along nothing scary>
      A: Of course. How many are rafting?
      U: <rafters|five>
      A: Where shall we pick you up?
      U: we're in jackson tonight but that day we'll be in <pickup_town|alpine>
      A: Which day?
      U: <day|thursday>
      A: Are you all swimmers?
      U: <all_swim=true|yep she does laps every morning>
      A: Would you like the cliff jump or a dry bag?
      U: the bag please not the jump >> extras+dry bag
    - |
      A: That's eight rafters and eight wetsuits on Saturday.
      U: Three have their own, so only <wetsuits|five> wetsuits. The rest is right. >> rafters=eight; day=Saturday
    - |
      U: We are <rafters|3> friends, <all_swim=true|everybody is swimming good>. Bus can take us in <pickup_town|Bovec>?
      A: Yes. How rough would you like it?
      U: <rapids=any|we take what you have>
    - |
      U: Please add the <extras+photos|photos> and the <extras+barbecue|grilled lunch>.
      A: The lunch is meat only.
      U: Then <extras-barbecue|we'll bring sandwiches instead>.
    - |
      U: I'm organising a trip for <rafters|twelve> colleagues, myself included.
      A: The dam releases water on the 6th and the 20th. Which would you like?
      U: The second, please. >> day=the 20th
      A: Gentle, moderate or wild?
      U: <rapids=moderate|Something in between>.
      A: Can everyone swim?
      U: I'll have to find out.
      A: How many wetsuits?
      U: Put <wetsuits|ten> for now.
      A: Shall we collect you in Perth?
      U: No, <pickup_town|Pitlochry> is closer. And I've just had the replies: <all_swim=true|they can all swim>.
    - |
      U: pickup in <pickup_town|Moab> <day|tmrw>
      A: Pickup is $15 each.
      U: we'll drive, <pickup_town=none|no pickup>
    - |
      U: My son did the gentle float at 8 and was bored. He's 16 now and wants the <rapids=wild|expert> section.
      A: Just the two of you?
      U: Yes. >> rafters=two
    - |
      U: rafting
      A: Day?
      U: <day|aug 2>
      A: How many?
      U: <rafters|7>
      A: Wetsuits?
      U: <wetsuits|7>
      A: Can everyone swim?
      U: <all_swim=true|ya>
      A: It'll be 35 degrees that day.
      U: oh then <wetsuits=none|no wetsuits>
    - |
      U: We'd like <day|Monday>, or rather <day|Tuesday>, since Monday is a holiday.
      A: Certainly. Shall I add the photo package?
      U: Yes, please. >> extras+photos

- task: night_bus_sleeper
  about: Book a berth on an overnight sleeper bus
  open: I need a night bus | can I book the sleeper coach | I'd like an overnight bus ticket
  slots:
    origin:
      kind: city
      questions: Where does the passenger board? | Departure city
      called: departure city | origin
      ask: Where are you leaving from? | From which city?
      say: I'm boarding in <> | I leave from <>
      bits: from <>
    destination:
      kind: city
      questions: Where is the passenger going? | Arrival city
      called: destination | arrival city
      ask: Where to? | Where are you going?
      say: I'm going to <> | I need to wake up in <>
      bits: to <>
    night:
      kind: date
      questions: On which night does the bus leave? | Travel date
      called: night | date
      ask: Which night? | When are you travelling?
      say: I'm travelling on <> | I'd leave on <>
      bits: on <>
    leave_after:
      kind: time
      questions: After what time should the bus leave? | Earliest departure
      called: earliest departure | departure time
      ask: What's the earliest you can leave? | Leaving after what time?
      say: I can't leave before <> | it should depart after <>
      bits: after <>
    arrive_by:
      kind: time
      questions: By what time must the bus arrive? | Latest arrival
      called: arrival time | latest arrival
      ask: When do you need to arrive? | Arriving by what time?
      say: I must be there by <> | it has to get in by <>
      bits: arriving by <>
    berth:
      kind: choice
      choices:
        upper: top | high
        lower: bottom | floor-level
        recliner: reclining seat | semi-sleeper
      questions: Which kind of berth is wanted? | Berth position
      called: berth | bunk
      ask: Upper, lower or recliner? | Which berth would you like?
      say: I'd like the <> option | give me the <> one
      hints:
        lower: I want a bed but can't climb a ladder
        recliner: I don't need a bed and can sleep sitting up
    women_only:
      kind: boolean
      questions: Is the women-only section wanted? | Ladies' section
      called: women-only section | ladies' section
      ask: Would you like the women-only section? | Shall I put you in the ladies' section?
      "true": I want the women-only section | I'd feel safer among other women | ladies' area please
      "false": the mixed section is fine | I don't need the ladies' area | put me in the general section
  dialogues:
    - |
      U: I have an interview in <destination|Osaka> at 10, so I need to arrive by <arrive_by|8 am>.
      A: Where are you leaving from?
      U: <origin|Yokohama>, on <night|Wednesday>.
      A: What's the earliest you can leave?
      U: My shift ends at nine, so <leave_after|10 pm>.
      A: Would you like the women-only section?
      U: <women_only=true|Yes, I'd sleep better there>.
      A: I have an upper berth or a recliner left.
      U: I need to lie flat, so the first. >> berth=upper
      A: Booked. Good luck!
      U: Thank you. I'll need it.
    - |
      U: <origin|bangalore> to <destination|goa> <night|fri> after <leave_after|9pm> <berth=lower|lower>
      A: Shall I put you in the ladies' section?
      U: <women_only=false|no im a guy>
    - |
      U: Is there a toilet on board? And does the Hanoi bus stop for dinner?
      A: Yes to both.
      U: Thanks. I'm still deciding between that and the train.
    - |
      U: hi i need to get to <destination|cusco>
      A: From which city?
      U: <night|tomorrow> night
      A: And from where?
      U: <origin|arequipa>
      A: When do you need to arrive?
      U: by <arrive_by|seven> no <arrive_by|six thirty> my tour leaves at seven
      A: Which berth?
      U: <berth=any|whatever's left>
      A: Leaving after what time?
      U: <leave_after=any|any time's fine>
    - |
      A: So that's Glasgow to London on the 3rd, arriving by 7 am.
      U: No, I'm going north, from <origin|London> to <destination|Glasgow>. The date and time are fine. >> night=the 3rd; arrive_by=7 am
    - |
      U: Kindly book one ticket for my mother from <origin|Chennai> to <destination|Madurai>. <berth=lower|She is needing bed but cannot climb up>. <women_only=true|Only ladies should be nearby>.
      A: Which night?
      U: <night|14th January>
    - |
      U: I'd like to go to <destination|Berlin> on <night|Sunday>.
      A: From Amsterdam, like last time?
      U: No, I've moved to <origin|Utrecht>.
    - |
      U: I need a bus from <origin|Istanbul> to <destination|Antalya>, leaving after <leave_after|11 pm> and arriving by <arrive_by|7 am>.
      A: Nothing is that fast, I'm afraid.
      U: Then I could leave after <leave_after|8 pm>.
      A: Which night?
      U: <night|May 29>.
      A: That night is sold out, but May 30 has space.
      U: All right, the next night. In that case <arrive_by=none|forget the arrival time>, as I'll have missed the meeting anyway. >> night=May 30
      A: Which berth?
      U: Not the upper one.
      A: Lower, then?
      U: Yes. >> berth=lower
    - |
      U: cheapest to <destination|chiang mai>, <berth=recliner|seat is fine dont need a bed>
      A: Would you like the women-only section?
      U: <women_only=any|either>
    - |
      U: My friend is taking the 9:15 to Hue, but I'm going on to <destination|Da Nang>. I'd like a <berth=upper|top bunk>.
      A: Are you both leaving from Ninh Binh?
      U: We are. >> origin=Ninh Binh
    - |
      U: night bus
      A: Where to?
      U: <destination|Mendoza>
      A: From?
      U: <origin|Cordoba>
      A: Night?
      U: <night|tonight>
      A: Earliest departure?
      U: <leave_after|22:00>
      A: Ladies' section?
      U: <women_only=true|yes pls>
    - |
      U: I'm travelling with my husband, so <women_only=false|we'd like to be together in the mixed part>. We must be in <destination|Lisbon> by <arrive_by|9:30>.
      A: Which night?
      U: <night|The 18th>.

- task: cooking_class_abroad
  about: Book a holiday cookery class
  open: I'd like to book a cooking class | can we join a cookery lesson | we want to learn some local dishes
  slots:
    dishes:
      kind: text
      multiple: true
      examples: paella | green curry | ravioli | tagine | spring rolls | tiramisu | mole | gyoza | croissants | ceviche
      questions: Which dishes do the guests want to learn? | Dishes to cook
      called: dishes | menu
      ask: Which dishes would you like to make? | What do you want to learn?
      say: we'd love to make <> | teach us <>
    day:
      kind: date
      questions: On which day is the class? | Class date
      called: day | date
      ask: Which day? | When would you like to come?
      say: we can come on <> | book it for <>
      bits: on <>
    start:
      kind: time
      questions: At what time does the class start? | Start time
      called: time | start time
      ask: What time? | When would you like to start?
      say: we'd start at <> | the class at <> please
      bits: at <>
    cooks:
      kind: integer
      range: 1-8
      questions: How many people are cooking? | Participants
      called: number of cooks | participants
      ask: How many are cooking? | How many participants?
      say: <> of us will cook | we're <> participants
      bits: for <> people
    tasters:
      kind: integer
      range: 1-4
      questions: How many people come only to eat? | Non-cooking guests
      called: number of tasters | dining-only guests
      ask: How many are coming just to eat? | How many non-cooking guests?
      say: <> more will come just to eat | add <> dining-only guests
    spice:
      kind: choice
      choices:
        mild: not spicy | gentle
        medium: moderately spicy | a bit hot
        hot: fiery | very spicy
      questions: How spicy should the food be? | Heat level
      called: spice level | heat
      ask: How spicy do you like it? | Mild, medium or hot?
      say: make it <> | we like our food <>
      hints:
        mild: black pepper is too much for me
        hot: the more chillies the better
    market_tour:
      kind: boolean
      questions: Is the market visit included? | Whether the class begins at the market
      called: market tour | market visit
      ask: Would you like the market tour first? | Shall we start at the market?
      "true": we'd like to shop for the ingredients with you | include the market | add the market visit
      "false": skip the market | we'll come straight to the kitchen | just the cooking part
  dialogues:
    - |
      U: Hello. My daughter and I would like to learn to make <dishes+|ravioli>, so that's <cooks|two> of us.
      A: Lovely. Will anyone come just to eat?
      U: <tasters|One>. My husband is very good at that part.
      A: Which day?
      U: <day|Thursday>.
      A: We start at 10 am or 4 pm.
      U: We're at the Uffizi in the morning, so the later one. >> start=4 pm
      A: Would you like to make tiramisu as well?
      U: Oh, yes. >> dishes+tiramisu
      A: And the market tour first?
      U: <market_tour=false|Our feet will have had enough by then>.
    - |
      U: <cooks|3> ppl <day|tmrw> <start|9am> <dishes+|pad thai> + <dishes+|tom yum> <spice=hot|thai spicy> <market_tour=true|w market>
      A: Booked.
      U: 👍
    - |
      U: Is croissant dough too hard for beginners?
      A: It's a challenge, and takes five hours.
      U: Then we'll make <dishes+|macarons> instead.
    - |
      U: hi we wanna make <dishes+|tacos al pastor> and <dishes+|mole> and <dishes+|churros>
      A: There's only time for two dishes.
      U: okay drop the middle one >> dishes-mole
      A: How many are cooking?
      U: <cooks|four>
      A: How spicy do you like it?
      U: <spice=mild|we're from minnesota ketchup is spicy>
      A: Shall we start at the market?
      U: <market_tour=true|oh that sounds fun yeah>
      A: Which day?
      U: <day|the fifth> and um one doesn't wanna cook now so <cooks|three> cooking <tasters|one> eating
    - |
      A: I have two cooks and four tasters on Monday.
      U: It's the reverse. The day is right. >> cooks=four; tasters=two; day=Monday
    - |
      U: I am from Korea, I like <spice=hot|very much chilli>. I want learn <dishes+|tagine>, <cooks|1> person.
      A: What time?
      U: <start=any|all time okay>
    - |
      U: We had the most wonderful paella last night. Do you teach children? Ours are 7 and 10.
      A: We do, from age six.
      U: Good. I'll see what they think and get back to you.
    - |
      U: I'd like to book for <cooks|five> on <day|March 22>.
      A: Which dishes would you like to make?
      U: <dishes=any|We'll leave that to the chef>.
      A: Would you like the market tour first?
      U: <market_tour=true|Yes, please>.
      A: That means starting at 6:30 am.
      U: On holiday? <market_tour=false|No market, then>. Could we start at <start|11>?
      A: Of course. Mild, medium or hot?
      U: <spice=medium|Somewhere in the middle>.
      A: Anyone coming just to eat?
      U: No, everyone has to earn their lunch.
    - |
      U: <cooks|2> cooking <tasters|2> eating
      A: Tasters are €30 each.
      U: they can get their own dinner lol <tasters=none|take them off>
    - |
      U: We'd like to make <dishes+|gyoza>, not sushi, at <start|half past five>.
      A: I have space on Tuesday.
      U: We leave on Tuesday. Is <day|Sunday> possible? We'd take that.
    - |
      U: cooking class
      A: How many are cooking?
      U: <cooks|6>
      A: Day?
      U: <day|sat>
      A: Dishes?
      U: <dishes+|pho>
      A: How spicy?
      U: <spice=any|dont mind>
      A: Market first?
      U: <market_tour=true|sure>. add <dishes+|banh xeo> too
    - |
      U: My grandmother used to make <dishes+|pierogi>, and I'd love to learn how. <market_tour=false|I only need the kitchen part>.
      A: How lovely. Is it just one cook?
      U: Yes, only me. >> cooks=one

- task: concert_livestream_ticket
  about: Buy a ticket for a live-streamed concert
  open: I'd like to watch the concert online | can I get a livestream ticket | I want to buy access to the stream
  slots:
    act:
      kind: text
      examples: Berlin Philharmonic | Norah Jones | Arctic Monkeys | Yo-Yo Ma | Blackpink | Kronos Quartet | Hozier | Gregory Porter
      questions: Whose concert is it? | Performer
      called: performer | act
      ask: Whose concert? | Which act would you like to watch?
      say: I want to watch <> | it's the <> show
      bits: for <>
    show_date:
      kind: date
      questions: On which day is the stream? | Concert date
      called: date | concert date
      ask: Which date? | Which night's show?
      say: the show on <> | I'd watch on <>
      bits: on <>
    device:
      kind: choice
      choices:
        TV: television | telly | big screen
        laptop: computer | MacBook
        phone: mobile | smartphone
        tablet: iPad | Galaxy Tab
      questions: On which device will it be watched? | Viewing device
      called: device | screen
      ask: What will you watch on? | Which device?
      say: I'll watch on my <> | we'll use the <>
      bits: on my <>
    replay:
      kind: boolean
      questions: Is replay access added? | Whether the show can be watched again later
      called: replay | catch-up access
      ask: Would you like replay access? | Shall I add the replay?
      "true": I want to watch it again later | add the replay | I'll be asleep so I need catch-up
      "false": live only | once is enough | no replay
    tip:
      kind: money
      range: 2-50
      questions: How much is given to the performers as a tip? | Tip amount
      called: tip | donation
      ask: How much would you like to tip the performers? | Any tip for the act?
      say: add a tip of <> | give the band <> extra
      bits: plus a <> tip
    promo:
      kind: code
      questions: What is the promo code? | Discount code
      called: promo code | discount code
      ask: Do you have a promo code? | Any discount code?
      say: my promo code is <> | apply code <>
      bits: with code <>
    email:
      kind: email
      questions: Where is the viewing link sent? | Email address
      called: email | email address
      ask: Where shall I send the link? | Your email?
      say: send the link to <> | my email is <>
  dialogues:
    - |
      U: I couldn't get tickets for <act|Laura Marling>, so I'd like to watch the stream.
      A: She's streaming on May 8 and May 9.
      U: The last night, please; it's usually the best. >> show_date=May 9
      A: What will you watch on?
      U: <device=TV|The big screen in the living room>.
      A: Would you like replay access for £4?
      U: <replay=true|Yes, in case the baby wakes up>.
      A: Any tip for the act?
      U: <tip|£5>.
      A: And where shall I send the link?
      U: To <email|nora.b@example.com>.
    - |
      U: <act|stray kids> <show_date|sat> on <device=phone|phone>, code <promo|STAY25>, <replay=false|live only>
      A: Your email?
      U: <email|minji02@example.net>
    - |
      U: Would it work on a ten-year-old iPad? And what time is 8 pm Berlin time in Ohio?
      A: It should, and that's 2 pm.
      U: Thanks, I'll see if I can get the afternoon off.
    - |
      U: hi i want the <act|vienna philharmonic> on <show_date|january first>
      A: It starts at 5 am your time. Shall I add the replay?
      U: <replay=true|oh i'm not getting up for that so yes>
      A: Do you have a promo code?
      U: yeah it's <promo|w a l t z one zero>
      A: That one has expired.
      U: figures <promo=none|take it off>
      A: Which device?
      U: my <device=laptop|laptop> no the <device=tablet|ipad> it's got better sound
      A: Your email?
      U: <email|harold j at example dot com>
    - |
      A: That's Hozier on Friday, with a $50 tip.
      U: I said <tip|$15>, not fifty! The rest is right. >> act=Hozier; show_date=Friday
    - |
      U: My niece is singing in <act|Cantabile Youth Choir> and I am far, in Chile. I want give them <tip|20 dollars> also.
      A: How kind. Which device?
      U: <device=any|I have all, any is good>
    - |
      U: It's a present, so send the link to <email|dad.ross@example.org> rather than to me.
      A: Certainly. Whose concert?
      U: He likes Dylan, but this one is <act|Van Morrison>.
    - |
      U: I'd like to watch <act|Gregory Porter>.
      A: The next stream is on October 17. Shall I book that?
      U: Yes, please. >> show_date=October 17
      A: Would you like replay access?
      U: <replay=false|No, I'll be watching live>.
      A: Most people add a $10 tip.
      U: I'll do the same. >> tip=$10
      A: Any discount code?
      U: <promo|JAZZ4U>.
      A: Your total is $32.
      U: That's more than I thought. <tip=none|Remove the tip>, sorry.
    - |
      U: stream for <act|idles> <show_date|tonite>
      A: Replay access?
      U: whats the price
      A: £3.
      U: <replay=true|go on>
    - |
      U: Last time it kept freezing on my phone, so I'll use the <device=laptop|computer>.
      A: Good idea. Is your email still cwu@example.com?
      U: Yes, it is. >> email=cwu@example.com
    - |
      U: livestream
      A: Whose concert?
      U: <act|Tinariwen>
      A: Date?
      U: <show_date=any|any of em>
      A: Device?
      U: <device=TV|telly>
      A: Promo code?
      U: dont have one
      A: Tip?
      U: <tip|5 euro>
    - |
      U: Please apply the code <promo|FAN2O7>. Sorry, that's a zero, so <promo|FAN207>. It's for the <act|Kronos Quartet>.
      A: Applied. Shall I add the replay?
      U: <replay=false|No, thank you>.
