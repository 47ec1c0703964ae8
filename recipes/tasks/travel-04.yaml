- task: rental_car
  about: Hire a car
  open: I need to rent a car | looking for a hire car | can I reserve a rental
  slots:
    pickupLocation:
      kind: city
      questions: Where is the car picked up? | Pick-up city | Branch at which the rental starts
      called: pick-up location | collection point
      ask: Where will you pick it up? | Which branch to start?
      say: I'll collect it in <> | I need it waiting in <> | pick-up is <>
      bits: in <>
    returnLocation:
      kind: city
      questions: Where is the car returned? | Drop-off city | Branch at which the rental ends
      called: drop-off location | return branch
      ask: Where will you return it? | And drop-off?
      say: I'll hand it back in <> | I'm dropping it in <> | I'd leave the car at <>
      bits: dropping off in <>
    startDate:
      kind: date
      questions: When does the rental start? | Pick-up date | First day with the car
      called: pick-up date | start date
      ask: From which day? | When do you need it?
      say: I need it from <> | I'll get the keys on <> | the hire starts <>
      bits: starting <>
    days:
      kind: integer
      range: 1-21
      questions: For how many days is the car rented? | Rental length | Number of days of hire
      called: number of days | rental length
      ask: For how many days? | How long?
      say: I'll keep it <> days | it's a <> day trip | <> days in total
      bits: for <> days
    carClass:
      kind: choice
      choices:
        compact: small car | city runabout
        SUV: four-by-four | crossover
        minivan: people carrier | seven-seater
        convertible: soft-top | cabrio
        estate: station wagon | wagon
      questions: Which class of car? | Vehicle category | Size or style of car wanted
      called: car class | type of car
      ask: What kind of car? | Which size?
      say: I'd like a <> | a <> would suit us | give me a <>
      hints:
        convertible: I want the roof down
        compact: something tiny that's easy to park
    transmission:
      kind: choice
      choices:
        automatic: auto | self-shifting
        manual: stick shift | standard shift
      questions: Which gearbox is wanted? | Transmission | Manual or automatic
      called: transmission | gearbox
      ask: Manual or automatic? | Which gearbox?
      say: it has to be <> | I drive <> | <> please for the gearbox
      hints:
        automatic: I never learned to use a clutch
    driverAge:
      kind: integer
      range: 19-78
      questions: How old is the main driver? | Driver's age | Age in years of the person renting
      called: driver's age | age
      ask: How old is the driver? | Your age?
      say: I'm <> years old | the driver is <> | I've just turned <>
    addOns:
      kind: choice
      multiple: true
      choices:
        GPS: sat nav | navigation
        child seat: baby seat | booster
        snow chains: tyre chains | winter chains
        additional driver: second driver | extra person on the contract
        roof rack: roof bars | ski carrier
      questions: Which extras are added? | Optional extras | Add-ons for the rental
      called: extras | add-ons
      ask: Any extras? | Need anything with it?
      say: add <> | I'll also need <> | include <>
      bits: with <>
  dialogues:
    - |
      U: Doing the coast road, so grab it in <pickupLocation|San Francisco> and ditch it in <returnLocation|Los Angeles>, <days|6> days, <carClass=convertible|top down obviously>
      A: Driver's age?
      U: <driverAge|24>
      A: There's a young driver fee of $27 a day.
      U: Ouch. My girlfriend's <driverAge|26>, she'll be the driver.
    - |
      U: Hire car in <pickupLocation|Inverness> from <startDate|Monday>, please
      A: Returning where?
      U: Back where I got it >> returnLocation=Inverness
      A: Manual or automatic?
      U: <transmission=any|I can drive both>
    - |
      U: We are seven with the grandparents so <carClass=minivan|big family van>, plus <addOns+child seat|chair for baby> and <addOns+GPS|navigator>
      A: Navigation is 11 euros a day.
      U: Then without <addOns-GPS|navigator>, I use the phone. But put <addOns+additional driver|my wife also to drive>
    - |
      U: i need a car for <days|ten> days <transmission=automatic|i can't drive stick>
      A: I have an SUV or a compact.
      U: the bigger one >> carClass=SUV
      A: Snow chains? They're advised in January.
      U: nah we're staying in town
    - |
      A: So that's pick-up in Lyon and drop-off in Nice. Correct?
      U: Lyon's right. Drop-off is <returnLocation|Marseille>. >> pickupLocation=Lyon
      A: Starting when?
      U: <startDate|1 July>, for <days|fourteen> days
    - |
      U: My own car's a manual estate but it's in the garage. Need something <startDate|today>, <carClass=any|any old thing>.
      A: For how long?
      U: Mechanic can't say yet
    - |
      U: <carClass=estate|wagon> with a <addOns+roof rack|roof rack> and <addOns+snow chains|chains>, im <driverAge|41>
      A: Done. Dropping off in the same city?
      U: no, <returnLocation|Salt Lake City>
      U: hm not sure about that actually, <returnLocation=none|unset the drop off>
    - |
      U: Is there a mileage cap if I go to Scotland? And can a 21 year old rent?
      A: No cap, and yes.
      U: Cheers, I'll pass that on to my nephew.

