- task: chip_shop_order
  about: Order ahead from a fish and chip shop
  open: can I order some fish and chips | chippy tea please | ringing an order through
  slots:
    fish:
      kind: choice
      choices:
        cod: cod fillet | Atlantic cod
        haddock: haddock fillet
        scampi: breaded langoustine | scampi bites
        plaice: flatfish
      questions: Which fish is ordered? | Type of fish
      called: fish
      ask: Which fish? | Cod, haddock, scampi or plaice?
      say: I'll have <> | <> for me
    fish_count:
      kind: integer
      range: 1-8
      questions: How many portions of fish? | Fish portions
      called: number of fish
      ask: How many fish? | How many portions of fish?
      say: we need <> fish | do us <> pieces of fish
    chips_count:
      kind: integer
      range: 1-8
      questions: How many portions of chips? | Chip portions
      called: number of chips | chips
      ask: How many chips? | How many bags of chips?
      say: <> lots of chips | we'll share <> bags of chips
    pots:
      kind: choice
      multiple: true
      choices:
        mushy peas: peas | marrowfats
        curry sauce: curry | chip shop curry
        gravy: beef gravy | onion gravy
        tartare: tartar sauce
        baked beans: beans | Heinz beans
      questions: Which side pots are wanted? | Sauces and sides
      called: sides | pots
      ask: Any pots on the side? | Any sauces?
      say: a pot of <> | and some <> with it
      bits: with <>
      hints:
        mushy peas: a tub of the green sludge
    salt_vinegar:
      kind: boolean
      questions: Should salt and vinegar go on? | Seasoned in the shop
      called: salt and vinegar
      ask: Salt and vinegar? | Shall I season them?
      "true": plenty of salt and vinegar | drown them in vinegar and salt
      "false": leave them plain | we'll season them at home
    collect_at:
      kind: time
      questions: When is it collected? | Collection time
      called: time
      ask: What time are you collecting? | When for?
      say: I'll be in at <> | have it wrapped for <>
      bits: for <>
    paying:
      kind: choice
      choices:
        cash: notes | coins
        card: contactless | debit
      questions: How will the customer pay? | Payment method
      called: payment
      ask: Cash or card? | How are you paying?
      say: I'll pay with <> | it'll be <> at the till
      hints:
        cash: I've got a twenty in my pocket
        card: I'll just tap
  dialogues:
    - |
      U: <fish=cod|Cod> <fish_count|twice>, <chips_count|one> chips, <pots+mushy peas|mushies>
      A: Salt and vinegar?
      U: <salt_vinegar=true|Loads>
    - |
      A: Harbour Fry, hello?
      U: hiya love can i have <fish_count|three> <fish=haddock|haddock> and <chips_count|two> chips for <collect_at|half six>
      A: Two haddock, three chips.
      U: no love <fish_count|three> fish <chips_count|two> chips your portions are massive
    - |
      U: <fish_count|4> fish, <fish=any|whatever's already in the fryer>
      A: How many chips?
      U: same >> chips_count=4
      A: Cash or card?
      U: <paying=card|apple pay>
    - |
      U: Visiting from Texas, what do people get on the side?
      A: Mushy peas, curry sauce or gravy, mostly.
      U: I'll try all three, when in Rome >> pots+mushy peas; pots+curry sauce; pots+gravy
      A: Brave!
      U: Just saw a photo of the <pots-mushy peas|peas>. Not those.
    - |
      U: <fish=plaice|the flat one with the orange spots> pls
      A: Plaice is cooked to order, so 7:10 at the earliest. All right?
      U: aye >> collect_at=7:10
      A: Salt and vinegar?
      U: <salt_vinegar=false|no ta, blood pressure>
    - |
      U: Just chips, <chips_count|five> bags, no fish. <paying=card|Card>.
      A: The machine's down tonight, sorry.
      U: Typical. <paying=cash|I'll stop at the hole in the wall and bring notes>.
    - |
      U: er <fish=scampi|scampi> and <pots+tartare|that white sauce with the gherkin bits in>
      A: What time are you collecting?
      U: depends on the bus i'll ring back
    - |
      U: <fish_count|2> <fish=cod|cod> w <pots+baked beans|beans> at <collect_at|5.45>
      A: We're out of cod till Friday. Haddock do you?
      U: suppose so >> fish=haddock
      U: and swap the <pots-baked beans|beans> for <pots+gravy|gravy>
    - |
      U: Are you open bank holiday Monday? And is the haddock still £9?
      A: Yes and yes.
      U: Smashing. For now just <chips_count|a couple> of bags of chips, <salt_vinegar=false|nothing on them>.
    - |
      A: Any sauces, and when for?
      U: <pots+curry sauce|curry>, <collect_at|8pm>
      A: Done.
      U: match has gone to extra time, <collect_at=none|cancel the time> ill just turn up

