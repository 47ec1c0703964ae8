- task: hot_pot_kit
  about: Order a hot pot kit to cook at home
  open: I'd like a hot pot kit | can I order hot pot for home | we want to do hot pot tonight
  slots:
    broths:
      kind: choice
      multiple: true
      choices:
        mala: Sichuan | numbing spicy
        tomato: sweet tomato
        mushroom: fungi | shiitake
        bone: pork bone | collagen
        tom yum: Thai | lemongrass
      questions: Which broths are in the kit? | Soup bases
      called: broths | soup bases
      ask: Which broths? | Which soup bases would you like?
      say: we'll have the <> broth | include the <> soup
    ingredients:
      kind: text
      multiple: true
      examples: sliced beef | lamb rolls | fish balls | lotus root | enoki | tofu skin | bok choy | glass noodles | quail eggs | shrimp paste
      questions: Which ingredients are in the kit? | Things to cook
      called: ingredients
      ask: What would you like to cook in it? | Which ingredients?
      say: add a plate of <> | we want <> to cook
      bits: with <>
    people:
      kind: integer
      range: 2-12
      questions: How many people is the kit for? | Number of diners
      called: number of people
      ask: For how many people? | How many are eating?
      say: there are <> of us | enough for <> people
      bits: for <>
    burner:
      kind: boolean
      questions: Does the customer need to borrow a burner and pot? | Equipment loan
      called: burner loan | burner
      ask: Do you need to borrow a burner? | Shall we lend you a pot and burner?
      "true": we've nothing to cook it on | lend us the stove please
      "false": we have our own induction plate | we've got the pot already
    address:
      kind: address
      questions: Where is it delivered? | Address
      called: address
      ask: What's the address? | Where shall we deliver?
      say: deliver to <> | we live at <>
    time:
      kind: time
      questions: At what time should it arrive? | Delivery time
      called: delivery time
      ask: What time? | When should it arrive?
      say: bring it at <> | we need it by <>
    budget:
      kind: money
      range: 30-300
      questions: What is the most it should cost? | Budget
      called: budget
      ask: Do you have a budget? | How much would you like to spend?
      say: keep it under <> | we can spend <>
  dialogues:
    - |
      U: Hi, I'd like a kit for <people|six> people, with <broths+mala|the numbing Sichuan broth>.
      A: Would you like a mild one on the other side? Tomato and mushroom are popular.
      U: Mushroom, please. >> broths+mushroom
      A: What would you like to cook?
      U: <ingredients+|Sliced beef>, <ingredients+|lotus root>, <ingredients+|fish balls> and <ingredients+|bok choy>.
      A: Do you need to borrow a burner?
      U: <burner=true|We only have the kitchen hob, so yes.>
      A: Where shall we deliver?
      U: <address|48 Linden Avenue>.
      A: What time?
      U: Guests come at 7, so <time|6:15 pm>.
      A: Anything else?
      U: Yes, please change the <ingredients-fish balls|fish balls> to <ingredients+|tofu puffs>.
      A: Done. Enjoy your evening!
      U: We will, thank you.
    - |
      U: <people|2> ppl <broths+tomato|tomato> <ingredients+|lamb> <ingredients+|enoki> <burner=false|got own pot> <time|8pm>
      A: Address?
      U: <address|3 Canal St #12>
    - |
      U: Which broths are vegetarian?
      A: The tomato and the mushroom.
      U: We'll have both. >> broths+tomato; broths+mushroom
    - |
      U: okay so <ingredients+|wagyu> <ingredients+|scallops> <ingredients+|udon> and <ingredients+|spinach>
      A: For how many?
      U: <people|four>
      A: That's $190.
      U: oh no we said <budget|a hundred dollars> lose the <ingredients-wagyu|wagyu> and <ingredients-scallops|the scallops>
      A: Pork belly is a good cheaper option.
      U: yeah do that >> ingredients+Pork belly
      A: Which broth?
      U: <broths+tom yum|the sour thai one>
      A: That comes to $74.
      U: so the <ingredients+|scallops> can go back in
    - |
      A: Bone broth for three, to 17 Park Row at 5:30 pm.
      U: For <people|five>, as two more are coming. The rest is right. >> broths+bone; address=17 Park Row; time=5:30 pm
    - |
      U: I am from Chengdu so give me <broths+mala|the real spicy one>. I want <ingredients+|tripe> and <ingredients+|duck blood>.
      A: Shall we lend you a burner?
      U: <burner=false|Of course I have already at home>.
    - |
      U: I'd like <broths+mala|mala>, <broths+bone|bone> and <broths+tomato|tomato> broths.
      A: For how many people?
      U: Please bring it at <time|7 pm>.
      A: Certainly. And how many people?
      U: <people|Three>.
      A: Three broths is a lot for three people.
      U: You're right. Just the tomato. >> broths-mala; broths-bone
      A: Which ingredients?
      U: <ingredients=any|Whatever you recommend; we eat everything.>
    - |
      U: it's minus 12 out and the heating's broken so hot pot is now a survival strategy, <burner=true|send the stove too>, <address|520 Prospect Place>, <time=any|any time, we're not going anywhere>
      A: Which broth?
      U: anything but mushroom
    - |
      U: <ingredients+|dumplings> <ingredients+|corn>
      A: Broth?
      U: <broths+bone|pork>
      A: People?
      U: <people|8>
      A: Budget?
      U: <budget|£120>
      A: That'll be well under.
      U: <ingredients=none|wipe the ingredients> then, gonna pick fancier stuff
    - |
      U: If we borrowed the burner, when would it have to go back?
      A: We'd collect it the next morning.
      U: We're leaving early, so <burner=false|we'll manage without>.
    - |
      A: Shall I deliver to 90 Hill Street, as before?
      U: No, we've moved to <address|12 Weavers Court>.
    - |
      U: <time|6pm> no <time|6:30pm>, under <budget|$80>
      A: Okay. Add tom yum? It's new.
      U: is it spicy
      A: Moderately.
      U: pass

