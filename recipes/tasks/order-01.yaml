- task: poke_bowl_order
  about: Order a poke bowl
  open: I'd like to order a poke bowl | can I build my own bowl | hi, I want to get some poke
  slots:
    base:
      kind: choice
      choices:
        white rice: sushi rice | jasmine rice
        brown rice: wholegrain rice | whole wheat rice
        greens: salad leaves | lettuce | spring mix
        soba: buckwheat noodles | cold noodles
      questions: Which base does the bowl have? | Bowl base | What goes at the bottom of the bowl
      called: base | bowl base
      ask: Which base would you like? | What should we start the bowl with?
      say: put it on <> | I'll have <> as the base | start with a bed of <>
      bits: on <> | over <>
      hints:
        greens: make it a salad | leaves at the bottom, I'm off carbs
    proteins:
      kind: choice
      multiple: true
      choices:
        tuna: ahi | yellowfin
        salmon: sockeye | raw salmon
        shrimp: prawns | ebi
        tofu: bean curd | soy cubes
        octopus: tako
        chicken: grilled chicken breast
      questions: Which proteins go in the bowl? | Proteins | The fish, meat or alternatives that the customer picks
      called: proteins | protein
      ask: Which proteins would you like? | And for protein?
      say: I'll have a scoop of <> | for protein I'd like <> | put some <> in it
      bits: with <>
    toppings:
      kind: text
      multiple: true
      examples: edamame | mango | seaweed salad | crispy onions | cucumber | pickled ginger | masago | sesame seeds | avocado | radish | sweet corn
      questions: Which toppings are wanted? | Toppings and mix-ins | What is sprinkled over the bowl
      called: toppings | mix-ins
      ask: Any toppings? | What would you like on top?
      say: top it with <> | sprinkle some <> over it | I'd like <> on top
      bits: topped with <>
    bowls:
      kind: integer
      range: 1-8
      questions: How many bowls are ordered? | Quantity | Number of bowls
      called: number of bowls | quantity
      ask: How many bowls? | How many of those would you like?
      say: I need <> of those bowls | make it <> bowls | the quantity is <>
    fulfilment:
      kind: choice
      choices:
        delivery: courier drop-off | home delivery
        pickup: collection | carry-out | takeaway
        dine in: eating in | table service
      questions: How does the customer get the order? | Order type | Delivery, pickup or dine in
      called: order type
      ask: Is that for delivery, pickup or dining in? | How would you like to get it?
      say: it's for <> | put it down as <>
      bits: for <>
      hints:
        delivery: could you bring it to me | I can't leave my desk, so send it over
        pickup: I'll swing by for it | I'll grab it on my way home
        dine in: we'll eat it there | I'll take a table
    address:
      kind: address
      questions: Where is the order delivered? | Delivery address
      called: address | delivery address
      ask: What's the delivery address? | Where should it go?
      say: deliver to <> | I'm at <> | the address is <>
    utensils:
      kind: boolean
      questions: Does the customer want utensils? | Include chopsticks or a fork
      called: utensils | cutlery
      ask: Do you need utensils? | Shall we include chopsticks?
      "true": throw in some chopsticks | I have nothing to eat it with | I'll need a fork
      "false": skip the cutlery | I've got my own fork | no chopsticks needed
  dialogues:
    - |
      U: Hello, I'd like <bowls|two> bowls with <proteins+salmon|salmon> and <proteins+tuna|tuna> on <base=brown rice|brown rice>, please.
      A: Of course. Any toppings?
      U: <toppings+|Edamame>, <toppings+|cucumber> and <toppings+|mango>. No onions, please.
      A: Is that for delivery or pickup?
      U: How long does delivery take at the moment?
      A: Around 50 minutes. Pickup would be ready in 15.
      U: In that case, <fulfilment=pickup|I'll walk over and get them>.
      A: Do you need utensils?
      U: <utensils=false|We're eating at home, so there's no need>. Could you swap the <toppings-mango|mango> for <toppings+|pineapple>?
      A: Done. See you in 15 minutes.
      U: Thanks very much!
    - |
      U: <proteins+shrimp|shrimp> <proteins+tofu|tofu> <base=greens|greens> <fulfilment=delivery|deliv>
      A: What's the address?
      U: <address|88 Kapiolani Blvd apt 4>
      A: How many bowls?
      U: <bowls|1>
      A: Any toppings?
      U: <toppings+|furikake>
      A: Anything else?
      U: actually just the tofu >> proteins-shrimp
    - |
      A: Aloha! Which base would you like?
      U: Anything but noodles. What do people usually get?
      A: Most people go for white rice with tuna. Shall I do that?
      U: Yes, please. >> base=white rice; proteins+tuna
    - |
      U: um hi so i want the <proteins+octopus|tako> and the <proteins+salmon|salmon> no wait not salmon <proteins+tuna|ahi> and put it on the <base=soba|buckwheat noodles> >> proteins-salmon
      A: Octopus and tuna on soba. Toppings?
      U: uh <fulfilment=dine in|we're gonna sit and eat here> by the way
    - |
      U: I'd like a bowl with <proteins+chicken|chicken>, topped with <toppings+|avocado>, <toppings+|sweet corn> and <toppings+|crispy shallots>.
      A: Avocado costs $1.75 extra. Is that all right?
      U: No, leave it off then. >> toppings-avocado
      A: Sure. Which base?
      U: <base=any|I really don't mind.>
      A: And how would you like to get it?
      U: <fulfilment=delivery|Please send it> to <address|412 Harbor Lane>. I have a meeting until 1:30, but reception will take it.
      A: Shall we include chopsticks?
      U: <utensils=true|Yes>.
      A: Your total is $14.20.
      U: That's less than I expected. Put the <toppings+|avocado> back on, please.
    - |
      U: Good day. I want <bowls|3> bowl for me and colleagues, with <proteins+shrimp|prawn>. We are not eating the raw fish.
      A: Would you like to add chicken or tofu as well? They're both cooked.
      U: The both, yes. >> proteins+chicken; proteins+tofu
      A: Great. Anything else?
      U: Sorry, one colleague more is come. Not 3, <bowls|4>.
    - |
      U: If I ordered the salmon, would it be wild or farmed?
      A: Ours is farmed in Norway.
      U: Good to know. I'm still deciding.
    - |
      A: I have two tuna bowls on white rice for pickup. Is that correct?
      U: Nearly. It should be <base=brown rice|brown rice>, but the rest is right. >> bowls=two; proteins+tuna; fulfilment=pickup
      A: Changed. Any toppings?
      U: Just <toppings+|seaweed salad>.
    - |
      U: ok so last time you guys gave me like 9 packets of soy sauce which, thank you, anyway <toppings+|masago> and <toppings+|jalapeno> and <toppings+|ginger> on a <proteins+salmon|salmon> bowl
      A: Happy to. Which base?
      U: <base=greens|the leafy one>, trying to be good
      A: Anything else?
      U: ugh my stomach's been weird, <toppings=none|take all the toppings off>
      A: No toppings. Delivery or pickup?
      U: <fulfilment=pickup|second one>
      A: It'll be ready in ten minutes.
      U: fine ok <toppings+|ginger> can stay, supposed to help right. <utensils=true|also all the office forks have vanished so I need one>
    - |
      U: Please <fulfilment=delivery|deliver> a <proteins+tofu|tofu> bowl to <address|27 Birch Court>.
      A: I'm afraid that's outside our area. You could pick it up instead?
      U: All right, I'll do that. <address=none|You can delete the address>. >> fulfilment=pickup
    - |
      U: <proteins+tuna|tuna>, <proteins+shrimp|shrimp>, <proteins+octopus|octopus>
      A: Want to double up to two bowls for 20% off?
      U: nah <bowls|one>. <proteins-octopus|lose the tentacles>
    - |
      U: Could I get a bowl on <base=white rice|sushi rice>?
      A: Certainly. Would you like to try our salmon today?
      U: Do you validate parking?
      A: Yes, for up to an hour.
      U: Great. <proteins+tofu|The vegan protein>, please, and <utensils=false|I carry my own chopsticks>.

