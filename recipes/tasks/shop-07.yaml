- task: meal_kit_box
  about: Set up a weekly recipe box subscription
  open: I want to start getting your recipe boxes | sign me up for meal kits | thinking of trying the dinner box
  slots:
    diet_plan:
      kind: choice
      choices:
        classic: meat and veg | regular | omnivore
        vegetarian: veggie | meat-free
        vegan: fully plant-based | animal-free
        pescatarian: fish and veg | seafood
      questions: Which menu plan is chosen? | Diet | The range of recipes that the subscriber picks from
      called: plan | menu
      ask: Which menu suits you? | Do you follow a particular diet?
      say: put us on the <> plan | we'd like the <> menu
      bits: on the <> plan
      hints:
        classic: we love our steak and chicken
        vegetarian: no meat or fish but cheese is fine
        vegan: nothing that came from an animal
        pescatarian: we eat fish but no meat
    servings:
      kind: integer
      range: 1-6
      questions: How many people does each recipe feed? | Servings per meal
      called: servings | number of people
      ask: How many are you feeding? | For how many people?
      say: there's <> of us | I cook for <> people
      bits: for <> people
    meals_per_week:
      kind: integer
      range: 2-7
      questions: How many recipes come each week? | Meals per week
      called: number of meals | recipes a week
      ask: How many dinners a week? | How many recipes per box?
      say: send <> recipes a week | we'd cook <> nights a week
      bits: with <> meals a week
    allergens:
      kind: choice
      multiple: true
      choices:
        nuts: almonds | cashews | walnuts
        gluten: wheat | barley
        dairy: milk | lactose
        shellfish: prawns | shrimp | crab
        soy: soya | soybeans
      questions: Which allergens must be left out? | Allergies in the household | Ingredients to exclude
      called: allergies | exclusions
      ask: Any allergies? | Anything we must leave out?
      say: I'm allergic to <> | my kid reacts to <> | exclude <>
      hints:
        gluten: my partner is coeliac
        dairy: cheese and cream wreck my stomach
    first_box:
      kind: date
      questions: When does the first box arrive? | Start date
      called: start date | first delivery
      ask: When do you want the first box? | Starting when?
      say: start it on <> | first box on <> please
      bits: starting <>
    promo:
      kind: code
      questions: Which promo code is applied? | Discount code
      called: promo code | voucher
      ask: Got a promo code? | Any voucher to apply?
      say: I have the code <> | apply <> for the discount
      bits: with code <>
    auto_renew:
      kind: boolean
      questions: Does the box renew automatically? | Recurring order
      called: auto-renew
      ask: Should it renew every week? | Keep them coming automatically?
      "true": keep them coming till I say stop | let it roll on
      "false": just the one box to try | don't charge me again without asking
  dialogues:
    - |
      U: <meals_per_week|3> dinners a week for <servings|2>, <diet_plan=pescatarian|we do fish but not meat>
      A: Any allergies?
      U: <allergens+shellfish|shrimp>, ironically
    - |
      A: How many are you feeding?
      U: <servings|Four>.
      A: And how many recipes?
      U: Same number. >> meals_per_week=Four
      A: Should it renew every week?
      U: <auto_renew=false|Let's see how the first one goes>.
    - |
      U: hi i heard you on a podcast the code was <promo|y u m five zero>
      A: That worked, half off. When do you want the first box?
      U: we're away till the ninth so <first_box|january twelfth>
    - |
      U: my daughter's <allergens+gluten|coeliac> and I can't have <allergens+dairy|milk>
      A: Noted. Would you like the vegan plan, then?
      U: god no, <diet_plan=classic|we want proper meat>
      A: Okay.
      U: actually take <allergens-dairy|mine> off, I'll just use my tablets
    - |
      U: how much is it for 5 meals
      A: $62 a week for two people, or $41 for three meals.
      U: ok <meals_per_week|three> meals. its only me btw so <servings|1> serving
      A: Which menu?
      U: <diet_plan=any|ill eat literally anything>
    - |
      U: Start <first_box|Monday>, <diet_plan=vegetarian|veggie>, code <promo|FRESH20>.
      A: FRESH20 expired last month. I can apply NEW15 instead.
      U: Better than nothing. >> promo=NEW15
      U: Oh and push it to <first_box|Wednesday>, I've a fridge full of leftovers
    - |
      U: we was doing another company for two years but they keep sending same chicken, and now my husband he decide after a documentary that <diet_plan=vegan|no meat no egg no milk, nothing from the animal>, so ok, I do it with him. Our son is at university so we are only <servings|two> at home now. I am not good with <allergens+soy|soya>, it gives me rash. And <auto_renew=true|please send every week without I have to ask>, I always forget.
      A: All set. Starting when?
      U: I must ask him first
    - |
      U: <servings|5> people <meals_per_week|2> meals
      A: Five meals for two people.
      U: nooo <meals_per_week|2> meals, <servings|5> mouths
    - |
      A: Anything we must leave out? Nuts, soy, shellfish?
      U: uh the first two yeah we're fine with shellfish >> allergens+nuts; allergens+soy
      A: Keep them coming automatically?
      U: <auto_renew=true|sure why not>
    - |
      U: use <promo|MATE4K2>, and <first_box=any|start whenever you've got a van free>
      A: That code only works for returning customers.
      U: oh well, <promo=none|bin it>. not the vegan one by the way
      A: Vegetarian?
      U: yeah that's us >> diet_plan=vegetarian

