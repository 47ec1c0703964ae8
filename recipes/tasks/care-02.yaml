- task: symptom_triage
  about: Describe symptoms to a nurse line
  open: I'm not feeling well | I need some medical advice | can I talk to a nurse about something
  slots:
    symptoms:
      kind: choice
      multiple: true
      choices:
        fever: high temperature | burning forehead
        cough: hacking chest | barking fits
        headache: pounding head | migraine
        nausea: queasiness | sick feeling
        rash: red blotches | itchy spots
        dizziness: light-headedness | vertigo
        sore throat: pain on swallowing | raw tonsils
      questions: Which symptoms does the patient have? | Current symptoms | All complaints that the caller reports
      called: symptoms | complaints
      ask: What symptoms do you have? | What are you feeling?
      say: I've got <> | I woke up with <> | there's also some <>
    onset:
      kind: past_date
      questions: When did the symptoms begin? | Date of onset | First day of the illness
      called: start date | day it began
      ask: When did it start? | Since when?
      say: it started on <> | I've been like this since <> | it came on <>
      bits: since <>
    pain_score:
      kind: integer
      range: 0-10
      questions: How bad is the pain from 0 to 10? | Pain rating | The patient's own score for the pain
      called: pain score | pain level
      ask: Out of ten, how bad is the pain? | How would you score the pain?
      say: the pain's about a <> | I'd rate it <> out of ten | pain level <>
    age:
      kind: integer
      range: 2-95
      questions: How old is the patient? | Patient age | Age in years of the person who is ill
      called: age | patient's age
      ask: How old are you? | What's the patient's age?
      say: I'm <> years old | the patient is aged <> | he turned <> this year
    took_painkillers:
      kind: boolean
      questions: Has the patient taken painkillers? | Analgesia taken | Whether any pain relief has been used
      called: painkillers | pain relief
      ask: Have you taken any painkillers? | Had anything for the pain?
      "true": I've taken paracetamol | I had two ibuprofen earlier | I'm dosed up on pain relief
      "false": I haven't taken anything | no painkillers yet | I've kept off the tablets
    callback:
      kind: phone
      questions: On which number should the nurse call back? | Callback number | Telephone where the patient can be reached
      called: phone number | callback number
      ask: What number can the nurse ring? | Best number for you?
      say: ring me on <> | the nurse can reach me at <> | my number's <>
  dialogues:
    - |
      U: my <age|4> year old is <symptoms+fever|boiling hot> and <symptoms+rash|covered in spots>, no cough
      A: Has she had any pain relief?
      U: <took_painkillers=true|calpol at 6>
      A: When did it begin?
      U: <onset|yesterday>. her brother had it 2 weeks ago
    - |
      U: I don't like to be a bother. It's only that <symptoms+dizziness|the room goes round> when I get up, and has done since <onset|Sunday>, when I'd been to chapel.
      A: Any headache?
      U: A bit of one, now you say it. >> symptoms+headache
      A: Out of ten?
      U: Oh, <pain_score|three>. I'm <age|eighty-six>, everything's a three.
    - |
      U: <symptoms+sore throat|throat is like razors>, <symptoms+cough|coughing>, <symptoms+nausea|feel like im gonna throw up>
      A: Pain score?
      U: <pain_score|6>
      A: Taken anything?
      U: <took_painkillers=false|dont have any in>. tbh <symptoms-nausea|the sickness> was prob last nights tequila, ignore that
    - |
      A: what number shall the nurse use
      U: <callback|oh seven seven double oh nine>
      A: yes
      U: <callback~|double oh four one two>
      A: and your age
      U: <age|fifty two> and the pain is an <pain_score|eight>
    - |
      U: I have had a <symptoms+headache|severe pain behind the temples> since <onset|3 November>.
      A: A headache and fever since 3 November.
      U: I did not mention a fever, and have none.
      A: Sorry. Is 020 7946 0331 still your number?
      U: It is. >> callback=020 7946 0331
    - |
      U: Is a rash normal after the flu jab? Asking in case, I'm having mine Friday
      A: A little redness is common. Do you have symptoms now?
      U: No, fit as a fiddle
    - |
      U: <symptoms+cough|Bad cough>, began <onset|last Tuesday>, <took_painkillers=false|not had any tablets>
      A: A nurse will ring. Number?
      U: <callback|0113 496 0870>. Oh, my wife says <took_painkillers=true|the Lemsip I had counts>
      U: And <callback=none|don't use that number>, the line's been dead all day. I'll hold
    - |
      A: How old is the patient?
      U: <age|17>
      A: And the pain out of ten?
      U: he said <pain_score|5> but he's just shouted down that it's <pain_score|7>. <symptoms+fever|39.4 on the thermometer> as well

