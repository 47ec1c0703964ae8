- task: donut_box_order
  about: Order a box of donuts
  open: I'd like a box of donuts | can I order some doughnuts | I need donuts for the team
  slots:
    varieties:
      kind: text
      multiple: true
      examples: glazed | Boston cream | maple bacon | jelly | old fashioned | apple fritter | chocolate frosted | cruller | lemon curd | cinnamon sugar
      questions: Which donuts go in the box? | Donut varieties
      called: varieties | kinds
      ask: Which kinds? | Which donuts would you like?
      say: put in some <> | I'd like a few of the <>
    total:
      kind: integer
      range: 3-60
      questions: How many donuts in total? | Donut count
      called: number of donuts
      ask: How many donuts? | How many in all?
      say: I need <> donuts | <> donuts in total
    drinks:
      kind: choice
      multiple: true
      choices:
        coffee: drip | joe | dark roast
        decaf: caffeine-free coffee
        hot chocolate: cocoa
        iced tea: sweet tea | cold tea
        milk: cold milk | milk cartons
      questions: Which drinks come with the order? | Drinks
      called: drinks
      ask: Any drinks? | Something to drink?
      say: add some <> to drink | we'll need <> too
      bits: with <>
    day:
      kind: date
      questions: For which day is the order? | Date
      called: day
      ask: Which day? | When is it for?
      say: it's for <> | I need them on <>
      bits: for <>
    time:
      kind: time
      questions: At what time are they needed? | Time
      called: time
      ask: What time? | For what time?
      say: have them ready at <> | I need them by <>
    via:
      kind: choice
      choices:
        drive-thru: the window | drive-through
        in store: the counter | walk-in
        delivery: courier | drop-off
      questions: How does the customer get the order? | Handover
      called: pickup method
      ask: Drive-thru, in store or delivery? | How will you get them?
      say: I'll use <> | let's do <>
      hints:
        drive-thru: I don't want to get out of the car
        delivery: bring them to us
    napkins:
      kind: boolean
      questions: Are plates and napkins wanted? | Include napkins
      called: napkins
      ask: Do you need plates and napkins? | Shall I add napkins?
      "true": throw in some napkins | we've nothing to serve them on
      "false": we have plates here | skip the paper goods
  dialogues:
    - |
      U: Hi, I'd like <total|eighteen> donuts for <day|Friday>. It's my last day at work.
      A: Congratulations! Which kinds?
      U: <varieties+|Glazed>, <varieties+|Boston cream> and <varieties+|maple bacon>.
      A: Any drinks?
      U: <drinks+coffee|Coffee>, please.
      A: Would you like decaf as well?
      U: Yes, a couple of people would appreciate that. >> drinks+decaf
      A: What time?
      U: <time|8:30 am>. Several colleagues are vegetarian, so change the <varieties-maple bacon|bacon one> to <varieties+|lemon curd>.
      A: How will you get them?
      U: <via=drive-thru|I'll come to the window in my car.>
      A: Do you need plates and napkins?
      U: <napkins=false|The office kitchen has plenty.>
    - |
      U: <total|12> <varieties+|jelly> + <varieties+|cruller> <day|tmrw> <time|7am> <via=delivery|deliver>
      A: Napkins?
      U: <napkins=true|pls>
    - |
      U: Anything but coconut. What's fresh?
      A: The apple fritters have just come out.
      U: I'll take <total|four> of those. >> varieties+apple fritters
    - |
      U: hey it's for a kids sleepover so <varieties+|sprinkle> <varieties+|oreo> and <varieties+|strawberry frosted>
      A: How many?
      U: there's six girls so <total|ten>
      A: Any drinks?
      U: <drinks+hot chocolate|cocoa> and <drinks+milk|milk>
      A: Which day?
      U: <day|sunday> and actually <drinks=none|no drinks> i've got all that at home
      A: What time?
      U: <time|nine in the morning> oh we're out of <drinks+hot chocolate|cocoa> put that one back
    - |
      A: That's 24 old fashioned, for in-store pickup on Monday at 6 am.
      U: <time|6 pm>, not am! The rest is right. >> total=24; varieties+old fashioned; via=in store; day=Monday
    - |
      U: I want <total|six> donut, <varieties=any|you can choose any for me>. <via=in store|I come inside shop>.
      A: Something to drink?
      U: <drinks+iced tea|The tea with ice>.
    - |
      U: Could I have <varieties+|chocolate frosted>, <varieties+|blueberry cake> and <varieties+|churro> donuts?
      A: How many in all?
      U: They're for <day|November 8>.
      A: Got it. And how many?
      U: <total|Ten>.
      A: Twelve cost the same as ten. Shall I make it twelve?
      U: It would be silly not to. >> total=twelve
      A: Anything else?
      U: Make them all churro, actually. >> varieties-chocolate frosted; varieties-blueberry cake
    - |
      U: I broke the build 3 times this week and the rule is you bring donuts, so <total|30>, <day|today>, <via=delivery|and I can't leave my desk because it's broken again>
      A: We can be there at 11 am or 2 pm.
      U: the earlier, they're getting restless >> time=11 am
    - |
      U: <varieties+|glazed>
      A: How many?
      U: <total|5>
      A: Day?
      U: <day|sat>
      A: Time?
      U: <time=any|whenever>
      A: Coffee for $2?
      U: no. <drinks+milk|milk>
    - |
      U: Would they still be good the next day?
      A: The cake ones would. The yeast ones go a bit stale.
      U: Thanks. I'll check when the meeting is.
    - |
      U: I'd like them on <day|Tuesday> at <time|10 am>, and <napkins=true|we'll be in a park with nothing to wipe our hands on>.
      A: Noted.
      U: Rain is forecast, so <day=none|take the day off the order> until we reschedule.
    - |
      A: Coffee or hot chocolate with that?
      U: both. n bear claws no wait <varieties+|long johns> >> drinks+coffee; drinks+hot chocolate

