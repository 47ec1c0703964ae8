- task: stadium_tour_tickets
  about: Book a behind-the-scenes stadium tour
  open: I'd like to book the stadium tour | can we look round the ground | we want tickets for the behind-the-scenes tour
  slots:
    day:
      kind: date
      questions: On which day is the tour? | Tour date
      called: day | date
      ask: Which day? | When would you like to visit?
      say: we'd visit on <> | we're in town on <>
      bits: on <>
    time:
      kind: time
      questions: At what time does the tour start? | Tour time
      called: time | tour time
      ask: What time? | Which tour time suits you?
      say: we'd like the tour at <> | we can be there at <>
      bits: at <>
    adults:
      kind: integer
      range: 1-8
      questions: How many adult tickets? | Number of adults
      called: number of adults | adult tickets
      ask: How many adults? | How many adult tickets?
      say: there are <> adults | <> grown-ups
      bits: for <> adults
    juniors:
      kind: integer
      range: 1-6
      questions: How many junior tickets? | Number of under-16s
      called: number of juniors | junior tickets
      ask: How many juniors? | How many under-16s?
      say: we have <> kids | <> junior tickets please
      bits: and <> juniors
    guide:
      kind: choice
      choices:
        audio: self-guided | headset
        staff: regular guided | steward-led
        legend: ex-player | former star
      questions: Which kind of tour is wanted? | Tour type
      called: tour type | kind of tour
      ask: Which kind of tour? | Audio, staff-led or with a club legend?
      say: we'll take the <> tour | book the <> option
      hints:
        audio: we'd rather wander at our own pace
        legend: we want to be shown round by someone who played here
    shirt_name:
      kind: last_name
      questions: Which name is printed on the souvenir shirt? | Shirt printing name
      called: name on the shirt | shirt name
      ask: What name on the shirt? | Which name shall we print?
      say: print <> on the shirt | the shirt should say <>
    shirt_number:
      kind: integer
      range: 1-40
      questions: Which number is printed on the souvenir shirt? | Shirt number
      called: shirt number | number on the back
      ask: And the number on the shirt? | Which number shall we print?
      say: put number <> on the back | the shirt number is <>
    museum:
      kind: boolean
      questions: Is museum entry added? | Whether the club museum is included
      called: museum | museum entry
      ask: Would you like to add the museum? | Shall I include the trophy room?
      "true": add the museum | we want to see the trophies too | include the museum
      "false": skip the museum | just the tour itself | we won't have time for the trophy room
  dialogues:
    - |
      U: My grandson turns 11 on the 5th, and I'd like to take him round the ground on <day|the 7th>.
      A: Lovely. So one adult and one junior?
      U: <adults|Two> adults, as his mother is coming. The junior is right. >> juniors=one
      A: Which kind of tour?
      U: <guide=legend|The one led by a former player>. That's more for me than for him.
      A: It starts at 1 pm.
      U: That suits us. >> time=1 pm
      A: It includes a printed shirt. What name would you like?
      U: Our name is Doyle, but he'll want <shirt_name|Saka>, number <shirt_number|7>.
      A: Would you like to add the museum?
      U: <museum=true|We can't go all that way and not see the cups>.
    - |
      U: <adults|3> adults <juniors|2> kids <day|mon> <time|10:30> <guide=audio|self guided> <museum=false|no museum>
      A: Would you like a printed shirt?
      U: no ta
    - |
      U: Do you get to go in the dressing room? And do tours run on match days?
      A: Yes, you do, but there are no tours on match days.
      U: I'll check the fixtures first, then.
    - |
      U: hiya tour for <adults|two> adults please
      A: Which day?
      U: <day|saturday>
      A: There's a match on Saturday. Friday or Sunday?
      U: we don't get in till friday night so the other >> day=Sunday
      A: What time?
      U: <time|eleven>
      A: Any name on the shirt?
      U: <shirt_name|mcginn> number <shirt_number|six> no <shirt_number|seven> he's seven isn't he
      A: He is. Shall I include the trophy room?
      U: <museum=true|yeah won't take long will it>
    - |
      A: I have four adults and one junior, with number 10 on the shirt.
      U: It's <adults|one> adult and <juniors|four> juniors. Wish me luck. The shirt number is right. >> shirt_number=10
    - |
      U: I come from Thailand, I am fan 20 years. <adults|1> ticket, <guide=staff|with normal guide from your workers>, <day|tomorrow>.
      A: What time?
      U: <time=any|any time, I wait all day if need>
    - |
      U: Please print <shirt_name|Kowalczyk> on the shirt.
      A: And the number?
      U: His age, which is <shirt_number|12>.
      A: How many are on the tour?
      U: <adults|Two> adults and <juniors|three> children.
    - |
      U: I'd like the <guide=legend|legends> tour on <day|April 14>.
      A: That's £120 a head. The staff-led tour is £30.
      U: Oh dear. The cheaper one, please. >> guide=staff
      A: How many adults?
      U: <adults|Four>.
      A: Any juniors?
      U: No, the children are all grown up.
      A: Tours leave at 10 am, noon and 3 pm.
      U: The last of the day. >> time=3 pm
      A: Would you like to add the museum? It closes at 4:30.
      U: <museum=false|We'd never get round it in time>.
    - |
      U: shirt: <shirt_name|Putellas> <shirt_number|11>
      A: Printing is £15 extra.
      U: oh. leave it blank then, <shirt_name=none|no name> <shirt_number=none|no number>
    - |
      U: We'd like to <guide=audio|go round by ourselves with the headphones>, at about <time|2:15>.
      A: Certainly. Which day?
      U: <day|Thursday>. I mean <day|Wednesday>, sorry.
    - |
      U: stadium tour
      A: How many adults?
      U: <juniors|2> kids
      A: And adults?
      U: <adults|1>
      A: Day?
      U: <day|aug 19>
      A: Which kind of tour?
      U: <guide=any|whichever>
      A: Museum?
      U: <museum=true|yes>
    - |
      U: I support the other lot, but my wife doesn't, so <adults|two> adults for <day|next Sunday>, please.
      A: We won't tell anyone. Would you like a shirt with number 9?
      U: Not under any circumstances.

