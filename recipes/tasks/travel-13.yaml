- task: race_entry
  about: Enter a running race
  open: I'd like to enter the race | sign me up for the run | are there still places in the event
  slots:
    distance:
      kind: choice
      choices:
        5k: five kilometres | fun run
        10k: ten kilometres | six-miler
        half marathon: half | 21k | 13.1
        marathon: full | 42k | 26.2
      questions: Which distance is entered? | Race category
      called: distance | race
      ask: Which distance? | Which race are you entering?
      say: I'm doing the <> | put me in the <>
      hints:
        5k: the shortest one you've got
        marathon: I'm going the whole way
    runner:
      kind: person
      questions: Who is running? | Entrant's full name
      called: runner's name | name
      ask: Runner's name? | Who's entering?
      say: the runner is <> | enter me as <>
    born:
      kind: birth_date
      questions: When was the runner born? | Date of birth, for the age group
      called: date of birth | birthday
      ask: Date of birth? | When were you born?
      say: I was born <> | my DOB is <>
    club:
      kind: text
      examples: Valley Striders | Hackney Harriers | Boston Road Runners | Team Tortoise | Riverside AC | Dawn Patrol | Lakeshore Track Club | Fell Foxes
      questions: Which running club does the entrant belong to? | Club affiliation
      called: club | running club
      ask: Which club do you run for? | Any club?
      say: I run for <> | I'm a member of <>
    shirt:
      kind: choice
      choices:
        small: S | size small
        medium: M | size medium
        large: L | size large
        extra large: XL | biggest size
      questions: What size is the finisher's shirt? | T-shirt size
      called: shirt size | T-shirt
      ask: Shirt size? | What size T-shirt?
      say: I take a <> shirt | <> for the tee
    emergency_name:
      kind: person
      questions: Who is the emergency contact? | Next of kin
      called: emergency contact | next of kin
      ask: Who's your emergency contact? | Who do we call if something happens?
      say: in an emergency call <> | my next of kin is <>
    emergency_phone:
      kind: phone
      questions: What is the emergency contact's number? | Next of kin phone
      called: emergency number | contact's phone
      ask: And their number? | Emergency phone number?
      say: the emergency number is <> | if I collapse ring <>
    bag_drop:
      kind: boolean
      questions: Will the runner use the bag drop? | Gear check wanted
      called: bag drop | gear check
      ask: Will you use the bag drop? | Need gear check?
      "true": I'll have a bag to leave | I need gear check | I'll want to stash my coat
      "false": I won't have a bag | no gear check | my partner will hold my things
  dialogues:
    - |
      U: <runner|Nadia Hussain>, <born|3 June 1991>, <club|Roundhay Runners>, for the <distance=half marathon|half>.
      A: Emergency contact?
      U: My dad, <emergency_name|Tariq Hussain>, <emergency_phone|0113 496 0721>.
    - |
      U: I did the 10k last year and swore never again, so naturally I want <distance=marathon|the full twenty-six miles>.
      A: Brave! Shirt size?
      U: Large now, but I'm being optimistic. <shirt=medium|Medium>.
    - |
      A: Who should we call in an emergency?
      U: <emergency_name|carla jensen> oh and i never gave you mine i'm <runner|mike jensen>
      A: Thanks. Her number?
      U: <emergency_phone|six one two five five five oh one four four>
      A: Gear check?
      U: <bag_drop=false|no she'll have my stuff>
    - |
      U: I want inscribe my father <runner|Jorge Almeida>, he is born <born|12/11/1954>, for <distance=5k|the most short>.
      A: Is he in a club?
      U: No, he runs alone with the dog.
      A: Emergency contact?
      U: Me, <emergency_name|Rita Almeida>.
    - |
      U: ive done my calf, can i drop from the marathon to the <distance=10k|10k>
      A: Of course. Still an XL shirt and bag drop?
      U: yep both >> shirt=extra large; bag_drop=true
    - |
      U: Entry for the <distance=half marathon|13.1>, please.
      A: That's sold out. There are places in the 10k and the marathon.
      U: I'm not mad. The shorter. >> distance=10k
      A: Shirt?
      U: <shirt=any|Whatever's left over, it'll only be a duster>.
    - |
      U: You've got me down for Otley AC but I moved to <club|Ilkley Harriers> in January.
      A: Updated. Date of birth 4 May 1978?
      U: <born|5 April 1978>. Somebody's American.
    - |
      U: Put my boyfriend <emergency_name|Josh Kline> as contact, <emergency_phone|917-555-0133>.
      A: The contact can't be someone who's also running.
      U: Oh, he is. Use <emergency_name|Deb Walsh>. <emergency_phone=none|Wipe his number>, I'll dig hers out.
    - |
      U: What time does it start, and is it hilly?
      A: 9 am, and there's one climb at mile 4.
      U: I'll have a think. If I did, it'd probably be the half.
    - |
      U: <runner|Tom Eze> <distance=5k|fun run> <shirt=small|S> <bag_drop=false|no bag>
      A: It'll be 2 degrees at the start, just so you know.
      U: ok <bag_drop=true|i will be bringing a coat to leave>

