- task: coach_ticket
  about: Buy a long-distance coach ticket
  open: I need a coach ticket | is there a long-distance bus | I'd like to travel by coach
  slots:
    from_city:
      kind: city
      questions: Where does the passenger board? | Origin | Town in which the journey starts
      called: origin | boarding point
      ask: Travelling from? | Where do you get on?
      say: I'm getting on at <> | I set off from <> | my journey starts in <>
      bits: from <>
    to_city:
      kind: city
      questions: Where does the passenger get off? | Destination | Town in which the journey ends
      called: destination | final stop
      ask: Travelling to? | Where do you get off?
      say: I'm going to <> | I get off at <> | I'm trying to reach <>
      bits: to <>
    travel_day:
      kind: date
      questions: On what day is the journey? | Day of travel | Date for which the ticket is valid
      called: travel day | date
      ask: Which day? | When are you travelling?
      say: I travel on <> | it's for <> | I have to go <>
      bits: on <>
    leave_after:
      kind: time
      questions: What is the earliest the passenger can leave? | Earliest departure | Show coaches leaving after this time
      called: departure time | earliest departure
      ask: When can you leave? | Departing after what time?
      say: I can't leave before <> | anything departing after <> | I'm free to go from <>
      bits: leaving after <>
    arrive_before:
      kind: time
      questions: What is the latest the passenger can arrive? | Latest arrival | Show coaches arriving before this time
      called: arrival time | latest arrival
      ask: When do you need to arrive? | Getting in by when?
      say: I must be there by <> | it has to get in before <> | I need to arrive by <>
      bits: getting in by <>
    discount:
      kind: choice
      choices:
        student: university | college
        senior: pensioner | over-60s
        military: armed forces | veteran
        disabled: disability | access
      questions: Which discount applies? | Concession type | Discount card held by the passenger
      called: discount | concession
      ask: Do you have a discount card? | Which concession?
      say: I have a <> card | I get the <> rate | apply the <> discount
      bits: at the <> fare
      hints:
        senior: I turned seventy last year
        student: I'm in my second year at uni
    round_trip:
      kind: boolean
      questions: Is it a return ticket? | Round trip | Whether the passenger also travels back
      called: return ticket | round trip
      ask: Is that a return? | Round trip?
      "true": make it a return | I'm coming back too | both ways please
      "false": just a single | one way only | I won't be coming back by bus
  dialogues:
    - |
      U: <round_trip=false|single> <from_city|leeds> to <to_city|bristol> <travel_day|weds>
      A: What time do you want to leave?
      U: <leave_after=any|doesnt matter> when it leaves, as long as im there by <arrive_before|5pm>
      A: The 09:20 gets in at 14:45. Any discount card?
      U: <discount=student|NUS>
    - |
      U: I finish work at <leave_after|18:00> so only after this I can take the bus to <to_city|Brno>
      A: From Prague?
      U: Yes from there >> from_city=Prague
      A: Return ticket?
      U: <round_trip=true|Yes, there and back>
    - |
      U: yes hello dear i'm <discount=senior|eighty one years old> and i'd like to visit my niece in <to_city|albany>
      A: Where will you board?
      U: well i used to live in boston but now i'm in <from_city|hartford>
      A: And on which day?
      U: <travel_day|the nineteenth> no the <travel_day|twentieth>
    - |
      U: Bus from <from_city|Austin> arriving before <arrive_before|noon> on <travel_day|Saturday>
      A: To where?
      U: <to_city|Houston>
      A: Nothing gets in by noon.
      U: Then lose <arrive_before=none|the deadline>, I'll just be late.
    - |
      U: Do your coaches have toilets? I did Glasgow to London once without and it was grim.
      A: They all do now. Where would you like to go?
      U: Nowhere today, just checking
    - |
      A: Where to?
      U: <to_city|Fayetteville>, <round_trip=true|round trip>. I'm <discount=military|active duty Army>.
      A: The return leg is $54.
      U: You know what, my buddy can drive me back. <round_trip=false|Outbound only>.
    - |
      U: I need to get home to <to_city|Cardiff>, I'm stuck in <from_city|Exeter>
      A: There are seats today, tomorrow or Sunday.
      U: Soonest, after <leave_after|3.15> >> travel_day=today
      A: Are you a student?
      U: Not for twenty years
    - |
      U: ticket to <to_city|Valencia>
      A: From Valencia, going where?
      U: not from, TO <to_city|Valencia>. from <from_city|Alicante>. between leaving <leave_after|8 am> earliest and arriving <arrive_before|1 pm> latest

