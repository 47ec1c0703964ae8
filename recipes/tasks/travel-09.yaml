- task: train_then_taxi
  about: Arrange a train journey and a taxi at the far end
  open: I need a train and then a cab | can you sort out my whole journey | I want a taxi to meet my train
  slots:
    train_from:
      kind: city
      questions: Where does the train leave from? | Train departure station
      called: departure station | train's starting point
      ask: Where is the train from? | Which station do you leave from?
      say: I catch the train in <> | the train should leave from <>
    train_to:
      kind: city
      questions: Where does the train go? | Train destination
      called: train destination | arrival station
      ask: Where is the train to? | Which station are you going to?
      say: I need the train to <> | the rail leg ends in <>
    train_leaves:
      kind: time
      questions: When should the train leave? | Train departure time
      called: train time | train departure
      ask: When should the train leave? | What time for the train?
      say: the train should leave at <> | I want a train after <>
    taxi_to:
      kind: text
      examples: Marriott | county court | exhibition centre | 5 Park Crescent | crematorium | science park | Royal Oak | children's hospital
      questions: Where does the taxi go? | Taxi destination
      called: taxi destination | taxi drop-off
      ask: Where should the taxi take you? | And the cab is going to?
      say: the cab should take me to <> | I need a taxi on to <>
    taxi_leaves:
      kind: time
      questions: When should the taxi pick up? | Taxi departure time
      called: taxi time | cab pickup
      ask: What time for the taxi? | When should the cab be there?
      say: have the taxi waiting at <> | the cab should come at <>
    day:
      kind: date
      questions: On what day is the trip? | Travel date
      called: day | travel date
      ask: What day? | When is this for?
      say: this is all for <> | I travel on <>
      bits: on <>
    passengers:
      kind: integer
      range: 1-7
      questions: How many are travelling? | Passenger count
      called: number of passengers | head count
      ask: How many passengers? | For how many people?
      say: <> of us are going | it's for <> passengers
      bits: for <> people
  dialogues:
    - |
      U: I need a train from <train_from|Kings Lynn> to <train_to|Cambridge> on <day|Friday>, leaving after <train_leaves|13:00>.
      A: There's a 13:11, arriving 13:58. How many tickets?
      U: <passengers|2>. And a taxi to the <taxi_to|Fitzwilliam> for when it gets in. >> taxi_leaves=13:58
    - |
      U: cab at <taxi_leaves|6:20>, train at <train_leaves|4:45>
      A: Which stations, and where's the cab going?
      U: <train_from|trenton> to <train_to|baltimore>, then <taxi_to|Camden Yards>
    - |
      A: Where are you headed?
      U: To a funeral, sadly. <train_to|Carlisle> by rail and then out to <taxi_to|St Cuthbert's Church>.
      A: I'm sorry. Which day, and from where?
      U: <day|The 19th>, from <train_from|Preston>. The service is at 2.
      A: I'd suggest a taxi at 1:15, then.
      U: Yes, that seems sensible. >> taxi_leaves=1:15
    - |
      U: We are <passengers|three> with many luggages, going <train_to|Lyon>. After the train we need taxi for <taxi_to|Hotel Bellecour>.
      A: What time should the train leave?
      U: <train_leaves=any|No importance>, we are in holiday.
    - |
      U: train at <train_leaves|nine> taxi at <taxi_leaves|eleven thirty>
      A: Got it.
      U: sorry can you push that to <taxi_leaves|twelve> the taxi i mean i want a coffee first
      A: Taxi at twelve. The nine o'clock train is cancelled, but there's a nine twenty.
      U: fine >> train_leaves=nine twenty
    - |
      U: <train_from|Derby> to <train_to|Sheffield> <day|tomorrow>, then a cab to the <taxi_to|Crucible> at <taxi_leaves|6 pm>.
      A: The Crucible is an eight minute walk from the station.
      U: Is it? Then I don't need the taxi. Bin <taxi_to=none|the ride> and <taxi_leaves=none|the pickup time>.
    - |
      U: I live in Stockport but I'll be setting off from my daughter's in <train_from|Chester>.
      A: And going to?
      U: Home, of course. >> train_to=Stockport
      A: A taxi from the station?
      U: Please, to <taxi_to|17 Bramhall Lane>.
    - |
      U: What would a taxi all the way to Oxford cost?
      A: Around £140.
      U: Yikes. Train to <train_to|Oxford>, then, and taxi just to the <taxi_to|John Radcliffe>. <passengers|One> passenger. Not Monday, they haven't confirmed which day.
    - |
      U: Train at <train_leaves|8:05 am> on <day|June 6> for <passengers|4>.
      A: I have a taxi at 8:05 am on June 6 for four.
      U: The TRAIN is at <train_leaves|8:05 am>. I haven't said anything about a taxi yet.
    - |
      U: going <train_to|Albany> <day|thurs> or maybe, no yeah <day|thurs>
      A: From New York as usual?
      U: no im in <train_from|Poughkeepsie> this week
      A: And the usual taxi to the State Capitol?
      U: that part yes >> taxi_to=State Capitol

