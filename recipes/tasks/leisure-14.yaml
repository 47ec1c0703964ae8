- task: racecourse_day_out
  about: Book a day at the horse races
  open: I'd like tickets for the races | can we book a race day | we want a day at the racecourse
  slots:
    day:
      kind: date
      questions: Which race day is it? | Meeting date
      called: day | race day
      ask: Which day? | Which meeting would you like?
      say: we're coming on <> | we want the meeting on <>
      bits: on <>
    enclosure:
      kind: choice
      choices:
        grandstand: main stand | big stand
        premier: members' | top-class
        picnic: lawn | centre-course
      questions: Which enclosure is wanted? | Ticket area
      called: enclosure | area
      ask: Which enclosure? | Grandstand, premier or picnic?
      say: we'd like the <> enclosure | put us in the <> area
      hints:
        picnic: we want to sit on a rug with our own hamper
        premier: we want the smartest part with the dress code
    badges:
      kind: integer
      range: 1-16
      questions: How many admission badges? | Ticket count
      called: number of tickets | badges
      ask: How many tickets? | How many badges?
      say: we need <> tickets | there are <> of us
      bits: for <> people
    cars:
      kind: integer
      range: 1-4
      questions: How many parking spaces? | Cars to park
      called: number of cars | parking spaces
      ask: How many cars? | How many parking spaces?
      say: we're bringing <> cars | we need <> parking spaces
      bits: with <> cars
    extras:
      kind: choice
      multiple: true
      choices:
        racecard: programme | form guide
        champagne: fizz | bubbly
        paddock tour: parade ring visit | look behind the scenes
        lunch: midday meal | carvery
      questions: Which extras are added? | Add-ons
      called: extras | add-ons
      ask: Any extras? | Would you like to add anything?
      say: add the <> | we'd like the <> too
      bits: with the <>
    booker:
      kind: last_name
      questions: Under which surname are the tickets held? | Booking surname
      called: surname | name
      ask: What surname shall I put? | Under which name?
      say: the surname is <> | hold them under <>
      bits: under <>
    by_post:
      kind: boolean
      questions: Are the badges sent by post? | Postal delivery
      called: postage | postal delivery
      ask: Shall we post the badges? | Would you like them by post?
      "true": please post them | send them in the mail | I want them delivered to the house
      "false": we'll collect at the gate | don't post them | I'll pick them up on the day
  dialogues:
    - |
      U: Hello. When is Ladies' Day this year?
      A: It's on June 19.
      U: Then I'd like <badges|eight> tickets for that, please. >> day=June 19
      A: Which enclosure?
      U: <enclosure=premier|We've bought the hats, so it had better be the smartest one>.
      A: Any extras?
      U: Some <extras+champagne|bubbly>, and a <extras+racecard|programme>.
      A: How many cars?
      U: <cars|Two>.
      A: Shall we post the badges?
      U: <by_post=false|I'd only lose them. I'll get them at the gate>. The name is <booker|Pemberton>.
    - |
      U: <badges|4> x <enclosure=grandstand|grandstand> <day|sat>, <cars|1> car, name <booker|mcgrath>, <by_post=true|post em>
      A: Any extras?
      U: no
    - |
      U: Can you wear jeans in the premier enclosure? And what time is the first race?
      A: No jeans, I'm afraid. The first race is at 1:50.
      U: I don't own a suit, so that rules it out.
    - |
      U: hiya we wanna <enclosure=picnic|bring our own food and sit on the grass>
      A: Of course. Which day?
      U: <day|the twenty fifth>
      A: How many tickets?
      U: <badges|ten>
      A: How many cars?
      U: <cars|three> no <cars|two> kev's lost his licence
      A: Would you like the paddock tour and lunch?
      U: the tour yeah we've got our own lunch >> extras+paddock tour
      A: Surname?
      U: <booker|nuttall>
    - |
      A: That's six badges and three parking spaces, under Harris.
      U: It's <booker|Harries>, with an e. The numbers are right. >> badges=six; cars=three
    - |
      U: I never see horse race before. <badges|2> ticket for <day|Friday>, <enclosure=any|place you can decide>.
      A: Would you like them by post?
      U: <by_post=false|no, I am in hotel, I take at entrance>
    - |
      U: I won £40 on number 7 last year and intend to do it again. <badges|One> ticket in the <enclosure=grandstand|main stand>, please.
      A: We race on May 3 and May 17.
      U: The earlier one. >> day=May 3
    - |
      U: I'm entertaining clients and need <badges|twelve> badges with <extras+lunch|lunch>.
      A: Lunch is served in the premier enclosure. Is that all right?
      U: Yes, that's ideal. >> enclosure=premier
      A: Shall I add champagne?
      U: Please do. >> extras+champagne
      A: How many cars?
      U: <cars|Four>.
      A: The total is £2,640.
      U: Hmm. Replace <extras-champagne|the champagne> with the <extras+paddock tour|parade ring visit>. We'll hire a coach, so <cars=none|no parking>.
      A: Done. Shall we post the badges?
      U: <by_post=true|Yes, to the office>.
    - |
      U: <extras+racecard|racecard> + <extras+lunch|carvery> for <day|tmrw>
      A: The carvery is full tomorrow.
      U: ok just the card >> extras-lunch
    - |
      U: Please <by_post=true|send the tickets in the post>. The name is <booker|Okonkwo>.
      A: They may take ten days to arrive.
      U: That's cutting it fine. <by_post=false|I'll collect them>.
    - |
      U: races
      A: Which day?
      U: <badges|5> of us
      A: And the day?
      U: <day|dec 26>
      A: Enclosure?
      U: not picnic its december
      A: Grandstand?
      U: yep >> enclosure=grandstand
      A: Cars?
      U: <cars|1>
    - |
      U: We'd like <badges|three> badges for <day|August 30>.
      A: Under Lowe, as before?
      U: I've married since, so it's <booker|Castellano> now.

