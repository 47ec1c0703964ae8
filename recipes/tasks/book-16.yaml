- task: glasses_repair
  about: Book a glasses repair or adjustment at an optician
  open: my glasses need fixing | can I book a glasses repair | I'd like someone to look at my spectacles
  slots:
    glasses:
      kind: choice
      choices:
        reading: close-up | near-vision
        distance: driving | everyday
        varifocal: progressive | multifocal
        sunglasses: shades | tinted
      questions: Which pair is it? | Type of glasses
      called: pair | type of glasses
      ask: Which pair is it? | What kind of glasses?
      say: it's my <> pair | they're the <> ones
    fixes:
      kind: choice
      multiple: true
      choices:
        nose pads: nose pieces | bridge pads
        new arm: temple replacement | side piece
        new lens: lens replacement | reglaze
        tightening: adjustment | refit
      questions: Which repairs are needed? | Repairs
      called: repairs
      ask: What needs doing? | What's wrong with them?
      say: they need the <> | I'd like the <> done
    surname:
      kind: last_name
      questions: What is the customer's surname? | Surname
      called: surname
      ask: Your surname? | What name is it under?
      say: the surname is <> | it's under <>
    store:
      kind: city
      questions: Which store is visited? | Store location
      called: store | branch
      ask: Which store? | Which branch is nearest?
      say: I'll go to the <> store | <> is my nearest
      bits: in <>
    day:
      kind: date
      questions: On which day is the visit? | Date
      called: day
      ask: Which day? | When can you come in?
      say: I can pop in on <> | <> is fine
      bits: on <>
    time:
      kind: time
      questions: At what time is the visit? | Time
      called: time
      ask: What time? | Which time?
      say: I'll be there at <> | <> suits
      bits: at <>
    has_spare:
      kind: boolean
      questions: Does the customer have a spare pair? | Spare glasses available
      called: spare pair
      ask: Do you have a spare pair? | Have you got another pair to wear meanwhile?
      "true": I have an old pair to wear | I've got a spare
      "false": they're my only pair | I have no spare
  dialogues:
    - |
      U: I sat on my <glasses=varifocal|varifocals>, and <fixes+new arm|one of the arms has snapped off>.
      A: Do you have a spare pair?
      U: <has_spare=false|I'm typing this with my nose against the screen.>
      A: Chester can see you today at 4:40 pm, or Wrexham tomorrow at 9 am.
      U: Today, please. >> store=Chester; day=today; time=4:40 pm
      A: Shall we replace the nose pads too?
      U: Yes, they've gone green. >> fixes+nose pads
      A: Your surname?
      U: <surname|Prosser>.
      A: See you later.
      U: I only hope I can see you.
    - |
      U: <glasses=sunglasses|sunnies> <fixes+new lens|lens cracked> <store|perth> <day|sat> <time|11am> <surname|Kaur>
      A: Do you have a spare?
      U: <has_spare=true|yep>
    - |
      U: um <fixes+tightening|they keep sliding down my nose every two minutes> it's <glasses=reading|the ones i use for books>
      A: Which store?
      U: i bought them in york but i'm in <store|durham> now
    - |
      U: <fixes+new lens|Glass has big scratch, I need change it.> Is glasses <glasses=distance|for see far>.
      A: We'd keep them for five days. Do you have another pair?
      U: My name <surname|Popov>.
      A: Thank you. Do you have another pair?
      U: <has_spare=true|Yes, old one.>
      A: Monday at 10 am?
      U: Monday yes. 10 no, I have class. >> day=Monday
      A: 2:30 pm?
      U: Good. >> time=2:30 pm
    - |
      U: Would a new lens be expensive, if it came to that?
      A: From £60.
      U: Then I'll live with the scratch. Just <fixes+tightening|tighten them>, please.
    - |
      A: That's Mr Leach, at our Bath store on the 7th at 1 pm, for nose pads.
      U: It's <surname|Leech>, with two e's. Otherwise, yes. >> store=Bath; day=the 7th; time=1 pm; fixes+nose pads
    - |
      U: need <fixes+new arm|new arm> + <fixes+nose pads|pads>
      A: Which day?
      U: <day|weds>. <store=any|any branch>
      A: Noted.
      U: found the arm n screwed it back on so <fixes-new arm|not that>. needs <fixes+tightening|adjusting> tho
    - |
      U: I'd like <day|Friday> at <time|5:30 pm> in <store|Luton>.
      A: Luton closes at 5 pm. Bedford is open until 7 pm.
      U: Is there parking at Bedford?
      A: Yes, free.
      U: Then I'll go there. >> store=Bedford
    - |
      U: <has_spare=true|i've got a spare in the car> oh no the car's been sold <has_spare=false|so i haven't>
      A: We can lend you readers. When can you come?
      U: <day|tomorrow> <time=any|any time>
    - |
      U: It isn't the reading pair this time.
      A: Your other pair on record is for distance. That one?
      U: That's it. >> glasses=distance
    - |
      U: put me in <day|the 19th>
      A: Done.
      U: ugh jury duty. <day=none|take it out>
    - |
      U: Do I need an appointment, or can I just walk in?
      A: It's best to book. I have noon on Thursday.
      U: I'll check with my daughter, who drives me.

