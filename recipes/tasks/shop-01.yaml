- task: grocery_delivery
  about: Order groceries for home delivery
  open: I need some groceries delivered | can I start a grocery order | gotta restock the kitchen
  slots:
    items:
      kind: text
      multiple: true
      examples: eggs | oat milk | sourdough | ground turkey | bananas | paper towels | Greek yogurt | frozen peas | cheddar | black beans | orange juice | dish soap | baby spinach | tortilla chips
      questions: Which groceries are in the cart? | Items to buy | The list of products the shopper wants delivered
      called: cart | grocery list
      ask: What do you need? | What should I put in the cart?
      say: throw in <> | we're out of <> | I need <> | put <> on the list
      bits: with <>
    delivery_day:
      kind: date
      questions: On what day are the groceries delivered? | Delivery date | The day the order should arrive
      called: delivery day | date
      ask: What day works for delivery? | When do you want it?
      say: bring it on <> | I'm home on <> so deliver then | delivery on <> please
      bits: for <>
    window_start:
      kind: time
      questions: What is the earliest delivery time? | Start of the delivery window | The time from which somebody is home
      called: earliest time | start of the window
      ask: What's the earliest we can come? | From what time are you home?
      say: don't come before <> | I get home at <> | any time after <> works
      bits: after <>
    window_end:
      kind: time
      questions: What is the latest delivery time? | End of the delivery window | The time by which the order must arrive
      called: latest time | cutoff
      ask: And the latest? | By when does it have to be there?
      say: it has to be here by <> | no later than <> | I leave at <> so before that
      bits: by <>
    allow_subs:
      kind: boolean
      questions: Are substitutions allowed? | Replace out-of-stock items | May the shopper pick a similar product when one is sold out?
      called: substitutions | replacements
      ask: Are substitutions okay? | Can we swap in something similar if an item's out?
      "true": subs are fine | if they're out just grab something close | feel free to swap brands
      "false": no substitutions | if it's out just refund it | don't replace anything
    handoff:
      kind: choice
      choices:
        leave at door: porch drop-off | no-contact delivery
        hand to me: in-person handoff | face-to-face delivery
        front desk: lobby drop-off | concierge
      questions: How is the order handed over? | Drop-off method | What should the driver do with the bags?
      called: drop-off option | handoff
      ask: How should the driver drop it off? | Where do you want the bags?
      say: go with <> for the bags | set the drop-off to <> | tell the driver <>
      hints:
        leave at door: just set the bags on the mat
        hand to me: ring the bell and I'll come get them
        front desk: my doorman can take it
  dialogues:
    - |
      U: hey can i get <items+|butter>, <items+|bagels> and <items+|cream cheese> for <delivery_day|tomorrow>
      A: Sure. Want coffee too? You bought it last week.
      U: nah still got a ton. oh but <items+|limes>
      A: Added. Are substitutions okay?
      U: <allow_subs=false|lol no>, last time i got cauliflower instead of cabbage
    - |
      A: Hi! What can I get you today?
      U: <items+|Chicken thighs> and <items+|jasmine rice>. I'm around between <window_start|4 pm> and <window_end|7 pm>.
      A: I have Wednesday or Friday open for that window.
      U: The later one. >> delivery_day=Friday
      A: Friday it is.
      U: Swap the <items-jasmine rice|rice> for <items+|couscous>, would you?
    - |
      U: yeah hi um i need <items+|diapers> and <items+|apple sauce> before <window_end|six thirty> and <handoff=leave at door|just put it on the steps> the baby's sleeping
      A: Got it. Which day?
      U: <delivery_day|today> if you can
      A: Our last run today is at 8 pm. Is that too late?
      U: no that's okay go with that as the latest >> window_end=8 pm
    - |
      U: do u guys carry kimchi? and is delivery free on sundays
      A: We do carry it, and delivery is $4.99 every day.
      U: hm ok lemme ask my roommate
    - |
      U: I want <items+|salmon>, <items+|asparagus>, <items+|lemons> and <items+|seltzer>
      A: What day?
      U: <delivery_day=any|whenever honestly>, I work from home
      A: Okay. The salmon is $18.99 a pound right now.
      U: yikes. ok just the seltzer then >> items-salmon; items-asparagus; items-lemons
    - |
      U: Delivery <delivery_day|Saturday>, nothing before <window_start|10am>. <allow_subs=true|Similar brands are ok>.
      A: Saturday, by 10am. What are we getting?
      U: No, AFTER <window_start|10am>. <items+|Cat litter>.
      A: Fixed. We have tuna on sale, want some?
      U: Why not >> items+tuna
      U: And on second thought <allow_subs=false|stick to exactly what I picked>, the cat is fussy
    - |
      U: need <items+|flour> n <items+|brown sugar>, im out after <window_end|noon>
      A: How should we drop it off?
      U: <handoff=front desk|the guy in the lobby> can hold it
      A: Will do.
      U: oh duh then <window_end=none|forget the deadline>
    - |
      U: Please order <items+|prune juice> and <items+|saltines> for my mother.
      A: Certainly. Shall we leave them at the door?
      U: Not at the door, she can't bend down. <handoff=hand to me|Give them to her directly>.
      A: Of course. Which day?
      U: Oh, my sister just told me she went shopping on Monday. <items=none|Empty the cart>, I'll find out what's still missing.

