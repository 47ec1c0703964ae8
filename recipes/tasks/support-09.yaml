- task: application_status_chase
  about: Chase a delayed application with a licensing office
  open: I'm chasing my application | I'd like an update on my application | I applied ages ago and have heard nothing
  slots:
    licence_type:
      kind: choice
      choices:
        taxi driver: private hire | cab
        street trading: market stall | food cart
        alcohol: liquor | drinks
        childminding: home daycare | childcare
      questions: Which licence was applied for? | Application type
      called: licence type | kind of licence
      ask: Which licence is it for? | What did you apply for?
      say: it's the <> licence | I applied for a <> permit
      bits: for a <> licence
      hints:
        taxi driver: I want to carry paying passengers
        street trading: it's so I can sell crepes in the square
        alcohol: we want to serve wine with dinner
        childminding: I'm going to look after toddlers in my house
    reference:
      kind: code
      questions: What is the application reference? | Case number
      called: reference | application number
      ask: What's your reference? | Do you have the application number?
      say: my reference is <> | the case number is <>
    submitted:
      kind: past_date
      questions: When was the application submitted? | Submission date
      called: submission date | date I applied
      ask: When did you apply? | When was it submitted?
      say: I applied on <> | it went in on <>
    last_heard:
      kind: past_date
      questions: When did the office last get in touch? | Date of last contact
      called: last contact | last update
      ask: When did you last hear from us? | When was our last message?
      say: I last heard from you on <> | your last email was on <>
    needed_by:
      kind: date
      questions: By when is the licence needed? | Applicant's deadline
      called: deadline | date I need it
      ask: When do you need it by? | Is there a deadline?
      say: I need it by <> | my deadline is <>
    documents_sent:
      kind: choice
      multiple: true
      choices:
        photo ID: passport copy | identity card
        proof of address: utility bill | council tax letter
        background check: criminal record certificate | DBS
        medical: doctor's report | health form
        floor plan: layout drawing | site sketch
      questions: Which documents has the applicant already sent? | Documents supplied
      called: documents | paperwork
      ask: Which documents have you sent? | What paperwork have we had?
      say: I've sent the <> | you already have my <>
    fee_paid:
      kind: boolean
      questions: Has the fee been paid? | Fee status
      called: fee | payment
      ask: Have you paid the fee? | Has the fee gone through?
      "true": the fee's been paid | you cashed my cheque | you took the money quickly enough
      "false": I haven't paid yet | the fee is still outstanding | nobody has asked me for money
  dialogues:
    - |
      U: Hello, I applied on <submitted|3 September> <licence_type=alcohol|to be allowed to sell beer at my cafe>.
      A: What's your reference?
      U: <reference|LIC-40982>.
      A: When did you last hear from us?
      U: On <last_heard|20 September>. It said to allow 28 days.
      A: Which documents have you sent?
      U: A <documents_sent+floor plan|drawing of the premises> and <documents_sent+photo ID|my passport>. I haven't sent a background check.
      A: Have you paid the fee?
      U: <fee_paid=true|Yes, all £190 of it>.
      A: Is there a deadline?
      U: We open on <needed_by|1 December>, so by then.
    - |
      U: 11 WEEKS. <licence_type=taxi driver|cant drive my cab> cant feed my kids. <reference|PH77310>. <fee_paid=true|you had my money day one>
      A: I'm sorry. We seem to be missing your medical.
      U: i SENT the <documents_sent+medical|medical>
    - |
      U: hi um it's for <licence_type=childminding|minding children at home>
      A: do you have the application number
      U: <reference|c m two two eight one j>
      A: when did you apply
      U: <submitted|may the fourth>
      A: and when did you last hear from us
      U: that same day just the automatic thing >> last_heard=may the fourth
      A: when do you need it by
      U: <needed_by=any|no particular date> i just want to know it's not lost
    - |
      U: How long does a street trading licence usually take? A friend is thinking of applying.
      A: About six weeks.
      U: Thanks, I'll tell her.
    - |
      U: I ask permission <licence_type=street trading|for sell fruits on the sidewalk>, no answer
      A: When did you apply?
      U: I need before <needed_by|15 june>
      A: Noted. And when did you apply?
      U: <submitted|2 april>
      A: What paperwork have we had?
      U: <documents_sent+photo ID|identity card>, <documents_sent+proof of address|bill of electricity>
      A: Have you paid the fee?
      U: <fee_paid=false|not yet, I don't know where>
      A: I'll send a link. I don't see the bill here.
      U: ah it is still in my bag. <documents_sent-proof of address|so this one I didn't send>
    - |
      A: I show that you applied on January 8 and we last wrote on February 2.
      U: I did apply then, but the last I heard was <last_heard|January 22>. >> submitted=January 8
    - |
      A: Is this about taxi application TX-1190?
      U: Yes, that's mine. I need it by <needed_by|Friday>. >> licence_type=taxi driver; reference=TX-1190
    - |
      U: ref <reference|ST5502>, sorry <reference|ST5520>. sent <documents_sent+background check|dbs> + <documents_sent+photo ID|id>. any news
    - |
      U: I'd told you that I needed it by <needed_by|March 14>, for the festival.
      A: Yes, it's flagged.
      U: The festival has been called off, so <needed_by=none|you can remove that deadline>.
    - |
      U: so it went in <submitted|six weeks ago> and <fee_paid=true|the payment's come out> and i posted <documents_sent+medical|the thing from my gp>
      A: do you have the application number
      U: not on me no
    - |
      A: Has the fee gone through?
      U: I'm not sure. My business partner handles that.
      A: Which licence is it for?
      U: <licence_type=alcohol|An off-licence, for spirits and wine>.
      A: I can see the fee is unpaid.
      U: Oh, he's just confirmed that <fee_paid=false|he forgot>.
      A: You can pay online.
      U: We'll do it tonight. Sorry for the bother.
    - |
      U: not a stall. <licence_type=taxi driver|uber>. last email <last_heard|monday>
    - |
      U: any update on my <licence_type=street trading|burger van pitch>
      A: Reference?
      U: <reference|STR-0871>
      A: When did you apply?
      U: <submitted|july 30>
      A: Have you sent proof of address?
      U: yep and the <documents_sent+photo ID|passport scan> >> documents_sent+proof of address
      A: Is there a deadline?
      U: <needed_by|oct 10>, fair starts the 11th

