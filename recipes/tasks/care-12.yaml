- task: dietitian_consult
  about: Set up a first consultation with a dietitian
  open: I'd like to see a dietitian | I need help with my diet | can I book a nutrition consult
  slots:
    goal:
      kind: choice
      choices:
        lose weight: slim down | shed some kilos
        gain weight: bulk up | put weight on
        gut health: calm my IBS | sort out my digestion
        blood sugar: control my diabetes | get my glucose down
      questions: What is the client's goal? | Main aim of the consultation
      called: goal | aim
      ask: What's your main goal? | What would you like help with?
      say: I want to <> | the aim is to <>
      hints:
        lose weight: none of my trousers do up any more
        gut health: I bloat after every meal
    current_kg:
      kind: number
      range: 45-140
      questions: What does the client weigh now? | Current weight in kg
      called: current weight | weight
      ask: What do you weigh now? | Current weight?
      say: I'm <> kilos at the moment | the scales say <>
    target_kg:
      kind: number
      range: 50-100
      questions: What weight is the client aiming for? | Target weight in kg
      called: target | goal weight
      ask: What's your target weight? | Where would you like to get to?
      say: I'd like to get to <> kilos | my target is <>
    eating_style:
      kind: choice
      choices:
        omnivore: a meat eater | non-veg
        vegetarian: veggie | pure veg
        vegan: fully plant-based
        pescatarian: fish-but-no-meat
      questions: What does the client eat? | Dietary pattern
      called: diet | way of eating
      ask: Do you follow any particular diet? | Veg or non-veg?
      say: I'm <> | put me down as <>
      hints:
        vegan: nothing from an animal, not even honey
        omnivore: I eat everything, steak included
    allergies:
      kind: text
      multiple: true
      examples: peanuts | sesame | shellfish | soy | kiwi | wheat | cow's milk | walnuts | mustard
      questions: Which foods is the client allergic to? | Food allergies
      called: allergies
      ask: Any food allergies? | What are you allergic to?
      say: I'm allergic to <> | I react badly to <>
    consult_date:
      kind: date
      questions: When is the consultation? | Appointment date
      called: date | appointment
      ask: Which day suits? | When would you like to come?
      say: see me on <> | I'm free on <>
      bits: on <>
    share_with_gp:
      kind: boolean
      questions: May notes be shared with the family doctor? | Consent to write to the GP
      called: GP letter | sharing with my doctor
      ask: May we write to your GP? | OK to share notes with your doctor?
      "true": copy my doctor in | you can tell my GP
      "false": keep my GP out of it | don't send anything to my doctor
  dialogues:
    - |
      U: Was 110 at Christmas, <current_kg|98> now, and I've stalled. <goal=lose weight|Want the rest off>.
      A: Would 85 be a sensible target?
      U: Haven't seen that since school but aye, go for it >> target_kg=85
    - |
      U: Family is non-veg but I am <eating_style=vegetarian|pure veg>. <goal=blood sugar|HbA1c is 8.2 and I have to bring it down>.
      A: Any allergies?
      U: <allergies+|Brinjal>. Karela I just don't like.
    - |
      U: so i'm <current_kg|fifty four> and i wanna be <target_kg|sixty two> <goal=gain weight|i'm sick of being a beanpole>
      A: wednesday or friday
      U: either's good actually no <consult_date|friday>
    - |
      A: May we write to your GP?
      U: <share_with_gp=false|She's my mother-in-law, so no>.
      A: Understood. Target weight?
      U: <target_kg=any|I don't care about the number>, <goal=gut health|I just want to stop looking six months pregnant after lunch>.
    - |
      U: allergic to <allergies+|shrimp>, <allergies+|soy>, <allergies+|gluten>
      A: Has the gluten been tested?
      U: it came back negative actually. <allergies-gluten|take it off>
    - |
      U: I'm <eating_style=vegan|vegan>.
      A: Your food diary mentions salmon on Tuesday.
      U: All right, <eating_style=pescatarian|I do eat fish, just no meat>.
    - |
      U: I'm not looking to lose weight, before you start.
      A: Of course. Is it about digestion?
      U: It is, yeah. >> goal=gut health
      A: We have 17 March.
      U: On Paddy's Day? You're joking.
    - |
      U: <consult_date|Nov 6>, <current_kg|81.5> kg, target <target_kg|70>
      A: Got it.
      U: my therapist says targets aren't good for me so <target_kg=none|pls delete that>. <share_with_gp=true|fine to loop in my doctor>
    - |
      A: your old notes list peanuts and penicillin shall i keep the peanuts on
      U: yes that's still a thing and <allergies+|cashews> now too >> allergies+peanuts
    - |
      A: Current weight?
      U: I don't own scales
      A: No problem. Next Monday suit?
      U: Suits me down to the ground >> consult_date=Next Monday

