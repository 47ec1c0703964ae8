- task: pasta_bar_order
  about: Order a build-your-own pasta
  open: I'd like to order some pasta | can I build a pasta bowl | we want pasta tonight
  slots:
    shape:
      kind: choice
      choices:
        spaghetti: long thin strands | spag
        penne: tubes | quills
        fusilli: spirals | twists
        farfalle: bow ties | butterflies
        gnocchi: potato dumplings
      questions: Which pasta shape is wanted? | Pasta
      called: pasta shape | pasta
      ask: Which pasta? | What shape would you like?
      say: I'll have the <> | make it with <>
    sauce:
      kind: choice
      choices:
        tomato: marinara | pomodoro | red
        pesto: green | basil
        alfredo: creamy white | cream and parmesan
        bolognese: meat | ragù
        arrabbiata: spicy | chilli tomato
      questions: Which sauce goes on it? | Sauce
      called: sauce
      ask: Which sauce? | And the sauce?
      say: toss it in the <> sauce | I'd like the <> sauce
      bits: with <> sauce
    mix_ins:
      kind: text
      multiple: true
      examples: mushrooms | pancetta | spinach | grilled chicken | olives | sun-dried tomatoes | broccoli | meatballs | prawns | capers
      questions: Which ingredients are mixed in? | Add-ins
      called: add-ins | mix-ins
      ask: Anything mixed in? | Any add-ins?
      say: stir in some <> | add <> to it
      bits: with <>
    portions:
      kind: integer
      range: 1-10
      questions: How many portions are ordered? | Portions
      called: number of portions
      ask: How many portions? | For how many?
      say: I need <> portions | make it <> servings
    gluten_free:
      kind: boolean
      questions: Must the pasta be gluten-free? | Gluten-free pasta
      called: gluten-free option
      ask: Do you need gluten-free pasta? | Gluten-free?
      "true": I'm coeliac | I can't have wheat | use the gluten-free kind
      "false": normal wheat pasta is fine | gluten's no problem
    service:
      kind: choice
      choices:
        delivery: home delivery | drop-off
        pickup: takeout | collection
      questions: Is it delivered or picked up? | Order type
      called: order type
      ask: Delivery or pickup? | How would you like to get it?
      say: it's for <> | make it <>
      hints:
        delivery: have someone bring it over
        pickup: I'll come and fetch it
    address:
      kind: address
      questions: Where is it delivered? | Delivery address
      called: address
      ask: What's the address? | Where should we bring it?
      say: the address is <> | we're at <>
  dialogues:
    - |
      U: Good evening. I'd like <portions|two> portions of <shape=penne|penne>, please.
      A: Which sauce?
      U: Is the arrabbiata very hot?
      A: Fairly. The tomato is the mild version.
      U: The mild one, then. >> sauce=tomato
      A: Any add-ins?
      U: <mix_ins+|Olives>, <mix_ins+|capers> and <mix_ins+|tuna>.
      A: Do you need gluten-free pasta?
      U: <gluten_free=false|No, the ordinary kind is fine.>
      A: Delivery or pickup?
      U: It's pouring, so <service=delivery|I'd be grateful if you brought it>. We're at <address|9 Quarry Bank>.
      A: It'll be about 35 minutes.
      U: Thanks. My wife says she'd prefer <mix_ins+|mushrooms> to <mix_ins-capers|capers>, if it's not too late.
    - |
      U: <shape=gnocchi|gnocchi> <sauce=pesto|pesto> +<mix_ins+|chicken> x<portions|1> <service=pickup|takeout>
      A: Gluten-free?
      U: <gluten_free=false|nah>
    - |
      U: <gluten_free=true|My son has coeliac disease.> Which shapes can he have?
      A: We have gluten-free spaghetti and fusilli.
      U: He'll like the twisty one. >> shape=fusilli
    - |
      U: hi um can i get the <shape=farfalle|little bow ones> with the <sauce=alfredo|white creamy sauce>
      A: Any add-ins?
      U: <mix_ins+|bacon> <mix_ins+|peas> and <mix_ins+|broccoli>
      A: How many portions?
      U: <portions|three> and the kids are saying no green things so just bacon >> mix_ins-peas; mix_ins-broccoli
      A: Delivery or pickup?
      U: <service=pickup|i'll grab it after practice>
      A: Anything else?
      U: you know what i'm the parent put the <mix_ins+|broccoli> back in
    - |
      A: Four portions of spaghetti bolognese, delivered to 16 Kent Road.
      U: It's <address|60 Kent Road>. The order is right. >> portions=Four; shape=spaghetti; sauce=bolognese; service=delivery
    - |
      U: I like the sauce <sauce=bolognese|with minced meat>. Pasta form <shape=any|is same for me, you choose>.
      A: Would you like meatballs or spinach in it?
      U: Meatballs is too much meat. The other yes. >> mix_ins+spinach
    - |
      U: Please <service=delivery|deliver> <shape=spaghetti|spaghetti> with <mix_ins+|prawns> and <mix_ins+|garlic> to <address|201 Bay Street>.
      A: Which sauce?
      U: <portions|Two> portions.
      A: Certainly. And the sauce?
      U: <sauce=arrabbiata|The spicy one>.
      A: Delivery is running at 80 minutes tonight.
      U: Then <service=pickup|I'll collect it>, and <address=none|you won't need my address>.
      A: We're also out of prawns. Would clams do?
      U: Yes, that's even better. >> mix_ins-prawns; mix_ins+clams
    - |
      U: marathon's tomorrow at 7 so I need carbs and nothing exciting, <portions|2> portions both for me, <shape=penne|tubes>, <sauce=tomato|marinara>, absolutely no chilli
      A: Good luck! Add some chicken?
      U: not risking it
    - |
      U: <shape=fusilli|spirals>
      A: Sauce?
      U: <sauce=pesto|green>
      A: Add-ins?
      U: <mix_ins+|feta> <mix_ins+|artichoke>
      A: They're $3 each.
      U: <mix_ins=none|plain then>
      A: Portions?
      U: <portions|5>. no <portions|6>
    - |
      U: Does the pesto contain nuts?
      A: Yes, pine nuts.
      U: Then anything but that. I'll look at the menu again.
    - |
      A: Shall I send it to 33 Vine Street, like last time?
      U: Yes, please. >> service=delivery; address=33 Vine Street
    - |
      U: <gluten_free=true|gf> <shape=spaghetti|spag> w <sauce=alfredo|alfredo>
      A: Got it.
      U: not alfredo, <sauce=bolognese|ragu>

