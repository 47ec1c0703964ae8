- task: ear_piercing_studio
  about: Book a piercing appointment
  open: I'd like to book a piercing | can I get pierced at your studio | do you have any piercing slots
  slots:
    piercings:
      kind: choice
      multiple: true
      choices:
        lobe: earlobe | lower ear
        helix: upper ear | ear rim
        nostril: nose stud | side of the nose
        navel: belly button | tummy
        eyebrow: brow
      questions: Which piercings are wanted? | Placements
      called: piercings | placements
      ask: What would you like pierced? | Which placement?
      say: I want my <> done | pierce my <>
      bits: for my <>
    metal:
      kind: choice
      choices:
        titanium: implant-grade
        gold: 14 carat | 18k
        steel: stainless | surgical steel
      questions: Which metal is the jewellery? | Jewellery material
      called: metal | jewellery
      ask: Which metal would you like? | Titanium, gold or steel?
      say: I'd like <> jewellery | use <> please
      bits: in <>
    client:
      kind: first_name
      questions: Who is being pierced? | Client's first name
      called: name | client's name
      ask: Who is it for? | What's the client's name?
      say: it's for <> | <> is the one getting pierced
    age:
      kind: integer
      range: 8-60
      questions: How old is the client? | Age
      called: age
      ask: How old is the client? | Age, please?
      say: I'm <> years old | she's <>
    day:
      kind: date
      questions: On which day is the piercing? | Date
      called: day
      ask: Which day? | When would you like to come?
      say: I can come on <> | <> is good
      bits: on <>
    time:
      kind: time
      questions: At what time is the piercing? | Time
      called: time
      ask: What time? | Which time?
      say: I'm free at <> | <> works
      bits: at <>
    numbing:
      kind: boolean
      questions: Is numbing spray wanted? | Numbing
      called: numbing spray | numbing
      ask: Would you like numbing spray? | Shall we numb it first?
      "true": please numb it first | I want the spray
      "false": no numbing | I can take the pain
  dialogues:
    - |
      U: My daughter <client|Maisie> would like her <piercings+lobe|earlobes> pierced. She's <age|ten>.
      A: Titanium is £40 and gold is £95.
      U: The cheaper one. She'll only lose them. >> metal=titanium
      A: We have Friday at 4:15 pm or Saturday at 10 am.
      U: The one after school on Friday. >> day=Friday; time=4:15 pm
      A: Numbing spray?
      U: <numbing=true|She's very nervous, so anything that helps.>
      A: Please bring her passport.
      U: Will do. Thanks!
    - |
      U: <piercings+helix|helix> + <piercings+nostril|nose> <metal=gold|gold> <day|sat> <time|3pm> im <age|22> <client|tash>
      A: Numbing?
      U: <numbing=false|its my 9th piercing ill live>
    - |
      U: so i had my eyebrow done years ago and now i want my <piercings+navel|belly button>
      A: Which metal?
      U: not steel it gives me a rash
      A: Titanium, then?
      U: yeah that one >> metal=titanium
    - |
      U: I want hole in <piercings+helix|top part of ear>. I have <age|31> years. It is painful?
      A: A quick pinch. We can use a spray if you like.
      U: <numbing=true|Yes please use.>
      A: Tomorrow at 1 pm?
      U: Tomorrow yes, but <time|6 pm>. >> day=tomorrow
    - |
      U: How long would a navel take to heal? I'm going swimming in July.
      A: Six months or more.
      U: Then I won't bother with that. Just a <piercings+lobe|second lobe>, please.
    - |
      A: That's a nostril piercing in steel for Jordan, on the 11th at 2 pm.
      U: I asked for <metal=gold|gold>. The rest is right. >> piercings+nostril; client=Jordan; day=the 11th; time=2 pm
    - |
      U: <piercings+eyebrow|brow> piercing <day|thurs>
      A: How old are you?
      U: <client|kyle>
      A: Thanks, Kyle. And your age?
      U: <age|18>
      A: We'll need to see ID.
      U: ok im <age|16>
      A: Then we could only do a lobe or a helix.
      U: fine helix instead >> piercings-eyebrow; piercings+helix
      A: Metal?
      U: <metal=any|dont care>
    - |
      U: I'm Sandra, and I'm booking for my mother, <client|Edith>, who is <age|74> and has finally decided to do it.
      A: Wonderful! Is Monday at 11 am any good?
      U: I'll ask her.
      A: Of course.
      U: She says that's perfect, and <numbing=false|she doesn't want any fuss with sprays>. >> day=Monday; time=11 am
    - |
      U: um <piercings+lobe|lobes> and <piercings+helix|helix> on <day|the second> <time=any|any time really>
      A: Three holes come to £110.
      U: oh just <piercings-helix|leave the helix> then
    - |
      U: Could I have <metal=gold|14-carat> on <day|Wednesday> at <time|5 pm>?
      A: We're out of gold until next month. Steel instead?
      U: No, thanks. <metal=none|Leave the metal undecided>, and I'll choose when I'm there.
    - |
      U: my bf has a slot at 12:30pm on sunday can i get the same
      A: Yes, we have two piercers in. What would you like?
      U: <piercings+nostril|nostril> >> time=12:30pm; day=sunday
    - |
      U: Do you use needles or a gun?
      A: Only needles. Would you like to come in today?
      U: Good. Not today, though. Is <day|next Tuesday> possible?

