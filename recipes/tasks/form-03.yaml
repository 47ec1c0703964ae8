- task: commuter_survey
  about: Answer a survey about the journey to work
  open: I'd like to do the commuting survey | I got a link to your travel questionnaire | happy to answer questions about my commute
  slots:
    current_mode:
      kind: choice
      choices: &modes
        car: automobile | motor
        bus: coach | double-decker
        train: rail | commuter rail
        bicycle: bike | pushbike
      questions: How does the respondent travel to work now? | Current mode of transport
      called: current transport | usual way of travelling
      ask: How do you get to work now? | What's your usual transport?
      say: I currently go by <> | these days I commute by <>
      hints:
        car: at the moment I drive in
        bicycle: I pedal to work every day
    preferred_mode:
      kind: choice
      choices: *modes
      questions: How would the respondent like to travel to work? | Ideal mode of transport
      called: preferred transport | ideal way of travelling
      ask: How would you prefer to travel? | What would you use in an ideal world?
      say: I'd rather go by <> | ideally I'd travel by <>
      hints:
        bicycle: I wish I could cycle
    home_postcode:
      kind: postcode
      questions: What is the home postcode? | Postcode where the journey starts
      called: home postcode
      ask: What's your home postcode? | Which postcode do you set out from?
      say: I live at <> | my home postcode is <>
    work_postcode:
      kind: postcode
      questions: What is the workplace postcode? | Postcode where the journey ends
      called: work postcode | office postcode
      ask: And your work postcode? | Which postcode do you travel to?
      say: the office is at <> | my work postcode is <>
    days:
      kind: integer
      range: 1-6
      questions: On how many days a week does the respondent commute? | Commuting days per week
      called: days per week | number of days
      ask: How many days a week do you go in? | Days per week?
      say: I go in <> days a week | I'm on site <> days
    minutes:
      kind: integer
      range: 10-95
      questions: How many minutes does the journey take? | One-way journey time in minutes
      called: journey time | travel time
      ask: How many minutes does it take? | How long is the trip one way?
      say: it takes <> minutes | it's <> minutes door to door
    prize_draw:
      kind: boolean
      questions: Does the respondent enter the prize draw? | Prize draw opt-in
      called: prize draw | raffle
      ask: Would you like to enter the prize draw? | Shall I put you in the draw?
      "true": put me in the draw | I'd like a chance at the voucher
      "false": skip the prize draw | I don't want to enter the raffle
    follow_up:
      kind: boolean
      questions: May researchers contact the respondent again? | Consent to follow-up
      called: follow-up | further contact
      ask: May we contact you again? | Are you open to a follow-up interview?
      "true": feel free to contact me again | I'm up for a follow-up
      "false": don't contact me afterwards | no follow-up calls
  dialogues:
    - |
      A: Thanks for taking part. How do you get to work?
      U: <current_mode=car|I drive>, although I'd much rather take the <preferred_mode=train|train>.
      A: How many days a week, and how long does it take?
      U: <days|Four>, and about <minutes|50> minutes.
      A: What's your home postcode?
      U: <home_postcode|LS17 6PQ>.
      A: And work?
      U: <work_postcode|BD1 4RT>.
      A: Would you like to enter the draw for a £100 voucher?
      U: <prize_draw=true|I never win anything, but why not>.
      A: May we contact you again?
      U: <follow_up=false|I'd prefer that you didn't>.
    - |
      U: <current_mode=bus|bus>. <minutes|35> min. <days|5> days. <work_postcode|M2 3AE> is work, <home_postcode|M19 2LN> home
      A: How would you prefer to travel?
      U: same as now tbh >> preferred_mode=bus
    - |
      U: I used to cycle until I broke my wrist, and my husband drives, but I go by <current_mode=train|rail> now.
      A: Would you like to go back to cycling?
      U: Very much so. >> preferred_mode=bicycle
    - |
      U: um i get the <current_mode=bus|number forty two double decker> it's <minutes|twenty five> minutes on a good day
      A: How many days a week?
      U: <days|three>
      A: Home postcode?
      U: <home_postcode|n e four five t h>
      A: Work postcode?
      U: oh hang on it's <days|two> days now they changed the policy
      A: Two days. And the work postcode?
      U: no idea sorry
    - |
      U: Who sees these answers? If I entered the draw, would you keep my details?
      A: Only the council's transport team, and for 30 days.
      U: All right. Give me a moment to find my glasses.
    - |
      A: So you travel by bicycle and would prefer a car.
      U: No, it's the opposite. >> current_mode=car; preferred_mode=bicycle
      A: Sorry. Is the journey about 20 minutes?
      U: More like <minutes|30>.
    - |
      U: I go to factory <days|six> days <current_mode=bicycle|with my two wheels, pedaling>.
      A: How would you prefer to travel?
      U: <preferred_mode=any|For me all is same>, only that is cheap.
      A: May we contact you again?
      U: <follow_up=true|Yes, you can call>.
    - |
      U: I live at <home_postcode|CF11 9HW> and work at <work_postcode|NP20 1GF>.
      A: Thank you. Postcodes appear in the published map.
      U: In that case, <home_postcode=none|please delete my home one>.
      A: Done. How do you travel?
      U: Not by car, as I don't own one.
      A: By train, then?
      U: That's right. >> current_mode=train
      A: And how long does it take?
      U: The train is 14 minutes, but the whole trip is <minutes|40>.
    - |
      A: Prize draw? And may we follow up?
      U: <prize_draw=false|no> <follow_up=false|no>
      A: The prize is a year's free travel.
      U: wait really. <prize_draw=true|ok im in>
    - |
      U: honestly don't get me started, 90 minutes it took on Tuesday with the roadworks, normally <minutes|45>, <current_mode=car|sat behind the wheel> like a lemon, if there was a decent <preferred_mode=bus|bus> I'd be on it like a shot
      A: That sounds frustrating.
      U: you have no idea
    - |
      A: Last year you gave OX4 2DU for home and OX1 3QD for work. Still right?
      U: Home hasn't changed. The office has moved to <work_postcode|OX14 4SE>. >> home_postcode=OX4 2DU
    - |
      U: <current_mode=train|train> now, want <preferred_mode=car|car>, <follow_up=true|happy to be interviewed>
      A: Days per week?
      U: <days|5>
      A: Why would you prefer the car?
      U: thinking about it parking is awful, put <preferred_mode=bicycle|bike> as my ideal
      A: Interviews take an hour.
      U: <follow_up=false|an hour?? count me out>
      A: No problem.
      U: cheers

