- task: christening_booking
  about: Book a christening at a church
  open: we'd like to have our baby christened | can I book a baptism | I want to arrange a christening
  slots:
    child:
      kind: first_name
      questions: What is the child's name? | Child to be baptised
      called: child's name
      ask: What's the child's name? | Who is being christened?
      say: the baby is called <> | it's for our son <>
      bits: for <>
    godparents:
      kind: first_name
      multiple: true
      questions: Who are the godparents? | Godparents' first names
      called: godparents
      ask: Who will be the godparents? | Have you chosen godparents?
      say: <> will be a godparent | we've asked <> to stand as godparent
    service_day:
      kind: date
      questions: On which day is the christening? | Service date
      called: christening date | service date
      ask: Which day for the christening? | When would you like the service?
      say: we'd like the service on <> | the christening should be on <>
      bits: on <>
    prep_day:
      kind: date
      questions: On which day is the preparation meeting? | Meeting with the vicar
      called: preparation meeting | meeting date
      ask: When can you meet the vicar? | Which day for the preparation meeting?
      say: we can meet the vicar on <> | the preparation can be on <>
    time:
      kind: time
      questions: At what time is the christening? | Service time
      called: time
      ask: What time? | Which service time?
      say: we'd like it at <> | the <> service please
      bits: at <>
    guests:
      kind: integer
      range: 8-90
      questions: How many guests are expected? | Guests
      called: number of guests
      ask: How many guests? | How many are you expecting?
      say: we expect <> guests | about <> people will come
    hall:
      kind: boolean
      questions: Is the church hall wanted afterwards? | Hall for the reception
      called: hall
      ask: Would you like the hall afterwards? | Do you need the hall?
      "true": we'd like the hall for tea afterwards | book the hall too
      "false": we're going to the pub afterwards | we don't need the hall
  dialogues:
    - |
      U: We'd like to have our daughter <child|Matilda> christened. She was born in January.
      A: We have May 11 at 10:30 am, in the main service, or May 18 at 1 pm, privately.
      U: The private one, please. >> service_day=May 18; time=1 pm
      A: Who are the godparents?
      U: My brother <godparents+|Hugh> and our friend <godparents+|Sian>.
      A: Could you meet the vicar on April 30?
      U: Yes, that's fine. >> prep_day=April 30
      A: Would you like the hall?
      U: <hall=false|Everyone's coming back to our garden.> There will be about <guests|35>.
      A: Lovely.
      U: Oh, and please add <godparents+|Leila> as a third godparent.
    - |
      U: baptism for <child|Noah> <service_day|jun 8> <time|noon>, <guests|60> ppl, <hall=true|need hall>
      A: The hall holds 50.
      U: ok well trim to that >> guests=50
    - |
      U: so the godparents are <godparents+|dave> and <godparents+|becky> and the baby's <child|alfie>
      A: Have they both been baptised?
      U: oh <godparents-dave|dave hasn't so take him off> we'll have <godparents+|martin>
    - |
      U: We want baptism for son <child|Mateusz>. Grandmother fly here 10 August, so <service_day|17 August>.
      A: When can you meet the priest?
      U: We are <guests|20> persons.
      A: Thank you. And the meeting?
      U: <prep_day=any|When he want.>
      A: The service would be at 2 pm. Is that all right?
      U: Yes, good. >> time=2 pm
      A: Do you need the hall?
      U: <hall=false|No, we have restaurant.>
    - |
      U: Could my sister Anna be a godparent if she lives abroad? We haven't asked her yet.
      A: Yes, by proxy.
      U: We'll think about it. <godparents+|James> is definite.
    - |
      A: So the preparation is on the 21st and the christening on the 7th.
      U: The other way about, surely. >> prep_day=the 7th; service_day=the 21st
    - |
      U: <service_day|next sunday> poss?
      A: Too soon, I'm afraid. October 5 or October 19.
      U: later one >> service_day=October 19
      A: Time?
      U: <time=any|any>
      A: Child's name?
      U: <child|Ava>. spelt <child|Eva> actually
      A: Hall?
      U: <hall=true|yes pls>
    - |
      U: We expect <guests|forty>, and <hall=true|we'd like the hall>.
      A: It's £80.
      U: That's fine. But <guests=none|don't hold me to that number>; take it off until the replies come in.
    - |
      U: we could see the vicar <prep_day|tuesday> no that's bath night <prep_day|thursday>
      A: Fine. And the christening on July 6?
      U: is that the day of the fete
      A: No, that's the week before.
      U: then yes >> service_day=July 6
    - |
      U: You christened our eldest, Tom, and now it's <child|Rosie>'s turn.
      A: His godparents were Claire and Ian. The same again?
      U: Claire, yes. Ian has moved to Australia. >> godparents+Claire
    - |
      U: do we have to be married
      A: Not at all. Would you like March 9?
      U: need to ask his mum
    - |
      U: I have <godparents+|Paul> and <godparents+|Nina> down as godparents, for <service_day|April 13> at <time|11 am>.
      A: Noted.
      U: There's been a family falling-out. <godparents=none|Please clear the godparents for now.>