- task: toy_library_membership
  about: Join a toy library
  open: we'd like to join the toy library | how do I become a member and borrow toys | sign us up for toy borrowing
  slots:
    member_name:
      kind: person
      questions: In whose name is the membership? | Adult member's name
      called: name | member name
      ask: Whose name shall I put? | Your name?
      say: put it under <> | the member is <>
    plan:
      kind: choice
      choices:
        helper: volunteer | rostered
        standard: regular | no-duties
        concession: low-income | discounted
        grandparent: nana | occasional grandparent
      questions: Which membership plan? | Membership category
      called: plan | membership
      ask: Which membership would you like? | What plan?
      say: we'll go for the <> membership | the <> plan please
      hints:
        helper: I'm happy to do a few shifts on the desk
        concession: I've a health care card so the reduced rate
    youngest_age:
      kind: integer
      range: 1-5
      questions: How old is the youngest child? | Youngest child's age
      called: youngest's age
      ask: How old is your youngest? | Age of the littlest?
      say: the youngest is <> | our littlest is <>
    oldest_age:
      kind: integer
      range: 4-12
      questions: How old is the oldest child? | Eldest child's age
      called: eldest's age
      ask: And the oldest? | How old is your eldest?
      say: the eldest is <> | our big one's <>
    first_loans:
      kind: text
      multiple: true
      examples: balance bike | train set | play kitchen | marble run | dinosaur puzzle | doll's house | water table | magnetic tiles | pirate costume
      questions: Which toys are reserved for the first visit? | Toys to borrow
      called: toys | reservations
      ask: Any toys you'd like to reserve? | What would you like to borrow first?
      say: reserve the <> | we'd love to borrow the <>
    contact_email:
      kind: email
      questions: What is the member's email? | Email for due-date reminders
      called: email
      ask: Email address? | Where do reminders go?
      say: my email's <> | reminders to <>
    newsletter:
      kind: boolean
      questions: Does the member want the newsletter? | Mailing list opt-in
      called: newsletter | mailing list
      ask: Would you like the newsletter? | Join the mailing list?
      "true": add me to the mailing list | I'd like the newsletter
      "false": no newsletters | my inbox is full enough
  dialogues:
    - |
      U: Three kids, <oldest_age|7>, 5 and <youngest_age|2>. Name's <member_name|Kirsty Bowen>.
      A: It's $60 if you help on the roster, or $110 standard.
      U: With three kids? <plan=standard|I'll pay the extra>.
    - |
      U: can we get the <first_loans+|marble run> and the <first_loans+|tipi>
      A: The marble run is for over-3s. How old is your youngest?
      U: <youngest_age|1>. yeah <first_loans-marble run|not that then>
      A: Magnetic tiles instead?
      U: go on >> first_loans+Magnetic tiles
    - |
      U: i only have them on thursdays <plan=grandparent|i'm their granny you see>
      A: and your email
      U: <contact_email|joan dot fahy at gmail dot com>
      A: newsletter
      U: <newsletter=true|oh i love a newsletter>
    - |
      A: How old is your eldest?
      U: Only one child, she is <oldest_age|4>.
      A: So youngest is the same?
      U: Naturally. >> youngest_age=4
    - |
      U: Nothing with batteries or a siren. Maybe the <first_loans+|wooden farm>.
      A: There's a drum kit just in.
      U: Do you hate me?
    - |
      U: <member_name|Sam Ortiz>, <contact_email|sortiz@example.org>, <newsletter=false|no marketing>
      A: Thanks, Sam.
      U: Actually my husband will do the pickups so put it under <member_name|Ben Ortiz>. Same email.
    - |
      A: You'd qualify for the concession rate. Shall I apply it?
      U: Oh, I didn't realise. Yes please. >> plan=concession
      A: Any toys to reserve?
      U: <first_loans=any|Anything at all, he's easily pleased>
    - |
      U: <plan=helper|i'll do the volunteering one>
      A: shifts are saturday mornings
      U: ah that's swimming <plan=none|scratch that> let me look at the options again
    - |
      U: Please hold the <first_loans+|play kitchen> and <first_loans+|scooter>.
      A: Held.
      U: His uncle has just gifted both! <first_loans=none|Cancel the holds>.
    - |
      A: Newsletter?
      U: <newsletter=any|Don't mind>
      A: Is k.lee@example.com still good?
      U: Yep that's me >> contact_email=k.lee@example.com

