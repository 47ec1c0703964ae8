- task: find_meeting_slot
  about: Find a time when several people are free
  open: find a time for us to meet | I need a slot that works for everyone | can you check some calendars for me
  slots:
    people:
      kind: person
      multiple: true
      questions: Whose calendars are checked? | Participants | People who must be free
      called: participants | people
      ask: Who needs to be there? | Whose calendars should I check?
      say: include <> | check <> as well | I need to meet <>
      bits: with <>
    earliest_date:
      kind: date
      questions: What is the earliest day to consider? | Start of the search range | First possible date
      called: earliest day | start of the range
      ask: What's the earliest day that would work? | From which day should I look?
      say: not before <> | start looking from <> | the earliest day is <>
      bits: from <> onward
    latest_date:
      kind: date
      questions: What is the latest day to consider? | End of the search range | Last possible date
      called: latest day | cutoff
      ask: What's the latest day it could happen? | By when does it need to take place?
      say: it has to happen by <> | no later than <> | the last possible day is <>
      bits: by <>
    minutes:
      kind: integer
      range: 15-120
      questions: How many minutes are needed? | Meeting length in minutes | Size of the free slot to find
      called: length | duration
      ask: How many minutes do you need? | How long should it be?
      say: we need <> minutes | look for a <> minute gap | it'll take <> minutes
      bits: for <> minutes
    part_of_day:
      kind: choice
      choices:
        morning: before lunch | early in the day
        afternoon: after lunch | post-lunch
        evening: after work | after hours
      questions: Which part of the day is preferred? | Time of day | Morning, afternoon or evening
      called: time of day | part of the day
      ask: Which part of the day suits you? | Morning or afternoon?
      say: <> is best | I'd prefer <> | <> suits me better
    format:
      kind: choice
      choices:
        video: Zoom | Teams | Google Meet
        phone: dial-in | audio-only
        in person: face-to-face | on-site
      questions: How will they meet? | Meeting format | Video, phone or in person
      called: format | meeting type
      ask: How would you like to meet? | Video, phone or in person?
      say: make it a <> meeting | it'll be a <> chat | set it up as <>
      hints:
        in person: I want us all in the same room
    topic:
      kind: text
      examples: pricing changes | hiring plan | launch checklist | contract renewal | office move | annual goals | incident follow-up | brand refresh
      questions: What is the meeting about? | Topic | Subject to put on the invitation
      called: topic | subject
      ask: What's it about? | What topic should I put on the invite?
      say: it's about the <> | we'll discuss the <> | the topic is <>
      bits: about the <>
  dialogues:
    - |
      U: Find <minutes|45> minutes with <people+|Nora Walsh> and <people+|Ken Ito> between <earliest_date|Monday> and <latest_date|Thursday>, ideally <part_of_day=morning|before lunch>.
      A: I'll look. What topic should I put on the invite?
      U: <topic|Warehouse lease>
    - |
      U: I need to get a few people together.
      A: Sure. Who needs to be there?
      U: <people+|Abby Stone>, <people+|Luis Vega> and <people+|Farah Noor>.
      A: How long should it be? Most of your meetings are 30 or 60 minutes.
      U: The shorter one. >> minutes=30
      A: By when does it need to take place?
      U: The board meets on the 18th, so by <latest_date|the 16th>.
      A: Luis has no openings before then. Could his deputy, Erin Cho, stand in?
      U: Yes, that works. >> people-Luis Vega; people+Erin Cho
      A: Morning or afternoon?
      U: <part_of_day=any|Either>.
      A: And how would you like to meet?
      U: <format=in person|Let's all get in one room for once>.
    - |
      U: <minutes|20>m <format=video|zoom> w <people+|sam oduya> by <latest_date|fri>
      A: Which part of the day suits you?
      U: not mornings
      A: Afternoon, then?
      U: y >> part_of_day=afternoon
    - |
      U: can you find time with <people+|deb larson> to go over the <topic|grant budget> i'm out till wednesday so <earliest_date|thursday> at the earliest
      A: Of course. How many minutes do you need?
      U: let's say <minutes|ninety> and just a <format=phone|phone call>
    - |
      U: Can you see Victor Hale's calendar, or is it private?
      A: I can see when he's busy, but not the details. Would you like me to find a time with him?
      U: Yes, please. >> people+Victor Hale
    - |
      U: I'd like to discuss the <topic|support backlog> with <people+|Iris Mbeki>.
      A: From which day should I look?
      U: It should be <format=video|on Teams>.
      A: Teams it is. And from which day?
      U: <earliest_date|March 2>, up to <latest_date|March 6>.
      A: She's on leave for that whole week. Shall I extend the search to March 13?
      U: Go ahead. >> latest_date=March 13
      A: How long should it be?
      U: <minutes|25> minutes.
      A: So far: Iris Mbeki, March 2 to March 13, 25 minutes, by video.
      U: Since she's away, you may as well start from <earliest_date|March 9>.
    - |
      U: I must speak with <people+|Hiroshi Sato>. He is in Osaka, so for me it must be <part_of_day=evening|after the work hours>.
      A: Understood. What's the latest day it could happen?
      U: <latest_date=any|There is no deadline, any day>.
    - |
      A: Your notes say to follow up with Claire Dubois and Matt Young about the rebrand. Shall I find a time?
      U: Yes, on that topic, but only with Claire. >> people+Claire Dubois; topic=rebrand
    - |
      U: Look for <minutes|60> minutes in the <part_of_day=morning|morning> with <people+|Jon Berg> and <people+|Tia Ross>.
      A: There's no shared 60-minute gap in the mornings. I can offer 40 minutes in the morning, or the full length in the afternoon.
      U: I'll take the shorter meeting. >> minutes=40
      A: Okay. What's it about?
      U: <topic|Reorg plans>.
      A: The topic will be visible on their shared calendars.
      U: Oh, <topic=none|don't put a topic>, then.
      A: Removed.
      U: Thinking about it, we really need the full <minutes|60>. Do the <part_of_day=afternoon|afternoon>.
      A: Done. Video, phone or in person?
      U: <format=any|Whatever they prefer>.
    - |
      U: We've tried 3 times to do this and Paula Green keeps cancelling, so leave her out, and just get me and <people+|Ahmed Said> <format=in person|face to face> sometime after my trip, from <earliest_date|October 12>.
      A: Will do. He has several openings that week.
      U: Finally, some good news.
    - |
      U: It has to be on <earliest_date|June 4>, that day only. >> latest_date=June 4
      A: Understood. Who needs to be there?
      U: <people+|Bianca Ferri>.
    - |
      U: I need a <format=phone|quick call> with <people+|Gus Meyer> by <latest_date|Wednesday>.
      A: How many minutes?
      U: <minutes|15>
      A: Should I include his assistant, Pam Ellis?
      U: No, thanks.
      A: Do you have a preferred time of day?
      U: <part_of_day=afternoon|After lunch>.
      A: Got it.
      U: The deadline's been lifted, so <latest_date=none|take off the Wednesday cutoff>.