- task: counselling_intake
  about: Arrange a first therapy session
  open: I'd like to start therapy | I think I need to talk to someone | I'm looking for a counsellor
  slots:
    concern:
      kind: text
      examples: anxiety | low mood | bereavement | work stress | panic attacks | insomnia | loneliness | anger | burnout | relationship problems
      questions: What does the client want help with? | Main concern | The reason for seeking counselling
      called: main concern | reason
      ask: What would you like help with? | What's brought you here?
      say: I've been dealing with <> | it's mainly <> | I want support with <>
      bits: about <>
    session_mode:
      kind: choice
      choices:
        in person: face to face | at your rooms
        video: on Zoom | over webcam
        telephone: by voice call | on my landline
      questions: How are sessions held? | Session format | The medium through which the client meets the therapist
      called: session format | way we meet
      ask: How would you like to meet? | In person, video or telephone?
      say: I'd like sessions <> | can we do it <> | I'm most comfortable with <>
    therapist_gender:
      kind: choice
      choices:
        female: woman | lady
        male: man | bloke
      questions: Which gender of therapist is preferred? | Therapist gender | Whether the client wants a man or a woman
      called: therapist's gender | gender preference
      ask: Would you prefer a man or a woman? | Any preference on the counsellor's gender?
      say: I'd rather see a <> | a <> therapist please | I'd open up more to a <>
    had_therapy:
      kind: boolean
      questions: Has the client had therapy before? | Previous counselling | Whether this client has seen a therapist in the past
      called: previous therapy | therapy history
      ask: Have you had counselling before? | Seen a therapist previously?
      "true": I've had therapy before | I did CBT a few years back | I used to see a counsellor
      "false": this is my first time | I've never seen a therapist | I'm new to counselling
    fee_limit:
      kind: money
      range: 20-150
      questions: How much can the client pay per session? | Maximum session fee | The highest affordable price
      called: budget | fee limit
      ask: What can you afford per session? | Is there a limit on the fee?
      say: I can manage <> a session | <> is the most I could pay | keep it under <>
    contact_email:
      kind: email
      questions: What is the client's email address? | Contact email | Address for the intake form
      called: email | email address
      ask: Where shall I send the form? | Your email?
      say: write to me at <> | my email is <> | send the form to <>
  dialogues:
    - |
      U: My Harold passed in the spring, fifty-four years we had, and my daughter says I ought to see somebody about the <concern|grief>. <had_therapy=false|I've not done anything of the sort in my life>.
      A: I'm so sorry. We could do video sessions.
      U: Oh no, I couldn't be doing with that. <session_mode=in person|I'd want to sit in a room with them>.
    - |
      U: <concern|exam stress>. do u do student rates
      A: We do, £25 instead of £60.
      U: ok i can do the student one >> fee_limit=£25
      A: Man or woman?
      U: <therapist_gender=any|not fussed>
    - |
      U: I have twins and <concern|postnatal depression>, can't leave the house so <session_mode=video|Teams or whatever>. <therapist_gender=female|A woman> please
      A: Your email?
      U: <contact_email|bex.hall@example.com>
      U: actually <session_mode=telephone|just a call>, then I can push the pram
    - |
      A: have you had counselling before
      U: <had_therapy=true|yeah a couple of years ago> that was for drinking this time it's <concern|fear of flying>
      A: and an email
      U: <contact_email|tom dot reyes at example dot net>
    - |
      U: I wish to enquire about help for <concern|obsessive thoughts>. I could pay <fee_limit|$120> per session.
      A: Dr Marsh, a male therapist, has space. Would a man suit you?
      U: Yes, I should prefer that. >> therapist_gender=male
      A: I'll note all that on your file.
      U: <concern=none|I would rather the reason were not recorded>, if you please.
    - |
      U: is everything confidential? my sister sees a woman at your place
      A: Completely. Would you like to book?
      U: i need to think
    - |
      U: Send the form to <contact_email|d.nair@example.org>. I can go to <fee_limit|fifty quid>.
      A: Sent. How would you like to meet?
      U: <session_mode=any|However gets me seen soonest>. Hang on, that's my work address, use <contact_email|dev88@example.com>
    - |
      A: What would you like help with?
      U: <concern|social anxiety>
      A: Is this your first time in therapy?
      U: <had_therapy=false|yes>
      A: And a budget?
      U: have to check what my insurance covers

