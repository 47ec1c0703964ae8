- task: heating_oil_account_call
  about: Sort out a problem with a heating oil delivery
  open: I'm calling about my oil delivery | there's a problem with my heating oil order | I need to speak to someone about our oil
  slots:
    matter:
      kind: choice
      choices:
        overdue: a late tanker | a missed drop
        short measure: an underfill | missing litres
        spill: a leak on the drive | a mess from the hose
        contaminated: dirty fuel | water in the oil
      questions: What is the problem with the delivery? | Call reason
      called: problem | reason
      ask: What's gone wrong? | What's the call about?
      say: it's about <> | I'm reporting <>
      hints:
        overdue: the lorry still hasn't been
        short measure: I got less than I paid for
        spill: your driver slopped it all over the patio
        contaminated: the boiler man found sludge in what you brought
    order_ref:
      kind: code
      questions: What is the order reference? | Order ID
      called: order reference | order number
      ask: What's the order reference? | Do you have the order number?
      say: the order is <> | my reference is <>
      bits: on order <>
    litres_ordered:
      kind: integer
      range: 500-2000
      questions: How many litres were ordered? | Quantity ordered
      called: amount ordered | order size
      ask: How many litres did you order? | What size was the order?
      say: I ordered <> litres | we asked for <> litres
    litres_received:
      kind: integer
      range: 200-1900
      questions: How many litres were delivered? | Quantity received
      called: amount delivered | litres received
      ask: How many litres did you get? | What does the delivery note say?
      say: we received <> litres | only <> litres went in
    ordered_on:
      kind: past_date
      questions: When was the order placed? | Order date
      called: order date | day I ordered
      ask: When did you order? | Which day was the order placed?
      say: I placed the order on <> | we rang it through on <>
    tank_level:
      kind: choice
      choices:
        empty: dry | run out
        low: nearly gone | down to the last bit
        plenty: well stocked | more than half full
      questions: How much oil is left in the tank? | Tank level, for urgency
      called: tank level | level
      ask: How much is left in the tank? | What does the gauge show?
      say: the tank is <> | right now we're <>
      hints:
        empty: the boiler has cut out for lack of oil
        low: we've a day or two left at most
        plenty: we have enough for a month
    gate_locked:
      kind: boolean
      questions: Is the tank behind a locked gate? | Locked access
      called: locked gate | gate
      ask: Is the tank behind a locked gate? | Will the driver need a key?
      "true": the side gate is padlocked | he'll need the key from me
      "false": he can walk straight to it | the gate's always open | nothing's locked
  dialogues:
    - |
      U: Good morning. I ordered <litres_ordered|900> litres on <ordered_on|December 4>, and <matter=overdue|there's still no sign of it>.
      A: I'm sorry. What's the order reference?
      U: <order_ref|HO-66218>.
      A: How much is left in the tank?
      U: <tank_level=low|The gauge is on its last bar>.
      A: Is the tank behind a locked gate?
      U: <gate_locked=false|No, it's right by the lane>.
      A: We'll be there on Friday.
      U: My husband has just checked, and <tank_level=empty|it has actually run dry>.
      A: Then we'll come today.
      U: Bless you. Thank you.
    - |
      U: paid for <litres_ordered|1000> got <litres_received|740>. <matter=short measure|wheres the rest>
      A: Order reference?
      U: <order_ref|K99213>
    - |
      U: aye hello <matter=spill|your man's left a great puddle of kerosene on my flags>
      A: i'm sorry do you have the order number
      U: <order_ref|f d three oh eight one>
      A: i see five hundred litres ordered is that right
      U: aye >> litres_ordered=five hundred
      A: and how many did you get
      U: the same it's not that i'm bothered about >> litres_received=five hundred
      A: will the clean up team need a key
      U: <gate_locked=true|they will there's a padlock>
    - |
      U: Our boiler failed after your delivery, and <matter=contaminated|the engineer drained two pints of water from the new fuel>. <tank_level=plenty|The tank is almost full>, but we can't use it.
      A: When did you order?
      U: I'd have to look. It was delivered on the 16th.
    - |
      U: If I ordered 600 litres today, how long would it take?
      A: About five working days.
      U: Thanks. I'll ring round and compare.
    - |
      U: <matter=overdue|the truck of oil not come>. house is cold, <tank_level=empty|is zero inside>
      A: What's the order reference?
      U: I order <ordered_on|last wednesday>
      A: Thanks. And the reference?
      U: <order_ref|B7140X>
      A: Is that for 700 litres?
      U: no, <litres_ordered|750>
      A: Will the driver need a key?
      U: <gate_locked=false|no key>
    - |
      A: So you ordered 850 litres and received 1200?
      U: No, I ordered the larger amount and got the smaller. >> litres_ordered=1200; litres_received=850
    - |
      U: theres no spill, i said <matter=short measure|he didnt put it all in>
      A: How many litres did you get?
      U: <litres_received|410>. no thats the price. <litres_received|480>
    - |
      U: I said earlier that we'd received <litres_received|600> litres.
      A: Yes, I noted that.
      U: That was from last winter's slip, so <litres_received=none|please ignore it>. I can't find the new one.
    - |
      U: um we put it in <ordered_on|two weeks ago> <litres_ordered|eight hundred> litres at seventy two pence and <matter=overdue|nobody's been> no panic <tank_level=plenty|we've loads yet>
    - |
      A: Is the tank behind a locked gate?
      U: <gate_locked=true|Yes>.
      A: Will someone be in to open it?
      U: No, so I'll tell you what, <gate_locked=false|I'll take the lock off for good>.
    - |
      U: <matter=contaminated|oil u sent is cloudy n full of bits>, <order_ref|ZT-4402>
      A: How much is left?
      U: cant see, gauge is bust
    - |
      U: I think <matter=short measure|you delivered less than I was invoiced for>.
      A: How many litres did you order?
      U: The reference is <order_ref|OL-2290>.
      A: Thanks. That was for 1500 litres, ordered on November 6?
      U: Correct. >> litres_ordered=1500; ordered_on=November 6
      A: And how many did you get?
      U: The slip says <litres_received|1150>.
      A: How much is left in the tank?
      U: <tank_level=plenty|Oh, enough to see us to spring>.

