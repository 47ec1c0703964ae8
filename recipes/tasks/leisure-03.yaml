- task: climbing_wall_taster
  about: Book an introductory session at a climbing centre
  open: I'd like to try climbing | can I book a taster at the wall | we want a beginners' climbing session
  slots:
    discipline:
      kind: choice
      choices:
        bouldering: low-wall climbing | ropeless climbing
        top rope: belayed climbing | roped climbing
        auto belay: self-belay | automatic rope
      questions: Which kind of climbing is wanted? | Discipline
      called: type of climbing | discipline
      ask: Which kind of climbing? | Bouldering, top rope or auto belay?
      say: we'd like to try <> | book us in for <>
      bits: for <>
      hints:
        bouldering: just the short walls with the crash mats
        top rope: I want an instructor holding my rope
    day:
      kind: date
      questions: On which day is the session? | Session date
      called: day | date
      ask: Which day? | When would you like to come?
      say: we can come on <> | <> is the day that suits
      bits: on <>
    start:
      kind: time
      questions: When does the session start? | Start time
      called: start time | start
      ask: Starting when? | What time would you like to start?
      say: we'd start at <> | we can be there for <>
      bits: from <>
    finish:
      kind: time
      questions: When does the session end? | Finish time
      called: finish time | end
      ask: Until when? | What time do you want to finish?
      say: we'd finish at <> | we have to be done by <>
      bits: until <>
    climbers:
      kind: integer
      range: 1-8
      questions: How many people are climbing? | Number of climbers
      called: number of climbers | group size
      ask: How many climbers? | How many of you are climbing?
      say: <> of us will climb | we're <> climbers
      bits: for <> people
    hire:
      kind: choice
      multiple: true
      choices:
        shoes: climbing footwear | rock boots
        harness: waist belt | sit harness
        chalk: chalk bag | grip powder
        helmet: head protection | lid
      questions: Which equipment is hired? | Rental gear
      called: hire gear | rental kit
      ask: Do you need to hire anything? | Any rental gear?
      say: we need to hire <> | add <> to the rental
      bits: with <> hire
    climbed_before:
      kind: boolean
      questions: Has the customer climbed before? | Previous climbing experience
      called: experience | climbing experience
      ask: Have you climbed before? | Any previous experience?
      "true": I've climbed a few times | I used to climb at university | this isn't my first go
      "false": I'm a total beginner | I've never been up a wall | it's our first time
  dialogues:
    - |
      U: Hello. <climbed_before=false|The highest thing I've ever climbed is a stepladder>, but I'd like to have a go.
      A: You're very welcome. Bouldering, top rope or auto belay?
      U: What's the difference?
      A: Bouldering is low walls over mats. With top rope, an instructor holds you.
      U: I like the idea of someone holding me. >> discipline=top rope
      A: Which day?
      U: <day|Wednesday>, after I finish work at five. Say <start|6 pm> to <finish|7:30 pm>.
      A: You'll need shoes and a harness. Shall I add both?
      U: Yes, please. >> hire+shoes; hire+harness
      A: Just one climber?
      U: That's right. >> climbers=one
    - |
      U: <discipline=bouldering|boulder> <day|sun> <start|10am>-<finish|12pm> <climbers|3> ppl
      A: Need to hire anything?
      U: <hire+shoes|shoes>, got our own chalk
    - |
      U: I'd like to book for <climbers|two> teenagers, aged 14 and 16, on <day|February 18>.
      A: Have they climbed before?
      U: <climbed_before=true|They both did a term of it at school>.
      A: Then auto belay would suit them.
      U: They've specifically asked for <discipline=bouldering|bouldering>, actually.
    - |
      U: so uh we'd need to be out by <finish|four> because of the parking
      A: Sure. Starting when?
      U: <start|two thirty>
      A: Which day?
      U: <day|saturday> and it's <climbers|four> of us
      A: Saturday at two thirty is full, but two o'clock is free.
      U: yeah fine same finish >> start=two o'clock
      A: Any rental gear?
      U: <hire+harness|harnesses> <hire+helmet|helmets> <hire+shoes|shoes> the lot well not chalk
      A: Helmets aren't required indoors.
      U: oh okay <hire-helmet|no helmets> then
    - |
      U: Is there a weight limit on the auto belays? I'm about 110 kilos.
      A: The limit is 140, so you're fine.
      U: Good, then please book me on <discipline=auto belay|those> for <day|next Monday>.
    - |
      U: In my country <climbed_before=true|I am climbing five years on real rock>. I want come <day|today>.
      A: Which kind of climbing?
      U: <discipline=any|All kind is good>
      A: Do you need to hire anything?
      U: only <hire+chalk|the white powder for hands>
    - |
      A: You're down for Friday, 5 pm to 7 pm, for six climbers.
      U: Could we keep the start but carry on until <finish|8 pm>? The day and the number are correct. >> day=Friday; start=5 pm; climbers=six
      A: Of course.
      U: Brilliant. See you then.
    - |
      U: I want to organise a team outing for <climbers|eight>.
      A: Great. Any previous experience?
      U: <climbed_before=false|None whatsoever>. We're accountants.
      A: Which day?
      U: <day=any|We're flexible on the day>, as long as we start at <start|3 pm>.
      A: Until when?
      U: <finish|5 pm>.
      A: Would you like shoes for everyone?
      U: No, they can wear trainers.
      A: All right.
      U: Two have just dropped out, so it's <climbers|six>. And <finish=none|take off the end time>; I need to ask about the dinner booking first.
    - |
      U: <hire+shoes|shoes> + <hire+harness|harness> for <day|tmrw> pls
      A: That's $11.
      U: oh my roommate has both in my size nvm <hire=none|no rentals>
    - |
      U: My daughter says top rope is boring, whatever that means. Do you have a café?
      A: We do, and it's open until 9 pm.
      U: Good. I'll ask her what she does want and write back.
    - |
      U: <discipline=top rope|top rope>
      A: Which day?
      U: <day|the 22nd>
      A: Starting when?
      U: theres <climbers|2> of us
      A: Thanks. And the start time?
      U: <start|11:00>
      A: Have you climbed before?
      U: <climbed_before=true|yep>
      A: Shall we say until 13:00?
      U: nah <finish|12:30>
    - |
      U: Please book <discipline=bouldering|the kind without ropes> from <start|7 pm>, sorry, from <start|6 pm> until <finish|7 pm>.
      A: Done. Which day?
      U: <day|Tuesday>, please.

