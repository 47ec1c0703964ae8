- task: amend_hotel_booking
  about: Change an existing hotel reservation
  open: I need to change my hotel booking | can I amend a reservation | our plans have changed
  slots:
    confirmation:
      kind: digits
      range: 7-9
      questions: What is the confirmation number? | Reservation ID
      called: confirmation number | booking number
      ask: Your confirmation number? | What's the booking number?
      say: the confirmation number is <> | it's booking <>
    guest_surname:
      kind: last_name
      questions: Under which surname is the booking? | Guest's last name
      called: surname | last name
      ask: What surname is it under? | Last name?
      say: it's under <> | the last name is <>
    old_arrival:
      kind: date
      questions: What arrival date is currently booked? | Original check-in
      called: original date | current check-in
      ask: When were you due to arrive? | What's the date on the booking now?
      say: we were due on <> | it's currently for <>
    new_arrival:
      kind: date
      questions: What arrival date does the guest want instead? | New check-in
      called: new date | new check-in
      ask: When would you like to arrive instead? | What's the new date?
      say: move it to <> | we'll now arrive on <>
    nights:
      kind: integer
      range: 1-10
      questions: How many nights should the amended stay be? | New length of stay
      called: number of nights | length of stay
      ask: For how many nights? | How long will the stay be now?
      say: we'll stay <> nights | make it <> nights
    room_type:
      kind: choice
      choices:
        single: one-person room | solo room
        double: queen room | king room
        twin: two-bed room | room with separate beds
        family: quad | room for four
      questions: What room type is wanted now? | New room category
      called: room type | room
      ask: Which room type? | What sort of room do you want now?
      say: switch us to a <> | we'd like a <> now
      hints:
        twin: we'd rather not share a bed
        family: the kids are coming in with us
    reason:
      kind: text
      examples: flight was cancelled | illness | work trip moved | train strike | family emergency | wedding postponed | visa delay | booked the wrong month
      questions: Why is the booking being changed? | Reason for the amendment
      called: reason | explanation
      ask: May I ask the reason? | What's the reason for the change?
      say: the reason is <> | put down <> as the reason
  dialogues:
    - |
      U: Booking <confirmation|48812907>, name of <guest_surname|Pryce>. Can we go from <old_arrival|the 10th> to <new_arrival|the 17th>?
      A: Certainly. May I ask why?
      U: <reason|Rail strike>.
    - |
      U: I'd like to come on <new_arrival|March 9> instead of <old_arrival|March 2>.
      A: Still three nights in a double?
      U: Three, yes. But I'm bringing my mother now rather than my husband, so <room_type=twin|a bed each, please>. >> nights=three
    - |
      A: What's the confirmation number?
      U: i don't have it on me it's under <guest_surname|okafor>
      A: I have an Okafor arriving on Friday.
      U: that's us we need <new_arrival|saturday> our <reason|flight got moved> >> old_arrival=Friday
    - |
      U: Sorry, I made mistake, <reason|I confused day and month>. I booked <old_arrival|4 July> but I need <new_arrival|7 April>.
      A: No problem. The number?
      U: <confirmation|7730 1148>
    - |
      U: cut my stay from 5 nights to <nights|2>. conf <confirmation|90155327>
      A: Done. Would you like to change the room too?
      U: no leave it
    - |
      U: We're due <old_arrival|Monday> and want <new_arrival|Wednesday>.
      A: Wednesday is $80 more. Tuesday and Thursday are the same price.
      U: The later of those two, then. >> new_arrival=Thursday
      A: Only singles are left that night.
      U: Oh for heaven's sake. Go back to what I first asked for. >> new_arrival=Wednesday
    - |
      U: This is Mrs <guest_surname|Lindgren>. <room_type=family|We've now got both grandchildren sleeping in with us>.
      A: I can't find Lindgren.
      U: Try my maiden name, <guest_surname|Abbot>.
    - |
      U: Is there a fee if I change? I might need to, my boss is dithering.
      A: It's free until 48 hours before.
      U: OK. For the record it's <confirmation|3318842>, arriving <old_arrival|November 20>. No new date yet.
    - |
      U: Move us to <new_arrival|June 1>, <nights|four> nights, because of <reason|my hip operation>.
      A: I'll note that. Get well soon.
      U: Actually I'd rather that wasn't on file, <reason=none|leave the reason out>. <room_type=any|Any room> on the ground floor.
    - |
      U: the number's <confirmation|five five two eight>
      A: I'm listening.
      U: <confirmation~|one nine three> and i want to add a night
      A: That would make it three nights?
      U: yep >> nights=three

