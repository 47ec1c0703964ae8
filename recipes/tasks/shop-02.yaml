- task: office_catering
  about: Cater a lunch for a company
  open: I need to cater a work lunch | looking to feed our office | can I get a catering order going
  slots:
    company_name:
      kind: company
      questions: Which company is the lunch for? | Client business | The organization to be invoiced
      called: company | business name
      ask: What company is this for? | Who do we invoice?
      say: I'm with <> | bill it to <> | it's for the team at <>
      bits: for <>
    headcount:
      kind: integer
      range: 10-200
      questions: How many people are eating in total? | Total headcount | Number of meals overall
      called: headcount | total
      ask: How many people in all? | What's the headcount?
      say: we're <> people total | plan on <> altogether | the headcount is <>
      bits: for <> people
    vegetarian_count:
      kind: integer
      range: 1-25
      questions: How many meals are vegetarian? | Vegetarian meals | Number of guests who eat no meat
      called: vegetarian count | number of veggie meals
      ask: How many vegetarians? | How many meatless meals?
      say: we've got <> vegetarians | make <> of them meatless | <> people don't eat meat
      bits: with <> veggie meals
    menu:
      kind: choice
      choices:
        taco bar: Mexican spread | build-your-own burritos
        sandwiches: subs | deli platter | hoagies
        barbecue: brisket and ribs | smoked meats
        Mediterranean: falafel and hummus | Greek food
      questions: Which menu is ordered? | Menu package | The style of food to be served
      called: menu | food
      ask: Which menu? | What kind of food?
      say: let's do the <> | everybody voted for the <> | we want the <>
    sides:
      kind: choice
      multiple: true
      choices:
        salad: greens | tossed lettuce
        cookies: snickerdoodles | chocolate chip treats
        fruit: melon and berries | grapes
        soda: pop | soft drinks
        coffee: dark roast | java
      questions: Which sides and drinks are added? | Add-ons | Extras that come with the main menu
      called: sides | add-ons
      ask: Any sides or drinks? | Want to add anything?
      say: add <> | we'll need <> too | tack on some <>
      bits: with <>
    serve_at:
      kind: time
      questions: At what time is lunch served? | Serving time | When must the food be ready to eat?
      called: serving time | time
      ask: When do you want to eat? | What time should it be ready?
      say: we break at <> | have it ready at <> | people eat at <>
      bits: at <>
    need_utensils:
      kind: boolean
      questions: Are plates and utensils needed? | Include disposables | Whether the caterer brings plates, forks and napkins
      called: utensils | plates and forks
      ask: Need plates and utensils? | Should we bring forks and napkins?
      "true": bring plates and forks | we don't have anything to eat with | include napkins and all that
      "false": we have our own dishes | skip the plasticware | no utensils needed
  dialogues:
    - |
      U: Hi, Jen from <company_name|Brightline Legal>. <headcount|45> for lunch, <vegetarian_count|6> of those veg.
      A: Which menu?
      U: We did sandwiches the last three times and people are revolting. <menu=barbecue|Pulled pork and stuff>?
      A: Sure. Salad and cookies with that?
      U: Only the dessert >> sides+cookies
    - |
      U: <menu=taco bar|tacos> at <serve_at|11:45> pls
      A: How many vegetarians?
      U: no clue, ill send a poll. its <headcount|28> total
      A: Utensils?
      U: <need_utensils=true|yes def>
    - |
      A: How many are we feeding?
      U: about <headcount|sixty> we're on the fourteenth floor and uh we want <sides+coffee|coffee> and <sides+fruit|a fruit tray>
      A: Sixteen people, coffee and fruit.
      U: no <headcount|sixty> six zero
    - |
      U: changing our order: <sides+soda|cokes> and <sides+salad|side salads>, serve at <serve_at|1pm>
      A: Done. Plates and forks?
      U: <need_utensils=false|we're trying to go zero waste so no>
      U: which means no <sides-soda|cans of coke> either i guess
    - |
      U: What's the per head cost on Mediterranean vs barbecue?
      A: Mediterranean is $14, barbecue is $19.
      U: Finance will want the cheaper one. Invoice <company_name|Norcross Labs>. >> menu=Mediterranean
    - |
      U: <vegetarian_count|Twelve> veggie meals
      A: And the total?
      U: That's everyone, we're a yoga studio lol >> headcount=Twelve
      A: What time?
      U: <serve_at=any|We're flexible on that>
    - |
      U: lunch for <headcount|33>, <menu=sandwiches|boxed turkey clubs or whatever>, <vegetarian_count|2> no meat
      A: We can be set up at noon.
      U: all hands runs till then, make it <serve_at|12:20>
      A: Okay.
      U: oh both vegetarians are on PTO, <vegetarian_count=none|scratch that part>
    - |
      U: We'd like <sides+cookies|cookies>, <sides+fruit|fruit> and <sides+coffee|a coffee urn> with the <menu=Mediterranean|gyros>.
      A: That's $610 with the extras.
      U: Over budget. <sides=none|Cut all the extras>.
      A: Now $480.
      U: OK we can afford the <sides+coffee|coffee> back.

