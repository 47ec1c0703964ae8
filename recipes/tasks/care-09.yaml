- task: meals_on_wheels
  about: Arrange delivered meals for an older person
  open: I'd like to set up meals on wheels | can you deliver dinners to my dad | we need the community meal service
  slots:
    client:
      kind: person
      questions: Who receives the meals? | Client's name
      called: client's name | name
      ask: Who are the meals for? | Client's name?
      say: the meals are for <> | deliver to <>
      bits: for <>
    next_of_kin:
      kind: person
      questions: Who is called if the door is not answered? | Emergency contact | Next of kin
      called: next of kin | emergency contact
      ask: Who do we ring if there's no answer? | Next of kin?
      say: next of kin is <> | if she doesn't answer, ring <>
    meals_per_week:
      kind: integer
      range: 1-7
      questions: How many meals a week? | Weekly deliveries
      called: number of meals | meals
      ask: How many meals a week? | How often?
      say: <> meals a week | deliver <> days out of seven
    texture:
      kind: choice
      choices:
        regular: normal | ordinary
        soft: easy-chew | fork-mashable
        pureed: blended | liquidised
      questions: What texture should the food be? | Meal consistency
      called: texture | consistency
      ask: Regular, soft or pureed? | What texture?
      say: he needs <> food | make them <> meals
      hints:
        pureed: it has to be completely smooth with no lumps
        regular: she can chew anything
    exclude:
      kind: text
      multiple: true
      examples: mushrooms | pork | onion | shellfish | liver | garlic | nuts | beetroot | eggs | grapefruit
      questions: Which foods must be left out? | Excluded ingredients
      called: foods to avoid | exclusions
      ask: Any foods to leave out? | Anything they can't eat?
      say: he can't eat <> | never send <> | leave out <>
      bits: without <>
    pudding:
      kind: boolean
      questions: Is a dessert included? | Pudding wanted
      called: pudding | dessert
      ask: With a pudding? | Would they like dessert?
      "true": she'd love a pudding | include dessert | he has a terrible sweet tooth so add the afters
      "false": mains only | no sweets | skip the dessert
    begin:
      kind: date
      questions: When is the first delivery? | Service start date
      called: start date | first delivery
      ask: When should we start? | First delivery?
      say: start on <> | the first one should come on <>
      bits: from <>
  dialogues:
    - |
      U: It's for my mam, <client|Bridget Nolan>. She's out of hospital on Wednesday so from <begin|Thursday>.
      A: Most people start with 5 a week. Would that suit?
      U: It would. >> meals_per_week=5
      A: And who do we ring if she doesn't answer?
      U: Not me, I'm in Boston. My brother <next_of_kin|Eamon Nolan>.
    - |
      U: Strictly no <exclude+|onion> and no <exclude+|garlic> for Dadaji. Potato he eats.
      A: Should we leave out eggs too?
      U: Yes yes, of course. >> exclude+eggs
      A: Dessert?
      U: He will say yes but <pudding=false|his sugar says no>.
    - |
      U: hello dear it's <client|edna walsh> i'm ninety one and i'd like <meals_per_week|three> dinners a week
      A: would you like them pureed
      U: i would not i've all my own teeth <texture=regular|proper food> please
      A: pudding
      U: <pudding=true|what's the point otherwise>
    - |
      U: <meals_per_week|7>/wk, <texture=soft|soft>, no <exclude+|fish>, no <exclude+|peas>
      A: Noted.
      U: just asked him and <exclude-fish|fish is ok now> apparently
    - |
      A: We could begin on 3 June or 10 June.
      U: The sooner the better. >> begin=3 June
      A: Lovely.
      U: The ward's just rung, they're keeping him in. <begin=none|Cancel the start date> until we know more.
    - |
      U: The speech therapist says <texture=pureed|everything has to go through a blender>. Mum's not thrilled.
      A: Pudding?
      U: <pudding=any|She's not bothered one way or the other>.
    - |
      A: So meals for Linda Cole, emergency contact Walter Cole?
      U: Flip those. <client|Walter Cole> eats, <next_of_kin|Linda Cole> worries.
    - |
      U: how much is it if he has four a week
      A: thirty six dollars or six meals for forty eight
      U: oh we'll go the bigger one then <begin=any|start whenever you like> >> meals_per_week=six
    - |
      U: Leave out <exclude+|mushrooms>, <exclude+|curry> and <exclude+|liver>.
      A: That leaves rather few dishes on this month's menu.
      U: Well, they're only dislikes. <exclude=none|Wipe the list>, she can push things to the side.
    - |
      U: Next of kin <next_of_kin|Paula Reyes>, <meals_per_week|2> meals
      A: Would he like soft meals?
      U: I'll ask. Make it <meals_per_week|4> btw, Paula can't cook weekends anymore

