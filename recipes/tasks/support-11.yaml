- task: duplicate_account_merge
  about: Merge two customer accounts into one
  open: I seem to have two accounts | can you combine my accounts | I'd like to merge two logins
  slots:
    keep_email:
      kind: email
      questions: Which account should be kept? | Email of the surviving account
      called: account to keep | main account
      ask: Which account do you want to keep? | What's the email of the main one?
      say: keep <> | the one I want to use is <>
    close_email:
      kind: email
      questions: Which account should be closed? | Email of the duplicate
      called: account to close | duplicate
      ask: Which one should be closed? | What's the email on the duplicate?
      say: get rid of <> | the duplicate is <>
    origin:
      kind: choice
      choices:
        typo: misspelling | slip of the keyboard
        social login: Google sign-in | Facebook button
        job change: new employer | work address
        forgot: lapse of memory | forgotten first account
      questions: How did the duplicate come about? | Cause of the second account
      called: cause | reason
      ask: How did you end up with two? | Do you know how it happened?
      say: it came from a <> | I blame a <>
      hints:
        typo: I missed a letter when I signed up
        social login: I tapped continue with Apple
        job change: I left the firm whose address I'd used
        forgot: I didn't remember I'd already registered
    carry_over:
      kind: choice
      multiple: true
      choices:
        points: rewards | loyalty balance
        orders: purchase history | past receipts
        wishlist: saved items | favourites
        addresses: delivery details | address book
        reviews: ratings | write-ups
      questions: What should be moved across? | Data to transfer
      called: things to move | data
      ask: What should I move across? | Which things do you want to carry over?
      say: bring over my <> | I don't want to lose my <>
    points_balance:
      kind: integer
      range: 50-9000
      questions: How many points are on the duplicate account? | Points to be moved
      called: points balance | number of points
      ask: How many points are on the duplicate? | What's the points balance there?
      say: the duplicate shows <> points | there are <> points on the spare one
    can_access_both:
      kind: boolean
      questions: Can the customer still read both inboxes? | Access to both emails
      called: inbox access | access to both
      ask: Can you still read both inboxes? | Do you have access to both emails?
      "true": I can get into both inboxes | both addresses reach me
      "false": the old inbox is gone | I'm locked out of one mailbox
  dialogues:
    - |
      U: Hello, I have two accounts because <origin=forgot|it slipped my mind that I'd joined years ago>.
      A: Which do you want to keep?
      U: <keep_email|helen.moss@example.com>.
      A: And which should be closed?
      U: <close_email|hmoss72@aol.com>.
      A: What should I move across?
      U: The <carry_over+points|points> and my <carry_over+wishlist|saved things>. The addresses are out of date, so leave those.
      A: How many points are on the duplicate?
      U: <points_balance|1340>. The main one has 200.
      A: Can you still read both inboxes?
      U: <can_access_both=true|Yes, I checked them today>.
    - |
      U: 2 accounts, want 1
      A: How did you end up with two?
      U: <origin=typo|fat fingered gmial>
      A: So close sam@gmial.com and keep sam@gmail.com?
      U: yep >> close_email=sam@gmial.com; keep_email=sam@gmail.com
      A: Do you have access to both emails?
      U: <can_access_both=false|one of them doesnt exist so no>
      A: What should I move?
      U: <carry_over+orders|orders>
    - |
      U: hi so <origin=job change|i signed up at my old company and i've moved on>
      A: which one should be closed
      U: <close_email|r dot khan at delta corp dot com>
      A: and which do you want to keep
      U: <keep_email|raz khan at outlook dot com>
      A: shall i move your orders and reviews
      U: yeah both >> carry_over+orders; carry_over+reviews
      A: anything else
      U: actually <carry_over-reviews|ditch the reviews> they're embarrassing but take the <carry_over+addresses|address book>
    - |
      U: <origin=social login|I press the button of facebook> and it make new account
      A: Which account do you want to keep?
      U: in the new is <points_balance|500> points, I want <carry_over+points|these points>
      A: I'll move them. Which account stays?
      U: <keep_email|ana.lima@terra.com>
      A: And the duplicate's email?
      U: I don't know what facebook gave
      A: Is it analima88@hotmail.com?
      U: ah yes >> close_email=analima88@hotmail.com
    - |
      U: If I merged with my husband's account, would we keep both sets of points?
      A: We can only merge accounts that belong to one person.
      U: Ah, never mind.
    - |
      A: I'll keep jb@example.org and close jbell@example.com.
      U: Stop, that's backwards! >> keep_email=jbell@example.com; close_email=jb@example.org
    - |
      U: Please fold <close_email|tom.w@oldmail.net> into <keep_email|tom@wardle.me>, along with its <carry_over+orders|purchase records>. <can_access_both=false|The old provider has shut down>.
    - |
      A: Which account do you want to keep?
      U: <keep_email=any|honestly either>, just stop sending everything twice
    - |
      U: I asked you to move my <carry_over+wishlist|wishlist> and <carry_over+reviews|reviews>.
      A: They're queued.
      U: I've decided on a fresh start, so <carry_over=none|don't move anything>.
    - |
      U: um the spare one's got <points_balance|two thousand> points no <points_balance|two thousand one hundred> and <can_access_both=true|i get mail from both on my phone>
    - |
      A: Was it a typo?
      U: No, I spelled both correctly. I've no idea how it happened.
    - |
      U: your stupid <origin=social login|sign in with google> split my account. kill <close_email|lee.p@gmail.com>
      A: I will. Sorry for the trouble.
      U: fine