- task: mattress_finder
  about: Find a mattress to buy
  open: I'm shopping for a new mattress | help me choose a mattress | our mattress needs replacing
  slots:
    size:
      kind: choice
      choices:
        twin: single | one-person
        full: double
        queen: queen-size | 60 by 80
        king: king-size | 76 by 80
      questions: What size should the mattress be? | Bed size
      called: size | bed size
      ask: What size is your bed? | Which size do you need?
      say: it needs to be a <> | our frame is a <> | I sleep on a <> bed
      bits: for a <> bed
      hints:
        king: the widest one you make
        twin: the narrowest size you have
    firmness:
      kind: choice
      choices:
        soft: plush | squishy | cushiony
        medium: in-between | middle-of-the-road
        firm: hard | stiff | solid
      questions: How firm should the mattress be? | Comfort level | Preferred feel
      called: firmness | feel
      ask: How firm do you like it? | Soft, medium or firm?
      say: I like a <> feel | it should be <> | something <> suits me
      hints:
        soft: I want to sink right into it | it should feel like a cloud
        firm: I'd happily sleep on a plank | I want hardly any give
    features:
      kind: choice
      multiple: true
      choices:
        cooling: temperature control | heat relief
        edge support: reinforced sides | a sturdy perimeter
        motion isolation: movement damping | low motion transfer
        washable cover: a zip-off cover | a cover I can launder
        organic materials: natural fibres | chemical-free filling
      questions: Which features must the mattress have? | Must-have features | What the shopper needs from the mattress
      called: features | must-haves
      ask: Are any features important to you? | Any must-haves?
      say: it has to have <> | I care about <> | look for <>
      bits: with <>
      hints:
        cooling: I wake up drenched in sweat and need help with that
        motion isolation: I don't want to feel my partner turning over
    min_price:
      kind: money
      range: 150-700
      questions: What is the lowest price to show? | Minimum price | Bottom of the budget
      called: minimum price | lower limit
      ask: Is there a minimum price? | Where should the price range start?
      say: nothing cheaper than <> | start the range at <> | I want to spend at least <>
      bits: from <> up
    max_price:
      kind: money
      range: 750-3500
      questions: What is the most the shopper will pay? | Maximum price | Top of the budget
      called: maximum price | upper limit | budget
      ask: What's the most you'd spend? | What's your top price?
      say: I can't go over <> | cap it at <> | my ceiling is <>
      bits: under <> | for <> at most
    delivery_day:
      kind: date
      questions: On which day should the mattress arrive? | Delivery date
      called: delivery day | delivery date
      ask: When would you like it delivered? | Which day suits for delivery?
      say: deliver it on <> | I'm home for it on <> | have it arrive <>
      bits: to arrive on <>
    haul_away:
      kind: boolean
      questions: Should the old mattress be taken away? | Old mattress removal
      called: haul-away | removal service
      ask: Shall we take your old mattress away? | Do you need the old one removed?
      "true": please take the old one with you | I have no way to get rid of the old one | add the removal service
      "false": the old one's going in the guest room | I'll dispose of the old one myself | there's no old mattress to take
  dialogues:
    - |
      U: Hi, we've had our mattress for 12 years and it's time for a new one.
      A: It certainly is. What size is your bed?
      U: <size=queen|Queen>.
      A: How firm do you like it?
      U: We were hoping to spend between <min_price|$600> and <max_price|$1,200>.
      A: Noted. And the feel?
      U: <firmness=medium|Not too hard and not too soft>. Also, <features+motion isolation|I'd like not to be woken every time my husband rolls over>.
      A: The best match is $1,350. Could you stretch to that?
      U: We could go up to <max_price|$1,400>, but no further.
      A: Shall we take the old one away?
      U: <haul_away=true|Oh, yes, we'd never get it down the stairs ourselves.>
    - |
      U: <size=king|king> <firmness=firm|firm> <features+cooling|cooling> under <max_price|2000 bucks>
      A: Do you want edge support too?
      U: sure >> features+edge support
    - |
      U: I need a <size=twin|single> mattress for my son, who is 6. It must have a <features+washable cover|cover I can put in the machine>.
      A: We can deliver on Tuesday or on Friday.
      U: The later one, please. >> delivery_day=Friday
      A: Do you need the old one removed?
      U: <haul_away=false|His sister is inheriting it.>
    - |
      U: yeah so i'm looking for uh something <firmness=soft|really plush> with <features+organic materials|all natural stuff inside> and <features+cooling|the cooling gel> and <features+edge support|strong edges>
      A: What's your price range?
      U: like <min_price|four hundred> to <max_price|eight hundred dollars>
      A: Nothing in that range has all three features.
      U: okay then only the cooling that's the one that matters >> features-organic materials; features-edge support
      A: I have six now. What size?
      U: <size=full|a double> i think yeah
      A: Four of them come in full.
      U: and <min_price=none|get rid of the minimum> i don't know why i said that cheap is fine
    - |
      U: Would a firm mattress be better for a bad back?
      A: Many people find medium works best. Shall I search for medium?
      U: Not yet. I'll ask my physio on Thursday. I do know it has to be a <size=queen|queen>.
    - |
      A: To confirm, that's a firm king, from $500 to $900, arriving on March 8.
      U: The top figure should be <max_price|$1,900>. Everything else is correct. >> firmness=firm; size=king; min_price=$500; delivery_day=March 8
    - |
      U: I search mattress <size=full|full> size, please not soft, soft is making pain for me.
      A: Would medium or firm suit you better?
      U: <firmness=firm|The more hard one>.
      A: Any must-have features?
      U: <features=any|No matter for me, any is good>.
    - |
      U: I'm looking for a mattress with <features+edge support|reinforced sides> and <features+motion isolation|motion isolation>.
      A: Sure. What's the most you'd spend?
      U: <max_price|£900>.
      A: And when would you like it?
      U: On <delivery_day|the 14th of June>. We get the keys on the 12th.
      A: I've found three that can arrive then.
      U: Could you replace <features-edge support|the reinforced sides> with <features+cooling|cooling>? The new bedroom faces south.
      A: That gives five results.
      U: Our solicitor has just emailed, and the move is delayed. <delivery_day=none|Please remove the delivery date for now.>
      A: Done. I hope it's sorted soon.
      U: So do I. It's been a long six months!
    - |
      U: guest bed. <firmness=any|dont care how it feels>, max <max_price|$400>, <size=full|full>
      A: Add haul-away for $49?
      U: <haul_away=false|lol no>
    - |
      U: Show me mattresses that cost at least <min_price|€700>. The last one was €200 and it sagged within a year.
      A: Would you like cooling or a washable cover?
      U: Both, please. >> features+cooling; features+washable cover
      A: Only one model has both.
      U: Then <features=none|clear the features> and let me see everything.
    - |
      U: my neighbour Dolores swears by hers, it's a king, but our room is tiny so <size=queen|queen> for us, and I want it <delivery_day|Saturday>, sorry no, <delivery_day|Sunday>, Saturday's the christening
      A: Sunday it is. Shall we take the old one away?
      U: hmm how much is that
      A: It's free this month.
      U: <haul_away=true|well go on then>
    - |
      U: <firmness=soft|soft> <size=twin|twin>
      A: Budget?
      U: <min_price|300>-<max_price|750>
      A: Features?
      U: <features+organic materials|organic>
      A: Two results, both with latex.
      U: <features-organic materials|drop organic>. floor <min_price|200>
      A: Eleven results, mostly foam.
      U: ew. <features+organic materials|organic> back on

