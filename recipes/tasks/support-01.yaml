- task: tap_water_problem
  about: Report a problem with the tap water to the water company
  open: something's wrong with our water | I need to report a water problem | I'm calling about my water supply
  slots:
    problem:
      kind: choice
      choices:
        no water: dry taps | total loss of supply
        low pressure: weak flow | poor flow
        discoloured: brown water | murky water
        bad taste: funny flavour | chemical tang
      questions: What is wrong with the water? | Type of supply problem | The fault that the customer describes
      called: problem | fault
      ask: What seems to be wrong? | What happens when you run the tap?
      say: the problem is <> | I'm reporting <> | put it down as <>
      hints:
        no water: not a drop comes out | the taps just hiss and nothing comes
        low pressure: it takes five minutes to fill the kettle | the shower is a dribble
        discoloured: it comes out like weak tea | my white towels came out orange
        bad taste: it's like drinking a swimming pool | one sip and I spat it out
    started:
      kind: past_date
      questions: On which day did the problem start? | Date first noticed
      called: start date | day it began
      ask: When did it start? | When did you first notice?
      say: it started on <> | it's been like this since <> | we first noticed on <>
      bits: since <>
    address:
      kind: address
      questions: What is the address of the affected property? | Supply address
      called: address | supply address
      ask: What's the address? | Which property is this?
      say: we're at <> | the property is <> | I live at <>
      bits: at <>
    phone:
      kind: phone
      questions: Which number should updates go to? | Contact phone
      called: phone number | contact number
      ask: What's the best number for you? | Where can we text updates?
      say: ring me on <> | my mobile is <> | text updates to <>
    neighbours_affected:
      kind: boolean
      questions: Do the neighbours have the same problem? | Whether nearby homes are affected too
      called: neighbours | other houses
      ask: Are your neighbours affected too? | Is it the same next door?
      "true": next door has it too | the whole street is complaining | it's not just us
      "false": next door's is fine | it's only our house | nobody else on the road has it
    bottles:
      kind: integer
      range: 2-24
      questions: How many bottles of water should be delivered? | Number of emergency bottles wanted
      called: bottled water | number of bottles
      ask: How many bottles shall we bring? | How much bottled water do you need?
      say: please drop off <> bottles | <> bottles would see us through | we need <> bottles
  dialogues:
    - |
      U: Good morning. Our water has been <problem=discoloured|coming out a rusty orange> since <started|Tuesday>.
      A: I'm sorry about that. What's the address?
      U: <address|14 Larch Close>. We only moved here in March.
      A: Are your neighbours affected too?
      U: I don't know, I haven't asked them.
      A: No problem. Shall I send six bottles of drinking water?
      U: There are five of us, so could you make it <bottles|twelve>?
      A: Of course. And a contact number?
      U: It's <phone|07700 900314>.
      A: Thank you. Someone will be in touch.
      U: Oh, I've just seen the man at number 16 and <neighbours_affected=true|his is the same>.
    - |
      U: <problem=no water|NOTHING coming out of any tap>. <address|82 Brook Rd>. i pay you 61 quid a month
      A: When did it start?
      U: <started|today> obviously
    - |
      A: how can i help
      U: yeah hiya um the shower's <problem=low pressure|barely trickling> and the kitchen's the same
      A: can i take a phone number
      U: <phone|oh seven nine one four>
      A: mm hm
      U: <phone~|double two six eight oh five>
      A: and when did it start
      U: er <started|last friday> no tell a lie <started|last thursday> it was bin day
      A: would you like some bottled water
      U: nah we can still fill the kettle
    - |
      U: I'm writing for my mother at <address|3 Chapel Yard>. She says <problem=bad taste|her tea tastes of metal>, although <neighbours_affected=false|the flat upstairs has noticed nothing>. Please call me on <phone|0161 496 0172> rather than her.
      A: Does the water look cloudy or brown?
      U: No, it's perfectly clear.
    - |
      U: If the water goes off during the roadworks on the 12th, will you deliver bottles?
      A: Yes, if it's off for more than six hours. Is anything wrong now?
      U: No, all fine at the moment. I just like to be prepared.
    - |
      U: hello, the water in my house is <problem=discoloured|like milk, not transparent>. please bring <bottles|8> bottles, i have baby
      A: What is the address?
      U: it begin <started|yesterday>
      A: Thank you. And the address?
      U: sorry. <address|27 Mercer Street>
      A: Is it the same next door?
      U: <neighbours_affected=true|yes she have also>
      A: The bottles will arrive by 4.
      U: my husband now come from shop with much water so <bottles=none|no need the bottles>. thank you
    - |
      A: Our sensors show low pressure near 9 Elm Rise. Is that your address, and is that what you're calling about?
      U: That's my address, but it's worse than that. <problem=no water|The taps are bone dry>. >> address=9 Elm Rise
    - |
      U: water <problem=bad taste|tastes like bleach>
      A: How many bottles shall we bring?
      U: <bottles=any|however many u normally give>
      A: Contact number?
      U: <phone|07700900881>
    - |
      U: I'd like to report that <problem=low pressure|the bath now takes forty minutes to fill>.
      A: Did it begin on Monday, when we changed the main?
      U: Now that you mention it, yes. >> started=Monday
      A: Are the neighbours affected?
      U: <neighbours_affected=false|No, I checked on both sides>.
      A: And where are you?
      U: <address|51 Station Parade>.
      A: So that's low pressure at 51 Station Parade since Monday.
      U: Sorry, I mistyped. It's <address|15 Station Parade>. The rest is right.
      A: Corrected.
      U: Thanks very much. Have a nice weekend.
    - |
      U: so i get back from my sisters on the ninth everything's lovely then <started|three days ago> i go to brush my teeth and <problem=no water|it coughs and nothing comes> and <neighbours_affected=true|the whole close is out in their dressing gowns>
      A: i can get ten bottles to you tonight
      U: oh go on then that'd be grand >> bottles=ten
    - |
      U: Please change the contact number on my report to <phone|020 7946 0533>. The one ending 118 has been cut off.
      A: Done. Is the water still discoloured?
      U: Yes, no better at all. >> problem=discoloured
    - |
      U: its not the pressure, thats fine
      A: What's wrong, then?
      U: <problem=discoloured|black bits and its grey>. since <started|4 Nov>
      A: I can send 4 bottles.
      U: when is someone actually coming

