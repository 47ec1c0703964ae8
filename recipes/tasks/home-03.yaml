- task: property_viewing
  about: Arrange to view a property that is for sale
  open: I'd like to arrange a viewing | can we come and see a house | I've spotted a place on your website
  slots:
    listing_ref:
      kind: code
      questions: What is the listing reference? | Property ID | The reference shown on the advert
      called: reference | listing number
      ask: Do you have the listing reference? | What's the property ID?
      say: the ref is <> | it's listing <> | the advert says <>
      bits: for listing <>
    viewing_date:
      kind: date
      questions: On which day is the viewing? | Viewing date | When the buyer wants to see the property
      called: day | viewing date
      ask: Which day? | When are you free to view?
      say: we could view on <> | I'd like to see it on <> | <> is our free day
      bits: on <>
    viewing_time:
      kind: time
      questions: At what time is the viewing? | Viewing time | Time of day for the appointment
      called: time | slot
      ask: What time? | What time would suit you?
      say: we can be there at <> | let's say <> | meet you outside at <>
      bits: at <>
    format:
      kind: choice
      choices:
        in person: face-to-face | physical | on-site
        video: virtual | online | remote
        open house: group | open-day
      questions: How will the viewing take place? | Viewing format | Whether it is private, remote or an open day
      called: format | type of viewing
      ask: In person or by video? | What kind of viewing?
      say: I'd prefer the <> viewing | make it the <> kind | put us down for the <> option
      hints:
        video: I'm overseas so you'd have to walk me round on your phone
    attendees:
      kind: person
      multiple: true
      questions: Who is attending the viewing? | Attendee names | Everyone who will be shown round
      called: attendees | people coming
      ask: Who'll be coming? | Can I take names?
      say: <> will be there | put down <> | I'm bringing <>
      bits: with <>
    chain_free:
      kind: boolean
      questions: Is the buyer chain free? | No property to sell | Whether the buyer can proceed without selling
      called: chain | buying position
      ask: Are you chain free? | Can you buy without selling first?
      "true": we're first-time buyers | I've nothing to sell | we're renting so no chain
      "false": we have to sell ours first | I'm in a chain | our flat's still on the market
    mobile:
      kind: phone
      questions: What is the buyer's phone number? | Contact mobile | Number the agent should ring
      called: mobile | phone number
      ask: Best number for you? | And a mobile?
      say: ring me on <> | my mobile's <> | you can text <>
  dialogues:
    - |
      U: Is <listing_ref|HX4471> still available? Could we see it <viewing_date|Saturday>?
      A: It is. 10, 11:30 or 2?
      U: Last one. It'll be me, <attendees+|Tom Reilly>, and my partner <attendees+|Anya Kowal>. >> viewing_time=2
    - |
      A: Are you chain free?
      U: <chain_free=false|Afraid not>, though we've had an offer of 310 on ours
      A: And a mobile?
      U: <mobile|07700 900418>
    - |
      U: we're in perth till june so it'd have to be <format=video|over zoom> it's reference <listing_ref|k p two nine one>
      A: No problem. Your number?
      U: <mobile|oh four nine one>
      A: Yes?
      U: <mobile~|five seven oh one five six>
    - |
      U: Names for the viewing are <attendees+|Grace Obi>, <attendees+|Femi Obi> and our builder <attendees+|Kev Dunne>
      A: Thanks. Your agent will be Laura Finch.
      U: <attendees-Kev Dunne|Kev> can't make it now. <attendees+|Pat Sheehy> is coming in his place.
    - |
      U: I don't want to traipse round with twenty other people at an open house. <format=in person|A private look round>, <viewing_date|the 11th>.
      A: What time?
      U: <viewing_time=any|I'm retired, any hour you like>. And <chain_free=true|I've already sold and I'm a cash buyer>.
    - |
      U: <viewing_date|tues> <viewing_time|5.30pm> for <listing_ref|RM-20817>
      A: The vendor can't do Tuesday. Wednesday at the same time?
      U: fine >> viewing_date=Wednesday
      U: could we nudge it to <viewing_time|6pm> tho
    - |
      U: What council tax band is the cottage, and why has it been on since March?
      A: Band D. A sale fell through. There's an open house on Sunday if you'd like?
      U: Hmm. Which way does the garden face?
    - |
      U: Put <attendees+|Dana Whitlock> down for the <format=open house|open day>, cell is <mobile|555-0142>
      A: Done.
      U: Actually that's my work phone, please <mobile=none|don't keep it on file>.
