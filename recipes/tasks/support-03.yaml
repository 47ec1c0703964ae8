- task: vending_machine_refund
  about: Get money back from a vending machine
  open: your vending machine took my money | I need a refund from one of your machines | I'm calling the number on the snack machine
  slots:
    trouble:
      kind: choice
      choices:
        nothing dispensed: failed vend | stuck item
        wrong item: mix-up of products | different product
        no change: short change | kept change
        out of date: expired product | stale item
      questions: What went wrong at the machine? | Vend failure type | Why the customer wants money back
      called: problem | issue
      ask: What happened? | What did the machine do?
      say: it's a case of <> | I'm reporting <>
      hints:
        nothing dispensed: it's dangling off the coil | it whirred and nothing dropped
        wrong item: I pressed for one thing and got another
        no change: no coins came back
        out of date: the best before was last spring | there's mould on it
    machine_id:
      kind: code
      questions: What is the machine's ID? | Asset code on the sticker
      called: machine number | machine ID
      ask: What's the ID on the machine? | Can you read me the sticker?
      say: the machine is <> | the sticker says <>
      bits: at machine <>
    product:
      kind: text
      examples: Snickers | Diet Coke | salted peanuts | cappuccino | egg sandwich | Doritos | orange juice | granola bar | Red Bull
      questions: Which product did the customer try to buy? | Item selected
      called: product | item
      ask: What were you trying to buy? | Which item did you select?
      say: I was after the <> | I selected the <> | I pressed for the <>
    paid:
      kind: money
      range: 1-20
      questions: How much money was put in? | Amount paid
      called: amount paid | amount I put in
      ask: How much did you put in? | What did you pay?
      say: I put in <> | I paid <>
    owed:
      kind: money
      range: 1-18
      questions: How much is the customer owed? | Refund due
      called: refund | amount owed
      ask: How much are you owed? | What should we refund?
      say: you owe me <> | I want <> refunded
    paid_with:
      kind: choice
      choices:
        cash: coins | a banknote
        card: debit | my Visa
        phone: Apple Pay | Google Pay
      questions: How did the customer pay? | Payment method
      called: payment method | way I paid
      ask: How did you pay? | Cash, card or phone?
      say: I paid with <> | I used <>
      hints:
        cash: I fed it quarters
        phone: I tapped my mobile on the reader
    mobile:
      kind: phone
      questions: Which mobile number should get the refund link? | Customer's cell number
      called: mobile number | cell
      ask: Which number can we text the refund link to? | What's your mobile?
      say: text me on <> | my cell is <>
  dialogues:
    - |
      U: Hi, I tried to buy a <product|Twix> and <trouble=nothing dispensed|it's wedged against the glass>.
      A: Sorry about that! What's the ID on the machine?
      U: <machine_id|VM2048>. It's on the third floor.
      A: How much did you put in?
      U: <paid|$2>, in <paid_with=cash|quarters>.
      A: And how much are you owed?
      U: All of it. >> owed=$2
      A: Which number can we text the refund link to?
      U: <mobile|646-555-0119>.
    - |
      U: put a <paid|£10> <paid_with=cash|note> in for a £2 <product|latte> and <trouble=no change|it kept the rest>. wheres my <owed|£8>
    - |
      U: yeah i pushed b four for <product|sparkling water> and <trouble=wrong item|out comes a root beer>
      A: can you read me the sticker
      U: uh <machine_id|k t nine nine three one>
      A: how did you pay
      U: <paid_with=phone|just held my iphone up to it>
      A: what's your mobile
      U: <mobile|two oh six five five five>
      U: <mobile~|oh one four seven>
    - |
      U: The <product|tuna wrap> that I bought <trouble=out of date|should have been eaten by the 3rd>, according to its label. I paid <paid|€4.50> by <paid_with=card|card>.
      A: I'm so sorry. I can refund €6 to make up for it.
      U: That's kind of you, thanks. >> owed=€6
    - |
      U: Does the machine at the bus station take cards? I only have a $20 bill.
      A: Yes, all of ours do.
      U: Perfect, thanks.
    - |
      U: machine <trouble=nothing dispensed|eat my money and give nothing>
      A: What were you trying to buy?
      U: <paid|3 euro>
      A: Three euro, thanks. And which product?
      U: <product|ice tea>
      A: Was it by card?
      U: no no card
      A: Cash, then?
      U: yes >> paid_with=cash
      A: What's the ID on the machine?
      U: I am in the train already, cannot see
    - |
      A: So you paid $5 and you're owed $3.25, at machine A771?
      U: The machine and the five dollars are right, but I'm owed <owed|$3.75>. >> machine_id=A771; paid=$5
    - |
      U: <machine_id|HX-302> <trouble=nothing dispensed|jammed>, <product|cheetos>, want my <owed|1.75> back
      A: Which number can we text?
      U: oh wait a guy just thumped it and they fell. <owed=none|forget the refund>, just get it looked at
    - |
      U: I'd like to report that <trouble=wrong item|I was given tomato soup> when I had chosen <product|hot chocolate>.
      A: Oh dear. Is that machine C5510, in the library?
      U: No, it's the one in the sports hall.
      A: That would be C5514.
      U: Yes, that matches the sticker. >> machine_id=C5514
      A: How did you pay?
      U: With <paid_with=card|my debit card>. No, sorry, it was <paid_with=phone|Google Pay>.
      A: What should we refund?
      U: <owed=any|Whatever you see fit>. It's more that the next person should be warned.
    - |
      U: this is the 3rd time. <trouble=no change|zero coins back>. text me <mobile|07700 900772>
      A: How much did you put in?
      U: <paid|£5>
      A: And you're owed?
      U: <owed|£3.40>
    - |
      U: Please send my refund link to <mobile|917-555-0102>.
      A: It has been sent.
      U: I'm sorry, that's my old number. It should be <mobile|917-555-0166>.
      A: Sent again.
      U: Got it. Have a good day!
    - |
      U: um so i got the <product|yogurt> no the <product|rice pudding> sorry and <trouble=out of date|it's gone green on top> and that was <paid|two dollars fifty> on my <paid_with=card|amex>

