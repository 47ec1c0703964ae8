- task: market_stall_permit
  about: Apply for a permit to run a market stall
  open: I'd like to apply for a market stall | I need a street trading permit | how do I get a pitch at the market
  slots:
    trading_name:
      kind: company
      questions: What is the business called? | Trading name | The name shown on the stall
      called: trading name | business name
      ask: What's the business called? | What name do you trade under?
      say: we trade as <> | the business is called <>
      bits: for <>
    goods:
      kind: text
      multiple: true
      examples: candles | honey | vintage clothes | sourdough | cut flowers | pottery | phone cases | olives | leather belts | fudge
      questions: What will be sold? | Goods on sale | Products that the permit must cover
      called: goods | products
      ask: What will you be selling? | Which goods should the permit cover?
      say: I sell <> | we'll have <> on the stall
      bits: selling <>
    first_day:
      kind: date
      questions: When does the permit start? | First trading day
      called: start date | first day
      ask: When do you want to start? | First trading day?
      say: I'd start trading on <> | the permit should begin on <>
      bits: from <>
    last_day:
      kind: date
      questions: When does the permit end? | Last trading day
      called: end date | last day
      ask: Until when? | When should the permit end?
      say: I'd finish on <> | it should run until <>
      bits: until <>
    opens:
      kind: time
      questions: At what time does the stall open? | Opening time
      called: opening time
      ask: What time will you open? | When do you start selling each day?
      say: we'd open at <> | I start selling at <>
      bits: opening at <>
    closes:
      kind: time
      questions: At what time does the stall close? | Closing time
      called: closing time
      ask: And when will you close? | What time do you pack up?
      say: we pack up at <> | I'd close at <>
      bits: closing at <>
    power:
      kind: boolean
      questions: Is an electricity supply needed? | Power hookup
      called: power | electric hookup
      ask: Do you need electricity? | Would you like a power hookup?
      "true": I need a socket | we have a fridge to plug in
      "false": no power needed | everything runs on batteries
    own_gazebo:
      kind: boolean
      questions: Does the trader bring their own gazebo? | Has own canopy
      called: gazebo | canopy
      ask: Are you bringing your own gazebo? | Do you have a canopy?
      "true": I've got my own gazebo | we bring our own canopy
      "false": I'd need to borrow a gazebo | we don't own a canopy
  dialogues:
    - |
      U: Hello, I'd like a stall for my business, <trading_name|Bramble and Bee>. We sell <goods+|honey> and <goods+|beeswax candles>.
      A: Which dates do you need?
      U: From <first_day|May 1> to <last_day|August 28>.
      A: Most traders do 8 am to 4 pm. Would that suit you?
      U: Opening then is fine, but I must be gone by <closes|2:30 pm> for the school run. >> opens=8 am
      A: Do you need power, and do you have a gazebo?
      U: <power=false|No power>. <own_gazebo=true|Yes, we have one>.
      A: Anything else?
      U: Please add <goods+|soap> to the list.
      A: Added. The fee is £22 a day.
      U: That seems reasonable.
    - |
      U: stall permit, <opens|7am>-<closes|1pm>, <goods+|eggs>
      A: Business name?
      U: <trading_name|Tuckers Farm>
      A: Start date?
      U: <power=true|ill need a plug for the chiller>
      A: Noted. Start date?
      U: <first_day|sat>
      A: End date?
      U: same, just trying it the once >> last_day=sat
    - |
      U: I want sell <goods+|dumplings> and <goods+|beer>, <power=true|my steamer is electric>.
      A: Alcohol needs a separate licence.
      U: Ok, <goods-beer|no beer>. In place of it <goods+|jasmine tea>.
    - |
      U: we'd shut at <closes|nine in the evening> and open at <opens|four in the afternoon> it's for the night market up to <last_day|december twenty third> starting <first_day|december first>
      A: And the business name?
      U: <trading_name|little lantern crafts>
    - |
      U: How much is a pitch? The man at Corner Cheeses told me he pays £30 and starts at 6 am.
      A: It's £22 to £35, depending on size.
      U: Would it cost more if I needed electricity?
      A: £4 more.
      U: Thanks, I'll do my sums.
    - |
      A: Your application is for Nook Books, 3 April to 26 June, with your own gazebo. Correct?
      U: The name and dates are right. <own_gazebo=false|The gazebo blew away in the storm, so I'll need one of yours>. >> trading_name=Nook Books; first_day=3 April; last_day=26 June
    - |
      U: I'd like to trade from <first_day|June 5> until <last_day|September 25>.
      A: What will you sell?
      U: <goods+|Houseplants>. Not cut flowers, as I know you already have a florist.
      A: What time will you open?
      U: <opens=any|Whenever you like. I'm an early riser>.
      A: And close?
      U: <closes|3 pm>.
      A: So June 5 to September 25, closing at 3 pm.
      U: Sorry, I meant <first_day|June 12>, not June 5.
    - |
      U: right so we used to be Daves Discs but since Dave left its <trading_name|Spin Again>, still <goods+|records> and <goods+|posters>, <power=true|need juice for the turntable>
      A: Amplified music isn't allowed on the square.
      U: well <power=false|no point having the power then>
    - |
      U: permit til <last_day|oct 30>
      A: Fees are paid up front for the whole period.
      U: oof. <last_day=none|dont put an end date yet>, need to check my bank
    - |
      U: I make <goods+|silver jewellery>.
      A: We have a pitch free from 10 February, opening at 9:30 am. Would you like it?
      U: Yes, please. >> first_day=10 February; opens=9:30 am
      A: Do you have a canopy?
      U: <own_gazebo=true|It's in the van already>.
    - |
      A: Would you like a power hookup?
      U: Is there parking for traders?
      A: Yes, behind the library until 6 pm.
      U: Good. We're <trading_name|Kowalski Bakery>, and we'll close at <closes|noon>.
    - |
      U: <goods+|scarves> <goods+|hats> <goods+|gloves>, open <opens|10am> close <closes|5pm>
      A: We already have two knitwear stalls.
      U: ugh ok <goods=none|wipe the goods list> ill rethink. and open <opens|11am>

