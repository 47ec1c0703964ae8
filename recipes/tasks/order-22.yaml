- task: overnight_oats_jars
  about: Order jars of overnight oats
  open: I'd like to order some breakfast jars | can I get overnight oats for the week | I want to order oat pots
  slots:
    milk:
      kind: choice
      choices:
        dairy: cow's | whole
        almond: nut
        soy: soya
        coconut: coco
      questions: Which milk are the oats soaked in? | Milk
      called: milk
      ask: Which milk? | Dairy, almond, soy or coconut?
      say: soak them in <> milk | use <> milk
      bits: with <> milk
    toppings:
      kind: text
      multiple: true
      examples: blueberries | peanut butter | banana | cacao nibs | grated apple | pecans | raspberries | pumpkin seeds | dried apricots
      questions: Which toppings go in the jars? | Toppings
      called: toppings
      ask: Which toppings? | What would you like on top?
      say: top them with <> | add <>
    sweetener:
      kind: choice
      choices:
        honey: runny honey
        maple: maple syrup
        dates: date paste | date syrup
      questions: Which sweetener is used? | Sweetener
      called: sweetener
      ask: Honey, maple or dates? | Which sweetener?
      say: sweeten them with <> | use <> for sweetness
    jars:
      kind: integer
      range: 2-20
      questions: How many jars are ordered? | Number of jars
      called: number of jars
      ask: How many jars? | How many?
      say: I need <> jars | send <> pots
    day:
      kind: date
      questions: On which day are they delivered? | Delivery day
      called: delivery day
      ask: Which day? | When shall we deliver?
      say: deliver on <> | bring them <>
    address:
      kind: address
      questions: Where are they delivered? | Address
      called: address
      ask: What's the address? | Where to?
      say: I live at <> | send them to <>
    protein:
      kind: boolean
      questions: Is protein powder added? | Protein boost
      called: protein boost
      ask: Would you like added protein? | Add a scoop of protein?
      "true": stir in some protein powder | I'm bulking, so add the whey
      "false": no powders for me | leave out the protein
  dialogues:
    - |
      U: I'd like <jars|five> jars, one for each workday, delivered on <day|Sunday>.
      A: Which milk?
      U: <milk=almond|Almond>.
      A: Which toppings?
      U: <toppings+|Blueberries>, <toppings+|banana> and <toppings+|pecans>.
      A: Banana goes brown by the third day. Grated apple keeps better.
      U: Then apple instead, please. >> toppings-banana; toppings+Grated apple
      A: Honey, maple or dates?
      U: The middle one. >> sweetener=maple
      A: Would you like added protein?
      U: <protein=false|No, it always tastes chalky.>
      A: And the address?
      U: <address|14 Beacon Hill>.
    - |
      U: <jars|10> jars <milk=dairy|whole milk> <toppings+|pb> <protein=true|+whey> <day|mon> <address|220 Front St>
      A: Sweetener?
      U: <sweetener=honey|honey>
    - |
      U: I'm vegan and allergic to nuts. Which milks would work?
      A: Soy or coconut.
      U: I'll have the first. Anything but honey to sweeten it. >> milk=soy
    - |
      U: um <toppings+|raspberries> <toppings+|white chocolate> and <toppings+|cookie crumbs>
      A: How many jars?
      U: <jars|six> no <jars|seven>
      A: Which milk?
      U: <milk=coconut|coconut> and okay that's basically dessert just do raspberries >> toppings-white chocolate; toppings-cookie crumbs
      A: Which day?
      U: <day|tomorrow>
      A: Anything else?
      U: life's short put the <toppings+|white chocolate> back
    - |
      A: Four jars with soy milk and cacao nibs, on Tuesday.
      U: <day|Wednesday>, please. The rest is right. >> jars=Four; milk=soy; toppings+cacao nibs
    - |
      U: I want <milk=dairy|normal milk from cow>, and sweet <sweetener=honey|from the bees>.
      A: Would you like figs or walnuts?
      U: Both is nice. >> toppings+figs; toppings+walnuts
    - |
      U: Please send <jars|eight> jars with <toppings+|mango> and <toppings+|chia>.
      A: Which milk?
      U: The address is <address|5 Dover Court>.
      A: Thanks. And the milk?
      U: <milk=any|I have no preference.>
      A: Twelve jars would cost only £4 more.
      U: They'd go off. I'll stay as I am.
      A: Which sweetener?
      U: <sweetener=dates|Date syrup>, please.
    - |
      U: I've had a vending machine Twix for breakfast 40 days running and my wife found out, so <jars|5> jars, <toppings=any|any toppings>, starting <day|Thursday>
      A: Add a scoop of protein?
      U: <protein=true|sure, that'll impress her>
    - |
      U: oats x<jars|3>
      A: Milk?
      U: <milk=soy|soya>
      A: Toppings?
      U: <toppings+|cherries> <toppings+|almonds>
      A: Sweetener?
      U: <sweetener=maple|maple>
      A: That's $21.
      U: <toppings=none|no toppings> ill add my own
    - |
      U: How long would they keep if I ordered a lot?
      A: Five days in the fridge.
      U: I see. Thanks.
    - |
      U: Please sweeten them with <sweetener=honey|honey>.
      A: Will do.
      U: Oh, the baby will be having some, so <sweetener=none|take that off>.
    - |
      A: Shall we deliver to 31 Ash Grove again?
      U: yep, <day|the 9th> >> address=31 Ash Grove

