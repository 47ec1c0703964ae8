- task: mobility_equipment_loan
  about: Borrow mobility equipment from a charity
  open: we need to borrow some mobility aids | do you lend out wheelchairs and things | I'm after equipment for after an operation
  slots:
    items:
      kind: choice
      multiple: true
      choices:
        wheelchair: push chair with big wheels | transit chair
        walking frame: Zimmer | walker | rollator
        crutches: elbow crutches
        commode: bedside toilet
        shower stool: bath seat | shower chair
      questions: Which equipment is borrowed? | Items on loan
      called: equipment | items
      ask: What do you need? | Which items?
      say: we need the <> | lend us the <>
    loan_start:
      kind: date
      questions: When does the loan begin? | Date the equipment is needed from
      called: start date | first day
      ask: From when? | When do you need it?
      say: we need it from <> | the loan should start on <>
      bits: from <>
    loan_end:
      kind: date
      questions: When is the equipment returned? | Return date
      called: return date | end date
      ask: Until when? | When will you bring it back?
      say: we'll return it on <> | you can have it back on <>
      bits: until <>
    user_weight_kg:
      kind: number
      range: 45-140
      questions: How much does the user weigh in kilos? | User's weight
      called: weight
      ask: What does the user weigh, in kilos? | Weight?
      say: he weighs <> kilos | she's <> kg
    user_height_cm:
      kind: integer
      range: 145-198
      questions: How tall is the user in centimetres? | User's height
      called: height
      ask: Height in centimetres? | How tall are they?
      say: she's <> cm tall | his height is <>
    deliver:
      kind: boolean
      questions: Should the equipment be delivered? | Home delivery wanted
      called: delivery
      ask: Do you need it delivered? | Shall we bring it to you?
      "true": please drop it round | we've no car so it'll need delivering
      "false": I'll pick it up | we'll fetch it from the depot
    donation:
      kind: money
      range: 5-100
      questions: How much is donated for the loan? | Voluntary contribution
      called: donation | contribution
      ask: How much would you like to donate? | What donation shall I put?
      say: I'll give <> | put me down for a <> donation
  dialogues:
    - |
      U: Dad's knee op is on 6 May and he's home on <loan_start|8 May>, so from then. <items+walking frame|Zimmer> and a <items+shower stool|seat for the shower>.
      A: People often want a commode too.
      U: He'd rather die.
      A: We suggest a £20 donation.
      U: That's more than fair >> donation=£20
    - |
      U: <items+crutches|crutches>, <user_height_cm|183>, <user_weight_kg|91>kg
      A: Delivery?
      U: <deliver=true|well i cant exactly walk over>
    - |
      U: back by <loan_end|the thirtieth> and we'd want it from <loan_start|saturday> it's a <items+wheelchair|wheelchair> for me nan
      A: how much does she weigh
      U: nothing she's a sparrow <user_weight_kg|forty eight> kilos
      A: will you collect
      U: <deliver=false|yeah i'll swing by with the ute>
    - |
      A: The therapist's list has a wheelchair, a commode and crutches. All three?
      U: First two only. Crutches we have at home. >> items+wheelchair; items+commode
      A: Until when?
      U: Cannot say as of now.
    - |
      U: <items+wheelchair|Wheelchair> until <loan_end|March 15>.
      A: Reserved.
      U: It won't fit through our doors. Could we do a <items+walking frame|rollator> and <items-wheelchair|not the chair>?
      A: Yes. Same return date?
      U: Yep
    - |
      U: I'll give <donation|€50>.
      A: That's very kind.
      U: Sorry, I'm after looking at my balance. <donation=none|Leave the donation for now>. <deliver=false|I'll collect> to save ye the diesel.
    - |
      A: so a hundred and sixty kilos and seventy centimetres
      U: she'd be a funny shape no <user_height_cm|a hundred and sixty> tall <user_weight_kg|seventy> kilos
    - |
      U: I need the <items+commode|bedside toilet> from <loan_start|tomorrow>.
      A: The standard loan would end on 2 September. Is that all right?
      U: Could you stretch to <loan_end|16 September>?
      A: Certainly. Shall we deliver?
      U: <deliver=any|Whichever is less bother for you>.
    - |
      U: We borrowed crutches last July and they were great. Do you take old walkers as donations?
      A: We do. Did you want to borrow anything?
      U: Not today, no
    - |
      U: <items+shower stool|shower chair> + <items+crutches|crutches> from <loan_start|Jan 12>
      A: Done.
      U: surgery postponed. <items=none|release the items> and <loan_start=none|the date> pls

