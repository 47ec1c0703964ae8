- task: pre_surgery_questionnaire
  about: Complete the health questionnaire before an operation
  open: I need to do my pre-op form | I was told to fill in a questionnaire before my surgery | I'm doing the anaesthetic assessment
  slots:
    operation_date:
      kind: date
      questions: When is the operation? | Surgery date
      called: operation date | surgery date
      ask: When is your operation? | What date is the surgery?
      say: my operation is on <> | I'm going in on <>
    side:
      kind: choice
      choices:
        left: left-hand
        right: right-hand
        both sides: left and right | bilateral
      questions: Which side is being operated on? | Side of the body
      called: side
      ask: Which side is it? | Left, right or both?
      say: the side being operated on is <> | for the side, put <>
    height_cm:
      kind: integer
      range: 148-200
      questions: How tall is the patient in centimetres? | Height (cm)
      called: height
      ask: How tall are you? | Height in centimetres?
      say: I'm <> cm tall | my height is <>
    weight_kg:
      kind: integer
      range: 45-140
      questions: What does the patient weigh in kilograms? | Weight (kg)
      called: weight
      ask: What do you weigh? | Weight in kilos?
      say: I weigh <> kilos | my weight is <>
    conditions:
      kind: choice
      multiple: true
      choices:
        asthma: wheezy chest
        diabetes: high blood sugar | type 2
        hypertension: high blood pressure | raised BP
        epilepsy: seizures | fits
        reflux: heartburn | acid indigestion
      questions: Which medical conditions does the patient have? | Existing conditions
      called: conditions | medical history
      ask: Do you have any medical conditions? | Any ongoing health problems?
      say: I have <> | I'm being treated for <>
    escort:
      kind: person
      questions: Who takes the patient home? | Escort after surgery
      called: escort | person taking me home
      ask: Who will take you home? | Who's collecting you?
      say: <> is driving me home | I'm being collected by <>
    next_of_kin:
      kind: person
      questions: Who is the next of kin? | Closest relative
      called: next of kin
      ask: Who is your next of kin? | Next of kin's name?
      say: my next of kin is <> | put <> as my closest relative
    blood_thinners:
      kind: boolean
      questions: Does the patient take blood thinners? | On anticoagulants
      called: blood thinners | anticoagulants
      ask: Do you take blood thinners? | Are you on anticoagulants?
      "true": I'm on warfarin | I take a blood thinner
      "false": I'm not on blood thinners | no anticoagulants
    past_reaction:
      kind: boolean
      questions: Has the patient reacted badly to an anaesthetic? | Previous anaesthetic problem
      called: anaesthetic reaction | past reactions
      ask: Have you ever reacted badly to an anaesthetic? | Any trouble with anaesthetics before?
      "true": anaesthetic made me very ill last time | I had a bad reaction when I was put under
      "false": I've always been fine with anaesthetics | I've never had a reaction
  dialogues:
    - |
      U: Hello, I'm having my <side=left|left> knee done on <operation_date|February 9>.
      A: What are your height and weight?
      U: <height_cm|168> and <weight_kg|79>.
      A: Any medical conditions?
      U: <conditions+hypertension|High blood pressure>. My mother had diabetes, but I don't.
      A: Do you take blood thinners?
      U: <blood_thinners=false|No, just the blood pressure tablet>.
      A: Who is your next of kin?
      U: My daughter, <next_of_kin|Helen Ashworth>.
      A: And who will take you home?
      U: She will. >> escort=Helen Ashworth
      A: That's everything.
      U: Thank you. I'll be glad when it's over.
    - |
      U: <weight_kg|92>kg <height_cm|185>cm, <side=right|R> shoulder, <conditions+asthma|asthma>, <blood_thinners=false|no thinners>, <past_reaction=false|never had a reaction>
      A: When is the operation?
      U: <operation_date|thurs>
    - |
      U: my neighbour <escort|bill sayers> is fetching me but next of kin is my son <next_of_kin|andrew cole> he's in australia
      A: Any trouble with anaesthetics before?
      U: <past_reaction=true|well when i had my gallbladder out they couldn't wake me for hours>
    - |
      U: Would they cancel if I had a cold? And does aspirin count as a blood thinner?
      A: They might, and yes, it does.
      U: Oh. <blood_thinners=true|I take one every morning>.
    - |
      A: Your letter says the right eye, on 3 March.
      U: The date is right, but it's the <side=left|left> eye. The right was done last year. >> operation_date=3 March
    - |
      U: I have operation of hernia, <side=both sides|two sides>.
      A: Any medical conditions?
      U: <conditions+diabetes|The sugar in blood, I inject insulin>. Also <conditions+reflux|burning from stomach after eat>.
      A: Your height?
      U: My weight is <weight_kg|88>.
      A: Thanks. And height?
      U: <height_cm|174>
      A: Who will take you home?
      U: Friend, <escort|Karim Saleh>.
      A: He'll need to stay overnight with you.
      U: He works in night. <escort=none|Remove him>, I ask another.
    - |
      A: So Paul Finch is your next of kin and Rita Finch is collecting you.
      U: It's the other way about. >> next_of_kin=Rita Finch; escort=Paul Finch
    - |
      U: <conditions+epilepsy|epilepsy>, <conditions+asthma|asthma>
      A: When did you last use an inhaler?
      U: when i was like 6. <conditions-asthma|guess take that off>
    - |
      A: Do you take blood thinners, and have you ever reacted to an anaesthetic?
      U: <blood_thinners=true|Apixaban, twice a day>, and <past_reaction=false|no>.
      A: That includes severe sickness afterwards.
      U: Then <past_reaction=true|yes, I was sick for two days after my last one>.
      A: When is the operation?
      U: It was January 12, but they moved it to <operation_date|January 26>.
      A: Is it the left hip?
      U: That's right. >> side=left
      A: Your weight?
      U: <weight_kg|71> kilos.
    - |
      U: i'm <height_cm|one hundred sixty two> centimetres and sixty eight no <weight_kg|sixty six> kilos i've lost a bit
      A: Any conditions, such as diabetes or asthma?
      U: neither of those
    - |
      U: so its the wrist, <side=right|the one I write with, im right handed>, typical, op is <operation_date|April 14> and my flatmate <escort|Jess Tan> will get me in an uber
      A: Shall I put Jess as next of kin as well?
      U: no thats my dad, <next_of_kin|Roger Blythe>
    - |
      A: Last year we recorded 180 cm and 95 kg. Is that still right?
      U: I haven't grown, but I'm down to <weight_kg|87>. >> height_cm=180

