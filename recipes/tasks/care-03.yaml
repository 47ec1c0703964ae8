- task: school_absence
  about: Report a pupil's absence
  open: I'm calling about an absence | my child won't be in school | I need to report a pupil off
  slots:
    pupil:
      kind: person
      questions: Which pupil is absent? | Student name | Full name of the child who will miss school
      called: child's name | pupil's name
      ask: Which child is it? | The pupil's name?
      say: it's <> who's off | my child is <> | <> won't be in
      bits: for <>
    teacher:
      kind: last_name
      questions: What is the class teacher's surname? | Form tutor | Teacher whose class the pupil is in
      called: teacher | form tutor
      ask: Who's the teacher? | Whose class?
      say: the teacher is Mrs <> | he's in Mr <>'s class | her form tutor's Ms <>
    grade:
      kind: integer
      range: 1-12
      questions: Which school year is the pupil in? | Grade | Year group number
      called: year group | grade
      ask: Which year? | What grade?
      say: she's in year <> | he's in grade <> | year group <>
    first_day_off:
      kind: date
      questions: What is the first day of absence? | Absent from | The day the absence starts
      called: first day off | start of the absence
      ask: From which day? | When does the absence start?
      say: she'll be off from <> | he's missing school starting <> | first day away is <>
      bits: from <>
    back_on:
      kind: date
      questions: When will the pupil return? | Expected return date | First day back in class
      called: return date | day back
      ask: When will they be back? | Expected return?
      say: she'll be back on <> | he returns on <> | expect her in again <>
    reason:
      kind: choice
      choices:
        illness: sickness | a bug | being poorly
        appointment: a hospital visit | seeing the doctor
        bereavement: a funeral | a death in the family
        religious: Eid | a holy day | Diwali
        holiday: a vacation | a family trip
      questions: Why is the pupil absent? | Absence category | The reason for missing school
      called: reason | absence code
      ask: What's the reason? | Why will they be away?
      say: it's because of <> | the reason is <> | put it down as <>
      hints:
        illness: he was up all night being sick
    send_work:
      kind: boolean
      questions: Should work be sent home? | Homework pack requested | Whether the family wants the missed lessons
      called: homework | work pack
      ask: Shall we send work home? | Would you like the worksheets?
      "true": please send some work home | email us what she misses | he can do worksheets in bed
      "false": don't send any work | she's not up to homework | no worksheets thanks
  dialogues:
    - |
      U: <pupil|Freya Dunn> yr <grade|3> off <first_day_off|today>, <reason=illness|chickenpox>
      A: Sorry to hear it. When do you expect her back?
      U: <back_on|monday> hopefully
      U: gp says <back_on|wednesday> actually
    - |
      U: Dear Sir or Madam, <pupil|Idris Malik>, of Mr <teacher|Calloway>'s form, will be absent on <first_day_off|10 April> for <reason=religious|the festival at the end of Ramadan> and will return on <back_on|12 April>.
      A: Thank you. Shall we send work?
      U: <send_work=true|That would be appreciated>.
    - |
      U: This is the grandmother. I've got them both this week, and Poppy's gone in all right, but <pupil|Alfie Rudd> is <reason=illness|green about the gills>.
      A: Is he with Mrs Penn or Mr Osei?
      U: It's a gentleman, I know that much. >> teacher=Osei
      A: Year 5, then?
      U: That sounds right >> grade=5
    - |
      U: hi its about <pupil|mia kowalski> grade <grade|ten> she's got <reason=appointment|the orthodontist> <first_day_off|tomorrow>
      A: who is her tutor
      U: miss <teacher|y e o>
    - |
      U: what's the fine if we take them out for a week in June
      A: £80 per child. Are you reporting a holiday?
      U: no no, hypothetical
    - |
      A: Attendance office. Which pupil?
      U: <pupil|Owen Blake>. We're <reason=bereavement|burying my father> in Ireland, back <back_on|the 19th>.
      A: I'm sorry. Would you like work for him?
      U: <send_work=false|Not this time>. And <back_on=none|don't hold me to that date>, Mum may need us longer.
    - |
      U: <pupil|Zara Quinn> will miss <first_day_off|Friday>, <reason=holiday|we're off to Center Parcs>
      A: Zara in year 7?
      U: <grade|8>, her brother's in 7
      A: Work to take along?
      U: <send_work=any|up to the teacher>
    - |
      U: im 18 so reporting myself, <pupil|Josh Amadi>, <reason=illness|tonsillitis>, <send_work=false|dont bother w the notes>
      A: There's a mock exam next week.
      U: oh god ok <send_work=true|send everything>

