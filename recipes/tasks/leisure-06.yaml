- task: go_kart_grand_prix
  about: Book a go-kart race for a group
  open: I'd like to book go-karting | can we get a race booked | we want to come karting
  slots:
    race_day:
      kind: date
      questions: On which day is the race? | Race date
      called: day | race date
      ask: Which day? | When do you want to race?
      say: we want to race on <> | we're thinking <>
      bits: on <>
    race_time:
      kind: time
      questions: At what time does the race begin? | Start time
      called: time | start time
      ask: What time? | When should the race start?
      say: start us at <> | we can be on track at <>
      bits: at <>
    adult_drivers:
      kind: integer
      range: 1-16
      questions: How many adults are driving? | Adult karts
      called: number of adults | adult karts
      ask: How many adult drivers? | How many adults?
      say: <> adults are racing | we need <> adult karts
      bits: for <> adults
    junior_drivers:
      kind: integer
      range: 1-10
      questions: How many juniors are driving? | Junior karts
      called: number of juniors | junior karts
      ask: How many junior drivers? | How many under-16s?
      say: <> kids are racing | we need <> junior karts
      bits: and <> juniors
    format:
      kind: choice
      choices:
        practice: open session | arrive-and-drive
        grand prix: GP | heats-and-final
        endurance: team relay | long-distance
      questions: Which race format is wanted? | Event type
      called: format | race type
      ask: Which format? | Practice, grand prix or endurance?
      say: we'd like the <> format | book the <> one
      hints:
        practice: we only want to do some laps without racing
        endurance: the one where you swap drivers in the pits
    add_ons:
      kind: choice
      multiple: true
      choices:
        trophies: cups | winners' silverware
        onboard video: helmet cam footage | GoPro recording
        buffet: food | lunch spread
        gloves: hand protection | racing mitts
      questions: Which add-ons are booked? | Extras
      called: add-ons | extras
      ask: Any add-ons? | Would you like any extras?
      say: add <> | we'd like <> too
      bits: with <>
    exclusive:
      kind: boolean
      questions: Does the group want the track to itself? | Exclusive track hire
      called: exclusive hire | private track
      ask: Do you want the track to yourselves? | Is this exclusive hire?
      "true": we want the track to ourselves | no strangers in our race | make it private
      "false": we're happy to share the track | mix us in with others | no need for exclusive hire
  dialogues:
    - |
      U: I'm the best man, and I need to organise karting for <adult_drivers|eleven> grown men on <race_day|April 26>.
      A: Which format would you like?
      U: <format=grand prix|Qualifying, then heats, then a proper final>.
      A: Do you want the track to yourselves?
      U: <exclusive=true|For the safety of the public, yes>.
      A: I have 11 am, 2 pm and 5 pm.
      U: The last one. Nobody will be up before noon. >> race_time=5 pm
      A: Any add-ons?
      U: <add_ons+trophies|Something for the winner to lift>, and the <add_ons+buffet|buffet>.
      A: The buffet is £14 a head.
      U: We're going for a curry afterwards, so <add_ons-buffet|skip that>. And the groom's dad is in, which makes <adult_drivers|twelve>.
    - |
      U: <adult_drivers|2> adults <junior_drivers|2> jr <race_day|sun> <race_time|10am> <format=practice|just laps>
      A: Is this exclusive hire?
      U: <exclusive=false|no>
    - |
      U: How tall do you have to be? My son is ten and about 135 cm.
      A: The minimum is 130 cm, so he's fine.
      U: Excellent. <junior_drivers|One> junior and <adult_drivers|one> adult, then.
    - |
      U: hi uh work thing <adult_drivers|sixteen> people we wanna do <format=endurance|the one in teams with pit stops>
      A: Which day?
      U: <race_day|the nineteenth>
      A: What time?
      U: <race_time|six pm>
      A: Would you like trophies and onboard video?
      U: video yes trophies no gary would be unbearable >> add_ons+onboard video
      A: Exclusive hire is 300 extra. Do you want it?
      U: <exclusive=false|nah we'll share>
      A: Booked for the nineteenth at six pm.
      U: oh shoot it's <race_day|the twentieth> sorry same time
    - |
      A: I've got three adults and five juniors on Saturday.
      U: It's the other way around: <adult_drivers|five> adults and <junior_drivers|three> juniors. Saturday's right. >> race_day=Saturday
    - |
      U: Hello, for birthday of my son, <junior_drivers|8> childrens drive. The parents only look.
      A: Which day?
      U: <race_day|3 March>, <race_time=any|hour is not important>
      A: Would you like trophies?
      U: yes! and also <add_ons+buffet|something to eat> >> add_ons+trophies
    - |
      U: whats the lap record
      A: 31.4 seconds.
      U: ill beat that one day
    - |
      U: Could I book <adult_drivers|four> adults for <race_day|Friday>?
      A: Any juniors?
      U: Yes, the same number again. >> junior_drivers=four
      A: Which format?
      U: <format=any|Whichever you think best>.
      A: Juniors can't drive after 7 pm. Would 5:30 work?
      U: We can't get there until <race_time|8 pm>, so <junior_drivers=none|we'll leave the kids at home>.
      A: Understood. Any extras?
      U: <add_ons+gloves|Gloves>, please.
      A: All booked.
      U: Thanks. Now I have to break it to the children.
    - |
      U: <format=grand prix|gp> w <add_ons+onboard video|gopro> <add_ons+trophies|trophies> <add_ons+gloves|gloves>
      A: Extras come to $140.
      U: oof <add_ons=none|no extras then>
    - |
      U: We'd like to come at <race_time|half past three> <race_day|tomorrow>. <exclusive=false|We don't mind racing other people>.
      A: Would you like the endurance race?
      U: No, that's too long for us.
    - |
      U: karting
      A: How many adults?
      U: <adult_drivers|6>
      A: Which day?
      U: <exclusive=true|needs to be just us on track>
      A: Exclusive hire is available Monday or Tuesday.
      U: tues >> race_day=Tuesday
      A: 7 pm?
      U: yep >> race_time=7 pm
      A: Format?
      U: <format=grand prix|grand prix>
    - |
      U: I booked a practice session last time and found it dull. This time I'd like <format=endurance|the two-hour team race>, for <adult_drivers|nine> adults.
      A: Certainly. Which day?
      U: <race_day|October 12>, please.

