- task: airport_shuttle
  about: Arrange a shuttle or transfer
  open: I need a shuttle | can you arrange a transfer | we need a ride booked
  slots:
    pickup_place:
      kind: text
      examples: Terminal 2 | Marriott Downtown | Central Station | Harbor View Inn | cruise terminal | convention center | Gatwick South | Lakeside Apartments | university library
      questions: Where is the passenger collected? | Pickup point | The place where the ride begins
      called: pickup point | pickup
      ask: Where should we pick you up? | Collecting from where?
      say: pick me up at <> | we'll be waiting outside <> | I'm leaving from <>
      bits: from <>
    dropoff_place:
      kind: text
      examples: Terminal 5 | Hilton Garden Inn | O'Hare | ferry port | Royal Infirmary | Seaview Guest House | Union Station | exhibition hall
      questions: Where is the passenger taken? | Drop-off point | The place where the ride ends
      called: drop-off | destination
      ask: Where are you going? | Dropping off where?
      say: take us to <> | I need to end up at <> | drop me at <>
      bits: to <>
    leave_at:
      kind: time
      questions: At what time should the shuttle leave? | Pickup time | When the passenger wants to be collected
      called: pickup time | departure time
      ask: What time shall we collect you? | When do you want to leave?
      say: come for us at <> | I want to set off at <> | we'll be ready to leave at <>
      bits: leaving at <>
    arrive_by:
      kind: time
      questions: By what time must the passenger arrive? | Latest arrival time | Deadline for reaching the destination
      called: arrival time | deadline
      ask: When do you need to be there? | Arriving by?
      say: I have to be there by <> | get us there before <> | we must arrive no later than <>
      bits: arriving by <>
    pax:
      kind: integer
      range: 1-12
      questions: How many people are riding? | Passenger count | Number of seats needed
      called: number of passengers | headcount
      ask: How many passengers? | How many of you?
      say: there are <> of us | we're a party of <> | <> people are travelling
      bits: for <> people
    suitcases:
      kind: integer
      range: 1-12
      questions: How many suitcases are there? | Luggage count | Number of large bags to load
      called: number of bags | luggage count
      ask: How many bags? | How much luggage?
      say: we have <> suitcases | there'll be <> bags | <> pieces of luggage
      bits: with <> cases
    shared_ride:
      kind: boolean
      questions: Is the passenger willing to share the vehicle? | Shared ride | Whether other passengers may be picked up
      called: ride sharing | shared option
      ask: Are you happy to share? | Is a shared van okay?
      "true": sharing is fine | put us in the shared van | I'm happy to ride with others
      "false": we want the van to ourselves | private transfer please | no other passengers
  dialogues:
    - |
      U: Flight's at 9:40 so I need to be at <dropoff_place|LAX> by <arrive_by|7:30 am>
      A: Where from?
      U: The <pickup_place|Shore Hotel>. <pax|Two> people, <suitcases|three> bags.
      A: A pickup at 6:15 would do it. OK?
      U: Works for me >> leave_at=6:15
    - |
      U: to <dropoff_place|Luton Airport> from <pickup_place|St Albans Abbey>
      A: How many passengers, and how many cases?
      U: <pax|5> and <suitcases|2>
      A: Share with others to save £12?
      U: <shared_ride=true|aye why not>
    - |
      U: hi we're at the <pickup_place|north pier> there's <pax|six> of us no <pax|seven> i forgot the baby
      A: Where are you headed?
      U: can you come at <leave_at|twenty past four>
      A: Yes. And the destination?
      U: <dropoff_place|palm court resort>
    - |
      U: Please a car at <leave_at|14:00> to <dropoff_place|Hauptbahnhof>
      A: You want to arrive at 14:00?
      U: No, <leave_at|14:00> the car comes. Arrival <arrive_by=any|is not important>
      A: Is a shared van okay?
      U: <shared_ride=false|Better only us>, my father is ill
    - |
      U: We've dinner at <dropoff_place|The Boathouse> and must be there for <arrive_by|eight in the evening>.
      A: Shall I collect you from the Grand Imperial, where you're staying?
      U: Please do. >> pickup_place=Grand Imperial
      U: Actually the table's not confirmed, so ignore <arrive_by=none|the eight o'clock> for now.
    - |
      A: SkyVan, how can I help?
      U: <pax|4> adults, one suitcase each so <suitcases|4>, <shared_ride=false|no strangers in the van>
      A: Private is $95, shared is $48.
      U: Oof. OK <shared_ride=true|the $48 one>
    - |
      U: Your driver yesterday, Marek, was brilliant. Got us to Terminal 3 in 25 minutes.
      A: Lovely to hear! Do you need another ride?
      U: No, just wanted to say so.
    - |
      U: from <pickup_place|Logan> to the <dropoff_place|Seaport Westin>, <suitcases|1> bag
      A: From Logan to the Seaport Westin. What time?
      U: oh wait i have it backwards, im going TO the airport. swap those >> pickup_place=Seaport Westin; dropoff_place=Logan
      A: Swapped. Vans go at 3 pm, 4 pm and 5 pm.
      U: last one >> leave_at=5 pm

