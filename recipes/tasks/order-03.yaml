- task: bagel_dozen_order
  about: Order bagels from a bakery
  open: I'd like to order some bagels | can I get a box of bagels | I need bagels for a group
  slots:
    flavors:
      kind: text
      multiple: true
      examples: sesame | everything | poppy seed | cinnamon raisin | onion | pumpernickel | asiago | blueberry | whole wheat | garlic
      questions: Which bagel flavors are in the order? | Bagel varieties | The kinds of bagel to mix in the box
      called: flavors | bagel flavors
      ask: Which flavors? | What kinds of bagel would you like?
      say: put some <> bagels in | I'd like the <> ones | mix in a few <> bagels
    count:
      kind: integer
      range: 4-72
      questions: How many bagels are ordered? | Bagel count
      called: number of bagels | bagel count
      ask: How many bagels? | How many in total?
      say: I need <> bagels | make it <> bagels altogether
    spreads:
      kind: choice
      multiple: true
      choices:
        plain cream cheese: regular schmear | original cream cheese
        scallion: green onion spread | chive
        lox spread: smoked salmon schmear | salmon spread
        butter: whipped butter
        jam: jelly | preserves
        hummus: chickpea dip
      questions: Which spreads come with the bagels? | Tubs of spread
      called: spreads | schmears
      ask: Any spreads? | Which spreads would you like?
      say: add a tub of <> | we'll need <> to put on them | give me some <> on the side
      bits: with <>
    sliced:
      kind: boolean
      questions: Should the bagels be sliced? | Pre-slice the bagels
      called: slicing
      ask: Would you like them sliced? | Shall we cut them for you?
      "true": cut them in half for us | we don't have a knife there | pre-sliced please
      "false": leave them whole | we'll cut them ourselves | don't slice them
    handover:
      kind: choice
      choices:
        counter pickup: in-store pickup | walk-in collection
        curbside: car-side handoff | drive-up
        delivery: drop-off | courier
      questions: How does the customer get the bagels? | Handover method
      called: pickup method | handover
      ask: Counter pickup, curbside or delivery? | How would you like to get them?
      say: let's do <> | I'd prefer <>
      hints:
        curbside: can you run them out to my car
        delivery: bring them to our office
        counter pickup: I'll come inside and get them
    ready_time:
      kind: time
      questions: At what time are the bagels needed? | Ready time
      called: time | ready time
      ask: What time do you need them? | For what time?
      say: have them ready at <> | I need them by <>
      bits: for <>
    phone:
      kind: phone
      questions: What is the customer's phone number? | Contact number
      called: phone number | number
      ask: What's a good phone number? | Which number can we call?
      say: my number is <> | call me on <>
  dialogues:
    - |
      U: Good morning! I'd like <count|two dozen> bagels for a staff meeting.
      A: Sure. Which flavors?
      U: <flavors+|Sesame>, <flavors+|everything> and <flavors+|cinnamon raisin>.
      A: Any spreads?
      U: <spreads+plain cream cheese|Regular cream cheese> and <spreads+scallion|the one with green onions>.
      A: Would you like them sliced?
      U: <sliced=true|All we have in the break room is plastic spoons, so you'd better.>
      A: Counter pickup, curbside or delivery?
      U: Is there a fee for delivery?
      A: It's $8. The other two are free.
      U: Then <handover=curbside|I'll pull up outside and you can bring them to the car>.
      A: What time?
      U: The meeting is at 9, so <ready_time|8:15 am>.
      A: And a phone number?
      U: <phone|718-555-0142>. Oh, and could you do <flavors+|blueberry> instead of the <flavors-cinnamon raisin|cinnamon raisin>?
    - |
      U: <count|6> bagels <flavors+|onion> n <flavors+|poppy> <sliced=false|uncut> <ready_time|7am>
      A: Any spreads?
      U: no
    - |
      A: We have pumpernickel and asiago just out of the oven. Would you like either?
      U: Both sound wonderful. <count|Eight> in total, please. >> flavors+pumpernickel; flavors+asiago
    - |
      U: hey it's uh for the soccer team there's fourteen kids so like <count|twenty> bagels
      A: Which flavors?
      U: <flavors=any|honestly whatever you've got they'll eat anything>
      A: Spreads?
      U: <spreads+butter|butter> <spreads+jam|grape jelly> and <spreads+lox spread|the salmon one>
      A: The lox spread is $11 a tub.
      U: yeah no not for eight year olds give me <spreads+plain cream cheese|the normal cream cheese> instead >> spreads-lox spread
      A: What's a good number?
      U: <phone|nine one seven five five five>
      A: Go on.
      U: <phone~|zero one eight eight>
    - |
      A: That's 12 garlic bagels, sliced, for delivery at 10 am.
      U: <sliced=false|Please keep them whole>, as I'm freezing them. The rest is right. >> count=12; flavors+garlic; handover=delivery; ready_time=10 am
    - |
      U: Hello, I take <count|ten> bagels, not sweet ones. What is good for vegan person to put on?
      A: Our hummus is vegan. Shall I add it?
      U: Yes, add. >> spreads+hummus
    - |
      U: Do you bake on Thanksgiving?
      A: We do, until noon.
      U: That's good to know for next month. For today, I'd like <count|four> <flavors+|egg> bagels.
    - |
      U: I'd like a mix of <flavors+|rye>, <flavors+|salt> and <flavors+|whole wheat>, with <spreads+scallion|scallion> and <spreads+butter|butter>.
      A: How many bagels?
      U: <count|18>.
      A: We're out of rye, I'm afraid. Would pumpernickel do?
      U: No, I don't care for it. Just take the rye off. >> flavors-rye
      A: Done. How would you like to get them?
      U: <handover=counter pickup|I'll come in for them> at <ready_time|11:30>.
      A: See you then.
      U: One more thing. My wife has already bought spreads, so <spreads=none|cancel all of those>.
      A: No problem.
      U: Thanks, have a good one.
    - |
      U: so my in-laws are coming from Montreal and they're total bagel snobs so I need your best <flavors+|sesame>, <count|a dozen>, no make it <count|fifteen>, they eat a lot for people who complain
      A: Ha. What time do you need them?
      U: <ready_time=any|any time is fine>, they don't land til 6
    - |
      U: <handover=delivery|delivery> <count|30> bagels
      A: Flavors?
      U: <flavors+|plain> <flavors+|everything> <flavors+|jalapeno>
      A: Earliest delivery is 9:45 am.
      U: too late. <handover=counter pickup|ill walk in>, <ready_time|8am>
      A: Sliced?
      U: <sliced=true|ya>
      A: Anything else?
      U: everything bagels only actually, skip the other 2 >> flavors-plain; flavors-jalapeno
    - |
      U: Could I have <spreads+lox spread|lox spread> with my order? My number is <phone|212 555 0177>.
      A: Is that 212 555 0117?
      U: No, it's <phone|212 555 0177>.
    - |
      U: <flavors+|asiago> bagels for <ready_time|6:30am>
      A: We open at 7 am. Would that work?
      U: guess it has to >> ready_time=7 am
      A: How many?
      U: <count=none|not sure yet>, waiting on a headcount