- task: opera_subscription_seats
  about: Buy a season subscription at an opera house
  open: I'd like to subscribe for the season | can I put together an opera package | I want season tickets for the opera
  slots:
    operas:
      kind: text
      multiple: true
      examples: Tosca | Carmen | La Traviata | Don Giovanni | Aida | Rigoletto | Madama Butterfly | Turandot | Peter Grimes | Fidelio
      questions: Which operas are in the package? | Chosen productions
      called: operas | productions
      ask: Which operas would you like? | Which productions interest you?
      say: I'd like to see <> | include <>
      bits: including <>
    section:
      kind: choice
      choices:
        stalls: orchestra | ground floor
        circle: mezzanine | first tier
        gallery: gods | top tier
        box: loge | private compartment
      questions: In which section are the seats? | Seating area
      called: section | seating area
      ask: Where would you like to sit? | Which section?
      say: I'd like to be in the <> | seat us in the <>
      bits: in the <>
      hints:
        gallery: right up at the top is fine by me
        stalls: down on the level of the stage
    seats:
      kind: integer
      range: 1-6
      questions: How many seats for each performance? | Seats per show
      called: number of seats | seat count
      ask: How many seats? | How many seats for each performance?
      say: we need <> seats each time | it's <> subscriptions
      bits: for <> people
    series:
      kind: choice
      choices:
        matinee: afternoon | daytime
        weeknight: midweek evening | after-work
        opening night: premiere | first-night
      questions: Which performance series is wanted? | Series
      called: series | performance series
      ask: Which series? | Matinees, weeknights or opening nights?
      say: I'd like the <> series | book the <> performances
      hints:
        matinee: I don't like driving home in the dark
    max_price:
      kind: money
      range: 30-300
      questions: What is the most to be paid for one seat? | Price limit per ticket
      called: price limit | budget
      ask: What's your limit per seat? | How much would you pay a ticket?
      say: no more than <> a seat | I can go to <> per ticket
      bits: at up to <> a seat
    aisle:
      kind: boolean
      questions: Is an aisle seat needed? | Whether the seats must be on the aisle
      called: aisle seat | aisle
      ask: Do you need an aisle seat? | Should I put you on the aisle?
      "true": I need to be at the end of a row | an aisle seat please | I have to stretch my leg into the aisle
      "false": mid-row is fine | I don't need the aisle | keep me away from the aisle
    member_no:
      kind: digits
      range: 6-7
      questions: What is the membership number? | Patron number
      called: membership number | patron number
      ask: What's your membership number? | May I have your patron number?
      say: my membership number is <> | I'm patron number <>
  dialogues:
    - |
      U: Good morning. I should like to renew for next season. My membership number is <member_no|204817>.
      A: Thank you. Last year you had two seats in the circle. The same again?
      U: The circle, yes, but only <seats|one> seat now. >> section=circle
      A: Of course. Which operas would you like?
      U: <operas+|Tosca>, <operas+|Falstaff> and <operas+|Eugene Onegin>. No Wagner; life is too short.
      A: Which series?
      U: <series=matinee|I prefer to be home before dark>.
      A: Do you need an aisle seat?
      U: <aisle=true|With my stick, it's much easier>.
      A: Falstaff has no matinee, but Carmen does.
      U: Then exchange the one for the other. >> operas-Falstaff; operas+Carmen
    - |
      U: <seats|2> seats <section=gallery|up in the gods>, <operas+|aida> + <operas+|salome>, under <max_price|£40> each
      A: Which series?
      U: <series=weeknight|midweek eves>
    - |
      U: Is The Magic Flute sung in English? And would it suit a beginner?
      A: It's in German with surtitles, and it's ideal for a first opera.
      U: Then please put it in my package. >> operas+The Magic Flute
    - |
      U: yes hello my number is <member_no|five five one>
      A: Go on.
      U: <member_no~|zero nine three>
      A: Thank you. Which section?
      U: um <section=stalls|downstairs near the orchestra> and it's <seats|four> seats
      A: Those are 180 dollars each.
      U: oh my i can't go past <max_price|a hundred dollars>
      A: The circle is 95.
      U: that'll do >> section=circle
      A: Should I put you on the aisle?
      U: <aisle=false|no we like the middle>
    - |
      U: I am student of singing. <section=any|Any place is okay>, only must cost maximum <max_price|25 euros>.
      A: Which productions interest you?
      U: <operas+|Norma> and <operas+|Lucia di Lammermoor>
    - |
      A: So that's a box for four on opening nights, for Otello and Manon.
      U: All correct, except that we want <operas+|Macbeth> rather than Manon. >> section=box; seats=four; series=opening night; operas+Otello
    - |
      U: My neighbour has seats in row F and says the sound is better upstairs. Is she right?
      A: Many people think so.
      U: Interesting. I'll come to one performance before I subscribe.
    - |
      U: I'd like to give my parents a subscription, so <seats|two> seats.
      A: Which operas?
      U: <operas+|La Bohème> and <operas+|Rigoletto>.
      A: May I suggest Turandot as a third? You'd save 15%.
      U: Yes, add it. >> operas+Turandot
      A: What's your limit per seat?
      U: <max_price|$120>. No, my brother's chipping in, so <max_price|$175>.
      A: Which series?
      U: <series=opening night|They'd love the glamour of the premieres>.
      A: And the section?
      U: The <section=stalls|stalls>. Oh, and they saw <operas-Rigoletto|Rigoletto> in Verona last summer, so take that one out.
    - |
      U: member <member_no|7730142>, <aisle=true|end of row pls im 6ft7>
      A: Of course. Which series?
      U: <series=any|no preference>
    - |
      U: Please put me down for <operas+|Wozzeck> and <operas+|Elektra>.
      A: Both are in the spring.
      U: Ah, I'm abroad all spring. <operas=none|Remove them both>, and I'll look at the autumn list.
    - |
      U: subscription
      A: How many seats?
      U: <seats|3>
      A: Stalls or a box?
      U: 2nd >> section=box
      A: Limit per seat?
      U: <max_price=any|none, firm's paying>
      A: Patron number?
      U: <member_no|880231>
      A: That number isn't coming up.
      U: sry <member_no|880213>
    - |
      U: I'd like the <series=weeknight|weeknight> series, not the matinees, as I work until five.
      A: Certainly. Do you need an aisle seat?
      U: <aisle=false|No>. Just <seats|one> seat, anywhere in the <section=circle|mezzanine>.

