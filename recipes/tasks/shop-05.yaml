- task: thai_takeout
  about: Order Thai food
  open: I'd like to order some Thai | craving Thai tonight | can I place a food order
  slots:
    dishes:
      kind: text
      multiple: true
      examples: pad see ew | green curry | tom yum | drunken noodles | chicken satay | papaya salad | basil fried rice | massaman curry | larb | crab rangoon
      questions: Which dishes are ordered? | Food items | Everything the customer wants to eat
      called: food | dishes
      ask: What would you like? | What can I get you to eat?
      say: I'll have the <> | get me the <> | we want the <>
    drinks:
      kind: text
      multiple: true
      examples: Thai iced tea | Diet Coke | coconut water | Singha | lemonade | ginger ale | jasmine tea | Sprite
      questions: Which drinks are ordered? | Beverages | What the customer wants to drink
      called: drinks | beverages
      ask: Anything to drink? | Drinks?
      say: <> to drink | I'll wash it down with <> | for drinks just <>
    spice:
      kind: choice
      choices:
        mild: gentle | barely spicy
        medium: moderate | middling
        hot: fiery | extra spicy
      questions: How spicy should the food be? | Heat level | Amount of chili
      called: spice level | heat
      ask: How spicy? | What heat level?
      say: make it <> | I like my food <> | <> on the spice
      hints:
        mild: I think black pepper is spicy
        hot: make me cry
    fulfillment:
      kind: choice
      choices:
        pickup: carryout | takeout
        delivery: a drop-off | courier service
      questions: Pickup or delivery? | Order type | How the food reaches the customer
      called: order type | pickup or delivery option
      ask: Pickup or delivery? | Are you coming in or should we bring it?
      say: it's for <> | I'll do <> | make it <>
      bits: for <>
      hints:
        pickup: I'll swing by and grab it
        delivery: I'm not leaving this couch
    ready_time:
      kind: time
      questions: For what time is the order? | Requested time | When the customer wants the food
      called: time | ready time
      ask: For what time? | When do you want it?
      say: I want it at <> | have it done by <> | time it for <>
      bits: at <>
    tip:
      kind: money
      range: 2-20
      questions: How much is the tip? | Gratuity | Amount added for the staff
      called: tip | gratuity
      ask: Want to add a tip? | How much for the tip?
      say: tip <> | add <> for a tip | leave <> as gratuity
  dialogues:
    - |
      U: <dishes+|panang curry>, <dishes+|sticky rice> and a <drinks+|thai coffee>
      A: Spice level?
      U: <spice=hot|as hot as the chef eats it>
      A: Pickup or delivery?
      U: <fulfillment=delivery|bring it to me> pls its pouring. <tip|$8> tip
    - |
      A: Siam Garden, go ahead.
      U: hi yeah <fulfillment=pickup|i'll come get it> around <ready_time|six forty five> i want the <dishes+|cashew chicken> and what was that soup i had
      A: Last time you had tom kha.
      U: that's it one of those >> dishes+tom kha
    - |
      U: <dishes+|Pineapple fried rice> and <dishes+|fresh rolls>, <spice=mild|easy on the chili>, it's for the kids.
      A: The rolls come with peanut sauce.
      U: Oh no, then not the <dishes-fresh rolls|rolls>. <dishes+|Potstickers> instead. And <drinks+|apple juice>.
    - |
      U: <drinks+|coke zero> and <drinks+|mango lassi> w my <dishes+|khao soi>
      A: Sure. Total's $31.50.
      U: eh <drinks=none|forget the drinks> i have stuff here
    - |
      U: Is the red curry spicier than the yellow curry?
      A: Yes, quite a bit.
      U: I'll go with the gentler one then, cooked <spice=medium|medium>. >> dishes+yellow curry
    - |
      U: <fulfillment=delivery|deliver> at <ready_time|7>, <dishes+|pad kee mao>
      A: Drivers are backed up until 8:15.
      U: ugh ok <fulfillment=pickup|ill walk over>, same time
    - |
      A: Would you like to tip $3, $5 or $7?
      U: middle >> tip=$5
      A: Thanks! For what time?
      U: <ready_time=any|no preference, whenever>
    - |
      U: One <dishes+|crying tiger>. My roommate usually gets pad thai but she's out. <spice=any|However it normally comes is fine, I don't mind>.
      A: Mango sticky rice for dessert?
      U: tempting but no

