- task: ramen_bowl_order
  about: Order a bowl of ramen
  open: I'd like to order ramen | can I get a bowl of noodles | hi, I'm ready to order
  slots:
    broth:
      kind: choice
      choices:
        tonkotsu: pork bone | creamy pork
        shoyu: soy sauce | clear soy
        miso: fermented bean | soybean paste
        vegetable: vegan | veggie
      questions: Which broth is wanted? | Soup base
      called: broth | soup
      ask: Which broth would you like? | Which soup base?
      say: I'll have the <> broth | make it the <> soup
      bits: in <> broth
      hints:
        vegetable: the soup with no animal products in it
    noodles:
      kind: choice
      choices:
        soft: well-cooked | tender
        regular: normal | standard
        firm: al dente | chewy | katame
      questions: How should the noodles be cooked? | Noodle texture
      called: noodle texture | noodles
      ask: How would you like the noodles? | Soft, regular or firm?
      say: I like my noodles <> | cook the noodles <>
      bits: with <> noodles
    heat:
      kind: integer
      range: 1-10
      questions: Which spice level is wanted? | Heat on a scale of ten
      called: spice level | heat level
      ask: How spicy, from 1 to 10? | Which spice level?
      say: spice level <> | make the heat a <>
    toppings:
      kind: choice
      multiple: true
      choices:
        egg: ajitama | soft-boiled egg
        chashu: pork belly | braised pork
        nori: seaweed | seaweed sheets
        corn: sweetcorn
        bamboo shoots: menma
        mushrooms: kikurage | shiitake
        scallions: spring onions | negi
      questions: Which toppings go in the bowl? | Toppings
      called: toppings
      ask: Any toppings? | What would you like on top?
      say: add <> on top | I'd like <> in it
      bits: with <>
    starters:
      kind: text
      multiple: true
      examples: gyoza | karaage | edamame | takoyaki | bao buns | cucumber salad | kimchi | agedashi tofu
      questions: Which starters are ordered? | Small plates
      called: starters | small plates
      ask: Any starters? | Something to start?
      say: I'll start with <> | a plate of <> first
    table:
      kind: integer
      range: 1-40
      questions: At which table is the customer sitting? | Table number
      called: table number | table
      ask: What's your table number? | Which table are you at?
      say: we're at table <> | bring it to table <>
    extra_noodles:
      kind: boolean
      questions: Is a second helping of noodles wanted? | Noodle refill
      called: noodle refill | extra noodles
      ask: Would you like a noodle refill? | Extra noodles?
      "true": double the noodles | I'll want a second helping of noodles | add kaedama
      "false": one portion of noodles is plenty | no refill for me
  dialogues:
    - |
      U: Hello, I'd like the <broth=tonkotsu|tonkotsu>, please.
      A: How would you like the noodles?
      U: <noodles=firm|With a bit of bite.>
      A: How spicy, from 1 to 10?
      U: My friend had a 7 and cried, so <heat|3>.
      A: Any toppings?
      U: An <toppings+egg|egg>, <toppings+nori|seaweed> and <toppings+corn|corn>. No mushrooms.
      A: Would you like gyoza to start?
      U: Are they fried or steamed?
      A: Pan-fried.
      U: Then yes. >> starters+gyoza
      A: And a noodle refill?
      U: <extra_noodles=false|I'd never finish it.> Could I have <toppings+bamboo shoots|bamboo shoots> in place of the <toppings-corn|corn>?
      A: Of course. What's your table number?
      U: <table|12>.
    - |
      U: tbl <table|4> <broth=miso|miso> spice <heat|8> <toppings+chashu|chashu> <toppings+scallions|negi> <extra_noodles=true|xtra noodles>
      A: Any starters?
      U: <starters+|karaage>
    - |
      U: Which broth is the lightest?
      A: The shoyu. The tonkotsu is the richest.
      U: I'll have the light one, then. >> broth=shoyu
    - |
      U: um i don't eat meat or fish so <broth=vegetable|whichever soup has none of that>
      A: That's our vegetable broth. Any toppings?
      U: <toppings+mushrooms|shiitake> <toppings+corn|corn> and <toppings+egg|the egg>
      A: The egg is marinated in a sauce containing bonito.
      U: oh then no egg thanks for telling me >> toppings-egg
      A: Any starters?
      U: <starters+|edamame> and the <starters+|cucumber salad>
      A: Which table?
      U: it says <table|nine> oh it's upside down <table|six>
      A: How would you like the noodles?
      U: <noodles=any|however the chef likes>
    - |
      A: That's shoyu with soft noodles, spice level 5, for table 20.
      U: Spice level <heat|2>, please. The rest is right. >> broth=shoyu; noodles=soft; table=20
    - |
      U: I want noodle <noodles=soft|cooked long time>, my teeth is not good. Soup, not pork.
      A: Would miso be all right?
      U: Miso good. >> broth=miso
    - |
      U: Could we start with <starters+|takoyaki>, <starters+|bao buns> and <starters+|kimchi>?
      A: Certainly. Which broth for your ramen?
      U: We're at table <table|15>, by the window.
      A: Thank you. And the broth?
      U: <broth=tonkotsu|The creamy pork one>, with <noodles=regular|normal> noodles.
      A: Just so you know, starters are taking 25 minutes tonight.
      U: We have a film at 8, so <starters=none|please cancel them>.
      A: The kimchi is ready-made, so that could come at once.
      U: Oh, good. We'll keep that one. >> starters+kimchi
      A: Coming right up.
      U: Thank you!
    - |
      U: skipped lunch, had 3 meetings back to back, could eat the table, <extra_noodles=true|so def the second lot of noodles>, <toppings+chashu|pork belly>, <toppings+egg|egg>, heat <heat|six> no <heat|seven>
      A: Nori and scallions are free. Want them?
      U: pile it on, both >> toppings+nori; toppings+scallions
    - |
      U: <broth=shoyu|soy> ramen
      A: Spice?
      U: <heat|1>
      A: Toppings?
      U: <toppings+corn|corn> <toppings+bamboo shoots|menma> <toppings+egg|egg>
      A: Extra noodles?
      U: <extra_noodles=false|no>
      A: That's $19.
      U: only got 16. just the egg >> toppings-corn; toppings-bamboo shoots
    - |
      U: If I chose level 10, could I send it back?
      A: I'm afraid not.
      U: Then I'd better not risk it. <heat|Four>.
    - |
      A: Your friend ordered miso with firm noodles. What can I get you?
      U: The same broth as hers, but with <noodles=soft|soft> noodles. >> broth=miso
    - |
      U: <toppings+nori|nori> n <toppings+mushrooms|wood ear>, table <table|31>
      A: Got it.
      U: moving tables, its freezing here. <table=none|ignore that number> ill tell u the new one

