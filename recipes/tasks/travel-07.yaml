- task: weekend_in_town
  about: Plan a short visit with a hotel and a meal out
  open: I'm planning a trip to your city | I need a hotel and somewhere to eat | help me organise a short visit
  slots:
    hotel_area:
      kind: choice
      choices:
        centre: center | middle of town
        north: north side | north end
        south: south side | south end
        east: east side | east end
        west: west side | west end
      questions: In which area should the hotel be? | Location of the lodging
      called: hotel area | hotel location
      ask: Which area for the hotel? | Where would you like to stay?
      say: I want to stay in the <> | the hotel should be in the <> | find me a bed in the <>
    restaurant_area:
      kind: choice
      choices:
        centre: center | middle of town
        north: north side | north end
        south: south side | south end
        east: east side | east end
        west: west side | west end
      questions: In which area should the restaurant be? | Location of the place to eat
      called: restaurant area | area for dinner
      ask: Which area for the restaurant? | Where would you like to eat?
      say: I want to eat in the <> | the restaurant should be in the <> | dinner somewhere in the <>
    hotel_price:
      kind: choice
      choices:
        cheap: budget | inexpensive
        moderate: mid-range | reasonably priced
        expensive: luxury | top-end
      questions: What price range should the hotel be in? | Price band of the lodging
      called: hotel price range | room budget
      ask: What price range for the hotel? | How much do you want to spend on the room?
      say: I want a <> hotel | the place we sleep should be <>
    restaurant_price:
      kind: choice
      choices:
        cheap: budget | inexpensive
        moderate: mid-range | reasonably priced
        expensive: fancy | high-end
      questions: What price range should the restaurant be in? | Price band of the meal
      called: restaurant price range | dinner budget
      ask: What price range for the restaurant? | How much do you want to spend on dinner?
      say: I want a <> restaurant | the meal should be <>
    hotel_name:
      kind: text
      examples: Ashford Hotel | Lensfield House | The Varsity | Hobson's Lodge | Park Inn | Cityroomz | Archway House | The Regent
      questions: Which hotel has been chosen? | Name of the lodging
      called: hotel | hotel name
      ask: Which hotel? | Do you have a hotel in mind?
      say: we'll stay at <> | book the room at <>
    restaurant_name:
      kind: text
      examples: La Margherita | Curry Prince | The Gardenia | Sala Thong | Graffiti | Rice Boat | Hakka | Chez Colette
      questions: Which restaurant has been chosen? | Name of the place to eat
      called: restaurant | restaurant name
      ask: Which restaurant? | Do you know where you'd like to dine?
      say: we'll eat at <> | get us a table at <>
    checkin_day:
      kind: date
      questions: On what day does the hotel stay start? | Hotel check-in day
      called: check-in day | first night
      ask: What day do you check in? | When does the stay begin?
      say: we check in on <> | I need the room from <>
    dinner_day:
      kind: date
      questions: On what day is the restaurant booking? | Day of the meal
      called: dinner day | day of the meal
      ask: What day is the table for? | Which day will you dine?
      say: the table is for <> | we'll have the meal on <>
  dialogues:
    - |
      U: I need an <hotel_price=expensive|expensive> hotel in the <hotel_area=south|south>.
      A: The Lensfield fits. Would you like it?
      U: Yes, from <checkin_day|Monday>. >> hotel_name=The Lensfield
      A: Booked. Anything else?
      U: I also want a restaurant in the same area and price range as the hotel. >> restaurant_area=south; restaurant_price=expensive
      A: Peking Garden or Chiquito?
      U: <restaurant_name|Chiquito>, on the same day we arrive. >> dinner_day=Monday
    - |
      U: We believe in <hotel_price=cheap|sleeping cheap> and <restaurant_price=expensive|eating like kings>.
      A: A fine policy. Which areas?
      U: Dinner <restaurant_area=centre|downtown>. The bed can be <hotel_area=any|anywhere>.
    - |
      A: Hello! Are you after a hotel or a restaurant?
      U: Both. Food first, something <restaurant_price=moderate|mid priced>.
      A: Any area?
      U: <restaurant_area=north|North>
      A: The Nirala is a good choice. And the hotel?
      U: Nirala's fine. Hotel should be on that side too, but <hotel_price=cheap|as cheap as they come> >> restaurant_name=The Nirala; hotel_area=north
    - |
      U: table at <restaurant_name|bedouin> on <dinner_day|saturday> and a room at <hotel_name|the gonville> from <checkin_day|friday>
      A: The room is booked. Bedouin is full on Saturday, but has space on Friday or Sunday.
      U: do it the night we get in then >> dinner_day=friday
    - |
      U: I look for hotel in <hotel_area=east|east part>.
      A: I have six. What price?
      U: <hotel_price=moderate|Normal, in the middle>. And also restaurant, but not in east, I want see other places.
      A: The west has some good ones.
      U: OK, why not >> restaurant_area=west
    - |
      U: Can you tell me about the <hotel_name|Alexander Bed and Breakfast>? That's where I want to stay.
      A: It's a cheap guesthouse in the centre. Would you like a cheap restaurant nearby as well?
      U: I'm eating with family, thanks. Just the room, on <checkin_day|May 2>.
    - |
      U: Hotel in the <hotel_area=west|west>, restaurant in the <restaurant_area=centre|centre>.
      A: So a central hotel, and dinner in the west.
      U: No. I'm SLEEPING in the <hotel_area=west|west> and EATING in the <restaurant_area=centre|centre>.
      A: Sorry. Price ranges?
      U: <hotel_price=any|No preference> <restaurant_price=any|for either>.
    - |
      U: so we get in <checkin_day|thursday> and the birthday's <dinner_day|sunday> so that's when the meal is
      A: May I suggest the Regent to stay at, and Cotto for the meal?
      U: yes to the hotel but cotto's tiny we'd never fit grandad's scooter in >> hotel_name=the Regent
      A: Riverside Brasserie has lots of room.
      U: lovely >> restaurant_name=Riverside Brasserie
    - |
      U: I'd like a <restaurant_price=cheap|low-cost> place to eat, and a <hotel_price=expensive|really plush> hotel.
      A: The Grand is £340 a night.
      U: Good grief. Make that <hotel_price=moderate|middling>.
      A: The Ashley is £110. For dinner there's Dojo Noodles.
      U: I'll take both. >> hotel_name=The Ashley; restaurant_name=Dojo Noodles
    - |
      U: Put us in <hotel_name|Leverton House> from <checkin_day|the 8th>, dinner at <restaurant_name|Kymmoy> on <dinner_day|the 9th>.
      A: All noted.
      U: Our friends want to cook for us now, so <restaurant_name=none|cancel the restaurant> and <dinner_day=none|that date with it>. Room stays.

