- task: school_open_tour
  about: Book a tour of a school for a prospective pupil
  open: we'd like to look round the school | can I book a school tour | I'm interested in visiting before we apply
  slots:
    parent:
      kind: person
      questions: What is the parent's name? | Parent
      called: parent's name | own name
      ask: What's your name? | Who is the parent?
      say: my name is <> | I'm her father, <>
    child:
      kind: first_name
      questions: What is the child's first name? | Prospective pupil
      called: child's name
      ask: What's your child's name? | Who is the place for?
      say: my son is <> | the place is for <>
      bits: for <>
    entry_grade:
      kind: integer
      range: 1-12
      questions: Which grade would the child enter? | Entry grade
      called: entry grade | grade
      ask: Which grade would they be entering? | For which grade?
      say: she'd be starting grade <> | he's going into grade <>
      bits: for grade <>
    see:
      kind: choice
      multiple: true
      choices:
        science labs: laboratories | chemistry rooms
        library: reading room | book collection
        sports grounds: playing fields | athletics track
        music rooms: band room | practice rooms
        cafeteria: dining hall | canteen
      questions: Which facilities do they want to see? | Tour stops
      called: things to see | stops
      ask: Anything you'd particularly like to see? | Which facilities interest you?
      say: we'd like to see the <> | please show us the <>
    day:
      kind: date
      questions: On which day is the tour? | Date
      called: day
      ask: Which day? | When would you like to visit?
      say: we can visit on <> | <> suits us
      bits: on <>
    time:
      kind: time
      questions: At what time is the tour? | Time
      called: time
      ask: What time? | Which tour time?
      say: we'd like the <> tour | we can be there at <>
      bits: at <>
    meet_head:
      kind: boolean
      questions: Do they want to meet the principal? | Meeting with the head
      called: meeting with the principal
      ask: Would you like to meet the principal? | Shall I arrange a chat with the head?
      "true": we'd like a word with the principal | I want to meet the head
      "false": no need to meet the head | just the tour without the principal
  dialogues:
    - |
      U: We're moving to the area in August. <child|Amelia> is in grade 6 now, so she'd be entering grade <entry_grade|7>.
      A: We have tours on April 14 at 9:15 am and April 21 at 1:30 pm.
      U: We'd be driving up that morning, so the afternoon one. >> day=April 21; time=1:30 pm
      A: Anything you'd like to see?
      U: <see+music rooms|Wherever the orchestra practices>, and the <see+library|library>.
      A: Would you like to meet the principal?
      U: <meet_head=true|If she can spare ten minutes, yes.>
      A: Your name?
      U: <parent|Jonathan Pryor>.
    - |
      U: tour <day|tues> <time|10am>, <child|Dev>, gr <entry_grade|9>, parent <parent|Anita Rao>, <see+science labs|labs>
      A: Meet the principal too?
      U: <meet_head=false|no time>
    - |
      U: hi my older one jake's already with you and now it's <child|molly>'s turn
      A: Lovely. Which grade?
      U: could we come <day|friday>
      A: Yes. And which grade?
      U: grade <entry_grade|one>
      A: 9 am or 11 am?
      U: <time=any|either honestly>
      A: Shall we include the sports grounds and the cafeteria?
      U: just where they eat she's so fussy >> see+cafeteria
    - |
      U: Good day. I am <parent|Oleh Tkach>. My son <child|Danylo> has 10 years. Which grade is it?
      A: That would be grade 5. Shall I put that?
      U: Yes, put. >> entry_grade=5
    - |
      U: If we came on a Saturday, would we see any lessons?
      A: No, only the buildings. Wednesday would be better.
      U: Then we'll do that. >> day=Wednesday
    - |
      A: I have Sam Ortiz bringing Alex, for grade 8, on the 3rd at 2 pm.
      U: It's grade <entry_grade|6>. The rest is right. >> parent=Sam Ortiz; child=Alex; day=the 3rd; time=2 pm
    - |
      U: wanna see <see+sports grounds|the fields> <see+science labs|labs> n <see+library|library>
      A: The labs are being rebuilt. We could show you the music rooms in their place.
      U: ok swap >> see-science labs; see+music rooms
    - |
      U: I'd like <day|October 8> at <time|9 am>, and <meet_head=true|a meeting with the head>.
      A: The head is away that day. She's in on October 9.
      U: I can't change my day off, so <meet_head=false|we'll do without her>.
      A: Fine. Your child's name?
      U: <child|Isobel>.
      A: Isabel?
      U: <child|Isobel>, with an o.
      A: Thank you.
      U: Oh, and <time|9:30 am> would be easier with the traffic.
    - |
      U: put him down for grade <entry_grade|four> um he might be held back a year actually so <entry_grade=none|leave the grade blank>
      A: No problem. Your name?
      U: <parent|tanya brooks>
    - |
      U: What are your class sizes?
      A: About 22. Would you like a tour on Monday at 10:45 am?
      U: And is there a bus from Oakdale?
      A: There is.
      U: Good. We'll take that Monday tour. >> day=Monday; time=10:45 am
    - |
      U: skip the library hes not a reader lol
      A: Understood. Tomorrow at 8:30 am?
      U: too early n too soon
    - |
      U: <day=any|We can come on any day>, provided it's at <time|3:30 pm>. It's for <child|Kofi>, who <see+science labs|is mad about chemistry and wants to see where the experiments happen>.
      A: How about the 17th?
      U: That's fine. >> day=the 17th

