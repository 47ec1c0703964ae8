- task: laundromat_machine_help
  about: Get help with a machine at an unattended launderette
  open: I'm in your launderette and need help | one of your machines has gone wrong | I'm calling the number on the laundromat wall
  slots:
    problem:
      kind: choice
      choices:
        door locked: stuck door | jammed hatch
        not draining: standing water | failed spin
        no heat: cold drum | lack of warmth
        ate money: swallowed coins | lost payment
      questions: What has the machine done? | Fault type
      called: problem | fault
      ask: What's happened? | What's the machine doing?
      say: the problem is the <> | I'm calling about the <>
      hints:
        door locked: it's finished and won't give my clothes back
        not draining: my things are sitting in a bath of suds
        no heat: it tumbled for an hour and everything's cold and damp
        ate money: I paid and it never started
    faulty_machine:
      kind: integer
      range: 1-30
      questions: Which machine is faulty? | Number of the broken machine
      called: faulty machine | broken machine
      ask: Which machine is it? | What number is on it?
      say: the broken one is number <> | machine <> has gone wrong
    free_machine:
      kind: integer
      range: 1-30
      questions: Which machine should be started for free? | Replacement machine
      called: replacement machine | other machine
      ask: Which other machine shall I start? | Which one will you use instead?
      say: start number <> instead | I'll move it all to <>
    branch:
      kind: street
      questions: Which branch is it? | Street of the launderette
      called: branch | location
      ask: Which branch are you in? | What street is it on?
      say: I'm in the one on <> | it's your <> branch
      bits: on <>
    spent:
      kind: money
      range: 2-20
      questions: How much was spent on the faulty machine? | Amount lost
      called: amount | money spent
      ask: How much did you put in? | What did you pay?
      say: I put in <> | it took <>
    on_site:
      kind: boolean
      questions: Is the customer still there? | On the premises
      called: whereabouts | being on site
      ask: Are you still there? | Are you in the shop now?
      "true": I'm standing next to it | I'm still here
      "false": I've gone home | I had to leave
  dialogues:
    - |
      U: Hello, my wash has ended, but <problem=not draining|the drum is still half full of water>.
      A: Which branch are you in?
      U: <branch|Union Street>.
      A: Which machine is it?
      U: Number <faulty_machine|7>, one of the 14 kilo ones.
      A: How much did you put in?
      U: <spent|£6.50>.
      A: I can start number 8 for free.
      U: Someone's using that. Could you do <free_machine|11>?
    - |
      U: <problem=door locked|my clothes are being held hostage>
      A: What number is on it?
      U: <faulty_machine|3>
      A: Are you still there?
      U: <on_site=true|where else would i be, my pants are in it>
      A: Is that Lake Avenue?
      U: yes >> branch=Lake Avenue
      A: I've released it.
      U: ok its open
    - |
      U: hi the dryer <problem=no heat|just blew cold air the whole time>
      A: which machine is it
      U: <faulty_machine|twelve> no <faulty_machine|thirteen>
      A: what did you pay
      U: <spent|four dollars>
      A: are you in the shop now
      U: <on_site=false|no i'm in the car on the way home>
      A: we'll refund you
      U: great thanks
    - |
      U: <problem=ate money|I put the coins and machine do nothing>
      A: Which machine?
      U: <spent|5 euro>
      A: And the machine's number?
      U: <faulty_machine|2>
      A: Which other machine shall I start?
      U: <free_machine=any|any, all are empty>
      A: I'll start number 4, then.
      U: ok 4 >> free_machine=4
    - |
      U: Would a king-size duvet fit in machine 5?
      A: Yes, that's our biggest.
      U: Thanks. I'll come on Sunday.
    - |
      A: So 9 is broken, and I'm starting 6.
      U: No, six is the broken one. Start nine. >> faulty_machine=6; free_machine=9
    - |
      U: Machine <faulty_machine|18> at <branch|Park Lane> <problem=ate money|accepted my payment and stayed idle>. That was <spent|$7>. <on_site=false|I've since gone to work>.
    - |
      U: start <free_machine|10> pls
      A: One moment.
      U: <free_machine=none|nvm dont>, no time
    - |
      U: it drains fine, its that <problem=door locked|i cant get it open>
    - |
      A: Are you still there?
      U: <on_site=false|No, I'm at the cafe>.
      A: Tell me when you're back.
      U: <on_site=true|I'm back now>.
    - |
      U: um i've fed it <spent|three pounds> well <spent|four pounds> now and <problem=no heat|it's not even warm>
    - |
      A: What number is on it?
      U: I can't tell. The sticker has come off.