- task: garden_shed_order
  about: Configure and order a garden shed
  open: I'd like to order a shed | we need a garden shed | can you help me spec a shed
  slots:
    material:
      kind: choice
      choices:
        wood: timber | cedar | shiplap
        metal: steel | galvanised
        plastic: resin | vinyl
      questions: What is the shed made of? | Material
      called: material
      ask: Wood, metal or plastic? | Which material?
      say: I'd like a <> one | build it in <>
    width:
      kind: integer
      range: 4-12
      questions: How wide is the shed, in feet? | Width
      called: width
      ask: How wide? | What width?
      say: <> feet wide | the front should be <> ft across
    depth:
      kind: integer
      range: 4-20
      questions: How deep is the shed, in feet? | Depth
      called: depth
      ask: How deep? | What depth?
      say: <> feet deep | it should go back <> ft
    windows:
      kind: integer
      range: 1-6
      questions: How many windows does it have? | Number of windows
      called: number of windows
      ask: How many windows? | How many windows would you like?
      say: put in <> windows | I want <> windows
      bits: with <> windows
    fittings:
      kind: choice
      multiple: true
      choices:
        shelving: shelves | racking
        workbench: work table | potting bench
        ramp: sloped entry | mower ramp
        guttering: gutters | a downpipe
        insulation: thermal lining | insulated walls
        lock: padlock and hasp | security bolt
      questions: Which fittings are added? | Optional fittings
      called: fittings | options
      ask: Any fittings? | Which options would you like?
      say: add the <> | it needs the <>
      hints:
        insulation: I want it to stay warm in winter
    storing:
      kind: text
      multiple: true
      examples: bikes | lawnmower | tools | firewood | garden chairs | kayak | paint | pots | barbecue
      questions: What will be stored in the shed? | Things to store
      called: things to store | contents
      ask: What will you keep in it? | What are you storing?
      say: it has to hold the <> | we'll keep the <> in there
    delivery_date:
      kind: date
      questions: On which day is it delivered? | Delivery date
      called: delivery date
      ask: When would you like it? | Which day for delivery?
      say: deliver it on <> | bring it <>
    has_base:
      kind: boolean
      questions: Is a base already in place? | Existing foundation
      called: base
      ask: Do you already have a base? | Is there a foundation in place?
      "true": there's a concrete slab waiting | we laid the paving for it already
      "false": it's just grass at the moment | there's no foundation yet
  dialogues:
    - |
      U: We need somewhere to keep our <storing+|bikes> and the <storing+|lawnmower>.
      A: I'd suggest 8 feet wide and 6 deep.
      U: The width is fine, but we have room for <depth|10> deep. >> width=8
      A: Wood, metal or plastic?
      U: <material=wood|Timber>. Our neighbour's metal one drips inside.
      A: Any fittings?
      U: A <fittings+ramp|slope to wheel things in>, <fittings+shelving|shelves> and a <fittings+lock|good lock>.
      A: How many windows?
      U: Just <windows|one>.
      A: Do you already have a base?
      U: <has_base=true|The old shed's slab is still there.>
      A: We could deliver on April 9 or April 16.
      U: The earlier date, please. And <fittings-shelving|cancel the shelves>; I'll make my own. >> delivery_date=April 9
    - |
      U: <material=metal|steel> <width|10> wide <depth|12> deep <fittings+guttering|gutters> <has_base=false|no slab yet>
      A: What are you storing?
      U: <storing+|atv>, <storing+|tools>
    - |
      U: Would I need planning permission for a 12-foot shed?
      A: Not usually, if it's under 2.5 metres high.
      U: Thanks. I haven't settled on a size yet.
    - |
      U: so it's really a hideout for me i want a <fittings+workbench|workbench> and <fittings+insulation|it needs to be warm in january>
      A: Which material?
      U: <material=wood|cedar>
      A: How wide?
      U: <width|nine>
      A: And how deep?
      U: same again >> depth=nine
      A: How many windows?
      U: <windows|four> no <windows|three> i need a wall for the dartboard
      A: Would you like guttering and a lock?
      U: the lock definitely >> fittings+lock
    - |
      A: A plastic shed, 6 feet wide and 4 deep, with two windows, coming on Friday.
      U: It should be <width|4> wide and <depth|6> deep. The rest is fine. >> material=plastic; windows=two; delivery_date=Friday
    - |
      U: I need little house for <storing+|firewood>. <has_base=false|On the ground is only earth now>. Material <material=any|no matter>.
      A: When would you like it?
      U: <delivery_date|15 October>, before the cold.
    - |
      U: It's for the <storing+|barbecue>, the <storing+|garden chairs> and a <storing+|kayak>.
      A: A kayak needs at least 14 feet of depth.
      U: Oh. <storing-kayak|The kayak can stay in the garage>, then.
      A: Which material?
      U: I'd like <fittings+shelving|racking>, <fittings+guttering|guttering> and a <fittings+ramp|ramp>.
      A: Noted. And the material?
      U: Which needs the least upkeep?
      A: Plastic.
      U: That one. And on reflection, only the racking. >> material=plastic; fittings-guttering; fittings-ramp
      A: Without a ramp, there's a 15 cm step.
      U: The barbecue is heavy, so I'd better have the <fittings+ramp|ramp> back.
    - |
      U: the storm on the 6th put our last one in next door's pond so something heavy please, not plastic, <delivery_date|Saturday> if you can
      A: Wood is our heaviest. Shall I go with that?
      U: yep >> material=wood
    - |
      U: shed <material=metal|metal>
      A: Size?
      U: <width|5> wide <depth|7> deep
      A: Fittings?
      U: <fittings+lock|padlock> <fittings+workbench|bench>
      A: Base in place?
      U: <has_base=true|yep>
      A: That's £610.
      U: <fittings=none|strip the fittings>
    - |
      U: Please deliver on <delivery_date|May 2>.
      A: Is there a foundation in place?
      U: <has_base=false|Not yet.> I suppose that has to come first, so <delivery_date=none|take the date off>.
    - |
      A: How many windows would you like?
      U: <windows=any|However many it comes with is fine.> It's only for <storing+|pots> and <storing+|compost>.
    - |
      U: for <storing+|paint> n <storing+|ladders>
      A: Paint can freeze in a shed. Add insulation?
      U: nah ill keep paint indoors. <storing+|tyres> instead >> storing-paint

