- task: flight_search
  about: Find a flight between two cities
  open: I need a flight | can you look up some flights for me | I want to buy an air ticket
  slots:
    origin:
      kind: city
      questions: Which city does the flight leave from? | Departure city | Where the traveller starts the journey
      called: departure city | starting point
      ask: Where are you flying from? | Leaving from which city?
      say: I'm flying out of <> | we leave from <> | I'll be starting in <>
      bits: from <> | out of <>
    destination:
      kind: city
      questions: Which city is the user flying to? | Arrival city | Where the trip goes
      called: destination | arrival city
      ask: Where to? | And which city are you headed for?
      say: I need to get to <> | we're headed for <> | I want to land in <>
      bits: to <> | into <>
    depart_date:
      kind: date
      questions: On what date is the outbound flight? | Date of departure | When does the traveller leave?
      called: departure date | outbound date
      ask: When do you want to leave? | What day for the outbound?
      say: I'd like to leave on <> | I go out on <> | the outbound should be <>
      bits: leaving <> | departing on <>
    return_date:
      kind: date
      questions: On what date is the flight home? | Return date | When the traveller comes back, for round trips
      called: return date | flight home
      ask: When are you coming back? | And the return?
      say: I come back on <> | I have to be home <> | put the return on <>
      bits: back on <> | returning <>
    cabin:
      kind: choice
      choices:
        economy: coach | the main cabin | standard class
        premium economy: economy plus | comfort plus
        business: club | executive class
        first: the top cabin | a private suite
      questions: Which cabin class does the user want? | Class of travel | Seating class for the ticket
      called: cabin | class
      ask: Which cabin? | What class would you like to fly?
      say: I'll fly <> | book me in <> | <> is what I'm after
      bits: in <>
      hints:
        economy: the cheapest seats will do | back of the plane is fine
    nonstop:
      kind: boolean
      questions: Does the flight have to be nonstop? | Direct flights only | Whether to exclude itineraries with connections
      called: nonstop filter | direct flight requirement
      ask: Nonstop only? | Does it need to be direct?
      "true": it has to be direct | no layovers please | I don't want to change planes
      "false": a connection is fine | it doesn't need to be direct | include the ones with stops
  dialogues:
    - |
      U: How do I get to <destination|Lisbon> from <origin|Newark> on <depart_date|May 9th>?
      A: There's a nonstop at 6:40 pm, or a cheaper one through Madrid. Do you want nonstops only?
      U: <nonstop=true|Yeah>, I got stuck in Madrid for eleven hours last year
      A: Understood. Return date?
      U: I'll have to check with my boss
    - |
      A: Good morning, where would you like to fly?
      U: Hello, I am living in <origin|Katowice> and want visit my daughter in <destination|Dublin>
      A: Which dates?
      U: Back <return_date|21 June>, going <depart_date|14 June>
      A: Out on the 21st of June, then?
      U: No no, this is the return. I go <depart_date|14 June>.
    - |
      U: <origin|denver> to <destination|tampa> <depart_date|friday>, <cabin=economy|cheap seats>
      A: Friday's sold out. I have space on Saturday or Monday.
      U: ugh. the earlier one >> depart_date=Saturday
      A: And coming back?
      U: <return_date=any|whenever, im totally flexible>
    - |
      U: What's the baggage allowance in business to Singapore these days?
      A: Two bags of 32 kg. Are you planning a trip?
      U: Not me, just settling an argument with my brother.
    - |
      U: hi i need to fly to <destination|san diego> no sorry <destination|san jose> on <depart_date|the third of october>
      A: From where?
      U: <origin|portland> and back <return_date|october ninth>
      A: Got it. Any cabin preference?
      U: um actually scrap <return_date=none|the return> i'm going to drive home with a friend
    - |
      U: I'm after a flight to <destination|Cape Town>, and I refuse to do it in economy.
      A: Premium economy is £1,340 and business is £3,100.
      U: Does the cheaper of those have a footrest?
      A: It does.
      U: Go on then. From <origin|Manchester>. >> cabin=premium economy
    - |
      U: <nonstop=true|Direct> flight to <destination|Osaka> please, <cabin=business|business>
      A: Departing from Seattle, as on your profile?
      U: Correct >> origin=Seattle
      A: I'm afraid there are no directs on that route.
      U: OK <nonstop=false|one stop I can live with>
    - |
      U: Got a meeting in <destination|Zurich> so I need to go out <depart_date|next Wednesday>
      A: And when do you fly home?
      U: Same day, it's only a lunch >> return_date=next Wednesday
      A: Would you like to upgrade to first?
      U: Not a chance. Oh and it's <destination|Geneva>, not Zurich, they've moved it

