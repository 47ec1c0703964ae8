- task: evening_language_course
  about: Enrol on an evening language course
  open: I'd like to enrol on a language course | do you have evening classes in languages | I want to sign up for lessons this term
  slots:
    native:
      kind: choice
      choices: &langs
        English: British English
        French: français
        Italian: italiano
        Japanese: Nihongo
        Arabic: Standard Arabic
      questions: What is the learner's first language? | Mother tongue
      called: first language | mother tongue
      ask: What's your first language? | Mother tongue?
      say: my first language is <> | I grew up speaking <>
    learning:
      kind: choice
      choices: *langs
      questions: Which language does the learner want to study? | Course language
      called: course language | language to learn
      ask: Which language would you like to learn? | What do you want to study?
      say: I want to learn <> | I'd like classes in <>
      bits: in <>
    level_now:
      kind: choice
      choices: &levels
        beginner: novice | entry
        intermediate: middling | B1
        advanced: near-fluent | C1
      questions: What is the learner's level now? | Current level
      called: current level | level now
      ask: What's your level now? | How good are you at present?
      say: right now I'm at <> level | my current level is <>
      hints:
        beginner: I don't know a single word yet
    level_goal:
      kind: choice
      choices: *levels
      questions: Which level does the learner want to reach? | Target level
      called: target level | goal
      ask: What level are you aiming for? | Where do you want to get to?
      say: I want to reach <> level | my goal is <> standard
    class_time:
      kind: time
      questions: At what time should the class start? | Preferred class time
      called: class time | time
      ask: What time suits you? | Which class time?
      say: the <> class suits me | I can get there for <>
      bits: at <>
    budget:
      kind: money
      range: 90-600
      questions: What is the most the learner will pay per term? | Budget per term
      called: budget
      ask: What's your budget for the term? | How much can you spend?
      say: I can spend up to <> | my budget is <>
    online:
      kind: boolean
      questions: Is the course taken online? | Remote attendance
      called: online option | online attendance
      ask: Would you like to attend online? | Is it the online course you want?
      "true": I'd join from home | I want the online class
      "false": I want to be in a classroom | in person please
    exam:
      kind: boolean
      questions: Will the learner sit the certificate exam? | Exam entry
      called: exam | certificate
      ask: Would you like to sit the exam? | Do you want a certificate?
      "true": I need the certificate | enter me for the exam
      "false": no exam for me | I don't need a qualification
  dialogues:
    - |
      U: Hello, my son is marrying a girl from Osaka, and I'd like to learn some <learning=Japanese|Japanese>.
      A: Congratulations! What's your first language?
      U: <native=English|English>.
      A: What's your level now, and what are you aiming for?
      U: <level_now=beginner|I know nothing beyond "sushi">. <level_goal=intermediate|Intermediate> would be wonderful.
      A: There's a class at 6:30 pm. Would that suit?
      U: Yes, nicely. >> class_time=6:30 pm
      A: Online?
      U: <online=false|I'd rather sit in a room with people>.
      A: Would you like to take the exam?
      U: <exam=false|The wedding will be test enough>.
    - |
      U: <learning=French|french>, goal <level_goal=advanced|C1>, currently <level_now=intermediate|B1>, <online=true|online>, max <budget|£250>, <exam=true|need cert>
      A: What time?
      U: <class_time|8pm>
    - |
      U: I am from Tunisia, at home always <native=Arabic|Arabic>, in school I did French. Now I need <learning=English|English> for job.
      A: What's your level?
      U: <level_now=intermediate|In the middle, I think>
      A: Do you want a certificate?
      U: <exam=true|The employer asks it>
    - |
      U: Is Italian easier than French? And would an online class be cheaper?
      A: They're similar, and it's £30 less.
      U: My wife paid £180 for pottery, so that's about what I expected.
    - |
      A: So you're a French speaker learning Italian.
      U: No, an Italian speaker learning French. >> native=Italian; learning=French
    - |
      U: um i'd like <learning=Italian|the one they speak in rome>
      A: What's your level now?
      U: <level_now=advanced|pretty much fluent i lived there>
      A: And your goal?
      U: just stay where i am really >> level_goal=advanced
      A: What time?
      U: <class_time=any|any time's fine>
      A: Budget?
      U: <budget|two hundred dollars>
      A: The advanced class is $240.
      U: okay i can go to that >> budget=$240
    - |
      U: I'm at <level_now=intermediate|intermediate> level and aiming for <level_goal=advanced|advanced>.
      A: Can you use the past tense?
      U: Not really. Perhaps put me as a <level_now=beginner|beginner> for now, with the same goal.
    - |
      A: Online? Exam?
      U: <online=false|no>, <exam=true|yes>
      A: The classroom is in Croydon.
      U: thats 2 hrs away. <online=true|zoom it is>
    - |
      U: I'd like <learning=Arabic|Arabic> at <class_time|7 pm>, with a budget of <budget|€300>.
      A: What's your first language?
      U: It isn't English, actually.
      A: What is it?
      U: <native=French|French>.
      A: Arabic is only at 5:30 pm. Can you make that?
      U: I'll have to ask at work. <class_time=none|Leave the time blank for now>.
      A: Of course.
      U: Oh, and my employer is paying, so <budget=any|the price doesn't matter>.
    - |
      U: did 5 yrs of French at school and remember nothing, 400 day duolingo streak in Italian and cant order a coffee, so obviously I'm now trying <learning=Japanese|Japanese>, <level_now=beginner|from scratch>
      A: Third time lucky!
      U: thats the spirit
    - |
      A: I have you as advanced now, aiming for beginner.
      U: That would be an odd ambition. Please swap them. >> level_now=beginner; level_goal=advanced
    - |
      A: Which language would you like to learn?
      U: is there parking
      A: Yes, free after 6 pm.
      U: ok <learning=Italian|italian>, <class_time|7:15pm> class, <exam=false|no exam>

