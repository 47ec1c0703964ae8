- task: assessment_appeal
  about: Appeal the assessed value of a home for property tax
  open: I want to appeal my property assessment | you've overvalued my house | my property tax valuation is too high
  slots:
    parcel:
      kind: code
      questions: What is the parcel number? | Property ID on the notice
      called: parcel number | property ID
      ask: What's the parcel number? | Property ID from the notice?
      say: the parcel number is <> | my property ID is <>
    assessed:
      kind: money
      range: 150000-900000
      questions: What value did the assessor give? | Assessed value
      called: assessed value | your figure
      ask: What value is on the notice? | What were you assessed at?
      say: you assessed it at <> | the notice says <>
    claimed:
      kind: money
      range: 100000-750000
      questions: What does the owner think it is worth? | Owner's opinion of value
      called: my figure | claimed value
      ask: What do you think it's worth? | What value are you proposing?
      say: it's really worth <> | I'd be lucky to get <>
    bedrooms:
      kind: integer
      range: 1-6
      questions: How many bedrooms does the home have? | Bedroom count
      called: bedrooms | bedroom count
      ask: How many bedrooms? | Bedrooms?
      say: it has <> bedrooms | it's a <> bed
    bathrooms:
      kind: number
      range: 1-4
      questions: How many bathrooms does the home have? | Bathroom count
      called: bathrooms | baths
      ask: How many bathrooms? | And baths?
      say: there are <> bathrooms | we have <> baths
    comparables:
      kind: address
      multiple: true
      questions: Which similar homes are cited? | Comparable sales
      called: comparables | comps
      ask: Any comparable homes? | Which addresses should we compare?
      say: compare it with <> | <> sold for far less
    hearing:
      kind: choice
      choices:
        in person: face to face | at your office
        phone: by telephone | over a call
        written: on the papers | by letter
      questions: How should the appeal be heard? | Hearing format
      called: hearing | hearing format
      ask: How would you like it heard? | In person, by phone or in writing?
      say: I'd like it handled <> | do the hearing <>
      hints:
        in person: I want to look the board in the eye
        written: just read my documents and decide
  dialogues:
    - |
      U: It was $310,000 last year and now it's <assessed|$402,000>? My realtor says <claimed|$345,000> tops and I agree.
      A: Any comparables?
      U: <comparables+|118 Linden Ave> and <comparables+|7 Shaw Ct>
    - |
      A: we have you as four bed three bath
      U: well there's the trouble it's <bedrooms|three> bed <bathrooms|one and a half> bath that fourth is a closet
    - |
      U: parcel <parcel|14-220-B7>
      A: Hearings are in person, by phone, or written.
      U: cant take time off and i hate phones
      A: Written, then?
      U: ya >> hearing=written
    - |
      U: Use <comparables+|40 Ridge Road> and <comparables+|52 Ridge Road>. I'm at 46.
      A: Number 52 was a foreclosure, which we exclude.
      U: Then replace <comparables-52 Ridge Road|it> with <comparables+|9 Summit Lane>.
    - |
      U: i say <claimed|two hundred thousand dollars> you say <assessed|two hundred sixty thousand dollars>
      A: parcel number
      U: <parcel|r oh five five one eight>
      A: hearing type
      U: <hearing=in person|i'll come on down there with my photos>
    - |
      A: Would you settle for a stated value of $480,000?
      U: No.
      A: What would you put?
      U: What I paid in March, <claimed|$455,000>.
    - |
      U: House has <bathrooms|2> bathroom and same number of bedroom. >> bedrooms=2
      A: Hearing preference?
      U: <hearing=any|All is fine for me>
    - |
      U: Could an appeal make it go up?
      A: It's rare, but possible.
      U: Hm. Start it anyway. Notice shows <assessed|$518,400>. I won't have my own number until the appraiser comes on the 20th.
    - |
      U: <hearing=phone|just call me> and put down <claimed|three hundred thousand dollars>
      A: you'll need evidence for that figure
      U: i kinda made it up <claimed=none|leave it off for now>
    - |
      A: The notice for parcel KT9034 shows $275,000. Is that the one you're appealing?
      U: It is. <bedrooms|Four> bedrooms. No, we knocked two together, <bedrooms|three>. >> parcel=KT9034; assessed=$275,000
