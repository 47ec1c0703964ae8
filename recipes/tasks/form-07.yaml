- task: household_census_form
  about: Complete a household census return
  open: I need to fill in my census form | I'm calling to do the census | can we complete the household return
  slots:
    adults:
      kind: integer
      range: 1-6
      questions: How many adults live in the household? | Residents aged 18 or over
      called: number of adults | adults
      ask: How many adults live there? | How many residents are over 18?
      say: there are <> adults here | we're <> grown-ups
    children:
      kind: integer
      range: 1-6
      questions: How many children live in the household? | Residents under 18
      called: number of children | children
      ask: How many children? | How many under-18s live there?
      say: we have <> kids at home | <> children live here
    dwelling:
      kind: choice
      choices:
        house: detached home | townhouse
        apartment: flat | condo
        mobile home: trailer | static caravan
      questions: What kind of home is it? | Dwelling type
      called: type of home | dwelling
      ask: What kind of home do you live in? | House, apartment or mobile home?
      say: we live in a <> | our place is a <>
    birth_country:
      kind: country
      questions: In which country was the respondent born? | Country of birth
      called: country of birth | birthplace
      ask: Where were you born? | Country of birth?
      say: I was born in <> | my birthplace is <>
    citizenship:
      kind: country
      questions: Of which country is the respondent a citizen? | Passport country
      called: citizenship | passport country
      ask: Which country's passport do you hold? | Country of citizenship?
      say: I'm a citizen of <> | my passport is from <>
    languages:
      kind: text
      multiple: true
      examples: English | Urdu | Spanish | Tagalog | Welsh | Arabic | Cantonese | Romanian | Somali
      questions: Which languages are spoken at home? | Home languages
      called: languages | home languages
      ask: Which languages do you speak at home? | What's spoken in the household?
      say: we speak <> at home | the family talks in <>
    owns:
      kind: boolean
      questions: Is the home owned by the household? | Owner-occupied
      called: ownership | tenure
      ask: Do you own your home? | Is the home yours?
      "true": we own the place | we're paying off the mortgage
      "false": we rent | it belongs to the landlord
    has_car:
      kind: boolean
      questions: Does the household have a car? | Vehicle available
      called: car | vehicle question
      ask: Does the household have a car? | Do you have a vehicle?
      "true": we have a car | there's a pickup in the drive
      "false": we don't have a car | nobody here has a vehicle
  dialogues:
    - |
      A: How many adults and children live at your address?
      U: <adults|Two> and <children|three>.
      A: What kind of home is it?
      U: <dwelling=house|A semi-detached>, and <owns=true|we finished the mortgage last year>.
      A: Where were you born?
      U: In <birth_country|Kenya>.
      A: And your citizenship?
      U: The same. >> citizenship=Kenya
      A: Which languages are spoken at home?
      U: <languages+|English> and <languages+|Swahili>. The children learn French at school, but don't use it here.
      A: Thank you. That's everything.
      U: That was quicker than in 2021!
    - |
      U: <children|1> kid <adults|3> adults, <dwelling=apartment|flat>, <owns=false|rented>, <has_car=false|no car>
      A: Languages at home?
      U: <languages+|romanian>
    - |
      U: I have passport of <citizenship|Canada> but I born in <birth_country|Iran>. My wife she is from Turkey.
      A: What do you speak at home?
      U: <languages+|Farsi>, and with wife <languages+|Turkish>.
    - |
      U: well there's me and frank so <adults|two> adults and the <children|two> grandkids we're raising
      A: Anyone else, such as a lodger?
      U: oh there's frank's brother in the back room so <adults|three>
      A: What kind of home?
      U: <dwelling=mobile home|it's a double wide>
      A: Do you own it?
      U: <owns=true|bought and paid for>
      A: Do you have a vehicle?
      U: <has_car=true|just the old truck>
    - |
      U: Would a baby born in March count? And do I have to say whether we rent?
      A: Only people living there on census night count. The tenure question is required.
      U: I see. Let me fetch the letter.
    - |
      A: I have four adults and two children.
      U: It's the other way round, though it doesn't always feel like it. >> adults=two; children=four
    - |
      U: I was born in <birth_country|Ukraine>, and I'm a citizen of <citizenship|Poland>.
      A: Thank you. The birthplace question is voluntary.
      U: Then <birth_country=none|I'd rather you removed my answer to that one>.
    - |
      A: Own your home? Have a car?
      U: <owns=false|no> <has_car=true|yes>
      A: Is the car available for private use?
      U: oh its works van, cant use it for myself. <has_car=false|put no>
    - |
      U: We speak <languages+|Spanish> and <languages+|Portuguese> at home.
      A: Is Portuguese used regularly?
      U: Only when my mother visits, so <languages-Portuguese|drop it>. Add <languages+|English>.
      A: How many adults?
      U: We have <children|two> children, aged 6 and 11.
      A: And adults?
      U: Just <adults|one>.
      A: Is it a house?
      U: No, it's not a house.
      A: An apartment?
      U: Yes. >> dwelling=apartment
    - |
      U: there were 5 of us til the twins went off to uni, now its <adults|2> adults rattling round <dwelling=house|a four bed detached> plus <children|1> teenager who we never see, <has_car=true|two cars>
      A: Do you own it?
      U: <owns=false|ha, the landlord does>
    - |
      A: Last time you gave India as both birthplace and citizenship. Still right?
      U: My birthplace hasn't changed, naturally, but I'm now a citizen of <citizenship|Australia>. >> birth_country=India
    - |
      U: born <birth_country|ghana> citizen <citizenship|germany>
      A: Born in Guyana, citizen of Germany.
      U: <birth_country|ghana>!! not guyana

