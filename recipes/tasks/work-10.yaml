- task: overdue_invoice_call
  about: Tell a supplier's receivables desk how an overdue invoice will be settled
  open: I'm calling about a past-due notice | we got your reminder about an unpaid invoice | this is about our outstanding balance
  slots:
    invoice:
      kind: code
      questions: Which invoice is it about? | Invoice number
      called: invoice number
      ask: Which invoice? | Invoice number?
      say: it's invoice <> | the notice references <>
      bits: on invoice <>
    business:
      kind: company
      questions: Which business owes the money? | Debtor company
      called: company name | business
      ask: What company are you with? | Business name?
      say: I do payables for <> | I'm calling from <>
    cause:
      kind: choice
      choices:
        never received: a missing invoice | a lost bill
        disputed: a billing disagreement | contested charges
        cash flow: tight funds | a cash crunch
        awaiting approval: a pending sign-off | an approval holdup
      questions: Why is the invoice unpaid? | Cause of the delay
      called: reason | cause
      ask: What held it up? | Why hasn't it been paid?
      say: put it down as <> | the reason is <>
      hints:
        never received: this is the first I've seen of it
        disputed: you billed us for things that never shipped
        cash flow: our own customers are paying us late
        awaiting approval: it's sitting on my director's desk
    will_pay:
      kind: money
      range: 200-25000
      questions: How much does the customer promise to pay? | Promised amount
      called: payment amount | amount we'll pay
      ask: How much can you pay? | What amount should we expect?
      say: we'll send <> | I can release <>
    contested:
      kind: money
      range: 50-4000
      questions: How much of the invoice is contested? | Disputed amount
      called: disputed amount
      ask: How much are you disputing? | What amount is in question?
      say: we're disputing <> | <> of it is wrong
    pay_on:
      kind: date
      questions: When will the payment be made? | Promise-to-pay date
      called: payment date
      ask: When can we expect it? | What day will you pay?
      say: it'll go out on <> | our next check run is on <>
    resend:
      kind: boolean
      questions: Should a copy of the invoice be sent? | Resend invoice
      called: invoice copy | copy
      ask: Do you need a copy of the invoice? | Shall I resend it?
      "true": send me another copy | I need the PDF again
      "false": I have it right here | no need to resend
  dialogues:
    - |
      U: Re <invoice|INV-5520>: we'll pay <will_pay|$3,100> on <pay_on|Friday>. The other <contested|$450> is <cause=disputed|a freight charge we never agreed to>.
      A: Shall I resend it?
      U: <resend=false|Got it in front of me.>
    - |
      U: hi this is donna at <business|lakeview dental supply> <cause=never received|we never got any bill from you people>
      A: It went to an old address on March 2. Do you need a copy?
      U: <resend=true|well obviously>
    - |
      A: The balance is $8,200, due since January 15. Can you pay it in full by the 28th?
      U: The date I can do. Not the whole thing, <cause=cash flow|it's been a brutal winter>. <will_pay|$4,000>. >> pay_on=the 28th
    - |
      U: invoice <invoice|b seven seven three one> is <cause=awaiting approval|just waiting on a signature>
      A: When can we expect it?
      U: <pay_on|soon>
      A: I do need a date.
      U: put <pay_on|next wednesday>
    - |
      A: Is this about A1009 for $640 or A1022 for $2,975?
      U: The big one, and we'll pay all of it. >> invoice=A1022; will_pay=$2,975
      A: What held it up?
      U: It's not a dispute or anything. I honestly don't know.
    - |
      U: <business|Ridgeway Builders>. We're contesting <contested|$1,200>.
      A: I have a signed delivery slip for those items.
      U: Oh. That's my foreman's signature. <contested=none|I withdraw that>. <will_pay|$6,800> goes out <pay_on|the 10th>.
    - |
      U: I've been a customer for twelve years and I've never once been late, so getting a letter threatening collections over <invoice|C-88214> is pretty insulting. Our bookkeeper left on the 3rd, and the new one <cause=awaiting approval|has had it queued for my okay>, and I was traveling. I'll approve it tonight and you'll have <will_pay|$1,975> on <pay_on|Tuesday>. I don't expect to see that $35 late fee.
      A: I'll waive it. Sorry about the letter.
      U: Thank you.
    - |
      A: How much can you pay, and when?
      U: <will_pay|900 dollars>, <pay_on|15 August>
      A: $900 disputed, noted.
      U: Not disputed! This we pay.
    - |
      U: check goes out <pay_on|thursday>, <resend=false|dont need a copy>
      A: Thanks.
      U: scratch that, <resend=true|cant find it, pls send>. and we only cut checks on the 1st and 15th so <pay_on|the 15th>
    - |
      A: What day will you pay?
      U: <pay_on=any|You've got our card, run it any day you like.>
      A: Business name?
      U: <business|Two Rivers Brewing>
