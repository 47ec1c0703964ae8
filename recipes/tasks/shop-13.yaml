- task: diner_breakfast_order
  about: Order a cooked breakfast at a diner
  open: can I get some breakfast | I'd like the build-your-own breakfast | fancy a fry-up
  slots:
    egg_style:
      kind: choice
      choices:
        scrambled: soft scrambled | whisked up
        fried: sunny side up | over easy
        poached: softly poached
        boiled: hard-boiled | soft-boiled
      questions: How are the eggs cooked? | Egg style
      called: eggs
      ask: How do you want your eggs? | Eggs how?
      say: eggs <> please | I like my eggs <>
      hints:
        boiled: leave the eggs in their shells so I can dip
        poached: do the eggs in water like for a Benedict
    egg_count:
      kind: integer
      range: 1-5
      questions: How many eggs? | Number of eggs
      called: number of eggs
      ask: How many eggs? | One egg or more?
      say: give me <> eggs | <> eggs for me
    toast_slices:
      kind: integer
      range: 1-6
      questions: How many slices of toast? | Toast quantity
      called: toast
      ask: How many slices of toast? | How much toast?
      say: <> slices of toast | I'll have <> rounds of toast
    plate:
      kind: choice
      multiple: true
      choices:
        bacon: rashers | streaky
        sausage: bangers | links
        hash browns: shredded potatoes | fried spuds
        mushrooms: shrooms | portobellos
        pancakes: flapjacks | hotcakes
        beans: baked beans
      questions: What else is on the plate? | Breakfast items
      called: sides | items
      ask: What else on the plate? | What with it?
      say: add <> | I'll have <> with it
      bits: with <>
      hints:
        pancakes: a short stack too
    beverage:
      kind: choice
      choices:
        coffee: cup of joe | americano
        tea: cuppa | builder's brew
        orange juice: OJ | fresh orange
        water: tap water | ice water
      questions: What is the drink? | Beverage
      called: drink
      ask: To drink? | What are you drinking?
      say: <> to drink | bring me some <>
      hints:
        coffee: I need an espresso or I'll die
        water: just a glass from the tap
    to_go:
      kind: boolean
      questions: Is the order to take away? | To go
      called: takeaway
      ask: Is that to go? | Taking it away?
      "true": box it up | I'm eating in the car
      "false": I'm sitting in | I'll eat it here
    kitchen_note:
      kind: text
      examples: extra crispy | no butter | runny yolks | sauce on the side | nothing touching | light on the salt | well done | cut in triangles
      questions: Any note for the cook? | Special instructions
      called: note | special request
      ask: Anything to tell the cook? | Any special requests?
      say: tell the cook <> | note for the kitchen, <>
  dialogues:
    - |
      A: Morning hon, what'll it be?
      U: <egg_count|Three> eggs <egg_style=fried|over easy>, <plate+bacon|bacon>, <plate+pancakes|short stack>.
      A: To drink?
      U: <beverage=coffee|Black, no sugar, and keep the pot coming>.
      A: You got it.
      U: Y'know what, I'm supposed to be watching my cholesterol. <egg_count|Two>.
    - |
      U: <plate+sausage|bangers>, <plate+beans|beans>, <toast_slices|2> toast and <beverage=tea|a brew>. no mushrooms
      A: Eggs how?
      U: <egg_style=any|however, not bothered>
      A: Taking it away?
      U: <to_go=false|nah ill grab that window table>
    - |
      U: hi uh <egg_style=scrambled|scrambled> <egg_count|four> of them and <toast_slices|one> toast and <to_go=true|i gotta run so in a container>
      A: One egg, four toast, to go.
      U: no backwards >> egg_count=four; toast_slices=one
    - |
      A: The special is poached eggs with mushrooms and hash browns.
      U: I'll have that, but <plate+bacon|rashers> where the mushrooms are. >> egg_style=poached; plate+hash browns
      A: Anything to tell the cook?
      U: <kitchen_note|Beans nowhere near it>
    - |
      U: is breakfast still on? sign says till 11
      A: All day on weekends.
      U: sweet, waiting on my friend. just <beverage=water|something from the tap> for now
    - |
      U: For my son, <egg_style=boiled|a dippy egg in the shell>, just <egg_count|one>, and tell them <kitchen_note|toast cut into soldiers>.
      A: Apple or orange juice for him?
      U: <beverage=orange juice|Orange>, please.
    - |
      U: <plate+hash browns|the potato things>, <plate+sausage|links> n <plate+bacon|bacon>
      A: Okay.
      U: wait its friday and its lent. take off all the meat >> plate-sausage; plate-bacon
    - |
      A: For here or to go?
      U: <to_go=false|here>
      A: It's a twenty minute wait for a table.
      U: oh <to_go=true|bag it> then and <beverage=coffee|a cup of joe>
    - |
      U: <toast_slices|3> slices, tell the chef <kitchen_note|no butter>
      A: We've only got gluten-free bread left.
      U: bleh. <toast_slices=none|cancel the toast>, and <kitchen_note=none|the note obviously>
    - |
      U: anything but fried
      A: Scrambled, poached or boiled?
      U: first thing you said >> egg_style=scrambled
      A: What with it?
      U: <plate=any|whatever's good, im hungover, you decide>

