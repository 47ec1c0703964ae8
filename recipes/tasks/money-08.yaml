- task: unemployment_first_claim
  about: Start a claim for unemployment benefit
  open: I need to file for unemployment | I've lost my job and want to sign on | starting a jobseeker's claim
  slots:
    employer:
      kind: company
      questions: Who was the most recent employer? | Last employer
      called: employer | last company
      ask: Who did you last work for? | Name of the employer?
      say: I was working at <> | my last job was with <>
    job_title:
      kind: text
      examples: forklift driver | line cook | legal secretary | care assistant | welder | store manager | data analyst | school custodian | delivery rider
      questions: What was the claimant's job? | Most recent job title
      called: job title | role
      ask: What was your job there? | Job title?
      say: I was employed as a <> | my title was <>
    hired:
      kind: past_date
      questions: When did the job begin? | Employment start date
      called: start date | hire date
      ask: When did you start there? | Hire date?
      say: I started there on <> | they hired me on <>
    last_day:
      kind: past_date
      questions: What was the last day worked? | Employment end date
      called: last day | end date
      ask: When was your last day? | When did the job end?
      say: my last shift was on <> | I finished on <>
    separation:
      kind: choice
      choices:
        laid off: made redundant | downsized
        fired: sacked | dismissed
        quit: resigned | left by choice
        contract ended: temp job finished | season over
      questions: Why did the job end? | Reason for separation
      called: reason for leaving | separation reason
      ask: Why did the job end? | Did you leave or were you let go?
      say: put the reason as <> | on the form it's <>
      hints:
        laid off: they shut the whole plant | my position was eliminated
        quit: I handed in my notice
    weekly_pay:
      kind: money
      range: 250-1800
      questions: What was the gross weekly pay? | Weekly earnings before tax
      called: weekly pay | wage
      ask: What did you earn a week? | Gross weekly pay?
      say: I made <> a week | my weekly wage was <>
    severance:
      kind: money
      range: 400-15000
      questions: How much severance was paid? | Redundancy payment
      called: severance | redundancy pay
      ask: How much severance did you get? | Any lump sum on leaving?
      say: they paid me off with <> | my severance was <>
    available:
      kind: boolean
      questions: Can the claimant start work now? | Able and available for work
      called: availability
      ask: Are you available to work? | Could you start a job this week?
      "true": I could start tomorrow | I'm ready for any job going | nothing stops me working
      "false": I can't work at the moment | I'm laid up after surgery | I'm not free to take a job yet
  dialogues:
    - |
      U: <employer|Delmar Foods> <separation=laid off|moved our whole line to Mexico>. I was a <job_title|machine operator> there up to <last_day|last Friday>.
      A: Any severance?
      U: <severance|$3,200>, which is four weeks at <weekly_pay|$800>
    - |
      A: start and finish dates please
      U: finished <last_day|the thirtieth of september> started <hired|the first of april> <separation=contract ended|it was only ever for the summer>
    - |
      U: they'll tell you i quit. i didnt. <separation=fired|boss told me to clear my locker for being late>
      A: Noted. Are you able to work now?
      U: <available=true|got 3 interviews lined up so yeah>
    - |
      A: Is your last employer Brightway Retail?
      U: That was the one before. Latterly I was at <employer|Colne Valley Homes>, as <job_title|night porter>.
      A: Weekly pay?
      U: I took home £390, so <weekly_pay|£455> before tax.
    - |
      U: um i <separation=quit|gave my two weeks> on the first and worked through <last_day|the fifteenth>
      A: are you available for work
      U: <available=false|not till my mom's out of the hospital i'm there all day>
    - |
      U: I was <job_title|electrician> in <employer|Norvolt>. They promise <severance|£2000> for leaving.
      A: Has it been paid? We only record money received.
      U: Not paid, company is bankrupt. <severance=none|So remove it>.
    - |
      U: How much would I get if I'd been on $1,000 a week?
      A: Roughly $450.
      U: I was on <weekly_pay|$720>, so less I guess. Hired <hired|Jan 8>.
      A: June 8?
      U: January. <hired|Jan 8>.
    - |
      A: our records show your last day as may tenth and the reason as resigned
      U: may tenth yes resigned no sir <separation=laid off|they cut forty of us the same morning> >> last_day=may tenth
    - |
      U: <available=false|Can't work, broke my wrist>. Left <employer|Pinnacle Cabs> <last_day|ages ago>.
      A: This benefit needs you to be fit for some kind of work, and I need an exact date.
      U: Well <available=true|I could do a desk job one-handed>. It was <last_day|6 February>.
    - |
      U: I've never done this before, twenty-six years and never a day out of work, my father would be spinning. I went to <employer|Hartley Print> on <hired|3 March> this year after the old place was sold, as <job_title|production planner>, and they were decent enough, but <separation=laid off|the orders dried up and it was last in first out>. They gave me <severance|£900> and a card everyone had signed.
      A: When was your final day?
      U: I'm still waiting for them to confirm that.
