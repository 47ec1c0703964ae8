- task: falafel_wrap_order
  about: Order a wrap from a Middle Eastern grill
  open: I'd like to order a wrap | can I get something from the grill | hi, I want to order lunch
  slots:
    filling:
      kind: choice
      choices:
        falafel: chickpea fritter | veggie ball
        chicken: chicken shawarma | shish taouk
        lamb: kofta | lamb doner
        halloumi: grilled cheese | squeaky cheese
      questions: What is the main filling? | Filling
      called: filling
      ask: Which filling? | Falafel, chicken, lamb or halloumi?
      say: I'll have the <> wrap | fill it with <>
      hints:
        falafel: the vegan one
    salads:
      kind: text
      multiple: true
      examples: tomato | red cabbage | pickled turnip | cucumber | parsley | sumac onions | lettuce | tabbouleh | aubergine | olives
      questions: Which salads go in the wrap? | Vegetables and pickles
      called: salads | salad
      ask: Which salads? | What salad would you like in it?
      say: put <> in it | I'd like <> for salad
      bits: with <>
    sauces:
      kind: choice
      multiple: true
      choices:
        tahini: sesame sauce | tarator
        garlic: toum | garlic mayo
        chilli: hot sauce | shatta | harissa
        yoghurt: tzatziki | mint yoghurt
        amba: mango pickle sauce
      questions: Which sauces are wanted? | Sauces
      called: sauces
      ask: Any sauces? | Which sauces?
      say: drizzle some <> on | for sauce I'd like <>
    wraps:
      kind: integer
      range: 1-12
      questions: How many wraps are ordered? | Quantity
      called: number of wraps
      ask: How many wraps? | How many?
      say: I need <> wraps | make it <> of them
    toasted:
      kind: boolean
      questions: Should the wrap be toasted? | Toast the wrap
      called: toasting
      ask: Would you like it toasted? | Shall I toast it?
      "true": stick it in the press | I like it crispy on the outside | toast it please
      "false": leave the bread soft | don't grill the wrap
    pickup_time:
      kind: time
      questions: At what time is it picked up? | Pickup time
      called: pickup time
      ask: When will you pick it up? | For what time?
      say: I'll be there at <> | have it ready by <>
      bits: for <>
    name:
      kind: first_name
      questions: Under which name is the order? | Customer name
      called: name
      ask: What's your name? | Name for the order?
      say: it's under <> | my name is <>
  dialogues:
    - |
      U: Hi, could I have a <filling=chicken|chicken shawarma> wrap, please?
      A: Sure. Which salads?
      U: <salads+|Tomato>, <salads+|cucumber> and <salads+|pickled turnip>.
      A: Any sauces?
      U: <sauces+garlic|Garlic> and <sauces+chilli|a little of the hot one>.
      A: Would you like it toasted?
      U: <toasted=true|Yes, please.> Oh, I have an interview at 3, so <sauces-garlic|I'd better not have the garlic>.
      A: Tahini instead?
      U: Good idea. >> sauces+tahini
      A: When will you pick it up?
      U: <pickup_time|12:45>.
      A: And your name?
      U: <name|Caroline>.
      A: Thanks, Caroline. Good luck with the interview!
      U: Thank you, I'll need it.
    - |
      U: <wraps|3> <filling=falafel|falafel> <sauces+tahini|tahini> <sauces+amba|amba> no onion <pickup_time|1pm> <name|Idan>
      A: Toasted?
      U: <toasted=false|no>
    - |
      U: I'm vegetarian, but I'm tired of falafel. What else is there?
      A: Our halloumi wrap is very popular.
      U: Then that's what I'll have. >> filling=halloumi
    - |
      U: alright boss <wraps|two> <filling=lamb|kofta> wraps
      A: Which salads?
      U: <salads+|lettuce> <salads+|onion> <salads+|red cabbage>
      A: Sauces?
      U: <sauces+yoghurt|the minty white one> and <sauces+chilli|chilli>
      A: Anything else?
      U: my mate says <salads=none|no salad at all> he's a child
      A: No salad, then.
      U: no you know what keep the <salads+|onion> he can pick it out and it's <wraps|three> now dave's turned up
    - |
      A: One halloumi wrap with olives and yoghurt, for Nina at 6 pm.
      U: It's <name|Mina>, with an M. The rest is right. >> wraps=One; filling=halloumi; salads+olives; sauces+yoghurt; pickup_time=6 pm
    - |
      U: I want <filling=falafel|the chickpea balls> in bread, <toasted=true|make it hot and crunchy outside>. Not spicy sauce.
      A: Tahini and garlic are both mild.
      U: Okay, the two. >> sauces+tahini; sauces+garlic
    - |
      U: I'd like a <filling=lamb|lamb> wrap with <salads+|parsley>, <salads+|tabbouleh> and <salads+|aubergine>.
      A: Any sauces?
      U: I'll come for it at <pickup_time|7:15 pm>.
      A: Okay. And sauces?
      U: <sauces=any|Whatever you think goes best.>
      A: Sorry, we've just run out of lamb. Is chicken all right?
      U: I'd rather have <filling=halloumi|halloumi>.
      A: The same salads?
      U: Just the aubergine. >> salads-parsley; salads-tabbouleh
    - |
      U: ordering for the film crew, there's 11 of us but 2 brought lunch like responsible adults so <wraps|9>, all <filling=chicken|chicken>, we break at <pickup_time|half one>, ask for <name|Stevie>
      A: Shall I toast them?
      U: <toasted=false|they'll go soggy in the van so better not>
    - |
      U: <filling=falafel|falafel>
      A: Salads?
      U: <salads+|pickles>
      A: Sauces?
      U: <sauces+chilli|harissa>, <sauces+yoghurt|tzatziki>
      A: Ready at 12:10 pm, okay?
      U: ok >> pickup_time=12:10 pm
      A: Name?
      U: <name|Bo>. oh im doing veganuary, <sauces-yoghurt|no tzatziki>
    - |
      U: Is the chicken halal?
      A: Yes, all our meat is.
      U: Great. And would ten wraps need ordering ahead?
      A: An hour's notice helps.
      U: I'll remember that. Just <wraps|one> today.
    - |
      U: Please have it ready at <pickup_time|5:30 pm>, with <sauces+amba|the mango sauce>.
      A: Will do.
      U: My train has been cancelled. <pickup_time=none|Forget the time>, and I'll message when I'm near.
    - |
      A: Your usual is lamb with tomato and chilli. The same today?
      U: yeah but <filling=chicken|chicken> >> salads+tomato; sauces+chilli

