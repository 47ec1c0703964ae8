- task: film_location_permit
  about: Apply for a permit to film in a public place
  open: I need a filming permit | we'd like permission to shoot on the street | how do I apply to film in town
  slots:
    production:
      kind: choice
      choices:
        commercial: advert | TV spot
        documentary: factual film | docu
        student film: college project | graduation short
        music video: band promo
      questions: What kind of production is it? | Production type
      called: production type | kind of shoot
      ask: What are you filming? | What kind of production?
      say: we're making a <> | it's a <>
      bits: for a <>
    shoot_street:
      kind: street
      questions: On which street is the filming? | Shooting location
      called: filming location | shoot street
      ask: Where will you film? | Which street is the shoot on?
      say: we're shooting on <> | the scene is on <>
      bits: on <>
    parking_street:
      kind: street
      questions: On which street will the vehicles park? | Unit base
      called: parking street | unit base
      ask: Where will the trucks park? | Which street for your vehicles?
      say: the vans will be on <> | we'd park on <>
    shoot_date:
      kind: date
      questions: On which day is the shoot? | Filming date
      called: shoot date | date
      ask: Which day is the shoot? | Filming date?
      say: we film on <> | the shoot is on <>
    crew:
      kind: integer
      range: 2-60
      questions: How many crew members are there? | Crew size
      called: crew size | crew
      ask: How many crew? | How big is the crew?
      say: there are <> crew | we have <> people behind the camera
      bits: with a crew of <>
    cast:
      kind: integer
      range: 2-40
      questions: How many performers are there? | Cast size
      called: cast size | cast
      ask: How many in the cast? | How many performers?
      say: we have <> actors | there'll be <> people on camera
    equipment:
      kind: choice
      multiple: true
      choices:
        drone: aerial camera | quadcopter
        generator: genny | portable power unit
        crane: jib | cherry picker
        smoke machine: fogger | hazer
      questions: Which special equipment is used? | Equipment to declare
      called: equipment | special kit
      ask: Any special equipment? | What kit do you need to declare?
      say: we're bringing a <> | we'll use a <>
      bits: with a <>
    road_closure:
      kind: boolean
      questions: Must the road be closed? | Road closure requested
      called: road closure | closure
      ask: Do you need the road closed? | Should we stop traffic?
      "true": we need the road shut | traffic has to be stopped
      "false": traffic can keep moving | no closure needed
    weapons:
      kind: boolean
      questions: Are prop weapons used? | Replica weapons on set
      called: prop weapons | weapons
      ask: Any prop weapons? | Will replica weapons be visible?
      "true": there's a fake gun in the scene | the actors carry swords
      "false": no weapons of any kind | nobody is armed in the scene
  dialogues:
    - |
      U: Hello, we're shooting a <production=commercial|car advert> on <shoot_street|Castle Street> on <shoot_date|March 9>.
      A: How many cast and crew?
      U: <cast|Three> and <crew|twenty-five>.
      A: Where will the vehicles park?
      U: On <parking_street|Wharf Road>, if possible.
      A: Do you need the road closed?
      U: <road_closure=true|We can't have other cars in the shot, so yes>.
      A: Any special equipment?
      U: A <equipment+crane|crane> and a <equipment+drone|drone>.
      A: Drones need 28 days' notice.
      U: We'll <equipment-drone|manage without it>, then.
    - |
      U: <production=student film|uni project>, <crew|4> crew <cast|2> actors, <shoot_street|mill lane>, <shoot_date|sunday>, <weapons=false|no weapons>
      A: Parking?
      U: same street >> parking_street=mill lane
    - |
      U: we're parking up on <parking_street|albion road> and filming round the corner on <shoot_street|grove terrace> it's <production=music video|a video for a band's new single> with <equipment+smoke machine|a bit of fog>
      A: Any prop weapons?
      U: <weapons=false|nah>
      A: Thanks.
      U: oh wait <weapons=true|the drummer's got a plastic axe in one shot>
    - |
      U: Would we need a permit with only two people and a tripod? Last year on King Street nobody asked.
      A: Not for fewer than five.
      U: And if we added a drone?
      A: Then you would.
      U: Understood. I'll check with the director.
    - |
      A: I have 30 cast and 8 crew for Friday.
      U: Friday is right, but it's 30 crew and 8 cast. >> shoot_date=Friday; crew=30; cast=8
    - |
      U: We are television from Korea, making <production=documentary|programme about real life of fishermen>. We are <crew|6> staffs.
      A: Where will you film?
      U: <shoot_street|Harbour Parade>
      A: And park?
      U: <parking_street=any|Anywhere is okay>
      A: Do you need traffic stopped?
      U: <road_closure=false|We stay only on the sidewalk>
      A: Which day?
      U: <shoot_date|18 May>
      A: There's a market that day. Would 19 May do?
      U: Yes, also possible. >> shoot_date=19 May
    - |
      U: I'd like to film on <shoot_street|Bridge Street> and park on <parking_street|Canal Walk>.
      A: Canal Walk is pedestrian only. Could you use Station Road?
      U: That's too far to carry things. Put <parking_street|Tanner Row>.
    - |
      U: <equipment+generator|genny>, <equipment+crane|jib>, <road_closure=true|full closure>
      A: A closure costs £900.
      U: producer says <road_closure=false|we'll work round the traffic>. and swap the <equipment-crane|jib> for a <equipment+drone|drone>
    - |
      U: We need a permit for <shoot_date|April 20>, with <cast|twelve> dancers.
      A: What kind of production is it?
      U: There will be <crew|nine> crew as well.
      A: Thanks. And the type?
      U: It isn't a commercial. It's a <production=music video|music video>.
      A: The fee is non-refundable once the date is set.
      U: Then <shoot_date=none|please leave the date open>. The singer hasn't confirmed.
      A: No problem.
      U: Thanks for being so patient.
    - |
      A: Do you need a road closure, and are there any weapons?
      U: <road_closure=false|No closure>. <weapons=true|There's a duel with replica pistols>.
    - |
      U: ok so its for <production=student film|my final year piece at film school>, script says a crowd of 100 but lol I have <cast|5> mates acting and the same number on crew >> crew=5
      A: Any special equipment?
      U: cant afford a crane or anything like that
    - |
      U: We'll have a <equipment+generator|generator> and a <equipment+smoke machine|hazer> on <shoot_street|Vicarage Lane>.
      A: That's beside a hospital, so there are restrictions.
      U: All right, <equipment=none|remove all the equipment>. We'll use daylight.

