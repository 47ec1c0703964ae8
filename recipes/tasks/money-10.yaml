- task: council_tax_discount
  about: Apply for a discount on council tax
  open: I think I'm due a council tax discount | can I get my council tax reduced | applying for money off my council tax
  slots:
    reference:
      kind: digits
      range: 7-9
      questions: What is the council tax reference? | Account reference on the bill
      called: reference | account reference
      ask: What's the reference on your bill? | Account reference, please?
      say: my reference is <> | the bill has account <> on it
    ground:
      kind: choice
      choices:
        single person: sole occupier | living alone
        student: full-time education | undergraduate
        disability: adapted home | disabled band
        empty property: unoccupied | vacant home
      questions: Which discount is claimed? | Type of reduction
      called: discount | type of discount
      ask: Which discount are you applying for? | On what grounds?
      say: I want the <> discount | it's the <> reduction
      hints:
        single person: it's just me in the house now
        empty property: nobody lives there at all
        disability: we've had the doors widened for a wheelchair
    effective:
      kind: past_date
      questions: From when should the discount apply? | Date circumstances changed
      called: date of the change | effective date
      ask: When did that change? | From what date?
      say: backdate it to <> | things changed on <>
      bits: from <>
    adults:
      kind: integer
      range: 1-6
      questions: How many adults live there? | Residents aged 18 or over
      called: number of adults | adults
      ask: How many adults live there? | How many over eighteen?
      say: there are <> adults | <> of us are over eighteen
    children:
      kind: integer
      range: 0-5
      questions: How many children live there? | Residents under 18
      called: number of children | kids
      ask: Any children? | How many under eighteen?
      say: I've <> kids at home | <> children live here
    leaver:
      kind: person
      questions: Who has moved out? | Name of the former resident
      called: person who left
      ask: Who moved out? | Name of the person who left?
      say: <> has moved out | take <> off the bill
    refund_credit:
      kind: boolean
      questions: Should any overpayment be refunded? | Refund rather than carry forward
      called: refund
      ask: Would you like any overpayment refunded? | Shall we pay the credit back to you?
      "true": send me back what I've overpaid | I'd like the difference in my bank
      "false": just take it off future instalments | leave the credit on the account
  dialogues:
    - |
      U: <leaver|Darren Cole> packed his bags on <effective|8 August> so <ground=single person|I'm the only grown-up here now>, with the <children|two> boys.
      A: So one adult?
      U: That's right >> adults=one
    - |
      A: reference please
      U: there's a phone number here oh one six three two no here we are <reference|five five oh two nine one seven>
      A: and what's changed
      U: mum's gone into a home so <ground=empty property|the bungalow's standing there with nobody in it>
    - |
      U: <adults|4> of us in the house, <ground=student|all at the uni>, why are we getting a bill for £1900
      A: I can fix that. From when?
      U: tenancy started <effective|1st sept>
    - |
      A: How many adults and children?
      U: <adults|2> and <children|3>
      A: Is any of the children 18 or over?
      U: Oh, Ellie turned 18 in May. <adults|3> adults, <children|2> children.
    - |
      U: we had <ground=disability|a stairlift and a wet room put in for my husband> work finished <effective|the twentieth of march>
      A: you'll be about ninety pounds in credit want that back
      U: <refund_credit=false|no knock it off next year's>
    - |
      U: My lodger is leaving at some point. Would I get 25% off then?
      A: If you're the only adult, yes.
      U: I'll ring when he's actually gone.
    - |
      U: Reference <reference|80041266>. My flatmate <leaver|Yuki Tanabe> is returned to Japan.
      A: The landlord told us 30 June. Do you agree?
      U: No, the contract was until then but she left <effective|12 June>.
    - |
      U: <ground=student|Student exemption> pls
      A: Part-time courses don't qualify. Is yours full time?
      U: its 2 days a week. ok <ground=none|scrap that>
      A: Does anyone live with you?
      U: just the cat, so can i do the <ground=single person|on your own one>
    - |
      U: it's <reference|three one eight>
      U: <reference~|double four seven two> sorry the dog was barking
      A: if there's a credit refund or carry forward
      U: <refund_credit=any|whichever's less bother for you>
    - |
      U: Please remove <leaver|Mr John Petrie> with effect from <effective|last Monday>, and <refund_credit=true|I would like a cheque for the overpayment>.
      A: We have a John and a Jon Petrie listed.
      U: Ah. It's my son who has gone, the one without the h. >> leaver=Jon Petrie
