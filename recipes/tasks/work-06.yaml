- task: draft_offer_letter
  about: Draft a job offer for a candidate
  open: let's draft an offer | I need an offer letter | we've picked someone and want to make an offer
  slots:
    candidate:
      kind: person
      questions: Who receives the offer? | Candidate's name
      called: candidate | name
      ask: Who's the offer for? | Candidate's full name?
      say: we're hiring <> | address it to <>
      bits: for <>
    reports_to:
      kind: person
      questions: Who will the new hire report to? | Hiring manager
      called: manager | reporting line
      ask: Who will they report to? | Who's the manager?
      say: she'll report to <> | he'd be on the team under <>
      bits: reporting to <>
    base:
      kind: money
      range: 45000-210000
      questions: What is the annual base salary? | Base pay
      called: base | salary
      ask: What's the base? | Annual salary?
      say: base is <> | we're paying <> a year
      bits: at <> a year
    signing_bonus:
      kind: money
      range: 1000-25000
      questions: What is the one-time signing bonus? | Sign-on amount
      called: signing bonus | sign-on
      ask: Any signing bonus? | How much up front?
      say: add a <> sign-on | they get <> for signing
      bits: with a <> signing bonus
    start_date:
      kind: date
      questions: When does the job start? | First day of employment
      called: start date
      ask: Start date? | When would they begin?
      say: first day would be <> | she can start on <>
      bits: starting <>
    respond_by:
      kind: date
      questions: By when must the candidate answer? | Offer expiration date
      called: response deadline | expiration
      ask: When does the offer expire? | How long do they have to decide?
      say: we need an answer by <> | the offer's good through <>
    perks:
      kind: choice
      multiple: true
      choices:
        stock options: equity | shares
        relocation: moving costs | a move package
        company car: a vehicle
        tuition: school reimbursement | education assistance
      questions: Which extra benefits are included? | Perks in the offer
      called: perks | extras
      ask: Any extra benefits? | What perks should I list?
      say: include <> | sweeten it with <>
    background_check:
      kind: boolean
      questions: Is the offer conditional on a background check? | Screening required
      called: background check
      ask: Contingent on a background check? | Do they need to be screened first?
      "true": it's contingent on screening | they have to clear a background check
      "false": waive the background check | no screening needed
  dialogues:
    - |
      U: Offer for <candidate|Tanya Wells>: <base|$118,000>, <signing_bonus|$10,000> sign-on, <perks+stock options|equity>, under <reports_to|Neil Shah>.
      A: Start date and response deadline?
      U: <start_date|Sept 2>; <respond_by|Friday>.
    - |
      U: he makes ninety now and he's asking for one ten so let's come in at <base|a hundred and two thousand>
      A: Who's the offer for?
      U: <candidate|curtis lang>
      A: Any extra benefits?
      U: <perks+relocation|he's coming from ohio so we'll pay the movers>
    - |
      U: <candidate|Mei Sato> is a rehire, <background_check=false|we screened her two years ago so skip that>.
      A: The band for her level runs $84,000 to $98,000, midpoint $91,000.
      U: Top of band. >> base=$98,000
      A: Any signing bonus?
      U: <signing_bonus|$3,000>
      A: Drafted.
      U: She countered. She'd rather have <perks+tuition|her MBA paid for> <signing_bonus=none|than any bonus>, and I'm fine with that.
    - |
      A: Who will they report to?
      U: Eventually Carol Finch, but she's on leave, so the letter should say <reports_to|Abe Rosen>.
      A: When would they begin?
      U: <start_date=any|Whenever suits them. We're flexible.>
    - |
      U: give her till <respond_by|the fifteenth> to decide and she'd start <start_date|the first>
      A: So she starts on the 15th?
      U: no that's the deadline
      A: Understood. Contingent on a background check?
      U: <background_check=true|it's a bank so yeah>
    - |
      U: Field rep offer, <base|$70k> with <perks+company car|a truck> and <perks+stock options|options>.
      A: Options need board approval, which is next quarter.
      U: Can't wait that long. <perks-stock options|Cut them> and go to <base|$76k>.
    - |
      U: It came down to two people, Alan Frey and <candidate|Rosa Medina>, and we went back and forth all week. Alan had more years but Rosa crushed the case study and the team loved her, so Rosa it is. She has to give four weeks' notice, which puts her at <start_date|May 19>. I know she's talking to another firm, so I don't want this hanging out there past <respond_by|Tuesday>. Money I'm still fighting with finance about, leave that for now.
    - |
      A: Annual salary?
      U: <base|64,500 dollars>
      A: I'll set the standard expiration, October 10.
      U: is ok. manager is me, <reports_to|Pavel Dvorak> >> respond_by=October 10
    - |
      U: draft one for <candidate|Jon Eriksen>, <signing_bonus|$5k> to sign
      A: John Erickson, $5k signing bonus.
      U: spelling matters on this one. <candidate|Jon Eriksen>
    - |
      U: Start <start_date|Monday>, <background_check=true|pending the usual checks>.
      A: Screening takes about ten days. Start on the 24th instead?
      U: Can it be expedited?
      A: Not for this state.
      U: Then I guess we have no choice. >> start_date=the 24th
