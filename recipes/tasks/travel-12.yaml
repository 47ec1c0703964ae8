- task: showroom_test_drive
  about: Arrange a test drive at a car dealership
  open: I'd like a test drive | can I try one of your cars | I want to get behind the wheel before I buy
  slots:
    car_to_try:
      kind: text
      examples: Ioniq 5 | Corolla Cross | Golf GTI | Sportage | Mustang | Octavia | Civic Type R | XC40 | Yaris
      questions: Which model does the customer want to drive? | Test drive vehicle
      called: model | car to try
      ask: Which model would you like to try? | What do you want to drive?
      say: I'd like to try the <> | I've got my eye on the <>
      bits: in the <>
    trade_in:
      kind: text
      examples: Ford Focus | Honda Jazz | Nissan Altima | Renault Clio | Dodge Caravan | Prius | Seat Ibiza | Buick Encore
      questions: Which car would the customer trade in? | Part-exchange vehicle
      called: trade-in | part exchange
      ask: Anything to trade in? | What would you be part-exchanging?
      say: I'd be trading in my <> | I want to part-ex a <>
    powertrain:
      kind: choice
      choices:
        petrol: gas | gasoline | unleaded
        diesel: TDI | oil-burning
        hybrid: self-charging | petrol-electric
        electric: EV | battery-powered
      questions: Which powertrain should the car have? | Fuel type
      called: engine | fuel type
      ask: Petrol, diesel, hybrid or electric? | Which engine?
      say: the <> version, please | I'm interested in the <> one
      hints:
        electric: I never want to visit a filling station again
    date:
      kind: date
      questions: On which day is the test drive? | Appointment date
      called: day | date
      ask: What day suits? | When can you come in?
      say: I can come in <> | let's say <>
      bits: on <>
    time:
      kind: time
      questions: At what time is the test drive? | Appointment time
      called: time | slot
      ask: What time? | When shall we have it ready?
      say: I'll be there at <> | have it ready for <>
      bits: at <>
    customer:
      kind: person
      questions: What is the customer's name? | Who is driving
      called: name | my name
      ask: Your name? | Who shall I book it for?
      say: my name's <> | this is <>
    salesperson:
      kind: first_name
      questions: Which salesperson should host it? | Preferred sales adviser
      called: salesperson | adviser
      ask: Is there an adviser you'd like? | Who would you like to see?
      say: I'd like to deal with <> | book me in with <>
      bits: with <>
    callback:
      kind: phone
      questions: What number can the dealer call? | Customer phone
      called: phone number | number
      ask: Best number for you? | How can we reach you?
      say: you can reach me on <> | my number's <>
  dialogues:
    - |
      U: Hello, <customer|Gillian Ward> here. I've a <trade_in|Fiesta> to get shot of and I quite fancy the <car_to_try|Puma>.
      A: Is there an adviser you'd like?
      U: Not Craig. He spoke only to my husband last time.
      A: Aisha is free on Saturday at 11.
      U: That'll do nicely. >> salesperson=Aisha; date=Saturday; time=11
    - |
      A: Thanks for calling Valley Toyota, this is Brent.
      U: hey brent i wanna drive the <car_to_try|rav four> the <powertrain=hybrid|one that's part gas part battery>
      A: Sure. Name and number?
      U: <customer|luis carmona> <callback|nine one six five five five>
      A: And the last four?
      U: <callback~|oh one eight two>
    - |
      U: I drive now diesel but in my city it will be forbidden, so I want try <powertrain=electric|with the plug only>.
      A: We have the Zoe and the Megane.
      U: Which is bigger?
      A: The Megane.
      U: This one. <date|Thursday> after work, <time|17:30>. >> car_to_try=Megane
    - |
      U: test drive <car_to_try|mx-5> <date|tomorrow>
      A: It's forecast to pour. Sunday looks dry.
      U: good shout >> date=Sunday
      A: Any adviser?
      U: <salesperson=any|whoever>
    - |
      U: I'm trading a <trade_in|Tucson> for a <car_to_try|Santa Fe>. <salesperson|Marcus> sold me the last one, so him again.
      A: So you'd like to drive the Tucson.
      U: I've been driving it for five years! The <car_to_try|Santa Fe>.
    - |
      U: Could I take the <car_to_try|Defender> out at <time|2 pm> on <date|the 7th>? <powertrain=diesel|Diesel>.
      A: Our demonstrator is petrol. Is that acceptable?
      U: For getting the feel of it, yes. >> powertrain=petrol
      A: Your name, sir?
      U: <customer|Rupert Ashby-Cole>.
    - |
      U: What's the APR on the Niro at the moment?
      A: 6.9% over 48 months. Would you like to try one?
      U: May as well. <time=any|Any time> <date|Monday>. Ring me on <callback|07700 900482> to confirm. >> car_to_try=Niro
    - |
      U: Booked under <customer|Tanya Reese>, with a <trade_in|Corolla> as trade.
      A: Yes, I see it.
      U: My nephew wants the old car so <trade_in=none|no trade-in now>. Can we also go from 10 to <time|10:45>?
    - |
      U: My wife likes the Tiguan, the kids want the Buzz, and I'm the one making the appointment, so <car_to_try|Golf R>.
      A: Ha. Which engine?
      U: Does it come in anything but petrol?
      A: No.
      U: Well then. >> powertrain=petrol
    - |
      U: <salesperson|Dana> told me to book with her. I'm <customer|Pete Dana>, confusingly. Cell is <callback|303-555-0127>.
      A: She's off until the 18th.
      U: That's the day, then. Oh, use the office line instead, <callback|303-555-0160>. >> date=the 18th

