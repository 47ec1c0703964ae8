- task: corporate_rail_booking
  about: Book a train for a work trip
  open: I need a train for work | can you book me a rail ticket | please sort out my train
  slots:
    from_city:
      kind: city
      questions: From which city does the train leave? | Origin | Where the journey starts
      called: origin | starting city
      ask: Where are you traveling from? | Which city do you leave from?
      say: I'm leaving from <> | I'll board in <> | I start in <>
      bits: from <>
    to_city:
      kind: city
      questions: To which city does the train go? | Destination | Where the journey ends
      called: destination | arrival city
      ask: Where are you going? | What's your destination?
      say: I'm going to <> | I need to get to <> | I get off in <>
      bits: to <>
    date:
      kind: date
      questions: On which day is the journey? | Travel date | Day of the train
      called: travel date | day
      ask: Which day are you traveling? | What date?
      say: I'm traveling on <> | the trip is on <> | I need to go on <>
      bits: on <>
    leave_after:
      kind: time
      questions: What is the earliest departure time? | Leave after | Time before which the traveler cannot set off
      called: departure time | earliest departure
      ask: What's the earliest you can leave? | When would you like to depart?
      say: I can't leave before <> | I want to depart after <> | I'm free to go from <>
      bits: leaving after <>
    arrive_by:
      kind: time
      questions: By what time must the traveler arrive? | Arrive by | Latest acceptable arrival
      called: arrival time | latest arrival
      ask: When do you need to arrive? | By what time must you be there?
      say: I need to be there by <> | get me in by <> | I have to arrive before <>
      bits: arriving by <>
    seat:
      kind: choice
      choices:
        window: view | window-side
        aisle: gangway | corridor-side
        table: shared-table | desk-style
      questions: Which seat is preferred? | Seat preference | Kind of seat to reserve
      called: seat | seat preference
      ask: Do you have a seat preference? | Window, aisle or table?
      say: I'd like a <> seat | reserve a <> seat | a <> spot suits me
      hints:
        table: I need somewhere to spread out my papers
    cost_center:
      kind: code
      questions: Which cost center is charged? | Cost center code | Internal account that pays for the ticket
      called: cost center | billing code
      ask: Which cost center should I charge? | What's the billing code?
      say: charge it to <> | the cost center is <> | bill code <>
    flexible:
      kind: boolean
      questions: Is a flexible ticket wanted? | Flexible fare | Whether the ticket must be changeable
      called: flexible fare | flexibility
      ask: Do you want a flexible ticket? | Should the ticket be changeable?
      "true": I need to be able to change it | get an anytime ticket | make it a flexible fare
      "false": a fixed ticket is what I want | get the advance fare | I won't need to change it
  dialogues:
    - |
      U: Book me <from_city|York> to <to_city|London> on <date|Tuesday>, arriving by <arrive_by|10 am>, and charge it to <cost_center|MKT-204>.
      A: The advance fare is £48, and an anytime ticket is £139. Which would you like?
      U: <flexible=false|The £48 one>.
    - |
      U: I need a train for work.
      A: Sure. Where are you traveling from, and where to?
      U: I'm going to <to_city|Milan>.
      A: And from where? Your profile says Turin.
      U: Normally yes, but I'll be in <from_city|Bologna>.
      A: Which day?
      U: <date|February 9>.
      A: When would you like to depart?
      U: My workshop ends at 3, so after <leave_after|3:45 pm>.
      A: By what time must you be there?
      U: <arrive_by=any|That doesn't matter>.
      A: Window, aisle or table?
      U: <seat=table|I'll want to work on my laptop with some room to spread out>.
      A: Do you want a flexible ticket?
      U: <flexible=true|Those workshops always overrun, so yes>.
    - |
      U: <from_city|dc> to <to_city|philly> <date|thurs> after <leave_after|7am> <seat=aisle|aisle>
      A: Cost center?
      U: <cost_center|ENG88>
    - |
      U: i need to be in <to_city|lyon> by <arrive_by|two pm> on <date|the sixth> coming from <from_city|geneva>
      A: Okay. Which cost center should I charge?
      U: uh <cost_center|h r three one zero>
    - |
      U: Does our policy allow first class if the journey is over three hours?
      A: Yes, over 3 hours, with your manager's approval. Would you like to book something?
      U: Not until I've asked her.
    - |
      U: I'm going from <from_city|Cologne> to <to_city|Berlin> on <date|Monday>.
      A: When do you need to arrive?
      U: By <arrive_by|1 pm>, and I can't leave before <leave_after|9 am>.
      A: The fastest train takes 4 hours 20 minutes, so both aren't possible. You could leave after 8 am, or arrive by 2 pm.
      U: I'll leave earlier. >> leave_after=8 am
      A: Good. Do you have a seat preference?
      U: <seat=window|By the window>.
      A: Your last trip was charged to OPS-771. Use that again?
      U: No, this is for a different project: <cost_center|RND-015>.
      A: Booked.
      U: The client has moved it to <date|Wednesday>. Everything else is the same.
    - |
      U: Please one ticket until <to_city|Vienna>, I am start from <from_city|Brno>. <seat=any|Seat is no matter>.
      A: Certainly. Which day are you traveling?
      U: <date|Day after tomorrow>.
    - |
      A: Your trip from Bristol to Reading is booked. Do you need a separate ticket home?
      U: Yes, back the other way on <date|Friday>, after <leave_after|5 pm>. >> from_city=Reading; to_city=Bristol
    - |
      U: Get me to <to_city|Boston> by <arrive_by|11 am>.
      A: So you'd like to leave at 11 am?
      U: No, I have to be there by then.
      A: Understood. Where from?
      U: <from_city|New Haven>.
      A: Should the ticket be changeable?
      U: <flexible=true|Yes>.
      A: That's $96, compared with $41 for the fixed fare.
      U: My manager would faint. <flexible=false|Fixed is fine>.
      A: What's the billing code?
      U: <cost_center|FIN-42>. And <arrive_by=none|drop the arrival time>, the meeting's being rearranged.
    - |
      U: Last time I stood for 2 hours next to the toilets all the way to Crewe, so please get me an actual <seat=window|window seat>, and it's <from_city|Glasgow> to <to_city|Birmingham> this time.
      A: I'll make sure you have a seat. What date?
      U: I'll confirm once I hear from Anne.
    - |
      A: To confirm: Madrid to Valencia on June 5, in an aisle seat.
      U: It's <to_city|Zaragoza>, not Valencia. The rest is correct. >> from_city=Madrid; date=June 5; seat=aisle
    - |
      U: Can you book a train for <date|the 17th>?
      A: Where are you going?
      U: <to_city|Antwerp>, from <from_city|Rotterdam>.
      A: There's engineering work on the 17th, with replacement buses. The 16th is clear.
      U: Let's do the 16th, then. >> date=the 16th
      A: What's the earliest you can leave?
      U: <leave_after|6 pm>.
      A: You'd need a hotel that night, for about €130.
      U: Forget it, I'll put up with the bus. Original date, and leaving after <leave_after|6:30 am>. >> date=the 17th