- task: name_change_on_account
  about: Change the name on a customer account
  open: I need to change the name on my account | my name has changed | can you update my surname
  slots:
    old_surname:
      kind: last_name
      questions: Which surname is on the account now? | Previous last name
      called: old surname | previous name
      ask: Which surname do we have? | What was your previous last name?
      say: you have me as <> | I used to be <>
    new_surname:
      kind: last_name
      questions: What is the new surname? | New last name
      called: new surname | new name
      ask: What's the new surname? | What should it be changed to?
      say: I'm now <> | change it to <>
    why:
      kind: choice
      choices:
        marriage: a wedding | getting married
        divorce: a split | the end of my marriage
        legal change: a deed poll | a court order
        misspelling: a typo | your clerical error
      questions: Why is the name changing? | Reason for the change
      called: reason | reason for the change
      ask: What's the reason for the change? | May I ask why?
      say: it's because of <> | it follows <>
      hints:
        marriage: we tied the knot
        divorce: my decree absolute has come through
        misspelling: you've always had it wrong
    effective:
      kind: past_date
      questions: When did the name change? | Date on the certificate
      called: date of the change | date
      ask: When did it change? | What's the date on the certificate?
      say: it changed on <> | the certificate is dated <>
    customer_no:
      kind: digits
      range: 7-9
      questions: What is the customer number? | Account ID
      called: customer number | account number
      ask: What's your customer number? | Account number, please?
      say: my customer number is <> | the account is <>
    has_proof:
      kind: boolean
      questions: Does the customer have a document proving it? | Proof available
      called: proof | document
      ask: Do you have a document showing it? | Can you send proof?
      "true": I have the certificate here | I can upload the paperwork
      "false": the papers haven't come yet | I've nothing to show for it
  dialogues:
    - |
      U: Hello, <why=marriage|I've just had my wedding> and need to update my name.
      A: Congratulations! What's your customer number?
      U: <customer_no|71840226>.
      A: We have you as Ms Pearce. Is that right?
      U: Yes, and I'm now <new_surname|Adeleke>. >> old_surname=Pearce
      A: When did it change?
      U: On <effective|June 14>. We got back from honeymoon on the 30th.
      A: Can you send proof?
      U: <has_proof=true|Yes, I've scanned the certificate>.
    - |
      U: 3 years of bills to mr <old_surname|Smiht>
      A: What should it be?
      U: take a wild guess
      A: Smith?
      U: bingo. <why=misspelling|YOU typed it wrong> >> new_surname=Smith
      A: Sorry. Account number?
      U: <customer_no|4409127>
      A: Fixed.
      U: miracle
    - |
      U: hi <why=divorce|me and my husband have legally ended things> so i'm going back to <new_surname|kowal>
      A: which surname do we have
      U: <old_surname|barnes>
      A: what's your customer number
      U: <customer_no|five five nine>
      U: <customer_no~|oh three one eight>
      A: can you send proof
      U: <has_proof=false|not yet the solicitor's still got it>
    - |
      U: <why=legal change|I changed my name with the judge>
      A: What's the new surname?
      U: before was <old_surname|Dzhaparidze>
      A: And now?
      U: <new_surname|Jarvis>
      A: When did it change?
      U: <effective|2 february>
      A: Thank you.
      U: sorry, paper say <effective|12 february>. <has_proof=true|I have it in my hand>
    - |
      U: I'm getting married next year. Will I need to tell you if I take his name?
      A: Yes, afterwards.
      U: I'll be in touch then.
    - |
      A: So that's from Lowe to Marsh.
      U: No, from Marsh to Lowe. >> old_surname=Marsh; new_surname=Lowe
    - |
      U: Please change account <customer_no|902 114 78> from <old_surname|Tran> to <new_surname|Tran-Willis>, following <why=marriage|our nuptials> on <effective|September 6>.
    - |
      U: Change it to <new_surname|Ferris>, please.
      A: It must match your passport.
      U: I haven't settled on a hyphen yet, so <new_surname=none|leave that for now>.
    - |
      U: no i didnt get married. <why=legal change|deed poll>
    - |
      U: um new name's <new_surname|m c a l l i s t e r> and <has_proof=true|i've got the paperwork>
    - |
      A: What's your customer number?
      U: I don't have it with me. It's under <old_surname|Gupta>.
    - |
      U: <old_surname|Reed> should be <new_surname|Reid>, <why=misspelling|just a slip on your end>