- task: school_meals_signup
  about: Sign a pupil up for school meals
  open: I'd like to sign up for school dinners | can my child start having school lunches | I need to set up a meal account
  slots:
    pupil:
      kind: person
      questions: Which pupil are the meals for? | Pupil's name
      called: pupil's name | child's name
      ask: What's your child's name? | Which pupil?
      say: my child is <> | the meals are for <>
      bits: for <>
    days:
      kind: choice
      multiple: true
      choices:
        Monday: Mondays | Mon
        Tuesday: Tuesdays | Tues
        Wednesday: Wednesdays | Weds
        Thursday: Thursdays | Thurs
        Friday: Fridays | Fri
      questions: On which days does the pupil have a school meal? | Meal days
      called: days | meal days
      ask: Which days? | On which days will they eat with us?
      say: she'll have lunch on <> | put him down for <>
    menu:
      kind: choice
      choices:
        standard: regular | ordinary
        vegetarian: veggie | meat-free
        halal: halal-certified
        dairy-free: milk-free | no-dairy
      questions: Which menu does the pupil need? | Menu type
      called: menu | diet
      ask: Which menu? | Any special menu?
      say: he needs the <> menu | <> meals please
      hints:
        vegetarian: she won't eat meat or fish
        standard: he eats absolutely everything
    top_up:
      kind: money
      range: 10-100
      questions: How much is put on the account now? | Top-up amount
      called: top-up | opening balance
      ask: How much would you like to load? | What top-up shall I take?
      say: load <> onto the account | I'll top up <>
    daily_cap:
      kind: money
      range: 3-9
      questions: What is the most the pupil may spend in a day? | Daily spending limit
      called: daily limit | daily cap
      ask: What daily limit would you like? | Most they can spend a day?
      say: cap it at <> a day | no more than <> daily
    start:
      kind: date
      questions: When do the meals start? | First meal date
      called: start date
      ask: When should meals start? | Starting when?
      say: start from <> | her first lunch would be on <>
      bits: from <>
    breakfast:
      kind: boolean
      questions: Does the pupil attend breakfast club? | Breakfast included
      called: breakfast club | breakfast
      ask: Breakfast club too? | Would you like breakfast as well?
      "true": add breakfast club | he needs breakfast at school too
      "false": she has breakfast at home | no breakfast club
    auto_top_up:
      kind: boolean
      questions: Is the account topped up automatically? | Auto top-up
      called: auto top-up | automatic refills
      ask: Turn on auto top-up? | Shall we refill it automatically?
      "true": refill it when it runs low | switch on auto top-up
      "false": I'll add money myself | no automatic top-ups
  dialogues:
    - |
      U: Hello, I'd like <pupil|Oscar Finlay> to have school dinners on <days+Monday|Mondays> and <days+Thursday|Thursdays>.
      A: Which menu?
      U: <menu=standard|He'll eat anything you put in front of him>.
      A: When should they start?
      U: <start|January 11>.
      A: How much would you like to load, and what daily limit?
      U: <top_up|£30>, and <daily_cap|£4>.
      A: Shall we top up automatically?
      U: <auto_top_up=true|Yes, or I'll forget>.
      A: Friday is fish and chips, by the way.
      U: Oh, he'd love that. Add it. >> days+Friday
    - |
      U: <pupil|aisha noor>, <menu=halal|halal>, <days+Tuesday|tue> <days+Wednesday|wed> <days+Friday|fri>, cap <daily_cap|£3.50>, load <top_up|£20>, <breakfast=false|no breakfast>
      A: Done.
      U: <days+Thursday|thu> not <days-Wednesday|wed> sry
    - |
      U: hi um <menu=dairy-free|she can't have milk or cheese or anything like that> and <breakfast=true|i drop her at half seven so she'll need feeding then too>
      A: What's her name?
      U: <pupil|poppy grant>
    - |
      U: How much is a meal? I paid £2.40 at her old school. Is there a vegetarian option?
      A: It's £2.75, and there is.
      U: Thanks. I'll ask her whether she'd prefer sandwiches.
    - |
      A: So that's a $5 top-up and a $50 daily limit.
      U: He'd buy cookies for the whole class! Switch them. >> top_up=$50; daily_cap=$5
    - |
      U: My son <pupil|Andrei Marin> will eat in school.
      A: Which days?
      U: Every day, only not Friday. >> days+Monday; days+Tuesday; days+Wednesday; days+Thursday
      A: Which menu?
      U: <menu=standard|Normal>
      A: Most parents load £25. Shall I take that?
      U: Ok. >> top_up=£25
      A: Daily limit?
      U: <daily_cap=any|Doesn't matter for me>
      A: Breakfast club too?
      U: <breakfast=false|He eats with us in morning>
    - |
      U: Please put her on the <menu=vegetarian|veggie> menu from <start|Monday>.
      A: Done.
      U: She now informs me that she does eat chicken. Make it the <menu=standard|regular> one.
    - |
      A: Breakfast club? Auto top-up?
      U: <breakfast=true|yes> and <auto_top_up=true|yes>
      A: We'll charge £40 whenever it drops below £5.
      U: 40 at random could overdraw me. <auto_top_up=false|turn that off>
    - |
      U: I'd like meals on <days+Wednesday|Wednesdays>, starting <start|March 3>.
      A: Your child's name?
      U: I'll load <top_up|£15>.
      A: Thanks. And the name?
      U: <pupil|Ruby Chen>. Her brother Leo already has an account.
      A: Ruby may qualify for free meals.
      U: Really? Then <top_up=none|don't take any money yet>.
      A: I'll send the form.
      U: That's very helpful, thank you.
    - |
      U: he's at his dads mon and tues and gets a packed lunch there, so just <days+Thursday|thurs> and <days+Friday|fri>, and for the love of god cap it at <daily_cap|£5>, he spent 11 quid on flapjacks once
      A: And Wednesday?
      U: half day, no
    - |
      A: I have Ethan Moss on Mondays and Tuesdays, with the halal menu.
      U: The name and days are right, but it should be <menu=vegetarian|vegetarian>. >> pupil=Ethan Moss; days+Monday; days+Tuesday
    - |
      U: <days+Monday|mon> <days+Friday|fri>, <top_up|$40>
      A: Got it.
      U: my shifts just changed, <days=none|clear the days>, keep the money on there

