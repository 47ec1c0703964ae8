- task: gp_reschedule
  about: Move an appointment at a doctor's surgery
  open: I need to move my doctor's appointment | can I reschedule an appointment | I have to rebook with the GP
  slots:
    patient:
      kind: person
      questions: What is the patient's name? | Patient | The person whom the appointment is for
      called: patient | patient's name
      ask: Who is the appointment for? | What's the patient's name?
      say: the patient is <> | the appointment is for <> | it's <> who is being seen
      bits: for <>
    caller:
      kind: person
      questions: Who is calling on the patient's behalf? | Caller's name | Name of the relative or carer making the request
      called: caller's name | contact name
      ask: And who am I speaking to? | May I have your own name?
      say: this is <> calling for my mother | I'm the carer, <> | you're speaking to his daughter, <>
    old_date:
      kind: date
      questions: On which day is the existing appointment? | Original date | The date being given up
      called: original date | current date
      ask: When is it booked for at the moment? | Which day is the existing appointment?
      say: it's currently on <> | the one we have is on <> | it was booked for <>
      bits: from <>
    new_date:
      kind: date
      questions: To which day is the appointment moved? | New date | The day wanted instead
      called: new date | new day
      ask: Which day would suit instead? | When would you like to move it to?
      say: please move it to <> | <> would suit better | could we come on <> instead
      bits: to <>
    new_time:
      kind: time
      questions: At what time is the new appointment? | New time | Time of the rescheduled visit
      called: time | new time
      ask: What time would suit? | And at what time?
      say: make it <> | we could be there at <> | a slot at <> would be ideal
      bits: at <>
    format:
      kind: choice
      choices:
        in person: face-to-face | on-site
        phone: telephone | voice call
        video: webcam | online
      questions: How does the consultation take place? | Appointment format
      called: format | appointment type
      ask: In person, by phone or by video? | What kind of appointment would you like?
      say: make it a <> appointment | a <> consultation please
      hints:
        in person: I'd rather come into the surgery
        phone: the doctor can just ring
    text_reminder:
      kind: boolean
      questions: Should a text reminder be sent? | SMS reminder
      called: text reminder | reminder
      ask: Would you like a text reminder? | Shall we text you the day before?
      "true": text me the day before | please send a reminder | I'll forget unless you message me
      "false": no reminder needed | don't text me | I can do without the reminder
  dialogues:
    - |
      U: Hello, I have an appointment on <old_date|Tuesday> that I can no longer make. My name is <patient|Helen Marsh>.
      A: No problem. I can offer Wednesday at 9:20 am or Friday at 3:40 pm.
      U: The Friday one, please. >> new_date=Friday; new_time=3:40 pm
      A: Would you like a text reminder?
      U: <text_reminder=true|Yes, please.>
    - |
      U: Good morning. This is <caller|Paul Okafor>, calling about my father, <patient|Samuel Okafor>.
      A: How can I help, Mr Okafor?
      U: He's due to see the doctor on <old_date|March 9>, but he has a funeral to go to.
      A: I'm sorry to hear that. Would March 11 at 10 am do?
      U: The day is fine, but he's 84 and slow in the mornings. Is there anything later? >> new_date=March 11
      A: There's 1:30 pm or 4 pm.
      U: The earlier one. >> new_time=1:30 pm
      A: Is he happy with a phone call?
      U: He's very deaf, so <format=in person|I'd better bring him in>.
      A: All done.
      U: Thank you, you've been very kind.
    - |
      U: move <old_date|thurs> appt to <new_date|mon> <new_time|11am>, <format=phone|phone> is fine, <patient|dan reilly>
      A: Monday at 11am is taken. 11:45am?
      U: k >> new_time=11:45am
    - |
      A: Elm Street Surgery, who am I speaking to?
      U: yeah hi it's <caller|maria santos> um it's not for me it's for my boy
      A: And his name?
      U: he's down for <old_date|the twelfth> i think
      A: Thanks. I still need his name to find it.
      U: oh sorry <patient|lucas santos>
      A: I have Lucas on the thirteenth, actually.
      U: oh yeah you're right it is >> old_date=the thirteenth
      A: When would you like instead?
      U: <new_date=any|any day really> as long as it's at <new_time|four pm> when school's out
    - |
      U: If I gave up my appointment, would I have to wait until June for another?
      A: Not at all. We have space on May 6.
      U: Let me look at my rota first. The current one is on <old_date|April 29>, by the way.
      A: Take your time.
      U: Right, I'm off that day, so I'll take the one you mentioned. >> new_date=May 6
    - |
      U: Sorry, I cannot come <old_date|tomorrow>, I must work. Is possible <new_date|Saturday>?
      A: We're closed on Saturdays. I could do Monday at 8:30 am.
      U: No, Monday also work. <new_date|Wednesday> I am free.
      A: Wednesday at 2 pm, by video?
      U: Hour is good. But no video, my camera is broken. <format=phone|Only call me>. >> new_time=2 pm
    - |
      U: I'd like to move <patient|Iris Whitlock>'s appointment from <old_date|2 February> to <new_date|9 February>.
      A: So that's from 9 February to 2 February?
      U: No, the other way round.
      A: Apologies. What time on the later date?
      U: <new_time=any|Whatever you have.>
      A: And who am I speaking to?
      U: Her neighbour, <caller|Tom Baird>.
      A: Shall I text you a reminder?
      U: <text_reminder=false|It's already on the fridge, thanks.>
    - |
      U: need to rebook. not friday whatever you do
      A: Thursday at 5:10 pm?
      U: is dr patel still there
      A: She is, yes.
      U: good. name is <patient|kieran foy>
    - |
      U: Could I switch to a <format=video|video> appointment on <new_date|the 18th> at <new_time|9 am>? Sorry, I mean <new_time|9:30 am>.
      A: Certainly. We'll send a text the day before, if you'd like.
      U: <text_reminder=true|That would help.>
      A: Anything else?
      U: Actually, <new_time=none|take the time off for now>. I need to ask my manager.
    - |
      A: I have you moving from Monday to Thursday at 2:15 pm, in person. Is that correct?
      U: Nearly. It's <new_time|2:45 pm>, not 2:15. The rest is right. >> old_date=Monday; new_date=Thursday; format=in person
    - |
      U: hiya so the bus strike means i cant get in on <old_date|wednesday> and i've waited 3 weeks for this already
      A: We could keep the same day and do it by phone.
      U: oh go on then same day by phone >> new_date=wednesday; format=phone
      A: Your name?
      U: <patient|shaz malik>
    - |
      U: I'm ringing for my wife, <patient|Ann Doyle>. Can she come on <new_date|July 14> instead?
      A: Instead of which day?
      U: <old_date|July 7>.
      A: I have 8:50 am, 12:10 pm or 4:30 pm.
      U: The middle one. >> new_time=12:10 pm
      A: Ann Doyle, July 14 at 12:10 pm.
      U: She's just told me the one we're giving up is <old_date|July 8>. And strictly she's <patient|Annette Doyle> on your records.
      A: Found it. Would she like a reminder?
      U: Does it cost anything?
      A: No, it's free.
      U: <text_reminder=true|Then yes.>

