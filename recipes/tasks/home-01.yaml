- task: plumber_callout
  about: Get a plumber out to a problem at home
  open: I need a plumber | can you send someone round about the plumbing | we've got a plumbing problem
  slots:
    fault:
      kind: text
      examples: dripping tap | burst pipe | blocked toilet | leaking radiator | low water pressure | stuck stopcock | cracked cistern | noisy pump | slow drain
      questions: What is the problem? | Short description of the fault | What does the plumber need to fix?
      called: problem | fault
      ask: What seems to be wrong? | What's the trouble?
      say: we've got a <> | it's about a <> | the problem is a <>
      bits: for a <> | to look at a <>
    room:
      kind: choice
      choices:
        kitchen: cooking area | galley
        bathroom: loo | en suite | washroom
        utility room: laundry | scullery
        loft: attic | roof space
      questions: In which room is the problem? | Location in the house | Where in the home is the fault?
      called: room | location
      ask: Which room is that in? | Whereabouts in the house?
      say: it's in the <> | the <> is where it's happening | he'll need to get into the <>
      bits: in the <>
      hints:
        kitchen: it's right next to the cooker
        loft: it's up the ladder under the rafters
    visit_date:
      kind: date
      questions: On what day should the plumber come? | Visit date | The day requested for the call-out
      called: day | visit date
      ask: What day suits? | When can we come?
      say: could he come on <> | I'm in on <> | send someone on <>
      bits: on <>
    earliest:
      kind: time
      questions: What is the earliest the plumber may arrive? | Start of arrival window | From what time is someone home?
      called: earliest time | start of the window
      ask: What's the earliest we can call? | From what time are you in?
      say: not before <> | I'm home from <> | any time after <> works
      bits: after <>
    latest:
      kind: time
      questions: What is the latest the plumber may arrive? | End of arrival window | By what time must they be there?
      called: latest time | cut-off
      ask: And the latest? | By when does he need to be there?
      say: he has to be here by <> | no later than <> | I go out at <> so before then
      bits: before <>
    water_off:
      kind: boolean
      questions: Has the water been turned off? | Mains isolated | Whether the customer has shut off the supply
      called: water being off | mains shut-off
      ask: Have you turned the water off? | Is the supply shut off?
      "true": I've shut the water off | the mains is off | we've isolated the supply
      "false": the water's still on | I can't get the mains to shut | haven't turned anything off
  dialogues:
    - |
      U: Help, there's a <fault|split hose> behind the washing machine and it's going everywhere
      A: Have you managed to turn the water off?
      U: <water_off=false|No> I can't find the thing
      A: Try under the sink, a small brass handle.
      U: <water_off=true|Got it, it's stopped>. Can somebody come <visit_date|today>
    - |
      A: Doyle's Plumbing, how can I help?
      U: Howya. The <room=bathroom|main bathroom> has a <fault|toilet that won't flush>.
      A: I've Tuesday or Friday free.
      U: The second one so >> visit_date=Friday
      A: Any limits on time?
      U: I do the school run at 8.30, so between <earliest|9.30> and <latest|2pm>
    - |
      U: what's your callout fee on a sunday
      A: It's £95 on Sundays and £60 in the week.
      U: ouch. <visit_date|monday> then, its only a <fault|weeping joint>
      A: What's the earliest we can come?
      U: <earliest=any|whenever, im up with the baby anyway>
    - |
      U: yeah hi um the tank up in the <room=loft|attic> it's an <fault|overflowing ball valve> i think and i'd need him here by <latest|half past eleven>
      A: So from half past eleven onwards?
      U: no no by then at the latest he can come from <earliest|eight>
    - |
      U: Plumber for <visit_date|the 14th> please, after <earliest|1pm>.
      A: Booked. Which room?
      U: <room=utility room|The little one where the dryer lives>.
      U: Actually scrap <earliest=none|the after one bit>, my meeting's been cancelled.
    - |
      U: Your bloke fixed our shower last March. Now it's a <fault|blocked sink>, <room=kitchen|kitchen> this time
      A: Sorry to hear it. Would Wednesday do?
      U: Is it the same bloke?
      A: Yes, Craig.
      U: Beauty, lock it in >> visit_date=Wednesday
    - |
      A: Is the water off at the mains?
      U: <water_off=true|Yep>
      A: Good. We can do tomorrow.
      U: Tomorrow's no good, I'm at a funeral. I'll have to look at my diary.
    - |
      U: We have <fault|banging pipes>. I need to leave at <latest|4:15> on <visit_date|Thursday> so it has to be before that.
      A: Thursday before 4:15. We've an earlier gap on Wednesday if you prefer?
      U: No, leave the day alone. But it's <latest|3:45> I leave, not 4:15.
