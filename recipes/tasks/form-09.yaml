- task: summer_camp_enrolment
  about: Enrol a child in a summer day camp
  open: I'd like to enroll my child in summer camp | is camp registration open | I need to sign my kid up for camp
  slots:
    camper:
      kind: first_name
      questions: What is the camper's first name? | Child being enrolled
      called: camper's name | child's name
      ask: What's the camper's name? | Who are you enrolling?
      say: my son is called <> | the camper is <>
      bits: for <>
    buddy:
      kind: first_name
      questions: Which friend should be in the same group? | Buddy request
      called: buddy | friend request
      ask: Any friend they'd like to be grouped with? | Who is their buddy?
      say: put her in a group with <> | he wants to be with his friend <>
    morning:
      kind: choice
      choices: &acts
        swimming: pool time | water sports
        art: painting | crafts
        coding: programming | computers
        drama: acting | theater
        soccer: football
      questions: Which activity is taken in the morning? | Morning session
      called: morning activity | morning session
      ask: Which activity in the morning? | What for the morning session?
      say: <> in the morning | before lunch she'd like <>
    afternoon:
      kind: choice
      choices: *acts
      questions: Which activity is taken in the afternoon? | Afternoon session
      called: afternoon activity | afternoon session
      ask: And in the afternoon? | What for after lunch?
      say: <> in the afternoon | after lunch he wants <>
    start:
      kind: date
      questions: On which day does the camper start? | First day of camp
      called: start date | first day
      ask: When will they start? | First day?
      say: she'd start on <> | his first day would be <>
      bits: starting <>
    weeks:
      kind: integer
      range: 2-8
      questions: For how many weeks is the child enrolled? | Weeks of camp
      called: number of weeks | weeks
      ask: How many weeks? | For how long?
      say: we want <> weeks | sign him up for <> weeks
      bits: for <> weeks
    allergies:
      kind: text
      multiple: true
      examples: peanuts | eggs | wasps | sesame | dairy | pollen | strawberries | tree nuts | gluten
      questions: What is the child allergic to? | Allergies
      called: allergies
      ask: Any allergies? | Is your child allergic to anything?
      say: she's allergic to <> | he reacts to <>
    lunch:
      kind: boolean
      questions: Does the camp provide lunch? | Hot lunch plan
      called: lunch plan | camp lunch
      ask: Would you like the lunch plan? | Shall we provide lunch?
      "true": add the lunch plan | she'll eat your lunches
      "false": I'll pack his lunch | no lunch plan
    late_care:
      kind: boolean
      questions: Is extended care needed after camp? | Late pickup
      called: extended care | late pickup
      ask: Do you need extended care? | Will you need late pickup?
      "true": we need the late pickup | I can't get there when camp ends
      "false": no extended care | I'll collect at the normal time
  dialogues:
    - |
      U: Hi, I'd like to enroll <camper|Nora> for <weeks|three> weeks, starting <start|June 21>.
      A: Which activities, morning and afternoon?
      U: <morning=art|Art>, then <afternoon=swimming|swimming>.
      A: Any friend she'd like to be with?
      U: <buddy|Zoe>, from her class.
      A: Any allergies?
      U: <allergies+|Sesame>. She has outgrown the egg allergy.
      A: Would you like the lunch plan?
      U: <lunch=false|With the allergy, I'd feel safer packing it>.
      A: Camp ends at 3 pm. Do you need extended care?
      U: <late_care=true|I don't finish work until five>.
    - |
      U: <camper|max>, <afternoon=coding|coding> pm <morning=soccer|soccer> am, <weeks|2> wks from <start|july 5>, <lunch=true|w lunch>
      A: Afternoon coding is full, but both run at the other time too. Swap them?
      U: ya >> morning=coding; afternoon=soccer
    - |
      U: so <buddy|theo> is already signed up and my boy <camper|isaac> wants to be in his group and he'd <morning=swimming|be in the pool> first thing
      A: And in the afternoon?
      U: more of the same he's a fish >> afternoon=swimming
    - |
      U: Is drama suitable for a shy seven-year-old? And is there a discount for six weeks?
      A: Very much so, and it's 10% off.
      U: Thanks, I'll see what she thinks.
    - |
      A: I have Ella as the camper, with Grace as her buddy.
      U: Grace is my daughter. Ella is the friend. >> camper=Grace; buddy=Ella
    - |
      U: I want register my daughter <camper|Mei>.
      A: Which activity in the morning?
      U: <morning=drama|She love to be on the stage>
      A: And the afternoon?
      U: <afternoon=any|You can choose, she like all>
      A: Allergies?
      U: <allergies+|Peanut> and <allergies+|shrimp>
      A: Could she start on July 12?
      U: Better <start|July 19>, before we visit grandmother.
      A: For how many weeks?
      U: <weeks|4>
    - |
      U: He's allergic to <allergies+|wasps> and <allergies+|kiwi>.
      A: Wasps and kiwi.
      U: Sorry, <allergies-kiwi|kiwi is his sister>. For him it's <allergies+|walnuts>.
    - |
      A: Lunch plan? Extended care?
      U: <lunch=true|yes> to lunch, <late_care=false|grandma's picking up at 3>
      A: Lunch is $60 a week.
      U: sixty! <lunch=false|sandwiches it is>
    - |
      U: Please sign up <camper|Diego> and put him with <buddy|Liam>.
      A: For how many weeks?
      U: He'd start on <start|August 2>.
      A: And how many weeks?
      U: <weeks|Two>.
      A: Morning activity?
      U: Not soccer, as he's hurt his ankle. <morning=coding|Something with computers>.
      A: All set.
      U: Apparently he and Liam have fallen out. <buddy=none|Drop the buddy request>.
    - |
      U: last year she did 5 weeks of soccer and was sick of it by the end so this time <weeks|3> weeks, <morning=art|making things with glue and paint> mornings and <afternoon=drama|theater> after lunch
      A: Sounds lovely.
      U: my kitchen table disagrees
    - |
      A: That's swimming in the morning and art in the afternoon, from June 28.
      U: Make the afternoon <afternoon=soccer|soccer>, and the rest is right. >> morning=swimming; start=June 28
    - |
      U: <weeks|six> weeks no <weeks|five> weeks and <late_care=true|we'll need the late pickup>
      A: Shall I add the lunch plan?
      U: what do they usually serve

