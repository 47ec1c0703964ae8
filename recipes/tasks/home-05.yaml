- task: blinds_order
  about: Order made-to-measure blinds
  open: I'd like some blinds made | I need a blind for a window | can I order made-to-measure blinds
  slots:
    style:
      kind: choice
      choices:
        roller: pull-down | roll-up
        venetian: horizontal slat | tilting slat
        roman: soft-fold | pleated fabric
        vertical: hanging strip | office-style
      questions: Which style of blind? | Blind type | The design of blind being ordered
      called: style | type of blind
      ask: Which style? | What sort of blind?
      say: I want the <> kind | a <> blind | go for <> ones
    width_cm:
      kind: number
      range: 40-260
      questions: How wide is the blind in centimetres? | Width (cm) | Measurement from side to side
      called: width | measurement across
      ask: What's the width? | How wide?
      say: it's <> wide | the width is <> cm | <> centimetres across
      bits: at <> wide
    drop_cm:
      kind: number
      range: 50-280
      questions: How long is the blind in centimetres? | Drop (cm) | Measurement from top to bottom
      called: drop | length
      ask: And the drop? | How long, top to bottom?
      say: the drop is <> | it's <> cm tall | <> from top to bottom
      bits: with a <> drop
    quantity:
      kind: integer
      range: 1-8
      questions: How many blinds? | Quantity | Number of identical blinds
      called: quantity | number of blinds
      ask: How many do you need? | How many of those?
      say: I need <> of them | make <> blinds | there are <> windows the same
    blackout:
      kind: boolean
      questions: Is blackout lining wanted? | Blackout | Whether the blind must block all light
      called: blackout | lining
      ask: Do you want blackout? | Should it block the light completely?
      "true": it has to be blackout | I need the room pitch dark | add the light-blocking lining
      "false": no blackout | I want some light coming through | skip the lining
    control_side:
      kind: choice
      choices:
        left: left-hand | LH
        right: right-hand | RH
      questions: On which side is the chain? | Control side | Side where the cord hangs
      called: chain side | cord position
      ask: Chain on which side? | Which side for the cord?
      say: chain on the <> side | put the cord at the <> end | controls <> side
  dialogues:
    - |
      U: <quantity|2> <style=roller|rollers>, <width_cm|120> wide by <drop_cm|160>
      A: Blackout?
      U: <blackout=true|I work nights so yes>
    - |
      U: Drop's <drop_cm|137.5> and it's <width_cm|91> across.
      A: Chain on which side?
      U: There's a cupboard on the left, so <control_side=right|the other one>.
    - |
      A: What's the width?
      U: <width_cm|a hundred and eighty>
      A: And the drop?
      U: it's square so the same >> drop_cm=a hundred and eighty
      A: Which side for the cord?
      U: <control_side=any|either>
    - |
      U: I'd like the <style=venetian|wooden slatty ones>. Right, width is <width_cm|75>.
      A: Is that inside the recess?
      U: Oh. No. <width_cm=none|Ignore that figure>, I'll measure again.
      U: <width_cm|68.5>
    - |
      U: We've verticals now and I hate them. What would you put in a bedroom?
      A: A roman with blackout lining.
      U: Roman yes, but <blackout=false|I like waking with the sun> >> style=roman
    - |
      U: what's the widest you can make
      A: 260 cm for rollers, 300 for verticals.
      U: k thanks
    - |
      U: <quantity|Three> blinds, cord on the <control_side=left|left>, <drop_cm|210> long
      A: Three, left cord, 210 wide.
      U: Long, not wide. And make it <quantity|four>, I forgot the laundry.
    - |
      U: <style=vertical|Those long strips that swivel> for a patio door, <blackout=false|nothing too dark>
      A: A standard patio door is 180 wide and 200 high. Use those?
      U: The width's right but ours is <drop_cm|205> high >> width_cm=180
