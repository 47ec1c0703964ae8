- task: urgent_care_checkin
  about: Reserve an arrival time at an urgent care clinic
  open: I'd like to reserve a spot at urgent care | can I get on the list to be seen | I need to be seen at your walk-in clinic
  slots:
    patient:
      kind: person
      questions: Who is the patient? | Patient's name
      called: patient's name
      ask: Who needs to be seen? | What's the patient's name?
      say: the patient is <> | it's for <>
      bits: for <>
    dob:
      kind: birth_date
      questions: When was the patient born? | Date of birth
      called: date of birth
      ask: Date of birth? | When was the patient born?
      say: date of birth is <> | she was born on <>
    reason:
      kind: text
      examples: sore throat | sprained ankle | earache | cut finger | fever | pink eye | bad cough | burn
      questions: What is the reason for the visit? | Complaint
      called: reason | problem
      ask: What's the problem? | What brings you in?
      say: it's about the <> | I need someone to look at this <>
    clinic:
      kind: street
      questions: Which clinic is chosen? | Location
      called: clinic | location
      ask: Which clinic? | Which location is closest?
      say: we'll go to the <> clinic | <> is nearest
      bits: at <>
    time:
      kind: time
      questions: At what time will the patient arrive? | Arrival time
      called: time | arrival time
      ask: What time can you get here? | When will you arrive?
      say: we can be there at <> | hold <> for me
    tests:
      kind: choice
      multiple: true
      choices:
        strep test: throat swab
        flu test: influenza swab
        covid test: PCR | coronavirus swab
        x-ray: radiograph | imaging
      questions: Which tests are requested? | Tests
      called: tests
      ask: Would you like any tests? | Which tests do you need?
      say: I'd like the <> | please do the <>
    work_note:
      kind: boolean
      questions: Is a note for work or school needed? | Doctor's note
      called: doctor's note | note
      ask: Do you need a doctor's note? | Will you need a note for work or school?
      "true": I need a note for work | the school wants a letter
      "false": no note needed | my boss doesn't ask for notes
  dialogues:
    - |
      U: My daughter has had a <reason|sore throat> for three days. Her name is <patient|Lily Nguyen>.
      A: Oak Street has 2:10 pm, and Lake Avenue has 12:40 pm.
      U: The earlier one, even though it's farther. >> clinic=Lake Avenue; time=12:40 pm
      A: Her date of birth?
      U: <dob|April 9, 2016>.
      A: We can test for strep and flu.
      U: Please do both. >> tests+strep test; tests+flu test
      A: Will she need a note?
      U: <work_note=true|Her school insists on one.>
    - |
      U: <reason|twisted ankle>, want <tests+x-ray|xray>, <clinic|main st> <time|5pm>, <patient|Cole Ray> <dob|7/22/1994>
      A: There's no x-ray at Main St. Pine Road has one, at the same time.
      U: ok go there >> clinic=Pine Road
    - |
      U: hi this is karen calling for my husband <patient|bill stokes> he's got a <reason|burn> on his arm from the grill
      A: Date of birth?
      U: we could be there by <time|six thirty pm>
      A: That's fine. His date of birth?
      U: <dob|may fifth nineteen sixty> no that's mine <dob|june second nineteen fifty eight>
      A: Does he need a work note?
      U: <work_note=false|he's retired>
    - |
      U: I have <reason|fever> two days. <work_note=true|My boss want paper from doctor.> <clinic=any|Any clinic is OK.>
      A: Would you like a covid test?
      U: I did at home already, negative. Only <tests+flu test|flu> please.
    - |
      U: Would I need an x-ray if it turned out to be broken?
      A: The doctor would decide.
      U: I'll leave that to them, then. It's a <reason|swollen thumb>.
    - |
      A: I have Mia Torres, with an earache, at Elm Road at 3:20 pm.
      U: It's her brother, <patient|Nico Torres>. The rest is correct. >> reason=earache; clinic=Elm Road; time=3:20 pm
    - |
      U: need <tests+covid test|covid> n <tests+strep test|strep>
      A: Name?
      U: <patient|Dee Walker>
      A: 10 am, 10:40 am or 11:20 am?
      U: middle >> time=10:40 am
      A: The covid test is $90.
      U: <tests-covid test|skip that one>
      A: Need a note?
      U: <work_note=false|nope self employed>
    - |
      U: Please hold <time|4 pm> at <clinic|Harbor Drive> for a <reason|rash>.
      A: Done.
      U: My ride has fallen through, so <time=none|release the time>. I'll rebook when I have one.
    - |
      U: <work_note=false|don't need a note> oh my manager's just texted <work_note=true|yes i do>
      A: No problem. What's wrong?
      U: <reason|stomach bug>
    - |
      U: How long is the wait at the Broad Street clinic?
      A: About 90 minutes. I could hold 7:15 pm for you there.
      U: Do you take Aetna?
      A: We do.
      U: Then yes, hold it. >> clinic=Broad Street; time=7:15 pm
    - |
      U: its not the cough anymore its a <reason|sinus infection> i think. <time=any|can come whenever>
      A: Date of birth?
      U: <dob|Nov 3 1988>
    - |
      U: I was at your Hill Street clinic on Monday and would like to go back to the same one. >> clinic=Hill Street
      A: Is it about the cut hand again?
      U: Yes, it is. >> reason=cut hand