- task: lift_out_of_order
  about: Report a lift fault to the maintenance line
  open: I need to report a lift fault | there's something wrong with our elevator | calling about the lift in our building
  slots:
    symptom:
      kind: choice
      choices:
        not moving: dead stop | total breakdown
        door fault: door trouble | sticking door
        noise: grinding | screeching
        not level: step at the landing | misalignment with the floor
      questions: What is the lift doing wrong? | Fault symptom
      called: fault | symptom
      ask: What is it doing? | What's the fault?
      say: the problem is the <> | I'm ringing about the <>
      hints:
        not moving: you press the button and it never comes
        door fault: it keeps opening and shutting | it won't close
        noise: it sounds like a bag of spanners
        not level: it stops a few inches short and people trip
    building:
      kind: text
      examples: Maple Court | Harbour Tower | St Anne's House | Kingsgate Centre | Regent Mansions | Block C | Riverside Plaza | Beacon Point
      questions: Which building is the lift in? | Site name
      called: building | site
      ask: Which building? | What's the site called?
      say: we're in <> | the building is <>
      bits: at <>
    floor:
      kind: integer
      range: 1-30
      questions: At which floor is the fault? | Floor where the car is
      called: floor | level
      ask: Which floor is it at? | What level?
      say: it's at floor <> | it happens on level <>
    trapped:
      kind: boolean
      questions: Is anyone trapped inside? | Entrapment
      called: entrapment | people trapped
      ask: Is anyone trapped? | Is somebody stuck inside?
      "true": there's someone stuck in it | we can't get out | I can hear people shouting inside
      "false": it's empty | nobody's inside | everyone got out
    urgency:
      kind: choice
      choices:
        emergency: top priority | immediate
        same day: today's | before-tonight
        routine: non-urgent | low priority
      questions: How urgently is an engineer needed? | Priority of the callout
      called: priority | urgency
      ask: How urgent is it? | How soon do you need someone?
      say: log it as <> work | treat it as <> business
      hints:
        emergency: send someone this minute | drop everything
        same day: it needs doing before we close tonight
        routine: it can wait for the next service | there's no rush
    reporter:
      kind: person
      questions: Who is reporting the fault? | Caller's name
      called: my name | caller's name
      ask: Who am I speaking to? | Can I take your name?
      say: this is <> | my name is <>
    site_contact:
      kind: person
      questions: Who will meet the engineer? | On-site contact
      called: site contact | person on site
      ask: Who should the engineer ask for? | Who'll be on site?
      say: the engineer should ask for <> | <> will let them in
  dialogues:
    - |
      U: Hello, this is <reporter|Gwen Pritchard> at <building|Tudor House>. Our lift <symptom=door fault|keeps trying to close and springing open again>.
      A: Is anyone trapped?
      U: <trapped=false|No, nobody>.
      A: Which floor is it at?
      U: It's on <floor|4>. We have nine altogether.
      A: How soon do you need someone?
      U: <urgency=same day|By this evening, please>, as some residents can't manage the stairs.
      A: Who should the engineer ask for?
      U: Me. I'll be here until eight. >> site_contact=Gwen Pritchard
    - |
      U: <trapped=true|WE ARE IN IT> and <symptom=not moving|it wont go up or down>. <building|Crown Plaza>. <urgency=emergency|get someone NOW>
      A: Help is coming. Which floor does the display show?
      U: <floor|11>
    - |
      U: hiya it's <reporter|dave mercer> caretaker at <building|willow lodge> um it's running okay but <symptom=noise|there's this horrible scraping> as it passes <floor|two>
      A: shall i send someone out today
      U: nah <urgency=routine|next week's fine>
      A: who'll be on site
      U: well i'm off so it'll be <site_contact|anita shah>
    - |
      U: The elevator at <building|Lakeview Medical> <symptom=not level|is stopping about three inches below the landing>, and a patient nearly fell.
      A: I'd suggest logging that as an emergency.
      U: I agree. >> urgency=emergency
      A: Can I take your name?
      U: The engineer should ask for <site_contact|Luis Ortega>.
      A: Thanks. And your own name?
      U: <reporter|Beth Kimball>.
      A: So Beth Kimball will meet the engineer.
      U: No, Luis will. I'm only reporting it.
    - |
      U: If somebody got stuck in our lift at night, would this be the number to ring?
      A: Yes, it's staffed around the clock.
      U: Thanks. I'm just updating the notice in the lobby.
    - |
      U: ascensor in <building|Park Heights> <symptom=not moving|is dead, I push and push, nothing>
      A: Is somebody stuck inside?
      U: I don't know, I am down in the entrance
      A: Could you check?
      U: ok I went up, it is in floor <floor|6> and <trapped=true|a lady is knocking from inside>
      A: We're sending someone as an emergency, all right?
      U: yes yes please >> urgency=emergency
      A: Your name?
      U: <reporter|Marta Quispe>
      A: Thank you, Marta.
      U: wait, <trapped=false|the door opened and she is out now>. but still not moving
    - |
      A: Are you calling from Ashby Court?
      U: I am, but the fault is in our other block, <building|Denby Court>. <symptom=noise|It bangs loudly on the way down>.
    - |
      U: <symptom=door fault|doors jammed half open> lvl <floor|3>, <trapped=false|empty>
      A: Who should the engineer ask for?
      U: <site_contact=any|whoever's on reception>
    - |
      U: I logged a fault earlier, with <site_contact|Peter Lang> as the contact. My name is <reporter|Hana Sato>.
      A: Yes, I have it.
      U: Peter has gone home ill, so <site_contact=none|please take him off>. I'll let you know who's covering.
    - |
      U: er it's floor <floor|fifteen> sorry <floor|sixteen> at <building|the shard annex> <symptom=not level|you have to step up to get out>
      A: how urgent is it
      U: well it's not an emergency
      A: today then
      U: yeah today would be good >> urgency=same day
    - |
      A: I have a noise fault at Carlton Works, routine priority. Correct?
      U: Yes, except that it has got much worse, so <urgency=same day|we need someone before the day is out>. >> symptom=noise; building=Carlton Works
    - |
      U: 5 days ive been hauling a pram up to the 8th floor because <symptom=not moving|your lift just sits there>
      A: I'm sorry. Which building?
      U: <building|Nelson Tower>
      A: Which floor is it at?
      U: how would i know
      A: How soon do you need someone?
      U: <urgency=any|i honestly dont care any more what you mark it as>
      A: And your name?
      U: <reporter|Jade Okoro>