- task: stroller_finder
  about: Choose a stroller
  open: we need a stroller | I'm looking for a pushchair | can you help us choose a pram
  slots:
    kind_of_stroller:
      kind: choice
      choices:
        compact: travel | umbrella | cabin-size
        full-size: everyday | standard
        jogging: running | three-wheel sport
        double: twin | two-seat
      questions: Which type of stroller is wanted? | Stroller type
      called: type | stroller type
      ask: Which type are you after? | Compact, full-size, jogging or double?
      say: we want a <> stroller | show me <> models
      hints:
        double: it has to carry two children
        compact: it must fit in an overhead locker
    age_months:
      kind: integer
      range: 1-36
      questions: How old is the child, in months? | Child's age in months
      called: child's age | age
      ask: How many months old is your child? | How old is the baby?
      say: she's <> months old | our son is <> months
    terrain:
      kind: text
      multiple: true
      examples: pavements | gravel | cobblestones | forest trails | sand | snow | grass | farm tracks
      questions: On which surfaces will it be used? | Terrain
      called: surfaces | terrain
      ask: What surfaces will you use it on? | Where will you push it?
      say: we'll be pushing it over <> | it has to cope with <>
    accessories:
      kind: choice
      multiple: true
      choices:
        rain cover: weather shield | waterproof canopy
        footmuff: cosy toes | sleeping bag liner
        cup holder: coffee holder | drink caddy
        car seat adapter: capsule clip | infant carrier mount
        bassinet: carrycot | lie-flat cot
        ride-on board: buggy board | standing platform
      questions: Which accessories are wanted? | Accessories
      called: accessories
      ask: Any accessories? | Would you like anything with it?
      say: add a <> | we'll need a <>
      bits: with a <>
    max_kg:
      kind: number
      range: 5-16
      questions: What is the most the stroller may weigh, in kilos? | Weight limit
      called: weight limit
      ask: How heavy can it be? | Any weight limit?
      say: it can't be heavier than <> kg | <> kilos is all I can lift
    budget:
      kind: money
      range: 100-1500
      questions: What is the budget? | Maximum price
      called: budget
      ask: What's your budget? | How much can you spend?
      say: we can spend <> | no more than <>
      bits: under <>
    one_hand_fold:
      kind: boolean
      questions: Must it fold with one hand? | One-handed fold required
      called: one-hand fold
      ask: Do you need a one-handed fold? | Must it fold with one hand?
      "true": I'll be folding it with the baby on my hip | it has to collapse one-handed
      "false": we'll never fold it anyway | a two-handed fold is fine
  dialogues:
    - |
      U: Hello. Our daughter is <age_months|seven> months old, and we're flying to Lisbon in May, so we need <kind_of_stroller=compact|one that can go in the cabin>.
      A: What surfaces will you use it on?
      U: <terrain+|Pavements>, and a lot of <terrain+|cobblestones>.
      A: Any weight limit?
      U: <max_kg|7> kilos. She weighs 8 herself!
      A: Do you need a one-handed fold?
      U: <one_hand_fold=true|I'll be holding her in the other arm, so yes.>
      A: Would you like a rain cover and a cup holder?
      U: Just the cover. >> accessories+rain cover
      A: And your budget?
      U: <budget|£350>.
      A: The best one on cobbles weighs 7.3 kg.
      U: Oh, raise the limit to <max_kg|7.5>, then.
    - |
      U: <kind_of_stroller=jogging|jogger>, <terrain+|gravel> + <terrain+|trails>, kid <age_months|14>mo, <budget|$600>
      A: Accessories?
      U: <accessories+cup holder|bottle holder>
    - |
      U: We had the scan on Monday, and it's twins! <kind_of_stroller=double|So we need room for two.>
      A: Congratulations! Will you want bassinets and car seat adapters?
      U: Yes to both. >> accessories+bassinet; accessories+car seat adapter
    - |
      U: so we live on a farm it's all <terrain+|mud> and <terrain+|grass> and <terrain+|snow> in winter
      A: How old is the baby?
      U: <age_months|three> months well <age_months|four> as of yesterday
      A: Any accessories?
      U: <accessories+footmuff|the warm sleeping bag thing> and <accessories+ride-on board|the step for his big brother to stand on> and a <accessories+rain cover|rain cover>
      A: How heavy can it be?
      U: <max_kg=any|i throw hay bales all day weight doesn't matter>
      A: Must it fold with one hand?
      U: <one_hand_fold=false|nah it'll live in the barn unfolded> oh and my sister's giving us her <accessories-footmuff|footmuff> so take that off
    - |
      A: A full-size stroller with a bassinet, under 12 kg and $800.
      U: The budget is <budget|$700>, but otherwise yes. >> kind_of_stroller=full-size; accessories+bassinet; max_kg=12
    - |
      U: I live in 4th floor without lift. Stroller must be maximum <max_kg|6> kilo. Baby has <age_months|10> month.
      A: A compact one would suit you. Shall I search those?
      U: Yes please, search. >> kind_of_stroller=compact
    - |
      U: I'd like a <kind_of_stroller=full-size|standard> stroller with a <accessories+bassinet|carrycot>, a <accessories+footmuff|footmuff> and a <accessories+cup holder|cup holder>.
      A: How old is your child?
      U: We can spend about <budget|€750>.
      A: Thanks. And the age?
      U: <age_months|Nine> months.
      A: Then the carrycot will already be too small.
      U: Of course. Change it to a <accessories+rain cover|rain cover>. >> accessories-bassinet
      A: With accessories, it comes to €840.
      U: <accessories=none|Remove them all>, then. The grandparents can buy those.
      A: Now it's €690.
      U: So there's room for the <accessories+cup holder|cup holder>. I need my coffee.
    - |
      U: everyone keeps telling me to get a jogger but I haven't run since 2016 and I'm not starting now, it's for <terrain+|sidewalks> and <terrain+|mall floors>
      A: Compact or full-size, then?
      U: the bigger one, I need the basket >> kind_of_stroller=full-size
    - |
      U: <kind_of_stroller=double|twin> buggy
      A: Terrain?
      U: <terrain+|sand> <terrain+|tarmac> <terrain+|woodchip>
      A: Sand needs big wheels, which adds weight.
      U: just tarmac then >> terrain-sand; terrain-woodchip
      A: Budget?
      U: <budget|500>
      A: One-handed fold?
      U: <one_hand_fold=true|y>
    - |
      U: Could a newborn go in a jogging stroller?
      A: Not for running. It's usually advised to wait six months.
      U: Thanks, that's useful to know.
    - |
      U: It should weigh under <max_kg|9> kg and cost under <budget|$300>.
      A: Nothing matches both.
      U: The price matters more. <max_kg=none|Drop the weight limit.>
    - |
      A: Which type are you after?
      U: <kind_of_stroller=any|no idea, open to any>. hes <age_months|18> months

