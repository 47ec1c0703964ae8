- task: fishmonger_order
  about: Order fresh fish from a fishmonger
  open: I'd like to order some fish | can I reserve some seafood | I need fresh fish for a dinner
  slots:
    fish:
      kind: text
      multiple: true
      examples: sea bass | haddock | mackerel | monkfish | lemon sole | trout | hake | red mullet | sardines | halibut
      questions: Which fish are ordered? | Fish species
      called: fish
      ask: Which fish would you like? | What can I get you from the fish counter?
      say: I'd like some fresh <> | put aside some <> for me
    shellfish:
      kind: choice
      multiple: true
      choices:
        mussels: moules
        prawns: shrimp | gambas
        scallops: king scallops | queenies
        oysters: natives | rock oysters
        crab: dressed crab | crabmeat
        clams: vongole | palourdes
      questions: Which shellfish are ordered? | Shellfish
      called: shellfish
      ask: Any shellfish? | Would you like shellfish too?
      say: add some <> | we'll have <> as well
      bits: with some <>
    prep:
      kind: choice
      choices:
        whole: as caught | in one piece
        filleted: off the bone | in fillets
        steaks: cut crosswise | in thick slices
      questions: How should the fish be prepared? | Preparation
      called: preparation | cut
      ask: How would you like it prepared? | Whole, filleted or in steaks?
      say: I'd like it <> | can you do it <>
      hints:
        filleted: I can't be dealing with bones
        whole: leave the head and tail on
    kilos:
      kind: number
      range: 1-8
      questions: How many kilos of fish are wanted? | Weight of fish in kg
      called: weight
      ask: How many kilos? | How much fish?
      say: I need <> kilos | about <> kg of it
    day:
      kind: date
      questions: On which day is it collected? | Collection day
      called: collection day
      ask: Which day will you collect? | When do you want it?
      say: I'll collect on <> | have it in for <>
      bits: for <>
    surname:
      kind: last_name
      questions: Under which surname is the order? | Customer's surname
      called: surname | name
      ask: What's the surname? | Which name shall I put it under?
      say: put it under <> | the surname is <>
    wild_only:
      kind: boolean
      questions: Must the fish be wild-caught? | Wild-caught only
      called: wild-only option
      ask: Does it have to be wild? | Wild-caught only?
      "true": nothing farmed please | it must come from the open sea | wild only
      "false": farmed is fine | it needn't be wild
  dialogues:
    - |
      U: Good morning. I'm making a fish stew for eight on Saturday, and I'd like to collect on <day|Friday>.
      A: Lovely. Which fish would you like?
      U: <fish+|Monkfish> and <fish+|red mullet>.
      A: Red mullet is scarce this week. Gurnard is just as good in a stew.
      U: I'll take your word for it. Gurnard instead, then. >> fish-red mullet; fish+Gurnard
      A: How many kilos?
      U: <kilos|Two> in all.
      A: How would you like it prepared?
      U: <prep=filleted|With all the bones taken out, please.>
      A: Any shellfish?
      U: <shellfish+mussels|Mussels> and <shellfish+prawns|prawns>. No clams; they were gritty last time.
      A: Does it have to be wild?
      U: <wild_only=false|Not necessarily.>
      A: And the surname?
      U: <surname|Whitlock>.
    - |
      U: <kilos|1.5>kg <fish+|sea bream> <prep=whole|whole> <day|sat> name <surname|Costa>
      A: Any shellfish?
      U: <shellfish+clams|vongole>
    - |
      U: Is your salmon farmed?
      A: It is. The sea trout is wild.
      U: <wild_only=true|I never buy farmed>, so I'll have that one. >> fish+sea trout
    - |
      U: morning um it's for <day|christmas eve> i want <shellfish+oysters|oysters> <shellfish+scallops|scallops> and <shellfish+crab|a dressed crab>
      A: Any fish?
      U: bit of <fish+|halibut> <prep=steaks|cut in thick slices across>
      A: How many kilos?
      U: <kilos|one and a half>
      A: That will be about £140.
      U: blimey right just the scallops out of the shellfish >> shellfish-oysters; shellfish-crab
      A: Now it's £95. The surname?
      U: <surname|docherty>
      A: Thank you.
      U: ah it's christmas put the <shellfish+oysters|oysters> back
    - |
      A: Three kilos of haddock, filleted, for Tuesday, under Patel.
      U: It's <fish+|hake>, not haddock. Everything else is correct. >> kilos=Three; prep=filleted; day=Tuesday; surname=Patel
    - |
      U: I want <fish+|mackerel> and <fish+|sardine> for grill. <prep=whole|Don't cut, with head is more taste>.
      A: How many kilos?
      U: We are 6 person, so <kilos|3>.
    - |
      U: Could I order <fish+|cod> and <fish+|smoked haddock>, with some <shellfish+prawns|shrimp>?
      A: Of course. Which day will you collect?
      U: The name is <surname|Lindqvist>.
      A: Thank you. And the day?
      U: <day|Wednesday>.
      A: Anything else?
      U: I've just learned that one guest is allergic, so <shellfish=none|no shellfish at all>.
      A: Understood. How much fish?
      U: It was going to be 1 kilo, but make it <kilos|1.25> to compensate.
      A: Very good.
      U: Thank you. Let's hope the pie turns out well.
    - |
      U: my husband went fishing for 9 hours and caught nothing and I've promised the neighbours <fish+|trout> so here we are, <day|today> if you can, <prep=whole|leave them looking like he caught them>
      A: Ours are farmed. Is that all right?
      U: <wild_only=false|they'll never know>
    - |
      U: <fish+|tuna>
      A: Prepared how?
      U: <prep=steaks|steaks>
      A: Weight?
      U: <kilos|1>
      A: We get it in on Thursday. Collect then?
      U: ok >> day=Thursday
      A: Mussels or clams are on offer.
      U: both why not >> shellfish+mussels; shellfish+clams
    - |
      A: Which fish would you like?
      U: <fish=any|Whatever is freshest on the day.> I'll come on <day|March 3>.
    - |
      U: If I bought a whole turbot, would it fit in a normal oven?
      A: A small one would.
      U: I'll measure first. For now, just some <shellfish+scallops|queenies>.
    - |
      U: <fish+|plaice> <prep=filleted|fillets> for <day|mon> no <day|tues>
      A: Tuesday. Name?
      U: <surname|ng>. actually <day=none|not sure on the day> will ring