- task: mobile_car_valet
  about: Book a mobile car wash and valet
  open: I'd like my car valeted | can you come and clean my car | I want to book a mobile car wash
  slots:
    package:
      kind: choice
      choices:
        exterior: outside-only | bodywork
        interior: inside-only | cabin
        full: inside and out | complete
      questions: Which package is wanted? | Valet package
      called: package
      ask: Which package? | Exterior, interior or full?
      say: I'd like the <> clean | go with the <> package
      hints:
        full: do the lot
    vehicle:
      kind: text
      examples: Audi A3 | Ford Kuga | Mini Cooper | Range Rover | Toyota Prius | BMW X5 | Fiat 500 | Honda Odyssey
      questions: Which vehicle is cleaned? | Make and model
      called: car | vehicle
      ask: What's the car? | Which make and model?
      say: it's a <> | I drive a <>
      bits: for my <>
    extras:
      kind: choice
      multiple: true
      choices:
        wax: polish | paint sealant
        pet hair removal: dog fur removal | de-furring
        seat shampoo: upholstery wash | stain removal
        odour treatment: deodorising | smell removal
      questions: Which extras are added? | Add-ons
      called: extras
      ask: Any extras? | Anything on top of that?
      say: add the <> | it needs the <>
      bits: with <>
    address:
      kind: address
      questions: Where will the car be? | Location
      called: address
      ask: Where will the car be? | What's the address?
      say: it'll be parked at <> | come to <>
      bits: at <>
    day:
      kind: date
      questions: On which day is the valet? | Date
      called: day
      ask: Which day? | When would you like it?
      say: do it on <> | <> is good
      bits: on <>
    time:
      kind: time
      questions: At what time is the valet? | Time
      called: time
      ask: What time? | When shall we arrive?
      say: come at <> | <> suits
    water:
      kind: boolean
      questions: Is there a water tap to use? | Water available
      called: water | tap
      ask: Is there a tap we can use? | Do you have outside water?
      "true": there's an outside tap | you can use my hose
      "false": there's no tap | you'll need to bring water
    power:
      kind: boolean
      questions: Is there a power socket to use? | Electricity available
      called: power | socket
      ask: Is there a socket we can use? | Can we plug in?
      "true": there's a socket in the garage | you can plug in
      "false": there's no power nearby | you'll need a generator
  dialogues:
    - |
      U: I'm selling my <vehicle|Ford Kuga> on Sunday, so <package=full|it needs doing inside and out>.
      A: Friday at 9 am or Saturday at 2 pm?
      U: Saturday, so that it has less time to get dirty. >> day=Saturday; time=2 pm
      A: Do you have a tap and a socket we can use?
      U: A tap, yes, but no socket. >> water=true; power=false
      A: Any extras?
      U: <extras+pet hair removal|The boot is covered in Labrador.>
      A: And the address?
      U: <address|11 Saxon Way>.
    - |
      U: <package=exterior|outside only> + <extras+wax|wax>, <vehicle|golf>, <address|200 Corporate Dr>, <day|weds> <time|noon>
      A: Water and power there?
      U: neither its an office lot >> water=false; power=false
    - |
      U: so my toddler spilt a whole milk in the back and <extras+odour treatment|it stinks> and <extras+seat shampoo|the seat's stained>
      A: I'd suggest the interior package.
      U: yeah whatever that is do it >> package=interior
      A: Which car?
      U: can you come <day|today>
      A: At 4 pm. Which car?
      U: four's great it's a <vehicle|nissan qashqai> >> time=4 pm
    - |
      U: I am taxi driver, <vehicle|Toyota Prius>. I need early, <time|6 am>.
      A: We start at 7 am.
      U: OK, 7 also possible. <water=true|I have hose in garden.> >> time=7 am
    - |
      U: Is the wax worth having on an old car?
      A: It helps. Shall I add it?
      U: No, the <package=exterior|exterior> wash is enough.
    - |
      A: That's a full valet for an Audi A4 at 9 Cliff Road, on Monday at 10 am.
      U: It'll be at my office, <address|40 Market Street>. The rest is right. >> package=full; vehicle=Audi A4; day=Monday; time=10 am
    - |
      U: <package=full|the works> w <extras+wax|wax> <extras+seat shampoo|seats shampooed>
      A: That's £140.
      U: hm <extras-wax|no wax>
      A: £115. Which car?
      U: <vehicle|x5>. wait wife says do her <vehicle|mini> instead
      A: Socket available?
      U: <power=true|ye ill run a lead out>
      A: And a tap?
      U: <water=true|ye>
      A: Day?
      U: <day=any|whenever>
    - |
      U: <water=true|There's an outside tap> and <power=true|a socket in the porch>.
      A: Perfect.
      U: I forgot that <water=false|the tap is shut off for the winter>. The socket's fine.
    - |
      U: come to <address|five beech grove> on <day|thursday>
      A: What time?
      U: ah the car won't be there thursday <address=none|scrub the address> i'll text you where it is
    - |
      U: I don't need the inside done.
      A: Just the exterior, then?
      U: That's right. <time=any|Come at any time> on <day|the 16th>. >> package=exterior
    - |
      A: Hi! We're in your street tomorrow at 11 am. Fancy a wash?
      U: its gonna rain all week mate
      A: We could do just the interior.
      U: actually yeah go on, that slot >> package=interior; day=tomorrow; time=11 am
    - |
      U: You did my Volvo last time, and it looked brand new. This time it's the <vehicle|Fiat 500>.
      A: The same address, 62 Rook Lane?
      U: Yes. >> address=62 Rook Lane

