- task: boiler_breakdown
  about: Report a broken boiler and get an engineer
  open: my boiler's packed in | I need a heating engineer | the boiler is playing up
  slots:
    make:
      kind: text
      examples: Worcester Bosch | Vaillant | Baxi | Ideal Logic | Potterton | Glow-worm | Rinnai | Viessmann | Grant
      questions: What make is the boiler? | Manufacturer | Brand name on the front of the boiler
      called: make | brand
      ask: What make is it? | What brand's on the front?
      say: the boiler's a <> | it says <> on the front | made by <>
    error_code:
      kind: code
      questions: What error code is showing? | Fault code | The code on the boiler's display
      called: error code | fault code
      ask: Is there a code showing? | What's on the display?
      say: it's flashing <> | the display says <> | error <> keeps coming up
    fuel:
      kind: choice
      choices:
        mains gas: natural gas | piped gas
        oil: kerosene | heating fuel from a tanker
        LPG: propane | bottled gas
        electric: mains power | electricity
      questions: What does the boiler run on? | Fuel type | Energy source of the heating system
      called: fuel | fuel type
      ask: What does it run on? | Gas, oil or something else?
      say: it runs on <> | we're on <> | the system uses <>
    heating_works:
      kind: boolean
      questions: Is the heating working? | Radiators still warm | Whether the home has central heating now
      called: heating | radiators
      ask: Is the heating working? | Do the radiators get warm?
      "true": the radiators are fine | heating's still going | the house is warm enough
      "false": the radiators are stone cold | we've no heating | the house won't warm up
    hot_water_works:
      kind: boolean
      questions: Is there hot water? | Hot water available | Whether the taps still run hot
      called: hot water | taps
      ask: Have you got hot water? | Do the taps run hot?
      "true": the hot water's OK | taps still run hot | we can still shower
      "false": there's no hot water | the shower's freezing | taps only run cold
    last_serviced:
      kind: past_date
      questions: When was the boiler last serviced? | Last service date | Date of the most recent annual check
      called: last service | service date
      ask: When was it last serviced? | Date of the last check?
      say: it was serviced on <> | the sticker says checked <> | last service was <>
  dialogues:
    - |
      U: <heating_works=false|Rads are like ice> but oddly <hot_water_works=true|the bath runs hot>. It's a <make|Vokera>.
      A: Any code on the display?
      U: <error_code|A02>
    - |
      A: Do you have heating and hot water?
      U: <heating_works=false|Neither>. >> hot_water_works=false
      A: What does it run on?
      U: There's <fuel=oil|a big green tank of kero out the back>
    - |
      U: it's showing <error_code|f seven five> and it was only serviced <last_serviced|last monday> so i'm not best pleased
      A: Is it a Vaillant?
      U: it is yeah >> make=Vaillant
    - |
      U: The old one was a Baxi and never missed a beat. This <make|Navien> has died twice. <hot_water_works=false|Cold showers> for three days.
      A: Is the heating working?
      U: <heating_works=true|Yes>
      U: Spoke too soon, <heating_works=false|that's just cut out as well>
    - |
      U: code <error_code|E119>
      A: That's low pressure. Try topping up to 1.5 bar.
      U: ok <error_code=none|the code's gone now> but <hot_water_works=false|still nothing hot from the tap>
    - |
      A: Mains gas, is it?
      U: No, we're out in the sticks, it's <fuel=LPG|those tall orange cylinders>.
      A: And the last service?
      U: I'd have to dig out the book.
      U: Found it, <last_serviced|22 October>.
    - |
      U: Is it normal for steam to come out the flue when it's minus 2?
      A: Perfectly normal.
      U: Phew. Carry on.
    - |
      U: <make|Alpha> combi, <fuel=mains gas|ordinary gas off the grid>, fault <error_code|L2>, <heating_works=true|heat is fine>
      A: Fault L3 on an Alpha.
      U: two not three, <error_code|L2>
