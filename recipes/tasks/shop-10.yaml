- task: taco_truck_hire
  about: Hire a taco truck for an event
  open: I want to book your taco truck | do you bring the truck to parties | need a food truck for an event
  slots:
    event_day:
      kind: date
      questions: When is the event? | Event date
      called: date
      ask: When's the event? | What date?
      say: the party's on <> | we need you on <>
      bits: on <>
    serve_from:
      kind: time
      questions: When does service begin? | Serving start
      called: start time
      ask: When should we start serving? | Window opens at what time?
      say: start serving at <> | open the hatch at <>
      bits: from <>
    serve_until:
      kind: time
      questions: When does service stop? | Serving end
      called: end time
      ask: When should we stop? | And last orders?
      say: shut it down at <> | keep serving till <>
      bits: until <>
    eaters:
      kind: integer
      range: 20-300
      questions: How many guests are eating? | Headcount
      called: headcount | guest count
      ask: How many people? | What's the headcount?
      say: we're feeding <> people | expect <> guests
      bits: for <> people
    fillings:
      kind: choice
      multiple: true
      choices:
        beef: carne asada | steak | brisket
        pork: carnitas | al pastor
        chicken: pollo | chicken tinga
        fish: Baja cod | mahi-mahi
        veggie: black bean | grilled cactus | mushroom
      questions: Which fillings are served? | Taco menu
      called: fillings | menu
      ask: Which fillings? | What tacos do you want on the menu?
      say: we want <> tacos | put <> on the menu
      bits: with <> tacos
      hints:
        veggie: we need something for the people who don't eat meat
    who_pays:
      kind: choice
      choices:
        host: hosted | prepaid
        guests: pay-as-you-go | self-pay
        split: subsidised | cost-shared
      questions: Who pays for the food? | Billing arrangement
      called: billing
      ask: Who's paying, you or the guests? | How should we bill it?
      say: do it as a <> event | billing is <>
      hints:
        host: it's all on me
        guests: everyone buys their own
        split: we'll cover half and they pay the rest
    power_on_site:
      kind: boolean
      questions: Is there a power outlet on site? | Electric hookup available
      called: power | hookup
      ask: Is there power we can plug into? | Do you have an outlet nearby?
      "true": you can plug in at the garage | there's an outlet right there
      "false": there's no electricity out there | you'll need your own generator
    site:
      kind: address
      questions: Where does the truck park? | Event address
      called: address | location
      ask: Where's it happening? | Where do we park?
      say: park at <> | it's at <>
  dialogues:
    - |
      U: grad party <event_day|June 6>, like <eaters|60> ppl, <serve_from|5pm> to <serve_until|8pm>
      A: Which fillings?
      U: <fillings+beef|asada>, <fillings+pork|pastor> and <fillings+veggie|something for my vegan cousins>
    - |
      U: It's a wedding <power_on_site=false|in the middle of a field, not a socket for miles>. <who_pays=host|Nobody should have to get their wallet out>.
      A: No problem. What's the headcount?
      U: We invited 150, <eaters|128> said yes.
    - |
      A: When should we start serving?
      U: uh speeches finish at seven so <serve_from|seven thirty>
      A: We usually stay until 10. Okay?
      U: can you do <serve_until|eleven> these people drink
    - |
      U: School fair at <site|900 Lincoln Blvd>, <who_pays=guests|families buy their own>.
      A: Our standard menu is beef, chicken and fish.
      U: That's fine except fish, too pricey for kids >> fillings+beef; fillings+chicken
    - |
      U: whats ur minimum
      A: 40 guests or $700.
      U: we're 35 but call it the minimum >> eaters=40
      A: What date?
      U: not sure yet, def not a sunday
    - |
      U: Office lunch <event_day|Friday>. <who_pays=split|The company chips in half and staff cover the remainder>. Done by <serve_until|2>, starting <serve_from|noon>.
      A: Do you have an outlet nearby?
      U: <power_on_site=true|Loading dock has one>.
      U: Facilities just told me <power_on_site=false|it's been disconnected>. Sorry.
    - |
      U: <fillings+pork|carnitas> <fillings+chicken|pollo> <fillings+fish|baja>
      A: Got all three.
      U: in-laws dont eat <fillings-pork|pig>, make that one <fillings+beef|brisket>
    - |
      A: We're free on May 3 or May 17.
      U: let's grab the first and it's at <site|fourteen canyon road> >> event_day=May 3
      A: What tacos do you want on the menu?
      U: <fillings=any|whatever sells best you're the expert>
    - |
      U: <serve_from|6pm> start, <eaters|80> guests, <site|22 Mill Street>
      A: Booked for 18 guests from 6pm.
      U: <eaters|80>! Also the hall might change so <site=none|leave the address off> for now
    - |
      U: Block party, <eaters|a whole bunch> of us.
      A: I'll need a number eventually. Start and end times?
      U: <serve_from=any|Come when you like> and <serve_until=any|leave when you like>, it runs all day.