- task: credit_limit_raise
  about: Ask for a higher limit on a credit card
  open: I'd like a credit limit increase | can you raise my limit | my card limit is too low
  slots:
    current_limit:
      kind: money
      range: 500-8000
      questions: What is the limit now? | Existing credit line
      called: current limit | existing limit
      ask: What's your limit at the moment? | Current limit?
      say: my limit is <> right now | I'm capped at <> today
      bits: from <>
    new_limit:
      kind: money
      range: 1500-25000
      questions: What limit is requested? | Desired credit line
      called: new limit | limit I want
      ask: What limit would you like? | How high do you want to go?
      say: raise it to <> | I'd like a limit of <>
      bits: to <>
    income:
      kind: money
      range: 16000-160000
      questions: What is the cardholder's yearly income? | Gross annual income
      called: income | salary
      ask: What's your annual income? | What do you earn a year?
      say: I earn <> a year | my salary is <>
    housing:
      kind: choice
      choices:
        rent: tenant | renter
        mortgage: paying off a house | mortgaged owner
        own outright: mortgage-free | fully paid owner
        with family: at my parents' | staying with relatives
      questions: What is the housing situation? | Residential status
      called: housing status | living situation
      ask: Do you rent or own? | What's your housing situation?
      say: for housing put <> | my home status is <>
      hints:
        rent: my landlord just renewed the lease
        own outright: we paid the house off last year
    purpose:
      kind: text
      examples: new kitchen | honeymoon | work travel | vet bills | balance transfer | tuition payment | laptop for college | furnace replacement
      questions: What is the extra credit for? | Reason for the increase
      called: reason | purpose
      ask: What's the increase for? | May I ask why?
      say: it's to cover the <> | I need room for the <>
      bits: for the <>
    until:
      kind: date
      questions: If temporary, when should the increase end? | Date the limit reverts
      called: end date | revert date
      ask: Until when do you need it? | When should it drop back?
      say: I only need it until <> | put it back down on <>
      bits: until <>
    credit_check:
      kind: boolean
      questions: Does the cardholder consent to a hard credit check? | Consent to a credit search
      called: credit check | hard pull
      ask: May we run a credit check? | Do you consent to a hard search?
      "true": go ahead and pull my credit | run whatever checks you need
      "false": no hard inquiry please | I don't want a mark on my credit file
  dialogues:
    - |
      U: Can I go to <new_limit|$9,000>? Been stuck on <current_limit|$4,500> since I was making 38k, and I'm on <income|$71,000> now.
      A: That needs a hard pull.
      U: <credit_check=true|Pull away>
    - |
      U: it's only for the <purpose|cruise deposit> so just up to <until|the end of march> and i was thinking <new_limit|three thousand pounds>
      A: do you rent or own
      U: <housing=mortgage|well the bank owns most of it>
    - |
      A: I can offer £2,800 with no search, or £5,000 with a full one.
      U: I'm applying for a mortgage next month so <credit_check=false|nothing on my file>. The lower. >> new_limit=£2,800
    - |
      U: limit up pls
      A: To what?
      U: <new_limit=any|whatever you'll give me>
      A: Income and housing?
      U: <income|£24k>, <housing=with family|still in my old bedroom at mum and dads>
    - |
      A: annual income
      U: my wife makes ninety but me personally <income|fifty two thousand dollars>
      A: fifty thousand
      U: <income|fifty two thousand dollars> and we <housing=rent|lease an apartment>
    - |
      U: I need <new_limit|$6,000> through <until|Sept 15> for <purpose|my daughter's wedding>.
      A: I could make that permanent.
      U: Why not. <until=none|No end date then>.
    - |
      U: Why you declined my card in the shop for £310?
      A: It would have gone over your £1,000 limit.
      U: Yes this is my limit, and is too small. Please double. >> current_limit=£1,000
      A: To £2,000?
      U: Exactly >> new_limit=£2,000
    - |
      U: <credit_check=true|Happy to be checked>. I'm retired, <housing=own outright|no rent and no mortgage, the house is mine>, pension of <income|£31,500>.
      A: The search stays visible for two years.
      U: Two years! <credit_check=false|I withdraw that>.
    - |
      U: um from <current_limit|two thousand dollars> up to like <new_limit|five thousand dollars> for <purpose|moving costs>
      A: would you like to add a cardholder too
      U: no
      A: anything else
      U: you know what <new_limit|four thousand dollars> is plenty i don't trust myself
    - |
      A: You're pre-approved for $12,000. Shall I apply it?
      U: What's the APR?
      A: 24.9%.
      U: I'll pass on that figure. I just need <new_limit|a bit more> for <purpose|new tires>.