- task: bridal_boutique_fitting
  about: Book an appointment to try on wedding dresses
  open: I'd like to come and try on wedding dresses | can I book a bridal appointment | I'm looking for my wedding dress
  slots:
    bride:
      kind: person
      questions: What is the bride's name? | Bride
      called: bride's name | name
      ask: What's the bride's name? | Your name?
      say: the bride is <> | my name is <>
    visit_day:
      kind: date
      questions: On which day is the appointment? | Appointment date
      called: appointment day
      ask: When would you like to come in? | Which day for the appointment?
      say: I'd like to come in on <> | book the try-on for <>
      bits: on <>
    wedding_day:
      kind: date
      questions: When is the wedding? | Wedding date
      called: wedding date
      ask: When is the wedding? | What's the wedding date?
      say: I'm getting married on <> | the wedding is on <>
    time:
      kind: time
      questions: At what time is the appointment? | Time
      called: time
      ask: What time? | Which time suits?
      say: we can come at <> | <> is perfect
      bits: at <>
    styles:
      kind: choice
      multiple: true
      choices:
        ball gown: princess | full skirt
        mermaid: fishtail | trumpet
        a-line: gently flared
        sheath: column | slip
        jumpsuit: trouser suit | pantsuit
      questions: Which styles should be pulled? | Silhouettes
      called: styles | shapes
      ask: Which styles do you like? | What shall we put out for you?
      say: I'd like to try the <> style | put out something <>
    guests:
      kind: integer
      range: 1-6
      questions: How many guests are coming along? | Entourage size
      called: number of guests | guests
      ask: How many guests are you bringing? | How many are coming with you?
      say: I'm bringing <> guests | <> people are coming with me
    budget:
      kind: money
      range: 500-5000
      questions: What is the dress budget? | Budget
      called: budget
      ask: What's your budget? | How much would you like to spend?
      say: my budget is <> | I can go up to <>
    prosecco:
      kind: boolean
      questions: Should prosecco be served? | Drinks package
      called: prosecco | bubbles
      ask: Would you like prosecco? | Shall we chill some bubbles?
      "true": we'd love some bubbles | open the prosecco
      "false": no alcohol | just tea for us
  dialogues:
    - |
      U: I got engaged on New Year's Eve, and the wedding is on <wedding_day|October 18>! I'd love to try some dresses.
      A: Congratulations! We have February 8 at 10 am or February 15 at 2 pm.
      U: The afternoon appointment, please. >> visit_day=February 15; time=2 pm
      A: Which styles?
      U: <styles+ball gown|Something huge, like Cinderella>, and maybe an <styles+a-line|A-line>. Nothing fishtail.
      A: How many guests?
      U: <guests|Three>: my mum and two sisters.
      A: Prosecco?
      U: <prosecco=false|One's pregnant and the rest of us are driving.>
      A: And your budget?
      U: Up to <budget|£1,800>.
    - |
      U: <bride|Jas Gill>, <visit_day|sat> <time|11am>, <guests|5> guests, <styles+mermaid|mermaid>, <budget|$2000>, <prosecco=true|yes to bubbly>
      A: We can seat only 4 guests.
      U: ok ill cut my cousin, so that many >> guests=4
    - |
      U: i'm the maid of honour steph it's for <bride|holly dean> <styles+jumpsuit|she hates dresses so something with trousers>
      A: When is the wedding?
      U: we'd come in on <visit_day|the twelfth>
      A: Lovely. And the wedding?
      U: <wedding_day|june the first>
    - |
      U: I marry <wedding_day|20 April>, small wedding. I want <styles+sheath|simple straight dress>, maximum <budget|700 euros>.
      A: Our dresses start at 850 euros. Could you go to that?
      U: No, sorry, I cannot.
      A: We have samples within your budget. Come on Thursday?
      U: Yes! >> visit_day=Thursday
    - |
      U: If the wedding were as soon as March, could you get a dress in time? We haven't set a date.
      A: Only off the rack.
      U: Good to know. I'd like to come in on <visit_day|Sunday> anyway.
    - |
      A: I have your appointment on September 5 and the wedding on May 9.
      U: Those are the wrong way round. >> visit_day=May 9; wedding_day=September 5
    - |
      U: pull <styles+mermaid|fishtail> n <styles+sheath|slip> dresses pls
      A: Shall I add a ball gown, just to compare?
      U: ew no
      A: Budget?
      U: <budget=any|dad says no limit>
      A: Friday at 4 pm?
      U: fri yes, <time|5:30pm> tho >> visit_day=Friday
      A: Done.
      U: ok mum wants to see me in that big one u said. add it, drop <styles-sheath|the slip> >> styles+ball gown
    - |
      U: I'm <bride|Eleanor Voss>, and we're marrying on <wedding_day|July 26>.
      A: How lovely.
      U: Actually, the venue hasn't confirmed, so <wedding_day=none|don't record the date yet>.
    - |
      U: <guests|two> guests no <guests|three> nan's coming and <prosecco=true|she'll want a glass of fizz>
      A: What time?
      U: <time=any|we're easy>
    - |
      U: My sister spent £3,000 with you, but I'm thinking more like <budget|£1,200>.
      A: That's fine. Would the 3rd at 1 pm suit?
      U: I'll ask my mother.
      A: Of course.
      U: She can make it, so yes. She's my <guests|one> guest. >> visit_day=the 3rd; time=1 pm
    - |
      U: can we take pics
      A: Yes. Would you like to book?
      U: soon, just browsing for now
    - |
      U: <prosecco=true|We'll have the prosecco>, on <visit_day|March 22> at <time|9:30 am>.
      A: We can't serve it before 11 am. Shall I move you to then?
      U: No, keep the time and <prosecco=false|we'll have coffee>.