- task: locked_out_of_account
  about: Get help signing in to an online account
  open: I can't get into my account | I need help logging in | I'm having trouble signing in
  slots:
    cause:
      kind: choice
      choices:
        forgot password: lost password | password slipping my mind
        no code: missing verification text | two-factor trouble
        hacked: account takeover | break-in
        suspended: ban | block from your side
      questions: Why can't the user sign in? | Reason for the lockout | What is keeping the customer out of the account
      called: reason | cause
      ask: What happens when you try? | What's stopping you from signing in?
      say: it's a case of <> | the reason is <> | log it as <>
      hints:
        forgot password: I can't remember what I set it to | I've tried every password I can think of
        no code: the six digit text never arrives | my authenticator was on my old phone
        hacked: a stranger has changed my details | someone else is posting as me
        suspended: it says I violated the terms | you've disabled me for no reason
    accountEmail:
      kind: email
      questions: Which email is the account registered to? | Login email
      called: login email | account email
      ask: Which email is on the account? | What address do you sign in with?
      say: I sign in with <> | the account is under <> | I registered with <>
      bits: as <>
    contactEmail:
      kind: email
      questions: Which email should support reply to? | Address for the recovery link | An inbox that the user can read now
      called: contact email | reply address
      ask: Where should we send the recovery link? | Which email can we reach you on?
      say: send the link to <> | you can reach me at <> | reply to <>
    lastLogin:
      kind: past_date
      questions: When did the user last sign in successfully? | Last successful login
      called: last login | last sign-in date
      ask: When did you last get in? | When did it last work?
      say: I last got in on <> | it still worked on <> | my last login was <>
    cardLast4:
      kind: digits
      range: 4-4
      questions: What are the last four digits of the card on file? | Card ending, for verification
      called: card ending | last four
      ask: What are the last four digits of your card? | What does the card on file end in?
      say: my card ends in <> | the last four are <>
    signOutAll:
      kind: boolean
      questions: Should all devices be signed out? | Whether to end every open session
      called: sign-out everywhere | device sign-out
      ask: Shall I sign out all devices? | Do you want every session ended?
      "true": log out every device | kick everyone off | end all the sessions
      "false": leave my other devices logged in | don't sign anything out | the TV needs to stay connected
  dialogues:
    - |
      U: Hi, <cause=hacked|someone in another country has been using my profile and changed the password>.
      A: Let's secure it. Which email is on the account?
      U: <accountEmail|nora.feld@example.com>
      A: Where should we send the recovery link?
      U: Not there, they may have that too. Use <contactEmail|nfeld@hartwell.org>.
      A: What are the last four digits of the card on file?
      U: <cardLast4|8841>. It expires 09/28, if you need that.
      A: Shall I sign out all devices?
      U: <signOutAll=true|Yes, immediately, please>.
      A: Done.
      U: Thank you, that's a relief.
    - |
      U: <cause=forgot password|cant remember my pw>. <accountEmail|jjrocks99@mail.com>
      A: Where should the link go?
      U: same one >> contactEmail=jjrocks99@mail.com
    - |
      U: hi yeah so it says <cause=no code|it's texted me but nothing ever comes through>
      A: what email do you sign in with
      U: <accountEmail|p dot o k a f o r at gmail dot com>
      A: and the last four of your card
      U: hang on <cardLast4|six oh>
      U: <cardLast4~|three nine>
      A: when did you last get in
      U: oh god no idea
      A: i see a login on october second was that you
      U: yes yes that was me that was the last time >> lastLogin=october second
    - |
      U: My account, <accountEmail|t.alvarez@example.net>, worked on <lastLogin|Sunday>, but now <cause=suspended|a banner says it has been disabled for breaking community rules>. Please reply to <contactEmail|teresa@alvarezlaw.com>.
      A: I'll write to t.alvarez@example.net within 48 hours.
      U: No, that's only the login. Write to the law firm one, as I said.
    - |
      U: I have NOT forgotten my password so dont send me that stupid article
      A: Understood. What happens when you try?
      U: password goes through, then <cause=no code|it wants numbers from an app on a phone thats at the bottom of a lake>
      A: Shall I sign out all devices?
      U: <signOutAll=false|god no, my ipad is the only thing still in>
    - |
      U: What would happen to my saved playlists if I signed out of every device?
      A: They'd be kept. Only downloads are removed.
      U: Good to know. I'll think about it.
    - |
      U: Hello, I am not enter in my account since long time, <cause=forgot password|the secret word is gone from my head>
      A: Which email is on the account?
      U: <accountEmail|minh.tran@yahoo.com>
      A: And where can we reach you?
      U: <contactEmail|minh.t84@outlook.com>
      A: I can't find an account under the Yahoo address.
      U: ah I say them opposite. outlook is for login, yahoo is for write me >> accountEmail=minh.t84@outlook.com; contactEmail=minh.tran@yahoo.com
      A: Found it. Sign out all devices?
      U: <signOutAll=any|for me is equal>
    - |
      A: When did you last sign in successfully?
      U: My card ends in <cardLast4|2207>, if that helps.
      A: It does, thanks. And the last sign-in?
      U: <lastLogin|Two weeks ago>.
    - |
      U: <cause=hacked|my ex got in and locked me out>, <signOutAll=true|boot him off everything>. card <cardLast4|5519> sorry <cardLast4|5591>
    - |
      U: I'd like the recovery link sent to <contactEmail|dev.shah@corvid.io>.
      A: Sure. What's stopping you from signing in?
      U: Embarrassingly, <cause=forgot password|I changed it last week and didn't write it down>.
      A: It happens. What's the login email?
      U: It's <accountEmail|devshah@example.org>.
      A: Thanks. The link lasts for 30 minutes.
      U: Actually, <contactEmail=none|don't use that work address>. I'm not allowed personal mail there.
      A: Where instead?
      U: Just send it to the login one. >> contactEmail=devshah@example.org
    - |
      A: I have your login as amy@brightmail.com and a card ending 7730. Is that correct?
      U: The email is right, but that card was replaced. The new one ends <cardLast4|0164>. >> accountEmail=amy@brightmail.com
    - |
      U: um <cause=suspended|you guys froze me out for spam apparently> i've been a member eleven years and i was on it just <lastLogin|yesterday>
      A: do you want every session ended
      U: what does that even mean

