- task: karaoke_booth
  about: Book a private karaoke room
  open: we want a karaoke room | can I book a booth for singing | planning a karaoke night
  slots:
    night:
      kind: date
      questions: Which night is it? | Booking date
      called: date | night
      ask: Which night? | What date?
      say: we're out on <> | book it for <>
      bits: on <>
    start:
      kind: time
      questions: When does the session start? | Start time
      called: start time
      ask: What time? | When do you want to start?
      say: we'll roll in at <> | start at <>
      bits: at <>
    hours:
      kind: number
      range: 1-5
      questions: How many hours is the room booked for? | Duration in hours
      called: length | hours
      ask: How many hours? | For how long?
      say: we want <> hours | give us the room for <> hours
      bits: for <> hours
    singers:
      kind: integer
      range: 2-25
      questions: How many people are coming? | Party size
      called: headcount
      ask: How many of you? | Party size?
      say: there's <> of us | we're a group of <>
      bits: for <> people
    queued_songs:
      kind: text
      multiple: true
      examples: Dancing Queen | Mr Brightside | Jolene | Wonderwall | Sweet Caroline | Valerie | Africa | I Will Survive | Shallow
      questions: Which songs are queued in advance? | Playlist
      called: songs | playlist
      ask: Any songs to queue up? | What's your opener?
      say: queue up <> | we have to sing <>
    drinks:
      kind: choice
      multiple: true
      choices:
        beer: lager | pints | brews
        prosecco: fizz | bubbly
        cocktails: margaritas | mojitos
        soft drinks: sodas | pop | lemonade
      questions: Which drinks wait in the room? | Pre-ordered drinks
      called: drinks
      ask: Any drinks waiting for you? | What are you drinking?
      say: have <> ready | we'll want <>
      hints:
        soft drinks: something without booze for the drivers
        prosecco: we need a cork to pop
    all_adults:
      kind: boolean
      questions: Is everyone of drinking age? | Adults only
      called: ages
      ask: Is everyone of drinking age? | All adults?
      "true": we're all well over twenty-one | no minors with us
      "false": a couple of them are teenagers | my little sister's coming and she's underage
  dialogues:
    - |
      U: hen do!! <singers|11> of us <night|saturday>, <drinks+prosecco|bubbles> on arrival pls
      A: 8pm or 10:30pm?
      U: we'll be asleep by the late one >> start=8pm
      A: For how long?
      U: <hours|2>
      U: oh and the bride's mum is coming now so <singers|12>
    - |
      A: Is everyone of drinking age?
      U: <all_adults=false|It's my daughter's 14th>, so just <drinks+soft drinks|Coke and Sprite>.
      A: Any songs to queue up?
      U: <queued_songs+|Shake It Off> and <queued_songs+|Let It Go>. She's shouting that she's too old for <queued_songs-Let It Go|the second one>.
    - |
      U: yeah uh <singers|six> people at <start|nine> for <hours|three> hours
      A: Nine people at six for three hours.
      U: no no <singers|six> of us and we start at <start|nine>
    - |
      U: do you have Bohemian Rhapsody
      A: Of course. Queue it?
      U: obviously >> queued_songs+Bohemian Rhapsody
      A: What date?
      U: anything except thursday, ill confirm
    - |
      U: Retirement party, <all_adults=true|youngest of us is 52>. <drinks+beer|A bucket of Budweiser> and <drinks+cocktails|a jug of something with an umbrella in it>.
      A: How many hours?
      U: <hours|1.5> is all our voices can take.
    - |
      U: <night|nov 8> at <start|7pm>
      A: That's peak, £60 an hour. Sunday is half price.
      U: sunday then, same time >> night=Sunday
      A: What are you drinking?
      U: <drinks=any|we're not fussy>
    - |
      U: have <drinks+cocktails|mojitos> and <drinks+beer|lagers> in there
      A: Pre-ordered drinks are charged now.
      U: oh then <drinks=none|nothing in advance> we'll go to the bar
    - |
      A: Party size, and all adults?
      U: <singers|8>, <all_adults=true|yes>
      A: Everyone will need ID.
      U: hm actually <all_adults=false|Tyler's only 17>
    - |
      U: erm just <singers|two> of us <start=any|whatever time's quiet> we're both terrible and we only want <queued_songs+|islands in the stream>
    - |
      U: <hours|2> hrs on <night|Friday>
      A: Want to make it three for $20 more?
      U: ya ok >> hours=three
      A: Great. What time?
      U: <start|10pm>. wait that means a 1am finish, go back to the shorter one >> hours=2