- task: ev_home_charging_schedule
  about: Schedule charging for an electric car at home
  open: I need to charge the car | can you schedule the car charger | set up tonight's charging
  slots:
    vehicle:
      kind: text
      examples: Model 3 | Leaf | Ioniq | Bolt | Polestar | ID.4 | Kona | Rivian | Zoe
      questions: Which car is being charged? | Vehicle | The car that the schedule applies to
      called: car | vehicle
      ask: Which car is it for? | Which vehicle is plugged in?
      say: it's the <> | charge the <> | the <> is plugged in
      bits: for the <>
    target_percent:
      kind: integer
      range: 60-100
      questions: To what percentage is it charged? | Target charge level | Battery level at which charging stops
      called: target | charge limit
      ask: What level should I charge to? | How full do you want it?
      say: charge it to <> percent | stop at <> percent | I want it at <> percent
      bits: to <> percent
    minimum_percent:
      kind: integer
      range: 10-50
      questions: What minimum level is reached straight away? | Minimum reserve | Battery level to guarantee regardless of price
      called: minimum | reserve
      ask: What minimum should I always keep? | How much reserve do you want?
      say: never let it sit below <> percent | keep a reserve of <> percent | the minimum is <> percent
    start_time:
      kind: time
      questions: When does charging start? | Start time | Time at which the charger switches on
      called: start time | start
      ask: When should charging begin? | What time should it start?
      say: start charging at <> | switch it on at <> | begin at <>
      bits: starting at <>
    ready_by:
      kind: time
      questions: By when must the car be ready? | Ready-by time | Time at which the driver sets off
      called: ready time | departure time
      ask: When do you need the car? | By what time should it be ready?
      say: have it ready by <> | I set off at <> | it must be done by <>
      bits: ready by <>
    source:
      kind: choice
      choices:
        solar: rooftop panels | sunshine
        grid: mains | utility power
        home battery: Powerwall | stored energy
      questions: Which power source is used? | Energy source | Where the electricity comes from
      called: power source | source
      ask: Which power source should I use? | Solar, grid or home battery?
      say: use <> for it | charge from <> | run it off <>
    preheat:
      kind: boolean
      questions: Is the cabin warmed before departure? | Preheat cabin | Whether to precondition the car
      called: preheating | cabin warm-up
      ask: Should I warm up the cabin? | Do you want it preheated?
      "true": warm it up before I leave | I don't want to get into a freezing car | turn on preheating
      "false": no need to warm it up | skip the preheating | leave the heater off
  dialogues:
    - |
      U: Charge the <vehicle|Ioniq> to <target_percent|90>%, starting at <start_time|11:30 pm>, and have it ready by <ready_by|7 am>.
      A: It's at 34% now, so that will cost about $4.10. Should I warm up the cabin?
      U: <preheat=true|Yes, there's frost forecast>.
    - |
      U: I need to charge the car.
      A: Which one? I can see the Leaf at 22% and the Polestar at 61%.
      U: The emptier one. >> vehicle=Leaf
      A: How full do you want it? For daily use, 80 percent is kindest to the battery.
      U: That'll do. >> target_percent=80
      A: When do you need it?
      U: My shift starts at 6, so <ready_by|5:20 am>.
      A: Power is 31 cents until midnight, and 9 cents after that. Shall I start at midnight?
      U: Yes, but get it to at least <minimum_percent|30> percent right away, in case I'm called in. >> start_time=midnight
      A: Will do. Do you want it preheated?
      U: <preheat=false|It's in the garage, so don't bother>.
    - |
      U: <vehicle|tesla> <target_percent|100>% by <ready_by|6am> <source=grid|grid>
      A: Start time?
      U: <start_time=any|whenever>
    - |
      U: charge the car off <source=solar|the panels> from like <start_time|ten am> up to <target_percent|seventy five> percent
      A: It will be cloudy until 1 pm. Shall I use the home battery instead?
      U: no leave it as it is
    - |
      U: How long would it take to get to 100 percent if I started at 9 pm?
      A: About 7 hours. Would you like me to schedule that?
      U: No, I'm just planning ahead for next month.
    - |
      U: Set the <vehicle|Kona> to <target_percent|70> percent.
      A: When should charging begin?
      U: It has to be ready by <ready_by|8:15 am>.
      A: Okay. And the start?
      U: <start_time|1 am>.
      A: Your calendar shows a 210-mile drive tomorrow. I'd recommend 95 percent.
      U: Oh, I'd forgotten. Do that. >> target_percent=95
      A: Solar, grid or home battery?
      U: <source=grid|Just the mains>.
      A: All set.
      U: The trip's been cancelled, so put the limit back where I had it. >> target_percent=70
    - |
      U: My wife is pregnant, so car must have always minimum <minimum_percent|40> percent. Maximum can be <target_percent|85>.
      A: Understood. Which power source should I use?
      U: <source=any|Any one, is not important>.
    - |
      A: Last night I charged the Bolt from 2 am, to be ready by 7:30 am. Same tonight?
      U: Same, but I'm leaving at <ready_by|6:45 am>. >> vehicle=Bolt; start_time=2 am
    - |
      U: Please charge from the <source=home battery|Powerwall>.
      A: Sure. What level should I charge to?
      U: <target_percent|80>
      A: And what minimum should I always keep?
      U: <minimum_percent|20>
      A: The Powerwall only holds enough for about 15% of the car.
      U: Use the <source=grid|grid>, then.
      A: Switched. What time should it start?
      U: <start_time|10 pm>. And raise the reserve to <minimum_percent|25>.
      A: Reserve 25, target 80, from 10 pm.
      U: Correct.
    - |
      U: We're driving to my mother's, which is 180 miles with 2 kids and a dog, so the <vehicle|Enyaq> needs to be at <target_percent|100> by <ready_by|9 am>, and <preheat=true|the kids moan if the seats are cold, so deal with that too>.
      A: It will be full and warm. Safe travels!
      U: Thanks, we'll need it.
    - |
      U: Start at <start_time|8 pm>, with a minimum of <minimum_percent|35>%.
      A: A minimum means that I'd charge at peak prices if necessary.
      U: I didn't know that. <minimum_percent=none|Get rid of the minimum>.
    - |
      U: Schedule the charger for the <vehicle|Rivian>.
      A: By what time should it be ready?
      U: <ready_by|7 am>.
      A: Should I warm up the cabin?
      U: <preheat=true|Sure>.
      A: Which power source?
      U: Not solar, since it'll be dark.
      A: The grid, then?
      U: Yes. And <preheat=false|cancel the preheating>, it's going to be mild. >> source=grid

