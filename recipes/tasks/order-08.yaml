- task: ice_cream_tubs
  about: Order tubs of ice cream
  open: I'd like to order some ice cream | can I get a few tubs of gelato | we need ice cream for a party
  slots:
    flavours:
      kind: text
      multiple: true
      examples: pistachio | salted caramel | stracciatella | mint chip | vanilla bean | lemon sorbet | rum and raisin | cookie dough | hazelnut | black cherry
      questions: Which flavours are ordered? | Ice cream flavours
      called: flavours
      ask: Which flavours? | What flavours would you like?
      say: I'll have some <> | we'd love the <> flavour | scoop some <>
    tub_size:
      kind: choice
      choices:
        mini: single-serve | individual
        pint: half-litre | 500 ml
        family: one-litre | party-size
      questions: Which size of tub is wanted? | Tub size
      called: tub size | size
      ask: Which size of tub? | Mini, pint or family?
      say: make them <> tubs | I want the <> size
      hints:
        mini: little ones so everybody has their own
        family: the largest tubs you do
    tubs:
      kind: integer
      range: 1-24
      questions: How many tubs in total? | Number of tubs
      called: number of tubs
      ask: How many tubs? | How many in all?
      say: I need <> tubs | <> tubs altogether
    extras:
      kind: choice
      multiple: true
      choices:
        cones: waffle cones | cornets
        sprinkles: hundreds and thousands | jimmies
        fudge sauce: chocolate syrup | hot fudge
        whipped cream: squirty cream | panna
        wafers: fan biscuits
      questions: Which extras are added? | Toppings and extras
      called: extras
      ask: Any extras? | Anything to go with it?
      say: add some <> | we'll need <> too
      bits: with <>
    dairy_free:
      kind: boolean
      questions: Must it be dairy-free? | Dairy-free version
      called: dairy-free option
      ask: Does it need to be dairy-free? | Would you like the dairy-free version?
      "true": we can't have milk | make it the plant-based kind | it's for a vegan
      "false": regular dairy is fine | give me the full cream version
    method:
      kind: choice
      choices:
        collection: pickup | takeaway
        delivery: courier | drop-off
      questions: Is it collected or delivered? | Collection or delivery
      called: order type
      ask: Collection or delivery? | Will you collect, or shall we deliver?
      say: it's for <> | I'd like <>
      hints:
        collection: I'll come by with a cool box
        delivery: send it round to us
    time:
      kind: time
      questions: At what time is it needed? | Time wanted
      called: time
      ask: For what time? | When do you need it?
      say: we need it at <> | have it ready for <>
      bits: for <>
  dialogues:
    - |
      U: Hi, it's my daughter's 8th birthday, and I'd like <tubs|fourteen> <tub_size=mini|little individual> tubs.
      A: Happy birthday to her! Which flavours?
      U: <flavours+|Strawberry>, <flavours+|cookie dough> and <flavours+|hazelnut>.
      A: Do any of the children have allergies?
      U: Good point. One can't have nuts, so replace the <flavours-hazelnut|hazelnut> with <flavours+|vanilla>.
      A: Does it need to be dairy-free?
      U: <dairy_free=false|No, milk is fine for all of them.>
      A: Would you like sprinkles or fudge sauce?
      U: Sprinkles, yes. The sauce would end up on the sofa. >> extras+sprinkles
      A: Collection or delivery?
      U: <method=delivery|I can't leave the house, so please bring it.>
      A: For what time?
      U: The party starts at 2, so <time|3:15 pm>.
    - |
      U: <tubs|2> <tub_size=pint|pints> <flavours+|pistachio> <flavours+|mango> <dairy_free=true|vegan> <method=collection|pickup> <time|9pm>
      A: Any extras?
      U: <extras+cones|cones>
    - |
      U: What's your most popular flavour?
      A: Salted caramel, followed by stracciatella.
      U: I'll try the second one. Caramel is too sweet for me. >> flavours+stracciatella
    - |
      U: hey so i just got dumped and i need <flavours+|chocolate> and <flavours+|brownie batter> and <flavours+|peanut butter>
      A: I'm sorry. Which size?
      U: <tub_size=family|the biggest one obviously>
      A: Any extras?
      U: <extras+whipped cream|whipped cream> <extras+fudge sauce|hot fudge> <extras+wafers|wafers>
      A: That comes to $61.
      U: he's not worth sixty one dollars just the chocolate and <extras=none|none of the extra stuff> >> flavours-brownie batter; flavours-peanut butter
      A: One tub, then?
      U: yeah >> tubs=One
      A: Collection or delivery?
      U: <method=delivery|i'm in pajamas bring it here> and okay the <extras+fudge sauce|fudge> can come back
    - |
      A: Three pints of mint chip for collection at 5 pm. Is that right?
      U: Yes, but make it <time|6 pm>. >> tubs=Three; tub_size=pint; flavours+mint chip; method=collection
    - |
      U: <dairy_free=true|My wife stomach cannot accept the milk>. Which taste you have for her?
      A: Lemon sorbet and coconut.
      U: I take the two. >> flavours+Lemon sorbet; flavours+coconut
    - |
      U: I'd like <flavours+|rum and raisin> and <flavours+|black cherry>, please.
      A: Which size of tub?
      U: <method=collection|I'll pick it up> at <time|half past four>.
      A: Lovely. And the size?
      U: <tub_size=pint|Half a litre> each, so <tubs|two> tubs.
      A: There's a three-for-two offer today. Would you like a third?
      U: Why not? Make it <tubs|three>, and the extra one can be <flavours+|coffee>.
      A: Any extras?
      U: No, that's everything. Have a nice afternoon.
    - |
      U: office is 31 degrees and the aircon's dead so I'm being a hero, <tubs|20> <tub_size=mini|minis>, <flavours=any|any flavours, nobody's fussy>
      A: When do you need it?
      U: <time|2pm>, before we melt
    - |
      U: <flavours+|matcha>
      A: Size?
      U: <tub_size=family|1L>
      A: How many?
      U: <tubs|4>
      A: We only have 2 left.
      U: ok ill take those >> tubs=2
      A: Cones or wafers?
      U: neither
    - |
      U: Would it survive a 40-minute drive?
      A: In our insulated bag, yes.
      U: Then <method=collection|I'll fetch it myself>. Any flavour but banana.
    - |
      U: Please deliver it at <time|7:30 pm>, with some <extras+cones|waffle cones>. >> method=delivery
      A: Certainly.
      U: Our guests are running late, so <time=none|scrap that time>. I'll let you know.
    - |
      U: <extras+sprinkles|jimmies> n <extras+wafers|wafers>, <tubs|six> tubs no <tubs|five>
      A: Dairy-free?
      U: <dairy_free=false|nope>

