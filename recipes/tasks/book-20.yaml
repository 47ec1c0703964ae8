- task: ot_home_assessment
  about: Book a home visit from an occupational therapist
  open: I'd like an occupational therapy home assessment | can someone assess the house for aids | we need an OT visit
  slots:
    client:
      kind: person
      questions: Who is being assessed? | Client
      called: client's name
      ask: Who is the assessment for? | What's the client's name?
      say: the assessment is for <> | the client is <>
      bits: for <>
    relative:
      kind: person
      questions: Which relative will be present? | Family member attending
      called: relative
      ask: Will a relative be there? | Who else will attend?
      say: her son <> will be there | <> will sit in
    difficulties:
      kind: choice
      multiple: true
      choices:
        stairs: steps | staircase
        bathing: washing | showering
        cooking: making meals | kitchen tasks
        dressing: putting clothes on | buttons and socks
      questions: Which activities are difficult? | Difficulties
      called: difficulties
      ask: What is difficult? | Which activities are a struggle?
      say: she struggles with <> | he needs help with <>
    last_fall:
      kind: past_date
      questions: When was the most recent fall? | Date of last fall
      called: last fall
      ask: When was the last fall? | When did they last fall?
      say: she last fell on <> | his last fall was on <>
    day:
      kind: date
      questions: On which day is the visit? | Date
      called: day
      ask: Which day? | When shall we visit?
      say: visit on <> | <> would suit
      bits: on <>
    time:
      kind: time
      questions: At what time is the visit? | Time
      called: time
      ask: What time? | Which time?
      say: come at <> | <> is best
    lives_alone:
      kind: boolean
      questions: Does the client live alone? | Lives alone
      called: living situation
      ask: Do they live alone? | Is the client on their own?
      "true": she lives by herself | he's on his own
      "false": she lives with us | his wife is there with him
  dialogues:
    - |
      U: My mother, <client|Doris Hunt>, <difficulties+bathing|can no longer get in and out of the bath>. She fell on <last_fall|March 3>.
      A: Does she live alone?
      U: <lives_alone=true|Ever since Dad died.>
      A: Does she manage the stairs and cooking?
      U: She cooks well enough, but not the other. >> difficulties+stairs
      A: We have March 17 at 9 am or March 19 at 2 pm.
      U: The afternoon, please. >> day=March 19; time=2 pm
      A: Will a relative be there?
      U: I will. I'm <relative|Alison Hunt>.
    - |
      U: OT visit for <client|Ray Cobb>, <difficulties+dressing|dressing>, <lives_alone=false|lives w wife>, <day|tues> <time|11am>
      A: Will a relative attend?
      U: the wife, <relative|Pat Cobb>
    - |
      U: it's for me <client|harold webb> i had a tumble <last_fall|last friday> no <last_fall|last saturday> it was after the football
      A: What do you find difficult?
      U: <difficulties+cooking|i can't lift a saucepan or stand at the stove>
    - |
      U: My father <lives_alone=false|live with my family>. <difficulties+stairs|He cannot go up to second floor.>
      A: What's his name?
      U: You can come <day|Monday>?
      A: Yes. His name?
      U: <client|Yusuf Kaya>
      A: At 10 am?
      U: I must be there for translate, I finish at 3. So <time|4 pm>.
      A: And your name?
      U: <relative|Elif Kaya>
    - |
      U: If she had a fall, would that make it more urgent? She hasn't, touch wood.
      A: It would. We have a routine visit on the 25th.
      U: That will do nicely. >> day=the 25th
    - |
      A: I have John Moore as the client, with Ellen Moore attending, on Thursday.
      U: Ellen is the client, and John is her son. Thursday is right. >> client=Ellen Moore; relative=John Moore; day=Thursday
    - |
      U: trouble w <difficulties+stairs|steps> n <difficulties+bathing|showering>
      A: Noted.
      U: <difficulties-stairs|stairs not an issue now> shes moved to a bungalow
    - |
      U: My brother <relative|Carl Dean> will be there on <day|June 4>.
      A: What time?
      U: <time=any|Whenever you like.>
      A: Does your father live alone?
      U: <lives_alone=true|Yes.>
      A: When did he last fall?
      U: <last_fall|Yesterday>, I'm afraid.
      A: Then we could come tomorrow instead.
      U: Yes, please. <relative=none|Carl can't make that, so take him off.> >> day=tomorrow
    - |
      U: <lives_alone=true|she's on her own> well no <lives_alone=false|my niece moved in last month>
      A: Thanks. Her name?
      U: my niece or my aunt my aunt's <client|vera stone>
    - |
      A: The hospital's note says he has trouble with dressing and cooking.
      U: Dressing, yes. He has never cooked in his life. >> difficulties+dressing
    - |
      U: r the grab rails free
      A: Yes. Shall I book Friday?
      U: need to talk her round first
    - |
      U: <day=any|Any day is fine>, but not before her carer has been.
      A: Would 11:30 am or 1 pm be better?
      U: The carer leaves at noon, so the second. >> time=1 pm

