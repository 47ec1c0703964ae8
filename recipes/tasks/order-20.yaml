- task: noodle_wok_box
  about: Order a stir-fried noodle box
  open: I'd like a noodle box | can I order a stir-fry | hi, I want something from the wok
  slots:
    base:
      kind: choice
      choices:
        egg noodles: chow mein noodles | yellow noodles
        rice noodles: vermicelli | pad thai noodles
        udon: thick noodles | fat Japanese noodles
        rice: jasmine rice | fried rice
      questions: Which base is wanted? | Base
      called: base
      ask: Which base? | Noodles or rice?
      say: I'll have <> as the base | start with <>
      bits: with <>
    vegetables:
      kind: text
      multiple: true
      examples: broccoli | bean sprouts | baby corn | pak choi | peppers | water chestnuts | mushrooms | carrots | mangetout
      questions: Which vegetables go in? | Vegetables
      called: vegetables | veg
      ask: Which vegetables? | Any veg?
      say: throw in some <> | for veg I'd like <>
    proteins:
      kind: choice
      multiple: true
      choices:
        chicken: chicken breast
        beef: steak strips | sliced steak
        prawns: shrimp | king prawns
        tofu: bean curd
        duck: roast duck
      questions: Which proteins go in? | Proteins
      called: proteins
      ask: Which protein? | Any meat or tofu?
      say: add <> | I'd like <> in it
    sauce:
      kind: choice
      choices:
        teriyaki: sweet soy | Japanese
        satay: peanut | nutty
        black bean: fermented bean
        sweet and sour: pineapple | sticky red
      questions: Which sauce is wanted? | Sauce
      called: sauce
      ask: Which sauce? | And the sauce?
      say: cook it in the <> sauce | the <> sauce please
    boxes:
      kind: integer
      range: 1-8
      questions: How many boxes are ordered? | Quantity
      called: number of boxes
      ask: How many boxes? | How many?
      say: I need <> boxes | make it <> of those
    spicy:
      kind: boolean
      questions: Should chilli be added? | Spicy
      called: chilli
      ask: Would you like it spicy? | Add chilli?
      "true": make my eyes water | add fresh chilli
      "false": I can't take any heat | keep it mild
    address:
      kind: address
      questions: Where is it delivered? | Address
      called: address
      ask: What's the address? | Where to?
      say: deliver to <> | I'm at <>
  dialogues:
    - |
      U: Hi, I'd like <base=udon|udon> with <proteins+beef|beef>, please.
      A: Which vegetables?
      U: <vegetables+|Broccoli>, <vegetables+|peppers> and <vegetables+|baby corn>.
      A: And the sauce?
      U: <sauce=satay|The one made with peanuts>.
      A: Would you like it spicy?
      U: <spicy=false|I think black pepper is hot, so no.>
      A: A second protein is half price today. Chicken or prawns?
      U: Prawns, please. >> proteins+prawns
      A: What's the address?
      U: <address|21 Grange Road>. Oh, and <vegetables+|mushrooms> rather than <vegetables-baby corn|baby corn>.
    - |
      U: <boxes|2> <base=egg noodles|egg noodle> <proteins+chicken|chx> <sauce=teriyaki|teriyaki> <spicy=true|hot> <address|4B Station Parade>
      A: Any veg?
      U: <vegetables+|sprouts>
    - |
      U: I can't eat wheat. Which noodles could I have?
      A: The rice noodles are wheat-free.
      U: Those, please, with <proteins+tofu|tofu>. >> base=rice noodles
    - |
      U: um <base=rice|rice not noodles> with <proteins+duck|duck> <proteins+chicken|chicken> and <proteins+prawns|shrimp>
      A: Three proteins come to £16.
      U: oh just the duck then >> proteins-chicken; proteins-prawns
      A: Which vegetables?
      U: <vegetables+|pak choi> and <vegetables+|spring onion>
      A: Sauce?
      U: <sauce=sweet and sour|sweet and sour> no <sauce=black bean|black bean>
      A: That's £10.
      U: go on it's payday put the <proteins+prawns|shrimp> back
    - |
      A: Three boxes of udon with tofu in teriyaki, to 8 Vale Street.
      U: It's <address|80 Vale Street>. The food is right. >> boxes=Three; base=udon; proteins+tofu; sauce=teriyaki
    - |
      U: I want <base=udon|the most thick noodle>. <spicy=true|In my country we eat very hot, so put much chilli>.
      A: Which vegetables?
      U: <vegetables=any|Any vegetable is good>.
    - |
      U: I'd like <vegetables+|carrots>, <vegetables+|mangetout> and <vegetables+|water chestnuts> with <base=egg noodles|egg noodles>.
      A: Any meat or tofu?
      U: I need <boxes|two> boxes.
      A: Sure. And the protein?
      U: <proteins+chicken|Chicken>.
      A: We're out of mangetout. Would green beans do?
      U: Yes, that's fine. >> vegetables-mangetout; vegetables+green beans
      A: Which sauce?
      U: <sauce=any|Whichever you like best.>
    - |
      U: I've been revising for 11 hours and can no longer read, <proteins+beef|steak>, <base=egg noodles|the yellow noodles>, anything but satay, I'm in the library so <address|1 University Square>
      A: Would teriyaki be okay?
      U: yes whatever that word is >> sauce=teriyaki
    - |
      U: <base=rice noodles|vermicelli>
      A: Protein?
      U: <proteins+prawns|prawn>
      A: Veg?
      U: <vegetables+|onion> <vegetables+|cabbage>
      A: Spicy?
      U: <spicy=false|no>
      A: Anything else?
      U: its for my kid actually, <vegetables=none|no veg> or he wont touch it
    - |
      U: Is the black bean sauce vegetarian?
      A: Yes, it is.
      U: Good to know. I'm still waiting for my flatmate to choose.
    - |
      A: Would you like broccoli and bean sprouts? They're included.
      U: Both, then. And make it <boxes|four> boxes, sorry, <boxes|five>. >> vegetables+broccoli; vegetables+bean sprouts
    - |
      U: <proteins+tofu|tofu> w <sauce=satay|satay>
      A: Got it.
      U: wait nut allergy in the office. <sauce=none|cancel that sauce>