- task: custom_blinds
  about: Order made-to-measure window shades
  open: I need custom blinds | looking for shades for my windows | want to order window coverings
  slots:
    width_in:
      kind: number
      range: 18-96
      questions: How wide is the window in inches? | Width | Side-to-side measurement
      called: width | width measurement
      ask: What's the width? | How wide is the window?
      say: it's <> inches wide | width is <> | <> inches across
    height_in:
      kind: number
      range: 24-100
      questions: How tall is the window in inches? | Height | Top-to-bottom measurement
      called: height | drop
      ask: And the height? | How tall is it?
      say: it's <> inches tall | height is <> | <> from top to sill
    style:
      kind: choice
      choices:
        roller: pull-down | roll-up
        cellular: honeycomb | insulating pleated
        roman: folding fabric | soft-fold
        wood: oak slat | timber
        vertical: hanging vane | side-sliding
      questions: Which style of shade is wanted? | Product type | The kind of window covering
      called: style | type
      ask: Which style? | What type of shade?
      say: I want <> shades | the <> kind | let's go with <> blinds
    rooms:
      kind: choice
      multiple: true
      choices:
        bedroom: master suite | room we sleep in
        kitchen: breakfast nook
        living room: den | family room
        nursery: baby's room
        office: study | workroom
      questions: Which rooms are the shades for? | Rooms | Where in the home they will hang
      called: rooms | room list
      ask: Which rooms? | Where are they going?
      say: they're for the <> | we're doing the <> | I need them in the <>
      bits: for the <>
    blackout:
      kind: boolean
      questions: Should they block all light? | Blackout lining | Whether the fabric is fully opaque
      called: blackout | blackout liner
      ask: Do you want blackout? | Should they block all the light?
      "true": I need it pitch dark | add the blackout liner | no light can get through
      "false": I want some light coming in | no blackout | just light filtering
    motorized:
      kind: boolean
      questions: Are the shades motorized? | Motorization | Whether they open by remote
      called: motor | motorization
      ask: Want them motorized? | Would you like remote control?
      "true": I want them on a remote | make them motorized | they should work with Alexa
      "false": manual is fine | no motor | I can pull them by hand
    color:
      kind: text
      examples: ivory | charcoal | sage green | oatmeal | navy | bright white | walnut | terracotta | dove gray
      questions: What color are the shades? | Color | The shade of the fabric or slats
      called: color | shade color
      ask: What color? | Which color did you like?
      say: the color should be <> | I liked the <> swatch | do them in <>
      bits: in <>
  dialogues:
    - |
      U: <width_in|35.5> wide by <height_in|60> for the <rooms+nursery|baby's room>
      A: Blackout?
      U: <blackout=true|YES she wakes up at 5am>
      A: Motorized?
      U: <motorized=false|nah>
    - |
      A: What are the measurements?
      U: it's <height_in|seventy two> tall and across it's <width_in|forty six and a half>
      A: And the style?
      U: <style=cellular|those ones with the little air pockets> in <color|cream>
    - |
      U: Doing the <rooms+kitchen|kitchen>, <rooms+office|home office> and <rooms+living room|TV room>. The walls are beige, so I want <color|slate blue>.
      A: About $1,400 for all three.
      U: Let's hold off on the <rooms-office|office>.
    - |
      U: i hate the vertical ones that came w the apartment
      A: Roller or roman shades are a nice change.
      U: whats cheaper
      A: Roller.
      U: that then. <color=any|any color idc> >> style=roller
    - |
      U: The window's square, <width_in|30> inches wide. >> height_in=30
      A: Got it. Motor?
      U: <motorized=true|Yes, it's 12 feet up>. <blackout=false|But I still want the daylight>.
    - |
      U: <style=wood|real wood slats>, <color|espresso>, width <width_in|48>, height <height_in|54>
      A: Got it.
      U: remeasured, width's <width_in|47.25>. and <height_in=none|toss the height>, my tape slipped, ill redo it
    - |
      U: <motorized=true|app controlled> <style=roman|romans> for our <rooms+bedroom|bedroom>
      A: Motors add $180 per window.
      U: we have 5 windows so <motorized=false|thats a no>
    - |
      U: I work nights so <blackout=true|it has to be a cave in there>.
      A: Charcoal blocks best. Shall I put that down?
      U: Too gloomy. <color|Sand>.