- task: bridal_mehndi
  about: Book a henna artist for a wedding
  open: I need a mehndi artist | looking for someone to do bridal henna | do you take wedding henna bookings
  slots:
    mehndi_date:
      kind: date
      questions: When is the henna applied? | Date of the mehndi sitting
      called: mehndi date | sitting
      ask: Which day is the mehndi? | When should the artist come?
      say: the mehndi is on <> | come and apply it on <>
      bits: on <>
    wedding_date:
      kind: date
      questions: When is the wedding? | Date of the ceremony
      called: wedding date | big day
      ask: When is the wedding? | And the ceremony?
      say: the wedding is on <> | I get married on <>
    style:
      kind: choice
      choices:
        Rajasthani: Marwari | dense traditional
        Arabic: flowing Gulf-style | Khaleeji
        minimal: understated | very simple
        Moroccan: geometric | Fessi
      questions: Which design style? | Henna style
      called: style | design
      ask: Which style do you like? | What kind of design?
      say: I like <> designs | something <> please
      hints:
        minimal: just a tiny motif, hardly anything
        Moroccan: all straight lines and diamonds
    feet:
      kind: boolean
      questions: Are the feet done too? | Henna on the feet
      called: feet
      ask: Feet as well? | Shall we include the feet?
      "true": do my feet too | hands and feet both
      "false": hands only | nothing on the feet
    guests:
      kind: integer
      range: 2-60
      questions: How many guests also want henna? | Number of guests to be decorated
      called: guest count | guests
      ask: How many guests want henna? | Guests?
      say: <> guests want it too | there'll be <> relatives queuing up
    artists:
      kind: integer
      range: 1-6
      questions: How many artists are booked? | Size of the team
      called: number of artists | team
      ask: How many artists? | How big a team?
      say: send <> artists | a team of <>
    hidden_name:
      kind: first_name
      questions: Which name is hidden in the design? | Partner's name to conceal in the pattern
      called: hidden name | name in the design
      ask: Which name shall we hide in it? | Name for the design?
      say: hide <> in the pattern | work the name <> into it
  dialogues:
    - |
      U: Shaadi is on <wedding_date|24 November> and mehndi on <mehndi_date|22 November>. Total 300 are invited but only <guests|40> ladies will put.
      A: For forty I'd suggest three artists.
      U: Okay, as you say. >> artists=three
    - |
      U: mum wants full rajasthani up to the elbows, i want <style=minimal|barely there>. its my wedding so
      A: Understood! Feet?
      U: <feet=false|nope too ticklish>
      A: A name to hide?
      U: <hidden_name|Josh>
    - |
      U: hide <hidden_name|vikram> in it
      A: bikram
      U: no with a v <hidden_name|v i k r a m>
      A: got it and how many guests
      U: <guests|twelve> ish
    - |
      A: Arabic or Moroccan? Those are our two specialities.
      U: Ooh, the first. <feet=true|Right down to the toes>. >> style=Arabic
      A: When's the wedding?
      U: We haven't fixed it yet.
    - |
      U: <artists|2> artists, <guests|15> guests, <mehndi_date|Friday>
      A: Booked.
      U: Chennai cousins are also coming now. <guests|25>.
      A: Add a third artist?
      U: No budget for that.
    - |
      U: The ceremony's on <wedding_date|May 9>. Could you do the henna the same day?
      A: The stain takes two days to darken. May 7 would be better.
      U: Didn't know that! Let's go with your date. >> mehndi_date=May 7
    - |
      U: <style=any|I trust you on the design>, only please come on <mehndi_date|5th Feb>. Groom's name <hidden_name|Farhan>.
      A: Lovely.
      U: He is saying it's cringe. <hidden_name=none|No name>.
    - |
      A: feet as well
      U: <feet=true|yes> how much extra is that
      A: eighty pounds
      U: ah <feet=false|they'll be in shoes anyway leave it>
    - |
      U: Nothing geometric, please.
      A: How about dense Rajasthani work with peacocks?
      U: That's exactly what my nani had. Yes. >> style=Rajasthani
      A: How many artists?
      U: <artists=any|However many you see fit>
    - |
      U: wedding <wedding_date|Aug 14>, henna <mehndi_date|Aug 12>
      A: Confirmed.
      U: venue flooded. <wedding_date=none|scrap both> <mehndi_date=none|dates>, will update