- task: whats_on_tonight
  about: Find an event to go to
  open: what's on | I'm looking for something to do | find me an event
  slots:
    city:
      kind: city
      questions: In which city is the user looking? | Event location
      called: city | location
      ask: Which city? | Where should I look?
      say: I'll be in <> | look around <>
      bits: in <>
    event_type:
      kind: choice
      choices:
        music: gig | concert
        comedy: stand-up show | comedy night
        sport: match | ball game
        talk: lecture | author reading
      questions: What kind of event is wanted? | Event category
      called: type of event | category
      ask: Music, comedy, sport or a talk? | What kind of event?
      say: I'm in the mood for a <> | find me a <> ticket
      hints:
        comedy: I could do with a laugh
        music: I want to hear a band
        talk: I'd like to learn something
    date:
      kind: date
      questions: On what date should the event be? | Day to search
      called: date | day
      ask: For which day? | When are you free?
      say: I'm free on <> | it's for <>
      bits: on <>
    event:
      kind: text
      examples: Jazz at the Crypt | Late Laughs | Giants vs Dodgers | Nina Okafor Live | The Big Folk Night | Science of Sleep | Open Mic Mayhem | Derby Day
      questions: Which event has the user chosen? | Event name
      called: event | pick
      ask: Which event would you like? | Which one shall I book?
      say: I'll go to <> | get me into <>
    tickets:
      kind: integer
      range: 1-8
      questions: How many tickets are wanted? | Quantity
      called: number of tickets | tickets
      ask: How many tickets? | For how many?
      say: I need <> tickets | <> of us are going
    spend:
      kind: money
      range: 5-150
      questions: What is the ticket price limit? | Maximum spend per ticket
      called: price limit | budget
      ask: How much would you pay? | Any price limit?
      say: I'd pay up to <> | nothing over <>
      bits: under <>
    seated:
      kind: boolean
      questions: Does the event have to be seated? | Seating required
      called: seating requirement | seats
      ask: Do you need a seat? | Seated events only?
      "true": I need to sit down | no standing gigs | my knees insist on a chair
      "false": standing is fine | I'm happy on my feet | I don't need a seat
  dialogues:
    - |
      U: Find me something to do in <city|Philly> on <date|the 12th>.
      A: What kind of event?
      U: <event_type=sport|Baseball, hockey, any kind of game>.
      A: There's Phillies vs Mets at Citizens Bank Park at 7 pm.
      U: What else?
      A: Flyers vs Bruins at 6:30 pm.
      U: That sounds great. <tickets|3> tickets. >> event=Flyers vs Bruins
    - |
      U: rotten week. <event_type=comedy|need someone to make me laugh> <date|tonight>, <city|glasgow>, <spend|£15> max
      A: Red Raw is £5, standing room only.
      U: <seated=false|i can stand>. in >> event=Red Raw
    - |
      A: What would you like to find?
      U: a <event_type=music|concert> for me and my mom so <tickets|two> and <seated=true|she's got a bad hip she'll need a chair>
      A: In Sacramento, where you are now?
      U: no she's in <city|fresno>
    - |
      U: I am for conference in <city|Toronto> and <date|Wednesday> evening is empty. <event_type=any|I am open for everything>.
      A: There's a lecture called Ice Age Canada, and a gig, Soul Kitchen.
      U: Lectures I have all the day. The other. >> event=Soul Kitchen
    - |
      U: Are there still tickets for <event|Poetry After Dark>? I want <tickets|four>.
      A: Only two remain.
      U: That's no good, <event=none|forget it>. Any other <event_type=talk|author events>?
      A: Crime Writers in Conversation, at £28.
      U: Bit steep. Keep it below <spend|£20>.
    - |
      U: Who's playing the Fillmore this month? I saw Wilco there in June.
      A: Eleven acts. Do you have a date in mind?
      U: Anything but a Sunday.
    - |
      U: <event_type=music|Live music> in <city|Leeds> on <date|Friday>.
      A: I found Brass Attack on Friday.
      U: Actually we're in <city|York> that night, Leeds is Saturday.
      A: In York there's Minster Strings, £35.
      U: <spend=any|Money's no object>. Yes to that. >> event=Minster Strings
    - |
      U: get me <tickets|6> for <event|Late Laughs>
      A: Please confirm, six tickets for Late Laughs on March 3.
      U: no <date|March 10>, and <tickets|5>
      A: Five tickets, March 10.
      U: yes thats right
    - |
      U: My boyfriend wants to go to the wrestling. I would rather eat glass. Is there <event_type=talk|a lecture or something> the same night, <date|Nov 8>?
      A: The Secret Life of Fungi, at the library.
      U: Sublime. <tickets|One>. >> event=The Secret Life of Fungi
    - |
      U: <seated=true|Seated> things under <spend|forty dollars> in <city|Tulsa>
      A: There's not much. Standing shows would give you nine more.
      U: Eh, <seated=false|okay, include those>. <date=any|Any night>.