- task: ski_chalet_catered
  about: Book a catered ski chalet
  open: we're looking for a ski chalet | I'd like to book a chalet holiday | can you find us a catered chalet
  slots:
    resort:
      kind: text
      examples: Morzine | Verbier | St Anton | Val d'Isère | Whistler | Niseko | Zermatt | Méribel | Banff | Livigno
      questions: In which resort is the chalet? | Ski resort
      called: resort | ski area
      ask: Which resort? | Where would you like to ski?
      say: we'd like to ski in <> | we're keen on <>
      bits: in <>
    arrive:
      kind: date
      questions: On which day does the stay begin? | Arrival date
      called: arrival date | start date
      ask: When do you arrive? | From which date?
      say: we arrive on <> | we'd come out on <>
      bits: from <>
    leave:
      kind: date
      questions: On which day does the stay end? | Departure date
      called: departure date | last day
      ask: And when do you leave? | Until which date?
      say: we go home on <> | we'd leave on <>
      bits: until <>
    bedrooms:
      kind: integer
      range: 2-8
      questions: How many bedrooms are needed? | Bedroom count
      called: number of bedrooms | bedrooms
      ask: How many bedrooms? | How many bedrooms do you need?
      say: we need <> bedrooms | it should have <> bedrooms
      bits: with <> bedrooms
    bathrooms:
      kind: integer
      range: 1-6
      questions: How many bathrooms are needed? | Bathroom count
      called: number of bathrooms | bathrooms
      ask: How many bathrooms? | And bathrooms?
      say: we need <> bathrooms | it should have <> bathrooms
      bits: and <> bathrooms
    amenities:
      kind: choice
      multiple: true
      choices:
        sauna: steam cabin | Finnish sweat room
        fireplace: log fire | open hearth
        boot room: ski store | drying room
        nanny: childcare service | babysitter
        driver: chauffeur | minibus service
      questions: Which amenities are wanted? | Chalet extras
      called: amenities | extras
      ask: Any must-haves? | Which amenities would you like?
      say: we'd like a <> | it must come with a <>
      bits: with a <>
    ski_in:
      kind: boolean
      questions: Must it be ski-in, ski-out? | Whether the chalet has to be on the piste
      called: ski-in access | slopeside location
      ask: Does it need to be ski-in, ski-out? | Must it be on the piste?
      "true": we want to ski to the door | it has to be on the slopes | I'm not carrying skis anywhere
      "false": a walk to the lifts is fine | it needn't be slopeside | we don't mind taking the ski bus
  dialogues:
    - |
      U: We're three families, ten people altogether, and we'd like <bedrooms|five> bedrooms in <resort|Les Gets>.
      A: How many bathrooms?
      U: One for every bedroom, ideally. >> bathrooms=five
      A: When do you arrive?
      U: <arrive|February 14>, leaving on <leave|February 21>.
      A: Must it be on the piste?
      U: <ski_in=true|With four small children in ski boots, yes>.
      A: Any must-haves?
      U: <amenities+nanny|Someone to look after the baby>, and a <amenities+fireplace|log fire>.
      A: The only match has four bathrooms.
      U: We can manage with that. >> bathrooms=four
    - |
      U: <resort|verbier> <arrive|jan 10> - <leave|jan 17> <bedrooms|4> bed <bathrooms|3> bath <amenities+sauna|sauna>
      A: Does it need to be ski-in, ski-out?
      U: <ski_in=false|no>
    - |
      U: Is the snow reliable in Morzine in April?
      A: Not very. Val Thorens is much higher.
      U: Then let's look there. >> resort=Val Thorens
    - |
      U: hi we want a chalet <resort=any|don't mind where> from <arrive|december twenty seventh>
      A: Until when?
      U: <leave|january third>
      A: How many bedrooms?
      U: <bedrooms|six> no hang on tom and jess are back together so <bedrooms|five>
      A: Any must-haves?
      U: <amenities+sauna|sauna> and a <amenities+driver|driver>
      A: With a driver, you wouldn't need to be on the piste.
      U: <ski_in=true|we still want to ski to the door> so actually <amenities-driver|lose the driver>
      A: Will do.
      U: cheers
    - |
      A: That's three bedrooms and two bathrooms in Zermatt, arriving March 7.
      U: We arrive on <arrive|March 1> and leave on <leave|March 7>. The rest is correct. >> bedrooms=three; bathrooms=two; resort=Zermatt
    - |
      U: We are from Singapore, first time snow. We like <resort|Niseko>, house with <amenities+boot room|room for drying the wet shoes>. <ski_in=false|Bus to mountain is okay>.
      A: How many bedrooms?
      U: <bedrooms|3>
    - |
      U: Would a nanny cost much extra? We're only wondering.
      A: About €600 a week.
      U: I think we'll bring Granny instead.
    - |
      U: I'd like to go back to <resort|St Anton>.
      A: When do you arrive?
      U: We must be home for a funeral, so we leave on <leave|January 24>.
      A: I'm sorry. And arriving on January 17 or January 20?
      U: The earlier date. >> arrive=January 17
      A: How many bedrooms?
      U: <bedrooms|Two>.
      A: Bathrooms?
      U: <bathrooms=any|We're not particular about that>.
      A: Would you like a sauna and a fireplace?
      U: Just the fireplace. >> amenities+fireplace
    - |
      U: need <amenities+nanny|childcare> + <amenities+driver|chauffeur> + <amenities+sauna|sauna> in <resort|courchevel>
      A: Those start at €30,000 a week.
      U: hahaha ok <amenities=none|none of that then>
    - |
      U: Please look in <resort|Whistler>, for <bedrooms|four> bedrooms.
      A: Certainly. From which date?
      U: Half the group has just voted against Canada, so <resort=none|take the resort out> for now. It's from <arrive|March 12>, in any case.
    - |
      U: chalet
      A: Which resort?
      U: <resort|Tignes>
      A: Arriving?
      U: <arrive|sat>
      A: Bedrooms?
      U: <bedrooms|7>
      A: Bathrooms?
      U: <bathrooms|4>
      A: On the piste?
      U: <ski_in=true|yes>
    - |
      U: Last year we had eight people and one shower. This year we need <bathrooms|three> bathrooms, and <amenities+fireplace|somewhere to burn logs>.
      A: Understood. Méribel again?
      U: No, we'd like to try <resort|La Plagne>.

