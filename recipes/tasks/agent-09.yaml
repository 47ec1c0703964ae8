- task: road_trip_planner
  about: Plan a road trip
  open: I'm planning a road trip | can you map out a drive for me | help me plan a long drive
  slots:
    start_city:
      kind: city
      questions: Where does the drive start? | Starting city | First point on the route
      called: starting point | start
      ask: Where are you starting from? | Where does the drive begin?
      say: we start in <> | we're setting off from <> | the drive begins in <>
      bits: from <>
    end_city:
      kind: city
      questions: Where does the drive end? | Final destination | Last point on the route
      called: final destination | end point
      ask: Where do you want to end up? | What's the final destination?
      say: we finish in <> | we need to end up in <> | the final destination is <>
      bits: to <>
    stops:
      kind: text
      multiple: true
      examples: Yosemite | Hoover Dam | Lake Como | Mount Rushmore | Stonehenge | Niagara Falls | Graceland | Loch Ness | Crater Lake
      questions: Which stops are made on the way? | Waypoints | Places to visit between start and end
      called: stops | waypoints
      ask: Any stops along the way? | What would you like to see en route?
      say: stop at <> | we want to see <> on the way | go via <>
      bits: via <>
    depart:
      kind: date
      questions: On which day does the drive start? | Departure date | First day on the road
      called: departure date | start date
      ask: When do you set off? | Which day are you leaving?
      say: we leave on <> | we hit the road on <> | departure is <>
      bits: leaving <>
    hours_per_day:
      kind: number
      range: 2-10
      questions: How many hours of driving per day at most? | Daily driving limit | Maximum time behind the wheel each day
      called: daily driving limit | hours per day
      ask: How many hours a day are you willing to drive? | What's your daily driving limit?
      say: no more than <> hours a day | we can drive <> hours daily | cap each day at <> hours
    overnight:
      kind: choice
      choices:
        hotels: motels | proper beds
        campsites: campgrounds | tent pitches
        rentals: Airbnbs | holiday apartments
      questions: Where do the travelers sleep? | Overnight accommodation | Kind of lodging along the route
      called: accommodation | overnight stays
      ask: Where would you like to sleep? | Hotels, campsites or rentals?
      say: we'll stay in <> | look for <> | we prefer <>
      hints:
        campsites: we're bringing the tent
    avoid_tolls:
      kind: boolean
      questions: Should toll roads be avoided? | Avoid tolls | Whether to keep to free roads
      called: toll avoidance | toll setting
      ask: Should I avoid toll roads? | Do you want to stay off toll roads?
      "true": keep us off toll roads | I refuse to pay tolls | free roads only
      "false": tolls are fine | I'm happy to pay for the faster road | use the turnpike
  dialogues:
    - |
      U: Plan a drive from <start_city|San Francisco> to <end_city|Las Vegas> via <stops+|Yosemite> and <stops+|Death Valley>, leaving <depart|June 20>, with at most <hours_per_day|five> hours of driving a day.
      A: That works out to 3 days and about 640 miles. Hotels, campsites or rentals?
      U: <overnight=campsites|We've just bought a tent, so let's use it>.
    - |
      U: I'm thinking about a road trip.
      A: How exciting! Where would you start? Popular routes include Chicago to Los Angeles, and Miami to Key West.
      U: From <start_city|Edinburgh>, up to <end_city|Inverness>.
      A: On the way you could see Stirling Castle, Glencoe or the Cairngorms.
      U: The castle and Glencoe, please. >> stops+Stirling Castle; stops+Glencoe
      A: What's your daily driving limit?
      U: <hours_per_day|Three> hours. Our youngest gets carsick.
      A: When do you set off?
      U: School ends on the 2nd, so <depart|the 4th>.
      A: Where would you like to sleep?
      U: <overnight=rentals|Somewhere self-catering, like an Airbnb>.
      A: Here's your plan, with one night near Glencoe.
      U: That looks wonderful.
    - |
      U: <start_city|nyc> to <end_city|chicago> <avoid_tolls=true|no tolls> <hours_per_day|8>h/day
      A: Any stops along the way?
      U: nope
    - |
      U: we're driving to <end_city|barcelona> from <start_city|paris> and we wanna stop at <stops+|carcassonne>
      A: The autoroute costs about €75 in tolls but saves 4 hours. Should I avoid toll roads?
      U: <avoid_tolls=false|oh for four hours i'll pay it>
    - |
      U: How far is it from Perth to Sydney by car, out of interest?
      A: About 3,900 km, or 41 hours of driving.
      U: Good grief. I'll fly.
    - |
      U: I want to do a loop starting in <start_city|Denver>.
      A: And where do you want to end up?
      U: Back where I started. >> end_city=Denver
      A: What would you like to see en route?
      U: <stops+|Arches>, <stops+|Mesa Verde> and <stops+|Yellowstone>.
      A: Yellowstone adds 900 miles. Great Sand Dunes is right on the route.
      U: Make that swap. >> stops-Yellowstone; stops+Great Sand Dunes
      A: Done. How many hours a day are you willing to drive?
      U: <hours_per_day|4.5>
      A: Which day are you leaving?
      U: <depart=any|I'm retired, so any day works>.
    - |
      U: We go with car from <start_city|Sofia> until <end_city|Thessaloniki>, in <depart|Saturday>. We don't like tent, only <overnight=hotels|hotel>.
      A: Understood. Do you want to stay off toll roads?
      U: <avoid_tolls=any|For me is equal>.
    - |
      A: You're picking up your rental in Phoenix on April 5. Shall I start the route there on that day?
      U: Start there, but a day later, on <depart|April 6>. >> start_city=Phoenix
    - |
      U: Map out a drive to <end_city|Nashville>.
      A: Where are you starting from?
      U: We can do <hours_per_day|six> hours a day.
      A: Noted. And the starting point?
      U: <start_city|Baltimore>.
      A: At six hours a day it takes 2 days. Any stops?
      U: <stops+|Luray Caverns> and <stops+|Dollywood>.
      A: With those it becomes 4 days.
      U: We don't have that long. <stops=none|No stops>, and push it to <hours_per_day|seven> hours.
      A: Okay, back to 2 days.
      U: My wife says seven is too much. Use the first figure. >> hours_per_day=six
    - |
      U: My dad did this drive in 1974 in a van with no brakes, and I want to retrace it for his 70th, so <start_city|Seattle> down to <end_city|San Diego>, and we have to see <stops+|Big Sur>.
      A: What a gift! Hotels, campsites or rentals?
      U: Not campsites, with his back. I'll ask him about the others.
    - |
      A: I have Munich to Venice, leaving on May 9.
      U: We're going the opposite way, but the date's right. >> start_city=Venice; end_city=Munich; depart=May 9
    - |
      U: Help me get from <start_city|Orlando> to <end_city|Miami>, and <avoid_tolls=true|skip the toll roads>.
      A: That adds 50 minutes. When do you set off?
      U: <depart|Thursday>.
      A: Would you like to stop at Kennedy Space Center?
      U: How much are tickets?
      A: About $75 each.
      U: Okay, add it. >> stops+Kennedy Space Center
      A: Added. You'd arrive at around 11 pm.
      U: That's late. <avoid_tolls=false|Take the toll roads after all>.