- task: yacht_charter
  about: Charter a boat for a day or more
  open: we'd like to charter a boat | can I hire a yacht | I want to take a boat out
  slots:
    boat_type:
      kind: choice
      choices:
        sailing yacht: sailboat | monohull
        catamaran: cat | twin-hull
        motorboat: speedboat | powerboat
        narrowboat: canal boat | barge
      questions: What type of boat is wanted? | Vessel class
      called: type of boat | boat
      ask: What kind of boat? | Sail or power?
      say: we want a <> | I'd like to take a <>
      hints:
        motorboat: something fast with a big engine
        narrowboat: we want to potter through the locks
    length_m:
      kind: number
      range: 5-20
      questions: How long should the boat be, in metres? | Boat length
      called: length | boat size
      ask: What length, in metres? | How big a boat?
      say: about <> metres long | a <> metre boat would do
    marina:
      kind: city
      questions: From which port does the charter start? | Base marina
      called: base | marina
      ask: From which base? | Where do you want to start?
      say: we'd start from <> | we want to pick her up in <>
      bits: out of <>
    embark:
      kind: date
      questions: When does the charter begin? | Embarkation date
      called: start date | embarkation
      ask: When do you board? | From what date?
      say: we board on <> | we cast off <>
      bits: from <>
    disembark:
      kind: date
      questions: When does the charter end? | Disembarkation date
      called: end date | last day
      ask: When do you hand her back? | Until when?
      say: we hand her back on <> | we step off <>
      bits: until <>
    skipper:
      kind: boolean
      questions: Is a professional skipper hired? | Skippered rather than bareboat
      called: skipper | captain
      ask: Do you need a skipper? | Shall we provide a captain?
      "true": we'll need a skipper | none of us can sail | send a captain along
      "false": bareboat, please | I'll skipper her myself | we don't need crew
    toys:
      kind: choice
      multiple: true
      choices:
        paddleboard: SUP | stand-up board
        snorkel gear: masks and fins | snorkelling kit
        fishing rods: fishing tackle | angling gear
        dinghy: tender | inflatable
      questions: Which water toys are added? | Extra gear on board
      called: water toys | extra gear
      ask: Any water toys? | Extra gear?
      say: put the <> on board | we'd like the <>
      bits: with the <>
  dialogues:
    - |
      U: <skipper=false|Bareboat> <boat_type=catamaran|cat> out of <marina|Split>, <embark|6 July> to <disembark|13 July>.
      A: I have an 11.7 metre and a 13.9 metre.
      U: The smaller is plenty. >> length_m=11.7
    - |
      U: It's my bachelorette and we want to <boat_type=motorboat|go really fast and take pictures>, in <marina|Miami>
      A: Does anyone have a boating licence?
      U: <skipper=true|lol no, we need a driver>
      A: Which day?
      U: <embark|April 20>, back the same evening >> disembark=April 20
    - |
      A: What sort of boat had you in mind?
      U: <boat_type=narrowboat|one of them long thin ones for the canal>
      A: From which base?
      U: <marina|skipton> and er have you any <toys+fishing rods|rods> for the lad
    - |
      U: I have licence since 20 years, <skipper=false|captain is not necessary>. <boat_type=sailing yacht|Classic one with mast and one hull>, <length_m|12> metres.
      A: Your licence isn't recognised in Greece, unfortunately.
      U: Incredible. <skipper=true|So give me the captain>.
    - |
      U: We need to be off by <disembark|Sunday> for our flight. Boarding <embark|Wednesday> in <marina|Palma>.
      A: Would you like the fun pack? It's a paddleboard, snorkel gear and a dinghy.
      U: Yes, though we've our own masks so leave those out. >> toys+paddleboard; toys+dinghy
    - |
      U: We had a catamaran last year and I hated how it handled.
      A: A sailing yacht this time?
      U: Yes. <length_m=any|Length doesn't matter> if it has three cabins. >> boat_type=sailing yacht
    - |
      U: charter from <marina|Annapolis> <embark|may 2> thru <disembark|may 5>
      A: The boat show closes the harbor until May 3.
      U: ok start <embark|may 4> end <disembark|may 7>
    - |
      U: Add a <toys+paddleboard|SUP> and <toys+snorkel gear|fins and masks> to ours, please.
      A: The board is €120 for the week.
      U: For that I could buy one. Just the snorkelling stuff. >> toys-paddleboard
    - |
      U: something around <length_m|nine and a half> metres from <marina|falmouth>
      A: What dates?
      U: we're waiting on the weather really so i can't say
    - |
      U: <marina|Corfu>, starting <embark|September 1>, returning <disembark|September 8>.
      A: There's more choice in Lefkada.
      U: Flights there are awful, we'll stick. We may want a second week though, so <disembark=none|keep the end date open>.