- task: fly_tipping_report
  about: Report illegally dumped waste
  open: someone's dumped a load of rubbish | I want to report fly-tipping | there's illegal dumping near me
  slots:
    location:
      kind: street
      questions: Where was the waste dumped? | Street of the dump site
      called: location | road
      ask: Where is it? | Which road?
      say: it's been left on <> | the pile is on <>
      bits: on <>
    items:
      kind: text
      multiple: true
      examples: mattress | fridge | paint tins | tyres | plasterboard | sofa | black bags | garden waste | broken pallets | car battery
      questions: What has been dumped? | Items in the pile
      called: items | list of stuff
      ask: What's been dumped? | What can you see in it?
      say: I can see <> | the heap includes <>
    size:
      kind: choice
      choices:
        single item: one-piece | lone object
        car load: bootful | trunkful
        van load: Transit-sized | pickup-bed
        lorry load: tipper truck | dump truck
      questions: How much waste is there? | Size of the dump
      called: size | amount
      ask: How much is there? | Would it fill a car, a van or a lorry?
      say: it's a <> job | I'd call it a <> amount
    dumped_on:
      kind: past_date
      questions: When was it dumped? | Date of the offence
      called: date
      ask: When did it appear? | What day was it left?
      say: it was dumped on <> | it turned up on <>
    dumped_at:
      kind: time
      questions: At what time was it dumped? | Time of the offence
      called: time
      ask: Do you know what time? | What time did they come?
      say: they came at <> | my camera caught them at <>
    plate:
      kind: code
      questions: What was the vehicle's registration? | Offender's licence plate
      called: registration | plate
      ask: Did you get a registration? | What was the plate?
      say: the plate was <> | the van's reg is <>
    blocking:
      kind: boolean
      questions: Is the road or pavement obstructed? | Obstruction
      called: obstruction
      ask: Is it blocking the way? | Is it obstructing the road or pavement?
      "true": you can't get past it | it's right across the lane
      "false": it's not in anyone's way | it's off on the verge
    anonymous:
      kind: boolean
      questions: Does the reporter wish to stay anonymous? | Anonymous report
      called: anonymity
      ask: Do you want to stay anonymous? | Shall I leave your name off?
      "true": keep my name out of it | I don't want them knowing who told you
      "false": you can use my name | I'll happily give a statement
  dialogues:
    - |
      U: White van, <plate|YK19 TZD>, <dumped_at|2.10am> <dumped_on|Sunday>, all on my doorbell camera. Left <items+|kitchen units> and <items+|rubble> down <location|Quarry Lane>.
      A: Would you be willing to be named?
      U: <anonymous=false|Gladly>
    - |
      A: what's been left
      U: <size=single item|just the one thing> a <items+|chest freezer> but <blocking=true|mums are having to push prams in the road to get round it>
    - |
      U: i live on 5th but its in the alley off <location|Decatur St>. <items+|tires>, <items+|drywall>, a <items+|grill>
      A: Thanks.
      U: neighbor says the <items-grill|grill is his, whoops>
    - |
      A: Is it blocking anything, and do you want to be anonymous?
      U: <blocking=false|It's in the ditch>. And <anonymous=true|God yes>, I know whose it is.
    - |
      U: the reg was <plate|b n six four k w l> or it might've been an eye at the end
      A: we can only use it if you're sure
      U: then <plate=none|don't put it> it was <dumped_on|yesterday> about <dumped_at|five in the morning>
    - |
      U: It's more than a car could carry but nowhere near a lorry.
      A: A van load?
      U: That'd be it. On <location|Pound Hill>. >> size=van load
    - |
      U: Somebody throw <items+|old carpet> and <items+|oil cans> in <location|Station Approach>. I called already on 3 May and nobody came.
      A: Was it dumped that day?
      U: No, before, <dumped_on|29 April>.
    - |
      U: <size=lorry load|an entire eighteen wheeler's worth> of <items+|shingles> on <location|county road twelve>
      A: can traffic get by
      U: <blocking=false|yeah there's room> oh hang on a truck's just had to turn around <blocking=true|so no it can't>
    - |
      A: We already have a report of a sofa on Weir Road. Same one?
      U: Same spot, and the sofa's still there, but it's bred. There's a <items+|telly> now. >> location=Weir Road; items+sofa
      A: Name on the report or not?
      U: <anonymous=any|Couldn't care less>
    - |
      U: I walk the dog along <location|Cuckoo Lane> at seven every morning, have done for years, and it was clear on Thursday because I stopped there to talk to the farmer. Come <dumped_on|Friday> there's <items+|asbestos sheeting> and <items+|bin bags>, <size=car load|about what you'd get in an estate with the seats down>. It's a beauty spot, it makes me weep, and the tip's only a mile away.
      A: Any idea of the time, or a vehicle?
      U: None, sorry.
