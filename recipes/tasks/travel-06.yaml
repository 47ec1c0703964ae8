- task: same_day_courier
  about: Send something across town by courier today
  open: I need a courier | can someone bike a package over for me | I've got something that has to be delivered today
  slots:
    collect_from:
      kind: address
      questions: Where is the item collected? | Pickup address
      called: collection address | pickup address
      ask: Where are we collecting from? | Pickup address?
      say: collect it from <> | it's waiting at <> | the rider should come to <>
      bits: from <>
    deliver_to:
      kind: address
      questions: Where is the item delivered? | Drop-off address
      called: delivery address | drop-off
      ask: Where's it going? | And the delivery address?
      say: it's going to <> | deliver it to <> | it needs to end up at <>
      bits: to <>
    sender:
      kind: person
      questions: Who hands the item to the courier? | Name of the sender
      called: sender | pickup contact
      ask: Who's sending it? | Who should the rider ask for at pickup?
      say: the sender is <> | <> will hand it over | it's from <>
    recipient:
      kind: person
      questions: Who receives the item? | Name of the addressee
      called: recipient | addressee
      ask: Who is it for? | Who'll take it at the other end?
      say: it's for <> | mark it for the attention of <> | <> is expecting it
      bits: for <>
    contents:
      kind: text
      examples: signed contracts | house keys | wedding dress | laptop | blood samples | fabric swatches | passport | camera lens | box of brochures
      questions: What is being sent? | Description of the contents
      called: contents | item
      ask: What are you sending? | What's in the package?
      say: I'm sending the <> | the package holds my <> | it's just the <> inside
    vehicle:
      kind: choice
      choices:
        bicycle: pushbike | pedal bike | cycle
        motorbike: motorcycle | moped
        van: transit | small truck
      questions: Which vehicle should do the job? | Courier vehicle type
      called: vehicle | type of vehicle
      ask: Bicycle, motorbike or van? | What vehicle do you need?
      say: send a <> | a <> will do it
      bits: by <>
      hints:
        van: it's far too big for two wheels
        bicycle: pedal power only, please
    signature:
      kind: boolean
      questions: Must someone sign on delivery? | Signature required
      called: signature | proof of delivery
      ask: Do you want it signed for? | Is a signature needed?
      "true": it must be signed for | get a signature | don't leave it unless someone signs
      "false": no signature needed | just put it through the letterbox | nobody has to sign
  dialogues:
    - |
      U: Afternoon. <contents|Court bundles>, going to <deliver_to|4 Pump Court> for <recipient|Harriet Okonjo>, and I need them gone ten minutes ago.
      A: Collecting from your usual address, 19 Fetter Lane?
      U: Yes, yes. >> collect_from=19 Fetter Lane
      A: Signed for?
      U: <signature=true|Obviously>.
    - |
      U: my roommate left his <contents|inhaler> here can someone run it to him
      A: Sure. What are the two addresses?
      U: hes at <deliver_to|880 Market St> and im at <collect_from|2215 Folsom St apt 3>
      A: And your names?
      U: im <sender|Dev Patel> hes <recipient|Cody Marsh>
    - |
      A: Swift Couriers, what are we moving?
      U: A <contents|cello>.
      A: That won't go on a motorbike, I'm afraid.
      U: I should hope not! <vehicle=van|Something with four wheels and a roof>, please.
    - |
      U: hi it's from <sender|anna lindqvist> to <recipient|tom burrows> er no he's off today make it <recipient|priya shah>
      A: Got it. Which vehicle?
      U: <vehicle=any|whatever's nearest>
      A: A motorbike is four minutes away. Where should he collect?
      U: <collect_from|twelve canal wharf>
    - |
      U: How much for a van from Soho to Camden?
      A: About £34. A bicycle is £11.
      U: It's only <contents|two envelopes>, so the cheap option. >> vehicle=bicycle
      A: Should they be signed for?
      U: <signature=false|Nah, shove them under the door>
    - |
      U: I send <contents|birthday present> to my aunt, she lives <deliver_to|7 Rosebank Terrace>. Her name <recipient|Mrs Oyelaran>.
      A: And where shall we collect?
      U: From my work, but I must look the number of the building. One moment
      A: Take your time.
      U: <collect_from|Unit 5, Brook Park>
    - |
      U: Pickup <collect_from|60 Dean Street>, drop <deliver_to|3 Hoxton Square>, <vehicle=motorbike|motorcycle>.
      A: Booked. Anything else?
      U: The client's just rung, they're coming to us for the meeting but the samples are at theirs. Reverse the two addresses. >> collect_from=3 Hoxton Square; deliver_to=60 Dean Street
    - |
      U: Last time your guy left a $900 lens on a porch in the rain, so this time <signature=true|it goes into a human hand and that human writes their name>.
      A: Understood. Who is receiving it?
      U: <recipient=any|Anybody at the studio, I don't care who>.
      A: And who will hand it over?
      U: Me, <sender|Walt Jurgensen>.
    - |
      U: Could you take some <contents|architect's drawings> over to <recipient|Neil Garvey>?
      A: Certainly, for Neil Harvey. What's the address?
      U: <recipient|Neil Garvey>, with a G. <deliver_to|28 Quay Road>.
      A: Thanks. A rider can be with you at 2.
      U: Hmm, he might be on site by then. <deliver_to=none|Hold off on the address> until I've tracked him down.
    - |
      U: I'm sending myself my own <contents|suitcase>, if that makes sense. Name's <sender|Bea Thornton>.
      A: It does. So the recipient is the same?
      U: Yup, me again. >> recipient=Bea Thornton
      A: I'd suggest a van.
      U: Let me see if it fits in my cousin's car first.