- task: price_match_request
  about: Ask a shop to match a competitor's price
  open: I found it cheaper somewhere else | will you price match | want to use your price promise
  slots:
    product:
      kind: text
      examples: air fryer | cordless drill | espresso machine | soundbar | robot vacuum | office chair | stand mixer | baby monitor
      questions: Which product is it about? | Item to match
      called: product | item
      ask: Which product? | What's the item?
      say: it's about the <> | I'm looking at your <>
      bits: on the <>
    our_price:
      kind: money
      range: 60-900
      questions: What is our price? | Price in this shop
      called: your price
      ask: What price do we have it at? | What's our price?
      say: you're charging <> | it's <> on your site
    their_price:
      kind: money
      range: 40-800
      questions: What does the competitor charge? | Rival price
      called: their price | other price
      ask: What are they charging? | And their price?
      say: they've got it for <> | it's only <> over there
    rival:
      kind: company
      questions: Which retailer is cheaper? | Competitor name
      called: other shop | competitor
      ask: Where did you see it? | Which retailer?
      say: I saw it at <> | <> has it cheaper
    proof:
      kind: choice
      multiple: true
      choices:
        link: URL | web address
        screenshot: screen grab | screen capture
        flyer: leaflet | printed ad
        shelf photo: picture of the tag | in-store snap
      questions: What evidence does the customer have? | Proof of the lower price
      called: proof | evidence
      ask: What proof have you got? | Can you show us the price?
      say: I can send a <> | I've got the <>
      hints:
        flyer: it's in the circular that came through my door
        shelf photo: I snapped the price label in their aisle
    already_bought:
      kind: boolean
      questions: Has the customer already bought it from us? | Purchased already
      called: purchase status
      ask: Have you bought it from us already? | Already purchased?
      "true": I already paid you for it | it's sitting in my house
      "false": I haven't ordered yet | it's still in my basket
    rival_in_stock:
      kind: boolean
      questions: Does the competitor have it in stock? | Available at the rival
      called: their stock
      ask: Do they have it in stock? | Is it available there now?
      "true": they've got plenty | they can ship it today
      "false": they're sold out | it's on backorder with them
  dialogues:
    - |
      U: your <product|air fryer> is <our_price|£129> and <rival|Argos> have it for <their_price|£99>
      A: Have you bought it from us already?
      U: <already_bought=false|not at that price i haven't>
      A: What proof have you got?
      U: <proof+link|can paste the page>
    - |
      U: <already_bought=true|I picked up> a <product|soundbar> from you on Sunday and now I see it for <their_price|$180>. I paid <our_price|$240>!
      A: Where did you see it?
      U: <rival|Costco>. <proof+shelf photo|I took a pic of the sign on the pallet>, <rival_in_stock=true|they had a mountain of them>.
    - |
      A: Our price and theirs, please?
      U: um yours is <our_price|three hundred dollars> theirs is <their_price|two hundred and sixty dollars>
      A: Do they have it in stock?
      U: <rival_in_stock=false|well no it says coming soon>
    - |
      U: saw it on ebay first but i know u dont match them. <rival|Currys> has it too, <their_price|£310>
      A: Can you send a link or a screenshot?
      U: can do both >> proof+link; proof+screenshot
      U: ugh page wont load now so no <proof-link|url>
    - |
      U: It's the <product|stand mixer>.
      A: I have that at $379. Is that what you see?
      U: Yep. >> our_price=$379
      A: And their price?
      U: <their_price|$329>. No, that's the smaller bowl. <their_price|$349>.
    - |
      U: would you match if it was like 50 quid less
      A: If it's an identical item from a UK shop, yes.
      U: ok good to know, havent found one yet
    - |
      U: hi <proof+flyer|this paper ad came in the mailbox> from <rival|harbor tools> with the same <product|cordless drill>
      A: Is it available there now?
      U: <rival_in_stock=true|yep> oh hang on small print <rival_in_stock=false|sold out at my branch>
    - |
      U: <their_price|$85> there, <our_price|$110> here
      A: So we're at $85 and they're at $110. We're already cheaper!
      U: nice try. YOU are <our_price|$110>
    - |
      U: <rival|Bolt Electrical> sell the <product|monitor> cheaper
      A: They're not on our approved list, sorry.
      U: <rival=none|Scratch them> then, I'll find another shop. <already_bought=true|Mine was delivered yesterday> so how long have I got?
      A: 14 days.
      U: Cheers.
    - |
      A: Which kind of proof would you like to send?
      U: <proof=any|whichever you prefer i can get any of it>
      A: And what's the item?
      U: the <product|robot vacuum> not the upright

