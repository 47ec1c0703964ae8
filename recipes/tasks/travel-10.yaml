- task: roadside_motel
  about: Find a motel for a night on a road trip
  open: I need a motel | find me somewhere to pull over for the night | we need a room along the highway
  slots:
    town:
      kind: city
      questions: In which town should the motel be? | Overnight stop
      called: town | stopover
      ask: Where do you want to stop? | Which town?
      say: we'll stop in <> | I can make it as far as <>
      bits: in <> | near <>
    max_rate:
      kind: money
      range: 40-200
      questions: What is the highest nightly rate? | Price cap per night
      called: price cap | nightly rate
      ask: What's the most you'd pay? | Nightly budget?
      say: keep it under <> | I won't pay over <> a night
      bits: for less than <>
    beds:
      kind: choice
      choices:
        king: one big bed | king-size
        two queens: double queen | pair of queen beds
        single: twin bed | one small bed
      questions: Which bed layout is wanted? | Bed configuration
      called: beds | bed type
      ask: What kind of beds? | King, two queens or a single?
      say: we need the <> room | make it the <> setup
      hints:
        two queens: we need separate beds
    amenities:
      kind: choice
      multiple: true
      choices:
        pool: swimming pool | somewhere to swim
        free breakfast: complimentary breakfast | breakfast included
        laundry: washers and dryers | coin-op washing machines
        EV charger: car charging | a charging point
        truck parking: big rig parking | space for a trailer
      questions: Which amenities are required? | Motel features to filter by
      called: amenities | filters
      ask: Any amenities you need? | What does it have to have?
      say: it's got to have <> | we need <>
      bits: with <>
    smoking:
      kind: boolean
      questions: Is a smoking room wanted? | Smoking room
      called: smoking preference | smoking room
      ask: Do you want a smoking room? | Smoking?
      "true": I want a room I can smoke in | smoking, please | I'll be lighting up indoors
      "false": non-smoking | I can't stand the smell of cigarettes | smoke-free, please
    motel:
      kind: text
      examples: Blue Swallow | Desert Rose Inn | Super 8 | Starlite Motor Lodge | Wagon Wheel | Budget Host | El Rancho | Pine Cone Motel
      questions: Which motel has been picked? | Name of the motel
      called: motel | place
      ask: Which one should I book? | Got a motel in mind?
      say: book the <> | we'll crash at the <>
    eta:
      kind: time
      questions: When will the guest arrive? | Expected arrival time
      called: arrival time | ETA
      ask: When will you get in? | What's your ETA?
      say: we'll roll in around <> | expect us at <>
  dialogues:
    - |
      U: just passed oklahoma city and i can make <town|amarillo> by <eta|eleven p m> need <amenities+truck parking|somewhere i can park the rig>
      A: The Big Texan is $89 and the Budget Host is $58. Both have truck parking.
      U: cheap one >> motel=Budget Host
    - |
      U: Two adults, two kids who've been in a minivan for nine hours. <amenities+pool|They need to be thrown in some water>. <beds=two queens|Two queens>, <smoking=false|non-smoking>.
      A: Where will you stop?
      U: Was going to be Rapid City, but we're only going to reach <town|Wall>.
    - |
      A: What's the most you'd like to pay?
      U: <max_rate|70 bucks>
      A: The Starlite is $65, rated 2.1.
      U: 2.1?? i'd like to keep my kidneys. what if i go to <max_rate|$100>
      A: Then the Desert Rose, 4.3.
      U: yep >> motel=Desert Rose
    - |
      U: We drive Route 66 with rented Tesla, so <amenities+EV charger|we must plug the car in the night>. In <town|Tucumcari> we wish the famous <motel|Blue Swallow>.
      A: It has a charger. King or two queens?
      U: <beds=king|One for both, the big>
    - |
      U: Room in <town|Elko> with <amenities+laundry|laundry>, <amenities+free breakfast|breakfast> and a <amenities+pool|pool>, under <max_rate|$75>.
      A: Nothing has all three at that price.
      U: I can live without swimming. >> amenities-pool
      A: The Wagon Wheel, $72. Only smoking rooms left, though. OK?
      U: Absolutely not, <smoking=false|I have asthma>.
    - |
      U: How far is it from Billings to Bozeman?
      A: About two hours.
      U: Too tired. I'll stay in the first one. <beds=any|Any bed>, <max_rate=any|any price>. >> town=Billings
    - |
      U: Book the <motel|El Rancho>, arriving <eta|9:30>.
      A: Done. The desk closes at 10.
      U: We've just hit a jam, it'll be <eta|midnight>.
      A: Then they can't check you in. The Super 8 is open all night.
      U: Move us there. >> motel=Super 8
    - |
      U: <beds=single|just a little bed for me>, <smoking=true|one where i can have a cigarette>, <town|Paducah>
      A: When will you arrive?
      U: no clue, depends on the weather
    - |
      U: My brother swears by the Pine Cone in <town|Flagstaff> but he also swears by gas station sushi. What else is there?
      A: The Western Hills and the Canyon Inn.
      U: Do they do <amenities+free breakfast|waffles in the morning>? I need that.
      A: The Canyon Inn does.
      U: Then we have a winner. >> motel=Canyon Inn
    - |
      U: Motel in <town|Springfield> under <max_rate|ninety dollars>.
      A: Illinois or Missouri?
      U: Oh, good question. <town=none|Hold off on the town>, let me look at the map.