- task: birthday_cake
  about: Order a custom cake from a bakery
  open: I'd like to order a cake | need a birthday cake made | do y'all do custom cakes
  slots:
    cakeFlavor:
      kind: choice
      choices:
        chocolate: devil's food | cocoa
        vanilla: plain white | classic yellow
        lemon: citrus | zesty
        strawberry: berry | pink berry
      questions: What flavor is the cake itself? | Sponge flavor | The flavor of the cake layers, not the frosting
      called: cake flavor | layers
      ask: What flavor for the cake? | And the layers?
      say: make the cake <> | <> layers please | the inside should be <>
      bits: with <> layers
    frostingFlavor:
      kind: choice
      choices:
        chocolate: fudge | cocoa
        vanilla: plain white | classic white
        lemon: citrus | zesty
        strawberry: berry | pink berry
      questions: What flavor is the frosting? | Icing flavor | Which buttercream covers the cake?
      called: frosting | icing
      ask: Which frosting? | What do you want it iced with?
      say: frost it with <> | <> icing on top | the buttercream should be <>
      bits: with <> frosting
    servings:
      kind: integer
      range: 6-80
      questions: How many people should the cake serve? | Number of servings | Portions needed
      called: servings | size
      ask: How many does it need to feed? | How many servings?
      say: it needs to feed <> | we'll have <> people eating | I need <> slices out of it
      bits: for <> people
    inscription:
      kind: text
      examples: Happy Birthday Mom | Congrats Grad | Over the Hill | We Love You Nana | Sweet Sixteen | Good Luck Dave | Welcome Home | Finally Legal | Best Boss Ever
      questions: What is written on the cake? | Piped message | The text that the decorator should write on top
      called: writing | message
      ask: Any writing on it? | What should it say?
      say: have it say <> | write <> on top | pipe <> on it
      bits: that says <>
    pickupDate:
      kind: date
      questions: When is the cake picked up? | Pickup date | The day the cake must be ready
      called: pickup day | pickup date
      ask: When will you pick it up? | What day do you need it?
      say: I'll grab it on <> | have it ready on <> | my husband can pick it up on <>
      bits: for <>
    glutenFree:
      kind: boolean
      questions: Must the cake be gluten free? | Gluten-free recipe | Whether to bake without wheat
      called: gluten-free option | gluten-free thing
      ask: Does it need to be gluten free? | Should we bake it without wheat?
      "true": it has to be gluten free | she's celiac | no wheat at all please
      "false": regular flour is fine | nobody has a gluten problem | it doesn't have to be GF
  dialogues:
    - |
      U: hi!! my son turns 7 on the 12th, need a <cakeFlavor=chocolate|choc> cake for like <servings|20> kids
      A: Fun! Which frosting?
      U: same as the cake >> frostingFlavor=chocolate
      A: And pickup?
      U: <pickupDate|the 11th>. can it say <inscription|Roar Mateo is 7>
    - |
      U: <frostingFlavor=lemon|Lemon> icing over <cakeFlavor=vanilla|vanilla>, please.
      A: A lemon cake with vanilla icing. For how many?
      U: Other way around. <servings|Twelve>. >> cakeFlavor=vanilla; frostingFlavor=lemon
    - |
      A: Sugarloaf Bakery, how can I help?
      U: uh i need a cake for <pickupDate|next thursday> any flavor but strawberry
      A: Our lemon cake is very popular.
      U: is it super tart
      A: Not at all, it's pretty mild.
      U: okay let's do it and <glutenFree=true|it can't have any wheat in it> >> cakeFlavor=lemon
    - |
      U: office cake, <servings|30> ppl, write <inscription|Bye Traitor>
      A: Ha, okay. Flavor?
      U: <cakeFlavor=any|surprise me>
      A: Will do. Gluten free?
      U: <glutenFree=false|nope>
      U: ugh HR says <inscription=none|leave the top blank>
    - |
      U: How much is a cake for 40 vs one for 25?
      A: $110 and $75.
      U: I'll take the smaller one. <cakeFlavor=strawberry|Strawberry> inside. >> servings=25
      A: When do you need it?
      U: Not sure yet, waiting on my in-laws' flights
    - |
      U: I ordered a carrot cake from you in May and it was amazing. This time I want <frostingFlavor=chocolate|fudgy> frosting, pickup <pickupDate|Oct 3>
      A: Thank you! How many servings?
      U: <servings|16> no wait <servings|18>, forgot the twins
      A: 18 it is.
      U: and push it to <pickupDate|Oct 4>
    - |
      U: cake pls, <glutenFree=true|GF>
      A: Gluten-free takes longer. The earliest would be Sunday.
      U: too late. ok my gf cousin isnt even coming so <glutenFree=false|normal is fine>, can u do <pickupDate|friday>
      A: Yes. Any writing?
      U: <inscription|30 flirty and thriving>
    - |
      U: We'd like it to read <inscription|Fifty Golden Years>, and serve <servings|sixty>.
      A: Lovely. I'd suggest vanilla layers with strawberry buttercream.
      U: Yes to the layers, but Dad's allergic to berries. Let me think about the icing. >> cakeFlavor=vanilla

