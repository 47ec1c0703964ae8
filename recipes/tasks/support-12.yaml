- task: lost_in_taxi
  about: Trace something left in a cab
  open: I left something in one of your cabs | has anything been handed in by your drivers | I think I dropped something in a taxi
  slots:
    item:
      kind: text
      examples: violin case | phone | laptop bag | purse | pushchair | bunch of keys | passport | suit carrier | camera
      questions: What was left in the cab? | Lost item
      called: item | lost item
      ask: What did you leave? | What's missing?
      say: I left my <> | it's a <>
    left_where:
      kind: choice
      choices:
        back seat: rear bench | passenger seat behind
        boot: trunk | luggage space
        floor: footwell | carpet
        front seat: seat by the driver | seat up front
      questions: Where in the cab was it left? | Place in the vehicle
      called: place in the cab | spot
      ask: Where in the cab? | Whereabouts would it be?
      say: check the <> | have him look at the <>
      hints:
        boot: the driver loaded it with the suitcases
        floor: it was down by my feet
    picked_up:
      kind: street
      questions: Where did the ride start? | Pickup street
      called: pickup | start of the ride
      ask: Where were you picked up? | Where did you get in?
      say: I got in on <> | he collected us from <>
    dropped_at:
      kind: street
      questions: Where did the ride end? | Drop-off street
      called: drop-off | end of the ride
      ask: Where were you dropped? | Where did you get out?
      say: I got out on <> | he dropped us on <>
    ride_time:
      kind: time
      questions: At what time was the ride? | Time of the journey
      called: time | ride time
      ask: What time was the ride? | Roughly when?
      say: the ride was at <> | I got in at <>
    fare:
      kind: money
      range: 6-80
      questions: What was the fare? | Amount paid for the ride
      called: fare | price of the ride
      ask: What was the fare? | How much did you pay?
      say: the fare was <> | the meter came to <>
    deliver_back:
      kind: boolean
      questions: Should the driver bring it back? | Delivery rather than collection
      called: delivery | drop-back
      ask: Should the driver bring it to you? | Would you like it delivered?
      "true": have him bring it round | I'll pay for it to be driven over
      "false": I'll fetch it from your office | I can come and get it
  dialogues:
    - |
      U: Hello, I think I left my <item|clarinet> in one of your taxis.
      A: Where were you picked up?
      U: On <picked_up|Albert Road>, and I got out on <dropped_at|College Street>.
      A: What time was that?
      U: About <ride_time|6:15 pm>. The rehearsal was at seven.
      A: Where in the cab would it be?
      U: <left_where=boot|The driver put it in the back with my suitcase>.
      A: He has it. Should he bring it to you, for £10?
      U: <deliver_back=true|Yes, please>. That's well worth it.
      A: He'll be half an hour.
      U: You've saved my life.
    - |
      U: left my <item|vape> in ur cab
      A: Where did you get in?
      U: got out at <dropped_at|Hope St>
      A: And where did you get in?
      U: <picked_up|Seel St>
      A: Was that the 2:10 am job, £9.40?
      U: thats it >> ride_time=2:10 am; fare=£9.40
      A: Would you like it delivered?
      U: <deliver_back=false|nah ill swing by>
    - |
      U: hiya my little girl's left her <item|teddy> <left_where=back seat|where she was sat behind the driver>
      A: what time was the ride
      U: <ride_time|half three> no <ride_time|quarter past three>
      A: where were you picked up
      U: <picked_up|school lane>
      A: and dropped
      U: same road actually we went to the chemist and came back >> dropped_at=school lane
      A: what was the fare
      U: <fare|eleven pounds>
    - |
      U: I forget my <item|wallet> in the taxi, inside is 200 dollars
      A: How much was the fare?
      U: <fare|35 dollars>
      A: Where in the cab?
      U: I think <left_where=floor|it fall down near my shoes>
      A: Roughly when?
      U: I don't know, I had jet lag
      A: Would you like it delivered if we find it?
      U: <deliver_back=any|I come or he come, both ok>
    - |
      U: What do your drivers do with things that people leave behind?
      A: They hand them in here within a day.
      U: Thanks. I'll check my other coat before I bother you.
    - |
      A: So from Park Avenue to Canal Street?
      U: No, the other direction. >> picked_up=Canal Street; dropped_at=Park Avenue
    - |
      U: I left a <item|blue folder> <left_where=front seat|on the seat next to the driver> at <ride_time|9 am>, going from <picked_up|Queen Street> to <dropped_at|Harbour Way>. The fare was <fare|$22>.
    - |
      U: its not in the boot i never used the boot. my <item|glasses> are in that car and your driver is ignoring me
    - |
      U: I paid <fare|£18>.
      A: We have no fare of that amount.
      U: My friend paid, so I may be wrong. <fare=none|Ignore the price>.
    - |
      U: um <deliver_back=false|i'll come down for it> oh wait my car keys are on it <deliver_back=true|he'll have to bring it>
    - |
      A: We've had a red umbrella handed in. Is that yours?
      U: Yes, that's mine! >> item=red umbrella
    - |
      U: <item|airpods>, <left_where=back seat|rear seat>, <ride_time|11pm>ish
      A: Were you dropped on Vine Road?
      U: no <dropped_at|Vine Close>