- task: custom_sneaker_design
  about: Design a custom pair of sneakers
  open: I want to design my own sneakers | can I customise a pair of trainers | I'd like a personalised pair of shoes
  slots:
    cut:
      kind: choice
      choices:
        low-top: low-cut | below-the-ankle
        high-top: hi-top | above-the-ankle
        slip-on: laceless | pull-on
      questions: Which cut of shoe is wanted? | Silhouette
      called: cut | style
      ask: Low-top, high-top or slip-on? | Which style?
      say: start with the <> model | I want the <> version
      hints:
        slip-on: I can't be bothered with laces
    upper_color:
      kind: text
      examples: white | black | forest green | lilac | sky blue | burgundy | sand | bright orange | charcoal
      questions: What color is the upper? | Main color
      called: main color | upper color
      ask: What color for the upper? | What's the main color?
      say: make the upper <> | the main color should be <>
    sole_color:
      kind: text
      examples: gum | white | black | cream | neon yellow | red | grey | navy
      questions: What color is the sole? | Sole color
      called: sole color
      ask: What color for the sole? | And the sole?
      say: give it a <> sole | make the bottom <>
      bits: with a <> sole
    size:
      kind: number
      range: 4-14
      questions: Which shoe size is needed? | Shoe size
      called: size
      ask: What size? | What's your shoe size?
      say: I wear size <> | make them a size <>
      bits: in size <>
    patches:
      kind: text
      multiple: true
      examples: lightning bolt | daisy | star | skull | rainbow | heart | flame | moon | paw print | smiley
      questions: Which patches are stitched on? | Embroidered motifs
      called: patches | motifs
      ask: Any patches? | Which motifs would you like?
      say: stitch a <> on | add a <> patch
    upgrades:
      kind: choice
      multiple: true
      choices:
        arch support: orthotic insoles | supportive footbeds
        waterproofing: rain treatment | water repellent
        spare laces: extra laces | a second set of laces
        platform: a raised sole | extra height
        fleece lining: a warm lining | sherpa inside
      questions: Which upgrades are added? | Paid upgrades
      called: upgrades
      ask: Any upgrades? | Would you like any extras?
      say: add <> | I'd like them with <>
    wide_fit:
      kind: boolean
      questions: Is the wide fitting needed? | Wide fit
      called: wide fit
      ask: Do you need the wide fit? | Wide fitting?
      "true": I have broad feet | regular shoes always pinch at the sides
      "false": standard width is fine | my feet are narrow
  dialogues:
    - |
      U: I'd like a pair of <cut=high-top|high-tops> in <upper_color|forest green>.
      A: Nice. What color for the sole?
      U: What would you suggest?
      A: Gum looks great with green.
      U: Let's have that. >> sole_color=Gum
      A: What size?
      U: <size|9.5>, and <wide_fit=true|shoes usually squeeze my toes from the sides>.
      A: Any patches?
      U: A <patches+|moon> and a <patches+|star>.
      A: Any upgrades?
      U: <upgrades+waterproofing|Something to keep the rain out.> And could I have a <patches+|fox> instead of the <patches-star|star>?
      A: Of course. They'll take three weeks.
      U: That's fine. I can't wait!
    - |
      U: <cut=low-top|lows> sz <size|11> <upper_color|black> upper <sole_color|red> sole <upgrades+spare laces|xtra laces>
      A: Wide fit?
      U: <wide_fit=false|reg>
    - |
      U: Please make the upper <upper_color|cream>.
      A: And the sole?
      U: The same as the upper. >> sole_color=cream
    - |
      U: these are for my nan so <cut=slip-on|ones with no laces> in <upper_color|lilac>
      A: What size?
      U: she's a <size|five>
      A: Any upgrades?
      U: <upgrades+arch support|the support insole> and <upgrades+fleece lining|the fluffy inside> and <upgrades+platform|the platform> she's tiny
      A: Platforms can be less stable.
      U: yeah no don't want her going over take that off >> upgrades-platform
      A: Any patches?
      U: a <patches+|daisy> and a <patches+|skull> she'll think it's hilarious
    - |
      A: That's low-tops in size 8, with a white upper and a navy sole.
      U: The colors are the wrong way round. The rest is right. >> cut=low-top; size=8; upper_color=navy; sole_color=white
    - |
      U: I want shoes <cut=high-top|which cover the ankle>, colour any but not white. In Europe I am 43, what is here?
      A: That's a 10. Shall I use that?
      U: Yes, use. >> size=10
    - |
      U: Could you add a <patches+|rainbow>, a <patches+|heart> and a <patches+|smiley>?
      A: Sure. What's the main color?
      U: She takes a size <size|4>.
      A: Got it. And the main color?
      U: <upper_color|Sky blue>.
      A: Here's a preview.
      U: It looks a little crowded. Only the rainbow, please. >> patches-heart; patches-smiley
      A: How's this?
      U: Now it looks bare. Put the <patches+|heart> back.
      A: And the sole?
      U: <sole_color=any|Any color is fine.>
    - |
      U: getting married in these on the 14th, don't tell my mother, <upper_color|ivory> with a <sole_color|gold> sole, size <size|seven>, no <size|seven and a half>, I'll be dancing for 6 hours
      A: Then may I suggest arch support?
      U: you may and I accept >> upgrades+arch support
    - |
      U: <cut=slip-on|slipons>
      A: Color?
      U: <upper_color|grey>
      A: Upgrades?
      U: <upgrades+waterproofing|waterproof> <upgrades+fleece lining|fleece>
      A: Patches?
      U: <patches+|flame>
      A: Total is $185.
      U: yikes <upgrades=none|no upgrades>
    - |
      U: If I chose the wide fit, could I still return them?
      A: Custom pairs can't be returned in any width.
      U: Then I'll stay with <wide_fit=false|the standard width>, which I know fits.
    - |
      A: Would you like spare laces or waterproofing? Both are free today.
      U: Then both, naturally. >> upgrades+spare laces; upgrades+waterproofing
    - |
      U: <sole_color|orange> sole w a <patches+|bolt> patch
      A: Done.
      U: looks like a traffic cone. <sole_color=none|undo the sole color>