- task: sports_hall_hire
  about: Hire a sports hall at a leisure centre
  open: I'd like to hire the sports hall | can we book the hall for a game | is the sports hall free
  slots:
    sport:
      kind: text
      examples: badminton | basketball | volleyball | netball | futsal | dodgeball | table tennis | handball
      questions: Which sport will be played? | Activity
      called: sport | activity
      ask: Which sport? | What will you be playing?
      say: we're playing <> | it's for <>
      bits: for <>
    share:
      kind: choice
      choices:
        whole hall: entire hall | full space
        half hall: one side | half the space
      questions: How much of the hall is hired? | Portion
      called: hall size | space
      ask: The whole hall or half? | How much space do you need?
      say: we need the <> | we'll take the <>
    day:
      kind: date
      questions: On which day is the hire? | Date
      called: day
      ask: Which day? | When do you want it?
      say: we want it on <> | <> please
      bits: on <>
    start:
      kind: time
      questions: When does the hire start? | Start time
      called: start time
      ask: From what time? | When do you start?
      say: we start at <> | we'll arrive at <>
      bits: from <>
    end:
      kind: time
      questions: When does the hire end? | End time
      called: end time
      ask: Until when? | When will you finish?
      say: we finish at <> | we'll be done by <>
      bits: until <>
    kit:
      kind: choice
      multiple: true
      choices:
        nets: netting | net posts
        bibs: vests | pinnies
        balls: match balls
        scoreboard: score display | scorer
      questions: Which equipment is borrowed? | Equipment
      called: equipment | kit
      ask: Do you need any equipment? | Any kit?
      say: we'll need the <> | put out the <>
      bits: with the <>
    weekly:
      kind: boolean
      questions: Does the booking repeat weekly? | Recurring booking
      called: weekly booking
      ask: Should it repeat every week? | Is it a weekly booking?
      "true": make it every week | we want it as a regular slot
      "false": it's a one-off | just this once
  dialogues:
    - |
      U: Twelve of us from work would like to play <sport|volleyball> on <day|Thursday>.
      A: Half the hall is free from 6 pm to 7 pm, and the whole hall from 8 pm to 9 pm.
      U: The earlier slot is enough. >> share=half hall; start=6 pm; end=7 pm
      A: Do you need nets and balls?
      U: The nets, yes. We have our own ball. >> kit+nets
      A: Should it repeat every week?
      U: <weekly=false|Let's see if we survive this one first.>
      A: Booked.
      U: Could we stay until <end|7:30 pm>?
    - |
      U: <sport|futsal> <share=whole hall|full hall> <day|sun> <start|4pm>-<end|6pm> <kit+bibs|bibs> <weekly=true|every wk>
      A: Done.
      U: nice one
    - |
      U: it was going to be netball but it's <sport|dodgeball> now for my son's birthday <weekly=false|just the once>
      A: Which day?
      U: from <start|two pm>
      A: On which day?
      U: <day|the sixteenth>
    - |
      U: We want play <sport|badminton>, 4 persons, <share=half hall|not need all hall, half is enough>.
      A: Monday from 7 pm?
      U: Monday OK. But start <start|8 pm>. >> day=Monday
      A: Until 9 pm?
      U: Yes. >> end=9 pm
      A: Equipment?
      U: <kit+nets|Net> please.
      A: Every week?
      U: <weekly=true|Yes, always Monday.>
    - |
      U: Would it be cheaper if we booked every week?
      A: Ten per cent less. Shall I set that up?
      U: <weekly=false|No, keep it to the one date>, <day|October 4>.
    - |
      A: That's basketball in the whole hall on Friday, from 5 pm until 8 pm.
      U: From <start|6 pm>. The rest is right. >> sport=basketball; share=whole hall; day=Friday; end=8 pm
    - |
      U: need <kit+balls|balls> <kit+bibs|bibs> <kit+scoreboard|scoreboard>
      A: The scoreboard is £15.
      U: <kit-scoreboard|well count in our heads>
    - |
      U: I'd like the hall on <day|Saturday> from <start|10 am> until <end|noon>.
      A: There's a fencing match then. Sunday is free at the same times.
      U: I'll ask the team.
      A: Of course. Which sport?
      U: <sport|Handball>.
      A: Thanks.
      U: They're happy to switch days. >> day=Sunday
    - |
      U: <sport|table tennis> till <end|nine pm> actually <end=none|leave the finish open> and <share=any|half or whole whatever's going>
      A: Which day?
      U: <day|wednesday>
    - |
      A: Last term you had half the hall for netball every week.
      U: The same again, starting on <day|January 8>. >> share=half hall; sport=netball; weekly=true
    - |
      U: r there showers
      A: Yes. Would you like tomorrow at 7 pm?
      U: no just asking for now
    - |
      U: We don't need bibs. <start=any|Any start time will do>, on <day|the 29th>. Sorry, <day|the 30th>.
      A: The whole hall?
      U: Yes, please. >> share=whole hall

