- task: oven_valet
  about: Book an oven cleaning
  open: I'd like my oven cleaned | can I book an oven clean | my cooker needs a professional clean
  slots:
    oven:
      kind: choice
      choices:
        single: one-door | standard
        double: two-door | twin
        range: Aga | Rangemaster
      questions: What type of oven is it? | Oven size
      called: oven type | oven
      ask: What type of oven is it? | Single, double or range?
      say: it's a <> oven | we have a <> cooker
      bits: for a <> oven
    extras:
      kind: choice
      multiple: true
      choices:
        hob: stovetop | burners
        extractor: cooker hood | fan hood
        microwave: combi microwave
        barbecue: BBQ | outdoor grill
      questions: Which other appliances are cleaned? | Extras
      called: extras | other appliances
      ask: Anything besides the oven? | Any extras?
      say: do the <> too | add the <>
      bits: plus the <>
    day:
      kind: date
      questions: On which day is the clean? | Date
      called: day | date
      ask: Which day? | When would suit?
      say: come on <> | I'm in on <>
      bits: on <>
    time:
      kind: time
      questions: At what time does the cleaner arrive? | Arrival time
      called: time
      ask: What time? | When should we arrive?
      say: come at <> | <> suits me
      bits: at <>
    job_address:
      kind: address
      questions: Where is the oven? | Service address
      called: job address | service address
      ask: Where's the oven? | Which address are we coming to?
      say: the oven is at <> | the cleaner should go to <>
      bits: at <>
    bill_address:
      kind: address
      questions: Where is the invoice sent? | Billing address
      called: billing address | invoice address
      ask: Where shall we send the invoice? | And the billing address?
      say: send the bill to <> | the invoice goes to <>
    new_bulb:
      kind: boolean
      questions: Should the oven bulb be replaced? | Bulb replacement
      called: new bulb | bulb
      ask: Shall we replace the bulb? | Do you need a new oven light?
      "true": the light has gone so please change it | fit a new bulb
      "false": the light works fine | leave the bulb
  dialogues:
    - |
      U: I'd like my <oven=double|double> oven cleaned before my in-laws arrive on the 23rd.
      A: We have the 19th at 9 am or the 21st at 1 pm.
      U: The one closer to their visit, so that it stays clean. >> day=the 21st; time=1 pm
      A: Shall we do the hob and extractor too?
      U: Just the <extras+hob|hob>, thanks.
      A: What's the address?
      U: <job_address|27 Beacon Hill>.
      A: And for the invoice?
      U: The same. >> bill_address=27 Beacon Hill
      A: Do you need a new bulb?
      U: <new_bulb=true|Now that you mention it, it's been dark in there for months.>
    - |
      U: end of tenancy, <oven=single|single> oven at <job_address|5a Dock Rd>, bill me at <bill_address|19 Fern Ave>, <day|fri>
      A: 8 am?
      U: <time|10am> better
    - |
      U: yeah hi it's <oven=range|one of those great big farmhouse things with four doors> and the <extras+extractor|hood thing above it>
      A: Would you like the microwave done for £15?
      U: haven't got one
      A: Which day?
      U: <day|tuesday week> no sorry just <day|tuesday>
    - |
      U: Hello, oven is very dirty, <oven=single|small one with one door>. Address <job_address|44 Kent Street>. But bill is for landlord.
      A: What's the landlord's address?
      U: Moment, I search.
      A: Take your time.
      U: <bill_address|2 Manor Court>
      A: Is Thursday at 3 pm OK?
      U: Thursday OK. 3 pm I take children from school. >> day=Thursday
      A: 11 am, then?
      U: Yes good. >> time=11 am
    - |
      U: Do you do barbecues as well? I might want that in the summer.
      A: We do. Shall I add it now?
      U: No, not now. Just the oven, on <day|March 3>.
    - |
      A: We'll clean at 8 Vine Lane and invoice 70 High Street, on Wednesday.
      U: Those addresses are back to front. Wednesday is correct. >> job_address=70 High Street; bill_address=8 Vine Lane; day=Wednesday
    - |
      U: <oven=double|twin oven> <extras+hob|hob> <extras+microwave|micro> <extras+barbecue|bbq> <new_bulb=true|+ bulb>
      A: That's £165.
      U: too much. <extras=none|none of the extra appliances>. keep the bulb
    - |
      U: Could you come on <day|Monday>? <time=any|I'm home all day, so any time.>
      A: Yes. Shall we replace the bulb?
      U: <new_bulb=false|I put one in last week.>
      A: What type of oven is it?
      U: I'm not sure. It has a main door, and a smaller oven above.
      A: That's a double.
      U: Then that's what it is. >> oven=double
      A: See you on Monday.
      U: Thanks. I apologise in advance for the state of it.
    - |
      U: we're at <job_address|sixty one grange road> not sixteen people always go to sixteen
      A: Noted. I have tomorrow at noon.
      U: how long does it take
      A: About two hours.
      U: oh that's fine then book it >> day=tomorrow; time=noon
    - |
      U: Please clean the <extras+microwave|microwave> along with the oven, and send the invoice to <bill_address|12 Exchange Square>.
      A: Will do.
      U: Actually, make it the <extras+extractor|extractor> rather than the <extras-microwave|microwave>. And <bill_address=none|don't use that billing address>; I'll get you the right one.
    - |
      U: not a range just to be clear
      A: Single or double, then?
      U: first one >> oven=single
    - |
      A: It's been six months since we cleaned your range at 3 Abbey Walk. Would you like to book it again?
      U: Yes, the same cooker, but we've moved to <job_address|18 Priory Close>. >> oven=range
      A: Saturday at 10:30 am?
      U: I'd prefer a weekday.