- task: board_game_finder
  about: Find a board game to buy
  open: I'm looking for a board game | can you recommend a game | we need something new for game night
  slots:
    genres:
      kind: choice
      multiple: true
      choices:
        strategy: brain-burning | tactical
        party: silly group | icebreaker
        cooperative: co-op | team-against-the-game
        trivia: quiz | general knowledge
        word: spelling | vocabulary
        deduction: whodunnit | hidden-role
      questions: Which kinds of game are wanted? | Genres
      called: genres | kinds of game
      ask: What kinds of game do you enjoy? | Which genres?
      say: we like <> games | show me <> ones
      hints:
        cooperative: we want to all play on the same side
    owned:
      kind: text
      multiple: true
      examples: Catan | Ticket to Ride | Codenames | Pandemic | Wingspan | Scrabble | Azul | Carcassonne | Dixit | Monopoly
      questions: Which games does the shopper already own? | Games already owned
      called: games we own | owned games
      ask: Which games do you already have? | What's on your shelf?
      say: we already own <> | I've got <> at home
    players:
      kind: integer
      range: 1-12
      questions: How many people will play? | Player count
      called: number of players
      ask: How many players? | How many of you play?
      say: there are <> of us playing | it has to work for <> players
      bits: for <> players
    youngest:
      kind: integer
      range: 4-18
      questions: How old is the youngest player? | Minimum age
      called: youngest player's age
      ask: How old is the youngest player? | What age is the youngest?
      say: the youngest is <> | it must suit a <> year old
    min_minutes:
      kind: integer
      range: 10-45
      questions: What is the shortest play time wanted, in minutes? | Minimum play time
      called: minimum play time
      ask: At least how many minutes should it last? | What's the shortest game you'd want?
      say: it should last at least <> minutes | nothing shorter than <> minutes
    max_minutes:
      kind: integer
      range: 50-240
      questions: What is the longest play time wanted, in minutes? | Maximum play time
      called: maximum play time
      ask: At most how many minutes? | What's the longest you'd play?
      say: no longer than <> minutes | it must be over in <> minutes
    budget:
      kind: money
      range: 10-120
      questions: What is the most the game may cost? | Budget
      called: budget
      ask: What's your budget? | How much would you spend?
      say: I'd spend up to <> | under <> please
      bits: under <>
    expansions_ok:
      kind: boolean
      questions: Should expansions be included in the results? | Show expansions
      called: expansions
      ask: Shall I include expansions? | Are expansions okay?
      "true": add-ons for games we have are fine | show expansions too
      "false": standalone games only | no expansions
  dialogues:
    - |
      U: Hi, I'd like a game for <players|five> of us to play over Christmas.
      A: How old is the youngest player?
      U: <youngest|Eight>, and the oldest is 83.
      A: What kinds of game do you enjoy?
      U: <genres+cooperative|Ones where we all win or lose together.> Monopoly ended in tears at my sister's.
      A: Would party games appeal too?
      U: Yes, they would. >> genres+party
      A: Which games do you already have?
      U: <owned+|Dixit> and <owned+|Pandemic>.
      A: How long should it last?
      U: Between <min_minutes|20> and <max_minutes|60> minutes.
      A: And your budget?
      U: <budget|£35>. Actually, Grandad will nod off, so make the maximum <max_minutes|40> minutes.
    - |
      U: <players|2>p <genres+strategy|strategy> <min_minutes|45>-<max_minutes|120> min own <owned+|wingspan> <owned+|azul>
      A: Include expansions?
      U: <expansions_ok=true|sure>
    - |
      U: Is Catan any good with two people?
      A: Not really; it needs three. Is it just the two of you?
      U: No, usually <players|four>. I was asking for a friend.
    - |
      U: um it's for my nephew he's <youngest|twelve> he likes <genres+deduction|working out who the murderer is> and <genres+trivia|quizzes>
      A: Which games does he have?
      U: <owned+|cluedo> and <owned+|risk> i think
      A: Are expansions okay?
      U: <expansions_ok=false|no it should be a whole game in its own right>
      A: Budget?
      U: <budget|thirty dollars> oh his mum says he hasn't got <owned-risk|risk> it's <owned+|stratego>
      A: Noted.
      U: and he's gone off <genres-trivia|quizzes> apparently
    - |
      A: Word games for six players, 15 to 50 minutes, under $25.
      U: At least <min_minutes|30> minutes, please. Otherwise, yes. >> genres+word; players=six; max_minutes=50; budget=$25
    - |
      U: I search game for <players|7> friends, including me. Not word game, our English is different levels.
      A: Party or cooperative games need little language.
      U: The first is good. >> genres+party
    - |
      U: We like <genres+strategy|tactical>, <genres+word|word> and <genres+deduction|hidden-role> games.
      A: How many players?
      U: It can't take more than <max_minutes|90> minutes.
      A: Okay. And the players?
      U: <players|Three>.
      A: I have 140 matches.
      U: Let's look at strategy alone. >> genres-word; genres-deduction
      A: Now 60. Many of the best run to two hours.
      U: <max_minutes=none|Lift the time limit>, then. We have all Sunday.
      A: Here are the top ten.
      U: These all look exhausting. Bring back the <genres+word|word games> too.
    - |
      U: I own <owned+|Gloomhaven> and have played it exactly 0 times, 140 bucks well spent, so this time under <budget|$20> and over in <max_minutes|30> minutes, <genres=any|any genre>
      A: How many players?
      U: <players|one>, let's be honest
    - |
      U: <genres+trivia|quiz> game
      A: Players?
      U: <players|10>
      A: Youngest?
      U: <youngest|16>
      A: Budget?
      U: <budget=any|whatever, club pays>
      A: Just two results.
      U: <genres=none|clear genre>
    - |
      U: If I bought an expansion, would I need the base game?
      A: Yes.
      U: Then <expansions_ok=false|leave those out>. We don't own anything yet.
    - |
      A: Your account shows Carcassonne and Scrabble. Do you still have them?
      U: We gave Scrabble away, but we have the other. >> owned+Carcassonne
    - |
      U: <genres+cooperative|coop> for a <youngest|5> yr old sorry <youngest|6>, bday was tuesday
      A: Happy birthday! Is 10 minutes okay as a minimum?
      U: ya >> min_minutes=10

