- task: home_lab_collection
  about: Have blood samples collected at home
  open: I want to book a blood test at home | please send someone for sample collection | my doctor has ordered some labs
  slots:
    tests:
      kind: choice
      multiple: true
      choices:
        thyroid: TSH | thyroid function
        lipids: cholesterol | lipid profile
        glucose: blood sugar | sugar
        liver: LFT | liver function
        vitamin D: vit D | D3
      questions: Which tests are ordered? | Lab panels | Investigations to be run
      called: tests | list of tests
      ask: Which tests? | What has the doctor asked for?
      say: I need <> checked | test my <> | add <>
      bits: for <>
    patient:
      kind: person
      questions: Who is the patient? | Name for the sample label
      called: patient name | patient
      ask: Patient's name? | Who is being tested?
      say: the patient is <> | the sample is from <>
    referring_doctor:
      kind: last_name
      questions: Which doctor ordered the tests? | Referring doctor's surname
      called: doctor | referring doctor
      ask: Which doctor referred you? | Doctor's name?
      say: Dr <> ordered them | referred by Doctor <>
    collection_day:
      kind: date
      questions: On which day is the sample collected? | Collection date
      called: collection day | date
      ask: Which day shall we come? | Collection date?
      say: collect it on <> | send the technician on <>
      bits: on <>
    collection_time:
      kind: time
      questions: At what time is the sample collected? | Phlebotomist's arrival time
      called: time | slot
      ask: What time? | Which slot?
      say: come at <> | the <> slot is good
      bits: at <>
    fasting:
      kind: boolean
      questions: Will the patient be fasting? | Fasting sample
      called: fasting
      ask: Will you be fasting? | Is it on an empty stomach?
      "true": it'll be on an empty stomach | I won't eat after dinner | I'll be fasting
      "false": I'll have had breakfast | non-fasting | I can't go without food
    report_email:
      kind: email
      questions: Where is the report emailed? | Email for results
      called: email | mail ID
      ask: Where shall we email the report? | Your mail ID?
      say: mail the report to <> | results to <>
  dialogues:
    - |
      U: Kindly arrange <tests+glucose|sugar> and <tests+thyroid|thyroid> for my mother, <patient|Kamala Iyer>. Cholesterol was done last month only.
      A: We have a package with liver and vitamin D for ₹400 more. Shall I add those?
      U: Vitamin D you can add. Liver no need. >> tests+vitamin D
      A: Tomorrow at 6:30 am?
      U: Yes, that's fine. <fasting=true|She will not take even tea>. >> collection_day=tomorrow; collection_time=6:30 am
    - |
      A: Who referred you?
      U: <referring_doctor|Banerjee>
      A: Patient?
      U: <patient|Rohit Das>
      A: Mr Das, referred by Dr Chatterjee.
      U: <referring_doctor|Banerjee>. Chatterjee retired.
    - |
      U: hi yeah i need my <tests+lipids|cholesterol> done um <collection_day|monday> but not first thing
      A: how's eleven thirty
      U: do i have to starve till then
      A: no it can be non fasting
      U: oh good <fasting=false|i'll eat then> and that time's fine >> collection_time=eleven thirty
    - |
      U: <tests+liver|LFT> <collection_day|9 Sept> <collection_time|7am> report to <report_email|v.nair@example.in>
      A: Booked.
      U: Can u prepone to <collection_day|8 Sept>
      A: Done. Same time?
      U: Ya
    - |
      U: Results to <report_email|thebrennans@example.ie> please
      A: Noted.
      U: Wait, the whole house reads that. <report_email=none|Don't use it>.
      A: Is there another?
      U: I'll set one up tonight and come back to you.
    - |
      U: <collection_time=any|Timing is no issue>, I work from home. Just avoid Wednesday.
      A: Thursday or Friday, then?
      U: The latter >> collection_day=Friday
    - |
      U: Dr <referring_doctor|Walsh> wants <tests+thyroid|TSH>, <tests+lipids|lipids> and <tests+vitamin D|vit D>.
      A: Your plan doesn't cover vitamin D; it would be $85.
      U: Then <tests-vitamin D|skip it>. I'll go stand in the sun.
    - |
      A: will the patient be fasting
      U: <fasting=true|yes> sorry <fasting=false|no he's diabetic he has to eat>
      A: and his name
      U: <patient|gurpreet singh> i'm the daughter simran
    - |
      U: What's the price for thyroid? Another lab is quoting 350.
      A: Ours is 399. Should I book it?
      U: No, leave it.
      A: I can match 350.
      U: Then okay, book. >> tests+thyroid
    - |
      U: <collection_day|Saturday> at <collection_time|8.15>, <patient|Neil Foster>
      A: Got that.
      U: Make it <collection_time|9>.
      A: 9 it is.
      U: Sorry, I'm being a pain, the earlier time was better after all >> collection_time=8.15

