- task: meter_submission
  about: Submit gas and electricity meter readings
  open: I want to give a meter reading | my bill's estimated and I have the real numbers | calling with my readings
  slots:
    elec_reading:
      kind: digits
      range: 5-6
      questions: What does the electricity meter show? | Electric reading | Figures on the power meter
      called: electricity reading | electric
      ask: What's the electricity reading? | What does the electric meter say?
      say: the electric says <> | electricity is <> | the power meter shows <>
    gas_reading:
      kind: digits
      range: 4-5
      questions: What does the gas meter show? | Gas reading | Figures on the gas meter
      called: gas reading | gas
      ask: And the gas? | What's on the gas meter?
      say: gas is <> | the gas meter reads <> | I've got <> for the gas
    read_on:
      kind: past_date
      questions: When were the readings taken? | Reading date | Day the meters were read
      called: reading date | date I read them
      ask: When did you take them? | What day are those from?
      say: I read them on <> | these are from <> | I jotted them down on <>
      bits: from <>
    supply_address:
      kind: address
      questions: At which address are the meters? | Supply address | Property the readings belong to
      called: address | property
      ask: Which address is this for? | First line of the address?
      say: the meters are at <> | it's for <> | I live at <>
      bits: for <>
    occasion:
      kind: choice
      choices:
        routine: regular monthly | usual quarterly
        moving in: opening | new occupant
        moving out: closing | final
        bill dispute: overcharge | wrong estimate
      questions: Why is the reading being given? | Reading type | Occasion for the reading
      called: reading type | reason
      ask: Is this a routine reading? | What's the reading for?
      say: this is a <> reading | log it as a <> one | it's my <> read
      hints:
        moving out: I hand the keys back tonight
    wants_smart_meter:
      kind: boolean
      questions: Does the customer want a smart meter? | Smart meter interest | Whether to arrange an upgrade
      called: smart meter | meter upgrade
      ask: Would you like a smart meter? | Can we book you a free upgrade?
      "true": I'd like a smart meter | fit one that reads itself | sign me up for the upgrade
      "false": I don't want a smart meter | I'm keeping my old meter | stop offering me the upgrade
  dialogues:
    - |
      A: please read out your electricity meter
      U: i'm stood at the gas one so that first <gas_reading|oh eight four one>
      A: got it
      U: right electric <elec_reading|three nine two>
      U: <elec_reading~|double six>
    - |
      U: <occasion=bill dispute|Your estimate of 51200 is miles off>. It actually says <elec_reading|48734> on the electric, as of <read_on|yesterday>.
      A: I'll rebill. A smart meter would prevent this, want one?
      U: <wants_smart_meter=false|Not in a million years>
    - |
      U: <occasion=moving in|just got the keys to> <supply_address|27 Pollard Way>. gas <gas_reading|6610> elec <elec_reading|20458>
      A: The gas looks lower than the last owner's 6702.
      U: misread, its <gas_reading|6710>
    - |
      U: Which one's the gas, the white box outside or the one under the stairs with 230V on it?
      A: The white box.
      U: It's pouring, I'll do it Thursday.
    - |
      U: hello dear <occasion=routine|it's only my usual> for <supply_address|nine the crescent> my grandson wrote them down on <read_on|sunday>
      A: go ahead
      U: <gas_reading|five five one nine> for gas
      A: would you like a meter that sends them itself
      U: <wants_smart_meter=true|ooh that would save him the bother>
    - |
      A: From your photo I read electricity 073391 and gas 2284. Correct?
      U: Electric's right. The gas ends in a 9, <gas_reading|2289> >> elec_reading=073391
      A: Taken when?
      U: <read_on|30 Nov>, <occasion=moving out|the day we left>
    - |
      U: elec <elec_reading|11873>, gas <gas_reading|9045>
      A: We don't supply your gas.
      U: doh, thats the other lot. <gas_reading=none|bin that one>
    - |
      U: Readings for <supply_address|Unit 4, Tanner's Yard>, please, not my home account.
      A: Ready when you are.
      U: Power is <elec_reading|660218>. No gas there. And <wants_smart_meter=true|do put us down for a smart one>
      A: The supply would be off for two hours on a weekday.
      U: We can't have that. <wants_smart_meter=false|Take us off the list>.
