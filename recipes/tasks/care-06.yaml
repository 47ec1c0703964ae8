- task: hearing_aid_clinic
  about: Get a hearing aid seen to
  open: my hearing aid's playing up | I need the audiology clinic | could someone look at my hearing aids
  slots:
    side:
      kind: choice
      choices:
        left: left-hand
        right: right-hand
        both: left and right
      questions: Which ear is affected? | Side of the faulty aid | Left, right or both
      called: side | ear
      ask: Which ear? | Is it the left, the right or both?
      say: the trouble is with <> | it's <> that needs looking at
      hints:
        both: neither of them is working | the pair of them have gone
    fault:
      kind: text
      examples: constant whistling | cracked tubing | no sound at all | battery door snapped | crackling | keeps cutting out | muffled speech | won't charge
      questions: What is wrong with the aid? | Fault description | The problem in the patient's words
      called: fault | problem
      ask: What's it doing? | What seems to be wrong?
      say: the problem is <> | put the fault down as <>
    service:
      kind: choice
      choices:
        clinic visit: face-to-face appointment | trip to the clinic
        home visit: house call | call-out
        postal repair: mail-in repair | repair by post
      questions: How will the repair be handled? | Service route | Clinic, home or post
      called: type of appointment | arrangement
      ask: Will you come in, post it, or shall we visit? | How would you like it dealt with?
      say: I'd prefer a <> | arrange a <>
      hints:
        home visit: I'm housebound so you'd have to come to me
        postal repair: I'll pop it in a padded envelope
        clinic visit: I'll bring it in myself
    serial:
      kind: digits
      range: 7-8
      questions: What is the aid's serial number? | Device serial | Number printed on the aid
      called: serial number | serial
      ask: Can you read me the serial number? | What's the number on the aid?
      say: the serial is <> | the number on the casing is <>
    text_number:
      kind: phone
      questions: Which number should texts go to? | Mobile for SMS | Patient's contact number
      called: mobile | phone number
      ask: Which number can we text? | Your mobile?
      say: text me on <> | my mobile is <>
    loaner:
      kind: boolean
      questions: Is a loan aid needed? | Temporary replacement wanted | Whether to lend a device during repair
      called: loan aid | loaner
      ask: Would you like a loan aid meanwhile? | Need a temporary one?
      "true": I'll need one to borrow | I can't manage without so lend me one | a loaner would help
      "false": I've a spare in the drawer | no need to lend me one | I'll cope without for a week
    day:
      kind: date
      questions: On which day is the appointment? | Appointment date
      called: day | appointment date
      ask: Which day? | When suits you?
      say: <> suits me | let's have it on <>
      bits: on <>
  dialogues:
    - |
      U: The right one is perfect. The <side=left|other> has a <fault|dreadful whistle>.
      A: Could you come into the clinic on Friday?
      U: Friday yes, but <service=home visit|you'll have to come to me>, I don't drive now. >> day=Friday
    - |
      A: serial number please
      U: hang on where's me glasses <serial|two two eight one>
      A: go on
      U: <serial~|nine oh four>
      A: and a loan aid
      U: <loaner=false|no i've still got me old ones>
    - |
      U: <side=both|both> aids, <fault|not charging>. txt <text_number|07700 900418>, dont ring i cant hear it
      A: You could post them to us.
      U: and be deaf for a fortnight? no
    - |
      U: My father's aid, serial <serial|5510238>, has <fault|water damage>. He wore it in the bath on Sunday.
      A: Is it the left?
      U: Right, the left. >> side=left
      A: We can lend him one.
      U: <loaner=true|That would be most helpful>.
    - |
      U: <service=clinic visit|I'll come in> on <day|March 11>
      A: Booked. There's parking for two hours.
      U: On reflection <service=postal repair|I'll mail it>, so <day=none|cancel that date>.
    - |
      A: Shall we text the number ending 221?
      U: No, that's my late husband's. Use <text_number|087 555 0142>.
      A: And which day?
      U: <day=any|Sure they're all the same to me>
    - |
      U: it's the <side=right|right> one it <fault|keeps cutting out>
      A: left one cutting out
      U: <side=right|right> i said honestly who's the deaf one here
    - |
      U: Number's <text_number|0412 555 873> and the serial's <serial|80417726>
      A: Thanks. I can offer a home visit on 2 May or the clinic tomorrow.
      U: Whichever's sooner, so the second >> service=clinic visit; day=tomorrow
    - |
      U: I said <fault|crackling> to the receptionist so put that
      A: Is there any sound at all now?
      U: No actually. Change it to <fault|completely dead>.
      A: Loan aid?
      U: Do they cost anything?
    - |
      U: <service=any|Post, clinic, home, I don't care how>, just fix it. Serial <serial|3309127>.
      A: That serial belongs to a remote control.
      U: Oh. <serial=none|Ignore it> then. I'll get my daughter to look on Saturday.

