- task: picnic_basket_order
  about: Order a ready-packed picnic
  open: I'd like to order a picnic | can you pack us a picnic | we want a picnic basket for the park
  slots:
    savouries:
      kind: text
      multiple: true
      examples: quiche | sausage rolls | Scotch eggs | pork pie | pasta salad | cucumber sandwiches | samosas | stuffed vine leaves | frittata
      questions: Which savoury items are packed? | Savoury food
      called: savouries
      ask: Which savouries? | What would you like to eat?
      say: pack some <> | we'd like <> in it
      bits: with <>
    drinks:
      kind: choice
      multiple: true
      choices:
        lemonade: lemon soda | cloudy lemon
        prosecco: fizz | bubbly | sparkling wine
        apple juice: pressed apple
        iced coffee: cold brew
        water: still water | mineral water
      questions: Which drinks are packed? | Drinks
      called: drinks
      ask: Which drinks? | Anything to drink?
      say: a bottle of <> | we'll drink <>
    adults:
      kind: integer
      range: 1-14
      questions: How many adults are eating? | Adults
      called: number of adults
      ask: How many adults? | How many grown-ups?
      say: there are <> adults | <> grown-ups are coming
    children:
      kind: integer
      range: 1-10
      questions: How many children are eating? | Children
      called: number of children
      ask: How many children? | Any kids?
      say: there are <> children | we're bringing <> kids
    date:
      kind: date
      questions: On which day is the picnic? | Date
      called: date
      ask: Which day? | When is the picnic?
      say: it's on <> | we're going <>
      bits: for <>
    handover:
      kind: choice
      choices:
        collect: shop pickup | collection
        park delivery: drop-off in the park | delivery to our spot
      questions: How is the picnic handed over? | Collection or park delivery
      called: handover
      ask: Will you collect it, or shall we bring it to the park? | Collection or park delivery?
      say: we'll take the <> option | go with <>
      hints:
        collect: we'll call in for it on the way
        park delivery: bring it to us by the bandstand
    blanket:
      kind: boolean
      questions: Is a blanket hired? | Blanket hire
      called: blanket
      ask: Would you like to hire a blanket? | Do you need a rug?
      "true": we've nothing to sit on | add a blanket
      "false": we have our own rug | we'll use a bench
  dialogues:
    - |
      U: I'd like a picnic for <adults|four> adults and <children|three> children on <date|Sunday>.
      A: Which savouries?
      U: <savouries+|Quiche>, <savouries+|sausage rolls> and <savouries+|Scotch eggs>.
      A: Anything to drink?
      U: <drinks+prosecco|Something sparkling and alcoholic> for us, and <drinks+apple juice|apple juice> for them.
      A: Would you like to hire a blanket?
      U: <blanket=false|We have a big one in the car.>
      A: Collection or park delivery?
      U: How much is delivery?
      A: It's £6.
      U: <handover=park delivery|That's worth it. Bring it to us.> My sister is bringing her baby too, but he won't eat.
      A: Lovely. Anything else?
      U: Could you change the <savouries-Scotch eggs|Scotch eggs> to <savouries+|samosas>?
    - |
      U: <adults|2> adults <date|sat> <savouries+|frittata> <drinks+iced coffee|cold brew> <handover=collect|pickup>
      A: Blanket?
      U: <blanket=true|y>
    - |
      A: How many adults?
      U: <adults|Five>.
      A: And children?
      U: The same number, heaven help us. >> children=Five
    - |
      U: okay don't tell anyone but i'm proposing on <date|the twelfth> so <adults|two> of us and <drinks+prosecco|bubbly>
      A: How exciting! Which savouries?
      U: <savouries+|garlic prawns> <savouries+|olives> and <savouries+|bruschetta>
      A: Do you need a rug?
      U: <blanket=true|yes i'm gonna be kneeling> oh god not the <savouries-garlic prawns|garlic prawns> what am i thinking
      A: Removed. Collection or park delivery?
      U: <handover=park delivery|have it waiting under the big oak>
      A: We will. Good luck!
      U: they're her favourite though okay <savouries+|garlic prawns> back in
    - |
      A: Six adults and two children on June 7, with pork pie and lemonade.
      U: It's <children|four> children now. The rest is right. >> adults=Six; date=June 7; savouries+pork pie; drinks+lemonade
    - |
      U: We are <adults|3> adult friends. Food <savouries=any|you choose, we like all>. Alcohol no.
      A: Would you like lemonade and water?
      U: Yes, these two. >> drinks+lemonade; drinks+water
    - |
      U: Please pack <savouries+|pasta salad> and <savouries+|cucumber sandwiches>, with <drinks+lemonade|lemonade>, <drinks+prosecco|prosecco> and <drinks+water|water>.
      A: How many adults?
      U: It's for <date|Friday>.
      A: Noted. And how many adults?
      U: <adults|Eight>.
      A: Glass isn't allowed in the park, and only the water comes in cans.
      U: Just the water, then. >> drinks-lemonade; drinks-prosecco
      A: Will you collect it?
      U: Yes, I will. >> handover=collect
    - |
      U: forecast says 70% rain on Saturday so <date|Sunday>, it's me and my <children|2> kids, so <adults|one> adult, and they only eat beige, so <savouries+|cheese straws>
      A: Would they like apple juice?
      U: it's beige enough, yes >> drinks+apple juice
    - |
      U: picnic <date|tomorrow>
      A: Adults?
      U: <adults|6>
      A: Kids?
      U: <children|2>
      A: Drinks?
      U: <drinks+lemonade|lemonade> <drinks+iced coffee|iced coffee>
      A: That's £118.
      U: <drinks=none|well bring our own drinks>. n <children=none|kids are staying w grandma so take them off>
    - |
      U: If it rained, could we move it to another day?
      A: Yes, up to 9 am on the day.
      U: That's fair. I'll ask the others.
    - |
      U: I'd like it on <date|August 2>. Sorry, <date|August 3>.
      A: Would you like to hire a blanket?
      U: Do you have anything gluten-free?
    - |
      A: Our quiche and our vine leaves are both fresh today.
      U: just the vine leaves, had quiche yesterday >> savouries+vine leaves

