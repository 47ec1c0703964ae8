- task: focus_group_screener
  about: Sign up for a paid consumer focus group
  open: I'd like to join the focus group | I saw you're recruiting for market research | can I sign up for the paid study
  slots:
    current_phone:
      kind: choice
      choices: &brands
        Apple: iPhone
        Samsung: Galaxy
        Google: Pixel
        Motorola: Moto
      questions: Which phone brand does the respondent use now? | Current handset brand
      called: current phone | current brand
      ask: Which phone do you use now? | Current brand?
      say: my current phone is <> | these days I use <>
    previous_phone:
      kind: choice
      choices: *brands
      questions: Which phone brand did the respondent have before? | Previous handset brand
      called: previous phone | old brand
      ask: And before that? | What was your previous phone?
      say: my last phone was <> | I switched away from <>
    age:
      kind: integer
      range: 18-75
      questions: How old is the respondent? | Age
      called: age
      ask: How old are you? | Your age?
      say: I'm <> years old | my age is <>
    occupation:
      kind: text
      examples: nurse | plumber | bus driver | teacher | chef | student | bookkeeper | warehouse picker | florist
      questions: What is the respondent's job? | Occupation
      called: job | occupation
      ask: What do you do for a living? | Occupation?
      say: I work as a <> | I'm a <> by trade
    session_day:
      kind: date
      questions: On which day can the respondent attend? | Session date
      called: day | session day
      ask: Which day can you attend? | Session day?
      say: I can attend on <> | put me in the group on <>
      bits: on <>
    session_time:
      kind: time
      questions: At what time can the respondent attend? | Session time
      called: time | session time
      ask: What time? | Which session time?
      say: I'd like the <> session | I can be there at <>
      bits: at <>
    recent_study:
      kind: boolean
      questions: Has the respondent joined a study in the last six months? | Recent participation
      called: recent studies | recent participation
      ask: Have you done a study in the last six months? | Any recent focus groups?
      "true": I did one last month | I took part in a study recently
      "false": I've never done one | it's years since my last study
    recording_ok:
      kind: boolean
      questions: Does the respondent agree to be recorded? | Recording consent
      called: recording | recording consent
      ask: Are you happy to be recorded? | May we film the session?
      "true": recording is fine | you can film me
      "false": I don't want to be recorded | no cameras for me
  dialogues:
    - |
      U: Hello, I saw your advert for the phone study. I'm <age|44> and work as a <occupation|librarian>.
      A: Which phone do you use now, and which before?
      U: A <current_phone=Google|Pixel>, and before that an <previous_phone=Apple|iPhone>.
      A: Have you done a study in the last six months?
      U: <recent_study=false|My last one was in 2019>.
      A: We have a group on Thursday at 6 pm.
      U: Thursday is good, but is there a <session_time|7:30 pm> one? I'd like that. >> session_day=Thursday
      A: There is. Are you happy to be recorded?
      U: <recording_ok=true|I'll wear my best cardigan>. Yes.
      A: You'll receive £60.
      U: Lovely, thank you.
    - |
      U: <age|23>, <occupation|barista>, had <previous_phone=Samsung|galaxy> now <current_phone=Apple|iphone>, <session_day|sat> <session_time|11am>
      A: Any recent focus groups?
      U: <recent_study=true|did one on crisps in nov>
    - |
      U: my wife's got the samsung but mine's a <current_phone=Motorola|moto>
      A: And before that?
      U: same make always have >> previous_phone=Motorola
    - |
      U: Would I be excluded if I worked in marketing? And is there an age limit of 65?
      A: Yes to the first, and no to the second.
      U: All right. I'll let my neighbour know.
    - |
      A: So you moved from Samsung to Google.
      U: From Google to Samsung, actually. >> previous_phone=Google; current_phone=Samsung
    - |
      U: I want participate for the 80 dollars.
      A: How old are you?
      U: <age|36>
      A: Occupation?
      U: In my country engineer, here I am <occupation|taxi driver>.
      A: Which phone do you use now?
      U: <current_phone=Samsung|Galaxy S22>
      A: Which day can you attend?
      U: <session_day|Tuesday>
      A: What time?
      U: <session_time=any|All times are possible>
    - |
      U: I'm a <occupation|paralegal>, and I can come on <session_day|February 4> at <session_time|2 pm>.
      A: Booked.
      U: Sorry, I have a deposition then. Same time on <session_day|February 5>?
    - |
      A: Any study in the last six months? Okay to be recorded?
      U: <recent_study=false|no> <recording_ok=true|yes>
      A: Clips may be shown to the client's staff.
      U: hm my ex works there. <recording_ok=false|no filming>
    - |
      U: I use an <current_phone=Apple|iPhone>.
      A: And before that?
      U: I'm <age|58>, by the way.
      A: Thanks. And your previous phone?
      U: A <previous_phone=Motorola|Motorola>, I think.
      A: We'll ask you about it in some detail.
      U: Then <previous_phone=none|leave that blank>. I really can't remember.
      A: Can you come on Monday?
      U: No, not Monday.
    - |
      U: dropped my <previous_phone=Apple|iphone> in a lake, long story, insurance gave me 300 so I got a <current_phone=Google|pixel>, im 29 no wait <age|30> as of last week ugh
      A: Happy birthday!
      U: dont remind me
    - |
      A: I have you as a 41-year-old electrician, attending on Wednesday.
      U: I'm an <occupation|optician>, but the rest is right. >> age=41; session_day=Wednesday
    - |
      U: <recent_study=false|haven't done any studies> and i can do <session_time|half past five in the evening>
      A: Online panels count too.
      U: oh then <recent_study=true|yes i did one of those last week>