- task: museum_entry
  about: Book timed entry to a museum or gallery
  open: I'd like museum tickets | can I book entry | we want to visit the gallery
  slots:
    exhibition:
      kind: text
      examples: Treasures of the Nile | Monet in London | Deep Ocean | Vikings | Women of Bauhaus | Space Race | Ice Age Giants | Japanese Prints
      questions: Which exhibition is the ticket for? | Exhibition title | Name of the show to be visited
      called: exhibition | show
      ask: Which exhibition? | What would you like to see?
      say: we want to see <> | it's <> we're coming for | I'm interested in <>
      bits: for <>
    visit_date:
      kind: date
      questions: On which day is the visit? | Visit date | Day of entry
      called: date | day of the visit
      ask: Which day? | When are you coming?
      say: we're coming on <> | we'll visit <> | entry on <>
      bits: on <>
    entry_slot:
      kind: time
      questions: What is the entry time? | Timed slot | Time printed on the ticket
      called: entry time | slot
      ask: What time? | Which slot?
      say: we'd go in at <> | the <> slot | we'll be at the door at <>
      bits: at <>
    full_price:
      kind: integer
      range: 1-6
      questions: How many full-price tickets? | Adult tickets | Number of standard admissions
      called: adult tickets | full-price tickets
      ask: How many at full price? | How many adults?
      say: we need <> adult tickets | <> at full price | <> standard admissions
    concessions:
      kind: integer
      range: 1-6
      questions: How many reduced tickets? | Concession tickets | Number of discounted admissions for students, children or seniors
      called: concessions | reduced tickets
      ask: Any concessions? | How many reduced?
      say: plus <> concessions | <> at the reduced rate | we have <> students with us
    audio_guide:
      kind: boolean
      questions: Is the audio guide wanted? | Audio guide | Whether headsets are added
      called: audio guide | headset
      ask: Would you like the audio guide? | Add headsets?
      "true": we'd like the audio guide | add the headsets | I want the commentary
      "false": no audio guide | we'll just read the labels | skip the headphones
    donation:
      kind: money
      range: 2-50
      questions: How much is donated on top? | Voluntary donation | Gift added to the order
      called: donation | gift
      ask: Would you like to add a donation? | How much would you like to give?
      say: I'll donate <> | add <> as a gift | put <> towards the museum
  dialogues:
    - |
      U: <full_price|Two> adults and <concessions|one> pensioner for the <exhibition|Turner> on <visit_date|Sunday>
      A: That's £52. Would you add a £5 donation?
      U: Oh, go on. >> donation=£5
    - |
      U: what's on
      A: Dinosaurs of Patagonia, Silk Roads, and Pop Art Now.
      U: my 6 year old would kill me if i didnt pick the first >> exhibition=Dinosaurs of Patagonia
      A: How many tickets?
      U: <full_price|1> regular <concessions|1> kid
    - |
      U: I want to enter <visit_date|tomorrow> at <entry_slot|9:30>, with <audio_guide=true|the machine that explains>
      A: 9:30 is full. 10:15?
      U: It's too late, I have a train. <visit_date|Thursday> at <entry_slot|9:30> is possible?
    - |
      U: <concessions|four> student tickets please for <exhibition|frida kahlo>
      A: Audio guides?
      U: <audio_guide=false|no we're broke>
      A: Is everyone enrolled?
      U: oh one graduated so <concessions|three> and <full_price|one> normal
    - |
      A: Would you like to add a gift today? Most visitors give $10.
      U: I'll do <donation|$25>
      A: Thank you! The total is $143.
      U: Oh that's steeper than I figured. Sorry, <donation=none|take the gift back off>.
    - |
      U: Is the Rosetta Stone still in room 4? And are you open on Mondays?
      A: Yes to both, 10 till 5.
      U: Super, thanks
    - |
      U: <exhibition|Medieval Maps>, <visit_date|Jan 12>, <entry_slot=any|whenever's free>, <audio_guide=false|no headset>
      A: The guide is narrated by David Attenborough, and it's free.
      U: Well <audio_guide=true|in that case I will>
    - |
      U: We have tickets for the opera at 7, so <entry_slot|3 in the afternoon> for you, I think.
      A: How many people?
      U: <full_price|Five>, none of us gets a discount.