- task: smartphone_finder
  about: Choose a new smartphone
  open: I need a new phone | I'm looking for a handset | can you help me choose a smartphone
  slots:
    makers:
      kind: text
      multiple: true
      examples: Apple | Samsung | Google | Motorola | OnePlus | Xiaomi | Nokia | Fairphone | Sony
      questions: Which makers will the shopper consider? | Brands
      called: brands
      ask: Any brands you prefer? | Which makers?
      say: show me phones from <> | I'd consider <>
    priorities:
      kind: choice
      multiple: true
      choices:
        camera: photo quality | picture taking
        battery: stamina | time between charges
        gaming: graphics power | frame rate
        durability: toughness | ruggedness
        small size: compactness | pocketability
      questions: What matters most in the phone? | Priorities
      called: priorities
      ask: What matters most to you? | What are your priorities?
      say: I care about <> | <> is important to me
      hints:
        durability: it has to survive being dropped
        battery: it must last two days without a charger
    storage:
      kind: integer
      range: 32-512
      questions: How many gigabytes of storage are needed? | Storage in GB
      called: storage
      ask: How much storage? | How many gigabytes?
      say: I need <> GB | <> gigs of storage
      bits: with <> GB
    pay:
      kind: choice
      choices:
        upfront: in full | outright
        instalments: monthly | in stages
      questions: How will the phone be paid for? | Payment plan
      called: payment plan
      ask: Upfront or in instalments? | How would you like to pay?
      say: I'll pay <> | I'd rather pay for it <>
      hints:
        instalments: I need to spread the cost
    low:
      kind: money
      range: 80-400
      questions: What is the lowest price to show? | Minimum price
      called: minimum price
      ask: Any minimum price? | From what price?
      say: nothing under <> | from <> up
    high:
      kind: money
      range: 420-1600
      questions: What is the highest price to show? | Maximum price
      called: maximum price
      ask: What's the most you'd pay? | Up to what price?
      say: nothing over <> | <> is my limit
      bits: under <>
    add_ons:
      kind: choice
      multiple: true
      choices:
        case: cover | bumper
        screen protector: tempered glass | screen guard
        charger: wall plug | power adapter
        car mount: dashboard holder | windscreen cradle
      questions: Which accessories are added? | Accessories
      called: accessories
      ask: Any accessories? | Would you like anything with it?
      say: add a <> | I'll need a <>
    dual_sim:
      kind: boolean
      questions: Must it take two SIMs? | Dual SIM
      called: dual SIM
      ask: Do you need dual SIM? | Should it take two SIMs?
      "true": I need my work and personal numbers on one phone | it has to take two cards
      "false": I only have one number | a single SIM is enough
  dialogues:
    - |
      U: My Samsung is six years old, and I'd like to try <makers+|Google> or <makers+|Apple> this time.
      A: What matters most to you?
      U: <priorities+camera|Taking good pictures of my grandchildren>, and <priorities+battery|not having to charge it at lunchtime>.
      A: Would 128 or 256 GB suit you?
      U: The larger, with all those photos. >> storage=256
      A: What's your price range?
      U: <low|£400> to <high|£750>.
      A: Upfront or in instalments?
      U: <pay=upfront|I'll pay it all now.>
      A: Would you like a case and a screen protector?
      U: Yes, both. And take <makers-Apple|Apple> off; I'm too old to relearn everything. >> add_ons+case; add_ons+screen protector
    - |
      U: <makers+|oneplus>/<makers+|xiaomi> <storage|512>gb <priorities+gaming|gaming> <dual_sim=true|2 sims> max <high|600>
      A: How will you pay?
      U: <pay=instalments|monthly>
    - |
      U: Does it come with a charger?
      A: No, that's $19 extra. Shall I add one?
      U: No, I have a drawer full of them.
    - |
      U: i'm a roofer so <priorities+durability|it's gonna get dropped off things>
      A: Any brands?
      U: <makers=any|don't care who makes it>
      A: Any accessories?
      U: <add_ons+case|a case> <add_ons+car mount|holder for the van> and <add_ons+screen protector|the glass thing>
      A: Rugged phones don't need a case or a protector.
      U: oh right just the holder then >> add_ons-case; add_ons-screen protector
      A: Do you need dual SIM?
      U: <dual_sim=true|yeah one for customers one for the wife> and go on put the <add_ons+screen protector|protector> back i know what i'm like
    - |
      A: A Motorola with 128 GB, from $150 to $350, paid upfront.
      U: I'd like to <pay=instalments|spread it over a year>. The rest is right. >> makers+Motorola; storage=128; low=$150; high=$350
    - |
      U: I want phone <priorities+small size|that is good for my little hand and pocket>. <dual_sim=false|I have only one number>.
      A: What's the most you'd pay?
      U: <high|500 euro>. Sorry, <high|450 euro>.
    - |
      U: I care about <priorities+camera|the camera>, <priorities+gaming|gaming> and <priorities+battery|battery life>.
      A: Any brands you prefer?
      U: It can't be more than <high|$300>.
      A: Noted. And brands?
      U: <makers+|Sony>.
      A: Sony has nothing at that price.
      U: Try <makers+|Nokia> instead. >> makers-Sony
      A: They're not strong on cameras or games.
      U: Battery alone will do, then. >> priorities-camera; priorities-gaming
    - |
      U: it's my kid's first phone, she's 13 and wants the 1,200 dollar one, hahaha, no, <high|$250> max, <storage|64> gigs is plenty
      A: Would you like a case?
      U: the thickest one you have >> add_ons+case
    - |
      U: <makers+|fairphone>
      A: Storage?
      U: <storage=any|whatever>
      A: Accessories?
      U: <add_ons+charger|plug> <add_ons+case|cover>
      A: Payment?
      U: <pay=upfront|outright>
      A: That's €689.
      U: <add_ons=none|phone only>
    - |
      U: If I paid monthly, would there be any interest?
      A: None over 12 months.
      U: Good to know. I'll decide once I've chosen.
    - |
      U: Please show phones from <low|$500> up, anything but Apple.
      A: Last year's best model is now $450.
      U: Oh, then lower the minimum to include it. Say <low|$400>.
    - |
      A: Should it take two SIMs?
      U: whats an esim
      A: A built-in SIM, with no card.
      U: ok. <dual_sim=false|just the one is fine>

