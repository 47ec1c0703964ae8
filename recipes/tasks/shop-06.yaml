- task: bike_workshop_job
  about: Book a bicycle into the workshop
  open: my bike needs some work | can you have a look at my bicycle | need to get my bike fixed
  slots:
    jobs:
      kind: choice
      multiple: true
      choices:
        puncture: flat tire | new inner tube | flat
        brakes: brake pads | brake bleed
        gears: shifting | derailleur
        wheel truing: buckled wheel | wobbly rim
        chain: chain swap | new chain
      questions: What work does the bike need? | Repairs requested | The parts of the bicycle that the mechanic should see to
      called: repairs | job list
      ask: What needs doing? | What's up with it?
      say: sort out the <> | I need the <> done | can you do the <> while it's in
      bits: for the <>
      hints:
        puncture: I rode over a nail | the back tyre won't hold air
        brakes: it barely stops | the levers pull right to the bar
        gears: it won't shift down on hills
        wheel truing: the front wheel wobbles side to side
    bike_type:
      kind: choice
      choices:
        road: racing | drop-bar
        mountain: MTB | trail | downhill
        electric: e-bike | battery-assisted | pedal-assist
        folding: fold-up | collapsible
      questions: What kind of bike is it? | Bicycle type
      called: bike type | kind of bike
      ask: What sort of bike is it? | What do you ride?
      say: it's a <> one | I ride a <> model
      hints:
        electric: it's got a motor and a battery
        folding: it packs down to go on the train
    bring_in:
      kind: date
      questions: When is the bike dropped off? | Drop-off date
      called: drop-off | day I bring it
      ask: When can you bring it in? | Which day will you drop it?
      say: I'll wheel it round on <> | I can leave it with you on <>
      bits: dropping it off <>
    needed_back:
      kind: date
      questions: By when is the bike needed back? | Collection date | Day the customer picks the bike up
      called: pickup day | collection
      ask: When do you need it back? | And collecting when?
      say: I need it back by <> | I'll come and get it on <>
      bits: ready by <>
    spend_limit:
      kind: money
      range: 20-300
      questions: How much may the shop spend without calling? | Cost ceiling
      called: limit | budget
      ask: How much can we spend before we ring you? | Is there a limit on cost?
      say: don't go over <> | call me if it's more than <> | I can stretch to <>
      bits: for under <>
    loaner:
      kind: boolean
      questions: Does the customer want a loan bike? | Courtesy bike needed
      called: loaner | courtesy bike
      ask: Want a loaner in the meantime? | Do you need a bike to borrow?
      "true": I'll need something to ride meanwhile | lend me a spare if you have one
      "false": no loaner needed | I'll take the bus till it's done
    mobile:
      kind: phone
      questions: Which number should the mechanic text? | Contact number
      called: number | mobile
      ask: Best number for you? | Where do we text when it's ready?
      say: text me on <> | my cell is <>
  dialogues:
    - |
      U: hiya, <jobs+puncture|went over some glass and the back's gone soft>. also <jobs+brakes|it takes about a mile to stop>
      A: We can sort both. How are the gears?
      U: gears are fine
      A: When can you bring it in?
      U: <bring_in|tomorrow>
    - |
      A: Spoke & Sprocket, how can I help?
      U: I need my <bike_type=mountain|MTB> back by <needed_back|Saturday> if I leave it with you <bring_in|Tuesday>. Doable?
      A: Should be. So dropping off Saturday, collecting Tuesday?
      U: Other way round! In <bring_in|Tuesday>, out <needed_back|Saturday>.
      A: Sorry. What needs doing?
      U: <jobs+wheel truing|Front wheel's shaped like a Pringle>.
    - |
      U: uh yeah so <jobs+gears|it keeps jumping when i shift> and i don't wanna spend more than like <spend_limit|sixty bucks>
      A: Okay. Best number for you?
      U: <mobile|five oh three five five five>
      A: Go ahead.
      U: <mobile~|oh one four six>
    - |
      U: How much is a new chain?
      A: £28 fitted. Shall I put that down?
      U: Go on then >> jobs+chain
      A: Need a bike to borrow?
      U: <loaner=false|I can walk, it's only ten minutes>
      A: It'll be with us about a week.
      U: A week?? OK in that case <loaner=true|I will take one>
    - |
      U: <jobs+brakes|Brakes>, <jobs+gears|gears> and <jobs+chain|chain> please.
      A: That comes to about $140.
      U: Oof. Leave the <jobs-gears|shifting>, my brother can do that. Cap it at <spend_limit|$100>.
    - |
      U: So I sold my road bike in March because my knees were done, and my daughter talked me into <bike_type=electric|one of the ones with a motor>, which I have to say I love. Anyway I came off a kerb a bit hard on Sunday and now <jobs+wheel truing|the rear rim wobbles all over the place>. The last shop charged me £90 for basically nothing so I'm trying you. I could get it to you <bring_in|Thursday>, and <needed_back=any|there's no rush at all on getting it back>.
      A: Thursday's fine. Any limit on cost?
      U: Haven't thought about it, let me see the quote.
    - |
      A: We have drop-off slots on Monday or Wednesday.
      U: cant do monday
      A: Wednesday, then?
      U: ya >> bring_in=Wednesday
      A: And when do you need it back?
      U: same day if poss >> needed_back=Wednesday
    - |
      U: my bike is <bike_type=folding|the small one that fold in half>, have <jobs+puncture|hole in the tyre>
      A: No problem. Phone number, and do you want a loaner?
      U: <mobile|07700 900412>, <loaner=false|no>
      A: Booked.
      U: oh my neighbour he just <jobs-puncture|patch the tyre for me>. but please still check <jobs+brakes|the brake>
    - |
      U: bringing the <bike_type=road|racer> in <bring_in|June 3>, limit <spend_limit|$80>
      A: Got it. It's been a busy month so parts are a little pricier.
      U: fine, <spend_limit|$120>. and <bring_in=none|scratch the date for now>, might be out of town
      A: No problem.
      U: ok trip's off, go with the day i said >> bring_in=June 3
    - |
      U: hello um it's my only way to get to work so <loaner=true|i'd have to borrow one off you>
      A: That's fine. What's the trouble?
      U: <jobs+chain|the chain snapped clean in two> <spend_limit=any|just spend whatever it takes>
      A: And when do you need it back?
      U: <needed_back|pretty soon>

