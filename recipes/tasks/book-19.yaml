- task: occupational_medical
  about: Book a medical exam for a job or licence
  open: I need a medical for work | can I book a physical | I have a form that a doctor must sign
  slots:
    exam:
      kind: choice
      choices:
        driver: truck | HGV
        pilot: aviation | flight
        diver: scuba | diving
        offshore: oil rig | seafarer
      questions: Which medical is needed? | Exam type
      called: type of medical | exam
      ask: Which medical do you need? | What is it for?
      say: I need the <> medical | it's the <> exam
      hints:
        pilot: I can't fly solo without it
    name:
      kind: person
      questions: Who is examined? | Examinee
      called: name
      ask: Your name? | Who is it for?
      say: my name is <> | it's for <>
    expires:
      kind: date
      questions: When does the current certificate expire? | Expiry date
      called: expiry date
      ask: When does your certificate expire? | When does it run out?
      say: my certificate runs out on <> | it expires on <>
    day:
      kind: date
      questions: On which day is the exam? | Exam date
      called: exam day | day
      ask: Which day? | When can you come?
      say: I can come on <> | book it for <>
      bits: on <>
    time:
      kind: time
      questions: At what time is the exam? | Time
      called: time
      ask: What time? | Which time?
      say: I can be there at <> | <> works
      bits: at <>
    extras:
      kind: choice
      multiple: true
      choices:
        ECG: heart trace | EKG
        drug screen: urine screen | drug test
        hearing test: audiogram
        lung test: spirometry | breathing test
      questions: Which additional tests are needed? | Extra tests
      called: extra tests
      ask: Any extra tests? | Does your form list any tests?
      say: I also need the <> | add the <>
    employer_pays:
      kind: boolean
      questions: Is the employer paying? | Billed to the employer
      called: employer billing
      ask: Is your employer paying? | Shall we bill your company?
      "true": the company is paying | bill my employer
      "false": I'm paying myself | it's out of my own pocket
  dialogues:
    - |
      U: <exam=driver|I drive lorries>, and my certificate runs out on <expires|July 31>.
      A: We have July 10 at 7:30 am or July 24 at 5:45 pm.
      U: The earlier date, in case there's a problem. >> day=July 10; time=7:30 am
      A: Any extra tests?
      U: The form mentions <extras+ECG|a heart trace>.
      A: Is your employer paying?
      U: <employer_pays=false|I own the lorry, so it's all on me.>
      A: Your name?
      U: <name|Keith Marlow>.
    - |
      U: <exam=offshore|rig> medical + <extras+drug screen|drug test>, <name|Ross Muir>, <day|mon> <time|9am>, <employer_pays=true|bill the firm>
      A: Monday has only 10:15am.
      U: aye fine >> time=10:15am
    - |
      U: um <exam=diver|i'm doing my divemaster> and i had asthma as a kid
      A: Then you'll need a lung test. Shall I add it?
      U: yeah >> extras+lung test
      A: Which day?
      U: <day|the third> no the third's the boat trip <day|the fourth>
    - |
      U: I need <exam=pilot|medical for flying>. Old one finish <expires|15 March>.
      A: When can you come?
      U: <employer_pays=true|Airline pay for it.>
      A: Thank you. And the day?
      U: <day|2 March>.
      A: 8 am or 1 pm?
      U: I land in morning, so second. >> time=1 pm
      A: An ECG and a hearing test as well?
      U: Only ears. Heart I did last year. >> extras+hearing test
    - |
      U: Would I need an ECG if I were over 45? I'm 43.
      A: Only from 45.
      U: Good. Just the <exam=driver|HGV> medical, then.
    - |
      A: Your exam is on the 28th and your certificate expires on the 14th.
      U: I hope not! Swap those two. >> day=the 14th; expires=the 28th
    - |
      U: need <extras+hearing test|audiogram> <extras+drug screen|drug screen>
      A: Name?
      U: <name|Jo Pike>
      A: Is your employer paying?
      U: <employer_pays=true|yes>
      A: OK.
      U: boss says <employer_pays=false|i pay> n <extras-drug screen|no drug screen needed>. cheapskate
    - |
      U: It expires on <expires|October 9>, I think. <day=any|I can come on any day.>
      A: Noted.
      U: I can't find the certificate, so <expires=none|don't record that date>.
    - |
      U: it's for one of my lads <name|tom sayer> i'm the transport manager bev <employer_pays=true|invoice us as usual>
      A: The driver medical?
      U: that's it >> exam=driver
    - |
      U: What's your next opening?
      A: Thursday at 4:20 pm.
      U: Do I need to fast?
      A: No.
      U: Should I bring my glasses?
      A: Yes, please.
      U: Right, put me down for it. >> day=Thursday; time=4:20 pm
    - |
      U: will high bp fail me
      A: The doctor would decide. Tomorrow at noon?
      U: gonna wait til its down
    - |
      U: It's not the diving one this year but the <exam=offshore|offshore> one. <time=any|Any time> on <day|Friday>.
      A: Friday is full. Saturday?
      U: No, I sail on Saturday. Could you do <day|Wednesday>?

