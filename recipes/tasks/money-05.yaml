- task: card_charge_dispute
  about: Dispute a charge on a credit card statement
  open: there's a charge I want to dispute | something on my statement is wrong | I need to raise a chargeback
  slots:
    merchant:
      kind: company
      questions: Which business made the charge? | Merchant name | Who took the payment, as shown on the statement
      called: merchant | retailer
      ask: Who was the payment to? | What name shows on the statement?
      say: the charge is from <> | it shows up as <> | <> took the money
      bits: with <>
    charged:
      kind: money
      range: 20-900
      questions: How much was taken from the card? | Amount billed | Transaction amount on the statement
      called: amount charged | statement amount
      ask: How much was taken? | What amount is on the statement?
      say: they took <> | I was billed <> | the statement shows <>
    agreed:
      kind: money
      range: 5-600
      questions: How much should have been charged? | Correct amount | The price the cardholder agreed to
      called: correct amount | agreed price
      ask: What should it have been? | What does your receipt say?
      say: it should have been <> | my receipt says <> | I only agreed to <>
    charge_date:
      kind: past_date
      questions: When was the card charged? | Transaction date
      called: transaction date | date of the charge
      ask: When did it go through? | What's the date next to it?
      say: it posted on <> | the money went out on <> | the charge is dated <>
      bits: from <>
    grounds:
      kind: choice
      choices:
        duplicate: double billing | repeated payment
        wrong amount: overcharge | incorrect total
        not received: non-delivery | goods never arriving
        unrecognised: fraud | unauthorized use
      questions: Why is the charge disputed? | Dispute reason | Grounds for the chargeback
      called: reason | grounds
      ask: What's wrong with the charge? | Why are you disputing it?
      say: put it down as <> | it's a case of <>
      hints:
        duplicate: the same thing is on there twice
        not received: I paid and nothing ever came
        unrecognised: I've never heard of these people | that wasn't me
    last_four:
      kind: digits
      range: 4-4
      questions: What are the last four digits of the card? | Card ending
      called: card number | last four
      ask: Last four of the card? | Which card was it on?
      say: my card ends in <> | it's the one ending <> | last four are <>
      bits: on the card ending <>
    contacted_merchant:
      kind: boolean
      questions: Has the cardholder already contacted the merchant? | Whether they tried to settle it with the seller
      called: contact with the seller
      ask: Have you been in touch with the merchant? | Did you try the seller first?
      "true": I've already rung the shop | I emailed the seller and got nowhere | their manager refused to help me
      "false": I haven't spoken to the shop | I came straight to you | I've not tried the seller yet
  dialogues:
    - |
      U: My receipt from <merchant|Harbor Grill> says <agreed|$48.20> and <grounds=wrong amount|somehow that turned into> <charged|$84.20> on my Visa.
      A: Sorry about that. Have you raised it with the restaurant?
      U: <contacted_merchant=true|Left two voicemails>, nothing back.
    - |
      A: card services which card are you calling about
      U: er the one ending <last_four|six oh one nine> not the four four two two that's my husband's
      A: thanks and what's happened
      U: there's <charged|a hundred and twelve pounds> gone to something called <merchant|zentro digital> and <grounds=unrecognised|i haven't the faintest idea who they are>
    - |
      U: got <grounds=duplicate|hit twice for one tank of gas>
      A: I see two payments of $61.05 to Sunoco on June 3. Is it the second of those?
      U: thats the one >> charged=$61.05; merchant=Sunoco; charge_date=June 3
      A: Did you speak to the station?
      U: <contacted_merchant=false|nah> its 200 miles away
    - |
      U: If I dispute something for, say, £300, do I still pay interest on it?
      A: No, it's set aside while we investigate.
      U: Good. Then it's <merchant|Oakleaf Interiors>, <charged|£425>, paid <charge_date|12 September>. They promised the table by 1 October and <grounds=not received|we're still eating off our knees>.
    - |
      A: What was the amount taken, and what should it have been?
      U: <charged|190 dollars>, <agreed|19 dollars>
      A: So you were billed 19 dollars instead of 190 dollars?
      U: Would I be complaining? Billed <charged|190 dollars>. Price was <agreed|19 dollars>.
    - |
      U: it came out on <charge_date|monday> no hang on monday's when i noticed it came out <charge_date|last friday>
      A: and the merchant
      U: i'd have to find my glasses
      A: take your time
      U: <merchant|bright and sons> and the card's <last_four|double seven three eight>
    - |
      U: Hello, I want to contest payment of <charged|75 euros>, <grounds=unrecognised|I did not make it>.
      A: It was to PlayVault. Could anyone at home have used the card?
      U: Ah. Maybe is my son. <grounds=none|Please do not write fraud yet>, I ask him tonight.
    - |
      U: <contacted_merchant=false|Haven't told the hotel yet>, but they've <grounds=wrong amount|added a minibar I never touched>. Card ending <last_four|5530>.
      A: We do need you to try them first. I can keep this chat open.
      U: OK, <contacted_merchant=true|just got off the phone with them> and they won't budge. Room should have come to <agreed|£140>.
    - |
      A: When did the charge appear?
      U: <charge_date|a while back>
      A: I have one on March 4 for $29.99 and one on April 4 for $59.99.
      U: the bigger one >> charge_date=April 4; charged=$59.99
      A: What should it have been?
      U: same as the march one >> agreed=$29.99
    - |
      U: So I've had this card since 2009 and never had a problem, and I mostly use it at Costco, but for my daughter's graduation on May 18 I ordered a banner from <merchant|Petal Print Co>, and the party came and went and <grounds=not received|no banner ever showed up>. <contacted_merchant=true|I've written to them three times>. They offered me a $10 coupon, which is an insult when I'm out <charged|$136.50>. I think they ran the card on <charge_date|May 2>.
      A: I see it on May 3, actually. Shall I use that date?
      U: If that's what you've got, sure >> charge_date=May 3
