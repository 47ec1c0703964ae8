- task: identity_check
  about: Verify a caller's identity before discussing an account
  open: I'm calling about my account | I was told I need to go through security | you asked me to confirm who I am
  slots:
    given_name:
      kind: first_name
      questions: What is the caller's first name? | Forename | Given name of the account holder
      called: first name | forename
      ask: Your first name, please? | What's your given name?
      say: my first name is <> | forename <> | my given name's <>
    family_name:
      kind: last_name
      questions: What is the caller's surname? | Last name | Family name of the account holder
      called: surname | last name
      ask: And your surname? | Could you spell your last name?
      say: my surname is <> | last name <> | the family name is <>
    mothers_maiden_name:
      kind: last_name
      questions: What is the caller's mother's maiden name? | Security answer, mother's birth surname | The name the mother had before marriage
      called: maiden name | mother's maiden name
      ask: What's your mother's maiden name? | And your mother's name before she married?
      say: my mother's maiden name is <> | mum was born a <> | before she married my mother was <>
    dob:
      kind: birth_date
      questions: When was the caller born? | Date of birth | Account holder's birth date
      called: date of birth | birthday
      ask: Date of birth? | When were you born?
      say: I was born on <> | date of birth <> | my birthday is <>
    postcode:
      kind: postcode
      questions: What is the caller's postcode? | Postal or ZIP code on file | Postcode of the home address
      called: postcode | zip code
      ask: What's your postcode? | And the postal code we have for you?
      say: my postcode is <> | the zip's <> | postal code <>
    customer_no:
      kind: digits
      range: 7-10
      questions: What is the customer number? | Customer ID | The number that identifies the account holder
      called: customer number | customer ID
      ask: Do you have your customer number? | What's your customer ID?
      say: my customer number is <> | the ID on my letter is <> | I'm customer <>
    code_via:
      kind: choice
      choices:
        text: SMS | a message to my mobile
        email: my inbox | electronic mail
        voice call: ringing me | the landline
        app: push notification | the authenticator
      questions: How should the one-time code be sent? | Passcode channel | Delivery method for the verification code
      called: code delivery | way to get the code
      ask: How shall we send your code? | Where do you want the passcode?
      say: send the code by <> | I'll take the passcode via <> | use <> for the code
  dialogues:
    - |
      A: can i take your full name
      U: <given_name|siobhan> <family_name|keogh>
      A: and date of birth
      U: <dob|the third of may nineteen seventy eight>
      A: thank you and your customer number
      U: it's <customer_no|four oh nine two>
      U: <customer_no~|double one six five>
    - |
      U: <family_name|Nakamura>, <given_name|Ellen>. DOB <dob|11/23/1985>, zip <postcode|97214>.
      A: That zip doesn't match.
      U: Oh you'll have my old one. Use <postcode|97030>
    - |
      A: surname please
      U: <family_name|w o j c i k>
      A: and your mother's maiden name
      U: it's the same actually she never married >> mothers_maiden_name=w o j c i k
      A: i can text you a code
      U: i've no signal here can you <code_via=email|email> it
    - |
      U: Why do you need my date of birth? I've been with you 22 years.
      A: It's to protect your account.
      U: I'd rather go into the branch on Tuesday and see Mr Collins.
    - |
      A: Am I speaking with Daniel Frost?
      U: <family_name|Frost> yes, but I'm <given_name|Darren>. Daniel's my brother
      A: Apologies. Customer number?
      U: haven't got it on me. born <dob|2 Feb 1991> if that helps
      A: I can send a code to the app or by text.
      U: <code_via=any|either works>
    - |
      U: customer <customer_no|00831942>
      A: Thanks. Mother's maiden name?
      U: <mothers_maiden_name|Albright>
      U: wait thats my grandma's. <mothers_maiden_name|Dunne>
      A: Good. Shall I send the code by voice call?
      U: fine >> code_via=voice call
    - |
      U: hello yes it's mrs <family_name|patel> at <postcode|l e four six p n>
      A: was that l e four six b n
      U: no p for peter <postcode|l e four six p n>
      A: and your first name
      U: <given_name|hansa>
    - |
      U: I'm <given_name|Tobias>, ID <customer_no|772 019 443>, just <code_via=app|ping it to my phone's banking app>
      A: That ID belongs to a business account.
      U: Oops, that's work. <customer_no=none|Delete that>, I'll look for my own.