- task: bookcase_finder
  about: Choose a bookcase
  open: I'm looking for a bookcase | I need more shelves | can you help me find a shelving unit
  slots:
    style:
      kind: choice
      choices:
        freestanding: upright | floor-standing
        ladder: leaning
        cube: cubby | grid
        wall-mounted: floating | hanging
      questions: Which style of bookcase is wanted? | Style
      called: style
      ask: Which style? | Freestanding, ladder, cube or wall-mounted?
      say: I like the <> kind | show me <> ones
      hints:
        wall-mounted: it should be screwed to the wall and off the floor
    finishes:
      kind: text
      multiple: true
      examples: white | oak | black metal | walnut | pine | birch | bamboo | dark green
      questions: Which finishes are acceptable? | Finishes
      called: finishes
      ask: Which finishes? | What colour or wood?
      say: I'd like it in <> | <> would match
      bits: in <>
    shelves:
      kind: integer
      range: 2-8
      questions: How many shelves should it have? | Number of shelves
      called: number of shelves
      ask: How many shelves? | How many shelves do you need?
      say: it needs <> shelves | <> tiers
    min_width:
      kind: integer
      range: 30-80
      questions: What is the minimum width, in cm? | Minimum width
      called: minimum width
      ask: At least how wide? | What's the minimum width?
      say: at least <> cm wide | no narrower than <> cm
    max_width:
      kind: integer
      range: 85-240
      questions: What is the maximum width, in cm? | Maximum width
      called: maximum width
      ask: At most how wide? | What's the maximum width?
      say: at most <> cm wide | no wider than <> cm
    extras:
      kind: choice
      multiple: true
      choices:
        glass doors: glazed fronts | dust doors
        baskets: storage bins | woven boxes
        lighting: spotlights | LED strips
        bookends: book stops
        wall anchor: anti-tip kit | safety strap
      questions: Which extras are added? | Extras
      called: extras
      ask: Any extras? | Would you like to add anything?
      say: add the <> | I'd like the <> too
    preassembled:
      kind: boolean
      questions: Should it arrive assembled? | Pre-assembled
      called: assembly
      ask: Should it arrive assembled? | Would you like it pre-built?
      "true": I can't face another flat-pack | send it ready-built
      "false": flat-pack is fine | I'll put it together
    budget:
      kind: money
      range: 40-900
      questions: What is the budget? | Maximum price
      called: budget
      ask: What's your budget? | How much can you spend?
      say: up to <> | I can spend <>
  dialogues:
    - |
      U: I have about 300 books on the floor and need a <style=freestanding|floor-standing> bookcase.
      A: How wide?
      U: Between <min_width|80> and <max_width|110> cm.
      A: For 300 books, I'd suggest seven shelves.
      U: The ceiling is low, so <shelves|six>.
      A: Which finishes?
      U: <finishes+|Oak> or <finishes+|walnut>. Not white.
      A: Any extras?
      U: <extras+wall anchor|Something to stop it tipping over>, as we have a toddler, and <extras+glass doors|glass doors>.
      A: Should it arrive assembled?
      U: <preassembled=true|Yes, please.> On reflection, <extras-glass doors|glass and toddlers don't mix, so leave those off>.
    - |
      U: <style=cube|cube> unit <finishes+|white> max <max_width|150>cm w <extras+baskets|bins> <budget|$120>
      A: Pre-built?
      U: <preassembled=false|flatpack ok>
    - |
      U: Would floating shelves hold vinyl records?
      A: Not safely. A cube unit is ideal for those.
      U: Then I'll go with that. >> style=cube
    - |
      U: i want <style=ladder|one of those ones that leans on the wall> in <finishes+|black> <finishes+|bamboo> or <finishes+|pine>
      A: How many shelves?
      U: <shelves|four> no <shelves|five>
      A: Any extras?
      U: <extras+lighting|little lights> and <extras+bookends|bookends>
      A: Here are 18.
      U: just the bamboo ones >> finishes-black; finishes-pine
      A: Only one, at $260.
      U: oof my max is <budget|a hundred and fifty dollars> add <finishes+|pine> back
    - |
      A: A birch bookcase with three shelves, 40 to 90 cm wide.
      U: At least <min_width|60> cm, please. The rest is right. >> finishes+birch; shelves=three; max_width=90
    - |
      U: I need shelf <style=wall-mounted|that is fixed on wall, not touching floor>. Colour <finishes=any|no matter>.
      A: Would you like bookends and lighting?
      U: Only first one. >> extras+bookends
    - |
      U: I'd like <extras+baskets|baskets>, <extras+lighting|spotlights> and <extras+glass doors|glazed fronts>.
      A: On which style?
      U: My budget is <budget|£250>.
      A: Noted. And the style?
      U: <style=any|Any style.>
      A: The extras alone come to £190.
      U: <extras=none|Remove them all>, then.
      A: Which finishes?
      U: <finishes+|Dark green>, if you have it.
    - |
      U: last flat-pack took 9 hours and I had 4 screws left over which haunts me, so <preassembled=true|built by someone else>, <finishes+|walnut>, up to <budget|€400>
      A: Shall I add a wall anchor? It's free.
      U: given my history yes >> extras+wall anchor
    - |
      U: bookcase
      A: Style?
      U: <style=freestanding|upright>
      A: Width?
      U: <min_width|50>-<max_width|70>
      A: Finish?
      U: <finishes+|grey>
      A: None in grey. Black?
      U: fine >> finishes-grey; finishes+Black
    - |
      U: If it came assembled, would it fit up a spiral staircase?
      A: Probably not.
      U: Then <preassembled=false|I'll build it upstairs myself>.
    - |
      U: It can't be wider than <max_width|100> cm.
      A: Noted.
      U: We've decided to use the other wall, so <max_width=none|drop that limit>.
    - |
      A: At most how wide?
      U: <max_width|76>, its an alcove
      A: And at least?
      U: same, want it snug >> min_width=76

