- task: appliance_repair
  about: Book a repair for a kitchen or laundry appliance
  open: one of my appliances has broken | I need an appliance engineer | can you fix white goods
  slots:
    appliance:
      kind: choice
      choices:
        washing machine: washer | front loader
        dishwasher: thing that does the dishes | plate washer
        fridge: refrigerator | cooler cabinet
        oven: cooker | stove | range
        dryer: tumbler | clothes drying machine
      questions: Which appliance is broken? | Appliance type | The machine that needs repair
      called: appliance | machine
      ask: Which appliance? | What's broken down?
      say: it's the <> | my <> has died | the <> needs looking at
      bits: for the <>
    serial:
      kind: code
      questions: What is the serial number? | Serial | Identifier on the rating plate
      called: serial number | serial
      ask: Can you read me the serial number? | What's the serial?
      say: the serial is <> | the plate inside says <> | serial number <>
    problem:
      kind: text
      examples: won't drain | keeps tripping the fuse | makes a grinding noise | won't switch on | leaks from the door | smells of burning | stops halfway | beeps constantly
      questions: What is it doing wrong? | Fault description | The symptom the customer reports
      called: problem | fault
      ask: What's it doing? | Describe the fault for me?
      say: it <> | the thing <> | the trouble is it <>
    purchased:
      kind: past_date
      questions: When was it bought? | Purchase date | Date on the receipt
      called: purchase date | date I bought it
      ask: When did you buy it? | What's the date on the receipt?
      say: I bought it on <> | the receipt's dated <> | we got it on <>
    engineer_date:
      kind: date
      questions: When should the engineer visit? | Repair date | Day for the engineer's call
      called: visit | repair day
      ask: When can the engineer come? | What day suits for the repair?
      say: send the engineer on <> | I'm home on <> for the repair | fix it on <> if you can
      bits: on <>
    under_warranty:
      kind: boolean
      questions: Is it under warranty? | In warranty | Whether the guarantee still covers it
      called: warranty | guarantee
      ask: Is it under warranty? | Still in guarantee?
      "true": it's still under guarantee | I took the extended cover | the warranty's valid
      "false": the warranty's run out | it's not covered | it's well out of guarantee
  dialogues:
    - |
      U: Bought a <appliance=dryer|tumble drier> on <purchased|5 March> and already it <problem|doesn't get hot>. <under_warranty=true|Obviously still covered>.
      A: I can send someone on 5 April.
      U: A month to the day, how poetic. Fine. >> engineer_date=5 April
    - |
      U: the dishwasher's fine now thanks but the <appliance=washing machine|washer> <problem|walks across the floor on spin>
      A: Serial number?
      U: where would that be
      A: Inside the door rim.
      U: <serial|WM77K2041>
    - |
      A: What's broken down?
      U: <appliance=fridge|The thing that keeps the milk cold>, and it's 38 degrees out. <engineer_date|Today> if humanly possible.
      A: Tomorrow's the soonest.
      U: Bugger. OK. >> engineer_date=Tomorrow
    - |
      U: serial is <serial|b for bravo x nine nine four two> and it <problem|burns everything at the back>
      A: Is that an oven?
      U: it is >> appliance=oven
      A: Under warranty?
      U: <under_warranty=false|i doubt it it came with the house so no>
    - |
      U: <under_warranty=true|It's in warranty>, got it <purchased|Nov 20 2023>
      A: That cover was for two years.
      U: Shoot, <under_warranty=false|so it's expired>. Come <engineer_date|Wednesday> anyway.
    - |
      U: Is it worth repairing something twelve years old?
      A: Often not. The call-out alone is £85.
      U: I'll just buy new
    - |
      U: <appliance=dishwasher|Dishwasher>, <engineer_date|the 9th>, serial <serial|DW-5530-A>
      A: That serial belongs to a microwave.
      U: wrong booklet sorry! <serial=none|bin that one>, I'll look when I'm home
    - |
      A: What day suits?
      U: Not Monday, otherwise <engineer_date=any|I'm wide open>
      A: And what's it doing?
      U: It <problem|ices up at the bottom>. It's the <appliance=fridge|Kelvinator fridge> in the garage.