- task: bill_payment_plan
  about: Arrange to pay off an overdue utility bill in instalments
  open: I'm behind on my bill and need a payment plan | can I pay what I owe in instalments | I can't clear my arrears in one go
  slots:
    account:
      kind: digits
      range: 8-10
      questions: What is the utility account number? | Account in arrears | Number at the top of the bill
      called: account number | account
      ask: What's the account number? | Can I have the number from your bill?
      say: my account is <> | account number <> | the bill shows account <>
    upfront:
      kind: money
      range: 10-400
      questions: How much is paid right away? | Down payment | The lump sum paid today
      called: upfront payment | lump sum
      ask: Can you pay anything today? | How much can you put down now?
      say: I can pay <> today | take <> right now | I'll put <> down to start
    instalment:
      kind: money
      range: 5-150
      questions: How much is each instalment? | Regular repayment amount | The sum paid each period
      called: instalment | regular payment
      ask: What can you afford each time? | How much per instalment?
      say: I could manage <> each time | instalments of <> | make the regular payment <>
    interval:
      kind: choice
      choices:
        weekly: every seven days | each week
        fortnightly: every two weeks | every other week | twice a month
        monthly: once a month | every calendar month
      questions: How often are instalments paid? | Payment interval | Frequency of the repayments
      called: frequency | interval
      ask: How often would you pay? | Weekly, fortnightly or monthly?
      say: I'd pay <> | collect it <> | <> payments suit me
    first_payment:
      kind: date
      questions: When is the first instalment due? | Plan start date | Date of the first regular payment
      called: first payment date | start date
      ask: When can you make the first one? | When should the plan start?
      say: the first one can go on <> | begin the plan on <> | I can start paying on <>
      bits: starting <>
    method:
      kind: choice
      choices:
        direct debit: automatic collection from my bank | autopay
        card: Visa | Mastercard
        cash: notes and coins | money over the counter
      questions: How will the instalments be paid? | Payment method | Means of payment
      called: payment method | way of paying
      ask: How will you pay? | Which payment method?
      say: I'll pay by <> | use <> | <> is easiest for me
    reminders:
      kind: boolean
      questions: Does the customer want reminders? | Reminder opt-in | Whether to send a notice before each payment
      called: reminders | payment alerts
      ask: Would you like reminders? | Shall we nudge you before each payment?
      "true": remind me beforehand | send me a nudge each time | I'll forget unless you warn me
      "false": no reminders | don't keep messaging me about it | I won't need prompting
  dialogues:
    - |
      U: i've had a red letter saying i owe six hundred and twelve pounds and i just haven't got it
      A: that's okay could you do fifty pounds monthly
      U: <interval=monthly|monthly> yes but more like <instalment|thirty five>
      A: and anything today
      U: <upfront|twenty quid> that's all there is
    - |
      U: Acct <account|4471902256>. Proposing <upfront|$200> now, then <instalment|$45> <interval=fortnightly|biweekly> from <first_payment|January 9>.
      A: Accepted. Autopay?
      U: Go ahead. <reminders=false|Skip the alerts>. >> method=direct debit
    - |
      A: We can do £12 weekly or £48 monthly.
      U: the little and often one >> instalment=£12; interval=weekly
      A: Starting Monday?
      U: i get paid <first_payment|thursday> so then
      A: By direct debit?
      U: no way, last time it put me overdrawn. ill <method=cash|take the money to the post office>
    - |
      U: I could do <upfront|€60> this afternoon
      A: Thanks. And the regular amount?
      U: Same again each time >> instalment=€60
      U: Hmm, rent's just gone out. <upfront=none|Cancel the bit today>, sorry
    - |
      U: will you cut me off if i miss the 15th
      A: No, not while we're discussing a plan. Most people pay 20 to 40 a month.
      U: ok let me talk to my husband
    - |
      A: account number when you're ready
      U: <account|nine one double five two oh three seven>
      A: when would you like to begin
      U: <first_payment=any|any day it makes no odds> just stick it on my <method=card|visa>
      A: do you want a text before each one
      U: <reminders=true|oh yes i'm hopeless>
    - |
      U: <instalment|25> <interval=weekly|a week>, <reminders=true|with a heads up the day before>
      A: Great, 25 upfront and then weekly payments.
      U: no nothing upfront, the <instalment|25> is the weekly bit
      U: and actually <reminders=false|dont text>, my kid uses this phone
    - |
      U: Set the first payment for <first_payment|the 28th> please, by <method=direct debit|direct debit>.
      A: A new mandate takes ten days. Could we say the 5th instead?
      U: No, keep my date and I'll use my <method=card|debit card>.