- task: jeans_order
  about: Buy a pair of jeans online
  open: I need new jeans | looking for some denim | help me find a pair of jeans
  slots:
    waist:
      kind: integer
      range: 24-44
      questions: What is the waist size? | Waist in inches | The measurement around the waist
      called: waist | waist size
      ask: What waist size? | What's your waist?
      say: I'm a <> waist | my waist is <> | I measure <> around the middle
      bits: in a <> waist
    inseam:
      kind: integer
      range: 26-38
      questions: What is the inseam? | Leg length in inches | How long should the legs be?
      called: inseam | length
      ask: And the inseam? | What length?
      say: my inseam is <> | I need a <> length | legs should be <> inches
      bits: with a <> inseam
    fit:
      kind: choice
      choices:
        skinny: skin-tight | super narrow
        straight: classic | regular-leg
        relaxed: baggy | loose | roomy
        bootcut: flared | kick-out
      questions: Which fit is wanted? | Cut | The silhouette of the jeans
      called: fit | cut
      ask: What fit do you like? | Which cut?
      say: I wear <> jeans | give me the <> ones | I like a <> fit
      bits: in a <> cut
      hints:
        relaxed: I need room to move in the thighs
        bootcut: they have to go over my cowboy boots
    colors:
      kind: choice
      multiple: true
      choices:
        black: jet | onyx
        dark blue: indigo | navy
        light blue: stonewash | faded denim
        gray: charcoal | slate
        white: ivory | off-white
      questions: Which colors are ordered? | Washes | The colors that the customer wants a pair in
      called: colors | washes
      ask: Which colors? | What washes do you want?
      say: I'll take a pair in <> | get me <> | I want them in <>
      bits: in <>
    stretch:
      kind: boolean
      questions: Should the denim have stretch? | Stretch fabric | Whether the fabric contains elastane
      called: stretch | stretchy fabric
      ask: Do you want stretch denim? | Would you like some give in the fabric?
      "true": I want them stretchy | they need some give | a little spandex is a must
      "false": no stretch | rigid denim only | pure cotton please
    promo:
      kind: code
      questions: What is the promo code? | Discount code | Coupon to apply at checkout
      called: promo code | coupon
      ask: Have a promo code? | Any coupon?
      say: use code <> | I have a coupon, <> | apply promo <>
      bits: with code <>
  dialogues:
    - |
      U: <waist|34>x<inseam|32>, <colors+black|black>
      A: Which fit?
      U: anything but skinny
      A: Straight is our bestseller.
      U: sold >> fit=straight
    - |
      U: im tall so <inseam|36> length, waist <waist|31>
      A: Stretch?
      U: <stretch=false|ew no>
      A: Colors?
      U: <colors+dark blue|deep indigo> and <colors+gray|grey>. code <promo|FALL25>
    - |
      A: What size are you after?
      U: i used to be a thirty but now the waist is more like <waist|thirty three>
      A: No problem. Any promo code?
      U: yeah <promo|d e n i m one five>
    - |
      U: Two pairs of <fit=relaxed|dad jeans, nice and loose>, one <colors+light blue|pale wash> and one <colors+white|white>.
      A: Great. Size?
      U: <waist|30> waist. Hmm, I have a toddler, <colors-white|white> is insane. <colors+black|Black> instead.
      A: And inseam?
      U: Same number as the waist >> inseam=30
    - |
      U: <fit=bootcut|flares>!! <stretch=true|comfy stretchy ones>, code <promo|VIP40X>
      A: That code expired on the 1st.
      U: boo ok <promo=none|remove it>
      A: I can apply HELLO10 for 10% off.
      U: yes pls >> promo=HELLO10
    - |
      U: do your jeans run small? my brother's a 36 and couldnt button them
      A: A little. We suggest going up one size.
      U: good to know thx
    - |
      U: Waist <waist|29>. <inseam=any|Length doesn't matter>, I hem everything myself.
      A: In 29 we have a 28 or 30 length, in black or gray.
      U: Like I said either length. Both colors please. >> colors+black; colors+gray
    - |
      U: get me the <fit=skinny|tightest ones you have>, <waist|27> waist <inseam|29> leg
      A: 29 waist, 27 leg, skinny.
      U: u flipped them >> waist=27; inseam=29
      A: Fixed. Stretch or rigid?
      U: <stretch=any|either>