- task: tenant_repair
  about: Report a repair to a landlord or housing association
  open: I need to report a repair | something's broken in my flat | can you log a maintenance job
  slots:
    tenancy_ref:
      kind: digits
      range: 6-8
      questions: What is the tenancy reference? | Tenancy number | Reference on the rent statement
      called: tenancy number | tenant reference
      ask: What's your tenancy number? | Have you your reference handy?
      say: my tenancy number's <> | tenant ref <> | the rent card says <>
    description:
      kind: text
      examples: mould on the ceiling | broken window latch | front door sticking | extractor fan not working | loose banister | damp patch | no power in the sockets | cracked basin | buzzer not working
      questions: What needs repairing? | Repair description | The tenant's account of the defect
      called: repair | issue
      ask: What's the issue? | What needs fixing?
      say: the issue is <> | I'm reporting <> | please log <>
    priority:
      kind: choice
      choices:
        emergency: drop-everything | critical
        urgent: pressing | high-priority
        routine: low-priority | non-pressing
      questions: How urgent is the repair? | Priority | How quickly the job must be done
      called: priority | urgency
      ask: How urgent is it? | What priority would you give it?
      say: I'd call it <> | mark it as <> | treat it as <>
      hints:
        emergency: someone could get hurt tonight
        routine: there's no hurry at all
    reported_before:
      kind: boolean
      questions: Has this been reported before? | Repeat report | Whether the tenant has already raised it
      called: previous report | repeat report
      ask: Have you reported this before? | Is this a repeat?
      "true": I've told you about this already | this is my third call about it | it was logged before
      "false": it's the first time I've reported it | this is a new one | I haven't mentioned it before
    enter_if_out:
      kind: boolean
      questions: May the contractor enter when nobody is home? | Permission to enter | Consent to use the office key
      called: permission to enter | key access
      ask: Can we let ourselves in? | May we use our key if you're out?
      "true": let yourselves in | use the office key | I needn't be there
      "false": only come when I'm home | don't go in without me | nobody's to use the key
    contact_by:
      kind: choice
      choices:
        text: SMS | message to my mobile
        phone: a call | ringing me
        email: electronic mail | my inbox
        letter: post | snail mail
      questions: How should the tenant be updated? | Contact method | Preferred channel for updates
      called: contact method | way to reach me
      ask: How shall we update you? | Best way to reach you?
      say: update me by <> | <> is the best way | get in touch via <>
  dialogues:
    - |
      U: <reported_before=true|For the FOURTH time>, there is <description|water coming through the light fitting>. It's <priority=emergency|dangerous and needs someone now>.
      A: I'm sorry. Tenancy number?
      U: <tenancy_ref|3091776>
    - |
      U: hiya, <description|kitchen drawer has come off its runners>. <priority=routine|whenever someone's passing>
      A: Can we let ourselves in?
      U: <enter_if_out=false|rather you didn't>, the cat bolts
      A: Shall we text to arrange it?
      U: yeah do >> contact_by=text
    - |
      A: Your tenancy number, please.
      U: <tenancy_ref|four four eight>
      U: sorry dropped the card <tenancy_ref~|zero one six>
      A: What's the issue?
      U: <description|the back gate won't lock>
    - |
      U: The bloke upstairs had his toilet fixed in a day. My <description|flyscreen is torn> and I'd like the same service.
      A: Have you reported it before?
      U: <reported_before=false|No>, only noticed this morning. <contact_by=phone|Give us a bell> when you know.
    - |
      U: <description|Radiator hanging off the wall>. <enter_if_out=true|The super can go in any time>.
      A: I'll mark it routine.
      U: I'd say <priority=urgent|urgent>, I have a crawling baby. And <enter_if_out=false|actually I want to be there>.
    - |
      U: Are light bulbs down to me or the landlord?
      A: Bulbs are the tenant's responsibility.
      U: Fair enough
    - |
      A: How shall we update you?
      U: I don't do email. <contact_by=letter|Pop something in the post>.
      A: It will take five days.
      U: Oh, then <contact_by=any|whichever way you like>. My number's <tenancy_ref|220945>, on the rent book.
    - |
      U: ref <tenancy_ref|71100382>, <description|oven not heating>
      A: Logged as job 5512.
      U: omg it was on the timer. <description=none|take that off>. but while you're here, <description|bath sealant is peeling>