- task: rent_payment_setup
  about: Set up regular rent payments on a tenant portal
  open: I'd like to set up my rent payments | I need to arrange paying rent online | can I split our rent on the portal
  slots:
    unit:
      kind: digits
      range: 3-4
      questions: What is the apartment number? | Unit
      called: unit number | apartment number
      ask: Which unit are you in? | Apartment number?
      say: I'm in unit <> | it's apartment <>
      bits: for unit <>
    tenant:
      kind: first_name
      questions: What is the tenant's own first name? | Account holder
      called: own name | tenant name
      ask: What's your first name? | Who am I speaking with?
      say: my name is <> | this is <> speaking
    roommate:
      kind: first_name
      questions: What is the roommate's first name? | Co-tenant
      called: roommate | roommate's name
      ask: Who's your roommate? | Who do you share with?
      say: my roommate is <> | I share with <>
    my_share:
      kind: money
      range: 400-1800
      questions: How much does the tenant pay each month? | Tenant's own share
      called: own share | my part
      ask: How much is your share? | What will you pay?
      say: my share is <> | I'll pay <> myself
    their_share:
      kind: money
      range: 400-1800
      questions: How much does the roommate pay each month? | Roommate's share
      called: roommate's share | other share
      ask: And your roommate's share? | What will they pay?
      say: my roommate pays <> | the other share is <>
    method:
      kind: choice
      choices:
        checking account: ACH | e-check
        debit card: bank card
        credit card: Amex | rewards card
      questions: How does the tenant pay? | Payment method
      called: payment method | method
      ask: How would you like to pay? | Which payment method?
      say: use my <> | I'll pay by <>
    first_payment:
      kind: date
      questions: When is the first payment taken? | First payment date
      called: first payment date | start date
      ask: When should the first payment go out? | Starting when?
      say: take the first payment on <> | begin on <>
      bits: starting <>
    report_credit:
      kind: boolean
      questions: Should payments be reported to credit bureaus? | Rent reporting
      called: credit reporting | rent reporting
      ask: Shall we report your payments to the credit bureaus? | Want rent reporting?
      "true": I want it to build my credit | report it to the bureaus
      "false": don't report it | no credit reporting
    paperless:
      kind: boolean
      questions: Are statements paperless? | E-statements only
      called: paperless statements | paperless billing
      ask: Go paperless? | Are emailed statements okay?
      "true": email statements only | I don't want paper
      "false": I want statements in the mail | keep sending paper
  dialogues:
    - |
      U: Hi, I'm <tenant|Rachel> in unit <unit|412>. I'd like to split the rent with my roommate, <roommate|Dana>.
      A: The rent is $2,100. How should it be split?
      U: She has the bigger room, so <their_share|$1,150> for her and <my_share|$950> for me.
      A: How would you like to pay?
      U: <method=checking account|Straight from my checking>.
      A: Starting February 1?
      U: Yes, please. >> first_payment=February 1
      A: Would you like rent reporting?
      U: <report_credit=true|My score could use the help>.
      A: And paperless statements?
      U: <paperless=true|Definitely>.
    - |
      U: apt <unit|1507>, me <my_share|$800>, <roommate|kev> <their_share|$700>, <method=credit card|amex>
      A: Credit cards carry a 3% fee.
      U: nope. <method=debit card|debit>
    - |
      U: yeah this is <tenant|marco> in <unit|two oh six> i pay <my_share|nine hundred dollars>
      A: And your roommate's share?
      U: the same we go halves >> their_share=nine hundred dollars
      A: Their name?
      U: it was jess but she moved out it's <roommate|priya> now
    - |
      U: If my roommate paid late, would it affect my credit? We had that in unit 310.
      A: Only your own share is reported.
      U: Good to know. I'll set it up once we've agreed on the split.
    - |
      A: You pay $1,200 and Alex pays $850.
      U: Alex is right, but the amounts are swapped. >> roommate=Alex; my_share=$850; their_share=$1,200
    - |
      U: Hello, I am new in apartment <unit|903>.
      A: What's your first name?
      U: <tenant|Hiroshi>
      A: How much is your share?
      U: <my_share|$1,050>
      A: How would you like to pay?
      U: Credit card I don't have yet.
      A: A debit card, then?
      U: Yes, this I have. >> method=debit card
      A: Go paperless?
      U: <paperless=false|I need paper letter for proof of address>.
    - |
      U: Take the first payment on <first_payment|March 1>. I'm <tenant|Owen>.
      A: March 1.
      U: Actually, I'm paid on the 2nd. Is <first_payment|March 3> allowed?
      A: Yes, there's a five-day grace period.
      U: Perfect, thank you.
    - |
      A: Rent reporting? Paperless?
      U: <report_credit=true|sure>, <paperless=true|sure>
      A: Reporting is $6 a month.
      U: thought it was free. <report_credit=false|no thx>
    - |
      U: My roommate, <roommate|Tasha>, will pay <their_share|$775>.
      A: What's your unit?
      U: My own share is <my_share|$825>.
      A: Thanks. And the unit?
      U: <unit|118>.
      A: That leaves $50 of the rent unpaid.
      U: Oh, that's the parking, which is mine. Make mine <my_share|$875>.
      A: Done. I'll send Tasha a request.
      U: Hold on, she might be moving out. <roommate=none|Remove her> and <their_share=none|her share> for now.
    - |
      U: ok so our landlord Gary used to just take cash in an envelope, now its all portals, fine, whatever, unit <unit|305>, <method=any|any payment method is fine by me>, start <first_payment|jan 1>
      A: Would you like rent reporting?
      U: what even is that
    - |
      A: Hello, Sam. I have Jordan as your roommate.
      U: I'm Jordan, actually. Sam is the roommate. >> tenant=Jordan; roommate=Sam
    - |
      A: Unit 720, $1,300 by debit card. Confirm?
      U: <unit|702>. otherwise yes >> my_share=$1,300; method=debit card

