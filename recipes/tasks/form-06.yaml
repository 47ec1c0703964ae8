- task: certified_translation_quote
  about: Get a quote for translating official documents
  open: I need some documents translated | could I get a translation quote | how much for an official translation
  slots:
    source:
      kind: choice
      choices: &langs
        English: British English
        Spanish: Castilian | español
        German: Deutsch
        Polish: polski
        Chinese: Mandarin | simplified Chinese
      questions: Which language is the original in? | Source language
      called: source language | original language
      ask: What language is it in now? | From which language?
      say: the original is in <> | it's written in <>
      bits: from <>
    target:
      kind: choice
      choices: *langs
      questions: Which language is it translated into? | Target language
      called: target language | output language
      ask: Into which language? | What language do you need?
      say: I need it in <> | translate it into <>
      bits: into <>
    documents:
      kind: text
      multiple: true
      examples: birth certificate | diploma | marriage certificate | police record | bank statement | divorce decree | lease | medical report | will
      questions: Which documents need translating? | Documents
      called: documents | papers
      ask: Which documents are they? | What needs translating?
      say: I have a <> to translate | please do my <>
    pages:
      kind: integer
      range: 2-40
      questions: How many pages are there? | Page count
      called: page count | number of pages
      ask: How many pages? | How long is it in pages?
      say: it's <> pages long | there are <> pages in all
    copies:
      kind: integer
      range: 2-6
      questions: How many printed copies are needed? | Hard copies
      called: number of copies | copies
      ask: How many printed copies? | How many sets do you need?
      say: I need <> copies | print <> sets
    deadline:
      kind: date
      questions: By when is the translation needed? | Due date
      called: deadline | due date
      ask: When do you need it? | What's the deadline?
      say: I need it by <> | it has to be ready on <>
      bits: by <>
    notarized:
      kind: boolean
      questions: Must the translation be notarized? | Notary stamp
      called: notarization | notary stamp
      ask: Does it need to be notarized? | Add a notary stamp?
      "true": it has to be notarized | they want a notary's seal
      "false": no notary needed | skip the notarization
    handwritten:
      kind: boolean
      questions: Is any of the original handwritten? | Contains handwriting
      called: handwriting
      ask: Is any of it handwritten? | Does it contain handwriting?
      "true": it's filled in by hand | part of it is handwritten
      "false": it's all typed | everything is printed text
  dialogues:
    - |
      U: Hello, I need my <documents+|birth certificate> and <documents+|diploma> translated into <target=English|English> from <source=Polish|Polish>.
      A: How many pages, and how many printed copies?
      U: <pages|Five> pages and <copies|two> copies.
      A: When do you need them?
      U: My interview is on the 20th, so by <deadline|January 15>.
      A: Do they need to be notarized?
      U: <notarized=true|The letter says they won't be accepted otherwise>.
      A: Is anything handwritten?
      U: <handwritten=false|No, it's all printed>.
      A: That will be $210.
      U: That's fine, thank you.
    - |
      U: <source=German|DE> to <target=Spanish|ES>, <documents+|contract>, <pages|14> pp, due <deadline|friday>, <notarized=false|no notary>
      A: The earliest we can manage is Monday. Okay?
      U: if it must >> deadline=Monday
    - |
      U: Sorry my English. I have <documents+|police record> in <source=Chinese|Mandarin>, and I must give it to office in Madrid <target=Spanish|in their language>.
      A: How many pages?
      U: I need <copies|3> copies.
      A: Three copies. And how many pages is it?
      U: Only <pages|2>.
    - |
      A: So that's English into German.
      U: No, the other direction. >> source=German; target=English
      A: Sorry. What's the document?
      U: My grandmother's <documents+|will>. <handwritten=true|She wrote it out with a fountain pen>.
    - |
      U: Do you do Chinese? And what would twenty pages cost, roughly?
      A: We do, and about $600.
      U: Thanks. I may have something for you next year.
    - |
      U: um it's a <documents+|lease> and a <documents+|pay slip> in <source=Spanish|spanish>
      A: Into English?
      U: yes please >> target=English
      A: How many pages?
      U: six no <pages|seven>
      A: Deadline?
      U: <deadline=any|there's no rush whenever>
      A: Anything else?
      U: yeah they don't want the <documents-pay slip|pay slip> now they want a <documents+|tax return> so it's <pages|eleven> pages
    - |
      U: I need <copies|four> copies of a <pages|three>-page <documents+|divorce decree>, <notarized=true|notarized>.
      A: Notarization is $40 for each copy.
      U: I'd better check. One moment.
      U: My lawyer says <notarized=false|a plain certified translation is enough>.
    - |
      U: into <target=German|german> by <deadline|march 3>
      A: From Polish, like your last order?
      U: not polish this time
      A: Which language, then?
      U: <source=English|english>
    - |
      A: Does it need notarizing, and is it handwritten?
      U: <notarized=false|No> and <handwritten=false|no>. Well, <handwritten=true|the doctor's notes in the margin are by hand>, so yes to that.
    - |
      U: I'd like my <documents+|marriage certificate> done by <deadline|February 10>.
      A: There's a rush fee for that date.
      U: Then <deadline=none|forget the deadline until I hear from the consulate>.
      A: Which languages?
      U: It's in <source=English|English>, and I need <target=Chinese|Chinese>.
      A: How many pages?
      U: <pages|Two>.
      A: And copies?
      U: The same number. >> copies=Two
    - |
      U: so my wife is Spanish and I'm English but we got our <documents+|adoption papers> in Warsaw so they're all in <source=Polish|Polish>, and now we live in Munich the town hall wants them in <target=German|German>, fun times
      A: That's quite a journey!
      U: tell me about it
    - |
      A: Your order is 9 pages, 2 copies, Spanish to English.
      U: <copies|3> copies, not 2. rest ok >> pages=9; source=Spanish; target=English