- task: table_booking
  about: Reserve a restaurant table
  open: I'd like to make a reservation | can I get a table | trying to book dinner
  slots:
    restaurant:
      kind: text
      examples: Luna Rossa | Golden Lotus | Big Earl's BBQ | Casa Oaxaca | Harbor Grill | Juniper and Rye | Sakura House | Chez Margot | Blue Plate Diner
      questions: Which restaurant is the table at? | Restaurant name | The place where the guest wants to eat
      called: restaurant | place
      ask: Which restaurant? | Where would you like to eat?
      say: we want to eat at <> | try <> for a table | get us into <>
      bits: at <>
    adults:
      kind: integer
      range: 1-12
      questions: How many adults are dining? | Adult guests | Number of grown-ups in the party
      called: number of adults | adult count
      ask: How many adults? | How many grown-ups in the party?
      say: there's <> adults | we're <> grown-ups | <> adults are coming
      bits: for <> adults
    kids:
      kind: integer
      range: 1-6
      questions: How many children are dining? | Child guests | Number of kids in the party
      called: number of kids | kid count
      ask: How many children? | And how many kids?
      say: we're bringing <> kids | there'll be <> little ones | <> children too
      bits: with <> kids
    date:
      kind: date
      questions: What day is the reservation? | Reservation date | The day of the meal
      called: day | date
      ask: What day? | For which date?
      say: we'd come on <> | dinner's on <> | book it for <>
      bits: on <>
    time:
      kind: time
      questions: What time is the reservation? | Seating time | When does the party sit down?
      called: time | seating time
      ask: What time? | When would you like to be seated?
      say: we'll be there at <> | seat us at <> | we like to eat at <>
      bits: at <>
    seating:
      kind: choice
      choices:
        patio: outdoor | open-air | terrace
        dining room: indoor | main floor
        bar: counter | high-top
      questions: Where does the party want to sit? | Seating area | Preferred part of the restaurant
      called: seating | seating preference
      ask: Any seating preference? | Patio, dining room or bar?
      say: we'd like <> seating | <> seats if you have them | put us in the <> area
      hints:
        patio: we'd love some fresh air | we're bringing the dog so not inside
        dining room: somewhere with AC and proper tables
        bar: I like watching them mix the drinks
    allergies:
      kind: choice
      multiple: true
      choices:
        shellfish: shrimp and crab | crustaceans
        nuts: almonds and cashews | pecans
        dairy: milk | lactose
        gluten: wheat
        eggs: yolks and whites
      questions: Which allergies should the kitchen know about? | Food allergies | Allergens to note on the booking
      called: allergies | allergy note
      ask: Any allergies? | Anything the kitchen should avoid?
      say: one of us is allergic to <> | my wife can't have <> | note an allergy to <>
  dialogues:
    - |
      U: table at <restaurant|Nonna Pia> <date|tonight>? <adults|2> adults
      A: They have 5:45, 7:15 or 9:00.
      U: middle one >> time=7:15
      A: Booked. Any allergies?
      U: ya <allergies+shellfish|lobster n stuff>
    - |
      U: <kids|Three> kids, <adults|four> adults, <date|Sunday> at <time|12:30>.
      A: Which restaurant?
      U: We went to Pancho's last time and it was so loud. Let's try <restaurant|Willow Kitchen>.
      A: Only the bar is open then.
      U: With kids? No. Would <time|1:30> get us a spot <seating=patio|outside>?
      A: Yes, that works.
      U: Great
    - |
      U: hi i'd like to book <restaurant|the copper pot> for <adults|six> on <date|march ninth> at uh <time|quarter to eight>
      A: Any children joining?
      U: <kids|one> and he can't do <allergies+dairy|cheese or milk> or <allergies+eggs|egg>
      A: Noted. Seating preference?
      U: <seating=any|wherever you got room>
    - |
      U: need to change my res, sitter came through so <kids=none|take the kids off>
      A: Sure. How many adults?
      U: <adults|4>
      A: I could also move you to 8 pm.
      U: no we want <time|6:30>
    - |
      A: Where are we eating?
      U: <restaurant=any|dont care, anywhere> as long as its <date|friday>
      A: Tidewater has a table at 7 pm on the patio.
      U: perfect, book that >> restaurant=Tidewater; time=7 pm; seating=patio
      U: hm its supposed to rain actually. <seating=dining room|regular table inside> pls
    - |
      U: Please note <allergies+nuts|walnuts> and <allergies+gluten|gluten> for our dinner at <restaurant|Maison Bleue>.
      A: Done. How many guests?
      U: <adults|Five>, all adults.
      A: Five adults, thank you.
      U: Make that <adults|four>. Linda canceled, and she was the <allergies-gluten|gluten> one so you can take that off.
    - |
      U: is Bar Centro open mondays? heard happy hr ends at 6
      A: Closed Mondays, and happy hour runs to 6:30.
      U: rip ok nvm
    - |
      U: just <adults|one> person, me, <seating=bar|a stool> is fine, <time|9ish>
      A: Any allergies? I see dairy on your profile.
      U: oh yeah keep that on there >> allergies+dairy
      A: And which day?
      U: not tmrw, <date|wednesday>