- task: afternoon_tea
  about: Reserve afternoon tea at a hotel
  open: I'd like to book afternoon tea | do you do high tea | we want to come for tea and scones
  slots:
    menu:
      kind: choice
      choices:
        cream tea: scones-only tea | simple tea
        classic: traditional tea | full tea
        champagne: sparkling tea | tea with fizz
      questions: Which tea menu is ordered? | Afternoon tea package
      called: menu | package
      ask: Which menu would you like? | Cream tea, classic or champagne?
      say: we'll have the <> | the <> for all of us
      hints:
        champagne: we'll want bubbles
        cream tea: just scones and a pot, no sandwiches
    guests:
      kind: integer
      range: 2-12
      questions: How many guests in total? | Size of the party
      called: number of guests | party size
      ask: For how many? | How many guests?
      say: we'll be <> altogether | a table for <>
      bits: for <>
    vegetarians:
      kind: integer
      range: 1-5
      questions: How many of the guests are vegetarian? | Number of meat-free stands
      called: number of vegetarians | veggie count
      ask: How many vegetarians? | How many meat-free?
      say: <> of us are vegetarian | we need <> without meat
    date:
      kind: date
      questions: On what date is the tea? | Reservation date
      called: date | day
      ask: Which date? | When would you like to come?
      say: we'd like to come on <> | it's for <>
      bits: on <>
    sitting:
      kind: time
      questions: Which sitting is booked? | Time of the table
      called: sitting | time
      ask: Which sitting? | At what time?
      say: the <> sitting, please | we'll come at <>
      bits: at <>
    cake_message:
      kind: text
      examples: Happy 80th Nana | Congratulations Priya | Bride to Be | We'll miss you | Well done Doctor Lee | Thank you Mum | Forty and fabulous | Welcome home
      questions: What should be written on the cake? | Piped inscription
      called: cake message | inscription
      ask: What shall we write on the cake? | Any message for the cake?
      say: the cake should say <> | please pipe <> on it
    voucher:
      kind: code
      questions: What is the gift voucher code? | Voucher reference
      called: voucher | voucher code
      ask: Do you have a voucher code? | What's the code on the voucher?
      say: I have a voucher, <> | the gift code is <>
  dialogues:
    - |
      U: Good morning. My mother turns ninety on <date|the 4th of June> and I should like to bring her that day. <guests|Five> of us, <vegetarians|one> vegetarian.
      A: How lovely. A cake with a message?
      U: Just <cake_message|Happy Birthday Edith>. No mention of the number, she'd be furious.
    - |
      U: got a voucher for xmas, <voucher|TEA-88KQ>, whats it cover
      A: The classic tea for two.
      U: ok book exactly that, <date|this sunday> >> menu=classic; guests=two
      A: 12:30, 3:00 or 5:30?
      U: middle >> sitting=3:00
    - |
      A: The Palm Court, how may I help?
      U: hiya it's a baby shower <guests|nine> of us at <sitting|two o'clock>
      A: The champagne tea?
      U: bit mean on the mum to be no just <menu=classic|the normal one with sandwiches>
    - |
      U: We're visiting from Ohio and we want the whole Downton thing, <menu=champagne|bubbly and all>. Is there a dress code?
      A: No sportswear. Which day?
      U: We do the Tower on Monday and fly out Thursday, so <date|Wednesday>. <sitting=any|Whichever seating's open>.
    - |
      U: <vegetarians|3> veggie, <guests|7> total
      A: So ten guests.
      U: No, <guests|7> including them.
    - |
      U: Please write on cake <cake_message|Good luck Mei>. She is my colleague, she return to Taiwan.
      A: "Good luck May". Certainly.
      U: With e-i. <cake_message|Good luck Mei>
      A: Corrected. How many are vegetarian?
      U: I must ask them.
    - |
      U: Table for <guests|four> on <date|Saturday>, <menu=cream tea|only scones>, we're having a big dinner later.
      A: Any vegetarians?
      U: All of us, as it happens. >> vegetarians=four
    - |
      U: my code is <voucher|g v four four one x>
      A: I'm afraid that expired in January.
      U: typical <voucher=none|forget it then> oh wait there's another one in the card <voucher|g v nine two oh b>
    - |
      U: We're booked for <sitting|4 pm> with <cake_message|She said yes> on the cake.
      A: That's right.
      U: She didn't. <cake_message=none|No writing, please>. I'm bringing my brother instead.
    - |
      U: Could you fit <guests|6> in on <date|Mother's Day>?
      A: We're full, I'm afraid. The Saturday before, 14 March, has 1 pm free.
      U: The date's fine but that's too early. Anything at <sitting|3.30>? >> date=14 March
      A: Yes, 3.30 is free.
      U: Super.

