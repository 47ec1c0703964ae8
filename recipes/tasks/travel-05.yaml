- task: find_dinner_spot
  about: Find a restaurant in town and reserve a table there
  open: I'm looking for somewhere to eat | can you help me find a restaurant | I need a place to dine | where should we go for dinner
  slots:
    cuisine:
      kind: text
      examples: Italian | Lebanese | Korean | modern European | seafood | Indian | Portuguese | Vietnamese | British | North African | Chinese | Turkish
      questions: What type of food does the user want? | Cuisine of the restaurant | food type
      called: cuisine | type of food
      ask: What kind of food would you like? | Do you have a cuisine in mind?
      say: it should serve <> food | I'm in the mood for <> | let's try <> food | we fancy <>
      bits: serving <> food | that does <>
    part_of_town:
      kind: choice
      choices:
        centre: center | middle | heart
        north: north side | northern part
        south: south end | southern part
        east: east side | eastern part
        west: west end | western part
      questions: In which part of town should the restaurant be? | Area of the restaurant | location within the city
      called: area | part of town
      ask: Which part of town? | Is there an area you prefer?
      say: it should be in the <> of town | I'd like to eat in the <> | keep to the <> of the city
      bits: in the <> | in the <> of town
      hints:
        centre: somewhere downtown | I want to be right in the thick of things
    price_band:
      kind: choice
      choices:
        cheap: inexpensive | low-cost | budget
        moderate: mid-priced | moderately priced | middle-of-the-road
        expensive: upscale | high-end | posh
      questions: What price range is the user after? | Price band of the restaurant | How costly the meal may be
      called: price range | budget
      ask: What price range? | How much were you looking to spend?
      say: I'd like something <> | make it a <> place | it should be <>
      bits: somewhere <>
      hints:
        cheap: I'm broke until payday | we're on a student budget
        moderate: not too cheap and not too dear
        expensive: I want to splash out | the fancier the better
    restaurant:
      kind: text
      examples: The Copper Kettle | Golden Lotus | Casa Benito | Saffron House | Little Seoul | The Oak Room | Marlowe's | Riverside Brasserie | Anatolia Grill | Number Twelve
      questions: Which restaurant has the user chosen? | Name of the restaurant
      called: restaurant | restaurant name
      ask: Which restaurant would you like? | Do you have a particular place in mind?
      say: I'm looking for a restaurant called <> | let's go with <> | we'd like to eat at <>
      bits: at <>
    diners:
      kind: integer
      range: 1-10
      questions: For how many people is the table? | Party size
      called: number of people | party size
      ask: For how many? | How many will be dining?
      say: there will be <> of us | I need a table for <> | book it for <> people
      bits: for <> people
    day:
      kind: date
      questions: On what day is the reservation? | Day of the table booking
      called: day | date
      ask: Which day? | What day would you like to go?
      say: we'd like to come on <> | book it for <>
      bits: on <>
    time:
      kind: time
      questions: At what time is the table booked? | Reservation time
      called: time | sitting
      ask: What time? | When would you like to sit down?
      say: we want to eat at <> | have the table ready at <>
      bits: at <>
  dialogues:
    - |
      U: I am looking for a <price_band=moderate|moderately priced> restaurant in the <part_of_town=west|west>.
      A: I have three: two Indian and one Italian. Do you have a preference?
      U: <cuisine=any|Not really>. What do you suggest?
      A: Meghna Garden is popular. Shall I reserve a table?
      U: Yes please, for <diners|6> at <time|18:45> on <day|Thursday>. >> restaurant=Meghna Garden
      A: They are full at that time, I'm sorry.
      U: Can you try <time|17:45>?
      A: That worked. Your reference is 7KD2PLX9.
      U: Thank you, that's all I need.
    - |
      U: any <cuisine|Welsh> food in the <part_of_town=centre|city centre>
      A: Nothing like that, I'm afraid. There are British, French and Thai places in the centre.
      U: how about <cuisine|British> then
      A: The Chop House is expensive and The Larder is moderate.
      U: whats the address of each
      A: 1 King's Parade and 34 Bridge Street.
      U: ill take the one on bridge street >> restaurant=The Larder
    - |
      U: Hi! A colleague told me about <restaurant|Bistro Amelie> and I'd like to go. Can you find it?
      A: Certainly, it's an expensive French restaurant in the south of town. Would you like to book?
      U: Not right now. Just the phone number and postcode, please.
    - |
      A: Good evening. What can I find for you?
      U: It's our anniversary <day|Saturday> and <price_band=expensive|I want to really push the boat out>. Anything but Chinese, we had that last night.
      A: May I recommend Midwinter House, on the river in the north?
      U: Oh no, I proposed to my first wife there. What else?
      A: There's Restaurant Alba, in the east.
      U: Much safer. Just the <diners|two> of us, <time|8pm>. >> restaurant=Restaurant Alba
    - |
      U: Please, I search restaurant <price_band=cheap|where is not costing much>, with <cuisine|Turkish> kitchen
      A: In which area?
      U: <part_of_town=any|Is not important>, I have bicycle
      A: Efes Corner is cheap and in the centre. Can I book it for you?
      U: They have terrace?
      A: No, they don't.
      U: Hm. I will think and write later
    - |
      U: table for <diners|four> at <restaurant|the lemon tree> <day|tomorrow> uh <time|half past seven>
      A: That's seven people at the Lemon Tree tomorrow?
      U: no <diners|four> people the seven was the time
      A: Sorry. They're closed tomorrow, but their sister restaurant Olive and Thyme has that slot.
      U: yeah okay that one then >> restaurant=Olive and Thyme
    - |
      U: My in-laws are landing on Wednesday, and they're staying way out on the north side, which I can't stand because there's never any parking. My father-in-law would eat steak every night of his life, but I'm paying so I'm choosing, and I choose <cuisine|Ethiopian>. It should be <part_of_town=centre|downtown> so we can walk to the show afterwards. We'll be <diners|five> with my wife and the kid, and it's for <day|Friday>.
      A: Blue Nile has 5:30 pm or 6:15 pm on Friday.
      U: Curtain's at 8, so give me the earlier one. >> restaurant=Blue Nile; time=5:30 pm
    - |
      U: I need a place to eat in the <part_of_town=east|east>.
      A: There are nine. What cuisine and price range?
      U: I <cuisine=any|don't mind> about the food and <price_band=any|the price doesn't matter> either.
      A: How about Pipasha?
      U: Sounds good. >> restaurant=Pipasha
      A: Shall I make a booking?
      U: Hang on, my friend says she got ill there. <restaurant=none|Drop that one> and look in the <part_of_town=south|south> instead.
    - |
      U: Is the Saffron House still shut on Mondays?
      A: It is. It opens Tuesday to Sunday from noon.
      U: Right. Find me some other <cuisine|Indian> for <day|Monday>, <price_band=moderate|nothing fancy but not a dive>
      A: Tandoor Palace is open. How many of you?
      U: <diners|3>, and that place is fine >> restaurant=Tandoor Palace
    - |
      U: Book <restaurant|Da Vinci Kitchen>, <time|12:30>, <diners|8> people.
      A: For today?
      U: no, <day|sunday>
      A: They can't seat eight then. I could try another time or day.
      U: two have dropped out anyway so its <diners|6>. <time=none|leave the time open> till ive asked the rest