- task: tuition_instalment_payment
  about: Pay school fees
  open: I'd like to pay my child's school fees | I need to make a tuition payment | can I settle the fee invoice
  slots:
    student:
      kind: person
      questions: Which student are the fees for? | Student's name
      called: student's name | student
      ask: Who is the student? | Whose fees are you paying?
      say: the student is <> | these are the fees for <>
      bits: for <>
    cardholder:
      kind: person
      questions: Whose name is on the card? | Cardholder | The person paying
      called: cardholder | name on the card
      ask: What's the name on the card? | Who is paying?
      say: the card is in the name of <> | the payer is <>
    invoice:
      kind: code
      questions: What is the invoice reference? | Invoice number
      called: invoice number | reference
      ask: What's the invoice reference? | Which invoice is it?
      say: the invoice is <> | the reference on the bill is <>
      bits: on invoice <>
    pay_now:
      kind: money
      range: 100-4000
      questions: How much is paid today? | First payment
      called: amount today | first payment
      ask: How much will you pay today? | What's the first payment?
      say: I'll pay <> today | take <> now
    pay_later:
      kind: money
      range: 100-4000
      questions: How much is paid in the second instalment? | Deferred amount
      called: second instalment | later payment
      ask: How much in the second instalment? | And how much later?
      say: I'll pay the other <> later | the second instalment will be <>
    later_date:
      kind: date
      questions: When is the second instalment paid? | Date of the deferred payment
      called: second payment date | instalment date
      ask: When should we take the rest? | What date for the second payment?
      say: take the rest on <> | I can clear the balance on <>
    save_card:
      kind: boolean
      questions: Should the card be stored? | Keep card on file
      called: saving the card | card storage
      ask: Shall I save this card? | Keep the card on file?
      "true": keep my card on file | remember this card for next term
      "false": don't store my card | use the card this once and forget it
    receipt:
      kind: boolean
      questions: Is a receipt wanted? | Send receipt
      called: receipt | proof of payment
      ask: Would you like a receipt? | Shall I send proof of payment?
      "true": send me a receipt | I need proof of payment
      "false": no receipt needed | don't bother with a receipt
  dialogues:
    - |
      U: Good afternoon. I'd like to pay the spring fees for <student|Isabel Moreno>.
      A: Certainly. What's the invoice reference?
      U: <invoice|SP27-0413>.
      A: The total is $3,200. Would you like to split it into $1,600 today and $1,600 on March 1?
      U: I'd rather do <pay_now|$2,000> today and <pay_later|$1,200> on that date. >> later_date=March 1
      A: What's the name on the card?
      U: <cardholder|Raul Moreno>.
      A: Shall I save it?
      U: <save_card=true|Yes, that will save me typing it again>.
      A: And a receipt?
      U: <receipt=true|My accountant will insist on one>.
    - |
      U: inv <invoice|TF8821>, <pay_later|£400> on <later_date|feb 26> and <pay_now|£650> now, <receipt=false|no receipt>
      A: Student and cardholder?
      U: <student|omar siddiqui>, <cardholder|farah siddiqui>
    - |
      U: I'm a mature student paying my own fees. My name is <student|Beatrice Lund>.
      A: And the name on the card?
      U: The same. >> cardholder=Beatrice Lund
      A: How much today?
      U: <pay_now|£900>.
    - |
      U: hi i'm the grandmother <cardholder|rose tillery> paying for <student|marcus tillery> the reference is <invoice|k seven four two b>
      A: How much will you pay today?
      U: <pay_now|five hundred dollars>
      A: And later?
      U: same again >> pay_later=five hundred dollars
      A: On what date?
      U: <later_date=any|oh any day you like dear>
      A: Shall I keep the card on file?
      U: <save_card=false|i don't trust computers with that>
    - |
      U: Is there a charge if I pay half after April 15? Last term it was $35.
      A: There's no charge now.
      U: Oh, good. I'll come back once I've spoken to Mr. Bell in the office.
    - |
      A: That's €300 today and €1,100 on 5 May. Shall I go ahead?
      U: The date is fine, but I wanted the larger amount today and the smaller one then. >> later_date=5 May; pay_now=€1,100; pay_later=€300
    - |
      U: I pay for my son <student|Minh Tran>, card is of me, <cardholder|Lan Tran>.
      A: That card was declined.
      U: Sorry. I use card of my husband, <cardholder|Duc Tran>. <save_card=false|Please not save it>.
    - |
      U: I can pay <pay_now|$750> now and the remaining <pay_later|$1,050> on <later_date|January 29>.
      A: Which invoice?
      U: <invoice|A-55190>.
      A: That one is already paid.
      U: Oops, that's the autumn bill. It's <invoice|A-56302>.
      A: Found it. The second payment will be taken automatically.
      U: Then <later_date=none|don't set its date yet>. I need to check when my bonus arrives.
      A: Fine. Would you like a receipt?
      U: <receipt=false|The bank statement will do>.
    - |
      A: Save the card, and send a receipt?
      U: <save_card=true|yes> to <receipt=true|both>
      A: Done.
      U: hang on its my work card, <save_card=false|better not keep it>
    - |
      U: ok so I have two at the school, Ben's is sorted, this is for <student|Chloe Hartigan>, bill says £2,340 but I can only manage <pay_now|£1,000> today what with the boiler
      A: Shall I schedule the other £1,340 for 30 April?
      U: yeah go for it >> pay_later=£1,340; later_date=30 April
    - |
      A: How much will you pay today?
      U: The invoice number is <invoice|FEE2290>.
      A: Thank you. And the amount?
      U: <pay_now|$425>. Sorry, <pay_now|$452>.
      A: Paid.
      U: Thanks so much. Enjoy the holidays!
    - |
      U: <pay_now|$300> now <pay_later|$600> later, <receipt=false|skip the receipt>
      A: Your bursary may cover the second part.
      U: oh nice. <pay_later=none|take the 2nd payment off then>. and <receipt=true|guess i need a receipt for the bursary ppl>

