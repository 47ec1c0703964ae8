- task: television_finder
  about: Choose a new television
  open: I'm in the market for a new TV | help me pick a television | our telly has died and we need another
  slots:
    brands:
      kind: text
      multiple: true
      examples: Samsung | LG | Sony | TCL | Hisense | Panasonic | Philips | Vizio | Toshiba
      questions: Which brands will the shopper consider? | Brand filter | Manufacturers to include
      called: brands | makes
      ask: Any brands you prefer? | Which makes should I include?
      say: show me sets from <> | I'd consider <> as a brand | include <> models
      bits: by <> | from <>
    min_inches:
      kind: integer
      range: 32-55
      questions: What is the smallest acceptable screen, in inches? | Minimum screen size
      called: minimum size | smallest size
      ask: What's the smallest screen you'd accept? | At least how many inches?
      say: at least <> inches | nothing smaller than <> inches
      bits: <> inches or bigger
    max_inches:
      kind: integer
      range: 56-98
      questions: What is the largest acceptable screen, in inches? | Maximum screen size
      called: maximum size | largest size
      ask: What's the biggest that would fit? | At most how many inches?
      say: no bigger than <> inches | the wall takes <> inches at most
      bits: up to <> inches
    panel:
      kind: choice
      choices:
        OLED: self-lit | organic LED
        QLED: quantum dot
        LCD: basic backlit | ordinary LED
      questions: Which panel technology is wanted? | Screen type
      called: panel type | screen technology
      ask: Which panel type would you like? | OLED, QLED or LCD?
      say: I want the <> kind | the panel should be <> | only <> screens
    uses:
      kind: choice
      multiple: true
      choices:
        gaming: PlayStation | video games | Xbox
        movies: films | cinema nights
        sports: football | live matches
        news: current affairs | the evening bulletin
        kids shows: cartoons | children's programmes
      questions: What will the TV be used for? | Main uses | What the household watches or does on it
      called: uses | main uses
      ask: What will you mostly use it for? | What do you watch?
      say: it's mostly for <> | we'll use it for <> | it has to be good for <>
      bits: for <>
    budget:
      kind: money
      range: 200-4000
      questions: What is the shopper's budget? | Maximum price
      called: budget | price limit
      ask: What's your budget? | How much would you like to spend?
      say: I can spend <> | keep it under <> | my budget is <>
      bits: under <>
    wall_mounting:
      kind: boolean
      questions: Is the wall mounting service wanted? | Add wall installation
      called: wall mounting | mounting service
      ask: Would you like us to mount it on the wall? | Do you need it wall-mounted?
      "true": I'd like someone to hang it for me | add the wall installation | have your people put it on the wall
      "false": it's going on a stand | I'll hang it myself | the landlord won't allow drilling
  dialogues:
    - |
      U: Hello. We have a 40-inch set from 2014 and would like something between <min_inches|55> and <max_inches|65> inches.
      A: What will you mostly use it for?
      U: <uses+movies|Films>, mainly, and my son's <uses+gaming|PS5>.
      A: OLED would be excellent for both. Shall I stick to those?
      U: Yes, if they come in under <budget|£1,500>. >> panel=OLED
      A: Several do. Any brands you prefer?
      U: <brands+|LG> or <brands+|Sony>. Definitely not Samsung.
      A: Would you like us to mount it on the wall?
      U: <wall_mounting=false|We have a cabinet for it, thanks.>
      A: Here are four models.
      U: The Sonys are rather dear. Could you show <brands+|Philips> in their place? >> brands-Sony
    - |
      U: <brands+|tcl> <brands+|hisense> <min_inches|50>in+ <budget|$500> max
      A: Panel type?
      U: <panel=any|idc>
    - |
      U: Is OLED burn-in still a problem?
      A: Rarely, unless a static logo stays on for hours.
      U: My dad leaves <uses+news|CNN> on all day, and it's for him, so not OLED.
      A: Then I'd suggest QLED at about $800, or LCD at about $450.
      U: The cheaper one will do. >> panel=LCD
    - |
      U: hi um i want a tv for <uses+sports|watching the nba> and <uses+kids shows|my daughter's cartoons>
      A: What's the biggest that would fit?
      U: <max_inches|seventy five>
      A: And the smallest you'd accept?
      U: <min_inches|sixty>
      A: What's your budget?
      U: hang on my wife's measuring okay she says <max_inches|seventy> is the most that fits
      A: Updated. And the budget?
      U: <budget|twelve hundred dollars> and <wall_mounting=true|we'd need your guy to put it up>
      A: Noted.
      U: oh and <uses-kids shows|forget the cartoons> she's got her tablet
    - |
      A: So that's a Samsung QLED, 43 to 58 inches, with wall mounting.
      U: All correct apart from the mounting. <wall_mounting=false|My brother-in-law will do that.> >> brands+Samsung; panel=QLED; min_inches=43; max_inches=58
    - |
      U: I need television for small room, maximum <max_inches|43> inch.
      A: And the minimum?
      U: Same as maximum, I want exactly this. >> min_inches=43
      A: Any brands?
      U: <brands=any|Brand is not important>.
    - |
      U: Please show me <brands+|Panasonic>, <brands+|Toshiba> and <brands+|Sharp> televisions.
      A: Certainly. What's your budget?
      U: About <budget|€700>.
      A: I have 23 results.
      U: Let's narrow it to Panasonic alone. >> brands-Toshiba; brands-Sharp
      A: There are two, and a much better one at €950.
      U: I won't pay that, but I could manage <budget|€800>.
      A: That adds one more.
      U: Hmm. <brands=none|Remove the brand filter altogether>, would you?
      A: Now there are 51.
      U: Thank you. I'll have a browse over lunch.
    - |
      U: ok so the cat knocked ours over during the playoffs, 900 dollars gone, so this one <wall_mounting=true|you're bolting to the wall for me>, <panel=QLED|quantum dot> whatever, <min_inches|55> minimum
      A: Oh no. Will it be for sports, or movies too?
      U: both yeah >> uses+sports; uses+movies
    - |
      U: If I went up to 85 inches, how far back would I need to sit?
      A: Around ten feet.
      U: Our room isn't that deep. No more than <max_inches|65>, then.
    - |
      U: <panel=OLED|oled> for <uses+gaming|xbox>
      A: Size?
      U: <min_inches|42> to <max_inches|48>
      A: Budget?
      U: <budget|1k>
      A: One match. Want to widen anything?
      U: <max_inches=none|kill the upper size limit>
      A: Three now. Add wall mounting for $99?
      U: do they have hdmi 2.1
    - |
      U: I'm after a set for <uses+movies|movie nights>, no more than <budget|$900>, sorry, I meant <budget|$1,900>.
      A: Shall I include Sony and LG?
      U: Only the first. >> brands+Sony
    - |
      U: It's for our café, to show <uses+sports|the rugby> and <uses+news|the morning headlines>.
      A: Do you need it wall-mounted?
      U: <wall_mounting=true|Yes>.
      A: Any brands?
      U: <brands+|Hisense>, please.
      A: And your budget?
      U: <budget=any|There's no particular limit.> My partner says <uses-news|no news after all>, as it depresses the customers.
      A: Just sports, then.
      U: Sorry, she's changed her mind again. Put <uses+news|news> back.