- task: campus_room_application
  about: Apply for a room in student halls
  open: I'm applying for student accommodation | I need a room in the dorms | want to apply for the college hostel
  slots:
    roomKind:
      kind: choice
      choices:
        shared: twin-share | double-occupancy
        single: standard single | solo
        ensuite: private-bathroom | attached-bath
        studio: self-contained | studio apartment
      questions: What kind of room is requested? | Room category
      called: room type | room
      ask: What kind of room? | Which room type?
      say: I'd like a <> room | put me down for <>
      hints:
        studio: I want my own kitchen as well as my own bathroom
        shared: I'm happy to bunk with someone to save money
    firstChoiceHall:
      kind: text
      examples: Newton Hall | Tagore House | Lakeside | Trinity Court | Menzies College | West Tower | Baker House | The Maltings
      questions: Which hall is the first choice? | Preferred residence
      called: first choice | top choice
      ask: Which hall is your first choice? | Top preference?
      say: my first choice is <> | ideally <>
    backupHall:
      kind: text
      examples: Curie Hall | Nehru Block | Parkview | Old Mill | East Quad | Darwin Lodge | Riverside | Goldsmith Hall
      questions: Which hall is the second choice? | Fallback residence
      called: second choice | backup
      ask: And your second choice? | A backup hall?
      say: failing that, <> | my backup is <>
    catered:
      kind: boolean
      questions: Are meals included? | Meal plan wanted
      called: meal plan | catering
      ask: Do you want meals included? | Add the meal plan?
      "true": I want the meal plan | I can't cook so feed me | I'll eat in the mess
      "false": self-catered | I'll cook for myself
    maxWeeklyRent:
      kind: money
      range: 90-400
      questions: What is the most rent per week? | Weekly budget
      called: budget | rent limit
      ask: What's your weekly budget? | Maximum rent?
      say: I can pay up to <> a week | keep it under <>
      bits: under <>
    moveIn:
      kind: date
      questions: When does the student move in? | Arrival date
      called: move-in date | arrival
      ask: When do you arrive? | Move-in date?
      say: I'm moving in on <> | I arrive on <>
      bits: from <>
    roommateRequest:
      kind: person
      questions: Who would the student like to live with? | Requested roommate
      called: roommate | roommate request
      ask: Anyone you'd like to be housed with? | Roommate request?
      say: put me with <> | I want to live with <>
  dialogues:
    - |
      U: <backupHall|Parkview> if I have to, but really <firstChoiceHall|Newton Hall>. <roomKind=ensuite|I'm not sharing a shower with anyone>.
      A: Meals included?
      U: <catered=true|I once set fire to pasta so yes>
    - |
      U: My parents want me in a single but I want <roomKind=shared|double sharing> with my friend <roommateRequest|Aditi Joshi>.
      A: Tagore House has those. First choice?
      U: Yes please. >> firstChoiceHall=Tagore House
      A: Backup?
      U: <backupHall=any|Any of the others>.
    - |
      U: max <maxWeeklyRent|£150>
      A: Studios start at £210; singles are £140.
      U: well thats decided for me then isnt it, the 140 one >> roomKind=single
    - |
      U: i land on the fourteenth but i'm at my aunt's till <moveIn|the eighteenth> so that's when i'd move in
      A: do you want the meal plan
      U: <catered=false|nah i'm a decent cook>
    - |
      U: First <firstChoiceHall|West Tower>, second <backupHall|East Quad>, with <roommateRequest|Tyler Brooks>
      A: Saved.
      U: just heard west has no AC. swap the two >> firstChoiceHall=East Quad; backupHall=West Tower
      A: Swapped.
      U: and <roommateRequest=none|drop tyler>. long story
    - |
      A: Would you go up to €220 a week? It opens up many more rooms.
      U: The grant won't stretch. <maxWeeklyRent|€185>, tops.
      A: Any hall in mind?
      U: Just not Goldsmith.
    - |
      U: <roomKind=any|Any room with a door>, <catered=any|catered or not>. I've left it very late.
      A: There's space in Old Mill from 21 September.
      U: Grab it, top of the list! >> firstChoiceHall=Old Mill; moveIn=21 September
    - |
      U: um <roomKind=studio|the one with its own little kitchen> at <firstChoiceHall|menzies college> and <catered=true|meals too>
      A: you'd be paying for a kitchen and for meals
      U: true <catered=false|ditch the meals>
    - |
      U: Move in <moveIn|Aug 24>, budget <maxWeeklyRent|$300>.
      A: Athletes can come early on Aug 15. Would you like that?
      U: I'm a math major.
    - |
      U: Backup <backupHall|Darwin Lodge>, arriving <moveIn|2nd October>.
      A: Noted.
      U: Visa is delayed, so <moveIn=none|kindly keep arrival blank>.
      A: Done.
      U: Visa has come! Arrival as earlier. >> moveIn=2nd October