- task: sailing_club_membership
  about: Join a sailing club
  open: I'd like to join the sailing club | how do I become a member | I want to apply for club membership
  slots:
    category:
      kind: choice
      choices:
        single: individual | solo
        family: household | parents and kids
        student: university | undergraduate
        social: non-sailing | clubhouse only
      questions: Which membership category is wanted? | Membership type
      called: category | membership type
      ask: Which membership would you like? | What category?
      say: I'd like <> membership | put me down for the <> rate
      bits: on <> membership
      hints:
        social: I only want to use the bar
        family: it's for me, my wife and the children
    proposer:
      kind: person
      questions: Which member proposes the applicant? | Proposer
      called: proposer
      ask: Who is proposing you? | Name of your proposer?
      say: <> is proposing me | my proposer is <>
      bits: proposed by <>
    seconder:
      kind: person
      questions: Which member seconds the application? | Seconder
      called: seconder
      ask: Who is seconding you? | And your seconder?
      say: <> will second me | my seconder is <>
      bits: seconded by <>
    years_sailing:
      kind: integer
      range: 2-40
      questions: For how many years has the applicant sailed? | Years of experience
      called: experience | years of sailing
      ask: How many years have you been sailing? | Years of experience?
      say: I've sailed for <> years | I have <> years on the water
    duties:
      kind: choice
      multiple: true
      choices:
        safety boat: rescue cover | the RIB
        galley: kitchen work | cooking
        race officer: starting races | the race box
        maintenance: repairs | DIY
      questions: Which volunteer duties will the member do? | Duty roster choices
      called: duties | volunteer jobs
      ask: Which duties could you help with? | What shall I put on the rota?
      say: I can help with <> | put me on the rota for <>
    email:
      kind: email
      questions: What is the applicant's email address? | Contact email
      called: email | email address
      ask: What's your email? | Where shall we send the welcome pack?
      say: my email is <> | write to me at <>
    berth:
      kind: boolean
      questions: Is a space in the boat park needed? | Boat storage wanted
      called: boat park space | berth
      ask: Do you need a space for a boat? | Will you keep a boat here?
      "true": I need somewhere to keep my dinghy | I'd like a berth
      "false": I don't have a boat to store | I'll trail my boat home each time
    can_swim:
      kind: boolean
      questions: Can the applicant swim? | Able to swim 50 metres
      called: swimming | swimming ability
      ask: Can you swim? | Can you swim 50 metres?
      "true": I'm a strong swimmer | I can swim fine
      "false": I can't swim | I never learned to swim
  dialogues:
    - |
      U: Hello, I'd like to join <category=family|with my partner and our two boys>.
      A: Wonderful. Who are your proposer and seconder?
      U: <proposer|Alan Frith> and <seconder|Judith Penhale>.
      A: How long have you been sailing?
      U: <years_sailing|Twelve> years. The boys are 8 and 10 and have only just started.
      A: Which duties could you do?
      U: I'm happy <duties+safety boat|fishing people out of the water>, or in the <duties+galley|galley>.
      A: Do you need a space for a boat?
      U: <berth=true|Yes, for a Wayfarer>.
      A: And your email?
      U: <email|h.trelawny@example.com>
      A: The committee meets on the 12th.
      U: I'll keep my fingers crossed.
    - |
      U: <category=student|student> rate, <years_sailing|3> yrs exp, <can_swim=true|can swim>, <berth=false|no boat>, <email|jo22@example.edu>
      A: Who is proposing you?
      U: <proposer=any|dont know anyone, whoever you can assign is fine>
    - |
      U: <seconder|Martin Oyelaran> has agreed to second me, and <proposer|Sue Blakey> is proposing.
      A: A proposer needs five years' membership, and Sue has three. Martin has nine.
      U: Then let's have them swap roles. >> proposer=Martin Oyelaran; seconder=Sue Blakey
    - |
      U: yeah i <category=social|won't be going on the water i just like the clubhouse> i mean <can_swim=false|i sink like a stone>
      A: What's your email?
      U: <email|barry dot noakes at example dot org>
    - |
      U: How much is family membership compared with single? And is there a waiting list for berths?
      A: £310 and £190. There's no wait at present.
      U: Thanks. Peter Lamb said it was a friendly club.
    - |
      U: I sail since <years_sailing|20> years in Baltic Sea. I join <category=single|only myself>.
      A: Could you be a race officer?
      U: My English is not enough for radio. But I can <duties+maintenance|repair and paint things>.
      A: We also need safety boat crew.
      U: Yes, this also. >> duties+safety boat
      A: Can you swim?
      U: <can_swim=true|Like fish>
      A: Do you need boat storage?
      U: <berth=false|My boat stays in Gdansk>
    - |
      A: I have single membership, proposed by Ian Roe and seconded by Kate Dunn.
      U: Kate has gone abroad, so <seconder|Philip Ashe> is seconding instead. Otherwise correct. >> category=single; proposer=Ian Roe
    - |
      U: duties <duties+galley|kitchen> + <duties+race officer|race box>
      A: The galley shift starts at 7 am.
      U: lol <duties-galley|not kitchen then>. <duties+maintenance|diy> instead
    - |
      U: I'm applying for <category=single|individual> membership, and <berth=false|I won't need storage>.
      A: Who is your proposer?
      U: <proposer|Gemma Royle>.
      A: Seconder?
      U: Probably <seconder|Tariq Malik>.
      A: I'll write to them both today.
      U: Oh, <seconder=none|leave Tariq off until I've asked him>.
      A: Will do. Anything else?
      U: Yes, I've decided to buy that Laser, so <berth=true|I will need a space>.
    - |
      A: How many years have you sailed?
      U: well dad had me in a Mirror at 6 and I'm 44 now but there was a massive gap so call it <years_sailing|15>
      A: As you're at university, shall I put you on the student rate?
      U: I teach there! so no, <category=single|just the ordinary one person one>
    - |
      A: Can you swim, and will you keep a boat here?
      U: <can_swim=true|Yes>, and <berth=false|no>.
      A: Any duties?
      U: <duties=any|Put me wherever you're short>.
    - |
      U: email <email|nwhite@example.net>, not social membership i want to actually sail
      A: Is it just for you?
      U: yep >> category=single
      A: I'll send the form to nwhite@example.net.
      U: use <email|nat.white@example.com> actually, other ones full