- task: luggage_finder
  about: Choose a suitcase
  open: I need a new suitcase | I'm shopping for luggage | can you help me find a travel bag
  slots:
    size:
      kind: choice
      choices:
        cabin: carry-on | hand luggage
        medium: mid-size | one-week
        large: big | extra-roomy
      questions: Which size of case is wanted? | Size
      called: size
      ask: Cabin, medium or large? | Which size?
      say: I need a <> case | the <> size
      hints:
        cabin: it has to fit in the overhead bin
    hard_shell:
      kind: boolean
      questions: Should it have a hard shell? | Hard shell
      called: hard shell
      ask: Would you like a hard shell? | Should it be rigid?
      "true": I want a rigid one | it has to protect breakables
      "false": soft-sided please | I want fabric I can squash
    colours:
      kind: text
      multiple: true
      examples: yellow | silver | navy | coral | black | mint | burgundy | orange | olive
      questions: Which colours are acceptable? | Colours
      called: colours
      ask: Which colours? | Any colour preference?
      say: I'd like it in <> | <> would be good
      bits: in <>
    features:
      kind: choice
      multiple: true
      choices:
        spinner wheels: four wheels | swivel casters
        lock: TSA lock | combination lock
        expander: expanding zip | extra-space gusset
        laptop pocket: computer sleeve | front tech compartment
        USB port: charging socket | power bank slot
      questions: Which features must it have? | Features
      called: features
      ask: Any features you need? | What must it have?
      say: it needs the <> | I want the <>
    max_kg:
      kind: number
      range: 2-6
      questions: What is the most it may weigh empty, in kilos? | Maximum empty weight
      called: weight limit
      ask: How heavy can it be when empty? | Any weight limit?
      say: under <> kg empty | it can weigh <> kilos at most
    budget:
      kind: money
      range: 40-700
      questions: What is the budget? | Maximum price
      called: budget
      ask: What's your budget? | How much can you spend?
      say: up to <> | no more than <>
      bits: under <>
    needed_by:
      kind: date
      questions: By when must it arrive? | Delivery deadline
      called: deadline
      ask: When do you need it by? | By what date?
      say: I need it by <> | it must be here by <>
  dialogues:
    - |
      U: I fly on the 19th and need <size=cabin|a case I can take on board> by <needed_by|the 16th>.
      A: Would you like a hard shell?
      U: <hard_shell=true|Yes, I'm bringing pottery back.>
      A: Any features you need?
      U: <features+spinner wheels|Wheels that turn in every direction>, and <features+laptop pocket|somewhere to slide my computer>.
      A: Any weight limit?
      U: The airline allows 7 kilos in total, so <max_kg|2.5> for the case.
      A: Which colours?
      U: <colours+|Yellow> or <colours+|coral>. Anything but black.
      A: Nothing that light has a laptop pocket.
      U: Then I'll do without it. My budget is <budget|£150>. >> features-laptop pocket
    - |
      U: <size=large|lg> <hard_shell=false|softside> <features+expander|expandable> <colours+|navy> max <budget|$200>
      A: When do you need it by?
      U: <needed_by|tues>
    - |
      U: Which size would I need for ten days?
      A: Medium is usually enough, or large if you're a heavy packer.
      U: I'm a very heavy packer. The second. >> size=large
    - |
      U: so the airline destroyed mine um <size=medium|mid size> in <colours+|green> <colours+|teal> or <colours+|purple>
      A: Any features?
      U: <features+lock|a lock> and <features+USB port|the phone charger thing>
      A: What's your budget?
      U: they gave me ninety so <budget|a hundred and twenty dollars>
      A: Here are 15.
      U: ooh just the teal >> colours-green; colours-purple
      A: USB ports are only useful on cabin bags.
      U: oh yeah it'll be in the hold take that off >> features-USB port
    - |
      A: A silver hard-shell cabin case, under 3 kg, by Friday.
      U: I need it by <needed_by|Thursday>. The rest is right. >> colours+silver; hard_shell=true; size=cabin; max_kg=3
    - |
      U: I move to other country, so I need <size=large|most big one>. Colour <colours=any|no matter>.
      A: Would you like a lock and an expander?
      U: Yes, the two. >> features+lock; features+expander
    - |
      U: I'd like <features+spinner wheels|four wheels>, a <features+lock|combination lock> and a <features+laptop pocket|computer sleeve>.
      A: Which size?
      U: It should be under <budget|€80>.
      A: Noted. And the size?
      U: <size=cabin|Carry-on>.
      A: Nothing at that price has all three.
      U: <features=none|Clear the features>, then.
      A: The cheapest ones have only two wheels.
      U: No, I do need <features+spinner wheels|four wheels>.
    - |
      U: took a stranger's black bag home from Gatwick TWICE so I want <colours+|neon pink> or <colours+|lime>, <hard_shell=any|hard or soft, don't care>
      A: Any weight limit?
      U: <max_kg|four> kilos, no <max_kg|three>, my shoulder's dodgy
    - |
      U: suitcase
      A: Size?
      U: <size=medium|med>
      A: Hard shell?
      U: <hard_shell=true|yep>
      A: Colours?
      U: <colours+|white>
      A: White scuffs badly. Grey instead?
      U: ok >> colours-white; colours+Grey
    - |
      U: If a wheel broke, would the warranty cover it?
      A: Yes, for five years.
      U: That's impressive. Thank you.
    - |
      U: I need it by <needed_by|April 20>, for less than <budget|$100>.
      A: Noted.
      U: The conference has gone online, so <needed_by=none|remove the deadline>.
    - |
      A: Should it be rigid?
      U: <hard_shell=false|no, has to squish under the bed>. <colours+|olive> pls