- task: scuba_trip
  about: Sign up for a dive trip
  open: I want to go diving | can I join a dive boat | I'd like to book some dives
  slots:
    diver_name:
      kind: person
      questions: What is the diver's name? | Diver | Full name for the boat manifest
      called: name | diver's name
      ask: Your full name? | Who's diving?
      say: I'm <> | the diver is <> | put <> on the manifest
    certification:
      kind: choice
      choices:
        uncertified: not qualified | without a card
        open water: entry-level certified | OW
        advanced: AOW | deep certified
        divemaster: a dive pro | DM
      questions: Which certification does the diver hold? | Certification level | Highest diving qualification
      called: certification | level
      ask: What's your certification? | What level are you?
      say: I'm <> | my level is <> | put me down as <>
      hints:
        uncertified: I've never taken a course
    logged_dives:
      kind: integer
      range: 4-300
      questions: How many dives has the diver logged? | Logged dives | Total past dives
      called: dive count | logged dives
      ask: How many dives have you logged? | How many dives so far?
      say: I've logged <> dives | I have <> in my logbook | I've been down <> times
    last_dive:
      kind: past_date
      questions: When was the diver's last dive? | Date of most recent dive | The last time the customer dived
      called: last dive date | last dive
      ask: When did you last dive? | Date of your most recent dive?
      say: I last dived on <> | my most recent dive was <> | I was last underwater <>
    trip_date:
      kind: date
      questions: On which day is the trip? | Trip date | Day that the diver wants to join the boat
      called: trip date | day
      ask: Which day do you want to dive? | When would you like to go out?
      say: I'd like to go out on <> | book me on the boat for <> | I want to dive <>
      bits: on <>
    sites:
      kind: text
      multiple: true
      examples: Blue Hole | Shark Point | Manta Alley | Liberty Wreck | Coral Garden | The Pinnacles | Turtle Bay | Cathedral Cave
      questions: Which dive sites are requested? | Wanted sites | List of places the diver hopes to visit
      called: sites | dive sites
      ask: Which sites interest you? | Any sites in mind?
      say: I'd love to do <> | I want to see <> | take me to <>
      bits: at <>
    nitrox:
      kind: boolean
      questions: Does the diver want nitrox? | Enriched air | Whether tanks are filled with nitrox rather than air
      called: nitrox | enriched air
      ask: Would you like nitrox? | Enriched air?
      "true": nitrox please | fill my tanks with enriched air | I'd like EAN32
      "false": plain air is fine | no nitrox | regular tanks for me
  dialogues:
    - |
      U: Hey, <certification=advanced|PADI Advanced>, about <logged_dives|60> dives, last one <last_dive|August 14>. Can I get on <trip_date|Tuesday>'s boat?
      A: Yes. It visits Palancar Caves and Santa Rosa Wall.
      U: Stoked for both >> sites+Palancar Caves; sites+Santa Rosa Wall
    - |
      U: I <certification=uncertified|have no licence>, only snorkel. I am <diver_name|Petra Novotná>.
      A: You can do a try dive at House Reef. Interested?
      U: It's deep?
      A: Six metres at most.
      U: Ok yes, for <trip_date|the day after tomorrow> >> sites+House Reef
    - |
      U: id like <sites+|thistlegorm> <sites+|ras mohammed> and <sites+|dunraven> on <nitrox=true|nitrox>
      A: Are you nitrox certified?
      U: oh do you have to be then <nitrox=false|just normal air>
      A: We can only do two sites in a day.
      U: lose the last one >> sites-dunraven
    - |
      A: When did you last dive?
      U: <last_dive|Last Saturday>, in a freezing quarry near Leicester. That made <logged_dives|twelve>.
      A: Level?
      U: <certification=open water|Just the basic ticket>
    - |
      U: <diver_name|Tyrone Banks>. My wife's a divemaster with 400 dives but she's sitting this one out. I'm <certification=open water|Open Water>.
      A: Any site you want?
      U: <sites=any|Wherever the captain thinks is best>
    - |
      U: Dive on <trip_date|5 November> please, <sites+|Crystal Rock>
      A: So your last dive was 5 November?
      U: No, this is when I want to come. Last was <last_dive|20 March>.
    - |
      U: How long after diving before I can fly?
      A: 24 hours. We've space on Friday, if that helps.
      U: I fly Friday night so no good.
    - |
      U: <certification=divemaster|DM> here, <logged_dives|250> dives. Only want <sites+|Devil's Throat>, <trip_date|Wednesday>.
      A: You're on. Nitrox?
      U: <nitrox=any|whichever you have filled>
      U: ugh, ear's playing up. pull <trip_date=none|the date> until I've seen a doctor

