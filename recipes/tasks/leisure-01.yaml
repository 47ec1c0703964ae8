- task: steam_railway_day
  about: Book seats on a heritage steam railway
  open: I'd like to book the steam train | we want a ride on the heritage line | can I get tickets for the steam railway
  slots:
    board_at:
      kind: city
      questions: At which station does the party board? | Boarding station | Where the ride starts
      called: boarding station | starting point
      ask: Where will you board? | Which station are you starting from?
      say: we'll get on at <> | we're starting from <> | we'd join the train at <>
      bits: from <>
    alight_at:
      kind: city
      questions: At which station does the party get off? | Destination station | Where the ride ends
      called: destination | last stop
      ask: How far are you going? | Where will you get off?
      say: we're going as far as <> | we'll get off at <> | we want to end up in <>
      bits: to <> | as far as <>
    ride_date:
      kind: date
      questions: On which day is the ride? | Travel date
      called: date | day
      ask: Which day would you like? | When are you coming?
      say: we'd like to ride on <> | we're coming on <>
      bits: on <>
    adults:
      kind: integer
      range: 1-8
      questions: How many adults are travelling? | Adult tickets
      called: number of adults | adult count
      ask: How many adults? | How many full fares?
      say: there are <> adults | we need <> full fares | <> grown-ups are coming
      bits: for <> adults
    children:
      kind: integer
      range: 1-6
      questions: How many children are travelling? | Child tickets
      called: number of children | child count
      ask: How many children? | And how many child fares?
      say: we're bringing <> children | we need <> child fares
      bits: with <> kids
    carriage:
      kind: choice
      choices:
        standard: ordinary | regular
        observation: panoramic | glass-sided
        dining: restaurant | Pullman
      questions: Which carriage is wanted? | Carriage type | The kind of coach the party sits in
      called: carriage | coach
      ask: Which carriage would you like? | Standard, observation or dining?
      say: put us in the <> carriage | we'd like the <> coach
      bits: in the <> car
      hints:
        standard: the cheapest seats will do
        observation: we want the best possible view
        dining: we'd like lunch served on board
    round_trip:
      kind: boolean
      questions: Is it a round trip? | Whether the party rides back as well
      called: return | ride back
      ask: Are you coming back by train? | Is that a return?
      "true": we'll ride back too | make it there and back | we need returns
      "false": just one way | we're walking back | singles only
  dialogues:
    - |
      U: Hello, I'd like to take my father on the steam train for his 80th birthday.
      A: What a nice present. Which day would you like?
      U: His birthday is on the 3rd, but we can't get there until <ride_date|May 6th>.
      A: And where will you board?
      U: There will be <adults|three> adults, by the way.
      A: Noted. And the station?
      U: <board_at|Pickering>.
      A: You can go to Goathland or all the way to Whitby.
      U: All the way, I think. >> alight_at=Whitby
      A: Would you like the dining carriage? It's £45 more each.
      U: No, thank you. The <carriage=standard|ordinary seats> will do, and <round_trip=true|we'll need to get back again> afterwards.
    - |
      U: <adults|2> ad <children|3> ch <board_at|bodmin> to <alight_at|boscarne> <ride_date|sat> <round_trip=true|rtn>
      A: Which carriage?
      U: <carriage=any|dont mind>
    - |
      U: We're staying in Taunton and would like to ride from <board_at|Minehead> to <alight_at|Watchet>.
      A: Certainly. Is that a return?
      U: <round_trip=false|My sister is collecting us by car at the other end>.
      A: How many of you?
      U: <adults|Four> adults and <children|one> child, who is seven.
    - |
      U: hi um so we want the train on <ride_date|sunday> no sorry <ride_date|monday> the bank holiday
      A: Monday it is. How many adults?
      U: <adults|two>
      A: And children?
      U: same number >> children=two
      A: Where from and to?
      U: uh we're going to <alight_at|corfe castle> and we'd park at <board_at|norden> so get on there
      A: Two adults, two children, Norden to Corfe Castle on Monday.
      U: hang on my eldest's friend is coming so <children|three> kids adults stay the same
      A: Updated.
      U: lovely and is there a toilet on it
    - |
      U: How much more would it be if we sat in the observation car?
      A: It's $12 more per person.
      U: I see. And do you run in November?
      A: Weekends only.
      U: Thank you. I'll talk to my wife first.
    - |
      A: I have you from Alton to Alresford on June 9, two adults. Is that right?
      U: The date and the number are right, but it's the other way round. >> board_at=Alresford; alight_at=Alton; ride_date=June 9; adults=two
      A: Sorry about that. Which carriage?
      U: <carriage=dining|The one where they serve a meal>, please.
    - |
      U: Good day. I am wanting ticket for old train, <adults|1> adult, I am photographer so <carriage=observation|wagon with most big windows>
      A: Of course. We have space on Thursday or Saturday.
      U: first is better for me >> ride_date=Thursday
      A: Are you coming back by train?
      U: <round_trip=true|yes>
    - |
      U: Could I book <adults|two> adults and <children|two> children for <ride_date|August 14>?
      A: Yes. Where will you board?
      U: At <board_at|Durango>, going up to <alight_at|Silverton>.
      A: That's three and a half hours each way.
      U: Oh, that's far too long for the little ones. <children=none|Take the children off the booking>; they can stay with their grandmother.
      A: Done. The observation car has two seats left. Would you like them?
      U: Yes, please! >> carriage=observation
      A: And will you take the train back?
      U: <round_trip=false|We'll get the bus down>, since it's quicker.
      A: All booked.
      U: Wonderful. We last did this in 1998.
    - |
      U: <round_trip=false|singles> from <board_at|keighley>
      A: To Oxenhope?
      U: not oxenhope, <alight_at|haworth>
    - |
      U: so my walking group, there's 15 on the whatsapp but only <adults|six> ever turn up and they're who I'm booking, all adults, we want to go from <board_at|Totnes> and <round_trip=false|hike back along the river>
      A: How about this Friday?
      U: Friday's meant to chuck it down
      A: Next Tuesday, then?
      U: go on >> ride_date=Next Tuesday
      A: Where will you get off?
      U: <alight_at|Staverton>. hmm. Maureen's hip though. better <round_trip=true|make them returns> in case
      A: Returns it is.
      U: and now she says Tuesday's her hospital day. <ride_date=none|scrap the date>, I'll come back to you
    - |
      U: We'd like the <carriage=dining|Pullman lunch> service, please.
      A: Which day?
      U: <ride_date=any|Any day suits us>; we're both retired.
      A: So that's two adults?
      U: That's right. >> adults=two
    - |
      U: kids tickets, <children|4>, plus me so <adults|1> adult
      A: Would you like the observation carriage?
      U: is the engine the green one? they only like the green one
      A: It is this month. Which day?
      U: <ride_date|tmrw>