- task: sewing_machine_service
  about: Book a sewing machine in for repair
  open: my sewing machine needs fixing | can I book a sewing machine repair | I'd like my machine looked at
  slots:
    brand:
      kind: text
      examples: Singer | Janome | Bernina | Pfaff | Juki | Husqvarna | Elna | Brother
      questions: What make is the machine? | Brand
      called: make | brand
      ask: What make is it? | Which brand?
      say: it's a <> | the make is <>
      bits: on my <>
    faults:
      kind: choice
      multiple: true
      choices:
        skipped stitches: missed stitches | gaps in the seam
        jamming: seizing up | locking up
        noise: rattling | clunking
        no power: dead motor | not switching on
        bad tension: loopy stitches | puckering
      questions: What is wrong with the machine? | Faults
      called: faults | problems
      ask: What's it doing? | What's wrong with it?
      say: the problem is <> | I'm getting <>
    serial:
      kind: code
      questions: What is the machine's serial number? | Serial
      called: serial number | serial
      ask: What's the serial number? | Can you read me the serial?
      say: the serial is <> | the plate underneath says <>
    bought:
      kind: past_date
      questions: When was the machine bought? | Purchase date
      called: purchase date
      ask: When did you buy it? | What's the purchase date?
      say: I bought it on <> | the receipt is dated <>
    drop_day:
      kind: date
      questions: On which day is the machine brought in? | Drop-off date
      called: drop-off day
      ask: When can you bring it in? | Which day will you drop it off?
      say: I'll bring it in on <> | I can drop it off on <>
      bits: on <>
    limit:
      kind: money
      range: 30-250
      questions: Up to what cost may the repair go ahead? | Approved spending limit
      called: limit | spending limit
      ask: How much can we spend without calling you? | What's your limit?
      say: go ahead up to <> | don't spend more than <>
    loaner:
      kind: boolean
      questions: Is a loan machine wanted? | Courtesy machine
      called: loan machine | loaner
      ask: Would you like a loan machine? | Do you need one to borrow?
      "true": I'll need one to borrow | I can't be without a machine
      "false": I have a spare | no loan machine needed
  dialogues:
    - |
      U: My <brand|Janome> keeps <faults+skipped stitches|missing every third or fourth stitch>, and <faults+noise|it sounds like a tractor>.
      A: When did you buy it?
      U: On <bought|March 12>, according to the receipt.
      A: You could bring it in on Tuesday or Friday.
      U: The earlier day, please. >> drop_day=Tuesday
      A: May we go up to £80 without calling?
      U: I'd rather say <limit|£60>.
      A: Would you like a loan machine?
      U: <loaner=true|I have three costumes due, so I can't do without.>
    - |
      U: <brand|singer> <faults+no power|wont turn on> sn <serial|ZH40918> drop <drop_day|mon> max <limit|$75>
      A: Loaner?
      U: <loaner=false|n>
    - |
      U: it was my nan's it's a <brand|pfaff> from about nineteen seventy and <faults+jamming|the wheel goes solid and won't turn>
      A: Is it noisy too?
      U: no quiet as a mouse
      A: Old ones can cost up to £150. Is that all right?
      U: <limit=any|i don't care what it costs> it's sentimental
    - |
      U: Hello, machine <brand|Juki>. <faults+bad tension|Thread is loose under the fabric, make loops.>
      A: What's the serial number?
      U: I buy it <bought|5 January>.
      A: Thank you. And the serial?
      U: <serial|8D0K2217>
      A: Can you come on Thursday?
      U: No, Thursday I work.
      A: Saturday?
      U: Yes. >> drop_day=Saturday
    - |
      U: If the motor had gone, would it be worth fixing? Mine still runs, thankfully.
      A: It depends on the make.
      U: It's a <brand|Bernina>. The only trouble is <faults+noise|a rattle>.
    - |
      A: I have an Elna, serial EL5520, coming in on the 8th, with a limit of £100.
      U: The serial is <serial|EL5502>. The rest is fine. >> brand=Elna; drop_day=the 8th; limit=£100
    - |
      U: <faults+jamming|jams> + <faults+skipped stitches|skips>
      A: Have you tried a new needle?
      U: huh. ok <faults-skipped stitches|skipping stopped>. still jams
      A: Which make?
      U: <brand|brother>
      A: Bring it in tomorrow?
      U: sure >> drop_day=tomorrow
      A: Need a loaner?
      U: <loaner=false|got my sisters>
    - |
      U: I'll bring my <brand|Husqvarna> on <drop_day|June 17>. <loaner=false|I won't need a substitute.>
      A: It may take three weeks.
      U: Three weeks! <loaner=true|Then I'd better borrow one after all.>
    - |
      U: got it <bought|last friday> no sorry it came friday i ordered and paid <bought|last monday> and <faults+no power|it's completely dead>
      A: That's under warranty. Could you drop it off today?
      U: i could yeah >> drop_day=today
    - |
      U: You can spend up to <limit|£90> on it.
      A: A new board alone is £120. Shall we raise the limit to £160?
      U: No. In fact, <limit=none|take the limit off the form> and don't do anything until we've spoken.
    - |
      U: the janome's fine its the <brand|Toyota> this time, <drop_day=any|can drop it any day>
      A: What's wrong with it?
      U: <faults+bad tension|puckers everything>
    - |
      U: What does a repair usually cost?
      A: Most are under $85. Shall I put that as your limit?
      U: Let me think. I'll bring it on <drop_day|Wednesday>.
      A: Fine.
      U: And yes, use the figure you mentioned. >> limit=$85