- task: room_painting
  about: Get a quote from a painter and decorator
  open: I'm looking for a decorator | we want some painting done | could you quote for redecorating
  slots:
    rooms:
      kind: choice
      multiple: true
      choices:
        living room: lounge | sitting room | front room
        kitchen: galley | cooking area
        bedroom: master | box room
        hallway: entrance | landing | corridor
        bathroom: en suite | loo
      questions: Which rooms are to be painted? | Rooms in scope | The parts of the house to redecorate
      called: rooms | list of rooms
      ask: Which rooms? | Where are we painting?
      say: the <> needs doing | paint the <> | we want the <> freshened up
      bits: in the <>
    wall_colour:
      kind: text
      examples: duck egg | magnolia | warm grey | terracotta | dusky pink | forest green | pale lemon | Hague Blue | taupe
      questions: What colour will the walls be? | Wall colour | Shade chosen for the walls
      called: wall colour | shade for the walls
      ask: What colour for the walls? | Picked a wall shade?
      say: walls in <> | I want <> on the walls | we chose <> for the walls
      bits: with <> walls
    trim_colour:
      kind: text
      examples: brilliant white | black | ivory | slate | soft cream | anthracite | stone | chalk white
      questions: What colour will the woodwork be? | Trim colour | Shade for skirting boards, doors and frames
      called: woodwork colour | trim
      ask: And the woodwork? | What colour for the skirting?
      say: woodwork in <> | do the skirtings <> | <> for the doors and frames
    finish:
      kind: choice
      choices:
        matt: flat | non-shiny | chalky
        satin: soft-sheen | silk
        gloss: high-shine | shiny
      questions: Which paint finish is wanted? | Finish | The sheen level of the paint
      called: finish | sheen
      ask: What finish? | Matt, satin or gloss?
      say: a <> finish | use <> paint | I like it <>
    budget:
      kind: money
      range: 300-6000
      questions: What is the budget? | Budget | Most the customer wants to spend on the job
      called: budget | spend
      ask: Do you have a budget? | What were you hoping to spend?
      say: we've set aside <> | I can spend <> | keep it under <>
      bits: for under <>
    strip_wallpaper:
      kind: boolean
      questions: Does wallpaper need stripping? | Wallpaper removal | Whether old paper must come off first
      called: wallpaper stripping | paper removal
      ask: Any wallpaper to strip? | Does old paper need to come off?
      "true": there's old paper to come off | you'll have to strip the woodchip | the wallpaper needs removing
      "false": it's bare plaster | no paper to strip | we've already steamed the paper off
  dialogues:
    - |
      U: The <rooms+living room|lounge> is currently orange, don't ask. We'd like <wall_colour|sage> with <trim_colour|off-white> skirting.
      A: Any wallpaper to strip?
      U: <strip_wallpaper=false|No, just paint on paint>
    - |
      U: <rooms+hallway|hall>, <rooms+kitchen|kitchen> and <rooms+bathroom|bathroom>, got about <budget|£900>
      A: Three rooms would be nearer £1,400.
      U: right, <rooms-bathroom|bathroom> can wait. and I could push to <budget|£1,000>
    - |
      A: What colour for the walls?
      U: <wall_colour|Inchyra Blue>
      A: And the woodwork?
      U: The same, all over, like in the magazines. <finish=matt|No shine at all>. >> trim_colour=Inchyra Blue
    - |
      U: it's the baby's <rooms+bedroom|bedroom> and <strip_wallpaper=true|there's horrible flowery paper that has to go>
      A: I'd suggest satin, it wipes clean.
      U: you're the expert go with that >> finish=satin
      A: Colour?
      U: we're waiting on the scan
    - |
      U: Doors in <trim_colour|charcoal>, <finish=gloss|really glossy>. Walls, <wall_colour=any|honestly whatever you've got left in the van>, it's a rental.
      A: Budget?
      U: Another guy quoted $2,000. I want to be at <budget|$1,500>.
    - |
      U: walls <wall_colour|buttermilk> please
      A: Buttermilk, noted.
      U: Himself has seen the tester pot and hates it. <wall_colour=none|Scratch that for now>.
      U: We've agreed on <wall_colour|oatmeal>.
    - |
      U: Do you do outsides? Weatherboard, two storeys
      A: Interiors only, sorry.
      U: No dramas
    - |
      A: Shall I include the landing along with the sitting room?
      U: Just the <rooms+living room|sitting room>. And anything but gloss.
      A: What's the budget?
      U: <budget=any|Money's no object> if it's done by Christmas