- task: amend_open_order
  about: Change an online order before it ships
  open: I need to change an order I just placed | can I edit my order | made a mistake on my order
  slots:
    order_id:
      kind: code
      questions: Which order is to be changed? | Order code
      called: order number
      ask: What's the order number? | Which order?
      say: the order is <> | my confirmation says <>
      bits: on order <>
    add_items:
      kind: text
      multiple: true
      examples: phone case | wool socks | AA batteries | notebook | water bottle | bath mat | tea towels | extension lead | umbrella
      questions: Which items are added to the order? | Products to add
      called: additions | things to add
      ask: What would you like to add? | Anything to add?
      say: I forgot to order the <> | I also want to buy the <>
    cancel_items:
      kind: text
      multiple: true
      examples: desk lamp | rain jacket | cushion covers | yoga mat | slippers | frying pan | headphones | scented candle | doormat
      questions: Which items are cancelled from the order? | Products to cancel
      called: cancellations | things to cancel
      ask: What should we cancel? | Anything you no longer want?
      say: cancel the <> | I ordered the <> by mistake
    new_address:
      kind: address
      questions: To which address should it now go? | New shipping address
      called: new address | address
      ask: What's the new address? | Where should it go instead?
      say: redirect it to <> | it should go to <> instead
    speed:
      kind: choice
      choices:
        economy: no-rush | slow
        standard: regular | normal
        express: overnight | next-day
      questions: Which shipping speed is wanted? | Shipping method
      called: shipping | delivery speed
      ask: Which shipping speed? | How fast do you need it?
      say: switch to <> shipping | send it <>
      hints:
        express: get it here as fast as humanly possible
        economy: it can come by donkey if that's cheaper
    gift_wrap:
      kind: boolean
      questions: Should the order be gift wrapped? | Gift wrapping
      called: gift wrap
      ask: Gift wrap it? | Do you want it wrapped?
      "true": wrap it up nicely | it needs paper and a bow
      "false": no wrapping | plain packaging is fine
  dialogues:
    - |
      U: just placed <order_id|HX40917> and forgot the <add_items+|charger>. also cancel the <cancel_items+|blue hoodie>, wrong size
      A: Done. Anything else?
      U: <speed=express|can it get here by morning>? ill pay
    - |
      U: Autofill sent my order to my ex's at 9 Birch Court!! It needs to go to <new_address|410 Hudson Street>.
      A: Let's fix that. What's the order number?
      U: <order_id|77-QPL-3>
    - |
      A: Which order?
      U: it's <order_id|b as in boy six six one nine>
      A: I see a kettle, two mugs and a tray. What should we cancel?
      U: everything except the kettle >> cancel_items+mugs; cancel_items+tray
    - |
      U: Cancel the <cancel_items+|rug> and the <cancel_items+|lamp>.
      A: That takes you under the free shipping threshold.
      U: Ugh. Okay, I'll keep the <cancel_items-lamp|lamp> after all.
    - |
      U: turns out its for my niece's bday so <gift_wrap=true|can u make it look like a present>, and add the <add_items+|sticker book>
      A: Sure. People often add the glitter pens too.
      U: her mum would murder me. no
    - |
      U: add <add_items+|shoe trees> and cancel <cancel_items+|polish>
      A: Adding polish and cancelling shoe trees.
      U: other way. i WANT the <add_items+|shoe trees>
      A: Sorry, fixed. Which shipping speed?
      U: <speed=any|makes no difference>
    - |
      U: so um i paid for overnight but i'm away all week so <speed=economy|the slowest is fine> and <gift_wrap=false|i ticked wrapping by accident it's only for me>
    - |
      A: Is this about order M2208T?
      U: Yes. Send it to <new_address|6 Quay Road> instead. >> order_id=M2208T
      A: Changing the address delays it by three days.
      U: Oh, <new_address=none|never mind the redirect>, a neighbour can take it.
    - |
      U: can i still change stuff? ordered like 2 hrs ago
      A: Yes, until 5 pm.
      U: add <add_items+|lens cloth>, <add_items+|sd card> and <add_items+|tripod>
      A: The tripod would ship separately in March.
      U: <add_items-tripod|not that one> then. <speed=standard|normal post> for the rest
    - |
      U: order <order_id|ZK1150>
      A: That one's already been delivered.
      U: sorry thats last months. <order_id|ZK1893>
      A: Do you want it wrapped?
      U: <gift_wrap=true|ooh yes>

