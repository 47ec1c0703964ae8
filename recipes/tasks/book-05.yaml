- task: wedding_dance_lesson
  about: Book a private dance lesson for a couple
  open: we'd like a private dance lesson | can I book a lesson for me and my partner | we need to learn to dance
  slots:
    lead:
      kind: first_name
      questions: Who dances the lead? | Leader's first name
      called: lead | leader
      ask: Who will lead? | What's the leader's name?
      say: <> will lead | the lead is <>
    follow:
      kind: first_name
      questions: Who follows? | Follower's first name
      called: follower | follow
      ask: Who will follow? | And the follower's name?
      say: <> will follow | the follower is <>
    dances:
      kind: choice
      multiple: true
      choices:
        waltz: Viennese
        salsa: Cuban dancing
        tango: Argentine dancing
        swing: lindy hop | jive
        foxtrot: slow fox
      questions: Which dances do they want to learn? | Dance styles
      called: dances | styles
      ask: Which dances? | What would you like to learn?
      say: we want to learn <> | teach us some <>
      bits: in <>
    lesson_day:
      kind: date
      questions: On which day is the lesson? | Lesson date
      called: lesson day | lesson date
      ask: Which day for the lesson? | When can you both come?
      say: we can come in on <> | book the lesson for <>
      bits: on <>
    event_day:
      kind: date
      questions: When is the event they are preparing for? | Date of the wedding or party
      called: event date | big day
      ask: When is the big day? | What's the date of the event?
      say: the wedding is on <> | we have to perform on <>
    time:
      kind: time
      questions: At what time is the lesson? | Lesson time
      called: time
      ask: What time? | Which time suits you both?
      say: we're both free at <> | make the lesson <>
      bits: at <>
    danced_before:
      kind: boolean
      questions: Have they had dance lessons before? | Previous experience
      called: experience
      ask: Have you had lessons before? | Do you have any dance experience?
      "true": we did a term of ballroom | we've had lessons before
      "false": we're total beginners | neither of us has ever danced
  dialogues:
    - |
      U: We're getting married on <event_day|September 6> and would like to learn a <dances+waltz|waltz>. <danced_before=false|Neither of us has had a lesson in our lives.>
      A: Congratulations! I have July 1 at 7 pm or July 5 at 11 am.
      U: The evening one, please. >> lesson_day=July 1; time=7 pm
      A: Who will lead, and who will follow?
      U: <lead|Tom> will lead, and I'm <follow|Hannah>.
      A: Many couples add a foxtrot.
      U: One dance will be quite enough, thanks.
      A: You're booked.
      U: Wonderful. He's terrified.
    - |
      U: <dances+salsa|salsa> private <lesson_day|thurs> <time|8pm>, <lead|nico> leads <follow|sam> follows
      A: Got it.
      U: swap us actually sam wants to lead >> lead=sam; follow=nico
    - |
      U: so it's my parents' anniversary do on <event_day|the twenty ninth> and we want to surprise them with <dances+swing|that nineteen forties jitterbug stuff>
      A: Fun! Which day for the lesson?
      U: <danced_before=true|we did do a few classes on a cruise once>
      A: That'll help. And the day?
      U: <lesson_day|the twelfth>
      A: 6 pm?
      U: bit tight
      A: 6:45 pm?
      U: yeah better >> time=6:45 pm
    - |
      U: I and my wife want <dances+tango|tango>. I am <lead|Hiro>, I lead. She is <follow|Yumi>. No wedding, only hobby.
      A: Is Sunday good?
      U: Sunday very good. <time=any|Time you decide.> >> lesson_day=Sunday
    - |
      U: Would tango be too hard for a first dance?
      A: It's ambitious. A foxtrot or a waltz is easier.
      U: We'll try both of the easier ones, then. >> dances+foxtrot; dances+waltz
    - |
      A: I have your lesson on May 24 and the wedding on May 3.
      U: That would be a bit late! Those dates need swapping. >> lesson_day=May 3; event_day=May 24
    - |
      U: <dances+waltz|waltz> <dances+swing|jive> <dances+salsa|salsa>, party is <event_day|dec 31>
      A: Three is a lot for one lesson.
      U: fine cut <dances-waltz|the waltz>
      A: Any experience?
      U: <danced_before=false|zero>
      A: Dec 10 at 5 pm or Dec 12 at 8 pm?
      U: the 12th one >> lesson_day=Dec 12; time=8 pm
      A: Who leads?
      U: me, <lead|kai>
    - |
      U: I'd like a lesson on <lesson_day|Friday> at <time|6:30 pm>. The wedding is on <event_day|April 19>.
      A: Booked.
      U: The venue has just cancelled on us, so <event_day=none|we have no wedding date now>. We'll still come for the lesson.
    - |
      U: its a father daughter dance my dad <lead|Ron> leads, our song is 3 min long
      A: And your name?
      U: <follow|Becca>
      A: Which dance?
      U: not salsa lol. <dances+foxtrot|foxtrot>?
    - |
      U: Can we have the lesson on the morning of the ball itself? The ball is on <event_day|Saturday>.
      A: Yes, at 10 am.
      U: Then that's what we'll do. >> lesson_day=Saturday; time=10 am
    - |
      U: hi we had <lesson_day|tuesday> in mind
      A: Tuesday is full. Would Wednesday do?
      U: no that's choir can you put us on the waiting list for tuesday
      A: Certainly.
      U: cheers
    - |
      U: <danced_before=true|We competed at university>, but that was 20 years ago. We'd like to brush up our <dances+tango|tango>.
      A: What are your names?
      U: <follow|Marion>, following, and <lead|Geoff>, leading.
      A: Jeff and Marion.
      U: It's <lead|Geoff>, with a G.
      A: Sorry. Which day?
      U: <lesson_day=any|We've no preference.> Could we do <dances+salsa|salsa> instead of <dances-tango|tango>? He's worried about his knee.
      A: Of course. Monday at 2 pm?
      U: Ideal. >> lesson_day=Monday; time=2 pm

