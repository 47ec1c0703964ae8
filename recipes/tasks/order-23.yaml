- task: pierogi_freezer_order
  about: Order frozen pierogi
  open: I'd like to order pierogi | can I get some dumplings for the freezer | we need pierogi
  slots:
    fillings:
      kind: text
      multiple: true
      examples: potato and cheese | sauerkraut | mushroom | beef | spinach | blueberry | sweet cheese | lentil | duck
      questions: Which fillings are ordered? | Fillings
      called: fillings
      ask: Which fillings? | What kinds would you like?
      say: I'd like the <> ones | some filled with <>
    packs:
      kind: integer
      range: 1-15
      questions: How many packs are ordered? | Packs
      called: number of packs
      ask: How many packs? | How many would you like?
      say: I need <> packs | make it <> bags
    garnishes:
      kind: choice
      multiple: true
      choices:
        sour cream: smetana | soured cream
        fried onions: caramelised onions | crispy onions
        bacon: lardons | cracklings
        apple sauce: apple purée
      questions: Which garnishes are added? | Garnishes
      called: garnishes
      ask: Anything to go with them? | Any garnishes?
      say: add a tub of <> | <> on the side
    method:
      kind: choice
      choices:
        pickup: collection | in-store
        shipping: courier | mail order
      questions: Is it picked up or shipped? | Order type
      called: order type
      ask: Pickup or shipping? | How would you like to get them?
      say: it's for <> | I'd like <>
      hints:
        pickup: I'll drive over for them
        shipping: send them to me
    date:
      kind: date
      questions: For which day is the order? | Date
      called: date
      ask: For which day? | When do you need them?
      say: I need them on <> | it's for <>
    precooked:
      kind: boolean
      questions: Should they be pre-boiled? | Pre-cooked
      called: pre-cooking
      ask: Would you like them pre-boiled? | Should they be pre-cooked?
      "true": I only want to have to fry them | boil them first please
      "false": send them raw | I'll boil them myself
  dialogues:
    - |
      U: Hello, I'd like <fillings+|sauerkraut> and <fillings+|mushroom> pierogi for <date|December 23>.
      A: How many packs? Each has 12.
      U: There will be nine of us, so <packs|six>.
      A: Anything to go with them?
      U: <garnishes+fried onions|Fried onions> and <garnishes+sour cream|sour cream>. No bacon, as it's a meatless supper.
      A: Would you like them pre-boiled?
      U: <precooked=false|My grandmother insists on boiling them herself.>
      A: Pickup or shipping?
      U: <method=pickup|I'll come by.> And could I have <fillings+|potato> instead of <fillings-mushroom|mushroom>?
    - |
      U: <packs|3> packs <fillings+|beef> <precooked=true|precooked> <method=shipping|ship em>
      A: For which day?
      U: <date|wed>
    - |
      U: Do you have any sweet ones?
      A: Blueberry and sweet cheese.
      U: Both, please. >> fillings+Blueberry; fillings+sweet cheese
    - |
      U: um <fillings+|duck> <fillings+|spinach> and <fillings+|lentil>
      A: How many packs?
      U: <packs|nine>
      A: That will need about a drawer of freezer space.
      U: oh i've got a tiny one okay <packs|three> and just duck >> fillings-spinach; fillings-lentil
      A: Apple sauce goes well with duck.
      U: yeah add that >> garnishes+apple sauce
      A: Anything else?
      U: my wife's vegetarian what am i doing put <fillings+|spinach> back
    - |
      A: Four packs of potato and cheese, for pickup on Friday.
      U: On <date|Saturday>, please. The rest is right. >> packs=Four; fillings+potato and cheese; method=pickup
    - |
      U: I want <fillings+|cabbage> like my mama made. I live far, <method=shipping|you must send by post>.
      A: Would you like sour cream or bacon?
      U: The second. >> garnishes+bacon
    - |
      U: I'd like <fillings+|pork> ones with <garnishes+bacon|lardons> and <garnishes+sour cream|soured cream>.
      A: How many packs?
      U: <method=shipping|Please have them sent by courier.>
      A: Certainly. And how many packs?
      U: <packs|Five>.
      A: Garnishes can't be shipped, I'm afraid.
      U: Then <garnishes=none|leave them off>.
      A: Should they be pre-cooked?
      U: <precooked=true|Yes.>
    - |
      U: tried making my own, 4 hours, they all exploded, so <packs|two> packs, <fillings=any|any filling>, and I'm telling everyone I made them
      A: For which day?
      U: <date|tomorrow>, they arrive at 6
    - |
      U: <fillings+|cherry>
      A: Packs?
      U: <packs|1>
      A: Pre-boiled?
      U: <precooked=false|no>
      A: Pickup is free and shipping is $15.
      U: free one >> method=pickup
      A: Is Monday okay?
      U: ya >> date=Monday
    - |
      U: How long would they keep in the freezer?
      A: About three months.
      U: Good to know, thank you.
    - |
      U: I'd like them on <date|April 2>.
      A: Noted.
      U: Our plans have changed, so <date=none|remove the date> for now.
    - |
      A: Which fillings?
      U: anything but mushroom. <packs|7> packs no <packs|8>

