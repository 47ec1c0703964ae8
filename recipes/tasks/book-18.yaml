- task: booster_reschedule
  about: Move a pet's vaccination appointment
  open: I need to move my cat's vaccination | can we rearrange the booster appointment | I have to change our vet appointment
  slots:
    pets:
      kind: first_name
      multiple: true
      questions: Which pets are coming? | Pets' names
      called: pets
      ask: Which pets are coming? | Who are you bringing?
      say: I'm bringing <> | <> needs the jab
      bits: for <>
    old_day:
      kind: date
      questions: On which day is the current appointment? | Original date
      called: original date | current booking
      ask: When is it booked at present? | Which day are you down for?
      say: we're currently booked on <> | it was meant to be <>
      bits: from <>
    new_day:
      kind: date
      questions: To which day is it moved? | New date
      called: new date
      ask: Which day would be better? | When would you like instead?
      say: move it to <> | <> would be better
      bits: to <>
    time:
      kind: time
      questions: At what time is the new appointment? | New time
      called: time
      ask: What time? | Which time suits?
      say: we can come at <> | make it <>
      bits: at <>
    seen_by:
      kind: choice
      choices:
        vet: veterinarian | doctor
        nurse: vet tech | technician
      questions: Who should see the animals? | Vet or nurse
      called: clinician
      ask: With the vet or the nurse? | Who would you like to see?
      say: we'd like to see the <> | the <> is fine
    owner:
      kind: last_name
      questions: What is the owner's surname? | Account name
      called: surname
      ask: Your surname? | What name is the account in?
      say: the surname is <> | we're under <>
    wormer:
      kind: boolean
      questions: Should worming tablets be prepared? | Wormer wanted
      called: wormer | worming tablets
      ask: Do you need worming tablets? | Shall we put some wormer aside?
      "true": we need worming tablets too | put some wormer aside
      "false": we have plenty of wormer | no worming tablets
  dialogues:
    - |
      U: <pets+|Salem> and <pets+|Pepper> are booked for their boosters on <old_day|Tuesday>, but my car is in the garage.
      A: The nurse has Thursday at 9:40 am, and the vet has Saturday at 11:20 am.
      U: The Saturday one, please. >> new_day=Saturday; time=11:20 am; seen_by=vet
      A: Your surname?
      U: <owner|Ashworth>.
      A: Do you need worming tablets?
      U: <wormer=true|We used the last one in August, so yes.>
      A: All done.
      U: Actually, <pets-Pepper|Pepper isn't due until spring>, so it's just the one.
    - |
      U: move <pets+|bo> from <old_day|the 4th> to <new_day|the 11th> <time|5pm>, <owner|Tran>, <seen_by=nurse|nurse is fine>
      A: Wormer?
      U: <wormer=false|got some>
    - |
      U: so <pets+|tiger>'s under the shed and won't come out so <old_day|today>'s not happening
      A: It happens! Tomorrow at 10 am?
      U: tomorrow yes but later like <time|four pm> >> new_day=tomorrow
    - |
      U: Sorry, I cannot bring <pets+|Mishka> on <old_day|8 July>.
      A: Which day would be better?
      U: Family name <owner|Sokolov>.
      A: Thank you. And the new day?
      U: <new_day|15 July>.
      A: Vet or nurse?
      U: <seen_by=any|Is same for me.>
      A: 8:50 am or 3:10 pm?
      U: First one. >> time=8:50 am
    - |
      U: If we left it until next month, would she have to start the course again?
      A: Yes, I'm afraid so.
      U: Then we'd better come on <new_day|Friday>. It's for <pets+|Olive>.
    - |
      A: I'm moving Max from Wednesday to Monday at 2 pm.
      U: No, from Monday to Wednesday. Max and the time are right. >> pets+Max; old_day=Monday; new_day=Wednesday; time=2 pm
    - |
      U: bringing <pets+|Lulu> n <pets+|Fig>
      A: You also have Monty on file. Is he coming?
      U: oh ya him too >> pets+Monty
      A: Current day?
      U: <old_day|sat>
      A: New day?
      U: <new_day=any|any>
      A: The nurse has Thursday.
      U: thurs ok but want the <seen_by=vet|actual vet> >> new_day=Thursday
    - |
      U: Please move us to <new_day|March 20> at <time|6 pm>. <wormer=false|We don't need any wormer.>
      A: Done.
      U: I've just checked the cupboard, and <wormer=true|we do>. Also, <time=none|take the time off> until I know my shift.
    - |
      U: it's <pets+|ginger> no sorry <pets-ginger|he's had his> it's <pets+|smokey> name's <owner|o'neill>
      A: I have Smokey on the 17th.
      U: that's the one i need to shift >> old_day=the 17th
    - |
      U: Is the nurse cheaper than the vet?
      A: Yes, by £15. She's free on Monday.
      U: I'll see her, but not on Monday. >> seen_by=nurse
    - |
      U: do u charge for missed appts
      A: Not if you tell us. Do you need to move one?
      U: maybe, will know tonight
    - |
      U: My neighbour is bringing her dog on <new_day|June 2> at <time|9 am> and has offered us a lift, so could we come then too?
      A: Yes. Instead of which day?
      U: <old_day|May 27>. It's for <pets+|Hector>.