- task: solar_survey
  about: Request a solar panel survey
  open: I'm interested in solar panels | we're thinking of going solar | can I get a quote for panels on the roof
  slots:
    roof_faces:
      kind: choice
      choices:
        north: northerly | due N
        south: southerly | due S
        east: easterly | towards the sunrise
        west: westerly | towards the sunset
      questions: Which way does the roof face? | Roof orientation | Compass direction of the main roof slope
      called: roof direction | orientation
      ask: Which way does the roof face? | What's the orientation?
      say: the roof faces <> | the big slope looks <> | it points <>
      hints:
        east: the roof only gets the morning sun
        west: the roof catches the evening sun
    roof_material:
      kind: choice
      choices:
        tile: terracotta | clay pantiles
        slate: Welsh stone | thin grey stone
        metal: tin | Colorbond | corrugated iron
        shingle: asphalt | composite
      questions: What is the roof made of? | Roof covering | Material the panels would be fixed on
      called: roof type | roof material
      ask: What's the roof made of? | What sort of roof?
      say: the roof is <> | we've got <> up top | it's covered in <>
    monthly_bill:
      kind: money
      range: 50-450
      questions: What is the current monthly electricity bill? | Monthly spend on power | Amount now paid each month
      called: monthly bill | bill
      ask: What do you pay a month? | How much is your bill?
      say: we pay <> a month | the bill's about <> | electricity costs us <> monthly
    max_spend:
      kind: money
      range: 4000-20000
      questions: What is the budget for the system? | Installation budget | Most the customer would invest
      called: budget | maximum spend
      ask: What's your budget? | How much would you invest?
      say: we could put in <> | the budget's <> | no more than <> for the install
      bits: for under <>
    system_kw:
      kind: number
      range: 2-13
      questions: What system size is wanted, in kW? | Array size | Capacity in kilowatts
      called: system size | capacity
      ask: What size system? | How many kilowatts?
      say: a <> kilowatt system | we want about <> kW | size it at <> kilowatts
    battery:
      kind: boolean
      questions: Is a battery wanted? | Include storage | Whether to quote for a home battery
      called: battery | storage
      ask: Would you like a battery? | Include storage?
      "true": include a battery | I want to store it for the evening | quote with storage
      "false": panels only | no battery for now | storage isn't worth it for us
  dialogues:
    - |
      U: Power bill hit <monthly_bill|$380> a month and I've had a gutful. <roof_material=metal|Tin> roof, faces <roof_faces=north|north>.
      A: Most homes take 6.6 or 10 kW.
      U: Go the bigger one >> system_kw=10
    - |
      U: Next door paid £11,000 for theirs. We've only <max_spend|£7,000>.
      A: That rules out a battery, probably. OK without?
      U: <battery=false|We can do without one>
    - |
      A: Which way does the roof face?
      U: The front's north but you'd use the back, which is <roof_faces=south|south>.
      A: And what's it made of?
      U: <roof_material=slate|Slates>, original 1890s
    - |
      U: i'd like <system_kw|four point five> kilowatts <battery=true|and one of those powerwall things> we spend <monthly_bill|two hundred euro> a month
      A: What's your budget?
      U: haven't worked that out yet
    - |
      U: Do they work when it's cloudy? I'm in Galway like
      A: They do, at about a quarter of full output.
      U: Interesting. I'll talk to herself.
    - |
      U: <system_kw|8> kW on <roof_material=shingle|asphalt shingles>, up to <max_spend|$18,000>
      A: Eight may not fit your roof.
      U: Then <system_kw=none|drop the size> and let the surveyor work it out. Budget's really <max_spend|$16,000>, come to think of it.
    - |
      A: Include storage?
      U: <battery=any|Easy either way>
      A: What do you pay a month?
      U: <monthly_bill|£95>. No hang on that's the gas. <monthly_bill|£130>.
    - |
      U: <battery=false|no battery>. roof <roof_faces=west|gets blasted at sundown>
      A: There's a 30% rebate on batteries until June.
      U: oh in that case <battery=true|put one in>