- task: autopay_change
  about: Change the direct debit or autopay on a household account
  open: I want to change my direct debit | can I adjust my autopay | need to alter my monthly payment
  slots:
    customer_no:
      kind: code
      questions: What is the customer number? | Account ID with the biller
      called: customer number | account ID
      ask: What's your customer number? | Account ID?
      say: my customer number is <> | the account ID is <>
    monthly:
      kind: money
      range: 20-350
      questions: What should the monthly payment be? | New regular amount
      called: monthly amount | payment
      ask: What would you like to pay each month? | New monthly amount?
      say: set it to <> a month | I can manage <> monthly
      bits: to <>
    day_of_month:
      kind: integer
      range: 1-28
      questions: On which day of the month is it collected? | Collection day, 1 to 28
      called: collection day | payment day
      ask: Which day of the month? | What day should it come out?
      say: collect it on day <> | day <> of the month is best
    first_payment:
      kind: date
      questions: When does the new arrangement begin? | First collection under the new terms
      called: start date | first payment
      ask: When should the change start? | From when?
      say: start the new one on <> | the change should kick in on <>
      bits: from <>
    routing:
      kind: digits
      range: 6-9
      questions: What is the bank's sort code or routing number? | Bank identifier
      called: sort code | routing number
      ask: Sort code? | What's the routing number?
      say: the sort code is <> | routing number <>
    bank_account:
      kind: digits
      range: 8-10
      questions: Which bank account pays? | Bank account number
      called: bank account number | bank account
      ask: And the bank account number? | Which account should we debit?
      say: the bank account is <> | debit account <>
    holder:
      kind: person
      questions: In whose name is the bank account? | Account holder
      called: account holder | name on the account
      ask: Whose name is on the bank account? | Account holder's name?
      say: the bank account belongs to <> | it's held by <>
    paperless:
      kind: boolean
      questions: Are bills paperless? | E-billing
      called: paperless billing | e-bills
      ask: Would you like to go paperless? | Are online bills OK?
      "true": stop sending paper | email my bills from now on
      "false": I want bills through the door | keep mailing my statements
  dialogues:
    - |
      U: You've put me up to £210 and I'm £400 in credit. I'll pay <monthly|£150>.
      A: The lowest I can set is £165.
      U: Hmph. If that's the floor. >> monthly=£165
    - |
      A: sort code and account number
      U: <routing|two oh four five one one> and then <bank_account|seven three oh nine>
      U: <bank_account~|double eight one six>
      A: in your name
      U: my partner's <holder|joseph abara>
    - |
      U: switched banks. acct <bank_account|4401928375> routing <routing|021000089>. customer # <customer_no|C88-1207>
      A: Paperless saves $5 a month, want it?
      U: <paperless=true|free money sure>
    - |
      U: It comes out on the 3rd but I'm not paid till the 25th.
      A: I could do day 26 or day 28.
      U: The later, to be safe. From <first_payment|28 January>. >> day_of_month=28
    - |
      U: my customer number is <customer_no|h for hotel seven two nine q> and i'd like it down to <monthly|sixty dollars>
      A: sixteen dollars
      U: i should be so lucky <monthly|sixty dollars>
      A: paperless
      U: <paperless=false|i like something i can put in a drawer>
    - |
      A: Which day of the month?
      U: <day_of_month=any|Any>, there's always money in there.
      A: And starting when?
      U: <first_payment=any|Again, no preference>.
    - |
      U: Name on account is <holder|Mei Ling Tan>, number <bank_account|55102938>.
      A: Thanks. Sort code?
      U: Wait, this is savings, it does not allow debits. <bank_account=none|Cancel that number>, I bring the other card.
      U: <bank_account|55107741>, <routing|40-11-62>
    - |
      U: <monthly|$120> starting <first_payment|June 1>
      A: At that rate you'd owe about $200 by December.
      U: what about 140
      A: You'd break even.
      U: eh, I'll stick with what I said and deal with it in December
    - |
      U: day <day_of_month|fifteen> please and <paperless=true|no more letters>
      A: you'd need to log in to see bills
      U: oh i can never get into that thing <paperless=false|carry on posting them>
    - |
      U: Will changing the date give me two payments in one month?
      A: Not if we start in March.
      U: Then <first_payment|10 March>, and day <day_of_month|10> thereafter. I'm <customer_no|GW40417>. The amount stays as it is.