- task: private_art_lesson
  about: Book a private art lesson
  open: I'd like a private art lesson | can I book a painting session | do you teach drawing
  slots:
    medium:
      kind: choice
      choices:
        watercolour: aquarelle | water paints
        oil: oils | oil paint
        charcoal: willow stick
        acrylic: acrylics
        pastel: chalks | soft pastels
      questions: Which medium is taught? | Medium
      called: medium
      ask: Which medium? | What would you like to work in?
      say: I'd like to work in <> | teach me <>
      bits: in <>
    subject:
      kind: text
      examples: portraits | landscapes | flowers | animals | still life | seascapes | buildings | hands
      questions: What does the student want to paint? | Subject
      called: subject
      ask: What would you like to paint? | Which subject?
      say: I want to paint <> | the subject is <>
    students:
      kind: integer
      range: 1-6
      questions: How many students are there? | Students
      called: number of students
      ask: How many of you? | How many students?
      say: there are <> of us | it's for <> people
      bits: for <> people
    hours:
      kind: number
      range: 1-5
      questions: How many hours is the lesson? | Length in hours
      called: length
      ask: How many hours? | How long would you like?
      say: we'd like <> hours | make it <> hours
      bits: for <> hours
    day:
      kind: date
      questions: On which day is the lesson? | Date
      called: day
      ask: Which day? | When suits?
      say: I'm free on <> | <> please
      bits: on <>
    time:
      kind: time
      questions: At what time does it start? | Time
      called: time
      ask: What time? | When shall we start?
      say: start at <> | <> suits
      bits: at <>
    own_materials:
      kind: boolean
      questions: Is the student bringing materials? | Own materials
      called: own materials
      ask: Will you bring your own materials? | Do you have your own paints?
      "true": I have my own paints | I'll bring my kit
      "false": I have no materials | please supply everything
  dialogues:
    - |
      U: I was given a box of <medium=watercolour|watercolours> when I retired, and I'd like to learn to paint <subject|boats> with them.
      A: So you'll bring your own materials?
      U: <own_materials=true|Yes.>
      A: I have Tuesday at 10 am for two hours, or Thursday at 2 pm for three.
      U: The shorter lesson, to begin with. >> day=Tuesday; time=10 am; hours=two
      A: Just you?
      U: Yes, <students|one>.
      A: Lovely.
      U: My wife has overheard and wants to come, so <students|two>.
    - |
      U: <medium=acrylic|acrylics> <students|4> ppl <hours|2>h <day|sat> <time|3pm> <own_materials=false|u supply stuff>
      A: Subject?
      U: <subject=any|anything>
    - |
      U: i wanna draw <subject|faces> with <medium=charcoal|those black burnt sticks>
      A: How many hours?
      U: <day|sunday> if poss
      A: Sunday's fine. How many hours?
      U: <hours|one and a half>
    - |
      U: I painted before in acrylic, now I want try <medium=oil|oil>. <own_materials=false|I don't have this paints.>
      A: Monday at 6 pm?
      U: Hour is good, day no. >> time=6 pm
      A: Wednesday?
      U: Yes. >> day=Wednesday
      A: What would you like to paint?
      U: <subject|Mountains>.
      A: Three hours is usual for oils.
      U: OK. >> hours=Three
    - |
      U: Would oils dry in time to take home?
      A: No, but acrylics or pastels could go home the same day.
      U: I'll have the last of those. >> medium=pastel
    - |
      A: That's three students for two hours on the 12th, doing flowers.
      U: <students|Two> students for <hours|three> hours. The rest is right. >> day=the 12th; subject=flowers
    - |
      U: <subject|dogs> in <medium=pastel|pastel>
      A: Own materials?
      U: <own_materials=true|ya>
      A: The 5th or the 19th?
      U: 2nd one >> day=the 19th
      A: Time?
      U: <time=any|any>
      A: Booked.
      U: kid snapped all my pastels so <own_materials=false|ill need urs>
    - |
      U: I'd like <subject|still life> on <day|April 8> at <time|11 am>.
      A: Certainly.
      U: Actually, <subject=none|let's leave the subject open> and decide on the day.
    - |
      U: <students|five> of us no <students|six> it's a birthday she's turning forty <medium=any|we don't mind what paint>
      A: Friday at 7 pm?
      U: perfect >> day=Friday; time=7 pm
    - |
      U: Not portraits, please. I did those at college and hated them.
      A: Landscapes, then?
      U: Yes, much better. >> subject=Landscapes
    - |
      U: do u do gift vouchers
      A: Yes. Or I could book a lesson for tomorrow.
      U: just the voucher for now
    - |
      A: Last time you did two hours of charcoal, starting at 1 pm.
      U: The same, please, on <day|June 3>, but starting at <time|2 pm>. >> hours=two; medium=charcoal

