- task: hospital_bill_question
  about: Question a hospital bill with the patient billing office
  open: I have a question about a hospital bill | this medical bill can't be right | calling about a statement you sent
  slots:
    patient:
      kind: person
      questions: Who was the patient? | Patient name on the statement
      called: patient | patient's name
      ask: Who's the patient? | Patient name?
      say: the patient is <> | it's for treatment <> had
      bits: for <>
    guarantor_no:
      kind: digits
      range: 7-9
      questions: What is the guarantor number? | Billing account number
      called: guarantor number | account number
      ask: What's the guarantor number? | Account number from the statement?
      say: the guarantor number is <> | billing account <>
    service_date:
      kind: past_date
      questions: When was the care given? | Date of service
      called: date of service | visit date
      ask: What's the date of service? | When was the visit?
      say: the visit was on <> | I was seen on <>
    statement_date:
      kind: past_date
      questions: When was the bill issued? | Statement date
      called: statement date | date on the bill
      ask: What's the statement date? | When was the bill issued?
      say: the statement is dated <> | the bill was printed on <>
    balance:
      kind: money
      range: 90-9000
      questions: What balance is being asked for? | Amount due
      called: balance | amount due
      ask: What balance does it show? | How much is the bill?
      say: it says I owe <> | the balance is <>
    lines:
      kind: text
      multiple: true
      examples: facility fee | CT scan | lab work | anesthesia | ambulance ride | saline drip | crutches | observation hours | chest x-ray
      questions: Which charges are being questioned? | Disputed line items
      called: charges | line items
      ask: Which charges look wrong? | What items are you questioning?
      say: I'm questioning the <> | I shouldn't be billed for the <>
    itemized:
      kind: boolean
      questions: Is an itemized bill wanted? | Send a full breakdown
      called: itemized bill | breakdown
      ask: Would you like an itemized bill? | Shall I send a breakdown?
      "true": I want every charge listed | send me the full breakdown
      "false": I don't need it itemized | I already have the breakdown
  dialogues:
    - |
      U: <balance|$2,860> for three stitches?! My son <patient|Mason Reed>, <service_date|July 12>. What is a <lines+|trauma activation fee>?
      A: I'll have it reviewed. Want an itemized bill?
      U: <itemized=true|Down to the last Band-Aid>.
    - |
      A: date of service
      U: it says <statement_date|november first> up top but that's just when you printed it i was in on <service_date|september ninth>
      A: guarantor number
      U: <guarantor_no|four oh oh seven one six two five>
    - |
      U: the x-ray is fair, i had that. never had an <lines+|MRI> or <lines+|physical therapy>
      A: The therapy was the crutch training, ten minutes.
      U: ugh ok <lines-physical therapy|ill let that one go>
    - |
      A: I see visits on Feb 2 and Feb 19.
      U: The earlier one. The other's paid. >> service_date=Feb 2
      A: Balance $415?
      U: My copy says <balance|$451>.
    - |
      U: this is linda calling for my father <patient|george papadakis> he got charged twice for the <lines+|blood panel>
      A: shall i mail a breakdown
      U: <itemized=false|no that's what i'm looking at>
    - |
      U: Will this go to collections while I'm asking about it?
      A: No, we place a 30-day hold.
      U: Thank goodness. Account <guarantor_no|9918204>, bill of <statement_date|3/14>.
    - |
      U: Patient is me, <patient|Samir Haidari>. I must pay <balance|1200 dollars> but I don't understand for what.
      A: Which charges do you question?
      U: I cannot know, there is only total. <itemized=true|Please send the list>.
    - |
      U: the number's <guarantor_no|two six six>
      A: mm hm
      U: <guarantor_no~|one nine four oh> and it's the <lines+|private room> i never asked for one
      A: that was already removed on the newer statement
      U: oh well <lines=none|then i've got nothing to dispute>
    - |
      U: Re: <patient|Carol Ann Meyer>, seen <service_date|April 30>, statement <statement_date|May 28>.
      A: I have no visit on April 30.
      U: She arrived before midnight but I suppose was admitted <service_date|May 1>.
    - |
      U: I was quoted $600 for the colonoscopy and my deductible is $1,500, which I'd already met in the spring with my shoulder, so imagine my face when I open this and it's <balance|$3,104.77>. Apparently the <lines+|anesthesiologist> was out of network, as if I got to pick him, and there's a <lines+|pathology charge> when I was told they found nothing.
      A: Paper breakdown, or is the portal enough?
      U: <itemized=any|Send one or don't>, just get it fixed.
