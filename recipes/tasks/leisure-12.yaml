- task: murder_mystery_dinner
  about: Book places at a murder mystery dinner
  open: I'd like to book the murder mystery | can we get places at the whodunnit dinner | we want to come to a mystery night
  slots:
    story:
      kind: choice
      choices:
        speakeasy: 1920s | gangster | Prohibition
        manor house: country estate | stately home
        orient express: train | railway
        pirate: buccaneer | high seas
      questions: Which story is wanted? | Mystery theme
      called: story | theme
      ask: Which story would you like? | Which theme?
      say: we'd like the <> story | book the <> mystery
      hints:
        speakeasy: we want an excuse to dress as flappers
        pirate: the one with the cutlasses and the treasure
    date:
      kind: date
      questions: On which evening is the dinner? | Event date
      called: date | evening
      ask: Which evening? | What date?
      say: we'd come on <> | it's for <>
      bits: on <>
    places:
      kind: integer
      range: 1-14
      questions: How many places are booked in all? | Number of guests
      called: number of places | party size
      ask: How many places? | How many guests?
      say: we need <> places | there are <> of us
      bits: for <> people
    veggie_meals:
      kind: integer
      range: 1-6
      questions: How many of the meals are vegetarian? | Vegetarian count
      called: number of vegetarians | vegetarian meals
      ask: How many vegetarians? | How many vegetarian meals?
      say: <> of us are vegetarian | make <> of the meals meat-free
      bits: with <> vegetarians
    suspects:
      kind: first_name
      multiple: true
      questions: Which guests get a speaking part? | Guests who play suspects
      called: speaking parts | suspects
      ask: Who would like a speaking part? | Which of you will play a suspect?
      say: give <> a part | <> wants to be a suspect
    overnight:
      kind: boolean
      questions: Is the party staying the night? | Whether rooms are included
      called: overnight stay | rooms
      ask: Will you stay the night? | Would you like rooms as well?
      "true": we'll stay over | we'd like beds for the night | include bed and breakfast
      "false": we'll go home afterwards | dinner only | we won't need rooms
    deposit:
      kind: money
      range: 20-300
      questions: How much deposit is paid now? | Deposit amount
      called: deposit | down payment
      ask: How much would you like to put down? | What deposit will you pay today?
      say: I'll put down <> | take <> as the deposit
  dialogues:
    - |
      U: Hello. I'd like <places|eight> places for my sister's fiftieth on <date|November 8>.
      A: We have two stories that night, the manor house and the speakeasy.
      U: She's always wanted to wear a feather boa, so the second. >> story=speakeasy
      A: Who would like a speaking part?
      U: <suspects+|Claire>, the birthday girl, and her husband <suspects+|Tony>. Certainly not me.
      A: How many vegetarians?
      U: <veggie_meals|Two>.
      A: Will you stay the night?
      U: <overnight=true|None of us will be fit to drive, so we'd better>.
      A: The minimum deposit is £80.
      U: I'll pay that now. >> deposit=£80
    - |
      U: <story=pirate|pirate one> <date|oct 25> <places|6> ppl <veggie_meals|1> veggie <overnight=false|no rooms>
      A: What deposit will you pay today?
      U: <deposit|$50>
    - |
      U: Do we have to dress up? My husband says he won't come if we do.
      A: Costumes are optional.
      U: That's one excuse gone. I'll work on him.
    - |
      U: hi can we do <story=orient express|the one that's set on a train>
      A: Of course. How many guests?
      U: <places|ten>
      A: Who would like a speaking part?
      U: <suspects+|raj> <suspects+|emma> and <suspects+|luke>
      A: Which evening?
      U: <date|the sixth of june> oh and <suspects-luke|luke's chickened out> give it to <suspects+|nadia>
      A: How many vegetarians?
      U: <veggie_meals|three> no <veggie_meals|four> emma's started again
      A: Would you like rooms as well?
      U: <overnight=false|no we've got a minibus home>
    - |
      A: That's five places, two of them vegetarian, for the manor house mystery.
      U: All five of us are vegetarian, actually. Otherwise, yes. >> places=five; veggie_meals=five; story=manor house
    - |
      U: We are <places|4> colleagues, we want the detective dinner <date|this Friday>. <story=any|Which story is not important>.
      A: Who would like a speaking part?
      U: only <suspects+|Henrik>, his English is best
    - |
      U: If I paid £100 now, when would the rest be due?
      A: Two weeks before the event.
      U: In that case, I'll pay just <deposit|£60> today.
    - |
      U: I'd like <places|two> places for the <story=manor house|stately home> mystery.
      A: It runs on January 17 and February 14.
      U: Valentine's Day, how fitting. >> date=February 14
      A: Will you stay the night?
      U: <overnight=true|Yes>.
      A: Rooms are £210 that evening.
      U: That's steep. <overnight=false|We'll get a taxi home>.
      A: Any vegetarians?
      U: <veggie_meals|One>.
      A: Would either of you like a speaking part?
      U: No, we'll just watch. And <veggie_meals=none|cancel the vegetarian meal>; he says he wants the beef.
    - |
      U: parts for <suspects+|Kim> n <suspects+|Jordan>
      A: They'll each have about 20 lines to learn.
      U: lol no chance. <suspects=none|nobody then>
    - |
      U: We did the pirate one last year and guessed wrong. This time we'd like the <story=speakeasy|gangster> one, for <places|twelve>.
      A: Will Martin take a part again?
      U: Try and stop him. >> suspects+Martin
    - |
      U: mystery dinner
      A: Date?
      U: <date|dec 5>
      A: How many places?
      U: <places|7>
      A: Story?
      U: <story=orient express|orient express>
      A: Staying the night?
      U: <overnight=true|yep>
      A: Deposit?
      U: <deposit|100 quid>. make it <places|9> places
    - |
      U: <date=any|Any evening would suit us>, as long as it's the <story=pirate|one with the treasure map>.
      A: How many guests?
      U: <places|Three>.