- task: robot_vacuum_run
  about: Send the robot vacuum to clean
  open: run the vacuum | have the robot clean | start a cleaning job
  slots:
    clean_rooms:
      kind: text
      multiple: true
      examples: kitchen | dining room | mudroom | guest room | upstairs hall | playroom | pantry | entryway | sunroom
      questions: Which rooms should be cleaned? | Rooms to cover
      called: rooms to clean | rooms
      ask: Which rooms? | Where should it clean?
      say: clean the <> | the <> needs it | hit the <>
      bits: in the <>
    keep_out:
      kind: text
      examples: office | nursery | laundry room | den | closet | craft room | master bath | library
      questions: Which area must the robot stay out of? | No-go zone
      called: no-go zone | keep-out area
      ask: Anywhere it should stay out of? | Any no-go zone?
      say: keep it out of the <> | the <> is off limits
    mode:
      kind: choice
      choices:
        vacuum: suction only | dry
        mop: wet | scrub
        both: combo | vacuum-then-mop
      questions: Should it vacuum, mop or both? | Cleaning mode
      called: mode
      ask: Vacuum, mop or both? | Which mode?
      say: use <> mode | make it a <> run
      hints:
        mop: the floor's just sticky, it needs water
    power:
      kind: choice
      choices:
        quiet: low | whisper
        normal: standard | regular
        max: turbo | full
      questions: How strong is the suction? | Power level
      called: power | suction
      ask: What power level? | Quiet, normal or max?
      say: put it on <> power | use <> suction
      bits: on <> power
      hints:
        quiet: people are sleeping so keep the noise down
        max: give it everything it's got
    start:
      kind: time
      questions: When should cleaning start? | Start time
      called: start time
      ask: When should it start? | What time?
      say: start at <> | send it out at <>
      bits: at <>
    passes:
      kind: integer
      range: 1-4
      questions: How many times should it go over the floor? | Number of passes
      called: passes | number of passes
      ask: How many passes? | How many times over?
      say: do <> passes | go over it <> times
    empty_bin:
      kind: boolean
      questions: Should the bin be emptied automatically afterward? | Auto-empty
      called: auto-empty
      ask: Empty the bin when it's done? | Run auto-empty after?
      "true": dump the bin after | have it empty itself
      "false": don't empty the bin | skip the auto-empty, it scares the cat
  dialogues:
    - |
      U: <mode=vacuum|vacuum> the <clean_rooms+|living room> and the <clean_rooms+|hall> but stay out of the <keep_out|playroom> there's legos everywhere
    - |
      U: the dog tracked mud through the <clean_rooms+|kitchen>
      A: Vacuum, mop or both?
      U: <mode=both|it's gonna need the works>
      A: How many passes?
      U: <passes|two> eh <passes|three>
    - |
      U: Guests come at 6, so start at <start|3:30>. <clean_rooms+|Dining room>, <clean_rooms+|foyer>.
      A: The battery only covers one of those on max, or both on normal.
      U: I need both rooms, so the lower setting. >> power=normal
    - |
      A: Where should it clean?
      U: <clean_rooms=any|wherever it wants>
      A: What power level?
      U: <power=quiet|i'm on a call so as soft as it goes> and <empty_bin=false|don't do that loud emptying thing>
    - |
      U: <mode=mop|mop> the <clean_rooms+|bathroom> at <start|ten>
      A: The water tank is empty. Vacuum instead?
      U: no i'll fill it
    - |
      U: Robot, <clean_rooms+|bedroom> and <clean_rooms+|study>, <power=max|turbo>.
      A: Starting.
      U: Oh, Dad's napping in the <keep_out|bedroom>. <clean_rooms-bedroom|Don't do that one>, make it a no-go.
    - |
      U: when did it last run
      A: Tuesday at 9 am, in the den.
      U: same room same time >> clean_rooms+den; start=9 am
      A: Empty the bin when it's done?
      U: <empty_bin=true|uh huh>
    - |
      U: <passes|One> pass, avoid the <keep_out|sunroom>.
      A: Okay.
      U: I picked up the cords, <keep_out=none|it can go in there now>.
    - |
      U: clean the <clean_rooms+|entry> <start|later>
      A: What time?
      U: after we leave so <start|eight forty five>
    - |
      A: Quiet, normal or max?
      U: Not max, it eats the rug fringe. <power=normal|Middle>.
      A: When should it start?
      U: <start=any|Any time today.>