- task: ebike_conversion_kit
  about: Have an ordinary bicycle converted to electric
  open: I want to make my bike electric | do you fit motor kits | interested in an e-bike conversion
  slots:
    motor_position:
      kind: choice
      choices:
        front hub: front wheel | forward hub
        rear hub: back wheel | rear wheel
        mid drive: crank | bottom bracket
      questions: Where does the motor go? | Motor position
      called: motor position | motor
      ask: Where do you want the motor? | Front, rear or mid drive?
      say: I'd like the <> motor | go with the <> kit
      hints:
        mid drive: put it down between the pedals
        rear hub: I want it pushing from behind
    wheel_inches:
      kind: number
      range: 16-29
      questions: What is the wheel size, in inches? | Wheel diameter
      called: wheel size
      ask: What size are the wheels? | Wheel size?
      say: it's got <> inch wheels | the wheels are <> inch
    range_miles:
      kind: integer
      range: 15-90
      questions: How many miles must one charge cover? | Range needed
      called: range
      ask: What range do you need? | How many miles per charge?
      say: I need <> miles on a charge | it has to last <> miles
    riding:
      kind: choice
      multiple: true
      choices:
        commuting: getting to work | the daily commute
        cargo: hauling stuff | carrying loads
        touring: long trips | bikepacking
        off-road: dirt trails | forest tracks
      questions: What riding will it do? | Intended uses
      called: uses | riding
      ask: What'll you use it for? | What kind of riding?
      say: it's for <> | I'll use it for <>
      bits: for <>
      hints:
        commuting: I want to reach the office without sweating
        cargo: I tow two kids and the shopping
        touring: I'm riding across France with a tent
    self_fit:
      kind: boolean
      questions: Will the customer fit the kit? | Self-installation
      called: fitting
      ask: Are you fitting it yourself? | Will you install it on your own?
      "true": I'll put it on myself | just sell me the box of bits
      "false": I want you to fit it | I'm hopeless with a spanner so you do it
    spend:
      kind: money
      range: 300-1500
      questions: What is the budget? | Maximum cost
      called: budget
      ask: What's your budget? | How much can you spend?
      say: I can afford <> | keep it under <>
      bits: under <>
    frame_number:
      kind: code
      questions: What is the frame number? | Frame serial
      called: frame number
      ask: What's the frame number? | Can you read the code under the frame?
      say: the frame number is <> | it's stamped <>
  dialogues:
    - |
      U: <riding+commuting|ride to the office> is 11 miles each way so say <range_miles|30> to be safe
      A: Wheel size?
      U: <wheel_inches|27.5>
      A: Are you fitting it yourself?
      U: <self_fit=false|ha, i cant even change a tyre>
    - |
      U: I <riding+cargo|lug a trailer full of tools> and at weekends <riding+off-road|hit the muddy stuff in the woods>.
      A: A mid drive suits that best, though a rear hub costs less.
      U: I'll take the one that suits. <spend|$1,100> ceiling. >> motor_position=mid drive
    - |
      A: Can you read the code under the frame?
      U: hang on flipping it over <frame_number|w t u four eight one c>
      A: And the wheel size?
      U: <wheel_inches|twenty six>
    - |
      U: <self_fit=true|kit only, im handy>. <motor_position=front hub|motor up front>
      A: Self-fitting voids the two-year warranty.
      U: hmm. <self_fit=false|you lot do it> then
    - |
      U: not the front wheel, had one and it skidded everywhere
      A: Rear hub or mid drive, then?
      U: <motor_position=any|either of those, dont mind>
      A: What's your budget?
      U: <spend|£600>
    - |
      U: I'm 68 and my wife got an electric one last spring, and I'm tired of seeing nothing but her back. We're planning <riding+touring|two weeks along the Danube with panniers>, the longest day being 45 miles, so I'd want <range_miles|sixty> in the battery. The bike's a 1994 Dawes that I won't part with. A new one would be £2,500, which is absurd; I was thinking more like <spend|£800>.
      A: Sixty miles pushes it to £875.
      U: Oh, very well. >> spend=£875
    - |
      U: for <riding+commuting|work and back> and <riding+off-road|trails>
      A: Trail use needs the sealed motor, which is on backorder.
      U: forget the <riding-off-road|dirt> then
    - |
      U: <wheel_inches|20> inch wheels, <range_miles|25> mile range
      A: Got it. Frame number?
      U: <frame_number|BR77215>
      A: Thanks.
      U: oops wheels r <wheel_inches|16>, was looking at my sons bike. so <frame_number=none|that frame number's wrong too, delete it>
    - |
      U: how fast do they go is it legal
      A: Assistance stops at 15.5 mph, so it's road legal.
      U: okay and <motor_position=rear hub|i'd have it in the back wheel> <range_miles=any|range isn't a big deal>
    - |
      A: How many miles per charge, and what budget?
      U: <range_miles|as many as possible>, <spend|700 dollars>