- task: sunglasses_finder
  about: Choose a pair of sunglasses
  open: I'm looking for sunglasses | I need new shades | can you help me find sunglasses
  slots:
    frame:
      kind: choice
      choices:
        metal: wire | steel
        plastic: acetate | resin
        wood: bamboo | timber
      questions: What is the frame made of? | Frame material
      called: frame material
      ask: Metal, plastic or wood? | Which frame material?
      say: I like <> frames | make the frame <>
    tints:
      kind: text
      multiple: true
      examples: brown | grey | green | amber | rose | mirrored blue | yellow | smoke
      questions: Which lens tints are acceptable? | Lens colours
      called: tints | lens colours
      ask: Which lens tints? | What colour lenses?
      say: I like <> lenses | a <> tint
    uses:
      kind: choice
      multiple: true
      choices:
        driving: the car | commuting by road
        fishing: angling
        running: jogging
        skiing: the slopes
        beach: the seaside | sunbathing
      questions: What will they be worn for? | Uses
      called: uses
      ask: What will you wear them for? | When will you use them?
      say: they're for <> | I'll wear them for <>
    polarised:
      kind: boolean
      questions: Must the lenses be polarised? | Polarised
      called: polarisation
      ask: Would you like them polarised? | Polarised lenses?
      "true": they have to be polarised | I want the glare-cutting kind
      "false": ordinary lenses are fine | polarised ones black out my screens, so no
    low:
      kind: money
      range: 10-90
      questions: What is the lowest price to show? | Minimum price
      called: minimum price
      ask: Any minimum price? | From what price?
      say: at least <> | nothing under <>
    high:
      kind: money
      range: 95-450
      questions: What is the highest price to show? | Maximum price
      called: maximum price
      ask: What's the most you'd pay? | Up to what price?
      say: at most <> | nothing over <>
  dialogues:
    - |
      U: I need sunglasses for <uses+driving|when I'm behind the wheel>, and for <uses+fishing|fishing>.
      A: Polarised lenses would help with both. Would you like them?
      U: <polarised=true|Yes, please.>
      A: What colour lenses?
      U: <tints+|Brown> or <tints+|grey>.
      A: Metal, plastic or wood?
      U: The first. >> frame=metal
      A: And your price range?
      U: <low|$50> to <high|$130>. Actually, show me <tints+|green> instead of <tints-grey|grey>.
    - |
      U: <uses+running|running> shades <frame=plastic|plastic> <tints+|rose> lens max <high|£100>
      A: Polarised?
      U: <polarised=false|no cant see my watch w those>
    - |
      U: Which tint is best in flat light on snow? They're for <uses+skiing|skiing>.
      A: Amber or yellow.
      U: Let's see both. >> tints+Amber; tints+yellow
    - |
      U: um they're for <uses+beach|lying on the sand> and <uses+running|jogging>
      A: Which tints?
      U: <tints+|blue> <tints+|gold> <tints+|purple>
      A: Which frame material?
      U: <frame=wood|bamboo> and let's be real i don't jog <uses-running|take that off>
      A: Here are 22.
      U: just the gold ones >> tints-blue; tints-purple
      A: There's only one.
      U: okay <tints+|blue> back in
    - |
      A: Polarised, with metal frames, from €60 to €200.
      U: Up to <high|€160>, please. The rest is right. >> polarised=true; frame=metal; low=€60
    - |
      U: I am allergic for nickel so not metal.
      A: Would plastic be all right?
      U: Yes. Colour of glass <tints=any|no matter>. >> frame=plastic
    - |
      U: I'd like <tints+|smoke> lenses in an <frame=plastic|acetate> frame.
      A: What will you wear them for?
      U: At least <low|$80>, as cheap ones always break.
      A: Noted. And the use?
      U: <uses+driving|Driving>.
      A: A good pair is on sale at $65.
      U: Then <low=none|remove the minimum>.
      A: Would you like them polarised?
      U: <polarised=any|I don't mind either way.>
    - |
      U: there are 3 pairs of mine at the bottom of the same lake so <high|30 bucks> max, for <uses+fishing|fishing>, obviously
      A: Wooden frames float. Shall I show those?
      U: WHAT. yes >> frame=wood
    - |
      U: sunnies
      A: Frame?
      U: <frame=metal|wire>
      A: Tints?
      U: <tints+|green> <tints+|black>
      A: Price?
      U: <low|40>-<high|110>
      A: Two results.
      U: <tints=none|clear tints>
    - |
      U: Would darker lenses give more UV protection?
      A: No, the tint makes no difference.
      U: I never knew that. Thanks.
    - |
      U: My limit is <high|$150>. Sorry, <high|$115>.
      A: Would you like to see metal frames?
      U: Do they come with a case?
    - |
      A: Polarised lenses?
      U: <polarised=true|ya>, for the <uses+beach|beach>