- task: city_taxi
  about: Order a taxi from one place to another
  open: I need a taxi | can you get me a cab | please book a car to pick me up | I'd like to order a minicab
  slots:
    pickup:
      kind: text
      examples: railway station | Ashley Lodge | Corn Exchange | 14 Mill Road | Golden Wok | Queen's College | Royal Infirmary | botanic gardens | Regal Cinema | bus depot
      questions: Where does the taxi collect the passenger? | Departure site | Place the ride starts
      called: pickup point | departure place
      ask: Where will you be leaving from? | Where should the driver collect you?
      say: pick me up at <> | I'm leaving from <> | I'll be waiting outside <>
      bits: from <>
    dropoff:
      kind: text
      examples: airport | Kirkwood House | Museum of Zoology | 82 Station Road | Nandini's | town hall | St Mary's Church | leisure centre | Hotel Felix | ferry terminal
      questions: Where is the taxi going? | Destination of the ride | Place where the passenger gets out
      called: destination | drop-off
      ask: Where are you going? | And your destination?
      say: I'm going to <> | drop me at <> | take us to <>
      bits: to <>
    leave_at:
      kind: time
      questions: When should the taxi leave? | Pickup time | Earliest time of departure
      called: pickup time | departure time
      ask: What time do you want to leave? | When should the car come?
      say: I want to leave at <> | have it come at <> | I can't set off until <>
      bits: leaving after <> | picking up at <>
    arrive_by:
      kind: time
      questions: By when must the taxi arrive at the destination? | Latest arrival time
      called: arrival time | deadline
      ask: When do you need to be there? | What time must you arrive by?
      say: I have to be there by <> | it should get me in by <> | I need to arrive before <>
      bits: arriving by <> | to get there for <>
    mobile:
      kind: phone
      questions: Which number can the driver call? | Passenger's contact number
      called: mobile number | contact number
      ask: What number can the driver reach you on? | Your mobile?
      say: the driver can ring me on <> | my cell is <> | text me on <>
    wheelchair:
      kind: boolean
      questions: Is a wheelchair-accessible vehicle needed? | Accessible car required
      called: wheelchair access | accessible car
      ask: Do you need a wheelchair-accessible car? | Is a ramp required?
      "true": I use a wheelchair | we'll need one with a ramp | my dad can't get out of his chair
      "false": an ordinary car is fine | no ramp needed | we can all get in and out by ourselves
  dialogues:
    - |
      U: I would like a taxi to <dropoff|Clare Hall> from <pickup|Yippee Noodle Bar>.
      A: What time would you like to leave?
      U: I just need to get there by <arrive_by|14:15>.
      A: Booked: a grey Skoda, contact number 07218 068540.
      U: Great, thanks for your help.
    - |
      U: We're having dinner at the Cotto tonight and sleeping at Arbury Lodge. Do you do cars?
      A: We do. Would you like one?
      U: Yes, from the restaurant back to the hotel, some time after <leave_at|22:30> >> pickup=Cotto; dropoff=Arbury Lodge
    - |
      A: Star Cars, where from?
      U: <pickup|Tesco on Elm Street>
      A: Going to?
      U: <dropoff|9 Harbour View>
      A: I can have someone there at 4.20.
      U: cant be helped i spose, ok >> leave_at=4.20
    - |
      U: hello yes i need a cab for my mother to the <dropoff|eye clinic> her appointment's at eleven so she wants to be there for <arrive_by|ten forty five>
      A: Can she manage an ordinary saloon?
      U: <wheelchair=true|no she has to stay in her chair>
      A: No problem. A number for the driver?
      U: <mobile|oh seven seven double oh>
      A: Go on.
      U: <mobile~|nine one four two six eight>
    - |
      U: Taxi please, <pickup|Central Library>, <dropoff|Hilton Garden Inn>, <leave_at|6 pm>
      A: From the Hilton Garden Inn to the Central Library at 6 pm.
      U: Other way round! I'm AT the <pickup|Central Library> and I want the <dropoff|Hilton Garden Inn>.
    - |
      U: I must be in <dropoff|coach station> at <arrive_by|7:10 in the morning>, is very important
      A: From which address?
      U: <pickup|31 Alder Grove>. How long takes it?
      A: About twenty minutes. I'd suggest a pickup at 6:40.
      U: I am nervous person. Better <leave_at|6:25>
    - |
      U: need a ride from <pickup|Murphy's Tavern> at <leave_at|11:15>
      A: Okay, arriving by 11:15. Where to?
      U: no thats when i wanna get picked up. <dropoff|Lakeside Apartments>
      A: Is 415-555-0172 still your cell?
      U: thats my ex's lol. use <mobile|415-555-0139>
    - |
      U: Could you have a car at the <pickup|Guildhall> for me? It needs to reach the <dropoff|cricket ground> by <arrive_by|1pm>.
      A: Of course. Will you need wheelchair access, as last time?
      U: <wheelchair=false|Happily not, the cast came off>. Oh, and rain has delayed play, so <arrive_by=none|never mind the deadline>. Just come at <leave_at|2pm>.
    - |
      U: Your driver was forty minutes late on Tuesday and I missed the 8:05.
      A: I'm very sorry. Can I book anything for you today?
      U: Against my better judgement. <dropoff|North Station> again, from <pickup|Beech Court>.
      A: When would you like to be collected?
      U: <leave_at=any|I don't care when he comes> so long as I'm there by <arrive_by|7:50>.
    - |
      U: Can I get a cab out of the <pickup|Science Museum> at <leave_at|closing time>?
      A: What time would that be?
      U: The sign says <leave_at|5:30>. Not sure where we're headed yet.
      A: I'll need a destination to book it.
      U: Put the <dropoff|Old Market>. No, the kids are wiped, the <dropoff|Premier Lodge>.