- task: car_ferry
  about: Book a ferry crossing
  open: I'd like to book the ferry | we need a crossing | can I get a place on the boat
  slots:
    sailingDate:
      kind: date
      questions: On which day is the crossing? | Date of sailing | The day that the party travels
      called: sailing date | travel day
      ask: Which day are you sailing? | Date of travel?
      say: we cross on <> | we'd sail <> | it's the boat on <> we want
      bits: on <>
    sailingTime:
      kind: time
      questions: At what time does the chosen ferry leave? | Sailing time | Departure time of the boat
      called: sailing time | time
      ask: Which sailing? | What time would suit?
      say: we want the one leaving at <> | put us on the <> boat | sailing at <> suits us
      bits: at <>
    adults:
      kind: integer
      range: 1-8
      questions: How many adults are travelling? | Adult passengers | Number of passengers aged 16 or over
      called: number of adults | adult count
      ask: How many adults? | How many over-16s?
      say: there are <> adults | we're <> grown-ups | <> adult fares please
      bits: for <> adults
    children:
      kind: integer
      range: 1-6
      questions: How many children are travelling? | Child passengers | Number of passengers under 16
      called: number of children | kids' tickets
      ask: How many children? | And how many under 16?
      say: we've got <> kids with us | <> children are coming | add <> child fares
      bits: with <> kids
    vehicle:
      kind: choice
      choices:
        car: hatchback | saloon | sedan
        motorhome: camper | RV | campervan
        motorcycle: motorbike | Harley | moped
        bicycle: pushbike | pedal bike
      questions: What kind of vehicle is going on board? | Vehicle type | Which vehicle does the passenger bring?
      called: vehicle | vehicle type
      ask: What vehicle are you bringing? | What will you be driving on?
      say: we're taking the <> | I'll have my <> with me | I need deck space for a <>
      bits: with a <>
    registration:
      kind: code
      questions: What is the vehicle's registration? | Number plate | Licence plate shown at check-in
      called: reg | number plate
      ask: What's the registration? | Can I take the plate?
      say: the reg is <> | my plate reads <> | it's registered as <>
    cabin_wanted:
      kind: boolean
      questions: Does the party want a cabin? | Private cabin required | Whether a berth is booked for the crossing
      called: cabin | berth
      ask: Would you like a cabin? | Shall I add a berth?
      "true": we'll want a cabin | I need a bed for the crossing | add a private berth
      "false": no cabin thanks | we'll just sit in the lounge | we can do without a berth
  dialogues:
    - |
      U: Morning. Me and the wife so <adults|two> adults, plus <children|three> little ones, and the <vehicle=car|Vauxhall Astra>.
      A: Sailings on Sunday are at 08:15, 13:30 and 22:00.
      U: Sunday's good, the middle one >> sailingDate=Sunday; sailingTime=13:30
      A: Cabin?
      U: For four hours? <cabin_wanted=false|Nah>.
    - |
      A: Can I have the plate of your vehicle?
      U: yes it's <registration|k p six eight w x d>
      A: And that's a car?
      U: no it's a <vehicle=motorhome|big camper> about seven metres
    - |
      U: I want cross with <vehicle=motorcycle|my Ducati> on <sailingDate|2 August>, night boat at <sailingTime|23:15>
      A: Would you like a cabin for 60 euros?
      U: <cabin_wanted=true|Yes>, I must sleep
      U: hmm wait 60 is much. <cabin_wanted=false|I take the chair>
    - |
      U: ferry for <children|4> kids and <adults|2> adults <sailingDate|tomorrow>
      A: Four adults and two children, tomorrow.
      U: other way round! <adults|2> adults <children|4> kids
      A: Sorry. What time?
      U: <sailingTime=any|dont mind which boat>
    - |
      U: Is the 7am still running in this wind?
      A: It's cancelled, but the 11:45 is expected to go.
      U: Stick me on that. Just <adults|one> adult and a <vehicle=bicycle|road bike>. >> sailingTime=11:45
    - |
      U: We're taking the <vehicle=car|SUV> over on <sailingDate|July 18>, plate <registration|7HGT422>
      A: How many adults?
      U: <adults|Three>
      A: The vehicle deck is full that day, I'm sorry.
      U: Then we'll leave it at the terminal and walk on. Take off <vehicle=none|the vehicle> and <registration=none|the plate>.
    - |
      U: Crossing on <sailingDate|the 12th of April> at <sailingTime|half past nine in the morning>, please.
      A: That's available, though the 6 am is twenty pounds cheaper. Shall I switch?
      U: I'm not getting up at four to save twenty quid.
      A: Fair enough. How many adults?
      U: <adults|Five>, and the same number of children, God help us >> children=Five
    - |
      U: <adults|2> adults, <children|1> child, <cabin_wanted=true|somewhere private to lie down> as I get seasick
      A: Certainly. Vehicle registration?
      U: It's a hire car so I don't know it yet. But yes a <vehicle=car|car>.
      A: That can wait. Anything else?
      U: My son's staying with his nan now so <children=none|take him off>