- task: rug_finder
  about: Find a rug
  open: I'm looking for a rug | we need a new rug | can you help me choose a rug
  slots:
    room:
      kind: choice
      choices:
        living room: lounge | sitting room
        bedroom: master suite | guest room
        hallway: corridor | entrance hall
        dining room: dining area | eating area
        patio: terrace | deck
      questions: For which room is the rug? | Room
      called: room
      ask: Which room is it for? | Where will it go?
      say: it's for the <> | it'll go in our <>
      bits: for the <>
    colors:
      kind: text
      multiple: true
      examples: terracotta | sage | ivory | navy | ochre | blush | charcoal | teal | oatmeal | deep red
      questions: Which colors are wanted? | Color filter
      called: colors
      ask: Which colors? | What colors would work?
      say: I'd like one in <> | <> would suit the room
      bits: in <>
    patterns:
      kind: choice
      multiple: true
      choices:
        plain: solid | unpatterned
        striped: stripy | banded
        geometric: angular | diamond-patterned
        floral: flowery | botanical
        Persian: oriental | traditional medallion
      questions: Which patterns would the shopper consider? | Patterns
      called: patterns | designs
      ask: Which patterns do you like? | Any particular design?
      say: I like <> designs | show me <> rugs
    length_ft:
      kind: integer
      range: 5-14
      questions: How long should the rug be, in feet? | Length
      called: length
      ask: How long? | What length, in feet?
      say: it should be <> feet long | the length is <> ft
    width_ft:
      kind: integer
      range: 2-10
      questions: How wide should the rug be, in feet? | Width
      called: width
      ask: How wide? | What width, in feet?
      say: it should be <> feet wide | the width is <> ft
    budget:
      kind: money
      range: 50-2000
      questions: What is the most it may cost? | Budget
      called: budget
      ask: What's your budget? | How much can you spend?
      say: no more than <> | I have <> to spend
      bits: under <>
    washable:
      kind: boolean
      questions: Must it be machine washable? | Machine washable
      called: washable option
      ask: Does it need to be machine washable? | Should it be washable?
      "true": I have to be able to throw it in the washer | it must be washable
      "false": spot cleaning is fine | it doesn't need to go in the machine
  dialogues:
    - |
      U: I need a rug for <room=dining room|under the table where we eat>. Our walls are yellow.
      A: What size?
      U: <length_ft|Ten> feet long and <width_ft|eight> wide.
      A: Which colors?
      U: <colors+|Navy> or <colors+|gray>.
      A: Any particular design?
      U: <patterns+geometric|Triangles or diamonds>, or perhaps <patterns+striped|stripes>. No flowers.
      A: Does it need to be machine washable?
      U: <washable=true|We have a two-year-old who throws spaghetti, so yes.>
      A: And your budget?
      U: <budget|$450>. Thinking about the spaghetti, change the <colors-gray|gray> to <colors+|rust>.
    - |
      U: <room=hallway|hall> runner <width_ft|3> wide <length_ft|12> long <patterns+Persian|persian> <colors+|red> <budget|200> max
      A: Washable?
      U: <washable=false|not needed>
    - |
      U: Does jute shed a lot?
      A: At first, yes. Are you shopping for a particular room?
      U: The <room=living room|lounge>, eventually. We did the bedroom last year.
    - |
      U: um i want something <patterns+floral|with like roses or leaves on it> for <room=bedroom|next to my bed>
      A: Which colors?
      U: <colors+|blush> <colors+|cream> <colors+|sage>
      A: How long?
      U: <length_ft|six>
      A: And how wide?
      U: same it's gonna be square >> width_ft=six
      A: I have 40 options.
      U: just sage then that's my favorite >> colors-blush; colors-cream
      A: Three left. Shall I include plain ones?
      U: yeah go on >> patterns+plain
    - |
      A: That's a striped patio rug, 7 feet long and 5 wide, under £150.
      U: It needs to be <length_ft|9> long. The rest is fine. >> patterns+striped; room=patio; width_ft=5; budget=£150
    - |
      U: I look for carpet <patterns+plain|with no drawing, one colour only>. Which colour, <colors=any|I am not caring>.
      A: Which room is it for?
      U: <room=living room|Where is the sofa and TV>.
    - |
      U: Please show me <patterns+Persian|oriental>, <patterns+floral|botanical> and <patterns+geometric|geometric> rugs.
      A: What size?
      U: My budget is <budget|€600>.
      A: Thanks. And the size?
      U: <width_ft|Six> feet wide by <length_ft|nine> long.
      A: Here are 25.
      U: They're all rather busy. <patterns=none|Clear the patterns>, and show me <colors+|oatmeal>.
      A: Here are 14, including a faded Persian.
      U: Oh, that's beautiful. Yes, <patterns+Persian|Persian> after all.
      A: It costs €680.
      U: I'll stay within my budget, thanks.
    - |
      U: downstairs has complained about my footsteps 4 times so I need to cover basically the whole <room=living room|front room>, <length_ft|14> long, no <length_ft|13>, radiator's in the way, <colors+|green> ideally
      A: Should it be washable?
      U: <washable=any|either way, as long as it's thick>
    - |
      U: rug for <room=patio|deck>
      A: Colors?
      U: <colors+|teal> <colors+|white>
      A: White shows dirt outdoors.
      U: true. <colors-white|no white>
      A: Is 8 long by 5 wide OK?
      U: ya >> length_ft=8; width_ft=5
      A: Budget?
      U: <budget|$120>
    - |
      U: If I went for wool, could I wash it myself?
      A: Not in a machine.
      U: Then wool is out, because <washable=true|it has to go in the machine>.
    - |
      U: Something <width_ft|4> feet wide for under <budget|$100>, please.
      A: There are only two.
      U: <budget=none|Take off the price limit> so I can see what I'm missing.
    - |
      A: Would you like to see striped or geometric rugs?
      U: do u deliver to alaska
      A: We do.
      U: ok both those >> patterns+striped; patterns+geometric