- task: resort_search
  about: Search for a package holiday at a resort
  open: we want to book a holiday | I'm looking for a vacation package | find us some sunshine
  slots:
    countries:
      kind: country
      multiple: true
      questions: Which countries would the customer go to? | Destinations under consideration
      called: destinations | countries
      ask: Where would you like to go? | Any countries in mind?
      say: we'd go to <> | have a look at <> | <> appeals
    board:
      kind: choice
      choices:
        self-catering: room with a kitchen | cook-your-own
        bed and breakfast: B&B | breakfast only
        half board: breakfast and dinner | demi-pension
        all-inclusive: all-in | everything included
      questions: Which meal plan is wanted? | Board basis
      called: meal plan | board basis
      ask: Which board basis? | What about meals?
      say: we'd like <> | make it <>
      hints:
        all-inclusive: I don't want to touch my wallet all week
        self-catering: we'll do our own cooking
    budget_pp:
      kind: money
      range: 300-4000
      questions: What is the budget per person? | Maximum price per head
      called: budget | price per person
      ask: What's your budget per person? | How much a head?
      say: we can spend <> each | up to <> per person
      bits: under <> a head
    earliest:
      kind: date
      questions: What is the earliest they can leave? | Start of the travel window
      called: earliest departure | start of the window
      ask: What's the earliest you could go? | From when are you free?
      say: we can't leave before <> | we're free from <>
    home_by:
      kind: date
      questions: By when must they be home? | End of the travel window
      called: latest return | end of the window
      ask: When must you be back? | Home by when?
      say: we must be home by <> | I need to be back no later than <>
    adults_only:
      kind: boolean
      questions: Should the resort be adults-only? | Child-free hotel
      called: adults-only filter | child-free option
      ask: Adults only? | Do you want a child-free resort?
      "true": no children anywhere near me | adults only, please | a grown-ups' hotel
      "false": we're bringing the kids | it must take families | the baby's coming with us
    facilities:
      kind: choice
      multiple: true
      choices:
        private beach: own beach | own stretch of sand
        spa: wellness centre | sauna and treatments
        water park: water slides | splash park
        kids club: children's club | supervised play scheme
        golf course: golf links | eighteen holes
      questions: Which facilities must the resort have? | Required resort amenities
      called: facilities | amenities
      ask: Any facilities you need? | What should the resort have?
      say: it needs a <> | we'd love a <>
      bits: with a <>
    resort:
      kind: text
      examples: Blue Lagoon Village | Playa Dorada | Sunset Palms | Hotel Miramar | Coral Sands | Aegean Pearl | Club Marmara | Vila Sol
      questions: Which resort has the customer chosen? | Selected hotel
      called: resort | hotel
      ask: Which resort do you like? | Have you settled on one?
      say: we'll take <> | hold <> for us
  dialogues:
    - |
      U: <countries+|Greece> or <countries+|Portugal>. I'm a teacher so it's after <earliest|22 July>, and <adults_only=true|I don't want to see a single child>.
      A: Aegean Pearl is £940 half board. Vila Sol is £780 self-catering.
      U: I am not cooking on holiday. The first, on that basis. >> resort=Aegean Pearl; board=half board
    - |
      A: Where are you dreaming of?
      U: <countries=any|anywhere hot honestly>
      A: Budget per person?
      U: <budget_pp|$1200>, <board=all-inclusive|food and booze included>
    - |
      U: We did Spain three years running and the boys are sick of it, and my wife won't do a long flight since the business with her ear. So I thought <countries+|Turkey>, or possibly <countries+|Cyprus>. The boys are eight and ten, <adults_only=false|so it has to take children>, and all they care about is <facilities+water park|going down slides>. All I care about is <facilities+kids club|somebody else minding them for a morning>. School starts on the 3rd so we must be back by <home_by|September 1st>.
      A: Blue Lagoon Village has both.
      U: Send me the pictures and I'll show her.
    - |
      U: I search hotel in <countries+|Egypt> with <facilities+private beach|beach only for guests>, between <earliest|10 November> and <home_by|25 November>.
      A: What about Tunisia too? It's cheaper.
      U: In November is too cold. No.
    - |
      U: um <countries+|mexico> <countries+|jamaica> or <countries+|aruba> under <budget_pp|fifteen hundred dollars> each
      A: Aruba starts at $2,100.
      U: okay cross off <countries-aruba|aruba>
      A: Sunset Palms in Jamaica is $1,580, just over.
      U: we could stretch to <budget_pp|sixteen hundred dollars> yeah we'll take it >> resort=Sunset Palms
    - |
      U: Back by <home_by|the 30th>, can't go before <earliest|the 16th>. He wants <facilities+golf course|golf>, I want <facilities+spa|a spa>.
      A: And meals?
      U: <board=bed and breakfast|Just the morning one>, we like trying local places at night.
    - |
      U: Please hold <resort|Coral Sands> for us.
      A: I should mention there's building work next door until May.
      U: Oh, <resort=none|no thank you, then>. Same country though.
      A: That's Barbados. Adults only, like Coral Sands?
      U: <adults_only=any|Not fussed either way>. >> countries+Barbados
    - |
      U: whats the difference between half board and full
      A: Half board leaves out lunch.
      U: we never eat lunch anyway, that one >> board=half board
    - |
      U: We've £3,000 for the two of us, so <budget_pp|£1,500> each. <countries+|Italy>, from <earliest|May 4>.
      A: Sorrento or Sicily?
      U: Hang on, she's saying her leave got moved. From <earliest|May 18>. And <countries=none|clear the destination>, we're arguing about it again.
    - |
      U: Honeymoon! <board=all-inclusive|All inclusive>, with a <facilities+spa|spa> and a <facilities+private beach|private beach>.
      A: Congratulations! Adults only, I assume?
      U: You'd think, but <adults_only=false|our toddler's coming>.
      A: Then shall I add a kids club?
      U: YES >> facilities+kids club

