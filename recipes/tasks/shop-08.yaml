- task: bubble_tea_order
  about: Order a bubble tea
  open: can I get a boba | I'd like a bubble tea | drink order please
  slots:
    drink:
      kind: text
      examples: taro milk tea | jasmine green | brown sugar latte | mango slush | Thai tea | honeydew milk tea | passionfruit oolong | matcha latte | wintermelon
      questions: Which drink is ordered? | Tea flavour
      called: drink | flavor
      ask: Which drink? | What are you having?
      say: I'll do the <> | lemme get the <>
    cup:
      kind: choice
      choices:
        small: little | mini
        regular: medium | normal-size
        large: big | jumbo
      questions: What size is the cup? | Drink size
      called: size
      ask: What size? | Which cup?
      say: make it a <> cup | in a <> cup please
      hints:
        small: the tiniest one you do
        large: I want a bucket of it
    sweetness:
      kind: choice
      choices:
        unsweetened: sugar-free | zero sugar
        half sweet: less sweet | semi-sweet
        full sweet: extra sugary | full sugar
      questions: How sweet should it be? | Sugar level
      called: sweetness | sugar level
      ask: How sweet? | Sugar level?
      say: I want it <> | do it <>
      hints:
        unsweetened: leave the syrup out completely
        half sweet: go easy on the syrup
        full sweet: I've got a massive sweet tooth
    add_ins:
      kind: choice
      multiple: true
      choices:
        tapioca: black pearls | classic boba
        popping boba: bursting bubbles | juice balls
        grass jelly: herbal jelly | black jelly
        pudding: egg custard | flan
        cheese foam: salted cream | cheese cap
      questions: Which toppings are added? | Add-ins
      called: toppings | add-ins
      ask: Any toppings? | What do you want in it?
      say: add <> | with some <> in there
      bits: with <>
      hints:
        tapioca: gimme the chewy black balls
        popping boba: I want the ones that burst in your mouth
    iced:
      kind: boolean
      questions: Is the drink iced? | Served cold
      called: ice
      ask: Iced? | Do you want that cold?
      "true": over ice please | nice and cold
      "false": I want it hot | serve it warm
    cups:
      kind: integer
      range: 1-10
      questions: How many drinks? | Number of cups
      called: quantity
      ask: How many? | How many cups?
      say: I need <> cups | make that <> drinks
    rewards_phone:
      kind: phone
      questions: Which phone number is the rewards account under? | Loyalty phone
      called: rewards number | phone
      ask: Phone number for rewards? | Are you collecting points under a number?
      say: my rewards are under <> | put the points on <>
  dialogues:
    - |
      U: <cup=large|big> <drink|taro> w <add_ins+tapioca|the chewy pearls>, <sweetness=half sweet|50% sugar>
      A: Iced?
      U: <iced=true|obvi>
    - |
      A: Hi, what are you having?
      U: Never done this before. What's popular?
      A: The brown sugar latte, or lychee green if you like fruity.
      U: The fruity one. And <add_ins+popping boba|those things that explode when you bite them>, my kid won't stop going on about them. >> drink=lychee green
    - |
      U: uh <cups|two> <drink|jasmine milk tea> and <iced=false|can they be warm> it's freezing out
      A: Sure. How sweet?
      U: <sweetness=unsweetened|none at all> doctor's orders
    - |
      U: <drink|matcha latte> + <add_ins+pudding|custard> + <add_ins+cheese foam|the salty cream on top>
      A: That's $9.25.
      U: for a DRINK? take off the <add_ins-cheese foam|cream>
      A: $8.00. Phone number for rewards?
      U: <rewards_phone|626-555-0183>
    - |
      U: one sec. not large, i never finish it
      A: Small or regular?
      U: <cup=regular|the in between one>
      A: Any toppings?
      U: <add_ins=any|surprise me>
    - |
      U: <cups|3> <drink|mango slush> for the office
      A: We're out of mango. Peach okay?
      U: Ew no. <drink|Strawberry>. Oh and Deb wants in, so <cups|4>.
    - |
      A: Are you collecting points under a number?
      U: yeah <rewards_phone|four one five five five five>
      A: Yep.
      U: <rewards_phone~|zero one seven two>
      A: Thanks! You have a free upgrade to large. Use it?
      U: heck yes >> cup=large
    - |
      U: <drink|Thai tea>, <sweetness=full sweet|don't hold back on the syrup>, <iced=false|hot>.
      A: Pearls or grass jelly?
      U: Both! >> add_ins+tapioca; add_ins+grass jelly
      A: The jelly melts a bit in hot drinks.
      U: <iced=true|Put it on ice> then.
    - |
      A: Size and sweetness?
      U: <cup=small|littlest>, <sweetness=any|however it comes>
      A: And which drink?
      U: my friend always gets honeydew but i want <drink|wintermelon>
    - |
      U: <drink|oolong> with <add_ins+grass jelly|herbal jelly> n <add_ins+pudding|flan>
      A: Okay.
      U: actually just plain, <add_ins=none|nothing in it>
      U: ok im weak. the flan can stay >> add_ins+pudding

