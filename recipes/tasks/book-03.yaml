- task: tailor_alterations
  about: Book clothing alterations with a tailor
  open: I need some alterations done | can I book a fitting | I have something that needs altering
  slots:
    garment:
      kind: text
      examples: wedding dress | suit jacket | jeans | wool coat | skirt | trousers | blazer | evening gown | waistcoat
      questions: Which garment is to be altered? | Item of clothing
      called: garment | item
      ask: What's the garment? | What are you bringing in?
      say: it's my <> | I'm bringing in the <>
      bits: on my <>
    work:
      kind: choice
      multiple: true
      choices:
        hem: length shortening | turn-up
        take in: slimming | tightening
        let out: loosening | widening
        new zip: zipper replacement | zip repair
        new lining: relining | lining replacement
      questions: Which alterations are wanted? | Work to be done
      called: alterations | work
      ask: What needs doing to it? | Which alterations?
      say: I'd like the <> done | put down the <> job
    fitting_day:
      kind: date
      questions: On which day is the fitting? | Fitting date
      called: fitting day | fitting date
      ask: When can you come for a fitting? | Which day for the fitting?
      say: I can come for the fitting on <> | pin it on <>
      bits: with a fitting on <>
    fitting_time:
      kind: time
      questions: At what time is the fitting? | Fitting time
      called: time | fitting time
      ask: What time? | What time can you come in?
      say: I'll come in at <> | <> is good for the fitting
      bits: at <>
    collect_day:
      kind: date
      questions: On which day is the finished garment collected? | Ready-by date
      called: collection day | pickup date
      ask: When do you need it back? | Which day will you collect?
      say: I'll collect it on <> | I need it back by <>
      bits: ready by <>
    customer:
      kind: last_name
      questions: What is the customer's surname? | Name on the ticket
      called: surname | name
      ask: What name shall I put on the ticket? | Your surname?
      say: the name is <> | put it under <>
    pressed:
      kind: boolean
      questions: Should the garment be pressed afterwards? | Pressing wanted
      called: pressing
      ask: Would you like it pressed? | Shall we steam it afterwards?
      "true": please press it too | I want it back ready to wear with no creases
      "false": no pressing | I'll iron it myself
  dialogues:
    - |
      U: I've bought a <garment|bridesmaid dress> that is <work+hem|about four inches too long>.
      A: We could fit you on Tuesday at 12:30 pm or Thursday at 5:15 pm.
      U: The lunchtime one, please. >> fitting_day=Tuesday; fitting_time=12:30 pm
      A: When do you need it back?
      U: The wedding is on June 21, so I'd like to collect it on <collect_day|June 18>.
      A: Shall we press it?
      U: <pressed=true|Yes, I wouldn't dare put an iron near it.>
      A: Your surname?
      U: <customer|Lindqvist>.
      A: All booked.
      U: Oh, and <work+take in|it's a bit loose at the waist>, so that needs doing too.
    - |
      U: <garment|jeans> <work+new zip|zip busted>. in <fitting_day|mon> out <collect_day|weds>
      A: The earliest they'd be ready is Friday.
      U: meh ok >> collect_day=Friday
    - |
      U: yeah so my <garment|suit trousers> i've put on a bit since 2019 and <work+let out|i can't do them up>
      A: We can help. Do they need hemming as well?
      U: no i haven't got any shorter
      A: When can you come in?
      U: name's <customer|doherty> by the way
      A: Thanks. And the day?
      U: <fitting_day|saturday> about <fitting_time|ten am>
      A: When would you collect them?
      U: <collect_day=any|no rush whenever they're done>
    - |
      U: Hello, my <garment|winter coat>, <work+new lining|inside fabric is all broken, I want new>. Can you make same day?
      A: If you come on Wednesday at 9 am, yes.
      U: Good, I come then and take it back same day. >> fitting_day=Wednesday; fitting_time=9 am; collect_day=Wednesday
    - |
      U: What would you charge to reline a jacket, roughly? I'm not bringing one in, just wondering.
      A: Around £80.
      U: I see. What I actually need is <work+hem|a hem> on a <garment|skirt>.
    - |
      A: So that's a blazer to take in, with a fitting on the 4th and collection on the 11th.
      U: The fitting is on <fitting_day|the 5th>. Everything else is right. >> garment=blazer; work+take in; collect_day=the 11th
      A: Pressed as well, for £6?
      U: <pressed=false|No, I have a steamer at home.>
    - |
      U: <garment|prom dress> <work+take in|take in> + <work+hem|shorten> + <work+new zip|new zipper>, name <customer|Vu>
      A: That comes to $140.
      U: oof. <work-hem|leave the length> ill wear heels
      A: Fitting tomorrow at 4 pm?
      U: time yes day no. <fitting_day|friday> >> fitting_time=4 pm
    - |
      U: I'd like a fitting on <fitting_day|September 8> for a <garment|dinner jacket>.
      A: We have 10 am, 11:30 am and 3 pm.
      U: Let me check with my wife, as she has the car.
      A: Of course. What needs doing?
      U: It needs <work+let out|letting out>. Sorry, I mean the opposite: <work+take in|taking in>. >> work-let out
      A: Understood.
      U: She says the afternoon one is fine. >> fitting_time=3 pm
      A: It would be ready on September 15.
      U: I'll pick it up then. >> collect_day=September 15
    - |
      U: it's under <customer|macleod> not mcleod and it's the <garment|kilt> not the jacket
      A: Corrected. Would you like it pressed?
      U: <pressed=true|aye go on>
    - |
      U: I need my <garment|chinos> back by <collect_day|Thursday>, as I have an interview.
      A: There's a £10 rush fee for that.
      U: The interview has just been postponed, so <collect_day=none|forget that deadline>.
    - |
      U: fitting <fitting_day|sunday> <fitting_time=any|any time>, <pressed=false|dont press it its velvet>
      A: What's the garment?
      U: <garment|cape>
      A: Velvet usually benefits from a new lining. Interested?
      U: how late r u open
    - |
      U: Could you look at a <garment|leather jacket>? The name is <customer|Abara>.
      A: Certainly. Customers often have the zip and the lining replaced together. Would you like that?
      U: Yes, do both. >> work+new zip; work+new lining
      A: Is Monday all right for the fitting?
      U: Any day but Monday, I'm afraid.