- task: internet_outage_refund
  about: Get a bill credit for a past broadband or TV outage
  open: I want a credit for the outage | we had no service and I'm not paying for it | can I be refunded for the downtime
  slots:
    account:
      kind: digits
      range: 9-12
      questions: What is the subscriber's account number? | Account number
      called: account number
      ask: Can I have your account number? | Account number?
      say: my account number is <> | it's account <>
    services:
      kind: choice
      multiple: true
      choices:
        internet: broadband | wifi
        TV: cable | television
        landline: home phone | house phone
      questions: Which services were down? | Affected services
      called: services | affected services
      ask: Which services went down? | What stopped working?
      say: we lost the <> | the <> was dead
    down_on:
      kind: past_date
      questions: On which day did service stop? | Outage start date
      called: day it went down | start date
      ask: When did it go off? | What day did the outage begin?
      say: it went down on <> | we were cut off on <>
    down_at:
      kind: time
      questions: At what time did service stop? | Outage start time
      called: time it went down
      ask: What time did it go off? | At what time did it drop?
      say: it died at <> | everything dropped at <>
    back_on:
      kind: past_date
      questions: On which day was service restored? | Outage end date
      called: day it came back | end date
      ask: When did it come back? | What day was it restored?
      say: it came back on <> | we were reconnected on <>
    back_at:
      kind: time
      questions: At what time was service restored? | Outage end time
      called: time it came back
      ask: What time did it return? | And the time it was restored?
      say: it was working again at <> | the light went green at <>
    remedy:
      kind: choice
      choices:
        bill credit: discount on my next bill | account credit
        speed boost: faster tier | free speed upgrade
        movie pass: film channels | cinema package
      questions: Which compensation is chosen? | Remedy
      called: compensation | remedy
      ask: How would you like to be compensated? | Credit, speed boost or movie pass?
      say: I'll take the <> | give me the <>
      hints:
        bill credit: I just want money off
    ticket:
      kind: code
      questions: What was the fault ticket number? | Earlier fault reference
      called: ticket number | fault reference
      ask: Were you given a ticket number? | Fault reference?
      say: the ticket was <> | I logged it under <>
  dialogues:
    - |
      U: No <services+internet|broadband> from <down_at|4pm> <down_on|Monday> to <back_at|11am> <back_on|Thursday>. I work from home.
      A: I can offer three months of movies.
      U: I don't want films, I want <remedy=bill credit|to not pay for what I didn't get>.
    - |
      A: what was affected
      U: all three the <services+TV|cable> the <services+internet|internet> the <services+landline|phone> right in the middle of the game <down_on|sunday>
      A: restored when
      U: same day around <back_at|ten at night> >> back_on=sunday
    - |
      U: ticket <ticket|INC77310>
      A: That shows an outage from May 6 at 2:15 am to May 7 at 6 pm.
      U: start's right. mine didnt come back til <back_on|May 9>, no idea what time >> down_on=May 6; down_at=2:15 am
    - |
      U: It was back by <back_on|the 14th>, having gone on <down_on|the 10th>. <services+landline|No dial tone> the whole while, though the telly was fine.
      A: Account number?
      U: <account|660 214 9087>
    - |
      A: you can have a credit of eight dollars or double speed for a month
      U: eight bucks is nothing gimme the other thing >> remedy=speed boost
      A: account number
      U: <account|eight one five five two oh>
      U: <account~|oh three nine four>
    - |
      U: <services+internet|Internet> and <services+TV|TV> not working <down_on|yesterday> from <down_at|19:30>.
      A: We see no TV fault. Did the box have power?
      U: Ah, maybe my son unplug it for the PlayStation. <services-TV|Remove TV>.
    - |
      U: Is there an outage now? It seems slow.
      A: None showing.
      U: OK, probably the kids. I'm really here about <down_on|last Saturday>, ref <ticket|F2209K>.
      A: Which compensation do you prefer?
      U: <remedy=any|I'm easy>
    - |
      U: off at <down_at|nine> back at <back_at|three>
      A: off at three back at nine
      U: you've got it backwards dear
      A: sorry off at nine back at three
      U: that's it
    - |
      U: <remedy=movie pass|The film thing> would be nice for the holidays. Ticket <ticket|TK5561>.
      A: That ticket belongs to another address.
      U: That's my mother's, I look after hers too. <ticket=none|Ignore it>, I never logged mine.
    - |
      U: <services+internet|wifi> was out for like 3 days
      A: Which dates?
      U: went <down_on|sometime last month>
      A: I'll need the exact day.
      U: found my angry tweet, <down_on|oct 22> <down_at|8:47pm>
