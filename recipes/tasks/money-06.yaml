- task: number_port_in
  about: Bring a phone number over from another carrier
  open: I want to keep my old number | I'm porting my number to you | can you move my number across
  slots:
    keep_number:
      kind: phone
      questions: Which number is being brought over? | Number to port | The existing number the customer wants to keep
      called: old number | number I'm keeping
      ask: Which number do you want to keep? | What's the number we're bringing over?
      say: the number I want to keep is <> | bring over <> | my old number is <>
    temp_number:
      kind: phone
      questions: Which temporary number came with the new SIM? | Number to be replaced
      called: temporary number | new SIM's number
      ask: What number is on the new SIM? | And the temporary one?
      say: the new SIM came with <> | my temporary number is <> | you gave me <> for now
    carrier:
      kind: text
      examples: Vodafone | Verizon | T-Mobile | giffgaff | Cricket | Tesco Mobile | AT&T | Mint Mobile | O2 | Boost
      questions: Which network is the customer leaving? | Previous carrier
      called: old network | carrier
      ask: Who are you with now? | Which network are you leaving?
      say: I'm leaving <> | I'm currently with <> | it's on <> at the moment
      bits: from <>
    port_code:
      kind: code
      questions: What is the porting authorisation code? | PAC or transfer code
      called: PAC | transfer code
      ask: What's your PAC? | Read me the transfer code, please.
      say: my PAC is <> | the code they texted is <> | transfer code <>
    switch_day:
      kind: date
      questions: When should the number move? | Port date
      called: switch date | port day
      ask: When would you like it moved? | What day suits for the switch?
      say: move it on <> | do the switch on <>
      bits: on <>
    sim:
      kind: choice
      choices:
        eSIM: digital SIM | downloadable SIM
        physical: plastic SIM | ordinary card
      questions: What kind of SIM is used? | SIM format
      called: SIM type | SIM
      ask: eSIM or physical? | What sort of SIM?
      say: I'll go with the <> option | put me down for the <> kind
      hints:
        eSIM: my phone has no tray | just send me a QR code
        physical: I want one I can swap between handsets
    in_contract:
      kind: boolean
      questions: Is the customer still under contract with the old carrier? | Minimum term still running
      called: contract status
      ask: Are you still in contract with them? | Is there time left on the old deal?
      "true": I'm still tied in | I've got months left on my contract | they'll charge me for leaving early
      "false": my contract has ended | I'm on pay as you go | I'm free to leave
  dialogues:
    - |
      U: You sent me a SIM with <temp_number|07700 900812> on it but everybody knows me on <keep_number|07700 900155>.
      A: We can swap that. Do you have a PAC?
      U: <port_code|VDF482913>, from <carrier|Vodafone>
    - |
      A: what number are we bringing over
      U: area code <keep_number|three one two>
      A: go on
      U: <keep_number~|five five five oh one four four>
      A: still under contract
      U: <in_contract=false|paid the phone off in june so i'm all clear>
    - |
      U: had sprint, then metro, now <carrier|Cricket> and i want out
      A: I could port you Friday or Monday.
      U: not friday im expecting a call about a job
      A: Monday it is?
      U: yup >> switch_day=Monday
    - |
      A: Which kind of SIM, and what day?
      U: I truly <sim=any|don't mind which SIM>. <switch_day|The 28th>, as <in_contract=true|I'm locked in until the day before>.
    - |
      U: the code is <port_code|t m o six six one nine>
      A: that one has expired i'm afraid
      U: oh <port_code=none|scrap it then> i'll text them again
      U: right here we are <port_code|t m o eight two four seven>
    - |
      U: Hi! Keeping <keep_number|(206) 555-0139>, temp is <temp_number|(206) 555-0187>
      A: So 0187 stays and 0139 goes away.
      U: No no no. Exactly the opposite, like I typed it.
      A: Sorry. Physical card?
      U: <sim=eSIM|There's nowhere to put one in this iPhone>
    - |
      U: Will I lose my voicemails? There's one from my late father from 2019.
      A: Yes, so do save it first.
      U: I will do that this minute. After that <switch_day=any|any day will do>. I'm with <carrier|O2>.
    - |
      U: please change my number on <switch_day|30 February>
      A: That date doesn't exist. Did you mean 1 March?
      U: haha yes sorry >> switch_day=1 March
      A: Are you in contract?
      U: i dont know, my brother he pays it
    - |
      U: i've got one of them nokias with buttons so <sim=physical|it'll have to be the little card> and i'm with <carrier|tesco mobile>
      A: on a contract
      U: <in_contract=false|no i top up at the till>
    - |
      U: Port for <switch_day|next Wednesday> pls, <sim=eSIM|esim>, <in_contract=false|no contract>
      A: Verizon shows 4 installments left on a 36 month agreement. Is that your carrier?
      U: ugh yes it is. <in_contract=true|guess im still on the hook>. push it to <switch_day|April 15> >> carrier=Verizon
