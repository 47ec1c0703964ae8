- task: wrong_recipient_top_up
  about: Recover phone credit that was sent to the wrong number
  open: I topped up the wrong number | my credit went to somebody else | I made a mistake with a top-up
  slots:
    wrong_number:
      kind: phone
      questions: Which number received the credit by mistake? | Number topped up in error
      called: wrong number | number it went to
      ask: Which number did it go to? | What number did you enter?
      say: it went to <> | I typed <> by mistake
    intended_number:
      kind: phone
      questions: Which number should have had the credit? | Intended recipient
      called: right number | intended number
      ask: Which number was it meant for? | What's the correct number?
      say: it was meant for <> | it should have gone to <>
    amount:
      kind: money
      range: 5-100
      questions: How much was the top-up? | Credit amount
      called: amount | top-up
      ask: How much was it? | What was the amount?
      say: it was <> of credit | I sent <>
      bits: of <>
    sent_on:
      kind: past_date
      questions: When was the top-up made? | Top-up date
      called: date | day
      ask: When was this? | Which day did you top up?
      say: I did it on <> | the top-up was on <>
    channel:
      kind: choice
      choices:
        app: mobile application | phone app
        shop: store | kiosk
        cash machine: ATM | cashpoint
        website: browser | web page
      questions: Where was the top-up made? | Top-up channel
      called: method | channel
      ask: How did you top up? | Where did you make the top-up?
      say: I used the <> | it was done through the <>
      hints:
        shop: the man behind the counter keyed it in
        website: I did it online on my laptop
    fix:
      kind: choice
      choices:
        move credit: transfer | redirection
        refund: reimbursement | repayment
      questions: How should it be put right? | Resolution
      called: solution | fix
      ask: Shall I move the credit or refund it? | What would you like done?
      say: I'd like a <> | go with the <>
      hints:
        move credit: just shift it to the right phone
        refund: I'd rather have my money back
  dialogues:
    - |
      U: Hello, I meant to put <amount|£20> on my son's phone, but I got a digit wrong.
      A: Which number did it go to?
      U: <wrong_number|07700 900381>.
      A: And which was it meant for?
      U: <intended_number|07700 900318>.
      A: How did you top up?
      U: <channel=website|On your site, from my computer>, <sent_on|yesterday>.
      A: Shall I move the credit across?
      U: I've since sent him another £10, so <fix=refund|I'd rather have it returned>.
      A: That's done.
      U: Thank you. I'll be more careful.
    - |
      U: <channel=shop|cashier typed it wrong> and some stranger has my <amount|$40>
      A: What number was entered?
      U: mine is <intended_number|702-555-0131>
      A: Thanks. And the one on the receipt?
      U: <wrong_number|702-555-0181>
      A: When was this?
      U: <sent_on|tuesday>
      A: Move it or refund it?
      U: <fix=move credit|move it>
    - |
      U: hi i did it at <channel=cash machine|the hole in the wall> and it's gone to my old phone
      A: which number did it go to
      U: <wrong_number|oh seven eight two two>
      U: <wrong_number~|five five one nine oh three>
      A: how much was it
      U: <amount|ten pounds> no <amount|fifteen pounds>
      A: what would you like done
      U: <fix=any|whichever's quicker>
    - |
      U: I send recharge for my mother but arrive to other person
      A: I see 25 euro sent on 6 May through the app. Is that it?
      U: yes this >> amount=25 euro; sent_on=6 May; channel=app
      A: What's the correct number?
      U: wait I search
      A: Of course.
      U: <intended_number|0612 445 908>
      A: I'll move the credit there, all right?
      U: yes please >> fix=move credit
    - |
      U: What happens if I top up the wrong number? I'm about to send $30 and I'm nervous.
      A: We can recover it if it hasn't been spent.
      U: That's reassuring.
    - |
      A: So it went to 555-0104 and was meant for 555-0140.
      U: No, it's the other way round. >> wrong_number=555-0140; intended_number=555-0104
    - |
      U: On <sent_on|March 8> I sent <amount|€30> to <wrong_number|087 555 0192> instead of <intended_number|087 555 0129>, using <channel=app|your app>. Please <fix=move credit|pass it to the proper phone>.
    - |
      U: I asked for a <fix=refund|refund>.
      A: Yes, it will take ten days.
      U: <fix=none|Hold off on that>. The person has texted and may pay me back.
    - |
      U: wasnt the app, it was <channel=shop|at the newsagent>. <amount|£5>
    - |
      A: which number did it go to
      U: that's the thing i don't know i've lost the slip
    - |
      U: meant for <intended_number|312 555 0116>, went to <wrong_number|312 555 0161>
      A: I can't see a top-up on that second number.
      U: oh it was <wrong_number|313 555 0161>
    - |
      U: um it was <sent_on|two days ago> <amount|twenty dollars> and <fix=refund|just stick it back on my card>