- task: pawn_loan_quote
  about: Get a quote for a pawn loan
  open: I'd like to pawn something | can I get a loan against an item | what would you lend on this
  slots:
    item:
      kind: text
      examples: gold chain | Rolex | diamond ring | electric guitar | MacBook | camera | trumpet | power drill | coin collection
      questions: What is being pawned? | Pledged item
      called: item | pledge
      ask: What would you like to pawn? | What's the item?
      say: it's my <> | I've got a <> to pawn
      bits: against my <>
    paid:
      kind: money
      range: 200-9000
      questions: What did the item cost originally? | Purchase price
      called: purchase price | original price
      ask: What did you pay for it? | What did it cost new?
      say: I paid <> for it | it cost <> new
    wanted:
      kind: money
      range: 50-4000
      questions: How much does the customer want to borrow? | Loan wanted
      called: loan amount | amount needed
      ask: How much do you need? | What would you like to borrow?
      say: I need <> | I'm hoping to borrow <>
    condition:
      kind: choice
      choices:
        like new: mint | pristine
        good: lightly used | in decent shape
        worn: scuffed | well used
        broken: not working | faulty
      questions: What condition is the item in? | Item condition
      called: condition
      ask: What condition is it in? | How has it held up?
      say: it's <> | I'd call it <>
      hints:
        like new: it's never been out of the box
        broken: it won't even switch on
    bring_in:
      kind: date
      questions: When will the item be brought in? | Drop-off day
      called: drop-off day | day to bring it in
      ask: When can you bring it in? | Which day will you come by?
      say: I'll bring it in on <> | I can drop it off on <>
    redeem:
      kind: date
      questions: When will the customer repay and collect it? | Redemption date
      called: repayment date | buy-back date
      ask: When will you pay it back? | When would you collect it?
      say: I'll buy it back on <> | I can repay on <>
    has_receipt:
      kind: boolean
      questions: Does the customer have proof of purchase? | Receipt available
      called: receipt | proof of purchase
      ask: Do you have the receipt? | Any proof of purchase?
      "true": I still have the receipt | I've got the purchase paperwork
      "false": the receipt is long gone | I have no proof of purchase
    cash:
      kind: boolean
      questions: Is the loan paid out in cash? | Cash payout rather than to a card
      called: cash payout | cash
      ask: Do you want it in cash? | Shall we pay you in notes?
      "true": I want it in cash | give it to me in notes
      "false": put it on my debit card | I don't want cash
  dialogues:
    - |
      U: Hello, I'd like to borrow <wanted|$600> against my <item|tenor saxophone>. It cost <paid|$2,400>.
      A: What condition is it in?
      U: <condition=good|It's been looked after, with only light signs of use>.
      A: Do you have the receipt?
      U: <has_receipt=true|Yes, it's in the case>.
      A: We could lend $500. Would that work?
      U: I suppose it will have to. >> wanted=$500
      A: When would you bring it in, and when would you repay?
      U: <bring_in|Tomorrow>, and <redeem|February 26>.
      A: See you then.
      U: Please take good care of it.
    - |
      U: <item|ps5>, <condition=like new|mint>, need <wanted|200 bucks> <cash=true|cash> <bring_in|today>
      A: We can do $150.
      U: nah thats too low
    - |
      U: it's me mam's <item|gold bracelet> she left it me so <has_receipt=false|there's no paperwork> i'd get it back out on <redeem|march first> and i can pop in <bring_in|thursday>
      A: How much do you need?
      U: <wanted=any|whatever you can give really>
    - |
      U: What happens if I can't repay by April? A friend lost a $900 watch that way.
      A: You can extend by paying the interest.
      U: And would you take a broken laptop?
      A: Sometimes.
      U: Okay, I was just curious.
    - |
      A: You paid £300 and want to borrow £1,200?
      U: No, that would be optimistic. You have them reversed. >> paid=£1,200; wanted=£300
    - |
      U: I have one <item|camera> for put in pawn.
      A: What did you pay for it?
      U: <paid|950 euros>
      A: Condition?
      U: <condition=worn|Many scratches, paint is going, but works>
      A: How much do you need?
      U: <wanted|250 euros>
      A: In cash?
      U: <cash=false|Better on my card>
      A: Card payouts take two days.
      U: Two days is too late. <cash=true|Then cash>.
    - |
      U: I was going to pawn my ring, but I'll bring the <item|Omega watch> instead, on <bring_in|Saturday>. I paid <paid|£3,100>.
      A: Do you have proof of that?
      U: <has_receipt=false|No>, and I might be misremembering. <paid=none|Don't record the price>.
    - |
      U: drop off <bring_in|jan 6> pick up <redeem|jan 27>
      A: Okay. What's the item?
      U: <item|chainsaw>. wait payday moved, pickup <redeem|feb 3>
    - |
      A: Do you have the receipt, and do you want cash?
      U: <has_receipt=true|I have the emailed one>. <cash=false|I'd rather not walk around with banknotes>.
    - |
      U: I'd like a quote on an <item|iPad>.
      A: Is it like new?
      U: I wouldn't say that.
      A: How would you describe it?
      U: Well, <condition=broken|the screen stays black when you turn it on>.
      A: We could offer $40 until March 15.
      U: I'll take the $40, but I'd repay sooner, on <redeem|February 1>. >> wanted=$40
      A: When will you come in?
      U: <bring_in|Monday>.
    - |
      U: long story but the vet bill was 800 and ive got 450 so im short <wanted|$350>, got a <item|Fender bass> sitting here doing nothing, <condition=like new|literally played it twice, not a mark on it>
      A: When could you repay?
      U: <redeem|april 9>
      A: April 9 it is.
      U: eh <redeem=none|dont lock that date in>, not sure yet
    - |
      A: I have a diamond pendant, bought for $1,500, coming in on Friday.
      U: It's a <item|sapphire pendant>, but the price and the day are right. >> paid=$1,500; bring_in=Friday