- task: car_shipping_quote
  about: Get a quote for transporting a car
  open: I need a quote to ship my car | how much to transport a vehicle | can you haul a car across the country
  slots:
    vehicle:
      kind: text
      examples: Honda Civic | Ford F-150 | Tesla Model 3 | Jeep Wrangler | Mazda Miata | Toyota Sienna | Subaru Outback | Porsche 911
      questions: Which vehicle is being shipped? | Make and model
      called: vehicle | make and model
      ask: What's the vehicle? | Make and model?
      say: it's a <> | I'm shipping a <>
      bits: for my <>
    from_zip:
      kind: digits
      range: 5-5
      questions: What is the pickup ZIP code? | Origin ZIP
      called: pickup ZIP | origin ZIP
      ask: What's the pickup ZIP? | Which ZIP is the car in?
      say: pickup is in ZIP <> | the car is sitting in <>
      bits: from <>
    to_zip:
      kind: digits
      range: 5-5
      questions: What is the delivery ZIP code? | Destination ZIP
      called: delivery ZIP | destination ZIP
      ask: And the delivery ZIP? | Which ZIP is it going to?
      say: it's going to ZIP <> | deliver it to <>
      bits: to <>
    ready:
      kind: date
      questions: When is the car ready for pickup? | First available date
      called: pickup date | ready date
      ask: When is it ready? | First available pickup date?
      say: you can pick it up on <> | it's ready on <>
    needed_by:
      kind: date
      questions: By when must the car arrive? | Delivery deadline
      called: delivery date | arrival deadline
      ask: When must it arrive? | Needed by when?
      say: it has to arrive by <> | I need it there on <>
    trailer:
      kind: choice
      choices:
        open: uncovered | open-air
        enclosed: covered | closed
      questions: Which kind of trailer is wanted? | Carrier type
      called: trailer type | carrier
      ask: Open or enclosed trailer? | Which kind of carrier?
      say: I want the <> trailer | <> transport please
      hints:
        enclosed: it mustn't be exposed to the weather
        open: the cheapest kind of trailer will do
    runs:
      kind: boolean
      questions: Does the car run? | Vehicle is operable
      called: running condition
      ask: Does it run? | Can it be driven onto the trailer?
      "true": it runs fine | I drive it every day
      "false": it doesn't start | it'll need to be winched on
    belongings:
      kind: boolean
      questions: Will personal items be left in the car? | Cargo inside the vehicle
      called: personal items | belongings
      ask: Will there be anything inside? | Any personal items in the car?
      "true": I'll leave some boxes in the trunk | there will be luggage inside
      "false": it'll be empty | nothing will be left inside
  dialogues:
    - |
      U: I need my <vehicle|Subaru Forester> taken from <from_zip|02139> to <to_zip|94110>.
      A: When is it ready, and when must it arrive?
      U: It's ready on <ready|January 18>, and I need it by <needed_by|February 1>.
      A: Open or enclosed trailer?
      U: <trailer=open|It's ten years old, so a little rain won't hurt it>.
      A: Does it run?
      U: <runs=true|Perfectly>.
      A: Will anything be inside?
      U: <belongings=true|Just my skis and a suitcase>.
      A: That's $1,450.
      U: Thanks. Another company said $1,700, so that's good.
    - |
      U: to <to_zip|33101> from <from_zip|48226>, <vehicle|67 mustang>, <runs=false|no engine>, <trailer=enclosed|enclosed>, ready <ready|monday>
      A: Needed by when?
      U: <needed_by=any|no deadline>
    - |
      U: yeah it's going to <to_zip|seven eight seven zero one>
      A: And the pickup ZIP?
      U: <from_zip|six zero six>
      A: I only caught three digits.
      U: <from_zip~|one four>
      A: What's the vehicle?
      U: my daughter's <vehicle|kia soul>
      A: Does it run?
      U: <runs=true|she drove it this morning>
    - |
      U: Is enclosed much more expensive? And what if the car didn't start on the day?
      A: About 40% more, and there would be a $150 winch fee.
      U: Okay. I haven't even won the auction yet.
    - |
      A: Pickup in 98101 and delivery to 85004, right?
      U: No, you've got it going the wrong way. >> from_zip=85004; to_zip=98101
    - |
      U: I buyed <vehicle|BMW X3> in internet. Seller is in <from_zip|07302>. Must come before I start job, so latest <needed_by|March 5>.
      A: We can pick up on February 24. Is that all right?
      U: Seller is in vacation. From <ready|February 27> only.
    - |
      U: I'd like an <trailer=open|open> trailer for my <vehicle|Corvette>, <belongings=false|with nothing inside>.
      A: For that car I'd suggest enclosed, at $500 more.
      U: You're right, let's do that. >> trailer=enclosed
    - |
      A: Does it run, and will there be items inside?
      U: <runs=true|yes> and <belongings=true|yes like 6 boxes>
      A: Items cost $200 extra.
      U: <belongings=false|ill mail them then>
    - |
      U: Please quote for a <vehicle|Toyota Camry> going to <to_zip|30309>.
      A: From which ZIP?
      U: <from_zip|19104>.
      A: When is it ready?
      U: <ready|May 14>.
      A: So 19104 to 30309 on May 14.
      U: Sorry, 30309 is my office. Home is <to_zip|30307>.
      A: Updated. Shall I hold that pickup date?
      U: No, <ready=none|clear it for now>. Graduation might move.
    - |
      U: so we're driving the Odyssey ourselves and its the <vehicle|Prius> that needs shipping, <runs=false|battery's stone dead, hasnt moved since june>, be there by <needed_by|april 10> ideally and you can grab it <ready|march 29>
      A: Open or enclosed?
      U: <trailer=any|either, dont care>
    - |
      A: What's the pickup ZIP?
      U: It's a <vehicle|Ram 1500>. Is that too big?
      A: Not at all. The ZIP?
      U: <from_zip|59715>.
    - |
      U: pickup <ready|june 2>, short hop, <from_zip|10001> to <to_zip|08540>
      A: And delivery by?
      U: same day >> needed_by=june 2