- task: bike_share_problem
  about: Report a problem with a hired city bike or scooter
  open: I've had a problem with one of your bikes | something went wrong with my ride | I need to report a hire
  slots:
    vehicle_id:
      kind: digits
      range: 5-6
      questions: What number is on the bike or scooter? | Vehicle ID
      called: bike number | vehicle number
      ask: What's the number on the frame? | Which bike was it?
      say: the frame number is <> | it was bike <>
    account_phone:
      kind: phone
      questions: Which phone number is on the rider's account? | Account mobile
      called: phone number | account number
      ask: What phone number is your account under? | Your mobile?
      say: my account is under <> | I signed up with <>
    problem:
      kind: choice
      choices:
        flat tyre: puncture | flat
        brakes: brake fault | stopping problem
        lock: jammed lock | docking fault
        battery: flat battery | power failure
        overcharge: billing error | wrong charge
      questions: What went wrong? | Category of the fault
      called: problem | issue
      ask: What went wrong? | What's the issue?
      say: I'm reporting the <> | it's about the <>
      hints:
        flat tyre: the back wheel has no air in it
        brakes: I squeezed the levers and kept going
        lock: it won't click into the dock
        battery: the motor died halfway up the hill
        overcharge: you took far too much money
    ride_date:
      kind: past_date
      questions: When was the ride? | Date of the hire
      called: ride date | date
      ask: When was this? | What day was the ride?
      say: the ride was <> | it happened on <>
    start_dock:
      kind: street
      questions: Where did the ride start? | Pickup dock
      called: starting dock | start point
      ask: Where did you pick it up? | Which dock did you start from?
      say: I took it from <> | I unlocked it on <>
    end_dock:
      kind: street
      questions: Where was the bike left? | End dock
      called: end dock | place I left it
      ask: Where did you leave it? | Where is it now?
      say: I left it on <> | it's parked at <>
    wants_refund:
      kind: boolean
      questions: Does the rider want a refund? | Refund requested
      called: refund | money back
      ask: Would you like a refund? | Shall I refund the ride?
      "true": I want my money back | please refund it | I'm not paying for that ride
      "false": I don't need a refund | keep the money, just fix it | I'm not after compensation
  dialogues:
    - |
      U: Bike <vehicle_id|48213> is a death trap. <problem=brakes|I had to stop with my feet>.
      A: I'm so sorry. Where is it now?
      U: <end_dock|Waterloo Road>, seat turned backwards. <wants_refund=false|Don't care about the £1.65>, just get it off the street.
    - |
      U: <problem=overcharge|y did u bill me $46 for a 10 min ride>
      A: Let me look. When was it, and what number is your account under?
      U: <ride_date|yesterday>, <account_phone|312 555 0148>
      A: I see a ride from Clark Street to Wells Street. That one?
      U: yes and <wants_refund=true|i want it back> >> start_dock=Clark Street; end_dock=Wells Street
    - |
      A: What's the number on the frame?
      U: <vehicle_id|seven seven one>
      A: There should be five digits.
      U: there's mud on it hold on <vehicle_id~|oh four>
      A: Thanks. What's wrong?
      U: <problem=lock|i keep shoving it in the stand and the light won't go green>
    - |
      U: <ride_date|Last Sunday> I took scooter in <start_dock|Canal Street> and after one kilometre <problem=battery|it has no more electricity>. I pushed until <end_dock|Grove Avenue>.
      A: Would you like a refund?
      U: <wants_refund=true|If is possible, yes>
    - |
      U: Left it at <end_dock|Mill Lane>, got it from <start_dock|Station Approach>. <problem=flat tyre|Rode over some glass and it went hiss>.
      A: Do you have the bike number?
      U: Didn't think to look, sorry.
    - |
      U: It's not the brakes or the tyres, they were fine. It's <problem=lock|the lock>.
      A: Is your account under 07700 900316?
      U: It is. >> account_phone=07700 900316
      A: And this was today?
      U: No, <ride_date|two days ago>. I've only now got round to it.
    - |
      U: Reporting <vehicle_id|902114>, picked up on <start_dock|Baker Street>.
      A: Where did you leave it?
      U: Right where I found it, I never got out of the dock. >> end_dock=Baker Street
    - |
      U: I've been a member since 2018 and never complained, but on <ride_date|March 3rd> <problem=overcharge|I was charged twice>.
      A: I can refund it, or give you a free month instead.
      U: <wants_refund=false|The free month instead of the refund> sounds fair.
      A: The month can't be used on e-bikes.
      U: Oh. Then <wants_refund=true|I'll have the cash>.
    - |
      U: my number is <vehicle_id|55820>, the bike's number i mean. phone's <account_phone|646-555-0191>
      A: 55820 is in our workshop, so it can't be that one.
      U: huh <vehicle_id=none|ignore that then>, must be an old screenshot
    - |
      U: Hi, someone's dumped one of yours in my hedge. I'm not a customer.
      A: Sorry about that! Which street?
      U: <end_dock|Larch Close>. It says <vehicle_id|31066> on the side. Or 31068? No, <vehicle_id|31066>.