- task: monthly_giving_change
  about: Change a regular gift to a charity
  open: I'd like to change my regular donation | can I update my standing gift | I want to adjust what I give
  slots:
    supporter_id:
      kind: digits
      range: 6-7
      questions: What is the supporter number? | Donor ID
      called: supporter number | donor ID
      ask: What's your supporter number? | Do you have your donor ID?
      say: my supporter number is <> | donor ID <>
    current_amount:
      kind: money
      range: 3-100
      questions: How much does the donor give now? | Existing gift amount
      called: current amount | existing gift
      ask: How much do you give at the moment? | What's your current gift?
      say: I currently give <> | right now you take <>
      bits: from <>
    new_amount:
      kind: money
      range: 3-200
      questions: How much will the donor give from now on? | New gift amount
      called: new amount | new gift
      ask: What would you like to change it to? | How much from now on?
      say: I'd like to give <> from now on | change the gift to <>
      bits: to <>
    current_frequency:
      kind: choice
      choices: &freq
        weekly: every week | once a week
        monthly: every month | once a month
        quarterly: every three months | four times a year
        yearly: annually | once a year
      questions: How often does the donor give now? | Existing frequency
      called: current frequency | existing schedule
      ask: How often do you give now? | What schedule are you on?
      say: at the moment I give <> | it currently goes out <>
    new_frequency:
      kind: choice
      choices: *freq
      questions: How often does the donor want to give from now on? | New frequency
      called: new frequency | new schedule
      ask: How often would you like to give? | And how often going forward?
      say: I'd rather pay <> | from now on take it <>
    effective:
      kind: date
      questions: When does the change take effect? | Effective date
      called: start date | date of the change
      ask: From when? | When should the change apply?
      say: make the change on <> | start the new gift on <>
      bits: as of <>
    gift_aid:
      kind: boolean
      questions: May the charity claim Gift Aid? | Gift Aid declaration
      called: Gift Aid | tax declaration
      ask: Can we claim Gift Aid? | Shall we add Gift Aid?
      "true": please claim Gift Aid | I'm a taxpayer so reclaim the tax
      "false": stop claiming Gift Aid | I don't pay tax so you can't claim
    newsletter:
      kind: boolean
      questions: Does the donor want the newsletter? | Newsletter opt-in
      called: newsletter | mailings
      ask: Would you like our newsletter? | Can we send you updates?
      "true": keep the newsletter coming | I'd like to get your updates
      "false": no more mailings | stop sending me the magazine
  dialogues:
    - |
      U: Hello, I give <current_amount|£10> <current_frequency=monthly|a month> and would like to raise it to <new_amount|£15>.
      A: That's very kind. What's your supporter number?
      U: <supporter_id|482917>.
      A: Would you like to keep the same frequency?
      U: Yes, please. >> new_frequency=monthly
      A: Shall we start on 1 February?
      U: Make it <effective|1 March>, after my pay rise comes through.
      A: Can we claim Gift Aid?
      U: <gift_aid=true|Certainly>.
      A: Thank you. That adds £3.75 each time.
      U: Splendid. Keep up the good work.
    - |
      U: switch to <new_frequency=yearly|annual> from <current_frequency=quarterly|quarterly>, id <supporter_id|7730152>
      A: Current and new amounts?
      U: <current_amount|£25> / <new_amount|£100>
    - |
      U: I've just retired and money is tighter. Could I drop to <new_amount|£5>? It's <current_amount|£20> now. And <gift_aid=false|I no longer pay income tax, so please stop reclaiming it>.
      A: Of course. Could you manage £8?
      U: No, I'm sorry, I really can't.
      A: Understood. Would you still like the newsletter?
      U: <newsletter=true|I'd miss the donkey pictures otherwise>.
    - |
      U: hello yes my number is <supporter_id|three nine one>
      A: Go ahead.
      U: <supporter_id~|double four eight>
      A: Thanks. What would you like to change?
      U: it goes out <current_frequency=weekly|every friday> and i'd like it <new_frequency=monthly|just the once each month>
      A: How much each month?
      U: <new_amount|twelve pounds>
      A: From when?
      U: <effective=any|whenever's easiest for you love>
      A: Done.
      U: lovely and <newsletter=false|don't waste stamps on that magazine for me>
    - |
      A: So you're going from £30 to £18, is that right?
      U: No, the other way round! I'm increasing it. >> current_amount=£18; new_amount=£30
    - |
      U: If I gave £50 a year instead, would that save you on fees?
      A: A little, yes.
      U: My sister gives weekly and says it makes no difference. I'll think about it.
    - |
      U: I am paying <current_frequency=yearly|one time in year> <current_amount|60 euros>. I want same money but <new_frequency=quarterly|each three months>. >> new_amount=60 euros
      A: That's four times as much overall. Are you sure?
      U: Oh no! Then <new_amount|15 euros>.
    - |
      U: Please change my gift to <new_amount|£40> from <effective|April 6>.
      A: And your supporter number?
      U: I think it's <supporter_id|205561>.
      A: That belongs to someone else.
      U: It must be my late wife's. <supporter_id=none|Take that off>, and I'll look for my letter.
      A: No hurry. What do you give at present?
      U: <current_amount|£35>, <current_frequency=quarterly|four times a year>.
      A: Found you. Any change to the frequency?
      U: Here it is: <supporter_id|205588>.
    - |
      A: Can we claim Gift Aid, and would you like our newsletter?
      U: <gift_aid=true|yes> n <newsletter=false|no>
      A: The newsletter is only two emails a year.
      U: oh <newsletter=true|go on then>
    - |
      U: so I did the one off £200 for the flood appeal at christmas, thats separate, I mean my regular <current_amount|£7.50>, bump that to <new_amount|£12.50> starting <effective|next Monday>
      A: Would you like to move to weekly giving?
      U: not weekly no
    - |
      U: I want to give less often. It's <current_frequency=monthly|monthly> at present.
      A: We could take £20 quarterly. How does that sound?
      U: That sounds perfect. >> new_amount=£20; new_frequency=quarterly
    - |
      U: <current_frequency=weekly|weekly> to <new_frequency=yearly|yearly>, <gift_aid=true|with gift aid>, from <effective|jan 4>
      A: Weekly to yearly from January 4.
      U: sorry im on <current_frequency=monthly|monthly> atm not weekly. and <effective=none|hold off on the date>