- task: find_guesthouse
  about: Search for a hotel or guesthouse and book a stay
  open: I need a place to stay | I'm looking for accommodation | can you find me a room in town | help me find lodging
  slots:
    lodgingType:
      kind: choice
      choices:
        hotel: proper hotel | full-service hotel
        guesthouse: guest house | B&B | bed and breakfast
      questions: Does the user want a hotel or a guesthouse? | Type of lodging
      called: type of place | kind of accommodation
      ask: Hotel or guesthouse? | What type of place would you like?
      say: it should be a <> | I'd prefer a <>
      bits: ideally a <>
      hints:
        guesthouse: I like those small family-run places
    stars:
      kind: integer
      range: 1-5
      questions: What star rating should the place have? | Number of stars
      called: star rating | rating
      ask: How many stars? | Do you have a star rating in mind?
      say: it should have <> stars | I'd like a <> star place | a rating of <> would suit me
      bits: with <> stars
    freeParking:
      kind: boolean
      questions: Must the place have free parking? | Parking needed
      called: parking | free parking
      ask: Do you need free parking? | Will you want somewhere to park?
      "true": it should include free parking | I'll have the car with me | I need somewhere to park
      "false": I don't need parking | I won't have a car | no parking required
    freeWifi:
      kind: boolean
      questions: Must the place have free wifi? | Internet needed
      called: wifi | internet
      ask: Do you need internet? | Is free wifi a must?
      "true": it should have free wifi | I need to get online | internet is essential
      "false": I don't need internet | no wifi needed | I'm planning to stay offline
    placeName:
      kind: text
      examples: Acacia Guest House | Hamilton Lodge | The Lansdowne | Bridge House | Worth Villa | Huntley Arms Hotel | Rosa's B&B | City Rooms | Alpha Lodge | The Grand
      questions: At which place does the user want to stay? | Name of the hotel or guesthouse
      called: hotel | place
      ask: Which one would you like? | Do you know the name of the place?
      say: I want to stay at <> | I'm trying to find a hotel called <> | <> is the one I want
      bits: at <>
    arrival:
      kind: date
      questions: On what day does the stay begin? | Check-in day
      called: check-in day | arrival day
      ask: What day do you arrive? | Starting when?
      say: we check in on <> | the stay starts <>
      bits: starting <> | from <>
    nights:
      kind: integer
      range: 1-8
      questions: How many nights is the stay? | Length of stay
      called: number of nights | length of stay
      ask: How many nights? | How long will you stay?
      say: we'll stay <> nights | I need it for <> nights
      bits: for <> nights
    guests:
      kind: integer
      range: 1-8
      questions: How many people are staying? | Number of guests
      called: number of guests | head count
      ask: For how many people? | How many guests?
      say: there are <> of us | it's for <> guests
      bits: for <> people
  dialogues:
    - |
      U: I'm looking for a <stars|4> star <lodgingType=guesthouse|guesthouse> that <freeWifi=true|includes free wifi>.
      A: I have eleven. Avalon House is in the north and has free parking too. Would you like a room?
      U: Yes, book it for <guests|3> people and <nights|5> nights starting from <arrival|Tuesday>. >> placeName=Avalon House
      A: Sorry, they can't do that. A shorter stay, perhaps?
      U: How about <nights|2> nights?
    - |
      U: Does the Gonville have parking? And how many stars is it?
      A: It's a three star hotel with free parking and wifi.
      U: Three's a bit low for my mother. Show me <stars|five> star places.
      A: There's just one, the University Arms.
      U: Then that's where she's staying. >> placeName=University Arms
    - |
      A: Tourist office, how can I help?
      U: We need <lodgingType=guesthouse|small pension, like family house>, not big hotel. <freeParking=true|We come with our car from Belgium>
      A: Any star rating?
      U: <stars=any|The stars are equal for us>
      A: How many people and nights?
      U: <guests|2> and <nights|4>
    - |
      U: room at <placeName|kirkby lodge> <arrival|friday> <nights|1> night, <guests|one> person
      A: Kirkby Lodge is full. Limehouse and the Autumn Rooms both have a single.
      U: which has internet
      A: Only the Autumn Rooms.
      U: them then, <freeWifi=true|cant work without it> >> placeName=Autumn Rooms
    - |
      U: I want a <lodgingType=hotel|hotel> with <freeParking=true|parking> and <freeWifi=true|wifi>, <stars|2> stars.
      A: No hotels match. Would a guesthouse do?
      U: I suppose it would. >> lodgingType=guesthouse
      A: I can offer Finch's B&B.
      U: The reviews of that one are dire. Try <stars|3> stars.
    - |
      U: um it's for <nights|three> nights and there's <guests|six> of us coming <arrival|the ninth of may>
      A: Three guests for six nights from 9 May. Correct?
      U: no you've flipped it <guests|six> guests <nights|three> nights
      A: Apologies. Will you need parking?
      U: <freeParking=false|nah we're all on the train>
    - |
      U: Hello there. I'm looking for somewhere to stay while my kitchen is redone.
      A: Happy to help. Do you need parking or internet?
      U: <freeWifi=true|Internet yes>, <freeParking=any|parking I can take or leave>.
      A: Hotel or guesthouse?
      U: <lodgingType=any|Either>. It'll be for <nights|a few> nights, the builder won't commit.
    - |
      U: We stayed at the Lovell in 2019, two nights I think, and it was lovely, but I hear it changed hands and has gone right downhill, so not there. My sister's graduating on the 18th and we want to get in the day before to help her pack, which makes it <arrival|July 17th>. It's Mom, Dad, me and my boyfriend, so <guests|four>. Dad insists on <lodgingType=hotel|a real hotel with a front desk>.
      A: The Belfry has two doubles free. How many nights?
      U: <nights|3>. Don't book it yet though, I want to hear other options.
    - |
      U: Please reserve <placeName|Warkworth House> from <arrival|Monday>.
      A: Certainly. For how many nights?
      U: Sorry, I've muddled my notes. It's <placeName|Wentworth Lodge> I want. <nights|Seven>.
      A: They have nothing until Wednesday.
      U: Wednesday's no use. <placeName=none|Forget that place>, and find me any with <stars|four> stars.
    - |
      U: need a <lodgingType=guesthouse|b and b>, <freeParking=false|dont need parking>
      A: The Old Bakery has no car park but it's very central. Carolina House is further out.
      U: first one >> placeName=Old Bakery
      A: When for?
      U: <arrival|sat>. oh wait jen says <freeParking=true|shes driving us after all so we do need a space>
      A: Then Carolina House would suit you better.
      U: yep switch it >> placeName=Carolina House