- task: lawn_sprinkler_program
  about: Program a smart sprinkler system
  open: set up the sprinklers | I need to water the yard | change the irrigation
  slots:
    zones:
      kind: choice
      multiple: true
      choices:
        front lawn: front yard | grass by the street
        back lawn: backyard | grass out back
        vegetable beds: veggie patch | tomatoes
        flower beds: roses | borders
      questions: Which zones are watered? | Irrigation zones
      called: zones
      ask: Which zones? | What should I water?
      say: water the <> | the <> could use a drink
      bits: for the <>
    minutes:
      kind: integer
      range: 3-45
      questions: How many minutes does each zone run? | Run time per zone
      called: run time | duration
      ask: How many minutes per zone? | For how long?
      say: run each for <> minutes | give it <> minutes
      bits: for <> minutes
    interval:
      kind: integer
      range: 2-10
      questions: How many days pass between waterings? | Watering interval in days
      called: interval | frequency
      ask: Every how many days? | How many days apart?
      say: repeat every <> days | space it <> days apart
      bits: every <> days
    time:
      kind: time
      questions: At what time does watering start? | Start time
      called: start time | time
      ask: What time? | When should they kick on?
      say: kick on at <> | start watering at <>
      bits: at <>
    first_day:
      kind: date
      questions: On which day does the program begin? | First watering day
      called: first day | start date
      ask: Starting what day? | When's the first run?
      say: begin on <> | the first run should be on <>
      bits: starting <>
    last_day:
      kind: date
      questions: On which day does the program end? | Last watering day
      called: last day | end date
      ask: Until what day? | When should the program end?
      say: quit after <> | keep it up through <>
      bits: through <>
    rain_skip:
      kind: boolean
      questions: Should watering be skipped when it rains? | Rain delay
      called: rain skip | rain delay
      ask: Skip when it rains? | Turn on rain delay?
      "true": don't bother if it's raining | let the forecast cancel it
      "false": run rain or shine | ignore the weather
  dialogues:
    - |
      U: water the <zones+front lawn|front yard> every <interval|three> days for <minutes|twenty> minutes at <time|five a m>
      A: Skip when it rains?
      U: <rain_skip=true|of course>
    - |
      U: We're away <first_day|July 8> through <last_day|July 22>, so keep the <zones+vegetable beds|cucumbers and peppers> alive for those dates.
      A: I suggest 15 minutes every 2 days.
      U: That often is fine, but <minutes|10> is plenty. >> interval=2
    - |
      U: new sod <zones+back lawn|behind the house> the guy said <rain_skip=false|water it no matter what>
      A: What time?
      U: not midday it'll scorch
      A: 6 am or 7 pm?
      U: morning >> time=6 am
    - |
      A: Which zones?
      U: both lawns >> zones+front lawn; zones+back lawn
      A: For how long?
      U: <minutes|twelve>
      A: Set.
      U: oh they're painting the fence out back so <zones-back lawn|not that one>
    - |
      U: <zones+flower beds|Roses>, <minutes|8> min, every <interval|4> days, until <last_day|Oct 1>.
      A: Every 8 days for 4 minutes.
      U: You've got those reversed.
    - |
      U: is it gonna rain this week
      A: There's a 70 percent chance on Wednesday.
      U: then hold off and start <first_day|saturday> <time=any|any time of day>
    - |
      U: Sprinklers at <time|4:30 am> through <last_day|September 30>.
      A: Done.
      U: They woke the neighbor. <time|6:30 am>. And <last_day=none|no end date>, I'll shut it off myself.
    - |
      A: Every how many days?
      U: the city only lets us do every <interval|five> i used to do two
      A: Starting what day?
      U: <first_day|tomorrow>
    - |
      U: do the <zones+flower beds|flowers> and the <zones+vegetable beds|veggies> <rain_skip=true|unless it's wet out>
      A: The vegetable beds are under the greenhouse roof.
      U: oh good point <rain_skip=false|then run regardless>
    - |
      A: How many minutes per zone?
      U: <minutes=any|You pick.>
      A: And what should I water?
      U: Let me walk around and see what's brown.
