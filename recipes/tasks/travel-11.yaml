- task: sight_and_lunch
  about: Pick something to visit and somewhere to eat afterwards
  open: I'm planning a day out | I want to see something and then eat | help me fill a day in town
  slots:
    sight_type:
      kind: choice
      choices:
        museum: gallery | exhibition
        castle: fortress | palace
        garden: park | arboretum
        college: university building | campus
        market: bazaar | street fair
      questions: What type of attraction does the user want to visit? | Kind of sight
      called: type of attraction | kind of sight
      ask: What would you like to see? | What kind of attraction?
      say: I'd like to visit a <> | we want to look round a <>
    sight_name:
      kind: text
      examples: Pembroke College | Folk Museum | Kew Gardens | Stirling Castle | Borough Market | Tate Modern | Rose Walk | Old Mint
      questions: Which attraction is chosen? | Name of the sight
      called: attraction | sight
      ask: Which attraction? | Is there a particular sight you want?
      say: we want to visit <> | the sight I'm after is <>
    sight_area:
      kind: choice
      choices:
        old town: historic quarter | old city
        waterfront: harbour area | riverside
        suburbs: outskirts | edge of town
      questions: In which area should the attraction be? | Location of the sight
      called: area for sightseeing | attraction area
      ask: Where would you like to sightsee? | Which area for the attraction?
      say: I want to sightsee in the <> | the attraction should be in the <>
    lunch_area:
      kind: choice
      choices:
        old town: historic quarter | old city
        waterfront: harbour area | riverside
        suburbs: outskirts | edge of town
      questions: In which area should the restaurant be? | Location of lunch
      called: lunch area | restaurant area
      ask: Where would you like to eat? | Which area for lunch?
      say: I want lunch in the <> | the restaurant should be in the <>
    lunch_food:
      kind: text
      examples: Thai | tapas | Greek | sushi | French | barbecue | Mexican | dim sum | Persian | fish and chips
      questions: What food does the user want for lunch? | Cuisine
      called: food | cuisine
      ask: What would you like to eat? | Any cuisine in mind?
      say: for lunch I fancy <> | we'd like to eat <>
    lunch_place:
      kind: text
      examples: Bangkok City | La Tasca | The Boathouse | Zorba's | Sushi Mori | Le Petit Four | Smokehouse | Pomegranate
      questions: Which restaurant is chosen? | Name of the lunch spot
      called: restaurant | lunch spot
      ask: Which restaurant? | Where shall I book lunch?
      say: we'll have lunch at <> | reserve a table at <>
    lunch_time:
      kind: time
      questions: At what time is lunch booked? | Table time
      called: lunch time | table time
      ask: What time for lunch? | When would you like to eat?
      say: we'll eat at <> | book the table for <>
  dialogues:
    - |
      U: I'd like to see a <sight_type=college|college> in the <sight_area=old town|old town>.
      A: Corpus Christi is beautiful, and £2 to enter.
      U: Perfect. I also need <lunch_food|Thai> food near there, in the same area. >> sight_name=Corpus Christi; lunch_area=old town
      A: Bangkok City is close by.
      U: Just give me their phone number, I'll decide later.
    - |
      U: lunch at <lunch_place|the boathouse> at <lunch_time|1>, whats near it
      A: It's on the waterfront. There's a maritime museum and a fish market.
      U: market sounds fun, that area's good >> sight_type=market; sight_area=waterfront
    - |
      A: What would you like to see today?
      U: <sight_type=castle|Something with towers and dungeon>, my son is crazy for knights
      A: Blackrock Castle is in the suburbs, 20 minutes by tram.
      U: We go! After, he eats only <lunch_food|burgers>. >> sight_name=Blackrock Castle
      A: Near the castle?
      U: No, back <lunch_area=waterfront|by the sea>
    - |
      U: Can you give me information on <sight_name|Scott Polar Museum>?
      A: It's free, and opens at 10.
      U: Thanks. And somewhere for <lunch_food|Swedish> food.
      A: There's none in town.
      U: Then <lunch_food|French>. <lunch_area=any|Any area>.
    - |
      U: um sightseeing <sight_area=suburbs|out of town a bit> but eating in the <lunch_area=old town|old quarter>
      A: I suggest Anglesey Gardens, then La Tasca at 1:30.
      U: gardens yes la tasca no it's a chain time's fine >> sight_name=Anglesey Gardens; lunch_time=1:30
      A: Bodega Sur is independent.
      U: better >> lunch_place=Bodega Sur
    - |
      U: We did the castle yesterday and had sushi, so neither of those.
      A: A museum or a garden, perhaps?
      U: It's meant to rain, so the indoor one. <lunch_food=any|Food we're easy about>. >> sight_type=museum
    - |
      U: Table at <lunch_place|Zorba's> for <lunch_time|12:15>, then <sight_name|Tate Modern>.
      A: The only gallery slots left are at 12:30.
      U: Art first, then. Lunch at <lunch_time|2:45>.
    - |
      U: <sight_type=any|Anything at all> in the <sight_area=waterfront|docks>, I've three hours before my ship leaves.
      A: The Customs House, the Aquarium or the Lighthouse?
      U: Which is least walking?
      A: The Aquarium.
      U: That. No lunch, it's free on board. >> sight_name=the Aquarium
    - |
      U: My wife wants <lunch_food|dim sum> and what she says goes. I'd like <sight_type=garden|to look at some roses> beforehand.
      A: Jade Palace does dim sum at 11:30 or 1:45.
      U: The later. >> lunch_place=Jade Palace; lunch_time=1:45
      A: Booked.
      U: She now tells me she meant <lunch_food|ramen>. <lunch_place=none|Undo the restaurant>, keep the time.
    - |
      U: Is the Old Mint worth it?
      A: Reviews are mixed. Most people prefer the Folk Museum.
      U: I'm a coin collector, so I'll ignore them and go. >> sight_name=Old Mint