- task: first_aid_course
  about: Book places on a first aid course
  open: I'd like to book a first aid course | do you have places on a first aid class | we need first aid training
  slots:
    course:
      kind: choice
      choices:
        workplace: at-work | occupational
        paediatric: baby and child | infant
        outdoor: wilderness | expedition
        refresher: requalification | renewal
      questions: Which course is wanted? | Course type
      called: course | course type
      ask: Which course? | What kind of first aid do you need?
      say: I need the <> course | sign us up for the <> one
      hints:
        paediatric: it's for our nursery staff
        refresher: my certificate is about to run out and needs topping up
    places:
      kind: integer
      range: 2-12
      questions: How many places are booked? | Number of attendees
      called: number of places | places
      ask: How many places? | How many people are attending?
      say: we need <> places | <> of us will attend
      bits: for <> people
    veg_lunches:
      kind: integer
      range: 2-6
      questions: How many vegetarian lunches are needed? | Vegetarian meal count
      called: vegetarian lunches | veggie meals
      ask: How many vegetarian lunches? | How many are vegetarian?
      say: <> of them are vegetarian | we need <> veggie lunches
    venue:
      kind: city
      questions: In which town is the course taken? | Venue
      called: venue | location
      ask: Which venue? | Where would you like to train?
      say: the <> venue is nearest | we'd like to do it in <>
      bits: in <>
    day:
      kind: date
      questions: On which day is the course? | Course date
      called: date | course date
      ask: Which date? | When would you like to do it?
      say: we'd like the one on <> | <> works for us
      bits: on <>
    employer:
      kind: company
      questions: Which company is booking? | Employer
      called: company | employer
      ask: Which company is it for? | Who's the employer?
      say: we're from <> | I work for <>
    printed_cert:
      kind: boolean
      questions: Is a printed certificate wanted? | Paper certificate
      called: printed certificate | paper copy
      ask: Would you like printed certificates? | Do you need a paper copy?
      "true": we need paper certificates | I want one to hang on the wall
      "false": a PDF is enough | don't print anything
  dialogues:
    - |
      U: I'm from <employer|Little Acorns>. We have 14 staff, and <places|five> of them need <course=paediatric|first aid for under-fives>.
      A: It runs in Reading on June 3 and in Oxford on June 10.
      U: Oxford is easier for us. >> venue=Oxford; day=June 10
      A: How many vegetarian lunches?
      U: <veg_lunches|Two>.
      A: Would you like printed certificates?
      U: <printed_cert=true|The inspector likes to see them on the wall, so yes.>
      A: Five places are booked.
      U: Make it <places|six>, please. The lunches stay the same.
    - |
      U: <course=refresher|requal> x<places|1> <venue|leeds> <day|oct 2> <printed_cert=false|pdf cert fine>
      A: Leeds is full that day. York has a seat.
      U: york then >> venue=York
    - |
      U: so <course=outdoor|we take scouts up mountains miles from anywhere> and there's <places|four> leaders
      A: How many are vegetarian?
      U: all of us as it happens >> veg_lunches=four
      A: Which venue?
      U: <venue=any|we'll travel anywhere>
    - |
      U: My boss say I must do <course=workplace|first aid for work>. Company is <employer|Nordic Fish Ltd>.
      A: We have Monday, Wednesday or Friday.
      U: Last one please. >> day=Friday
      A: In Hull?
      U: Yes I live there. >> venue=Hull
    - |
      U: Is there a discount if we booked ten? We wouldn't necessarily.
      A: Yes, 15% for ten or more.
      U: We'd never fill that. Put us down for <places|seven>.
    - |
      A: That's eight places with three vegetarian lunches, in Derby, on the 12th.
      U: <veg_lunches|Four> vegetarian, not three. The rest is right. >> places=eight; venue=Derby; day=the 12th
    - |
      U: <employer|Bolt Scaffolding>, <places|3> lads
      A: Which course?
      U: <venue|cardiff> if poss
      A: Cardiff is fine. The workplace course or the refresher?
      U: theyve never done it so not the refresher. other one >> course=workplace
      A: May 7 or May 21?
      U: neither were on a big job. <day|june 4>?
      A: Yes. Printed certificates?
      U: <printed_cert=false|nah>
    - |
      U: I'm expecting in August, and my partner and I would like the <course=paediatric|baby> course. That's <places|two> places.
      A: There's one on July 5.
      U: Do we have to kneel on the floor?
      A: No, we can use a table.
      U: Then that date is fine. >> day=July 5
    - |
      U: put us down for <day|the ninth> with <veg_lunches|two> veggie lunches
      A: Done.
      U: oh they're bringing their own food so <veg_lunches=none|take the lunches off>
    - |
      U: I did the outdoor course in Keswick in 2021. <course=refresher|It expires soon and I only need to renew it.>
      A: The same venue again?
      U: Yes, please. >> venue=Keswick
      A: Which date?
      U: <day=any|Any date will do.>
    - |
      U: invoice <employer|Harper & Sons> sorry we rebranded its <employer|Harper Group>
      A: Updated. Would you like the workplace course?
      U: need to check w HR
    - |
      U: <printed_cert=true|Could you post the certificates to us?> It's for <places|nine> people in <venue|Norwich>.
      A: Printing is £8 each.
      U: Each? In that case, <printed_cert=false|email will do>.