- task: padel_coaching_block
  about: Book a block of padel lessons
  open: I'd like some padel lessons | can I book a padel coach | we want coaching in padel
  slots:
    coach:
      kind: first_name
      questions: Which coach is requested? | Coach's name
      called: coach | instructor
      ask: Any coach in particular? | Which coach would you like?
      say: I'd like <> as my coach | book me with <>
      bits: with <>
    lessons:
      kind: integer
      range: 1-12
      questions: How many lessons are in the block? | Number of lessons
      called: number of lessons | lesson count
      ask: How many lessons? | How many sessions would you like?
      say: I want <> lessons | book a block of <>
      bits: for <> sessions
    players:
      kind: integer
      range: 1-4
      questions: How many players take part? | Players per lesson
      called: number of players | player count
      ask: How many players? | How many of you will be on court?
      say: there are <> players | <> of us will be on court
      bits: for <> players
    first_day:
      kind: date
      questions: On which day is the first lesson? | Start date
      called: start date | first lesson
      ask: When would you like to start? | Which day for the first lesson?
      say: I'd start on <> | first lesson on <>
      bits: starting <>
    time:
      kind: time
      questions: At what time are the lessons? | Lesson time
      called: time | lesson time
      ask: What time? | What time suits you?
      say: I can play at <> | lessons at <> please
      bits: at <>
    focus:
      kind: text
      multiple: true
      examples: serve | backhand | volleys | bandeja | footwork | lob | wall play | positioning | smash
      questions: Which skills should the lessons cover? | Things to work on
      called: focus | things to work on
      ask: What would you like to work on? | Any particular shots?
      say: I need to work on my <> | help me with my <>
    court:
      kind: choice
      choices:
        indoor: covered | inside
        outdoor: open-air | outside
      questions: Indoor or outdoor court? | Court type
      called: court | court type
      ask: Indoor or outdoor? | Which kind of court?
      say: I'd prefer the <> court | make the court <>
      hints:
        indoor: I don't want to be rained off
        outdoor: I want the sun on my face
    own_racket:
      kind: boolean
      questions: Does the player have a racket? | Own racket
      called: racket | own racket
      ask: Do you have your own racket? | Will you bring a racket?
      "true": I've got my own racket | I'll bring my racket | just bought a new bat
      "false": I need to borrow a racket | I don't own one | lend me a racket please
  dialogues:
    - |
      U: I played tennis for 30 years, but the walls in padel baffle me. I'd like to work on my <focus+|wall play>.
      A: Of course. We sell blocks of five or ten lessons.
      U: I'll begin with the smaller block. >> lessons=five
      A: How many players?
      U: <players|Two>, my wife and I.
      A: Pablo teaches mornings, and Irene teaches evenings.
      U: We both work, so it will have to be the evening coach. >> coach=Irene
      A: She's free on Monday at 7 pm.
      U: Monday is good, but could it be <time|7:30 pm>? >> first_day=Monday
      A: Yes. Do you have your own racket?
      U: <own_racket=false|Only a tennis one, which I gather is no use>.
    - |
      U: <lessons|6> lessons <players|1> player w <coach|nacho> from <first_day|sep 3> <time|7am> <court=indoor|indoor>
      A: What would you like to work on?
      U: <focus+|vibora> and <focus+|lob>
    - |
      U: Is it cheaper per person if four of us share a lesson?
      A: Yes, it's £12 each instead of £40.
      U: I'll try to recruit some friends, then.
    - |
      U: hey i wanna get some lessons my <focus+|backhand> is awful and my <focus+|serve>
      A: Any coach in particular?
      U: <coach=any|nah anyone>
      A: How many lessons?
      U: <lessons|eight>
      A: Indoor or outdoor?
      U: <court=indoor|it's gonna be november so somewhere with a roof>
      A: When would you like to start?
      U: <first_day|november fourth> and actually <focus-serve|the serve's okay> do <focus+|volleys> instead
      A: Will you bring a racket?
      U: <own_racket=true|yeah spent two hundred on it>
    - |
      A: I have four lessons for three players with Marta.
      U: It's <lessons|three> lessons for <players|four> players. Marta is right. >> coach=Marta
    - |
      U: In Argentina I play much but here I know nobody. I want <lessons|2> class, <court=outdoor|under the sky>, <own_racket=true|I have my paleta>.
      A: What time suits you?
      U: <time|6 in the evening>
    - |
      U: Not Sergio, please. He shouted at me last time.
      A: How about Lucy?
      U: Is she patient?
      A: Very.
      U: Then yes. >> coach=Lucy
    - |
      U: I'd like <lessons|ten> lessons, starting <first_day|next Wednesday>.
      A: What time?
      U: <time|12:30>, in my lunch hour.
      A: Indoor or outdoor?
      U: <court=any|I'm happy with either>.
      A: What would you like to work on?
      U: My <focus+|smash>.
      A: Most players gain more from footwork. Shall I add that?
      U: If you insist. >> focus+footwork
      A: The block is £380.
      U: Hmm, make it <lessons|six>, and I'll see how I get on.
    - |
      U: lesson <first_day|tmrw> w <coach|Dani>
      A: Dani is away until the 20th.
      U: ok <first_day|the 21st> then, still dani
    - |
      U: Please book <players|two> of us at <time|9 am>.
      A: Certainly. Starting when?
      U: My partner's rota has changed, so <time=none|leave the time open>. We'd start on <first_day|May 6>.
    - |
      U: coaching
      A: How many players?
      U: <players|3>
      A: Lessons?
      U: same >> lessons=3
      A: Court?
      U: <court=outdoor|outside>
      A: Own racket?
      U: <own_racket=false|no>
      A: Anything to work on?
      U: <focus=any|whatever coach thinks>
    - |
      U: We lost 6-0, 6-1 on Sunday, so we need help with <focus+|positioning> before the next match on the 30th.
      A: Could you start on Thursday?
      U: Yes, the sooner the better. >> first_day=Thursday

