- task: salad_bar_order
  about: Order a chopped salad
  open: I'd like to order a salad | can I build a salad | hi, I want a salad for lunch
  slots:
    leaves:
      kind: choice
      multiple: true
      choices:
        romaine: cos | crunchy lettuce
        kale: cavolo nero | curly greens
        spinach: baby spinach
        arugula: rocket | peppery leaves
        cabbage: slaw mix | shredded cabbage
      questions: Which leaves form the base? | Greens
      called: greens | leaves
      ask: Which greens? | What would you like as the base?
      say: start with <> | use <> for the base
      bits: on <>
    toppings:
      kind: text
      multiple: true
      examples: chickpeas | feta | roasted sweet potato | walnuts | beets | croutons | boiled egg | cherry tomatoes | cranberries | grilled chicken
      questions: Which toppings go in? | Toppings
      called: toppings
      ask: Which toppings? | What would you like in it?
      say: toss in some <> | add <>
      bits: with <>
    dressing:
      kind: choice
      choices:
        Caesar: anchovy parmesan | creamy Caesar
        balsamic: dark vinaigrette | balsamic vinaigrette
        tahini: sesame | lemon tahini
        green goddess: herby | creamy herb
      questions: Which dressing is wanted? | Dressing
      called: dressing
      ask: Which dressing? | And the dressing?
      say: I'll have the <> dressing | dress it with the <> one
    on_side:
      kind: boolean
      questions: Should the dressing be packed separately? | Dressing on the side
      called: dressing on the side
      ask: Dressing on the side? | Shall I pack the dressing separately?
      "true": put the dressing in a little pot | I'll dress it myself later
      "false": mix the dressing right in | toss it all together
    salads:
      kind: integer
      range: 1-12
      questions: How many salads are ordered? | Quantity
      called: number of salads
      ask: How many salads? | How many?
      say: I need <> salads | make <> of those
    branch:
      kind: street
      questions: At which branch is it picked up? | Pickup location
      called: branch | location
      ask: Which branch? | Where will you pick it up?
      say: I'll go to the <> branch | pickup at your shop on <>
    time:
      kind: time
      questions: When is it picked up? | Pickup time
      called: pickup time
      ask: What time? | When will you come?
      say: I'll be there at <> | ready by <> please
  dialogues:
    - |
      U: Hi, I'd like a salad with <leaves+kale|kale> and <leaves+romaine|romaine>.
      A: Which toppings?
      U: <toppings+|Chickpeas>, <toppings+|feta>, <toppings+|beets> and <toppings+|walnuts>.
      A: And the dressing?
      U: Which would you choose?
      A: Balsamic goes well with beets.
      U: Balsamic it is. >> dressing=balsamic
      A: On the side?
      U: <on_side=true|I won't be eating until 2, so yes.>
      A: Which branch?
      U: <branch|Market Street>, at <time|11:45 am>. Could I have <toppings+|goat cheese> instead of the <toppings-feta|feta>?
    - |
      U: <salads|2> <leaves+spinach|spinach> <toppings+|egg> <toppings+|bacon> <dressing=Caesar|caesar> <on_side=false|mixed in> <time|1pm>
      A: Which branch?
      U: <branch|5th Ave>
    - |
      U: Anything but kale, please.
      A: How about arugula and spinach?
      U: Yes, both. >> leaves+arugula; leaves+spinach
    - |
      U: um <leaves+cabbage|the slaw stuff> with <toppings+|tofu> <toppings+|carrots> <toppings+|peanuts> and <toppings+|cilantro>
      A: Dressing?
      U: <dressing=tahini|the sesame one>
      A: How many?
      U: <salads|two> one's for my roommate oh she's got the soap gene take out the <toppings-cilantro|cilantro>
      A: Done. What time?
      U: <time|six fifteen>
      A: Anything else?
      U: she just texted she's eating out so <salads|one> and put the <toppings+|cilantro> back
    - |
      A: One romaine salad with croutons and Caesar, at Baker Street at noon.
      U: I'll be at the <branch|Fleet Street> branch. The rest is right. >> salads=One; leaves+romaine; toppings+croutons; dressing=Caesar; time=noon
    - |
      U: I want salad with <leaves+arugula|rucola> and <toppings+|tomato>. Sauce <dressing=any|whatever is okay>, but <on_side=true|in separate small box>.
      A: Would you like to add chicken?
      U: No, today I am fasting from meat.
    - |
      U: I'd like <leaves+romaine|cos>, <leaves+spinach|spinach> and <leaves+kale|kale>, with <toppings+|salmon>.
      A: Which dressing?
      U: I'll pick it up at <time|12:30>.
      A: Okay. And the dressing?
      U: <dressing=green goddess|The creamy herb one>.
      A: Mixing greens costs $1 more.
      U: Just spinach, then. >> leaves-romaine; leaves-kale
      A: Shall I pack the dressing separately?
      U: <on_side=false|No, toss it through.>
    - |
      U: doctor says my cholesterol is 260 so here I am, <leaves=any|any leaves, they're all the same sadness>, <toppings+|avocado>, no cheese apparently
      A: Would chickpeas or lentils cheer it up?
      U: lentils I suppose >> toppings+lentils
    - |
      U: <leaves+kale|kale> salad
      A: Toppings?
      U: <toppings+|apple> <toppings+|pecans>
      A: Dressing?
      U: <dressing=balsamic|balsamic>
      A: Branch?
      U: <branch|Pine St>
      A: That branch is out of balsamic. Tahini?
      U: no. <dressing=none|take the dressing off> i have some at my desk
    - |
      U: If I ordered ten for a meeting, could you label them?
      A: Certainly.
      U: Good to know. I'll collect everyone's choices first.
    - |
      U: <salads|Three> salads with <toppings+|olives> and <toppings+|tuna>, please. No, <salads|four>.
      A: Four it is.
      U: Sorry, I was reading last week's list. <toppings=none|Remove the toppings>, and I'll send the right ones.
    - |
      A: Is it the Hill Road branch again, at 1:15 pm?
      U: same place, but <time|2pm> >> branch=Hill Road