- task: create_project_task
  about: Add a task to a team's project board
  open: create a ticket | add a card to the board | new task
  slots:
    title:
      kind: text
      examples: update pricing page | migrate the user table | write release notes | order booth banners | fix login redirect | draft Q2 goals | audit vendor list | record onboarding video
      questions: What is the task? | Ticket title
      called: title | task name
      ask: What's the task? | Title?
      say: the task is <> | call it <>
      bits: to <>
    assignee:
      kind: first_name
      questions: Who does the task? | Assignee
      called: assignee | owner
      ask: Who's doing it? | Assign to?
      say: give it to <> | <> is on it
      bits: for <>
    reviewer:
      kind: first_name
      questions: Who reviews the finished work? | Reviewer
      called: reviewer
      ask: Who reviews it? | Reviewer?
      say: <> should check it afterward | have <> review
    due:
      kind: date
      questions: When is the task due? | Due date
      called: due date | deadline
      ask: Due when? | What's the deadline?
      say: it's due on <> | I need it done by <>
      bits: due <>
    priority:
      kind: choice
      choices:
        low: minor | P3
        medium: normal | P2
        high: top | P1
      questions: How important is the task? | Priority
      called: priority
      ask: Priority? | How important is it?
      say: make it <> priority | this is <> priority
      hints:
        low: it's a nice-to-have for a slow week
        high: drop everything for this
    points:
      kind: integer
      range: 1-13
      questions: How many story points is it? | Effort estimate
      called: points | estimate
      ask: How many points? | Estimate?
      say: size it at <> points | it's a <> pointer
    tags:
      kind: text
      multiple: true
      examples: frontend | tech debt | legal | design | customer request | infra | docs | marketing
      questions: Which tags are on the task? | Labels
      called: tags | labels
      ask: Any tags? | Which labels?
      say: tag it <> | add the <> label
      bits: tagged <>
    blocked:
      kind: boolean
      questions: Is the task blocked by something else? | Blocked flag
      called: blocked flag
      ask: Is it blocked? | Is it waiting on anything?
      "true": we can't start until the vendor answers | flag it as blocked
      "false": it's ready to go | nothing's in the way
  dialogues:
    - |
      U: <title|Rotate TLS certs>. <assignee|Omar>, review <reviewer|Beth>, <priority=high|P1>, <points|3> pts, <tags+|infra>
    - |
      U: make a ticket to <title|rewrite the welcome email> nina asked for it but <assignee|carl> should do it
      A: Who reviews it?
      U: the person who asked >> reviewer=nina
      A: Due when?
      U: <due|the twelfth>
    - |
      U: New card: <title|Clean up old feature flags>. <priority=low|Nobody will die if it sits for months>.
      A: Assign to?
      U: <assignee=any|Whoever's bored.>
    - |
      U: <assignee|Jun> builds, <reviewer|Alma> reviews. Task is <title|checkout redesign>.
      A: Jun already has 21 points this sprint.
      U: Trade their roles, then. >> assignee=Alma; reviewer=Jun
    - |
      A: How many points?
      U: half the team said five and half said eight
      A: Which should I use?
      U: be safe go high >> points=eight
      A: Is it waiting on anything?
      U: <blocked=true|yeah legal hasn't gotten back to us>
    - |
      U: add <title|translate help center>, tags <tags+|docs> <tags+|Q3> <tags+|growth>
      A: Added.
      U: <tags-Q3|Q3> should be <tags+|Q4>
    - |
      U: I need <title|SOC 2 evidence upload> done by <due|Friday>, auditors arrive Monday. <blocked=true|Stuck until we get portal access>.
      A: Shall I make it high priority?
      U: Yes. Oh, the access email just came in, so <blocked=false|we're clear>. >> priority=high
    - |
      A: What's the deadline?
      U: <due|March 3>
      A: Priority?
      U: Not high, not low. >> priority=medium
      A: Created.
      U: <due=none|Remove the date>, fake deadlines annoy people.
    - |
      U: task for <assignee|shawn> <title|call the printer about proofs>
      A: I have a Sean and a Shawna. Which one?
      U: the guy >> assignee=Sean
    - |
      U: Please create task <title|test payment in Brazil>, reviewer <reviewer|Paulo>.
      A: Estimate?
      U: We will estimate in planning on Tuesday. <reviewer=none|And remove Paulo>, he is on holidays.
