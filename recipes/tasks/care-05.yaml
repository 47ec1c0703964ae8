- task: blood_donor_session
  about: Book a session to give blood
  open: I'd like to give blood | can I book a donation | I got a text saying you're short of donors
  slots:
    donation_type:
      kind: choice
      choices:
        whole blood: ordinary blood | a regular pint
        plasma: just plasma
        platelets: platelets only
      questions: What is being donated? | Donation type | Which blood product the donor will give
      called: donation type | kind of donation
      ask: What would you like to donate? | Whole blood, plasma or platelets?
      say: I'd be giving <> | put me down for <> | I want to donate <>
      hints:
        whole blood: just the normal kind of donation | the usual pint is all
    session_date:
      kind: date
      questions: On which day will the donor come in? | Appointment date | Date of the upcoming donation
      called: day | appointment date
      ask: Which day can you come in? | When would suit?
      say: I can come in on <> | book me in for <> | I'm off work on <> so let's do it then
      bits: on <>
    session_time:
      kind: time
      questions: At what time is the appointment? | Slot time | Time the donor is expected
      called: time | slot
      ask: What time? | Which slot would you like?
      say: I could be there at <> | give me the <> slot | <> is a good time for me
      bits: at <>
    last_donated:
      kind: past_date
      questions: When did the donor last give? | Date of previous donation | Most recent donation
      called: last donation | date I last gave
      ask: When did you last donate? | And your previous donation was?
      say: I last gave on <> | my previous donation was <> | haven't donated since <>
    donor_id:
      kind: code
      questions: What is the donor ID? | Reference on the donor card | Donor identifier
      called: donor ID | card number
      ask: Your donor ID? | What's printed on your donor card?
      say: my donor ID is <> | the card says <> | I'm donor <>
    recent_travel:
      kind: boolean
      questions: Has the donor been abroad recently? | Overseas travel in the past four months | Recent foreign travel
      called: travel | travel question
      ask: Have you been abroad lately? | Any overseas trips in the last four months?
      "true": I've just got back from overseas | I was abroad last month | we had a fortnight in another country recently
      "false": I haven't left the country in years | no trips abroad | my passport expired ages ago so no travel
  dialogues:
    - |
      U: Howya, I'd like to give <donation_type=platelets|platelets> again. Last time was <last_donated|the 4th of March>.
      A: Great. I have Tuesday at 10:20 or Wednesday at 15:40.
      U: The afternoon one would be grand >> session_date=Wednesday; session_time=15:40
      A: Been abroad at all?
      U: <recent_travel=false|Not unless you count Leitrim>
    - |
      A: We urgently need plasma this week. Would you consider it?
      U: Not plasma, no. It took ninety minutes last time.
      A: Whole blood, then?
      U: Yes, that I can do >> donation_type=whole blood
    - |
      U: uh hi my donor id is <donor_id|d k four four nine one> and i can do <session_date|friday>
      A: friday the only thing left is eight in the morning
      U: oof no um <session_date|monday> then <session_time=any|whatever time you've got>
    - |
      U: book <session_date|12 June> <session_time|1pm>
      A: Done. When did you last donate?
      U: <last_donated|Feb 2>
      A: So 2 pm on 12 June?
      U: no, <session_time|1pm>
    - |
      U: My colleague gave platelets on Thursday and has been shaming the whole office. Does it hurt?
      A: Only a scratch. Can I put you down for Saturday?
      U: Let me think about it.
      A: Of course. There's a slot at 11 am that day if you decide.
      U: Oh go on, before I chicken out. Book it. >> session_date=Saturday; session_time=11 am
    - |
      U: Good morning. Donor ID <donor_id|BD77310>. I wish to donate <donation_type=plasma|plasma> on <session_date|18th August>.
      A: Noted. Any recent foreign travel?
      U: <recent_travel=false|None>.
      A: Thank you.
      U: Sorry, it slipped my mind, <recent_travel=true|I was in Dubai three weeks back>. Please <session_date=none|remove the date> till I check with my doctor.
    - |
      U: any day but sunday
      A: How about Thursday at 5:30 pm?
      U: thursday yes, 5:30 no. <session_time|6:15>? >> session_date=Thursday
    - |
      A: What would you like to donate?
      U: <donation_type=any|Whichever you're shortest of, I honestly don't mind>
      A: And when?
      U: Dunno yet, roster's not out till Wednesday
    - |
      U: I have <session_time|9:45> written on the fridge, and that's the time I want, <session_date|tomorrow>.
      A: Booked. We close at 7 pm if you're running late.
      U: Good to know. Actually <session_time=none|scrap the time>, the plumber's due at 9.
      A: Removed.
      U: Plumber just cancelled. Put it back as it was. >> session_time=9:45
    - |
      U: it was <last_donated|last friday> that i gave no hang on that was my flu jab it was <last_donated|january ninth>
      A: thanks and is it platelets again
      U: nah <donation_type=whole blood|just the ordinary pint> this time