- task: missing_reward_points
  about: Claim loyalty points that were not credited
  open: my points never showed up | I'm missing some reward points | you didn't credit my loyalty card
  slots:
    member_no:
      kind: digits
      range: 8-12
      questions: What is the membership number? | Loyalty card number
      called: membership number | card number
      ask: What's your membership number? | Number on your loyalty card?
      say: my member number is <> | the loyalty card is <>
    receipt_no:
      kind: code
      questions: What is the receipt or order number? | Transaction reference
      called: receipt number | order number
      ask: What's the receipt number? | Order reference?
      say: the receipt number is <> | it was order <>
    partner:
      kind: company
      questions: Where was the purchase made? | Participating retailer
      called: store | retailer
      ask: Where did you shop? | Which partner was it?
      say: I shopped at <> | the purchase was with <>
      bits: from <>
    spend:
      kind: money
      range: 10-900
      questions: How much was spent? | Purchase total
      called: amount spent | spend
      ask: How much did you spend? | Purchase total?
      say: I spent <> | the bill was <>
    bought_on:
      kind: past_date
      questions: When was the purchase? | Purchase date
      called: purchase date | date
      ask: When was that? | Date of purchase?
      say: I bought it on <> | the purchase was on <>
    expected:
      kind: integer
      range: 100-5000
      questions: How many points should have been given? | Points expected
      called: points expected | points due
      ask: How many points were you expecting? | What should you have earned?
      say: I should have had <> points | the offer promised <> points
    credited:
      kind: integer
      range: 0-500
      questions: How many points were in fact given? | Points received
      called: points received | points I got
      ask: How many did you get? | What was credited?
      say: I only got <> points | just <> were added
    scanned:
      kind: boolean
      questions: Was the card presented at purchase? | Card scanned at the till
      called: card scan
      ask: Did you scan your card? | Was the card shown at checkout?
      "true": I definitely scanned my card | the cashier swiped it
      "false": I'd left my card at home | I forgot to scan it
  dialogues:
    - |
      U: Got <credited|85> points, should be <expected|850> with the 10x coupon. <spend|£85> at <partner|Argos>.
      A: Did you scan your card?
      U: <scanned=true|How else would I have got the 85?>
    - |
      A: membership number
      U: <member_no|nine eight two six three oh>
      U: <member_no~|four four one seven> and <scanned=false|it was in my other coat> when i filled up <bought_on|wednesday>
    - |
      U: my balance is 12,400 and i need 13,000 for the flight. order <receipt_no|HZ-66190> shoulda given me <expected|700>
      A: Did any post?
      U: <credited|zero>
    - |
      A: I see Hertz on May 2 and Marriott on May 5.
      U: The hotel. >> partner=Marriott; bought_on=May 5
      A: Spend?
      U: <spend|$612> before tax
    - |
      U: receipt says <receipt_no|t four nine oh two b> i spent <spend|forty two pounds fifty>
      A: that earns forty two points
      U: is that all well i'll have them >> expected=forty two
    - |
      U: I buy washing machine in <partner|Currys> on <bought_on|7 January>, delivered 15 January.
      A: Card scanned?
      U: My wife was paying, I ask her.
      U: <scanned=true|She says yes>
    - |
      U: Do points expire?
      A: After 18 months without activity.
      U: Then I'd better claim these. Member <member_no|300177245>.
      A: 300177254?
      U: Ends 45. <member_no|300177245>
    - |
      U: expected <expected|200> got <credited|2000>
      A: You received more than expected?
      U: ha no, reversed >> expected=2000; credited=200
    - |
      U: it was <bought_on|last sunday> at <partner|kroger> receipt <receipt_no|a seven seven one>
      A: that receipt's already been credited
      U: then i've grabbed the wrong one <receipt_no=none|toss that number> store and day are right though
    - |
      U: <scanned=true|I showed the app>, I'm sure of it. I spent <spend|a small fortune>.
      A: The receipt has no card on it, and totals £203.15.
      U: That's the total, yes. Come to think of it <scanned=false|my phone had died>. >> spend=£203.15