- task: walk_in_waitlist
  about: Join the queue for a table at a busy restaurant
  open: can you put us on the waitlist | we don't have a reservation | I'd like to join the queue for a table
  slots:
    name:
      kind: first_name
      questions: What name should be called? | Guest's first name
      called: name | name on the list
      ask: What name? | Who shall I call out?
      say: the name's <> | call out <>
      bits: under <>
    party:
      kind: integer
      range: 1-10
      questions: How many are in the party? | Covers
      called: party size | number
      ask: How many of you? | Party of?
      say: we're a party of <> | there's <> of us
      bits: for <>
    high_chairs:
      kind: integer
      range: 1-3
      questions: How many high chairs are needed? | Baby seats
      called: high chairs | baby seats
      ask: How many high chairs? | Any high chairs?
      say: we need <> high chairs | bring <> baby seats
    seating:
      kind: choice
      choices:
        inside: dining room | indoor area
        patio: terrace | outdoor area
        bar: counter | stools
        booth: banquette
      questions: Where would the party like to sit? | Seating preference
      called: seating | where we sit
      ask: Inside, patio, bar or a booth? | Where would you like to sit?
      say: we'd like the <> | seat us at the <>
      hints:
        patio: we want to sit in the sun
        inside: it's too cold to be out there
    max_wait:
      kind: integer
      range: 10-90
      questions: How many minutes are they prepared to wait? | Longest acceptable wait
      called: maximum wait | wait limit
      ask: How long can you wait, in minutes? | What's the longest you'd wait?
      say: we can wait <> minutes | after <> minutes we'll give up
    text_number:
      kind: phone
      questions: Which number gets the text when the table is ready? | SMS number
      called: number | cell
      ask: What number should we text? | Cell number?
      say: text <> when it's ready | buzz me on <>
  dialogues:
    - |
      A: Hi, welcome in! How many?
      U: <party|Four>
      A: It's 45 minutes for inside, or I can seat you at the bar in 10.
      U: We'll do the quick one. >> seating=bar
      A: Name?
      U: <name|Tess>
    - |
      U: <party|5> including the twins, who need <high_chairs|2> highchairs. we've got about <max_wait|20> mins before they melt down
      A: Any seating preference?
      U: <seating=any|literally anywhere>
    - |
      U: Good evening, we are <party|two>, we like to sit <seating=patio|under the sky>.
      A: Your name and a number?
      U: <name|Xiaoming>. But you can call <name|Sam>, is easier. <text_number|+44 7700 900771>
    - |
      U: how long's the wait
      A: About an hour.
      U: an hour wow okay no we'll try next door
    - |
      U: I'm on the list as <name|Gordon>, party of <party|three>.
      A: Yes, you're sixth.
      U: Another couple's joining so we're <party|five>. And my phone's dying, text my wife on <text_number|503-555-0114>.
    - |
      U: <seating=booth|One of those cosy padded ones along the wall>, please, for <party|6>.
      A: Those could be 70 minutes. Can you wait that long?
      U: We can, there's a pub opposite. >> max_wait=70
    - |
      A: What number should we text?
      U: <text_number|two one two five five five oh one nine six>
      A: 212-555-0169?
      U: nine six at the end <text_number|two one two five five five oh one nine six>
    - |
      U: That couple came in after us and they've been seated. We've been here 25 minutes.
      A: I'm sorry, they had a booking. What name are you under?
      U: <name|Fiona>. We'll give it <max_wait|fifteen> more and then we're off.
    - |
      U: <party|3> on the <seating=patio|terrace> plus <high_chairs|one> high chair
      A: Noted.
      U: she's fallen asleep in the stroller, <high_chairs=none|forget the chair>. and it's starting to spit so <seating=inside|under a roof>
    - |
      U: Just <party|one>. Not the bar, I've a book and want to be left alone.
      A: How long could you wait?
      U: <max_wait=any|As long as it takes>, it's a long book. <name|Arthur>.