- task: mortgage_in_principle
  about: Get a mortgage agreement in principle
  open: we'd like a mortgage in principle | I want to get pre-approved for a home loan | can you tell me if I'd get a mortgage
  slots:
    price:
      kind: money
      range: 110000-850000
      questions: What does the property cost? | Purchase price | Price of the home being bought
      called: price | purchase price
      ask: What's the purchase price? | How much is the property?
      say: the house costs <> | the asking price is <> | we've agreed to buy at <>
    deposit:
      kind: money
      range: 8000-100000
      questions: How large is the deposit? | Down payment | Cash the buyer puts in
      called: deposit | down payment
      ask: How much deposit do you have? | And your down payment?
      say: we've saved <> | my deposit is <> | I can put down <>
      bits: with <> down
    years:
      kind: integer
      range: 10-40
      questions: Over how many years is it repaid? | Mortgage term in years | Total length of the home loan
      called: term | mortgage length
      ask: Over how many years? | What overall term?
      say: pay it off over <> years | a <> year term | we want it cleared in <> years
      bits: over <> years
    rate_type:
      kind: choice
      choices:
        fixed: locked-in | unchanging
        tracker: base-rate-linked | index-following
        offset: savings-linked | savings-balanced
      questions: Which type of rate is wanted? | Rate type | Kind of interest deal
      called: rate type | type of deal
      ask: Fixed, tracker or offset? | What kind of rate?
      say: we'd like a <> rate | a <> deal please | I'm leaning to <>
      hints:
        fixed: I need the payments to stay the same
    property_type:
      kind: choice
      choices:
        house: semi | three-bed terrace | townhouse
        flat: apartment | condo | maisonette
        bungalow: single-storey home | ranch
      questions: What kind of property is it? | Property type | Sort of home being bought
      called: property type | kind of home
      ask: What sort of property? | House or flat?
      say: it's a <> | we're buying a <> | I've found a <>
      bits: on a <>
    town:
      kind: city
      questions: In which town is the property? | Property location | City where the buyer is purchasing
      called: town | location
      ask: Where is it? | Which town are you buying in?
      say: it's in <> | we're buying in <> | the property is located in <>
      bits: in <>
    first_time_buyer:
      kind: boolean
      questions: Is this the applicant's first home? | First-time buyer | Whether the buyer has never owned property
      called: first-time buyer status | first-time flag
      ask: Are you a first-time buyer? | Is this your first home?
      "true": it's our first home | I've never owned before | we're first-time buyers
      "false": I've owned before | we're selling our current place | this is my third purchase
  dialogues:
    - |
      U: We live in Reading but are buying in <town|Swindon>. Listed at 310k, offer accepted at <price|£298,000>.
      A: Deposit?
      U: <deposit|£60,000> <first_time_buyer=false|from the sale of our flat>
    - |
      U: so i've got <deposit|twenty five thousand> and the <property_type=flat|studio> is <price|a hundred and ninety thousand>
      A: over twenty five years that's nine eighty a month over thirty five it's eight thirty
      U: i'll need the lower payment >> years=thirty five
      A: first home
      U: <first_time_buyer=true|yeah finally>
    - |
      U: anything but a tracker, got burned in 2022
      A: Fixed or offset, then.
      U: <rate_type=fixed|fix it> for five years, and <years|20> years overall
    - |
      A: What kind of property are you after?
      U: <property_type=any|We're open to anything> so long as it's in <town|Tucson>. Say <price|$400,000>.
      U: My wife says be realistic, <price|$350,000>.
    - |
      U: <first_time_buyer=true|FTB>, <deposit|40k> down, <property_type=house|end terrace> in <town|Derby>
      A: Have you ever inherited a share of a property?
      U: a third of nans cottage. does that count
      A: It does.
      U: ugh <first_time_buyer=false|so I'm not one>
    - |
      U: what's your two year fix at the moment
      A: four point six with a ten percent deposit
      U: right nationwide said four point four thanks anyway
    - |
      U: I should like a <property_type=bungalow|place with no stairs, all on one level>, at <price|£265,000>, repaid in <years|twelve> years.
      A: With your savings an offset could suit.
      U: That sounds sensible, we'll do that. >> rate_type=offset
    - |
      U: Price <price|€420,000>, in <town|Galway>, deposit <deposit|€50,000>
      A: Thanks. Term?
      U: Sorry, just heard we were outbid. <price=none|Forget that price>. Still the same town though. <years|30> years