- task: branch_cash_order
  about: Order a large cash withdrawal or change for collection at a bank branch
  open: I need to order cash | I want to take out a large amount over the counter | can I put in a change order
  slots:
    amount:
      kind: money
      range: 300-20000
      questions: How much cash is ordered? | Total withdrawal
      called: amount | total
      ask: How much do you need? | What's the total?
      say: I need <> in cash | have <> ready
      bits: for <>
    notes:
      kind: choice
      multiple: true
      choices:
        fives: fivers | 5s
        tens: tenners | 10s
        twenties: 20s | twenty notes
        fifties: 50s | fifty notes
        coins: loose change | rolled coin
      questions: Which denominations are wanted? | Notes and coin
      called: denominations | notes
      ask: How would you like it? | Which denominations?
      say: I'd like some in <> | include <>
      bits: in <>
    branch:
      kind: city
      questions: At which branch is it collected? | Collection branch
      called: branch
      ask: Which branch? | Where will you collect?
      say: I'll collect in <> | send it to the <> branch
      bits: at <>
    day:
      kind: date
      questions: On which day is it collected? | Collection date
      called: collection day | day
      ask: What day will you come in? | When do you need it?
      say: I'll pick it up on <> | I'm coming in on <>
    time:
      kind: time
      questions: At what time is it collected? | Collection time
      called: time | collection time
      ask: What time? | When should we expect you?
      say: expect me at <> | I'll be there at <>
    collector:
      kind: person
      questions: Who will collect the cash? | Named collector
      called: collector | person collecting
      ask: Who's collecting? | Name of the person coming in?
      say: <> will collect it | hand it to <>
    purpose:
      kind: text
      examples: used car | till float | wedding gifts | market stall | paying the builder | horse auction | school fair | staff tips
      questions: What is the cash for? | Stated purpose
      called: purpose | reason
      ask: May I ask what it's for? | Purpose of the withdrawal?
      say: the money's for the <> | put <> as the purpose
    private_room:
      kind: boolean
      questions: Should it be counted in a private room? | Private handover
      called: private room
      ask: Would you like a private room? | Shall we count it out of sight?
      "true": I don't want it counted in front of everyone | somewhere private please
      "false": the counter is fine | no need for a side room
  dialogues:
    - |
      U: Seeing a man about a <purpose|camper van> on Saturday so I'll want <amount|£6,500> on <day|Friday>, <branch|Taunton>.
      A: Fifties?
      U: Nobody trusts those. <notes+twenties|Twenties>.
    - |
      U: it's the chip shop usual <purpose|till float> <amount|four hundred pounds> in <notes+fives|fivers> and <notes+coins|pound coins>
      A: are you collecting
      U: no i'm sending <collector|amy roscoe> about <time|half nine>
    - |
      A: Albany can have it Tuesday, or Troy tomorrow.
      U: The sooner the better, I'll drive. >> branch=Troy; day=tomorrow
      A: Private room?
      U: <private_room=true|I'd feel safer>
    - |
      U: <amount|$12,000>
      A: What's it for?
      U: Is that any of your business?
      A: We ask to protect you from scams.
      U: Fine. <purpose|Estate sale>. Bills, <notes=any|whatever you have>.
    - |
      U: For <purpose|red envelopes> I need new <notes+tens|10 notes> and <notes+fifties|50 notes>, total <amount|£1500>.
      A: We have no new tens, only fives.
      U: Ok <notes+fives|fives> <notes-tens|instead of them>.
    - |
      U: i'll be in <day|thursday> at <time|two>
      A: we close at one on thursdays
      U: <time|noon> then
      A: side room
      U: <private_room=false|nah just slide it under the glass>
    - |
      U: <collector|Martin Shaw> will collect from <branch|Chester> on <day|9 May>.
      A: He isn't on the mandate.
      U: Isn't he? <collector=none|Take him off> and I'll find out who is.
      U: <collector|Elaine Shaw>, apparently.
    - |
      U: What's the most I can get without ordering?
      A: $5,000.
      U: I need <amount|$7,200>, so an order it is. I bank in Dayton but I'll be in <branch|Columbus> that week.
    - |
      A: that's fifteen thousand dollars for monday
      U: good lord no <amount|fifteen hundred dollars> monday's right >> day=monday
      A: time
      U: <time=any|any time you're open>
    - |
      U: <amount|£3,000> for the <purpose|roofer>, <day|the 18th> at <time|11.30>
      A: Booked.
      U: He's just found rotten battens, naturally. <amount|£3,600>, and he now wants it by <day|the 16th>.