- task: find_street_food
  about: Find a food truck or market stall
  open: where can I get street food | any food trucks around | I want to grab something quick to eat
  slots:
    craving:
      kind: text
      examples: tacos | falafel | bao buns | jerk chicken | crepes | pho | arepas | lobster roll | samosas | bratwurst
      questions: What does the user want to eat? | Dish searched for
      called: food | craving
      ask: What are you craving? | What do you fancy?
      say: I'm craving <> | I could murder some <>
      bits: selling <>
    street:
      kind: street
      questions: Near which street should the search be? | User's location
      called: location | street
      ask: Where are you? | Near which street?
      say: I'm on <> | somewhere around <>
      bits: near <>
    radius_km:
      kind: number
      range: 1-8
      questions: How far will the user go, in kilometres? | Search radius
      called: distance | radius
      ask: How far will you go, in km? | Within what distance?
      say: within <> km | I'll go <> kilometres at most
    max_spend:
      kind: money
      range: 4-25
      questions: How much will the user spend? | Price limit for a meal
      called: budget | price limit
      ask: How much do you want to spend? | Budget?
      say: I've got <> to spend | no more than <>
      bits: for under <>
    heat:
      kind: choice
      choices:
        mild: gentle | not spicy
        medium: moderately spicy | a bit warm
        hot: fiery | really spicy
      questions: How spicy should the food be? | Spice level
      called: spice level | heat
      ask: How spicy? | Mild, medium or hot?
      say: I like it <> | make sure it's <>
      hints:
        mild: black pepper makes me sweat
        hot: I want it to make me cry
    takes_cards:
      kind: boolean
      questions: Must the stall accept cards? | Card payment required
      called: card payment | card filter
      ask: Do they need to take cards? | Paying by card?
      "true": I've no cash on me | they must take cards | I only have my phone to pay with
      "false": I've got cash | cash only is fine | I don't need to pay by card
    vendor:
      kind: text
      examples: Taco Loco | Bao Wow | Mama's Jerk | The Cheese Truck | Pho Real | Kogi | Dosa Man | Wurst Case
      questions: Which vendor has the user picked? | Stall name
      called: stall | truck
      ask: Which one do you want? | Which stall?
      say: I'll head to <> | point me to <>
  dialogues:
    - |
      U: <craving|birria tacos> near <street|Alameda Street> go
      A: Taco Loco is 400 m away, cash only. El Gordo is 2 km and takes cards.
      U: <takes_cards=true|i havent touched cash since 2019> so the far one >> vendor=El Gordo
    - |
      U: I've <max_spend|six quid> and a hangover.
      A: What do you fancy?
      U: <craving=any|Anything, you pick>.
      A: Wurst Case does a sausage for £5.50.
      U: You're a lifesaver. >> vendor=Wurst Case
    - |
      A: What are you craving?
      U: <craving|Biryani>, and <heat=hot|real one like at home, not for English people>
      A: How far will you go?
      U: For good one, <radius_km|5> km
    - |
      U: i had falafel yesterday so not that maybe um <craving|dumplings>
      A: Where are you?
      U: <street|mott street> and <heat=mild|it's for my kid so no chili>
    - |
      U: Where's <vendor|Dosa Man> parked today? I want to go.
      A: He's off until Thursday.
      U: Tragic. <vendor=none|Never mind him>. Anyone else do <craving|dosas> within <radius_km|1.5> km?
    - |
      U: Something on <street|Leather Lane> under <max_spend|£8>.
      A: Most stalls are £9 or £10 now.
      U: Inflation. Go up to the higher figure. <takes_cards=false|I've a tenner in my pocket, so cash is fine>. >> max_spend=£10
    - |
      U: My friend says Bao Wow is overrated. True?
      A: It scores 3.6. Little Bun scores 4.7.
      U: Interesting. I'm not hungry yet, just planning.
    - |
      U: <craving|Jerk chicken>, <heat=medium|some kick but I want to taste it>.
      A: Mama's Jerk, on Brick Lane. Shall I give directions?
      U: Hold on, I've just smelled someone's <craving|crepes>. Those instead, and <heat=none|obviously forget the spice level>.
    - |
      U: I'm driving, so <radius_km=any|distance is no issue>. Best <craving|lobster roll> around, <max_spend=any|whatever it costs>.
      A: Bite Into Maine or Red's?
      U: Red's has a two hour line. The first. >> vendor=Bite Into Maine
    - |
      U: food near <street|Elm Row>
      A: Searching near Elm Road.
      U: ROW. <street|Elm Row>
      A: Sorry. Do they need to take cards?
      U: <takes_cards=true|yes>

