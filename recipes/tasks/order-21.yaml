- task: tapas_takeaway
  about: Order tapas to take away
  open: I'd like to order some tapas | can we get a few small plates to go | we want tapas tonight
  slots:
    plates:
      kind: text
      multiple: true
      examples: patatas bravas | tortilla | croquetas | Padrón peppers | gambas al ajillo | albóndigas | calamari | pan con tomate | chorizo
      questions: Which tapas are ordered? | Small plates
      called: tapas | plates
      ask: Which tapas would you like? | What can I get you?
      say: we'll have the <> | add a plate of <>
      bits: with <>
    desserts:
      kind: choice
      multiple: true
      choices:
        churros: fried dough sticks | Spanish doughnuts
        flan: crème caramel | caramel custard
        cheesecake: Basque cheesecake | burnt cheesecake
        almond cake: tarta de Santiago | almond tart
      questions: Which desserts are ordered? | Desserts
      called: desserts
      ask: Any dessert? | Something sweet?
      say: for dessert we'd like <> | finish with <>
    portion:
      kind: choice
      choices:
        tapa: taster | small
        half: media ración | medium
        full: ración | large
      questions: Which portion size is wanted? | Portion size
      called: portion size
      ask: Tapa, half or full portions? | Which portion size?
      say: make them <> portions | the <> size please
    people:
      kind: integer
      range: 1-12
      questions: How many people are eating? | Diners
      called: number of people
      ask: For how many people? | How many are eating?
      say: there are <> of us | it's for <> people
    time:
      kind: time
      questions: When is it collected? | Collection time
      called: collection time
      ask: What time will you collect? | For when?
      say: I'll collect at <> | ready for <> please
    name:
      kind: last_name
      questions: Under which surname is the order? | Surname
      called: surname
      ask: What's the surname? | Under which name?
      say: put it under <> | the name is <>
    bread:
      kind: boolean
      questions: Is bread added? | Bread on the side
      called: bread
      ask: Would you like bread with it? | Add a basket of bread?
      "true": we'll need bread to mop up the sauce | add some bread
      "false": we've a loaf at home | skip the bread
  dialogues:
    - |
      U: Good evening. We'd like <plates+|patatas bravas>, <plates+|croquetas> and <plates+|calamari> for <people|three>.
      A: Tapa, half or full portions?
      U: What would you suggest for three?
      A: Halves, with one more dish. The tortilla is very good.
      U: Let's do exactly that. >> portion=half; plates+tortilla
      A: Would you like bread with it?
      U: <bread=false|With all that potato, I think not.>
      A: Any dessert?
      U: <desserts+churros|Churros>. And please change the <plates-calamari|calamari> to <plates+|Padrón peppers>.
      A: What time will you collect?
      U: <time|8:15 pm>, under <name|Fletcher>.
    - |
      U: <plates+|gambas> <plates+|chorizo> <portion=full|full> <bread=true|+bread> <time|9pm> <name|Ruiz>
      A: Dessert?
      U: <desserts+flan|flan>
    - |
      U: Is there ham in the croquetas?
      A: Yes, but we also make mushroom croquetas.
      U: I'll have those, then. >> plates+mushroom croquetas
    - |
      U: hola um <plates+|meatballs> <plates+|octopus> and <plates+|olives>
      A: For how many?
      U: <people|two> well <people|three> my brother's invited himself
      A: Any dessert?
      U: <desserts+cheesecake|the burnt cheesecake> <desserts+flan|flan> and <desserts+churros|churros>
      A: That's €74.
      U: okay only the cheesecake for pudding >> desserts-flan; desserts-churros
      A: What time?
      U: <time|half seven> and he says he'll pay so put the <desserts+churros|churros> back
    - |
      A: Full portions of tortilla and boquerones, at 7 pm, under Marsh.
      U: The name is <name|March>, like the month. The rest is right. >> portion=full; plates+tortilla; plates+boquerones; time=7 pm
    - |
      U: I am alone, <people|one> person, I want taste many things so <portion=tapa|the most small size>. Dishes <plates=any|any, chef can decide>.
      A: Add a basket of bread?
      U: <bread=true|Yes please>.
    - |
      U: I'd like <plates+|pan con tomate>, <plates+|manchego> and <plates+|pimientos>.
      A: Which portion size?
      U: I'll collect at <time|6 pm>.
      A: Very good. And the size?
      U: <portion=half|Medium>.
      A: Anything else?
      U: My guest says she had all those for lunch. <plates=none|Could we start over?>
      A: Of course.
      U: <plates+|Paella> and <plates+|clams>, then.
    - |
      U: just got back from 2 weeks in Seville and I'm in denial, <plates+|salmorejo>, <plates+|spinach with chickpeas>, and we'll eat at a civilised hour so <time|10pm>
      A: We close at 9:30 pm. Could you come then?
      U: this country. fine >> time=9:30 pm
    - |
      U: <plates+|bravas>
      A: Size?
      U: <portion=full|large>
      A: People?
      U: <people|4>
      A: Flan or almond cake?
      U: both >> desserts+flan; desserts+almond cake
      A: Name?
      U: <name|Adeyemi>. oh nuts, <desserts-almond cake|no almond cake>
    - |
      U: Would the churros stay crisp on the way home?
      A: For about ten minutes.
      U: We live half an hour away, so never mind.
    - |
      U: <desserts+cheesecake|Cheesecake> for <people|six>, please.
      A: Noted.
      U: Someone is bringing a birthday cake, so <desserts=none|cancel dessert>.
    - |
      A: What time will you collect?
      U: <time=any|whenever its ready>, im next door. anything but anchovies btw

