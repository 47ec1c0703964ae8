- task: planetarium_school_show
  about: Book a group for a planetarium show
  open: I'd like to bring a group to the planetarium | can I book a dome show for our club | we want to arrange a group visit
  slots:
    group_name:
      kind: text
      examples: Oakfield Primary | 3rd Harrow Scouts | Westside Homeschoolers | St. Anne's School | Riverside Youth Club | Maple Academy | Sunbeam Camp | Hilltop Cubs
      questions: What is the group called? | School or club name
      called: group name | organisation
      ask: Which school or club is it? | What's the group called?
      say: we're from <> | the group is <>
      bits: for <>
    show:
      kind: choice
      choices:
        planets: solar system | Mars and Jupiter
        black holes: event horizon | collapsed stars
        moon landing: Apollo | lunar mission
        night sky: constellations | stargazing
      questions: Which show is wanted? | Dome programme
      called: show | programme
      ask: Which show? | Which programme would you like?
      say: we'd like the <> show | book the <> programme
      hints:
        moon landing: they're studying Neil Armstrong
        night sky: they want to learn to find Orion
    day:
      kind: date
      questions: On which day is the visit? | Visit date
      called: day | date
      ask: Which day? | When would you like to visit?
      say: we'd come on <> | the trip is on <>
      bits: on <>
    show_time:
      kind: time
      questions: At what time is the show? | Show time
      called: show time | time
      ask: Which show time? | What time for the show?
      say: we want the show at <> | start the show at <>
      bits: at <>
    children:
      kind: integer
      range: 8-90
      questions: How many children are in the group? | Number of pupils
      called: number of children | pupil count
      ask: How many children? | How many pupils?
      say: we're bringing <> children | there are <> pupils
      bits: with <> kids
    helpers:
      kind: integer
      range: 2-12
      questions: How many adults accompany them? | Chaperones
      called: number of adults | chaperones
      ask: How many adults? | And how many chaperones?
      say: <> adults will supervise | we have <> chaperones
      bits: and <> helpers
    lunch_room:
      kind: boolean
      questions: Is the lunch room needed? | Whether to reserve space for packed lunches
      called: lunch room | lunch space
      ask: Do you need the lunch room? | Shall I reserve space for lunch?
      "true": we need somewhere to eat our sandwiches | reserve the lunch room | they'll eat their packed lunches with you
      "false": we'll be back at school for lunch | no lunch room | we're picnicking in the park
  dialogues:
    - |
      U: Good morning. I teach Year 5 at <group_name|Brookside Primary>, and <show=planets|we're doing a topic on everything from Mercury to Neptune>.
      A: We have just the show. How many children?
      U: <children|Fifty-eight>, in two classes.
      A: And how many adults?
      U: <helpers|Seven>.
      A: I have March 9 or March 16.
      U: We have tests in the first week, so the second date. >> day=March 16
      A: What time for the show?
      U: The coach gets in at 10, so <show_time|10:30>.
      A: Do you need the lunch room?
      U: <lunch_room=true|Yes, they'll all have packed lunches>.
    - |
      U: <group_name|Troop 114>, <children|16> kids <helpers|4> adults, <show=night sky|constellations>, <day|sat> <show_time|2pm>, <lunch_room=false|no lunch>
      A: Booked.
      U: thx
    - |
      U: Would the black holes show be too frightening for six-year-olds?
      A: It might be. The moon landing show suits that age better.
      U: We'll go with your suggestion. >> show=moon landing
    - |
      U: hi i run a summer camp <group_name|camp firefly> and we've got <children|thirty> kids
      A: How many adults?
      U: we wanna come <day|july ninth>
      A: That's free. And the adults?
      U: <helpers|two>
      A: We need at least four for that many children.
      U: okay i'll find some parents make it four >> helpers=four
      A: Which show?
      U: <show=any|whatever's on they just need air conditioning>
      A: Shall I reserve space for lunch?
      U: <lunch_room=true|oh yeah>
    - |
      A: I have 6 children and 40 adults on Tuesday.
      U: If only! It's <children|40> children and <helpers|6> adults. Tuesday is right. >> day=Tuesday
    - |
      U: We are language school <group_name|Colegio Alba>, in visit with <children|22> students. They like <show=black holes|the thing which eats the light>.
      A: Which day?
      U: <day|Thursday>, no, <day|Wednesday>, Thursday is the castle
    - |
      U: Do teachers go free? And is there parking for a 53-seat coach?
      A: Yes to both.
      U: Thank you. I'll put it to the head.
    - |
      U: I'd like the <show=moon landing|Apollo> show on <day|November 20>.
      A: It runs at 9:45, 11:15 and 1:30.
      U: The middle one. >> show_time=11:15
      A: How many children?
      U: <children|27>.
      A: Do you need the lunch room?
      U: <lunch_room=false|No, we'll eat in the park next door>.
      A: In November?
      U: You have a point. <lunch_room=true|Reserve it>.
      A: Is this for Maple Academy again?
      U: No, I've changed jobs. It's <group_name|Kingsway School>.
    - |
      U: 2 off sick so <children|19> kids now
      A: Updated. Still three adults?
      U: yep >> helpers=three
    - |
      U: Please book <group_name|Sunday Explorers> in for <day|January 14> at <show_time|3 pm>.
      A: Done.
      U: Sorry, our minibus is being serviced that week. <day=none|Release the date>, but the time is still what we'd want.
    - |
      U: group booking
      A: Which school or club?
      U: <group_name|Eastside Homeschool Co-op>
      A: How many children?
      U: <children|12>
      A: Adults?
      U: same >> helpers=12
      A: Show?
      U: <show=planets|solar system>
      A: Time?
      U: <show_time=any|we're flexible>
    - |
      U: We saw the planets show last year, so this time I'd like <show=night sky|the one about what you can see from your garden after dark>.
      A: Good choice. Which day?
      U: <day|Next Friday>. <lunch_room=false|We'll be gone before lunchtime>.