- task: carpet_fitting
  about: Book a carpet fitter
  open: I need a carpet fitted | can I book a floor fitter | I'd like some flooring laid
  slots:
    flooring:
      kind: choice
      choices:
        carpet: twist pile | wall-to-wall
        vinyl: lino | LVT
        laminate: click boards | wood-effect boards
      questions: Which flooring is to be laid? | New flooring
      called: flooring
      ask: What flooring is it? | Carpet, vinyl or laminate?
      say: we're having <> laid | it's <>
    rooms:
      kind: text
      multiple: true
      examples: lounge | stairs | landing | bedroom | bathroom | study | kitchen | hallway
      questions: In which rooms is it laid? | Rooms
      called: rooms
      ask: Which rooms? | Where is it going?
      say: it's for the <> | do the <>
      bits: in the <>
    delivery_day:
      kind: date
      questions: On which day does the flooring arrive? | Delivery date
      called: delivery day
      ask: When is the flooring delivered? | When does it arrive?
      say: it's being delivered on <> | the flooring arrives on <>
    fit_day:
      kind: date
      questions: On which day is it fitted? | Fitting date
      called: fitting day
      ask: Which day for the fitting? | When shall we fit it?
      say: fit it on <> | I'd like the fitter on <>
      bits: on <>
    time:
      kind: time
      questions: At what time does the fitter come? | Time
      called: time
      ask: What time? | When should he arrive?
      say: he can come at <> | <> suits
    take_old:
      kind: boolean
      questions: Should the old flooring be taken away? | Uplift and disposal
      called: disposal
      ask: Shall we take the old flooring away? | Do you need the old one removed?
      "true": take the old one away | please dispose of the old flooring
      "false": I'll get rid of the old one myself | the floor is already bare
    move_furniture:
      kind: boolean
      questions: Should the fitter move the furniture? | Furniture moving
      called: furniture moving
      ask: Shall we move the furniture? | Do you need the furniture moved?
      "true": he'll need to shift the furniture | I can't move the wardrobe
      "false": we'll clear the room ourselves | there's no furniture in there
  dialogues:
    - |
      U: Our new <flooring=carpet|carpet> for the <rooms+|stairs> and <rooms+|landing> arrives on <delivery_day|May 6>.
      A: We could fit it on May 7 at 8 am or May 12 at 1 pm.
      U: The sooner one, as it'll be blocking the hall. >> fit_day=May 7; time=8 am
      A: Shall we take the old carpet and move the furniture?
      U: Take the old one, yes. There's no furniture to move. >> take_old=true; move_furniture=false
      A: All booked.
      U: Thank you. We've put up with swirls since 1988.
    - |
      U: <flooring=vinyl|lino> <rooms+|bathroom>, comes <delivery_day|mon>, fit <fit_day|tues> <time|9am>, <take_old=false|old stuff already gone>
      A: Any furniture to move?
      U: <move_furniture=false|no>
    - |
      U: we've got carpet now and we're going to <flooring=laminate|laminate> in the <rooms+|living room>
      A: When is it delivered?
      U: <move_furniture=true|there's a huge sideboard he'll have to shift>
      A: Noted. And the delivery?
      U: <delivery_day|the tenth>
      A: Which day for the fitting?
      U: same day if you can >> fit_day=the tenth
      A: Laminate has to rest for two days. The thirteenth?
      U: oh okay >> fit_day=The thirteenth
    - |
      U: I buy <flooring=carpet|carpet> for <rooms+|bedroom>. <take_old=true|Old one please take to rubbish.>
      A: Friday at 2 pm?
      U: Friday good, but morning, <time|10 am>. >> fit_day=Friday
    - |
      U: Would it cost more if we added the study?
      A: £40 more.
      U: We'll leave that for next year. Just the <rooms+|hall>.
    - |
      A: The vinyl arrives on the 20th, and we fit it on the 18th.
      U: That would be clever. The dates are reversed, but it is vinyl. >> flooring=vinyl; delivery_day=the 18th; fit_day=the 20th
    - |
      U: <rooms+|kitchen> <rooms+|utility> <rooms+|porch>
      A: Disposal and furniture moving are £30 each. Want them?
      U: both >> take_old=true; move_furniture=true
      A: Day?
      U: <fit_day=any|any>
      A: OK.
      U: not enough for <rooms-porch|the porch so skip it>. n <take_old=false|ill tip the old stuff myself>
    - |
      U: It's due on <delivery_day|August 2>, so please fit it on <fit_day|August 4>.
      A: Certainly.
      U: The shop says it's delayed indefinitely. <delivery_day=none|Remove the delivery date> and <fit_day=none|the fitting>.
    - |
      U: <move_furniture=false|we'll clear it ourselves> oh my husband says his back's gone so <move_furniture=true|no you'd better>
      A: Fine. What time?
      U: <time=any|whenever>
    - |
      U: Have you anything next week?
      A: Wednesday at 11:30 am.
      U: Do you trim doors?
      A: Yes, for £10 each.
      U: Then I'll take that appointment. It's <flooring=laminate|those click-together planks>. >> fit_day=Wednesday; time=11:30 am
    - |
      U: do i need underlay
      A: For carpet, yes. Is it carpet?
      U: havent picked yet
    - |
      U: It's the <rooms+|nursery>, not the main bedroom as I told your colleague.
      A: Thanks. He noted carpet, delivered on Saturday.
      U: Both of those are still right. >> flooring=carpet; delivery_day=Saturday