- task: swim_school
  about: Enrol a child in swimming lessons
  open: I'm after swimming lessons for my kid | can I enrol my child in swim school | any spaces in the learn-to-swim programme
  slots:
    swimmer:
      kind: first_name
      questions: What is the child's name? | Swimmer's first name | Who is having the lessons
      called: child's name | swimmer
      ask: What's your child's name? | Who are the lessons for?
      say: the lessons are for <> | my son's called <>
      bits: for <>
    age:
      kind: integer
      range: 3-14
      questions: How old is the child? | Swimmer's age in years
      called: age
      ask: How old are they? | Age?
      say: she's <> years old | he's just turned <>
    ability:
      kind: choice
      choices:
        beginner: non-swimmer | total novice
        improver: middling swimmer | intermediate
        advanced: strong swimmer | squad-level swimmer
      questions: What is the child's level? | Swimming ability | Class level
      called: level | class
      ask: How well can they swim? | Which level?
      say: she's a <> | I'd call him a <>
      hints:
        beginner: he's never been out of armbands | she won't put her face in the water
        improver: she can just about manage a width | he swims a bit but it's scrappy
        advanced: she does forty lengths for fun | he's got all four strokes and tumble turns
    days:
      kind: choice
      multiple: true
      choices:
        Monday: Mondays | Mon
        Wednesday: Wednesdays | Weds
        Friday: Fridays | Fri
        Saturday: Saturdays | Sat
      questions: On which days will the child attend? | Lesson days | Weekly class days
      called: days | lesson days
      ask: Which days? | What days can you make?
      say: we can do <> | sign us up for <>
      bits: on <>
    lesson_time:
      kind: time
      questions: At what time is the lesson? | Class start time
      called: time | lesson time
      ask: What time? | Which class time?
      say: the <> class please | we could be poolside at <>
      bits: at <>
    parent:
      kind: person
      questions: Who is the parent or guardian? | Responsible adult's name | Account holder
      called: parent's name | guardian
      ask: And your name? | Who's the parent?
      say: I'm the mum, <> | the guardian is <> | put the account under <>
    parent_email:
      kind: email
      questions: What is the parent's email? | Email for the enrolment pack
      called: email | email address
      ask: Your email? | Where do we send the pack?
      say: email me at <> | send the pack to <>
  dialogues:
    - |
      U: My eldest is 11 and swims like a fish, but <swimmer|Archie>, who's <age|six>, <ability=beginner|clings to the side and screams>.
      A: We have Mondays and Wednesdays at 4 pm.
      U: Just the Wednesdays, that time's good >> days+Wednesday; lesson_time=4 pm
    - |
      U: <days+Monday|mon> <days+Friday|fri> <days+Saturday|sat>
      A: Three a week, great.
      U: <days-Saturday|not sat> actually, footy
    - |
      U: hi it's <parent|karen doyle> calling about <swimmer|saoirse>
      A: could i have an email
      U: <parent_email|k doyle eighty at eircom dot net>
      A: i'd suggest the advanced class
      U: ah no she's not that good <ability=improver|one below that>
    - |
      A: Which days, and what time?
      U: <days=any|Any days>, <lesson_time=any|any timing>. It is summer vacation.
      A: Child's age?
      U: <age|9>. Will be 10 in December.
    - |
      U: We can't do Fridays.
      A: Saturday at 8:30 am or 10:15 am?
      U: Nobody in this house is up for the first one. The other. >> days+Saturday; lesson_time=10:15 am
    - |
      U: Enrolling <swimmer|Maya>, guardian <parent|Denise Carter>, <parent_email|dcarter@example.com>
      A: Thank you, Maya. And Denise is how old?
      U: Maya's the kid! She's <age|7>.
      A: Sorry!
      U: Also <parent_email=none|delete that email>, it's my work one and I leave next week
    - |
      U: his teacher reckons advanced, i dont
      A: We could try him with the improvers.
      U: yeah do that >> ability=improver
      A: Monday at 5?
      U: ill have to check with his dad
    - |
      U: <days+Wednesday|Wednesdays> at <lesson_time|4.30> for <swimmer|Noor>
      A: That class has a waiting list of twelve. Friday has room at the same time.
      U: Move her to <days+Friday|Friday> instead of <days-Wednesday|Wednesday> then
    - |
      U: she's <age|twelve> and uh <ability=advanced|she races for her school> we'd want the <lesson_time|six p m>
      A: that one's adults only
      U: oh okay <lesson_time=none|never mind the time for now>
    - |
      A: Is this for Oliver again?
      U: No, his sister <swimmer|Freya> this term.
      A: Under your name, James Whitlock?
      U: Correct. >> parent=James Whitlock

