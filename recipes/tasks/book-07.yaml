- task: speech_therapy_assessment
  about: Book a speech therapy assessment for a child
  open: I'd like my child assessed by a speech therapist | can I book a speech assessment | we need to see a speech therapist
  slots:
    child:
      kind: first_name
      questions: What is the child's first name? | Child
      called: child's name
      ask: What's your child's name? | Who is the assessment for?
      say: my son is called <> | it's for my daughter <>
      bits: for <>
    parent:
      kind: person
      questions: What is the parent's name? | Parent or guardian
      called: parent's name | guardian
      ask: And your own name? | What's the parent's name?
      say: I'm his mum, <> | the parent is <>
    age:
      kind: integer
      range: 2-12
      questions: How old is the child? | Age in years
      called: age
      ask: How old is your child? | What age?
      say: she's <> years old | he has just turned <>
    concerns:
      kind: choice
      multiple: true
      choices:
        stammer: stutter | disfluency
        lisp: trouble with s sounds
        late talking: speech delay | small vocabulary
        hoarseness: croaky voice | husky voice
      questions: What are the concerns? | Difficulties noticed
      called: concerns | difficulties
      ask: What have you noticed? | What are your concerns?
      say: we're worried about the <> | the teacher noticed the <>
      bits: about the <>
    where:
      kind: choice
      choices:
        clinic: health centre | practice
        school: classroom | nursery
        home: house | flat
      questions: Where does the assessment take place? | Setting
      called: place | setting
      ask: At the clinic, at school or at home? | Where would you like it done?
      say: let's do it in the <> | the <> would be the best place
      hints:
        clinic: we'll come to you
    day:
      kind: date
      questions: On which day is the assessment? | Date
      called: day | date
      ask: Which day? | When would suit?
      say: we can do <> | <> is free
      bits: on <>
    time:
      kind: time
      questions: At what time is the assessment? | Time
      called: time
      ask: What time? | Which time?
      say: <> would be good | let's make it <>
      bits: at <>
    hearing_tested:
      kind: boolean
      questions: Has the child had a hearing test? | Hearing checked
      called: hearing test
      ask: Has your child had a hearing test? | Has the hearing been checked?
      "true": the audiologist has seen her | his hearing was tested last month
      "false": her hearing has never been checked | no hearing test so far
  dialogues:
    - |
      U: My son <child|Theo> is <age|four>, and <concerns+stammer|he gets stuck on the start of words and repeats them>.
      A: Has he had a hearing test?
      U: <hearing_tested=true|Audiology gave him the all-clear in May.>
      A: We could see him at the clinic on Monday at 9 am, or at home on Thursday at 2 pm.
      U: He's shy, so the home visit. >> where=home; day=Thursday; time=2 pm
      A: And your name?
      U: <parent|Laura Bennett>.
      A: Thank you.
      U: He also has a slight <concerns+lisp|lisp>, if that's relevant.
    - |
      U: <child|Zara> age <age|7> <concerns+lisp|lisp>, <where=school|at school> pls, mum is <parent|Hina Baig>
      A: Tuesday at 10:30 am?
      U: she has swimming tues. same time <day|weds>? >> time=10:30 am
    - |
      U: hi um she's <age|two> and <concerns+late talking|she's only got about five words> her brother max was chatting away by now
      A: What's her name?
      U: <child|poppy>
      A: Has her hearing been checked?
      U: <hearing_tested=false|no nobody's ever suggested it>
    - |
      U: I am <parent|Ahmed Saleh>, father of <child|Yousef>. <concerns+hoarseness|His voice is always rough like old man.>
      A: Does he stammer at all?
      U: No, never.
      A: Where would you like to be seen?
      U: <where=clinic|We come to your place.>
      A: 5 March or 12 March?
      U: Second. >> day=12 March
      A: What time?
      U: <time=any|All times OK.>
    - |
      U: If it turned out to be a stammer, would she grow out of it? We aren't saying that it is.
      A: Many children do. Would you like an assessment?
      U: Yes. She's <age|five>, six in November.
    - |
      A: I have Isla, aged six, at the clinic on Friday at 3:45 pm.
      U: Isla is her twin. It's for <child|Erin>. Everything else is right. >> age=six; where=clinic; day=Friday; time=3:45 pm
    - |
      U: <concerns+stammer|stutter> and <concerns+hoarseness|croaky voice>, hes <age|9>
      A: How long has he been hoarse?
      U: only since his cold tbh so <concerns-hoarseness|ignore that one>
      A: I have the 14th at 4 pm.
      U: lemme ask his dad
      A: Sure. Your name meanwhile?
      U: <parent|kerry walsh>
      A: Thanks.
      U: dad says yes to that slot >> day=the 14th; time=4 pm
    - |
      U: Could you see <child|Mateo> at <where=school|his preschool> on <day|January 9>?
      A: The preschool is closed that day.
      U: Oh, of course. <where=any|Anywhere is fine, then>, but keep the date.
    - |
      U: <hearing_tested=true|yes he's had his ears tested> oh no wait that was his eyes <hearing_tested=false|he hasn't>
      A: We'll arrange one. What's his name?
      U: <child|finn> with two n's
    - |
      U: I'd like <day|the 27th> at <time|11:15 am>. I'm <parent|Joanne Tate>.
      A: That's reserved.
      U: I'm sorry, I've just seen a clash. <day=none|Please release the date>, though that time of day still suits.
    - |
      U: not at home pls we have 3 dogs
      A: The clinic, then?
      U: yep >> where=clinic
    - |
      A: The health visitor's referral mentions late talking and a lisp. Are those your concerns?
      U: The first one, yes. I've never heard a lisp. >> concerns+late talking
      A: It says Noah, aged three.
      U: That's right. >> child=Noah; age=three
      A: Could you do tomorrow at 8:30 am?
      U: Goodness, no. Not with the school run.