- task: overseas_parcel
  about: Send a parcel abroad and fill in the customs form
  open: I want to send a parcel abroad | I need to ship something internationally | how do I post this overseas
  slots:
    to_country:
      kind: country
      questions: To which country is the parcel sent? | Destination country
      called: destination | country
      ask: Which country is it going to? | Where to?
      say: it's going to <> | I'm shipping it to <>
      bits: to <>
    made_in:
      kind: country
      questions: Where were the goods made? | Country of origin for customs
      called: country of origin | origin
      ask: Where were the goods made? | Country of origin?
      say: the goods were made in <> | the label says made in <>
    items:
      kind: text
      multiple: true
      examples: wool scarf | tea | children's books | phone case | chocolate | baby clothes | vinyl records | candles | running shoes | perfume
      questions: What does the parcel contain? | Items on the customs declaration
      called: contents | items
      ask: What's inside? | What should I declare?
      say: I've packed the <> | declare the <>
    weight:
      kind: number
      range: 1-25
      questions: What does the parcel weigh, in kg? | Parcel weight
      called: weight | parcel weight
      ask: How heavy is it, in kilos? | Weight?
      say: it weighs <> kg | the scales say <> kilos
    value:
      kind: money
      range: 10-800
      questions: What are the contents worth? | Customs value
      called: value | declared value
      ask: What's it worth? | Total value?
      say: it's worth <> | the contents cost <>
    is_gift:
      kind: boolean
      questions: Is the parcel a gift? | Gift rather than merchandise
      called: gift box | gift declaration
      ask: Is it a gift? | Shall I mark it as a present?
      "true": it's a present | mark it as a gift | it's for my niece's birthday
      "false": it's a sale | a customer ordered it | it's not a gift
    speed:
      kind: choice
      choices:
        economy: surface mail | slow boat
        standard: regular airmail | normal post
        express: priority | next-flight service
      questions: Which shipping service is chosen? | Delivery speed
      called: service | shipping speed
      ask: Economy, standard or express? | How fast does it need to go?
      say: send it by <> | <> will do
      hints:
        express: it has to get there as fast as humanly possible
        economy: it can take months for all I care
    recipient_email:
      kind: email
      questions: What is the recipient's email? | Address for customs notices
      called: recipient's email | their email
      ask: The recipient's email? | Where should customs notices go?
      say: their email is <> | send the notices to <>
  dialogues:
    - |
      U: <is_gift=true|Christmas box for my son> in <to_country|Australia>. <items+|Marmite>, <items+|socks>, <items+|tea bags> and a <items+|pork pie>.
      A: Meat products aren't allowed, I'm afraid.
      U: I'll eat the <items-pork pie|pie> myself, then. The rest is about <value|£25>.
    - |
      U: <is_gift=false|etsy order> going to <to_country|Germany>, <items+|ceramic mugs>, <weight|1.8>kg, <value|$64>
      A: Where were they made?
      U: my garage, so <made_in|USA>
    - |
      A: Where is the parcel going?
      U: To <to_country|Philippines>, for my family. Is <weight|nineteen> kilos.
      A: Express is £210, standard £130 and economy £62, which takes ten weeks.
      U: They can wait, the sixty two. >> speed=economy
    - |
      U: it's a <items+|watch> made in <made_in|japan> going to <to_country|canada>
      A: And the recipient's email?
      U: <recipient_email|d tremblay at videotron dot ca>
      A: Is it a gift?
      U: he asked me to say it is but <is_gift=false|no he paid for it>
    - |
      U: My daughter left her <items+|retainer> and <items+|glasses> here and she's in <to_country|Spain> squinting. <speed=express|Whatever gets there tomorrow>.
      A: Value?
      U: <value|Priceless>, according to her.
      A: I need a number.
      U: <value|$300>.
    - |
      U: How much would 2 kg to Brazil be, hypothetically?
      A: From £24.
      U: OK. This one's for <to_country|Chile> anyway and it's <weight|3.4>.
    - |
      U: Sending <items+|silk fabric> from <made_in|India>, where it was woven, on to a client in <to_country|Italy>.
      A: Destination India, origin Italy.
      U: Reverse that, please. >> to_country=Italy; made_in=India
    - |
      U: Notices to <recipient_email|k.mbeki@webmail.co.za> please. <speed=standard|Ordinary airmail>.
      A: Thank you. The scales show 5.2 kg. Agreed?
      U: If you say so. >> weight=5.2
      A: Anything else?
      U: That's her old address, come to think of it. <recipient_email=none|Delete the email>.
    - |
      U: <items+|comic books> to <to_country|Norway>, <speed=any|any service>
      A: Anything else in the box?
      U: oh and a <items+|t-shirt>. no batteries or liquids
    - |
      U: I'd put <value|€90> on the form but I've since added a <items+|leather wallet>, so it's <value|€140>.
      A: Over €100 the recipient pays duty, even on gifts. Is it a gift?
      U: <is_gift=true|It is>. Hmm. Take the <items-leather wallet|wallet> back out, and the value's what it was. >> value=€90
