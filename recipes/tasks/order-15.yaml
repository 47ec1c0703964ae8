- task: wing_night_order
  about: Order chicken wings
  open: I'd like to order wings | can I get some wings | we need wings for the game
  slots:
    count:
      kind: integer
      range: 6-100
      questions: How many wings are ordered? | Wing count
      called: number of wings
      ask: How many wings? | How many pieces?
      say: give me <> wings | we need <> pieces
    cut:
      kind: choice
      choices:
        bone-in: traditional | classic
        boneless: nugget-style | no-bone
        cauliflower: veggie | meatless
      questions: Which kind of wings? | Wing type
      called: type of wings
      ask: Bone-in, boneless or cauliflower? | Which kind?
      say: make them <> | I want the <> ones
    flavors:
      kind: text
      multiple: true
      examples: lemon pepper | buffalo | honey garlic | mango habanero | teriyaki | garlic parmesan | Cajun | Korean barbecue | jerk
      questions: In which flavors are the wings tossed? | Wing flavors
      called: flavors
      ask: Which flavors? | What should we toss them in?
      say: toss some in <> | do some in <>
      bits: in <>
    dips:
      kind: choice
      multiple: true
      choices:
        ranch: buttermilk dressing
        blue cheese: bleu | gorgonzola dip
        honey mustard: sweet mustard
        queso: melted cheese dip | nacho cheese
      questions: Which dips come with the order? | Dips
      called: dips
      ask: Any dips? | Which dips?
      say: <> for dipping | a cup of <>
    extra_crispy:
      kind: boolean
      questions: Should they be fried extra crispy? | Extra crispy
      called: extra crispy option
      ask: Would you like them extra crispy? | Well done?
      "true": fry them hard | leave them in a bit longer | I like them well done
      "false": the normal cook is fine | don't overdo them
    mode:
      kind: choice
      choices:
        carryout: pickup | to-go
        delivery: drop-off
      questions: Is it carryout or delivery? | Order type
      called: order type
      ask: Carryout or delivery? | Are you picking up, or shall we deliver?
      say: it's for <> | make it <>
      hints:
        carryout: I'll run over and get them
        delivery: nobody here can drive, so bring them
    address:
      kind: address
      questions: Where are the wings delivered? | Address
      called: address
      ask: What's the address? | Where to?
      say: send them to <> | I'm at <>
  dialogues:
    - |
      U: Hi, I have seven people coming to watch the game, so I'd like <count|50> wings.
      A: Bone-in, boneless or cauliflower?
      U: <cut=bone-in|The traditional kind>.
      A: Which flavors?
      U: <flavors+|Buffalo>, <flavors+|lemon pepper> and <flavors+|mango habanero>.
      A: The mango habanero is extremely hot.
      U: Then let's have <flavors+|honey garlic> instead. >> flavors-mango habanero
      A: Ranch or blue cheese?
      U: Both, or there'll be an argument. >> dips+ranch; dips+blue cheese
      A: Would you like them extra crispy?
      U: <extra_crispy=true|Yes, I can't stand them soggy.>
      A: Carryout or delivery?
      U: <mode=delivery|Please bring them> to <address|714 Maple Drive>.
    - |
      U: <count|10> <cut=boneless|boneless> <flavors+|cajun> <dips+ranch|ranch> <extra_crispy=true|fried hard> <mode=carryout|pickup>
      A: Anything else?
      U: thats it
    - |
      U: Do you have anything for a vegetarian?
      A: We do cauliflower wings.
      U: Great, <count|twelve> of those. >> cut=cauliflower
    - |
      U: yo lemme get <count|twenty> wings <flavors+|teriyaki> <flavors+|jerk> and <flavors+|hot honey>
      A: Twenty wings come with two flavors at most.
      U: aight drop the <flavors-teriyaki|teriyaki>
      A: With 30 you could have all three.
      U: man okay do that and put it back >> count=30; flavors+teriyaki
      A: Dips?
      U: <dips+queso|the melty cheese one> no blue cheese that stuff's nasty
      A: Carryout or delivery?
      U: <mode=carryout|i'm outside right now i'll come in>
    - |
      A: That's 16 bone-in garlic parmesan wings for carryout.
      U: They should be <cut=boneless|boneless>, but the rest is right. >> count=16; flavors+garlic parmesan; mode=carryout
    - |
      U: I want chicken <cut=boneless|without the bones>, <count|8> piece. Not spicy, please.
      A: Barbecue is mild. Would you like that?
      U: Okay, I try it. >> flavors+Barbecue
    - |
      U: I'd like <flavors+|Korean barbecue> wings with <dips+ranch|ranch>, <dips+honey mustard|honey mustard> and <dips+queso|queso>.
      A: How many wings?
      U: They're <mode=delivery|to be delivered> to <address|28 Union Square>.
      A: Got it. And how many?
      U: <count|Fifteen>.
      A: Dips are $1.25 each.
      U: Only the ranch, then. >> dips-honey mustard; dips-queso
      A: Well done?
      U: <extra_crispy=false|No, cook them as usual.>
    - |
      U: lost a bet, 24 to 3, so I'm buying for the whole dorm floor, <count|80>, no <count|75>, I'm broke, <flavors=any|whatever flavors, I don't get a say in life anymore>
      A: Bone-in is cheaper than boneless today.
      U: cheap one >> cut=bone-in
    - |
      U: wings
      A: How many?
      U: <count|6>
      A: Flavor?
      U: <flavors+|buffalo>
      A: Dips?
      U: <dips+blue cheese|bleu>
      A: We're out. Ranch instead?
      U: never. <dips=none|no dip>
    - |
      U: If I ordered 100, could you have them ready by halftime?
      A: If you ordered now, yes.
      U: Let me see who turns up first.
    - |
      U: Please <mode=delivery|deliver> to <address|5 College Avenue>.
      A: It's a 90-minute wait, or 20 for carryout.
      U: The quicker one, then. <address=none|Scratch the address.> >> mode=carryout
    - |
      A: Your last order was 12 boneless in honey barbecue. Same again?
      U: same but <count|18> >> cut=boneless; flavors+honey barbecue