- task: beach_cabana_rental
  about: Reserve loungers or a cabana at a beach club
  open: I'd like to reserve a spot on the beach | can we book sunbeds | we want a day at the beach club
  slots:
    day:
      kind: date
      questions: For which day is the reservation? | Beach day
      called: day | date
      ask: Which day? | For when?
      say: we're coming on <> | reserve it for <>
      bits: on <>
    loungers:
      kind: integer
      range: 1-10
      questions: How many loungers are needed? | Sunbed count
      called: number of loungers | sunbeds
      ask: How many loungers? | How many sunbeds?
      say: we need <> loungers | set out <> sunbeds
      bits: with <> loungers
    umbrellas:
      kind: integer
      range: 1-5
      questions: How many umbrellas are needed? | Parasol count
      called: number of umbrellas | parasols
      ask: How many umbrellas? | And parasols?
      say: we need <> umbrellas | put up <> parasols
      bits: and <> umbrellas
    zone:
      kind: choice
      choices:
        shoreline: front row | water's edge
        poolside: pool deck | swimming pool
        quiet: adults-only | peaceful
        family: kids' | playground
      questions: In which zone is the spot? | Area of the club
      called: zone | area
      ask: Which zone? | Where would you like to be?
      say: put us in the <> area | we'd like the <> zone
      bits: in the <> area
      hints:
        shoreline: we want the waves at our feet
        quiet: as far from the music and the children as possible
    drinks:
      kind: text
      multiple: true
      examples: prosecco | sangria | lemonade | coconut water | iced tea | mojitos | sparkling water | cold beer
      questions: Which drinks should be waiting? | Pre-ordered drinks
      called: drinks | drinks order
      ask: Any drinks waiting for you? | What shall we put on ice?
      say: have some <> on ice | we'd like <> waiting
      bits: with <>
    hotel_guest:
      kind: boolean
      questions: Is the customer staying at the hotel? | Resident or day visitor
      called: hotel guest status | resident status
      ask: Are you staying at the hotel? | Are you a hotel guest?
      "true": we're staying with you | we have a room at the hotel | we checked in yesterday
      "false": we're only day visitors | we're staying elsewhere | we're not hotel guests
    arrive:
      kind: time
      questions: At what time does the party arrive? | Arrival time
      called: arrival time | time
      ask: What time will you arrive? | When shall we expect you?
      say: we'll be down at <> | expect us at <>
      bits: from <>
  dialogues:
    - |
      U: Hello. Could we have <loungers|four> loungers for <day|tomorrow>?
      A: Certainly. How many umbrellas?
      U: <umbrellas|Two> should do.
      A: Are you staying at the hotel?
      U: <hotel_guest=true|We're in room 214>.
      A: Where would you like to be?
      U: <zone=family|Near the playground, so we can keep an eye on the children>.
      A: Any drinks waiting for you?
      U: Some <drinks+|lemonade> and a jug of <drinks+|sangria>.
      A: We can't serve alcohol in that zone, I'm afraid.
      U: Never mind, just the lemonade. We'll be down at <arrive|10:30>. >> drinks-sangria
    - |
      U: <loungers|2> beds <umbrellas|1> brolly <zone=shoreline|front row> <day|sat> from <arrive|9am>
      A: Are you a hotel guest?
      U: <hotel_guest=false|no airbnb up the road>
    - |
      U: How much is a lounger for non-residents? And what if it rains?
      A: It's €25, refunded if it rains.
      U: Thanks, I'll watch the forecast.
    - |
      U: hey we need <loungers|six> chairs by the <zone=poolside|pool>
      A: How many umbrellas?
      U: one each >> umbrellas=six
      A: Which day?
      U: <day|sunday>
      A: What shall we put on ice?
      U: <drinks+|rosé> and <drinks+|corona> and uh <drinks+|water>
      A: Six umbrellas won't fit on the deck. Three would.
      U: that's fine >> umbrellas=Three
      A: When shall we expect you?
      U: <arrive|noon> and switch <drinks-corona|the corona> to <drinks+|modelo>
    - |
      U: I only want to read my book <zone=quiet|somewhere without a DJ or a toddler in earshot>. <loungers|One> lounger.
      A: Would you like an umbrella?
      U: Yes, <umbrellas|one>. I burn in minutes.
    - |
      U: We come with boat only for the day, <hotel_guest=false|we not sleep here>. <loungers|3> beds please, <zone=any|place is equal>.
      A: What time will you arrive?
      U: boat arrive 10, so we are there <arrive|10:15>
    - |
      A: So that's two loungers and two umbrellas on the shoreline, on Friday.
      U: Just <umbrellas|one> umbrella. Everything else is perfect. >> loungers=two; zone=shoreline; day=Friday
    - |
      U: It's my wife's birthday on <day|August 8>, and I'd like to book something for that day.
      A: How many loungers?
      U: <loungers|Two>.
      A: The shoreline is €60 and poolside is €35.
      U: The dearer one; she deserves it. >> zone=shoreline
      A: Shall I put some champagne on ice?
      U: Yes, do. >> drinks+champagne
      A: Are you staying at the hotel?
      U: <hotel_guest=true|We check in on the 6th>.
      A: Then you get 20% off.
      U: Splendid. Oh, she's on antibiotics, so <drinks=none|no drinks order after all>.
    - |
      U: <umbrellas|2> parasols n <loungers|2> beds <day|today>
      A: It's too windy for parasols today.
      U: ok <umbrellas=none|scrap those>
    - |
      U: We had the pool deck yesterday and found it rather loud. Could we be <zone=shoreline|right by the sea> on <day|Wednesday>?
      A: Of course. Any drinks?
      U: Not in advance, thanks.
    - |
      U: sunbeds
      A: How many?
      U: <loungers|5>
      A: Day?
      U: <day|the 21st>
      A: Hotel guest?
      U: <hotel_guest=true|yes>
      A: Arrival time?
      U: <arrive|11>
      A: Drinks?
      U: <drinks+|iced tea>. and <loungers|7> beds not 5
    - |
      U: Please have <drinks+|coconut water> and <drinks+|prosecco> ready for <arrive|2 pm>.
      A: Certainly. Are you staying with us?
      U: <hotel_guest=false|Our friends are, but we're at the campsite>.