- task: vinyl_record_hunt
  about: Ask a record shop to track down albums
  open: I'm hunting for some records | can you find an album for me | got a vinyl wantlist
  slots:
    albums:
      kind: text
      multiple: true
      examples: Rumours | Kind of Blue | Hounds of Love | Purple Rain | Blue Lines | Pet Sounds | Graceland | Parklife | Tapestry | Back to Black
      questions: Which albums are wanted? | Wantlist | Titles that the shop should look for
      called: wantlist | albums
      ask: Which albums? | What are you after?
      say: find me <> | I'm missing <> | keep an eye out for <>
    condition:
      kind: choice
      choices:
        mint: sealed | unplayed | pristine
        very good: lightly played | VG
        fair: well-loved | beat-up
      questions: What is the lowest acceptable condition? | Minimum grade
      called: condition | grade
      ask: What condition? | How good does it need to be?
      say: I'd accept <> copies | look for <> ones
      hints:
        mint: it has to be still in the shrink wrap
        fair: pops and a torn sleeve don't bother me
    original_only:
      kind: boolean
      questions: Must it be an original pressing? | First pressings only
      called: original pressing
      ask: Does it have to be an original? | Originals only?
      "true": first pressings only | no reissues
      "false": a reissue is fine | a modern repress will do
    per_record:
      kind: money
      range: 10-150
      questions: What is the most to pay for one record? | Limit per record
      called: limit per record
      ask: How much per record? | Top price for each?
      say: no more than <> each | I'd pay <> a disc
    overall:
      kind: money
      range: 60-600
      questions: What is the most to pay in all? | Total limit
      called: total budget
      ask: And in total? | Overall limit?
      say: <> for the lot | stop when it hits <> in total
    give_up_on:
      kind: date
      questions: When should the shop stop looking? | Search deadline
      called: deadline
      ask: When should we stop looking? | Is there a cutoff date?
      say: give up after <> | it's no use to me past <>
    alert_by:
      kind: choice
      choices:
        text: SMS | text message
        email: e-mail | mail
        phone call: voice call | telephone
      questions: How is the customer told of a find? | Contact method
      called: alerts | contact method
      ask: How should we let you know? | Text, email or call?
      say: let me know by <> | <> is best for me
      hints:
        phone call: give me a bell
        email: drop something in my inbox
  dialogues:
    - |
      U: after <albums+|Rumours> and <albums+|Tusk>, already got Mirage
      A: Originals only?
      U: <original_only=false|nah i just wanna play them>
      A: Top price for each?
      U: <per_record|£25>
    - |
      U: It's for my dad's 60th, so it's useless after <give_up_on|April 12>. <albums+|London Calling>, and it must be <original_only=true|the actual 1979 one>.
      A: What condition?
      U: <condition=very good|A few light marks are okay, nothing that skips>.
    - |
      A: How much are you willing to spend?
      U: uh <overall|two hundred dollars> altogether but no single one over <per_record|fifty dollars>
      A: How should we let you know?
      U: <alert_by=phone call|just ring me> i never read messages
    - |
      U: <albums+|Blue Train>, <albums+|Moanin>, <albums+|Time Out>
      A: On the list.
      U: just found <albums-Time Out|the last one> at a yard sale for $2!! swap in <albums+|Giant Steps>
    - |
      U: <condition=mint|Never touched by a needle>, please. <per_record=any|Price is immaterial>.
      A: Which albums?
      U: <albums+|Low>.
      A: Collectors usually want Heroes and Lodger to complete the trilogy.
      U: Add Lodger. I own the other. >> albums+Lodger
    - |
      U: do u buy records too? got like 300 of my nans
      A: We do, bring them in on a Saturday.
      U: sick thanks
    - |
      U: i'm sampling them so <condition=fair|scratched to bits is fine> <albums=any|any old records really> and <overall|forty quid> for the whole pile
      A: Text, email or call?
      U: <alert_by=text|the first>
    - |
      U: <per_record|$30> each, stop looking <give_up_on|Sept 1>
      A: Rare ones can take six months.
      U: fine <give_up_on=none|drop the deadline>. and dont call me
      A: Email, then?
      U: yes >> alert_by=email
    - |
      A: A first pressing of Harvest runs about £45. Set that as your limit per record?
      U: Go on, and yes <original_only=true|that's the pressing I want>. >> albums+Harvest; per_record=£45
      A: A new reissue is only £22, mind.
      U: Half the price? <original_only=false|Oh, a reissue would do>.
    - |
      U: total <overall|$120>, each <per_record|$40>. <alert_by=any|contact me however>
      A: Got it.
      U: payday came, raise the big number to <overall|$200>