- task: driver_check_call
  about: A truck driver reports a load's status to dispatch
  open: checking in on my load | driver calling with an update | here's my status
  slots:
    truck:
      kind: digits
      range: 3-5
      questions: What is the truck's unit number? | Unit number
      called: truck number | unit
      ask: Truck number? | What unit are you in?
      say: this is truck <> | I'm in unit <>
    current_city:
      kind: city
      questions: Where is the truck now? | Current location
      called: location | current location
      ask: Where are you now? | What's your twenty?
      say: I'm just outside <> | I'm rolling through <>
    next_stop:
      kind: city
      questions: Where is the truck's next stop? | Next destination
      called: next stop
      ask: Where's your next stop? | Headed where?
      say: next drop is in <> | I'm bound for <>
    status:
      kind: choice
      choices:
        in transit: rolling | on the move
        at the dock: backed into a door | getting unloaded
        resting: on my break | in the sleeper
        broken down: disabled | out of commission
      questions: What is the truck doing? | Load status
      called: status
      ask: What's your status? | Are you rolling?
      say: I'm <> right now | show me as <>
      hints:
        broken down: I'm on the shoulder with the hood up
        resting: I ran out of hours and shut down for the night
    eta:
      kind: time
      questions: When will the truck reach its next stop? | Estimated arrival time
      called: ETA
      ask: ETA? | When will you get there?
      say: I should pull in at <> | ETA is <>
    hours_left:
      kind: number
      range: 1-11
      questions: How many driving hours does the driver have left? | Remaining hours of service
      called: hours left | clock
      ask: How many hours on your clock? | Drive time remaining?
      say: I've got <> hours left to drive | my clock shows <> hours
    reefer_temp:
      kind: integer
      range: 10-60
      questions: What is the trailer temperature in Fahrenheit? | Reefer reading
      called: temp | reefer temperature
      ask: What's the reefer reading? | Trailer temp?
      say: the reefer's holding at <> | trailer temp is <> degrees
    seal_intact:
      kind: boolean
      questions: Is the trailer seal intact? | Seal unbroken
      called: seal
      ask: Seal intact? | Is the seal still on?
      "true": seal's good | nobody's opened the doors
      "false": the seal got cut | an inspector popped the seal
  dialogues:
    - |
      U: hey it's <truck|four eighteen> i'm <status=in transit|rolling> through <current_city|amarillo> should hit <next_stop|albuquerque> about <eta|six thirty>
      A: What's the reefer reading?
      U: <reefer_temp|thirty four>
    - |
      U: <truck|2207>. <status=broken down|turbo blew, not going anywhere>. <current_city|Gary>
      A: ETA?
      U: no way to know til the wrecker shows
    - |
      A: GPS has you in Knoxville, next stop Roanoke. Right?
      U: stop's right but that thing's lagging i'm already in <current_city|bristol> >> next_stop=Roanoke
      A: Seal intact?
      U: <seal_intact=true|ten four>
    - |
      U: Appointment's at 2 but I won't be there until <eta|3:15>. <seal_intact=false|DOT opened me up at the scale>.
      A: How many hours on your clock?
      U: <hours_left|4.5>
    - |
      U: man it's been a day i left memphis at four this morning sat two hours behind a wreck and then it's ninety eight degrees out here so i been watching that unit like a hawk it's set at thirty six but it's actually reading <reefer_temp|thirty nine> anyway i'm <status=resting|parked at the pilot taking my ten> in <current_city|joplin> and i'll do <next_stop|wichita> in the morning tell linda i said hi
    - |
      A: What unit are you in?
      U: Usually 310, but today I've got the loaner, <truck|955>.
      A: Are you rolling?
      U: No, <status=at the dock|door 12, they're pulling pallets off>.
    - |
      U: <hours_left|Six> hours left, temp <reefer_temp|28>, ETA <eta|9 pm>.
      A: The receiver closes at 8. Can you make 7:45?
      U: Not legally.
      A: They open at 5 am.
      U: Put me down for that. >> eta=5 am
    - |
      U: going to <next_stop|Fargo>, now i am in <current_city|Sioux Falls>
      A: In Fargo, heading to Sioux Falls.
      U: no my friend, opposite
    - |
      A: Is the seal still on?
      U: <seal_intact=true|yeah> let me walk back and look oh no <seal_intact=false|it's laying on the ground>
    - |
      U: eta <eta|noon>, <status=in transit|moving>
      A: I-80 just closed ahead of you.
      U: great. <eta=none|pull that eta> then