- task: ski_hire
  about: Rent ski or snowboard equipment
  open: I need to rent ski gear | can I hire some kit for the slopes | looking to sort out equipment hire
  slots:
    gear:
      kind: choice
      multiple: true
      choices:
        skis: carvers | planks
        snowboard: board | splitboard
        boots: footwear | something for my feet
        helmet: head protection | lid
        poles: sticks | batons
        goggles: eye protection | snow mask
      questions: Which items are being rented? | Equipment list | All the gear that the customer wants
      called: gear | equipment
      ask: What do you need? | Which items shall I put aside?
      say: I need <> | put me down for <> | I'll be renting <>
      bits: including <>
    level:
      kind: choice
      choices:
        beginner: novice | first-timer
        intermediate: middling skier | decent all-rounder
        expert: very advanced skier | pro
      questions: How good a skier is the customer? | Ability level | Skill level used to set the bindings
      called: level | ability
      ask: What's your level? | How experienced are you?
      say: I'm a <> | put me down as <> | I'd call myself a <>
      hints:
        beginner: I've never been on snow | I'm still on the nursery slopes
        expert: I ski double blacks all day | I used to race
    height_cm:
      kind: integer
      range: 120-205
      questions: How tall is the customer in centimetres? | Height (cm) | Body height for sizing
      called: height | height in cm
      ask: How tall are you? | Height in centimetres?
      say: I'm <> cm tall | my height is <> | I stand <> centimetres
    weight_kg:
      kind: integer
      range: 35-120
      questions: What does the customer weigh in kilos? | Weight (kg) | Body weight for the binding release setting
      called: weight | weight in kilos
      ask: And your weight? | How many kilos?
      say: I weigh <> kilos | I'm about <> kg | my weight is <>
    shoe_size:
      kind: number
      range: 4-13
      questions: What is the customer's shoe size? | Boot size | Size of street shoe
      called: shoe size | boot size
      ask: Shoe size? | What size are your feet?
      say: I take a size <> | my feet are a <> | I wear <> in shoes
      bits: in size <>
    first_day:
      kind: date
      questions: When does the rental begin? | First day of hire | Date on which the gear is collected
      called: first day | collection day
      ask: When will you collect? | Starting when?
      say: I'll collect on <> | my first day skiing is <> | I need it from <>
      bits: from <>
    damage_cover:
      kind: boolean
      questions: Is damage cover added? | Damage waiver | Whether the customer buys breakage and theft protection
      called: damage cover | waiver
      ask: Add damage cover? | Want the breakage waiver?
      "true": add the damage cover | I'd like to be protected if I break something | include the waiver
      "false": skip the waiver | I'll take my chances on damage | my own policy covers breakage
  dialogues:
    - |
      U: <gear+skis|Skis>, <gear+boots|boots> and <gear+poles|poles> from <first_day|Boxing Day> please. Got my own helmet.
      A: Height and weight?
      U: <height_cm|183>, <weight_kg|88>. Maybe more after Christmas
      A: Level?
      U: <level=intermediate|Happy on reds, scared of blacks>
    - |
      U: hey so i want a <gear+snowboard|board> and <gear+boots|boots> size <shoe_size|ten and a half>
      A: Would you like a helmet as well?
      U: yeah probably smart >> gear+helmet
      A: And damage cover?
      U: <damage_cover=false|nope>
    - |
      U: It is <level=beginner|my first time in the life>. I have <weight_kg|54> kilo and <height_cm|161> cm.
      A: I'd suggest skis, boots and goggles.
      U: First two okay, the goggles my friend gives me >> gear+skis; gear+boots
    - |
      U: renting <gear+skis|skis> + <gear+poles|poles> <first_day|jan 8>
      A: Done. Anything else?
      U: my buddy talked me into boarding. switch the <gear-skis|skis> for a <gear+snowboard|snowboard>, and obviously no <gear-poles|poles>
    - |
      A: What size boot do you take?
      U: <shoe_size|6.5>
      A: And your weight?
      U: I'd rather tell you that in the shop. I'm <height_cm|170> tall.
      A: No problem. Damage cover is 3 euros a day.
      U: <damage_cover=true|Yes, I hit a rock last year>
    - |
      U: <level=expert|Ex-instructor> here, want your best <gear+skis|powder skis> and a <gear+helmet|helmet>, with <damage_cover=true|the insurance>
      A: When from?
      U: <first_day|Monday>
      U: Airline just found my ski bag! Clear <gear=none|all the items> for now, I'll see what survived
    - |
      U: Do you do kids' boots? My daughter's a size 2 but she isn't coming until next season.
      A: We do. Anything for yourself?
      U: Just <gear+goggles|goggles>, on <first_day|the 14th>
    - |
      U: I'm <height_cm|176> cm and <weight_kg|71> kg
      A: 167 cm, 71 kg. Shall I mark you as an expert?
      U: <height_cm|176>, not 167. And heavens no.
      A: Intermediate, then?
      U: That's nearer the mark >> level=intermediate