- task: intercity_train
  about: Find a train and buy tickets for it
  open: I need a train | can you check train times for me | I'm looking for rail tickets | I want to go by train
  slots:
    from_station:
      kind: city
      questions: Where does the train depart from? | Departure station
      called: departure station | starting station
      ask: Where are you departing from? | From which station?
      say: I'm departing from <> | I get on at <> | the train should leave from <>
      bits: from <> | out of <>
    to_station:
      kind: city
      questions: Where is the train going? | Destination station
      called: destination | arrival station
      ask: Where are you travelling to? | What's your destination?
      say: it should go to <> | I get off at <> | I'm heading to <>
      bits: to <> | going to <>
    travel_day:
      kind: date
      questions: On what day is the journey? | Day of travel
      called: travel day | day
      ask: What day are you travelling? | For which day?
      say: I'm travelling on <> | the train should run on <>
      bits: on <>
    leave_after:
      kind: time
      questions: After what time should the train leave? | Earliest departure time that the user asks for
      called: departure time | earliest departure
      ask: What time would you like to leave? | Leaving after when?
      say: it should leave after <> | I can't go before <> | I'm free to leave from <> onwards
      bits: leaving after <>
    arrive_before:
      kind: time
      questions: By what time should the train arrive? | Latest arrival time that the user asks for
      called: arrival time | latest arrival
      ask: When do you need to arrive? | Is there a time you have to be there by?
      say: it should arrive by <> | I need to be in no later than <> | get me there before <>
      bits: arriving by <>
    tickets:
      kind: integer
      range: 1-9
      questions: How many tickets are wanted? | Number of passengers
      called: number of tickets | number of seats
      ask: How many tickets? | How many are travelling?
      say: I need <> tickets | book it for <> people | <> of us are travelling
      bits: for <> passengers
    train_id:
      kind: code
      questions: Which train has the user picked? | ID of the chosen service
      called: train number | train ID
      ask: Which train would you like? | Do you have the train number?
      say: put me on train <> | the service I want is <>
  dialogues:
    - |
      U: I need a train to <to_station|Norwich> that arrives by <arrive_before|16:30>.
      A: Where from, and on what day?
      U: I'll be leaving <from_station|Ely> on <travel_day|Wednesday>.
      A: TR4187 leaves at 14:36 and arrives at 15:55. Shall I book it?
      U: Yes, <tickets|7> tickets please, and I'll need the reference number. >> train_id=TR4187
    - |
      U: Are there any trains out of <from_station|Stevenage> after <leave_after|09:15> on <travel_day|Sunday>?
      A: Lots. Going where?
      U: <to_station|York>
      A: The first is at 09:54, getting in at 11:43.
      U: What's the fare and the travel time?
      A: £48, and 109 minutes.
      U: Thanks, I don't need to book today.
    - |
      A: Rail desk. Where to?
      U: <to_station|Boston>, from <from_station|New Haven>. My shift ends at <leave_after|3 pm> so nothing earlier than that
      A: NE172 goes at 3:20 and AC2160, the express, at 4:05.
      U: I'll take the fast one >> train_id=AC2160
      A: One ticket?
      U: Yep >> tickets=One
    - |
      U: Good day. I would travel <travel_day|the 3rd of April> from <from_station|Linz> until <to_station|Graz> with my wife, so <tickets|two> persons.
      A: When would you like to leave?
      U: <leave_after=any|The departure is free>, only we must be there before <arrive_before|noon>.
    - |
      U: train <from_station|leeds> <to_station|hull> <travel_day|tmrw>
      A: Do you have a time in mind?
      U: <leave_after|10:00>
      A: There's one leaving at 10:12.
      U: oh no i meant i have to BE there at <arrive_before|10:00>, <leave_after=none|not leave then>
    - |
      U: i'm going to <to_station|bristol> on <travel_day|thursday> er from <from_station|reading>
      A: And when do you need to arrive?
      U: i don't know yet they haven't sent the agenda
      A: Shall I show the whole day?
      U: hang on here it is it's moved to <travel_day|friday> and it's in <to_station|bath> get me in by <arrive_before|nine thirty>
    - |
      U: Please book <tickets|4> seats on <train_id|IC 509>.
      A: That's the 7:02 from Albany to Buffalo. Which day?
      U: <travel_day|March 12>. Wait, 7:02? Too early. <train_id=none|Not that train>. Something after <leave_after|10 am>, same route. >> from_station=Albany; to_station=Buffalo
      A: IC 517 leaves at 10:45.
      U: Better. We'll have it. >> train_id=IC 517
    - |
      U: I came down from Durham this morning and now I need to get back there.
      A: So to Durham. From London?
      U: To there yes, but from <from_station|Peterborough>. >> to_station=Durham
      A: Today?
      U: Well I'm not sleeping on the platform, so yes. >> travel_day=Today
    - |
      U: Hi, <tickets|5> tickets to <to_station|Brighton> for the hen do, <travel_day|next Saturday>
      A: From which station?
      U: Half of them wanted Croydon but we've settled on <from_station|Gatwick>
      A: Any time constraints?
      U: <leave_after=any|None> at <arrive_before=any|either end>. Oh, Shaz is coming now, that's <tickets|6>
    - |
      U: The train should depart from <from_station|Leicester> and should arrive by <arrive_before|20:45>.
      A: I have TR0931 to Birmingham on Monday. Would that work?
      U: No, I never said Birmingham. I'm going to <to_station|Cambridge>. The day is right though. >> travel_day=Monday
      A: My mistake. TR2266 gets in at 19:54.
      U: Is there anything closer to my time?