- task: firewood_delivery_slot
  about: Book a firewood delivery slot
  open: I'd like to book a log delivery | can you deliver some firewood | we need a load of logs
  slots:
    wood:
      kind: choice
      choices:
        hardwood: oak | ash
        softwood: pine | spruce
        mixed: assorted | blended
      questions: Which wood is wanted? | Wood type
      called: wood | type of wood
      ask: Hardwood, softwood or mixed? | Which wood?
      say: I'd like <> logs | make it <>
    bags:
      kind: integer
      range: 2-6
      questions: How many bulk bags of logs? | Bags of logs
      called: bags of logs
      ask: How many bags of logs? | How many bulk bags?
      say: I need <> bags of logs | send <> bulk bags
    kindling:
      kind: integer
      range: 2-10
      questions: How many nets of kindling? | Nets of kindling
      called: kindling | nets of kindling
      ask: How many nets of kindling? | And how much kindling?
      say: add <> nets of kindling | I'll take <> kindling nets
    day:
      kind: date
      questions: On which day is the delivery? | Date
      called: delivery day | day
      ask: Which day? | When shall we deliver?
      say: deliver on <> | I'm in on <>
      bits: on <>
    time:
      kind: time
      questions: At what time is the delivery? | Time
      called: time
      ask: What time? | What time suits?
      say: come at <> | <> would be best
    address:
      kind: address
      questions: Where is it delivered? | Address
      called: address
      ask: What's the address? | Where to?
      say: we're at <> | bring it to <>
      bits: to <>
    stack:
      kind: boolean
      questions: Should the driver stack the logs? | Stacking service
      called: stacking
      ask: Would you like them stacked? | Shall the driver stack them?
      "true": please stack them in the shed | I'd like them stacked
      "false": just tip them on the drive | I'll stack them myself
  dialogues:
    - |
      U: Could I have <bags|two> bags of <wood=hardwood|hardwood> and <kindling|four> nets of kindling?
      A: We're in your area on Tuesday at 8 am and Friday at 3 pm.
      U: Friday's, please. >> day=Friday; time=3 pm
      A: Would you like them stacked?
      U: <stack=false|I have two teenagers for that.>
      A: The address?
      U: <address|2 Quarry Cottages>.
      A: There's a discount on three bags.
      U: Oh, go on, then. The kindling stays as it is. >> bags=three
    - |
      U: <bags|1> bag <wood=softwood|pine>, <kindling|2> kindling, <address|14 Moor Ln>, <day|thurs>, <stack=false|tip on drive>
      A: What time?
      U: <time=any|any>
    - |
      U: we had four last winter and it was too many so <bags|three> and <wood=mixed|a bit of both kinds>
      A: Kindling?
      U: same number of those >> kindling=three
      A: Stacked?
      U: <stack=true|oh yes i'm eighty one>
    - |
      U: First time I have stove. Which wood burn longer?
      A: Hardwood burns longer, and softwood is cheaper.
      U: I take the one that burn longer. >> wood=hardwood
      A: How many bags?
      U: Address is <address|9 Forest Road>.
      A: Thanks. How many bags?
      U: <bags|2>
      A: Is 5 November OK?
      U: Yes OK. >> day=5 November
    - |
      U: Would five bags fit in a single garage?
      A: Only just.
      U: I won't risk it. Make it <bags|four>.
    - |
      A: That's six bags of logs and two nets of kindling, on Monday.
      U: Heavens, no. <bags|Two> bags and <kindling|six> nets. Monday is right. >> day=Monday
    - |
      U: <wood=hardwood|oak> x<bags|2> <day|sat>
      A: We're out of hardwood until December. Mixed?
      U: hm price?
      A: £85 a bag.
      U: ok do that >> wood=mixed
      A: 9 am or 1 pm?
      U: 1st >> time=9 am
      A: Stacking is £15.
      U: <stack=false|pass>
    - |
      U: Please add <kindling|five> nets of kindling to a delivery on <day|the 22nd>.
      A: Done.
      U: My husband has been chopping up pallets, so <kindling=none|cancel the kindling>.
    - |
      U: it's for my mum at <address|six church row> not my house and <stack=true|she can't lift so they'll need putting in the shed>
      A: Tomorrow at 11 am?
      U: she's at lunch club tomorrow do <day|wednesday> same time >> time=11 am
    - |
      A: Last year you had three bags of softwood, delivered to 40 Fell Side. The same again?
      U: Yes, but <wood=hardwood|ash> this time. >> bags=three; address=40 Fell Side
    - |
      U: is it kiln dried
      A: Yes, under 20% moisture. Would you like some on Friday?
      U: just comparing atm
    - |
      U: <wood=any|Whatever wood you have is fine.> <stack=false|Just leave it by the gate> at <time|4 pm>.
      A: Heavy rain is due.
      U: Then <stack=true|he'd better stack it under cover>.