- task: hotel_stay_survey
  about: Give feedback after a hotel stay
  open: I'd like to leave feedback on my stay | I'm filling in the guest survey | you asked how my stay was
  slots:
    checked_in:
      kind: past_date
      questions: When did the guest arrive? | Check-in date
      called: arrival date | check-in date
      ask: When did you arrive? | What was your check-in date?
      say: we arrived on <> | I checked in on <>
    checked_out:
      kind: past_date
      questions: When did the guest leave? | Check-out date
      called: departure date | check-out date
      ask: When did you leave? | And check-out?
      say: we left on <> | I checked out on <>
    room_rating:
      kind: choice
      choices: &grades
        poor: bad | awful | disappointing
        fair: so-so | just okay | average
        good: pretty nice | solid
        excellent: outstanding | superb | perfect
      questions: How does the guest rate the room? | Room rating
      called: room rating | room score
      ask: How was the room? | How would you rate your room?
      say: the room was <> | I'd rate our bedroom <>
    staff_rating:
      kind: choice
      choices: *grades
      questions: How does the guest rate the staff? | Service rating
      called: staff rating | service score
      ask: How was the service? | How would you rate our staff?
      say: the staff were <> | the service was <>
    score:
      kind: integer
      range: 1-10
      questions: How likely is the guest to recommend the hotel, out of ten? | Recommendation score
      called: overall score | score
      ask: Out of ten, how likely are you to recommend us? | Overall score out of ten?
      say: overall I'd give it <> out of ten | my score is <>
    facilities:
      kind: choice
      multiple: true
      choices:
        pool: swimming pool | lap pool
        restaurant: dining room | bistro
        spa: sauna | treatment rooms
        bar: cocktail lounge
      questions: Which facilities did the guest use? | Facilities used
      called: facilities | amenities
      ask: Which facilities did you use? | Did you use any amenities?
      say: we used the <> | I went to the <>
    business_trip:
      kind: boolean
      questions: Was the stay for business? | Business travel
      called: trip purpose | business question
      ask: Were you travelling for work? | Was it a business trip?
      "true": I was there for work | it was a business trip
      "false": we were on holiday | it was purely for pleasure
    publish:
      kind: boolean
      questions: May the review be published? | Consent to publish
      called: publication | publishing
      ask: May we publish your comments? | Can we put this on our website?
      "true": you may publish this | feel free to quote me
      "false": keep this private | don't post my review
  dialogues:
    - |
      A: Thank you for staying with us. When did you arrive and leave?
      U: <checked_in|December 11> and <checked_out|December 14>.
      A: How was your room?
      U: <room_rating=excellent|I honestly couldn't fault it>.
      A: And our staff?
      U: Just the same. >> staff_rating=excellent
      A: Which facilities did you use?
      U: The <facilities+spa|spa> and the <facilities+restaurant|restaurant>. We never made it to the pool.
      A: Were you travelling for work?
      U: <business_trip=false|It was our anniversary>.
      A: Out of ten, would you recommend us?
      U: <score|Nine>.
    - |
      U: staff <staff_rating=good|good> room <room_rating=poor|awful>. <score|4>/10. <business_trip=true|work trip>. <publish=false|dont publish>
      A: I'm sorry. What was wrong with the room?
      U: 312 is right by the lift, woke me at 5
    - |
      U: we left on <checked_out|november ninth> got there on <checked_in|november second> and the kids <facilities+pool|went swimming> every single day
      A: How was the service?
      U: well the room was <room_rating=fair|nothing special middle of the road>
      A: And the service?
      U: <staff_rating=good|good yeah>
    - |
      U: Do I get points for doing this? Last time I gave you a 10 and got nothing.
      A: You'll receive 500 points.
      U: Would I still get them if I said the room was poor?
      A: Of course.
      U: Good. I'll do it after dinner.
    - |
      A: You rated the room excellent and the staff fair. Is that right?
      U: No, the other way round. The people were the best part. >> room_rating=fair; staff_rating=excellent
    - |
      U: I was in your hotel <business_trip=true|for meeting with customer>. The personal was <staff_rating=poor|very bad, nobody helps>.
      A: I'm sorry. Your score out of ten?
      U: <score|3>
      A: May we publish your comments?
      U: <publish=true|Yes, people must know>
      A: They would appear with your full name.
      U: With name? <publish=false|Then no>.
      A: Understood. When did you arrive?
      U: <checked_in|last Tuesday>
    - |
      U: We used the <facilities+bar|bar> and the <facilities+spa|sauna>.
      A: Our spa has been closed since spring.
      U: Oh, <facilities-spa|that must have been the other hotel>. We did <facilities+restaurant|have dinner in your dining room>, though.
    - |
      U: room <room_rating=good|good>, staff <staff_rating=good|good>, <score|7>
      A: Anything to add?
      U: actually the night porter drove my passport to the airport so bump staff to <staff_rating=excellent|top marks> and make it an <score|8>
    - |
      A: Our records show you stayed from October 3 to October 7.
      U: We arrived then, but left early, on <checked_out|October 6>. >> checked_in=October 3
      A: How would you rate the room?
      U: It wasn't excellent, I'll say that.
      A: Would "fair" be about right?
      U: Yes, that's about it. >> room_rating=fair
      A: And out of ten overall?
      U: <score|Six>.
      A: May we publish this?
      U: <publish=any|It makes no difference to me>.
    - |
      U: I'd give the staff <staff_rating=poor|a poor rating>.
      A: A manager will raise it with them.
      U: Oh, I don't want anyone in trouble. <staff_rating=none|Leave that question unanswered>.
    - |
      A: Was it a business trip, and can we quote you?
      U: <business_trip=false|my husband was working, I was only there to sightsee>, and <publish=true|quote away>
    - |
      U: so we were meant to get in on the 17th but the flight was cancelled, finally checked in <checked_in|Dec 18>, and honestly after all that the room was <room_rating=excellent|superb>, my wife says 10 but I never give 10s so <score|9>
      A: Thank you so much.
      U: merry christmas to you all