- task: find_hostel
  about: Search for a hostel by its features
  open: I'm looking for a hostel | need a cheap bed | help me find a backpackers
  slots:
    city:
      kind: city
      questions: In which city is the hostel? | Search location | Where does the guest want to stay?
      called: city | location
      ask: Which city? | Where are you going?
      say: I'll be in <> | it should be in <> | my next stop is <>
      bits: in <>
    area:
      kind: choice
      choices:
        centre: heart of town | downtown area | middle of the city
        north: northern part | north side
        south: southern end | south side
        waterfront: harbour area | seafront | beach district
      questions: Which part of town is preferred? | Area | The district in which to search
      called: area | part of town
      ask: Which part of town? | Any area in mind?
      say: I'd like to be in the <> | somewhere around the <> | the <> would be handy
      bits: in the <>
    bed_type:
      kind: choice
      choices:
        mixed dorm: co-ed dorm | shared room for all genders
        female dorm: women-only room | girls' dorm
        private room: room of my own | room to myself
      questions: What sort of bed does the guest want? | Room type | Dormitory or private accommodation
      called: room type | kind of bed
      ask: Dorm or private? | What sort of room?
      say: I want a <> | a <> would be best | put me in a <>
      bits: with a <>
      hints:
        private room: I can't sleep with strangers around | I'm done with sharing
    max_price:
      kind: money
      range: 10-90
      questions: What is the most the guest will pay a night? | Nightly budget | Upper price limit per night
      called: budget | price limit
      ask: What's your budget per night? | How much can you spend?
      say: I can't go over <> | my limit is <> a night | <> a night tops
      bits: under <>
    facilities:
      kind: choice
      multiple: true
      choices:
        kitchen: place to cook | self-catering area
        lockers: secure storage | lockable cupboards
        laundry: washing machines | place to wash clothes
        wifi: internet | wireless
        bar: pub on site | place to get a beer
      questions: Which facilities must the hostel have? | Required amenities | List of must-have features
      called: facilities | must-haves
      ask: Any must-haves? | Which facilities matter to you?
      say: it needs to have <> | I can't do without <> | make sure they've got <>
      bits: with <>
    hostel_name:
      kind: text
      examples: Wombat's | The Flying Pig | Sunflower Backpackers | Old Brewery Hostel | Nomads Nest | Base Camp 9 | Casa Verde | The Sleepy Lion
      questions: Which hostel has the guest chosen? | Name of the hostel | The specific property wanted
      called: hostel | property
      ask: Do you have a hostel in mind? | Which one would you like?
      say: I want to stay at <> | let's go with <> | find me the one called <>
  dialogues:
    - |
      U: hostel in <city|budapest> w <facilities+lockers|lockers> and a <facilities+kitchen|kitchen>, max <max_price|€20>
      A: Maverick Lodge is in the centre at €19, and Grand Oak is in the north at €14.
      U: cheaper one pls >> hostel_name=Grand Oak
    - |
      U: I am girl travelling alone, I prefer <bed_type=female dorm|room without men>. City is <city|Porto>.
      A: Any part of town?
      U: <area=any|It is equal for me>
      A: And your budget?
      U: <max_price|25 euros> but must be possible to <facilities+laundry|wash my clothes>
    - |
      U: Somewhere in <city|Sydney> with a <facilities+bar|bar>, <facilities+wifi|wifi> and <facilities+laundry|laundry>
      A: Nothing has all three. Can you lose one?
      U: I can drink anywhere, bin the <facilities-bar|bar>
      A: Then there's Harbour Bunks, on the waterfront.
      U: What are the reviews like?
    - |
      U: uh looking for a bed in <city|new orleans> not downtown it's too loud
      A: How about the south side?
      U: sure that works and keep it below <max_price|forty five dollars> >> area=south
      A: Nothing under that price, sorry.
      U: okay <max_price=none|forget the budget> just show me what there is
    - |
      U: A mate stayed at Kabul Party Hostel and hated it. Is <hostel_name|Yeah Hostel> in <city|Barcelona> free? That's the one I want.
      A: It is. They have mixed dorms and privates.
      U: The latter >> bed_type=private room
    - |
      A: Hi! What should your hostel have?
      U: <facilities+wifi|Decent internet>, <facilities+kitchen|somewhere to make dinner>, <facilities+lockers|lockers>. Don't need a bar.
      A: And where?
      U: <city|Tallinn>, <area=centre|right in the thick of it>
      U: you know what, just the internet really, the rest isn't needed >> facilities-kitchen; facilities-lockers
    - |
      U: <bed_type=mixed dorm|Mixed dorm>, <city|Split>, <area=waterfront|by the sea>
      A: I'd suggest Blue Anchor. Shall I filter for places with lockers too?
      U: Yes to the lockers, but not that place, I've been before >> facilities+lockers
      A: There's also Marjan House.
      U: Sounds good >> hostel_name=Marjan House
    - |
      U: do hostels in Japan normally have curfews
      A: Some do, around 11 pm. Shall I search in Tokyo?
      U: no not yet, trip's not til next year

