- task: broadband_order
  about: Order home broadband
  open: I'd like to get broadband | we need internet at the house | I want to switch my internet to you
  slots:
    postcode:
      kind: postcode
      questions: What is the postcode of the home? | Installation postcode | Postal code used for the coverage check
      called: postcode | postal code
      ask: What's your postcode? | Can I have the postcode to check coverage?
      say: my postcode is <> | we're in <> | check <> for me
      bits: at <>
    plan:
      kind: choice
      choices:
        essential: entry-level | slowest | basic
        fast: mid-range | medium-speed
        gigabit: top-speed | 1000 meg | quickest
      questions: Which plan does the customer want? | Speed tier | The broadband package chosen
      called: plan | package
      ask: Which package? | What speed are you after?
      say: I'll take the <> plan | sign me up for the <> one | the <> package please
      bits: on the <> plan
      hints:
        essential: I only check my email so the least you do
        gigabit: give me as much speed as money can buy
    contract_months:
      kind: integer
      range: 6-36
      questions: How many months is the contract? | Contract length in months | Minimum term the customer agrees to
      called: contract length | term
      ask: How long a contract? | How many months would you like to sign for?
      say: I'll sign for <> months | make the term <> months | a <> month contract is fine
      bits: for <> months
    boosters:
      kind: integer
      range: 1-5
      questions: How many wifi boosters are ordered? | Number of mesh units | Count of signal extenders to ship
      called: boosters | number of extenders
      ask: How many boosters do you need? | How many mesh discs?
      say: send <> boosters | we'll need <> extenders | add <> mesh units
      bits: with <> boosters
    current_provider:
      kind: company
      questions: Who supplies the internet now? | Current provider | The company the customer is leaving
      called: current provider | old supplier
      ask: Who are you with now? | Who's your current provider?
      say: I'm with <> at the moment | we're leaving <> | <> has the line now
    keep_landline:
      kind: boolean
      questions: Does the customer keep a landline? | Home phone wanted | Whether a phone line is included
      called: landline | home phone
      ask: Do you want to keep a landline? | Will you need a home phone?
      "true": I want to keep the house phone | we still use the landline | include a phone line
      "false": ditch the landline | we only use mobiles | no home phone needed
  dialogues:
    - |
      U: Had it up to here with <current_provider|Zipnet>. Three outages in a week. What can you do at <postcode|LS6 2QT>?
      A: Essential at £22, Fast at £30 or Gigabit at £45.
      U: The thirty pound one >> plan=fast
    - |
      A: How long a contract?
      U: Is 12 dearer than 24?
      A: By four euro a month.
      U: <contract_months|24> so. And <keep_landline=true|Mam rings the house phone so that has to stay>.
    - |
      U: three teenagers all gaming, need <plan=gigabit|the fastest thing going>
      A: Thick walls? I'd suggest 3 boosters.
      U: <boosters|2> should do it
      A: Two it is. Landline?
      U: <keep_landline=false|lol no>
    - |
      U: postcode is <postcode|b t nine six a y> and i'm currently with <current_provider|harbour telecom>
      A: Thanks. Which plan?
      U: not the gigabit one that's overkill
      A: Essential?
      U: yes okay >> plan=essential
    - |
      U: <plan=fast|Fast> plan, <contract_months|18> months, <boosters|one> extender.
      A: That's Fast for eight months with one extender.
      U: <contract_months|Eighteen>! And actually <boosters=none|don't send the extender>, my brother has a spare.
    - |
      U: I'm thinking of going with Orbit Fibre instead, they quoted 25 a month. Can you beat it?
      A: Possibly. Who are you with now?
      U: Nobody, it's a new build. <postcode|3073>.
      A: And contract length?
      U: <contract_months=any|Doesn't bother me>
    - |
      U: <keep_landline=false|Internet only, no phone>, please.
      A: Certainly. Do you have a personal alarm that uses the line?
      U: Oh! My pendant does. <keep_landline=true|I'd better keep it>, hadn't I.
    - |
      U: Can I get the <plan=essential|cheapest tier> in <postcode|97214>
      A: You can. For five dollars more I could move you up to Fast.
      U: I'm good with what I picked. Term should be <contract_months|twelve> months since that's my lease
