- task: dim_sum_delivery
  about: Order dim sum for delivery
  open: I'd like to order dim sum | can I get some dumplings delivered | I want to place a delivery order
  slots:
    dishes:
      kind: text
      multiple: true
      examples: har gow | siu mai | char siu bao | turnip cake | egg tarts | soup dumplings | spring rolls | chicken feet | sticky rice | cheung fun
      questions: Which dishes are ordered? | Items in the order | The dim sum that the customer wants
      called: dishes | items
      ask: What would you like to order? | Which dishes?
      say: I'll have the <> | add an order of <> | we want some <>
      bits: with <>
    condiments:
      kind: choice
      multiple: true
      choices:
        chili oil: spicy oil | chili crisp
        soy sauce: soya | light soy
        black vinegar: Chinkiang | dumpling vinegar
        hoisin: sweet bean sauce
        mustard: hot yellow mustard
      questions: Which condiments go in the bag? | Sauces
      called: condiments | sauces
      ask: Any sauces? | Which condiments would you like?
      say: put some <> in the bag | I need <> for dipping
    diners:
      kind: integer
      range: 1-12
      questions: How many people are eating? | Number of diners
      called: number of people | number of diners
      ask: How many people are eating? | For how many?
      say: there are <> of us eating | it's to feed <> people
      bits: for <> people
    address:
      kind: address
      questions: Where does the food go? | Delivery address
      called: address | delivery address
      ask: What's the address? | Where are we delivering?
      say: bring it to <> | we're at <>
      bits: to <>
    arrival:
      kind: time
      questions: At what time should the food arrive? | Delivery time
      called: delivery time
      ask: What time would you like it? | When should it arrive?
      say: get it here at <> | we want it delivered at <>
      bits: for <>
    payment:
      kind: choice
      choices:
        cash: notes and coins | paper money
        card: Visa | credit card | debit
        mobile wallet: Apple Pay | Google Pay
      questions: How will the customer pay? | Payment method
      called: payment method | payment
      ask: How will you pay? | Cash, card or mobile wallet?
      say: I'll pay with <> | I'm using <> to pay
      hints:
        cash: the driver should bring change
    tip:
      kind: money
      range: 2-20
      questions: How much is the tip for the driver? | Driver tip
      called: tip | driver's tip
      ask: Would you like to add a tip? | How much for the driver?
      say: tip the driver <> | add <> as a tip
    leave_at_door:
      kind: boolean
      questions: Should the order be left at the door? | Contactless drop-off
      called: contactless drop-off | door drop
      ask: Shall the driver leave it at the door? | Contactless drop-off?
      "true": just put it on the mat | leave it outside and go | set it on the porch
      "false": hand it to me in person | don't leave it outside | I'll meet the driver
  dialogues:
    - |
      U: Hi, could we have <dishes+|har gow>, <dishes+|siu mai> and <dishes+|turnip cake>, please?
      A: Of course. How many people are eating?
      U: <diners|Three>.
      A: That may be a little light. Would you like pork buns or sticky rice as well?
      U: The buns, please. >> dishes+pork buns
      A: Any sauces?
      U: <condiments+chili oil|The spicy oil> and <condiments+black vinegar|vinegar>. We have plenty of soy sauce.
      A: What's the address?
      U: <address|58 Grant Avenue, apartment 3>. <leave_at_door=false|Please don't leave it in the lobby, as things go missing.>
      A: It can be there at 7:10 pm.
      U: That's fine. >> arrival=7:10 pm
      A: How will you pay?
      U: By <payment=card|Mastercard>, and add <tip|$6> for the driver.
      A: Thank you. Anything else?
      U: Sorry, yes. Take off the <dishes-turnip cake|turnip cake>; I'm the only one who likes it.
    - |
      U: <dishes+|xlb> + <dishes+|scallion pancake> to <address|901 Clement St>, <payment=mobile wallet|apple pay>, <leave_at_door=true|leave on step>
      A: Tip?
      U: <tip|4>
    - |
      U: Do the spring rolls have shrimp in them?
      A: They do. The mushroom dumplings don't.
      U: Then I'll have those, please. >> dishes+mushroom dumplings
    - |
      U: hi yeah can we get <dishes+|chicken feet> <dishes+|beef balls> and <dishes+|egg tarts> for like <arrival|six thirty>
      A: Sure. How many people?
      U: <diners|four> well <diners|five> if you count grandma and you should
      A: We've sold out of egg tarts. Sesame balls instead?
      U: nah do you have mango pudding >> dishes-egg tarts
      A: We do.
      U: okay that then >> dishes+mango pudding
      A: How will you pay?
      U: <payment=cash|i've got a fifty so he'll need change>
      A: And the address?
      U: <address|twelve oak terrace> and push it to <arrival|seven> actually
    - |
      A: I have cheung fun and congee going to 14 Mott Street at 1 pm.
      U: It's <address|40 Mott Street>, not 14. The food and the time are right. >> dishes+cheung fun; dishes+congee; arrival=1 pm
    - |
      U: I like to order <dishes+|lo mai gai> for <diners|one> person. Time <arrival=any|is not matter, I am home all day>.
      A: Would you like soy sauce and mustard?
      U: Only soy. >> condiments+soy sauce
    - |
      U: We'd like <dishes+|soup dumplings>, <dishes+|spare ribs> and <dishes+|Chinese broccoli>.
      A: Certainly. Any sauces?
      U: <condiments+hoisin|Hoisin> and <condiments+mustard|mustard>.
      A: Got it. What's the address?
      U: Hold on, my partner doesn't want any of that. <dishes=none|Can we clear the food and start again?>
      A: No problem. What would you like?
      U: <dishes+|Shrimp toast> and <dishes+|custard buns>.
      A: Keep the same sauces?
      U: Yes. And I'm putting the <dishes+|soup dumplings> back, whatever he says.
    - |
      U: the baby JUST fell asleep after 2 hours so for the love of god <leave_at_door=true|no doorbell, just put it down and text>, I'll tip <tip|ten bucks>, I want <dishes+|potstickers>
      A: Understood. Congratulations on the baby!
      U: thanks, she's 6 weeks and runs the house
    - |
      U: <dishes+|bbq pork buns>
      A: Address?
      U: <address|77 Dundas W>
      A: Payment?
      U: <payment=card|debit>
      A: Add a $5 tip?
      U: <tip|$3>
      A: Our card system has just gone down, sorry. Is cash okay?
      U: ugh fine. <tip=none|take the tip off the bill> ill hand it to him >> payment=cash
    - |
      U: If I ordered for ten people, would you need much notice?
      A: About two hours.
      U: Good to know for next time. Tonight there are only <diners|two> of us.
    - |
      U: <condiments+chili oil|chili crisp> <condiments+soy sauce|soy> <condiments+hoisin|hoisin> w the <dishes+|wontons>
      A: Sauces after the first are 50 cents each.
      U: just chili then >> condiments-soy sauce; condiments-hoisin
    - |
      A: Last time you had siu mai and taro puffs. The same again?
      U: Yes, please, plus some <dishes+|radish cake>. >> dishes+siu mai; dishes+taro puffs
      A: Shall the driver leave it at the door?
      U: <leave_at_door=true|Please.>