- task: work_boots_order
  about: Order work boots
  open: I need some work boots | I'd like to order safety footwear | I'm looking for boots for my job
  slots:
    style:
      kind: choice
      choices:
        lace-up: laced | eyelet
        pull-on: dealer | rigger | Chelsea
        wellington: rubber | welly
        trainer: sneaker-style | athletic
      questions: Which style of boot is wanted? | Boot style
      called: style
      ask: Which style? | Lace-up, pull-on, wellington or trainer?
      say: I like the <> type | show me <> ones
    protections:
      kind: choice
      multiple: true
      choices:
        toe cap: steel toe | safety toe
        slip resistance: non-slip soles | grippy tread
        waterproofing: a waterproof membrane | sealed uppers
        puncture plate: a nail-proof midsole | a steel midsole
        insulation: a thermal lining | cold protection
      questions: Which protections are required? | Safety features
      called: protections | safety features
      ask: Which safety features do you need? | What protection is required?
      say: the site requires <> | they must come with <>
      hints:
        slip resistance: the floors are greasy and I mustn't slide
    brands:
      kind: text
      multiple: true
      examples: Timberland | Caterpillar | Red Wing | DeWalt | Blundstone | Dr Martens | Keen | Carhartt
      questions: Which brands should be shown? | Brands
      called: brands
      ask: Any brands you like? | Which makes?
      say: I like <> boots | include <>
    size:
      kind: number
      range: 4-15
      questions: Which size is needed? | Shoe size
      called: size
      ask: What size? | What's your shoe size?
      say: I'm a size <> | size <> please
      bits: in size <>
    pairs:
      kind: integer
      range: 1-10
      questions: How many pairs are ordered? | Pairs
      called: number of pairs
      ask: How many pairs? | How many do you need?
      say: I need <> pairs | make it <> pairs
    allowance:
      kind: money
      range: 40-300
      questions: What is the most a pair may cost? | Price limit per pair
      called: budget
      ask: What's your budget? | How much per pair?
      say: up to <> a pair | my limit is <>
    employer_pays:
      kind: boolean
      questions: Is the employer paying? | Bill the employer
      called: employer billing
      ask: Is your employer paying? | Shall we bill your company?
      "true": put it on the firm's account | work is covering it
      "false": it's out of my own pocket | I'm paying myself
  dialogues:
    - |
      U: I start on a building site on Monday and need <protections+toe cap|steel toes> and <protections+puncture plate|soles that a nail can't go through>.
      A: Which style?
      U: <style=lace-up|Ones with laces>, for ankle support.
      A: What size?
      U: <size|10>, or rather <size|10.5> with thick socks.
      A: Would you like waterproofing too?
      U: In this weather, yes. >> protections+waterproofing
      A: Is your employer paying?
      U: <employer_pays=false|I'm self-employed, so it's all on me.> No more than <allowance|£90>.
      A: DeWalt and Caterpillar are in that range.
      U: Show me both. >> brands+DeWalt; brands+Caterpillar
    - |
      U: <pairs|2> prs <style=pull-on|riggers> sz <size|12> <protections+insulation|thermal> <employer_pays=true|co account>
      A: Budget?
      U: <allowance|150> ea
    - |
      U: Are Red Wings worth the money?
      A: They last for years, but cost about $280.
      U: That's too much for me. My limit is <allowance|$120>.
    - |
      U: i work in a kitchen so <protections+slip resistance|i can't be sliding on the grease> and i want them to <style=trainer|look like sneakers>
      A: Any brands?
      U: <brands+|keen> <brands+|skechers> or <brands+|new balance>
      A: What size?
      U: <size|seven and a half>
      A: Here are 20.
      U: just skechers my feet like those >> brands-keen; brands-new balance
      A: Only one is left in your size.
      U: okay add <brands+|keen> again
    - |
      A: Three pairs of wellingtons in size 9, with toe caps.
      U: They're size <size|8>. The rest is right. >> pairs=Three; style=wellington; protections+toe cap
    - |
      U: I work in freezer warehouse, minus 20, <protections+insulation|my feet must stay warm>. Brand <brands=any|any>.
      A: Shall we bill your company?
      U: <employer_pays=true|Yes, boss said he pays>.
    - |
      U: I'd like <brands+|Blundstone> boots with <protections+waterproofing|waterproofing>, a <protections+toe cap|safety toe> and <protections+insulation|a thermal lining>.
      A: What size?
      U: Just <pairs|one> pair.
      A: Sure. And the size?
      U: <size|6>.
      A: The lined ones are very warm in summer.
      U: Swap the lining for <protections+slip resistance|non-slip soles>, then. >> protections-insulation
      A: Which style?
      U: <style=pull-on|Chelsea>, please.
    - |
      U: dropped a 25kg paving slab on my foot in trainers and have since become a big fan of <protections+toe cap|toe protection>, size <size|11>, <style=any|any style>
      A: A second pair is 30% off. Would you like two?
      U: only got the two feet, <pairs|one> pair
    - |
      U: <style=wellington|wellies>
      A: Size?
      U: <size|13>
      A: Brands?
      U: <brands+|dunlop>
      A: Safety features?
      U: <protections+toe cap|steel toe> <protections+puncture plate|midsole>
      A: None in 13 with those.
      U: its only for the garden tbh, <protections=none|skip the safety stuff>
    - |
      U: If they rubbed, could I exchange them?
      A: Yes, if they've only been worn indoors.
      U: Fair enough. I'll check what the site requires.
    - |
      U: I'd like <pairs|four> pairs at up to <allowance|€70> each.
      A: There's very little at that price.
      U: <allowance=none|Remove the limit>; <employer_pays=true|the company is paying anyway>.
    - |
      A: Same as last time, Timberland lace-ups in size 9?
      U: yep but <brands+|carhartt> this time, not timberland >> style=lace-up; size=9