- task: driving_lesson
  about: Book driving lessons with an instructor
  open: I want to learn to drive | looking for some driving lessons | have you an instructor free
  slots:
    gearbox:
      kind: choice
      choices:
        manual: stick shift | geared
        automatic: auto | self-shifting
      questions: Manual or automatic? | Transmission of the tuition car | Which gearbox the learner wants
      called: gearbox | transmission
      ask: Manual or automatic? | Which sort of car?
      say: I want to learn in a <> car | <> lessons please
      bits: in a <> car
      hints:
        manual: I want to learn to use a clutch | I'd like to change gear myself
        automatic: I can't be doing with a clutch | two pedals is plenty for me
    pickup_address:
      kind: address
      questions: Where is the learner collected? | Pick-up point | Address where the lesson starts
      called: pick-up | pick-up address
      ask: Where shall we collect you? | Pick-up address?
      say: collect me from <> | I'll be waiting outside <> | start at <>
      bits: from <>
    dropoff_address:
      kind: address
      questions: Where is the learner left afterwards? | Drop-off point | Address where the lesson ends
      called: drop-off | finishing point
      ask: Where do you want to finish? | And drop you where?
      say: leave me at <> afterwards | I need to end up at <> | drop-off is <>
    first_lesson:
      kind: date
      questions: When is the first lesson? | Start date | Day the lessons begin
      called: first lesson | start date
      ask: When would you like to start? | Which day for the first lesson?
      say: I could start on <> | first lesson on <> please
      bits: starting <>
    test_date:
      kind: date
      questions: When is the driving test? | Date of the practical test | Booked road test day
      called: test date | test
      ask: When's your test? | What date is the practical?
      say: my test is on <> | I sit the practical on <> | the road test's booked for <>
    lesson_count:
      kind: integer
      range: 2-30
      questions: How many lessons are booked? | Size of the block | Number of lessons
      called: number of lessons | block
      ask: How many lessons? | What size of block?
      say: I'll take <> lessons | a block of <> | make it <> sessions
    theory_passed:
      kind: boolean
      questions: Has the learner passed the theory test? | Theory certificate held | Whether the written test is done
      called: theory | theory test
      ask: Have you passed your theory? | Is the written test done?
      "true": I've got my theory | the written test is out of the way | sailed through the theory
      "false": I flunked the theory | still have to sit the written one | no theory cert yet
  dialogues:
    - |
      U: tests on <test_date|3 Nov> and im bricking it, need <lesson_count|6> lessons
      A: A block of 10 works out cheaper per hour. Interested?
      U: cant afford that
      A: No problem. Could you start Monday?
      U: ye >> first_lesson=Monday
    - |
      U: My brother learned manual and says I should too but <gearbox=automatic|I really don't want to deal with a clutch>.
      A: Sure. Where do we collect you?
      U: <pickup_address|41 Alder Grove>
      A: And finish?
      U: Same place >> dropoff_address=41 Alder Grove
    - |
      U: drop me at <dropoff_address|two hundred college road> and get me from <pickup_address|nine mill lane>
      A: collecting from college road
      U: no no other way round i start at <pickup_address|nine mill lane>
    - |
      A: Have you cleared the theory test?
      U: <theory_passed=false|Missed by two marks only>. Reappearing on 5th July.
      A: Good luck. Manual or automatic?
      U: <gearbox=any|Either is okay>, <first_lesson=any|starting date also anything>.
    - |
      U: G'day, after <lesson_count|eight> lessons for my daughter, <gearbox=manual|stick>. Test's <test_date|October 20>.
      A: Got it.
      U: Ah, they've just emailed and cancelled on her, so <test_date=none|there's no test date now>. Better make it <lesson_count|twelve>.
    - |
      A: We do blocks of 5, 10 or 20.
      U: The middle one. >> lesson_count=10
      A: Shall I put you in an automatic?
      U: I'd rather you didn't.
    - |
      U: I'm 52 and I had about thirty lessons back in 1998 with a man who ate egg sandwiches throughout, failed twice, and gave up. Now my husband's had his hip done and somebody has to drive. <theory_passed=true|The theory certificate came last week>, to everyone's surprise. I can't do Tuesday because of the grandchildren, but <first_lesson|Thursday> would be a fine day to begin. We're at <pickup_address|7 Orchard Close>, the one with the caravan.
      A: Lovely. How many lessons?
      U: Oh, <lesson_count|quite a few>.
    - |
      U: how much is an automatic lesson
      A: £38 an hour, manual is £34.
      U: cheaper one then >> gearbox=manual
    - |
      U: Pick up <pickup_address|18 Birch St>, drop off <dropoff_address|300 Main St>, start <first_lesson|May 6>
      A: All set.
      U: <dropoff_address=none|Forget the drop-off>, I might not be working that day
      A: Want it to be your pick-up address instead?
      U: No, leave it blank
    - |
      U: so the practical's <test_date|the ninth of april> and i wanna begin <first_lesson|next wednesday>
      A: and your theory's done
      U: <theory_passed=true|yep> oh and it's <test_date|the nineteenth of april> sorry misread it