- task: lawnmower_service_slot
  about: Book a lawnmower in for a service
  open: my mower needs a service | can I book my lawnmower in | do you service garden machinery
  slots:
    mower:
      kind: choice
      choices:
        petrol: gas | four-stroke
        battery: cordless | rechargeable
        ride-on: tractor | sit-on
        robot: robotic | automatic
      questions: What kind of mower is it? | Mower type
      called: mower type | type
      ask: What kind of mower? | Which type is it?
      say: it's a <> mower | mine is the <> sort
      hints:
        robot: it drives itself round the lawn
    jobs:
      kind: choice
      multiple: true
      choices:
        sharpening: blade grind | new edge
        oil change: fresh oil | oil swap
        pull cord: starter rope | recoil cord
        new belt: drive belt | belt replacement
        wheel repair: new wheel | wheel fix
      questions: Which jobs are wanted? | Work list
      called: jobs | work
      ask: What needs doing? | Which jobs?
      say: it needs the <> | do the <>
    in_day:
      kind: date
      questions: On which day does it come in? | Intake date
      called: drop-off day
      ask: When should it come in? | Which day for drop-off?
      say: it can come in on <> | take it in on <>
      bits: on <>
    back_day:
      kind: date
      questions: On which day is it wanted back? | Return date
      called: return day
      ask: When do you need it back? | Which day for the return?
      say: I need it back on <> | have it ready by <>
      bits: back by <>
    customer:
      kind: person
      questions: What is the customer's name? | Customer
      called: name
      ask: Your name? | What name is it under?
      say: the name is <> | I'm <>
    cap:
      kind: money
      range: 40-400
      questions: What is the most that may be spent? | Cost cap
      called: limit | cap
      ask: What's your limit? | How much can we spend?
      say: don't go over <> | I'll pay up to <>
    we_collect:
      kind: boolean
      questions: Should the shop collect the mower? | Collection service
      called: collection
      ask: Shall we collect it? | Do you need us to pick it up?
      "true": you'll have to come and get it | please collect it
      "false": I'll bring it over | I can drop it in myself
  dialogues:
    - |
      U: My <mower=ride-on|ride-on> has been in the shed since October and <jobs+sharpening|is tearing the grass instead of cutting it>.
      A: Shall we collect it?
      U: <we_collect=true|Well, I'm not driving it down the A38.>
      A: We could take it on Monday and return it on Friday.
      U: Both days are fine. >> in_day=Monday; back_day=Friday
      A: We'd suggest an oil change and a new belt.
      U: The oil, yes. The belt was new last year. >> jobs+oil change
      A: Any limit?
      U: <cap|£200>. The name is <customer|Roger Tapp>.
    - |
      U: <mower=petrol|petrol> mower <jobs+pull cord|cord snapped>, <we_collect=false|ill drop it> <in_day|tmrw>, max <cap|£50>
      A: Name?
      U: <customer|Baz Cole>
    - |
      U: it's <mower=robot|the little one that goes round by itself> and <jobs+wheel repair|a wheel's come off so it just goes in circles>
      A: When should it come in?
      U: i need it back for <back_day|the twentieth>
      A: Then could it come in on the 12th?
      U: yep >> in_day=the 12th
    - |
      U: Machine is <mower=battery|with battery, no cable>. I want <jobs+sharpening|make blade sharp>.
      A: Shall we collect it for £20?
      U: <we_collect=false|No, I have car.>
      A: Wednesday or Saturday?
      U: Second. >> in_day=Saturday
      A: When do you need it back?
      U: Same day possible? I want this. >> back_day=Saturday
      A: Yes. Your name?
      U: <customer|Jorge Pinto>
    - |
      U: If it needed a new engine, would you ring me first?
      A: Always. Most people set a limit of £120.
      U: I'll say <cap|£90>.
    - |
      A: That's a petrol mower for sharpening, in on the 3rd and back on the 10th.
      U: Back on <back_day|the 8th>, please. Otherwise, yes. >> mower=petrol; jobs+sharpening; in_day=the 3rd
    - |
      U: <jobs+oil change|oil> <jobs+new belt|belt> <jobs+sharpening|blades>
      A: Which type?
      U: <mower=battery|cordless>
      A: Those don't take oil.
      U: lol <jobs-oil change|scratch that then>
    - |
      U: <we_collect=false|I'll bring it in> on <in_day|April 2>. Spend up to <cap|$150>.
      A: Fine.
      U: It won't fit in the new car, so <we_collect=true|could you fetch it?> And <cap=none|remove the limit I gave>; just call me with a price.
    - |
      U: my name's <customer|pam ridley> it was my late husband george's mower <back_day=any|there's no hurry for it>
      A: Is it petrol or battery?
      U: well it has a little fuel cap so the first >> mower=petrol
    - |
      U: Can it come in on <in_day|Tuesday>?
      A: We're full until May 20.
      U: The grass will be a foot high! Is there anyone else?
      A: Everyone's the same in spring.
      U: Very well, I'll take that date. >> in_day=May 20
    - |
      U: do u sell new ones
      A: Yes, from £250. Or shall I book a service?
      U: ill come n look first
    - |
      U: It's not the cord this time; <jobs+new belt|the drive belt has gone>. <cap=any|I don't mind what it costs.>
      A: Is this Mr Ian Moss?
      U: It is. >> customer=Ian Moss