- task: wholesale_trade_account
  about: Open a trade account with a wholesaler
  open: I'd like to open a trade account | we want to buy from you wholesale | can my business get an account
  slots:
    business:
      kind: company
      questions: What is the applicant's business called? | Business name
      called: business name | company name
      ask: What's your business called? | Company name?
      say: our business is <> | I own <>
      bits: for <>
    trade_reference:
      kind: company
      questions: Which supplier will give a trade reference? | Trade referee
      called: trade reference | referee
      ask: Which supplier can vouch for you? | Trade reference?
      say: <> can give us a reference | our trade reference is <>
    sector:
      kind: choice
      choices:
        restaurant: bistro | diner
        cafe: coffee shop | tea room
        hotel: guesthouse | inn
        grocery: corner shop | convenience store
      questions: What kind of business is it? | Business type
      called: business type | sector
      ask: What kind of business is it? | Which sector are you in?
      say: we run a <> | it's a small <>
    monthly_spend:
      kind: money
      range: 400-9000
      questions: How much will the business spend each month? | Expected monthly purchases
      called: monthly spend | expected spend
      ask: How much will you spend a month? | Expected monthly spend?
      say: we'd spend about <> a month | our monthly orders come to <>
    credit_limit:
      kind: money
      range: 1000-20000
      questions: What credit limit is requested? | Credit line
      called: credit limit | limit
      ask: What credit limit would you like? | How much credit do you need?
      say: we'd like a limit of <> | give us <> of credit
    orders_email:
      kind: email
      questions: Where do order confirmations go? | Ordering email
      called: orders email | ordering address
      ask: Which email for orders? | Where should confirmations go?
      say: send order confirmations to <> | our ordering email is <>
    invoices_email:
      kind: email
      questions: Where do invoices go? | Accounts email
      called: invoice email | accounts email
      ask: And for invoices? | Which email should get the bills?
      say: invoices go to <> | send the bills to <>
    vat_registered:
      kind: boolean
      questions: Is the business registered for VAT? | VAT status
      called: VAT registration | VAT status
      ask: Are you VAT registered? | Do you have a VAT number?
      "true": we're VAT registered | we have a VAT number
      "false": we're under the VAT threshold | we aren't registered for VAT
    delivery:
      kind: boolean
      questions: Does the business want deliveries? | Delivered rather than collected
      called: delivery | deliveries
      ask: Would you like deliveries? | Should we deliver to you?
      "true": we need it delivered | add us to your van route
      "false": we'll collect from the depot | no deliveries needed
  dialogues:
    - |
      U: Good morning. I run a <sector=cafe|coffee shop> called <business|The Daily Grind> and would like an account.
      A: What would you spend each month, and what limit would you like?
      U: About <monthly_spend|£1,800>, and <credit_limit|£4,000>.
      A: New accounts start at £2,500. Is that acceptable?
      U: That will do for now. >> credit_limit=£2,500
      A: Which email for orders?
      U: <orders_email|kitchen@example.com>
      A: And invoices?
      U: The same one, please. >> invoices_email=kitchen@example.com
      A: Can you name a trade reference?
      U: <trade_reference|Meadow Dairies>. We've used them for six years.
    - |
      U: <business|Patel Stores>, <sector=grocery|corner shop>, <vat_registered=true|vat reg>, <delivery=false|will collect>, bills to <invoices_email|accts@example.org> orders to <orders_email|raj@example.org>
      A: Monthly spend?
      U: <monthly_spend|5k>
    - |
      U: hi <trade_reference|coastal fish> said they'd vouch for us we're <business|the anchor> it's <sector=hotel|twelve bedrooms on the seafront bed and breakfast>
      A: Would you like deliveries?
      U: <delivery=true|well i can't fit it in the mini>
    - |
      U: Is there a minimum order? Booker wants £150. And would I need to be VAT registered?
      A: It's £100 for delivery, and no.
      U: Thanks. We don't open until spring, so I'll be back.
    - |
      A: You expect to spend $6,000 a month, with a $3,000 limit.
      U: Those should be swapped. >> monthly_spend=$3,000; credit_limit=$6,000
    - |
      U: We open new <sector=restaurant|place for dinner, Lebanese kitchen, forty seats>. Name is <business|Cedar House>.
      A: Are you VAT registered?
      U: <vat_registered=false|Not yet>
      A: What credit limit would you like?
      U: <credit_limit=any|What you can give, any is good>
      A: Trade reference?
      U: <trade_reference|Haddad Imports>
      A: We'll contact them today.
      U: Wait, is company of my cousin, maybe not allowed. <trade_reference=none|Delete it>.
      A: Done.
      U: Also accountant tell me now <vat_registered=true|the VAT number arrived yesterday>.
    - |
      U: Use <orders_email|chef@example.net> for everything. >> invoices_email=chef@example.net
      A: Orders and invoices both.
      U: On second thoughts, he never opens bills. Send those to <invoices_email|linda@example.net>.
    - |
      A: VAT registered? Want deliveries?
      U: <vat_registered=true|yes> <delivery=true|yes>
      A: We reach your area on Thursdays only.
      U: shut thursdays. <delivery=false|ill come get it>
    - |
      U: I'd like an account for <business|Willow Tearooms>.
      A: Is that a restaurant?
      U: Not really. <sector=cafe|We just do tea and cakes>.
      A: Monthly spend?
      U: Our reference would be <trade_reference|Cotswold Flour>.
      A: Thank you. And the spend?
      U: We take £9,000 a month, and would spend around <monthly_spend|£1,200> with you.
      A: And the limit?
      U: The same figure is fine. >> credit_limit=£1,200
    - |
      U: we were with Brakes for years but after the frozen prawn incident never again, dont use them as a ref lol, use <trade_reference|Greenleaf Produce>, and I'd want <credit_limit|£10,000> credit for the christmas rush
      A: Understood.
      U: dont ask about the prawns
    - |
      A: I have Luna Bistro, a restaurant, with invoices to pay@example.com.
      U: It's <business|Luca Bistro>. Everything else is correct. >> sector=restaurant; invoices_email=pay@example.com
    - |
      U: orders go to <orders_email|stock at example dot com> and we spend about <monthly_spend|two thousand dollars>
      A: Shall I request a $5,000 limit?
      U: no hold off on that