- task: park_ranger_incident_line
  about: Report an incident in a public park to the rangers
  open: I'd like to report something in the park | is this the ranger service | there's been an incident at the park
  slots:
    incident:
      kind: choice
      choices:
        fire: smoke | burning
        vandalism: wilful damage | wrecked equipment
        off-road bikes: quad riding | dirt bike racing
        camping: tents | overnight stays
        needles: syringes | drug litter
      questions: What is being reported? | Incident category
      called: incident | problem
      ask: What did you see? | What's happened?
      say: I'm reporting <> | it's about the <>
      hints:
        fire: a barbecue has set the grass alight
        vandalism: the benches have been kicked to pieces
        off-road bikes: scramblers are tearing up the field
        camping: people have been sleeping under a tarp
    park:
      kind: text
      examples: Victoria Park | Heaton Woods | Mill Meadow | Jubilee Gardens | Eagle Ridge | Priory Common | Lakeside Reserve | Fox Hollow
      questions: In which park was it? | Park name
      called: park | park name
      ask: Which park? | Which site was this?
      say: it's in <> | I was walking in <>
      bits: in <>
    landmark:
      kind: text
      examples: bandstand | duck pond | north gate | playground | tennis courts | war memorial | footbridge | picnic area
      questions: What is the nearest landmark? | Spot within the park
      called: landmark | spot
      ask: What's it near? | Whereabouts in the park?
      say: it's next to the <> | look behind the <>
      bits: by the <>
    seen_at:
      kind: time
      questions: At what time was it seen? | Time observed
      called: time | time I saw it
      ask: What time was this? | When did you see it?
      say: I saw it at <> | this was at <>
    people:
      kind: integer
      range: 1-20
      questions: How many people were involved? | Number of people
      called: number of people | headcount
      ask: How many people were involved? | How many of them?
      say: there were <> of them | I counted <> people
    ongoing:
      kind: boolean
      questions: Is it still going on? | In progress
      called: current status | ongoing incident
      ask: Is it still going on? | Is it happening now?
      "true": they're at it as we speak | it's happening right now
      "false": they've gone now | it's all over
  dialogues:
    - |
      U: Hello, <incident=off-road bikes|some lads are racing motorbikes across the grass> in <park|Clifton Park>.
      A: Whereabouts in the park?
      U: By the <landmark|boating lake>.
      A: How many of them?
      U: <people|Four>, on two bikes.
      A: Is it still going on?
      U: <ongoing=true|Yes, you can probably hear them>.
      A: A ranger is ten minutes away.
      U: Oh, <ongoing=false|they've just ridden off>.
    - |
      U: <incident=needles|used sharps> all round the <landmark|slide>. my kid is 3
      A: I'm sorry. Which park?
      U: <park|Dunbar Green>
      A: When did you see them?
      U: <seen_at|9:15am>
      A: Did you see anybody?
      U: no
      A: We'll clear them this morning.
      U: youd better
    - |
      U: yeah <incident=fire|the gorse is alight> and <ongoing=true|it's still going>
      A: please ring the fire brigade first
      U: my wife's on to them now
      A: is that on beacon hill
      U: yes >> park=beacon hill
      A: what's it near
      U: the <landmark|car park> no the <landmark|radio mast>
      A: when did you see it
      U: <seen_at|twenty past four>
    - |
      U: some persons <incident=camping|make a house of cloth and sleep there many nights>
      A: Which park?
      U: behind the <landmark|rose garden>
      A: And the park's name?
      U: <park|Queens Park>
      A: How many people?
      U: <people|2>, maybe more, I saw 2
      A: Are they there now?
      U: I don't know, I am at home
    - |
      U: Are barbecues allowed in Hyde Meadow? There would be eight of us.
      A: Only on the stone stands.
      U: We'll use those, thanks.
    - |
      A: That's vandalism at the cafe in Albert Gardens, at 6 pm.
      U: It was the <landmark|greenhouse>, not the cafe. The rest is right. >> incident=vandalism; park=Albert Gardens; seen_at=6 pm
    - |
      U: At <seen_at|8:30 pm> I saw <people|three> teenagers <incident=vandalism|snapping the new saplings> by the <landmark|east gate> of <park|Rowan Fields>. <ongoing=false|They ran off when I shouted>.
    - |
      U: I said there were <people|ten> of them.
      A: Yes, I wrote that down.
      U: Some may have been passing by, so <people=none|leave the number out>.
    - |
      U: no fire, just <incident=camping|a tent pitched> in <park|Long Wood>
    - |
      U: um i walk there every morning at seven but today i was late so <seen_at|half past eight> and <incident=vandalism|the swings have been cut down>
    - |
      A: Is this about the quad bikes in Marsh Common?
      U: Yes! And <ongoing=true|they're still here>. >> incident=off-road bikes; park=Marsh Common
    - |
      A: How many people were involved?
      U: <people|6>
      A: And what happened?
      U: <incident=fire|torched a bin>