- task: curry_house_delivery
  about: Order an Indian takeaway
  open: fancy a curry tonight | I'd like to order some Indian food | can I put a takeaway order in
  slots:
    mains:
      kind: text
      multiple: true
      examples: chicken korma | lamb rogan josh | saag paneer | prawn biryani | butter chicken | chana masala | tarka dal | chicken jalfrezi | beef madras | aloo gobi
      questions: Which main dishes are ordered? | Curries | The mains on the ticket
      called: mains | curries
      ask: Which curries would you like? | What mains?
      say: I'll have the <> | stick a <> on there | we want a <>
    sides:
      kind: choice
      multiple: true
      choices:
        naan: naan bread | tandoor bread
        rice: pilau | basmati
        poppadoms: papads | pops
        onion bhaji: onion fritters | bhajis
        raita: yoghurt dip | cucumber yogurt
      questions: Which sides are ordered? | Side dishes
      called: sides
      ask: Any sides? | Anything to go with that?
      say: some <> on the side | don't forget <> | we'll need <> too
      bits: with <>
      hints:
        naan: some bread to mop it up
        poppadoms: a few of those big crispy discs
    heat:
      kind: choice
      choices:
        mild: gentle | barely spiced
        medium: middling | moderately spicy
        hot: fiery | really spicy
      questions: How spicy should the food be? | Spice level
      called: spice level | heat
      ask: How spicy? | Mild, medium or hot?
      say: make it <> | we like it <>
      hints:
        mild: go easy on the chilli, the kids are having some
        medium: a bit of a kick but nothing silly
        hot: blow my head off
    fulfilment:
      kind: choice
      choices:
        delivery: home delivery | drop-off
        collection: pickup | carry-out
      questions: Is the order delivered or collected? | Order type
      called: order type
      ask: Delivery or collection? | Are we bringing it or are you?
      say: it's for <> | <> please
      bits: for <>
      hints:
        delivery: can you bring it round | I'm not leaving the sofa
        collection: I'll pop in and grab it
    address:
      kind: address
      questions: Where is the food delivered? | Delivery address
      called: address
      ask: What's the address? | Where are we taking it?
      say: we're at <> | the address is <>
    wanted_at:
      kind: time
      questions: For what time is the order? | Time wanted
      called: time
      ask: What time for? | When do you want to eat?
      say: we want to eat at <> | aim for <>
      bits: for <>
    driver_tip:
      kind: money
      range: 1-12
      questions: How much is the tip? | Tip for the driver
      called: tip
      ask: Add a tip? | Anything for the driver?
      say: tip the driver <> | add <> as a tip
  dialogues:
    - |
      U: alright mate, <mains+|lamb bhuna> and a <mains+|chicken tikka masala>, <sides+rice|pilau>, couple of <sides+poppadoms|pops>
      A: How spicy?
      U: <heat=hot|make me cry>
      A: Delivery or collection?
      U: <fulfilment=collection|I'll walk down>
    - |
      U: can you <fulfilment=delivery|bring> a <mains+|saag paneer> to <address|41 Alder Road> for <wanted_at|7.30pm>
      A: We're backed up. 8.15pm is the earliest.
      U: ugh if i must >> wanted_at=8.15pm
    - |
      A: Taj Palace, what would you like?
      U: hiya erm a <mains+|korma> and a <mains+|veg biryani> and <heat=mild|hardly any chilli> it's for my nan
      A: Any sides?
      U: <sides+naan|some of that bread> and <sides+raita|the white minty dip>
      U: oh she says not the <mains-korma|korma> she wants a <mains+|pasanda>
    - |
      U: last time the bhajis were burnt just saying
      A: Sorry about that. Can I add some free of charge tonight?
      U: well if they're free >> sides+onion bhaji
      A: And mains?
      U: still deciding, give us 5
    - |
      U: <mains+|Butter chicken>, <sides+naan|naan>, <sides+rice|rice>. <driver_tip|$5> for the driver.
      A: Your total is $31.50. Where are we taking it?
      U: You know what, <fulfilment=collection|I drive right past you>, I'll get it. So <driver_tip=none|take the tip off>.
    - |
      U: not too hot but not bland either, <heat=medium|somewhere in between>
      A: Medium. We've a goat curry or a fish moilee on special.
      U: ooh both >> mains+goat curry; mains+fish moilee
      A: What time for?
      U: <wanted_at=any|whenever it's ready>
    - |
      U: <fulfilment=delivery|delivery> to <address|twelve beacon street> please
      A: 20 Beacon Street.
      U: no <address|twelve beacon street>
      A: Sorry. Anything for the driver?
      U: yeah give him <driver_tip|three pounds> it's chucking it down
    - |
      U: <mains+|dal makhani>, <mains+|chana masala>, <sides+rice|basmati> n <sides+poppadoms|papads>
      A: Anything else?
      U: roommate says we have a rice cooker and im an idiot. <sides=none|no sides at all> actually
    - |
      U: Kick-off's at 8 so we'd like the food for <wanted_at|quarter past seven>. My brother would have a vindaloo but he's not coming, so just a <mains+|chicken dopiaza>.
      A: Mild, medium or hot?
      U: <heat=any|However the chef normally does it>.
    - |
      A: Same as last time? That was a prawn madras with rice and naan, delivered to 8 Kiln Lane.
      U: yep all that but no naan >> mains+prawn madras; sides+rice; fulfilment=delivery; address=8 Kiln Lane
      A: Got it.
      U: oh hang on im at my sisters, <address|102 Orchard Way>