- task: village_hall_hire
  about: Hire a room at the community hall
  open: I'd like to hire the hall | is the community centre available | we need a room for a local event
  slots:
    purpose:
      kind: text
      examples: quiz night | residents' meeting | jumble sale | ceilidh | Diwali dinner | first aid course | toddler group | seed swap | memorial tea
      questions: What is the hall being hired for? | Nature of the event | Purpose of hire
      called: event | purpose
      ask: What's the event? | What's it for?
      say: we're putting on a <> | it's for a <>
      bits: for a <>
    room:
      kind: choice
      choices:
        main hall: big hall | large room
        committee room: small meeting room | little side room
        garden: lawn | outdoor space
      questions: Which space is hired? | Room wanted
      called: room | space
      ask: Which space do you want? | Main hall, committee room or garden?
      say: we'd like the <> | book the <>
      bits: in the <>
      hints:
        garden: we want to be in the open air
        main hall: the biggest room you have
    hire_date:
      kind: date
      questions: On what date is the hire? | Event date
      called: date | day
      ask: What date? | When is it?
      say: it's on <> | we need it on <>
      bits: on <>
    from_time:
      kind: time
      questions: When does the hire begin? | Start time | Time the doors are unlocked
      called: start time | start
      ask: From what time? | When do you need to get in?
      say: we'd start at <> | open up for us at <>
      bits: from <>
    to_time:
      kind: time
      questions: When does the hire end? | Finish time | Time the hall is vacated
      called: finish time | end time
      ask: Until when? | When will you be out?
      say: we'll be gone by <> | it wraps up at <>
      bits: until <>
    chairs:
      kind: integer
      range: 8-120
      questions: How many chairs are needed? | Chair count
      called: chairs | number of chairs
      ask: How many chairs? | Seating for how many?
      say: put out <> chairs | we need seats for <>
    tables:
      kind: integer
      range: 2-20
      questions: How many tables are needed? | Trestle table count
      called: tables | number of tables
      ask: How many tables? | And tables?
      say: we'll want <> tables | set up <> trestles
    kitchen:
      kind: boolean
      questions: Is the kitchen needed? | Kitchen access | Whether the hire includes the kitchen
      called: kitchen
      ask: Will you need the kitchen? | Add the kitchen?
      "true": we'll be using the kitchen | we need the ovens and the urn | we're cooking on site
      "false": no kitchen needed | nobody's cooking or making tea | keep the kitchen locked
  dialogues:
    - |
      U: <purpose|Table quiz> for the GAA club, <hire_date|7 February>, <from_time|7.30pm> to <to_time|11pm>. <tables|15> tables, <chairs|60> chairs.
      A: Our licence ends at 10.30pm. Could you finish then?
      U: We'll have to, won't we >> to_time=10.30pm
    - |
      A: The main hall is £18 an hour and the committee room £7.
      U: There's only six of us, so the cheap one. >> room=committee room
      A: Six chairs, then?
      U: Put out <chairs|eight> in case the vicar brings anyone.
    - |
      U: we need to be out by <to_time|four> and in at <from_time|half past twelve> it's a <purpose|sausage sizzle>
      A: kitchen
      U: <kitchen=false|nah we've got the barbie> so <room=garden|outside> obviously
    - |
      U: Last year we had Navratri at your hall on 3rd October with 200 people and it was too crowded, so this year the committee has decided on a smaller <purpose|bhajan evening> only. Mr Shah is pushing for Sunday but most of us have agreed on <hire_date|Saturday>, so please book that. <kitchen=true|The ladies will be preparing prasad there>. Everybody sits on the floor except the elders, so <chairs|twenty> chairs will suffice.
      A: Shall I add four tables?
      U: Not required to decide now, I think.
    - |
      U: <tables|40> tables <chairs|10> chairs
      A: Forty tables?
      U: oops reversed. <tables|10> and <chairs|40>
    - |
      U: Not the garden, it'll rain.
      A: The main hall's free on June 5 from 2 pm.
      U: Perfect, we'll take all that >> room=main hall; hire_date=June 5; from_time=2 pm
      A: The yoga class leaves at 1:45.
      U: Fine.
    - |
      U: I want to run a <purpose|repair cafe>. <room=any|Any of the spaces would do> and <hire_date=any|I'm flexible on dates>.
      A: Will you want the kitchen?
      U: Haven't thought that far ahead.
    - |
      U: <hire_date|31 April>, <purpose|retirement do>, <kitchen=true|with kitchen>
      A: April has thirty days.
      U: So it does. <hire_date|30 April>. And <kitchen=false|we've got a chip van coming now so no kitchen>
    - |
      U: put us down for <chairs|thirty> chairs and <tables|five> tables till <to_time|nine p m>
      A: done
      U: actually <tables=none|forget about the tables> and <to_time=none|leave the finish time off> till i've talked to the band
    - |
      A: Same as last month, the committee room at 7 pm?
      U: Same room, but <from_time|6:15 pm>. >> room=committee room