- task: bulky_collection
  about: Book a council collection of large unwanted items
  open: I need some big items taken away | can I book a bulky waste collection | I'd like a hard rubbish pick-up
  slots:
    things:
      kind: text
      multiple: true
      examples: mattress | fridge freezer | armchair | washing machine | bed frame | rolled-up carpet | television | barbecue | exercise bike
      questions: Which items are to be collected? | Items | Everything the crew should take
      called: items | things
      ask: What are we collecting? | What have you got?
      say: there's an old <> | please take the <> | I'm chucking out a <>
      bits: for my <>
    pickup:
      kind: date
      questions: On which day is the collection? | Collection date | When the crew should come
      called: collection day | date
      ask: Which day? | When shall we collect?
      say: collect on <> | I'll have it out for <> | pick it up on <>
      bits: on <>
    left_at:
      kind: choice
      choices:
        kerbside: pavement | nature strip | footpath
        driveway: car port | parking space
        back lane: rear alley | ginnel
        bin store: refuse room | communal rubbish area
      questions: Where will the items be left? | Collection point | Place the crew will find them
      called: collection point | spot
      ask: Where will you leave them? | Where will the crew find them?
      say: I'll leave it all at the <> | look for it by the <> | it'll be waiting at the <>
    zip:
      kind: postcode
      questions: What is the postcode? | Postcode | Postal code of the collection address
      called: postcode | postal code
      ask: Your postcode? | What's the postcode there?
      say: the postcode's <> | we're at <> | it's in <>
      bits: from <>
    concession:
      kind: boolean
      questions: Does the resident qualify for the reduced fee? | Concession | Whether they get a pension or benefits
      called: concession | discount
      ask: Do you get a pension or benefits? | Do you hold a concession card?
      "true": I'm a pensioner | I'm on universal credit | I have a concession card
      "false": I don't get any benefits | I'll be paying full price | no concession
  dialogues:
    - |
      U: <things+|sofa bed>, <things+|tumble dryer> + a <things+|broken highchair>. <zip|NE4 5PD>
      A: Next dates are 9 May and 16 May.
      U: we're away for the first so the other >> pickup=16 May
    - |
      U: I've a <things+|dresser> to go. <concession=true|I'm 79 and on the state pension>, so I believe it's free?
      A: It is. Where will you leave it?
      U: My grandson will carry it to the <left_at=driveway|drive>.
    - |
      U: hard rubbish for <pickup|thursday> it's a <things+|trampoline> and some <things+|car tyres> out on the <left_at=kerbside|verge>
      A: We can't take tyres.
      U: righto no <things-car tyres|tyres> can you do a <things+|microwave> instead
    - |
      A: Do you get a pension or benefits?
      U: My mum does but it's my house and <concession=false|I don't>.
      A: Which day?
      U: <pickup=any|I'm not bothered>
    - |
      U: Is it £30 per item or for three?
      A: For up to three.
      U: I'll wait until I've a few more bits then
    - |
      U: Please collect a <things+|piano stool> and a <things+|wardrobe> on <pickup|the 21st> from the <left_at=back lane|alley behind the house>
      A: Our lorry can't get down there. Kerbside instead?
      U: If it must be >> left_at=kerbside
      U: A charity wants the <things-wardrobe|wardrobe>, so it's only the stool now
    - |
      A: Your postcode?
      U: <zip|s w one six two b b>
      A: And what are we collecting?
      U: a <things+|double divan> it's down <left_at=bin store|where the block keeps its wheelie bins>
    - |
      U: Couch pickup please. It's a <things+|sectional>, <pickup|Monday>.
      A: Booked.
      U: The new one's delayed and we'd have nothing to sit on. <pickup=none|Take us off Monday>, I'll rebook.
