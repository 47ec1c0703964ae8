- task: burger_drive_thru
  about: Order a burger for pickup
  open: lemme get a burger | I'd like to order a burger to go | can I put in a pickup order
  slots:
    patty:
      kind: choice
      choices:
        beef: angus | classic hamburger
        chicken: crispy bird | poultry
        veggie: black bean | meatless | plant-based
      questions: Which patty is wanted? | Protein | What the burger is made of
      called: patty | protein
      ask: Which patty? | Beef, chicken or veggie?
      say: I'll have the <> burger | make it a <> patty | <> one for me
      hints:
        veggie: I don't eat animals
    toppings:
      kind: choice
      multiple: true
      choices:
        bacon: pork strips
        cheese: cheddar | swiss
        pickles: dills | gherkins
        onions: grilled Vidalias
        jalapenos: hot peppers | chilies
        avocado: guac
        lettuce: romaine | iceberg
      questions: Which toppings go on the burger? | Toppings | Everything to be put on the sandwich
      called: toppings | fixings
      ask: What do you want on it? | Any toppings?
      say: put <> on it | top it with <> | gimme <> on there
      bits: with <>
    sauces:
      kind: text
      multiple: true
      examples: ketchup | ranch | honey mustard | spicy mayo | BBQ | buffalo | garlic aioli | sweet and sour | sriracha
      questions: Which dipping sauces go in the bag? | Sauces on the side | The dips that the customer wants
      called: sauces | dips
      ask: Any dipping sauces? | Which sauces on the side?
      say: toss some <> in the bag | a side of <> | I need <> for dipping
    fries_size:
      kind: choice
      choices:
        small: little | kiddie
        medium: regular | mid-size
        large: big | jumbo
      questions: What size are the fries? | Fries size | Portion of fries
      called: fries | fry size
      ask: What size fries? | And your fries?
      say: I'll take <> fries | make the fries <> | a <> fry
      bits: with <> fries
    drink_size:
      kind: choice
      choices:
        small: little | kiddie
        medium: regular | mid-size
        large: big | jumbo
      questions: What size is the drink? | Cup size | How big the soda is
      called: drink | drink size
      ask: What size drink? | Which cup size?
      say: a <> soda | make the drink <> | I want a <> cup
      bits: and a <> drink
    order_name:
      kind: first_name
      questions: What name is the order under? | Pickup name | The name to call out
      called: name | pickup name
      ask: Name for the order? | Who's picking up?
      say: it's under <> | name's <> | call out <>
      bits: for <>
  dialogues:
    - |
      U: <patty=beef|hamburger> w <toppings+cheese|cheese> <toppings+bacon|bacon> no onions
      A: Fries and a drink?
      U: <fries_size=large|lg> fry <drink_size=small|sm> coke
      A: Name?
      U: <order_name|dre>
    - |
      A: Welcome, go ahead when you're ready.
      U: yeah uhhh can i get the <patty=chicken|chicken> with <toppings+pickles|pickles> and um <fries_size=medium|medium> fries hold on honey what do you want okay and <sauces+|polynesian> sauce
      A: Drink size?
      U: same as the fries >> drink_size=medium
    - |
      U: <patty=veggie|Impossible burger> please, <toppings+avocado|avocado>, <toppings+lettuce|lettuce>, <toppings+jalapenos|something spicy like peppers>
      A: Avocado is $2 extra, okay?
      U: Two dollars?? Leave that off. >> toppings-avocado
    - |
      U: <sauces+|chipotle> and <sauces+|blue cheese> on the side, <fries_size=small|small> fries
      A: Want to upsize to large for 60 cents?
      U: im good
      A: We're out of blue cheese. Ranch instead?
      U: ya that works >> sauces-blue cheese; sauces+ranch
    - |
      U: order for <order_name|Colleen>, <drink_size=large|the biggest soda you sell>
      A: Which patty?
      U: <patty=any|whichever's fastest>
      U: and <drink_size=none|cancel the soda>, found one in my car
    - |
      U: burger with <toppings+onions|onion> and <toppings+cheese|american cheese> for my kid
      A: Got it. Anything else?
      U: he is now screaming that he wants it <toppings=none|completely plain>. with <sauces+|mustard> packets
    - |
      U: are your fries cooked in the same oil as the chicken
      A: They are, yes.
      U: ah dang. what time do you close
    - |
      A: I have a beef burger with a large drink and small fries. Is that right?
      U: Beef's right, but the sizes are backwards. >> patty=beef; fries_size=large; drink_size=small
      A: Fixed. Name?
      U: <order_name|Yusuf>