- task: farm_veg_box
  about: Subscribe to a farm vegetable box
  open: I'd like a veg box | sign me up for your farm share | want to get produce from you regularly
  slots:
    box:
      kind: choice
      choices:
        small: mini | single-person
        medium: mid-size | couple's
        large: family | bumper
      questions: Which box size? | Share size
      called: box size | size
      ask: What size box? | Small, medium or large?
      say: the <> box please | we'd get through a <> one
      hints:
        small: it's only me at home
        large: I've got five hungry teenagers
    never_send:
      kind: text
      multiple: true
      examples: beetroot | kale | celery | turnips | fennel | sprouts | okra | radishes | eggplant | swede
      questions: Which vegetables must never be sent? | Dislikes | Produce to leave out of the box
      called: dislikes | no-thanks list
      ask: Anything you never want? | Any dislikes?
      say: never send <> | we can't stand <> | leave out the <>
      bits: without <>
    extras:
      kind: choice
      multiple: true
      choices:
        eggs: free-range eggs | hen's eggs
        fruit: apples and pears | berries
        bread: sourdough | fresh loaves
        milk: semi-skimmed | whole milk
        honey: raw honey | honeycomb
      questions: Which extras come with the box? | Add-ons
      called: extras
      ask: Any extras? | Want anything else from the farm shop?
      say: add <> | we'll have <> as well
      bits: plus <>
      hints:
        eggs: I'll take whatever the hens lay
        honey: a jar from your bees please
    every_weeks:
      kind: integer
      range: 1-4
      questions: How many weeks pass between boxes? | Interval in weeks
      called: interval | frequency
      ask: Every how many weeks? | How many weeks between boxes?
      say: send it every <> weeks | once in <> weeks is right
    first_drop:
      kind: date
      questions: When is the first box? | Start date
      called: first delivery
      ask: When shall we start? | First box when?
      say: start on <> | bring the first one on <>
      bits: from <>
    safe_place:
      kind: text
      examples: porch | back step | garden shed | greenhouse | side gate | carport | bin store | coal bunker
      questions: Where is the box left? | Safe place
      called: safe place | drop spot
      ask: Where shall we leave it? | Where if you're out?
      say: leave it by the <> | if we're out use the <>
    post_code:
      kind: postcode
      questions: What is the delivery postcode? | Postcode
      called: postcode
      ask: Postcode? | What's your postcode?
      say: we're in <> | the postcode's <>
  dialogues:
    - |
      U: <box=small|just me and the cat> so something little. i love kale but no <never_send+|beetroot> ever
      A: Any extras?
      U: <extras+eggs|half a dozen from the chickens>
      A: Where shall we leave it?
      U: <safe_place|porch>
    - |
      A: What's your postcode?
      U: <post_code|EX4 6LT>
      A: We're there on Wednesdays. Start this Wednesday?
      U: Lovely. Every <every_weeks|two> weeks. >> first_drop=this Wednesday
    - |
      U: um the kids won't touch <never_send+|mushrooms> or <never_send+|sprouts> or <never_send+|leeks> and we need <box=large|the biggest one>
      A: Noted.
      U: actually i can hide <never_send-leeks|leeks> in soup so those are fine
    - |
      U: Do you do meat?
      A: No, but we have bread, milk and honey.
      U: <extras+bread|A loaf> would be nice, and <extras+honey|some of what the bees make>. I'm off dairy.
    - |
      U: <box=medium|medium>, put it in the <safe_place|shed>, from <first_drop|Oct 2>
      A: Done. Any dislikes?
      U: nope we eat it all
      A: Great.
      U: just remembered that's padlocked. <safe_place|greenhouse>
    - |
      U: My neighbour has the large and half of it goes on the compost, so <box=medium|one size down from that>. <safe_place=any|Leave it wherever>, nobody steals turnips.
    - |
      A: Every how many weeks?
      U: <every_weeks|one>
      A: And the postcode?
      U: <post_code|nine seven two one one>
      A: That's $34 each time.
      U: oof make it every <every_weeks|three>
    - |
      U: add <extras+fruit|apples n stuff> and <extras+milk|a couple pints of semi>. no <never_send+|fennel>
      A: So fruit, milk and fennel added.
      U: NO. <never_send+|fennel> goes on the banned list
    - |
      U: start <first_drop|next Monday>, no <never_send+|celery>, no <never_send+|chard>
      A: Okay. Dislikes get replaced with extra potatoes.
      U: god, more potatoes? <never_send=none|clear my dislikes>. also we might be away so <first_drop=none|hold off on a start date>
    - |
      A: New customers get free eggs for a month. Add them?
      U: we keep hens ourselves thanks
      A: Fruit, then?
      U: that i will take >> extras+fruit

