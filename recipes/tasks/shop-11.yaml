- task: sushi_platter
  about: Order a sushi platter to share
  open: I'd like to order a sushi platter | can we get a party tray of sushi | need sushi for a get-together
  slots:
    rolls:
      kind: text
      multiple: true
      examples: spicy tuna | California | dragon roll | salmon avocado | cucumber maki | shrimp tempura | eel | rainbow roll | yellowtail
      questions: Which rolls are on the platter? | Rolls chosen
      called: rolls
      ask: Which rolls? | What would you like on it?
      say: put some <> on there | we love the <> | gotta have <>
      bits: with <>
    pieces:
      kind: integer
      range: 12-120
      questions: How many pieces are on the platter? | Piece count
      called: number of pieces | platter size
      ask: How many pieces? | What size platter?
      say: do <> pieces | the <> piece tray
    chopsticks:
      kind: integer
      range: 1-15
      questions: How many pairs of chopsticks? | Sets of utensils
      called: chopsticks
      ask: How many pairs of chopsticks? | Chopsticks for how many?
      say: we need <> pairs of chopsticks | chopsticks for <>
    raw_ok:
      kind: boolean
      questions: Is raw fish acceptable? | Include raw fish
      called: raw fish
      ask: Is raw fish okay? | Everyone happy with raw?
      "true": raw is fine | the rawer the better
      "false": cooked only | nothing raw please
    condiments:
      kind: choice
      multiple: true
      choices:
        wasabi: green paste | Japanese horseradish
        ginger: gari | pickled ginger
        soy sauce: shoyu | soy
        spicy mayo: sriracha mayo | hot mayonnaise
      questions: Which condiments are packed? | Sauces and garnishes
      called: condiments | sauces
      ask: Any condiments? | Which sauces shall I pack?
      say: pack some <> | don't skimp on the <>
      hints:
        wasabi: I want the stuff that clears your nose
        ginger: give us those pink slices
    ready_time:
      kind: time
      questions: When should it be ready? | Pickup time
      called: pickup time
      ask: What time? | When are you picking up?
      say: I'll get it at <> | ready for <> please
      bits: for <>
    name:
      kind: first_name
      questions: Who is picking it up? | Pickup name
      called: name
      ask: Who's picking up? | First name?
      say: <> will pick it up | it's for <>
  dialogues:
    - |
      U: <pieces|48> pieces, <rolls+|spicy tuna> and <rolls+|philly>, <ready_time|6pm>
      A: Chopsticks for how many?
      U: <chopsticks|5>
      A: Any condiments?
      U: <condiments+ginger|the pink stuff> and <condiments+soy sauce|soy>. no wasabi
      A: Who's picking up?
      U: <name|Kenji>. oh he doesnt get off till 6 so make it <ready_time|6:40pm>
    - |
      U: My sister's pregnant so <raw_ok=false|everything has to be cooked>.
      A: Then I'd suggest shrimp tempura, eel or California.
      U: She'd gag at eel. The other two are great. >> rolls+shrimp tempura; rolls+California
    - |
      A: We do trays of 24, 40 or 60 pieces.
      U: uh there's like nine of us so the biggest and chopsticks for all <chopsticks|nine> >> pieces=60
      A: Which rolls?
      U: <rolls=any|chef's choice>
    - |
      U: <rolls+|salmon nigiri>, <rolls+|dragon roll>, <rolls+|avocado maki>
      A: Is raw fish okay?
      U: <raw_ok=true|i mean thats the point>
      A: That's £46.
      U: lose the <rolls-dragon roll|dragon>, its like half the bill
    - |
      U: Last week you forgot <condiments+wasabi|the green nose-burner> so please pack it this time. And <condiments+spicy mayo|that orange creamy sauce>.
      A: Will do. What time?
      U: Haven't worked that out yet.
    - |
      U: it's <name|priya> and i'll be there <ready_time|ten to one>
      A: Maria at ten to one.
      U: <name|p r i y a>
      A: Sorry! How many pieces?
      U: <pieces|a dozen>
    - |
      U: chopsticks for <chopsticks|4> and <pieces|32> pcs
      A: Sure. Chopsticks are 10 cents a pair.
      U: on principle, <chopsticks=none|forget the chopsticks>
    - |
      A: Wasabi, ginger and soy come as standard. All three?
      U: Please. >> condiments+wasabi; condiments+ginger; condiments+soy sauce
      A: And is everyone happy with raw?
      U: <raw_ok=true|Yep>. Hang on, it'll sit in a hot car for an hour. <raw_ok=false|Better not>.
    - |
      U: is the tuna wild caught
      A: It is, it came in this morning.
      U: cool. not for me tho, im allergic. just <rolls+|sweet potato> ones
      A: Can do 7:15 or 8.
      U: <ready_time=any|either>
    - |
      U: <name|Ollie> is collecting, <pieces|36> pieces
      A: Okay.
      U: make it <pieces|50>
      A: Fifty needs a day's notice.
      U: as you were then. and its <name|Beth> coming not him >> pieces=36