- task: spa_day
  about: Book a day at a spa
  open: I'd like to book a spa day | we fancy a bit of pampering | can I reserve some treatments
  slots:
    visit_date:
      kind: date
      questions: On which day is the spa visit? | Visit date | The day that the guests come
      called: date | day of the visit
      ask: Which day? | When would you like to visit?
      say: we'd come on <> | the visit's for <> | we've both got <> off
      bits: on <>
    guests:
      kind: integer
      range: 1-10
      questions: How many guests are coming? | Party size | Number of people in the booking
      called: number of guests | headcount
      ask: For how many? | How many in your party?
      say: there'll be <> of us | <> guests | book for <> people
      bits: for <> people
    treatments:
      kind: choice
      multiple: true
      choices:
        massage: back rub | deep tissue session
        facial: face treatment | skin cleanse
        manicure: fingernail polish | mani
        pedicure: toenail treatment | pedi
        body scrub: exfoliation | salt rub
      questions: Which treatments are booked? | Treatment list | The therapies included in the day
      called: treatments | therapies
      ask: Which treatments would you like? | Any treatments?
      say: I'd love a <> | include a <> | we each want a <>
      bits: with a <>
    lunch:
      kind: boolean
      questions: Is lunch included? | Add lunch | Whether the guests eat at the spa
      called: lunch | meal
      ask: Would you like lunch? | Will you be eating with us?
      "true": we'll have lunch there | add the meal | we'll want feeding at midday
      "false": no lunch | we'll eat elsewhere | skip the food
    robe_hire:
      kind: boolean
      questions: Are robes hired? | Robe rental | Whether the spa should supply dressing gowns
      called: robes | robe hire
      ask: Do you need robes? | Shall I add robe hire?
      "true": we'll need robes | please supply dressing gowns | add robe hire
      "false": we'll bring our own robes | no gowns needed | leave off the robe hire
    voucher:
      kind: code
      questions: What is the gift voucher code? | Voucher | Code of a gift card to be redeemed
      called: voucher | gift code
      ask: Do you have a voucher code? | What's the code on the card?
      say: my voucher is <> | I've a gift card, code <> | redeem <> please
  dialogues:
    - |
      U: Hen do!! <guests|7> of us on <visit_date|May 16>, <treatments+manicure|nails> and <treatments+facial|facials>
      A: Lunch and robes?
      U: <robe_hire=true|robes yes>, <lunch=false|lunch no>
      U: Becca just dropped out so <guests|6>
    - |
      U: My grandson gave me a card for my eightieth and it says <voucher|GV7K20> on the back. I've never been to such a place. I shouldn't want a massage, not with a stranger.
      A: How about a pedicure?
      U: Well, I can't reach them myself. Go on then. >> treatments+pedicure
    - |
      U: <guests|two> people <visit_date|this sunday> <treatments+massage|hot stones> for both
      A: any voucher
      U: yes <voucher|s p four nine x t>
      A: that one expired in june
      U: oh <voucher=none|never mind that then>
    - |
      U: I should like a <treatments+body scrub|full-body polish> and a <treatments+massage|massage>, <lunch=true|with luncheon>. <visit_date=any|I am flexible as to the day>.
      A: The kitchen only has sandwiches at present.
      U: In that case <lunch=false|I shall dine in town>. And replace the <treatments-body scrub|polish> with a <treatments+facial|facial>.
    - |
      A: We have space on the 4th, or on the 11th when it's quieter.
      U: Quieter. Definitely. I have three kids. >> visit_date=the 11th
      A: Just you?
      U: Just <guests|one>, gloriously
      A: Robe?
      U: <robe_hire=true|please>
    - |
      U: whats the price difference between a facial and a massage
      A: £45 and £65.
      U: ill take the cheaper one >> treatments+facial
      A: Lunch with it?
      U: <lunch=any|not bothered either way>
    - |
      U: <treatments+pedicure|Pedi> and <treatments+manicure|mani> <visit_date|Thursday>, <robe_hire=false|got my own dressing gown>
      A: Our nail technician's away Thursday. Friday instead?
      U: Can't do Friday. <treatments=none|No treatments then>, I'll just use the pool
    - |
      U: We came last March, four of us, and I think I left an earring
      A: I'll ask housekeeping. Your query number is LP204.
      U: Thanks so much