- task: clinical_trial_screening
  about: Volunteer for a medical research study
  open: I'd like to volunteer for the study | I saw your ad for trial participants | am I eligible for the research trial
  slots:
    age:
      kind: integer
      range: 18-80
      questions: How old is the volunteer? | Age in years
      called: age
      ask: How old are you? | Your age?
      say: I'm <> years old | I just turned <>
    weight_lb:
      kind: integer
      range: 105-290
      questions: What does the volunteer weigh in pounds? | Weight (lb)
      called: weight
      ask: What do you weigh, in pounds? | Your weight?
      say: I weigh <> pounds | I'm about <> lbs
    medications:
      kind: text
      multiple: true
      examples: metformin | lisinopril | ibuprofen | sertraline | vitamin D | levothyroxine | aspirin | omeprazole | atorvastatin
      questions: Which medicines does the volunteer take? | Current medications
      called: medications | medicines
      ask: What medications do you take? | Are you on any medicines?
      say: I take <> | I'm on <>
    allergies:
      kind: text
      multiple: true
      examples: penicillin | latex | peanuts | codeine | shellfish | sulfa drugs | bee stings | iodine | eggs
      questions: What is the volunteer allergic to? | Known allergies
      called: allergies
      ask: Any allergies? | What are you allergic to?
      say: I'm allergic to <> | I react badly to <>
    last_blood_test:
      kind: past_date
      questions: When was the last blood test? | Most recent bloodwork
      called: last blood test | bloodwork date
      ask: When was your last blood test? | Date of your latest bloodwork?
      say: I had blood drawn on <> | my last labs were on <>
    screening_date:
      kind: date
      questions: When is the screening visit? | Screening appointment
      called: screening date | visit
      ask: When can you come for screening? | Which day for the screening visit?
      say: I can come in on <> | book my screening for <>
    smoker:
      kind: boolean
      questions: Does the volunteer smoke? | Current smoker
      called: smoking | smoking status
      ask: Do you smoke? | Are you a current smoker?
      "true": I smoke | I get through half a pack a day
      "false": I don't smoke | I gave up cigarettes years ago
    overnight_ok:
      kind: boolean
      questions: Can the volunteer stay overnight? | Available for inpatient nights
      called: overnight stays | overnights
      ask: Could you stay overnight? | Are overnight stays okay?
      "true": overnights are fine | I can sleep at the clinic
      "false": I can't stay overnight | I have to be home every evening
  dialogues:
    - |
      U: Hello, I saw your poster about the blood pressure study. I'm <age|61>.
      A: Thanks for your interest. What medications do you take?
      U: <medications+|Lisinopril> and <medications+|aspirin>. I stopped the statin last year.
      A: Any allergies?
      U: Only <allergies+|penicillin>.
      A: Do you smoke?
      U: <smoker=false|Not for twenty years>.
      A: When was your last blood test, and when could you come in?
      U: <last_blood_test|November 4>, and I could come on <screening_date|Tuesday>.
      A: The study includes two nights with us. Is that possible?
      U: <overnight_ok=false|I look after my husband, so I can't be away at night>.
    - |
      U: <age|24>, <weight_lb|165> lbs, <smoker=false|nonsmoker>, allergic to <allergies+|latex>, take <medications+|adderall>, <overnight_ok=true|overnights ok>
      A: Screening on Monday or Thursday?
      U: the second one >> screening_date=Thursday
    - |
      U: i can't have <allergies+|codeine> it brings me out in a rash so i take <medications+|naproxen> for my back
      A: How old are you, and what do you weigh?
      U: <age|forty seven> and about <weight_lb|two hundred ten>
    - |
      U: Would being on insulin rule someone out? My mother is 72 and might be interested.
      A: For this study, yes.
      U: Never mind her, then. I'm <age|45>.
    - |
      A: I have you taking amoxicillin and allergic to metformin.
      U: No! That's backwards, and it's important. >> medications+metformin; allergies+amoxicillin
    - |
      U: I want participate. I have <age|33> years.
      A: Do you smoke?
      U: <smoker=false|No>
      A: Not even socially?
      U: Ah, <smoker=true|in weekend some cigarettes, yes>.
      A: Any medications?
      U: <medications+|Omeprazole> for the stomach.
      A: When can you come for screening?
      U: <screening_date=any|When you want, I am flexible>.
      A: Last blood test?
      U: <last_blood_test|12 October>
    - |
      U: I take <medications+|sertraline> and <medications+|Zyrtec>.
      A: Sertraline and Zyrtec. Is that everything?
      U: I've just checked the box, and it's <medications+|Claritin>, not <medications-Zyrtec|Zyrtec>.
    - |
      U: can come <screening_date|jan 14>, last labs <last_blood_test|dec 2>
      A: You'll need to fast that morning.
      U: hm might be working. <screening_date=none|take the visit off, ill call back>
    - |
      A: What do you weigh?
      U: well I was 230 at my heaviest and the goal is 180 but this morning the scale said <weight_lb|204>
      A: Congratulations. The study pays $1,200.
      U: nice that'll cover the new pants
    - |
      A: Do you smoke, and could you stay overnight?
      U: <smoker=false|My partner does, but I don't>. <overnight_ok=false|Overnight would be difficult, so no>.
      A: We provide a private room and pay $300 a night.
      U: In that case, <overnight_ok=true|I can find a dog sitter>.
      A: Any allergies?
      U: <allergies+|Shellfish> and <allergies+|dairy>.
      A: Is the dairy a true allergy?
      U: It's only an intolerance, so <allergies-dairy|take it off>.
      A: Can you come on February 3?
      U: Could we say <screening_date|February 5>?
    - |
      A: Your file says age 52, 148 pounds, last blood test June 30. Is that current?
      U: I'm <age|53> now, but the rest is right. >> weight_lb=148; last_blood_test=June 30
    - |
      U: on <medications+|prednisone> + <medications+|doxycycline>, not allergic to anything
      A: Are those ongoing?
      U: no both courses ended yday so <medications=none|no meds actually>