- task: tenant_key_handover
  about: Book a move-out inspection and key return for a rented flat
  open: I need to book my check-out inspection | I'm moving out and need to return the keys | can we arrange the final walkthrough
  slots:
    tenant:
      kind: person
      questions: What is the tenant's name? | Tenant
      called: name | tenant's name
      ask: What's the tenant's name? | Whose name is on the lease?
      say: the lease is under <> | the tenant is <>
    unit:
      kind: integer
      range: 1-90
      questions: What is the flat's number? | Unit number
      called: flat number | unit
      ask: Which flat? | What's the unit number?
      say: I'm in flat <> | it's unit <>
      bits: for flat <>
    move_out:
      kind: date
      questions: On which day does the tenant move out? | Move-out date
      called: move-out date | moving day
      ask: When are you moving out? | What's your last day there?
      say: I move out on <> | the removal van comes on <>
    inspection_day:
      kind: date
      questions: On which day is the inspection? | Walkthrough date
      called: inspection day | walkthrough date
      ask: Which day for the inspection? | When shall we do the walkthrough?
      say: inspect it on <> | the walkthrough can be <>
      bits: on <>
    inspection_time:
      kind: time
      questions: At what time is the inspection? | Walkthrough time
      called: time | inspection time
      ask: What time? | What time for the walkthrough?
      say: come round at <> | <> is good for the inspection
      bits: at <>
    returning:
      kind: choice
      multiple: true
      choices:
        door keys: house keys | front door set
        fob: entry tag | swipe card
        mailbox key: post key | letterbox key
        garage remote: clicker | garage opener
      questions: Which items are handed back? | Keys and devices returned
      called: items to return | returns
      ask: What will you be handing back? | Which keys do you have?
      say: I'll hand back the <> | I've got the <> for you
    attending:
      kind: boolean
      questions: Will the tenant attend the inspection? | Tenant present
      called: attendance
      ask: Will you be there for it? | Are you attending the inspection?
      "true": I want to be there | I'll walk round with you
      "false": go ahead without me | I'll have left town by then
    forwarding:
      kind: address
      questions: What is the forwarding address? | New address
      called: forwarding address | new address
      ask: What's your forwarding address? | Where are you moving to?
      say: I'm moving to <> | forward my post to <>
  dialogues:
    - |
      U: Hello, this is <tenant|Rachel Imrie> in flat <unit|14>. I'm moving out on <move_out|June 28>.
      A: We could inspect on June 29 at 10 am or June 30 at 4 pm.
      U: The first, please. >> inspection_day=June 29; inspection_time=10 am
      A: Will you be there?
      U: <attending=true|I wouldn't miss it. I want my deposit back.>
      A: You were issued door keys, a fob and a mailbox key. Are you returning all three?
      U: I've lost the fob, but I have the other two. >> returning+door keys; returning+mailbox key
      A: And your forwarding address?
      U: <forwarding|6 Tanner's Yard>.
    - |
      U: unit <unit|32> out <move_out|fri>, walkthru same day <inspection_time|5pm> >> inspection_day=fri
      A: Name?
      U: <tenant|d. okoro>
    - |
      U: hi so i was meant to leave on the first but it's now <move_out|the third> and <attending=false|i'll be on a plane straight after so you'll have to do it without me>
      A: No problem. Which day for the inspection?
      U: <inspection_day=any|whenever you like then>
      A: What will you be leaving for us?
      U: the <returning+door keys|front door keys> and the <returning+garage remote|little clicker for the garage>
    - |
      U: I finish contract, flat <unit|8>. I go to new house, <forwarding|51 Brook Street>.
      A: When are you moving out?
      U: My name <tenant|Goran Ilic>.
      A: Thank you. And the date you move out?
      U: <move_out|30 September>
      A: Shall we inspect on 1 October at 9 am?
      U: Date good. But please more late, <inspection_time|2 pm>. >> inspection_day=1 October
      A: Will you attend?
      U: <attending=true|Yes>
    - |
      U: If I stayed an extra week, would I be charged the whole month?
      A: No, only by the day.
      U: Useful to know. For now it's still <move_out|March 31>.
    - |
      A: I have you moving out of flat 41 on the 15th, with the inspection on the 16th.
      U: It's flat <unit|47>. The dates are right. >> move_out=the 15th; inspection_day=the 16th
    - |
      U: returning <returning+fob|fob> <returning+door keys|door keys> <returning+mailbox key|post key>
      A: Thanks.
      U: cant find <returning-mailbox key|the post one> actually. found the <returning+garage remote|garage opener> tho
    - |
      U: I leave on <move_out|Saturday> and would like the inspection on <inspection_day|Monday>.
      A: Monday at 11:30 am?
      U: That's fine. >> inspection_time=11:30 am
      A: Will you attend?
      U: <attending=false|No, I'll be at work.>
      A: Understood.
      U: On reflection, <attending=true|I'll take the morning off and come>. Also, the van has been moved to <move_out|Sunday>.
      A: And the inspection stays on Monday?
      U: Yes.
    - |
      U: forward stuff to <forwarding|220 Lake Dr>
      A: Noted.
      U: that place fell thru 😭 <forwarding=none|delete it>
    - |
      U: um my flatmate josh has already gone i'm <tenant|megan pryce> number <unit|twenty six>
      A: Would Thursday at 3 pm suit for the walkthrough?
      U: do i need to get the carpets done first
      A: Only if they're stained.
      U: right i'll get back to you on the day
    - |
      U: Could the inspection be on <inspection_day|August 4>? <inspection_time=any|I don't mind what time.>
      A: The clerk is away until August 6. Would that day do?
      U: I suppose it will have to. >> inspection_day=August 6
    - |
      U: The lease is in my husband's name, <tenant|Victor Ames>. We're leaving number <unit|3> for <forwarding|90 Cedar Avenue> on <move_out|the 20th>.
      A: Thank you. Do you have a garage remote to return?
      U: We were never given one. There's just the <returning+fob|entry tag>.