- task: lost_bag_report
  about: Report luggage that did not arrive
  open: my bag didn't arrive | I need to report missing luggage | my suitcase never came out on the belt
  slots:
    passenger_name:
      kind: person
      questions: What is the passenger's name? | Name on the ticket | Who checked the bag in?
      called: name | passenger name
      ask: What name was the ticket in? | Your full name, please?
      say: my name is <> | the ticket's under <> | it was checked in by <>
    flight_no:
      kind: code
      questions: Which flight was the bag checked onto? | Flight number | Code of the flight the passenger arrived on
      called: flight number | flight
      ask: Which flight were you on? | Flight number?
      say: I came in on flight <> | the flight was <> | we just got off <>
      bits: on flight <>
    tag_number:
      kind: digits
      range: 6-10
      questions: What is the number on the baggage tag? | Bag tag number | Digits on the claim stub
      called: tag number | claim stub number
      ask: What's the number on your bag tag? | Can you read me the claim stub?
      say: the tag says <> | my baggage receipt has <> on it | tag number <>
    bag_colour:
      kind: choice
      choices:
        black: jet | ebony
        blue: navy | cobalt
        red: burgundy | crimson
        grey: silver | charcoal
        green: olive | emerald
      questions: What colour is the bag? | Bag colour | Main colour of the missing item
      called: colour | bag colour
      ask: What colour is it? | Colour of the bag?
      say: it's a <> case | the bag is <> | it's sort of <>
    contents:
      kind: text
      multiple: true
      examples: hiking boots | wedding dress | laptop charger | camera lens | medication | wool coat | hair dryer | sketchbook | wetsuit
      questions: Which items inside would identify the bag? | Distinctive contents | What was packed in the bag?
      called: contents | list of items
      ask: What's inside that would help identify it? | Any distinctive contents?
      say: it has my <> in it | I packed my <> in there | you'll find the <> inside
    delivery_address:
      kind: address
      questions: Where should the bag be delivered? | Delivery address | Address for the courier once the bag is found
      called: delivery address | address
      ask: Where should we send it? | What address will you be at?
      say: send it to <> | I'm staying at <> | have it dropped at <>
    contact_phone:
      kind: phone
      questions: On what number can the passenger be reached? | Contact phone | Telephone number for updates
      called: phone number | contact number
      ask: A number we can call? | What's your mobile?
      say: call me on <> | my cell is <> | text updates to <>
  dialogues:
    - |
      U: I've been stood at carousel 6 for ninety minutes. Flight <flight_no|BA2551>, one <bag_colour=blue|dark navy> Samsonite, nowhere to be seen.
      A: I'm sorry. What's in it?
      U: A <contents+|kilt>, <contents+|dress shoes> and a <contents+|bottle of port>
      A: Thank you. Your file reference is LGW48213.
      U: Hang on, the <contents-bottle of port|port> is in my wife's case, cross that out
    - |
      A: Please read me the number on your claim stub.
      U: okay it's <tag_number|zero one two five>
      A: Go on.
      U: <tag_number~|double seven three nine one>
      A: Thanks. And your name?
      U: <passenger_name|denise okafor>
    - |
      U: My luggage is lost. I am <passenger_name|Hiroshi Maeda>, phone <contact_phone|+81 90 4412 7730>
      A: We have an unclaimed black case here. Is yours black?
      U: Not black. It is <bag_colour=grey|like aluminium colour>
      A: Where shall we deliver?
      U: I don't know my hotel yet
    - |
      U: bag missing off <flight_no|DL884>, deliver to <delivery_address|410 Birch Lane, Duluth>
      A: That's flight DL848?
      U: no <flight_no|DL884>
      U: actually <delivery_address=none|dont deliver it>, ill come get it
    - |
      U: My suitcase went astray, tag <tag_number|4471 902 335>.
      A: I see it. We have 22 Orchard Close, Reading and 07700 900418 on file. Shall I use those?
      U: The number's right, but I'm at my sister's, <delivery_address|8 Quay Street, Truro> >> contact_phone=07700 900418
    - |
      U: I'm writing for my mother, <passenger_name|Rosa Beltrán>, her bag didn't come. I'm Miguel.
      A: Which flight was she on?
      U: It's <bag_colour=red|wine coloured> with a green ribbon. Flight I need to look up
      A: Anything distinctive inside?
      U: <contents+|insulin pens>, so it's urgent. Also a <contents+|photo album>. Her passport she has with her
    - |
      U: How much compensation do I get if a bag is more than 21 days late?
      A: Up to about $1,700. Do you want to file a report?
      U: Mine turned up this morning, I was only curious.
    - |
      U: <bag_colour=green|Khaki green> duffel, has my <contents+|climbing rope> in it
      A: Best number to reach you?
      U: <contact_phone|415-555-0163>. No wait that one's dead, use <contact_phone|628-555-0119>
      A: Noted.
      U: And I misspoke, it isn't the <contents-climbing rope|rope> in that one, it's my <contents+|harness>