- task: campsite_pitch
  about: Reserve a pitch at a campsite
  open: we'd like to book a pitch | do you have a campsite free | I want to reserve a camping spot
  slots:
    arrival:
      kind: date
      questions: When do the campers arrive? | Arrival date | First night on the site
      called: arrival date | first night
      ask: When are you arriving? | First night?
      say: we get there on <> | we'll roll in <> | our first night is <>
      bits: arriving <>
    departure:
      kind: date
      questions: When do the campers leave? | Departure date | Day on which the pitch is vacated
      called: leaving date | departure
      ask: When do you leave? | And until when?
      say: we pack up on <> | we head home <> | we'll be gone on <>
      bits: until <>
    unit:
      kind: choice
      choices:
        tent: two-man dome | canvas tipi
        caravan: travel trailer | tourer
        campervan: RV | motorhome | converted van
      questions: What will the guests sleep in? | Type of camping unit | Tent, caravan or campervan
      called: unit type | setup
      ask: What are you camping in? | Tent or something on wheels?
      say: we're bringing a <> | we sleep in a <> | it's for our <>
      bits: for a <>
    electric_hookup:
      kind: boolean
      questions: Is an electric hook-up needed? | Powered pitch | Whether the pitch must have mains power
      called: hook-up | electricity
      ask: Do you need electric? | A powered pitch?
      "true": we need a hook-up | we'll want to plug in | it must have power
      "false": no electric needed | we run on solar | an unpowered pitch is fine
    dog:
      kind: boolean
      questions: Is a dog coming? | Bringing a dog | Whether the party includes a dog
      called: dog | pet
      ask: Are you bringing a dog? | Any dogs?
      "true": the dog's coming too | we have our spaniel with us | we'll have a puppy along
      "false": no dogs | the dog is staying at home | we don't have pets
    campers:
      kind: integer
      range: 1-10
      questions: How many people will stay on the pitch? | Party size | Number of campers
      called: party size | number of people
      ask: How many people? | How big is your group?
      say: we're <> in all | <> of us are camping | there'll be <> people
      bits: for <> people
    field:
      kind: text
      examples: Lower Meadow | Riverside | Pine Loop | Orchard Field | Loop C | Top Paddock | Cedar Grove | Dune End
      questions: Which part of the site is wanted? | Preferred field or loop | Name of the camping area
      called: field | area
      ask: Any particular field? | Which area would you like?
      say: we'd like to be in <> | put us over in <> | <> is our favourite spot
      bits: in <>
  dialogues:
    - |
      U: Any room for a <unit=caravan|twin-axle Swift> from <arrival|23rd May> to <departure|27th May>? <campers|Two> of us and <dog=true|an elderly lab>.
      A: Yes, in Beech Hollow or Sea View. Sea View is windier.
      U: The sheltered one I think >> field=Beech Hollow
    - |
      A: Do you need power, and is a dog coming?
      U: <electric_hookup=true|yes> and <dog=false|no>
      A: Dates?
      U: leaving <departure|sunday>, getting in <arrival|friday> late
    - |
      U: we are <campers|three> cyclists with <unit=tent|small tents> we come <arrival|tonight>
      A: Electric hook-up?
      U: <electric_hookup=false|no no> only the phones we charge in the bar
      A: Which field would you like?
      U: <field=any|where you have place>
    - |
      U: Want a site on <field|Elk Ridge> for our <unit=campervan|Winnebago>, <electric_hookup=true|30 amp service>
      A: Elk Ridge doesn't allow dogs. Is that a problem?
      U: Shoot, <dog=true|Biscuit goes everywhere with us>. Forget <field=none|that area> then.
      A: Aspen Flat takes dogs.
      U: Is it near the showers?
      A: About fifty yards.
      U: Sold. >> field=Aspen Flat
    - |
      U: <arrival|Aug 3> til <departure|Aug 10>, <campers|6> ppl
      A: We're full on the 9th. Could you leave on August 8?
      U: spose we'll have to >> departure=August 8
    - |
      U: Last year we came in a tent and got flooded, so we've bought a <unit=campervan|VW camper>.
      A: Wise! Bringing the dog again?
      U: <dog=false|He passed away in spring, sadly>.
      A: I'm so sorry. When would you like to come?
      U: We haven't settled on dates yet.
    - |
      U: pitch for <campers|4>, <electric_hookup=false|off grid is fine>, from <arrival|next Saturday>
      A: Certainly.
      U: wife says <electric_hookup=true|she needs the hairdryer so we do want a socket>. and her mum's coming so <campers|5>
    - |
      U: Are campfires allowed, and what time does the gate shut?
      A: Raised fires only, and the gate shuts at 10 pm. I have pitches this Friday if you like.
      U: I'll talk to the others.