- task: camping_tent_finder
  about: Choose a tent to buy
  open: I'm looking for a tent | we need a new tent | can you help me choose a tent
  slots:
    sleeps:
      kind: integer
      range: 1-10
      questions: How many people should it sleep? | Capacity
      called: capacity | number of sleepers
      ask: How many should it sleep? | For how many people?
      say: it should sleep <> | I need a <> person tent
      bits: for <> people
    design:
      kind: choice
      choices:
        dome: igloo | freestanding
        tunnel: hoop | tube-shaped
        pop-up: instant | self-pitching
        bell: canvas glamping | yurt-style
        inflatable: air-beam | blow-up
      questions: Which design is wanted? | Tent type
      called: design | type
      ask: Which design? | What type of tent?
      say: I'd like the <> kind | show me <> tents
      hints:
        pop-up: one that springs up by itself
        inflatable: one you put up with a pump
    seasons:
      kind: choice
      multiple: true
      choices:
        spring: springtime
        summer: summertime | the hot months
        autumn: fall
        winter: wintertime | the snowy months
      questions: In which seasons will it be used? | Seasons of use
      called: seasons
      ask: In which seasons will you camp? | When do you go camping?
      say: we camp in <> | it has to work in <>
    features:
      kind: text
      multiple: true
      examples: porch | blackout bedroom | sewn-in groundsheet | skylight | room divider | mosquito net | stove jack | gear loft | second door
      questions: Which features must it have? | Required features
      called: features
      ask: Any features you need? | What must it have?
      say: it needs a <> | I'd like a <> in it
      bits: with a <>
    max_kg:
      kind: number
      range: 1-30
      questions: What is the most it may weigh, in kilos? | Maximum packed weight
      called: weight limit
      ask: Any weight limit? | How heavy can it be?
      say: under <> kilos | it can weigh <> kg at most
    low:
      kind: money
      range: 30-200
      questions: What is the lowest price to show? | Minimum price
      called: minimum price
      ask: Any minimum price? | From what price?
      say: nothing cheaper than <> | start from <>
    high:
      kind: money
      range: 220-1500
      questions: What is the highest price to show? | Maximum price
      called: maximum price
      ask: What's the most you'd pay? | Up to what price?
      say: I'd pay up to <> | no more than <>
      bits: under <>
    standing_height:
      kind: boolean
      questions: Must an adult be able to stand inside? | Standing height required
      called: standing height
      ask: Do you need to stand up in it? | Is standing height important?
      "true": I'm not getting dressed on my knees | I want to stand upright inside
      "false": crawling in is fine | I only need to lie down in it
  dialogues:
    - |
      U: We're a family of four, but I'd like a <sleeps|six>-person tent for the extra room.
      A: When do you go camping?
      U: <seasons+spring|At Easter> and <seasons+summer|in July and August>.
      A: Which design?
      U: <design=inflatable|The sort you pump up.> Poles nearly ended our marriage.
      A: Any features you need?
      U: A <features+|porch> and a <features+|blackout bedroom>.
      A: Do you need to stand up in it?
      U: <standing_height=true|With my back, definitely.>
      A: And your price range?
      U: <low|£300> to <high|£700>.
      A: There's an excellent one at £749.
      U: All right, make the top <high|£750>.
    - |
      U: <sleeps|1>p <design=dome|dome> sub <max_kg|1.5>kg <seasons+winter|winter> max <high|$500>
      A: Standing height?
      U: <standing_height=false|lol no>
    - |
      U: Are pop-up tents hard to fold away?
      A: They can be. Dome tents are simpler overall.
      U: I'll go with your suggestion. >> design=dome
    - |
      U: um it's for festivals so <seasons+summer|summer> <design=pop-up|one you just throw and it goes up>
      A: For how many?
      U: <sleeps|two> no <sleeps|three> jess is coming
      A: Any features?
      U: a <features+|dark room> and a <features+|porch> and a <features+|skylight>
      A: No pop-up has all of those.
      U: just the dark room then i need to sleep till noon >> features-porch; features-skylight
      A: What's the most you'd pay?
      U: <high|ninety quid> it's probably getting ruined
    - |
      A: A four-person tunnel tent, under 12 kg, from $150 to $400.
      U: The minimum can be <low|$100>. Otherwise, that's right. >> sleeps=four; design=tunnel; max_kg=12; high=$400
    - |
      U: I go camping in all seasons except the winter. >> seasons+spring; seasons+summer; seasons+autumn
      A: Any weight limit?
      U: <max_kg=any|I go by car, so weight is no matter>.
    - |
      U: I'd like a <design=bell|canvas glamping> tent with a <features+|stove jack> and a <features+|mosquito net>.
      A: How many should it sleep?
      U: We'd use it in <seasons+autumn|the fall> and <seasons+winter|winter>.
      A: Noted. And how many people?
      U: <sleeps|Five>.
      A: There won't be many mosquitoes then.
      U: True. Swap the net for a <features+|groundsheet>. >> features-mosquito net
      A: Done.
      U: Though we might go in <seasons+summer|summer> too, so I'd better have the <features+|mosquito net> after all.
    - |
      U: bought a 25 dollar one last year and woke up in a puddle, so at least <low|$150> this time, <design=any|any shape>, just me and the dog so call it <sleeps|2>
      A: Is standing height important?
      U: <standing_height=false|nah we just sleep in it>
    - |
      U: tent for <sleeps|8>
      A: Design?
      U: <design=tunnel|tunnel>
      A: Features?
      U: <features+|divider>, <features+|awning>
      A: Weight limit?
      U: <max_kg|10>
      A: No results.
      U: <max_kg|20> then. n <features=none|no features>
    - |
      U: If I camped in snow, would I need a special tent?
      A: Yes, a four-season one.
      U: I doubt I ever will. It's only for <seasons+summer|summer>.
    - |
      A: Would you like a second door or a gear loft?
      U: The door, yes. I'm tired of being climbed over. >> features+second door
    - |
      U: <low|100>-<high|250>, <standing_height=true|tall enough to stand>
      A: Four results.
      U: <low=none|drop the min>