- task: water_taxi_ride
  about: Order a water taxi between piers
  open: I need a water taxi | can you send a boat for us | I'd like to book a launch
  slots:
    from_pier:
      kind: text
      examples: Fisherman's Wharf | North Quay | Rialto | Customs House | Granville Island | Old Port | Lighthouse Jetty | Marina Gate
      questions: At which pier is the pickup? | Departure pier
      called: pickup pier | starting point
      ask: Which pier are you at? | Where shall we pick you up?
      say: pick us up at <> | we're leaving from <>
      bits: from <>
    to_pier:
      kind: text
      examples: Airport Dock | South Beach | Murano | Castle Steps | Yacht Club | Pier 39 | Botanic Landing | Cruise Terminal
      questions: At which pier is the drop-off? | Destination pier
      called: destination | drop-off pier
      ask: Where are you going? | Which pier shall we take you to?
      say: take us to <> | drop us at <>
      bits: to <>
    leave_at:
      kind: time
      questions: At what time does the customer want to leave? | Departure time
      called: pickup time | departure time
      ask: When would you like to leave? | What time is the pickup?
      say: we want to leave at <> | collect us at <>
      bits: leaving at <>
    arrive_by:
      kind: time
      questions: By what time must the customer arrive? | Latest arrival
      called: arrival time | deadline
      ask: When do you need to be there? | By what time must you arrive?
      say: we have to be there by <> | get us there by <>
      bits: arriving by <>
    passengers:
      kind: integer
      range: 1-10
      questions: How many passengers? | Number of people
      called: number of passengers | headcount
      ask: How many passengers? | How many of you?
      say: there are <> of us | it's for <> passengers
      bits: for <> people
    shared:
      kind: boolean
      questions: Is a shared boat acceptable? | Shared or private ride
      called: shared ride | sharing
      ask: Are you happy to share the boat? | Is a shared ride all right?
      "true": we don't mind sharing | other passengers are fine | put us on a shared boat
      "false": we want a private boat | just us on board | no sharing
    payment:
      kind: choice
      choices:
        cash: notes | banknotes
        card: credit card | contactless
        room account: hotel bill | room charge
      questions: How will the ride be paid for? | Payment method
      called: payment | payment method
      ask: How will you pay? | Cash, card or room account?
      say: I'll pay by <> | we'll settle it by <>
      hints:
        card: I'll just tap my Visa
  dialogues:
    - |
      U: Good morning. We need to get to the <to_pier|Airport Dock> by <arrive_by|11:15>. Our flight is at 1:30.
      A: Where shall we pick you up?
      U: From <from_pier|San Zaccaria>.
      A: How many passengers?
      U: <passengers|Four>, with five suitcases.
      A: A shared boat is €35 each, and a private one is €140 in all.
      U: That's the same price, so <shared=false|private>, please.
      A: I'd suggest leaving at 10:30.
      U: Very good. >> leave_at=10:30
      A: How will you pay?
      U: <payment=room account|Could you add it to our hotel bill>?
    - |
      U: <from_pier|east quay> to <to_pier|yacht club> <leave_at|6pm> <passengers|2> ppl <payment=cash|cash>
      A: Is a shared ride all right?
      U: <shared=true|sure>
    - |
      U: I'd like a boat to <to_pier|Castle Steps>.
      A: When would you like to leave?
      U: I just need to be there by <arrive_by|7:45 pm>.
      A: And from where?
      U: <from_pier|Mill Wharf>.
    - |
      U: hey can you get us at the <from_pier|aquarium dock>
      A: Sure. Where are you going?
      U: <to_pier|harbor point>
      A: When would you like to leave?
      U: <arrive_by|nine thirty> no sorry that is when we have to be there <leave_at|nine> is when we leave
      A: How many of you?
      U: <passengers|six>
      A: How will you pay?
      U: <payment=card|apple pay on my visa>
    - |
      U: How late do you run? We might need a boat back from the island after the concert.
      A: Until 1 am.
      U: Good. I'll ring if we do.
    - |
      U: I am now in <from_pier|Burano>, I lose last ferry! <passengers|1> person. <shared=true|With other people is no problem>.
      A: Where are you going?
      U: <to_pier|Fondamente Nove>
    - |
      A: This morning we took you from Old Port to Pelican Cay. Is this the trip back?
      U: Yes, the same in reverse, at <leave_at|4:30 pm>. >> from_pier=Pelican Cay; to_pier=Old Port
    - |
      U: Please collect <passengers|three> of us from <from_pier|North Quay> at <leave_at|2 pm>.
      A: Where are you going?
      U: To the gardens.
      A: There's Botanic Landing, by the main gate, or Fern Jetty, at the back.
      U: The one by the main gate. >> to_pier=Botanic Landing
      A: Are you happy to share the boat?
      U: <shared=true|Yes>.
      A: A shared boat would get you there at about 2:50.
      U: That's too late; we must be there by <arrive_by|2:30>. <shared=false|We'd better have our own>.
      A: Cash or card?
      U: <payment=any|Whichever you prefer>.
    - |
      U: boat to <to_pier|pier 17> by <arrive_by|8>
      A: We may not make 8 in this tide.
      U: actually <arrive_by=none|forget the deadline>, party goes all night
    - |
      A: That's five passengers from Marina Gate to South Beach, paying cash.
      U: The route is right, but there are <passengers|seven> of us, and I'll pay by <payment=card|card>. >> from_pier=Marina Gate; to_pier=South Beach
    - |
      U: water taxi
      A: Which pier are you at?
      U: going to <to_pier|Cruise Terminal>
      A: And from?
      U: <from_pier|Customs House>
      A: When?
      U: <leave_at|15:10>
      A: How many?
      U: <passengers|2>
      A: Booked.
      U: push it to <leave_at|15:40> lunch running late
    - |
      U: I'm going to propose on the way to <to_pier|Lighthouse Jetty>, so <shared=false|I'd prefer not to have an audience>.
      A: Understood! When would you like to leave?
      U: <leave_at=any|Any time you have a boat free>.