- task: find_cocktail_bar
  about: Find a cocktail bar for the evening
  open: I'm looking for a cocktail bar | where can we go for drinks | find us a good bar
  slots:
    area:
      kind: choice
      choices:
        centre: downtown | middle of town
        north: northern part | north side
        south: southern part | south side
        riverside: waterfront | quays
      questions: In which part of town is the bar? | Area
      called: area | part of town
      ask: Which part of town? | Whereabouts?
      say: somewhere in the <> area | we're heading to the <>
      bits: in the <>
    style:
      kind: choice
      choices:
        rooftop: sky | top-floor
        speakeasy: hidden | secret-door
        tiki: tropical | Polynesian
        piano: jazz lounge | live-keys
      questions: Which style of bar is wanted? | Kind of bar
      called: style | kind of bar
      ask: What kind of bar? | Any particular style?
      say: we'd like a <> bar | a <> place would be fun
      hints:
        rooftop: we want a view over the whole city
        tiki: drinks in coconuts with little umbrellas
    max_drink:
      kind: money
      range: 8-30
      questions: What is the most a cocktail may cost? | Price limit per drink
      called: price limit | budget
      ask: How much would you pay for a cocktail? | Any limit per drink?
      say: no more than <> a drink | cocktails should be under <>
      bits: with drinks under <>
    open_until:
      kind: time
      questions: Until what time must the bar be open? | Earliest acceptable closing time
      called: closing time | late opening
      ask: How late should it be open? | Until when do you want to stay?
      say: it has to be open until <> | we want to stay till <>
      bits: open until <>
    mocktails:
      kind: boolean
      questions: Must it have alcohol-free cocktails? | Whether mocktails are needed
      called: mocktails | alcohol-free options
      ask: Do you need alcohol-free options? | Should it serve mocktails?
      "true": my friend doesn't drink so we need good mocktails | it must do alcohol-free cocktails | I'm off the booze
      "false": we don't need mocktails | everyone's drinking | alcohol-free options aren't needed
    bar:
      kind: text
      examples: Cloud Nine | The Blind Pig | Kona Kai | Nightjar | Velvet Room | Altitude | Bar Luna | The Apothecary
      questions: Which bar has the user picked? | Bar name
      called: bar | place
      ask: Which bar would you like? | Have you a place in mind?
      say: we'll go to <> | let's do <>
    wanted_info:
      kind: choice
      multiple: true
      choices:
        address: location details | street address
        phone number: telephone | contact number
        dress code: clothing rules | attire policy
        menu: drinks list | cocktail list
      questions: Which details does the user ask for? | Requested information
      called: details | information
      ask: Which details would you like? | What shall I send you?
      say: send me the <> | what's their <>
  dialogues:
    - |
      U: It's our last night here, and we'd like <style=rooftop|to watch the sunset from somewhere high up>.
      A: Which part of town?
      U: <area=riverside|Down by the water>, if possible.
      A: Any limit per drink?
      U: <max_drink|€15>.
      A: There's Miradouro, which is lively, and Terraço 9, which is quieter.
      U: The quieter one. >> bar=Terraço 9
      A: What shall I send you?
      U: The <wanted_info+address|address>. And <wanted_info+dress code|can we get in wearing shorts>?
      A: It's at 9 Rua Nova, and shorts are fine.
      U: Perfect, thank you.
    - |
      U: <style=speakeasy|speakeasy> <area=centre|downtown> open til <open_until|2am> drinks under <max_drink|$18>
      A: Do you need alcohol-free options?
      U: <mocktails=false|lol no>
    - |
      U: <mocktails=true|I'm six months pregnant and tired of orange juice, so it needs a proper alcohol-free list>.
      A: Bar Luna has twelve mocktails.
      U: That's the one. Could I see the <wanted_info+menu|drinks list>? >> bar=Bar Luna
    - |
      U: hey find me a <style=tiki|tiki> bar in the <area=north|north>
      A: There are none in the north. There's one in the south.
      U: no i'm not crossing town <style=any|any kind of bar> then
      A: How late should it be open?
      U: <open_until|midnight>
      A: The Lantern closes at one.
      U: is it expensive
      A: About eleven pounds a drink.
      U: okay that works gimme the <wanted_info+phone number|number> >> bar=The Lantern
    - |
      U: Someone told me that Nightjar has closed down. Is that true?
      A: No, it's still open.
      U: Oh, good. Not tonight, but I'm glad to hear it.
    - |
      U: I search bar <style=piano|where a man plays the piano>, <area=any|zone is not important>, I have taxi.
      A: Any limit per drink?
      U: <max_drink=any|no limit>, is my birthday
    - |
      A: You want a rooftop bar in the south, open until 1 am.
      U: In the <area=centre|centre>, not the south. Otherwise, yes. >> style=rooftop; open_until=1 am
    - |
      U: I'd like <style=speakeasy|one of those bars hidden behind a bookcase>.
      A: How about The Blind Pig?
      U: Yes, that sounds fun. >> bar=The Blind Pig
      A: It closes at 11 pm.
      U: Oh, our show doesn't end until 10:30. <bar=none|Forget that one>. It has to be open until <open_until|1:30>.
      A: Should it serve mocktails?
      U: <mocktails=true|Yes, I'm the driver>.
      A: Then try The Apothecary.
      U: Good. Please send the <wanted_info+address|address> and <wanted_info+phone number|telephone number>. >> bar=The Apothecary
      A: Sent.
      U: Thanks very much.
    - |
      U: drinks under <max_drink|£9> <area=south|south side>
      A: Nothing that cheap, sorry.
      U: <max_drink|£12>?
    - |
      U: We're meeting friends at <bar|Velvet Room>. What's the <wanted_info+dress code|dress code>?
      A: Smart casual. Would you like the address too?
      U: Yes, please. >> wanted_info+address
    - |
      U: cocktails
      A: Whereabouts?
      U: <area=riverside|quays>
      A: Rooftop or piano bar?
      U: 2nd >> style=piano
      A: Until when?
      U: <open_until|11pm>
      A: Mocktails?
      U: <mocktails=false|no>
      A: Searching.
      U: actually <area=none|drop the area>, not sure where we're eating yet
    - |
      U: Our hotel is in the north, but we'd like to go out in the <area=centre|middle of town>. No tiki bars, please.
      A: A rooftop, perhaps?
      U: Not in this wind.