- task: bed_linen_order
  about: Order bedding and towels
  open: I need to order some bed linen | I'd like new bedding | we need sheets and things
  slots:
    pieces:
      kind: choice
      multiple: true
      choices:
        duvet cover: comforter cover | quilt cover
        fitted sheet: bottom sheet | elasticated sheet
        flat sheet: top sheet
        pillowcases: pillow covers | pillow slips
        bath towels: bath sheets | big towels
        mattress protector: mattress cover | waterproof underlay
      questions: Which pieces are ordered? | Items of linen
      called: pieces | items
      ask: Which pieces do you need? | What would you like?
      say: I need the <> | add the <>
    bed_size:
      kind: choice
      choices:
        single: twin
        double: full
        king: king-size
        super king: six-foot | extra-wide king
      questions: For which bed size? | Bed size
      called: bed size
      ask: What size is the bed? | Which bed size?
      say: it's a <> bed | they're for a <>
    fabric:
      kind: choice
      choices:
        percale: crisp cotton | hotel cotton
        linen: flax | washed linen
        flannel: brushed cotton | flannelette
        silk: mulberry silk
        bamboo: bamboo viscose
      questions: Which fabric is wanted? | Fabric
      called: fabric | material
      ask: Which fabric? | What material would you like?
      say: I'd like them in <> | make it <>
      hints:
        flannel: the fuzzy warm kind for winter
    colours:
      kind: text
      multiple: true
      examples: white | slate | oat | sage | dusty rose | navy | clay | butter yellow | stone
      questions: Which colours are ordered? | Colours
      called: colours
      ask: Which colours? | What colours would you like?
      say: I'd like some in <> | do a set in <>
      bits: in <>
    sets:
      kind: integer
      range: 1-12
      questions: How many sets are ordered? | Number of sets
      called: number of sets
      ask: How many sets? | How many of each?
      say: I need <> sets | <> of each
    monogram:
      kind: boolean
      questions: Should it be monogrammed? | Monogram
      called: monogram
      ask: Would you like a monogram? | Shall we embroider initials?
      "true": stitch our initials on | I'd love them monogrammed
      "false": no embroidery | leave them unmarked
    discount_code:
      kind: code
      questions: Which discount code is used? | Discount code
      called: discount code
      ask: Do you have a discount code? | Any code?
      say: use the code <> | I have the code <>
  dialogues:
    - |
      U: We're opening a guest room and need a <pieces+duvet cover|duvet cover>, a <pieces+fitted sheet|fitted sheet> and <pieces+pillowcases|pillowcases>.
      A: What size is the bed?
      U: <bed_size=double|Double>. Ours is a king, but that's sorted.
      A: Which fabric?
      U: <fabric=percale|That cool, crisp cotton that hotels use.>
      A: Which colours?
      U: <colours+|White> and <colours+|sage>, one set in each, so <sets|two>.
      A: Would you like towels and a mattress protector too?
      U: The protector is a good idea. We have towels. >> pieces+mattress protector
      A: Do you have a discount code?
      U: <discount_code|WELCOME15>. And could I have <colours+|oat> instead of <colours-sage|sage>?
    - |
      U: <sets|3> <bed_size=single|twin> <pieces+fitted sheet|fitteds> <fabric=flannel|flannel> <colours+|navy>
      A: Monogram?
      U: <monogram=false|no>
    - |
      U: I get very hot at night. Which fabric is coolest?
      A: Linen, followed by bamboo.
      U: Linen feels scratchy to me, so the other one. >> fabric=bamboo
    - |
      U: it's a wedding present so <fabric=silk|silk> and <monogram=true|with their initials sewn on>
      A: Which pieces?
      U: <pieces+duvet cover|the quilt cover> <pieces+flat sheet|top sheet> and <pieces+pillowcases|pillowcases>
      A: What size?
      U: <bed_size=king|king> i think
      A: That's $780.
      U: i don't like them that much just the pillowcases >> pieces-duvet cover; pieces-flat sheet
      A: That's $110. Which colour?
      U: <colours+|champagne>
    - |
      A: Four sets of super king linen duvet covers, in clay.
      U: <sets|Two> sets, not four. Otherwise correct. >> bed_size=super king; fabric=linen; pieces+duvet cover; colours+clay
    - |
      U: I need <pieces+fitted sheet|the sheet with elastic in corners>, for <bed_size=single|bed of one person>. Colour <colours=any|not important>.
      A: How many?
      U: <sets|2>, one for wash, one for sleep.
    - |
      U: I'd like <pieces+bath towels|bath sheets> in <colours+|slate>, <colours+|stone> and <colours+|mustard>.
      A: How many sets?
      U: I have the code <discount_code|TWL20B>.
      A: Applied. And how many sets?
      U: <sets|Six>.
      A: Mustard is on back order until May.
      U: Remove it, then. >> colours-mustard
      A: Sorry, my mistake: some has just come in.
      U: Oh, good. Add it back. >> colours+mustard
    - |
      U: potty training, week 2, send help, also send <sets|5> <pieces+mattress protector|waterproof covers>, <bed_size=single|single>, <fabric=any|any fabric, I'm past caring>
      A: Would spare fitted sheets help?
      U: oh god yes >> pieces+fitted sheet
    - |
      U: <pieces+pillowcases|pillow slips>
      A: Fabric?
      U: <fabric=linen|flax>
      A: Colours?
      U: <colours+|rose> <colours+|lilac>
      A: Code?
      U: <discount_code|SLEEP10>
      A: That one has expired.
      U: <discount_code=none|nvm the code>. n <colours=none|clear the colours>, want to see swatches first
    - |
      U: Would a king sheet fit a mattress that's 35 cm deep?
      A: Yes, up to 38 cm.
      U: Good. Then a <bed_size=king|king> <pieces+fitted sheet|bottom sheet>, please.
    - |
      A: Shall we embroider initials?
      U: <monogram=true|Yes>. Wait, does that make them non-returnable?
      A: It does.
      U: <monogram=false|Then no.>
    - |
      U: not white, i have a black lab. <pieces+flat sheet|flat> not fitted
      A: How about charcoal?
      U: perfect >> colours+charcoal