- task: printer_ink_plan_support
  about: Get help with a printer ink subscription
  open: I need help with my ink plan | it's about my ink subscription | there's a problem with my ink deliveries
  slots:
    problem:
      kind: choice
      choices:
        not shipped: missing shipment | late delivery
        rejected: cartridge error | incompatibility warning
        leaking: spill | messy cartridge
        overage: extra page fee | surcharge
      questions: What is the problem? | Reason for contact
      called: problem | issue
      ask: What's the problem? | What's gone wrong?
      say: it's about the <> | I'm writing about the <>
      hints:
        not shipped: I've run dry and nothing has come
        rejected: the printer won't accept what you sent
        leaking: there's ink all over my hands
        overage: you billed me for going over my allowance
    colours:
      kind: choice
      multiple: true
      choices:
        black: mono | jet black
        cyan: blue | turquoise
        magenta: pink | red
        yellow: lemon | gold
      questions: Which cartridges need to be sent? | Ink colours needed
      called: colours | cartridges
      ask: Which colours do you need? | Which cartridges shall I send?
      say: I need <> | send me a <> one
    serial:
      kind: code
      questions: What is the printer's serial number? | Printer serial
      called: serial number | serial
      ask: What's the printer's serial? | Can you read the serial on the back?
      say: the serial is <> | my printer's serial number is <>
    current_pages:
      kind: integer
      range: 10-300
      questions: How many pages a month does the current plan allow? | Current allowance
      called: current plan | current allowance
      ask: How many pages is your plan now? | What's your current allowance?
      say: I'm on the <> page plan | I get <> pages at present
    new_pages:
      kind: integer
      range: 50-700
      questions: How many pages a month does the customer want? | New allowance
      called: new plan | new allowance
      ask: How many pages would you like? | Which allowance shall I move you to?
      say: move me to <> pages | I'd like the <> page plan
    email:
      kind: email
      questions: What is the account email? | Login
      called: email | account email
      ask: What's the account email? | Which email do you sign in with?
      say: my email is <> | I sign in as <>
    online:
      kind: boolean
      questions: Is the printer connected to the internet? | Printer online
      called: connection | wifi
      ask: Is the printer online? | Is it connected to wifi?
      "true": the wifi light is solid | it's on the network
      "false": it's been off the wifi for weeks | I only use it with a cable
  dialogues:
    - |
      U: Hi, <problem=not shipped|my printer is empty and no refills have turned up>.
      A: Is the printer online?
      U: <online=false|Come to think of it, not since we changed routers>.
      A: That's why. Which colours do you need?
      U: <colours+black|Black> and <colours+cyan|the blue one>. Yellow is still half full.
      A: What's the account email?
      U: <email|pat.lyons@example.com>.
      A: They're ordered. Could you reconnect it?
      U: <online=true|Yes, it's back on now>.
      A: Great.
      U: It says that <colours+magenta|magenta> is low too, so please add that.
    - |
      U: <problem=overage|$9 extra for printing my own homework>??
      A: You're on the 50 page plan, is that right?
      U: ya >> current_pages=50
      A: I'd suggest 300 pages.
      U: too many
      A: How about 100?
      U: ok >> new_pages=100
      A: Account email?
      U: <email|zoe.b04@icloud.com>
    - |
      U: hello the new one <problem=leaking|has dribbled all down the inside>
      A: which cartridges shall i send
      U: the <colours+yellow|yellow>
      A: can you read the serial on the back
      U: <serial|c n four eight two b k>
      A: thanks a yellow is on its way
      U: hang on it's not <colours-yellow|the yellow> it's the <colours+magenta|pink>
      A: changed
      U: lovely ta
    - |
      U: the printer <problem=rejected|say cartridge is not original but is from you>
      A: What's the printer's serial?
      U: I need the <colours+black|black>
      A: I'll send one. And the serial?
      U: <serial|TH09X441>
      A: Is it connected to wifi?
      U: <online=true|yes I print from phone>
      A: I can't find that serial.
      U: sorry <serial|TH09K441>
    - |
      U: How much would the 500 page plan cost?
      A: $18 a month.
      U: Hmm. I'll leave things as they are.
    - |
      A: So you're moving from 300 pages to 100.
      U: No, up, not down! >> current_pages=100; new_pages=300
    - |
      U: I'm on <current_pages|15> pages and <problem=overage|keep being charged for additional sheets>. Please move <email|r.diaz@example.org> to <new_pages|50>.
    - |
      U: I asked to go to <new_pages|700> pages.
      A: Yes, from next month.
      U: My thesis is finished early, so <new_pages=none|cancel that change>.
    - |
      U: its not leaking its <problem=rejected|flashing "unsupported">. need <colours+cyan|c> <colours+magenta|m> and <colours+yellow|y>
    - |
      A: Is the printer online?
      U: How would I tell?
    - |
      U: um send <colours+black|black> oh wait there's one in the drawer <colours=none|don't send anything>
    - |
      A: Your plan is being retired. Which allowance shall I move you to?
      U: <new_pages=any|I don't mind. I hardly print>.