- task: thermostat_schedule
  about: Set a heating schedule on a smart thermostat
  open: set up the heating | I want to change the thermostat schedule | programme the heating for me
  slots:
    zone:
      kind: choice
      choices:
        upstairs: top floor | bedroom level
        downstairs: ground floor | lower level
        whole house: entire home | full property
      questions: Which zone does the schedule apply to? | Heating zone | Part of the home being controlled
      called: zone | area
      ask: Which zone? | Upstairs, downstairs or everywhere?
      say: this is for the <> | apply it to the <> | heat the <>
      bits: for the <>
    on_time:
      kind: time
      questions: When should the heating come on? | Start time | Time at which the warm period begins
      called: on time | start time
      ask: When should it come on? | Start time?
      say: come on at <> | fire up at <> | start heating at <>
      bits: from <>
    off_time:
      kind: time
      questions: When should the heating go off? | End time | Time at which the warm period ends
      called: off time | end time
      ask: When should it go off? | Until when?
      say: switch off at <> | stop at <> | have it shut down at <>
      bits: until <>
    comfort_temp:
      kind: number
      range: 18-24
      questions: What temperature while the heating is on? | Target temperature | Degrees to hold during the warm period
      called: target temperature | daytime temperature
      ask: What temperature when it's on? | How warm?
      say: heat it to <> degrees | I want it <> when we're up | target <> degrees
      bits: at <> degrees
    setback_temp:
      kind: number
      range: 8-17
      questions: What temperature outside the warm period? | Setback temperature | Lowest the house may fall to when off
      called: setback | overnight temperature
      ask: And the rest of the time? | How low can it drop?
      say: let it fall to <> otherwise | never below <> overnight | setback of <> degrees
    weekends:
      kind: boolean
      questions: Does the schedule also run at weekends? | Include weekends | Whether Saturday and Sunday follow it
      called: weekends | weekend setting
      ask: Weekends too? | Should it run on Saturday and Sunday?
      "true": weekends as well | run it seven days a week | include Saturday and Sunday
      "false": weekdays only | not at the weekend | just Monday to Friday
  dialogues:
    - |
      U: heating on at <on_time|six thirty> off at <off_time|nine> <comfort_temp|twenty and a half> degrees
      A: Weekends too?
      U: <weekends=false|no we lie in>
    - |
      U: It's 13 degrees in here and I can see my breath. Get <zone=downstairs|downstairs> up to <comfort_temp|21>.
      A: Until when?
      U: <off_time|10:30pm>, then don't let it go under <setback_temp|16>
    - |
      A: Based on your habits I suggest on at 7:00 and off at 22:00.
      U: Keep the start, but off at <off_time|23:00> >> on_time=7:00
    - |
      U: <setback_temp|15> at night, <comfort_temp|19> in the day, <zone=whole house|every room>
      A: Set.
      U: bump the night one to <setback_temp|17>
      U: and do it <weekends=true|every single day>
    - |
      U: What's it set to at the minute?
      A: 20 degrees from 5pm to 9pm.
      U: And what did that cost last week?
    - |
      U: Have <zone=upstairs|the floor where the kids sleep> warm from <on_time|6pm> to <off_time|8pm>
      A: Done. What setback?
      U: <setback_temp=any|don't mind>
      U: <off_time=none|Remove the off time>, I'll switch it off by hand
    - |
      U: start at <on_time|5:45am>, <weekends=false|workdays only>
      A: Starting at 5:45pm on workdays.
      U: <on_time|5:45 in the morning>, you daft thing
    - |
      U: <comfort_temp|22> please
      A: Dropping to 20 would save about £9 a month. Shall I?
      U: No. I'm 80 and I feel the cold.
      A: Understood. Just downstairs?
      U: Yes dear >> zone=downstairs