- task: road_hazard_hotline
  about: Report a hazard on the road to the highways hotline
  open: I want to report something in the road | there's a hazard on the highway | is this the number for road problems
  slots:
    hazard:
      kind: choice
      choices:
        fallen tree: big branch | uprooted oak
        flood: standing water | deep pool
        debris: shed load | pile of rubble
        animal: loose horse | stray cow
        ice: frozen patch | sheet of frost
      questions: What is the hazard? | Type of obstruction
      called: hazard | obstruction
      ask: What's in the road? | What's the hazard?
      say: the hazard is the <> | I'm ringing about the <>
      hints:
        fallen tree: a beech has come down
        flood: the river's come over the tarmac
        debris: a mattress has come off a truck
        animal: there are sheep wandering about
        ice: it's like a skating rink
    road:
      kind: street
      questions: Which road is it on? | Road name
      called: road | road name
      ask: Which road? | Where is it?
      say: it's on <> | I'm on <>
      bits: on <>
    coming_from:
      kind: city
      questions: Which town was the caller coming from? | Origin, for the direction of travel
      called: starting town | town I came from
      ask: Where were you coming from? | Which town had you left?
      say: I was coming from <> | we'd just left <>
    heading_to:
      kind: city
      questions: Which town was the caller heading towards? | Direction of travel
      called: direction | town I was heading to
      ask: Which way were you heading? | Towards which town?
      say: I was heading for <> | it's on the side going to <>
      bits: towards <>
    seen_at:
      kind: time
      questions: At what time was it seen? | Time of the sighting
      called: time | time I saw it
      ask: What time did you see it? | When did you pass it?
      say: I passed it at <> | I saw it at <>
    passable:
      kind: boolean
      questions: Can traffic get past? | Whether the road is passable
      called: way past | access
      ask: Can traffic get past? | Is the road passable?
      "true": you can squeeze round it | one lane is still open
      "false": everyone's turning round | it's blocked from hedge to hedge | nothing can get through
    callback:
      kind: phone
      questions: What is the caller's number? | Callback number
      called: number | phone number
      ask: What's your number in case the crew can't find it? | Can I take a phone number?
      say: I'm on <> if you need me | my mobile is <>
  dialogues:
    - |
      U: Hello, <hazard=fallen tree|a large ash has blown over> on <road|Coldharbour Lane>.
      A: Which way were you heading?
      U: Towards <heading_to|Ludlow>, from <coming_from|Hereford>.
      A: Can traffic get past?
      U: <passable=false|No, I had to reverse half a mile>.
      A: What time did you see it?
      U: At <seen_at|7:40 am>. I'm due at work at 8:30, so I'll be late.
      A: Can I take a phone number?
      U: <callback|07700 900164>.
      A: A crew is on its way.
      U: A farmer has just dragged it aside, so <passable=true|cars are getting by now>.
    - |
      U: <hazard=debris|ladder lying in the fast lane>
      A: Which road?
      U: <road|Airport Parkway>
      A: Towards Dayton?
      U: no, away from it >> coming_from=Dayton
      A: Heading where?
      U: <heading_to|Columbus>
      A: Can traffic get past?
      U: <passable=true|yeah ppl are swerving round>
    - |
      U: yeah hi there's <hazard=animal|about six bullocks trotting down the middle> of <road|moor road>
      A: when did you pass them
      U: <seen_at|ten past five>
      A: is the road passable
      U: couldn't say now they keep moving
      A: can i take a phone number
      U: <callback|oh seven four double five>
      U: <callback~|one two eight three oh six>
    - |
      U: under the bridge <hazard=flood|is like a lake>, one car is inside until the windows
      A: Is anyone in it?
      U: no he is out. <passable=false|nobody can cross>
      A: Which road?
      U: I go to <heading_to|Stockport>
      A: And the name of the road?
      U: <road|Green Lane>
      A: Thank you.
      U: sorry, the sign say <road|Green Street>
    - |
      U: Is Ridge Road likely to be icy tonight? I'm driving at 9 pm.
      A: It's being gritted this evening.
      U: Great, thanks.
    - |
      A: So you were going from Bath to Wells.
      U: The opposite, actually. >> coming_from=Wells; heading_to=Bath
    - |
      U: At <seen_at|6:15 am> <hazard=ice|my car slid right across a frozen stretch> of <road|Hilltop Drive>, going towards <heading_to|Buxton>. <passable=true|You can get through if you crawl>.
    - |
      A: Is this the flooding on Ferry Road?
      U: Same road, but it's <hazard=debris|a heap of bricks off a lorry>. >> road=Ferry Road
    - |
      U: My number is <callback|555-0136>.
      A: The crew may ring you shortly.
      U: I'll be driving, so <callback=none|better take it off>.
    - |
      U: um it was <seen_at|half past eight> no <seen_at|half past nine> the car clock's wrong and <hazard=fallen tree|there's a huge bough across one side>
    - |
      U: rang an HOUR ago about the <hazard=animal|deer> on <road|Forest Way> and its still there
      A: I'm sorry. Which way were you heading?
      U: you already asked me all this
    - |
      A: Shall the crew ring your mobile or your office?
      U: <callback=any|Whichever they like>.