- task: farrier_visit
  about: Book a farrier for horses
  open: I need the farrier out | my horses are due their feet done | can you fit in a shoeing
  slots:
    work:
      kind: choice
      choices:
        trim: barefoot tidy-up | rasp and balance
        front shoes: pair of fronts | half set
        full set: set all round | set of four
        lost shoe: thrown shoe | pulled shoe
      questions: What work is needed? | Type of farriery job
      called: job | work
      ask: Trim or shoes? | What needs doing?
      say: it's for a <> | book a <>
      hints:
        lost shoe: she's left one in the mud somewhere
        trim: they go unshod so just take the length off
    horses:
      kind: integer
      range: 1-8
      questions: How many horses? | Number of full-size horses
      called: horses | number of horses
      ask: How many horses? | Horses?
      say: I've <> horses | <> horses to do
    ponies:
      kind: integer
      range: 1-6
      questions: How many ponies? | Number of ponies
      called: ponies | number of ponies
      ask: How many ponies? | Ponies?
      say: <> ponies as well | there are <> ponies
    yard:
      kind: text
      examples: Hilltop Livery | Ballymore Stud | Willow Farm | Red Gum Agistment | Oakridge Stables | Four Winds Ranch | Manor Equestrian | Creekside Barn
      questions: At which yard are the animals kept? | Stable name
      called: yard | stables
      ask: Which yard? | Where are they kept?
      say: they're kept at <> | come to <>
      bits: at <>
    date:
      kind: date
      questions: When should the farrier come? | Visit date
      called: day | date
      ask: Which day? | When do you want me?
      say: come out on <> | <> suits
      bits: on <>
    time:
      kind: time
      questions: What time should the farrier come? | Arrival time
      called: time
      ask: What time? | When will they be in from the field?
      say: I'll have them in by <> | get here at <>
    owner_present:
      kind: boolean
      questions: Will the owner be there to hold the animals? | Owner attending
      called: holding | being there
      ask: Will you be there? | Can you hold them yourself?
      "true": I'll be there to hold them | I'll meet you at the gate
      "false": I'll be at work so you're on your own | I can't be there
  dialogues:
    - |
      U: The mare's <work=lost shoe|after pulling one off in the ditch> and we've a show on Sunday. Just the <horses|one> horse.
      A: I'm passing tomorrow about half eight.
      U: You're a saint >> date=tomorrow; time=half eight
    - |
      U: <ponies|3> ponies <horses|2> horses <work=trim|trims> <yard|Willow Farm>
      A: Will you be there?
      U: <owner_present=false|no, groom will>
      A: OK.
      U: one shetland sold so <ponies|2>
    - |
      U: we've moved from oakridge we're at <yard|red gum agistment> now
      A: full set like last time
      U: nah he's not doing much road work <work=front shoes|just the fronts>
      A: wednesday
      U: can't do wednesday sorry
    - |
      A: I could do the 12th at 7 am or the 15th at 2 pm.
      U: I'm not catching a thoroughbred in the dark. The afternoon one. >> date=the 15th; time=2 pm
      A: Will you hold him?
      U: <owner_present=true|Someone has to, and it had better be me>.
    - |
      U: <date=any|Whatever day you're in the area>, <time=any|and whatever hour>. <horses|Four> head at <yard|Four Winds Ranch>.
      A: Any ponies?
      U: There's a donkey but he's the neighbor's problem.
    - |
      U: <work=full set|Shoes all round> on <date|3 Sept>.
      A: That's £110 now, up from £95. A trim is £35.
      U: Daylight robbery. Still, keep it as it is.
    - |
      U: <horses|two> horses and <ponies|a couple> of ponies at <time|ten>
      A: right you are
      U: oh <ponies=none|forget the ponies> they're not due for a month
    - |
      U: <owner_present=true|I'll be around>, <date|Monday>, <time|4.30>
      A: Fine.
      U: Work's put a meeting in. Either we move it or you do them without me.
      A: I can manage alone.
      U: Great, <owner_present=false|do that then>
    - |
      U: The vet mentioned front shoes but I'm not convinced.
      A: I could start with a trim and see how she goes.
      U: That sounds more sensible. >> work=trim
      A: Are you still at Manor Equestrian?
      U: For my sins >> yard=Manor Equestrian
    - |
      A: how many
      U: <horses|five> horses
      A: nine horses
      U: <horses|five> jesus i'm not made of money