- task: reserve_hot_desk
  about: Book a desk in the office
  open: I need a desk | can you book me a workspace | I'm coming into the office
  slots:
    office:
      kind: city
      questions: In which office is the desk? | Office location | City of the building
      called: office | location
      ask: Which office? | Which location will you be working from?
      say: I'll be in the <> office | book it in <> | I'm working from <>
      bits: in <>
    date:
      kind: date
      questions: For which day is the desk? | Booking date | Day on which the employee comes in
      called: day | date
      ask: Which day are you coming in? | For what date?
      say: I'm coming in on <> | I need it on <> | book it for <>
      bits: for <>
    floor:
      kind: integer
      range: 1-20
      questions: On which floor is the desk? | Floor number | Level of the building
      called: floor | level
      ask: Which floor would you like? | Any particular floor?
      say: put me on floor <> | I'd like level <> | floor <> is best
      bits: on floor <>
    arrive:
      kind: time
      questions: When does the employee arrive? | Arrival time | Start of the desk booking
      called: arrival time | start time
      ask: What time will you arrive? | From what time?
      say: I'll be in at <> | I get there at <> | I'm arriving at <>
      bits: from <>
    leave:
      kind: time
      questions: When does the employee leave? | Departure time | End of the desk booking
      called: leaving time | end time
      ask: What time will you leave? | Until when?
      say: I'm leaving at <> | I'll head out at <> | I need it until <>
      bits: until <>
    equipment:
      kind: choice
      multiple: true
      choices:
        monitor: external screen | display
        standing desk: sit-stand desk | height-adjustable desk
        docking station: laptop dock | USB-C hub
        locker: storage cupboard
        ergonomic chair: chair with back support
      questions: What equipment is needed? | Desk equipment | Things that the workspace must have
      called: equipment | kit
      ask: Do you need any equipment? | What should the desk have?
      say: I need a <> | make sure there's a <> | I'd like a <>
      bits: with a <>
    near:
      kind: first_name
      questions: Whom does the employee want to sit near? | Colleague to sit beside | Name of a teammate to be close to
      called: neighbor | desk buddy
      ask: Would you like to sit near anyone? | Who do you want to be next to?
      say: seat me next to <> | I want to be near <> | put me beside <>
      bits: near <>
    parking:
      kind: boolean
      questions: Is a parking space needed? | Parking | Whether to reserve a spot in the garage
      called: parking | parking space
      ask: Do you need a parking space? | Shall I reserve parking too?
      "true": I'll need parking | I'm driving in, so save me a spot | reserve a space for my car
      "false": no parking needed | I'm taking the train | I'll cycle in
  dialogues:
    - |
      U: Book me a desk in <office|Austin> on <date|Thursday>, <arrive|9 am> to <leave|4 pm>, on floor <floor|3>, with a <equipment+monitor|monitor>.
      A: Desk 3-14 is yours. Do you need a parking space?
      U: <parking=false|I'm getting a lift with Joel>.
    - |
      U: I'm coming into the office.
      A: Great. Which one? We have desks in Berlin, Munich and Hamburg.
      U: The last one. >> office=Hamburg
      A: Which day?
      U: <date|Tuesday>.
      A: Floor 2 is the quiet zone, and floor 5 is the open collaboration area. Which would you like?
      U: The quiet one. I have a report to finish. >> floor=2
      A: Do you need any equipment?
      U: <equipment+standing desk|A desk I can stand at>, and a <equipment+docking station|dock>.
      A: What time will you arrive?
      U: My train gets in at 8:10, so <arrive|8:30 am>.
      A: And when will you leave?
      U: <leave|5:15 pm>.
    - |
      U: desk <date|tmrw> next to <near|priya> <parking=true|+parking>
      A: Priya is on floor 7. Book you there?
      U: yes >> floor=7
    - |
      U: hey i need a desk on <date|the eighth> from <arrive|ten am> and <equipment+ergonomic chair|one of those good chairs for my back>
      A: Sure. Any particular floor?
      U: <floor=any|nah doesn't matter>
    - |
      U: Is the Denver office busy on Fridays?
      A: Not at all. Only about 15 of the 120 desks are usually taken. Would you like one?
      U: No, I was asking for a new hire.
    - |
      U: I need a workspace in <office|Leeds> for <date|May 19>.
      A: What time will you arrive?
      U: I'll be leaving at <leave|3 pm>.
      A: Until 3 pm, noted. And your arrival?
      U: <arrive|7:45 am>.
      A: Shall I reserve parking too?
      U: <parking=true|Yes, I'll have the car>.
      A: The garage is full on May 19, but it has room on May 20.
      U: I can't change the day. <parking=false|I'll get the bus instead>.
      A: Okay. Would you like to sit near anyone?
      U: <near|Fiona>, if she's in.
      A: She is. You're booked.
      U: Brilliant, ta.
    - |
      U: Hi, I am visiting from Madrid office to <office|Warsaw> in <date|next Monday>. I bring suitcase so I need <equipment+locker|place to lock it>.
      A: Of course. Do you need a monitor too?
      U: No, laptop is enough.
    - |
      A: You usually book floor 4 from 9:30 am to 6 pm. Same for Wednesday?
      U: Yes, except I'm leaving at <leave|2 pm>. >> floor=4; arrive=9:30 am; date=Wednesday
    - |
      U: Put me on floor <floor|10> with a <equipment+monitor|second screen> and a <equipment+standing desk|standing desk>.
      A: For what date?
      U: <date|Friday>.
      A: The standing desks on 10 are taken. Floor 12 has one.
      U: Take 12, then. >> floor=12
      A: Done. Your team will be on 10, by the way.
      U: Oh, I'd rather be with them. Move me back and <equipment-standing desk|forget the standing desk>. >> floor=10
      A: Moved. Would you like to be next to Carl or Denise?
      U: Not Carl, he hums.
      A: Denise, then?
      U: Sure. >> near=Denise
    - |
      U: The builders are at my flat for 6 weeks and I can't hear myself think, so I'll be in <office|Dublin> <date|tomorrow> from about <arrive|8 am>, and <parking=true|I'll need somewhere to put the car>.
      A: All booked. I hope it's quieter!
      U: Anything's quieter than that drill.
    - |
      U: A desk beside <near|Tariq> on <date|the 22nd>, please.
      A: Tariq is working from home that day.
      U: Oh well, <near=none|scrap that part>. I still want the desk.
    - |
      U: Can I get a desk from <arrive|1 pm>?
      A: Yes. Which office?
      U: <office|Toronto>.
      A: Which day?
      U: <date|Today>.
      A: Until when?
      U: <leave|6 pm>.
      A: Toronto, today, 1 pm to 6 pm. Shall I confirm?
      U: Shift both: <arrive|2 pm> to <leave|7 pm>.