- task: motorbike_rental
  about: Rent a scooter or motorcycle
  open: I'd like to rent a motorbike | do you hire out scooters | I want two wheels for a few days
  slots:
    style:
      kind: choice
      choices:
        scooter: Vespa | twist-and-go
        cruiser: Harley | chopper
        adventure: dual-sport | trail bike
        sports: superbike | race replica
      questions: What style of bike is wanted? | Motorcycle category
      called: type of bike | style
      ask: What kind of bike? | Which style?
      say: I'd like a <> | give me a <>
      hints:
        scooter: just something little with no gears
        adventure: I'll be on gravel half the time
    engine_cc:
      kind: integer
      range: 50-1300
      questions: What engine size is wanted, in cc? | Displacement
      called: engine size | cc
      ask: What engine size? | How many cc?
      say: around <> cc | I want a <> cc engine
    years_riding:
      kind: integer
      range: 1-35
      questions: For how many years has the rider held a licence? | Riding experience in years
      called: years of experience | experience
      ask: How many years have you had your licence? | How long have you been riding?
      say: I've been riding <> years | I passed my test <> years ago
    rider_age:
      kind: integer
      range: 18-70
      questions: How old is the rider? | Rider's age
      called: age | rider's age
      ask: How old are you? | Your age?
      say: I'm <> years old | my age is <>
    from_date:
      kind: date
      questions: When does the rental start? | Pickup day
      called: start date | pickup day
      ask: From when? | When do you want it?
      say: I'll take it from <> | I'd pick it up <>
      bits: from <>
    helmets:
      kind: integer
      range: 1-2
      questions: How many helmets are needed? | Helmet count
      called: helmets | number of helmets
      ask: How many helmets? | One helmet or two?
      say: we need <> helmets | lend me <> lids
    deposit_by:
      kind: choice
      choices:
        card: credit card | Visa
        cash: banknotes | notes
        passport: travel document | ID
      questions: What is left as the deposit? | Form of security
      called: deposit | security
      ask: Card, cash or passport for the deposit? | How will you cover the deposit?
      say: I'll leave my <> as deposit | use <> for the security
  dialogues:
    - |
      U: hey need a <style=scooter|moped thing> for getting to the beach, <engine_cc|125>, from <from_date|today>
      A: How many helmets?
      U: <helmets|2>, gf on the back
      A: We hold a passport or 3,000 baht in cash.
      U: not leaving my passport with anyone. the other >> deposit_by=cash
    - |
      U: I'm <rider_age|58>, been riding <years_riding|forty> years, and I want <style=cruiser|chrome, leather and my feet out front>.
      A: When from?
      U: <from_date|May 14th>. Got my own helmet.
    - |
      A: Your age, and years on a full licence?
      U: <rider_age|twenty three> and <years_riding|two>
      A: And what would you like?
      U: <style=sports|the fastest thing you've got> a <engine_cc|thousand> cc
      A: Under 25 we can only go to 650.
      U: ugh fine >> engine_cc=650
    - |
      U: We make the tour of Atlas mountains, <style=adventure|many roads without asphalt>. At home I have a 1200 but here <engine_cc|700> is enough.
      A: Deposit?
      U: <deposit_by=card|Mastercard>
    - |
      U: Licence <years_riding|19> years, age <rider_age|37>.
      A: You're 19, with 37 years' experience?
      U: Think about it. >> rider_age=37; years_riding=19
    - |
      U: Can I ride a 50 on a car licence?
      A: Here, yes.
      U: Brill, one of those, from <from_date|tomorrow>. <helmets|One> helmet. >> engine_cc=50
    - |
      U: I'd like a <style=cruiser|Harley> from <from_date|Friday>.
      A: They're all out for the rally until Monday. I have an adventure bike on Friday.
      U: It's a Harley or nothing. I'll wait. >> from_date=Monday
    - |
      U: <style=any|Any bike> <engine_cc=any|any size>, mine's in the shop and I have to get to work.
      A: How long have you been riding?
      U: <years_riding|Donkey's years>.
    - |
      U: <style=scooter|Vespa> with <helmets|two> helmets please, <deposit_by=passport|you can keep my passport>.
      A: Is your passenger over 12?
      U: He's 8.
      A: Then he can't ride, sorry.
      U: Oh. Just <helmets|one>, then.
    - |
      U: booked from <from_date|the 6th>, deposit on <deposit_by=card|amex>
      A: We don't take Amex.
      U: then <deposit_by=none|scratch that>, ill work out the deposit when i get there

