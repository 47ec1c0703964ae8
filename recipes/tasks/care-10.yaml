- task: school_bus_seat
  about: Apply for a seat on the school bus
  open: I need a school bus place for my child | applying for school transport | can my daughter get on the school bus
  slots:
    student:
      kind: person
      questions: Which student will ride? | Student's name
      called: student's name | name
      ask: Student's name? | Who's the pass for?
      say: the pass is for <> | my son <> will be riding
      bits: for <>
    school:
      kind: text
      examples: St Brigid's | Northfield High | Delhi Public School | Lincoln Elementary | Kingsway Academy | Wattle Park Primary | Holy Cross | Riverside Middle
      questions: Which school is attended? | School name
      called: school
      ask: Which school? | Where do they go to school?
      say: she goes to <> | he's starting at <>
      bits: to <>
    am_stop:
      kind: street
      questions: Where does the student board in the morning? | Morning stop
      called: morning stop | pick-up stop
      ask: Which stop in the morning? | Where will they get on?
      say: she'll get on at <> | mornings from <>
    pm_stop:
      kind: street
      questions: Where does the student get off after school? | Afternoon stop
      called: afternoon stop | drop-off stop
      ask: And after school? | Where do they get off?
      say: drop him at <> after school | afternoons to <>
    pass_length:
      kind: choice
      choices:
        monthly: month-to-month | four-week
        term: termly | semester
        annual: full-year | yearly
      questions: How long does the pass run? | Pass period
      called: pass | pass length
      ask: Monthly, term or annual? | Which pass?
      say: we'll take the <> pass | make it <>
      hints:
        annual: I want to pay once and forget it until next summer
    walk_alone:
      kind: boolean
      questions: May the child leave the stop without an adult? | Unaccompanied release allowed
      called: permission to walk home | walking alone
      ask: Can they walk home from the stop alone? | May we let them off with no adult waiting?
      "true": he can walk home by himself | no one needs to meet her
      "false": an adult must meet her | never let him off if I'm not there
    first_ride:
      kind: date
      questions: When is the first ride? | Pass start date
      called: start date | first day
      ask: From what date? | When's the first day?
      say: first ride would be <> | start it on <>
      bits: from <>
  dialogues:
    - |
      U: <student|Aoife Daly>, starting in <school|St Brigid's>. On at <am_stop|Church Road>, off at her granny's on <pm_stop|Strand Street>.
      A: Can she walk from the stop alone?
      U: <walk_alone=false|She's five>!
    - |
      U: My elder one is in Holy Cross but this is for the younger, at <school|Delhi Public School>.
      A: The annual pass saves 15% over monthly. Shall I apply it?
      U: We may get transferred, so <pass_length=monthly|month by month> only.
    - |
      U: he gets on at <am_stop|elm street>
      A: and in the afternoon
      U: same stop >> pm_stop=elm street
      A: starting august eighteenth with everyone else
      U: uh huh >> first_ride=august eighteenth
    - |
      U: am <am_stop|Kent Rd> pm <pm_stop|Bay St> <pass_length=term|1 term>
      A: Done.
      U: <pm_stop=none|take the arvo one off>, shes got netball and i'll sort it later
    - |
      A: The nearest stops are Mill Lane and Station Road.
      U: Not Station Road, there's no pavement. The other for the mornings. >> am_stop=Mill Lane
      A: And coming home?
      U: <pm_stop=any|Wherever>, <walk_alone=true|he's fifteen and has legs>.
    - |
      U: Start <first_ride|Sept 3> for <student|Marcus Bell>.
      A: Term starts Sept 5.
      U: Oh, then that. >> first_ride=Sept 5
      A: Which pass?
      U: What did we have last year?
      A: Annual.
      U: Do that again >> pass_length=annual
    - |
      U: <walk_alone=true|she's okay to walk on her own>
      A: it'll be dark by four in winter
      U: hadn't thought of that <walk_alone=false|no make them wait for me>
    - |
      U: We're hoping for Kingsway Academy but the appeal isn't until 12 July.
      A: Shall I put Kingsway down anyway?
      U: No, don't jinx it. Just the name, <student|Theo Adeyemi>.
    - |
      A: Boarding at Hill View, alighting at Park Avenue?
      U: Ulta. Morning is <am_stop|Park Avenue>, evening is <pm_stop|Hill View>.
    - |
      U: <school|Northfield High>, <pass_length=any|dont mind which pass>, from <first_ride|monday>
      A: Passes take ten days to print.
      U: typical. <first_ride|the 20th> then