- task: stadium_lost_property
  about: Report something lost at an arena or stadium
  open: I lost something at your venue | is this lost property | I left something behind after the show
  slots:
    items:
      kind: text
      multiple: true
      examples: denim jacket | wallet | house keys | reading glasses | scarf | iPhone | tote bag | hearing aid | umbrella | bracelet
      questions: Which items were lost? | Missing belongings | Everything that the visitor left behind
      called: lost items | things
      ask: What did you lose? | What are we looking for?
      say: I can't find my <> | I left my <> behind | my <> went missing
    event_date:
      kind: past_date
      questions: On which day were the items lost? | Date of the visit
      called: date | event date
      ask: Which day were you here? | When was the event?
      say: I was there on <> | it was the show on <> | we came on <>
      bits: on <>
    area:
      kind: choice
      choices:
        seats: stands | seating block
        toilets: restrooms | loos
        bar: drinks counter | beer kiosk
        car park: parking lot | multi-storey
        entrance: turnstiles | security check
      questions: Where in the venue were they last seen? | Area of the loss
      called: place | area
      ask: Where did you last have it? | Whereabouts in the venue?
      say: it happened at the <> | try the <> | I last had it around the <>
      hints:
        seats: it probably slid under my chair | I had it in row F
        toilets: I put it down to wash my hands
        bar: I set it down while paying for our pints
        entrance: I put it in the tray when they searched my bag
    owner:
      kind: person
      questions: Who owns the lost items? | Owner's full name
      called: owner's name | name
      ask: What's the owner's name? | Who does it belong to?
      say: it belongs to <> | the owner is <> | put the report under <>
    collector:
      kind: person
      questions: Who will collect the items? | Person picking up
      called: collector | person collecting
      ask: Who will pick it up? | Who's collecting?
      say: <> will collect | please hand it to <> | I'm sending <> to fetch it
    booking_ref:
      kind: code
      questions: What is the ticket booking reference? | Ticket order code
      called: booking reference | ticket reference
      ask: Do you have your booking reference? | What's the code on your ticket?
      say: my booking reference is <> | the ticket says <>
    contains_id:
      kind: boolean
      questions: Is any identity document among the lost things? | Whether ID was lost
      called: ID | identity documents
      ask: Was there any ID with it? | Did you lose any identity documents?
      "true": my driving licence is inside | my passport was in there | it has my ID in it
      "false": there's no ID in it | nothing with my name on | luckily I had my documents on me
  dialogues:
    - |
      U: Hello, I was at the concert on <event_date|Saturday> and came home without my <items+|green raincoat>.
      A: Where did you last have it?
      U: <area=seats|I hung it over the chair in front of me>, block 112.
      A: What's your name?
      U: <owner|Fiona Garrick>.
      A: Was anything in the pockets?
      U: Yes, my <items+|AirPods>. <contains_id=false|No ID or cards>, thankfully.
      A: Who will collect if we find them?
      U: I'll come myself. >> collector=Fiona Garrick
    - |
      U: lost <items+|wallet> n <items+|keys> <event_date|yesterday>, <contains_id=true|licence is in it>
      A: Booking reference?
      U: <booking_ref|TX84K2>
      U: wait <items-keys|keys were in my other jeans>
    - |
      U: hi there my dad's lost his <items+|walking stick> he thinks he <area=toilets|leant it by the sinks in the gents>
      A: what's his name
      U: <owner|harold binns>
      A: and will he collect it
      U: no he's eighty six it'll be me <collector|karen binns>
      A: do you have the booking reference
      U: yep <booking_ref|b for bravo seven seven q two>
      A: and was this the match on the fourth
      U: no the one after <event_date|the eleventh>
    - |
      U: How long do you keep things that are handed in? A friend of mine lost a hat there once and never got it back.
      A: For 28 days. Have you lost anything?
      U: I'm not sure yet. Let me check the car first.
    - |
      U: Your security guy made me take off my <items+|watch> <area=entrance|for the metal detector> and I never got it back. That is a 400 dollar watch!!
      A: I'm sorry. Which day was this?
      U: name is <owner|Marcus Bell> and I want a manager
      A: I'll ask one to call. Which day?
      U: <event_date|Dec 3>
    - |
      U: I left a <items+|black backpack> and a <items+|water bottle> at the game on <event_date|March 8>. My name is <owner|Priya Nair>, booking <booking_ref|HM-20931>.
      A: Was that at your seats?
      U: I honestly couldn't say.
      A: Did you lose any identity documents?
      U: <contains_id=true|My student card is in the front pocket>.
      A: Who will pick them up?
      U: My flatmate, <collector|Joel Adeyemi>.
      A: We have no black backpack, but there is a navy rucksack with a student card. Could that be it?
      U: Yes, that's it! I always think of it as black. >> items-black backpack; items+navy rucksack
      A: Great. Joel can come any weekday.
      U: He's just told me he's away, so <collector|Sana Malik> will come instead.
    - |
      A: What did you lose?
      U: <items+|Sunglasses>.
      A: Where?
      U: <area=car park|Next to where we parked>, level 2.
    - |
      U: good evening, my wife <owner|Elena Rusu> forgot the <items+|shawl> <area=bar|where they sell the wine>
      A: Was there any ID with it?
      U: <contains_id=false|no no, is only shawl>
      A: Who will collect?
      U: <collector=any|anybody from family, not important who>
    - |
      U: I reported a <items+|camera> and a <items+|lens cap> missing under booking <booking_ref|AR5512Z>.
      A: I see the report. Nothing has been handed in yet.
      U: That's why I'm writing. <items=none|You can take both off>, as my brother had them all along.
    - |
      U: <items+|phone>. <area=toilets|ladies>. <event_date|last friday>
      A: Owner's name?
      U: <owner|Kat Doyle>
      A: Will Kat collect?
      U: no <collector|Sean Doyle>
      A: So a phone, lost in the toilets last Friday, Sean collecting.
      U: ya tho <area=none|scrap the place, i was too drunk to really know>
      A: We'll look everywhere.
      U: legend
    - |
      A: Your number matches booking QP7730 for 19 June. Is this about that visit?
      U: Yes, it is. My son dropped his <items+|toy rabbit>, and it definitely wasn't in the car park. >> booking_ref=QP7730; event_date=19 June
    - |
      U: erm it's a <items+|gold ring> well no <items-gold ring|not gold> a <items+|silver ring> and the name's <owner|lucy thorne>
      A: any idea where
      U: we had a drink then we sat down then we left so no not really