- task: sleep_clinic_intake
  about: Fill in the intake form for a sleep clinic
  open: I need to do my sleep clinic form | I was referred for a sleep study | I'm here for the sleep questionnaire
  slots:
    born:
      kind: birth_date
      questions: What is the patient's date of birth? | DOB
      called: date of birth | birthday
      ask: What's your date of birth? | When were you born?
      say: I was born on <> | my date of birth is <>
    bedtime:
      kind: time
      questions: When does the patient usually go to bed? | Usual bedtime
      called: bedtime
      ask: When do you usually go to bed? | What's your normal bedtime?
      say: I go to bed at <> | lights out is <> | I turn in around <>
    wake_time:
      kind: time
      questions: When does the patient usually get up? | Usual rising time
      called: wake-up time | getting-up time
      ask: When do you get up? | What time does your day start?
      say: I get up at <> | my alarm goes at <>
    coffees:
      kind: integer
      range: 1-8
      questions: How many caffeinated drinks a day? | Daily cups of coffee or tea
      called: caffeine count | coffees per day
      ask: How many caffeinated drinks do you have a day? | Cups of coffee a day?
      say: I drink <> coffees a day | I get through <> cups daily
    wakings:
      kind: integer
      range: 1-9
      questions: How many times does the patient wake in the night? | Night wakings
      called: number of wakings | night wakings
      ask: How many times do you wake at night? | How often does your sleep break?
      say: I wake <> times a night | I'm up <> times most nights
    symptoms:
      kind: choice
      multiple: true
      choices:
        snoring: loud night-time snorting
        daytime sleepiness: drowsiness in the day | trouble staying awake
        restless legs: twitchy legs | leg jerks
        nightmares: bad dreams | night terrors
        headaches: morning head pain | a sore head
      questions: Which symptoms does the patient have? | Reported sleep symptoms
      called: symptoms | complaints
      ask: What symptoms do you have? | What's been troubling you?
      say: I suffer from <> | I've been having <>
    shift_work:
      kind: boolean
      questions: Does the patient work shifts? | Shift worker
      called: shift work | shifts
      ask: Do you work shifts? | Does your job involve nights or rotating hours?
      "true": I'm on rotating shifts | I work nights every other week
      "false": I work regular office hours | I don't do shifts
    takes_pills:
      kind: boolean
      questions: Does the patient take sleep medication? | Uses sleeping tablets
      called: sleep medication | sleeping pills
      ask: Do you take anything to help you sleep? | Are you on sleeping tablets?
      "true": I take zopiclone most nights | I'm on sleeping pills
      "false": I take nothing for it | I've never used sleeping tablets
  dialogues:
    - |
      A: Let's start with your date of birth.
      U: <born|14 July 1968>.
      A: When do you go to bed, and when do you get up?
      U: <bedtime|10:30 pm> and <wake_time|6:15 am>.
      A: What brings you to us?
      U: My wife says <symptoms+snoring|I sound like a chainsaw>, and <symptoms+daytime sleepiness|I keep nodding off at my desk>.
      A: How many times do you wake at night?
      U: About <wakings|three>.
      A: Do you work shifts?
      U: <shift_work=false|Not since I left the police in 2010>.
      A: Any sleep medication?
      U: <takes_pills=false|None>.
      A: Thank you, that's nearly everything.
      U: Good. I could do with a nap after that.
    - |
      U: up at <wake_time|5am>, bed <bedtime|11pm>, <coffees|6> coffees, wake <wakings|2> times, <shift_work=true|rotating shifts>
      A: So two coffees and six wakings?
      U: no reverse. as i said
    - |
      U: My husband has nightmares, but my problem is <symptoms+restless legs|that my legs won't keep still>.
      A: Do you snore or get headaches?
      U: I don't snore. I do get <symptoms+headaches|headaches>.
      A: On waking?
      U: No, only at the computer, so <symptoms-headaches|perhaps leave those off>.
    - |
      U: uh born <born|march third nineteen ninety one> i go to bed at like <bedtime|one in the morning> and i have four no <coffees|five> coffees a day
      A: Do you take anything to help you sleep?
      U: <takes_pills=true|just the tablets my doctor gave me to knock me out>
    - |
      U: Is eight cups a day too many? I'm asking for my flatmate.
      A: It's more than we'd advise.
      U: I thought so. I only have <coffees|two>.
    - |
      U: I am nurse, <shift_work=true|one week day, one week night>.
      A: What is your usual bedtime?
      U: I put <bedtime|9 pm>.
      A: Is that true for both weeks?
      U: No, is always changing. <bedtime=none|Better leave it empty>.
      A: Symptoms?
      U: <symptoms+nightmares|Very bad dreams>.
      A: Do you take sleeping tablets?
      U: <takes_pills=false|I am afraid of them, never>.
      A: Date of birth?
      U: <born|22 November 1985>
    - |
      A: Your referral says bed at 11 pm, up at 7 am, and on sleeping tablets. Still correct?
      U: The times are. <takes_pills=false|I came off the tablets in October>. >> bedtime=11 pm; wake_time=7 am
    - |
      A: How many times do you wake at night?
      U: <wakings|4>
      A: And caffeinated drinks per day?
      U: same number lol >> coffees=4
      A: When do you get up?
      U: <symptoms+daytime sleepiness|im shattered all day> is the main thing
      A: Noted. And getting up?
      U: <wake_time|7:45am>
      A: Does tea count in your four?
      U: oh tea counts? <coffees|7> then
    - |
      U: well I'm meant to be in bed by ten, that's what Dr Patel said, but realistically it's <bedtime|midnight>, and then the dog has me up at <wake_time|half past six in the morning> whatever I do, and there's the <symptoms+snoring|snoring> of course
      A: Any nightmares?
      U: not since I was little
    - |
      U: I was born on <born|June 9, 1977>, <shift_work=false|I work nine to five>, and <takes_pills=false|I don't take any medication>.
      A: Nothing over the counter either?
      U: Oh, <takes_pills=true|I do take Nytol most nights>. I didn't think that counted.
    - |
      A: I have you down as getting up at 9:30 pm and going to bed at 5:30 am.
      U: Goodness, no. Swap those. >> bedtime=9:30 pm; wake_time=5:30 am
    - |
      U: <symptoms+headaches|headaches>, <symptoms+nightmares|nightmares>. dob <born|2 feb 2001>
      A: Born 2 February 2001, with headaches and nightmares.
      U: yep. actually <symptoms-nightmares|the dreams stopped>, put <symptoms+restless legs|jumpy legs> instead
      A: Your study is on 12 March at 8 pm.
      U: k thx