- task: redirect_delivery
  about: Tell a courier what to do with a parcel that is on its way
  open: I won't be in for my delivery | I need to redirect a parcel | I got a sorry-we-missed-you card
  slots:
    tracking:
      kind: code
      questions: What is the tracking code? | Consignment ID
      called: tracking number | tracking code
      ask: What's the tracking code? | Tracking number?
      say: the tracking code is <> | the card says <>
    postcode:
      kind: postcode
      questions: What is the delivery postcode? | ZIP on the label
      called: postcode | zip
      ask: Delivery postcode? | What's the zip?
      say: my postcode is <> | it's addressed to <>
    action:
      kind: choice
      choices:
        redeliver: second attempt | new delivery day
        neighbour: next-door drop | neighbor handoff
        safe place: hiding spot | doorstep drop
        pickup point: locker | parcel shop
      questions: What should the courier do with the parcel? | Delivery option
      called: delivery option | option
      ask: What would you like us to do? | Redeliver, neighbour, safe place or pickup point?
      say: I'll go for the <> option | choose <> for me
      hints:
        redeliver: just come back another day
        neighbour: the people next door will take it
        pickup point: I'll fetch it myself from a shop
        safe place: hide it somewhere outside
    new_day:
      kind: date
      questions: On which day should it be delivered? | New delivery date
      called: delivery day | new date
      ask: Which day suits? | When should we come?
      say: deliver it on <> | I'm home on <>
    neighbour_house:
      kind: integer
      range: 1-150
      questions: At which house number does the neighbour live? | Neighbour's door number
      called: neighbour's number | house number
      ask: Which number is the neighbour? | What's their house number?
      say: the neighbour is at number <> | try the people at <>
    hiding_place:
      kind: text
      examples: porch | blue recycling bin | garden shed | greenhouse | meter cupboard | side gate | log store | garage
      questions: Where may the parcel be left? | Safe place description
      called: safe place | spot
      ask: Where should we leave it? | What's the safe place?
      say: the safe place is the <> | the best spot is the <>
    gate_code:
      kind: digits
      range: 4-6
      questions: What is the entry code? | Gate or door PIN
      called: gate code | entry code
      ask: Is there an entry code? | What's the gate code?
      say: the gate code is <> | punch in <> at the door
  dialogues:
    - |
      U: <tracking|JD0144827GB>, <postcode|BS7 8NN>. I'm at work, <action=neighbour|give it to Pat> at <neighbour_house|42>.
      A: Will do.
      U: Oh she's in Tenerife. <neighbour_house|46> instead.
    - |
      U: Your card says you called at 11:05. I was IN at 11:05.
      A: I'm sorry. We can come again on Wednesday or Thursday.
      U: The first, and tell him to use the bell. >> action=redeliver; new_day=Wednesday
    - |
      A: What would you like us to do with it?
      U: <action=safe place|just tuck it out of sight> in the <hiding_place|barbecue>
      A: Is there a gate code?
      U: <gate_code|one nine eight four>
    - |
      U: I am never in home in the day. <action=pickup point|Is possible I take it from some machine or shop>? I want that.
      A: Yes. Tracking code?
      U: <tracking|1Z84E7720391>
    - |
      U: zip <postcode|11215> door code <gate_code|22580>, <action=safe place|leave it> in the <hiding_place|mail room>
      A: This one needs a signature, so it can't be left.
      U: ugh ok <hiding_place=none|forget the mail room>. <action=redeliver|come back> <new_day|saturday>
    - |
      U: Whatever you do, don't leave it with number 9. We're not speaking.
      A: Understood. A safe place, perhaps?
      U: Yes, the <hiding_place|coal bunker>. >> action=safe place
    - |
      U: Last time you put it in the wheelie bin on bin day.
      A: Oh dear. What would you like this time?
      U: <action=redeliver|Bring it when I'm here>. <new_day=any|Any day's fine now>, I've retired.
    - |
      U: the code on the card is <tracking|h zero two k nine nine b>
      A: That's going to M20 4WX?
      U: correct >> postcode=M20 4WX
      A: And what shall we do?
      U: hang on i need to ask my flatmate if she's in
    - |
      U: I'm at 15, <action=neighbour|try across the road>, they're <neighbour_house|18>. Gate's <gate_code|7731>.
      A: Number 18, gate code 7713.
      U: <gate_code|7731>.
    - |
      U: Can't do Monday or Tuesday. <action=redeliver|Redeliver> on <new_day|the 14th>.
      A: We only hold parcels until the 12th. A pickup point would keep it ten days.
      U: Do that, and <new_day=none|drop the date>. >> action=pickup point