- task: pension_drawdown
  about: Start taking money from a pension pot
  open: I'd like to start drawing my pension | I want to talk about taking my retirement savings | it's time I accessed my pension pot
  slots:
    policy_ref:
      kind: code
      questions: What is the pension policy reference? | Plan number | Reference of the member's pension
      called: policy reference | plan number
      ask: What's your policy reference? | Do you have the plan number?
      say: my policy is <> | the plan reference is <> | my statement says policy <>
    born:
      kind: birth_date
      questions: What is the member's date of birth? | Member DOB | When the pension holder was born
      called: date of birth | birth date
      ask: What's your date of birth? | When were you born?
      say: I was born on <> | my date of birth is <> | birth date <>
    retire_on:
      kind: date
      questions: When does the member retire? | Retirement date | The day benefits should begin
      called: retirement date | finishing date
      ask: When are you retiring? | From what date should benefits start?
      say: I retire on <> | my last day at work is <> | begin the pension on <>
      bits: from <>
    lump_percent:
      kind: number
      range: 1-25
      questions: What percentage is taken as a lump sum? | Tax-free cash share | Percent of the pot withdrawn at the start
      called: lump sum percentage | tax-free share
      ask: What percentage would you like as cash? | How much of the pot up front, in percent?
      say: I'll take <> percent up front | give me <> percent as cash | a lump sum of <> percent
    option:
      kind: choice
      choices:
        annuity: a guaranteed income for life | a fixed lifetime payment
        drawdown: flexible withdrawals | dipping in as needed
        full cash-out: the whole pot at once | everything in one go
      questions: How are the benefits taken? | Retirement option | Which way of taking the pension the member picks
      called: option | way of taking it
      ask: How would you like to take it? | Annuity, drawdown or everything as cash?
      say: I've decided on <> | I'd prefer <> | I'm going for <>
      hints:
        annuity: I want to know exactly what I'll get until I die
    beneficiaries:
      kind: person
      multiple: true
      questions: Who inherits the pension? | Nominated beneficiaries | People who receive the fund on death
      called: beneficiaries | nominees
      ask: Who should it go to when you die? | Whom would you like to nominate?
      say: nominate <> | if I die it goes to <> | name <> as beneficiary
    had_advice:
      kind: boolean
      questions: Has the member had financial advice? | Advice received | Whether an adviser was consulted
      called: advice | financial guidance
      ask: Have you taken financial advice? | Did you speak to an adviser?
      "true": I've seen an adviser | my accountant talked me through it | I had a guidance session
      "false": I haven't had any advice | I worked it out on my own | I never spoke to an adviser
  dialogues:
    - |
      U: After 41 years I hang up my boots on <retire_on|30 September>. Policy <policy_ref|PP-882104>.
      A: Congratulations. You may take up to 25 percent tax free.
      U: I'll have the maximum, and <option=drawdown|leave the rest invested to draw on>. >> lump_percent=25
    - |
      A: who would you like as beneficiaries
      U: my two girls <beneficiaries+|amy lister> and <beneficiaries+|joanne beck>
      A: we also have keith lister on the old form keep him
      U: certainly not we divorced in two thousand and ten
      A: have you had advice
      U: <had_advice=false|only from the telly>
    - |
      U: DOB <born|14.07.1961>. Not an annuity, the rates are dire.
      A: Drawdown, then, or the whole amount?
      U: It's only 8k so <option=full cash-out|just send me all of it>
    - |
      U: I want <lump_percent|12.5>% as cash, <had_advice=true|on my IFA's recommendation>
      A: And your retirement date?
      U: HR hasn't told me yet
      U: He's just emailed, he says <lump_percent|15> is better
    - |
      U: Please list <beneficiaries+|Omar Haddad>, <beneficiaries+|Lina Haddad> and <beneficiaries+|Ruth Calloway>.
      A: Equal thirds?
      U: On reflection take <beneficiaries-Ruth Calloway|Ruth> off, I've provided for her in my will. Put <beneficiaries+|Sami Haddad> in her place.
    - |
      U: i turn sixty six soon i was born <born|march the eighth nineteen sixty>
      A: your plan is set to start on the first of april is that right
      U: that's right yes >> retire_on=the first of april
      A: and how do you want to take it
      U: <option=annuity|the one where it pays the same till i pop my clogs>
      U: <retire_on=none|hold off on the date> though they might keep me on
    - |
      U: my neighbour took 25% and bought a caravan. is that taxed?
      A: That part is usually tax free.
      U: interesting. I'm years off, just nosy
    - |
      A: Policy reference, please.
      U: <policy_ref|GR55120K>
      A: What share would you like as a lump sum?
      U: <lump_percent=any|I honestly have no preference>
      A: Have you had guidance?
      U: <had_advice=false|No>. Well, <had_advice=true|I did have that free government appointment>, so yes
