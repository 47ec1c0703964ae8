- task: payslip_query
  about: Tell payroll about a mistake in a payslip
  open: my pay is wrong | I've been underpaid | there's a mistake on my payslip
  slots:
    employee_no:
      kind: digits
      range: 5-7
      questions: What is the employee number? | Staff ID | Payroll number of the person asking
      called: employee number | staff ID
      ask: What's your employee number? | Staff ID, please?
      say: my employee number is <> | I'm payroll number <> | badge <>
    pay_date:
      kind: past_date
      questions: Which pay day is affected? | Date of the payslip
      called: pay date | payslip date
      ask: Which pay date? | What's the date on the stub?
      say: it's the payslip dated <> | I mean the check from <>
      bits: from <>
    hours_worked:
      kind: number
      range: 10-80
      questions: How many hours were really worked? | Hours according to the employee
      called: hours worked | actual hours
      ask: How many hours did you work? | What does your timesheet say?
      say: I worked <> hours | my timesheet has <> hours
    hours_paid:
      kind: number
      range: 8-70
      questions: How many hours were paid? | Hours shown on the payslip
      called: hours paid | hours on the slip
      ask: How many were you paid for? | What does the slip show?
      say: I was only paid for <> hours | the stub shows <> hours
    missing:
      kind: choice
      multiple: true
      choices:
        overtime: time and a half | OT
        holiday pay: vacation pay | paid leave
        bonus: commission | incentive payment
        night premium: shift differential | unsocial hours extra
        sick pay: SSP | pay for my illness
      questions: Which pay elements are missing? | Items left off the payslip
      called: missing items
      ask: What's been left off? | Which parts are missing?
      say: my <> isn't there | you left off the <>
    approver:
      kind: person
      questions: Which manager can confirm it? | Timesheet approver
      called: manager | approver
      ask: Who signs off your hours? | Which manager can confirm?
      say: <> signed my timesheet | check with <> | I report to <>
    pay_now:
      kind: boolean
      questions: Is an immediate off-cycle payment needed? | Whether the correction cannot wait for next pay day
      called: emergency payment | off-cycle payment
      ask: Do you need it before next pay day? | Shall I run an off-cycle payment?
      "true": I need the money right away | I can't wait until next month | my rent will bounce without it
      "false": just add it to the next run | it can wait till pay day | no need for a special payment
  dialogues:
    - |
      U: Paid for <hours_paid|32>, worked <hours_worked|41.5>. Not happy.
      A: I can put the difference on next month's pay.
      U: <pay_now=true|And what do I feed the kids on till then?>
    - |
      A: payroll can i take your staff number
      U: it's <employee_no|double four nine one six>
      A: how can i help
      U: i did three weeks of nights and <missing+night premium|it's all at day rate> on the one from <pay_date|the twenty eighth>
    - |
      U: my <missing+bonus|q3 commission> and <missing+holiday pay|the week of PTO> arent on my <pay_date|Oct 15> check. OT looks right
      A: Commission is paid in November.
      U: oh ok <missing-bonus|nvm that part>
    - |
      A: Is Paula Greer still your manager?
      U: She is, but she was away. <approver|Neil Chatterjee> approved that week.
      A: How many hours should it be?
      U: I'm contracted for 37 but did <hours_worked|44>.
    - |
      U: hi so um the stub says <hours_paid|thirty> and i did <hours_worked|thirty eight>
      A: thirteen paid thirty eight worked
      U: <hours_paid|thirty> three zero
      A: do you need it this week
      U: <pay_now=false|nah next check's fine>
    - |
      U: Hello I was ill with flu and <missing+sick pay|for those days I got nothing>. Number <employee_no|702215>.
      A: Which manager shall I ask?
      U: <approver=any|Any of them>, they all know I was in bed
    - |
      U: Why's my tax gone up £60? Dave on my line says his has too.
      A: The tax codes changed in April.
      U: Fair enough. While I've got you, <missing+overtime|Saturday's double time> is missing off <pay_date|last Friday>'s slip.
    - |
      A: I have payslips for 31 May and 30 June. Which is wrong?
      U: The more recent. >> pay_date=30 June
      A: It shows 60 hours.
      U: That's what it says, yes, and it ought to be <hours_worked|72>. <pay_now=false|No rush>. >> hours_paid=60
      A: The next run is in four weeks.
      U: Oh. That's longer than I thought, <pay_now=true|could you send it sooner>?
    - |
      U: <missing+overtime|overtime> <missing+bonus|bonus> both gone i'm <employee_no|one eight three>
      A: i need all six digits
      U: <employee_no~|oh five two>
      A: they're on page two of your slip
      U: there's a page two oh for crying out loud <missing=none|yeah they're both there forget it>
    - |
      U: Please contact <approver|Joanne Fisk> regarding my hours. I believe I worked <hours_worked|loads more> than I was paid for.
      A: Do you have the exact number?
      U: The rota says <hours_worked|52.25>. And try <approver|Mark Adeyemi> rather than Joanne, he keeps the sheets.