- task: temp_shift_search
  about: Find temporary shift work
  open: I'm looking for some temp shifts | have you got any casual work | I'd like to pick up extra shifts
  slots:
    sectors:
      kind: choice
      multiple: true
      choices:
        warehouse: picking and packing | logistics
        hospitality: bar and waiting | restaurant
        retail: shop floor | store
        cleaning: janitorial | housekeeping
        events: stewarding | festival
        care: care home | support worker
      questions: In which sectors does the user want shifts? | Kinds of work
      called: sectors | kinds of work
      ask: What kind of work? | Which sectors interest you?
      say: I'd do <> work | show me <> shifts
      bits: in <> work
    licences:
      kind: text
      multiple: true
      examples: forklift | first aid | food hygiene | SIA | manual handling | CSCS | HGV | lifeguard
      questions: Which certificates does the user hold? | Licences and certificates
      called: certificates | licences
      ask: Do you hold any certificates? | Any licences?
      say: I have my <> certificate | I hold a valid <> ticket
    earliest:
      kind: time
      questions: What is the earliest time that a shift may start? | Earliest start
      called: earliest start | start time
      ask: How early can you start? | What's your earliest start?
      say: I can't start before <> | I'm free from <>
    latest:
      kind: time
      questions: By what time must a shift end? | Latest finish
      called: latest finish | finish time
      ask: When must you finish by? | What's your latest finish?
      say: I have to be done by <> | I can work until <>
    min_hourly:
      kind: money
      range: 11-30
      questions: What is the lowest hourly rate accepted? | Minimum hourly pay
      called: minimum rate | hourly rate
      ask: What's your minimum hourly rate? | What pay do you need?
      say: at least <> an hour | I won't work for under <> per hour
    radius:
      kind: integer
      range: 2-40
      questions: How many miles will the user travel? | Search radius in miles
      called: travel distance | radius
      ask: How far can you travel? | Within how many miles?
      say: I can travel <> miles | keep it within <> miles
      bits: within <> miles
    town:
      kind: city
      questions: Around which town is the search? | Home town
      called: town | location
      ask: Where are you based? | Which town?
      say: I'm based in <> | search around <>
      bits: near <>
    has_car:
      kind: boolean
      questions: Does the user have their own transport? | Has a car
      called: transport | own car
      ask: Do you have a car? | Have you got your own transport?
      "true": I can drive myself there | I've got my own wheels
      "false": I rely on the bus | I don't drive | I'd be walking
  dialogues:
    - |
      U: Hello, I'm looking for work during school hours in <town|Derby>.
      A: What times can you do?
      U: I drop the children off at 8:45, so from <earliest|9:30 am> until <latest|2:30 pm>.
      A: What kind of work?
      U: <sectors+retail|Working in a shop> or <sectors+cleaning|cleaning>. Not care work; I did that for 11 years.
      A: Do you have a car?
      U: <has_car=false|My husband takes it to work, so I'd be on the bus.>
      A: Shall I search within 5 miles?
      U: <radius|Three> would be safer.
      A: Any certificates?
      U: <licences+|First aid> and <licences+|food hygiene>.
      A: With food hygiene, you could do hospitality lunch shifts.
      U: Oh, I'd prefer that to cleaning. Please swap them. >> sectors+hospitality; sectors-cleaning
    - |
      U: <sectors+warehouse|warehouse> <town|wigan> <radius|15> mi <min_hourly|£13>+ got <licences+|forklift> <has_car=true|n own car>
      A: Earliest start?
      U: <earliest|5am>
    - |
      U: Would I need a licence for stewarding?
      A: Only for security roles, which need SIA.
      U: I don't have that, but ordinary <sectors+events|stewarding> sounds good.
    - |
      U: yeah i'll do <sectors+hospitality|pulling pints> <sectors+events|gigs and festivals> <sectors+warehouse|packing boxes> whatever
      A: Where are you based?
      U: <town|swansea>
      A: Any licences?
      U: <licences+|lifeguard> and <licences+|first aid> oh no the <licences-first aid|first aid> ran out in june
      A: When must you finish by?
      U: <latest=any|doesn't matter i'm a night owl>
      A: Minimum rate?
      U: <min_hourly|twelve quid>
      A: Most results are warehouse shifts.
      U: ugh actually just the bar stuff >> sectors-events; sectors-warehouse
    - |
      A: I have care shifts near Luton, from 7 am to 7 pm, within 10 miles.
      U: I need to finish by <latest|5 pm>. The rest is right. >> sectors+care; town=Luton; earliest=7 am; radius=10
    - |
      U: I have experience <sectors+cleaning|to make clean the hotel rooms> and want same job. <has_car=false|I have only bicycle>.
      A: How early can you start?
      U: <earliest|6 in the morning> is no problem.
    - |
      U: I'd like <sectors+retail|retail> and <sectors+events|events> shifts paying at least <min_hourly|$22>.
      A: Where are you based?
      U: I can travel up to <radius|20> miles.
      A: From which town?
      U: <town|Spokane>.
      A: There's nothing at that rate. There are nine shifts at $19.
      U: All right, lower it to that. >> min_hourly=$19
      A: Most are weekend events.
      U: I can't do weekends, so <sectors-events|remove events>.
      A: That leaves one.
      U: Hmm. Put <sectors+events|events> back, and I'll see if I can find a sitter.
    - |
      U: got made redundant on the 3rd after 17 years, lovely, anyway I've got <licences+|HGV> and <licences+|manual handling> and I'll do <sectors=any|any kind of work going>
      A: I'm sorry to hear that. Have you got your own transport?
      U: <has_car=true|an old Astra, but it goes>
    - |
      U: shifts in <town|hull>
      A: Sectors?
      U: <sectors+care|care homes>
      A: Hours?
      U: <earliest|2pm>-<latest|10pm>
      A: Rate?
      U: <min_hourly|14>
      A: No matches.
      U: <min_hourly=none|take the rate off>. n start <earliest|noon>
    - |
      U: How soon after a shift would I be paid?
      A: The following Friday.
      U: That's fine. Thanks for explaining.
    - |
      A: Your profile lists CSCS and asbestos awareness. Are they both current?
      U: Only the first one is. >> licences+CSCS
    - |
      U: <sectors+warehouse|picking> or <sectors+cleaning|janitor>, <radius|8> miles no <radius|12>
      A: Got it.
      U: hm did my back in. <sectors=none|clear those jobs> til i see the doc