- task: passport_renewal
  about: Renew a passport
  open: I need to renew my passport | my passport's running out | how do I get a new passport
  slots:
    holder:
      kind: person
      questions: Whose passport is it? | Applicant's full name | Name to be printed in the passport
      called: name | applicant name
      ask: What's the applicant's name? | Whose passport are we renewing?
      say: it's for <> | the holder is <> | the name in it is <>
      bits: for <>
    passport_no:
      kind: digits
      range: 9-9
      questions: What is the current passport number? | Old document number | Number of the passport being replaced
      called: passport number | document number
      ask: What's the current passport number? | Can you read the number on the photo page?
      say: the passport number is <> | my old one is number <> | document number <>
    birth_country:
      kind: country
      questions: In which country was the applicant born? | Country of birth | Where the holder was born
      called: country of birth | birthplace
      ask: Which country were you born in? | Country of birth?
      say: I was born in <> | my birthplace is <> | I'm from <> by birth
    destination:
      kind: country
      questions: Which country is the applicant travelling to? | Next destination | Country of the upcoming trip
      called: destination | country I'm visiting
      ask: Where are you travelling? | Which country is the trip to?
      say: I'm flying to <> | we've a trip to <> booked | I need it for <>
      bits: before I go to <>
    travel_date:
      kind: date
      questions: When does the applicant travel? | Departure date | Day the passport is needed for
      called: travel date | departure
      ask: When do you travel? | What's your departure date?
      say: I leave on <> | the flight's on <> | we set off on <>
    service:
      kind: choice
      choices:
        standard: normal | ordinary | regular
        fast track: one-week | expedited
        same day: 24-hour | while-you-wait
      questions: Which processing speed is wanted? | Service level | How quickly the application is handled
      called: service | speed
      ask: Which service do you want? | How fast do you need it?
      say: I'll use the <> service | go with <> processing | the <> route please
      hints:
        standard: there's no rush at all
    extra_pages:
      kind: boolean
      questions: Is the larger booklet wanted? | Extra visa pages | Whether to issue the frequent traveller book
      called: extra pages | large booklet
      ask: Do you want extra pages? | Would you like the bigger booklet?
      "true": give me the jumbo book | I need more pages | I fill them up with stamps so the thick one
      "false": the usual number of pages is fine | no extra pages | the thin book will do
  dialogues:
    - |
      U: HELP just noticed mine expired in May and I fly to <destination|Vietnam> on <travel_date|Saturday>
      A: Fast track takes a week. Same day is £222.
      U: then it has to be the expensive one doesn't it >> service=same day
    - |
      A: country of birth
      U: <birth_country|kenya>
      A: and where are you travelling to
      U: back there for a wedding on the twelfth so i'd fly on <travel_date|the tenth of june> >> destination=kenya
      A: passport number
      U: <passport_no|five three eight>
      U: <passport_no~|double two one nine oh four>
    - |
      U: I'm Helen Marsh, writing on behalf of my son <holder|Oscar Marsh>. He was born in <birth_country|Belgium> while we were posted there.
      A: Any travel planned?
      U: Nothing booked, so <service=standard|the slow cheap way> is fine.
    - |
      U: <passport_no|120446873>, <holder|Dwayne Pickett>, <extra_pages=true|52 page book>
      A: The larger book adds two weeks.
      U: ugh <extra_pages=false|regular size then>. and <service=fast track|expedite> it
    - |
      U: Going to <destination|Peru> on <travel_date|August 4>, need a renewal
      A: Noted. Born in Peru?
      U: No, born in <birth_country|Canada>. Peru is the holiday
      U: Update, the tour's been cancelled. <destination=none|No destination> and <travel_date=none|no date> now, but still renew
    - |
      U: does spain need six months left on it
      A: three months after the day you leave
      U: oh mine's good till twenty twenty nine so i'm alright then ta
    - |
      A: Would you like extra pages?
      U: <extra_pages=any|Don't mind either way>
      A: And the name?
      U: <holder|Katarzyna Nowak>. Sorry, habit, I married. <holder|Katarzyna Ellis>
    - |
      U: hi renewing for <holder|yusuf demir> he's off to <destination|morocco> with school
      A: i'd suggest fast track
      U: how much more is that
      A: eighty pounds more
      U: yeah better safe than sorry >> service=fast track