- task: stop_cheque
  about: Put a stop on a cheque that has been written
  open: I need to stop a cheque | can you put a stop payment on a check | please don't honour a cheque I wrote
  slots:
    account_no:
      kind: digits
      range: 8-10
      questions: On which account is the cheque drawn? | Checking account number
      called: account number | account
      ask: What's the account number? | Which account is it drawn on?
      say: my account number is <> | it's drawn on account <>
    cheque_no:
      kind: digits
      range: 3-6
      questions: What is the cheque's serial number? | Check number
      called: cheque number | check number
      ask: What's the cheque number? | Number on the stub?
      say: it's check number <> | the stub says cheque <>
    payee:
      kind: person
      questions: To whom is the cheque made out? | Payee
      called: payee | name on the cheque
      ask: Who is it payable to? | Made out to whom?
      say: it's made out to <> | I wrote it to <>
      bits: to <>
    amount:
      kind: money
      range: 20-5000
      questions: For how much is the cheque? | Face value
      called: amount
      ask: How much is it for? | And the amount?
      say: it's for <> | the amount is <>
      bits: for <>
    dated:
      kind: past_date
      questions: What date is on the cheque? | Date written
      called: date | date on the cheque
      ask: What date is on it? | When did you write it?
      say: it's dated <> | I wrote it on <>
    reason:
      kind: text
      examples: lost in the post | work was never finished | wrote the wrong amount | paid in cash instead | checkbook was stolen | order got cancelled | sent to an old address | goods were faulty
      questions: Why is the cheque being stopped? | Reason for the stop
      called: reason
      ask: Why are you stopping it? | What reason shall I record?
      say: the reason is <> | for your notes, <>
    accepts_fee:
      kind: boolean
      questions: Does the customer accept the stop fee? | Fee agreed
      called: fee | charge
      ask: There's a fee for this, is that all right? | Do you accept the charge?
      "true": I'll pay the fee | charge me whatever it costs | the fee is fine
      "false": I'm not paying a fee | I refuse to be charged for this
  dialogues:
    - |
      U: Stop check <cheque_no|1042> to <payee|Rick Dalton>, <amount|$1,750>. He <reason|never showed up to do the roof>.
      A: There's a $30 fee.
      U: <accepts_fee=true|Beats losing the lot>
    - |
      A: account number please
      U: is that the long one <cheque_no|oh oh oh three one seven> no that's the cheque number isn't it the account's <account_no|six two double nine four one five eight>
    - |
      U: I sent my niece <payee|Chloe Barnes> <amount|£50> for her birthday on the 20th and it's <reason|gone missing in the post>. I'd dated it <dated|16 May>.
      A: And the cheque number?
      U: I shall have to go upstairs for the book.
    - |
      A: I see two uncleared checks, 2210 for $400 and 2211 for $85.
      U: the small one. the other's my rent, leave it alone!! >> cheque_no=2211; amount=$85
    - |
      U: it's for <amount|two hundred and sixty pounds> to a mister <payee|alan voss> v for victor
      A: there's a ten pound charge
      U: <accepts_fee=false|after forty years with you i don't think so>
      A: i can't place the stop without it
      U: <accepts_fee=true|daylight robbery but go on>
    - |
      U: cheque <cheque_no|558>, acct <account_no|71730264>
      A: 558 cleared last week.
      U: then its the next one, <cheque_no|559>. <reason|put the wrong name on it>
    - |
      A: Who is the payee, and what's the date on it?
      U: <payee|Fatima Noor>; <dated|yesterday>.
      A: Reason?
      U: <reason=any|Write whatever you need to>, it's a private matter.
    - |
      U: I make a check of <amount|600 dollars> but <reason|the apartment was rented to other person>.
      A: The stop only works if the amount is exact.
      U: Then I am not sure, <amount=none|don't use this amount>. I look my photo.
      U: <amount|625 dollars>
    - |
      U: the account is <account_no|three three oh eight>
      A: okay
      U: <account_no~|one seven nine four five> and i wrote it <dated|monday>
      A: the stop lasts six months
      U: that's plenty
    - |
      U: Can you stop one that's post-dated? Asking for my mother.
      A: She'd need to call herself, but yes.
      U: OK. I've one of my own anyway, to <payee|Gordon Pike>, as I <reason|settled by card instead>. <accepts_fee=true|I know about the fee and that's fine>.