- task: weekly_bread_share
  about: Set up a weekly bread order from a bakery
  open: I'd like a standing bread order | can I reserve bread every week | I want to join the bread club
  slots:
    loaves:
      kind: text
      multiple: true
      examples: country sourdough | seeded rye | focaccia | brioche | challah | spelt | ciabatta | walnut loaf | wholemeal
      questions: Which breads are in the order? | Loaves
      called: breads | loaves
      ask: Which breads? | Which loaves would you like?
      say: put me down for the <> | I'd like the <> each week
    pastries:
      kind: choice
      multiple: true
      choices:
        croissant: butter crescent
        pain au chocolat: chocolatine | chocolate pastry
        cinnamon bun: cinnamon roll | kanelbulle
        scone: fruit scone
        custard tart: pastel de nata | egg tart
      questions: Which pastries are added? | Pastries
      called: pastries
      ask: Any pastries? | Would you like a pastry too?
      say: add a <> | I'd love a <> as well
    per_week:
      kind: integer
      range: 1-12
      questions: How many loaves each week? | Loaves per week
      called: number of loaves
      ask: How many loaves a week? | How many each week?
      say: <> loaves a week | we get through <> loaves
    weeks:
      kind: integer
      range: 4-52
      questions: For how many weeks does it run? | Length in weeks
      called: number of weeks
      ask: For how many weeks? | How long shall it run?
      say: sign me up for <> weeks | run it for <> weeks
    point:
      kind: choice
      choices:
        bakery: shop | bakehouse
        market: farmers' market | market stall
        doorstep: front door | home
      questions: Where does the customer get the bread? | Pickup point
      called: pickup point
      ask: Bakery, market or doorstep? | Where would you like to get it?
      say: the <> option suits me | I'll take the <> option
      hints:
        doorstep: drop it at my house
    start:
      kind: date
      questions: When does it start? | First week
      called: start date
      ask: When would you like to start? | From when?
      say: start on <> | from <> please
    sliced:
      kind: boolean
      questions: Should the bread be sliced? | Sliced
      called: slicing
      ask: Would you like it sliced? | Shall we slice it?
      "true": run it through the slicer | I can never cut it straight, so slice it
      "false": leave the loaves whole | I like to cut my own
  dialogues:
    - |
      U: Hello, I'd like the <loaves+|country sourdough> and the <loaves+|seeded rye>, so <per_week|two> loaves a week.
      A: Any pastries?
      U: A <pastries+cinnamon bun|cinnamon bun>, as a treat.
      A: Would you like the bread sliced?
      U: <sliced=true|My arthritis makes cutting hard, so yes.>
      A: Bakery, market or doorstep?
      U: <point=market|I go past your stall every week anyway.>
      A: We offer 8 or 12 weeks.
      U: The shorter one, to begin with. >> weeks=8
      A: When would you like to start?
      U: On <start|February 6>. And could I have <loaves+|spelt> instead of <loaves-seeded rye|the rye>?
    - |
      U: <per_week|1> <loaves+|challah> a wk, <weeks|26> wks, <point=doorstep|to my door>, from <start|friday>
      A: Sliced?
      U: <sliced=false|never>
    - |
      U: Which loaf keeps the longest?
      A: The rye lasts a week. The ciabatta lasts only a day.
      U: The first, then. I live alone. >> loaves+rye
    - |
      U: hi we're a little cafe so <per_week|ten> loaves um <loaves+|focaccia> <loaves+|brioche> and <loaves+|white tin>
      A: Any pastries?
      U: <pastries+croissant|croissants> and <pastries+custard tart|those portuguese ones>
      A: Where would you like to get it?
      U: <point=bakery|i'll come to your shop>
      A: For how many weeks?
      U: <weeks|twelve> and <loaves-brioche|drop the brioche> we're taking french toast off
      A: Done.
      U: chef says we're not taking it off put the <loaves+|brioche> back
    - |
      A: Three wholemeal loaves a week, sliced, for 10 weeks.
      U: <sliced=false|Whole>, please. The rest is right. >> per_week=Three; loaves+wholemeal; weeks=10
    - |
      U: I miss real bread from Germany. I want <loaves+|pumpernickel>, and <point=doorstep|you bring to my flat>.
      A: Would you like a scone or a croissant too?
      U: No, thank you. Only bread.
    - |
      U: I'd like a <pastries+scone|scone>, a <pastries+pain au chocolat|chocolatine> and a <pastries+croissant|croissant> each week.
      A: And which breads?
      U: Starting on <start|Saturday>, please.
      A: Noted. And the breads?
      U: <loaves=any|Baker's choice. I like surprises.>
      A: That's £17 a week.
      U: Of the pastries, just the croissant, then. >> pastries-scone; pastries-pain au chocolat
      A: For how many weeks?
      U: <weeks|Six>.
    - |
      U: my starter Gerald died after 3 years and I'm admitting defeat, <loaves+|sourdough>, <per_week|two> a week, no <per_week|three>, we're a toast household
      A: Condolences. Shall we start on Wednesday?
      U: yes, it's what he would have wanted >> start=Wednesday
    - |
      U: <loaves+|ciabatta> weekly
      A: How many?
      U: <per_week|4>
      A: Pastries?
      U: <pastries+cinnamon bun|cinn roll> <pastries+scone|scone>
      A: Pickup point?
      U: <point=market|market>
      A: Anything else?
      U: diet. <pastries=none|no pastries>
    - |
      U: If I went away for two weeks, could I pause?
      A: Of course.
      U: Lovely. I'll sign up when I'm back.
    - |
      U: Please start on <start|September 4>, for <weeks|20> weeks.
      A: Booked.
      U: We may be moving, so <weeks=none|leave the length undecided>.
    - |
      A: Would you like to try our walnut loaf and olive bread?
      U: both, n <sliced=true|pre-cut> pls >> loaves+walnut loaf; loaves+olive bread