- task: leak_allowance
  about: Ask the water company to reduce a bill after a leak
  open: we had a leak and the water bill is huge | I'm applying for a leak adjustment | can you knock something off for a burst pipe
  slots:
    account:
      kind: digits
      range: 8-10
      questions: What is the water account number? | Customer number
      called: account number | customer number
      ask: Account number, please? | What's the number at the top of the bill?
      say: my account is <> | customer number <>
      bits: on account <>
    found_on:
      kind: past_date
      questions: When was the leak discovered? | Date found
      called: date we found it | discovery date
      ask: When did you discover it? | When was the leak found?
      say: we spotted it on <> | the leak came to light on <>
    fixed_on:
      kind: past_date
      questions: When was the leak repaired? | Repair date
      called: repair date | date it was fixed
      ask: When was it repaired? | What day was it put right?
      say: it was repaired on <> | the plumber sorted it on <>
    source:
      kind: choice
      choices:
        supply pipe: underground main | service line
        toilet: loo | cistern
        irrigation: sprinkler system | garden watering line
        water heater: hot water tank | boiler
      questions: Where was the leak? | Source of the leak
      called: source | location of the leak
      ask: Where was it leaking? | What was the source?
      say: it was the <> | the water was escaping from the <>
      hints:
        supply pipe: they had to dig up the drive between the meter and the house
        toilet: it never stopped running after a flush
    high_bill:
      kind: money
      range: 200-2500
      questions: How much is the inflated bill? | Disputed bill amount
      called: high bill | amount billed
      ask: How much is this bill? | What have we charged you?
      say: this bill came to <> | you're asking for <>
    usual_bill:
      kind: money
      range: 25-180
      questions: What is the bill normally? | Typical bill
      called: usual bill | normal amount
      ask: What do you usually pay? | And a normal bill?
      say: it's normally <> | we usually pay <>
    repairer:
      kind: company
      questions: Which firm did the repair? | Plumbing contractor
      called: plumber | repair firm
      ask: Who did the repair? | Which firm came out?
      say: <> did the work | we called in <>
    has_receipt:
      kind: boolean
      questions: Is there proof of the repair? | Receipt available
      called: receipt | proof of repair
      ask: Do you have a receipt? | Can you send proof of the repair?
      "true": I've kept the invoice | I can send you the receipt | I have the paperwork
      "false": I've no receipt | it was cash with nothing written down | I threw the invoice out
  dialogues:
    - |
      U: <high_bill|$912>!! We're a <usual_bill|$70> household. Turns out <source=irrigation|a lawn sprinkler head had cracked>.
      A: Has it been repaired?
      U: <repairer|GreenFlow Services> came <fixed_on|Aug 22>, and <has_receipt=true|their bill is right here on my desk>.
    - |
      A: when did you find it and when was it mended
      U: found it <found_on|boxing day> and my son in law did it there and then >> fixed_on=boxing day
      A: any receipt
      U: <has_receipt=false|he was paid in mince pies>
    - |
      U: Fixed <fixed_on|9 Feb>, noticed <found_on|28 Jan>. Account <account|440918273>.
      A: Was it the toilet? It usually is.
      U: We thought so and changed the valve, but no, it was <source=supply pipe|the pipe under the front path>.
    - |
      U: account number is <account|seven one five five>
      A: yes
      U: <account~|three eight oh two> and the bill's <high_bill|four hundred and six pounds>
      A: i see you normally pay about ninety pounds
      U: that's about right >> usual_bill=ninety pounds
    - |
      U: <source=water heater|hot water tank> let go in the basement. <has_receipt=true|got the receipt>
      A: Please upload it.
      U: ok so thats the quote not the receipt. <has_receipt=false|cant find the real one>
    - |
      U: My neighbour got £200 back for hers. Would I?
      A: Possibly. When was yours repaired?
      U: It hasn't been. Dyno are meant to be coming Thursday. I saw the wet patch on <found_on|Monday>.
    - |
      U: The <source=toilet|WC> in our flat was making noise all the night. Company <repairer|Hobbs Plumbing> repair it on <fixed_on|5 June>.
      A: The invoice you sent says Hobbs & Daughter, 6 June.
      U: Then please write like in the invoice >> repairer=Hobbs & Daughter; fixed_on=6 June
    - |
      A: so that's a usual bill of three hundred dollars
      U: no ma'am <high_bill|three hundred dollars> is this one usual is <usual_bill|forty five dollars>
    - |
      U: Leak found <found_on|April 3>, I think it was the <source=water heater|boiler>.
      A: Leaks from heating systems aren't covered.
      U: Well, I'm only guessing, <source=none|don't put a cause down> till I've asked the landlord.
      U: He says the <source=supply pipe|service line>.
    - |
      U: We were in Portugal for most of September visiting our eldest, and when we got home on <found_on|1 October> the lawn was like a sponge, which is how we knew. First firm wanted £1,800 and couldn't come for a fortnight, so we went with <repairer|Ridgeway Drains> who had it done by <fixed_on|4 October>. Then your bill lands, <high_bill|£738.60>, when it's never been over <usual_bill|£120>.
      A: May I have the account number?
      U: My wife's got the bill in her handbag, I'll come back to you.