- task: deep_sea_fishing_trip
  about: Book a sea fishing trip
  open: I'd like to book a fishing trip | can we go out on a fishing boat | we want a day's sea angling
  slots:
    day:
      kind: date
      questions: On which day is the trip? | Trip date
      called: day | date
      ask: Which day? | When do you want to go out?
      say: we'd go out on <> | we want to fish on <>
      bits: on <>
    hours:
      kind: integer
      range: 2-12
      questions: How many hours does the trip last? | Trip length in hours
      called: trip length | number of hours
      ask: How many hours? | How long a trip?
      say: we want <> hours on the water | make it a <> hour trip
      bits: for <> hours
    anglers:
      kind: integer
      range: 1-10
      questions: How many people are fishing? | Number of anglers
      called: number of anglers | angler count
      ask: How many anglers? | How many are fishing?
      say: <> of us will fish | we're <> anglers
      bits: for <> people
    species:
      kind: text
      multiple: true
      examples: mackerel | cod | marlin | tuna | snapper | halibut | sea bass | pollock | mahi-mahi | grouper
      questions: Which fish does the party want to catch? | Target species
      called: target species | fish
      ask: What would you like to catch? | Which species are you after?
      say: we're after <> | we'd love to land some <>
      bits: going for <>
    skipper:
      kind: first_name
      questions: Which skipper is requested? | Preferred captain
      called: skipper | captain
      ask: Any skipper in particular? | Which captain would you like?
      say: we'd like <> as skipper | put us with captain <>
      bits: with captain <>
    need_tackle:
      kind: boolean
      questions: Does the party need rods and tackle? | Tackle hire
      called: tackle hire | rods
      ask: Do you need rods and tackle? | Shall we supply the gear?
      "true": we'll need rods | we don't own any gear | please supply the tackle
      "false": we'll bring our own rods | we have all the gear | no tackle needed
    catch:
      kind: choice
      choices:
        release: catch-and-release | throw-back
        fillet: cleaned and cut | gutted and boned
        whole: uncleaned | straight-on-ice
      questions: What is done with the catch? | Handling of the fish
      called: catch handling | plan for the catch
      ask: What shall we do with your catch? | Release, fillet or take it whole?
      say: we'll go with the <> option | for the catch choose <>
      hints:
        release: everything goes back in the sea
        fillet: we want it ready for the pan
  dialogues:
    - |
      U: I'd like to take my two sons fishing, so that's <anglers|three> of us.
      A: Great. We do four-hour and eight-hour trips.
      U: The shorter one. They're only 9 and 12. >> hours=four
      A: What would you like to catch?
      U: What's easy at this time of year?
      A: Mackerel, mostly.
      U: That'll do nicely. >> species+Mackerel
      A: Do you need rods and tackle?
      U: <need_tackle=true|We have nothing but enthusiasm>.
      A: And the catch?
      U: <catch=fillet|If you could get it ready for the barbecue>, that would be great. We'd like to go on <day|Tuesday>.
    - |
      U: <anglers|4> guys <hours|10> hrs <day|june 14> <species+|tuna> + <species+|wahoo>, <need_tackle=false|own gear>, capt <skipper|Ray> if free
      A: He is. And the catch?
      U: <catch=whole|leave em whole>
    - |
      U: Do you ever see sharks? My nephew caught a 40-pound cod with you, apparently.
      A: Now and then. Would you like to book?
      U: Not today. I only wanted to check his story.
    - |
      U: yeah we went out with <skipper|dougie> last year and we want him again
      A: He's free on Friday or Sunday.
      U: <day|sunday>
      A: How many anglers?
      U: <anglers|five> and my wife but she's not fishing
      A: Which species are you after?
      U: <species+|pollock> <species+|ling> and <species+|conger>
      A: Conger means a ten-hour trip to the wrecks.
      U: nah we only want <hours|six> hours <species-conger|forget the conger>
      A: Shall we supply the gear?
      U: <need_tackle=false|no we're sorted>
    - |
      U: I'm after <species+|marlin>, and <catch=release|I only want a photo before it swims off>.
      A: Any skipper in particular?
      U: <skipper=any|Whoever is available>.
    - |
      U: Hello, I am cook, I want fish <species+|snapper> and <catch=whole|take it complete, I cut myself>. <anglers|1> person.
      A: Do you need rods and tackle?
      U: <need_tackle=true|yes I have only knife>
    - |
      A: That's six anglers for four hours, with Maria as skipper.
      U: youve swapped them, <anglers|four> anglers <hours|six> hours. maria yes >> skipper=Maria
    - |
      U: Could we go out on <day|May 11> with <skipper|Pete>?
      A: Pete has retired, but his daughter Jess runs the boat now.
      U: Then we'll go with her. >> skipper=Jess
      A: How long a trip?
      U: <hours|Eight> hours.
      A: What would you like to catch?
      U: <species=any|Anything that bites>.
      A: Do you need rods?
      U: <need_tackle=false|We'll bring ours>. Wait, we're flying down, so <need_tackle=true|we'd better use yours>.
      A: How many are fishing?
      U: <anglers|Two>.
    - |
      U: <species+|halibut> trip <day|tomorrow>
      A: There's a gale warning for tomorrow.
      U: ah. <day=none|no date then>, ill call when it blows over
    - |
      U: We'd like a <hours|five>-hour trip for <species+|sea bass>.
      A: Bass must be released until April. Is that all right with you?
      U: Yes, we'll put them all back. >> catch=release
    - |
      U: fishing
      A: Which day?
      U: <day|sat>
      A: How many anglers?
      U: <anglers|8>
      A: Hours?
      U: <hours|3>
      A: Shall we fillet the catch?
      U: pls >> catch=fillet
      A: Species?
      U: <species+|grouper>
    - |
      U: It's for my father's retirement on <day|September 2>. Not with Gary, please; they fell out in 2015.
      A: How about Colin?
      U: He'd be fine. >> skipper=Colin