- task: football_match_tickets
  about: Buy tickets for a football match
  open: I'm after tickets for the match | can I get seats for the game | I want to go to the football
  slots:
    opponent:
      kind: text
      examples: Aston Villa | Celtic | LA Galaxy | Real Betis | Norwich | Portland Timbers | Ajax | West Brom
      questions: Against which team is the match? | Visiting team | Opponent in the chosen fixture
      called: opponent | fixture
      ask: Which match? | Against whom?
      say: I want the game against <> | it's the <> match | when we play <>
      bits: against <>
    stand:
      kind: choice
      choices:
        North Stand: northern end | north side
        South Stand: southern end | south side
        Family Stand: kids' section | family enclosure
        Away End: visitors' section | travelling fans' area
        Hospitality: VIP lounge | corporate seats
      questions: In which stand are the seats? | Stand | Part of the stadium
      called: stand | section
      ask: Which stand? | Where do you want to sit?
      say: put us in the <> | we usually sit in the <> | seats in the <> please
      bits: in the <>
      hints:
        Away End: we support the other lot
    seats:
      kind: integer
      range: 1-8
      questions: How many seats? | Ticket count | Number of tickets wanted
      called: number of seats | ticket count
      ask: How many seats? | How many tickets?
      say: I need <> seats | <> tickets together | there's <> of us going
      bits: for <> people
    member_id:
      kind: digits
      range: 6-8
      questions: What is the supporter's membership number? | Fan ID | Club membership number
      called: membership number | fan ID
      ask: Membership number? | What's your fan ID?
      say: my member number is <> | fan ID <> | my club card says <>
    delivery:
      kind: choice
      choices:
        mobile: phone wallet | app
        post: mail | letter
        box office: will call | ticket window
      questions: How are the tickets delivered? | Delivery method | Way in which the buyer receives the tickets
      called: delivery method | delivery
      ask: How do you want the tickets? | Mobile, post or collection?
      say: I'll get them by <> | <> delivery please | go with the <> option
      hints:
        box office: I'll pick them up on the day
        post: send paper ones to my house
    zip:
      kind: postcode
      questions: What is the buyer's postcode? | Billing postcode | ZIP or postal code on the account
      called: postcode | zip code
      ask: What's your postcode? | Billing zip?
      say: my postcode is <> | the zip is <> | I'm registered at <>
    parking_pass:
      kind: boolean
      questions: Is a parking pass added? | Matchday parking | Whether a stadium parking permit is needed
      called: parking pass | parking
      ask: Do you need parking? | Add a parking pass?
      "true": I need parking too | we're driving so add a pass | include a spot in the lot
      "false": no parking needed | we'll come by tram | we're walking to the ground
  dialogues:
    - |
      U: alright mate <seats|3> for <opponent|Sunderland>, <stand=South Stand|south> if there's owt left
      A: Membership number and postcode?
      U: <zip|NE6 5LP> and <member_id|2209174>
    - |
      U: Taking my twins to their first game, so <stand=Family Stand|somewhere with no swearing>. <seats|Three> seats.
      A: The next home games are Austin FC and Colorado.
      U: First one. And <parking_pass=true|we'll need somewhere to put the car>. >> opponent=Austin FC
    - |
      U: I am fan of <opponent|Benfica>, I come from Lisbon for the game, I want <stand=Away End|to sit with our people>
      A: Shall we post the ticket?
      U: Post is too slow. <delivery=mobile|On my telephone>.
    - |
      A: Fan ID please.
      U: <member_id|four four nine>
      A: Yes?
      U: <member_id~|zero two one six>
      A: Thanks. Parking?
      U: <parking_pass=false|no i get the bus>
    - |
      U: <seats|6> in <stand=Hospitality|the posh seats with the dinner> for <opponent|Chelsea>
      A: Those are £390 each.
      U: Ha! No. <stand=any|Anywhere you can fit us>.
    - |
      U: What a disgrace against Everton. 4-0!
      A: A rough afternoon. Would you like tickets for Fulham?
      U: Would I heck
    - |
      U: <seats|2> tix vs <opponent|Seattle>, <delivery=box office|hold em at the gate>, with <parking_pass=true|parking>
      A: Done. Is your zip still 97214?
      U: moved, its <zip|97006> now. and <parking_pass=false|nix the parking>, im near the train
    - |
      U: <stand=North Stand|North Stand> for the <opponent|Hibs> game, <delivery=post|posted out>
      A: That match has moved to a Monday night.
      U: Och, I work Mondays. Forget <opponent=none|that game>. What else is coming up?