- task: laptop_warranty
  about: Request a warranty repair for a gadget
  open: I think my device is still under warranty | need to get something fixed under warranty | my gadget died and I want it repaired
  slots:
    product:
      kind: text
      examples: ThinkPad X1 | Galaxy tablet | soundbar | robot vacuum | Pixel 8 | gaming monitor | espresso machine | wireless earbuds | air fryer
      questions: Which product is faulty? | Product name | The device that needs a repair
      called: product | device
      ask: Which product is it? | What device are we talking about?
      say: it's my <> | the <> I bought from you is acting up | I own a <>
      bits: for my <>
    serialNumber:
      kind: code
      questions: What is the serial number? | Serial | The identifier printed on the device
      called: serial number | serial
      ask: What's the serial number? | Can you read me the serial off the label?
      say: the serial is <> | the sticker on the back says <> | S/N <>
    fault:
      kind: text
      examples: won't charge | screen flickers | keeps restarting | makes a grinding noise | no sound | overheats | drops wifi | leaks water | buttons stick
      questions: What is wrong with the device? | Fault description | The symptom in the customer's words
      called: problem | fault
      ask: What's it doing? | Describe the problem.
      say: the problem is <> | put down <> as the fault | the symptom is <>
    purchasedOn:
      kind: past_date
      questions: When was it bought? | Purchase date | The date on the receipt
      called: purchase date | receipt date
      ask: When did you buy it? | What's the date on the receipt?
      say: I bought it on <> | the receipt is dated <> | got it on <>
    failedOn:
      kind: past_date
      questions: When did the fault begin? | Failure date | The day the problem first appeared
      called: failure date | day it broke
      ask: When did this start? | When did it stop working?
      say: it broke on <> | the trouble started on <> | first noticed it on <>
    dropped:
      kind: boolean
      questions: Has the device been dropped? | Physical damage | Whether it suffered a fall or impact
      called: drop damage | impact damage
      ask: Has it been dropped? | Did it take any falls?
      "true": I did drop it | it fell off the counter | my kid knocked it on the floor
      "false": it's never been dropped | no falls or anything | I've babied this thing
    serviceMethod:
      kind: choice
      choices:
        mail-in: shipping label | send-away
        in-store: walk-in | drop-off at the shop
        on-site: house call | technician visit
      questions: How will it be serviced? | Service method | The way the device gets to a technician
      called: service option | repair method
      ask: Mail it, bring it in, or have a tech come out? | How would you like it serviced?
      say: I'll do the <> option | set up the <> thing | <> service is easiest
      hints:
        on-site: it's way too heavy to move so someone has to come here
        in-store: I'll swing by the mall with it
  dialogues:
    - |
      U: my <product|Kindle> <fault|freezes on the logo>. started <failedOn|tuesday>
      A: When did you buy it?
      U: <purchasedOn|june 2>
      A: Has it been dropped?
      U: <dropped=false|no>
      U: ok <dropped=true|once>. onto carpet!!
    - |
      A: Please read me the serial number.
      U: <serialNumber|k x four four nine b two>
      A: Thanks. That's a Vizio TV, right?
      U: that's the one it <fault|has a green line down the middle> >> product=Vizio TV
      A: How would you like it serviced?
      U: it's seventy five inches <serviceMethod=on-site|you guys need to come to me>
    - |
      U: Bought a <product|Ninja blender> on <purchasedOn|March 14> and it died the very same day. >> failedOn=March 14
      A: Sorry! What happens?
      U: It <fault|smells like burning>.
    - |
      U: how long is the warranty on headphones
      A: One year, or three with the care plan.
      U: cool. my old ones broke in april so im shopping around
    - |
      U: serial <serialNumber|7HG22Q>, <fault|dead trackpad>
      A: I can send a mail-in label, or you can visit our store.
      U: how longs the mail one take
      A: About two weeks.
      U: oof. other one then >> serviceMethod=in-store
    - |
      U: It quit on <failedOn|the 9th>. I've only had it since <purchasedOn|August 20th>. It's a <product|Dyson fan> and <dropped=false|it has never left the shelf>.
      A: Is the serial DY8841K, from your account?
      U: No, that's my vacuum. This one's <serialNumber|DF1093M>.
    - |
      U: <product|ps5 controller>, <fault|stick drift>
      A: Which service method?
      U: <serviceMethod=any|dont care which>
      A: Purchase date?
      U: <purchasedOn|jan 5>
      U: wait thats when i got the console. <purchasedOn=none|ignore that date>, ill dig up the receipt
    - |
      U: Need to <serviceMethod=mail-in|ship you> my <product|Garmin watch>.
      A: What's wrong, and when did it start?
      U: <fault|Battery drains in an hour>, since <failedOn|last Sunday>. Serial's <serialNumber|G55T01>, sorry, <serialNumber|G55T07>.