- task: internship_application
  about: Apply for a summer internship
  open: I'd like to apply for an internship | are you taking summer interns | I want to put in for the placement scheme
  slots:
    university:
      kind: text
      examples: Ohio State | University of Leeds | McGill | Trinity College Dublin | Georgia Tech | UCLA | Monash | TU Delft
      questions: Where does the applicant study? | University
      called: university | school
      ask: Where do you study? | Which university are you at?
      say: I study at <> | I'm a student at <>
    team:
      kind: choice
      choices:
        engineering: software development | dev
        marketing: brand | advertising
        finance: accounting | treasury
        design: UX | creative
      questions: Which team does the applicant want to join? | Department
      called: team | department
      ask: Which team interests you? | Which department?
      say: I'd like to work in <> | I'm applying to the <> team
      bits: in <>
    home_city:
      kind: city
      questions: Where does the applicant live? | City of residence
      called: home city | current city
      ask: Where do you live? | Which city are you based in?
      say: I live in <> | I'm based in <>
    office_city:
      kind: city
      questions: In which office does the applicant want to work? | Preferred office
      called: office | preferred office
      ask: Which office would you like? | Where would you like to work?
      say: I'd like the <> office | I want to be placed in <>
    weeks:
      kind: integer
      range: 4-16
      questions: How many weeks can the applicant work? | Internship length
      called: length | number of weeks
      ask: For how many weeks? | How long are you available?
      say: I can do <> weeks | I'd like a <> week placement
      bits: for <> weeks
    skills:
      kind: text
      multiple: true
      examples: Python | Excel | Figma | SQL | copywriting | Photoshop | Java | public speaking | Tableau
      questions: Which skills does the applicant have? | Key skills
      called: skills
      ask: What are your main skills? | Which skills should I list?
      say: I'm good at <> | I have experience with <>
    email:
      kind: email
      questions: What is the applicant's email? | Contact email
      called: email | email address
      ask: What's your email? | Where can we write to you?
      say: my email is <> | contact me at <>
    sponsorship:
      kind: boolean
      questions: Does the applicant need visa sponsorship? | Sponsorship required
      called: sponsorship | visa support
      ask: Will you need visa sponsorship? | Do you need a work visa?
      "true": I'd need a visa | I can't work here without sponsorship
      "false": I'm a citizen | I already have the right to work
    for_credit:
      kind: boolean
      questions: Is the internship for academic credit? | Counts toward the degree
      called: academic credit | course credit
      ask: Is this for academic credit? | Does it count toward your degree?
      "true": it counts toward my degree | I need it for course credit
      "false": it's not for credit | my course doesn't count it
  dialogues:
    - |
      U: Hello, I'm a junior at <university|Purdue> and would love an internship in <team=engineering|software development>.
      A: Where do you live, and which office would you like?
      U: <home_city|Indianapolis>, and <office_city|Seattle>.
      A: The program is normally twelve weeks. Does that work?
      U: Yes, it does. >> weeks=twelve
      A: What are your main skills?
      U: <skills+|Python> and <skills+|SQL>. I haven't learned Java yet.
      A: Will you need sponsorship?
      U: <sponsorship=false|No, I was born here>.
      A: And your email?
      U: <email|dpatel@example.edu>
    - |
      U: <team=design|ux>, <office_city|london> office, im in <home_city|brighton>, <weeks|8> wks, <skills+|figma> <skills+|illustrator>, <for_credit=false|not for credit>
      A: University?
      U: <university|sussex>
    - |
      U: I am from Hanoi but now living in <home_city|Melbourne>, study at <university|RMIT>. <sponsorship=true|My visa not allow work, so company must sponsor>.
      A: Which office would you like?
      U: Same city where I live. >> office_city=Melbourne
    - |
      U: hi uh i wanna be with <team=finance|the people who do the budgets and accounts> my email is <email|t j moore at example dot com>
      A: Is this for academic credit?
      U: <for_credit=true|yeah i can't graduate without it>
    - |
      U: Do marketing interns get paid? My friend did ten weeks in your Dublin office.
      A: All interns are paid.
      U: Great. I'll apply once my CV is ready.
    - |
      A: You live in Boston and want the Denver office, correct?
      U: It's the reverse, actually. >> home_city=Denver; office_city=Boston
    - |
      U: I'm interested in <team=marketing|marketing>.
      A: Which office?
      U: <office_city=any|I'm happy to go anywhere>.
      A: Skills?
      U: <skills+|Copywriting>, <skills+|Excel> and <skills+|French>.
      A: We test languages at interview.
      U: Then you'd better <skills-French|take French off>.
      A: For how many weeks?
      U: <weeks|Ten>. No, <weeks|nine>, as I have a wedding.
      A: All noted.
      U: Thanks. Wish me luck!
    - |
      U: <team=finance|finance> in <office_city|new york>
      A: Finance in New York is full. We have finance in Charlotte, or marketing in New York.
      U: first one >> office_city=Charlotte
    - |
      A: Do you need sponsorship, and is it for credit?
      U: <sponsorship=false|I have a green card>, and <for_credit=true|yes>.
      A: Then we'll need a form from your faculty by Friday.
      U: They'll never manage that. <for_credit=false|I'll do it without the credit>.
    - |
      U: ok so I started at Kent, transferred, now at <university|Warwick>, I study engineering but honestly I want to try <team=design|the design side>, could do <weeks|6> weeks
      A: Our minimum is eight. Could you do that?
      U: not sure, <weeks=none|leave the length out> and ill check exam dates
    - |
      A: Which university are you at?
      U: You can reach me at <email|mei.lin@example.org>.
      A: Thanks. And your university?
      U: <university|University of Toronto>.
      A: Which team?
      U: Anything but finance.
      A: How about engineering?
      U: Sure, I know some <skills+|C++>. >> team=engineering
      A: Great.
      U: Sorry, the email should be <email|meilin@example.org>, with no dot.
    - |
      A: I have NYU, marketing, 10 weeks.
      U: <weeks|12> not 10, otherwise ya >> university=NYU; team=marketing