- task: tux_rental
  about: Rent formal wear
  open: I need to rent a tux | gotta get a suit for a thing | looking for formal wear rental
  slots:
    renter:
      kind: person
      questions: Who will wear the outfit? | Renter's name | The customer being fitted
      called: name | renter's name
      ask: Who's it for? | Your name?
      say: my name's <> | the one wearing it is <> | put the rental under <>
    groom:
      kind: person
      questions: Whose wedding party is it? | Groom's name | The person who registered the group
      called: groom | group name
      ask: Who's the groom? | Whose party are you in?
      say: the groom is <> | I'm a groomsman for <> | <> is the one getting married
    jacket_size:
      kind: integer
      range: 34-54
      questions: What is the jacket size? | Chest size | Coat size in inches
      called: jacket size | chest size
      ask: Jacket size? | What's your chest measurement?
      say: I wear a <> jacket | my chest is <> | coat size <>
    suit_color:
      kind: choice
      choices:
        black: classic dark | jet
        navy: midnight blue | dark blue
        gray: charcoal | slate
        tan: khaki | beige
        burgundy: wine | maroon
      questions: What color is the suit? | Suit color | Color of the jacket and pants
      called: color | suit color
      ask: What color? | Which color suit?
      say: I need it in <> | we're all wearing <> | the <> suit
      bits: in <>
    pieces:
      kind: choice
      multiple: true
      choices:
        vest: waistcoat
        bow tie: dickie bow | bowtie
        shoes: oxfords | dress footwear
        cufflinks: sleeve studs
        suspenders: braces
      questions: Which accessories are rented too? | Extra pieces | Items besides jacket and pants
      called: accessories | extra pieces
      ask: Any accessories? | What else do you need with it?
      say: I need the <> too | add the <> | include the <>
      bits: with the <>
    fitting_date:
      kind: date
      questions: When is the fitting? | Fitting date | The day the customer comes to be measured
      called: fitting | fitting day
      ask: When can you come in for a fitting? | What day for measurements?
      say: I can get fitted on <> | measure me on <> | I'll try it on <>
    event_date:
      kind: date
      questions: When is the event? | Event date | The day the outfit is worn
      called: event date | big day
      ask: When's the event? | What day are you wearing it?
      say: the event is on <> | I'm wearing it on <> | the ceremony's on <>
      bits: for <>
  dialogues:
    - |
      U: im in <groom|Chris Alvarez>'s wedding <event_date|sept 20>, he said to talk to u
      A: I see the group, they're in navy. Same for you?
      U: i mean yeah >> suit_color=navy
      A: Your name?
      U: <renter|Ben Sato>
    - |
      U: I'm the groom, <groom|Andre Wilkes>, and this one's for me. >> renter=Andre Wilkes
      A: Congratulations. Jacket size?
      U: <jacket_size|44> long. Was a 42 before the cake tastings.
    - |
      A: When is the event?
      U: prom is <event_date|may second> it's for my son <renter|tyler brooks> can we come in <fitting_date|this saturday>
      A: Sure. Color?
      U: her dress is green so just <suit_color=black|plain black>
    - |
      U: <suit_color=burgundy|dark red> tux w <pieces+bow tie|bow tie>, <pieces+vest|vest> n <pieces+shoes|shoes>
      A: Shoes are $30 extra.
      U: ill wear my own. gimme <pieces+suspenders|suspenders> tho >> pieces-shoes
    - |
      U: No idea what size I am. When can I get measured?
      A: Tuesday or Thursday.
      U: Tuesday's bad. The other day. >> fitting_date=Thursday
    - |
      U: fitting <fitting_date|the 4th>, gala is <event_date|the 19th>, <suit_color=any|any color u have in a> <jacket_size|52>
      A: Booked.
      U: gonna be traveling, <fitting_date=none|cancel the fitting>
    - |
      U: <renter|Phil Dorsey>, father of the bride. She's marrying <groom|Sam Levin>.
      A: Thanks, Mr. Dorsey. The groomsmen are in tan.
      U: I'm not wearing tan. <suit_color=gray|Charcoal>, with <pieces+cufflinks|cuff links>.
    - |
      U: size <jacket_size|38>
      A: 48, thanks. Accessories?
      U: <jacket_size|38> lol im not that swole. no accessories