- task: film_developing
  about: Have camera film developed and scanned
  open: I've got some film to develop | do you still process film | need my rolls developed
  slots:
    film_format:
      kind: choice
      choices:
        35mm: standard canister | regular cassette
        medium format: Hasselblad-size | wide roll
        disposable: single-use camera | throwaway camera
      questions: What format is the film? | Film format
      called: format | film type
      ask: What format? | What kind of film is it?
      say: it's <> film | I shot <>
      hints:
        disposable: they're those cardboard cameras from the wedding tables
    process:
      kind: choice
      choices:
        colour: C-41 | color negative
        black and white: mono | monochrome | B&W
        slide: E-6 | transparency
      questions: Which process does it need? | Chemistry
      called: process
      ask: Colour, black and white or slide? | Which process?
      say: they need <> processing | it's all <> stock
      hints:
        slide: they're meant for a projector
    roll_count:
      kind: integer
      range: 1-20
      questions: How many rolls are there? | Number of films
      called: number of rolls
      ask: How many rolls? | How many have you got?
      say: I've got <> rolls | there are <> films
      bits: for <> rolls
    push_stops:
      kind: integer
      range: 1-3
      questions: By how many stops is the film pushed? | Push processing
      called: push
      ask: Pushed by how many stops? | How much push?
      say: push it <> stops | it needs a <> stop push
    outputs:
      kind: choice
      multiple: true
      choices:
        scans: digital files | JPEGs
        prints: paper photos | glossies
        contact sheet: index sheet | proof sheet
        negatives: negs | film strips
      questions: What does the customer get back? | Deliverables
      called: outputs | things I get back
      ask: What would you like back? | Scans, prints, anything else?
      say: I want the <> | send me <>
      bits: with <>
      hints:
        scans: I want them on my phone
        prints: I want something to stick in an album
        contact sheet: give me one page with all the thumbnails
    link_email:
      kind: email
      questions: Where is the download link sent? | Email
      called: email
      ask: Where do we send the link? | Email?
      say: send the link to <> | I'm <>
    expired:
      kind: boolean
      questions: Is the film past its date? | Expired stock
      called: expiry
      ask: Is it expired film? | Is it out of date?
      "true": it went out of date years ago | it's long expired
      "false": it's fresh stock | it's well in date
  dialogues:
    - |
      U: found <roll_count|3> <film_format=disposable|of those throwaway kodak cameras> in a drawer, <expired=true|use-by says 2004>
      A: Exciting! What would you like back?
      U: <outputs+scans|just something i can put on insta>
      A: Where do we send the link?
      U: <link_email|zoe.marr@gmail.com>
    - |
      U: <roll_count|Five> rolls <film_format=35mm|35mm> <process=black and white|mono>, pushed <push_stops|two>. <outputs+negatives|Negs> sleeved and a <outputs+contact sheet|proof sheet>.
      A: Two rolls, pushed five?
      U: Pushed five would be soup. <roll_count|Five> rolls, <push_stops|two> stops.
    - |
      A: Colour, black and white or slide?
      U: um they're my dad's and <process=slide|he always put them in a carousel and showed them on the wall>
      A: How many rolls?
      U: <roll_count|seven> oh there's another in the bag <roll_count|eight>
    - |
      U: do u do 120? shot some on a <film_format=medium format|big old mamiya>
      A: We do. Scans and prints?
      U: only the first >> outputs+scans
      A: Is it expired film?
      U: <expired=false|bought it last week>
    - |
      U: <outputs+prints|Actual photos I can hold>, and <outputs+scans|files> too.
      A: The download link needs an email.
      U: I don't do email. <outputs-scans|Skip the computer ones>.
    - |
      U: so i think i set the dial wrong should i push it
      A: If you shot 400 film at 800, one stop would do it.
      U: okay do that and it's <process=colour|normal color> >> push_stops=one
      A: Email?
      U: <link_email|benny underscore k at hotmail dot com>
    - |
      U: <roll_count|2> rolls, push <push_stops|1>
      A: Noted.
      U: checked my notebook, shot at box speed. <push_stops=none|no push>
    - |
      U: I've just come back from three weeks in Peru with my granddad's Pentax and I'm terrified none of it came out. I took twelve rolls but only finished <roll_count|nine>, and they went through four airport scanners. It's <film_format=35mm|the ordinary little canisters>, <process=colour|Kodak colour>. Whatever happens <outputs+negatives|I'd like the film itself back> because my flatmate has a scanner.
      A: They're usually fine. Want prints?
      U: Not till I know they're any good.
    - |
      A: We have j.lam@uni.edu on file. Use that?
      U: graduated, its <link_email|jlam.photo@gmail.com> now
      A: Scans, prints, anything else?
      U: <outputs=any|whatever the standard package is, not bothered>
    - |
      U: its not slide film
      A: Does the canister say C-41?
      U: no it says ilford <process=black and white|b&w>
      A: Is it out of date?
      U: cant read the date sorry