- task: ice_rink_session
  about: Book a public ice skating session
  open: I'd like to book ice skating | we want to come skating | can I reserve a session at the rink
  slots:
    day:
      kind: date
      questions: On which day is the skating session? | Session date
      called: day | date
      ask: Which day? | When would you like to skate?
      say: we'd like to skate on <> | we're free on <>
      bits: on <>
    start_time:
      kind: time
      questions: At what time does the session start? | Session time
      called: time | start time
      ask: Which session time? | What time suits you?
      say: we want to be on the ice at <> | the session at <> please
      bits: at <>
    skaters:
      kind: integer
      range: 1-12
      questions: How many people are skating? | Number of skaters | People going on the ice
      called: number of skaters | skater count
      ask: How many are skating? | How many on the ice?
      say: <> of us will skate | we have <> skaters
      bits: for <> skaters
    spectators:
      kind: integer
      range: 1-6
      questions: How many people are only watching? | Spectator tickets
      called: number of spectators | spectator count
      ask: How many are just watching? | How many spectator passes?
      say: <> will just watch | we need <> spectator passes
      bits: plus <> watching
    own_skates:
      kind: boolean
      questions: Are the skaters bringing their own skates? | Whether the party has its own skates
      called: own skates | skates
      ask: Do you have your own skates? | Are you bringing skates?
      "true": we have our own skates | no skate hire needed | we'll bring our boots
      "false": we need to hire skates | none of us owns skates | we'll use your rental pairs
    extras:
      kind: choice
      multiple: true
      choices:
        penguin aid: push-along support | balance frame
        helmet: head protection | hard hat
        locker: storage box | place to lock our bags
        hot chocolate: cocoa | chocolate drink
      questions: Which extras are added? | Add-ons for the session
      called: extras | add-ons
      ask: Any extras? | Would you like to add anything?
      say: add a <> | we'd like a <> too
      bits: with a <>
  dialogues:
    - |
      U: Hi, do you have any skating sessions on <day|December 19>? We'd like to come then.
      A: We have 11:00 am, 2:30 pm and 6:00 pm.
      U: The middle one, please. >> start_time=2:30 pm
      A: How many are skating?
      U: <skaters|Four>, and <spectators|two> grandparents who will only be watching.
      A: Do you have your own skates?
      U: <own_skates=false|No>.
      A: Any extras?
      U: My youngest is five and wobbly, so <extras+penguin aid|something for her to hold on to>, and a <extras+helmet|helmet>.
      A: Helmets are $4.
      U: In that case, <extras-helmet|she can wear her bike one>. Could we have a <extras+locker|locker> instead?
    - |
      U: <skaters|2> skating <day|tonight> <start_time|8pm> <own_skates=true|got our own blades>
      A: Booked. Need a locker?
      U: nah
    - |
      U: I'd like to book for <skaters|six> skaters and <spectators|one> spectator.
      A: Which day?
      U: Sorry, my husband has hurt his knee. That's <skaters|five> skating and <spectators|two> watching.
      A: No problem. And the day?
      U: <day|Sunday>, at <start_time=any|whatever time is available>.
    - |
      U: yeah hi is it the outdoor one or
      A: It's the outdoor rink on Market Square.
      U: okay good so <day|friday> at <start_time|seven pm>
      A: That's sold out. I have 5 pm or 9 pm.
      U: i don't finish till six so the later one >> start_time=9 pm
      A: How many skaters?
      U: <skaters|two> it's a first date so um put <extras+hot chocolate|hot chocolate> on as well
      A: Shall I add a penguin aid?
      U: ha no i've got some dignity
      A: Bringing your own skates?
      U: <own_skates=false|i've never owned a pair in my life>
    - |
      U: Are helmets compulsory for under-10s?
      A: They're recommended, but not required.
      U: Good to know. If we came at 10, would it be busy?
      A: It's usually quiet then.
      U: All right, let's do that, <day|tomorrow>. >> start_time=10
    - |
      U: we are <skaters|3> persons for skate, size 38, 41 and 44, <own_skates=false|we must borrow the shoes>
      A: How many are just watching?
      U: <spectators|1>, my mother
      A: Any extras?
      U: <extras+locker|box with key for the bags> please
    - |
      A: That's three skaters on Saturday at 4 pm, with a locker. Shall I confirm?
      U: It should be <start_time|5 pm>. Everything else is correct. >> skaters=three; day=Saturday; extras+locker
      A: Changed to 5 pm.
      U: Thanks so much.
    - |
      U: add <extras+helmet|helmets>, <extras+penguin aid|penguin> n <extras+hot chocolate|cocoa>
      A: That comes to £38 in extras.
      U: yikes <extras=none|remove all of em>
    - |
      U: I'm organising an outing for our Brownie pack. We have <skaters|12> girls skating.
      A: Lovely. Will any adults be watching?
      U: Yes, <spectators|three> leaders.
      A: Would Wednesday at 4:30 pm work?
      U: The time is perfect, but we meet on <day|Thursday>. >> start_time=4:30 pm
      A: Thursday is fine. Groups usually take helmets. Shall I add them?
      U: Yes, we'd better. >> extras+helmet
      A: Anything else?
      U: I've just heard that leaders get in free with their badges, so <spectators=none|you can remove the spectator tickets>.
      A: They do. All set.
      U: The girls will be thrilled. Last year we only went to the library.
    - |
      U: not saturday whatever happens, its rammed
      A: Monday?
      U: k >> day=Monday
      A: What time?
      U: <own_skates=true|no hire btw, i play hockey and have my own>
      A: Noted. What time?
      U: <start_time|19:15>
      A: How many skaters?
      U: just <skaters|1>
    - |
      U: Please book <skaters|two> skaters for <start_time|noon> on <day|the 28th>, with the same number of spectators. >> spectators=two
      A: Done. Do you have your own skates?
      U: <own_skates=true|Yes, we do>.
    - |
      U: so i said <own_skates=true|we'd bring our skates> and we will, and we want <extras+hot chocolate|the hot chocs> after
      A: Great. Which day?
      U: <day=any|literally any>, it's half term. ugh hold on, just tried the skates on them and they've all outgrown them, <own_skates=false|we'll need yours>