- task: barber_chair
  about: Book a chair at the barber's
  open: need a haircut | any chance of getting in with a barber | I'm due a trim
  slots:
    cut:
      kind: choice
      choices:
        skin fade: bald fade | zero fade
        buzz cut: clipper cut | crew cut
        scissor cut: scissors-only trim | classic scissor trim
        head shave: razor shave of the scalp | clean-shaven head
      questions: Which cut is wanted? | Haircut style
      called: cut | style
      ask: What are we doing today? | Which cut?
      say: I want a <> | give me a <>
      bits: for a <>
      hints:
        head shave: take the whole lot off with a razor
        scissor cut: keep the clippers away from me
    beard:
      kind: boolean
      questions: Is a beard trim included? | Beard work wanted
      called: beard trim | beard
      ask: Beard as well? | Want the beard tidied?
      "true": do the beard too | my beard needs shaping | tidy the whiskers while you're at it
      "false": leave the beard alone | just the hair | I'm clean-shaven so no beard trim
    barber:
      kind: first_name
      questions: Which barber is requested? | Preferred barber
      called: barber
      ask: Who do you usually see? | Any barber in particular?
      say: put me with <> | I'd like <> to cut it
      bits: with <>
    day:
      kind: date
      questions: Which day is the haircut? | Booking date
      called: day
      ask: What day? | When are you coming in?
      say: I'll come in on <> | fit me in on <>
      bits: on <>
    time:
      kind: time
      questions: What time is the haircut? | Booking time
      called: time
      ask: What time? | When can you get here?
      say: I can get there at <> | <> would do me
      bits: at <>
    adults:
      kind: integer
      range: 1-4
      questions: How many adult cuts? | Number of grown-ups
      called: adults | adult cuts
      ask: How many adults? | How many grown-ups?
      say: <> adults | it's <> grown men
    kids:
      kind: integer
      range: 1-4
      questions: How many children's cuts? | Number of kids
      called: kids | children's cuts
      ask: How many kids? | Children?
      say: <> kids need doing | I'm bringing <> boys
  dialogues:
    - |
      U: <cut=skin fade|skin fade> <day|tmrw> with <barber|Kofi>
      A: Kofi's off tomorrow. Ali has 2:15.
      U: nah only kofi touches my hair. <day|friday>?
      A: He has 5 pm Friday.
      U: bet >> time=5 pm
    - |
      U: <kids|Two> young lads and <adults|one> adult, the communion's on Sunday so we'd need <day|Saturday>.
      A: 9.20, 11.40 or 3.00?
      U: The first, before they get dirty >> time=9.20
    - |
      U: yeah mate just <cut=buzz cut|clippers all over number two> <barber=any|don't care who does it>
      A: beard
      U: <beard=false|nah i'm growing it>
    - |
      A: Your usual, a scissor cut with Tony?
      U: The cut, yes. Not Tony, he talks too much. >> cut=scissor cut
      A: Sam is quiet.
      U: Sold. >> barber=Sam
    - |
      U: I've been fighting it for ten years and the hair has won. <cut=head shave|Razor the lot>. <beard=true|Shape the beard> so I've something left.
      A: Today at 4?
      U: Give me a night to say goodbye. <day|Tomorrow>, same time. >> time=4
    - |
      U: <adults|3> adults <kids|1> child <day|Sunday>
      A: OK.
      U: <kids=none|Remove the child>, he has tuition. And papa is not coming so <adults|2>.
    - |
      U: do yous do walk ins or do i need to book
      A: Walk-ins until 11, bookings after. Want 12:30?
      U: whats the parking like
      A: Free behind the shop.
      U: sound, ill take that slot >> time=12:30
    - |
      U: not a fade anything but a fade last time i looked like a pineapple
      A: scissor cut then
      U: maybe i'll decide in the chair
      A: what time
      U: <time|quarter to six>
    - |
      U: <time|10am> with <barber|Marcus>, <beard=true|hair and beard>
      A: Marcus can't fit both in at 10.
      U: <beard=false|Hair only> then
      A: Or he could do both at 1pm.
      U: Oh that's better, <beard=true|both> >> time=1pm
    - |
      A: Day and time?
      U: <day|the 14th>, <time=any|whenever>
      A: The 14th is a bank holiday, we're shut.
      U: Ugh. <day=none|Bin that date>, I'll look at my shifts.