- task: buyer_home_inspection
  about: Book a home inspection before buying a house
  open: I need a home inspection | can I book a survey on a house I'm buying | I'd like to schedule an inspector
  slots:
    property:
      kind: address
      questions: Which property is inspected? | Property address
      called: address | property
      ask: What's the property address? | Which house is it?
      say: the house is at <> | we're buying <>
      bits: at <>
    buyer:
      kind: person
      questions: Who is the buyer? | Client's name
      called: buyer | buyer's name
      ask: What's the buyer's name? | Who is the report for?
      say: the buyer is <> | make the report out to <>
    agent:
      kind: person
      questions: Which agent gives access? | Real estate agent
      called: agent | realtor
      ask: Who's the agent? | Who will let us in?
      say: the agent is <> | <> from the agency has the keys
    built:
      kind: integer
      range: 1890-2020
      questions: In which year was the house built? | Year built
      called: year built
      ask: When was it built? | What year is the house?
      say: it was built in <> | it dates from <>
    checks:
      kind: choice
      multiple: true
      choices:
        radon: soil gas | radon gas
        termites: wood-boring insects | white ants
        sewer: drain camera | sewer scope
        mold: mildew | spores
      questions: Which extra checks are ordered? | Add-on inspections
      called: extra checks | add-ons
      ask: Any extra checks? | Would you like any add-ons?
      say: include the <> check | add the <> test
    day:
      kind: date
      questions: On which day is the inspection? | Date
      called: day
      ask: Which day? | When should we inspect?
      say: inspect it on <> | <> works for the seller
      bits: on <>
    time:
      kind: time
      questions: At what time is the inspection? | Time
      called: time
      ask: What time? | When shall we start?
      say: start at <> | we can get in at <>
    vacant:
      kind: boolean
      questions: Is the house vacant? | Unoccupied
      called: vacancy
      ask: Is the house vacant? | Is it empty?
      "true": nobody lives there | it's been empty for months
      "false": the sellers still live there | there are tenants in it
  dialogues:
    - |
      U: Our offer on <property|214 Sycamore Street> was accepted, and the contingency ends on the 18th.
      A: I have the 12th at 8 am or the 16th at 1 pm.
      U: The first, to leave time to negotiate. >> day=the 12th; time=8 am
      A: When was it built?
      U: In <built|1948>, with an addition in 1990.
      A: At that age I'd suggest the sewer and termite checks.
      U: Let's do both. >> checks+sewer; checks+termites
      A: Is it vacant?
      U: <vacant=true|The owner moved to Florida in the spring and it's stood empty since.>
      A: Your name, and the agent's?
      U: I'm <buyer|Carla Jennings>, and the agent is <agent|Phil Romano>.
    - |
      U: <agent|Deb Kline> here (agent), buyer <buyer|Sam Wu>, <property|9 Ridge Ct>, blt <built|2004>, <checks+radon|radon>, <day|thu> <time|9am>
      A: Vacant?
      U: <vacant=false|tenant occupied>
    - |
      U: the basement smells kinda musty so <checks+mold|i want it tested for that black stuff>
      A: Certainly. Radon too?
      U: seller already did that
      A: What's the address?
      U: <property|forty one canal street>
    - |
      U: We buy first house. I am <buyer|Ravi Menon>. Can you do <day|Saturday>?
      A: Yes, at 10 am or 2 pm.
      U: I ask the agent.
      A: Sure. What's the agent's name?
      U: <agent|Linda Shore>. She say morning one. >> time=10 am
    - |
      U: If it had termites, would you be able to tell without the add-on?
      A: Not reliably. Shall I add it?
      U: How much is it?
      A: $75.
      U: Go ahead. >> checks+termites
    - |
      A: I have Tom Reid as the buyer and Ana Cruz as the agent, on Monday at 11 am.
      U: Ana's the buyer and Tom is the agent. The appointment is right. >> buyer=Ana Cruz; agent=Tom Reid; day=Monday; time=11 am
    - |
      U: add <checks+radon|radon> <checks+sewer|sewer scope> <checks+mold|mold>
      A: The listing says it has a septic tank.
      U: oh then <checks-sewer|no sewer>
      A: It also says built in 1975.
      U: sounds right >> built=1975
      A: Day?
      U: <day=any|any day>
      A: Vacant?
      U: <vacant=true|ya>
    - |
      U: Please book <property|77 Orchard Lane> for <day|April 3> at <time|1 pm>.
      A: Done.
      U: We were outbid, but we have another: <property|130 Birch Road>. The same date, and <time=none|no time yet>.
    - |
      U: it's nineteen sixty two i think no the listing says <built|nineteen fifty two>
      A: Is anyone living there?
      U: <vacant=false|yeah an old couple>
    - |
      U: We live at 5 Park Place, but the inspection is for <property|62 Summit Avenue>.
      A: Would Wednesday at 3 pm do?
      U: Wednesday, yes, but it's dark by four. Could we say <time|noon>? >> day=Wednesday
    - |
      U: how long til i get the report
      A: 24 hours. We could come tomorrow.
      U: havent signed yet so no
    - |
      U: I'm <buyer|Grace Obi>. My agent was going to be Mark Hill, but now it's <agent|Joy Patel>. <time=any|Any time is fine.>
      A: Any extra checks?
      U: Only <checks+radon|radon>.