- task: custom_pc_build
  about: Specify a custom desktop computer
  open: I want a PC built | can you spec me a desktop | looking for a custom rig
  slots:
    uses:
      kind: choice
      multiple: true
      choices:
        gaming: playing games | esports
        video editing: cutting footage | Premiere work
        programming: coding | software development
        office work: spreadsheets | emails and documents
        music production: making beats | recording audio
      questions: What will the computer be used for? | Workloads
      called: uses
      ask: What will you use it for? | What's it mainly for?
      say: it's for <> | I do a lot of <>
      bits: for <>
      hints:
        gaming: it has to run Cyberpunk
        video editing: I cut my own YouTube videos
        programming: I compile stuff all day
    total_budget:
      kind: money
      range: 500-4000
      questions: What is the total budget? | Budget for the whole build
      called: budget | total
      ask: What's the overall budget? | How much all in?
      say: I've got <> all in | the whole thing can't top <>
      bits: for <>
    deposit:
      kind: money
      range: 50-600
      questions: How much is paid up front? | Deposit
      called: deposit | down payment
      ask: How much can you put down today? | Deposit?
      say: I'll put down <> | I can pay <> up front
    memory_gb:
      kind: integer
      range: 8-128
      questions: How much RAM, in gigabytes? | Memory size
      called: RAM | memory
      ask: How much RAM? | How many gigs of memory?
      say: I want <> gigs of RAM | put <> GB of memory in
      bits: with <> GB of RAM
    storage_tb:
      kind: number
      range: 1-8
      questions: How much storage, in terabytes? | Drive size
      called: storage | drive
      ask: How many terabytes? | How much storage?
      say: give it <> terabytes | a <> TB drive please
    case_size:
      kind: choice
      choices:
        mini: compact | ITX | tiny
        mid tower: standard | normal-size
        full tower: huge | oversized
      questions: Which case size? | Form factor
      called: case
      ask: What size case? | How big a box?
      say: go with a <> case | I want a <> chassis
      hints:
        mini: it needs to fit in a backpack
        full tower: the bigger the box the better
    rgb:
      kind: boolean
      questions: Should it have RGB lighting? | Case lights
      called: RGB | lighting
      ask: Want RGB? | Lights in the case?
      "true": make it glow | all the rainbow lights please
      "false": no flashy lights | keep it dark and plain
  dialogues:
    - |
      U: got <total_budget|$1500>, mostly <uses+gaming|valorant and elden ring>, bit of <uses+programming|python for school>
      A: I'd go 32 GB of RAM and 2 TB. Sound good?
      U: bet >> memory_gb=32; storage_tb=2
      A: Want RGB?
      U: <rgb=true|i want it visible from space>
    - |
      U: I only <uses+office work|do the accounts and write letters>. No games. <case_size=mini|Something that'll tuck behind the monitor>.
      A: What's the overall budget?
      U: My nephew said £400 but I'll go to <total_budget|£650>.
    - |
      A: How much can you put down today?
      U: um <deposit|two hundred dollars> and i don't wanna go past <total_budget|twelve hundred dollars> total
      A: How much RAM?
      U: <memory_gb=any|no clue you pick>
    - |
      U: <uses+video editing|I cut wedding films>, so <memory_gb|64> gigs and <storage_tb|4> TB. <rgb=false|Clients see it, so no disco>.
      A: 4K footage fills that quickly. Eight terabytes is $210 more.
      U: I've got a NAS, I'll stay as I am.
    - |
      U: for <uses+music production|recording my band> and <uses+gaming|games>
      A: A gaming graphics card adds about £450.
      U: yeesh. ill stick with my xbox for <uses-gaming|that>
    - |
      U: <total_budget|$2,000> budget, <deposit|$300> now
      A: Thanks. Mid tower or full tower?
      U: the smaller >> case_size=mid tower
      A: Okay.
      U: bonus came thru, bump the total to <total_budget|$2,600>
    - |
      U: so my old one has eight gigs and it's dying i want <memory_gb|sixteen> no <memory_gb|thirty two> and <storage_tb|one point five> terabytes
      A: What size case?
      U: <case_size=full tower|biggest you've got> i like room to tinker
    - |
      U: can i pay <deposit|£100> today
      A: Yes, but deposits aren't refundable.
      U: then <deposit=none|hold off on that> till ive seen the parts list
    - |
      A: Lights in the case?
      U: <rgb=true|Sure>.
      A: And the case size?
      U: <case_size=any|Makes no odds>. Hmm, it's going in the bedroom, so <rgb=false|kill the lights> actually.
    - |
      U: is for my daughter, she study <uses+programming|computer science, writing code>. not the tiny case, it gets hot
      A: Understood. Budget?
      U: <total_budget|900 euros>