- task: winery_tasting_visit
  about: Reserve a tasting at a winery
  open: I'd like to book a wine tasting | we want to visit the vineyard | do you take reservations for tastings
  slots:
    visit_date:
      kind: date
      questions: On which day is the visit? | Tasting date
      called: date | day
      ask: Which day are you visiting? | What date did you have in mind?
      say: we'll be in the valley on <> | we'd like to come on <>
      bits: on <>
    arrival:
      kind: time
      questions: At what time do the guests arrive? | Tasting time
      called: time | arrival time
      ask: What time will you arrive? | Which time works?
      say: we can be there at <> | we'd start at <>
      bits: at <>
    guests:
      kind: integer
      range: 1-14
      questions: How many guests are coming? | Party size
      called: party size | number of guests
      ask: How many guests? | How big is your group?
      say: there are <> of us | we're a group of <>
      bits: for <> people
    wines:
      kind: text
      multiple: true
      examples: Pinot Noir | Riesling | Malbec | Chardonnay | rosé | Syrah | Sauvignon Blanc | Zinfandel | Viognier | port
      questions: Which wines do the guests want to taste? | Wines in the flight
      called: wines | flight
      ask: Which wines would you like to try? | What shall we pour?
      say: we'd love to try the <> | include the <> | pour us some <>
    setting:
      kind: choice
      choices:
        terrace: patio | outdoor deck
        cellar: cave | barrel room
        bar: counter | tasting counter
      questions: Where is the tasting held? | Seating area
      called: seating | spot
      ask: Where would you like to sit? | Terrace, cellar or bar?
      say: seat us in the <> area | we'd prefer the <>
      hints:
        terrace: we want to sit out in the sun
        cellar: somewhere underground would be fun
    budget_each:
      kind: money
      range: 15-150
      questions: What is the most to be spent per person? | Budget per head
      called: budget | price limit
      ask: What's your budget per person? | How much would you like to spend each?
      say: we can spend <> a head | keep it under <> each
      bits: for up to <> each
    shuttle:
      kind: boolean
      questions: Is the shuttle from town needed? | Whether guests want to be picked up
      called: shuttle | pickup
      ask: Do you need our shuttle? | Shall we collect you from town?
      "true": we'll need the shuttle | please pick us up | nobody wants to drive so send the van
      "false": we have a designated driver | no shuttle needed | we'll make our own way
  dialogues:
    - |
      U: Good morning. My wife and I would like a tasting on <visit_date|October 4>, so that's <guests|two> guests.
      A: Wonderful. Which wines would you like to try?
      U: Your <wines+|Pinot Noir> and the <wines+|Chardonnay>. We don't care for Merlot.
      A: May I suggest our 2019 Syrah as well?
      U: Yes, do add that. >> wines+Syrah
      A: Where would you like to sit?
      U: <setting=terrace|Outside, overlooking the vines>.
      A: Do you need our shuttle?
      U: What would that cost?
      A: It's $10 each.
      U: <shuttle=true|We'll take it>. And please swap <wines-Chardonnay|the Chardonnay> for <wines+|Viognier>.
    - |
      U: bachelorette, <guests|9> ppl, <visit_date|june 21> <arrival|1pm>, max <budget_each|$60> pp, <shuttle=true|def need a ride>
      A: Any wines in particular?
      U: <wines=any|we'll drink anything lol>
    - |
      U: What is the difference between the cellar and the bar tasting?
      A: The cellar tasting is seated and costs €40. At the bar you stand, and it's €18.
      U: We'll go for the cheaper one. >> setting=bar
      A: How many guests?
      U: <guests|Five>.
    - |
      U: hello we come from denmark with bicycles so <shuttle=false|no bus for us>
      A: Welcome! Which day?
      U: <visit_date|day after tomorrow>
      A: What time?
      U: we leave hotel at 9 and are by you <arrival|11:30>
      A: How many guests?
      U: <guests|4>. no, <guests|3>, Lars is sick
      A: I hope he feels better. Any wines you'd like?
      U: <wines+|gewürztraminer> and <wines+|riesling>, thank you he will survive
    - |
      U: I'd like to keep it under <budget_each|£35> a head.
      A: The cellar tasting is £50, I'm afraid, but the terrace is £30.
      U: It's her fortieth, so let's raise the limit to <budget_each|£50> and have the <setting=cellar|cellar>.
    - |
      U: uh tasting for <guests|six> at <arrival|three thirty> and we wanna do the <wines+|cab franc> the <wines+|tempranillo> and the <wines+|ice wine>
      A: The ice wine is sold out this season.
      U: aw okay take that off then >> wines-ice wine
      A: Would you like the terrace?
      U: not in this heat
    - |
      U: Can I reserve a tasting for <visit_date|Saturday>?
      A: We have openings at 10:30 am and 3 pm.
      U: Half past ten is a little early for wine. The other one, please. >> arrival=3 pm
      A: How many guests?
      U: <guests|Eight>, from our book club.
      A: And a budget per person?
      U: <budget_each=any|We have no particular limit>.
      A: So that's eight guests on Sunday at 3 pm.
      U: No, <visit_date|Saturday>, not Sunday.
      A: My apologies. Shall we collect you from town?
      U: <shuttle=false|Helen doesn't drink, and she has a minivan>.
    - |
      U: can we bring a dog? and a baby, 8 months
      A: Both are welcome on the terrace.
      U: cool thats where we'll sit then >> setting=terrace
    - |
      U: We had a bottle of your Grenache at a wedding in March and have been meaning to visit ever since.
      A: How lovely. Shall I put it in your flight?
      U: Absolutely, along with the <wines+|Mourvèdre>. >> wines+Grenache
      A: What's your budget per person?
      U: About <budget_each|45 dollars>.
    - |
      U: <visit_date|fri> <arrival|2pm>
      A: How many?
      U: <guests|7>
      A: Seating?
      U: <setting=any|wherever>
      A: Shuttle?
      U: <shuttle=true|y>
      A: Friday at 2 pm for 7, with the shuttle.
      U: flight got moved. keep friday but <arrival=none|drop the time>, will confirm
    - |
      U: I'm taking <guests|four> people including myself, and we'd like to sit <setting=cellar|down among the barrels>. My limit is <budget_each|80 euros> each.
      A: Very good. Which day?
      U: <visit_date|The 17th of April>. Actually, <budget_each=none|forget what I said about the budget>; I need to check with my manager.
    - |
      A: Last time you had the Malbec and the Torrontés at the bar. Same again?
      U: same wines yes but <setting=terrace|on the patio> this time >> wines+Malbec; wines+Torrontés
      A: And the shuttle?
      U: <shuttle=false|no we're staying next door>