- task: mediation_session
  about: Book a neighbour mediation session
  open: I'd like to arrange mediation | can we book a mediator | we need help settling a dispute with a neighbour
  slots:
    requester:
      kind: person
      questions: Who is asking for mediation? | First party
      called: own name
      ask: What's your name? | Who is making the request?
      say: my name is <> | I'm <>
    other_party:
      kind: person
      questions: Who is the other party? | Second party
      called: neighbour's name | other party
      ask: Who is the other party? | What's your neighbour's name?
      say: my neighbour is <> | the dispute is with <>
      bits: with <>
    issues:
      kind: choice
      multiple: true
      choices:
        noise: loud music | racket
        boundary: fence line | property line
        parking: blocked driveway | parked cars
        trees: overhanging branches | hedge
        pets: dog mess | animals
      questions: What is the dispute about? | Issues
      called: issues
      ask: What is it about? | What are the issues?
      say: we disagree about the <> | the problem is the <>
      bits: about the <>
    day:
      kind: date
      questions: On which day is the session? | Date
      called: day
      ask: Which day? | When can you both come?
      say: we can both do <> | <> is possible
      bits: on <>
    time:
      kind: time
      questions: At what time is the session? | Time
      called: time
      ask: What time? | Which time?
      say: <> suits us | let's meet at <>
      bits: at <>
    other_agreed:
      kind: boolean
      questions: Has the other party agreed to attend? | Other side's consent
      called: neighbour's agreement
      ask: Has your neighbour agreed to come? | Is the other side willing?
      "true": he's agreed to come | she's willing to take part
      "false": he hasn't agreed yet | I haven't asked her
    separate_rooms:
      kind: boolean
      questions: Should the parties sit in separate rooms? | Shuttle mediation
      called: separate rooms
      ask: Would you like separate rooms? | Shall we keep you apart?
      "true": I don't want to be in the same room | keep us apart
      "false": we can sit at one table | the same room is fine
  dialogues:
    - |
      U: My name is <requester|Judith Crane>. My neighbour, <other_party|Barry Tull>, <issues+boundary|has put his new fence a foot into my garden>.
      A: Has he agreed to mediation?
      U: <other_agreed=true|Grudgingly, yes.>
      A: Would you like separate rooms?
      U: <separate_rooms=false|I'd like to look him in the eye.>
      A: We have March 3 at 10 am or March 5 at 6 pm.
      U: He works days, so the evening one. >> day=March 5; time=6 pm
      A: Is there anything else to discuss?
      U: His <issues+trees|leylandii hedge>, while we're at it.
    - |
      U: <issues+noise|noise> + <issues+parking|parking>, me <requester|Al Finch> vs <other_party|Kay Dobbs>, <separate_rooms=true|separate rooms>, <day|fri>
      A: Has she agreed?
      U: <other_agreed=false|not yet>
    - |
      U: <issues+pets|her cats use my veg patch as a toilet> she's at number eight <other_party|maureen platt>
      A: And your name?
      U: she's lovely otherwise no noise or anything
      A: I'm glad. Your name?
      U: <requester|ted harker>
    - |
      U: Neighbour upstairs <issues+noise|play drums every night>. <separate_rooms=true|I am afraid to sit with him.>
      A: We'll keep you apart. Is Tuesday at 2 pm possible?
      U: I must ask him first.
      A: Of course.
      U: <other_agreed=true|He say he will come>, and that time is good. >> day=Tuesday; time=2 pm
    - |
      U: What would happen if she refused to attend?
      A: We couldn't go ahead. Has she refused?
      U: <other_agreed=false|I haven't plucked up the courage to ask.>
    - |
      A: I have Paul Ince as the requester and Dina Ross as the other party, about parking.
      U: I'm Dina, and Paul is the neighbour. It is about parking, yes. >> requester=Dina Ross; other_party=Paul Ince; issues+parking
    - |
      U: <issues+trees|branches> n <issues+boundary|fence line>
      A: Name?
      U: <requester|Roz Amin>
      A: The 9th, the 11th or the 16th?
      U: not the first two >> day=the 16th
      A: Time?
      U: <time=any|any>
      A: Separate rooms?
      U: <separate_rooms=false|no were civil>
      A: Booked.
      U: he just cut the tree back!! <issues-trees|take that off>
    - |
      U: <other_agreed=true|He has said he'll come> on <day|June 12> at <time|3 pm>.
      A: That's reserved.
      U: We've had another row, and <other_agreed=false|now he says he won't>. <day=none|Release the date> and <time=none|the time>.
    - |
      U: <separate_rooms=false|same room's fine> actually no i'll lose my temper <separate_rooms=true|put us in different ones>
      A: Understood. Which day?
      U: <day|thursday> at <time|eleven in the morning>
    - |
      U: It isn't about the dog, whatever he's told you.
      A: He mentioned noise as well. Is it that?
      U: Yes, that's the real issue. >> issues+noise
    - |
      U: is it legally binding
      A: Only if you both sign. Shall I book Monday?
      U: gonna talk to my solicitor 1st
    - |
      U: The house belongs to a Mr Singh, but my quarrel is with his tenant, <other_party|Luke Barr>, who <issues+parking|leaves his van across my drive>. <separate_rooms=any|I don't mind how we're seated.>
      A: Could you do tomorrow at 9 am?
      U: The time, yes, but on <day|Saturday>. >> time=9 am

