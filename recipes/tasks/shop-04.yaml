- task: phone_trade_in
  about: Trade in a phone toward a new one
  open: I want to upgrade my phone | can I trade this thing in | time for a new phone
  slots:
    old_model:
      kind: text
      examples: iPhone 11 | Galaxy S9 | Pixel 4a | Moto G | OnePlus 7 | iPhone XR | LG Velvet | Galaxy Note 10
      questions: Which phone is traded in? | Current device | The model that the customer hands over
      called: trade-in | old phone
      ask: What are you trading in? | Which phone do you have now?
      say: I'm trading in my <> | right now I have the <> | my old one is the <>
    new_model:
      kind: text
      examples: iPhone 16 Pro | Galaxy S25 | Pixel 9 | Z Flip | Razr Plus | Nothing Phone 2 | iPhone 15 | Galaxy A55
      questions: Which phone is being bought? | New device | The model that the customer upgrades to
      called: new phone | upgrade
      ask: Which phone do you want? | What are you upgrading to?
      say: I want the <> | upgrade me to the <> | I've got my eye on the <>
      bits: to the <>
    storage_gb:
      kind: choice
      choices:
        128 GB: 128 gigs | base storage
        256 GB: 256 gigs | quarter terabyte
        512 GB: 512 gigs | half a terabyte
      questions: How much storage should the new phone have? | Capacity | Storage tier
      called: storage | capacity
      ask: How much storage? | Which capacity?
      say: give me <> | I need <> of space | the <> version
      bits: with <>
    screen_cracked:
      kind: boolean
      questions: Is the old phone's screen cracked? | Screen damage | Whether the glass is broken
      called: screen damage | crack
      ask: Is the screen cracked? | Any damage to the glass?
      "true": the screen's cracked | the glass is shattered | there's a spiderweb in the corner of the display
      "false": the screen is flawless | no cracks | the glass is intact
    monthly_max:
      kind: money
      range: 15-70
      questions: What is the most the customer will pay each month? | Monthly payment cap | Installment limit
      called: monthly limit | monthly payment
      ask: What can you do per month? | Monthly budget?
      say: I can do <> a month | keep payments under <> | no more than <> monthly
    down_payment:
      kind: money
      range: 20-500
      questions: How much is paid up front? | Down payment | The amount due today
      called: down payment | upfront amount
      ask: How much down? | What can you pay today?
      say: I'll put <> down | I have <> to pay today | <> up front
    accessories:
      kind: choice
      multiple: true
      choices:
        case: cover | protective shell
        charger: power brick | wall plug
        screen protector: tempered glass | display film
        earbuds: headphones | buds
      questions: Which accessories are added? | Accessories | Extras bought with the phone
      called: accessories | extras
      ask: Any accessories? | Need anything to go with it?
      say: throw in the <> | I'll need the <> too | add the <>
  dialogues:
    - |
      U: going from a <old_model|pixel 6> to the <new_model|pixel 9 pro>
      A: Is the screen cracked?
      U: <screen_cracked=true|only a lil>
      A: That's $90 in credit. Storage?
      U: i have 128 now and its always full so <storage_gb=256 GB|256>
    - |
      U: <down_payment|$200> today, and I don't want to see more than <monthly_max|$30> on the bill.
      A: The iPhone 14 or Galaxy S23 would fit.
      U: The Samsung. >> new_model=Galaxy S23
    - |
      A: What phone do you have now?
      U: it's an <old_model|iphone eight> <screen_cracked=false|not a mark on it> and i want whatever has <storage_gb=512 GB|the most space>
      A: Need a case or charger?
      U: just the <accessories+charger|charger> i got a case from my daughter
    - |
      U: <new_model|iphone 16> w <accessories+case|case>, <accessories+screen protector|glass protector>, <accessories+earbuds|airpods>
      A: Accessories total $238.
      U: bruh. <accessories=none|none of that then> ill go on amazon
    - |
      U: My wife got $400 for her iPhone 13. What about my <old_model|Galaxy S21>?
      A: Up to $250. Cracks?
      U: <screen_cracked=false|None>.
      U: Took the case off and, uh. <screen_cracked=true|There's one along the edge>.
    - |
      U: i can do <monthly_max|25 bucks> a mo
      A: That would need $150 down.
      U: ok deal >> down_payment=$150
      A: Storage?
      U: <storage_gb=any|dont care its all in the cloud>
    - |
      U: Upgrade to <new_model|Z Fold 6>, please. <down_payment|500 dollars> down.
      A: So you're trading in a Z Fold 6?
      U: No, buying it. Trading a <old_model|Note 20>.
    - |
      U: want the <new_model|Moto Edge>
      A: Good pick. Add a screen protector?
      U: sure >> accessories+screen protector
      U: reading reviews and yikes. <new_model=none|not that phone>, gimme a min