- task: energy_hardship_fund
  about: Apply to an energy supplier's hardship fund
  open: I'd like to apply for the hardship fund | I'm struggling with my energy bills and heard there's a grant | can I get help with my arrears
  slots:
    circumstance:
      kind: choice
      choices:
        job loss: redundancy | unemployment
        illness: poor health | a medical condition
        bereavement: a death in the family | losing a loved one
        separation: divorce | a break-up
      questions: What has caused the hardship? | Reason for applying | The change in circumstances behind the application
      called: reason | circumstances
      ask: What has changed for you? | What's made it hard to pay?
      say: it's because of <> | I fell behind after <>
      hints:
        job loss: the factory let me go | my contract wasn't renewed
        illness: I've been in and out of hospital | I'm having chemo
        bereavement: my husband passed away
        separation: my partner moved out
    account_number:
      kind: digits
      range: 8-10
      questions: What is the energy account number? | Customer account
      called: account number | customer number
      ask: What's your account number? | Can you read me the number on your bill?
      say: my account number is <> | the bill says account <>
    arrears:
      kind: money
      range: 100-3000
      questions: How much is owed on the account? | Current debt
      called: arrears | debt
      ask: How much do you owe? | What's the balance?
      say: I'm behind by <> | I owe <>
    monthly_income:
      kind: money
      range: 300-2500
      questions: What is the household's monthly income? | Income per month
      called: income | monthly income
      ask: What comes in each month? | What's your monthly income?
      say: we get <> a month | my monthly income is <>
    children:
      kind: integer
      range: 1-6
      questions: How many children live in the home? | Number of dependent children
      called: number of children | kids
      ask: How many children live with you? | How many under eighteens are there?
      say: I have <> kids at home | there are <> children living here
    benefits:
      kind: text
      multiple: true
      examples: Universal Credit | Pension Credit | PIP | Carer's Allowance | housing benefit | child benefit | ESA | Attendance Allowance
      questions: Which benefits does the applicant receive? | Benefits in payment
      called: benefits | state support
      ask: Do you receive any benefits? | Which benefits are you on?
      say: I get <> | we're on <> | I receive <>
    had_debt_advice:
      kind: boolean
      questions: Has the applicant had debt advice? | Whether a money adviser has been consulted
      called: debt advice | money advice
      ask: Have you had any debt advice? | Have you spoken to a money adviser?
      "true": I've been to Citizens Advice | a debt charity did a budget with me | I've seen a money adviser
      "false": I haven't had any advice | you're the first people I've told | I've not seen an adviser
  dialogues:
    - |
      U: I'd like to apply for the fund. <circumstance=job loss|The shop where I worked closed in August> and I've fallen behind.
      A: I'm sorry to hear it. What's your account number?
      U: <account_number|850 221 9034>.
      A: I see a balance of £640. Is that right?
      U: Yes, unfortunately. >> arrears=£640
      A: What comes in each month?
      U: It used to be £1,700. Now it's <monthly_income|£820>.
      A: Do you receive any benefits?
      U: <benefits+|Universal Credit> and <benefits+|Child Benefit>, for my <children|two> boys.
      A: Have you had any debt advice?
      U: <had_debt_advice=false|No, I didn't know where to go>.
      A: I'll send you some details.
      U: Thank you for being so kind about it.
    - |
      U: owe <arrears|£1100>, get <monthly_income|£900> a month, <children|3> kids, <circumstance=separation|he walked out>. do i qualify or not
    - |
      U: well <circumstance=bereavement|i lost my arthur in the spring> and he always did the bills
      A: i'm so sorry can you read me the number on your bill
      U: let me get my glasses <account_number|three three seven one>
      A: yes
      U: <account_number~|nine oh four six>
      A: and do you receive any benefits
      U: the <benefits+|pension credit> and i've applied for attendance allowance but not heard
      A: how many children live with you
      U: oh my two are in their fifties dear they've their own homes
    - |
      U: Would someone earning £2,000 a month be eligible? I'm asking for a neighbour.
      A: It depends on their outgoings. They'd need to apply themselves.
      U: I'll pass that on.
    - |
      U: Hello, <circumstance=illness|I had operation of the heart and cannot work>. I have debt <arrears|780 pounds>
      A: What's your monthly income?
      U: <had_debt_advice=true|I already speak with StepChange, they make budget for me>
      A: That's helpful. And your income?
      U: <monthly_income|650 pounds>
      A: Which benefits are you on?
      U: <benefits+|ESA> and <benefits+|PIP>
      A: Is the PIP being paid now?
      U: ah no, <benefits-PIP|this they stopped>. now is <benefits+|housing benefit>
    - |
      A: I have arrears of £950 and an income of £590 a month.
      U: You've got those the wrong way round. >> arrears=£590; monthly_income=£950
      A: Apologies. How many children live with you?
      U: <children|One>.
    - |
      U: no i wasnt sacked, stop assuming. <circumstance=illness|ive got MS>
      A: I apologise. How much do you owe?
      U: you tell me, your bills make no sense
    - |
      U: My account is <account_number|66120458>. I'm about <arrears|£400> behind since <circumstance=separation|my wife and I split up>, and <had_debt_advice=true|the adviser at the library suggested I contact you>.
      A: The balance today is £462.
      U: Then use that figure, please. >> arrears=£462
    - |
      U: um we get <monthly_income|twelve hundred> a month and rent's seven fifty and there's <children|four> kids well <children|three> the eldest moved out
      A: any benefits
      U: <benefits+|carer's allowance>
    - |
      U: I put <benefits+|Jobseeker's Allowance> and <benefits+|Council Tax Support> on my form last week.
      A: Yes, I see them.
      U: <benefits=none|Both have now ended>, so please remove them.
      A: Done. Is your income still £700?
      U: No, it's changed, but I won't know the figure until payday.
      A: That's fine. Have you spoken to a money adviser?
      U: <had_debt_advice=false|Not yet>. I have an appointment on the 14th.
      A: Let us know how it goes.
      U: I will, thanks.
    - |
      A: What's made it hard to pay?
      U: <circumstance=job loss|laid off>
      A: Account number?
      U: <account_number|0092417735>
      A: Debt advice?
      U: <had_debt_advice=true|ya>
    - |
      U: <circumstance=bereavement|My mother died in January, and her pension paid half the bills>. I have <monthly_income|£1,050> coming in.
      A: I'm sorry for your loss. We'll need a bank statement.
      U: In that case <monthly_income=none|leave the income blank> for now, and I'll check it properly.