- task: landline_fault_desk
  about: Report a fault on a home phone line
  open: my landline is faulty | there's something wrong with the house phone | I'd like to report a line fault
  slots:
    symptom:
      kind: choice
      choices:
        no dial tone: dead line | total silence
        crackling: static | noise on the line
        no incoming: missed ringing | trouble receiving calls
        crossed line: other people's conversations | mixed-up connection
      questions: What is wrong with the line? | Fault symptom
      called: fault | symptom
      ask: What's wrong with the line? | What do you hear when you pick up?
      say: the fault is the <> | I'm reporting the <>
      hints:
        no dial tone: I lift the receiver and there's nothing
        crackling: it sounds like frying bacon
        no incoming: I can ring out but nobody can ring me
        crossed line: I can hear a stranger chatting
    faulty_line:
      kind: phone
      questions: Which number has the fault? | Affected line
      called: faulty number | landline number
      ask: Which number has the fault? | What's the landline number?
      say: the faulty line is <> | the house phone is <>
    alt_number:
      kind: phone
      questions: On which other number can the customer be reached? | Alternative contact
      called: other number | mobile
      ask: Is there another number for you? | What's your mobile?
      say: meanwhile I'm on <> | my mobile is <>
    began:
      kind: past_date
      questions: When did the fault begin? | Fault start date
      called: start date | day it began
      ask: When did it begin? | Since when?
      say: it began on <> | it's been bad since <>
      bits: since <>
    checks_done:
      kind: choice
      multiple: true
      choices:
        other handset: spare phone | different telephone
        test socket: master socket | hidden jack
        new filter: fresh splitter | replacement microfilter
        new cable: fresh lead | replacement cord
      questions: Which checks has the customer tried? | Troubleshooting done
      called: checks | things tried
      ask: What have you tried? | Which checks have you done?
      say: I've tried the <> | we already had a go with the <>
    only_phone:
      kind: boolean
      questions: Is the landline the customer's only way to call for help? | Sole means of contact
      called: reliance on the line | only phone
      ask: Is this your only way of calling for help? | Do you depend on this line alone?
      "true": I've no other way to ring an ambulance | there's no mobile signal at the house
      "false": I can manage with my mobile | we have other phones
  dialogues:
    - |
      U: Hello, <symptom=crackling|there's such a hiss and pop on our phone that we can't hear anyone>.
      A: Which number has the fault?
      U: <faulty_line|01632 960218>.
      A: When did it begin?
      U: On <began|Monday>, with all that wind.
      A: What have you tried?
      U: We <checks_done+other handset|borrowed next door's phone and plugged that in>. We haven't tried the test socket.
      A: Could you try it now?
      U: Just a moment. Done, and it's the same. >> checks_done+test socket
      A: Is there another number for you?
      U: <alt_number|07700 900847>.
    - |
      U: mums phone <symptom=no dial tone|totally dead>. shes 90 and <only_phone=true|has no mobile>
      A: What's the landline number?
      U: call me on <alt_number|07700 900552>
      A: Thanks. And hers?
      U: <faulty_line|0191 498 0306>
      A: Since when?
      U: <began|saturday>
      A: An engineer will come within 24 hours.
      U: should think so
    - |
      U: yes hello <symptom=no incoming|my sister says she rings and rings but it never makes a sound here>
      A: what's the landline number
      U: <faulty_line|oh one two one>
      A: yes
      U: <faulty_line~|four nine six oh eight eight two>
      A: do you depend on this line alone
      U: <only_phone=false|no i've a little mobile>
      A: what's its number
      U: oh i never ring it so i don't know
    - |
      U: when I call, <symptom=crossed line|is other woman talking inside my telephone>
      A: Since when?
      U: <began|4 days ago>
      A: Have you tried a new filter or a new cable?
      U: the two >> checks_done+new filter; checks_done+new cable
      A: Thanks, that helps.
      U: ah no, <checks_done-new filter|the filter I buy but not put yet>
      A: Which number has the fault?
      U: <faulty_line|020 7946 0715>
    - |
      U: Will I be charged if the fault turns out to be my own handset?
      A: There's an £85 callout fee in that case.
      U: Then I'll do some checking before I report anything.
    - |
      A: The fault is on 555-0112, and I can reach you on 555-0175?
      U: No, you've mixed them up. >> faulty_line=555-0175; alt_number=555-0112
    - |
      U: <faulty_line|303-555-0140> has had <symptom=no dial tone|no tone> since <began|March 30>. I've tried <checks_done+new cable|replacing the cord>. <only_phone=false|My cell works, so it's no emergency>.
    - |
      U: its not crackly its <symptom=no incoming|that callers get engaged all the time>
    - |
      U: You can use my work number, <alt_number|0117 496 0920>.
      A: The engineer may call on Saturday.
      U: The office is shut then, so <alt_number=none|strike that one>.
    - |
      U: er since <began|the first> or no <began|the second> <symptom=crackling|it's all fizzy> and <only_phone=true|we get no signal up this valley so it's all we've got>
    - |
      A: Our test shows no dial tone on 01632 960773. Is that your line, and is that the problem?
      U: Yes to both. >> symptom=no dial tone; faulty_line=01632 960773
    - |
      A: We have two mobiles for you. Which should we use?
      U: <alt_number=any|doesnt matter>