- task: pet_cremation
  about: Arrange a pet's cremation
  open: our pet has died and we'd like a cremation | I need to arrange a pet cremation | the vet gave me your number about aftercare
  slots:
    pet:
      kind: text
      examples: Bella | Monty | Tiger | Rocky | Poppy | Simba | Old Blue | Jasper | Mittens
      questions: What was the pet's name? | Name of the pet
      called: name
      ask: What was your pet's name? | May I ask their name?
      say: her name was <> | he was called <>
      bits: for <>
    cremation:
      kind: choice
      choices:
        individual: private | solo
        communal: shared | group
      questions: Individual or communal cremation? | Service type
      called: type of cremation | service
      ask: Individual or communal? | Which service would you like?
      say: we'd like the <> cremation | make it <>
      hints:
        individual: I want her cremated on her own
        communal: he can go with the other animals
    container:
      kind: choice
      choices:
        wooden casket: oak box | timber box
        ceramic urn: pottery jar | china urn
        scatter tube: cardboard tube | scattering container
      questions: What are the ashes returned in? | Ashes container
      called: container | urn
      ask: What would you like the ashes in? | Casket, urn or scatter tube?
      say: we'll have the <> | put the ashes in a <>
      hints:
        scatter tube: just something to carry them to the beach and sprinkle from
    inscription:
      kind: text
      examples: Good boy | Forever in our hearts | Gone chasing rabbits | Best friend | Sleep tight | Our little shadow | Until we meet again | Queen of the sofa
      questions: What should the plaque say? | Inscription text
      called: inscription | wording
      ask: What should the plaque say? | Any wording?
      say: engrave <> on it | the plaque should read <>
    paw_print:
      kind: boolean
      questions: Is a paw print keepsake wanted? | Clay paw impression
      called: paw print
      ask: Would you like a paw print? | Shall we take a paw impression?
      "true": we'd love a paw print | please take a cast of her paw
      "false": no keepsakes | I couldn't bear a paw print
    collect_on:
      kind: date
      questions: When is the pet collected? | Collection date
      called: collection | collection day
      ask: When shall we collect them? | Which day should we come?
      say: come for him on <> | collect her on <>
    return_on:
      kind: date
      questions: When are the ashes returned? | Date for bringing the ashes home
      called: return date | day the ashes come back
      ask: When would you like the ashes back? | Return date?
      say: bring the ashes back on <> | we'd like her home on <>
  dialogues:
    - |
      U: We lost <pet|Monty> on Sunday. He was fourteen. Could you come <collect_on|tomorrow>?
      A: I'm so sorry. Yes. Would you like an individual cremation?
      U: Yes. I need to know it's him. >> cremation=individual
      A: A paw print?
      U: <paw_print=true|The children would like that>.
    - |
      U: <cremation=communal|the shared one>. she hated being alone
      A: Of course. Her name?
      U: <pet|Poppy>
    - |
      U: um the <container=wooden casket|little oak one> and can it say <inscription|best boy> no <inscription|goodest boy> that's what we called him
      A: of course we could have him home on friday
      U: i'm on shift friday <return_on|saturday> if you can
    - |
      A: Many families choose the ceramic urn.
      U: Not with our other cat around, she'd have it off the shelf.
      A: There's the wooden casket or the scatter tube.
      U: The second. He loved the river. >> container=scatter tube
    - |
      U: Collect <collect_on|3rd June>, return <return_on|10th June>. Name <pet|Sheru>. Write <inscription|Our lion>.
      A: It will be done.
      U: Mummy does not want anything written. <inscription=none|Please remove that>.
    - |
      U: <container=any|I really can't think about boxes, you pick>.
      A: I will. Shall we take a paw print?
      U: <paw_print=false|No>.
      A: That's all right.
      U: Sorry. <paw_print=true|Do take one>. I might want it someday.
    - |
      U: What's the difference in price?
      A: Individual is $280, communal $95.
      U: I hate that it matters, but the cheaper. >> cremation=communal
    - |
      A: some people put run free
      U: oh that's lovely put that >> inscription=run free
      A: and it's for bella
      U: no bella's the one we still have it's <pet|jasper>
    - |
      U: The vet's coming to the house on <collect_on|Thursday>, so could ye take her that day too.
      A: We will. And the ashes?
      U: <return_on=any|There's no hurry, any day>.
    - |
      U: Ashes back <return_on|Monday>, in the <container=ceramic urn|blue pottery one>.
      A: The blue is out of stock until the 19th.
      U: I'll wait for it. Bring them then instead. >> return_on=the 19th