- task: parking_permit
  about: Apply for a residents' parking permit
  open: I need a parking permit | I want to apply for residents' parking | how do I get a permit for our street
  slots:
    registration:
      kind: code
      questions: What is the vehicle's registration? | Number plate | Registration to print on the permit
      called: registration | number plate
      ask: What's the reg? | Number plate, please?
      say: the reg is <> | my plate's <> | rego <>
      bits: for <>
    permit_type:
      kind: choice
      choices:
        resident: householder | home-owner
        visitor: guest | friends-and-family
        trade: contractor | builder's
        carer: home-help | care worker
      questions: Which type of permit is needed? | Permit category | Who the permit is for
      called: permit type | category
      ask: What type of permit? | Who's it for?
      say: a <> permit | I need the <> kind | it's the <> one I'm after
      hints:
        resident: it's for my own car and I live here
        trade: it's for the roofer's van
    months:
      kind: integer
      range: 2-24
      questions: For how many months? | Duration in months | How long the permit should last
      called: duration | length
      ask: For how many months? | How long should it run?
      say: make it last <> months | I only need <> months | a <> month one
      bits: for <> months
    valid_from:
      kind: date
      questions: When should the permit start? | Valid from | First day of validity
      called: start date | first day
      ask: When should it start? | Valid from when?
      say: start it on <> | it needs to be valid from <> | beginning <>
      bits: from <>
    home_street:
      kind: street
      questions: On which street does the applicant live? | Home street | Road of residence
      called: street | road
      ask: Which street do you live on? | What's your road?
      say: I live in <> | our house is on <> | I'm a resident of <>
    is_electric:
      kind: boolean
      questions: Is the vehicle fully electric? | Zero-emission vehicle | Whether the EV discount applies
      called: EV discount | electric status
      ask: Is it fully electric? | Is the car an EV?
      "true": it's an EV | the car's all electric | it runs on batteries only
      "false": it's a diesel | it's an ordinary petrol car | it's not electric
  dialogues:
    - |
      U: Got a ticket on Vine Street because there's never room on <home_street|Cobden Road> where I actually live. I need a <permit_type=resident|residents'> permit.
      A: Registration?
      U: <registration|YD68 KLM>
    - |
      U: <permit_type=carer|The lady who comes to wash and dress my dad> needs one, from <valid_from|next Monday>
      A: Three, six or twelve months?
      U: The longest >> months=twelve
      A: Is her car electric?
      U: No clue, I'll ask her
    - |
      A: Number plate, please?
      U: <registration|one nine one d four four two>
      A: Is it fully electric?
      U: <is_electric=false|it's only a hybrid>
    - |
      U: <months|6> months for <registration|BK21 XRT>, <is_electric=true|it's a Tesla>
      A: Twelve months is only £10 more.
      U: we're moving in the summer so no
      U: typo in the plate btw, <registration|BK21 XRY>
    - |
      U: My <permit_type=visitor|sister's coming to stay> and needs somewhere to park
      A: When from?
      U: <valid_from|18 Dec>
      U: She's just texted that flights are up in the air. <valid_from=none|Blank the date> for now.
    - |
      U: Do the restrictions apply after 6.30 or on Sundays?
      A: No.
      U: Then I probably don't need one at all. Cheers.
    - |
      U: <permit_type=trade|tradie> permit for <months|two> months, I live on <home_street|Glebe Point Road> and we're getting the bathroom done
      A: Start date?
      U: <valid_from=any|whatever day it comes through is fine>
    - |
      A: Is this a renewal for LM15 TTO?
      U: Sold that. New one's <registration|EV73 GRN>, and <is_electric=true|no exhaust pipe on it>, so I want my discount.
      A: The old permit ends on 31 May. Start on 1 June?
      U: Perfect >> valid_from=1 June