- task: roaming_pass
  about: Add an overseas roaming pass to a mobile line
  open: I need roaming switched on | I want to use my phone abroad | can I add an international pass
  slots:
    line:
      kind: phone
      questions: Which mobile number gets the pass? | Line to enable | The number that will be used abroad
      called: mobile number | line
      ask: Which number is it for? | What's the mobile number?
      say: the line is <> | put it on <> | the phone I'm taking is <>
      bits: on <>
    countries:
      kind: country
      multiple: true
      questions: Which countries will be visited? | Destinations to cover
      called: countries | destinations
      ask: Where are you travelling? | Which countries should it cover?
      say: I'm going to <> | it needs to work in <> | we'll be passing through <>
      bits: for <>
    starts:
      kind: date
      questions: When should the pass begin? | Activation date
      called: start date | first day
      ask: When should it start? | What day do you leave?
      say: start it on <> | I land there on <> | activate it on <>
      bits: from <>
    ends:
      kind: date
      questions: When should the pass stop? | Last day of roaming
      called: end date | last day
      ask: And when are you back? | When should it finish?
      say: I'm home on <> | switch it off on <> | it can expire on <>
      bits: until <>
    gigabytes:
      kind: integer
      range: 1-50
      questions: How many gigabytes of data are wanted? | Data allowance in GB
      called: data | allowance
      ask: How much data do you want? | How many gigs?
      say: give me <> gigs | <> GB should be plenty | I'll need <> gigabytes
      bits: with <> GB
    spend_cap:
      kind: money
      range: 10-200
      questions: What limit is put on extra charges? | Spending cap
      called: cap | spending limit
      ask: What cap would you like on extra charges? | Where shall I set the limit?
      say: cap it at <> | cut me off at <> | don't let the extras go past <>
    calls_included:
      kind: boolean
      questions: Should the pass include voice calls? | Voice minutes wanted
      called: calls | minutes
      ask: Do you want calls included? | Will you need minutes too?
      "true": I'll need to make calls | include voice minutes | I have to be able to ring the office
      "false": data only please | I won't be phoning anyone | skip the minutes
  dialogues:
    - |
      U: back on <ends|the 21st>, leaving <starts|the 9th>, need roaming for <countries+|Japan> and <countries+|South Korea>
      A: 5 GB is $25 and 15 GB is $45.
      U: i stream a lot so the larger >> gigabytes=15
    - |
      A: is it for the number you're calling from
      U: no it's my daughter's <line|oh seven seven double oh>
      A: mm hm
      U: <line~|nine double oh four one eight> she's off to <countries+|thailand> and for heaven's sake stop her at <spend_cap|thirty quid>
    - |
      U: Last year in Turkey I came home to a £260 bill. Never again. This time it's <countries+|Morocco>.
      A: I could set a £20 cap and add 100 minutes?
      U: Cap yes. <calls_included=false|Minutes no>, I use WhatsApp. >> spend_cap=£20
    - |
      U: Please cover <countries+|Peru>, <countries+|Bolivia> and <countries+|Chile> from <starts|4 February>.
      A: Bolivia is outside the zone and doubles the price.
      U: Then <countries-Bolivia|leave that one out>; I shall buy a local SIM there. Is Argentina in the zone, out of interest?
      A: It is.
      U: Useful to know for another year.
    - |
      A: How many gigs, and what cap?
      U: <gigabytes=any|whatever you think> for data. cap <spend_cap|$50>
      A: When do you get back?
      U: no return ticket yet lol
    - |
      U: um i'm driving up to <countries+|canada> <starts|tomorrow> and <calls_included=true|i've got clients i need to phone>
      A: how long for
      U: it's only a day trip so end it the same day >> ends=tomorrow
    - |
      U: <gigabytes|10> GB on <line|415-555-0172>, <starts|Aug 3> to <ends|Aug 17>
      A: Done. Which country?
      U: <countries+|Portugal>. Oh, and the airline's moved our outbound, so <starts|Aug 2>
      A: Updated.
      U: make it <gigabytes|12> since theres an extra day
    - |
      U: i go to <countries+|India> for wedding of cousin. i need <gigabytes|a few> gigs
      A: Would 3 do?
      U: 3 is too small
      A: 8, then?
      U: ok this is good >> gigabytes=8
    - |
      U: Roaming for <countries+|Egypt>, limit <spend_cap|£15>, <calls_included=false|just internet>.
      A: Once you reach the limit everything stops, including maps.
      U: Hmm, don't fancy that. <spend_cap=none|Take the limit off>. And Mum can't work FaceTime so <calls_included=true|I'd better have minutes after all>.
    - |
      U: it's for <countries+|norway> and <countries+|sweden>
      A: and the dates
      U: hold on my wife's saying something oh the cruise has been rerouted <countries=none|scrub both of those> it's <countries+|iceland> now from <starts|saturday>
      A: until when
      U: <ends=any|i'm not fussed when it runs out>