- task: used_car_search
  about: Search a dealer's stock for a second-hand car
  open: I'm after a used car | what have you got in second-hand cars | I want to buy a pre-owned vehicle
  slots:
    makes:
      kind: text
      multiple: true
      examples: Toyota | Ford | Skoda | Honda | Volvo | Kia | Mazda | Subaru | BMW | Peugeot
      questions: Which makes will the buyer consider? | Manufacturers to include
      called: makes | brands
      ask: Any makes in mind? | Which brands do you like?
      say: I'd consider a <> | show me anything by <> | include <>
    max_price:
      kind: money
      range: 2000-40000
      questions: What is the most the buyer will pay? | Price ceiling
      called: budget | top price
      ask: What's your budget? | How high can you go?
      say: I can spend up to <> | my limit is <> | nothing dearer than <>
      bits: under <>
    deposit:
      kind: money
      range: 200-8000
      questions: How much can the buyer pay up front? | Down payment
      called: deposit | down payment
      ask: How much can you put down? | Any deposit?
      say: I can put <> down | I've saved <> for the deposit
      bits: with <> down
    max_mileage:
      kind: integer
      range: 10000-120000
      questions: What is the highest acceptable mileage? | Odometer limit
      called: mileage | mileage limit
      ask: Maximum mileage? | How many miles is too many?
      say: no more than <> miles on the clock | keep the mileage below <>
      bits: with under <> miles
    body:
      kind: choice
      choices:
        hatchback: hatch | supermini
        saloon: sedan | four-door
        estate: station wagon | wagon
        SUV: four by four | crossover
        convertible: soft top | cabriolet
      questions: Which body style is wanted? | Shape of car
      called: body style | shape
      ask: What body style? | What shape of car are you after?
      say: I want a <> | it should be a <>
      hints:
        convertible: I want the roof to come down
        SUV: something high up that can go off road
    automatic:
      kind: boolean
      questions: Does the buyer want an automatic gearbox? | Automatic transmission
      called: gearbox | transmission
      ask: Automatic? | Do you want an automatic?
      "true": it has to be automatic | I can't drive stick | I'm done with clutches
      "false": I want a manual | stick shift for me | I like changing gear myself
  dialogues:
    - |
      U: Looking for a <makes+|Honda> or <makes+|Toyota> <body=saloon|sedan>, <max_price|$14,000> tops
      A: I have a 2019 Civic with 71,000 miles at $13,400.
      U: Too many miles. Under <max_mileage|50,000>.
      A: Nothing in those two makes. Shall I add Mazda?
      U: Sure, why not >> makes+Mazda
    - |
      U: My old Astra has done 160,000 and the garage wants £1,200 to get it through the MOT, which is more than it's worth, so here I am. I've got two labradors and a double bass, so it needs to be <body=estate|one of those long ones with the big boot, an estate>. I could find <deposit|£2,500> now and finance the rest, but all in I don't want to go over <max_price|£11,000>.
      A: Any preference on make?
      U: Just not another Vauxhall.
    - |
      A: Welcome to Parkway Motors. Manual or automatic?
      U: <automatic=true|my licence only lets me drive autos>
      A: And your budget and deposit?
      U: <max_price|8 grand> and <deposit|500 quid>
    - |
      U: uh i like <makes+|volvo> <makes+|audi> and <makes+|bmw>
      A: We've nineteen of those in stock.
      U: what's the insurance like on the bmws
      A: Typically a third higher.
      U: yeah lose the <makes-bmw|bmw> and put <makes+|skoda> in its place
    - |
      U: I want buy small car for city, <body=hatchback|hatchback>. <makes=any|Brand is no matter>.
      A: How much would you like to spend?
      U: <max_price|6000 euros>. My brother say take diesel automatic but <automatic=false|I prefer with the stick>.
    - |
      U: Budget <max_price|$3,000>, down payment <deposit|$20,000>
      A: Your down payment is larger than your budget. Is that right?
      U: Ha, no, I typed them backwards >> max_price=$20,000; deposit=$3,000
    - |
      U: I've just turned fifty and I'd like <body=convertible|the wind in what's left of my hair>.
      A: Splendid. Any limit on mileage, or view on the gearbox?
      U: <max_mileage=any|Neither> <automatic=any|bothers me>.
      A: There's a red MX-5 at £9,995.
      U: Tempting. Let me sleep on it.
    - |
      U: Do you buy cars as well? I have a Kia with 40,000 on it.
      A: We do, through our valuations team. Are you also looking to buy?
      U: Possibly an <body=SUV|SUV>, with <max_mileage|low-ish> mileage.
      A: Shall I cap it at 30,000?
      U: Call it <max_mileage|35,000>.
    - |
      U: show me <makes+|Subaru>s under <max_price|$18k>
      A: None at the moment. Raising it to $21,000 would give you four.
      U: fine do that >> max_price=$21,000
      A: They're all 2021 Outbacks.
      U: meh. <makes=none|clear the brand filter> and go back to my original budget >> max_price=$18k
    - |
      U: <automatic=false|Manual> <makes+|Ford>, <deposit|£1,000> deposit.
      A: Right. Will you be the only driver?
      U: Good point, my wife will use it too and <automatic=true|she won't touch a manual>. And <deposit=none|don't put a deposit down yet>, depends what we get for ours.