- task: cheese_counter_order
  about: Order a cheese board from a cheesemonger
  open: I'd like to order a cheese board | can you put together some cheeses for me | I need a cheese platter
  slots:
    cheeses:
      kind: text
      multiple: true
      examples: Brie | Stilton | Manchego | aged Gouda | Comté | Gorgonzola | Taleggio | mature cheddar | Roquefort | Wensleydale | Gruyère
      questions: Which cheeses go on the board? | Cheese selection | The cheeses that the customer has picked
      called: cheeses | cheese selection
      ask: Which cheeses would you like? | Any favourite cheeses?
      say: include a wedge of <> | I'd like some <> on the board | cut me a piece of <>
      bits: with <>
    sides:
      kind: choice
      multiple: true
      choices:
        crackers: water biscuits | oatcakes
        chutney: relish | onion marmalade
        grapes: fruit on the vine | muscats
        nuts: walnuts | almonds
        honey: honeycomb
        olives: kalamatas | nocellaras
      questions: Which accompaniments are added? | Sides | What is served with the cheese
      called: accompaniments | sides
      ask: Anything to go with it? | Which accompaniments would you like?
      say: add <> on the side | we'll want <> to go with it | pop in some <>
    guests:
      kind: integer
      range: 2-40
      questions: How many people should the board serve? | Number of servings
      called: number of people | headcount
      ask: How many people is it for? | How many are you feeding?
      say: it should feed <> | there will be <> of us | we have <> people coming
      bits: for <> people
    spend:
      kind: money
      range: 20-250
      questions: How much does the customer want to spend? | Budget
      called: budget | spend
      ask: How much would you like to spend? | Do you have a budget?
      say: I'd like to spend about <> | keep it to <>
      bits: for around <>
    pickup_day:
      kind: date
      questions: On which day is the board collected? | Pickup date
      called: pickup day | collection day
      ask: Which day will you collect it? | When do you need it?
      say: I'll collect it on <> | have it ready for <>
      bits: for <>
    pickup_time:
      kind: time
      questions: At what time is the board collected? | Pickup time
      called: pickup time | collection time
      ask: What time will you come in? | And at what time?
      say: I'll come by at <> | I can be there at <>
      bits: at <>
    pasteurised_only:
      kind: boolean
      questions: Must all the cheese be pasteurised? | Pasteurised milk only
      called: pasteurised-only option | pasteurised requirement
      ask: Should we stick to pasteurised cheeses? | Does it all need to be pasteurised?
      "true": we can't have any raw milk | everything must be pasteurised | one guest has to avoid unpasteurised cheese
      "false": raw milk is fine | unpasteurised is no problem for us | we love the raw milk ones
  dialogues:
    - |
      U: Hello, I'd like a board for <guests|eight> people on <pickup_day|Saturday>.
      A: With pleasure. Which cheeses would you like?
      U: <cheeses+|Brie>, <cheeses+|Comté> and <cheeses+|Roquefort>.
      A: Two of those are raw milk. Is that all right?
      U: Oh, <pasteurised_only=true|my sister is pregnant, so it mustn't be>. Which two?
      A: The Comté and the Roquefort. I could do Emmental and Cambozola instead.
      U: Perfect, please swap them both. >> cheeses-Comté; cheeses-Roquefort; cheeses+Emmental; cheeses+Cambozola
      A: Anything to go with it?
      U: Some <sides+crackers|biscuits> and <sides+grapes|grapes>.
      A: What time will you come in?
      U: Dinner is at 7, so let's say <pickup_time|3 pm>.
    - |
      U: <cheeses+|manchego> + <sides+olives|olives> + <sides+nuts|marconas>, <guests|4> ppl, <pickup_day|tmrw> <pickup_time|5:30pm>
      A: Budget?
      U: <spend|40>
    - |
      U: Anything but blue cheese, please. It's for my book club.
      A: How about a Camembert and an aged Gouda?
      U: The Gouda sounds good. The other is a bit smelly for them. >> cheeses+aged Gouda
    - |
      U: hiya so it's my dad's seventieth and he wants <cheeses+|stilton> and <cheeses+|red leicester> and um <cheeses+|wensleydale>
      A: Lovely. How many people?
      U: <guests|fifteen> no <guests|sixteen> with uncle ray
      A: Any accompaniments?
      U: <sides+chutney|some of that pickle relish stuff> and <sides+nuts|walnuts> and <sides+crackers|crackers>
      A: When do you need it?
      U: oh god no <sides-nuts|not the walnuts> ray's allergic
      A: Removed. And the day?
      U: <pickup_day|the ninth of april> at <pickup_time|ten in the morning>
      A: Does it all need to be pasteurised?
      U: <pasteurised_only=false|nah they'll eat anything>
    - |
      A: I have a board for twelve, with Taleggio and honey, to collect on Friday at 4 pm.
      U: It's <pickup_day|Thursday>, not Friday. Otherwise that's right. >> guests=twelve; cheeses+Taleggio; sides+honey; pickup_time=4 pm
    - |
      U: How long would a board keep in the fridge?
      A: Two or three days, well wrapped.
      U: And would £30 be enough for six people, in theory?
      A: Just about.
      U: Thanks. I'll talk to my flatmates first.
    - |
      U: I would like plate of cheese for <spend|60 euros>. Which cheeses, <cheeses=any|you decide, for me all are good>.
      A: Happy to. Would you like honey or chutney with it?
      U: The sweet one from bees. >> sides+honey
    - |
      U: Could I order <cheeses+|Gruyère>, <cheeses+|Morbier> and <cheeses+|chèvre>, with <sides+grapes|grapes> and <sides+olives|olives>?
      A: Of course. For how many?
      U: <guests|Ten>.
      A: That comes to roughly $95.
      U: I was hoping to stay at <spend|$70>. <sides=none|Leave out all the extras>; I can get those at the supermarket.
      A: That's $78. Without the Morbier it would be $60.
      U: Go ahead and drop it. >> cheeses-Morbier
      A: Which day will you collect it?
      U: <pickup_day|December 30>. Oh, I'll regret it if I don't have the <cheeses+|Morbier>. Add it back and call the budget <spend|$80>.
    - |
      U: board for <pickup_day|sunday>
      A: Is 11 am OK for pickup?
      U: bit early. <pickup_time|1pm>
      A: How many people?
      U: <guests|6>
      A: Cheeses?
      U: <cheeses+|cheddar> <cheeses+|feta> <cheeses+|havarti>
      A: Got it.
      U: on second thought only havarti, big piece >> cheeses-cheddar; cheeses-feta
    - |
      U: I'd like to collect some <cheeses+|Époisses> on <pickup_day|Wednesday>. <pasteurised_only=false|The raw milk version is fine.>
      A: What time will you come in?
      U: <pickup_time=any|Whenever suits you.> I live upstairs!
    - |
      U: right, office thing, Gareth's leaving after 22 years, there's meant to be <guests|25> of us and I've been given <spend|£120> from the kitty, was going to get it <pickup_day|Monday>
      A: That should be plenty. Shall I add crackers?
      U: obviously. actually <pickup_day=none|don't put the day down>, he keeps moving it >> sides+crackers
    - |
      A: Good afternoon. Which cheeses can I get you?
      U: First of all, it's for <guests|three> people, and I'd pick it up at <pickup_time|noon>.
      A: Noted. And the cheeses?
      U: <cheeses+|Pecorino> and <cheeses+|Gorgonzola>. No, make that <cheeses+|Fontina> in place of <cheeses-Gorgonzola|the Gorgonzola>.