- task: birth_registration
  about: Book an appointment to register a birth
  open: I need to register our baby's birth | we've just had a baby and need the certificate | booking a birth registration
  slots:
    baby_given_name:
      kind: first_name
      questions: What is the baby's first name? | Child's given name
      called: baby's name | first name
      ask: What's the baby's first name? | Have you chosen a name?
      say: we've named her <> | he's called <>
    baby_family_name:
      kind: last_name
      questions: What surname will the baby have? | Child's family name
      called: surname | baby's surname
      ask: And the baby's surname? | Which family name?
      say: her surname will be <> | he's taking the name <>
    born_on:
      kind: past_date
      questions: When was the baby born? | Date of birth
      called: date of birth | birth date
      ask: When was the baby born? | Date of birth?
      say: she was born on <> | he arrived on <>
    birthplace:
      kind: choice
      choices:
        hospital: the maternity ward | the labour ward
        home: our own house | our flat
        birth centre: the midwife-led unit | the birthing center
        in transit: the ambulance | the car on the way
      questions: Where did the birth take place? | Place of birth
      called: place of birth
      ask: Where was the baby born? | Place of birth?
      say: place of birth was <> | for where it happened put <>
      hints:
        home: she was born in our living room
        in transit: he came out in the back of a taxi
    appointment_on:
      kind: date
      questions: When is the registry appointment? | Date of the visit to the registrar
      called: appointment | appointment date
      ask: When can you come in? | Which day for the appointment?
      say: we can come in on <> | book the registrar for <>
    parents_married:
      kind: boolean
      questions: Are the parents married to each other? | Parents' marital status
      called: marital status
      ask: Are you married to each other? | Are the parents married?
      "true": we're husband and wife | we got married two years ago
      "false": we're not married | we're only engaged | never tied the knot
    certificates:
      kind: integer
      range: 1-6
      questions: How many certificates are ordered? | Number of certified copies
      called: certificates | copies
      ask: How many certificates? | How many copies?
      say: we'd like <> certificates | print <> copies
  dialogues:
    - |
      U: He was due on the 1st but turned up on <born_on|9 March>, <birthplace=in transit|in a lay-by on the A38>.
      A: Goodness. Name?
      U: <baby_given_name|Alfie> <baby_family_name|Stokes>
      A: Can you come on Tuesday?
      U: Should be able to, yeah >> appointment_on=Tuesday
    - |
      A: Baby's first name?
      U: Naming ceremony is next week only. Mother-in-law wants Lakshmi, we want something modern.
      A: And the surname?
      U: <baby_family_name|Reddy>. <parents_married=true|We are married>, delivery was at <birthplace=hospital|Apollo maternity ward>.
    - |
      U: she's <baby_given_name|maeve> born <born_on|last sunday>
      A: surname the same as yours murphy
      U: no her dad's <baby_family_name|lynch>
      A: are you married
      U: <parents_married=false|he hasn't asked yet>
    - |
      U: <certificates|2> certs, appt <appointment_on|June 4>, dob <born_on|May 20>
      A: A passport application keeps one for weeks. Would you like 3?
      U: fine >> certificates=3
    - |
      U: Put <baby_given_name|Hunter>.
      A: Hunter it is.
      U: My wife's just woken up and says we never agreed that. <baby_given_name=none|Take it off>.
      A: Removed.
      U: We've agreed on <baby_given_name|Henry>.
    - |
      A: Was it a hospital birth?
      U: That was the plan, but no.
      A: At home?
      U: On the bathroom floor, yep >> birthplace=home
    - |
      U: it was just after midnight so not the fifth <born_on|the sixth of april> at <birthplace=birth centre|the midwife unit>
      A: when can you come
      U: <appointment_on=any|any day we're awake all the time anyway>
    - |
      A: We have 11 January or 25 January.
      U: Don't we have to do it within 42 days?
      A: Both are within the limit.
      U: Then the later, I can't sit down yet. >> appointment_on=25 January
    - |
      U: First name <baby_given_name|Taylor>, last name <baby_family_name|Morgan>.
      A: Morgan Taylor, lovely.
      U: No, <baby_given_name|Taylor> first. This is going to happen her whole life isn't it
    - |
      U: <parents_married=false|Not married>. <certificates|One> copy.
      A: Booked for Friday, if that's all right?
      U: It isn't, sorry, that's the heel prick test. And <certificates=none|hold off on the copy> until I know the price.