- task: dmv_counter_visit
  about: Book a counter appointment at the motor vehicle office
  open: I need a DMV appointment | can I book a slot at the licensing office | I want to schedule a counter visit
  slots:
    service:
      kind: choice
      choices:
        license renewal: renewing my license | license extension
        title transfer: change of ownership | pink slip transfer
        written test: knowledge exam | permit test
        new plates: replacement tags | plate order
      questions: What is the visit for? | Service needed
      called: service | reason for the visit
      ask: What do you need to do? | Which service?
      say: I'm coming in for <> | it's about <>
      bits: for <>
      hints:
        license renewal: my license is about to expire
        title transfer: I bought a car and need it put in my name
    office:
      kind: city
      questions: Which office is the appointment at? | Office location
      called: office | location
      ask: Which office? | Which location is best for you?
      say: I'd like the <> office | <> is closest to me
      bits: in <>
    applicant:
      kind: person
      questions: What is the applicant's name? | Applicant
      called: name | applicant's name
      ask: What's the applicant's name? | Full name, please?
      say: the applicant is <> | book it under <>
    birth_date:
      kind: birth_date
      questions: When was the applicant born? | Date of birth
      called: date of birth | birthday
      ask: Date of birth? | When was the applicant born?
      say: I was born on <> | date of birth is <>
    day:
      kind: date
      questions: On which day is the appointment? | Appointment date
      called: day | appointment date
      ask: Which day? | When would you like to come in?
      say: I can come in on <> | <> is my day off
      bits: on <>
    time:
      kind: time
      questions: At what time is the appointment? | Appointment time
      called: time
      ask: What time? | Which time works?
      say: I could be there at <> | give me <>
      bits: at <>
    interpreter:
      kind: boolean
      questions: Is an interpreter needed? | Language assistance
      called: interpreter | translator
      ask: Do you need an interpreter? | Would you like language assistance?
      "true": I'll need an interpreter | he doesn't speak English
      "false": no interpreter needed | my English is fine
  dialogues:
    - |
      U: <service=license renewal|My license runs out on August 30 and I need a new one.>
      A: I have Salem on August 12 at 9:10 am, or Eugene on August 5 at 2:40 pm.
      U: I'll take the Eugene one. >> office=Eugene; day=August 5; time=2:40 pm
      A: Your full name?
      U: <applicant|Teresa Holloway>.
      A: Date of birth?
      U: <birth_date|August 30, 1971>.
      A: Do you need an interpreter?
      U: <interpreter=false|No.>
    - |
      U: <service=written test|permit test> for my kid <applicant|Eli Brandt> dob <birth_date|2/11/2010>, <office|tacoma>, <day|fri>
      A: Tacoma is full on Friday. Olympia has 3:30 pm that day.
      U: too far. what about <day|monday>
      A: Tacoma has 8 am on Monday.
      U: done >> time=8 am
    - |
      U: I write for my father <applicant|Minh Tran>. <interpreter=true|He speak only Vietnamese, he need somebody translate.> <service=title transfer|He buy car from friend, must change the owner.>
      A: Which office?
      U: <office=any|Any office is OK>, we have car now.
    - |
      U: uh yeah <service=new plates|somebody stole the tags off my truck so i need new ones>
      A: Date of birth?
      U: <birth_date|june third nineteen eighty five>
      A: June 3, 1995?
      U: no no <birth_date|june third eighty five>
      A: Thanks. Which day?
      U: it's <applicant|curtis bell>
      A: Thank you, Mr Bell. Is tomorrow at 11:20 am good?
      U: that'll work >> day=tomorrow; time=11:20 am
    - |
      U: If I failed the written test, how soon could I retake it?
      A: After seven days. Would you like to book one?
      U: Not today. I only need to <service=title transfer|transfer a title>, in <office|Madison>.
    - |
      A: Confirming a license renewal for Omar Siddiqui in Plano, on Tuesday at 1 pm.
      U: It should be <office|Frisco>, not Plano. The rest is fine. >> service=license renewal; applicant=Omar Siddiqui; day=Tuesday; time=1 pm
    - |
      U: need appt <office|mesa> asap
      A: The next openings are Oct 2, Oct 9 and Oct 20.
      U: first >> day=Oct 2
      A: Time?
      U: <time=any|whatever u got>
      A: Service?
      U: <service=license renewal|renew DL>
      A: Booked.
      U: crap im in vegas then. give me the second date u said >> day=Oct 9
    - |
      U: I used to go to the Albany office, but I've moved, so <office|Troy> would be better. I'd like <day|March 16> at <time|10 am>.
      A: What's the visit for?
      U: It isn't a renewal. I'm not sure what you'd call it. I'll check the letter.
    - |
      U: <applicant|Sofia Marin>, born <birth_date|14 July 1999>. I want <service=written test|theory exam> with <interpreter=true|Spanish interpreter>.
      A: The test is available in Spanish on the computer. Do you still want an interpreter?
      U: Ah, <interpreter=false|then is not necessary>.
    - |
      U: Could I come on <day|Thursday> at <time|4:45 pm>?
      A: The last appointment is at 4 pm.
      U: I can't get away by then. <day=none|Cancel the day> and <time=none|the time>, and I'll look at my schedule.
    - |
      U: hey is the wait as bad as people say
      A: About 15 minutes with an appointment.
      U: oh nice ok <service=new plates|vanity plates> <day|wednesday> <time|two thirty pm> at <office|boulder>
      A: Name?
      U: <applicant|skye jensen>
      A: You're confirmed. Your ticket is B204.
      U: b204 got it thanks
    - |
      U: My twin brother has an appointment, and I'd like one too. I'm <applicant|Adam Reese>.
      A: I see Aaron Reese, born May 2, 2009, for a written test in Dover on January 8.
      U: Same birthday, naturally, and the same test, office and day. >> birth_date=May 2, 2009; service=written test; office=Dover; day=January 8
      A: He's at 9 am. I could give you 9:20 am.
      U: Great. >> time=9:20 am