- task: product_recall_registration
  about: Register an appliance under a safety recall
  open: I'm calling about the recall | I think my appliance has been recalled | I got a safety notice from you
  slots:
    appliance:
      kind: choice
      choices:
        air fryer: hot air cooker | oil-free fryer
        kettle: water boiler | electric jug
        heater: electric fire | portable radiator
        dryer: tumble dryer | clothes drying machine
      questions: Which product is being registered? | Recalled appliance type
      called: appliance | product
      ask: Which product do you have? | What's the appliance?
      say: I have the <> | it's your <>
      bits: for my <>
      hints:
        kettle: it's the thing I boil water for tea in
        heater: I use it to warm the spare room
    model_code:
      kind: code
      questions: What is the model number? | Model code on the rating plate
      called: model number | model
      ask: What's the model number? | Which model is it?
      say: the model is <> | it's model <>
    serial_code:
      kind: code
      questions: What is the serial number? | Serial of this unit
      called: serial number | serial
      ask: What's the serial number? | And the serial?
      say: the serial is <> | next to S/N it says <>
    bought_on:
      kind: past_date
      questions: When was it bought? | Purchase date
      called: purchase date | date I bought it
      ask: When did you buy it? | What's the date on the receipt?
      say: I bought it on <> | the receipt is dated <>
    warning_signs:
      kind: choice
      multiple: true
      choices:
        smoke: fumes | smouldering
        sparks: arcing | flashes
        melting: warped plastic | a softened casing
        burning smell: a scorched odour | an acrid stink
      questions: Which warning signs has the owner seen? | Symptoms observed
      called: warning signs | symptoms
      ask: Have you noticed anything unusual? | Any warning signs?
      say: I've noticed <> | there's been <>
    resolution:
      kind: choice
      choices:
        repair: fix | modification
        replacement: new unit | swap
        refund: reimbursement | repayment
      questions: Which remedy does the owner choose? | Recall option
      called: remedy | option
      ask: Would you like a repair, a replacement or a refund? | Which option suits you?
      say: I'll go for the <> | I'd prefer a <>
      hints:
        repair: send someone to make it safe
        replacement: just send me another
        refund: I want my money back
    still_in_use:
      kind: boolean
      questions: Is the appliance still being used? | Whether it is in use
      called: current use | usage
      ask: Are you still using it? | Is it still in use?
      "true": we use it every day | it's running right now | I'm still using it
      "false": I've unplugged it | it's out in the shed now | we haven't touched it since
  dialogues:
    - |
      U: Hello, I saw the notice about your <appliance=air fryer|air fryers> and I think mine is affected.
      A: What's the model number?
      U: <model_code|AF450X>.
      A: And the serial?
      U: <serial_code|22K918374>. It also says 1500W underneath.
      A: That one is included. Have you noticed anything unusual?
      U: <warning_signs+melting|The handle has gone soft and drooped>, but there's been no smoke.
      A: Are you still using it?
      U: <still_in_use=false|Goodness, no>.
      A: Would you like a repair, a replacement or a refund?
      U: <resolution=replacement|A new one>, please.
      A: They're out of stock until April.
      U: Then I'd rather <resolution=refund|have the money>.
    - |
      U: your <appliance=heater|heater> <warning_signs+sparks|spat blue flashes> and <warning_signs+smoke|filled my kids room with grey clouds>. <still_in_use=false|its on the lawn now>
      A: I'm so sorry. We can send a replacement.
      U: you think id have another one in my house??
    - |
      U: hi it's the <appliance=dryer|tumble dryer> um model <model_code|t d seven two oh w>
      A: and the serial
      U: <serial_code|s for sugar four four one nine b>
      A: when did you buy it
      U: ooh couldn't tell you
      A: is it still in use
      U: <still_in_use=true|there's a load in it now>
      A: please switch it off and unplug it
      U: right hang on okay <still_in_use=false|it's off and i won't use it again>
    - |
      U: I bought a <appliance=kettle|kettle> on <bought_on|12 January 2024>, model <model_code|KT-17B>, serial <serial_code|A0039127>. I'd like <resolution=refund|to be reimbursed>.
    - |
      U: Is the KT-20 part of the recall? I was thinking of buying one.
      A: No, only the KT-17 range.
      U: And if it were recalled later, would I get a refund?
    - |
      U: I have the <appliance=heater|machine for make warm the room>. it <warning_signs+burning smell|smell like fire of plastic>
      A: What's the model number?
      U: <model_code|9917420C>
      A: That looks like the serial number.
      U: ah yes sorry it is the serial. model is <model_code|PH200> >> serial_code=9917420C
      A: Repair, replacement or refund?
      U: <resolution=any|what is more fast, no matter>
      A: When did you buy it?
      U: <bought_on|20 november>
    - |
      A: Our records show a dryer, model DV80, bought on March 3. Is that yours?
      U: Yes, that's ours. >> appliance=dryer; model_code=DV80; bought_on=March 3
      A: An engineer can fit a new part at your home.
      U: That would be fine. >> resolution=repair
    - |
      U: model <model_code|AF300> sn <serial_code|X71B550>
      A: I can't find that serial.
      U: typo, <serial_code|X71B505>
    - |
      U: I reported <warning_signs+smoke|smoke> and <warning_signs+burning smell|a scorched smell> from my <appliance=air fryer|fryer>.
      A: Yes, both are on the case.
      U: My husband says <warning_signs-smoke|the smoke was just his sausages>, so take that off. He did see <warning_signs+sparks|a spark at the plug>, though.
    - |
      U: so my sister had the kettle and hers was fine but i've got the <appliance=heater|little radiator> got it <bought_on|three weeks ago> for forty quid and <still_in_use=true|it's on every night> and can you just <resolution=repair|mend it>
    - |
      A: Which option suits you?
      U: The <resolution=repair|repair>, I think.
      A: That means a four-week wait.
      U: Oh. <resolution=none|Don't put me down for anything yet>, then. I'll talk to my wife.
      A: Of course. Which product is it?
      U: The <appliance=dryer|dryer>.
      A: Any warning signs?
      U: None that we've seen.
      A: Do keep it unplugged.
      U: Don't worry, <still_in_use=false|we've been using the washing line ever since the letter came>.
    - |
      A: When did you buy it?
      U: its a <appliance=kettle|kettle>
      A: Thanks. And when did you buy it?
      U: <bought_on|6/18>. <warning_signs+melting|base is all warped>