- task: cinema_seats
  about: Buy tickets for a film showing
  open: I'd like cinema tickets | we want to see a movie | can I book seats for a film
  slots:
    film:
      kind: text
      examples: The Long Winter | Paper Tigers | Night Shift 2 | A Quiet Harbour | Robo Pup | Dune | Casablanca | Last Train to Lisbon | Inside Out
      questions: Which film does the customer want to see? | Movie title
      called: film | movie
      ask: Which film? | What would you like to see?
      say: we want to see <> | the movie is <> | I'd like to watch <>
      bits: for <>
    show_date:
      kind: date
      questions: On which day is the showing? | Date of the screening
      called: day | date
      ask: Which day? | When do you want to come?
      say: we're coming on <> | make it the showing on <>
      bits: on <>
    show_time:
      kind: time
      questions: Which showing time is chosen? | Start time of the screening
      called: showing | showtime
      ask: Which showing? | What time?
      say: we'll do the <> showing | the one that starts at <>
      bits: at <>
    adult_tickets:
      kind: integer
      range: 1-8
      questions: How many adult tickets? | Full-price seats
      called: adult tickets | number of adults
      ask: How many adults? | How many full-price tickets?
      say: there are <> adults | I need <> full price
      bits: for <> adults
    child_tickets:
      kind: integer
      range: 1-7
      questions: How many child tickets? | Seats for under-14s
      called: child tickets | number of kids
      ask: How many children? | Any kids' tickets?
      say: we're bringing <> kids | add <> child tickets
      bits: with <> children
    row_position:
      kind: choice
      choices:
        front: first few rows | very front
        middle: center | halfway rows
        back: rear | last row
      questions: Where in the auditorium do they want to sit? | Seat position
      called: seats | seating position
      ask: Front, middle or back? | Where do you like to sit?
      say: put us in the <> | we like sitting in the <>
      hints:
        front: as close to the screen as possible
        back: I don't want anyone sitting behind me
    snacks:
      kind: choice
      multiple: true
      choices:
        popcorn: popped corn
        nachos: chips and cheese | tortilla chips
        hot dog: frankfurter
        soda: fizzy drink | cola
        ice cream: choc ice | gelato
      questions: Which snacks are pre-ordered? | Concessions added to the order
      called: snacks | food order
      ask: Any snacks? | Would you like to pre-order food or drink?
      say: add <> | we'll have <> waiting, please
      bits: plus <>
  dialogues:
    - |
      U: What's on tonight that's OK for a 7 year old?
      A: Robo Pup at 5:15 pm, or The Snow Fox at 6:30 pm.
      U: She's seen the dog one twice. The other, please, <adult_tickets|one> grown-up and <child_tickets|one> child. >> film=The Snow Fox; show_time=6:30 pm; show_date=tonight
    - |
      U: <adult_tickets|2> for <film|Friday the 13th> on <show_date|Wednesday>
      A: We have 7:00, 9:20 and 11:45 pm.
      U: latest one obviously >> show_time=11:45 pm
      A: Where would you like to sit?
      U: <row_position=back|far from the screen as u can get>
    - |
      A: Box office. Which film?
      U: <film|three days in august>
      A: Three tickets?
      U: no that's the title um it's <adult_tickets|five> of us all adults
      A: Any snacks?
      U: <snacks+popcorn|popcorn> and a <snacks+soda|coke>
    - |
      U: I'm taking my son's birthday party to <film|Moon Pirates>, <child_tickets|7> boys and <adult_tickets|2> very brave parents, <show_date|the 14th>.
      A: Would you like the party deal with hot dogs, popcorn and soda?
      U: The food yes, but no soda, they're wild enough. >> snacks+hot dog; snacks+popcorn
      A: Noted.
      U: Oliver has chickenpox, so <child_tickets|6>.
    - |
      U: Is <film|The Glass Orchard> with subtitles? I want to see it in any case, but my English is slow.
      A: Sunday's 3 pm showing is subtitled.
      U: Perfect for me, I take this. >> show_date=Sunday; show_time=3 pm
      A: Front, middle or back?
      U: <row_position=any|Where is free>
    - |
      U: Tickets for <film|Undertow>, <show_date|tomorrow>, <show_time|8:10>. Not the front, I got a crick in my neck last time.
      A: The middle has two together.
      U: We're <adult_tickets|three>.
      A: Then it would be the back row.
      U: So be it. >> row_position=back
    - |
      U: can i add <snacks+nachos|nachos> and <snacks+ice cream|an ice cream> to my booking
      A: Added, that's $17.50.
      U: SEVENTEEN?? <snacks=none|take it all off>, ill smuggle in a sandwich
    - |
      U: I should like to attend <film|La Traviata> on <show_date|12 February>.
      A: The live relay is at 6.45 pm. How many seats?
      U: I must ask Marjorie whether she's coming. The time is fine. >> show_time=6.45 pm
      A: Of course.
      U: She is. <adult_tickets|Two>, in the <row_position=middle|centre of the house>.
    - |
      U: We just want out of the heat, <film=any|any movie at all>, <show_date|today>. <child_tickets|3> kids <adult_tickets|1> adult
      A: So three adults and one child?
      U: I wish. <child_tickets|3> kids. <adult_tickets|1> of me.
    - |
      U: Book <film|Iron Valley> at <show_time|9 pm> with a <snacks+hot dog|hot dog>
      A: It runs three hours ten, finishing after midnight.
      U: Oof, I've work at 6. <show_time=none|Scrap that showing>. And swap the <snacks-hot dog|hot dog> for <snacks+popcorn|popcorn>.
      A: There's a matinee on Saturday at 1 pm.
      U: Saturday I'm away.