- task: send_for_signature
  about: Send a document out for electronic signature
  open: I need something signed | send a contract out for e-signature | start a signature request
  slots:
    document:
      kind: text
      examples: mutual NDA | master services agreement | lease renewal | statement of work | board consent | separation agreement | change order | licensing deal
      questions: Which document is to be signed? | Document name
      called: document
      ask: Which document? | What are they signing?
      say: it's the <> | they need to sign the <>
      bits: for the <>
    signer:
      kind: person
      questions: Who signs for the other party? | External signer
      called: signer
      ask: Who's signing on their side? | Signer's name?
      say: their signer is <> | <> signs for them
    signer_email:
      kind: email
      questions: What is the signer's email? | Address the request goes to
      called: signer's email
      ask: Signer's email? | Where do I send it?
      say: the signing link goes to <> | she'll sign from <>
    countersigner:
      kind: person
      questions: Who signs for our company? | Internal countersigner
      called: countersigner
      ask: Who countersigns? | Who signs for us?
      say: <> countersigns | on our side it's <>
    cc:
      kind: email
      questions: Who gets a copy without signing? | CC address
      called: CC | copy
      ask: Anyone to copy? | CC address?
      say: cc <> | a finished copy should go to <>
    deadline:
      kind: date
      questions: By when must it be signed? | Signing deadline
      called: deadline
      ask: Sign by when? | When does the request expire?
      say: it has to be signed by <> | void it after <>
      bits: by <>
    reminders:
      kind: choice
      choices:
        daily: every day | each morning
        weekly: once a week | every seven days
        never: not at all | zero times
      questions: How often is the signer reminded? | Reminder frequency
      called: reminders
      ask: How often should I remind them? | Reminders?
      say: nudge them <> | reminders should go <>
      hints:
        never: don't pester them
    id_check:
      kind: boolean
      questions: Must the signer verify their identity? | ID verification
      called: ID check | identity verification
      ask: Require an ID check? | Should they verify their identity?
      "true": make them show ID | we need proof it's really them
      "false": the email link is enough | skip verification
  dialogues:
    - |
      U: <document|Reseller agreement> to <signer|Paula Grant>, <signer_email|pgrant@ovation.com>. <countersigner|Ed Mayer> signs after. cc <cc|legal@tessel.com>.
      A: Reminders?
      U: <reminders=daily|Hound her every day.>
    - |
      U: i've been dealing with tim but it's his boss <signer|ruth adler> who has to sign the <document|amendment>
      A: Signer's email?
      U: <signer_email|ruth at adler group dot com>
      A: Require an ID check?
      U: <id_check=false|for this nah>
    - |
      A: Who signs for us?
      U: <countersigner=any|Any officer will do.>
      A: Sign by when?
      U: The old contract ends the 31st, so <deadline|the 30th>.
    - |
      U: Send the <document|promissory note> to <signer_email|dale@hartwig.net>. It's for a lot of money, so <id_check=true|I want his license checked>.
      A: I'll remind him weekly, OK?
      U: Fine. >> reminders=weekly
    - |
      U: signer <signer_email|ops@kilnworks.com>, copy <cc|maria@kilnworks.com>
      A: Ready to send.
      U: wait maria is the one who signs, ops just gets the copy >> signer_email=maria@kilnworks.com; cc=ops@kilnworks.com
    - |
      A: I see two files, SOW draft and SOW final. Which document?
      U: Not the draft, please. >> document=SOW final
      A: Who countersigns?
      U: <countersigner|Helen Voss>. No, she's on a plane. <countersigner|Arjun Mehta>.
    - |
      U: <document|offer letter> for <signer|kim dao> good till <deadline|monday> and <reminders=never|no nagging i don't want to look desperate>
    - |
      U: The <document|settlement agreement>, cc <cc|hr@boltline.com>.
      A: That's a shared inbox with 9 members.
      U: Yikes. <cc=none|No copies to anyone>.
    - |
      A: When does the request expire? The default is April 30.
      U: Who did we send it to last year?
      A: Victor Hale.
      U: Him again. And the default's fine. >> signer=Victor Hale; deadline=April 30
    - |
      U: Please send <document|supply contract> to Mr. <signer|Kenji Mori>, <id_check=true|with identity check>.
      A: ID checks don't support Japanese licenses.
      U: I see. <id_check=false|Without>, then. His email I will find.