- task: trail_luggage_transfer
  about: Arrange luggage transfer on a walking or cycling holiday
  open: I need our bags moved between stops | can you carry our luggage along the trail | I'd like to book a baggage transfer
  slots:
    from_inn:
      kind: text
      examples: Black Bull | Rose Cottage | Hillside B&B | Drovers Inn | Casa Rural Ana | Old Mill Hostel | Station Hotel | Bridge House
      questions: From which lodging are the bags collected? | Collection point
      called: collection point | pickup
      ask: Where shall we collect the bags? | Where are you staying the night before?
      say: collect them from the <> | the bags will be at the <>
      bits: from the <>
    to_inn:
      kind: text
      examples: White Hart | Fell View | Kings Arms | Lakeside Lodge | Albergue San Roque | Ferry Inn | Moor End Farm | Crown Hotel
      questions: To which lodging are the bags delivered? | Delivery point
      called: delivery point | drop-off
      ask: Where shall we deliver them? | And your next stop?
      say: deliver them to the <> | our next stop is the <>
      bits: to the <>
    day:
      kind: date
      questions: On which day are the bags moved? | Transfer date
      called: day | date
      ask: Which day? | When is the transfer?
      say: move them on <> | we do that stage on <>
      bits: on <>
    bags:
      kind: integer
      range: 1-8
      questions: How many bags are there? | Bag count
      called: number of bags | bag count
      ask: How many bags? | How many pieces?
      say: we have <> bags | there are <> pieces
      bits: for <> bags
    heaviest_kg:
      kind: number
      range: 8-30
      questions: How much does the heaviest bag weigh, in kilos? | Heaviest bag's weight
      called: weight | heaviest bag
      ask: How heavy is the heaviest? | What does the biggest bag weigh?
      say: the heaviest is <> kilos | the big one weighs <> kg
    ready_at:
      kind: time
      questions: From what time are the bags ready? | Collection time
      called: collection time | ready time
      ask: When will the bags be ready? | From what time can we collect?
      say: they'll be ready at <> | we'll leave them in the hall by <>
    fragile:
      kind: boolean
      questions: Is anything fragile? | Whether the bags need careful handling
      called: fragile items | breakables
      ask: Is anything fragile? | Any breakables inside?
      "true": there's a laptop in one so be gentle | mark them fragile | we've packed some glass bottles
      "false": nothing breakable | it's only clothes | you can throw them about
  dialogues:
    - |
      U: We're walking the Coast to Coast and have discovered that we packed far too much.
      A: It happens a lot. Where shall we collect the bags?
      U: From the <from_inn|Royal Oak>, <day|tomorrow>.
      A: And your next stop?
      U: The <to_inn|Glenridding Hotel>, 16 miles on.
      A: How many bags?
      U: <bags|Three>. The heaviest is <heaviest_kg|18.5> kilos.
      A: Can they be ready by 8:30?
      U: Yes, that's no trouble. >> ready_at=8:30
      A: Is anything fragile?
      U: <fragile=true|There's a bottle of whisky that I'd hate to lose>.
    - |
      U: <bags|2> bags <from_inn|black bull> to <to_inn|fell view> <day|thurs>, ready <ready_at|8am>, <fragile=false|just clothes>
      A: How heavy is the heaviest?
      U: <heaviest_kg|14>
    - |
      U: What would you charge for a bag over 20 kilos?
      A: An extra £5.
      U: I'll do some repacking before I book.
    - |
      U: hi we need them taken to the <to_inn|ferry inn>
      A: Where shall we collect them?
      U: there's <bags|four> bags
      A: Thanks. And where from?
      U: <from_inn|rose cottage> no sorry that's tonight's dinner we're sleeping at <from_inn|bridge house>
      A: Which day?
      U: <day|saturday>
      A: When will they be ready?
      U: <ready_at|quarter to nine>
      A: Any breakables?
      U: <fragile=false|no just smelly socks>
    - |
      A: I have a transfer from the Crown Hotel to Moor End Farm on Monday.
      U: We're cycling it in the opposite direction. Monday is correct. >> from_inn=Moor End Farm; to_inn=Crown Hotel; day=Monday
    - |
      U: Hola, I am pilgrim, my knee is bad. <bags|1> backpack, <heaviest_kg|nine and a half> kilo, to <to_inn|Albergue San Roque>.
      A: When will it be ready?
      U: <ready_at=any|when you want, I leave it at reception in the night>
    - |
      U: Yesterday you delivered to the Kings Arms. Please collect from there <day|today>. >> from_inn=Kings Arms
      A: The same five bags?
      U: We've posted one home, so <bags|four>.
    - |
      U: I'd like <bags|six> bags moved on <day|June 10>.
      A: From where?
      U: The <from_inn|Station Hotel>.
      A: And to where?
      U: The <to_inn|White Hart>.
      A: The White Hart closed last month, I'm afraid.
      U: Nobody told us! <to_inn=none|Leave that blank> while I ring round.
      A: Most walkers now use Lakeside Lodge.
      U: They have rooms, so we'll go there. >> to_inn=Lakeside Lodge
      A: Is anything fragile?
      U: <fragile=false|No>. Oh, <fragile=true|my wife says her camera is in one, so yes>.
    - |
      U: big bag is <heaviest_kg|22>kg
      A: Our limit is 20.
      U: took the boots out, <heaviest_kg|19.6> now
    - |
      U: We're taking a rest day on Tuesday, so please move the bags on <day|Wednesday>.
      A: Of course. We collect at 8 or at 9:30.
      U: The later time, please. >> ready_at=9:30
    - |
      U: bag transfer
      A: From?
      U: <from_inn|Drovers Inn>
      A: To?
      U: <to_inn|Ewich House>
      A: Day?
      U: <day|the 4th>
      A: How many bags?
      U: <bags|2>
      A: Fragile?
      U: <fragile=true|yes, ukulele>
    - |
      U: There are seven of us but only <bags|five> bags, and they'll be in the porch by <ready_at|7:45>.
      A: Thank you. Which day?
      U: <day|Sunday>, please.