- task: garden_centre_plants
  about: Order plants from a garden centre
  open: I'm after some plants | want to fill a bare flower bed | can I order from the nursery
  slots:
    plants:
      kind: text
      multiple: true
      examples: lavender | hostas | climbing roses | foxgloves | ferns | salvia | boxwood | hydrangeas | sweet peas | rosemary
      questions: Which plants are ordered? | Plant list
      called: plants | order
      ask: Which plants? | What would you like to grow?
      say: I'd like some <> | put me down for <> | let's have <>
    light:
      kind: choice
      choices:
        full sun: sunny | sun-baked
        part shade: dappled | half-shaded
        full shade: dark | sunless
      questions: How much light does the spot get? | Light level
      called: light | aspect
      ask: How much sun does it get? | Sunny or shady?
      say: it's a <> spot | they're going in a <> corner
      bits: for a <> spot
      hints:
        full sun: it bakes from dawn to dusk
        part shade: it only gets a few hours in the morning
        full shade: the sun never reaches it
    soil:
      kind: choice
      choices:
        clay: heavy | sticky
        sandy: gritty | free-draining
        chalky: limey | alkaline
      questions: What is the soil like? | Soil type
      called: soil
      ask: What's your soil like? | Which soil type?
      say: we've got <> soil | the ground's <>
      hints:
        clay: you could make pots out of our dirt
        sandy: it's basically a beach
    bed_length:
      kind: number
      range: 2-40
      questions: How long is the bed, in feet? | Bed length
      called: bed length
      ask: How long is the bed, in feet? | What length are you filling?
      say: the bed's <> feet long | I've got <> feet to fill
    compost_bags:
      kind: integer
      range: 1-15
      questions: How many bags of compost? | Compost quantity
      called: compost
      ask: How many bags of compost? | How much compost shall I add?
      say: add <> bags of compost | I'll need <> sacks of compost
      bits: plus <> bags of compost
    pet_safe:
      kind: boolean
      questions: Must the plants be safe for pets? | Non-toxic only
      called: pet safety
      ask: Do they need to be pet safe? | Should we stick to non-toxic plants?
      "true": the dog eats everything so nothing poisonous | they have to be cat friendly
      "false": no animals to worry about | toxicity isn't an issue
    drop_day:
      kind: date
      questions: When are the plants delivered? | Delivery day
      called: delivery day
      ask: When shall we deliver? | Which day suits?
      say: deliver them on <> | send the van on <>
      bits: for <>
  dialogues:
    - |
      U: I've a <bed_length|12> foot strip behind the garage that <light=full shade|never sees daylight>. What'll live there?
      A: Ferns and hostas would both be happy.
      U: Slugs ate every hosta I ever owned. Just the ferns. >> plants+ferns
    - |
      U: <plants+|lavender>, <plants+|thyme> and <compost_bags|4> bags of compost, <drop_day|saturday>
      A: What's your soil like?
      U: <soil=clay|thick orange muck that sticks to the spade>
      A: Lavender will struggle in that.
      U: ill risk it
    - |
      A: Do they need to be pet safe?
      U: <pet_safe=true|we've got a puppy who chews anything green>
      A: Good to know. Which plants?
      U: um <plants+|snapdragons> and <plants+|lilies>
      A: Lilies are toxic, I'm afraid.
      U: oh god no not <plants-lilies|those> then
    - |
      U: Front yard in Phoenix, <light=full sun|blasted all day long>, <soil=sandy|water runs straight through the ground like a beach>. <plants=any|I'll take whatever you recommend>.
    - |
      U: need compost
      A: How many bags?
      U: <compost_bags|a load>
      A: How long is the bed, in feet?
      U: <bed_length|7.5>
      A: Three bags should cover it.
      U: grand >> compost_bags=Three
    - |
      U: We moved in back in April and the last people had paved over nearly everything, so I've spent six weekends with a crowbar. What's left is a border about <bed_length|twenty> feet long under next door's birch, so <light=part shade|it gets sun on and off through the leaves>. My wife wants roses but she's not the one pruning them. I'm going with <plants+|foxgloves> and <plants+|Japanese anemones>. <pet_safe=false|The cat passed last year so poison's no concern>.
      A: When shall we deliver?
      U: <drop_day=any|Whichever day you're out our way>.
    - |
      U: <plants+|boxwood> for <drop_day|Tuesday> please
      A: The van does your area Mondays and Thursdays.
      U: the latter >> drop_day=Thursday
      A: Any compost?
      U: <compost_bags|2>
      U: no <compost_bags=none|leave the compost>, found some in the shed
    - |
      U: right it's not clay it's <soil=chalky|all white lumps we're on the downs> and i'd like <plants+|clematis>
      A: Sunny or shady?
      U: not sure i'll have a look tomorrow
    - |
      U: <plants+|tulips> <plants+|alliums> <plants+|daffs>
      A: Bulbs aren't in until September.
      U: oh. <plants=none|clear all that> and give me <plants+|geraniums>
    - |
      U: <compost_bags|6> bags, bed is <bed_length|15> ft, bring it <drop_day|April 4>
      A: Fifteen bags on April 4.
      U: lord no, <compost_bags|6>