- task: cat_sitting
  about: Arrange home visits for cats while the owner is away
  open: I need a cat sitter | can someone feed the cats while we're away | looking for drop-in visits for my cat
  slots:
    first_day:
      kind: date
      questions: When is the first visit? | Start date | Day the sitting begins
      called: first day | start
      ask: When do you go? | First visit on?
      say: the first visit's on <> | we leave on <> so start then | begin on <>
      bits: from <>
    last_day:
      kind: date
      questions: When is the last visit? | End date | Day the sitting finishes
      called: last day | end
      ask: And the last visit? | Until when?
      say: last visit on <> | keep coming until <> | you can stop after <>
      bits: until <>
    cats:
      kind: integer
      range: 1-6
      questions: How many cats are there? | Number of cats | Cats in the household
      called: number of cats | cats
      ask: How many cats? | How many have you got?
      say: we have <> cats | there's <> of them to feed | <> moggies
      bits: for <> cats
    daily_visits:
      kind: integer
      range: 1-3
      questions: How many visits a day? | Visits per day | Number of daily drop-ins
      called: visits a day | number of visits
      ask: How many visits a day? | How often each day?
      say: <> visits a day | pop in <> times daily | I'd like <> drop-ins each day
    chores:
      kind: choice
      multiple: true
      choices:
        water plants: look after the ferns | keep the tomatoes alive
        collect post: bring in the mail | clear the letterbox
        put bins out: wheel out the rubbish | take out the trash
        give medication: do the tablets | give the insulin
        send photos: text me pictures | share a few snaps
      questions: What else should the sitter do? | Extra chores | Tasks besides feeding
      called: extra jobs | chores
      ask: Anything else while we're there? | Any other jobs?
      say: could you also <> | please <> as well | I'd need you to <>
    owner_phone:
      kind: phone
      questions: What is the owner's number? | Owner's mobile | Number to reach the owner while away
      called: my number | mobile
      ask: What's your mobile? | Your own number?
      say: my mobile is <> | you can get me on <> | I'm on <>
    backup_phone:
      kind: phone
      questions: What is the emergency contact's number? | Backup contact number | Who to ring if the owner is unreachable
      called: emergency number | backup contact
      ask: And an emergency contact number? | Who do we ring if we can't get you?
      say: in an emergency ring my sister on <> | the backup number is <> | my neighbour's on <> if you can't get me
  dialogues:
    - |
      U: <cats|Two> cats, <first_day|3 Aug> to <last_day|12 Aug>. One's diabetic so you'd have to <chores+give medication|do his injections>.
      A: Then I'd advise two visits a day.
      U: Agreed >> daily_visits=two
    - |
      A: What's your mobile?
      U: I'll be on a boat with no signal, so try my brother on <backup_phone|087 555 0193>
      A: And yours anyway?
      U: <owner_phone|086 555 0127>
    - |
      U: just the <cats|one> cat <daily_visits|one> visit a day and could you <chores+water plants|give the pots a drink> and <chores+collect post|grab the mail>
      A: Of course. Bins too?
      U: no the neighbour does those
    - |
      U: We fly home on the 20th so last visit <last_day|the 19th>.
      A: And the first?
      U: <first_day|This Saturday>
      U: Flight's landing really late, better do <last_day|the 20th> too.
    - |
      U: <chores+send photos|Pics every day> pls, I'll miss them. Also <chores+put bins out|bins> on tues
      A: Bins are £2 extra.
      U: nah leave the <chores-put bins out|bins>
      A: How many visits a day?
      U: <daily_visits=any|up to you>
    - |
      U: Our cattery shut down. It was £14 a night, are you similar?
      A: £12 a visit.
      U: OK. No trip planned yet, just getting organised.
    - |
      U: My cell is <owner_phone|415-555-0168> and the backup is my ex, <backup_phone|415-555-0111>
      A: Thanks.
      U: On second thought <backup_phone=none|do not call my ex>.
    - |
      U: it's <cats|3> cats, well <cats|4> with the stray who's moved in. one night only, <first_day|Friday>
      A: So the last visit is Friday as well?
      U: yep >> last_day=Friday
