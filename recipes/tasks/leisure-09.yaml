- task: find_restaurant_then_cab
  about: Find a restaurant, book a table and order a cab to it
  open: I'm looking for somewhere to eat | can you find us a restaurant | I need a table and a ride there
  slots:
    cuisine:
      kind: text
      examples: Lebanese | Korean | Portuguese | Ethiopian | French | Vietnamese | Turkish | modern European | Mexican | Greek
      questions: What kind of food is wanted? | Cuisine
      called: cuisine | type of food
      ask: What kind of food? | Any cuisine in mind?
      say: we feel like <> food | somewhere that does <> cooking
      bits: serving <> food
    price:
      kind: choice
      choices:
        cheap: inexpensive | budget | low-cost
        moderate: mid-priced | mid-range
        expensive: upscale | high-end | fancy
      questions: In which price range is the restaurant? | Price level
      called: price range | price
      ask: What price range? | How much would you like to spend?
      say: somewhere <> please | it should be <>
      hints:
        cheap: we're short of money this month
        expensive: we want to splash out
    restaurant:
      kind: text
      examples: Cedar House | Little Seoul | Casa Nova | The Copper Pot | Chez Odile | Saigon Star | Anatolia | Blue Door Bistro
      questions: Which restaurant is chosen? | Restaurant name
      called: restaurant | place
      ask: Which restaurant? | Do you have a place in mind?
      say: book us into <> | we'd like to eat at <>
    diners:
      kind: integer
      range: 1-8
      questions: For how many is the table? | Number of diners
      called: party size | number of diners
      ask: For how many? | How many people?
      say: a table for <> | <> of us are eating
      bits: for <> people
    day:
      kind: date
      questions: On which day is the meal? | Booking day
      called: day | date
      ask: Which day? | For when?
      say: we're eating out on <> | the table is for <>
      bits: on <>
    table_time:
      kind: time
      questions: For what time is the table booked? | Reservation time
      called: table time | reservation time
      ask: What time for the table? | When would you like to eat?
      say: we'd like to eat at <> | book the table for <>
    cab_from:
      kind: street
      questions: Where does the cab pick up? | Taxi pickup street
      called: pickup | pickup point
      ask: Where should the cab collect you? | Pickup from where?
      say: send the cab to <> | collect us from <>
    cab_time:
      kind: time
      questions: At what time does the cab pick up? | Taxi pickup time
      called: cab time | pickup time
      ask: When should the cab come? | What time for the taxi?
      say: the cab should come at <> | have the taxi here at <>
  dialogues:
    - |
      U: I'm looking for a <price=moderate|reasonably priced, middle-of-the-road> <cuisine|Lebanese> restaurant.
      A: There's Byblos on the high street and Zaatar by the river.
      U: The one by the river sounds nice. >> restaurant=Zaatar
      A: Shall I book it?
      U: Yes, for <diners|four> people on <day|Friday> at <table_time|7:30 pm>.
      A: Booked. Your reference is 8HG2K.
      U: I'll also need a cab from <cab_from|Alma Road>.
      A: It's a 20-minute ride. Shall it come at 7:05 pm?
      U: Make it <cab_time|7 pm>, to be safe.
      A: Done. Anything else?
      U: No, that's everything. Thank you.
    - |
      U: <price=cheap|cheap> <cuisine|korean> <day|tonight> <diners|2> ppl <table_time|8pm>, cab from <cab_from|dock st> <cab_time|7:40>
      A: Bibim House has a table.
      U: do it >> restaurant=Bibim House
    - |
      U: Is there a <cuisine|Welsh> restaurant in town?
      A: I'm afraid not.
      U: How about <cuisine|French>, then? <price=expensive|It's a special occasion, so the smarter the better>.
      A: Le Manoir is excellent.
      U: What's their address?
    - |
      U: hi can you get me into <restaurant|the copper kettle> on <day|sunday>
      A: For how many?
      U: <diners|six>
      A: What time?
      U: <table_time|one o'clock>
      A: They're full at one. I can do 12:15 or 2:30.
      U: the kids won't last so the early one >> table_time=12:15
      A: Do you need a cab?
      U: yeah from <cab_from|vine lane> at <cab_time|noon> no sorry we'll be at church so from <cab_from|priory road>
    - |
      A: I have the table for 6:30 pm and the cab for 7 pm.
      U: That can't be right. The cab should be at <cab_time|6:30 pm> and the table at <table_time|7 pm>.
    - |
      U: I search restaurant <price=cheap|not costing much>, <cuisine=any|kind of food is no matter>
      A: Noodle Bar is good value. Would you like a table?
      U: noodles I eat yesterday. other one?
      A: Taverna Nikos?
      U: yes, this, for <diners|1> >> restaurant=Taverna Nikos
    - |
      U: Is Casa Lupe expensive? A colleague mentioned it.
      A: It's in the moderate range.
      U: Thanks. I may try it one day.
    - |
      U: We'd like <cuisine|Indian> food on <day|Saturday>.
      A: What price range?
      U: <price=any|I don't mind>.
      A: I recommend Saffron Court.
      U: Fine. A table for <diners|three> at <table_time|19:45>, please. >> restaurant=Saffron Court
      A: They have nothing on Saturday. Would Sunday do?
      U: Yes, at the same time. >> day=Sunday
      A: Booked. Would you like a cab?
      U: Please, from <cab_from|Newton Avenue> at <cab_time|19:20>.
      A: It's only 300 metres from there.
      U: Oh, then we'll walk. <cab_from=none|Cancel the pickup> <cab_time=none|altogether>.
    - |
      U: cab from <cab_from|Elm Grove> to <restaurant|Sotto>, tables at <table_time|9>
      A: When should the cab come?
      U: <cab_time|8.30>
    - |
      U: Anything but Italian, please. We've had it three nights running.
      A: How about Turkish?
      U: Good idea. There will be <diners|five> of us. >> cuisine=Turkish
    - |
      U: dinner <day|tmrw>
      A: What kind of food?
      U: <cuisine|sushi>
      A: Price range?
      U: <price=moderate|mid>
      A: Kaito has space. For how many?
      U: <diners|2>, kaito's good >> restaurant=Kaito
      A: What time?
      U: <table_time|7:15>
      A: Booked.
      U: wait my ex works there. <restaurant=none|not kaito>, find another
    - |
      U: Please book <restaurant|Harbour Lights> for <diners|eight> on <day|June 6>.
      A: What time for the table?
      U: The taxi should come to <cab_from|Park Crescent> at <cab_time|6 pm>, and we'd eat at <table_time|6:45 pm>.

