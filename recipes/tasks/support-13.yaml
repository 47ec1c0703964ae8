- task: ombudsman_escalation
  about: Refer an unresolved complaint to an ombudsman
  open: I'd like to refer a complaint to you | the company won't sort my complaint so I'm coming to the ombudsman | I want to escalate a dispute
  slots:
    firm:
      kind: company
      questions: Which company is the complaint against? | Respondent firm
      called: company | firm
      ask: Which company is it about? | Who is the complaint against?
      say: my complaint is against <> | the firm is <>
      bits: about <>
    sector:
      kind: choice
      choices:
        energy: gas and electric | power
        telecoms: phone | broadband
        water: sewerage | mains supply
        property: letting agency | estate agency
      questions: Which sector is the company in? | Service area
      called: sector | type of service
      ask: What kind of service is it? | Which sector?
      say: it's a <> matter | they're my <> people
      hints:
        energy: it's about my smart meter and kilowatt hours
        telecoms: they supply my SIM
        property: they manage the flat I rent
    first_complained:
      kind: past_date
      questions: When did the customer first complain to the company? | Date of the original complaint
      called: date I first complained | first complaint
      ask: When did you first complain to them? | When was the complaint raised?
      say: I first complained on <> | I raised it with them on <>
    firm_ref:
      kind: code
      questions: What is the company's complaint reference? | Firm's case number
      called: their reference | complaint reference
      ask: Did they give you a reference? | What's their case number?
      say: their reference is <> | they logged it as <>
    final_response:
      kind: boolean
      questions: Has the company sent a final response? | Deadlock letter received
      called: final response | deadlock letter
      ask: Have you had a final response? | Did they send a deadlock letter?
      "true": they've written to say that's their last word | I have the deadlock letter
      "false": they've never replied | they say they're still looking into it
    offered:
      kind: money
      range: 10-200
      questions: How much has the company offered? | Firm's offer
      called: their offer | amount offered
      ask: How much have they offered? | What was their offer?
      say: they offered <> | their best offer was <>
    sought:
      kind: money
      range: 50-2000
      questions: How much is the customer seeking? | Amount claimed
      called: claim | amount I want
      ask: How much are you seeking? | What do you think is fair?
      say: I'm asking for <> | I think <> would be fair
  dialogues:
    - |
      U: I'd like to bring a complaint against <firm|Corvus Connect>. <sector=telecoms|They left me without internet for six weeks>.
      A: When did you first complain to them?
      U: On <first_complained|April 2>.
      A: Have you had a final response?
      U: <final_response=true|Yes, they say that they consider the matter closed>.
      A: How much have they offered?
      U: <offered|£30>. I pay £42 a month!
      A: And how much are you seeking?
      U: <sought|£250>.
      A: What's their case number?
      U: <firm_ref|CC-908172>.
    - |
      U: <firm|Flarepoint> are crooks
      A: What kind of service is it?
      U: <sector=energy|gas>
      A: Did they send a deadlock letter?
      U: <final_response=false|they dont send ANYTHING>
      A: What do you think is fair?
      U: <sought|£1000>
      A: Typical awards are nearer £200.
      U: dont care, my number stands
    - |
      U: yeah it's <sector=property|the agents who let us the house> <firm|barton and hale>
      A: did they give you a reference
      U: <firm_ref|b h two oh four>
      A: when was the complaint raised
      U: <first_complained|three months ago>
      A: what was their offer
      U: <offered|fifty pounds> no they upped it to <offered|seventy five pounds>
      A: how much are you seeking
      U: <sought=any|i'll go with whatever you decide>
    - |
      U: I have problem with <sector=water|company of the water>
      A: Which company?
      U: I want they return <sought|340 pounds>
      A: Noted. Is it Severn Trent?
      U: yes this one >> firm=Severn Trent
      A: Have you had a final response?
      U: I have a letter but I don't understand if is final
      A: Does it mention the ombudsman?
      U: <final_response=true|yes, it say "this is our final position">
    - |
      U: Do I have to wait eight weeks before coming to you?
      A: Unless you have a deadlock letter, yes.
      U: I see. I haven't even complained to them yet.
    - |
      A: So they offered £400 and you want £40.
      U: Hardly! Turn those round. >> offered=£40; sought=£400
    - |
      U: I complained to <firm|Lumo Power>, my <sector=energy|electricity supplier>, on <first_complained|11 January> under reference <firm_ref|LP55021>. <final_response=false|They keep saying that it's under review>.
    - |
      U: They offered me <offered|£60>.
      A: Is that still on the table?
      U: No, <offered=none|they've taken it back, so remove it>.
    - |
      U: ref <firm_ref|Q7741-B>, sorry <firm_ref|Q7714-B>. <sector=telecoms|mobile contract>
    - |
      U: they offered <offered|eighty quid> and honestly that's all i want it's just they've never paid it >> sought=eighty quid
    - |
      A: When did you first complain to them?
      U: The problem began on May 1, but I didn't complain until <first_complained|May 19>.
    - |
      U: its not about Brightline, they were fine. its <firm|Norwell Homes>
      A: Understood. We'll write to them.
      U: good luck with that