- task: flight_special_requests
  about: Add meals, bags and assistance to a booked flight
  open: I need to add a few things to my flight | can I make some requests for my booking | I'd like to update my flight extras
  slots:
    booking_ref:
      kind: code
      questions: What is the booking reference? | Record locator | The airline's confirmation code
      called: booking reference | confirmation code
      ask: What's your booking reference? | May I have the confirmation code?
      say: my reference is <> | the confirmation code is <>
      bits: on booking <>
    surname:
      kind: last_name
      questions: What is the passenger's surname? | Passenger last name
      called: surname | last name
      ask: And the passenger's surname? | Last name on the ticket?
      say: the surname is <> | it's ticketed under <>
      bits: under <>
    outbound_meal:
      kind: choice
      choices:
        vegan: plant-based | fully animal-free
        halal: Muslim
        kosher: Jewish
        gluten-free: coeliac | no-gluten
        child: kids' | junior
      questions: Which meal is wanted on the outbound flight? | Meal on the way out
      called: outbound meal | meal going out
      ask: Which meal on the way out? | And the outbound meal?
      say: a <> meal on the way out | going there I want the <> meal
    return_meal:
      kind: choice
      choices:
        vegan: plant-based | fully animal-free
        halal: Muslim
        kosher: Jewish
        gluten-free: coeliac | no-gluten
        child: kids' | junior
      questions: Which meal is wanted on the return flight? | Meal on the way home
      called: return meal | meal coming back
      ask: Which meal on the way back? | And for the return flight?
      say: a <> meal on the way home | coming back I want the <> meal
    checked_bags:
      kind: integer
      range: 1-5
      questions: How many bags are checked in? | Hold luggage count
      called: number of bags | hold bags
      ask: How many bags are you checking? | How many for the hold?
      say: I'm checking <> bags | put <> suitcases in the hold
      bits: with <> checked bags
    special_items:
      kind: text
      multiple: true
      examples: golf clubs | skis | surfboard | cello | bicycle | stroller | car seat | fishing rods | guitar
      questions: Which oversized items are carried? | Special baggage
      called: special items | oversized baggage
      ask: Any oversized items? | Are you bringing any special equipment?
      say: I'm bringing my <> | please register the <> as special baggage
    wheelchair:
      kind: boolean
      questions: Is wheelchair assistance needed? | Whether the passenger needs help to the gate
      called: wheelchair assistance | airport assistance
      ask: Do you need wheelchair assistance? | Would you like help getting to the gate?
      "true": I'll need a wheelchair | I can't walk as far as the gate | please arrange assistance
      "false": I can walk fine | no wheelchair needed | I'll get to the gate by myself
  dialogues:
    - |
      U: Hello, my mother is flying to Toronto on the 12th and I'd like to arrange a few things for her.
      A: Of course. What's the booking reference?
      U: <booking_ref|KX7P2M>.
      A: And the surname?
      U: Mine is Patel, but she's booked as <surname|Desai>.
      A: Thank you. What does she need?
      U: <wheelchair=true|She's 84 and can't manage long corridors>. She'd also like a <outbound_meal=vegan|vegan> meal on the way there.
      A: And on the return flight?
      U: The same, please. >> return_meal=vegan
      A: How many bags is she checking?
      U: <checked_bags|Two>, about 20 kilos each.
    - |
      U: <booking_ref|QW88RT> <surname|okafor> add <checked_bags|1> bag + <special_items+|snowboard>
      A: Added. Any meal requests?
      U: <outbound_meal=halal|halal> <return_meal=halal|both ways>
    - |
      U: I'm on flight BA 283, and I need a <outbound_meal=gluten-free|meal without wheat, barley or rye> going out.
      A: Shall I order the same for the way back?
      U: No need; I'm coming home by ship.
    - |
      U: yeah the code is <booking_ref|j four t nine l b>
      A: Thank you. Is that Mr Lindqvist?
      U: speaking >> surname=Lindqvist
      A: What can I add?
      U: so i've got <special_items+|golf clubs> and a <special_items+|bike> and <checked_bags|three> suitcases
      A: The bike is 150 each way.
      U: wow no i'll rent one out there <special_items-bike|lose the bike>
      A: Removed. Do you need wheelchair assistance?
      U: <wheelchair=false|mate i just tried to bring a bike>
    - |
      U: Does the kosher meal have to be ordered 48 hours ahead?
      A: Yes, it does.
      U: Then it's too late for tomorrow's flight, but please order it for the return. >> return_meal=kosher
    - |
      A: I see a child meal in both directions and one checked bag. Is that all correct?
      U: The bag and the outbound meal are right. Coming home, he should have the <return_meal=gluten-free|gluten-free> one. >> checked_bags=one; outbound_meal=child
    - |
      U: sorry my english. family name <surname|Nguyen>, number of booking <booking_ref|ZD41HC>
      A: Found it. How many bags are you checking?
      U: I have <special_items+|stroller> for baby
      A: The stroller is free. And suitcases?
      U: <checked_bags|2>
      A: Would you like a wheelchair at the airport?
      U: <wheelchair=false|no no, I am young>
      A: Any meal preference on the way out?
      U: <outbound_meal=any|all food is ok for me>
      A: Very good.
      U: ah and also <special_items+|car seat>. thank you you are kind
    - |
      U: Please arrange <wheelchair=true|a wheelchair> for me. The surname is <surname|Brandt>.
      A: Done. May I have the reference?
      U: It's <booking_ref|LM30VA>. Sorry, that's last year's. It's <booking_ref|PT62NE>.
    - |
      U: if i took a tuba would it need its own seat
      A: It could go in the hold for $100.
      U: hm ok. ill ask the band
    - |
      U: I'd like to check <checked_bags|three> bags and have the <outbound_meal=vegan|plant-based> option on <return_meal=vegan|both flights>.
      A: Certainly. The third bag costs £90.
      U: Then I'll squeeze everything into <checked_bags|two>.
      A: Any special equipment?
      U: A pair of <special_items+|skis>.
      A: Added. The return is an overnight flight, with dinner at 1 am.
      U: I'll be asleep. <return_meal=none|Cancel the meal for that leg>.
      A: Done. What's the surname?
      U: <surname|O'Donnell>.
    - |
      U: broke my ankle so <wheelchair=true|need pushing to the gate>, and im bringing <special_items+|crutches>
      A: Sorry to hear that. Your booking shows no checked bags. Shall I add one so you've nothing to carry?
      U: good shout >> checked_bags=one
    - |
      U: We're travelling with a <special_items+|kayak> and a <special_items+|paddle>, under the name <surname|Moreau>.
      A: I'm afraid kayaks can't be carried on that aircraft.
      U: What a shame. <special_items=none|Take both items off>, then. Can our son have the <outbound_meal=child|kids' meal> on the flight out?