- task: book_product_demo
  about: Request a sales demo of business software
  open: I'd like to see a demo | can someone walk us through the product | we're evaluating tools and want a demo
  slots:
    name:
      kind: person
      questions: Who is requesting the demo? | Prospect's name
      called: name
      ask: Your name? | Who am I speaking with?
      say: I'm <> | this is <>
    company:
      kind: company
      questions: Where does the prospect work? | Company name
      called: company
      ask: What company are you with? | Company name?
      say: I'm with <> | I run operations at <>
      bits: for <>
    email:
      kind: email
      questions: What is the prospect's work email? | Email for the invite
      called: email | work email
      ask: Work email? | Where should the invite go?
      say: reach me at <> | send the link to <>
    employees:
      kind: integer
      range: 10-3000
      questions: How many people work at the company? | Company headcount
      called: headcount | company size
      ask: How big is the company? | Total headcount?
      say: we have <> employees | the company is <> people overall
    users:
      kind: integer
      range: 2-100
      questions: How many people would use the product? | Expected seats
      called: user count | seats
      ask: How many would be using it? | How many seats?
      say: <> people would log in | we'd want <> licenses
    current_tool:
      kind: text
      examples: spreadsheets | HubSpot | Trello | Zendesk | SAP | pen and paper | Asana | QuickBooks | Airtable
      questions: What does the prospect use today? | Current solution
      called: current tool | existing system
      ask: What are you using today? | What would this replace?
      say: right now we use <> | we're moving off <>
    interests:
      kind: choice
      multiple: true
      choices:
        reporting: dashboards | analytics
        automation: workflows | auto-routing
        integrations: connectors | the API
        security: permissions | access controls
      questions: Which features should the demo cover? | Topics of interest
      called: topics | focus areas
      ask: What should we focus on? | Anything specific you want to see?
      say: show us <> | we care about <>
      bits: focused on <>
    slot_time:
      kind: time
      questions: At what time is the demo? | Demo time
      called: time
      ask: What time works? | When's good?
      say: I'm free at <> | let's do <> for the call
      bits: at <>
  dialogues:
    - |
      A: Hi there! Want to see it live?
      U: sure. <name|Gabe Torres>, <company|Mesa Dental Labs>, <email|gabe@mesalabs.com>
      A: How big is the company, and how many would use it?
      U: <employees|85>, maybe <users|10>
    - |
      U: Only <users|six> of our <employees|400> people would touch it. We're drowning in <current_tool|Excel>.
      A: What should we focus on?
      U: <interests+reporting|Charts my CEO can read>, and <interests+integrations|whether it talks to our ERP>.
    - |
      U: hi this is <name|wendy park> i saw your ad we looked at salesforce and hated it so we're still on <current_tool|act>
      A: I have 10, 1:30 or 4 tomorrow.
      U: i'm not a morning person and i leave at four so >> slot_time=1:30
    - |
      U: My boss, Linda Ortega, told me to book a demo. I'm <name|Chris Yoon>.
      A: Work email?
      U: <email|cyoon@pacwest.org>
      A: We usually cover reporting, automation and security.
      U: We've seen the reporting already. The other two. >> interests+automation; interests+security
    - |
      U: what does it cost for 50 users
      A: About $1,200 a month. Is 50 your number?
      U: no just ballparking. really its <users|22>
      A: What time works?
      U: <slot_time=any|im open all day>
    - |
      A: What company are you with?
      U: <company|harbor light logistics>
      A: And your email?
      U: <email|d kim at harbor light dot com> sorry <email|d kim at harbor light dot co> no m
    - |
      U: Demo at <slot_time|11 am>, please. Main interest is <interests+security|who can see what>.
      A: Booked. What would this replace?
      U: <current_tool|SharePoint>. And <slot_time=none|cancel that time>, I've just been double-booked. I'll come back with another.
    - |
      U: We are <company|Grupo Almar>, we have <employees|120> workers and all will use it. >> users=120
      A: Anything specific you want to see?
      U: <interests=any|Nothing special, show what you like.>
    - |
      U: I want to see <interests+automation|workflows> and <interests+integrations|the API>.
      A: The API session needs an engineer, which adds a week.
      U: Then <interests-integrations|save that for later>.
      A: Your name?
      U: I'd rather not give it until there's a time on the calendar.
    - |
      A: Our records show Bloom Florists with 30 employees. Still right?
      U: Same company, but we've grown to <employees|45>. >> company=Bloom Florists
      A: Does 2pm work?
      U: See you then >> slot_time=2pm