- task: jury_deferral
  about: Ask to postpone or be excused from jury service
  open: I've had a jury summons and can't make it | it's about my jury duty | I need to move my jury service
  slots:
    juror_number:
      kind: digits
      range: 6-9
      questions: What is the juror number? | Juror ID | Number printed on the summons
      called: juror number | badge number
      ask: What's your juror number? | Can you read the number on the summons?
      say: my juror number is <> | the summons has ID <> | I'm juror <>
    summoned_for:
      kind: date
      questions: For which date was the juror summoned? | Original reporting date | The date on the summons
      called: summons date | original date
      ask: What date were you called for? | When are you due to report?
      say: I'm called for <> | I'm supposed to report on <> | the letter says to attend on <>
    available_from:
      kind: date
      questions: From when can the juror serve? | New date requested | The date service is moved to
      called: new date | date I'm free
      ask: When could you serve instead? | What date would work?
      say: I could serve from <> | move it to <> | I'm free again on <>
    request:
      kind: choice
      choices:
        deferral: postponement | delay | later slot
        excusal: complete exemption | permanent release
        transfer: change of courthouse | different venue
      questions: What is the juror asking for? | Request type | Whether service is deferred, excused or moved to another court
      called: request | type of request
      ask: Do you want to defer or be excused? | What are you asking for?
      say: I'm requesting a <> | I'd like to apply for a <> | can I have a <>
    why:
      kind: text
      examples: knee surgery | final exams | a booked holiday | harvest season | caring for my mother | a newborn baby | military deployment | a work trip | chemotherapy
      questions: Why can't the juror attend? | Reason given | The hardship or conflict
      called: reason | conflict
      ask: What's the reason? | Why can't you attend?
      say: it's because of <> | it clashes with <> | the reason is <>
      bits: because of <>
    deferred_before:
      kind: boolean
      questions: Has the juror deferred before? | Previous deferral | Whether this summons was already postponed
      called: earlier deferral | previous postponement
      ask: Have you deferred before? | Has this been postponed already?
      "true": I've put it off once already | this is my second deferral | I postponed last year too
      "false": I've never deferred | this is the first time I've asked | I haven't postponed before
  dialogues:
    - |
      U: You want me on <summoned_for|14 June>, which is <why|my own wedding>. Could we <request=deferral|push it back>?
      A: Of course. We have 2 August, 6 September or 4 October.
      U: The last of those, please. >> available_from=4 October
    - |
      A: juror number please
      U: <juror_number|seven two double oh five one eight>
      A: how can i help
      U: i'm eighty one and i've got <why|severe hearing loss> i'd like to be <request=excusal|let off altogether>
    - |
      U: can do <available_from|july 10> but not <summoned_for|may 22> when im summoned
      A: Reason?
      U: <why|bar exam>
      A: Deferred before?
      U: <deferred_before=false|nope>. oh wait <deferred_before=true|yes i did, in the fall>
    - |
      U: The court is 70 miles away and I have <why|no car>. Can I <request=transfer|serve somewhere nearer>?
      A: We could defer you to spring instead.
      U: I still won't have a car in spring.
    - |
      U: how much do jurors get paid is it still fifteen dollars
      A: fifty a day from the second day
      U: huh okay that's all i wanted
    - |
      A: I see you're summoned for March 9. Correct?
      U: Correct >> summoned_for=March 9
      A: When could you come instead?
      U: <available_from=any|Any other date at all>. It's only that week I have <why|an Ofsted inspection>.
    - |
      U: ID <juror_number|3094-1172>. Need to <request=deferral|reschedule> to <available_from|Nov 3>
      A: That week is full. Nov 17?
      U: That's no good. <available_from=none|Leave the new date open> and I'll check with my manager.
    - |
      U: hi i'm due in <summoned_for|on monday> and i've got <why|shingles> i wanted to be <request=excusal|excused>
      A: for a short illness we'd normally do a deferral
      U: fair enough do that <deferred_before=false|i've not used one up> >> request=deferral