- task: bicycle_purchase
  about: Choose and configure a new bicycle
  open: I'd like to buy a bike | I'm looking for a new bicycle | can you help me pick a bike
  slots:
    category:
      kind: choice
      choices:
        road: racing | drop-bar
        mountain: trail | off-road
        hybrid: city | commuter
        folding: collapsible | fold-up
        cargo: box | longtail
      questions: Which type of bike is wanted? | Bike type
      called: type
      ask: Which type of bike? | What kind of riding do you do?
      say: I'm after a <> bike | show me <> models
      hints:
        cargo: I need to carry two kids and the shopping on it
        folding: it has to pack down small for the train
    rider_height:
      kind: integer
      range: 150-200
      questions: How tall is the rider, in centimetres? | Rider height
      called: height
      ask: How tall are you? | What's your height in centimetres?
      say: I'm <> cm tall | my height is <>
    brands:
      kind: text
      multiple: true
      examples: Trek | Giant | Specialized | Cannondale | Brompton | Cube | Ribble | Bianchi | Tern
      questions: Which brands should be shown? | Preferred brands
      called: brands
      ask: Any brands you like? | Which makes?
      say: I like bikes from <> | include <>
    fitted:
      kind: choice
      multiple: true
      choices:
        mudguards: fenders | splash guards
        rack: luggage carrier | pannier mount
        lights: lamps | front and rear LEDs
        kickstand: prop stand | side stand
        child seat: toddler seat | baby carrier
        bell: dinger
      questions: Which accessories are fitted? | Fitted accessories
      called: accessories
      ask: Anything you'd like fitted? | Any accessories?
      say: fit the <> | I'll need the <>
      hints:
        lights: I need to be seen after dark
    electric:
      kind: boolean
      questions: Should the bike be electric? | Electric assist
      called: electric assist
      ask: Would you like it to be electric? | Do you want a motor?
      "true": I want a motor for the hills | it should be an e-bike
      "false": leg power only | no battery for me
    budget:
      kind: money
      range: 300-6000
      questions: What is the budget? | Maximum price
      called: budget
      ask: What's your budget? | How much can you spend?
      say: I can spend <> | up to <>
      bits: under <>
    collect_on:
      kind: date
      questions: On which day is it collected? | Collection date
      called: collection day
      ask: When would you like to collect it? | Which day?
      say: I'll collect it on <> | have it built by <>
  dialogues:
    - |
      U: I've got a new job 6 miles away and would like a <category=hybrid|commuter> bike.
      A: Would you like it to be electric?
      U: <electric=true|There's a huge hill, and I can't arrive sweaty.>
      A: How tall are you?
      U: <rider_height|168> cm.
      A: Anything you'd like fitted?
      U: <fitted+mudguards|Something to keep the spray off>, a <fitted+rack|rack> and <fitted+lights|lights>.
      A: What's your budget?
      U: <budget|£1,800>.
      A: Cube and Giant both have good ones. Shall I show them?
      U: Yes, both. And <fitted-lights|skip the lights>, as I still have my old ones. >> brands+Cube; brands+Giant
      A: When would you like to collect it?
      U: The job starts on Monday, so <collect_on|Saturday>.
    - |
      U: <category=road|road> <rider_height|183>cm <brands+|bianchi> or <brands+|trek> <budget|3k> <electric=false|no motor>
      A: Any accessories?
      U: never
    - |
      U: Can I take a bike on the train at rush hour?
      A: Only if it folds.
      U: Then that's what I need. >> category=folding
    - |
      U: so <category=cargo|i want to haul both kids and the groceries and sell the car>
      A: Do you want a motor?
      U: <electric=true|they weigh forty kilos together so yes>
      A: Any accessories?
      U: <fitted+child seat|seat for the little one> <fitted+kickstand|a stand> and a <fitted+bell|bell>
      A: Any brands?
      U: <brands+|tern> and <brands+|yuba> and <brands+|urban arrow>
      A: What's your budget?
      U: <budget|four thousand dollars>
      A: Only Yuba comes in under that.
      U: just them then >> brands-tern; brands-urban arrow
    - |
      A: A Specialized mountain bike for a rider of 175 cm, to collect on Friday.
      U: I'm <rider_height|157>, not 175! The rest is right. >> brands+Specialized; category=mountain; collect_on=Friday
    - |
      U: I want bicycle <category=mountain|for rocks and forest paths>. Brand <brands=any|I don't care>.
      A: Would you like mudguards or a kickstand?
      U: Only first. >> fitted+mudguards
    - |
      U: I'd like a <category=hybrid|city> bike with <fitted+mudguards|fenders>, <fitted+lights|lamps> and a <fitted+rack|luggage carrier>.
      A: How tall are you?
      U: My budget is <budget|€600>.
      A: Noted. And your height?
      U: <rider_height|190>.
      A: With those fitted, it's €710.
      U: <fitted=none|Leave off all the extras>, then.
      A: Lights are required by law here, and cost €25.
      U: Then I'd better have those. >> fitted+lights
    - |
      U: my Raleigh got stolen outside the police station, the irony, insurance gave me 450 and I'm adding a bit so <budget|£650>, anything but a racer, my neck can't
      A: A hybrid would be more upright. Shall I look at those?
      U: go for it >> category=hybrid
    - |
      U: <category=folding|folder>
      A: Brands?
      U: <brands+|brompton>
      A: Budget?
      U: <budget|700>
      A: Bromptons start at 950.
      U: <brands+|dahon> instead >> brands-brompton
      A: Collect on Thursday?
      U: ok >> collect_on=Thursday
    - |
      U: If I went electric, how far would a charge take me?
      A: Around 40 miles.
      U: I ride 80 on Sundays, so <electric=false|I'll stick to pedalling>.
    - |
      U: I'd like to collect it on <collect_on|March 14>, with a <fitted+bell|bell> fitted.
      A: Booked.
      U: I've broken my wrist, would you believe. <collect_on=none|Cancel the date> for now.
    - |
      A: Do you want a motor?
      U: <electric=any|either way, show me both kinds>. im <rider_height|172>