- task: school_meal_account_help
  about: Get help with a child's school meal account
  open: I need help with my child's lunch account | it's about school dinner money | there's a problem with the meal account
  slots:
    topic:
      kind: choice
      choices:
        missing top-up: payment not showing | lost deposit
        wrong charge: incorrect deduction | billing error
        lost card: missing swipe card | mislaid fob
        close account: final refund | account closure
      questions: What does the parent need help with? | Enquiry type
      called: problem | topic
      ask: What can I help with? | What's the issue with the account?
      say: it's about a <> | I'm getting in touch about a <>
      hints:
        missing top-up: I paid in and the balance didn't move
        wrong charge: she was billed for lunch on a day she was off sick
        lost card: he has no idea where his card is
        close account: we're moving away and want what's left
    pupil:
      kind: person
      questions: What is the pupil's name? | Child's full name
      called: child's name | pupil
      ask: What's your child's name? | Which pupil is it?
      say: my child is <> | the pupil is <>
      bits: for <>
    parent:
      kind: person
      questions: What is the parent's name? | Account payer
      called: my name | parent's name
      ask: And your own name? | Who am I speaking with?
      say: my own name is <> | I'm the parent, <>
    year_group:
      kind: integer
      range: 1-12
      questions: Which year or grade is the pupil in? | Year group
      called: year | grade
      ask: Which year are they in? | What grade?
      say: she's in year <> | he's in grade <>
    amount:
      kind: money
      range: 2-80
      questions: What amount is in question? | Sum concerned
      called: amount | sum
      ask: How much is involved? | What was the amount?
      say: the amount is <> | we're talking about <>
    happened_on:
      kind: past_date
      questions: When did it happen? | Date of the transaction or loss
      called: date | day
      ask: When was that? | Which day was it?
      say: it happened on <> | that was on <>
    low_balance_alerts:
      kind: boolean
      questions: Does the parent want low balance alerts? | Send reminders when funds run low
      called: balance alerts | reminders
      ask: Would you like low balance alerts? | Shall I turn on reminders?
      "true": warn me when it's running out | turn the reminders on
      "false": stop the reminder texts | I don't need alerts | I'll check the balance myself
  dialogues:
    - |
      U: Hello, I paid in <amount|£25> on <happened_on|Sunday>, but <topic=missing top-up|the balance still shows 40p>.
      A: What's your child's name?
      U: <pupil|Ollie Stratton>.
      A: Which year is he in?
      U: Year <year_group|4>. He's nine.
      A: And your own name?
      U: <parent|Becky Marlow>.
      A: Found it; it's credited now. Would you like low balance alerts?
      U: <low_balance_alerts=true|That would be useful, yes>.
      A: They're on.
      U: Lovely, thanks a lot.
    - |
      U: <topic=wrong charge|u billed my kid for 4 lunches in one day>. <amount|$14>. <pupil|Maya Ortiz> grade <year_group|7>
      A: Which day was it?
      U: <happened_on|10/3>
    - |
      U: hiya it's <parent|donna price> um <pupil|alfie price> has <topic=lost card|left his dinner card on the bus>
      A: when was that
      U: <happened_on|friday> he says
      A: which year is he in
      U: <year_group|eight> no he's just gone up <year_group|nine>
      A: a new card is three pounds
      U: course it is
      A: shall i turn on reminders
      U: <low_balance_alerts=false|no i get enough texts off that school>
    - |
      U: My daughter <pupil|Hannah Weiss> <topic=close account|has left the school, so we'd like to wind things up and get the remainder back>.
      A: There's $31.20 left. Is that the sum you expected?
      U: Yes, exactly. >> amount=$31.20
    - |
      U: How much is a hot lunch this year? My son starts in September.
      A: It's £2.80.
      U: And if he lost his card, could he still eat?
    - |
      U: my son <topic=wrong charge|bring food from home but the system take money>
      A: What's your child's name?
      U: <pupil|Farid Rahimi>
      A: I can't find a pupil called that.
      U: oh sorry this is my name. son is <pupil|Omid Rahimi> >> parent=Farid Rahimi
      A: How much was taken?
      U: <amount|5.60>
      A: When was that?
      U: I don't know which day
      A: Would you like low balance alerts?
      U: <low_balance_alerts=any|as you like>
    - |
      A: That's a £20 top-up on March 9 for Ella Boyd, not showing.
      U: It was <amount|£30>, but otherwise yes. >> topic=missing top-up; happened_on=March 9; pupil=Ella Boyd
    - |
      U: card isnt lost. <topic=missing top-up|the money i sent is>. <amount|$50>, <happened_on|yesterday>. and <low_balance_alerts=false|quit spamming me with low balance emails>
    - |
      A: Which pupil is it?
      U: She's in Year <year_group|6>.
      A: And her name?
      U: <pupil|Zara Iqbal>. Not her twin, Sana.
    - |
      U: <topic=lost card|fob's vanished> for <pupil|Ben Tully>
      A: I can cancel it now.
      U: hold on its in the washing machine. <topic=none|never mind that>
    - |
      U: er <topic=close account|we're emigrating so can you shut it down> there's about <amount|twelve pounds> on it i'm <parent|grace mensah>
    - |
      U: I think <topic=wrong charge|we've been charged for a breakfast that he never had>.
      A: Was it the one on Tuesday, for £1.50?
      U: The amount is right, but I meant the one on <happened_on|Thursday>. >> amount=£1.50
    - |
      U: Hello, my daughter <topic=lost card|can't find the card that she pays for lunch with>.
      A: What's her name?
      U: <pupil|Niamh Carey>.
      A: Is she in Year 10?
      U: That's her sister. Niamh is in Year <year_group|7>.
      A: When did it go missing?
      U: <happened_on|Yesterday>.
      A: I've cancelled it. Who am I speaking with?
      U: <parent|Declan Carey>.