- task: supermarket_accident_report
  about: Report an accident that a customer had in a store
  open: I need to report an accident in one of your stores | somebody got hurt in your shop | I'd like an incident recorded
  slots:
    accident:
      kind: choice
      choices:
        slip: skid on a wet floor | slide on a spillage
        trip: stumble | fall over an obstacle
        falling stock: collapsing display | toppling shelf load
        cut: gash | laceration
        struck by trolley: cart collision | knock from a cage
      questions: What kind of accident was it? | Incident type
      called: type of accident | accident
      ask: What happened? | How did the injury happen?
      say: it was a <> | record it as a <>
      hints:
        slip: my feet went from under me on some yoghurt
        trip: I caught my foot on a pallet
        falling stock: tins came down on top of me
        struck by trolley: a worker rammed me with a row of carts
    injured_person:
      kind: person
      questions: Who was hurt? | Injured person's name
      called: injured person | casualty's name
      ask: Who was hurt? | What's the injured person's name?
      say: the person hurt was <> | it happened to <>
    witness:
      kind: person
      questions: Who witnessed it? | Witness name
      called: witness | witness's name
      ask: Did anyone see it? | Who was the witness?
      say: <> saw it happen | the witness is <>
    branch:
      kind: city
      questions: In which town is the store? | Branch
      called: branch | store
      ask: Which branch was it? | Which town is the store in?
      say: it was your <> store | the branch in <>
      bits: in <>
    day:
      kind: past_date
      questions: On which day did it happen? | Incident date
      called: date | day
      ask: Which day was this? | When did it happen?
      say: it happened on <> | this was on <>
      bits: on <>
    hurt:
      kind: text
      multiple: true
      examples: wrist | left knee | hip | forehead | ankle | lower back | thumb | shoulder | elbow
      questions: Which body parts were hurt? | Injuries
      called: injuries | injured parts
      ask: Where was the injury? | Which part of the body was hurt?
      say: the <> was hurt | there's an injury to the <>
    saw_doctor:
      kind: boolean
      questions: Did the person get medical treatment? | Seen by a doctor or hospital
      called: medical treatment | doctor's visit
      ask: Was a doctor seen? | Was medical treatment needed?
      "true": we spent the night in A&E | it needed stitches | they did an x-ray
      "false": we didn't go to a doctor | I just iced it at home | no treatment was needed
  dialogues:
    - |
      U: My mother <accident=slip|went flying on some spilled oil> in your <branch|Reading> store <day|yesterday>.
      A: I'm very sorry. What's her name?
      U: <injured_person|Joan Pickford>. She's 78.
      A: Where was the injury?
      U: Her <hurt+|hip> and her <hurt+|right wrist>.
      A: Was a doctor seen?
      U: <saw_doctor=true|An ambulance took her in>.
      A: Did anyone see it?
      U: I did. I'm <witness|Alan Pickford>.
      A: Thank you, Alan.
      U: Sorry, <hurt-right wrist|it isn't the right one>. It's her <hurt+|left wrist>.
    - |
      U: <accident=falling stock|a case of water dropped off your top shelf> onto my <hurt+|foot>. <branch|Tucson>. <day|sat>. nobody even said sorry
      A: I apologise. Was a doctor seen?
      U: <saw_doctor=false|with my deductible? no>
    - |
      U: yeah i <accident=trip|went over a box someone had left> in aisle nine
      A: what's your name
      U: <injured_person|neil garvey>
      A: which branch was it
      U: i live in bolton but it was the <branch|wigan> one
      A: did anyone see it
      U: some woman i didn't get her name
      A: our log has a witness called sue platt would that be her
      U: yes sue that's it >> witness=sue platt
    - |
      U: On <day|April 18>, my son <injured_person|Theo Marsh> <accident=cut|sliced> his <hurt+|finger> on a broken shelf edge in <branch|Cork>. <saw_doctor=true|The nurse at the clinic glued it>. Your cashier, <witness|Aoife Byrne>, saw everything.
    - |
      U: There's a puddle by the freezers, and someone could slip.
      A: Thank you. Has anyone been hurt?
      U: No, not yet.
    - |
      U: your worker <accident=struck by trolley|push the big cart in my wife>
      A: Where was the injury?
      U: her name <injured_person|Rosa Medina>
      A: Thank you. And where was she hurt?
      U: <hurt+|leg> and <hurt+|back>
      A: When did it happen?
      U: <day|thursday>. no, <day|wednesday>
      A: Was a doctor seen?
      U: <saw_doctor=false|not yet, maybe tomorrow>
      A: Please let us know.
      U: she say <hurt-back|the back is old problem, don't write>
    - |
      A: I have Kim Novak as injured and Dale Ross as the witness.
      U: Swap those, please. Kim only saw it. >> injured_person=Dale Ross; witness=Kim Novak
    - |
      U: i didnt slip, the floor was dry. <accident=trip|your mat was rucked up and it caught my toe>
      A: Which branch?
      U: <branch|Derby>
    - |
      U: I named <witness|Paul Eze> as a witness.
      A: Yes, he's on the report.
      U: He says he was looking the other way, so <witness=none|please take him off>.
    - |
      U: um <accident=cut|a jar was broken on the shelf and it went right in> my <hurt+|palm> and <saw_doctor=true|i had four stitches> that was <day|the twenty first>
    - |
      A: Is this about the incident in Leeds on Monday?
      U: It was in Leeds, but on <day|Sunday>. I only reported it on Monday. >> branch=Leeds
    - |
      A: Who was hurt?
      U: me, <injured_person|Cara Flynn>
      A: Where?
      U: <hurt+|head>. <accident=falling stock|stack of boxes toppled>
      A: We'd like to send a £20 voucher.
      U: is that a joke
    - |
      U: I'd like to report that I <accident=slip|skidded on a squashed grape and fell>.
      A: I'm sorry. Which branch was it?
      U: <branch|Exeter>.
      A: Where were you hurt?
      U: My <hurt+|tailbone>. Luckily I didn't hit my head.
      A: Was a doctor seen?
      U: <saw_doctor=true|My GP checked me over> on Friday. The fall was on <day|Wednesday>.
      A: May I take your name?
      U: <injured_person|Lorna Veitch>.