- task: aircon_service
  about: Book an air conditioner service
  open: my AC needs servicing | the aircon's on the blink | please send an air conditioning technician
  slots:
    unit_type:
      kind: choice
      choices:
        split: wall-mounted | mini-split
        window: window-box | window-mounted
        ducted: central | whole-house
        portable: wheeled | freestanding
      questions: What type of air conditioner? | System type
      called: type | type of unit
      ask: What type of unit is it? | Split, window, ducted or portable?
      say: it's a <> unit | we have <> AC
      hints:
        ducted: it comes out of vents in every ceiling
        portable: it's the kind you roll about with a hose
    brand:
      kind: text
      examples: Daikin | Voltas | Mitsubishi | Carrier | Blue Star | Fujitsu | LG | Trane | Panasonic
      questions: What brand is the unit? | Manufacturer
      called: brand | make
      ask: Which brand? | Who makes it?
      say: it's a <> | the brand is <>
    units:
      kind: integer
      range: 1-6
      questions: How many units need service? | Unit count
      called: number of units
      ask: How many units? | How many need doing?
      say: <> units need servicing | there are <> of them
    symptoms:
      kind: choice
      multiple: true
      choices:
        not cooling: warm air | weak cooling
        leaking: dripping | water coming out
        noise: rattling | grinding
        smell: musty odour | stink
      questions: Which symptoms does it show? | Reported faults
      called: symptoms | faults
      ask: What's it doing? | What are the symptoms?
      say: the issue is <> | also note <>
    gas_refill:
      kind: boolean
      questions: Is a refrigerant top-up authorised? | Regas wanted
      called: gas refill | regas
      ask: Shall we top up the gas? | Want it regassed?
      "true": top up the gas too | go ahead and regas it
      "false": no gas filling | don't touch the refrigerant
    slot_date:
      kind: date
      questions: Which day is the service? | Service date
      called: day | date
      ask: Which day? | When should the technician come?
      say: send him on <> | I'm home on <>
      bits: on <>
    contract_no:
      kind: digits
      range: 6-9
      questions: What is the maintenance contract number? | AMC number
      called: contract number | AMC number
      ask: Contract number? | What's your plan number?
      say: my contract is <> | AMC number <>
    mobile:
      kind: phone
      questions: What is the customer's mobile? | Contact number
      called: mobile | phone number
      ask: Mobile number? | Which number should he call?
      say: call <> before coming | my mobile's <>
  dialogues:
    - |
      U: <brand|Voltas> <unit_type=split|split> AC, <symptoms+leaking|water is falling on the bed>. Cooling is fine. AMC <contract_no|4471902>, mobile <mobile|99000 41276>.
      A: Shall we top up the gas as well?
      U: <gas_refill=false|Every time you people say gas. No>.
    - |
      U: It's 41 degrees and the <unit_type=ducted|ducted> is <symptoms+not cooling|blowing like a hairdryer>
      A: First available is Thursday.
      U: Nothing sooner?
      A: Sorry.
      U: Lock it in then, and <gas_refill=true|regas it if it needs it> >> slot_date=Thursday
    - |
      A: contract number
      U: <contract_no|three one eight>
      A: mm
      U: <contract_no~|double five two>
      A: and what's it doing
      U: <symptoms+smell|smells like wet socks> and <symptoms+noise|there's a clunk>
    - |
      U: We have 4 but only <units|2> need it. Both <brand|LG>, <unit_type=window|the kind that sit in the window>.
      A: There's a deal on three units. Add one?
      U: Eh, sure, make it three >> units=three
    - |
      U: <symptoms+noise|rattling> and <symptoms+leaking|dripping>, <slot_date|tue>
      A: Booked.
      U: <symptoms-noise|rattle was a coat hanger>, ignore that one
    - |
      A: Is it the Carrier we installed in 2019?
      U: No, that died. This one's a <brand|Fujitsu>.
      A: Is it leaking at all?
      U: Dry as a bone.
    - |
      U: <slot_date=any|any day is okay> just call first <mobile|nine eight two one zero five five three four one>
      A: do you have a contract
      U: i think it expired in march
    - |
      U: Contract <contract_no|9082211>, come <slot_date|15 April>.
      A: That contract is for a different address.
      U: Oh, that's my in-laws'. <contract_no=none|Remove it>, I'll pay directly.
    - |
      A: Saturday or Sunday? And would you like a gas refill?
      U: Not Sunday, so the other. Gas, <gas_refill=any|technician can decide, either is okay with me>. >> slot_date=Saturday
    - |
      U: <units|One> <unit_type=portable|of those on castors>. Ring <mobile|07700 900655>.
      A: 07700 900665?
      U: <mobile|07700 900655>. Two fives.