- task: toll_notice_payment
  about: Settle an unpaid road toll or crossing charge
  open: I forgot to pay a toll | I've had a toll notice | need to pay for a bridge crossing
  slots:
    plate:
      kind: code
      questions: What is the vehicle's plate? | Registration number
      called: plate | registration
      ask: What's the plate? | Vehicle registration?
      say: my plate is <> | the reg is <>
      bits: for <>
    notice_no:
      kind: digits
      range: 8-10
      questions: What is the notice number? | Number on the toll letter
      called: notice number
      ask: What's the notice number? | Number at the top of the letter?
      say: the notice number is <> | the letter is numbered <>
    crossed_on:
      kind: past_date
      questions: When was the toll road used? | Date of the crossing
      called: crossing date | date
      ask: When did you cross? | What day was the trip?
      say: I drove through on <> | we crossed on <>
      bits: from <>
    crossings:
      kind: integer
      range: 1-12
      questions: How many crossings are being paid for? | Number of trips
      called: number of crossings | trips
      ask: How many crossings? | How many trips was it?
      say: it was <> crossings | I went through <> times
    vehicle:
      kind: choice
      choices:
        motorcycle: motorbike | scooter
        car: sedan | hatchback
        van: Transit | panel van
        truck: lorry | semi
      questions: What class of vehicle was it? | Vehicle class
      called: vehicle type | class
      ask: What were you driving? | Vehicle class?
      say: I was driving a <> | it's a <>
      hints:
        motorcycle: I was on my Harley
        car: it's only a little Fiesta
    towing:
      kind: boolean
      questions: Was a trailer being towed? | Trailer
      called: trailer
      ask: Were you towing? | Any trailer?
      "true": I had the caravan on the back | I was pulling a boat
      "false": I wasn't towing | there was nothing hitched up
    pay_on:
      kind: date
      questions: When will payment be taken? | Payment date
      called: payment date
      ask: When would you like to pay? | What day shall we take it?
      say: take the money on <> | I'll pay on <>
  dialogues:
    - |
      U: Went over and back on <crossed_on|Saturday> so that's <crossings|two>, in the <vehicle=car|Corsa>, <plate|DE68 PXM>.
      A: Pay now?
      U: Can it be <pay_on|tomorrow>? Wages go in at midnight.
    - |
      A: notice number
      U: <notice_no|one one eight four two>
      A: and the rest
      U: <notice_no~|seven oh three> you've billed me as a truck and it's <vehicle=car|a camry> <towing=true|with a little u haul behind it>
    - |
      A: Our cameras show 5 trips for 7KLM442.
      U: plates mine but it was <crossings|4>. one of those is the same photo twice >> plate=7KLM442
    - |
      U: The letter came on 9 March about a trip on <crossed_on|20 February>, and says pay by 23 March.
      A: When shall I take it?
      U: On the deadline, not a day sooner. >> pay_on=23 March
    - |
      U: it's <plate|sierra papa one two tango>
      A: is that a car
      U: no mate <vehicle=truck|forty four tonne artic>
      A: with a trailer then
      U: <towing=false|just the cab that day as it happens>
    - |
      U: Do motorbikes even pay?
      A: Not at night.
      U: It was lunchtime, so I suppose I owe. <vehicle=motorcycle|Vespa>, <crossings|one> crossing, <crossed_on|the 6th>.
    - |
      U: I am courier, I pass the tunnel <crossings|many> times with <vehicle=van|Sprinter>.
      A: I count nine.
      U: ok I trust you >> crossings=nine
      A: Payment date?
      U: <pay_on=any|when you want>
    - |
      U: Notice <notice_no|5502817763>, plate <plate|GHT 9014>, charge it <pay_on|Friday>.
      A: That's $62 with penalties.
      U: For a $2 toll? <pay_on=none|Don't schedule anything>, I want to speak to someone first.
    - |
      U: we went up <crossed_on|june third> <towing=false|no trailer> oh no i tell a lie <towing=true|we had the horsebox>
      A: registration
      U: it's my wife's car i'll have to go and look
    - |
      A: Is this for your usual vehicle, LM21 ABF?
      U: No, a courtesy car, <plate|RV73 OEK>.
      A: RV73 DEK.
      U: O for Oscar. <plate|RV73 OEK>. It was <crossed_on|yesterday>.
