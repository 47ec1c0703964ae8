- task: car_park_help_point
  about: Get help from a car park's intercom operator
  open: I'm stuck in your car park | I need help at the barrier | hello is this the parking helpline
  slots:
    problem:
      kind: choice
      choices:
        lost ticket: missing token | mislaid ticket
        barrier stuck: jammed gate | arm not lifting
        payment refused: declined card | failed payment
        locked in: closed shutter | after-hours lock-in
      questions: What does the driver need help with? | Help point issue
      called: problem | issue
      ask: What's the problem? | How can I help?
      say: my problem is the <> | I'm buzzing about the <>
      hints:
        lost ticket: I've turned my bag inside out and the slip isn't there
        barrier stuck: I've paid and the pole won't go up
        payment refused: the machine keeps spitting my card out
        locked in: the place is shut and my car's inside
    plate:
      kind: code
      questions: What is the vehicle's registration? | Number plate
      called: registration | plate
      ask: What's your registration? | Plate number, please?
      say: my reg is <> | the plate is <>
    entered_at:
      kind: time
      questions: At what time did the car enter? | Arrival time
      called: arrival time | entry time
      ask: What time did you come in? | When did you arrive?
      say: I drove in at <> | we arrived at <>
    paid_at:
      kind: time
      questions: At what time did the driver pay? | Payment time
      called: payment time | time I paid
      ask: What time did you pay? | When was the payment made?
      say: I paid at <> | I used the pay machine at <>
    level:
      kind: integer
      range: 1-9
      questions: On which level is the driver? | Deck number
      called: level | deck
      ask: Which level are you on? | What deck is that?
      say: I'm on level <> | this is deck <>
      bits: on level <>
    disabled_badge:
      kind: boolean
      questions: Does the driver have a disabled parking badge? | Blue badge holder
      called: blue badge | disabled permit
      ask: Do you have a blue badge? | Are you a disabled permit holder?
      "true": I've got a blue badge | my disabled permit is on the dash
      "false": I don't have a badge | I've no disabled permit
    receipt_email:
      kind: email
      questions: Where should the receipt be emailed? | Receipt address
      called: receipt email | email
      ask: Where shall I email the receipt? | Email for the receipt?
      say: send the receipt to <> | my email is <>
  dialogues:
    - |
      U: Hello, I'm sorry, but <problem=lost ticket|I can't find the little card I was given on the way in>.
      A: No problem. What's your registration?
      U: <plate|YD19 KLM>.
      A: What time did you come in?
      U: Around <entered_at|10 am>. My appointment was at 10:30.
      A: The camera has you at 9:47 am. Does that sound right?
      U: Yes, that'll be it. >> entered_at=9:47 am
      A: Do you have a blue badge?
      U: <disabled_badge=false|No, I don't>.
      A: That's £6, then. Where shall I email the receipt?
      U: <receipt_email|joy.amadi@example.com>, please.
    - |
      U: PAID at <paid_at|5:52pm> and <problem=barrier stuck|this thing wont lift>. 6 cars behind me
      A: Registration?
      U: <plate|8TRW442>
    - |
      U: hello hello yeah <problem=payment refused|it won't take my card i've tried three>
      A: which level are you on
      U: <level|two> no sorry <level|three>
      A: what's your registration
      U: <plate|sierra kilo one four x r p>
      A: what time did you come in
      U: <entered_at|quarter past one>
      A: do you have a blue badge
      U: <disabled_badge=true|yeah it's on the dashboard>
      A: then it's free i'll let you out
      U: oh smashing cheers
    - |
      U: Our show ran late, and <problem=locked in|the shutters are down with my car on the other side>. It's on level <level|5>, registration <plate|FE70 ZNA>. We parked at <entered_at|6:45 pm>.
    - |
      U: What happens if I come back after you close at 11 pm?
      A: There's a £40 release fee.
      U: I'll make sure I'm back, then.
    - |
      U: <problem=barrier stuck|the stick not go up>
      A: What time did you pay?
      U: I enter <entered_at|14:00>
      A: And when did you pay?
      U: <paid_at|16:20>
      A: Have you lost your ticket?
      U: no is here in my hand
      A: Registration?
      U: <plate|WA 4471K>
      A: Opening now.
      U: thank you
    - |
      A: So you came in at 3 pm and paid at 4 pm?
      U: I came in at three, yes, but I paid at <paid_at|4:40 pm>. >> entered_at=3 pm
    - |
      U: <problem=lost ticket|ticket blew away>
      A: That's the full day rate, I'm afraid.
      U: oh hang on its under the seat. ok now <problem=payment refused|the reader says declined>
    - |
      U: Could you send a receipt to <receipt_email|accounts@brightwell.co>?
      A: Yes. It will show the location too.
      U: Hmm, it was a personal trip. <receipt_email=none|Don't send it after all>.
    - |
      A: Is your plate LM62 TTO?
      U: close, <plate|LM62 TTD>
      A: When did you arrive?
      U: no idea mate
    - |
      U: um <disabled_badge=false|my mum's got a badge but i haven't> and i'm on <level|one> and i paid at <paid_at|ten to nine> and <problem=barrier stuck|the gate's just sitting there>
    - |
      A: We have two addresses for you, ed@example.com and ed.k@example.org. Which should get the receipt?
      U: <receipt_email=any|Either will do>.
      A: And which level are you on?
      U: <level|4>, next to bay 118.
    - |
      U: Hello? <problem=locked in|I've come back for my car and the whole building is closed up>.
      A: What's your registration?
      U: <plate|RV21 OPD>.
      A: Which level is it on?
      U: I think it's <level|6>.
      A: When did you arrive?
      U: At <entered_at|5:30 pm>.
      A: The camera shows it on level 7.
      U: You're probably right. Seven it is. >> level=7
      A: A guard will be with you in 20 minutes.
      U: Thank goodness.