- task: building_facilities_request
  about: Report a problem in the office building
  open: something in the office needs fixing | I want to log a facilities request | can you tell building maintenance about a problem
  slots:
    category:
      kind: choice
      choices:
        temperature: heating | air conditioning
        lighting: lamp | light bulb
        plumbing: water | drain
        furniture: desk and chair | seating
        cleaning: housekeeping | janitorial
      questions: What kind of problem is it? | Request category | The trade that should handle it
      called: category | type of problem
      ask: What kind of problem is it? | Which category fits best?
      say: it's a <> problem | file it under <> | we have a <> issue
      hints:
        temperature: we're all sitting here in our coats
        plumbing: the sink is overflowing
    location:
      kind: text
      examples: east kitchen | Room 210 | main lobby | print room | loading dock | north stairwell | wellness room | mail room | roof terrace
      questions: Where is the problem? | Location in the building | Room or area concerned
      called: location | room
      ask: Where is it? | Which room or area?
      say: it's in the <> | send someone to the <> | the location is the <>
      bits: in the <>
    floor:
      kind: integer
      range: 1-25
      questions: On which floor is the problem? | Floor | Level of the building
      called: floor | level
      ask: Which floor is that on? | What level?
      say: it's on floor <> | that's level <> | go up to floor <>
      bits: on floor <>
    details:
      kind: text
      examples: tap won't stop dripping | light keeps flickering | chair arm is broken | coffee spilled on the carpet | vent is rattling | door won't close | bins are overflowing | blind is stuck
      questions: What exactly is wrong? | Description | Free-text account of the fault
      called: description | details
      ask: Can you describe the problem? | What should I write in the description?
      say: the description is <> | write that the <> | for the details put <>
    noticed_on:
      kind: past_date
      questions: When was it noticed? | Date first noticed | Day on which the problem appeared
      called: date noticed | start date
      ask: When did you notice it? | How long has it been like that?
      say: I noticed it on <> | it's been like that since <> | it began on <>
    visit_time:
      kind: time
      questions: At what time should the technician come? | Preferred visit time | When the work would least disturb people
      called: visit time | time
      ask: What time would suit for a visit? | When should the technician come?
      say: they can come at <> | send someone at <> | the room is free at <>
    hazard:
      kind: boolean
      questions: Is it a safety hazard? | Safety risk | Whether someone could get hurt
      called: hazard flag | safety flag
      ask: Is it a safety hazard? | Could anyone get hurt?
      "true": someone could get hurt | it's dangerous | it's an accident waiting to happen
      "false": it isn't dangerous | there's no safety risk | it's harmless, just annoying
  dialogues:
    - |
      U: There's a <category=plumbing|leak> in the <location|west restroom> on floor <floor|6>. <hazard=true|The tiles are really slippery, and someone's going to fall>.
      A: I've flagged it as urgent. When did you notice it?
      U: <noticed_on|Today>, at around 8.
    - |
      U: Something in the office needs fixing.
      A: I can log that. Is it temperature, lighting, plumbing, furniture or cleaning?
      U: The second one. >> category=lighting
      A: Can you describe it? For example, "bulb is out".
      U: <details|Ceiling panel buzzes and flickers>.
      A: Which room or area?
      U: <location|Room 415>.
      A: Is that on floor 4?
      U: Yes. >> floor=4
      A: Could anyone get hurt?
      U: <hazard=false|No, it's just irritating>.
      A: The room is free at 12 pm and at 4:30 pm. When should the technician come?
      U: The earlier time. >> visit_time=12 pm
    - |
      U: <category=temperature|ac> dead, <location|sales area> fl <floor|3>, since <noticed_on|mon>
      A: What time would suit for a visit?
      U: <visit_time=any|any time>
    - |
      U: hey so <category=cleaning|someone needs to come and mop> the <location|break room> um just write <details|soup all over the floor>
      A: Will do. Which floor is that on?
      U: eleven no sorry <floor|twelve>
    - |
      U: Who's responsible for the plants in the lobby?
      A: An outside company, which visits on Thursdays. Is there a problem?
      U: Not at all, I wanted to know what the tall one is called.
    - |
      U: I want to report a <category=furniture|broken table>.
      A: Where is it?
      U: It's been wobbly since <noticed_on|last Wednesday>.
      A: Thanks. And which room?
      U: The <location|boardroom>, on <floor|9>.
      A: Is it a safety hazard?
      U: <hazard=false|I wouldn't say so>.
      A: When should the technician come?
      U: There's a meeting until 2, so <visit_time|2:30 pm>.
      A: Logged.
      U: Update: <hazard=true|it just collapsed on someone's foot>. Can they come at <visit_time|11 am>?
    - |
      U: Hello, in <location|design studio> <category=temperature|is so cold that my fingers cannot type>. Thermometer shows 15.
      A: I'm sorry. Which floor is that on?
      U: Floor <floor|2>.
    - |
      A: Someone has already reported a blocked sink in the staff kitchen on floor 5. Is yours the same?
      U: Same description, but it's the <location|tea point> on floor <floor|8>. >> details=blocked sink
      A: I'll file it under plumbing, okay?
      U: Yes. >> category=plumbing
    - |
      U: Please log "<details|window handle came off>".
      A: Okay. Which room?
      U: <location|Quiet room>.
      A: What level?
      U: <floor|7>
      A: A technician can come at 10 am.
      U: That's no good, I have interviews in there. How about <visit_time|3 pm>?
      A: Yes, 3 pm is possible.
      U: Hmm, the interviews may overrun. <visit_time=none|Take the time off>, and I'll let you know.
      A: Done. When did you notice it?
      U: <noticed_on|Yesterday>.
    - |
      U: I've been here 12 years and never complained, but <category=lighting|the lights have been out> in the <location|back stairwell> since <noticed_on|November 2>, and <hazard=true|Linda nearly went head first down it>.
      A: Thank you for reporting it. Someone is on the way.
      U: About time.
    - |
      U: There's a smell in the <location|copy room>. I don't think it's plumbing.
      A: Shall I send it to cleaning?
      U: Sure, start with them. >> category=cleaning
    - |
      U: Can you tell maintenance about the <location|reception area>?
      A: Of course. What should I write in the description?
      U: <details|Sofa is torn>
      A: Which category fits best?
      U: <category=furniture|Furniture>, I suppose.
      A: What level?
      U: <floor|1>
      A: So: reception area, floor 1, sofa is torn.
      U: Make the description "<details|Sofa is torn and a spring is sticking out>".