- task: fitted_wardrobe_design
  about: Configure a fitted wardrobe
  open: I'd like to design a wardrobe | we need a built-in closet | can I get a fitted wardrobe
  slots:
    doors:
      kind: choice
      choices:
        sliding: gliding | track-mounted
        hinged: swing-out | traditional opening
        bifold: concertina | folding
      questions: Which type of door is wanted? | Door type
      called: door type | doors
      ask: Sliding, hinged or bifold doors? | Which kind of doors?
      say: I'd like <> doors | fit the <> kind
      bits: with <> doors
      hints:
        sliding: doors that move sideways on a rail
    finish:
      kind: text
      examples: matte white | light oak | graphite | cashmere | walnut | sage green | high gloss black | birch ply
      questions: Which finish is wanted? | Colour or finish
      called: finish | colour
      ask: Which finish? | What colour would you like?
      say: do it in <> | the finish should be <>
      bits: in <>
    width:
      kind: integer
      range: 80-400
      questions: How wide is it, in centimetres? | Width
      called: width
      ask: How wide is the space? | What width?
      say: it's <> cm wide | the wall is <> cm across
    height:
      kind: integer
      range: 180-280
      questions: How tall is it, in centimetres? | Height
      called: height
      ask: How tall should it be? | What height?
      say: make it <> cm tall | <> cm high
    interior:
      kind: choice
      multiple: true
      choices:
        hanging rail: clothes rod | hanging bar
        drawers: drawer unit | pull-out drawers
        shoe rack: footwear shelf | shoe storage
        lighting: LED strip | interior lamp
        laundry basket: hamper | dirty clothes bin
        jewellery tray: accessory organiser | ring tray
      questions: What goes inside the wardrobe? | Interior fittings
      called: interior fittings | interior
      ask: What would you like inside? | Which interior fittings?
      say: include the <> | add the <> inside
      hints:
        lighting: I want to see inside when it's dark
    mirrored:
      kind: boolean
      questions: Should a door have a mirror? | Mirrored door
      called: mirror
      ask: Would you like a mirror on it? | A mirrored door?
      "true": I want to see my whole outfit in the door | add a mirror panel
      "false": plain doors, no glass | we already have a mirror
    budget:
      kind: money
      range: 400-6000
      questions: What is the budget? | Maximum cost
      called: budget
      ask: What's your budget? | How much can you spend?
      say: we've set aside <> | no more than <>
  dialogues:
    - |
      U: We'd like a wardrobe for an alcove that's <width|240> cm wide and <height|235> cm high.
      A: Which kind of doors?
      U: The bed is only 50 cm away, so they can't swing out.
      A: Sliding would be best, then.
      U: Agreed. >> doors=sliding
      A: Which finish?
      U: <finish|Light oak>.
      A: What would you like inside?
      U: A <interior+hanging rail|rail>, <interior+drawers|drawers> and <interior+shoe rack|somewhere for my 30 pairs of shoes>.
      A: Would you like a mirror on it?
      U: <mirrored=false|I don't want to see myself first thing in the morning.>
      A: And your budget?
      U: <budget|£2,200>. I've measured again, and the width is <width|238>.
    - |
      U: <width|150>w <height|200>h <doors=hinged|hinged> <finish|white> <interior+hanging rail|rod> + <interior+lighting|leds> <mirrored=true|w mirror>
      A: Budget?
      U: <budget|900>
    - |
      U: Does high gloss show fingerprints?
      A: Very much so. Matte grey hides them best.
      U: With three children, that settles it. I'll have that. >> finish=Matte grey
    - |
      U: okay dream closet i want <interior+jewellery tray|the velvet tray for earrings> <interior+lighting|lights> <interior+laundry basket|a built in hamper> and <interior+drawers|drawers>
      A: How wide is the space?
      U: <width|three hundred> centimeters
      A: What's your budget?
      U: <budget|two thousand dollars>
      A: That would come to about $2,900.
      U: okay reality closet just the drawers >> interior-jewellery tray; interior-lighting; interior-laundry basket
      A: That's $1,850. The lights would add $120.
      U: yes add them back >> interior+lighting
      A: Which kind of doors?
      U: <doors=bifold|the ones that fold like an accordion>
    - |
      A: So that's 220 cm wide and 190 cm tall, in walnut, with hinged doors.
      U: You've swapped the measurements. The rest is correct. >> width=190; height=220; finish=walnut; doors=hinged
    - |
      U: I need wardrobe <height|210> centimetre of height.
      A: And the width?
      U: Is same like height. <mirrored=true|And glass for look myself, please>. >> width=210
    - |
      U: I'd like <doors=hinged|ordinary swing doors>, with a <interior+shoe rack|shoe rack> and a <interior+hanging rail|hanging rail>.
      A: Which finish?
      U: We can spend <budget|€1,400>.
      A: Thanks. And the finish?
      U: <finish|Sage green>.
      A: Sage has a ten-week wait. Cashmere is in stock.
      U: I'm happy to wait.
      A: Very well. Anything else?
      U: Yes, replace the <interior-shoe rack|shoe rack> with <interior+drawers|drawers>. Our shoes live in the hall.
    - |
      U: my clothes have been on a chair since we moved in 2022, I truly <finish=any|don't care what colour it is>, just <interior+hanging rail|somewhere to hang shirts>, <budget|£600> tops
      A: Would a laundry basket and drawers help?
      U: both, clearly >> interior+laundry basket; interior+drawers
    - |
      U: <doors=sliding|sliders>
      A: Width?
      U: <width|180>
      A: Is the standard 236 cm height okay?
      U: yep >> height=236
      A: Interior?
      U: <interior+drawers|drawers> <interior+shoe rack|shoes>
      A: Mirror?
      U: <mirrored=true|y>. actually <interior=none|leave it empty inside>, ill use ikea boxes
    - |
      U: If our ceiling sloped, could you still fit one?
      A: Yes, with a survey first.
      U: Good. That's for the loft next year, though.
    - |
      U: Make it <height|250> cm tall, in <finish|graphite>.
      A: Noted.
      U: I forgot about the coving. <height=none|Ignore that height>; I'll measure again.
    - |
      A: Sliding, hinged or bifold doors?
      U: <doors=any|whichever, dont mind>

