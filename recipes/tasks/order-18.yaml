- task: jacket_potato_van
  about: Order a baked potato
  open: I'd like a baked potato | can I get a jacket potato | one of your spuds please
  slots:
    potato:
      kind: choice
      choices:
        white: russet | ordinary
        sweet: yam | orange
      questions: Which kind of potato is wanted? | Potato type
      called: type of potato
      ask: White or sweet potato? | Which kind of potato?
      say: I'll have the <> potato | make it a <> one
    toppings:
      kind: text
      multiple: true
      examples: baked beans | cheddar | tuna mayo | chilli con carne | coleslaw | bacon bits | cottage cheese | spring onions | chicken curry
      questions: Which toppings go on it? | Toppings
      called: toppings | fillings
      ask: Which toppings? | What would you like on it?
      say: top it with <> | put <> on it
      bits: with <>
    seasonings:
      kind: choice
      multiple: true
      choices:
        salt: sea salt
        black pepper: cracked pepper | ground pepper
        paprika: smoked paprika | pimentón
        chives: chopped chives
        hot sauce: Tabasco | chilli sauce
      questions: Which seasonings are added? | Seasonings
      called: seasonings
      ask: Any seasoning? | Anything sprinkled on?
      say: a bit of <> on top | season it with <>
    butter:
      kind: boolean
      questions: Is butter wanted? | Butter
      called: butter
      ask: Butter? | Would you like butter on it?
      "true": plenty of butter | butter it first
      "false": leave it dry | hold the butter
    number:
      kind: integer
      range: 1-10
      questions: How many potatoes are ordered? | Quantity
      called: number of potatoes
      ask: How many? | How many potatoes?
      say: <> potatoes please | I need <> of them
    time:
      kind: time
      questions: When is the order collected? | Collection time
      called: collection time
      ask: When will you collect? | For what time?
      say: I'll come at <> | have it ready at <>
    phone:
      kind: phone
      questions: Which number is texted when it's ready? | Mobile number
      called: mobile number
      ask: Which number shall I text? | What's your mobile?
      say: text me on <> | my mobile is <>
  dialogues:
    - |
      U: Hello, could I have a potato with <toppings+|baked beans> and <toppings+|cheddar>?
      A: White or sweet?
      U: <potato=white|Just a normal one.>
      A: Butter?
      U: <butter=true|Lots, please.>
      A: Any seasoning?
      U: <seasonings+black pepper|Pepper> and <seasonings+chives|chives>. No salt, as I'm watching my blood pressure.
      A: When will you collect?
      U: <time|1:10 pm>. Oh, and my colleague wants the same, so that's <number|two>.
      A: Which number shall I text?
      U: <phone|07700 900412>.
      A: Thanks. See you then.
      U: Sorry, could you add <toppings+|coleslaw> and drop the <toppings-baked beans|beans>? We share a small office.
    - |
      U: <number|1> <potato=sweet|sweet> <toppings+|chilli> <butter=false|no butter> <time|12:30>
      A: Any seasoning?
      U: <seasonings+hot sauce|tabasco>
    - |
      U: Which toppings are vegan?
      A: The beans and the ratatouille.
      U: I'll have both, and <butter=false|obviously nothing from a cow underneath>. >> toppings+beans; toppings+ratatouille
    - |
      U: alright love <number|three> spuds for the lads on site
      A: Which toppings?
      U: <toppings+|tuna> <toppings+|cheese> and <toppings+|sweetcorn>
      A: We're out of tuna. Chicken mayo instead?
      U: yeah that'll do >> toppings-tuna; toppings+Chicken mayo
      A: Would you like salt and pepper?
      U: both ta >> seasonings+salt; seasonings+black pepper
      A: Your mobile?
      U: <phone|oh seven seven double oh>
      A: Go on.
      U: <phone~|nine hundred five six one>
    - |
      A: Two sweet potatoes with cottage cheese and paprika, for 2 pm.
      U: They should be <potato=white|white> ones. The rest is right. >> number=Two; toppings+cottage cheese; seasonings+paprika; time=2 pm
    - |
      U: I want <potato=sweet|the potato which is orange inside>, with <toppings+|feta>.
      A: Would you like butter?
      U: <butter=true|Little bit, yes>.
    - |
      U: I'd like <toppings+|bacon bits>, <toppings+|sour cream> and <toppings+|mushrooms>, please.
      A: Which kind of potato?
      U: I'll be there at <time|noon>.
      A: Lovely. And the potato?
      U: <potato=any|Whichever is bigger; I don't mind.>
      A: With three toppings, it's £8.20.
      U: Just the bacon, then. >> toppings-sour cream; toppings-mushrooms
      A: The second topping is free, you know.
      U: Oh! Put the <toppings+|sour cream> back.
    - |
      U: saw you on TikTok and drove 45 minutes so this had better change my life, <toppings+|chicken curry>, <butter=true|that ridiculous slab of garlic butter>, <number|two>, no just <number|one>, they look huge
      A: Hot sauce?
      U: how hot are we talking
    - |
      U: <potato=white|white> spud
      A: Toppings?
      U: <toppings+|cheese>
      A: Seasoning?
      U: <seasonings+salt|salt> <seasonings+paprika|paprika>
      A: Ready at 1:30 pm?
      U: ok >> time=1:30 pm
      A: Anything else?
      U: its for my toddler so <seasonings=none|no seasoning actually>
    - |
      U: Would it still be hot after a 15-minute walk?
      A: It should be; we wrap them in foil.
      U: Good. What time do you close?
    - |
      U: Please text <phone|07700 900873> when it's ready.
      A: Will do.
      U: My battery is about to die, so <phone=none|forget the number>. I'll just come at <time|12:50>.
    - |
      A: The usual, with beans and no butter?
      U: yep, plus <toppings+|jalapenos> >> toppings+beans; butter=false

