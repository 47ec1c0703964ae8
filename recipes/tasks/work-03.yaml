- task: candidate_interview
  about: Arrange a job interview for a candidate
  open: I need to schedule an interview | let's get this candidate on the calendar | set up the next round
  slots:
    candidate:
      kind: person
      questions: Who is being interviewed? | Candidate name
      called: candidate | applicant
      ask: Who's the candidate? | Applicant's name?
      say: the candidate is <> | we're bringing in <> | <> applied last week
      bits: for <>
    role:
      kind: text
      examples: staff accountant | backend engineer | warehouse supervisor | product designer | account executive | paralegal | data analyst | office manager
      questions: Which position is the interview for? | Job title
      called: role | position
      ask: For which role? | What position?
      say: it's for the <> opening | she's up for <>
      bits: for the <> role
    stage:
      kind: choice
      choices:
        phone screen: intro call | initial screening
        technical: coding round | skills test
        final: last round | closing round
      questions: Which round is this? | Interview stage
      called: stage | round
      ask: Which round? | What stage are they at?
      say: this is the <> | book it as the <>
      hints:
        phone screen: nobody's spoken to him yet, it's just a first chat
        final: after this one we make an offer
    panel:
      kind: person
      multiple: true
      questions: Who conducts the interview? | Interviewers
      called: panel | interviewers
      ask: Who's interviewing? | Who should be on the panel?
      say: put <> on the panel | <> will do the interviewing
    day:
      kind: date
      questions: On what date is the interview? | Interview date
      called: date | day
      ask: What day? | When is the candidate free?
      say: he's available on <> | let's do it on <>
      bits: on <>
    minutes:
      kind: integer
      range: 15-120
      questions: How many minutes does the interview last? | Duration in minutes
      called: length | duration
      ask: How many minutes? | How long should I block?
      say: block <> minutes | it runs <> minutes
      bits: for <> minutes
    onsite:
      kind: boolean
      questions: Does the candidate come to the office? | On-site interview
      called: on-site setting | location
      ask: Is it on-site? | Will they come into the office?
      "true": she's coming into the office | we want to meet him face to face
      "false": it'll be over video | keep it remote | he's not traveling for this
  dialogues:
    - |
      U: <stage=final|Last round> for <candidate|Imani Brooks> with <panel+|Ted Lowell> and <panel+|Ana Ruiz>, <day|Wednesday>.
      A: How long should I block?
      U: <minutes|90>
    - |
      U: have <panel+|george kwan> talk to <candidate|molly stein> she's the one who applied for <role|payroll specialist>
      A: Which round?
      U: <stage=phone screen|just a first get to know you call> <minutes|twenty> minutes tops
    - |
      A: The candidate offered June 3, June 5 or June 10.
      U: Take the earliest, he has another offer expiring on the 6th. >> day=June 3
      A: Is it on-site?
      U: <onsite=false|He's in Portland, so no.>
    - |
      U: <candidate|Victor Oyelaran>, <role|senior iOS developer>, <stage=technical|live coding>
      A: Who's interviewing?
      U: Anyone but Chad
      A: Beth Lin and Sam Adler are both trained for that round.
      U: both >> panel+Beth Lin; panel+Sam Adler
    - |
      U: Panel is <panel+|Rita Gomez>, <panel+|Hal Pruitt>, <panel+|Jo Nakamura>. <day|The 11th>.
      A: Hal is out on the 11th. Move to the 12th?
      U: Keep the day, lose <panel-Hal Pruitt|Hal>.
    - |
      U: We passed on Derek Shaw, so let's move ahead with <candidate|Camille Fontaine>. She's a buyer at Macy's now, and this would be for <role|merchandising manager>. <onsite=true|I'd like her to see the showroom>.
      A: What day?
      U: <day=any|Her schedule's wide open and so is mine.>
    - |
      U: interview <day|thursday> <minutes|forty five> minutes <onsite=true|here at the office>
      A: Who's the candidate?
      U: <candidate|brian tully>
      A: Booked for Ryan Tully.
      U: with a b <candidate|brian tully> and he just texted his car's in the shop so <onsite=false|make it a zoom>
    - |
      A: Technical rounds are normally 60 minutes. Go with that?
      U: Yes to technical, but an hour's never enough. <minutes|75>. >> stage=technical
      A: And the role?
      U: <role|QA lead>
    - |
      U: set up <candidate|Noah Feld> for <day|Jan 14>
      A: Done. Who should be on the panel?
      U: tbd
      U: also he has the flu, <day=none|leave the date open> until he writes back
    - |
      U: Please arrange interview of Mrs. <candidate|Olga Petrenko> for position <role|controller>.
      A: Who's interviewing?
      U: <panel+|Frank Dole>. Sorry, I confused, position is <role|assistant controller>.