- task: puppy_class
  about: Enrol a dog in training classes
  open: our pup needs some training | I'd like to sign up for dog classes | do you run obedience lessons
  slots:
    dogName:
      kind: text
      examples: Biscuit | Luna | Murphy | Bruno | Pickle | Sheru | Daisy | Moose | Ziggy | Captain
      questions: What is the dog called? | Dog's name | Name of the animal attending
      called: dog's name | pup's name
      ask: What's the dog's name? | Who's our new pupil?
      say: the pup's called <> | our dog is <> | she answers to <>
    handler:
      kind: person
      questions: Who will handle the dog in class? | Handler's name | The person attending with the dog
      called: handler | person coming
      ask: Who'll be bringing the dog? | Handler's name?
      say: <> will bring him | the handler is <> | it'll be <> on the other end of the lead
    ageMonths:
      kind: integer
      range: 3-18
      questions: How many months old is the dog? | Age in months | Puppy's age
      called: age
      ask: How old, in months? | What age is the pup?
      say: he's <> months | she just turned <> months old
    focus:
      kind: choice
      multiple: true
      choices:
        recall: coming when called | coming back
        lead pulling: leash manners | dragging me down the road
        barking: yapping | the noise
        jumping up: leaping on people | bouncing at visitors
        chewing: gnawing things | eating the furniture
      questions: Which behaviours need work? | Training goals | Problems the class should address
      called: problems | things to work on
      ask: What do you want to work on? | What are the main problems?
      say: we need help with <> | <> is a big issue | please cover <>
      bits: for <>
    format:
      kind: choice
      choices:
        group: shared | communal
        private: one-to-one | individual
        online: video | Zoom
      questions: Which class format? | Lesson format | How the training is delivered
      called: format | class type
      ask: Group, private or online? | What sort of class?
      say: we'd like <> sessions | a <> class would suit
      hints:
        group: I want him to mix with the other puppies
        private: just us and the trainer in the hall
        online: we'd have to do it over the laptop
    startDay:
      kind: date
      questions: When do classes start? | First class date | Day of the first session
      called: start date | first class
      ask: When would you like to begin? | Which start date?
      say: we can begin on <> | first class <> please
      bits: from <>
  dialogues:
    - |
      U: <dogName|Murphy> is <ageMonths|five> months and <focus+chewing|has eaten two remotes and a skirting board>. Not a barker, thank God.
      A: Should we cover recall too?
      U: Ah yeah, do >> focus+recall
      A: The next group starts on 9 May.
      U: We're away. Anything after?
      A: 23 May, also a group.
      U: That's us so >> startDay=23 May; format=group
    - |
      U: <focus+barking|barking> and <focus+jumping up|jumping>
      A: Which format?
      U: not online
      A: Private?
      U: ok >> format=private
    - |
      U: yeah so our old dog rex did your course and now we've got <dogName|pickle> she's um <ageMonths|four> months
      A: will you be handling her
      U: no my son will <handler|owen pritchard>
    - |
      U: Please note <focus+lead pulling|leash pulling>, <focus+recall|recall> and <focus+chewing|chewing>. Handler will be <handler|Anjali Menon>.
      A: A short course covers just two topics.
      U: Then <focus-chewing|leave the chewing>, he will outgrow it.
    - |
      A: Would you like group classes? They're $120 for six weeks.
      U: My wife wants group. I'm the one paying and <format=private|I want the trainer to ourselves>.
      A: Start date?
      U: <startDay=any|Doesn't matter>
    - |
      U: dog <dogName|Ziggy>, start <startDay|saturday>, handler <handler|Tom Reid>
      A: Thanks, Ziggy and Tom for Saturday.
      U: toms done his ankle, <handler=none|take him off>. not sure whos coming yet
      A: OK.
      U: itll be <handler|Bec Reid>
    - |
      U: She <focus+jumping up|flattens every visitor> and <focus+recall|goes deaf the moment I call her at the beach>
      A: How old?
      U: <ageMonths|9> months. We've had her 6.
      A: Six months old, lovely.
      U: <ageMonths|Nine>, mate.
    - |
      A: anything to work on besides
      U: put <focus+barking|the yapping> down
      A: okay barking
      U: actually <focus=none|clear that list> i'd rather the trainer just saw him first
    - |
      U: Is eight months too old for puppy school? Asking for my neighbour.
      A: Not at all. Shall I hold a place for Monday?
      U: No thanks, she'll ring you herself.
    - |
      U: <format=online|Zoom lessons> for <dogName|Luna>, <focus+barking|barking>
      A: We find in-person works better for that.
      U: Fair enough, <format=any|I'm easy on the format>. And swap <focus-barking|barking> for <focus+lead pulling|walking nicely on the lead>, it's the bigger problem