- task: promo_cashback_chase
  about: Chase a promotional reward that has not arrived
  open: I never got my promotional reward | I'm chasing an offer I signed up for | where is the bonus I was promised
  slots:
    offer:
      kind: choice
      choices:
        referral: refer-a-friend | recommendation
        welcome: sign-up | new customer
        mail-in rebate: postal rebate | send-away
        loyalty: anniversary | long-service
      questions: Which promotion is it? | Offer type
      called: offer | promotion
      ask: Which offer was it? | What was the promotion?
      say: it's the <> offer | I qualified for the <> reward
      hints:
        referral: I got my brother to join
        welcome: it was for opening an account
        mail-in rebate: I posted the barcode off the box
        loyalty: it was for staying five years
    promised:
      kind: money
      range: 20-200
      questions: How much was promised? | Advertised reward
      called: promised amount | reward
      ask: How much was it meant to be? | What were you promised?
      say: I was promised <> | the advert said <>
    received:
      kind: money
      range: 5-100
      questions: How much has been received so far? | Partial payment
      called: amount received | part payment
      ask: How much have you had so far? | What did you actually get?
      say: I only got <> | so far you've paid <>
    promo_code:
      kind: code
      questions: Which promo code was used? | Offer code
      called: promo code | offer code
      ask: Which code did you use? | What was the promo code?
      say: I used code <> | the promo code was <>
    qualified_on:
      kind: past_date
      questions: When did the customer qualify? | Date of the sign-up or claim
      called: claim date | date
      ask: When did you claim? | On which date did you qualify?
      say: I claimed on <> | I qualified on <>
    pay_as:
      kind: choice
      choices:
        bill credit: money off my bill | account credit
        gift card: voucher | shopping card
        check: cheque | paper check
      questions: How should the reward be paid? | Payout form
      called: payout | form of payment
      ask: How would you like it paid? | Bill credit, gift card or check?
      say: pay it as <> | I'll take the <>
    checked_spam:
      kind: boolean
      questions: Has the customer checked their spam folder? | Junk folder checked
      called: spam folder | junk mail check
      ask: Have you checked your spam folder? | Did you look in your junk mail?
      "true": it's not in my junk either | I've been through my spam
      "false": I haven't looked in spam | I didn't think to check junk
  dialogues:
    - |
      U: Hi, <offer=referral|I recommended you to a colleague, who joined>, but I haven't had my <promised|$50>.
      A: When did she join?
      U: On <qualified_on|September 8>. The terms said 60 days.
      A: Which code was used?
      U: <promo_code|FRIEND-7K2>.
      A: Have you checked your spam folder?
      U: <checked_spam=true|Yes, there's nothing there>.
      A: I can reissue it as a gift card.
      U: Could it <pay_as=bill credit|come off next month's payment> instead?
      A: Certainly.
      U: Perfect, thanks.
    - |
      U: ad said <promised|£100> <offer=welcome|for switching to you>. got <received|£25>. con artists
      A: What was the promo code?
      U: <promo_code|NEW100>
      A: When did you claim?
      U: cant remember
      A: I see 3 June. Is that right?
      U: sounds right >> qualified_on=3 June
      A: How would you like the rest paid?
      U: <pay_as=any|dont care just pay it>
    - |
      U: yeah i bought four tires and <offer=mail-in rebate|sent the form off in an envelope> and nothing
      A: how much was it meant to be
      U: <promised|seventy dollars> no <promised|eighty dollars>
      A: did you look in your junk mail
      U: <checked_spam=false|uh no>
      A: could you look now
      U: okay <checked_spam=true|just looked nothing>
      A: shall i mail a check
      U: sure >> pay_as=check
    - |
      U: you write me <offer=loyalty|because I am client 10 years I have a present>
      A: What were you promised?
      U: the code is <promo_code|TY10X>
      A: Thanks. And the amount?
      U: <promised|40 euro>
      A: How much have you had so far?
      U: only <received|10 euro>
      A: Bill credit, gift card or check?
      U: <pay_as=gift card|the card for shopping>
    - |
      U: If I referred two friends, would I get $100?
      A: Yes, $50 each.
      U: Nice. I'll ask around.
    - |
      A: So you were promised $20 and received $60?
      U: That would be nice, but it's the opposite. >> promised=$60; received=$20
    - |
      U: I <offer=welcome|opened my account> on <qualified_on|January 3> with code <promo_code|HELLO24>, for a <promised|£30> bonus. <checked_spam=true|I've searched every mail folder>. A <pay_as=check|cheque> would be fine.
    - |
      U: I've had <received|$15> of it.
      A: That payment was a refund for an outage.
      U: Oh, I see. <received=none|Don't count that>, then.
    - |
      U: not the referral one. the <offer=mail-in rebate|rebate>. code <promo_code|RB4471>
    - |
      U: um code was <promo_code|s p r five oh> and i did it <qualified_on|last tuesday>
      A: would you like a gift card
      U: which shops is it for
    - |
      A: I see an unpaid welcome reward of £75. Is that why you're calling?
      U: It is indeed. >> offer=welcome; promised=£75
    - |
      U: <pay_as=gift card|voucher> is fine. actually no i always lose them, <pay_as=bill credit|credit>