- task: carpet_steam_clean
  about: Have carpets or upholstery cleaned
  open: our carpets need a proper clean | I'm after a steam cleaner | can you get stains out of carpet
  slots:
    areas:
      kind: choice
      multiple: true
      choices:
        lounge: living room | sitting room | front room
        bedroom: master bedroom | guest room
        stairs: staircase | steps
        hall: hallway | corridor
        sofa: couch | settee
      questions: Which areas are to be cleaned? | Rooms and items
      called: areas | rooms
      ask: Which areas? | What needs cleaning?
      say: do the <> | the <> needs cleaning
      bits: for the <>
    stain:
      kind: text
      examples: red wine | cat wee | turmeric | printer ink | candle wax | coffee | nail polish | engine oil | blackcurrant squash
      questions: What caused the main stain? | Stain type
      called: stain
      ask: What's the stain? | What was spilled?
      say: the stain is <> | somebody spilled <>
    method:
      kind: choice
      choices:
        steam: hot water extraction | wet
        dry: low-moisture | powder
      questions: Which cleaning method? | Steam or dry
      called: method
      ask: Steam or dry? | Which method?
      say: use the <> method | I want a <> clean
      hints:
        dry: it mustn't get wet at all
    protector:
      kind: boolean
      questions: Is stain protector applied? | Scotchgard add-on
      called: protector | stain guard
      ask: Add stain protector? | Want it Scotchgarded?
      "true": put the stain guard on | Scotchgard it afterwards
      "false": no protector | skip the coating
    clean_date:
      kind: date
      questions: When is the clean? | Job date
      called: cleaning date | day
      ask: Which day? | When shall we come?
      say: clean it on <> | come on <>
      bits: on <>
    inspection_date:
      kind: date
      questions: When is the landlord's inspection? | End-of-lease inspection date
      called: inspection | inspection date
      ask: When's the inspection? | When does the agent come?
      say: the agent inspects on <> | the landlord's walkthrough is <>
    agreed_price:
      kind: money
      range: 60-400
      questions: What price is agreed? | Accepted quote
      called: price | quote
      ask: What price did we agree? | What were you quoted?
      say: we agreed on <> | I'll pay <> for the job
  dialogues:
    - |
      U: Bond inspection's <inspection_date|Friday> and there's <stain|shiraz> all over the <areas+lounge|lounge room>.
      A: I can do Wednesday for $140.
      U: Done and done >> clean_date=Wednesday; agreed_price=$140
      A: Protector for another $30?
      U: <protector=false|For the next tenant's benefit? Nah>
    - |
      U: <areas+stairs|stairs> n <areas+hall|hallway>, not the bedrooms
      A: That's £90.
      U: other firm said 70
      A: I can do £80.
      U: deal >> agreed_price=£80
    - |
      U: Child has put <stain|haldi> on the <areas+sofa|three-seater>. It is silk blend so <method=dry|no water should touch it>.
      A: It will be ₹1800.
      U: Too much, bhaiya. <agreed_price|₹1500> final.
      A: All right.
      U: Come <clean_date|Sunday>.
    - |
      A: steam or dry
      U: <method=any|you're the expert whichever>
      A: and which rooms
      U: the <areas+lounge|front room> the <areas+bedroom|back bedroom> and um the <areas+stairs|stairs> no actually <areas-stairs|the stairs are getting replaced>
    - |
      U: Clean on <clean_date|28 June>, walkthrough on <inspection_date|30 June>.
      A: Noted.
      U: We've renewed the lease after all, so <inspection_date=none|no inspection>. Still want the clean, and <protector=true|the Scotchgard>, since we're staying.
    - |
      U: I thought it was coffee but having got closer it's <stain|dog sick>.
      A: Steam is best for that. OK?
      U: Whatever kills it, yes >> method=steam
    - |
      A: While we do the sofa, shall we do the hall for half price?
      U: Just the <areas+sofa|couch>, thanks.
      A: Tomorrow?
      U: No can do.
    - |
      U: <areas+bedroom|Bedroom>, <method=steam|steam>, <clean_date|Monday>
      A: It takes eight hours to dry.
      U: Where would we sleep? <method=dry|The other method>, so.
    - |
      U: it's <stain|biro> on the <areas+sofa|settee>
      A: we could come on the fourth for sixty five pounds
      U: price is fine but i'm away on the fourth >> agreed_price=sixty five pounds
      A: the eighth
      U: yep >> clean_date=the eighth
    - |
      U: Your colleague and I settled on <agreed_price|€120> for the <areas+hall|hall> and <areas+lounge|sitting room>.
      A: I'm afraid that quote has expired.
      U: Then <agreed_price=none|strike it out> and send me a new one. <protector=any|I've no view on the protector>.