- task: language_trial_lesson
  about: Book a trial lesson at a language school
  open: I'd like a trial language lesson | can I try a class at your school | I want to book a taster lesson
  slots:
    target:
      kind: text
      examples: Spanish | French | Japanese | German | English | Italian | Korean | Arabic | Portuguese
      questions: Which language is to be learned? | Target language
      called: language to learn
      ask: Which language would you like to learn? | What do you want to study?
      say: I want to learn <> | I'd like to study <>
      bits: in <>
    native:
      kind: text
      examples: English | Polish | Hindi | Turkish | Spanish | Mandarin | Dutch | Greek | Russian
      questions: What is the student's first language? | Native language
      called: first language | mother tongue
      ask: What's your first language? | What do you speak at home?
      say: my first language is <> | I grew up speaking <>
    level:
      kind: choice
      choices:
        beginner: A1 | starter
        intermediate: B1 | mid-level
        advanced: C1 | near-fluent
      questions: What is the student's level? | Level
      called: level
      ask: What's your level? | How much do you know already?
      say: I'm at <> level | put me in the <> class
      hints:
        beginner: I don't know a single word
    skills:
      kind: choice
      multiple: true
      choices:
        speaking: conversation | talking
        writing: essays | composition
        grammar: verb tenses | sentence structure
        listening: understanding speech | aural practice
      questions: Which skills should the lesson cover? | Focus
      called: focus | skills
      ask: What would you like to focus on? | Which skills?
      say: I need to work on <> | let's focus on <>
    day:
      kind: date
      questions: On which day is the trial? | Date
      called: day
      ask: Which day? | When are you free?
      say: I'm free on <> | <> is good
      bits: on <>
    time:
      kind: time
      questions: At what time is the trial? | Time
      called: time
      ask: What time? | Which time?
      say: I can do <> | <> works
      bits: at <>
    online:
      kind: boolean
      questions: Is the lesson online? | Remote lesson
      called: online lesson
      ask: Would you like it online? | Is it to be a video lesson?
      "true": I'd like it online | let's do it over video
      "false": I'll come to the school | I want a real classroom
  dialogues:
    - |
      U: My fiancé's family is from Seville, so I'd like to learn <target|Spanish>. I did French at school.
      A: What's your level?
      U: <level=beginner|I can say "hola", and that's all.>
      A: And your first language?
      U: <native|English>.
      A: There's Monday at 7 pm in the school, or Thursday at 12:30 pm online.
      U: The lunchtime one. >> day=Thursday; time=12:30 pm; online=true
      A: Any particular focus?
      U: <skills+speaking|Being able to chat at the dinner table.>
    - |
      U: <target|japanese> <level=intermediate|intermediate> <skills+grammar|grammar> <day|sat> <time|10am> <online=true|zoom>
      A: First language?
      U: <native|dutch>
    - |
      U: I speak <native|Turkish> and I want better <target|English>. <skills+listening|People talk fast and I don't understand.>
      A: From your message I'd say intermediate. Do you agree?
      U: Yes I think so. >> level=intermediate
      A: Tomorrow at 6 pm?
      U: Tomorrow I work. <day|Friday> same time? >> time=6 pm
    - |
      U: um <target|italian> no sorry my wife's doing italian i'm doing <target|german>
      A: Online?
      U: <online=false|no i stare at a screen all day>
      A: Which day?
      U: <skills+writing|writing> mainly for work emails
      A: Noted. And the day?
      U: <day|the fifth>
      A: 9 am or 5:30 pm?
      U: after work >> time=5:30 pm
    - |
      U: Would Korean be harder than Mandarin?
      A: The script is much easier.
      U: Then I'll try the first of those. >> target=Korean
    - |
      A: So you're a French speaker learning Portuguese, on Wednesday.
      U: No, I'm a Portuguese speaker learning French. Wednesday is right. >> native=Portuguese; target=French; day=Wednesday
    - |
      U: focus <skills+speaking|convo> <skills+grammar|tenses> <skills+writing|essays>
      A: It's only 30 minutes.
      U: just the first then >> skills-grammar; skills-writing
    - |
      U: <level=advanced|I lived in Moscow for nine years and I'm pretty much fluent>, but I want to keep up my <target|Russian>. Is <day|March 14> free?
      A: The teacher is away that month.
      U: <day=none|Then leave the date>, and let me know when she's back.
    - |
      U: i'm <level=intermediate|intermediate> well that's generous say <level=beginner|beginner> and <online=any|online or in person don't mind>
      A: Which language?
      U: <target|greek>
    - |
      U: What do you have for <target|Arabic>?
      A: A trial on Sunday at 11 am.
      U: Is it free?
      A: Yes.
      U: And is the teacher a native speaker?
      A: She's from Amman.
      U: Sign me up for that one. >> day=Sunday; time=11 am
    - |
      U: no grammar pls i hate it
      A: Understood. Tuesday?
      U: whats the price after the trial
    - |
      U: <online=false|I'd like to come in>, on <day|the 28th>, <time=any|at any time>.
      A: The building is closed for painting that week. Online instead?
      U: If I must. >> online=true