- task: holiday_cottage_search
  about: Search for a holiday cottage or vacation rental
  open: we're looking for a holiday cottage | find me a vacation rental | I want to rent a house for a getaway
  slots:
    region:
      kind: text
      examples: Lake District | Cornwall | Outer Banks | Tuscany | Scottish Highlands | Catskills | Algarve | Brittany | Big Sur
      questions: In which region should the property be? | Holiday area | Part of the world to search
      called: region | area
      ask: Whereabouts? | Which region?
      say: we're thinking of <> | somewhere in <> | we've always wanted to see <>
      bits: in <>
    bedrooms:
      kind: integer
      range: 1-7
      questions: How many bedrooms are needed? | Minimum bedrooms | Bedroom count
      called: number of bedrooms | bedrooms
      ask: How many bedrooms? | Bedrooms needed?
      say: we need <> bedrooms | it should be a <> bed | at least <> rooms to sleep in
      bits: with <> bedrooms
    bathrooms:
      kind: integer
      range: 1-4
      questions: How many bathrooms are needed? | Minimum bathrooms | Bathroom count
      called: number of bathrooms | bathrooms
      ask: How many bathrooms? | And bathrooms?
      say: we'd want <> bathrooms | it needs <> baths | no fewer than <> bathrooms
      bits: with <> bathrooms
    features:
      kind: choice
      multiple: true
      choices:
        hot tub: jacuzzi | whirlpool
        fireplace: log burner | wood stove
        sea view: ocean outlook | view of the water
        garden: yard | lawn
        pool: place to swim | swimming area
        games room: ping-pong room | rec room
      questions: Which features should the property have? | Wanted features | Amenity filters for the search
      called: features | wish list
      ask: Any features you'd like? | What's on your wish list?
      say: we'd love a <> | it must have a <> | only places with a <>
      bits: with a <>
    min_budget:
      kind: money
      range: 200-900
      questions: What is the lowest weekly price to show? | Minimum price | Bottom of the price range
      called: minimum price | lower limit
      ask: Any minimum price? | Where does your range start?
      say: nothing cheaper than <> | start the range at <> | skip anything below <>
    max_budget:
      kind: money
      range: 900-5000
      questions: What is the highest weekly price to show? | Maximum price | Top of the price range
      called: maximum price | upper limit
      ask: What's the most you'd pay? | Top of your budget?
      say: we can stretch to <> | nothing over <> | our ceiling is <>
      bits: for under <>
    pet_friendly:
      kind: boolean
      questions: Must the property accept pets? | Pet-friendly filter | Whether animals need to be allowed
      called: pet filter | pet-friendly option
      ask: Does it need to take pets? | Bringing any animals?
      "true": it has to allow dogs | we're bringing the cat | pet-friendly only
      "false": no pets coming | it needn't take animals | we're leaving the dog behind
  dialogues:
    - |
      U: <bedrooms|3> bed <bathrooms|2> bath on <region|Cape Cod>, between <min_budget|$1,500> and <max_budget|$2,800>
      A: Any features?
      U: A <features+pool|pool> for the kids and a <features+garden|fenced yard> for <pet_friendly=true|our two beagles>
    - |
      U: Cosy place in <region|Northumberland> with an <features+fireplace|open fire>. Not fussed about a hot tub, they're unhygienic.
      A: How many bedrooms?
      U: Just the <bedrooms|one>. Bathrooms <bathrooms=any|I couldn't care less>.
    - |
      U: We search house for two families, maximum <max_budget|2000 euros>
      A: Would Provence or the Dordogne interest you?
      U: Provence we did already. The other >> region=Dordogne
      A: I'd suggest four bedrooms.
      U: Better <bedrooms|five>, the teenagers don't share
    - |
      U: um somewhere with a <features+hot tub|hot tub> a <features+games room|games room> and a <features+sea view|sea view> under <max_budget|nine hundred pounds>
      A: No matches, I'm afraid.
      U: okay the <features-sea view|view> can go
      A: Still nothing.
      U: right go up to <max_budget|twelve hundred pounds>
    - |
      A: Should I only show pet-friendly homes?
      U: <pet_friendly=false|No need>. <region|Lake Tahoe>, and nothing under <min_budget|800 dollars>, those are always dumps
      A: That hides a nice cabin at 750.
      U: Fine, <min_budget=none|remove the minimum>
    - |
      U: <region|Pembrokeshire>, <bedrooms|four> bedrooms and as many bathrooms >> bathrooms=four
      A: Would you like a garden or a pool?
      U: Both if poss >> features+garden; features+pool
      A: That leaves just one, at £3,900.
      U: Blimey. Take <features=none|all the extras> off and let's see
    - |
      U: Our own house has 4 bedrooms and a pool, could we list it with you?
      A: That's handled by our owners' team.
      U: OK I'll call them
    - |
      U: <region=any|dont care where>, just want to <features+sea view|see the ocean from the window>
      A: Pets?
      U: <pet_friendly=false|none>
      U: oh my sister might join and <pet_friendly=true|she'll bring her poodle so yes actually>