- task: care_home_respite
  about: Arrange a respite stay in a care home
  open: I need to arrange respite care | we're looking for a short stay in a care home | do you take temporary residents
  slots:
    resident:
      kind: person
      questions: Who will be staying? | Resident's name | Full name of the person to be cared for
      called: resident's name | name of the person staying
      ask: Who would be staying with us? | What's the resident's name?
      say: the stay is for <> | <> would be the resident | it's my mother, <>, who needs the care
      bits: for <>
    next_of_kin:
      kind: person
      questions: Who is the next of kin? | Family contact | The relative to be called if anything happens
      called: next of kin | family contact
      ask: Who's the next of kin? | Whom should we call if needed?
      say: next of kin is <> | in an emergency call <> | list <> as the family contact
    arrival:
      kind: date
      questions: When does the stay begin? | Admission date | The day the resident moves in
      called: arrival date | admission day
      ask: When would the stay start? | Arriving when?
      say: she'd arrive on <> | we'd bring him in on <> | the stay starts on <>
      bits: from <>
    departure:
      kind: date
      questions: When does the stay end? | Discharge date | The day the resident goes home
      called: leaving date | going-home day
      ask: Until when? | When would they go home?
      say: we'd fetch her on <> | he goes home on <> | the stay ends on <>
      bits: until <>
    care_level:
      kind: choice
      choices:
        residential: everyday personal | basic live-in
        nursing: clinical | round-the-clock medical
        dementia: memory | Alzheimer's
      questions: Which level of care is needed? | Care category | The type of support that the resident requires
      called: care level | type of care
      ask: What kind of care is needed? | Residential, nursing or dementia care?
      say: she needs <> care | he'd be in the <> unit | we were told to ask for <> support
      hints:
        dementia: she wanders and doesn't always know us
        nursing: he has a catheter and wounds that need dressing
    weekly_budget:
      kind: money
      range: 600-2000
      questions: What is the weekly budget? | Maximum fee per week | How much the family can pay each week
      called: budget | weekly limit
      ask: What's your weekly budget? | How much per week can you manage?
      say: we can afford <> a week | our limit is <> weekly | up to <> per week
    wheelchair:
      kind: boolean
      questions: Does the resident use a wheelchair? | Wheelchair user | Whether wheelchair access is required
      called: wheelchair | wheelchair access
      ask: Do they use a wheelchair? | Is a wheelchair room needed?
      "true": she's in a wheelchair | he can't get about without his chair | we need wheelchair access
      "false": she walks unaided | he doesn't use a wheelchair | he's steady on his feet
  dialogues:
    - |
      U: I'm having my knee done on the 6th and there's nobody to look after my wife, <resident|Edna Pryce>. <care_level=dementia|Her memory's gone>, you see.
      A: When would she come to us?
      U: The same day as my operation >> arrival=the 6th
      A: And next of kin?
      U: Well me, but I'll be flat on my back. Put our son, <next_of_kin|Gareth Pryce>.
    - |
      U: This is <next_of_kin|Helen Voss>, next of kin to <resident|Albert Voss>. We need a room until <departure|28 August>, commencing <arrival|14 August>.
      A: We can take him from 16 August only.
      U: We shall manage with that. >> arrival=16 August
      A: Does he use a wheelchair?
      U: <wheelchair=false|A stick only>.
    - |
      U: dad's being discharged <arrival|monday>, <care_level=nursing|needs a nurse on hand for his injections>, can do <weekly_budget|£1100> a week
      A: Nursing beds begin at £1,350.
      U: god. ok <weekly_budget|£1400> tops if my brother chips in
      A: Until when?
      U: no idea yet
    - |
      A: who would be staying
      U: my aunt <resident|rosa marin> <wheelchair=true|she's got an electric chair> from <arrival|june first> to <departure|june tenth>
      A: june first to the tenth
      U: sorry make the end <departure|june twelfth> our flight's been moved
    - |
      U: My neighbour Mrs Tull was with you in January and paid £900, I believe. Have you still got the garden?
      A: We have. Are you thinking of a stay?
      U: Not yet, thank you very much! I'm only being nosy.
    - |
      U: It's for myself, <resident|Cyril Oddie>. I <care_level=residential|only want a hand with washing and my meals cooked> while the roof's done. Home on <departure|the 20th>.
      A: Any budget?
      U: <weekly_budget=any|The price is neither here nor there>. And <departure=none|cross out when I'm leaving>, you know what builders are.
    - |
      A: We have Priya Anand as next of kin from last time. Keep her?
      U: No she's in Canada now. <next_of_kin|Ravi Anand>
      A: And is the resident still Kamala Anand?
      U: yes >> resident=Kamala Anand
      U: she <wheelchair=true|can't walk any more> btw
    - |
      U: Mum needs <care_level=nursing|nursing care> from <arrival|next Friday>
      A: Has she been assessed?
      U: Reading the letter now... it says <care_level=residential|residential>, not nursing. My mistake.