- task: swimwear_order
  about: Order swimwear
  open: I need a new swimsuit | I'm shopping for swimwear | can you help me find something to swim in
  slots:
    styles:
      kind: choice
      multiple: true
      choices:
        one-piece: full swimsuit | maillot
        bikini: two-piece
        tankini: vest and bottoms set
        trunks: swim shorts | board shorts
        rash guard: swim shirt | UV top
      questions: Which styles are wanted? | Swimwear styles
      called: styles
      ask: Which styles? | What kind of swimwear?
      say: show me the <> range | I'd like to see the <> options
    size:
      kind: integer
      range: 4-24
      questions: Which size is needed? | Size
      called: size
      ask: What size? | Which size do you wear?
      say: I'm a size <> | I wear a <>
      bits: in size <>
    prints:
      kind: text
      multiple: true
      examples: polka dots | stripes | leopard | palm leaves | gingham | tie-dye | paisley | lemons | solid black
      questions: Which prints does the shopper like? | Prints
      called: prints | patterns
      ask: Any prints you like? | Which patterns?
      say: I love <> as a print | something in <>
    use:
      kind: choice
      choices:
        lap swimming: training | doing lengths
        sunbathing: lounging | lying by the pool
        surfing: catching waves | bodyboarding
        aqua aerobics: water fitness | aquafit
      questions: What is it mainly for? | Main activity
      called: activity | main use
      ask: What's it mainly for? | What will you be doing in it?
      say: it's for <> | I'll mostly be using it for <>
      hints:
        sunbathing: I don't plan on getting wet
    limit:
      kind: money
      range: 20-200
      questions: What is the price limit? | Budget
      called: budget
      ask: What's your budget? | How much can it cost?
      say: up to <> | I don't want to pay over <>
      bits: under <>
    needed_by:
      kind: date
      questions: By which day must it arrive? | Delivery deadline
      called: deadline | delivery date
      ask: When do you need it by? | What's the deadline?
      say: I need it by <> | it must arrive by <>
    recycled:
      kind: boolean
      questions: Must the fabric be recycled? | Recycled fabric only
      called: recycled fabric filter
      ask: Only recycled fabrics? | Should it be made from recycled fabric?
      "true": I only buy recycled nylon | it should be made from reclaimed plastic
      "false": it needn't be recycled | regular fabric is fine
  dialogues:
    - |
      U: Hi, we fly to Crete on August 9, so I need a swimsuit by <needed_by|August 6>.
      A: Which styles?
      U: A <styles+one-piece|one-piece> or a <styles+tankini|tankini>. My bikini days are over.
      A: What's it mainly for?
      U: <use=sunbathing|Lying on a lounger with a book.>
      A: What size?
      U: <size|14>.
      A: Any prints you like?
      U: <prints+|Polka dots> or <prints+|stripes>.
      A: Here are twelve, from £30 to £90.
      U: Keep it under <limit|£60>. The <prints-stripes|stripes> look like a deckchair, so try <prints+|florals> instead.
    - |
      U: <styles+trunks|boardies> + <styles+rash guard|rashie> for <use=surfing|surf> max <limit|$80> by <needed_by|fri>
      A: Only recycled fabrics?
      U: <recycled=true|yeah>
    - |
      U: Do your sizes run small? I'm usually a 10.
      A: They do. I'd go for a 12.
      U: Okay, let's do that. >> size=12
    - |
      U: so i've started <use=lap swimming|doing fifty lengths before work> and i need a <styles+one-piece|proper full swimsuit>
      A: What size?
      U: <size|eight> no <size|ten> my shoulders have got bigger
      A: Any prints?
      U: <prints=any|don't care it's six a m nobody's looking>
      A: Should it be made from recycled fabric?
      U: <recycled=false|not necessary no>
      A: When do you need it by?
      U: <needed_by|wednesday> the old one's gone see through
    - |
      A: A gingham bikini in size 6, under €50.
      U: Size <size|16>, not 6. Otherwise, yes. >> prints+gingham; styles+bikini; limit=€50
    - |
      U: I go to <use=aqua aerobics|gymnastic class in the water> and I want cover my arms.
      A: A rash guard has long sleeves. Shall I show those?
      U: Yes, exactly this. >> styles+rash guard
    - |
      U: Please show me <styles+bikini|two-pieces>, <styles+tankini|tankinis> and <styles+one-piece|one-pieces>.
      A: What size?
      U: In <prints+|leopard> or <prints+|tie-dye>.
      A: And the size?
      U: <size|18>.
      A: There are 45.
      U: Just the bikinis. I'm feeling brave. >> styles-tankini; styles-one-piece
      A: Only two in those prints.
      U: <prints=none|Remove the prints>, then, and add the <styles+tankini|tankinis> back.
    - |
      U: hen do theme is "fruit", don't ask, there's 11 of us and I got <prints+|lemons>, need it by <needed_by|the 22nd>, not spending more than <limit|25 quid> on this
      A: Would pineapples do as well?
      U: no Becky's pineapples, there'd be a war
    - |
      U: <styles+trunks|swim shorts>
      A: Prints?
      U: <prints+|palms> <prints+|camo>
      A: Budget?
      U: <limit|30>
      A: Recycled only?
      U: <recycled=true|y>
      A: Those start at 45.
      U: ok ill pay that >> limit=45
    - |
      U: Could I return it if it didn't fit?
      A: Yes, as long as the liner is intact.
      U: Good, thank you.
    - |
      U: I need it by <needed_by|Saturday>, for <use=surfing|bodyboarding>.
      A: That would need express shipping, at $15.
      U: The trip may be postponed anyway. <needed_by=none|Forget the deadline.>
    - |
      A: Would you like to see one-pieces or tankinis?
      U: both pls, sz <size|20>, anything but animal print >> styles+one-piece; styles+tankini