- task: find_pub
  about: Recommend a pub or bar for an evening out
  open: I'm looking for a pub | where's good for a drink | can you recommend a bar
  slots:
    neighbourhood:
      kind: text
      examples: Old Town | Northern Quarter | Docklands | Williamsburg | Leith | Jericho | university district | Southbank | Kelham Island
      questions: In which neighbourhood should the pub be? | Area to search
      called: neighbourhood | area
      ask: Whereabouts? | Which neighbourhood?
      say: we'll be around <> | somewhere near <> | keep it close to <>
      bits: in <> | around <>
    mood:
      kind: choice
      choices:
        quiet: peaceful | low-key | calm
        lively: buzzing | rowdy | busy
        traditional: old-fashioned | olde worlde
        trendy: hip | fashionable
      questions: What atmosphere does the user want? | Vibe of the place
      called: atmosphere | vibe
      ask: What sort of atmosphere? | What vibe are you after?
      say: somewhere <> please | we want a <> place
      hints:
        quiet: I want to hear myself think
        lively: we're out to party
        traditional: low beams and horse brasses, that sort of thing
    must_have:
      kind: choice
      multiple: true
      choices:
        beer garden: outdoor seating | tables outside
        live music: a band | gigs
        sports screens: the football on TV | big screens
        food: meals | a kitchen
        pool table: billiards | a game of pool
        real ale: cask beer | hand-pulled bitter
      questions: Which features must the pub have? | Required amenities
      called: must-haves | features
      ask: Anything it must have? | Any features you need?
      say: it needs to have <> | we'd want <> | <> is a must
      bits: with <>
    min_rating:
      kind: number
      range: 3-5
      questions: What is the lowest acceptable review score? | Minimum rating out of five
      called: minimum rating | review score
      ask: Any minimum rating? | How well reviewed must it be?
      say: nothing rated below <> | it should score at least <>
      bits: rated <> or better
    dogs_allowed:
      kind: boolean
      questions: Must the pub allow dogs? | Dog-friendly required
      called: dog-friendly filter | dog requirement
      ask: Does it need to be dog friendly? | Bringing a dog?
      "true": we'll have the dog with us | it must let dogs in | my spaniel comes everywhere with me
      "false": no dog tonight | it needn't be dog friendly | the dog's staying home
    chosen_pub:
      kind: text
      examples: The Red Lion | Fox and Hounds | Dirty Nelly's | The Free Press | Bar Basso | The Ship Inn | Hop Yard | The Three Tuns | Lucky's
      questions: Which pub has the user picked? | Name of the selected bar
      called: pub | bar
      ask: Which one do you fancy? | Have you picked one?
      say: we'll go to <> | <> gets my vote | put us down for <>
  dialogues:
    - |
      U: Anywhere in <neighbourhood|Digbeth> <must_have+sports screens|showing the match>?
      A: The Anchor and Hennessey's both have it on. Hennessey's is bigger.
      U: Do either do grub? We'll need <must_have+food|feeding>
      A: Only the Anchor.
      U: Decided then >> chosen_pub=the Anchor
    - |
      U: First date. <mood=quiet|Need to be able to actually talk>. Nothing under <min_rating|4.5>.
      A: Vesper is rated 4.7, in Old Town.
      U: My ex tends bar there. Next.
      A: The Reading Room, 4.6, in Midtown.
      U: That'll work. >> chosen_pub=The Reading Room
    - |
      A: Evening! Looking for a drink?
      U: yeah me and the <dogs_allowed=true|greyhound>, somewhere with <must_have+real ale|proper cask> and <must_have+beer garden|a bit of outside>
      A: Any area?
      U: <neighbourhood=any|we'll walk anywhere>
      A: It's due to rain at eight.
      U: ah bin the <must_have-beer garden|outside bit> then
    - |
      U: Hello, we are tourists from Korea and want experience <mood=traditional|the typical English pub, very old>.
      A: Ye Olde Mitre dates from 1546. It has real ale and pork pies.
      U: Wow. It is far from Covent Garden?
      A: Fifteen minutes on foot.
      U: OK we go there. Thank you! >> chosen_pub=Ye Olde Mitre
    - |
      U: a bar with <must_have+live music|somebody playing live> around <neighbourhood|east nashville> rated like <min_rating|four point eight> and up
      A: Nothing's rated that high. I can find three if we drop to 4.2.
      U: alright drop it >> min_rating=4.2
    - |
      U: Dave wants a pool table and Sunil wants a band, but it's my birthday and all I want is <must_have+food|somewhere that does dinner>.
      A: Lively or quiet?
      U: <mood=lively|The first>
      A: Any dogs coming?
      U: <dogs_allowed=false|Only Dave, and he's house-trained. No>.
    - |
      U: We're meeting at <chosen_pub|the Crown> in <neighbourhood|Clifton>. Does it take dogs? <dogs_allowed=true|I'm bringing mine>.
      A: It doesn't, sorry.
      U: Then <chosen_pub=none|that's out>. Who does?
      A: The Albion, the Portcullis and the Quadrant.
      U: Middle one. >> chosen_pub=the Portcullis
    - |
      U: What time's last orders at the Eagle?
      A: Eleven. Shall I put that down as your pick?
      U: No, I left my scarf there, that's all.
    - |
      U: somewhere <mood=trendy|cool and instagrammy> in <neighbourhood|Shoreditch>
      A: Minimum rating or must-haves?
      U: <min_rating=any|dont care about reviews>. <must_have+pool table|pool> would be good
      A: Try Ballroom, on Curtain Road.
      U: wait everyones in <neighbourhood|Peckham> apparently. same stuff but there
    - |
      U: I'd like a pub that isn't too rowdy, for a retirement do.
      A: So a quiet one?
      U: Yes, that's the idea. With a <must_have+beer garden|garden>, and at least <min_rating|4> out of 5. >> mood=quiet
      A: The Plough has a garden and a jazz trio, and scores 4.4.
      U: I'll run it past the others.