- task: rail_assistance_booking
  about: Book passenger assistance for a train journey
  open: I need to book assistance for a train trip | can someone help me at the station | I'd like to arrange passenger assistance
  slots:
    from_station:
      kind: city
      questions: From which station does the passenger leave? | Departure station
      called: departure station | starting station
      ask: Where are you travelling from? | Which station do you start at?
      say: I'm getting on at <> | I leave from <>
      bits: from <>
    to_station:
      kind: city
      questions: At which station does the journey end? | Arrival station
      called: destination | arrival station
      ask: Where are you going? | And where do you get off?
      say: I'm going to <> | I get off at <>
      bits: to <>
    change_at:
      kind: city
      questions: At which station does the passenger change trains? | Interchange
      called: change | connection
      ask: Where do you change? | Which station is your connection at?
      say: I change at <> | my connection is at <>
      bits: changing at <>
    day:
      kind: date
      questions: On which day is the journey? | Travel date
      called: day | travel date
      ask: Which day are you travelling? | What date?
      say: I'm travelling on <> | the trip is on <>
      bits: on <>
    train_time:
      kind: time
      questions: At what time does the train leave? | Departure time
      called: train time | departure time
      ask: What time is your train? | Which departure?
      say: my train leaves at <> | I'm on the <> train
      bits: at <>
    help:
      kind: choice
      multiple: true
      choices:
        ramp: boarding ramp | wheelchair bridge
        luggage help: hand with bags | porter
        sighted guide: guiding arm | escort for a blind passenger
        buggy: electric cart | ride to the platform
      questions: Which kinds of help are needed? | Assistance required
      called: help | assistance
      ask: What help do you need? | How can our staff assist?
      say: I'll need a <> | please arrange a <>
      bits: with a <>
    companion:
      kind: boolean
      questions: Is someone travelling with the passenger? | Whether there is a companion
      called: companion | travel companion
      ask: Is anyone travelling with you? | Will you have a companion?
      "true": my daughter is coming with me | I'll have my carer along | I won't be alone
      "false": I'm travelling alone | it's only me | nobody's coming with me
  dialogues:
    - |
      U: Hello. I use a wheelchair, and I'll need <help+ramp|a ramp> at <from_station|Exeter> on <day|Tuesday>, when I set off.
      A: Certainly. Where are you going?
      U: To <to_station|Cardiff>, changing at <change_at|Bristol>.
      A: What time is your train?
      U: The <train_time|9:52>. It gets in at 12:18.
      A: Would you like help with luggage as well?
      U: Yes, please. I have one large case. >> help+luggage help
      A: Is anyone travelling with you?
      U: <companion=false|My brother is meeting me at the far end, but I'm on my own on the train>.
    - |
      U: <from_station|crewe> to <to_station|glasgow> <day|14 jan> <train_time|11:09> <help+sighted guide|guide needed, im blind> <companion=false|solo>
      A: Do you change anywhere?
      U: no its direct
    - |
      U: How much notice do you need? And is there a lift at Ely?
      A: Two hours, and Ely has step-free access.
      U: Thank you. I'll book when I know my plans.
    - |
      U: hello dear i'm going to my granddaughter's in <to_station|durham>
      A: Where are you travelling from?
      U: it's on <day|the twenty third>
      A: Thank you. And from which station?
      U: <from_station|peterborough>
      A: What help do you need?
      U: well <help+luggage help|i can't lift my case> and <help+buggy|that little cart would be nice> it's such a long way
      A: There are trains at 10:18 and 2:18. Which are you on?
      U: the afternoon one >> train_time=2:18
      A: Will you have a companion?
      U: <companion=true|my friend jean's coming> she's eighty nine so she's no use with the case
    - |
      A: I have you from Preston to Leeds, changing at Manchester.
      U: The start and the end are right, but I change at <change_at|Bolton>. >> from_station=Preston; to_station=Leeds
    - |
      U: My father not speak English and <help+sighted guide|he cannot see, somebody must lead him>. He go from <from_station|Luton> <day|tomorrow>.
      A: Is anyone travelling with him?
      U: <companion=false|no, I must work>
    - |
      U: I'd like <help+buggy|a buggy> and <help+ramp|a ramp> for the <train_time|4:05 pm> to <to_station|Brighton>.
      A: Of course.
      U: Come to think of it, I can manage the step, so <help-ramp|no ramp>.
    - |
      U: I'm travelling from <from_station|Norwich> to <to_station|Sheffield> on <day|Friday>, with a change at <change_at|Nottingham>.
      A: What time is your train?
      U: <train_time|8:57>.
      A: There's a direct train at 9:57, if you'd prefer not to change.
      U: Oh, that's much better. I'll take that. >> train_time=9:57; change_at=none
      A: What help do you need?
      U: Just <help+luggage help|someone to carry my bags>. I've had shoulder surgery.
      A: Will you have a companion?
      U: <companion=true|Yes, my husband>.
      A: That's all booked.
      U: You've been very helpful.
    - |
      U: need <help+ramp|ramp> at <to_station|york> when i arrive, last time nobody came and i ended up in darlington
      A: I'm very sorry. Where do you start?
      U: <from_station|doncaster>
    - |
      U: It's for <day|March 3>, going to <to_station|Bath>. <companion=true|My carer will be with me>.
      A: Thank you. What time?
      U: I haven't decided. And she's just told me she's off that day, so <companion=false|I'll be by myself>.
    - |
      U: assistance pls
      A: From where?
      U: <from_station|Derby>
      A: To?
      U: <to_station|Plymouth>
      A: Day?
      U: <day|sat>
      A: There's a rail replacement bus on Saturday. Sunday is trains all the way.
      U: sunday then >> day=sunday
      A: Which departure?
      U: <train_time=any|open ticket, any train>
      A: What help do you need?
      U: <help+buggy|buggy>
    - |
      U: I'm going from <from_station|Oxford> to <to_station|Hereford>. Sorry, I've muddled that. I'm going from <from_station|Hereford> to <to_station|Oxford>.
      A: No problem. Would you like a buggy?
      U: No, I can walk perfectly well. It's only <help+luggage help|the suitcases> I struggle with.