- task: cooking_timer
  about: Set a countdown timer on a smart speaker
  open: set a timer | start a countdown | I need a timer
  slots:
    minutes:
      kind: integer
      range: 2-90
      questions: How many minutes does the timer run? | Timer length in minutes
      called: length | minutes
      ask: For how many minutes? | How long?
      say: give me <> minutes | it needs <> minutes | count down from <> minutes
      bits: for <> minutes
    warning:
      kind: integer
      range: 1-10
      questions: How many minutes before the end should a warning sound? | Advance warning in minutes
      called: warning | heads-up
      ask: How many minutes' warning do you want? | How early should I give you a heads-up?
      say: warn me <> minutes before it's up | tell me when there are <> minutes left
      bits: with a <> minute warning
    label:
      kind: text
      examples: pasta | laundry | brownies | rice | screen time | hair dye | sourdough | green tea | homework
      questions: What is the timer called? | Timer label
      called: name | label
      ask: What's it for? | What should I name it?
      say: name it <> | this one's for the <>
      bits: called <>
    sound:
      kind: choice
      choices:
        chime: bell | ding
        buzzer: buzz | harsh beep
        voice: spoken announcement | talking alert
        silent: no-sound | light-only
      questions: Which sound plays at the end? | Alert sound
      called: sound | alert
      ask: Which sound? | How should I alert you?
      say: use the <> setting | end with the <> option
      hints:
        silent: just flash, the baby's asleep
        voice: just tell me in words when it's done
    everywhere:
      kind: boolean
      questions: Should it ring on every device in the home? | Broadcast to all speakers
      called: whole-house alert | broadcast
      ask: Ring on all your speakers? | Should it go off in every room?
      "true": ring it all over the house | I could be in any room so use every speaker
      "false": only ring in here | just this speaker
  dialogues:
    - |
      U: <minutes|twelve> minute <label|egg> timer
    - |
      U: give me a heads up with <warning|five> to go on a <minutes|forty> minute timer
      A: What's it for?
      U: the <label|lasagna>
    - |
      U: timer for <minutes|fifteen> minutes
      A: Fifty minutes, starting now.
      U: <minutes|fifteen> one five
      A: Sorry. Ring on all your speakers?
      U: <everywhere=true|yeah i'll be upstairs>
    - |
      U: how long do you bake salmon at four hundred
      A: About 14 minutes. Want a timer for that?
      U: please and call it <label|fish> >> minutes=14
    - |
      U: Box says 28 to 32 minutes, so do <minutes|30>. <sound=buzzer|Something obnoxious>, I never hear the chime.
      A: Want a 2 minute warning?
      U: No.
    - |
      A: How long?
      U: <minutes|a few> minutes
      A: How many exactly?
      U: uh <minutes|four>
      A: Which sound?
      U: <sound=any|whatever>
    - |
      U: <label|meditation> timer <minutes|twenty> minutes gentle <sound=chime|bell> <everywhere=false|this room only> warn me at <warning|two>
      A: Set.
      U: <warning=none|no warning actually> that'd be distracting
    - |
      U: set the <label|turkey> for <minutes|ninety> minutes no honey put that down sorry um <sound=voice|just announce it>
      A: Turkey, 90 minutes.
      U: i said put it down
    - |
      U: Timer, <minutes|10> min, <sound=silent|no noise, I'm on a call>.
      A: I'll flash the light. Name it?
      U: <label|Tea>. Make it <minutes|6>.
    - |
      A: Should it go off in every room?
      U: <everywhere=false|god no>
      A: Your last two timers were 25 and 45 minutes. Reuse one?
      U: the shorter >> minutes=25