- task: tennis_court
  about: Reserve a tennis court
  open: I'd like to book a court | any tennis courts going | we want to play some tennis
  slots:
    day:
      kind: date
      questions: On which day is the court wanted? | Booking date | Day of play
      called: day | date
      ask: Which day? | When would you like to play?
      say: we want to play on <> | the game's on <> | <> is the day we're free
      bits: on <> | for <>
    start:
      kind: time
      questions: When does the booking start? | Start time | Time at which the players go on court
      called: start time | start
      ask: From what time? | When do you want to start?
      say: we'd start at <> | we can be on court at <> | begin at <>
      bits: from <>
    end:
      kind: time
      questions: When does the booking end? | Finish time | Time at which the court is given back
      called: finish time | end time
      ask: Until when? | What time will you finish?
      say: we'll be done at <> | we need it until <> | we have to be off by <>
      bits: until <> | till <>
    surface:
      kind: choice
      choices:
        clay: red dirt | shale
        grass: lawn | turf
        hard: acrylic | concrete | tarmac
      questions: Which surface is preferred? | Court surface | Type of court
      called: surface | court type
      ask: Which surface? | Clay, grass or hard?
      say: we like playing on <> | a <> court if you have one | give us <>
      bits: on <>
      hints:
        grass: the same stuff as Wimbledon
        clay: I want to slide around like at Roland Garros
    indoor:
      kind: boolean
      questions: Should the court be indoors? | Indoor court | Whether a covered court is needed
      called: indoor option | covered court
      ask: Do you want to be indoors? | A covered court?
      "true": we want to be inside | it needs a roof | one of the covered ones please
      "false": outdoors please | we'd rather be in the fresh air | not in the dome
    rackets:
      kind: integer
      range: 1-4
      questions: How many rackets are hired? | Rental racket count | Number of rackets to borrow from the club
      called: racket hire | number of rackets
      ask: How many rackets do you need? | Any rackets to hire?
      say: we need to borrow <> rackets | put <> rackets aside | I'll rent <> racquets
      bits: with <> hire rackets
  dialogues:
    - |
      U: Court <day|Thursday> <start|6pm> to <end|7.30pm>? There'll be four of us
      A: Yes. Need any rackets?
      U: just <rackets|1>
      A: Indoors?
      U: <indoor=true|Seen the forecast? Definitely>
    - |
      U: I have to pick the kids up so I need to finish at <end|2:30 pm>
      A: I could start you at 12:30 or 1 pm.
      U: The later one. <surface=any|Whatever surface is open>. >> start=1 pm
    - |
      U: hello can we play <day|this saturday> at <start|ten in the morning> <indoor=false|out in the sun>
      A: Only a hard court is free at that time. Is that all right?
      U: not really my knees can't take it
      A: Clay opens up at noon.
      U: yeah we'll do that >> surface=clay; start=noon
    - |
      U: We would like a <surface=grass|lawn> court and <rackets|two> rackets
      A: Rackets are £4 each. What day?
      U: <day|Sunday>. Oh, Priya has spares, <rackets=none|we won't be hiring after all>
    - |
      A: Riverside Tennis, how can I help?
      U: I played on court 3 last Monday at 5 and left a water bottle
      A: I'll ask at the desk. Want to book anything?
      U: No thanks
    - |
      U: In my country I always play on <surface=clay|the orange sand>, I want this. <day|11 March>, <start|17:00>-<end|18:00>
      A: Booked from 17:00 to 18:00.
      U: Is possible to stay until <end|19:00>? Please change
    - |
      U: need a court <day|tomorrow>, <indoor=true|under cover>
      A: The dome is closed for repairs until the 20th.
      U: fine <indoor=false|outside then>. and not tomorrow, <day|Friday>
      A: What time?
      U: <start=any|im off all day so any start is good>
    - |
      U: Can you put me down from <start|8 am>?
      A: Would you like your usual, Tuesday on a hard court?
      U: Hard yes, but <day|Wednesday> this week >> surface=hard
      A: Till when?
      U: <end|quarter past nine>