- task: mobile_signal_fault
  about: Report poor mobile reception to the network
  open: my signal's terrible | I'm reporting a coverage problem | something's wrong with the network round here
  slots:
    affected_line:
      kind: phone
      questions: Which number has the problem? | Affected line
      called: affected number | faulty line
      ask: Which number is affected? | What's the mobile with the trouble?
      say: the problem's on <> | the affected number is <>
    callback:
      kind: phone
      questions: On which other number can the customer be reached? | Alternative contact number
      called: callback number | other number
      ask: Is there another number we can reach you on? | Best number for updates?
      say: ring me back on <> | use my landline <> for updates
    area:
      kind: postcode
      questions: Where does the problem occur? | Postcode or ZIP of the bad spot
      called: postcode | zip
      ask: What's the postcode where it happens? | Which zip code?
      say: it happens around <> | the dead spot is at <>
      bits: in <>
    symptoms:
      kind: choice
      multiple: true
      choices:
        dropped calls: calls cutting out | calls disconnecting
        no service: zero bars | SOS only
        slow data: crawling internet | endless buffering
        delayed texts: late messages | SMS arriving hours after
        poor audio: robot voices | crackly sound
      questions: What problems are seen? | Symptoms
      called: symptoms | problems
      ask: What exactly is happening? | What are you seeing?
      say: I keep getting <> | the trouble is <>
    since:
      kind: past_date
      questions: When did the trouble start? | First day of the fault
      called: start date
      ask: Since when? | When did it begin?
      say: it began on <> | it's been like this since <>
      bits: since <>
    handset:
      kind: text
      examples: iPhone 13 | Pixel 8 | Galaxy S22 | Moto G Power | Nokia 3310 | OnePlus Nord | iPhone SE | Redmi Note 12
      questions: Which phone is used? | Handset model
      called: phone model | handset
      ask: What phone have you got? | Which handset?
      say: I've got a <> | my phone is a <>
      bits: on my <>
    outdoors_too:
      kind: boolean
      questions: Does it also happen outside? | Fault present outdoors
      called: outdoor signal
      ask: Does it happen outdoors as well? | Is it the same outside?
      "true": it's just as bad in the street | going outside doesn't help
      "false": it's only indoors | it's fine once I step out
    urgency:
      kind: choice
      choices:
        routine: normal | low-priority
        urgent: high-priority | pressing
        critical: life-or-death | emergency
      questions: How urgent is the fault? | Ticket priority
      called: priority | urgency
      ask: How urgent is this for you? | What priority should it have?
      say: treat it as <> | log a <> ticket
      hints:
        critical: my medical alarm depends on this phone
        routine: look at it whenever you get round to it
  dialogues:
    - |
      U: Ever since the storm on <since|Sunday> <symptoms+dropped calls|every call dies after a minute> and <symptoms+slow data|pages take forever to load>. Texts are OK. <area|NR14 7PZ>.
      A: Outdoors too?
      U: <outdoors_too=false|No, I've been taking calls at the bottom of the garden>.
    - |
      U: i'm calling from my neighbor's <callback|five oh three five five five oh one one nine> use that because mine <affected_line|five oh three five five five oh one seven six> <symptoms+no service|has no bars at all>
      A: how urgent is it
      U: <urgency=critical|my husband's on oxygen and it's our only way to call an ambulance>
    - |
      U: upgraded from an iphone 11 to a <handset|Pixel 9> and now <symptoms+poor audio|everyone sounds underwater>
      A: Any dropped calls or slow data?
      U: the <symptoms+dropped calls|first one> yeah
    - |
      A: There's mast work in M20 since 3 June. Is that when it started?
      U: Sounds right. I'm <area|M20 4WX>. <urgency=routine|It's a nuisance, no more than that>. >> since=3 June
    - |
      U: <symptoms+delayed texts|my bank codes show up the next morning> and <symptoms+slow data|5G is slow>
      A: You're over your data allowance, so speed is reduced.
      U: ah <symptoms-slow data|thats on me then>. other thing still stands. line is <affected_line|646-555-0108>
    - |
      A: which number's affected
      U: <affected_line|oh seven seven oh oh nine oh oh>
      U: <affected_line~|six five three>
      A: and for updates
      U: the same it does work at the office >> callback=oh seven seven oh oh nine oh oh six five three
    - |
      U: Signal is bad in my work, zip <area|77002>. At home in 77584 is perfect. Phone is <handset|Samsung A54>.
      A: Also outside the building?
      U: I never tried. I check in lunch.
      U: <outdoors_too=true|In the parking, same>
    - |
      U: It's not an emergency, but <urgency=urgent|I'm losing customers daily so it can't sit in a queue>.
      A: Understood. Can we call you on 01632 960118?
      U: That line was cut off years ago. <callback|01632 960774>.
    - |
      U: it started <since|the other week> and it's <symptoms+no service|emergency calls only> half the time
      A: can you give me a date
      U: my birthday so <since|the eleventh of october>
      A: priority
      U: <urgency=any|that's up to you love>
    - |
      U: <symptoms+dropped calls|Dropped calls> on a <handset|Moto G>. Call my wife at <callback|312-555-0190>.
      A: We'd ring between 7 and 9 am.
      U: She works nights, she'd kill me. <callback=none|Take her number off>. Also it's a <handset|Moto Edge>, just checked the box.