- task: building_plot_search
  about: Search for a plot of land
  open: I'm looking to buy some land | we want a plot to build on | can you search for land for sale
  slots:
    near_towns:
      kind: city
      multiple: true
      questions: Near which towns should the land be? | Search locations
      called: towns | locations
      ask: Near which towns? | Where should I search?
      say: look near <> | somewhere outside <> would suit
      bits: near <>
    purpose:
      kind: choice
      choices:
        house building: a self-build | a new home
        farming: crops | agriculture | livestock
        recreation: camping | weekend getaways
        commercial use: a business | a warehouse
      questions: What will the land be used for? | Intended use
      called: use | purpose
      ask: What will you use it for? | What's the land for?
      say: it's for <> | we want it for <>
      bits: for <>
      hints:
        house building: we're going to put up our own home on it
        farming: I want to raise sheep
    min_acres:
      kind: number
      range: 1-10
      questions: What is the smallest acceptable size, in acres? | Minimum acreage
      called: minimum size | minimum acreage
      ask: At least how many acres? | What's the smallest you'd consider?
      say: at least <> acres | no less than <> acres
    max_acres:
      kind: number
      range: 11-120
      questions: What is the largest acceptable size, in acres? | Maximum acreage
      called: maximum size | maximum acreage
      ask: At most how many acres? | What's the largest you'd consider?
      say: no more than <> acres | <> acres is the most we could manage
    utilities:
      kind: choice
      multiple: true
      choices:
        electricity: power | a grid connection
        water: a mains supply | piped water
        sewer: mains drainage | sewage hookup
        gas: a gas line | natural gas
        broadband: fibre | internet
      questions: Which utilities must already be there? | Required connections
      called: utilities | connections
      ask: Which utilities must be connected? | Do you need any services on site?
      say: it must already have <> | we need <> on site
      bits: with <>
    features:
      kind: text
      multiple: true
      examples: creek | pond | woodland | barn | orchard | mountain view | meadow | paved road | well
      questions: Which features should the land have? | Desired features
      called: features
      ask: Any features you're hoping for? | What would you like on the land?
      say: I'd love a <> on it | it should have a <>
    budget:
      kind: money
      range: 20000-600000
      questions: What is the most the buyer will pay? | Budget
      called: budget
      ask: What's your budget? | How much can you pay?
      say: we can pay up to <> | our ceiling is <>
      bits: under <>
    cash_buyer:
      kind: boolean
      questions: Is the buyer paying without a loan? | Cash buyer
      called: cash buyer status
      ask: Are you a cash buyer? | Will you pay outright?
      "true": we have the money in the bank | no loan needed | I'll pay outright
      "false": we'll need financing | I'd be borrowing most of it
  dialogues:
    - |
      U: We're retiring in two years and <purpose=house building|want to put up a cabin to live in> near <near_towns+|Asheville>.
      A: How much land do you have in mind?
      U: Between <min_acres|3> and <max_acres|15> acres.
      A: Which utilities must be connected?
      U: <utilities+electricity|Power> and <utilities+broadband|decent internet>. We don't need sewer; a septic tank is fine.
      A: Any features you're hoping for?
      U: A <features+|creek> and a <features+|mountain view>.
      A: What's your budget?
      U: <budget|$180,000>, and <cash_buyer=true|we won't need to borrow>.
      A: Marshall and Burnsville are more affordable. Shall I add them?
      U: Yes, both. >> near_towns+Marshall; near_towns+Burnsville
      A: I have seven plots, and two more at 2.5 acres.
      U: Lower the minimum to that, then. >> min_acres=2.5
    - |
      U: <purpose=farming|farmland> <min_acres|40>+ acres nr <near_towns+|salina> <utilities+water|water> <budget|250k>
      A: Cash buyer?
      U: <cash_buyer=false|need a loan>
    - |
      U: How expensive is it to run a gas line to a rural plot?
      A: Often tens of thousands. Should I require gas on site?
      U: No, we'd use a heat pump. I was only wondering.
    - |
      U: yeah i just want somewhere to <purpose=recreation|park the camper and go fishing on weekends>
      A: Near which towns?
      U: <near_towns+|bemidji> <near_towns+|brainerd> or <near_towns+|ely>
      A: Any features?
      U: a <features+|pond> and some <features+|woods>
      A: At most how many acres?
      U: <max_acres=any|no limit if the price is right> and <near_towns-ely|take ely out> that's five hours from me
      A: What's your budget?
      U: <budget|sixty thousand dollars>
      A: Nothing with a pond at that price.
      U: try <features+|river access> instead of the pond >> features-pond
    - |
      A: You're after 5 to 20 acres near Hereford for farming, up to £300,000.
      U: The maximum should be <max_acres|30> acres. Otherwise, yes. >> min_acres=5; near_towns+Hereford; purpose=farming; budget=£300,000
    - |
      U: My company search land <purpose=commercial use|for build a logistics depot>, close to <near_towns+|Poznań>.
      A: Do you need electricity and sewer on site?
      U: Yes both, and also <utilities+gas|the gas>. >> utilities+electricity; utilities+sewer
    - |
      U: I'd like land with a <features+|barn>, an <features+|orchard> and a <features+|spring>.
      A: At least how many acres?
      U: It should be near <near_towns+|Ithaca>.
      A: Noted. And the minimum size?
      U: <min_acres|Eight> acres.
      A: There's nothing with all three features.
      U: The barn is the only essential one. >> features-orchard; features-spring
      A: Now I have nine, and two of them have orchards.
      U: Oh, then require the <features+|orchard> again.
      A: Are you a cash buyer?
      U: <cash_buyer=false|I wish! No.>
    - |
      U: grandad left me some money and my brother says index funds but I want dirt, <budget|$45,000>, <cash_buyer=true|it's sitting in my account>, <near_towns=any|don't care where>
      A: What will you use it for?
      U: haven't got that far tbh
    - |
      U: plot near <near_towns+|taupo>
      A: Size?
      U: <min_acres|1> to <max_acres|12>
      A: Utilities?
      U: <utilities+water|water> <utilities+electricity|power> <utilities+sewer|sewer>
      A: No results.
      U: <utilities=none|drop all utilities> ill go off grid
      A: Six results.
      U: <max_acres=none|remove max size> too
    - |
      U: My limit is <budget|€90,000>, or rather <budget|€95,000>.
      A: Would you look at one for €130,000 with a lake?
      U: It sounds beautiful, but no.
    - |
      A: What's the smallest you'd consider?
      U: <min_acres|Twelve> acres.
      A: And the largest?
      U: The same. That's what the grant requires. >> max_acres=Twelve
    - |
      U: <purpose=farming|wanna keep goats n grow garlic>, anywhere but Fresno
      A: How about near Chico?
      U: ya good >> near_towns+Chico