- task: baby_registry_setup
  about: Create a baby shower gift registry
  open: I want to set up a baby registry | we're expecting and need a gift list | help me make a shower wishlist
  slots:
    parent_name:
      kind: person
      questions: Whose registry is it? | Expecting parent's name
      called: parent's name | registry name
      ask: Whose name goes on the registry? | Who's expecting?
      say: the registry is for <> | the mom-to-be is <>
      bits: for <>
    host_name:
      kind: person
      questions: Who hosts the shower? | Shower host
      called: host
      ask: Who's hosting the shower? | Who is the host?
      say: <> is throwing the shower | the host is <>
    due_date:
      kind: date
      questions: When is the baby due? | Due date
      called: due date
      ask: When's the baby due? | Due date?
      say: baby's due on <> | we're expecting her on <>
    shower_date:
      kind: date
      questions: When is the shower? | Party date
      called: shower date
      ask: When's the shower? | What day is the party?
      say: the shower's on <> | we're having the party on <>
    categories:
      kind: choice
      multiple: true
      choices:
        feeding: bottles | mealtime gear
        sleep: bedding | crib stuff
        travel: strollers | car seats | prams
        clothing: onesies | babygrows
        bath: towels and tubs | wash things
        toys: rattles | playthings
      questions: Which gift categories are listed? | Registry sections | The kinds of present that the parents want
      called: categories | sections
      ask: What kinds of things do you need? | Which sections shall I add?
      say: we need <> | add a section for <>
      hints:
        sleep: the baby has nowhere to nap yet
        travel: we need a way to push her round town
        clothing: he's got nothing to wear
    visibility:
      kind: choice
      choices:
        public: searchable | open
        link only: unlisted | invite-link
        private: hidden | locked
      questions: Who can see the registry? | Privacy setting
      called: privacy | visibility
      ask: Who should be able to see it? | Public, link only or private?
      say: make it <> | set the list to <>
      hints:
        public: anyone should be able to look us up
        link only: only people I send the URL to
        private: nobody but me should see it yet
    secondhand_ok:
      kind: boolean
      questions: Are secondhand gifts welcome? | Accept used items
      called: secondhand gifts | hand-me-downs
      ask: Are hand-me-downs welcome? | Okay with used items?
      "true": preloved is great | we're happy with used things
      "false": new things only | nothing secondhand please
  dialogues:
    - |
      U: due <due_date|Sept 14>, shower's <shower_date|Aug 2>!!
      A: Congratulations! What kinds of things do you need?
      U: <categories+travel|a pram>, <categories+sleep|cot and sheets>. NO clothes, my mum's bought 40 outfits
    - |
      U: I'm <host_name|Dana Whitlock>, throwing a shower for my sister <parent_name|Erin Cho>.
      A: A registry for Dana Whitlock, got it.
      U: Ha, no, I'm just the host! <parent_name|Erin Cho> is the pregnant one.
      A: Fixed. Who should be able to see it?
      U: <visibility=link only|Just whoever gets the link on the invite>.
    - |
      A: When's the baby due?
      U: they said june first but the scan moved it to <due_date|may twenty sixth>
      A: Are hand-me-downs welcome?
      U: <secondhand_ok=true|honestly we'd prefer them>
    - |
      U: we havent told work yet so <visibility=private|keep it for my eyes only>
      A: Done. Most people start with feeding, bath and toys. Add those?
      U: ya minus the toys >> categories+feeding; categories+bath
    - |
      U: Registry for <parent_name|Aisha Bello>. <categories+clothing|Sleepsuits>, <categories+toys|rattles and teddies>, <categories+feeding|bottles>.
      A: Who's hosting the shower?
      U: She's doing it herself. >> host_name=Aisha Bello
      U: She says she's been given all the <categories-feeding|bottle stuff> already.
    - |
      U: shower is <shower_date|March 8>
      A: Noted.
      U: venue fell through, <shower_date=none|take the party date down>
      A: Removed.
      U: my aunt <host_name|Rosa Medina> will do it at her house, original date >> shower_date=March 8
    - |
      A: Public, link only or private? And are used items okay?
      U: <visibility=public|let the world find it> and <secondhand_ok=false|no i'm a bit of a germaphobe>
    - |
      U: It's our third so <categories=any|we really don't mind what people get>. Our first came on New Year's Day, this one's due <due_date|July 4>, apparently we only do holidays.
      A: What day is the party?
      U: Not settled.
    - |
      U: baby come <due_date|10 October>, party <shower_date|20 November>
      A: The shower is after the birth?
      U: oh sorry I mix them, is opposite >> due_date=20 November; shower_date=10 October
    - |
      U: <secondhand_ok=false|brand new only>. need <categories+bath|one of those little tubs> and <categories+travel|something to strap him in for the drive home>
      A: Added. Privacy?
      U: <visibility=any|meh whatever the default is>. and my husband's seen the prices, <secondhand_ok=true|used is fine after all>