- task: party_rentals
  about: Rent tables, chairs and equipment for an event
  open: I need to rent stuff for a party | we're having a backyard thing and need rentals | looking for event rentals
  slots:
    chairs:
      kind: integer
      range: 10-200
      questions: How many chairs are rented? | Chair count | Number of seats to deliver
      called: chairs | chair count
      ask: How many chairs? | How much seating?
      say: we need <> chairs | seating for <> | bring <> folding chairs
      bits: with <> chairs
    tables:
      kind: integer
      range: 2-25
      questions: How many tables are rented? | Table count | Number of tables to deliver
      called: tables | table count
      ask: How many tables? | And tables?
      say: we need <> tables | <> round tables | send <> banquet tables
      bits: and <> tables
    equipment:
      kind: text
      multiple: true
      examples: tent | dance floor | patio heaters | string lights | popcorn machine | PA system | coolers | linens | fog machine | portable bar
      questions: What other equipment is rented? | Additional rental items | Gear other than tables and chairs
      called: equipment | other gear
      ask: Any other equipment? | What else do you need?
      say: we'll want the <> | add the <> | I'd like to rent the <>
    drop_date:
      kind: date
      questions: When is everything dropped off? | Delivery date | First day of the rental
      called: drop-off date | delivery day
      ask: When should we drop off? | What day do you need it delivered?
      say: drop it off on <> | we need it here on <> | deliver on <>
    return_date:
      kind: date
      questions: When is everything collected again? | Collection date | Last day of the rental
      called: pickup date | collection day
      ask: When should we pick it back up? | And collection?
      say: come get it on <> | we'll be done with it on <> | take it back on <>
    surface:
      kind: choice
      choices:
        grass: lawn | turf
        pavement: concrete | asphalt | driveway
        sand: beach
        indoors: gym floor | hall carpet
      questions: On what surface is it set up? | Ground type | What the site is like underfoot
      called: surface | ground
      ask: What surface are we setting up on? | What's the ground like?
      say: the surface is <> | the site is all <> | setup spot is <>
    setup_crew:
      kind: boolean
      questions: Should the crew set everything up? | Setup service | Whether staff arrange the rentals
      called: setup | setup service
      ask: Want us to set it up? | Should our crew arrange everything?
      "true": please set it all up | I need your guys to put it together | add setup
      "false": we'll set up ourselves | just stack it in the garage | no setup needed
  dialogues:
    - |
      U: grad party!! <tables|6> tables <chairs|48> chairs and a <equipment+|canopy>
      A: What surface?
      U: <surface=grass|our back yard, its all lawn>
      A: Dates?
      U: party is the 14th so bring it <drop_date|the 13th> n grab it <return_date|the 15th>
    - |
      U: We have 80 guests. How many tables is that?
      A: Ten rounds of eight.
      U: OK, that many, and a chair for each guest. >> tables=Ten; chairs=80
    - |
      A: When should we deliver?
      U: <drop_date|saturday> and you can take it back that same night >> return_date=saturday
      A: Should our crew set up?
      U: <setup_crew=false|no i got three teenagers for that>
    - |
      U: need <equipment+|speakers>, <equipment+|uplighting> and a <equipment+|margarita machine> for our block party, its <surface=pavement|right on the street>
      A: You'd need power. Add a generator?
      U: oh good call >> equipment+generator
      U: city says no alcohol so bye <equipment-margarita machine|marg machine>
    - |
      U: <chairs|Thirty> chairs, no tables. <setup_crew=true|I'm 78 and can't be lifting them>, so your people will have to.
      A: Of course. When do we collect?
      U: <return_date=any|Whenever it suits you>.
    - |
      U: pick up <return_date|july 6>, drop <drop_date|july 3>
      A: We're closed July 6. July 7?
      U: fine >> return_date=July 7
      A: Tables?
      U: <tables|4>. no <tables|5>, one for gifts
    - |
      U: <tables|12> tables <chairs|100> chairs <surface=indoors|in the church basement>
      A: Got it.
      U: turns out the church has its own tables so <tables=none|remove those>
    - |
      U: Do you stake tents into sand? Asking for a friend who's planning something for August.
      A: We use weights for sand. Would you like a quote?
      U: No, I'll have her call.