- task: care_package_order
  about: Send a snack care package
  open: I'd like to send a care package | can I put together a snack box | I want to send some treats
  slots:
    snacks:
      kind: text
      multiple: true
      examples: popcorn | beef jerky | gummy bears | trail mix | shortbread | pretzels | instant ramen | granola bars | dark chocolate | seaweed crisps
      questions: Which snacks go in the package? | Snacks
      called: snacks
      ask: Which snacks? | What should go in?
      say: put in some <> | he loves <>
      bits: with <>
    allergens:
      kind: choice
      multiple: true
      choices:
        peanuts: groundnuts
        dairy: milk | lactose
        gluten: wheat
        soy: soya
        egg: eggs
        sesame: sesame seeds
      questions: Which allergens must the package be free of? | Allergies
      called: allergies | allergens
      ask: Any allergies? | Is there anything they're allergic to?
      say: she's allergic to <> | it must be free of <>
    comforts:
      kind: choice
      multiple: true
      choices:
        socks: fuzzy socks | bed socks
        candle: scented candle | tea light
        mug: cup | coffee mug
        puzzle book: sudoku | crossword book
        lip balm: chapstick
      questions: Which non-food items are added? | Comfort items
      called: comfort items | non-food extras
      ask: Any non-food extras? | Something cosy too?
      say: add the <> | tuck in the <>
    recipient:
      kind: first_name
      questions: Who is it for? | Recipient's first name
      called: recipient's name
      ask: Who is it for? | What's their name?
      say: it's for <> | her name is <>
      bits: for <>
    city:
      kind: city
      questions: To which city is it sent? | Destination
      called: city
      ask: Which city is it going to? | Where are they?
      say: it's going to <> | he's living in <>
    budget:
      kind: money
      range: 15-120
      questions: How much may it cost? | Budget
      called: budget
      ask: What's your budget? | How much would you like to spend?
      say: I'll spend <> | keep it to <>
    anonymous:
      kind: boolean
      questions: Should the sender stay anonymous? | Hide the sender
      called: anonymous option
      ask: Should it be anonymous? | Shall we hide who it's from?
      "true": don't let on that it's from me | keep my name off it
      "false": I want the credit | say it's from me
  dialogues:
    - |
      U: My son <recipient|Callum> has exams next week, and I'd like to send him something.
      A: Which snacks does he like?
      U: <snacks+|Popcorn>, <snacks+|shortbread> and <snacks+|beef jerky>.
      A: Any allergies?
      U: <allergens+peanuts|Peanuts>. His sister can't have dairy, but he's fine with it.
      A: Would he like socks or a candle?
      U: Socks. Candles aren't allowed in halls. >> comforts+socks
      A: Which city?
      U: <city|Aberdeen>.
      A: And your budget?
      U: <budget|£30>. I've just remembered he's gone vegetarian, so change the <snacks-beef jerky|jerky> to <snacks+|pretzels>.
      A: Should it be anonymous?
      U: <anonymous=false|No, I want him to ring and thank me.>
    - |
      U: for <recipient|Dee> in <city|Omaha>, <snacks+|gummies> + <snacks+|chips> + <comforts+mug|mug>, <budget|$25>, <anonymous=true|anon>
      A: Any allergies?
      U: none
    - |
      U: <allergens+gluten|She has coeliac disease.> What could she eat?
      A: Our trail mix and rice crackers are both safe.
      U: Both of those, please. >> snacks+trail mix; snacks+rice crackers
    - |
      U: so my friend <recipient|noor> broke her leg and she's bored out of her mind
      A: Oh no. Any non-food extras?
      U: <comforts+puzzle book|something with crosswords> and <comforts+candle|a candle> and <comforts+socks|socks>
      A: And snacks?
      U: <snacks+|cookies> and actually <comforts-socks|no socks> that's a bit cruel with the cast
      A: Any allergies?
      U: <allergens+soy|soy> i think no it's <allergens+sesame|sesame> not soy >> allergens-soy
      A: Which city?
      U: <city|toledo>
    - |
      A: A box for Sam in Portland, with granola bars, free of egg, for $40.
      U: The name is <recipient|Pam>. The rest is right. >> city=Portland; snacks+granola bars; allergens+egg; budget=$40
    - |
      U: My cousin study in <city|Toronto> and miss home. Please <snacks+|instant noodles> and <snacks+|dried mango>. <allergens+dairy|Milk makes him sick>.
      A: What's your budget?
      U: <budget=any|Any price is okay>.
    - |
      U: I'd like <snacks+|fudge>, <snacks+|toffee> and <snacks+|marshmallows>, with a <comforts+mug|cup> and <comforts+lip balm|lip balm>.
      A: Who is it for?
      U: I can spend <budget|€20>.
      A: Noted. And the name?
      U: <recipient|Ingrid>.
      A: It comes to €38 at the moment.
      U: <comforts=none|Take out everything that isn't food>, and keep only the fudge. >> snacks-toffee; snacks-marshmallows
      A: Now it's €12.
      U: Then the <snacks+|toffee> can go back in.
    - |
      U: there's this guy <recipient|Mateo> in accounting who's had the worst month and <anonymous=true|he can NEVER know this was me>, <snacks=any|any snacks, he eats everything>
      A: Your secret is safe. Add a mug?
      U: he has 9 on his desk so no
    - |
      U: snack box
      A: For whom?
      U: <recipient|Gus>
      A: Snacks?
      U: <snacks+|pistachios>
      A: Allergies?
      U: <allergens+egg|eggs>
      A: Is $35 okay?
      U: <budget|$30>. oh the egg thing is his brother, <allergens=none|he has no allergies>
    - |
      U: Would chocolate survive the trip if I sent it somewhere hot?
      A: Not reliably in summer.
      U: Thanks. I'll have another think.
    - |
      U: It's going to <city|Leeds>. No, she's moved, to <city|York>.
      A: Shall we hide who it's from?
      U: <anonymous=false|No>.
    - |
      A: Last time you sent Maya pretzels and a candle. The same again?
      U: yes but no candle >> recipient=Maya; snacks+pretzels