- task: garden_work
  about: Hire a gardener
  open: I need a gardener | the garden's got away from me | could someone come and sort the yard out
  slots:
    jobs:
      kind: choice
      multiple: true
      choices:
        mowing: grass cutting | lawn cut
        hedge trimming: privet clipping | box shaping
        weeding: dandelion pulling | hoeing
        pruning: rose cutting back | deadheading
        leaf clearance: raking | sweeping up
        planting: bulb setting | bedding in
      questions: Which jobs need doing? | Garden tasks | The work the gardener should carry out
      called: jobs | work
      ask: What needs doing? | Which jobs shall I put down?
      say: it needs some <> | I'd like <> done | put me down for <>
      bits: for some <>
    hours:
      kind: number
      range: 1-8
      questions: How many hours are booked? | Duration in hours | Length of the gardener's visit
      called: hours | length of the visit
      ask: How many hours? | How long shall I book him for?
      say: book <> hours | I reckon it's <> hours' work | <> hours should cover it
      bits: for <> hours
    day:
      kind: date
      questions: On which day should the gardener come? | Preferred date | First-choice day for the work
      called: day | first-choice date
      ask: Which day? | When would you like us?
      say: come on <> | my first choice is <> | ideally <>
      bits: on <>
    rain_day:
      kind: date
      questions: Which day is the fallback if it rains? | Backup date | Alternative day in case of bad weather
      called: backup day | rain date
      ask: And if it rains? | What's your backup day?
      say: if it's wet then <> | keep <> as the fallback | rain date is <>
    take_waste:
      kind: boolean
      questions: Should the green waste be taken away? | Waste removal | Whether the gardener removes the cuttings
      called: waste removal | tip run
      ask: Shall we take the waste away? | Want the clippings removed?
      "true": take the cuttings with you | I want the rubbish gone after | please cart it all off
      "false": leave the clippings for my compost | I'll deal with the waste | it can go in my green bin
  dialogues:
    - |
      U: <jobs+mowing|Lawn needs a cut> and there's <jobs+weeding|bindweed to pull>. <day|Thursday>, or <rain_day|Saturday> if it's chucking it down.
      A: How many hours?
      U: <hours|two and a half>?
    - |
      A: Which day would you like?
      U: Well the backup can be <rain_day|the 19th>, I know that much. Still working out the main one.
      A: No problem.
      U: ok <day|the 17th>
    - |
      U: Need the <jobs+hedge trimming|hedges done>, they're about 8 foot. Don't touch the grass, my husband's precious about it.
      A: Shall we take the waste?
      U: <take_waste=true|God yes>
      A: We could prune the fruit trees while we're there.
      U: Ah sure why not >> jobs+pruning
    - |
      U: after <hours|three> hours of <jobs+leaf clearance|raking up leaves> this arvo if you can so <day|today>
      A: Today's gone, sorry. Monday, with Wednesday if it rains?
      U: monday's fine but i'm away wednesday >> day=Monday
    - |
      U: <jobs+planting|planting>, <jobs+weeding|weeding>, <jobs+mowing|mowing>. <hours|4> hrs
      A: That's a lot for four hours.
      U: fine, skip the <jobs-weeding|weeding> and make it <hours|5>
    - |
      U: When's the right time to prune wisteria?
      A: February and again in July.
      U: Thought so. I'll have a go myself first.
    - |
      U: I'd like someone on <day|May 2nd>, rain date <rain_day|May 9th>. <take_waste=false|Just pile the trimmings by the fence>.
      A: Done.
      U: You know what, <rain_day=none|we don't need a fallback>. It never rains here in May.
    - |
      A: How long shall I book?
      U: <hours=any|However long it takes>. It's <jobs+pruning|cutting back the roses> mainly.
      A: I have Tuesday or Friday.
      U: Let's say the first, and hold the other in case of weather >> day=Tuesday; rain_day=Friday