- task: open_burn_permit
  about: Apply for a permit to burn outdoors
  open: I need a burn permit | I'd like permission for an outdoor fire | can I get a permit to burn on my land
  slots:
    address:
      kind: address
      questions: Where is the burn? | Burn site address
      called: address | burn site
      ask: Where will you be burning? | What's the address?
      say: the burn is at <> | my property is <>
      bits: at <>
    materials:
      kind: choice
      multiple: true
      choices:
        leaves: leaf litter | fall rakings
        branches: tree limbs | brush
        stumps: tree roots | root balls
        crop stubble: field residue | straw
        lumber: old boards | scrap wood
      questions: What will be burned? | Materials
      called: materials | things to burn
      ask: What are you burning? | Which materials?
      say: I'm burning <> | there's a pile of <>
    burn_date:
      kind: date
      questions: On which day is the burn? | Burn date
      called: burn date | day
      ask: Which day? | When do you plan to burn?
      say: I want to burn on <> | the fire is planned for <>
      bits: for <>
    light_at:
      kind: time
      questions: When is the fire lit? | Ignition time
      called: lighting time | start time
      ask: What time will you light it? | Start time?
      say: I'll light it at <> | we'd start the fire at <>
    out_by:
      kind: time
      questions: By when is the fire out? | Extinguish time
      called: finish time | end time
      ask: When will it be out? | By what time will you put it out?
      say: it'll be out by <> | I'll douse it at <>
    feet_to_building:
      kind: integer
      range: 25-400
      questions: How many feet is the fire from the nearest building? | Distance to structures (ft)
      called: distance to buildings | distance from the house
      ask: How many feet from the nearest building? | How far from any structure?
      say: it's <> feet from the house | the nearest building is <> feet away
    feet_to_road:
      kind: integer
      range: 25-600
      questions: How many feet is the fire from the road? | Distance to the road (ft)
      called: distance to the road | road distance
      ask: How many feet from the road? | And from the road?
      say: it's <> feet from the road | the highway is <> feet off
    water:
      kind: boolean
      questions: Is water available at the site? | Water source on hand
      called: water supply | water
      ask: Do you have water on hand? | Will a hose reach?
      "true": I have a hose right there | there's a water tank on site
      "false": there's no water out there | the hose doesn't reach
    neighbors_told:
      kind: boolean
      questions: Have the neighbors been told? | Neighbors notified
      called: neighbor notice | neighbor notification
      ask: Have you told your neighbors? | Do the neighbors know?
      "true": the neighbors know | I've warned next door
      "false": I haven't told the neighbors | next door doesn't know yet
  dialogues:
    - |
      U: Hello, I'd like to burn some <materials+branches|tree limbs> from the storm at <address|1460 Ridge Road>.
      A: Which day, and what hours?
      U: <burn_date|Saturday>, from <light_at|9 am> to <out_by|1 pm>.
      A: How many feet from the nearest building, and from the road?
      U: About <feet_to_building|80> and <feet_to_road|200>.
      A: Do you have water on hand?
      U: <water=true|The garden hose reaches easily>.
      A: Have you told your neighbors?
      U: <neighbors_told=false|I was going to do that tonight>.
      A: Your permit number is 5521.
      U: Thank you. I'll write that down.
    - |
      U: <materials+leaves|leaves> n <materials+lumber|old fence boards>, <burn_date|tomorrow>, <feet_to_road|150> ft from road <feet_to_building|60> from barn
      A: Are the boards painted or treated? If so they can't be burned.
      U: painted. <materials-lumber|fine leave em out>
    - |
      U: yeah i'm burning off <materials+crop stubble|what's left of the wheat after harvest> it'll be out by <out_by|five p m> lighting around <light_at|ten a m> and <water=true|i got the tanker standing by>
      A: Which day?
      U: <burn_date=any|any day the wind's down you pick>
    - |
      U: Do I need a permit for a small fire pit? And is 20 feet from the house enough?
      A: Not for a pit under three feet, but it should be 25 feet away.
      U: Good. My neighbor was fined $200 in May, so I wanted to check.
    - |
      A: That's 300 feet from the house and 75 from the road.
      U: No, it's 75 from the house and 300 from the road. >> feet_to_building=75; feet_to_road=300
    - |
      U: I take out three trees and want burn <materials+stumps|the bottom part with roots>.
      A: What's the address?
      U: <address|72 Orchard Lane>
      A: Is there water at the site?
      U: <water=false|No, is far from tap>
      A: You must have water to get the permit.
      U: Ok, <water=true|I will put there two big barrels full>.
      A: Which day?
      U: <burn_date|March 13>
      A: Burning is allowed from 8 am to 4 pm. Shall I put those hours?
      U: Yes please >> light_at=8 am; out_by=4 pm
    - |
      U: I'd like to light it at <light_at|2 pm> and have it out by <out_by|8 pm>.
      A: Fires must be out by sunset, at 5:30 pm.
      U: All right, out by then, and I'll start at <light_at|11 am>. >> out_by=5:30 pm
    - |
      A: Water on hand? Neighbors told?
      U: <water=true|yep> and <neighbors_told=false|nope>
      A: Please tell them before you light it.
      U: <neighbors_told=true|just texted em all>
    - |
      U: I need a permit for <burn_date|April 3>.
      A: What are you burning?
      U: Only <materials+branches|brush>. No leaves, as we compost those.
      A: How far from the nearest building?
      U: <feet_to_building|100> feet.
      A: And from the road?
      U: About the same. >> feet_to_road=100
      A: High winds are forecast that day.
      U: Then <burn_date=none|take the date off>, and I'll call when it calms down.
    - |
      U: so I live in town at 5 Main but the pile's out at the cabin, <address|3300 Lake Shore Road>, its like 10 feet across, mostly <materials+leaves|leaves>, and <neighbors_told=true|old Hank next door knows, hes the only one for miles>
      A: How far from the cabin?
      U: fifty, no more like <feet_to_building|70> feet
    - |
      A: What time will you light it?
      U: It's <feet_to_road|120> feet from the road, before I forget.
      A: Thanks. And the time?
      U: <light_at|7:30 am>.
    - |
      A: Same as last year, branches at 19 Mill Pond Road?
      U: yes plus some <materials+stumps|stumps> >> materials+branches; address=19 Mill Pond Road