- task: flood_relief_grant
  about: Apply for an emergency grant after a home was flooded
  open: our house flooded and we need help | I'm applying for the flood grant | is this the disaster assistance line
  slots:
    home:
      kind: address
      questions: Which property was flooded? | Damaged address
      called: flooded address | home address
      ask: Which address was flooded? | Where's the damaged property?
      say: the flooded house is <> | the water got into <>
    staying_at:
      kind: address
      questions: Where is the household staying now? | Temporary address
      called: temporary address | place we're staying
      ask: Where are you staying? | What's your temporary address?
      say: we're staying at <> | for now write to us at <>
    flooded_on:
      kind: past_date
      questions: When did the water come in? | Date of flooding
      called: flood date | date
      ask: When did it flood? | What day did the water come in?
      say: the water came in on <> | we were flooded on <>
    depth:
      kind: integer
      range: 1-60
      questions: How deep was the water indoors, in inches? | Water depth
      called: depth | water level
      ask: How many inches of water? | How deep did it get?
      say: we had <> inches indoors | it rose to <> inches
    household:
      kind: integer
      range: 1-9
      questions: How many people live in the home? | Household size
      called: household size | number of people
      ask: How many live there? | Size of your household?
      say: there are <> of us | we're a family of <>
    needs:
      kind: choice
      multiple: true
      choices:
        shelter: somewhere to sleep | temporary housing
        food: groceries | meals
        clothing: dry clothes | things to wear
        cleanup: mucking out | debris removal
        medication: prescriptions | medicine
      questions: What help is needed right away? | Immediate needs
      called: needs | help we need
      ask: What do you need most? | What help do you need now?
      say: we need <> | we could do with <>
    habitable:
      kind: boolean
      questions: Can the home be lived in? | Habitable
      called: state of the house
      ask: Can you live in it? | Is the home habitable?
      "true": we're managing upstairs | it's still livable
      "false": we can't go back in | it's been condemned
    owner:
      kind: boolean
      questions: Does the applicant own the home? | Owner-occupier
      called: ownership
      ask: Do you own the home? | Are you the owner?
      "true": it's our own house | I'm the homeowner
      "false": we rent | it's a council house
  dialogues:
    - |
      U: We're at my sister's, <staying_at|3 Hilltop View>. Ours is <home|19 Riverside Walk> and <habitable=false|there's no floor left, let alone power>.
      A: How many of you?
      U: <household|Four>. Seven with her lot, but they weren't flooded.
    - |
      U: it come in <flooded_on|sunday> night bout <depth|eighteen> inches and <needs+medication|my insulin was in the fridge that floated off>
      A: do you own the home
      U: <owner=false|no ma'am it's mister greer's i pay him monthly>
    - |
      A: Do you need shelter, food or clothing?
      U: Last two. <habitable=true|The bedrooms are dry so we're stopping put>. >> needs+food; needs+clothing
    - |
      U: <home|804 Bayou Rd>, <flooded_on|Aug 29>, <owner=true|bought it in 2015>
      A: Depth?
      U: 3 feet in the yard, <depth|10> inches inside
    - |
      U: we need <needs+cleanup|someone to help shift the mud> and <needs+shelter|beds for tonight>
      A: the leisure centre's open
      U: oh hang on my son's just offered <needs-shelter|so we're all right for beds> he's at <staying_at|six larch close>
    - |
      U: We are <household|five> persons, and baby is born last week so <household|six>.
      A: Where are you staying?
      U: In same house, <home|41 Canal Road>, we have no other place. >> staying_at=41 Canal Road
    - |
      U: We flooded in 2007 and again in 2020. Does that count against us?
      A: Not at all. When was it this time?
      U: <flooded_on|2 January>. <depth|Up to the windowsills>.
      A: In inches?
      U: About <depth|30>.
    - |
      U: <habitable=true|its livable i guess>
      A: Any mold or electrical damage?
      U: inspector just left, <habitable=false|he red tagged it>. so we need <needs+shelter|a motel or something>
    - |
      A: is the damaged address twelve ferry street
      U: that's it and we're at <staying_at|ninety oak avenue> >> home=twelve ferry street
      A: for how long
      U: only till tomorrow actually so <staying_at=none|don't use that one>
    - |
      U: It's only me, so <household|1>. <owner=true|The cottage is mine>. Others have it far worse; <needs=any|I'll be glad of whatever is going>.