- task: send_flowers
  about: Send a bouquet to somebody
  open: I want to send flowers | need a bouquet delivered | can you help me order an arrangement
  slots:
    flowers:
      kind: choice
      multiple: true
      choices:
        roses: long-stem reds | American Beauties
        tulips: those Dutch ones
        lilies: stargazers | callas
        sunflowers: those big yellow ones
        peonies: ""
        daisies: gerberas
      questions: Which flowers go in the bouquet? | Flower varieties | The kinds of stems to include
      called: flowers | stems
      ask: Which flowers would you like? | What should go in it?
      say: put in some <> | she loves <> so use those | I'd like <> in there
      bits: with <>
    recipient_name:
      kind: person
      questions: Who receives the flowers? | Recipient | Name of the person the bouquet goes to
      called: recipient | recipient's name
      ask: Who are they for? | Who's receiving them?
      say: they're for <> | send them to <> | <> is the one getting them
      bits: for <>
    sender_name:
      kind: person
      questions: Who are the flowers from? | Sender | The name signed on the card
      called: sender | signature
      ask: Who should we say they're from? | How should the card be signed?
      say: sign it <> | they're from <> | my name's <>
      bits: from <>
    address:
      kind: address
      questions: Where are the flowers delivered? | Delivery address | The recipient's street address
      called: address | delivery address
      ask: Where are they going? | What's the address?
      say: deliver to <> | she lives at <> | the office is at <>
      bits: to <>
    budget:
      kind: money
      range: 25-250
      questions: How much does the customer want to spend? | Budget | Price limit for the arrangement
      called: budget | price limit
      ask: What's your budget? | How much were you thinking?
      say: I can spend <> | keep it under <> | <> is my max
      bits: for about <>
    vase:
      kind: boolean
      questions: Is a vase included? | Add a vase | Whether the flowers come in a container
      called: vase | container
      ask: Would you like a vase? | Should they come in a vase?
      "true": include a vase | she has nothing to put them in | have them arranged in glass
      "false": no vase | just wrap them in paper | she's got a cabinet full of vases already
  dialogues:
    - |
      U: i messed up and need <flowers+roses|roses> sent to <recipient_name|Tasha Greene> asap
      A: We can help. Budget?
      U: <budget=any|whatever it takes man>
      A: Add peonies and a vase?
      U: yes both >> flowers+peonies; vase=true
    - |
      U: From <sender_name|Walt Okafor> to <recipient_name|June Okafor>, <address|88 Larch Lane>.
      A: Which flowers?
      U: No lilies, she has cats. <flowers+tulips|Tulips> and <flowers+daisies|daisies>.
      A: Our sizes are $45, $65 and $90.
      U: The cheapest is fine. >> budget=$45
    - |
      A: Petal Pushers, who are the flowers for?
      U: they're for <recipient_name|maria delgado> she's at <address|four twelve ocean avenue>
      A: And from?
      U: <sender_name|kevin tran> actually no <sender_name=none|don't put a name> i want it to be a mystery
    - |
      U: <flowers+sunflowers|sunflowers> + <flowers+roses|roses>, <budget|60 bucks> tops
      A: That combination starts at $72.
      U: ok lose the <flowers-roses|roses>
      A: That's within budget. Vase?
      U: <vase=false|naw>
    - |
      U: My coworker Dana recommended you. I need a sympathy arrangement for <recipient_name|Harold Finch>.
      A: I'm sorry. White lilies or white roses are traditional.
      U: The first, please. <vase=true|In something that holds water>, he won't want to fuss. >> flowers+lilies
      U: I'm <sender_name|Beth Calloway>, by the way.
    - |
      U: treating myself lol. <sender_name|Priya Nair> here
      A: Love it. Who should the driver ask for?
      U: me! >> recipient_name=Priya Nair
      A: And which flowers?
      U: <flowers=any|florist's choice>, around <budget|$50>
    - |
      U: send <flowers+peonies|peonies> to <address|19 Birch Ct>
      A: 90 Birch Ct, got it.
      U: no <address|19 Birch Ct>
      A: Sorry! Peonies are out of season, would tulips do?
      U: meh. <flowers=none|take those off> and ill text her sister for ideas
    - |
      U: Last year I paid $120 and they wilted in two days. I'm not going over <budget|$80>.
      A: Understood. Who are they for?
      U: <vase=true|Oh and I want the vase>. <recipient_name|Connie Marsh>.
      A: The vase adds $15.
      U: Then <vase=false|skip it>.