- task: smart_meter_display_help
  about: Get help with a smart meter's in-home display
  open: my smart meter screen isn't working | I need help with the energy monitor | calling about the little display unit
  slots:
    fault:
      kind: choice
      choices:
        blank: dark | switched off for good
        no signal: disconnected | out of range
        wrong prices: on the old tariff | mispriced
        frozen: stuck | not updating
      questions: What is wrong with the display? | Display fault
      called: fault | problem
      ask: What's the display doing? | What's wrong with it?
      say: the display is <> | the screen's <>
      hints:
        blank: it won't light up at all
        no signal: it just says searching for meter
        wrong prices: it claims I spent a fortune before breakfast
        frozen: it's shown the same figure for a week
    device_id:
      kind: code
      questions: What is the display's ID? | Device serial
      called: device ID | serial
      ask: What's the ID underneath it? | Can you read me the serial?
      say: the ID is <> | the label underneath says <>
    account:
      kind: digits
      range: 8-9
      questions: What is the account number? | Energy account
      called: account number | account
      ask: What's your account number? | Account number, please?
      say: my account is <> | the account number is <>
    distance_m:
      kind: integer
      range: 1-25
      questions: How many metres is the display from the meter? | Distance to the meter
      called: distance | distance from the meter
      ask: How many metres is it from the meter? | How far away is the meter, in metres?
      say: it's <> metres from the meter | the meter is <> metres away
    installed:
      kind: past_date
      questions: When was the smart meter installed? | Installation date
      called: installation date | fitting date
      ask: When was the meter fitted? | When was it installed?
      say: it was fitted on <> | the installer came on <>
    prepay:
      kind: boolean
      questions: Is the customer on prepayment? | Pay as you go
      called: prepayment | pay as you go
      ask: Are you on prepayment? | Do you pay as you go?
      "true": I top up at the shop | we're pay as you go
      "false": I pay by direct debit | we get a quarterly bill
    send_new:
      kind: boolean
      questions: Should a replacement display be sent? | Replacement wanted
      called: replacement | new display
      ask: Shall I send a new display? | Would you like a replacement?
      "true": post me another one | I want it replaced
      "false": I don't want another gadget | don't send a new one
  dialogues:
    - |
      U: Hello, our energy monitor <fault=no signal|keeps saying that it can't find the meter>.
      A: How many metres is it from the meter?
      U: About <distance_m|twelve>, through two walls.
      A: Could you move it closer?
      U: All right, it's <distance_m|three> metres away now. No change.
      A: What's your account number?
      U: <account|71902284>.
      A: Are you on prepayment?
      U: <prepay=false|No, it comes out of the bank monthly>.
      A: Shall I send a new display?
      U: <send_new=true|Yes, please>.
    - |
      U: <fault=blank|screens dead> and <prepay=true|i cant see how much credit ive got left before it cuts off>
      A: Account number?
      U: <account|330918274>
      A: When was the meter fitted?
      U: before i moved in, no idea
      A: Can you read me the serial?
      U: <device_id|IHD-77A2>
      A: Would you like a replacement?
      U: <send_new=true|well yeah>
    - |
      U: hiya it <fault=wrong prices|reckons i've used ninety pounds today>
      A: what's your account number
      U: <account|four four one eight>
      U: <account~|two oh six five>
      A: was the meter fitted on the ninth of may
      U: that's right >> installed=the ninth of may
      A: shall i send a new display
      U: <send_new=false|no don't waste one> can't you just fix the rates
    - |
      U: the small screen <fault=frozen|show always the same number, never change>
      A: What's the ID underneath it?
      U: they install <installed|last month>
      A: Thanks. And the ID?
      U: <device_id|C40B19>
      A: Do you pay as you go?
      U: <prepay=true|yes with the app I put money>
      A: Would you like a replacement?
      U: <send_new=any|new or repair this, is same for me>
    - |
      U: Does the display itself use much electricity?
      A: Less than £1 a year.
      U: Oh, that's nothing. Thanks.
    - |
      A: I have account 50127733, with a blank display.
      U: The account is right, but it isn't blank. It's <fault=frozen|stuck on last Tuesday's figures>. >> account=50127733
    - |
      U: Since our meter was fitted on <installed|February 20>, display <device_id|GE-3310X> <fault=no signal|has never managed to connect>, although it's only <distance_m|2> metres away. <send_new=true|Please send another>.
    - |
      U: <send_new=true|send a new one>
      A: It's out of warranty, so that's £25.
      U: <send_new=false|forget it then>
    - |
      U: The serial is <device_id|K2291P>.
      A: That looks like the gas meter's.
      U: You're right, so <device_id=none|discard it>. The display has no label.
    - |
      U: um it's about <distance_m|five> metres well call it <distance_m|six> and <fault=blank|there's no lights on it whatever i press>
    - |
      A: Are you on prepayment?
      U: My landlord deals with it, so I don't know.
    - |
      U: used to be on a key meter, <prepay=false|on monthly bills now>, and the display <fault=wrong prices|still has the old unit rate>