- task: handyman_visit
  about: Book a handyman for odd jobs
  open: I need a handyman | could someone come and do a few odd jobs | I've got some small jobs around the house
  slots:
    jobs:
      kind: choice
      multiple: true
      choices:
        shelves: shelving | bookshelf fitting
        tv mounting: television bracket | telly hanging
        door repair: sticking door | hinge fix
        resealing: caulking | new silicone
        curtain rail: curtain pole | drapery rod
      questions: Which jobs need doing? | Job list | Everything the handyman is asked to do
      called: jobs | job list
      ask: What needs doing? | Which jobs have you got?
      say: I need help with the <> | put the <> on the list | he can do the <>
      bits: for the <>
    day:
      kind: date
      questions: On which day does the handyman come? | Visit date
      called: day | date
      ask: Which day suits you? | When should he come?
      say: send him on <> | I'm home on <> | <> is a good day
      bits: on <>
    earliest:
      kind: time
      questions: What is the earliest he may arrive? | Start of the arrival window
      called: earliest time | start of the window
      ask: From what time are you in? | What's the earliest he can come?
      say: no earlier than <> | I'm in from <> | he can come after <>
      bits: after <>
    finish_by:
      kind: time
      questions: By what time must the work be finished? | Latest finish | When he has to be gone
      called: finish time | cut-off
      ask: When does he need to be done by? | What time do you have to go out?
      say: he must be done by <> | I have to leave at <> | it needs finishing before <>
      bits: done by <>
    address:
      kind: address
      questions: Where is the work to be done? | Job address
      called: address
      ask: What's the address? | Where is he coming to?
      say: I live at <> | the house is <> | send him to <>
      bits: at <>
    budget:
      kind: money
      range: 40-400
      questions: What is the most the customer will pay? | Spending limit
      called: budget | limit
      ask: Do you have a budget? | What's your limit?
      say: I can spend <> | keep it under <> | my budget is <>
    has_materials:
      kind: boolean
      questions: Does the customer already have the materials? | Materials supplied by the customer
      called: materials | parts
      ask: Do you have the materials? | Have you bought the parts already?
      "true": I've bought all the parts | the materials are here already
      "false": he'll need to bring the materials | I haven't bought anything yet
  dialogues:
    - |
      U: Hi, I need two <jobs+shelves|shelves> put up and <jobs+tv mounting|a 55-inch TV fixed to the wall>.
      A: Do you have the brackets and fixings?
      U: <has_materials=true|They're all sitting in a box in the hall.>
      A: Great. We could come on Tuesday or Thursday.
      U: The second. >> day=Thursday
      A: What time are you in?
      U: Between <earliest|10 am> and <finish_by|2 pm>, and then I have to go out.
      A: And the address?
      U: <address|14 Larch Close>.
    - |
      U: <jobs+door repair|back door wont shut>. <address|88 pine ave>. <day|tmrw> if poss
      A: Tomorrow is full. Friday from 8 am?
      U: fri ok but not before <earliest|9:30am> >> day=Friday
    - |
      U: How much would it be if I wanted a curtain rail put up? I'm only curious at this stage.
      A: Usually about £60.
      U: That's less than I thought. All right, let's do it. >> jobs+curtain rail
      A: While he's there, shall he reseal the bath?
      U: No, my son did that last year.
    - |
      U: uh so <jobs+resealing|the rubbery stuff round the shower has gone all black and needs redoing> and there's a <jobs+curtain rail|curtain pole> as well
      A: Do you have a budget?
      U: <budget|a hundred quid> tops
      A: Both would come to £130. Could you stretch to that?
      U: no no leave <jobs-curtain rail|the pole> then i'll do it myself
      A: Fine. Which day?
      U: <day=any|i'm retired love any day>
      A: Have you got the sealant?
      U: <has_materials=false|not a drop>
    - |
      U: I'd like someone on <day|Saturday> for <jobs+tv mounting|TV mounting>. I can pay up to <budget|$90>.
      A: The weekend rate makes it $110. Would you go to that?
      U: Yes, all right. >> budget=$110
      A: What's the earliest he can arrive?
      U: He has to be gone by <finish_by|5 pm>, that's the main thing.
    - |
      U: Hello, I am new in flat, <address|7 Canal Street>. Need <jobs+shelves|shelf> in kitchen. <has_materials=false|I have no wood, no screw, nothing>.
      A: We can bring it all. Monday, arriving from 1 pm and done by 4 pm?
      U: Yes perfect for me. >> day=Monday; earliest=1 pm; finish_by=4 pm
    - |
      U: Please book <jobs+door repair|a door repair> and <jobs+shelves|some shelving> for <day|October 5>, any time after <earliest|11 am>, finishing by <finish_by|3 pm>.
      A: That's booked. Anything else?
      U: Could you swap <jobs-shelves|the shelving> for <jobs+curtain rail|a curtain rail>?
      A: Done.
      U: And I can stay until <finish_by|4:30 pm> after all. The start stays as it is.
      A: Noted. Where is the job?
      U: At my mother's, <address|31 Orchard Way>. I live at number 6, so don't let him come to me.
      A: Understood.
      U: Lovely. Have a good weekend!
    - |
      A: We've had a cancellation on Wednesday if you still need us.
      U: who is this
      A: Fix-It Fred. You asked about a handyman last week.
      U: ohh right yes grab that slot for me >> day=Wednesday
    - |
      U: budget <budget|200 dollars>, <jobs+resealing|caulk the tub>, <jobs+tv mounting|hang tv>
      A: It may run over, depending on the wall.
      U: eh <budget=any|whatever it costs> just want it done
    - |
      U: The last man you sent on the 3rd was excellent. Could he come back on <day|the 24th>?
      A: He could. What needs doing?
      U: <jobs+door repair|The wardrobe door has come off its hinges.> <has_materials=true|I've bought new hinges.>
      A: Are you still at 52 Mount Road?
      U: Yes, same place. >> address=52 Mount Road
    - |
      U: <jobs+shelves|shelves> + <jobs+curtain rail|curtain rod> <day|next monday>
      A: What time?
      U: hang on landlord just said no drilling. <jobs=none|scrap both jobs> but hold the day, ill find him something
    - |
      U: I need a handyman, but I can't do mornings.
      A: How about from 2 pm on the 16th?
      U: I'm away on the 16th, though that time would be fine on another day. >> earliest=2 pm
      A: The 19th or the 22nd, then?
      U: Neither, I'm afraid. What about <day|the 23rd>?
      A: That works. Do you have the materials?
      U: I'm not sure what's needed. It's for <jobs+tv mounting|putting the television on the wall>.
      A: You'd need a bracket.
      U: Then <has_materials=false|he'd better bring one>.