- task: cruise_cabin
  about: Book a cabin on a cruise
  open: we'd like to go on a cruise | I want to book a cabin | what sailings do you have
  slots:
    region:
      kind: choice
      choices:
        Caribbean: West Indies | Antilles
        Mediterranean: Med | Greek isles
        Norway: fjords | Norwegian coast
        Alaska: Inside Passage | Glacier Bay
      questions: Where does the cruise go? | Cruising region
      called: region | itinerary
      ask: Where would you like to cruise? | Which region?
      say: we want to see the <> | the <> sailing, please
      hints:
        Caribbean: rum, palm trees and Barbados
        Mediterranean: the one that calls at Barcelona and Naples
    sail_date:
      kind: date
      questions: On what date does the ship sail? | Embarkation date
      called: sailing date | departure
      ask: When would you like to sail? | Which departure?
      say: we'd sail on <> | the one that leaves <>
      bits: sailing <>
    cabin_type:
      kind: choice
      choices:
        inside: interior | windowless
        ocean view: porthole | outside
        balcony: veranda | terrace
        suite: penthouse | top-grade
      questions: Which type of cabin is wanted? | Stateroom category
      called: cabin type | stateroom
      ask: What type of cabin? | Inside, ocean view, balcony or suite?
      say: we'd like the <> cabin | give us the <> stateroom
      hints:
        inside: we only sleep there, so no need for a window
        balcony: I want to sit outside my own room
    deck:
      kind: integer
      range: 2-16
      questions: On which deck is the cabin? | Deck number
      called: deck | deck number
      ask: Which deck? | Any deck in particular?
      say: put us on deck <> | we like deck <>
      bits: on deck <>
    lead_guest:
      kind: person
      questions: Who is the lead guest? | Name of the main passenger
      called: lead guest | lead name
      ask: Who's the lead guest? | Name of the first passenger?
      say: the lead guest is <> | book it in my name, <>
    companion:
      kind: person
      questions: Who shares the cabin? | Name of the second passenger
      called: second guest | companion
      ask: Who's sharing with you? | And the second passenger?
      say: I'm sharing with <> | my companion is <>
    drinks_package:
      kind: boolean
      questions: Is the drinks package added? | Beverage plan
      called: drinks package | beverage plan
      ask: Would you like the drinks package? | Add the beverage plan?
      "true": add the drinks package | we'll want unlimited cocktails | prepay the bar
      "false": no drinks package | we're teetotal, so skip that | we'll pay by the glass
  dialogues:
    - |
      U: <region=Norway|The fjords>, please, for myself, <lead_guest|Maureen Platt>, and my sister <companion|Doreen Sykes>.
      A: We sail on 9 May, 23 May and 6 June.
      U: The last, it'll be warmer. >> sail_date=6 June
      A: Drinks package?
      U: <drinks_package=false|We have one sherry a day, it wouldn't pay>.
    - |
      U: <region=Caribbean|st lucia antigua that kinda thing>, <cabin_type=inside|cheapest box u got>, <drinks_package=true|all the booze>
      A: I have one on deck 3, under the nightclub.
      U: perfect tbh >> deck=3
    - |
      A: Who will be the lead guest?
      U: my husband <lead_guest|raymond ortiz> and i'm <companion|lucia ortiz>
      A: The lead guest is the one we bill.
      U: oh then put me first and him second >> lead_guest=lucia ortiz; companion=raymond ortiz
    - |
      U: I have claustrophobia so inside cabin is impossible.
      A: Ocean view has a fixed window. A balcony has a door that opens.
      U: I need the air. With door. >> cabin_type=balcony
      A: Which deck?
      U: <deck=any|All same to me>
    - |
      U: We were in 9114 on the Aurora last fall and loved it. Can we do <region=Alaska|Alaska> on <sail_date|August 15>, deck <deck|9> again?
      A: Only suites remain on 9. I have balconies on 11.
      U: You only live once. We'll stay on 9. >> cabin_type=suite
    - |
      U: Booking's in the name of <lead_guest|Colin Frew>, travelling with <companion|Janet Moss>.
      A: I have it. How can I help?
      U: Janet and I have parted ways. <companion=none|Take her off>.
      A: I'm sorry. There's a single supplement of £600.
      U: In that case my mate <companion|Barry Tull> is coming.
    - |
      U: Is the Med rough in October?
      A: It can be. Low decks feel it least.
      U: Right, we'll risk it, but on deck <deck|four>, with <cabin_type=ocean view|a window so I can stare at the horizon>. >> region=Mediterranean
    - |
      U: <region=any|Don't care where it goes>, it just has to leave on <sail_date|December 23> so I miss Christmas.
      A: Understood. Drinks package?
      U: <drinks_package=true|What do you think>.
    - |
      U: A <cabin_type=balcony|veranda> for <lead_guest|Hideo Tanaka> on <sail_date|April 2>.
      A: For $300 more I can upgrade you to a suite.
      U: No need.
      A: It includes laundry and priority boarding.
      U: Laundry? OK, upgrade. >> cabin_type=suite
    - |
      U: my parents want alaska but its my money so <region=Mediterranean|Italy and Croatia>
      A: When would you like to sail?
      U: <sail_date|late spring>
      A: Could you give me a date?
      U: try <sail_date|may 28>