- task: custom_tshirts
  about: Order screen-printed shirts
  open: I need shirts printed | we want custom tees | can you do a batch of shirts for us
  slots:
    qty:
      kind: integer
      range: 12-500
      questions: How many shirts are ordered? | Quantity | Size of the print run
      called: quantity | shirt count
      ask: How many shirts? | What quantity?
      say: we need <> shirts | print <> of them | make it a run of <>
      bits: for <> people
    shirt_color:
      kind: choice
      choices:
        black: jet | pitch-dark
        white: snow | blank bright
        red: crimson | scarlet
        blue: navy | royal
        yellow: gold | mustard
      questions: What color are the shirts? | Garment color | The color of the fabric
      called: shirt color | fabric color
      ask: What color shirts? | Which fabric color?
      say: the shirts should be <> | use <> tees | <> fabric please
      bits: on <> tees
    ink_color:
      kind: choice
      choices:
        black: jet | pitch-dark
        white: snow | chalk
        red: crimson | cherry
        blue: navy | cobalt
        yellow: gold | lemon
      questions: What color is the print? | Ink color | The color of the lettering
      called: ink color | print color
      ask: What ink color? | And the lettering color?
      say: print it in <> ink | <> lettering | the logo should be <>
      bits: with <> ink
    slogan:
      kind: text
      examples: Team Awesome | Miller Family Reunion | Bride Squad | Run for Rosa | Staff | Camp Pinecrest | Go Wildcats | I Survived Tax Season | Volunteer
      questions: What text goes on the shirts? | Printed wording | The slogan to print
      called: wording | slogan
      ask: What should they say? | What's the wording?
      say: they should say <> | print the words <> | our slogan is <>
      bits: that say <>
    placements:
      kind: choice
      multiple: true
      choices:
        front: chest
        back: rear | shoulder blades
        sleeve: arm | bicep
        collar: neckline | neck tag
      questions: Where on the shirt is it printed? | Print locations | The areas that carry the design
      called: print locations | placements
      ask: Where should the print go? | Which locations?
      say: put it on the <> | I want a print on the <> | do the <>
      bits: on the <>
    proof_email:
      kind: email
      questions: Where is the proof sent? | Email for the mockup | The customer's email address
      called: email | proof address
      ask: Where should I email the proof? | What's your email?
      say: send the mockup to <> | my email is <> | proofs go to <>
    rush:
      kind: boolean
      questions: Is it a rush order? | Rush production | Whether the customer pays for faster turnaround
      called: rush | rush service
      ask: Do you need it rushed? | Want rush production?
      "true": rush it | we need these like yesterday | I'll pay extra for speed
      "false": no rush | normal turnaround is fine | we've got plenty of time
  dialogues:
    - |
      U: <qty|24> shirts, <ink_color=white|white> on <shirt_color=red|red>, saying <slogan|Pitches Be Crazy>
      A: Ha. Where should it go?
      U: <placements+front|across the chest>
      A: The back is only $2 more.
      U: eh sure >> placements+back
    - |
      A: What can we print for you?
      U: <shirt_color=blue|navy> shirts for our church like <qty|a hundred and fifty>
      A: Where do I send the proof?
      U: <proof_email|pastor dan at example dot org> and <rush=false|take your time> it's not till june
    - |
      U: <ink_color=yellow|Gold> letters please, on the <placements+back|back> and <placements+sleeve|left arm>.
      A: Gold shirts, back and sleeve.
      U: The letters are gold. The shirts are <shirt_color=black|black>.
      A: Sorry! Rush?
      U: <rush=true|Yes, the tournament's in 4 days>.
    - |
      U: whats the price break, 50 or 100?
      A: It drops to $7 each at 72.
      U: ok ill do that many >> qty=72
      A: Shirt color?
      U: <shirt_color=any|whatevers in stock>
    - |
      U: Text is <slogan|Grandpa's Crew>, <rush=true|expedited>, proof to <proof_email|lmoss@example.com>
      A: Rush adds $85.
      U: Oh. <rush=false|Standard then>. And use <proof_email|lena.moss@example.net>, the other one's work.
    - |
      U: print on <placements+front|front>, <placements+back|back> and <placements+collar|inside the neck>
      A: Three locations makes it $16 a shirt.
      U: too much. front only >> placements-back; placements-collar
      A: Wording?
      U: <slogan|Dead Battery Club>
      U: hmm band is fighting about the name again. <slogan=none|wipe that> for now
    - |
      U: Last year we got 80 yellow ones and had a pile left over. <qty|55> this time, and not yellow.
      A: How about white with blue ink?
      U: White's good. Ink in <ink_color=red|cherry> though. >> shirt_color=white
    - |
      U: i want a tone on tone look, <shirt_color=black|black> tee
      A: So the ink would match the shirt?
      U: exactly >> ink_color=black
      A: How many?
      U: <qty|36>