- task: po_box_application
  about: Rent a mailbox with forwarding
  open: I'd like to rent a mailbox | I need a PO box | can I apply for a mailing address with you
  slots:
    holder:
      kind: person
      questions: Who rents the box? | Box holder
      called: box holder | main name
      ask: Who will be the box holder? | Name for the box?
      say: the box is for <> | put it in the name of <>
    collector:
      kind: person
      questions: Who else may collect the mail? | Authorized collector
      called: authorized collector | second person
      ask: Who else may collect? | Anyone else to authorize?
      say: <> can pick up for me | authorize <> to collect
    size:
      kind: choice
      choices:
        small: letter-size | compact
        medium: mid-size | magazine-size
        large: parcel-size | big
      questions: Which box size is wanted? | Box size
      called: size | box size
      ask: Which size? | Small, medium or large?
      say: I'd like a <> box | the <> one will do
      hints:
        small: it's only for the odd envelope
        large: I get a lot of bulky packages
    months:
      kind: integer
      range: 2-24
      questions: For how many months is the box rented? | Rental period
      called: rental period | number of months
      ask: For how many months? | How long do you need it?
      say: I need it for <> months | sign me up for <> months
      bits: for <> months
    keys:
      kind: integer
      range: 1-5
      questions: How many keys are needed? | Number of keys
      called: keys | number of keys
      ask: How many keys? | Number of keys?
      say: I need <> keys | cut me <> keys
      bits: with <> keys
    home_address:
      kind: address
      questions: What is the holder's home address? | Residential address
      called: home address
      ask: What's your home address? | Where do you live?
      say: I live at <> | my home address is <>
    forward_address:
      kind: address
      questions: Where is mail forwarded? | Forwarding address
      called: forwarding address
      ask: Where should we forward mail? | Forwarding address?
      say: forward it to <> | send everything on to <>
    business_use:
      kind: boolean
      questions: Is the box for business use? | Commercial use
      called: business use
      ask: Is it for a business? | Will you use it commercially?
      "true": it's for my company | I'll use it for my online shop
      "false": it's just personal mail | it's not for business
    scanning:
      kind: boolean
      questions: Should letters be scanned and emailed? | Scan service
      called: scanning | scan service
      ask: Would you like your letters scanned? | Add the scan service?
      "true": scan my letters for me | I want to read my mail online
      "false": don't open anything | no scanning
  dialogues:
    - |
      U: Hello, I'd like a <size=medium|medium> mailbox <business_use=true|for my Etsy shop>.
      A: Your name and home address?
      U: <holder|Tessa Nguyen>, <home_address|64 Alder Street>.
      A: For how many months, and how many keys?
      U: <months|Twelve> and <keys|two>.
      A: Who else may collect?
      U: My partner, <collector|Ryan Cobb>.
      A: Where should we forward anything uncollected?
      U: To my home, please. >> forward_address=64 Alder Street
      A: Would you like scanning?
      U: <scanning=false|No, I'd rather open things myself>.
    - |
      U: <size=small|small>, <months|6> mo, <keys|1> key, <business_use=false|personal>, fwd to <forward_address|8 pine ct>, i live at <home_address|221 oak ave>
      A: Name?
      U: <holder|derek lau>
    - |
      U: i'm at sea half the year so <scanning=true|i need to see my letters by email> and my sister <collector|annie boyd> will pop in i'm <holder|craig boyd>
      A: Which size?
      U: <size=small|it's only ever a few envelopes>
    - |
      U: How much is a large box for three months? The post office wants $90.
      A: It's $75.
      U: And could my assistant collect, if I had one?
      A: Certainly.
      U: Thanks. I'll stop by next week.
    - |
      A: You live at 5 Cliff Road, and we forward to 90 Market Street.
      U: Those are reversed. >> home_address=90 Market Street; forward_address=5 Cliff Road
    - |
      U: I need box because I change apartment often.
      A: Your name?
      U: <holder|Mariana Duarte>
      A: Which size?
      U: <size=any|Any, what is free>
      A: For how many months?
      U: <months|4>
      A: Six months costs the same as four. Shall I make it six?
      U: Yes, of course. >> months=six
      A: Is it for a business?
      U: <business_use=false|No, only letters from bank and family>.
    - |
      U: I'd like a <size=large|big> box with <keys|three> keys.
      A: Extra keys are $15 each.
      U: Make it <keys|two>, then. The size stays.
    - |
      A: Business use? Scanning?
      U: <business_use=false|no> and <scanning=true|yes>
      A: Okay.
      U: well <business_use=true|my freelance invoices will go there so i guess it is business>
    - |
      U: Please put the box in the name of <holder|Gerald Moss>, with <collector|Tina Moss> allowed to collect.
      A: For how many months?
      U: I live at <home_address|17 Weir Lane>.
      A: Thanks. And the months?
      U: <months|Nine>.
      A: Tina will need to come in with ID.
      U: She's away until May. <collector=none|Leave her off for now>.
      A: No problem.
      U: Thanks for your help.
    - |
      U: had 3 parcels nicked off my porch at <home_address|402 Fern Drive> this month alone so I give up, need <size=large|the biggest you do>, my neighbour Joe Park recommended you
      A: Shall I authorize Joe to collect?
      U: ha no i barely know him
    - |
      A: The holder is Ana Silva and the collector is Ben Tate.
      U: Ben should be the holder, and Ana the collector. >> holder=Ben Tate; collector=Ana Silva
    - |
      A: A small box for 3 months, with 2 keys?
      U: <size=medium|medium> not small. rest yes >> months=3; keys=2