- task: scam_call_report
  about: Report a scam phone call or message to a fraud line
  open: I think I've been scammed | I want to report a fraud attempt | someone tried to con me
  slots:
    posed_as:
      kind: text
      examples: HMRC | Amazon | Microsoft support | Social Security | Royal Mail | sheriff's office | Medicare | PayPal | TV Licensing
      questions: Who did the scammer claim to be? | Organisation impersonated
      called: organisation they claimed | name they used
      ask: Who did they say they were? | Who were they pretending to be?
      say: they claimed to be from <> | he said he was with <> | it was dressed up as <>
    scammer_number:
      kind: phone
      questions: Which number did the scammer use? | Suspect's caller ID
      called: their number | caller ID
      ask: What number did it come from? | Did a number show up?
      say: it came from <> | the caller ID showed <> | they rang from <>
    my_number:
      kind: phone
      questions: How can the person reporting be reached? | Victim's contact number
      called: contact number | callback number
      ask: What's the best number for you? | Where can an investigator reach you?
      say: you can reach me on <> | my own number is <> | call me back at <>
    channel:
      kind: choice
      choices:
        phone call: voice call | robocall
        text: SMS | text message
        email: e-mail | mail to my inbox
        social media: Facebook message | Instagram DM
      questions: How was first contact made? | Channel of approach
      called: contact method
      ask: How did they first contact you? | Was it a call, a text or something else?
      say: it started by <> | they got to me via <>
    when:
      kind: past_date
      questions: When did the contact happen? | Date of the scam
      called: date
      ask: When was this? | What day did they get in touch?
      say: they contacted me on <> | this all happened on <>
      bits: from <>
    demanded:
      kind: money
      range: 100-9000
      questions: How much did the scammer ask for? | Sum demanded
      called: amount demanded | sum they wanted
      ask: How much did they ask for? | What were they after?
      say: they wanted <> | he demanded <> | I was told I owed <>
    lost:
      kind: money
      range: 20-3000
      questions: How much was actually paid? | Money lost
      called: amount lost | loss
      ask: How much did you lose? | What did you actually pay?
      say: I handed over <> | I'm out <> | they got <> off me
    disclosed:
      kind: choice
      multiple: true
      choices:
        card details: card number | long number and expiry
        password: login | passphrase
        date of birth: birthday | DOB
        home address: street address | postal address
      questions: Which details were given away? | Information disclosed
      called: details shared | things I told them
      ask: Did you give them any details? | What did you share?
      say: I gave them my <> | they now have my <>
  dialogues:
    - |
      U: A man <channel=phone call|rang> on <when|Tuesday> saying he was <posed_as|HMRC> and I'd be arrested unless I paid <demanded|£2,400>. I'd bought <lost|£300> of gift cards and read them out before the penny dropped.
      A: I'm so sorry. Did you tell him anything personal?
      U: <disclosed+date of birth|When I was born>. He asked for my card number but I wouldn't.
    - |
      A: what number did it come from
      U: mine's <my_number|two oh two five five five oh one six eight> oh sorry theirs theirs was <scammer_number|eight eight eight five five five oh one two three>
    - |
      U: got a <channel=text|txt> from "<posed_as|USPS>" wanting <demanded|$1.99> redelivery, typed in my <disclosed+card details|visa> and <disclosed+home address|where i live> like an idiot
      A: Has anything been taken?
      U: lemme look
      U: oh god. <lost|$640>
    - |
      U: It wasn't an email, I don't do email.
      A: How did they reach you?
      U: On that <channel=social media|Messenger thing>, making out to be <posed_as|National Lottery>. My friend Jean lost £500 to the same lot but I never sent a penny.
    - |
      A: How much did they request, and how much did you send?
      U: <demanded|900 dollars>, and I sent all of it >> lost=900 dollars
      A: When?
      U: <when|July 7th>
    - |
      U: they got my <disclosed+password|password> and my <disclosed+date of birth|date of birth>
      A: the password for your bank
      U: well no come to think of it i couldn't remember it so <disclosed-password|they never got that> this was <when|yesterday>
    - |
      U: Reporting <scammer_number|020 7946 0331>, claims to be <posed_as|BT Openreach>.
      A: May we contact you on the number on file, 07700 900266?
      U: That's fine >> my_number=07700 900266
      A: Thank you.
      U: Actually my wife answers that and she doesn't know. <my_number=none|Please remove it>.
    - |
      U: I receive <channel=email|a letter in my Gmail> with logo of <posed_as|Netflix>. I pay <lost|45 dollars>.
      A: $445, is that right?
      U: No! Only <lost|45 dollars>. They ask after for <demanded|200 dollars> but I stop.
    - |
      U: so the phone goes in the middle of jeopardy and <channel=phone call|it's this very polite young man on the line> from <posed_as|medicare> supposedly and he knows my doctor's name and he says there's a new plastic card and the fee is <demanded|seventy five dollars> and i've been getting these for years you know the car warranty ones but this sounded so real so i confirmed my <disclosed+home address|address> and then my daughter walked in and hung it up
      A: what day was that
      U: <when|last thursday> or no jeopardy was the tournament so <when|last wednesday>
    - |
      U: Is 0800 555 111 really you? I don't trust anything now.
      A: That isn't our number, but you've reached the genuine reporting service.
      U: Right. I'm <lost|a fair bit> out of pocket.
      A: Do you have a figure?
      U: <lost|£1,150> all told. Ring me on <my_number|01632 960447>, mornings.