- task: debt_consolidation_enquiry
  about: Ask about rolling several debts into one loan
  open: I'd like to consolidate my debts | can I combine what I owe into one loan | I need help getting my repayments into one
  slots:
    debts:
      kind: choice
      multiple: true
      choices:
        credit card: Visa balance | Mastercard
        overdraft: overdrawn account
        car finance: auto loan | vehicle loan
        medical bill: hospital bill | doctor's bill
        payday loan: cash advance
      questions: Which debts are to be consolidated? | Debts to include
      called: debts | debts to include
      ask: Which debts do you want to include? | What do you owe on?
      say: include my <> | I want to clear the <>
    total_owed:
      kind: money
      range: 3000-45000
      questions: How much is owed in total? | Total debt
      called: total | total owed
      ask: How much do you owe altogether? | What's the total?
      say: I owe <> in all | it adds up to <>
    paying_now:
      kind: money
      range: 200-1400
      questions: How much is repaid each month at present? | Current monthly repayments
      called: current payment | present repayments
      ask: What do you pay each month now? | Current monthly repayments?
      say: right now I pay <> a month | my repayments currently come to <>
    can_afford:
      kind: money
      range: 80-800
      questions: How much does the customer want to pay each month? | Target monthly repayment
      called: target payment | affordable amount
      ask: What could you afford each month? | What monthly payment are you aiming for?
      say: I could manage <> a month | I want the payment down to <>
    employment:
      kind: choice
      choices:
        employed: on a payroll | in a salaried job
        self-employed: freelance | my own boss
        retired: a pensioner | drawing my pension
        unemployed: out of work | between jobs
      questions: What is the customer's employment status? | Work status
      called: employment status | work situation
      ask: What's your work situation? | Are you working?
      say: I'm <> | at the moment I'm <>
      hints:
        self-employed: I run my own little business
    callback:
      kind: time
      questions: At what time should an adviser call? | Callback time
      called: callback time | call time
      ask: What time should we call? | When can an adviser ring you?
      say: call me at <> | I can talk at <>
    homeowner:
      kind: boolean
      questions: Does the customer own their home? | Homeowner
      called: home ownership | homeowner status
      ask: Do you own your home? | Are you a homeowner?
      "true": I own my house | we have a mortgage on our place
      "false": I rent | I live with my parents
    missed_payments:
      kind: boolean
      questions: Has the customer missed any payments? | Recent arrears
      called: missed payments | arrears
      ask: Have you missed any payments? | Are you behind on anything?
      "true": I've fallen behind | I skipped a couple of payments
      "false": I've never missed a payment | everything is up to date
  dialogues:
    - |
      U: I'd like to combine my <debts+credit card|credit card> and my <debts+overdraft|overdraft>. Together they come to <total_owed|£9,200>.
      A: What do you pay now, and what could you afford?
      U: <paying_now|£480> now, and <can_afford|£300> would be comfortable.
      A: What's your work situation?
      U: <employment=employed|I'm a receptionist at a law firm>.
      A: Do you own your home?
      U: <homeowner=false|No, I rent>.
      A: Have you missed any payments?
      U: <missed_payments=false|It's been close, but no>.
      A: Could an adviser call at 2 pm?
      U: I'll be at my desk then. <callback|5:30 pm> is better.
      A: Booked.
      U: Thank you. I feel better already.
    - |
      U: want <can_afford|$350>/mo instead of <paying_now|$720>. <total_owed|$18k> total. <debts+car finance|auto loan> + <debts+medical bill|ER bill>
      A: Any credit cards?
      U: have one but leave it out its 0%
    - |
      U: um i'm <employment=self-employed|a window cleaner i work for myself> and <missed_payments=true|i've had a few red letters> about the <debts+payday loan|payday loan>
      A: How much do you owe altogether?
      U: <total_owed|four thousand pounds> give or take
    - |
      U: Does asking affect my credit score? And would a homeowner get a better rate?
      A: It doesn't, and usually yes.
      U: My brother consolidated $30,000 and regretted it, so I'm being careful.
    - |
      A: So you pay $250 now and would like to pay $600.
      U: I wish! It's the reverse. >> paying_now=$600; can_afford=$250
    - |
      U: I am <employment=retired|on pension since two years>. <homeowner=true|The apartment is mine>. I have debt on <debts+credit card|Mastercard>.
      A: How much in total?
      U: <total_owed|7500 euros>
      A: We could offer 160 euros a month. Would that suit?
      U: Yes, this I can pay. >> can_afford=160 euros
      A: When should we call?
      U: <callback=any|I am at home all day, no matter>
      A: Any missed payments?
      U: <missed_payments=false|Never in my life>
    - |
      U: Please include the <debts+car finance|car finance> and the <debts+credit card|Visa>, which makes <total_owed|£15,000>.
      A: The car finance has an early settlement fee.
      U: Then <debts-car finance|leave the car alone> and add my <debts+overdraft|overdraft>. That makes it <total_owed|£7,800>.
    - |
      A: Homeowner? Any missed payments?
      U: <homeowner=true|yes> / <missed_payments=false|no>
      A: That includes phone bills.
      U: ah. <missed_payments=true|missed one in sept>
    - |
      U: I owe about <total_owed|$22,000>.
      A: What do you pay each month now?
      U: The most I could manage is <can_afford|$400>.
      A: Understood. And at present?
      U: <paying_now|$910>.
      A: Does the total include interest?
      U: I'm not sure. <total_owed=none|Scrap that figure>, and I'll add up the statements tonight.
      A: Are you employed?
      U: <employment=unemployed|I was laid off in November and am still looking>.
    - |
      U: so I used to be freelance which is how I got in this mess but I'm <employment=employed|on a proper salary> now, 32k, and I dont even want to pay less, <paying_now|£410> a month is what goes out
      A: And your target payment?
      U: keep it the same, just one payment >> can_afford=£410
    - |
      U: call me at <callback|10am>
      A: Sure. Are you self-employed?
      U: not self employed no
      A: Okay, we'll ask on the call.
      U: make it <callback|11:15am> sorry
    - |
      A: I have a medical bill of $6,400, and you're retired. Correct?
      U: Yes, except that the total is <total_owed|$4,600>. >> debts+medical bill; employment=retired