- task: kids_party
  about: Book a child's birthday party
  open: I want to book a party for my kid | do you host birthday parties | planning my daughter's party
  slots:
    child_name:
      kind: first_name
      questions: What is the birthday child's name? | Guest of honor | First name of the child being celebrated
      called: child's name | birthday kid's name
      ask: Who's the birthday kid? | What's your child's name?
      say: my son's name is <> | the birthday girl is <> | we're celebrating <>
      bits: for <>
    turning_age:
      kind: integer
      range: 2-13
      questions: How old is the child turning? | New age | The age being celebrated
      called: age | birthday age
      ask: How old are they turning? | Which birthday is it?
      say: she's turning <> | he'll be <> years old | it's birthday number <>
    num_children:
      kind: integer
      range: 4-30
      questions: How many children are coming? | Number of young guests | Kids attending
      called: number of kids | kid count
      ask: How many kids are coming? | How many children should we plan for?
      say: we invited <> kids | expect <> children | <> friends are coming
      bits: with <> kids
    theme:
      kind: text
      examples: dinosaurs | unicorns | Minecraft | pirates | outer space | Frozen | superheroes | monster trucks | mermaids | Paw Patrol
      questions: What is the party's theme? | Theme | What the decorations are based on
      called: theme | decor theme
      ask: Is there a theme? | What are they into?
      say: the theme is <> | he's obsessed with <> so do that | decorate with <>
    activities:
      kind: choice
      multiple: true
      choices:
        bounce house: inflatable castle | moonwalk
        face painting: cheek art | kiddie makeup
        magician: magic show | illusionist
        laser tag: blaster battle
        crafts: art table | slime making
      questions: Which activities are booked? | Entertainment | Things for the children to do
      called: activities | entertainment
      ask: Which activities? | What entertainment would you like?
      say: we want the <> | sign us up for the <> | they'd love the <>
      bits: with the <>
    party_date:
      kind: date
      questions: On what day is the party? | Party date | When the celebration takes place
      called: party date | day
      ask: What day is the party? | Which date?
      say: the party's on <> | we'd like to hold it on <> | reserve <> for us
      bits: on <>
    own_cake:
      kind: boolean
      questions: Is the family bringing its own cake? | Outside cake | Whether the parents supply the cake
      called: outside cake | own cake
      ask: Are you bringing your own cake? | Will you supply the cake?
      "true": we'll bring the cake | grandma's baking one | I already ordered a cake elsewhere
      "false": we need you to supply the cake | we're not bringing a cake | use your house cake
  dialogues:
    - |
      U: <child_name|Harper> is gonna be <turning_age|6> and wants <theme|Bluey> everything
      A: Cute! How many kids?
      U: <num_children|9> plus about 12 parents
      A: Date?
      U: her actual bday is the 3rd but lets do <party_date|the 7th>
    - |
      U: <num_children|Ten> boys, all around the same age, mine's turning <turning_age|eleven>. They want <activities+laser tag|to shoot each other with lasers>.
      A: A magician too?
      U: Too old for that apparently.
      A: Bringing your own cake?
      U: <own_cake=false|No, can you handle it?>
    - |
      A: Jump Town, how can I help?
      U: hi party for <child_name|z o e y> on <party_date|saturday> with the <activities+bounce house|bouncy thing> and <activities+crafts|something artsy>
      A: Any theme?
      U: <theme=any|she'll be happy with whatever>
    - |
      U: he's 4 now so this is for turning <turning_age|5>. theme <theme|sharks>
      A: Great. Most families add face painting.
      U: ok add it >> activities+face painting
      U: update he now hates sharks. <theme|garbage trucks>
    - |
      U: <own_cake=true|I'm making cupcakes and a cake myself>. Party of <num_children|14>.
      A: There's a $25 fee for outside desserts.
      U: Seriously? Fine, <own_cake=false|we'll take yours>.
    - |
      U: want the <activities+magician|magic guy> and <activities+face painting|face paint> <party_date|april 18>
      A: The magician's only free April 19.
      U: then move us to that day >> party_date=April 19
      A: Done.
      U: oh and axe the <activities-face painting|face paint>, one kid has eczema
    - |
      U: We did my older one, Jake, there when he was 8. Now it's <child_name|Owen>'s turn.
      A: Welcome back! Is Owen turning 8 too?
      U: <turning_age|7>
    - |
      U: put down <num_children|20> kids, <theme|rainbows>
      A: Noted.
      U: <num_children=none|take the number back off>, nobody RSVPs anymore, i'll tell you when i know