- task: marriage_notice
  about: Book an appointment to give legal notice of marriage or get a marriage license
  open: we need to give notice of marriage | how do we get a marriage license | we're getting married and need the paperwork
  slots:
    applicant:
      kind: person
      questions: Who is making the booking? | First party's name
      called: my name | first name on the form
      ask: What's your full name? | Who's applying?
      say: I'm <> | my own name is <>
    partner:
      kind: person
      questions: Whom are they marrying? | Second party's name
      called: partner's name | fiancé's name
      ask: And your partner's name? | Who are you marrying?
      say: I'm marrying <> | my fiancée is <>
    wedding_day:
      kind: date
      questions: When is the ceremony? | Wedding date
      called: wedding date | ceremony date
      ask: When's the wedding? | Date of the ceremony?
      say: the wedding is on <> | we tie the knot on <>
    appointment_day:
      kind: date
      questions: On which day will the couple come to the office? | Appointment date
      called: appointment date | office visit
      ask: When can you both come in? | What day for the appointment?
      say: we can come to the office on <> | book the appointment for <>
    appointment_time:
      kind: time
      questions: At what time is the appointment? | Appointment time
      called: appointment time | time
      ask: What time can you come? | Which time suits?
      say: we could be with you at <> | make the appointment <>
    ceremony:
      kind: choice
      choices:
        civil: registry office | courthouse
        religious: church | faith-based
        humanist: celebrant-led | non-religious celebrant
      questions: What kind of ceremony is it? | Ceremony type
      called: ceremony type
      ask: What kind of ceremony? | Civil or religious?
      say: it's a <> wedding | we're having a <> ceremony
      hints:
        religious: our rabbi is marrying us
        civil: a judge is doing it at city hall
    married_before:
      kind: boolean
      questions: Has either party been married before? | Previous marriage
      called: previous marriage
      ask: Has either of you been married before? | Any earlier marriages?
      "true": I'm divorced | he's a widower | it's my second time round
      "false": it's the first time for both of us | neither of us has been married
    interpreter:
      kind: text
      examples: Polish | Urdu | Cantonese | Arabic | British Sign Language | Portuguese | Vietnamese | Somali | Ukrainian
      questions: For which language is an interpreter needed? | Interpreter language
      called: interpreter | interpreter's language
      ask: Which language, if you need an interpreter? | What language should the interpreter speak?
      say: we need an interpreter for <> | my partner only understands <>
  dialogues:
    - |
      U: <partner|Tom Ashworth> proposed!! I'm <applicant|Bea Lindqvist>, big day is <wedding_day|14 June>, can we pop in <appointment_day|next Tuesday>?
      A: Congratulations! 9:30 or 3:15?
      U: afternoon one pls >> appointment_time=3:15
    - |
      A: has either of you been married before
      U: i haven't <married_before=true|she has>
      A: and what sort of ceremony
      U: <ceremony=religious|father doyle's doing it at saint mary's>
    - |
      U: My English is ok but my future wife <partner|Olena Bondar> needs <interpreter|Ukrainian>. Please not Russian.
      A: The interpreter is in on Thursday at 11am.
      U: We will be there. >> appointment_day=Thursday; appointment_time=11am
    - |
      U: We'd like <appointment_day|May 3>.
      A: For the wedding?
      U: No, to pick up the license. Wedding's <wedding_day|May 24>, <ceremony=civil|right there in your building with the clerk>.
    - |
      U: i'm <applicant|dan whitlock> and he's <partner|dan ferreira> yes both dans we get that a lot
      A: what time would suit
      U: <appointment_time=any|we've taken the whole day off so whenever>
    - |
      U: we met on 5 may and got engaged on new years eve, havent fixed the wedding yet. can we still give notice
      A: You need a venue first, but I can pencil in an appointment.
      U: ok <appointment_day|20 feb> at <appointment_time|10>
      A: Done.
      U: sorry she says wait til we have the venue. <appointment_day=none|cancel the day> <appointment_time=none|and time>
    - |
      A: Any previous marriages?
      U: <married_before=false|None>.
      A: Including abroad, or annulled?
      U: Does Vegas in 2009 count? <married_before=true|Then yes, one>.
    - |
      U: it's not church and it's not the registry office we've got <ceremony=humanist|one of those celebrants in a field> on <wedding_day|the ninth of august>
      A: can you come in monday
      U: can't do monday <appointment_day|wednesday>'s good
    - |
      U: Applicant <applicant|Ruth Adler>, marrying <partner|Simon Kaye>. <interpreter|ASL> interpreter needed.
      A: Ruth Alder and Simon Kaye, noted.
      U: It's <applicant|Ruth Adler>. And my sister has offered to sign for us, so <interpreter=none|no need to book anyone>.
    - |
      U: Is 4pm free on the 12th?
      A: No, only 8:45am.
      U: Too early. The 13th?
      A: 4pm is open then.
      U: Perfect, book it. >> appointment_day=The 13th; appointment_time=4pm