- task: schedule_greeting_card
  about: Schedule a greeting for someone
  open: I want to schedule a greeting | can you send someone a card for me | set up a message for a special day
  slots:
    recipient:
      kind: first_name
      questions: Who receives the greeting? | Recipient | The person being greeted
      called: recipient | name
      ask: Who is it for? | Who should receive it?
      say: it's for <> | send it to <> | <> should get it
      bits: for <>
    signed_by:
      kind: first_name
      multiple: true
      questions: Who signs the greeting? | Senders | Names at the bottom of the card
      called: signatures | senders
      ask: Who is it from? | Whose names should I sign?
      say: sign it from <> | put <> at the bottom | it's from <>
      bits: from <>
    occasion:
      kind: choice
      choices:
        birthday: bday | many-happy-returns
        congratulations: well-done | congrats
        get well: speedy-recovery | feel-better
        thank you: gratitude | thanks
        sympathy: condolence | bereavement
      questions: What is the occasion? | Occasion | Kind of greeting
      called: occasion | card type
      ask: What's the occasion? | What kind of greeting is it?
      say: it's a <> card | make it a <> greeting | I need a <> message
    message:
      kind: text
      examples: thinking of you | have a wonderful day | so proud of you | we miss you | here's to another year | you made our week | rest up and take it easy | can't wait to celebrate
      questions: What does the greeting say? | Message text | The personal words inside
      called: message | wording
      ask: What should it say? | What would you like to write?
      say: write <> | it should say <> | the message is <>
      bits: saying <>
    send_on:
      kind: date
      questions: On which day is it sent? | Send date | Day on which the greeting is delivered
      called: send date | day
      ask: When should it be sent? | Which day should it arrive?
      say: send it on <> | it should arrive on <> | deliver it on <>
      bits: on <>
    send_at:
      kind: time
      questions: At what time is it sent? | Send time | Time of delivery
      called: send time | time
      ask: At what time? | What time should it go out?
      say: send it at <> | have it arrive at <> | time it for <>
      bits: at <>
    gift_amount:
      kind: money
      range: 10-150
      questions: How much is the attached voucher? | Voucher value | Amount of the gift that goes with it
      called: voucher | gift amount
      ask: How much would you like to put on a voucher? | What gift amount should I attach?
      say: attach a <> voucher | add <> as a gift | include a gift card for <>
      bits: with a <> voucher
    animated:
      kind: boolean
      questions: Is the card animated? | Animation | Whether the card moves and plays music
      called: animation | animated design
      ask: Would you like it animated? | Should it have animation and music?
      "true": make it animated | I want one that moves and sings | add the confetti animation
      "false": keep it a still image | no animation | nothing that dances or plays music
  dialogues:
    - |
      U: Send <recipient|Joanne> a <occasion=birthday|birthday> card on <send_on|August 9> at <send_at|8 am>, from <signed_by+|Rob> and <signed_by+|Tilly>, with a <gift_amount|$50> voucher.
      A: Lovely. What should it say?
      U: <message|Forty looks great on you>
    - |
      U: <occasion=get well|My colleague's in hospital, and I'd like to cheer him up>.
      A: That's thoughtful. What's his name?
      U: <recipient|Stefan>.
      A: Here are two ideas: "Wishing you a smooth recovery" or "The office is too quiet without you".
      U: The second is more us. >> message=The office is too quiet without you
      A: Who is it from?
      U: Me, <signed_by+|Ana>, plus <signed_by+|Greg> and <signed_by+|Li>.
      A: When should it be sent?
      U: His operation's on Monday, so <send_on|Tuesday>.
      A: Would you like it animated?
      U: <animated=false|He's on a shared ward, so nothing that makes noise or flashes>.
    - |
      U: <occasion=congratulations|congrats> card 4 <recipient|dev> <send_on|today> "<message|nailed it>"
      A: At what time?
      U: <send_at=any|whenevs>
    - |
      U: send a <occasion=thank you|thank you> to <recipient|margaret> for having us and put like <gift_amount|twenty five pounds> on it
      A: Of course. Whose names should I sign?
      U: <signed_by+|pete> and <signed_by+|sue> and the dog <signed_by+|biscuit>
    - |
      U: Is $20 too little for a nephew's graduation?
      A: Not at all. Most people give between $20 and $50. Would you like to set something up?
      U: I'll talk to my husband first.
    - |
      U: I'd like to schedule a card for <recipient|Amir>.
      A: What's the occasion?
      U: <occasion=birthday|He's turning 12>.
      A: When should it arrive?
      U: <send_on|April 21>, at <send_at|7 am>.
      A: Would you like to add a voucher? $25 is popular.
      U: Make it <gift_amount|$30>.
      A: Should it have animation and music?
      U: <animated=true|The sillier the better>.
      A: It's scheduled for April 21 at 7 am.
      U: He won't have his phone until after school. Change it to <send_at|4 pm>.
    - |
      U: <occasion=sympathy|Mother of my friend has died>. Friend is <recipient|Olga>. I don't know what is correct to write in English.
      A: I'm so sorry. You could write: "My thoughts are with you and your family".
      U: Yes, this is good. >> message=My thoughts are with you and your family
    - |
      A: It's Lucy's birthday on March 3. Last year you sent a card with a £20 voucher. Shall I do the same?
      U: Send the card on that day, but no voucher. I've bought her a book. >> recipient=Lucy; occasion=birthday; send_on=March 3
    - |
      U: Make a <occasion=congratulations|congratulations> card from <signed_by+|Mark> and <signed_by+|Jenny>.
      A: Who is it for?
      U: Write "<message|Welcome to your new home>".
      A: Got it. And who should receive it?
      U: <recipient|Carmen>.
      A: Would you like to attach a gift?
      U: Yes, <gift_amount|€75>.
      A: Done. Which day should it arrive?
      U: <send_on|Saturday>. Oh, <signed_by-Jenny|Jenny's sending her own>, so take her off and lower it to <gift_amount|€40>.
      A: Updated.
      U: Actually, <gift_amount=none|skip the voucher>. I'll take round a plant.
    - |
      U: I forgot last year, and the year before I sent it to her sister Paula by mistake, so this time please get it to <recipient|Diane> on <send_on|October 30>, at <send_at|midnight> on the dot, so I'm first.
      A: Will do. Would you like it animated?
      U: <animated=any|You choose>.
    - |
      U: A card to <recipient|Sam> from <signed_by+|Alex>.
      A: So that's to Alex, from Sam?
      U: No, <recipient|Sam> is getting it. I'm Alex.
    - |
      U: I need a <occasion=thank you|thank-you> note for <recipient|Noreen>.
      A: What would you like to write?
      U: <message|We couldn't have done it without you>
      A: Something shorter, like "You're a star", would fit the design better.
      U: Okay, use that. >> message=You're a star
      A: When should it be sent?
      U: <send_on|Tomorrow>.
      A: Scheduled.
      U: On reflection, I prefer my own wording. Please change it back. >> message=We couldn't have done it without you