- task: used_boat_search
  about: Search for a used boat
  open: I'm looking to buy a boat | show me boats for sale | we want a used boat
  slots:
    types:
      kind: choice
      multiple: true
      choices:
        sailboat: sailing yacht | sloop
        pontoon: party barge | deck boat
        fishing boat: bass boat | centre console
        narrowboat: canal boat
        speedboat: ski boat | bowrider
      questions: Which types of boat are wanted? | Boat types
      called: boat types
      ask: Which types of boat? | What kind of boat?
      say: I'd consider a <> | show me any <>
    min_ft:
      kind: integer
      range: 12-28
      questions: What is the minimum length, in feet? | Minimum length
      called: minimum length
      ask: At least how long? | What's the minimum length?
      say: at least <> feet | no shorter than <> ft
    max_ft:
      kind: integer
      range: 30-70
      questions: What is the maximum length, in feet? | Maximum length
      called: maximum length
      ask: At most how long? | What's the maximum length?
      say: at most <> feet | no longer than <> ft
    equipment:
      kind: text
      multiple: true
      examples: chartplotter | toilet | galley | swim ladder | fish finder | solar panel | stove | bow thruster | canopy
      questions: Which equipment must it have? | Equipment
      called: equipment
      ask: Any equipment it must have? | What should be on board?
      say: it needs a <> | I want a <> on board
    near:
      kind: city
      questions: Near which city is the search? | Location
      called: location
      ask: Near where? | Where should I search?
      say: search near <> | I'm in <>
    budget:
      kind: money
      range: 3000-120000
      questions: What is the budget? | Maximum price
      called: budget
      ask: What's your budget? | How much can you spend?
      say: up to <> | I can spend <>
    trailer:
      kind: boolean
      questions: Must a trailer be included? | Trailer included
      called: trailer
      ask: Do you need a trailer with it? | Should it include a trailer?
      "true": I'll be towing it and have nothing to put it on | it must come with a trailer
      "false": it'll stay on a mooring | I own a trailer already
  dialogues:
    - |
      U: We've bought a lake house near <near|Madison> and would like a <types+pontoon|pontoon> or a <types+speedboat|ski boat>.
      A: What length?
      U: From <min_ft|18> to <max_ft|24> feet.
      A: Any equipment it must have?
      U: A <equipment+|swim ladder> and a <equipment+|canopy>.
      A: Do you need a trailer with it?
      U: <trailer=true|We'll have to haul it out each winter, so yes.>
      A: And your budget?
      U: <budget|$25,000>. My wife has just ruled out the <types-speedboat|ski boat>.
    - |
      U: <types+fishing boat|bass boat> nr <near|tulsa> <min_ft|16>ft+ w <equipment+|fish finder> <budget|12k>
      A: Trailer?
      U: <trailer=false|got one>
    - |
      U: What's the longest narrowboat that fits every English canal?
      A: About 57 feet.
      U: Then search for those, up to that length. >> types+narrowboat; max_ft=57
    - |
      U: i want <types+sailboat|something with a mast i can cross an ocean in>
      A: At least how long?
      U: <min_ft|thirty two>
      A: Any equipment?
      U: <equipment+|autopilot> <equipment+|watermaker> and a <equipment+|life raft>
      A: What's your budget?
      U: <budget|forty thousand dollars>
      A: Nothing has all three.
      U: just the autopilot i'll buy the rest >> equipment-watermaker; equipment-life raft
    - |
      A: Sailboats of 22 to 30 feet near Plymouth, up to £15,000.
      U: From <min_ft|25> feet, please. The rest is right. >> types+sailboat; max_ft=30; near=Plymouth; budget=£15,000
    - |
      U: I search boat close to <near|Split>. Type <types=any|any type>, but must have <equipment+|toilet>.
      A: Should it include a trailer?
      U: <trailer=false|No, it stays in marina all year>.
    - |
      U: Please show <types+speedboat|bowriders> and <types+fishing boat|centre consoles>.
      A: Near where?
      U: No longer than <max_ft|21> feet.
      A: Noted. And where?
      U: <near|Perth>.
      A: I have 60.
      U: Fishing boats only, then. >> types-speedboat
      A: Now there are five, all rather tired.
      U: Add the <types+speedboat|bowriders> back.
    - |
      U: everyone says the 2 best days are buying it and selling it and I'm ignoring them, <budget|$9,000>, no, <budget|$8,000>, anything but a pontoon
      A: How about a fishing boat?
      U: sure, I could learn >> types+fishing boat
    - |
      U: <types+narrowboat|canal boat>
      A: Location?
      U: <near|Oxford>
      A: Equipment?
      U: <equipment+|stove> <equipment+|bath>
      A: Baths are rare. A shower instead?
      U: ok >> equipment-bath; equipment+shower
      A: Budget?
      U: <budget|55k>
    - |
      U: If I bought a 30-footer, what would mooring cost?
      A: Roughly $3,000 a year.
      U: Hmm. I'll need to do some sums.
    - |
      U: It needs a <equipment+|galley> and a <equipment+|chartplotter>.
      A: That rules out most listings.
      U: <equipment=none|Clear the equipment>, then.
    - |
      A: At most how long?
      U: <max_ft=any|no limit>. at least <min_ft|20>