- task: language_app_plan
  about: Choose a language app subscription
  open: I'd like to subscribe to the language app | I want to learn a language | can I upgrade to a paid plan
  slots:
    languages:
      kind: text
      multiple: true
      examples: Spanish | Japanese | French | Korean | Welsh | Arabic | Italian | Swedish | Mandarin | Greek
      questions: Which languages does the user want to learn? | Courses
      called: languages | courses
      ask: Which languages would you like to learn? | Which courses?
      say: I want to learn <> | add the <> course
      bits: for <>
    plan:
      kind: choice
      choices:
        monthly: month-to-month | rolling
        annual: yearly | twelve-month
        lifetime: forever | one-payment
      questions: Which plan is wanted? | Plan
      called: plan
      ask: Monthly, annual or lifetime? | Which plan?
      say: I'll take the <> plan | put me on the <> one
      hints:
        lifetime: I want to pay once and never again
    add_ons:
      kind: choice
      multiple: true
      choices:
        live classes: group lessons | video classes
        offline mode: downloads | no-internet access
        pronunciation coach: accent feedback | speech checker
        exam prep: test practice | mock exams
        podcasts: audio episodes | listening shows
      questions: Which add-ons are included? | Add-ons
      called: add-ons
      ask: Any add-ons? | Would you like any extras?
      say: add the <> | I'd like the <>
      hints:
        offline mode: I need it to work with no signal
    minutes:
      kind: integer
      range: 5-60
      questions: What is the daily goal, in minutes? | Daily goal
      called: daily goal
      ask: How many minutes a day? | What's your daily goal?
      say: I can do <> minutes a day | set my goal to <> minutes
    learners:
      kind: integer
      range: 1-6
      questions: How many learners share the plan? | Learners
      called: number of learners
      ask: How many learners? | How many people will use it?
      say: <> of us will use it | it's for <> learners
    start:
      kind: date
      questions: When does the plan start? | Start date
      called: start date
      ask: When should it start? | From when?
      say: start it on <> | begin on <>
    reminders:
      kind: boolean
      questions: Are daily reminders wanted? | Reminders
      called: reminders
      ask: Would you like daily reminders? | Shall we remind you each day?
      "true": nag me every day | I'll forget unless you ping me
      "false": no notifications | don't pester me
  dialogues:
    - |
      U: I already speak French, and I'd like to learn <languages+|Italian> before our trip in October.
      A: How many people will use it?
      U: My partner and me, so <learners|two>.
      A: Monthly is £12, and annual works out at £6 a month.
      U: The better value one. >> plan=annual
      A: Any add-ons?
      U: <add_ons+offline mode|I'll be using it on the Tube, with no signal.> And the <add_ons+live classes|live classes>.
      A: How many minutes a day?
      U: <minutes|Fifteen>.
      A: Would you like daily reminders?
      U: <reminders=true|I'd never do it otherwise.> Could I have the <add_ons+podcasts|podcasts> instead of the <add_ons-live classes|classes>? I'm too shy.
    - |
      U: <languages+|korean> + <languages+|japanese> <plan=lifetime|lifetime> <minutes|30> min/day <reminders=false|no notifs>
      A: Start today?
      U: ya >> start=today
    - |
      U: Is Dutch easier than German?
      A: A little, for English speakers.
      U: Interesting. It's <languages+|Danish> that I need, though.
    - |
      U: so i want to do <languages+|spanish> <languages+|portuguese> and <languages+|russian>
      A: How many minutes a day?
      U: <minutes|ten>
      A: That's very little for three languages.
      U: yeah fair just spanish >> languages-portuguese; languages-russian
      A: Which plan?
      U: <plan=monthly|month by month> in case i give up
      A: Anything else?
      U: my girlfriend's brazilian i'd better put <languages+|portuguese> back and make it <minutes|twenty> minutes
    - |
      A: The annual plan for Greek, for three learners, starting on May 1.
      U: For <learners|four>, please. The rest is right. >> plan=annual; languages+Greek; start=May 1
    - |
      U: I need <languages+|English> for pass the IELTS.
      A: Would exam prep and the pronunciation coach help?
      U: Yes, I need the both. >> add_ons+exam prep; add_ons+pronunciation coach
    - |
      U: I'd like <languages+|Arabic>, with <add_ons+live classes|group lessons> and <add_ons+podcasts|podcasts>.
      A: Which plan?
      U: Please start it on <start|Monday>.
      A: Will do. And the plan?
      U: <plan=annual|Yearly>.
      A: With the add-ons, that's $240.
      U: <add_ons=none|Take the add-ons off>, please.
      A: Now it's $84. How many minutes a day?
      U: <minutes=any|Whatever the default is; I don't mind.>
    - |
      U: had a 412 day streak on the owl app and can only say "the bear drinks milk", so <languages+|Swedish>, properly this time, and <reminders=false|I never want to be guilt-tripped by a notification again>
      A: Understood. Would you like live classes?
      U: are they in the evening
    - |
      U: <languages+|welsh>
      A: Plan?
      U: <plan=monthly|rolling>
      A: Learners?
      U: <learners|1>
      A: Add-ons?
      U: <add_ons+pronunciation coach|accent thing>
      A: That isn't available for Welsh. Podcasts instead?
      U: ok >> add_ons-pronunciation coach; add_ons+podcasts
    - |
      U: If I bought lifetime, would it include future languages?
      A: Yes, all of them.
      U: Tempting. Let me sleep on it.
    - |
      U: Start <languages+|Hindi> on <start|January 1>, please.
      A: Done.
      U: I know what happens to my resolutions. <start=none|Remove the date> for now.
    - |
      A: Shall we remind you each day?
      U: <reminders=true|yes pls>. <minutes|5> mins, no <minutes|10>