- task: fancy_dress_hire
  about: Hire a costume
  open: I need a costume | looking to rent a fancy dress outfit | got a themed party and nothing to wear
  slots:
    character:
      kind: text
      examples: pirate | vampire | flapper | astronaut | Roman soldier | cowboy | witch | gorilla | disco dancer | medieval knight
      questions: Which costume is wanted? | Character
      called: costume | character
      ask: What do you want to go as? | Which costume?
      say: I want to go as a <> | have you got the <> outfit
      bits: as a <>
    size:
      kind: choice
      choices:
        child: kid's | junior
        small: S | petite
        medium: M | average
        large: L | big
        extra large: XL | plus-size
      questions: What size is the costume? | Size
      called: size
      ask: What size? | Which size are you?
      say: I need size <> | the <> size should fit
      hints:
        child: it's for my seven-year-old
        extra large: the roomiest one you stock
    props:
      kind: choice
      multiple: true
      choices:
        wig: hairpiece | fake hair
        hat: headgear | helmet
        mask: face covering | eye mask
        boots: footwear | shoes
        face paint: greasepaint | stage make-up
        toy weapon: plastic sword | foam axe
      questions: Which accessories are hired? | Props
      called: accessories | props
      ask: Any accessories? | Need any props?
      say: I'll need the <> | chuck in the <>
      bits: with the <>
      hints:
        wig: I'm bald so I'll need hair
        mask: I don't want anyone recognising my face
    out_date:
      kind: date
      questions: When is the costume collected? | Hire start
      called: pickup day
      ask: When will you collect it? | Picking up when?
      say: I'll collect on <> | I need it from <>
    back_date:
      kind: date
      questions: When is it brought back? | Hire end
      called: return day
      ask: When will it come back? | And back when?
      say: I'll drop it back on <> | you'll have it again by <>
    stain_cover:
      kind: boolean
      questions: Is the damage waiver taken? | Stain cover
      called: damage waiver | stain cover
      ask: Want the damage waiver? | Add stain cover?
      "true": cover me for spills | I'll take the waiver
      "false": I'll risk it without cover | no waiver thanks
    hirer_phone:
      kind: phone
      questions: What is the hirer's phone number? | Contact number
      called: number
      ask: Contact number? | What's your mobile?
      say: my number's <> | reach me on <>
  dialogues:
    - |
      U: <character|viking> pls, <size=large|L>, with <props+hat|the horned helmet> and <props+toy weapon|something to wave about in battle>
      A: When will you collect it?
      U: party's sat so <out_date|friday>, back <back_date|monday>
      A: Want the damage waiver?
      U: <stain_cover=true|there will be red wine so yes>
    - |
      U: It's World Book Day and <size=child|my six-year-old> has announced he's a <character|dragon>. I need it <out_date|tomorrow>.
      A: The dragon's out. We have a wizard or a lion.
      U: He says the one that roars. >> character=lion
    - |
      A: What do you want to go as?
      U: um my boyfriend's going as clyde so i'm a <character|gangster moll> and i'll need <props+wig|a blonde bob>
      A: What size?
      U: <size=small|small> well <size=medium|medium> after christmas
    - |
      U: back on <back_date|Nov 2>, out on <out_date|Oct 30>. <character=any|dont care what it is> as long as its scary, no clowns
      A: How about a werewolf?
      U: perfect >> character=werewolf
    - |
      U: <character|Highwayman>, with <props+mask|mask>, <props+boots|boots> and <props+hat|tricorn>.
      A: Our footwear only goes up to size 11.
      U: I'm a 13, so I'll wear my own. >> props-boots
    - |
      A: What's your mobile?
      U: <hirer_phone|oh seven nine one two>
      A: Yes?
      U: <hirer_phone~|three four five six seven eight>
      A: Add stain cover for £6?
      U: <stain_cover=false|nah i'm the designated driver>
    - |
      U: only need it for a photo shoot, <out_date|Tuesday>
      A: And back when?
      U: that same afternoon >> back_date=Tuesday
    - |
      U: <size=extra large|Biggest you carry>. <character|Santa>. Returning <back_date|December 26>.
      A: We're shut that day.
      U: <back_date=none|Leave that open> and I'll check my shifts. Number's <hirer_phone|(614) 555-0129>.
    - |
      U: how much is the gorilla
      A: $55 for the weekend.
      U: and the banana
      A: $20.
      U: banana it is >> character=banana
    - |
      U: <character|zombie> and <props+face paint|stuff to make my skin go grey>, <stain_cover=false|no waiver>
      A: Make-up marks on the collar are charged at £30.
      U: ...<stain_cover=true|ok add it>