- task: home_purchase_search
  about: Search for a home to buy
  open: we're looking to buy a home | can you show me properties for sale | I'm house hunting
  slots:
    areas:
      kind: city
      multiple: true
      questions: In which towns is the buyer looking? | Search areas | All the places to include in the search
      called: areas | towns | locations
      ask: Where are you looking? | Which towns should I include?
      say: search in <> | we'd like to live in <> | include <> in the search
      bits: in <> | around <>
    property_type:
      kind: choice
      choices:
        detached house: standalone house | single-family home
        townhouse: terraced house | row house
        apartment: flat | condo
        bungalow: single-storey house | one-level home
      questions: What type of property is wanted? | Property type
      called: property type | type of home
      ask: What kind of property? | Which type of home do you have in mind?
      say: we're after a nice <> | ideally a modern <> | show me any <> you have
      hints:
        detached house: we don't want to share a wall with anyone
        bungalow: a house with everything on the ground floor
    bedrooms:
      kind: integer
      range: 1-6
      questions: How many bedrooms are needed? | Bedroom count
      called: bedrooms | number of bedrooms
      ask: How many bedrooms? | How many bedrooms do you need?
      say: we need <> bedrooms | it should be a <> bed
      bits: with <> bedrooms
    bathrooms:
      kind: integer
      range: 1-4
      questions: How many bathrooms are needed? | Bathroom count
      called: bathrooms | number of bathrooms
      ask: How many bathrooms? | And bathrooms?
      say: we need <> bathrooms | it should have <> baths
      bits: with <> bathrooms
    price_from:
      kind: money
      range: 100000-350000
      questions: What is the lowest asking price to show? | Price from | Lower end of the price range
      called: minimum price | bottom of the range
      ask: What's the lowest price I should show? | Any minimum price?
      say: skip anything below <> | start from <> | our minimum is <>
      bits: over <>
    price_to:
      kind: money
      range: 360000-950000
      questions: What is the highest asking price to show? | Price to | Upper end of the price range
      called: maximum price | top of the range
      ask: What's your maximum? | How high can you go?
      say: we can afford up to <> | nothing above <> | our limit is <>
      bits: below <>
    must_haves:
      kind: text
      multiple: true
      examples: garden | garage | home office | balcony | fireplace | basement | sea view | utility room | driveway | pool
      questions: Which features must the home have? | Must-haves | Things the buyer won't do without
      called: must-haves | wish list
      ask: Any must-haves? | What does the home need to have?
      say: it has to have a <> | we really need a <> | a <> is essential
      bits: with a <>
    mortgage_approved:
      kind: boolean
      questions: Is the buyer pre-approved for a mortgage? | Mortgage pre-approval in place
      called: pre-approval | mortgage approval
      ask: Are you pre-approved for a mortgage? | Has a lender approved you yet?
      "true": the lender has already said yes | we have our pre-approval letter | our mortgage is agreed
      "false": we haven't spoken to a lender yet | the mortgage isn't approved so far | we still need to apply for a loan
  dialogues:
    - |
      U: Good morning. We're selling our flat in Leeds and would like a <property_type=detached house|detached house> in <areas+|Harrogate> or <areas+|Ripon>.
      A: Lovely. How many bedrooms?
      U: <bedrooms|Four>, and <bathrooms|two> bathrooms.
      A: What's your price range?
      U: From <price_from|£400,000> to <price_to|£575,000>.
      A: Knaresborough is close by and has more in that range. Shall I include it?
      U: Yes, do. And take <areas-Ripon|Ripon> off, as it's too far from the school. >> areas+Knaresborough
      A: Any must-haves?
      U: A <must_haves+|garden> and a <must_haves+|garage>. We don't need a conservatory.
      A: Are you pre-approved for a mortgage?
      U: <mortgage_approved=false|We're seeing the broker for the first time on Monday.>
    - |
      U: <property_type=apartment|condo> <areas+|tampa> <bedrooms|2>br <bathrooms|2>ba max <price_to|$380k>
      A: Any must-haves?
      U: <must_haves+|balcony>, <must_haves+|elevator>
    - |
      A: How many bedrooms do you need?
      U: <bedrooms|Three>.
      A: And bathrooms?
      U: The same number, ideally. We have two teenagers. >> bathrooms=Three
    - |
      U: so my mother's eighty one and can't do stairs so we need <property_type=bungalow|a house that's all on one floor> um anywhere in <areas+|dayton> <areas+|kettering> or <areas+|xenia>
      A: What's your maximum?
      U: <price_to|three hundred thousand> and <mortgage_approved=true|the bank already signed off on that>
      A: Any must-haves?
      U: a <must_haves+|walk in shower> and uh a <must_haves+|porch> she loves a porch
      A: I have nine listings across the three towns.
      U: you know what just do kettering that's where her doctor is >> areas-dayton; areas-xenia
      A: That leaves one.
      U: only one huh okay put <areas+|dayton> back in
    - |
      U: What would half a million get me in Denver these days?
      A: Typically a two-bedroom townhouse. Would you like me to search for those?
      U: No, I was only curious. We're actually looking in <areas+|Pueblo>.
    - |
      A: Your saved search is a townhouse in Ghent, three bedrooms, up to €420,000. Is that still right?
      U: Yes, except that <bedrooms|two> bedrooms would do now. >> property_type=townhouse; areas+Ghent; price_to=€420,000
      A: Would you like to set a minimum price?
      U: <price_from=any|Any price at the low end is fine.>
    - |
      U: Hello, I want buy home in <areas+|Porto>. Not apartment, I am living in apartment 15 years, enough.
      A: Would a townhouse be of interest?
      U: Yes this can be. With <must_haves+|terrace> please. >> property_type=townhouse
      A: What's your range?
      U: <price_from|200000 euro> until <price_to|450000 euro>. Excuse me, begin from <price_from|250000 euro>.
    - |
      U: I'd like to find a place with a <must_haves+|pool>, a <must_haves+|home office> and a <must_haves+|fireplace>.
      A: What kind of property?
      U: <property_type=any|I'm open to any type.>
      A: Where are you looking?
      U: <areas+|Tucson>, for no more than <price_to|$450,000>.
      A: There's nothing with all three at that price.
      U: Change the <must_haves-pool|pool> to a <must_haves+|patio>, then.
      A: Still nothing, I'm afraid.
      U: All right, <must_haves=none|forget my whole wish list>. What is there?
      A: There are 64 homes.
      U: That's more like it. Thank you.
    - |
      U: <bedrooms|3> bed in <areas+|Cork>
      A: Pre-approved?
      U: <mortgage_approved=true|yep>
      A: Should I add Mallow and Cobh?
      U: only cobh >> areas+Cobh
    - |
      U: We've been outbid on 4 houses since April and I'm honestly losing my mind, the last one went for 610 if you can believe it. Anyway, top is <price_to|$560,000>, bottom <price_from|$350,000>, <bathrooms|2> baths.
      A: That's rough. Shall I raise the top to $600,000 to see more?
      U: Don't tempt me. No. And <bathrooms=none|scrap the bathroom filter>, we can always add one.
    - |
      U: Please look for a <property_type=apartment|flat> in <areas+|Bristol> or <areas+|Bath>.
      A: How many bedrooms?
      U: It needs a <must_haves+|parking space>, before I forget.
      A: Noted. And bedrooms?
      U: <bedrooms|One> is enough.
    - |
      U: <property_type=townhouse|row house>, <areas+|baltimore>
      A: Price?
      U: <price_from|180k> to <price_to|320k>
      A: So $118k to $320k?
      U: no not 118, <price_from|180k>
      A: Sorry, fixed. Bedrooms?
      U: <bedrooms=any|whatever>
      A: 41 matches.
      U: try <areas+|philly> instead of <areas-baltimore|baltimore>

