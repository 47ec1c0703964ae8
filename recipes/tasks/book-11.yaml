- task: garage_door_callout
  about: Book a technician for a garage door
  open: my garage door needs fixing | can you send someone about a garage door | I'd like to book a garage door repair
  slots:
    door:
      kind: choice
      choices:
        roller: roll-up | shutter
        sectional: panel | segmented
        up-and-over: tilt | canopy
        side-hinged: barn-style | swing-out
      questions: What type of door is it? | Door type
      called: door type | type
      ask: What type of door is it? | How does the door open?
      say: it's a <> door | we have the <> kind
      hints:
        roller: it winds up into a drum
    parts:
      kind: text
      multiple: true
      examples: spring | cable | motor | remote | track | lock | bottom seal | sensor | keypad
      questions: Which parts need attention? | Faulty parts
      called: parts | faulty parts
      ask: Which part is the problem? | What's broken?
      say: the <> is broken | something's wrong with the <>
    street:
      kind: address
      questions: Where is the garage? | Address
      called: address
      ask: What's the address? | Where are you?
      say: we're at <> | the garage is at <>
      bits: at <>
    day:
      kind: date
      questions: On which day does the technician come? | Date
      called: day
      ask: Which day? | When shall we come?
      say: come on <> | I'm home on <>
      bits: on <>
    time:
      kind: time
      questions: At what time does the technician come? | Time
      called: time
      ask: What time? | When should he arrive?
      say: <> works for me | send him at <>
      bits: at <>
    on_site_contact:
      kind: first_name
      questions: Who will meet the technician? | On-site contact
      called: contact | person on site
      ask: Who will be there? | Who should he ask for?
      say: ask for <> | <> will let him in
    car_trapped:
      kind: boolean
      questions: Is a car stuck inside? | Vehicle trapped
      called: trapped car
      ask: Is a car stuck inside? | Is your vehicle trapped?
      "true": my car is stuck in there | I can't get the car out
      "false": the car is on the drive | there's no car inside
  dialogues:
    - |
      U: There was a huge bang at 6 am, and the <parts+|spring> on our garage door has snapped.
      A: Is a car stuck inside?
      U: <car_trapped=true|I had to take a taxi to work, so yes.>
      A: We can come today at 5 pm for $150, or tomorrow at 8 am for $90.
      U: The cheaper one will do. >> day=tomorrow; time=8 am
      A: What type of door is it?
      U: <door=sectional|It's made of four panels that fold back along the ceiling.>
      A: Address?
      U: <street|412 Juniper Court>. I'm Dave, but ask for my wife, <on_site_contact|Lynn>.
    - |
      U: <door=roller|roller> door <parts+|motor> dead <street|6 kiln ln> <day|thu> <time|2pm> ask for <on_site_contact|mo>
      A: Car trapped?
      U: <car_trapped=false|no just junk in there>
    - |
      U: uh the <parts+|remote> doesn't work and the <parts+|cable>'s hanging off on one side
      A: Have you tried a new battery?
      U: hang on oh <parts-remote|the remote's fine now> so just the other thing
      A: Which day?
      U: <day|monday> or no <day|tuesday> monday's a holiday
    - |
      U: Door of garage not close. <door=side-hinged|Is two wood doors, open like normal door.> Problem is <parts+|lock>.
      A: Friday at 10 am?
      U: Friday good, but 10 nobody home. My son <on_site_contact|Emre> is there <time|4 pm>. >> day=Friday
    - |
      U: If the motor did go, how much would a new one be? It's fine at the moment.
      A: About $400.
      U: Ouch. For now it's only the <parts+|weather seal>.
    - |
      A: That's an up-and-over door at 15 Ash Grove, on Saturday at 9 am, asking for Pat.
      U: Ask for <on_site_contact|Chris>, as Pat's away. Otherwise, yes. >> door=up-and-over; street=15 Ash Grove; day=Saturday; time=9 am
    - |
      U: <car_trapped=true|cant get my truck out>!! <parts+|track> is bent
      A: Address?
      U: how soon can u come
      A: Today at 1:30 pm.
      U: yes do it >> day=today; time=1:30 pm
      A: And the address?
      U: <street|980 Mesa Dr>
      A: On our way.
      U: neighbor helped me lift it <car_trapped=false|trucks out now>. still come tho
    - |
      U: I'd like someone on <day|the 12th>, <time=any|at any time>. <on_site_contact|Gloria> will let him in.
      A: Noted.
      U: Gloria can't after all, so <on_site_contact=none|remove her name>. I'll tell you who later.
    - |
      U: it's not a roller i don't think it <door=up-and-over|swings out at the bottom and goes up in one piece>
      A: Thanks. At that age we'd replace the cables and rollers as well. Shall I add them?
      U: just the cables >> parts+cables
    - |
      U: Could you come to <street|23 Linnet Road> on <day|Wednesday>?
      A: We have 7:30 am, noon and 5:45 pm.
      U: I need to check with my tenant.
      A: No problem. What's broken?
      U: The <parts+|keypad>.
      A: Thanks.
      U: She's asked for the last of those times. Her name is <on_site_contact|Bianca>. >> time=5:45 pm
    - |
      U: u guys fixed it in march n its gone again
      A: Sorry. That was the sensor, at 77 Bay Street. Is it the same fault?
      U: same fault same house >> parts+sensor; street=77 Bay Street
    - |
      U: Do you work on Sundays?
      A: We do, at double the rate. Would you like this Sunday?
      U: Not at that price. Let's say <day|Monday>.