- task: game_pass_membership
  about: Choose a video game subscription
  open: I'd like to join the game subscription | can I sign up for the games pass | I want a gaming membership
  slots:
    tier:
      kind: choice
      choices:
        core: basic | entry-level
        plus: middle | mid-range
        ultimate: top | premium
      questions: Which tier is wanted? | Membership tier
      called: tier
      ask: Core, plus or ultimate? | Which tier?
      say: I'll take the <> tier | put me on the <> plan
      hints:
        core: the cheapest tier you have
        ultimate: the tier with everything
    devices:
      kind: choice
      multiple: true
      choices:
        console: Xbox | PlayStation
        PC: desktop | gaming laptop
        phone: mobile | iPhone
        smart TV: television app | telly
        handheld: Steam Deck | portable
      questions: On which devices will it be used? | Devices
      called: devices
      ask: Which devices do you play on? | Where will you play?
      say: I play on my <> | it has to work on my <>
    genres:
      kind: text
      multiple: true
      examples: racing | platformers | RPGs | puzzle games | shooters | farming sims | horror | sports | roguelikes
      questions: Which genres does the player like? | Favourite genres
      called: genres
      ask: Which genres do you like? | What do you like to play?
      say: I'm into <> | recommend me <>
    profiles:
      kind: integer
      range: 1-6
      questions: How many player profiles are needed? | Profiles
      called: number of profiles
      ask: How many profiles? | How many people will play?
      say: we need <> profiles | <> of us will be playing
    months:
      kind: integer
      range: 1-24
      questions: How many months are paid for? | Term in months
      called: term
      ask: For how many months? | How long for?
      say: sign me up for <> months | I'll prepay <> months
    email:
      kind: email
      questions: Which email is the account under? | Account email
      called: email
      ask: What's your email? | Which email shall I use?
      say: my email is <> | register it to <>
    block_purchases:
      kind: boolean
      questions: Should in-game purchases be blocked? | Block spending
      called: purchase block
      ask: Shall I block in-game purchases? | Do you want spending locked?
      "true": I don't want any surprise charges from the kids | lock the in-game shop
      "false": leave the store open | I want to be able to buy things in games
  dialogues:
    - |
      U: I'd like a membership for my children, who are 9 and 12. They play on the <devices+console|Xbox>.
      A: How many profiles?
      U: <profiles|Three>, as I'd like a go myself.
      A: Core is $8 and plus is $13.
      U: The cheaper one. >> tier=core
      A: Core allows only two profiles.
      U: Oh. Then it'll have to be the other. >> tier=plus
      A: What do they like to play?
      U: <genres+|Racing> and <genres+|platformers>. No shooters, please.
      A: Shall I block in-game purchases?
      U: <block_purchases=true|After the $200 incident, absolutely.>
      A: And your email?
      U: <email|the.okafors@example.com>
    - |
      U: <tier=ultimate|ult> <months|12> mo <devices+PC|pc> + <devices+handheld|deck> <genres+|roguelikes>
      A: Block purchases?
      U: <block_purchases=false|nah im an adult>
    - |
      U: Could I play on my television without a console?
      A: Yes, with the smart TV app on the ultimate tier.
      U: Then I'll take that tier and use the app. >> tier=ultimate; devices+smart TV
    - |
      U: yeah so i like <genres+|horror> <genres+|rpgs> and <genres+|sports>
      A: Which devices?
      U: <devices+console|playstation> and <devices+phone|my phone on the bus>
      A: For how many months?
      U: <months|three> no <months|six>
      A: Phone streaming uses about 3 GB an hour.
      U: whoa okay <devices-phone|not the phone> then
      A: What's your email?
      U: <email|jay dee nine at example dot com> and swap <genres-sports|sports> for <genres+|fighting games>
    - |
      A: The plus tier for 6 months, with two profiles, on PC.
      U: <months|12> months, please. The rest is right. >> tier=plus; profiles=two; devices+PC
    - |
      U: I am 67 and I want try games first time. <tier=core|Most cheap plan> please. Genre <genres=any|any, I don't know them>.
      A: Where will you play?
      U: On <devices+PC|my computer>.
    - |
      U: I'd like to use it on my <devices+PC|desktop>, my <devices+phone|iPhone> and my <devices+console|console>.
      A: Which tier?
      U: My email is <email|rmoss@example.org>.
      A: Thanks. And the tier?
      U: <tier=core|Basic>.
      A: That covers only one device.
      U: Just the console, then. >> devices-PC; devices-phone
      A: Plus covers two, for $5 more.
      U: All right, upgrade me and add the <devices+PC|desktop> back. >> tier=plus
    - |
      U: I own 340 games and have finished 4 so obviously I need more, <genres+|farming sims>, <genres+|cozy puzzlers>, <profiles|one> profile, and <block_purchases=true|please stop me from buying hats>
      A: Would you like 12 months for the price of 10?
      U: you know I would >> months=12
    - |
      U: games pass
      A: Tier?
      U: <tier=plus|middle one>
      A: Genres?
      U: <genres+|shooters> <genres+|strategy>
      A: Profiles?
      U: <profiles|4>
      A: Genres will apply to all four profiles.
      U: oh <genres=none|clear them> then
      A: Months?
      U: <months|1>
    - |
      U: If I cancelled, would I lose my saved games?
      A: No, they're kept for two years.
      U: That's a relief. Thanks.
    - |
      A: Would you like puzzle games and adventure games recommended?
      U: Both, please. Register it to <email|lin.z@example.net>. >> genres+puzzle games; genres+adventure games
    - |
      U: <months|24> months on <devices+handheld|portable>
      A: That's $260 today.
      U: oof <months=none|take the term off> lemme check my balance