- task: storage_unit
  about: Rent a self-storage unit
  open: I need a storage unit | I've got stuff I need to store | do you have any lock-ups free
  slots:
    unitSize:
      kind: choice
      choices:
        locker: cupboard-sized | tiniest
        small: garden-shed-sized | compact
        medium: mid-size | in-between
        large: biggest | double-garage-sized
      questions: What size of unit is wanted? | Unit size | How much space the customer rents
      called: size | unit size
      ask: What size do you need? | How big a unit?
      say: a <> unit should do | I'll have the <> one | give me your <> option
      hints:
        locker: it's literally two suitcases
        large: it has to hold a whole five-bed house
    moveIn:
      kind: date
      questions: When does the rental begin? | Move-in date | First day the unit is needed
      called: move-in date | start
      ask: When are you moving in? | From when?
      say: I'd bring it all on <> | I need it from <> | start the rental on <>
      bits: from <>
    moveOut:
      kind: date
      questions: When does the rental end? | Move-out date | Day the unit will be emptied
      called: move-out date | end date
      ask: Until when? | When will you clear it out?
      say: I'll empty it on <> | it'll be out by <> | I need it until <>
      bits: until <>
    contents:
      kind: text
      multiple: true
      examples: sofa | piano | motorbike | filing cabinet | wardrobe | kayak | dining table | treadmill | cot | chest freezer
      questions: What will be stored? | Items to store | The things going into the unit
      called: items | contents
      ask: What are you storing? | What's going in?
      say: I'm storing a <> | there's a <> to go in | I need to put away my <>
      bits: for a <>
    declaredValue:
      kind: money
      range: 500-20000
      questions: What are the goods worth? | Declared value | Total replacement value of the contents
      called: declared value | value
      ask: What's it all worth? | What value shall I put down?
      say: it's worth about <> | value it at <> | replacing it would cost <>
    groundFloor:
      kind: boolean
      questions: Must the unit be on the ground floor? | Ground floor required | Whether drive-up access is needed
      called: ground floor | drive-up access
      ask: Do you need ground floor? | Does it have to be at street level?
      "true": it has to be ground floor | I need to drive right up to it | I can't be hauling things upstairs
      "false": upstairs is fine | I don't need ground level | an upper floor is OK
  dialogues:
    - |
      U: Off travelling till <moveOut|30 August>! Need to stash a <contents+|desk>, a <contents+|mattress> and <contents+|six boxes of books> from <moveIn|1 June>
      A: A small would fit that.
      U: cool, that one >> unitSize=small
    - |
      A: What are you storing?
      U: My late father's <contents+|lathe>. It weighs half a ton so <groundFloor=true|no stairs or lifts>.
      A: Understood. Its value?
      U: He paid £900 in 1985. Say <declaredValue|£3,000> now.
    - |
      U: <unitSize=medium|medium> unit from <moveIn|saturday> to <moveOut|march 3>
      A: Booked until March 3.
      U: hmm the builders keep slipping. <moveOut=none|leave it open ended>
    - |
      U: how much is the large
      A: $310 a month on the ground floor, $260 upstairs.
      U: <groundFloor=false|i'll go upstairs> for that saving and yes the <unitSize=large|large> goods are worth <declaredValue|twelve thousand dollars>
    - |
      U: It's a <contents+|drum kit> and some <contents+|paint tins>
      A: We can't store paint, I'm afraid.
      U: OK no <contents-paint tins|paint tins>. There's an <contents+|amp> too.
      A: Ground floor?
      U: <groundFloor=any|Either's fine>
    - |
      U: Can I move in on <moveIn|the 5th>?
      A: So out on the 5th.
      U: No, IN on the 5th. Out on <moveOut|the 28th>.
    - |
      A: A locker comes free on Wednesday. Want it?
      U: Would skis fit?
      A: No, it's only a metre tall.
      U: Then I need the <unitSize=small|small>. Wednesday's good though. For the <contents+|skis>. >> moveIn=Wednesday
    - |
      U: value's <declaredValue|2k>, no wait there's the <contents+|e-bike> going in, <declaredValue|4500>
      A: Noted. Size?
      U: no idea tbh, I'll measure up tonight