- task: missing_items_complaint
  about: Report a problem with a takeout order
  open: something's wrong with my order | my food came and it's messed up | I have a complaint about a delivery
  slots:
    order_no:
      kind: digits
      range: 5-8
      questions: What is the order number? | Order ID | The number on the receipt
      called: order number | receipt number
      ask: What's the order number? | Can you read me the number on the receipt?
      say: the order number is <> | it's order <> | the receipt says <>
      bits: on order <>
    affected_dishes:
      kind: text
      multiple: true
      examples: pad thai | fries | spring rolls | chicken burrito | Caesar salad | milkshake | garlic naan | wings | miso soup | mac and cheese
      questions: Which dishes had a problem? | Affected items | The menu items the complaint is about
      called: affected items | dishes
      ask: Which items were affected? | What dishes is this about?
      say: the problem is with the <> | it's about the <> | report the <>
    issue:
      kind: choice
      choices:
        missing: not in the bag | left out | forgotten
        cold: lukewarm | freezing | room temperature
        spilled: leaking | all over the bag
        wrong item: somebody else's | not what I ordered
      questions: What went wrong? | Issue type | The kind of problem with the food
      called: issue | problem
      ask: What went wrong? | What was the matter with it?
      say: the food was <> | part of it was <> | I opened it up and stuff was <>
      hints:
        cold: I had to microwave everything
        missing: I paid for five things and got three
        spilled: the lid popped off on the way
    ordered_on:
      kind: past_date
      questions: When was the order placed? | Order date | The day of the delivery that went wrong
      called: order date | day
      ask: When did you order? | What day was this?
      say: I ordered on <> | this happened on <> | it was delivered on <>
    resolution:
      kind: choice
      choices:
        refund: money back | reversal of the charge
        credit: balance for next time | voucher
        redelivery: remake | fresh order sent out
      questions: How does the customer want it fixed? | Desired resolution | The remedy that the customer asks for
      called: resolution | fix
      ask: How can we make it right? | Refund, credit or redelivery?
      say: I want a <> | just give me the <> | I'd take a <>
      hints:
        refund: put it back on my card
        redelivery: send the driver back with it
    has_photo:
      kind: boolean
      questions: Does the customer have a photo? | Photo evidence available | Whether a picture of the order was taken
      called: photo | picture
      ask: Do you have a photo? | Did you take a picture?
      "true": I took pics | I can send a photo | got it on camera
      "false": I didn't take a picture | no photo, sorry | I tossed it before I thought to snap one
  dialogues:
    - |
      U: yo <issue=missing|where are> my <affected_dishes+|onion rings>
      A: Sorry about that! Order number?
      U: <order_no|558120>
      U: and the <affected_dishes+|ranch> too
      A: I can offer a $6 credit.
      U: fine whatever >> resolution=credit
    - |
      U: The <affected_dishes+|pho> I got <ordered_on|yesterday> <issue=spilled|soaked through the bag>. <has_photo=true|I have pictures>.
      A: Would you like us to send a new one?
      U: A day later? No. <resolution=refund|Reimburse me>.
    - |
      A: Can I have your order number?
      U: it's <order_no|seven seven three>
      A: Go on.
      U: <order_no~|oh nine two>
      A: Thanks. What happened?
      U: the <affected_dishes+|lasagna> was <issue=cold|like ice in the middle> the tiramisu was fine though
    - |
      U: order <order_no|40917>, no <affected_dishes+|guac> no <affected_dishes+|churros>, <issue=missing|they just never came>
      A: I'm sorry. Do you have a photo?
      U: of what lol. <has_photo=false|no>
      U: oh wait the <affected_dishes-guac|guac> was under the napkins my bad
    - |
      U: I'm vegetarian and <issue=wrong item|you sent beef instead> of my <affected_dishes+|tofu bowl>.
      A: That's not okay. I can redeliver or refund.
      U: How long would redelivery take?
      A: About 35 minutes.
      U: OK do that. >> resolution=redelivery
    - |
      U: complaint about <ordered_on|last friday>, i spent $54 and it all <issue=cold|showed up stone cold>
      A: How would you like it resolved?
      U: <resolution=any|any of the options is fine> i just want someone to know
      A: I don't see an order on Friday.
      U: ohh it was <ordered_on|saturday>. #<order_no|9920431>
    - |
      U: if something's missing how many days do i have to report it
      A: Seven days. Was something missing?
      U: no no just curious, tacos were great
    - |
      U: Give me <resolution=credit|store credit> for the <affected_dishes+|dumplings>, order <order_no|31266>.
      A: Order 31226. Any photo?
      U: <order_no|31266>. And <has_photo=true|yes>.
      A: Thanks. Credit expires after 30 days.
      U: Hm, <resolution=none|hold off on that then>. Also <has_photo=false|looks like I deleted the pic>.