- task: gift_idea_search
  about: Find a gift for someone
  open: I need gift ideas | can you help me find a present | I have no idea what to buy
  slots:
    recipient:
      kind: choice
      choices:
        parent: mum | dad | mother
        partner: wife | husband | girlfriend
        friend: mate | best pal
        colleague: coworker | boss
        child: son | daughter
        sibling: brother | sister
      questions: Who is the gift for? | Relationship to the recipient
      called: recipient
      ask: Who is it for? | Who are you buying for?
      say: it's for my <> | I'm buying for my <>
      bits: for my <>
    occasion:
      kind: choice
      choices:
        birthday: bday | fortieth
        retirement: end-of-career | retiring
        housewarming: new home | moving-in
        graduation: finishing university | degree
        thank-you: appreciation | gratitude
      questions: What is the occasion? | Occasion
      called: occasion
      ask: What's the occasion? | What are you celebrating?
      say: it's a <> present | I need a <> gift
      hints:
        retirement: she's stopping work for good
        housewarming: they've just got the keys to their new place
    interests:
      kind: text
      multiple: true
      examples: gardening | golf | baking | jazz | birdwatching | whisky | hiking | knitting | astronomy | cycling | chess
      questions: What are the recipient's interests? | Hobbies to base the gift on
      called: interests | hobbies
      ask: What are they into? | Any hobbies?
      say: she's really into <> | he loves <>
    age:
      kind: integer
      range: 8-90
      questions: How old is the recipient? | Recipient's age
      called: age
      ask: How old are they? | What age?
      say: she's <> years old | he's aged <>
    at_least:
      kind: money
      range: 10-50
      questions: What is the least the gift should cost? | Minimum spend
      called: minimum spend
      ask: What's the least you'd spend? | Any minimum?
      say: it should cost at least <> | no less than <>
    at_most:
      kind: money
      range: 55-500
      questions: What is the most the gift may cost? | Maximum spend
      called: maximum spend
      ask: What's the most you'd spend? | And the maximum?
      say: it can cost up to <> | no more than <>
      bits: under <>
    deadline:
      kind: date
      questions: By when is the gift needed? | Needed-by date
      called: deadline
      ask: When do you need it by? | By what date?
      say: I need it by <> | it has to be here by <>
    personalised:
      kind: boolean
      questions: Should the gift be personalised? | Personalisation
      called: personalisation
      ask: Would you like it personalised? | Should it have their name on it?
      "true": I'd like her initials on it | something engraved would be nice
      "false": no names or monograms | off the shelf is fine
  dialogues:
    - |
      U: My <recipient=parent|dad> is <occasion=retirement|stopping work> after 41 years, and I'd like to get him something.
      A: How lovely. What is he into?
      U: <interests+|Birdwatching> and <interests+|jazz>. Everyone buys him golf things, and he hates golf.
      A: How old is he?
      U: <age|66>.
      A: What would you like to spend?
      U: Between <at_least|£60> and <at_most|£150>.
      A: Would you like it personalised?
      U: <personalised=true|His initials would be a nice touch.>
      A: When do you need it by?
      U: The party is on the 28th, so <deadline|the 25th>. My sister is chipping in, so we can go up to <at_most|£250>.
    - |
      U: <recipient=colleague|coworker> <occasion=birthday|bday> likes <interests+|coffee> n <interests+|cats> max <at_most|$25> by <deadline|thurs>
      A: Personalised?
      U: <personalised=false|no>
    - |
      U: My wife suggested I ask you. It's for my <recipient=sibling|brother>, who has <occasion=housewarming|just bought his first flat>.
      A: Does he like cooking or houseplants?
      U: Both, as it happens. >> interests+cooking; interests+houseplants
    - |
      U: so my <recipient=child|daughter> <occasion=graduation|gets her degree> next month
      A: Congratulations! What is she into?
      U: <interests+|climbing> <interests+|pottery> and <interests+|anime>
      A: How old is she?
      U: <age|twenty one> no <age|twenty two> god where does it go
      A: Here are some ideas.
      U: i don't understand any of the anime ones <interests-anime|take that off>
      A: What's the most you'd spend?
      U: <at_most=any|there's no limit she's earned it>
    - |
      A: A thank-you gift for a friend who likes chess, from $20 to $60.
      U: Make the minimum <at_least|$35>, or it'll look mean. The rest is right. >> occasion=thank-you; recipient=friend; interests+chess; at_most=$60
    - |
      U: I search present for <recipient=partner|the woman I am married with>. She has <age|35> years. She like <interests+|painting>.
      A: Is it for her birthday?
      U: Yes, exactly. >> occasion=birthday
    - |
      U: My <recipient=friend|best friend> likes <interests+|whisky>, <interests+|hiking> and <interests+|astronomy>.
      A: What's the occasion?
      U: I need it by <deadline|October 3>.
      A: Noted. And the occasion?
      U: <occasion=thank-you|He helped me through a rough year, and I want to show that I'm grateful.>
      A: Here are 40 ideas.
      U: Let's focus on astronomy only. >> interests-whisky; interests-hiking
      A: Those start at £200.
      U: My limit is <at_most|£80>. Bring back <interests+|hiking>, please.
    - |
      U: drew my <recipient=colleague|manager> for the <occasion=birthday|birthday> rota and I know nothing about this man, he once mentioned <interests+|fishing>? or it might have been phishing, we're in IT
      A: Shall I keep fishing?
      U: no too risky >> interests-fishing
    - |
      U: gift for <recipient=parent|mom>
      A: Occasion?
      U: <occasion=birthday|turning> <age|70>
      A: Interests?
      U: <interests+|knitting>
      A: Budget?
      U: <at_least|40>-<at_most|100>
      A: Here are some ideas.
      U: oh her arthritis. <interests+|audiobooks> instead of <interests-knitting|knitting>
    - |
      U: If I had it engraved, how much longer would it take?
      A: About a week.
      U: I need it by <deadline|Friday>, so <personalised=false|we'd better skip that>.
    - |
      U: It's for my <recipient=sibling|sister>, and I need it by <deadline|Monday>.
      A: That limits the choice.
      U: She's used to me being late. <deadline=none|Remove the deadline.>
    - |
      A: What's the least you'd spend?
      U: <at_least|€50>
      A: And the most?
      U: same, we all agreed on one amount >> at_most=€50