- task: wine_shop_order
  about: Order wine for home delivery
  open: I'd like to order some wine | need a few bottles sent over | help me put a case together
  slots:
    varietals:
      kind: choice
      multiple: true
      choices:
        cabernet: cab | cab sauv
        pinot noir: red Burgundy
        chardonnay: chard | white Burgundy
        sparkling: bubbly | prosecco | champagne
        rose: pink wine | blush
        riesling: sweet German white
      questions: Which kinds of wine are ordered? | Varietals | The wines to put in the box
      called: wines | varietals
      ask: What kinds of wine? | What do you like to drink?
      say: I want some <> | put <> in the box | we drink a lot of <>
    bottles:
      kind: integer
      range: 2-36
      questions: How many bottles? | Bottle count | Total number of bottles in the order
      called: number of bottles | bottle count
      ask: How many bottles? | How many in total?
      say: I'll take <> bottles | send <> bottles total | <> bottles should cover it
    min_price:
      kind: money
      range: 8-30
      questions: What is the lowest price per bottle? | Price floor | Bottles must cost at least this much
      called: minimum price | low end
      ask: What's the low end per bottle? | Any minimum price?
      say: nothing cheaper than <> | at least <> a bottle | start at <>
    max_price:
      kind: money
      range: 20-120
      questions: What is the highest price per bottle? | Price ceiling | Bottles may cost at most this much
      called: maximum price | high end
      ask: What's the most per bottle? | And the top end?
      say: nothing over <> | at most <> a bottle | cap it at <> each
      bits: under <>
    dob:
      kind: birth_date
      questions: What is the buyer's date of birth? | Birth date | Date of birth for the age check
      called: date of birth | birthday
      ask: What's your date of birth? | I need your birthdate to verify age.
      say: I was born on <> | my DOB is <> | my birthday is <>
    organic_only:
      kind: boolean
      questions: Must the wines be organic? | Organic only | Whether to limit the selection to organic producers
      called: organic filter | organic thing
      ask: Organic only? | Should I stick to organic wines?
      "true": only organic | nothing grown with pesticides | it all has to be certified organic
      "false": it doesn't need to be organic | conventional is fine | don't limit it to organic
  dialogues:
    - |
      U: <bottles|a dozen> bottles, mix of <varietals+cabernet|cabs> and <varietals+sparkling|something with bubbles>, <min_price|$15> to <max_price|$25> each
      A: Date of birth?
      U: <dob|4/17/1988>
    - |
      A: I need your date of birth first.
      U: <dob|november third nineteen sixty one>
      A: Thanks. What do you like?
      U: anything except chardonnay i guess <varietals+pinot noir|pinot> mostly and keep it below <max_price|forty dollars>
    - |
      U: It's for my boss's 60th on June 5, so nothing under <min_price|$50>.
      A: And a top end?
      U: <max_price=any|Sky's the limit>, it's on the company card.
      A: Organic only?
      U: <organic_only=false|No>.
    - |
      U: book club needs <varietals+rose|rosé>. <bottles|6> btls
      A: Want riesling too? It's on sale for $11.
      U: sure and bump it to <bottles|8> >> varietals+riesling
    - |
      U: <organic_only=true|Organic, please>, and <varietals+chardonnay|a buttery chard>, <max_price|18 dollars> max.
      A: Organic ones start at $24.
      U: Then <organic_only=false|regular will do>.
    - |
      U: <varietals+sparkling|cava>, <varietals+rose|rose> and <varietals+cabernet|cabernet>
      A: Sure. How many?
      U: actually its a brunch, only the bubbles. <bottles|ten> >> varietals-rose; varietals-cabernet
    - |
      U: born <dob|Jan 9 1995>. between <min_price|$10> and <max_price|$20>
      A: January 9, 1985. Thanks.
      U: rude lol <dob|Jan 9 1995>. and <min_price=none|drop the minimum>
    - |
      U: does someone have to be home to sign? my son is 19
      A: Yes, and they need to be 21.
      U: ah ok ill order next week then