- task: picture_framing
  about: Have a picture framed
  open: I've got something I want framed | can I get a framing quote | need a custom frame
  slots:
    piece:
      kind: text
      examples: concert poster | wedding photo | cross-stitch | diploma | signed jersey | watercolour | vintage map | charcoal sketch
      questions: What is being framed? | The artwork | Short description of the item to frame
      called: piece | artwork
      ask: What are we framing? | What's the piece?
      say: it's my <> | I'm framing an old <>
      bits: for my <>
    width_in:
      kind: number
      range: 4-48
      questions: How wide is it, in inches? | Width
      called: width
      ask: How wide is it? | Width in inches?
      say: it's <> inches wide | it measures <> across
    height_in:
      kind: number
      range: 4-60
      questions: How tall is it, in inches? | Height
      called: height
      ask: How tall? | And the height?
      say: it's <> inches tall | top to bottom it's <>
    moulding:
      kind: choice
      choices:
        oak: natural wood | light timber
        black: ebony | jet
        gold: gilt | gilded
        aluminium: brushed metal | silver metal
      questions: Which frame finish? | Moulding
      called: frame | finish
      ask: Which frame do you like? | What finish?
      say: go with the <> frame | I fancy <> round it
      bits: in <>
      hints:
        gold: something shiny and ornate like in an old palace
        oak: I want to see the grain
    upgrades:
      kind: choice
      multiple: true
      choices:
        mount: mat | card border
        UV glass: fade protection | sun-blocking glass
        anti-glare: non-reflective glass | no-shine glazing
        hanging kit: hooks and wire | wall fixings
        name plate: little plaque | engraved label
      questions: Which upgrades are included? | Framing options
      called: upgrades | options
      ask: Any upgrades? | Anything besides the frame?
      say: include the <> | I'll pay for the <>
      bits: with the <>
      hints:
        UV glass: I don't want the sun bleaching it
        anti-glare: I don't want to see my own reflection in it
        hanging kit: I'll need something to put it up with
    ready_by:
      kind: date
      questions: When must it be ready? | Due date
      called: deadline | ready date
      ask: When do you need it? | Is there a deadline?
      say: I need it by <> | have it done for <>
      bits: by <>
    surname:
      kind: last_name
      questions: What is the customer's surname? | Name on the ticket
      called: surname | last name
      ask: Last name? | What name for the ticket?
      say: the surname's <> | ticket it under <>
  dialogues:
    - |
      U: Got a <piece|film poster>, <width_in|27> across and <height_in|40> down. Plain <moulding=black|black> frame.
      A: Any upgrades?
      U: It's going opposite a window so <upgrades+anti-glare|whatever stops the reflections> and <upgrades+UV glass|something so it won't fade>.
    - |
      A: What are we framing?
      U: my grandads <piece|war medals>
      A: Width and height?
      U: <width_in|12> by <height_in|9>
      A: Last name?
      U: <surname|Brennan>
    - |
      U: it's <height_in|eighteen> tall and <width_in|twenty four> wide no hang on it's portrait so it's the other way >> height_in=twenty four; width_in=eighteen
      A: Got it. What finish?
      U: <moulding=oak|just bare wood> nothing flashy
    - |
      U: need my <piece|diploma> done by <ready_by|May 9>, party's on the 11th
      A: Most people add a mat and a small plaque. Interested?
      U: mat yes, plaque feels like a bit much >> upgrades+mount
    - |
      U: not gold, it'd look like a pub
      A: There's oak at £45 or aluminium at £70.
      U: the dearer one, it's a modern flat >> moulding=aluminium
      A: When do you need it?
      U: <ready_by=any|no deadline>, it's sat in a tube since 2019
    - |
      U: My mother painted this <piece|seascape> in 1988 when we lived in Maine, and it's been in a horrible black plastic thing ever since. She turns 80 on the 22nd and I want to surprise her, so I'd have to have it in my hands by <ready_by|October 19>. She loves anything <moulding=gold|gilded and over the top>. I measured it at <width_in|20.5> inches side to side but I forgot to do the other way. Oh, and <upgrades+hanging kit|put the wire and hooks on>, I'm useless with that.
      A: Lovely. Can you get the height?
      U: Just did. <height_in|16>.
    - |
      A: What name for the ticket?
      U: <surname|k o w a l s k i>
      A: Thanks. Is there a deadline?
      U: erm <ready_by|before the holidays>
    - |
      U: <upgrades+mount|card border>, <upgrades+UV glass|uv glass> and <upgrades+name plate|a little brass label with the date>
      A: That adds $95.
      U: its for a hallway with no windows now i think about it, drop the <upgrades-UV glass|glass upgrade>
    - |
      U: <piece|football shirt>, <moulding=any|any frame you think looks right>. Name's <surname|Whyte>.
      A: Thanks, Mr White. It'd be ready Friday, is that all right?
      U: Friday's grand. It's <surname|Whyte> with a Y though. >> ready_by=Friday
    - |
      U: the <piece|map> is <width_in|30> wide
      A: And the height?
      U: same, its square >> height_in=30
      A: Does that include the white margin?
      U: ah. no idea. <width_in=none|wipe both> <height_in=none|measurements> and ill redo them