- task: winter_coat_order
  about: Find and order a winter coat
  open: I need a winter coat | I'm looking for a warm jacket | can you help me find a coat
  slots:
    style:
      kind: choice
      choices:
        parka: arctic anorak | long hooded jacket
        puffer: quilted jacket | padded jacket
        wool overcoat: tailored topcoat | dress coat
        trench: belted mac | classic raincoat
      questions: Which style of coat is wanted? | Coat style
      called: style | type of coat
      ask: Which style do you like? | What kind of coat?
      say: I'd like a nice <> | show me the <> range | I'm thinking of a <>
      hints:
        wool overcoat: something smart to wear over a suit
        puffer: one of those marshmallow-looking ones
    size:
      kind: choice
      choices:
        XS: extra small
        S: small
        M: medium
        L: large
        XL: extra large
      questions: Which size does the shopper wear? | Size
      called: size | coat size
      ask: What size are you? | Which size?
      say: I wear size <> | I take size <> | make it size <>
      bits: in size <>
    colours:
      kind: text
      multiple: true
      examples: navy | black | camel | olive green | burgundy | charcoal | cream | rust | mustard | forest green
      questions: Which colours would the shopper consider? | Acceptable colours
      called: colours | colour options
      ask: Which colours do you like? | Any colour preference?
      say: I'd wear <> | show me ones in <> | <> is a colour I like
      bits: in <>
    details:
      kind: choice
      multiple: true
      choices:
        hood: head cover | detachable hood
        waterproofing: rain protection | sealed seams
        inside pocket: inner pocket | interior phone pocket
        two-way zip: double zipper | zip that opens from both ends
        reflective trim: hi-vis strips | reflectors
      questions: Which details must the coat have? | Required features
      called: features | details
      ask: Any features it must have? | Does it need anything in particular?
      say: one must-have is the <> | I can't do without the <> | add <> to the requirements
      hints:
        waterproofing: it has to keep me dry in a downpour
        reflective trim: drivers need to see me in the dark
    max_price:
      kind: money
      range: 60-700
      questions: What is the most the coat may cost? | Price limit
      called: budget | price limit
      ask: What's your budget? | How much can it cost?
      say: no more than <> | I've got <> to spend
      bits: under <>
    shipping:
      kind: choice
      choices:
        standard: regular post | economy
        express: next-day | rush
        store pickup: click and collect | in-shop collection
      questions: How should the coat be sent? | Shipping method
      called: shipping | delivery option
      ask: How would you like to receive it? | Standard, express or store pickup?
      say: I'll go with <> | send it by <>
      hints:
        express: ship it as fast as you possibly can
        store pickup: I'll fetch it from your shop
    animal_free:
      kind: boolean
      questions: Must the coat be free of animal materials? | Vegan materials only
      called: animal-free filter | vegan filter
      ask: Should it be free of animal materials? | Do you want only vegan coats?
      "true": I don't wear anything from animals | vegan materials only | it has to be all synthetic or plant fibre
      "false": real down is fine | I'm happy with wool or feathers | it needn't be vegan
  dialogues:
    - |
      U: Hi! I'm moving to Winnipeg on January 5 and I need a proper <style=parka|parka>.
      A: You certainly will. What size are you?
      U: <size=M|Medium>, usually.
      A: They run small, so I'd suggest a large for layering.
      U: Okay, I'll trust you on that. >> size=L
      A: Which colours do you like?
      U: <colours+|Navy> or <colours+|olive>. Anything but white, really.
      A: Is real down all right?
      U: <animal_free=false|Yes, that's fine.> It needs a <details+hood|hood> and <details+inside pocket|somewhere inside to keep my phone>.
      A: Standard shipping takes a week, and express takes a day.
      U: The faster one, please. >> shipping=express
    - |
      U: <colours+|black> <style=puffer|puffer> <size=S|sm> under <max_price|$150> <animal_free=true|vegan>
      A: Shipping?
      U: <shipping=standard|normal>
    - |
      U: I cycle to work, so I need a coat that <details+waterproofing|keeps the rain out> and <details+reflective trim|shows up in headlights>.
      A: Would a two-way zip and a hood be useful too?
      U: The zip, yes. No hood, as it won't fit with my helmet. >> details+two-way zip
    - |
      U: uh looking for <style=wool overcoat|like a smart wool one for the office>
      A: Which colours?
      U: <colours+|camel> <colours+|charcoal> maybe <colours+|burgundy>
      A: And your size?
      U: i'm six foot two so <size=XL|extra large>
      A: Budget?
      U: <max_price|three hundred pounds> and uh <colours-burgundy|scratch the burgundy> my girlfriend's shaking her head
      A: I have one in camel at £340.
      U: no i'm sticking with what i said
      A: Understood. There's a charcoal one at £260.
      U: okay just charcoal then and <shipping=store pickup|i'll come get it from the shop> >> colours-camel
    - |
      A: You've chosen a cream trench in size S, with express shipping.
      U: I said <size=XS|extra small>. The rest is fine. >> colours+cream; style=trench; shipping=express
    - |
      U: Please, I want coat for my mother, she is size <size=L|L>. She not like the puffer.
      A: Perhaps a parka or a trench?
      U: First one. Colour <colours=any|is all same for her>. >> style=parka
    - |
      U: If I chose express, would it get here before the weekend?
      A: Only if you ordered within the hour.
      U: I see. I haven't even picked a coat yet, so never mind.
    - |
      U: I'd like a <style=puffer|quilted jacket> with a <details+hood|hood>, an <details+inside pocket|inner pocket> and <details+waterproofing|waterproofing>.
      A: What's your budget?
      U: <max_price|€120>.
      A: Nothing at that price has all three.
      U: I can live without <details-inside pocket|the pocket>.
      A: Still nothing. At €160 there are five.
      U: All right, let's go to that. >> max_price=€160
      A: Two of the five do have an inside pocket.
      U: Then put that back on the list. >> details+inside pocket
      A: What size?
      U: <size=M|M>, please.
    - |
      U: so I've had the same brown coat since 2011 and my sister says I look like a potato, I want <colours+|red> or <colours+|cobalt blue> or something, and <animal_free=true|no feathers or fur or wool, I don't wear animals>
      A: Any style?
      U: <style=any|surprise me>
    - |
      U: <style=trench|trench>
      A: Size?
      U: <colours+|beige> or <colours+|khaki>
      A: And the size?
      U: <size=S|s>
      A: Both colours are sold out in S.
      U: ugh <colours=none|clear colors>
      A: Six available. Store pickup is free, want that?
      U: y >> shipping=store pickup
    - |
      U: I'd like two things, a scarf for about $20 and a coat for up to <max_price|$250>. Let's do the coat first.
      A: Sure. Should it be free of animal materials?
      U: <animal_free=false|No>.
      A: Here are the options.
      U: None of these look very warm. <max_price=none|Take the price limit off>, please.
    - |
      U: My wife bought a parka from you in a medium. I'd like the same style, one size up, so a <size=L|large>. >> style=parka
      A: Hers was forest green. The same colour too?
      U: No, we'd look ridiculous. <colours+|Grey>, please.