- task: city_apartment_stay
  about: Find a short-let apartment for a city stay
  open: I'm looking for an apartment for a few nights | we want a flat rather than a hotel | find me a short-term rental
  slots:
    city:
      kind: city
      questions: In which city is the stay? | Destination
      called: city | destination
      ask: Which city? | Where are you going?
      say: we're visiting <> | the stay is in <>
      bits: in <>
    check_in:
      kind: date
      questions: When do the guests arrive? | Check-in date
      called: check-in | arrival date
      ask: When do you arrive? | Check-in date?
      say: we arrive <> | our first night is <>
      bits: from <>
    check_out:
      kind: date
      questions: When do the guests leave? | Check-out date
      called: check-out | departure date
      ask: When do you leave? | And check-out?
      say: we leave <> | we check out on <>
      bits: until <>
    bedrooms:
      kind: integer
      range: 1-5
      questions: How many bedrooms are needed? | Bedroom count
      called: bedrooms | number of bedrooms
      ask: How many bedrooms? | Bedrooms?
      say: we need <> bedrooms | a <> bed place
      bits: with <> bedrooms
    bathrooms:
      kind: integer
      range: 1-3
      questions: How many bathrooms are needed? | Bathroom count
      called: bathrooms | number of bathrooms
      ask: How many bathrooms? | Bathrooms?
      say: we need <> bathrooms | it should have <> baths
      bits: with <> bathrooms
    min_score:
      kind: number
      range: 3-5
      questions: What is the minimum guest rating? | Lowest review score
      called: rating | minimum score
      ask: Minimum rating? | How well reviewed?
      say: it should be rated <> or more | nothing below <> stars
    features:
      kind: choice
      multiple: true
      choices:
        washing machine: washer | laundry facilities
        air conditioning: AC | aircon
        lift: elevator
        balcony: terrace | outside space
        cot: crib | baby bed
      questions: Which features must the apartment have? | Amenity filters
      called: features | amenities
      ask: Any must-haves? | What does it need to have?
      say: we can't do without the <> | filter for <>
      bits: with <>
    listing:
      kind: text
      examples: Sunny Loft | Casa Azul | Canal View Studio | The Old Bakery | Garden Flat | Penthouse 9 | Artist's Attic | Maison Claire
      questions: Which listing has been chosen? | Name of the apartment
      called: listing | apartment
      ask: Which listing do you like? | Which shall I reserve?
      say: reserve <> | we like <> best
  dialogues:
    - |
      U: <city|Seville>, <check_in|August 3> to <check_out|August 9>. It'll be 42 degrees so <features+air conditioning|it has to be cooled>.
      A: Casa Azul has two bedrooms and is rated 4.8.
      U: Looks lovely, reserve it. >> listing=Casa Azul
    - |
      U: Three couples, so <bedrooms|3> bedrooms, and at least <bathrooms|2> bathrooms or there'll be murder.
      A: Where and when?
      U: <city|Krakow>. Dates are still being fought over.
    - |
      A: Any must-haves?
      U: we've got a six month old so <features+cot|somewhere for her to sleep> and <features+washing machine|a way to wash about nine outfits a day>
      A: Garden Flat has both but is rated 3.9.
      U: hmm no <min_score|four and a half> minimum
    - |
      U: My mother is 84, <features+lift|she cannot climb the floors>. We stay in <city|Paris> until <check_out|the 20th>, from <check_in|the 14th>.
      A: Artist's Attic is a fifth floor walk-up. Maison Claire has a lift.
      U: So evidently the second. >> listing=Maison Claire
    - |
      U: <bedrooms|2> bed <bathrooms|1> bath in <city|chicago> w <features+balcony|balcony>
      A: None for your budget with a balcony.
      U: fine no <features-balcony|balcony>, its february anyway
    - |
      U: I want <listing|Canal View Studio> again, from <check_in|Thursday>.
      A: It's taken that night, but free from Friday.
      U: I'll sofa-surf Thursday. Leaving <check_out|Monday>. >> check_in=Friday
    - |
      U: We're in Rome until the 5th and the day we leave there we'll get to <city|Naples>.
      A: So check-in on the 5th?
      U: Exactly. <bedrooms=any|Any size>, <min_score=any|and I never trust ratings anyhow>. >> check_in=the 5th
    - |
      U: Book <listing|Penthouse 9>.
      A: There's a $400 cleaning fee on top.
      U: For three nights?! <listing=none|Unbook Penthouse 9>. Show me others with <bedrooms|one> bedroom, rated <min_score|4.7> plus.
    - |
      U: in <check_in|june tenth> out <check_out|june twelfth> <city|porto>
      A: June 10th to 20th in Porto.
      U: <check_out|june twelfth> one two
    - |
      U: Need <features+air conditioning|A/C>, an <features+lift|elevator> and a <features+washing machine|washer>.
      A: In which city?
      U: <city|Reykjavik>
      A: Almost nowhere there has air conditioning.
      U: Ha, fair. <features-air conditioning|That> can go.