- task: stray_animal_hotline
  about: Report a stray or injured animal to animal control
  open: I want to report an animal | is this animal control | there's an animal here that needs help
  slots:
    species:
      kind: choice
      choices:
        dog: puppy | mutt
        cat: kitten | tabby
        bird: swan | pigeon
        wild mammal: fox | raccoon
        reptile: snake | lizard
      questions: What kind of animal is it? | Species group
      called: animal | kind of animal
      ask: What kind of animal? | What is it?
      say: it's a <> | I've found a <>
    situation:
      kind: choice
      choices:
        stray: wandering | lost
        injured: hurt | wounded
        aggressive: vicious | going for people
        trapped: stuck | caught
      questions: What is the animal's situation? | Reason for the report
      called: situation | concern
      ask: What's the concern? | What's going on with it?
      say: it seems <> | the animal is <>
      hints:
        stray: there's no owner anywhere
        injured: it's dragging a leg
        aggressive: it lunged at the mailman
        trapped: it can't get out of the drain
    count:
      kind: integer
      range: 1-9
      questions: How many animals are there? | Number of animals
      called: number of animals | count
      ask: How many are there? | How many animals?
      say: there are <> of them | I count <>
    address:
      kind: address
      questions: Where is the animal? | Location
      called: address | location
      ask: Where is it? | What's the nearest address?
      say: it's outside <> | come to <>
      bits: at <>
    contained:
      kind: boolean
      questions: Has the caller secured the animal? | Whether it is contained
      called: containment | secured animal
      ask: Have you got it contained? | Is it secured?
      "true": I've shut it in the garage | it's in a box now
      "false": it's still running loose | I can't catch it
    caller:
      kind: person
      questions: What is the caller's name? | Reporter
      called: name | my name
      ask: What's your name? | Who's calling?
      say: my name is <> | this is <>
    caller_phone:
      kind: phone
      questions: What is the caller's phone number? | Contact for the officer
      called: phone number | number
      ask: What's your number? | Where can the officer call you?
      say: call me on <> | my number is <>
  dialogues:
    - |
      U: Hello, there's a <species=dog|spaniel> in my street <situation=stray|with no collar and nobody looking for him>.
      A: What's the nearest address?
      U: <address|214 Maple Drive>.
      A: Have you got him contained?
      U: <contained=false|No, he backs away>. My own two cats aren't helping.
      A: What's your name?
      U: <caller|Janet Ruiz>.
      A: And your number?
      U: <caller_phone|512-555-0193>.
      A: An officer will come by 3 pm.
      U: Oh, he's followed the ham into my yard, and <contained=true|I've closed the gate>.
    - |
      U: <count|2> <species=dog|rottweilers> <situation=aggressive|snarling and charging at kids>
      A: Where?
      U: <address|9 Lincoln Ct>
      A: Are they secured?
      U: <contained=false|would i be calling if they were>
      A: Your name?
      U: rather not say
      A: That's fine. An officer is coming.
      U: make that <count|3>, another just came out
    - |
      U: hi um there's a <species=bird|heron> <situation=trapped|all tangled up in netting>
      A: what's the nearest address
      U: <address|sixty mill pond road>
      A: is it injured
      U: not that i can see
      A: where can the officer call you
      U: <caller_phone|oh seven nine double oh>
      U: <caller_phone~|three one four two two eight>
    - |
      U: I find <species=cat|babies of cat> behind my restaurant, <situation=stray|no mother, nobody>
      A: How many are there?
      U: <contained=true|I put them in a carton>
      A: Good. How many?
      U: <count|five>
      A: Is the address 31 Grant Street?
      U: yes >> address=31 Grant Street
      A: Who's calling?
      U: <caller|Hamid Sultani>
    - |
      U: What should I do if I ever see a coyote on my walk?
      A: Keep your distance and make some noise.
      U: Thanks. I haven't seen one yet.
    - |
      A: That's one injured cat at 8 Rose Lane.
      U: It's a <species=wild mammal|badger>, not a cat. The rest is right. >> count=one; situation=injured; address=8 Rose Lane
    - |
      U: This is <caller|Owen Platt>, on <caller_phone|07700 900391>. A <species=wild mammal|deer> <situation=injured|has been hit by a car and is bleeding> outside <address|120 Forest Road>.
    - |
      U: theres a <species=reptile|PYTHON> in my laundry room. <contained=true|door is shut and towel under it>
    - |
      U: The <species=dog|terrier> is outside <address|45 Hill Street>.
      A: We're on our way.
      U: He's bolted, and I've no idea where to, so <address=none|that address is no good now>. <contained=false|He's loose somewhere>.
    - |
      U: it's not vicious or anything it's just <situation=injured|holding its wing funny> it's a <species=bird|gull>
    - |
      A: What's your name?
      U: <caller|Tina Marsh>, sorry, <caller|Tina Boyd>. I've just got married.
      A: Congratulations!
      U: Thank you!
    - |
      U: <species=cat|cat> <situation=trapped|down a storm drain, cant climb out>
      A: Should the officer call your cell or home phone?
      U: <caller_phone=any|either one>