- task: pottery_course
  about: Enrol on an evening pottery course
  open: I'd like to learn pottery | can I enrol for ceramics | I'm interested in your clay classes
  slots:
    technique:
      kind: choice
      choices:
        wheel throwing: spinning pots | the potter's wheel
        hand building: coil and slab work | pinch pots
        glazing: surface decoration | colouring and finishing
        sculpture: figure modelling | making busts
      questions: Which technique is the course in? | Course subject | The pottery skill to be studied
      called: course | technique
      ask: Which course? | What would you like to learn?
      say: I want to try <> | sign me up for <> | <> is what interests me
    experience:
      kind: choice
      choices:
        beginner: novice | complete newbie
        intermediate: improver | middling potter
        advanced: expert | seasoned hand
      questions: How experienced is the student? | Skill level | The learner's ability
      called: level | experience
      ask: What's your level? | Have you much experience?
      say: I'm a <> | count me as <> | I'd say <>
      hints:
        beginner: I've never touched clay
        advanced: I sell my work in galleries
    start_date:
      kind: date
      questions: When does the student start? | Course start | Date of the first class
      called: start date | first class
      ask: When would you like to start? | Which intake?
      say: I'd start on <> | the one beginning <> | first class on <>
      bits: starting <>
    weeks:
      kind: integer
      range: 2-12
      questions: How many weeks is the course? | Course length in weeks | Number of weekly classes booked
      called: number of weeks | course length
      ask: For how many weeks? | How long a course?
      say: I'll do <> weeks | the <> week block | sign me up for <> weeks
    places:
      kind: integer
      range: 1-5
      questions: How many places are booked? | Number of students | Seats required on the course
      called: number of places | seats
      ask: How many places? | How many of you?
      say: <> places please | there are <> of us enrolling | I need <> seats
    deposit:
      kind: money
      range: 10-120
      questions: How much is paid now as a deposit? | Deposit amount | Sum paid up front
      called: deposit | down payment
      ask: How much would you like to put down? | What deposit will you pay?
      say: I'll put down <> | take <> as a deposit | I can pay <> now
  dialogues:
    - |
      U: saw it on tiktok, wanna do <technique=wheel throwing|the spinny thing from Ghost>. <experience=beginner|zero experience>
      A: We run four-week and ten-week blocks.
      U: short one >> weeks=four
      A: How many places?
      U: <places|2>, dragging my flatmate
    - |
      U: I did a fair bit in the seventies and kept it up, so I suppose I'm <experience=intermediate|somewhere in the middle>. My wrists won't do the wheel now.
      A: Hand building is gentler. It starts on 7 January.
      U: That's the one for me, then, and that date's fine. >> technique=hand building; start_date=7 January
    - |
      U: Please reserve <places|three> places for <weeks|eight> weeks of <technique=glazing|glaze chemistry>. I enclose <deposit|£90>.
      A: Eight places for three weeks?
      U: No: <places|three> places, <weeks|eight> weeks.
    - |
      A: when would you like to start
      U: <start_date=any|doesn't matter really> i want to <technique=sculpture|model heads and animals>
      A: the deposit is thirty pounds
      U: okay take that >> deposit=thirty pounds
    - |
      U: me and my teen, so <places|2>, from <start_date|Feb 3>
      A: Under-18s can't join the evening class, sorry.
      U: <places|1> then. <start_date=none|and hold off on the date>, need to find a sitter
    - |
      U: Is the kiln gas or electric? And is the £180 for six weeks inclusive of clay?
      A: Electric, and yes.
      U: Thanks, comparing a few studios
    - |
      U: <experience=advanced|I have a ceramics degree> and want <weeks|12> weeks of studio time
      A: Sculpture has spaces.
      U: Not sculpture. <technique=wheel throwing|Throwing>.
      A: Deposit?
      U: <deposit|$50>. Actually make it <deposit|$100>, less to find later
    - |
      A: Your level?
      U: <experience=beginner|novice>
      A: There's a class from 2 May. Shall I book it?
      U: is that daytime
      A: No, 7 pm.
      U: oh good, yes then >> start_date=2 May