- task: rehearsal_room_hire
  about: Book a rehearsal room for a band
  open: we need a rehearsal room | can I book a practice space | got any rooms for band practice
  slots:
    band:
      kind: text
      examples: Paper Tigers | Velvet Moth | Northbound | Static Bloom | Low Orbit | Sunday Drivers | Glass Harbour | Dead Batteries
      questions: What is the band's name? | Act name
      called: band name | band
      ask: What's the band called? | Which name shall I book it under?
      say: we're called <> | the band is <>
      bits: for <>
    day:
      kind: date
      questions: On which day is the rehearsal? | Date
      called: day
      ask: Which day? | When do you want it?
      say: we want it on <> | practice is on <>
      bits: on <>
    start:
      kind: time
      questions: When does the session start? | Start time
      called: start time | start
      ask: From what time? | When do you want to start?
      say: we'll start at <> | we load in at <>
      bits: from <>
    end:
      kind: time
      questions: When does the session end? | Finish time
      called: finish time | end
      ask: Until when? | What time will you finish?
      say: we'll finish at <> | we'll be out by <>
      bits: until <>
    room:
      kind: choice
      choices:
        small: compact | cheapest
        large: big | roomy
        stage: showcase | live
      questions: Which room is wanted? | Room
      called: room
      ask: Which room? | Small, large or the stage room?
      say: we'll take the <> room | the <> room please
      bits: in the <> room
    gear:
      kind: choice
      multiple: true
      choices:
        drum kit: drums | house kit
        bass amp: bass rig | bass cab
        guitar amp: Marshall stack | guitar combo
        keyboard: stage piano | synth
        microphones: mics | vocal mics
      questions: Which equipment is hired? | Backline
      called: gear | backline
      ask: Do you need any gear? | What backline do you need?
      say: we need the <> | set up the <> for us
      bits: with the <>
    record:
      kind: boolean
      questions: Should the session be recorded? | Recording wanted
      called: recording
      ask: Would you like it recorded? | Shall we record the session?
      "true": we'd like a recording to take home | please tape it
      "false": no recording | we don't want it taped
  dialogues:
    - |
      U: Hi, we have a gig on Saturday and need a room on <day|Thursday>.
      A: I have the small room from 6 pm to 8 pm, or the large from 8 pm to 11 pm.
      U: There are seven of us, so it had better be the bigger one. >> room=large; start=8 pm; end=11 pm
      A: Any gear?
      U: <gear+drum kit|A drum kit> and <gear+microphones|three mics>. We'll bring our own amps.
      A: Would you like it recorded?
      U: <record=false|Nobody needs to hear that twice.>
      A: And the band's name?
      U: <band|Copper Foxes>.
    - |
      U: <band|Skullmilk> <day|tues> <start|7pm> to <end|10pm> <room=small|small> room <gear+bass amp|bass rig>
      A: It's taken until 7:30 pm.
      U: ok start then, finish <end|10:30pm> >> start=7:30 pm
    - |
      U: yeah man we wanna run the set like a real show so <room=stage|the one with the lights and the riser> and <record=true|can we get a desk mix after>
      A: Sure. Which day?
      U: from like <start|two pm> till <end|six pm>
      A: On which day?
      U: oh <day|sunday>
    - |
      U: We are choir from Ukraine, name <band|Kalyna Voices>. We need only <gear+keyboard|electric piano>.
      A: Which room?
      U: <room=any|Any room, we are not difficult.>
      A: Is Monday from 5 pm all right?
      U: Yes, and until <end|7 pm>. >> day=Monday; start=5 pm
    - |
      U: How much extra would recording be?
      A: £30. Shall I add it?
      U: I'll ask the others.
      A: Fine. Which day?
      U: <day|April 4>.
      A: What times?
      U: <start|Noon> until <end|3 pm>.
      A: Booked.
      U: They've all said yes to the recording. >> record=true
    - |
      A: So that's Night Ferry, Friday, 7 pm to 9 pm, with a drum kit and a guitar amp.
      U: It should be a <gear+bass amp|bass amp>, not a guitar amp. Otherwise spot on. >> band=Night Ferry; day=Friday; start=7 pm; end=9 pm; gear+drum kit
    - |
      U: <gear+drum kit|kit> <gear+guitar amp|gtr amp> <gear+microphones|mics> for <day|weds>
      A: No problem.
      U: drummer quit lol <gear-drum kit|no kit>. need <gear+keyboard|keys> now
    - |
      U: We used to be The Wrens, but please book it as <band|Winter Wren>.
      A: Last time you had the large room from 1 pm to 4 pm.
      U: The same times, please, but the <room=small|small> room. >> start=1 pm; end=4 pm
    - |
      U: can we go from <start|nine pm> to <end|one am>
      A: We close at midnight.
      U: fine till close then >> end=midnight
      A: The stage room is free. Want it?
      U: how much
      A: £28 an hour.
      U: no chance
      A: The small one is £12.
      U: that's more like it go on >> room=small
    - |
      U: I'd like the <room=large|big> room on <day|the 13th> from <start|10 am> until <end|1 pm>.
      A: Certainly.
      U: <end=none|Could you leave the finish time open?> We don't know how long we'll need.
    - |
      U: is there a lift, our bassists cab weighs 40kg
      A: Yes. Or you could hire our bass amp for £5.
      U: oh do that, saves his back >> gear+bass amp
    - |
      U: <record=true|We'd like to come away with a demo>, on <day|February 20>. <start=any|We can start whenever you like.>
      A: The engineer is only in on February 21.
      U: We can't do that day, so <record=false|never mind the recording>.