- task: upholstery_quote_visit
  about: Book an upholsterer to look at some furniture
  open: I'd like something reupholstered | can an upholsterer come and look | I have furniture that needs re-covering
  slots:
    pieces:
      kind: text
      multiple: true
      examples: sofa | armchair | footstool | headboard | dining chairs | chaise longue | window seat | piano stool
      questions: Which pieces are to be re-covered? | Furniture
      called: pieces | furniture
      ask: Which pieces? | What needs re-covering?
      say: the <> needs doing | I'd like the <> re-covered
      bits: for the <>
    fabric:
      kind: choice
      choices:
        velvet: plush | velour
        linen: flax
        leather: hide | cowhide
        wool: tweed | tartan
      questions: Which new fabric is wanted? | Fabric
      called: fabric | material
      ask: Which fabric? | What would you like it covered in?
      say: I'd like it in <> | use <>
      bits: in <>
    colour:
      kind: text
      examples: navy | mustard | forest green | charcoal | cream | rust | teal | burgundy
      questions: Which new colour is wanted? | Colour
      called: colour
      ask: What colour? | Which shade?
      say: the colour should be <> | I'm thinking <>
    day:
      kind: date
      questions: On which day is the visit? | Date
      called: day
      ask: Which day? | When can we visit?
      say: come on <> | I'm in on <>
      bits: on <>
    time:
      kind: time
      questions: At what time is the visit? | Time
      called: time
      ask: What time? | Which time?
      say: <> suits me | come at <>
    budget:
      kind: money
      range: 150-2500
      questions: What is the budget? | Budget
      called: budget
      ask: What's your budget? | How much did you want to spend?
      say: I can spend <> | keep it under <>
    new_foam:
      kind: boolean
      questions: Should the padding be replaced? | New foam
      called: new foam | padding
      ask: Shall we replace the foam? | Does it need new padding?
      "true": the cushions need restuffing | replace the foam too
      "false": the padding is fine | keep the old foam
  dialogues:
    - |
      U: I have a brown leather <pieces+|armchair> that I'd like re-covered in <colour|dark green> <fabric=velvet|velvet>.
      A: Does it need new padding?
      U: <new_foam=true|You sink to the floor when you sit in it.>
      A: I could call on Wednesday at 11 am or Friday at 4 pm.
      U: The first, please. >> day=Wednesday; time=11 am
      A: Your budget?
      U: About <budget|£600>.
      A: Is there a matching footstool?
      U: There is! Yes, include that. >> pieces+footstool
    - |
      U: <pieces+|headboard> <colour|grey> <fabric=linen|linen> <budget|$300> <day|sat> <time|10am>
      A: New foam?
      U: <new_foam=false|no its fine>
    - |
      U: the cat's shredded the <pieces+|sofa> so nothing she can get her claws in
      A: Velvet resists claws, and so does leather.
      U: i'm vegan so the first >> fabric=velvet
      A: Colour?
      U: <colour|orange> no my husband's pulling a face <colour|navy>
    - |
      U: I have 6 <pieces+|dining chairs> from my mother. <fabric=any|Material you advise, I have no idea.>
      A: What colour?
      U: Can you come <day|12 May>?
      A: Yes, at 9 am.
      U: Little early. <time|10:30 am>?
      A: Fine. And the colour?
      U: <colour|Red>.
      A: Budget?
      U: <budget|500 euro> for all.
    - |
      U: Would leather cost a lot more, if I chose it?
      A: Roughly double.
      U: Then I'll have <fabric=wool|a nice tweed>.
    - |
      A: That's a chaise longue in teal linen, and I'm visiting on the 6th at 2 pm.
      U: Teal <fabric=velvet|velvet>. The rest is right. >> pieces+chaise longue; colour=teal; day=the 6th; time=2 pm
    - |
      U: <pieces+|couch> + <pieces+|ottoman>, max <budget|$900>
      A: Both would be $1300. Could you go to that?
      U: no. <pieces-ottoman|lose the ottoman>
      A: The couch alone is $1000.
      U: ok i can do that >> budget=$1000
      A: Monday?
      U: ya <time=any|any time> >> day=Monday
    - |
      U: I'd like the <pieces+|window seat> in <colour|cream>. <new_foam=false|Keep the old foam.>
      A: Foam from before 1988 can't legally be reused.
      U: It's from the seventies, so <new_foam=true|replace it>. And <colour=none|forget cream>. I'll choose from your samples.
    - |
      U: i paid two grand for it new but i'd only spend <budget|seven hundred pounds> it's a <pieces+|wingback chair>
      A: Shall I come tomorrow at 5 pm?
      U: do you charge for coming out
      A: No.
      U: then yes >> day=tomorrow; time=5 pm
    - |
      U: Anything but beige.
      A: Mustard and rust are popular.
      U: I like the sound of the second. >> colour=rust
    - |
      U: how long does a sofa take
      A: Four weeks. Would you like a visit?
      U: not til after xmas, ill be in touch
    - |
      A: We did your sofa in charcoal wool last year.
      U: Yes, and I'd like the <pieces+|piano stool> to match. <day=any|Come on any day.> >> colour=charcoal; fabric=wool