- task: home_extension_permit
  about: Apply for a building permit for work on a house
  open: I need a building permit | I'd like to apply for permission to build | we're planning some building work at home
  slots:
    site:
      kind: address
      questions: Where will the work be done? | Site address
      called: site address | property address
      ask: What's the address of the property? | Where is the work?
      say: the work is at <> | the site is <>
      bits: at <>
    mailing:
      kind: address
      questions: Where should letters be sent? | Mailing address
      called: mailing address | postal address
      ask: Where should we send the paperwork? | What's your mailing address?
      say: send the letters to <> | my mail goes to <>
    project:
      kind: choice
      choices:
        deck: raised patio | wooden terrace
        garage: carport | car shelter
        loft conversion: attic room | dormer
        sunroom: conservatory | glass extension
      questions: What is being built? | Type of project
      called: project | type of work
      ask: What are you building? | What kind of project is it?
      say: we're adding a <> | I want to build a <>
      bits: for a <>
    contractor:
      kind: company
      questions: Which firm does the work? | Contractor
      called: contractor | builder
      ask: Who's your contractor? | Which firm is building it?
      say: <> is doing the work | we've hired <>
    cost:
      kind: money
      range: 3000-80000
      questions: What will the work cost? | Estimated project value
      called: cost | estimate
      ask: What's the estimated cost? | How much will the job come to?
      say: it'll cost about <> | the estimate is <>
    begins:
      kind: date
      questions: When does work begin? | Construction start
      called: start date
      ask: When will work begin? | Start date?
      say: we break ground on <> | work starts on <>
      bits: starting <>
    ends:
      kind: date
      questions: When will work be finished? | Completion date
      called: completion date | finish date
      ask: When will it be finished? | Expected completion?
      say: it should be done by <> | they finish on <>
    electrical:
      kind: boolean
      questions: Does the project involve electrical work? | New wiring included
      called: electrical work | wiring
      ask: Is there any electrical work? | Will there be new wiring?
      "true": we're adding lights and outlets | it needs new wiring
      "false": there's no electrical work | we aren't touching the wiring
    owner:
      kind: boolean
      questions: Does the applicant own the property? | Applicant is owner
      called: ownership
      ask: Do you own the property? | Are you the owner?
      "true": I own the house | the deed is in my name
      "false": I'm only the tenant | the house belongs to someone else
  dialogues:
    - |
      U: I'd like a permit for a <project=deck|deck> at <site|48 Juniper Lane>. <owner=true|I own the house>.
      A: Should we send the paperwork there too?
      U: Yes, please. >> mailing=48 Juniper Lane
      A: Who is the contractor, and what's the cost?
      U: <contractor|Redwood Outdoor>, and <cost|$11,400>.
      A: When will work start and finish?
      U: It should be finished by <ends|May 21>, if they start on <begins|May 3>.
      A: Any electrical work?
      U: <electrical=false|Only solar lanterns, so no>.
      A: The fee is $180.
      U: That's fine. I'll bring a check on Friday.
    - |
      U: <project=garage|garage>, <site|902 elm st>, mail to <mailing|15 harbor rd>, <cost|$28k>, <electrical=true|wiring for an ev charger>
      A: Are you the owner?
      U: <owner=false|its my moms>
    - |
      U: We had three quotes. Apex wanted $60,000, but we chose <contractor|Hollis and Sons> at <cost|$47,500> to <project=loft conversion|turn the attic into a bedroom>.
      A: When do they start?
      U: <begins|February 8>.
      A: Review takes until February 20. Could you start on February 22?
      U: I suppose we'll have to. >> begins=February 22
    - |
      U: hi it's for a <project=sunroom|conservatory> at <site|twelve orchard close>
      A: Mailing address?
      U: we're staying at <mailing|seven mill lane> while it's going on
      A: Contractor?
      U: <contractor|clearview glazing>
      A: Cost?
      U: they finish on <ends|july ninth>
      A: Thanks. And the cost?
      U: <cost|nineteen thousand pounds>
    - |
      U: Would I need a permit for a deck under 30 inches? My neighbor at 22 Pine Street didn't get one.
      A: Not if it's detached from the house.
      U: And if it had lights?
      A: Then you'd need an electrical permit.
      U: Okay, I'll think about the design.
    - |
      A: The site is 5 Quarry Road and letters go to 310 King Street, correct?
      U: You've mixed them up. We're building at the King Street one. >> site=310 King Street; mailing=5 Quarry Road
    - |
      U: I want to make <project=garage|small building for keep my car>. Builder is <contractor|Novak Construction>.
      A: Their registration has expired.
      U: Really? Then <contractor=none|remove them>, I will search other.
      A: Is it your property?
      U: <owner=true|Yes, I bought in 2019>.
    - |
      U: Work runs from <begins|April 5> to <ends|June 18>, and <electrical=false|there's no wiring involved>.
      A: What are you building?
      U: It isn't a full extension, just a <project=sunroom|glass room on the back>.
      A: Will it have heating or sockets?
      U: Oh, <electrical=true|two sockets, so I suppose there is wiring>.
      A: The estimated cost?
      U: <cost|£23,000>.
      A: So April 5 to June 18, at £23,000.
      U: Push the finish to <ends|July 2>, to be safe.
    - |
      A: Where should we send the paperwork?
      U: <mailing=any|doesnt matter, i only read the emails>
      A: And the site?
      U: <site|77 Birchwood Ave>
    - |
      U: so it was going to be a garage, then my wife saw the price, so now its a <project=deck|deck>, one day job they reckon, starting <begins|March 13>
      A: And the completion date?
      U: same day like I said >> ends=March 13
    - |
      A: Do you own the property, and is there electrical work?
      U: <owner=false|I manage it for the landlord>. <electrical=true|It's being completely rewired>.
      A: Shall I list Bright Build as the contractor, as on your last permit?
      U: Certainly not. We're using <contractor|Marlow Homes>.
    - |
      U: est <cost|$9,000>, start <begins|aug 2>
      A: The fee is 2% of the estimate.
      U: hm <cost=none|leave cost blank til i get the final quote>