- task: senior_apartment_search
  about: Search for an apartment in a retirement community
  open: I'm looking for a retirement flat | we want to downsize to a senior community | can you find over-55s housing
  slots:
    towns:
      kind: city
      multiple: true
      questions: In which towns should the search be? | Locations
      called: towns
      ask: Which towns? | Where would you like to live?
      say: look in <> | <> would be a nice place
      bits: in <>
    tenure:
      kind: choice
      choices:
        rent: lease | be a tenant
        buy: purchase | own
        shared ownership: part-buy | own a share
      questions: Does the user want to rent or buy? | Tenure
      called: tenure
      ask: Rent, buy or shared ownership? | Are you renting or buying?
      say: the option we want is <> | put down <>
      hints:
        rent: I'd rather pay a landlord and not own anything
        buy: we want to own it outright
    bedrooms:
      kind: integer
      range: 1-3
      questions: How many bedrooms are needed? | Bedrooms
      called: bedrooms
      ask: How many bedrooms? | How many bedrooms would you like?
      say: we need <> bedrooms | a <> bed flat
    facilities:
      kind: choice
      multiple: true
      choices:
        lift: elevator
        restaurant: dining room | bistro
        guest suite: visitors' room | room for family to stay
        warden: on-site manager | resident caretaker
        garden: communal green | shared courtyard
        shuttle: minibus | shopping bus
      questions: Which facilities must the community have? | Required facilities
      called: facilities
      ask: Which facilities matter to you? | What must it have?
      say: there must be a <> | we'd want a <>
      bits: with a <>
    activities:
      kind: text
      multiple: true
      examples: bridge | swimming | choir | bowls | painting | tai chi | pickleball | quilting | bingo
      questions: Which activities should be on offer? | Social activities
      called: activities
      ask: Any activities you'd enjoy? | What do you like doing?
      say: I'd like somewhere that offers <> | she enjoys <>
    min_fee:
      kind: money
      range: 200-900
      questions: What is the lowest monthly cost to show? | Minimum monthly cost
      called: minimum monthly cost
      ask: Any lower limit? | From how much a month?
      say: skip places under <> a month | from <> monthly
    max_fee:
      kind: money
      range: 950-5000
      questions: What is the highest monthly cost? | Maximum monthly cost
      called: maximum monthly cost
      ask: What's the most per month? | What's your monthly limit?
      say: no more than <> a month | we can manage <> monthly
    pets:
      kind: boolean
      questions: Must pets be allowed? | Pet-friendly
      called: pet policy
      ask: Will you bring a pet? | Must it allow pets?
      "true": I'm not going anywhere without my cat | the terrier comes too
      "false": we have no animals | pets aren't an issue for us
  dialogues:
    - |
      U: Good morning. I'm 79, and the house is too much for me. I'd like a flat in <towns+|Exeter>, near my daughter.
      A: Would you like to rent or buy?
      U: <tenure=rent|I don't want the bother of owning again.>
      A: How many bedrooms?
      U: <bedrooms|One> will do, provided there is <facilities+guest suite|somewhere for visitors to sleep>.
      A: Any other facilities?
      U: A <facilities+lift|lift> and a <facilities+garden|garden>. I don't need a restaurant; I like my own cooking.
      A: Any activities you'd enjoy?
      U: <activities+|Bridge> and <activities+|singing>. Anything but bingo.
      A: Will you bring a pet?
      U: <pets=true|Only Mabel, my budgie.>
      A: And your monthly limit?
      U: <max_fee|£1,400>.
      A: Exmouth is 20 minutes away and has more choice. Shall I include it?
      U: Oh yes, I'd love to be by the sea. >> towns+Exmouth
    - |
      U: for dad, <towns+|mesa> or <towns+|tempe>, <tenure=rent|rental>, <bedrooms|1>br, <min_fee|1500>-<max_fee|2800>/mo, <facilities+shuttle|shuttle>
      A: Pets?
      U: <pets=false|none>
    - |
      U: What does shared ownership mean?
      A: You buy a share and pay rent on the rest. Would that suit you?
      U: It sounds complicated. We'll <tenure=buy|purchase outright>.
    - |
      U: hello it's for my wife and me we like <activities+|swimming> and <activities+|bowls> and <activities+|dancing>
      A: Which towns?
      U: <towns+|southport> <towns+|lytham> or <towns+|blackpool>
      A: How many bedrooms?
      U: <bedrooms|two> she says i snore and she says not <towns-blackpool|blackpool>
      A: Nowhere offers all three activities.
      U: well just the bowls then >> activities-swimming; activities-dancing
      A: I have four.
      U: she's giving me a look put the <activities+|dancing> back
    - |
      A: A two-bedroom flat to buy in Norwich, with a warden, up to £600 a month.
      U: We could go to <max_fee|£750>. The rest is correct. >> bedrooms=two; tenure=buy; towns+Norwich; facilities+warden
    - |
      U: My mother is 83 and cannot climb stair, so building must have <facilities+lift|the machine for going up>.
      A: Would a restaurant and an on-site manager help too?
      U: Yes, both is good. >> facilities+restaurant; facilities+warden
    - |
      U: Please look in <towns+|Sarasota> for somewhere with a <facilities+restaurant|bistro> and a <facilities+shuttle|minibus>.
      A: Are you renting or buying?
      U: We can manage <max_fee|$3,000> a month.
      A: Noted. And renting or buying?
      U: <tenure=any|We're open to either.>
      A: There's nothing at that price.
      U: Try <towns+|Ocala> instead. >> towns-Sarasota
      A: There's one.
      U: <facilities=none|Remove the facilities>, and let's see the rest.
    - |
      U: we toured one at $700 a month and it smelled of cabbage and despair so nothing under <min_fee|$1,200>, and mom needs her <activities+|mahjong>, she's ruthless
      A: Must it allow pets?
      U: <pets=false|no, the dog passed last spring>
    - |
      U: over 55s <towns+|geelong>
      A: Tenure?
      U: <tenure=shared ownership|part buy>
      A: Bedrooms?
      U: <bedrooms|2>
      A: Activities?
      U: <activities+|golf>
      A: None has golf. One has croquet.
      U: close enough >> activities-golf; activities+croquet
    - |
      U: If I needed care later, could I stay in the same place?
      A: In many communities, yes.
      U: That's a comfort. Thank you, dear.
    - |
      U: We'd like to pay between <min_fee|€800> and <max_fee|€1,500>.
      A: There's a lovely one at €720.
      U: Then <min_fee=none|never mind the lower limit>.
    - |
      A: Which towns?
      U: <towns=any|anywhere, no ties>. <pets=true|2 cats tho>