- task: hotel_stay_complaint
  about: Complain to a hotel chain's guest relations after a stay
  open: I want to complain about a recent stay | our stay at your hotel was not good | I'd like to speak to guest relations
  slots:
    problems:
      kind: choice
      multiple: true
      choices:
        noise: racket | thin walls
        cleanliness: dirt | grubby room
        temperature: broken heating | air conditioning
        staff: unhelpful reception | rude service
        pests: bed bugs | cockroaches
      questions: What was wrong with the stay? | Complaint topics
      called: complaints | problems
      ask: What went wrong? | What were you unhappy with?
      say: I'm unhappy about the <> | add the <> to my complaint
    hotel_city:
      kind: city
      questions: In which city is the hotel? | Property location
      called: hotel | city
      ask: Which of our hotels was it? | In which city?
      say: it was your hotel in <> | we stayed in <>
      bits: in <>
    check_in:
      kind: past_date
      questions: When did the guest check in? | Arrival date
      called: check-in date | arrival
      ask: When did you check in? | Which day did you arrive?
      say: we arrived on <> | I checked in on <>
    check_out:
      kind: past_date
      questions: When did the guest check out? | Departure date
      called: check-out date | departure
      ask: When did you check out? | Which day did you leave?
      say: we left on <> | I checked out on <>
    room_number:
      kind: digits
      range: 3-4
      questions: What was the room number? | Room
      called: room number | room
      ask: Which room were you in? | Do you remember the room number?
      say: we were in room <> | my room was <>
    told_desk:
      kind: boolean
      questions: Was it raised with the hotel during the stay? | Reported at the time
      called: report to the desk | complaint at the time
      ask: Did you tell the front desk at the time? | Was it raised during your stay?
      "true": I rang down twice about it | we told the duty manager
      "false": we said nothing at the time | I didn't want to make a fuss there
    settlement:
      kind: choice
      choices:
        refund: money back | reimbursement
        free night: complimentary stay | night on the house
        points: loyalty credit | rewards bonus
      questions: What does the guest want as compensation? | Preferred gesture
      called: compensation | gesture
      ask: How can we make it up to you? | Refund, free night or points?
      say: I'd accept the <> | give me the <>
  dialogues:
    - |
      U: We stayed at your <hotel_city|Glasgow> hotel, and <problems+cleanliness|there was someone else's hair in the bed>.
      A: I'm very sorry. When did you check in?
      U: On <check_in|October 10>, and we left on <check_out|October 13>.
      A: Which room were you in?
      U: <room_number|412>.
      A: Did you tell the front desk?
      U: <told_desk=true|Yes, straight away>, and <problems+staff|the man just shrugged at us>.
      A: I can offer you 10,000 points.
      U: We aren't members, so those are no use.
      A: A free night, then?
      U: Yes, we'd accept that. >> settlement=free night
    - |
      U: <problems+pests|woke up covered in BITES>
      A: I'm so sorry. Which hotel?
      U: <hotel_city|Reno>
      A: Room number?
      U: <room_number|1108>. or <room_number|1106>. yeah 1106
      A: When did you check out?
      U: <check_out|yesterday>, 2 days early
      A: How can we make it up to you?
      U: <settlement=refund|every cent back on my card>
    - |
      U: yeah so <problems+noise|there was a disco under us till three> and <problems+temperature|the radiator was stone cold>
      A: which day did you arrive
      U: <check_in|last friday>
      A: and when did you leave
      U: same day well that night we'd had enough >> check_out=last friday
      A: was it raised during your stay
      U: <told_desk=false|no we just went>
      A: i'll log the noise and the heating
      U: to be fair <problems-temperature|leave out the heating> my wife says i never turned the knob
    - |
      U: the room <problems+temperature|was hot like oven, the machine not work>
      A: In which city?
      U: room <room_number|305>
      A: Thanks. And the city?
      U: <hotel_city|Seville>
      A: Was the room clean?
      U: yes very clean, and the people nice
      A: Refund, free night or points?
      U: <settlement=any|any is ok>
    - |
      U: Is your Denver hotel noisy? I'm thinking of booking for May 5.
      A: The courtyard rooms are quiet.
      U: Thanks for the tip.
    - |
      A: I have you in Lyon from June 2 to June 6.
      U: That was the booking, but we left on <check_out|June 5>. >> hotel_city=Lyon; check_in=June 2
    - |
      U: In room <room_number|27> at <hotel_city|York>, <problems+pests|we saw a mouse> and <problems+noise|heard every word from next door>. <told_desk=true|The manager was informed>. I'd like <settlement=points|something added to my rewards account>.
    - |
      U: I had asked for a <settlement=free night|complimentary night>.
      A: Yes, it's being arranged.
      U: <settlement=none|Please withdraw that>. I don't want anything, only for it to be fixed.
    - |
      A: Do you remember the room number?
      U: Somewhere on the 5th floor. That's all I know.
    - |
      U: um we got there <check_in|the third> no <check_in|the fourth> and <problems+staff|the girl on the desk rolled her eyes at my mum>
    - |
      U: $260 a night for <problems+cleanliness|mold in the shower>. <hotel_city|Miami>. <told_desk=false|couldnt tell anyone, desk was never manned>
    - |
      A: Was the problem the noise?
      U: That, and <problems+temperature|we were freezing all night>. >> problems+noise