- task: wedding_venue
  about: Enquire about a wedding venue
  open: we just got engaged and need a venue | I'm looking for a place to get married | checking on wedding availability
  slots:
    wedding_date:
      kind: date
      questions: What is the preferred wedding date? | First-choice date | The day the couple hopes to marry
      called: wedding date | first choice
      ask: What date are you hoping for? | When's the big day?
      say: we want to get married on <> | our dream date is <> | the wedding's on <>
      bits: on <>
    backup_date:
      kind: date
      questions: What is the backup date? | Second-choice date | The fallback if the first date is taken
      called: backup date | fallback
      ask: Do you have a backup date? | And if that's taken?
      say: our backup is <> | failing that we could do <> | plan B is <>
    guests:
      kind: integer
      range: 20-350
      questions: How many guests are expected? | Guest count | Size of the wedding
      called: guest count | number of guests
      ask: How many guests? | How big is the guest list?
      say: we're inviting <> | about <> guests | the list is at <> people
      bits: for <> guests
    setting:
      kind: choice
      choices:
        barn: farmhouse | rustic
        ballroom: grand hall | black-tie hotel
        beach: oceanfront | seaside
        vineyard: winery | wine country
        garden: botanical | flower-filled
      questions: What kind of setting is wanted? | Venue style | The type of place for the wedding
      called: setting | venue style
      ask: What kind of setting? | What style of venue?
      say: we're picturing a <> wedding | something <> style | we love the <> look
      hints:
        beach: I want sand between my toes
        ballroom: think chandeliers and marble
        barn: hay bales and mason jars, that's us
    city:
      kind: city
      questions: In which city is the wedding? | Location | The town near which the venue should be
      called: city | location
      ask: Which city? | Where are you looking?
      say: somewhere around <> | we want it in <> | search near <>
      bits: near <>
    services:
      kind: choice
      multiple: true
      choices:
        catering: dinner service | food
        open bar: unlimited drinks | hosted booze
        DJ: someone spinning music
        officiant: minister | celebrant
        lodging: guest rooms | overnight stays
      questions: Which services must the venue provide? | Included services | What the couple wants in the package
      called: services | package items
      ask: What should the package include? | Any services you need from the venue?
      say: we need <> included | the package should have <> | add <>
      bits: with <>
    max_budget:
      kind: money
      range: 3000-40000
      questions: What is the venue budget? | Maximum spend | The most the couple will pay
      called: budget | spending cap
      ask: What's your budget? | How much can you spend on the venue?
      say: we've saved <> for it | our cap is <> | can't go past <>
      bits: under <>
  dialogues:
    - |
      U: omg hi. engaged 2 weeks!! thinking <wedding_date|june 12>, or <backup_date|june 26> if thats gone
      A: Congratulations! Where?
      U: we live in Chicago but want it in <city|Traverse City>, <setting=vineyard|among the grapevines>
    - |
      A: How many guests are you expecting?
      U: My mother says 200. It's going to be <guests|120>.
      A: Understood. Services?
      U: <services+catering|The meal> and an <services+open bar|open bar>. No DJ, his cousin has a band.
      A: Need an officiant?
      U: Oh, we do, actually. >> services+officiant
    - |
      U: we have <max_budget|twelve thousand dollars> and want <wedding_date|october fourth> in <city|savannah>
      A: October 4 is booked. I have October 18 or November 1.
      U: okay the first one and keep the other as our fallback >> wedding_date=October 18; backup_date=November 1
    - |
      U: <setting=any|Not picky about style>. <guests|75> people, needs <services+lodging|rooms for out-of-towners>.
      A: Budget?
      U: Still talking to the parents about that.
    - |
      U: <setting=beach|by the ocean> near <city|San Diego>, <max_budget|$9,000>
      A: Nothing on the water at that price. A garden venue would fit.
      U: no id rather pay more. <max_budget|$14,000>
    - |
      U: Put us down for <wedding_date|May 8>, alternate <backup_date|May 15>.
      A: Done.
      U: Just learned my sister's due around the 15th. <backup_date=none|No alternate>, it's the 8th or nothing.
    - |
      U: need <services+DJ|a dj>, <services+open bar|free flowing drinks>, <services+catering|food>, the works. <guests|180> guests
      A: That comes to around $31,000.
      U: LOL. ok people can buy their own <services-open bar|drinks>, and trim to <guests|140>
    - |
      U: My friend got married in your barn on Sept 9 and it was gorgeous
      A: Thank you! Would you like that setting too?
      U: yes exactly that >> setting=barn
      A: Date?
      U: <wedding_date=any|we'll take any day you have>