- task: escape_room_slot
  about: Book an escape room game
  open: we want to do an escape room | can I book one of your rooms | looking to get locked in for an hour
  slots:
    theme:
      kind: choice
      choices:
        haunted house: ghost | spooky | horror
        heist: robbery | vault
        space station: sci-fi | astronaut
        pirate ship: buccaneer | treasure island
      questions: Which room is booked? | Game theme
      called: room | theme
      ask: Which room? | What theme do you fancy?
      say: we'll do the <> one | book the <> game
      bits: for the <> game
      hints:
        haunted house: we want to be scared witless
        heist: we want to crack a safe and nick the diamonds
        space station: the one where the oxygen's running out in orbit
    grownups:
      kind: integer
      range: 1-8
      questions: How many adults play? | Adults
      called: adults
      ask: How many adults? | How many over-16s?
      say: there's <> adults | <> grown-ups are playing
      bits: for <> adults
    kids:
      kind: integer
      range: 1-6
      questions: How many children play? | Children
      called: kids | children
      ask: How many kids? | Any children, and how many?
      say: we've got <> kids with us | <> children are coming
      bits: with <> kids
    game_date:
      kind: date
      questions: On which date is the game? | Day
      called: date
      ask: What day? | Which date?
      say: we're free on <> | put us down for <>
      bits: on <>
    game_time:
      kind: time
      questions: When does the game start? | Time slot
      called: time | slot
      ask: What time? | Which slot?
      say: we'd start at <> | give us the <> slot
      bits: at <>
    addons:
      kind: choice
      multiple: true
      choices:
        team photo: group picture | souvenir snap
        live actor: performer | in-room character
        party room: private lounge | celebration space
        costumes: fancy dress | outfits
      questions: Which add-ons are booked? | Extras
      called: add-ons | extras
      ask: Any add-ons? | Want any extras with that?
      say: add the <> | we'd like the <> as well
      hints:
        team photo: take our picture at the end
        party room: we need somewhere to do cake afterwards
        costumes: we want to dress up
    first_timers:
      kind: boolean
      questions: Is this the group's first escape room? | New players
      called: first time
      ask: Is it your first escape room? | First time?
      "true": we've never done one | it's all new to us
      "false": we've done loads of these | we escaped your other room last year
  dialogues:
    - |
      U: <grownups|2> adults <kids|3> kids <game_date|sunday>. nothing scary
      A: The pirate ship is great for families.
      U: arrr sold >> theme=pirate ship
      A: 11 am or 2:30 pm?
      U: morning one >> game_time=11 am
    - |
      U: We want <theme=haunted house|the one that makes people scream>, and <addons+live actor|a real person jumping out at us>.
      A: Is it your first escape room?
      U: <first_timers=false|This'll be number fourteen>.
    - |
      A: How many adults and how many kids?
      U: um <kids|six> kids all aged ten and <grownups|one> very tired adult
      A: Any add-ons?
      U: <addons+party room|a place to sit and do presents after> and <addons+team photo|a picture of them all>
    - |
      U: <theme=heist|bank robbery> at <game_time|7pm> on <game_date|Aug 8>
      A: That's taken. The space station is free at 7pm, or the heist at 8:30pm.
      U: keep the room, move the time >> game_time=8:30pm
    - |
      U: whats the record for the space one
      A: 38 minutes, by a team of four.
      U: we can beat that. book it, <grownups|5> adults >> theme=space station
      A: First time?
      U: <first_timers=true|...yes>
    - |
      U: Work do, <grownups|eight> of us, with <addons+costumes|the dressing up> and <addons+team photo|photo>. <theme=any|Any room>.
      A: Lovely. Which date?
      U: <game_date|Thursday>. Boss has vetoed <addons-costumes|wearing silly hats>, by the way.
    - |
      U: hi we're <grownups|three> adults and <kids|two> children
      A: Two adults, three children. What time?
      U: no <grownups|three> adults <kids|two> children and <game_time|four in the afternoon>
    - |
      U: <game_date|Saturday> pls, can't do anything before 3
      A: I have 4:15 pm.
      U: let me check with the others
      A: Sure. Any extras meanwhile?
      U: no extras. they say that time's good >> game_time=4:15 pm
    - |
      U: <first_timers=true|never we did this before>, we like <theme=space station|rockets and aliens>. <grownups|4> adults, <kids|1> child
      A: That room is for ages 12 and up.
      U: ah she is 7. she stay with grandma, <kids=none|remove the child>
    - |
      A: When would you like to come?
      U: <game_date=any|Any day>, <game_time=any|any time>, we're students. Just want <theme=pirate ship|the one with the treasure chest and the parrot>.