- task: graduation_booking
  about: Register for a graduation ceremony
  open: I need to register for graduation | booking my gown and tickets | I'm signing up for convocation
  slots:
    name_to_read:
      kind: person
      questions: Which name is read out on stage? | Graduate's name as announced
      called: name | name to be read out
      ask: What name should be read out? | How should we announce you?
      say: announce me as <> | read out <>
    award:
      kind: choice
      choices:
        diploma: advanced diploma | dip
        bachelor: BA | BSc | undergraduate degree
        master: MSc | MBA | MA
        doctorate: PhD | DPhil
      questions: Which award is being conferred? | Degree level
      called: award | degree
      ask: Which award are you receiving? | What level of degree?
      say: I'm getting my <> | it's for a <>
      hints:
        doctorate: I'll be Doctor after this
    ceremony_date:
      kind: date
      questions: Which ceremony date? | Day of the ceremony
      called: ceremony | ceremony date
      ask: Which ceremony will you attend? | What date?
      say: I'll attend on <> | the ceremony on <> please
      bits: on <>
    guest_tickets:
      kind: integer
      range: 1-8
      questions: How many guest tickets? | Seats in the hall for guests
      called: guest tickets | tickets
      ask: How many guest tickets? | How many seats for guests?
      say: I need <> guest tickets | <> people are coming to watch
    reception_tickets:
      kind: integer
      range: 1-8
      questions: How many tickets for the reception? | Places at the drinks afterwards
      called: reception tickets | drinks tickets
      ask: How many for the reception? | And for the drinks afterwards?
      say: <> for the reception | <> of us will stay for drinks
    hire_gown:
      kind: boolean
      questions: Is a gown hired? | Robe rental needed
      called: gown | gown hire
      ask: Do you need to hire a gown? | Renting robes?
      "true": I need to rent the robes | add gown hire
      "false": I'm borrowing my sister's gown | I own my robes
    step_free:
      kind: boolean
      questions: Is step-free access to the stage needed? | Ramp required
      called: ramp | step-free access
      ask: Do you need step-free access? | Will you need the ramp?
      "true": I use a wheelchair | I'll need the ramp
      "false": stairs are no problem | I can manage the steps
  dialogues:
    - |
      U: Seven years but <award=doctorate|the thesis is finally through and they have to call me Dr>. <guest_tickets|4> guests.
      A: The limit is 3, I'm afraid. Shall I put that?
      U: Sorry, Uncle Pat. Yes. >> guest_tickets=3
      A: Reception?
      U: Same number >> reception_tickets=3
    - |
      U: Records show Venkata Sai Krishna Pothuri but please announce <name_to_read|Krishna Pothuri>. <award=master|M.Tech>.
      A: Ceremonies are on 12 December and 14 December.
      U: Parents' train reaches on 13th, so the second. >> ceremony_date=14 December
    - |
      U: <reception_tickets|two> for the drinks and <guest_tickets|five> for the actual thing
      A: gown
      U: <hire_gown=false|got one off ebay>
      A: do you need the ramp
      U: my grandad does but he's only watching <step_free=false|i'm fine on stairs>
    - |
      U: <award=bachelor|bsc>, <ceremony_date|july 9>, <hire_gown=true|need gown>
      A: Booked. Reception tickets are £25 each; would you like 2?
      U: for warm prosecco? pass
    - |
      U: <step_free=false|No access needs>. <guest_tickets|Two> tickets.
      A: Thank you.
      U: Update: did my ACL on the weekend, <step_free=true|I'll be on wheels>.
    - |
      A: Is it the master's you're receiving?
      U: I exited early, so no, the <award=diploma|grad dip>.
      A: Which date?
      U: <ceremony_date=any|Whichever has room>
    - |
      U: <guest_tickets|3> seats, <reception_tickets|4> for the reception
      A: Done.
      U: Mom booked a restaurant so <reception_tickets=none|we won't need the reception>
    - |
      A: we'll announce you as william o'connor
      U: ah no one calls me that say <name_to_read|liam o'connor>
      A: and how many guests
      U: depends are the parents speaking by then
    - |
      A: Shall I add gown hire at $65?
      U: Can I go without?
      A: It's compulsory on stage.
      U: <hire_gown=true|Then I suppose so>.
    - |
      U: My flatmate's is on the 18th but I want <ceremony_date|the 19th>. <name_to_read|Grace Mbeki>.
      A: Grace Mbeki on the 18th.
      U: <ceremony_date|The 19th>!

