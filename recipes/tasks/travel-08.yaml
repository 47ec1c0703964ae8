- task: room_service_order
  about: Order food to a hotel room
  open: I'd like room service | can I get some food sent up | we want to order to the room
  slots:
    room_number:
      kind: digits
      range: 3-4
      questions: Which room is the order for? | Guest's room number
      called: room number | room
      ask: Which room are you in? | Room number?
      say: I'm in room <> | bring it to <> | we're up in <>
      bits: to room <>
    dishes:
      kind: text
      multiple: true
      examples: club sandwich | Caesar salad | tomato soup | cheeseburger | eggs Benedict | fruit platter | mushroom risotto | cheesecake | fries | chicken curry
      questions: Which dishes are ordered? | Food items
      called: food | dishes
      ask: What would you like to eat? | What can the kitchen make you?
      say: I'll have the <> | send up the <> | we'd like the <>
    drinks:
      kind: text
      multiple: true
      examples: sparkling water | orange juice | house red | mint tea | espresso | lager | hot chocolate | ginger ale
      questions: Which drinks are ordered? | Beverages
      called: drinks | beverages
      ask: Anything to drink? | And to drink?
      say: to drink I'll have <> | bring some <> to wash it down
    deliver_at:
      kind: time
      questions: When should the tray arrive? | Delivery time
      called: delivery time | time
      ask: When would you like it? | What time shall we bring it?
      say: bring it at <> | we'd like it for <>
      bits: for <>
    allergy:
      kind: text
      examples: peanuts | shellfish | gluten | dairy | sesame | eggs | tree nuts | celery
      questions: What is the guest allergic to? | Allergen to avoid
      called: allergy | allergy note
      ask: Any allergies? | Is there anything you can't eat?
      say: I'm allergic to <> | I react badly to <>
    charge_to_room:
      kind: boolean
      questions: Is the order put on the room bill? | Charge to room
      called: room charge | billing
      ask: Shall I charge it to the room? | On the room bill?
      "true": put it on the room | add it to my bill | I'll settle at checkout
      "false": I'll pay cash at the door | keep it off the room bill | bring the card machine
  dialogues:
    - |
      U: Hi, <room_number|412> here. A <dishes+|club sandwich>, <dishes+|onion rings> and a <drinks+|Diet Coke>.
      A: Charge it to the room?
      U: <charge_to_room=false|God no, my company sees that bill>. I'll tap my card.
    - |
      A: In-room dining, good evening.
      U: good evening what's the soup
      A: Leek and potato soup tonight.
      U: i'll have that and um a pot of <drinks+|camomile tea> room <room_number|two oh nine> >> dishes+Leek and potato soup
    - |
      U: Breakfast for tomorrow at <deliver_at|6:15>, I've a taxi at 7. <dishes+|Porridge>, <dishes+|poached eggs>, <drinks+|black coffee>.
      A: The kitchen starts hot food at 6:30.
      U: Fine, then. >> deliver_at=6:30
      A: Room?
      U: <room_number|1108>
    - |
      U: Please the <dishes+|pad thai> for my son. He has allergy for <allergy|peanuts>.
      A: I'm afraid that has peanuts in the sauce. The fried rice is safe.
      U: Oh! Then change to this one. >> dishes-pad thai; dishes+fried rice
    - |
      U: <drinks+|champagne> and <dishes+|strawberries> to <room_number|730>, <charge_to_room=true|stick it on the tab>
      A: Right away, room 713.
      U: <room_number|730>!! 713 is my mother in law
    - |
      U: I had the salmon last night and it was stone cold, so not that. What's quick?
      A: An omelette or the cheese board.
      U: Both, I'm starving. >> dishes+omelette; dishes+cheese board
      A: When would you like them?
      U: <deliver_at=any|Whenever they're ready>.
    - |
      U: We'd like the <dishes+|ribeye>, the <dishes+|sea bass> and a bottle of <drinks+|Rioja> at <deliver_at|8 pm>.
      A: Certainly. Any allergies?
      U: My wife can't have <allergy|garlic>. She's now saying white rather than red, so <drinks+|Chablis> in place of the <drinks-Rioja|Rioja>.
    - |
      U: Is there a tray charge?
      A: $5 per order.
      U: ok. <dishes+|mac and cheese>, <drinks+|lemonade>, <drinks+|iced tea>
      A: The drinks are $8 each.
      U: lol <drinks=none|no drinks>, theres a vending machine
    - |
      A: You're calling from 305. Is the order for that room?
      U: No, I'm in a colleague's room. Mine's next door, <room_number|307>. A <dishes+|Caesar salad> at <deliver_at|half nine>.
      A: It has anchovies. Is fish a problem?
      U: Not at all, it's <allergy|walnuts> that get me.
    - |
      U: <dishes+|pancakes> at <deliver_at|9am> pls
      A: Of course. On the room?
      U: <charge_to_room=true|ya>
      A: Anything more?
      U: actually we might sleep in, <deliver_at=none|take the time off> and ill ring when were up