- task: paint_and_supplies_order
  about: Order wall paint and supplies
  open: I need to order some paint | I'd like paint mixed | I'm decorating and need supplies
  slots:
    colour:
      kind: text
      examples: duck egg | warm white | Hague Blue | terracotta | pale olive | dove grey | mustard | dusty pink | magnolia
      questions: Which colour is ordered? | Paint colour
      called: colour | shade
      ask: Which colour? | What shade would you like?
      say: mix it in <> | the colour is <>
      bits: in <>
    sheen:
      kind: choice
      choices:
        matt: flat | chalky
        eggshell: low-sheen
        satin: silk | mid-sheen
        gloss: shiny | high-shine
      questions: Which finish is wanted? | Sheen
      called: finish | sheen
      ask: Which finish? | Matt, eggshell, satin or gloss?
      say: I want a <> finish | make it <>
      hints:
        matt: I don't want any shine at all
        gloss: as shiny as it comes
    litres:
      kind: number
      range: 1-20
      questions: How many litres are ordered? | Amount of paint
      called: amount | litres
      ask: How many litres? | How much paint?
      say: I need <> litres | make it <> L
    supplies:
      kind: choice
      multiple: true
      choices:
        roller: roller and tray | paint roller
        brushes: brush set | paintbrushes
        masking tape: painter's tape | edging tape
        dust sheet: drop cloth | floor cover
        filler: spackle | crack repair
        sandpaper: sanding block | abrasive sheets
      questions: Which supplies are added? | Tools and sundries
      called: supplies | tools
      ask: Any supplies? | Do you need tools?
      say: add the <> | I also need the <>
      hints:
        dust sheet: I need something to protect the carpet
        filler: I need something for the holes in the wall
    primer:
      kind: boolean
      questions: Is primer wanted? | Add primer
      called: primer | undercoat
      ask: Do you need primer? | Shall I add undercoat?
      "true": it's bare plaster so I'll need undercoat | add a tin of primer
      "false": the walls are already primed | skip the undercoat
    fulfilment:
      kind: choice
      choices:
        collect: in-store pickup | click and collect
        deliver: van delivery | shipping
      questions: Is it collected or delivered? | Fulfilment
      called: delivery option
      ask: Will you collect, or shall we deliver? | Collection or delivery?
      say: I'll go for <> | put it down for <>
      hints:
        collect: I'll swing by the trade counter
        deliver: send it to the house
    trade_account:
      kind: digits
      range: 5-7
      questions: What is the trade account number? | Trade account
      called: account number | trade account
      ask: Do you have a trade account number? | What's the account number?
      say: my trade account is <> | charge it to account <>
  dialogues:
    - |
      U: Hello, I'm painting over a purple bedroom and would like <colour|warm white>.
      A: Which finish?
      U: <sheen=matt|No shine at all, please.>
      A: How many litres?
      U: The room is 4 by 3 metres. What do you think?
      A: Five litres should do two coats.
      U: Then that's what I'll have. >> litres=Five
      A: Over purple, I'd recommend primer.
      U: <primer=true|Yes, add it.>
      A: Any supplies?
      U: A <supplies+roller|roller>, <supplies+masking tape|tape> and <supplies+dust sheet|something to cover the floor>. I have brushes.
      A: Collection or delivery?
      U: <fulfilment=collect|I'll pick it up.> And <supplies-dust sheet|forget the floor cover>; I've found an old duvet.
    - |
      U: <litres|10>L <colour|magnolia> <sheen=satin|silk> acct <trade_account|448210> <fulfilment=deliver|to site>
      A: Primer?
      U: <primer=false|got some>
    - |
      U: Which is easier to wipe clean, matt or eggshell?
      A: Eggshell.
      U: Then I'll have that, in <colour|pale olive>. >> sheen=eggshell
    - |
      U: yeah i need <litres|two and a half> litres of <colour|navy> for a front door <sheen=gloss|really shiny>
      A: Any supplies?
      U: <supplies+brushes|brushes> <supplies+sandpaper|sandpaper> and <supplies+filler|something for the cracks>
      A: One litre is plenty for a door.
      U: oh okay do that then >> litres=One
      A: Do you have a trade account number?
      U: it's <trade_account|seven three zero>
      A: Go on.
      U: <trade_account~|five five one> and just the brushes actually the rest's in the van >> supplies-sandpaper; supplies-filler
    - |
      A: That's 7.5 litres of dove grey in satin, for collection.
      U: It should be <sheen=matt|matt>. Everything else is right. >> litres=7.5; colour=dove grey; fulfilment=collect
    - |
      U: I want colour <colour|light yellow> for baby room. <primer=true|Wall is new, never painted, so I need the first-layer paint>.
      A: Would you like a roller and brushes?
      U: Yes, all two. >> supplies+roller; supplies+brushes
    - |
      U: I'd like <colour|terracotta>, with <supplies+masking tape|painter's tape> and a <supplies+roller|roller>.
      A: How many litres?
      U: <fulfilment=deliver|Please send it to the house.>
      A: Of course. And the amount?
      U: <litres|Three> litres.
      A: Which finish?
      U: My husband has just seen the swatch and vetoed it. Make it <colour|dusty pink>, in <sheen=eggshell|eggshell>.
      A: Changed. Anything else?
      U: It's only a small wall, so <supplies+brushes|brushes> rather than the <supplies-roller|roller>.
    - |
      U: I've got 14 tester patches on my wall and they all look identical, it's either Pointing or Wimborne White, ok the second one, final answer, <litres|5> litres >> colour=Wimborne White
      A: Which finish?
      U: <sheen=any|please don't make me choose anything else, any>
    - |
      U: <colour|black> <sheen=matt|flat>
      A: Litres?
      U: <litres|4>
      A: Supplies?
      U: <supplies+dust sheet|drop cloth> <supplies+filler|spackle>
      A: Primer?
      U: <primer=false|no>
      A: That's $96.
      U: <supplies=none|paint only>
    - |
      U: If I had some left over, could I return it?
      A: Not if it has been tinted.
      U: I'll measure carefully first, then.
    - |
      A: Is it the same colour as your last order, Hague Blue?
      U: Yes, the same, but only <litres|1> litre this time. >> colour=Hague Blue
    - |
      U: acct <trade_account|90417>
      A: That account is on hold.
      U: ugh <trade_account=none|leave the account off> ill pay when i <fulfilment=collect|come get it>
