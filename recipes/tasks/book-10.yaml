- task: infant_feeding_visit
  about: Book a postnatal feeding support visit
  open: I'd like to see a feeding specialist | can I book a lactation consultation | we need help with feeding our baby
  slots:
    mother:
      kind: person
      questions: What is the mother's name? | Mother
      called: mother's name
      ask: What's the mother's name? | And Mum's name?
      say: the mother is <> | I'm the mum, <>
    baby:
      kind: first_name
      questions: What is the baby's name? | Baby
      called: baby's name
      ask: What's the baby's name? | Who's the little one?
      say: the baby is called <> | we've named her <>
      bits: for baby <>
    born:
      kind: past_date
      questions: When was the baby born? | Baby's birth date
      called: birth date
      ask: When was the baby born? | What's the baby's date of birth?
      say: he was born on <> | she arrived on <>
    issues:
      kind: choice
      multiple: true
      choices:
        latching: attachment | positioning
        pain: soreness | discomfort
        low supply: milk production | making too little milk
        pumping: expressing | using the pump
        weight gain: slow growth | weight loss
      questions: What is help needed with? | Feeding issues
      called: issues | concerns
      ask: What would you like help with? | What's the difficulty?
      say: we're struggling with <> | I need advice on <>
      bits: about <>
    day:
      kind: date
      questions: On which day is the consultation? | Visit date
      called: day
      ask: Which day? | When would you like the visit?
      say: could someone come on <> | <> would be best
      bits: on <>
    time:
      kind: time
      questions: At what time is the consultation? | Time
      called: time
      ask: What time? | Which time suits?
      say: the next feed is due at <> so then | <> would suit
      bits: at <>
    home_visit:
      kind: boolean
      questions: Is it a home visit? | Visit at home rather than at the clinic
      called: home visit
      ask: Would you like a home visit? | Shall we come to you?
      "true": please come to the house | I can't get out yet
      "false": we'll come to the clinic | no need to come to us
  dialogues:
    - |
      U: My daughter <baby|Ivy> was born on <born|March 2>, and <issues+latching|she keeps slipping off and won't stay on>.
      A: Is it painful as well?
      U: Very. >> issues+pain
      A: Would you like a home visit?
      U: <home_visit=true|I had a caesarean and can't drive, so yes.>
      A: We have today at 4 pm or tomorrow at 9:30 am.
      U: The sooner one, please. >> day=today; time=4 pm
      A: And your name?
      U: <mother|Claire Dunmore>.
      A: We'll see you soon.
      U: Thank you so much. I've had three hours' sleep.
    - |
      U: <issues+pumping|pumping> help, back at work on the 20th. <home_visit=false|clinic is fine>. <day|thurs> <time|1pm>. <mother|Tia Brooks>
      A: Baby's name?
      U: <baby|jonah>
    - |
      U: hi i'm the dad mike i'm ringing for my wife <mother|anna keller> the baby came <born|last sunday> and <issues+weight gain|he's dropped ten percent and isn't putting it back on>
      A: What's his name?
      U: we haven't picked one yet
      A: That's fine. Tomorrow at 11 am, at home?
      U: yes to all of that >> day=tomorrow; time=11 am; home_visit=true
    - |
      U: <issues+low supply|I think my milk is not enough.> Baby name <baby|Aarav>, born <born|14 January>.
      A: Can you come to the clinic on Monday?
      U: Monday yes, but <home_visit=true|better you come my home>, I have also other child. >> day=Monday
    - |
      U: If I wanted to start expressing later on, would that be a separate session?
      A: We can cover it in the same one. Shall I add it?
      U: Not yet. It's just the <issues+pain|soreness> for now.
    - |
      A: I have Rose Allen and baby Grace, on Wednesday at 2 pm.
      U: I'm <mother|Grace Allen>, and the baby is <baby|Rose>. The appointment's right. >> day=Wednesday; time=2 pm
    - |
      U: <issues+latching|latch> + <issues+low supply|supply>
      A: When was the baby born?
      U: due on the 10th, came <born|the 4th>
      A: Which day would you like?
      U: <day=any|any> im not going anywhere
      A: Friday at 10 am or 3 pm?
      U: pm >> day=Friday; time=3 pm
      A: Booked.
      U: midwife just said <issues-low supply|supply is fine so scrap that>
    - |
      U: <home_visit=true|Could someone come to us> on <day|the 16th>?
      A: Home visits are £40 more.
      U: Oh. <home_visit=false|My mother can drive us in, then.>
    - |
      U: it's <baby|elsie> e l s i e and we'd like <time|half past ten in the morning>
      A: I only have 8 am.
      U: no chance we'll be up by then <time=none|just take the time off> and ring me
    - |
      U: Is it all right if my partner sits in?
      A: Of course. Would Tuesday suit you both?
      U: He's away on Tuesday. What about <day|Saturday>?
      A: Yes. What time?
      U: <time=any|Any time. Day and night are all the same to us now.>
    - |
      U: no pain at all thankfully just want to check <issues+weight gain|shes gaining ok>. born <born|yesterday>
      A: Congratulations! Your name?
      U: <mother|Bea Costa>
    - |
      A: The ward has referred you, Ms Hale, for help with latching and pumping. Is that right?
      U: Only the second. We've sorted out the first. >> issues+pumping
      A: Good. I could do June 9 at 12 noon.
      U: I'll have to see about that. My full name is <mother|Josie Hale>, by the way.
      A: Thank you.
      U: Yes, the June slot will work. >> day=June 9; time=12 noon