- task: printer_finder
  about: Choose a printer
  open: I need a new printer | can you recommend a printer | our printer has given up
  slots:
    technology:
      kind: choice
      choices:
        laser: toner | laserjet
        inkjet: cartridge | bubble jet
        ink tank: refillable | bottle-fed
      questions: Which printing technology is wanted? | Printer type
      called: type
      ask: Laser, inkjet or ink tank? | Which type?
      say: I want the <> kind | show me <> printers
    functions:
      kind: choice
      multiple: true
      choices:
        scanning: a scanner | scan to PDF
        copying: a copier | photocopying
        fax: a fax line | faxing
        duplex: double-sided printing | two-sided output
        Wi-Fi: wireless printing | AirPrint
      questions: Which functions are required? | Required functions
      called: functions
      ask: Which functions do you need? | Anything besides printing?
      say: it needs <> | I use <> a lot
      bits: with <>
      hints:
        duplex: it should print on both sides of the page
    prints:
      kind: text
      multiple: true
      examples: photos | invoices | shipping labels | homework | sheet music | flyers | contracts | stickers | sewing patterns
      questions: What will be printed? | Typical print jobs
      called: things I print
      ask: What will you print? | What's it mostly for?
      say: I mostly print <> | it's for printing <>
    pages:
      kind: integer
      range: 10-3000
      questions: How many pages are printed each month? | Monthly volume
      called: monthly volume
      ask: How many pages a month? | How much do you print?
      say: about <> pages a month | we get through <> sheets monthly
    colour:
      kind: boolean
      questions: Is colour printing needed? | Colour
      called: colour
      ask: Do you need colour? | Should it print in colour?
      "true": it has to do colour | my charts are useless in grey
      "false": black and white is enough | mono only
    budget:
      kind: money
      range: 50-900
      questions: What is the budget? | Maximum price
      called: budget
      ask: What's your budget? | How much can you spend?
      say: up to <> | I don't want to pay more than <>
      bits: under <>
    delivery:
      kind: choice
      choices:
        ship: home delivery | courier
        store pickup: click and collect | in-store collection
      questions: Is it shipped or picked up? | Delivery method
      called: delivery method
      ask: Shall we ship it, or will you pick it up? | Shipping or store pickup?
      say: choose the <> option | I'd like the <> option
      hints:
        ship: send it to my house
        store pickup: I'll fetch it from the shop
  dialogues:
    - |
      U: I run a small online shop and print <prints+|shipping labels> and <prints+|invoices>.
      A: How many pages a month?
      U: Around <pages|400>.
      A: Do you need colour?
      U: <colour=false|It's all black text and barcodes.>
      A: A laser would be cheapest to run. Shall I show those?
      U: Yes, please. >> technology=laser
      A: Anything besides printing?
      U: <functions+scanning|I need to scan receipts>, and <functions+Wi-Fi|print from my phone without a cable>. I haven't sent a fax since 1999.
      A: What's your budget?
      U: <budget|$250>.
      A: Shipping or store pickup?
      U: <delivery=store pickup|I'll come and get it today.>
    - |
      U: <technology=ink tank|ecotank type> <colour=true|color> <functions+duplex|2 sided> <prints+|photos> max <budget|300>
      A: Ship it?
      U: ya >> delivery=ship
    - |
      U: Why is ink so expensive?
      A: Cartridges carry a big markup. Tank printers avoid it.
      U: Then anything but an inkjet with cartridges.
    - |
      U: so it's a law office we do <prints+|contracts> like <pages|two thousand> pages a month
      A: Which functions?
      U: <functions+scanning|scanning> <functions+copying|copying> and believe it or not <functions+fax|fax>
      A: Do you need colour?
      U: <colour=false|no> well hang on the exhibits have photos so <colour=true|yes>
      A: What's your budget?
      U: <budget|six hundred dollars>
      A: The ones with fax start at $750.
      U: okay lose the <functions-fax|fax> we'll use the online thing
    - |
      A: A colour inkjet with Wi-Fi, under £100, shipped to you.
      U: <delivery=store pickup|I'd rather collect it.> The rest is right. >> colour=true; technology=inkjet; functions+Wi-Fi; budget=£100
    - |
      U: I print only <prints+|homework> of children, maybe <pages|50> page in month. Type <technology=any|no matter>.
      A: Would scanning or copying be useful?
      U: The second only. >> functions+copying
    - |
      U: I'd like <functions+duplex|double-sided printing>, <functions+scanning|a scanner> and <functions+Wi-Fi|AirPrint>.
      A: What will you print?
      U: My budget is <budget|€90>.
      A: Thanks. And what will you print?
      U: <prints+|Sheet music> and <prints+|concert programmes>.
      A: Nothing at €90 has all three functions.
      U: Double-sided is the only one I can't do without. >> functions-scanning; functions-Wi-Fi
      A: For €110, you could have Wi-Fi as well.
      U: All right, let's do that. >> budget=€110; functions+Wi-Fi
    - |
      U: mine refused to print a black and white boarding pass because it was out of CYAN and I have thrown it in the garden, I want <technology=laser|toner>, <colour=false|no colours, nothing for it to hold hostage>
      A: Understandable. How many pages a month?
      U: like <pages|ten>
    - |
      U: printer for <prints+|stickers> <prints+|flyers>
      A: Type?
      U: <technology=inkjet|inkjet>
      A: Pages a month?
      U: <pages|200>
      A: Functions?
      U: <functions+copying|copier>
      A: Budget?
      U: <budget|150>. n <prints+|postcards> not <prints-flyers|flyers>
    - |
      U: If I bought a laser, could it do decent photos?
      A: Not really.
      U: Thanks. I'll think about what I actually need.
    - |
      U: It needs <functions+fax|a fax line> and <functions+copying|photocopying>, and please <delivery=ship|deliver it>.
      A: Noted.
      U: My colleague says the old machine can stay for those. <functions=none|Clear the functions.>
    - |
      A: What's your budget?
      U: <budget=any|company card, no limit>. <pages|1500> pgs a month, sry <pages|2500>