- task: recycling_centre_slot
  about: Book a slot at the household recycling centre
  open: I need to book a tip slot | can I book a visit to the recycling centre | I've got a load for the dump
  slots:
    site:
      kind: street
      questions: Which recycling centre is visited? | Site
      called: site | centre
      ask: Which site? | Which centre would you like?
      say: I use the <> site | the one on <> is closest
      bits: at the <> site
    waste:
      kind: text
      multiple: true
      examples: rubble | garden waste | mattress | paint | cardboard | fridge | timber | carpet | plasterboard | batteries
      questions: What is being brought? | Waste types
      called: waste | load
      ask: What are you bringing? | What's in the load?
      say: I'm bringing the <> | I need rid of the <>
      bits: for the <>
    vehicle:
      kind: choice
      choices:
        car: hatchback | estate
        van: Transit | panel van
        pickup: flatbed | truck
        bicycle: cargo bike | pushbike
      questions: What kind of vehicle is used? | Vehicle type
      called: vehicle
      ask: What will you come in? | Which type of vehicle?
      say: I'm coming in a <> | I'll use the <>
    plate:
      kind: code
      questions: What is the vehicle's registration? | Number plate
      called: registration | number plate
      ask: What's the registration? | Number plate, please?
      say: the reg is <> | my plate is <>
    day:
      kind: date
      questions: On which day is the visit? | Date
      called: day
      ask: Which day? | When do you want to come?
      say: I'll come on <> | <> please
      bits: on <>
    time:
      kind: time
      questions: At what time is the slot? | Slot time
      called: time | slot
      ask: What time? | Which slot?
      say: I can get there at <> | give me the <> slot
      bits: at <>
    help_unloading:
      kind: boolean
      questions: Is help with unloading needed? | Assistance on site
      called: help unloading | assistance
      ask: Do you need help unloading? | Will you need a hand?
      "true": I'll need a hand lifting | I can't get it out on my own
      "false": I can unload it myself | no help needed
  dialogues:
    - |
      U: I've been clearing my garage and have a <waste+|mattress>, some <waste+|paint> and a lot of <waste+|cardboard>.
      A: Ferry Lane takes all of those. It has Saturday at 9:15 am or Sunday at 2:45 pm.
      U: The Sunday slot there, please. >> site=Ferry Lane; day=Sunday; time=2:45 pm
      A: What will you come in?
      U: <vehicle=car|Just my little Polo.>
      A: Registration?
      U: <plate|KP19 XRD>.
      A: Do you need help unloading?
      U: <help_unloading=true|I'm 78, so a strong pair of arms would be welcome.>
    - |
      U: <vehicle=van|transit> <plate|YD66 HLM> <waste+|rubble> <day|tmrw> <time|8am> <site|moor rd>
      A: Vans aren't allowed at Moor Rd. Quarry Way takes them.
      U: ok there >> site=Quarry Way
    - |
      U: um it's mainly <waste+|hedge cuttings> about ten bags and an old <waste+|lawnmower>
      A: Which day?
      U: not the weekend it's mobbed
      A: Tuesday at 11 am?
      U: yeah go on >> day=Tuesday; time=11 am
      A: Registration?
      U: <plate|l b one two t f k>
      A: Thanks.
      U: oh the neighbour wants the <waste-lawnmower|mower> so that's not coming
    - |
      U: I have old <waste+|fridge>. I come with <vehicle=pickup|truck of my cousin, open back>. <help_unloading=false|We are two strong men, no need help.>
      A: Which site?
      U: <site=any|Any, no matter.>
    - |
      U: Do you take asbestos? I haven't got any, as far as I know.
      A: Only by special arrangement.
      U: Good to know. It's just <waste+|timber> this time, on <day|the 5th>.
    - |
      A: That's a car, registration AB12 CDE, at Mill Street on Friday at 3 pm.
      U: The plate is <plate|AB12 CDF>. The rest is correct. >> vehicle=car; site=Mill Street; day=Friday; time=3 pm
    - |
      U: can i come on a <vehicle=bicycle|bike>, just <waste+|batteries> n a <waste+|kettle>
      A: Yes. Today at 1 pm, 1:30 pm or 4 pm?
      U: 2nd >> day=today; time=1:30 pm
    - |
      U: I'd like <day|Wednesday> at <time|10:30 am> at <site|Gas Works Road>, in my <vehicle=car|estate>, <plate|RV70 NNA>.
      A: What are you bringing?
      U: <waste+|Carpet>.
      A: Booked.
      U: It won't fit, so I'm hiring a <vehicle=van|van>. <plate=none|Remove that registration>, as I don't know the new one yet.
      A: Vans can come only after 2 pm. Is 2:15 pm OK?
      U: Yes. >> time=2:15 pm
      A: Any help needed?
      U: <help_unloading=false|No, my son's coming.>
    - |
      U: last time i queued 40 mins at bank street so not there
      A: There's also Holly Road or Depot Lane.
      U: whichever you said last >> site=Depot Lane
    - |
      U: I've got <waste+|plasterboard> and <waste+|tiles>.
      A: Plasterboard costs £6 a sheet.
      U: I'll put <waste-plasterboard|that> in the builder's skip, then, and bring the old <waste+|sink> instead.
    - |
      U: slot for <day|monday> please <time=any|don't mind when> <help_unloading=true|i've done my shoulder in so someone'll have to lift it>
      A: We're closed on Monday for the bank holiday.
      U: course you are <day|thursday> then
    - |
      A: Good morning. Would you like the 12 noon slot today that has just come free?
      U: No, thank you. I only wanted to ask whether I need proof of address.
      A: Yes, any bill will do.
      U: Thanks. I'll book another time.