- task: acupuncture_clinic
  about: Book an acupuncture session
  open: I'd like to try acupuncture | can I book an acupuncture session | do you have any acupuncture appointments
  slots:
    complaint:
      kind: text
      examples: migraines | back pain | insomnia | sciatica | hay fever | anxiety | tennis elbow | hot flushes | nausea
      questions: What is being treated? | Main complaint
      called: complaint | condition
      ask: What would you like treated? | What's the main problem?
      say: it's for my <> | I suffer from <>
      bits: for <>
    branch:
      kind: street
      questions: Which branch is the session at? | Clinic location
      called: branch | clinic
      ask: Which branch? | Which of our clinics?
      say: the <> clinic is closest | I'd come to <>
      bits: at <>
    add_ons:
      kind: choice
      multiple: true
      choices:
        cupping: suction cups | cup therapy
        herbs: herbal remedy | herbal prescription
        moxa: moxibustion | heat therapy
        ear seeds: auricular seeds | ear beads
      questions: Which therapies are added? | Add-on therapies
      called: add-ons | extras
      ask: Would you like any add-ons? | Anything alongside the needles?
      say: I'd like the <> as well | add the <>
      bits: with <>
    sessions:
      kind: integer
      range: 2-12
      questions: How many sessions are booked? | Course length
      called: number of sessions
      ask: How many sessions? | How many would you like to book?
      say: I'll take <> sessions | book a block of <>
    day:
      kind: date
      questions: On which day is the first session? | Start date
      called: day | start date
      ask: Which day? | When would you like to start?
      say: I can start on <> | <> is good
      bits: on <>
    time:
      kind: time
      questions: At what time is the session? | Time
      called: time
      ask: What time? | Which time suits?
      say: I can come at <> | <> is best
      bits: at <>
    pregnant:
      kind: boolean
      questions: Is the client pregnant? | Pregnancy
      called: pregnancy
      ask: Are you pregnant? | Could you be pregnant?
      "true": I'm expecting | I'm in my second trimester
      "false": I'm not pregnant | there's no chance I'm expecting
    blood_thinners:
      kind: boolean
      questions: Does the client take blood thinners? | Anticoagulants
      called: blood thinners
      ask: Do you take blood thinners? | Are you on anticoagulants?
      "true": I'm on warfarin | I take blood thinners
      "false": I don't take blood thinners | I'm on no anticoagulants
  dialogues:
    - |
      U: I've had <complaint|migraines> for ten years, and a friend suggested you.
      A: Are you pregnant, or on blood thinners?
      U: No to both. >> pregnant=false; blood_thinners=false
      A: We usually recommend six sessions.
      U: I'd rather start with <sessions|three>.
      A: King Street has Monday at 6 pm, and Park Road has Tuesday at 8 am.
      U: The Park Road one. It's by my office. >> branch=Park Road; day=Tuesday; time=8 am
      A: Would you like cupping too?
      U: No, thanks. I've seen the marks it leaves.
    - |
      U: <complaint|sciatica>, <sessions|5> pack, <add_ons+cupping|cupping>, <branch|high st>, <day|fri> <time|12:30pm>
      A: Any blood thinners?
      U: <blood_thinners=true|apixaban>
      A: Then we can't do cupping. Moxa instead?
      U: ok >> add_ons-cupping; add_ons+moxa
    - |
      U: hiya it's for <complaint|morning sickness> <pregnant=true|i'm eleven weeks>
      A: Congratulations. Which branch?
      U: <branch=any|whichever can see me first>
      A: Bridge Lane, tomorrow at 3 pm?
      U: oh yes please >> branch=Bridge Lane; day=tomorrow; time=3 pm
    - |
      U: I have <complaint|insomnia>. I want needles and also <add_ons+herbs|Chinese medicine tea>.
      A: Are you pregnant or taking blood thinners?
      U: First no. Second yes, after my heart operation. >> pregnant=false; blood_thinners=true
    - |
      U: Would it be safe if I became pregnant during the course?
      A: Yes, we'd just adjust the points.
      U: Good. <pregnant=false|I'm not at the moment.> It's for <complaint|neck pain>.
    - |
      A: You have four sessions at Castle Street, starting on April 7 at 5 pm, with ear seeds.
      U: I didn't ask for ear seeds. The rest is right. >> sessions=four; branch=Castle Street; day=April 7; time=5 pm
    - |
      U: <day|sat> appt?
      A: 9 am or 11:15 am.
      U: for <complaint|hay fever> btw
      A: Noted. Which time?
      U: later >> time=11:15 am
      A: One session, or a block of 8?
      U: just <sessions|1>
      A: The block saves 20%.
      U: go on then the block >> sessions=8
    - |
      U: My shoulder's better now, so this time it's my <complaint|knee>. I'd like <add_ons+moxa|moxibustion> and <add_ons+ear seeds|those little beads on the ear>.
      A: That adds £30.
      U: Then <add_ons=none|just the needles, with no extras>.
    - |
      U: <blood_thinners=false|no i don't take anything like that> oh is clopidogrel one
      A: Yes, it is.
      U: <blood_thinners=true|then i do>
    - |
      U: Could I have <time|7 pm> on <day|Thursday> at <branch|Mill Lane>?
      A: Mill Lane closes at 6 pm. Station Road is open late.
      U: That's too far. I'll come at <time|5 pm> instead.
    - |
      U: do the needles hurt
      A: Hardly at all. Would you like to try on Wednesday?
      U: eek. let me work up the courage
    - |
      U: I'd like <sessions|six> sessions for <complaint|anxiety>, starting on <day|the 2nd>. <time=any|The time doesn't matter.>
      A: Certainly.
      U: Sorry, <sessions=none|don't fix the number of sessions yet>. I'll see how the first goes.