- task: neighbourhood_litter_pick
  about: Register a group for a community clean-up
  open: we'd like to join the clean-up day | I want to organise a litter pick | signing up for the tidy towns effort
  slots:
    group_name:
      kind: text
      examples: Green Gables Residents | 3rd Ashford Scouts | Wombles of Ward 9 | Sunrise Rotary | Team Swachh | Bayside Mums | The Pickers | St Anne's Youth Club
      questions: What is the group called? | Team name
      called: group name | team name
      ask: What's your group called? | Team name?
      say: we're called <> | register us as <>
    patch:
      kind: choice
      choices:
        beach: seafront | shoreline | strand
        park: playing fields | village green
        riverbank: towpath | creek
        town centre: high street | main street
      questions: Which area will the group clean? | Assigned patch
      called: area | patch
      ask: Which area would you like? | Where will you pick?
      say: we'll take the <> | give us the <>
      bits: at the <>
    grown_ups:
      kind: integer
      range: 1-30
      questions: How many adults are coming? | Adult volunteers
      called: adults | number of adults
      ask: How many adults? | Adults?
      say: <> adults are coming | there'll be <> grown-ups
    under_18s:
      kind: integer
      range: 1-30
      questions: How many children are coming? | Volunteers under eighteen
      called: children | kids
      ask: How many under-18s? | Any children, and how many?
      say: <> children will help | we're bringing <> teenagers
    kit:
      kind: choice
      multiple: true
      choices:
        grabbers: litter pickers | tongs
        gloves: gardening gloves | hand protection
        hi-vis: fluoro vests | safety vests
        bags: sacks | bin liners
      questions: Which kit must be supplied? | Equipment to borrow
      called: kit | equipment
      ask: What kit do you need? | Need to borrow anything?
      say: we'll need <> | please supply <>
    event_day:
      kind: date
      questions: On what day is the clean-up? | Event date
      called: date | day
      ask: Which day? | When are you going out?
      say: we're going out on <> | our pick is on <>
      bits: on <>
    meet_time:
      kind: time
      questions: When does the group meet? | Start time
      called: meeting time | start time
      ask: What time will you meet? | Start time?
      say: we'll gather at <> | kick-off is <>
      bits: at <>
  dialogues:
    - |
      U: <group_name|3rd Ashford Scouts> here, <under_18s|18> scouts and <grown_ups|4> leaders. Not the river, for obvious reasons.
      A: The park is unclaimed.
      U: That'll do nicely. >> patch=park
      A: Need gloves and grabbers?
      U: Both please, we've our own hi-vis >> kit+gloves; kit+grabbers
    - |
      U: we'll do <patch=beach|the strand> on <event_day|sunday> low tide's at nine so say <meet_time|half nine>
      A: how many of you
      U: <grown_ups|a dozen> all adults
    - |
      U: <kit+bags|sacks>, <kit+hi-vis|vests>, <kit+gloves|gloves>
      A: We're short of vests this week.
      U: nw <kit-hi-vis|skip those>
      A: Team name?
      U: still arguing about it
    - |
      U: Last Gandhi Jayanti we were fifty people and collected 200 bags from the lake, it even came in the newspaper. This time many have exams so we are only <grown_ups|nine> adults and <under_18s|six> school students. The group is <group_name|Team Swachh>, same as before. <patch=any|Allot us whichever area needs it most>, but we must begin by <meet_time|6.30 am> because of the heat.
      A: Would 2 October suit again?
      U: Most suitable. >> event_day=2 October
    - |
      U: <grown_ups|5> adults <under_18s|3> kids, <patch=riverbank|the creek>
      A: Children aren't allowed on the creek site. The main street is open to all.
      U: <under_18s=none|take the kids off>, they didnt want to come anyway
    - |
      A: Most groups start at 10 am on Saturday. Same for you?
      U: Saturday yes; <meet_time|2 pm> though, we're students >> event_day=Saturday
    - |
      U: call us <group_name|the rubbish mums> no wait that sounds bad <group_name|mums against rubbish>
      A: noted and the area
      U: <patch=town centre|round the shops>
    - |
      U: <event_day|April 22>, <patch=park|the ball fields>.
      A: The mayor is visiting the beach group at noon that day. Want to switch?
      U: All the more reason to stay where we are.
    - |
      U: <meet_time|11>, <event_day|the 9th>, need <kit+grabbers|pickers>
      A: There's a storm warning for the 9th.
      U: <event_day=none|Park the date> so. I'll poll the WhatsApp.
      A: OK.
      U: They've voted for <event_day|the 16th>
    - |
      A: Seven adults and two children, correct?
      U: The reverse, heaven help us: <grown_ups|two> of us, <under_18s|seven> of them.
