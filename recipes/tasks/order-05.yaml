- task: smoothie_bar_order
  about: Order a custom smoothie
  open: I'd like a smoothie | can I make my own smoothie | hi, I want to order from the juice bar
  slots:
    fruits:
      kind: text
      multiple: true
      examples: banana | strawberry | mango | blueberries | pineapple | peach | raspberries | kiwi | passion fruit | papaya | cherries
      questions: Which fruits are blended in? | Fruit | The fruits that the customer picks for the smoothie
      called: fruits | fruit
      ask: Which fruits? | What fruit would you like in it?
      say: blend in some <> | I want <> in it | use <> for the fruit
      bits: with <>
    liquid:
      kind: choice
      choices:
        oat milk: Oatly | oat drink
        whole milk: cow's milk | dairy milk
        coconut water: coco water
        orange juice: OJ | fresh orange
        water: plain water | H2O
      questions: Which liquid is the smoothie made with? | Liquid base
      called: liquid | base
      ask: What should we blend it with? | Which liquid?
      say: make it with <> | use <> as the base
      bits: made with <>
    boosts:
      kind: choice
      multiple: true
      choices:
        protein: whey | protein powder
        chia: chia seeds
        spirulina: algae powder | blue-green algae
        collagen: collagen peptides
        espresso: coffee | caffeine
        ginger: ginger root
      questions: Which boosts are added? | Supplements | Paid add-ins
      called: boosts | add-ins
      ask: Any boosts? | Would you like an add-in?
      say: boost it with <> | add a hit of <>
      bits: plus <>
    cup:
      kind: choice
      choices:
        small: little | 12 oz
        medium: regular | 16 oz
        large: big | 24 oz
      questions: Which cup size is wanted? | Size
      called: size | cup size
      ask: What size? | Small, medium or large?
      say: make it a <> one | I'll have the <> cup
      hints:
        large: the biggest you do
        small: the tiniest cup you have
    quantity:
      kind: integer
      range: 1-10
      questions: How many smoothies are ordered? | Quantity
      called: quantity | number of smoothies
      ask: How many? | How many smoothies?
      say: I need <> smoothies | make <> of them
    sweetened:
      kind: boolean
      questions: Should sweetener be added? | Add agave syrup
      called: sweetener | agave
      ask: Would you like it sweetened? | Add agave?
      "true": add a squirt of agave | I like it extra sweet | sweeten it please
      "false": no added sugar | the fruit's sweet enough | skip the syrup
    name:
      kind: first_name
      questions: Which name goes on the cup? | Name for the order
      called: name
      ask: What name for the cup? | Who's it for?
      say: write <> on the cup | the name's <>
      bits: for <>
  dialogues:
    - |
      U: Hi, could I get a smoothie with <fruits+|mango>, <fruits+|banana> and <fruits+|pineapple>?
      A: Sure. What should we blend it with?
      U: What goes well with those?
      A: Coconut water, I'd say.
      U: Let's do that. >> liquid=coconut water
      A: Any boosts?
      U: <boosts+protein|Some whey>, please. I've just run 10 kilometers.
      A: Well done! What size?
      U: <cup=large|The biggest one.> And could I have <fruits+|peach> rather than <fruits-banana|banana>?
      A: Of course. Would you like it sweetened?
      U: <sweetened=false|I think the fruit will be enough.>
      A: What name for the cup?
      U: <name|Imogen>.
    - |
      U: <quantity|2> <cup=medium|med> <fruits+|strawberry> <liquid=oat milk|oat> <boosts+chia|chia> for <name|Kev>
      A: Sweetened?
      U: <sweetened=true|ya>
    - |
      U: I'm allergic to kiwi, so anything but that.
      A: How about blueberries and cherries?
      U: Yes, that sounds delicious. >> fruits+blueberries; fruits+cherries
    - |
      U: uhh lemme get <fruits+|raspberry> <fruits+|blackberry> and <fruits+|apple> with <liquid=orange juice|oj>
      A: Any boosts?
      U: <boosts+ginger|ginger> and <boosts+spirulina|that green algae stuff> and <boosts+collagen|collagen>
      A: That's $15.50.
      U: for a smoothie okay no <boosts=none|take the boosts off>
      A: Now it's $9.50.
      U: eh i've got a cold coming put the <boosts+ginger|ginger> back
      A: Size?
      U: <cup=small|just the little one>
      A: And your name?
      U: <name|darnell>
    - |
      A: Three large papaya smoothies with whole milk, for Rosa?
      U: Only <quantity|two>, but otherwise yes. >> cup=large; fruits+papaya; liquid=whole milk; name=Rosa
    - |
      U: I want drink with <fruits+|watermelon>. I have diabetes, so <sweetened=false|please don't put the syrup>.
      A: Of course. Which liquid?
      U: <liquid=water|Only from tap is okay>.
    - |
      U: I'd like a <cup=medium|regular> smoothie with <fruits+|banana>, <fruits+|dates> and <fruits+|figs>.
      A: Which liquid?
      U: Can you add <boosts+espresso|a shot of coffee> to it?
      A: Certainly. And the liquid?
      U: <liquid=whole milk|Ordinary milk> is fine.
      A: With dates and figs, it'll be very thick.
      U: Then just the banana. >> fruits-dates; fruits-figs
      A: Name?
      U: It's for my boss, <name|Graham>. Oh, he doesn't do dairy! Use <liquid=oat milk|oat milk>.
    - |
      U: ok so my 4 year old will only drink it if it's pink, so <fruits+|strawberries>, and she must NOT see any spinach go in, <cup=small|kid size>, her name's <name|Lulu> and she'll check the cup
      A: Understood! Milk or orange juice?
      U: <liquid=any|either, as long as it's pink>
    - |
      U: <fruits+|peach> smoothie
      A: Size?
      U: <cup=large|24oz>
      A: Protein or collagen today?
      U: both >> boosts+protein; boosts+collagen
      A: How many?
      U: <quantity|1>
      A: Anything else?
      U: <boosts+chia|chia> not <boosts-collagen|collagen>
    - |
      U: How many calories would a large one with protein be?
      A: About 520.
      U: Hmm. Let me think about it.
    - |
      A: Which fruits?
      U: <fruits=any|Whatever's ripest today, I'm not fussy.> I need <quantity|five>, one for each of us.
      A: Would you like them sweetened?
      U: <sweetened=false|No, thanks.>
    - |
      U: order for <name|Jon> i mean <name|Jen>, autocorrect. <fruits+|lychee> + <liquid=coconut water|coco water>
      A: We're out of coconut water. Orange juice?
      U: ew no. <liquid=none|leave the base blank> ill pick when i get there