- task: rescue_adoption
  about: Apply to adopt an animal from a shelter
  open: we'd like to adopt | I'm thinking of taking on a rescue | have you any animals needing a home
  slots:
    species:
      kind: choice
      choices:
        dog: pup | pooch
        cat: kitten | moggy
        rabbit: bunny
        bird: budgie | cockatiel
      questions: Which kind of animal is to be adopted? | Species wanted
      called: kind of animal | animal
      ask: What kind of animal are you after? | Dog, cat, rabbit or bird?
      say: we're hoping for a <> | I'd love to rehome a <>
      hints:
        cat: something that purrs
        dog: something I can take on long walks and throw a ball for
    max_age:
      kind: integer
      range: 2-12
      questions: What is the oldest the animal may be? | Maximum age in years
      called: age limit | maximum age
      ask: Up to what age? | How old at most?
      say: no older than <> | up to <> years old
    traits:
      kind: text
      multiple: true
      examples: calm | house-trained | good with kids | playful | low-shedding | affectionate | independent | quiet | used to traffic
      questions: Which traits are wanted? | Desired temperament | Qualities the adopter is looking for
      called: wish list | traits
      ask: What sort of personality? | Anything it has to be?
      say: it needs to be <> | ideally <> | we want one that's <>
    has_yard:
      kind: boolean
      questions: Does the home have a garden or yard? | Outdoor space at home
      called: garden | yard
      ask: Do you have a garden? | Is there a yard?
      "true": we've a big fenced garden | there's a backyard | we're on two acres
      "false": we're in a sixth-floor flat | no outside space | there isn't a yard
    other_pets:
      kind: boolean
      questions: Are there other pets in the home? | Existing animals in the household
      called: other pets
      ask: Any other pets? | Do you have animals already?
      "true": we already have a tortoise | there's another pet at home | it'd be joining our two guinea pigs
      "false": it'd be our only pet | no other animals here | we've nothing else at the moment
    meet_on:
      kind: date
      questions: When will the adopter visit the shelter? | Meet-and-greet date
      called: visit | visit date
      ask: When can you come and meet them? | Which day for a visit?
      say: we could visit on <> | I'll come and meet them on <>
    referee:
      kind: person
      questions: Who is the character reference? | Name of a referee
      called: reference | referee
      ask: Who can give you a reference? | Name of a referee?
      say: <> will vouch for me | my reference is <>
  dialogues:
    - |
      U: The kids are begging for a dog but it's going to be a <species=cat|cat>. <traits+|Gentle> and <traits+|litter-trained>.
      A: Other pets?
      U: <other_pets=false|Our hamster died in May, so not any more>.
    - |
      U: <species=dog|dog>, under <max_age|5>
      A: We've a lovely greyhound who is 8. Would you go up to that?
      U: aw. ok yes >> max_age=8
      A: Garden?
      U: <has_yard=false|just a balcony>
    - |
      U: anything but a bird really they freak me out
      A: how about a rabbit
      U: yeah i could see myself with one of those >> species=rabbit
      A: any age limit
      U: <max_age=any|no the oldies need homes too>
    - |
      U: I'm Helen Marsh, and my vet, <referee|Alan Okafor>, has agreed to be my reference. <other_pets=true|He looks after my elderly spaniel>.
      A: Would Sunday suit for a visit?
      U: Sunday is impossible. <meet_on|Tuesday>?
    - |
      U: looking for <traits+|quiet>, <traits+|hypoallergenic>, <traits+|cuddly>, not bothered if its playful
      A: Nothing here is truly hypoallergenic.
      U: <traits-hypoallergenic|lose that one> then, ill take antihistamines
    - |
      A: Is there a yard?
      U: <has_yard=true|Yep, quarter acre>
      A: Great. Referee?
      U: <referee|Shaz Miller>. Hmm, <referee=none|don't put her down yet>, I haven't asked her
    - |
      U: <species=any|We are open to any animal>. Can come on <meet_on|21st Jan>.
      A: We are open from 10 to 4. The dog fee is ₹2000.
      U: Okay, noted.
    - |
      U: um a <species=bird|budgie> and i'll come <meet_on|thursday>
      A: should it be hand tame
      U: oh definitely >> traits+hand tame
      A: see you tuesday
      U: <meet_on|thursday>
    - |
      U: <has_yard=true|We have a garden>, and we want something <traits+|energetic>.
      A: Is that at the address you'll be living at?
      U: Ah. No, <has_yard=false|the new place has none>. In which case make that <traits+|lazy> rather than <traits-energetic|energetic>.
    - |
      U: If I got a kitten would it need a friend?
      A: They do better in pairs. Shall I start a cat application?
      U: Not yet, only daydreaming