- task: coworking_search
  about: Search for a coworking space
  open: I'm looking for a coworking space | we need somewhere to work | help me find a desk to rent
  slots:
    neighborhoods:
      kind: text
      multiple: true
      examples: Shoreditch | Kreuzberg | SoHo | the Mission | Williamsburg | Camden | Northern Quarter | Capitol Hill | Old Town | Fitzroy
      questions: Which neighborhoods should be searched? | Areas of interest
      called: neighborhoods | areas
      ask: Which neighborhoods suit you? | Where would you like to be?
      say: look in <> | <> would be a handy area | we'd like to be based in <>
      bits: in <>
    space:
      kind: choice
      choices:
        hot desk: flexible seat | drop-in spot
        dedicated desk: fixed desk | reserved seat
        private office: lockable room | closed suite
      questions: What kind of workspace is wanted? | Membership type
      called: type of space | workspace type
      ask: Hot desk, dedicated desk or private office? | What kind of space?
      say: I'm after a <> | we need a <>
      hints:
        hot desk: I'll sit wherever's free each day
        dedicated desk: I want the same spot every day in the shared area
        private office: we need our own four walls and a door
    people:
      kind: integer
      range: 1-25
      questions: How many people need a seat? | Team size
      called: team size | number of people
      ask: For how many people? | How big is the team?
      say: we're a team of <> | we need seats for <>
      bits: for <> people
    amenities:
      kind: choice
      multiple: true
      choices:
        meeting rooms: conference space | boardrooms
        phone booths: call pods | soundproof cabins
        showers: changing facilities
        bike storage: cycle racks | bicycle parking
        24-hour access: round-the-clock entry | all-night opening
        mail handling: a business postal address | post collection
      questions: Which amenities are required? | Required facilities
      called: amenities | facilities
      ask: Which amenities do you need? | Any facilities you can't do without?
      say: it must offer <> | we need <> there
      bits: with <>
      hints:
        24-hour access: I need to get in at any hour of the night
        showers: I run to work and need to wash when I arrive
    min_rent:
      kind: money
      range: 80-400
      questions: What is the lowest monthly price to show? | Minimum monthly price
      called: minimum price | lower limit
      ask: Any lower limit on price? | From what price?
      say: hide anything below <> a month | start at <> a month
    max_rent:
      kind: money
      range: 450-6000
      questions: What is the highest monthly price to show? | Maximum monthly price
      called: maximum price | upper limit
      ask: What's the most you'd pay each month? | What's your monthly ceiling?
      say: we can pay up to <> a month | no more than <> monthly
      bits: under <> a month
    move_in:
      kind: date
      questions: When does the user want to start? | Move-in date
      called: start date | move-in date
      ask: When would you like to start? | What's your move-in date?
      say: we'd move in on <> | I want to start on <>
      bits: from <>
    dog_friendly:
      kind: boolean
      questions: Must dogs be allowed? | Dog-friendly space required
      called: dog-friendly filter
      ask: Does it need to allow dogs? | Will you bring a dog?
      "true": my spaniel comes everywhere with me | it has to allow dogs | I'll be bringing the puppy
      "false": none of us has a dog | it needn't take dogs | the dog stays at home
  dialogues:
    - |
      U: Hello. Our lease ends on March 31, and we need <space=private office|a room of our own> for <people|six> people.
      A: When would you like to start?
      U: A little before that, on <move_in|March 25>.
      A: Which neighborhoods suit you?
      U: <neighborhoods+|Shoreditch> or <neighborhoods+|Clerkenwell>.
      A: And your budget?
      U: Between <min_rent|£2,000> and <max_rent|£3,500> a month.
      A: Any facilities you can't do without?
      U: <amenities+meeting rooms|Somewhere to meet clients>, and <amenities+bike storage|half of us cycle, so a place to lock up>.
      A: Hackney is about 20% cheaper. Shall I add it?
      U: Yes, in place of Clerkenwell. >> neighborhoods+Hackney; neighborhoods-Clerkenwell
      A: Does it need to allow dogs?
      U: <dog_friendly=true|Our founder won't come in without her beagle.>
    - |
      U: <space=hot desk|hotdesk> <neighborhoods+|kreuzberg> or <neighborhoods+|neukölln> max <max_rent|250 eur> <amenities+24-hour access|24/7>
      A: For how many?
      U: <people|1>
    - |
      U: What's the difference between a hot desk and a dedicated desk?
      A: With a dedicated desk, you keep the same spot and can leave your things.
      U: That's the one I want, as I have two big monitors. >> space=dedicated desk
    - |
      U: so i'm on sales calls like all day so i need <amenities+phone booths|those little soundproof boxes> and uh <amenities+showers|showers> and <amenities+mail handling|somewhere my post can go>
      A: Which neighborhoods?
      U: <neighborhoods=any|anywhere really i've got a car>
      A: What's the most you'd pay?
      U: <max_rent|four hundred dollars>
      A: Nothing at that price has all three.
      U: okay the booths are the only thing i really need >> amenities-showers; amenities-mail handling
      A: I've got seven. When would you start?
      U: <move_in|next monday>
      A: Noted.
      U: do any of those seven do mail actually yeah put <amenities+mail handling|mail> back on
    - |
      A: You're looking for dedicated desks for four in Fitzroy, from $900 to $1,600.
      U: The lower figure can be <min_rent|$600>. The rest stands. >> space=dedicated desk; people=four; neighborhoods+Fitzroy; max_rent=$1,600
    - |
      U: We are <people|3> programmers from Brazil, arriving <move_in|10 of February>. Not downtown please, too much noise.
      A: Would you like Alcântara or Campo de Ourique?
      U: The two are good. >> neighborhoods+Alcântara; neighborhoods+Campo de Ourique
    - |
      U: I'd like a <space=hot desk|flexible seat> in <neighborhoods+|Ballard>, <neighborhoods+|Fremont> or <neighborhoods+|Queen Anne>.
      A: Do you need any amenities?
      U: I'd want to start on <move_in|the 1st of October>.
      A: Noted. And amenities?
      U: <amenities+showers|Showers> and <amenities+meeting rooms|meeting rooms>.
      A: Those push the price up quite a bit.
      U: Then <amenities=none|never mind the amenities>. Also, <neighborhoods-Queen Anne|Queen Anne is too hilly>, so remove it.
      A: Will you bring a dog?
      U: <dog_friendly=false|No, I'm a cat person.>
    - |
      U: been working from my kitchen for 3 years and I've started talking to the toaster, I need people, up to <max_rent|$300>, but at least <min_rent|$150> because the cheap ones are basements
      A: Would you like to see private offices?
      U: that would defeat the entire purpose
    - |
      U: <space=private office|office> for <people|10>
      A: Area?
      U: <neighborhoods+|midtown>
      A: Budget?
      U: <max_rent|5k>
      A: Is June 1 okay to move in?
      U: ok >> move_in=June 1
      A: I'll send a shortlist.
      U: hiring freeze. <people|7> not 10, and <move_in=none|date is off for now>
    - |
      U: If we grew to twenty people next year, could we move within the building?
      A: Usually, yes.
      U: Good. At present there are <people|eight> of us.
    - |
      A: Shall I filter for bike storage and showers?
      U: only the bikes. n <dog_friendly=true|gotta be ok w my greyhound> >> amenities+bike storage
    - |
      U: I'd like something in <neighborhoods+|Leith> for at least <min_rent|£200> a month.
      A: At least, or at most?
      U: Oh, sorry, at most. There's no minimum. >> min_rent=none; max_rent=£200