- task: magazine_gift_sub
  about: Buy magazine subscriptions as a gift
  open: I'd like to gift a magazine subscription | want to get someone a mag for the year | can I buy a subscription for a friend
  slots:
    titles:
      kind: text
      multiple: true
      examples: Garden Life | Classic Motor | Science Weekly | Bake | Trail Walker | History Today | Junior Explorer | Vinyl Monthly | Birdwatch
      questions: Which magazines are given? | Titles
      called: magazines | titles
      ask: Which magazine? | Which titles are you after?
      say: sign them up for <> | they'd love <> | add <>
    edition:
      kind: choice
      choices:
        print: paper | hard copy
        digital: online | app
        bundle: print plus digital | all-access
      questions: Which edition is it? | Format
      called: format | edition
      ask: Print, digital or the bundle? | Which format?
      say: the <> version please | go for <>
      hints:
        print: he likes something he can hold
        digital: she reads everything on her tablet
        bundle: both on paper and on screen
    months:
      kind: integer
      range: 3-24
      questions: How many months does it run? | Term in months
      called: term | length
      ask: For how many months? | How long should it run?
      say: run it for <> months | <> months is plenty
      bits: for <> months
    reader_email:
      kind: email
      questions: What is the recipient's email? | Where the gift announcement is sent
      called: their email | recipient's email
      ask: What's their email? | Where do we send the gift announcement?
      say: their email is <> | announce it to them at <>
    buyer_email:
      kind: email
      questions: What is the buyer's email? | Where the receipt is sent
      called: my email | receipt email
      ask: And your own email? | Where should the receipt go?
      say: send my receipt to <> | my own email is <>
    reader_zip:
      kind: postcode
      questions: What is the recipient's postcode? | Delivery ZIP code
      called: postcode | zip
      ask: What's their postcode? | Their ZIP?
      say: their postcode is <> | they live at zip <>
    anonymous:
      kind: boolean
      questions: Is the gift anonymous? | Hide the giver's name
      called: anonymity
      ask: Keep it anonymous? | Shall we leave your name off?
      "true": don't tell them who it's from | keep my name out of it
      "false": put my name on it | I want the credit for this
  dialogues:
    - |
      U: <titles+|Steam Railway> for my dad, <months|12> months. <edition=print|He doesn't own a computer, so through the letterbox>.
      A: What's his postcode?
      U: <reader_zip|YO24 1AB>
    - |
      U: receipt to <buyer_email|cass88@gmail.com> and the gift notice to <reader_email|nolan.p@yahoo.com>
      A: Keep it anonymous?
      U: <anonymous=true|yes he'll never guess>
    - |
      A: Which titles are you after?
      U: she's into cooking and birds
      A: We have Bake, Weeknight Kitchen and Birdwatch.
      U: first and last >> titles+Bake; titles+Birdwatch
      A: Six months is $40, twelve is $65.
      U: the longer one >> months=twelve
    - |
      U: hi it's for my nephew <edition=digital|he only reads on his phone> his email is <reader_email|t j ward at icloud dot com>
      A: And your own email?
      U: <buyer_email|auntie bev at aol dot com>
      A: Shall we leave your name off?
      U: <anonymous=false|no i want a thank you card>
    - |
      U: <titles+|Trail Walker> and <titles+|Camping World>, <edition=bundle|paper and app together>
      A: That address already gets Camping World.
      U: Ha, someone beat me to it. Only the other one then. >> titles-Camping World
    - |
      U: My email's <buyer_email|helen.roy@btinternet.com>.
      A: Thanks. Where do we send the gift announcement?
      U: Send that to me too, I'll print it and put it in a card. >> reader_email=helen.roy@btinternet.com
    - |
      U: <months|6> months of <titles+|Vinyl Monthly>, zip <reader_zip|60614>
      A: Which format?
      U: <edition=any|no strong feelings>
      A: Okay.
      U: she moves in june so <months|3> months is safer
    - |
      U: does it renew by itself? got stung for £80 once
      A: Gift subscriptions never renew.
      U: good. <titles+|History Today> then, not digital
      A: Print only?
      U: yep >> edition=print
    - |
      U: their address is <reader_email|mo.diaz@work.org>
      A: The announcement will go there today.
      U: TODAY? no no birthday's not for weeks. <reader_email=none|take her email out> for now
    - |
      U: erm <titles+|junior explorer> for the twins <anonymous=true|say it's from santa not me> postcode <reader_zip|b s seven eight q t>
      A: For how many months?
      U: <months|nine> no make it <months|eighteen> they're only five