- task: toll_tag_support
  about: Get help with an electronic toll tag
  open: I need help with my toll tag | calling about my transponder | there's an issue with my toll pass
  slots:
    reason:
      kind: choice
      choices:
        not reading: failed scans | a dead tag
        stolen: theft | a break-in
        new vehicle: a change of car | a vehicle swap
        unknown trips: crossings I didn't make | phantom tolls
      questions: Why is the customer calling about the tag? | Tag issue
      called: reason | issue
      ask: What's going on with the tag? | What's the reason for your call?
      say: it's about <> | I'm calling because of <>
      hints:
        not reading: it doesn't beep at the gantry any more
        stolen: someone took it off my windshield
        new vehicle: I just traded in my truck
        unknown trips: I'm being billed for a bridge I've never crossed
    tag_number:
      kind: digits
      range: 8-11
      questions: What is the tag number? | Transponder ID
      called: tag number | transponder number
      ask: What's the tag number? | Can you read the number on the transponder?
      say: the tag number is <> | my transponder is <>
    current_plate:
      kind: code
      questions: Which plate is on the account now? | Existing licence plate
      called: current plate | old plate
      ask: Which plate is on the account? | What's the existing plate?
      say: the plate on file is <> | it's registered to <> at the moment
    new_plate:
      kind: code
      questions: Which plate should be added? | New licence plate
      called: new plate | plate to add
      ask: What's the new plate? | Which plate should I add?
      say: the new plate is <> | please add <>
    account_pin:
      kind: digits
      range: 4-4
      questions: What is the account PIN? | Phone PIN
      called: PIN | account PIN
      ask: What's your four digit PIN? | Can you confirm your PIN?
      say: my PIN is <> | the passcode is <>
    ship_to:
      kind: address
      questions: Where should a replacement tag be sent? | Shipping address
      called: shipping address | mailing address
      ask: Where should we send the replacement? | What's the mailing address?
      say: mail it to <> | send the new tag to <>
    rush:
      kind: boolean
      questions: Is express shipping wanted? | Rush delivery
      called: express shipping | rush delivery
      ask: Do you want express shipping? | Shall I rush it?
      "true": overnight it | I need it as fast as possible
      "false": regular mail is fine | I'm in no hurry | I won't pay extra for speed
  dialogues:
    - |
      U: Hi, <reason=not reading|the gate hasn't recognized my pass all week>.
      A: What's the tag number?
      U: <tag_number|00814427719>.
      A: And your four digit PIN?
      U: <account_pin|6031>.
      A: Its battery has died. Should I send a new one to 90 Cedar Court?
      U: We've moved. It's <ship_to|1250 Fulton Avenue> now.
      A: Do you want express shipping for $12?
      U: <rush=false|No, the normal kind is fine>.
      A: It will take ten days.
      U: Ten? <rush=true|I'd better pay the twelve dollars>, then.
    - |
      U: <reason=new vehicle|sold the civic, got a rav4>. old <current_plate|HJK2291> new <new_plate|LPD8830>
      A: PIN?
      U: <account_pin|1179>
    - |
      U: yeah <reason=stolen|somebody smashed my window and grabbed it> along with my sunglasses
      A: do you have the tag number
      U: it's on the statement hang on <tag_number|oh two two five>
      A: okay
      U: <tag_number~|six one nine nine four>
      A: where should we send the replacement
      U: <ship_to|forty one ridge road>
      A: shall i rush it
      U: <rush=true|please i cross every day>
    - |
      U: <reason=unknown trips|My statement shows six tunnel crossings while my car was in the garage>. They come to $54. My plate is <current_plate|GT-4471>.
      A: Has the tag been stolen?
      U: No, I'm holding it right now.
    - |
      U: Could I use my tag in a rental car next month?
      A: Yes, if you add the plate for those days.
      U: Okay. I won't know it until I pick the car up.
    - |
      U: <reason=new vehicle|I buy other car>, want put in the account
      A: What's the new plate?
      U: <new_plate|5MNB207>
      A: And is the existing one 4XCV118?
      U: yes this is the old >> current_plate=4XCV118
      A: Can you confirm your PIN?
      U: I forget it
      A: Then I'll text you a link. I have 5MNB207 as the new plate.
      U: sorry is <new_plate|5MNB702>, I turn the numbers
      A: Corrected.
      U: perfect thanks
    - |
      A: So I'm removing RW5520 and adding CE9014?
      U: No! RW5520 is the new one, and CE9014 is what you have now. >> new_plate=RW5520; current_plate=CE9014
    - |
      U: $50 fine because YOUR <reason=not reading|junk box didnt beep>. tag <tag_number|31900482>
      A: I'll waive it and send a new one. Express shipping?
      U: <rush=any|whatever, makes no difference>
    - |
      U: Please add my daughter's plate, <new_plate|BKY-7712>.
      A: Her tolls would be charged to your card.
      U: Ah. In that case, <new_plate=none|don't add it>. She can get her own.
    - |
      A: what's the tag number
      U: my pin's <account_pin|eight eight two oh>
      A: thanks and the tag number
      U: <tag_number|seven one four four oh nine two six>
    - |
      U: Send the replacement to <ship_to|8 Harbor Street>. No, wait, my office is safer: <ship_to|300 Commerce Drive>.
    - |
      U: um <reason=unknown trips|there's tolls in new jersey on here and i've never been> plate's <current_plate|a b seven three one k>
      A: it looks like a misread plate i'll remove them
      U: awesome have a good one
    - |
      U: I think <reason=stolen|someone lifted my transponder at the car wash>.
      A: Which plate is on the account?
      U: <current_plate|NVR-2086>.
      A: Can you confirm your PIN?
      U: <account_pin|4417>. No, that's my bank. It's <account_pin|9052>.
      A: Thanks. Should the new tag go to 77 Willow Lane?
      U: Yes, that's still home. >> ship_to=77 Willow Lane
      A: Do you want express shipping?
      U: <rush=false|No, I'm off work for two weeks anyway>.