- task: pet_food_autoship
  about: Set up a repeating pet food order
  open: I'd like to set up regular pet food deliveries | can I get pet food on autoship | I keep running out of pet food
  slots:
    animal:
      kind: choice
      choices:
        dog: puppy | pooch | Labrador
        cat: kitten | tabby | kitty
        ferret: polecat
      questions: Which animal is the food for? | Type of pet
      called: type of pet | animal
      ask: What kind of pet is it for? | Dog, cat or ferret?
      say: it's for my <> | we have a <>
      bits: for my <>
    flavors:
      kind: text
      multiple: true
      examples: chicken | salmon | lamb | duck | turkey | beef | whitefish | venison | tuna | rabbit
      questions: Which flavors should be sent? | Recipes in the rotation
      called: flavors | recipes
      ask: Which flavors? | What does your pet like to eat?
      say: send the <> recipe | she loves the <> flavor | put <> in the rotation
    texture:
      kind: choice
      choices:
        dry: kibble | crunchy
        wet: canned | pouch
        raw: uncooked | frozen raw
      questions: Which form of food is wanted? | Food type
      called: food type | texture
      ask: Dry, wet or raw? | Which type of food?
      say: he eats <> food | we feed the <> kind
    kilos:
      kind: number
      range: 1-20
      questions: How many kilos are in each shipment? | Shipment weight in kg
      called: amount | weight per shipment
      ask: How many kilos each time? | How much per shipment?
      say: send <> kilos each time | we need <> kg per box
    interval_weeks:
      kind: integer
      range: 2-12
      questions: How many weeks pass between shipments? | Delivery interval in weeks
      called: interval | delivery frequency
      ask: How many weeks between deliveries? | How often should it come?
      say: ship it every <> weeks | leave <> weeks between boxes
      bits: every <> weeks
    extras:
      kind: choice
      multiple: true
      choices:
        treats: snacks | training rewards
        dental chews: teeth-cleaning sticks
        litter: tray granules
        waste bags: poop bags | poo sacks
        joint supplement: glucosamine | hip tablets
      questions: Which extras come with each shipment? | Add-on products
      called: extras | add-ons
      ask: Any extras in the box? | Would you like to add anything?
      say: add <> to each box | throw in some <>
    first_delivery:
      kind: date
      questions: When does the first shipment arrive? | First delivery date
      called: first delivery | start date
      ask: When should the first box arrive? | When shall we start?
      say: send the first one on <> | start deliveries on <>
      bits: starting <>
    grain_free:
      kind: boolean
      questions: Must the food be grain-free? | Grain-free recipes only
      called: grain-free option
      ask: Does it need to be grain-free? | Grain-free?
      "true": grains upset his stomach | the vet said no wheat, corn or rice | it must be grain-free
      "false": grains are fine | she does well with rice and oats in it | no need for grain-free
  dialogues:
    - |
      U: Hi, I'd like regular deliveries for Bruno, our <animal=dog|German shepherd>. He's 9 and weighs 36 kilos.
      A: Hello to Bruno! Dry, wet or raw?
      U: <texture=dry|Kibble>, in <flavors+|lamb> and <flavors+|duck>. No chicken, as it makes him itch.
      A: How much per shipment?
      U: <kilos|Twelve> kilos, every <interval_weeks|four> weeks.
      A: At his age, a joint supplement may help. Shall I add it?
      U: Yes, please. And <extras+waste bags|something for picking up after him>. >> extras+joint supplement
      A: Does it need to be grain-free?
      U: <grain_free=false|He's never had trouble with grains.>
      A: When should the first box arrive?
      U: We have enough until Sunday, so <first_delivery|Friday>.
    - |
      U: <animal=cat|cat> <texture=wet|cans> <flavors+|tuna>/<flavors+|salmon> <kilos|4.5>kg every <interval_weeks|3> wks + <extras+litter|litter>
      A: Start tomorrow?
      U: k >> first_delivery=tomorrow
    - |
      U: Is raw food safe for kittens?
      A: It can be, though it's best to ask your vet.
      U: I will. I'm asking for a friend, really. My own order is for a <animal=ferret|ferret>.
    - |
      U: okay so we've got a <animal=cat|siamese> and she's super picky um <flavors+|turkey> <flavors+|rabbit> and <flavors+|whitefish>
      A: Which type of food?
      U: <texture=wet|the pouches with gravy>
      A: How often?
      U: every <interval_weeks|two> weeks
      A: Any extras?
      U: <extras+treats|treats> and oh <flavors-whitefish|not the whitefish> she threw that up
      A: Removed. How many kilos?
      U: <kilos|two and a half>
      A: Anything else?
      U: my son says it was the rabbit she threw up so take <flavors-rabbit|that> out and put <flavors+|whitefish> back
    - |
      A: So it's 6 kg of dry beef food every 8 weeks.
      U: Other way round: <kilos|8> kg every <interval_weeks|6> weeks. Dry beef is right. >> texture=dry; flavors+beef
    - |
      U: My <animal=dog|little dog> has bad smell from the mouth. You have something?
      A: Dental chews can help. Shall I add them?
      U: Yes. And <grain_free=true|doctor said he cannot eat the cereals>. >> extras+dental chews
    - |
      U: I'd like <texture=raw|raw> food with <extras+treats|treats>, <extras+dental chews|dental sticks> and <extras+waste bags|poop bags>.
      A: Which flavors?
      U: <flavors=any|He'd eat a shoe, so any of them.>
      A: How many kilos?
      U: <kilos|10>.
      A: That comes to $142 a box, of which $38 is extras.
      U: Goodness. <extras=none|Remove the extras>, please.
      A: Done. Every 4 weeks?
      U: Make it <interval_weeks|5>.
      A: All set.
      U: Thanks. He's wagging already.
    - |
      U: we adopted her on the 2nd and the shelter had her on <flavors+|chicken> <texture=dry|biscuits> so stick with that I guess, first lot <first_delivery|Tuesday>, no sorry <first_delivery|Wednesday>, I'm in the office Tuesday
      A: Would you like some treats for settling in?
      U: my mum's already bought about 400, we're fine
    - |
      U: <animal=dog|puppy> food
      A: Flavors?
      U: <flavors+|beef> <flavors+|venison> <flavors+|lamb>
      A: Grain-free?
      U: <grain_free=true|yes>
      A: Venison isn't available grain-free. Bison is.
      U: swap it >> flavors-venison; flavors+Bison
      A: How often?
      U: <kilos|7>kg bag
      A: And how many weeks between bags?
      U: <interval_weeks|6>
    - |
      U: Please start on <first_delivery|November 12> with <extras+litter|litter> and <extras+treats|snacks>.
      A: Certainly.
      U: Actually, we may be away then. <first_delivery=none|Hold off on the date>, and keep only the litter. >> extras-treats
    - |
      A: Wet food is $40 a month and dry is $22.
      U: I'll go for the less expensive one. >> texture=dry
      A: How often should it come?
      U: <interval_weeks=any|I don't mind; whatever is usual.>
    - |
      U: can i skip a box if we go on holiday
      A: Yes, up to two days before it ships.
      U: cool cool. <animal=cat|two moggies>, anything but fish