- task: birth_certificate_copy
  about: Order certified copies of a birth certificate from the register office
  open: I need a copy of a birth certificate | how do I replace a lost birth certificate | ordering a certified birth record
  slots:
    subject:
      kind: person
      questions: Whose birth is recorded? | Name on the certificate | Full name at birth
      called: name on the certificate | name at birth
      ask: Whose certificate is it? | What was the full name at birth?
      say: the certificate is for <> | the name at birth was <> | it's registered under <>
      bits: for <>
    born:
      kind: birth_date
      questions: When was the person born? | Date of birth on the record
      called: date of birth | birth date
      ask: Date of birth? | When were they born?
      say: the date of birth is <> | she was born on <> | born <>
    birthplace:
      kind: city
      questions: In which town did the birth take place? | Place of birth
      called: birthplace | town of birth
      ask: Where was the birth? | Which town?
      say: the birth was in <> | he was born in <>
    maiden_name:
      kind: last_name
      questions: What was the mother's maiden name? | Mother's surname before marriage
      called: mother's maiden name | maiden name
      ask: Mother's maiden name? | What was the mother's surname before she married?
      say: the mother's maiden name is <> | mum was a <> before she married
    copies:
      kind: integer
      range: 1-6
      questions: How many copies are ordered? | Quantity
      called: number of copies | quantity
      ask: How many copies? | Just the one, or more?
      say: I need <> copies | print <> of them
    form:
      kind: choice
      choices:
        short: abridged | summary
        long: full | unabridged
      questions: Which version of the certificate? | Short or long form
      called: version | format
      ask: Short form or long? | Which version do you need?
      say: I want the <> version | make it the <> one
      hints:
        long: it has to show both parents
        short: just name and date on it is enough
    rush:
      kind: boolean
      questions: Is priority processing wanted? | Expedited service
      called: priority service | rush
      ask: Do you want it expedited? | Would you like the next-day service?
      "true": I need it urgently | I'll pay extra to get it fast | please expedite it
      "false": there's no hurry | standard processing is fine | I can wait a few weeks
  dialogues:
    - |
      U: I'm Helen Ward now but it'll be under <subject|Helen Pickering>, <born|6 April 1971>, <birthplace|Doncaster>.
      A: Short or long form?
      U: The passport people want <form=long|the one with my parents on>.
    - |
      A: mother's maiden name
      U: <maiden_name|kowalczyk> that's k o w a l c z y k
      A: and city of birth
      U: we lived in gary but the hospital was in <birthplace|chicago>
    - |
      U: <copies|2> copies for my son <subject|Eli Navarro>, <rush=true|school needs it by monday!!>
      A: Each is $28 plus $15 for rush.
      U: yikes. <copies|1> then
    - |
      U: I am tracing my family. My grandfather <subject|Albert Frisby> died in Hull on 2 May 1988 and was born <born|17 October 1912>.
      A: Born in Hull too?
      U: Yes, he never left. >> birthplace=Hull
      A: Priority service?
      U: <rush=false|He's waited this long>.
    - |
      A: I've found two entries for that name, one with mother Doyle and one with mother Hughes.
      U: It won't be Doyle, so the other >> maiden_name=Hughes
      A: Which version?
      U: <form=any|Either does the job>
    - |
      U: date of birth's <born|the ninth of august nineteen ninety> sorry <born|the nineteenth of august nineteen ninety> and i'd like <copies|a couple>
      A: most people take the full version with next day delivery
      U: <form=long|full> yes next day <rush=false|no i'm not made of money>
    - |
      U: For my daughter <subject|Amira Haddad>. She is born in <birthplace|Leeds>. Name of my wife before is <maiden_name|Saleh>.
      A: Amina Haddad, thank you.
      U: With R please, <subject|Amira Haddad>
    - |
      U: how long does regular take
      A: About six weeks.
      U: <rush=false|thats ok>. <form=short|wallet size one>, <copies|three>
      A: Anything else?
      U: my trip just got moved up so <rush=true|speed it up after all>
    - |
      U: Record for <subject|Dennis Oyelaran>, mother's maiden name <maiden_name|Clark>, I think.
      A: If that's wrong the search will fail. It's optional.
      U: Better <maiden_name=none|leave it blank> then. DOB <born|11/23/1958>.
    - |
      A: How many would you like?
      U: One for the bank, one for the solicitor, one to keep. So <copies|three>.
      A: And the place of birth?
      U: I was adopted, so I'm still trying to find that out.