- task: flight_delay_compensation
  about: Ask an airline for compensation after a disrupted flight
  open: I want compensation for my flight | my flight was a disaster | I'd like to file for a disruption payout
  slots:
    booking_ref:
      kind: code
      questions: What is the booking reference? | PNR or confirmation code
      called: booking reference | confirmation code
      ask: Your booking reference? | What's the confirmation code?
      say: my booking reference is <> | the confirmation code was <>
    flight_no:
      kind: code
      questions: Which flight was disrupted? | Flight number
      called: flight number | flight
      ask: Which flight? | Flight number?
      say: the flight was <> | I was on <>
    flight_date:
      kind: past_date
      questions: On what date was the flight due to leave? | Date of travel
      called: flight date | date
      ask: When was the flight? | What date did you fly?
      say: I was due to fly on <> | this was <>
    disruption:
      kind: choice
      choices:
        delay: late arrival | hold-up
        cancellation: scrapped flight | cancelled service
        denied boarding: overbooking | bumping
        missed connection: missed transfer | missed onward flight
      questions: What kind of disruption was it? | Reason for the request
      called: type of disruption | reason
      ask: What happened? | What kind of disruption was it?
      say: it's about the <> | I'm writing about the <>
      hints:
        denied boarding: you sold my seat to someone else
        cancellation: the plane never went at all
        missed connection: my second plane had gone by the time we landed
    hours_late:
      kind: number
      range: 2-30
      questions: How many hours late did the passenger arrive? | Delay at destination in hours
      called: length of the delay | hours late
      ask: How many hours late were you? | How late did you arrive?
      say: I got in <> hours late | we lost <> hours
    expenses:
      kind: money
      range: 10-900
      questions: How much did the passenger spend because of it? | Out-of-pocket costs
      called: expenses | costs
      ask: Any out-of-pocket costs? | How much did you spend?
      say: I had to spend <> | my receipts come to <>
    payout:
      kind: choice
      choices:
        cash: money | a bank payment
        voucher: travel credit | flight credit
        miles: points | air miles
      questions: How does the passenger want to be paid? | Form of compensation
      called: form of payment | payout
      ask: Cash, voucher or miles? | How would you like it paid?
      say: pay me in <> | I'll take <>
  dialogues:
    - |
      U: <flight_no|EZY8821> on <flight_date|14 August>. <disruption=delay|We sat on the tarmac forever> and landed <hours_late|5.5> hours late.
      A: I can offer a £300 voucher or £220 cash.
      U: As if I'm flying with you again. The £220. >> payout=cash
    - |
      A: May I have your booking reference?
      U: <booking_ref|q for quebec seven x l two m>
      A: I see flight AA1402, last Tuesday.
      U: that's it <disruption=denied boarding|i had a boarding pass and the gate lady said there was no seat for me> >> flight_no=AA1402; flight_date=last Tuesday
    - |
      U: First plane was late only 50 minutes but <disruption=missed connection|because of this the plane to Lagos left without me>. I arrived <hours_late|24> hours after.
      A: Did you have any costs?
      U: Hotel 110, food 35, in total <expenses|145 euros>.
    - |
      U: Ref <booking_ref|HT5R9W>, flight <flight_no|VS104>.
      A: What happened?
      U: <disruption=delay|Delayed>. Well, they said delayed for six hours and then <disruption=cancellation|called it off altogether>.
    - |
      U: The ticket cost $640 and I spent another <expenses|$212> on a rental car to get home.
      A: I'll put in for $640 in expenses.
      U: I'd love that, but honestly it's <expenses|$212>.
      A: Thank you. Miles, voucher or cash?
      U: <payout=any|Whatever's fastest>.
    - |
      U: do i get anything for 2 hrs? asking for my mum
      A: Compensation starts at three hours.
      U: ah nvm for her then. mine was <hours_late|4> tho, <flight_date|yesterday>
    - |
      U: I'm a gold member, so I'll have it in <payout=miles|Avios>. The booking is <booking_ref|BA0293>.
      A: That looks like a flight number.
      U: So it is. Put it there instead, and the booking is <booking_ref|LM3K8P>. >> flight_no=BA0293
    - |
      U: We flew out on March 2 with no trouble. It's the way home on <flight_date|March 16> that <disruption=cancellation|got axed>.
      A: How late did you get back?
      U: <hours_late|Ages>.
      A: In hours?
      U: <hours_late|Nineteen>.
    - |
      U: I spent <expenses|£60> on food.
      A: Do you have receipts? We can't pay without.
      U: No. <expenses=none|Strike that>, just the standard compensation. <payout=voucher|Credit towards another trip> is fine.
    - |
      U: Dear Sir or Madam, I write regarding flight <flight_no|KL 1008> of <flight_date|3 January>, which <disruption=delay|reached Amsterdam well behind schedule>.
      A: Our records show it arrived 3.2 hours late. Do you agree?
      U: I made it nearer four, but I shall accept your figure. >> hours_late=3.2

