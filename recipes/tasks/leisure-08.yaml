- task: safari_lodge_enquiry
  about: Plan a stay at a safari lodge
  open: we'd like to go on safari | I'm enquiring about a safari lodge | can you help plan a game-viewing trip
  slots:
    country:
      kind: text
      examples: Kenya | Tanzania | Botswana | Namibia | Zambia | South Africa | Uganda | Zimbabwe | Rwanda
      questions: In which country is the safari? | Destination country
      called: country | destination
      ask: Which country? | Where would you like to go?
      say: we'd like to go to <> | we're set on <>
      bits: in <>
    home_country:
      kind: country
      questions: In which country do the travellers live? | Country of residence
      called: home country | country of residence
      ask: Where do you live? | Which country are you based in?
      say: we live in <> | we're residents of <>
    arrival:
      kind: date
      questions: On which day do the guests arrive? | Arrival date
      called: arrival date | start date
      ask: When would you arrive? | From which date?
      say: we'd get there on <> | we arrive on <>
      bits: from <>
    nights:
      kind: integer
      range: 2-14
      questions: How many nights is the stay? | Nights at the lodge
      called: number of nights | length of stay
      ask: For how many nights? | How long would you stay?
      say: we'd stay <> nights | we have <> nights
      bits: for <> nights
    must_see:
      kind: text
      multiple: true
      examples: lions | elephants | leopards | wild dogs | gorillas | hippos | cheetahs | flamingos | zebras
      questions: Which animals do the guests most want to see? | Wildlife wish list
      called: wish list | must-see animals
      ask: Which animals do you most want to see? | What's on your wish list?
      say: we're dying to see <> | <> are top of our list
      bits: to see <>
    lodging:
      kind: choice
      choices:
        tented camp: canvas camp | bush tent
        lodge: brick-built hotel | permanent building
        private villa: exclusive house | sole-use home
      questions: Which style of lodging is wanted? | Accommodation style
      called: accommodation | style
      ask: Tented camp, lodge or private villa? | What sort of accommodation?
      say: we'd prefer a <> | put us in a <>
      bits: in a <>
      hints:
        tented camp: we want to sleep under canvas
        private villa: we'd like a whole house with no other guests
    nightly_budget:
      kind: money
      range: 150-1500
      questions: What is the budget per person per night? | Nightly budget
      called: budget | nightly budget
      ask: What's your budget per person per night? | How much a night?
      say: we can spend <> a night each | up to <> per night
      bits: for up to <> a night
    private_guide:
      kind: boolean
      questions: Is a private guide and vehicle wanted? | Private game drives
      called: private guide | private vehicle
      ask: Would you like a private guide? | Do you want your own vehicle and guide?
      "true": we want our own guide | we don't want to share a jeep | private drives please
      "false": shared drives are fine | we're glad to join other guests | no need for a private guide
  dialogues:
    - |
      U: We've been saving for ten years, and we're finally going on safari. We can't decide between Kenya and Botswana.
      A: Which animals do you most want to see?
      U: <must_see+|Elephants> for me and <must_see+|wild dogs> for my husband.
      A: Then I'd say Botswana.
      U: That settles it. >> country=Botswana
      A: When would you arrive?
      U: <arrival|August 12>, for <nights|eight> nights.
      A: What sort of accommodation?
      U: <lodging=tented camp|We want nothing but canvas between us and the night>.
      A: And your budget per person per night?
      U: Up to <nightly_budget|$700>. We're in <home_country|Canada>, but that's in US dollars.
    - |
      U: <country|tanzania> <nights|5> nts from <arrival|feb 3>, <lodging=lodge|lodge>, <nightly_budget|400 euros> pppn, <private_guide=false|shared jeep fine>
      A: Where do you live?
      U: <home_country|belgium>
    - |
      U: Would we need malaria tablets for Namibia?
      A: Only in the far north.
      U: That's useful. We haven't chosen a country yet.
    - |
      U: hi so i'm a photographer and <private_guide=true|i can't have other people in the truck wanting to move on>
      A: Understood. Which country?
      U: <country|zambia> i did south africa last year
      A: What's on your wish list?
      U: <must_see+|leopards> mainly and <must_see+|bee eaters> and <must_see+|hippos>
      A: For how many nights?
      U: <nights|ten> no <nights|twelve> and honestly <must_see-hippos|scratch the hippos> i've got thousands of those
      A: Your budget per night?
      U: <nightly_budget=any|the magazine's paying so whatever>
      A: Tented camp or lodge?
      U: i need power for batteries so the second >> lodging=lodge
    - |
      A: So you live in Uganda and would like to visit Ireland?
      U: No, the other way round! >> country=Uganda; home_country=Ireland
      A: Of course, my mistake. For the gorillas?
      U: Exactly. >> must_see+gorillas
    - |
      U: We are big family living in <home_country|India>, we want <lodging=private villa|full house only for us> in <country|Kenya>, with cook.
      A: Would you like a private guide?
      U: <private_guide=true|yes naturally>
    - |
      U: I'd like <nights|four> nights in <country|Rwanda> at about <nightly_budget|£300> a night.
      A: Lodges there start at £550. Uganda has options at £280.
      U: No, it has to be Rwanda. I'll go up to <nightly_budget|£550> and cut it to <nights|three> nights.
    - |
      U: It's our honeymoon. The wedding is on October 4, and we'd arrive on <arrival|October 7>.
      A: Congratulations! Which country?
      U: <country=any|We'll go wherever is best at that time of year>.
      A: What's on your wish list?
      U: <must_see+|Lions>, of course.
      A: Giraffes too?
      U: Oh, yes, she adores them. >> must_see+Giraffes
      A: A private guide is $350 a day. Would you like one?
      U: <private_guide=false|We're sociable people; we'll share>.
      A: And the accommodation?
      U: Anything but a tent. Let me ask her which of the others she prefers.
    - |
      U: want to see <must_see+|tigers> in <country|kenya>
      A: There are no tigers in Africa, I'm afraid. Cheetahs, perhaps?
      U: oh lol. yes those instead >> must_see-tigers; must_see+Cheetahs
    - |
      U: We'd arrive in <country|Namibia> on <arrival|May 19>, with a budget of <nightly_budget|$450>.
      A: Lovely. For how many nights?
      U: <nights|Six>. Please <nightly_budget=none|disregard the budget> for now, as I need to redo my sums.
    - |
      U: safari quote
      A: Which country?
      U: <country|Zimbabwe>
      A: Where do you live?
      U: same, <home_country|Zimbabwe>. resident rates pls
      A: Arriving when?
      U: <arrival|nov 8>
      A: Nights?
      U: <nights|2>
      A: Accommodation?
      U: <lodging=any|anything>
    - |
      U: My wife won't camp, so <lodging=lodge|it needs to be a proper hotel with walls>. We'd come from our home in <home_country|New Zealand>.
      A: Shall I pencil in seven nights?
      U: After that flight, I think <nights|nine>.