- task: ice_skating_coach
  about: Book a private skating lesson at a rink
  open: I'd like a skating lesson | can I book some time with a skating coach | do you do private lessons on the ice
  slots:
    discipline:
      kind: choice
      choices:
        basics: learn-to-skate | fundamentals
        figure: artistic | freestyle
        hockey: stick and puck | power skating
        speed: short track | racing
      questions: Which kind of skating is taught? | Discipline
      called: discipline | type of lesson
      ask: Which kind of skating? | What would you like to work on?
      say: I want a <> lesson | it's for <> coaching
      hints:
        basics: I just want to let go of the barrier
        figure: she wants to learn spins and jumps
    skaters:
      kind: integer
      range: 1-4
      questions: How many people take the lesson? | Number of skaters
      called: number of skaters
      ask: How many skaters? | How many will be on the ice?
      say: <> of us will skate | the number skating is <>
    spectators:
      kind: integer
      range: 1-6
      questions: How many people come to watch? | Number of spectators
      called: number of spectators | spectators
      ask: How many will be watching? | Any spectators?
      say: <> will just watch | we need seats for <> watching
    coach:
      kind: first_name
      questions: Which coach is wanted? | Coach
      called: coach
      ask: Which coach? | Do you have a coach in mind?
      say: we'd like coach <> | book <> to teach us
      bits: with <>
    day:
      kind: date
      questions: On which day is the lesson? | Date
      called: day
      ask: Which day? | When would you like it?
      say: we can come on <> | <> please
      bits: on <>
    time:
      kind: time
      questions: At what time is the lesson? | Time
      called: time
      ask: What time? | Which session?
      say: <> suits us | we can be on the ice at <>
      bits: at <>
    hire:
      kind: choice
      multiple: true
      choices:
        skates: blades | ice boots
        helmet: head protection | hard hat
        pads: knee guards | elbow guards
        locker: storage | cubby
      questions: What is hired from the rink? | Rental items
      called: hire items | rentals
      ask: Do you need to hire anything? | Any rentals?
      say: we'll need the <> | add the <> to the booking
  dialogues:
    - |
      U: I'm 52, and <discipline=basics|I'd like to learn to get round the rink without holding on>.
      A: Good for you! Just you?
      U: My sister too, so <skaters|two>. And <spectators|one> watching, which is her husband.
      A: Katya has Sunday at 8 am, and Will has Monday at 7 pm.
      U: I'm not getting up early on a Sunday. The other, please. >> coach=Will; day=Monday; time=7 pm
      A: Will you need skates and helmets?
      U: Both, definitely. >> hire+skates; hire+helmet
      A: Knee pads?
      U: No, we have some from gardening.
    - |
      U: <discipline=hockey|hockey> <skaters|1> kid <day|sat> <time|6:30am> coach <coach|brett>, has own gear
      A: Need a locker?
      U: ya >> hire+locker
    - |
      U: so there's five of us coming but only <skaters|three> skating the other <spectators|two> are grandparents
      A: Which kind of lesson?
      U: <discipline=figure|they've been watching the olympics and want to do the twirls>
    - |
      U: In my country I did <discipline=speed|speed skating>. I want start again. <coach=any|Any trainer is good.>
      A: Wednesday at 9 pm?
      U: Is late, but OK. >> day=Wednesday; time=9 pm
    - |
      U: Would we need helmets if we were doing figure skating?
      A: They're optional for adults.
      U: I see. We haven't decided on the type of lesson yet, but we'd like <day|December 12>.
    - |
      A: That's three skaters and one spectator, on Friday at 5 pm with Dana.
      U: It's <skaters|one> skater and <spectators|three> watching, poor child. The rest is right. >> day=Friday; time=5 pm; coach=Dana
    - |
      U: need <hire+skates|skates> sz 6 + <hire+pads|pads>
      A: Which day?
      U: <time|4pm>
      A: On which day?
      U: <day|tues>
      A: Marco is on then. OK?
      U: had him, too shouty. is <coach|jen> in
      A: Yes, at 4:30pm.
      U: ok that >> time=4:30pm
      A: Done.
      U: swap <hire-pads|pads> for a <hire+helmet|helmet>
    - |
      U: I'd like a <discipline=figure|figure> lesson with <coach|Oksana>, for <skaters|two>, on <day|the 30th>.
      A: Oksana has left the rink.
      U: What a shame. <coach=none|Take her name off>, and I'll ask around for a recommendation.
    - |
      U: not hockey he did hockey last year now it's <discipline=speed|the racing one>
      A: We have 10 am, 11 am or 2 pm.
      U: the one after lunch >> time=2 pm
    - |
      U: Please book <day|tomorrow>, <time=any|whatever time is quietest>, with <hire+skates|skate hire> and <hire+locker|somewhere to leave our bags>.
      A: Certainly.
      U: Our neighbour is lending us skates and minding the bags, so <hire=none|we don't need to hire anything>.
    - |
      U: is it cold in there
      A: About 10 degrees, so bring gloves. Shall I book Thursday?
      U: will ask the kids first
    - |
      U: We had a lesson on the 2nd and would like to repeat it on <day|the 9th>.
      A: That was basics, for four, with Leon at 3:15 pm.
      U: All the same, except that we'll be <skaters|three>. >> discipline=basics; coach=Leon; time=3:15 pm