- task: smart_lock_guest
  about: Give someone temporary access through a smart lock
  open: let someone into the house | set up a guest code | I need to give somebody door access
  slots:
    guest:
      kind: person
      questions: Who is being given access? | Guest name | Person the code is for
      called: guest | name
      ask: Who is it for? | Whose code is this?
      say: it's for <> | let <> in | give <> access
      bits: for <>
    doors:
      kind: choice
      multiple: true
      choices:
        front door: main entrance | porch
        back door: rear entrance | kitchen door
        garage: roller door | car bay
        side gate: garden gate | side passage
        shed: workshop | outbuilding
      questions: Which doors may they open? | Permitted doors | Locks that the code works on
      called: doors | locks
      ask: Which doors? | What should it unlock?
      say: it should open the <> | allow the <> | they'll need the <>
      bits: to the <>
    pin:
      kind: digits
      range: 4-8
      questions: What is the guest's PIN? | Access code | Digits the guest types on the keypad
      called: PIN | code
      ask: What PIN should they use? | Pick a code?
      say: make the code <> | their PIN is <> | use <> as the number
    from_time:
      kind: time
      questions: From what time does access start? | Access start | Earliest time the code works
      called: start time | opening time
      ask: From what time? | When should it start working?
      say: active from <> | they arrive at <> | let it work from <>
      bits: from <>
    to_time:
      kind: time
      questions: At what time does access end? | Access end | Latest time the code works
      called: end time | cut-off
      ask: Until what time? | When should it stop working?
      say: lock them out after <> | it should stop at <> | good until <>
      bits: until <>
    notify:
      kind: boolean
      questions: Should the owner be alerted on entry? | Entry notification | Whether to push an alert when the code is used
      called: alerts | notifications
      ask: Want an alert when they enter? | Shall I notify you?
      "true": ping me when they come in | I want to know when it's used | alerts on
      "false": don't notify me | no alerts | I don't need to be told
  dialogues:
    - |
      U: give <guest|marta silva> the <doors+front door|front door> from <from_time|nine> till <to_time|one> code <pin|three three eight oh>
      A: Want an alert when she enters?
      U: <notify=false|no she's been coming for years>
    - |
      U: The sparky, <guest|Wayne Tuck>, needs the <doors+garage|garage> and <doors+side gate|side gate>. Not the house.
      A: I've generated 604218. Use that?
      U: Yep >> pin=604218
    - |
      U: code <pin|1234>
      A: That's too easy to guess.
      U: ok <pin|9051>
      A: Which doors?
      U: <doors+back door|back> and <doors+shed|shed>
      U: no not the <doors-shed|shed>, the presents are in there
    - |
      U: Who opened the front door at 3:12?
      A: Liam Carter's code was used.
      U: Ah, home from school early. Fine.
    - |
      A: Until what time?
      U: <to_time|5pm>. Starts <from_time|noon>. And <notify=true|buzz my phone when he shows up>.
      A: Set.
      U: He's running behind, push the end to <to_time|7pm>
    - |
      U: It's for my mother-in-law, <guest|Bernadette Foley>.
      A: What PIN?
      U: <pin=any|Anything at all, you choose>. <notify=true|But warn me when she's in>.
    - |
      U: <doors+front door|Front>, <doors+back door|back> and <doors+garage|garage> for <guest|Ed Park>, until <to_time|22:00>
      A: Done.
      U: He's staying over so <to_time=none|no cut-off>. And swap the <doors-garage|garage> for the <doors+side gate|gate>.
    - |
      A: Last time you let in Priya Nair from 8am. Same again?
      U: Same time, different person. <guest|Josh Nair>. >> from_time=8am