- task: pub_quiz_entry
  about: Enter a team in a pub quiz
  open: we'd like to enter the quiz | can I book a table for quiz night | I want to sign up a trivia team
  slots:
    team:
      kind: text
      examples: Quizzly Bears | Les Quizerables | Smarty Pints | Agatha Quiztie | Trivia Newton John | Know It Ales | Table Nine | Fact Checkers
      questions: What is the team's name? | Quiz team name
      called: team name | name
      ask: What's your team name? | What are you calling yourselves?
      say: we're called <> | our team name is <>
      bits: as <>
    size:
      kind: integer
      range: 2-8
      questions: How many are in the team? | Team size
      called: team size | number of players
      ask: How many in the team? | How many players?
      say: there are <> of us | we're a team of <>
      bits: for <> players
    night:
      kind: date
      questions: On which night is the team playing? | Quiz date
      called: night | date
      ask: Which night? | Which quiz are you coming to?
      say: we're coming on <> | put us in for <>
      bits: on <>
    joker_round:
      kind: choice
      choices:
        music: pop | name-that-tune
        sport: football and games | athletics
        film: movie | cinema
        geography: maps | countries and capitals
        science: physics and chemistry | lab
      questions: On which round does the team play its joker? | Double-points round
      called: joker | joker round
      ask: Which round for your joker? | Where do you want double points?
      say: play our joker on the <> round | double us on <>
      hints:
        geography: we know every flag and capital so double that
        film: we've seen everything Hollywood ever made so that's our joker
    eating:
      kind: boolean
      questions: Is the team having food? | Whether the team eats
      called: food | supper
      ask: Will you be eating? | Would you like the quiz supper?
      "true": we'll want food | we're having dinner there | count us in for the supper
      "false": drinks only | we'll have eaten | no food for us
    contact:
      kind: first_name
      questions: Who is the contact for the team? | Contact's first name
      called: contact | contact name
      ask: Who's the contact? | And your name?
      say: my name is <> | the contact is <>
    mobile:
      kind: phone
      questions: What is the contact's mobile number? | Phone
      called: mobile | number
      ask: A mobile number? | What number can we text?
      say: text me on <> | my mobile is <>
  dialogues:
    - |
      U: Hi, is there still room at the quiz on <night|Tuesday>? We'd like to enter.
      A: There is. How many in the team?
      U: <size|Five>.
      A: Team name?
      U: We were Norfolk Enchants last time, but now we're <team|Tequila Mockingbird>.
      A: Which round for your joker?
      U: <joker_round=science|Two of us teach chemistry, so that's an easy choice>.
      A: Will you be eating?
      U: <eating=true|We're coming straight from work and will be starving>.
      A: And your name and number?
      U: <contact|Fiona>, <mobile|07700 900781>.
    - |
      U: <team|Quiz Khalifa>, <size|6>, <night|thurs>, joker on <joker_round=music|music>, <eating=false|just drinks>
      A: Who's the contact?
      U: <contact|dev>
    - |
      U: What's the prize? And is the sport round very hard?
      A: A £50 bar tab, and it's mostly football.
      U: We'll steer clear of that for the joker, then.
    - |
      U: hiya can i put a team in there's <size|eight> of us
      A: The limit is six, I'm afraid.
      U: oh right well <size|six> then the other two can watch
      A: Which night?
      U: <night|the fourteenth>
      A: Team name?
      U: um <team|the usual suspects>
      A: That one's taken.
      U: course it is okay <team|spanish inquizition>
      A: Would you like the quiz supper? It's chilli.
      U: <eating=true|ooh yeah>
    - |
      A: I have Brainy Bunch, four players, joker on film.
      U: The joker should be on <joker_round=geography|geography>. The rest is fine. >> team=Brainy Bunch; size=four
    - |
      U: Hello, we are <size|3> Erasmus students, first time in quiz. I am <contact|Giulia>.
      A: Welcome! Which round for your joker?
      U: <joker_round=any|we are bad in all equally, any one>
    - |
      U: I'm Rob, but please put <contact|Maya> as the contact, since I never check my phone. She's on <mobile|555-0163>.
      A: Done. The next quizzes are on March 4 and March 11.
      U: The first of those. >> night=March 4
    - |
      U: We'd like to defend our title on <night|Sunday>.
      A: Is this the Red Hot Trivia Peppers?
      U: The very same. >> team=Red Hot Trivia Peppers
      A: Still five of you?
      U: No, Gordon has moved to Leeds, so <size|four>.
      A: Joker on sport, as usual?
      U: Gordon was our sport expert. We'll have to go with <joker_round=film|movies>.
      A: Will you be eating?
      U: <eating=false|Not this week>.
      A: See you then.
      U: Actually, <joker_round=none|hold off on the joker>. We'll decide on the night.
    - |
      U: quiz <night|tonite> <size|2> of us
      A: A mobile number?
      U: <mobile|0161 496 0752> sorry thats work, <mobile|07700 900114>
    - |
      U: Please enter us as <team|Sofa Experts>. <eating=false|We'll eat at home first>.
      A: It's two-for-one on pies that night.
      U: Is it? <eating=true|Then we'll eat with you after all>.
    - |
      U: trivia signup
      A: Team name?
      U: <team|404 Not Found>
      A: How many players?
      U: <size|4>
      A: Which night?
      U: <night=any|whichever has space>
      A: Joker on music or sport?
      U: neither, <joker_round=science|science>
      A: Contact?
      U: <contact|Wei>
    - |
      U: We're <team|Dad's Army>, and we'll be there on <night|November 2>.
      A: Great. How many?
      U: <size|Six>. The others hate that name, by the way, so <team=none|scrap it>, and we'll think of another.