- task: tree_surgeon
  about: Arrange work on a tree
  open: I need a tree surgeon | we've a tree that needs seeing to | after an arborist
  slots:
    species:
      kind: text
      examples: oak | sycamore | gum tree | leylandii | mango | silver birch | ash | maple | neem | jacaranda
      questions: What kind of tree is it? | Tree species
      called: kind of tree | species
      ask: What sort of tree? | Do you know the species?
      say: it's a big <> | the tree's a <>
      bits: for our <>
    job:
      kind: choice
      choices:
        prune: cut-back | crown reduction | trim
        fell: complete removal | take-down
        survey: health check | inspection
      questions: What is to be done to the tree? | Type of tree work
      called: job | work
      ask: What would you like done? | Prune, fell or survey?
      say: it needs a <> | quote me for a <>
      hints:
        fell: I want it gone | bring the whole thing down
        prune: just take off the branches over the fence
        survey: I only want to know whether it's safe
    height_m:
      kind: number
      range: 3-30
      questions: How tall is the tree in metres? | Tree height
      called: height
      ask: How tall, in metres? | Rough height?
      say: it's about <> metres tall | stands <> m high
    distance_m:
      kind: number
      range: 1-25
      questions: How far is it from the house in metres? | Distance to the nearest building
      called: distance | distance from the house
      ask: How far from the house? | How many metres to the nearest building?
      say: it's <> metres from the house | only <> m off the back wall
    keep_wood:
      kind: boolean
      questions: Does the customer keep the wood? | Leave logs on site
      called: wood | logs
      ask: Do you want to keep the wood? | Shall we leave you the logs?
      "true": leave me the logs | we'll burn the wood ourselves
      "false": cart it all away | I don't want the timber
    protected:
      kind: boolean
      questions: Is the tree legally protected? | Preservation order in force
      called: protection | preservation order
      ask: Is it protected? | Is there a preservation order on it?
      "true": there's a TPO on it | it's heritage listed
      "false": the council says it isn't protected | no order on it
    work_date:
      kind: date
      questions: When is the work to be done? | Job date
      called: date
      ask: When would you like it done? | What date?
      say: do it on <> | the crew can come on <>
      bits: on <>
  dialogues:
    - |
      U: Dirty great <species|gum tree>, <height_m|18> metres if it's an inch, <distance_m|3> from the kids' bedroom. <job=fell|I want it on the ground>.
      A: Is it protected?
      U: <protected=false|Checked with council, all clear>.
      A: Keep the wood?
      U: <keep_wood=true|That's three winters' firewood, course I do>
    - |
      U: My neighbour wants my <species|beech> felled. Over my dead body.
      A: We could just prune his side.
      U: That I could live with. >> job=prune
    - |
      U: it's an <species|ash> no sorry the ash is the other one it's a <species|sycamore>
      A: how tall
      U: taller than the house so <height_m|twelve> metres maybe
      A: any preservation order
      U: how would i find that out
    - |
      U: <species|Coconut>, <distance_m|1.5> m from compound wall and house, <height_m|14> m height. <job=survey|Just check if it is going to fall>.
      A: We can come on Saturday.
      U: Saturday is pooja. <work_date|Monday> please.
    - |
      A: Shall we leave the logs?
      U: <keep_wood=any|Leave them or take them, it's all one to me>.
      A: And would 20 February do?
      U: Ideal, before the birds nest. >> work_date=20 February
    - |
      U: <job=fell|removal> of a <species|maple> on <work_date|Oct 2>
      A: Our records show that tree is protected.
      U: <protected=true|ugh you're right, found the letter>. <job=prune|just a trim> then, and <work_date=none|pull the date> til i get a permit
    - |
      A: so four metres tall and nine from the house
      U: other way <height_m|nine> tall <distance_m|four> away
    - |
      U: When we bought the place in 2004 it was a sweet little thing two metres high in a pot, and my late father planted it out by the oak on Boxing Day. It's a <species|Norway spruce>, it's now <height_m|eleven> metres and the conservatory hasn't seen sun for years. I've dithered long enough, <job=fell|it has to come down>, and <keep_wood=false|I'd rather not see a stick of it afterwards>.
      A: I understand. Any date in mind?
      U: <work_date=any|Any day at all>.
    - |
      U: <keep_wood=true|keep the logs>
      A: Willow burns poorly, just so you know.
      U: its not willow its <species|cherry>. but <keep_wood=false|take it away> anyway, nowhere to stack it
    - |
      A: I'd recommend a survey first, for €120.
      U: I'll talk to herself.
      A: No rush.
      U: She says go ahead with it >> job=survey