- task: glazier_visit
  about: Book a mobile glazier to replace broken glass at home
  open: I need a glazier | I've got some broken glass that needs replacing | can someone come and fix a window
  slots:
    rooms:
      kind: text
      multiple: true
      examples: kitchen | bathroom | lounge | porch | back bedroom | hallway | attic | dining room | basement
      questions: In which rooms is glass to be replaced? | Rooms
      called: rooms
      ask: Which rooms? | Where is the broken glass?
      say: there's a cracked one in the <> | the <> window is broken
      bits: in the <>
    panes:
      kind: integer
      range: 2-8
      questions: How many panes need replacing? | Number of panes
      called: number of panes
      ask: How many panes? | How many need replacing?
      say: <> panes are broken | it's <> panes in all
    glass:
      kind: choice
      choices:
        clear: plain | see-through
        frosted: obscure | privacy
        toughened: tempered | safety
      questions: Which kind of glass is wanted? | Glass type
      called: glass | type of glass
      ask: What kind of glass? | Clear, frosted or toughened?
      say: put in <> glass | I want the <> kind
      hints:
        frosted: I don't want the neighbours seeing in
        toughened: it has to survive a football
    measure_day:
      kind: date
      questions: On which day does the glazier measure up? | Survey date
      called: measuring day | survey date
      ask: When can we come to measure? | Which day for the survey?
      say: come and measure on <> | the survey can be on <>
    fit_day:
      kind: date
      questions: On which day is the glass fitted? | Installation date
      called: fitting day | installation date
      ask: When shall we fit it? | Which day for the installation?
      say: fit it on <> | I'd like it installed on <>
      bits: fitted on <>
    address:
      kind: address
      questions: What is the address of the property? | Address
      called: address
      ask: What's the address? | Where are we coming to?
      say: we're at <> | the address is <>
      bits: at <>
    board_up:
      kind: boolean
      questions: Does the window need boarding up in the meantime? | Temporary boarding
      called: boarding up | temporary board
      ask: Do you need it boarded up meanwhile? | Shall we board it up?
      "true": please board it up for now | it needs making secure until then
      "false": no need to board it | I've already covered it myself
  dialogues:
    - |
      U: My son has put a cricket ball through the <rooms+|kitchen> window. It's only <panes|one> pane.
      A: Would you like toughened glass this time?
      U: I think that would be wise. >> glass=toughened
      A: We could measure tomorrow and fit on Friday.
      U: Both of those are fine. >> measure_day=tomorrow; fit_day=Friday
      A: Shall we board it up meanwhile?
      U: <board_up=false|I've screwed some plywood over it already.>
      A: And the address?
      U: <address|9 Heron Gardens>.
    - |
      U: <panes|2> panes <rooms+|bathroom> <glass=frosted|frosted> <address|140 w 3rd st> measure <measure_day|mon>
      A: Fitting on Wednesday or Thursday?
      U: latter >> fit_day=Thursday
    - |
      U: we got broken into about two in the morning they smashed the <rooms+|porch> and the <rooms+|dining room> <board_up=true|can you put something over it i can't leave it wide open>
      A: Of course. What's the address?
      U: the crime number's four four seven one if you need it
      A: Not for now. The address?
      U: sorry <address|twenty two alma road>
      A: We'll measure today while we're there.
      U: yes please do >> measure_day=today
      A: How many panes?
      U: <panes|three> no <panes|four> i forgot the little one
    - |
      U: Window of <rooms+|bedroom> has crack. I want <glass=frosted|glass that people cannot see inside>.
      A: When can we measure?
      U: <measure_day=any|I am always home>, but fitting must be <fit_day|20 June>.
    - |
      U: Is toughened glass much dearer? I'm just comparing.
      A: About 40% more than clear.
      U: The ordinary sort will do, then. >> glass=clear
    - |
      A: To confirm: three panes at 61 Station Road, measured on the 2nd and fitted on the 9th.
      U: It's <address|16 Station Road>. The rest is right. >> panes=three; measure_day=the 2nd; fit_day=the 9th
    - |
      U: misted units in <rooms+|lounge> <rooms+|hall> n <rooms+|attic>
      A: The attic would need scaffolding, at £300 extra.
      U: nope <rooms-attic|leave that one>
      A: Do they need boarding up?
      U: <board_up=false|no theyre not broken>
    - |
      U: Could you measure on <measure_day|October 6> and fit on <fit_day|October 8>?
      A: The glass takes a week to make. October 14 is the earliest fitting.
      U: Hmm, I'm not sure about that. What's your address, in case I want to see samples?
      A: 4 Forge Lane.
      U: Thanks. All right, I'll accept the later fitting date. >> fit_day=October 14
      A: What type of glass?
      U: <glass=any|Whatever you'd normally use.>
      A: Which room?
      U: The <rooms+|study>.
    - |
      U: its my tenants place <address|3b Cromwell Terrace>, i live at 80 park hill
      A: Shall we come on Tuesday to measure?
      U: ill have to ask her
    - |
      U: Please fit it on <fit_day|Saturday>. <board_up=false|It doesn't need boarding.>
      A: Understood.
      U: The rest of the pane has just fallen out, so <board_up=true|it does now>. And <fit_day=none|cancel the fitting date> until you've seen it.
    - |
      U: um it's the <rooms+|garage> window sorry not <rooms-garage|garage> the <rooms+|utility room> <glass=clear|just normal glass>
      A: If it's in stock we can measure and fit in one visit. Is Wednesday all right?
      U: brilliant yeah >> measure_day=Wednesday; fit_day=Wednesday
    - |
      U: The greenhouse is fine, luckily, but the storm took <panes|five> panes out of the <rooms+|conservatory>.
      A: We can measure on Monday, Tuesday or Thursday.
      U: The first is no good, so the day after it. >> measure_day=Tuesday