- task: extend_car_rental
  about: Extend a car rental that is under way
  open: I need to keep my rental car longer | can I extend my hire | I want to change when I return the car
  slots:
    agreement:
      kind: code
      questions: What is the rental agreement number? | Agreement number | Reference on the rental contract
      called: agreement number | rental reference
      ask: What's your agreement number? | Could you give me the rental reference?
      say: the agreement number is <> | my reference is <> | the contract says <>
    last_name:
      kind: last_name
      questions: What is the renter's last name? | Surname | Family name on the contract
      called: last name | surname
      ask: What's the last name on the rental? | And your surname?
      say: the last name is <> | it's under <> | my surname is <>
    due_date:
      kind: date
      questions: When is the car currently due back? | Current return date | The return date before the extension
      called: current return date | due date
      ask: When is it due back at the moment? | What's the current return date?
      say: it's due back on <> | I'm supposed to return it on <> | the contract ends on <>
    new_date:
      kind: date
      questions: Until which day is it extended? | New return date | The return date after the extension
      called: new return date | new date
      ask: When would you like to return it instead? | Until which day do you need it?
      say: I'd like to keep it until <> | extend it to <> | I'll bring it back on <> instead
      bits: until <>
    new_time:
      kind: time
      questions: At what time will it be returned? | New return time | Time of the drop-off
      called: return time | drop-off time
      ask: What time will you bring it back? | At what time?
      say: I'll drop it off at <> | I'll be there at <> | make the return time <>
    branch:
      kind: text
      examples: Airport North | Central Station | Harbor Street | Downtown | Terminal 1 | Westgate | Riverside | Old Town
      questions: At which branch is it returned? | Return branch | Office where the car is handed back
      called: branch | return location
      ask: Which branch will you return it to? | Where will you drop it off?
      say: I'll return it to the <> branch | I'm dropping it at <> | use the <> office
    prepay_fuel:
      kind: boolean
      questions: Is fuel prepaid? | Prepaid fuel | Whether the renter buys the tank in advance
      called: prepaid fuel | fuel option
      ask: Would you like to prepay the fuel? | Shall I add prepaid fuel?
      "true": I'll prepay the fuel | I want to bring it back empty | add the fuel option
      "false": I'll fill it up myself | no prepaid fuel | it'll come back with a full tank
  dialogues:
    - |
      U: My rental <agreement|RA-552019>, under <last_name|Okafor>, is due back on <due_date|Wednesday>. Can I keep it until <new_date|Saturday> at <new_time|10 am>?
      A: Yes. Three more days will cost $147. Would you like to prepay the fuel, at $3.20 a gallon?
      U: <prepay_fuel=false|There's a station right by you, so I'll top it up>.
    - |
      U: I need the car for longer.
      A: No problem. What's your agreement number? It's on the key tag and looks like AB123456.
      U: <agreement|KD770341>
      A: And your surname?
      U: <last_name|Lindgren>.
      A: I see it's due back on May 6. Is that right?
      U: Yes. >> due_date=May 6
      A: Extending to May 9 costs €135, but May 13 is only €160, thanks to the weekly rate.
      U: I'll take the longer one. >> new_date=May 13
      A: Will you return it to Central Station, as planned?
      U: No, to <branch|Airport South>.
      A: At what time?
      U: My flight's at 6, so <new_time|3:30 pm>.
    - |
      U: extend <agreement|H88213> from <due_date|tmrw> to <new_date|sun>
      A: What time will you bring it back?
      U: <new_time|5pm>
    - |
      U: hi it's mrs <last_name|patel> i'm supposed to bring the car back <due_date|today> but my own car's still in the shop
      A: I understand. Until which day do you need it?
      U: they said thursday so let's say <new_date|friday> to be safe
    - |
      U: What would happen if I returned it two hours late?
      A: There's a 29-minute grace period, and after that it's $18 an hour.
      U: Okay, I'll try to be on time, then.
    - |
      U: Can I extend until <new_date|the 22nd>?
      A: Let me check. What's the rental reference?
      U: The name is <last_name|Moreau>.
      A: Thanks. And the reference?
      U: <agreement|FR40982>.
      A: Your car is reserved from the 21st. I can extend until the 20th.
      U: I suppose that will have to do. >> new_date=the 20th
      A: Where will you drop it off?
      U: <branch|Old Port>.
      A: Good news, that other booking has just been cancelled.
      U: Then I'll have the date I first asked for. >> new_date=the 22nd
    - |
      U: Hello, I like very much your country and stay more. Car I give back <new_date|3 September>, not 30 August.
      A: Wonderful. So it's currently due on 30 August?
      U: Yes, correct. >> due_date=30 August
      A: Which branch will you return it to?
      U: <branch=any|Any office, I have time to drive>.
    - |
      A: Reminder: rental TX-31877 is due back on Monday at 9 am, at Midtown. Would you like to change anything?
      U: Yes, extend it to <new_date|Thursday>, same time and same place. >> agreement=TX-31877; due_date=Monday; new_time=9 am; branch=Midtown
    - |
      U: I want to return the car on <new_date|January 8>.
      A: Sure. What time?
      U: <new_time|6 am>.
      A: Downtown doesn't open until 8 am. Terminal 2 is open all night.
      U: I'll go to the one that's open. >> branch=Terminal 2
      A: Shall I add prepaid fuel?
      U: <prepay_fuel=true|At that hour, I'm not hunting for a petrol station>.
      A: It's £92 for the tank.
      U: How much?! <prepay_fuel=false|Take it off>.
      A: Removed. What's the last name on the rental?
      U: <last_name|Brennan>.
    - |
      U: The ferry's been cancelled for 3 days because of the storm, and we're stuck on the island with your Corolla, so the earliest I can get it to you is <new_date|Tuesday>. The paperwork says <agreement|SC20456>.
      A: That's extended, with no late fee. What time will you bring it back?
      U: No idea yet, it depends on the sailing.
    - |
      U: Extend to <new_date|Friday> at <new_time|noon>, please.
      A: Done. Anything else?
      U: <new_time=none|Forget noon>, actually. I'll confirm the time tomorrow.
    - |
      U: I'd like to extend my hire.
      A: What's your agreement number?
      U: <agreement|MN6612>
      A: What's the current return date?
      U: <due_date|July 14>.
      A: And the new one?
      U: <new_date|July 18>.
      A: So you're moving it from July 14 to July 18.
      U: Sorry, it's currently due on <due_date|July 15>. The new date is right.
      A: Thanks. Would you like to prepay the fuel?
      U: <prepay_fuel=any|Whichever is simpler for you>.