- task: five_a_side_pitch
  about: Hire a football pitch
  open: I want to book a pitch | have you got a field free | we need somewhere for a kickabout
  slots:
    surface:
      kind: choice
      choices:
        grass: natural turf | real grass
        artificial: astro | 3G | synthetic
        indoor: sports hall | covered
      questions: Which surface is wanted? | Pitch type
      called: surface | type of pitch
      ask: Grass, artificial or indoor? | Which surface?
      say: we want the <> pitch | we play on <>
      hints:
        indoor: we want a roof over us
    match_day:
      kind: date
      questions: On what day is the pitch hired? | Booking date
      called: day | date
      ask: Which day? | When's the game?
      say: the game's on <> | we need it <>
      bits: on <>
    kick_off:
      kind: time
      questions: When does the hire start? | Start time
      called: kick-off | start time
      ask: What time do you kick off? | From when?
      say: we kick off at <> | start us at <>
      bits: from <>
    finish:
      kind: time
      questions: When does the hire end? | End time
      called: finish time | end time
      ask: Until when? | What time will you finish?
      say: we'll be off by <> | we finish at <>
      bits: until <>
    team:
      kind: text
      examples: Real Ale Madrid | Northside Rovers | Dynamo Dads | FC Polonia | Accounts United | Red Star Ladies | The Wanderers | Athletico Mince
      questions: Which team is booking? | Team name
      called: team name | team
      ask: Which team is it for? | Team name?
      say: we're <> | the team is called <>
    weekly:
      kind: boolean
      questions: Does the booking repeat every week? | Recurring block booking
      called: weekly repeat | block booking
      ask: Is this every week? | Shall I make it a regular slot?
      "true": make it every week | we want a regular slot | same again all season
      "false": it's a one-off | just this once | don't repeat it
    kit:
      kind: choice
      multiple: true
      choices:
        ball: football | match ball
        bibs: pinnies | vests
        cones: markers
        goalie gloves: keeper's gloves | goalkeeper mitts
      questions: What kit do they borrow? | Equipment on loan
      called: kit | equipment
      ask: Need to borrow any kit? | Any equipment?
      say: lend us the <> | we'll need the <>
  dialogues:
    - |
      U: alright mate, <surface=artificial|astro> <match_day|weds> <kick_off|7> til <finish|8>
      A: One-off or weekly?
      U: <weekly=true|weekly>
      A: Team?
      U: <team|Borussia Teeth>
    - |
      U: We have to be done by <finish|5:30 pm> because the girls have a banquet. Could we start at <kick_off|4 pm>?
      A: Yes. Any equipment?
      U: <kit+bibs|Pinnies> and <kit+cones|cones>. We have our own balls.
    - |
      A: Leisure centre, hello.
      U: hi is the grass one free <match_day|sunday>
      A: It's waterlogged. The hall's free from ten to eleven thirty.
      U: go on we'll have that >> surface=indoor; kick_off=ten; finish=eleven thirty
    - |
      U: We are <team|Lusitanos FC>, we want play friendly against the Turkish team, <weekly=false|only one time>, <match_day|12 of May>.
      A: Which surface?
      U: <surface=grass|The true one, that grows>
    - |
      U: Pitch from <kick_off|6:30> to <finish|7:30>.
      A: Booked.
      U: Half of them can't get out of work. Shift it to <kick_off|7:30>, ending <finish|8:30>.
      A: That slot's £10 more.
      U: Stuff them, leave it as it was. >> kick_off=6:30; finish=7:30
    - |
      U: Can we borrow a <kit+ball|ball>? Ours went on the railway line. And <kit+goalie gloves|something for the keeper's hands>.
      A: Gloves need a £10 deposit.
      U: He can go without <kit-goalie gloves|those>, he never saves anything.
    - |
      U: Anything <match_day|tonight>? <surface=any|Any surface>, <kick_off=any|any start>.
      A: Nothing at all tonight. Tomorrow?
      U: Tomorrow's the Champions League, nobody will come.
    - |
      U: This is <team|Oakfield Veterans>. We've had Mondays for six years and we're <weekly=false|ending the standing arrangement>. Just one last game, on <match_day|the 27th>.
      A: Sorry to lose you. Usual time, 8 pm to 9 pm?
      U: Same start, but give us till <finish|10 pm>. >> kick_off=8 pm
    - |
      U: are studs allowed on the 3G
      A: Moulded only.
      U: half the lads only have metal so not that. let me ask what they want
    - |
      U: <team|Harlow Hornets>, <match_day|Saturday>, <kick_off|9 am>, <surface=indoor|inside>
      A: Shall I put out bibs, cones and a ball?
      U: All but the cones. >> kit+bibs; kit+ball
      A: And when will you finish?
      U: Depends on extra time. Say <finish|quarter to eleven>.