- task: purchase_requisition
  about: Ask the purchasing department to buy something
  open: I need to raise a purchase request | can procurement order something for us | new requisition
  slots:
    item:
      kind: text
      examples: standing desks | label printers | safety goggles | 27-inch monitors | pallet jacks | lab coats | wireless headsets | whiteboards | barcode scanners
      questions: What is to be bought? | Item description
      called: item | product
      ask: What do you need? | What are we buying?
      say: we need <> | please order <>
      bits: for <>
    quantity:
      kind: integer
      range: 2-200
      questions: How many units are needed? | Order quantity
      called: quantity
      ask: How many? | Quantity?
      say: get <> of them | we need <> units
    unit_price:
      kind: money
      range: 5-900
      questions: What does one unit cost? | Price each
      called: unit price | price per unit
      ask: Price per unit? | How much is each?
      say: they're <> apiece | we were quoted <> each
      bits: at <> each
    budget_cap:
      kind: money
      range: 1000-30000
      questions: What is the most the whole order may cost? | Not-to-exceed total
      called: cap | total budget
      ask: What's the overall cap? | Not-to-exceed amount?
      say: don't go over <> in total | the whole order has to stay under <>
      bits: capped at <>
    supplier:
      kind: company
      questions: Which supplier is preferred? | Vendor
      called: supplier | vendor
      ask: Preferred supplier? | Who should we buy from?
      say: buy from <> | the quote came from <>
      bits: from <>
    cost_center:
      kind: digits
      range: 4-6
      questions: Which cost center is charged? | Cost center number
      called: cost center
      ask: Cost center? | Which cost center do I charge?
      say: charge cost center <> | it comes out of department <>
    need_by:
      kind: date
      questions: By when are the goods needed? | Required date
      called: need-by date | deadline
      ask: When do you need it? | Need-by date?
      say: we need them in hand by <> | they must arrive before <>
      bits: by <>
    budgeted:
      kind: boolean
      questions: Was the purchase in this year's budget? | Planned spend
      called: budget status
      ask: Is this budgeted? | Was it in the annual plan?
      "true": it's already in the budget | we set money aside for this
      "false": this is unplanned spend | nobody budgeted for it
  dialogues:
    - |
      U: <quantity|18> <item|ergonomic keyboards> @ <unit_price|$89>, CC <cost_center|4410>
      A: Preferred supplier?
      U: <supplier=any|don't care>
    - |
      U: Our freezer died overnight, so <budgeted=false|obviously nobody planned for this>. We need <quantity|two> <item|lab freezers> by <need_by|Friday>.
      A: What's the overall cap?
      U: <budget_cap|$14,000>. They go for about <unit_price|$6,500> each.
    - |
      U: yeah i need some <item|hard hats> for the new crew there's twelve guys but get me <quantity|twenty>
      A: Grainger has them for $14 and Uline for $11.
      U: go with the cheap ones >> supplier=Uline; unit_price=$11
    - |
      A: Which cost center do I charge?
      U: It used to be 7200, but since the reorg it's <cost_center|7315>.
      A: Is this budgeted?
      U: <budgeted=true|Line 14 of the Q2 plan, yes.>
    - |
      U: Requisition for <item|conference phones> from <supplier|Voxline>.
      A: Voxline isn't an approved vendor. CDW carries the same model.
      U: Hm. <supplier=none|Leave the vendor blank> while I ask about an exception.
      A: Okay.
      U: Denied. Use the one you suggested. >> supplier=CDW
    - |
      U: keep it under <budget_cap|five thousand dollars> total and it's <item|office chairs> <quantity|a dozen>
      A: When do you need them?
      U: new hires start on the first so <need_by|the twenty eighth>
    - |
      U: <quantity|50> <item|toner cartridges>, <unit_price|$62> per.
      A: That's $3,100. Orders over $3,000 need VP approval.
      U: What if I got 45?
      A: $2,790, no approval needed.
      U: Do that. >> quantity=45
    - |
      U: We are needing <item|torque wrenches>, supplier <supplier|Hoffmann Tools>.
      A: Quantity and need-by date?
      U: <quantity|Six> pieces. <need_by=any|There is no hurry, any date>.
    - |
      A: Cost center?
      U: <cost_center|three oh>
      A: I need a few more digits.
      U: sorry <cost_center~|five five two>
      A: Was it in the annual plan?
      U: <budgeted=true|yes> well <budgeted=false|no it got cut in the last round>
    - |
      U: <item|Tablets> for the field team, max <budget_cap|$9,000>, needed <need_by|Aug 15>.
      A: So $9,000 each?
      U: Good lord, no. That's the whole order. <unit_price|$450> each.
      A: Understood.
      U: And write <item|rugged Android tablets>, or they'll buy iPads.