- task: overcharge_query
  about: Report being charged the wrong amount for an online order
  open: I think you overcharged me | the total on my order is wrong | my card was charged more than it should be
  slots:
    order_ref:
      kind: code
      questions: What is the order reference? | Order ID
      called: order number | reference
      ask: What's the order reference? | Which order is it?
      say: it's order <> | the reference is <>
      bits: on order <>
    charged:
      kind: money
      range: 20-400
      questions: How much was taken? | Amount actually charged
      called: amount charged | charge
      ask: How much were you charged? | What came off your card?
      say: you took <> | my statement shows <> | I got billed <>
    expected:
      kind: money
      range: 10-300
      questions: How much should it have been? | Amount the customer expected to pay
      called: right amount | expected total
      ask: What should it have been? | What total did you expect?
      say: it should have been <> | checkout said <> | I only agreed to <>
    errors:
      kind: choice
      multiple: true
      choices:
        duplicate charge: double billing | repeat payment
        discount missing: ignored coupon | missing promo
        shipping fee: postage charge | delivery cost
        unordered item: extra product | mystery item
      questions: What is wrong with the bill? | Billing errors | All the mistakes that the customer reports
      called: problems | billing errors
      ask: What's gone wrong with it? | Can you see what caused the difference?
      say: the problem is the <> | I'm disputing the <>
      hints:
        duplicate charge: the same payment went out twice
        discount missing: my voucher never came off
        shipping fee: delivery was meant to be free
        unordered item: there's something on the receipt I never bought
    ordered_on:
      kind: past_date
      questions: When was the order placed? | Purchase date
      called: order date
      ask: When did you order? | What day was this?
      say: I ordered on <> | I placed it on <>
    card_ending:
      kind: digits
      range: "4"
      questions: What are the card's last four digits? | Card ending
      called: last four | card digits
      ask: Last four of the card? | Which card did you use?
      say: my card ends in <> | it's the Visa ending <>
    refund_as:
      kind: choice
      choices:
        original payment: card refund | cash back
        store credit: account credit | shop voucher
      questions: How should the difference be repaid? | Refund method
      called: refund method
      ask: How would you like the difference back? | Card or store credit?
      say: I'll take it as <> | repay it by <>
      hints:
        original payment: put it back where it came from
        store credit: just knock it off my next order
  dialogues:
    - |
      U: checkout said <expected|$48> and you took <charged|$60>. <errors+discount missing|my 20% code did nothing>
      A: Sorry about that. What's the order reference?
      U: <order_ref|WB-55190>
    - |
      U: <errors+duplicate charge|You've billed me twice>!!
      A: Let me look. When did you order, and what are the last four of the card?
      U: <ordered_on|Yesterday>. <card_ending|0932>.
      A: I see it. Would store credit be all right?
      U: Absolutely not. <refund_as=original payment|Back in my bank>, today.
    - |
      A: What came off your card?
      U: uh <charged|eighty two pounds fifty>
      A: And what should it have been?
      U: <expected|seventy five pounds> it said <errors+shipping fee|free postage over fifty and you've charged me postage>
    - |
      U: Order <order_ref|K7Q204>. <errors+unordered item|There's a candle on the invoice I never asked for>, and <errors+shipping fee|I got charged for delivery> too.
      A: Delivery is only free above $35, and your order was $29.
      U: Oh, fair enough, <errors-shipping fee|drop that part>. The candle stands.
    - |
      U: billed <charged|£130>, shouldve been <expected|£103>
      A: So you paid £103 and expected £130?
      U: why would i complain about that. i PAID <charged|£130>
      A: Quite right. Card or store credit for the £27?
      U: <refund_as=any|whichever is quicker idm>
    - |
      U: hi it's the card ending <card_ending|four four>
      A: Sorry, I only caught two digits.
      U: <card_ending~|one nine>
      A: Thanks. Is it order TN8841, from March 2?
      U: that's the one >> order_ref=TN8841; ordered_on=March 2
    - |
      U: I don't normally check my statements, my wife does all that, but she's been in Ohio with her mother since the 4th so I had a look and nearly fell off my chair. I bought some garden lights off you <ordered_on|last Tuesday> and there's <charged|$212> gone. I've been a customer for 9 years. I'm pretty sure <errors+discount missing|the sale price wasn't applied>. I shop with you all the time so <refund_as=store credit|just leave the difference on my account>.
      A: What total did you expect?
      U: Couldn't tell you offhand.
    - |
      U: ref is <order_ref|A19X7>
      A: I can't find that one.
      U: oh thats from a different shop lol <order_ref=none|ignore it>
      A: No problem. Was it a double charge?
      U: no only went out once, just too high
      U: found it! <order_ref|GH30082>
    - |
      A: I can see two faults, a repeated payment and a missing discount. Shall I log both?
      U: Yes please. >> errors+duplicate charge; errors+discount missing
      A: Is it the card ending 7710?
      U: No, that one expired. <card_ending|2286>.
    - |
      U: i am charged <charged|45 euros> on my order of <ordered_on|3 November>
      A: We can refund the difference to your card, or give credit with 10% extra.
      U: second is better >> refund_as=store credit
      U: sorry I read wrong the bank app, it is <charged|54 euros>, 45 is not anything