- task: language_partner
  about: Find a language exchange partner
  open: I'm looking for a language exchange | can you match me with a conversation partner | I'd like to join the tandem scheme
  slots:
    speaks:
      kind: text
      examples: English | Hindi | Tamil | Polish | Irish | Portuguese | Arabic | Bengali | Korean
      questions: Which language can the member offer? | Native language
      called: language I offer | native language
      ask: What's your first language? | Which language can you offer?
      say: my mother tongue is <> | I can teach <>
    learning:
      kind: text
      examples: Spanish | Japanese | French | German | Mandarin | Italian | Welsh | Kannada | Greek
      questions: Which language does the member want to practise? | Target language
      called: language I'm learning | target language
      ask: What are you learning? | Which language do you want to practise?
      say: I'm learning <> | I want to practise <>
      bits: to practise <>
    level:
      kind: choice
      choices:
        beginner: elementary | A1
        intermediate: middling | B1
        advanced: near-fluent | C1
      questions: What is the member's level in the target language? | Proficiency
      called: level
      ask: What level are you? | How good are you so far?
      say: I'm about <> | my level is <>
      hints:
        beginner: I know about ten words
        advanced: I read novels in it and just want polish
        intermediate: I get by but lose track when people speed up
    interests:
      kind: text
      multiple: true
      examples: cricket | cooking | films | hiking | politics | anime | gardening | chess | jazz | football
      questions: What does the member like to talk about? | Interests for matching
      called: interests | hobbies
      ask: What are your interests? | What do you like talking about?
      say: I'm into <> | I love talking about <>
    min_partner_age:
      kind: integer
      range: 18-45
      questions: What is the youngest acceptable partner age? | Minimum age
      called: minimum age | lower age limit
      ask: Youngest you'd be matched with? | Minimum age?
      say: nobody under <> | at least <> years old
    max_partner_age:
      kind: integer
      range: 30-80
      questions: What is the oldest acceptable partner age? | Maximum age
      called: maximum age | upper age limit
      ask: And the oldest? | Maximum age?
      say: nobody over <> | <> at the oldest
    meet_in_person:
      kind: boolean
      questions: Does the member want to meet in person? | Face-to-face meetings
      called: meeting up | in-person option
      ask: Do you want to meet in person? | Face to face?
      "true": I'd like to meet over coffee | in real life please
      "false": video calls only | I'd rather keep it online
  dialogues:
    - |
      U: Shifted to Bangalore and need <learning|Kannada>. I can give <speaks|Bengali> in return. Did French in school but forgot everything.
      A: Level?
      U: <level=beginner|I can tell the auto driver to stop, that's it>.
    - |
      U: I'm 34, would like someone between <min_partner_age|28> and <max_partner_age|45>.
      A: There's a great match who is 50. Stretch to that?
      U: Sure, why not >> max_partner_age=50
    - |
      U: i like <interests+|hurling> and <interests+|baking> and god not politics
      A: and the language
      U: <learning|spanish> no sorry <learning|portuguese> we changed the holiday
    - |
      A: Any age limits?
      U: <min_partner_age=any|Young> or <max_partner_age=any|old, makes no odds>.
      A: Meet in person?
      U: <meet_in_person=false|I'm 400 km from the nearest town, mate>
    - |
      U: native <speaks|Korean>, want <learning|English>, <level=intermediate|B1>
      A: So you teach English and learn Korean.
      U: no, opposite. <speaks|Korean> i teach
    - |
      U: <interests+|Opera>, <interests+|wine>, <interests+|trains>.
      A: Added.
      U: <interests-trains|Perhaps not the trains>; my wife says it puts people off.
      A: Would you like to list travel instead?
      U: A good euphemism. Yes. >> interests+travel
    - |
      A: Your test puts you at advanced. Use that?
      U: I guessed half of it lol. <level=intermediate|middle one> is more honest
    - |
      U: <meet_in_person=true|i want to actually meet up> and no one under <min_partner_age|thirty>
      A: that leaves nobody for japanese i'm afraid
      U: it's <learning|japanese> i want all right so <min_partner_age=none|take off the age thing>
    - |
      U: Not German, I get enough of that at work.
      A: We have Italian and Greek speakers waiting.
      U: The Greek, then. >> learning=Greek
      A: In person?
      U: <meet_in_person=any|Happy either way>
    - |
      U: My girlfriend speaks Polish and her parents are coming on 20 December. Help.
      A: So you'd like to practise Polish?
      U: Desperately. All I have to trade is <speaks|English>. >> learning=Polish