- task: parents_evening
  about: Book slots at a school parents' evening
  open: I'd like to book for parents' evening | can I get a parent-teacher meeting | we need to see the teachers
  slots:
    pupil_name:
      kind: person
      questions: Which pupil is the meeting about? | Student's full name
      called: pupil's name | child's name
      ask: Which pupil? | Your child's full name?
      say: it's about <> | my child is <>
      bits: about <>
    attendee_name:
      kind: person
      questions: Who will attend the meeting? | Parent or carer attending
      called: person attending | parent's name
      ask: Who will be attending? | Name of the adult coming?
      say: <> will attend | the adult coming is <>
    year_group:
      kind: integer
      range: 1-12
      questions: Which year is the pupil in? | Grade or year group
      called: year | grade
      ask: Which year are they in? | What grade?
      say: she's in year <> | he's in grade <> | class <>
    subjects:
      kind: choice
      multiple: true
      choices:
        maths: math | algebra
        English: literature | language arts
        science: chemistry | biology
        history: modern history
        PE: sport | games
        art: drawing
      questions: Which subject teachers are to be seen? | Subjects to discuss
      called: subjects | teachers
      ask: Which subjects? | Which teachers would you like to see?
      say: I want to see the <> teacher | we need to talk about <>
      bits: for <>
    arrive_at:
      kind: time
      questions: When is the first slot? | Start time of the appointments
      called: start time | first slot
      ask: What time can you start? | When should the first slot be?
      say: start us at <> | I can be there from <>
      bits: from <>
    mode:
      kind: choice
      choices:
        in person: face to face | at the school
        video: on Teams | over Zoom
        phone: by telephone | over the phone
      questions: How is the meeting held? | Meeting format
      called: format
      ask: In person, video or phone? | How would you like to meet?
      say: we'll do it <> | I'd prefer <>
      hints:
        phone: just have them ring my mobile
        in person: I'll come up to the school
        video: send me a link and I'll have my camera on
    interpreter:
      kind: boolean
      questions: Is an interpreter needed? | Language support required
      called: interpreter
      ask: Do you need an interpreter? | Shall we arrange an interpreter?
      "true": we'll need someone to translate | please book an interpreter
      "false": no interpreter needed | our English is fine
  dialogues:
    - |
      U: This is <attendee_name|Fiona Grant>, I'll be coming about <pupil_name|Callum Grant> in year <year_group|9>. He's doing fine in maths; it's <subjects+English|English> and <subjects+history|history> I want.
      A: The PE teacher has also asked to see you. Shall I add that?
      U: Oh Lord, what's he done. Yes. >> subjects+PE
    - |
      U: <subjects+science|science> <subjects+maths|math>, <mode=video|zoom>
      A: First slot 4:10?
      U: still at work
      A: 6:40?
      U: k >> arrive_at=6:40
    - |
      U: my mother in law will go <attendee_name|harjit kaur> <interpreter=true|she only speaks punjabi so somebody has to translate>
      A: and the pupil
      U: <pupil_name|manav gill> class <year_group|six>
      A: thanks
      U: actually i got leave so i'll come myself <attendee_name|neha gill> <interpreter=false|no translator then>
    - |
      A: How would you like to meet?
      U: Not video, our broadband's cat.
      A: Phone or in person?
      U: <mode=any|Either of those, I'm not fussed>
    - |
      U: <subjects+art|Art>, <subjects+science|biology> and <subjects+PE|sport> for <pupil_name|Tahlia Nguyen>, from <arrive_at|5pm>
      A: Mr Cole, for art, leaves at 4.
      U: <subjects-art|Give him a miss> then
    - |
      A: I have pupil Mark Ellis, parent Joe Ellis. Is that right?
      U: Backwards. <attendee_name|Mark Ellis> is me, <pupil_name|Joe Ellis> is the eight-year-old.
      A: Year 8?
      U: No, he's eight. Year <year_group|4>.
    - |
      U: Last time we were booked at 3.30 and sat on tiny chairs until gone five, and then the science teacher spent the whole slot talking about a different Emily. So this year I'd like <mode=phone|them to just ring me>, if that's all the same to you, starting at <arrive_at|6.15pm> when I'm back from the depot. It's <pupil_name|Emily Barnes>, not Emily Baines. Only <subjects+maths|maths>.
      A: All booked, and sorry about last year.
      U: We'll see.
    - |
      U: <subjects=any|whichever teachers are free is fine>
      A: and do you need an interpreter
      U: <interpreter=false|no>
    - |
      U: Grade <year_group|11>, <mode=in person|I'll come to the school>, <arrive_at|7 pm>
      A: Confirmed.
      U: <arrive_at=none|Take the time off for now>, my ex may want to come and he's hopeless at replying.
      A: Shall I list him as attending?
      U: No.
    - |
      A: Her report suggests seeing the English and science teachers. Book those?
      U: Only the second one >> subjects+science
      A: Who's coming?
      U: Me or her dad, we haven't worked it out