- task: subscription_pause_request
  about: Pause a subscription for a while
  open: I'd like to pause my subscription | can I put my membership on hold | I need a break from my plan
  slots:
    why:
      kind: choice
      choices:
        travel: a trip | being away
        money: cost | a tight budget
        too busy: lack of time | a hectic schedule
        backlog: having too much piled up | unused stock
        health: illness | surgery
      questions: Why is the customer pausing? | Pause reason
      called: reason | reason for pausing
      ask: May I ask why? | What's the reason for the pause?
      say: it's because of <> | the reason is <>
      hints:
        travel: I'll be in Australia for a bit
        money: things are tight until payday
        too busy: work is eating all my evenings
        backlog: I've three boxes I haven't opened
        health: I'm going into hospital
    pause_from:
      kind: date
      questions: When should the pause begin? | First day of the hold
      called: start of the pause | pause date
      ask: When should the pause start? | From when?
      say: pause it from <> | stop it on <>
      bits: from <>
    resume_on:
      kind: date
      questions: When should the subscription restart? | Resume date
      called: restart date | resume date
      ask: When should it restart? | Until when?
      say: start it again on <> | resume on <>
      bits: until <>
    member_id:
      kind: digits
      range: 6-8
      questions: What is the member number? | Subscriber ID
      called: member number | ID
      ask: What's your member number? | Can I have your ID?
      say: my member number is <> | I'm subscriber <>
    login_email:
      kind: email
      questions: Which email is on the account? | Account email
      called: email | account email
      ask: What's the email on the account? | Which email do you use with us?
      say: my email is <> | the account is under <>
    remind_before:
      kind: boolean
      questions: Should a reminder be sent before billing restarts? | Restart reminder
      called: reminder | heads-up
      ask: Would you like a reminder before it restarts? | Shall we warn you before billing resumes?
      "true": give me a heads-up before you bill me | remind me first | I don't want it restarting without warning
      "false": no need to remind me | just let it restart quietly | skip the reminder
  dialogues:
    - |
      U: Hello, <why=travel|we're going to stay with our daughter in Canada>, so I'd like to put things on hold.
      A: How nice. When should the pause start?
      U: We fly on the 9th, so from <pause_from|July 7>, please.
      A: And when should it restart?
      U: <resume_on|August 20>.
      A: What's your member number?
      U: <member_id|7741093>.
      A: Would you like a reminder before it restarts?
      U: <remind_before=true|Yes, or I'll forget>.
      A: So that's July 7 to August 20.
      U: Could you make the restart <resume_on|August 27> instead?
    - |
      U: <why=money|broke>. freeze it <pause_from|today> til <resume_on|march 1>. <login_email|tash_k@gmail.com>
      A: Would 30% off help you stay?
      U: no
    - |
      U: hi yeah <why=backlog|i've got razors coming out of my ears i can't use them fast enough>
      A: what's your member number
      U: <member_id|three oh nine>
      U: <member_id~|four four eight>
      A: shall i pause from monday
      U: yeah do >> pause_from=monday
      A: until when
      U: um i don't know yet
      A: how about the first of october
      U: go on then >> resume_on=the first of october
    - |
      U: <why=health|I'm having my knee replaced> and need to pause from <pause_from|February 3> until <resume_on|April 14>. My email is <login_email|g.holt@example.org>. <remind_before=false|There's no need to write beforehand>.
    - |
      U: If I paused until June, would I keep my current price?
      A: Yes, for up to six months.
      U: Good. I'll decide once I know my plans.
    - |
      U: I want stop for small time, <why=too busy|I have exams and two jobs, no minute free>
      A: When should the pause start?
      U: come back <resume_on|10 january>
      A: Restarting 10 January. And the start?
      U: <pause_from|tomorrow>
      A: What's the email on the account?
      U: <login_email|irina.v@mail.com>
      A: Would you like a reminder?
      U: <remind_before=any|not important for me>
      A: All done. Good luck!
      U: thanks I need it
    - |
      A: I have the pause starting May 5 and ending May 19.
      U: The end is right, but it should start on <pause_from|May 2>. >> resume_on=May 19
    - |
      U: pause NOT cancel. last time you cancelled and i lost my rate. <member_id|55120987>
      A: Understood. Is it because of the cost?
      U: no and its none of your business
    - |
      U: I'd set my plan to restart on <resume_on|Friday>.
      A: That's right.
      U: <why=health|I'm still not well>, so <resume_on=none|please remove that date>. I'll tell you when I'm ready.
    - |
      U: er it's <login_email|mark dot ives at yahoo dot com> and from <pause_from|the twelfth> no <pause_from|the thirteenth> <why=travel|i'm off on the rigs>
    - |
      A: When should the pause start?
      U: <pause_from=any|Whenever is simplest for your billing>.
      A: And should we warn you before billing resumes?
      U: <remind_before=true|Definitely>.
    - |
      U: <why=money|rent went up 200>, need a break
      A: I can pause from the 1st until the 30th.
      U: start's fine but go till <resume_on|nov 15> >> pause_from=the 1st
    - |
      U: Could I take a break? <why=backlog|I have a stack of issues that I haven't even unwrapped>.
      A: Of course. Is the account under jo.penn@example.com?
      U: Yes, it is. >> login_email=jo.penn@example.com
      A: When should the pause start?
      U: <pause_from|Next Tuesday>.
      A: Shall I restart it on September 1?
      U: That's too soon.
      A: November 1, then?
      U: Perfect. >> resume_on=November 1