- task: coworking_day_desk
  about: Book a desk at a coworking space
  open: I'd like to book a desk | do you have any workspace free | I need somewhere to work for a few days
  slots:
    space:
      kind: choice
      choices:
        hot desk: flexible seat | open-plan spot
        fixed desk: dedicated desk | reserved desk
        private office: closed room | office with a door
      questions: What kind of workspace is wanted? | Space type
      called: space | type of space
      ask: Hot desk, fixed desk or private office? | What kind of space?
      say: I'd like a <> | a <> will do
      hints:
        private office: I'm on confidential calls all day
        hot desk: I'll sit wherever there's room
    location:
      kind: city
      questions: In which city is the workspace? | Location
      called: location | city
      ask: Which location? | In which city?
      say: I'll be in <> | your <> site please
      bits: in <>
    first_day:
      kind: date
      questions: What is the first day of the booking? | Start date
      called: first day | start date
      ask: From which day? | When do you start?
      say: I start on <> | my first day is <>
      bits: from <>
    last_day:
      kind: date
      questions: What is the last day of the booking? | End date
      called: last day | end date
      ask: Until which day? | What's your last day?
      say: I need it through <> | my last day is <>
      bits: until <>
    people:
      kind: integer
      range: 1-8
      questions: How many people need a seat? | Headcount
      called: number of people | headcount
      ask: For how many people? | How many seats?
      say: there are <> of us | we need seats for <>
      bits: for <> people
    kit:
      kind: choice
      multiple: true
      choices:
        monitor: second screen | external display
        locker: lockable cupboard | storage
        whiteboard: marker board | dry-erase board
        printing: printer access | print credit
      questions: Which extras are needed? | Equipment
      called: extras | equipment
      ask: Do you need any equipment? | Any extras?
      say: I'll need the <> | include the <>
    email:
      kind: email
      questions: Where is the door code sent? | Email address
      called: email
      ask: What's your email? | Where shall I send the door code?
      say: send it to <> | my email is <>
  dialogues:
    - |
      U: I live in Boston, but I'll be in <location|Austin> from <first_day|March 9> to <last_day|March 12> and need somewhere to work.
      A: A hot desk is $25 a day and a private office is $70.
      U: I'm interviewing candidates, so the second. >> space=private office
      A: Just you?
      U: Yes, <people|one> person.
      A: Would you like a monitor or a whiteboard?
      U: The screen would be useful. >> kit+monitor
      A: Your email?
      U: <email|m.ortega@example.com>
    - |
      U: <space=hot desk|hotdesk> <location|berlin> <first_day|tmrw> x<people|2>
      A: Until when?
      U: just that day >> last_day=tmrw
    - |
      U: we've got builders in so i need <space=fixed desk|the same desk every day where i can leave my stuff> from <first_day|monday>
      A: Until when?
      U: oh and a <kit+locker|locker>
      A: Sure. And the last day?
      U: they say the tenth so realistically put <last_day|the twentieth>
    - |
      U: We are <people|4> colleagues, come to <location|Lisbon> on <first_day|6 May>. We need <kit+whiteboard|board for writing>.
      A: Lisbon is full that week. We have room in Cascais.
      U: It is near?
      A: 40 minutes by train.
      U: OK we take there. >> location=Cascais
      A: Which kind of space?
      U: <space=any|Any, what you have.>
    - |
      U: Could I extend to Friday later on, if I needed to?
      A: Yes, subject to space.
      U: Then book <first_day|Tuesday> to <last_day|Wednesday> for now.
    - |
      A: That's a fixed desk in Leeds from the 3rd to the 14th, with printing.
      U: It should end on <last_day|the 13th>. Everything else is right. >> space=fixed desk; location=Leeds; first_day=the 3rd; kit+printing
    - |
      U: <space=private office|office> for <people|3>, <kit+monitor|screens> + <kit+printing|printer>
      A: Where?
      U: <location|denver>
      A: Offices there are free from June 2 or June 9.
      U: earlier >> first_day=June 2
      A: Until?
      U: <last_day|june 6>. were <people|5> now btw, and <kit-printing|no printer>
      A: Email?
      U: <email|ops@example.io>
    - |
      U: Please book me from <first_day|October 1> until <last_day|October 31>.
      A: Done.
      U: My contract may be extended, so <last_day=none|please remove the end date>.
    - |
      U: send it to <email|nina at example dot org> no that's my old one <email|nina dot fox at example dot org>
      A: Thanks. A hot desk, as last time?
      U: yeah same as before >> space=hot desk
    - |
      U: I don't need a private office. Is the coffee free?
      A: It is. We have a fixed desk available from Thursday.
      U: I'll take the desk, but from <first_day|Friday>. >> space=fixed desk
    - |
      U: r dogs allowed
      A: Only in our Bristol building.
      U: cool just wondering, dont have one. need <location|bath>
    - |
      U: <location=any|Any of your sites would do>, as I have a car. It's for <people|two> of us on <first_day|the 21st>.
      A: Lockers are free this month. Would you like one?
      U: Why not? >> kit+locker