- task: close_online_account
  about: Delete an account with an online service and export its data
  open: I want to delete my account | close my profile for good | how do I get my account removed
  slots:
    login_email:
      kind: email
      questions: Which email is the account registered under? | Account login
      called: login email | account email
      ask: What email do you sign in with? | Which account?
      say: I sign in as <> | the account is under <>
      bits: for <>
    export_email:
      kind: email
      questions: Where is the data export sent? | Email for the download link
      called: export address | delivery email
      ask: Where should the export go? | Which address gets the download link?
      say: send the archive to <> | mail my data to <>
    export:
      kind: choice
      multiple: true
      choices:
        photos: pictures | images
        messages: chats | DMs
        contacts: address book | friends list
        documents: files | notes
      questions: Which data should be exported first? | Data to download
      called: export | data to keep
      ask: What would you like to download first? | Any data you want to keep?
      say: I want a copy of my <> | save my <>
    reason:
      kind: text
      examples: too many ads | privacy concerns | duplicate account | never use it | switching to a competitor | too much spam | the redesign | company shut down
      questions: Why is the user leaving? | Reason for closing
      called: reason
      ask: May I ask why? | What's the reason for leaving?
      say: the reason is <> | just put down <>
    close_on:
      kind: date
      questions: When should the account be closed? | Deletion date
      called: closing date | deletion date
      ask: When should it close? | Effective when?
      say: shut it down on <> | keep it alive until <>
      bits: effective <>
    verification:
      kind: digits
      range: 6-6
      questions: What is the verification code sent to the user? | One-time code
      called: verification code | code
      ask: What's the code we just texted you? | Please enter the six-digit code.
      say: the code is <> | the text says <>
    permanent:
      kind: boolean
      questions: Is the deletion permanent? | Erase rather than deactivate
      called: permanent deletion
      ask: Delete permanently? | Should everything be erased for good?
      "true": wipe it for good | I'm never coming back
      "false": just deactivate it | I might want it back someday
  dialogues:
    - |
      U: Delete <login_email|tj88@mail.com>. <permanent=true|Forever>. <reason|Too many ads>.
      A: Would you stay for three ad-free months?
      U: No.
    - |
      U: i'm leaving my job so the login <login_email|m.ross@vantage.com> dies friday. send my <export+documents|files> to <export_email|mross@fastmail.com>
      A: Close the account the same day?
      U: makes sense >> close_on=friday
    - |
      A: What's the code we just texted you?
      U: <verification|eight one five> hang on it disappeared
      A: Take your time.
      U: <verification~|zero zero three>
      A: Should everything be erased for good?
      U: <permanent=false|um no i just need a break>
    - |
      U: Before you close it I'd like my <export+photos|pictures> and <export+messages|chats>. I don't need the contacts.
      A: Where should the export go?
      U: <export_email|lorna.b@outlook.com>, which is also what I log in with. >> login_email=lorna.b@outlook.com
    - |
      U: I have two accounts. Keep ann@reed.net, close <login_email|annreed2@yahoo.com>.
      A: Reason?
      U: <reason|Made it by accident>
      A: Effective when?
      U: <close_on=any|No preference>
    - |
      U: code is <verification|449120>
      A: That one has expired. I've sent another.
      U: <verification|730561>
      A: Thanks. We can export photos, messages, contacts and documents.
      U: just the last two >> export+contacts; export+documents
    - |
      U: close it on <close_on|the thirtieth> <permanent=false|but keep it recoverable>
      A: Deactivated accounts still hold your data.
      U: oh then no <permanent=true|erase it all> the whole point is <reason|privacy>
    - |
      U: Export my <export+messages|DMs> and then shut it down <close_on|today>.
      A: An export takes up to 3 days, so the earliest is Thursday.
      U: Then <export=none|I'll live without them>.
    - |
      A: May I ask why you're leaving?
      U: You may not.
      A: Understood. What email do you sign in with?
      U: <login_email|hbaxter@proton.me>
    - |
      U: Please to remove my profile, reason is <reason|found a cheaper app>.
      A: Your paid period runs to November 12. Close now or then?
      U: I paid already, so then. And <reason=none|please do not write the reason>, it is not polite. >> close_on=November 12