- task: motorhome_hire
  about: Rent a campervan or motorhome
  open: we want to rent a campervan | I'm looking to hire an RV | have you any motorhomes available
  slots:
    pickup_depot:
      kind: city
      questions: Where is the vehicle picked up? | Start depot
      called: pickup depot | pickup city
      ask: Where will you pick it up? | Starting from which depot?
      say: we'll collect it in <> | the trip starts in <>
      bits: from <>
    return_depot:
      kind: city
      questions: Where is the vehicle returned? | End depot
      called: return depot | drop-off city
      ask: Where will you return it? | And dropping off where?
      say: we'll hand it back in <> | the trip ends in <>
      bits: returning to <>
    start:
      kind: date
      questions: When does the rental begin? | Pickup date
      called: start date | pickup date
      ask: From what date? | When do you set off?
      say: we set off on <> | we'd collect on <>
      bits: starting <>
    days:
      kind: integer
      range: 3-28
      questions: For how many days is the rental? | Rental length in days
      called: number of days | rental length
      ask: For how many days? | How long do you want it?
      say: we want it for <> days | it's a <> day trip
      bits: for <> days
    berths:
      kind: integer
      range: 2-7
      questions: How many people must it sleep? | Number of berths
      called: berths | sleeping capacity
      ask: How many does it need to sleep? | How many berths?
      say: it has to sleep <> | we need <> berths
      bits: sleeping <>
    bathroom:
      kind: boolean
      questions: Must it have its own toilet and shower? | Onboard bathroom required
      called: bathroom | onboard toilet
      ask: Do you need a bathroom on board? | Should it have a toilet and shower?
      "true": it must have its own loo | we want a shower on board | I'm not crossing a field at night to pee
      "false": we'll use the campsite showers | no bathroom needed | we can do without a toilet
    extras:
      kind: text
      multiple: true
      examples: bike rack | camping chairs | bedding | awning | snow chains | barbecue | child seat | generator | kitchen kit
      questions: Which extras are hired? | Optional equipment
      called: extras | add-ons
      ask: Any extras? | What else should we load?
      say: add the <> | we'd like the <> included
      bits: with the <>
  dialogues:
    - |
      U: One-way, <pickup_depot|Christchurch> up to <return_depot|Auckland>, <days|18> days from <start|3 February>.
      A: How many berths?
      U: <berths|2>. <bathroom=true|Self-contained, with the toilet>, we want to freedom camp.
    - |
      U: Hi, first-timers here. There's me, the wife and three teenagers.
      A: So you'd need to sleep five?
      U: Yes, unless one goes on the roof. >> berths=five
      A: Where from and to?
      U: <pickup_depot|Edinburgh>, and back to the same place. >> return_depot=Edinburgh
    - |
      A: Any extras for the RV?
      U: uh <extras+|camp chairs> a <extras+|grill> and the <extras+|linen set>
      A: Grills are banned in the parks this summer because of fires.
      U: oh right take the <extras-grill|grill> off gimme a <extras+|generator>
    - |
      U: We will leave the camper in <return_depot|Faro> but take it in <pickup_depot|Porto>. Small one, <bathroom=false|without WC, we go in campings>.
      A: The one-way fee is €250. Going north instead is free.
      U: Ah so? Then we do the contrary direction. >> pickup_depot=Faro; return_depot=Porto
    - |
      U: campervan for glasto, <start|24 june>, <days|5> days
      A: The minimum over the festival is 7 days.
      U: course it is. fine >> days=7
    - |
      U: We've just retired and we've promised ourselves this for thirty years. We had a VW in 1979 that broke down in every county in Wales, and we don't want to relive that. We thought we'd fly into <pickup_depot|Vancouver> around the 8th, have two nights in a hotel, and collect on <start|September 10th>. Then potter through the Rockies for <days|twenty-one> days and leave it at <return_depot|Calgary>, where our son is.
      A: Wonderful. A bathroom on board?
      U: <bathroom=true|At our age it's not optional>.
    - |
      U: Sleeps <berths|4>, <days|6> days, with <extras+|snow chains>.
      A: Six berths for four days.
      U: Swap those. >> berths=4; days=6
    - |
      U: Do you allow dogs? Is mileage unlimited?
      A: Yes to both. When would you like to go?
      U: <start=any|Whenever's cheapest, we work remotely>. Pick up in <pickup_depot|Denver>.
    - |
      U: I'd like one from <start|Friday> for <days|a week or two>.
      A: I need an exact number of days.
      U: <days|Ten>.
      A: Bedding and an awning come as a bundle for £40.
      U: Go for it. >> extras+Bedding; extras+awning
    - |
      U: Pickup <pickup_depot|Perth>, return <return_depot|Darwin>, plus <extras+|bike rack> and <extras+|solar panel>
      A: The road north is often flooded at that time of year.
      U: Hmm. <return_depot=none|Leave the drop-off undecided>. And we've sold the bikes, no <extras-bike rack|rack>.