- task: guitar_tuition
  about: Book music lessons with a teacher
  open: I'd like to book music lessons | do you have room for a new student | I'm looking for a music teacher
  slots:
    student:
      kind: first_name
      questions: What is the student's first name? | Pupil | Who takes the lessons
      called: student's name | pupil's name
      ask: Who are the lessons for? | What's the student's name?
      say: the student is <> | my daughter <> wants to learn | the lessons are for <>
      bits: for <>
    teacher:
      kind: first_name
      questions: Which teacher is requested? | Tutor's name
      called: teacher | tutor
      ask: Which teacher would you like? | Any particular tutor?
      say: we'd like <> to teach | put us with <> | I want <> as the tutor
      bits: taught by <>
    instrument:
      kind: text
      examples: guitar | violin | piano | drums | cello | flute | bass guitar | saxophone | ukulele | trumpet
      questions: Which instrument is to be learned? | Instrument
      called: instrument
      ask: Which instrument? | What would they like to play?
      say: the instrument is <> | she wants to learn <> | we're after <> lessons
    level:
      kind: choice
      choices:
        beginner: novice | starter
        intermediate: middling | improver
        advanced: expert | very experienced
      questions: What is the student's level? | Playing ability
      called: level | standard
      ask: What level are they at? | How much playing so far?
      say: the level is <> | put it down as <> standard
      hints:
        beginner: never played a note
        advanced: she's preparing for conservatoire auditions
    minutes:
      kind: integer
      range: 20-90
      questions: How many minutes long is each lesson? | Lesson length in minutes
      called: lesson length | length
      ask: How many minutes per lesson? | How long should the lessons be?
      say: <> minutes is enough | make the lessons <> minutes
      bits: for <> minutes
    first_day:
      kind: date
      questions: On which day is the first lesson? | Start date
      called: start date | first lesson day
      ask: When would you like to start? | Which day for the first lesson?
      say: we can start on <> | first lesson on <> please
      bits: starting <>
    time:
      kind: time
      questions: At what time is the lesson? | Lesson time
      called: time | lesson time
      ask: What time? | Which time suits you?
      say: we can be there at <> | <> is the best time
      bits: at <>
    needs_loan:
      kind: boolean
      questions: Does the student need to borrow an instrument? | Loan instrument wanted
      called: loan instrument | instrument loan
      ask: Do you need to borrow an instrument? | Shall we lend you one?
      "true": we'd need to borrow one | we don't own an instrument yet
      "false": we have our own instrument | no need to lend us one
  dialogues:
    - |
      U: My son <student|Oliver> is nine and would like to learn the <instrument|cello>. <level=beginner|He's never had a lesson before.>
      A: We have Ruth on Monday at 4 pm, or Daniel on Wednesday at 5:30 pm.
      U: He has football on Mondays, so the other one. >> teacher=Daniel; first_day=Wednesday; time=5:30 pm
      A: I'd suggest 30 minutes at that age.
      U: That sounds sensible. >> minutes=30
      A: Does he need to borrow a cello?
      U: <needs_loan=false|His cousin has passed one on to him.>
      A: Then you're all set.
      U: Wonderful. The neighbours will be thrilled.
    - |
      U: <instrument|drums>, <level=intermediate|intermediate>, <minutes|60> min, <first_day|sat> <time|noon>
      A: Any particular tutor?
      U: <teacher=any|nah anyone>
      A: Your name?
      U: <student|jax>
    - |
      U: My friend Clara recommended <teacher|Miguel> for <instrument|classical guitar>.
      A: Miguel has a six-month waiting list. Sofia is free now.
      U: Is she good with adults?
      A: Most of her students are adults.
      U: Then I'll go with her. >> teacher=Sofia
    - |
      U: hi um i want lessons for <student|amy> no wait amy's doing ballet it's for <student|beth> on the <instrument|flute>
      A: What level is she?
      U: <level=intermediate|she's done a few years so not a beginner but not amazing either>
      A: We do 30 or 45 minutes.
      U: the longer one >> minutes=45
    - |
      U: I play <instrument|violin> fifteen years, <level=advanced|I was in professional orchestra in my country>. I want teacher for audition.
      A: Irina could see you on Friday at 6 pm.
      U: Irina yes, Friday yes, but I finish job at six. <time|7 pm> possible? >> teacher=Irina; first_day=Friday
      A: Yes. How long?
      U: <minutes|90> minutes.
    - |
      U: Do you teach harp?
      A: I'm afraid not. We do teach piano and guitar.
      U: I suppose the first of those would be a good foundation. Let's do that. >> instrument=piano
      A: When would you like to start?
      U: It's for my granddaughter, <student|Freya>.
      A: Lovely. And a start date?
      U: She's back from camp on August 20, so let's say <first_day|August 25>.
      A: What time?
      U: <time=any|It's the holidays, so any time will do.>
    - |
      U: <instrument|sax> lessons pls, <needs_loan=true|dont have one tho can i use urs>
      A: Yes, for £5 a week. Thursday at 7:15 pm?
      U: ya >> first_day=Thursday; time=7:15 pm
      A: Booked.
      U: update my uncle is giving me his so <needs_loan=false|no loan>
    - |
      A: To confirm, that's Noah learning trumpet with Grace, starting June 2.
      U: You have the names switched. Grace is my daughter and Noah is the teacher. Otherwise, yes. >> student=Grace; teacher=Noah; instrument=trumpet; first_day=June 2
    - |
      U: I'd like a <minutes|45>-minute <instrument|ukulele> lesson with <teacher|Ben> on <first_day|Tuesday>.
      A: Ben has 10 am or 6:45 pm.
      U: The evening one. >> time=6:45 pm
      A: All booked.
      U: Sorry, <first_day=none|please take the date off>. I may be travelling, and I'll let you know.
    - |
      U: anyone but greg please we had greg in 2022
      A: Understood. Which instrument?
      U: <instrument|bass>
      A: Would you call yourself advanced?
      U: ha god no
      A: A beginner, then?
      U: yeah thats me >> level=beginner
      A: Tina has Sunday at 11 am.
      U: hmm ill think about it
    - |
      U: Would an hour be too much for a six-year-old?
      A: Probably. We recommend 20 minutes.
      U: Let's split the difference a little and say <minutes|25>. Her name is <student|Priya>, and it's for <instrument|keyboard>.
    - |
      U: so <student|marcus> wants <instrument|electric guitar> starting <first_day|the fifth of january> at <time|half four in the afternoon>
      A: We'd normally start him on acoustic guitar. Is that OK?
      U: no he'd sulk keep it as it is
      A: Fine. Does he need to borrow one?
      U: <needs_loan=true|till his birthday yeah>