- task: light_fixture_finder
  about: Choose a light fixture
  open: I'm looking for a new light | I need a lamp | can you help me choose some lighting
  slots:
    fixture:
      kind: choice
      choices:
        pendant: hanging light | drop light
        floor lamp: standard lamp | standing lamp
        table lamp: bedside lamp | desk light
        wall light: sconce | wall lamp
      questions: Which type of light is wanted? | Fixture type
      called: type of light
      ask: Which type of light? | Pendant, floor, table or wall?
      say: I want a <> | show me a <>
      hints:
        pendant: one that dangles from the ceiling
    finishes:
      kind: text
      multiple: true
      examples: brass | matte black | rattan | chrome | smoked glass | copper | linen | oak | alabaster
      questions: Which finishes does the shopper like? | Finishes
      called: finishes
      ask: Which finishes do you like? | Any preferred materials?
      say: I like a <> finish | something in <>
      bits: in <>
    controls:
      kind: choice
      multiple: true
      choices:
        dimmer: brightness dial | dimming control
        remote: handset | clicker
        app: phone control | smart home link
        motion sensor: movement detector | presence sensor
        timer: schedule | auto-off
      questions: Which controls are wanted? | Controls
      called: controls
      ask: Any controls you need? | How would you like to control it?
      say: it needs the <> | I want the <>
      hints:
        dimmer: I want to be able to turn it down low
    tone:
      kind: choice
      choices:
        warm: yellowish | cosy
        neutral: plain white | in-between
        cool: bluish | daylight
      questions: Which tone of light is wanted? | Colour temperature
      called: tone
      ask: Warm, neutral or cool light? | Which tone?
      say: I prefer <> light | the bulb should be <>
    quantity:
      kind: integer
      range: 1-8
      questions: How many lights are needed? | Quantity
      called: quantity
      ask: How many? | How many lights?
      say: I need <> lights | I'll take <> of them
    min_price:
      kind: money
      range: 20-100
      questions: What is the lowest price to show? | Minimum price
      called: minimum price
      ask: Any minimum price? | From what price?
      say: from <> up | nothing below <>
    max_price:
      kind: money
      range: 110-900
      questions: What is the highest price to show? | Maximum price
      called: maximum price
      ask: What's the most for each? | Up to what price?
      say: up to <> each | nothing above <>
    bulbs:
      kind: boolean
      questions: Should bulbs be included? | Include bulbs
      called: bulbs
      ask: Shall I include bulbs? | Do you need bulbs?
      "true": send bulbs with it | I've no bulbs that fit
      "false": I have plenty of bulbs | just the fitting
  dialogues:
    - |
      U: I'd like <quantity|three> <fixture=pendant|lights to hang over the kitchen island>.
      A: Which finishes do you like?
      U: <finishes+|Brass> or <finishes+|smoked glass>. The taps are chrome, and I regret it.
      A: Warm, neutral or cool light?
      U: <tone=warm|Soft and golden>, and <controls+dimmer|I'd like to turn them down for dinner>.
      A: What's your price range?
      U: <min_price|£60> to <max_price|£140> each.
      A: Shall I include bulbs?
      U: <bulbs=true|Yes, please.>
      A: Here are eight.
      U: The glass would show grease. Show me <finishes+|copper> instead. >> finishes-smoked glass
    - |
      U: <quantity|2> <fixture=wall light|sconces> <finishes+|black> <controls+motion sensor|motion> max <max_price|$80>
      A: Bulbs?
      U: <bulbs=false|have em>
    - |
      U: Which tone is best for sewing?
      A: Cool light shows colours most clearly.
      U: I'll have that, in a <fixture=floor lamp|standing lamp>. >> tone=cool
    - |
      U: um <fixture=table lamp|something for the nightstand> in <finishes+|rattan> or <finishes+|ceramic>
      A: Any controls?
      U: <controls+app|from my phone> and a <controls+timer|timer> and a <controls+remote|remote>
      A: Nothing has all three.
      U: just the phone one then >> controls-timer; controls-remote
      A: How many?
      U: <quantity|one> no <quantity|two> he'll want one too
      A: Here are five.
      U: he doesn't do apps put the <controls+remote|remote> back
    - |
      A: Four oak wall lights, neutral tone, from €40 to €120.
      U: I can go up to <max_price|€150>. The rest is right. >> quantity=Four; finishes+oak; fixture=wall light; tone=neutral; min_price=€40
    - |
      U: I need <fixture=floor lamp|tall lamp which stands on floor>. Light not blue please, like hospital.
      A: Would warm light suit you?
      U: Yes, this. Material <finishes=any|no matter>. >> tone=warm
    - |
      U: Please show me <finishes+|alabaster>, <finishes+|linen> and <finishes+|paper> lights.
      A: Which type?
      U: They should cost at least <min_price|$100>.
      A: Noted. And the type?
      U: <fixture=pendant|Pendant>.
      A: Most paper ones cost less than that.
      U: <min_price=none|Remove the minimum>, then.
      A: Would you like a dimmer and a remote?
      U: Both, please. >> controls+dimmer; controls+remote
    - |
      U: we've had a bare bulb in the hall for 6 years like an interrogation room, <fixture=pendant|anything that hangs>, up to <max_price|£200>, <tone=any|any tone>
      A: Do you need bulbs?
      U: <bulbs=false|we have the one, it's family now>
    - |
      U: <fixture=table lamp|desk light>
      A: Finish?
      U: <finishes+|chrome>
      A: Controls?
      U: <controls+dimmer|dimmer> <controls+app|app>
      A: Tone?
      U: <tone=cool|daylight>
      A: Those start at $160.
      U: <controls=none|plain switch is fine, no extras>
    - |
      U: Would a wall light need an electrician?
      A: Unless it's a plug-in model, yes.
      U: I see. I'll ask my landlord first.
    - |
      A: What's the most for each?
      U: <max_price|$75>.
      A: Any minimum price?
      U: The same, as I have a voucher that gives no change. >> min_price=$75
    - |
      U: <finishes+|gold> <fixture=floor lamp|floor lamp>, <bulbs=true|w bulbs>
      A: Got it.
      U: not gold, <finishes+|bronze> >> finishes-gold