- task: exam_registration
  about: Register for a language proficiency exam
  open: I want to sit the language exam | can I register for a proficiency test | I need to enter for an exam
  slots:
    Language:
      kind: choice
      choices:
        English: IELTS | TOEFL
        French: DELF | français
        German: Goethe | Deutsch
        Spanish: DELE | Castilian
        Japanese: JLPT | Nihongo
      questions: Which language is examined? | Exam language | The language in which the candidate is tested
      called: language | exam
      ask: Which language? | Which exam are you sitting?
      say: I'm taking the <> exam | it's the <> test | I need a <> certificate
    WrittenDate:
      kind: date
      questions: When is the written paper? | Written exam date | Day of the reading and writing part
      called: written date | day of the written paper
      ask: Which day for the written paper? | When do you want the written part?
      say: the written paper on <> | I'll do the writing part on <> | <> for the written
    OralDate:
      kind: date
      questions: When is the oral? | Speaking test date | Day of the spoken interview
      called: oral date | speaking day
      ask: Which day for the oral? | And the speaking test?
      say: the oral on <> | I'll do speaking on <> | <> for the interview part
    TestCentre:
      kind: city
      questions: In which city is the exam taken? | Test centre | Where the candidate will sit the exam
      called: test centre | exam city
      ask: Which centre? | Where would you like to sit it?
      say: I'll sit it in <> | the <> centre | <> is the easiest venue for me
      bits: in <>
    Nationality:
      kind: country
      questions: Which country issued the candidate's passport? | Country of citizenship | The candidate's home country
      called: nationality | passport country
      ask: Which country is your passport from? | Country of citizenship?
      say: my passport is from <> | I'm a citizen of <> | I come from <>
    CandidateId:
      kind: code
      questions: What is the candidate number? | Candidate ID | Identifier from the candidate's account
      called: candidate number | ID
      ask: Your candidate ID? | Do you have your candidate number?
      say: my candidate ID is <> | I'm registered as <> | candidate number <>
    ExtraTime:
      kind: boolean
      questions: Does the candidate need extra time? | Extra time arrangement | Whether additional minutes are requested
      called: extra time | time allowance
      ask: Do you need extra time? | Are you applying for additional time?
      "true": I need extra time | I get 25 percent longer for dyslexia | please allow me additional time
      "false": standard timing is fine | I don't need longer | no extra time
  dialogues:
    - |
      U: hello i am from <Nationality|Brazil>, i need <Language=English|ielts> for visa to Australia
      A: Which centre?
      U: <TestCentre|Recife>
      A: The written paper is on 9 March or 23 March.
      U: first is better >> WrittenDate=9 March
      A: And the oral?
      U: same day please, i live far >> OralDate=9 March
    - |
      U: Kindly enter me (<CandidateId|FR20931>) for the <Language=French|French> diploma, with the oral on <OralDate|5 June> and the written paper on <WrittenDate|3 June>.
      A: Oral on 3 June, written on 5 June.
      U: You have them reversed. The oral is <OralDate|5 June>, the written <WrittenDate|3 June>.
    - |
      U: <Language=Japanese|japanese n3>, <TestCentre=any|ill travel anywhere that has a seat>
      A: Need extra time?
      U: <ExtraTime=true|yeah i have an adhd letter>
      A: It must be less than two years old.
      U: ah its from 2019. <ExtraTime=false|normal time then>
    - |
      A: candidate number please
      U: <CandidateId|d e seven seven one k>
      A: thanks which day for speaking
      U: not sure but the written one i want <WrittenDate|the fourteenth of april> in <TestCentre|hamburg>
    - |
      U: I took up <Language=Spanish|Spanish> at seventy-three, having done French at school, and my teacher says I'm ready. I'd like the talking part on <OralDate|Tuesday>.
      A: In Bristol or Cardiff?
      U: The Welsh one, I can stop with my niece. >> TestCentre=Cardiff
      A: Lovely.
      U: Although she may be away Tuesday. <OralDate=none|Leave that day open> for now.
    - |
      U: how long are german results valid? i passed in Vienna on 2 May
      A: They don't expire.
      U: sweet no need to resit
    - |
      U: Registering my daughter for <Language=German|the Goethe B1>. Passport is <Nationality|Poland>, no wait she's using the <Nationality|Ireland> one
      A: Extra time?
      U: <ExtraTime=false|No>
    - |
      U: written <WrittenDate|Nov 8>, <TestCentre|Lyon>
      A: Paris has an earlier sitting on Oct 25. Want that?
      U: no I need the revision time
      A: Oral?
      U: <OralDate=any|any day>