- task: laptop_finder
  about: Find a laptop to buy
  open: I need a new laptop | can you recommend a laptop | I'm shopping for a notebook computer
  slots:
    system:
      kind: choice
      choices:
        Windows: Microsoft | Win 11
        macOS: Apple | Mac
        ChromeOS: Chromebook | Google
        Linux: Ubuntu | Fedora
      questions: Which operating system is wanted? | Operating system
      called: operating system | OS
      ask: Which operating system? | Windows, macOS, ChromeOS or Linux?
      say: I want a <> machine | it should be a <> one
    software:
      kind: text
      multiple: true
      examples: Photoshop | Excel | AutoCAD | Zoom | Blender | Docker | Ableton | Minecraft | MATLAB | Premiere Pro
      questions: Which programs must the laptop run? | Required software
      called: programs | software | apps
      ask: Which programs will you use? | What does it need to run?
      say: it has to run <> | I use <> every day
      bits: for <>
    ram_gb:
      kind: integer
      range: 8-64
      questions: How many gigabytes of memory are needed? | RAM in GB
      called: memory | RAM
      ask: How much memory? | How much RAM do you need?
      say: I need <> GB of RAM | give me <> gigs of memory
      bits: with <> GB of RAM
    max_weight:
      kind: number
      range: 1-3
      questions: What is the most it may weigh, in kilos? | Weight limit in kg
      called: weight limit | maximum weight
      ask: How heavy can it be? | Any weight limit?
      say: it can't weigh more than <> kg | keep it under <> kilos
    ports:
      kind: choice
      multiple: true
      choices:
        HDMI: TV output | projector socket
        Ethernet: wired network | RJ45 | LAN
        SD card: memory card slot | camera card reader
        USB-A: old-style USB | full-size USB
        headphone jack: 3.5 mm | aux
      questions: Which ports must it have? | Required connections
      called: ports | connections
      ask: Which ports do you need? | Any connections it must have?
      say: it needs <> built in | I can't do without <>
    price_min:
      kind: money
      range: 200-800
      questions: What is the bottom of the price range? | Minimum price
      called: minimum price | lower limit
      ask: Where does your price range start? | Any minimum?
      say: show me ones from <> up | nothing below <>
    price_max:
      kind: money
      range: 850-3500
      questions: What is the top of the price range? | Maximum price
      called: maximum price | upper limit
      ask: What's the most you'd pay? | And the maximum?
      say: I can go as high as <> | no more than <>
      bits: under <>
    refurbished_ok:
      kind: boolean
      questions: Is a refurbished laptop acceptable? | Include refurbished units
      called: refurbished option
      ask: Would you consider refurbished? | Shall I include refurbished ones?
      "true": second-hand is fine | it doesn't have to be new | include the reconditioned ones
      "false": it has to be brand new | nothing pre-owned | I want it factory sealed
  dialogues:
    - |
      U: My daughter starts architecture school on September 9 and needs a laptop for <software+|AutoCAD> and <software+|Revit>.
      A: Revit only runs on Windows. Shall I search for that?
      U: Yes, though she'll be sad it isn't a Mac. >> system=Windows
      A: I'd suggest 16 or 32 GB of memory.
      U: Let's take the larger, so it lasts. >> ram_gb=32
      A: What's your price range?
      U: <price_min|$900> to <price_max|$1,600>.
      A: Would you consider refurbished?
      U: <refurbished_ok=false|It's her graduation present, so I'd like it to be new.>
      A: Any weight limit?
      U: She walks everywhere, so <max_weight|2> kilos at most.
      A: I found two. There are six more at up to $1,800.
      U: I could do <price_max|$1,700>. She says she needs <software+|Photoshop> as well.
    - |
      U: <system=Linux|ubuntu> <ram_gb|64>gb <ports+Ethernet|rj45> <ports+HDMI|hdmi> <refurbished_ok=true|used ok> max <price_max|1500>
      A: Which programs?
      U: <software+|docker>
    - |
      U: Would a Chromebook be able to run Excel?
      A: Only the web version.
      U: Then not a Chromebook. I need the full <software+|Excel>.
    - |
      U: so i'm a wedding photographer and i need <ports+SD card|the slot for my camera card> and it's gotta run <software+|lightroom>
      A: Which operating system?
      U: <system=macOS|i've always had macbooks so that>
      A: Any other ports?
      U: <ports+USB-A|the old rectangle usb> and <ports+HDMI|hdmi>
      A: No current Mac has USB-A.
      U: ugh fine forget that one i'll get a dongle >> ports-USB-A
      A: What's the most you'd pay?
      U: <price_max|twenty five hundred dollars>
      A: Any weight limit?
      U: <max_weight=any|don't care i already lug twelve kilos of lenses>
    - |
      A: I have Windows, 16 GB, from £500 to £950, refurbished included.
      U: Please start from <price_min|£350> instead. Everything else is fine. >> system=Windows; ram_gb=16; price_max=£950; refurbished_ok=true
    - |
      U: I need light computer, maximum <max_weight|1.2> kg, for <software+|Skype> and <software+|Word>. System <system=any|whichever>.
      A: Shall I include refurbished ones?
      U: <refurbished_ok=true|If it works, for me is same. Yes.>
    - |
      U: I'd like a laptop with <ports+Ethernet|a wired network socket>, <ports+headphone jack|a headphone jack> and <ports+HDMI|HDMI>.
      A: How much memory?
      U: It'll mostly be for <software+|Ableton> and <software+|Pro Tools>.
      A: Noted. And the memory?
      U: My current one has 8, and it's hopeless. <ram_gb|24>, please.
      A: Only one model has all three ports.
      U: The headphone jack is the only one I really need. >> ports-Ethernet; ports-HDMI
      A: That gives 30 results.
      U: Good. And I've moved from <software-Pro Tools|Pro Tools> to <software+|Reaper>, so change that.
      A: Updated.
      U: Thank you, that's a great help.
    - |
      U: spilled a whole latte in mine, RIP, it cost 1200 in 2020, this time I'm not going past <price_max|€900> and <refurbished_ok=true|honestly give me one someone else already broke in>
      A: Shall I set a minimum of €400 to skip the slowest ones?
      U: yeah smart >> price_min=€400
    - |
      U: laptop for <software+|fortnite> n <software+|obs>
      A: RAM?
      U: <ram_gb|16>
      A: Weight limit?
      U: <max_weight|1.5>
      A: Gaming laptops are rarely that light.
      U: <max_weight=none|remove weight then>
      A: Need Ethernet and HDMI?
      U: both >> ports+Ethernet; ports+HDMI
      A: Three results.
      U: <ports=none|clear ports>
    - |
      U: My budget is between <price_min|$700> and <price_max|$1,000>. Sorry, the top is <price_max|$1,100>, with my voucher.
      A: Would you like to look at Macs?
      U: No, <system=Windows|a Microsoft one>, please.
    - |
      A: What's the most you'd pay?
      U: <price_max|£850>.
      A: And the least?
      U: The same. My grant has to be spent to the penny. >> price_min=£850
    - |
      U: whats ur warranty like
      A: Two years on new, one on refurbished.
      U: <refurbished_ok=false|new only then>. <system=ChromeOS|chromebook>