- task: engraved_jewelry
  about: Order an engraved ring
  open: I want to order a custom ring | looking to get a band engraved | can you make a personalized ring
  slots:
    metal:
      kind: choice
      choices:
        yellow gold: classic gold | 14k yellow
        rose gold: pink gold | blush-toned
        silver: sterling | 925
        platinum: ""
        titanium: aircraft metal
      questions: Which metal is the ring made of? | Metal | Material of the band
      called: metal | material
      ask: Which metal? | What should it be made of?
      say: make it in <> | she only wears <> | I like the <> band
      bits: in <>
    ring_size:
      kind: number
      range: 4-13
      questions: What is the ring size? | Finger size | US size of the ring
      called: ring size | size
      ask: What size? | Do you know the ring size?
      say: she's a size <> | ring size <> | my finger measured a <>
      bits: in size <>
    width_mm:
      kind: number
      range: 1-10
      questions: How wide is the band in millimeters? | Band width | Width in mm
      called: width | band width
      ask: How wide a band? | What width in millimeters?
      say: about <> mm wide | a <> millimeter band | width of <>
    engraving:
      kind: text
      examples: Always | To the moon | My person | Forever yours | Semper Fi | Put it back on | You and me | Mi amor | Still the one
      questions: What is engraved? | Inscription | The words cut inside the band
      called: engraving | inscription
      ask: What should it say? | What's the inscription?
      say: engrave <> | inside it should read <> | I want the words <>
    stones:
      kind: choice
      multiple: true
      choices:
        diamond: clear sparkler | April birthstone
        ruby: red gem | July birthstone
        sapphire: blue gem | September birthstone
        emerald: green gem | May birthstone
        opal: rainbow stone | October birthstone
      questions: Which stones are set in the ring? | Gemstones | The gems to include
      called: stones | gems
      ask: Any stones? | Which gems would you like?
      say: set one <> in it | add a little <> | include the <>
      bits: with one <>
    need_by:
      kind: date
      questions: By when is the ring needed? | Deadline | The latest day it can arrive
      called: deadline | due date
      ask: When do you need it by? | Is there a deadline?
      say: I need it by <> | it has to be here before <> | deadline's <>
      bits: by <>
    gift_box:
      kind: boolean
      questions: Does it come in a gift box? | Gift packaging | Whether to box it as a present
      called: gift box | packaging
      ask: Want a gift box? | Should we box it up as a gift?
      "true": put it in a nice box | gift wrap it | I want the velvet box
      "false": no box needed | plain packaging is fine | skip the wrapping
  dialogues:
    - |
      U: <metal=rose gold|the pinkish gold>, size <ring_size|6.5>, <width_mm|2>mm
      A: Inscription?
      U: <engraving|worth the wait>
      A: Any deadline?
      U: proposing on the 21st so <need_by|the 18th> to be safe
    - |
      U: It's a mother's ring, one stone per kid. <stones+ruby|Ruby>, <stones+opal|opal>, <stones+emerald|emerald>.
      A: Beautiful. Metal?
      U: Not gold, she thinks it's gaudy. <metal=silver|Sterling>.
      U: Oops, Danny's September, not October. Change the <stones-opal|opal> to <stones+sapphire|sapphire>.
    - |
      A: What size do you need?
      U: i'm a <ring_size|ten and a half> and i work with my hands so something tough
      A: I'd go with titanium, 8 mm wide.
      U: metal sounds good but that's too chunky do <width_mm|six> >> metal=titanium
    - |
      U: idk her size. her sister's a 7 if that helps
      A: Best not to guess. Can you borrow one of her rings?
      U: ill try tonight
    - |
      U: Engrave <engraving|J and M 4ever>, <gift_box=true|in a presentation box> please.
      A: Engraved rings can't be returned.
      U: Hmm. <engraving=none|Leave it unengraved> then, just in case.
    - |
      U: <metal=platinum|platinum> w a <stones+diamond|diamond>, <need_by=any|no deadline at all>
      A: Gift box?
      U: <gift_box=false|its for me so no>
    - |
      U: Size <ring_size|5>, <width_mm|4> millimeters, <metal=yellow gold|regular old gold>.
      A: Size 4, 5 millimeters?
      U: Reverse that. >> ring_size=5; width_mm=4
    - |
      U: need it <need_by|feb 10>. says <engraving|Home>
      A: The soonest is Feb 13.
      U: is that guaranteed tho
      A: Yes, by overnight courier.
      U: alright that'll do. <width_mm=any|any width> >> need_by=Feb 13