- task: fence_quote
  about: Get a price for a new fence
  open: I need a new fence | our fence blew down | can you price up some fencing
  slots:
    length_m:
      kind: number
      range: 4-60
      questions: How long is the fence, in metres? | Run length (m) | Total length of the boundary to fence
      called: length | run
      ask: How long is the run? | How many metres long?
      say: it's <> metres long | the run is about <> metres | <> metres end to end
      bits: for a <> metre run
    height_m:
      kind: number
      range: 1-3
      questions: How high is the fence, in metres? | Height (m) | Finished height of the panels
      called: height | fence height
      ask: How high? | What height do you want?
      say: <> metres high | I want it <> metres tall | height of <> metres
    material:
      kind: choice
      choices:
        timber: wood | treated pine | cedar
        steel: Colorbond | sheet metal
        composite: recycled plastic | wood-effect
        wire: chain link | mesh
      questions: What should the fence be made of? | Material | Type of fencing wanted
      called: material | type of fence
      ask: What material? | What would you like it made from?
      say: make it out of <> | I'd like <> | <> fencing
      bits: in <>
    gates:
      kind: integer
      range: 1-4
      questions: How many gates? | Gate count | Number of gates in the fence
      called: gates | number of gates
      ask: How many gates? | How many gates do you need in it?
      say: put in <> gates | I need <> gates | there'll be <> gateways
      bits: with <> gates
    remove_existing:
      kind: boolean
      questions: Must an old fence be removed? | Tear-out needed | Whether we dismantle the existing fence
      called: removal | tear-out
      ask: Do we need to take an old fence down? | Shall we remove the existing one?
      "true": rip the old one out | the existing fence has to come down | you'd need to clear the rotten panels
      "false": there's nothing there now | I've pulled the old one down myself | no removal needed
    quote_email:
      kind: email
      questions: Where should the quote be emailed? | Email address | Address for the written estimate
      called: email | email address
      ask: Where shall I email the quote? | Your email?
      say: email the price to <> | I'm at <> | send the quote to <>
  dialogues:
    - |
      U: Storm took out <length_m|18> metres of ours. Want it <height_m|1.8> high in <material=timber|feather-edge boards>.
      A: Shall we remove the existing one?
      U: <remove_existing=false|The storm did that for you>, it's three gardens away
    - |
      U: new kelpie clears the 1.2 we've got so it needs to be <height_m|two point one> and <remove_existing=true|the old one's gotta go>
      A: Steel would be best for that.
      U: yeah nah i want <material=timber|palings>
    - |
      A: How long is the run?
      U: <length_m|25>
      A: How high?
      U: <height_m|2>
      A: How many gates?
      U: <gates|2>. sorry, <gates|1>
    - |
      U: Something <material=composite|that looks like wood but never needs painting>, about <length_m|twelve and a half> metres. <quote_email|r.hennessy@example.net>
      A: Would you like one gate included?
      U: No, there's no way through on that side.
    - |
      U: Whose job is the left-hand fence, mine or next door's?
      A: It'll be on your deeds.
      U: I'll check before spending a penny then
    - |
      U: <material=wire|Chain-link> with <gates|three> gates
      A: Gates are $400 each.
      U: Wow. <gates=none|Take the gates out of it>. Send the number to <quote_email|hank.b@example.com>
    - |
      A: What material?
      U: <material=any|No strong feelings>, so long as I can't see his caravan
      A: Two metres is the most you can have without planning permission.
      U: Then that's what I'll have >> height_m=Two
    - |
      U: my email's <quote_email|lou dot west at example dot org> and it's <length_m|forty> metres of <material=steel|colorbond>
      A: Fourteen metres of steel.
      U: <length_m|forty> four zero