- task: locksmith
  about: Call out a locksmith
  open: I need a locksmith | can you help with a lock | got a problem with my door lock
  slots:
    situation:
      kind: choice
      choices:
        locked out: shut outside | stuck on the doorstep
        broken key: snapped key | key sheared in the barrel
        lock change: new locks | rekey
        burglary repair: break-in damage | forced entry
      questions: What is the job? | Reason for the call-out | The kind of lock trouble
      called: job | situation
      ask: What's happened? | What do you need done?
      say: it's a <> job | put it down as <> | I'm ringing about a <> situation
      hints:
        locked out: the door slammed with my keys inside
        lock change: I don't want the old keys to work any more
    doorCount:
      kind: integer
      range: 1-5
      questions: How many doors need work? | Number of doors | Count of doors affected
      called: number of doors | doors
      ask: How many doors? | Is it more than one door, and how many?
      say: there's <> doors to do | it affects <> doors | <> doors altogether
      bits: on <> doors
    spareKeys:
      kind: integer
      range: 1-8
      questions: How many spare keys should be cut? | Spare keys | Number of extra keys wanted
      called: spare keys | number of keys
      ask: How many spares would you like? | How many keys shall we cut?
      say: cut me <> spares | I'll want <> keys | <> extra keys please
      bits: with <> spare keys
    address:
      kind: address
      questions: Where is the locksmith needed? | Job address | Address of the door
      called: address | location
      ask: Where are you? | What's the address?
      say: I'm at <> | the door's at <> | send him to <>
      bits: at <>
    callerSurname:
      kind: last_name
      questions: What is the caller's surname? | Surname | Family name for the booking
      called: surname | last name
      ask: Your surname? | What name is it under?
      say: the surname's <> | it's under <> | last name <>
    hasId:
      kind: boolean
      questions: Can the caller show proof of address? | ID available | Whether they can prove they live there
      called: ID | proof of address
      ask: Have you got ID? | Can you prove you live there?
      "true": I've got my licence on me | I can show ID | I have a bill with my name on
      "false": I've no ID on me | my wallet's inside | I can't prove it right now
  dialogues:
    - |
      U: <situation=locked out|Took the bins out and the door shut behind me>. In my dressing gown. <address|3 Larch Way>.
      A: Have you got ID?
      U: <hasId=false|In my dressing gown? No.>
    - |
      U: Just bought a house and want <situation=lock change|all the locks swapped>. <doorCount|3> doors, <spareKeys|4> keys
      A: Four doors, three keys.
      U: Back to front. <doorCount|Three> doors and <spareKeys|four> keys.
    - |
      A: What name is it under?
      U: <callerSurname|m c g r a t h>
      A: What's happened?
      U: <situation=broken key|half the key's still in the lock> i'm at <address|twenty two strand road>
    - |
      U: <situation=burglary repair|Someone jemmied the back door> last night. The guards have been. Mrs <callerSurname|Tierney>.
      A: I'm so sorry. Most people take two spare keys, shall I add those?
      U: Please do >> spareKeys=two
    - |
      U: how much for a lockout after midnight
      A: $180. Where are you?
      U: oh wait my roommate just pulled up, never mind
    - |
      U: I'm not locked out, I just want the <situation=lock change|barrel replacing> on <doorCount|one> door, plus <spareKeys|six> spares
      A: Spares are £8 each.
      U: I'll get them cut at the market then, <spareKeys=none|leave those>
    - |
      U: I'm ringing from my neighbour's at 12 Kent Street but the job is at <address|14 Kent Street>. <hasId=false|Got no ID>.
      A: Anything on your phone?
      U: Oh, <hasId=true|my digital licence, yep>
    - |
      A: Is that Mr Hollis at 90 Priory Gardens?
      U: Speaking, and yes that's where I need you >> callerSurname=Hollis; address=90 Priory Gardens
      A: How many doors?
      U: Front and back, so <doorCount|two>