- task: court_fine_payment
  about: Arrange to pay a court fine
  open: I need to pay a court fine | I'd like to set up payments on my fine | I got a notice about a fine I owe
  slots:
    case_number:
      kind: code
      questions: What is the case number? | Court reference
      called: case number | reference
      ask: What's the case number? | Which reference is on the notice?
      say: the case number is <> | my notice says case <>
      bits: on case <>
    surname:
      kind: last_name
      questions: What is the surname of the person fined? | Defendant's last name
      called: surname | last name
      ask: What surname is on the notice? | Last name?
      say: the surname is <> | it's under the name <>
    lump_sum:
      kind: money
      range: 20-600
      questions: How much is paid today? | Initial lump sum
      called: payment today | lump sum
      ask: How much can you pay today? | What will you pay now?
      say: I can pay <> today | take <> now
    instalment:
      kind: money
      range: 5-150
      questions: How much is each later instalment? | Regular instalment amount
      called: instalment | regular payment
      ask: How much for each instalment? | What can you pay each time after that?
      say: each instalment would be <> | then <> per payment
    frequency:
      kind: choice
      choices:
        weekly: every week | once a week
        fortnightly: every two weeks | every other week
        monthly: every month | once a month
      questions: How often are instalments paid? | Payment frequency
      called: frequency | schedule
      ask: How often can you pay? | Weekly, fortnightly or monthly?
      say: I'll pay <> | take it <>
    first_due:
      kind: date
      questions: When is the first instalment due? | First instalment date
      called: first instalment date | start date
      ask: When should the instalments start? | First instalment date?
      say: start the instalments on <> | the first one can go on <>
    hearing_date:
      kind: past_date
      questions: When was the fine imposed? | Date of the hearing
      called: hearing date | court date
      ask: When was the hearing? | On what date were you fined?
      say: I was in court on <> | the hearing was on <>
    on_benefits:
      kind: boolean
      questions: Does the payer receive benefits? | Receives state benefits
      called: benefits | benefit status
      ask: Do you receive benefits? | Are you on any state support?
      "true": I'm on Universal Credit | I live on benefits
      "false": I don't claim anything | I'm not on benefits
    reminders:
      kind: boolean
      questions: Are text reminders wanted? | Payment reminders
      called: reminders | text reminders
      ask: Would you like text reminders? | Shall we remind you before each payment?
      "true": text me before each one | I'd like reminders
      "false": no reminders | don't send me texts
  dialogues:
    - |
      U: Hello, I was fined £440 on <hearing_date|December 8> and can't pay it all at once.
      A: What's the case number and your surname?
      U: <case_number|26MC4471>, <surname|Redfern>.
      A: How much can you pay today?
      U: <lump_sum|£100>, and then <instalment|£40> <frequency=monthly|a month>.
      A: Starting on January 28?
      U: Yes, that's just after payday. >> first_due=January 28
      A: Do you receive benefits?
      U: <on_benefits=false|No, only my wages>.
      A: Would you like reminders?
      U: <reminders=true|Please. I can't afford to forget>.
    - |
      U: case <case_number|TR90215> <surname|diaz>. <instalment|$25> <frequency=weekly|a wk> from <first_due|jan 8>, <lump_sum|$50> now
      A: Reminders?
      U: <reminders=false|no>
    - |
      U: it's <case_number|b x four four nine one> and <on_benefits=true|i'm on jobseeker's> so i can only do <instalment|ten pounds> <frequency=fortnightly|every other week>
      A: Could you manage fifteen?
      U: not and eat no
    - |
      U: What happens if I miss a payment? And could I pay £5 a week if I lost my job?
      A: We'd write to you first, and the rate can be reviewed.
      U: Okay. I need to find the letter before I go any further.
    - |
      A: That's £20 today and instalments of £150.
      U: No, no. The big one is today. >> lump_sum=£150; instalment=£20
    - |
      U: My name is Popescu but fine is for my brother-in-law, <surname|Ionescu>. I help him with English.
      A: When was the hearing?
      U: <hearing_date|19 November>
      A: How much can he pay today?
      U: <lump_sum|£60>
      A: And each instalment?
      U: Same like today. >> instalment=£60
      A: How often?
      U: <frequency=monthly|One time in month>
      A: Starting when?
      U: <first_due=any|He says any date is ok>
    - |
      U: I'd like to pay <instalment|$30> <frequency=monthly|monthly>.
      A: The court needs at least $30 every two weeks. Can you do that?
      U: It will be tight, but yes. >> frequency=fortnightly
    - |
      U: <lump_sum|£200> today
      A: That payment was declined.
      U: ah wages not in. <lump_sum=none|scrap todays payment>, just do instalments from <first_due|friday>
    - |
      A: Are you on benefits, and do you want reminders?
      U: <on_benefits=true|Yes>, and <reminders=true|yes>.
      A: We'd text the number on the notice.
      U: That's the family phone, and they don't know about this. <reminders=false|Please don't>.
    - |
      U: My case number is <case_number|CR-77120>.
      A: I can't find it. What's the surname?
      U: <surname|Whitaker>, with one T.
      A: Could you check the number?
      U: Sorry, it's <case_number|CR-77210>.
      A: Found it. How often would you like to pay?
      U: Not weekly.
      A: Monthly, at $75?
      U: Monthly is good, but <instalment|$60>. >> frequency=monthly
    - |
      U: 36 in a 30 zone, on the 2nd of august, absolute joke, then court was <hearing_date|October 14> and they gave me 3 points and 280 quid, anyway ill do <lump_sum|80 quid> now to shut them up
      A: And the rest?
      U: let me look at my bank
    - |
      A: So £25 weekly, starting on 5 February.
      U: Start on <first_due|12 February> instead. Otherwise fine. >> instalment=£25; frequency=weekly