- task: moving_van_hire
  about: Hire a self-drive van
  open: I need to hire a van | do you rent out vans | looking to rent a box truck
  slots:
    vanSize:
      kind: choice
      choices:
        small: compact | little | car-derived
        medium: mid-size | Transit-size
        large: Luton | biggest | box
      questions: What size of van is wanted? | Van class
      called: van size | size
      ask: What size van? | Small, medium or large?
      say: I need the <> van | a <> one should do it
      hints:
        small: it's only a few boxes
        large: I've a whole house to shift
    collectDate:
      kind: date
      questions: On what day is the van collected? | Start of the hire
      called: collection day | start date
      ask: When do you want to collect it? | From what day?
      say: I'll pick it up on <> | the hire starts <>
      bits: from <>
    returnDate:
      kind: date
      questions: On what day is the van brought back? | End of the hire
      called: return day | end date
      ask: When will you bring it back? | Until when?
      say: I'll bring it back on <> | you'll have it back by <>
      bits: until <>
    driverDob:
      kind: birth_date
      questions: When was the driver born? | Driver's date of birth
      called: date of birth | birth date
      ask: Driver's date of birth? | When were you born?
      say: I was born on <> | my date of birth is <>
    licenceNumber:
      kind: code
      questions: What is the driving licence number? | Driver's license ID
      called: licence number | driver's license
      ask: Your licence number? | What's the number on your license?
      say: my licence number is <> | the license reads <>
    damageWaiver:
      kind: boolean
      questions: Does the hirer take the damage waiver? | Excess cover added
      called: damage waiver | excess cover
      ask: Would you like the damage waiver? | Add excess cover?
      "true": add the damage waiver | I want to be covered for scrapes | give me the full insurance
      "false": skip the waiver | I'll risk the excess | I have my own cover
    equipment:
      kind: choice
      multiple: true
      choices:
        trolley: dolly | sack barrow | hand truck
        blankets: furniture pads | padding
        straps: tie-downs | ratchet straps
        sat nav: GPS | navigation unit
      questions: What equipment goes with the van? | Accessories hired
      called: equipment | accessories
      ask: Need any equipment? | Trolley, blankets, straps?
      say: throw in the <> | I'll want the <> as well
      bits: with the <>
  dialogues:
    - |
      U: Van for <collectDate|Saturday>, back <returnDate|Monday>. <vanSize=large|Biggest I'm allowed to drive>.
      A: Date of birth and licence number?
      U: <driverDob|14/07/1988>, <licenceNumber|MORGA807148SM9IJ>
      A: Damage waiver is £18 a day.
      U: <damageWaiver=true|With my reversing? Put it on>.
    - |
      U: I bought a wardrobe online and I have to get it <collectDate|tomorrow>, so I need a van that day
      A: A medium will take a wardrobe lying down. OK?
      U: You're the expert >> vanSize=medium
      A: Return date?
      U: same day, a couple hours later >> returnDate=tomorrow
    - |
      A: Can I take the driver's date of birth?
      U: <driverDob|second of march nineteen ninety five>
      A: And the licence number?
      U: <licenceNumber|d four seven one nine two k> it expires in june by the way is that a problem
      A: Not for a hire this month.
      U: great and can i get <equipment+straps|some of those ratchet things>
    - |
      U: Need a <vanSize=small|little> cargo van with a <equipment+trolley|dolly> and <equipment+blankets|moving pads>.
      A: Pads are $10 a dozen, dolly's $7.
      U: I've got old quilts, ditch the <equipment-blankets|pads>. <damageWaiver=false|No insurance upsell either>, my Visa covers it.
      A: Most credit cards exclude cargo vans.
      U: Huh. <damageWaiver=true|Better add it, then>.
    - |
      U: I must give back the flat on 30th, so I want the van from <collectDate|28th> to <returnDate|29th>.
      A: Certainly. Which size?
      U: I don't know how much things I have. I tell you after packing.
    - |
      U: Hire from <collectDate|June 3> to <returnDate|June 31> please
      A: June has only 30 days.
      U: So it does. <returnDate|July 1>.
      A: We'd have no large ones for that long.
      U: <vanSize=any|Any size is OK>, it's only for deliveries while ours is repaired.
    - |
      U: my son's driving, not me. I'm 1961 but he's <driverDob|9 Nov 1999>
      A: Thanks, 9 November 1989.
      U: <driverDob|9 Nov 1999>. dont age the poor lad
    - |
      U: Have you a <vanSize=medium|mid-sized> van on <collectDate|Friday>?
      A: Not until Sunday, but there's a small one on Friday.
      U: Size matters more than the day. I'll wait. >> collectDate=Sunday
      A: Would you like a sat nav and a trolley?
      U: Only the second. >> equipment+trolley
    - |
      U: Booking under licence <licenceNumber|K552-8190-44>, returning <returnDate|Thursday>.
      A: Found it. What can I change?
      U: The closing on the house slipped again, so <returnDate=none|leave the return blank> for now.
      A: Done.
      U: Realtor just texted. Put it back how it was. >> returnDate=Thursday
    - |
      U: we're a band, touring from <collectDate|the 5th>... well the van's needed then, first gig is the 6th. last gig's the 19th, drop it back <returnDate|the 20th>
      A: Any equipment?
      U: <equipment+straps|straps>, <equipment+blankets|blankets>, <equipment+sat nav|gps>. no trolley thats what drummers are for