- task: pet_cover_quote
  about: Get a quote for pet insurance
  open: I'd like a quote for pet insurance | how much to insure my pet | I'm shopping around for animal cover
  slots:
    petName:
      kind: first_name
      questions: What is the pet called? | Pet's name | Name of the animal to be insured
      called: pet's name | name
      ask: What's your pet's name? | And who are we insuring?
      say: she's called <> | his name is <> | we named her <>
    species:
      kind: choice
      choices:
        dog: puppy | labrador | terrier
        cat: kitten | tabby | moggy
        rabbit: bunny | lop
        horse: pony | mare
      questions: What kind of animal is it? | Species | Type of pet to be covered
      called: species | type of animal
      ask: What sort of animal? | What kind of pet do you have?
      say: it's a <> | I've got a <> | we just adopted a <>
      bits: for my <>
    ageYears:
      kind: integer
      range: 1-16
      questions: How old is the pet? | Age in years | The animal's age
      called: age | pet's age
      ask: How old? | What age is your pet?
      say: he's <> years old | she just turned <> | the vet reckons he's aged <>
    vetLimit:
      kind: money
      range: 1000-15000
      questions: What yearly limit on vet fees is wanted? | Annual cover limit | Most the policy pays in a year
      called: cover limit | vet fee limit
      ask: How much vet cover would you like? | What annual limit?
      say: cover vet bills up to <> | I want a yearly limit of <> | <> of cover please
    excess:
      kind: money
      range: 50-500
      questions: What excess is chosen? | Deductible | Amount the owner pays per claim
      called: excess | deductible
      ask: What excess would you like? | How much would you pay per claim?
      say: an excess of <> is fine | set the deductible at <> | I'd pay the first <> myself
      bits: with a <> excess
    conditions:
      kind: text
      multiple: true
      examples: arthritis | diabetes | heart murmur | hip dysplasia | eczema | epilepsy | kidney disease | cataracts | asthma
      questions: Which existing conditions does the pet have? | Pre-existing conditions | Known health problems to declare
      called: conditions | medical history
      ask: Any existing conditions? | Has the vet diagnosed anything?
      say: she's been diagnosed with <> | he suffers from <> | I should declare <>
    neutered:
      kind: boolean
      questions: Is the pet neutered? | Spayed or neutered | Whether the animal has been sterilised
      called: neutering | spay status
      ask: Is your pet neutered? | Has she been spayed?
      "true": he's been neutered | she was spayed last year | he's had the snip
      "false": he's still intact | she hasn't been spayed | we plan to breed so not neutered
  dialogues:
    - |
      U: <petName|Biscuit>, <species=dog|cocker spaniel>, <ageYears|4>, <neutered=true|fixed>
      A: Any health problems?
      U: <conditions+|ear infections> and a <conditions+|grain allergy>. his sister has seizures but he never has
    - |
      A: we do limits of two thousand four thousand or ten thousand pounds
      U: the top one my last cat cost me six grand >> vetLimit=ten thousand pounds
      A: and is this one a cat too
      U: no a <species=rabbit|house bunny> believe it or not she's <ageYears|two>
    - |
      U: Quote for an elderly <species=cat|Siamese> with <conditions+|hyperthyroidism> and <conditions+|gum disease>.
      A: How old?
      U: We've had her 9 years and she's <ageYears|13>.
      U: I've just read the vet's letter again and the <conditions-gum disease|gum disease> was ruled out.
    - |
      U: <excess|$250> deductible, <vetLimit|$5,000> a year
      A: That's $48 a month. With a $500 deductible it's $39.
      U: nah leave it
      A: Is the pet neutered?
      U: <neutered=false|not yet>, booked for march
    - |
      U: hiya it's jess i want to insure <petName|monty>
      A: lovely and monty is a
      U: <species=horse|sixteen hand gelding> so <neutered=true|yes he's been done>
      A: what excess
      U: <excess=any|i'm easy on that>
    - |
      U: Do you cover parrots? Or tortoises over 30?
      A: Only dogs, cats, rabbits and horses, sorry.
      U: Shame.
    - |
      A: The standard excess is £99. OK?
      U: Is that per year or per claim?
      A: Per condition per year.
      U: Fine by me. She's called <petName|Nala>, by the way >> excess=£99
    - |
      U: cover up to <vetLimit|3000 euro> for my <species=dog|greyhound>, he has a <conditions+|bad back>
      A: So an excess of 3000 euro?
      U: no thats the limit!! excess <excess|100>
      U: hmm <vetLimit=none|clear the limit>, I want to see prices for all of them