- task: sock_multipack
  about: Build a multipack of socks
  open: I'd like to order some socks | can I make up a sock bundle | I need new socks
  slots:
    length:
      kind: choice
      choices:
        no-show: invisible | liner
        ankle: low-cut | quarter
        crew: mid-calf | regular-height
        knee-high: long | over-the-calf
      questions: Which length of sock is wanted? | Sock length
      called: length
      ask: Which length? | No-show, ankle, crew or knee-high?
      say: I wear <> socks | make them <> ones
    yarns:
      kind: choice
      multiple: true
      choices:
        cotton: combed cotton
        merino: wool | sheep's wool
        bamboo: bamboo viscose
        cashmere: goat-hair
      questions: Which yarns go in the pack? | Materials
      called: materials
      ask: Which materials? | What should they be made of?
      say: include some in <> | I like <>
    designs:
      kind: text
      multiple: true
      examples: stripes | argyle | polka dots | plain black | avocados | foxes | checks | bicycles | plain navy
      questions: Which designs go in the pack? | Designs
      called: designs
      ask: Which designs? | Any patterns?
      say: some with <> | add pairs in <>
    pairs:
      kind: integer
      range: 3-24
      questions: How many pairs are in the pack? | Pairs
      called: number of pairs
      ask: How many pairs? | How many would you like?
      say: <> pairs | I need <> pairs in all
    shoe_size:
      kind: integer
      range: 3-14
      questions: For which shoe size? | Shoe size
      called: shoe size
      ask: What shoe size? | Which size?
      say: my shoe size is <> | they're for size <> feet
    gift_box:
      kind: boolean
      questions: Should they come in a gift box? | Gift box
      called: gift box
      ask: Would you like a gift box? | Shall we box them as a gift?
      "true": box them up nicely as a present | add the gift box
      "false": a plain bag is fine | no fancy packaging
    address:
      kind: address
      questions: Where are they sent? | Address
      called: address
      ask: What's the address? | Where shall we send them?
      say: send them to <> | the address is <>
  dialogues:
    - |
      U: I'd like <pairs|seven> pairs for my father, who takes a size <shoe_size|10>.
      A: Which length?
      U: <length=crew|The ordinary ones that come halfway up the calf.>
      A: Which materials?
      U: <yarns+merino|Wool> and <yarns+cotton|cotton>.
      A: Any patterns?
      U: <designs+|Argyle> and <designs+|stripes>. Nothing jokey.
      A: Would you like a gift box?
      U: <gift_box=true|It's for Father's Day, so yes.>
      A: And the address?
      U: <address|2 Glebe Road>. Oh, wool makes him itch, so use <yarns+bamboo|bamboo> instead. >> yarns-merino
    - |
      U: <pairs|12> prs <length=ankle|ankle> <yarns+cotton|cotton> <designs+|plain white> sz <shoe_size|9>
      A: Gift box?
      U: <gift_box=false|no>
    - |
      U: Which materials are warmest?
      A: Merino and cashmere.
      U: I'll have some of each. >> yarns+merino; yarns+cashmere
    - |
      U: i want fun ones um <designs+|tacos> <designs+|sloths> and <designs+|rockets>
      A: How many pairs?
      U: <pairs|six> no <pairs|eight>
      A: Which length?
      U: <length=no-show|the ones you can't see>
      A: The designs won't be visible on those.
      U: oh right duh <length=crew|crew> then and only sloths >> designs-tacos; designs-rockets
      A: Eight pairs of sloths?
      U: okay when you say it like that put <designs+|rockets> back
    - |
      A: Five pairs of knee-high merino socks, in size 6.
      U: Size <shoe_size|5>, please. The rest is right. >> pairs=Five; length=knee-high; yarns+merino
    - |
      U: I need socks <length=knee-high|until the knee>, for boots. Design <designs=any|no matter>.
      A: What shoe size?
      U: <shoe_size|8>.
    - |
      U: I'd like <designs+|checks> and <designs+|polka dots>, in <yarns+cashmere|cashmere>.
      A: How many pairs?
      U: Send them to <address|77 Hope Street>.
      A: Will do. And how many?
      U: <pairs|Ten>.
      A: That's £320.
      U: For socks! Make them <yarns+cotton|cotton>. >> yarns-cashmere
      A: Now it's £55.
      U: That's more like it.
    - |
      U: I have 23 single socks and no pairs so I'm burning them all and going <designs+|plain black> forever, <pairs|20> pairs, <yarns=any|any material>
      A: Would you like 24 for the same price?
      U: the dryer will need feeding, yes >> pairs=24
    - |
      U: socks
      A: Length?
      U: <length=ankle|low>
      A: Designs?
      U: <designs+|cats> <designs+|stars>
      A: Size?
      U: <shoe_size|4>
      A: Anything else?
      U: school says no patterns. <designs=none|remove those>
    - |
      U: Would merino shrink in the dryer?
      A: It might.
      U: Then anything but merino.
    - |
      U: Please <gift_box=true|box them as a present>.
      A: That's $6 extra.
      U: <gift_box=false|In that case, I'll wrap them myself.>
    - |
      A: Is it still 19 Mount Pleasant, and size 11?
      U: yep both >> address=19 Mount Pleasant; shoe_size=11