- task: volunteer_award_nomination
  about: Nominate someone for a community volunteer award
  open: I'd like to nominate someone for the award | can I put a friend forward for the volunteer prize | I want to submit a nomination
  slots:
    nominee:
      kind: person
      questions: Who is being nominated? | Nominee
      called: nominee | nominee's name
      ask: Who are you nominating? | Nominee's name?
      say: I'm nominating <> | the award should go to <>
    nominator:
      kind: person
      questions: Who is making the nomination? | Nominator
      called: nominator | own name
      ask: And your own name? | Who is making the nomination?
      say: my own name is <> | the nomination is from <>
    nominee_phone:
      kind: phone
      questions: What is the nominee's phone number? | Number for the person nominated
      called: nominee's number | their number
      ask: What's their phone number? | A number for the nominee?
      say: her number is <> | you can reach him on <>
    nominator_phone:
      kind: phone
      questions: What is the nominator's phone number? | Number for the person nominating
      called: own number | nominator's number
      ask: And your number? | How can we reach you?
      say: my number is <> | call me on <>
    category:
      kind: choice
      choices:
        young volunteer: under-25 | youth
        lifetime service: long service | lifetime achievement
        good neighbour: neighbourly kindness
        fundraiser: money raiser | charity collector
      questions: Which award category is it? | Category
      called: category | award
      ask: Which category? | Which award is it for?
      say: it's for the <> award | put it in the <> category
      bits: for the <> award
      hints:
        fundraiser: he's brought in thousands in sponsorship
    years:
      kind: integer
      range: 2-50
      questions: For how many years has the nominee volunteered? | Years of service
      called: years of service | years
      ask: How many years have they volunteered? | For how long?
      say: she's been at it for <> years | he has given <> years
    hours:
      kind: integer
      range: 2-30
      questions: How many hours a week does the nominee give? | Weekly hours
      called: weekly hours | hours
      ask: How many hours a week? | Weekly hours?
      say: he gives <> hours a week | she does <> hours weekly
    nominee_knows:
      kind: boolean
      questions: Does the nominee know about the nomination? | Nominee is aware
      called: awareness question | whether they know
      ask: Do they know you're nominating them? | Have you told them?
      "true": she knows I'm doing this | I've told him about it
      "false": it's a surprise | he has no idea
    related:
      kind: boolean
      questions: Is the nominator related to the nominee? | Family connection
      called: family connection | relationship
      ask: Are you related? | Is the nominee a family member?
      "true": she's my sister | we're family
      "false": we're not related | he's just a colleague
  dialogues:
    - |
      U: I'd like to nominate <nominee|Doreen Platt>, who has run our lunch club for <years|thirty-two> years.
      A: That sounds like the lifetime service award. Shall I use that category?
      U: Yes, that's the one. >> category=lifetime service
      A: How many hours a week does she give?
      U: At least <hours|fifteen>, and she's 84.
      A: Your name and number?
      U: <nominator|Janet Cross>, <nominator_phone|01632 960455>.
      A: Are you related, and does she know?
      U: <related=false|No, I just wash up for her>. <nominee_knows=false|She'd be mortified if she found out>.
      A: We won't say a word.
      U: Thank you. She really deserves it.
    - |
      U: from <nominator|dev shah>, for <nominee|kyle obrien>, <category=young volunteer|youth> award, <hours|6> hrs/wk for <years|3> yrs, <nominee_knows=true|he knows>
      A: His number, and yours?
      U: <nominee_phone|07700 900112> and <nominator_phone|07700 900876>
    - |
      U: it's for <related=true|my dad> <nominee|alan whitby> <category=fundraiser|he's raised forty grand for the air ambulance>
      A: What's his phone number?
      U: well mine's <nominator_phone|oh seven seven double oh nine double oh three four five> he doesn't have one
    - |
      U: Can you nominate someone who's already won? I'm thinking of Mrs. Akhtar, who won in 2022.
      A: Not within five years, I'm afraid.
      U: That's a pity. I'll think of someone else.
    - |
      A: So Carol Dean is nominating Mike Foster.
      U: No, I'm Mike, and I'm nominating Carol. >> nominator=Mike Foster; nominee=Carol Dean
    - |
      U: I want give prize to <nominee|Peter Hall>. <category=good neighbour|He lives next door and helps all the street, shopping, bins, everything>.
      A: For how many years?
      U: <years|8>
      A: Hours a week?
      U: Maybe <hours|5>
      A: Have you told him?
      U: <nominee_knows=false|No>
      A: Your name?
      U: <nominator|Fatima Zahra>. Oh, my daughter says <nominee_knows=true|she told him yesterday>.
      A: No harm done. Are you related?
      U: <related=false|Like family in heart, but no>.
    - |
      A: I have 4 years of service at 20 hours a week.
      U: Those should be reversed. >> years=20; hours=4
    - |
      U: her number is <nominee_phone|555-0134>
      A: We'll ring her tomorrow.
      U: no no <nominee_knows=false|its a secret>!! <nominee_phone=none|delete her number>, use mine <nominator_phone|555-0178>
    - |
      U: I'm nominating <related=true|my wife>, <nominee|Lorna Keith>.
      A: Which category?
      U: Not young volunteer, though she'd be flattered.
      A: Fundraiser, perhaps?
      U: <category=any|Whichever the judges think best>.
      A: What's your number?
      U: <nominator_phone|0131 496 0287>.
      A: And hers?
      U: The same. It's our landline. >> nominee_phone=0131 496 0287
    - |
      U: so coach Dan told me to do this, its for <nominee|Amelia Frost>, shes only 17 and <category=young volunteer|theres a category for teenagers right, that one>, does like 10 hrs a week, no more like <hours|12>
      A: And your name?
      U: <nominator|Sophie Lang>
    - |
      A: Are you related, and have you told them?
      U: <related=true|He's my uncle>, and <nominee_knows=true|he helped me with the dates>.
    - |
      A: That's Imran Butt, for the fundraiser award, with 9 years of service.
      U: <years|19> years, not 9. rest is right >> nominee=Imran Butt; category=fundraiser