- task: physio_referral
  about: Self-refer for physiotherapy
  open: I'd like to see a physio | I want to refer myself for physiotherapy | I've hurt myself and need some rehab
  slots:
    body_part:
      kind: choice
      choices:
        back: spine | lumbar region
        neck: cervical area | nape
        shoulder: rotator cuff | top of the arm
        knee: kneecap | patella
        ankle: Achilles | joint above the foot
        wrist: carpal area | base of the hand
      questions: Which part of the body is affected? | Injury site | Where the problem is
      called: body part | affected area
      ask: Where's the problem? | Which part hurts?
      say: it's my <> | the pain's in my <> | I've done something to my <>
      bits: for my <>
    side:
      kind: choice
      choices:
        left: left-hand | L
        right: right-hand | R
        both: left and right | each
      questions: Which side is affected? | Laterality | Left, right or both
      called: side | affected side
      ask: Which side? | Left or right?
      say: it's on the <> side | <> side is the bad one | the side affected is <>
    cause:
      kind: text
      examples: a fall | gardening | lifting boxes | five-a-side | a car crash | running | desk work | a ski accident | decorating
      questions: What caused the injury? | Mechanism of injury | How the problem came about
      called: cause | how it happened
      ask: How did it happen? | What brought it on?
      say: it was caused by <> | I blame <> | it came on after <>
    injury_date:
      kind: past_date
      questions: When did the injury happen? | Date of injury | The day the patient was hurt
      called: injury date | day it happened
      ask: When did it happen? | What day was the injury?
      say: it happened on <> | I hurt it on <> | the injury was <>
    visit_day:
      kind: date
      questions: When is the assessment? | First appointment date | The day on which the patient will be seen
      called: appointment | assessment day
      ask: When can you come in? | Which day for the assessment?
      say: I can be seen on <> | book the assessment for <> | I could come in <>
    off_work:
      kind: boolean
      questions: Is the patient off work because of it? | Absent from work | Whether the injury stops the patient from working
      called: work status | sick leave
      ask: Are you off work with it? | Is it keeping you from your job?
      "true": I'm signed off | I can't do my job like this | I've been on sick leave since
      "false": I'm still working | I haven't missed a shift | it isn't keeping me off work
  dialogues:
    - |
      U: went over on my <side=left|left> <body_part=ankle|ankle> at <cause|netball> <injury_date|last saturday>
      A: Can you come on Thursday?
      U: ive got a seminar. <visit_day|friday>?
    - |
      U: I had the right hip replaced in 2015 and that's been marvellous. No, it's the <body_part=shoulder|shoulder> now, from <cause|pruning the wisteria>.
      A: Also on the right?
      U: No, the other one. >> side=left
      A: Are you off work?
      U: <off_work=false|I retired before you were born>, dear.
    - |
      U: <body_part=wrist|Wrists>, <side=both|the pair of them>, from <cause|carrying the baby>. <visit_day=any|I'll take literally any day>
      A: When did it begin?
      U: Couldn't tell you, it's all a blur
    - |
      A: what happened
      U: i <cause|slipped off a ladder> on <injury_date|the second of march> and did my <body_part=back|lower spine> <off_work=true|haven't been on site since>
      A: second of march
      U: sorry <injury_date|the third of march> it was the day after payday
    - |
      U: I request an assessment on <visit_day|21 September> for <body_part=neck|whiplash> sustained on <injury_date|30 August>.
      A: I could see you sooner, on 15 September.
      U: That would be preferable. >> visit_day=15 September
    - |
      U: my <side=right|right> <body_part=knee|knee> clicks, think its from <cause|squats>
      A: So a gym injury.
      U: tbh <cause=none|i dont really know what did it, dont put that>
      A: Off work?
      U: <off_work=false|no>
    - |
      U: Do you treat backs, or only sports stuff? For a colleague
      A: Backs, necks, knees, everything.
      U: I'll pass it on
    - |
      U: <off_work=false|Still going in to the office> but my <body_part=neck|neck>'s locked. Can I come <visit_day|tomorrow>
      A: Yes, at 9.
      U: Great. Boss just <off_work=true|sent me home till it's fixed>, so update that