- task: driving_licence_duplicate
  about: Replace a driving licence
  open: I need a replacement driving licence | can I get a duplicate driver's license | my licence needs replacing
  slots:
    surname:
      kind: last_name
      questions: What is the driver's surname? | Last name on the licence
      called: surname | last name
      ask: Surname? | What's your last name?
      say: my surname is <> | last name <>
    given_name:
      kind: first_name
      questions: What is the driver's first name? | Given name
      called: first name | given name
      ask: And your first name? | Given name?
      say: my first name is <> | given name <>
    dob:
      kind: birth_date
      questions: When was the driver born? | Date of birth
      called: date of birth | birthday
      ask: Date of birth? | When were you born?
      say: I was born on <> | my date of birth is <>
    licence_no:
      kind: code
      questions: What is the licence number? | Driver number
      called: licence number | driver number
      ask: Do you know your licence number? | Driver number?
      say: my licence number is <> | the driver number is <>
    why:
      kind: choice
      choices:
        lost: mislaid | misplaced
        stolen: nicked | taken by a thief
        damaged: broken | ruined
        never arrived: undelivered | not received
      questions: Why is a new card needed? | Reason for the duplicate
      called: reason
      ask: What happened to the old one? | Why do you need a new card?
      say: the old one is down as <> | report it as <>
      hints:
        damaged: it snapped in half | the dog chewed it
        stolen: a pickpocket had my wallet
        lost: I've turned the house upside down and can't find it
    postcode:
      kind: postcode
      questions: To which postcode is the card sent? | Mailing ZIP or postcode
      called: postcode | zip code
      ask: What's your postcode? | Mailing zip?
      say: my postcode is <> | mail it to zip <>
    new_photo:
      kind: boolean
      questions: Is a new photo wanted? | Update the picture
      called: new photo | picture
      ask: Would you like a new photo on it? | Are we updating the picture?
      "true": I want a new picture | that photo has to go | I look nothing like my old photo
      "false": keep the same photo | reuse the picture you have | the old mugshot will do
    donor:
      kind: boolean
      questions: Does the driver want to be an organ donor? | Donor registration
      called: organ donation | donor status
      ask: Would you like to be an organ donor? | Shall I add you to the donor register?
      "true": list me as a donor | they can have my organs | I'd like the donor heart on it
      "false": I don't want to be a donor | leave me off the donor register
  dialogues:
    - |
      U: <why=damaged|used my license to scrape ice off the windshield and now its in two pieces>
      A: It happens! Name?
      U: <surname|Morgan>, <given_name|Taylor>. Morgan's the last name
    - |
      A: surname please
      U: <surname|featherstone>
      A: first name and date of birth
      U: everyone calls me peggy but it's <given_name|margaret> <dob|second of may nineteen forty eight>
    - |
      A: Two quick ones: new photo, and organ donor?
      U: <new_photo=false|No> and <donor=true|yes>
      A: Your photo is from 2011.
      U: I had hair then. OK, <new_photo=true|take another>.
    - |
      U: I thought I'd lost it on 4 July but the CCTV shows <why=stolen|a bloke lifting it out of my bag>. Number's <licence_no|PATEL705112>.
      A: Still at LS6 2QT?
      U: Moved in the spring, <postcode|LS11 8AG>
    - |
      U: you mailed it six weeks ago and <why=never arrived|my mailbox is still empty>
      A: we sent it to nine four one one oh
      U: well there's your problem it's <postcode|nine four one oh one>
    - |
      U: My name is <given_name|Wei> <surname|Zhang>, born <dob|1994-03-08>. <why=lost|I leave it somewhere, maybe in train>.
      A: Do you know the licence number?
      U: No, it was written on the licence.
    - |
      U: Duplicate for <licence_no|D4471902>. <donor=false|Don't put me on any organ list>.
      A: Understood. Keep the current photo?
      U: <new_photo=any|Makes no odds to me>.
    - |
      U: it's <given_name|stephen> with a p h <surname|mcallister>
      A: born the twelfth of june nineteen eighty
      U: that's my cousin same name i'm <dob|the third of november nineteen eighty three>
    - |
      U: How much is a replacement? And is it free if it was stolen?
      A: £20 either way.
      U: Worth a try. It's just <why=lost|gone walkabout>. Postcode <postcode|CF24 4HQ>.
    - |
      U: <donor=true|Add the donor thing> please, and <new_photo=false|same picture as before>
      A: Done. Is your number S530-4418?
      U: that's it >> licence_no=S530-4418
      A: Anything else?
      U: I want to talk to my family about the donor part first, <donor=none|leave that unanswered for now>