- task: report_missing_delivery_chat
  about: Ask for a delivery that has not arrived to be sent again
  open: my order never arrived | I need help with a missed delivery | a package of mine has gone missing
  slots:
    order_number:
      kind: digits
      range: 6-9
      questions: What is the order number? | Order ID | Number on the order confirmation
      called: order number | order ID
      ask: What's your order number? | Could you give me the order ID?
      say: the order number is <> | it's order <> | my confirmation says <>
      bits: on order <>
    item:
      kind: text
      examples: desk lamp | running shoes | phone case | air fryer | winter coat | headphones | printer ink | yoga mat | board game
      questions: Which item is missing? | Missing item | The product that did not arrive
      called: item | product
      ask: Which item is missing? | What had you ordered?
      say: I'm missing the <> | I ordered a <> | the <> never came
    expected_on:
      kind: past_date
      questions: When should it have arrived? | Original delivery date | The day on which it was due
      called: original date | due date
      ask: When was it supposed to arrive? | What was the original delivery date?
      say: it was due on <> | it should have come on <> | I was expecting it on <>
    redeliver_on:
      kind: date
      questions: On which day should it be delivered again? | Redelivery date | The day for the new attempt
      called: new delivery date | redelivery day
      ask: When would you like it redelivered? | Which day suits you for the new delivery?
      say: send it again on <> | I'll be home on <> | redeliver it on <>
    leave_with:
      kind: choice
      choices:
        front door: porch | doorstep
        neighbor: people next door | house next door
        locker: pickup box | parcel box
        reception: front desk | concierge
      questions: Where should it be left? | Drop-off preference | Safe place for the new delivery
      called: drop-off spot | safe place
      ask: Where should the driver leave it? | Do you have a preferred drop-off spot?
      say: leave it at the <> | the <> is safest | have it go to the <>
    instructions:
      kind: text
      examples: ring twice | buzzer is broken | beware of the dog | use the back gate | call on arrival | second door on the left | knock loudly | keep it out of the rain
      questions: What instructions does the driver get? | Delivery instructions | Free-text note for the courier
      called: instructions | delivery note
      ask: Any instructions for the driver? | Is there anything the courier should know?
      say: tell the courier <> | add the note <> | the instructions are <>
    text_updates:
      kind: boolean
      questions: Does the customer want text updates? | SMS tracking updates | Whether to text the customer about progress
      called: text updates | SMS alerts
      ask: Would you like text updates? | Shall we text you when it's on its way?
      "true": text me when it's close | keep me posted by SMS | I'd like tracking texts
      "false": please don't text me | no SMS | I get enough texts already
  dialogues:
    - |
      U: Order <order_number|5530912>, a <item|coffee grinder>, was due <expected_on|last Tuesday> and never came. Can you send it on <redeliver_on|Saturday>?
      A: I'm sorry about that. Yes, we can. Where should the driver leave it?
      U: <leave_with=neighbor|With the couple next door>, at number 18.
    - |
      U: My package says delivered, but it isn't here.
      A: I'm sorry, that's frustrating. What's your order number? It has 8 digits, like 12345678.
      U: <order_number|40718826>
      A: Thanks. That order has a blender and a set of towels. Which is missing?
      U: The first one. The other came fine. >> item=blender
      A: It was due on April 3. Is that right?
      U: Yes. >> expected_on=April 3
      A: I can send a replacement on April 9 or April 12.
      U: The sooner the better. >> redeliver_on=April 9
      A: Should it be left at the front door again?
      U: No! That's how it vanished. Use a <leave_with=locker|locker>.
      A: Would you like text updates?
      U: <text_updates=true|Yes, please>.
    - |
      U: #<order_number|882041> no show. was due <expected_on|yesterday>
      A: When would you like it redelivered?
      U: <redeliver_on=any|any day im always home>
    - |
      U: yeah my <item|cat tree> didn't come the order's <order_number|three one nine>
      A: Go on.
      U: <order_number~|six six two four>
      A: Found it. Any instructions for the driver?
      U: just put <instructions|the bell doesn't work>
    - |
      U: What happens if I'm not home when they try again?
      A: The driver can leave it at your door, with a neighbor, in a locker or at reception.
      U: We don't have a reception. Let me think about it.
    - |
      U: I'm still waiting for my <item|office chair>.
      A: When was it supposed to arrive?
      U: I ordered it on the 2nd, and it was due on <expected_on|the 6th>.
      A: Thank you. What's your order number?
      U: <order_number|9914027>.
      A: It's at our depot. Which day suits you for the new delivery?
      U: <redeliver_on|Wednesday>.
      A: Is there anything the courier should know?
      U: Please write "<instructions|third floor, no elevator>".
      A: Your chair will come on Wednesday.
      U: Oh, I'm at the office that day. Make it <redeliver_on|Thursday>.
      A: Changed. Shall we text you when it's on its way?
      U: <text_updates=false|Email is enough, thanks>.
    - |
      U: Good morning, my <item|rice cooker> is not arrived. In my building is <leave_with=reception|a man at the desk downstairs>, can give to him.
      A: Certainly. What's your order number?
      U: I have two numbers. Tracking is 7742009915 and order is <order_number|203377>.
    - |
      A: I see that order 661204, a tent, missed its delivery on June 8. Is that what you're contacting us about?
      U: Yes, exactly that. >> order_number=661204; item=tent; expected_on=June 8
      A: Can we bring it on Monday?
      U: I leave for the campsite on Sunday, so no. <redeliver_on|Friday>, please.
    - |
      U: I need a redelivery on <redeliver_on|the 15th>.
      A: Of course. What's the order number?
      U: Leave it <leave_with=front door|on the porch> this time.
      A: Will do. And the order number?
      U: <order_number|7350118>
      A: Any instructions for the driver?
      U: <instructions|Gate code is on the mailbox>
      A: Drivers' notes are printed on the outside of the box.
      U: Then <instructions=none|delete that>, please.
      A: Deleted.
      U: Thanks, that's all.
    - |
      U: I stayed in for 9 hours on <expected_on|Monday>, missed my niece's recital, and all for a <item|toaster> that never turned up, so this time <text_updates=true|I want a text when the van is nearby>.
      A: I completely understand, and I've added a $10 credit to your account.
      U: Well, that's something.
    - |
      U: The order is <order_number|118452>, sorry, <order_number|118542>. It's the <item|blue rug>, not the curtains.
      A: Thanks. Where should the driver leave it?
      U: <leave_with=any|Anywhere is fine>.
    - |
      U: My <item|keyboard> hasn't arrived.
      A: What was the original delivery date?
      U: <expected_on|January 20>.
      A: We can try again tomorrow. Does that work?
      U: It does. >> redeliver_on=tomorrow
      A: Do you have a preferred drop-off spot?
      U: The <leave_with=locker|parcel locker>.
      A: The nearest one is 3 miles away, on Grove Street.
      U: Too far. Try the <leave_with=neighbor|neighbor>.
      A: Done.
      U: Hmm, they're away tomorrow. <redeliver_on=none|Cancel that date>, and I'll tell you when they're back.