- task: pool_maintenance
  about: Set up swimming pool cleaning
  open: I need someone to look after our pool | the pool's gone green | after a pool service
  slots:
    sanitiser:
      kind: choice
      choices:
        chlorine: tablet-dosed | traditional chlorinated
        saltwater: salt | salt-cell
        mineral: magnesium | mineral-salt
      questions: How is the pool sanitised? | Water system
      called: system | pool type
      ask: Chlorine, salt or mineral? | What system is it on?
      say: it's a <> pool | we run a <> system
    length_m:
      kind: number
      range: 5-20
      questions: How long is the pool in metres? | Pool length
      called: length
      ask: How long is it? | Length in metres?
      say: it's <> metres long | length is <>
    width_m:
      kind: number
      range: 2-8
      questions: How wide is the pool in metres? | Pool width
      called: width
      ask: How wide? | And the width?
      say: it's <> metres wide | <> m across
    frequency:
      kind: choice
      choices:
        one-off: single | once-only
        weekly: every-week | once-a-week
        fortnightly: two-weekly | every-other-week
        monthly: once-a-month | four-weekly
      questions: How often is the pool serviced? | Visit frequency
      called: frequency | schedule
      ask: How often? | Regular or one-off?
      say: I'd like a <> service | make it a <> visit
      hints:
        one-off: just this once and I'll take over after
    first_visit:
      kind: date
      questions: When is the first visit? | Start date
      called: first visit | start date
      ask: When should we first come? | Start date?
      say: first visit on <> | start on <>
      bits: starting <>
    gate_code:
      kind: digits
      range: 4-6
      questions: What is the gate code? | Keypad code for access
      called: gate code | code
      ask: What's the gate code? | Code for the side gate?
      say: the gate code is <> | punch in <> at the side gate
    dog_on_site:
      kind: boolean
      questions: Is there a dog on the property? | Dog warning for the technician
      called: dog
      ask: Is there a dog? | Any dogs in the yard?
      "true": watch out for our kelpie | there's a dog out the back
      "false": no dogs here | we've only a goldfish
    supply_chemicals:
      kind: boolean
      questions: Does the company supply the chemicals? | Chemicals included
      called: chemicals
      ask: Shall we supply the chemicals? | Want chemicals included?
      "true": bring the chemicals | include whatever it needs dosing with
      "false": use my own chemicals | I've a shed full of the stuff already
  dialogues:
    - |
      U: Pool looks like pea soup. <length_m|9> by <width_m|4.5>, <sanitiser=saltwater|salt>. Party's on the 26th.
      A: We can come Tuesday, then fortnightly after that?
      U: Tuesday's great but <frequency=one-off|just the once>, thanks >> first_visit=Tuesday
    - |
      A: Any dogs?
      U: <dog_on_site=false|The barking's next door's, we don't have one>.
      A: Gate code?
      U: <gate_code|2580>
      A: Thanks.
      U: Wait that's the alarm. Gate's <gate_code|7713>.
    - |
      U: it's <width_m|three> wide and about <length_m|twelve> long one of them lap pools
      A: weekly or monthly
      U: is there something in between
      A: fortnightly
      U: that's the go >> frequency=fortnightly
    - |
      U: Farmhouse pool, <sanitiser=chlorine|normal chlorine>, <frequency=weekly|every week>. <supply_chemicals=true|You bring all materials>.
      A: Chemicals add ₹1200 per visit.
      U: In that case <supply_chemicals=false|our caretaker will purchase>.
    - |
      U: We just bought the house and I have no idea what system it is.
      A: Is there a cell with a cable on the pipework? That would mean saltwater.
      U: There is! So it's that. >> sanitiser=saltwater
    - |
      U: code <gate_code|4491>, start <first_visit|Dec 1>, <dog_on_site=true|rottie in yard but friendly>
      A: Noted.
      U: actually id rather let you in myself, <gate_code=none|wipe the code>
    - |
      A: How often would you like us?
      U: Not weekly, that's overkill. Beyond that <frequency=any|I'll go with anything>.
    - |
      U: we converted from chlorine to <sanitiser=mineral|magnesium> last year
      A: could we start friday
      U: hmm the pavers are here friday
      A: or the monday after which is the eleventh
      U: better >> first_visit=the eleventh
    - |
      U: <dog_on_site=false|No pets>. <frequency=monthly|Once a month>.
      A: Lovely.
      U: I should say <dog_on_site=true|we're collecting a puppy at the weekend, so there will be one>.
    - |
      U: Plunge pool, <length_m|4> metres long.
      A: Width?
      U: It's square. >> width_m=4