- task: find_attraction
  about: Suggest something to see or do in town
  open: I'm looking for places to go | what is there to see around here | I want to do some sightseeing | can you suggest an attraction
  slots:
    category:
      kind: choice
      choices:
        museum: gallery | exhibition
        park: garden | green space
        architecture: historic building | old church
        nightclub: club | dance venue
        boat trip: river cruise | punt ride
        swimming pool: lido | place to swim
        theatre: playhouse | theater
      questions: What type of attraction is the user looking for? | Kind of place to visit
      called: type of attraction | kind of place
      ask: What sort of attraction interests you? | Any particular type?
      say: I'd like to find a <> | some kind of <> would be nice | show me a good <>
      bits: maybe a <>
      hints:
        museum: I love looking at old paintings | the kids want to see dinosaur bones
        park: somewhere with grass and trees
        nightclub: we want to dance till dawn
        boat trip: I'd like to get out on the water
        swimming pool: I fancy doing a few lengths
    district:
      kind: choice
      choices:
        centre: center | middle of town | downtown area
        north: north side | northern end
        south: south side | southern part of town
        east: east end | eastern part of town
        west: west side | western districts
      questions: In which area should the attraction be? | Part of the city to search
      called: area | side of town
      ask: Which area? | What part of town will you be in?
      say: it should be in the <> | look in the <> | I want to stay around the <>
      bits: in the <>
    attraction:
      kind: text
      examples: Castle Galleries | All Saints Church | Milton Country Park | Whipple Museum | The Junction | Club Salsa | Jesus Green Lido | Old Schools | Maritime Museum | Kettle's Yard
      questions: Which attraction has the user settled on? | Name of the attraction
      called: attraction | place
      ask: Which one would you like to visit? | Do you know what it's called?
      say: I want to visit <> | I'm trying to find a place called <> | we've decided on <>
    free_entry:
      kind: boolean
      questions: Does admission have to be free? | Only free attractions
      called: free entry | free admission filter
      ask: Does it need to be free? | Only places with no entrance fee?
      "true": it has to be free to get in | I don't want to pay admission | nothing with an entrance fee
      "false": I'm happy to pay to get in | it doesn't have to be free | a ticket price is no problem
    details_wanted:
      kind: choice
      multiple: true
      choices:
        address: street address | exact location
        phone number: telephone | contact number
        postcode: zip code | postal code
        entrance fee: admission price | ticket cost
        opening hours: opening times | hours
      questions: Which details does the user ask to be given? | Information requested about the attraction
      called: details | information
      ask: What details would you like? | What do you need to know about it?
      say: could I get the <> | please send me the <> | I'll need their <>
  dialogues:
    - |
      U: I'm looking for a <category=museum|museum> in the <district=west|west> of town.
      A: There are seven. I recommend the Lynne Strover Gallery, which is free.
      U: That sounds great. Can I have the <details_wanted+postcode|postcode> and <details_wanted+phone number|phone number>? >> attraction=Lynne Strover Gallery
    - |
      U: Hi, I want to go to a place called <attraction|Byard Art>. Do you know it?
      A: Yes, it's a museum in the centre.
      U: <details_wanted+entrance fee|How much is it to get in>, and <details_wanted+opening hours|when do they close>?
      A: It's free, and open until 5.
      U: Lovely, bye.
    - |
      U: bored. whats in the <district=south|south>
      A: Two parks, a theatre, a cinema and a nightclub. Any preference?
      U: <category=any|surprise me>
      A: Then try The Place, it's a nightclub.
      U: its 2 in the afternoon mate
      A: Wandlebury Park?
      U: yeah go on >> attraction=Wandlebury Park
    - |
      A: Welcome to the visitor centre!
      U: Hello. I am student of history and I like to photograph <category=architecture|old cathedrals and such buildings>. But <free_entry=true|I have no money for tickets>.
      A: Do you mind which area?
      U: <district=any|No>
    - |
      U: My hotel's in the east and I'd like something in that same area.
      A: What kind of thing?
      U: Not another museum, I've done four. Is there a <category=boat trip|boat ride>? >> district=east
      A: Camboats is in the east, £12 a head. Or did you want only free things?
      U: <free_entry=false|Twelve quid won't kill me>. Camboats it is. >> attraction=Camboats
    - |
      U: is there somewhere <category=swimming pool|the kids can have a splash> in the <district=centre|town center>
      A: No pools in the centre, but there's one in the north and one in the east.
      U: uh <district=north|north> is easier
      A: That's Kings Hedges Pool. Would you like the address and phone number?
      U: we'll go there yeah just the <details_wanted+address|address> i'm not gonna call them >> attraction=Kings Hedges Pool
    - |
      U: We'd like to <category=theatre|see a play> while we're here.
      A: The ADC and the Mumford both have shows this week.
      U: My husband says the ADC has dreadful seats, so the other. >> attraction=Mumford
      A: I'll text you the address, postcode and opening hours, shall I?
      U: Please do. >> details_wanted+address; details_wanted+postcode; details_wanted+opening hours
      A: Anything else?
      U: You can leave off the <details_wanted-postcode|postcode>, we're walking.
    - |
      U: I want to see <attraction|Holy Trinity Church>.
      A: I'm sorry, it's closed for repairs until June.
      U: Shoot. Okay, <attraction=none|scratch that>. Any <category=park|gardens> around? <free_entry=true|Free ones>.
      A: The Botanic Garden charges $6. Sheep's Green is free.
      U: I'll ask my wife and get back to you.
    - |
      U: Can you recommend some entertainment in town?
      A: Sure. Which part of town are you in?
      U: I'm in the north right now but I'd rather head into the <district=centre|centre>.
      A: There are museums, old churches and several clubs.
      U: The last of those, please. >> category=nightclub
    - |
      U: Looking for a <category=park|park>, <district=east|east side>.
      A: Cherry Hinton Hall is there.
      U: Ah, it's started pouring. Make that a <category=museum|gallery>, and <district=none|take the area off>, I'll tell you where once I know which bus is running.