- task: chimney_sweep
  about: Arrange for a chimney to be swept
  open: the chimney needs sweeping | I'm after a sweep | can someone come and clean our flue
  slots:
    appliance:
      kind: choice
      choices:
        open fire: open grate | traditional fireplace
        wood stove: log burner | woodburner
        gas fire: gas fireplace | living flame gas unit
        range cooker: Aga | Rayburn
      questions: What does the chimney serve? | Appliance type | Kind of fire connected to the flue
      called: type of fire | appliance
      ask: What kind of fire is it? | What's at the bottom of the chimney?
      say: it's for our <> | we've got a <>
      bits: for the <>
    flues:
      kind: integer
      range: 1-5
      questions: How many flues are to be swept? | Number of chimneys | Flue count
      called: number of flues | number of chimneys
      ask: How many chimneys? | How many flues need doing?
      say: there are <> flues to do | <> chimneys need sweeping
    visit_day:
      kind: date
      questions: On which day should the sweep come? | Visit date | Day of the job
      called: day | date
      ask: Which day suits? | When shall we come?
      say: come on <> | we're home on <>
      bits: on <>
    earliest:
      kind: time
      questions: What is the earliest arrival time? | Start of the arrival window | Not before this time
      called: earliest time | start of the window
      ask: What's the earliest we can arrive? | From what time?
      say: not before <> | I'm in from <> | earliest would be <>
      bits: after <>
    latest:
      kind: time
      questions: What is the latest arrival time? | End of the arrival window | Not after this time
      called: latest time | cut-off
      ask: And the latest? | Until when?
      say: no later than <> | he must be here by <> | I'm only in until <>
      bits: before <>
    fit_cowl:
      kind: boolean
      questions: Should a bird guard be fitted? | Cowl installation wanted | Whether to cap the pot
      called: bird guard | cowl
      ask: Would you like a bird guard fitted? | Shall we put a cowl on?
      "true": stick a bird guard on | we'd like a cowl fitted | put something on top to keep the jackdaws out
      "false": no cowl needed | there's already a guard up there | don't fit anything on the pot
    postcode:
      kind: postcode
      questions: What is the postcode? | Postal code of the property
      called: postcode
      ask: Postcode? | What's the postcode there?
      say: the postcode's <> | we're at <>
  dialogues:
    - |
      U: We've three chimneys but only <flues|one> is used, the <appliance=wood stove|log burner>.
      A: Could do Wednesday, between 8 am and noon?
      U: Wednesday's fine but not before <earliest|9.30>. Noon's OK as the cut-off. >> visit_day=Wednesday; latest=noon
    - |
      U: there's a crow after falling down the chimney again
      A: Oh dear. Will we fit a guard while we're there?
      U: <fit_cowl=true|you will, please God>
      A: It's €65 extra.
      U: sixty five! <fit_cowl=false|leave it so>, the crow can take his chances
    - |
      U: <postcode|l s six two q t> and any time from <earliest|one> till <latest|four thirty>
      A: which day
      U: er well not thursday
      A: friday
      U: yeah that works >> visit_day=friday
    - |
      A: Is it an open fire?
      U: Used to be. It's an <appliance=range cooker|Aga> now.
      A: Any limits on arrival time?
      U: None, <earliest=any|as early> or <latest=any|as late as you please>.
    - |
      U: <flues|2> flues <visit_day|14 Oct> by <latest|3pm>
      A: Booked.
      U: <latest=none|drop the 3pm limit>, ill confirm later. and its <flues|3>
    - |
      U: Your man came on 2 September last year and was very tidy. Is he still £70?
      A: £75 now. He's free on the 6th of October or the 13th of October.
      U: I'll have the earlier, please. Postcode <postcode|EX4 6NA>. >> visit_day=the 6th of October
    - |
      U: Need the <appliance=gas fire|gas fireplace> flue checked. <fit_cowl=false|It already has a cap>.
      A: Can we come tomorrow at 7 am?
      U: Absolutely not.
      A: When, then?
      U: <visit_day|Sometime soon>.
    - |
      U: from <earliest|2pm> until <latest|11am>
      A: That window runs backwards.
      U: lol swap them >> earliest=11am; latest=2pm
    - |
      U: <visit_day|Monday> please, <appliance=open fire|just a plain old grate with coal in it>
      A: Monday is busy; Tuesday would be easier for us.
      U: Tuesday if you must >> visit_day=Tuesday
      A: Oh, a cancellation has just come in.
      U: Then my original day >> visit_day=Monday
    - |
      A: how many flues
      U: <flues|two>
      A: and a cowl on each
      U: i'd have to ask the landlord he's back on the tenth