- task: union_membership
  about: Join a trade union
  open: I want to join the union | how do I sign up as a member | my rep said to get myself registered
  slots:
    employer:
      kind: company
      questions: Who is the applicant's employer? | Current employer
      called: employer | workplace
      ask: Who do you work for? | Employer?
      say: I work for <> | I'm employed by <>
    job_title:
      kind: text
      examples: staff nurse | forklift driver | teaching assistant | call handler | porter | lab technician | bus driver | payroll clerk | care worker
      questions: What is the applicant's job? | Job title
      called: job title | role
      ask: What's your job? | Job title?
      say: I'm a <> | my role is <>
      bits: as a <>
    salary:
      kind: money
      range: 15000-70000
      questions: What is the annual salary? | Yearly pay before tax
      called: salary | pay
      ask: What do you earn a year? | Annual salary?
      say: I'm on <> a year | my salary is <>
    weekly_hours:
      kind: number
      range: 10-48
      questions: How many hours a week are worked? | Contracted weekly hours
      called: hours
      ask: How many hours a week? | Contracted hours?
      say: I do <> hours a week | my contract is for <> hours
    pay_by:
      kind: choice
      choices:
        payroll: salary deduction | check-off
        direct debit: bank mandate | autopay from my bank
        card: Visa | credit card
      questions: How are the dues paid? | Subscription payment method
      called: payment method | way of paying
      ask: How will you pay your subs? | Payroll, direct debit or card?
      say: I'll pay by <> | use <> for the dues
      hints:
        payroll: take it straight out of my wages
    political_fund:
      kind: boolean
      questions: Does the member contribute to the political fund? | Political levy opt-in
      called: political fund | levy
      ask: Opt in to the political fund? | Will you pay the political levy?
      "true": count me in for the political fund | happy to pay the levy
      "false": not a penny to politicians | opt me out of the levy
    staff_number:
      kind: digits
      range: 5-8
      questions: What is the staff number? | Employee ID on the payslip
      called: staff number | employee number
      ask: Staff number? | What's the number on your payslip?
      say: my staff number's <> | employee ID <>
  dialogues:
    - |
      U: I was with Tesco for nine years but I'm now a <job_title|warehouse picker> at <employer|Harlow Logistics>, <weekly_hours|37.5> hours.
      A: Most members pay through payroll. Okay?
      U: I don't want the boss knowing I've joined, so no.
      A: Direct debit instead?
      U: Aye >> pay_by=direct debit
    - |
      A: Salary?
      U: <salary|£24,800>
      A: That makes it £14 a month. Political fund?
      U: <political_fund=false|Not on your life>
    - |
      U: staff number is <staff_number|six six oh>
      A: yes
      U: <staff_number~|four one nine> and i'm an <job_title|enrolled nurse>
      A: full time thirty eight hours
      U: i wish no <weekly_hours|twenty four>
    - |
      U: They advertised $60,000 and I'm actually getting <salary|$52,000>, which is rather why I'm joining.
      A: How would you like to pay?
      U: <pay_by=any|Whatever's simplest your end>
    - |
      U: <job_title|Junior engineer>, <employer|Deccan Power>, ID <staff_number|204817>
      A: Thanks.
      U: One correction, I got promoted, it is <job_title|section engineer> now. And that ID is the old one, <staff_number=none|please delete it>.
    - |
      A: Would you like to opt in to the political fund?
      U: What's it spent on?
      A: Campaigns on pay and safety. It's 50p a month.
      U: <political_fund=true|Ah go on so>
    - |
      U: <pay_by=card|put it on my mastercard>
      A: Cards carry a 2% fee; deduction from wages is free.
      U: the free one >> pay_by=payroll
    - |
      U: i'm placed at city hospital but the agency pays me that's <employer|brightway staffing>
      A: hours
      U: it's zero hours so <weekly_hours|it varies>
    - |
      U: <salary|€31,000>, <weekly_hours|39> hours, <political_fund=true|yes to the levy>
      A: Got it: €39,000 and 31 hours.
      U: No! <weekly_hours|39> hours, <salary|€31,000>.
      A: Corrected.
      U: And I've gone off the levy, <political_fund=false|take me out of it>
    - |
      A: Your rep's form says you're a cleaner at Norwood Academy. Still right?
      U: Same school, but I'm the <job_title|caretaker> these days >> employer=Norwood Academy
      A: Salary?
      U: I'd need to dig out a payslip.