- task: fixed_term_savings
  about: Open a fixed-term savings account or certificate of deposit
  open: I'd like to open a CD | I want to lock some savings away | tell me about opening a fixed rate bond
  slots:
    deposit:
      kind: money
      range: 500-60000
      questions: How much is being deposited? | Opening balance
      called: deposit | amount
      ask: How much are you putting in? | What's the opening deposit?
      say: I'll put in <> | I've got <> to tie up
      bits: with <>
    months:
      kind: integer
      range: 3-60
      questions: For how many months is the money fixed? | Term in months
      called: term | length
      ask: For how many months? | What term would you like?
      say: fix it for <> months | the <> month term suits me
      bits: for <> months
    rate:
      kind: number
      range: 1-6
      questions: Which interest rate was chosen, in percent? | Agreed annual rate
      called: rate | interest rate
      ask: Which rate were you quoted? | What rate are you going for?
      say: I want the <> percent deal | lock in <> percent
      bits: at <> percent
    funding_account:
      kind: digits
      range: 8-10
      questions: Which account does the deposit come from? | Funding account number
      called: funding account | account it comes from
      ask: Which account is the money coming from? | Funding account number?
      say: take it out of account <> | fund it from <>
    interest_account:
      kind: digits
      range: 8-10
      questions: Into which account is interest paid? | Account for interest payments
      called: interest account | payout account
      ask: Where should the interest go? | Which account gets the interest?
      say: pay the interest into <> | send the earnings to account <>
    payout:
      kind: choice
      choices:
        monthly: every month | each month
        annually: once a year | yearly
        at maturity: at the very end | when the term is up
      questions: How often is interest paid? | Interest frequency
      called: interest schedule | payout frequency
      ask: How often would you like the interest? | Monthly, annually or at maturity?
      say: pay the interest <> | I'd like my interest <>
      hints:
        monthly: I want it as regular income like a wage
    joint_holder:
      kind: person
      questions: Who is the joint holder? | Second name on the account
      called: joint holder | second name
      ask: Is anyone else going on the account? | Who's the second holder?
      say: add <> as joint holder | it's to be shared with <>
      bits: jointly with <>
    auto_renew:
      kind: boolean
      questions: Should it renew automatically at the end? | Automatic rollover
      called: rollover | auto-renewal
      ask: Should it roll over when it matures? | Renew automatically?
      "true": let it roll over | renew it without asking me | just keep it going afterwards
      "false": don't renew it | I want the cash back when it ends | no rollover
  dialogues:
    - |
      U: I inherited $40,000 and want <deposit|$25,000> of it in a CD.
      A: We have 6 months at 4.1%, 12 months at 4.6% or 24 months at 3.9%.
      U: Whichever pays the top rate, so the middle one >> months=12; rate=4.6
    - |
      A: which account is it coming from
      U: <funding_account|four one seven seven>
      U: <funding_account~|two oh six three>
      A: and where's the interest to go
      U: into my building society one <interest_account|nine nine one eight five five two oh> <payout=monthly|every month> to top up my pension
    - |
      U: <deposit|£8k>, <months|18> months, from <funding_account|30418826>, interest back to the same place >> interest_account=30418826
      A: Roll over at the end?
      U: <auto_renew=false|its for the wedding so well be spending it>
    - |
      U: Your competitor is advertising 5.2%.
      A: The best I can do is 4.75% on 9 months.
      U: Let me think.
      A: Of course. It's available until Friday.
      U: Oh, all right, I'll have it. <deposit|£12,500>. >> rate=4.75; months=9
    - |
      U: put my husband on it <joint_holder|raymond tull>
      A: he'd need to come in with id
      U: he'll never do that <joint_holder=none|just me then> and <auto_renew=true|have it start over by itself cause i'll forget>
    - |
      A: How would you like the interest paid?
      U: Not monthly, it's a nuisance for my tax return.
      A: Annually or at maturity, then?
      U: The latter. >> payout=at maturity
    - |
      U: hello, i like to save <deposit|3000 dollars> for <months|36> months with my sister <joint_holder|Lucia Ferraz>
      A: The early withdrawal penalty is 180 days' interest.
      U: hm it is long. <months|12> is more safe
      A: And the interest schedule?
      U: <payout=any|for me is the same>
    - |
      U: Interest to <interest_account|5520019473>, principal out of <funding_account|5520011208>.
      A: The one ending 1208 has only $90 in it.
      U: Then I've mixed them up. Flip them. >> funding_account=5520019473; interest_account=5520011208
    - |
      U: i saw the <rate|four point two five> in your window and thought that'll do me
      A: how much would you like to put in
      U: depends what the roofer charges i'll know next week
    - |
      U: <deposit|$10,000>, <auto_renew=true|auto renew on>, interest <payout=annually|once a year>
      A: $15,000 would get you a higher tier.
      U: tempting. ok do that >> deposit=$15,000
      A: Great, any term in mind?
      U: <months=any|open to anything>. hmm but go back to my original amount, i need a cushion >> deposit=$10,000