- task: fingerprint_appointment
  about: Book an ID photo and fingerprinting appointment
  open: I need to get my fingerprints taken | can I book a fingerprinting appointment | I need prints done for a background check
  slots:
    reason:
      kind: choice
      choices:
        employment: a job | work
        immigration: a visa | residency
        adoption: adopting | an adoption file
        licensing: a professional license | my state board
      questions: Why are the prints needed? | Purpose
      called: reason | purpose
      ask: What are they for? | Why do you need them?
      say: they're for <> | I need them for <>
      bits: for <>
      hints:
        employment: my new employer asked for them
    method:
      kind: choice
      choices:
        live scan: digital | electronic
        ink card: paper card | rolled ink
      questions: How are the prints taken? | Method
      called: method
      ask: Live scan or ink card? | Which method?
      say: I need the <> kind | it has to be <>
    name:
      kind: person
      questions: Whose prints are taken? | Applicant
      called: name
      ask: Your full name? | Who is it for?
      say: my name is <> | it's for <>
    agency_code:
      kind: code
      questions: What is the requesting agency's code? | Agency code
      called: agency code | code
      ask: What's the agency code? | Is there a code on your form?
      say: the agency code is <> | the form says <>
    day:
      kind: date
      questions: On which day is the appointment? | Date
      called: day
      ask: Which day? | When can you come?
      say: I can come on <> | <> works
      bits: on <>
    time:
      kind: time
      questions: At what time is the appointment? | Time
      called: time
      ask: What time? | Which time?
      say: I'm free at <> | give me <>
      bits: at <>
    photos:
      kind: boolean
      questions: Are ID photos wanted too? | Passport photos
      called: ID photos | photos
      ask: Do you need ID photos too? | Shall we take passport photos?
      "true": I need passport photos as well | take my picture too
      "false": I already have photos | prints only
  dialogues:
    - |
      U: <reason=employment|I start at a daycare on the 1st, and they need a background check.>
      A: Live scan or ink card?
      U: The form says <method=live scan|it must be submitted electronically>. The code on it is <agency_code|A1226>.
      A: I have Monday at 8:45 am or Tuesday at 5:15 pm.
      U: The later one. >> day=Tuesday; time=5:15 pm
      A: Your name?
      U: <name|Brianna Scott>.
      A: ID photos too?
      U: <photos=false|They'll take my badge picture themselves.>
    - |
      U: <method=ink card|ink> prints for <reason=immigration|visa> <photos=true|+ photos> <day|tmrw> <time|1pm> <name|Wei Lu>
      A: 1pm is taken. 1:20pm?
      U: ok >> time=1:20pm
    - |
      U: <reason=adoption|we're adopting a little girl> and the social worker linda said to come to you
      A: Congratulations. Your name?
      U: the code's <agency_code|c a four four one>
      A: Thanks. And your name?
      U: <name|peter gould>
    - |
      U: I need for <reason=licensing|nurse license>. I don't know which method.
      A: The nursing board takes live scan only. Shall I book that?
      U: Yes book. >> method=live scan
      A: Which day?
      U: <day|9 September>.
      A: 10 am, 11 am or 3 pm?
      U: Last one. >> time=3 pm
      A: Photos?
      U: <photos=true|Yes, I need 2.>
    - |
      U: If it were for a visa, would I need the ink card?
      A: Usually. Is it?
      U: No, it's for <reason=employment|work>. I was asking for my husband.
    - |
      A: That's Omar Diaz, live scan, code TX9041, on Friday at 9 am.
      U: The code is <agency_code|TX9014>. The rest is right. >> name=Omar Diaz; method=live scan; day=Friday; time=9 am
    - |
      U: <method=live scan|digital> <day|weds>
      A: The scanner is down on Wednesday. Ink that day, or digital on Thursday?
      U: has to be digital so the other day >> day=Thursday
    - |
      U: My code is <agency_code|FL7720Z>, and <photos=false|I have my own photos>.
      A: That code isn't recognized.
      U: <agency_code=none|Remove it>, and I'll ask HR. And these photos are three years old, so <photos=true|I'd better have new ones>.
    - |
      U: can i do <day|the eighth> at <time|two pm> sorry <time|two thirty pm> <method=any|either kind they accept both>
      A: Certainly.
      U: great thanks bye
    - |
      U: What do you have this week?
      A: Only Saturday at 12 noon.
      U: How long does it take?
      A: Ten minutes.
      U: Do I need two forms of ID?
      A: One is enough.
      U: Good. I'll take the slot. >> day=Saturday; time=12 noon
    - |
      U: not for a job
      A: Immigration, adoption or licensing?
      U: the last, real estate >> reason=licensing
    - |
      U: I'm <name|Kate Ferris>. My ID says <name|Katherine Ferris>, so use that. <day=any|Any day is fine.>
      A: Would 7:30 am be too early?
      U: Yes, much too early.