- task: scenic_helicopter_flight
  about: Book a sightseeing helicopter flight
  open: I'd like to book a helicopter tour | can we do a scenic flight | we want to see it all from the air
  slots:
    tour:
      kind: choice
      choices:
        glacier: ice field | snow landing
        coast: shoreline | cliffs and beaches
        city: skyline | downtown
        volcano: crater | lava
      questions: Which tour is wanted? | Flight route
      called: tour | route
      ask: Which tour would you like? | Glacier, coast, city or volcano?
      say: we'd like the <> tour | fly us on the <> route
      bits: on the <> route
      hints:
        city: we want to look down on the skyscrapers
        coast: we'd love to follow the edge of the sea
    minutes:
      kind: integer
      range: 15-90
      questions: How many minutes does the flight last? | Duration in minutes
      called: flight length | duration
      ask: How long a flight? | How many minutes?
      say: we want <> minutes in the air | the <> minute flight
      bits: for <> minutes
    day:
      kind: date
      questions: On which day is the flight? | Flight date
      called: day | date
      ask: Which day? | When would you like to fly?
      say: we'd like to fly on <> | we're free on <>
      bits: on <>
    takeoff:
      kind: time
      questions: At what time is take-off? | Departure time
      called: take-off time | time
      ask: What time? | When would you like to take off?
      say: we'd take off at <> | get us airborne at <>
      bits: at <>
    passengers:
      kind: integer
      range: 1-6
      questions: How many passengers are flying? | Seats
      called: number of passengers | seats
      ask: How many passengers? | How many are flying?
      say: <> of us are flying | we need <> seats
      bits: for <> people
    doors_off:
      kind: boolean
      questions: Is it a doors-off flight? | Whether the doors are removed
      called: doors-off option | open doors
      ask: Would you like the doors off? | Shall we make it doors-off?
      "true": take the doors off | I don't want glass in my photos | we want the open-sided ride
      "false": keep the doors on | we'd like to be fully enclosed | no doors-off for us
    front_seat:
      kind: boolean
      questions: Is the front seat reserved? | Front seat upgrade
      called: front seat | seat upgrade
      ask: Would you like to reserve the front seat? | Front seat upgrade?
      "true": I want to sit next to the pilot | reserve the front seat | I'll pay to be up front
      "false": the back is fine | no seat upgrade | I don't need to be in front
  dialogues:
    - |
      U: Hello. We'd love to <tour=glacier|fly over the ice and land on the snow>.
      A: We do that as a 30-minute or a 50-minute flight.
      U: We'll only do this once, so the longer one. >> minutes=50
      A: How many passengers?
      U: <passengers|Three>. My father is coming along but won't fly.
      A: Which day?
      U: <day|Wednesday>, at <takeoff|10 am> if possible.
      A: Would you like the doors off?
      U: <doors_off=false|Over a glacier? We'd freeze>.
      A: And the front seat, for $50?
      U: <front_seat=true|Yes, my son would love that>.
    - |
      U: <tour=city|skyline> <minutes|15> min <passengers|2> pax <day|fri> <takeoff|7:40pm> <doors_off=true|doors off>
      A: Front seat upgrade?
      U: <front_seat=false|no>
    - |
      U: Is the volcano active at the moment? Would we see lava?
      A: Not this month, I'm afraid.
      U: Then we'd rather do the <tour=coast|coast>.
    - |
      U: yeah i'm shooting for a calendar so <doors_off=true|i can't have any glass in the way>
      A: No problem. Which tour?
      U: <tour=coast|along the cliffs and the beaches>
      A: What time?
      U: when's sunset
      A: At 6:50, so I'd take off at 6:10.
      U: do that >> takeoff=6:10
      A: How long a flight?
      U: <minutes|forty five> minutes uh no make it <minutes|sixty>
      A: Just one passenger?
      U: <passengers|two> i've got an assistant
    - |
      A: That's the city tour for four on Saturday, with the doors off.
      U: <doors_off=false|Doors on, please>! Everything else is right. >> tour=city; passengers=four; day=Saturday
    - |
      U: I want make surprise for wife, <day|21 July>. <front_seat=true|She must sit beside the pilot>.
      A: Which tour?
      U: <tour=any|the route is not important>, only <minutes|20> minutes because she is little afraid
    - |
      U: My friend paid $199 for 12 minutes. Is that normal?
      A: That's about the going rate.
      U: I think I'll take the ferry.
    - |
      U: Could we book the <tour=volcano|volcano> tour for <day|tomorrow>?
      A: Tomorrow will be cloudy. Thursday looks clear.
      U: We'll wait for the clear day. >> day=Thursday
      A: I have 8:15 am or 1:30 pm.
      U: Is there nothing around <takeoff|11 am>? That's what we'd really like.
      A: I can fit you in then. How many?
      U: <passengers|Five>.
      A: Would you like to reserve the front seat?
      U: <front_seat=false|No, it would only cause an argument>.
      A: Booked.
      U: My sister has lost her nerve, so it's <passengers|four> now.
    - |
      U: <minutes|30> mins <tour=glacier|glacier>, <takeoff=any|any time>
      A: Doors off?
      U: <doors_off=any|either way>
    - |
      U: We'd like to take off at <takeoff|2 pm> on <day|the 9th>.
      A: Certainly. Which tour?
      U: The <tour=city|one over downtown>. Sorry, I've just seen that we have a lunch that day. <takeoff=none|Forget the time> for the moment.
    - |
      U: heli ride
      A: How many are flying?
      U: <passengers|1>
      A: Which day?
      U: <front_seat=true|i want shotgun>
      A: It's yours. Which day?
      U: <day|sunday>
      A: Coast or city?
      U: first >> tour=coast
      A: How long?
      U: <minutes|25>
    - |
      U: There are <passengers|two> of us, weighing 70 and 82 kilos. <doors_off=true|We'd like the open-sided flight>.
      A: You'll need closed shoes and no loose items.
      U: Understood. Thank you for the warning.