- task: island_seaplane_transfer
  about: Arrange a transfer from the airport to an island resort
  open: we need a transfer to our island | can you arrange how we get to the resort | I'd like to book our resort transfer
  slots:
    resort:
      kind: text
      examples: Coral Sands | Blue Lagoon Retreat | Palm Atoll | Sunset Reef | Turtle Bay Villas | Kuda Island | Pearl Cove | Manta Point
      questions: To which resort is the transfer? | Resort name
      called: resort | island
      ask: Which resort are you staying at? | Which island are you going to?
      say: we're staying at <> | we're booked into <>
      bits: to <>
    flight_no:
      kind: code
      questions: What is the incoming flight number? | Arrival flight
      called: flight number | flight
      ask: What's your flight number? | Which flight are you on?
      say: we're on flight <> | the flight number is <>
    landing_day:
      kind: date
      questions: On which day does the flight land? | Arrival date
      called: arrival date | landing day
      ask: Which day do you land? | When do you arrive?
      say: we land on <> | we get in on <>
      bits: on <>
    landing_time:
      kind: time
      questions: At what time does the flight land? | Arrival time
      called: landing time | arrival time
      ask: What time do you land? | When does the flight get in?
      say: we touch down at <> | the plane lands at <>
      bits: landing at <>
    mode_out:
      kind: choice
      choices:
        seaplane: floatplane | air taxi
        speedboat: fast launch | motorboat
        ferry: public boat | slow boat
      questions: How do the guests travel to the island? | Outward transfer type
      called: transfer out | way there
      ask: How would you like to get there? | Seaplane, speedboat or ferry on the way out?
      say: we'll go out by <> | take us there by <>
      hints:
        seaplane: we want to arrive by air
    mode_back:
      kind: choice
      choices:
        seaplane: floatplane | air taxi
        speedboat: fast launch | motorboat
        ferry: public boat | slow boat
      questions: How do the guests travel back to the airport? | Return transfer type
      called: transfer back | way back
      ask: And on the way back? | How would you like to return?
      say: we'll come back by <> | for the return we want the <>
      hints:
        seaplane: we'd like to fly on the way back
    travellers:
      kind: integer
      range: 1-8
      questions: How many people are travelling? | Passenger count
      called: number of travellers | passengers
      ask: How many are travelling? | How many passengers?
      say: there are <> of us | it's for <> travellers
      bits: for <> people
    lounge:
      kind: boolean
      questions: Is the lounge wanted while waiting? | Lounge access
      called: lounge | lounge access
      ask: Would you like the lounge while you wait? | Shall I add lounge access?
      "true": add the lounge | we'd like somewhere cool to wait | we'll want a shower in the lounge
      "false": no lounge | we'll wait in the terminal | skip the lounge
  dialogues:
    - |
      U: Hello. We're staying at <resort|Manta Point> and have no idea how to get there.
      A: I can help. Which day do you land?
      U: We take off on the 9th and land on <landing_day|March 10>, at <landing_time|7:35 am>.
      A: What's your flight number?
      U: <flight_no|EK658>.
      A: The seaplane takes 30 minutes and the speedboat two hours.
      U: After a night flight, the quicker one. >> mode_out=seaplane
      A: And on the way back?
      U: We'll save some money and take the <mode_back=speedboat|speedboat>.
      A: How many are travelling?
      U: <travellers|Two>. <lounge=true|And we'd love a shower in the lounge first>.
    - |
      U: <flight_no|QR672> lands <landing_day|sat> <landing_time|15:20>, <travellers|4> pax to <resort|palm atoll>, <mode_out=speedboat|speedboat> <mode_back=speedboat|both ways>
      A: Shall I add lounge access?
      U: <lounge=false|no>
    - |
      U: Do the seaplanes fly after dark? And is there a 20 kg limit?
      A: They stop at sunset, and yes, there is.
      U: I'll bear that in mind when I book the flights.
    - |
      U: hi we're going to <resort|pearl cove> and we want the <mode_out=seaplane|seaplane>
      A: What time do you land?
      U: <landing_time|nine forty pm>
      A: That's too late for the seaplane. The speedboat runs at night.
      U: ah okay boat it is but <mode_back=seaplane|we'll fly on the way back> >> mode_out=speedboat
      A: Which flight are you on?
      U: <flight_no|t k seven three four>
      A: How many passengers?
      U: <travellers|three>
      A: Would you like the lounge?
      U: <lounge=false|no we just wanna get there>
    - |
      A: I have you going out by ferry and back by seaplane.
      U: It should be the opposite. >> mode_out=seaplane; mode_back=ferry
    - |
      U: We have small budget, so <mode_out=ferry|the public boat which local people use> for going to <resort|Kuda Island>.
      A: And on the way back?
      U: same >> mode_back=ferry
    - |
      U: Our flight has changed from BA61 to <flight_no|UL101>, and it now lands at <landing_time|8:15>.
      A: Still on June 4?
      U: Yes, the day is unchanged. >> landing_day=June 4
    - |
      U: I'd like transfers for <travellers|five> to <resort|Sunset Reef>.
      A: How would you like to get there?
      U: <mode_out=speedboat|By motorboat>. My mother refuses to get in a small plane.
      A: And the same coming back?
      U: Yes, please. >> mode_back=speedboat
      A: Which day do you land?
      U: <landing_day|December 19>.
      A: There's a three-hour wait. Would you like the lounge?
      U: <lounge=true|Three hours? Yes, definitely>.
      A: All arranged.
      U: We might go on to another island afterwards, so <mode_back=none|cancel the return part> for now.
    - |
      U: transfer to <resort|coral sands> <landing_day|tmrw>, <mode_out=any|dont care how we get there>
      A: How many are travelling?
      U: <travellers|2>
    - |
      U: We're at <resort|Turtle Bay Villas>, not Turtle Beach; people often confuse them.
      A: Noted. Shall I book the seaplane both ways?
      U: How much is it?
      A: $450 each.
      U: Just on the way there, then. I'll decide about the return later. >> mode_out=seaplane
    - |
      U: resort transfer
      A: Which resort?
      U: <resort|Blue Lagoon>
      A: Flight number?
      U: lands <landing_time|11:05>
      A: Thanks. And the flight number?
      U: <flight_no|SQ432>
      A: Which day?
      U: <landing_day|oct 2>
      A: Passengers?
      U: <travellers|1>. typo earlier its <flight_no|SQ438>
    - |
      U: There will be <travellers|six> of us, landing on <landing_day|Friday>. <lounge=false|We're happy to wait in the terminal>.
      A: The lounge is free for your resort's guests.
      U: Oh, <lounge=true|then we'll use it>.