- task: sell_my_car
  about: Get an offer for a car the user wants to sell
  open: I want to sell my car | what would you give me for my motor | I'd like a valuation
  slots:
    registration:
      kind: code
      questions: What is the car's registration? | Licence plate
      called: registration | plate
      ask: What's the reg? | License plate?
      say: the reg is <> | the plate reads <>
    model:
      kind: text
      examples: Ford Fiesta | Honda Accord | VW Golf | Nissan Qashqai | Toyota Camry | Mini Cooper | Jeep Wrangler | Fiat 500 | Tesla Model 3
      questions: What make and model is being sold? | The seller's vehicle
      called: model | make and model
      ask: What car is it? | Make and model?
      say: it's a <> | I'm selling a <>
      bits: for my <>
    year:
      kind: integer
      range: 2002-2024
      questions: In what year was the car built? | Model year
      called: year | model year
      ask: What year is it? | Year of manufacture?
      say: it was built in <> | it's a <> model
    mileage:
      kind: integer
      range: 8000-180000
      questions: How many miles has it done? | Odometer reading
      called: mileage | odometer reading
      ask: How many miles on it? | Mileage?
      say: it's done <> miles | the clock shows <>
      bits: with <> miles
    condition:
      kind: choice
      choices:
        excellent: immaculate | mint | like new
        fair: average | a bit scuffed | okay for its age
        poor: rough | battered | tatty
        non-runner: dead | undriveable
      questions: What condition is the car in? | State of the vehicle
      called: condition | state
      ask: What condition is it in? | How would you describe its state?
      say: I'd call it <> | the car is <>
      hints:
        excellent: there isn't a mark on it
        non-runner: you'd have to tow it away
    asking_price:
      kind: money
      range: 500-30000
      questions: How much does the seller want? | Asking price
      called: asking price | price
      ask: What are you hoping to get? | Your asking price?
      say: I want <> for it | I'd let it go for <>
    finance_owed:
      kind: money
      range: 300-15000
      questions: How much is still owed on the car? | Outstanding loan balance
      called: outstanding finance | loan balance
      ask: How much finance is left on it? | What do you still owe?
      say: I still owe <> on it | there's <> left on the loan
    service_history:
      kind: boolean
      questions: Does the car have a full service history? | Complete maintenance records
      called: service history | maintenance records
      ask: Full service history? | Do you have all the records?
      "true": every stamp is in the book | it has full history | I kept all the garage receipts
      "false": the service book is lost | the history is patchy | I've no paperwork for the servicing
  dialogues:
    - |
      U: <year|2017> <model|Mazda CX-5>, <mileage|64,200> miles. Paid $27,000 new, hoping for <asking_price|$15,500>.
      A: Anything owed on it?
      U: About <finance_owed|$2,100>.
    - |
      A: What's the registration?
      U: <registration|y k one six p z d>
      A: That comes up as a 2016 Vauxhall Corsa. Correct?
      U: that's her >> year=2016; model=Vauxhall Corsa
      A: Condition?
      U: well <condition=non-runner|she's not moved off the drive since the engine seized>
    - |
      U: It was my late father's, a <model|Rover 75>, and he polished it every Sunday for twenty years whether it had been out or not. I don't drive, and it's sat in the garage since March making me sad. <condition=excellent|Honestly it could be in a showroom>. There's a folder with <service_history=true|every service since the day he bought it>, and it's only done <mileage|31,000>. I have no idea what to ask.
      A: Similar cars fetch around £3,500. Shall I use that as your asking price?
      U: If you think that's fair, yes. >> asking_price=£3,500
    - |
      U: I sell <model|Kia Picanto> from year <year|2019>. I owe to bank <finance_owed|3000 euro> and I want <asking_price|7500 euro>.
      A: Do you have the full service history?
      U: <service_history=false|Only last two years, first owner gave me nothing>
    - |
      U: how much for an <model|Audi A3>, i want <asking_price|£9k>
      A: Our offer would be nearer £7,200.
      U: daylight robbery. <asking_price|£8,400> and not a penny less
    - |
      U: Plate <registration|7ABC219>, mileage <mileage|2014>, year <year|98000>.
      A: I think those may be in the wrong boxes.
      U: Oops. Year <year|2014>, mileage <mileage|98000>.
    - |
      U: Selling the <model|Subaru Forester> because we just got a Sienna.
      A: How's the condition?
      U: Wouldn't say excellent. <condition=fair|Few door dings, normal wear>.
      A: And the mileage?
      U: I'd have to go out and look, and it's snowing.
    - |
      U: I just want rid of it, <asking_price=any|I'll take whatever you offer>. <condition=poor|It goes, but it's more rust than car>.
      A: Year and mileage?
      U: <year|2006>, and <mileage|loads>
    - |
      U: Reg <registration|LD21 XRT>, <service_history=true|full dealer history>, <finance_owed|£6,000> on the PCP.
      A: Our check shows it missed its 2023 service.
      U: Ah. <service_history=false|Not quite full, then>. And <finance_owed=none|strike the finance figure> until I get the settlement letter.
    - |
      U: My neighbor got $12,000 for his Tacoma from you guys.
      A: Trucks are doing well. What have you got?
      U: A <model|Chevy Colorado>, and I want the same as he got. >> asking_price=$12,000
      A: Year?
      U: <year|2015>. No, <year|2016>, I bought it the year Katie was born.