- task: furniture_delivery
  about: Schedule delivery of a piece of furniture
  open: I need to set up my furniture delivery | calling to schedule a delivery | when can you bring my stuff
  slots:
    sales_order:
      kind: code
      questions: What is the sales order reference? | Order reference | The code on the invoice
      called: order reference | invoice code
      ask: What's your order reference? | Can I get the code from your invoice?
      say: my reference is <> | the invoice says <> | it's order <>
      bits: for order <>
    day:
      kind: date
      questions: Which day is the delivery? | Delivery day | When the truck comes
      called: delivery day | date
      ask: Which day suits you? | When can you be home?
      say: come on <> | I took <> off work for it | send the truck on <>
      bits: on <>
    slot:
      kind: choice
      choices:
        morning: before lunch | early
        afternoon: after lunch | midday to five
        evening: after work | after dinner
      questions: In which part of the day? | Delivery window | The time block for the truck
      called: window | time block
      ask: Morning, afternoon or evening? | What part of the day?
      say: the <> window is best | give me the <> slot | <> works for me
      hints:
        morning: be my first stop of the day
        evening: nobody's home until it's dark
    floor:
      kind: integer
      range: 1-25
      questions: Which floor is it going to? | Floor number | The story that the apartment is on
      called: floor | floor number
      ask: What floor are you on? | Which floor?
      say: we're on floor <> | it goes up to level <> | my unit's on floor <>
    has_elevator:
      kind: boolean
      questions: Does the building have an elevator? | Elevator available | Whether the crew can avoid the stairs
      called: elevator | elevator access
      ask: Is there an elevator? | Can the crew use an elevator?
      "true": there's a freight elevator | we have an elevator | they won't need the stairs
      "false": it's a walk-up | stairs only | the elevator's out of service
    haul_away:
      kind: boolean
      questions: Should the old furniture be taken away? | Haul-away service | Whether the crew removes the old piece
      called: haul-away | removal
      ask: Want us to haul the old one away? | Should we remove your old furniture?
      "true": take the old one with you | I need the old couch gone | add haul-away
      "false": I'm keeping the old one | nothing to take away | no removal needed
    cell:
      kind: phone
      questions: Which number should the driver call first? | Primary phone | The customer's cell number
      called: cell | main number
      ask: Best number for the driver? | What's your cell?
      say: my cell is <> | call me at <> | the driver can text me at <>
    alt_phone:
      kind: phone
      questions: What is the backup number? | Alternate phone | A second number if the first doesn't answer
      called: backup number | second number
      ask: Any backup number? | Who do we call if you don't pick up?
      say: if I don't answer try <> | the backup is <> | my roommate's number as a fallback is <>
  dialogues:
    - |
      U: sofa order <sales_order|SF20418>. floor <floor|4>, <has_elevator=false|no elevator sorry guys>
      A: No problem. Thursday morning or Saturday afternoon?
      U: weekend one >> day=Saturday; slot=afternoon
    - |
      A: What's the best number for the driver?
      U: <cell|three one two five five five>
      A: Mm-hm.
      U: <cell~|oh one double eight>
      A: Shall we take the old mattress?
      U: <haul_away=true|oh god yes please>
    - |
      U: Try my wife at <alt_phone|415-555-0162> only if I miss you. I'm <cell|415-555-0119>.
      A: Thanks. Which day?
      U: Any day but Wednesday. Let's say <day|Friday>, <slot=morning|bright and early>.
    - |
      U: <haul_away=true|need the old dresser removed>, apt 12 on floor <floor|3>
      A: Removal is $79. Elevator?
      U: <has_elevator=true|yes>. and for 79 <haul_away=false|ill drag it to the curb myself>
    - |
      U: Delivery <day|Nov 6>, <slot=any|I'm home all day so any window>.
      A: Should we use 202-555-0144 as your main number?
      U: That's the landline, keep it as the backup. Cell is <cell|202-555-0171>. >> alt_phone=202-555-0144
    - |
      U: set me up for <day|monday> <slot=evening|after 6>
      A: You're booked, confirmation D7731.
      U: crap my closing got delayed. <day=none|unbook the day>, i'll call back. same time of day tho
    - |
      U: will a 92 inch couch fit thru a 30 inch door
      A: Usually, with the legs off.
      U: k gonna measure the hall first
    - |
      U: Ref <sales_order|BD-5529>. The building <has_elevator=true|has a service lift>.
      A: Thank you. Floor?
      U: <floor|Eleven>.
      U: Ugh, the super just said <has_elevator=false|it's being replaced all month>.