- task: house_clean
  about: Book a domestic cleaner
  open: I'm after a cleaner | I'd like to get the house cleaned | do you do domestic cleaning
  slots:
    frequency:
      kind: choice
      choices:
        one-off: single | once-only
        weekly: once-a-week | every-seven-days
        fortnightly: every-other-week | twice-a-month
        monthly: four-weekly | once-a-month
      questions: How often is the cleaning wanted? | Cleaning frequency | Whether the clean repeats, and how regularly
      called: frequency | schedule
      ask: How often would you like us? | Is this a regular thing?
      say: I'd like a <> clean | put us down for a <> visit | a <> arrangement suits
      hints:
        one-off: just this time, nothing regular
        fortnightly: week on, week off
    numBedrooms:
      kind: integer
      range: 1-6
      questions: How many bedrooms does the home have? | Bedroom count | Number of bedrooms to be cleaned
      called: bedrooms | number of bedrooms
      ask: How many bedrooms? | How many bedrooms are there to do?
      say: we have <> bedrooms | it's a <> bed house | there are <> bedrooms to do
      bits: for a <> bedroom place
    numBathrooms:
      kind: integer
      range: 1-4
      questions: How many bathrooms does the home have? | Bathroom count | Number of bathrooms to be cleaned
      called: bathrooms | number of bathrooms
      ask: And bathrooms? | How many bathrooms have you got?
      say: there are <> bathrooms | it's got <> baths | <> bathrooms need doing
      bits: with <> bathrooms
    addOns:
      kind: choice
      multiple: true
      choices:
        oven: cooker | stove
        fridge: refrigerator | icebox
        windows: glass | panes
        ironing: pressing | shirt pressing
        carpets: rugs | shag pile
      questions: Which additional jobs are wanted? | Add-on services | Extra items beyond the standard clean
      called: extras | add-ons
      ask: Any extras? | Anything on top of the standard clean?
      say: please do the <> as well | add the <> | I'd want the <> done
      bits: including the <>
    firstVisit:
      kind: date
      questions: When is the first clean? | Start date | The day on which the cleaner first comes
      called: start date | first visit
      ask: When shall we start? | What day for the first clean?
      say: start on <> | the first one should be on <> | could she come on <>
      bits: starting <>
    bringSupplies:
      kind: boolean
      questions: Should the cleaner bring products? | Cleaner provides supplies | Whether we supply the materials
      called: supplies | cleaning products
      ask: Shall we bring the products? | Do you need us to supply materials?
      "true": bring your own products please | I've nothing in to clean with | she'll need to bring her kit
      "false": I've got all the products here | use my supplies | no need to bring anything
  dialogues:
    - |
      U: <numBedrooms|3> bed <numBathrooms|2> bath unit, <frequency=fortnightly|every second week>, what would that set me back
      A: $130 a visit. Oven is $45 extra, fridge $20.
      U: chuck in the <addOns+fridge|fridge>, not the oven
    - |
      A: How many bedrooms?
      U: <numBedrooms|Four>
      A: And bathrooms?
      U: <numBathrooms|Two>. Well, <numBathrooms|three> if you count the one under the stairs, and I suppose you must.
      A: We do. Shall we bring products?
      U: <bringSupplies=false|I'd rather you didn't>, my husband reacts to everything.
    - |
      U: In-laws land on the 22nd and the place is a tip. Need a <frequency=one-off|single blitz> on <firstVisit|the 20th>, with <addOns+oven|oven>, <addOns+windows|windows> and <addOns+carpets|carpets>.
      A: That comes to £240.
      U: Yikes. Lose the <addOns-carpets|carpets>.
      A: £170 then.
      U: Still steep. Only the oven, I'll do the <addOns-windows|windows> myself
    - |
      U: my last cleaner came weekly but that was more than i needed
      A: Would monthly suit better?
      U: yeah go on >> frequency=monthly
      A: And when would you like to start?
      U: <firstVisit=any|no rush, any day you like>
    - |
      U: hello i'd like someone <frequency=weekly|every week> from <firstVisit|the third of may> and she'd need to <bringSupplies=true|come with her own mop and sprays>
      A: Certainly. Could she take on your ironing as well?
      U: oh that would be heaven yes >> addOns+ironing
    - |
      U: Are your staff police checked?
      A: All of them. How many bedrooms do you have?
      U: I'm only asking for my sister, she's got five kids. I'll pass it on.
    - |
      U: Can I add the <addOns+oven|cooker> and the <addOns+ironing|ironing> for <firstVisit|Friday>
      A: Added. How many bathrooms is it?
      U: It's a <numBedrooms|two> bedroom flat
      A: And bathrooms?
      U: just the <numBathrooms|one>. On reflection <addOns=none|forget the extras>, I'm skint
    - |
      U: Need a cleaner. <bringSupplies=false|We keep a cupboard full of stuff she can use>. Also the <addOns+fridge|refrigerator> needs a wipe out.
      A: Noted. I could start you on March 9 or March 16.
      U: Earlier is better >> firstVisit=March 9
      U: Just checked the cupboard and it's bare, so <bringSupplies=true|do bring things after all>. And <addOns+windows|windows> instead of the <addOns-fridge|fridge>.