- task: sauna_cabin_slot
  about: Book a private sauna session
  open: I'd like to book the sauna | do you have a sauna slot free | can we reserve a sauna cabin
  slots:
    cabin:
      kind: choice
      choices:
        finnish: wood-fired | traditional
        infrared: radiant | low-heat
        steam: hammam | wet
      questions: Which cabin is booked? | Sauna type
      called: cabin | sauna type
      ask: Which cabin? | Finnish, infrared or steam?
      say: we'd like the <> cabin | the <> one please
    people:
      kind: integer
      range: 1-8
      questions: How many people are coming? | Bathers
      called: number of people
      ask: How many people? | How many of you?
      say: there are <> of us | <> people are coming
      bits: for <>
    towels:
      kind: integer
      range: 1-8
      questions: How many towels are hired? | Towel count
      called: towels | number of towels
      ask: How many towels? | How many towels shall I put out?
      say: we need <> towels | put out <> towels
      bits: with <> towels
    day:
      kind: date
      questions: On which day is the session? | Date
      called: day
      ask: Which day? | When would you like to come?
      say: we'll come on <> | <> please
      bits: on <>
    start:
      kind: time
      questions: When does the session start? | Start time
      called: start time
      ask: From what time? | When would you like to start?
      say: we'll start at <> | we can get there for <>
      bits: from <>
    end:
      kind: time
      questions: When does the session end? | End time
      called: end time
      ask: Until when? | What time will you finish?
      say: we'll finish at <> | we want it until <>
      bits: until <>
    plunge:
      kind: boolean
      questions: Is the cold plunge wanted? | Ice bath
      called: cold plunge | ice bath
      ask: Would you like the cold plunge? | Shall we fill the ice bath?
      "true": fill the ice bath | we want the cold plunge
      "false": no cold plunge | nothing cold for us
  dialogues:
    - |
      U: I'd like <cabin=finnish|the one with the log stove> for <people|four> of us on <day|Sunday>.
      A: It's free from 10 am to 11 am, or from 7 pm to 8:30 pm.
      U: The longer slot, please. >> start=7 pm; end=8:30 pm
      A: How many towels?
      U: One each. >> towels=four
      A: And the cold plunge?
      U: <plunge=false|I'm coming to get warm, thank you.>
      A: Booked.
      U: A friend is joining us, so we're <people|five>. She'll bring her own towel.
    - |
      U: <cabin=infrared|infrared> <people|1> person <day|today> <start|6pm>-<end|7pm> <plunge=true|+ plunge> <towels|2> towels
      A: Booked.
      U: ty
    - |
      U: it's a hen do there's <people|seven> of us and <plunge=true|the bride wants to do that wim hof freezing thing>
      A: Which cabin?
      U: <cabin=any|whichever fits us all>
      A: Saturday from 2 pm?
      U: saturday yes but we've got lunch so from <start|four pm> >> day=Saturday
    - |
      U: We want <cabin=steam|room with vapour, like Turkish bath>. <people|2> persons.
      A: Which day?
      U: From <start|5 pm> to <end|6 pm>.
      A: On which day?
      U: <day|Friday>.
      A: Towels?
      U: <towels|4> please.
      A: Cold plunge?
      U: <plunge=false|No no no.>
    - |
      U: Is the infrared gentler, if I were to bring my mother one day?
      A: Yes, much.
      U: I'll remember that. This time I'd like the <cabin=finnish|Finnish>.
    - |
      A: That's three people and six towels, on the 4th from 1 pm until 2 pm.
      U: It's <people|six> people and <towels|three> towels. The rest is right. >> day=the 4th; start=1 pm; end=2 pm
    - |
      U: <day|thurs> <start|8pm> til <end|10pm>
      A: We close at 9:30pm.
      U: ok til then, n start <start|7:30pm> >> end=9:30pm
    - |
      U: We'd like <towels|three> towels and <plunge=true|the ice bath>.
      A: Towels are £4 each.
      U: <towels=none|Cancel those>, as we'll bring our own. Keep the ice bath.
    - |
      U: <cabin=steam|steam> no sorry my glasses'll fog <cabin=infrared|infrared> on <day|the eleventh>
      A: From what time?
      U: <start=any|don't mind>
    - |
      U: What's free tomorrow?
      A: Only the steam cabin, from 3 pm.
      U: Do we need swimsuits?
      A: Yes, please.
      U: All right, we'll take what you have. >> day=tomorrow; cabin=steam; start=3 pm
      A: Until 4 pm?
      U: Make it <end|4:30 pm>.
    - |
      U: how cold is the plunge
      A: 4 degrees. Want it?
      U: ask me on the day lol
    - |
      A: Last time you had the Finnish cabin for two, with the plunge.
      U: The same again on <day|December 27>, but <plunge=false|without the plunge>. >> cabin=finnish; people=two