- task: console_mail_in_repair
  about: Send a games console in for repair
  open: my console's broken | can I send in my games machine for repair | need my console looked at
  slots:
    platform:
      kind: choice
      choices:
        PlayStation: PS5 | PS4 | Sony console
        Xbox: Series X | Microsoft console
        Switch: Nintendo | Switch Lite
        Steam Deck: Valve handheld | Deck
      questions: Which console is it? | Platform
      called: console
      ask: Which console? | What system is it?
      say: it's my <> | I've got the <>
      bits: for my <>
    symptoms:
      kind: choice
      multiple: true
      choices:
        no power: dead unit | boot failure
        overheating: running hot | heat trouble
        no picture: blank screen | HDMI trouble
        disc errors: drive trouble | read failures
        stick drift: joystick creep | wandering thumbstick
      questions: What symptoms does it show? | Faults seen
      called: symptoms | problems
      ask: What's it doing? | What are the symptoms?
      say: I'm getting <> | put down <>
      hints:
        no power: nothing happens when I press the button
        overheating: you could fry an egg on it
        no picture: the telly just says no signal
        disc errors: it spits my games back out
        stick drift: my character walks off by himself
    serial:
      kind: code
      questions: What is the serial number? | Serial
      called: serial | serial number
      ask: What's the serial? | Can you read me the sticker on the back?
      say: the serial is <> | the sticker says <>
    bought:
      kind: past_date
      questions: When was it bought? | Purchase date
      called: purchase date
      ask: When did you buy it? | Date on the receipt?
      say: I bought it on <> | the receipt is dated <>
    broke:
      kind: past_date
      questions: When did the fault start? | Date of first failure
      called: day it broke | fault date
      ask: When did it start? | When did it go wrong?
      say: it started on <> | it packed in on <>
    opened_before:
      kind: boolean
      questions: Has the case been opened before? | Previous repair attempt
      called: previous repairs
      ask: Has anyone opened it up? | Any earlier repair attempts?
      "true": I had a go at it with a screwdriver | another shop has been inside it
      "false": the seal's still intact | nobody's opened it
    ship_back_to:
      kind: address
      questions: Where is it sent after the repair? | Customer's address
      called: address
      ask: Where do we ship it afterwards? | Your address?
      say: ship it to <> | I live at <>
  dialogues:
    - |
      U: <platform=PlayStation|ps5> <symptoms+overheating|gets boiling and shuts itself off> after like 20 min
      A: When did it start?
      U: <broke|last friday>
      A: Has anyone opened it up?
      U: <opened_before=true|i may have followed a youtube video>
    - |
      U: Bought my son's <platform=Switch|Nintendo> on <bought|November 24>, and since <broke|Monday> <symptoms+stick drift|Mario keeps running left with nobody touching it>.
      A: What's the serial?
      U: <serial|XAW10442>
    - |
      A: What's it doing?
      U: so it turns on fine i can hear it but <symptoms+no picture|there's nothing on the tv> and before that <symptoms+disc errors|it wouldn't read any games i put in>
      A: Which console?
      U: <platform=Xbox|series x>
    - |
      U: <symptoms+no power|Totally dead, no lights>. Also <symptoms+no picture|black screen> obviously.
      A: Have you tried another outlet?
      U: Oh. <symptoms-no power|It does power up> on this one. Screen's still black though.
    - |
      U: it died <broke|March 3>, got it <bought|Jan 15>
      A: Bought on March 3, and your address?
      U: no thats when it broke, bought <bought|Jan 15>. <ship_back_to|77 Poplar Ave>
    - |
      A: Can you read me the sticker on the back?
      U: it's tiny hang on <serial|f v seven two nine k>
      A: FV729A?
      U: k for kilo <serial|f v seven two nine k>
    - |
      U: My <platform=Steam Deck|Valve handheld> arrived faulty. I bought it in the shop <bought|yesterday>.
      A: When did it go wrong?
      U: Same day! Straight out of the box. <opened_before=false|All the seals are untouched>. >> broke=yesterday
    - |
      U: its not the xbox this time its the <platform=PlayStation|sony>
      A: We have 5 Marsh Close on file. Ship it there afterwards?
      U: ya still there >> ship_back_to=5 Marsh Close
      A: Is it overheating?
      U: dont think so
    - |
      U: how long do repairs take, got a tournament on the 12th
      A: About ten days. When did you buy it?
      U: <bought|ages ago>
      A: Any earlier repair attempts?
      U: <opened_before=false|nah>. wait my flatmate says <opened_before=true|he took it apart to clean it>
    - |
      U: send it back to <ship_back_to|300 College Row>, serial <serial|M4410ZQ>
      A: It would arrive around December 20.
      U: dorms are shut by then. <ship_back_to=none|scrap that address>, i need to ask my mom where we'll be