- task: business_cards
  about: Order printed business cards
  open: I need business cards | want to get some cards printed | time to reorder my cards
  slots:
    full_name:
      kind: person
      questions: What name is printed on the card? | Cardholder name | The person whom the cards are for
      called: name | printed name
      ask: What name goes on them? | Whose cards are these?
      say: the name should read <> | they're for <> | I go by <>
      bits: for <>
    job_title:
      kind: text
      examples: Realtor | Senior Designer | Head Brewer | Managing Partner | Dog Groomer | VP of Sales | Licensed Electrician | Founder | Tattoo Artist
      questions: Which job title is printed? | Title | The role shown under the name
      called: title | job title
      ask: What's your title? | What role should it show?
      say: my title is <> | list me as <> | under the name put <>
    business:
      kind: company
      questions: Which business is named on the card? | Company | The employer's name
      called: company | business name
      ask: What's the business called? | Company name?
      say: the company is <> | I work at <> | the business name is <>
    copies:
      kind: integer
      range: 50-2000
      questions: How many cards are printed? | Quantity | Number of cards in the order
      called: quantity | number of cards
      ask: How many cards? | What quantity?
      say: print <> cards | I'll take a box of <> | <> cards should last me
    finish:
      kind: choice
      choices:
        matte: flat | non-shiny
        glossy: shiny | high-shine
        linen: woven | fabric-textured
        kraft: brown paper | cardboard-look
      questions: Which paper finish is used? | Finish | The surface of the card stock
      called: finish | paper
      ask: Which finish? | What paper would you like?
      say: I like the <> finish | use <> stock | make them <>
      bits: on <> stock
      hints:
        matte: I hate glare and fingerprints
        glossy: I want them to really gleam
    double_sided:
      kind: boolean
      questions: Are both sides printed? | Double-sided | Whether the back carries print too
      called: back printing | double-sided option
      ask: Print on both sides? | Do you want something on the back?
      "true": print both sides | put the logo on the back too | front and back please
      "false": one side only | leave the back blank | single-sided is enough
    upgrades:
      kind: choice
      multiple: true
      choices:
        rounded corners: curved edges | soft corners
        gold foil: metallic stamping | gilding
        embossing: raised letters | 3D lettering
        QR code: scannable square | scan link
      questions: Which upgrades are added? | Special features | Premium touches for the cards
      called: upgrades | special touches
      ask: Any upgrades? | Want any special touches?
      say: add <> | I'd love <> on them | fancy them up with <>
      bits: with <>
  dialogues:
    - |
      U: <full_name|Marcus Bell>, <job_title|Personal Trainer>, <business|Bell Strength>. <copies|250> pls
      A: Finish?
      U: <finish=matte|not shiny at all, the dull kind>
      A: Both sides?
      U: <double_sided=false|nah i write appts on the back>
    - |
      U: Got promoted! Was Analyst, now <job_title|Associate Director>.
      A: Congrats! Same as last time, 500 glossy cards?
      U: Same paper but only <copies|200>, I never use them up. >> finish=glossy
    - |
      A: Whose name goes on the card?
      U: <full_name|ana kowalczyk> and the shop is <business|thread and thimble>
      A: Any upgrades?
      U: <upgrades+rounded corners|round off the corners> and maybe <upgrades+gold foil|the shiny gold stuff> yeah both
    - |
      U: cards with <upgrades+embossing|raised type> and a <upgrades+QR code|qr>, <double_sided=true|2 sided>
      A: Embossing shows through on the back.
      U: hm then swap the <upgrades-embossing|raised type> for <upgrades+gold foil|foil>
    - |
      U: Put <job_title|CEO> under <full_name|Devon Pike>.
      A: Will do.
      U: It's a one-man lawn business, that's embarrassing. <job_title=none|No title>.
    - |
      U: whats the smallest order
      A: 100 cards, for $19.
      U: ok that. <finish=any|paper doesnt matter> >> copies=100
    - |
      U: I'm Sue, ordering for my boss, <full_name|Raymond Ortiz> at <business|Ortiz & Hale>.
      A: Thanks, Sue. Linen or kraft are popular with law firms.
      U: The woven one sounds right. <copies|1000>. >> finish=linen
    - |
      U: <copies|300> on the <finish=kraft|recycled brown> stuff, <double_sided=false|front only>
      A: The back is free this week.
      U: oh then <double_sided=true|heck yeah use it>