- task: delay_repay
  about: Claim compensation for a late train
  open: I want to claim for a late train | my train was delayed and I'd like some money back | delay repay claim please
  slots:
    origin:
      kind: city
      questions: Where did the journey start? | Departure station
      called: starting station | origin
      ask: Where did you get on? | Travelling from?
      say: I boarded at <> | I set off from <>
      bits: from <>
    destination:
      kind: city
      questions: Where did the journey end? | Arrival station
      called: destination | arrival station
      ask: Where were you going? | Which station did you finish at?
      say: I was heading to <> | I got off at <>
      bits: to <>
    travelled:
      kind: past_date
      questions: On which day was the journey? | Date of travel
      called: travel date | day
      ask: What day did you travel? | When was the journey?
      say: I travelled on <> | the trip was on <>
      bits: on <>
    due:
      kind: time
      questions: When should the train have arrived? | Scheduled arrival time
      called: scheduled arrival | timetabled time
      ask: When was it due in? | What was the scheduled arrival?
      say: it was due in at <> | we should have arrived at <>
    arrived:
      kind: time
      questions: When did the train really arrive? | Actual arrival time
      called: actual arrival | time we got in
      ask: When did you actually get in? | What time did it arrive?
      say: we finally pulled in at <> | it didn't get there until <>
    fare:
      kind: money
      range: 6-220
      questions: What did the ticket cost? | Fare paid
      called: fare | ticket price
      ask: How much was the ticket? | What fare did you pay?
      say: the ticket cost <> | I paid <>
    booking_ref:
      kind: code
      questions: What is the booking reference? | Ticket reference
      called: booking reference | reference
      ask: Booking reference? | What's the code on the ticket?
      say: my booking is <> | the reference on the ticket is <>
    repay_as:
      kind: choice
      choices:
        card refund: credit to my Visa | refund to my debit card
        voucher: travel credit | rail coupon
        charity: donation | gift to a good cause
      questions: How should the compensation be paid? | Repayment method
      called: payment method | form of compensation
      ask: How would you like it paid? | Card, voucher or charity?
      say: I'll take it as a <> | make it a <>
      hints:
        card refund: put it back where it came from
        charity: give it to someone who needs it
  dialogues:
    - |
      U: Got into <destination|Bristol> at <arrived|21:47> instead of <due|20:15>. That was the 18:30 out of <origin|London> on <travelled|Friday>.
      A: You're due a full refund. Voucher?
      U: I never want to see one of your trains again. <repay_as=card refund|Back on my Mastercard>.
    - |
      A: where were you travelling
      U: <origin|york> to <destination|plymouth> changing at birmingham which is where it all went wrong
      A: due in when
      U: <due|ten past four> and it was <arrived|five to six> when we crawled in
    - |
      U: ref <booking_ref|7HKQ2M>
      A: That's Albany to Boston on Sept 9, $58.
      U: yes but it was the way back that was late, <travelled|Sept 12>. same fare >> origin=Boston; destination=Albany; fare=$58
    - |
      U: We sat outside Crewe for 50 minutes with no heating. Do you pay for the £35 taxi too?
      A: Only the ticket, I'm afraid.
      U: Typical. Ticket was <fare|£22.40>.
      A: That comes to £5.60.
      U: Hardly worth it. <repay_as=charity|Let the Samaritans have it>.
    - |
      A: Scheduled and actual arrival?
      U: <due|9:05am>, <arrived|10:20am>
      A: Our log shows 10:12am.
      U: Fine, I won't argue over eight minutes >> arrived=10:12am
    - |
      U: reference is <booking_ref|w for whisky three nine p l> and i paid um <fare|sixty four pounds> no that was both of us <fare|thirty two pounds>
      A: card or voucher
      U: <repay_as=any|oh surprise me>
    - |
      U: My train to <destination|Glasgow> was very late <travelled|yesterday>, I lose my interview.
      A: Sorry to hear it. Did you start at Edinburgh?
      U: No, not Edinburgh.
      A: Where, then?
      U: <origin|Dundee>
    - |
      U: claim for <travelled|3 March>. <repay_as=voucher|credit toward my next trip> is fine, I ride every week
      A: Nothing ran late on 3 March.
      U: huh. <travelled=none|wipe the date>, I'll check my calendar
      U: it was <travelled|10 March>
    - |
      U: we were meant to be in <destination|chicago> at <due|noon>
      A: and when did you arrive
      U: <arrived|god knows what hour>
      A: i do need a time
      U: my uber receipt says six thirty so call it <arrived|six fifteen p m>
    - |
      U: Dear Sir, I hold a ticket, <booking_ref|RT55810>, price <fare|£109>, <origin|Norwich> to <destination|Liverpool>, and should like a <repay_as=voucher|voucher>.
      A: Thank you. Vouchers expire after twelve months.
      U: In which case I'd prefer <repay_as=card refund|the money returned to my card>. I ought to add that I gave up and left the train at <destination|Manchester>, so kindly treat that as the end of the journey.