- task: service_outage_alerts
  about: Sign up for alerts about planned works and outages
  open: I'd like to get outage alerts | can you warn me about planned works | sign me up for service notifications
  slots:
    alert_types:
      kind: choice
      multiple: true
      choices:
        planned works: scheduled maintenance | engineering work
        outages: unexpected cuts | blackouts
        storms: severe weather | high winds
        restoration: service coming back | the all-clear
      questions: Which alerts does the customer want? | Notification topics
      called: alerts | topics
      ask: Which alerts would you like? | What should we tell you about?
      say: tell me about <> | I want alerts for <>
    channel:
      kind: choice
      choices:
        text: SMS | text message
        voice call: phone call | automated call
        email: e-mail | electronic mail
      questions: How should alerts be sent? | Alert channel
      called: channel | contact method
      ask: Text, voice call or email? | How should we alert you?
      say: send them by <> | I prefer <>
      hints:
        voice call: ring me and say it out loud
    postcode:
      kind: postcode
      questions: Which postcode should be watched? | Alert area
      called: postcode | area
      ask: For which postcode? | Which area?
      say: the postcode is <> | watch <>
      bits: for <>
    phone:
      kind: phone
      questions: Which number should get alerts? | Alert phone
      called: number | phone number
      ask: Which number shall we use? | What's your phone number?
      say: use <> | my number is <>
    quiet_from:
      kind: time
      questions: When do quiet hours begin? | No alerts after
      called: start of quiet hours | evening cut-off
      ask: When should quiet hours begin? | After what time shouldn't we disturb you?
      say: nothing after <> | go quiet at <>
    quiet_until:
      kind: time
      questions: When do quiet hours end? | No alerts before
      called: end of quiet hours | morning start
      ask: When should quiet hours end? | From what time can we alert you again?
      say: nothing before <> | you can start again at <>
  dialogues:
    - |
      U: I'd like to be told <alert_types+planned works|in advance when you're going to switch us off for maintenance>.
      A: For which postcode?
      U: <postcode|TR11 4QB>.
      A: Would you like storm warnings too?
      U: Yes, why not. >> alert_types+storms
      A: How should we alert you?
      U: By <channel=text|text>, to <phone|07700 900472>.
      A: Any quiet hours?
      U: From <quiet_from|10 pm> to <quiet_until|7 am>, please.
    - |
      U: 4 cuts this month and no word. tell me <alert_types+outages|when it goes off> and <alert_types+restoration|when its back>
      A: By email?
      U: with no power? think about it
      A: Text, then?
      U: yes >> channel=text
      A: Number?
      U: <phone|804-555-0126>
      A: When should quiet hours begin?
      U: <quiet_from=any|dont care>
    - |
      U: hello i can't read those little messages so <channel=voice call|can somebody ring and tell me>
      A: which number shall we use
      U: <phone|oh one six three two>
      U: <phone~|nine six oh one one five>
      A: after what time shouldn't we disturb you
      U: <quiet_from|nine at night> no <quiet_from|eight at night>
      A: and what should we tell you about
      U: just if <alert_types+storms|there's a gale coming>
    - |
      U: I want alert for <alert_types+outages|the sudden cuts> and <alert_types+storms|bad weather>
      A: For which postcode?
      U: by <channel=email|email> please
      A: Certainly. And the postcode?
      U: <postcode|H2X 1Y4>
      A: Weather alerts can be daily in winter.
      U: too much. <alert_types-storms|no weather>, put <alert_types+planned works|the programmed works>
      A: Done.
      U: merci
    - |
      U: Do the text alerts cost anything?
      A: No, they're free.
      U: I'll mention it to my husband.
    - |
      A: Quiet hours are from 6 am until 11 pm.
      U: That's the whole day! I meant the reverse. >> quiet_from=11 pm; quiet_until=6 am
    - |
      U: Please <channel=text|SMS> <phone|07700 900019> about <alert_types+outages|unplanned failures> in <postcode|EH6 7BS>, but not before <quiet_until|8:30 am>.
    - |
      U: Nothing after <quiet_from|9 pm>, please.
      A: You could miss overnight warnings.
      U: True. <quiet_from=none|Remove that limit>.
    - |
      U: not my home, my moms. im 60614, shes <postcode|60453>
    - |
      A: Text, voice call or email?
      U: <channel=any|Any of them is fine>.
    - |
      U: um i work nights so nothing till <quiet_until|two in the afternoon>
    - |
      A: Shall I use the number you're calling from, 555-0149?
      U: No, this is my work phone. Use <phone|555-0163>.