- task: meter_reading
  about: Submit gas and electricity meter readings
  open: I want to give a meter reading | I've got my readings for you | here to update my meters
  slots:
    account_no:
      kind: digits
      range: 7-9
      questions: What is the account number? | Customer account number | The number printed at the top of the bill
      called: account number | customer number
      ask: What's your account number? | Can I take the number from your bill?
      say: my account number is <> | it's account <> | the bill says customer number <>
      bits: for account <>
    gas_reading:
      kind: digits
      range: 4-5
      questions: What does the gas meter show? | Gas reading | The digits on the gas meter
      called: gas reading | gas figure
      ask: What's the gas reading? | And the gas?
      say: gas is <> | the gas meter shows <> | I've got <> for gas
    elec_reading:
      kind: digits
      range: 5-6
      questions: What does the electricity meter show? | Electricity reading | The digits on the electric meter
      called: electricity reading | electric figure
      ask: What does the electric say? | Electricity reading, please?
      say: electric is <> | the power meter reads <> | <> on the leccy
    read_on:
      kind: past_date
      questions: When were the meters read? | Date of reading | The day the figures were taken
      called: reading date | date
      ask: When did you take these? | What day were they read?
      say: I read them on <> | these are from <> | I took the photo on <>
      bits: taken on <>
    send_bill:
      kind: boolean
      questions: Does the customer want an updated bill? | Issue a new bill now | Whether to send a fresh statement
      called: new bill | updated statement
      ask: Would you like an updated bill? | Shall I send a fresh statement?
      "true": send me a new bill | I'd like an up to date statement | please rebill me on these
      "false": don't send another bill | I'll wait for the usual statement | no need to rebill
  dialogues:
    - |
      U: leccy <elec_reading|40218> gas <gas_reading|7731>
      A: Thanks. Account number?
      U: <account_no|88204517>
    - |
      A: Please say your account number.
      U: <account_no|six one double four>
      A: Go on.
      U: <account_no~|nine oh two seven>
      A: And your gas reading?
      U: i only did the electric it's <elec_reading|two three five eight one>
    - |
      U: You've estimated my gas at 5900 which is daylight robbery. It is actually <gas_reading|5412>, as of <read_on|yesterday>, and I want <send_bill=true|a corrected bill>.
      A: I have 5421 for gas.
      U: <gas_reading|5412>. One, two.
    - |
      U: Gas reading is <gas_reading|30977>
      A: That looks high for gas.
      U: Oh for heaven's sake, wrong box. That's the electric. <gas_reading=none|Take it off the gas>, I've not found that meter yet >> elec_reading=30977
    - |
      U: Do I include the red numbers? There's a 62 in red at the end
      A: No, only the black ones.
      U: Right, I'll get a torch and come back to you
    - |
      U: Account <account_no|502 118 46>. Readings taken <read_on|last Sunday>, the day before the tenant left.
      A: Go ahead with electricity.
      U: <elec_reading|018844>
      A: Shall I issue a bill?
      U: <send_bill=false|Not yet thanks>
    - |
      A: Is this for account 7719302?
      U: That's the one >> account_no=7719302
      A: What's the gas showing, and when did you read it?
      U: <gas_reading|0946>, <read_on|today>
      A: Want a new statement?
      U: <send_bill=any|Makes no odds to me>
    - |
      U: Hi! Electric's <elec_reading|66120>, <send_bill=false|no statement needed>. Read it on <read_on|the 2nd>
      A: Saved, your reference is 448190.
      U: hmm actually <send_bill=true|I will have that statement>, the landlord wants one