- task: washing_machine_purchase
  about: Buy a washing machine
  open: I need a new washing machine | our washer has packed up | I'm shopping for a washer
  slots:
    loading:
      kind: choice
      choices:
        front loader: front-loading model | porthole type
        top loader: top-loading model | lid type
        washer-dryer: combo unit | two-in-one
      questions: Which type of machine is wanted? | Machine type
      called: type | machine type
      ask: Front loader, top loader or washer-dryer? | Which type?
      say: I want a <> | it should be a <>
      hints:
        washer-dryer: it has to dry the clothes as well
        top loader: I want to drop the clothes in from above
    capacity:
      kind: integer
      range: 5-14
      questions: What load should the drum take, in kilos? | Drum capacity in kg
      called: capacity | drum size
      ask: What capacity do you need? | How big a drum?
      say: it should take <> kg | I need a drum of <> kilos
    programs:
      kind: choice
      multiple: true
      choices:
        quick wash: express cycle | 15-minute wash
        wool: knitwear cycle | jumper setting
        steam: steam refresh | de-wrinkle
        allergy: hygiene cycle | sanitise
        delay start: timer | scheduled start
      questions: Which programs must it have? | Required wash programs
      called: programs | cycles
      ask: Any programs you need? | Which cycles matter to you?
      say: it must have the <> option | I use the <> option a lot
      hints:
        delay start: I want to set it to begin later by itself
    excluded_brands:
      kind: text
      multiple: true
      examples: Hotpoint | Beko | Whirlpool | Indesit | Candy | Hoover | Samsung | Maytag | Zanussi
      questions: Which brands does the shopper refuse? | Brands to exclude
      called: excluded brands | brands to avoid
      ask: Any brands to avoid? | Are there makes you don't want?
      say: never again <> | leave out anything by <> | I don't trust <>
    max_price:
      kind: money
      range: 250-1500
      questions: What is the most it may cost? | Budget
      called: budget
      ask: What's your budget? | How much can you spend?
      say: I can spend up to <> | keep it below <>
      bits: under <>
    delivery_day:
      kind: date
      questions: On which day is it delivered? | Delivery date
      called: delivery day
      ask: Which day for delivery? | When should we bring it?
      say: deliver it on <> | I'm in on <>
    floor:
      kind: integer
      range: 1-15
      questions: To which floor must it be carried? | Floor number
      called: floor
      ask: Which floor are you on? | What floor is it going to?
      say: we're on floor <> | it has to go up to level <>
    install:
      kind: boolean
      questions: Should the crew connect the machine? | Installation service
      called: installation
      ask: Shall we connect it for you? | Do you want it installed?
      "true": please plumb it in | I wouldn't know which hose goes where, so hook it up | add installation
      "false": I'll connect it myself | just drop it off | my plumber will fit it
  dialogues:
    - |
      U: Our <excluded_brands+|Hotpoint> has broken for the third time, and I won't have another. We need a <loading=front loader|front loader>.
      A: Understood. What capacity?
      U: There are five of us. What would you suggest?
      A: 10 kg should be comfortable.
      U: Fine, let's go with that. >> capacity=10
      A: Any programs you need?
      U: <programs+quick wash|A really fast cycle> for school uniforms, and the <programs+allergy|allergy> one.
      A: What's your budget?
      U: <max_price|£550>.
      A: We can deliver tomorrow or on Saturday.
      U: The sooner the better, given the laundry pile. >> delivery_day=tomorrow
      A: Shall we connect it for you?
      U: <install=true|Yes, please.> We're on floor <floor|2>, and there's no lift.
    - |
      U: <loading=washer-dryer|combo> <capacity|8>kg <max_price|$700> no <excluded_brands+|samsung> no <excluded_brands+|lg>
      A: Installation?
      U: <install=false|diy>
    - |
      U: Are top loaders gentler on clothes?
      A: Generally, front loaders are gentler.
      U: I see. My mother has a Miele and loves it. I'll think it over.
    - |
      U: yeah hi i've got a bad back so <loading=top loader|the kind where you don't bend down with the lid on top>
      A: Any programs you need?
      U: <programs+wool|wool> <programs+steam|steam> and <programs+delay start|the timer thing>
      A: No top loader of ours has steam.
      U: well i can live without that >> programs-steam
      A: Which day for delivery?
      U: i'm on floor <floor|seven> is that a problem
      A: Not at all. Which day?
      U: <delivery_day|thursday>
      A: Installation is $30.
      U: <install=true|yeah i can't be crawling behind it>
    - |
      A: A 9 kg front loader, delivered on Monday to floor 3, with installation.
      U: It's floor <floor|5>. We're in flat 3. Everything else is fine. >> capacity=9; loading=front loader; delivery_day=Monday; install=true
    - |
      U: I need machine <loading=washer-dryer|which is washing and also drying>, because no balcony. Kilos <capacity=any|is not important>, I am alone.
      A: What's your budget?
      U: <max_price|500 euro>, maybe. No, <max_price|450 euro>.
    - |
      U: Please exclude <excluded_brands+|Beko>, <excluded_brands+|Candy> and <excluded_brands+|Indesit>.
      A: Done. What's your budget?
      U: <max_price|£300>.
      A: Without those brands, there's just one machine at that price.
      U: All right, <excluded_brands-Beko|Beko can come back in>.
      A: That makes four.
      U: Still not many. <excluded_brands=none|Don't exclude anything.>
      A: Twelve now. Do you need quick wash or delay start?
      U: Both would be useful. >> programs+quick wash; programs+delay start
      A: The top result is a Candy.
      U: No, I really can't. Block <excluded_brands+|Candy> again.
    - |
      U: it flooded the kitchen AND the downstairs neighbour, who is a lawyer, lucky me, so this time <install=true|a professional is hooking it up>, <delivery_day|the 17th> if poss
      A: The 17th is full. The 19th?
      U: if I must >> delivery_day=The 19th
    - |
      U: washer <capacity|7>kg
      A: Type?
      U: <loading=front loader|front>
      A: Programs?
      U: <programs+steam|steam>
      A: Steam models start at $800.
      U: lol. <programs+wool|wool> instead >> programs-steam
      A: Delivery day?
      U: <delivery_day=any|whenever>
    - |
      U: I'd like an <capacity|11> kg machine for under <max_price|$900>.
      A: For $150 more, you could have 13 kg. Interested?
      U: No, thank you. That's big enough.
    - |
      A: Which floor are you on?
      U: <floor|Four>.
      A: Do you want it installed?
      U: <install=false|My son is a plumber, so he'll see to it.>
    - |
      U: deliver <delivery_day|friday>, needs <programs+allergy|sanitize cycle> for cloth diapers
      A: Noted.
      U: hm kitchen floor isnt done yet. <delivery_day=none|no date for now>

