- task: bbq_family_pack
  about: Order barbecue by the pound
  open: I'd like to order some barbecue | can I get a family pack | I need smoked meat for a get-together
  slots:
    meats:
      kind: choice
      multiple: true
      choices:
        brisket: sliced beef | smoked beef
        pulled pork: pork shoulder | chopped pork
        ribs: baby backs | spare ribs
        sausage: hot links | links
        turkey: smoked turkey breast
        chicken: yardbird | leg quarters
      questions: Which meats are ordered? | Smoked meats in the pack
      called: meats
      ask: Which meats? | What meats can I get you?
      say: I'll take some <> | put <> in the pack | we want <>
      bits: with <>
    pounds:
      kind: number
      range: 1-15
      questions: How many pounds of meat in total? | Total weight in pounds
      called: weight | total weight
      ask: How many pounds in all? | How much meat?
      say: make it <> pounds | I need <> lbs altogether
    sides:
      kind: text
      multiple: true
      examples: coleslaw | mac and cheese | baked beans | cornbread | potato salad | collard greens | fried okra | creamed corn | hush puppies
      questions: Which sides are ordered? | Side dishes
      called: sides | side dishes
      ask: Which sides? | Any sides with that?
      say: add a side of <> | we'll have <> on the side
    sauce:
      kind: choice
      choices:
        sweet: molasses | Kansas City
        spicy: hot | fiery
        vinegar: Eastern Carolina | thin and tangy
        mustard: Carolina gold | yellow
      questions: Which sauce is wanted? | Barbecue sauce
      called: sauce
      ask: Which sauce? | Sweet, spicy, vinegar or mustard sauce?
      say: give me the <> sauce | we like the <> sauce
    day:
      kind: date
      questions: For which day is the order? | Order date
      called: day | date
      ask: Which day is it for? | When do you need it?
      say: I need it on <> | it's for <>
      bits: for <>
    method:
      kind: choice
      choices:
        pickup: carry-out | to-go
        delivery: drop-off
      questions: Is the order picked up or delivered? | Pickup or delivery
      called: order type
      ask: Pickup or delivery? | Are you coming in, or shall we deliver?
      say: make it <> | it's a <> order
      hints:
        pickup: my husband will come get it | I'll stop by with the truck
        delivery: y'all will have to bring it out | have it brought to the house
    served_hot:
      kind: boolean
      questions: Should the food be hot when handed over? | Hot rather than chilled
      called: hot option
      ask: Do you want it hot? | Should it be ready to eat?
      "true": we're eating it right away so keep it warm | I want it hot off the pit
      "false": pack it cold | we'll reheat it at home | chilled is better
  dialogues:
    - |
      U: Hi, I'm feeding twelve people on <day|Sunday>. How much meat would I need?
      A: About six pounds. Shall I put you down for that?
      U: Make it <pounds|seven>. They're big eaters.
      A: Which meats?
      U: <meats+brisket|Brisket>, <meats+ribs|baby backs> and <meats+sausage|hot links>.
      A: And sides?
      U: <sides+|Mac and cheese>, <sides+|coleslaw> and <sides+|cornbread>.
      A: Which sauce?
      U: <sauce=sweet|The sugary one>, since there will be kids. For the same reason, let's do <meats+chicken|chicken> instead of <meats-sausage|the links>.
      A: Pickup or delivery?
      U: <method=pickup|I'll come by after church.>
      A: Do you want it hot?
      U: <served_hot=true|We'll be sitting down as soon as I get home, so yes.>
    - |
      U: <pounds|2.5> lb <meats+pulled pork|pulled pork> <sauce=vinegar|vinegar> sauce <sides+|slaw> <method=pickup|to go> <day|today>
      A: Hot?
      U: <served_hot=true|yep>
    - |
      U: We don't eat pork. What would you suggest?
      A: Our brisket and turkey are both smoked on a separate pit.
      U: Then we'll have both of those. >> meats+brisket; meats+turkey
    - |
      U: hey there i need <meats+ribs|ribs> and <meats+turkey|turkey> for <day|the fourth of july>
      A: How many pounds?
      U: <pounds|ten>
      A: Sides?
      U: <sides+|beans> <sides+|tater salad> and <sides+|okra>
      A: Pickup or delivery?
      U: hold on my sister says she's bringing all the sides so <sides=none|scratch those>
      A: Done. Pickup or delivery?
      U: <method=delivery|y'all bring it to us>
      A: Anything else?
      U: you know what her beans are terrible give me the <sides+|beans> after all
    - |
      A: That's four pounds of brisket with mustard sauce, for pickup on Friday.
      U: The sauce should be <sauce=spicy|the hot one>. Otherwise, you've got it. >> pounds=four; meats+brisket; method=pickup; day=Friday
    - |
      U: I am first time in Texas. I want try <meats+brisket|the famous beef>, <pounds|one> pound. <served_hot=false|Cold please, I will warm in hotel>.
      A: Which sauce?
      U: <sauce=any|I don't know them, any one>.
    - |
      U: I'd like <meats+chicken|chicken>, <meats+sausage|sausage> and <meats+pulled pork|chopped pork>, please.
      A: Which day is it for?
      U: With <sides+|collard greens> on the side.
      A: Sure. And the day?
      U: <day|October 12>.
      A: How many pounds?
      U: <pounds|Three>. That's not much to split, is it? Just make it all pork. >> meats-chicken; meats-sausage
      A: Would you like hush puppies or creamed corn too?
      U: The corn, please. >> sides+creamed corn
    - |
      U: so the game got moved from Saturday to <day|Monday> which means half the guys bailed, was gonna get 8 pounds, now <pounds|5>, <meats+ribs|ribs> only
      A: Delivery is free on Mondays. Want it?
      U: can't argue with free >> method=delivery
    - |
      U: <meats+sausage|links>
      A: How much?
      U: <pounds|2>
      A: Sauce?
      U: <sauce=mustard|gold>
      A: Sides?
      U: <sides+|fries>
      A: We don't do fries. Potato salad?
      U: no. <sides+|mac> then >> sides-fries
      A: Anything else?
      U: <sauce=none|cancel the sauce> got some at home
    - |
      U: If I picked it up cold, how long would it take to reheat?
      A: About 40 minutes at 275 degrees.
      U: That's too much trouble. <served_hot=true|I'll take it hot.>
    - |
      U: Please <method=delivery|deliver> on <day|Thursday>, I mean <day|Wednesday>.
      A: Wednesday it is. Which meats?
      U: <meats=any|Pitmaster's choice. We like everything.>
    - |
      U: yall were on tv last nite!!
      A: We were! What can I get you?
      U: the thing the host ate
      A: That was the ribs with fried okra.
      U: yes that exactly >> meats+ribs; sides+fried okra