- task: monthly_parking_search
  about: Find a parking space to rent by the month
  open: I need a monthly parking space | I'm looking to rent a garage | can you find me somewhere to keep my vehicle
  slots:
    streets:
      kind: street
      multiple: true
      questions: Near which streets should the space be? | Search locations
      called: streets | locations
      ask: Near which streets? | Where do you need it?
      say: look near <> | somewhere around <>
      bits: near <>
    vehicle:
      kind: choice
      choices:
        car: hatchback | sedan
        van: Transit | work van
        motorbike: motorcycle | scooter
        camper: motorhome | RV
      questions: Which vehicle is parked? | Vehicle type
      called: vehicle
      ask: What will you be parking? | Which vehicle?
      say: it's for my <> | I have a <>
      bits: for my <>
    types:
      kind: choice
      multiple: true
      choices:
        driveway: private drive | forecourt
        lock-up: private garage | single garage
        underground: basement car park | below-ground
        open lot: surface car park | outdoor lot
      questions: Which kinds of space are acceptable? | Space types
      called: kinds of space | space types
      ask: What kinds of space would do? | Which types shall I include?
      say: I'd take the <> type | include <> spaces
    walk_minutes:
      kind: integer
      range: 2-25
      questions: How many minutes' walk is acceptable? | Maximum walk
      called: walking time
      ask: How many minutes would you walk? | How far a walk is okay?
      say: within a <> minute walk | I'd walk <> minutes at most
    max_monthly:
      kind: money
      range: 40-450
      questions: What is the most the user will pay each month? | Monthly budget
      called: budget
      ask: What's your monthly budget? | How much a month?
      say: up to <> a month | I can pay <> monthly
    start:
      kind: date
      questions: From when is it needed? | Start date
      called: start date
      ask: From when? | When do you need it?
      say: I need it from <> | starting on <>
    charger:
      kind: boolean
      questions: Is a charging point needed? | EV charging
      called: charger
      ask: Do you need a charger? | Should it have EV charging?
      "true": I have to plug in overnight | it needs a charge point
      "false": it runs on petrol | I charge at work so no need
  dialogues:
    - |
      U: I've moved to a flat with no parking and need a space for my <vehicle=car|Golf> near <streets+|Wellington Road>.
      A: What kinds of space would do?
      U: <types+lock-up|A garage of my own> or <types+underground|a basement car park>. Nothing in the open.
      A: How many minutes would you walk?
      U: <walk_minutes|Ten> at most.
      A: Do you need a charger?
      U: <charger=false|It's a diesel.>
      A: What's your monthly budget?
      U: <max_monthly|£120>.
      A: There are more options near Church Lane. Shall I add it?
      U: Yes, that's on my way. >> streets+Church Lane
      A: From when?
      U: My permit runs out on the 9th, so <start|the 10th>.
    - |
      U: <vehicle=motorbike|motorcycle> <types+lock-up|lockup> nr <streets+|Bedford Ave> <max_monthly|$90> from <start|mon>
      A: How far a walk?
      U: <walk_minutes|5>
    - |
      U: Would a <vehicle=camper|motorhome> like mine fit underground?
      A: Not usually. A driveway or an open lot would work.
      U: Either of those is fine, so search both. >> types+driveway; types+open lot
    - |
      U: yeah i've had tools nicked out my <vehicle=van|transit> twice so <types+lock-up|something with a door i can lock>
      A: Near which streets?
      U: <streets+|mill lane> <streets+|high street> or <streets+|dock road>
      A: What's your budget?
      U: <max_monthly|hundred and fifty quid> and not <streets-dock road|dock road> thinking about it that's where it happened
      A: Do you need a charger?
      U: <charger=true|yeah it's the electric one>
      A: From when?
      U: <start|tonight> if you can
    - |
      A: A driveway for a car near Elm Street, within 15 minutes, up to $100.
      U: Within <walk_minutes|5> minutes, not 15. The rest is right. >> types+driveway; vehicle=car; streets+Elm Street; max_monthly=$100
    - |
      U: I have <vehicle=car|Tesla> and <charger=true|must put electricity in the night>. Type of place <types=any|is all okay>.
      A: Where do you need it?
      U: Close to <streets+|King Street>.
    - |
      U: Please search <types+driveway|driveways>, <types+open lot|outdoor lots> and <types+underground|underground> spaces.
      A: Near which streets?
      U: I can pay <max_monthly|€140> a month.
      A: Noted. And where?
      U: <streets+|Harcourt Street>.
      A: I have 22 results.
      U: It's nearly winter, so underground only. >> types-driveway; types-open lot
      A: There's just one, at €210.
      U: That's too much. Put the <types+driveway|driveways> back.
    - |
      U: I got 6 tickets last month, $390, so honestly anything under <max_monthly|$300> is a profit, <walk_minutes=any|I'll walk any distance>
      A: Shall I start it tomorrow?
      U: please, before ticket number 7 >> start=tomorrow
    - |
      U: space nr <streets+|Grove Road>
      A: Vehicle?
      U: <vehicle=motorbike|vespa>
      A: Walk?
      U: <walk_minutes|3>
      A: Nothing that close. There's one at 8 minutes.
      U: ok go to that >> walk_minutes=8
      A: It's been taken, sorry.
      U: try <streets+|Bridge Street> instead of grove >> streets-Grove Road
    - |
      U: If I bought an electric car next year, could I switch spaces?
      A: Yes, with a month's notice.
      U: Good. <charger=false|I don't need charging for now.>
    - |
      U: I need it from <start|June 1>, near <streets+|Victoria Terrace>.
      A: Noted.
      U: The flat has fallen through. <streets=none|Clear the location> and <start=none|the date>, please.
    - |
      A: What will you be parking?
      U: was a van, sold it. <vehicle=car|little fiat> now