- task: find_brunch_cafe
  about: Find a café that suits the user
  open: I'm looking for a café | where can I get a decent coffee | find me a brunch place
  slots:
    near:
      kind: text
      examples: main station | cathedral | Union Square | university library | harbour | town hall | Central Park | market square
      questions: Which landmark should the café be near? | Point to search around
      called: location | landmark
      ask: Near where? | Where are you at the moment?
      say: it should be close to <> | I'm standing by <>
      bits: near <> | by <>
    max_walk:
      kind: integer
      range: 2-30
      questions: How many minutes is the user willing to walk? | Maximum walking time in minutes
      called: walking time | distance
      ask: How many minutes would you walk? | How far will you go, in minutes?
      say: I'll walk <> minutes at most | no more than <> minutes on foot
      bits: within <> minutes
    cost:
      kind: choice
      choices:
        low: cheap | easy on the wallet | inexpensive
        medium: mid-priced | averagely priced
        high: pricey | upmarket | swanky
      questions: What price level is wanted? | How expensive the café may be
      called: price level | budget
      ask: What price level? | Cheap, mid-priced or upmarket?
      say: somewhere <> | I want it <>
      hints:
        low: I've only got loose change
        high: I feel like treating myself somewhere smart
    diets:
      kind: choice
      multiple: true
      choices:
        vegan: plant-based | animal-free
        gluten-free: coeliac-safe | wheat-free
        halal: halal-certified
        kosher: kosher-certified
        dairy-free: lactose-free | no-milk
      questions: Which diets must the café cater for? | Dietary options required
      called: dietary needs | diet filters
      ask: Any dietary needs? | Should it cater for any diets?
      say: they must have <> options | I need <> food
      bits: with <> options
    laptop_friendly:
      kind: boolean
      questions: Does the user need to work on a laptop there? | Laptop-friendly required
      called: laptop filter | workspace requirement
      ask: Do you need to work there? | Should it be laptop friendly?
      "true": I need to plug in and work | I'll be on my laptop for hours | I need a socket and wifi
      "false": I won't be working | no laptop today | I don't need a workspace
    cafe:
      kind: text
      examples: Bean There | Hot Numbers | Fitzbillies | The Daily Grind | Café Oto | Milk and Honey | Blue Door | Two Magpies | Joe's
      questions: Which café did the user choose? | Name of the selected café
      called: café | pick
      ask: Which one will it be? | Which café would you like directions to?
      say: take me to <> | I'll try <>
  dialogues:
    - |
      U: coffee near <near|Penn Station>, <laptop_friendly=true|gotta finish a deck before my train>
      A: Culture Espresso is 8 minutes away. Gregory's is 3.
      U: closer one >> cafe=Gregory's
    - |
      U: My sister <diets+vegan|doesn't eat anything from an animal> and I'm <diets+gluten-free|coeliac>. We're a joy to feed.
      A: Wild Flour does both. It's upmarket, by the cathedral.
      U: Anything <cost=medium|a notch down from that>? Doesn't need to be bargain basement.
      A: Stem and Glory.
      U: Ooh, I've heard good things. Yes. >> cafe=Stem and Glory
    - |
      A: Where shall I look?
      U: around the <near|general hospital>
      A: How far can you walk?
      U: <max_walk|five> minutes i'm on crutches
      A: The Atrium Café is inside the building.
      U: i've had enough of that place thanks
    - |
      U: Hello, I need breakfast <diets+halal|halal>, <cost=low|small price>, close of <near|Victoria coach station>.
      A: Nothing within 10 minutes. Would you walk 20?
      U: Yes it's okay, I have time >> max_walk=20
    - |
      U: I want a proper <cost=low|greasy spoon, fry-up for a fiver> sort of place.
      A: Will you be working there?
      U: <laptop_friendly=false|Only on the sausages>.
      A: Try Regency Caff or Terry's.
      U: <cafe|Terry's>.
    - |
      U: Directions to <cafe|Little Owl>, please.
      A: It closed at 3. Shall I find another?
      U: Ugh, yes, <cafe=none|forget it>. <cost=any|Any price>, <max_walk=any|any distance>, just open.
    - |
      U: Brunch for a group by the <near|marina>. We need <diets+kosher|kosher> and <diets+dairy-free|dairy-free>.
      A: Only one place does both, and it's full.
      U: Lena says she'll take her lactase pills, so drop <diets-dairy-free|dairy-free>.
      A: Then Benny's Bagels has room.
      U: Checking with the group chat.
    - |
      U: Is Workshop Coffee still there? I used to write in it ten years ago.
      A: It is, and it's still laptop friendly.
      U: Nice. <laptop_friendly=false|I'm only meeting a friend today>, but let's go there for old times' sake. >> cafe=Workshop Coffee
    - |
      U: somewhere within <max_walk|15> mins of the <near|art school>
      A: Got it, within 50 minutes of the art school.
      U: <max_walk|15>. and sorry i meant the <near|music school>, always mix them up
    - |
      U: I'm taking a client, so <cost=high|linen napkins and silly prices>, please.
      A: The Wolseley, Sketch or the Delaunay?
      U: Not Sketch, too pink. The last one. >> cafe=the Delaunay
      A: It's closed for a private event.
      U: The first, then. >> cafe=The Wolseley