- task: food_poisoning_report
  about: Report suspected food poisoning to the environmental health office
  open: I think a restaurant made us ill | I want to report food poisoning | we got sick after eating out
  slots:
    premises:
      kind: text
      examples: Golden Lotus | Taco Rapido | Marco's Deli | Spice Garden | Harbour Fish Bar | Burger Barn | Cafe Verde | Sushi Go
      questions: Where was the food bought? | Name of the food business
      called: restaurant | place
      ask: Where did you eat? | What's the business called?
      say: we ate at <> | the food came from <>
      bits: at <>
    foods:
      kind: text
      multiple: true
      examples: oysters | chicken korma | egg fried rice | Caesar salad | tiramisu | pulled pork | prawn cocktail | coleslaw | tuna melt
      questions: Which dishes are suspected? | Foods eaten by those who fell ill
      called: dishes | foods
      ask: What did you eat? | Which dishes?
      say: I had the <> | we shared the <>
    ate_on:
      kind: past_date
      questions: On which day was the meal? | Date eaten
      called: meal date | day we ate
      ask: When was the meal? | What day did you eat there?
      say: the meal was on <> | we went there on <>
    ill_on:
      kind: past_date
      questions: On which day did symptoms begin? | Onset date
      called: onset date | day it started
      ask: When did you fall ill? | What day did symptoms start?
      say: I fell ill on <> | the symptoms began on <>
    diners:
      kind: integer
      range: 2-20
      questions: How many people were at the meal? | Party size
      called: party size | number who ate
      ask: How many of you ate? | How big was the group?
      say: there were <> of us at the table | <> people ate
    sick:
      kind: integer
      range: 1-9
      questions: How many people became ill? | Number of cases
      called: number ill | cases
      ask: How many got sick? | How many are unwell?
      say: <> of us got sick | <> came down with it
    symptoms:
      kind: choice
      multiple: true
      choices:
        vomiting: throwing up | being sick
        diarrhoea: the runs | loose stools
        fever: a high temperature | chills and sweats
        cramps: stomach pains | belly ache
      questions: What symptoms occurred? | Symptoms reported
      called: symptoms
      ask: What symptoms have you had? | How has it affected you?
      say: I've had <> | it started with <>
    saw_doctor:
      kind: boolean
      questions: Was a doctor consulted? | Medical attention sought
      called: doctor's visit
      ask: Have you seen a doctor? | Did anyone get medical help?
      "true": I went to urgent care | my GP has taken a sample
      "false": I haven't seen anyone about it | we just rode it out at home
  dialogues:
    - |
      U: <sick|Five> out of <diners|eight> of us went down after <premises|The Anchor> on <ate_on|Saturday>. The ones who had steak are fine, it's everyone who had the <foods+|mussels>.
      A: When did it start?
      U: <ill_on|Sunday>, in the small hours.
    - |
      A: what symptoms
      U: oh <symptoms+vomiting|couldn't keep water down> and <symptoms+cramps|doubled over with my stomach> no temperature though
      A: seen a doctor
      U: <saw_doctor=false|couldn't get an appointment>
    - |
      U: <foods+|chicken wrap> + <foods+|potato salad> from <premises|Lenny's> <ate_on|yesterday>, sick the same night >> ill_on=yesterday
      A: Did you eat both?
      U: actually the <foods-potato salad|salad is still in the fridge unopened>
    - |
      U: We had lunch at Nando's and dinner at <premises|Bombay Nights>, and I'm certain it was the dinner because the <foods+|lamb biryani> was cold in the middle.
      A: How many ate, and how many are ill?
      U: <diners|4>, and all of us >> sick=4
    - |
      U: there was <diners|twelve> at the shower and <sick|three> are sick
      A: three ill
      U: hang on my phone just buzzed that's denise too so <sick|four> she's <symptoms+fever|burning up> and <saw_doctor=true|she's been to the e r>
    - |
      U: Will the owner find out who complained? He's my landlord's cousin.
      A: No, it's confidential.
      U: Even so, I'd rather not name the place today. I ate there on <ate_on|the 3rd> and have had <symptoms+diarrhoea|to stay near a toilet> ever since.
    - |
      A: There are two with similar names, Pho Saigon and Saigon Star.
      U: The second one. I eat <foods+|spring rolls> and <foods+|beef noodle soup>. >> premises=Saigon Star
      A: Did you see a doctor?
      U: <saw_doctor=false|Only pharmacy>
    - |
      U: ill from <ill_on|Tuesday>, ate there <ate_on|Monday>
      A: So the meal was on Tuesday.
      U: No. Meal <ate_on|Monday>.
      A: Sorry. Symptoms?
      U: <symptoms+fever|39.5 temp>, <symptoms+vomiting|puking>
    - |
      U: i had the <foods+|shrimp tacos> at <premises|el faro> sorry not shrimp <foods-shrimp tacos|scratch those> it was the <foods+|fish burrito> and <sick|a bunch> of us got it
      A: how many
      U: <sick|six>
    - |
      U: <saw_doctor=false|Not been to the GP>. I blame the <foods+|pâté> at <premises|Maison Claude>.
      A: A sample would really help us.
      U: Back again, <saw_doctor=true|she saw me this afternoon>. She says with that timing it could have been anything I ate there, so <foods=none|don't single out a dish>.