- task: deli_sandwich
  about: Order a made-to-order sandwich from a deli counter
  open: can I get a sandwich | lunch order for pickup | I'd like a sarnie made up
  slots:
    bread:
      kind: choice
      choices:
        white: plain white | white bloomer
        whole wheat: brown | wholemeal | wholegrain
        rye: pumpernickel | dark caraway
        wrap: tortilla | flatbread
      questions: Which bread is the sandwich on? | Bread
      called: bread
      ask: What bread? | What do you want it on?
      say: put it on <> | <> for the bread
      bits: on <>
      hints:
        wrap: roll it up like a burrito
        whole wheat: give me the healthy brown stuff
    filling:
      kind: text
      examples: pastrami | tuna salad | roast beef | egg mayo | smoked turkey | coronation chicken | falafel | ham and swiss | corned beef | brie and bacon
      questions: What is the main filling? | Sandwich filling | The meat or other protein in the sandwich
      called: filling
      ask: What's going in it? | Which filling?
      say: I'll have the <> | make it <> inside | fill it with <>
    toppings:
      kind: choice
      multiple: true
      choices:
        lettuce: shredded iceberg | romaine
        tomato: toms | sliced tomatoes
        onion: red onions | raw onion
        pickles: gherkins | dill slices
        jalapenos: hot peppers | chillies
        olives: kalamatas
      questions: Which toppings go on it? | Salad and extras | Vegetables the customer wants added
      called: toppings | salad
      ask: Any salad? | What else on there?
      say: add <> | chuck some <> in | load it with <>
      bits: with <>
    toasted:
      kind: boolean
      questions: Should it be toasted? | Heat the sandwich
      called: toasting
      ask: Toasted? | Want it warmed up?
      "true": stick it under the grill | I want it hot | toast it please
      "false": leave it cold | don't toast it | no need to heat it
    how_many:
      kind: integer
      range: 1-8
      questions: How many sandwiches? | Quantity
      called: quantity | number of sandwiches
      ask: How many? | How many of those?
      say: make <> of them | I need <> sandwiches
    pickup_at:
      kind: time
      questions: When is the order collected? | Pickup time
      called: pickup time
      ask: When are you coming by? | What time should it be ready?
      say: I'll swing by at <> | have it ready for <>
      bits: for <>
    order_name:
      kind: first_name
      questions: What name goes on the bag? | Name for the order
      called: name
      ask: Name? | Who's it for?
      say: put it under <> | the name's <>
      bits: under <>
  dialogues:
    - |
      U: <filling|pastrami> on <bread=rye|rye>, <toppings+pickles|pickles>, no onion
      A: Toasted?
      U: <toasted=true|yup>
      A: Name?
      U: <order_name|Sal>
    - |
      A: Afternoon! What can I make you?
      U: <how_many|Two> <filling|egg mayo> on <bread=whole wheat|brown> please love
      A: They come with lettuce, tomato and onion. Want all that?
      U: All but the onion, I've a meeting after >> toppings+lettuce; toppings+tomato
    - |
      U: hi can i get uh the <filling|turkey> no wait the <filling|chicken salad> and <bread=wrap|can you do it in a tortilla>
      A: Sure. When are you coming by?
      U: i get out of class at noon so like <pickup_at|twelve fifteen>
      A: 12:50, got it.
      U: no <pickup_at|twelve fifteen> one five
    - |
      U: is the soup still on? my mate Dave said you stop at 2
      A: Soup's finished, sorry. Roast beef is today's special.
      U: that'll do me >> filling=roast beef
      A: What bread?
      U: <bread=any|whatever's freshest>
    - |
      U: <filling|Tuna>, with <toppings+olives|olives>, <toppings+onion|red onion> and <toppings+jalapenos|those little hot green things>. <toasted=false|Cold is fine>.
      A: Anything else?
      U: Lose the <toppings-jalapenos|spicy ones>, my stomach's been off. <toppings+tomato|Tomato> instead.
    - |
      U: need <how_many|4> sandwiches for the crew, <order_name|Marisol> is picking up at <pickup_at|11:30>
      A: What filling?
      U: hang on theyre still arguing
      A: No rush.
      U: <filling|meatball>. and its <how_many|5>, the new guy wants one
    - |
      U: I'd like <filling|ham and cheese>, <toasted=true|all hot and melty>.
      A: We've got white or rye left.
      U: The first one. >> bread=white
      A: Any salad?
      U: <toppings+lettuce|Lettuce> and <toppings+pickles|gherkins>.
      A: The lettuce will wilt in the press, just so you know.
      U: Eh, <toppings=none|no salad at all then>.
    - |
      U: not white bread pls
      A: Sure. Whole wheat, rye or a wrap?
      U: <pickup_at|1pm> pickup btw
      A: Noted. And the bread?
      U: <bread=rye|the dark one with the seeds>
    - |
      A: Name for the order and a pickup time?
      U: it's <order_name|siobhan> and erm <pickup_at|half past one>
      A: Shall I toast it?
      U: <toasted=true|yeah go on> actually no <toasted=false|don't bother> it'll be soggy by the time i'm back
    - |
      U: one of ur <filling|falafel> ones, <toppings=any|put whatever veg u like on it>
      A: So that's one?
      U: ya >> how_many=one
      A: Ready at 12:45 okay?
      U: sure >> pickup_at=12:45
      U: hm <pickup_at=none|ignore the time> ill msg when im leaving