- task: debt_letter_dispute
  about: Respond to a letter from a debt collection agency
  open: I've had a letter from you about a debt | I'm calling about a collection notice | you've written saying I owe money
  slots:
    position:
      kind: choice
      choices:
        not mine: mistaken identity | someone else's debt
        already paid: a settled account | a cleared balance
        wrong amount: an inflated figure | a miscalculation
        cannot pay: hardship | lack of funds
      questions: What is the customer's response to the debt? | Dispute reason
      called: response | reason
      ask: What's your position on it? | Why are you contacting us about it?
      say: this is a case of <> | my answer is <>
      hints:
        not mine: I've never been their customer
        already paid: I cleared that last year
        wrong amount: I owe something but nothing like that
        cannot pay: I know I owe it but I've got nothing
    case_ref:
      kind: code
      questions: What is the reference on the letter? | Case reference
      called: reference | case number
      ask: What's the reference on the letter? | Can I have the case number?
      say: the reference is <> | the letter quotes <>
    creditor:
      kind: company
      questions: Who is the original creditor? | Company the debt is said to be owed to
      called: creditor | original company
      ask: Who is the original creditor? | Which company is it about?
      say: it's supposedly owed to <> | the creditor is <>
    demanded:
      kind: money
      range: 60-4000
      questions: How much does the letter demand? | Amount claimed
      called: amount demanded | figure on the letter
      ask: How much does the letter ask for? | What's the amount claimed?
      say: you're demanding <> | the letter says <>
    admitted:
      kind: money
      range: 20-2000
      questions: How much does the customer accept owing? | Undisputed amount
      called: amount I accept | undisputed part
      ask: How much do you accept that you owe? | What do you believe the figure is?
      say: I only owe <> | by my sums it's <>
    letter_date:
      kind: past_date
      questions: What is the date on the letter? | Notice date
      called: letter date | date
      ask: What's the date on the letter? | When was it sent?
      say: the letter is dated <> | you wrote on <>
    calls_allowed:
      kind: boolean
      questions: May the agency telephone the customer? | Phone contact permitted
      called: phone contact | calls
      ask: May we phone you about this? | Is it all right to call you?
      "true": you can ring me | I'm happy to talk by phone
      "false": put everything in writing | stop phoning me | letters only from now on
  dialogues:
    - |
      U: I've received a letter asking for <demanded|£486>, but <position=wrong amount|that's far more than my final bill was>.
      A: What's the reference?
      U: <case_ref|DC-550192>.
      A: Is that the Vodafone account?
      U: Yes. >> creditor=Vodafone
      A: How much do you accept that you owe?
      U: <admitted|£112>.
      A: May we phone you about this?
      U: <calls_allowed=false|I'd like a paper trail, so no>.
      A: Understood. We'll pause collection for 30 days.
      U: Thank you.
    - |
      U: <position=not mine|you have the WRONG PERSON>
      A: Can I have the case number?
      U: <case_ref|8841KQ>
      A: Have you ever used Metro Fitness?
      U: never, but thats who the letter says >> creditor=Metro Fitness
      A: What's the amount claimed?
      U: <demanded|$1,230>
      A: Would you settle for $600?
      U: are you deaf. and <calls_allowed=false|quit calling my work>
    - |
      U: hello um <position=cannot pay|i'm not arguing with it i just haven't got the money>
      A: what's the reference on the letter
      U: <case_ref|m r seven seven two oh>
      A: how much does it ask for
      U: <demanded|three hundred pounds>
      A: and how much do you accept that you owe
      U: all of it >> admitted=three hundred pounds
      A: is it all right to call you
      U: <calls_allowed=true|yeah after two's best>
    - |
      U: I receive paper for <creditor|Thames Water> but <position=already paid|I pay this in march, I have proof>
      A: What's the date on the letter?
      U: it ask <demanded|210 pounds>
      A: Thanks. And the date?
      U: <letter_date|8 july>
      A: Your March payment left 15 pounds unpaid.
      U: ah. ok <admitted|15 pounds> I accept, <position=wrong amount|but not the big number>
      A: May we phone you?
      U: <calls_allowed=any|phone, letter, is same for me>
    - |
      U: Would a debt of $200 show on my credit file? I haven't had a letter; I'm just worried.
      A: It might, if it's passed to us.
      U: All right, thanks.
    - |
      A: So we're asking for $90 and you accept $340.
      U: You have them reversed. >> demanded=$340; admitted=$90
    - |
      U: Regarding your letter of <letter_date|January 15>, reference <case_ref|AX-20931>: <position=already paid|I settled in full> with <creditor|Northgate Dental> last autumn. <calls_allowed=false|Please correspond by post only>.
    - |
      U: I said that I owed <admitted|£75>.
      A: Yes, that's recorded.
      U: My adviser says not to admit anything yet, so <admitted=none|I withdraw that figure>.
    - |
      U: ref <case_ref|B7719>. no <case_ref|B7179>. <position=not mine|its for the guy who lived here before me>
    - |
      A: which company is it about
      U: it doesn't say anywhere that's half the trouble it's just dated <letter_date|the second of may>
    - |
      U: Your letter says <demanded|€820>.
      A: So you're unable to pay?
      U: I didn't say that. I want to see a breakdown first.
    - |
      A: This concerns $155 owed to City Parking, case CP4402. Is that the letter you have?
      U: Yes, that's it. <position=cannot pay|I've been out of work and can't manage it>. >> demanded=$155; creditor=City Parking; case_ref=CP4402