- task: wrong_energy_switch
  about: Report that an energy supply was switched without proper agreement
  open: my energy has been switched and I didn't want that | I think my supply was moved by mistake | I want to undo a switch
  slots:
    how_it_happened:
      kind: choice
      choices:
        never agreed: an unauthorised transfer | a switch without consent
        misled: mis-selling | a dishonest sales pitch
        changed mind: second thoughts | a cooling-off cancellation
        wrong address: a meter mix-up | confusion with the neighbour
      questions: How did the unwanted switch come about? | Reason for reversal
      called: reason | cause
      ask: How did this come about? | Why should it be reversed?
      say: it's a case of <> | I'd call it <>
      hints:
        never agreed: I've never signed anything | I'd never even heard of them
        misled: the salesman said he was only reading the meter
        changed mind: I did sign up but I've thought better of it
        wrong address: it was the flat upstairs that wanted to move
    old_supplier:
      kind: company
      questions: Who was the original supplier? | Supplier to return to
      called: old supplier | original supplier
      ask: Who were you with before? | Which supplier do you want to go back to?
      say: I was with <> | put me back with <>
    new_supplier:
      kind: company
      questions: Which supplier has taken over? | Gaining supplier
      called: new supplier | company that took over
      ask: Who has taken over the supply? | Who is billing you now?
      say: I've been moved to <> | now I'm getting bills from <>
    fuel:
      kind: choice
      choices:
        gas: gas side | gas alone
        electricity: power | electric
        both: dual fuel | gas and electric
      questions: Which supply was switched? | Fuel affected
      called: fuel | supply
      ask: Is it gas, electricity or both? | Which supply is affected?
      say: it affects <> | they took <>
    meter_serial:
      kind: code
      questions: What is the meter's serial number? | Meter ID
      called: meter serial | meter number
      ask: What's the serial on the meter? | Can you read me the meter number?
      say: the meter serial is <> | my meter is marked <>
    found_out:
      kind: past_date
      questions: When did the customer find out? | Date discovered
      called: date I found out | discovery date
      ask: When did you find out? | When did you first hear of it?
      say: I found out on <> | the letter came on <>
    paid_new:
      kind: boolean
      questions: Has any money been paid to the new supplier? | Whether a payment was taken
      called: payment | money paid
      ask: Have you paid them anything? | Has any money gone to the new supplier?
      "true": they've already taken a direct debit | I paid their first bill
      "false": they haven't had a penny | I've paid them nothing | no money has gone out
  dialogues:
    - |
      U: I've had a welcome letter from <new_supplier|Brightspark Energy>, and <how_it_happened=never agreed|I have never had any dealings with them>.
      A: Who were you with before?
      U: <old_supplier|Northern Power>, for eleven years.
      A: Is it gas, electricity or both?
      U: <fuel=electricity|Only the electric>. We don't have gas.
      A: When did you find out?
      U: On <found_out|Saturday>. It says that they take over on the 28th.
      A: Have you paid them anything?
      U: <paid_new=false|Certainly not>.
      A: What's the serial on the meter?
      U: <meter_serial|K14B 220871>.
    - |
      U: <how_it_happened=misled|doorstep guy told me it was a petition>. now im with <new_supplier|Voltix> for <fuel=both|gas AND leccy> and <paid_new=true|theyve had 120 quid off me>
    - |
      U: yeah so <how_it_happened=wrong address|next door signed up and they've done ours instead> we're twelve a they're twelve b
      A: can you read me the meter number
      U: <meter_serial|g four a double seven one nine>
      A: is that the gas meter
      U: yeah it's only that one that's been moved >> fuel=gas
      A: who were you with before
      U: <old_supplier|british gas>
      A: and who has taken over
      U: can't remember something green
    - |
      U: <how_it_happened=changed mind|I signed up last week, but having done the sums I'd like to stay put> with <old_supplier|Octopus>.
      A: Is the new supplier Lumen Utilities?
      U: That's them. >> new_supplier=Lumen Utilities
    - |
      U: Can a company take over my gas without my signature? I read about it in the paper.
      A: It's rare, and it can be reversed. Has it happened to you?
      U: No, touch wood.
    - |
      U: I receive bill from <new_supplier|EcoWatt> but my company is <old_supplier|EDF>
      A: How did this come about?
      U: <how_it_happened=misled|a lady telephone, she say she is from my company and is only discount>
      A: When did you find out?
      U: <found_out|2 days ago>
      A: Have you paid them anything?
      U: <paid_new=false|no>
      A: Good.
      U: wait I see the bank. <paid_new=true|yes they take 60>
      A: We'll get that back for you.
      U: thank you very much
    - |
      A: So you were with Solis and have been moved to Harbour Gas.
      U: No, back to front. >> old_supplier=Harbour Gas; new_supplier=Solis
    - |
      A: Which supply is affected?
      U: <fuel=both|the pair of them>
      A: Meter serial?
      U: <meter_serial|E6S0419>, oops <meter_serial|E6S0491>
    - |
      U: I didn't change my mind, because <how_it_happened=never agreed|I never said yes in the first place>.
      A: Understood. Which supplier do you want to go back to?
      U: <old_supplier=any|I don't mind who>, as long as it isn't this lot.
    - |
      U: the letter came <found_out|march third> and the meter's <meter_serial|z nine nine four one c>
      A: that serial isn't at your address
      U: oh there's six in the cupboard <meter_serial=none|cross that out> i'll ask the landlord which is mine
    - |
      A: When did you find out?
      U: It's <new_supplier|Amber Power> that has done it.
      A: Thanks. And when did you find out?
      U: <found_out|Yesterday>, when my <fuel=gas|gas> account was closed.
    - |
      U: <how_it_happened=changed mind|regret switching, want out>, <fuel=electricity|elec>, <paid_new=false|nothing paid yet>
      A: That's cancelled.
      U: easy, ta
    - |
      U: <how_it_happened=wrong address|The people at Flat 2 changed supplier, and my meter was moved instead of theirs>.
      A: Which supply is affected?
      U: <fuel=both|Gas and electricity alike>.
      A: Who is billing you now?
      U: <new_supplier|Kite Energy>.
      A: Were you with Scottish Power before?
      U: That was years ago. Most recently it was <old_supplier|Ovo>.
      A: Have you paid Kite anything?
      U: <paid_new=false|No, they don't have my bank details>.