- task: photo_prints
  about: Order photo prints
  open: I want to print some photos | need pictures printed | can I get prints made
  slots:
    size:
      kind: choice
      choices:
        4x6: four by six | standard snapshot
        5x7: five by seven | greeting card size
        8x10: eight by ten | portrait size
        poster: wall-size | giant
      questions: Which size are the prints? | Print size | Dimensions of each photo
      called: size | print size
      ask: What size? | Which print size?
      say: I want <> prints | make them <> | go with <>
      bits: in <>
    album:
      kind: text
      examples: Hawaii 2024 | Baby's First Year | Favorites | Senior Pictures | Lake House | Christmas Morning | Road Trip | Soccer Season
      questions: From which album are the photos? | Source album | The name of the folder to print
      called: album | folder
      ask: Which album? | What's the folder called?
      say: use the album <> | they're in the <> folder | print everything in <>
      bits: from <>
    sets:
      kind: integer
      range: 1-12
      questions: How many copies of each photo? | Copies | Number of sets
      called: copies | number of sets
      ask: How many copies of each? | How many sets?
      say: <> copies of each | I need <> sets | print each one <> times
    white_border:
      kind: boolean
      questions: Do the prints have a white border? | Border | Whether to leave a margin around the image
      called: border | white edge
      ask: Want a white border? | Should I add a border?
      "true": add a white border | I like the white edge around them | leave a margin
      "false": borderless | print edge to edge | no border
    auto_correct:
      kind: boolean
      questions: Should the lab correct the colors? | Auto color correction | Whether the photos are enhanced before printing
      called: color correction | auto-enhance
      ask: Should we color correct them? | Want auto-enhance on?
      "true": fix the colors | brighten them up if they need it | turn on auto-enhance
      "false": don't touch the colors | I already edited them | print them as is
    store_street:
      kind: street
      questions: At which store are they picked up? | Pickup store | The street of the branch
      called: store | pickup location
      ask: Which store? | Where will you pick up?
      say: send them to the <> store | I'll pick up on <> | the location on <> is closest
    notify_phone:
      kind: phone
      questions: Which number is texted when they are ready? | Mobile number | Phone for the ready alert
      called: phone number | number
      ask: What number should we text? | Phone number?
      say: text me at <> | my number's <> | ping <> when they're done
  dialogues:
    - |
      U: print my <album|Grandkids> album, <sets|2> of each, <size=5x7|5 x 7>
      A: Which store?
      U: the one on <store_street|Route 9>, not the mall
    - |
      U: I'm a photographer, so <auto_correct=false|leave my edits alone>. <size=8x10|8 by 10s> <white_border=true|with a white frame around the image>.
      A: Sure. Which album?
      U: <album|Hendricks Finals>. There's 43 images in it.
    - |
      A: What number should we text?
      U: <notify_phone|six one seven five five five oh one nine four>
      A: Pickup at Main Street or Beacon Avenue?
      U: second one's on my way >> store_street=Beacon Avenue
    - |
      U: need one pic <size=poster|blown up huge> for a memorial, its kinda dark
      A: I'm sorry for your loss. Shall we correct the lighting?
      U: <auto_correct=true|yes please>. <sets|1> copy
    - |
      U: <size=4x6|regular little ones> from <album|Nashville Bach>, <sets|7> sets, one per girl
      A: Border?
      U: <white_border=any|doesnt matter>
      U: oh <sets|8>. forgot myself
    - |
      U: <white_border=false|full bleed> pls, pickup at <store_street|Oak Street>
      A: Some heads would get cropped without a border.
      U: oh then <white_border=true|add it>
      A: Oak Street's printer is down until Friday.
      U: <store_street=none|take that store off>, ill figure out where later
    - |
      U: how much are 8x10s, and can you do 200 by tonight
      A: $3.99 each, and no, tomorrow at the soonest.
      U: ok thanks anyway
    - |
      U: Text <notify_phone|(503) 555-0127> when ready. <store_street=any|Any location is fine>.
      A: I see albums called Camping and Camping Best. Which?
      U: The best one. >> album=Camping Best