- task: temporary_bar_licence
  about: Apply for a one-day licence to serve alcohol at an event
  open: I need a temporary alcohol licence | we want to run a bar at our event | how do I get a one-day liquor permit
  slots:
    organiser:
      kind: person
      questions: Who is organising the event? | Applicant
      called: organiser | applicant
      ask: Who is the organiser? | Whose name goes on the application?
      say: the organiser is <> | <> is running the event
    supervisor:
      kind: person
      questions: Who is in charge of the bar? | Responsible bar supervisor
      called: bar supervisor | person in charge of the bar
      ask: Who will supervise the bar? | Who's responsible for serving?
      say: <> will run the bar | the bar supervisor is <>
    event_date:
      kind: date
      questions: On which day is the event? | Event date
      called: date | event date
      ask: When is the event? | Which date?
      say: the event is on <> | we're holding it on <>
      bits: on <>
    bar_opens:
      kind: time
      questions: When does the bar open? | Start of alcohol sales
      called: opening time | start time
      ask: When will the bar open? | What time do sales start?
      say: the bar opens at <> | we start serving at <>
    bar_closes:
      kind: time
      questions: When does the bar close? | End of alcohol sales
      called: closing time | last orders
      ask: When will it close? | What time is last orders?
      say: last orders is at <> | we stop serving at <>
    attendance:
      kind: integer
      range: 30-490
      questions: How many people will attend? | Expected attendance
      called: attendance | headcount
      ask: How many people do you expect? | Expected attendance?
      say: we expect <> people | about <> will come
      bits: for <> people
    drinks:
      kind: choice
      multiple: true
      choices:
        beer: ale | lager
        wine: prosecco | red and white
        spirits: gin | hard liquor
        cider: scrumpy
      questions: Which kinds of alcohol are served? | Drinks covered by the licence
      called: drinks | types of alcohol
      ask: What will you serve? | Which drinks should it cover?
      say: we'll serve <> | there'll be <> on sale
    minors:
      kind: boolean
      questions: Will under-18s be present? | Children attending
      called: under-18s | minors
      ask: Will there be under-18s? | Are children attending?
      "true": kids will be there | it's a family event
      "false": it's adults only | no under-18s allowed
    outdoors:
      kind: boolean
      questions: Is the bar outdoors? | Open-air service
      called: outdoor service | outdoor question
      ask: Is the bar outdoors? | Will you serve in the open air?
      "true": the bar is out on the field | we're serving outside
      "false": it's all indoors | the bar is inside the hall
  dialogues:
    - |
      U: Hello, I'm <organiser|Wendy Haslam>, and I'm organising <minors=true|our school's family summer fair> on <event_date|July 3>.
      A: What are the bar's hours?
      U: From <bar_opens|noon> until <bar_closes|5 pm>. The fair itself starts at 11.
      A: What will you serve?
      U: <drinks+beer|Beer> and <drinks+wine|wine>, but no spirits.
      A: Who will supervise the bar?
      U: I will. >> supervisor=Wendy Haslam
      A: How many people, and is it outdoors?
      U: About <attendance|350>, and <outdoors=true|yes, on the playing field>.
      A: The fee is £21.
      U: Lovely. Now we just need sunshine.
    - |
      U: <event_date|feb 13>, close <bar_closes|1am> open <bar_opens|7pm>, <attendance|120> ppl, <minors=false|18+>, <drinks+spirits|vodka and rum>
      A: That venue must stop at midnight. Shall I put that?
      U: ugh ok >> bar_closes=midnight
    - |
      U: so <supervisor|pete garrity> is behind the bar he used to have a pub and i'm the organiser <organiser|sandra lyle> it's <drinks+cider|cider> mostly and a bit of <drinks+beer|ale>
      A: Is it outdoors?
      U: <outdoors=false|no love it's in the scout hut>
    - |
      U: Do I need a licence if the wine is free? And what if 600 people turned up?
      A: Not if it's truly free. Over 499 needs a different licence.
      U: Thanks. I'll take that to the committee on Tuesday.
    - |
      A: The organiser is Tom Reid and the supervisor is Alison Page.
      U: Could you swap them? Tom is the one pouring drinks. >> organiser=Alison Page; supervisor=Tom Reid
    - |
      U: We make festival of Portuguese community, day <event_date|12 June>.
      A: How many people?
      U: Last year came 200, this year we wait <attendance|300>.
      A: What will you serve?
      U: <drinks+wine|Vinho verde> and <drinks+spirits|brandy>.
      A: Spirits need two trained staff.
      U: We don't have. <drinks-spirits|Remove brandy>, put <drinks+beer|beer>.
      A: Who supervises the bar?
      U: <supervisor|Rui Carvalho>
      A: Opening time?
      U: <bar_opens|3 pm>
    - |
      U: The bar will be <outdoors=true|in the garden>, from <bar_opens|6 pm> to <bar_closes|10:30 pm>.
      A: Outdoor bars must close at 9 pm.
      U: Then <outdoors=false|we'll move it into the barn> and keep our hours.
    - |
      A: Any under-18s, and is it outside?
      U: <minors=false|no>, <outdoors=false|no>
      A: That includes performers.
      U: oh <minors=true|the drummers 16>
    - |
      U: The supervisor will be <supervisor|Gavin Tully>.
      A: When is the event?
      U: We're expecting <attendance|eighty> guests.
      A: And the date?
      U: <event_date|March 20>.
      A: Gavin has used up his five notices for this year.
      U: Oh dear. <supervisor=none|Take his name off>, and I'll ask around.
      A: When should the bar open?
      U: <bar_opens=any|Any time you allow is fine with us>.
    - |
      U: its a quiz night for the hospice, tickets £10, 15 tables so <attendance|90> people, doors at 6 and bar from <bar_opens|6:30pm>, was going to be the 5th but its now <event_date|November 12>
      A: Shall I include spirits?
      U: god no not with that lot
    - |
      A: That's beer and cider on May 1, from 2 pm to 8 pm.
      U: All correct, except that we close at <bar_closes|9 pm>. >> drinks+beer; drinks+cider; event_date=May 1; bar_opens=2 pm
    - |
      U: applicant <organiser|Josh Mbeki>, <drinks+wine|just fizz for a toast>
      A: Thanks, Josh.
      U: better put <organiser|Joshua Mbeki> to match my id