- task: marketplace_seller_report
  about: Report a seller or listing to an online marketplace's safety team
  open: I want to report a seller | there's a listing you should look at | I need to flag someone on your site
  slots:
    violation:
      kind: choice
      choices:
        counterfeit: fake goods | knock-offs
        stolen goods: selling stolen property | fencing
        harassment: abusive messages | threats
        off-site payment: asking to be paid outside the app | dodging checkout
        prohibited item: banned products | illegal merchandise
      questions: What is the seller being reported for? | Policy violation
      called: violation | reason
      ask: What are you reporting them for? | What's the concern?
      say: I'm reporting them for <> | it's about <>
      hints:
        counterfeit: the logo is spelled wrong | it's clearly not genuine
        stolen goods: that's my bike in the photo
        harassment: he won't stop sending me insults
        off-site payment: she told me to wire the money directly
        prohibited item: they're selling prescription pills
    seller:
      kind: text
      examples: bargainbob | vintage_vera | techdeals247 | KicksKingdom | mrs_magpie | LuxeOutlet | dan1988 | atticfinds
      questions: What is the seller's username? | Reported account
      called: seller | seller's name
      ask: What's the seller's username? | Which seller is it?
      say: the seller is <> | they go by <>
    listing_id:
      kind: digits
      range: 8-10
      questions: What is the listing number? | Item ID
      called: listing number | item number
      ask: What's the listing number? | Do you have the item ID?
      say: the listing is <> | item number <>
      bits: under listing <>
    money_lost:
      kind: money
      range: 15-1200
      questions: How much money has the reporter lost? | Financial loss
      called: loss | amount lost
      ask: How much have you lost? | Are you out of pocket, and by how much?
      say: I'm out <> | I lost <>
    evidence:
      kind: choice
      multiple: true
      choices:
        screenshots: screen grabs | captures of the chat
        photos: pictures | snaps of the item
        receipt: proof of purchase | invoice
        police report: crime reference | statement to the police
      questions: Which evidence can the reporter supply? | Supporting material
      called: evidence | proof
      ask: What evidence do you have? | Can you send anything to support it?
      say: I can send the <> | I've got the <>
    anonymous:
      kind: boolean
      questions: Should the report be anonymous? | Hide the reporter's identity
      called: anonymity | anonymous report
      ask: Would you like to stay anonymous? | Shall we keep your name out of it?
      "true": don't tell them it was me | keep my name out of it
      "false": they can know it was me | feel free to use my name | I've nothing to hide
  dialogues:
    - |
      U: I bought a handbag from <seller|ChicCloset>, and <violation=counterfeit|the brand's own shop has told me it isn't one of theirs>.
      A: I'm sorry. What's the listing number?
      U: <listing_id|3048817265>.
      A: How much have you lost?
      U: <money_lost|$420>. A real one is about $1,500, so I should have known.
      A: What evidence do you have?
      U: <evidence+photos|Close-ups of the stitching>, and the <evidence+receipt|receipt>.
      A: Would you like to stay anonymous?
      U: <anonymous=true|Yes, since she has my address>.
      A: Understood. We'll reply within three days.
      U: Thanks for taking it seriously.
    - |
      U: <violation=stolen goods|THATS MY DRILL, it was taken from my van tuesday>. <seller|toolman_kev> has it up for £60. got a <evidence+police report|crime number>
    - |
      U: um so this guy <violation=harassment|keeps messaging me calling me names> because i left three stars
      A: what's his username
      U: <seller|retro ron>
      A: do you have the item id
      U: <listing_id|four four nine one>
      U: <listing_id~|oh oh seven three>
      A: can you send screenshots
      U: yeah i can do that >> evidence+screenshots
      A: shall we keep your name out of it
      U: <anonymous=false|no point he'll know anyway>
    - |
      U: Listing <listing_id|77120934> is <violation=prohibited item|offering live tortoises without papers>. I haven't bought anything; I just came across it.
      A: Thank you. Is the seller exotic_pets_uk?
      U: Yes. >> seller=exotic_pets_uk
    - |
      U: Is $90 suspiciously cheap for those headphones? How would I tell if they were fake?
      A: Check the seller's reviews and ask for the serial number.
      U: Good idea, I'll do that.
    - |
      U: the seller <violation=off-site payment|say me pay by western union, not in the site>, and I did
      A: What's the seller's username?
      U: I lose <money_lost|250 euro>
      A: I'm sorry. And the username?
      U: <seller|phonecity22>
      A: What evidence do you have?
      U: <evidence+screenshots|capture of screen> and <evidence+receipt|the paper of payment>
      A: Please upload both.
      U: <evidence-receipt|the paper I cannot find>. also was <money_lost|265 euro> with the fee
    - |
      A: I have seller sneakpeak, listing 55012876, for counterfeits.
      U: It's <seller|sneakpeek>, with two Es. The rest is right. >> listing_id=55012876; violation=counterfeit
    - |
      U: item's genuine, thats not it. <violation=harassment|he said he knows where i live>
      A: Would you like to stay anonymous?
      U: <anonymous=any|dont care either way> just ban him
    - |
      U: I reported <seller|GlowBeauty> and said I'd lost <money_lost|£48>.
      A: Yes, I have the case.
      U: My bank has refunded me, so <money_lost=none|you can remove the loss>. I'd still like them investigated.
    - |
      A: Item ID?
      U: <listing_id|902214458>
      A: Concern?
      U: <violation=prohibited item|flick knives>
      A: Do you have photos?
      U: no
    - |
      U: so my lad saved up <money_lost|eighty pounds> for this football shirt and <violation=counterfeit|the badge is on upside down> i've taken <evidence+photos|pictures> and <anonymous=false|you tell them it's from me>
    - |
      U: I'd like to send the <evidence+police report|police report> for <violation=stolen goods|my burgled camera, which is now for sale on your site>.
      A: Of course. Which seller is it?
      U: They've changed their name, so I don't know.
    - |
      U: A seller <violation=off-site payment|asked me to skip your checkout and send the money to his bank>.
      A: What's his username?
      U: <seller|cyclemart_joe>.
      A: How much have you lost?
      U: He wanted £300, but I didn't pay.
      A: Good. Do you have screenshots?
      U: Yes, of the whole conversation. >> evidence+screenshots
      A: Would you like to stay anonymous?
      U: <anonymous=true|I'd prefer that>.