- task: swimming_gala_entry
  about: Enter a swimmer in a swimming meet
  open: I'd like to enter the swim meet | can I put in an entry for the gala | I want to sign up for the swimming championships
  slots:
    swimmer:
      kind: person
      questions: Who is the swimmer? | Competitor's full name
      called: swimmer's name | name
      ask: What's the swimmer's name? | Who's competing?
      say: the swimmer is <> | I'm entering <>
      bits: for <>
    born:
      kind: birth_date
      questions: When was the swimmer born? | Date of birth
      called: date of birth | birthday
      ask: Date of birth? | When was the swimmer born?
      say: she was born on <> | his date of birth is <>
    club:
      kind: text
      examples: City Dolphins | Otter SC | Northgate Aquatics | Bay Barracudas | Leander | Valley Marlins | Tidal Masters | Penguin SC
      questions: Which club does the swimmer represent? | Club
      called: club | team
      ask: Which club? | Who does the swimmer compete for?
      say: she swims for <> | the club is <>
      bits: representing <>
    strokes:
      kind: choice
      multiple: true
      choices:
        freestyle: front crawl | free
        backstroke: back crawl | back
        breaststroke: frog stroke | breast
        butterfly: fly | dolphin stroke
        medley: IM | individual medley
      questions: Which strokes are entered? | Events
      called: events | strokes
      ask: Which events? | Which strokes?
      say: enter the <> | put her in for <>
      bits: in the <>
    distance:
      kind: integer
      range: 50-400
      questions: Over how many metres are the races? | Race distance in metres
      called: distance | race length
      ask: Over what distance? | How many metres?
      say: the distance is <> metres | he races <> metres
      bits: over <> metres
    best_time:
      kind: number
      range: 25-95
      questions: What is the entry time, in seconds? | Personal best in seconds
      called: entry time | personal best
      ask: What's the entry time in seconds? | Personal best?
      say: the personal best is <> seconds | seed her at <> seconds
    relay:
      kind: boolean
      questions: Is the swimmer available for relays? | Relay availability
      called: relay | relays
      ask: Available for the relay? | Shall I put them down for relays?
      "true": she'd love to do the relay | count him in for relays | happy to swim a relay leg
      "false": no relays | we have to leave before the relays | individual events only
  dialogues:
    - |
      U: Hello, I'd like to enter my daughter, <swimmer|Isla Murray>, in the spring gala.
      A: Date of birth?
      U: <born|12 June 2014>.
      A: Which club?
      U: She moved from Otter SC to <club|Forth Flyers> in January.
      A: Which events?
      U: <strokes+backstroke|Backstroke> and <strokes+freestyle|front crawl>, over <distance|50> metres.
      A: What's her entry time?
      U: <best_time|38.4> seconds.
      A: Is she available for the relay? It's at about 6 pm.
      U: <relay=false|We'll have to be on the road by five>, I'm afraid.
    - |
      U: <swimmer|tom becker>, <club|Bay Masters>, <distance|100> <strokes+butterfly|fly>, pb <best_time|62.8>, <relay=true|up for relays>
      A: Date of birth?
      U: <born|7/22/85>
    - |
      U: What's the qualifying time for the 200 medley?
      A: For 14-year-olds, it's 170 seconds.
      U: He isn't there yet. Maybe next year.
    - |
      U: hi it's coach dan from <club|river sharks> i'm entering <swimmer|amir saleh>
      A: Which events?
      U: <strokes+breaststroke|breast> <strokes+butterfly|fly> and <strokes+medley|i m>
      A: The limit is two events.
      U: okay pull <strokes-butterfly|the fly>
      A: Over what distance?
      U: <distance|two hundred>
      A: Shall I put him down for relays?
      U: <relay=true|yeah he's our anchor>
      A: And his date of birth?
      U: uh <born|october fifth two thousand ten>
    - |
      A: I have Nina Petrov, freestyle, with an entry time of 31.2 seconds.
      U: Name and stroke are right, but she swam <best_time|30.7> last weekend. >> swimmer=Nina Petrov; strokes+freestyle
    - |
      U: My son want race <strokes+breaststroke|the style like frog>. He is born <born|3 April 2015>. Name <swimmer|Minh Le>.
      A: Over what distance?
      U: <distance=any|any distance, coach say all is fine for him>
    - |
      U: I'm 67 and haven't raced since school. <relay=false|I wouldn't inflict myself on a relay team>.
      A: You're very welcome. The masters events are 50 or 400 metres.
      U: The short one, I think! >> distance=50
    - |
      U: I'd like to enter <swimmer|Grace Oduya>.
      A: Is she still with Leander?
      U: She is. >> club=Leander
      A: Last year she swam backstroke and butterfly. The same again?
      U: Only the first, as her shoulder is sore. >> strokes+backstroke
      A: Would she like to try the freestyle too?
      U: Yes, why not. >> strokes+freestyle
      A: Entry time?
      U: <best_time|71.5>. No, that's her sister's. It's <best_time|74.2>.
      A: Available for the relay?
      U: I'll have to ask her.
    - |
      U: enter me <distance|50> <strokes+freestyle|free> seed <best_time|24.9>
      A: We'll need proof of that time.
      U: it was hand timed in training lol. <best_time=none|put no time>
    - |
      U: Please put him in the <strokes+medley|race with all four strokes>. The name is <swimmer|Oscar Lind>.
      A: Shall I put him down for relays?
      U: <relay=true|Yes, please>.
    - |
      U: gala entry
      A: Swimmer's name?
      U: <swimmer|Bea Castillo>
      A: Club?
      U: dob <born|jan 30 2012>
      A: Thanks. And the club?
      U: <club|Metro Aquatics>
      A: Events?
      U: <strokes+backstroke|back> + <strokes+breaststroke|breast>
      A: Distance?
      U: <distance|100>. swap <strokes-breaststroke|breast> for <strokes+butterfly|fly> sorry
    - |
      U: He swims for <club|Harbour Seals>, and he'd like the <distance|400> metre <strokes+freestyle|crawl>, not the 200.
      A: Noted. What's his name?
      U: <swimmer|Jonah Weiss>.