- task: food_bank_volunteer
  about: Sign up to volunteer at a food bank
  open: I'd like to volunteer | do you need any helpers | I want to give some time to the food bank
  slots:
    volunteer:
      kind: person
      questions: What is the volunteer's name? | Full name | The person who is offering to help
      called: name | volunteer name
      ask: What's your name? | Who shall I put on the rota?
      say: I'm <> | put <> on the rota | the name is <>
    available_days:
      kind: choice
      multiple: true
      choices:
        Monday: Mon | Mondays
        Tuesday: Tues | Tuesdays
        Wednesday: Weds | Wednesdays
        Thursday: Thurs | Thursdays
        Friday: Fri | Fridays
        Saturday: Sat | Saturdays
      questions: On which weekdays can the volunteer help? | Availability | Days of the week for regular shifts
      called: days | availability
      ask: Which days can you do? | When are you free?
      say: I can do <> | I'm usually free <> | <> works every week
    role:
      kind: choice
      choices:
        sorting: shelf stacking | warehouse work | checking tins
        driving: van runs | deliveries
        front desk: greeting people | reception
        admin: paperwork | data entry
      questions: Which role does the volunteer want? | Volunteer role | The kind of work preferred
      called: role | job
      ask: What would you like to do? | Which role appeals?
      say: I'd be good at <> | put me on <> | I fancy <>
      hints:
        admin: I'm a whizz with spreadsheets
        front desk: I'd like to be the first face people see
    hours_weekly:
      kind: number
      range: 1-20
      questions: How many hours a week are offered? | Weekly hours | Time commitment per week
      called: hours | weekly commitment
      ask: How many hours a week? | How much time can you spare?
      say: I can give <> hours a week | about <> hours weekly | I've <> hours to spare
    can_lift:
      kind: boolean
      questions: Can the volunteer lift heavy crates? | Fit for lifting | Whether manual handling is possible
      called: lifting | heavy work
      ask: Can you lift crates? | Are you all right with heavy boxes?
      "true": I can lift heavy things | boxes are no problem | I'm strong enough for the crates
      "false": I can't lift | my back rules out heavy work | nothing heavy for me
    postcode:
      kind: postcode
      questions: What is the volunteer's postcode? | Home postal code | Postcode used to find the nearest depot
      called: postcode | postal code
      ask: Your postcode? | What's your home postcode?
      say: my postcode is <> | I live at <> | we're in <>
  dialogues:
    - |
      U: I drove a bus for thirty-one years and I'm going spare at home. <volunteer|Len Hartley>. I'd not want to drive again mind, I'd like <role=front desk|a natter with folk as they come in>.
      A: Which days?
      U: <available_days+Monday|Monday> and <available_days+Thursday|Thursday>. Friday's bowls.
      A: Can you lift?
      U: <can_lift=false|Not since the hernia>.
    - |
      U: need 40 hrs total for my award, can do <hours_weekly|3> a week, <role=any|any job>
      A: We're short on Saturdays.
      U: that works >> available_days+Saturday
      A: Postcode?
      U: <postcode|LS6 2QT>
    - |
      U: <available_days+Tuesday|Tue> <available_days+Wednesday|Wed> <available_days+Friday|Fri> while kids are at nursery, <hours_weekly|six> hours
      A: Wonderful.
      U: argh nursery's shut <available_days-Wednesday|Wed> from next term. so <hours_weekly|four and a half>
    - |
      A: name and postcode please
      U: <volunteer|amira saleh> <postcode|m one four five r g>
      A: we need sorters and drivers
      U: i don't have a licence so the other one >> role=sorting
    - |
      U: I am writing to offer help with <role=admin|your bookkeeping and correspondence>. Yours faithfully, <volunteer|Margaret Ellery>
      A: Thank you. Could you do five hours, on Wednesdays?
      U: Wednesdays are convenient, but I must consider the hours. >> available_days+Wednesday
    - |
      U: Can I drop off some tins on Tuesday?
      A: Yes, 9 to 4. Interested in volunteering too?
      U: Wish I could, I work 50 hours a week
    - |
      U: <role=driving|Happy to take parcels round in my estate car>, <can_lift=true|I'm a scaffolder so weight's nothing>
      A: You'd need business insurance.
      U: Hm, <role=none|take me off that> till I've rung them
      A: Days?
      U: <available_days=any|Any, I'm between jobs>
    - |
      U: <available_days+Monday|mondays> and <available_days+Saturday|saturdays>, im at <postcode|NE4 5TP>
      A: Your nearest depot closes at weekends.
      U: ok weekday only >> available_days-Saturday