- task: imaging_appointment
  about: Schedule a medical scan
  open: I need to book a scan | my consultant has referred me for imaging | calling to schedule with radiology
  slots:
    modality:
      kind: choice
      choices:
        MRI: magnetic scan | MR scan
        CT: CAT scan | computed tomography
        ultrasound: sonogram | sonography
        X-ray: plain film | radiograph
      questions: Which kind of scan? | Imaging modality
      called: type of scan | scan
      ask: Which scan is it? | What does the referral say?
      say: I've been sent for <> | the form says <>
      hints:
        ultrasound: it's the one with the cold jelly
        MRI: it's the noisy one with the big magnet
    body_part:
      kind: text
      examples: left knee | lower back | abdomen | right shoulder | chest | sinuses | pelvis | neck | right wrist
      questions: Which part of the body is scanned? | Area to image
      called: body part | area
      ask: Which part of the body? | What are we scanning?
      say: it's of my <> | they want pictures of the <>
      bits: of my <>
    site:
      kind: city
      questions: At which centre is the scan? | Town of the imaging centre
      called: location | centre
      ask: Which centre? | Where would you like to go?
      say: I'd go to the <> centre | do it in <>
      bits: in <>
    scan_date:
      kind: date
      questions: On what date is the scan? | Scan date
      called: scan date | date
      ask: Which day? | When can you attend?
      say: book the scan for <> | I can attend on <>
      bits: on <>
    scan_time:
      kind: time
      questions: At what time is the scan? | Scan time
      called: time
      ask: What time? | Which slot?
      say: I'll take <> | schedule it at <>
      bits: at <>
    implants:
      kind: boolean
      questions: Does the patient have metal or electronic implants? | Implant safety question
      called: implants | metal question
      ask: Any metal or implants in your body? | Do you have any implants?
      "true": I've a pacemaker | there are screws in my ankle | I have a titanium hip
      "false": no metal in me | I've never had anything implanted
    sedation:
      kind: boolean
      questions: Is sedation requested? | Sedative wanted for the scan
      called: sedation | sedative
      ask: Would you like sedation? | Want something to relax you?
      "true": I'll need sedating | give me something for the claustrophobia
      "false": no sedative | I'll do it without drugs
    referral_ref:
      kind: code
      questions: What is the referral reference? | Order number on the referral
      called: referral number | reference
      ask: Referral reference? | What's the code on your letter?
      say: the referral is <> | my letter says ref <>
  dialogues:
    - |
      U: Had an X-ray in June which showed nothing, so now it's an <modality=MRI|MRI>, <body_part|left hip>.
      A: Leeds has 14 October, or Bradford has this Friday.
      U: I'll drive to the one that's quicker >> site=Bradford; scan_date=this Friday
      A: Any implants?
      U: <implants=false|All original parts>.
    - |
      U: ref <referral_ref|RX20931> <modality=CT|cat scan> <body_part|sinuses>
      A: 7:10 am tomorrow?
      U: anything later
      A: 3:45 pm.
      U: yes >> scan_date=tomorrow; scan_time=3:45 pm
    - |
      A: any metal in your body
      U: <implants=false|no>
      A: and would you like sedation
      U: <sedation=true|god yes i can't even do lifts> oh wait <implants=true|there's a plate in my wrist> does that count
    - |
      U: Doctor has advised <modality=ultrasound|sonography> of <body_part|whole abdomen>. I stay in Thane but office is in <site|Mumbai>, so there is convenient.
      A: Time?
      U: <scan_time=any|No preference>.
    - |
      U: <sedation=true|I'd like the sedative>.
      A: You won't be able to drive home.
      U: I've no one to fetch me. <sedation=false|I'll grit my teeth instead>.
    - |
      A: I have an MRI of the right knee.
      U: MRI's correct but it's the <body_part|left knee>! Please get that one right. >> modality=MRI
    - |
      U: um <scan_date|the second of july> at <scan_time|twenty past two> in <site|geelong>
      A: that machine's being serviced that day
      U: bugger okay <scan_date=none|drop the date> i'll ring back when i've got my diary
    - |
      U: Anywhere but Limerick, the parking's a scandal.
      A: Ennis?
      U: Ennis is fine. Letter says <referral_ref|UL-55810>. >> site=Ennis
      A: Is it a CT?
      U: It just says imaging.
    - |
      U: <modality=X-ray|xray> <body_part|chest> <scan_date|today>
      A: We're open until 8 pm. Results take 3 days.
      U: ok coming at <scan_time|5.30>
      A: Which branch?
      U: <site=any|any>
    - |
      U: My wife has a pacemaker, but she's only coming along to hold my coat. <implants=false|I've nothing myself>.
      A: Shall I note sedation, just in case?
      U: <sedation=false|No need>. Reference <referral_ref|77KD04>, or rather <referral_ref|77KD40>.