- task: plasterer_job
  about: Book a plasterer for a job at home
  open: I need a plasterer | could I book someone to do some plastering | I've got walls that need sorting
  slots:
    job:
      kind: choice
      choices:
        skim: smooth coat | re-skim
        patch repair: filling | hole repair
        rendering: exterior coat | outside finish
        coving: cornice | ceiling moulding
      questions: What kind of plastering is needed? | Job type
      called: job | type of work
      ask: What sort of job is it? | What needs doing?
      say: I need some <> work | it's a <> job
      hints:
        patch repair: somebody put a foot through the ceiling
        skim: I want the textured finish made flat
    rooms:
      kind: text
      multiple: true
      examples: living room | landing | nursery | kitchen | stairwell | spare room | hallway | master bedroom
      questions: Which rooms are to be plastered? | Rooms
      called: rooms
      ask: Which rooms? | Where is the work?
      say: it's in the <> | the <> needs doing
      bits: in the <>
    start_day:
      kind: date
      questions: On which day does the work start? | Start date
      called: start date | start
      ask: When can we start? | Which day should he begin?
      say: he can start on <> | begin on <>
      bits: starting <>
    done_by:
      kind: date
      questions: By which day must it be finished? | Completion date
      called: finish date | deadline
      ask: When must it be finished? | Do you have a deadline?
      say: it must be finished by <> | I need it done before <>
      bits: finished by <>
    area:
      kind: number
      range: 2-80
      questions: How many square metres are there? | Area in square metres
      called: area | size
      ask: How many square metres? | What's the area?
      say: it's about <> square metres | I measured <> square metres
    contact:
      kind: phone
      questions: What is the customer's phone number? | Contact number
      called: number | phone number
      ask: What's your number? | Best number to reach you?
      say: ring me on <> | my number is <>
    furnished:
      kind: boolean
      questions: Is there furniture in the rooms? | Rooms furnished
      called: furniture
      ask: Is there furniture in there? | Are the rooms furnished?
      "true": the furniture is still in there | you'll have to work round the wardrobe
      "false": the rooms are empty | we've cleared everything out
  dialogues:
    - |
      U: We've stripped the wallpaper in the <rooms+|living room> and <rooms+|hall>, and the walls need <job=skim|skimming>.
      A: Roughly how many square metres?
      U: About <area|45>.
      A: I could start on May 5 or May 19.
      U: The decorator comes on May 21, so the earlier one. It has to be done by <done_by|May 12> to dry out. >> start_day=May 5
      A: Is there furniture in there?
      U: <furnished=false|It's all in storage.>
      A: Your number?
      U: <contact|07700 900238>.
    - |
      U: <job=patch repair|hole in ceiling> <rooms+|kitchen> <area|1> sqm, <start_day|mon>? <contact|555-0119>
      A: Can't do Monday. Wednesday?
      U: ok >> start_day=Wednesday
    - |
      U: yeah it's <job=rendering|the outside of the house the coating's all blown and falling off>
      A: What's the area?
      U: it needs doing before <done_by|the first of november>
      A: Understood. And the area?
      U: thirty square metres maybe <area|thirty five> say thirty five
    - |
      U: I want <job=coving|decoration strip between wall and ceiling> in <rooms+|bedroom>. <furnished=true|Bed is inside, too heavy for move.>
      A: When can we start?
      U: <start_day=any|When you want.>
    - |
      U: Would it be much more if we did the landing as well?
      A: About £200. Shall I include it?
      U: No, just the <rooms+|nursery> for now. The baby's due on the 28th, so it must be finished by <done_by|the 14th>.
    - |
      A: So we start on Tuesday and finish by Friday: a skim of the dining room, 20 square metres.
      U: It's <area|28> square metres. Everything else is right. >> start_day=Tuesday; done_by=Friday; job=skim; rooms+dining room
    - |
      U: <job=skim|reskim> <rooms+|bathroom> <rooms+|box room> <rooms+|stairs>
      A: Furniture?
      U: <furnished=false|empty>
      A: Start on the 6th?
      U: maybe. whats ur day rate
      A: £220.
      U: ok the 6th it is. <rooms-bathroom|skip bathroom> were tiling it >> start_day=the 6th
      A: Number?
      U: <contact|07700 900>
      U: <contact~|871>
    - |
      U: Could he start on <start_day|August 3> and be finished by <done_by|August 7>?
      A: He could start then, but he can't promise the finish.
      U: Our guests have cancelled anyway, so <done_by=none|there's no longer a deadline to note>.
    - |
      U: <furnished=false|the room's empty> well apart from the piano and two sofas so <furnished=true|no it's not is it>
      A: We'll sheet them. Which room?
      U: the <rooms+|front room>
    - |
      U: It isn't a big job, and it's not rendering.
      A: A patch repair, perhaps?
      U: Yes, that's the term. >> job=patch repair
      A: He could do it all on Thursday.
      U: Good. Start and finish on that day, then. >> start_day=Thursday; done_by=Thursday
    - |
      U: dont use the number ending 442 use <contact|0117 496 0903>
      A: Updated. Are you ready to book a start date?
      U: not till the sparky is done
    - |
      U: You did my sister's kitchen beautifully. I'd like <job=coving|cornicing> in my <rooms+|lounge>, from <start_day|the 10th>.
      A: While he's there, shall he do the hallway too?
      U: Go on, then. And sorry, I meant <start_day|the 17th>. >> rooms+hallway