- task: dog_walking
  about: Set up a dog walker
  open: I'm looking for a dog walker | I need someone to take the dog out | can I book some walks
  slots:
    dog_names:
      kind: text
      multiple: true
      examples: Bella | Rolo | Mr Pickles | Luna | Banjo | Pepper | Murphy | Waffle | Ziggy | Nala
      questions: Which dogs are being walked? | Dogs' names | Names of all the dogs on the booking
      called: dogs | dogs' names
      ask: Who are we walking? | What are the dogs called?
      say: please take <> out | <> needs walking | the walk's for <>
      bits: for <>
    walk_minutes:
      kind: integer
      range: 20-120
      questions: How long is each walk, in minutes? | Walk length | Minutes per outing
      called: walk length | duration
      ask: How many minutes? | How long a walk?
      say: <> minutes each time | give them <> minutes | a <> minute walk
      bits: for <> minutes
    walks_per_week:
      kind: integer
      range: 2-7
      questions: How many walks a week? | Weekly frequency | Number of outings each week
      called: walks per week | number of walks
      ask: How many times a week? | How many walks weekly?
      say: <> times a week | I need <> walks a week | <> days each week
    style:
      kind: choice
      choices:
        solo: one-to-one | private | individual
        group: pack | social
      questions: Is the walk solo or in a group? | Walk type | Whether other dogs come along
      called: type of walk | style
      ask: Solo or group? | On their own or with others?
      say: a <> walk please | he does best on <> walks | book the <> kind
      hints:
        solo: he can't stand other dogs
        group: she loves having friends to run with
    off_lead:
      kind: boolean
      questions: May the dog go off the lead? | Off-lead consent | Whether the walker can let the dog loose
      called: off-lead permission | letting off
      ask: Can he go off lead? | Are we allowed to let her loose?
      "true": you can let him off | her recall's brilliant so let her run | off leash is fine
      "false": keep him on the lead | never let her loose | leash on at all times
    keysafe_pin:
      kind: digits
      range: 4-6
      questions: What is the key safe code? | Key box PIN | Digits that open the lockbox
      called: key safe code | lockbox number
      ask: What's the key safe code? | And the number for the lockbox?
      say: the key safe is <> | lockbox code <> | punch in <> for the key
  dialogues:
    - |
      U: <dog_names+|Bruno> and <dog_names+|Dot>, <walks_per_week|3> times a wk, <walk_minutes|45> mins
      A: Can they go off lead?
      U: <off_lead=false|Absolutely not>, last time it took 2 hours to get them back
    - |
      A: Solo or group?
      U: <style=solo|She's a nervous rescue, best with nobody else about>.
      A: Our walks are 30 or 60 minutes.
      U: Shorter one to begin with >> walk_minutes=30
    - |
      U: the code for the box is <keysafe_pin|double two nine one> and the dog's <dog_names+|bluey>
      A: Two two nine one.
      U: that's it and he goes <walks_per_week|five> days <style=group|with the rest of the mob>
    - |
      U: Could you add our new pup <dog_names+|Scout> alongside <dog_names+|Maple>?
      A: Has the pup had both vaccinations?
      U: Only the first. OK so not <dog_names-Scout|Scout> yet.
    - |
      U: <off_lead=true|Let him have a good run loose>, he always comes back. <walk_minutes|90> minutes.
      A: It's lambing season on our route.
      U: Oh lord. <off_lead=false|Lead on, then>.
    - |
      U: Key's in the safe, <keysafe_pin|0718>
      A: Thanks. Solo or group?
      U: <style=any|he's happy either way>
      U: actually <keysafe_pin=none|delete that code>, I work from home now so I'll answer the door
    - |
      U: are you insured? and how many dogs do you take at once
      A: Fully, and four at most. Shall I put you down for two walks a week?
      U: just shopping around for now
    - |
      U: Our last walker did four days. I'd like <walks_per_week|two>, for <dog_names+|Sir Woofington>. My kids named him.
      A: Wonderful. Group walks are cheaper.
      U: Sold. >> style=group