- task: hotel_late_checkout
  about: Ask a hotel's front desk for changes to a stay
  open: I have a request about my stay | hello, is that reception | I need a couple of things for my room
  slots:
    room_no:
      kind: digits
      range: 3-4
      questions: What is the guest's room number? | Room | Number of the room the guest is in
      called: room number | room
      ask: Which room are you in? | Room number?
      say: I'm in room <> | this is room <> | we're staying in <>
      bits: for room <>
    guest_surname:
      kind: last_name
      questions: What is the guest's surname? | Last name on the reservation | Family name of the guest
      called: surname | last name
      ask: And the surname? | What name is the room under?
      say: the name is <> | it's under <> | last name <>
    wake_up:
      kind: time
      questions: When is the wake-up call? | Wake-up call time | Time at which reception rings the room
      called: wake-up call | alarm call
      ask: What time shall we wake you? | When would you like the call?
      say: wake me at <> | I'd like an alarm call at <> | ring the room at <>
    checkout_time:
      kind: time
      questions: When will the guest check out? | Requested check-out time | Time until which the room is kept
      called: check-out time | check-out
      ask: When would you like to check out? | Until when do you need the room?
      say: I'd like to check out at <> | can we keep the room until <> | we'll vacate at <>
    items_needed:
      kind: text
      multiple: true
      examples: towels | iron | toothbrush | extra pillow | travel adapter | bathrobe | ice bucket | blanket | sewing kit
      questions: Which items should be brought to the room? | Housekeeping requests | Things the guest has asked for
      called: items | housekeeping order
      ask: Can we bring you anything? | What do you need sent up?
      say: please send up the <> | could someone bring the <> | we're missing the <>
    room_problem:
      kind: text
      examples: shower runs cold | air conditioning rattles | safe won't open | TV has no signal | sink is blocked | window won't shut | key card stopped working | bedside lamp flickers
      questions: What is wrong with the room? | Reported fault | Problem for maintenance to look at
      called: problem | fault
      ask: What's the trouble? | Is anything wrong with the room?
      say: the <> | I should mention the <> | tell maintenance the <>
    store_luggage:
      kind: boolean
      questions: Should the hotel hold the luggage after check-out? | Luggage storage | Whether bags are left with the porter
      called: luggage storage | bag storage
      ask: Shall we hold your bags? | Need luggage storage?
      "true": we'd like to leave our bags with you | please hold the suitcases | I need somewhere to stash my luggage
      "false": we'll take the bags with us | no storage needed | the luggage goes straight in the car
  dialogues:
    - |
      U: Hi, <room_no|614> here. The <room_problem|toilet keeps running> and we could use more <items_needed+|shampoo> and a <items_needed+|corkscrew>.
      A: Right away. Anything else?
      U: Wake-up at <wake_up|6:15 am>
      U: Never mind the <items_needed-corkscrew|corkscrew>, it's a twist-off
    - |
      U: My flight is only at 21:00, can I stay in room until <checkout_time|16:00>?
      A: The latest I can do is 13:00.
      U: Okay, better than nothing. <store_luggage=true|And after, my suitcase stays with you> >> checkout_time=13:00
    - |
      A: Front desk.
      U: yes this is mister <guest_surname|abernathy> in <room_no|two oh eight> i'd like a call at <wake_up|seven thirty>
      A: Room 280, at 7:30.
      U: <room_no|two zero eight>
    - |
      U: Call me at <wake_up|5am> please, checking out at <checkout_time|5.45am>
      A: Certainly. Hold any bags?
      U: <store_luggage=false|No, off to the airport>
      U: On second thoughts I'll use my phone, <wake_up=none|don't ring>, it'll wake the baby
    - |
      U: The people in 312 have been singing since ten. What time's breakfast, by the way?
      A: I'll have a word. Breakfast is 7 to 10.
      U: Ta
    - |
      U: <room_problem|heating doesnt work>. room <room_no|1107>
      A: So sorry. Can I send up a heater and a duvet?
      U: just the heater >> items_needed+heater
    - |
      U: Could I trouble you for a <items_needed+|kettle>? Name's <guest_surname|Fairclough>.
      A: Of course. Room?
      U: Oh Lord, I can't remember, third floor somewhere. Also <items_needed+|tea bags> and <items_needed+|milk>.
    - |
      U: We had 418 but you moved us to <room_no|522> because of the leak. Can we get a late checkout?
      A: Noon is free, 3 pm costs $40.
      U: The free one >> checkout_time=Noon