- task: sleeper_berth
  about: Reserve a berth on a night train
  open: I'd like to take the sleeper | can I book the night train | I need a bed on the overnight service
  slots:
    boarding_city:
      kind: city
      questions: Where does the passenger board? | Start of the overnight journey
      called: boarding point | departure city
      ask: Where will you board? | Starting from?
      say: I board in <> | I'm joining the train at <>
      bits: from <>
    alighting_city:
      kind: city
      questions: Where does the passenger get off? | End of the overnight journey
      called: destination | final stop
      ask: Travelling to? | Where do you get off?
      say: I want to wake up in <> | I leave the train at <>
      bits: to <>
    night:
      kind: date
      questions: On which night does the train leave? | Date of departure
      called: date | night of travel
      ask: Which night? | What date do you set off?
      say: I'm travelling the night of <> | I set off on <>
      bits: on <>
    accommodation:
      kind: choice
      choices:
        seat: recliner | reclining chair
        couchette: shared bunk | six-berth compartment
        private cabin: roomette | own compartment
      questions: What kind of accommodation is booked? | Seat, couchette or cabin
      called: accommodation | type of berth
      ask: Seat, couchette or private cabin? | How would you like to sleep?
      say: I'll take a <> | book me a <>
      bits: in a <>
      hints:
        seat: I can sleep sitting up
        private cabin: I won't share with strangers
    bunk:
      kind: choice
      choices:
        lower: bottom | floor-level
        upper: top | high
      questions: Which bunk is preferred? | Upper or lower berth
      called: bunk | bunk position
      ask: Upper or lower? | Which bunk do you prefer?
      say: give me the <> bunk | I like the <> bed
      hints:
        lower: I can't manage a ladder
    breakfast:
      kind: boolean
      questions: Is breakfast ordered? | Morning meal included
      called: breakfast | morning tray
      ask: Would you like breakfast? | Shall we bring you something in the morning?
      "true": include breakfast | I'll want feeding in the morning | coffee and a roll when I wake, please
      "false": no breakfast | I never eat in the morning | I'll eat when I arrive
    wake_up:
      kind: time
      questions: When should the steward wake the passenger? | Wake-up call time
      called: wake-up call | alarm
      ask: What time shall we wake you? | When would you like a knock?
      say: wake me at <> | knock on my door at <>
  dialogues:
    - |
      U: Sleeper to <alighting_city|Inverness> on <night|the 22nd>, please. <accommodation=private cabin|I snore, so for everyone's sake I'd better be on my own>.
      A: From London?
      U: I pick it up at <boarding_city|Crewe>.
      A: We arrive at 8:42. A wake-up call?
      U: <wake_up|7:30>, with <breakfast=true|a bacon roll>.
    - |
      U: Hallo, <boarding_city|Vienna> to <alighting_city|Venice>, what costs it?
      A: A seat is €39, a couchette €69, a private cabin €159.
      U: The one for 69. >> accommodation=couchette
      A: Upper or lower?
      U: <bunk=upper|Up>, there nobody sits on my feet
    - |
      A: Which night are you travelling?
      U: i need to be in <alighting_city|chicago> wednesday morning so leaving <night|tuesday>
      A: Tuesday night. Breakfast?
      U: <breakfast=false|nah>
    - |
      U: I am 81 and <bunk=lower|my climbing days are behind me>. A <accommodation=couchette|couchette> is perfectly adequate otherwise.
      A: Only uppers remain in the couchettes, but I have a lower in a private cabin for £40 more.
      U: Very well, if needs must. >> accommodation=private cabin
    - |
      U: <night|march third> <boarding_city|paris> <alighting_city|nice> just a <accommodation=seat|seat>
      A: Shall the steward wake you at six?
      U: god no <wake_up|quarter to nine>
      A: That's ten minutes before arrival, too late for breakfast.
      U: that's fine <breakfast=false|skip it>
    - |
      U: Does the night train to Berlin have showers? I took it in 2015 and it didn't.
      A: The private cabins do now.
      U: Good to know. I'm actually going to <alighting_city|Prague> this time, from <boarding_city|Brussels>. Haven't fixed the date.
    - |
      U: Need to change my sleeper, it's now <night|Sunday> not Saturday
      A: Done. Still a lower bunk, with breakfast?
      U: Keep the breakfast. Bunk, <bunk=any|I honestly don't mind> >> breakfast=true
    - |
      U: from <boarding_city|Milan> to <alighting_city|Palermo>, wake me <wake_up|5 am> because I want to see the train go on the ferry
      A: In winter it's still dark at that hour.
      U: oh. then <wake_up=none|cancel the wake up>. and I get off earlier, in <alighting_city|Messina>
    - |
      U: We'd like to wake up in <alighting_city|Penzance> having nodded off in <boarding_city|London>.
      A: I have cabins on 4 May and 11 May.
      U: The first is our daughter's recital, so it'll have to be the other. Cabin's perfect. >> night=11 May; accommodation=private cabin
    - |
      U: anything but a seat, i did that once and couldnt turn my head for a week
      A: Couchette or cabin, then?
      U: <accommodation=couchette|whichever of those is less money>
      A: The couchette. When?
      U: <night|sometime around easter>