- task: new_baby_gift_box
  about: Send a gift box to new parents
  open: I'd like to send a new baby gift | my friend has just had a baby | I want to put together a baby box
  slots:
    items:
      kind: choice
      multiple: true
      choices:
        blanket: swaddle | wrap
        soft toy: teddy | cuddly bunny | plushie
        bodysuit: onesie | babygro | romper
        board book: picture book | storybook
        rattle: shaker | jingly toy
        booties: little shoes | knitted socks
      questions: Which items go in the box? | Box contents
      called: items | contents
      ask: What would you like in the box? | Which items?
      say: put in the <> | include the <> | I'd like the <> in there
      bits: with the <>
    palette:
      kind: choice
      choices:
        pink: rose | blush
        blue: sky | powder blue
        neutral: cream and grey | unisex
        bright: rainbow | multicoloured
      questions: Which colour scheme is wanted? | Colour palette
      called: colour scheme | palette
      ask: Which colour scheme? | Pink, blue, neutral or bright?
      say: do it all in <> | go with <> colours
      bits: in <> colours
    baby_name:
      kind: first_name
      questions: What is the baby's name? | Name to embroider
      called: baby's name
      ask: What's the baby's name? | Which name should we embroider?
      say: the baby is called <> | they named her <>
      bits: for baby <>
    signed_by:
      kind: first_name
      multiple: true
      questions: Who signs the card? | Names of the senders | Everyone whose name goes on the gift card
      called: names on the card | senders
      ask: Who is it from? | Which names go on the card?
      say: sign it from <> | put <> down as a sender
      bits: from <>
    address:
      kind: address
      questions: Where is the box sent? | Recipient's address
      called: address
      ask: Where should we send it? | What's their address?
      say: send it to <> | they live at <>
    budget:
      kind: money
      range: 25-200
      questions: How much can the gift cost? | Budget
      called: budget
      ask: What's your budget? | How much would you like to spend?
      say: we've got <> to spend | stay within <>
      bits: for about <>
    gift_wrap:
      kind: boolean
      questions: Should the box be gift-wrapped? | Gift wrapping
      called: gift wrap | wrapping
      ask: Shall we gift-wrap it? | Would you like it wrapped?
      "true": make it pretty with paper and a bow | wrap it up please | I'd like the ribbon and paper
      "false": the plain box is fine | I'll wrap it myself | save the paper
  dialogues:
    - |
      U: Hello. Our colleague Nadia had a baby on Sunday, and we've collected <budget|£85>.
      A: Congratulations to her! What's the baby's name?
      U: <baby_name|Idris>.
      A: What would you like in the box?
      U: A <items+blanket|blanket>, <items+soft toy|something to cuddle> and <items+board book|something to read at bedtime>.
      A: Shall I do it in blue?
      U: I'd rather have <palette=neutral|creams and greys>.
      A: Who is it from?
      U: <signed_by+|Tom>, <signed_by+|Aisha>, <signed_by+|Marek> and <signed_by+|Fiona>.
      A: And where should we send it?
      U: <address|6 Pelham Gardens, Hove>. Actually, take <signed_by-Marek|Marek> off the card, as he's sending his own gift.
      A: Done. Shall we gift-wrap it?
      U: <gift_wrap=true|Yes, with a big bow.>
    - |
      U: <items+bodysuit|onesie> + <items+booties|booties> <palette=pink|pink> baby <baby_name|Mia> from <signed_by+|Jo> <gift_wrap=false|no wrap>
      A: Address?
      U: <address|230 W 9th St>
    - |
      U: They already have about ten teddies, so no soft toys.
      A: Then how about a rattle or a board book?
      U: Let's have both. >> items+rattle; items+board book
    - |
      U: hello dear it's for my new great granddaughter <baby_name|eleanor>
      A: How lovely. Which items?
      U: the <items+booties|little knitted shoes> and the <items+blanket|swaddle> and the <items+rattle|rattle>
      A: Who is it from?
      U: from me <signed_by+|maureen> and my husband <signed_by+|stan>
      A: That comes to $96.
      U: oh i only meant to spend <budget|sixty dollars> just do the swaddle then >> items-booties; items-rattle
      A: That's $45, so you could still have the booties.
      U: oh good yes put them back >> items+booties
      A: Which colours?
      U: <palette=any|oh any of them they're all sweet>
    - |
      A: The box is for baby Ava, in pink, from Carl and Denise.
      U: The baby is <baby_name|Eva>, with an E. The rest is right. >> palette=pink; signed_by+Carl; signed_by+Denise
    - |
      U: My brother Luis is become father! I want send <items+soft toy|the bear>, with <palette=bright|many strong colours>.
      A: Wonderful. Who is it from?
      U: From <signed_by+|Carmen>, it's me.
    - |
      U: I'd like to send a <items+bodysuit|romper> and a <items+rattle|rattle> to <address|81 Sycamore Drive>.
      A: Certainly. What's the baby's name?
      U: I think it's <baby_name|Noah>.
      A: Embroidered items can't be returned, so it's worth being sure.
      U: Then <baby_name=none|leave the name off>. They were still arguing about it yesterday.
      A: No problem. Would you like it wrapped?
      U: <gift_wrap=false|They're very anti-waste, so better not.>
      A: Anything else?
      U: Change the <items-bodysuit|romper> to a <items+blanket|blanket>. He weighed 10 pounds, so he'd outgrow it in a week.
    - |
      U: so the card's from the whole flat, <signed_by+|Bex>, <signed_by+|Olu>, <signed_by+|Dan>, well Dan hasn't paid me his tenner so actually no Dan, budget's <budget|40 quid> >> signed_by-Dan
      A: Bex and Olu, then.
      U: lol he just paid. <signed_by+|Dan> is back, and it's <budget|50 quid>
    - |
      U: baby box <palette=blue|blue>
      A: Items?
      U: <items+board book|book>
      A: Add a soft toy for $18?
      U: nah
      A: From?
      U: <signed_by+|Raj> & <signed_by+|Priti>
      A: Wrapped?
      U: <gift_wrap=true|yes>. actually <signed_by=none|no names on the card>, keep it anonymous
    - |
      U: If the baby came early, could you send it sooner?
      A: Yes, just give us a day's notice.
      U: Great. She isn't due until April 4, so I'll come back nearer the time.
    - |
      A: Should it go to your own address, 12 Mill Lane?
      U: No, to theirs, at <address|44 Orchard Way>.
    - |
      U: <items+rattle|rattle> <items+soft toy|bunny> <items+bodysuit|babygrow>
      A: Got it. Budget?
      U: hm just saw her registry has all those. <items=none|empty the box>. <budget|$75>