- task: sell_used_item
  about: List a second-hand item for sale
  open: I want to sell something | help me post a listing | I'm clearing out the garage and need to list stuff
  slots:
    title:
      kind: text
      examples: mountain bike | oak dresser | Nintendo Switch | stand mixer | leather recliner | baby stroller | table saw | acoustic guitar | patio set | mini fridge
      questions: What is being sold? | Listing title | The item that the seller is offering
      called: item | title
      ask: What are you selling? | What's the item?
      say: I'm selling my <> | it's a <> | getting rid of our <>
      bits: for my <>
    asking_price:
      kind: money
      range: 30-900
      questions: What is the asking price? | List price | The price shown to buyers
      called: asking price | list price
      ask: What are you asking for it? | What price should I list?
      say: list it at <> | I'm asking <> | put <> on the tag
      bits: at <>
    floor_price:
      kind: money
      range: 10-600
      questions: What is the lowest offer the seller accepts? | Minimum price | Offers below this amount are declined
      called: minimum | bottom price
      ask: What's the lowest you'd take? | Any minimum for offers?
      say: I won't go below <> | lowest I'd take is <> | decline anything under <>
    condition:
      kind: choice
      choices:
        new: sealed | unopened
        like new: mint | barely touched
        used: worn but working | well-loved
        for parts: broken | dead
      questions: What condition is the item in? | Condition | How worn is the thing for sale?
      called: condition | shape
      ask: What shape is it in? | Condition?
      say: it's <> | mark the condition as <> | I'd call it <>
      hints:
        new: the tags are still on
        for parts: it won't even turn on
        used: it's got some scuffs but does the job
    will_ship:
      kind: boolean
      questions: Will the seller ship it? | Shipping offered | Whether the item can be mailed to a buyer
      called: shipping | mailing option
      ask: Are you willing to ship? | Can you mail it?
      "true": I can ship | happy to mail it | I'll box it up and send it anywhere
      "false": local pickup only | they have to come get it | I'm not mailing it
    zip:
      kind: postcode
      questions: What is the seller's ZIP code? | Postal code | Postcode where the item is located
      called: zip | postal code
      ask: What's your ZIP? | Postal code for the listing?
      say: my zip is <> | it's located in <> | postal code <>
    payments:
      kind: choice
      multiple: true
      choices:
        cash: paper money | bills
        Venmo: ""
        PayPal: ""
        check: cheque | bank draft
      questions: Which payment methods does the seller accept? | Accepted payments | Ways in which a buyer may pay
      called: payment methods | payment options
      ask: How can buyers pay? | Which payments do you take?
      say: I take <> | they can pay with <> | <> works for me
  dialogues:
    - |
      U: selling my <title|kayak>, <asking_price|$350> but id take <floor_price|$280>
      A: Condition?
      U: <condition=like new|took it out once, not a scratch>
      A: Shipping?
      U: <will_ship=false|its 12 feet long dude>
    - |
      U: I paid $1,200 for this <title|treadmill> in 2021. What should I ask?
      A: Similar ones go for about $400.
      U: Ouch. OK, go with that. >> asking_price=$400
      A: And your minimum?
      U: Same number, I'm firm. >> floor_price=$400
    - |
      U: um it's a <title|canon printer> <condition=for parts|doesn't work anymore> i'm in <zip|six oh six one four>
      A: How can buyers pay?
      U: <payments+cash|cash> or <payments+Venmo|venmo> no checks
    - |
      A: What's the lowest you'd accept for it?
      U: <floor_price=any|ill take any offer> i just want the <title|futon> gone
      A: And the list price?
      U: <asking_price|40 dollars>
      U: eh <asking_price|50 dollars>
    - |
      U: Listing a <title|Lego Millennium Falcon>, <condition=new|still shrink-wrapped>. <payments+PayPal|PayPal>, <payments+Venmo|Venmo> or <payments+cash|cash>. <will_ship=true|Will mail>.
      A: PayPal charges a 3% fee, just so you know.
      U: Drop <payments-PayPal|PayPal> then.
      A: Shipping would run about $38.
      U: Wow. <will_ship=false|Meetups only>.
    - |
      U: nothing under <floor_price|$90> for my <title|snowboard>
      A: Got it. Should I use 80302 from your profile?
      U: no i moved, <zip|97211>
      A: Updated. Asking price?
      U: gotta look up comps first. and <floor_price=none|clear the minimum> till i do
    - |
      U: can i list a <title|crib>? <condition=used|two kids slept in it, normal wear>
      A: Yes, if it hasn't been recalled. Most sellers take cash and Venmo.
      U: just the first one for me >> payments+cash
    - |
      U: My neighbor got $200 for his mower on here so I want <asking_price|$225> for my <title|snowblower>
      A: Snowblower, minimum offer $225?
      U: That's the sticker price. Minimum is <floor_price|$175>. ZIP <zip|55406>.
      A: How should buyers pay?
      U: <payments=any|However they like>