- task: secret_santa_draw
  about: Organise a Secret Santa gift exchange
  open: I'm organising a Secret Santa | set up a gift exchange for us | need to draw names for presents
  slots:
    group_name:
      kind: text
      examples: Accounts Team | The Cousins | Flat 4B | Book Club Elves | Night Shift | Sunday League | Merry Misfits | Lab Rats
      questions: What is the exchange called? | Group name
      called: group name | title
      ask: What shall we call the group? | Name for the exchange?
      say: call it <> | the group's named <>
    participants:
      kind: first_name
      multiple: true
      questions: Who takes part? | Names in the draw | The people whose names go in the hat
      called: names | people in the draw
      ask: Who's taking part? | Which names go in the hat?
      say: put <> in the hat | <> is in | count <> in
      bits: with <>
    min_spend:
      kind: money
      range: 5-20
      questions: What is the least to spend? | Minimum gift value
      called: minimum
      ask: Is there a minimum spend? | What's the least people should spend?
      say: spend at least <> | nothing cheaper than <>
    max_spend:
      kind: money
      range: 20-100
      questions: What is the most to spend? | Price limit
      called: limit | maximum
      ask: What's the price limit? | And the most?
      say: cap it at <> | nobody spends over <>
    draw_on:
      kind: date
      questions: When are names drawn? | Draw date
      called: draw date
      ask: When should I draw names? | Draw date?
      say: draw the names on <> | do the draw <>
    swap_on:
      kind: date
      questions: When are gifts exchanged? | Exchange date
      called: exchange date | swap day
      ask: When do you swap gifts? | When's the exchange?
      say: we open presents on <> | the swap is on <>
    gift_style:
      kind: choice
      choices:
        funny: jokey | gag | novelty
        handmade: homemade | DIY
        edible: food and drink | tasty
        secondhand: thrifted | charity shop
      questions: What style of gift is expected? | Gift theme
      called: theme | style
      ask: Any theme for the gifts? | What sort of presents?
      say: gifts should be <> | the theme is <> presents
      hints:
        funny: the sillier the better
        handmade: everyone has to make it themselves
        edible: only things you can eat
  dialogues:
    - |
      U: its <participants+|Jess>, <participants+|Omar>, <participants+|Tilly> and <participants+|Raj>. between <min_spend|£10> and <max_spend|£15>
      A: When do you swap gifts?
      U: <swap_on|dec 19>
      A: Any theme?
      U: <gift_style=funny|stupid as possible>
      U: oh <participants-Omar|omar>'s left the company lol
    - |
      A: What shall we call the group?
      U: <group_name|Grinch Squad>
      A: When should I draw names?
      U: Presents get opened <swap_on|December 23>, so draw on <draw_on|December 1>.
    - |
      U: okay so <participants+|mike> <participants+|anna> and <participants+|lou> and not gary he never buys anything
      A: Are you taking part yourself?
      U: oh ha yeah i'm <participants+|carmen>
    - |
      U: Money's tight this year so <gift_style=secondhand|everything has to come from Goodwill>. <max_spend|$12> max, <min_spend=any|no opinion on a minimum>.
    - |
      A: Last year you had Ben, Sofia and Hugh with a $25 limit. Reuse that?
      U: same people, plus <participants+|Nadia>, but make it <max_spend|$30> >> participants+Ben; participants+Sofia; participants+Hugh
      A: Draw today?
      U: go for it >> draw_on=today
    - |
      U: draw <draw_on|friday>, swap <swap_on|the 20th>
      A: Done.
      U: restaurant lost our booking so <swap_on=none|pull the swap date>. draw stays
    - |
      U: at most <max_spend|forty dollars> at least <min_spend|twenty dollars>
      A: Minimum forty, maximum twenty?
      U: how would that even work the low one's <min_spend|twenty dollars>
      A: Sorry. What sort of presents?
      U: <gift_style=any|anything goes>
    - |
      U: Add <participants+|Katherine>, <participants+|Dev> and <participants+|Moira>.
      A: Added.
      U: Replace <participants-Dev|Dev> with his wife <participants+|Anjali>. Also Moira suggested homemade gifts but the rest of us said no. <gift_style=edible|Stuff we can scoff> won.
    - |
      U: can people see who they got before the day?
      A: Each person only sees their own match.
      U: ok name it <group_name|Ward 7 Santas>, and <gift_style=handmade|you gotta craft it yourself>. ill get names later
    - |
      U: <participants+|Pete>, <participants+|Lin>, <participants+|Abby>
      A: Got three.
      U: wrong group, thats my family one. <participants=none|start the names over>. first one is <participants+|Gus>