- task: missed_bin
  about: Report a missed bin collection to the council
  open: my bin wasn't collected | I want to report a missed collection | the bin lorry skipped us
  slots:
    bin_types:
      kind: choice
      multiple: true
      choices:
        general waste: rubbish | landfill | trash
        recycling: paper and plastics | cans and cardboard
        garden waste: clippings | grass and leaves
        food waste: kitchen scraps | peelings
        glass: bottles | jars
      questions: Which bins were missed? | Missed waste streams | The kinds of bin left unemptied
      called: bins | missed bins
      ask: Which bin was it? | Which collections were missed?
      say: they left the <> | the <> bin is still full | nobody took our <>
    street:
      kind: street
      questions: On which street is the property? | Street name | Road where the collection was missed
      called: street | road
      ask: Which road are you on? | What street is it?
      say: I live on <> | we're on <> | this is <> I'm talking about
      bits: on <>
    house_number:
      kind: integer
      range: 1-240
      questions: What is the house number? | Door number | Number of the property on its street
      called: house number | door number
      ask: What number? | And the house number?
      say: we're number <> | it's house <> | the door number's <>
      bits: at number <>
    missed_on:
      kind: past_date
      questions: When should it have been collected? | Date of the missed collection | The day the crew failed to come
      called: collection date | day it was missed
      ask: When was it due? | Which day was missed?
      say: it was due on <> | they didn't come on <> | it should have gone on <>
    out_on_time:
      kind: boolean
      questions: Was the bin put out on time? | Presented on time | Whether the bin was at the kerb before the crew came
      called: bin being out | timing
      ask: Was it out by 7am? | Was the bin at the kerb in time?
      "true": it was out the night before | I had it at the kerb in good time | it was there well before they came
      "false": I put it out late | I forgot to wheel it out | it was still behind the gate
    neighbours_missed:
      kind: boolean
      questions: Were the neighbours missed too? | Whole street affected | Whether other houses were also skipped
      called: neighbours | rest of the street
      ask: Were your neighbours missed as well? | Is it the whole street?
      "true": the whole road was missed | next door's is full too | nobody round here got collected
      "false": it's only ours | everyone else's was emptied | they did the neighbours
  dialogues:
    - |
      U: Third time this year. <house_number|58> <street|Albion Road>, <bin_types+recycling|recycling>, and before you ask <out_on_time=true|it was on the pavement by six>.
      A: I'm sorry. Were the neighbours missed?
      U: <neighbours_missed=false|No, just muggins here>.
    - |
      A: Was the bin out by 7am, and were others missed too?
      U: <out_on_time=true|yes> and <neighbours_missed=true|yes>
      A: Which bins?
      U: they took the rubbish but not the <bin_types+food waste|little caddy for leftovers> or the <bin_types+glass|bottle box>
    - |
      U: the garbo never came <missed_on|yesterday> we're at <house_number|a hundred and twelve> <street|wattle parade>
      A: Was that general waste?
      U: yeah >> bin_types+general waste
    - |
      U: What day are collections over Easter? Normally we're Monday.
      A: They move to Tuesday that week.
      U: Ah, so it's not been missed at all. Ignore me.
    - |
      U: <bin_types+garden waste|Garden> and <bin_types+general waste|general> both left on <missed_on|Friday>. <out_on_time=true|They were out on time>.
      A: The crew logged nothing at the kerb at 7:10.
      U: My son now tells me <out_on_time=false|he didn't do it till nine>. Sorry.
      U: Also take the <bin_types-garden waste|garden one> off, our subscription's lapsed.
    - |
      A: I have you at 14 Chapel Close. Correct?
      U: Right road, but we're <house_number|40> >> street=Chapel Close
      A: When was it due?
      U: <missed_on|6th Jan>
    - |
      U: <neighbours_missed=true|Every bin on> <street|Fitzroy Terrace> is overflowing, there were roadworks on Mill Lane so I suppose the lorry couldn't get by
      A: Your house number?
      U: Do I have to give it? I'd rather not.
    - |
      U: <bin_types+recycling|cardboard> not picked up at no. <house_number|7>, was due <missed_on|last Wednesday>
      A: Thanks. Report 20931 is open.
      U: hang on I'm not sure it was that day, <missed_on=none|scrub the date> till I find the calendar