- task: bowling_lane
  about: Reserve lanes at a bowling alley
  open: we want to go bowling | can I reserve a lane | I'd like to book some ten-pin
  slots:
    bowlers:
      kind: integer
      range: 2-24
      questions: How many people are bowling? | Number of players
      called: number of bowlers | players
      ask: How many are playing? | How many bowlers?
      say: <> of us are bowling | we have <> players
      bits: for <> people
    games:
      kind: integer
      range: 1-4
      questions: How many games will each person play? | Number of games
      called: number of games | games
      ask: How many games? | How many games each?
      say: we'll play <> games | put us down for <> games each
      bits: for <> games
    date:
      kind: date
      questions: What day is the lane booked for? | Booking date
      called: day | date
      ask: What day? | When are you coming in?
      say: we're coming in <> | we want to bowl on <>
      bits: on <>
    start:
      kind: time
      questions: When does the first game start? | Lane start time
      called: start time | time
      ask: What time? | When do you want to start?
      say: we'd start at <> | have the lane ready for <>
      bits: at <>
    bumpers:
      kind: boolean
      questions: Should the gutter bumpers be up? | Side rails wanted
      called: bumpers | side rails
      ask: Do you want the bumpers up? | Need the rails?
      "true": put the bumpers up | we'll need the side rails | block off the gutters for us
      "false": no bumpers | leave the rails down | we'll take our chances with the gutter
    surname:
      kind: last_name
      questions: What surname is the booking under? | Family name of the organiser
      called: surname | last name
      ask: What name shall I put it under? | Last name?
      say: put it under <> | the surname is <>
      bits: under <>
    contact_email:
      kind: email
      questions: Where is the confirmation sent? | Organiser's email
      called: email | email address
      ask: Email for the confirmation? | What's your email?
      say: send the confirmation to <> | my email is <>
  dialogues:
    - |
      U: Lane for <bowlers|6> <date|tonight>, <games|2> games
      A: League's on until 8. I can do 8:15 pm or 9:30 pm.
      U: first >> start=8:15 pm
      A: Name?
      U: <surname|Kowalczyk>
    - |
      U: Hi there! My twins are turning 5 and we'd like to bring them and their friends, <bowlers|ten> little ones in all. The adults won't play.
      A: How sweet. Bumpers up?
      U: <bumpers=true|Oh gosh yes>. And just the <games|one> game, they'll be bored after that.
    - |
      A: Strike Zone, what name's the booking going under?
      U: <surname|mcauley> that's <surname|m c a u l e y>
      A: And an email?
      U: <contact_email|jo dot mcauley at outlook dot com>
      A: When are you coming?
      U: <date|a week on friday> about <start|seven>
    - |
      U: Office outing. <games|3> games, <bowlers|18> staff, <date|December 12> from <start|4 pm>. Invoice to <contact_email|accounts@brightwell.co.uk>.
      A: The confirmation will go there too. Is that all right?
      U: No, send that to me, <contact_email|r.osei@brightwell.co.uk>. And Finance have dropped out, leaving <bowlers|14>.
    - |
      U: We are <bowlers|four>, we never played before. What is bumpers?
      A: Rails that stop the ball falling in the gutter. Would you like them?
      U: It is for children, no? <bumpers=false|We try without>.
      A: Sure.
      U: My girlfriend says <bumpers=true|she wants them>. So yes.
    - |
      U: how much is it per game on a sunday
      A: $6, or three games for $15.
      U: we'll do the deal. that day, <start=any|any time u got> >> games=three; date=sunday
    - |
      U: <bowlers|2> people <games|4> games under <surname|Lane>
      A: Four people, two games. And the name?
      U: The name IS <surname|Lane>. And you've got the numbers the wrong way round. >> bowlers=2; games=4
    - |
      U: Could we have a lane at <start|half two> on <date|Saturday>?
      A: Yes. How many of you?
      U: <bowlers|A handful>, I'm still chasing replies.
      A: I need a figure to hold it.
      U: Say <bowlers|five>.
    - |
      U: I bowled a 212 at your place on the 3rd and I want to prove it wasn't a fluke. <date|Tomorrow>, <start|11 am>, <bumpers=false|and don't insult me with bumpers>.
      A: We open at noon tomorrow.
      U: Then when you open. >> start=noon
    - |
      U: Booking for <surname|Nguyen>, <date|Oct 4>.
      A: We're closed for resurfacing that week. October 11?
      U: Can't do the 11th. <date=none|Leave the date> and email me when you have the November calendar, <contact_email|tnguyen88@gmail.com>