- task: tattoo_session
  about: Book a tattoo appointment
  open: I want to get a tattoo | looking to book some ink | have any of your artists got space
  slots:
    design:
      kind: text
      examples: swallow | compass rose | sprig of wattle | koi carp | Celtic knot | lotus mandala | paw print | lighthouse in a storm | moth with moon phases
      questions: What is the design? | Subject of the tattoo | Short description of the artwork
      called: design | artwork
      ask: What would you like done? | What's the design?
      say: I'm thinking of a <> | the design is a <> | I want a <> tattooed
      bits: of a <>
    placement:
      kind: choice
      choices:
        arm: forearm | bicep | wrist
        leg: calf | thigh | shin
        back: shoulder blade | spine
        chest: sternum | pec
      questions: Where on the body does it go? | Body placement | Area to be tattooed
      called: placement | spot
      ask: Where's it going? | Which part of the body?
      say: it's going on my <> | put it on the <>
      bits: on my <>
    size_cm:
      kind: number
      range: 3-30
      questions: How big is it in centimetres? | Size (cm) | Longest dimension of the piece
      called: size
      ask: How many centimetres across? | What size?
      say: about <> cm across | roughly <> centimetres
    colour:
      kind: boolean
      questions: Is the tattoo in colour? | Colour ink wanted | Whether coloured inks are used
      called: colour
      ask: Do you want it in colour? | Any colour in it?
      "true": full colour please | I want it bright, reds and blues | definitely coloured
      "false": black and grey only | just black linework | no colour
    artist:
      kind: first_name
      questions: Which artist is requested? | Preferred tattooist | Artist's name
      called: artist | tattooist
      ask: Any artist in mind? | Who would you like to do it?
      say: I'd like <> to do it | book me with <>
      bits: with <>
    budget:
      kind: money
      range: 100-900
      questions: What is the total budget? | Most the client will spend | Price ceiling
      called: budget | limit
      ask: What's your budget? | How much do you want to spend overall?
      say: I can spend <> in total | my budget's <> | no more than <> all in
    deposit:
      kind: money
      range: 20-150
      questions: How much is paid up front? | Deposit amount | Sum put down to hold the booking
      called: deposit | down payment
      ask: How much can you put down today? | What deposit will you leave?
      say: I'll put <> down | take <> as a deposit | I can pay <> up front
  dialogues:
    - |
      U: Got a dragon on my back already, now I want a <design|kookaburra> on the <placement=leg|calf>
      A: Jess does great birds. Or there's Marco, who's more traditional.
      U: The bird one, obviously >> artist=Jess
      A: Deposit is $80, okay?
      U: No wuckers >> deposit=$80
    - |
      U: <deposit|£50> now, <budget|£300> max overall
      A: Size?
      U: <size_cm|12.5>
      A: Colour?
      U: <colour=false|nah>
    - |
      U: um i want a <design|little paper boat> not on my arm though work would kill me
      A: how about the shoulder blade
      U: ooh yeah nobody'd see that >> placement=back
    - |
      U: Anyone except Dave.
      A: Understood. Would Priya do?
      U: What's her waiting list like?
      A: About three weeks.
      U: Fine, her. <colour=true|I want it as bright as a parrot>. >> artist=Priya
    - |
      U: I would like a <design|lotus with my mother's initials>, <size_cm|8> cm, on the <placement=arm|inner wrist>.
      A: That's large for a wrist. I'd suggest 5.
      U: Let us settle at <size_cm|6>. Budget is <budget|Rs 7000>.
    - |
      A: Any artist in mind?
      U: <artist=any|whoever's free>
      A: Budget?
      U: my mate paid 400 for his but <budget=any|price isn't an issue>
    - |
      U: <design|rose and dagger>, <placement=chest|chest>, w/ <artist|Nico>
      A: Nice. Noted.
      U: having second thoughts, <design=none|scratch the design>, ill bring sketches. <placement=none|and dont lock in the spot either>
    - |
      U: i can leave <deposit|forty euro> today
      A: so a budget of forty euro
      U: no that's only the deposit the budget is <budget|two hundred and fifty euro>
    - |
      U: <colour=false|Black ink only>, a <design|pine forest>.
      A: A little green would really lift it.
      U: Hmm. <colour=true|You know what, you've convinced me>.
      A: Shall we say 20 cm?
      U: I need to measure first.
    - |
      U: does the chest hurt more than the thigh
      A: Usually, yes.
      U: right, the less painful one >> placement=leg