- task: pothole_damage
  about: Report a pothole to the highways department
  open: I'm reporting a pothole | there's a hole in the road that needs fixing | who do I tell about a broken road surface
  slots:
    road:
      kind: street
      questions: On which road is the pothole? | Street with the defect
      called: road | street
      ask: Which road is it on? | Where's the pothole?
      say: the hole is on <> | it's halfway down <> | the bad stretch is <>
      bits: on <>
    landmark:
      kind: text
      examples: bus shelter | primary school gates | Shell garage | zebra crossing | fire hydrant | post office | railway bridge | Baptist church | mini roundabout
      questions: What is the pothole near? | Nearest landmark | Something to help the crew find the spot
      called: landmark
      ask: What's it near? | Any landmark for the crew?
      say: it's right by the <> | look opposite the <> | just past the <>
      bits: near the <>
    depth:
      kind: number
      range: 1-12
      questions: How deep is the hole, in inches? | Depth
      called: depth
      ask: How deep is it, in inches? | Roughly what depth?
      say: it's <> inches deep | it goes down <> inches
    width:
      kind: number
      range: 6-48
      questions: How wide is the hole, in inches? | Width
      called: width
      ask: How many inches across? | And how wide?
      say: it's <> inches across | it measures <> inches side to side
    seen_on:
      kind: past_date
      questions: When was it first noticed? | Date first seen
      called: date | day I noticed it
      ask: When did you first see it? | How long has it been there?
      say: I first saw it on <> | it opened up on <> | I came across it on <>
    risk:
      kind: choice
      choices:
        low: minor | cosmetic
        medium: moderate | middling
        high: dangerous | severe
      questions: How hazardous is the pothole? | Risk level | Severity as judged by the caller
      called: risk level | severity
      ask: How dangerous is it? | Low, medium or high risk?
      say: I'd rate it <> | mark it as <>
      hints:
        high: somebody is going to get killed | cars are swerving into oncoming traffic
        low: it's more an eyesore than anything
    damage:
      kind: choice
      multiple: true
      choices:
        tyre: tire | rubber
        wheel: rim | alloy
        suspension: shock absorber | coil spring
        exhaust: muffler | tailpipe
      questions: Which parts of the vehicle were damaged? | Damage caused
      called: damage | damaged parts
      ask: Was anything damaged? | What did it do to the vehicle?
      say: it wrecked my <> | I had to replace the <>
  dialogues:
    - |
      U: Crater on <road|Mill Lane>, outside the <landmark|Red Lion>. <width|20> inches across and <depth|4.5> deep, I took a ruler to it.
      A: How dangerous would you say?
      U: <risk=high|A lad came clean off his bike in it>, so you tell me.
    - |
      A: three one one what's the location
      U: so i was coming off grand avenue onto <road|fulton street> and it's on fulton like right after the <landmark|laundromat>
      A: any damage
      U: <damage+tyre|got a flat> and <damage+wheel|bent the rim> thought the muffler went too but it's fine
    - |
      U: hit it <seen_on|tuesday>, garage saw the car wednesday. <damage+suspension|spring snapped>, <damage+exhaust|exhaust> hanging off
      A: Both caused by the pothole?
      U: tbh the <damage-exhaust|exhaust was already going, leave that off>
    - |
      A: Depth and width, in inches?
      U: <depth|18> and <width|3>
      A: Eighteen inches deep?
      U: Ha, no, reverse them. >> depth=3; width=18
    - |
      U: It's <risk=low|nothing to lose sleep over>, but the tarmac is crumbling on <road|Ashby Close>.
      A: We've an existing report by the substation. Is it that one?
      U: No, mine's by the <landmark|playground>.
    - |
      U: i wouldn't call it dangerous exactly
      A: shall i put medium
      U: yeah go on >> risk=medium
      A: when did you notice it
      U: ooh <seen_on|the third of january> when i went back to work
    - |
      U: Why has nobody fixed <road|Route 9>?? I pay $6,000 a year in property tax
      A: I'm sorry. Do you know how deep it is?
      U: I'm not lying down in traffic to find out
      A: Understood. What priority should I give it?
      U: <risk=any|Pick whichever you like>, just send a truck
    - |
      U: Good day. There is hole in <road|Victoria Road>, deep maybe <depth|two> inches.
      A: Victoria Road in the town centre?
      U: Excuse me, I look the sign again. It is <road|Victoria Terrace>. Near <landmark|Polish bakery>.
    - |
      U: pothole by the <landmark|ice cream van>, been there since <seen_on|last Sunday>
      A: Is the van always there?
      U: fair point, <landmark=none|ignore that>. ill find something that doesnt move
      U: <landmark|war memorial>
    - |
      U: My neighbor says it showed up in February but I was in Florida, so the first I saw of it was <seen_on|March 12>. It was <risk=low|pretty harmless>, maybe <width|ten> inches wide.
      A: And now?
      U: Oh, now it's <width|thirty>, and <risk=high|the school bus has to cross the center line to get around it>. Put down how it is now.