- task: cookware_set_builder
  about: Put together a set of cookware
  open: I'd like to buy some pans | I'm kitting out my kitchen | can I build a cookware set
  slots:
    pieces:
      kind: choice
      multiple: true
      choices:
        frying pan: skillet | fry pan
        saucepan: milk pan | small pot
        stockpot: soup pot | big pasta pot
        wok: stir-fry pan
        casserole: Dutch oven | cocotte
        roasting tin: oven tray | roaster
      questions: Which pieces are in the set? | Pans
      called: pieces | pans
      ask: Which pieces do you need? | Which pans?
      say: I need a <> | add a <>
      bits: with a <>
    material:
      kind: choice
      choices:
        stainless steel: inox | tri-ply
        cast iron: heavy iron | enamelled iron
        non-stick: Teflon | coated
        copper: copper-clad
      questions: What is the cookware made of? | Material
      called: material
      ask: Which material? | What should they be made of?
      say: I'd like them in <> | go with <>
      hints:
        non-stick: I want eggs to slide right off
    utensils:
      kind: text
      multiple: true
      examples: spatula | ladle | whisk | colander | slotted spoon | splatter guard | steamer insert | meat thermometer
      questions: Which utensils are added? | Utensils
      called: utensils
      ask: Any utensils? | Do you need any tools?
      say: throw in a <> | I could use a <>
    cooks_for:
      kind: integer
      range: 1-10
      questions: For how many people does the shopper cook? | Household size
      called: household size
      ask: How many do you cook for? | How big is your household?
      say: I cook for <> | there are <> of us at home
    induction:
      kind: boolean
      questions: Must it work on an induction hob? | Induction compatible
      called: induction compatibility
      ask: Do you have an induction hob? | Must they work on induction?
      "true": our hob is the magnetic kind | they have to work on induction
      "false": I cook on gas | we have old electric coils
    from_price:
      kind: money
      range: 40-200
      questions: What is the least the set should cost? | Minimum price
      called: minimum price
      ask: Any minimum price? | From what price?
      say: at least <> | nothing cheaper than <>
    to_price:
      kind: money
      range: 220-1200
      questions: What is the most the set may cost? | Maximum price
      called: maximum price
      ask: What's the most you'd spend? | Up to what price?
      say: at most <> | I won't go over <>
  dialogues:
    - |
      U: We've had a new kitchen fitted, and <induction=true|none of our pans work on the induction hob>.
      A: Which pieces do you need?
      U: A <pieces+frying pan|frying pan>, a <pieces+saucepan|saucepan> and <pieces+stockpot|something huge for soup>.
      A: How many do you cook for?
      U: <cooks_for|Four>, or 9 at Christmas.
      A: Stainless steel lasts longest, and non-stick is easiest.
      U: I'd like the one that lasts. >> material=stainless steel
      A: What's your range?
      U: <from_price|£150> to <to_price|£300>.
      A: Any utensils?
      U: A <utensils+|ladle>. And I'd use a <pieces+casserole|casserole> more than <pieces-stockpot|the soup pot>, so please swap them.
    - |
      U: <material=cast iron|cast iron> <pieces+frying pan|skillet> + <pieces+casserole|dutch oven> <induction=false|gas stove> max <to_price|$250>
      A: Utensils?
      U: <utensils+|scraper>
    - |
      U: Does copper need polishing?
      A: Regularly, if you want it to shine.
      U: Anything but copper, then.
    - |
      U: so i just moved out and i own like one fork um <cooks_for|one> person
      A: I'd start with a frying pan and a saucepan.
      U: yeah okay and a <pieces+wok|wok> >> pieces+frying pan; pieces+saucepan
      A: Which material?
      U: <material=non-stick|whatever stuff doesn't get stuck to>
      A: Any utensils?
      U: <utensils+|spatula> <utensils+|whisk> <utensils+|colander>
      A: That's $140.
      U: who am i kidding i'm not whisking just the spatula >> utensils-whisk; utensils-colander
      A: Will you be cooking pasta?
      U: oh right yeah put the <utensils+|colander> back
    - |
      A: A copper saucepan and wok, between €200 and €500.
      U: Up to <to_price|€400>, please. The rest is correct. >> material=copper; pieces+saucepan; pieces+wok; from_price=€200
    - |
      U: I need <pieces+wok|round deep pan for stir fry>. Material <material=any|you can choose>. I cook for <cooks_for|6> people.
      A: Do you have an induction hob?
      U: <induction=false|No, with fire>.
    - |
      U: I'd like a <pieces+roasting tin|roaster> and a <pieces+stockpot|stockpot>, with a <utensils+|baster> and a <utensils+|meat thermometer>.
      A: Which material?
      U: I won't go over <to_price|$220>.
      A: Understood. And the material?
      U: <material=stainless steel|Tri-ply>.
      A: That comes to $245.
      U: <utensils=none|Remove the utensils>; I can borrow those.
      A: Now it's $215.
      U: Perfect. Wish me luck with my first turkey.
    - |
      U: I've gone through 5 cheap pans in 3 years so I'm spending at least <from_price|£100> on one good <pieces+frying pan|fry pan> and being buried with it
      A: Cast iron would outlive us all. Shall I choose that?
      U: perfect >> material=cast iron
    - |
      U: <pieces+saucepan|milk pan> <pieces+wok|wok>
      A: Material?
      U: <material=non-stick|teflon>
      A: Induction?
      U: <induction=true|yes>
      A: Price?
      U: <from_price|50>-<to_price|120>
      A: There's a good pair for 45.
      U: <from_price=none|no min then>
    - |
      U: If we switched to induction one day, would cast iron still work?
      A: Yes, it works on everything.
      U: Good. <induction=false|We're on gas for now>, but I'll take <material=cast iron|cast iron>.
    - |
      A: Would you like a splatter guard or a steamer insert?
      U: Both, please. I cook for <cooks_for|three>. >> utensils+splatter guard; utensils+steamer insert
    - |
      U: <pieces+casserole|cocotte> n <pieces+roasting tin|oven tray>
      A: Added.
      U: mum just offered me hers. <pieces=none|empty the set> lol