- task: makeup_artist_booking
  about: Book a makeup artist for an occasion
  open: I'd like to book a makeup artist | are you free to do makeup for an event | I need my makeup done
  slots:
    occasion:
      kind: text
      examples: wedding | prom | graduation | photo shoot | birthday party | gala | engagement party | awards night
      questions: What is the occasion? | Event
      called: occasion | event
      ask: What's the occasion? | What's it for?
      say: it's for a <> | I'm going to a <>
      bits: for a <>
    look:
      kind: choice
      choices:
        natural: barely-there | subtle
        glam: dramatic | red carpet
        vintage: retro | fifties
      questions: Which look is wanted? | Makeup style
      called: look | style
      ask: What look are you after? | Natural, glam or vintage?
      say: I'd like a <> look | go for something <>
      hints:
        natural: I want to look like I'm not wearing any
        glam: smoky eyes and loads of contour
    faces:
      kind: integer
      range: 2-9
      questions: How many people are having makeup? | Number of faces
      called: number of people
      ask: How many people? | How many faces am I doing?
      say: <> of us need makeup | it's <> people
      bits: for <> people
    event_day:
      kind: date
      questions: On which day is the event? | Event date
      called: event date | day of the event
      ask: When is the event? | What's the date?
      say: the event is on <> | the big day is <>
      bits: on <>
    trial_day:
      kind: date
      questions: On which day is the trial run? | Trial date
      called: trial date | trial
      ask: When would you like a trial? | Which day for the trial?
      say: I'd like a trial on <> | let's do the practice run on <>
    ready_by:
      kind: time
      questions: By what time must everyone be ready? | Ready-by time
      called: ready-by time | finish time
      ask: What time do you need to be ready? | When must I be finished?
      say: we need to be ready by <> | the car comes at <>
      bits: ready by <>
    budget:
      kind: money
      range: 50-600
      questions: What is the total budget? | Budget
      called: budget
      ask: What's your budget? | How much would you like to spend?
      say: I can spend <> | my budget is <>
    with_hair:
      kind: boolean
      questions: Is hair styling wanted too? | Hair included
      called: hair | hair styling
      ask: Would you like hair as well? | Shall I do your hair too?
      "true": I need my hair done too | please include an updo
      "false": makeup only | I've got a hairdresser already
  dialogues:
    - |
      U: Hello! My <occasion|wedding> is on <event_day|August 16>, and I need makeup for <faces|four> of us.
      A: Congratulations! When do you need to be ready?
      U: The ceremony is at 2 pm, so by <ready_by|12:30 pm>.
      A: What look would you like?
      U: <look=natural|I never wear much, and I want to look like myself.>
      A: I could do a trial on July 12 or July 26.
      U: The later one, once I have a tan. >> trial_day=July 26
      A: Hair as well?
      U: <with_hair=false|My cousin is taking care of that.>
      A: Lovely.
      U: Mum has decided she wants hers done too, so we're <faces|five>.
    - |
      U: <occasion|prom> <event_day|may 9> <look=glam|full glam> <with_hair=true|+ hair> done by <ready_by|5pm>, got <budget|$120>
      A: With hair it's $150.
      U: ugh ok <with_hair=false|just face>
    - |
      U: hiya it's a <occasion|fancy dress ball> and i'm after <look=vintage|that old hollywood marilyn thing>
      A: Fun! When is it?
      U: it's just the <faces|one> of me
      A: Great. And the date?
      U: <event_day|the thirty first>
      A: Would you like a trial on the 24th?
      U: nah i trust you
    - |
      U: I need makeup for <occasion|graduation> of me and my sister, <faces|2> persons. Maximum <budget|90 euros>.
      A: For two it would be 110 euros. Is that possible?
      U: OK, we can pay this. >> budget=110 euros
    - |
      U: Would glam be too much for a christening? I'm only asking for my niece.
      A: Perhaps a little.
      U: I thought so. Anyway, mine is a <occasion|retirement dinner>, on <event_day|Friday>.
    - |
      A: I have the trial on June 20 and the gala on June 6.
      U: Those are the wrong way round, but yes, it's a gala. >> trial_day=June 6; event_day=June 20; occasion=gala
    - |
      U: <occasion|headshot session> <event_day|tues>
      A: Ready by when?
      U: <ready_by|9am>. no <ready_by|8:30am> gotta drive there
      A: Look?
      U: <look=any|u decide>
      A: Hair too?
      U: <with_hair=true|god yes>
      A: Budget?
      U: <budget=any|work is paying so no limit>
    - |
      U: The <occasion|engagement party> is on <event_day|October 3>, and I'd like a trial on <trial_day|September 19>.
      A: The trial is £45.
      U: I hadn't realised that it was extra. <trial_day=none|Let's skip the trial.>
    - |
      U: can we do the trial on <trial_day|saturday> the actual do isn't till <event_day|the twelfth of march>
      A: I'm booked on Saturday. Sunday?
      U: what do you charge again
      A: £60 a face.
      U: okay and yes the day you said's fine for the trial >> trial_day=Sunday
    - |
      U: You did my friend Anjali's makeup last month, and I'd love the same.
      A: That was a glam look, with hair.
      U: Yes, exactly that. >> look=glam; with_hair=true
    - |
      U: nothing retro pls. <faces|3> ppl, <budget|200 quid>
      A: Could you be ready by 4 pm? I have another client afterwards.
      U: yh thats fine >> ready_by=4 pm
    - |
      U: I'm going to an <occasion|awards night> on <event_day|the 8th>.
      A: How exciting. Are you nominated?
      U: I am! Best newcomer, out of six.
      A: Good luck! Natural or glam?
      U: The first. >> look=natural
      A: Noted.
      U: Oh, who am I kidding? The other one. >> look=glam
      A: Ready by 6 pm?
      U: The taxi comes at <ready_by|5:15 pm>, so by then.