- task: butcher_preorder
  about: Pre-order a holiday roast from a butcher
  open: I'd like to reserve a roast | need to preorder meat for the holiday | can you set something aside for me at the meat counter
  slots:
    cut:
      kind: text
      examples: prime rib | whole turkey | leg of lamb | spiral ham | brisket | pork shoulder | beef tenderloin | duck | crown roast
      questions: Which cut of meat is ordered? | Cut | The roast that the customer reserves
      called: cut | roast
      ask: Which cut? | What are you cooking?
      say: I want a <> | set aside a <> | we're doing <> this year
    weight_lb:
      kind: number
      range: 2-24
      questions: How many pounds? | Weight in pounds | How heavy the roast should be
      called: weight | size
      ask: How many pounds? | What weight?
      say: around <> pounds | I need <> lbs | make it a <> pounder
      bits: about <> pounds
    bone_in:
      kind: boolean
      questions: Is the bone left in? | Bone-in | Whether the roast keeps its bone
      called: bone | bone-in option
      ask: Do you want it bone-in? | Leave the bone in?
      "true": leave the bone in | I want it on the bone | keep the bones, they add flavor
      "false": boneless please | take the bone out | debone it for me
    prep:
      kind: choice
      multiple: true
      choices:
        tied: trussed | bound with string
        trimmed: de-fatted | cleaned up
        seasoned: rubbed | spiced
        brined: soaked in salt water
        butterflied: split open | spatchcocked
      questions: How should the butcher prepare it? | Prep requests | Work to be done on the meat before pickup
      called: prep | preparation
      ask: Any prep? | Want us to do anything to it?
      say: I'd like it <> | can it come <> | have it <> for me
    surname:
      kind: last_name
      questions: What last name is the order under? | Customer surname | Family name for the ticket
      called: last name | name
      ask: Last name? | What name do I put on the ticket?
      say: last name is <> | put it under <> | we're the <> family
      bits: under <>
    collect_day:
      kind: date
      questions: When is it collected? | Pickup day | The day the customer comes for the meat
      called: pickup day | pickup
      ask: When will you pick up? | Which day are you coming in?
      say: I'll come by on <> | pickup on <> | I'll get it on <>
      bits: for <>
  dialogues:
    - |
      U: I'm feeding 10. How big a <cut|rib roast> do I need?
      A: I'd say 12 pounds with the bone in.
      U: You're the expert, do it like that. >> weight_lb=12; bone_in=true
      A: Name?
      U: <surname|Gallagher>
    - |
      U: <weight_lb|4.5> lb <cut|pork loin>, <prep+butterflied|opened up flat> and <prep+trimmed|fat cut off>
      A: Seasoned too?
      U: no i got my own rub
    - |
      A: Name for the ticket?
      U: <surname|n g u y e n> and i'll be in <collect_day|the twenty third>
      A: And what are we holding?
      U: a <cut|goose> like <weight_lb|nine and a half> pounds
    - |
      U: <cut|turkey breast>, <prep+brined|brined> n <prep+tied|tied>, <bone_in=false|no bone>
      A: Sure. Pickup?
      U: dinner's thursday so <collect_day|wed>
      U: dad's on low sodium!! dont <prep-brined|brine> it
    - |
      U: How much is lamb per pound? Costco had it at $7.
      A: Ours is $13.99, local.
      U: I'll think on it, thanks.
    - |
      U: Reserve a <cut|tri-tip> for <surname|Baxter>.
      A: Tri-tip's sold out. I have picanha or chuck roast.
      U: Never had the first one, let's try it. <weight_lb=any|Whatever size you've got>. >> cut=picanha
    - |
      U: <cut|ham>, <weight_lb|8> lbs, <collect_day|Dec 22>
      A: 18 pounds on Dec 22. Bone-in?
      U: <weight_lb|8>!! and <bone_in=true|yes> i want it for soup
    - |
      U: i asked for it <prep+seasoned|with the herb crust> and <prep+tied|strung up>, name <surname|Russo>
      A: I see that. Any changes?
      U: yeah <prep=none|dont do anything to it>, my father in law wants to do it all himself