- task: pharmacy_flu_jab
  about: Book seasonal vaccinations at a pharmacy
  open: I'd like to get my winter jabs | can I book a shot at the pharmacy | are you doing vaccinations yet
  slots:
    vaccines:
      kind: choice
      multiple: true
      choices:
        flu: influenza | seasonal flu
        COVID: coronavirus | covid booster
        shingles: Shingrix | zoster
        pneumonia: pneumococcal
        whooping cough: pertussis | Tdap
      questions: Which vaccines are wanted? | Jabs to be given
      called: jabs | vaccines
      ask: Which vaccines? | What are you having?
      say: I need the <> jab | give me the <> shot
      bits: for <>
    branch:
      kind: street
      questions: Which branch? | Street of the pharmacy
      called: branch | store
      ask: Which branch? | Which of our stores?
      say: the <> branch is handiest | I'll go to the one on <>
      bits: at <>
    jab_day:
      kind: date
      questions: On which day? | Vaccination date
      called: day
      ask: What day? | When would you like it?
      say: I'll pop in on <> | book it for <>
      bits: on <>
    jab_time:
      kind: time
      questions: At what time? | Vaccination time
      called: time
      ask: What time? | Which slot?
      say: around <> suits | I'll be in at <>
      bits: at <>
    arm:
      kind: choice
      choices:
        left: left-hand
        right: right-hand
      questions: Which arm is injected? | Preferred arm
      called: arm
      ask: Which arm? | Left or right?
      say: use my <> arm | do it on the <> side
    egg_allergy:
      kind: boolean
      questions: Is the customer allergic to eggs? | Egg allergy
      called: egg allergy
      ask: Are you allergic to eggs? | Any egg allergy?
      "true": eggs bring me out in hives | I have an egg allergy
      "false": I eat eggs every day | no allergies at all
    birth_date:
      kind: birth_date
      questions: What is the customer's date of birth? | DOB
      called: date of birth
      ask: Date of birth? | And your birthday?
      say: I was born <> | my DOB is <>
  dialogues:
    - |
      U: <vaccines+flu|Flu> please. Had the covid one in September.
      A: Date of birth?
      U: <birth_date|2 May 1954>
      A: You're also eligible for shingles and pneumonia. Add them?
      U: Shingles yes, my sister had it and it was wicked. Not the other. >> vaccines+shingles
    - |
      U: <vaccines+COVID|covid> + <vaccines+flu|flu> <jab_day|sat> <branch|Grant Ave>
      A: 9:05, 9:20 or 4:50?
      U: last one >> jab_time=4:50
      A: Arm?
      U: <arm=any|idc>
    - |
      U: my daughter's having a baby and she says i can't hold it till i've had the <vaccines+whooping cough|whooping cough> one
      A: which arm would you like
      U: i'm right handed so <arm=left|the other one>
    - |
      A: Any egg allergy?
      U: <egg_allergy=false|I don't take eggs, being vegetarian, but no allergy>.
      A: King Street has tomorrow at noon.
      U: King Street is far. <branch|Station Road> is having anything?
      A: Same slot there.
      U: Book. >> jab_day=tomorrow; jab_time=noon
    - |
      U: <vaccines+flu|Flu> and <vaccines+pneumonia|pneumococcal> on <jab_day|Friday>.
      A: Two together can leave you achy for a day.
      U: I've a wedding Saturday. <vaccines-pneumonia|Leave the second one>.
    - |
      U: <egg_allergy=true|i swell up with eggs> is that a problem
      A: we have an egg free flu vaccine shall i book that
      U: please yeah and <branch=any|any of your shops is fine> >> vaccines+flu
    - |
      U: Not the right arm, I had lymph nodes out.
      A: Left, then.
      U: Please. >> arm=left
    - |
      U: <jab_day|Oct 9> at <jab_time|1:15>
      A: You're in.
      U: I've come down with a cold. <jab_day=none|Clear the day> and <jab_time=none|the time>, I'll rebook.
    - |
      U: Is the flu jab free if you're 64?
      A: From 65. Otherwise £17.
      U: I'll wait till my birthday then, thanks
    - |
      A: Born 6 July 1988?
      U: Nearly, <birth_date|7 June 1988>.
      A: And Market Street as usual?
      U: That's the one >> branch=Market Street