- task: charity_quiz_team_entry
  about: Enter a team in a charity quiz night
  open: I'd like to enter a team in the quiz | are there tables left for quiz night | sign us up for the charity quiz
  slots:
    team_name:
      kind: text
      examples: Quiz Khalifa | The Know-Nothings | Les Quizerables | Agatha Quiztie | Table Nine | The Brainy Bunch | Universally Challenged | Smarty Pints
      questions: What is the team called? | Team name
      called: team name
      ask: What's your team name? | What are you called?
      say: we're called <> | our team name is <>
    captain:
      kind: person
      questions: Who is the captain? | Team captain
      called: captain
      ask: Who's the captain? | Captain's name?
      say: our captain is <> | <> leads the team
    players:
      kind: integer
      range: 3-10
      questions: How many players are in the team? | Team size
      called: team size | number of players
      ask: How many players? | Team size?
      say: there are <> of us | we have <> players
      bits: with <> players
    veggie_meals:
      kind: integer
      range: 1-6
      questions: How many vegetarian suppers are needed? | Vegetarian meal count
      called: vegetarian meals | veggie suppers
      ask: How many vegetarian suppers? | How many veggie meals?
      say: we need <> veggie meals | <> of us are vegetarian
    donation:
      kind: money
      range: 5-100
      questions: How much is donated on top of the entry fee? | Extra donation
      called: donation
      ask: How much would you like to donate? | What donation shall I add?
      say: add a <> donation | we'll donate <>
    raffle:
      kind: money
      range: 2-40
      questions: How much is spent on raffle tickets? | Raffle spend
      called: raffle money | raffle tickets
      ask: How much for raffle tickets? | What will you spend on the raffle?
      say: we'll take <> of raffle tickets | put <> on the raffle
    table_spot:
      kind: choice
      choices:
        front: stage end | quizmaster's end
        middle: centre
        back: rear | far end
      questions: Where does the team want to sit? | Table position
      called: table position | table
      ask: Where would you like to sit? | Front, middle or back?
      say: seat us at the <> | we'd like a table at the <>
    step_free:
      kind: boolean
      questions: Is step-free access needed? | Wheelchair access
      called: step-free access | wheelchair access
      ask: Do you need step-free access? | Does anyone use a wheelchair?
      "true": one of us uses a wheelchair | we need step-free access
      "false": stairs are no problem | no access needs
    pay_on_door:
      kind: boolean
      questions: Will the team pay on the night? | Pay at the door rather than now
      called: paying on the door | door payment
      ask: Will you pay on the door? | Paying on the night?
      "true": we'll pay on the night | I'll bring cash to the door
      "false": I'll pay online now | charge me in advance
  dialogues:
    - |
      U: Hello, I'd like to enter a team of <players|six>. We're called <team_name|The Usual Suspects>.
      A: Who's the captain?
      U: I am. <captain|Bridget Shaw>.
      A: How many vegetarian suppers?
      U: <veggie_meals|Two>.
      A: Would you like to add a donation or raffle tickets?
      U: <raffle|£10> of raffle tickets and a <donation|£25> donation.
      A: Where would you like to sit?
      U: <table_spot=front|As near the quizmaster as possible>, as Geoff is rather deaf.
      A: Will you pay on the door?
      U: <pay_on_door=false|I'll settle up now, while I remember>.
      A: See you on the 20th.
      U: We came second last year, so watch out.
    - |
      U: <team_name|Trivia Newton John>, <players|5> ppl <veggie_meals|1> veg, capt <captain|mo farrell>, <pay_on_door=true|cash on the night>
      A: Front, middle or back?
      U: <table_spot=any|anywhere>
    - |
      U: there's <players|four> of us and <step_free=true|my mum's on a mobility scooter>
      A: How many vegetarian suppers?
      U: all of us >> veggie_meals=four
    - |
      U: Is eight the maximum? And what's the raffle prize? I spent £20 last time and won soap.
      A: Ten is the maximum, and it's a hamper.
      U: I'll see who's free.
    - |
      A: That's a £5 donation and £30 on the raffle.
      U: The other way round, please. >> donation=£30; raffle=£5
    - |
      U: We are colleagues from hospital, we want play the quiz.
      A: What's your team name?
      U: <team_name|Night Shift>
      A: How many players?
      U: <players|7>
      A: Captain?
      U: <captain|Joy Abad>
      A: I have a table at the back. Is that okay?
      U: Yes, no problem. >> table_spot=back
      A: Would you add a £20 donation?
      U: We can <donation|£15>.
    - |
      U: We'll be <players|eight>, with <veggie_meals|three> vegetarians.
      A: Eight players, three vegetarian.
      U: Sorry, Raj has dropped out, so <players|seven>. He wasn't one of the vegetarians.
    - |
      A: Need step-free access? Paying on the door?
      U: <step_free=false|no>, <pay_on_door=true|yes>
      A: The hall is up two flights.
      U: oh dave's on crutches. <step_free=true|we'll need the lift>
    - |
      U: Please enter <team_name|Norfolk Enchants>, captained by <captain|Liz Howard>.
      A: How many players?
      U: Put <raffle|£8> on the raffle for us.
      A: Will do. And the players?
      U: <players|Five>.
      A: The vicar will be reading the names aloud.
      U: Ah. <team_name=none|Take the name off>, and we'll think of another.
      A: Would you like the front?
      U: Not the front. <table_spot=middle|The centre> is better.
    - |
      U: so Pete Lyons was captain but after the capital of Australia incident its now <captain|Sarah Quinn>, and stick us <table_spot=back|as far from the stage as you can> we're loud
      A: Any donation?
      U: ill ask the others
    - |
      U: I'll donate <donation|$20>.
      A: And for raffle tickets?
      U: The same again. >> raffle=$20
    - |
      A: I have The Eggheads, 6 players, 4 veggie meals.
      U: only <veggie_meals|2> veggie. rest right >> team_name=The Eggheads; players=6