- task: trailer_rental
  about: Rent a trailer
  open: I need to rent a trailer | do you have trailers for hire | looking to book a trailer
  slots:
    trailer:
      kind: choice
      choices:
        open utility: open-top | uncovered
        enclosed: box | covered
        car hauler: vehicle transporter | auto transport
        horse: equine | livestock
      questions: Which type of trailer is wanted? | Trailer type
      called: trailer type | type
      ask: Which kind of trailer? | What type do you need?
      say: I need the <> trailer | give me the <> one
      hints:
        enclosed: the load has to stay dry and locked up
        horse: I'm taking my mare to a show
    pickup_day:
      kind: date
      questions: On which day is the trailer collected? | Pickup date
      called: pickup day | collection date
      ask: When are you picking it up? | Which day do you need it from?
      say: I'll collect it on <> | pickup on <>
      bits: from <>
    return_day:
      kind: date
      questions: On which day is the trailer returned? | Return date
      called: return day | drop-off date
      ask: When will you bring it back? | And the return day?
      say: I'll bring it back on <> | I need it until <>
      bits: until <>
    pickup_town:
      kind: city
      questions: At which branch is the trailer collected? | Pickup location
      called: pickup branch | pickup location
      ask: Where are you picking it up? | Which branch will you collect from?
      say: I'll get it from your <> branch | I'm collecting in <>
      bits: out of <>
    return_town:
      kind: city
      questions: At which branch is the trailer left? | Return location
      called: return branch | drop-off location
      ask: Where will you return it? | Which branch will you leave it at?
      say: I'll drop it off in <> | it goes back to your <> branch
      bits: returning to <>
    extras:
      kind: text
      multiple: true
      examples: ratchet straps | ramps | tarp | hitch lock | spare wheel | blankets | wheel chocks | cargo net | dolly
      questions: Which accessories are rented with it? | Add-ons
      called: extras | accessories
      ask: Any accessories? | Need anything with it?
      say: throw in the <> | I'll need the <> too
      bits: with the <>
    damage_waiver:
      kind: boolean
      questions: Is the damage waiver taken? | Damage cover
      called: damage waiver | cover
      ask: Would you like the damage waiver? | Shall I add damage cover?
      "true": add the damage waiver | I want to be covered if I scrape it
      "false": skip the waiver | I'll take my chances without cover
  dialogues:
    - |
      U: I'd like an <trailer=enclosed|enclosed> trailer from <pickup_day|Friday> to <return_day|Sunday>, picking up in <pickup_town|Dayton>.
      A: Where will you return it?
      U: The same place. >> return_town=Dayton
      A: Would you like the damage waiver for $12 a day?
      U: <damage_waiver=false|My own policy already covers trailers.>
    - |
      U: <trailer=car hauler|gotta haul a dead 98 civic> <pickup_town|tulsa> to <return_town|wichita>
      A: When?
      U: <pickup_day|6/14>
      A: And back?
      U: same day >> return_day=6/14
      A: You'll want ramps and a winch.
      U: just the first, got my own winch >> extras+ramps
      A: Damage waiver?
      U: <damage_waiver=true|sure>
    - |
      U: Do you have anything in <pickup_town|Exeter> for <pickup_day|Saturday>? <trailer=horse|I need to get a pony to a gymkhana.>
      A: Not in Exeter, but Taunton has one.
      U: How far is that?
      A: About 35 miles.
      U: All right, I'll collect it from there. >> pickup_town=Taunton
      A: Returning it to Taunton as well?
      U: No, <return_town|Exeter>, if that's allowed.
      A: It is. Which day?
      U: <return_day|Monday>.
    - |
      U: yeah just <trailer=open utility|a plain open one> for mulch with a <extras+|tarp> and some <extras+|bungees> and a <extras+|shovel> if you do those
      A: We don't rent shovels, sorry.
      U: okay never mind <extras-shovel|that> then and actually give me a <extras+|cargo net> instead of the <extras-tarp|tarp>
    - |
      U: I take trailer <pickup_day|3 May> and give back <return_day|5 May>.
      A: We're closed on 5 May. You could return it on 4 May or 6 May.
      U: Later is better. >> return_day=6 May
      A: Which type?
      U: <trailer=any|Is not important, any kind>, only 4 chairs.
    - |
      A: I have a car hauler, collected in Reno on Thursday and returned in Boise on Saturday. Correct?
      U: Everything except the return day, which should be <return_day|Sunday>. >> trailer=car hauler; pickup_town=Reno; pickup_day=Thursday; return_town=Boise
      A: Updated.
      U: Thanks very much.
    - |
      U: What would happen if I brought it back on Tuesday instead of Monday? I haven't booked anything yet.
      A: You'd just pay for one more day.
      U: Good to know. I don't want a horse trailer, obviously, but I'm not sure what I do want.
    - |
      U: <trailer=enclosed|box trailer> <pickup_day|wed> w <extras+|blankets> n <extras+|dolly>
      A: Which branch?
      U: <pickup_town=any|whichever has one>
      A: A hitch lock is only $3. Add it?
      U: nah
      A: Return day?
      U: <return_day|fri>. actually yeah gimme that lock >> extras+hitch lock
    - |
      U: I need a trailer from <pickup_day|April 10> until <return_day|April 13>, with <extras+|ratchet straps>.
      A: Certainly. Damage waiver?
      U: <damage_waiver=true|I've never reversed one in my life, so I think I'd better.>
      A: Wise. Where are you collecting it?
      U: <pickup_town|Leeds>, and I'll leave it in <return_town|Bristol>.
      A: One-way rentals carry a £70 fee.
      U: Oh. In that case I'll bring it back to where I got it. >> return_town=Leeds
      A: Anything else?
      U: Make the pickup <pickup_day|April 9>, please, and <extras=none|no extras after all>.
    - |
      U: hi my brother in denver rented from you and said to call i need one in <pickup_town|pueblo>
      A: We have an open utility for $25 or an enclosed for $45.
      U: cheaper one >> trailer=open utility
      A: Is tomorrow good?
      U: not tomorrow <pickup_day|thursday>
    - |
      U: Please book a <trailer=car hauler|vehicle transporter>, returning on <return_day|the 28th> in <return_town|Fresno>.
      A: And the pickup day?
      U: <pickup_day|The 26th>.
      A: Got it.
      U: <return_town=none|Leave the drop-off branch blank for now>, as the buyer may meet me halfway.
    - |
      U: <damage_waiver=false|no waiver> no upsells just a trailer <pickup_day|today>
      A: Without the waiver the deposit is $500.
      U: ugh <damage_waiver=true|fine put it on>
      A: I have one in Akron.
      U: works >> pickup_town=Akron