- task: glamping_search
  about: Find a glamping stay
  open: we'd like to try glamping | I'm looking for a quirky place to stay outdoors | find me some posh camping
  slots:
    near:
      kind: city
      questions: Near which town should it be? | Location
      called: location | area
      ask: Whereabouts? | Near which town?
      say: somewhere close to <> | we'd like to be around <>
      bits: near <>
    dwelling:
      kind: choice
      choices:
        yurt: Mongolian tent | ger
        treehouse: cabin in the trees | treetop hut
        shepherd's hut: hut on wheels | wagon
        dome: bubble | geodesic pod
      questions: Which kind of accommodation is wanted? | Type of stay
      called: type of place | accommodation
      ask: What would you like to stay in? | Yurt, treehouse, hut or dome?
      say: we fancy a <> | I'd love to sleep in a <>
      bits: in a <>
      hints:
        treehouse: we want to be up among the branches
        dome: something see-through so we can watch the stars from bed
    arrive:
      kind: date
      questions: On which day does the stay begin? | Arrival date
      called: arrival date | first night
      ask: When would you arrive? | From which date?
      say: we'd arrive on <> | our first night is <>
      bits: from <>
    nights:
      kind: integer
      range: 1-7
      questions: How many nights is the stay? | Nights
      called: number of nights | length of stay
      ask: How many nights? | For how long?
      say: we'd stay <> nights | it's a <> night break
      bits: for <> nights
    guests:
      kind: integer
      range: 1-8
      questions: How many guests are there? | Party size
      called: number of guests | party size
      ask: How many guests? | How many of you?
      say: there are <> of us | it has to sleep <>
      bits: for <> people
    hot_tub:
      kind: boolean
      questions: Is a hot tub wanted? | Whether it must have a hot tub
      called: hot tub | tub
      ask: Would you like a hot tub? | Does it need a hot tub?
      "true": it has to have a hot tub | we want to soak under the stars | a jacuzzi is essential
      "false": no hot tub | we wouldn't use a tub | skip the jacuzzi
    site:
      kind: text
      examples: Fern Hollow | Owl's Rest | Wild Meadow Camp | Badger Wood | Starlight Farm | Willow Bank | Copper Beech Retreat | Larch Ridge
      questions: Which site has the guest chosen? | Site name
      called: site | place
      ask: Which site would you like? | Have you a site in mind?
      say: book us into <> | we've settled on <>
      bits: at <>
  dialogues:
    - |
      U: My partner loves camping and I love beds, so we're compromising. Is there anything near <near|Ludlow>?
      A: Plenty. What would you like to stay in?
      U: <dwelling=shepherd's hut|One of those little wooden huts on wheels>.
      A: Would you like a hot tub?
      U: <hot_tub=true|That would help a great deal>.
      A: There's Foxglove Field at £140 a night and Clee View at £185.
      U: The cheaper one, please. >> site=Foxglove Field
      A: When would you arrive?
      U: On <arrive|May 23>, for <nights|three> nights.
      A: For two guests?
      U: Yes. >> guests=two
    - |
      U: <dwelling=yurt|yurt> nr <near|taos> <guests|4> ppl <nights|2> nights from <arrive|oct 10>
      A: Does it need a hot tub?
      U: <hot_tub=false|no>
    - |
      U: Do the domes get cold in February?
      A: They all have wood stoves.
      U: Good to know. We're only browsing for now.
    - |
      U: so the kids want <dwelling=treehouse|to sleep up a tree> there's <guests|five> of us
      A: Whereabouts?
      U: <near=any|honestly anywhere>
      A: Canopy Lodge sleeps six and has a rope bridge.
      U: is it safe for a four year old
      A: It's for ages eight and over. Squirrel's Nest takes all ages.
      U: okay that one >> site=Squirrel's Nest
      A: How many nights?
      U: <nights|two> starting <arrive|april third>
    - |
      U: A friend recommended <site|Hazel Copse>, and I'd like to book it for <arrive|Saturday>.
      A: It's closed until April, I'm afraid.
      U: Then <site=none|forget that place>. What else is there near <near|Lewes>?
    - |
      U: We want see the northern light <dwelling=dome|from the bed, through glass roof>, close to <near|Rovaniemi>. <guests|2> persons.
      A: How many nights?
      U: nights is <nights|4>
    - |
      A: So that's a yurt at Moss Farm, for three nights, for two guests.
      U: nope <nights|two> nights <guests|three> guests. yurt and farm are right >> dwelling=yurt; site=Moss Farm
    - |
      U: I'm arranging a weekend for <guests|six> friends, me included, near <near|Keswick>.
      A: What would you like to stay in?
      U: <dwelling=any|We're open to anything>, but <hot_tub=true|there must be a hot tub>.
      A: Nothing that size has one near Keswick. There is one near Penrith.
      U: That's close enough. >> near=Penrith
      A: It's called Eden Bells. Shall I book it?
      U: How much is it?
      A: £260 a night.
      U: Yes, go ahead, for <nights|two> nights. >> site=Eden Bells
      A: From which date?
      U: <arrive|September 19>.
    - |
      U: not a yurt, did that, leaked
      A: How about a dome?
      U: ye ok >> dwelling=dome
    - |
      U: We'd like <nights|five> nights from <arrive|the 2nd of August>. <hot_tub=false|I'm pregnant, so a hot tub would be wasted on us>.
      A: Congratulations! Whereabouts?
      U: We live in Leicester, but we'd like to be near <near|Tenby>.
    - |
      U: glamping <arrive|next friday>
      A: How many guests?
      U: <guests|1>
      A: Nights?
      U: <nights|1>
      A: Near which town?
      U: <near|Asheville>
      A: I have a treehouse at Laurel Gap.
      U: sold >> dwelling=treehouse; site=Laurel Gap
      A: Shall I confirm?
      U: make it <nights|3> nights, i need it
    - |
      U: Could you find a <dwelling=yurt|yurt> for <arrive|June 1>?
      A: Certainly. For how long?
      U: Sorry, my leave hasn't been approved yet. <arrive=none|Please take the date out>. It would be <nights|four> nights, whenever it is.