- task: surf_lesson
  about: Book a surfing lesson
  open: I'd like a surf lesson | can you teach us to surf | we want to have a go at surfing
  slots:
    beach:
      kind: text
      examples: Fistral | Bondi | Cowell's | Croyde | Praia do Amado | Lahinch | Waikiki | Rest Bay
      questions: At which beach is the lesson? | Lesson location
      called: beach | location
      ask: Which beach? | Where would you like the lesson?
      say: we're staying by <> | the lesson should be at <>
      bits: at <>
    format:
      kind: choice
      choices:
        group: shared | open class
        private: one-to-one | personal
      questions: Is it a group or a private lesson? | Lesson format
      called: lesson type | format
      ask: Group or private? | What kind of lesson?
      say: a <> lesson, please | we'd like the <> session
      hints:
        private: I'd like the instructor to myself
        group: just put me in with everybody else
    students:
      kind: integer
      range: 1-8
      questions: How many people take the lesson? | Number of surfers
      called: number of people | surfers
      ask: How many of you? | How many surfers?
      say: <> of us want to learn | it's for <> people
      bits: for <>
    day:
      kind: date
      questions: On which day is the lesson? | Lesson date
      called: day | date
      ask: Which day? | When would you like it?
      say: we'd like to go <> | book us for <>
      bits: on <>
    time:
      kind: time
      questions: When does the lesson start? | Session time
      called: time | session
      ask: What time? | Which session?
      say: we'll take the <> session | start at <>
      bits: at <>
    can_swim:
      kind: boolean
      questions: Can everyone swim 50 metres? | Swimming ability confirmed
      called: swimming ability | swimming
      ask: Can everyone swim 50 metres? | Are you all able to swim?
      "true": we're all strong swimmers | I swim every week | I used to be a lifeguard
      "false": I can't really swim | one of us never learned to swim | I sink like a stone
    instructor:
      kind: first_name
      questions: Which instructor is requested? | Preferred coach
      called: instructor | coach
      ask: Any instructor in particular? | Who would you like to teach you?
      say: we'd like <> to teach us | can we have <> again
      bits: with <>
  dialogues:
    - |
      U: <students|2> total beginners, <beach|Fistral>, <day|Thursday>
      A: The tide's right at 8 am or 4:30 pm.
      U: we're on holiday, so not the 8 >> time=4:30 pm
      A: Can you both swim 50 metres?
      U: <can_swim=true|easily>
    - |
      U: I'm 52 and will be terrible, and <format=private|I'd prefer no audience>.
      A: No problem. Kai or Jenna could take you.
      U: Who's more patient?
      A: Jenna, honestly.
      U: Her, then. >> instructor=Jenna
    - |
      A: Surf school, aloha!
      U: hi um <students|four> of us <day|tomorrow> at <time|ten> <format=group|the regular class with other people>
      A: Everyone swims?
      U: <can_swim=false|my brother in law kind of doggy paddles so not really>
    - |
      U: Last summer <instructor|Tiago> teached my son and he wants only him. At <beach|Carcavelos>.
      A: Tiago works at Guincho now.
      U: Then we go there. >> beach=Guincho
    - |
      U: Are there sharks at Muizenberg?
      A: Rarely, and there are spotters.
      U: "Rarely". I'll get back to you.
    - |
      U: <format=private|1:1> on <day|the 9th>, <instructor=any|any coach>
      A: That's $140. A group is $55.
      U: oof. <format=group|the 55 one>
    - |
      U: Family of five, but Grandma's only holding the towels, so <students|four>. <can_swim=true|The kids are on swim team and we grew up on a lake>.
      A: Which beach?
      U: <beach=any|Wherever the waves are smallest>.
    - |
      U: We're down for <day|Saturday> at <time|11:15>.
      A: It's forecast flat on Saturday. Sunday at the same time?
      U: Sunday yes, but we've got lunch, so <time|9:00>. >> day=Sunday
    - |
      U: lesson w <instructor|Bree> for <students|3>
      A: Bree's injured, I'm afraid.
      U: aw no. <instructor=none|take her name off> n ill ask the others who they want
    - |
      U: Myself and a friend, <students|two>, at <beach|Lahinch>. <can_swim=false|She can't swim>.
      A: She'd have to stay in waist-deep water.
      U: Sorry, she's reading over my shoulder and says <can_swim=true|she can swim perfectly well>, she just doesn't like it.