- task: tool_hire_counter
  about: Reserve equipment from a tool hire shop
  open: I'd like to hire some equipment | can I reserve a tool | I need to rent some kit for a job
  slots:
    tools:
      kind: text
      multiple: true
      examples: floor sander | cement mixer | pressure washer | tile cutter | rotavator | wallpaper steamer | dehumidifier | jackhammer | ladder | generator
      questions: Which tools are hired? | Equipment list
      called: tools | equipment
      ask: What do you need? | Which tools?
      say: I need the <> | reserve the <> for me
      bits: like the <>
    start_day:
      kind: date
      questions: On which day does the hire begin? | Start date
      called: start day | first day
      ask: When do you need it from? | Which day does the hire start?
      say: I need it from <> | start the hire on <>
      bits: from <>
    days:
      kind: integer
      range: 2-14
      questions: For how many days is it hired? | Hire length in days
      called: number of days | hire length
      ask: For how many days? | How long do you need it?
      say: I'll keep it <> days | <> days should do
      bits: for <> days
    handover:
      kind: choice
      choices:
        collect: pickup | click and collect
        delivery: drop-off | shipping to site
      questions: Is it collected or delivered? | Handover method
      called: handover | collection method
      ask: Will you collect, or shall we deliver? | Collection or delivery?
      say: I'll go with <> | put it down for <>
      hints:
        collect: I'll come with the van
        delivery: you'll have to bring it to me
    time:
      kind: time
      questions: At what time is it handed over? | Handover time
      called: time
      ask: What time? | What time do you want it?
      say: have it ready at <> | I want it at <>
      bits: at <>
    hirer:
      kind: person
      questions: In whose name is the hire? | Hirer's name
      called: name
      ask: What name is it under? | Your name?
      say: it's under <> | my name is <>
    needs_demo:
      kind: boolean
      questions: Does the hirer want a demonstration? | Instruction wanted
      called: demo | demonstration
      ask: Would you like a demonstration? | Shall we show you how it works?
      "true": someone will have to show me how it works | I'd like a quick demo
      "false": I know how to use it | skip the demo
  dialogues:
    - |
      U: I'd like a <tools+|floor sander> from <start_day|Friday>. The room is about 20 square metres.
      A: You'll want an edger as well. Two days is usually enough.
      U: I'll take the edger, but let's say <days|three> days to be safe. >> tools+edger
      A: Collection or delivery?
      U: <handover=delivery|It won't fit in my Fiesta, so you'd better bring it.>
      A: 8 am or 1 pm?
      U: The earlier. >> time=8 am
      A: Would you like a demonstration?
      U: <needs_demo=true|Please. I've only watched videos.>
      A: Your name?
      U: <hirer|Martin Shah>.
    - |
      U: <tools+|mixer> + <tools+|wacker plate> <start_day|mon> <days|5> days <handover=collect|ill collect> <time|7am> <hirer|gaz thornton>
      A: Need a demo?
      U: <needs_demo=false|mate ive been a brickie 25 yrs>
    - |
      U: uh the basement flooded i need a <tools+|pump> and a <tools+|dehumidifier> like <start_day|today>
      A: For how many days?
      U: i dunno what do people usually do
      A: Seven days is typical.
      U: okay that >> days=Seven
      A: Will you collect?
      U: yeah oh my neighbor's got a pump so <tools-pump|scratch that one> >> handover=collect
    - |
      U: I need machine for cut tiles. How is the name?
      A: A tile cutter. Shall I reserve one?
      U: Yes, this. For <days|2> day, from <start_day|14 March>. >> tools+tile cutter
    - |
      U: How much would a mini digger be for a week, if I did go down that route?
      A: £420.
      U: I'll stick with a spade, thanks. I would like a <tools+|rotavator>, though.
    - |
      A: That's a generator for four days from Thursday, for collection, under Nina Petrov.
      U: It should be <handover=delivery|delivered>. Everything else is correct. >> tools+generator; days=four; start_day=Thursday; hirer=Nina Petrov
    - |
      U: <tools+|pressure washer> <start_day|sat>
      A: They're all out on Saturday. Sunday?
      U: nah <start_day|next fri> then
      A: Fine. Time?
      U: <time=any|whenever>
      A: Days?
      U: <days|1>
      A: Want a patio brush with it?
      U: whats the deposit
      A: £50.
      U: ok and yeah ill have the brush >> tools+patio brush
    - |
      U: Please reserve a <tools+|ladder> and a <tools+|hedge trimmer> for <hirer|Carol Dunn>.
      A: For a tall hedge, a platform is safer than a ladder.
      U: Swap it for that, then. >> tools-ladder; tools+platform
    - |
      U: my husband pete rang earlier but put it in my name <hirer|lisa monroe> <handover=any|pickup or delivery doesn't matter to us>
      A: What do you need?
      U: <tools+|wallpaper steamer>
    - |
      U: I'd like a <tools+|chainsaw> for <days|two> days from <start_day|the 11th>.
      A: We need to see a training certificate for that.
      U: I haven't got one. <tools=none|Take it off>, but keep the dates while I think of something else.
    - |
      U: <needs_demo=false|no demo> just have the <tools+|breaker> ready <time|6:30am>
      A: We open at 7:30 am.
      U: then that i guess >> time=7:30 am
      A: It's a new model with a different chuck.
      U: hm ok <needs_demo=true|show me quick>
    - |
      U: Good morning. Lovely day for it.
      A: It is! What can I get you?
      U: A <tools+|scarifier>, from <start_day|April 8>.
      A: One day is £35, or three days for £60.
      U: The longer hire. >> days=three
      A: We can deliver for £15.
      U: No need, <handover=collect|I'll pop in for it>.
      A: See you then.
      U: Sorry, it's <start_day|April 18>. I misread my diary.