- task: gift_hamper
  about: Send a food hamper as a present
  open: I want to send someone a hamper | looking to put together a gift basket | can you make up a treat box
  slots:
    contents:
      kind: choice
      multiple: true
      choices:
        cheese: cheddar | stilton | brie
        chocolate: truffles | choccies | pralines
        wine: merlot | claret | vino
        tea: Earl Grey | loose-leaf
        biscuits: cookies | shortbread
        preserves: jam | marmalade | chutney
      questions: What goes in the hamper? | Hamper contents | The kinds of food and drink to pack
      called: contents | goodies
      ask: What shall we put in it? | What do they like?
      say: pop some <> in | it's got to have <> | include <>
      bits: with <>
      hints:
        tea: add something for her daily cuppa
        wine: put a nice bottle of red in
        preserves: include something to spread on toast
    occasion:
      kind: choice
      choices:
        birthday: b-day | many happy returns
        thank you: thanks | appreciation
        get well: speedy recovery | feel better
        new home: housewarming | moving-in
      questions: What is the occasion? | Reason for the gift
      called: occasion
      ask: What's the occasion? | Is it for anything special?
      say: it's a <> present | it's meant as a <> gift
      bits: as a <> gift
      hints:
        birthday: he's turning sixty
        thank you: she helped us out so much and I owe her
        get well: he's just out of hospital
        new home: they've just got the keys to their first place
    recipient:
      kind: person
      questions: Who receives the hamper? | Recipient name
      called: recipient
      ask: Who's it going to? | Who is the lucky person?
      say: it's going to <> | address it to <>
      bits: for <>
    sender:
      kind: person
      questions: Who is the hamper from? | Sender's name on the tag
      called: sender | from name
      ask: Who shall we say it's from? | And your name?
      say: say it's from <> | sign it <>
      bits: from <>
    price_cap:
      kind: money
      range: 25-250
      questions: What is the budget? | Most the buyer will pay
      called: budget
      ask: How much are you looking to spend? | Budget?
      say: I've got <> to spend | keep it to <>
      bits: for about <>
    arrive_on:
      kind: date
      questions: When should it arrive? | Delivery date
      called: delivery date
      ask: When should it get there? | Which day?
      say: get it there on <> | it should land on <>
      bits: arriving <>
    tag_message:
      kind: text
      examples: You're a star | Put your feet up | Don't eat it all at once | Love you loads | Welcome to the street | Couldn't have done it without you | Thinking of you | Cheers to you
      questions: What should the tag say? | Gift message
      called: message | note
      ask: Any message for the tag? | What should the note say?
      say: write <> on the tag | the note should read <>
  dialogues:
    - |
      U: My aunt <occasion=get well|just had her hip done> and I'd like to send her something. <contents+tea|Earl Grey>, <contents+biscuits|shortbread>, that sort of thing.
      A: Lovely. A bottle of wine as well?
      U: Not with her tablets!
      A: Who's it going to?
      U: <recipient|Maureen Platt>
    - |
      U: from <sender|Josh Adler> to <recipient|Priya Nair>, <price_cap|$75> max
      A: To Josh Adler, from Priya Nair. What's the occasion?
      U: no I'M <sender|Josh Adler>, <recipient|Priya Nair> gets it. <occasion=thank you|she covered my shifts all month and i want to show im grateful>
    - |
      A: Our hampers come at £35, £60 or £110.
      U: middle one >> price_cap=£60
      A: What shall we put in it?
      U: <contents=any|you choose, they eat anything>
      A: And when should it get there?
      U: <arrive_on|14th Feb>
    - |
      U: hi so my friends <occasion=new home|just moved into their first house> and i wanna send like <contents+cheese|some brie> and <contents+wine|a bottle of red>
      A: Any message for the tag?
      U: um put <tag_message|save us a room> yeah that's it
    - |
      U: <contents+chocolate|truffles>, <contents+preserves|marmalade> + <contents+cheese|stilton> pls
      A: Done. Cheese needs someone home to take it in.
      U: ah he's at work all day. take <contents-cheese|that> out and do <contents+biscuits|biccies>
    - |
      U: Dad <occasion=birthday|turns 70> on the 20th but they're going away, so I want it there on <arrive_on|May 17>.
      A: What should the note say?
      U: "<tag_message|Still younger than the Stones>"
      A: Ha. Anything else?
      U: Mum says that's rude. <tag_message=none|Leave the note blank> till I think of something.
    - |
      U: what's in the one on your homepage
      A: Chocolate, wine and cheese, for $89.
      U: i'll take those three but i can only do <price_cap|$70> >> contents+chocolate; contents+wine; contents+cheese
      A: We can do smaller sizes for that.
      U: perfect ty
    - |
      A: Who is the lucky person?
      U: <recipient|Tom Okafor>
      A: And who's it from?
      U: <sender|Lena Voss>. Sorry, he goes by <recipient|Thomas Okafor> at the office, use that or the post room loses it
    - |
      U: right erm it's not a birthday or anything it's just <occasion=thank you|to say ta for feeding the cat>
      A: How much are you looking to spend, and when should it arrive?
      U: <price_cap|forty quid> and <arrive_on=any|any day is fine she's retired>
    - |
      U: hamper for <arrive_on|Friday> with <contents+preserves|something to go on scones>
      A: Friday's full, I'm afraid. Saturday?
      U: is there an extra charge
      A: No, same price.
      U: ok do that >> arrive_on=Saturday