- task: long_distance_cab_quote
  about: Get a fixed price for a long taxi journey
  open: I need a price for a long taxi ride | can you quote me for an out-of-town trip | I'm after a car to another city
  slots:
    from_town:
      kind: city
      questions: In which town does the ride begin? | Pickup town
      called: pickup town | starting point
      ask: Where are you starting from? | Which town is the pickup in?
      say: pick me up in <> | I'm leaving from <>
      bits: from <>
    to_town:
      kind: city
      questions: In which town does the ride end? | Destination
      called: destination | drop-off town
      ask: Where are you going? | And the destination?
      say: I need to get to <> | drop me in <>
      bits: to <>
    stops:
      kind: city
      multiple: true
      questions: In which towns does the car stop on the way? | Intermediate stops
      called: stops | stops on the way
      ask: Any stops on the way? | Do you need to call anywhere en route?
      say: we need to stop in <> | call at <> on the way
      bits: via <>
    day:
      kind: date
      questions: On which day is the journey? | Travel date
      called: day | date
      ask: Which day? | When are you travelling?
      say: I'm travelling on <> | it's for <>
      bits: on <>
    pickup_time:
      kind: time
      questions: At what time is the pickup? | Pickup time
      called: pickup time | time
      ask: What time shall the driver come? | Pickup time?
      say: collect me at <> | I want to set off at <>
      bits: leaving at <>
    car:
      kind: choice
      choices:
        saloon: sedan | normal car
        estate: station wagon | big-boot car
        minibus: people carrier | van
        executive: luxury car | Mercedes
      questions: Which kind of car is needed? | Vehicle class
      called: car | vehicle
      ask: What kind of car? | Which vehicle do you need?
      say: send the <> | we'll need the <>
      bits: in the <>
      hints:
        minibus: it has to seat eight
        executive: something smart enough to impress a client
    max_fare:
      kind: money
      range: 60-600
      questions: What is the most the customer will pay? | Fare limit
      called: budget | fare limit
      ask: Do you have a budget? | What's the most you'd pay?
      say: I can pay up to <> | it can't be more than <>
      bits: for under <>
    pet:
      kind: boolean
      questions: Is a pet travelling? | Whether an animal comes along
      called: pet | animal
      ask: Are you bringing a pet? | Any animals travelling?
      "true": my dog is coming too | I'll have the cat in her carrier | there's a pet with us
      "false": no animals | the dog is staying at home | no pets with us
  dialogues:
    - |
      U: The trains are on strike, and I have to get from <from_town|Leeds> to <to_town|Bristol> on <day|Thursday>.
      A: We can help. What time shall the driver come?
      U: My meeting is at 1 pm. What would you suggest?
      A: I'd leave at 8:30 am.
      U: Then let's say that. >> pickup_time=8:30 am
      A: Any stops on the way?
      U: Yes, I'm collecting a colleague in <stops+|Derby>.
      A: A saloon is £310 and an executive car is £420.
      U: The company won't pay more than <max_fare|£350>, so the first one. >> car=saloon
      A: Booked.
      U: Thank you. You've saved my week.
    - |
      U: <from_town|pune> to <to_town|mumbai> <day|tmrw> <pickup_time|5am> <car=saloon|sedan> max <max_fare|3000 rupees>
      A: Any animals travelling?
      U: <pet=false|no>
    - |
      U: I'm moving to <to_town|Inverness>, and <pet=true|Biscuit, my elderly spaniel, will be on the back seat with me>.
      A: Dogs are welcome. Where are you starting from?
      U: <from_town|Perth>. I'll have six boxes, so <car=estate|something with a long boot>.
    - |
      U: yeah i need a ride to <to_town|sacramento> from <from_town|oakland> stopping in <stops+|vallejo> and <stops+|davis>
      A: Which day?
      U: <day|june third>
      A: Pickup time?
      U: like <pickup_time|nine a m> oh and he just texted <stops-vallejo|skip vallejo> he'll be in <stops+|fairfield>
      A: Okay. Do you have a budget?
      U: <max_fare=any|it costs what it costs>
      A: What kind of car?
      U: there's seven of us so
      A: That would be the minibus.
      U: yeah that >> car=minibus
    - |
      U: Roughly what would it cost if I went to Heathrow rather than taking the coach?
      A: From most of our area, about £140.
      U: Goodness. The coach is £19. I'll leave it, thanks.
    - |
      A: That's Cork to Limerick on Saturday at noon.
      U: no im IN limerick going to cork. sat noon is grand >> from_town=Limerick; to_town=Cork; day=Saturday; pickup_time=noon
    - |
      U: Please, how much for taxi until <to_town|Salzburg>? I have only <max_fare|150 euro>.
      A: Where are you starting from?
      U: I live in Graz but that day I am in <from_town|Linz>
      A: It would be 180 euro.
      U: ok I can do <max_fare|180 euro>, not more
    - |
      U: I'd like a car to <to_town|York> on <day|March 8> for a wedding.
      A: Where from?
      U: <from_town|Hull>, going through <stops+|Beverley> to pick up my aunt.
      A: What time?
      U: <pickup_time|10:15>.
      A: Would you like the executive car for the occasion?
      U: <car=any|Any car is fine>, so long as it's clean.
      A: Are you bringing a pet?
      U: <pet=false|Only my aunt>.
      A: Ha! That's £95.
      U: She's just rung to say she's getting a lift, so <stops=none|we'll go direct>. We can leave at <pickup_time|10:45> instead.
    - |
      U: need cab <day|tonite> from <from_town|reading>, missed last train
      A: Where are you going?
      U: <to_town|swindon>
      A: A driver can be with you at 11:50 pm or 12:30 am.
      U: asap obviously >> pickup_time=11:50 pm
    - |
      U: We're collecting a visiting director from <from_town|Hartford>, so please send <car=executive|the smartest car you have>. Keep it under <max_fare|$500>.
      A: Where is she going?
      U: <to_town|Boston>. And <max_fare=none|please ignore the limit I gave>; finance hasn't confirmed it.
    - |
      U: <pet=true|2 cats in boxes> ok?
      A: That's fine. Where to?
      U: <to_town|Norwich>
      A: From your home address in Ipswich?
      U: ye >> from_town=Ipswich
      A: Which day?
      U: <day|mon>
      A: Would you like an estate?
      U: no
      A: Pickup time?
      U: <pickup_time=any|whenevers cheapest, im in all day>
    - |
      U: Can you take me to <to_town|Newport> on <day|the 19th>? Not Newquay; your colleague got that wrong last time.
      A: Newport, understood. Are you bringing a pet?
      U: <pet=false|Not this time>. I'd like to leave at <pickup_time|half past two>.