- task: invoice_reissue
  about: Have a supplier's invoice corrected and sent again
  open: I need an invoice reissued | our accounts team bounced your invoice | can you send a corrected invoice
  slots:
    invoice_no:
      kind: code
      questions: Which invoice needs reissuing? | Invoice number | The supplier's reference on the bill
      called: invoice number | invoice
      ask: What's the invoice number? | Which invoice is it?
      say: the invoice is <> | your invoice reference is <> | I'm looking at invoice <>
    po_number:
      kind: code
      questions: Which purchase order should be quoted? | PO number | The customer's own order reference
      called: PO | purchase order number
      ask: What PO should it show? | Do you have a purchase order number?
      say: our PO is <> | quote purchase order <> | it has to carry PO <>
      bits: with PO <>
    bill_to:
      kind: company
      questions: Which company should be billed? | Legal entity on the invoice
      called: company name | billing name
      ask: Who should it be made out to? | What's the legal name?
      say: make it out to <> | the paying entity is <> | bill <>
      bits: in the name of <>
    attention:
      kind: person
      questions: For whose attention is the invoice? | Named contact in accounts
      called: contact | attention line
      ask: For whose attention? | Who handles it at your end?
      say: mark it for <> | <> approves our bills | attention <>
    send_to:
      kind: email
      questions: Where should the new invoice be emailed? | Recipient address
      called: email | main address
      ask: Where shall I send it? | Which email should it go to?
      say: send it to <> | our payables inbox is <>
    copy_to:
      kind: email
      questions: Who gets a copy? | CC address
      called: cc | copy address
      ask: Anyone to copy in? | Which address for the cc?
      say: cc <> | copy in <> | I'd like a duplicate at <>
    terms:
      kind: choice
      choices:
        on receipt: immediate | pay-now
        net 30: thirty day | one month
        net 60: sixty day | two month
      questions: Which payment terms apply? | Terms
      called: terms | payment terms
      ask: What terms should it show? | Thirty days or sixty?
      say: we're on <> terms | it should show <> terms
    tax_exempt:
      kind: boolean
      questions: Is the customer exempt from sales tax? | Tax exemption
      called: tax exemption
      ask: Are you tax exempt? | Should the tax come off?
      "true": we don't pay sales tax | we hold an exemption certificate | there shouldn't be any VAT on it
      "false": we pay tax like everybody else | leave the VAT on | we have no exemption
  dialogues:
    - |
      U: AP won't touch <invoice_no|INV-20931> without a PO on it. Ours is <po_number|PO-7745A>.
      A: I'll add that. Send to billing@norcott.com as before?
      U: Yes, and loop me in at <copy_to|dev.rao@norcott.com> >> send_to=billing@norcott.com
    - |
      A: where shall i send the new one
      U: <send_to|accounts at fenwick hyphen tools dot co dot uk>
      A: for anyone's attention
      U: it used to be sandra but she's retired so <attention|imran sheikh>
    - |
      U: You've billed Alder Holdings. That's our parent. It should be <bill_to|Alder Marine Ltd>, and the contract gives us <terms=net 60|two months to pay>, not thirty days.
      A: Apologies. The invoice number?
      U: <invoice_no|AM5521>
    - |
      U: <tax_exempt=true|we're a public school district so that $84 of tax has to go>
      A: Sure. Is this invoice K8830 or K8871?
      U: first one >> invoice_no=K8830
      A: PO?
      U: still waiting on purchasing for that
    - |
      U: the purchase order is <po_number|b for bravo four four seven x>
      A: d four four seven x
      U: no bravo <po_number|b four four seven x> and your invoice is <invoice_no|t r nine one six>
    - |
      U: Kindly cc <copy_to|m.okafor@lumen.org> and address the original to <send_to|finance@lumen.org>.
      A: Certainly. Terms and contact name?
      U: We have no preference as to <terms=any|either> >> attention=any
      A: Very good.
      U: On reflection Mrs Okafor is on leave, so <copy_to=none|no copy is needed>.
    - |
      A: Are you exempt from tax?
      U: <tax_exempt=true|think so>, we're a charity
      A: Charities still pay VAT on this service, I'm afraid.
      U: oh. <tax_exempt=false|then we're not>. can you put <attention|Bev Tranter> on it tho
    - |
      U: Need <invoice_no|Q4-1187> redone for <bill_to|Tidewater Dental Supply>
      A: There's 2% off if we make it due on receipt. Interested?
      U: Our check run is monthly, we'd never make it.
      A: Net 30 then?
      U: Works >> terms=net 30
    - |
      U: yeah hi this is carl from receiving i'm just the messenger it needs to go to <attention|lucy brandt> that's <send_to|l brandt at keystone dot com>
      A: anything else wrong on it
      U: she says we're gonna <terms=on receipt|pay it the minute it lands> so put that
    - |
      U: po on it says HX200, should be <po_number|HX210>
      A: HX210 is closed on our side. HX215 is open.
      U: use that then >> po_number=HX215
      A: Will do.
      U: wait boss says hes reopening the one i gave you, go back to it >> po_number=HX210