- task: utility_deposit_return
  about: Claim back a deposit or credit from a closed utility account
  open: you still owe me money from my old account | I'm chasing my deposit | I'd like the balance from my closed account
  slots:
    money_kind:
      kind: choice
      choices:
        deposit: security bond | upfront guarantee
        final credit: leftover balance | closing surplus
        paid after closing: stray direct debit | post-closure payment
      questions: What kind of money is owed? | Source of the balance
      called: type of balance | kind of money
      ask: What is the money from? | Is it a deposit or a credit?
      say: it's the <> | I'm after my <>
      hints:
        deposit: you made me put money down when I joined
        final credit: my last bill showed I'd overpaid
        paid after closing: you kept collecting after I'd left
    old_account:
      kind: digits
      range: 8-10
      questions: What was the account number? | Closed account number
      called: account number | old account
      ask: What was the account number? | Do you have the old account number?
      say: the account was <> | my old account number is <>
    closed_on:
      kind: past_date
      questions: When was the account closed? | Closure date
      called: closing date | date it closed
      ask: When was the account closed? | When did you leave?
      say: it closed on <> | I left you on <>
    amount:
      kind: money
      range: 25-600
      questions: How much is owed? | Balance due to the customer
      called: amount | balance
      ask: How much are you expecting? | What's the amount?
      say: you owe me <> | it comes to <>
    old_address:
      kind: address
      questions: Which address was supplied? | Former service address
      called: old address | service address
      ask: What was the service address? | Where did you live then?
      say: I used to live at <> | the supply was at <>
    forwarding_address:
      kind: address
      questions: Where should the cheque be sent? | Forwarding address
      called: new address | forwarding address
      ask: Where should we send the cheque? | What's your new address?
      say: send it to <> | I now live at <>
    final_bill_seen:
      kind: boolean
      questions: Has the customer received a final bill? | Final statement received
      called: final bill | closing statement
      ask: Have you had your final bill? | Did the closing statement reach you?
      "true": I have the final bill here | the closing statement came
      "false": I never got a final bill | no closing statement ever arrived
  dialogues:
    - |
      U: Hello, <money_kind=deposit|when I opened my account you took a sum as security>, and I haven't had it back.
      A: How much are you expecting?
      U: <amount|$200>.
      A: What was the service address?
      U: <old_address|88 Juniper Street>.
      A: When was the account closed?
      U: On <closed_on|July 31>. I'd opened it in May two years before.
      A: Where should we send the check?
      U: <forwarding_address|1402 Lakeshore Drive>.
      A: It will take 14 days.
      U: That's fine. Thank you.
    - |
      U: <money_kind=paid after closing|left in MARCH and youre still taking money>
      A: I'm sorry. What was the account number?
      U: <old_account|4410928837>
      A: I see £186 taken since then. Does that match?
      U: no its <amount|£248>
      A: Have you had your final bill?
      U: <final_bill_seen=false|course not>
      A: Shall I send the cheque to 5 Tern Close?
      U: thats the place i LEFT. send it to <forwarding_address|60 Ashgrove> >> old_address=5 Tern Close
    - |
      U: hi <final_bill_seen=true|i've got my last bill here> and <money_kind=final credit|it says i'm in the black> by <amount|ninety two pounds>
      A: what was the account number
      U: <old_account|seven seven oh three>
      U: <old_account~|one eight two five>
      A: when did you leave
      U: <closed_on|the first of april> no <closed_on|the second of april>
      A: thanks it'll be with you next week
      U: smashing
    - |
      U: I want my <money_kind=deposit|caution money, that I give in the beginning>
      A: What was the account number?
      U: I lost the papers. address was <old_address|17 Bell Lane>
      A: I see a deposit of 150 euro. Is that right?
      U: yes exact >> amount=150 euro
      A: What's your new address?
      U: <forwarding_address|9 Mill Court>
      A: Did the closing statement reach you?
      U: maybe, I am not sure
    - |
      U: When I move out next year, how soon would I get my deposit?
      A: Within a month of the final bill.
      U: Thanks, just planning ahead.
    - |
      A: The supply was at 3 Oak Row, and the cheque goes to 41 Weston Road.
      U: You have those reversed. >> old_address=41 Weston Road; forwarding_address=3 Oak Row
    - |
      U: Account <old_account|90277415> closed on <closed_on|February 28>, <money_kind=final credit|having overpaid> by <amount|$73.18>. I still live at the same place, <old_address|12 Ivy Terrace>, so send it there. >> forwarding_address=12 Ivy Terrace
    - |
      U: Please send it to <forwarding_address|210 Pine Avenue>.
      A: Noted.
      U: The lease has fallen through, so <forwarding_address=none|remove that address>. I'll call with another.
    - |
      U: never paid a deposit. its <money_kind=final credit|what was left over from my monthly payments>
    - |
      A: Have you had your final bill?
      U: <final_bill_seen=false|No>. Oh, wait, <final_bill_seen=true|here it is, under the pile>.
    - |
      U: er it's <amount|a hundred and ten dollars> and i've rung three times since i shut it on <closed_on|june fifth>
    - |
      A: We can send it to your home or your office.
      U: <forwarding_address=any|dont mind which>