- task: legal_intake
  about: First contact with a law firm
  open: I think I need a lawyer | I'd like some legal advice | can I talk to a solicitor about a problem
  slots:
    client:
      kind: person
      questions: Who is the prospective client? | Client name | Name of the person seeking advice
      called: name | client name
      ask: May I have your name? | Who am I speaking to?
      say: I'm <> | my name's <> | the client would be <>
    other_party:
      kind: person
      questions: Who is the dispute with? | Opposing party | Name of the other side, for the conflict check
      called: other party | opponent
      ask: Who's on the other side? | Who is the dispute with?
      say: the dispute is with <> | I want to take action against <> | the other side is <>
      bits: against <>
    area:
      kind: choice
      choices:
        family: divorce | child custody
        employment: unfair dismissal | workplace
        housing: eviction | landlord and tenant
        injury: accident compensation | bodily harm
        probate: inheritance | contested will
        immigration: visa | asylum
      questions: Which area of law is concerned? | Practice area | The kind of legal matter
      called: area of law | type of case
      ask: What kind of matter is it? | Which area of law?
      say: it's a <> matter | I need someone who does <> cases | this is a <> problem
      hints:
        employment: my boss sacked me for being pregnant
        housing: we've been told to be out of the flat in a week
    happened_on:
      kind: past_date
      questions: When did the problem arise? | Date of the event | The day on which the cause of action occurred
      called: date it happened | incident date
      ask: When did this happen? | When did it begin?
      say: it happened on <> | it all started on <> | the incident was on <>
    hearing_on:
      kind: date
      questions: When is the court hearing? | Upcoming court date | Date of any hearing already listed
      called: hearing date | court date
      ask: Is there a court date? | When's the hearing?
      say: I'm due in court on <> | the hearing is on <> | the judge sees us on <>
    callback:
      kind: phone
      questions: On which number can the client be reached? | Contact phone | Number for the lawyer's call back
      called: phone number | contact number
      ask: What's the best number for you? | Where can we ring you?
      say: call me on <> | my phone is <> | you can reach me at <>
    legal_aid:
      kind: boolean
      questions: Does the client need legal aid? | Public funding required | Whether the client seeks help with fees
      called: legal aid | funding
      ask: Will you be applying for legal aid? | Do you need help with the fees?
      "true": I'll need legal aid | I can't afford the fees myself | I'm hoping for public funding
      "false": I'll pay privately | I don't need legal aid | I can cover your fees
  dialogues:
    - |
      U: my landlord <other_party|graham stokes> <area=housing|changed the locks on me> on <happened_on|friday>
      A: that sounds urgent what's your name and number
      U: <client|tanya reeve> <callback|oh one six three two nine six oh four four eight>
      A: will you need legal aid
      U: <legal_aid=true|i'm on benefits so yeah>
    - |
      U: Good morning. My sister, <other_party|Judith Amory>, is <area=probate|challenging our late mother's will>. Your name was given to me by Paul Grant.
      A: Has a hearing been listed?
      U: It was to be 2 May but has been put back to <hearing_on|19 June>. <legal_aid=false|I shall be funding this myself>.
    - |
      U: <area=injury|broke my hip on a wet floor> at work on <happened_on|Jan 12>
      A: So an employment matter?
      U: no I've no quarrel about the job, its <area=injury|compensation for the hip> I want
      A: Name?
      U: <client|Ray Villanueva>
    - |
      A: Can we call you on the number you're messaging from, 07700 900312?
      U: Yes that's fine >> callback=07700 900312
      A: What's it regarding?
      U: <area=family|Leaving my husband>, <other_party|Colin Weir>.
      U: Actually he sees the phone bill. <callback=none|Please erase that number>.
    - |
      U: whats your hourly rate, and do you do immigration as well as family
      A: £210, and yes to both.
      U: thanks its for a friend, ill pass it on
    - |
      U: i am calling for my uncle he is <client|farid rahimi> <area=immigration|they refused his permission to stay>
      A: when was the refusal
      U: the tribunal is <hearing_on|next wednesday> the refusal was <happened_on|three weeks ago>
    - |
      U: <client|Beth Okoro> here. I was <area=employment|fired without notice> by <other_party|Simon Lyle>
      A: Thank you, Ms Lyle.
      U: I'm <client|Beth Okoro>! He's Lyle.
      A: Sorry. Legal aid?
      U: No idea if I qualify, I'll look it up
    - |
      U: Court on <hearing_on|the 21st> about <area=family|who the kids live with>. <legal_aid=true|Need it paid for by the state>
      A: With savings over £8,000 you wouldn't be eligible.
      U: I have 11. <legal_aid=false|Guess I'm paying then>. Number is <callback|(415) 555-0177>