- task: citizenship_ceremony
  about: Book a place at a citizenship ceremony
  open: I need to book my citizenship ceremony | I've had my approval letter and want a ceremony date | can I arrange my oath ceremony
  slots:
    name:
      kind: person
      questions: What is the new citizen's name? | Candidate
      called: name
      ask: What's your full name? | Name as on the letter?
      say: my name is <> | the letter is addressed to <>
    reference:
      kind: code
      questions: What is the reference on the invitation letter? | Case reference
      called: reference | reference number
      ask: What's the reference on your letter? | Your reference, please?
      say: my reference is <> | the letter says <>
    ceremony:
      kind: choice
      choices:
        group: shared | standard
        private: individual | personal
      questions: Which kind of ceremony is wanted? | Ceremony type
      called: ceremony type | type
      ask: Group or private? | Which kind of ceremony?
      say: I'd like a <> ceremony | the <> one please
      hints:
        group: I'm happy to do it with everyone else
        private: I want it with only my family there
    wording:
      kind: choice
      choices:
        oath: religious version | sworn version
        affirmation: non-religious version | secular version
      questions: Will the candidate swear or affirm? | Oath or affirmation
      called: wording | pledge
      ask: Oath or affirmation? | Will you swear or affirm?
      say: I'll take the <> | I prefer the <>
      hints:
        oath: I want to swear by God
        affirmation: please leave God out of it
    guests:
      kind: integer
      range: 1-10
      questions: How many guests are coming? | Guests
      called: number of guests | guests
      ask: How many guests? | How many people are you bringing?
      say: I'm bringing <> guests | <> people will come to watch
      bits: with <> guests
    day:
      kind: date
      questions: On which day is the ceremony? | Date
      called: date | day
      ask: Which date? | When would you like it?
      say: I'd like it on <> | <> is good for me
      bits: on <>
    time:
      kind: time
      questions: At what time is the ceremony? | Time
      called: time
      ask: What time? | Which sitting?
      say: the <> sitting please | I can come at <>
      bits: at <>
    photo:
      kind: boolean
      questions: Is an official photograph ordered? | Official photo
      called: official photo | photograph
      ask: Would you like an official photograph? | Shall I book the photographer?
      "true": I'd like the official photo | I want a picture with the mayor
      "false": no official photo | we'll take our own pictures
  dialogues:
    - |
      U: My approval letter came today, after 11 years here! I'm <name|Adaeze Obi>, reference <reference|CZ48120>.
      A: Congratulations! There's a group ceremony on June 4 at 11 am, or a private one on May 28 at 3 pm.
      U: I'd like to share it with the others, so the first. >> ceremony=group; day=June 4; time=11 am
      A: Oath or affirmation?
      U: <wording=oath|I'd like to swear on my Bible.>
      A: How many guests?
      U: <guests|Four>.
      A: The limit is two at group ceremonies.
      U: <guests|Two> it is, then.
      A: An official photograph?
      U: <photo=true|Oh yes. My mother will want one.>
    - |
      U: ref <reference|NB7731K>, <ceremony=private|private>, <wording=affirmation|affirm>, <day|fri> <time|10am>, <photo=false|no pic>
      A: Name?
      U: <name|Jonas Weber>
    - |
      U: Hello, I receive letter, must do ceremony before 3 months. What is different, oath and affirmation?
      A: The oath mentions God and the affirmation doesn't.
      U: I take without God. >> wording=affirmation
      A: Is 12 March all right?
      U: My name <name|Li Na>.
      A: Thank you. And 12 March?
      U: Yes is all right. >> day=12 March
    - |
      U: um i get really anxious in crowds so <ceremony=private|is there a way to do it on my own>
      A: Yes, for £150. How many guests?
      U: just <guests|one> my wife
      A: Tuesday at 9:30 am or 2 pm?
      U: morning get it over with >> day=Tuesday; time=9:30 am
    - |
      U: If I chose a private ceremony, could I bring twenty people?
      A: Up to ten.
      U: I'll talk it over with the family. My reference is <reference|HX90215>.
    - |
      A: I have Carlos Mendes, taking the oath on the 18th at 2:30 pm, with three guests.
      U: It should be the <wording=affirmation|affirmation>. The rest is correct. >> name=Carlos Mendes; day=the 18th; time=2:30 pm; guests=three
    - |
      U: <ceremony=any|group or private dont mind>, need it before my trip on aug 20
      A: Aug 6 or Aug 13?
      U: 2nd one >> day=Aug 13
      A: Time?
      U: <time=any|any>
      A: Photo?
      U: <photo=true|ya>
      A: It's £25.
      U: oh <photo=false|nah then, got a phone>
    - |
      U: My husband, Tariq, is already booked, and I'd like to be with him. I'm <name|Samira Aziz>.
      A: He's in the group ceremony on October 1 at 10:30 am.
      U: Put me in that one, please. >> ceremony=group; day=October 1; time=10:30 am
    - |
      U: reference is <reference|p l four four nine two> sorry <reference|p l four four two nine>
      A: Found it. How many guests?
      U: <guests|three> no wait <guests=none|don't put a number yet> i don't know who's flying in
    - |
      U: I'd like <day|Thursday> at <time|noon>.
      A: Ceremonies are held on Wednesdays only, at noon or 4 pm.
      U: <day|Wednesday>, then, at the time I said.
    - |
      U: do i have to sing
      A: Only if you want to. Shall I book the group ceremony?
      U: lol ok yes >> ceremony=group
    - |
      U: The letter has my maiden name, Petrova, but I'm now <name|Irina Walsh>. <wording=any|I don't mind which words I say.>
      A: Noted. Would you like the photographer?
      U: <photo=false|My son is bringing his camera, so there's no need.> He'll be one of <guests|five> guests.