- task: exchange_host_family
  about: Sign up to host an exchange student
  open: we'd like to host an exchange student | I want to register as a host family | do you need hosts for visiting students
  slots:
    family_name:
      kind: last_name
      questions: What is the host family's surname? | Family name
      called: family name | surname
      ask: What's your family name? | Surname?
      say: we're the <> family | our surname is <>
    from_date:
      kind: date
      questions: From when can the family host? | First hosting day
      called: start date | first day
      ask: From when can you host? | Earliest arrival date?
      say: they could arrive on <> | we can host from <>
      bits: from <>
    to_date:
      kind: date
      questions: Until when can the family host? | Last hosting day
      called: end date | last day
      ask: Until when? | When would they have to leave?
      say: they could stay until <> | the room is free until <>
      bits: until <>
    student_gender:
      kind: choice
      choices:
        boy: male student | lad
        girl: female student | young lady
      questions: Would the family prefer a boy or a girl? | Preferred gender of student
      called: gender preference | boy or girl question
      ask: Would you prefer a boy or a girl? | Boy or girl?
      say: we'd prefer a <> | a <> would suit us
    diets:
      kind: choice
      multiple: true
      choices:
        vegetarian: meat-free | veggie
        halal: Muslim dietary
        gluten-free: coeliac | wheat-free
        vegan: plant-based
      questions: Which diets can the family cater for? | Special diets offered
      called: diets | special diets
      ask: Which diets can you cater for? | Can you manage any special diets?
      say: we can cook <> meals | <> food is no problem
    students:
      kind: integer
      range: 1-4
      questions: How many students can be hosted? | Number of guests
      called: number of students | places
      ask: How many students could you take? | How many at once?
      say: we could take <> students | we have room for <> guests
    own_children:
      kind: integer
      range: 1-5
      questions: How many of the family's own children live at home? | Host children
      called: number of own children | own kids
      ask: How many children of your own are at home? | How many kids do you have?
      say: we have <> kids of our own | our own <> children live here
    smoke_free:
      kind: boolean
      questions: Is the home smoke-free? | Non-smoking household
      called: smoking question | smoke-free status
      ask: Is your home smoke-free? | Are you a non-smoking household?
      "true": nobody here smokes | it's a non-smoking house
      "false": my husband smokes indoors | we do smoke in the house
    airport_pickup:
      kind: boolean
      questions: Can the family collect the student from the airport? | Airport pickup offered
      called: airport pickup | airport run
      ask: Can you collect from the airport? | Could you do the airport run?
      "true": we'll meet them at the airport | I can fetch them from the plane
      "false": we can't get to the airport | they'd need a transfer to us
  dialogues:
    - |
      U: Hello, we're the <family_name|Brennan> family, and we'd love to host this summer.
      A: Wonderful. For which dates?
      U: From <from_date|July 4> to <to_date|July 25>.
      A: How many students could you take, and how many children do you have at home?
      U: <students|One>, and <own_children|two>.
      A: Would you prefer a boy or a girl?
      U: Ours are both boys, so a <student_gender=girl|girl> would make a nice change.
      A: Is your home smoke-free?
      U: <smoke_free=true|Completely>.
      A: Could you collect her from the airport?
      U: <airport_pickup=true|It's only twenty minutes away, so of course>.
    - |
      U: <family_name|okonkwo>. <own_children|3> kids of our own, can take <students|2>. <diets+halal|halal> n <diets+vegetarian|veggie> ok. <airport_pickup=false|no airport runs>
      A: Boy or girl?
      U: <student_gender=any|either>
    - |
      U: they'd have to be gone by <to_date|august twentieth> 'cause we go away on the twenty first but they can come from <from_date|june first>
      A: Your family name?
      U: <family_name|m c a l i s t e r>
    - |
      U: What if we had a vegan student and couldn't cope? The Hendersons had one for six weeks.
      A: We only match diets that you agree to.
      U: That's a relief. I'll talk to the family tonight.
    - |
      A: So you'd take three students and have one child at home.
      U: Heavens, no. Reverse those. >> students=one; own_children=three
    - |
      U: We are family <family_name|Rossi>. We like to have a <student_gender=boy|male student>, for play football with our son.
      A: Is your home smoke-free?
      U: <smoke_free=false|My father smokes the pipe in kitchen>.
      A: Any special diets you can cater for?
      U: <diets+gluten-free|My wife is celiac, so this we know well>.
      A: Could you take a student from September 5?
      U: Yes, perfect. >> from_date=September 5
      A: Until December 18?
      U: Is too long. Until <to_date|October 30>.
    - |
      U: We can do <diets+vegetarian|vegetarian> and <diets+vegan|vegan> meals.
      A: Vegan means no eggs, butter or honey.
      U: Hmm, I cook everything in butter. <diets-vegan|Just the first one>, then.
    - |
      A: Smoke-free home? Airport pickup?
      U: <smoke_free=true|y> / <airport_pickup=true|y>
      A: Flights land at 5 am.
      U: <airport_pickup=false|lol no. book them a taxi>
    - |
      U: We could take <students|two> students from <from_date|March 6> until <to_date|April 3>.
      A: Do you have children at home?
      U: We have four, but only <own_children|one> still lives here.
      A: Boy or girl?
      U: A <student_gender=boy|boy>, I think.
      A: So that's two, from March 6 to April 3.
      U: My wife says her mother may need the room. Make it <students|one> student, and <to_date=none|leave the end date open>.
      A: Done.
      U: Thank you for bearing with us.
    - |
      U: we had a lovely Spanish lad Pablo last year, still get christmas cards, so same again really, a <student_gender=boy|boy>, and <smoke_free=true|I've quit now so no one smokes here anymore>
      A: Could you cater for halal?
      U: wouldn't know where to start sorry
    - |
      A: What's your family name?
      U: I should say first that <airport_pickup=false|we have no way of getting to the airport>.
      A: That's fine. And the name?
      U: <family_name|Lindgren>.
    - |
      A: I have the Carter family, from May 2, preferring a girl.
      U: <family_name|Carver>, not carter. rest is right >> from_date=May 2; student_gender=girl