- task: concert_tickets
  about: Buy tickets for a concert
  open: I want tickets for a gig | can I get concert tickets | looking for seats at a show
  slots:
    artist:
      kind: text
      examples: Arctic Monkeys | Norah Jones | The Paper Kites | Burna Boy | Berlin Philharmonic | Mitski | Iron Maiden | Rosalía | Kings of Leon
      questions: Which act does the user want to see? | Artist or band | Name of the performer
      called: artist | act
      ask: Who do you want to see? | Which act?
      say: I want to see <> | it's for the <> show | I heard <> will be playing
      bits: for <> | to see <>
    venue:
      kind: text
      examples: Royal Albert Hall | Red Rocks | Barrowland | Madison Square Garden | Paradiso | The Fillmore | Ziggo Dome | Corn Hall
      questions: At which venue is the concert? | Venue name | Where the show takes place
      called: venue | hall
      ask: Which venue? | Where would you like to see them?
      say: the one at <> | I'd go to the show at <> | the venue is <>
      bits: at <>
    show_date:
      kind: date
      questions: On which date is the show? | Performance date | Night that the user wants to attend
      called: date | night
      ask: Which night? | What date?
      say: we'd go on <> | I want the show on <> | <> is the night I can do
      bits: on <>
    qty:
      kind: integer
      range: 1-8
      questions: How many tickets? | Ticket quantity | Number of tickets to buy
      called: number of tickets | quantity
      ask: How many tickets? | For how many?
      say: I need <> tickets | get me <> seats | <> of us are going
      bits: for <> people
    section:
      kind: choice
      choices:
        standing: the pit | general admission | the floor
        stalls: orchestra seats | ground-level seats
        balcony: the upper tier | the gods | the circle
        box: a private loge | a suite
      questions: Which section is wanted? | Seating area | Part of the venue that the tickets are for
      called: section | seating area
      ask: Where would you like to be? | Which section?
      say: we'd like <> | go for <> | I prefer <>
      hints:
        standing: I want to be in the crowd dancing | who sits down at a gig
    maxPerTicket:
      kind: money
      range: 20-400
      questions: What is the highest acceptable price per ticket? | Price cap | Most the buyer will pay for one ticket
      called: price cap | budget
      ask: What's your limit per ticket? | How much do you want to spend each?
      say: no more than <> each | I'd pay up to <> | cap it at <> a ticket
      bits: under <> each
    email:
      kind: email
      questions: Where are the e-tickets sent? | Buyer's email | Email address for delivery
      called: email | email address
      ask: What email should they go to? | Your email?
      say: send them to <> | my email is <> | mail the tickets to <>
  dialogues:
    - |
      U: OMG are there any <artist|Chappell Roan> tix left?? need <qty|3>
      A: A few, at the Greek Theatre on June 6 and at Fox Oakland on June 8.
      U: the second one!!! >> venue=Fox Oakland; show_date=June 8
      A: Section?
      U: <section=any|literally anywhere>
    - |
      U: I should like <qty|a couple> of seats for the <artist|Hallé Orchestra> at <venue|Bridgewater Hall>. Not the balcony, my husband can't manage stairs.
      A: The stalls, then?
      U: Quite. >> section=stalls
    - |
      A: Where should I send the tickets?
      U: <email|dani dot ruiz at example dot com>
      A: That's danny.ruiz@example.com?
      U: no with an i <email|d a n i dot r u i z at example dot com>
    - |
      U: <artist|Rammstein> in <venue|Olympiastadion>, <section=standing|in front of stage on foot>, until <maxPerTicket|120 euro>
      A: The cheapest is 145 euros. Shall I raise your limit to that?
      U: Okay, one time in life >> maxPerTicket=145 euros
    - |
      U: Saw Coldplay last summer, never again. What about <artist|Elbow> on <show_date|Nov 15>?
      A: Available. How many?
      U: <qty|4>, max <maxPerTicket|sixty quid> a head
      U: Dave's dropped out. <qty|3>.
    - |
      U: <qty|2> for <artist|Jason Isbell> at the <venue|Ryman>, <section=balcony|upstairs>
      A: The Ryman shows are sold out.
      U: ok drop <venue=none|the venue>, i'll see what else is on the tour. im at <email|tkeller@example.net>
    - |
      U: Is there an age limit at Brixton Academy? My son's 13.
      A: Under-14s need an adult. Wet Leg play there on Friday, if he's a fan.
      U: He's not, but thanks
    - |
      U: I want to surprise my wife with <artist|Andrea Bocelli>. <maxPerTicket=any|Money is no object>.
      A: I have a box on February 14.
      U: The box is perfect, but we're away then. <show_date|February 16>? >> section=box