- task: order_team_lunch
  about: Order lunch for a team
  open: I need to order lunch for the team | can you sort out food for our meeting | let's get a group lunch delivered
  slots:
    cuisine:
      kind: choice
      choices:
        mexican: tacos | burritos
        japanese: sushi | bento
        indian: curry | biryani
        mediterranean: falafel | mezze
        sandwiches: subs | deli
      questions: Which cuisine is ordered? | Type of food | What the team will eat
      called: cuisine | food
      ask: What kind of food would you like? | Which cuisine?
      say: let's do <> | the team wants <> | we feel like <>
    headcount:
      kind: integer
      range: 5-60
      questions: How many people are eating? | Total headcount | Number of meals in all
      called: headcount | number of people
      ask: How many people are eating? | What's the headcount?
      say: there are <> of us | order for <> people | we need <> meals in total
      bits: for <> people
    vegetarians:
      kind: integer
      range: 1-12
      questions: How many of the meals are vegetarian? | Vegetarian meals | Number of people who eat no meat
      called: vegetarian count | number of veggie meals
      ask: How many vegetarian meals? | How many of them are vegetarian?
      say: <> are vegetarian | we need <> veggie meals | <> of them don't eat meat
      bits: with <> vegetarian
    per_person:
      kind: money
      range: 10-40
      questions: What is the budget per person? | Spend per head | The most that each meal may cost
      called: budget | per-person limit
      ask: What's the budget per person? | How much can you spend per head?
      say: we can spend <> each | keep it to <> a head | the limit is <> per person
      bits: at <> a head
    date:
      kind: date
      questions: On which day is the lunch? | Delivery date | Day of the team meal
      called: day | date
      ask: Which day is it for? | What date?
      say: it's for <> | we need it on <> | deliver it on <>
      bits: on <>
    time:
      kind: time
      questions: At what time should the food arrive? | Delivery time | When lunch is delivered
      called: delivery time | time
      ask: What time should it arrive? | When do you want it delivered?
      say: have it here at <> | it should arrive at <> | deliver at <>
      bits: at <>
    sides:
      kind: text
      multiple: true
      examples: cookies | sparkling water | fruit salad | chips | lemonade | brownies | iced tea | green salad
      questions: Which sides and drinks are added? | Extras | Additional items beyond the main meals
      called: sides | extras
      ask: Any sides or drinks? | Would you like to add extras?
      say: throw in some <> | add <> on the side | we'd also like <>
    individually_boxed:
      kind: boolean
      questions: Are the meals packed individually? | Individual boxes | Whether each person gets a separate box instead of shared trays
      called: individual packaging | boxing
      ask: Should the meals be boxed individually? | Do you want separate boxes?
      "true": box each meal separately | everyone should get their own box | we need them packed to grab and go
      "false": shared trays are what we want | do it buffet style | people can serve themselves from platters
  dialogues:
    - |
      U: Order <cuisine=mexican|tacos> for <headcount|18> people on <date|Friday> at <time|12:15 pm>. <vegetarians|Four> are vegetarian, and the limit is <per_person|$20> each.
      A: Taqueria Sol can do it for $16 a head. Should the meals be boxed individually?
      U: <individually_boxed=false|A build-your-own spread would be more fun>.
    - |
      U: Can you sort out food for our workshop?
      A: Sure. How many people are eating?
      U: We invited 30, but <headcount|24> have accepted.
      A: Nearby I have Japanese at $22 a head, Indian at $17, and sandwiches at $12.
      U: The middle one. >> cuisine=indian
      A: How many vegetarian meals?
      U: <vegetarians|7>
      A: Which day, and at what time?
      U: <date|March 18>. We break at 1, so have it here at <time|12:45 pm>.
      A: They suggest adding samosas and mango lassi.
      U: Yes to the samosas. The lassi will get spilled. >> sides+samosas
      A: The order is in.
      U: Thanks, I'm hungry already.
    - |
      U: <cuisine=sandwiches|subs> x<headcount|9> <date|today> <time|noon> +<sides+|cookies>
      A: Budget per person?
      U: <per_person=any|no limit boss is paying>
    - |
      U: lunch for <headcount|fifteen> on <date|wednesday> and like <vegetarians|three> of them don't eat meat
      A: What kind of food would you like?
      U: not sushi we had that last week
      A: How about Mediterranean?
      U: yeah that sounds good >> cuisine=mediterranean
    - |
      U: How much notice would you need for 50 people?
      A: Most places want 48 hours for that many.
      U: Okay. Nothing's confirmed, so don't do anything yet.
    - |
      U: Let's get <cuisine=japanese|bento> for the team on <date|Tuesday>.
      A: What's the headcount?
      U: <headcount|12>
      A: And the budget per person?
      U: <per_person|£15>.
      A: The Japanese places start at £19. Sandwiches would fit your budget.
      U: Sandwiches it is. >> cuisine=sandwiches
      A: Any sides or drinks?
      U: <sides+|Crisps> and <sides+|orange juice>.
      A: Added.
      U: Good news, finance approved <per_person|£22>. Go back to what I originally wanted, and swap the <sides-Crisps|crisps> for <sides+|edamame>. >> cuisine=japanese
    - |
      U: We are <headcount|20> persons and we eat in the bus, so <individually_boxed=true|each one needs own package>. <cuisine=any|Type of food is all same for us>.
      A: Understood. What time should it arrive?
      U: Bus leaves 11:30. Bring <time|11 am> please.
    - |
      A: Last month you ordered Indian for 14 people, including 5 vegetarians. Same again?
      U: Same food and same number of vegetarians, but we're <headcount|16> now. >> cuisine=indian; vegetarians=5
    - |
      U: I need lunch delivered on <date|the 9th>.
      A: What time should it arrive?
      U: It's for <headcount|eight> people.
      A: Eight, got it. And the time?
      U: <time|1:30 pm>.
      A: How many of them are vegetarian?
      U: All of them, actually. >> vegetarians=eight
      A: Any extras?
      U: <sides+|Brownies> and <sides+|lemonade>.
      A: That adds $46.
      U: Hmm, <sides=none|no extras after all>.
    - |
      U: It's Gary's last day on <date|Thursday>, 27 years he's been here, and he'd eat <cuisine=indian|curry> for breakfast if he could, so that, and some <sides+|cake> if they do it.
      A: They do. Do you want separate boxes?
      U: <individually_boxed=any|I really don't mind>.
    - |
      U: <headcount|Ten> people, <vegetarians|two> veggie, <per_person|$18> a head.
      A: That's ten vegetarian meals at $18 each. Right?
      U: No, only <vegetarians|two> are vegetarian, out of <headcount|ten>.
    - |
      U: Could you order <cuisine=mediterranean|falafel and hummus> for <time|12:30 pm>?
      A: Certainly. Which day?
      U: <date|Monday>.
      A: On Monday they can only do 11:45 am or 1:15 pm.
      U: The later slot. >> time=1:15 pm
      A: Should the meals be boxed individually?
      U: <individually_boxed=true|Yes, people will take them back to their desks>.
      A: What's the headcount?
      U: <headcount|22>, I think.
      A: Shall I confirm 22?
      U: No, <headcount=none|leave the number blank> until I've done a poll.
