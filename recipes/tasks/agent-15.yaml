- task: visitor_parking_booking
  about: Reserve office parking for a visitor
  open: my visitor needs parking | can you reserve a guest space | I need a parking spot for someone who's coming in
  slots:
    visitor:
      kind: person
      questions: Who is the visitor? | Visitor's name | The person who will park
      called: visitor | visitor's name
      ask: Who is visiting? | What's the visitor's name?
      say: the visitor is <> | it's for <> | <> is driving in
      bits: for <>
    host:
      kind: person
      questions: Who is the host? | Host employee | The person being visited
      called: host | host's name
      ask: Who are they visiting? | Who's the host?
      say: the host is <> | they're here to see <> | <> is hosting
    plate:
      kind: code
      questions: What is the license plate? | Registration | Plate number of the visitor's car
      called: plate | registration
      ask: What's the license plate? | Do you have the registration?
      say: the plate is <> | the registration is <> | the car's tag is <>
    date:
      kind: date
      questions: On which day is the space needed? | Visit date | Day of the reservation
      called: day | date
      ask: Which day? | When are they coming?
      say: they're coming on <> | we need it on <> | the visit is on <>
      bits: on <>
    arrival:
      kind: time
      questions: When does the visitor arrive? | Arrival time | Start of the parking reservation
      called: arrival time | arrival
      ask: What time will they arrive? | From what time?
      say: they arrive at <> | expect them at <> | hold it from <>
      bits: from <>
    needs:
      kind: choice
      multiple: true
      choices:
        charger: EV plug | charging point
        accessible bay: disabled bay | wheelchair space
        oversize bay: van space | extra-long space
      questions: What must the space have? | Special requirements | Features needed for the parking space
      called: requirements | special needs
      ask: Any special requirements? | Does the space need anything special?
      say: they need the <> | book the <> | ask for the <>
    company_pays:
      kind: boolean
      questions: Does the company pay for the parking? | Validated parking | Whether the fee is covered for the visitor
      called: validation | parking fee cover
      ask: Are we paying for it? | Should I validate the parking?
      "true": we'll cover the fee | validate it for them | they shouldn't have to pay
      "false": they can pay for it themselves | don't validate it | we're not covering the fee
  dialogues:
    - |
      U: <visitor|Anna Keller> is visiting <host|Mark Owusu> on <date|Tuesday> at <arrival|10 am>. Her plate is <plate|7KLM482>, and she needs <needs+charger|to plug in her car>.
      A: Bay 12 is reserved. It's $18 for the day. Are we paying for it?
      U: <company_pays=true|Of course, she's a client>.
    - |
      U: My visitor needs parking.
      A: Sure. What's their name?
      U: <visitor|Tom Rafferty>.
      A: Are you, Jill Santos, the host?
      U: Yes. >> host=Jill Santos
      A: I see two meetings with him: May 4 at 9 am, and May 11 at 2 pm. Which is it for?
      U: The second. >> date=May 11; arrival=2 pm
      A: Do you have the registration? Something like AB12 CDE.
      U: <plate|YT68 PLX>
      A: Any special requirements?
      U: <needs+accessible bay|He uses a wheelchair>.
    - |
      U: guest parking <date|tmrw> <arrival|8am> <visitor|raj nair> <plate|KX4410>
      A: Should I validate the parking?
      U: <company_pays=false|no>
    - |
      U: the electrician <visitor|dave moss> is coming <date|friday> and <needs+oversize bay|he's got a massive van that won't fit a normal space>
      A: Okay. What time will he arrive?
      U: seven no <arrival|seven thirty am>
    - |
      U: How many guest spaces do we have?
      A: There are 8, and 2 of them have chargers.
      U: Thanks, I only needed it for a survey.
    - |
      U: Please reserve a space for <visitor|Lucia Ferro>.
      A: Which day?
      U: She's seeing <host|Ken Abbott>.
      A: Noted. And the day?
      U: <date|The 14th>, with a <needs+charger|charging point>.
      A: The chargers are all taken that day.
      U: She'll manage without. >> needs-charger
      A: From what time?
      U: <arrival|11 am>.
      A: Booked.
      U: Ken's away, so <host|Sue Lamb> will host her.
    - |
      U: My supplier mister <visitor|Jan Kowal> comes with car in <date|Monday>. Number of car is <plate|WA5521K>.
      A: Thank you. Are we paying for it?
      U: <company_pays=any|Do as is normal, for me no difference>.
    - |
      A: Priya Rao parked here last month, with plate LM19 ZZT. Is she coming again?
      U: Yes, on <date|June 3>, but in a hire car, so I don't know the plate. >> visitor=Priya Rao
    - |
      U: I need a guest space on <date|Wednesday>.
      A: From what time?
      U: <arrival|9 am>.
      A: Nothing is free until 1 pm. Would that work?
      U: I'll move the meeting, so yes. >> arrival=1 pm
      A: Who is visiting?
      U: <visitor|Greg Holt>, plate <plate|6TRW901>.
      A: A morning space has just opened up.
      U: Great, back to the original time. >> arrival=9 am
      A: Done.
      U: He may bring his wife's car, so <plate=none|remove the plate>.
    - |
      U: Last time <visitor|Olive Chan> got a $60 ticket outside our door and mentioned it for the whole meeting, so this time <company_pays=true|it's on us>, on <date|March 9>.
      A: Understood. Does she need a charger?
      U: No, it's a diesel.
    - |
      A: So Ben Ward is visiting Carla Diaz?
      U: The other way round. Ben works here. >> visitor=Carla Diaz; host=Ben Ward
    - |
      U: Can you book a <needs+accessible bay|disabled bay>?
      A: Yes. For whom?
      U: <visitor|Harold Finn>.
      A: When is he coming?
      U: <date|Thursday> at <arrival|3 pm>.
      A: Should I validate the parking?
      U: <company_pays=true|Yes, please>.
      A: All done.
      U: Thanks a lot.