- task: coffee_subscription
  about: Set up a recurring coffee bean delivery
  open: I'd like a coffee subscription | can I get beans sent regularly | sign me up for coffee deliveries
  slots:
    roast:
      kind: choice
      choices:
        light: blonde | bright and fruity
        medium: balanced | middle-of-the-road
        dark: French | bold and smoky
      questions: Which roast is wanted? | Roast level | How dark the beans are
      called: roast | roast level
      ask: Which roast? | How dark do you like it?
      say: I drink <> roast | send the <> stuff | I like it <>
      bits: in <> roast
    origins:
      kind: country
      multiple: true
      questions: From which countries should the beans come? | Bean origins | Countries to rotate through
      called: origins | countries
      ask: Any favorite origins? | Which countries should we include?
      say: I love beans from <> | include <> in the rotation | send stuff grown in <>
      bits: from <>
    bags:
      kind: integer
      range: 1-8
      questions: How many bags per shipment? | Bags per delivery | Quantity in each box
      called: number of bags | quantity
      ask: How many bags each time? | Bags per shipment?
      say: send <> bags each time | we go through <> bags | <> bags per box
    every_n_weeks:
      kind: integer
      range: 2-8
      questions: How many weeks between shipments? | Interval in weeks | How often a box is sent
      called: frequency | interval
      ask: How many weeks apart? | How often?
      say: ship every <> weeks | space them <> weeks apart | once every <> weeks
      bits: every <> weeks
    ground:
      kind: boolean
      questions: Should the coffee be ground? | Pre-ground | Whether we grind the beans before shipping
      called: grinding | grind option
      ask: Want it ground? | Should we grind it for you?
      "true": grind it for me | I don't own a grinder | pre-ground please
      "false": whole bean | I grind my own | don't grind it
    first_shipment:
      kind: date
      questions: When does the first box ship? | Start date | The day the subscription begins
      called: start date | first shipment
      ask: When should it start? | When do you want the first box?
      say: start on <> | first box on <> | kick it off on <>
      bits: starting <>
  dialogues:
    - |
      U: <bags|2> bags every <every_n_weeks|3> wks, <ground=false|whole beans>
      A: Origins?
      U: <origins+|ethiopia> and <origins+|kenya>
      A: Those shine as a light roast.
      U: yep thats what i want >> roast=light
    - |
      A: How do you like your coffee?
      U: <roast=dark|Like motor oil>. I was in the Navy 22 years.
      A: Ha! Should we grind it?
      U: <ground=true|Please>. Start <first_shipment|January 2>.
    - |
      U: just got back from italy and i'm a coffee snob now i want beans from <origins+|colombia>
      A: Great. We also have Guatemala and Peru this month.
      U: add the last one >> origins+Peru
      A: How often?
      U: every <every_n_weeks|four> weeks <bags|one> bag
    - |
      U: <origins+|Brazil>, <origins+|Sumatra>, <origins+|Rwanda> pls. <roast=any|all roasts are good w me>
      A: Done.
      U: take out <origins-Sumatra|sumatra>, just remembered it tastes like dirt
    - |
      U: I want it <ground=true|ready for the drip machine>, <bags|three> bags.
      A: Every three weeks, ground. Right?
      U: Three is the bags. Every <every_n_weeks|six> weeks.
      U: And my husband says he's getting me a grinder, so <ground=false|leave them whole>.
    - |
      U: can i cancel anytime? last company locked me in for 12 months
      A: Anytime, no fee.
      U: k. <roast=medium|not too light not too dark>, <origins=any|from wherever>
    - |
      U: start <first_shipment|next monday>
      A: Sure. How many bags?
      U: <bags|4>, its for the office. hm we might be moving suites, <first_shipment=none|dont set a start yet>
    - |
      U: Every <every_n_weeks|2> weeks, <roast=dark|espresso roast>.
      A: You'd save 10% with two bags per box.
      U: No thanks, <bags|1> is plenty.