- task: prescription_glasses_order
  about: Order prescription glasses online
  open: I'd like to order new glasses | I need a pair of specs | can I buy prescription glasses here
  slots:
    shapes:
      kind: choice
      multiple: true
      choices:
        round: circular | John Lennon style
        rectangular: oblong | boxy
        cat-eye: upswept | fifties winged
        aviator: pilot style | teardrop
        hexagonal: six-sided | geometric
      questions: Which frame shapes should be shown? | Frame shapes of interest
      called: shapes | frame shapes
      ask: Which shapes do you like? | What frame shapes shall I show?
      say: I like <> frames | show me <> ones
      bits: with <> frames
    lens:
      kind: choice
      choices:
        distance: driving | long-range
        reading: close-up | near vision
        progressive: varifocal | multifocal
      questions: Which type of lens is needed? | Lens type
      called: lens type | lenses
      ask: Distance, reading or progressive? | What are the lenses for?
      say: I need <> lenses | they're <> glasses
      hints:
        distance: I can't make out road signs
        reading: they're only for books and menus
        progressive: I need near and far in a single pair
    coatings:
      kind: choice
      multiple: true
      choices:
        anti-glare: anti-reflective | no-reflection
        blue light: screen filter | computer protection
        scratch-resistant: hard coat | anti-scratch
        photochromic: Transitions | sun-reactive
        anti-fog: mist-proof | no-steam
      questions: Which coatings go on the lenses? | Lens treatments
      called: coatings | lens treatments
      ask: Any coatings? | Which lens treatments would you like?
      say: add the <> coating | I want the <> treatment
      hints:
        photochromic: I want them to darken in the sun
    pd:
      kind: number
      range: 54-72
      questions: What is the pupillary distance, in millimetres? | PD
      called: pupillary distance | PD
      ask: What's your pupillary distance? | What PD is on your prescription?
      say: my PD is <> | my pupils are <> mm apart
    pairs:
      kind: integer
      range: 1-4
      questions: How many pairs are ordered? | Number of pairs
      called: number of pairs
      ask: How many pairs? | How many would you like?
      say: I'll take <> pairs | the number of pairs is <>
    budget:
      kind: money
      range: 40-500
      questions: What is the most the customer will spend? | Budget
      called: budget
      ask: What's your budget? | How much do you want to spend?
      say: I can spend <> at most | keep it below <>
      bits: under <>
    home_trial:
      kind: boolean
      questions: Does the customer want to try frames at home first? | Home try-on
      called: home try-on | home trial
      ask: Would you like to try frames at home first? | Shall we send a try-on kit?
      "true": send me some to try first | I want to see them on my face before I buy | I'd like the try-on kit
      "false": skip the try-on | go straight to making them | I don't need to try them first
  dialogues:
    - |
      U: Hello, I had my eyes tested on Tuesday, and apparently I now need <lens=progressive|varifocals>.
      A: We can do those. Which shapes do you like?
      U: <shapes+cat-eye|Cat-eye> or <shapes+round|round>. Nothing rectangular.
      A: Any coatings?
      U: <coatings+anti-glare|The one that stops reflections>, and <coatings+photochromic|I'd like them to go dark outdoors>.
      A: What's your pupillary distance?
      U: The sheet says -2.25, then +1.75, and then PD <pd|62>.
      A: Would you like to try frames at home first?
      U: <home_trial=true|I'd never buy them without seeing them on.>
      A: With those options, they start at £240.
      U: My limit is <budget|£200>, so <coatings-photochromic|lose the darkening>. I have sunglasses anyway.
    - |
      U: <pairs|2> prs <lens=reading|readers> <shapes+rectangular|rectangle> pd <pd|64.5> <home_trial=false|no try on>
      A: Coatings?
      U: <coatings+scratch-resistant|antiscratch>
    - |
      U: Do blue light lenses really do anything?
      A: The evidence is mixed. Would you like them?
      U: In that case, no.
    - |
      U: hi um i sat on mine so i need new ones <lens=distance|for seeing far away>
      A: Which shapes?
      U: <shapes+aviator|the top gun kind> and <shapes+hexagonal|hexagon> and <shapes+rectangular|rectangular>
      A: What's your PD?
      U: <pd|sixty six> no wait that's a five <pd|sixty five>
      A: A second pair is half price. Would you like two?
      U: given my track record yeah >> pairs=two
      A: Here are 80 frames.
      U: that's too many just the aviators >> shapes-hexagonal; shapes-rectangular
      A: Any coatings?
      U: <coatings+anti-fog|i work in a kitchen so whatever stops them steaming up>
    - |
      A: That's one pair of round reading glasses with blue light coating.
      U: They should be for <lens=distance|distance>. The rest is right. >> pairs=one; shapes+round; coatings+blue light
    - |
      U: I need glasses <lens=reading|for see the small letters in book>. Shape <shapes=any|is no important>, price until <budget|70 dollars>.
      A: Anti-glare and scratch-resistant coatings are free this week. Would you like them?
      U: If free, give both. >> coatings+anti-glare; coatings+scratch-resistant
    - |
      U: I'd like <coatings+blue light|the screen filter>, <coatings+anti-glare|anti-glare> and <coatings+anti-fog|anti-fog>, please.
      A: Sure. Which type of lens?
      U: My budget is <budget|$150>, by the way.
      A: Thanks. And the lens type?
      U: <lens=progressive|Progressive>.
      A: Progressives alone come to $145.
      U: Oh dear. <coatings=none|No coatings at all, then.>
      A: Anti-glare would add only $15, and I do recommend it.
      U: All right, put that one back and I'll go to <budget|$165>. >> coatings+anti-glare
      A: Shall we send a try-on kit?
      U: <home_trial=false|No, I'm in a hurry.>
    - |
      U: my daughter says my glasses make me look like a 1994 accountant which, I was one, but fine, show me <shapes+round|the Harry Potter ones>, and <home_trial=true|post me a few so she can judge>
      A: Will do. How many pairs will you be buying?
      U: <pairs|one>, let's not go mad
    - |
      U: <shapes+cat-eye|cateye>
      A: Lens?
      U: <lens=distance|driving>
      A: PD?
      U: <pd|58>
      A: Budget?
      U: <budget=any|no limit, work pays>
      A: Here are 14 frames.
      U: meh. <shapes+hexagonal|geometric> instead. and <pd=none|delete that pd> it was my sisters rx >> shapes-cat-eye
    - |
      U: If I ordered three pairs, would shipping be free?
      A: It's free on every order.
      U: Then <pairs|one> will do.
    - |
      A: Your last order had a PD of 63. Shall I use that?
      U: Yes, my head hasn't changed. >> pd=63
    - |
      U: <coatings+photochromic|transitions> on <shapes+aviator|aviators> under <budget|€180>
      A: How about rectangular too? They suit most faces.
      U: how long is delivery
      A: About ten days.
      U: ok