- task: sim_only_family_plan
  about: Put together a family SIM plan
  open: I'd like a family phone plan | we want to put all our phones on one bill | can I set up a multi-line plan
  slots:
    lines:
      kind: integer
      range: 2-8
      questions: How many lines are on the plan? | Number of SIMs
      called: number of lines
      ask: How many lines? | How many SIMs do you need?
      say: we need <> lines | <> SIMs please
      bits: with <> lines
    data_gb:
      kind: integer
      range: 5-200
      questions: How many gigabytes are shared each month? | Shared data
      called: data allowance | data
      ask: How much data? | How many gigabytes a month?
      say: give us <> GB | we need <> gigs to share
    perks:
      kind: choice
      multiple: true
      choices:
        hotspot: tethering | internet sharing
        parental controls: child filters | screen time limits
        music streaming: Spotify | the music pass
        device protection: handset cover | phone insurance
        data rollover: carry-over | unused data banking
      questions: Which perks are added? | Plan add-ons
      called: perks | add-ons
      ask: Any perks? | Which add-ons would you like?
      say: add <> | we'd like <> included
      bits: with <>
      hints:
        data rollover: I want to keep whatever data we don't use
    call_countries:
      kind: country
      multiple: true
      questions: To which countries are calls included? | International calling destinations
      called: countries | international destinations
      ask: Do you call any other countries? | Which countries should be included?
      say: we often ring <> | include calls to <>
    sim_type:
      kind: choice
      choices:
        eSIM: digital SIM | QR code SIM
        physical: plastic card | nano SIM
      questions: Which kind of SIM is wanted? | SIM type
      called: SIM type
      ask: eSIM or physical? | Which kind of SIM?
      say: we'll take the <> option | go with the <> kind
      hints:
        physical: post us the little cards
    max_bill:
      kind: money
      range: 25-200
      questions: What is the most the monthly bill may be? | Monthly budget
      called: monthly budget
      ask: What's your monthly budget? | What's the most you'd pay a month?
      say: the bill can't go over <> | up to <> a month
    keep_numbers:
      kind: boolean
      questions: Are existing numbers being kept? | Port existing numbers
      called: number transfer
      ask: Are you keeping your numbers? | Shall we transfer your current numbers?
      "true": we're not changing our numbers | bring our numbers across
      "false": new numbers are fine | we want a fresh start with the numbers
  dialogues:
    - |
      U: Hello. We pay $190 a month elsewhere, and I'd like <lines|four> lines for under <max_bill|$120>.
      A: How much data?
      U: We used 38 GB last month, so <data_gb|50>.
      A: Any perks?
      U: <perks+parental controls|Something to limit what the kids can see>, and <perks+hotspot|tethering>.
      A: Do you call any other countries?
      U: <call_countries+|Mexico> and <call_countries+|Canada>.
      A: Are you keeping your numbers?
      U: <keep_numbers=true|I've had mine for 20 years, and I'm not giving it up.>
      A: eSIM or physical?
      U: Which is quicker?
      A: eSIM works today.
      U: That one. And swap the <perks-hotspot|tethering> for <perks+data rollover|rollover>. >> sim_type=eSIM
    - |
      U: <lines|3> sims <data_gb|100>gb <sim_type=eSIM|esim> <perks+music streaming|spotify> <keep_numbers=true|porting>
      A: Any international calls?
      U: <call_countries+|india>
    - |
      U: Does device protection cover water damage?
      A: It does. Shall I add it?
      U: My son has drowned two phones, so yes. >> perks+device protection
    - |
      U: so it's me my wife and my mother <lines|three> phones
      A: Do you call any other countries?
      U: mum rings <call_countries+|poland> every day and <call_countries+|germany> and <call_countries+|ireland> sometimes
      A: Each country is £4 a month.
      U: just poland then the others have got whatsapp >> call_countries-germany; call_countries-ireland
      A: Which kind of SIM?
      U: <sim_type=physical|her phone's ancient send the actual cards>
      A: How much data?
      U: <data_gb|twenty> and she's saying auntie in <call_countries+|germany> hasn't got whatsapp so put that back
    - |
      A: Five lines, 80 GB, with hotspot and music streaming.
      U: We don't want the music. The rest is right. >> lines=Five; data_gb=80; perks+hotspot
    - |
      U: We just arrive from Vietnam, <keep_numbers=false|we have no number here yet>. <lines|Two> SIM.
      A: Would you like calls to Vietnam included?
      U: Yes, very important. >> call_countries+Vietnam
    - |
      U: I'd like <perks+hotspot|hotspot>, <perks+device protection|handset cover> and <perks+music streaming|the music pass>.
      A: For how many lines?
      U: The bill can't be more than <max_bill|€70>.
      A: Understood. And the lines?
      U: <lines|Four>.
      A: With those perks, it's €92.
      U: <perks=none|Take them all off>, then.
      A: Now it's €58, with 30 GB. You could have 60 GB for €66.
      U: The bigger allowance, please. >> data_gb=60
    - |
      U: my teenager burned 47 gigs on TikTok in nine days so we need <data_gb|150> and <perks+parental controls|a way for me to shut her off at bedtime>, <lines|five> lines, no <lines|four>, the eldest pays his own now
      A: eSIM or physical?
      U: <sim_type=any|makes no difference to me>
    - |
      U: <lines|2> lines
      A: Data?
      U: <data_gb|15>
      A: Countries?
      U: <call_countries+|ghana>
      A: Keep numbers?
      U: <keep_numbers=false|no, too much spam>
      A: Anything else?
      U: sis moved. <call_countries+|nigeria> not <call_countries-ghana|ghana>
    - |
      U: We're going to Spain in July. Would we need to add it?
      A: No, that's roaming, which is already included.
      U: Oh, good. Then there's nothing to add.
    - |
      A: Would you like rollover and hotspot? They're free for a year.
      U: Both, then. And my limit is <max_bill|£45> a month. >> perks+data rollover; perks+hotspot
    - |
      U: budget <max_bill|$60>, calls to <call_countries+|brazil>
      A: Nothing fits that.
      U: <max_bill=none|ignore the budget>, show me whats there