- task: season_abroad_job_search
  about: Search for a seasonal job abroad
  open: I'm looking for a season abroad | I want to find a summer job overseas | can you find me seasonal work
  slots:
    countries:
      kind: country
      multiple: true
      questions: In which countries does the user want to work? | Destinations
      called: countries
      ask: Which countries? | Where would you like to go?
      say: I'd like to work in <> | include <>
      bits: in <>
    roles:
      kind: choice
      multiple: true
      choices:
        fruit picking: harvest | orchard
        ski resort: chalet | lift attendant
        summer camp: camp counsellor | kids' camp
        hostel: backpacker lodge | hostel reception
        au pair: live-in childcare | nanny
        yacht crew: deckhand | boat
      questions: Which kinds of job are wanted? | Job types
      called: kinds of job
      ask: What kind of work? | Which jobs interest you?
      say: I'd do <> work | show me <> jobs
    languages:
      kind: text
      multiple: true
      examples: English | Spanish | French | German | Italian | Portuguese | Japanese | Dutch | Polish
      questions: Which languages does the user speak? | Languages spoken
      called: languages
      ask: Which languages do you speak? | Any languages?
      say: I speak <> | I'm fluent in <>
    from_date:
      kind: date
      questions: From which day is the user available? | Available from
      called: start date
      ask: When can you start? | From when are you free?
      say: I can start on <> | I'm free from <>
    until_date:
      kind: date
      questions: Until which day is the user available? | Available until
      called: end date
      ask: When must you finish? | Until when?
      say: I have to finish on <> | I'm free until <>
    weekly_pay:
      kind: money
      range: 100-1000
      questions: What is the lowest weekly pay accepted? | Minimum weekly pay
      called: minimum pay
      ask: What's the least you'd take a week? | Any minimum pay?
      say: at least <> a week | I need <> weekly
    housing:
      kind: boolean
      questions: Must accommodation be provided? | Live-in job
      called: accommodation
      ask: Do you need accommodation provided? | Should it be live-in?
      "true": it has to come with a bed | I'd have nowhere to stay otherwise
      "false": I'll be living in my van | I can stay with relatives
  dialogues:
    - |
      U: Hi, my exams end on June 10, so I'm free from <from_date|June 15> until <until_date|September 5>.
      A: Where would you like to go?
      U: <countries+|France> or <countries+|Italy>.
      A: What kind of work?
      U: <roles+fruit picking|Helping with the harvest>, or <roles+hostel|working at a backpackers' place>. Nothing with children.
      A: Which languages do you speak?
      U: <languages+|English> and <languages+|French>. I'd like to learn Italian.
      A: Do you need accommodation provided?
      U: <housing=true|I couldn't afford rent on top.>
      A: Switzerland pays much better. Shall I add it?
      U: Yes, in place of Italy. >> countries+Switzerland; countries-Italy
    - |
      U: <roles+ski resort|ski season> <countries+|austria> <from_date|dec 1>-<until_date|apr 15> <weekly_pay|€400>/wk <housing=true|live in>
      A: Languages?
      U: <languages+|english>, <languages+|german>
    - |
      U: Do I need qualifications to work on a yacht?
      A: Yes, a safety course that costs about £900.
      U: Then not that. <roles+summer camp|Kids' camps>, please.
    - |
      U: so i'm thinking <countries+|australia> <countries+|new zealand> or <countries+|canada>
      A: What kind of work?
      U: <roles=any|literally anything>
      A: When can you start?
      U: <from_date|october first>
      A: Should it be live-in?
      U: <housing=false|nah my cousin's in melbourne i'll crash with her> so i guess that means just australia >> countries-new zealand; countries-canada
      A: Any minimum pay?
      U: <weekly_pay|eight hundred dollars>
    - |
      A: Au pair jobs in Spain, from May 3 to August 30.
      U: Until <until_date|August 13>, not the 30th. The rest is right. >> roles+au pair; countries+Spain; from_date=May 3
    - |
      U: I am from Chile, I speak <languages+|Spanish> and <languages+|Portuguese>. I want job <roles+yacht crew|on the boats>.
      A: Greece and Croatia have the most openings.
      U: Put the both. >> countries+Greece; countries+Croatia
    - |
      U: Please show me <roles+hostel|hostel>, <roles+au pair|nanny> and <roles+fruit picking|orchard> jobs.
      A: Which countries?
      U: I need at least <weekly_pay|£300> a week.
      A: Noted. And the countries?
      U: <countries+|Norway>.
      A: Au pairs earn far less than that.
      U: Remove those, then. >> roles-au pair
      A: I have three jobs.
      U: That's not many. <weekly_pay=none|Drop the pay requirement> and put <roles+au pair|au pair> back.
    - |
      U: quit my consulting job at 29 to go and <roles+fruit picking|pick grapes>, my parents are thrilled, <countries=any|anywhere on earth>, from <from_date|Monday>
      A: Until when?
      U: <until_date=any|no end date in mind, any is fine>
    - |
      U: <roles+summer camp|camp counselor>
      A: Country?
      U: <countries+|usa>
      A: Languages?
      U: <languages+|english> <languages+|dutch> <languages+|french>
      A: Camps will test your French.
      U: ha. <languages-french|take french off>
      A: Can you start on June 8?
      U: yep >> from_date=June 8
    - |
      U: If I went to Japan, would I need a visa?
      A: Yes, a working holiday visa.
      U: I'll look into that before I add it.
    - |
      U: I'd like <roles+ski resort|chalet> work in <countries+|Andorra> or <countries+|Bulgaria>.
      A: Both are fully staffed this year.
      U: <countries=none|Clear the countries>, and I'll have a think.
    - |
      A: Do you need accommodation provided?
      U: <housing=false|got a campervan>. min <weekly_pay|350> a wk, no <weekly_pay|450>