- task: drain_unblocking
  about: Book a drain unblocking visit
  open: I've got a blocked drain | can you send someone to clear a blockage | I need a drain engineer
  slots:
    blocked:
      kind: choice
      multiple: true
      choices:
        toilet: loo | WC
        kitchen sink: washing-up sink
        shower: shower tray | wet room
        bath: tub | bathtub
        outside drain: gully | manhole
      questions: What is blocked? | Affected fixtures
      called: blockages
      ask: What's blocked? | Which drains are affected?
      say: the <> is blocked | the <> won't drain
    since:
      kind: past_date
      questions: When did the blockage begin? | Start of the problem
      called: start of the problem
      ask: When did it start? | Since when?
      say: it started on <> | we first noticed it on <>
    day:
      kind: date
      questions: On which day should the engineer come? | Visit date
      called: visit day | day
      ask: Which day shall we come? | When would you like the visit?
      say: send someone on <> | come out on <>
      bits: on <>
    time:
      kind: time
      questions: At what time should the engineer come? | Time
      called: time
      ask: What time? | When will you be in?
      say: I'm in at <> | come at <>
      bits: at <>
    address:
      kind: address
      questions: What is the address? | Address
      called: address
      ask: What's the address? | Where are you?
      say: we're at <> | it's <>
    overflowing:
      kind: boolean
      questions: Is anything overflowing? | Overflow
      called: overflow
      ask: Is it overflowing? | Is water coming out?
      "true": it's spilling onto the floor | it's overflowing
      "false": nothing has spilled | it's only draining slowly
    camera:
      kind: boolean
      questions: Is a camera survey wanted? | CCTV inspection
      called: camera survey
      ask: Would you like a camera survey? | Shall we put a camera down?
      "true": put a camera down it | I'd like the CCTV survey
      "false": no camera survey | just clear it and go
  dialogues:
    - |
      U: Our <blocked+toilet|toilet> and <blocked+shower|shower> have both been backing up since <since|Saturday>.
      A: Is anything overflowing?
      U: <overflowing=false|Not yet, but it's close.>
      A: We can come today at 8 pm for £160, or tomorrow at 9 am for £95.
      U: We'll hold on for the cheaper one. >> day=tomorrow; time=9 am
      A: Would you like a camera survey?
      U: <camera=true|It's the third time this year, so I'd like to know why.>
      A: The address?
      U: <address|25 Weir Road>.
    - |
      U: <blocked+kitchen sink|kitchen sink> since <since|yesterday>, <address|8 Ivy Ct>, <day|today> <time|3pm>, <camera=false|no camera>
      A: Overflowing?
      U: <overflowing=false|no>
    - |
      U: <blocked+outside drain|the manhole in the yard> <overflowing=true|there's stuff all over the patio it's disgusting>
      A: When did it start?
      U: i'm at <address|ninety one fenton street>
      A: Thanks. When did it start?
      U: <since|last thursday>
      A: We can come today.
      U: yes please <time=any|any time> >> day=today
    - |
      U: Water in <blocked+bath|bathtub> not go down. Toilet is OK.
      A: Friday at 11 am?
      U: Friday yes. But I am home only <time|5 pm>. >> day=Friday
    - |
      U: If it did overflow, would you come out at night?
      A: Yes. Is it overflowing now?
      U: <overflowing=false|No, it's just slow.> It's the <blocked+shower|shower>.
    - |
      A: That's a blocked toilet at 3 Pond Lane, on Monday at 10 am, with a camera survey.
      U: <camera=false|I didn't want the survey.> The rest is right. >> blocked+toilet; address=3 Pond Lane; day=Monday; time=10 am
    - |
      U: <blocked+toilet|loo> n <blocked+bath|bath> blocked
      A: Since when?
      U: <since|the 2nd>
      A: Visit on the 6th or the 7th?
      U: first >> day=the 6th
      A: Camera survey, £80?
      U: <camera=false|nah>
      A: Booked.
      U: plunged <blocked-toilet|the loo its fine now>. bath still bad
    - |
      U: <overflowing=false|It isn't spilling over>, so <day|Wednesday> is fine.
      A: Booked.
      U: The washing machine has just emptied, and <overflowing=true|now the floor is awash>. Can you come <day|today>?
    - |
      U: started <since|monday> no <since|sunday> we had people round and come at <time|noon> actually <time=none|hold off on the time> i'll ask my wife
      A: Fine. What's blocked?
      U: <blocked+kitchen sink|where we do the dishes>
    - |
      U: It's my mother's house, <address|14 Glebe Street>. I'm at 60 North Road.
      A: We could come on Tuesday at 2 pm.
      U: I'll ring her.
      A: Of course.
      U: She'll be in. Go ahead. >> day=Tuesday; time=2 pm
    - |
      U: is it ur job or the water companys
      A: If it's inside your boundary, it's ours. Shall I book a visit?
      U: lemme call them first
    - |
      A: We cleared your outside drain at 5 Marsh View in March. Is it the same problem?
      U: The same drain, same house. <camera=true|Please have a look down it with the camera this time.> >> blocked+outside drain; address=5 Marsh View