- task: travel_money
  about: Order foreign currency
  open: I need some foreign currency | I'd like to order travel money | can I change some cash for a trip
  slots:
    sell:
      kind: choice
      choices:
        GBP: pounds | sterling
        USD: US dollars | greenbacks
        EUR: euros | eurozone money
        JPY: yen | Japanese money
        CHF: Swiss francs | Swiss money
      questions: Which currency does the customer pay with? | Source currency | The currency being handed over
      called: currency I'm paying in | source currency
      ask: What are you paying in? | Which currency have you got?
      say: I'm paying in <> | I've got <> to change | convert from <>
      bits: from <>
    buy:
      kind: choice
      choices:
        GBP: pounds | sterling
        USD: US dollars | greenbacks
        EUR: euros | eurozone money
        JPY: yen | Japanese money
        CHF: Swiss francs | Swiss money
      questions: Which currency does the customer want? | Target currency | The currency being received
      called: currency I need | target currency
      ask: Which currency do you need? | What would you like it in?
      say: I need <> | give me <> | change it into <>
      bits: into <>
      hints:
        JPY: I need spending money for Tokyo
        CHF: it's for a week in Zurich
    quantity:
      kind: number
      range: 50-5000
      questions: How much is being changed? | Amount to exchange | Size of the order, as a figure
      called: amount | sum
      ask: How much? | What amount are you changing?
      say: I want to change <> | the amount is <> | exchange <> in total
    notes:
      kind: choice
      choices:
        small: low-value | little
        large: high-value | big
        mixed: assorted | varied
      questions: Which denominations are wanted? | Note sizes | Preferred size of banknotes
      called: denominations | note size
      ask: Small or large notes? | Any preference on notes?
      say: <> notes please | I'd like <> bills | make it <> denominations
      bits: in <> notes
    branch:
      kind: text
      examples: Terminal 2 | High Street | Central Station | Westfield | Market Square | Harbour Point | Northgate Mall | Victoria
      questions: At which branch is it collected? | Pickup branch | The bureau where the customer collects
      called: branch | pickup point
      ask: Which branch will you collect from? | Where do you want to pick it up?
      say: I'll collect at <> | have it at the <> branch | pick-up from <>
    pickup_day:
      kind: date
      questions: When is it collected? | Collection date | Day the money should be ready
      called: collection day | pickup date
      ask: When will you collect? | What day do you need it?
      say: I'll come in on <> | have it ready for <> | collecting on <>
      bits: for <>
    buyback:
      kind: boolean
      questions: Is the buy-back guarantee added? | Buy-back option | Whether leftovers can be returned at the same rate
      called: buy-back | buy-back guarantee
      ask: Add the buy-back guarantee? | Want to be able to return leftovers at the same rate?
      "true": add the buy-back | I want to sell back what's left | include the rate guarantee
      "false": no buy-back | I'll spend it all anyway | skip the guarantee
  dialogues:
    - |
      U: <quantity|600> <sell=GBP|quid> into <buy=EUR|euros>, <notes=small|nothing bigger than a twenty>
      A: Collect at Kings Parade or the airport desk?
      U: not the airport, rates are a rip off >> branch=Kings Parade
    - |
      U: i'm just back from geneva with <quantity|three hundred and forty> <sell=CHF|francs> left over
      A: and you'd like
      U: <buy=USD|american> please oh no hang on i'm in london next so <buy=GBP|british>
    - |
      A: What currency do you need?
      U: <buy=JPY|Whatever they use in Osaka>. I fly on the 19th so I'd pick up on <pickup_day|the 17th> at <branch|Union Square>.
      A: Buy-back is $5. Add it?
      U: <buyback=true|For five bucks, sure>
    - |
      U: rate for usd today? and for yen?
      A: 1.27 and 191.
      U: meh, ill wait
    - |
      U: I'd like <buy=USD|dollars> for my <sell=EUR|euros>, <quantity|1,250> of them.
      A: So dollars to euros.
      U: No! I HAVE <sell=EUR|euros>. I WANT <buy=USD|dollars>.
      A: Sorry. Note sizes?
      U: <notes=any|Whatever's in the drawer>
    - |
      U: can i collect <pickup_day|today> from <branch|the arndale>
      A: not before thursday i'm afraid
      U: thursday it is <notes=mixed|bit of everything> for the notes >> pickup_day=thursday
      A: buy back
      U: <buyback=false|with my kids there won't be any left>
    - |
      U: <quantity|2000> in <buy=CHF|CHF>, <notes=large|hundreds and up>, <buyback=true|with buyback>
      U: hmm <notes=none|scratch the note thing>, and only <quantity|1500>
    - |
      A: Your last order was 400 at Queen Street. Repeat it?
      U: Same amount but I've changed jobs, so <branch|Canary Wharf> >> quantity=400
      A: Which day?
      U: not sure yet