- task: unexpected_renewal_refund
  about: Ask for a refund of a subscription charge
  open: I'd like a refund on a subscription charge | you've charged me and I want it back | I have a question about a renewal payment
  slots:
    reason:
      kind: choice
      choices:
        trial ended: free period rolling over | trial conversion
        already cancelled: billing after cancellation | ignored cancellation
        charged twice: double billing | duplicate payment
        price rise: higher rate | increase
      questions: Why is a refund requested? | Refund reason | The customer's grounds for disputing the renewal
      called: reason | refund reason
      ask: What's wrong with the charge? | Why are you asking for a refund?
      say: the reason is <> | this is about <> | file it under <>
      hints:
        trial ended: I only signed up for the free week | I thought I was still just trying it out
        already cancelled: I quit months ago | I have an email saying my membership was over
        charged twice: there are two identical payments on my statement
        price rise: it used to be much cheaper | nobody told me it was going up
    amount_charged:
      kind: money
      range: 8-200
      questions: How much was charged? | Amount on the statement
      called: charge | amount charged
      ask: How much was the charge? | What amount do you see?
      say: you took <> | I was billed <> | my statement shows <>
    refund_wanted:
      kind: money
      range: 4-200
      questions: How much should be refunded? | Refund amount requested
      called: refund | refund amount
      ask: How much are you asking to have back? | What refund would settle it?
      say: I want <> back | please refund <> | I'd settle for <>
    charged_on:
      kind: past_date
      questions: When was the charge made? | Payment date
      called: charge date | payment date
      ask: When was it taken? | What's the date of the charge?
      say: it went out on <> | the charge is dated <>
      bits: from <>
    invoice:
      kind: code
      questions: What is the invoice number? | Receipt ID
      called: invoice number | receipt number
      ask: Do you have the invoice number? | What's the ID on the receipt?
      say: the invoice is <> | receipt number <>
      bits: on invoice <>
    refund_to:
      kind: choice
      choices:
        card: Visa | Mastercard
        account credit: balance with you | store wallet
        PayPal: ""
      questions: Where should the refund go? | Refund method
      called: refund method | way it's paid back
      ask: Where should the money go? | Card, PayPal or account credit?
      say: refund it to my <> | put it on my <>
      hints:
        account credit: just take it off my next bill
    keep_subscription:
      kind: boolean
      questions: Does the customer keep the subscription? | Whether the plan stays active
      called: subscription | plan
      ask: Do you want to keep the subscription? | Shall I leave the plan running?
      "true": I still want the service | leave my plan running | I'm not leaving
      "false": shut it down | never bill me again | I'm done with the service
  dialogues:
    - |
      U: Hi, I see a charge of <amount_charged|$89.99> from you, but <reason=trial ended|I only meant to use the free 14 days>.
      A: When was it taken?
      U: On <charged_on|November 2>. I signed up on October 19.
      A: I can refund $45, as part of the period has passed.
      U: I haven't opened the app once. I'd like the full amount. >> refund_wanted=$89.99
      A: All right. Where should it go?
      U: Back to my <refund_to=card|debit card>, please.
      A: And do you want to keep the subscription?
      U: <keep_subscription=false|No, thank you>.
    - |
      U: <reason=already cancelled|I ENDED THIS IN JUNE> and you took <amount_charged|£12.99> <charged_on|yesterday>
      A: I'm sorry. Would account credit be okay?
      U: credit?? for a thing i dont use?? no
      A: PayPal, then?
      U: fine >> refund_to=PayPal
    - |
      U: hi um <reason=charged twice|the same payment's come out two times> so that's <amount_charged|thirty dollars> altogether and i just want the <refund_wanted|fifteen dollars> back
      A: do you have the invoice number
      U: <invoice|i n four four nine two k>
      A: shall i leave the plan running
      U: <keep_subscription=true|oh yeah the kids would kill me otherwise>
    - |
      U: <reason=price rise|Last year I paid €60, and this year it's jumped with no warning>.
      A: What amount do you see?
      U: <amount_charged|€84>.
      A: I could refund the difference of €24. Would that work?
      U: Yes, that seems fair. >> refund_wanted=€24
      A: Card, PayPal or account credit?
      U: <refund_to=any|Whichever is easiest for you>.
      A: Do you have the invoice number?
      U: Not to hand, sorry.
      A: Never mind, I've found it.
      U: Wonderful. You've been very helpful.
    - |
      U: If I cancel halfway through the year, would I get $50 back?
      A: Annual plans are refunded by the unused month.
      U: OK. I haven't decided anything yet.
    - |
      U: inv <invoice|R-77310>, <amount_charged|$19>, <charged_on|9/14>, <reason=charged twice|dupe>. <refund_to=account credit|knock it off next month>
    - |
      U: Dear support, you take from me <amount_charged|45 euros> but <reason=trial ended|it was written first month gratis, I forgot to stop>
      A: When was it taken?
      U: I want return <refund_wanted|45 euros>
      A: I understand. On which date was the charge?
      U: <charged_on|3 of May>
      A: Keep the subscription?
      U: <keep_subscription=false|no, close>
      A: If you stay, the next three months are half price.
      U: hmm ok this is good, <keep_subscription=true|I stay>. then <refund_wanted=none|forget the refund>
    - |
      A: I see a renewal of $120 on January 5, invoice ZK4471. Is that the one?
      U: That's the one. <reason=already cancelled|I phoned before Christmas to end the membership>. >> amount_charged=$120; charged_on=January 5; invoice=ZK4471
    - |
      U: I was billed <amount_charged|£36> and I'd like <refund_wanted|£18> of it returned.
      A: So you were charged £36 and want £18 back.
      U: I misread the statement: the charge was <amount_charged|£38>. The refund stays the same.
      A: Was it a duplicate payment?
      U: No, it wasn't.
      A: What was wrong with it?
      U: <reason=price rise|I never agreed to the new rate>.
      A: I see. Back to your card?
      U: That card's expired, so <refund_to=PayPal|PayPal> would be better.
    - |
      U: yeah it went out <charged_on|monday> or no <charged_on|sunday> and i've been on hold for twenty five minutes by the way
      A: sorry about that how much was it
      U: <amount_charged|nine pounds ninety nine> and <keep_subscription=false|i don't ever want to see it on my statement again>
    - |
      A: What's the ID on the receipt?
      U: <invoice|8820-AC>
      A: That one is from 2022.
      U: oops wrong email. not 8820-AC, <invoice|9134-AF>
    - |
      U: <keep_subscription=true|I love the magazine and have no plans to leave>, but <reason=charged twice|both my husband's card and mine were billed for the one subscription>.
      A: Sorry about that. How much would you like back?
      U: Whatever one year costs. I'd have to look it up.