- task: fruit_basket_order
  about: Order a fruit basket
  open: I'd like to order a fruit basket | can you send a box of fruit | I want to send some fruit
  slots:
    include:
      kind: text
      multiple: true
      examples: mangoes | pears | clementines | grapes | figs | cherries | pineapple | plums | strawberries | lychees
      questions: Which fruits must be in the basket? | Fruits to include
      called: fruits to include
      ask: Which fruits should go in? | Any favourites to include?
      say: put in some <> | make sure there are <>
      bits: with <>
    exclude:
      kind: text
      multiple: true
      examples: grapefruit | bananas | kiwis | melon | apples | oranges | papaya | peaches
      questions: Which fruits must be left out? | Fruits to exclude
      called: fruits to leave out | exclusions
      ask: Anything to leave out? | Any fruit they can't have?
      say: leave out <> | she can't eat <>
      bits: without <>
    size:
      kind: choice
      choices:
        petite: small | little
        classic: medium | mid-size
        grand: large | big
      questions: Which size of basket is wanted? | Basket size
      called: size
      ask: Petite, classic or grand? | Which size?
      say: the <> basket | make it a <> one
      hints:
        grand: the most impressive one you have
    recipient:
      kind: person
      questions: Who receives the basket? | Recipient's name
      called: recipient
      ask: Who is it for? | What's the recipient's name?
      say: it's for <> | address it to <>
    address:
      kind: address
      questions: Where is it delivered? | Address
      called: address
      ask: What's the address? | Where should it go?
      say: send it to <> | the address is <>
    date:
      kind: date
      questions: On which day is it delivered? | Delivery date
      called: delivery date
      ask: Which day? | When should it arrive?
      say: deliver it on <> | it should get there <>
    ripe_now:
      kind: boolean
      questions: Should the fruit be ready to eat on arrival? | Ripe on arrival
      called: ripeness
      ask: Should it be ready to eat? | Do you want it ripe on arrival?
      "true": they'll eat it straight away | send it fully ripe
      "false": send it on the firm side so that it lasts | it can ripen at home
  dialogues:
    - |
      U: My aunt is home from hospital, and I'd like to send her <include+|grapes>, <include+|pears> and <include+|cherries>.
      A: How kind. Anything to leave out?
      U: <exclude+|Grapefruit>. It interferes with her tablets.
      A: Petite, classic or grand?
      U: She lives alone, so the smallest. >> size=petite
      A: Should it be ready to eat?
      U: <ripe_now=false|She eats very little, so it's better if it ripens over the week.>
      A: Her name and address?
      U: <recipient|Margaret Doyle>, at <address|8 Abbey Close>.
      A: Cherries are out of season. Would plums do?
      U: Yes, she likes those. >> include-cherries; include+plums
      A: And which day?
      U: <date|Thursday>, please.
    - |
      U: <size=grand|large> w <include+|mango> <include+|pineapple> no <exclude+|bananas> to <recipient|Li Wei> <date|feb 10>
      A: Ripe on arrival?
      U: <ripe_now=true|yes>
    - |
      U: What's in season at the moment?
      A: Figs and clementines are at their best.
      U: Then include both, please. >> include+Figs; include+clementines
    - |
      U: it's for my neighbour <recipient|joe marino> i backed into his fence so <size=grand|the biggest you've got>
      A: Which fruits?
      U: <include+|peaches> <include+|strawberries> and <include+|kiwi>
      A: Anything to leave out?
      U: oh wait he's allergic to <exclude+|kiwi> that would really not help >> include-kiwi
      A: Removed. What's the address?
      U: i'm at forty so he's <address|forty two cedar lane>
      A: Which day?
      U: <date|today> before he gets home
    - |
      A: A classic basket with lychees, without melon, for Anne Ross on Monday.
      U: It's <date|Tuesday>, please. The rest is right. >> size=classic; include+lychees; exclude+melon; recipient=Anne Ross
    - |
      U: I want send fruits to my professor <recipient|David Stein>. Which fruits, <include=any|any is good>.
      A: Which size?
      U: <size=classic|Not big, not small>.
    - |
      U: Please leave out <exclude+|apples>, <exclude+|oranges> and <exclude+|melon>. They're too ordinary.
      A: Which fruits should go in?
      U: It's going to <address|150 Regent Street>.
      A: Thank you. And the fruits?
      U: <include+|Dragon fruit>, <include+|rambutan> and <include+|passion fruit>.
      A: Without any fillers, it comes to £95.
      U: Oh. <exclude=none|Don't exclude anything>, then, and keep only the passion fruit. >> include-Dragon fruit; include-rambutan
      A: That's £42.
      U: Much better. But still no <exclude+|melon>.
    - |
      U: my brother's been living on instant noodles for 3 months and I fear scurvy, send <include+|oranges>, <include+|limes>, <ripe_now=true|ready to eat because he will not wait>
      A: Would the grand size be good?
      U: he has a mini fridge, <size=petite|small>
    - |
      U: fruit basket
      A: For whom?
      U: <recipient|Sana Iqbal>
      A: Fruits?
      U: <include+|pomegranate> <include+|dates>
      A: Exclusions?
      U: <exclude+|papaya>
      A: Is Friday okay?
      U: yep. <include+|apricots> instead of <include-dates|dates> >> date=Friday
    - |
      U: If nobody were home, would you leave it outside?
      A: Only in the shade.
      U: All right. I'll find out when they're in.
    - |
      U: Please deliver it on <date|May 12> to <address|61 Orchard Road>.
      A: Done.
      U: They're away that week, it turns out. <date=none|Take the date off>, and I'll call back.
    - |
      A: Any fruit they can't have?
      U: <exclude+|peaches> n <exclude+|plums>. sry <exclude-plums|plums are fine>, its <exclude+|nectarines>