- task: hotel_noise_room_move
  about: Ask a hotel's front desk to move to another room
  open: I'd like to change rooms | can you move us to a different room | this room isn't working for us
  slots:
    current_room:
      kind: digits
      range: 3-4
      questions: Which room is the guest in now? | Current room number
      called: current room | room number
      ask: Which room are you in now? | Your current room number?
      say: we're in room <> at the moment | my current room is <>
      bits: out of room <>
    new_room:
      kind: digits
      range: 3-4
      questions: Which room is the guest moving to? | New room number
      called: new room | room to move to
      ask: Which room would you like to move to? | Do you have a room in mind?
      say: we'd like to move into <> | give us room <> instead
      bits: into room <>
    problems:
      kind: choice
      multiple: true
      choices:
        noise: racket | loud neighbours
        smell: odour | stench
        temperature: broken air conditioning | heating fault
        plumbing: blocked drain | leaking shower
        view: outlook | brick wall outside
      questions: What is wrong with the current room? | Reasons for the move
      called: problems | complaints
      ask: What's wrong with the room? | May I ask what the problem is?
      say: the problem is the <> | we can't put up with the <>
      bits: because of the <>
    surname:
      kind: last_name
      questions: What is the guest's surname? | Name on the reservation
      called: surname | name
      ask: And your surname? | What name is the room under?
      say: the name is <> | it's booked under <>
    bed:
      kind: choice
      choices:
        king: one big bed | large double
        twin: two singles | separate beds
      questions: Which beds are wanted in the new room? | Bed type
      called: bed type | beds
      ask: King or twin? | Which beds would you like?
      say: we'd like <> in the new room | make it <> this time
      hints:
        twin: we're colleagues so we can't share a bed
    move_time:
      kind: time
      questions: At what time does the guest move? | Time of the move
      called: move time | time
      ask: When would you like to move? | What time suits you for the move?
      say: we can move at <> | we'll be packed by <>
      bits: at <>
    porter:
      kind: boolean
      questions: Is a porter needed? | Help with luggage
      called: porter | luggage help
      ask: Shall I send a porter? | Do you need help with your bags?
      "true": send someone for the bags | we'll need a porter | I can't carry all this myself
      "false": we'll carry our own bags | no porter needed | I've only got a backpack
  dialogues:
    - |
      U: Good morning. I'm in room <current_room|318>, and <problems+noise|the lift clanked all night>. I barely slept.
      A: I'm so sorry. And your surname?
      U: <surname|Whitaker>.
      A: I can offer 522, facing the garden, or 704, facing the street.
      U: The garden one, please. >> new_room=522
      A: When would you like to move?
      U: I'm out until three, so <move_time|3:30 pm>.
      A: Shall I send a porter?
      U: <porter=false|I only have one small case>.
      A: Very good.
      U: You should also know that <problems+plumbing|the sink here doesn't drain>.
    - |
      U: rm <current_room|1407> <problems+smell|stinks of smoke> and <problems+temperature|ac is dead>. <surname|kowalski>
      A: I can move you to 1512 now.
      U: yes pls >> new_room=1512
    - |
      U: We booked <bed=twin|separate beds>, and that's what we need. I'm travelling with my father-in-law.
      A: My apologies. Which room are you in?
      U: <current_room|209>.
    - |
      U: hi yeah we're in <current_room|six twelve> and <problems+view|we're looking straight at a wall>
      A: I have 815 with a sea view for 40 more a night.
      U: no i'm not paying extra
      A: Then 630, overlooking the pool, at no charge?
      U: that's fine >> new_room=630
      A: King or twin?
      U: <bed=king|king>
      A: When would you like to move?
      U: after the baby's nap say <move_time|two o'clock> and <porter=true|we've got a ton of stuff so send somebody>
    - |
      U: Is the building work going on all week? If so, we might ask to move.
      A: It finishes today at 4.
      U: Oh, then we'll stay where we are.
    - |
      U: Excuse me, <problems+temperature|in my room is like refrigerator, heater not work>. My friend is in 411, I want next door, <new_room|413>.
      A: That's free. Which room are you in now?
      U: <current_room|127>, name <surname|Haddad>
    - |
      A: So you're moving from 905 to 509 at noon.
      U: No, we're in <current_room|509> and moving to <new_room|905>. Noon is right. >> move_time=noon
    - |
      U: This is Mrs <surname|Abernathy>. <problems+smell|There's a dreadful odour> in our room, and <problems+noise|a constant buzzing>.
      A: I'm sorry. Which room?
      U: <current_room|244>.
      A: I could give you 350.
      U: Very well. >> new_room=350
      A: It's above the ballroom, and there's a wedding tonight.
      U: Then <new_room=none|certainly not that one>. Oh, <problems-noise|the buzzing was my husband's razor, so ignore that>.
      A: I'll look for another. King or twin?
      U: <bed=any|Either will do>.
      A: Will you need a porter?
      U: <porter=true|We will>.
    - |
      U: <problems+plumbing|toilet wont flush>, need new room, <move_time=any|whenever ur ready>
      A: Is that room 733?
      U: no <current_room|737>
    - |
      U: We stayed in room 1201 on our honeymoon. Nothing is wrong with this one, but could we move there? >> new_room=1201
      A: It's free from 1 pm.
      U: Then we'll move at that time. Thank you! >> move_time=1 pm
    - |
      U: want to switch rooms
      A: What's wrong with the room?
      U: <problems+noise|stag do next door>
      A: Room number?
      U: <current_room|416>
      A: Surname?
      U: <surname|Pryce>
      A: Is 11 am all right for the move?
      U: <move_time|10 am> better
      A: Porter?
      U: <porter=false|nah>
    - |
      U: Could the new room have <bed=king|one large bed>? We can be packed by <move_time|half past nine>.
      A: Of course. Do you need help with your bags?
      U: <porter=false|No, thanks>. Well, my wife is pointing at four suitcases, so <porter=true|yes, we do>.