- task: ward_visit_slot
  about: Book a visit to someone on a hospital ward
  open: I'd like to visit a patient | can I book a visiting slot | I want to arrange a ward visit
  slots:
    patient:
      kind: person
      questions: Who is being visited? | Patient's name
      called: patient | patient's name
      ask: Who are you visiting? | What's the patient's name?
      say: I'm coming to see <> | the patient is <>
      bits: to see <>
    visitor:
      kind: person
      questions: Who is the main visitor? | Visitor's name
      called: visitor's name | visitor
      ask: What's your own name? | Who is the visitor?
      say: my name is <> | the visitor will be <>
    ward:
      kind: integer
      range: 1-30
      questions: What is the ward number? | Ward
      called: ward | ward number
      ask: Which ward? | What's the ward number?
      say: she's on ward <> | it's ward <>
      bits: on ward <>
    party:
      kind: integer
      range: 2-5
      questions: How many visitors are coming in all? | Number of visitors
      called: number of visitors
      ask: How many of you are coming? | How many visitors?
      say: there'll be <> of us | <> people are visiting
    day:
      kind: date
      questions: On which day is the visit? | Date
      called: day
      ask: Which day? | When would you like to visit?
      say: we'll come on <> | I'd like to visit on <>
      bits: on <>
    arrive:
      kind: time
      questions: At what time does the visit begin? | Arrival time
      called: arrival time | start time
      ask: What time will you arrive? | From what time?
      say: I'll arrive at <> | we'll get there at <>
      bits: from <>
    leave:
      kind: time
      questions: At what time does the visit end? | Leaving time
      called: leaving time | end time
      ask: Until what time? | When will you leave?
      say: I'll stay until <> | we'll leave at <>
      bits: until <>
    parking_pass:
      kind: boolean
      questions: Is a parking pass needed? | Visitor parking
      called: parking pass | parking
      ask: Do you need a parking pass? | Shall I arrange parking?
      "true": I'll need somewhere to park | we're driving so a pass please
      "false": I'm coming by bus | no parking needed
  dialogues:
    - |
      U: I'd like to visit my aunt, <patient|Joan Whitaker>, on ward <ward|12>. She's in bed 4.
      A: There's 2 pm to 3 pm, or 6 pm to 7 pm, tomorrow.
      U: The later slot, please. >> day=tomorrow; arrive=6 pm; leave=7 pm
      A: Your name?
      U: <visitor|Simon Whitaker>.
      A: How many of you?
      U: <party|Two>, my wife and me.
      A: Do you need a parking pass?
      U: <parking_pass=false|We'll be on the tram.>
    - |
      U: <patient|ali hassan> wd <ward|7> <day|sun> <arrive|3pm>-<leave|5pm> <party|4> ppl
      A: The limit is three at the bedside.
      U: ok <party|3>
    - |
      U: hello it's <visitor|brenda cole> my husband was on ward nine but they've moved him to <ward|fifteen>
      A: What's his name?
      U: i'd like to come <day|today> if i can
      A: Of course. And his name?
      U: <patient|arthur cole>
      A: From 1:30 pm until 2:30 pm?
      U: the start's fine but could i stop till <leave|four pm> >> arrive=1:30 pm
      A: Yes. Parking?
      U: <parking_pass=true|yes i'll have the car>
    - |
      U: My friend <patient|Chen Wei> had operation. I want see him <day|Friday>. I don't know the ward.
      A: He's on ward 21. Shall I book you there?
      U: Yes please. >> ward=21
    - |
      A: So Mary Quinn is visiting Patrick Quinn on Monday from 11 am.
      U: No, Mary's the patient. I'm Patrick. The day and time are right. >> patient=Mary Quinn; visitor=Patrick Quinn; day=Monday; arrive=11 am
    - |
      U: Could children come, if we decided to bring them? They're 3 and 8.
      A: Only over-twelves, I'm afraid.
      U: Then it will be just <party|one> visitor: me, <visitor|Gail Foster>.
    - |
      U: visit <day|wed> <arrive|10am> till <leave|noon>
      A: Ward rounds run until 10:45 am. Start then?
      U: k. same finish >> arrive=10:45 am
      A: Patient?
      U: <patient|Rob Neal>
      A: Parking pass?
      U: <parking_pass=true|ya>
      A: Done.
      U: car wont start lol <parking_pass=false|getting a cab>
    - |
      U: I'd like to see <patient|Eva Lindgren> on <day|the 6th>. <arrive=any|I can come at any time>, but I must leave by <leave|5:30 pm>.
      A: Noted.
      U: My train has changed, so <leave=none|you can remove the leaving time>.
    - |
      U: are flowers allowed
      A: Not on ward 3, but they are elsewhere.
      U: hes on <ward|5> so thats ok
      A: Would Saturday suit?
      U: cant, working
    - |
      A: Last week you visited Harold Finch on ward 18, from 4 pm to 5 pm.
      U: The same again, please, on <day|Thursday>. >> patient=Harold Finch; ward=18; arrive=4 pm; leave=5 pm
    - |
      U: we're driving up from devon about four hours so we'd get there <arrive|half two in the afternoon> <parking_pass=true|and we'll need to park> there's <party|three> of us
      A: Which day?
      U: <day|the nineteenth> sorry <day|the eighteenth>
    - |
      U: I'm <visitor|Nadia Karim>, and I'd like to visit <patient|Yasmin Karim>.
      A: I have Tuesday from 5 pm.
      U: Let me ask my brother whether he wants to come.
      A: No problem.
      U: How is she today, by the way?
      A: You'd need to ring the ward for that.
      U: All right. He's coming, so <party|two> of us, and we'll take that slot. >> day=Tuesday; arrive=5 pm
      A: Until when?
      U: <leave=any|Whenever you need us gone.>