- task: streaming_bundle_signup
  about: Sign up to a streaming TV service
  open: I want to sign up for streaming | looking to ditch cable | set me up with a TV subscription
  slots:
    tier:
      kind: choice
      choices:
        basic: ad-supported | entry-level
        standard: ad-free HD | mid-range
        premium: 4K | top-tier | ultra
      questions: Which tier is chosen? | Plan level
      called: plan | tier
      ask: Which plan? | Basic, standard or premium?
      say: I'll take the <> plan | put me on <>
      bits: on the <> plan
      hints:
        basic: I'll sit through ads if it's cheaper
        premium: I want the best picture you do
    packs:
      kind: choice
      multiple: true
      choices:
        sports: live games | football
        movies: films | cinema
        kids: cartoons | children's shows
        news: current affairs | rolling headlines
        documentaries: factual | nature shows
      questions: Which channel packs are added? | Add-on packs
      called: packs | add-ons
      ask: Any channel packs? | What do you like to watch?
      say: add <> | I mostly watch <>
      bits: with <>
      hints:
        sports: I can't miss the playoffs
        kids: I need something to park the toddler in front of
        movies: I want all the new Hollywood releases
    screens:
      kind: integer
      range: 1-6
      questions: How many screens at once? | Simultaneous streams
      called: screens | streams
      ask: How many screens at once? | How many will watch at the same time?
      say: we need <> screens | <> streams at a time
    billing_cycle:
      kind: choice
      choices:
        monthly: month to month | per month
        yearly: annually | once a year
      questions: How often is it billed? | Billing period
      called: billing
      ask: Monthly or yearly? | How do you want to be billed?
      say: bill me <> | I'll pay <>
      hints:
        monthly: I don't want to be tied in
        yearly: I'll pay all twelve months up front
    parental_pin:
      kind: digits
      range: "4"
      questions: What is the parental control PIN? | Child lock code
      called: parental PIN | PIN
      ask: Pick a parental PIN? | What four digits for the child lock?
      say: set the PIN to <> | the child lock should be <>
    begins:
      kind: date
      questions: When does the subscription begin? | Start date
      called: start date
      ask: When should it start? | Starting when?
      say: switch it on <> | begin on <>
      bits: from <>
    marketing_ok:
      kind: boolean
      questions: May we send promotional emails? | Marketing consent
      called: marketing emails | newsletter
      ask: Can we email you offers? | Want our newsletter?
      "true": sure, send me the deals | keep me posted on new shows
      "false": no spam | stay out of my inbox
  dialogues:
    - |
      U: need <packs+sports|the premier league> and <packs+kids|peppa pig>, thats literally it
      A: Which plan?
      U: <tier=basic|cheapest>
      A: Basic is one screen only.
      U: that'll start a war. <tier=standard|next one up>, <screens|2> screens
    - |
      U: Our cable ends on the 30th, so start <begins|July 31>. We just bought a giant TV, so <tier=premium|the ultra HD one>.
      A: Yearly saves you two months. Want that?
      U: Might as well. >> billing_cycle=yearly
    - |
      A: What four digits for the child lock?
      U: <parental_pin|one two three four> no he'll guess that <parental_pin|eight oh five two>
      A: Can we email you offers?
      U: <marketing_ok=false|i'd rather you didn't>
    - |
      U: <packs+movies|films>, <packs+documentaries|attenborough type stuff>, <packs+news|news>
      A: That's £31 a month.
      U: the <packs-news|headlines> just depress me anyway, take em off
      A: £27. Monthly or yearly?
      U: <billing_cycle=monthly|wanna be able to quit whenever>
    - |
      U: is there a free trial? my brother has premium and says its not worth it
      A: Seven days free on any plan.
      U: k
    - |
      U: There's five of us but only <screens|three> ever watch at once. PIN <parental_pin|7391>.
      A: Done. The PIN will be asked for on every show rated 12 or over.
      U: That'll drive me mad. <parental_pin=none|Scrap the PIN>.
    - |
      A: New members get sports or movies free for a year. Fancy one?
      U: not a sports person so the other >> packs+movies
      A: When should it start?
      U: <begins|today> i've got popcorn on
      A: Want our newsletter?
      U: <marketing_ok=true|yeah go on>
    - |
      U: <tier=any|Plan's irrelevant to me> so long as I get <packs+news|the election coverage>. <billing_cycle=yearly|One payment for the year>.
      A: Okay. Sports as well?
      U: No.
    - |
      U: <tier=standard|standard>, <packs+sports|sports>, <packs+movies|movies>, from <begins|Monday>
      A: Your total is $44.
      U: thats more than cable!! <packs=none|no packs>
      A: $14 now.
      U: ok ok put <packs+sports|the games> back
    - |
      U: <marketing_ok=false|please no advertising emails>. we are <screens|4> persons watching same time
      A: Understood. Subscribers to our emails do get $2 off.
      U: ah so <marketing_ok=true|then you can send>