- task: mystery_book_box
  about: Join a monthly surprise book subscription
  open: I'd like to join the book box | sign me up for a book a month | interested in your book subscription
  slots:
    genres:
      kind: choice
      multiple: true
      choices:
        crime: whodunnits | detective stories | mysteries
        romance: love stories | rom-coms
        fantasy: sword and sorcery | magical epics
        science fiction: sci-fi | space opera
        history: historical non-fiction | books about the past
        memoir: autobiography | life stories
      questions: Which genres does the reader like? | Genres to send
      called: genres
      ask: What do you like reading? | Which genres?
      say: I'm into <> | send me <>
      bits: for <>
      hints:
        crime: I love a body in the library
        romance: give me kissing and a happy ending
        fantasy: anything with dragons
        science fiction: robots and starships are my thing
    skip_authors:
      kind: person
      multiple: true
      questions: Which authors should never be sent? | Blocked authors
      called: blocked authors | skip list
      ask: Any authors to skip? | Anyone you've already read to death?
      say: never send anything by <> | put <> on my skip list
    binding:
      kind: choice
      choices:
        paperback: softcover | pocket edition
        hardback: hardcover | clothbound
        audiobook: audio | narrated
      questions: Which format are the books in? | Binding
      called: format
      ask: Which format? | Paperback, hardback or audio?
      say: I prefer <> | make them <>
      bits: in <>
      hints:
        audiobook: I listen while I drive
        paperback: the light bendy kind
    cadence:
      kind: choice
      choices:
        monthly: every month | once a month
        every two months: bimonthly | every other month
        quarterly: every three months | four times a year
      questions: How often does a box come? | Frequency
      called: frequency
      ask: How often? | How frequently should we send it?
      say: ship it <> | I'd want one <>
      hints:
        quarterly: one each season is enough
    books_per_box:
      kind: integer
      range: 1-5
      questions: How many books are in each box? | Books per shipment
      called: number of books
      ask: How many books each time? | How many per box?
      say: put <> books in each | I can get through <> per box
    login_email:
      kind: email
      questions: Which email is the account under? | Account email
      called: email
      ask: Email for the account? | What's your email?
      say: my email's <> | register me as <>
    treats:
      kind: boolean
      questions: Are snacks and trinkets included? | Add treats to the box
      called: treats | goodies
      ask: Want the treats included? | Add the snacks and bookmarks?
      "true": throw in the snacks | I want all the little goodies
      "false": books only | skip the trinkets
  dialogues:
    - |
      U: i like <genres+fantasy|dragons and wizards> and <genres+romance|a good slow burn love story>
      A: Any authors to skip?
      U: <skip_authors+|Sarah Maas>, own them all already
      A: How often?
      U: <cadence=monthly|every month> duh
    - |
      U: <books_per_box|Two> <binding=hardback|hardcovers>, <cadence=quarterly|once a season>. <treats=false|I don't need a scented candle with them>.
      A: Which genres?
      U: <genres+history|Romans, Tudors, the real stuff>. No romance.
    - |
      A: Paperback, hardback or audio?
      U: my eyes aren't what they were so <binding=audiobook|the ones that are read out to you>
      A: Email for the account?
      U: <login_email|walt dot greer at comcast dot net>
    - |
      U: <genres+crime|Murder mysteries> please, I adore Ann Cleeves. But nothing by <skip_authors+|James Patterson> or <skip_authors+|Lee Child>.
      A: Noted.
      U: My husband's objecting. <skip_authors-Lee Child|Child> is allowed.
    - |
      U: how much
      A: $18 monthly, or $20 a box every two months.
      U: slow reader so the 2nd >> cadence=every two months
      A: What do you like reading?
      U: <genres=any|anything, i wanna branch out>
    - |
      U: <genres+science fiction|space stuff>, <genres+memoir|celebs telling their life story>, <genres+crime|detectives>
      A: The starter plan allows two genres.
      U: ditch the <genres-memoir|celebs>
      A: Add the snacks and bookmarks?
      U: <treats=true|thats the whole reason im here>
    - |
      U: erm <books_per_box|three> books and <binding=paperback|the floppy kind> i read in the bath
      A: Three is £34 a box.
      U: ooh <books_per_box|one> then
    - |
      A: Readers like you often pick fantasy and history. Add them?
      U: Neither, thanks. <binding=any|Format's all the same to me>.
      A: So which genres?
      U: Let me look at my shelves and get back to you.
    - |
      U: <login_email|tash_reads@proton.me>, block <skip_authors+|Colleen Hoover>
      A: Done: tash_read@proton.me.
      U: missing an s, <login_email|tash_reads@proton.me>. and eh <skip_authors=none|unblock everyone>, im being a snob
    - |
      U: I made a resolution in January to read fifty books and I'm on four, so clearly I need help. I used to devour sci-fi as a teenager but I've gone right off it. These days what keeps me up is <genres+memoir|people writing about their own odd childhoods>. My sister gets yours quarterly and says that's too slow, so I'll have it <cadence=monthly|twelve times a year>, with <books_per_box|2> in each.