- task: after_school_club
  about: Book a child into an after-school club
  open: I'd like to book after-school care | can my child join the after-school club | I need wraparound care
  slots:
    pupil:
      kind: person
      questions: What is the child's full name? | Pupil name | Child who will attend
      called: child's name | pupil
      ask: Child's name? | Who is the place for?
      say: my son is <> | my daughter's name is <> | the pupil is <>
      bits: for <>
    school_year:
      kind: integer
      range: 1-6
      questions: Which school year is the child in? | Year group | The child's grade number
      called: year group | year
      ask: Which year are they in? | What year group?
      say: she's in year <> | he's a year <> | grade <>
    collectors:
      kind: person
      multiple: true
      questions: Who may collect the child? | Authorised adults | People allowed to pick up
      called: pick-up list | people collecting
      ask: Who'll be collecting? | Who's allowed to pick up?
      say: <> can collect | add <> to the pick-up list | <> will fetch him
    pickup_time:
      kind: time
      questions: When will the child be collected? | Pick-up time | Time the child goes home
      called: pick-up time | home time
      ask: What time is pick-up? | When will you collect?
      say: we'll collect at <> | pick-up will be <> | I can get there by <>
      bits: until <>
    allergies:
      kind: choice
      multiple: true
      choices:
        nuts: peanuts | cashews
        dairy: milk | cheese
        gluten: wheat | bread and pasta
        egg: omelettes | mayonnaise
        fish: tuna | salmon
      questions: What is the child allergic to? | Food allergies | Foods to keep away from the child
      called: allergies | allergy list
      ask: Any allergies? | Anything they can't eat?
      say: she's allergic to <> | he can't have <> | <> brings her out in hives
    photo_consent:
      kind: boolean
      questions: May the child be photographed? | Photo consent | Whether pictures can be used in the newsletter
      called: photo consent | photos
      ask: Are photos OK? | May we take pictures for the newsletter?
      "true": photos are fine | you can put her in the newsletter | I consent to pictures
      "false": no photos please | keep him out of pictures | I don't consent to photography
  dialogues:
    - |
      U: Place for <pupil|Zara Hussain>, year <school_year|3>, she's 7. Pick up <pickup_time|5.30> by me, <collectors+|Nadia Hussain>.
      A: Any allergies?
      U: <allergies+egg|Eggs>. She says fish too but she just doesn't like it.
    - |
      A: Who's allowed to pick up?
      U: <collectors+|Carol Webb> and <collectors+|Des Webb>, the grandparents. Never Lee Harmon, there's a court order.
      A: Understood. Are photos OK?
      U: <photo_consent=false|No, for the same reason>.
    - |
      U: it's for <pupil|cian moloney> he's <allergies+gluten|coeliac> and we'd get him at <pickup_time|ten to six>
      A: We close at half five.
      U: right i'll manage that so >> pickup_time=half five
    - |
      U: Please put <allergies+dairy|lactose> and <allergies+nuts|nuts> on Ruby's form. <pupil|Ruby Tran>.
      A: Done.
      U: Just been to the specialist and she's outgrown the <allergies-dairy|lactose> thing, hooray
    - |
      U: <collectors+|Elena Ruiz>, our nanny, does pickup.
      A: Added. Shall I add you too, as Mark Feld?
      U: Sure >> collectors+Mark Feld
      U: <collectors-Elena Ruiz|Elena> just gave notice. Great. Take her off.
    - |
      U: What do they get for a snack? Is it toast and milk still?
      A: Toast, fruit and milk, at 3:45.
      U: Lovely, thanks
    - |
      A: May we take pictures for the newsletter?
      U: <photo_consent=true|Oh he'd love that>
      A: Which year is he in?
      U: He's finishing year 1, so by September year <school_year|2>
    - |
      U: <pupil|Alfie Stone>, collecting at <pickup_time|4:45>, <photo_consent=true|fine with pics>
      A: Booked. They also go on our public Facebook page.
      U: hmm then <photo_consent=false|no>. And <pickup_time=none|wipe the time>, my shifts are changing