- task: party_dj_booking
  about: Book a DJ for a party
  open: I need a DJ | looking for someone to do the music at our do | are you free to DJ a party
  slots:
    gig_date:
      kind: date
      questions: When is the party? | Date of the gig
      called: date
      ask: What's the date? | When's the party?
      say: it's on <> | the big night is <>
      bits: on <>
    town:
      kind: city
      questions: In which town is the party? | Location
      called: town | location
      ask: Which town? | Whereabouts is it?
      say: the venue's in <> | we're holding it in <>
      bits: in <>
    styles:
      kind: choice
      multiple: true
      choices:
        disco: seventies floor-fillers | Studio 54 stuff
        hip hop: rap | old-school rap
        rock: guitar anthems | indie rock
        country: Nashville stuff | honky-tonk
        house: EDM | club music
        Latin: salsa | reggaeton
      questions: Which music styles are played? | Genres wanted
      called: music | styles
      ask: What music do you want? | Which styles?
      say: play lots of <> | we're big on <>
      bits: playing <>
      hints:
        country: we want to line dance
        disco: think Bee Gees and glitter balls
    banned_songs:
      kind: text
      multiple: true
      examples: Macarena | YMCA | Baby Shark | Cotton Eye Joe | Agadoo | Blurred Lines | Gangnam Style | Chicken Dance
      questions: Which songs must not be played? | Do-not-play list
      called: do-not-play list | banned songs
      ask: Anything I must not play? | Any banned songs?
      say: do not play <> | <> is banned
    last_song:
      kind: text
      examples: Hey Jude | Last Dance | New York New York | Closing Time | Angels | Piano Man | Time of My Life | Wonderwall
      questions: Which song ends the night? | Final track
      called: last song | closer
      ask: What's the last song? | What do we finish on?
      say: end on <> | close the night with <>
    curfew:
      kind: time
      questions: When must the music stop? | Finish time
      called: curfew | finish time
      ask: When does the music have to stop? | Finish time?
      say: music off at <> | the venue kicks us out at <>
      bits: until <>
    clean_versions:
      kind: boolean
      questions: Should only clean edits be played? | No explicit lyrics
      called: clean versions
      ask: Clean versions only? | Should I keep it family friendly?
      "true": no swearing, there'll be kids | radio edits only
      "false": explicit is fine | don't censor anything
  dialogues:
    - |
      U: 40th in <town|Leeds> on <gig_date|March 22>. <styles+rock|oasis, arctic monkeys, that lot> and some <styles+house|ibiza classics>
      A: Anything I must not play?
      U: <banned_songs+|Mr Brightside>. heard it enough for one life
      A: What do we finish on?
      U: <last_song|Champagne Supernova>
    - |
      U: It's my niece's quinceañera so <styles+Latin|cumbia and bachata> for sure, and <clean_versions=true|Abuela will be listening to every word>.
      A: When does the music have to stop?
      U: We have the hall till midnight but sound off at <curfew|11:30 pm>.
    - |
      A: Whereabouts is it?
      U: we live in dallas but the party's in <town|waco>
      A: Which styles?
      U: <styles+country|stuff you can two step to> and no rap
    - |
      U: ban <banned_songs+|YMCA> and <banned_songs+|Come On Eileen>, finish with <last_song|Hey Jude>
      A: Got it.
      U: wife says <banned_songs-Come On Eileen|eileen> is non negotiable. in fact she wants to end on it >> last_song=Come On Eileen
    - |
      U: are you free <gig_date|June 7>
      A: I'm booked, sorry. June 14 is open.
      U: We can move it. Take that. >> gig_date=June 14
      A: What music do you want?
      U: <styles=any|Just read the room>.
    - |
      U: <styles+hip hop|biggie and tupac>, <styles+disco|bit of donna summer>. <clean_versions=false|leave the swears in>
      A: Will do. Finish time?
      U: <curfew|2am>
      U: just heard the ceo's bringing her kids. <clean_versions=true|bleep it all>
    - |
      A: Most people close with New York New York. Shall I?
      U: oh god no in fact put that on the banned list >> banned_songs+New York New York
      A: What instead?
      U: i'll have a think
    - |
      U: Party's in <town|Newport>, till <curfew|1am>.
      A: Newcastle until 1am.
      U: <town|Newport>. Bit of a difference.
    - |
      U: We're having a joint do because I turn fifty in May and Alan retires in July, so we split the difference and landed on <gig_date|the 21st of June>. It's at the rugby club in <town|Taunton>. Alan would play heavy metal all night if he could but he's been outvoted, so it's <styles+disco|ABBA, Chic, anything with flares>. The steward's very strict and pulls the plug at <curfew|quarter to twelve>. <last_song=any|End on whatever you like>.
    - |
      U: <styles+house|edm> n <styles+rock|rock>, last song <last_song|Levels>
      A: Okay!
      U: nix the <styles-rock|guitar stuff>. and <last_song=none|unset the closer>, we're gonna vote on it