- task: limo_hire
  about: Hire a chauffeur-driven car for an occasion
  open: I'd like to hire a limo | we need a chauffeur | can I book a fancy car with a driver
  slots:
    occasion:
      kind: text
      examples: prom | wedding | hen night | anniversary | film premiere | graduation | quinceañera | retirement party | wine tour
      questions: What is the occasion? | Event the car is for
      called: occasion | event
      ask: What's the occasion? | What are you celebrating?
      say: it's for a <> | the occasion is our <>
      bits: for a <>
    car:
      kind: choice
      choices:
        stretch limo: long limousine | stretch
        vintage: classic car | old Rolls
        executive saloon: town car | black sedan
        party bus: disco coach | limo bus
      questions: Which vehicle is hired? | Type of car
      called: car | vehicle
      ask: Which vehicle? | What sort of car?
      say: we want the <> | send the <>
      hints:
        vintage: something from the 1930s
        executive saloon: smart but discreet, nothing showy
    date:
      kind: date
      questions: On what day is the car needed? | Hire date
      called: date | day
      ask: What date? | When is it?
      say: the big day is <> | we need it on <>
      bits: on <>
    pickup_time:
      kind: time
      questions: When does the chauffeur arrive? | Outbound pickup time
      called: pickup time | first pickup
      ask: What time should we arrive? | Pickup time?
      say: collect us at <> | be outside at <>
    home_time:
      kind: time
      questions: When is the ride home? | Return pickup time
      called: return time | ride home
      ask: And the ride home? | When shall we bring you back?
      say: bring us home at <> | the return trip is at <>
    pickup_address:
      kind: address
      questions: Where is the party collected? | Pickup address
      called: address | pickup address
      ask: Where from? | What's the address?
      say: we're at <> | come to <>
      bits: from <>
    riders:
      kind: integer
      range: 2-20
      questions: How many passengers are there? | Number riding
      called: passengers | head count
      ask: How many passengers? | How many are riding?
      say: <> will be riding | it has to seat <>
    champagne:
      kind: boolean
      questions: Is champagne provided in the car? | Bubbly on board
      called: champagne | bubbly
      ask: Champagne on board? | Would you like some fizz in the car?
      "true": have champagne on ice | we'd love some bubbly | pop a bottle in the back
      "false": no alcohol | they're under age, so soft drinks | skip the fizz
  dialogues:
    - |
      U: It's my daughter's <occasion|prom> on <date|June 27>, <riders|8> girls, and they want <car=stretch limo|the ridiculously long one>.
      A: Champagne on board?
      U: <champagne=false|They're sixteen!>
    - |
      A: Good afternoon, Regal Cars.
      U: hello it's for a <occasion|wedding> the church is at two so pick up <pickup_time|one fifteen> from <pickup_address|six orchard rise>
      A: We have a vintage Bentley or a modern executive saloon.
      U: oh the old one definitely >> car=vintage
    - |
      U: <riders|16> guys, <occasion|bachelor party>, out at <pickup_time|7pm> home at <home_time|2am>
      A: Only the party bus seats sixteen.
      U: say less. <champagne=true|stock the bubbles> >> car=party bus
    - |
      U: Our chairman visits on <date|Tuesday>. He requires <car=executive saloon|a normal black Mercedes, nothing for attention>.
      A: Pickup and return times?
      U: <pickup_time|08:30>. The return I cannot know, depends of the meeting.
    - |
      U: Home at <home_time|11>, and there at, let me see, <pickup_time|6.15>. It's our <occasion|golden anniversary>.
      A: Congratulations. The champagne is complimentary for that.
      U: <champagne=true|Well, we won't say no>.
    - |
      U: Pickup is <pickup_address|1420 Magnolia Drive>.
      A: Got it. How many riding?
      U: <riders|Ten>. Oh, everybody's getting ready at Kayla's now, so <pickup_address|77 Birchwood Court>.
    - |
      U: How much for four hours? My sister paid $500 for her wedding.
      A: $480 for the stretch limo, $350 for the executive saloon.
      U: I'll take the pricier one, for <date|May 16>. >> car=stretch limo
    - |
      U: car for <occasion|graduation>, <car=any|any of them>, <riders|4> ppl, return <home_time|10:30pm>
      A: The return adds £90.
      U: we'll get the bus back lol <home_time=none|one way only>
    - |
      U: We have the limousine on <date|the 3rd> at <pickup_time|5 pm>.
      A: The driver could come at 4:45 pm to allow for photos.
      U: Let me ask the bride.
      A: Of course.
      U: She says yes to the earlier time. >> pickup_time=4:45 pm
    - |
      U: Not the bus, and nothing pink. It's a <occasion|funeral>.
      A: I'm so sorry. An executive saloon?
      U: Grandad loved old motors, actually. <car=vintage|One of those>. <riders|Five> of us, <date|next Friday>.