- task: chocolate_box_builder
  about: Build a box of chocolates
  open: I'd like to make up a box of chocolates | can I pick my own truffles | I want to send some chocolates
  slots:
    fillings:
      kind: text
      multiple: true
      examples: praline | salted caramel | marzipan | raspberry ganache | champagne truffle | orange cream | coffee | nougat | coconut | mint fondant
      questions: Which fillings go in the box? | Centres | The kinds of chocolates that the customer picks
      called: fillings | centres
      ask: Which fillings would you like? | Any favourite centres?
      say: include the <> ones | I'd like some filled with <>
      bits: with <>
    shells:
      kind: choice
      multiple: true
      choices:
        dark: bittersweet | 70 percent
        milk: creamy brown | classic milk
        white: ivory | cocoa butter
        ruby: pink | rose-coloured
      questions: Which kinds of chocolate are used for the shells? | Chocolate types
      called: types of chocolate | shells
      ask: Dark, milk, white or ruby? | Which kinds of chocolate?
      say: use <> chocolate | she likes <> chocolate
    pieces:
      kind: integer
      range: 4-48
      questions: How many pieces are in each box? | Box size
      called: number of pieces | box size
      ask: How many pieces? | What size of box?
      say: a box of <> | put <> pieces in each box
    boxes:
      kind: integer
      range: 1-30
      questions: How many boxes are ordered? | Number of boxes
      called: number of boxes
      ask: How many boxes? | How many boxes would you like?
      say: I need <> boxes | make up <> boxes
    card_message:
      kind: text
      examples: Happy anniversary | Thank you for everything | Get well soon | With all my love | Congratulations | Sorry I missed it | Merry Christmas | You did it
      questions: What does the card say? | Gift message
      called: message | card message
      ask: What should the card say? | Any message?
      say: write <> on the card | the note should say <>
    arrive_on:
      kind: date
      questions: On which day should it arrive? | Arrival date
      called: delivery date
      ask: When should it arrive? | For which day?
      say: it should arrive on <> | get it there for <>
      bits: for <>
    alcohol_ok:
      kind: boolean
      questions: May the chocolates contain alcohol? | Alcohol allowed
      called: alcohol option
      ask: Is alcohol okay? | May we include the liqueur ones?
      "true": boozy ones are welcome | a bit of liqueur is fine
      "false": he's teetotal | they're for children so no booze | leave out anything with alcohol
  dialogues:
    - |
      U: I'd like a box of <pieces|24> for my parents' 40th anniversary.
      A: How lovely. Which kinds of chocolate?
      U: Mum likes <shells+dark|dark> and Dad likes <shells+milk|milk>.
      A: And the fillings?
      U: <fillings+|Praline>, <fillings+|marzipan> and <fillings+|orange cream>. Neither of them likes coffee.
      A: Shall I add champagne truffles for the occasion?
      U: No, <alcohol_ok=false|Dad can't have any alcohol with his tablets>.
      A: What should the card say?
      U: "<card_message|Here's to forty more>".
      A: When should it arrive?
      U: <arrive_on|June 21>. Oh, and swap the <fillings-marzipan|marzipan> for <fillings+|nougat>, please.
    - |
      U: <boxes|10> boxes of <pieces|6>, <shells+milk|milk>, <fillings+|caramel>, by <arrive_on|dec 18>
      A: Any message?
      U: <card_message|thanks for a great year>
    - |
      U: What is ruby chocolate?
      A: It's naturally pink, with a berry taste. Would you like some?
      U: Yes, I'm curious. >> shells+ruby
    - |
      U: okay so i forgot her birthday and i need like <pieces|thirty six> pieces
      A: Which fillings?
      U: <fillings+|cherry> <fillings+|hazelnut> and <fillings+|mint>
      A: The cherry has kirsch in it. Is alcohol okay?
      U: <alcohol_ok=true|oh that'll help actually>
      A: What should the card say?
      U: <card_message|better late than never> no don't put that put <card_message|i am so sorry>
      A: We can deliver tomorrow.
      U: yes please god >> arrive_on=tomorrow
      A: Anything else?
      U: <fillings-mint|lose the mint> she says it's like toothpaste
    - |
      A: That's 12 boxes of 4, in white chocolate.
      U: No, <boxes|4> boxes of <pieces|12>. White is right. >> shells+white
    - |
      U: It is for my teacher, <boxes|one> box. <alcohol_ok=false|She is not drinking alcohol, for religion>. Inside <fillings=any|can be whatever>.
      A: What should the card say?
      U: Write please <card_message|Thank you for your patience>.
    - |
      U: Please use <shells+dark|dark>, <shells+white|white> and <shells+milk|milk> chocolate.
      A: Certainly. How many pieces?
      U: With <fillings+|coconut> and <fillings+|passion fruit> centres.
      A: Noted. And how many pieces?
      U: <pieces|Sixteen>.
      A: Anything else?
      U: On second thoughts, dark only. >> shells-white; shells-milk
      A: The passion fruit is only made in white.
      U: Then keep <shells+white|white> after all.
      A: Any message?
      U: No need. They're for me.
    - |
      U: wedding favours, we've got 58 guests but couples can share, I'm not made of money, so <boxes|30> boxes, <pieces|four> in each, wedding's the 10th so get them here <arrive_on|the 8th>
      A: Praline and raspberry are popular for weddings.
      U: sold, both >> fillings+Praline; fillings+raspberry
    - |
      U: <fillings+|coffee> <fillings+|ginger>
      A: Which chocolate?
      U: anything but white
      A: Dark, then?
      U: sure >> shells+dark
      A: Pieces?
      U: <pieces|9>
      A: Got it.
      U: <fillings=none|reset the fillings>, want to see the list first
    - |
      U: Would they melt if I had them sent in August?
      A: We pack them with ice, so they should be fine.
      U: That's reassuring. I'll order closer to the day.
    - |
      U: Put "<card_message|From your secret admirer>" on the card, and send it for <arrive_on|February 14>.
      A: Done.
      U: I've lost my nerve. <card_message=none|Leave the card blank.>
    - |
      A: Last time you ordered two boxes of lemon cream. Same again?
      U: same filling but <boxes|3> boxes >> fillings+lemon cream