- task: gait_analysis
  about: Book a gait analysis for a runner
  open: I'd like a gait analysis | can I book a running assessment | I want someone to look at how I run
  slots:
    runner:
      kind: first_name
      questions: What is the runner's first name? | Runner
      called: name
      ask: What's your first name? | Who is it for?
      say: I'm <> | it's for <>
    goal:
      kind: choice
      choices:
        5k: parkrun | five kilometres
        half marathon: half | 13.1 miles
        marathon: full marathon | 26.2 miles
        ultra: hundred-miler | ultramarathon
      questions: Which distance is the runner training for? | Target race
      called: goal | target distance
      ask: What are you training for? | Which distance?
      say: I'm training for my first <> | my goal is the <>
    weekly_km:
      kind: number
      range: 5-120
      questions: How many kilometres are run each week? | Weekly distance in km
      called: weekly distance | mileage
      ask: How many kilometres a week? | What's your weekly distance?
      say: I run <> km a week | about <> kilometres weekly
    pains:
      kind: text
      multiple: true
      examples: left knee | shins | right hip | heel | Achilles | lower back | arches | calf
      questions: Where does the runner have pain? | Sore spots
      called: sore spots | pains
      ask: Any pain when you run? | Where does it hurt?
      say: I get pain in my <> | I've had trouble with my <>
    day:
      kind: date
      questions: On which day is the assessment? | Appointment date
      called: appointment day | day
      ask: Which day? | When can you come in?
      say: I can come in on <> | book me for <>
      bits: on <>
    race_day:
      kind: date
      questions: When is the race? | Race date
      called: race date | race day
      ask: When is the race? | What's the race date?
      say: the race is on <> | I'm racing on <>
    time:
      kind: time
      questions: At what time is the assessment? | Time
      called: time
      ask: What time? | Which time?
      say: I'm free at <> | <> works
      bits: at <>
    orthotics:
      kind: boolean
      questions: Does the runner wear orthotics? | Custom insoles
      called: orthotics | insoles
      ask: Do you wear orthotics? | Do you use custom insoles?
      "true": I wear custom insoles | my podiatrist made me inserts
      "false": I don't wear orthotics | just the insoles that came with the shoes
  dialogues:
    - |
      U: I'm running my first <goal=marathon|marathon> on <race_day|April 27>, and my <pains+|left knee> hurts after about 15 km.
      A: How far do you run in a week?
      U: Around <weekly_km|45> kilometres.
      A: I have January 14 at 6 pm or January 18 at 9 am.
      U: The morning one. >> day=January 18; time=9 am
      A: Do you wear orthotics?
      U: <orthotics=false|I've never had any.>
      A: Your first name?
      U: <runner|Imogen>.
    - |
      U: <runner|Zac>, <goal=ultra|ultra>, <weekly_km|90>k/wk, <pains+|achilles>, <day|fri> <time|7am>
      A: We open at 8am.
      U: 8 then >> time=8am
    - |
      U: i only just started i wanna <goal=5k|get round the parkrun> and my <pains+|shins> are killing me
      A: Any knee pain?
      U: no knees are fine
      A: Which day?
      U: <orthotics=true|i've got those moulded things from the foot doctor> should i bring them
      A: Yes, please. And the day?
      U: <day|monday>
    - |
      U: Last year I did marathon, this year only <goal=half marathon|half>. Race is <race_day|12 October>.
      A: Can you come on 3 August at 5 pm?
      U: Day OK. Time better <time|7 pm>. >> day=3 August
    - |
      U: Would you recommend insoles if I turned out to overpronate?
      A: Sometimes. Do you wear any now?
      U: <orthotics=false|No.>
    - |
      A: So that's Ben, with right hip pain, on Thursday at 12:30 pm.
      U: It's my <pains+|left hip>. The rest is correct. >> runner=Ben; day=Thursday; time=12:30 pm
    - |
      U: sore <pains+|calf> n <pains+|heel>
      A: Weekly distance?
      U: <weekly_km|30>km. ok honestly <weekly_km|20>
      A: Tuesday or Saturday?
      U: weekend >> day=Saturday
      A: Time?
      U: <time=any|any>
      A: Booked.
      U: <pains-calf|calf is fine now> btw just the heel
    - |
      U: My race is on <race_day|May 18>, so I'd like to come on <day|March 1>.
      A: Certainly.
      U: I've just heard that I didn't get a place. <race_day=none|Take the race date off>, but keep the appointment.
    - |
      U: it's for my husband <runner|raj> i'm meera he's doing <goal=marathon|the full twenty six miles>
      A: We have a slot tomorrow at 4 pm.
      U: is it on a treadmill
      A: Yes.
      U: he'll hate that but book it >> day=tomorrow; time=4 pm
    - |
      U: I'm not training for an ultra, whatever my wife told you.
      A: A marathon, then, or a half?
      U: The shorter of the two. >> goal=half marathon
    - |
      U: do i need to bring old shoes
      A: It helps. Shall I book Wednesday?
      U: no ive got track weds. <day|sunday>?
    - |
      U: I have pain in my <pains+|arches> and <pains+|lower back>, on only <weekly_km|12.5> km a week.
      A: I'm sorry to hear that.
      U: Having said that, it all stopped when I changed shoes, so <pains=none|put no pain at all>. I'd still like <day|the 10th>.