- task: ev_charger_helpline
  about: Get help at a public electric car charger
  open: I'm at one of your chargers and need help | your charger isn't behaving | I have a problem charging my car
  slots:
    fault:
      kind: choice
      choices:
        will not start: failed session | refusal to charge
        cable stuck: locked plug | trapped connector
        slow: low power | trickle rate
        screen dead: blank display | frozen touchscreen
        bay blocked: obstructed space | petrol car in the spot
      questions: What is the problem at the charger? | Fault type
      called: problem | fault
      ask: What's the problem? | What is the charger doing?
      say: the problem is a <> | I'm reporting a <>
      hints:
        will not start: I plug in and nothing happens
        cable stuck: I can't pull the lead out
        slow: it's been an hour and I've gained ten miles
        bay blocked: a pickup is parked across it
    charger_id:
      kind: code
      questions: What is the charger's ID? | Unit number
      called: charger ID | unit number
      ask: What's the ID on the charger? | Which unit are you at?
      say: the charger is <> | the unit says <>
      bits: at unit <>
    connector:
      kind: choice
      choices:
        CCS: combo | Combo 2
        CHAdeMO: Japanese standard | Leaf style
        Type 2: AC | Mennekes
      questions: Which connector is being used? | Plug type
      called: connector | plug
      ask: Which connector are you using? | Which plug is it?
      say: I'm on the <> plug | I'm using the <> connector
    battery_percent:
      kind: integer
      range: 2-95
      questions: What percentage is the car's battery at? | State of charge
      called: battery level | charge level
      ask: What's your battery at? | How much charge do you have?
      say: I'm at <> percent | the battery shows <> percent
    held_amount:
      kind: money
      range: 10-120
      questions: How much has been held on the card? | Pre-authorisation taken
      called: card hold | pending charge
      ask: How much has been held on your card? | What's the pending amount?
      say: you've put a hold of <> on my card | there's <> pending
    card_ending:
      kind: digits
      range: 4-4
      questions: What are the last four digits of the payment card? | Card ending
      called: last four | card ending
      ask: What does your card end in? | Last four digits of the card?
      say: my card ends <> | I tapped the one ending <>
    stranded:
      kind: boolean
      questions: Is the driver unable to leave? | Stranded
      called: stranded status | being stranded
      ask: Are you stranded? | Are you stuck there?
      "true": I can't get anywhere from here | I won't make it to another one | I'm marooned
      "false": I can make it home | I've enough to reach the next one | I'm not stuck
  dialogues:
    - |
      U: Hello, I've plugged in three times and <fault=will not start|no power is going into the car>.
      A: What's the ID on the charger?
      U: <charger_id|GB-20417>.
      A: Which connector are you using?
      U: The <connector=CCS|CCS> one.
      A: What's your battery at?
      U: <battery_percent|9> percent, and I have 60 miles to go.
      A: Are you stranded?
      U: <stranded=true|I'm afraid so>.
      A: I've restarted it. Please try again.
      U: It's going now, but <fault=slow|only at 4 kilowatts>.
    - |
      U: <fault=cable stuck|it wont let go of my car>. <charger_id|E4471>. <stranded=true|im literally tethered here>
      A: Releasing it now.
      U: ok its out, <stranded=false|i can go>
    - |
      U: yeah <fault=screen dead|the display's totally black> but it's still taken <held_amount|forty five pounds> off me
      A: what does your card end in
      U: <card_ending|nine nine>
      U: <card_ending~|one six>
      A: which unit are you at
      U: <charger_id|r p three oh two>
      A: are you stuck there
      U: <stranded=false|no i've got> <battery_percent|fifty> percent
    - |
      U: <fault=bay blocked|A diesel van has been left in the only charging space>, at unit <charger_id|LN-88>.
      A: I'll alert the site. Which connector do you need?
      U: <connector=any|My car takes any of them>.
    - |
      U: Do you put a hold on my card when I charge? I heard it was $50.
      A: It's $30, released afterwards.
      U: Okay, I might stop by later.
    - |
      U: the charge <fault=slow|is like turtle, 2 hours for almost nothing>
      A: Which plug is it?
      U: battery is <battery_percent|31>
      A: Thanks. And the plug?
      U: <connector=Type 2|type 2>
      A: That one is limited. Could you try the CHAdeMO?
      U: it not enter in my car
      A: And the CCS?
      U: ok yes I changed to this one now >> connector=CCS
      A: Any better?
      U: little bit. now <battery_percent|33>
    - |
      A: I see a hold of €60 on a card ending 4402, at charger DE771.
      U: That's the charger and the amount, but my card ends <card_ending|4420>. >> held_amount=€60; charger_id=DE771
    - |
      U: screen works fine. it just <fault=will not start|says session failed>. <connector=CHAdeMO|chademo>. <battery_percent|4>%. 2 kids in the car
    - |
      U: There's <held_amount|$75> pending on my card ending <card_ending|0318>.
      A: I don't see anything from us for that amount.
      U: Oh, that's the hotel. <held_amount=none|Forget the amount>, sorry.
    - |
      U: um unit <charger_id|a six one b> no that's the one next to me mine's <charger_id|a six one c> and <fault=cable stuck|the plug's jammed in>
    - |
      A: What's the ID on the charger?
      U: The label has peeled off, so I can't tell.
      A: Your app puts you at MK509. Is it the one by the coffee shop?
      U: Yes, that's the one. >> charger_id=MK509
    - |
      U: <fault=screen dead|touchscreen frozen>, just fyi, <stranded=false|im fine, using the next one over>
      A: Thanks for telling us.
      U: np
    - |
      U: I've finished charging, but <fault=cable stuck|the connector won't come out of the port>.
      A: Which unit are you at?
      U: <charger_id|TS-615>.
      A: Is it the CCS plug?
      U: No, the <connector=CHAdeMO|CHAdeMO>.
      A: What's your battery at?
      U: <battery_percent|80>%. It was 15 when I arrived.
      A: Are you stuck there?
      U: <stranded=true|Well, I can hardly drive off with it attached>.