- task: headphones_finder
  about: Choose a pair of headphones
  open: I'm looking for new headphones | can you recommend some headphones | I need something to listen to music with
  slots:
    fit:
      kind: choice
      choices:
        in-ear: earbud | canal
        on-ear: supra-aural | small-pad
        over-ear: full-size | around-the-ear
        bone conduction: open-ear | cheekbone
      questions: Which style of headphones is wanted? | Form factor
      called: style | fit
      ask: Which style do you prefer? | In-ear, on-ear, over-ear or bone conduction?
      say: I prefer the <> style | show me <> ones
      hints:
        over-ear: big ones that cover my whole ear
        in-ear: the tiny ones you push into your ears
    activities:
      kind: text
      multiple: true
      examples: running | commuting | video calls | gaming | flights | studying | mixing | swimming | podcasts | cycling
      questions: What will they be used for? | Uses
      called: uses | activities
      ask: What will you use them for? | When will you wear them?
      say: I'll use them for <> | they're mainly for <>
      bits: for <>
    features:
      kind: choice
      multiple: true
      choices:
        noise cancelling: ANC | active noise reduction
        microphone: a mic | voice pickup
        water resistance: sweatproofing | an IPX rating
        multipoint: two-device pairing | dual connection
        folding design: collapsible hinges | a fold-up band
      questions: Which features are required? | Must-have features
      called: features
      ask: Any must-have features? | Which features do you need?
      say: they must have <> | I need <>
      bits: with <>
      hints:
        noise cancelling: I want to block out the world
        multipoint: they should connect to my phone and laptop at once
    wireless:
      kind: boolean
      questions: Should they be wireless? | Wireless connection
      called: wireless option
      ask: Should they be wireless? | Do you want Bluetooth?
      "true": I'm done with cables | Bluetooth please | no cord
      "false": I want a proper cable | I don't want another thing to charge | wired please
    battery_hours:
      kind: integer
      range: 5-60
      questions: How many hours must the battery last? | Minimum battery life
      called: battery life
      ask: How much battery life do you need? | How many hours on a charge?
      say: the battery should last <> hours | I need <> hours per charge
    price_floor:
      kind: money
      range: 15-100
      questions: What is the lowest price to show? | Minimum price
      called: minimum price
      ask: Any minimum price? | Where should the range start?
      say: nothing under <> | start at <>
    price_cap:
      kind: money
      range: 110-600
      questions: What is the highest price to show? | Maximum price
      called: maximum price
      ask: What's the most you'd spend? | And the maximum price?
      say: nothing over <> | I'd pay <> at most
      bits: under <>
  dialogues:
    - |
      U: Hi, I need headphones for <activities+|flights> and <activities+|video calls>.
      A: Which style do you prefer?
      U: <fit=over-ear|The big, cushioned ones that go right around the ear.>
      A: Any must-have features?
      U: <features+noise cancelling|They need to shut out engine noise>, and have a good <features+microphone|mic>.
      A: Should they be wireless?
      U: <wireless=true|Yes.>
      A: How much battery life?
      U: My longest flight is 14 hours, so let's say <battery_hours|20>.
      A: And your price range?
      U: <price_floor|$100> to <price_cap|$280>.
      A: Would a folding design help for travel?
      U: It would, actually. And I can stretch to <price_cap|$320>. >> features+folding design
    - |
      U: <fit=in-ear|buds> for <activities+|running> <features+water resistance|sweatproof> <wireless=true|bt> max <price_cap|£120>
      A: Battery?
      U: <battery_hours|8>h
    - |
      U: Do bone conduction ones leak a lot of sound?
      A: A bit, at high volume.
      U: Then not those. I work in a library.
    - |
      U: so they're for my son he's fifteen it's all <activities+|gaming> and supposedly <activities+|homework>
      A: Should they be wireless?
      U: <wireless=false|he never charges anything so get him a cable>
      A: Any features?
      U: <features+microphone|he shouts at his friends so it needs the talking bit> and <features+noise cancelling|noise cancelling>
      A: What's the most you'd spend?
      U: <price_cap|eighty dollars> oh and <features-noise cancelling|take off the noise cancelling> i need him to hear me
      A: Which style?
      U: <fit=any|whichever i've no idea>
      A: I have twelve options.
      U: lovely ta
    - |
      A: On-ear, wireless, with multipoint, from €60 to €200. Correct?
      U: Start from <price_floor|€90>, please. The rest is correct. >> fit=on-ear; wireless=true; features+multipoint; price_cap=€200
    - |
      U: I use for <activities+|cycling>, and I must hear the cars. Which is safe?
      A: Bone conduction leaves your ears open. Shall I show those?
      U: Yes, this type. And <features+water resistance|must survive the rain>. >> fit=bone conduction
    - |
      U: I'd like <features+noise cancelling|ANC>, <features+multipoint|multipoint> and a <features+folding design|fold-up band>.
      A: What will you use them for?
      U: No more than <price_cap|$90>, please.
      A: Noted. And the use?
      U: <activities+|Commuting> and <activities+|studying>.
      A: Nothing under $90 has all three features.
      U: Just the noise cancelling, then. >> features-multipoint; features-folding design
      A: Eight results. How many hours on a charge?
      U: <battery_hours|Thirty>.
      A: Now there's one.
      U: <battery_hours=none|Forget the battery requirement.>
    - |
      U: I've lost 3 left earbuds this year, THREE, so no more earbuds, give me <fit=on-ear|on-ears>, and at least <price_floor|50 bucks> so I actually look after them
      A: Any maximum?
      U: <price_cap=any|nah, whatever they cost>
    - |
      U: <wireless=false|wired> cans for <activities+|mixing>
      A: Style?
      U: <fit=over-ear|over>
      A: Price?
      U: <price_floor|150>-<price_cap|400>
      A: Need a mic or folding design?
      U: both >> features+microphone; features+folding design
      A: No studio models match.
      U: <features=none|ditch features>. also <activities+|mastering>
    - |
      U: If I went wireless, would there be a delay when I watch films?
      A: Hardly any on current models.
      U: All right, <wireless=true|I'll go cordless>.
    - |
      U: They're for <activities+|swimming> and <activities+|yoga>.
      A: Swimming narrows it down a lot.
      U: Then change that to <activities+|walking>. I only swim twice a year. >> activities-swimming
    - |
      A: I have a pair with 24 hours of battery and one with 50. Which should be the minimum?
      U: the lower ones fine >> battery_hours=24