- task: energy_home_move
  about: Tell an energy supplier that you are changing address
  open: I'm moving house and need to tell you | I need to switch my supply to a new address | we're leaving this property
  slots:
    old_address:
      kind: address
      questions: Which address is the customer leaving? | Old address | Property where the supply ends
      called: old address | current address
      ask: Which address are you leaving? | Where do you live now?
      say: we're leaving <> | close the supply at <> | my current place is <>
      bits: from <>
    new_address:
      kind: address
      questions: Which address is the customer going to? | New address | Property where the supply begins
      called: new address | new place
      ask: And the new address? | Where are you going?
      say: the new place is <> | we're going to <> | connect me at <>
      bits: to <>
    disconnect_on:
      kind: date
      questions: When should the old supply end? | Final day at the old home | Disconnection date
      called: end date | disconnection date
      ask: When do you hand back the keys? | When should the old supply stop?
      say: cut the old one off on <> | our last day here is <> | we hand the keys back on <>
    connect_on:
      kind: date
      questions: When should the new supply begin? | First day at the new home | Connection date
      called: connection date | start date
      ask: When do you get the new keys? | When should the new supply start?
      say: I need power on at the new one on <> | we get the new keys on <> | start the new supply on <>
    services:
      kind: choice
      multiple: true
      choices:
        electricity: power | leccy | electric
        gas: cooking and heating fuel
        water: mains supply for the taps
        internet: broadband | wifi
      questions: Which services are being transferred? | Utilities to transfer | The supplies that follow the customer
      called: services | utilities
      ask: Which services are you taking? | What needs transferring?
      say: transfer the <> | I want the <> to come with us | bring the <> across
    life_support:
      kind: boolean
      questions: Does anyone rely on powered medical equipment? | Life support flag | Whether the home needs priority supply
      called: medical equipment | life support
      ask: Does anyone depend on medical equipment? | Any life support in the home?
      "true": my husband's on an oxygen machine | we have home dialysis | someone here needs a ventilator
      "false": no medical equipment | nobody's on life support | no one relies on any machines
  dialogues:
    - |
      U: Heading to <new_address|8 Jacaranda Court> from <old_address|2/55 High Street>. Need <services+electricity|power> and <services+gas|gas>.
      A: When should the new supply start?
      U: <connect_on|Friday>, but keep the old one on till <disconnect_on|Sunday> for the cleaners
    - |
      A: When do you hand back the keys?
      U: <disconnect_on|27 Feb>
      A: And the new supply?
      U: same day, it's all one mad rush >> connect_on=27 Feb
    - |
      U: we're going to <new_address|five the maltings> and <life_support=true|my daughter has a feeding pump that can't go off>
      A: I've flagged that. Are you leaving 31 Dock Road?
      U: we are >> old_address=31 Dock Road
    - |
      U: Take <services+gas|gas>, <services+electricity|electric> and <services+internet|broadband> to the new flat
      A: There's no gas main at that block.
      U: Oh! Well no <services-gas|gas> then obviously.
      A: We could do your water too.
      U: No thanks, that's in the rent
    - |
      U: Completion was meant to be the 4th but it's now <connect_on|the 11th>, so start us then at <new_address|19 Ferry Lane>.
      A: Done. Any life support in the home?
      U: <life_support=false|No>
      U: Solicitor's just rung, sale's collapsed. <connect_on=none|Cancel the start date> and <new_address=none|that address>.
    - |
      U: Is there an exit fee if I move? My fix runs to next April.
      A: Not if you stay with us.
      U: Good to know, we're only house hunting
    - |
      U: shut off <old_address|640 Alder Ave> on <disconnect_on|June 30>
      A: So connecting 640 Alder Ave.
      U: no, that's where I'm leaving. new one is <new_address|77 Pine Street Apt 4>
    - |
      A: What needs transferring?
      U: Only the <services+water|water>. Switch it on <connect_on=any|any day, the place is empty anyway>.