- task: yarn_shop_order
  about: Buy yarn and notions for a knitting project
  open: I need some yarn | starting a new knitting project and need supplies | after some wool
  slots:
    fibre:
      kind: choice
      choices:
        wool: merino | lambswool | sheep's wool
        cotton: pima | mercerised cotton
        acrylic: synthetic | man-made
        alpaca: baby alpaca | suri
      questions: Which fibre is wanted? | Yarn material
      called: fibre | material
      ask: Which fibre? | What should it be made of?
      say: I want to knit it in <> | <> yarn please
      bits: in <>
      hints:
        cotton: I want the plant-based one
        acrylic: the cheap plastic stuff is fine
    weight:
      kind: choice
      choices:
        lace: cobweb | finest
        sock: fingering | four-ply
        double knit: DK | light worsted
        chunky: bulky | really thick
      questions: What weight of yarn? | Yarn thickness
      called: weight | thickness
      ask: What weight? | How thick?
      say: the pattern calls for <> weight | I need the <> kind
      hints:
        chunky: the fattest yarn you've got
        lace: the thinnest you stock
    shades:
      kind: text
      multiple: true
      examples: mustard | teal | oatmeal | dusty pink | charcoal | forest green | rust | navy | cream | lilac
      questions: Which colours are ordered? | Shades | List of yarn colours
      called: colours | shades
      ask: Which colours? | What shades are you thinking?
      say: I'd like some in <> | add the <> shade | <> for the colour
      bits: in <>
    skeins:
      kind: integer
      range: 1-20
      questions: How many skeins? | Number of balls of yarn
      called: number of skeins | number of balls
      ask: How many skeins? | How many balls do you need?
      say: I need <> skeins | <> balls should do it
    needle_mm:
      kind: number
      range: 2-12
      questions: What needle size is wanted, in millimetres? | Needle size
      called: needle size | needles
      ask: What size needles? | Which needles shall I add?
      say: add <> mm needles | I need needles in <> mm
      bits: plus <> mm needles
    wind_it:
      kind: boolean
      questions: Should the shop wind the skeins? | Winding service
      called: winding
      ask: Shall we wind it for you? | Want it caked up?
      "true": please wind it for me | I want it ready to knit from
      "false": leave the hanks as they are | I'll wind it myself
  dialogues:
    - |
      U: <skeins|6> balls of <weight=double knit|DK> <fibre=wool|merino> in <shades+|mustard>
      A: Need needles?
      U: <needle_mm|3.75>s please, the dog ate my 4s
    - |
      U: making a blanket for my niece, she's 3. wool makes her itch so not that
      A: Cotton or acrylic would both work. Acrylic is about half the price.
      U: cheaper one lol >> fibre=acrylic
      A: Which colours?
      U: <shades+|lilac>, <shades+|mint> n <shades+|white>
      U: wait white on a toddler, what am i thinking. no <shades-white|white>
    - |
      A: What weight are you after?
      U: <weight=chunky|the big fat stuff> i want it done by christmas
      A: And how many skeins?
      U: oh gosh <skeins|a few>
      A: A scarf usually takes three.
      U: okay let's say that >> skeins=three
    - |
      U: Do you wind skeins? I haven't got a swift.
      A: We do, free of charge. Would you like that?
      U: <wind_it=true|Oh, you angel>. It's <skeins|two> of the <weight=sock|fingering>, in <shades+|rust>.
      A: Just note that wound yarn can't be returned.
      U: Hm. <wind_it=false|Better leave them be> in that case.
    - |
      U: need <needle_mm|5> mm needles and <skeins|8> skeins
      A: Five skeins and 8 mm needles.
      U: flip those >> needle_mm=5; skeins=8
      A: Sorry! Colour?
      U: <shades=any|dont mind, its for felting practice>
    - |
      U: I've been knitting since 1974 and I've never once attempted a proper Shetland shawl, but my granddaughter is getting married in August and I thought, if not now, when? My friend Pat swears by cotton but I can't get on with it. I'd like <fibre=alpaca|the baby alpaca>, <weight=lace|as fine as it comes>, and it must be <shades+|ivory>, because the bridesmaids are in sage and I don't want to clash. The pattern says <skeins|four> hanks.
      A: How lovely. Any needles?
      U: I have drawers full, thank you.
    - |
      U: <shades+|navy> and <shades+|grey> for a jumper
      A: Navy's sold out. We have ink or denim.
      U: <shades+|denim> instead then >> shades-navy
    - |
      U: um <fibre=cotton|whichever one comes from a plant> i'm vegan and needles in <needle_mm|four point five>
      A: Cotton it is. Want it caked up?
      U: <wind_it=false|nah i like doing it> oh and <needle_mm=none|skip the needles> i just found mine
    - |
      A: Which fibre and weight?
      U: <fibre=any|no preference> <weight=any|on either>, its for pompoms. just needs to be <shades+|orange>
    - |
      U: <skeins|10> skeins, <shades+|teal> and <shades+|plum>
      A: Buy twelve and you get 15% off.
      U: ugh twist my arm >> skeins=twelve
      A: That's $102.
      U: nope nope back to what i said before >> skeins=10