- task: tourist_visa
  about: Start a visa application
  open: I need to apply for a visa | help me with a visa application | I'd like to start my visa form
  slots:
    surname:
      kind: last_name
      questions: What is the applicant's family name? | Surname as in the passport | Applicant last name
      called: surname | family name
      ask: Your surname? | What family name is in the passport?
      say: my surname is <> | family name <> | the last name on the passport is <>
    nationality_country:
      kind: country
      questions: Which country issued the passport? | Country of citizenship | The applicant's home country
      called: citizenship | passport country
      ask: Which country issued your passport? | Where are you a citizen?
      say: I'm a citizen of <> | my passport is from <> | I hold a passport issued by <>
      bits: as a citizen of <>
    destination_country:
      kind: country
      questions: Which country is the visa for? | Destination country | Country that the applicant will enter
      called: destination | country I'm visiting
      ask: Which country are you visiting? | Where is the visa for?
      say: I'm travelling to <> | the visa is for <> | I want to enter <>
      bits: for <>
    dob:
      kind: birth_date
      questions: When was the applicant born? | Date of birth | Birth date as shown in the passport
      called: date of birth | birthday
      ask: Date of birth? | When were you born?
      say: I was born on <> | my date of birth is <> | DOB <>
    passport_number:
      kind: code
      questions: What is the passport number? | Travel document number | Number printed on the passport's photo page
      called: passport number | document number
      ask: Passport number, please? | What's the number on the photo page?
      say: my passport number is <> | the document number is <> | passport <>
    purpose:
      kind: choice
      choices:
        tourism: a holiday | sightseeing | a vacation
        business: client meetings | a trade fair
        study: a university course | a semester abroad
        family visit: seeing relatives | staying with my parents
        transit: a layover | changing planes
      questions: What is the purpose of the trip? | Reason for travel | Visa category by purpose
      called: purpose | reason for travel
      ask: What's the purpose of your trip? | Why are you travelling?
      say: I'm going for <> | the trip is for <> | the reason is <>
      hints:
        transit: I won't even leave the airport
        tourism: I just want to lie on a beach
    expedited:
      kind: boolean
      questions: Is express processing wanted? | Rush service | Whether the applicant pays for faster handling
      called: express service | rush processing
      ask: Do you want express processing? | Shall we fast-track it?
      "true": I need it rushed | fast-track it please | I'll pay to get it sooner
      "false": normal processing is fine | there's no hurry | I won't pay for express
  dialogues:
    - |
      U: Good day. I am from <nationality_country|Nigeria> and I wish to go to <destination_country|Canada> to <purpose=family visit|see my brother and his new baby>.
      A: Surname and date of birth, please?
      U: <surname|Adeyemi>, <dob|4 February 1986>
      A: Express processing is $120 extra. Would you like it?
      U: <expedited=false|The ordinary one is enough>
    - |
      A: What's your family name?
      U: <surname|k o w a l s k i>
      A: And the passport number?
      U: <passport_number|e h four four seven one zero nine two>
    - |
      U: Need a visa for <destination_country|Vietnam> <expedited=true|like yesterday>, I fly in 5 days
      A: Is it for business?
      U: lol no, <purpose=tourism|backpacking>
      A: Citizenship?
      U: I live in Germany but the passport's from <nationality_country|Ireland>
    - |
      U: visa for <destination_country|India>, born <dob|12/08/1979>
      A: So you're a citizen of India?
      U: No that's where I'm going. Citizen of <nationality_country|Australia>.
      A: Apologies. Passport number?
      U: <passport_number|PA5528104>. Hm, that one's expired, <passport_number=none|delete it> and I'll dig out the new one
    - |
      U: My colleague got his for China in four days. Is that typical?
      A: With express, yes. Standard takes two weeks.
      U: Good to know, I'll come back once the trip's approved.
    - |
      U: I go to <destination_country|Japan> for <purpose=study|master degree>
      A: Your account shows the surname Ferreira and a passport from Brazil. Are those still right?
      U: Country yes. But I married, now it's <surname|Ferreira Lopes> >> nationality_country=Brazil
    - |
      U: I'm <purpose=transit|only passing through> <destination_country|Saudi Arabia> on the way to Kenya
      A: How long is the stop?
      U: Three days, so I suppose we'll be seeing the sights. Better put <purpose=tourism|tourist>.
      A: Fast-track?
      U: <expedited=any|Either way, makes no odds to me>
    - |
      U: Last name <surname|Whitlock>, <purpose=business|meeting suppliers> in <destination_country|Turkey>, <expedited=false|no rush>
      A: Standard service would finish on June 30.
      U: Yikes, that's after I leave. <expedited=true|Speed it up> then. Birthday's <dob|March 3, 1991> if you need it