- task: chefs_counter_booking
  about: Reserve a tasting menu at a chef's counter
  open: I'd like to book the chef's counter | can we reserve the tasting menu | I want seats at the chef's table
  slots:
    date:
      kind: date
      questions: On which date is the dinner? | Reservation date
      called: date | evening
      ask: Which date? | Which evening would you like?
      say: we'd like to dine on <> | it's for <>
      bits: on <>
    sitting:
      kind: time
      questions: At what time is the sitting? | Reservation time
      called: time | sitting
      ask: Which sitting? | What time would you like?
      say: we'd sit down at <> | the sitting at <> please
      bits: at <>
    diners:
      kind: integer
      range: 1-8
      questions: How many people are dining? | Covers
      called: number of diners | party size
      ask: For how many? | How many will be dining?
      say: we'll be <> at the counter | there are <> diners
      bits: for <> people
    pairings:
      kind: integer
      range: 1-8
      questions: How many wine pairings are ordered? | Number of guests taking the wine flight
      called: number of pairings | wine pairings
      ask: How many would like the wine pairing? | How many pairings?
      say: <> of us want the wine pairing | add <> wine pairings
      bits: with <> pairings
    menu:
      kind: choice
      choices:
        signature: house classic | chef's standard
        seafood: fish | ocean
        garden: vegetarian | meat-free
      questions: Which tasting menu is chosen? | Menu
      called: menu | tasting menu
      ask: Which menu would you like? | Signature, seafood or garden?
      say: we'll have the <> menu | the <> tasting please
      bits: with the <> menu
      hints:
        garden: we eat neither meat nor fish
        seafood: we're mad about oysters and scallops
    allergies:
      kind: text
      multiple: true
      examples: walnuts | dairy | gluten | celery | mustard | soy | sesame | shellfish | kiwi
      questions: Which allergies must the kitchen know of? | Allergens to avoid
      called: allergies | allergens
      ask: Any allergies? | Is anyone allergic to anything?
      say: one of us is allergic to <> | I react badly to <>
    phone:
      kind: phone
      questions: What is the guest's phone number? | Contact number
      called: phone number | contact number
      ask: May I have a phone number? | What's the best number for you?
      say: you can reach me on <> | my number is <>
  dialogues:
    - |
      U: Good afternoon. I'd like the chef's counter for <diners|four> on <date|November 14>.
      A: We have sittings at 6 pm and 8:45 pm.
      U: We have a babysitter only until ten, so the early one. >> sitting=6 pm
      A: Which menu would you like?
      U: The <menu=seafood|one with all the fish>.
      A: How many would like the wine pairing?
      U: <pairings|Three>. I'm driving.
      A: Any allergies?
      U: My brother can't have <allergies+|hazelnuts>. I dislike coriander, but it's not an allergy, so don't list it.
      A: May I have a phone number?
      U: <phone|07700 900418>.
    - |
      U: <diners|2> on <date|feb 14> <sitting|8pm> <menu=garden|veggie> menu
      A: How many pairings?
      U: one each so <pairings|2>
    - |
      U: How long does the signature menu take? We have theatre tickets for 7:30.
      A: About three hours, so it wouldn't fit, I'm afraid.
      U: I thought not. We'll try another time.
    - |
      U: hi i wanna book for <diners|six> people <date|next friday>
      A: Certainly. How many would like the wine pairing?
      U: all of us >> pairings=six
      A: Any allergies?
      U: <allergies+|dairy> and um <allergies+|eggs> i think
      A: May I have a number?
      U: it's <phone|four one five five five five>
      A: Go on.
      U: <phone~|zero one seven two>
      A: Thank you. Which sitting?
      U: <sitting|seven thirty> and i just checked <allergies-eggs|eggs are fine> it's <allergies+|soy> oh and dana's pregnant so <pairings|five> pairings
    - |
      U: It's my first visit, and I'll be dining alone, so just <diners|one> seat. <menu=any|I'll eat whichever menu the chef feels like cooking>.
      A: We have a single seat on Tuesday at 9 pm.
      U: I'll take it. >> date=Tuesday; sitting=9 pm
    - |
      U: Good evening, I like to reserve for <diners|3> person the <menu=signature|famous menu of the house>. We are tourist, telephone is <phone|0034 612 555 019>
      A: Thank you. Which date?
      U: <date|12 of May>, no, excuse me, <date|13 of May>
    - |
      A: To confirm, that's five diners and five pairings on Saturday, with the garden menu.
      U: Five diners, yes, but only <pairings|two> pairings. Saturday and the garden menu are right. >> diners=five; date=Saturday; menu=garden
      A: Thank you. Any allergies?
      U: None at all.
    - |
      U: I've been trying to get a seat for eight months. <date=any|I'll take any date you have>.
      A: For how many?
      U: <diners|Two>.
      A: I've just had a cancellation for January 9 at 6:15.
      U: Yes! Book it before someone else does. >> date=January 9; sitting=6:15
      A: Would you like two wine pairings? They're $120 each.
      U: Why not? >> pairings=two
      A: And the menu?
      U: <menu=signature|Signature>.
      A: Your deposit comes to $640.
      U: Ah. On reflection, <pairings=none|take the wine off>. We'll order by the glass.
    - |
      U: allergies r <allergies+|sesame>, <allergies+|celery>, <allergies+|lupin>
      A: Noted. Is 555-0134 still your number?
      U: thats my old one, use <phone|555-0188>
    - |
      U: We'd like to come on <date|Sunday>, but not for the seafood menu. We had that in June.
      A: That leaves signature or garden.
      U: Let's try the latter. >> menu=garden
    - |
      U: counter <date|thurs>
      A: For how many?
      U: <sitting|7pm>
      A: 7 pm is free. For how many?
      U: <diners|3>
      A: Any allergies?
      U: boss has a <allergies+|peanut> thing
      A: Noted. Which menu?
      U: <menu=seafood|seafood>. boss just bailed lol so <diners|2> and <allergies=none|no allergies>
    - |
      U: Please reserve <diners|two> seats for our anniversary, <date|June 2>.
      A: With pleasure. Which sitting?
      U: <sitting=any|Either is fine>. My number is <phone|020 7946 0321>.