- task: midwife_self_referral
  about: Self-refer to a midwife at the start of a pregnancy
  open: I've just found out I'm pregnant and need to register | I'd like to refer myself to the midwives | how do I book in for maternity care
  slots:
    born:
      kind: birth_date
      questions: What is the mother's date of birth? | Patient DOB
      called: date of birth
      ask: What's your date of birth? | When were you born?
      say: I was born on <> | my date of birth is <>
    last_period:
      kind: past_date
      questions: When did the last period start? | First day of last menstrual period
      called: last period | period date
      ask: When did your last period start? | First day of your last period?
      say: my last period started on <> | I last came on <>
    test_date:
      kind: past_date
      questions: When was the positive test? | Date of pregnancy test
      called: test date | positive test
      ask: When was your positive test? | When did you take the test?
      say: I tested positive on <> | I did the test on <>
    birth_place:
      kind: choice
      choices:
        hospital: labour ward | delivery suite
        birth centre: midwife-led unit | birthing unit
        home: own house | own bedroom
      questions: Where would she like to give birth? | Preferred place of birth
      called: place of birth | birth setting
      ask: Where would you like to give birth? | Any preferred place for the birth?
      say: my choice for the birth is <> | for the delivery put <>
      hints:
        hospital: I want to be where the doctors and epidurals are
    gp:
      kind: last_name
      questions: What is the family doctor's surname? | GP
      called: GP | doctor
      ask: Who's your GP? | Which doctor are you registered with?
      say: my GP is Dr <> | I'm registered with Doctor <>
    phone:
      kind: phone
      questions: Which number should the midwife call? | Contact number
      called: phone number | number
      ask: What's your phone number? | Best number for the midwife?
      say: my number is <> | the midwife can ring <>
    first_baby:
      kind: boolean
      questions: Is this her first baby? | First-time mother
      called: first baby question | birth history
      ask: Is this your first baby? | Are you a first-time mum?
      "true": it's my first | I've never had a baby before
      "false": I already have two children | this is baby number three
    interpreter:
      kind: boolean
      questions: Is an interpreter needed? | Language support
      called: interpreter
      ask: Do you need an interpreter? | Would you like language support?
      "true": I need an interpreter | please bring someone to translate
      "false": no interpreter needed | my English is fine
    voicemail:
      kind: boolean
      questions: May the midwife leave a voicemail? | Consent to messages
      called: voicemail | messages
      ask: May we leave a voicemail? | Is it okay to leave messages?
      "true": leave a message if I miss you | voicemail is fine
      "false": don't leave any messages | no voicemails please
  dialogues:
    - |
      U: Hello, I had a positive test on <test_date|December 18> and would like to register.
      A: Congratulations. When did your last period start?
      U: <last_period|November 12>.
      A: Is this your first baby?
      U: <first_baby=false|No, we have a three-year-old>.
      A: Where would you like to give birth?
      U: I had him in hospital, but this time I'd like the <birth_place=birth centre|midwife-led unit>.
      A: Your date of birth and GP?
      U: <born|2 April 1993>, and Dr <gp|Hussain>.
      A: A midwife will call within a week.
      U: Thank you. I feel sick as a dog, but very happy.
    - |
      U: lmp <last_period|oct 30>, test <test_date|dec 5>, dob <born|19 aug 1999>, <first_baby=true|1st baby>, <phone|07700 900631>
      A: May we leave a voicemail?
      U: <voicemail=false|no, havent told anyone yet>
    - |
      U: I am pregnant. <interpreter=true|My English small, I need person for Bengali>.
      A: Of course. Is this your first baby?
      U: <first_baby=true|Yes first>
      A: Who's your GP?
      U: Doctor <gp|Clarke>
      A: Your phone number?
      U: <phone|07700 900204>
      A: Where would you like to give birth?
      U: <birth_place=hospital|In hospital, with doctor>
    - |
      U: Are home births allowed for a first baby? My sister had hers on the kitchen floor on June 3.
      A: They are, after an assessment.
      U: I'll read up on it before I say anything.
    - |
      A: I have your test on 6 November and your last period on 10 December.
      U: Those are the wrong way round. >> last_period=6 November; test_date=10 December
    - |
      U: hi i did the test <test_date|yesterday> and my last period was the fifth no the <last_period|eighth of november>
      A: Where would you like to give birth?
      U: <birth_place=any|honestly i don't mind as long as it comes out>
    - |
      U: I'd like to give birth <birth_place=home|in my own house>. My GP is Dr <gp|Marsden>.
      A: Dr Marsden has retired. His patients moved to Dr Ito. Shall I put her down?
      U: Oh, yes please. >> gp=Ito
    - |
      A: Do you need an interpreter, and may we leave voicemails?
      U: <interpreter=false|no> and <voicemail=true|yes>
      A: Thanks.
      U: wait my mum checks that phone, <voicemail=false|no messages>
    - |
      A: When did your last period start?
      U: I was born on <born|March 27, 1988>. Does my age matter?
      A: Not at all. And your last period?
      U: Possibly <last_period|October 20>.
      A: We use that to time your scan, so how sure are you?
      U: Not very, as they're irregular. <last_period=none|Better leave it blank>.
      A: Fine. Would you like the birth centre?
      U: No, not the birth centre.
      A: The labour ward, then?
      U: Yes. >> birth_place=hospital
    - |
      U: so I did 4 tests lol but the first positive was <test_date|Dec 14>, <first_baby=true|my partner has two from before but ive never had one>, ring me on <phone|0113 496 0550>
      A: Is that a work number?
      U: yeah good point use <phone|07700 900788>
    - |
      A: Our records show a birth date of 9 July 1991 and Dr Lowe as your GP.
      U: The birthday is right. I've changed to Dr <gp|Banerjee>. >> born=9 July 1991
    - |
      U: <interpreter=false|no interpreter, my husband can translate>
      A: We recommend a professional rather than family. It's free.
      U: ok <interpreter=true|then book one>