- task: running_shoe_finder
  about: Find a pair of running shoes
  open: I need new running shoes | looking for trainers to run in | my sneakers are worn out, help me pick
  slots:
    terrain:
      kind: choice
      choices:
        road: pavement | sidewalk | tarmac
        trail: off-road | dirt | fell
        treadmill: indoor | running machine
        track: oval | athletics track
      questions: Where does the customer run? | Running surface
      called: surface | terrain
      ask: Where do you mostly run? | What surface?
      say: I mostly do <> running | they're for <> use
      bits: for <> running
      hints:
        road: I just do laps of the neighbourhood streets
        trail: it's all mud and tree roots where I go
        treadmill: I run on the machine in my basement
    shoe_size:
      kind: number
      range: 4-14
      questions: What shoe size? | Size
      called: size
      ask: What size are you? | Size?
      say: I'm a size <> | I take a <> in shoes
      bits: in size <>
    weekly_miles:
      kind: integer
      range: 3-70
      questions: How many miles a week does the customer run? | Weekly mileage
      called: mileage
      ask: How many miles a week? | What's your weekly mileage?
      say: I do <> miles a week | my weekly mileage is <>
    brands:
      kind: text
      multiple: true
      examples: Brooks | Asics | Hoka | Saucony | New Balance | Nike | Altra | Mizuno | Salomon
      questions: Which brands should be shown? | Preferred brands
      called: brands
      ask: Any brands you like? | Which makes shall I show you?
      say: show me <> | I get on well with <> | I'd look at <>
      bits: from <>
    must_haves:
      kind: choice
      multiple: true
      choices:
        waterproof: Gore-Tex | rainproof
        wide fit: extra width | roomy toe box
        cushioned: padded | plush
        reflective: hi-vis | high-visibility
        lightweight: featherlight | light
      questions: Which features are required? | Must-have features
      called: features | must-haves
      ask: Any must-haves? | What matters in a shoe?
      say: I need the <> kind | filter for <>
      hints:
        waterproof: I'm sick of wet socks
        wide fit: normal shoes squash my broad feet
        cushioned: I want it to feel like running on pillows
        reflective: cars need to see me in the dark
    max_price:
      kind: money
      range: 50-250
      questions: What is the highest price? | Budget
      called: budget | top price
      ask: What's your budget? | How much do you want to spend?
      say: nothing over <> | I can go up to <>
      bits: under <>
    last_season_ok:
      kind: boolean
      questions: Are last season's models acceptable? | Include older models
      called: older models
      ask: Is last year's model okay? | Shall I include older stock?
      "true": last year's version is fine | old stock doesn't bother me
      "false": only the newest models | no old stock please
  dialogues:
    - |
      U: size <shoe_size|10.5>, <terrain=road|city streets>, about <weekly_miles|25> miles a week
      A: Any brands you like?
      U: anything but nike
      A: Brooks and Saucony both suit that mileage.
      U: sure show me those >> brands+Brooks; brands+Saucony
    - |
      U: I'm <terrain=trail|up on the moors> most weekends and <must_haves+waterproof|I want dry feet for once>.
      A: What's your budget?
      U: Paid £160 last time and regretted it. <max_price|£110>.
    - |
      A: What size are you?
      U: <shoe_size|eight> well <shoe_size|eight and a half> in running shoes
      A: Any must-haves?
      U: um <must_haves+cushioned|something soft> for my knees and <must_haves+wide fit|i've got feet like a duck so plenty of room across>
    - |
      U: <brands+|hoka> or <brands+|asics> under <max_price|$120>
      A: The current Hokas start at $145. Is last year's model okay?
      U: <last_season_ok=true|dont see why not>
      A: Even those are $130.
      U: ok forget <brands-hoka|hoka>
    - |
      U: My physio wants me on 10 miles a week but truthfully it's <weekly_miles|6>. All <terrain=treadmill|on the machine in the garage>.
      A: Brand and budget?
      U: <brands=any|Not fussed> <max_price=any|about either>.
    - |
      U: need <must_haves+reflective|something drivers can spot at 5am>, also <must_haves+lightweight|as little weight as possible>, and <must_haves+waterproof|gore tex>
      A: Nothing has all three. Which could you give up?
      U: the last one >> must_haves-waterproof
    - |
      U: Shopping for my son, he's 15 and <terrain=track|does the 800m round the school oval>. He's a <shoe_size|9>.
      A: Shall I include older stock?
      U: <last_season_ok=false|He'd disown me, it has to be this year's>.
    - |
      U: do you price match
      A: We do, on anything up to $200.
      U: cool. just browsing for now
    - |
      U: i'm a <shoe_size|seven> and i run <weekly_miles|twelve> miles
      A: Size twelve, seven miles a week.
      U: ha no size <shoe_size|seven> and <weekly_miles|twelve> miles
      A: Got it. Do you need waterproofing?
      U: nah i live in arizona
    - |
      U: <brands+|Altra>, <max_price|$90> tops
      A: No results at that price.
      U: <max_price=none|take the price filter off>
      A: Four pairs, from $125.
      U: hmm put my limit back and try <brands+|Topo> as well >> max_price=$90