- task: school_uniform_order
  about: Order school uniform
  open: I need to order school uniform | we need uniform for the new term | I'd like to buy some school clothes
  slots:
    school:
      kind: text
      examples: St Mary's Primary | Oakfield Academy | Kingsmead School | Holy Trinity | Riverside High | Westbrook Juniors | Ashgrove College | Park Lane Infants
      questions: Which school is the uniform for? | School name
      called: school
      ask: Which school is it for? | Where does your child go?
      say: she goes to <> | he's starting at <>
      bits: for <>
    garments:
      kind: choice
      multiple: true
      choices:
        blazer: school jacket | crested jacket
        jumper: sweater | pullover
        trousers: pants | slacks
        skirt: kilt | pleated skirt
        polo shirt: collared T-shirt | polo
        PE kit: gym clothes | sports kit
        tie: necktie | clip-on
      questions: Which garments are ordered? | Items of uniform
      called: items | garments
      ask: Which items do you need? | What would you like to order?
      say: we need the <> | add the <> | she's outgrown her <> so we need that
    height:
      kind: integer
      range: 100-185
      questions: How tall is the child, in centimetres? | Child's height
      called: height
      ask: How tall is your child? | What height, in centimetres?
      say: he's <> cm tall | she measures <> centimetres
    sets:
      kind: integer
      range: 1-5
      questions: How many of each item are ordered? | Quantity of each garment
      called: quantity | number of each
      ask: How many of each? | How many sets?
      say: <> of each please | we'll take <> sets
    label_name:
      kind: person
      questions: Which name goes on the labels? | Name for sew-in labels
      called: name on the labels | label name
      ask: Which name should go on the labels? | What name for the tags?
      say: label them <> | the tags should say <>
    receive:
      kind: choice
      choices:
        home delivery: post to the house | doorstep delivery
        shop collection: click and collect | store pickup
        school office: school reception | school drop
      questions: How will the order be received? | Delivery option
      called: delivery option
      ask: Home delivery, shop collection or the school office? | How would you like to receive it?
      say: let's go with <> | I'd prefer <>
      hints:
        home delivery: post it to us
        shop collection: I'll pop into your shop for it
    preloved_ok:
      kind: boolean
      questions: Are second-hand items acceptable? | Pre-loved stock allowed
      called: pre-loved option | second-hand option
      ask: Would pre-loved items be okay? | Are you happy with second-hand?
      "true": used ones are fine | hand-me-downs don't bother us | second-hand is great
      "false": new only please | I don't want anything that's been worn
  dialogues:
    - |
      U: Hello, my son is leaving Park Lane and starts at <school|Kingsmead School> in September.
      A: Which items do you need?
      U: A <garments+blazer|blazer>, <garments+trousers|trousers> and <garments+PE kit|whatever they wear for games>.
      A: The tie is compulsory there too. Shall I add it?
      U: Oh, yes, please. >> garments+tie
      A: How tall is he?
      U: He's 11 and about <height|148> cm.
      A: Would pre-loved items be okay?
      U: <preloved_ok=true|He'll outgrow it all by Easter, so absolutely.>
      A: Which name should go on the labels?
      U: <label_name|Owen Pritchard>.
      A: And how would you like to receive it?
      U: <receive=shop collection|I'll call in at your shop.> You can take off the <garments-trousers|trousers>, as I've seen them cheaper elsewhere.
    - |
      U: <school|holy trinity> <garments+polo shirt|polos> + <garments+jumper|jumpers> <sets|3> each <height|122>cm <receive=home delivery|post to home>
      A: Name for the labels?
      U: <label_name|Ava Chen>
    - |
      U: Can girls wear trousers at <school|Oakfield Academy>? That's where my daughter goes.
      A: Yes, either trousers or a skirt.
      U: She'd like one of each, then. >> garments+trousers; garments+skirt; sets=one
    - |
      U: hiya he's lost his <garments+jumper|sweater> again so i need that and a <garments+tie|tie> and <garments+PE kit|gym stuff>
      A: Which school?
      U: <school|riverside high>
      A: How tall is he?
      U: <height|a hundred and sixty> no he's shot up <height|a hundred and sixty five>
      A: How many of each?
      U: hang on he's just found the tie and the gym bag under his bed so only the sweater >> garments-tie; garments-PE kit
      A: Good news. How many?
      U: <sets|two> cause he'll lose another
      A: Anything else?
      U: oh the tie's got ink all over it put the <garments+tie|tie> back on
    - |
      A: That's two blazers for Ashgrove College, labelled Sara Malik, sent to the school office.
      U: It's <label_name|Zara Malik>, with a Z. Otherwise correct. >> sets=two; garments+blazer; school=Ashgrove College; receive=school office
    - |
      U: We are new in England. My daughter is <height|130> centimetre. She need <garments+blazer|the jacket with school sign>. <preloved_ok=false|Please new, not from other child>.
      A: Of course. Which school?
      U: <school|Westbrook Juniors>.
    - |
      U: I'd like to order a <garments+skirt|kilt> and a <garments+polo shirt|polo shirt>.
      A: Which school is it for?
      U: <sets|Four> of each, please.
      A: Certainly. And the school?
      U: <school|St Anne's>.
      A: St Anne's is changing its uniform in January, so you may want to wait.
      U: I had no idea! <garments=none|Take everything off the order>, then.
      A: The PE kit is staying the same.
      U: In that case I'll have that, but only <sets|one>. >> garments+PE kit
      A: Home delivery is £4, or it's free to the school office.
      U: The free one. >> receive=school office
    - |
      U: twins, both <height|116> cm, both feral, need <garments+trousers|trousers>, <sets|5> pairs, they go through the knees in about 3 weeks
      A: Are you happy with second-hand?
      U: <preloved_ok=any|new or used, truly don't care>
    - |
      U: <garments+blazer|blazer>
      A: School?
      U: <school|Bishop Gore>
      A: Height?
      U: <height|171>
      A: Label name?
      U: <label_name|Rhys Bevan>
      A: Labels add £6.
      U: <label_name=none|skip the label> got a sharpie
      A: Delivery?
      U: <receive=shop collection|click n collect>
    - |
      U: If the jumper didn't fit, could I exchange it?
      A: Yes, within 28 days.
      U: Good. I'll measure her tonight and come back.
    - |
      A: Is this for the same school as your last order, Moorside Primary?
      U: Yes, the same. We need everything except the jumper this time, so <garments+polo shirt|polo shirts> and <garments+trousers|trousers>. >> school=Moorside Primary
    - |
      U: <garments+skirt|skirt> pls, <receive=home delivery|send to our house>
      A: Sure.
      U: she says she wants <garments+trousers|pants> not <garments-skirt|the skirt>. 13 year olds man