- task: flatpack_assembly
  about: Book someone to assemble flat-pack furniture
  open: I need some flat-pack put together | can someone build my furniture | I've given up on the instructions and need an assembler
  slots:
    items:
      kind: text
      multiple: true
      examples: wardrobe | bunk bed | chest of drawers | TV unit | bookcase | desk | trampoline | shoe rack | sideboard | cot
      questions: Which items need assembling? | Furniture to build | The pieces the fitter will put together
      called: items | furniture
      ask: What needs building? | Which pieces?
      say: I've got a <> to build | there's a <> still in the box | please put up the <>
    retailer:
      kind: company
      questions: Where was the furniture bought? | Retailer | Shop that sold the items
      called: shop | retailer
      ask: Where's it from? | Which shop?
      say: it's from <> | I bought it at <> | <> sold it to us
      bits: from <>
    floor:
      kind: integer
      range: 1-20
      questions: On which floor is the home? | Floor number | Storey the fitter must go up to
      called: floor | storey
      ask: What floor are you on? | Which level?
      say: we're on floor <> | it's level <> | I'm <> floors up
    boxes:
      kind: integer
      range: 2-15
      questions: How many boxes are there? | Box count | Number of packages to unpack
      called: number of boxes | box count
      ask: How many boxes? | How many packages did it come in?
      say: it came in <> boxes | there are <> cartons | <> packages in all
    part_of_day:
      kind: choice
      choices:
        morning: early | pre-lunch
        afternoon: post-lunch | arvo
        evening: after-work | after-dinner
      questions: Which part of the day suits? | Time slot | Preferred window for the visit
      called: slot | time of day
      ask: Morning, afternoon or evening? | What part of the day?
      say: the <> slot suits | an appointment in the <> window | give me the <> visit
      hints:
        evening: I don't get in from work till gone six
    anchor_to_wall:
      kind: boolean
      questions: Should items be fixed to the wall? | Wall anchoring | Whether anti-tip brackets are fitted
      called: wall fixing | anchoring
      ask: Shall we fix it to the wall? | Want it anchored?
      "true": screw it to the wall | I want the anti-tip straps on | anchor everything please
      "false": no drilling the walls | leave it freestanding | don't fix it to anything
  dialogues:
    - |
      U: My marriage will not survive this <items+|ottoman bed>. <boxes|Five> boxes, from <retailer|Dunelm>.
      A: We can help. What part of the day?
      U: <part_of_day=morning|First thing>, please
    - |
      U: <items+|dresser> and <items+|changing table>. <anchor_to_wall=true|toddler climbs everything so bolt them on>
      A: What floor?
      U: apartment 12, on floor <floor|3>
    - |
      A: Want it anchored?
      U: <anchor_to_wall=true|Yes please>
      U: Hang on, just read my lease. <anchor_to_wall=false|No holes allowed>.
    - |
      U: got a <items+|pax wardrobe> and a <items+|billy bookcase> from <retailer|ikea> about <boxes|nine> boxes
      A: That's ninety pounds for the wardrobe and twenty five for the bookcase.
      U: i can manage the <items-billy bookcase|bookcase> myself so that's <boxes|seven> boxes
    - |
      U: Mornings are out. It's a <items+|garden bench>.
      A: Afternoon or evening, then?
      U: The former >> part_of_day=afternoon
    - |
      A: Which level are you on?
      U: It's from <retailer|Fantastic Furniture> if that matters
      A: Thanks. And the level?
      U: <floor|11>, there's a lift. Come <part_of_day=any|any time of day>
    - |
      U: do I need to supply tools
      A: No, we bring them. What needs building?
      U: haven't bought it yet lol
    - |
      U: Need a <items+|standing desk> and a <items+|futon> built <part_of_day=evening|after 6>
      A: Sure.
      U: Ugh, the store cancelled my order. <items=none|Clear both of those>, but hold my slot, I'm getting a <items+|daybed> elsewhere.