- task: wig_fitting
  about: Book a wig fitting
  open: I'd like a wig fitting | can I book a consultation for a wig | I need to try on some wigs
  slots:
    client:
      kind: person
      questions: Who is the fitting for? | Client
      called: name
      ask: Who is it for? | Your name?
      say: it's for <> | my name is <>
    hair:
      kind: choice
      choices:
        human: real | natural
        synthetic: artificial | fibre
      questions: Which kind of hair is wanted? | Hair type
      called: hair type
      ask: Human or synthetic? | Which kind of hair?
      say: I'd like <> hair | show me the <> ones
    length:
      kind: choice
      choices:
        short: pixie | cropped
        medium: shoulder-length | mid-length
        long: waist-length | flowing
      questions: Which length is wanted? | Length
      called: length
      ask: What length? | How long would you like it?
      say: I want a <> style | something <>
    shades:
      kind: text
      multiple: true
      examples: auburn | ash blonde | silver | chestnut | jet black | copper | honey blonde | dark brown
      questions: Which shades should be set out? | Colours to try
      called: shades | colours
      ask: Which shades would you like to try? | What colours?
      say: I'd like to try <> | put out something in <>
      bits: in <>
    day:
      kind: date
      questions: On which day is the fitting? | Date
      called: day
      ask: Which day? | When would suit?
      say: I can come on <> | <> is good
      bits: on <>
    time:
      kind: time
      questions: At what time is the fitting? | Time
      called: time
      ask: What time? | Which time?
      say: <> suits me | I can do <>
      bits: at <>
    private_room:
      kind: boolean
      questions: Is a private room wanted? | Private fitting
      called: private room
      ask: Would you like a private room? | Shall I book the private room?
      "true": I'd like some privacy | book the private room
      "false": the shop floor is fine | I don't need a private room
  dialogues:
    - |
      U: I start treatment on the 20th and would like a wig before then. I'd like it <shades+|chestnut>, and <length=medium|down to my shoulders>.
      A: Of course. We have the 12th at 10 am or the 15th at 3 pm.
      U: I'm better in the mornings, so that one. >> day=the 12th; time=10 am
      A: Would you like a private room?
      U: <private_room=true|I may have a little cry, so yes.>
      A: Synthetic is easier to look after, while human hair can be styled.
      U: The easier one. >> hair=synthetic
      A: Your name?
      U: <client|Wendy Marsh>. Could I try <shades+|silver> too, just for fun?
    - |
      U: <hair=human|human hair> <length=long|long> <shades+|jet black> <day|sat> <time|1pm> <client|Tasha Reed>
      A: Private room?
      U: <private_room=false|no need>
    - |
      U: it's for my mum <client|jean ford> she used to be blonde but she wants <shades+|grey> now <length=short|a little crop like judi dench>
      A: Which day?
      U: <day|tuesday> oh no she's got bingo <day|thursday>
    - |
      U: I wear headscarf, so <private_room=true|I need room where no man can see>.
      A: Certainly. Which day?
      U: I want <hair=human|real hair>.
      A: Noted. And the day?
      U: <day|6 June>.
      A: 11 am?
      U: Yes good. >> time=11 am
      A: What length?
      U: <length=any|Any, I want try all.>
    - |
      U: How much would human hair be, if I went for that?
      A: From £900.
      U: Goodness. <hair=synthetic|The man-made sort>, then.
    - |
      A: That's a long synthetic wig in copper, on Monday at 2 pm.
      U: <length=short|Short>, not long. The rest is right. >> hair=synthetic; shades+copper; day=Monday; time=2 pm
    - |
      U: wanna try <shades+|platinum> n <shades+|pink>
      A: We have no pink. We have lilac.
      U: ok that instead >> shades-pink; shades+lilac
    - |
      U: <private_room=true|I'd like the private room> on <day|Friday>.
      A: It's taken all day on Friday. It's free on Saturday.
      U: Friday is my only free day, so <private_room=false|the main salon will do>.
      A: 9:30 am or 4 pm?
      U: How long does it take?
      A: An hour.
      U: The later, then. >> time=4 pm
    - |
      U: put out <shades+|auburn> and <shades+|red> um no <shades=none|forget the colours> i'll see when i'm there <time=any|any time's fine>
      A: On which day?
      U: <day|the ninth>
    - |
      U: Nothing long, please. It would get in my way at work.
      A: Short or medium?
      U: The second. >> length=medium
    - |
      U: can i bring my sister
      A: Of course. Would tomorrow suit?
      U: ill ask when shes free
    - |
      A: Your last wig was a short one in ash blonde. The same again?
      U: Yes, exactly. <hair=any|I don't mind what it's made of.> >> length=short; shades+ash blonde