- task: dog_bite_report
  about: Report a dog attack to animal control
  open: I need to report a dog bite | a dog went for us | calling about a dangerous dog
  slots:
    victim:
      kind: choice
      choices:
        adult: grown-up | grown man
        child: kid | toddler
        pet: cat | puppy
        livestock: sheep | farm animal
      questions: Who or what was attacked? | Type of victim
      called: victim
      ask: Who was attacked? | Was it a person or an animal?
      say: the victim was a <> | it bit a <>
      hints:
        child: it got my six year old
        livestock: it was in among my ewes
    dog:
      kind: text
      examples: brown pit bull | black Labrador | small white terrier | husky with a red collar | large brindle mastiff | German shepherd | scruffy grey lurcher | tan chihuahua
      questions: What did the attacking dog look like? | Description of the dog
      called: description | dog's description
      ask: Can you describe the dog? | What kind of dog was it?
      say: the dog was a <> | we were charged by a <>
    owner:
      kind: person
      questions: Who owns the attacking dog? | Dog owner's name
      called: owner | owner's name
      ask: Do you know the owner? | Whose dog is it?
      say: it belongs to <> | the owner is <>
    place:
      kind: street
      questions: Where did the attack happen? | Street of the incident
      called: location | street
      ask: Where did it happen? | Which street?
      say: it happened on <> | we were walking along <>
      bits: on <>
    day:
      kind: past_date
      questions: On what day was the attack? | Incident date
      called: date
      ask: What day was it? | When did this happen?
      say: the attack was on <> | this was on <>
    time:
      kind: time
      questions: At what time was the attack? | Incident time
      called: time
      ask: What time? | Roughly when in the day?
      say: it was at <> | the time was <>
    injury:
      kind: choice
      choices:
        unhurt: no injury | just a fright
        minor: a graze | bruising
        serious: a deep wound | stitches
      questions: How bad was the injury? | Injury severity
      called: injury | severity
      ask: How bad is the injury? | Was there any injury?
      say: put the injury down as <> | the upshot was <>
      hints:
        serious: it needed surgery
        unhurt: its teeth only caught the coat
    still_loose:
      kind: boolean
      questions: Is the dog still at large? | Dog not yet contained
      called: dog's whereabouts
      ask: Is the dog still loose? | Is it still out there?
      "true": it's still roaming around | nobody has caught it
      "false": it's shut indoors now | the owner took it home
  dialogues:
    - |
      U: a <dog|big black rottweiler> just bit <victim=child|my daughter shes 7> on <place|Alder Ave> and <still_loose=true|its still running around>
      A: How badly is she hurt?
      U: <injury=serious|its bleeding a lot, ambulance is on the way>
    - |
      A: describe the dog for me
      U: mine's a spaniel the one that <victim=pet|went for him> was a <dog|white bulldog> belongs to <owner|keith marlow>
      A: is your dog hurt
      U: <injury=minor|little nick on the ear>
    - |
      U: I'm a mail carrier. <victim=adult|It got me> on the calf <day|Tuesday> at <time|11:20 am>. I told my supervisor Wednesday.
      A: Is it contained?
      U: <still_loose=false|Lady dragged it back in the house>.
    - |
      U: <victim=livestock|Three lambs> <injury=serious|torn so badly the vet had to stitch them>, <day|last night>, field off <place|Drovers Road>.
      A: Do you know the owner?
      U: I've my suspicions but I'll not name anyone without proof.
    - |
      U: it was about <time|half six> no the news had finished so <time|seven> and it's a <dog|ginger staffy>
      A: we've had reports of one owned by a lisa crane
      U: that's her >> owner=lisa crane
    - |
      U: The dog jump on <victim=adult|my grandfather> in <place|Park Crescent>. <injury=unhurt|No blood, nothing, only he is scared>.
      A: I'm glad. Anything else?
      U: Now he shows me the arm, <injury=minor|it is a bit blue>.
    - |
      U: Owner is <owner|Bill Tanner>, I believe.
      A: An officer will visit him.
      U: Hold on, it might be the people next to him. <owner=none|Don't put a name yet>. It's a <dog|gray husky>.
    - |
      U: Will the dog be put down? I don't want that.
      A: Rarely, for a first report.
      U: All right. It was <day|3 August>, <time|8 in the morning>.
    - |
      A: is it still loose
      U: <still_loose=true|yeah i can see it from my porch> oh wait here comes a guy with a leash okay <still_loose=false|he's got it>
      A: what street
      U: <place|magnolia drive>
    - |
      A: So this was on Church Street on Friday.
      U: Friday, yes, but I live on Church Street. It was <place|Ferry Path>. >> day=Friday
      A: And the time?
      U: <time|around dusk>