- task: report_app_bug
  about: File a bug against a software product
  open: I want to report a bug | found something broken in your app | filing a defect
  slots:
    summary:
      kind: text
      examples: export button does nothing | app crashes on launch | totals are rounded wrong | search returns duplicates | images upload sideways | dark mode resets | calendar shows the wrong week | drafts disappear
      questions: What goes wrong? | One-line summary of the bug
      called: summary | bug title
      ask: What's going wrong? | Describe it in one line.
      say: the issue is <> | what happens is <> | title it <>
    platforms:
      kind: choice
      multiple: true
      choices:
        ios: iPhone | iPad
        android: Pixel | Galaxy
        web: Chrome | the browser
        desktop: the Mac app | the Windows client
      questions: On which platforms does it occur? | Affected platforms
      called: platforms
      ask: Where do you see it? | Which platforms are affected?
      say: it happens on <> | I can see it on <>
      bits: on <>
    severity:
      kind: choice
      choices:
        cosmetic: trivial | purely visual
        moderate: medium | middling
        critical: a blocker | a showstopper
      questions: How serious is the bug? | Severity
      called: severity | priority
      ask: How severe is it? | Severity?
      say: I'd call it <> | mark it as <>
      hints:
        cosmetic: everything works, it just looks off
        moderate: it slows us down but there's a workaround
        critical: nobody here can get any work done
    bad_build:
      kind: digits
      range: 3-5
      questions: In which build does the bug appear? | Affected build number
      called: affected build | current build
      ask: Which build are you on? | What build shows the problem?
      say: I'm seeing it in build <> | it broke in <>
      bits: in build <>
    good_build:
      kind: digits
      range: 3-5
      questions: What is the last build that worked? | Last known good build
      called: last good build | working build
      ask: What's the last build that worked? | Last known good?
      say: it was fine in build <> | <> was the last one that worked
    error_code:
      kind: code
      questions: Which error code is shown? | Error identifier
      called: error code
      ask: Is there an error code? | What code does it show?
      say: it throws error <> | the popup says <>
      bits: with error <>
    reproducible:
      kind: boolean
      questions: Does it happen every time? | Reliably reproducible
      called: reproducibility
      ask: Does it happen every time? | Can you reproduce it reliably?
      "true": it happens every single time | I can trigger it on demand
      "false": it comes and goes | I only saw it once
  dialogues:
    - |
      U: Regression: <summary|PDF preview is blank>. Good in <good_build|4182>, bad in <bad_build|4190>. <platforms+web|Firefox> only, iOS is fine.
      A: Can you reproduce it reliably?
      U: <reproducible=true|10 out of 10>
    - |
      U: your app is useless since tuesday. <summary|checkout freezes> and <severity=critical|we cant take a single order>
      A: I'm sorry. Is there an error code?
      U: <error_code|E5021>
      A: Where do you see it?
      U: the <platforms+ios|ipad> at the counter and my <platforms+android|samsung>
    - |
      U: so it's kind of minor but the <summary|logo is stretched> on the login page
      A: Shall I mark it cosmetic?
      U: yeah that's fair >> severity=cosmetic
    - |
      A: Which build are you on?
      U: <bad_build|912>
      A: And the last one that worked?
      U: No clue, I skip a lot of updates.
      A: Does it happen every time?
      U: <reproducible=false|Maybe one try in five.>
    - |
      U: <summary|Notifications arrive twice> on <platforms+desktop|the Mac app> and <platforms+web|in Safari>.
      A: Logged for desktop and web.
      U: Just retested and <platforms-web|Safari's clean>, I had two tabs open. It does do it on my <platforms+ios|iPhone>, though.
    - |
      U: broke in <bad_build|2207>, last worked in <good_build|2215>
      A: The working build is newer than the broken one?
      U: d'oh, reverse them >> bad_build=2215; good_build=2207
    - |
      U: i get error <error_code|x r seven seven b> whenever i sync <reproducible=true|without fail>
      A: How severe is it?
      U: it's not critical
      A: Moderate, then?
      U: sure >> severity=moderate
    - |
      U: I hesitate to report this because my coworker on Android says it's fine for her, and we had that outage on the 3rd which might be related, but for about a week now <summary|comments post out of order>. I use <platforms+desktop|the Windows program>, build <bad_build|5530>. <severity=moderate|Refreshing sorts it out so we can live with it>, it just causes confusion in long threads and I'm tired of explaining it to clients.
      A: Is there an error code?
      U: Nothing pops up.
    - |
      U: <summary|CSV import drops the last row>, code <error_code|IMP-404>
      A: Severity?
      U: <severity=any|you guys triage it however you like>
      U: oh and that code was from something else, <error_code=none|delete it>
    - |
      U: <summary|Timer keeps running after logout>. <reproducible=false|Seen it just the once>.
      A: Could you try again now?
      U: Huh. <reproducible=true|Three for three, so it's consistent>.