- task: reserve_conference_room
  about: Reserve a meeting room in the office
  open: I need a conference room | find me a room | book us a space to meet
  slots:
    room:
      kind: text
      examples: Everest | Fishbowl | Boardroom | Maple | 4B | Hudson | Think Tank | Aspen | Orion
      questions: Which room is reserved? | Room name
      called: room
      ask: Any room in particular? | Which room?
      say: grab <> for us | I'd like the room called <>
    people:
      kind: integer
      range: 2-40
      questions: How many people must the room seat? | Capacity needed
      called: headcount | number of people
      ask: For how many? | How many seats?
      say: there will be <> of us | it has to seat <>
      bits: for <> people
    floor:
      kind: integer
      range: 1-30
      questions: On which floor should the room be? | Floor number
      called: floor
      ask: Which floor? | What level?
      say: keep it on floor <> | we sit on level <>
      bits: on floor <>
    day:
      kind: date
      questions: For which day is the room booked? | Booking date
      called: day | date
      ask: What day? | For when?
      say: we need it on <> | the session is on <>
      bits: on <>
    from_time:
      kind: time
      questions: When does the booking begin? | Start of reservation
      called: start time
      ask: From what time? | When do you need to get in?
      say: we need to get in at <> | hold it from <>
      bits: from <>
    to_time:
      kind: time
      questions: When does the booking end? | End of reservation
      called: end time
      ask: Until? | When will you be out?
      say: we'll be out by <> | hold it till <>
      bits: until <>
    equipment:
      kind: choice
      multiple: true
      choices:
        projector: big screen | display for slides
        whiteboard: dry-erase board | marker wall
        camera: webcam | video rig
        speakerphone: conference phone | Polycom
      questions: What equipment must the room have? | Required equipment
      called: equipment | gear
      ask: Need any equipment? | What does the room need to have?
      say: it needs a <> | make sure there's a <>
      bits: with a <>
    private:
      kind: boolean
      questions: Should the booking's details be hidden from others? | Private booking
      called: privacy setting
      ask: Mark it private? | Hide the details on the door display?
      "true": keep my name off the door screen | it's confidential
      "false": anyone can see the booking | nothing secret about it
  dialogues:
    - |
      U: room for <people|8> on <floor|12>, <from_time|2>-<to_time|3> <day|today>
      A: Sequoia seats 8 and Redwood seats 14.
      U: the roomier one >> room=Redwood
    - |
      U: is the fishbowl free <day|tomorrow> at <from_time|nine>
      A: No, but Cedar is.
      U: does cedar have a <equipment+whiteboard|whiteboard> i need one
      A: It does.
      U: okay that works till <to_time|ten thirty> >> room=Cedar
    - |
      U: Just <people|two> of us. It's an HR matter, so <private=true|I don't want it showing on the panel outside>.
      A: Which floor?
      U: Not 5, that's where his team sits.
      A: 3?
      U: Good. >> floor=3
    - |
      A: What does the room need to have?
      U: <equipment+projector|Something to show slides on>, and <equipment+camera|London has to be able to see us>.
      A: How many seats?
      U: Twenty are invited but only <people|eleven> are in the building.
    - |
      U: Extend my booking in <room|Juniper> to <to_time|4:30>.
      A: Someone has it from 4.
      U: Then up to when they come. >> to_time=4
    - |
      U: I need a room <day|Thursday>. <room=any|Any room>, <floor=any|any floor>, I'm desperate.
      A: From what time?
      U: <from_time|Noon>, for <people|five>.
      A: Mark it private?
      U: <private=false|It's a pizza lunch, so no.>
    - |
      U: uh <people|six> people floor <floor|nine> with a <equipment+speakerphone|conference phone>
      A: Nine people on six?
      U: other way
      A: Got it.
      U: and they're coming in person now so <equipment-speakerphone|no phone>
    - |
      U: Kindly reserve the <room|Boardroom> on <day|April 16> from <from_time|8:00 am> to <to_time|5:00 pm>.
      A: Full-day Boardroom bookings need the CEO's office to approve.
      U: In that case <room=none|release that room>; I'll think about an alternative. Keep the date and hours.
    - |
      U: last time we got stuck in Closet with 10 people and no air. need space for <people|10> again, <day|next tues>
      A: Need any equipment?
      U: don't know yet
    - |
      A: When do you need to get in?
      U: The talk's at 3, but I need to set up, so <from_time|2:30>.
      A: Until?
      U: <to_time|5>. Actually the caterer comes early, open it at <from_time|2:15>.