- task: travel_vaccines
  about: Book travel vaccinations
  open: I need some travel jabs | I'm going abroad and need vaccinating | can I book the travel clinic
  slots:
    destinations:
      kind: country
      multiple: true
      questions: Which countries will be visited? | Destination countries | Every country on the itinerary
      called: countries | destinations
      ask: Where are you going? | Which countries?
      say: I'm travelling to <> | the trip takes in <> | we're also visiting <>
      bits: for <>
    fly_date:
      kind: date
      questions: When does the traveller leave? | Departure date | The day the trip begins
      called: departure date | flight date
      ask: When do you leave? | What's your departure date?
      say: I fly on <> | we set off on <> | the trip starts <>
    clinic_date:
      kind: date
      questions: When is the clinic appointment? | Vaccination date | The day the injections are given
      called: appointment date | clinic day
      ask: When can you come to the clinic? | Which day for the jabs?
      say: I can have the jabs on <> | book the nurse for <> | I'll come to the clinic <>
    vaccines:
      kind: choice
      multiple: true
      choices:
        typhoid: Typhim | enteric fever
        hepatitis A: hep A | Havrix
        yellow fever: YF | Stamaril
        rabies: the dog-bite one | Rabipur
        tetanus: lockjaw | DTP booster
      questions: Which vaccines are wanted? | Vaccinations requested | The injections to be given
      called: vaccines | jabs
      ask: Which vaccines do you need? | Which jabs?
      say: I need <> | please give me <> | I'm due <>
    egg_allergy:
      kind: boolean
      questions: Is the traveller allergic to egg? | Egg allergy | Whether eggs cause a reaction
      called: egg allergy | allergy
      ask: Are you allergic to eggs? | Any reaction to egg?
      "true": I'm allergic to eggs | egg brings me out in hives | I can't have anything with egg
      "false": I've no egg allergy | eggs are fine | I eat eggs all the time
    trip_days:
      kind: integer
      range: 5-90
      questions: How many days is the trip? | Trip length in days | Time spent abroad
      called: trip length | number of days
      ask: How many days are you away? | How long's the trip?
      say: I'm away <> days | it's a <> day trip | we'll be abroad for <> days
  dialogues:
    - |
      U: gap year! <destinations+|Thailand>, <destinations+|Laos> n <destinations+|Vietnam>, <trip_days|75> days
      A: I'd advise typhoid, hepatitis A and rabies.
      U: first two yes, rabies is too pricey >> vaccines+typhoid; vaccines+hepatitis A
      U: oh and we binned <destinations-Laos|laos>
    - |
      U: My son's in <destinations+|Ghana> with the mining company and I'm going out on <fly_date|the 9th of November>. I had all sorts for Egypt in 1981.
      A: You'll need yellow fever. Shall I add it?
      U: If I must. >> vaccines+yellow fever
      A: Any egg allergy?
      U: <egg_allergy=false|I have one boiled every morning>.
    - |
      U: Need <vaccines+tetanus|tetanus> <clinic_date|Tuesday>, flying <fly_date|Saturday>
      A: Tuesday's full. Monday or Wednesday?
      U: Whichever's further from the flight >> clinic_date=Monday
    - |
      A: where are you travelling
      U: <destinations+|peru> and <destinations+|bolivia> for <trip_days|twenty one> days leaving <fly_date|july fifth>
      A: which vaccines
      U: <vaccines+yellow fever|yellow fever> but <egg_allergy=true|i swell up with eggs>
      A: then we can't give that one here
      U: okay take it off >> vaccines-yellow fever
    - |
      U: I am posted to <destinations+|Nepal> and require the <vaccines+rabies|rabies> course. <clinic_date=any|Any appointment date is convenient>.
      A: When do you depart?
      U: <fly_date|1 February>.
      A: Noted.
      U: Forgive me, the Ministry has <fly_date=none|withdrawn that date>; no new one is fixed.
    - |
      U: Do you need anything for Portugal? Not that we've booked
      A: Nothing beyond routine vaccines.
      U: Cool thx
    - |
      U: <vaccines+hepatitis A|hep a> for <destinations+|Morocco>. already had typhoid
      A: For Monaco?
      U: <destinations+|Morocco>! <trip_days|10> days
    - |
      U: We were doing <destinations+|Kenya>, jabs on <clinic_date|3 June> please
      A: Booked.
      U: Husband says it's <destinations+|Tanzania> rather than <destinations-Kenya|Kenya>. I just pay for these things