- task: foot_clinic
  about: Book a podiatry appointment
  open: I need to see someone about my feet | can I book the chiropodist | looking for a podiatrist
  slots:
    complaint:
      kind: choice
      choices:
        ingrown nail: ingrowing toenail | nail digging in
        verruca: plantar wart | wart on the sole
        heel pain: plantar fasciitis | sore heel
        corn: callus | patch of hard skin
        routine care: nail cut | general tidy-up
      questions: What is the foot problem? | Reason for the visit
      called: problem | reason
      ask: What's the trouble? | What's it for?
      say: it's about a <> | I'm coming in for a <>
      bits: for a <>
      hints:
        routine care: I just can't reach my toenails any more
        heel pain: the back of my foot kills when I get out of bed
    diabetic:
      kind: boolean
      questions: Does the patient have diabetes? | Diabetic status
      called: diabetes
      ask: Are you diabetic? | Any diabetes?
      "true": I'm type 2 | I take insulin | I'm diabetic
      "false": no diabetes | my sugars are normal
    clinician:
      kind: last_name
      questions: Which podiatrist is requested? | Clinician's surname
      called: podiatrist
      ask: Who would you like to see? | Any podiatrist in particular?
      say: I'd like to see Ms <> | book me with Mr <>
      bits: with Dr <>
    when_day:
      kind: date
      questions: What day is the appointment? | Appointment day
      called: day
      ask: Which day? | When can you come?
      say: <> is good for me | I'll come on <>
      bits: on <>
    when_time:
      kind: time
      questions: What time is the appointment? | Appointment time
      called: time
      ask: What time? | And the time?
      say: make it <> | I can be there at <>
      bits: at <>
    shoe_size:
      kind: number
      range: 3-13
      questions: What is the patient's shoe size? | Shoe size for insoles
      called: shoe size | size
      ask: What shoe size? | Size?
      say: I take a size <> | my shoes are <>
    dob:
      kind: birth_date
      questions: What is the patient's date of birth? | DOB
      called: date of birth
      ask: Date of birth? | When were you born?
      say: I was born on <> | date of birth <>
  dialogues:
    - |
      U: <complaint=ingrown nail|The corner of my big toenail has gone into the flesh> and it's the colour of a plum.
      A: Are you diabetic?
      U: <diabetic=false|My dad is, I'm not>.
      A: Dr Shaw can see you today at 4.40.
      U: I'll hop straight over >> clinician=Shaw; when_day=today; when_time=4.40
    - |
      A: date of birth
      U: <dob|third of june nineteen forty one>
      A: is it the corn again
      U: no that's cleared up lovely <complaint=routine care|just me nails cutting>
    - |
      U: <complaint=heel pain|plantar fasciitis>, size <shoe_size|10.5>, not Dr Patel
      A: Dr Kim on Thursday?
      U: kim yes thursday no >> clinician=Kim
      A: Monday?
      U: works >> when_day=Monday
    - |
      U: <diabetic=true|I am on metformin since ten years>. There is <complaint=corn|one hard lump of skin> under the foot.
      A: Which podiatrist?
      U: <clinician=any|Whoever is available>.
    - |
      U: <when_day|8 May> at <when_time|10>, with Mrs <clinician|Hegarty>.
      A: She's only in from 2 that day.
      U: Then <clinician=none|forget about her>, the time matters more.
    - |
      U: My son caught a <complaint=verruca|verruca> at the pool and it's him I'm booking for. Born <dob|14/02/2015>.
      A: Shoe size?
      U: <shoe_size|4>. He was a 2 at Christmas!
    - |
      A: nine fifteen eleven forty five or three thirty
      U: the middle one >> when_time=eleven forty five
      A: great
      U: no hang on i've got the hairdresser give us the last one >> when_time=three thirty
    - |
      U: Do you treat bunions? And are you open Saturdays?
      A: We refer bunions on. Saturdays 9 to 1.
      U: Right, no good to me then
    - |
      U: <diabetic=false|Not diabetic>. <when_time=any|Any time> on <when_day|Wednesday>.
      A: Your GP's letter mentions type 2.
      U: Well, <diabetic=true|technically I am>, but I don't like to make a thing of it.
    - |
      U: dob <dob|Nov 30 1978>, size <shoe_size|8>
      A: Is that a US or UK 8?
      U: no idea tbh, <shoe_size=none|leave size blank> and measure me