- task: late_package
  about: Trace a late online order
  open: where's my package | my order never showed up | I'm still waiting on a delivery
  slots:
    tracking:
      kind: digits
      range: 9-12
      questions: What is the tracking number? | Tracking number | The carrier's number for the parcel
      called: tracking number | tracking
      ask: What's the tracking number? | Do you have the tracking info?
      say: tracking is <> | the tracking number says <> | the carrier's number for it is <>
    card_last4:
      kind: digits
      range: 4-4
      questions: What are the last four digits of the card used? | Card ending | Last four of the payment card
      called: last four | card digits
      ask: Last four of the card you paid with? | What does your card end in?
      say: my card ends in <> | last four are <> | I paid with the Visa ending <>
    order_date:
      kind: past_date
      questions: When was the order placed? | Order date | The day the customer bought it
      called: order date | purchase date
      ask: When did you order? | What day did you place it?
      say: I ordered on <> | placed it on <> | bought it on <>
    promised_date:
      kind: past_date
      questions: When was it supposed to arrive? | Promised delivery date | The estimated day that was missed
      called: promised date | due date
      ask: When was it due? | What delivery date were you given?
      say: it was supposed to come on <> | it was due on <> | you promised it by <>
    carrier:
      kind: choice
      choices:
        USPS: the post office | regular mail
        UPS: the brown truck | United Parcel
        FedEx: Federal Express | fed ex
        DHL: the yellow van people
      questions: Which carrier has the package? | Shipping carrier | The company delivering it
      called: carrier | shipper
      ask: Which carrier? | Who was delivering it?
      say: it shipped with <> | it's coming through <> | <> has it
    marked_delivered:
      kind: boolean
      questions: Does tracking show it as delivered? | Marked delivered | Whether the carrier claims to have delivered it
      called: delivered status | delivery scan
      ask: Does it show as delivered? | Has the carrier marked it delivered?
      "true": it says delivered | the app claims it was left on my porch | I got a delivered notification
      "false": it still says in transit | tracking hasn't moved | it doesn't show as delivered
    contents:
      kind: text
      multiple: true
      examples: running shoes | phone case | vitamins | desk lamp | winter coat | textbook | dog bed | curtains | board game
      questions: What was in the package? | Package contents | The goods that have not arrived
      called: contents | items
      ask: What was in it? | What did you order?
      say: it had my <> in it | I'm waiting on the <> | the box has the <>
  dialogues:
    - |
      U: ordered <contents+|contact lenses> on <order_date|the 2nd>, were due <promised_date|the 6th>, STILL nothing
      A: Sorry! Does it show as delivered?
      U: <marked_delivered=false|its been sitting in memphis for 5 days>
      A: Sounds like FedEx?
      U: yep >> carrier=FedEx
    - |
      A: What's the tracking number?
      U: <tracking|nine four zero zero one>
      U: <tracking~|triple two six eight>
      A: Thanks. And the last four of your card?
      U: <card_last4|oh three one seven>
    - |
      U: <carrier=UPS|UPS> <marked_delivered=true|says they handed it to a resident>. I live alone and was at work.
      A: What was in the box?
      U: A <contents+|blender> and <contents+|bath towels>.
      U: Sorry, the <contents-bath towels|towels> came separately, I have those.
    - |
      U: dont have the tracking, card ends <card_last4|8842>
      A: I see orders from May 3 and May 11.
      U: the older one >> order_date=May 3
    - |
      U: My <carrier=USPS|mailman> never brought it. Should have been here <promised_date|Monday>. Number is <tracking|7731 0045 912>.
      A: So you ordered on Monday?
      U: No, I ordered <order_date|November 20>.
    - |
      U: tracking <tracking|5501928834>
      A: That was delivered in March.
      U: oh wrong email, <tracking=none|disregard that number>. its the <contents+|yoga mat> order
    - |
      U: paid for same day on <order_date|Friday> so it shouldve come that day >> promised_date=Friday
      A: Does it show delivered?
      U: <marked_delivered=false|no>
      U: wait it <marked_delivered=true|just flipped to delivered>?? theres nothing here
    - |
      U: hey my package is la
      U: lol nvm the doorbell just rang
      A: Glad to hear it! Anything else?
      U: nope