- task: electrician_job
  about: Book an electrician
  open: I need an electrician | have you a sparky free | got some electrical work that needs doing
  slots:
    jobs:
      kind: choice
      multiple: true
      choices:
        sockets: power points | wall outlets
        lighting: downlights | light fittings
        fuse board: consumer unit | breaker panel
        ceiling fan: overhead fan
        smoke alarms: smoke detectors | fire alarms
      questions: Which electrical jobs are needed? | Work items | What the electrician should do
      called: jobs | list of work
      ask: What needs doing? | Which jobs?
      say: I need the <> done | have him look at the <>
      bits: for the <>
    premises:
      kind: choice
      choices:
        house: bungalow | semi | cottage
        flat: apartment | unit
        business: shop | office | cafe
      questions: What type of premises is it? | Property type
      called: property type | premises
      ask: What sort of property? | House, flat or business?
      say: it's a <> | the work's at my <>
    attend_on:
      kind: date
      questions: Which day should the electrician attend? | Job date
      called: day | date
      ask: What day? | When do you want him?
      say: send someone on <> | <> is best
      bits: on <>
    site_contact:
      kind: person
      questions: Who will let the electrician in? | On-site contact
      called: site contact | person on site
      ask: Who'll be there? | Who lets us in?
      say: <> will open the door | ask for <> when you arrive
    bill_to:
      kind: person
      questions: Who pays the invoice? | Name on the bill
      called: name on the invoice | billing name
      ask: Who do we invoice? | Who's paying?
      say: invoice <> | the bill goes to <> | <> is paying
    spend_cap:
      kind: money
      range: 100-1500
      questions: How much may be spent without further approval? | Spending cap
      called: cap | spending limit
      ask: Is there a spending limit? | How much can we go up to?
      say: don't go over <> | you're approved up to <>
    certificate:
      kind: boolean
      questions: Is a safety certificate required? | Compliance paperwork wanted
      called: certificate | cert
      ask: Do you need a certificate? | Want the compliance paperwork?
      "true": I need it certified | the agent wants a safety cert | include the compliance paperwork
      "false": no cert needed | skip the paperwork | I can do without a certificate
  dialogues:
    - |
      U: Need a sparky for some <jobs+sockets|power points> and a <jobs+ceiling fan|fan> in the <premises=flat|unit>. Lights are fine.
      A: Want the smoke alarms checked too? It's $40.
      U: Nah, did them at Easter
      A: Thursday OK?
      U: Beauty >> attend_on=Thursday
    - |
      U: Bill <bill_to|Margaret Lowe>; the tenant, <site_contact|Imran Sheikh>, will let you in. <certificate=true|The council wants to see a certificate>.
      A: We usually set a cap of £500.
      U: I'd be happier with <spend_cap|£350>.
    - |
      U: the <jobs+fuse board|trip box thing under the stairs> is buzzing
      A: who'll be home
      U: me <site_contact|declan burke>
      A: and the invoice
      U: also me unfortunately >> bill_to=declan burke
    - |
      U: <jobs+lighting|lights> at my <premises=business|bakery>, <attend_on|Aug 4>
      A: Anything else?
      U: <jobs+sockets|outlets>
      A: Lighting and sockets on Aug 4.
      U: landlord says <jobs-lighting|he's doing the lights himself>
    - |
      U: The last fellow, Suresh, took 3000 rupees and nothing is working. Do not send him.
      A: Apologies. Can someone else come today?
      U: Today nobody is at home. <attend_on|Day after tomorrow>.
      A: Any spending limit?
      U: <spend_cap=any|No limit, just do it properly>.
    - |
      A: Do you need a certificate?
      U: <certificate=false|No>
      A: You'll need one if you ever sell.
      U: <certificate=true|Oh. Better have it then>.
    - |
      U: Cap it at <spend_cap|$800>. Contact is <site_contact|Luis Ortega>.
      A: Will do.
      U: <spend_cap=none|Remove the cap I gave you>, I need to talk to my partner first. And Luis is out, it's <site_contact|Dana Fox>.
    - |
      A: i can do the ninth of may or the sixteenth of may
      U: neither sorry
      A: the twenty third of may
      U: go on then and it's a <premises=house|bungalow> by the way >> attend_on=the twenty third of may
    - |
      U: <jobs+smoke alarms|smoke detectors> + <jobs+fuse board|panel>, <attend_on=any|no preference on day>
      A: That would be around $2,100.
      U: yikes. <jobs=none|take both off> while i think
    - |
      A: The inspection recommended new sockets and a new fuse board. Shall I book both?
      U: Both, yes. >> jobs+sockets; jobs+fuse board
      A: Invoice to Peter Hale?
      U: Certainly not, we're divorced.