- task: ticket_barrier_penalty_appeal
  about: Appeal a penalty fare on public transport
  open: I want to appeal a penalty fare | I was fined on the tram and it's not fair | I'm contesting a fare notice
  slots:
    grounds:
      kind: choice
      choices:
        machine broken: faulty ticket machine | out-of-order validator
        pass at home: forgotten season ticket | mislaid railcard
        phone died: flat battery | dead mobile
        staff advice: guard's permission | wrong guidance from staff
      questions: On what grounds is the penalty appealed? | Appeal reason
      called: grounds | reason
      ask: Why should it be cancelled? | What are your grounds?
      say: it was down to the <> | my reason is the <>
      hints:
        machine broken: there was no way to buy a ticket on the platform
        pass at home: my monthly was in my other coat
        phone died: my screen went black before I could show it
        staff advice: the man at the gate told me to pay on board
    notice_no:
      kind: code
      questions: What is the penalty notice number? | Notice ID
      called: notice number | penalty number
      ask: What's the notice number? | Can you read the number at the top?
      say: the notice is <> | the penalty number is <>
    issued:
      kind: past_date
      questions: When was the penalty issued? | Date of the notice
      called: date | issue date
      ask: When was it issued? | Which day was this?
      say: I was fined on <> | it was issued on <>
    boarded:
      kind: city
      questions: Where did the passenger board? | Origin station
      called: boarding station | start
      ask: Where did you get on? | Which station did you start from?
      say: I got on at <> | I boarded in <>
    stopped_at:
      kind: city
      questions: Where was the passenger stopped? | Station of the inspection
      called: place I was stopped | inspection point
      ask: Where were you stopped? | Where did the inspector see you?
      say: I was stopped at <> | the inspector got me at <>
    penalty:
      kind: money
      range: 20-150
      questions: How much is the penalty? | Fine amount
      called: penalty | fine
      ask: How much is the penalty? | What's the amount on the notice?
      say: the fine is <> | they want <>
    already_paid:
      kind: boolean
      questions: Has the penalty been paid already? | Paid status
      called: payment | paid fine
      ask: Have you paid it? | Has the penalty been paid?
      "true": I paid on the spot | I've settled it and want it back
      "false": I haven't paid | I'm not paying until you've ruled
  dialogues:
    - |
      U: I'd like to appeal a <penalty|£100> penalty. <grounds=machine broken|The only machine at my station had a blank screen>.
      A: Where did you get on?
      U: <boarded|Frome>.
      A: And where were you stopped?
      U: At <stopped_at|Bath>, on my way to Bristol.
      A: What's the notice number?
      U: <notice_no|PF-2209471>.
      A: Have you paid it?
      U: <already_paid=false|No, I was told that I had 21 days>.
      A: We'll check the machine's logs.
      U: Thank you, I appreciate it.
    - |
      U: fined for a ticket I HAD. <grounds=phone died|battery went>
      A: When was it issued?
      U: <issued|thurs>
      A: How much?
      U: <penalty|$75>. on a $2.90 fare
      A: Has it been paid?
      U: <already_paid=true|he made me do it there and then>
      A: Notice number?
      U: <notice_no|T88104>
    - |
      U: so my daughter's got an annual but <grounds=pass at home|she'd left it on the kitchen table>
      A: can you read the number at the top
      U: <notice_no|n x four four seven one>
      A: was that the one at leeds on the sixth
      U: yes >> stopped_at=leeds; issued=the sixth
      A: where did she get on
      U: <boarded|shipley> no <boarded|bingley> she was at her dad's
      A: has it been paid
      U: i'd have to ask him
    - |
      U: <grounds=staff advice|the worker of station say me is ok, go, buy in the train>. then controller give me fine
      A: Where did you get on?
      U: fine is <penalty|60 euro>
      A: I see. And where did you get on?
      U: <boarded|Leiden>
      A: Where were you stopped?
      U: also there, before the train move >> stopped_at=Leiden
      A: Which day?
      U: <issued|12 march>
    - |
      U: If I pay the £50 now, can I still appeal later?
      A: Yes, within 21 days. Have you had a notice?
      U: My friend has. I'm asking for him.
    - |
      A: You boarded at Luton and were stopped at Bedford.
      U: It was the return trip, so the reverse. >> boarded=Bedford; stopped_at=Luton
    - |
      U: Notice <notice_no|MT-60318>, issued on <issued|November 9> for <penalty|£80>: <grounds=pass at home|I hold a valid pass but wasn't carrying it>. <already_paid=true|The money has been paid under protest>.
    - |
      U: the machine worked fine, thats not it. <grounds=staff advice|ur own guy waved me thru>
    - |
      U: The notice number is <notice_no|R5510>.
      A: That's a seat reservation.
      U: Oh, <notice_no=none|wrong bit of paper, ignore that>. I'll look for the right one.
    - |
      U: er it's <penalty|fifty pounds> no it's gone up to <penalty|a hundred pounds> and <already_paid=false|they've not had anything off me>
    - |
      A: Our records show that the validator was out of order that day. Is that your reason?
      U: Yes, exactly. >> grounds=machine broken
    - |
      A: Why should it be cancelled?
      U: <grounds=phone died|My e-ticket was on a mobile that had run out of charge>.