- task: patient_feedback
  about: Survey after a hospital visit
  open: I'd like to give some feedback | I got a text asking me to do your survey | I want to rate my hospital visit
  slots:
    ward:
      kind: text
      examples: cardiology | maternity | A&E | Ward 12 | outpatients | radiology | the fracture clinic | oncology | day surgery
      questions: Which department was visited? | Ward or department | Where in the hospital the patient was treated
      called: department | ward
      ask: Which department were you in? | Where were you treated?
      say: I was in <> | I was treated in <> | this is about <>
    visit_date:
      kind: past_date
      questions: When was the visit? | Date attended | The day of the hospital visit
      called: visit date | date
      ask: When did you attend? | What day was that?
      say: I attended on <> | my visit was <> | I came in on <>
    staff_rating:
      kind: choice
      choices:
        poor: awful | dreadful | bad
        fair: so-so | passable | average
        good: decent | pretty nice
        excellent: outstanding | superb | wonderful
      questions: How were the staff rated? | Rating of doctors and nurses | Opinion of the care team
      called: staff rating | score for the staff
      ask: How were the staff? | How would you rate the nurses and doctors?
      say: the staff were <> | I found the nurses <> | the doctors were <>
    food_rating:
      kind: choice
      choices:
        poor: inedible | terrible | grim
        fair: okay-ish | middling | tolerable
        good: tasty | quite nice
        excellent: delicious | first-class
      questions: How was the food rated? | Rating of meals | Opinion of the catering
      called: food rating | score for the meals
      ask: How was the food? | And the meals?
      say: the food was <> | meals were <> | I thought the catering <>
    wait_minutes:
      kind: integer
      range: 5-240
      questions: How many minutes did the patient wait? | Waiting time in minutes | Delay before being seen
      called: waiting time | wait
      ask: How many minutes did you wait? | How long was the wait?
      say: I waited <> minutes | it took <> minutes to be seen | the wait was <> mins
    would_recommend:
      kind: boolean
      questions: Would the patient recommend the hospital? | Friends and family test | Whether they would send others here
      called: recommendation | friends and family answer
      ask: Would you recommend us? | Would you send a friend here?
      "true": I'd recommend you | I'd tell anyone to go there | I'd happily send my family
      "false": I wouldn't recommend it | I'd tell friends to go elsewhere | I'd steer people away
  dialogues:
    - |
      A: How were the staff during your stay?
      U: <staff_rating=excellent|Angels, every one>. There was a lad from Kerala who did my pillows just so. But the dinners, <food_rating=poor|I wouldn't give them to the dog>.
      A: Which ward?
      U: <ward|Nightingale>, up on the fourth floor.
    - |
      U: <ward|paediatrics>, <visit_date|last night>, <wait_minutes|190> mins with a screaming toddler
      A: I'm sorry. Would you recommend us?
      U: <would_recommend=false|what do you think>
      U: ok that's unfair, the doc was <staff_rating=good|nice enough>. <would_recommend=true|put yes>
    - |
      U: I attended <ward|endoscopy> on <visit_date|6 January>. I would describe the personnel as <staff_rating=fair|adequate>.
      A: And the food?
      U: The same. >> food_rating=fair
    - |
      A: how long did you wait
      U: they said ten minutes but it was more like <wait_minutes|fifty>
      A: how was the food
      U: i didn't eat anything
      A: and the staff
      U: <staff_rating=poor|rude and dismissive>
    - |
      U: toast was <food_rating=excellent|elite> ngl, staff <staff_rating=good|good>
      A: Excellent staff, good food.
      U: other way. food <food_rating=excellent|excellent> staff <staff_rating=good|good>
    - |
      U: Is this anonymous? My sister had a poor time in maternity and never heard back
      A: It's anonymous, and takes 3 minutes.
      U: Maybe later
    - |
      U: I was in <ward|urology> on <visit_date|Monday>, seen in <wait_minutes|fifteen> minutes, <would_recommend=true|will be singing your praises>
      A: May we publish that?
      U: Yes, but <ward=none|leave out which department>, for obvious reasons
    - |
      A: Our records show a visit to dermatology on 14 May. Is that the one?
      U: Right place, but I mean the follow-up on <visit_date|28 May> >> ward=dermatology
      A: Would you recommend us?
      U: <would_recommend=true|sure>