- task: audiobook_finder
  about: Find an audiobook to listen to
  open: I'm looking for an audiobook | can you recommend something to listen to | I need a new audiobook
  slots:
    genres:
      kind: choice
      multiple: true
      choices:
        crime: detective stories | whodunnits
        science fiction: sci-fi | space opera
        romance: love stories | rom-coms
        history: books about the past | historical non-fiction
        memoir: autobiography | life stories
        fantasy: dragons and wizards | sword and sorcery
      questions: Which genres does the listener want? | Genres
      called: genres | kinds of book
      ask: What kind of books do you like? | Which genres?
      say: I'm in the mood for <> | I enjoy <>
    author:
      kind: person
      questions: Who should the book be written by? | Author
      called: author | writer
      ask: Any particular author? | Who should it be by?
      say: something written by <> | the author should be <>
      bits: by <>
    narrator:
      kind: person
      questions: Who should read the book? | Narrator
      called: narrator | reader
      ask: Any favourite narrator? | Who would you like to read it?
      say: I want it read by <> | the narrator should be <>
      bits: narrated by <>
    min_hours:
      kind: integer
      range: 2-12
      questions: How many hours long must it be at least? | Minimum length in hours
      called: minimum length | shortest length
      ask: At least how many hours? | What's the shortest you'd want?
      say: it should last at least <> hours | nothing shorter than <> hours
      bits: over <> hours
    max_hours:
      kind: integer
      range: 6-40
      questions: How many hours long may it be at most? | Maximum length in hours
      called: maximum length | longest length
      ask: At most how many hours? | What's the longest you'd want?
      say: no longer than <> hours | keep it under <> hours
      bits: under <> hours
    family_safe:
      kind: boolean
      questions: Must it be suitable for children? | Whether only family-friendly titles are shown
      called: family filter | child-friendly filter
      ask: Does it need to be suitable for children? | Shall I keep it family-friendly?
      "true": the kids will be listening | it has to be clean | nothing I couldn't play to a nine-year-old
      "false": adult content is fine | no children will hear it | swearing and gore are no problem
    title:
      kind: text
      examples: Project Hail Mary | The Hobbit | Becoming | Gone Girl | Sapiens | Rebecca | Born a Crime | Dune | Small Gods
      questions: Which book has the listener chosen? | Chosen title
      called: title | book
      ask: Which title would you like? | Have you picked a book?
      say: I'll take <> | add <> to my library
  dialogues:
    - |
      U: We're driving 600 miles next week and need something to listen to. <family_safe=true|Our eight-year-old will be in the back>.
      A: What kind of books do you like?
      U: <genres+fantasy|Anything with dragons or wizards>.
      A: At least how many hours?
      U: <min_hours|Ten>, so that it lasts the whole way.
      A: How about The Hobbit or Eragon?
      U: We've read the first, so the second. >> title=Eragon
      A: Added to your library.
      U: Thank you. That should keep the peace.
    - |
      U: <genres+science fiction|scifi> or <genres+crime|crime>, <min_hours|8> to <max_hours|15> hrs, read by <narrator|ray porter>
      A: Any particular author?
      U: <author=any|no pref>
    - |
      U: I'd like something by <author|Agatha Christie>, read by <narrator|David Suchet>.
      A: I have more of hers read by Hugh Fraser. Would he do?
      U: Yes, he'll do nicely. >> narrator=Hugh Fraser
    - |
      U: um find me a <genres+memoir|memoir> by <author|trevor noah>
      A: Any favourite narrator?
      U: i want him reading it himself >> narrator=trevor noah
      A: Born a Crime is just under nine hours. Shall I add it?
      U: is it sad
      A: In places, but mostly very funny.
      U: okay yeah add it >> title=Born a Crime
      A: Done. Shall I keep things family-friendly?
      U: <family_safe=false|no it's just me on headphones>
    - |
      U: I just finished Wolf Hall, which took 24 hours. Never again. Please keep it under <max_hours|ten> hours.
      A: Which genres?
      U: Not history, for a change. <genres+romance|A nice love story>.
    - |
      U: I learn English, so I need short book, maximum <max_hours|5> hours
      A: What kind of books do you like?
      U: <genres+crime|where police is searching the killer>
      A: Does it need to be suitable for children?
      U: <family_safe=false|no, I am 34>
    - |
      A: Your saved search is fantasy and romance, by Naomi Novik. Shall I use it?
      U: Keep the author and the fantasy, but no romance this time. >> author=Naomi Novik; genres+fantasy
    - |
      U: Can you suggest some <genres+history|history>, or perhaps <genres+memoir|an autobiography>?
      A: Any favourite narrator?
      U: <narrator|Simon Vance>.
      A: How long should it be?
      U: Between <min_hours|six> and <max_hours|twelve> hours.
      A: Nothing matches all of that.
      U: Then go up to <max_hours|twenty>, and <narrator=none|forget I named a narrator>.
      A: I have SPQR and Just Kids.
      U: On second thought, <genres-memoir|I'm not in the mood for memoirs>. I'll have <title|SPQR>.
    - |
      U: does stephen fry do the sherlock ones? just curious
      A: He does, and the set runs 72 hours.
      U: lol wow
    - |
      U: Please add <title|Rebecca> to my library.
      A: You already own that one.
      U: So I do! <title=none|Never mind that one>. Show me others by <author|Daphne du Maurier>.
    - |
      U: need smth for night shifts
      A: Which genres?
      U: <genres=any|anything really>
      A: At least how many hours?
      U: <min_hours|12>
      A: And at most?
      U: <max_hours=any|longer the better, no limit>
      A: The Stand is 47 hours.
      U: too scary for an empty warehouse
      A: Lonesome Dove?
      U: ya go on >> title=Lonesome Dove
    - |
      U: I'm after a book with <narrator|Julia Whelan> as the author. Sorry, I mean as the narrator. The author should be <author|Emily Henry>.
      A: Shall I keep it family-friendly?
      U: <family_safe=true|Yes>, I play them in the shop.