- task: theme_park_day
  about: Buy admission to a theme park
  open: I want tickets for the park | we're planning a day at the theme park | can I buy passes
  slots:
    visitDate:
      kind: date
      questions: On which day is the visit? | Date of admission
      called: visit date | date
      ask: What day are you visiting? | For which date?
      say: we're coming on <> | the tickets are for <>
      bits: for <>
    numAdults:
      kind: integer
      range: 1-6
      questions: How many adults are coming? | Adult admissions
      called: adults | adult tickets
      ask: How many adults? | Number of grown-ups?
      say: <> adults are coming | I need <> adult passes
    numChildren:
      kind: integer
      range: 1-6
      questions: How many children are coming? | Child admissions
      called: children | kids' tickets
      ask: How many children? | And kids?
      say: we have <> children | I need <> kids' passes
    numSeniors:
      kind: integer
      range: 1-4
      questions: How many seniors are coming? | Over-65 admissions
      called: seniors | senior tickets
      ask: How many seniors? | Anyone over 65?
      say: <> of the party are pensioners | add <> senior tickets
    shortestHeight:
      kind: integer
      range: 85-150
      questions: How tall is the shortest child, in centimetres? | Smallest rider's height
      called: height | smallest child's height
      ask: How tall is the smallest, in cm? | Shortest child's height?
      say: the little one is <> cm | our shortest measures <> centimetres
    skipQueue:
      kind: boolean
      questions: Are queue-jump passes added? | Express pass
      called: express pass | queue jump
      ask: Would you like express passes? | Add queue jump?
      "true": add the express passes | I'm not standing in line all day | we want to skip the queues
      "false": no express passes | we'll queue like everyone else | regular lines are fine
    promo:
      kind: code
      questions: Which promo code is used? | Discount code
      called: promo code | discount code
      ask: Any promo code? | Do you have a discount code?
      say: my promo code is <> | apply <> at checkout
      bits: with code <>
  dialogues:
    - |
      U: <numChildren|3> kids, <numAdults|2> parents, <numSeniors|1> grandad, <visitDate|August 8>
      A: Express passes are £45 each.
      U: <skipQueue=false|At that price we'll stand>
    - |
      U: Can my daughter go on the Dragon? She's <shortestHeight|108> cm.
      A: The Dragon needs 120 cm, but there are 22 rides she can do.
      U: She'll cope. Her and me then, so <numAdults|one> and <numChildren|one>, <visitDate|tomorrow>.
    - |
      A: How many adults and how many children?
      U: <numAdults|four> and <numChildren|two>
      A: Is anyone over 65?
      U: oh yeah two of the four are so that's <numAdults|two> regular and <numSeniors|two> seniors
    - |
      U: I have code from cereal box, <promo|CRUNCH241>. It works in Saturday?
      A: Weekdays only.
      U: Then we come <visitDate|Friday>, I take free day from work.
    - |
      U: Last summer we waited two hours for one coaster and my husband nearly divorced me. <skipQueue=true|Never again, sell me the fast thing>.
      A: Done. Which date?
      U: <visitDate=any|Whichever day's quietest, we're around all month>.
    - |
      U: <numAdults|5> adults <visitDate|oct 31> code <promo|SPOOKY20>
      A: I can't combine that with the group rate, which saves more.
      U: ok <promo=none|drop the code>
      A: Any children?
      U: god no
    - |
      U: My wife and I are both 70, so <numSeniors|two> concessions, and we're treating the grandchildren.
      A: How many grandchildren?
      U: We have six, but only <numChildren|three> are coming.
      A: How tall is the smallest?
      U: <shortestHeight|About up to my belt>.
    - |
      U: Tickets for <visitDate|the 21st>, <numAdults|2> adults, <numChildren|4> children.
      A: The park shuts early on the 21st. The 20th and 22nd are full days.
      U: The day after, then. And one's got a party so <numChildren|3>. >> visitDate=22nd
    - |
      U: he's <shortestHeight|ninety five> centimeters no <shortestHeight|ninety eight> with shoes
      A: Thanks. Express passes?
      U: let me think about that one
      A: They often sell out.
      U: alright alright <skipQueue=true|add them>
    - |
      U: My booking has <numSeniors|2> seniors and <numAdults|3> adults, discount <promo|NHS-7741>.
      A: That's NHS-7714, two seniors, three adults.
      U: <promo|NHS-7741>. And Mum and Dad have cried off, so <numSeniors=none|remove the senior tickets>.