- task: rental_search
  about: Search for a home to rent
  open: I'm looking for somewhere to rent | we need a new rental | what have you got to let
  slots:
    town:
      kind: city
      questions: Where does the user want to live? | Search area | Town or city in which to look for a rental
      called: area | town
      ask: Where are you looking? | Which town?
      say: we want to live in <> | I'm moving to <> | search around <>
      bits: in <> | near <>
    property_type:
      kind: choice
      choices:
        flat: apartment | unit
        house: semi | terrace | detached place
        bungalow: single-storey home | one-level place
        room: share | lodging
      questions: What type of property is wanted? | Property type | The kind of dwelling to search for
      called: property type | kind of place
      ask: What sort of property? | House or flat?
      say: I'm after a <> | a <> would be ideal | show me a <>
      hints:
        room: I'm happy to live with other people and split the bills
    min_rent:
      kind: money
      range: 300-900
      questions: What is the lowest rent to show? | Minimum rent | Bottom of the price range
      called: minimum rent | lower limit
      ask: Any minimum rent? | Where should the range start?
      say: nothing under <> | start the prices at <> | at least <> a month
      bits: from <>
    max_rent:
      kind: money
      range: 900-3500
      questions: What is the most the user will pay? | Maximum rent | Top of the price range
      called: budget | maximum rent
      ask: What's your top budget? | What's the most you'd pay?
      say: I can't go over <> | my ceiling is <> | we can stretch to <>
      bits: under <> | for up to <>
    furnished:
      kind: boolean
      questions: Should it be furnished? | Furnished | Whether the home must come with furniture
      called: furnishing | furniture
      ask: Do you want it furnished? | Should it come with furniture?
      "true": it has to be furnished | I don't own a stick of furniture | we need beds and sofas included
      "false": unfurnished please | we've all our own furniture | I want it empty
    must_haves:
      kind: text
      multiple: true
      examples: garden | garage | balcony | dishwasher | lift | bike shed | bath | home office | driveway | fireplace
      questions: Which features must the property have? | Required features | Things the renter cannot do without
      called: must-haves | requirements
      ask: Any must-haves? | What features matter to you?
      say: it needs a <> | we can't do without a <> | must have a <>
      bits: with a <>
  dialogues:
    - |
      U: I'm in Leeds at the moment but the new job's in <town|Stirling>. Paying £800 now, could go to <max_rent|£1,050>.
      A: House or flat?
      U: <property_type=any|Not fussed> as long as there's <must_haves+|off-street parking>
    - |
      U: <property_type=flat|apartment>, <town|Geelong>, <min_rent|$400> to <max_rent|$550>, needs <must_haves+|air con> and a <must_haves+|carport>
      A: Nothing with both, I'm afraid.
      U: can live without the <must_haves-carport|carport>
    - |
      U: It's for my mother, she's 84 and <property_type=bungalow|can't have any stairs, all on one floor>.
      A: There's none in Ennis, but I have several in Nenagh.
      U: Nenagh would be grand actually. >> town=Nenagh
      A: Furnished?
      U: <furnished=false|No, she'd never part with her own things>.
    - |
      A: What's your top budget?
      U: <max_rent|1400>
      A: And a minimum?
      U: <min_rent=any|cheaper the better, no floor>
      A: If you went up to 1600 I could show you a lovely house.
      U: nope, can't
    - |
      U: looking in <town|swansea> anything but a flat and not less than <min_rent|six hundred pounds> because the cheap ones are all damp
      A: A house, then?
      U: yeah that's right >> property_type=house
    - |
      U: Grad student, just need a <property_type=room|bedroom in a shared place> in <town|Tucson>, <furnished=true|with a bed and desk already there>
      A: Budget?
      U: Depends on my stipend, I find out Monday
      U: and sorry it's <town|Tempe>, I got my campuses mixed up
    - |
      U: We want a <must_haves+|conservatory>, a <must_haves+|big kitchen> and <must_haves+|fast broadband>, max <max_rent|€2200>
      A: Only one match.
      U: What if you <max_rent=none|take the price cap off>?
      A: Four matches.
      U: Good. Swap the <must_haves-conservatory|conservatory> for a <must_haves+|patio> as well
    - |
      U: Is the deposit always five weeks' rent?
      A: Usually. Are you after furnished?
      U: <furnished=any|Could work with either>. Top whack is <max_rent|950 quid>, and don't bother with anything below <min_rent|700>.