- task: job_alert_setup
  about: Set up a job search alert
  open: I want to set up a job alert | let me know when new jobs come up | I'm looking for work
  slots:
    titles:
      kind: text
      multiple: true
      examples: data analyst | warehouse supervisor | staff nurse | UX designer | bookkeeper | sous chef | project manager | forklift driver | paralegal | teaching assistant
      questions: Which job titles is the user looking for? | Roles to match | The positions that the alert covers
      called: job titles | roles
      ask: Which roles are you interested in? | What job titles should I watch for?
      say: I'm after <> roles | watch for <> openings | I'd like to work as a <>
      bits: for <> jobs
    location:
      kind: city
      questions: In which city does the user want to work? | Job location
      called: location | city
      ask: Where would you like to work? | Which city?
      say: the job should be in <> | search around <> | I want to work in <>
      bits: in <>
    contract_types:
      kind: choice
      multiple: true
      choices:
        full-time: forty-hour | five-day-a-week
        part-time: reduced-hours | half-time
        freelance: self-employed | contractor
        internship: trainee placement | intern
        seasonal: summer-only | holiday-period
      questions: Which kinds of employment are acceptable? | Employment types
      called: employment types | contract types
      ask: What kind of employment are you open to? | Full-time, part-time or something else?
      say: I'd take <> work | include <> positions | I'm open to <> jobs
    work_mode:
      kind: choice
      choices:
        remote: work-from-home | fully online
        hybrid: part-office | mixed home and office
        on-site: in-person | office-based
      questions: Where is the work done? | Remote, hybrid or on-site | Working arrangement
      called: working arrangement | work mode
      ask: Remote, hybrid or on-site? | Which working arrangement do you prefer?
      say: I want a <> role | only <> jobs please
      hints:
        remote: I never want to commute again
        hybrid: some days in and some at home would be ideal
        on-site: I want to go in to work every day
    min_salary:
      kind: money
      range: 22000-140000
      questions: What is the lowest acceptable salary? | Minimum annual pay
      called: minimum salary | salary floor
      ask: What's the lowest salary you'd accept? | Any minimum pay?
      say: it must pay at least <> | I won't move for less than <> | salary from <>
      bits: paying <> or more
    email:
      kind: email
      questions: To which email address are alerts sent? | Alert email
      called: email | email address
      ask: Where should I send the alerts? | What's your email?
      say: send them to <> | my email is <>
    needs_sponsorship:
      kind: boolean
      questions: Does the user need visa sponsorship? | Sponsorship required
      called: sponsorship | visa sponsorship
      ask: Do you need visa sponsorship? | Would an employer have to sponsor you?
      "true": the employer would have to get me a visa | I need sponsoring | I don't have the right to work there yet
      "false": I'm a citizen | I already have a work permit | no visa needed
  dialogues:
    - |
      U: Hi, I'm a receptionist at the moment, but I'd like alerts for <titles+|office manager> jobs.
      A: Sure. Shall I include executive assistant roles as well?
      U: Good idea. >> titles+executive assistant
      A: Where would you like to work?
      U: <location|Nottingham>, and <work_mode=hybrid|ideally two days at home and three in the office>.
      A: What's the lowest salary you'd accept?
      U: I'm on £24,000 now, so at least <min_salary|£29,000>.
      A: And where should I send the alerts?
      U: <email|priya.nair@example.com>
      A: All set. You'll get the first one tomorrow.
      U: Wonderful. Wish me luck!
    - |
      U: <titles+|sre> or <titles+|devops engineer>, <work_mode=remote|wfh>, <min_salary|130k>+, <contract_types+full-time|ft>
      A: Need sponsorship?
      U: <needs_sponsorship=false|green card holder>
    - |
      U: Hello, I am nurse from Manila and I look for <titles+|ICU nurse> job in <location|Dublin>.
      A: Would an employer have to sponsor you?
      U: <needs_sponsorship=true|Yes, I have not the visa>.
      A: Are you open to full-time or part-time?
      U: Both is okay. >> contract_types+full-time; contract_types+part-time
      A: Sponsors usually require full-time hours.
      U: Ah. Then remove the other one. >> contract_types-part-time
      A: Your email?
      U: <email|mj.santos88@example.org>
      A: Thank you, the alert is active.
      U: Thank you so much, God bless.
    - |
      U: I'm open to anything except internships.
      A: Understood. Which roles interest you?
      U: <titles+|Copywriter>, <titles+|editor> and <titles+|proofreader>.
    - |
      U: uh yeah looking for <titles+|line cook> or <titles+|prep cook> in <location|reno> i mean <location|sparks> i moved <contract_types+seasonal|just for the summer>
      A: Any minimum pay?
      U: <min_salary=any|doesn't matter i'll take anything>
      A: What's your email?
      U: <email|tony b at example dot com>
    - |
      A: Your alert is for graphic designer roles in Austin, remote, from $60,000. Shall I save it?
      U: Make it <work_mode=hybrid|hybrid> rather than remote, and then yes. >> titles+graphic designer; location=Austin; min_salary=$60,000
    - |
      U: Do freelance listings usually show a day rate?
      A: About half of them do. Would you like me to include freelance?
      U: No, thanks. I need something steady and <contract_types+full-time|full-time>.
    - |
      U: Please alert me about <titles+|accountant>, <titles+|auditor> and <titles+|payroll specialist> vacancies.
      A: Which city?
      U: They should pay at least <min_salary|$70,000>.
      A: Noted. And the city?
      U: <location|Milwaukee>.
      A: That would be about 40 emails a week.
      U: That's far too many. Just accountant, please. >> titles-auditor; titles-payroll specialist
      A: Now it's about 12. Raising the minimum to $80,000 would cut it further.
      U: Let's meet in the middle at <min_salary|$75,000>.
      A: That makes 7 a week.
      U: Then I have room for <titles+|auditor> again.
    - |
      U: so I graduate May 20 and my advisor Dr. Feld keeps saying get an <contract_types+internship|internship> so fine, that, and <contract_types+part-time|part time> stuff too, <location=any|I'll go literally anywhere>
      A: What job titles should I watch for?
      U: <titles+|lab technician> I guess? not sales, never sales
    - |
      U: <titles+|welder> jobs <location|Tulsa> min <min_salary|$55,000>
      A: Many listings don't show pay, so they'd be hidden.
      U: oh <min_salary=none|take the pay thing off> then
    - |
      U: I'd like <contract_types+freelance|contractor> or <contract_types+part-time|part-time> work as a <titles+|translator>.
      A: Remote, hybrid or on-site?
      U: <work_mode=remote|I live on an island, so it has to be from home.>
      A: Anything else?
      U: On reflection, <contract_types=none|clear the contract types>. I'll choose them later.
    - |
      U: send alerts to <email|k.olsen@example.net>
      A: For which roles?
      U: <titles+|bus driver>
      A: Add delivery driver too?
      U: wait thats my work email, boss reads it. use <email|kolsen71@example.com>
      A: Updated. And delivery driver?
      U: no. <titles+|tram driver> yes
      A: Do you need visa sponsorship?
      U: <needs_sponsorship=false|born here>