- task: horse_trek
  about: Book a horse ride at a riding stable
  open: I'd like to go horse riding | do you do trail rides | can I book a pony trek
  slots:
    rider:
      kind: first_name
      questions: What is the rider's first name? | Who is riding
      called: rider's name | name
      ask: Who's riding? | What's the rider's first name?
      say: the rider is <> | it's <> who'll be in the saddle
      bits: for <>
    experience:
      kind: choice
      choices:
        beginner: novice | first-timer
        intermediate: fairly confident rider | improver
        advanced: expert | very experienced rider
      questions: How experienced is the rider? | Riding ability
      called: experience | riding level
      ask: How much riding experience? | What level?
      say: put down <> | I'd say <>
      hints:
        beginner: I've never sat on a horse
        intermediate: I can trot and manage a short canter
        advanced: I compete in show jumping
    weight_kg:
      kind: number
      range: 25-105
      questions: What does the rider weigh, in kilograms? | Rider weight
      called: weight | rider's weight
      ask: Rider's weight in kilos? | How much does the rider weigh?
      say: I weigh <> kilos | the weight is <> kg
    height_cm:
      kind: integer
      range: 110-200
      questions: How tall is the rider, in centimetres? | Rider height
      called: height | rider's height
      ask: Height in centimetres? | How tall?
      say: I'm <> cm tall | the height is <> centimetres
    route:
      kind: choice
      choices:
        beach: seaside | shoreline
        forest: woodland | woods
        mountain: hill | high moor
      questions: Which route is chosen? | Trail
      called: route | trail
      ask: Beach, forest or mountain? | Which trail?
      say: the <> ride, please | I fancy the <> trail
      hints:
        beach: I want to splash through the waves
        forest: somewhere shady under the trees
    ride_day:
      kind: date
      questions: On which day is the ride? | Date of the trek
      called: day | date
      ask: Which day? | When would you like to ride?
      say: I'd like to ride on <> | book it for <>
      bits: on <>
    own_helmet:
      kind: boolean
      questions: Is the rider bringing their own helmet? | Has own riding hat
      called: helmet | riding hat
      ask: Do you have your own helmet? | Bringing your own hat?
      "true": I'll bring my own hat | I have a helmet | no need to lend me headgear
      "false": I'll need to borrow a helmet | I haven't got a hat | please lend me headgear
  dialogues:
    - |
      U: It's for my daughter <rider|Imogen>, who's 9 and <experience=beginner|has only ever been on a seaside donkey>.
      A: Height and weight?
      U: <height_cm|134> and about <weight_kg|29>
    - |
      U: <experience=advanced|Grew up on a ranch, been riding thirty years>. Don't give me the nose-to-tail thing. What's got a gallop?
      A: The beach, at low tide on Thursday or Friday.
      U: Second day. <own_helmet=true|Got my own lid>. >> route=beach; ride_day=Friday
    - |
      A: Who's riding, please?
      U: me <rider|siobhan> i'm <weight_kg|sixty eight> kilos <height_cm|one seventy>
      A: Do you have your own hat?
      U: <own_helmet=true|yep> a cycling one
      A: Cycle helmets aren't allowed, I'm afraid.
      U: oh <own_helmet=false|i'll need one of yours then>
    - |
      U: I am <rider|Matteo>. I did some lessons, <experience=intermediate|I can do trot and little bit gallop but not jumping>. I like the <route=mountain|one that goes up, with panorama>.
      A: That's for advanced riders only. The forest is lovely.
      U: Pity. OK for this. >> route=forest
    - |
      U: Is there a weight limit? My husband's 115.
      A: It's 100 kg, sorry.
      U: He'll be thrilled, he didn't want to go. Just me, <rider|Carol>, <weight_kg|72.5> kg, on <ride_day|Sunday>.
    - |
      U: ride for <rider|Jess> <ride_day|tomoz>, <route=any|any route>
      A: We'll put her on Bramble. Experience?
      U: she says advanced but shes had 2 lessons so <experience=beginner|beginner>
    - |
      U: <weight_kg|82> kg, <height_cm|188> cm, <ride_day|April 9>.
      A: 88 kg and 182 cm. Thank you.
      U: Close, but no. Weight <weight_kg|82>, height <height_cm|188>.
    - |
      U: I'm booking it as a present for <rider|Niamh>, from me, Fergus. The <route=beach|one along the sand>.
      A: What does she weigh?
      U: I value my life too much to guess. I'll find out.
    - |
      U: <route=forest|Woods> on <ride_day|the 12th>, please.
      A: There's a shoot in the forest that day.
      U: <ride_day=none|Scrub the date>, I'll ring back when I've seen my rota.
      A: Of course.
      U: Found it. <ride_day|The 15th>.
    - |
      U: The booking's for <rider|Sam> but he's broken his wrist, so his twin <rider|Alex> will take it.
      A: Sam was 150 cm and intermediate. The same?
      U: Same height, but Alex is <experience=advanced|streets ahead, wins rosettes>. >> height_cm=150