- task: work_from_abroad_request
  about: Ask to work remotely from another place
  open: I'd like to work remotely for a while | can I put in a remote work request | I want to work from somewhere else for a bit
  slots:
    country:
      kind: country
      questions: From which country will the employee work? | Work location | Country of the remote stay
      called: country | location
      ask: Which country will you be in? | Where will you be working from?
      say: I'll be working from <> | I'm staying in <> | the location is <>
      bits: from <>
    start:
      kind: date
      questions: When does the remote period start? | First remote day | Start date of the arrangement
      called: start date | first day
      ask: When would it start? | What's your first remote day?
      say: it starts on <> | my first remote day is <> | I'd begin on <>
      bits: starting <>
    working_days:
      kind: integer
      range: 2-30
      questions: How many working days are requested? | Number of remote days | Length of the stay in working days
      called: number of days | length
      ask: How many working days? | For how many days?
      say: it's <> working days | I'm asking for <> days | I'd be away <> days
      bits: for <> days
    online_from:
      kind: time
      questions: From what time is the employee online? | Start of working hours | When the remote working day begins
      called: start of my hours | log-on time
      ask: What time will you be online from? | When will your day start?
      say: I'll log on at <> | my day starts at <> | I'll be online from <>
    online_until:
      kind: time
      questions: Until what time is the employee online? | End of working hours | When the remote working day ends
      called: end of my hours | log-off time
      ask: Until what time will you be online? | When will your day end?
      say: I'll log off at <> | my day ends at <> | I'll be online until <>
    reason:
      kind: text
      examples: visiting family | partner's job | home renovation | language course | friend's wedding | caring for a relative | visa appointment | escaping the winter
      questions: Why is remote work requested? | Reason | Free-text justification
      called: reason | justification
      ask: What's the reason for the request? | Why will you be away?
      say: the reason is <> | put down <> as the reason | for the justification write <>
    equipment:
      kind: choice
      multiple: true
      choices:
        laptop: work computer | MacBook
        phone: work mobile | company cell
        security key: YubiKey | hardware token
        headset: headphones
      questions: Which company equipment is taken along? | Equipment taken | Devices leaving the country
      called: equipment | devices
      ask: Which company devices will you take? | What equipment is going with you?
      say: I'm taking my <> | I'll bring the <> | my <> is coming with me
    manager_agreed:
      kind: boolean
      questions: Has the manager already agreed? | Manager pre-approval | Whether it has been cleared with the line manager
      called: manager approval | pre-approval
      ask: Has your manager agreed? | Have you cleared this with your manager?
      "true": my manager has okayed it | I've already cleared it with my boss | my lead said yes
      "false": I haven't asked my manager yet | my boss doesn't know yet | it hasn't been approved
  dialogues:
    - |
      U: I'd like to work from <country|Portugal> for <working_days|ten> days starting <start|July 6>. <manager_agreed=true|My manager is on board>, and the reason is <reason|visiting my parents>.
      A: That's within your 20-day allowance. Which company devices will you take?
      U: My <equipment+laptop|laptop> and my <equipment+security key|YubiKey>.
    - |
      U: Can I work abroad for a bit?
      A: Usually, yes, for up to 30 days a year. Which country will you be in?
      U: <country|Mexico>, with a stopover in Panama.
      A: When would it start?
      U: I fly on Saturday, so my first working day there is <start|Monday>.
      A: How many working days?
      U: <working_days|15>
      A: Your team's core hours would be 7 am to 3 pm local time. Will you work those?
      U: I'll start then, but stay on until <online_until|4 pm>. >> online_from=7 am
      A: Have you cleared this with your manager?
      U: <manager_agreed=false|I'm seeing her tomorrow>.
      A: I'll save it as a draft.
      U: Sounds good.
    - |
      U: wfh <country|poland> <working_days|5> days from <start|dec 28>, <online_from|9am>-<online_until|5pm>
      A: Reason?
      U: <reason|family holidays>
    - |
      U: hi um i want to work from <country|canada> because of <reason|my sister's surgery> starting <start|next wednesday>
      A: Of course. For how many days?
      U: oh and <manager_agreed=true|dave already said it's fine he's my boss>
      A: Good. And how many days?
      U: <working_days|eight>
    - |
      U: Would there be tax problems if I spent 60 days in Thailand?
      A: Possibly. Anything over 30 days needs a legal review.
      U: Okay, that's a dream for another year.
    - |
      U: Please start a request for <country|Japan>.
      A: Sure. When will your day start and end?
      U: <online_from|10 am> to <online_until|6 pm>, local time.
      A: That leaves no overlap with your team. Could you work until 8 pm?
      U: I could do <online_until|7 pm>.
      A: That gives 1 hour, which is acceptable. What equipment is going with you?
      U: The <equipment+laptop|MacBook>, the <equipment+phone|work mobile> and a <equipment+headset|headset>.
      A: Roaming in Japan costs $12 a day, charged to your team.
      U: I'll <equipment-phone|leave the phone at home>, then.
      A: What's your first remote day?
      U: <start|November 16>.
    - |
      U: I am from India but I ask for work in <country|Germany>, my husband has project there. Reason you can write <reason|accompanying spouse>.
      A: Thank you. When will your day start?
      U: <online_from=any|I can start any hour, as team wants>.
    - |
      A: Last summer you worked from Greece for 12 days. Is this request similar?
      U: Same country, but <working_days|20> days this time. >> country=Greece
    - |
      U: I want <working_days|25> days in <country|Brazil>.
      A: You have only 18 left this year. Shall I request those?
      U: Yes, all that I have left. >> working_days=18
      A: When would it start?
      U: <start|February 8>.
      A: What's the reason for the request?
      U: <reason|Carnival>
      A: Your director will see that.
      U: Ha. Change it to "<reason|family visit>".
      A: Has your manager agreed?
      U: <manager_agreed=true|He has, in writing>.
    - |
      U: Our kitchen is being ripped out on the 3rd and we've got no water for 2 weeks, so we're decamping to the in-laws in <country|Ireland> from <start|the 2nd>, and I'll only take the <equipment+laptop|laptop>, not the phone.
      A: Shall I put home renovation as the reason?
      U: Yes, that covers it. >> reason=home renovation
    - |
      U: Remote from <country|Spain>, starting <start|May 11>.
      A: Noted. How many working days?
      U: I'm not sure. In fact, <start=none|take the date off too>, until I've booked flights.
    - |
      U: I'd like to work remotely from <country|Italy>.
      A: When would it start?
      U: <start|September 7>.
      A: What are your hours?
      U: <online_from|8 am> until <online_until|4 pm>.
      A: Have you cleared this with your manager?
      U: <manager_agreed=true|Yes>.
      A: So that's Italy from September 7, 8 am to 4 pm, approved by your manager.
      U: Start at <online_from|8:30 am>. And to be honest, <manager_agreed=false|she only said she'd think about it>.