- task: balloon_decor_order
  about: Order balloon decorations for a celebration
  open: I need balloons for a party | do you do balloon displays | looking for some balloon decor
  slots:
    display:
      kind: choice
      choices:
        arch: archway | curved garland
        columns: pillars | towers
        table bunches: centerpieces | table bouquets
        ceiling fill: floating canopy | ceiling cloud
      questions: Which display is wanted? | Arrangement style
      called: display | arrangement
      ask: What kind of display? | Which arrangement?
      say: we'd like the <> | go with the <>
      hints:
        arch: something people walk under as they come in
        table bunches: a few tied in the middle of each table
        ceiling fill: loads of them floating overhead
    colours:
      kind: choice
      multiple: true
      choices:
        pink: blush | fuchsia
        blue: navy | sky | cobalt
        gold: golden | champagne
        white: ivory | pearl
        green: sage | emerald
        black: jet | onyx
      questions: Which colours are used? | Colour scheme
      called: colours | colour scheme
      ask: What colours? | What's the colour scheme?
      say: use some <> | I want <> in the mix
      bits: in <>
    foil_number:
      kind: integer
      range: 1-90
      questions: Which number should the big foil balloons show? | Age on the number balloon
      called: number balloon | big number
      ask: What number on the big foil balloon? | Which age should we show?
      say: add a giant <> in foil | the number balloon should say <>
    balloon_count:
      kind: integer
      range: 20-300
      questions: How many balloons in all? | Balloon quantity
      called: number of balloons | quantity
      ask: How many balloons? | Roughly what quantity?
      say: we need <> balloons | about <> balloons altogether
      bits: with <> balloons
    banner_text:
      kind: text
      examples: Happy Retirement | Oh Baby | Welcome Home | She Said Yes | Congrats Grad | Over the Hill | Good Luck | Still Fabulous
      questions: What does the banner say? | Banner wording
      called: banner | wording
      ask: What should the banner say? | Any wording?
      say: the banner should say <> | spell out <>
    setup_time:
      kind: time
      questions: When can the decorators get in? | Setup time
      called: setup time
      ask: When can we get in to set up? | Setup time?
      say: you can set up from <> | the room's unlocked at <>
    guests_time:
      kind: time
      questions: When do guests arrive? | Party start
      called: party start | guest arrival
      ask: When do guests arrive? | What time does it kick off?
      say: guests arrive at <> | the party starts at <>
  dialogues:
    - |
      U: mum's turning <foil_number|60> so a big one of that, and <display=arch|a thing over the doorway to walk through> in <colours+pink|blush> and <colours+gold|gold>
      A: What should the banner say?
      U: <banner_text|Sixty and Sassy>
    - |
      A: When can we get in to set up?
      U: People turn up at <guests_time|7pm>.
      A: And setup?
      U: Hall's ours from <setup_time|4:30pm>.
    - |
      U: hi um <balloon_count|a hundred> balloons <display=ceiling fill|just bobbing about up top> all <colours+white|white>
      A: Would you like a few silver or gold mixed in?
      U: ooh yeah gold >> colours+gold
    - |
      U: <balloon_count|40> balloons and a foil <foil_number|21>
      A: 21 balloons and a foil 40.
      U: she would kill me. swap them >> balloon_count=40; foil_number=21
    - |
      U: Gender reveal, so <colours+pink|pink> and <colours+blue|blue>.
      A: Columns at $90 or an arch at $180?
      U: Cheaper one. >> display=columns
      U: Change of plan, we're keeping it a surprise. <colours-pink|Neither> <colours-blue|of those>, do <colours+green|sage>.
    - |
      U: its a leaving do, <colours=any|colours dont matter>, just not black
      A: Any wording?
      U: <banner_text|Traitor>
      A: Ha. Okay.
      U: HR says no. <banner_text=none|no banner>
    - |
      U: We've 12 tables and want <display=table bunches|a little cluster on each>. <colours+black|Black> and <colours+white|ivory>.
      A: That's usually 60 balloons. Shall I put that?
      U: Make it <balloon_count|72>.
    - |
      U: party's at <guests_time|two> you can come at <setup_time|eleven>
      A: We have another job until 11:30. Is 12:15 all right?
      U: yeah that's still loads of time >> setup_time=12:15
    - |
      U: how long do they stay up? and do u do unicorns
      A: About three days, and yes.
      U: ok shes gonna be <foil_number|5> so that number. dunno the rest yet
    - |
      A: Which arrangement, and what wording?
      U: <display=any|Whatever fits in a small flat>. "<banner_text|Welcome Back Tom>". Sorry, he spells it "<banner_text|Welcome Back Thom>".