- task: airport_lounge_pass
  about: Buy entry to an airport lounge
  open: I'd like a lounge pass | can I pay to use the lounge | I want somewhere quiet to wait for my flight
  slots:
    flight_number:
      kind: code
      questions: Which flight is the guest taking? | Flight number
      called: flight number | flight
      ask: What's your flight number? | Which flight are you on?
      say: I'm on flight <> | my flight is <>
      bits: before flight <>
    loyalty_number:
      kind: digits
      range: 8-10
      questions: What is the frequent flyer number? | Loyalty membership ID
      called: frequent flyer number | membership number
      ask: Do you have a frequent flyer number? | Membership number?
      say: my frequent flyer number is <> | I'm a member, number <>
    entry_time:
      kind: time
      questions: When will the guest come to the lounge? | Time of entry
      called: entry time | arrival time
      ask: What time will you come in? | When should we expect you?
      say: I'll get to the lounge at <> | let me in from <>
      bits: from <>
    flight_time:
      kind: time
      questions: When does the flight take off? | Scheduled departure
      called: flight time | take-off time
      ask: What time is your flight? | When do you take off?
      say: we take off at <> | the plane leaves at <>
    hours:
      kind: number
      range: 1-6
      questions: For how many hours is the pass? | Length of the lounge visit in hours
      called: length of stay | number of hours
      ask: How many hours would you like? | How long will you be with us?
      say: I want <> hours | a <> hour pass will do
      bits: for <> hours
    add_ons:
      kind: choice
      multiple: true
      choices:
        shower: wash | freshen-up room
        nap pod: sleep capsule | bed
        fast track: priority security | security queue jump
        massage: back rub | spa treatment
      questions: Which extras are added to the pass? | Paid lounge add-ons
      called: extras | add-ons
      ask: Any extras? | Can I add a shower, nap pod, massage or fast track?
      say: add the <> | I'd love the <> too
      bits: with <>
  dialogues:
    - |
      U: My flight's at <flight_time|9:40 pm> and the hotel's throwing me out at noon. Can I sit with you from <entry_time|4 pm>?
      A: Passes are 3 or 6 hours.
      U: The longer, clearly. >> hours=6
      A: Any extras?
      U: I'll have been tramping round all day, so <add_ons+shower|I'll need to hose myself down>.
    - |
      A: Welcome to the Skyview Lounge. Flight number?
      U: <flight_number|b a two eight three>
      A: Are you a member?
      U: yes it's <loyalty_number|four four one nine>
      A: I need four more digits.
      U: sorry thumb was over it <loyalty_number~|zero seven six two>
    - |
      U: <flight_number|UA918>, <hours|2.5> hrs, <add_ons+fast track|skip the security line>
      A: UA918 departs at 6:05 pm, is that right?
      U: y >> flight_time=6:05 pm
    - |
      U: I have transit very long, eleven hours, I come from Manila on PR720 and continue with <flight_number|AC855>. I want only <add_ons+nap pod|to sleep>.
      A: How many hours would you like?
      U: <hours|Five>
      A: A massage as well?
      U: No no.
    - |
      U: Lounge at <entry_time|7:15>, flight at <flight_time|10>.
      A: Noted. Your flight is showing a delay to 12:30.
      U: Of course it is. Update that, and I'll roll up at <entry_time|9:30> instead. >> flight_time=12:30
    - |
      U: Is the champagne free? Is there a dress code?
      A: Prosecco is free, and no swimwear.
      U: I can manage that. <hours|Three> hours, with the <add_ons+massage|massage> and the <add_ons+shower|shower>.
      A: The therapist is off today, sorry.
      U: Boo. Without the <add_ons-massage|massage>, then.
    - |
      U: Member <loyalty_number|582201947>. I should like a pass ahead of <flight_number|LH 903>.
      A: That number belongs to a Mrs Albrecht.
      U: My wife's card, forgive me. Mine is <loyalty_number|582201955>.
    - |
      U: need a pass. dont know the flight no, work booked it
      A: No problem. When will you arrive, and for how long?
      U: <entry_time=any|whatever slot is open>, for <hours|a couple> of hours
    - |
      U: hey so I'm on <flight_number|DL44> leaving <flight_time|six in the morning>
      A: Shall I book you in from 4 am with fast track?
      U: Make it <entry_time|4:30>. Fast track yes. >> add_ons+fast track
      A: Security is usually empty at that hour, to be honest.
      U: Appreciate it, <add_ons=none|no extras then>
    - |
      U: Pass for <flight_number|EK30> please, number's <loyalty_number|77310428>
      A: That membership expired in May. I can go on without it.
      U: Yeah <loyalty_number=none|take it off>. Also I misread, it's <flight_number|EK32>.