- task: tablet_repair_kiosk
  about: Get a phone or tablet mended at a repair kiosk
  open: I've broken my phone | do you fix tablets | need a gadget repaired
  slots:
    deviceModel:
      kind: text
      examples: iPhone 13 | Galaxy S22 | Pixel 7a | iPad Air | Fire HD 10 | OnePlus Nord | Moto G54 | iPad mini
      questions: Which device is it? | Make and model
      called: model | device
      ask: Which model is it? | What have you got?
      say: the device is my <> | it's the <>
      bits: on my <>
    faults:
      kind: choice
      multiple: true
      choices:
        screen: display | front glass
        battery: battery life | power cell
        charging port: USB socket | charger hole
        camera: lens | selfie cam
        speaker: sound | earpiece
      questions: What is broken? | Faulty parts | Every component that needs repair
      called: faults | repairs
      ask: What's wrong with it? | What needs fixing?
      say: the <> is shot | something's up with the <> | fix the <>
      hints:
        screen: there's a spiderweb of cracks across the front
        battery: it's dead by lunchtime
        charging port: I have to wiggle the cable to get any juice
        camera: all my photos come out blurry
        speaker: I can't hear anyone on calls
    partsGrade:
      kind: choice
      choices:
        original: genuine | OEM | official
        aftermarket: third-party | generic | copy
      questions: Which grade of parts? | Original or aftermarket parts
      called: parts
      ask: Original parts or aftermarket? | Which parts should we use?
      say: use <> parts | <> parts are what I want
      bits: with <> parts
      hints:
        original: only the manufacturer's own bits
        aftermarket: knockoffs are fine by me
    gotWet:
      kind: boolean
      questions: Has the device been in liquid? | Water damage
      called: water damage
      ask: Has it got wet? | Any contact with liquid?
      "true": it went in the sink | I spilled coffee on it
      "false": it's never been near water | it stayed bone dry
    visitTime:
      kind: time
      questions: What time does the customer come in? | Drop-off time
      called: drop-off time
      ask: What time can you come in? | When will you drop it off?
      say: I'll bring it at <> | I can be there at <>
    collectTime:
      kind: time
      questions: What time is the device collected? | Pickup time
      called: pickup time
      ask: When will you come back for it? | When do you need it done?
      say: I'll be back for it at <> | it has to be done by <>
    contactEmail:
      kind: email
      questions: Where do repair updates go? | Email address
      called: email
      ask: Which email should we use? | How do we reach you by email?
      say: email me at <> | send updates to <>
  dialogues:
    - |
      U: dropped my <deviceModel|pixel 8> and <faults+screen|the glass is in bits>
      A: Ouch. Any contact with liquid?
      U: <gotWet=false|no just concrete>
      A: Original screens are $180, aftermarket $95.
      U: the 95 one >> partsGrade=aftermarket
    - |
      U: My son gave the <deviceModel|iPad mini> <gotWet=true|a bath>. Now <faults+speaker|there's no sound> and <faults+charging port|the cable won't register>.
      A: Is the screen affected?
      U: No, miraculously.
    - |
      A: When can you come in, and when do you need it done?
      U: <visitTime|10am>, <collectTime|3pm>
      A: We can't promise 3, but 5pm is safe.
      U: fine >> collectTime=5pm
    - |
      U: hi yeah <faults+battery|it goes from full to nothing in like two hours>
      A: Which model is it?
      U: <deviceModel|galaxy s twenty one>
      A: Which email should we use?
      U: <contactEmail|dee dot marsh at gmail dot com>
    - |
      U: Need <faults+camera|camera> and <faults+battery|battery> done, <partsGrade=original|proper Apple parts only>.
      A: Sure. Have you tried wiping the lens?
      U: ...well that's embarrassing. Just the battery. >> faults-camera
    - |
      U: what time do u shut
      A: 7 pm today.
      U: k ill pick up at <collectTime|6:30 pm>, can drop it on my lunch at <visitTime|1>
      A: Parts preference?
      U: <partsGrade=any|as long as it works idc>
    - |
      U: It's an <deviceModel|iPhone 12>. <gotWet=false|Never been wet>.
      A: And what's wrong?
      U: <faults+screen|Green lines down the display>. Sorry, it's the <deviceModel|iPhone 12 Pro>, the plain 12 is my wife's.
      A: Thanks.
      U: She's now telling me <gotWet=true|she knocked a beer over it> last week.
    - |
      U: send updates to <contactEmail|r.kimura@outlook.com>
      A: Will do. Can you come at 9:30 or 11:15?
      U: earlier is better >> visitTime=9:30
      U: oh i cant get into that inbox without the phone lol. use <contactEmail|rkimura@brightlaw.com>
    - |
      U: erm <faults+camera|every picture's got like a purple smudge on it> and i'd want it back by <collectTime|four o'clock>
      A: Has it got wet?
      U: honestly no idea i bought it second hand
      A: We may have to keep it overnight.
      U: right <collectTime=none|forget the four o'clock then>
    - |
      U: Would you use generic parts? Not keen on those.
      A: We can fit originals if you prefer.
      U: Please. It's the <faults+charging port|socket at the bottom> on a <deviceModel|Moto G Power>. >> partsGrade=original