- task: watch_service
  about: Have a wristwatch repaired
  open: my watch needs repairing | can you service a watch | got a watch that's playing up
  slots:
    maker:
      kind: text
      examples: Seiko | Omega | Casio | Tissot | Timex | Citizen | Longines | Hamilton | Swatch
      questions: Who made the watch? | Brand
      called: brand | make
      ask: What make is it? | Which brand?
      say: it's made by <> | the dial says <>
      bits: for my <>
    movement:
      kind: choice
      choices:
        quartz: battery-powered | electronic
        automatic: self-winding | auto
        manual: hand-wound | wind-up
      questions: What kind of movement does it have? | Movement type
      called: movement
      ask: Quartz, automatic or manual? | How is it powered?
      say: it's the <> kind | the movement's <>
      hints:
        quartz: it runs on a little coin cell
        automatic: it winds itself as I move
        manual: I have to wind it every morning
    services:
      kind: choice
      multiple: true
      choices:
        new crystal: glass replacement | new glass
        new strap: band replacement | new band
        resize: link removal | bracelet adjustment
        polish: buff | shine-up
        regulation: timing adjustment | accuracy tune
      questions: Which services are needed? | Work to do on the watch
      called: work | services
      ask: What would you like done? | What does it need?
      say: I'd like the <> | quote me for the <>
      hints:
        new crystal: the glass over the face is cracked
        new strap: the leather's falling apart
        resize: it slides halfway up my arm
        polish: make the case shiny again
        regulation: it loses five minutes a day
    worth:
      kind: money
      range: 50-6000
      questions: What is the watch worth? | Declared value
      called: value
      ask: Roughly what's it worth? | What value shall I declare?
      say: it's worth <> | it was valued at <>
    approve_up_to:
      kind: money
      range: 20-500
      questions: Up to what cost is the repair approved? | Repair budget
      called: repair budget | limit
      ask: How much can we go up to on the repair? | What's your repair budget?
      say: go ahead up to <> | I'll spend <> on fixing it
    keep_parts:
      kind: boolean
      questions: Does the owner want the old parts back? | Keep replaced parts
      called: old parts
      ask: Want the old parts back? | Shall we save what we take off?
      "true": save the old bits for me | I want the original parts back
      "false": chuck the old parts | I don't need the old bits
    ticket_name:
      kind: last_name
      questions: What is the owner's last name? | Surname
      called: surname
      ask: Surname? | What name is it under?
      say: last name <> | it's under <>
  dialogues:
    - |
      U: Grandad's <maker|Omega>, <movement=manual|the sort you wind each day>. <services+regulation|It gains about ten minutes by teatime>.
      A: Shall we polish the case too?
      U: Don't you dare, those scratches are his. And <keep_parts=true|anything you take out comes home with me>.
    - |
      U: <services+resize|too loose on my wrist> n <services+new crystal|i smashed the glass>
      A: Which brand?
      U: <maker|casio>
      A: What's your repair budget?
      U: its only worth <worth|$60> so <approve_up_to|$25>
    - |
      A: How is it powered?
      U: er there's no battery <movement=automatic|it just keeps going as long as i wear it>
      A: Surname?
      U: <ticket_name|nguyen>
    - |
      U: Spend up to <approve_up_to|£300>; it's valued at <worth|£2,400>. Paid 900 back in the day.
      A: What would you like done?
      U: <services+polish|Get it gleaming>, and a <services+new strap|fresh band>.
      A: Genuine straps are £260.
      U: I'll find <services-new strap|one of those> online myself.
    - |
      U: not sure whats wrong w my <maker|Tissot>
      A: From the photo it needs a new crystal and regulation. Go ahead with both?
      U: do it >> services+new crystal; services+regulation
      A: Want the old parts back?
      U: <keep_parts=false|what would i do with broken glass>
    - |
      U: it's a <maker|seiko> no sorry that's my other one it's a <maker|citizen> <movement=quartz|takes a battery>
      A: Roughly what's it worth?
      U: couldn't tell you it was a present
    - |
      A: How much can we go up to on the repair?
      U: <approve_up_to=any|Cost is no object>, it was my wife's.
      A: What name is it under?
      U: <ticket_name|MacAllister>
    - |
      U: limit <approve_up_to|$150>, name <ticket_name|Ortiz>
      A: The estimate is $185. Raise your limit to that?
      U: lemme think
      A: Take your time.
      U: yeah ok raise it >> approve_up_to=$185
    - |
      U: Declare it at <worth|£800>.
      A: Above £500 we need a valuation certificate.
      U: Oh, <worth=none|leave the value blank> until I've found it. It only needs <services+resize|two links out>.
    - |
      U: is it automatic? how would i know
      A: If the second hand jumps once a second, it's quartz.
      U: yep it jumps, so thats what it is >> movement=quartz