- task: sofa_order
  about: Order a made-to-order sofa
  open: I'd like to order a sofa | we're after a new couch | I want to buy a settee
  slots:
    model:
      kind: text
      examples: Harlow | Marlowe Deluxe | Oslo | Big Softie | Kensington | Byron | Nook | Connemara | Loft 2
      questions: Which sofa model is wanted? | Range name | The name of the design being ordered
      called: model | range
      ask: Which model? | Which range caught your eye?
      say: I like the <> | it's the <> range I want | we've settled on the <>
    seats:
      kind: integer
      range: 2-7
      questions: How many seats? | Seat count | Number of people the sofa should seat
      called: size | number of seats
      ask: How many seats? | What size, in seats?
      say: a <> seater | it should seat <> | we need room for <> to sit
      bits: to seat <>
    body_colour:
      kind: choice
      choices:
        grey: charcoal | slate
        blue: navy | cobalt
        green: olive | sage
        cream: ivory | off-white
        yellow: mustard | ochre
      questions: What colour is the sofa itself? | Upholstery colour | Colour of the main body
      called: sofa colour | main colour
      ask: What colour for the sofa? | And the main colour?
      say: the sofa in <> | upholster it in <> | <> for the body
      bits: in <>
    cushion_colour:
      kind: choice
      choices:
        grey: charcoal | slate
        blue: navy | cobalt
        green: olive | sage
        cream: ivory | off-white
        yellow: mustard | ochre
      questions: What colour are the scatter cushions? | Cushion colour | Colour of the throw pillows
      called: cushion colour | scatters
      ask: What colour cushions? | And for the scatters?
      say: cushions in <> | make the scatters <> | <> throw pillows
      bits: with <> cushions
    fabric:
      kind: choice
      choices:
        velvet: plush | velour
        leather: hide | cowhide
        linen: flax | natural weave
      questions: Which covering is wanted? | Fabric | Material the sofa is covered in
      called: fabric | material
      ask: Which fabric? | What covering would you like?
      say: cover it in <> | I'd love <> | <> for the material
    remove_old:
      kind: boolean
      questions: Should the old sofa be taken away? | Old sofa collection | Whether we recycle the existing one
      called: old sofa collection | take-away service
      ask: Shall we take the old one? | Do you need your old sofa removed?
      "true": take the old one away | I need rid of the current sofa | please collect our old couch
      "false": we're keeping the old one | the old sofa's going to my niece | nothing to collect
  dialogues:
    - |
      U: <cushion_colour=yellow|Mustard> cushions on a <body_colour=blue|navy> <model|Ashby>, please. <seats|Three> seater.
      A: Lovely. Fabric?
      U: Not velvet, the cat would shred it. <fabric=leather|Leather>?
    - |
      U: We sat on the Dalton and the Pippin in your showroom and the <model|Pippin> won
      A: Good choice. Colour?
      U: <body_colour=green|Sage>
      A: And cushions?
      U: just match them to the sofa >> cushion_colour=green
    - |
      U: our current lounge is cream and never again so <body_colour=grey|dark grey> and <remove_old=true|can your guys haul the cream one off>
      A: Of course. How many seats?
      U: there's five of us but <seats|four> is all that fits
    - |
      A: The Juno comes in linen, velvet or leather.
      U: Juno in the first one you said >> model=Juno; fabric=linen
      A: Cushion colour?
      U: <cushion_colour=any|Surprise me>
    - |
      U: <body_colour=cream|ivory> sofa, <cushion_colour=green|olive> scatters
      A: An olive sofa with ivory scatters.
      U: Other way round! Ivory sofa.
      A: Apologies, fixed.
      U: in fact <cushion_colour=none|no scatters at all>, they only end up on the floor
    - |
      U: Does the Hampton come in blue? How long's the wait?
      A: It does, ten weeks.
      U: Ten weeks! I'll have a think.
    - |
      U: <seats|2> seat <model|Tilly Snuggler> in <fabric=velvet|crushed velvet>. <remove_old=true|Old one needs collecting>.
      A: Collection is €60.
      U: Ah here. <remove_old=false|I'll stick it on the free ads instead>.
    - |
      U: I ordered the <model|Regent> in <body_colour=grey|slate> a minute ago. Can I change to <body_colour=blue|blue>?
      A: Yes. Shall I do cream cushions with that?
      U: Ooh yes, that'd be nice >> cushion_colour=cream