- task: desk_configurator
  about: Configure a standing desk
  open: I want to configure a standing desk | I'm after a sit-stand desk | help me build a desk
  slots:
    top:
      kind: choice
      choices:
        bamboo: pressed bamboo | eco grass
        walnut: dark wood | chocolate brown timber
        oak: light wood | pale timber
        laminate: melamine | plastic-coated
      questions: What is the desktop made of? | Desktop material
      called: desktop | top
      ask: Which desktop would you like? | What material for the top?
      say: I'll have the <> top | make the surface <>
      bits: with the <> top
    frame_color:
      kind: choice
      choices:
        black: jet | matte black
        white: snow | bright white
        silver: grey | metallic
      questions: What color is the frame? | Leg color
      called: frame color | leg color
      ask: Which color for the frame? | What color legs?
      say: I want <> legs | do the frame in <>
      bits: on a <> frame
    width:
      kind: integer
      range: 100-200
      questions: How wide is the desktop, in centimetres? | Width in cm
      called: width
      ask: How wide should it be? | What width?
      say: make it <> cm wide | the width should be <> centimetres
      bits: <> cm wide
    depth:
      kind: integer
      range: 55-90
      questions: How deep is the desktop, in centimetres? | Depth in cm
      called: depth
      ask: How deep should it be? | What depth?
      say: make it <> cm deep | I need <> centimetres front to back
      bits: <> cm deep
    accessories:
      kind: choice
      multiple: true
      choices:
        cable tray: wire organiser | cord basket
        monitor arm: screen mount | display bracket
        drawer: pencil tray | slide-out storage
        casters: wheel set | roller kit
        power strip: socket bar | outlet block
        standing mat: anti-fatigue pad | foot cushion
      questions: Which accessories are added to the desk? | Accessories | Extra parts in the order
      called: accessories | extras
      ask: Any accessories? | Would you like to add anything?
      say: add the <> | I'll take the <> too | it needs the <>
      bits: with the <>
      hints:
        casters: I want to be able to roll it around
        cable tray: I need something to hide the wires
    address:
      kind: address
      questions: Where is the desk shipped? | Shipping address
      called: shipping address | address
      ask: Where should we ship it? | What's the address?
      say: ship it to <> | it's going to <>
    assembly:
      kind: boolean
      questions: Is the assembly service wanted? | Professional assembly
      called: assembly | assembly service
      ask: Would you like us to assemble it? | Add assembly?
      "true": have someone put it together | I'm hopeless with tools, so please build it | I want it set up for me
      "false": I'll build it myself | flat-packed is fine | I enjoy a bit of DIY
  dialogues:
    - |
      U: I'd like a desk with a <top=walnut|walnut> top and <frame_color=black|black> legs.
      A: A good combination. What size?
      U: The alcove is 165 cm across, so <width|160> wide.
      A: And the depth? We do 70 or 80.
      U: The deeper one. >> depth=80
      A: Any accessories?
      U: <accessories+cable tray|Something to keep the cords off the floor>, and a <accessories+monitor arm|monitor arm>.
      A: Would you like a drawer as well?
      U: No, I'd only fill it with junk.
      A: Shall we assemble it?
      U: <assembly=true|I've just had shoulder surgery, so I can't do it myself.>
      A: Where should we ship it?
      U: <address|19 Larkfield Road, Reading>.
    - |
      U: <top=bamboo|bamboo> <width|140>x<depth|70> <frame_color=white|white> frame <accessories+casters|wheels> <assembly=false|no assembly>
      A: Address?
      U: <address|5 Quay St unit 12>
    - |
      A: I have an oak top, 120 cm wide and 60 cm deep, on a silver frame.
      U: The width should be <width|130>. Everything else is as I wanted. >> top=oak; depth=60; frame_color=silver
    - |
      U: um okay so i want the <top=oak|lighter wood> with a <accessories+drawer|drawer> and <accessories+power strip|the plug sockets> and <accessories+standing mat|that squishy thing you stand on>
      A: Which frame color?
      U: <frame_color=any|i don't care you can't see it anyway>
      A: Your total is $940.
      U: yikes my work only pays back seven hundred <accessories=none|take all the extras off>
      A: Now it's $760. Laminate would bring it to $620.
      U: fine do that >> top=laminate
      A: Done.
      U: so there's room for the <accessories+drawer|drawer> again right add that
      A: Yes, $675 in all.
      U: sweet
    - |
      U: Would the bamboo hold three monitors?
      A: Yes, it's rated for 100 kg.
      U: And does the white frame show scuffs?
      A: A little more than the others.
      U: Then anything except white.
    - |
      U: I need the table of <width|180> centimeters long side and <depth|75> short side. Legs <frame_color=silver|grey colour>.
      A: Would you like us to assemble it?
      U: <assembly=false|I am engineer, it is not problem for me>.
    - |
      U: Please add a <accessories+monitor arm|screen mount> and <accessories+casters|casters> to a <top=laminate|laminate> desk.
      A: Certainly. What width?
      U: Send it to <address|240 Elm Avenue>.
      A: Got it. And the width?
      U: <width|120>.
      A: Casters raise the desk by 6 cm. Is that okay?
      U: Hmm, I'm only 155 cm tall. Swap them for the <accessories+cable tray|cable tray>. >> accessories-casters
      A: Done.
      U: And sorry, that's my old address. It's <address|31 Foundry Close> now.
    - |
      U: my husband got the walnut and it shows every crumb, drives me nuts, so I'm going <top=bamboo|bamboo>, his frame is black and I'll have the same as him on that >> frame_color=black
      A: Would you like the power strip or the standing mat?
      U: ooh both >> accessories+power strip; accessories+standing mat
    - |
      U: desk <width|150> wide
      A: Depth?
      U: <depth|65>
      A: Top?
      U: <top=walnut|dark one>
      A: Accessories?
      U: <accessories+drawer|drawer> <accessories+cable tray|tray for cables> <accessories+monitor arm|arm>
      A: The drawer needs a depth of at least 70.
      U: ok <depth|70>. no wait wont fit. <depth|65> and just the arm >> accessories-drawer; accessories-cable tray
    - |
      U: I'd like it <assembly=true|delivered fully built>, please.
      A: Assembly adds $120 and about a week.
      U: That's too long to wait. <assembly=false|I'll manage on my own.>
    - |
      U: Could you make it <depth|80> cm deep with <frame_color=white|white> legs?
      A: Of course. Would you like our most popular top, the oak?
      U: What's your returns policy?
      A: Thirty days, free of charge.
      U: Good. <depth=none|Take the depth off for now>; I need to measure again.
    - |
      A: Shall I ship to the address on your account, 7 Canal Wharf?
      U: yep. and add <accessories+casters|rollers> >> address=7 Canal Wharf