- task: film_night_recommendation
  about: Pick a film to watch at home
  open: help me pick a film | what should we watch tonight | I need a movie recommendation
  slots:
    genre:
      kind: choice
      choices:
        comedy: funny film | laugh-out-loud movie
        thriller: suspense film | nail-biter
        horror: scary movie | slasher
        documentary: factual film | doc
        animation: cartoon | animated film
      questions: Which genre is wanted? | Kind of film
      called: genre | kind of film
      ask: What kind of film? | Which genre?
      say: I'm in the mood for a <> | find me a good <>
      hints:
        comedy: I need cheering up
        horror: I want to be too frightened to sleep
        documentary: I'd like to learn something real
    actors:
      kind: person
      multiple: true
      questions: Which actors should be in it? | Cast
      called: actors | cast
      ask: Any actors you'd like? | Who should be in it?
      say: it should star <> | something with <> in it
      bits: starring <>
    director:
      kind: person
      questions: Who should have directed it? | Director
      called: director | film-maker
      ask: Any director in mind? | Directed by whom?
      say: it should be directed by <> | I like what <> directs
      bits: directed by <>
    max_minutes:
      kind: integer
      range: 80-180
      questions: How many minutes may it run at most? | Maximum running time
      called: running time | length limit
      ask: How long can it be? | Maximum running time?
      say: no longer than <> minutes | I've only got <> minutes
      bits: under <> minutes
    min_rating:
      kind: number
      range: 5-9
      questions: What is the lowest acceptable rating out of ten? | Minimum score
      called: minimum rating | score
      ask: Any minimum rating? | How well rated should it be?
      say: it must be rated at least <> | nothing scoring below <>
      bits: rated <> or better
    services:
      kind: text
      multiple: true
      examples: Netflix | Prime Video | Disney Plus | Hulu | Mubi | iPlayer | Apple TV | Peacock
      questions: On which streaming services should it be? | Services the viewer has
      called: services | streaming services
      ask: Which services do you have? | Where can you stream?
      say: we subscribe to <> | search <>
      bits: on <>
    will_rent:
      kind: boolean
      questions: Is the viewer willing to pay to rent? | Include paid rentals
      called: rentals | paid titles
      ask: Are you willing to pay for a rental? | Shall I include rentals?
      "true": I'll pay to rent it | a few dollars extra is fine | include paid titles
      "false": only what's included | I'm not paying extra | free titles only
  dialogues:
    - |
      U: I've had a dreadful week, and <genre=comedy|I need something that will make me laugh>.
      A: Any actors you'd like?
      U: <actors+|Melissa McCarthy>, perhaps. Definitely not Adam Sandler.
      A: Which services do you have?
      U: <services+|Netflix> and <services+|Hulu>.
      A: Shall I include rentals?
      U: <will_rent=false|I pay enough in subscriptions already>.
      A: How long can it be?
      U: I want to be in bed by 11, so <max_minutes|100> minutes at most.
      A: I'll have a look.
      U: Oh, we cancelled <services-Hulu|Hulu> last month, so ignore that one.
    - |
      U: <genre=thriller|thriller>, dir <director|david fincher>, <min_rating|7.5>+, on <services+|prime>
      A: Are you willing to pay for a rental?
      U: <will_rent=true|sure>
    - |
      U: Who directed Lady Bird?
      A: Greta Gerwig.
      U: That's right. Find me something else of hers. >> director=Greta Gerwig
    - |
      U: uh find a movie with <actors+|denzel washington> and <actors+|viola davis>
      A: There's Fences.
      U: seen it okay just denzel then >> actors-viola davis
      A: Which genre?
      U: <genre=thriller|something tense edge of your seat>
      A: Any minimum rating?
      U: like <min_rating|seven>
      A: Maximum running time?
      U: <max_minutes=any|doesn't matter i'm off tomorrow>
      A: Which services do you have?
      U: <services+|peacock>
    - |
      U: How long is Oppenheimer? And what did it score?
      A: It's 180 minutes, and it's rated 8.3.
      U: Maybe another night.
    - |
      U: For my children I search <genre=animation|film with drawings, not real persons>, on <services+|Disney Plus>, not more than <max_minutes|90> minutes
      A: Any director in mind?
      U: <director=any|no, any>
    - |
      A: I'm searching for horror films directed by Jordan Peele, rated 8 or better.
      U: Lower that to <min_rating|6.5>, or we'll get nothing. The rest is right. >> genre=horror; director=Jordan Peele
    - |
      U: I'd like something with <director|Clint Eastwood> as the director.
      A: Should he be in it as well?
      U: Yes, that would be good. >> actors+Clint Eastwood
      A: How about a thriller?
      U: <genre=any|Any genre is fine>.
      A: Where can you stream?
      U: Only on <services+|iPlayer>.
      A: There's nothing there, but I found three to rent at £3.49.
      U: <will_rent=true|I can stretch to that>.
      A: Great. I'll list them.
      U: Thanks. My father loved his westerns.
    - |
      U: <genre=horror|horror> tonight
      A: Any minimum rating?
      U: gf says no. <genre=documentary|documentary> instead. <min_rating|8> plus
    - |
      U: Something under <max_minutes|120> minutes with <actors+|Tilda Swinton>, please.
      A: I found only one.
      U: Then <max_minutes=none|remove the time limit> and show me the rest.
    - |
      U: movie
      A: Genre?
      U: not a cartoon
      A: Comedy or thriller?
      U: first >> genre=comedy
      A: Actors?
      U: <actors+|Bill Murray>
      A: Include rentals?
      U: <will_rent=false|no>
      A: Services?
      U: <services+|Mubi>, <services+|Apple TV>
    - |
      U: We watched a thriller with Jodie Foster last night, so tonight we'd like <genre=documentary|something factual>.
      A: Shall I search Netflix, as usual?
      U: Yes, and <services+|Kanopy> too. >> services+Netflix