- task: news_subscription_bundle
  about: Subscribe to a newspaper
  open: I'd like to subscribe to the paper | I keep hitting your paywall | can I set up a subscription
  slots:
    format:
      kind: choice
      choices:
        digital: online-only | app and web
        print: paper-only | physical
        print and digital: all-access | complete
      questions: Which format is wanted? | Subscription format
      called: format | package
      ask: Digital, print or both? | Which package would you like?
      say: I'll take the <> package | sign me up for the <> one
      hints:
        digital: I only ever read on my phone
        print and digital: I want the paper on the mat and the app too
    print_days:
      kind: choice
      multiple: true
      choices:
        Monday: Mon
        Tuesday: Tues
        Wednesday: Weds
        Thursday: Thurs
        Friday: Fri
        Saturday: Sat
        Sunday: Sun
      questions: On which days is the paper delivered? | Print delivery days
      called: delivery days | print days
      ask: On which days would you like the paper? | Which days should we deliver?
      say: deliver the paper every <> | I want the <> edition
    newsletters:
      kind: text
      multiple: true
      examples: politics | climate | football | books | technology | personal finance | travel | science | film | local news
      questions: Which newsletter topics does the reader want? | Newsletters
      called: newsletters | newsletter topics
      ask: Any newsletters? | Which topics would you like by email?
      say: send me the <> newsletter | I'd like emails about <>
    add_ons:
      kind: choice
      multiple: true
      choices:
        puzzles: crosswords | games
        recipes: cooking section | cookery app
        audio: narrated articles | podcasts
        archive: back issues | old editions
      questions: Which paid add-ons are included? | Add-ons
      called: add-ons | extras
      ask: Any add-ons? | Would you like any extras?
      say: add the <> | I'd pay extra for the <>
      bits: with the <>
    months:
      kind: integer
      range: 1-24
      questions: For how many months does it run? | Term in months
      called: term | length
      ask: For how many months? | How long a term?
      say: sign me up for <> months | make it a <> month term
      bits: for <> months
    promo:
      kind: code
      questions: Which promo code is used? | Offer code
      called: promo code | offer code
      ask: Do you have a promo code? | What's the offer code?
      say: my promo code is <> | apply the code <>
    student:
      kind: boolean
      questions: Is the reader a student? | Eligible for the student rate
      called: student rate | student status
      ask: Are you a student? | Do you qualify for the student rate?
      "true": I'm at university | I'm in my second year of college | I have a student card
      "false": I graduated years ago | I'm retired | I'm not studying
  dialogues:
    - |
      U: Hello. I'd like <format=print and digital|the real paper at weekends and the app for the rest of the week>. >> print_days+Saturday; print_days+Sunday
      A: Certainly. Any add-ons?
      U: <add_ons+puzzles|I can't start the day without the crossword.>
      A: Would you like recipes as well?
      U: No, I have 60 cookbooks and use none of them.
      A: Any newsletters?
      U: <newsletters+|Books> and <newsletters+|gardening>. Nothing political, please.
      A: We offer 6 or 12 months.
      U: The longer one. >> months=12
      A: Do you have a promo code?
      U: Yes, <promo|SPRING40>. And could you add <print_days+Friday|Friday> for the film reviews?
    - |
      U: <format=digital|online only> <months|3> mo <student=true|im an undergrad> code <promo|UNI25>
      A: Newsletters?
      U: <newsletters+|tech>, <newsletters+|climate>
    - |
      U: What would the archive give me?
      A: Every edition back to 1821, for $3 a month.
      U: Fascinating, but I'd never get any work done. I'll pass.
    - |
      U: i don't do computers so <format=print|just the actual newspaper> please
      A: On which days?
      U: <print_days+Monday|monday> <print_days+Wednesday|wednesday> and <print_days+Saturday|saturday>
      A: For how many months?
      U: <months|six>
      A: Are you a student?
      U: <student=false|i'm seventy eight love i left school in nineteen sixty three>
      A: Of course. Anything else?
      U: yes i'm at my daughter's on <print_days-Wednesday|wednesdays> so make that <print_days+Thursday|thursday>
      A: Done.
      U: you've been very patient thank you
    - |
      A: That's digital for 12 months, with puzzles and audio.
      U: I didn't ask for audio, but the rest is right. >> format=digital; months=12; add_ons+puzzles
    - |
      U: I want improve my English with <add_ons+audio|listening the articles>. <student=true|I study in language college>.
      A: Would you like the science or travel newsletter?
      U: Travel one, yes. >> newsletters+travel
    - |
      U: I'd like the <add_ons+recipes|cooking section>, the <add_ons+puzzles|games> and the <add_ons+archive|back issues>.
      A: With which package?
      U: My code is <promo|HELLO2X>.
      A: Thanks. And the package?
      U: <format=digital|Digital>.
      A: I'm afraid that code has expired.
      U: Oh well, <promo=none|remove it>. At full price I'll only keep the cooking. >> add_ons-puzzles; add_ons-archive
      A: Puzzles are just $1 a month when combined with recipes.
      U: Go on, then. >> add_ons+puzzles
      A: For how many months?
      U: <months=any|I have no preference.>
    - |
      U: sign me up for <newsletters+|football>, <newsletters+|cricket>, <newsletters+|money> and <newsletters+|music>, though I've got 14,000 unread emails so who am I kidding
      A: That would be about 20 emails a week.
      U: yeah no, <newsletters=none|bin the lot>
    - |
      U: <format=print|print>
      A: Days?
      U: <print_days+Tuesday|tue> <print_days+Friday|fri> <print_days+Sunday|sun>
      A: Months?
      U: <months|9>
      A: That's $31 a month.
      U: sunday only >> print_days-Tuesday; print_days-Friday
      A: $14. Add digital for $2 more?
      U: ok >> format=print and digital
    - |
      U: My subscription to another paper ends on Friday, so I'd like to try yours for <months|two> months.
      A: Are you a student?
      U: <student=false|No, I teach them.>
    - |
      A: What's the offer code?
      U: <promo|RD7K9>. Sorry, it's <promo|RD7K6>.
    - |
      U: paper every weekday pls >> print_days+Monday; print_days+Tuesday; print_days+Wednesday; print_days+Thursday; print_days+Friday
      A: Monday to Friday, got it.
      U: minus <print_days-Monday|mon>, cafes shut then