- task: wall_art_search
  about: Find a piece of wall art
  open: I'm looking for some wall art | I need a picture for my wall | can you help me find a print
  slots:
    subjects:
      kind: text
      multiple: true
      examples: seascapes | botanicals | city maps | horses | abstracts | mountains | portraits | birds | vintage cars | still lifes
      questions: Which subjects interest the shopper? | Subjects
      called: subjects
      ask: Which subjects do you like? | What should it show?
      say: I love pictures of <> | show me <>
    media:
      kind: choice
      multiple: true
      choices:
        photograph: photo | photographic print
        oil painting: oil on canvas | work in oils
        watercolour: aquarelle | wash painting
        poster: graphic print | screenprint
        textile: tapestry | woven hanging
      questions: Which media are acceptable? | Media
      called: media | kinds of art
      ask: Which media would you consider? | What kind of piece?
      say: a nice <> would work | I'd consider any <>
    orientation:
      kind: choice
      choices:
        portrait: upright | vertical
        landscape: horizontal | sideways
        square: equal-sided
      questions: Which orientation is needed? | Orientation
      called: orientation
      ask: Portrait, landscape or square? | Which orientation?
      say: it should be in <> format | I need the <> shape
      hints:
        portrait: taller than it is wide
        landscape: wider than it is tall
    min_cm:
      kind: integer
      range: 20-80
      questions: What is the smallest acceptable width, in cm? | Minimum width
      called: minimum width
      ask: At least how wide? | What's the minimum width?
      say: at least <> cm wide | no narrower than <> cm
    max_cm:
      kind: integer
      range: 85-220
      questions: What is the largest acceptable width, in cm? | Maximum width
      called: maximum width
      ask: At most how wide? | What's the maximum width?
      say: at most <> cm wide | no wider than <> cm
    framed:
      kind: boolean
      questions: Should it come framed? | Framed
      called: framing
      ask: Would you like it framed? | Should it come in a frame?
      "true": I want it framed and ready to hang | put it in a frame
      "false": I have a frame already | just the bare piece
    budget:
      kind: money
      range: 30-3000
      questions: What is the budget? | Maximum price
      called: budget
      ask: What's your budget? | How much would you spend?
      say: I can spend <> | no more than <>
      bits: under <>
  dialogues:
    - |
      U: I need something for above a sofa that's 210 cm long. It should be <orientation=landscape|wider than it is tall>.
      A: I'd suggest 120 to 160 cm wide.
      U: That sounds right. >> min_cm=120; max_cm=160
      A: Which subjects do you like?
      U: <subjects+|Seascapes> or <subjects+|mountains>. Nothing with people in it.
      A: What kind of piece?
      U: An <media+oil painting|oil> or a <media+photograph|photograph>.
      A: And your budget?
      U: <budget|£400>.
      A: Oils of that size start at £900.
      U: Then take <media-oil painting|oils> off. And <framed=true|I'd like it to come with a frame>.
    - |
      U: <media+poster|poster> <subjects+|jazz> <orientation=portrait|vertical> max <max_cm|60>cm <framed=false|unframed> <budget|$40>
      A: Here are 12.
      U: thx
    - |
      U: Would a watercolour fade in a sunny room?
      A: It can. A textile or an oil painting holds up better.
      U: Let's look at both of those. >> media+textile; media+oil painting
    - |
      U: it's for the nursery so um <subjects+|bunnies> <subjects+|balloons> <subjects+|clouds>
      A: What kind of piece?
      U: <media+watercolour|that soft washy painted look>
      A: Which orientation?
      U: <orientation=square|square>
      A: Here are 70.
      U: wow okay only bunnies >> subjects-balloons; subjects-clouds
      A: Nine left. Would you like it framed?
      U: <framed=true|yes please> and some of those <subjects+|clouds> were cute add them back
    - |
      A: Framed photographs of birds, 40 to 90 cm wide, under €200.
      U: The minimum should be <min_cm|60>. The rest is right. >> framed=true; media+photograph; subjects+birds; max_cm=90; budget=€200
    - |
      U: I want picture of <subjects+|horses> for my restaurant. Technique <media=any|is not important>, but big, minimum <min_cm|150> centimetre.
      A: Should it come in a frame?
      U: <framed=false|No, my cousin is carpenter, he makes>.
    - |
      U: Please show me <subjects+|botanicals> and <subjects+|city maps>.
      A: Which orientation?
      U: It can't be wider than <max_cm|50> cm.
      A: Noted. And the orientation?
      U: <orientation=portrait|Upright>.
      A: Here are 25.
      U: The maps feel like an office. Replace them with <subjects+|butterflies>. >> subjects-city maps
      A: Done. What's your budget?
      U: <budget|$120>, including delivery.
    - |
      U: everyone on Zoom has been staring at my blank wall for 4 years and someone asked if I'm being held hostage, <subjects=any|any subject at all>, <budget|£75>, no, <budget|£100>
      A: How about a poster?
      U: I'm 41, no. a <media+textile|woven hanging>
    - |
      U: <subjects+|abstracts>
      A: Media?
      U: <media+oil painting|oils> <media+poster|screenprints>
      A: Width?
      U: <min_cm|80>-<max_cm|100>
      A: Orientation?
      U: <orientation=any|any>
      A: Three results.
      U: <media=none|clear media>, max <max_cm|130>
    - |
      U: If it didn't suit the room, could I send it back?
      A: Yes, within 14 days.
      U: Good. My mother has a seascape of yours, and she's very pleased with it.
    - |
      A: At least how wide?
      U: <min_cm|70> cm.
      A: And at most?
      U: The same, since it has to fit <framed=false|the frame I already own>. >> max_cm=70
    - |
      U: <orientation=square|square> <media+photograph|photo> under <budget|60 bucks>
      A: None in that shape.
      U: <orientation=none|drop the shape>