- task: workplace_injury_log
  about: Record an accident at work in the incident book
  open: I need to log an accident at work | someone got hurt on shift | I'm filing an injury report
  slots:
    injured:
      kind: person
      questions: Who was hurt? | Injured employee
      called: injured person | casualty
      ask: Who was injured? | Name of the person hurt?
      say: <> got hurt | the casualty is <> | it happened to <>
      bits: for <>
    witnesses:
      kind: person
      multiple: true
      questions: Who saw the accident? | Witness names
      called: witnesses
      ask: Did anyone see it? | Who witnessed it?
      say: <> saw it happen | put <> as a witness | <> watched the whole thing
    day:
      kind: past_date
      questions: On what day did the accident happen? | Incident date
      called: date | day
      ask: What day was this? | Date of the accident?
      say: it happened on <> | the accident was on <>
      bits: from <>
    at_time:
      kind: time
      questions: At what time did the accident happen? | Incident time
      called: time
      ask: What time was it? | When in the shift?
      say: it happened at <> | the clock said <> | we heard the shout at <>
    what_happened:
      kind: text
      examples: slipped on a wet floor | fell off a stepladder | caught a hand in the conveyor | tripped over a cable | was hit by a falling box | got splashed with hot oil | walked into a glass door | lifted a crate awkwardly
      questions: How did the injury occur? | Short account of the accident | What happened
      called: description | account
      ask: What happened? | How did they get hurt?
      say: basically he <> | she <> | from what I'm told they <>
    severity:
      kind: choice
      choices:
        first aid: patch-up | plaster-and-ice
        doctor: GP | walk-in clinic
        hospital: A&E | emergency room
      questions: What level of treatment was needed? | Severity | How serious the injury was
      called: treatment level | severity
      ask: What treatment was needed? | How serious was it?
      say: it was a <> job | it ended up as a <> case
      hints:
        first aid: a bandage from the kit sorted it
        hospital: an ambulance took him away | they kept her in overnight
    days_off:
      kind: integer
      range: 0-30
      questions: How many working days were lost? | Days absent
      called: days off | lost time
      ask: How many days off work? | Any shifts lost?
      say: he's missed <> days | she was signed off for <> days
    wearing_ppe:
      kind: boolean
      questions: Was protective equipment being worn? | PPE in use
      called: PPE | protective gear
      ask: Were they wearing PPE? | Was the safety gear on?
      "true": he had all his gear on | she was in gloves and goggles | full PPE was worn
      "false": he'd taken his helmet off | her gloves were in her locker | no protective kit was worn
  dialogues:
    - |
      U: <witnesses+|Tom Reilly> and <witnesses+|Ana Costa> were there when <injured|Piotr Zielinski> <what_happened|fell off the loading dock>. <day|Yesterday>, <at_time|2:40 pm>.
      A: How is he?
      U: <severity=hospital|Still on the ward>, waiting for an x-ray.
    - |
      A: who was hurt
      U: me <injured|denise platt> p l a double t
      A: what happened denise
      U: well i <what_happened|cut my thumb on the slicer> and before you ask <wearing_ppe=false|no i didn't have the mesh glove on>
    - |
      U: Shift started at 6am and the accident was at <at_time|7:15am> on <day|Nov 8>.
      A: Any lost time?
      U: Doctor's note said ten days but he only took <days_off|four>. <severity=doctor|Just saw his own physician>, no ER.
    - |
      U: witness was <witnesses+|Jo Marsh>, injured party <injured|Kyle Dunn>
      A: Noted. Anyone else see it?
      U: <witnesses+|Big Steve Amato>. actually <witnesses-Jo Marsh|take Jo off>, she only heard the bang
    - |
      A: Was safety equipment worn, and were any days lost?
      U: <wearing_ppe=true|Yes>, and <days_off|zero>.
      A: So first aid only?
      U: Correct. >> severity=first aid
    - |
      U: it was uh <day|thursday> night round about <at_time|half past eleven> one of the temps <what_happened|got his foot run over by a pallet truck>
      A: his name
      U: i'll have to ask the agency
      A: steel toe caps
      U: <wearing_ppe=false|trainers> would you believe
    - |
      U: I want to amend the entry for <injured|Marisol Vega>.
      A: It says she strained her back lifting, on 14 May.
      U: The date's right, but she <what_happened|twisted her knee on the stairs>. The back was someone else. >> day=14 May
    - |
      U: Do near misses go in here? A shelf came down Monday but nobody was under it.
      A: That's a separate form.
      U: Okay. There's a real one too, <injured|Hank Lowell> <what_happened|burned his forearm on the steam line>. He's been out <days_off|several> days.
      A: How many exactly?
      U: <days_off|6>
    - |
      U: my colleague <injured|Thanh Pham> he <what_happened|got dust in the eye>, <severity=first aid|we only wash it with the bottle from green box>
      A: What time?
      U: <at_time|10 in the morning>
      A: Thank you.
      U: update, is still red so <severity=doctor|now he is gone to the GP>
    - |
      U: Right, I'm the duty manager, Claire Booth, and I wasn't on the floor because we had the auditors in until four. From what I can piece together <injured|Owen Pryce> <what_happened|trapped two fingers in the roller shutter> at about <at_time|quarter to three> on <day|the 19th>. That shutter was reported back on the 2nd, by the way, and nobody came. <witnesses+|Farah Malik> says she saw it, and that <wearing_ppe=true|he had his gloves on>.
      A: Has Farah agreed to give a statement?
      U: Not yet. Best <witnesses=none|leave the witness box empty> until she does.