- task: share_order
  about: Place an order to buy or sell shares with a broker
  open: I'd like to place a trade | I want to put in a stock order | can you deal some shares for me
  slots:
    side:
      kind: choice
      choices:
        buy: purchase | pick up
        sell: offload | dump
      questions: Is the client buying or selling? | Order side
      called: direction | side
      ask: Buying or selling? | Is that a buy or a sell?
      say: I want to <> | I'm looking to <> some
      hints:
        sell: I want out of this position | time to take my profits
        buy: I want to add to my holding
    stock:
      kind: company
      questions: Which company's shares? | Security to trade
      called: stock | company
      ask: Which stock? | What company?
      say: the stock is <> | it's shares in <>
      bits: in <>
    quantity:
      kind: integer
      range: 5-900
      questions: How many shares? | Order size
      called: quantity | number of shares
      ask: How many shares? | What size?
      say: make it <> shares | <> shares in all
      bits: for <> shares
    limit:
      kind: money
      range: 5-400
      questions: What is the limit price per share? | Limit
      called: limit | limit price
      ask: At what limit? | What price do you want per share?
      say: set a limit of <> | my price is <> a share
    stop:
      kind: money
      range: 3-300
      questions: At what price does the stop loss trigger? | Stop price
      called: stop | stop loss
      ask: Where do you want the stop? | Any stop loss?
      say: put a stop at <> | get me out if it falls to <>
    good_until:
      kind: date
      questions: Until when is the order valid? | Order expiry date
      called: expiry | good-till date
      ask: How long should the order stand? | Good until when?
      say: leave it open until <> | cancel it if it's unfilled by <>
    wrapper:
      kind: choice
      choices:
        taxable: general | regular brokerage
        retirement: IRA | pension
        child: custodial | junior
      questions: In which account is the trade made? | Account type
      called: account
      ask: Which account? | Which of your accounts is this in?
      say: use my <> account | do it in the <> account
    pin:
      kind: digits
      range: 4-6
      questions: What is the telephone dealing PIN? | Dealing passcode
      called: dealing PIN | passcode
      ask: Your dealing PIN, please? | Passcode?
      say: my dealing PIN is <> | passcode <>
  dialogues:
    - |
      U: <side=buy|buy> <quantity|150> <stock|Nvidia> limit <limit|$118.50> stop <stop|$105>, in my <wrapper=retirement|Roth>
      A: Good for today only?
      U: through <good_until|Friday>
    - |
      A: dealing desk your pin please
      U: <pin|eight eight two six> now i hold six hundred <stock|tesco> and i'd like <side=sell|shot of> <quantity|two hundred>
    - |
      U: What's Ford trading at?
      A: $11.42.
      U: And GM?
      A: $47.10.
      U: <side=buy|Get me> <quantity|300> of the cheaper one >> stock=Ford
    - |
      U: I bought <stock|Rolls-Royce> at £1.20 and it's been a lovely ride but <side=sell|it's time to cash in>. Nothing under <limit|£5.60>.
      A: From your pension?
      U: Don't touch the pension. The <wrapper=taxable|ordinary dealing account>.
    - |
      A: confirming sell fifty disney
      U: whoa no i'm <side=buy|buying> and it's <quantity|fifteen> one five disney's right >> stock=disney
      A: which account
      U: <wrapper=child|the one i keep for my granddaughter>
    - |
      U: <quantity|80> shares of <stock|Pfizer>, stop at <stop|$24>
      A: Earnings are tomorrow, so a stop that close may trigger.
      U: Good call. <stop=none|Lose the stop>.
      A: Limit?
      U: <limit=any|Whatever the market is>.
    - |
      A: I'd suggest a limit of £14.20, valid until 30 June.
      U: The price is fine but I'm away from mid-month, so end it <good_until|12 June>. >> limit=£14.20
    - |
      U: My brother-in-law says sell everything and buy gold. I am not doing this. I only want <side=buy|to add> <quantity|some> <stock|Siemens>.
      A: How many?
      U: <quantity|25>
    - |
      U: limit <limit|sixty dollars> stop <stop|seventy two dollars>
      A: on a buy the stop would sit below the limit
      U: yeah i said those backwards >> limit=seventy two dollars; stop=sixty dollars
    - |
      U: <side=sell|Sell> <quantity|40> <stock|Barclays>, PIN <pin|30917>
      A: That PIN doesn't match.
      U: <pin|30971>. Fat fingers.
      A: Thanks. Expiry?
      U: <good_until=any|No preference>, and up it to <quantity|60>