- task: interpreter_request
  about: Book an interpreter for an appointment
  open: I need to book an interpreter | can you provide an interpreter | we have a meeting that needs interpreting
  slots:
    client_language:
      kind: text
      examples: Mandarin | Farsi | Tigrinya | Spanish | Turkish | Punjabi | Albanian | Cantonese | Kurdish
      questions: Which language does the client speak? | Client's language
      called: client's language | source language
      ask: Which language does the client speak? | From which language?
      say: the client speaks <> | we need it interpreted from <>
      bits: from <>
    staff_language:
      kind: text
      examples: English | French | German | Dutch | Welsh | Swedish | Italian | Danish
      questions: Which language do the staff speak? | Language to interpret into
      called: our language | target language
      ask: And into which language? | Which language will your staff use?
      say: our staff speak <> | it should go into <>
      bits: into <>
    mode:
      kind: choice
      choices:
        on site: in person | face to face
        telephone: by phone | on a call
        video: on Teams | over Zoom
      questions: How does the interpreter take part? | Mode
      called: mode | format
      ask: On site, by telephone or by video? | How should they join?
      say: we want it done <> | they should attend <>
      hints:
        on site: they need to be in the room with us
    day:
      kind: date
      questions: On which day is the interpreter needed? | Date
      called: date | day
      ask: Which day? | What's the date?
      say: the meeting is on <> | we need them on <>
      bits: on <>
    start:
      kind: time
      questions: At what time does it start? | Start time
      called: start time
      ask: What time does it start? | From when?
      say: it starts at <> | we begin at <>
      bits: at <>
    hours:
      kind: number
      range: 1-6
      questions: For how many hours is the interpreter needed? | Duration in hours
      called: duration | length
      ask: For how many hours? | How long will it take?
      say: it will last <> hours | book <> hours
      bits: for <> hours
    gender:
      kind: choice
      choices:
        female: woman | lady
        male: man | gentleman
      questions: Which gender of interpreter is requested? | Interpreter gender
      called: interpreter's gender | gender
      ask: Male or female interpreter? | Any gender preference?
      say: we need a <> interpreter | please send a <> interpreter
  dialogues:
    - |
      U: We have a patient who speaks <client_language|Dari> coming in on <day|November 6> at <start|10:20 am>.
      A: Into English?
      U: Yes. >> staff_language=English
      A: Any gender preference?
      U: <gender=female|She has asked that it not be a man, so a woman, please.>
      A: I have a woman by video, or a man on site.
      U: Video, then. >> mode=video
      A: How long?
      U: <hours|One and a half> hours should cover it.
    - |
      U: <client_language|polish> to <staff_language|german> <mode=telephone|phone> <day|tmrw> <start|9am> <hours|2>h <gender=any|m or f either ok>
      A: Confirmed.
      U: make it <hours|3>h
    - |
      U: so the family's from brazil and i put spanish on the form but that's wrong isn't it
      A: It's most likely Portuguese. Shall I book that?
      U: yes please >> client_language=Portuguese
      A: Which day?
      U: <mode=on site|they'd have to actually come to the school>
      A: Understood. And the day?
      U: <day|thursday> at <start|half three in the afternoon>
    - |
      U: I speak <client_language|Turkish>, the lawyer speak <staff_language|Dutch>. Meeting is <day|12 April>.
      A: Our interpreter is free at 11 am or 3 pm.
      U: Lawyer prefer morning. >> start=11 am
    - |
      U: Would it be cheaper by phone, if we went that way?
      A: About half the price.
      U: Tempting, but it's a difficult conversation. <mode=on site|We need someone in the room.>
    - |
      A: That's Cantonese into French, on Monday at 2 pm, for two hours.
      U: <client_language|Mandarin>, not Cantonese. The rest is correct. >> staff_language=French; day=Monday; start=2 pm; hours=two
    - |
      U: need <client_language|somali> <day|fri>
      A: Time?
      U: <start|1pm>
      A: Hours?
      U: <hours|1>
      A: Our minimum is 2 hours.
      U: fine >> hours=2
      A: Gender preference?
      U: <gender=male|he wants a bloke>
      A: We only have women free that day.
      U: ok he says <gender=any|he doesnt mind>
    - |
      U: Please book a <client_language|Romanian> interpreter <mode=video|over Teams> for <day|the 14th> at <start|4 pm>.
      A: Done.
      U: The hearing has been adjourned, so <day=none|remove the date> and <start=none|the time>. I'll send the new ones.
    - |
      A: Your last booking was Tigrinya into Swedish, on site, with a female interpreter.
      U: Exactly the same again, please, on <day|August 22>. >> client_language=Tigrinya; staff_language=Swedish; mode=on site; gender=female
    - |
      U: he understands a bit of russian but his own language is <client_language|georgian> and we'll be speaking <staff_language|english>
      A: Could you do Wednesday at 9:30 am by telephone?
      U: phone's fine and the time's fine but it has to be <day|tuesday> >> mode=telephone; start=9:30 am
    - |
      U: The meeting begins at <start|2 pm>, though we've asked the client to arrive at 1:45 pm. <mode=any|Any format is fine.>
      A: How many hours?
      U: <hours|Three>, including a 20-minute break.
    - |
      U: do u cover sign language
      A: We do. Shall I book BSL for you?
      U: no just checking for future. today its <client_language|urdu>, for <day|next monday>