- task: prize_competition_entry
  about: Enter a prize competition run by a TV show or magazine
  open: I'd like to enter the competition | I'm ringing about the prize draw | can I send in my answer
  slots:
    answer:
      kind: text
      examples: Canberra | Jupiter | marmalade | Shakespeare | giraffe | saxophone | Everest | lighthouse | Picasso
      questions: What is the entrant's answer? | Competition answer
      called: answer | solution
      ask: What's your answer? | And the solution?
      say: my answer is <> | I think the solution is <>
    entrant:
      kind: person
      questions: What is the entrant's full name? | Name
      called: name | full name
      ask: Your full name? | Who's entering?
      say: my name is <> | enter it under <>
    town:
      kind: city
      questions: In which town does the entrant live? | Home town
      called: town | home town
      ask: Which town are you from? | Where do you live?
      say: I live in <> | my home town is <>
      bits: from <>
    prize:
      kind: choice
      choices:
        cash: money | cheque
        holiday: trip | getaway
        car: hatchback | new motor
        hamper: food basket | box of treats
      questions: Which prize would the entrant choose? | Preferred prize
      called: prize | choice of prize
      ask: Which prize would you choose? | If you win, what would you like?
      say: I'd take the <> | I'm hoping for the <>
      hints:
        holiday: I could do with a fortnight on a beach
        cash: just pay it into my bank
    entries:
      kind: integer
      range: 1-10
      questions: How many entries are bought? | Number of entries
      called: number of entries | entries
      ask: How many entries? | How many times would you like to enter?
      say: I want <> entries | put me in <> times
    phone:
      kind: phone
      questions: On which number can the winner be reached? | Phone number
      called: phone number | number
      ask: Which number should we ring if you win? | Your phone number?
      say: ring me on <> | my number is <>
    marketing:
      kind: boolean
      questions: Does the entrant agree to receive offers? | Marketing consent
      called: marketing | offers
      ask: May we send you offers? | Would you like our newsletter?
      "true": you can send me offers | sign me up for the newsletter | do tell me about future competitions
      "false": no marketing | don't send me junk | only contact me if I win
  dialogues:
    - |
      U: Hello, I've finished this month's crossword, and the hidden word is <answer|nightingale>.
      A: Thank you. Your full name?
      U: <entrant|Audrey Finch>, appropriately enough.
      A: Where do you live?
      U: In <town|Harrogate>.
      A: If you win, would you like the cash or the holiday?
      U: My passport ran out in 2016, so the first. >> prize=cash
      A: Which number should we ring?
      U: <phone|01632 960482>.
      A: May we send you offers?
      U: <marketing=false|I get quite enough post as it is>.
    - |
      U: ans <answer|Neptune>, <entrant|kyle barr>, <town|dundee>, <entries|3> entries, <marketing=false|no spam>
      A: Which prize would you choose?
      U: <prize=car|car>
    - |
      U: When does the competition close? And is the answer Sydney?
      A: It closes on Friday. I can't tell you the answer, I'm afraid.
      U: It was worth a try. I'll look it up.
    - |
      U: hiya i'm ringing for the telly competition the answer's <answer|monet> no <answer|manet> with an a
      A: Got it. Your name?
      U: <entrant|sharon pike>
      A: How many entries? They're two pounds each.
      U: go on <entries|five>
      A: Which prize would you choose?
      U: <prize=holiday|ooh get me on that beach>
      A: Your phone number?
      U: <phone|oh seven seven double oh>
      A: Go on.
      U: <phone~|nine double oh three one six>
    - |
      A: I have Colin Webb from Bedford, with the answer "walrus".
      U: It's <town|Bradford>, not Bedford. The name and the answer are right. >> entrant=Colin Webb; answer=walrus
    - |
      U: I think answer is <answer|Danube>. I am born in Budapest so I know! Now I live <town|Leicester>.
      A: Which prize would you choose?
      U: <prize=any|any prize, I never win nothing before>
    - |
      U: I'm entering on behalf of my father, so please use his name, <entrant|George Mensah>, but my number, <phone|555-0172>.
      A: Would he like our newsletter?
      U: <marketing=true|He reads everything that comes through the door, so yes>.
    - |
      U: I'd like <entries|two> entries, please.
      A: What's your answer?
      U: <answer|Mercury>.
      A: You can have five entries for the price of four.
      U: No, I'll stay as I am.
      A: Which prize would you choose?
      U: The <prize=hamper|hamper>.
      A: Not the £10,000?
      U: I didn't see that was an option! Yes, that, obviously. >> prize=cash
      A: Your full name?
      U: <entrant|Helen Sato>. Oh, I'm doubting myself now. <answer=none|Take my answer out> while I check.
    - |
      U: <answer|oboe>. did i win
      A: The draw is on the 28th. May we send you offers?
      U: <marketing=true|ok>
    - |
      U: My neighbour Pat won the car last spring, so I thought I'd try. I'd like the same prize. >> prize=car
      A: Good luck! Where do you live?
      U: <town|Truro>.
    - |
      U: competition
      A: Your answer?
      U: <entrant|Ana Ruiz>
      A: Thanks, Ana. And your answer?
      U: <answer|Lima>
      A: How many entries?
      U: <entries|1>
      A: Newsletter?
      U: <marketing=true|yes>
      A: It comes daily.
      U: daily?? <marketing=false|no>
    - |
      U: The solution to puzzle 412 is <answer|harpsichord>. Please enter me <entries|four> times, and <marketing=false|contact me only if I win>.
      A: Of course. Which number should we ring?
      U: <phone|020 7946 0958>.