- task: student_flatshare_search
  about: Find a room in a shared flat
  open: I'm looking for a room to rent | I need a flatshare | help me find a room in a shared house
  slots:
    districts:
      kind: text
      multiple: true
      examples: Headingley | Fallowfield | Selly Oak | Marchmont | Rathmines | Jesmond | Cathays | Hyde Park | Peckham | Lenton
      questions: Which districts should the search cover? | Preferred districts
      called: districts | areas
      ask: Which areas are you considering? | Where would you like to live?
      say: I'd live in <> | try <> as an area | look around <>
      bits: in <>
    room:
      kind: choice
      choices:
        single: box | one-person
        double: big-bed | two-person
        ensuite: private-bathroom | own-shower
      questions: Which type of room is wanted? | Room type
      called: room type
      ask: Single, double or ensuite? | What type of room?
      say: I'd like a nice <> room | show me <> rooms
      hints:
        ensuite: I refuse to share a bathroom
        single: the smallest type of room will do
    rent_low:
      kind: money
      range: 250-500
      questions: What is the lowest monthly rent to show? | Minimum rent
      called: minimum rent
      ask: Any minimum rent? | What's the bottom of your range?
      say: ignore rooms under <> | rent from <> upwards
    rent_high:
      kind: money
      range: 520-1400
      questions: What is the highest monthly rent? | Maximum rent
      called: maximum rent
      ask: What's the most you can pay a month? | Maximum rent?
      say: I can pay up to <> | my rent can't exceed <>
      bits: for under <>
    bills:
      kind: choice
      multiple: true
      choices:
        electricity: power | electric
        heating: gas | central heating
        water: water rates
        internet: wifi | broadband
        cleaning: a cleaner | housekeeping
      questions: Which bills must be included in the rent? | Included bills
      called: included bills | bills
      ask: Which bills should be included? | Do you need any bills covered?
      say: the rent should cover <> | I want <> included
      bits: with <> included
    max_flatmates:
      kind: integer
      range: 1-8
      questions: With how many people at most will the user share? | Maximum number of flatmates
      called: number of flatmates | flatmate limit
      ask: How many flatmates at most? | How many people would you share with?
      say: no more than <> flatmates | I'd share with <> others at most
    available_from:
      kind: date
      questions: From which date is the room needed? | Move-in date
      called: move-in date
      ask: When do you want to move in? | From when?
      say: I need it from <> | I'd move in on <>
      bits: from <>
    furnished:
      kind: boolean
      questions: Should the room be furnished? | Furnished room
      called: furnishing
      ask: Do you want it furnished? | Should it come with furniture?
      "true": I don't own any furniture | it needs a bed and desk already in it | furnished please
      "false": I'm bringing my own furniture | I want an empty room | unfurnished is what I need
  dialogues:
    - |
      U: Hi, my master's starts on September 22, and I need a room from <available_from|September 10>.
      A: Which areas are you considering?
      U: <districts+|Marchmont> or <districts+|Newington>.
      A: What's the most you can pay a month?
      U: <rent_high|£700>, provided that <bills+heating|heating> and <bills+internet|Wi-Fi> are included.
      A: What type of room?
      U: <room=ensuite|I'd really like my own bathroom.>
      A: Ensuites there start at £850. Doubles are within your budget.
      U: A double, then. >> room=double
      A: Do you want it furnished?
      U: <furnished=true|I'm arriving with two suitcases and nothing else.>
      A: How many flatmates at most?
      U: I lived with seven last year. Never again. <max_flatmates|Three>.
      A: I have five rooms. Leith would add a dozen more.
      U: That's too far, thanks. I'll look at the five.
    - |
      U: <room=double|dbl> <districts+|peckham>/<districts+|new cross> <rent_low|600>-<rent_high|850> <furnished=true|furn> from <available_from|1 aug>
      A: Bills?
      U: <bills+internet|wifi>
    - |
      U: Is Fallowfield very noisy?
      A: In term time, yes. Withington and Didsbury are quieter.
      U: Let's search those two, then. >> districts+Withington; districts+Didsbury
    - |
      U: hiya um i need a room and i want like <bills+electricity|electric> <bills+water|water> <bills+heating|gas> and <bills+cleaning|a cleaner> all in
      A: What's your maximum rent?
      U: <rent_high|five fifty>
      A: Few houses have a cleaner at that price.
      U: yeah that was optimistic take that off >> bills-cleaning
      A: Which areas?
      U: <districts+|lenton> and <districts+|beeston>
      A: When do you want to move in?
      U: <available_from|july first> oh and not beeston sorry i meant <districts+|dunkirk> >> districts-beeston
      A: What type of room?
      U: <room=any|not bothered>
    - |
      A: You want an unfurnished single in Jesmond, at £400 to £600.
      U: I can go up to <rent_high|£650> now that I've got a part-time job. The rest is correct. >> furnished=false; room=single; districts+Jesmond; rent_low=£400
    - |
      U: I am exchange student from Korea. I wish to live with maximum <max_flatmates|2> other person. Under <rent_low|400 euro> please not show, I heard those are scam.
      A: Understood. Which areas?
      U: <districts=any|I don't know the city, so everywhere is okay>.
    - |
      U: Please search <districts+|Cathays>, <districts+|Roath> and <districts+|Canton>.
      A: Do you need any bills covered?
      U: <bills+water|Water> and <bills+electricity|electricity>.
      A: That rules out most listings.
      U: <bills=none|Forget the bills>, then. I'll pay them separately.
      A: There are 90 rooms now.
      U: Just Roath, please. >> districts-Cathays; districts-Canton
      A: Eleven. Should it come with furniture?
      U: <furnished=false|No, I have a bed and wardrobe that I'm attached to.>
      A: That leaves two.
      U: Then add <districts+|Canton> back.
    - |
      U: my landlord Keith is selling up and I've got til the 30th, currently paying 480 which I know I'll never get again, so say <rent_high|£620>, moving <available_from|the 28th>, <room=single|a box room is fine> I'm never home
      A: Sorry to hear that. I'll start looking.
      U: cheers, bloody Keith
    - |
      U: room in <districts+|rathmines>
      A: Max rent?
      U: <max_flatmates|4> housemates max
      A: And rent?
      U: <rent_high|€900>
      A: Minimum?
      U: <rent_low|€500>
      A: Move in on Saturday?
      U: yep >> available_from=Saturday
      A: No matches.
      U: <max_flatmates=none|drop the housemate limit>
    - |
      U: If I took an ensuite, how much more would it be?
      A: Roughly £150 a month.
      U: I see. I'll ask my parents.
    - |
      A: Would you like heating and internet included?
      U: Heating, yes. I use my phone for internet. >> bills+heating
    - |
      U: my mate Sam found a place in Hyde Park thru you, same area for me pls, <room=ensuite|ensuite> >> districts+Hyde Park
      A: From when?
      U: <available_from|jan 15>