- task: cloud_photo_storage_plan
  about: Choose a cloud storage plan
  open: I need more cloud storage | I'd like to back up my files | can I sign up for a storage plan
  slots:
    terabytes:
      kind: number
      range: 1-30
      questions: How many terabytes are wanted? | Storage size in TB
      called: storage size | amount of storage
      ask: How many terabytes? | How much storage do you need?
      say: I need <> terabytes | give me <> TB
      bits: with <> TB
    content:
      kind: choice
      multiple: true
      choices:
        photos: pictures | camera roll
        videos: footage | home movies
        documents: paperwork | PDFs
        music: songs | audio library
        messages: chats | texts
      questions: What should be backed up? | Content types
      called: content | things to back up
      ask: What would you like to back up? | Which kinds of files?
      say: back up my <> | I want my <> saved
    shared_with:
      kind: first_name
      multiple: true
      questions: With whom is the plan shared? | Plan members
      called: members | people on the plan
      ask: Would you like to share it with anyone? | Who else is on the plan?
      say: share it with <> | add <> to the plan
    region:
      kind: choice
      choices:
        Europe: the EU | Frankfurt
        North America: the US | Virginia
        Asia: Singapore | Tokyo
      questions: In which region is the data stored? | Data location
      called: region | data location
      ask: Where should the data be stored? | Which region?
      say: keep my data in <> | use the servers in <>
    history_days:
      kind: integer
      range: 7-365
      questions: For how many days are deleted files kept? | Version history in days
      called: history length | retention
      ask: How many days of history? | How long should deleted files be kept?
      say: keep deleted files for <> days | I want <> days of history
    monthly_cap:
      kind: money
      range: 3-80
      questions: What is the most the user will pay each month? | Monthly budget
      called: monthly budget
      ask: What's your monthly budget? | How much a month?
      say: I'll pay up to <> a month | keep it under <> monthly
    wifi_only:
      kind: boolean
      questions: Should uploads happen only on Wi-Fi? | Wi-Fi-only uploads
      called: Wi-Fi-only setting
      ask: Upload only on Wi-Fi? | Should we wait for Wi-Fi before uploading?
      "true": don't touch my mobile data | wait until I'm on Wi-Fi
      "false": use cellular too | I have unlimited data so upload anywhere
  dialogues:
    - |
      U: My phone keeps saying it's full. I have 30,000 <content+photos|pictures> and a lot of <content+videos|videos> that I'd like to save.
      A: We have plans of 2 and 6 terabytes.
      U: The smaller one should do. >> terabytes=2
      A: Would you like to share it with anyone?
      U: My husband, <shared_with+|Paul>, and our daughter, <shared_with+|Freya>.
      A: Where should the data be stored?
      U: <region=Europe|Within the EU>, please.
      A: Upload only on Wi-Fi?
      U: <wifi_only=true|Yes, I only get 5 GB of data a month.>
      A: All set.
      U: Freya says she doesn't want us seeing her photos, so <shared_with-Freya|take her off>.
    - |
      U: <terabytes|10>tb <region=North America|us> <history_days|90> day history <content+documents|docs> + <content+videos|footage>
      A: Monthly budget?
      U: <monthly_cap|$40>
    - |
      U: If I deleted something by accident, could I get it back?
      A: Yes, for 30 days as standard. Is that long enough?
      U: I'd feel safer with <history_days|180>.
    - |
      U: so i'm in a band and we need to keep all our <content+music|recordings of songs> somewhere
      A: Who else is on the plan?
      U: <shared_with+|mick> <shared_with+|tasha> and <shared_with+|leon>
      A: How much storage?
      U: <terabytes|four> terabytes no <terabytes|five>
      A: Which region?
      U: <region=any|wherever doesn't matter>
      A: Anything else?
      U: yeah so leon just quit over text so put <shared_with+|andre> on instead >> shared_with-leon
      A: Done.
      U: drummers man
    - |
      A: That's 3 TB in Asia for photos and messages, with 60 days of history.
      U: Not messages, but the rest is correct. >> terabytes=3; region=Asia; content+photos; history_days=60
    - |
      U: I want keep safe my <content+documents|scan of papers and contracts>. I can pay <monthly_cap|5 euro> in month, not more.
      A: Upload only on Wi-Fi?
      U: <wifi_only=false|I have no wifi in home, must use the phone internet>.
    - |
      U: Please back up my <content+photos|camera roll>, <content+messages|texts> and <content+music|music>.
      A: How many terabytes?
      U: I'd like to share it with <shared_with+|Hannah>.
      A: Added. And the size?
      U: <terabytes|One>.
      A: Your files come to 1.4 TB.
      U: Then just the photos. >> content-messages; content-music
      A: Your texts are tiny; it was the music that took the space.
      U: Oh, then include the <content+messages|texts> again.
      A: Would you like to upgrade to 2 TB for $3 more?
      U: Not for now.
    - |
      U: lost 8 years of <content+photos|baby pics> when my laptop died and I cried in a Best Buy, so <monthly_cap=any|I don't care what it costs>, keep deleted stuff <history_days|365> days
      A: I'm so sorry. Shall we include videos and documents too?
      U: yes both >> content+videos; content+documents
    - |
      U: storage plan
      A: Size?
      U: <terabytes|2.5>
      A: Share with anyone?
      U: <shared_with+|Kim> <shared_with+|Ravi>
      A: Sharing adds $4 a month.
      U: <shared_with=none|just me then>
      A: Region?
      U: <region=Asia|singapore>
    - |
      U: My brother Carl says you're cheaper than Dropbox. Is that true?
      A: For most sizes, yes.
      U: Good. I'd like to stay under <monthly_cap|£10> a month.
    - |
      A: Should we wait for Wi-Fi before uploading?
      U: <wifi_only=false|No.> Actually, I travel a lot and roaming is dear, so <wifi_only=true|yes, wait>.
    - |
      U: anywhere but the US for my data
      A: Europe or Asia?
      U: first >> region=Europe