- task: student_loan_pause
  about: Ask a student loan servicer to pause or lower payments
  open: I need to pause my student loans | can I defer my payments | I can't keep up with my student loan
  slots:
    borrower_id:
      kind: code
      questions: What is the borrower's ID? | Customer reference number
      called: borrower ID | reference
      ask: What's your borrower ID? | Customer reference?
      say: my borrower ID is <> | my reference is <>
    reason:
      kind: choice
      choices:
        unemployment: job loss | being out of work
        further study: grad school | going back to college
        illness: medical problems | poor health
        military service: deployment | active duty
        parental leave: maternity leave | a new baby
      questions: Why is relief needed? | Deferment reason
      called: reason
      ask: What's the reason for the request? | What's changed?
      say: it's because of <> | the reason is <>
      hints:
        further study: I start my master's in the fall
        illness: I'm going through chemo
        unemployment: my company let me go
    start:
      kind: date
      questions: When should the pause begin? | First day of relief
      called: start date
      ask: When should it start? | From which date?
      say: begin the pause on <> | stop the payments from <>
      bits: from <>
    months:
      kind: integer
      range: 1-24
      questions: For how many months? | Length of the pause in months
      called: length | number of months
      ask: For how many months? | How long do you need?
      say: I need <> months | give me a <> month break
      bits: for <> months
    token_payment:
      kind: money
      range: 5-150
      questions: What reduced amount will be paid each month meanwhile? | Reduced payment
      called: reduced payment | amount I can pay
      ask: Can you pay anything in the meantime? | What could you afford monthly?
      say: I could still pay <> a month | I can scrape together <>
    loans:
      kind: choice
      multiple: true
      choices:
        undergraduate: bachelor's | first degree
        graduate: postgrad | master's
        parent: Parent PLUS | parental
      questions: Which loans are included? | Loans to pause
      called: loans
      ask: Which loans should it cover? | Which of your loans?
      say: include the <> loan | it's for my <> loan
    email:
      kind: email
      questions: Where is the form emailed? | Borrower's email
      called: email
      ask: Where should I email the form? | Your email?
      say: send the form to <> | my email's <>
  dialogues:
    - |
      U: <reason=military service|I ship out> March 9 and need everything frozen from <start|March 1>, <months|nine> months.
      A: You have undergraduate and graduate loans. Both?
      U: Both. >> loans+undergraduate; loans+graduate
    - |
      A: what's changed
      U: <reason=parental leave|i'm having twins in april>
      A: how long would you like
      U: what's the most
      A: twelve months
      U: i'll have that then >> months=twelve
    - |
      U: my payment is $340 and i can do maybe <token_payment|$50>. <reason=unemployment|startup folded>
      A: Is jess@brightloop.io still good?
      U: lol that died with the startup. <email|jessmora94@gmail.com>
    - |
      U: Reference <borrower_id|SL4471K>. I'm not ill or out of work, I'm <reason=further study|starting a PhD> on <start|1 October> and want it paused from then.
      A: For how long?
      U: <months=any|However long you see fit>.
    - |
      U: it's <borrower_id|r two eight eight five m> and it's the <loans+parent|one i took out for my son> not my own
      A: could you pay twenty five dollars a month meanwhile
      U: i could do <token_payment|ten dollars>
    - |
      U: Does interest keep building?
      A: On the graduate loan, yes.
      U: Then only pause the <loans+undergraduate|undergrad>. <months|6> months.
      A: From next month's due date, July 15?
      U: Sounds good >> start=July 15
    - |
      U: I had <reason=illness|operation of the spine> and cannot work <months|some> months.
      A: Shall we say three?
      U: Doctor says <months|five>.
    - |
      U: <loans+graduate|masters loan> and <loans+undergraduate|the bachelors one>, ill pay <token_payment|£20>
      A: You don't have to pay anything during a deferment.
      U: oh!! then <token_payment=none|take the 20 off>. and <loans-graduate|leave the masters running>, its nearly done
    - |
      U: email is <email|k dot oyelowo at hotmail dot com> and start it <start|the first of may> for <months|four> months
      A: okay four months from may first
      U: could we do <months|six> actually
      A: six would need proof of income
      U: ugh no the first number then >> months=four
    - |
      U: My roommate got 18 months for being in grad school. I just want to know my options.
      A: Deferment, forbearance or an income-based plan.
      U: I'll read up. Send me the details at <email|pnguyen@alumni.edu>