- task: power_cut
  about: Report a power cut to the network operator
  open: the power's gone | I'm reporting an outage | we've got a blackout here
  slots:
    outage_postcode:
      kind: postcode
      questions: What is the postcode of the outage? | Postcode | Where the power is off
      called: postcode | postal code
      ask: What's the postcode? | Which postcode is affected?
      say: the postcode is <> | I'm in <> | it's off at <>
      bits: in <>
    went_off:
      kind: time
      questions: When did the power go off? | Outage start time | Time supply was lost
      called: time it went off | start time
      ask: When did it go off? | What time did you lose power?
      say: it went at <> | we've been dark since <> | the clocks stopped at <>
      bits: since <>
    extent:
      kind: choice
      choices:
        part of the house: some rooms | half the sockets
        whole house: every room | entire home
        whole street: entire road | all the neighbours
      questions: How widespread is the outage? | Extent | How much is without power
      called: extent | area affected
      ask: How much is affected? | Is it just you or the street?
      say: it's hit <> | I'd say <> affected | no power for <>
      hints:
        whole street: even the lamp posts are out
    checked_fusebox:
      kind: boolean
      questions: Has the caller checked the fuse box? | Trip switches checked | Whether the breakers have been looked at
      called: fuse box check | trip switches
      ask: Have you checked your fuse box? | Did you look at the trip switches?
      "true": I've checked the breakers | I looked at the fuse box already | all the trips are up, I checked
      "false": I haven't looked at the fuses | I can't reach the fuse box | not checked the switchboard
    lines_down:
      kind: boolean
      questions: Are any cables down? | Fallen lines seen | Whether there is visible damage to wires
      called: fallen cables | wires down
      ask: Can you see any cables down? | Any fallen wires?
      "true": there's a cable lying in the road | a tree's pulled the wires down | I can see a line on the ground
      "false": no wires down that I can see | the poles look fine | nothing's fallen
    callback:
      kind: phone
      questions: Which number should get updates? | Callback number | Phone for restoration texts
      called: number | phone number
      ask: What number for updates? | Where can we reach you?
      say: text updates to <> | call me on <> | my number is <>
  dialogues:
    - |
      U: Big bang at <went_off|ten past eight> and now <extent=whole street|the entire cul-de-sac is black>. <outage_postcode|TR11 4SN>
      A: Any fallen wires?
      U: <lines_down=false|Not that I can see>
      U: Husband's been out with a torch, <lines_down=true|there's one across the lane>
    - |
      U: <extent=part of the house|upstairs is dead but downstairs works>
      A: Have you checked your fuse box?
      U: <checked_fusebox=false|no, where's that>
      A: Often under the stairs.
      U: <checked_fusebox=true|ok had a look>, nothing's tripped
    - |
      A: What number for updates?
      U: <callback|oh seven seven double oh nine double oh three one two>
      A: And when did it go off?
      U: about <went_off|half four> i was watching the racing
    - |
      U: Got a letter about planned work on the 12th from 9 to 3. Is that still on?
      A: Yes, it is.
      U: I'll fill a flask.
    - |
      U: Lost power <went_off|2:10pm>, zip <outage_postcode|30307>. <extent=whole house|Everything in our home's out>, neighbors have lights. <checked_fusebox=true|Already flipped the breakers>.
      A: Should we text the number on file, 404-555-0175?
      U: That works >> callback=404-555-0175
    - |
      U: I'm ringing from work in 4000 about mum's place in <outage_postcode|4305>
      A: When did she lose power?
      U: She rang me at 11 but reckons it went at <went_off|9.30>
    - |
      U: updates to <callback|01632 960441> please
      A: Noted.
      U: Silly me, that's the cordless and it's dead. <callback=none|Don't use it>.
    - |
      A: We know of a fault since 6:05 affecting your whole street. Does that match?
      U: It does, on both counts >> went_off=6:05; extent=whole street