- task: washing_machine_cycle
  about: Start a connected washing machine
  open: start the washing machine | I've got a load of laundry to run | can you set up a wash
  slots:
    cycle:
      kind: choice
      choices:
        cotton: everyday | normal
        delicates: gentle | silk
        wool: knitwear | woollens
        quick: express | speedy
        eco: energy-saving | economy
      questions: Which cycle is run? | Wash program | The cycle to select
      called: cycle | program
      ask: Which cycle? | What program should I use?
      say: use the <> cycle | run the <> program | do a wash on <>
      bits: on <>
    temperature:
      kind: integer
      range: 20-90
      questions: At what temperature is the wash? | Water temperature | Degrees for the wash
      called: temperature | water temperature
      ask: What temperature? | How hot should it be?
      say: wash it at <> degrees | set the water to <> | make it a <> degree wash
      bits: at <> degrees
    spin:
      kind: integer
      range: 400-1600
      questions: What is the spin speed? | Spin in rpm | How fast the drum spins
      called: spin speed | spin
      ask: What spin speed? | How fast should it spin?
      say: spin at <> | use <> rpm | set the spin to <>
    options:
      kind: choice
      multiple: true
      choices:
        prewash: soak | pre-soak
        extra rinse: second rinse | additional rinse
        softener: fabric conditioner
        steam: anti-crease steam
      questions: Which options are added? | Extra options | Additions to the cycle
      called: options | extras
      ask: Any extra options? | Would you like to add anything to the cycle?
      say: add the <> | include the <> | I want the <> too
    finish_by:
      kind: time
      questions: By when should it finish? | End time | Time at which the laundry should be done
      called: finish time | end time
      ask: When should it finish? | What time do you want it done?
      say: have it done by <> | it should finish at <> | I need it ready by <>
    load:
      kind: text
      examples: towels | bed sheets | gym kit | school uniforms | work shirts | jeans | baby clothes | curtains
      questions: What is being washed? | Load description | The laundry in the drum
      called: load | laundry
      ask: What's in the load? | What are you washing?
      say: I'm washing <> | it's a load of <> | the drum's full of <>
    notify:
      kind: boolean
      questions: Is the user told when it ends? | Notify when done | Whether to send an alert at the end
      called: notification | alert
      ask: Should I tell you when it's done? | Do you want an alert at the end?
      "true": tell me when it's finished | ping me at the end | I want an alert
      "false": no need to tell me | no alert | don't notify me
  dialogues:
    - |
      U: Wash the <load|towels> on <cycle=cotton|cotton> at <temperature|60>, spin at <spin|1400>, and have them done by <finish_by|7 am>.
      A: Scheduled. Should I tell you when it's done?
      U: <notify=false|No, I'll be asleep>.
    - |
      U: I've got laundry to run.
      A: What's in the load?
      U: <load|Cashmere sweaters>.
      A: I recommend the wool cycle, at 30 degrees, with a spin of 600.
      U: All good, but make it <temperature|20> degrees. >> cycle=wool; spin=600
      A: Would you like softener or an extra rinse?
      U: Only the rinse. >> options+extra rinse
      A: When should it finish?
      U: <finish_by=any|Whenever>.
      A: It's started.
      U: Thanks. <notify=true|Let me know when it ends>.
    - |
      U: <cycle=quick|quick> wash <temperature|40> <options+softener|softener>
      A: What spin speed?
      U: <spin|1200>
    - |
      U: the kids' <load|football kits> are caked in mud so <options+prewash|give them a soak first> and i need them by <finish_by|four pm>
      A: Sure. What temperature?
      U: sixty no they'll shrink <temperature|forty>
    - |
      U: Would washing at 90 ruin a duvet cover?
      A: It might shrink or fade. 60 is usually enough.
      U: Okay. I'll read the label first.
    - |
      U: Run the <cycle=eco|energy-saving> program.
      A: What time do you want it done?
      U: <finish_by|6 pm>.
      A: Eco takes 3 hours 40 minutes, so it can't finish by then. Quick could.
      U: Use that, then. >> cycle=quick
      A: How hot?
      U: <temperature|30>
      A: Ready to start.
      U: My plans have changed, and <finish_by|9 pm> is fine. Go back to the first program. >> cycle=eco
      A: Done. Any extra options?
      U: No, thanks.
    - |
      U: I wash <load|baby clothes>, her skin is sensitive, so no softener and <options+extra rinse|rinse one more time>.
      A: Understood. Which cycle?
      U: <cycle=delicates|The soft, careful one>.
    - |
      A: Last Sunday you washed bed sheets at 60, with steam. Same again?
      U: Yes, but without the steam. >> load=bed sheets; temperature=60
    - |
      U: Start a wash with <options+steam|steam> and a <options+prewash|prewash>.
      A: What are you washing?
      U: Spin it at <spin|1000>.
      A: Okay. And what's in it?
      U: <load|Work shirts>.
      A: Those options add 45 minutes.
      U: <options-prewash|Drop the prewash>, then.
      A: Do you want an alert at the end?
      U: <notify=true|Yes, or they'll sit there for days>.
    - |
      U: The man in flat 3 complained again about the noise at 11 last night, so keep the spin to <spin|800> and finish by <finish_by|8 pm>.
      A: Will do. Which cycle?
      U: <cycle=any|Any, I don't mind>.
    - |
      U: Do the <load|jeans> at <temperature|40>, finishing at <finish_by|noon>.
      A: That means it would wait 2 hours before starting.
      U: Oh, <finish_by=none|forget the finish time> and just start.
    - |
      U: Can you set up a wash?
      A: What program should I use?
      U: Not the quick one. It never gets things clean.
      A: Cotton, then?
      U: Yes. >> cycle=cotton
      A: What temperature?
      U: <temperature|40>
      A: So cotton at 14 degrees.
      U: <temperature|40>, not 14!