- task: tea_sampler_order
  about: Order loose-leaf teas
  open: I'd like to order some tea | can I put together a tea sampler | I'm running low on tea
  slots:
    teas:
      kind: text
      multiple: true
      examples: Assam | Earl Grey | sencha | jasmine pearls | rooibos | Darjeeling | oolong | chamomile | masala chai | lapsang souchong | peppermint
      questions: Which teas are ordered? | Tea selection
      called: teas
      ask: Which teas would you like? | What would you like to try?
      say: I'll have some <> | add a pouch of <>
      bits: with <>
    grams:
      kind: integer
      range: 25-500
      questions: How many grams of each tea? | Pouch size in grams
      called: pouch size | amount
      ask: How many grams of each? | What size of pouch?
      say: <> grams of each | make them <> g pouches
    form:
      kind: choice
      choices:
        loose leaf: loose | unbagged
        tea bags: pyramids | sachets
        powder: ground | instant
      questions: In which form is the tea wanted? | Format
      called: format | form
      ask: Loose leaf, bags or powder? | In which form?
      say: I want it as <> | send it as <>
      hints:
        loose leaf: just the leaves, I have a strainer
        tea bags: the kind I can dunk in a mug
    teaware:
      kind: choice
      multiple: true
      choices:
        infuser: strainer | tea ball
        teapot: pot | brewing pot
        caddy: storage tin | canister
        scoop: measuring spoon
        travel flask: thermos | insulated bottle
      questions: Which teaware is added? | Accessories
      called: teaware | accessories
      ask: Any teaware? | Do you need any accessories?
      say: add the <> | I could use the <>
    country:
      kind: country
      questions: To which country is it shipped? | Destination country
      called: country | destination
      ask: Which country is it going to? | Where are we shipping?
      say: ship it to <> | I live in <>
    email:
      kind: email
      questions: Where is the receipt sent? | Email for the receipt
      called: email
      ask: What's your email? | Where shall I send the receipt?
      say: send the receipt to <> | my email is <>
    repeat:
      kind: boolean
      questions: Should the order repeat each month? | Monthly repeat order
      called: monthly repeat | repeat order
      ask: Shall we repeat this every month? | Make it a monthly order?
      "true": send the same every month | keep it coming
      "false": just this once | it's a one-off | no subscription
  dialogues:
    - |
      U: Hello, I'm trying to give up coffee. Could I have some <teas+|Assam> and <teas+|masala chai>?
      A: Good choices. Loose leaf or bags?
      U: <form=loose leaf|Loose>, although I have nothing to brew it in.
      A: We have an infuser for £5 or a teapot for £28.
      U: The cheaper one, to begin with. >> teaware+infuser
      A: How many grams of each?
      U: How long would 100 grams last?
      A: About 40 cups.
      U: Then <grams|50> is enough. And add something for the evening, like <teas+|rooibos>.
      A: Shall we repeat this every month?
      U: <repeat=false|Let me see whether I last the week first.>
      A: Where shall I send the receipt?
      U: <email|d.harcourt@example.com>
    - |
      U: <teas+|sencha> <teas+|hojicha> <grams|100>g <form=loose leaf|loose> to <country|Norway> <repeat=true|monthly>
      A: Email?
      U: <email|siri.b@example.org>
    - |
      U: I had a smoky tea at a hotel in Portugal and can't remember its name.
      A: Probably lapsang souchong. Would you like some?
      U: That's it! Yes, please. >> teas+lapsang souchong
    - |
      U: hi um i want <teas+|chamomile> <teas+|peppermint> and <teas+|lemon ginger> <form=tea bags|in the little bags>
      A: Any teaware?
      U: <teaware+caddy|a tin to keep them in> and <teaware+travel flask|a thermos> and <teaware+scoop|the spoon>
      A: You won't need a scoop for bags.
      U: oh duh take that off >> teaware-scoop
      A: Which country?
      U: <country|canada>
      A: Shipping the teaware there adds $22.
      U: oof <teaware=none|no accessories then> and do <teas+|hibiscus> instead of <teas-peppermint|the mint>
    - |
      A: That's 250 grams each of Darjeeling and Earl Grey, shipped to Austria.
      U: <country|Australia>! The teas and the amount are right. >> grams=250; teas+Darjeeling; teas+Earl Grey
    - |
      U: I like buy <teas+|matcha>, <form=powder|the fine dust type>, <grams|30> gram. <repeat=true|Every month same, automatic>.
      A: Would you like a scoop?
      U: I have already, thank you.
    - |
      U: I'd like <teas+|oolong>, <teas+|white peony> and <teas+|pu-erh>.
      A: How many grams of each?
      U: It's going to my aunt in <country|Ireland>.
      A: Noted. And the amount?
      U: <grams|75>.
      A: Pu-erh is an acquired taste.
      U: She's not adventurous. Let's do only the oolong, but <grams|200> grams. >> teas-white peony; teas-pu-erh
      A: White peony is very mild, if that helps.
      U: All right, add that again. >> teas+white peony
      A: Would she like a teapot or a caddy?
      U: Both. It's her 80th. >> teaware+teapot; teaware+caddy
    - |
      U: our office goes through about 60 cups a day and someone keeps buying the awful stuff so I'm taking over, <teas+|English breakfast>, <form=tea bags|bags> because they're animals, <grams|500>g
      A: Make it a monthly order?
      U: <repeat=true|god yes>
    - |
      U: <teas+|genmaicha>
      A: Form?
      U: <form=any|whichever>
      A: Grams?
      U: <grams|125>
      A: Email?
      U: <email|leo99@example.net>
      A: Receipt to leo99@example.net. Correct?
      U: typo, <email|leo98@example.net>
    - |
      U: If I subscribed, could I cancel at any time?
      A: Yes, with one click.
      U: Good to know. I'll decide later. I'd like anything without bergamot.
    - |
      A: Which teas would you like?
      U: <teas=any|Surprise me. I like them all.>
      A: Shall I add an infuser?
      U: No, but I'll have a <teaware+teapot|pot>.
    - |
      U: <teas+|nilgiri> n <teas+|ceylon> to <country|spain>
      A: Got it.
      U: wait found a whole stash in the cupboard. <teas=none|cancel the teas>, just send a <teaware+caddy|canister>