- task: green_heating_loan
  about: Apply for a loan for a new heating system
  open: I'd like to apply for the green home loan | can I finance an energy upgrade | I want to spread the cost of a new heating system
  slots:
    current_heating:
      kind: choice
      choices: &heat
        gas: natural gas | mains gas
        oil: heating oil | kerosene
        heat pump: air-source | ground-source
        wood: logs | pellets
        electric radiators: storage heaters | baseboard heaters
      questions: How is the home heated now? | Existing heating
      called: current heating | existing system
      ask: How do you heat the house now? | What's your current system?
      say: we currently heat with <> | we're getting rid of the <>
      bits: to replace <>
    new_heating:
      kind: choice
      choices: *heat
      questions: Which heating will be installed? | Planned system
      called: new heating | new system
      ask: What are you installing? | Which system do you want?
      say: we're switching to <> | the new system will be <>
    installer:
      kind: company
      questions: Which firm installs it? | Installer
      called: installer
      ask: Who is the installer? | Which firm quoted you?
      say: <> will fit it | our installer is <>
    quote:
      kind: money
      range: 5000-25000
      questions: What is the installer's total price? | Quoted cost
      called: quote | total price
      ask: What's the total quote? | How much does the job cost?
      say: the quote is <> | the job costs <>
    borrow:
      kind: money
      range: 2000-15000
      questions: How much is to be borrowed? | Loan amount
      called: loan amount | amount to borrow
      ask: How much do you want to borrow? | How much should we finance?
      say: I'd like to borrow <> | finance <> of it
    years:
      kind: integer
      range: 2-12
      questions: Over how many years is it repaid? | Loan term
      called: term
      ask: Over how many years? | What term?
      say: I'd repay over <> years | spread it across <> years
      bits: over <> years
    install_date:
      kind: date
      questions: When is the installation? | Fitting date
      called: installation date | fitting date
      ask: When is it being fitted? | Installation date?
      say: they're fitting it on <> | installation is on <>
    joint:
      kind: boolean
      questions: Is it a joint application? | Two applicants
      called: joint application
      ask: Is this a joint application? | Are you applying with someone?
      "true": it's in both our names | my partner and I are applying together
      "false": I'm applying alone | it's in my name only
    insulated:
      kind: boolean
      questions: Is the loft insulated? | Roof insulation in place
      called: insulation | loft insulation
      ask: Is your loft insulated? | Do you have roof insulation?
      "true": the loft is well insulated | we had the attic lagged
      "false": there's no insulation up there | the loft is bare
  dialogues:
    - |
      U: We're replacing our <current_heating=oil|oil boiler> with a <new_heating=heat pump|heat pump> and would like a loan.
      A: Who is the installer, and what's the quote?
      U: <installer|EcoWarm Ltd>, at <quote|£13,500>.
      A: How much would you like to borrow?
      U: The grant covers £7,500, so <borrow|£6,000>.
      A: Over five years, that's £112 a month. Shall I use that term?
      U: Yes, that's manageable. >> years=five
      A: Is this a joint application?
      U: <joint=true|Yes, with my husband>.
      A: Is the loft insulated?
      U: <insulated=true|We did it two winters ago>.
    - |
      U: borrow <borrow|$8k> of a <quote|$11k> job, <years|7> yrs, <new_heating=gas|gas> from <current_heating=electric radiators|baseboards>, <joint=false|just me>
      A: Installation date?
      U: <install_date|mar 22>
    - |
      U: at the minute <current_heating=wood|i'm chopping logs every morning> and i'm too old for it the quote's <quote|nine thousand pounds>
      A: How much do you want to borrow?
      U: all of it >> borrow=nine thousand pounds
    - |
      U: Would you lend for a gas boiler? And what would £5,000 over three years cost?
      A: We would, at about £152 a month.
      U: Thanks. I'm still collecting quotes.
    - |
      A: You're moving from a heat pump to gas, correct?
      U: No, the opposite. >> current_heating=gas; new_heating=heat pump
    - |
      U: I want put <new_heating=wood|stove for pellets> in my house.
      A: What heats it now?
      U: <current_heating=oil|Big tank of diesel in garden, truck fills it>
      A: Who is the installer?
      U: <installer|Termo Nord>
      A: What term would you like?
      U: <years=any|You decide, is equal for me>
      A: Is the loft insulated?
      U: <insulated=false|Only tiles and wood there, nothing more>
      A: And the quote?
      U: <quote|7200 euros>
    - |
      U: The quote is <quote|$16,000>, and I'd borrow <borrow|$12,000>.
      A: Thank you.
      U: The installer has just knocked it down to <quote|$15,200>. Keep the loan as it is.
    - |
      A: Joint application? Loft insulated?
      U: <joint=true|yes> <insulated=true|yes>
      A: We'll credit check you both.
      U: ah his credit is shocking. <joint=false|do it in my name>
    - |
      U: <installer|Northern Heat> are fitting it on <install_date|May 10>.
      A: What are they fitting?
      U: Not oil again, that's for sure.
      A: A heat pump?
      U: Exactly. >> new_heating=heat pump
      A: How much will you borrow, and for how long?
      U: <borrow|£9,500>, for <years|ten> years.
      A: The loan must be approved before a date is booked.
      U: Then <install_date=none|remove the date>, and I'll tell them to wait.
    - |
      U: had British Gas round who wanted 14 grand, laughed them out the door, <installer|Pike Plumbing> will do it for <quote|£9,800> and we can finally bin the <current_heating=electric radiators|storage heaters>
      A: How does an eight-year term sound?
      U: too long, <years|4>
    - |
      A: How much do you want to borrow?
      U: It's being installed on <install_date|April 6>. Is that enough time?
      A: Plenty. And the amount?
      U: <borrow|€4,500>.
      A: Thank you.
      U: It's been freezing here, so it can't come soon enough.
    - |
      A: I have SunTherm as installer, and $10,000 borrowed over 6 years.
      U: <years|8> years not 6, rest ok >> installer=SunTherm; borrow=$10,000