- task: airport_parking
  about: Pre-book parking at an airport
  open: I need airport parking | can I reserve a parking space | somewhere to leave the car while I'm away
  slots:
    entry_date:
      kind: date
      questions: On what day is the car left? | Entry date | First day of parking
      called: entry date | drop-off day
      ask: When do you drop the car off? | What day do you arrive?
      say: I'm leaving the car on <> | I drive in on <> | parking starts <>
      bits: from <>
    entry_time:
      kind: time
      questions: At what time is the car left? | Entry time | Expected time at the barrier on the way in
      called: entry time | drop-off time
      ask: What time will you get here? | Time of entry?
      say: I'll pull in at <> | I'll drop it off around <> | expect me at the barrier at <>
    exit_date:
      kind: date
      questions: On what day is the car collected? | Exit date | Last day of parking
      called: exit date | collection day
      ask: Which day do you collect it? | When are you back?
      say: I'll fetch it on <> | I land back on <> | parking ends <>
      bits: until <>
    exit_time:
      kind: time
      questions: At what time is the car collected? | Exit time | Expected time of leaving the car park
      called: exit time | collection time
      ask: What time will you collect it? | Time of exit?
      say: I'll pick it up at <> | I should be driving out at <> | have it ready for me at <>
    product:
      kind: choice
      choices:
        long stay: the economy lot | park and ride | the remote lot
        short stay: the terminal garage | the multi-storey
        valet: meet and greet | the hand-over-the-keys service
      questions: Which parking product is booked? | Car park type | Kind of parking service
      called: car park | parking type
      ask: Which car park? | Long stay, short stay or valet?
      say: I'll take <> | book <> | <> suits me
      hints:
        valet: I'd like someone to park it for me
        long stay: I don't mind a bus ride if it's cheaper
    plate:
      kind: code
      questions: What is the licence plate? | Vehicle registration | Plate that the barrier camera will read
      called: plate | registration
      ask: Licence plate? | What's the car's reg?
      say: the plate is <> | my reg is <> | the car's tag is <>
    ev_charging:
      kind: boolean
      questions: Should the car be charged while parked? | EV charging | Whether a charging bay is needed
      called: charging | charger
      ask: Do you need EV charging? | Shall we charge it for you?
      "true": I need a charger | please top up the battery | I want a bay where I can plug in
      "false": no charging | it's a diesel so no plug needed | the battery will be fine as it is
  dialogues:
    - |
      U: In <entry_date|4 Sept> at <entry_time|05:30>, out <exit_date|18 Sept> at <exit_time|23:00>. <product=long stay|Cheapest car park>.
      A: That's £96. Registration?
      U: <plate|YD19 KXR>
    - |
      U: I get back <exit_date|Thursday> around <exit_time|9 pm> and want the car <ev_charging=true|fully juiced>
      A: And when do you leave it with us?
      U: <entry_date|Monday>, same time >> entry_time=9 pm
    - |
      U: i want the one where <product=valet|a guy takes the car at the curb>
      A: Sure. Plate?
      U: <plate|eight b as in boy r t two two six>
      A: Need charging?
      U: <ev_charging=false|it's a ninety eight corolla so no>
    - |
      U: Parking from <entry_date|tomorrow> <entry_time|11 am> please, <product=short stay|near to the terminal for walking>
      A: For a week, long stay is half the price. Switch?
      U: No, I have a bad leg, leave it so
      A: When do you return?
      U: Ticket is open, I don't know still
    - |
      U: Booking for <plate|LM70 ZTA>, collecting <exit_date|the 22nd> at <exit_time|4pm>
      A: Got it.
      U: Sorry, we're taking my partner's car, <plate|BF23 OOP>. And the flight time's changing so wipe <exit_time=none|the collection time>.
    - |
      A: Welcome back. Same as last time, valet with charging?
      U: Yep, both >> product=valet; ev_charging=true
      A: Dates?
      U: <entry_date|March 2> thru <exit_date|March 5>. Come to think of it I'm bringing the truck, <ev_charging=false|so kill the charging>
    - |
      U: whats the height limit in short stay
      A: 2.1 metres. Long stay has none.
      U: k. roof box is off so <product=any|any of them will do>. arriving <entry_date|sat>
    - |
      U: Flight leaves at 7:05 am on <entry_date|December 20>. When should I get there?
      A: I'd put your entry at 4:30 am.
      U: Brutal. Let's say <entry_time|5 am> and I'll run.