- task: theatre_box_office
  about: Book seats for a stage show
  open: I'd like theatre tickets | have you any seats for a show | we want to see a play
  slots:
    show:
      kind: text
      examples: Hamlet | The Mousetrap | Guys and Dolls | An Inspector Calls | Swan Lake | Waiting for Godot | Wicked | Private Lives | Cinderella
      questions: Which production does the customer want? | Title of the show
      called: show | production
      ask: Which show? | What would you like to see?
      say: we want to see <> | it's for <>
      bits: for <>
    performance_date:
      kind: date
      questions: On what date is the performance? | Day of the show
      called: date | performance date
      ask: For which date? | What day suits?
      say: we'd like to go on <> | the performance on <>
      bits: on <>
    matinee:
      kind: boolean
      questions: Is it the matinee rather than the evening show? | Afternoon performance
      called: matinee | afternoon show
      ask: Would you like the matinee? | Is that the afternoon performance?
      "true": the matinee, please | we'd prefer the afternoon | we need to be home before dark
      "false": the evening performance | not the matinee | we can only come after work
    section:
      kind: choice
      choices:
        stalls: orchestra | ground floor
        dress circle: mezzanine | first tier
        balcony: gods | top tier
        box: private box | loge
      questions: In which part of the house are the seats? | Seating section
      called: section | part of the house
      ask: Where would you like to sit? | Stalls, circle, balcony or a box?
      say: seats in the <> please | we like the <>
      bits: in the <>
      hints:
        stalls: down on the same level as the stage
        balcony: right up at the top is fine
    seats:
      kind: integer
      range: 1-10
      questions: How many seats are wanted? | Ticket quantity
      called: number of seats | tickets
      ask: How many seats? | For how many?
      say: I need <> seats | <> tickets, please
      bits: for <> people
    price_limit:
      kind: money
      range: 15-200
      questions: What is the most the customer will pay per seat? | Maximum ticket price
      called: price limit | budget per seat
      ask: What's the most you'd pay per ticket? | Any price limit?
      say: no more than <> a seat | I can go to <> each
      bits: under <> each
    access_needs:
      kind: choice
      multiple: true
      choices:
        wheelchair space: spot for a wheelchair | wheelchair bay
        hearing loop: induction loop | hearing assistance
        audio description: described performance | narration headset
        aisle seat: end-of-row seat | seat on the gangway
      questions: Which access provisions are needed? | Accessibility requests
      called: access needs | access requests
      ask: Any access needs? | Does anyone need assistance?
      say: we'll need the <> | please arrange the <>
  dialogues:
    - |
      U: <seats|Two> for <show|Twelfth Night> on <performance_date|the sixth>, please.
      A: Matinee or evening?
      U: <matinee=false|Evening>.
      A: Stalls at £65 or balcony at £22?
      U: We're pensioners, dear. The latter. >> section=balcony
    - |
      U: I'm taking my mom, who's <access_needs+audio description|blind and likes the headset that tells you what's happening>, and <access_needs+aisle seat|she needs to be on the end of a row> for her guide dog.
      A: We have described performances of Chicago on April 5 and Our Town on April 9.
      U: She loves a musical. The first. >> show=Chicago; performance_date=April 5
    - |
      A: Box office, good morning.
      U: morning what've you got <performance_date|tonight> for under <price_limit|thirty pounds> <show=any|don't care what it is>
      A: There are returns for Blithe Spirit at twenty-five.
      U: smashing just the <seats|one> >> show=Blithe Spirit
    - |
      U: I want <seats|4> ticket for <show|The Lion King>, <matinee=true|in the daytime because children sleep early>.
      A: Which date?
      U: Not Wednesday. <performance_date|Saturday> is good.
      A: And your budget?
      U: <price_limit=any|It is once in life, price is not problem>
    - |
      U: <section=stalls|Orchestra> seats for <show|Hadestown>, max <price_limit|$120> a pop
      A: Orchestra starts at $179. The mezzanine is $115.
      U: Can you see the turntable from there?
      A: Better, in fact.
      U: Sold. >> section=dress circle
    - |
      U: We saw Cats from a box in 1998 and my husband still moans about the view. So no boxes.
      A: Noted! What would you like to see?
      U: <show|Six>. <seats|Three> of us.
    - |
      U: School party, <seats|10> seats, <show|Macbeth>, with a <access_needs+wheelchair space|wheelchair bay> and the <access_needs+hearing loop|loop>.
      A: The bays are all in the stalls. Shall I seat everyone there?
      U: Please. >> section=stalls
      A: Done.
      U: The pupil in the chair has moved to the other trip, so release the <access_needs-wheelchair space|bay>. That leaves <seats|9>.
    - |
      U: tix for <show|the nutcracker> <performance_date|dec 23>, <matinee=true|2.30 show>
      A: The matinee's sold out. There's room in the evening, or at the matinee on Dec 27.
      U: has to be before xmas so <matinee=false|evening it is>
    - |
      U: How long is King Lear?
      A: Three hours forty, with an interval.
      U: Heavens. <show|Noises Off>, then, in the <section=dress circle|first tier>, up to <price_limit|£50>.
      A: Up to £15, I'm afraid there's nothing.
      U: Five-oh. <price_limit|£50>.
    - |
      U: I'm proposing on <performance_date|February 14> and I want <section=box|one of those little private balconies on the side with a curtain>.
      A: Congratulations! Romeo and Juliet is on that night.
      U: Bit ominous. Let me think about the show. And <performance_date=none|don't lock in the date> either.