- task: pest_visit
  about: Arrange pest control treatment
  open: I need pest control | we've got an infestation | can someone come and deal with some pests
  slots:
    pests:
      kind: choice
      multiple: true
      choices:
        mice: little rodents | field mice
        rats: big rodents | sewer rats
        wasps: yellow jackets | hornets
        cockroaches: roaches | cockies
        bed bugs: mattress bugs | bedbugs
        termites: white ants | wood-eating insects
      questions: Which pests need treating? | Pest types | The creatures the customer wants removed
      called: pests | list of pests
      ask: What have you got? | Which pests are we dealing with?
      say: we've got <> | the place is crawling with <> | I keep seeing <>
      bits: for <>
    first_seen:
      kind: past_date
      questions: When was the problem first noticed? | Date first seen | The day the customer first saw signs
      called: date first seen | first sighting
      ask: When did you first notice them? | When did it start?
      say: I first saw them on <> | it started on <> | we noticed droppings on <>
    treatment_day:
      kind: date
      questions: When should the technician come? | Treatment date | Day of the pest control appointment
      called: appointment | treatment day
      ask: When shall we come out? | What day for the treatment?
      say: come and spray on <> | book the visit for <> | I can let you in on <>
      bits: on <>
    site_address:
      kind: address
      questions: What is the address of the property? | Site address | Where the treatment takes place
      called: address | property address
      ask: What's the address? | Where are we coming to?
      say: we're at <> | the property is <> | come to <>
      bits: at <>
    has_pets:
      kind: boolean
      questions: Are there pets in the home? | Pets on site | Whether animals live at the property
      called: pets | animals
      ask: Any pets in the house? | Do you keep animals?
      "true": we have a dog | there are two cats in the house | the kids keep a rabbit
      "false": no pets here | we don't keep animals | it's a pet-free home
    method:
      kind: choice
      choices:
        chemical: poison | pesticide
        humane: no-kill | catch-and-release
        heat: thermal | steam
      questions: Which treatment method is preferred? | Method | How the customer wants the pests dealt with
      called: method | type of treatment
      ask: Which method would you prefer? | How would you like it tackled?
      say: use the <> method | I'd prefer a <> treatment | go with the <> option
      hints:
        humane: I don't want anything hurt
  dialogues:
    - |
      U: <has_pets=true|Our cat> is useless. We've had <pests+mice|mice> since <first_seen|last Tuesday> and she just watches them.
      A: We can bait or trap.
      U: Not poison. Can you <method=humane|let them go in a field somewhere>?
    - |
      U: G'day, reckon we've got <pests+termites|white ants> in the deck and <pests+cockroaches|roaches> in the shed. <site_address|41 Banksia Crescent>.
      A: I can get a tech there on the 8th.
      U: Too easy >> treatment_day=8th
      A: Pets?
      U: <has_pets=false|Nah>, next door's got chooks but that's it
    - |
      A: When did you first notice them?
      U: Can you just come <treatment_day|tomorrow>? It's <pests+bed bugs|bed bugs> and I'm going mad
      A: Yes. Heat or chemical?
      U: <method=any|I don't care, whatever works>
    - |
      U: there's <pests+rats|rats> in the compost
      A: How big are the droppings?
      U: like rice grains
      A: That sounds like mice rather than rats.
      U: ok put <pests+mice|mice> and take off <pests-rats|rats>
    - |
      U: hiya it's <pests+wasps|a wasps nest> at <site_address|seventeen orchard lane> spotted it <first_seen|yesterday> and i'd like it gone on <treatment_day|saturday>
      A: Seventy Orchard Lane on Saturday.
      U: no <site_address|seventeen orchard lane> one seven
    - |
      U: Do you deal with pigeons? And are bees protected?
      A: We don't do birds or bees, only rodents, wasps and crawling insects.
      U: Ah well. Thanks anyway.
    - |
      U: Book <treatment_day|June 12> for <pests+cockroaches|cockroaches>, the <method=chemical|strongest spray you have>.
      A: Any pets? You'd need to be out for six hours.
      U: <has_pets=false|None>. But six hours won't work that day, <treatment_day=none|unbook it> and I'll ring back.
      U: Oh, I forgot <has_pets=true|the goldfish, so yes we do>
    - |
      U: My tenant at <site_address|Flat 2, 9 Quay Street> reported <pests+bed bugs|bites from something in the mattress> on <first_seen|3 November>.
      A: I'd recommend heat. Either Monday or Thursday is open.
      U: Go with your recommendation, on the later day. >> method=heat; treatment_day=Thursday