- task: split_shared_bill
  about: Split a shared expense among friends
  open: I need to split a bill | can you add a shared expense | help me divide a cost with some friends
  slots:
    description:
      kind: text
      examples: cabin rental | groceries | concert tickets | electricity bill | taxi home | birthday dinner | ski passes | petrol | camping gear
      questions: What was the expense for? | Description | Name of the shared cost
      called: description | expense name
      ask: What was it for? | What should I call this expense?
      say: it was for the <> | call it <> | describe it as <>
      bits: for the <>
    amount:
      kind: money
      range: 15-1200
      questions: How much was it in total? | Total amount | The sum to be divided
      called: amount | total
      ask: How much was it? | What's the total?
      say: it cost <> | the total is <> | the bill came to <>
      bits: of <>
    paid_by:
      kind: first_name
      questions: Who paid? | Payer | The person who covered the bill
      called: payer | person who paid
      ask: Who paid? | Who covered it?
      say: <> paid | it went on the card of <> | <> picked up the bill
      bits: paid by <>
    shared_with:
      kind: first_name
      multiple: true
      questions: Who owes a share? | People who owe | Friends who must pay the payer back
      called: people who owe | split list
      ask: Who owes a share? | Who should I split it with?
      say: <> owes a share | split it with <> | count <> in
      bits: with <>
    method:
      kind: choice
      choices:
        equal: even | identical
        percentage: proportional | percent-based
        itemized: line-by-line | per-item
      questions: How is it divided? | Split method | Rule for working out the shares
      called: split method | split
      ask: How should I divide it? | Equal, by percentage, or itemized?
      say: make the split <> | use the <> method | make the shares <>
      hints:
        equal: everyone pays the same
        itemized: everyone pays for what they had
    settle_by:
      kind: date
      questions: By when should it be settled? | Settle-up date | Deadline for paying back
      called: deadline | settle-up date
      ask: When should everyone pay by? | Is there a deadline?
      say: they should pay by <> | settle up by <> | the money is needed by <>
    remind:
      kind: boolean
      questions: Are reminders sent to those who owe? | Send reminders | Whether to chase unpaid shares
      called: reminders | nudges
      ask: Should I send reminders? | Do you want me to chase them?
      "true": chase them if they don't pay | send reminders | give them a nudge
      "false": don't pester anyone | no reminders | I'll bring it up with them myself
  dialogues:
    - |
      U: <paid_by|Nina> paid <amount|$240> for the <description|boat rental>. Split it <method=equal|evenly> with <shared_with+|Josh>, <shared_with+|Aria> and <shared_with+|Cam>.
      A: That's $60 each, including Nina's own share. Should I send reminders?
      U: <remind=false|No, they're good for it>.
    - |
      U: I need to split a bill.
      A: Sure. What was it for? Dinner, rent, a trip?
      U: <description|Sushi night>
      A: How much was it?
      U: It was £112 before service, and <amount|£126> in the end.
      A: Who paid?
      U: <paid_by|Theo>.
      A: Who owes a share? Your usual group is Mia, Ravi and Jules.
      U: All of them except Jules, who was ill. >> shared_with+Mia; shared_with+Ravi
      A: How should I divide it?
      U: <method=itemized|Ravi only had soup, so let's each pay for what we ordered>.
      A: When should everyone pay by?
      U: <settle_by|Friday>.
    - |
      U: <description|gas> <amount|48 bucks> <paid_by|lou> paid, <shared_with+|em> + <shared_with+|dee> owe
      A: Equal split?
      U: yep >> method=equal
    - |
      U: add <amount|ninety euros> for <description|museum passes> i think anna paid no it was <paid_by|clara>
      A: Okay, Clara paid. Who owes a share?
      U: <shared_with+|anna> and <shared_with+|ben> and <remind=true|keep on at them because they always forget>
    - |
      U: What would $300 be, divided among 7 people?
      A: About $42.86 each. Would you like me to add it as an expense?
      U: No, we haven't bought it yet.
    - |
      U: Please add the <description|internet bill>.
      A: What's the total?
      U: <paid_by|Grace> paid it.
      A: Thanks. And how much was it?
      U: <amount|$79.99>
      A: Who should I split it with?
      U: <shared_with+|Hugo>, <shared_with+|Ines> and <shared_with+|Karl>.
      A: Karl moved out on the 1st. Should he still be included?
      U: Good catch. Replace him with <shared_with+|Petra>. >> shared_with-Karl
      A: Done. Is there a deadline?
      U: <settle_by=any|Whenever they can is fine>.
    - |
      U: We are flatmates, <description|rent> is <amount|1500 euro>. Rooms are different size so <method=percentage|we divide by percents>, not equal.
      A: Understood. When should everyone pay by?
      U: Landlord takes on 5th, so <settle_by|the 3rd>.
    - |
      A: I see a $184.20 charge on Omar's card, labelled Go-karting. Shall I add it to the group?
      U: Yes, and <shared_with+|Felix> and <shared_with+|Sana> owe him. >> amount=$184.20; paid_by=Omar; description=Go-karting
    - |
      U: Split <amount|$600> for the <description|Airbnb>.
      A: Who covered it?
      U: <paid_by|Beth>.
      A: And who owes a share?
      U: <shared_with+|Dan> and <shared_with+|Rosa>.
      A: Should they pay by March 1?
      U: Give them until <settle_by|March 15>.
      A: Summary: $600, paid by Beth, owed by Dan and Rosa, due March 15.
      U: I got that wrong. <paid_by|Dan> paid, so <shared_with-Dan|he doesn't owe>, and <shared_with+|Beth> does.
      A: Fixed.
      U: And it was <amount|$645> with the cleaning fee.
    - |
      U: So we all chipped in for Maya's <description|leaving gift>, well, supposedly, because <paid_by|Irene> fronted the whole <amount|£85> 3 weeks ago and hasn't seen a penny, so <remind=true|do chase people>.
      A: I will. How should I divide it?
      U: <method=any|However you think best>.
    - |
      U: <shared_with+|Tom> owes for the <description|festival tickets>, by <settle_by|Sunday>.
      A: Tom's noted that he gets paid on the 28th.
      U: Ah. <settle_by=none|Remove the deadline>, then.
    - |
      U: New expense: <description|barbecue supplies>, <amount|$132>.
      A: Equal, by percentage, or itemized?
      U: The first. >> method=equal
      A: Who paid?
      U: <paid_by|Walt>.
      A: Two people didn't drink, and $50 of that was beer. Would itemized be fairer?
      U: Yes, okay. >> method=itemized
      A: Then I'll need a photo of the receipt.
      U: He's thrown it away. Go back to how we had it. >> method=equal