- task: send_text_message
  about: Dictate and send a message hands-free
  open: send a message | I need to text someone | write a text for me
  slots:
    recipients:
      kind: first_name
      multiple: true
      questions: Who receives the message? | Recipients
      called: recipients
      ask: To whom? | Who's it going to?
      say: send it to <> | <> should get it
      bits: to <>
    body:
      kind: text
      examples: running ten minutes late | dinner's ready | call me when you land | we're out of milk | happy birthday | I'm in the parking lot | can you grab the kids today | the door code changed | see you Friday
      questions: What does the message say? | Message body | The exact words to be sent
      called: message | wording
      ask: What's the message? | What do you want to say?
      say: say <> | the message is <> | have it read <>
      bits: saying <>
    app:
      kind: choice
      choices:
        sms: regular text | plain text message
        whatsapp: Whats App
        slack: work chat
        messenger: Facebook
      questions: Which app sends the message? | Messaging service
      called: app
      ask: Which app? | How should I send it?
      say: use <> | send it over <>
      bits: on <>
    send_at:
      kind: time
      questions: At what time should the message be sent? | Scheduled send time
      called: send time
      ask: When should it go out? | What time should I send it?
      say: hold it until <> | schedule it for <>
      bits: to go out at <>
    share_location:
      kind: boolean
      questions: Should the user's location be attached? | Include location
      called: location sharing | location
      ask: Attach your location? | Want to share where you are?
      "true": drop a pin with it | include where I am
      "false": don't share my location | no pin
  dialogues:
    - |
      U: text <recipients+|dana> <body|i'll be there at six>
      A: Attach your location?
      U: <share_location=false|no>
    - |
      U: tell <recipients+|luis> and <recipients+|kate> on <app=slack|slack> that <body|the demo moved to room four>
      A: Ready to send?
      U: add <recipients+|ben> too and don't send it till <send_at|eight a m>
    - |
      A: What's the message?
      U: <body|ask Paul if he still has the drill>
      A: To whom?
      U: <recipients+|Maggie>
    - |
      U: message <recipients+|john> saying <body|bring the tent>
      A: To Joan, "bring the tent". Send it?
      U: not joan <recipients+|john>
      A: To John. Send it?
      U: change it to <body|bring the tent and two chairs>
    - |
      U: At <send_at|midnight> send <recipients+|Abby> "<body|Happy 30th, old lady>".
      A: You usually reach Abby on WhatsApp. Use that?
      U: Yep >> app=whatsapp
    - |
      U: let <recipients+|mom> know <body|i got a flat tire> and <share_location=true|show her where i am>
      A: Which app?
      U: <app=any|any of them just send it>
    - |
      U: read my last message
      A: From Trevor: "Lunch at 12:30?"
      U: reply to him <body|can't today how about thursday> >> recipients+Trevor
    - |
      U: Group text <recipients+|Pat>, <recipients+|Ollie> and <recipients+|Simone>: <body|party starts at 7, don't be late>.
      A: Ready.
      U: WAIT. Take <recipients-Simone|Simone> off, it's her surprise party.
    - |
      U: write to <recipients+|rick> <body|i quit> schedule it for <send_at|nine>
      A: "I quit", to Rick at 9. Confirm?
      U: no okay <body=none|erase that> let me think about how to say it
    - |
      U: Message <recipients+|Yolanda> at <send_at|5:15>. Not Messenger, she never checks it.
      A: SMS or WhatsApp?
      U: <app=sms|Just a normal text>. And <send_at=none|never mind the scheduling>.