- task: collision_report
  about: Report a minor road collision to the police after the event
  open: I need to report a road accident | I was in a collision and was told to report it | somebody hit my car
  slots:
    when_date:
      kind: past_date
      questions: On what date was the collision? | Accident date | Day it took place
      called: date | accident date
      ask: What day did it happen? | When was the collision?
      say: it happened on <> | the crash was on <> | I was hit on <>
      bits: from <>
    when_time:
      kind: time
      questions: At what time was the collision? | Accident time | Time of day it took place
      called: time | time of the crash
      ask: About what time? | What time was that?
      say: it was at <> | the impact was around <> | the clock said <>
    my_vehicle:
      kind: choice
      choices:
        car: hatchback | saloon | SUV
        van: Transit | delivery vehicle
        motorcycle: scooter | moped
        bicycle: pushbike | road bike
        lorry: truck | HGV
      questions: What was the reporter driving or riding? | Reporter's vehicle | The caller's own vehicle type
      called: own vehicle | vehicle I was in
      ask: What were you driving? | What's your vehicle?
      say: I was in my <> | mine's a <> | I had the <> that day
    other_vehicle:
      kind: choice
      choices:
        car: hatchback | saloon | SUV
        van: Transit | delivery vehicle
        motorcycle: scooter | moped
        bicycle: pushbike | road bike
        lorry: truck | HGV
      questions: What was the other vehicle? | Third party vehicle | Type of vehicle the other person had
      called: other vehicle | their vehicle
      ask: And the other vehicle? | What hit you?
      say: I was hit by a <> | the other party had a <> | a <> pulled out on me
    other_plate:
      kind: code
      questions: What is the other vehicle's registration? | Third party plate | Number plate of the other party
      called: their plate | other registration
      ask: Did you get their registration? | What was their plate?
      say: their plate was <> | I got his reg, <> | the other registration is <>
    injuries:
      kind: boolean
      questions: Was anyone hurt? | Injury collision | Whether any person was injured
      called: injuries | casualties
      ask: Was anybody hurt? | Any injuries?
      "true": I hurt my neck | my passenger needed stitches | someone was injured
      "false": nobody was hurt | we all walked away fine | it's only bent metal
    witnesses:
      kind: person
      multiple: true
      questions: Who saw it happen? | Witness names | People who can give a statement
      called: witnesses | witness list
      ask: Were there any witnesses? | Who saw it?
      say: <> saw it all | put <> down as a witness | it was witnessed by <>
  dialogues:
    - |
      U: a <other_vehicle=van|white sprinter> knocked me off my <my_vehicle=bicycle|brompton> <when_date|yesterday> about <when_time|ten past eight in the morning>
      A: were you hurt
      U: <injuries=true|cracked a rib>
      A: did you get the plate
      U: a lady did <witnesses+|moira flynn> it's <other_plate|k p seven one x r d>
    - |
      U: Two <my_vehicle=car|cars>, mine and his. <injuries=false|No one harmed>. >> other_vehicle=car
      A: Registration of the other?
      U: Mine is LD19 FGH, his is <other_plate|SN66 TUV>
      U: Update: <injuries=true|I've woken up with whiplash>.
    - |
      A: Any witnesses?
      U: <witnesses+|Greg Tull> and <witnesses+|Anita Rao>. The other driver was a Mr Benson.
      A: Both saw the impact?
      U: <witnesses-Greg Tull|Greg> only heard it, so leave him out
    - |
      U: I drive a <my_vehicle=lorry|44 tonne artic> and a <other_vehicle=motorcycle|Vespa> clipped my trailer on <when_date|the 3rd>.
      A: We have a matching call at 17:40. Would that be it?
      U: Sounds right >> when_time=17:40
    - |
      U: do i have to report it within 24 hours if its only a wing mirror
      A: Not if you exchanged details.
      U: we did, cheers
    - |
      U: it was <when_date|last thursday> no <when_date|last wednesday> bin day because it was the <other_vehicle=lorry|dustcart> that reversed into me
      A: registration
      U: <other_plate|b v one two h h o> i think actually <other_plate=none|don't put that> i'm really not sure
    - |
      U: Reporting a crash at <when_time|11.15pm> on <when_date|Dec 12>. I got home at 1.
      A: You were in a van, and the other was a car?
      U: Reverse that. >> my_vehicle=car; other_vehicle=van
    - |
      A: Was anyone injured?
      U: <injuries=false|Thankfully not>. My neighbour <witnesses+|Hugh Darby> was at his window.
      A: A Carla Mendes also phoned in about it. Add her?
      U: Please do. I was on the <my_vehicle=motorcycle|Ducati>, by the way >> witnesses+Carla Mendes