- task: kayak_rental
  about: Rent kayaks, canoes or paddleboards
  open: we'd like to go paddling | can I rent a boat for a bit | I want to hire something to take on the lake
  slots:
    craft:
      kind: choice
      choices:
        single kayak: solo kayak | one-seater
        tandem kayak: double kayak | two-seater
        canoe: Canadian | open boat
        paddleboard: SUP | stand-up board
        pedalo: pedal boat | swan boat
      questions: Which kind of craft is rented? | Boat type | What the customer will paddle
      called: boat type | craft
      ask: What would you like to take out? | Which kind of boat?
      say: I'd like a <> | we'll try the <> | give me a <>
    how_many:
      kind: integer
      range: 1-8
      questions: How many boats are rented? | Number of craft | Quantity of boats or boards
      called: number of boats | quantity
      ask: How many boats? | How many of those?
      say: we need <> boats | get <> of them ready | <> boats should do
    hours:
      kind: number
      range: 1-8
      questions: For how many hours? | Rental length in hours | Duration on the water
      called: duration | number of hours
      ask: For how long? | How many hours?
      say: we'll be out <> hours | <> hours is plenty | book it for <> hours
      bits: for <> hours
    launch_time:
      kind: time
      questions: When does the rental start? | Launch time | Time of going on the water
      called: launch time | start
      ask: When do you want to launch? | What time?
      say: we'll push off at <> | we can be at the dock at <> | start us at <>
      bits: at <>
    can_swim:
      kind: boolean
      questions: Can everyone in the group swim? | All swimmers | Whether all paddlers are able to swim
      called: swimming ability | swimmer box
      ask: Can you all swim? | Is everybody a swimmer?
      "true": we can all swim | everyone's strong in the water | we're all confident swimmers
      "false": one of us can't swim | I never learned to swim | my son isn't a swimmer yet
    renter:
      kind: person
      questions: Who is renting? | Renter's name | Person who signs the waiver
      called: name | renter's name
      ask: What name is it under? | Who's signing?
      say: book it under <> | I'm <> | the renter is <>
    emergency_contact:
      kind: person
      questions: Who should be called in an emergency? | Emergency contact name | Person ashore to notify
      called: emergency contact | person to call
      ask: Who's your emergency contact? | Who should we call if anything happens?
      say: if anything happens call <> | my emergency contact is <> | next of kin is <>
  dialogues:
    - |
      U: <how_many|Two> <craft=paddleboard|of those boards you stand on> for <hours|one and a half> hours
      A: Can you both swim?
      U: <can_swim=true|Like fish>
      A: Your name and an emergency contact?
      U: Contact is my mom, <emergency_contact|Linda Pruitt>. I'm <renter|Casey Pruitt>.
    - |
      U: We are 6 persons, what you recommend?
      A: Three tandem kayaks would fit you all.
      U: Good, we do like this >> how_many=Three; craft=tandem kayak
      A: Is everybody a swimmer?
      U: <can_swim=false|Five yes, one no>
    - |
      U: hiya it's <renter|gareth lloyd> can i get a <craft=canoe|canoe> at <launch_time|half ten>
      A: For how long?
      U: <hours|three> hours actually the tide turns doesn't it make it <hours|two>
    - |
      A: We have slots at 9 am, 11 am and 2 pm.
      U: Not 9, I'm on holiday. <launch_time|2 pm>.
      A: Kayak?
      U: Something I can't fall out of. The <craft=pedalo|thing with pedals>.
    - |
      U: <how_many|1> <craft=single kayak|kayak just for me>, emergency contact <emergency_contact|Omar Haddad>
      A: Thanks, Omar.
      U: Omar's my husband. I'm <renter|Leila Haddad>. He's abroad this week though, so <emergency_contact=none|take him off>, I'll think of someone
    - |
      U: Is it $25 an hour for canoes or is that for two hours?
      A: Per hour. Want one at 4?
      U: Let me see what the weather does.
    - |
      U: <craft=any|whatevers available> for <hours|4> hrs, <launch_time|1pm>
      A: Sure. Can you swim?
      U: <can_swim=true|ya>
      A: And the rest of the group?
      U: oh. <can_swim=false|my nephew cant>
    - |
      U: Booking for a scout troop. <how_many|Eight> <craft=canoe|canoes>, leader is <renter|Martin Oakes>.
      A: I only have five free. Will that do?
      U: We'll take turns, yes >> how_many=five
      A: Shall I list Jean Oakes as the emergency contact, as before?
      U: Use <emergency_contact|Sunita Rao> this time