- task: allotment_waitlist
  about: Join the waiting list for an allotment
  open: I'd like an allotment | can I go on the list for a plot | I want somewhere to grow vegetables
  slots:
    applicant_surname:
      kind: last_name
      questions: What is the applicant's surname? | Last name | Family name for the waiting list
      called: surname | family name
      ask: Your surname? | What name for the list?
      say: the surname's <> | put it under <> | my last name is <>
    home_address:
      kind: address
      questions: Where does the applicant live? | Home address | Residential address of the applicant
      called: address | home address
      ask: What's your address? | Where do you live?
      say: I live at <> | my address is <> | we're at <>
    site_street:
      kind: street
      questions: On which street is the preferred site? | Preferred allotment site | Road on which the wanted plots lie
      called: site | allotment site
      ask: Which site would you like? | Which allotments?
      say: I'd like the site on <> | the plots off <> | the <> allotments please
    plot_size:
      kind: choice
      choices:
        quarter: starter | smallest
        half: medium | five-rod
        full: whole | ten-rod | biggest
      questions: What size of plot? | Plot size | How large an allotment is wanted
      called: plot size | size
      ask: What size? | Quarter, half or full?
      say: a <> plot | I could manage a <> one | the <> size please
    crops:
      kind: text
      multiple: true
      examples: potatoes | runner beans | rhubarb | dahlias | leeks | strawberries | courgettes | garlic | sweet peas | kale
      questions: What will be grown? | Planned crops | Plants that the applicant intends to grow
      called: crops | planting list
      ask: What will you grow? | Which crops have you in mind?
      say: I want to grow <> | I'd plant <> | there'd be a bed of <>
    wants_shed:
      kind: boolean
      questions: Is a shed wanted? | Plot with shed | Whether the plot must have a shed
      called: shed | tool store
      ask: Do you want a shed? | Need a plot with a shed?
      "true": I'd want a shed | I need somewhere to lock my tools | one with a hut please
      "false": no shed needed | I can do without a hut | I'll carry my tools from home
  dialogues:
    - |
      U: My father had a full plot on Gas Lane and grew marrows you could sit on. I'd only want <plot_size=quarter|a little corner>, for <crops+|onions> and a few <crops+|chrysanthemums>.
      A: Gas Lane has a short list at present.
      U: Has it! Then I'd love to go back there. >> site_street=Gas Lane
      A: Surname?
      U: <applicant_surname|Thackray>.
    - |
      U: <applicant_surname|Nguyen>, <home_address|14 Alder Close>. want the kids to grow <crops+|pumpkins>
      A: Site preference?
      U: <site_street=any|wherever comes up first>
      A: Shed?
      U: <wants_shed=true|yes for the wellies>
    - |
      A: what's your address
      U: <home_address|twenty two bridge street> and i'd like the ones on <site_street|ferry road>
      A: size
      U: <plot_size=full|full> actually no that's a lot of digging <plot_size=half|half>
    - |
      U: I wish to apply for a <plot_size=half|half> plot at <site_street|Orchard Way>, for <crops+|asparagus>, <crops+|gooseberries> and <crops+|walnut trees>.
      A: Trees aren't permitted, I'm afraid.
      U: Then omit the last of those. >> crops-walnut trees
    - |
      U: how long's the wait at Mill Street
      A: About four years.
      U: ill have graduated lol nvm
    - |
      U: Put me down, <applicant_surname|Ferreira>, <wants_shed=true|with a shed>
      A: Plots with sheds take two years longer.
      U: <wants_shed=false|Without, then>
    - |
      U: <crops+|chillies> and <crops+|tomatoes> mainly. im at <home_address|Flat 3, 80 Kent Road>
      A: You'll need to live there a year to qualify.
      U: moving next month so <home_address=none|delete that address>, ill send the new one
    - |
      A: We have sites on Canal Walk and Hill Top Road.
      U: Not up the hill, not with my chest. The other. >> site_street=Canal Walk
      A: What size?
      U: <plot_size=any|I'll take what I'm given>