- task: mixed_beer_case
  about: Build a mixed case of craft beer
  open: I'd like to build a mixed case of beer | can I order a beer box | I want to pick some craft beers
  slots:
    styles:
      kind: choice
      multiple: true
      choices:
        IPA: India pale ale | hoppy stuff
        stout: porter | dark roasty beer
        lager: pilsner | helles
        sour: gose | tart beer
        wheat: hefeweizen | witbier
        amber: red ale | copper ale
      questions: Which beer styles go in the case? | Styles | The types of beer to include
      called: styles | beer styles
      ask: Which styles do you like? | What kinds of beer should go in?
      say: put some <> in | I'm into <> | include a few cans of <>
      bits: with some <>
    cans:
      kind: integer
      range: 6-48
      questions: How many cans are in the case? | Case size
      called: number of cans | case size
      ask: How many cans? | What size of case?
      say: make it <> cans | I'll take a <> pack
      bits: with <> cans
    min_abv:
      kind: number
      range: 2-5
      questions: What is the lowest strength wanted, in percent? | Minimum ABV
      called: minimum strength | minimum ABV
      ask: Any minimum strength? | What's the weakest you'd want?
      say: nothing weaker than <> percent | at least <> percent alcohol
    max_abv:
      kind: number
      range: 5-12
      questions: What is the highest strength wanted, in percent? | Maximum ABV
      called: maximum strength | maximum ABV
      ask: Any maximum strength? | What's the strongest you'd want?
      say: nothing stronger than <> percent | cap the strength at <> percent
      bits: under <> percent
    breweries:
      kind: text
      multiple: true
      examples: Cloudwater | Sierra Nevada | Verdant | Mikkeller | Allagash | Thornbridge | Deya | Founders | Omnipollo
      questions: Which breweries should be included? | Favourite breweries
      called: breweries | brewers
      ask: Any breweries you'd like included? | Do you have favourite brewers?
      say: include something brewed by <> | I'd love cans from <>
    delivery_date:
      kind: date
      questions: On which day is the case delivered? | Delivery date
      called: delivery date | delivery day
      ask: When should it arrive? | Which day for delivery?
      say: deliver it on <> | get it to me on <>
      bits: for <>
    is_gift:
      kind: boolean
      questions: Is the case a gift? | Gift order
      called: gift option
      ask: Is it a gift? | Is this a present for someone?
      "true": it's a present | it's a surprise for my brother | I'm sending it as a thank-you
      "false": it's all for me | I'm stocking my own fridge | it isn't a gift
  dialogues:
    - |
      U: Hi, <is_gift=true|I'm after a birthday present for my dad>. He turns 65 on the 20th.
      A: Nice. Which styles does he like?
      U: <styles+stout|Dark, Guinness-type beers> and <styles+amber|red ales>. He can't stand IPAs.
      A: How many cans?
      U: <cans|Twelve>.
      A: Any limit on strength?
      U: Nothing above <max_abv|6.5>%, please.
      A: Thornbridge and Founders both do a good stout. Shall I include them?
      U: Just Thornbridge. He likes to buy British. >> breweries+Thornbridge
      A: And when should it arrive?
      U: On <delivery_date|May 18>, to be safe.
    - |
      U: <cans|24> cans <styles+IPA|ipa> + <styles+sour|sours>, <min_abv|5>-<max_abv|8>%, <delivery_date|fri>
      A: Is it a gift?
      U: <is_gift=false|for my liver>
    - |
      U: What's a gose, exactly?
      A: A tart, slightly salty beer. Would you like some in your case?
      U: Heavens, no. I'll stay with <styles+lager|pilsner>.
    - |
      U: right so i want <breweries+|verdant> <breweries+|deya> and <breweries+|cloudwater> um <styles+IPA|all the hazy hoppy ones>
      A: How many cans?
      U: <cans|eighteen>
      A: Any minimum strength?
      U: <min_abv|four and a half>
      A: And a maximum?
      U: <max_abv=any|sky's the limit mate>
      A: Deya is out of stock. Would Track do instead?
      U: yeah go on they're decent >> breweries-deya; breweries+Track
      A: We can deliver on Wednesday.
      U: i'm away till <delivery_date|saturday> so then
    - |
      A: Your case has 16 cans of wheat and lager, between 4 and 7 percent.
      U: Please lower the upper limit to <max_abv|5.5>. Otherwise, that's it. >> cans=16; styles+wheat; styles+lager; min_abv=4
    - |
      U: I am from Bavaria and I miss the <styles+wheat|Weissbier>. Please <cans|20> cans, <is_gift=false|for my own drinking>.
      A: Any breweries?
      U: <breweries=any|It is equal which one>.
    - |
      U: I'd like <styles+lager|lager>, <styles+sour|sour>, <styles+stout|stout> and <styles+IPA|IPA> for a barbecue.
      A: How many cans?
      U: There are 10 of us, so <cans|36>.
      A: Stout can be heavy in hot weather.
      U: Fair point. Replace it with <styles+wheat|a wheat beer>. >> styles-stout
      A: Done. When should it arrive?
      U: <delivery_date|Thursday>.
      A: Anything else?
      U: I've just asked the group, and they want lager and nothing else. >> styles-sour; styles-IPA; styles-wheat
      A: All lager, then.
      U: Oh, slip some <styles+sour|sours> back in for me. I'm the one paying.
    - |
      U: last box had a 12% imperial thing and I lost an entire Sunday so this time max <max_abv|6> and <cans|eight> cans is plenty
      A: Would you like 12 for only £4 more?
      U: you're a bad influence. fine >> cans=12
    - |
      U: <breweries+|mikkeller> <breweries+|omnipollo>
      A: Styles?
      U: <styles=any|any>
      A: Min strength?
      U: <min_abv|7>
      A: Only three cans match.
      U: <breweries=none|forget the breweries>
      A: Nineteen now.
      U: <min_abv=none|and the min abv>. <cans|12> pack
    - |
      U: If it were a gift, would the price be left off the slip?
      A: Yes, it would.
      U: Handy for Christmas. <is_gift=false|This one is for me, though.>
    - |
      A: When should it arrive?
      U: Before I answer that, can you make sure there's some <breweries+|Allagash> in it?
      A: Certainly. And the date?
      U: <delivery_date|The 3rd of August>. No, <delivery_date|the 4th of August>.
    - |
      U: <is_gift=true|thank you box for my neighbour>, she fed the cat for 2 wks
      A: She might enjoy sours or ambers.
      U: the second. nothing under <min_abv|3.5> >> styles+amber