- task: luggage_storage
  about: Leave bags in storage for a few hours
  open: I need to leave my bags somewhere | is there left luggage nearby | can you store a suitcase for me
  slots:
    location:
      kind: text
      examples: King's Cross | Times Square | Gare du Nord | cruise port | Termini | old town | convention center | bus station
      questions: Near which place should the storage be? | Search location
      called: location | area
      ask: Near where? | Where do you want to leave them?
      say: somewhere by <> | it should be near <>
      bits: near <>
    shop:
      kind: text
      examples: Ali's Mini Mart | Stow and Go | City Lockers | Hotel Astor | Print Express | Bag Depot | Corner News | QuickWash
      questions: Which storage point is chosen? | Name of the host shop
      called: storage point | shop
      ask: Which storage point? | Which shop would you like?
      say: I'll leave them at <> | book <>
    large_bags:
      kind: integer
      range: 1-6
      questions: How many large bags are stored? | Number of suitcases
      called: large bags | suitcases
      ask: How many large bags? | How many suitcases?
      say: I have <> big suitcases | there are <> large ones
    small_bags:
      kind: integer
      range: 1-6
      questions: How many small bags are stored? | Number of backpacks or carry-ons
      called: small bags | carry-ons
      ask: How many small bags? | Any backpacks?
      say: I have <> backpacks | there are <> small ones
    drop_time:
      kind: time
      questions: When are the bags dropped off? | Check-in time for the bags
      called: drop-off time | drop time
      ask: When will you drop them off? | From what time?
      say: I'll drop them at <> | I'll bring them in at <>
      bits: from <>
    collect_time:
      kind: time
      questions: When are the bags collected? | Pickup time for the bags
      called: collection time | pickup time
      ask: When will you collect them? | Until what time?
      say: I'll fetch them at <> | I'll be back for them by <>
      bits: until <>
    insured:
      kind: boolean
      questions: Is extra protection added? | Bag cover
      called: cover | protection
      ask: Would you like extra cover? | Add bag protection?
      "true": add the cover | insure them, please | I want them protected
      "false": no cover | it's only dirty laundry, don't insure it | skip the protection
  dialogues:
    - |
      U: Checkout's at 10 and our flight's at 9 tonight. <large_bags|Two> suitcases and <small_bags|three> backpacks, near <location|Grand Central>.
      A: What times?
      U: <drop_time|10:30> to <collect_time|5 pm>.
    - |
      U: bag drop <location|euston>
      A: Corner News is 2 minutes away and closes at 6. Stow and Go is 9 minutes and open all night.
      U: wont be back til <collect_time|11pm> so the 2nd >> shop=Stow and Go
    - |
      A: How many large and how many small?
      U: <large_bags|one> <small_bags|one>
      A: Extra cover for two euros?
      U: <insured=true|there's a laptop in there so yeah>
    - |
      U: I take back the luggages at <collect_time|18:00> and I give them at <drop_time|9:00>. They are <large_bags|4>, very big.
      A: Hotel Astor has room. Shall I book?
      U: It is safe?
      A: They're kept in a locked room with CCTV.
      U: Good, book. >> shop=Hotel Astor
    - |
      U: Does a guitar count as small?
      A: That's a large.
      U: Right, with my case that's <large_bags|2> large. <insured=false|Don't bother insuring it, it's a terrible guitar>.
    - |
      U: I've booked <shop|Print Express> from <drop_time|noon> but I'm stood outside and it's shut.
      A: I'm sorry. City Lockers is across the road.
      U: I can see it. Yes. <drop_time|12:20> now, I suppose. >> shop=City Lockers
    - |
      U: <small_bags|5> carry-ons by the <location|convention center>, <shop=any|don't care which store>
      A: When will you collect?
      U: whenever the keynote ends, I'll let you know
    - |
      U: three bags near the <location|ferry port> um <large_bags|two> big <small_bags|one> little
      A: Got it.
      U: actually i'll keep the little one with me <small_bags=none|take that off>
    - |
      U: From <drop_time|8 am> until <collect_time|2 pm>, near <location|Waverley>.
      A: All set.
      U: We've got tickets for the castle now, so make it <collect_time|4.30>.
    - |
      U: Not Ali's Mini Mart again, my coat came back smelling of onions. Elsewhere round <location|Victoria>.
      A: Bag Depot? Cover is included there if you want it.
      U: <insured=true|May as well>, and yes. >> shop=Bag Depot