- task: aquarium_starter_kit
  about: Put together a first aquarium
  open: I want to set up a fish tank | getting into fishkeeping | need an aquarium kit
  slots:
    water:
      kind: choice
      choices:
        coldwater: unheated | temperate
        tropical: heated freshwater | warm-water
        marine: saltwater | reef
      questions: What kind of aquarium is it? | Water type
      called: tank type | water type
      ask: Coldwater, tropical or marine? | What kind of setup?
      say: I'm going <> | it'll be a <> tank
      bits: for a <> setup
      hints:
        marine: I want corals and a bit of the ocean
        coldwater: I'd keep it at room temperature
    gallons:
      kind: integer
      range: 5-120
      questions: How many gallons does the tank hold? | Tank volume
      called: tank size | volume
      ask: How many gallons? | What size tank?
      say: I want a <> gallon tank | it should hold <> gallons
    species:
      kind: text
      multiple: true
      examples: guppies | neon tetras | corydoras | cherry shrimp | angelfish | mollies | zebra danios | clownfish | snails
      questions: Which fish are wanted? | Livestock list
      called: fish | livestock
      ask: Which fish do you want? | What will live in it?
      say: I'd love some <> | stock it with <>
    gear:
      kind: choice
      multiple: true
      choices:
        filter: filtration | canister filter
        heater: water warmer | thermostat
        light: lamp | LED bar
        stand: cabinet | base unit
        test kit: water tester | test strips
      questions: Which equipment is included? | Accessories
      called: equipment | gear
      ask: What equipment do you need? | Any accessories?
      say: I need the <> | include the <>
      bits: with the <>
      hints:
        filter: I need something to keep the water clean
        stand: I've got nothing to put it on
        test kit: I want a way to check the ammonia
    live_plants:
      kind: boolean
      questions: Are live plants wanted? | Real plants
      called: live plants
      ask: Do you want live plants? | Real plants?
      "true": I want real greenery in it | living plants for sure
      "false": plastic plants will do | I kill every plant so fake ones
    tank_day:
      kind: date
      questions: When is the tank collected? | Tank pickup date
      called: tank pickup
      ask: When will you collect the tank? | Which day for the tank?
      say: I'll get the tank on <> | tank pickup on <>
    fish_day:
      kind: date
      questions: When are the fish collected? | Livestock pickup date
      called: fish pickup
      ask: And when for the fish? | When will you collect the fish?
      say: I'll come for the fish on <> | hold the fish until <>
  dialogues:
    - |
      U: my kid wants nemo so <species+|clownfish>, which i guess means <water=marine|salty water>
      A: It does. I'd go at least 30 gallons.
      U: fine >> gallons=30
      A: What equipment do you need?
      U: <gear+filter|the thing that cleans it> and <gear+light|a lamp>. got a heater from a neighbor
    - |
      U: Tank on <tank_day|Saturday>, and fish the same day. >> fish_day=Saturday
      A: The tank needs to cycle for a few weeks first.
      U: Ah. Fish on <fish_day|June 21>, then.
    - |
      A: Which fish do you want?
      U: um <species+|neon tetras> and <species+|guppies> and <species+|angelfish>
      A: Angelfish may eat the smaller ones.
      U: oh that's horrible no <species-angelfish|angels> then
      A: Real plants?
      U: <live_plants=true|yeah i want it like a jungle>
    - |
      U: Upgrading from a 10 to a <gallons|55>. <water=tropical|Warm freshwater>. <gear+stand|Need furniture that'll take the weight>.
      A: Any other accessories?
      U: <gear+heater|Something to hold it at 78 degrees>.
    - |
      U: not marine, way too much faff
      A: Coldwater is the easiest, tropical gives you more choice.
      U: easy one >> water=coldwater
      A: What size tank?
      U: <gallons=any|no preference really>
    - |
      U: ill grab the <species+|cherry shrimp> <fish_day|March 15> and the tank <tank_day|Feb 20>
      A: Do you want live plants?
      U: <live_plants=false|silk ones r fine>
      A: Shrimp do much better with moss.
      U: ok ok <live_plants=true|real ones>
    - |
      A: The kit can come with a filter, heater, light and test kit.
      U: everything bar the light it's going by a window >> gear+filter; gear+heater; gear+test kit
    - |
      U: It's for our office lobby, <species=any|any fish that look cheerful>. <gallons|Forty> gallons.
      A: When will you collect the tank?
      U: <tank_day|Sometime after the refit>.
    - |
      U: <species+|mollies>, pick up <fish_day|thursday>
      A: They're in quarantine till next month.
      U: oh. <fish_day=none|unbook that day>, i still want them tho
    - |
      U: <gallons|twenty> gallons with a <gear+stand|cabinet> and <gear+test kit|those dip strips>
      A: Twenty-nine is on sale for the same price.
      U: won't fit the alcove. and i measured, my dresser will hold it so no <gear-stand|cabinet>