- task: fortune_reading
  about: Book a tarot or astrology reading
  open: I'd like to book a reading | can I get a session with one of your readers | do you have any readings available
  slots:
    reading:
      kind: choice
      choices:
        tarot: card | tarot deck
        palm: palmistry | hand
        birth chart: astrology | natal chart
      questions: Which kind of reading is booked? | Reading type
      called: reading | type of reading
      ask: Which kind of reading? | Tarot, palm or birth chart?
      say: I'd like a <> reading | book me a <> session
    themes:
      kind: choice
      multiple: true
      choices:
        love: romance | relationships
        career: work | my job
        money: finances | wealth
        family: my children | my relatives
      questions: Which themes should it cover? | Themes
      called: themes | topics
      ask: What would you like to ask about? | Which themes?
      say: I want to ask about <> | focus on <>
      bits: about <>
    birth_date:
      kind: birth_date
      questions: When was the client born? | Date of birth
      called: date of birth
      ask: What's your date of birth? | When were you born?
      say: I was born on <> | my date of birth is <>
    birth_time:
      kind: time
      questions: At what time was the client born? | Time of birth
      called: birth time
      ask: What time were you born? | Do you know your birth time?
      say: I was born at <> | my birth time is <>
    day:
      kind: date
      questions: On which day is the reading? | Appointment date
      called: appointment day
      ask: Which day would you like to come? | When would you like the reading?
      say: I can come on <> | book it for <>
      bits: on <>
    time:
      kind: time
      questions: At what time is the reading? | Appointment time
      called: appointment time
      ask: What time would you like to come? | Which slot?
      say: I can come at <> | I'd like the <> slot
      bits: at <>
    recording:
      kind: boolean
      questions: Is an audio recording wanted? | Recording
      called: recording
      ask: Would you like a recording? | Shall we record it?
      "true": I'd like a recording | I want to listen back later
      "false": don't record it | no recording
  dialogues:
    - |
      U: I'd like a <reading=birth chart|birth chart> reading. I was born on <birth_date|July 19, 1990>, at <birth_time|4:25 am>.
      A: We have Friday at 6 pm or Sunday at 11 am.
      U: The Sunday one. >> day=Sunday; time=11 am
      A: What would you like to ask about?
      U: <themes+career|Whether I should hand in my notice.>
      A: Love, too?
      U: No, that's going fine.
      A: Would you like a recording?
      U: <recording=true|I never remember anything, so yes.>
    - |
      U: <reading=tarot|tarot> <day|today> <time|8pm>, <themes+love|love> + <themes+money|money>, <recording=false|no recording>
      A: 8:30pm is the nearest.
      U: k >> time=8:30pm
    - |
      U: i was born <birth_date|the third of may eighty four> at <birth_time|ten pm> no mum says <birth_time|eleven pm> and i wanna come in at <time|two pm>
      A: On which day?
      U: <day|saturday>
    - |
      U: I want <reading=palm|that she look the lines of my hand>.
      A: Which day?
      U: About <themes+family|my sons>, I worry.
      A: Of course. Which day?
      U: <day|14 February>.
      A: 10 am, 1 pm or 5 pm?
      U: Middle. >> time=1 pm
      A: A recording?
      U: <recording=false|No, is private.>
    - |
      U: Could you do a chart if I didn't know my birth time?
      A: Not accurately. Tarot doesn't need it.
      U: Then I'll have that. >> reading=tarot
    - |
      A: You were born at 3 pm, and your reading is at 9:15 am on Monday.
      U: The times are the wrong way round. Monday is right. >> birth_time=9:15 am; time=3 pm; day=Monday
    - |
      U: ask abt <themes+love|romance> n <themes+career|work>
      A: Noted.
      U: just got dumped so <themes-love|skip romance>. <themes+money|finances> instead
    - |
      U: I was born at <birth_time|6:40 pm> on <birth_date|December 1, 1975>.
      A: Thank you.
      U: Actually, that may be my sister's time. <birth_time=none|Leave it out> until I check.
    - |
      U: <reading=any|whichever kind she's best at> on <day|the twelfth> <time=any|any time>
      A: Would you like it recorded?
      U: <recording=false|no> oh go on <recording=true|yes>
    - |
      U: When is your next free slot?
      A: Tomorrow at 4:30 pm.
      U: How much is it?
      A: £35.
      U: And will she tell me anything bad?
      A: Only gently.
      U: All right, I'll take it. >> day=tomorrow; time=4:30 pm
    - |
      U: my friend had her palm read n loved it
      A: Would you like the same?
      U: maybe, im a skeptic tbh
    - |
      A: Last time you had tarot, about career and money.
      U: The same kind of reading, but only the second topic, on <day|Thursday>. >> reading=tarot; themes+money