- task: card_controls
  about: Change the limits and controls on a payment card
  open: I want to change my card settings | can you adjust the controls on my card | I need to set some limits on a card
  slots:
    daily_spend_limit:
      kind: money
      range: 50-5000
      questions: What is the daily purchase limit? | Spending cap per day | Most that can be spent in shops and online in a day
      called: spending limit | purchase cap
      ask: What daily spending limit? | How much for purchases per day?
      say: cap purchases at <> | set spending to <> a day | I want a purchase limit of <>
    atm_limit:
      kind: money
      range: 20-1000
      questions: What is the daily cash limit? | ATM withdrawal cap | Most that can be taken from cash machines in a day
      called: cash limit | ATM limit
      ask: And for cash machines? | What withdrawal limit?
      say: limit withdrawals to <> | let me take out <> in cash | the ATM cap should be <>
    contactless:
      kind: boolean
      questions: Is contactless enabled? | Tap to pay on or off | Whether the card works without a PIN
      called: contactless | tap to pay
      ask: Do you want contactless on? | Should tap to pay work?
      "true": turn contactless on | I want to be able to tap | enable tap to pay
      "false": switch off contactless | always ask for the PIN | disable tapping
    use_abroad:
      kind: boolean
      questions: Can the card be used abroad? | Foreign transactions allowed | Whether overseas payments go through
      called: overseas use | foreign payments
      ask: Allow use abroad? | Should it work overseas?
      "true": let it work overseas | unlock foreign payments | I need it abroad
      "false": block it abroad | domestic use only | refuse anything foreign
    blocked:
      kind: choice
      multiple: true
      choices:
        gambling: betting | casinos | bookies
        alcohol: liquor stores | pubs and bars
        gaming: in-app purchases | video game shops
        takeaways: food delivery | fast food
        crypto: bitcoin exchanges | coin platforms
      questions: Which merchant categories are blocked? | Blocked categories | Kinds of spending the card should refuse
      called: blocks | blocked categories
      ask: Any categories to block? | What should it refuse?
      say: block <> | stop it working for <> | put a bar on <>
    cardholder:
      kind: first_name
      questions: Whose card is being changed? | Cardholder first name | Family member who holds the card
      called: cardholder | name on the card
      ask: Whose card is it? | Which family member?
      say: it's the card for <> | the cardholder is <> | this is the one <> carries
      bits: for <>
  dialogues:
    - |
      U: My son <cardholder|Theo> spent £140 on Fortnite. Block <blocked+gaming|all that>, and <blocked+takeaways|Deliveroo> while you're there.
      A: Done. A daily limit?
      U: <daily_spend_limit|£15>. Same for cash. >> atm_limit=£15
    - |
      U: i'm trying to stop <blocked+gambling|the horses and the slots> can you make it so it won't go through
      A: yes many people also block crypto and cut cash to fifty pounds
      U: do the cash i've never touched crypto >> atm_limit=fifty pounds
    - |
      U: <use_abroad=true|going to Mexico, make sure it works there>. atm <atm_limit|$600>, shops <daily_spend_limit|$1,500>
      A: Contactless stays on?
      U: <contactless=false|off is safer i guess>
    - |
      A: Is this for Maya's card or Jonah's?
      U: The girl's >> cardholder=Maya
      A: What would you like changed?
      U: <contactless=true|She can have tap now>, and bar <blocked+alcohol|off-licences> and <blocked+gambling|betting>
      U: She works in a pub and buys lunch there, so undo the <blocked-alcohol|drink> one
    - |
      U: why was i declined for 85 at the casino restaurant
      A: It's coded as gambling by the merchant.
      U: ah makes sense. no changes needed
    - |
      U: put the spending up to <daily_spend_limit|three thousand> i'm buying a sofa
      A: and cash at three hundred
      U: i didn't say anything about cash
      U: oh they'll take a cheque so <daily_spend_limit=none|never mind the increase>
    - |
      U: For my mother, <cardholder|Edith>. She was scammed, so <use_abroad=false|nothing from outside the country> and no <blocked+crypto|Coinbase or the like>.
      A: And a cash limit?
      U: <atm_limit=any|I don't mind what that is>, she never uses the machines.
    - |
      U: <contactless=false|kill contactless>
      A: You'll need it for the metro.
      U: true, <contactless=true|keep it>. <use_abroad=false|overseas off> tho