- task: camera_body_repair
  about: Send a camera or lens to be repaired
  open: my camera needs fixing | can you repair a lens | something's wrong with my camera gear
  slots:
    gear_model:
      kind: text
      examples: Canon R6 | Nikon D750 | Sony A7 III | Fuji X-T4 | Lumix GH5 | Olympus OM-1 | Ricoh GR | Pentax K1000
      questions: Which camera or lens is it? | Model
      called: model
      ask: Which model? | What camera is it?
      say: it's my <> | I shoot with the <>
    problems:
      kind: choice
      multiple: true
      choices:
        sensor dust: dirty sensor | sensor spots
        autofocus: AF | focusing
        shutter: shutter curtain | shutter mechanism
        rear screen: LCD | back display
        card slot: memory slot | SD reader
      questions: What needs attention? | Reported problems
      called: problems | faults
      ask: What's the trouble? | What's it doing wrong?
      say: please look at the <> | I'm having trouble with the <>
      hints:
        sensor dust: the same specks show up in every sky
        autofocus: it hunts back and forth and never locks on
        shutter: it won't click when I press the button
        card slot: it won't recognise any memory card
    cause:
      kind: text
      examples: dropped on rocks | sand got in | left in the rain | tripod blew over | knocked off a table | sat on it | sea spray | normal wear
      questions: What caused the fault? | How it happened
      called: cause
      ask: How did it happen? | Do you know what caused it?
      say: what happened is <> | put the cause as <>
    shutter_count:
      kind: integer
      range: 1000-90000
      questions: What is the shutter count? | Number of actuations
      called: shutter count
      ask: What's the shutter count? | How many shots has it taken?
      say: it's done <> shots | the shutter count is <>
    member_no:
      kind: digits
      range: 5-7
      questions: What is the pro membership number? | Member ID
      called: member number
      ask: Membership number? | What's your pro member ID?
      say: my member number is <> | I'm pro member <>
    quote_first:
      kind: boolean
      questions: Does the customer want a quote before work starts? | Estimate first
      called: quote
      ask: Want a quote first? | Shall we check with you before starting?
      "true": tell me the price before you touch it | I need an estimate first
      "false": just get on with it | no need to ask, fix it
    need_by:
      kind: date
      questions: By when is it needed? | Deadline
      called: deadline
      ask: When do you need it? | Any deadline?
      say: I must have it by <> | I need it in hand on <>
      bits: by <>
  dialogues:
    - |
      U: <gear_model|Sony A7 IV>, <problems+sensor dust|black dots in the same place on every pic>
      A: Want a quote first?
      U: <quote_first=false|nah its just a clean, crack on>
      A: When do you need it?
      U: shooting a wedding on the 16th so <need_by|the 14th>
    - |
      U: The <cause|strap snapped> and now <problems+rear screen|the display on the back is all white> and <problems+autofocus|nothing comes out sharp unless I focus by hand>.
      A: Which model?
      U: <gear_model|Nikon Z6>. <quote_first=true|Give me a figure first>, it may not be worth it.
    - |
      A: What's your pro member ID?
      U: <member_no|four one seven>
      A: And the rest?
      U: <member_no~|double two nine>
      A: Thanks. Shutter count?
      U: about <shutter_count|sixty thousand>
    - |
      U: member <member_no|88213>, count is <shutter_count|41200>
      A: At that count we'd advise a shutter service and a sensor clean. Add them?
      U: just the clean >> problems+sensor dust
    - |
      U: <problems+card slot|keeps saying no card> and <problems+shutter|the button does nothing>
      A: It won't fire without a card, so the shutter is probably fine.
      U: makes sense, <problems-shutter|cross that one off>
      A: Do you know what caused it?
      U: <cause|toddler posted a coin in it>
    - |
      U: it's the <gear_model|fuji x t three> um <need_by=any|no hurry i've got a backup>
      A: What's the shutter count?
      U: no idea where you'd even find that
    - |
      U: I need it by <need_by|Friday>. <quote_first=true|Estimate first>, please.
      A: Waiting for approval adds two days, so we'd miss Friday.
      U: Then <quote_first=false|skip the estimate>.
    - |
      A: Is it the Canon R5 you registered with us?
      U: sold that one. its a <gear_model|Canon R8>
      A: How did it happen?
      U: <cause|wave hit me>. not dropped, want that on record
    - |
      U: my number is <member_no|550931>
      A: That membership lapsed in May.
      U: oh <member_no=none|take it off> then. <problems+autofocus|lens keeps whirring in and out and cant lock>
    - |
      U: shutter count <shutter_count|15000>
      A: Fifty thousand, thanks.
      U: one five, <shutter_count|15000>. and i need it back <need_by|asap>