- task: refill_shop_order
  about: Order refills from a zero-waste grocery
  open: I'd like to order some refills | can I place a pantry order | I need to restock my jars
  slots:
    pantry:
      kind: text
      multiple: true
      examples: basmati rice | red lentils | rolled oats | almonds | couscous | chickpeas | olive oil | raisins | plain flour | quinoa | coffee beans
      questions: Which foods are ordered? | Pantry goods
      called: foods | pantry items
      ask: Which foods do you need? | What's running low in the pantry?
      say: I need more <> | fill a jar with <>
    household:
      kind: choice
      multiple: true
      choices:
        laundry liquid: clothes detergent | laundry soap
        washing-up liquid: dish soap | dish liquid
        shampoo: hair wash
        hand soap: handwash | liquid hand cleanser
        surface spray: multi-purpose cleaner | counter spray
      questions: Which household refills are ordered? | Cleaning and bathroom refills
      called: household refills | cleaning products
      ask: Any household refills? | Do you need any cleaning products?
      say: top up my <> | add a bottle of <>
    container:
      kind: choice
      choices:
        glass jars: mason jars | returnable glass
        paper bags: kraft pouches | brown bags
        own containers: my tubs | my Tupperware
      questions: What are the goods packed in? | Container type
      called: containers | packaging
      ask: What shall we pack it in? | Jars, paper bags or your own containers?
      say: pack it in <> | use <>
    empties:
      kind: integer
      range: 1-20
      questions: How many empty jars are being returned? | Jars to return
      called: number of empties | returns
      ask: How many empties are you returning? | Any jars to return?
      say: I have <> empties to give back | I'm returning <> jars
    slot_day:
      kind: date
      questions: On which day is the order delivered? | Delivery day
      called: delivery day
      ask: Which day suits? | When shall we deliver?
      say: come on <> | deliver on <>
      bits: for <>
    street:
      kind: street
      questions: On which street does the customer live? | Street
      called: street
      ask: Which street are you on? | What's your street?
      say: I live on <> | we're on <>
    spend_cap:
      kind: money
      range: 15-150
      questions: What is the most the order may cost? | Spending cap
      called: spending cap | limit
      ask: Is there a spending limit? | What's the most it should come to?
      say: don't let it go over <> | cap it at <>
    substitutions:
      kind: boolean
      questions: Are substitutions allowed? | Allow substitutes
      called: substitutions
      ask: May we substitute if something's out? | Are substitutions okay?
      "true": if you're out, send something similar | swaps are fine
      "false": if it's out just skip it | exactly what I ordered or nothing
  dialogues:
    - |
      U: Hello, I'd like some <pantry+|red lentils>, <pantry+|rolled oats> and <pantry+|cashews>. We're fine for rice.
      A: Certainly. Any household refills?
      U: <household+washing-up liquid|The stuff for the dishes>, and <household+shampoo|shampoo>.
      A: What shall we pack it in?
      U: <container=glass jars|Jars>, please. I have <empties|six> to give back.
      A: Which street are you on?
      U: <street|Albion Road>.
      A: Our bike covers that on Tuesday and Friday.
      U: The first of those. >> slot_day=Tuesday
      A: May we substitute if something's out?
      U: <substitutions=false|I'd rather go without.>
      A: Cashews are £19 a kilo at the moment, just so you know.
      U: Goodness. Make those <pantry+|peanuts>. >> pantry-cashews
    - |
      U: <pantry+|quinoa> <pantry+|black beans> <household+laundry liquid|detergent> <container=paper bags|paper> <slot_day|thurs> max <spend_cap|$35>
      A: Substitutions okay?
      U: <substitutions=true|ok>
    - |
      U: Is there a deposit on the jars?
      A: Yes, £1 each. Paper bags are free.
      U: I'll take the free option. >> container=paper bags
    - |
      U: right let me look in the cupboard um <pantry+|flour> <pantry+|brown sugar> <pantry+|raisins>
      A: Any household refills?
      U: oh hang on there's raisins behind the tins take those off >> pantry-raisins
      A: Done. Any household refills?
      U: <household+hand soap|handwash> and <household+surface spray|the spray for the worktops>
      A: Any jars to return?
      U: <empties|eight> no one's cracked <empties|seven>
      A: Anything else?
      U: ugh those raisins went off in march put <pantry+|raisins> back on
    - |
      A: Couscous and olive oil, in glass jars, to Fern Street on Monday.
      U: Please make it <slot_day|Wednesday>. Everything else is right. >> pantry+Couscous; pantry+olive oil; container=glass jars; street=Fern Street
    - |
      U: I need <household+laundry liquid|soap for washing the clothes>. <container=own containers|I have bottle myself, you fill this>.
      A: Of course. Which day suits?
      U: <slot_day=any|Every day is possible>.
    - |
      U: I'd like <pantry+|chickpeas>, <pantry+|coffee beans> and <pantry+|dried mango>, plus <household+shampoo|shampoo> and <household+hand soap|hand soap>.
      A: Which day suits?
      U: Please don't let it go over <spend_cap|€30>.
      A: It's €44 at present.
      U: Then <household=none|take off all the toiletries>.
      A: Now it's €33.
      U: That's near enough. Raise the cap to <spend_cap|€35>.
      A: And the day?
      U: <slot_day|Saturday>.
      A: Booked.
      U: Thank you. I love this service.
    - |
      U: my kid did a project on ocean plastic and now I'm not allowed in Tesco, so, <pantry+|pasta>, <pantry+|cornflakes>, and <substitutions=true|if you haven't got those just send whatever's close>
      A: Dish soap and laundry liquid are on offer. Would you like them?
      U: go on, both >> household+washing-up liquid; household+laundry liquid
    - |
      U: <pantry+|almonds> <pantry+|dates> <pantry+|chia>
      A: Container?
      U: <container=any|any>
      A: Street?
      U: <street|Cooper Ave>
      A: Empties?
      U: <empties|3>
      A: Anything else?
      U: only dates actually >> pantry-almonds; pantry-chia
    - |
      U: If I left my empties on the step, would the rider take them?
      A: Yes. Do you have any this time?
      U: Not yet, as it's my first order.
    - |
      U: Please cap the order at <spend_cap|£25>. I'm returning <empties|four> jars.
      A: Noted.
      U: I've decided to keep them for jam, so <empties=none|cancel the return>.
    - |
      A: Last month you had basmati rice and green tea. Would you like them again?
      U: rice yes, tea no still got loads >> pantry+basmati rice