- task: password_manager_plan
  about: Choose a password manager subscription
  open: I'd like to sign up for your password manager | I want to pick a plan | help me set up a subscription
  slots:
    plan:
      kind: choice
      choices:
        personal: solo | individual
        family: household | home sharing
        business: company | corporate
      questions: Which plan does the customer want? | Subscription tier
      called: plan | tier
      ask: Which plan would you like? | Personal, family or business?
      say: I'll take the <> plan | sign me up for the <> tier
      bits: on the <> plan
      hints:
        personal: it's only for me
        family: it's for me, my partner and the kids
        business: it's for my employees
    users:
      kind: integer
      range: 1-60
      questions: How many users need an account? | Number of licences
      called: number of users | licences
      ask: How many users? | How many licences do you need?
      say: we need <> licences | there'll be <> users
      bits: for <> users
    billing:
      kind: choice
      choices:
        monthly: month by month | every month
        yearly: annually | once a year
      questions: How often is the customer billed? | Billing cycle
      called: billing cycle | billing
      ask: Monthly or yearly billing? | How often would you like to pay?
      say: bill me <> | I'd rather pay <>
      bits: billed <>
      hints:
        yearly: I'll pay for twelve months up front
    add_ons:
      kind: choice
      multiple: true
      choices:
        VPN: private browsing tunnel | virtual private network
        breach monitoring: dark web scanning | leak alerts
        file storage: encrypted document space | vault storage
        priority support: fast-track help | premium helpline
        email aliases: masked addresses | throwaway emails
      questions: Which add-ons are included? | Optional extras | Paid features on top of the plan
      called: add-ons | extras
      ask: Would you like any add-ons? | Any extras?
      say: add the <> | I'd like the <> as well | include the <>
      bits: with <>
      hints:
        breach monitoring: I want to be told if my details ever leak
    platforms:
      kind: text
      multiple: true
      examples: iPhone | Android | Windows | Mac | Linux | iPad | Chromebook | Firefox | Safari
      questions: On which platforms will it be used? | Devices and browsers
      called: platforms | devices
      ask: Which devices will you use it on? | Which platforms do you need?
      say: it has to run on <> | I'll use it on <>
    start_date:
      kind: date
      questions: When does the subscription start? | Start date
      called: start date
      ask: When should it start? | From which date?
      say: start it on <> | activate the plan on <>
      bits: starting <>
    auto_renew:
      kind: boolean
      questions: Should the subscription renew automatically? | Auto-renewal
      called: auto-renewal | automatic renewal
      ask: Should it renew automatically? | Turn on auto-renewal?
      "true": just keep it rolling | renew it without asking me | I don't want it ever to lapse
      "false": ask me before you charge again | let it expire at the end | I'll renew by hand
  dialogues:
    - |
      U: Hello, I'd like a subscription <plan=family|for my wife, our kids and me>.
      A: Great. How many users?
      U: <users|Five>. The youngest is only 9, but she has a tablet.
      A: It's $6 monthly or $55 yearly.
      U: Whichever works out cheaper over the year. >> billing=yearly
      A: Yearly, then. Would you like breach monitoring or the VPN?
      U: Both, please. >> add_ons+breach monitoring; add_ons+VPN
      A: Which devices will you use it on?
      U: <platforms+|iPhone>, <platforms+|Android> and <platforms+|Windows>. Come to think of it, <add_ons-VPN|I already get a VPN through work, so remove that>.
      A: Should it renew automatically?
      U: <auto_renew=false|I'd prefer to be asked first.>
    - |
      U: <plan=business|biz>, <users|18> seats, <billing=monthly|monthly>, <add_ons+priority support|prio support>, from <start_date|feb 1>
      A: Auto-renew?
      U: <auto_renew=true|y>
    - |
      U: What's the difference between the personal and family plans?
      A: Family allows up to six users and shared vaults.
      U: And if I took personal, could I upgrade later?
      A: At any time.
      U: Then <plan=personal|personal> for now.
    - |
      U: yeah hi we're a <plan=business|small architecture firm> um <users|twelve> people
      A: Which platforms do you need?
      U: <platforms+|mac> mostly and <platforms+|linux> for the one guy
      A: Any add-ons?
      U: <add_ons+file storage|the thing for keeping documents> and <add_ons+email aliases|the fake email thing> and <add_ons+priority support|the faster support>
      A: That comes to $168 a month.
      U: whoa okay keep only the documents one >> add_ons-email aliases; add_ons-priority support
      A: Now $96. When should it start?
      U: our old one runs out on the thirtieth so <start_date|march twenty eighth> and it's <users|eleven> actually the linux guy quit so <platforms-linux|take linux off>
    - |
      A: To confirm, it's the family plan for four users, billed monthly, with email aliases.
      U: Yes, but I'd like to pay <billing=yearly|annually>. >> plan=family; users=four; add_ons+email aliases
    - |
      U: I want the account <plan=personal|only for myself>. No VPN please, in my country is not allowed.
      A: Understood. Monthly or yearly?
      U: <billing=any|Is equal for me>.
    - |
      U: Please sign me up from <start_date|Monday>, with <add_ons+breach monitoring|dark web alerts>.
      A: Certainly. Which plan?
      U: <plan=personal|Individual>.
      A: File storage is half price this week. Interested?
      U: Does it work on a Kindle?
      A: I'm afraid not.
      U: No matter. I'll use it on my <platforms+|iPad> and my <platforms+|Chromebook>.
      A: Good. Anything else?
      U: Could you change <add_ons-breach monitoring|the alerts> to the <add_ons+VPN|VPN>? And <auto_renew=true|let it roll over by itself>, or I'll forget.
    - |
      U: I have like 200 passwords on sticky notes and my nephew Theo nearly fainted so here I am, he said get <add_ons+breach monitoring|the leak warning> and <add_ons+priority support|the one where a person answers quick>
      A: Those are $2 and $4 a month on top of the plan.
      U: on TOP? no no, <add_ons=none|none of the extras then>
    - |
      U: <plan=family|household> plan
      A: Users?
      U: <users|3>
      A: Start today?
      U: no, <start_date|friday>
      A: Add-ons?
      U: <add_ons+VPN|vpn>, <add_ons+file storage|storage>
      A: Total is $13 a month.
      U: <add_ons-VPN|minus vpn>
      A: $8.
      U: eh add it back >> add_ons+VPN
    - |
      U: We'd like <users|40> licences starting on <start_date|July 1>.
      A: I can offer a discount at 50 licences. Shall I put you down for that?
      U: We won't need that many, but make it <users|45>. Also, <start_date=none|leave the start date blank> until Finance signs off.
    - |
      A: Which devices will you use it on?
      U: I've given up on Windows. It's <platforms+|Ubuntu> and a <platforms+|Pixel> these days.
      A: Both are supported.
      U: Excellent. You've been far more helpful than the last lot.
    - |
      U: <billing=monthly|month to month> pls n <auto_renew=false|dont charge me again without asking>
      A: Sure. Which plan?
      U: whats the 3 dollar one
      A: That's personal.
      U: that one >> plan=personal