- task: rail_season_ticket
  about: Buy a season ticket for a commute
  open: I need a season ticket | I want a commuter pass | can I renew my rail pass
  slots:
    home_station:
      kind: city
      questions: Which station does the commuter live near? | Home station
      called: home station | home end
      ask: Which is your home station? | Where do you start in the morning?
      say: I live in <> | my home station is <>
      bits: from <>
    work_station:
      kind: city
      questions: Which station does the commuter travel to? | Work station
      called: work station | work end
      ask: Where do you commute to? | Which station for work?
      say: I work in <> | my office is in <>
      bits: to <>
    period:
      kind: choice
      choices:
        weekly: seven-day | one-week
        monthly: thirty-day | one-month
        annual: yearly | twelve-month
        flexi: part-time | carnet
      questions: How long is the ticket valid? | Season ticket period
      called: period | ticket length
      ask: Weekly, monthly, annual or flexi? | For how long?
      say: I want the <> ticket | make it a <> pass
      hints:
        flexi: I only go in a couple of days a week
        annual: I'll pay for the whole year up front
    valid_from:
      kind: date
      questions: When does the ticket start? | First day of validity
      called: start date | first day
      ask: Starting when? | When should it begin?
      say: it should start on <> | I'll first use it <>
      bits: starting <>
    first_class:
      kind: boolean
      questions: Is the ticket for first class? | First class upgrade
      called: first class | class
      ask: First class? | Would you like to travel first class?
      "true": make it first class | I want the posh carriage | first, so I get a table
      "false": standard class | second class is fine | I'm not paying for first
    smartcard:
      kind: digits
      range: 8-12
      questions: Onto which smartcard is it loaded? | Card number
      called: smartcard number | card number
      ask: What's your smartcard number? | Which card shall I load it on?
      say: load it on card <> | my smartcard is <>
    photocard:
      kind: code
      questions: What is the photocard ID? | Photo ID reference
      called: photocard | photocard ID
      ask: Your photocard ID? | What's on your photocard?
      say: my photocard is <> | the photo ID reads <>
  dialogues:
    - |
      U: New job in <work_station|Reading> from <valid_from|the 2nd>, and I'm in <home_station|Didcot>.
      A: Monthly is £212, annual £2,208.
      U: Let's see if I pass probation first. The shorter. >> period=monthly
    - |
      A: Smartcard number?
      U: <smartcard|six three three five nine seven>
      A: Carry on.
      U: <smartcard~|zero one four two>
      A: And the photocard?
      U: <photocard|c j k four eight one seven>
    - |
      U: <period=flexi|They've dragged us back to the office Tuesdays and Thursdays only>. <home_station|Stamford> to <work_station|New York>.
      A: When should it start?
      U: <valid_from|Next Tuesday>, sadly.
    - |
      U: I study in <work_station|Utrecht> and live by my parents in <home_station|Zwolle>. <period=annual|For whole year> please.
      A: First class?
      U: <first_class=false|Haha, I am student>
    - |
      U: Renew my <period=annual|yearly>, <first_class=true|first>. It runs out on the 14th so start <valid_from|the 15th>.
      A: Still Sevenoaks to London?
      U: Still London, but we've moved to <home_station|Tonbridge>. >> work_station=London
      A: That's £9,140.
      U: Dear God. <first_class=false|I'll slum it>.
    - |
      U: <period=weekly|7 day> pass, card <smartcard|40718825>, photocard <photocard|BT6620>
      A: That card was reported lost.
      U: oh thats the old one, found it in a coat. new one is <smartcard|40993106>
    - |
      U: Do I get money back when there are strikes?
      A: Yes, for each strike day.
      U: Hm. And is a weekly cheaper than five returns?
      A: By about a quarter.
      U: Go on then, from <valid_from|Monday>. >> period=weekly
    - |
      U: Between <work_station|Leeds>, where the shop is, and <home_station|Skipton>.
      A: So you live in Leeds.
      U: No, I work there. I live in <home_station|Skipton>.
    - |
      U: <period=monthly|A month>, starting <valid_from|February 30>
      A: February ends on the 28th.
      U: Duh. <valid_from=none|Leave the start blank>, HR hasn't confirmed anyway.
    - |
      U: Work's paying so <first_class=any|either class, I don't mind>. <home_station|Bath> to <work_station|Swindon>.
      A: Do you have a photocard?
      U: Somewhere. I'll have a rummage tonight.