- task: seasonal_farm_job
  about: Apply for seasonal work on a farm
  open: I'd like to apply for harvest work | are you hiring pickers | I'm looking for a seasonal farm job
  slots:
    first_name:
      kind: first_name
      questions: What is the applicant's first name? | Given name
      called: first name | given name
      ask: What's your first name? | Given name?
      say: my first name is <> | my given name is <>
    surname:
      kind: last_name
      questions: What is the applicant's surname? | Family name
      called: surname | last name
      ask: And your surname? | Family name?
      say: my surname is <> | last name <>
    first_choice:
      kind: choice
      choices: &roles
        picking: harvesting fruit | field work
        packing: the packhouse | boxing up
        tractor driving: machinery | operating the tractor
        farm shop: retail | the till
      questions: Which job is the first choice? | Preferred role
      called: first choice | preferred job
      ask: Which job would you like most? | What's your first choice of role?
      say: my first choice is <> | ideally I'd do <>
    second_choice:
      kind: choice
      choices: *roles
      questions: Which job is the second choice? | Fallback role
      called: second choice | backup
      ask: And if that's full? | What's your second choice?
      say: my backup is <> | failing that, <>
    available_from:
      kind: date
      questions: From when can the applicant work? | Earliest start
      called: start date | first available day
      ask: When can you start? | Available from?
      say: I can start on <> | I'm free from <>
      bits: from <>
    available_until:
      kind: date
      questions: Until when can the applicant work? | Last available day
      called: end date | last available day
      ask: Until when can you stay? | When must you leave?
      say: I can stay until <> | I have to leave on <>
      bits: until <>
    housing:
      kind: boolean
      questions: Is on-site accommodation needed? | Needs a bed on the farm
      called: accommodation | housing
      ask: Do you need accommodation? | Would you like a caravan on site?
      "true": I need somewhere to stay | I'd want a bed on the farm
      "false": I live nearby | I've got my own place to stay
    licence:
      kind: boolean
      questions: Does the applicant hold a driving licence? | Licensed driver
      called: driving licence | licence
      ask: Do you have a driving licence? | Are you licensed to drive?
      "true": I have a full licence | I passed my driving test
      "false": I can't drive | I never got my licence
    returning:
      kind: boolean
      questions: Has the applicant worked at this farm before? | Returning worker
      called: previous work here | returner status
      ask: Have you worked for us before? | Are you a returning worker?
      "true": I was with you last summer | this would be my third season with you
      "false": it's my first time with you | I've never worked here
  dialogues:
    - |
      U: Hello, I'm <first_name|Eleanor> <surname|Tate>, and I'm looking for summer work.
      A: Which job would you like, and what's your backup?
      U: The <first_choice=farm shop|farm shop>, or else <second_choice=packing|packing>.
      A: When are you available?
      U: My exams end on June 10, so from <available_from|June 14> until <available_until|September 3>.
      A: Do you need accommodation?
      U: <housing=false|My parents live in the village>.
      A: Do you have a driving licence?
      U: <licence=false|Only a provisional one, so no>.
      A: Have you worked for us before?
      U: <returning=false|I haven't, but my brother Sam has>.
    - |
      U: Good day. Family name <surname|Petrov>, name <first_name|Stoyan>. <returning=true|I was at you in 2024> on picking. This year I want <first_choice=tractor driving|tractor>, <licence=true|I have the licence>. <housing=true|Need caravan>.
      A: And if the tractor jobs are full?
      U: Then what I did before. >> second_choice=picking
    - |
      U: job pls
      A: First name?
      U: <first_name|kai>
      A: Surname?
      U: <surname|morgan>
      A: First choice of role?
      U: <first_choice=any|anything going>
      A: Can you start Monday?
      U: ye >> available_from=Monday
      A: Until?
      U: <available_until|oct 15>
    - |
      U: it's <first_name|siobhan> and the surname is <surname|k e a n e>
      A: Thanks. Which jobs interest you?
      U: i'd do <second_choice=picking|picking> if i had to but i'd much rather be <first_choice=packing|indoors putting the fruit in boxes>
    - |
      U: What does picking pay? And if I needed a caravan, how much would it be?
      A: £12.60 an hour, and £70 a week.
      U: Thanks. I'll compare it with the other farm.
    - |
      U: I'd like <first_choice=packing|packing> first and <second_choice=picking|picking> second.
      A: Pickers can earn a bonus, by the way.
      U: Oh, then switch those two around. >> first_choice=picking; second_choice=packing
    - |
      U: I can stay till <available_until|August 20> and could arrive <available_from|May 3>. <housing=false|I'll be staying with a friend>.
      A: Could you stay until September 10 for the apples?
      U: Not that long. I could stretch to <available_until|August 31>.
      A: That helps. Your name?
      U: <first_name|Joel> <surname|Nkemelu>.
      A: Which role?
      U: Not the shop, please. <first_choice=picking|Out in the rows with a basket> suits me.
      A: Lovely. Anything else?
      U: My friend has just told me she's moving, so <housing=true|I'll need a bed after all>.
    - |
      A: I have first name Lewis, surname Grant, first choice tractor driving.
      U: The job's right, but Grant is my first name and Lewis is my surname. >> first_choice=tractor driving; first_name=Grant; surname=Lewis
    - |
      U: <first_choice=farm shop|serving customers> ideally, backup <second_choice=tractor driving|tractor>
      A: The tractor needs a driving licence.
      U: <licence=false|dont have one>. <second_choice=none|leave the backup blank>
    - |
      A: Have you worked for us before, and do you drive?
      U: <returning=false|I did two seasons at Hill Farm but none with you>, and <licence=true|yes, I do>.
      A: We have packing from July 5. Interested?
      U: Is the packhouse very cold?
    - |
      U: so me and my girlfriend Ana both wanna come but she'll apply herself, im <first_name|Rui>, <housing=true|we've got nowhere to sleep over there>, from <available_from|april 12> no wait flight's the day after, <available_from|april 13>
      A: Second choice of role, in case your first is full?
      U: <second_choice=any|dont care>, but first is <first_choice=picking|harvesting>
    - |
      U: I'm free until <available_until|1 November>. The surname is <surname|Haywood>.
      A: Heywood, until 1 November.
      U: Haywood, with an A. And please <available_until=none|remove the end date>, since my course dates aren't confirmed.