- task: alumni_reunion_signup
  about: Register for a college reunion
  open: I'd like to register for the reunion | I got the invitation to the alumni weekend | sign me up for our class reunion
  slots:
    surname_now:
      kind: last_name
      questions: What is the graduate's surname now? | Current last name
      called: current surname | present name
      ask: What's your surname now? | Current last name?
      say: my surname now is <> | these days I go by <>
    surname_then:
      kind: last_name
      questions: What was the graduate's surname at college? | Name while a student
      called: former surname | maiden name
      ask: What was your surname as a student? | And your name back then?
      say: at college I was <> | my maiden name is <>
    class_year:
      kind: integer
      range: 1965-2020
      questions: In which year did the person graduate? | Class year
      called: class year | graduation year
      ask: What year did you graduate? | Which class were you?
      say: I graduated in <> | I'm class of <>
    events:
      kind: choice
      multiple: true
      choices:
        gala dinner: formal banquet | black-tie meal
        campus tour: walk around the grounds | guided walk
        lecture: faculty talk | seminar
        brunch: farewell breakfast
      questions: Which events will the graduate attend? | Programme choices
      called: events | sessions
      ask: Which events will you attend? | What shall I book you into?
      say: I'll come to the <> | book me for the <>
    arrive:
      kind: date
      questions: When does the graduate arrive? | Arrival day
      called: arrival | arrival day
      ask: When will you arrive? | Arrival day?
      say: I'll arrive on <> | I get in on <>
    depart:
      kind: date
      questions: When does the graduate leave? | Departure day
      called: departure | departure day
      ask: When will you leave? | And leaving?
      say: I leave on <> | I head home on <>
    dorm_room:
      kind: boolean
      questions: Is a room on campus wanted? | Campus accommodation
      called: campus room | dorm room
      ask: Would you like a room on campus? | Staying in the dorms?
      "true": I'd like to stay in the dorms | book me a campus room
      "false": I've booked a hotel | I don't need a room
    plus_one:
      kind: boolean
      questions: Is the graduate bringing a guest? | Plus-one
      called: guest | plus-one
      ask: Are you bringing a guest? | Any plus-one?
      "true": my wife is coming too | I'm bringing a guest
      "false": I'm coming alone | no plus-one
    listed:
      kind: boolean
      questions: May the name appear on the attendee list? | Shown on the public list
      called: attendee list | listing
      ask: May we show you on the attendee list? | Can classmates see you're coming?
      "true": put me on the attendee list | let people know I'm coming
      "false": keep me off the list | I want it to be a surprise
  dialogues:
    - |
      U: Hello! I'm class of <class_year|1997>. My surname is <surname_now|Fairbanks>, but you'll have me as <surname_then|Novak>.
      A: Welcome back. When will you arrive and leave?
      U: <arrive|June 4> and <depart|June 6>.
      A: Which events?
      U: The <events+gala dinner|gala> and the <events+campus tour|tour>. I sat through enough lectures the first time.
      A: Would you like a room on campus?
      U: <dorm_room=false|My back wouldn't survive those beds>.
      A: Are you bringing a guest?
      U: <plus_one=true|I've talked my husband into it>.
      A: You're registered.
      U: I can't believe it's been thirty years.
    - |
      U: <surname_now|osei>, <class_year|2012>, in <arrive|fri> out <depart|sun>, <dorm_room=true|dorm pls>, <plus_one=false|solo>
      A: Surname as a student?
      U: same >> surname_then=osei
    - |
      U: i was a <surname_then|mcbride> then a jones for a bit and now i'm <surname_now|hartley> started in eighty one finished in <class_year|nineteen eighty five>
      A: May we show you on the attendee list?
      U: <listed=false|oh no my ex might see it>
    - |
      U: Is anyone from 1990 coming? And is the dinner really black tie?
      A: About forty so far, and yes.
      U: If Dave Murray is going, I might. I'll ask him.
    - |
      A: I have you as Keller now and Rosen at college.
      U: That's backwards. >> surname_now=Rosen; surname_then=Keller
    - |
      U: I was exchange student and after stayed, I graduate <class_year|2005>. I fly from Seoul.
      A: When will you arrive?
      U: <arrive|May 27>
      A: And leave?
      U: <depart|May 31>
      A: Campus rooms are available until May 30 only. Would you like one and to leave then?
      U: Yes, good, I do like that. >> dorm_room=true; depart=May 30
      A: Which events?
      U: <events+lecture|The talk of professor> and <events+brunch|brunch>
      A: May we list you as attending?
      U: <listed=true|Please, so old friends find me>
    - |
      U: Please book the <events+brunch|brunch> and the <events+gala dinner|banquet>.
      A: The brunch is at 11 on Sunday.
      U: My train is at 10, so <events-brunch|cancel that>. I'll do the <events+campus tour|walk around campus> instead.
    - |
      A: Bringing a guest? Dorm room?
      U: <plus_one=true|yep> and <dorm_room=true|yep>
      A: Dorm rooms are singles with a shared bathroom.
      U: she says absolutely not. <dorm_room=false|we'll get a hotel>
    - |
      U: I'd like to come, arriving on <arrive|September 17>.
      A: What year did you graduate?
      U: The name is <surname_now|Abernathy>.
      A: Thank you. And the year?
      U: <class_year|1978>. No, <class_year|1979>, as I repeated a year.
      A: When will you leave?
      U: <depart|September 19>.
      A: Noted.
      U: Actually, I may visit my sister afterwards. <depart=none|Leave the departure open>.
    - |
      U: only popping in for the day on <arrive|Saturday>, <plus_one=false|wife's staying home with the dog>, mainly want to <events+campus tour|be shown round and see what they did to the library>
      A: And leaving?
      U: that same evening >> depart=Saturday
    - |
      A: Which events would you like?
      U: <events=any|I'm easy. Put me in whatever has space>.
      A: And may we list your name?
      U: <listed=true|By all means>.
    - |
      A: Class of 2001, surname Marsh, with a guest. Is that right?
      U: <class_year|2010> not 2001!! im not that old. rest yes >> surname_now=Marsh; plus_one=true