- task: find_hiking_trail
  about: Search for a hiking trail
  open: suggest a hike | I'm looking for a good walk | find me a trail
  slots:
    near:
      kind: city
      questions: Near which town should the trail be? | Base town | Place to search around
      called: location | town
      ask: Near where? | Where are you based?
      say: I'm staying in <> | somewhere close to <> | we'll be driving from <>
      bits: near <>
    difficulty:
      kind: choice
      choices:
        easy: gentle | relaxed | undemanding
        moderate: medium | middling
        hard: strenuous | tough | challenging
      questions: How difficult should the trail be? | Difficulty | Effort level of the hike
      called: difficulty | level
      ask: How hard a hike? | What difficulty?
      say: make it <> | I want something <> | <> is our level
      hints:
        easy: my grandma has to manage it
        hard: I want my legs to burn
    min_km:
      kind: number
      range: 2-10
      questions: What is the shortest acceptable length in km? | Minimum distance | Lower bound on trail length
      called: minimum distance | minimum length
      ask: At least how far? | Minimum distance?
      say: at least <> km | nothing shorter than <> kilometres | <> k minimum
    max_km:
      kind: number
      range: 8-30
      questions: What is the longest acceptable length in km? | Maximum distance | Upper bound on trail length
      called: maximum distance | maximum length
      ask: At most how far? | What's the furthest you'd walk?
      say: no more than <> km | we can manage <> kilometres at most | cap it at <> k
      bits: under <> km
    scenery:
      kind: choice
      multiple: true
      choices:
        waterfall: cascade | falls
        lake: tarn | loch
        forest: woodland | woods
        summit: peak | mountain top
        coast: seaside cliffs | shoreline
      questions: What should the trail pass? | Scenery wanted | Natural features along the way
      called: scenery | sights
      ask: What would you like to see? | Any scenery in particular?
      say: I'd like some <> on the way | it should take in <> | <> views would be lovely
      bits: with <> views
    loop:
      kind: boolean
      questions: Must the route be circular? | Loop trail | Whether the walk has to end where it began
      called: loop filter | circular route
      ask: Does it need to be a loop? | A circular walk?
      "true": it must be circular | I want to end up back at the car | loops only
      "false": point to point is fine | it needn't be a loop | we can bus it back
  dialogues:
    - |
      U: Nice <loop=true|circular> near <near|Keswick>, <min_km|8> to <max_km|12> km, with a <scenery+lake|bit of water to picnic by>?
      A: How hard?
      U: <difficulty=moderate|Not a stroll, not a death march>
    - |
      U: training for Rainier so <difficulty=hard|the more brutal the better>. <scenery+summit|gotta top out on something>
      A: Maximum distance?
      U: <max_km=any|no limit>
      A: Where from?
      U: <near|Bellingham>
    - |
      U: I like <scenery+waterfall|waterfalls> and <scenery+forest|forest> but no sea, I see it every day
      A: Should it be a loop?
      U: <loop=false|Not necessary>. Maximum <max_km|7.5> km because of the children
    - |
      U: something <difficulty=easy|flat and simple> around <near|boulder> at least <min_km|five> k
      A: All the easy ones there are under four.
      U: okay <min_km=none|drop the minimum>
    - |
      U: We did 22 km along the coast yesterday and I'm broken. Any tips for blisters?
      A: Hydrocolloid plasters. Want an easy walk for today?
      U: I want a sofa.
    - |
      U: Trail with <scenery+lake|lake>, <scenery+summit|peak> and <scenery+waterfall|waterfall> by <near|Zakopane>
      A: That would be a hard route. All right?
      U: No, <difficulty=moderate|medium> only. Remove the <scenery-summit|peak> then.
    - |
      A: Shall I search near Asheville, where you are now?
      U: Please. Up to <max_km|15> km. >> near=Asheville
      A: At least 15 km, got it.
      U: No, <max_km|15> is the MAX. Minimum's more like <min_km|6>.
    - |
      U: <scenery+coast|clifftop> walk, <loop=true|finishing where i start>
      A: Coastal loops are rare, but there's a bus along the path.
      U: oh if there's a bus <loop=false|linear is ok>