- task: antique_valuation
  about: Book a valuation at an auction house
  open: I'd like to have something valued | can I book a valuation | I've got some things for your valuer to see
  slots:
    items:
      kind: text
      multiple: true
      examples: oil painting | pocket watch | diamond ring | stamp album | vase | violin | medals | writing desk | silver teapot | coin collection
      questions: Which items are to be valued? | Items
      called: items
      ask: What would you like valued? | What have you got?
      say: I'd like the <> valued | I'm bringing my grandmother's <>
      bits: for the <>
    purpose:
      kind: choice
      choices:
        sale: auction | selling
        probate: the estate | inheritance tax
        curiosity: interest | fun
      questions: What is the valuation for? | Purpose
      called: purpose | reason
      ask: What's the valuation for? | Is it for sale, probate or just curiosity?
      say: it's for <> | the valuation is for <>
      hints:
        sale: I want to put it under the hammer
        probate: I'm the executor and the solicitor needs a figure
        curiosity: I'd never part with it but I'd love to know
    owner:
      kind: person
      questions: Who is the client? | Client's name
      called: name
      ask: What's your name? | Whose name shall I put?
      say: my name is <> | book it for <>
    day:
      kind: date
      questions: On which day is the valuation? | Date
      called: day
      ask: Which day? | When would suit?
      say: I'm free on <> | <> would suit
      bits: on <>
    time:
      kind: time
      questions: At what time is the valuation? | Time
      called: time
      ask: What time? | Which time?
      say: I could do <> | let's say <>
      bits: at <>
    house_call:
      kind: boolean
      questions: Should the valuer come to the house? | Home visit
      called: home visit | house call
      ask: Would you like the valuer to come to you? | Do you need a home visit?
      "true": the valuer will have to come here | it's too big to bring in
      "false": I'll bring it in | I can come to the saleroom
    written_report:
      kind: boolean
      questions: Is a written report needed? | Written valuation
      called: written report | report
      ask: Do you need it in writing? | Would you like a written report?
      "true": I need it in writing | please prepare a formal report
      "false": a verbal estimate is enough | no paperwork needed
  dialogues:
    - |
      U: <purpose=probate|My aunt died in February, and as her executor I need figures for the estate.> There's a <items+|longcase clock> and a <items+|bureau>.
      A: I'm sorry for your loss. Shall the valuer come to the house?
      U: <house_call=true|I could never get them into the car.>
      A: You'll need a written report for that.
      U: Yes, please. >> written_report=true
      A: Tuesday at 10 am or Thursday at 2:30 pm?
      U: Thursday, as I have a long drive. >> day=Thursday; time=2:30 pm
      A: Your name?
      U: Hers was Mabel Frost, and mine is <owner|Adrian Frost>.
    - |
      U: <items+|rolex> <purpose=sale|want to sell> <house_call=false|ill bring it> <day|fri> <time|11am> <owner|j. park>
      A: Written report?
      U: <written_report=false|ballpark is fine>
    - |
      U: so i got this <items+|vase> at a car boot for three quid and <purpose=curiosity|i'm not selling i just want to settle an argument with my wife>
      A: We have a free valuation day on the 14th.
      U: what time does it start
      A: Slots begin at 9:30 am.
      U: i'll have that first slot that day then >> day=the 14th; time=9:30 am
    - |
      U: I have <items+|icon> and <items+|samovar> from my grandmother. <written_report=true|I need official paper with price.>
      A: Can you come on Monday?
      U: Monday no. <day|Wednesday> yes. And I bring also <items+|carpet>.
    - |
      U: What commission would you take if I did sell?
      A: Fifteen per cent.
      U: I see. I haven't made up my mind about that. It's a <items+|watercolour>.
    - |
      A: That's Mrs Vera Lang, bringing a brooch and some medals on May 2 at 3 pm.
      U: It's a <items+|bracelet>, not a brooch. The rest is right. >> owner=Vera Lang; items+medals; day=May 2; time=3 pm; house_call=false
    - |
      U: <items+|stamps> <items+|coins> <items+|comics>
      A: We have no comics specialist.
      U: ok <items-comics|not those>
      A: Purpose?
      U: <purpose=sale|flog em>
      A: Home visit?
      U: <house_call=false|no they fit in a bag>
      A: Day?
      U: <day=any|any>
      A: Name?
      U: <owner|Stu Baines>
    - |
      U: <house_call=true|Could someone come out> to see a <items+|portrait>? <written_report=true|I'd like the figure in writing.>
      A: The visit is £60 and the report is £90.
      U: I'll keep the report, but <house_call=false|I'll bring the picture to you>.
    - |
      U: can we say <day|the sixth> at <time|two pm> no sorry <time|three pm> i've got the chiropodist
      A: The jewellery valuer isn't in on the sixth.
      U: it's not jewellery it's a <items+|sword>
    - |
      U: Please book <day|Saturday> for my <items+|cello>. <time=any|Any time is fine.>
      A: Booked.
      U: My daughter wants to keep playing it, so <items-cello|not the cello>. I'll bring the <items+|bow> on its own.
    - |
      U: its not for probate nobodys died lol
      A: For sale, then, or out of curiosity?
      U: the latter >> purpose=curiosity
    - |
      A: Our ceramics expert is visiting on November 20. Shall I reserve 12:15 pm for you?
      U: The day is fine, but I'd prefer <time|4 pm>. >> day=November 20
      A: She leaves at 3 pm.
      U: Then I'll have the time you first suggested. >> time=12:15 pm