- task: balloon_flight
  about: Book a hot air balloon ride
  open: I'd like to go up in a balloon | can I book a balloon ride | we want a hot air balloon flight
  slots:
    launch_site:
      kind: city
      questions: Where does the balloon take off? | Launch location
      called: launch site | take-off point
      ask: Which launch site? | Where would you like to fly from?
      say: we'd launch from <> | the site at <> is nearest
      bits: from <>
    first_choice:
      kind: date
      questions: What is the preferred date? | First-choice flight date
      called: preferred date | first choice
      ask: What's your preferred date? | When would you like to fly?
      say: ideally we'd fly on <> | our first choice is <>
      bits: on <>
    backup_date:
      kind: date
      questions: What is the fallback date in bad weather? | Reserve date
      called: backup date | reserve day
      ask: And a backup date? | If the weather's bad, when else?
      say: if it's windy we could do <> | our fallback is <>
    session:
      kind: choice
      choices:
        sunrise: dawn | early morning
        sunset: dusk | evening
      questions: Is it a morning or an evening flight? | Flight session
      called: session | time of day
      ask: Sunrise or sunset? | Morning or evening?
      say: we'd like the <> flight | put us on the <> one
      hints:
        sunrise: I want to watch the sun come up
        sunset: I'm not getting up at four for anybody
    flyers:
      kind: integer
      range: 1-8
      questions: How many people are flying? | Passengers in the basket
      called: number flying | passengers
      ask: How many are flying? | How many passengers?
      say: <> of us are going up | we need <> places in the basket
      bits: for <>
    spectators:
      kind: integer
      range: 1-8
      questions: How many people will watch from the ground? | Non-flying guests
      called: spectators | number watching
      ask: How many spectators? | Anyone coming just to watch?
      say: <> will watch from the ground | we're bringing <> spectators
    private_basket:
      kind: boolean
      questions: Is the basket for this party alone? | Exclusive flight
      called: private basket | exclusive flight
      ask: Would you like the basket to yourselves? | A private flight?
      "true": we want it to ourselves | no strangers in the basket | make it exclusive
      "false": we're happy to share | a group flight is fine | put us in with others
  dialogues:
    - |
      U: I'm going to propose, so <private_basket=true|I'd rather not have fourteen strangers watching>. <flyers|Two> of us, <session=sunset|as the sun goes down>.
      A: Preferred date, and a backup?
      U: <first_choice|June 12>, failing that <backup_date|June 19>.
    - |
      U: Six of us are coming but only <flyers|4> have the nerve. The other <spectators|2> will wave.
      A: Which site?
      U: <launch_site|Bath>
    - |
      A: Sunrise or sunset?
      U: which is less likely to get cancelled
      A: Mornings are calmer.
      U: that then and <first_choice|this saturday> >> session=sunrise
      A: Backup?
      U: <backup_date|sunday>
    - |
      U: We are in <launch_site|Goreme> only two days. If <first_choice|Tuesday> is not possible then <backup_date|Wednesday>.
      A: Private is €900, shared is €180 each.
      U: <private_basket=false|With other people is okay>.
    - |
      U: Reserve day <backup_date|9 September>, main day <first_choice|2 September>.
      A: The 2nd is full.
      U: Then promote the reserve, and I'll find another backup later. >> first_choice=9 September; backup_date=none
    - |
      U: My gran's 90 and it's on her bucket list. Is there an age limit?
      A: No, as long as she can stand for an hour.
      U: She'll outlast me. Her and me, that's <flyers|two>, with <spectators|seven> cheering. <session=any|Either end of the day>.
    - |
      U: <flyers|3> from <launch_site|Napa>, <first_choice|oct 5>
      A: Shall I hold October 6 as a backup?
      U: we'll be gone by then. <backup_date|oct 4>?
      A: Done.
    - |
      U: We've been cancelled four times now. March 3, April 10, I've lost track.
      A: I'm sorry. Shall we try again?
      U: One last go. <first_choice=any|Any date you think will actually happen>.
    - |
      U: <session=sunrise|Dawn> flight from <launch_site|York>, please.
      A: You'd need to be on site at 4:30 am.
      U: You what? <session=sunset|The other one>.
    - |
      U: it's <flyers|five> flying and <spectators|one> watching
      A: Got it.
      U: my husband's found his courage so <flyers|six> and <spectators=none|nobody on the ground>
      A: With six you could have the basket to yourselves for no extra.
      U: <private_basket=true|ooh yes>