- task: dining_set_search
  about: Search for a dining table
  open: I'm looking for a dining table | we need a new kitchen table | show me dining tables
  slots:
    shape:
      kind: choice
      choices:
        round: circular
        oval: elliptical | egg-shaped
        rectangular: oblong | long and straight
        square: equal-sided
      questions: What shape should the table be? | Table shape
      called: shape
      ask: What shape would you like? | Which shape suits the room?
      say: I'd like it to be <> | we want something <>
    materials:
      kind: text
      multiple: true
      examples: oak | marble | glass | walnut | pine | ceramic | teak | reclaimed elm | concrete | acacia
      questions: Which materials would the shopper consider? | Tabletop materials
      called: materials
      ask: Which materials do you like? | What should it be made of?
      say: I like tables made of <> | a top in <> would be nice
      bits: in <>
    seats:
      kind: integer
      range: 2-14
      questions: How many people should it seat? | Seating capacity
      called: number of seats | seating
      ask: How many should it seat? | For how many people?
      say: it should seat <> | we need room for <> people
      bits: for <> people
    min_length:
      kind: integer
      range: 80-160
      questions: What is the shortest acceptable length, in cm? | Minimum length
      called: minimum length
      ask: What's the minimum length? | At least how long?
      say: at least <> cm long | no shorter than <> cm
    max_length:
      kind: integer
      range: 165-300
      questions: What is the longest acceptable length, in cm? | Maximum length
      called: maximum length
      ask: What's the maximum length? | How long can it be?
      say: no longer than <> cm | <> cm is the most that fits
    matching:
      kind: choice
      multiple: true
      choices:
        chairs: dining seats
        bench: long seat | pew
        sideboard: buffet | credenza
        protector pad: heat mat | table cover
      questions: Which matching pieces are wanted? | Matching furniture
      called: matching pieces | matching items
      ask: Any matching pieces? | Would you like anything to match?
      say: add the matching <> | we'd take the <> with it
    extendable:
      kind: boolean
      questions: Must the table extend? | Extendable
      called: extension | extending option
      ask: Should it be extendable? | Do you want one that extends?
      "true": it has to pull out for guests | I want one with an extra leaf | it should get bigger when we need it
      "false": a fixed top please | no leaves or sliding bits | it doesn't need to extend
    budget:
      kind: money
      range: 150-4000
      questions: What is the budget? | Highest price
      called: budget
      ask: What's your budget? | How much can you spend?
      say: we can spend <> | nothing over <>
      bits: under <>
  dialogues:
    - |
      U: We've just finished our kitchen and need a table for <seats|six>.
      A: What shape would you like?
      U: <shape=oval|Oval>. With a toddler, we'd like to avoid corners.
      A: Which materials?
      U: <materials+|Oak> or <materials+|ash>, but certainly not glass.
      A: What length?
      U: Somewhere between <min_length|160> and <max_length|200> cm.
      A: Should it be extendable?
      U: <extendable=true|We host twelve at Christmas, so it needs to open out.>
      A: Would you like the matching chairs and bench?
      U: Only the bench. We have four chairs already. >> matching+bench
      A: And your budget?
      U: <budget|£1,300>. My husband has just measured again, and the longest we can fit is <max_length|190>.
    - |
      U: <shape=round|round> <materials+|marble> seats <seats|4> <budget|$900> tops
      A: Extendable?
      U: <extendable=false|no>
    - |
      U: Does marble stain easily?
      A: It can, especially with wine. Ceramic looks similar and doesn't. Shall I show you those?
      U: Yes, that sounds more sensible. >> materials+ceramic
    - |
      U: yeah i'm after like a big <shape=rectangular|long farmhouse rectangle> in <materials+|pine> or <materials+|reclaimed wood> or <materials+|mango wood>
      A: How many should it seat?
      U: at least <min_length|two hundred and twenty> centimetres
      A: Noted. And how many seats?
      U: oh um <seats|ten>
      A: Any maximum length?
      U: <max_length=any|it's a barn so any length is fine>
      A: Here are 18 tables.
      U: the pine ones look cheap and so does the mango just the reclaimed >> materials-pine; materials-mango wood
      A: Any matching pieces?
      U: <matching+chairs|chairs> and <matching+sideboard|one of those cabinets for the plates>
    - |
      A: A square walnut table for two, fixed top, under €500. Is that right?
      U: For <seats|four>, actually, but the rest is right. >> shape=square; materials+walnut; extendable=false; budget=€500
    - |
      U: My flat is small. Table must be maximum <max_length|110> cm, and <extendable=true|possible to make more big when guests come>.
      A: What shape?
      U: <shape=any|All shapes okay>.
    - |
      U: I'd like a <materials+|teak> table with the <matching+chairs|chairs>, the <matching+sideboard|sideboard> and a <matching+protector pad|heat mat>.
      A: What's your budget?
      U: <budget|$2,000>.
      A: In teak, that set would be about $3,400.
      U: What about in acacia?
      A: About $2,300.
      U: Switch to that, and drop the <matching-sideboard|sideboard>. >> materials-teak; materials+acacia
      A: That's $1,650.
      U: Hmm, I did love the sideboard. Add it again and raise my budget to <budget|$2,300>. >> matching+sideboard
      A: Done.
      U: Don't tell my wife.
    - |
      U: we've been eating off a door on two trestles since March, not a joke, anything not round, for <seats|5>, <materials=any|made of whatever>
      A: Rectangular is the most common. Shall I go with that?
      U: sure, same as the door >> shape=rectangular
    - |
      U: <materials+|glass> table
      A: Length?
      U: <min_length|140>-<max_length|180>
      A: Seats?
      U: <seats|6>
      A: Six need at least 150 cm. Raise the minimum to that?
      U: ok >> min_length=150
      A: Add chairs and a protector pad?
      U: yes >> matching+chairs; matching+protector pad
      A: Total is $1,480.
      U: <matching=none|table only>
    - |
      U: I'd like a <shape=round|circular> table for less than <budget|£400>.
      A: There are only two.
      U: <shape=none|Remove the shape filter>, then.
    - |
      U: Is your showroom open on the 26th?
      A: Yes, from 10 to 4.
      U: Thanks. I'd like to see the <materials+|concrete> ones, with a <matching+bench|bench>.
    - |
      U: min <min_length|120> max <max_length|170>, no sorry min <min_length|130>
      A: Do you want one that extends?
      U: <extendable=false|had one, crumbs in the crack, never again>