- task: wedding_rsvp
  about: Reply to a wedding invitation
  open: I'm here to RSVP | got the invite and want to reply | responding about the wedding
  slots:
    guest:
      kind: person
      questions: Who is replying? | Invited guest's name | The name on the invitation
      called: name | guest name
      ask: What's your name? | Whose invitation is this?
      say: this is <> | the invite was addressed to <> | my name is <>
      bits: for <>
    attending:
      kind: boolean
      questions: Will the guest attend? | Attendance | Whether the invitation is accepted
      called: RSVP | attendance
      ask: Will you be there? | Can you make it?
      "true": wouldn't miss it | count me in | I'll be there
      "false": I can't make it | sending my regrets | sadly I'm out of town that weekend
    plus_one:
      kind: person
      questions: Who is the guest's plus-one? | Companion's name | The person whom the guest brings
      called: plus-one | date
      ask: Who are you bringing? | What's your plus-one's name?
      say: I'm bringing <> | my date is <> | <> is coming with me
      bits: along with <>
    guest_meal:
      kind: choice
      choices:
        steak: beef | filet
        salmon: fish | seafood
        chicken: poultry | roast bird
        risotto: vegetarian dish | rice dish
      questions: Which entree does the guest want? | Guest's own meal | The main course for the person replying
      called: entree | own meal
      ask: Which entree for you? | What will you have?
      say: I'll have the <> | the <> for me | put me down for the <>
    plus_one_meal:
      kind: choice
      choices:
        steak: beef | filet
        salmon: fish | seafood
        chicken: poultry | roast bird
        risotto: vegetarian dish | rice dish
      questions: Which entree does the plus-one want? | Companion's meal | The main course for the guest's date
      called: plus-one's meal | date's entree
      ask: And for your plus-one? | What will your date have?
      say: my date wants the <> | she'll have the <> | the <> for him
    songs:
      kind: text
      multiple: true
      examples: September | Dancing Queen | Mr. Brightside | Uptown Funk | Shout | Sweet Caroline | Crazy in Love | Hey Ya | Wagon Wheel
      questions: Which songs does the guest request? | Song requests | Tracks for the DJ to play
      called: song requests | songs
      ask: Any song requests? | What will get you dancing?
      say: play <> | tell the DJ I want <> | I'm requesting <>
    shuttle:
      kind: boolean
      questions: Does the guest need the shuttle? | Shuttle seat | Whether they ride the bus from the hotel
      called: shuttle | bus
      ask: Will you take the shuttle? | Need a ride from the hotel?
      "true": save us seats on the shuttle | we'll need a ride from the hotel | I'll take the bus
      "false": we're driving ourselves | no shuttle for us | I'll just Uber
  dialogues:
    - |
      U: <guest|Nate Whitfield> here, <attending=true|hell yes im coming>
      A: Wonderful! Entree?
      U: <guest_meal=steak|the cow>. <plus_one|Gina Park> is my +1 and she wants <plus_one_meal=salmon|fish>
      A: Song requests?
      U: <songs+|Pony> and <songs+|Get Low> sorry in advance
    - |
      U: Please tell Amy and Carlos I'm so sorry, but <attending=false|my surgery is that same week>. This is <guest|Doris Lindqvist>.
      A: I'll pass it on. Feel better!
      U: Thank you, dear. I hope they play At Last like at my wedding.
    - |
      A: Which entrees for you and your guest?
      U: he'll do <plus_one_meal=chicken|chicken> and i'll have the same >> guest_meal=chicken
      A: And the shuttle?
      U: <shuttle=true|yeah we plan on drinking>
    - |
      U: rsvp <attending=true|yes> for <guest|Leah Stern> and guest <plus_one|Tom Ricci>, <plus_one_meal=steak|steak> for him
      A: All set.
      U: so. we broke up. <plus_one=none|take him off> and <plus_one_meal=none|his dinner too>. add <songs+|Since U Been Gone>
    - |
      U: Not sure if I can come yet. What's on the menu?
      A: Steak, salmon, chicken or risotto.
      U: OK. I'll know by Friday.
    - |
      U: i told you <attending=false|no> earlier, name is <guest|Omar Haddad>
      A: Yes, I have your regrets.
      U: trip got cancelled so <attending=true|im in after all>! <guest_meal=risotto|whatever has no meat or fish>
    - |
      U: Requests: <songs+|Levitating>, <songs+|Macarena>, <songs+|Valerie>
      A: The bride has banned the Macarena.
      U: Fair lol, strike it. <shuttle=false|We have a rental car> btw >> songs-Macarena
    - |
      A: I have Paula Dunn as your guest. Still right?
      U: Yep >> plus_one=Paula Dunn
      A: Meals?
      U: <guest_meal=any|I'll eat anything>. She can't do fish, so <plus_one_meal=risotto|the risotto>.