- task: ghost_tour_booking
  about: Book an evening ghost tour
  open: I'd like to book the ghost walk | can we join a haunted tour | we want something spooky to do
  slots:
    tour:
      kind: choice
      choices:
        vaults: underground | catacombs
        graveyard: cemetery | churchyard
        gaol: prison | old jail
        pubs: haunted inns | tavern
      questions: Which tour is wanted? | Ghost tour route
      called: tour | walk
      ask: Which tour? | Vaults, graveyard, gaol or pubs?
      say: we'd like the <> tour | take us on the <> walk
      hints:
        graveyard: we want to wander among the tombstones
        pubs: the one where you stop for a drink
    scare_level:
      kind: choice
      choices:
        mild: gentle | family-friendly
        medium: moderately scary | in-between
        extreme: terrifying | full-on
      questions: How frightening should the tour be? | Scare level
      called: scare level | fright level
      ask: How scary would you like it? | Mild, medium or extreme?
      say: make it <> | we want the <> version
      hints:
        mild: nothing that will give the children nightmares
        extreme: we want to be scared out of our wits
    night:
      kind: date
      questions: On which night is the tour? | Tour date
      called: night | date
      ask: Which night? | When would you like to come?
      say: we'd come on <> | we're free on <>
      bits: on <>
    time:
      kind: time
      questions: At what time does the tour start? | Start time
      called: time | start time
      ask: What time? | Which departure?
      say: we'd like to start at <> | the one leaving at <>
      bits: at <>
    full_price:
      kind: integer
      range: 1-8
      questions: How many full-price tickets? | Standard tickets
      called: full-price tickets | standard tickets
      ask: How many at full price? | How many standard tickets?
      say: we need <> full-price tickets | <> standard tickets please
    students:
      kind: integer
      range: 1-8
      questions: How many student tickets? | Student concessions
      called: student tickets | student count
      ask: How many students? | How many student tickets?
      say: <> of us are students | we need <> student tickets
      bits: with <> students
    step_free:
      kind: boolean
      questions: Is a step-free route needed? | Accessibility requirement
      called: step-free route | step-free access
      ask: Do you need a step-free route? | Does anyone need to avoid stairs?
      "true": one of us uses a wheelchair | we can't do stairs | it needs to be step-free
      "false": stairs are no problem | we're all fine with steps | no access needs
  dialogues:
    - |
      U: Good evening. We'd like to go <tour=vaults|down into the chambers under the bridge>.
      A: Which night?
      U: <night|October 30>. We assumed the 31st would be sold out.
      A: It is. I have 7 pm and 10 pm on the 30th.
      U: The later one. It should be properly dark. >> time=10 pm
      A: How scary would you like it?
      U: <scare_level=extreme|Do your worst>.
      A: How many tickets?
      U: <full_price|Two> at full price and <students|one> student.
      A: Does anyone need to avoid stairs?
      U: <step_free=false|No, we're all quite nimble>.
    - |
      U: <students|5> students <tour=pubs|pub one> <night|fri> <time|9pm>
      A: How scary would you like it?
      U: <scare_level=any|dont care>
    - |
      U: Do people jump out at you? My wife has a heart condition.
      A: Only on the medium and extreme tours.
      U: Then we'll have the remaining one. >> scare_level=mild
    - |
      U: hi um we wanna do the <tour=gaol|old prison> <night|tomorrow>
      A: Do you need a step-free route?
      U: <step_free=true|yeah my brother's in a wheelchair>
      A: The gaol has 60 steps, I'm afraid. The graveyard is level.
      U: okay we'll do that one >> tour=graveyard
      A: How many at full price?
      U: <full_price|four>
      A: Any students?
      U: oh actually yeah so <full_price|three> full and <students|one> student
      A: It starts at eight thirty. All right?
      U: perfect >> time=eight thirty
    - |
      U: Is the story about the drummer boy true?
      A: It dates from 1650, at least.
      U: How creepy! I'll see whether I can persuade anyone to come with me.
    - |
      U: We like tour in <tour=graveyard|place where dead people are buried>, <scare_level=medium|little scary but not too much, in middle>. <full_price|2> normal ticket.
      A: Which night?
      U: <night|today>
    - |
      A: That's three standard and two student tickets for the vaults on Saturday.
      U: Only the students are wrong; there are <students|four> of them. >> full_price=three; tour=vaults; night=Saturday
    - |
      U: I'd like <full_price|two> standard tickets, and the same number for students. >> students=two
      A: Which tour?
      U: <tour=any|Whichever has space>.
      A: Which night?
      U: <night|Thursday>.
      A: What time?
      U: We have dinner at six, so <time|8:15>.
      A: The students will need to show a valid card.
      U: They graduated in July, so I suppose that's <full_price|four> standard and <students=none|no student ones>.
      A: Thank you for your honesty.
      U: I wouldn't want to be haunted over it.
    - |
      U: <scare_level=extreme|scariest one u have>, <full_price|1> full price
      A: That's the midnight lock-in at the gaol. Shall I book it?
      U: yes >> tour=gaol; time=midnight
    - |
      U: We'd like the <scare_level=extreme|extreme> tour on <night|the 13th>.
      A: It's for over-18s only.
      U: Our son is 12, so <scare_level=mild|the gentlest one> instead. <step_free=true|We'll have a pushchair too, so no stairs>.
    - |
      U: ghost walk
      A: Which tour?
      U: not the pubs
      A: The vaults?
      U: k >> tour=vaults
      A: Which night?
      U: <night|sun>
      A: How many students?
      U: <students|3>
      A: Booked for Sunday.
      U: ugh essay due. <night=none|take sunday off>, tbc
    - |
      U: My guidebook says the <tour=pubs|haunted inns> walk is the best, so we'll have that, at <time|7:30 pm>.
      A: Do you need a step-free route?
      U: <step_free=false|We don't>.