- task: library_digital_help
  about: Book a computer help session at the library
  open: I'd like some help with my computer at the library | can I book a digital help session | I need someone to show me how to use my device
  slots:
    device:
      kind: choice
      choices:
        phone: mobile | smartphone
        tablet: iPad
        laptop: notebook computer | MacBook
        e-reader: Kindle | Kobo
      questions: Which device is it about? | Device
      called: device
      ask: Which device? | What will you bring?
      say: it's my <> | I'm bringing my <>
      bits: with my <>
    topics:
      kind: text
      multiple: true
      examples: email | video calls | passwords | online shopping | photos | printing | audiobooks | WhatsApp | bus times
      questions: What does the learner want to learn? | Topics
      called: topics
      ask: What would you like help with? | Which topics?
      say: I want to learn about <> | show me how to do <>
    branch:
      kind: street
      questions: Which library is the session at? | Branch
      called: library | branch
      ask: Which library? | Which branch?
      say: I use the <> library | <> is my branch
      bits: at <>
    volunteer:
      kind: first_name
      questions: Which volunteer is wanted? | Helper
      called: volunteer | helper
      ask: Any particular volunteer? | Who would you like?
      say: I'd like <> to help me | book me with <>
      bits: with <>
    day:
      kind: date
      questions: On which day is the session? | Date
      called: day
      ask: Which day? | When can you come?
      say: I can come on <> | <> suits
      bits: on <>
    time:
      kind: time
      questions: At what time is the session? | Time
      called: time
      ask: What time? | Which time?
      say: I could do <> | <> is best
      bits: at <>
    has_card:
      kind: boolean
      questions: Does the learner have a library card? | Library member
      called: library card
      ask: Do you have a library card? | Are you a member?
      "true": I have a library card | I'm a member
      "false": I haven't joined | I don't have a card
  dialogues:
    - |
      U: My son has given me an <device=tablet|iPad>, and I'd like to learn about <topics+|video calls>, as he lives in Perth.
      A: Maya is at Green Lane on Monday at 10 am, and Josh is at Castle Road on Wednesday at 2 pm.
      U: Green Lane is on my bus route, so that one. >> volunteer=Maya; branch=Green Lane; day=Monday; time=10 am
      A: Do you have a library card?
      U: <has_card=true|Since 1964.>
      A: Shall we cover email too?
      U: No, one thing at a time.
      A: Very wise.
      U: Well, perhaps <topics+|photos> as well.
    - |
      U: <device=laptop|laptop>, <topics+|printing>, <branch|hope st>, <day|fri> <time|11am>, <has_card=false|no card>
      A: Any particular volunteer?
      U: <volunteer=any|anyone>
    - |
      U: hello it's about my <device=e-reader|thing for reading books on> last time i had <volunteer|arthur> and i'd like him again
      A: Which day?
      U: i want to do <topics+|borrowing books>
      A: Certainly. And the day?
      U: <day|thursday> not too early
      A: 1 pm?
      U: that's fine >> time=1 pm
    - |
      U: I need help for <topics+|online forms> in my <device=phone|mobile>. <has_card=false|I am not member>, is problem?
      A: Not at all. Tuesday at 3 pm, at Park Street?
      U: Place OK, time OK, but <day|Saturday> please. >> branch=Park Street; time=3 pm
    - |
      U: If I bought a laptop, could you help with that too?
      A: Yes.
      U: One day, perhaps. For now it's the <device=phone|phone>.
    - |
      A: That's passwords on a tablet, with Sue, on the 8th.
      U: It's a <device=laptop|laptop>. The rest is right. >> topics+passwords; volunteer=Sue; day=the 8th
    - |
      U: booking for my nan, <topics+|whatsapp> + <topics+|email>
      A: Device?
      U: <device=phone|android phone>
      A: Branch?
      U: <branch=any|any, ill drive her>
      A: 10 am, noon or 2 pm tomorrow?
      U: middle >> day=tomorrow; time=noon
      A: Booked.
      U: she says <topics+|facebook> instead of <topics-email|email>
    - |
      U: I'd like <volunteer|Nadia> on <day|May 14>. <has_card=false|I don't have a card.>
      A: Nadia has gone back to university.
      U: Oh, <volunteer=none|take her name off>, then. And <has_card=true|I've just found my card> in my purse.
    - |
      U: <branch|mill road> no they've shut that one haven't they <branch|queen street> at <time|half past ten in the morning>
      A: On which day?
      U: <day=any|any day love>
    - |
      U: Is there a charge?
      A: None. We have Friday at 4 pm.
      U: I don't like to be out after dark.
      A: Or the same day at 9:30 am.
      U: That's better. >> day=Friday; time=9:30 am
    - |
      U: can u fix a cracked screen
      A: No, we only teach. Would you like a session?
      U: no ta
    - |
      U: My friend Olive learned <topics+|online shopping> with you, and I'd like to do the same.
      A: She saw Ben at Bridge Street.
      U: I'll have the same helper and place, then. >> volunteer=Ben; branch=Bridge Street