- task: game_cafe_table
  about: Reserve a table at a board game cafe
  open: can we book a table for board games | want to come in and play some games | planning a game night at yours
  slots:
    visit_day:
      kind: date
      questions: Which day is the booking for? | Date of the visit
      called: day | date
      ask: Which day? | When are you coming?
      say: we're coming on <> | book us in on <>
      bits: on <>
    from_time:
      kind: time
      questions: When does the session start? | Arrival time
      called: start time | arrival
      ask: What time will you arrive? | From when?
      say: we'll get there at <> | start us at <>
      bits: from <>
    until_time:
      kind: time
      questions: When does the session end? | Leaving time
      called: end time | finish
      ask: Until when? | When will you wrap up?
      say: we'll be done by <> | we'd stay till <>
      bits: until <>
    players:
      kind: integer
      range: 2-12
      questions: How many players are there? | Group size
      called: headcount | number of players
      ask: How many playing? | How big is the group?
      say: we're <> players | there'll be <> of us
      bits: for <> players
    games_held:
      kind: text
      multiple: true
      examples: Catan | Wingspan | Ticket to Ride | Codenames | Azul | Pandemic | Carcassonne | Scrabble | Root | Dixit
      questions: Which games are set aside? | Titles to reserve
      called: games | reserved games
      ask: Any games you want put aside? | What do you want to play?
      say: put <> aside | we want to play <> | save us <>
    experience:
      kind: choice
      choices:
        beginner: newbie | novice
        casual: occasional | now-and-then
        expert: hardcore | veteran
      questions: How experienced is the group? | Player level
      called: level | experience
      ask: How much have you played before? | What level is the group?
      say: we're <> players | it's a <> crowd
      hints:
        beginner: none of us has gone past Monopoly
        casual: we play a bit at holidays
        expert: we compete in tournaments
    teacher:
      kind: boolean
      questions: Should a staff member teach the rules? | Game guru wanted
      called: rules help | game guru
      ask: Want someone to teach you the rules? | Shall I book a guru?
      "true": we'll need someone to explain it | please walk us through the rules
      "false": we can read the rulebook ourselves | no teaching needed
  dialogues:
    - |
      U: <players|5> of us <visit_day|sat>, <from_time|2pm> til <until_time|6pm>
      A: Any games you want put aside?
      U: <games_held+|wingspan> and <games_held+|azul>
      A: Azul only plays four.
      U: o right, <games_held+|dixit> in its place >> games_held-azul
    - |
      U: Hi! First date, <experience=beginner|neither of us has a clue about board games>, so <teacher=true|we'll need hand-holding>. Table for <players|two>.
      A: How about Patchwork? It's easy to learn.
      U: Sounds cute, yes >> games_held+Patchwork
    - |
      A: We have Thursday at 5 pm or Friday at 7 pm.
      U: the friday one >> visit_day=Friday; from_time=7 pm
      A: Until when?
      U: when do you close
      A: 11 pm.
      U: then that >> until_time=11 pm
    - |
      U: yeah so <experience=expert|we've been playing heavy stuff weekly for ten years> and we want <games_held+|twilight imperium> starting <from_time|ten in the morning>
      A: Shall I book a guru?
      U: <teacher=false|mate i could teach them>
    - |
      U: Need to be out by <until_time|9> for the last train, in at <from_time|6:30>. <players|Seven> people.
      A: Which day?
      U: The poll's still open, it's not Monday though.
      A: No problem.
      U: Poll says <visit_day|the 18th>. And Kev dropped out so <players|six>.
    - |
      U: do you have catan
      A: Three copies! Want one held?
      U: nah we're sick of it, just checking my friend cant make us play it. <games_held=any|we'll play whatever else>
    - |
      U: book <visit_day|Sunday> with <games_held+|Pandemic>, <games_held+|Root> and <games_held+|Cascadia>
      A: Done. Holding games is £2 each.
      U: cheeky. <games_held=none|don't hold any>, we'll take our chances
    - |
      A: How much have you played before?
      U: oh <experience=casual|a bit here and there> you know christmas and that
      A: Want someone to teach you the rules?
      U: <teacher=false|no we'll muddle through>
      A: And how many playing?
      U: <players|four> and thinking about it <teacher=true|do send someone over> my dad cheats
    - |
      U: Could we come on <visit_day|February 30>? <from_time=any|Any start time suits>.
      A: February doesn't have a 30th, I'm afraid.
      U: Ha, I meant <visit_day|March 30>.
    - |
      U: table from <from_time|4pm> to <until_time|7pm>
      A: Booked, 4 to 7.
      U: can we start when we were gonna finish, and <until_time=none|leave the end blank for now> >> from_time=7pm