- task: family_photo_shoot
  about: Book a portrait session with a photographer
  open: I'd like to book a photo shoot | are you taking portrait bookings | we want some family pictures done
  slots:
    setting:
      kind: choice
      choices:
        studio: indoor backdrop | white-background
        park: woodland | garden
        beach: seaside | shoreline
        home: living-room | at-home
      questions: Where does the shoot take place? | Setting
      called: setting | location
      ask: Where would you like the shoot? | Which setting?
      say: we'd like a <> session | let's do the <> shoot
      hints:
        beach: we want sand and waves behind us
        home: could you come to our place
    adults:
      kind: integer
      range: 1-10
      questions: How many adults are photographed? | Adults
      called: number of adults | adults
      ask: How many adults? | How many grown-ups will there be?
      say: there are <> adults | <> grown-ups will be in it
      bits: for <> adults
    children:
      kind: integer
      range: 1-7
      questions: How many children are photographed? | Children
      called: number of children | kids
      ask: How many children? | And how many kids?
      say: we have <> kids | <> children will be there
      bits: with <> children
    day:
      kind: date
      questions: On which day is the shoot? | Session date
      called: date | shoot day
      ask: Which day? | When would you like the shoot?
      say: we'd like to shoot on <> | everyone is free on <>
      bits: on <>
    rain_day:
      kind: date
      questions: Which day is held in case of bad weather? | Rain date
      called: rain date | weather backup
      ask: Which day shall I hold in case of rain? | And a rain date?
      say: if it rains, <> | hold <> for bad weather
    time:
      kind: time
      questions: At what time does the shoot start? | Start time
      called: time | start time
      ask: What time? | When shall we start?
      say: let's start at <> | <> is after nap time
      bits: at <>
    products:
      kind: choice
      multiple: true
      choices:
        digital files: downloads | JPEGs
        album: photo book | bound book
        canvas: wall art | stretched print
        cards: holiday cards | greeting cards
      questions: Which products are ordered? | Deliverables
      called: products | order
      ask: What would you like afterwards? | Which products?
      say: we want the <> | include the <>
      bits: with the <>
    pet_coming:
      kind: boolean
      questions: Is a pet coming to the shoot? | Pet included
      called: pet | dog
      ask: Are you bringing a pet? | Will any pets be in the pictures?
      "true": the dog is coming too | we want our puppy in the pictures
      "false": no pets | the dog is staying with a neighbour
  dialogues:
    - |
      U: We'd like some pictures for my parents' 40th anniversary. There will be <adults|six> adults and <children|three> children.
      A: Lovely. The studio, or the park?
      U: The outdoor one. >> setting=park
      A: I have May 10 at 4 pm, with May 17 as a rain date.
      U: That all sounds perfect. >> day=May 10; time=4 pm; rain_day=May 17
      A: Any pets?
      U: <pet_coming=true|Mum would never forgive us if we left the spaniel out.>
      A: And what would you like afterwards?
      U: <products+album|An album> and <products+canvas|something big to hang over the fireplace>.
      A: Noted.
      U: My brother's girlfriend is coming now, so that's <adults|seven>.
    - |
      U: <adults|2> adults <children|1> baby, <setting=home|at ours>, <day|sun> <time|10am>, <products+digital files|digitals> only
      A: Shall I hold a rain date?
      U: its indoors lol
    - |
      U: hi so the kids are four and seven and we want <setting=beach|something by the sea>
      A: How many children in all?
      U: just the <children|two>
      A: I have 7 am or 7:30 pm for the best light.
      U: oh god the evening one >> time=7:30 pm
      A: Which day?
      U: <day|the twentieth> and if it's chucking it down <rain_day|the twenty first>
      A: Is the dog coming?
      U: <pet_coming=false|we haven't got a dog or anything>
    - |
      U: Do you do canvases? I'm not ordering yet, I'd just like to know.
      A: We do, from $120. The digital files are $90.
      U: I'll have the files, certainly. >> products+digital files
    - |
      A: I have three adults and two children in the studio on Saturday.
      U: It's <adults|two> adults and <children|three> children, actually. Yes to the rest. >> setting=studio; day=Saturday
    - |
      U: We want photo for send to grandparents, <products+cards|Christmas cards>. Place <setting=any|you can choose, you are artist>.
      A: How about December 1 at 11 am?
      U: This day my husband work. <day|December 2>, same hour? >> time=11 am
    - |
      U: I'd like a <setting=park|park> shoot on <day|October 11>, with <rain_day|October 12> in reserve.
      A: I'm fully booked on October 12. October 18 is free.
      U: Hmm. What happens if it only drizzles?
      A: We go ahead with umbrellas.
      U: All right, hold the date you suggested. >> rain_day=October 18
      A: Any products?
      U: <products+cards|Cards> and <products+album|a photo book>.
      A: The book is $260.
      U: Make it <products+canvas|a canvas> instead of <products-album|the book>.
    - |
      U: <setting=beach|beach> <day|friday> rain date <rain_day|saturday>
      A: There's a storm forecast all weekend. Studio instead?
      U: ya ok and <rain_day=none|no need for a rain date> then >> setting=studio
    - |
      U: Can we bring our cat? She's 14 and hates the car.
      A: You can, but it may be stressful for her.
      U: You're right. <pet_coming=false|We'll leave her in peace.> It'll be <adults|four> adults.
    - |
      U: um <time|three pm> no the baby naps then <time|five pm> on <day|thursday>
      A: Fine. Most families take the album, the cards and the digital files.
      U: all of that except the cards >> products+album; products+digital files
    - |
      U: We had a studio session with you in 2023 and loved it, but we want a change this time.
      A: The beach, perhaps?
      U: No, too windy.
      A: Or I could come to your house.
      U: Oh, I like that. >> setting=home
      A: Which day?
      U: There are <children|four> children now, by the way.
      A: Congratulations! And the day?
      U: <day=any|We're flexible.>
    - |
      U: just <adults|1> adult, headshots, <setting=studio|plain backdrop at your place>, <products+digital files|files> + <products+canvas|canvas>
      A: Tuesday at 2 pm?
      U: sure. actually <products=none|take all the products off> ill decide after i see them >> day=Tuesday; time=2 pm