- task: guitar_setup_bench
  about: Book a guitar in with a repair tech
  open: my guitar needs some love | can your tech look at my instrument | want to book a setup
  slots:
    instrument:
      kind: choice
      choices:
        electric: Strat | Les Paul | Telecaster
        acoustic: dreadnought | steel-string folk guitar
        classical: nylon-string | Spanish guitar
        bass: P-bass | four-string bass
        ukulele: uke | soprano uke
      questions: What kind of instrument is it? | Instrument type
      called: instrument
      ask: What are you bringing in? | What kind of guitar?
      say: it's my <> | I play a cheap <>
      bits: for my <>
    work:
      kind: choice
      multiple: true
      choices:
        restring: string change | fresh set of strings
        action adjustment: string height tweak | truss rod tweak
        fret dress: fret level | fret polish
        electronics: wiring fix | jack repair
        crack repair: glue job | split fix
      questions: What work is wanted? | Jobs for the tech
      called: work | jobs
      ask: What does it need? | What should the tech do?
      say: it needs the <> | put it down for the <>
      hints:
        restring: the strings are rusty and need replacing
        action adjustment: the strings sit miles off the neck
        fret dress: the frets have grooves worn in them
        electronics: it crackles when I turn the volume knob
        crack repair: the top has split
    tuning:
      kind: text
      examples: E standard | drop D | open G | DADGAD | half step down | drop C | open D | D standard
      questions: Which tuning is it set up for? | Tuning
      called: tuning
      ask: What tuning do you use? | Tuning?
      say: set it up for <> | I play in <>
      bits: in <>
    gauge:
      kind: integer
      range: 8-13
      questions: Which string gauge? | Gauge of the top string
      called: gauge
      ask: What gauge? | Which string gauge do you like?
      say: I use <> gauge | put <> gauge strings on
    due:
      kind: date
      questions: When must it be finished? | Date needed
      called: deadline
      ask: When do you need it back? | Any deadline?
      say: I need it for <> | it has to be done by <>
      bits: by <>
    rush:
      kind: boolean
      questions: Is the rush fee accepted? | Priority service
      called: rush service
      ask: Want to pay for rush service? | Shall we jump the queue for a fee?
      "true": I'll pay extra to jump the queue | make it a rush job
      "false": the normal queue is fine | I'm not paying for rush
    owner:
      kind: person
      questions: Who owns the instrument? | Customer name
      called: name
      ask: Your name? | Who do I put on the tag?
      say: my name's <> | tag it for <>
  dialogues:
    - |
      U: my <instrument=electric|tele> <work+electronics|cuts out when the cable moves> and i got a gig <due|friday>
      A: The queue is two weeks. Rush service is $30, want it?
      U: <rush=true|no choice really>
    - |
      U: Inherited my uncle's <instrument=classical|nylon-string>. <work+crack repair|There's a split along the back> and <work+restring|it could do with new strings>.
      A: What tuning do you use?
      U: <tuning=any|I don't play yet, so whatever you think>.
    - |
      A: Tuning and gauge?
      U: <tuning|drop c> and <gauge|twelve>
      A: Twelves may need the nut filed.
      U: hmm go <gauge|eleven> then
    - |
      U: <work+action adjustment|it's so hard to press the strings down, they're way too high>. its an <instrument=acoustic|acoustic>
      A: I'd suggest a fret dress and a restring at the same time.
      U: strings ok, frets can wait till payday >> work+restring
    - |
      U: <owner|Marcus Hale> here, bringing the <instrument=bass|Jazz Bass> for a <work+fret dress|fret level> and <work+electronics|new pots>.
      A: When do you need it back?
      U: Tour starts the 15th, so <due|the 12th>. Actually our drummer can solder, so <work-electronics|leave the pots>.
    - |
      U: do you do banjos
      A: Afraid not. Guitars, basses and ukuleles.
      U: well the <instrument=ukulele|little hawaiian one> needs <work+restring|stringing> anyway
      A: Rush service?
      U: <rush=false|for a uke? lol>
    - |
      U: uh i used to play in open g but these days it's <tuning|e standard> with <gauge|ten> gauge
      A: Who do I put on the tag?
      U: <owner|jo fenwick>
      A: Joe Fenwick.
      U: no e <owner|jo fenwick>
    - |
      U: <rush=true|Fast-track it> please, needed <due|tomorrow>.
      A: Okay, that's an extra £25.
      U: Show's just been cancelled. <rush=false|Normal speed>, and <due=none|forget the date>.
    - |
      A: Last time we did DADGAD with 13 gauge. Same again?
      U: same tuning but lighter, <gauge|12> >> tuning=DADGAD
      A: It could be ready Wednesday.
      U: that works >> due=Wednesday
    - |
      U: Not the electric, that one's fine. It's <instrument=acoustic|the big wooden campfire one>. <work+fret dress|The frets have dents worn in> and <gauge=any|I don't care what gauge>.