- task: babysitter
  about: Book an evening babysitter
  open: I need a babysitter | can you find us a sitter | we need someone to mind the kids
  slots:
    night:
      kind: date
      questions: On which date is the sitter needed? | Date | The evening of the booking
      called: date | night
      ask: Which night? | What date is it for?
      say: we're out on <> | it's for <> | I need cover on <>
      bits: on <>
    arrive:
      kind: time
      questions: When should the sitter arrive? | Start time | Time the sitting begins
      called: start time | arrival time
      ask: What time should she arrive? | Starting when?
      say: have her here at <> | we leave at <> | starting at <>
      bits: from <>
    home_by:
      kind: time
      questions: When will the parents be back? | End time | Time the sitting finishes
      called: finish time | time we're back
      ask: When will you be home? | Until what time?
      say: we'll be back by <> | she can go at <> | home around <>
      bits: till <>
    children:
      kind: first_name
      multiple: true
      questions: Which children need minding? | Children's names | First names of the kids being looked after
      called: children | kids
      ask: What are the children called? | Who will she be minding?
      say: she'd be minding <> | <> will be at home | it's to look after <>
    sitter:
      kind: first_name
      questions: Which sitter is requested? | Preferred sitter | First name of the babysitter wanted
      called: sitter | babysitter
      ask: Any sitter in particular? | Who would you like us to send?
      say: please send <> | we'd like <> to sit | book <> if she's free
    hourly_rate:
      kind: money
      range: 9-35
      questions: What hourly rate is offered? | Pay per hour | The rate the parent will pay
      called: rate | hourly pay
      ask: What rate are you offering? | How much an hour?
      say: we pay <> an hour | I can offer <> per hour | the rate's <>
      bits: at <> an hour
    needs_first_aid:
      kind: boolean
      questions: Must the sitter hold a first aid certificate? | First aid required | Whether paediatric first aid is a condition
      called: first aid | first aid requirement
      ask: Does she need to be first aid trained? | Is first aid a must?
      "true": she must know first aid | only someone with CPR training | a first aid cert is essential
      "false": first aid isn't necessary | she doesn't need a certificate | no need for CPR training
  dialogues:
    - |
      U: Anniversary on <night|Friday>! Table's at 8 so <arrive|7.15> till <home_by|midnight>, for <children+|Isla> and <children+|Finn>.
      A: Congratulations. Chloe or Amara are free.
      U: They adored <sitter|Amara> last time
    - |
      U: can <sitter|Niamh> mind <children+|Jack> <night|tomorrow>
      A: Niamh's away. Orla is free, she's a trainee nurse.
      U: she'll do >> sitter=Orla
      A: What rate?
      U: <hourly_rate|€14>
    - |
      A: What are the children called?
      U: <children+|Theo>, <children+|Poppy> and <children+|Max>. Rufus is the dog.
      A: Lovely.
      U: Oh, <children-Poppy|Poppy> has a sleepover that night so not her.
    - |
      U: my youngest has a nut allergy so <needs_first_aid=true|they have to be trained for emergencies> we'd be home by <home_by|half ten>
      A: Any sitter in particular?
      U: <sitter=any|anyone who's got the certificate>
    - |
      U: We paid $18 in the old town. Is that normal here?
      A: Most families pay $22.
      U: OK we'll match that. <night|Oct 12>, <arrive|6pm>. >> hourly_rate=$22
    - |
      U: <arrive|7> to <home_by|11> on <night|the 23rd>
      A: Booked.
      U: gig runs late apparently, make that <home_by|12.30>. start's the same
      A: Is first aid a must?
      U: <needs_first_aid=false|nah> they're 11 and 13
    - |
      U: Please don't send Becca again, she was on her phone all night.
      A: Noted. Which night do you need?
      U: Not sure yet, just wanted that on record.
    - |
      U: <sitter|Hannah> for <night|Saturday> at <hourly_rate|twelve quid> an hour
      A: Hannah charges fifteen.
      U: Then <sitter=none|take her name off>, I'm sticking at twelve