- task: change_flight_seat
  about: Manage seats and meals on an existing flight booking
  open: I want to manage my booking | can I sort out my seat | I need to add some things to my flight
  slots:
    pnr:
      kind: code
      questions: What is the booking reference? | Record locator | Confirmation code of the reservation
      called: booking reference | confirmation code
      ask: What's your booking reference? | Confirmation code, please?
      say: my reference is <> | the locator is <> | it's booking <>
      bits: on booking <>
    outbound_seat:
      kind: choice
      choices:
        window: porthole-side | wall-side
        aisle: gangway | corridor-side
        middle: centre | in-between
        exit row: extra legroom | overwing door
      questions: Which seat is wanted on the way out? | Outbound seat preference | Seat position for the first flight
      called: outbound seat | seat going out
      ask: Where would you like to sit going out? | Seat for the outbound?
      say: going out I'd like the <> seat | <> seat on the way there | for the first leg give me <>
    inbound_seat:
      kind: choice
      choices:
        window: porthole-side | wall-side
        aisle: gangway | corridor-side
        middle: centre | in-between
        exit row: extra legroom | overwing door
      questions: Which seat is wanted on the way back? | Return seat preference | Seat position for the flight home
      called: return seat | seat coming back
      ask: And where on the way home? | Seat for the return?
      say: coming back I want the <> seat | <> seat on the way home | for the return leg give me <>
    meal:
      kind: choice
      choices:
        vegetarian: meat-free | veggie
        vegan: plant-based | no-animal-products
        halal: Muslim
        kosher: Jewish
        gluten-free: coeliac | wheat-free
        standard: normal | regular
      questions: Which meal is requested? | Special meal | In-flight meal type
      called: meal | meal choice
      ask: Any meal preference? | Which meal would you like?
      say: I need the <> meal | order me <> food | the <> option for dinner
      hints:
        standard: I eat everything
        gluten-free: bread and pasta make me ill
    checked_bags:
      kind: integer
      range: 1-4
      questions: How many bags will be checked? | Hold luggage count | Number of checked bags to add
      called: checked bags | hold luggage
      ask: How many bags are you checking? | How many for the hold?
      say: I'm checking <> bags | <> cases for the hold | add <> checked bags
    ff_number:
      kind: digits
      range: 7-10
      questions: What is the frequent flyer number? | Loyalty number | Membership number to credit the miles to
      called: frequent flyer number | miles number
      ask: Frequent flyer number? | Do you have your membership number?
      say: my frequent flyer number is <> | credit the miles to <> | I'm member <>
    priority_boarding:
      kind: boolean
      questions: Is priority boarding added? | Priority boarding | Whether the passenger pays to board early
      called: priority boarding | early boarding
      ask: Add priority boarding? | Want to board first?
      "true": add priority boarding | I want to get on first | I'll pay to skip the line
      "false": no priority | I'm happy to board last | I don't need to get on early
  dialogues:
    - |
      U: Ref <pnr|QX7R2M>. <outbound_seat=window|Window> going, <inbound_seat=aisle|aisle> coming back as it's overnight and I get up a lot.
      A: Done. Meal?
      U: <meal=vegan|No meat, eggs or dairy>
    - |
      U: I'm 6'5" so <outbound_seat=exit row|wherever my knees fit> on the way out
      A: That's $49. And for the return?
      U: Ditto >> inbound_seat=exit row
      A: Priority boarding for $15 more?
      U: <priority_boarding=false|The plane leaves at the same time for everyone>
    - |
      A: Your frequent flyer number, please.
      U: <ff_number|six oh three three>
      U: <ff_number~|eight one double five>
      A: Thank you. Anything else?
      U: yeah <checked_bags|two> bags to check
    - |
      U: Booking <pnr|HB44ZK>, I need food <meal=halal|halal> and <checked_bags|3> luggages
      A: The third bag costs 110 euros.
      U: So much! Then <checked_bags|2>.
      A: Seat for the outbound?
      U: Please not middle
    - |
      U: On the flight home I'd like <inbound_seat=window|to see the view>. Going out <outbound_seat=any|I'll sit anywhere>.
      A: Noted. Your profile has a vegetarian meal. Keep that?
      U: That was a phase. <meal=standard|Whatever everyone else gets>.
    - |
      U: add <checked_bags|1> bag and <priority_boarding=true|speedy boarding> to <pnr|T9LLPA>
      A: Added.
      U: managed to squash it all in the carry on so <checked_bags=none|cancel the bag>
    - |
      U: They gave my wife a middle seat and a kosher meal last time by mistake. How do I complain?
      A: I can send a form. Your case number is 5582013.
      U: Thanks
    - |
      U: <outbound_seat=aisle|Aisle> both <inbound_seat=aisle|ways> please, miles to <ff_number|77120945>
      A: On the return only a window or a middle is left.
      U: Well, not the middle, so the other. >> inbound_seat=window