- task: mail_not_arriving
  about: Complain to the postal service about letters
  open: I have a complaint about my post | there's a problem with our mail | I want to report a mail delivery issue
  slots:
    complaint:
      kind: choice
      choices:
        no mail: an empty letterbox | a lack of deliveries
        misdelivered: post going to the wrong house | mixed-up addresses
        opened: tampering | envelopes being slit
        damaged: crumpled letters | soaked envelopes
      questions: What is wrong with the mail? | Complaint type
      called: complaint | problem
      ask: What's been happening? | What's the problem with your mail?
      say: I'm complaining about <> | the issue is <>
      hints:
        no mail: we haven't seen the postman in weeks
        misdelivered: my neighbour keeps bringing my letters round
        opened: someone has been inside my envelopes
        damaged: it arrives in shreds
    address:
      kind: address
      questions: What is the delivery address? | Customer's address
      called: address | street address
      ask: What's your address? | Where should the mail be going?
      say: I live at <> | our address is <>
      bits: at <>
    zip:
      kind: postcode
      questions: What is the postal code? | ZIP or postcode
      called: postcode | ZIP
      ask: And the postal code? | What's the ZIP?
      say: the postcode is <> | ZIP is <>
    last_normal:
      kind: past_date
      questions: When was the last normal delivery? | Date that mail last came correctly
      called: last normal delivery | last good day
      ask: When did mail last arrive normally? | When was your last proper delivery?
      say: the last proper delivery was on <> | it was last fine on <>
    affected_items:
      kind: text
      multiple: true
      examples: bank card | passport | hospital letter | birthday card | tax form | ballot | cheque | prescription | magazine
      questions: Which pieces of mail are affected? | Items concerned
      called: items | affected mail
      ask: Which items are affected? | Is anything in particular affected?
      say: it's affected my <> | one of the items is a <>
    dog_on_premises:
      kind: boolean
      questions: Is there a dog at the address? | Dog hazard
      called: dog | dog at the property
      ask: Is there a dog at the property? | Do you have a dog?
      "true": we have a labrador | our terrier is usually in the yard
      "false": we don't have a dog | we've only a cat | no pets here
    contact_by:
      kind: choice
      choices:
        phone: a call | telephone
        email: e-mail | electronic mail
        text: SMS | text message
      questions: How should the customer be contacted? | Reply channel
      called: contact method | way to reach me
      ask: How should we get back to you? | Phone, email or text?
      say: get back to me by <> | I prefer <>
      hints:
        phone: I want to speak to a human being about it
        email: drop something in my inbox
  dialogues:
    - |
      U: Hello, <complaint=no mail|nothing at all has come through our door for two weeks>.
      A: I'm sorry. What's your address?
      U: <address|73 Cranmer Road>, <zip|OX4 2LB>.
      A: When was your last proper delivery?
      U: <last_normal|February 6>.
      A: Is anything in particular affected?
      U: I'm waiting for a <affected_items+|debit card> and a <affected_items+|scan appointment letter>. The scan is supposed to be on the 27th.
      A: Is there a dog at the property?
      U: <dog_on_premises=false|Next door has one, but we don't>.
      A: How should we get back to you?
      U: Not by post! <contact_by=phone|Give me a ring>.
    - |
      U: <complaint=opened|somebody slit> my kids <affected_items+|birthday card> and took the $20. <address|418 Vine St> <zip|45202>
      A: I'm sorry. May we email you?
      U: ya >> contact_by=email
    - |
      U: yeah we're <address|six acacia close> and <complaint=misdelivered|all ours goes to six acacia drive>
      A: and the postal code
      U: <zip|r g two eight h w>
      A: when did mail last arrive normally
      U: oh months i couldn't give you a date
      A: phone email or text
      U: <contact_by=any|any of them>
    - |
      U: My <affected_items+|degree certificate> <complaint=damaged|was folded in half and forced through the slot>. I live at <address|22 Quarry Hill>. Please <contact_by=email|reply by email>.
    - |
      U: Is there a delivery on Monday, with the holiday?
      A: No, deliveries resume on Tuesday.
      U: Thanks, that's all I wanted to know.
    - |
      U: <complaint=no mail|the postman don't come more to my house>. I wait my <affected_items+|visa letter> and <affected_items+|driving licence>
      A: Do you have a dog?
      U: <dog_on_premises=true|yes but he is small and friendly>
      A: What's your address?
      U: <zip|60629>
      A: Thanks, and the street address?
      U: <address|5910 South Troy Street>
      A: I see the licence was returned to the sender.
      U: ah ok, <affected_items-driving licence|so remove this one>, I will call them
      A: Shall we text you with news?
      U: yes is good >> contact_by=text
    - |
      A: That's 14 Park Row, BS1 5LJ, last normal delivery on Friday.
      U: It's <address|40 Park Row>. Forty. The rest is fine. >> zip=BS1 5LJ; last_normal=Friday
    - |
      U: its not lost, it comes, but <complaint=damaged|looking like a dog chewed it>. and <dog_on_premises=false|no i dont own one>
    - |
      U: Please <contact_by=text|text me> about my complaint.
      A: Certainly. Texts can come at any hour.
      U: Oh. <contact_by=none|Scrap that>, then. I'll call in at the depot myself.
    - |
      U: um last lot that was right was <last_normal|the tenth> no <last_normal|the ninth> and since then <complaint=misdelivered|my pension stuff keeps turning up at the chip shop>
    - |
      A: Which items are affected?
      U: <affected_items+|W-2>, <affected_items+|jury summons>
      A: What's been happening?
      U: <complaint=opened|both came unsealed and taped back up>
      A: ZIP?
      U: <zip|30317>
    - |
      U: <complaint=no mail|Our mailbox has been empty> since our last delivery on <last_normal|August 1>.
      A: The carrier has noted a loose dog. Is it yours?
      U: <dog_on_premises=true|Oh dear, that will be Biscuit>. We'll fix the fence.
      A: Thank you. Deliveries will resume then.
      U: Please tell the carrier we're sorry.
    - |
      U: <complaint=misdelivered|My letters keep ending up at the house opposite>.
      A: What's your address?
      U: <address|11 Poplar Way>.
      A: And the postal code?
      U: <zip|NR3 1AD>.
      A: Which items are affected?
      U: My <affected_items+|payslip>, for one.
      A: Shall we phone you about it?
      U: I can't take calls at work. <contact_by=text|Send a message to my mobile>.
    - |
      U: <complaint=damaged|everything comes soaking wet>
      A: Anything in particular?
      U: <affected_items+|concert tickets>
      A: When did mail last arrive normally?
      U: <last_normal|oct 2>
      A: Do you have a dog?
      U: what has that got to do with it
      A: It can affect where the carrier leaves things.
      U: <dog_on_premises=true|a beagle>
      A: Thanks. ZIP?
      U: <zip|98107>