- task: lost_receipt_copy
  about: Request a copy of a lost shop receipt
  open: I need a copy of a receipt | I've lost my receipt, can you reprint it | could you find a proof of purchase for me
  slots:
    item:
      kind: text
      examples: microwave | winter boots | lawnmower | office chair | headphones | pram | drill | mattress | monitor
      questions: What was bought? | Item on the receipt
      called: item | purchase
      ask: What did you buy? | Which item was it?
      say: I bought the <> | it's for the <>
      bits: for my <>
    store:
      kind: city
      questions: In which town was it bought? | Store location
      called: store | branch
      ask: Which store was it? | In which town?
      say: it was your <> store | I bought it in <>
    bought_on:
      kind: past_date
      questions: When was it bought? | Transaction date
      called: purchase date | date
      ask: When did you buy it? | What was the date?
      say: I bought it on <> | the sale was on <>
    total:
      kind: money
      range: 15-900
      questions: What was the receipt's total? | Transaction amount
      called: total | amount
      ask: What was the total? | How much did it come to?
      say: it came to <> | the total was <>
    card_last4:
      kind: digits
      range: 4-4
      questions: What are the last four digits of the card used? | Card ending
      called: card ending | last four
      ask: What does the card end in? | Last four digits of the card?
      say: the card ends in <> | I paid with the one ending <>
    purpose:
      kind: choice
      choices:
        warranty: a guarantee claim | the manufacturer's cover
        expenses: reimbursement from work | my employer
        tax: my accountant | the revenue
        resale: selling it on | a second-hand buyer
      questions: Why is the copy needed? | Purpose
      called: purpose | reason
      ask: What do you need it for? | May I ask what it's for?
      say: I need it for <> | it's wanted for <>
      hints:
        warranty: it broke and the maker wants proof
        expenses: my boss won't pay me back without it
    email:
      kind: email
      questions: Where should the copy be sent? | Email for the receipt
      called: email | email address
      ask: Where shall I send it? | What's your email?
      say: send it to <> | my email is <>
  dialogues:
    - |
      U: Hello, my <item|vacuum cleaner> has died, and <purpose=warranty|the maker won't repair it without the receipt>.
      A: Which store was it?
      U: <store|Norwich>.
      A: When did you buy it?
      U: My statement says <bought_on|March 11>, for <total|£189.99>.
      A: What does the card end in?
      U: <card_last4|3306>.
      A: Found it. Where shall I send it?
      U: To <email|d.frost@example.com>, please.
    - |
      U: need receipt, <purpose=expenses|work wont reimburse me>
      A: What did you buy?
      U: <item|projector>
      A: What was the total?
      U: it was 300 but with tax <total|$324.75>
      A: Card ending?
      U: <card_last4|7741>
      A: There's no match.
      U: other card. <card_last4|0985>
    - |
      U: hiya <purpose=tax|i'm doing my self assessment> and i've lost the slip for a <item|ladder>
      A: what does the card end in
      U: <card_last4|two six>
      U: <card_last4~|oh four>
      A: i see one in derby on the ninth of may
      U: that'll be it >> store=derby; bought_on=the ninth of may
      A: what's your email
      U: <email|baz at roofs direct dot com>
    - |
      U: <purpose=resale|I want sell> my <item|bicycle> and the man ask the ticket
      A: Which store was it?
      U: I pay <total|420 euro>
      A: Thanks. And the store?
      U: <store|Ghent>
      A: When did you buy it?
      U: I don't remember
      A: Last four digits of the card?
      U: was cash
    - |
      U: How far back can you look up receipts?
      A: Six years.
      U: Good to know, thanks.
    - |
      A: That's a kettle, bought in York for £35.
      U: It was in <store|Hull>. The rest is right. >> item=kettle; total=£35
    - |
      U: Please send <email|nia@example.org> the receipt for a <item|desk lamp>, bought in <store|Austin> on <bought_on|January 22> with a card ending <card_last4|5150>.
    - |
      U: I bought it on <bought_on|April 4>.
      A: We were closed that day.
      U: Then I've got it wrong. <bought_on=none|Search without a date>.
    - |
      U: nothings broken, <purpose=tax|my bookkeeper wants it>
    - |
      A: Should I use your work or your personal email?
      U: <email=any|either>
    - |
      U: um it was <total|sixty pounds> no <total|sixty five pounds> for a <item|car seat>
    - |
      A: What did you buy?
      U: A <item|sewing machine>, <bought_on|two weeks ago>.