- task: golf_tee_time
  about: Book a tee time at a golf course
  open: I'd like a tee time | can we get a round in | looking to play some golf
  slots:
    course:
      kind: text
      examples: Old Course | Pine Valley | Heathland | Championship Links | Willow Creek | The Dunes | East Course | Fox Hollow
      questions: Which course will be played? | Course name | The golf course that the booking is for
      called: course | layout
      ask: Which course? | Where would you like to play?
      say: we want to play <> | put us out on <> | I'd like to try <>
      bits: at <>
    play_date:
      kind: date
      questions: On which day is the round? | Date of play | Day of the tee time
      called: day | date
      ask: What day? | When are you playing?
      say: we're playing on <> | the round's for <> | <> is our golf day
      bits: on <>
    tee_time:
      kind: time
      questions: When does the group tee off? | Tee time | Time on the first tee
      called: tee time | time
      ask: What time? | When do you want to tee off?
      say: we'd tee off at <> | get us out at <> | first ball at <>
      bits: at <>
    golfers:
      kind: integer
      range: 1-4
      questions: How many golfers are in the group? | Players | Size of the playing group
      called: number of players | group size
      ask: How many players? | How many in your group?
      say: <> of us are playing | it's <> golfers | we have <> players
      bits: for <> players
    holes:
      kind: choice
      choices:
        nine holes: half a round | the front nine | a short loop
        eighteen holes: a full round | the whole course | all 18
      questions: How long a round is wanted? | Nine or eighteen holes | Round length
      called: round length | number of holes
      ask: Nine or eighteen? | How many holes?
      say: we'll play <> | we have time for <> | book <>
      bits: for <>
    handicap:
      kind: number
      range: 1-36
      questions: What is the booker's handicap? | Handicap index | The lead player's golf handicap
      called: handicap | index
      ask: What's your handicap? | What do you play off?
      say: I play off <> | my handicap is <> | my index is <>
    cart:
      kind: boolean
      questions: Is a golf cart wanted? | Buggy hire | Whether the group rides in a cart
      called: cart | buggy
      ask: Need a cart? | Would you like a buggy?
      "true": we'll take a cart | reserve a buggy | we want to ride
      "false": we'll walk | no buggy | we carry our own bags round
  dialogues:
    - |
      U: <golfers|Four> guys, <play_date|Saturday>, <holes=eighteen holes|18>, early as possible
      A: I have 6:52, 7:24 and 8:10.
      U: Like I said, early as possible >> tee_time=6:52
      A: Carts?
      U: <cart=true|You bet>
    - |
      U: Could I squeeze in <holes=nine holes|a quick nine> after work <play_date|today>? About <tee_time|5.45pm>, <cart=false|on foot>.
      A: Yes. Handicap?
      U: <handicap|14.2>. It was 11 before my shoulder went.
    - |
      U: I visit from Korea and want play <course|Kingsbarns>. My handicap is <handicap|8>
      A: It's closed for a tournament. Crail or Lundin Links are open.
      U: Which is more near to sea?
      A: Crail.
      U: Then there >> course=Crail
    - |
      U: tee time for <golfers|three> on <play_date|june second> at <tee_time|ten forty>
      A: Three at 10:14 on June 2.
      U: <tee_time|ten forty> four zero
    - |
      A: Pro shop.
      U: Shot 82 on the Lakes yesterday! Did anyone hand in a 7 iron?
      A: Not yet.
      U: Rats. OK.
    - |
      U: <golfers|2> for the <course|Moorland> with a <cart=true|buggy>
      A: Buggies are banned there while it's wet.
      U: <cart=false|We'll hoof it> then. <tee_time=any|Any time you've got>, <play_date|Friday>.
    - |
      U: Put me down for <play_date|Sunday> at <tee_time|1 pm>, <holes=eighteen holes|front and back>
      A: Done.
      U: Just been reminded it's our anniversary. <play_date=none|Not Sunday>. I'll get back to you with another day.
    - |
      U: Me and my dad, so <golfers|two>. I'm off <handicap|22>, he's off 9.
      A: The light goes by six, so I'd suggest nine holes on the Academy course.
      U: Nine's fine but we'd rather do <course|Badger Run> >> holes=nine holes