- task: missed_engineer_credit
  about: Claim a credit after a telecoms engineer missed an appointment
  open: your engineer never turned up | I want the missed appointment credit | the technician stood me up
  slots:
    job_ref:
      kind: code
      questions: What is the reference of the missed visit? | Work order number
      called: job reference | work order
      ask: Do you have the job reference? | What's the work order number?
      say: the job reference is <> | work order <>
    missed_on:
      kind: past_date
      questions: On which day was the visit missed? | Date of the no-show
      called: missed date | original appointment
      ask: When was the visit meant to be? | Which day did they miss?
      say: he was supposed to come on <> | I waited in on <>
      bits: on <>
    waited_from:
      kind: time
      questions: From what time did the customer wait? | Start of the wait
      called: start of the wait | time I started waiting
      ask: From what time were you waiting? | When did the window open?
      say: I was waiting from <> | the window opened at <>
    waited_until:
      kind: time
      questions: Until what time did the customer wait? | End of the wait
      called: end of the wait | time I gave up
      ask: And until when? | When did you give up?
      say: I gave up at <> | I stayed in until <>
    rebook_on:
      kind: date
      questions: When should the new visit be? | Replacement appointment date
      called: new date | new appointment
      ask: When can we try again? | What day suits for a new visit?
      say: send someone on <> | rebook it for <>
    lost_pay:
      kind: money
      range: 30-400
      questions: How much pay did the customer lose by waiting? | Lost earnings claimed
      called: lost earnings | lost wages
      ask: Did you lose any earnings? | How much pay did it cost you?
      say: it cost me <> in wages | I lost <> of work
    was_warned:
      kind: boolean
      questions: Was the customer told beforehand that nobody would come? | Notice of cancellation given
      called: notice | warning
      ask: Did anyone let you know? | Were you told it was cancelled?
      "true": I did get a text cancelling | someone rang to say he wasn't coming
      "false": nobody told me a thing | there was no call and no text | I had no warning
    work:
      kind: text
      examples: install fibre | fix the crackling line | move the master socket | swap the cable box | realign the dish | run a new drop wire | replace the modem | reconnect the landline
      questions: What was the engineer meant to do? | Purpose of the visit
      called: job | purpose of the visit
      ask: What was the visit for? | What were they coming to do?
      say: he was meant to <> | they were coming to <>
  dialogues:
    - |
      U: <waited_from|8am> to <waited_until|1pm> I sat there <missed_on|yesterday>. <was_warned=false|Not so much as a text>.
      A: I apologise. I have Tuesday or Thursday free.
      U: Whichever is sooner, so Tuesday, and he'd better come >> rebook_on=Tuesday
    - |
      U: yeah the guy was supposed to <work|bury the cable> on <missed_on|the fifth> and now you're telling me the nineteenth that's no good make it <rebook_on|the twelfth>
      A: i can do that work order number
      U: <job_ref|w o seven seven three one>
    - |
      A: We pay a flat £30 for a missed visit.
      U: I'm self-employed, I turned down <lost_pay|£180> of work.
      A: I'll note it. Were you given notice?
      U: <was_warned=true|Technically, a text ten minutes before the slot ended>
    - |
      U: ref <job_ref|FT-90442>, no show
      A: I see it, 14 March, to replace the router. Is that the one?
      U: y >> missed_on=14 March; work=replace the router
      A: New date?
      U: anything but a monday
    - |
      A: how long were you waiting
      U: till <waited_until|six in the evening> from <waited_from|midday> well really <waited_from|half eleven> because they say be early
    - |
      U: Technician must come <missed_on|last Saturday> to <work|connect the television>. <was_warned=false|Nobody inform me>.
      A: Our log says a voicemail was left on Friday.
      U: One moment. Oh. <was_warned=true|Yes there is a message>, I did not see.
    - |
      U: Put me down for <rebook_on|Nov 20> and I want my <lost_pay|$95> shift covered.
      A: We'd need a letter from your employer for that.
      U: Not worth the hassle, <lost_pay=none|drop the wages>.
      A: Okay.
      U: And the 20th is my kid's recital. <rebook_on|Nov 21>.
    - |
      U: This is the third time. He came in January, fine, he came in February with the wrong ladder, and then on <missed_on|2 April> he didn't come at all.
      A: When would you like him?
      U: I'm retired, <rebook_on=any|one day's the same as another>.
    - |
      A: can i book you in for friday
      U: hang on first i want it written down that i waited until <waited_until|four thirty>
      A: that's noted
      U: right then yes that day's okay >> rebook_on=friday
    - |
      U: Do I get the credit automatically?
      A: Usually within 30 days. What's the job reference?
      U: <job_ref|OR6618B>. It was to <work|move the socket upstairs>. I'll rebook once I've seen my rota.