- task: award_flight_redemption
  about: Book a flight with frequent-flyer miles
  open: I'd like to use my miles | can I book a reward flight | I want to redeem points for a trip
  slots:
    member_id:
      kind: digits
      range: 8-9
      questions: What is the frequent-flyer number? | Loyalty account number
      called: frequent-flyer number | membership number
      ask: What's your frequent-flyer number? | Your membership number?
      say: my frequent-flyer number is <> | the miles are in account <>
    from_city:
      kind: city
      questions: Where does the flight leave from? | Origin
      called: origin | departure city
      ask: Flying from where? | Where do you depart?
      say: I'd leave from <> | I'm based in <> so from there
      bits: from <>
    to_city:
      kind: city
      questions: Where does the flight go? | Destination
      called: destination | arrival city
      ask: Where to? | Where would you like to fly?
      say: I want to fly to <> | I'm headed for <>
      bits: to <>
    out_date:
      kind: date
      questions: On which day is the outbound flight? | Outbound date
      called: outbound date | departure date
      ask: When do you fly out? | Outbound date?
      say: I'd go out on <> | I leave on <>
      bits: leaving <>
    back_date:
      kind: date
      questions: On which day is the return flight? | Return date
      called: return date | date back
      ask: And coming back? | When do you return?
      say: I'd come home on <> | the return is on <>
      bits: returning <>
    max_taxes:
      kind: money
      range: 20-700
      questions: How much cash will the member pay in taxes and fees at most? | Cash limit
      called: cash limit | limit on fees
      ask: How much are you willing to pay in fees? | Any limit on the cash part?
      say: I won't pay more than <> in fees | keep the taxes under <>
    partners_ok:
      kind: boolean
      questions: Are partner airlines acceptable? | Whether to include partner carriers
      called: partner airlines | partners
      ask: Are partner airlines all right? | Shall I include partners?
      "true": partner airlines are fine | include the rest of the alliance | I'll fly another carrier if need be
      "false": only your own planes | no partner airlines | I don't want a codeshare
    nonstop:
      kind: boolean
      questions: Must the flight be nonstop? | Direct flights only
      called: nonstop requirement | direct-only filter
      ask: Does it have to be nonstop? | Direct flights only?
      "true": it has to be direct | no layovers | I refuse to change planes
      "false": a connection is fine | I don't mind a layover | one stop is okay
  dialogues:
    - |
      U: I have 84,000 miles that expire in March, and I'd like to use them to get to <to_city|Rome>.
      A: Certainly. Your membership number?
      U: <member_id|602184470>.
      A: Flying from Philadelphia, as usual?
      U: Yes. >> from_city=Philadelphia
      A: When do you fly out?
      U: <out_date|February 10>, returning on <back_date|February 19>.
      A: Does it have to be nonstop?
      U: <nonstop=false|I'm retired; I have all the time in the world for layovers>.
      A: There's a partner flight via London, with $640 in fees.
      U: <partners_ok=true|I don't object to a partner>, but I won't pay more than <max_taxes|$200>.
    - |
      U: award seat <from_city|seattle> to <to_city|osaka> out <out_date|4/3> back <back_date|4/17> <nonstop=true|nonstop only> <partners_ok=true|partners ok>
      A: Membership number?
      U: <member_id|33908126>
    - |
      U: How many miles would I need for Buenos Aires, roughly?
      A: About 60,000 return.
      U: I've only got 22,000. I'll keep saving.
    - |
      U: hi my number's <member_id|seven one four four>
      A: Go ahead.
      U: <member_id~|two zero nine eight>
      A: Thanks. Where to?
      U: <to_city|portland> from <from_city|austin>
      A: When do you fly out?
      U: i need to be back on <back_date|the eighteenth>
      A: And outbound? There are seats on the eleventh and the thirteenth.
      U: the later one >> out_date=the thirteenth
      A: Shall I include partners?
      U: <partners_ok=false|no last time they lost my bag just you guys>
    - |
      A: I have Denver to Miami, out on May 2 and back on May 9.
      U: I'm coming back on <back_date|May 12>. The rest is correct. >> from_city=Denver; to_city=Miami; out_date=May 2
    - |
      U: I want with my points visit my mother in <to_city|Manila>. <nonstop=true|I have small baby so cannot change the plane>.
      A: Any limit on the cash part?
      U: maximum <max_taxes|300 dollar>
    - |
      U: I'd like to go from <from_city|Glasgow> to <to_city|Vienna>. <out_date=any|I can leave on any date> that has a reward seat.
      A: Are partner airlines all right?
      U: <partners_ok=true|Yes>.
    - |
      U: Can I use miles for a trip to <to_city|Honolulu>, leaving <out_date|December 22>?
      A: From where?
      U: <from_city|San Diego>, and <nonstop=true|direct, please>.
      A: There's nothing direct from San Diego. I have a direct flight from Los Angeles.
      U: I'd rather not drive up there. <nonstop=false|I'll put up with a stop>.
      A: And coming back?
      U: <back_date|January 2>.
      A: The return would be 70,000 miles.
      U: That's absurd. <back_date=none|Drop the return>; I'll buy that with cash.
      A: Done. The outbound fees are $5.60.
      U: I think I can manage that.
    - |
      U: fees under <max_taxes|£100> pls, <from_city|london> to <to_city|athens>
      A: The lowest is £135.
      U: fine <max_taxes|£135> then
    - |
      U: My husband flew to Lisbon on miles last year. I'd like to go to <to_city|Porto>, on <out_date|Monday>, coming back on <back_date|Friday>.
      A: Direct flights only?
      U: <nonstop=true|Yes, please>.
    - |
      U: use points
      A: Where to?
      U: <to_city|Chicago>
      A: From?
      U: <from_city|Dallas>
      A: Dallas to Chicago, then.
      U: oops reverse that >> from_city=Chicago; to_city=Dallas
      A: Outbound date?
      U: <out_date|tomorrow>
      A: Any limit on the cash part?
      U: <max_taxes=any|no limit just get me there>
    - |
      U: The miles are in account <member_id|91550372>. <partners_ok=false|Please search your own flights only>.
      A: Of course. Would you like to try our new route to Tallinn?
      U: No, thank you. I want to go to <to_city|Copenhagen>.