- task: walking_tour
  about: Join a guided walking tour
  open: I'd like to join a walking tour | do you run guided walks | we want a tour of the town
  slots:
    theme:
      kind: choice
      choices:
        history: heritage | old-town past
        food: tasting | culinary
        ghosts: haunted | spooky
        street art: graffiti | mural
        architecture: buildings | design and facades
      questions: Which kind of tour is wanted? | Tour theme | Subject of the walk
      called: theme | type of tour
      ask: Which tour interests you? | What sort of walk?
      say: the <> tour sounds good | we fancy the <> walk | sign us up for the <> one
      hints:
        food: we want to eat our way round town
        ghosts: we'd like a good scare
    language:
      kind: choice
      choices:
        English: ""
        Spanish: español | Castilian
        French: français
        German: Deutsch
        Mandarin: Chinese | Putonghua
      questions: In which language should the tour be? | Guide's language | Language of the commentary
      called: language | tour language
      ask: Which language? | What language should the guide speak?
      say: we need it in <> | a guide who speaks <> please | <> is easiest for us
      bits: in <>
    when:
      kind: date
      questions: On which day is the tour? | Tour date | Day that the guests want to walk
      called: day | date
      ask: Which day? | When would you like to go?
      say: we're free on <> | we'd come along <> | put us on the list for <>
      bits: on <>
    start_time:
      kind: time
      questions: At what time does the tour start? | Start time | Chosen departure of the walk
      called: time | start time
      ask: What time? | Which departure?
      say: we'd join at <> | the one starting at <> | <> is a good time to start
      bits: at <>
    participants:
      kind: first_name
      multiple: true
      questions: Who is coming on the tour? | Names of the walkers | First names for the guide's list
      called: names | guest list
      ask: Who's coming? | What names shall I give the guide?
      say: put <> on the list | <> will be coming | sign up <>
      bits: for <>
    step_free:
      kind: boolean
      questions: Is a step-free route needed? | Accessible route | Whether the walk must avoid stairs
      called: step-free route | accessibility
      ask: Do you need a step-free route? | Should we avoid stairs?
      "true": one of us uses a wheelchair | we need to avoid stairs | it has to be step-free
      "false": stairs are no problem | we're all fine with steps | no access needs
  dialogues:
    - |
      U: Something with <theme=ghosts|murders and graveyards> for <when|Halloween>, for <participants+|Becky>, <participants+|Tom> and <participants+|Anil>
      A: We go at 7 pm and 9.30 pm.
      U: Darker the better >> start_time=9.30 pm
      U: <participants-Tom|Tom>'s chickened out
    - |
      U: Hola, my parents no speak English, you have tour in <language=Spanish|Spanish>?
      A: Yes, the history walk, on Tuesday.
      U: Perfect we take it. They are <participants+|Amparo> and <participants+|Luis> >> theme=history; when=Tuesday
      A: Do they need a step-free route?
      U: <step_free=false|They walk better than me>
    - |
      U: hi do you have a tour about <theme=street art|banksy and that kind of thing> <when|tomorrow> at like <start_time|two pm>
      A: We do. Names?
      U: <participants+|jordan> and <participants+|kayla> oh and <step_free=true|we've got a stroller so no stairs>
    - |
      A: We have history, food and architecture walks.
      U: Anything except food, we've just had lunch
      A: Architecture leaves at 3 pm.
      U: Great, that one. <language=any|We speak both English and French so whichever>. >> theme=architecture; start_time=3 pm
    - |
      U: <participants+|Ingrid> and <participants+|Lars> for the <theme=food|tapas crawl>, in <language=German|German> if possible
      A: Certainly. Which day?
      U: Instead of <participants-Lars|Lars> comes <participants+|Maike>. And <when|Friday>.
    - |
      U: Our guide Sophie yesterday was so good. Can I still tip her?
      A: Of course, at the office before 6.
      U: Will do
    - |
      U: <theme=history|Roman ruins> walk on <when|10 October>, <start_time|10:30>
      A: Booked. Is that for you and Helen again?
      U: Only Helen, I've got work >> participants+Helen
      A: Fine.
      U: She says she's not sure about <start_time=none|the time, so leave that blank>
    - |
      U: We need <step_free=true|wheelchair access>. <when=any|Any day this week is fine>.
      A: The French tour is accessible. Would that do?
      U: We don't speak a word of it! <language=English|English> please.