- task: party_bag_fillers
  about: Order filled party bags
  open: I'd like to order party bags | I need goodie bags for a party | can you make up some favour bags
  slots:
    bags:
      kind: integer
      range: 4-40
      questions: How many bags are ordered? | Number of bags
      called: number of bags
      ask: How many bags? | How many do you need?
      say: I need <> bags | make up <> of them
    fillers:
      kind: text
      multiple: true
      examples: bubbles | stickers | bouncy balls | crayons | temporary tattoos | slime | whistles | yo-yos | seed packets | mini puzzles
      questions: Which toys go in each bag? | Fillers
      called: fillers | toys
      ask: What should go in them? | Which toys?
      say: put in some <> | include <>
      bits: with <>
    sweets:
      kind: choice
      multiple: true
      choices:
        lollipops: lollies | suckers
        chocolate coins: gold coins | chocolate money
        gummies: jelly sweets | gummy bears
        marshmallows: mallows
        raisins: dried fruit boxes
      questions: Which sweets go in each bag? | Sweets
      called: sweets
      ask: Any sweets? | Which sweets?
      say: add <> | for sweets I'd like <>
    bag_type:
      kind: choice
      choices:
        paper: kraft | recyclable
        cotton: cloth | drawstring fabric
        clear: cellophane | see-through
      questions: Which kind of bag is used? | Bag type
      called: bag type
      ask: Paper, cotton or clear bags? | Which kind of bag?
      say: use the <> bags | I'd like <> ones
    per_bag:
      kind: money
      range: 2-15
      questions: What is the most that each bag may cost? | Budget per bag
      called: budget per bag
      ask: How much per bag? | What's your budget for each?
      say: up to <> a bag | no more than <> each
    needed:
      kind: date
      questions: By when are they needed? | Delivery date
      called: delivery date
      ask: When do you need them? | By what date?
      say: I need them by <> | deliver on <>
    name_tags:
      kind: boolean
      questions: Should the bags have name tags? | Name tags
      called: name tags
      ask: Would you like name tags? | Shall we label each bag?
      "true": put each child's name on | I'd like them labelled
      "false": no labels needed | leave them blank so anyone can take one
  dialogues:
    - |
      U: My son is turning 6, and I need <bags|fifteen> party bags.
      A: What should go in them?
      U: <fillers+|Bubbles>, <fillers+|stickers> and <fillers+|whistles>.
      A: Any sweets?
      U: <sweets+chocolate coins|The chocolate that looks like money.> No lollipops, as they run about with them.
      A: Paper is free, and cotton is £1 each.
      U: The free ones. >> bag_type=paper
      A: Would you like name tags?
      U: <name_tags=false|I still don't know who's coming, so no.>
      A: When do you need them?
      U: The party is on Sunday, so <needed|Friday>. The other parents would hate me for the <fillers-whistles|whistles>, so make those <fillers+|crayons>.
    - |
      U: <bags|24> <bag_type=clear|cello> bags <fillers+|slime> <sweets+gummies|gummies> <per_bag|$3> ea by <needed|oct 29>
      A: Name tags?
      U: <name_tags=true|yes>
    - |
      U: The nursery doesn't allow sugar. Is there anything I could put in?
      A: Boxes of raisins are usually fine.
      U: Those will do. >> sweets+raisins
    - |
      U: okay so <bags|twelve> kids no <bags|thirteen> there's a sibling
      A: Which toys?
      U: <fillers+|yo yos> <fillers+|tattoos> <fillers+|keyrings> and <fillers+|glow sticks>
      A: That's $7 a bag.
      U: i was thinking <per_bag|four dollars> just the tattoos then >> fillers-yo yos; fillers-keyrings; fillers-glow sticks
      A: That's only $2.
      U: oh then the <fillers+|glow sticks> can go back
      A: Lollipops or marshmallows?
      U: both they're not going home with me >> sweets+lollipops; sweets+marshmallows
    - |
      A: Ten cotton bags with seed packets and name tags, for June 9.
      U: I need them on <needed|June 8>. The rest is right. >> bags=Ten; bag_type=cotton; fillers+seed packets; name_tags=true
    - |
      U: I need <bags|20> small gift for class of my daughter. Toys <fillers=any|any, you know better>. Bag <bag_type=cotton|from textile, for use again>.
      A: Would you like gummies?
      U: No, they have gelatin.
    - |
      U: I'd like <sweets+lollipops|lollies> and <sweets+gummies|jelly sweets>, with <fillers+|bouncy balls>.
      A: How many bags?
      U: No more than <per_bag|€5> each.
      A: Understood. And how many?
      U: <bags|Eight>.
      A: Bouncy balls aren't safe for children under three.
      U: Two of them are. Use <fillers+|finger puppets> instead. >> fillers-bouncy balls
      A: The same goes for those sweets.
      U: Then <sweets=none|no sweets at all>.
    - |
      U: last party we went to the bags had actual headphones in and I refuse to compete, <per_bag|£2> each, <fillers+|pencils>, <bags|30> of them, whole class, kill me
      A: Which kind of bag?
      U: <bag_type=any|could not care less>
    - |
      U: goodie bags
      A: How many?
      U: <bags|16>
      A: Toys?
      U: <fillers+|mini puzzles>
      A: Bag type?
      U: <bag_type=paper|kraft>
      A: We can deliver on Thursday.
      U: works >> needed=Thursday
    - |
      U: If some children didn't come, could I return the spares?
      A: Only if they had no name tags.
      U: Then <name_tags=false|leave the names off>.
    - |
      U: I need them by <needed|March 22>.
      A: Noted.
      U: She has chickenpox, so the party is postponed. <needed=none|Take the date off.>
    - |
      A: Stickers and bubbles are our most popular. Would you like them?
      U: stickers ok, no bubbles they always leak >> fillers+Stickers