- task: bar_service
  about: Hire bartenders for a private event
  open: I need bartenders for a party | looking to hire a mobile bar | can you staff the bar at our event
  slots:
    eventType:
      kind: choice
      choices:
        wedding: marriage reception | nuptials
        corporate: company mixer | work function
        birthday: b-day bash | big five-oh
        fundraiser: charity gala | benefit
      questions: What kind of event is it? | Occasion | The type of gathering
      called: occasion | event type
      ask: What's the occasion? | What kind of event?
      say: it's a <> thing | we're hosting a <> event | the occasion is <>
      hints:
        wedding: my daughter's getting married
        fundraiser: we're raising money for the animal shelter
    startTime:
      kind: time
      questions: When does the bar open? | Service start | The time of the first pour
      called: start time | opening time
      ask: When should the bar open? | Start time?
      say: open the bar at <> | start pouring at <> | drinks begin at <>
      bits: from <>
    lastCall:
      kind: time
      questions: When does the bar close? | Last call | The time that service ends
      called: last call | end time
      ask: When's last call? | And when do we shut it down?
      say: last call at <> | shut it down at <> | we have to stop serving at <>
      bits: until <>
    bartenders:
      kind: integer
      range: 1-6
      questions: How many bartenders are hired? | Staff count | Number of people behind the bar
      called: number of bartenders | staff
      ask: How many bartenders? | How much staff do you want?
      say: send <> bartenders | we need <> people behind the bar | <> mixologists should do
    cocktails:
      kind: text
      multiple: true
      examples: margaritas | old fashioneds | mojitos | espresso martinis | Aperol spritz | Moscow mules | palomas | negronis | sangria
      questions: Which cocktails are on the menu? | Signature drinks | The mixed drinks to be served
      called: cocktails | drink menu
      ask: Which cocktails? | Any signature drinks?
      say: we want <> | put <> on the menu | gotta have <>
      bits: serving <>
    venueStreet:
      kind: street
      questions: On which street is the venue? | Venue street | The road where the event is held
      called: street | location
      ask: What street is it on? | Where's the venue?
      say: the place is on <> | we're over on <> | it's a loft on <>
    tipJar:
      kind: boolean
      questions: May the staff put out a tip jar? | Tip jar allowed | Whether guests are invited to tip
      called: tip jar | tipping
      ask: Is a tip jar okay? | Can our staff accept tips from guests?
      "true": a tip jar is fine | they can take tips | let people tip if they want
      "false": no tip jar | I don't want guests opening their wallets | I'll cover gratuity so keep the jar away
  dialogues:
    - |
      U: <eventType=birthday|turning 30> and need a bar <startTime|8pm> to <lastCall|midnight>
      A: For how many guests?
      U: like 70
      A: I'd recommend two bartenders.
      U: bet >> bartenders=two
    - |
      U: This is for our <eventType=corporate|firm's client night> on <venueStreet|Wacker Drive>. <tipJar=false|Please no jars on the bar>, it looks tacky.
      A: Understood. Cocktails?
      U: <cocktails+|Manhattans> and <cocktails+|French 75s>. Nothing with tequila after last year.
    - |
      A: What time should service start?
      U: ceremony's at four so <startTime|five fifteen> right after we <eventType=wedding|say our vows>
      A: And last call?
      U: i gotta ask the venue
    - |
      U: <cocktails+|mai tais>, <cocktails+|pina coladas>, <cocktails+|daiquiris>
      A: Blended drinks need an extra bartender.
      U: ok nix the <cocktails-pina coladas|coladas>. just <bartenders|1> guy
      A: Tip jar okay?
      U: <tipJar=true|ofc>
    - |
      U: Close at <lastCall|11 pm>.
      A: Okay. And opening?
      U: <startTime|6:30 pm>. Hang on, the noise ordinance kicks in earlier, so end at <lastCall|9:45 pm>.
    - |
      U: its a <eventType=fundraiser|silent auction for the PTA>. <cocktails=any|bartender's choice on drinks>
      A: Is it at the school on Elm Street?
      U: no booze allowed there lol. its on <venueStreet|Harbor Road>
    - |
      U: <bartenders|3> bartenders please, <tipJar=true|tips welcome>
      A: Sure. Mimosas and bloody marys are popular for daytime.
      U: first one yes, second one gross >> cocktails+Mimosas
    - |
      U: from <startTime|7> till <lastCall|10>
      A: Booked 7 to 10.
      U: <lastCall=none|erase the end time> actually, we might extend the hall. will confirm