- task: careers_advice_session
  about: Book a session with a careers adviser
  open: I'd like to see a careers adviser | can I book a careers appointment | I need some help with job hunting
  slots:
    help:
      kind: choice
      multiple: true
      choices:
        CV review: resume check | CV feedback
        mock interview: interview practice | practice interview
        cover letter: application letter | covering note
        LinkedIn: online profile | networking profile
      questions: What is help wanted with? | Session content
      called: topics | help needed
      ask: What would you like help with? | What shall we cover?
      say: I need help with the <> | let's do the <>
    current_job:
      kind: text
      examples: teacher | cashier | nurse | warehouse picker | chef | receptionist | driver | paralegal
      questions: What is the client's present job? | Current occupation
      called: current job
      ask: What do you do now? | What's your current job?
      say: I work as a <> | at the moment I'm a <>
    target_job:
      kind: text
      examples: data analyst | electrician | project manager | paramedic | web developer | bookkeeper | social worker | translator
      questions: Which job is the client aiming for? | Target role
      called: target job | goal
      ask: What job are you aiming for? | What would you like to do?
      say: I want to become a <> | I'm applying to be a <>
    adviser:
      kind: first_name
      questions: Which adviser is booked? | Adviser
      called: adviser
      ask: Which adviser? | Who would you like to see?
      say: I'd like to see <> | book me with <>
      bits: with <>
    day:
      kind: date
      questions: On which day is the session? | Date
      called: day
      ask: Which day? | When are you free?
      say: I'm free on <> | <> works
      bits: on <>
    time:
      kind: time
      questions: At what time is the session? | Time
      called: time
      ask: What time? | Which time?
      say: I can do <> | <> is best
      bits: at <>
    remote:
      kind: boolean
      questions: Is the session held online? | Remote session
      called: online session
      ask: Would you like it online? | Shall we do it by video?
      "true": let's do it by video | I can't come in so online please
      "false": I'll come to the centre | I'd rather meet face to face
  dialogues:
    - |
      U: I've been a <current_job|teacher> for 12 years and want to become a <target_job|data analyst>. I have an interview on the 19th.
      A: Would you like a mock interview and a CV review?
      U: The CV has already gone in, so only the first. >> help+mock interview
      A: Helen has the 15th at 4:30 pm, and Marcus has the 17th at 10 am.
      U: I teach in the mornings, so Helen's. >> adviser=Helen; day=the 15th; time=4:30 pm
      A: Online?
      U: <remote=true|The real one is on Zoom, so that would be good practice.>
      A: You're booked.
      U: Thank you. Wish me luck!
    - |
      U: <help+CV review|cv> + <help+cover letter|cover letter>, <current_job|barista> going for <target_job|office admin>, <day|mon> <time|2pm> <remote=false|in person>
      A: Any adviser?
      U: <adviser=any|any>
    - |
      U: um my dad wants me to be an accountant but i want to be a <target_job|paramedic>
      A: What do you do now?
      U: <current_job|lifeguard> part time
      A: What would you like help with?
      U: <help+mock interview|i go to pieces when they ask me questions so practising that>
    - |
      U: In Syria I was pharmacist. Now I work <current_job|delivery driver>. I want again my old profession. >> target_job=pharmacist
      A: Samir specialises in overseas qualifications. Shall I book him?
      U: Yes please. >> adviser=Samir
      A: Thursday at 11 am?
      U: Thursday is OK. But I drive until three, so <time|4 pm>. >> day=Thursday
    - |
      U: If I wanted to be a pilot, could you advise on that? It's only a daydream.
      A: We could.
      U: Ha, maybe one day. For now I just need my <help+LinkedIn|LinkedIn page> sorted out.
    - |
      A: So you're a chef hoping to become a butcher, seeing Jo on Friday.
      U: The reverse: I'm a butcher who wants to be a chef. Jo on Friday is right. >> current_job=butcher; target_job=chef; adviser=Jo; day=Friday
    - |
      U: need <help+CV review|resume> help
      A: Target job?
      U: <target_job|ux designer>
      A: I have tomorrow at 9 am.
      U: whos it with
      A: Priya.
      U: ok ill take it w her >> day=tomorrow; time=9 am; adviser=Priya
      A: Online?
      U: <remote=false|no my wifi is awful>
      A: Fine.
      U: can we do <help+LinkedIn|linkedin> instead of <help-CV review|resume>
    - |
      U: I'd like to retrain as a <target_job|plumber>.
      A: That takes about four years.
      U: Four years? <target_job=none|Cross that out.> I need to rethink, which is why I'm coming, I suppose.
    - |
      U: <remote=false|i'll pop in> on <day|the fourth> oh no the trains are off <remote=true|better do it on video>
      A: What time?
      U: <time|quarter to one in the afternoon>
    - |
      U: I saw Colin last time, and we didn't get on.
      A: There's also Beth or Tariq.
      U: Either is better, but let's say the second. >> adviser=Tariq
    - |
      U: is it free if ur over 25
      A: Yes. Shall I book Wednesday?
      U: not yet waiting on my rota
    - |
      U: I'm a <current_job|night porter>, so <day=any|any day is fine>, but it must be at <time|5 pm>.
      A: We usually cover the CV and a cover letter in a first session.
      U: Both of those would be useful. >> help+CV review; help+cover letter