- task: marketplace_offer
  about: Make an offer on a second-hand listing
  open: I'm interested in a listing | is this still available | I'd like to make an offer on something
  slots:
    listing:
      kind: text
      examples: calculus textbook | blue couch | road bike | record player | IKEA desk | golf clubs | sewing machine | fish tank | ski boots
      questions: Which listing is the buyer interested in? | Item | The thing that the offer is for
      called: listing | item
      ask: Which listing? | What item are you asking about?
      say: it's about the <> | I want the <> | I saw the <> you posted
    offer:
      kind: money
      range: 10-600
      questions: How much does the buyer offer? | Offer amount | The price that the buyer agrees to pay
      called: offer | bid
      ask: What's your offer? | How much would you pay?
      say: I'll give you <> | my offer is <> | I can do <>
    meet_place:
      kind: text
      examples: Target parking lot | police station | Starbucks on Fifth | public library | student union | Home Depot | train station | Central Park entrance
      questions: Where do buyer and seller meet? | Meetup spot | The place for the handover
      called: meetup spot | meeting place
      ask: Where do you want to meet? | What's a good spot?
      say: let's meet at the <> | I can come to the <> | the <> is a good spot for me
    meet_day:
      kind: date
      questions: On what day do they meet? | Meetup day | The date of the handover
      called: day | meetup day
      ask: What day? | When can you meet?
      say: I can meet on <> | I'm free on <> | I could get it on <>
    meet_time:
      kind: time
      questions: At what time do they meet? | Meetup time | The hour of the handover
      called: time | meetup time
      ask: What time? | What time's good?
      say: I'll be there at <> | meet me at <> | I can make <>
    pay_with:
      kind: choice
      choices:
        cash: bills | paper money
        Zelle: bank app
        Cash App: cashtag
        card: debit | Visa
      questions: How will the buyer pay? | Payment method | The way the money changes hands
      called: payment | payment method
      ask: How will you pay? | What payment works for you?
      say: I'll pay with <> | I can use <> | paying by <>
      hints:
        cash: I'll hit the ATM on the way
    wants_to_test:
      kind: boolean
      questions: Does the buyer want to test it first? | Inspection requested | Whether the sale depends on trying it out
      called: test | inspection
      ask: Do you want to try it out first? | Need to test it before paying?
      "true": I want to try it first | I need to see it working | only if I can check it over
      "false": I don't need to test it | I'll take it as is | I trust you, no need to try it
  dialogues:
    - |
      U: saw the <listing|xbox> listed at $180, would u take <offer|$120>
      A: The seller says $150.
      U: <offer|$135>
      A: They'll do $140, final.
      U: fine >> offer=$140
    - |
      U: I'd like the <listing|rocking chair>. I can be at the <meet_place|Kroger> <meet_day|Sunday> at <meet_time|2 pm>.
      A: The seller can't do 2. Is 4 pm okay?
      U: No, I have church group then. <meet_time|11 am>?
      A: That works.
      U: Lovely. <pay_with=cash|I'll bring exact change>.
    - |
      A: Which listing?
      U: the <listing|dewalt drill> i'll go <offer|sixty bucks> but <wants_to_test=true|i wanna see it spin first>
      A: Okay. Where do you want to meet?
      U: <meet_place=any|anywhere's fine i drive all over>
    - |
      U: is the price firm? and does it come from a smoke free home
      A: It's $75 or best offer, and yes.
      U: k might get back to u
    - |
      A: The seller suggests the YMCA lobby, tomorrow at 5:30.
      U: place and day r good, time idk yet >> meet_place=YMCA lobby; meet_day=tomorrow
      A: How will you pay?
      U: dont have zelle. <pay_with=Cash App|cashapp>
    - |
      U: <offer|$300> for the <listing|Peloton>, <wants_to_test=false|sight unseen>
      A: The seller notes that the screen is dead.
      U: whoa ok <offer=none|im pulling that offer>. and <wants_to_test=true|id def have to try it>
    - |
      U: The <listing|bookshelf>, please. I'll pay full asking.
      A: That's $45, okay?
      U: Yes. By <pay_with=Zelle|Zelle>. >> offer=$45
    - |
      U: meet <meet_day|thurs> <meet_time|6pm> at <meet_place|Wawa>
      A: Confirmed.
      U: sry shift changed, <meet_day|friday> same time same place