- task: noise_complaint
  about: Complain to the council about noise
  open: I want to make a noise complaint | I can't take the racket any more | who do I talk to about noisy neighbours
  slots:
    source:
      kind: choice
      choices:
        music: thumping bass | loud parties | stereo
        animals: barking | crowing | howling
        construction: drilling | building work | hammering
        alarm: siren | beeping
        vehicles: revving | engines
      questions: What kind of noise is it? | Noise category | The source of the disturbance
      called: type of noise | source
      ask: What sort of noise? | What are you hearing?
      say: it's the <> | constant <> | the problem is the <>
      bits: about the <>
    offender_address:
      kind: address
      questions: Where is the noise coming from? | Address complained about | Property causing the disturbance
      called: their address | address it's coming from
      ask: Where's it coming from? | What's their address?
      say: it's coming from <> | the culprits are at <> | I'm complaining about <>
    own_address:
      kind: address
      questions: Where does the complainant live? | Complainant's address | Property affected by the noise
      called: my address | home address
      ask: And your own address? | Where do you live?
      say: I live at <> | my own address is <> | we hear it at ours, <>
    starts_at:
      kind: time
      questions: When does the noise start? | Usual start time | Time the disturbance begins
      called: start time | time it starts
      ask: When does it start? | What time does it kick off?
      say: it kicks off at <> | it begins around <> | they start at <>
    stops_at:
      kind: time
      questions: When does the noise stop? | Usual end time | Time the disturbance ends
      called: end time | time it stops
      ask: When does it stop? | And it goes on until?
      say: it goes on until <> | it doesn't stop till <> | it dies down about <>
    spoken_to_them:
      kind: boolean
      questions: Has the complainant raised it with them? | Informal approach made | Whether they have talked to the neighbour
      called: talking to them | informal approach
      ask: Have you spoken to them? | Have you raised it directly?
      "true": I've been round twice | I've asked them nicely | we've had words already
      "false": I haven't approached them | I'm too scared to knock | we've never discussed it
    anonymous:
      kind: boolean
      questions: Does the complainant want to stay anonymous? | Withhold identity | Whether their name is kept from the other party
      called: anonymity | confidentiality
      ask: Do you want to stay anonymous? | Shall we keep your name out of it?
      "true": keep my name out of it | they mustn't know it was me | I want this confidential
      "false": you can tell them it's me | I'm happy to be named | I've nothing to hide
  dialogues:
    - |
      U: <offender_address|27 Moor View> has <source=animals|a cockerel>. In a terrace. It starts at <starts_at|4.30am>.
      A: Have you spoken to them?
      U: <spoken_to_them=true|I put a note through and had a chat>, for all the good it did
    - |
      U: <source=music|doof doof> from <starts_at|11pm> till <stops_at|3am> every weekend and I start work at 6
      A: Do you want to stay anonymous?
      U: <anonymous=true|100%>
    - |
      A: Where's it coming from?
      U: I'm at <own_address|6 Clare Street>
      A: So the noise is from 6 Clare Street?
      U: No that's me. They're <offender_address|8 Clare Street>.
    - |
      U: it's <source=construction|a kango hammer> going until <stops_at|ten at night> and no <spoken_to_them=false|i haven't said anything to them>
      A: Shall we keep your name out of it?
      U: <anonymous=any|i don't mind one way or the other>
    - |
      U: What hours are builders allowed to work on a Saturday?
      A: 8am to 1pm.
      U: Then they're within the rules, annoyingly.
    - |
      U: Some guy <source=vehicles|guns his motorcycle> at <starts_at|5:15> every morning. <anonymous=false|Go ahead and give him my name>.
      A: Noted.
      U: My wife says he's huge. <anonymous=true|Let's not give him my name>.
    - |
      U: The <source=alarm|burglar bell> at <offender_address|110 Station Parade> has been ringing since <starts_at|noon>
      A: I'll send an officer there.
      U: I went out to look and <offender_address=none|it's not that building>. Can't tell which it is.
    - |
      A: You reported barking in May. Is it the same again?
      U: Yes, same blasted thing >> source=animals
      A: Until what time?
      U: About <stops_at|1am>. Well, <stops_at|2am> really.