- task: gutter_clearing
  about: Book a gutter clearing
  open: my gutters need clearing | can I book a gutter clean | I need someone to look at the gutters
  slots:
    house_type:
      kind: choice
      choices:
        bungalow: single-storey house | ranch house
        terrace: row house | townhouse
        semi-detached: semi | duplex
        detached: standalone house | freestanding house
      questions: What type of house is it? | Property type
      called: house type | property type
      ask: What kind of house is it? | What type of property?
      say: it's a <> | we live in a <>
      bits: on a <>
      hints:
        bungalow: the house is all on one floor
        terrace: we're joined to neighbours on both sides
    sides:
      kind: choice
      multiple: true
      choices:
        front: street side | road-facing side
        back: rear | garden side
        garage: carport
        conservatory: sunroom
      questions: Which gutters are to be cleared? | Sections to clean
      called: sections | areas
      ask: Which gutters need doing? | Which parts of the house?
      say: do the <> | the <> needs clearing
      bits: at the <>
    postcode:
      kind: postcode
      questions: What is the property's postcode? | Postcode
      called: postcode
      ask: What's the postcode? | Postcode, please?
      say: the postcode is <> | we're at <>
      bits: in <>
    day:
      kind: date
      questions: On which day is the visit? | Visit date
      called: day | date
      ask: Which day suits? | When shall we come?
      say: come on <> | <> would be good
      bits: on <>
    price:
      kind: money
      range: 45-260
      questions: What price has the customer agreed to? | Agreed price
      called: price | agreed price
      ask: What price were you happy with? | What price was agreed?
      say: I'll pay <> | we agreed on <>
    someone_home:
      kind: boolean
      questions: Will someone be at home? | Customer present during the visit
      called: someone being home
      ask: Will anyone be home? | Will you be in?
      "true": I'll be in all day | my husband will be there
      "false": nobody will be home | we'll both be at work
    gate_code:
      kind: digits
      range: 4-6
      questions: What is the code for the side gate? | Gate code
      called: gate code | code
      ask: Is there a gate code? | What's the code for the gate?
      say: the gate code is <> | the padlock opens with <>
  dialogues:
    - |
      U: Hello, water is pouring over the gutter at the <sides+back|back> of our <house_type=semi-detached|semi>.
      A: We charge £55 for one side, or £85 for front and back.
      U: We may as well have both done at that price. >> sides+front; price=£85
      A: Postcode?
      U: <postcode|LS8 2QT>.
      A: We're in your area on Wednesday.
      U: That's fine, although <someone_home=false|we'll be at the office>. >> day=Wednesday
      A: Is there a gate code?
      U: <gate_code|4471>.
    - |
      U: <house_type=bungalow|bungalow> <postcode|NR14 7PZ> <sides+front|front> + <sides+garage|garage> how much
      A: £70.
      U: do it for <price|£60>?
      A: I can meet you at £65.
      U: deal >> price=£65
    - |
      U: hello dear there's grass growing out of the <sides+conservatory|conservatory> gutter the last man charged me ninety pounds and did nothing
      A: Oh dear. We'd charge £50. Could we come on Friday?
      U: the price is fine but friday's my hospital day >> price=£50
      A: Monday, then?
      U: yes and <someone_home=true|i'll have the kettle on for you> >> day=Monday
    - |
      U: My house is <house_type=detached|alone, no neighbour wall>. Please clean <sides+front|front>, <sides+back|behind> and <sides+garage|garage>. <day=any|Day is not problem.>
      A: That would be £160.
      U: Is expensive. Without <sides-garage|garage>?
      A: £120.
      U: OK this one. >> price=£120
    - |
      A: That's the front and back of a terrace at M20 4WX, on the 6th. Correct?
      U: Only the front, as the back was done in the spring. The rest is correct. >> sides+front; house_type=terrace; postcode=M20 4WX; day=the 6th
    - |
      U: I'd like to book for <day|November 14>. <someone_home=true|I'll be working from home.>
      A: Great. What kind of house is it?
      U: <house_type=terrace|One in the middle of a row.>
      A: Which gutters?
      U: The postcode is <postcode|BS7 8NN>, before I forget.
      A: Thanks. And which gutters?
      U: <sides+back|The ones facing the garden.>
      A: Booked.
      U: I've just been called into the office that day, so <someone_home=false|the house will be empty>. The gate code is <gate_code|2580>.
      A: 2580, noted.
      U: Sorry, that's the alarm. The gate is <gate_code|0852>.
    - |
      U: would it be more if it was detached
      A: Yes, about £30 more. Is it?
      U: nope just nosy. its a <house_type=semi-detached|semi>
    - |
      U: code for the gate is <gate_code|one nine six six> come <day|tomorrow>
      A: Will do. It's £95 altogether.
      U: let me ask the wife about that
      A: Sure.
      U: she says that's fine and <gate_code=none|scrap the code> the lock's been taken off >> price=£95
    - |
      U: You did number 12 next door on Tuesday. Could you do ours?
      A: Of course. They're a detached at GU21 6XR.
      U: Ours is the same on both counts. >> house_type=detached; postcode=GU21 6XR
      A: The 9th or the 16th?
      U: The later date, please. >> day=the 16th
    - |
      U: <sides+garage|garage> gutter, not the house. <day|sat>
      A: Our minimum charge is £75.
      U: no way. <day=none|take saturday off> for now
    - |
      U: Your colleague and I agreed on <price|£110> for the <sides+front|front> and the <sides+conservatory|sunroom>.
      A: I see that. Would you like the back as well, for £140 in all?
      U: No, thank you. Just what we agreed.
    - |
      A: Clearflow Gutters, how can I help?
      U: awful weather isnt it
      A: It keeps us busy! Do you need a visit?
      U: yeah <postcode|cf14 3lx>
      A: Thursday or Saturday?
      U: weekend one >> day=Saturday
      A: Will anyone be in?
      U: <someone_home=true|my son will, asleep probably>
      A: Which gutters?
      U: <sides+back|rear> only
