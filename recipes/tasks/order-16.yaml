- task: burrito_counter_order
  about: Order a burrito
  open: I'd like a burrito | can I order something Mexican | hi, I want to build a burrito
  slots:
    format:
      kind: choice
      choices:
        burrito: wrap | rolled tortilla
        bowl: naked | no-tortilla
        quesadilla: folded and grilled | cheesy toasted tortilla
      questions: In which form is it served? | Meal format
      called: format | style
      ask: Burrito, bowl or quesadilla? | How would you like it?
      say: make it the <> version | I'll have it <> style
      hints:
        bowl: skip the tortilla and put it in a dish
    protein:
      kind: choice
      choices:
        chicken: pollo | grilled chicken
        steak: carne asada | beef
        carnitas: pork | pulled pork
        sofritas: tofu | plant protein
      questions: Which protein is wanted? | Protein
      called: protein | meat
      ask: Which protein? | Chicken, steak, carnitas or sofritas?
      say: I'll go with <> | <> for the protein
      bits: with <>
    fillings:
      kind: text
      multiple: true
      examples: black beans | pinto beans | cilantro rice | fajita veggies | sour cream | cheese | guacamole | lettuce | corn | pickled onions
      questions: Which fillings go in? | Fillings
      called: fillings
      ask: What would you like in it? | Which fillings?
      say: add <> | put <> in there
    salsas:
      kind: choice
      multiple: true
      choices:
        pico de gallo: fresh tomato | chunky mild salsa
        verde: green salsa | tomatillo
        roja: red salsa | red chili
        habanero: the hottest salsa | extra hot salsa
      questions: Which salsas are wanted? | Salsas
      called: salsas
      ask: Which salsas? | Any salsa?
      say: spoon on some <> | for salsa I want <>
    quantity:
      kind: integer
      range: 1-10
      questions: How many are ordered? | Quantity
      called: quantity
      ask: How many? | How many of those?
      say: I need <> of those | make <> of them
    chips:
      kind: boolean
      questions: Are chips added on the side? | Side of chips
      called: chips
      ask: Would you like chips? | Add a side of chips?
      "true": throw in a bag of chips | I need something crunchy on the side
      "false": no chips today | I'll pass on the chips
    ready_at:
      kind: time
      questions: When should it be ready? | Pickup time
      called: pickup time
      ask: When will you pick it up? | For what time?
      say: I'll be there at <> | have it ready for <>
  dialogues:
    - |
      U: Hello, I'd like a <protein=chicken|chicken> <format=burrito|burrito>, please.
      A: What would you like in it?
      U: <fillings+|Black beans>, <fillings+|rice>, <fillings+|cheese> and <fillings+|guacamole>.
      A: Guacamole is $2.50 extra. Is that okay?
      U: Yes, that's fine.
      A: Which salsas?
      U: <salsas+verde|The green one> and <salsas+pico de gallo|pico>.
      A: Would you like chips?
      U: <chips=false|No, thanks.> Actually, I'm wearing a white shirt, so could you <format=bowl|put it in a dish without the tortilla>?
      A: Of course. When will you pick it up?
      U: At <ready_at|12:20>. And <fillings+|pinto beans> rather than <fillings-Black beans|black>, please.
    - |
      U: <quantity|2> <protein=steak|asada> <format=quesadilla|dillas> <salsas+roja|red salsa> <chips=true|+chips> <ready_at|6pm>
      A: Any fillings?
      U: <fillings+|onions>
    - |
      U: What is sofritas?
      A: Braised tofu with chipotle.
      U: I'll try it. Anything but sour cream on it, please. >> protein=sofritas
    - |
      U: uh yeah <format=bowl|bowl> with <protein=carnitas|the pork>
      A: Fillings?
      U: <fillings+|brown rice> <fillings+|corn> <fillings+|lettuce> and <fillings+|sour cream>
      A: Salsa?
      U: <salsas+habanero|whatever the hottest one is>
      A: That one is really very hot.
      U: okay you're scaring me do the <salsas+roja|red> instead >> salsas-habanero
      A: Anything else?
      U: take off the <fillings-lettuce|lettuce> it goes all warm and you know what put the <salsas+habanero|habanero> back too i'm not a coward
    - |
      A: Three steak burritos with fajita veggies, ready at 1 pm.
      U: They should be <protein=chicken|chicken>. The rest is right. >> quantity=Three; format=burrito; fillings+fajita veggies; ready_at=1 pm
    - |
      U: I want <format=burrito|the big rolled one> with <protein=steak|meat of cow>.
      A: Would you like verde or pico de gallo? Both are mild.
      U: Then both. >> salsas+verde; salsas+pico de gallo
    - |
      U: I'd like <quantity|four> <format=quesadilla|quesadillas> with <fillings+|mushrooms>, <fillings+|peppers> and <fillings+|cheese>.
      A: Which protein?
      U: I'll come at <ready_at|5:45 pm>.
      A: Great. And the protein?
      U: <protein=any|Any is fine.>
      A: Anything else?
      U: The children have spoken, and it's just cheese. >> fillings-mushrooms; fillings-peppers
      A: Add a side of chips?
      U: <chips=true|They'd never forgive me if I didn't.>
    - |
      U: third day in a row, don't judge me, yesterday was steak so today <protein=carnitas|carnitas>, <fillings+|refried beans>, <fillings+|queso>, <quantity|one>, no <quantity|two>, that's dinner sorted too
      A: No judgment here. Chips?
      U: <chips=false|I have some dignity left>
    - |
      U: <format=burrito|burrito>
      A: Protein?
      U: <protein=sofritas|tofu>
      A: Salsa?
      U: <salsas+verde|tomatillo> <salsas+roja|roja>
      A: Ready at 7:05 pm, okay?
      U: k >> ready_at=7:05 pm
      A: Anything else?
      U: heartburn. <salsas=none|no salsa at all>
    - |
      U: Would it be cheaper if I ordered a bowl?
      A: It's the same price.
      U: Then I'll have the <format=burrito|burrito>.
    - |
      U: Please have it ready at <ready_at|noon>.
      A: Will do.
      U: My meeting has overrun. <ready_at=none|Cancel that time>, and I'll tell you when I leave.
    - |
      A: Your colleague ordered chicken with guacamole. And for you?
      U: same meat as him, no guac, just <fillings+|rice> >> protein=chicken