- task: band_instrument_lease
  about: Get a quote for renting a musical instrument
  open: I'd like a quote to rent an instrument | can we lease an instrument for school band | how much is your rent-to-own scheme
  slots:
    instrument:
      kind: text
      examples: clarinet | viola | trombone | alto sax | French horn | oboe | double bass | cornet | harp
      questions: Which instrument is rented? | Instrument
      called: instrument
      ask: Which instrument? | What will they play?
      say: we need a <> | she's taking up the <>
      bits: for a <>
    grade:
      kind: choice
      choices:
        new: brand-new | unused
        used: second-hand | pre-owned
      questions: Is a new or used instrument wanted? | Condition
      called: condition
      ask: New or used? | Which condition?
      say: we'd like a <> one | make it <>
      hints:
        used: a few scratches from a previous owner don't matter
    player:
      kind: first_name
      questions: Who will play it? | Student's first name
      called: student's name | player
      ask: Who will be playing it? | Student's name?
      say: the student is <> | <> will be playing it
    payer:
      kind: first_name
      questions: Who signs and pays for the rental? | Account holder's first name
      called: account holder | payer
      ask: Who will sign the agreement? | Who's paying?
      say: <> will sign for it | bill it to <>
    start:
      kind: date
      questions: When does the rental start? | Pickup date
      called: start date | pickup date
      ask: When do you need it? | Start date?
      say: we need it from <> | I'll pick it up on <>
      bits: from <>
    end:
      kind: date
      questions: When does the rental end? | Return date
      called: return date | end date
      ask: When will you return it? | Until when?
      say: we'd return it on <> | we need it until <>
      bits: until <>
    extras:
      kind: choice
      multiple: true
      choices:
        music stand: sheet holder | folding stand
        method book: lesson book | tutor book
        cleaning kit: care kit | swabs and polish
        tuner: tuning gadget
      questions: Which accessories are added? | Accessories
      called: accessories | extras
      ask: Any accessories? | Do you need any extras?
      say: add a <> | we'll need a <> too
    damage_waiver:
      kind: boolean
      questions: Is the damage waiver taken? | Repair plan
      called: damage waiver | repair plan
      ask: Would you like the damage waiver? | Add the repair plan?
      "true": add the damage waiver | he's bound to drop it so cover us
      "false": no damage waiver | we'll risk paying for repairs
    to_own:
      kind: boolean
      questions: Do payments count toward buying it? | Rent-to-own
      called: rent-to-own | purchase option
      ask: Would you like rent-to-own? | Should payments count toward buying it?
      "true": we'd like to own it eventually | make it rent-to-own
      "false": it's a straight rental | we don't plan to buy it
  dialogues:
    - |
      U: Hello, my daughter <player|Hannah> is starting <instrument|clarinet> at school.
      A: New or used?
      U: <grade=used|Second-hand is fine for a beginner>.
      A: For which dates?
      U: From <start|January 9> until <end|June 18>.
      A: Any accessories?
      U: A <extras+music stand|stand> and the <extras+method book|lesson book>. We have a tuner.
      A: Would you like the damage waiver?
      U: <damage_waiver=true|She takes the school bus, so I think we'd better>.
      A: Who will sign?
      U: I will. I'm <payer|Greg>.
    - |
      U: <grade=new|new> <instrument|trumpet>, til <end|dec 15> from <start|sept 1>, <to_own=true|rent to own>, <damage_waiver=false|no waiver>
      A: Student and payer?
      U: <player|eli> and <payer|monica>
    - |
      U: it's for me actually i'm <player|joyce> i'm seventy and i've always fancied the <instrument|cello>
      A: And who's paying?
      U: me as well >> payer=joyce
    - |
      U: Is an oboe dearer than a flute? We paid $22 a month for his brother's violin.
      A: Yes, about $15 more.
      U: He hasn't chosen yet. I'm rooting for the flute.
    - |
      A: The student is Martin, and Leo is paying.
      U: Leo is nine, so I doubt it. Please swap them. >> player=Leo; payer=Martin
    - |
      U: Teacher says my son need <instrument|viola>.
      A: New or used?
      U: <grade=any|Is not important>
      A: When do you need it?
      U: <start|Friday>
      A: Most families rent until June 30. Shall I put that?
      U: Yes okay. >> end=June 30
      A: Would you like rent-to-own?
      U: <to_own=false|No, he will grow and need bigger>.
      A: Any accessories?
      U: <extras+tuner|The small machine for check the note>
    - |
      U: Please add a <extras+cleaning kit|care kit> and a <extras+tuner|tuner>.
      A: There are free tuning apps, you know.
      U: Good point. Replace the <extras-tuner|tuner> with a <extras+music stand|music stand>.
    - |
      A: Damage waiver? Rent-to-own?
      U: <damage_waiver=false|no> <to_own=true|yes>
      A: A typical repair is $180.
      U: and he has a toddler brother. ok <damage_waiver=true|add it>
    - |
      U: I'd like a <grade=new|brand-new> <instrument|tenor sax> from <start|March 1> to <end|August 31>.
      A: We only have a used tenor, or a new alto.
      U: It has to be a tenor, so the first one. >> grade=used
      A: Who will be playing it?
      U: <payer|Denise> is paying. She's his grandmother.
      A: And the player?
      U: <player|Caleb>.
      A: Shall I fix the return date?
      U: No, <end=none|leave it open>, in case he sticks with it.
    - |
      U: she wanted drums, we said absolutely not, compromise is <instrument|trombone> which in hindsight is no better, need it by <start|jan 12>
      A: Would you like a method book?
      U: school gives them one
    - |
      A: That's a used flute for Maya, from February 2.
      U: From <start|February 12>, but otherwise yes. >> grade=used; instrument=flute; player=Maya
    - |
      U: just need a <instrument|bassoon> for one concert picking up <start|may eighth>
      A: And returning it?
      U: same day straight after >> end=may eighth