- task: pallet_freight
  about: Get a quote for shipping pallets by road
  open: I need to ship some pallets | can you quote me for freight | we've got a load to go out
  slots:
    origin_postcode:
      kind: postcode
      questions: From which postcode is the freight collected? | Origin ZIP
      called: collection postcode | origin zip
      ask: Collection postcode? | What zip is it shipping from?
      say: it's collected from <> | our warehouse is at <>
      bits: from <>
    dest_postcode:
      kind: postcode
      questions: To which postcode is the freight delivered? | Destination ZIP
      called: delivery postcode | destination zip
      ask: Delivery postcode? | And where's it going?
      say: it delivers to <> | the customer is at <>
      bits: to <>
    pallets:
      kind: integer
      range: 1-26
      questions: How many pallets are there? | Pallet count
      called: pallet count | number of pallets
      ask: How many pallets? | How many skids?
      say: there are <> pallets | it's <> skids in all
    weight_kg:
      kind: number
      range: 50-2000
      questions: What is the total weight in kilograms? | Gross weight (kg)
      called: weight | gross weight
      ask: Total weight in kilos? | What does it weigh?
      say: it weighs <> kg | the load comes to <> kilos
      bits: weighing <> kg
    consignee:
      kind: company
      questions: Which company receives the goods? | Consignee
      called: consignee | receiving company
      ask: Who's the consignee? | Which company is receiving it?
      say: the consignee is <> | it's being sent to <>
    ready_date:
      kind: date
      questions: When are the goods ready for collection? | Ready date
      called: ready date | collection date
      ask: When will it be ready? | What day can we collect?
      say: it'll be ready on <> | come and get it <>
    tail_lift:
      kind: boolean
      questions: Is a tail lift needed? | Liftgate required at delivery
      called: tail lift | liftgate
      ask: Do you need a tail lift? | Liftgate required?
      "true": we need a tail lift | they have no forklift at the other end | there's no dock, so send a liftgate
      "false": no tail lift needed | they have a loading dock | there's a forklift on site
    declared_value:
      kind: money
      range: 200-50000
      questions: What are the goods worth? | Declared value for insurance
      called: declared value | goods value
      ask: What's the value of the goods? | How much should we insure it for?
      say: the goods are worth <> | insure it for <>
  dialogues:
    - |
      U: <pallets|3> pallets, <weight_kg|840> kg, <origin_postcode|LS11 5QP> to <dest_postcode|EX2 8LB>, ready <ready_date|Thursday>
      A: Is there a forklift at the delivery end?
      U: <tail_lift=true|No, it's a farm shop>
      A: I'll add a tail lift. That's £212.
      U: Last lot charged £190.
    - |
      A: Freight desk. Where's it headed?
      U: <consignee|Hartwell Supply> out in <dest_postcode|eight five zero four three>
      A: And from?
      U: <origin_postcode|six oh six three two>
      A: Do they have a dock?
      U: <tail_lift=false|oh yeah big distribution center>
    - |
      U: Dear Sirs, we have <pallets|twelve> pallets of ceramic tiles, invoice value <declared_value|18,400 euros>, for the company <consignee|Moreau et Fils>.
      A: Thank you. The weight?
      U: The warehouse did not yet weigh. I will revert.
      A: Very good.
      U: They inform me <weight_kg|1975.5> kg, and it was packed on <pallets|eleven> finally.
    - |
      U: Sending a lathe to <dest_postcode|NE6 2XL>. Sold it for <declared_value|£2,300>, so cover it for that.
      A: Collection from your account address, B70 9DA?
      U: No, it's at my lock-up, <origin_postcode|B69 4RJ>.
    - |
      U: quote pls <origin_postcode|30318> to <dest_postcode|37210>, <pallets|2> skids
      A: $385. We could collect Monday or Wednesday.
      U: wont be wrapped by monday >> ready_date=Wednesday
    - |
      U: The <pallets|4> pallets you brought us yesterday from CV21 1HA were the wrong stock. They need to go back where they came from. >> dest_postcode=CV21 1HA
      A: Sorry to hear it. Who's the consignee?
      U: <consignee|Brandon Plastics>. Collect <ready_date=any|any day you like>, they're blocking the yard.
    - |
      U: It's <weight_kg|600> kilos on <pallets|one> pallet, <tail_lift=true|with liftgate>.
      A: The liftgate adds $95.
      U: Let me call them. OK, <tail_lift=false|they can borrow the neighbor's forklift>.
    - |
      U: What's the max weight per pallet? Would 1,300 be over?
      A: The limit is 1,200 kg.
      U: Just wondering. This one's only <weight_kg|410>, for <consignee|Oakes Joinery>.
    - |
      U: Ready <ready_date|17 March>, value <declared_value|$9,000>, going to <dest_postcode|97217>.
      A: From 97217, declared at $9,000. Destination?
      U: That WAS the destination. <dest_postcode|97217>. Origin is <origin_postcode|94607>.
    - |
      U: Load for <consignee|Kestrel Foods>, <ready_date|tomorrow>, insured at <declared_value|£5,000>.
      A: Cover above £1,300 a tonne costs extra.
      U: <declared_value=none|Leave the value off> while I check our own policy. And the line's broken down, so it's <ready_date|next Tuesday> now.