- task: public_records_request
  about: Make a freedom of information request to a public body
  open: I want to make an FOI request | I'm requesting some public records | how do I get documents out of the council
  slots:
    subject:
      kind: text
      examples: spending on consultants | bridge inspection reports | library closure emails | school meal contracts | police overtime records | tree felling permits | mayor's travel expenses | flood defence budgets
      questions: What information is requested? | Subject of the request | Description of the records sought
      called: subject | topic
      ask: What records are you after? | What's the request about?
      say: I want to see the <> | send me everything on <>
      bits: about <>
    department:
      kind: choice
      choices:
        planning: zoning | development control
        finance: treasury | accounts
        transport: highways | roads
        education: schools | children's learning
      questions: Which department holds the records? | Department
      called: department
      ask: Which department would hold it? | Who should I route this to?
      say: it should go to <> | try the <> team
    period_from:
      kind: past_date
      questions: From which date should records be searched? | Start of the period
      called: start of the period | from date
      ask: Starting from when? | How far back?
      say: go back as far as <> | search from <>
    period_to:
      kind: past_date
      questions: Up to which date should records be searched? | End of the period
      called: end of the period | cut-off
      ask: Up to when? | What's the cut-off date?
      say: stop at <> | nothing after <>
    requester:
      kind: person
      questions: Who is making the request? | Requester's name
      called: name | requester
      ask: Whose name goes on the request? | Your full name?
      say: my name is <> | file it under <>
    email:
      kind: email
      questions: Where is the response sent? | Requester's email
      called: email | email address
      ask: Which email should we reply to? | Your email?
      say: reply to <> | my email is <>
    format:
      kind: choice
      choices:
        PDF: scans | scanned files
        spreadsheet: Excel | CSV
        paper: hard copy | printouts
      questions: In what format should records be supplied? | Delivery format
      called: format
      ask: What format would you like? | PDF, spreadsheet or paper?
      say: supply it as <> | I'd prefer <>
      hints:
        spreadsheet: I need to be able to sort and sum the columns
        paper: I don't own a computer
    fee_limit:
      kind: money
      range: 10-300
      questions: What is the most the requester will pay in fees? | Fee ceiling
      called: fee limit | maximum fee
      ask: What's the most you'd pay in copying fees? | Any ceiling on fees?
      say: I'll pay up to <> | ask me first if it's over <>
  dialogues:
    - |
      U: <requester|Nadia Brooks>, Evening Courier. Requesting <subject|parking fine revenue by street> between <period_from|1 January> and <period_to|30 June>, <format=spreadsheet|machine-readable rows and columns, not PDFs>.
      A: Reply address?
      U: <email|n.brooks@courier.co.uk>
    - |
      U: i want the <subject|permits for the warehouse on route six>
      A: that would be planning
      U: if you say so >> department=planning
      A: email
      U: <email|walt underscore h fifty two at yahoo dot com>
    - |
      A: What period, and what format?
      U: <period_from=any|As far back as you like>, up to <period_to|last Friday>. <format=paper|Something I can hold and take a highlighter to>.
    - |
      U: i asked in march and got fobbed off by finance. send it to <department=education|whoever runs the schools> this time. <subject|asbestos surveys>
      A: Copying is usually about $40. Is that an acceptable ceiling?
      U: ill go to <fee_limit|$25> and not a cent more
    - |
      U: Everything on <subject|the bypass> since <period_from|2 February>.
      A: That would exceed the cost limit. Could you narrow it to consultation responses?
      U: Very well, those. >> subject=consultation responses
    - |
      U: name's <requester|priya menon> m e n o n i'm asking for councillor hart but put mine and it's <email|priya at ward nine dot org>
      A: priya at ward five dot org
      U: nine <email|priya at ward nine dot org>
    - |
      U: I am student and need <subject|bus passenger counts> for my thesis. <format=any|All formats are ok>. Maximum I can pay <fee_limit|£15>.
      A: Electronic records are free.
      U: Oh good, <fee_limit=none|so no need of that limit>. Then <format=PDF|PDF>.
    - |
      U: Does the request get published with my name?
      A: The request does, the name doesn't.
      U: And you have 20 days?
      A: Twenty working days.
      U: Right, I'll draft something and come back.
    - |
      U: ending <period_to|Sept 30>, starting <period_from|July 1>, <department=transport|the people who fix the streets>
      A: Got it. Subject?
      U: <subject|snowplow maintenance logs>. hm, for plows I should go back to <period_from|Jan 1>
    - |
      U: Please use <email|t.ellery@hartwell.com>; the name is <requester|Tom Ellery>.
      A: Thanks. Do you want just the day of the vote, 12 March?
      U: Yes, that single day. And not my work address on second thoughts: <email|tomellery@pm.me>. >> period_from=12 March; period_to=12 March