- task: gift_card
  about: Send a digital gift card
  open: I want to buy a gift card | can I send someone an e-gift card | need a last minute present
  slots:
    amount:
      kind: money
      range: 10-300
      questions: How much is on the gift card? | Card value | The amount to load
      called: amount | value
      ask: For how much? | What amount?
      say: put <> on it | load it with <> | make it worth <>
      bits: for <>
    to_email:
      kind: email
      questions: What is the recipient's email? | Delivery email | The address that gets the gift card
      called: recipient's email | delivery address
      ask: What's their email? | Where should the card go?
      say: her email is <> | send the card to <> | he'll get it at <>
      bits: to <>
    receipt_email:
      kind: email
      questions: Where does the receipt go? | Buyer's email | The purchaser's own address
      called: receipt email | billing email
      ask: And your email for the receipt? | Where do I send your receipt?
      say: my own email is <> | receipt to <> | send my confirmation to <>
    to_first_name:
      kind: first_name
      questions: What is the recipient's first name? | Name on the card | Who is the gift for?
      called: name | recipient's name
      ask: Who's it for? | What's their first name?
      say: it's for <> | address it to <> | my friend's name is <>
      bits: for <>
    design:
      kind: choice
      choices:
        birthday: balloons and candles | b-day
        thank you: appreciation | gratitude
        holiday: Christmas | snowy festive
        new baby: newborn | stork
        plain: simple | no-theme
      questions: Which design is used? | Card artwork | The occasion shown on the card
      called: design | theme
      ask: Which design? | What's the occasion?
      say: use the <> design | the <> one is cute | go with the <> theme
      hints:
        birthday: he's turning forty
        new baby: they just had twins
        thank you: I owe her for watching my cat
    send_on:
      kind: date
      questions: When is the card sent? | Send date | The day on which the email goes out
      called: send date | delivery date
      ask: When should it go out? | What day should we send it?
      say: schedule it for <> | have it arrive on <> | don't send till <>
      bits: on <>
  dialogues:
    - |
      U: <amount|$25> for my nephew <to_first_name|Eli>, <design=birthday|he turns 13> on the 20th
      A: Should I send it on the 20th?
      U: yep >> send_on=the 20th
      A: His email?
      U: <to_email|eli.b@example.com>
    - |
      A: Where should the card go?
      U: send it to me i'll print it out <to_email|j ward at example dot net>
      A: And the receipt?
      U: same place >> receipt_email=j ward at example dot net
    - |
      U: Receipt to <receipt_email|ops@example.org>, card to <to_email|marisol@example.com>. <amount|One hundred dollars>.
      A: Design?
      U: <design=thank you|Something that shows we're grateful>, she stayed late all month.
    - |
      U: gift card for <to_first_name|Kathryn>
      A: For Catherine. Amount?
      U: its <to_first_name|Kathryn> w a K. she gave me $50 last yr so <amount|$55> lol
    - |
      U: do gift cards expire? i have one from 2019 with like $12
      A: They never expire.
      U: sweet
    - |
      U: <amount|40 bucks>, send <send_on|Monday>, <design=holiday|the Santa one>
      A: Scheduled for Monday.
      U: oh they dont celebrate. <design=none|no theme picked yet>, lemme look again. and <send_on|Tuesday>
      A: There's plain or thank you.
      U: first >> design=plain
    - |
      U: My coworker <to_first_name|Anjali> <design=new baby|just gave birth>!
      A: Lovely. We have $25, $50 or $100 cards.
      U: The biggest, we all chipped in. <send_on=any|No preference on when it goes>. >> amount=$100
    - |
      U: card goes to <to_email|bigrob@example.com>
      A: Is the receipt going there too?
      U: NO its a surprise how much i paid lol. <receipt_email|tina_k@example.com>
      A: Design?
      U: <design=any|u pick>