- task: mobility_repair_visit
  about: Book a repair visit for a mobility scooter or stairlift
  open: I need an engineer for my mobility equipment | can someone come and repair my equipment | I'd like to book a mobility repair
  slots:
    equipment:
      kind: choice
      choices:
        scooter: mobility scooter | buggy
        stairlift: stair chair | chairlift
        powerchair: electric wheelchair | motorised chair
        recliner: riser armchair | lift armchair
      questions: Which equipment needs repair? | Equipment
      called: equipment
      ask: Which equipment is it? | What needs repairing?
      say: it's the <> | the <> is playing up
      bits: for the <>
    user:
      kind: person
      questions: Who uses the equipment? | User's name
      called: user | user's name
      ask: Who uses it? | What's the user's name?
      say: it belongs to <> | the user is <>
    caller:
      kind: first_name
      questions: Who is calling for the user? | Caller's first name
      called: caller's name
      ask: And who am I speaking to? | Your own first name?
      say: I'm her carer, <> | this is his son <>
    faults:
      kind: text
      multiple: true
      examples: battery | brake | joystick | charger | footrest | seat belt | remote | front tyre | armrest
      questions: Which parts are faulty? | Faulty parts
      called: faults | parts
      ask: Which part is faulty? | What's the trouble?
      say: the <> has gone | there's a fault with the <>
    day:
      kind: date
      questions: On which day is the visit? | Date
      called: day
      ask: Which day? | When suits?
      say: come on <> | we're in on <>
      bits: on <>
    time:
      kind: time
      questions: At what time is the visit? | Time
      called: time
      ask: What time? | When should the engineer come?
      say: <> would suit | come at <>
      bits: at <>
    usable:
      kind: boolean
      questions: Can the equipment still be used? | Still working
      called: whether it works
      ask: Can it still be used? | Is it working at all?
      "true": it still goes | it's usable for now
      "false": it won't move at all | it's completely dead
  dialogues:
    - |
      U: This is <caller|Susan>. My father, <user|Eric Lamb>, has a problem with his <equipment=stairlift|stairlift>.
      A: Can it still be used?
      U: <usable=false|He's been sleeping on the sofa since it stopped halfway.>
      A: We have today at 6 pm or tomorrow at 8:30 am.
      U: Tonight, please. >> day=today; time=6 pm
      A: Is it beeping? That would be the battery.
      U: It is, so put that down. >> faults+battery
      A: Anything else?
      U: The <faults+|footrest> is loose as well.
    - |
      U: <equipment=scooter|scooter> <faults+|rear tyre> flat, <user|Val Hurst>, <day|mon> <time|11am>
      A: Still usable?
      U: <usable=false|no>
    - |
      U: hello dear it's <user|edna marsh> it's my <equipment=recliner|armchair the one that tips you up> <usable=true|it does still work> but the <faults+|handset> sticks
      A: Would Tuesday at 10 am suit?
      U: tuesday's fine but my carer comes at ten >> day=Tuesday
      A: 2 pm?
      U: i have my nap then
      A: 4 pm?
      U: that'll do nicely >> time=4 pm
    - |
      U: I am carer <caller|Grace>. Client <equipment=powerchair|electric wheelchair> has problem with <faults+|joystick>.
      A: What's the client's name?
      U: Please come <day|Thursday>.
      A: Certainly. And the client's name?
      U: <user|Walter Finn>
    - |
      U: If the battery went, would that be covered? It's fine at present.
      A: For two years, yes.
      U: Good. It's only the <faults+|horn> on my <equipment=scooter|scooter>.
    - |
      A: That's a scooter with a brake fault, for Joan Bell, on the 9th at 1 pm.
      U: It's a <equipment=powerchair|powerchair>. The rest is correct. >> faults+brake; user=Joan Bell; day=the 9th; time=1 pm
    - |
      U: <faults+|charger> n <faults+|lights> not working
      A: Is the charger switched on at the wall?
      U: ...it wasnt. <faults-charger|ignore that one>
      A: Does it still run?
      U: <usable=true|ya>
      A: Wednesday or Friday?
      U: <day=any|either, dont mind>
    - |
      U: <usable=true|It's still going>, so <day|June 16> is soon enough.
      A: Booked.
      U: <usable=false|It has just died outside the post office.> Have you anything sooner?
      A: Tomorrow at 9:15 am.
      U: Yes, please. >> day=tomorrow; time=9:15 am
    - |
      U: i'm <caller|phil> no it's not mine it's my neighbour's <user|ivy cross> come at <time|three pm> oh she's shaking her head <time=none|leave the time> for now
      A: All right. Which equipment?
      U: <equipment=stairlift|the seat that takes her upstairs>
    - |
      U: You came for the stairlift in May, but that's fine now.
      A: We also have a scooter on your record. Is it that?
      U: Yes. >> equipment=scooter
    - |
      U: is there a callout fee
      A: £45. I could send someone on Saturday.
      U: will ask mum
    - |
      U: Please come on <day|the 2nd>, <time=any|at whatever time you like>, to look at the <faults+|seat belt>. Sorry, I mean <day|the 3rd>.
      A: Who uses the equipment?
      U: I do. <user|Nigel Oakes>.