- task: custom_candle_order
  about: Order custom scented candles
  open: I'd like to order some custom candles | can you make a candle for me | I want to design a scented candle
  slots:
    scents:
      kind: text
      multiple: true
      examples: lavender | pine | orange peel | clove | eucalyptus | fresh linen | black cherry | woodsmoke | honeysuckle | lemongrass
      questions: Which scents are blended in? | Fragrance blend
      called: scents
      ask: Which scents? | What should it smell of?
      say: blend in some <> | I want it to smell of <>
      bits: with <>
    wax:
      kind: choice
      choices:
        soy: soya | soybean
        beeswax: natural bee | honeycomb
        coconut: coco
        paraffin: mineral | standard petroleum
      questions: Which wax is used? | Wax
      called: wax
      ask: Which wax? | Soy, beeswax, coconut or paraffin?
      say: use the <> kind of wax | make the wax <>
    vessel:
      kind: choice
      choices:
        glass jar: tumbler | clear pot
        tin: metal can | travel tin
        ceramic: stoneware pot | pottery cup
        pillar: freestanding column | container-free candle
      questions: What is the candle poured into? | Vessel
      called: vessel | container
      ask: Which container? | Jar, tin, ceramic or pillar?
      say: I'd like the <> style | go with the <>
    candles:
      kind: integer
      range: 1-100
      questions: How many candles are ordered? | Quantity
      called: number of candles
      ask: How many candles? | How many would you like?
      say: I need <> candles | make <> of them
    wicks:
      kind: integer
      range: 1-4
      questions: How many wicks does each candle have? | Wicks per candle
      called: number of wicks
      ask: How many wicks? | How many wicks in each?
      say: <> wicks in each | give it <> wicks
    decorations:
      kind: choice
      multiple: true
      choices:
        dried flowers: petals | pressed blooms
        glitter: sparkle | shimmer
        ribbon: a bow | satin tie
        crystals: gemstones | quartz chips
        gold leaf: gilding | gold flakes
      questions: Which decorations are added? | Decorations
      called: decorations
      ask: Any decorations? | Would you like them decorated?
      say: decorate them with <> | add <>
    address:
      kind: address
      questions: Where are they shipped? | Shipping address
      called: address
      ask: Where shall we send them? | What's the address?
      say: ship them to <> | send it to <>
    rush:
      kind: boolean
      questions: Is rush production wanted? | Rush order
      called: rush service
      ask: Do you need them rushed? | Is it a rush order?
      "true": I need them as fast as you can make them | I'll pay to jump the queue
      "false": there's no hurry | the normal wait is fine
  dialogues:
    - |
      U: I'd like <candles|twenty> candles as Christmas presents, smelling of <scents+|pine>, <scents+|orange peel> and <scents+|clove>.
      A: Which wax?
      U: Which burns the longest?
      A: Beeswax.
      U: That one, then. >> wax=beeswax
      A: Which container?
      U: I'll be posting them, so <vessel=tin|the metal ones that won't break>.
      A: Any decorations?
      U: <decorations+ribbon|A bow> and <decorations+gold leaf|gold flakes>. No glitter, please.
      A: Do you need them rushed?
      U: <rush=false|It's only October, so take your time.>
      A: And the address?
      U: <address|3 Holly Row, Kendal>. Could I have <scents+|cinnamon> instead of <scents-clove|clove>?
    - |
      U: <candles|2> <wax=soy|soy> <vessel=glass jar|jars> <wicks|3> wick <scents+|vanilla> <rush=true|asap>
      A: Address?
      U: <address|66 Alder St>
    - |
      U: I'd like it to smell like a walk in the woods.
      A: How about cedar and moss?
      U: Perfect. >> scents+cedar; scents+moss
    - |
      U: they're for a baby shower so like <candles|thirty> no <candles|thirty five>
      A: Which scents?
      U: <scents+|peony> <scents+|pear> and <scents+|baby powder>
      A: Any decorations?
      U: <decorations+dried flowers|little petals> <decorations+glitter|sparkles> and <decorations+crystals|crystals>
      A: That's $14 each.
      U: yikes only the petals >> decorations-glitter; decorations-crystals
      A: Now it's $9. The glitter was only 50 cents.
      U: oh then <decorations+glitter|glitter> back on
    - |
      A: Three ceramic candles with two wicks each, in coconut wax.
      U: It's <candles|two> candles with <wicks|three> wicks each. The rest is right. >> vessel=ceramic; wax=coconut
    - |
      U: I want candle <vessel=pillar|which stands alone, without any pot>, smell of <scents+|jasmine>. Wax <wax=any|any type>.
      A: How many?
      U: <candles|6>.
    - |
      U: Please blend <scents+|eucalyptus>, <scents+|mint> and <scents+|lavender>.
      A: Which wax?
      U: They're going to <address|18 Riverside Walk>.
      A: Thanks. And the wax?
      U: <wax=soy|Soya>.
      A: Those oils aren't recommended around cats.
      U: Oh no, she has two. <scents=none|Scrap the whole blend.>
      A: Fresh linen is a safe alternative.
      U: We'll have that. >> scents+Fresh linen
    - |
      U: house viewing is in 3 days and the place smells of wet spaniel so <rush=true|I need these yesterday>, <scents+|fresh bread>, <candles|four> of them
      A: One wick or three? Three throws more scent.
      U: the stronger one, obviously >> wicks=three
    - |
      U: <scents+|coffee> candle
      A: Wax?
      U: <wax=paraffin|paraffin>
      A: Container?
      U: <vessel=ceramic|pottery>
      A: Decorations?
      U: <decorations+ribbon|ribbon>
      A: Rush for $10?
      U: <rush=false|no>. <decorations=none|nix the ribbon> too
    - |
      U: If I ordered a hundred, could you print my logo on them?
      A: Yes, for no extra charge.
      U: Thanks. I'll speak to my business partner.
    - |
      A: Shall we send them to 52 Park Avenue, as before?
      U: Yes, please. Anything but rose for the scent. >> address=52 Park Avenue
    - |
      U: <vessel=tin|tins> w <scents+|lemongrass>, ship to <address|9 Kiln Lane>
      A: Got it.
      U: <address=none|remove the address>, not sure where ill be yet