- task: planning_officer_meeting
  about: Book a meeting with a planning officer at the town hall
  open: I'd like to speak to a planning officer | can I book some planning advice | I need a meeting about a building project
  slots:
    projects:
      kind: choice
      multiple: true
      choices:
        extension: addition | extra room on the back
        loft conversion: attic room | dormer
        driveway: dropped kerb | parking space
        tree work: felling | tree removal
        solar panels: PV array | rooftop solar
      questions: Which works are to be discussed? | Proposed works
      called: works | projects
      ask: What are you planning? | Which works is it about?
      say: we're planning the <> | I want to discuss the <>
      bits: about the <>
    site:
      kind: address
      questions: Where would the works take place? | Site address
      called: site address | site
      ask: What's the site address? | Which property is it about?
      say: the site is <> | the work would be at <>
      bits: at <>
    applicant:
      kind: person
      questions: Who is the applicant? | Owner's name
      called: applicant | owner
      ask: Who is the applicant? | What's the owner's name?
      say: the applicant is <> | the owner is <>
    architect:
      kind: person
      questions: Who is the architect or agent? | Agent's name
      called: architect | agent
      ask: Who is your architect? | Is an agent acting for you?
      say: our architect is <> | <> is drawing the plans
    day:
      kind: date
      questions: On which day is the meeting? | Date
      called: day | date
      ask: Which day? | When can you come in?
      say: I can come on <> | <> would suit
      bits: on <>
    time:
      kind: time
      questions: At what time is the meeting? | Time
      called: time
      ask: What time? | Which time suits?
      say: I could do <> | let's meet at <>
    listed:
      kind: boolean
      questions: Is the building listed? | Protected historic building
      called: listed status | listing
      ask: Is the building listed? | Is it a protected building?
      "true": it's Grade II listed | the house is a protected building
      "false": it isn't listed | it's a new build with no protection
  dialogues:
    - |
      U: We'd like advice on <projects+loft conversion|turning the attic into a bedroom> at <site|33 Quay Street>.
      A: Is the building listed?
      U: <listed=true|Grade II, I'm afraid.>
      A: The conservation officer is in on May 6 at 10 am and May 13 at 2:30 pm.
      U: We're away the first week of May, so the other one. >> day=May 13; time=2:30 pm
      A: Who is the applicant?
      U: I am. <applicant|Fiona Galloway>.
      A: Do you have an architect?
      U: Yes, <architect|Neil Sutton>.
    - |
      U: agent here, <architect|Priya Rao>, client <applicant|Bill Hart>, <projects+extension|rear extn> <site|7 Elm Row>, <listed=false|unlisted>. <day|tues>?
      A: 9:30 am or 11 am?
      U: either is ok but go w the first >> time=9:30 am
    - |
      U: yeah next door at number ten did an extension and i'm not doing that i just want to <projects+driveway|pave the front so i can park on it>
      A: What's the address?
      U: <site|twelve cobden road>
      A: Anything else to discuss?
      U: well <projects+tree work|there's a sycamore that'd have to come down>
    - |
      U: I want put <projects+solar panels|panels for electricity on roof>. Need permission?
      A: It depends. Is the house listed?
      U: <listed=false|No, is normal house from 2005.>
      A: You could see an officer on Friday at 3 pm.
      U: Who is the officer?
      A: Karen Mills.
      U: OK I come Friday that time. >> day=Friday; time=3 pm
      A: Your name?
      U: <applicant|Dimitri Pappas>
    - |
      U: If we added a loft conversion one day, would that need a separate meeting?
      A: Yes. Shall I include it now?
      U: No, only the <projects+extension|extension> for now.
    - |
      A: I have Owen Pike as the applicant and Sara Lund as the architect, for 5 Glebe Close.
      U: Sara is the owner, and Owen is her architect. The address is right. >> applicant=Sara Lund; architect=Owen Pike; site=5 Glebe Close
    - |
      U: <projects+extension|extension> <projects+loft conversion|dormer> n <projects+solar panels|solar>
      A: The panels don't need permission.
      U: sweet drop those >> projects-solar panels
      A: Which day?
      U: <day=any|any>, <time|4pm> tho
    - |
      U: My name is <applicant|Hugh Lacey>, and my architect is <architect|Tessa Wynn>.
      A: Thank you. Which property?
      U: I live at 2 Bridge End, but it's about the cottage I've bought, <site|48 Church Lane>.
      A: Is it listed?
      U: <listed=false|No.>
      A: Our map shows that it is.
      U: Does it? Nobody told me. <listed=true|Put it down as listed, then.>
      A: Will Ms Wynn attend?
      U: Come to think of it, we've parted ways, so <architect=none|please take her name off>.
    - |
      U: i'm <applicant|colin marsh> and i'm doing the drawings myself so put me as the agent as well >> architect=colin marsh
      A: Fine. Is the 20th convenient?
      U: no good can you do <day|the twenty second>
    - |
      U: I'd like to come on <day|Monday> at <time|9 am>.
      A: The office doesn't open until 10 am.
      U: Then I'll come when it opens. >> time=10 am
    - |
      U: is there a fee
      A: £50 for half an hour. I have Thursday at noon.
      U: fifty quid to talk about a hedge. ill think about it
    - |
      U: It's about <projects+tree work|felling an oak> at <site|19 Warren Drive>. Sorry, <site|91 Warren Drive>.
      A: An officer could meet you on October 9.
      U: That's fine. <time=any|Any time of day.> >> day=October 9