- task: escape_room
  about: Book an escape room game
  open: we'd like to do an escape room | can I book a game | I want to lock my friends in a room for an hour
  slots:
    room:
      kind: text
      examples: Pharaoh's Tomb | The Heist | Submarine | Witch's Cottage | Cell Block 9 | Mission to Mars | The Lost Library | Outbreak
      questions: Which room do they want to play? | Name of the game
      called: room | game
      ask: Which room? | Which game takes your fancy?
      say: we want to play <> | book us into <>
    difficulty:
      kind: choice
      choices:
        easy: beginner | gentle | simple
        medium: intermediate | middling
        hard: expert | fiendish | tough
      questions: How hard should the puzzles be? | Difficulty level
      called: difficulty | level
      ask: What difficulty? | How hard do you want it?
      say: set it to <> | we want the <> level
      hints:
        easy: go gently, we've never done one
        hard: we want our brains to hurt
    team_name:
      kind: text
      examples: Sherlock Homies | The Lock Pickers | Key Lime Pie | No Clue | Great Escapers | Team Biscuit | Houdini's Heirs | The Usual Suspects
      questions: What is the team called? | Name for the leaderboard
      called: team name | leaderboard name
      ask: What's your team name? | What shall we put on the leaderboard?
      say: our team is called <> | put <> on the leaderboard
    players:
      kind: integer
      range: 2-10
      questions: How many players are there? | Team size
      called: team size | number of players
      ask: How many players? | How big is the team?
      say: we're a team of <> | <> people are playing
      bits: for <> players
    youngest_age:
      kind: integer
      range: 6-17
      questions: How old is the youngest player? | Age of the youngest participant
      called: youngest age | age of the youngest
      ask: How old is the youngest? | What age is your youngest player?
      say: the youngest is <> | our smallest player is <> years old
    slot_time:
      kind: time
      questions: When does the game start? | Session time
      called: time | slot
      ask: What time? | Which slot?
      say: we'd like to start at <> | give us the <> slot
      bits: at <>
    live_actor:
      kind: boolean
      questions: Should there be a live actor in the room? | Scare actor included
      called: live actor | actor
      ask: Would you like the live actor? | Do you want someone in there scaring you?
      "true": we want the actor | bring on the jump scares | have someone leap out at us
      "false": no actor | nobody jumping out, please | puzzles only, no scares
  dialogues:
    - |
      U: Me and the kids, so <players|4> in all. They're 15, 12 and <youngest_age|9>.
      A: Witch's Cottage is good for families. Outbreak is 16 and over.
      U: The witch one, then, and <live_actor=false|nothing that'll give them nightmares, so no actor>. >> room=Witch's Cottage
    - |
      U: we've done 40+ rooms. <difficulty=hard|do your worst>
      A: The Vault has a 12% escape rate. It's free at 3 pm and 7:30 pm.
      U: yes. evening one >> room=The Vault; slot_time=7:30 pm
      A: Team name?
      U: <team_name|Seven Deadly Pins>
      A: Seven players?
      U: no just <players|3> lol
    - |
      A: Hello, Locked In. Which game?
      U: er the <room|pirate ship> please at <slot_time|two fifteen>
      A: How many, and how old is the youngest?
      U: <players|eight> and <youngest_age|eleven>
    - |
      U: It's a team event for my colleagues, English is not our mother language so <difficulty=easy|please not difficult riddles>.
      A: No problem. Any room in particular?
      U: <room=any|You can choose>. We are <players|six>.
    - |
      U: Stag do. <room|Asylum>. <live_actor=true|We want the groom to scream>.
      A: Excellent. A team name?
      U: Give us a minute, the lads are arguing.
      A: No rush.
      U: <team_name|Dead Man Walking>, apparently
    - |
      U: We did The Heist last year on easy and got out with 20 minutes to spare.
      A: Then try Submarine on hard?
      U: Submarine yes, but <difficulty=medium|just one step up from last time>. >> room=Submarine
    - |
      U: <players|5> players at <slot_time|noon>, team <team_name|Quizzly Bears>
      A: All booked for the Grizzly Bears.
      U: <team_name|Quizzly Bears>, it's a pun. Also my niece is tagging along, she's <youngest_age|13>, so <players|6>.
    - |
      U: Does the actor touch you?
      A: Never. Shall I add him?
      U: <live_actor=true|Go on then>
      A: Added.
      U: Sorry, Gran's just reminded me about her pacemaker. <live_actor=false|Best not>.
    - |
      U: <room|Cell Block 9>, <slot_time|6pm>, we're <team_name|The Innocents>
      A: That room's taken at 6. I could do 9 pm, or Moon Base at 6.
      U: Keep the time, change the room. >> room=Moon Base
      A: Done.
      U: The name makes no sense now. <team_name=none|Wipe it>.
    - |
      U: Can't do mornings, and not the zombie one. Otherwise I'm open.
      A: How about The Lost Library at 4:45?
      U: Sounds right up our street. <difficulty=any|Any level>. >> room=The Lost Library; slot_time=4:45