- task: arrived_damaged_report
  about: Report goods that arrived damaged
  open: my order turned up broken | something got smashed in the post | I need to report damage to a delivery
  slots:
    broken_items:
      kind: text
      multiple: true
      examples: table lamp | dinner plates | mirror | teapot | picture frame | vase | blender jug | wall clock | wine glasses
      questions: Which items are damaged? | Damaged products
      called: damaged items
      ask: Which items were damaged? | What got broken?
      say: the <> didn't survive | there's damage to the <>
    damage:
      kind: choice
      choices:
        shattered: smashed | in pieces
        dented: bashed in | dinged
        scratched: scuffed | scraped
        soaked: sopping | waterlogged
      questions: What kind of damage is it? | Damage type
      called: damage
      ask: What sort of damage? | How does it look?
      say: it came <> | everything's <>
      hints:
        shattered: it's just a bag of shards
        soaked: it was left in the rain and it's dripping
    orderNo:
      kind: digits
      range: 6-9
      questions: What is the order number? | Order number
      called: order number
      ask: Order number? | What's the number on the packing slip?
      say: the order number is <> | it's order <>
      bits: on order <>
    callback:
      kind: phone
      questions: Which number can we call? | Callback number
      called: phone number
      ask: What number can we call you on? | Phone?
      say: ring me on <> | you can call <>
    arrived:
      kind: past_date
      questions: When did it arrive? | Date delivered
      called: delivery date
      ask: When did it arrive? | What day was it delivered?
      say: it came on <> | it was delivered on <>
    has_photos:
      kind: boolean
      questions: Does the customer have photos? | Photo evidence available
      called: photos
      ask: Do you have photos? | Did you take pictures?
      "true": I took pictures | I filmed and photographed the lot
      "false": I didn't get any photos | I binned it before thinking to take a picture
    remedy:
      kind: choice
      choices:
        replacement: new one | resend
        refund: reimbursement | full repayment
        partial refund: discount | price reduction
      questions: What does the customer want done? | Remedy
      called: remedy | outcome
      ask: How can we put it right? | What would you like us to do?
      say: I want a <> | a <> would settle it
      hints:
        replacement: just send me another
        refund: I want all my money back
        partial refund: I'll keep it if you knock something off
  dialogues:
    - |
      U: opened the box and the <broken_items+|mirror> is <damage=shattered|in about a thousand bits>
      A: Oh no. Do you have photos?
      U: <has_photos=true|several>
      A: How can we put it right?
      U: <remedy=replacement|send another, with more bubble wrap>
    - |
      U: Order <orderNo|4471902>, came <arrived|yesterday>. The <broken_items+|kettle> and <broken_items+|toaster> <damage=dented|look like someone took a hammer to the sides>. The mugs are fine.
      A: We can replace them or give 30% off.
      U: They still work, so the money off. >> remedy=partial refund
    - |
      A: What's the number on the packing slip?
      U: <orderNo|eight eight two>
      A: Go on.
      U: <orderNo~|five oh six one>
      A: And a phone number?
      U: <callback|oh seven seven double oh nine double oh three one eight>
    - |
      U: call me on <callback|312-555-0140> about <orderNo|99031245>. your guy left my <broken_items+|books> <damage=soaked|in a puddle>
      A: I'm sorry. Would you like them sent again?
      U: no. <remedy=refund|every cent back>
    - |
      U: the <broken_items+|tv stand> and the <broken_items+|shelf> have <damage=scratched|long scrape marks>
      A: Some panels have a protective film. Have you peeled it?
      U: omg. ok the <broken_items-shelf|shelf> is perfect. stand is really marked tho
    - |
      U: I ordered on the 2nd, it was promised for the 6th, and it finally showed up <arrived|last Thursday> looking as though it had been used as a football. It was a wedding present for my goddaughter, so I had to turn up empty-handed. The <broken_items+|decanter> was <damage=shattered|just fragments>. I was so cross I put it straight in the bin, so <has_photos=false|no, I haven't any pictures> before you ask.
      A: I'm so sorry. What would you like us to do?
      U: <remedy=any|Whatever gets this over with>.
    - |
      A: Is this about order 650218, delivered on Monday?
      U: right order but it came <arrived|Tuesday> >> orderNo=650218
      A: What got broken?
      U: <broken_items+|plant pot>
    - |
      U: i dont want a refund
      A: Understood. A replacement, then?
      U: pls >> remedy=replacement
      A: Did you take pictures?
      U: <has_photos=false|no>
      U: oh wait <has_photos=true|my gf snapped a few>
    - |
      U: hi order number's <orderNo|three one seven seven four zero> um and the <broken_items+|lampshade> is damaged
      A: That's 317714?
      U: four zero at the end <orderNo|three one seven seven four zero>
    - |
      U: My number is <callback|0161 496 0755>.
      A: Thanks, someone will ring between 9 and 5.
      U: Ah, that's the house and I'll be out. <callback=none|Don't use it>. I'll dig out my work one.