- task: spice_refill_kit
  about: Order a set of spices
  open: I'd like to order some spices | can I build a spice kit | my spice rack needs restocking
  slots:
    spices:
      kind: text
      multiple: true
      examples: cumin | smoked paprika | turmeric | cardamom | sumac | coriander | star anise | fennel seed | saffron | nutmeg
      questions: Which spices are ordered? | Spices
      called: spices
      ask: Which spices? | What do you need?
      say: I need some <> | add <>
      bits: with <>
    cuisines:
      kind: choice
      multiple: true
      choices:
        Indian: curry house | South Asian
        Mexican: taco night | Oaxacan
        Moroccan: tagine | North African
        Thai: Bangkok-style
        Italian: Tuscan | trattoria
      questions: For which cuisines are recipe cards wanted? | Recipe cards
      called: recipe cards | cuisines
      ask: Which recipe cards would you like? | Any cuisines you'd like recipes for?
      say: include <> recipe cards | send me <> recipes
    grind:
      kind: choice
      choices:
        whole: unground | uncrushed
        coarse: cracked | roughly crushed
        fine: powdered | finely milled
      questions: How should the spices be ground? | Grind
      called: grind
      ask: Whole, coarse or fine? | How would you like them ground?
      say: I want them <> | send them <>
      hints:
        whole: I'll grind them myself
    grams:
      kind: integer
      range: 10-250
      questions: How many grams of each spice? | Pack size
      called: pack size
      ask: How many grams of each? | What pack size?
      say: <> grams of each | <> g packs
    jars:
      kind: boolean
      questions: Should they come in jars? | Glass jars rather than pouches
      called: jars
      ask: Would you like them in jars? | Do you need jars?
      "true": I've nothing to keep them in | send them in glass
      "false": refill pouches are fine | I have my own jars
    budget:
      kind: money
      range: 10-100
      questions: What is the budget? | Spending limit
      called: budget
      ask: What's your budget? | Any spending limit?
      say: keep it under <> | I can spend <>
    postcode:
      kind: postcode
      questions: To which postcode is it sent? | Postcode
      called: postcode
      ask: What's your postcode? | Which postcode?
      say: my postcode is <> | send it to <>
  dialogues:
    - |
      U: I've just thrown out spices from 2015 and need <spices+|cumin>, <spices+|turmeric> and <spices+|saffron>.
      A: How would you like them ground?
      U: <grind=fine|As powder, please.>
      A: How many grams of each?
      U: <grams|50>.
      A: That much saffron would cost £300.
      U: Good heavens. Make it <spices+|paprika> instead. >> spices-saffron
      A: Do you need jars?
      U: <jars=false|I kept the old ones and washed them.>
      A: Would you like Indian or Moroccan recipe cards?
      U: Both, please. >> cuisines+Indian; cuisines+Moroccan
      A: And your postcode?
      U: <postcode|CB4 1LN>.
    - |
      U: <spices+|sumac> <spices+|aleppo pepper> <grams|100>g <grind=coarse|coarse> <jars=false|pouches> <postcode|11215>
      A: Recipe cards?
      U: no thx
    - |
      U: Do whole spices keep longer?
      A: Yes, about three times as long.
      U: Then <grind=whole|I'll do the grinding at home>.
    - |
      U: it's for my son he's just learning um <spices+|oregano> <spices+|chilli flakes> <spices+|mace> and <spices+|cinnamon>
      A: Any recipe cards?
      U: <cuisines+Mexican|he loves tacos so those> and <cuisines+Italian|italian>
      A: Do you need jars?
      U: <jars=true|he owns one mug so yes>
      A: That's $41.
      U: i wanted to stay at <budget|thirty five dollars> take out the <spices-mace|mace> he won't know what it is
      A: Now it's $34.
      U: lovely thank you
    - |
      A: 25 grams each of whole cardamom and cloves, in jars.
      U: <grams|75> grams, please. The rest is right. >> grind=whole; spices+cardamom; spices+cloves; jars=true
    - |
      U: I need <spices+|fenugreek> and <spices+|black mustard seed>. Recipes I don't need, I learn from my mother.
      A: What pack size?
      U: <grams|200> gram, we use very much.
    - |
      U: I'd like <cuisines+Thai|Thai>, <cuisines+Indian|Indian> and <cuisines+Mexican|Mexican> recipe cards.
      A: And which spices?
      U: My postcode is <postcode|G12 8QQ>.
      A: Thanks. And the spices?
      U: <spices+|Galangal> and <spices+|coriander>.
      A: Cards are £2 a set.
      U: Just the Thai ones, then. >> cuisines-Indian; cuisines-Mexican
      A: Two sets are £3.
      U: All right, add <cuisines+Indian|Indian> back.
    - |
      U: I keep buying cumin thinking I'm out and I now have 5 jars, so NOT cumin, I need <spices+|allspice>, <grind=any|ground or not, whatever>
      A: Nutmeg goes well with it. Add some?
      U: sure, probably have 5 of those too >> spices+Nutmeg
    - |
      U: <spices+|star anise> <spices+|fennel>
      A: Grind?
      U: <grind=whole|whole>
      A: Grams?
      U: <grams|30>
      A: Budget?
      U: <budget|15>
      A: Anything else?
      U: wrong recipe lol. <spices=none|clear the spices>
    - |
      U: If I spent £40, would postage be free?
      A: Yes.
      U: I'll see what else I need, then.
    - |
      A: Which spices?
      U: <spices=any|Any that you'd recommend.> Keep it under <budget|€25>, no, <budget|€30>.
    - |
      A: Is it still going to M4 5JD?
      U: yep. <jars=true|in glass> this time >> postcode=M4 5JD