- task: vehicle_sale_notice
  about: Tell the motor vehicle agency that a vehicle has changed hands
  open: I've sold my car and need to tell you | filing a release of liability | I'm no longer the keeper of a vehicle
  slots:
    plate:
      kind: code
      questions: What is the vehicle's registration? | Licence plate
      called: registration | plate
      ask: What's the registration? | Plate number?
      say: the plate is <> | its registration is <>
    document_no:
      kind: digits
      range: 9-11
      questions: What is the title or logbook reference? | Document number
      called: document number | title number
      ask: What's the document reference? | Title number?
      say: the logbook reference is <> | title number <>
    disposal:
      kind: choice
      choices:
        private sale: sale to an individual | person-to-person sale
        dealer: trade-in | part exchange
        gift: present | giveaway
        scrapped: junkyard job | write-off
      questions: How was the vehicle disposed of? | Type of transfer
      called: type of transfer
      ask: Was it sold, traded, given away or scrapped? | How did you part with it?
      say: record it as <> | the transfer type is <>
      hints:
        scrapped: it's gone to the crusher
        gift: I let my niece have it for nothing
    seller:
      kind: person
      questions: Who was the previous keeper? | Seller's name
      called: seller | previous keeper
      ask: Whose name was it in? | Seller's name?
      say: it was registered to <> | the seller is <>
    buyer:
      kind: person
      questions: Who has the vehicle now? | Buyer's name
      called: buyer | new keeper
      ask: Who's the new keeper? | Buyer's name?
      say: it went to <> | the buyer is <>
      bits: to <>
    sold_on:
      kind: past_date
      questions: When did it change hands? | Date of transfer
      called: sale date | date
      ask: When did it change hands? | Date of sale?
      say: I handed over the keys on <> | it was sold on <>
      bits: on <>
    mileage:
      kind: integer
      range: 5000-220000
      questions: What did the odometer read? | Mileage at transfer
      called: mileage | odometer
      ask: What was the mileage? | Odometer reading?
      say: it had <> miles on it | the clock showed <>
    price:
      kind: money
      range: 200-30000
      questions: What was the sale price? | Amount paid
      called: price | sale price
      ask: What did it sell for? | Sale price?
      say: I got <> for it | it sold for <>
      bits: for <>
  dialogues:
    - |
      U: <buyer|Craig Nolan> <disposal=private sale|answered my ad and bought it> on <sold_on|Saturday>. Listed at $5,000, took <price|$4,400>. <mileage|131,200> miles.
      A: Plate?
      U: <plate|8ABC417>
    - |
      A: eleven digit reference from the logbook
      U: <document_no|two one four seven seven>
      A: yep
      U: <document_no~|nine oh three five one eight> it <disposal=scrapped|failed its m o t so the breakers had it>
    - |
      U: I keep getting speeding tickets for <plate|FG12 HNB> dated 3 and 9 July, and I sold it on <sold_on|20 June>!
      A: To whom?
      U: He only said his name was Baz. I'll dig out the receipt.
    - |
      U: From <seller|Irene Walsh> to <buyer|Katie Walsh>. <disposal=gift|No money changed hands, she's my granddaughter>.
      A: So Katie is the seller.
      U: No dear, Katie has it now.
    - |
      U: <disposal=dealer|left it with the ford garage against the new one> they allowed me <price|two thousand pounds>
      A: last recorded mileage was sixty one thousand
      U: it'd done a bit more <mileage|sixty four thousand>
    - |
      U: sold <sold_on|3/12> to <buyer|Luis Ortega> for <price|$9000>
      A: Is that when he paid or when he took it?
      U: paid. he took it <sold_on|3/15>
    - |
      U: The car was of my husband, <seller|Andrei Popa>. Number <plate|KP66 WRE>, mileage <mileage|88000>.
      A: Mileage is optional, but must be exact if given.
      U: Then <mileage=none|take out>, I only guess.
    - |
      A: buyer's name
      U: <buyer|shawn mcgee> that's s h a w n
      A: and yours
      U: <seller|bonnie tate> and it was <sold_on|yesterday> for <price|eight hundred bucks>
    - |
      U: Do I get my road tax back?
      A: Any full months, yes. Is this about your Honda, WV15 KLO?
      U: No, keeping that. The van, <plate|BD09 XTR>.
    - |
      U: Put it as a <disposal=gift|gift> to <buyer|Nate Fuller>.
      A: Did he pay anything?
      U: Well, <price|$500>.
      A: Then it's a private sale.
      U: Okay, change it. >> disposal=private sale