- task: curbside_pickup_slot
  about: Arrange curbside pickup of an order
  open: I'd like curbside pickup | can I collect my order from the car | I need to book a pickup slot
  slots:
    order:
      kind: code
      questions: What is the order reference? | Order ID | Reference on the confirmation
      called: order reference | order ID
      ask: What's your order reference? | Could I have the order ID?
      say: the order is <> | my reference is <> | it's order <>
    store:
      kind: text
      examples: Elm Street | Northgate | Riverside Plaza | Downtown | Airport Road | Westfield | Lakeside | Mill Creek
      questions: At which store is it collected? | Pickup store | The branch that holds the order
      called: store | branch
      ask: Which store? | Where would you like to collect it?
      say: I'll go to the <> store | use the <> branch | I'll collect from <>
    date:
      kind: date
      questions: On which day is the pickup? | Pickup date | Day of collection
      called: day | pickup date
      ask: Which day? | When will you come?
      say: I'll come on <> | I can collect on <> | book it for <>
      bits: on <>
    time:
      kind: time
      questions: At what time is the pickup? | Pickup time | Start of the collection slot
      called: time | slot
      ask: What time? | Which slot would you like?
      say: I'll be there at <> | I'd like the <> slot | expect me at <>
      bits: at <>
    collector:
      kind: person
      questions: Who collects the order? | Pickup person | Name of whoever comes for it
      called: pickup person | collector
      ask: Who's collecting it? | Whose name should I put down?
      say: <> will pick it up | the pickup person is <> | I'm sending <>
    car:
      kind: text
      examples: red Civic | white pickup | blue Golf | silver minivan | black Tesla | green Subaru | grey Corolla | yellow Mini
      questions: Which car should staff look for? | Vehicle description | Color and model of the car
      called: car | vehicle
      ask: What car should we look for? | What will you be driving?
      say: look for a <> | I drive a <> | we'll be in the <>
    load_help:
      kind: boolean
      questions: Is help with loading needed? | Loading assistance | Whether staff should put it in the car
      called: loading help | assistance
      ask: Do you need help loading? | Should we put it in the car for you?
      "true": I'll need a hand loading it | please put it in the trunk | I can't lift it myself
      "false": I can load it myself | no help needed | just hand it to me
  dialogues:
    - |
      U: I'd like to collect order <order|BX-77120> from <store|Southpoint> on <date|Saturday> at <time|11 am>. I'll be in a <car|white Kia>.
      A: Booked. The box weighs 48 pounds. Do you need help loading?
      U: <load_help=true|With my back, yes>.
    - |
      U: Can I do curbside pickup?
      A: Yes. What's your order reference? It looks like AA-00000.
      U: <order|KP-30958>
      A: It can be ready at Oak Park today, or at Evanston tomorrow.
      U: The one that's ready today. >> store=Oak Park; date=today
      A: I have 2 pm, 4:30 pm and 7 pm.
      U: The last slot. >> time=7 pm
      A: Who's collecting it?
      U: My son, <collector|Dylan Ross>.
      A: What car should we look for?
      U: A very dirty <car|blue Jeep>.
    - |
      U: <order|Z44810> curbside <date|tmrw> <time|9am> <car|red prius>
      A: Which store?
      U: <store=any|any>
    - |
      U: my wife <collector|anne doyle> is gonna get it <date|thursday> she's in a <car|grey volvo>
      A: Thanks. Should we put it in the car for her?
      U: <load_help=false|nah it's only a toaster>
    - |
      U: How long do you hold orders for?
      A: For 7 days. Would you like to book a slot?
      U: Not until I know my shifts.
    - |
      U: I need a pickup slot at <store|Harbor Point>.
      A: Which day?
      U: The order is <order|MM-2046>.
      A: Thanks. And the day?
      U: <date|Monday>, at <time|5 pm>.
      A: 5 pm is full. Would 5:45 pm do?
      U: No, I have a class at 6. What about <time|3:30 pm>?
      A: That's free. What will you be driving?
      U: A <car|black Audi>.
      A: All set.
      U: The Audi's in the shop that day, so look for a <car|silver Fiesta>.
    - |
      U: I buyed big television, order <order|TV90311>. <load_help=true|Alone I cannot put in car>.
      A: We'll help. When will you come?
      U: <date|Sunday>, <time=any|any hour>.
    - |
      A: Last time, Maria Lopez collected from Eastwood in a green Mazda. Same details?
      U: Same store and car, but it'll be <collector|Hector Lopez>. >> store=Eastwood; car=green Mazda
    - |
      U: Book me in for <date|Friday>.
      A: Which store?
      U: <store|Kingsway>.
      A: Kingsway has only 8 am left. Bridge Street has afternoon slots.
      U: Bridge Street, then. >> store=Bridge Street
      A: Which slot would you like?
      U: <time|2 pm>.
      A: Confirmed.
      U: I forgot that the bridge is closed. I'll take the early slot at the first store. >> store=Kingsway; time=8 am
    - |
      U: I'll have 3 kids asleep in the back and I'm not waking them for anything, so <load_help=true|just pop it in the boot> of the <car|red Zafira> at <time|1:15 pm>.
      A: We'll be very quiet.
      U: Bless you.
    - |
      U: <collector|Sam Whit> will collect on <date|the 6th>.
      A: He'll need to show photo ID.
      U: He's lost his wallet. <collector=none|Take him off>, and I'll find someone else.
    - |
      U: I'd like to collect my order.
      A: Could I have the order ID?
      U: <order|GH-5012>
      A: I can't find that.
      U: Sorry, <order|GH-5021>.
      A: Found it. When will you come?
      U: <date|Wednesday> at <time|noon>.
      A: Do you need help loading?
      U: <load_help=false|No, thanks>.