- task: home_alarm_package
  about: Configure a home security package
  open: I'd like to get a home alarm system | I want to put together a security package | we're thinking about home security
  slots:
    devices:
      kind: choice
      multiple: true
      choices:
        video doorbell: doorbell cam | smart bell
        motion sensor: movement detector | PIR
        smoke detector: fire alarm | smoke sensor
        flood sensor: leak detector | water alarm
        siren: outdoor sounder | bell box
        panic button: emergency button | SOS fob
      questions: Which devices are in the package? | Equipment | The sensors and gadgets to include
      called: devices | equipment
      ask: Which devices would you like? | What should the kit include?
      say: include a <> | I want a <> | add one <> to the kit
      bits: with a <>
      hints:
        video doorbell: I want to see who's ringing the bell
        flood sensor: I need a warning if the basement gets wet
    cameras:
      kind: integer
      range: 1-10
      questions: How many cameras are wanted? | Number of cameras
      called: number of cameras | cameras
      ask: How many cameras? | How many cameras do you need?
      say: we need <> cameras | put in <> cams
      bits: with <> cameras
    camera_spots:
      kind: text
      multiple: true
      examples: driveway | back garden | garage | front porch | hallway | side gate | patio | shed | living room
      questions: Which places should the cameras cover? | Camera locations
      called: camera locations | places to cover
      ask: Where should the cameras go? | Which places do you want covered?
      say: point a camera at the <> | I want the <> covered
    monitoring:
      kind: choice
      choices:
        self-monitored: app-only | DIY
        nights only: overnight | after-dark
        round the clock: 24/7 | all-hours
      questions: Which monitoring plan is wanted? | Monitoring level
      called: monitoring | monitoring plan
      ask: Which monitoring plan? | What level of monitoring would you like?
      say: I'll take the <> plan | go with <> monitoring
      hints:
        self-monitored: just send the alerts to my phone and I'll handle it
        round the clock: I want your staff watching day and night
    monthly_limit:
      kind: money
      range: 10-90
      questions: What is the most the customer will pay each month? | Monthly budget
      called: monthly budget
      ask: What's your monthly budget? | How much a month can you spend?
      say: no more than <> a month | I can do <> monthly
    install_date:
      kind: date
      questions: On which day is the system installed? | Installation date
      called: installation date | install day
      ask: When should we install it? | Which day suits for the installation?
      say: install it on <> | your fitter can come on <>
    address:
      kind: address
      questions: At which address is it installed? | Property address
      called: address
      ask: What's the address? | Where is the property?
      say: the house is at <> | it's for <>
    has_pets:
      kind: boolean
      questions: Are there pets in the home? | Pets on the premises
      called: pets
      ask: Do you have pets? | Any animals in the house?
      "true": we have two cats | the dog has the run of the house | there's a rabbit hopping about
      "false": no animals here | we don't have pets | it's only humans in the house
  dialogues:
    - |
      U: Hello. Number 14 was burgled last week, so we'd like an alarm. We're at <address|22 Hawthorn Crescent>.
      A: I'm sorry to hear that. Which devices would you like?
      U: A <devices+motion sensor|motion sensor>, a <devices+siren|siren> and <devices+video doorbell|one of those bells with a camera in it>.
      A: Do you have pets?
      U: <has_pets=true|Only an elderly Labrador.>
      A: How many separate cameras do you need?
      U: <cameras|Two>, for the <camera_spots+|driveway> and the <camera_spots+|back garden>.
      A: Overnight monitoring is £18 a month, and round the clock is £30.
      U: The cheaper one. I work from home. >> monitoring=nights only
      A: We could install on Tuesday or Thursday.
      U: Neither works, I'm afraid. Could you do <install_date|Friday>?
      A: Yes, Friday is fine.
      U: Great. Let's make it <cameras|three> cameras and cover the <camera_spots+|side gate> too.
    - |
      U: <cameras|4> cams <monitoring=self-monitored|app only> <devices+smoke detector|smoke> + <devices+flood sensor|leak> sensors <has_pets=false|no pets> max <monthly_limit|$15>/mo
      A: Install date?
      U: <install_date|may 6>
    - |
      U: Would a cat set off the motion sensor?
      A: Not in pet mode. Do you have one?
      U: <has_pets=false|No, not yet.> We're only thinking about getting one.
    - |
      U: it's for my mom she's eighty four lives alone so <devices+panic button|something she can press if she falls> and <devices+smoke detector|a smoke alarm>
      A: Which monitoring plan?
      U: <monitoring=round the clock|somebody there all the time day and night>
      A: Any cameras?
      U: <cameras|two> one on the <camera_spots+|porch> one in the <camera_spots+|kitchen>
      A: And her address?
      U: <address|nine eighteen willow street> and she's yelling that she won't have one in the <camera_spots-kitchen|kitchen> so do the <camera_spots+|carport>
      A: Changed. When should we install?
      U: <install_date=any|any day she's always home>
      A: Would she like a siren?
      U: god no she'd have a heart attack
    - |
      A: I have three cameras, a siren and nights-only monitoring, installed on June 2.
      U: It's <install_date|June 12>, not the 2nd. The rest is what I asked for. >> cameras=three; devices+siren; monitoring=nights only
    - |
      U: I want camera for my <camera_spots+|garage>, only <cameras|one>. Inside the house no camera please.
      A: Would you like a motion sensor or a siren with it?
      U: The one which makes big noise. >> devices+siren
    - |
      U: I'd like a <devices+video doorbell|video doorbell>, a <devices+flood sensor|water alarm> and a <devices+motion sensor|movement detector>.
      A: What's your monthly budget?
      U: <monthly_limit|$25>.
      A: With those three, it's $34 a month.
      U: Then just the doorbell. >> devices-flood sensor; devices-motion sensor
      A: That's $16. The flood sensor would add only $4.
      U: Okay, put it back in. >> devices+flood sensor
      A: What's the address?
      U: <monitoring=self-monitored|I'll keep an eye on it myself through the app>, by the way.
      A: Noted. And the address?
      U: <address|305 Lakeview Road>.
    - |
      U: someone keeps nicking my parcels, 3 since Easter, and I WILL find out who, so <camera_spots+|front step> and <camera_spots+|bin store>, <monthly_limit=any|money no object> at this point
      A: Understood. Any animals in the house?
      U: <has_pets=true|a parrot, loose, he's not a suspect>
    - |
      U: alarm quote
      A: Devices?
      U: <devices+siren|siren> <devices+motion sensor|pir>
      A: Cameras?
      U: <cameras|2>, <camera_spots+|shed> n <camera_spots+|patio>
      A: Monitoring?
      U: <monitoring=round the clock|24/7>
      A: That's $52 a month.
      U: <cameras=none|scrap the cams> <camera_spots=none|both spots>
    - |
      A: Is it for the billing address, 70 Station Road?
      U: Yes, the same one. >> address=70 Station Road
      A: Would Monday suit for the installation?
      U: How long does it take?
    - |
      U: Please book the installation for <install_date|Wednesday>.
      A: Done. Anything else?
      U: I've just remembered that I need my landlord's permission, so <install_date=none|cancel that date> for now.
    - |
      U: budget <monthly_limit|40> a
      A: Sorry, was that 40 a month?
      U: yes. not the overnight plan tho