- task: child_seat_fitting
  about: Book a child car seat fitting at a baby shop
  open: I'd like to book a car seat fitting | can someone help us choose and fit a car seat | we need a child seat fitted
  slots:
    car:
      kind: text
      examples: Ford Focus | Honda Jazz | Kia Sportage | VW Golf | Toyota Yaris | Skoda Octavia | Subaru Outback | Nissan Leaf
      questions: Which car is the seat going in? | Vehicle make and model
      called: car | vehicle
      ask: Which car do you have? | What's the make and model?
      say: we drive a <> | it's going in a <>
      bits: for a <>
    age_months:
      kind: integer
      range: 2-48
      questions: How many months old is the child? | Child's age in months
      called: age | child's age
      ask: How many months old is your child? | What's the age in months?
      say: she's <> months old | the baby is <> months
    weight_kg:
      kind: number
      range: 3-20
      questions: How much does the child weigh in kilograms? | Weight in kg
      called: weight
      ask: What's the weight in kilos? | How heavy is your child?
      say: he weighs <> kilos | she's <> kg
    facing:
      kind: choice
      choices:
        rear-facing: backwards | rearward
        forward-facing: front-facing | forwards
        swivel: rotating | spinning
      questions: Which kind of seat is wanted? | Seat orientation
      called: seat type | direction
      ask: Which type of seat? | Rear-facing, forward-facing or swivel?
      say: we'd like a <> seat | show us the <> ones
      hints:
        swivel: I want one that turns towards the door
    isofix:
      kind: boolean
      questions: Does the car have Isofix points? | Isofix anchors present
      called: Isofix
      ask: Does the car have Isofix? | Are there Isofix anchors?
      "true": the car has Isofix | there are metal anchors in the back seat
      "false": there's no Isofix | it only has seat belts
    day:
      kind: date
      questions: On which day is the fitting? | Date
      called: day
      ask: Which day? | When can you come in?
      say: we can come on <> | <> is good
      bits: on <>
    time:
      kind: time
      questions: At what time is the fitting? | Time
      called: time
      ask: What time? | Which time suits?
      say: we'll be there at <> | <> works
      bits: at <>
  dialogues:
    - |
      U: Our daughter is <age_months|14> months old and has outgrown her first seat. She weighs <weight_kg|10.5> kilos.
      A: Which car do you have?
      U: A 2017 <car|Mazda 3>.
      A: Does it have Isofix?
      U: <isofix=true|There are two little metal loops between the cushions, so yes.>
      A: I'd suggest rear-facing, or a swivel if lifting is hard.
      U: My back's bad, so the second. >> facing=swivel
      A: Saturday at 9:30 am or Sunday at 11 am?
      U: Saturday. >> day=Saturday; time=9:30 am
    - |
      U: <car|corsa>, <isofix=false|no isofix>, <age_months|6>mo <weight_kg|8>kg, <facing=rear-facing|rear facing>, <day|tmrw> <time|2pm>
      A: You're booked.
      U: ta
    - |
      U: it's for our grandson he's <age_months|eighteen> months his sister's four but she's got a seat
      A: How heavy is he?
      U: ooh <weight_kg|twelve> kilos no his mum says <weight_kg|eleven>
      A: Which car?
      U: we've a volvo and a <car|fiat panda> it'd go in the little one
    - |
      U: Baby cry always when look to back. I want <facing=forward-facing|seat that look to the front>. He is <age_months|9> months.
      A: That isn't safe before 15 months. Could we show you rear-facing seats with a mirror?
      U: Ah I didn't know. OK, we do like you say. >> facing=rear-facing
    - |
      U: Would a swivel seat fit in a Mini, if we bought one? We're only thinking about it.
      A: It would be tight.
      U: Just as well we still have the <car|Octavia>, then. Let's book for that, on <day|the 7th>.
    - |
      A: That's a Honda Civic with Isofix, on Tuesday at 4 pm.
      U: It's a <car|Honda Jazz>, but yes to the rest. >> isofix=true; day=Tuesday; time=4 pm
    - |
      U: fitting <day|weds>?
      A: 10 am, 12:30 pm or 3 pm.
      U: she naps at lunch n i work mornings so whats left >> time=3 pm
      A: Age in months?
      U: <weight_kg|13>kg
      A: Thanks. And her age?
      U: <age_months|26>
      A: Which type of seat?
      U: <facing=any|no pref>
      A: Isofix?
      U: no idea ill look
    - |
      U: We have a <car|Renault Clio>, and <isofix=true|it has Isofix>.
      A: Great. Which day?
      U: <day|May 18>. Oh, but we'll be in my mother's <car|Peugeot 206> from now on, and <isofix=false|that's belts only>.
    - |
      U: can we do <time|quarter past ten in the morning> on <day|friday>
      A: I only have 10:45 am.
      U: hmm no <time=none|leave the time> i'll ring you in the week
    - |
      U: We don't want forward-facing yet. He's only <age_months|20> months.
      A: Very sensible. I have Monday at 1 pm.
      U: Is the fitting free?
      A: It is.
      U: Then we'll see you at that time on Monday. >> day=Monday; time=1 pm
    - |
      U: <facing=swivel|the 360 spinny one> for a <car|tesla model y>. <day=any|any day> at <time|5:30pm>
      A: How about Thursday?
      U: great >> day=Thursday
    - |
      U: Hello! He was 3.4 kilos at birth and is already <weight_kg|seven and a half>.
      A: Growing well! How old is he?
      U: <age_months|Five> months.
      A: He'll need rear-facing. Shall I note that?
      U: Yes, please. >> facing=rear-facing
      A: Which car?
      U: A <car|Dacia Duster>.
      A: Is the 22nd any good?
      U: That's his injections. Could we do <day|the 25th>?