- task: account_holder_authority
  about: Let another person deal with a customer's account
  open: I'd like to add someone to my account | can my relative speak to you for me | I want to set up third party access
  slots:
    holder:
      kind: person
      questions: Who is the account holder? | Customer's name
      called: account holder | name on the account
      ask: Whose name is the account in? | Who's the account holder?
      say: the account is in the name of <> | the holder is <>
    delegate:
      kind: person
      questions: Who is being given access? | Authorised third party
      called: person to add | representative
      ask: Who would you like to add? | Who should have access?
      say: please add <> | give access to <>
    relationship:
      kind: choice
      choices:
        partner: spouse | other half
        child: son | daughter
        sibling: brother | sister
        friend: neighbour | pal
        professional: solicitor | support worker
      questions: How is that person related to the account holder? | Relationship
      called: relationship | connection
      ask: How are you related? | What's the relationship?
      say: it's my <> | the person is my <>
      hints:
        partner: we've been married thirty years
        child: she's my eldest
        professional: he's paid to handle my affairs
    powers:
      kind: choice
      multiple: true
      choices:
        view bills: seeing statements | checking the balance
        make payments: paying | settling bills
        change plan: switching tariff | altering the package
        report faults: logging problems | booking repairs
        close account: cancelling | ending the contract
      questions: What may that person do? | Permissions granted
      called: permissions | powers
      ask: What should they be able to do? | Which permissions?
      say: allow <> | they need access for <>
    delegate_dob:
      kind: birth_date
      questions: What is the added person's date of birth? | Third party's DOB
      called: their date of birth | their birthday
      ask: What's their date of birth? | And their birthday, for security?
      say: their date of birth is <> | he was born on <>
    ends_on:
      kind: date
      questions: When should the access end? | Expiry of the authority
      called: end date | expiry
      ask: When should the access end? | Until when?
      say: end it on <> | it should last until <>
      bits: until <>
  dialogues:
    - |
      U: I'm going into hospital, and I'd like my <relationship=child|daughter> to be able to deal with you.
      A: Of course. Whose name is the account in?
      U: Mine, <holder|Brian Colley>.
      A: And her name?
      U: <delegate|Sarah Dunn>.
      A: What should she be able to do?
      U: <powers+view bills|See what I owe> and <powers+make payments|pay it>. I don't want her changing my plan.
      A: What's her date of birth?
      U: <delegate_dob|6 June 1981>.
      A: When should the access end?
      U: I go in on the 3rd, so let's say <ends_on|March 31>.
    - |
      U: add my <relationship=partner|wife>. sick of you refusing to talk to her
      A: Her name?
      U: <delegate|Nicki Roe>
      A: Shall I let her view bills, report faults and close the account?
      U: first two >> powers+view bills; powers+report faults
      A: Until when?
      U: <ends_on=any|dont care, pick whatever>
      A: Her date of birth?
      U: <delegate_dob|2/14/88>. no <delegate_dob|2/14/89>. dont tell her
    - |
      U: hello it's <holder|ivy shaw> and i'd like <relationship=friend|the lady next door> to <powers+report faults|ring you when it breaks>
      A: what's her name
      U: <delegate|pauline grey>
      A: should she be able to make payments too
      U: oh yes that would help >> powers+make payments
      A: and her date of birth
      U: goodness i've never liked to ask
      A: she can tell us herself
      U: thinking about it <powers-make payments|leave the money side with me>
    - |
      U: I go to my country 3 months, my <relationship=sibling|brother> stay in the flat
      A: Who would you like to add?
      U: until <ends_on|20 august>
      A: Noted. And his name?
      U: <delegate|Yonas Bekele>
      A: Is the account in the name of Hana Bekele?
      U: yes is me >> holder=Hana Bekele
      A: Which permissions?
      U: <powers+change plan|he can take other package if he want>
    - |
      U: If I added my son, would he be liable for the bills?
      A: No, only you would be.
      U: I'll have a word with him first.
    - |
      A: So Mark Ellis is the holder, and we're adding Jo Ellis.
      U: No, it's Jo's account. Mark is the one being added. >> holder=Jo Ellis; delegate=Mark Ellis
    - |
      U: I, <holder|Edith Vance>, authorise my <relationship=professional|accountant>, <delegate|Raj Mehta>, to <powers+view bills|obtain statements> and <powers+close account|terminate the contract>, until <ends_on|December 31>.
    - |
      U: I asked you to add <delegate|Chris Lowe>.
      A: Yes, that's in progress.
      U: We've fallen out. <delegate=none|Please take the name off>.
    - |
      U: hes not my husband hes my <relationship=friend|mate from work>. <delegate|Al Finch>
    - |
      U: um till <ends_on|friday> no make it <ends_on|sunday> and she was born <delegate_dob|april ninth nineteen ninety>
    - |
      A: Which permissions?
      U: <powers+make payments|paying>
      A: Anything else?
      U: actually swap that, <powers-make payments|no paying>, just <powers+view bills|looking at bills>
    - |
      A: What's the relationship?
      U: <relationship=sibling|We're twins>.