- task: perfume_sample_set
  about: Order a set of perfume samples
  open: I'd like to order some perfume samples | help me find a new fragrance | can I get a discovery set
  slots:
    liked_notes:
      kind: text
      multiple: true
      examples: vanilla | bergamot | sandalwood | jasmine | fig | vetiver | amber | rose | sea salt | cedar
      questions: Which notes does the customer want in the samples? | Preferred scent notes
      called: notes I like | favourite notes
      ask: Which notes do you like? | What smells are you drawn to?
      say: I love the smell of <> | find me something with <> | I'm drawn to <>
      bits: with <>
    avoided_notes:
      kind: text
      multiple: true
      examples: patchouli | oud | musk | tuberose | coconut | leather | lavender | liquorice | incense
      questions: Which notes must be avoided? | Excluded scent notes | Ingredients that the customer dislikes
      called: notes to avoid | exclusions
      ask: Any notes to avoid? | Is there anything you can't stand?
      say: I can't stand <> | keep <> out of it | <> gives me a headache
      bits: without <>
    strength:
      kind: choice
      choices:
        cologne: splash | eau fraîche
        eau de toilette: EDT | toilette
        eau de parfum: EDP
        extrait: pure perfume | perfume extract
      questions: Which concentration is wanted? | Fragrance strength
      called: concentration | strength
      ask: Which concentration would you like? | How strong should they be?
      say: I prefer <> | make them all <>
      hints:
        extrait: the most concentrated you have
        cologne: the very lightest kind
    samples:
      kind: integer
      range: 3-15
      questions: How many samples are in the set? | Number of vials
      called: number of samples | set size
      ask: How many samples? | How many would you like to try?
      say: send me <> samples | I'd like to try <> of them
      bits: with <> vials
    bottle_budget:
      kind: money
      range: 40-350
      questions: What is the most that a full bottle may cost? | Full-size price limit
      called: bottle budget | price limit
      ask: What would you pay for a full bottle? | What's your budget for the full size?
      say: a full bottle can't be more than <> | I'd pay up to <> for the big one
    recipient:
      kind: person
      questions: To whom is the parcel addressed? | Recipient's name
      called: recipient | name on the parcel
      ask: Who should it be addressed to? | What name goes on the parcel?
      say: address it to <> | it's going to <>
      bits: for <>
    cruelty_free:
      kind: boolean
      questions: Must the brands be cruelty-free? | Cruelty-free brands only
      called: cruelty-free filter
      ask: Only cruelty-free brands? | Should I limit it to cruelty-free houses?
      "true": nothing tested on animals | I only buy cruelty-free | they need the leaping bunny
      "false": they don't have to be cruelty-free | no need to filter on animal testing
  dialogues:
    - |
      U: Hello. My usual perfume has been discontinued, and I'd like to find something with <liked_notes+|fig> and <liked_notes+|cedar>.
      A: I'm sorry to hear it. Any notes to avoid?
      U: <avoided_notes+|Patchouli>.
      A: Would you like to try some with coconut? It pairs well with fig.
      U: No, please add that to the ones to avoid. >> avoided_notes+coconut
      A: Of course. Eau de toilette or eau de parfum?
      U: Whichever of the two is stronger. >> strength=eau de parfum
      A: How many samples?
      U: <samples|Six>, and none that would cost over <bottle_budget|£120> for a bottle.
      A: Who should it be addressed to?
      U: <recipient|Helen Marsh>.
    - |
      U: <samples|5> samples <liked_notes+|vanilla> <liked_notes+|tonka> no <avoided_notes+|oud> no <avoided_notes+|rose>
      A: Only cruelty-free brands?
      U: <cruelty_free=true|ofc>
    - |
      U: What does vetiver smell like?
      A: Earthy and grassy, a little smoky.
      U: Interesting. I'm not sure about that, but I do know I like <liked_notes+|grapefruit>.
    - |
      U: so it's for my wife <recipient|ana ferreira> she likes uh <liked_notes+|jasmine> and <liked_notes+|lavender> i think
      A: Anything she dislikes?
      U: hang on she's texting oh no she hates <avoided_notes+|lavender> i had it backwards >> liked_notes-lavender
      A: Corrected. Which concentration?
      U: <strength=any|no clue any of them>
      A: How many samples?
      U: <samples|eight>
      A: And a budget for the full bottle?
      U: it's our tenth anniversary so like <bottle_budget|two hundred dollars>
    - |
      A: That's four extrait samples with amber, avoiding musk, for Jon Weller.
      U: It's <recipient|Jon Waller>, with an A. The rest is correct. >> samples=four; strength=extrait; liked_notes+amber; avoided_notes+musk
    - |
      U: I want <strength=cologne|most light type> because in my hospital work strong smell is forbidden. <liked_notes+|Green tea> is nice.
      A: Would you also like neroli or bergamot?
      U: Two of them, yes please. >> liked_notes+neroli; liked_notes+bergamot
    - |
      U: Please leave out <avoided_notes+|leather>, <avoided_notes+|tobacco> and <avoided_notes+|musk>.
      A: Noted. Which notes do you like?
      U: <liked_notes+|Iris>, <liked_notes+|violet> and <liked_notes+|pear>.
      A: Nearly every iris perfume contains a little musk.
      U: All right, <avoided_notes-musk|musk is allowed>, then.
      A: Good. How many samples?
      U: <samples|Three>. With so few, let's concentrate on iris only. >> liked_notes-violet; liked_notes-pear
      A: Only cruelty-free brands?
      U: <cruelty_free=false|No, that isn't a requirement.>
      A: Your set is ready to order.
      U: Lovely. I'm looking forward to it.
    - |
      U: my ex wore <avoided_notes+|sandalwood> so that's banned for life lol, I want to smell like <liked_notes+|sea salt> and <liked_notes+|lime>, and <cruelty_free=true|no bunnies harmed please>
      A: Sets come in 5 or 10.
      U: the big one >> samples=10
    - |
      U: <strength=eau de toilette|edt> samples
      A: Notes?
      U: <liked_notes+|pepper>, <liked_notes+|cardamom>
      A: Avoid anything?
      U: <avoided_notes+|vanilla>, <avoided_notes+|caramel>
      A: Bottle budget?
      U: <bottle_budget|$80>
      A: Just two matches.
      U: <avoided_notes=none|wipe the avoid list>. <bottle_budget|$100>
      A: Eleven now.
      U: <liked_notes+|ginger> instead of <liked_notes-pepper|pepper>
    - |
      U: I'd like <samples|seven> samples sent to <recipient|Marcus Obi>, with a bottle limit of <bottle_budget|€90>.
      A: Some lovely ones sit just above that.
      U: Oh, <bottle_budget=none|drop the limit>, then. They're only samples.
    - |
      A: Which notes do you like?
      U: <liked_notes=any|I'm open to absolutely anything.> The point is to experiment.
      A: Shall I make them all extrait?
      U: No, <strength=eau de parfum|EDP>, please.
    - |
      U: do u ship to ireland
      A: We do, for €6.
      U: grand. my friend Aoife got 10 off yous and loved them, i'll just do <samples|4>