- task: carpool_offer
  about: Post spare seats on a ride-sharing board
  open: I want to offer a lift | I've got spare seats in my car | can I post a ride
  slots:
    leaving_from:
      kind: city
      questions: Where does the driver set off? | Origin of the ride
      called: starting point | origin
      ask: Where do you set off from? | Starting where?
      say: I set off from <> | the ride starts in <>
      bits: from <>
    going_to:
      kind: city
      questions: Where does the ride end? | Final destination
      called: destination | end point
      ask: Where are you driving to? | Final destination?
      say: I'm driving to <> | I finish up in <>
      bits: to <>
    stops:
      kind: city
      multiple: true
      questions: Where will the driver stop on the way? | Intermediate pickup towns
      called: stops | stopovers
      ask: Any stops on the way? | Where could you pick people up en route?
      say: I can stop in <> | I'll pass through <>
      bits: via <>
    when:
      kind: date
      questions: On what day is the ride? | Date of the drive
      called: day | date
      ask: What day? | When are you driving?
      say: I'm going on <> | the drive is <>
      bits: on <>
    free_seats:
      kind: integer
      range: 1-6
      questions: How many seats are offered? | Spare seats
      called: seats | number of seats
      ask: How many seats? | How many can you take?
      say: I can take <> passengers | there are <> seats going
      bits: with <> seats
    seat_price:
      kind: money
      range: 4-70
      questions: What does each passenger pay? | Price per seat
      called: price | fare
      ask: How much per seat? | What will you charge?
      say: it's <> a seat | I'm asking <> each
      bits: at <> each
    pets_ok:
      kind: boolean
      questions: May passengers bring pets? | Animals allowed
      called: pet policy | pets
      ask: Are pets allowed? | Will you take animals?
      "true": pets are welcome | bring your dog if you like | I don't object to animals
      "false": no animals | I'm allergic to fur, so no pets | humans only
    note:
      kind: text
      examples: small bags only | no eating in the car | I play a lot of jazz | meet at the station car park | quiet ride preferred | be on time please | room for skis | no smoking
      questions: What note is shown to passengers? | Driver's comment
      called: note | comment
      ask: Any note for passengers? | Anything to add to the listing?
      say: add a note saying <> | in the comments put <>
  dialogues:
    - |
      U: Driving <leaving_from|Leeds> to <going_to|London> <when|Friday>, can swing by <stops+|Sheffield> and <stops+|Leicester>. <free_seats|3> seats.
      A: Most drivers charge £18 on that route.
      U: I'll undercut them. <seat_price|£15>.
    - |
      A: Where are you driving to?
      U: <going_to|Montreal>, I come from <leaving_from|Quebec>
      A: I suggest $25 a seat.
      U: Correct for me >> seat_price=$25
      A: Pets?
      U: <pets_ok=true|In a cage, yes>
    - |
      U: it's a seven seater but with me and the kids there's only <free_seats|two> going spare
      A: Any note for passengers?
      U: yeah put <note|expect Disney songs> people should be warned
    - |
      U: Post a ride to <going_to|Portland> through <stops+|Tacoma> and <stops+|Olympia>.
      A: Stopping in Tacoma adds 35 minutes.
      U: Nope, cut <stops-Tacoma|that one>. Add <stops+|Centralia>, I get gas there anyway.
    - |
      U: <pets_ok=false|After the incident with the ferret, no more animals>. Same trip as always.
      A: That's Cardiff to Bristol at £6. This Monday?
      U: <when|Tuesday>, Monday's a bank holiday. Rest is right. >> leaving_from=Cardiff; going_to=Bristol; seat_price=£6
    - |
      U: <leaving_from|Munich> <going_to|Berlin> <when|2 Oct> <free_seats|4> places <seat_price|30€>
      A: Posted.
      U: My cousin takes one, so <free_seats|3>. And write <note|only hand luggage>
    - |
      U: I mainly want the company, <seat_price=any|they can pay what they like>.
      A: Any stops?
      U: <stops=any|Anywhere along the A1 is fine>. Ending in <going_to|Newcastle>.
    - |
      U: do i need special insurance for this
      A: Not if you make no profit.
      U: cool. <going_to|austin> from <leaving_from|dallas>, not sure what day yet
    - |
      U: My listing says <note|no talking before 9> and stops at <stops+|Stirling> and <stops+|Perth>.
      A: It does. No bookings so far.
      U: Maybe I sound grumpy. <note=none|Delete the note>. And <stops=none|I'll go straight through>.
    - |
      U: I'm heading to <going_to|Nantes> on <when|the 9th>.
      A: From Rennes, with a stop in Angers?
      U: From there yes, but Angers is miles off my route. >> leaving_from=Rennes
      A: Understood.
      U: Oh, and I'm carrying on to <going_to|La Rochelle> now, so Nantes becomes a stop. >> stops+Nantes