- task: local_bus_planner
  about: Plan a trip on local public transport
  open: how do I get there by public transport | I need bus directions | plan me a route across town
  slots:
    start_stop:
      kind: text
      examples: High Street | Elm Park | Central Station | Forbes and Murray | the Triangle | Northgate | City Hall | Queens Square
      questions: Where does the trip start? | Origin stop
      called: starting stop | start
      ask: Where are you starting from? | Which stop are you at?
      say: I'm at <> | I'll get on at <>
      bits: from <>
    end_stop:
      kind: text
      examples: airport | Westfield | university | zoo | Riverside | county hospital | stadium | Old Market
      questions: Where does the trip end? | Destination stop
      called: destination | last stop
      ask: Where are you going? | To where?
      say: I need to reach <> | I'm getting off at <>
      bits: to <>
    depart:
      kind: time
      questions: When does the rider want to set off? | Leave-at time
      called: departure time | leaving time
      ask: When are you leaving? | What time will you set off?
      say: I'm leaving at <> | I'll be at the stop by <>
      bits: leaving at <>
    arrive:
      kind: time
      questions: When must the rider arrive? | Arrive-by time
      called: arrival time | deadline
      ask: When do you need to arrive? | By what time?
      say: I must be there by <> | I'm due there at <>
      bits: arriving by <>
    modes:
      kind: choice
      multiple: true
      choices:
        bus: buses | double-decker
        tram: streetcar | light rail
        metro: subway | underground | tube
        ferry: river boat | water bus
      questions: Which modes of transport may be used? | Allowed modes
      called: modes | types of transport
      ask: Which kinds of transport will you use? | Bus, tram, metro or ferry?
      say: I'm happy to take the <> | include the <>
      bits: by <>
    max_changes:
      kind: integer
      range: 1-3
      questions: How many changes at most? | Maximum transfers
      called: number of changes | transfers
      ask: How many changes will you accept? | Max transfers?
      say: no more than <> changes | I'll do <> transfers at most
    step_free:
      kind: boolean
      questions: Must the route be step-free? | Avoid stairs
      called: step-free access | step-free option
      ask: Do you need step-free access? | Should I avoid stairs?
      "true": I can't do stairs | I've got a pram, so lifts only | it has to be step-free
      "false": stairs are fine | I don't need lifts | steps don't bother me
  dialogues:
    - |
      U: when's the next <modes+bus|bus> from <start_stop|forbes and craig> to <end_stop|downtown>
      A: The 61C at 4:12, then the 61A at 4:25.
      U: and the one after that
      A: 4:41.
      U: okay i'll leave then >> depart=4:41
    - |
      U: Interview at the <end_stop|Civic Centre>, got to be there <arrive|9:45> at the latest. I'm in <start_stop|Fallowfield>.
      A: The quickest has three changes.
      U: That's three chances to go wrong. <max_changes|One> at most.
    - |
      A: Where would you like to go?
      U: To <end_stop|zoo>, with <step_free=true|baby in the stroller, I cannot carry on the stairs>. I have ticket for <modes+tram|tram> and <modes+metro|metro>, not for bus.
      A: And from where?
      U: <start_stop|Karlsplatz>
    - |
      U: <start_stop|Greenwich> to <end_stop|Westminster>, anything but the tube
      A: There's a bus, or the ferry.
      U: Ooh, <modes+ferry|the boat>. About <depart|half ten>.
    - |
      U: I get off work at <depart|10 pm> and need to leave right then from <start_stop|Mercy Hospital> for <end_stop|Oak Lawn>.
      A: Any limit on transfers?
      U: <max_changes=any|As many as it takes>.
      A: Got it.
      U: And can you show me the same trip the other way, for the morning? Be there by <arrive|7 am>, <depart=none|no set leaving time>. >> start_stop=Oak Lawn; end_stop=Mercy Hospital
    - |
      U: The 42 didn't turn up AGAIN. Third time this week.
      A: I'm sorry. Can I find you another way?
      U: <end_stop|Temple Meads>. <modes=any|I'll get on anything that moves>.
    - |
      U: Route to the <end_stop|stadium> by <modes+bus|bus> or <modes+tram|streetcar>, <step_free=true|elevators only>.
      A: The streetcar's elevator is out of order today.
      U: <step_free=false|I can probably manage one flight, so turn that off>. Actually the <modes-bus|bus> will be stuck in game traffic, lose that.
    - |
      U: Is it £2 on all routes now?
      A: Yes, until December.
      U: Ta.
    - |
      U: leaving <start_stop|northgate> at <depart|3>, need to be at <end_stop|college> for <arrive|3:40>
      A: Leaving at 3, you'd arrive at 3:52. The 2:45 would do it.
      U: ugh ok 2:45 >> depart=2:45
    - |
      U: I'm at the library now, but I'll be starting from <start_stop|Church Road> this evening.
      A: Going to the airport, as you searched earlier?
      U: That was for a friend. I'm off to <end_stop|Harbourside>. Up to <max_changes|two> changes is fine.