- task: graffiti_removal_request
  about: Ask the city to remove graffiti
  open: I'd like to report graffiti | can someone clean off some graffiti | we've been tagged
  slots:
    surface:
      kind: choice
      choices:
        brick: masonry | brickwork
        glass: window | glazing
        metal: steel shutter | aluminium
        wood: timber | fence boards
      questions: What surface is the graffiti on? | Surface material
      called: surface | material
      ask: What is it on? | What kind of surface?
      say: it's on the <> | they sprayed the <>
    location:
      kind: address
      questions: Where is the graffiti? | Address of the property
      called: address | location
      ask: What's the address? | Where is it?
      say: it's at <> | the building is <>
      bits: at <>
    offensive:
      kind: boolean
      questions: Is the graffiti offensive? | Hateful or obscene content
      called: offensive content | offensiveness
      ask: Is it offensive? | Is it hateful or obscene?
      "true": it's a racist slur | it's not something children should read | it's obscene
      "false": it's just somebody's initials | it's harmless scribble | there's nothing rude in it
    width_m:
      kind: number
      range: 1-15
      questions: How wide is it in metres? | Approximate width
      called: width | size
      ask: About how many metres wide is it? | How big is it, in metres?
      say: it's about <> metres wide | it runs for <> metres
    noticed:
      kind: past_date
      questions: When was it noticed? | Date first seen
      called: date | day I saw it
      ask: When did you notice it? | When did it appear?
      say: I spotted it on <> | it appeared on <>
    role:
      kind: choice
      choices:
        owner: landlord | freeholder
        tenant: renter | leaseholder
        passer-by: member of the public | bystander
      questions: How is the reporter connected to the property? | Reporter's role
      called: connection | role
      ask: Is it your property? | What's your connection to the building?
      say: I'm the <> | I'm calling as the <>
      hints:
        owner: I bought the place last year
        tenant: we rent the ground floor
        passer-by: I just walk past it every day
    phone:
      kind: phone
      questions: What is the reporter's phone number? | Contact number
      called: phone number | number
      ask: What's your phone number? | Which number can the crew call?
      say: call me on <> | my number is <>
  dialogues:
    - |
      U: Someone has sprayed the <surface=metal|roller shutter> of my bakery at <location|58 Market Street>.
      A: When did you notice it?
      U: <noticed|This morning>, when I came to open.
      A: Is it offensive?
      U: <offensive=false|No, just a name in bubble letters>.
      A: About how many metres wide is it?
      U: <width_m|2.5>. The shutter itself is four.
      A: Do you own the building?
      U: No, <role=tenant|I have it on a lease>.
      A: And your phone number?
      U: <phone|0114 496 0256>.
    - |
      U: <offensive=true|swastikas> on the school <surface=brick|brick wall>, <location|2 Academy Rd>. get it off before the kids see
      A: We'll prioritise it. Do you work there?
      U: no <role=passer-by|was just jogging by>
    - |
      U: hiya they've done my <surface=wood|garden fence> again all <width_m|six> metres of it
      A: what's the address
      U: <location|thirty three lime walk>
      A: is it your property
      U: <role=owner|yep mortgage paid off and everything>
      A: what's your phone number
      U: <phone|oh seven eight double one>
      U: <phone~|four oh six two nine three>
    - |
      U: Is removal free for private homes? My wall is clean so far, but number 12 was hit.
      A: Yes, it's free.
      U: Good to know. Thanks.
    - |
      U: somebody paint in the <surface=glass|vitrine, where you look inside the shop>
      A: Is it offensive?
      U: I cannot read it, I don't know
      A: What's the address?
      U: <location|140 King Street>
      A: When did it appear?
      U: <noticed|sunday>
      A: Thank you.
      U: my colleague say me <offensive=true|is very bad word>
      A: Then we'll come tomorrow.
      U: good
    - |
      A: I have 7 Weir Lane, on brick, about 3 metres wide.
      U: The address and size are right, but it's on the <surface=wood|oak door>. >> location=7 Weir Lane; width_m=3
    - |
      U: <role=owner|I let out the flats> at <location|19 Albion Place>, and a tenant sent me a photo of graffiti there on <noticed|June 11>.
      A: Is it on glass?
      U: No, it isn't.
    - |
      U: tag on <surface=metal|steel gate>, <width_m|1>m, <offensive=false|not rude>, <location|600 Dock St>, <phone|215-555-0148>
    - |
      U: You can reach me on <phone|07700 900905>.
      A: Thanks. The crew may ring from 6 am.
      U: I work nights, so <phone=none|please take my number off>.
    - |
      U: it's maybe <width_m|four> metres well no more like <width_m|seven> right along the <surface=brick|bricks> under the bridge and <role=passer-by|it's nothing to do with me i just see it from the bus>
    - |
      A: Is this the graffiti at 81 Grove Road that was reported yesterday?
      U: No, mine is at <location|18 Grove Road>, and I saw it <noticed|last Tuesday>.
    - |
      A: Where is it?
      U: <offensive=true|its a giant drawing of a you-know-what>
      A: Understood. And the address?
      U: <location|4 Chantry Mews>
      A: Should the crew ring your mobile or your landline?
      U: <phone=any|either>
    - |
      U: We've had paint sprayed across our <surface=glass|front windows>.
      A: What's the address?
      U: <location|26 Foundry Street>.
      A: Are you the owner?
      U: I am. >> role=owner
      A: Is it offensive?
      U: <offensive=false|No, it's a smiley face, of all things>.
      A: How wide is it, in metres?
      U: Roughly <width_m|1.5>.