- task: leave_carry_over
  about: Carry unused leave into next year or sell it
  open: I have leave left over | what can I do with my unused days | I'd like to sort out my remaining holiday
  slots:
    carry_days:
      kind: number
      range: 1-10
      questions: How many days are carried over? | Days to carry forward | Unused leave moved to next year
      called: carry-over | days to carry
      ask: How many days would you like to carry over? | How many should go into next year?
      say: carry over <> days | move <> days into next year | roll <> forward
    sell_days:
      kind: number
      range: 1-10
      questions: How many days are sold? | Days to cash out | Unused leave exchanged for pay
      called: cash-out | days to sell
      ask: How many days would you like to sell? | How many should be paid out?
      say: sell <> days | cash out <> days | pay me for <> of them
    use_by:
      kind: date
      questions: By when will the carried days be used? | Use-by date | Planned deadline for taking the carried leave
      called: use-by date | deadline
      ask: By when will you use them? | What use-by date should I put?
      say: I'll use them by <> | they'll be taken by <> | set the use-by date to <>
    pay_into:
      kind: choice
      choices:
        salary: paycheck | wages
        pension: retirement fund | 401k
        charity: giving scheme | donation fund
      questions: Where does the money go? | Payout destination | What the value of sold days is paid into
      called: payout | destination
      ask: Where should the money go? | Salary, pension or charity?
      say: put the money in the <> | pay it into the <> | send the payout to the <>
    reason:
      kind: text
      examples: project deadline | long trip next spring | covered for a colleague | cancelled holiday | wedding next year | team was short-staffed | joined mid-year | new baby due
      questions: Why were the days not used? | Reason | Justification for the request
      called: reason | justification
      ask: What reason should I give? | Why weren't they used?
      say: the reason is <> | put <> as the reason | write <> as the justification
    approver:
      kind: person
      questions: Who approves the request? | Approver | Manager who signs it off
      called: approver | manager
      ask: Who should approve it? | Who's your manager?
      say: send it to <> | <> will approve it | my manager is <>
  dialogues:
    - |
      U: Please carry over <carry_days|three> days and sell <sell_days|two>, with the money going into my <pay_into=pension|pension>. <approver|Helen Marr> will approve it.
      A: Done. By when will you use the carried days?
      U: By <use_by|March 31>.
    - |
      U: What can I do with my unused days?
      A: You have 9 left. You can carry over up to 5 and sell up to 4.
      U: Carry the maximum. >> carry_days=5
      A: And how many would you like to sell?
      U: <sell_days|Two>. I'll take the others at Christmas.
      A: That's about $620. Salary, pension or charity?
      U: <pay_into=salary|Just add it to my pay>.
      A: What reason should I give? For example, "workload".
      U: <reason|System migration>
      A: Shall I send it to Rob Tate?
      U: Yes. >> approver=Rob Tate
    - |
      U: carry <carry_days|4> sell <sell_days|1.5>
      A: Where should the money go?
      U: <pay_into=any|dont care>
    - |
      U: i wanna roll over <carry_days|six> days because of <reason|my honeymoon> and i'll have used them by <use_by|april tenth>
      A: The limit is 5. Shall I put that?
      U: yeah fine >> carry_days=5
    - |
      U: If I sold three days, would they be taxed?
      A: Yes, as normal income, unless they go into your pension.
      U: I see. Let me think it over.
    - |
      U: I'd like to sell <sell_days|four> days.
      A: Where should the money go?
      U: And carry <carry_days|one>.
      A: Noted. And the money?
      U: To <pay_into=charity|a good cause>.
      A: So that's selling one and carrying four.
      U: No, sell <sell_days|four> and carry <carry_days|one>.
      A: Sorry, fixed. Who should approve it?
      U: <approver|Nadia Aziz>.
      A: Sent.
      U: Thanks.
    - |
      U: I have still 7 days. I want move <carry_days|5> to the next year, reason is <reason|visiting my parents in Chile>.
      A: Of course. Would you like to sell the other 2?
      U: Yes, good. >> sell_days=2
    - |
      A: Last year you carried over 3 days, approved by Owen Pratt. Same again?
      U: Same number, but my manager is now <approver|Kim Novak>. >> carry_days=3
    - |
      U: Cash out <sell_days|three> days, please.
      A: Salary, pension or charity?
      U: <pay_into=salary|Salary>.
      A: After tax, that's £290. Into your pension, it would be £480.
      U: The pension, then. >> pay_into=pension
      A: You couldn't touch it until you're 57.
      U: Hmm, the boiler needs replacing now. Switch it back. >> pay_into=salary
      A: Done. What reason should I give?
      U: <reason=any|Put anything>.
      A: Submitted.
      U: Lovely.
    - |
      U: I booked 2 weeks in August and then the <reason|audit> landed on me, so put that as the reason and carry <carry_days|five> days, which I swear I'll take by <use_by|February 28>.
      A: I'll hold you to that!
      U: Please do.
    - |
      U: Sell <sell_days|2> and carry <carry_days|2>.
      A: Selling isn't available until you've been here a year.
      U: Then <sell_days=none|cancel the sale> and carry all <carry_days|4>.
    - |
      U: I need to carry over some leave.
      A: How many days?
      U: <carry_days|2.5>
      A: By when will you use them?
      U: <use_by|June 1>.
      A: They must be used by April 30. Shall I put that?
      U: If I must. >> use_by=April 30
      A: Who's your manager?
      U: It was Ed Lyle until last week. Now it's <approver|Farah Khan>.