- task: bounce_castle_hire
  about: Hire a bouncy castle
  open: I'd like to hire a bouncy castle | do you have inflatables available | can I book a bounce house
  slots:
    model:
      kind: choice
      choices:
        classic castle: standard bouncer | basic castle
        slide combo: castle with a slide | bounce and slide
        obstacle course: assault course | ninja run
        toddler pen: soft play | baby bouncer
      questions: Which inflatable is hired? | Model
      called: inflatable | model
      ask: Which inflatable? | Which one would you like?
      say: we'd like the <> | book the <>
      hints:
        toddler pen: whichever is meant for the under-threes
    day:
      kind: date
      questions: On which day is it hired? | Date
      called: date | day
      ask: Which day? | When's the party?
      say: the party is on <> | we need it on <>
      bits: on <>
    setup:
      kind: time
      questions: At what time is it set up? | Delivery time
      called: set-up time | delivery time
      ask: What time shall we set up? | When should we deliver?
      say: set it up at <> | deliver it at <>
      bits: from <>
    takedown:
      kind: time
      questions: At what time is it taken down? | Collection time
      called: collection time | takedown time
      ask: When shall we collect it? | What time can we take it down?
      say: collect it at <> | take it down at <>
      bits: until <>
    surface:
      kind: choice
      choices:
        grass: lawn | turf
        concrete: patio | tarmac
        indoor floor: hall floor | wooden floor
      questions: What will it stand on? | Surface
      called: surface
      ask: What surface will it be on? | Grass, concrete or indoors?
      say: it'll be on the <> | the surface is <>
    address:
      kind: address
      questions: Where is it delivered? | Delivery address
      called: address
      ask: What's the address? | Where's the party?
      say: bring it to <> | the party is at <>
      bits: at <>
    attendant:
      kind: boolean
      questions: Is an attendant wanted? | Staff supervision
      called: attendant | supervisor
      ask: Would you like an attendant? | Do you need someone to supervise?
      "true": please send someone to supervise | we'd like an attendant
      "false": we'll watch the kids ourselves | no attendant
  dialogues:
    - |
      U: My twins turn six on the 12th, and the party is on <day|the 14th>. What do you have?
      A: The classic castle is £70, and the slide combo is £95.
      U: They'd love the one with the slide. >> model=slide combo
      A: What will it stand on?
      U: <surface=grass|The back lawn.>
      A: We usually deliver at 9 am and collect at 6 pm.
      U: The delivery's fine, but could you collect at <takedown|4 pm>? >> setup=9 am
      A: Yes. An attendant?
      U: <attendant=false|There will be a dozen parents standing about, so no.>
      A: And the address?
      U: <address|8 Poplar Crescent>.
    - |
      U: <model=obstacle course|assault course> <day|jul 4> <setup|11am>-<takedown|7pm> <surface=concrete|car park> <attendant=true|w staff>
      A: Address?
      U: <address|1500 Union Blvd>
    - |
      U: <model=toddler pen|they're all only one or two so the little soft one> and it's <surface=indoor floor|inside the church hall>
      A: What's the address?
      U: we've got the hall from ten so set up <setup|ten fifteen am>
      A: Noted. The address?
      U: <address|three rectory lane>
    - |
      U: I want <model=classic castle|normal castle> for <day|Sunday>.
      A: It's booked on Sunday. I have it on Saturday, or the obstacle course on Sunday.
      U: Party cannot change. I take the other thing. >> model=obstacle course
    - |
      U: What if it rained and we moved it into the garage?
      A: It wouldn't fit, I'm afraid.
      U: Then we'll hope for sun. It'll be on the <surface=concrete|patio>.
    - |
      A: That's a classic castle at 21 Fox Hill on May 3, from 12 noon until 5 pm.
      U: Until <takedown|6 pm>, please. The rest is right. >> model=classic castle; address=21 Fox Hill; day=May 3; setup=12 noon
    - |
      U: anything for <day|sat>, <model=any|dont care which>
      A: Yes. Setup time?
      U: <setup|1pm>
      A: Collection at 5 pm or 8 pm?
      U: late one >> takedown=8 pm
      A: Attendant for £40?
      U: <attendant=false|no>
      A: OK.
      U: 30 kids just rsvpd. <attendant=true|send the attendant> and come at <setup|12:30pm>
    - |
      U: Please deliver to <address|17 Hazel Road> on <day|June 22> and collect at <takedown|3 pm>.
      A: Certainly.
      U: The party may run on, so <takedown=none|don't fix the collection time yet>.
    - |
      U: it's <surface=grass|grass> well no it's that fake stuff laid over slabs
      A: We'd treat that as concrete.
      U: okay put that >> surface=concrete
    - |
      U: We had the obstacle course last year, and it was too big.
      A: The classic castle is half the size.
      U: Can adults go on it?
      A: No, under-twelves only.
      U: Pity. We'll have it anyway. >> model=classic castle
    - |
      U: <setup=any|drop it whenever>, pickup <takedown|7:30pm>, at my mums <address|4 Dale View>
      A: Which day?
      U: <day|friday>. sorry <day|saturday>
    - |
      U: How much space would the slide combo need?
      A: Six metres by five. Shall I reserve it?
      U: I'd better measure the garden first.