- task: nursery_enrolment
  about: Apply for a place at a day nursery
  open: I'd like to apply for a nursery place | we're looking for daycare | have you any spaces at the crèche
  slots:
    child_name:
      kind: first_name
      questions: What is the child's first name? | Child's name | Given name of the child being enrolled
      called: child's name | little one's name
      ask: What's your child's name? | And who's the little one?
      say: my daughter is called <> | it's for my son <> | the baby's name is <>
      bits: for little <>
    parent_name:
      kind: person
      questions: What is the parent's name? | Parent or guardian | Name of the adult applying
      called: parent's name | guardian name
      ask: And your own name? | Who's the parent or guardian?
      say: I'm the mum, <> | my own name is <> | put <> as the parent
    dob:
      kind: birth_date
      questions: When was the child born? | Child's date of birth | Birth date used to choose the room
      called: date of birth | birthday
      ask: Date of birth? | When was he born?
      say: she was born on <> | his date of birth is <> | DOB <>
    start:
      kind: date
      questions: When should the child start? | Start date | First day at nursery
      called: start date | first day
      ask: When would you like to start? | From what date?
      say: we'd like to start on <> | her first day would be <> | I need the place from <>
      bits: from <>
    days:
      kind: choice
      multiple: true
      choices:
        Monday: Mon | Mondays
        Tuesday: Tues | Tuesdays
        Wednesday: Weds | Wednesdays
        Thursday: Thurs | Thursdays
        Friday: Fri | Fridays
      questions: On which weekdays will the child attend? | Days of attendance | The regular days needed each week
      called: days | weekly pattern
      ask: Which days each week? | What days do you need?
      say: we need <> every week | he'd attend <> | put her in for <> each week
    meals:
      kind: boolean
      questions: Should the nursery provide meals? | Meals included | Whether the child has nursery lunches
      called: meals | lunches
      ask: Would you like meals included? | Will she have our lunches?
      "true": please include meals | he'll have the hot lunch | we'd like you to feed her
      "false": I'll send a packed lunch | no meals thanks | she'll bring her own food
  dialogues:
    - |
      U: Hello, <parent_name|Siobhán Keane> here. I'm back at work on the 10th of September so I'd want <child_name|Oisín> settled in from <start|the 1st of September>.
      A: Which days?
      U: <days+Monday|Monday>, <days+Tuesday|Tuesday> and <days+Thursday|Thursday>. His granny has him Wednesdays.
    - |
      A: What's your child's name and date of birth?
      U: <child_name|Maya>, <dob|14/02/2025>
      A: And would she have our lunches?
      U: <meals=true|yes pls>
      A: They're £4.50 a day.
      U: oh. <meals=false|ill do her a lunchbox> then
    - |
      U: We'd want <days+Wednesday|Weds> and <days+Friday|Fri>
      A: Fridays are full. Would Thursday work instead?
      U: Suppose it'll have to, drop the <days-Friday|Friday> >> days+Thursday
    - |
      U: it's for my little boy <child_name|t a d h g> born <dob|the ninth of june twenty twenty four>
      A: Thank you. And your name?
      U: <parent_name|martin o'dea>
    - |
      U: You had my eldest, Freya, a few years back. Now it's <child_name|Archie>'s turn!
      A: How lovely! Is the parent still Helen Marsh?
      U: <parent_name|Helen Okafor> now, I remarried.
      A: Congratulations. Which days?
      U: <days=any|Whichever you've room on>, I freelance.
    - |
      U: Daycare from <start|January 6>, <days+Tuesday|Tuesdays> only
      A: Got it. Meals?
      U: Need to ask my wife
      U: She says <start=none|hold off on the start date> too, her leave might get extended
    - |
      U: What's the ratio in the baby room, and are you open till 6 on Fridays?
      A: One to three, and yes.
      U: Good. <child_name|Noor> arrived on <dob|30 March 2026>, and <meals=false|we'd supply all her food> because of allergies.
    - |
      A: We've places opening on 7 April, 5 May and 2 June.
      U: The middle one, ta. >> start=5 May
      A: And which days?
      U: <days+Monday|mon> <days+Wednesday|wed> <days+Friday|fri>
      U: sorry no <days-Monday|mondays>, and the name's <parent_name|Dev Patel>, I'm the dad