- task: lost_property_train
  about: Report something left on a train
  open: I left something on the train | I need lost property | I've lost an item on my journey
  slots:
    item:
      kind: text
      examples: umbrella | violin case | reading glasses | grey rucksack | iPad | teddy bear | set of house keys | leather wallet | cycling helmet
      questions: What was lost? | Lost item | Short description of the missing object
      called: item | lost item
      ask: What did you lose? | What's the item?
      say: I left my <> behind | it's my <> that's missing | I forgot my <> on board
    marks:
      kind: text
      examples: cracked screen | initials on the strap | yellow sticker on the lid | broken zip | red ribbon on the handle | coffee stain on one side | engraved name | dent in the corner
      questions: What would identify the item? | Distinguishing marks | Any feature that sets it apart
      called: identifying mark | distinguishing feature
      ask: Anything distinctive about it? | How would we recognise it?
      say: you'll know it by the <> | look for the <> | what sets it apart is the <>
    lost_on:
      kind: past_date
      questions: On which day was it lost? | Date of the journey | When the item was left behind
      called: date | day of travel
      ask: When was this? | Which day did you travel?
      say: it happened on <> | I travelled <> | I lost it on <>
    boarded_at:
      kind: city
      questions: Where did the passenger get on? | Boarding station | Station at which the trip began
      called: boarding station | starting station
      ask: Where did you board? | Which station did you start from?
      say: I got on at <> | I'd come from <> | I boarded in <>
      bits: coming from <>
    alighted_at:
      kind: city
      questions: Where did the passenger get off? | Alighting station | Station at which the passenger left the train
      called: station where I got off | arrival station
      ask: Where did you get off? | Which station did you leave the train at?
      say: I got off at <> | I left the train in <> | my stop was <>
    where_left:
      kind: choice
      choices:
        overhead rack: luggage shelf | bin above my head
        seat: chair | cushion next to me
        toilet: loo | restroom
        dining car: buffet | cafe carriage
      questions: Where on the train was it left? | Location on board | Part of the train to search
      called: spot on the train | location
      ask: Where on the train? | Where did you last have it?
      say: I think it's around the <> | I last had it at the <> | check the <>
    est_value:
      kind: money
      range: 5-1500
      questions: What is the item worth? | Estimated value | Approximate cost of replacing it
      called: value | estimated value
      ask: Roughly what's it worth? | Its value?
      say: it's worth about <> | it cost me <> | replacing it would be <>
  dialogues:
    - |
      U: I've done something daft and left my <item|trombone> <where_left=overhead rack|up on the rack> <lost_on|yesterday>
      A: Which journey?
      U: Got off at <alighted_at|York>, from <boarded_at|Durham>. The train carried on to London.
      A: Value?
      U: <est_value|£900> or so
    - |
      U: I forget my <item|blue scarf> in train <boarded_at|Milan> - <alighted_at|Turin>
      A: Was it today?
      U: No, <lost_on|last Tuesday>. It has <marks|small burn hole near the end>
    - |
      U: hi i took off my <item|wedding ring> to <where_left=toilet|wash my hands> and walked out without it
      A: Anything distinctive?
      U: yeah <marks|a date engraved inside>
      A: What's it worth?
      U: no idea honestly
    - |
      A: Our records show you travelled from Baltimore to Philadelphia on March 3. Is that the trip?
      U: That's the one, except I stayed on till <alighted_at|Trenton> >> boarded_at=Baltimore; lost_on=March 3
      A: What did you lose?
      U: <item|Kindle>
    - |
      U: lost a <item|phone> on <lost_on|saturday>, think it was <where_left=seat|where i was sitting>
      A: The cleaners found nothing at the seats.
      U: oh i did go <where_left=dining car|buy a sandwich>, try there
    - |
      U: How long do you keep things? My neighbour lost a coat near Crewe in January.
      A: Three months. There's a £2 fee.
      U: Too late for her then.
    - |
      U: My daughter's <item|stuffed rabbit>, it has <marks|one ear missing>. Worth maybe <est_value|ten dollars> but priceless to her.
      A: I'll put that down.
      U: Will a low figure make it low priority? <est_value=none|Leave the value out>.
    - |
      U: <item|Laptop bag>, lost <lost_on|two days ago> going to <alighted_at|Utrecht>
      A: A laptop, then?
      U: No, the computer I have. Only the <item|bag>, with <marks|orange lining>.