- task: lodger_advert
  about: Advertise a spare room for a lodger
  open: I want to advertise my spare room | help me list a room to let | we're looking for a housemate
  slots:
    headline:
      kind: text
      examples: Sunny double near the park | Cosy box room | Quiet attic with a view | Big room in friendly share | Garden flat room | En-suite by the station | Bright single in cottage | Room with own balcony
      questions: What is the advert's headline? | Listing title | Text shown at the top of the advert
      called: headline | title
      ask: What should the headline say? | Got a title for it?
      say: call it <> | the title should be <> | head it <>
    rent:
      kind: money
      range: 150-1100
      questions: What is the rent? | Asking rent | Amount the lodger pays each period
      called: rent | price
      ask: What's the rent? | How much are you asking?
      say: the rent is <> | I'm asking <> | it's <> a month
      bits: at <>
    deposit:
      kind: money
      range: 100-1500
      questions: How much is the deposit? | Bond | Security sum paid up front
      called: deposit | bond
      ask: And the deposit? | How much bond?
      say: the deposit's <> | I want <> up front as security | bond of <>
      bits: with a <> deposit
    available:
      kind: date
      questions: When is the room available? | Available from | Earliest date someone can move in
      called: available date | move-in date
      ask: When's it free? | Available from?
      say: it's free from <> | they can move in on <> | available <>
      bits: from <>
    bills_included:
      kind: boolean
      questions: Are bills included? | Bills inclusive | Whether the rent covers utilities
      called: bills | utilities
      ask: Are bills included? | Does that cover utilities?
      "true": bills are included | it's all-in | that covers gas and electric
      "false": bills are on top | we split the utilities | it's rent only
    allowed:
      kind: choice
      multiple: true
      choices:
        pets: animals | cats and dogs
        smokers: people who smoke | cigarette users
        couples: two sharing | partners
        students: undergrads | uni types
      questions: Who or what is accepted? | Permitted | Groups the landlord is open to
      called: who's welcome | accepted list
      ask: Who would you accept? | Are you open to pets, smokers, couples or students?
      say: <> are welcome | I'm fine with <> | happy to take <>
  dialogues:
    - |
      U: Room going from <available|1st Feb>, <rent|£650> <bills_included=true|all in>. <allowed+students|Students> fine, no smokers.
      A: And the deposit?
      U: One month, so the same figure >> deposit=£650
    - |
      A: What should the headline say?
      U: I'm useless at these
      A: How about "Leafy hideaway" or "Your new home awaits"?
      U: First one, the second's naff >> headline=Leafy hideaway
    - |
      U: bond's <deposit|eight hundred dollars> and it's <rent|two ten> a week <bills_included=false|plus expenses>
      A: Who would you accept?
      U: <allowed+couples|couples> are alright and <allowed+pets|a dog if it's friendly>
    - |
      U: Last lodger paid €500 but I'm putting it up to <rent|€575>. Title it <headline|Snug room in Stoneybatter>.
      A: Similar rooms get €700.
      U: Do they, by God. <rent|€675>.
    - |
      U: OK with <allowed+pets|pets>, <allowed+smokers|smokers>, <allowed+students|college kids>
      A: Added all three.
      U: My wife vetoed the <allowed-smokers|smokers>.
      A: When's it free?
      U: <available|March 15>
    - |
      U: Do I pay tax on a lodger?
      A: Not on the first £7,500 a year.
      U: Good. I'll clear the room out and come back.
    - |
      U: deposit <deposit|£300>, free from <available|Sunday>
      A: Got it. Are bills included?
      U: <bills_included=false|no>. actually you know what, <deposit=none|no deposit>, too much paperwork
    - |
      U: Put <headline|Double with sea glimpses>. They can come <available=any|whenever suits them>.
      A: Would you consider couples? It doubles your enquiries.
      U: Not with one bathroom.