- task: window_cleaning
  about: Join a window cleaner's round
  open: I need a window cleaner | can you add us to your round | our windows are filthy
  slots:
    CustomerName:
      kind: person
      questions: What is the customer's name? | Customer | Name to put on the round
      called: name | full name
      ask: What name is it? | Who am I speaking to?
      say: my name's <> | this is <> | put it under <>
    Storeys:
      kind: integer
      range: 1-4
      questions: How many storeys has the house? | Storeys | Height of the building in floors
      called: storeys | number of floors
      ask: How many storeys? | How many floors is it?
      say: it's <> storeys | the house has <> floors | a <> storey place
    WindowCount:
      kind: integer
      range: 4-30
      questions: How many windows are there? | Number of windows | Count of windows to wash
      called: number of windows | window count
      ask: How many windows? | Roughly how many windows are there?
      say: there are <> windows | I counted <> windows | about <> windows all told
      bits: for <> windows
    IntervalWeeks:
      kind: integer
      range: 2-12
      questions: How many weeks between cleans? | Interval in weeks | Gap between regular visits
      called: interval | gap between cleans
      ask: Every how many weeks? | How often, in weeks?
      say: come every <> weeks | a <> week cycle | leave <> weeks between visits
      bits: every <> weeks
    Sides:
      kind: choice
      choices:
        outside: exterior | outer faces
        inside: interior | inner faces
        both: in and out | two sides
      questions: Which sides of the glass are cleaned? | Inside, outside or both | Scope of the clean
      called: sides | scope
      ask: Inside, outside or both? | Which sides?
      say: do the <> | I want <> cleaned | wash <> please
    PayMethod:
      kind: choice
      choices:
        cash: notes | coins
        card: Visa | contactless
        direct debit: automatic payment | auto-pay
        cheque: check
      questions: How will the customer pay? | Payment method | Way the bill is settled
      called: payment method | payment
      ask: How would you like to pay? | And payment?
      say: I'll pay by <> | <> is easiest for paying | can I settle up with <>
      hints:
        cash: I'll leave a tenner under the mat
  dialogues:
    - |
      U: You do Mrs Cole at number 9. I'm <CustomerName|Janet Ruddock> opposite, could you do mine? <Sides=outside|Just the outsides>.
      A: Sure. She has us every four weeks.
      U: Same as her then >> IntervalWeeks=four
    - |
      U: <Storeys|3> storey townhouse <WindowCount|14> windows
      A: £28. How would you like to pay?
      U: <PayMethod=direct debit|just take it out my account automatically>
    - |
      A: Every how many weeks?
      U: Four's too often. <IntervalWeeks|Eight>.
      A: Inside, outside or both?
      U: <Sides=both|The lot>
      A: Someone needs to be home for insides.
      U: Oh, no good. <Sides=outside|External only>.
    - |
      U: name's <CustomerName|col fraser> it's a <Storeys|one> storey with <WindowCount|twelve> windows no <WindowCount|thirteen> there's the dunny
      A: Cash or card?
      U: <PayMethod=any|whatever's easier for you>
    - |
      U: Do you use ladders or that pole thing?
      A: Pole, it reaches four storeys.
      U: Clever. I'll mention it at the residents' meeting.
    - |
      U: Every <IntervalWeeks|6> weeks, and I'll <PayMethod=cheque|mail you a check>.
      A: We don't take those, sorry.
      U: Huh. <PayMethod=none|Leave payment blank> and I'll figure something out.
    - |
      A: Who am I speaking to?
      U: <CustomerName|Aoife Ní Bhriain>
      A: Thanks, Eva Breen.
      U: It's <CustomerName|Aoife Ní Bhriain>. I'll <PayMethod=card|tap> on the day.
    - |
      U: The building does the exterior so I only need <Sides=inside|the side facing the room>. I'm on the 9th floor, <WindowCount|six> windows.
      A: Every twelve weeks is typical for that.
      U: Let me see how the first one goes