- task: seed_catalogue_order
  about: Order vegetable and flower seeds
  open: I'd like to order some seeds | I'm planning this year's garden | can I order from the seed catalogue
  slots:
    vegetables:
      kind: text
      multiple: true
      examples: carrots | beetroot | runner beans | courgettes | kale | leeks | radishes | tomatoes | peas | pumpkins | spinach
      questions: Which vegetable seeds are ordered? | Vegetables to grow
      called: vegetables | veg seeds
      ask: Which vegetables would you like to grow? | Any vegetable seeds?
      say: for the veg patch I want <> | I'd like to grow <> to eat
    flowers:
      kind: text
      multiple: true
      examples: sweet peas | cosmos | sunflowers | marigolds | poppies | zinnias | foxgloves | nasturtiums | cornflowers
      questions: Which flower seeds are ordered? | Flowers to grow
      called: flowers | flower seeds
      ask: Any flowers? | Which flowers would you like?
      say: for the border I want <> | I'd love some <> for colour
    packets:
      kind: integer
      range: 1-10
      questions: How many packets of each variety? | Packets per variety
      called: number of packets | packets
      ask: How many packets of each? | How many packets per variety?
      say: <> packets of each | send <> packs per variety
    light:
      kind: choice
      choices:
        full sun: all-day sunshine | blazing sun
        part shade: dappled light | half-day sun
        full shade: deep shade | no direct light
      questions: How much light does the plot get? | Light conditions
      called: light | light conditions
      ask: How much sun does the plot get? | Is it sunny or shady?
      say: the plot gets <> | my garden has <>
      hints:
        full sun: the sun beats down on it from dawn to dusk
        part shade: it only gets the sun in the morning
        full shade: the sun never reaches it
    organic:
      kind: boolean
      questions: Must the seeds be organic? | Certified organic only
      called: organic option
      ask: Should they be organic? | Only certified organic seeds?
      "true": I only sow certified organic | organic ones please | our plot rules require organic seed
      "false": conventional seed is fine | I won't pay extra for organic | the ordinary ones will do
    postage:
      kind: choice
      choices:
        second class: economy post | slow mail
        first class: quick post | priority mail
        tracked: signed-for | recorded delivery
      questions: How are the seeds posted? | Postage
      called: postage
      ask: Which postage would you like? | Second class, first class or tracked?
      say: send them by <> | use <> for the postage
      hints:
        tracked: I want to follow the parcel online
        second class: the cheapest postage is fine
    postcode:
      kind: postcode
      questions: What is the delivery postcode? | Postcode
      called: postcode
      ask: What's your postcode? | Which postcode is it going to?
      say: my postcode is <> | post them to <>
  dialogues:
    - |
      U: Good afternoon. I'd like <vegetables+|leeks>, <vegetables+|beetroot> and <vegetables+|runner beans>, please.
      A: Certainly. Any flowers?
      U: <flowers+|Sweet peas>. I grew dahlias last year, but the slugs had the lot.
      A: Marigolds and nasturtiums are good companions for beans. Would you like some?
      U: Yes, both. >> flowers+Marigolds; flowers+nasturtiums
      A: How much sun does the plot get?
      U: <light=part shade|It's sunny until about 1 pm, and then the house shades it.>
      A: How many packets of each?
      U: <packets|Two>. And please change the <vegetables-beetroot|beetroot> to <vegetables+|chard>.
      A: Done. Which postage?
      U: <postage=second class|The slowest is fine>, as I won't sow until March.
      A: And your postcode?
      U: <postcode|SY8 2PQ>.
    - |
      U: <vegetables+|kale> <vegetables+|radish> <flowers+|cosmos> x<packets|3> each <organic=true|organic> <postage=first class|1st class> <postcode|BS5 6HJ>
      A: Thanks. Anything else?
      U: nope
    - |
      U: Would tomatoes grow on a north-facing balcony? <light=full shade|It gets no sun at all.>
      A: Not well. Spinach or lettuce would do better.
      U: I'll try the lettuce, then. >> vegetables+lettuce
    - |
      U: hello it's for the school garden there's thirty children so um <flowers+|sunflowers> and <vegetables+|pumpkins> and <vegetables+|cress> and <vegetables+|peas>
      A: How many packets of each?
      U: <packets|five>
      A: Should they be organic?
      U: <organic=false|not on our budget>
      A: Pumpkins won't be ready before the summer holidays.
      U: oh good point take those out >> vegetables-pumpkins
      A: Which postage?
      U: <postage=tracked|the one you sign for> things vanish in our office
      A: Anything else?
      U: actually they can pick them in the autumn can't they put the <vegetables+|pumpkins> back
    - |
      A: I have carrots and poppies, one packet of each, going to LN4 3RT.
      U: The postcode is <postcode|LN4 3RP>. The order itself is right. >> vegetables+carrots; flowers+poppies; packets=one
    - |
      U: In my country we grow <vegetables+|okra> and <vegetables+|bitter melon>. I want these for my greenhouse, <light=full sun|there is sun all the day>.
      A: We have both. Any flowers?
      U: No flowers, I cannot eat them.
    - |
      U: I'd like <flowers+|zinnias>, <flowers+|cornflowers> and <flowers+|foxgloves>.
      A: Any vegetables?
      U: <vegetables+|Onions> and <vegetables+|cabbage>.
      A: Just so you know, foxgloves are poisonous to pets.
      U: Oh! We have a puppy. Remove them, please. >> flowers-foxgloves
      A: Done. How many packets of each?
      U: You know, he'll only dig up the vegetable bed. <vegetables=none|Cancel all the vegetables.>
      A: All right. And the number of packets?
      U: <packets|One>.
    - |
      U: every year I order 20 things and plant 2 so this year I'm being realistic, <vegetables+|courgettes>, that's it, ok and <vegetables+|sweetcorn>, that's IT
      A: Can I tempt you with our new purple carrots?
      U: ...yes >> vegetables+purple carrots
    - |
      U: <flowers+|lupins> <flowers+|asters> <flowers+|stocks>
      A: Packets of each?
      U: <packets|4>
      A: Organic?
      U: <organic=any|either>
      A: Postage?
      U: <postcode|NR11 7AA>
      A: Thanks. First class OK?
      U: ok. only lupins tho, found the others in the shed >> postage=first class; flowers-asters; flowers-stocks
    - |
      U: How long do parsnip seeds keep?
      A: Only about a year.
      U: That explains a lot. I'd better have fresh <vegetables+|parsnip> seeds, and <organic=true|they must be certified organic for our market stall>.
    - |
      A: Which flowers would you like?
      U: <flowers=any|Any at all. It's for the bees.>
      A: Tracked postage is £4. Shall I use it?
      U: That's more than the seeds! <postage=second class|Second class>, please.
    - |
      U: <packets|6> packs of <vegetables+|chillies> no <packets|two> packs, im not a farm
      A: Is it sunny or shady?
      U: <light=full sun|total suntrap>