- task: office_chair_finder
  about: Choose an office chair
  open: I need a new office chair | I'm looking for a desk chair | can you recommend a chair for working
  slots:
    upholstery:
      kind: choice
      choices:
        mesh: breathable netting | webbed
        fabric: cloth | woven
        leather: hide | real leather
        velvet: velour | plush
      questions: Which upholstery is wanted? | Seat material
      called: upholstery | material
      ask: Which upholstery? | Mesh, fabric, leather or velvet?
      say: I'd like it in <> | a <> seat
      bits: in <>
    supports:
      kind: choice
      multiple: true
      choices:
        lumbar support: lower back support | a back bolster
        headrest: neck support | a neck pillow
        adjustable arms: movable armrests | 4D arms
        recline: tilt | lean-back
        footrest: leg rest | a foot platform
      questions: Which ergonomic features are needed? | Ergonomic features
      called: features
      ask: Which features do you need? | Any ergonomic must-haves?
      say: it needs <> | I want one with <>
      hints:
        recline: I like to lean right back when I'm thinking
    colours:
      kind: text
      multiple: true
      examples: black | grey | white | tan | teal | mustard | navy | pink
      questions: Which colours are acceptable? | Colours
      called: colours
      ask: Which colours? | Any colour preference?
      say: I'd take one in <> | <> would match the room
    hours:
      kind: integer
      range: 1-14
      questions: For how many hours a day is it used? | Daily sitting hours
      called: hours a day
      ask: How many hours a day do you sit? | How long will you use it each day?
      say: I sit <> hours a day | it's for <> hour days
    quantity:
      kind: integer
      range: 1-40
      questions: How many chairs are needed? | Quantity
      called: number of chairs
      ask: How many chairs? | How many do you need?
      say: we need <> chairs | I'll take <> of them
    min_each:
      kind: money
      range: 50-250
      questions: What is the lowest price per chair? | Minimum unit price
      called: minimum price
      ask: Any minimum price? | From what price?
      say: nothing below <> | at least <> each
    max_each:
      kind: money
      range: 260-1500
      questions: What is the highest price per chair? | Maximum unit price
      called: maximum price
      ask: What's the most per chair? | Up to what price?
      say: up to <> a chair | no more than <> each
    hard_floor:
      kind: boolean
      questions: Will it stand on a hard floor? | Hard-floor wheels needed
      called: hard-floor wheels
      ask: Will it be on a hard floor? | Do you have hard floors?
      "true": it'll be rolling on parquet | the room is tiled
      "false": the room is carpeted | it's going on thick carpet
  dialogues:
    - |
      U: I've been working on a kitchen stool for <hours|eight> hours a day, and my back has had enough.
      A: Which features do you need?
      U: <supports+lumbar support|Something for my lower back>, and <supports+adjustable arms|armrests that go up and down>.
      A: Would a headrest help too?
      U: Yes, probably. >> supports+headrest
      A: Which upholstery?
      U: <upholstery=mesh|The airy, net-like kind.> Leather gets sticky.
      A: And your price range?
      U: <min_each|$200> to <max_each|$500>.
      A: Will it be on a hard floor?
      U: <hard_floor=true|Oak boards.>
      A: Here are six, all with headrests.
      U: They look enormous. Take the <supports-headrest|headrest> off.
    - |
      U: <quantity|12> chairs <upholstery=fabric|fabric> <colours+|grey> or <colours+|black> max <max_each|£300> ea <hard_floor=false|carpet>
      A: Any features?
      U: <supports+recline|tilt>
    - |
      U: Are $1,000 chairs really better than $300 ones?
      A: They last longer, but the comfort is similar.
      U: Then set my limit at the lower figure. >> max_each=$300
    - |
      U: so i stream like <hours|ten> hours a day and i want it to <supports+recline|go all the way back> with <supports+footrest|the leg thing> and <supports+headrest|a neck pillow>
      A: Which colours?
      U: <colours+|pink> <colours+|white> maybe <colours+|purple>
      A: Which upholstery?
      U: <upholstery=velvet|velvet>
      A: Nothing matches.
      U: okay any material then >> upholstery=any
      A: I have nine.
      U: just the pink ones it's my whole brand >> colours-white; colours-purple
    - |
      A: Five leather chairs in tan, from €250 to €600 each.
      U: We need <quantity|six> now. Everything else is correct. >> upholstery=leather; colours+tan; min_each=€250; max_each=€600
    - |
      U: I am short person and my feet don't touch floor. What can help?
      A: A chair with a footrest. Shall I require one?
      U: Yes, require. Colour <colours=any|is no matter>. >> supports+footrest
    - |
      U: We'd like chairs with <supports+lumbar support|lumbar support>, <supports+recline|recline> and <supports+adjustable arms|4D arms>.
      A: How many chairs?
      U: No more than <max_each|$280> each.
      A: Understood. And how many?
      U: <quantity|Twenty>.
      A: None at that price has all three.
      U: Lumbar support alone, then. >> supports-recline; supports-adjustable arms
      A: Most of those recline anyway.
      U: In that case, put <supports+recline|recline> back.
    - |
      U: my last one cost 60 quid and slowly sank during every meeting until I was just a forehead, so minimum <min_each|£180>, no, <min_each|£220>, <quantity|one> chair
      A: Do you have hard floors?
      U: <hard_floor=false|hideous 80s shag pile>
    - |
      U: chair <upholstery=leather|leather>
      A: Hours a day?
      U: <hours|4>
      A: Colours?
      U: <colours+|brown>
      A: Features?
      U: <supports+headrest|headrest>
      A: One result.
      U: <supports=none|no features>. <colours+|oxblood> instead of <colours-brown|brown>
    - |
      U: If we ordered fifty, would there be a discount?
      A: Yes, 15%.
      U: Pity. We only need <quantity|eight>.
    - |
      U: Show me <upholstery=mesh|mesh> chairs costing at least <min_each|$400>.
      A: There's a very good one on sale at $350.
      U: Oh, <min_each=none|remove the minimum>, then.
    - |
      A: Navy and teal are in stock. Shall I show both?
      U: only teal, navys boring >> colours+teal