- task: vet_consultation
  about: Book a pet in at the vet
  open: I need a vet appointment | can I bring my pet in | I'd like the vet to see one of ours
  slots:
    pet:
      kind: first_name
      questions: What is the pet called? | Pet's name | Name of the animal to be seen
      called: pet's name | name
      ask: What's your pet's name? | Who are we seeing?
      say: her name's <> | he's called <> | the patient is <>
    species:
      kind: choice
      choices:
        dog: puppy | pooch | spaniel
        cat: kitten | moggy | tabby
        rabbit: bunny | lop
        bird: budgie | parrot | cockatiel
        reptile: gecko | tortoise | bearded dragon
      questions: What kind of animal is it? | Species | The type of pet
      called: species | type of animal
      ask: What sort of animal? | Is it a dog, a cat or something else?
      say: it's for my <> | she's a <> | I've got a <>
      bits: for our <>
    symptoms:
      kind: text
      multiple: true
      examples: vomiting | limping | hair loss | sneezing | itchy ears | weight loss | bad breath | diarrhoea | coughing
      questions: What symptoms does the pet have? | Presenting signs | What the owner has noticed
      called: symptoms | signs
      ask: What have you noticed? | What symptoms?
      say: there's been some <> | I'm worried about the <> | we've noticed <>
      bits: about some <>
    weight_kg:
      kind: number
      range: 1-45
      questions: How much does the pet weigh in kilos? | Weight (kg) | The animal's current body weight
      called: weight | kilos
      ask: How much does he weigh? | Do you know her weight?
      say: he weighs <> kilos | she's about <> kg | the scales said <> kilos
    age_years:
      kind: integer
      range: 1-19
      questions: How old is the pet? | Age in years | The animal's age
      called: age | pet's age
      ask: How old is she? | What age is he?
      say: he's <> years old | she turned <> last month | aged <>
    appt_time:
      kind: time
      questions: At what time is the appointment? | Appointment time | When the pet will be brought in
      called: time | appointment time
      ask: What time suits? | When can you get here?
      say: I can be there at <> | book us in at <> | <> would suit
      bits: at <>
    vet:
      kind: last_name
      questions: Which vet is requested? | Preferred vet's surname | The clinician the owner wants to see
      called: vet | preferred vet
      ask: Any particular vet? | Who would you like to see?
      say: we'd like Dr <> | can it be Dr <> | book it with Dr <>
      bits: with Dr <>
  dialogues:
    - |
      U: <pet|Biscuit> is <symptoms+|off his food> and <symptoms+|drinking loads>. He's a <species=dog|lab>, <age_years|11>.
      A: I have 10:20 with Dr Shah or 3:40 with Dr Byrne.
      U: The morning one please >> appt_time=10:20; vet=Shah
    - |
      A: How old is she?
      U: she's <weight_kg|4.2> kg
      A: Thanks, and her age?
      U: oh sorry, <age_years|6>. <species=cat|siamese>. <pet|Mochi>
    - |
      U: my <species=bird|galah> has been <symptoms+|plucking his feathers> can we come at <appt_time|quarter to five>
      A: Yes. Any particular vet?
      U: <vet=any|whoever's on>
    - |
      U: We saw Dr Lowe last time and I'd sooner not again. Is Dr <vet|Achterberg> in? We'd like her.
      A: She is. What's the trouble?
      U: A <symptoms+|lump on the belly>. No vomiting or anything.
    - |
      U: <species=rabbit|Bunny> with <symptoms+|runny eyes> and a <symptoms+|sore foot>
      A: Name?
      U: <pet|Clover>. No, sorry, Clover's the healthy one, it's <pet|Thumper>.
      U: and the <symptoms-sore foot|foot> seems fine now so leave that off
    - |
      U: How much is it to get a cat microchipped? Asking for a neighbour
      A: £25, any weekday before 6.
      U: Ta
    - |
      U: Book <pet|Gus> for <appt_time|9am> with Dr. <vet|Reyes>
      A: Done. We have him down at 30 kilos.
      U: He's <weight_kg|27> now, we've been strict! And <appt_time=none|cancel that time>, I just remembered I have a meeting. I'll call with another.
    - |
      A: Could you do 2.15?
      U: Is there parking then?
      A: Plenty.
      U: Grand, we'll take it. It's the <species=reptile|corn snake>, she's <age_years|three> and <symptoms+|not shedding properly> >> appt_time=2.15