- task: chess_congress_entry
  about: Enter a weekend chess tournament
  open: I'd like to enter the chess tournament | can I register for the congress | I want to play in the weekend open
  slots:
    player:
      kind: person
      questions: What is the player's name? | Entrant
      called: player's name | name
      ask: What's the player's name? | Your full name?
      say: the player is <> | enter me as <>
      bits: for <>
    federation_id:
      kind: digits
      range: 6-8
      questions: What is the player's federation number? | Rating ID
      called: federation number | rating ID
      ask: What's your federation number? | Your rating ID?
      say: my federation number is <> | my ID is <>
    rating:
      kind: integer
      range: 800-2400
      questions: What is the player's rating? | Current Elo
      called: rating | Elo
      ask: What's your rating? | Current rating?
      say: I'm rated <> | my Elo is <>
    section:
      kind: choice
      choices:
        open: top | championship
        major: second | intermediate
        minor: lowest adult | novice
        junior: children's | under-14
      questions: Which section is entered? | Tournament section
      called: section | division
      ask: Which section? | Open, major, minor or junior?
      say: put me in the <> section | I'll play the <> division
      bits: in the <> section
      hints:
        open: I want a crack at the grandmasters
    bye_round:
      kind: integer
      range: 1-6
      questions: In which round is a bye requested? | Bye round number
      called: bye | bye round
      ask: Which round would you like off? | A bye in which round?
      say: I need a bye in round <> | I'll miss round <>
      bits: with a bye in round <>
    blitz:
      kind: boolean
      questions: Is the player entering the evening blitz? | Side event entry
      called: blitz | evening blitz
      ask: Will you play the evening blitz? | Shall I enter you in the blitz too?
      "true": I'll play the blitz as well | add the speed chess | count me in for the evening event
      "false": no blitz for me | I'm too slow for speed chess | main event only
    home_town:
      kind: city
      questions: Which town is the player from? | Town for the entry list
      called: town | home town
      ask: Which town are you from? | Your home town?
      say: I'm from <> | list my town as <>
      bits: from <>
  dialogues:
    - |
      U: Hello, I'm returning to chess after 25 years and would like to enter. My name is <player|Alan Prentice>.
      A: Welcome back. What's your rating?
      U: I was 1900 at my peak, but it's <rating|1640> now.
      A: You could play in the major or the minor.
      U: The lower of the two, until the rust comes off. >> section=minor
      A: Would you like a bye?
      U: Yes, in round <bye_round|three>. I can't manage three games in a day.
      A: Will you play the evening blitz?
      U: <blitz=false|I'll be in bed by then>.
      A: And your town?
      U: <home_town|Shrewsbury>.
    - |
      U: <player|arjun rao> id <federation_id|25071184> elo <rating|2105> <section=open|open> <blitz=true|+ blitz>
      A: Any bye?
      U: no
    - |
      U: If my rating goes over 1800 before the event, would I be moved up?
      A: We use the list from the 1st of the month.
      U: I'll wait for that before I enter.
    - |
      U: hi it's for my daughter <player|mei lin> she's nine so <section=junior|with the other kids>
      A: What's her rating?
      U: <rating|eleven fifty>
      A: Her federation number?
      U: <federation_id|three one eight>
      A: Go on.
      U: <federation_id~|four four two>
      A: Would she like a round off?
      U: she's got a party so round <bye_round|four> no <bye_round|five> the last one
      A: And the blitz?
      U: <blitz=true|oh she'd never forgive me if i said no>
    - |
      A: I have Sara Novak, rated 1720, in the minor.
      U: The name and rating are right, but I asked for the <section=major|major>. >> player=Sara Novak; rating=1720
    - |
      U: I am <player|Davit Petrosyan>, now living <home_town|Glasgow>, before Yerevan. <section=open|I want play against the strongest>.
      A: Your rating?
      U: <rating|2260>
    - |
      U: I can't get there on the Friday night.
      A: That's round 1. Shall I give you a bye for it?
      U: Yes, please. >> bye_round=1
    - |
      U: I'd like to enter. I'm <player|Joanne Clarke>, from <home_town|Exeter>.
      A: Is your federation number 284113?
      U: That's it. >> federation_id=284113
      A: Which section?
      U: <section=any|Wherever you need to even up the numbers>.
      A: Any bye?
      U: Round <bye_round|2>, for my son's football match.
      A: Shall I enter you in the blitz too? It's £5.
      U: <blitz=true|Why not>?
      A: You're entered.
      U: The match has just been called off, so <bye_round=none|I won't need the bye>.
    - |
      U: im 2000 online but otb <rating|1480>
      A: Then I'd suggest the minor.
      U: nah <section=major|major>, i like pain
    - |
      U: My clubmate Ian Frost has already entered. Please add me, <player|Derek Shaw>. <blitz=false|Just the main tournament>.
      A: Ian is in the open. The same for you?
      U: Yes, the same. >> section=open
    - |
      U: entry
      A: Name?
      U: <player|Tariq Aziz>
      A: Rating ID?
      U: <rating|1835>, oh thats my rating. id is <federation_id|4471902>
      A: Section?
      U: <section=major|major>
      A: Town?
      U: <home_town|Luton>
      A: Blitz?
      U: <blitz=false|no>
    - |
      U: Please list my town as <home_town|Durham>, not Darlington. And <blitz=true|I'd like to try the speed chess this year>.
      A: Done. Anything else?
      U: No, that's all. Let's hope I beat last year's 1 out of 5.