- task: building_brick_set
  about: Order a set of building bricks
  open: I'm looking for a building set | I'd like to order some toy bricks | I need a construction toy
  slots:
    themes:
      kind: text
      multiple: true
      examples: dinosaurs | space | castles | trains | race cars | pirates | farm animals | robots | fire engines | dragons
      questions: Which themes is the shopper interested in? | Set themes
      called: themes
      ask: Which themes? | What are they into?
      say: he's mad about <> | show me sets with <>
    age:
      kind: integer
      range: 2-16
      questions: How old is the builder? | Age
      called: age
      ask: How old is the builder? | What age?
      say: she's <> years old | it's for a <> year old
    min_pieces:
      kind: integer
      range: 20-400
      questions: What is the smallest number of pieces? | Minimum piece count
      called: minimum piece count
      ask: At least how many pieces? | Any minimum piece count?
      say: at least <> pieces | no fewer than <> bricks
    max_pieces:
      kind: integer
      range: 450-5000
      questions: What is the largest number of pieces? | Maximum piece count
      called: maximum piece count
      ask: At most how many pieces? | Any maximum piece count?
      say: at most <> pieces | no more than <> bricks
    add_ons:
      kind: choice
      multiple: true
      choices:
        baseplate: building board | flat base
        storage box: tub | sorting bin
        light kit: LED set | lighting pack
        motor: power unit | battery drive
        extra figures: minifig pack | spare people
      questions: Which add-ons are ordered? | Add-ons
      called: add-ons
      ask: Any add-ons? | Would you like anything with it?
      say: add the <> | I'll take the <> too
    shipping:
      kind: choice
      choices:
        standard: normal post | economy
        next day: overnight | express
        locker: parcel locker | pickup point
      questions: How is it shipped? | Shipping method
      called: shipping
      ask: Standard, next day or locker? | How shall we send it?
      say: use <> shipping | send it by <>
    plain_box:
      kind: boolean
      questions: Should it ship in an unmarked box? | Discreet packaging
      called: plain packaging
      ask: Shall we use an unmarked box? | Do you want plain packaging?
      "true": she mustn't see what it is when it arrives | hide it in a brown box
      "false": the normal packaging is fine | it's no secret
  dialogues:
    - |
      U: My grandson is turning <age|seven>, and he loves <themes+|dinosaurs> and <themes+|space>.
      A: Any preference on the number of pieces?
      U: Between <min_pieces|150> and <max_pieces|500>, I should think.
      A: Would you like a baseplate or a storage box?
      U: His mother would thank me for the box. >> add_ons+storage box
      A: How shall we send it?
      U: <shipping=standard|Ordinary post>. The party isn't until the 30th.
      A: Shall we use an unmarked box?
      U: <plain_box=true|He's the one who runs to the door, so yes.>
      A: Anything else?
      U: I've just been told that <themes-dinosaurs|dinosaurs> are for babies. It's <themes+|ninjas> now.
    - |
      U: <themes+|trains> age <age|12> <min_pieces|800>+ pcs w <add_ons+motor|motor> <shipping=next day|overnight>
      A: Plain packaging?
      U: <plain_box=false|no need>
    - |
      U: Would a 1,000-piece set be too hard for my <age|five>-year-old?
      A: Probably. I'd stay under 200.
      U: Let's do that. >> max_pieces=200
    - |
      U: okay it's for me i'm <age|thirty four> i want <themes+|castles> or <themes+|pirate ships>
      A: At least how many pieces?
      U: <min_pieces|two thousand>
      A: And at most?
      U: <max_pieces=any|there is no such thing as too many>
      A: Any add-ons?
      U: <add_ons+light kit|the little lights> and <add_ons+extra figures|more little guys>
      A: How shall we send it?
      U: <shipping=locker|to one of those locker things> my girlfriend thinks i've stopped and actually <add_ons-light kit|skip the lights> they'd give it away
    - |
      A: Robot sets for age 9, with 300 to 900 pieces.
      U: Up to <max_pieces|700>, please. The rest is right. >> themes+Robot; age=9; min_pieces=300
    - |
      U: For my niece, she have <age|3> years. Theme <themes=any|can be any>, only big pieces.
      A: Standard is free, and next day is €7.
      U: The free. >> shipping=standard
    - |
      U: Please show me <themes+|farm animals>, <themes+|horses> and <themes+|mermaids>.
      A: How old is the builder?
      U: I'd also like a <add_ons+baseplate|building board>.
      A: Added. And the age?
      U: <age|Six>. Her brother is 10, but it isn't for him.
      A: There are 48 sets.
      U: Just horses, then. >> themes-farm animals; themes-mermaids
      A: There are five, and none is in stock.
      U: Oh dear. Add the <themes+|mermaids> back.
    - |
      U: stepped on one at 2am and saw my ancestors so I'm only buying more if it comes with <add_ons+storage box|a bin to put them in>, he's <age|8>, <themes+|race cars>, nothing with guns
      A: Would he like a motor and extra figures?
      U: ugh he would. both >> add_ons+motor; add_ons+extra figures
    - |
      U: <themes+|dragons>
      A: Age?
      U: <age|11>
      A: Pieces?
      U: <min_pieces|400>-<max_pieces|1200>
      A: Add-ons?
      U: <add_ons+light kit|leds> <add_ons+baseplate|base>
      A: That's $140.
      U: <add_ons=none|no addons>, n min <min_pieces|250>
    - |
      U: If I chose next day, would it come before noon?
      A: Not necessarily.
      U: Then a <shipping=locker|pickup point> is safer.
    - |
      U: I'd like at least <min_pieces|300> pieces, with <themes+|fire engines>.
      A: The fire engines are all smaller than that.
      U: <min_pieces=none|Never mind the minimum.>
    - |
      A: Do you want plain packaging?
      U: <plain_box=false|nah she picked it herself>. shes <age|ten>