- task: skip_hire
  about: Hire a skip
  open: I want to hire a skip | can I get a skip bin dropped off | I need a dumpster
  slots:
    size:
      kind: choice
      choices:
        mini: smallest | two-yard
        midi: middle-sized | four-yard
        builders: eight-yard | trade-size
        maxi: biggest | twelve-yard
      questions: What size of skip? | Skip size | Capacity of the container ordered
      called: size | skip size
      ask: What size? | How big a skip do you need?
      say: send the <> one | a <> skip | I reckon the <> size
    waste:
      kind: choice
      multiple: true
      choices:
        rubble: bricks | broken concrete | hardcore
        soil: earth | dirt
        wood: timber | planks
        metal: scrap iron | steel offcuts
        household: general junk | clutter
      questions: What kinds of waste will go in? | Waste types | Materials to be disposed of
      called: waste types | materials
      ask: What's going in it? | What sort of waste?
      say: it's mostly <> | there'll be <> in it | I'm getting rid of <>
      bits: for <>
    drop_date:
      kind: date
      questions: When is the skip delivered? | Delivery date | Day the empty skip arrives
      called: delivery day | drop-off
      ask: When do you want it? | Delivery day?
      say: drop it on <> | deliver on <> | I need it here on <>
      bits: from <>
    collect_date:
      kind: date
      questions: When is the skip collected? | Collection date | Day the full skip is taken away
      called: collection day | pick-up
      ask: When shall we collect? | And pick-up?
      say: collect it on <> | take it away on <> | it'll be full by <> so fetch it then
      bits: until <>
    on_road:
      kind: boolean
      questions: Will the skip stand on a public road? | Road placement | Whether it goes on the highway and needs a permit
      called: road placement | position
      ask: Is it going on the road? | Will it be on the public highway?
      "true": it'll have to go on the street | leave it at the kerb | we've no drive so it's on the road
      "false": it can go on the drive | put it in the front garden | it'll be on private land
    receipt_email:
      kind: email
      questions: Where should the receipt be sent? | Email | Email address for the paperwork
      called: email | email address
      ask: Email for the receipt? | Where shall I send the paperwork?
      say: send the receipt to <> | my email's <> | paperwork to <>
  dialogues:
    - |
      U: Knocking a wall down so <waste+rubble|bricks and mortar> plus some <waste+wood|old joists>. Need it <drop_date|Monday>, gone by <collect_date|Thursday>.
      A: A builders skip is best for that.
      U: Sound >> size=builders
    - |
      A: Is it going on the road?
      U: <on_road=true|yeah>
      A: That needs a £45 permit and five days' notice.
      U: ugh. <on_road=false|I'll shift the car and it can sit on the driveway>
    - |
      U: the <size=mini|littlest one you do> for <waste+soil|dirt from a pond> email is <receipt_email|bazza seven at example dot net>
      A: When shall we collect?
      U: <collect_date=any|whenever you're passing mate>
    - |
      U: Can I put a mattress or a fridge in? And what does the maxi cost?
      A: Neither, I'm afraid. The maxi's £380.
      U: Right, tip it is then
    - |
      U: Pickup on <collect_date|Aug 19>, dropoff <drop_date|Aug 12>. <size=midi|Midi>. Clearing out <waste+household|attic junk>.
      A: Any metal or soil?
      U: No soil. An <waste+metal|iron bedstead> though.
      U: Scratch the <waste-metal|bedstead>, a guy's coming for it.
    - |
      A: Earliest delivery is the 3rd, with collection on the 10th.
      U: The 3rd's fine but I need longer, say <collect_date|the 17th> >> drop_date=3rd
      A: Email?
      U: <receipt_email|j.moran@example.com>
      U: sorry <receipt_email|j.moran@example.org>
    - |
      U: <size=maxi|Maxi>, <drop_date|Wednesday>
      A: A maxi can't take heavy waste. What's going in?
      U: <waste+rubble|concrete slabs>. So <size=none|forget that size>, I'll ask the builder what he wants
    - |
      U: one day only, bring it <drop_date|Saturday> and take it back the same day >> collect_date=Saturday
      A: Sure. Where's it going?
      U: <on_road=true|out the front by the double yellows>