- task: youth_football_registration
  about: Register a child with a junior football club
  open: I'd like to register my child for football | are you taking new junior players | signing my kid up for the season
  slots:
    player:
      kind: first_name
      questions: What is the player's first name? | Child's name
      called: player's name | child's name
      ask: What's your child's first name? | Who's the player?
      say: my daughter's name is <> | the player is <>
      bits: for <>
    born:
      kind: birth_date
      questions: When was the player born? | Player's date of birth
      called: date of birth | birthday
      ask: Date of birth? | When were they born?
      say: she was born on <> | his date of birth is <>
    shirt_size:
      kind: choice
      choices: &sizes
        small: size S | little
        medium: size M | mid-size
        large: size L | big
      questions: What size is the shirt? | Jersey size
      called: shirt size | jersey size
      ask: What size shirt? | Jersey size?
      say: a <> shirt | he needs a <> top
    shorts_size:
      kind: choice
      choices: *sizes
      questions: What size are the shorts? | Shorts size
      called: shorts size | shorts
      ask: And the shorts? | What size shorts?
      say: she takes <> shorts | make the shorts <>
    shirt_number:
      kind: integer
      range: 2-40
      questions: Which shirt number is wanted? | Squad number
      called: shirt number | squad number
      ask: Which number would they like? | Any shirt number in mind?
      say: he wants number <> | put <> on the back
    parent_phone:
      kind: phone
      questions: What is the parent's own phone number? | Main contact number
      called: main number | own number
      ask: What's your phone number? | Main contact number?
      say: my own number is <> | you can reach me on <>
    backup_phone:
      kind: phone
      questions: Which number is called if the parent does not answer? | Second emergency number
      called: backup number | second number
      ask: And a backup number? | Which number if we can't reach you?
      say: the backup number is <> | if I don't answer try <>
    photos_ok:
      kind: boolean
      questions: May the club publish photos of the child? | Photo consent
      called: photo consent | photos
      ask: May we use photos of your child? | Are team photos okay?
      "true": photos are fine | you can put her picture on the website
      "false": no photos please | keep him off social media
    can_help:
      kind: boolean
      questions: Will the parent volunteer? | Parent helper
      called: volunteering | helping out
      ask: Could you help on match days? | Would you volunteer?
      "true": I'm happy to help out | I can run the line
      "false": I can't volunteer | I've no time to help
  dialogues:
    - |
      U: Hi, I'd like to register my daughter, <player|Maisie>. Her friend Ava plays for you.
      A: Great. What's her date of birth?
      U: <born|6 September 2017>.
      A: Shirt and shorts sizes?
      U: <shirt_size=medium|Medium> and <shorts_size=small|small>.
      A: Any number in mind?
      U: She'd love <shirt_number|7>.
      A: Seven is taken. Would 17 do?
      U: She says that's fine. >> shirt_number=17
      A: May we use team photos online?
      U: <photos_ok=false|We keep the children off the internet, sorry>.
      A: No problem. Your phone number?
      U: <parent_phone|07700 900372>.
    - |
      U: <player|leo>, dob <born|april 2 2016>, <shorts_size=large|L> shorts <shirt_size=medium|M> top, no. <shirt_number|10>, <photos_ok=true|pics ok>
      A: Could you help on match days?
      U: <can_help=false|i work saturdays>
    - |
      U: his nan's on <backup_phone|oh one one three four nine six zero two two one> if you can't get me and mine's <parent_phone|oh seven seven zero zero nine zero zero eight one four>
      A: Thanks. What's his name?
      U: <player|harvey>
    - |
      U: Do the shirts come up small? My older son needed a large at nine.
      A: They do, a little.
      U: And would I have to volunteer?
      A: Only if you want to.
      U: Okay. Let me measure him first.
    - |
      A: Your number is 555-0142 and the backup is 555-0187, correct?
      U: Those are switched. The one ending in 87 is mine. >> parent_phone=555-0187; backup_phone=555-0142
    - |
      U: My son <player|Yusuf> want to play. <can_help=true|I was trainer in my country, I can help>.
      A: Wonderful. Shirt size?
      U: <shirt_size=large|The most big one>
      A: And the shorts?
      U: Same. >> shorts_size=large
      A: Shirt number?
      U: <shirt_number=any|He is happy with every number>
      A: Date of birth?
      U: <born|30 January 2015>
    - |
      U: <shirt_size=small|Small> for <shorts_size=small|both> shirt and shorts, please.
      A: Small for both.
      U: Actually, he's growing fast. Make just the shirt <shirt_size=medium|medium>.
    - |
      A: Photos okay? And can you volunteer?
      U: <photos_ok=true|sure> and <can_help=true|sure>
      A: Volunteers do a six-hour safeguarding course.
      U: yeah <can_help=false|maybe not this season then>
    - |
      U: I'm signing up <player|Sofia>. My number is <parent_phone|(415) 555-0163>.
      A: And a backup?
      U: Her dad's, <backup_phone|(415) 555-0119>.
      A: Which shirt number?
      U: Wait, he's changing phones next week. <backup_phone=none|Leave his off for now>.
      A: Sure. And the shirt number?
      U: Anything but 13. Let's say <shirt_number|22>.
      A: Training is Wednesdays at 5 pm.
      U: She'll be so excited.
    - |
      U: hes Benjamin on the birth certificate but register him as <player|Benji>, turns 9 soon, born <born|Feb 11 2018>, wore 4 at his old club but wants <shirt_number|9> now
      A: Shall I order a medium kit?
      U: how much is it
    - |
      A: I have Freya, born 3 May 2016, with a large shirt.
      U: She was born on <born|13 May 2016>. The rest is right. >> player=Freya; shirt_size=large
    - |
      A: What size shorts?
      U: oh before i forget <photos_ok=false|no pictures of her anywhere>
      A: Noted. And the shorts?
      U: <shorts_size=medium|the middle size>