- task: water_cooler_plan
  about: Set up bottled water deliveries
  open: I'd like to set up water deliveries | we need a water cooler | can I get bottled water delivered regularly
  slots:
    waters:
      kind: choice
      multiple: true
      choices:
        spring: natural spring | mountain
        purified: filtered | reverse osmosis
        sparkling: fizzy | carbonated
        distilled: demineralised
        alkaline: high-pH
      questions: Which kinds of water are delivered? | Water types
      called: kinds of water
      ask: Which kinds of water? | What water would you like?
      say: we'd like <> water | bring some <> water
    bottles:
      kind: integer
      range: 1-30
      questions: How many bottles in each delivery? | Bottles per delivery
      called: number of bottles
      ask: How many bottles each time? | How many bottles?
      say: <> bottles each time | bring <> jugs
    frequency:
      kind: choice
      choices:
        weekly: every week | once a week
        fortnightly: every other week | every two weeks
        monthly: once a month | every month
      questions: How often is water delivered? | Delivery frequency
      called: frequency
      ask: How often? | Weekly, fortnightly or monthly?
      say: come <> | deliver <>
      bits: delivered <>
    supplies:
      kind: text
      multiple: true
      examples: paper cups | cone cups | tea bags | bottle racks | coffee pods | drip mats | sugar sticks | cleaning wipes
      questions: Which supplies are added? | Extra supplies
      called: supplies
      ask: Any supplies? | Anything else on the truck?
      say: also bring <> | add <> to the delivery
    rent_cooler:
      kind: boolean
      questions: Is a dispenser rented? | Cooler rental
      called: cooler rental
      ask: Do you need to rent a cooler? | Would you like a dispenser?
      "true": we've nothing to put the bottles on | we need the machine too
      "false": we own a dispenser already | just the water, no machine
    address:
      kind: address
      questions: Where is the water delivered? | Address
      called: address
      ask: What's the address? | Where do we deliver?
      say: we're at <> | deliver to <>
    first_day:
      kind: date
      questions: When is the first delivery? | Start date
      called: first delivery
      ask: When should we start? | Which day for the first delivery?
      say: start on <> | first delivery <>
  dialogues:
    - |
      U: Hello, we're a studio of 15 people and would like <waters+spring|spring> water.
      A: For 15, I'd suggest six bottles every two weeks.
      U: The timing is fine, but make it <bottles|eight>. >> frequency=fortnightly
      A: Do you need to rent a cooler?
      U: <rent_cooler=true|We don't have one, so yes.>
      A: Any supplies?
      U: <supplies+|Paper cups> and <supplies+|tea bags>.
      A: What's the address?
      U: <address|4 Tannery Yard>.
      A: When should we start?
      U: <first_day|Next Wednesday>. And <supplies-Paper cups|cancel the cups>; we're meant to be going green.
    - |
      U: <bottles|3> jugs <waters+purified|RO> <frequency=monthly|monthly> <rent_cooler=false|have dispenser> <address|882 Desert Rd>
      A: Start tomorrow?
      U: sure >> first_day=tomorrow
    - |
      U: Which kind should I use in a humidifier?
      A: Distilled.
      U: I'll have that, and <waters+sparkling|something with bubbles> to drink. >> waters+distilled
    - |
      U: hi it's for a yoga studio we want <waters+alkaline|the high p h one> and <waters+spring|spring> and <waters+sparkling|fizzy>
      A: How many bottles?
      U: <bottles|ten>
      A: How often?
      U: <frequency=weekly|every week>
      A: That's $520 a month.
      U: oh wow okay only the spring and <frequency=fortnightly|every second week> >> waters-alkaline; waters-sparkling
      A: That's $180.
      U: my business partner says the clients expect <waters+alkaline|alkaline> so add that back
    - |
      A: Five bottles of purified water weekly, with a cooler, to 27 Forge Lane.
      U: It's <frequency=monthly|monthly>, not weekly. Otherwise correct. >> bottles=Five; waters+purified; rent_cooler=true; address=27 Forge Lane
    - |
      U: Our tap water have bad taste. I want <bottles|4> bottle, kind <waters=any|is not important>.
      A: Would you like a dispenser?
      U: <rent_cooler=false|No, I have small hand pump>.
    - |
      U: Please add <supplies+|cone cups>, <supplies+|coffee pods> and <supplies+|sugar sticks> to a new order.
      A: Which kind of water?
      U: We'd like to start on <first_day|January 8>.
      A: Noted. And the water?
      U: <waters+purified|Filtered>.
      A: Our pods only fit Keurig machines.
      U: Ours isn't one. Make that <supplies+|instant coffee>. >> supplies-coffee pods
      A: How often?
      U: <frequency=any|Whatever suits your route.>
    - |
      U: the council's had us on a boil notice for 9 days and I'm losing it, <bottles|six> bottles, no <bottles|seven>, <first_day|today> if humanly possible, <address|31 Brook Street>
      A: Today is full. Tomorrow?
      U: fine >> first_day=Tomorrow
    - |
      U: water delivery
      A: Which kind?
      U: <waters+spring|spring>
      A: Bottles?
      U: <bottles|2>
      A: Would you like cups and wipes?
      U: both >> supplies+cups; supplies+wipes
      A: They add $14.
      U: <supplies=none|nvm those>
    - |
      U: If we closed for August, could we pause?
      A: Yes, at no charge.
      U: Excellent. I'll pass that on to our office manager, Denise.
    - |
      U: Please start on <first_day|Monday>, <frequency=weekly|once a week>.
      A: Booked.
      U: The builders won't be finished by then. <first_day=none|Leave the start date open.>
    - |
      A: Shall we deliver to your billing address, 10 Crown Square?
      U: no thats head office. <address|75 Depot Road>. no fizzy btw