- task: photo_walk_workshop
  about: Join a photography workshop on holiday
  open: I'd like to join a photo workshop | can I book a photography walk | I want to learn to take better pictures on my trip
  slots:
    city:
      kind: city
      questions: In which city is the workshop? | Workshop location
      called: city | location
      ask: In which city? | Where would you like to do it?
      say: I'll be visiting <> | I want the one in <>
      bits: in <>
    day:
      kind: date
      questions: On which day is the workshop? | Workshop date
      called: day | date
      ask: Which day? | When are you free?
      say: I'm free on <> | I'd join on <>
      bits: on <>
    subjects:
      kind: choice
      multiple: true
      choices:
        street: candid city life | passers-by
        architecture: buildings | bridges and facades
        night: long exposures | after-dark scenes
        portrait: faces | posed people
        food: market dishes | meals
      questions: Which subjects does the participant want to shoot? | Topics
      called: subjects | topics
      ask: What would you like to photograph? | Which subjects interest you?
      say: I'm interested in <> shots | I want to cover <> as a topic
    level:
      kind: choice
      choices:
        beginner: novice | newbie
        intermediate: keen amateur | hobbyist
        advanced: expert | semi-pro
      questions: What is the participant's level? | Experience level
      called: level | experience
      ask: What's your level? | How experienced are you?
      say: my level is <> | put me down as <>
      hints:
        beginner: I've never taken it off auto
        advanced: I shoot weddings for a living
    camera:
      kind: text
      examples: Canon R6 | Fuji X100V | Nikon D750 | Sony A7 | iPhone | Leica Q2 | Olympus OM-1 | Pixel 8
      questions: Which camera will the participant use? | Camera model
      called: camera | camera model
      ask: Which camera will you bring? | What do you shoot with?
      say: I shoot with a <> | I'll bring my <>
    tripod:
      kind: boolean
      questions: Does the participant want to borrow a tripod? | Tripod loan
      called: tripod | tripod loan
      ask: Would you like to borrow a tripod? | Do you need a tripod from us?
      "true": I'll need to borrow a tripod | lend me a tripod | my tripod won't fit in my luggage so I need one of yours
      "false": I'll bring my own tripod | no tripod needed | I only shoot handheld
    budget:
      kind: money
      range: 40-300
      questions: What is the participant's budget? | Most they will pay
      called: budget | price limit
      ask: What's your budget? | How much would you like to spend?
      say: I can spend <> | my limit is <>
      bits: for under <>
  dialogues:
    - |
      U: I was given a <camera|Nikon Z50> for Christmas, and <level=beginner|I still don't know what any of the buttons do>.
      A: We can fix that. In which city?
      U: I live in Swindon, but I'd like to do it in <city|Prague> while I'm on holiday.
      A: Which day?
      U: <day|April 18>.
      A: What would you like to photograph?
      U: <subjects+architecture|The old buildings>, and <subjects+night|the city after dark>.
      A: You'll need a tripod for that. Would you like to borrow one?
      U: <tripod=true|Yes, please>.
      A: What's your budget?
      U: About <budget|£90>.
    - |
      U: <city|tokyo> <day|nov 6> <subjects+street|street> + <subjects+food|food>, <level=intermediate|intermediate>, <camera|ricoh gr3>, <tripod=false|no tripod>
      A: What's your budget?
      U: <budget|$150>
    - |
      U: Would I look silly turning up with only a phone?
      A: Not at all. Which phone is it?
      U: A <camera|Galaxy S23>.
    - |
      U: hi yeah <level=advanced|i've been a press photographer for fifteen years> i just want someone who knows the spots in <city|havana>
      A: Which subjects interest you?
      U: <subjects+portrait|portraits> <subjects+street|street> maybe <subjects+architecture|architecture> too yeah put that
      A: Which day?
      U: <day|the ninth>
      A: We can cover only two subjects in a day.
      U: okay keep the first two >> subjects-architecture
      A: What do you shoot with?
      U: <camera|leica m eleven>
      A: Do you need a tripod from us?
      U: <tripod=false|never use one>
    - |
      U: Is the Lisbon walk very hilly? And would a 50mm lens be enough?
      A: It's quite hilly, and a 50mm is ideal.
      U: Hmm. I'll think about it, with my knees in mind.
    - |
      U: I am <level=intermediate|not beginner, not professional, in between>. I want learn make photo of <subjects+food|the plates in restaurant> for my blog. Maximum <budget|80 euro>.
      A: In which city?
      U: <city|Bologna>
    - |
      A: I have you as a beginner, in Edinburgh on Saturday, borrowing a tripod.
      U: All correct except the tripod. <tripod=false|I've bought one since>. >> level=beginner; city=Edinburgh; day=Saturday
    - |
      U: I'd like a <subjects+night|night photography> workshop in <city|Chicago>.
      A: We have one on Thursday for $110 and one on Sunday for $85.
      U: The cheaper one. >> day=Sunday
      A: How experienced are you?
      U: <level=advanced|Advanced>, I'd say.
      A: That group assumes you can stack exposures manually.
      U: I don't know what that means, so perhaps <level=intermediate|one level down>.
      A: Which camera will you bring?
      U: My <camera|Canon 80D>. No, I'll borrow my son's <camera|Sony A7C>; it's lighter.
      A: You're booked.
      U: Wonderful, thank you.
    - |
      U: photo walk <city|berlin> <day|tmrw>, <subjects=any|any topic>
      A: What's your budget?
      U: <budget=any|dont mind>
    - |
      U: My limit is <budget|$60>, for something in <city|Austin>.
      A: Nothing there is that cheap, I'm afraid.
      U: Then <budget=none|take the limit off> and tell me what you have.
    - |
      U: workshop
      A: City?
      U: <city|Seville>
      A: Day?
      U: <level=beginner|total noob btw>
      A: That's fine. Which day?
      U: <day|friday>
      A: Shall I put you in the portrait group?
      U: nah strangers scare me
      A: Architecture?
      U: yes that >> subjects+architecture
    - |
      U: I did your street workshop in Paris two years ago. Now I'd like to try <subjects+portrait|portraits>, in <city|Marseille>.
      A: Welcome back. Are you still using the Fuji X-T4?
      U: I am. >> camera=Fuji X-T4