- task: piano_tuning
  about: Book a piano tuner
  open: our piano needs tuning | I'm looking for a piano tuner | the piano sounds dreadful, can you help
  slots:
    PianoType:
      kind: choice
      choices:
        upright: vertical | spinet
        grand: baby grand | concert grand
        player piano: pianola | self-playing piano
      questions: What type of piano is it? | Instrument type
      called: type of piano
      ask: Upright or grand? | What kind of piano?
      say: it's an old <> | we have a <>
      hints:
        upright: it's the tall sort that stands against the wall
        player piano: it plays itself from paper rolls
    Maker:
      kind: text
      examples: Yamaha | Kawai | Steinway | Bechstein | Broadwood | Baldwin | Petrof | Chappell | Beale
      questions: Who made the piano? | Brand
      called: make | brand
      ask: What make is it? | What name is on the lid?
      say: it's made by <> | the lid says <>
      bits: for our <>
    Repairs:
      kind: text
      multiple: true
      examples: sticking key | squeaky pedal | broken string | buzzing bass note | chipped ivory | loose hinge | worn felts | dead top note
      questions: Which repairs are needed besides tuning? | Faults to fix
      called: repairs | faults
      ask: Anything to repair? | Any faults?
      say: please fix the <> | there's also the <> to sort out
    VisitDate:
      kind: date
      questions: When should the tuner visit? | Date of the tuning
      called: visit | tuning date
      ask: When shall I come? | Which day?
      say: come and tune it on <> | we're in on <>
      bits: on <>
    PerformanceDate:
      kind: date
      questions: When is the performance or exam? | Date the piano must be ready for
      called: performance date | recital date
      ask: When's the performance? | What date must it be ready for?
      say: the recital is on <> | the exam's on <> | it's being played in public on <>
    Address:
      kind: address
      questions: Where is the piano? | Address of the instrument
      called: address
      ask: Where is the piano? | Address?
      say: the piano's at <> | come to <>
      bits: at <>
  dialogues:
    - |
      U: The carol concert is on <PerformanceDate|19 December>, so could you come on <VisitDate|17 December>? It's a <Maker|Bechstein> <PianoType=grand|grand>.
      A: I'd advise tuning on the day itself.
      U: Very well, do that. >> VisitDate=19 December
    - |
      U: wanted a steinway, got a <Maker|Kawai> lol. <PianoType=upright|the against-the-wall kind>
      A: Any faults?
      U: <Repairs+|sticky middle C> and a <Repairs+|rattling lid>
      A: Noted.
      U: <Repairs-rattling lid|ignore the rattle>, found a lego in it
    - |
      A: would tuesday suit
      U: tuesday's me bowls day
      A: wednesday
      U: righto it's <Address|fourteen banksia crescent> >> VisitDate=wednesday
    - |
      U: My daughter has her Trinity exam on <PerformanceDate|6th March>. <VisitDate=any|You may come any day>.
      A: Is it a grand?
      U: No no, not a grand.
      A: An upright?
      U: Yes, that. >> PianoType=upright
    - |
      U: It came from my aunt's at 3 Chapel Row, and it's now with us at <Address|88 Weir Road>. <PianoType=player piano|You pedal it and it plays off rolls>.
      A: Those often have perished bellows. Shall I put that down to repair?
      U: Please do. >> Repairs+perished bellows
    - |
      U: Recital <PerformanceDate|May 30>, tuning <VisitDate|May 27>
      A: Booked.
      U: <PerformanceDate=none|Recital's been called off>. Keep the tuning though.
    - |
      U: it says <Maker|chappell> on it i think or no that's the stool the piano's a <Maker|knight>
      A: anything broken
      U: the pedal was but my son fixed it
    - |
      U: <Repairs+|Snapped string>, <Repairs+|cracked key top>.
      A: Repairs would be about $260 on top of the $150 tuning.
      U: Oof. <Repairs=none|No repairs> this time, just tune it.
      A: The string alone is $35.
      U: Okay, put that one back. >> Repairs+Snapped string
    - |
      A: I'm in your area on the 3rd and the 24th.
      U: We're moving it on the 10th, so whichever comes after that. >> VisitDate=the 24th
    - |
      U: How often should a Yamaha be tuned?
      A: Twice a year. Is yours a Yamaha?
      U: It is, yeah. >> Maker=Yamaha
      A: Shall I come on Friday?
      U: I'll get back to you.
