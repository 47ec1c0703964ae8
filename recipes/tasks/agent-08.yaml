- task: assistant_makes_phone_call
  about: Have the assistant phone a business
  open: can you make a call for me | I need you to ring someone | please phone a business on my behalf
  slots:
    business:
      kind: company
      questions: Which business is called? | Business name | The company to phone
      called: business | company
      ask: Who should I call? | Which business is it?
      say: call <> | the business is <> | get hold of <>
    number:
      kind: phone
      questions: Which number is dialed? | Number to call | The business's phone number
      called: business number | number to dial
      ask: What's their number? | Which number should I dial?
      say: their number is <> | dial <> | you can reach them on <>
    callback_number:
      kind: phone
      questions: On which number can the user be called back? | Callback number | The user's own phone number
      called: callback number | return number
      ask: What number can they call you back on? | What's your own number?
      say: they can call me back on <> | my number is <> | give them <> to reach me
    purpose:
      kind: text
      examples: ask about opening hours | check if my order is ready | cancel my appointment | get a quote | ask about wheelchair access | confirm the reservation | chase my refund | see if they have it in stock
      questions: What is the call for? | Goal of the call | What the assistant should achieve
      called: purpose | goal
      ask: What should I ask them? | What's the call about?
      say: I need you to <> | the goal is to <> | when they answer, <>
      bits: to <>
    call_at:
      kind: time
      questions: At what time is the call made? | Call time | When to dial
      called: call time | time
      ask: When should I call? | What time should I try them?
      say: ring them at <> | make the call at <> | try at <>
      bits: at <>
    max_hold:
      kind: integer
      range: 5-60
      questions: How many minutes may the assistant wait on hold? | Maximum hold time in minutes | How long to queue before giving up
      called: hold limit | maximum wait
      ask: How many minutes should I wait on hold? | How long should I hold?
      say: hold for up to <> minutes | give up after <> minutes | wait <> minutes at most
    voicemail:
      kind: boolean
      questions: Should a voicemail be left? | Leave voicemail | Whether to leave a message if nobody answers
      called: voicemail | message
      ask: Should I leave a voicemail if nobody answers? | Do you want me to leave a message?
      "true": leave a message if they don't pick up | a voicemail is fine | talk to the machine if you have to
      "false": don't leave a voicemail | hang up if you get the machine | no messages
  dialogues:
    - |
      U: Call <business|Hartley Hardware> on <number|503-555-0141> at <call_at|9 am> and <purpose|ask if they cut keys>.
      A: Will do. Should I leave a voicemail if nobody answers?
      U: <voicemail=true|Yes>, and give them my cell, <callback_number|503-555-0188>.
    - |
      U: I hate phone calls. Can you make one for me?
      A: Gladly. Who should I call?
      U: <business|Northern Gas>.
      A: I found two numbers: sales is 0800 555 0110, and customer service is 0800 555 0127.
      U: Customer service. >> number=0800 555 0127
      A: What's the call about? For example, I could "query a bill" or "book a visit".
      U: <purpose|Find out why my account was closed>.
      A: Their queue averages 25 minutes. How long should I hold?
      U: Up to <max_hold|45>.
      A: It's quietest at 8 am. Shall I call then?
      U: Yes, do. >> call_at=8 am
      A: I'll report back.
      U: You're the best.
    - |
      U: ring <business|city cleaners> <purpose|ask if suit is ready> <voicemail=false|no vm>
      A: When should I call?
      U: <call_at=any|whenever>
    - |
      U: can you call <business|bella florist> their number's <number|two one two five five five zero one six four> and mine is <callback_number|nine one seven five five five zero one two zero>
      A: Got both. What should I ask them?
      U: um <purpose|change the delivery to friday>
    - |
      U: Do you tell people that you're an AI when you call?
      A: Yes, always, at the start of the call.
      U: Good. I might have you ring Apex Storage next week, but not yet.
    - |
      U: Please phone <business|Skyline Air> and <purpose|add a bag to my booking>.
      A: What's their number?
      U: They can reach me on <callback_number|646-555-0102>.
      A: I've saved that as your callback number. And theirs?
      U: <number|1-800-555-0199>.
      A: How many minutes should I wait on hold?
      U: <max_hold|20>
      A: The wait is currently around 50 minutes.
      U: Ugh. Make it <max_hold|60>.
      A: Okay. When should I call?
      U: <call_at|2 pm>. And <callback_number=none|don't give out my number> after all.
    - |
      U: My English on telephone is not good. Please call to <business|Oakview Apartments> and <purpose|ask when I get the deposit>.
      A: Of course. Do you want me to leave a message if they don't answer?
      U: <voicemail=false|They never listen it, so no>.
    - |
      A: Nobody answered at Pinewood Kennels at 10 am. Shall I try them again at 1 pm or at 4 pm?
      U: Try them at the later time, and <voicemail=true|this time leave a message>. >> business=Pinewood Kennels; call_at=4 pm
    - |
      U: I need you to ring <business|Delgado Tailors>.
      A: Sure. Which number should I dial?
      U: <number|312-555-0156>
      A: And your own number?
      U: <callback_number|312-555-0177>
      A: I'll dial 312-555-0156 and give 312-555-0177 as yours.
      U: Oh, I've given you those the wrong way round. >> number=312-555-0177; callback_number=312-555-0156
      A: Swapped. What's the call about?
      U: <purpose|Book a fitting>.
      A: When should I call?
      U: They close at 5, so <call_at|4:30 pm>.
    - |
      U: I spent 70 minutes listening to flute music with <business|Metro Water> yesterday and I can't face it again, so you do it, <max_hold=any|hold as long as it takes>, and <purpose|dispute the late fee>.
      A: I'll take care of it.
      U: Enjoy the flute.
    - |
      U: Call <business|Lotus Nails> at <call_at|11 am>, not to cancel, just to <purpose|say I'll be late>.
      A: They don't open until noon.
      U: Then call when they open. >> call_at=noon
    - |
      U: Can you call <business|Ace Rentals>?
      A: Yes. What should I ask them?
      U: <purpose|Check whether they found my scarf>.
      A: Should I leave a voicemail?
      U: <voicemail=any|Either way is fine>.
      A: What time should I try?
      U: <call_at|3 pm>.
      A: Scheduled.
      U: Sorry, I left it at <business|Star Rentals>. Ace was the time before.

- task: severe_weather_subscription
  about: Subscribe to weather alerts
  open: I want weather alerts | can you warn me about bad weather | sign me up for weather warnings
  slots:
    postcode:
      kind: postcode
      questions: For which postcode are the alerts? | Postal code | The area to monitor
      called: postcode | zip code
      ask: Which postcode should I watch? | What's the zip code?
      say: my postcode is <> | watch <> | the zip is <>
      bits: for <>
    hazards:
      kind: choice
      multiple: true
      choices:
        frost: freezing nights | ice
        flooding: high water | flash floods
        high wind: gales | strong gusts
        heat: heatwaves | scorching weather
        snow: blizzards | snowfall
        thunderstorms: lightning | thunder
      questions: Which hazards trigger an alert? | Alert types | Kinds of weather to be warned about
      called: alert types | hazards
      ask: What should I warn you about? | Which hazards matter to you?
      say: warn me about <> | I'm worried about <> | include <>
      bits: about <>
    min_severity:
      kind: choice
      choices:
        advisory: yellow | minor
        watch: amber | moderate
        warning: red | severe
      questions: From which severity are alerts sent? | Minimum severity | Lowest level that triggers a message
      called: severity level | threshold
      ask: From which level should I alert you? | Advisory, watch or warning?
      say: start from the <> level | set the threshold to <> | alert me at <> and above
      hints:
        advisory: tell me about every little thing
        warning: only bother me for the very worst
    quiet_from:
      kind: time
      questions: When do quiet hours begin? | Quiet hours start | Time from which alerts are muted
      called: start of quiet hours | mute time
      ask: When should quiet hours begin? | From what time should I stay silent?
      say: go quiet at <> | no alerts after <> | mute them from <>
    quiet_until:
      kind: time
      questions: When do quiet hours end? | Quiet hours end | Time at which alerts resume
      called: end of quiet hours | unmute time
      ask: When should quiet hours end? | From what time can alerts resume?
      say: resume at <> | nothing before <> | stay silent until <>
    label:
      kind: text
      examples: Home | Lake cabin | Mom's house | The farm | Allotment | Boat mooring | Building site | Beach house
      questions: What is this location called? | Location label | Nickname shown in the alerts
      called: label | nickname
      ask: What should I call this location? | Would you like to give it a nickname?
      say: label it <> | call this place <> | save it as <>
    daily_digest:
      kind: boolean
      questions: Is a daily summary sent too? | Daily digest | Whether to send a forecast every morning
      called: daily digest | morning summary
      ask: Would you like a daily digest as well? | Should I send a summary each morning?
      "true": send me a summary every morning | I'd like the daily digest | give me a rundown each day too
      "false": no daily summary | only message me when something's coming | skip the digest
  dialogues:
    - |
      U: Warn me about <hazards+frost|frost> and <hazards+high wind|high winds> for <postcode|97405>, but nothing between <quiet_from|10 pm> and <quiet_until|6 am>.
      A: Done. What should I call this location?
      U: <label|Orchard>
    - |
      U: Can you send me weather warnings?
      A: Certainly. Which postcode should I watch? For example, SW1A 1AA.
      U: <postcode|YO23 1DP>
      A: What should I warn you about?
      U: We're right by the river, so <hazards+flooding|the water coming up> is the big one.
      A: There are three levels: advisory (about 20 a year), watch (about 6), and warning (1 or 2). Where should I start?
      U: The middle one. >> min_severity=watch
      A: Would you like quiet hours?
      U: No, wake me up if you have to.
      A: And a daily digest?
      U: <daily_digest=false|I get enough messages as it is>.
      A: You're subscribed.
      U: Thank you.
    - |
      U: <postcode|80302> <hazards+snow|snow> alerts, <min_severity=warning|severe only>
      A: Daily digest?
      U: <daily_digest=true|ya>
    - |
      U: my dog's terrified of <hazards+thunderstorms|thunder> so i wanna know when it's coming we're in <postcode|three three six zero six>
      A: Understood. From which level should I alert you?
      U: <min_severity=advisory|even the tiniest chance tell me>
    - |
      U: What's the difference between a watch and a warning?
      A: A watch means that conditions are favorable, and a warning means that it's happening or imminent.
      U: I always mix those up. And is it going to snow this weekend?
      A: There's no snow in the forecast.
      U: Good, thanks.
    - |
      U: Set up <hazards+heat|heat> alerts for my father's place.
      A: What's his zip code?
      U: Mine is 10025, but his is <postcode|85251>.
      A: Shall I label it Dad's place?
      U: Yes. >> label=Dad's place
      A: When should quiet hours begin and end?
      U: <quiet_from|11 pm> to <quiet_until|7 am>.
      A: That area also gets flash floods. Add those?
      U: Yes, please. >> hazards+flooding
      A: Done. Anything else?
      U: End the quiet hours at <quiet_until|5:30 am> instead. He goes out early.
    - |
      U: I work on crane, for me <hazards+high wind|strong wind> and <hazards+thunderstorms|lightning> is danger. Rain is no problem.
      A: Understood. Should I send a summary each morning?
      U: <daily_digest=true|Yes, before the work is useful>. Name it <label|Site B>.
    - |
      A: Your phone's sleep schedule is 10:30 pm to 6:45 am. Shall I use it for quiet hours?
      U: Yes, use that. >> quiet_from=10:30 pm; quiet_until=6:45 am
      A: Which postcode should I watch?
      U: <postcode|M4C 1B5>
    - |
      U: I'd like alerts for <hazards+snow|snow>, <hazards+frost|ice> and <hazards+heat|heatwaves>.
      A: Sure. What's the zip code?
      U: <postcode|55811>.
      A: Advisory, watch or warning?
      U: <min_severity=advisory|Advisory>.
      A: With frost included, that's around 150 alerts a year there.
      U: Yikes. <hazards-frost|Take ice off>, and go up to <min_severity=watch|watch>.
      A: That brings it to about 12.
      U: Oh, that's not many. Put the level back down. >> min_severity=advisory
      A: Done. Would you like to give it a nickname?
      U: <label=any|Anything you like>.
    - |
      U: We lost 40 tomato plants last May to one cold night, I could have cried, so I need to know about <hazards+frost|freezes> at <postcode|NR11 6AA>, and call it <label|Greenhouse>.
      A: I'm sorry about the tomatoes. That's all set.
      U: This year they'll make it.
    - |
      U: Mute the alerts from <quiet_from|9 pm> until <quiet_until|8 am>.
      A: Just so you know, that would silence overnight flood warnings too.
      U: In that case, <quiet_from=none|no quiet hours> <quiet_until=none|at all>.
    - |
      U: Sign me up for <hazards+high wind|gale> warnings.
      A: Which postcode?
      U: Call it <label|Marina>.
      A: Okay. And the postcode?
      U: <postcode|PO31 7BD>.
      A: From which level?
      U: <min_severity=any|I'll leave that to you>.
      A: Would you like a daily digest?
      U: <daily_digest=false|No>. Actually, in sailing season it'd be handy, so <daily_digest=true|yes>.

- task: client_visit_advance
  about: Request a cash advance for a client visit
  open: I need a travel advance | can I get money up front for a client visit | I'd like to request an advance
  slots:
    client:
      kind: company
      questions: Which client is visited? | Client | The customer that the trip is for
      called: client | customer
      ask: Which client are you visiting? | Who's the customer?
      say: I'm visiting <> | the client is <> | it's for the <> account
      bits: for <>
    city:
      kind: city
      questions: In which city is the visit? | Destination | Where the employee is going
      called: city | destination
      ask: Which city? | Where is the visit?
      say: the visit is in <> | I'm going to <> | they're based in <>
      bits: in <>
    nights:
      kind: integer
      range: 1-14
      questions: How many nights is the employee away? | Nights away | Length of the trip in nights
      called: number of nights | trip length
      ask: How many nights will you be away? | How long is the stay?
      say: I'm away <> nights | it's a <> night trip | I'll stay <> nights
      bits: for <> nights
    lodging_amount:
      kind: money
      range: 100-2000
      questions: How much is requested for lodging? | Lodging advance | Money needed for the hotel
      called: lodging amount | hotel money
      ask: How much do you need for lodging? | What will the hotel cost?
      say: I need <> for the hotel | lodging will be <> | put <> down for accommodation
    meals_amount:
      kind: money
      range: 30-600
      questions: How much is requested for meals? | Meals advance | Money needed for food
      called: meals amount | food money
      ask: How much do you need for meals? | And for food?
      say: I need <> for meals | food will be about <> | put <> down for eating
    needed_by:
      kind: date
      questions: By when is the money needed? | Payment date | Day by which the advance must be paid out
      called: payment date | deadline
      ask: When do you need the money? | By what date should it be paid?
      say: I need the money by <> | pay it by <> | it has to reach me by <>
    payout:
      kind: choice
      choices:
        payroll: paycheck | salary run
        prepaid card: travel card | loaded card
        cash: banknotes | petty cash
      questions: How is the advance paid? | Payout method | The form in which the money is given
      called: payout method | payment method
      ask: How would you like to receive it? | Payroll, prepaid card or cash?
      say: pay it by <> | I'd like it via <> | use <>
    billable:
      kind: boolean
      questions: Is the cost billed to the client? | Billable | Whether the client reimburses the trip
      called: billable flag | rebilling
      ask: Is this billable to the client? | Will the client be charged for it?
      "true": the client is paying for it | it's billable | we'll pass it on to the customer
      "false": we're absorbing the cost | it's not billable | this one's on us
  dialogues:
    - |
      U: I'm visiting <client|Corvex> in <city|Dallas> for <nights|three> nights. I need <lodging_amount|$540> for the hotel and <meals_amount|$180> for meals, by <needed_by|Friday>.
      A: That's $720 in total. Is this billable to the client?
      U: <billable=false|It's a sales pitch, so we're covering it>.
    - |
      U: Can I get money up front for a trip?
      A: Yes. Which client are you visiting?
      U: <client|Baltic Freight>, in <city|Riga>.
      A: How many nights will you be away?
      U: It's five days, so <nights|four> nights.
      A: The standard allowance would be €480 for lodging and €200 for meals. Shall I request those amounts?
      U: Meals are fine, but the hotel is <lodging_amount|€560>. >> meals_amount=€200
      A: You can have it through payroll on the 28th, or on a prepaid card within 2 days.
      U: The quicker way. >> payout=prepaid card
      A: When do you need the money?
      U: By <needed_by|the 14th>.
      A: Submitted to Joanna in finance.
      U: Thanks very much.
    - |
      U: advance <client|initech> <nights|2> nts hotel <lodging_amount|$300> food <meals_amount|$90> <billable=true|billable>
      A: How would you like to receive it?
      U: <payout=any|dont mind>
    - |
      U: i'm going out to <city|accra> and a lot of places there won't take cards so i need <payout=cash|actual notes> about <meals_amount|two hundred dollars> for food
      A: Understood. How much do you need for lodging?
      U: nothing the hotel's prepaid
    - |
      U: What if I ask for $1,000 and only spend $700?
      A: You'd return the difference within 30 days, or it's deducted from payroll.
      U: Makes sense. I'll get some quotes first.
    - |
      U: I'd like an advance for the <client|Halden Group> audit.
      A: Where is the visit?
      U: Their head office is in Oslo, but I'm going to the plant in <city|Bergen>.
      A: What will the hotel cost?
      U: I need <meals_amount|£250> for meals.
      A: Noted for meals. And lodging?
      U: <lodging_amount|£900>, for <nights|six> nights.
      A: Will the client be charged for it?
      U: <billable=true|Yes, it's in the contract>.
      A: So: £900 for lodging and £250 for meals.
      U: They've cut it to <nights|five> nights, so the hotel is <lodging_amount|£750>. Leave the meals as they are.
    - |
      U: I am new here and have not much savings. Trip is to <city|Munich> on 20 March, so I need money before, <needed_by|17 March>.
      A: That's no problem. Payroll, prepaid card or cash?
      U: <payout=payroll|Together with my salary> is okay.
    - |
      A: Your last visit to Orion Labs was for 2 nights, with $380 for lodging. Is this the same?
      U: Same client and same hotel cost, but it's <nights|3> nights, as I found a cheaper place. >> client=Orion Labs; lodging_amount=$380
    - |
      U: I need <lodging_amount|$700> for accommodation in <city|Seattle>.
      A: Who's the customer?
      U: <client|Fernway Foods>.
      A: And for food?
      U: <meals_amount|$150>.
      A: Their contract says that they provide meals on site.
      U: Oh, then <meals_amount=none|remove the food money>.
      A: Removed. By what date should it be paid?
      U: <needed_by|Next Tuesday>.
      A: The earliest I can do is Wednesday. Is that okay?
      U: It'll have to be. >> needed_by=Wednesday
    - |
      U: Last time I put £1,100 on my own credit card and waited 7 weeks to get it back, so never again, please load a <payout=prepaid card|travel card> for the <client|Ashby Mills> job in <city|Belfast>.
      A: Of course. When do you need the money?
      U: <needed_by=any|Any time is fine, the trip is months away>.
    - |
      U: It's <lodging_amount|$120> for the hotel and <meals_amount|$400> for meals.
      A: That's a lot for meals compared with lodging. Are you sure?
      U: Oops, reverse them. >> lodging_amount=$400; meals_amount=$120
    - |
      U: Please start an advance for <city|Lima>.
      A: Which client?
      U: <client|Andina Mining>.
      A: Is it billable?
      U: <billable=true|I believe so>.
      A: How would you like to receive it?
      U: Not in cash.
      A: A prepaid card, then?
      U: Yes. >> payout=prepaid card
      A: Anything else?
      U: I've just checked, and <billable=false|we can't charge them for this one>.

- task: ride_lost_item
  about: Report an item left in a ride-share car
  open: I left something in my ride | I think I lost an item in the car | can you contact my driver about something I forgot
  slots:
    items:
      kind: text
      multiple: true
      examples: wallet | umbrella | backpack | sunglasses | house keys | scarf | water bottle | earbuds | passport
      questions: What was left in the car? | Lost items | The belongings that the rider is missing
      called: items | lost things
      ask: What did you leave behind? | Which items are missing?
      say: I left my <> | my <> is missing | I forgot my <> in the car
    ride_date:
      kind: past_date
      questions: On which day was the ride? | Trip date | Day on which the item was lost
      called: ride date | trip date
      ask: When was the ride? | Which day did you travel?
      say: the ride was on <> | I rode on <> | it happened on <>
    driver:
      kind: first_name
      questions: What was the driver's name? | Driver | First name of the person who drove
      called: driver | driver's name
      ask: Who was your driver? | Do you remember the driver's name?
      say: the driver was <> | <> drove me | my driver was called <>
    where_in_car:
      kind: choice
      choices:
        back seat: rear seat | back row
        front seat: passenger seat | seat beside the driver
        trunk: boot | luggage compartment
        door pocket: side pocket | door bin
      questions: Where in the car was it left? | Position in the vehicle | The spot where the driver should look
      called: spot | place in the car
      ask: Where in the car do you think it is? | Where should the driver look?
      say: it's probably in the <> | tell them to check the <> | I put it in the <>
    contact:
      kind: phone
      questions: On which number can the rider be reached? | Contact number | Phone number for the driver to call
      called: contact number | phone number
      ask: What number can the driver call? | How can we reach you?
      say: call me on <> | my number is <> | the driver can reach me at <>
    return_date:
      kind: date
      questions: On which day should it be returned? | Return date | Day for the handover
      called: return day | handover date
      ask: When would you like it back? | Which day suits you for the handover?
      say: I'd like it back on <> | I can take it back on <> | return it on <>
    deliver:
      kind: boolean
      questions: Should the driver bring it to the rider? | Deliver to rider | Whether it is delivered rather than collected from the hub
      called: delivery | drop-off
      ask: Would you like the driver to bring it to you? | Should we deliver it?
      "true": please have it brought to me | I'd like it delivered | the driver can drop it at my place
      "false": I'll collect it myself | I can pick it up from your hub | no need to deliver it
  dialogues:
    - |
      U: I left my <items+|laptop bag> in the <where_in_car=trunk|trunk> <ride_date|yesterday>. The driver was <driver|Mohammed>, and I'm on <contact|206-555-0119>.
      A: I've messaged him. He can bring it to you for a $20 fee, or leave it at our hub for free.
      U: <deliver=true|I'll pay the $20>.
    - |
      U: I think I lost something in a car.
      A: Let's track it down. What did you leave behind?
      U: My <items+|reading glasses>.
      A: You had two recent rides: Monday with Elena, and Wednesday with Travis. Which was it?
      U: The one with the woman. >> ride_date=Monday; driver=Elena
      A: Where should she look?
      U: I was <where_in_car=front seat|sitting up next to her>.
      A: She's found them! Would you like her to bring them to you?
      U: <deliver=false|I pass your office on the way to work, so I'll stop in>.
      A: Which day suits you?
      U: <return_date|Friday>.
      A: They'll be at the front desk.
      U: What a relief. Thank her for me.
    - |
      U: left <items+|phone> + <items+|keys> <where_in_car=back seat|back seat> <ride_date|last sat>
      A: What number can the driver call?
      U: roommates <contact|773 555 0164>
    - |
      U: hi my daughter left her <items+|stuffed rabbit> in the car the driver was <driver|luis> i think and she won't sleep without it so we need it <return_date|today>
      A: I'll mark it as urgent. Should we deliver it?
      U: <deliver=true|yes please>
    - |
      U: How long do you keep lost property?
      A: We keep it for 30 days at the hub.
      U: Okay. I can't find my hat, but let me check the restaurant before I report anything.
    - |
      U: I forgot my <items+|jacket> and my <items+|wallet>.
      A: When was the ride?
      U: <ride_date|March 3>.
      A: Who was your driver?
      U: It was a silver Prius. The name was <driver|Andre>.
      A: How can we reach you?
      U: <contact|07700 900315>. Oh, wait, <items-wallet|the wallet's here in my bag>.
      A: Good! Just the jacket, then. Andre could return it on Tuesday or Thursday.
      U: Thursday. >> return_date=Thursday
      A: Confirmed.
      U: Sorry, can we do the other day after all? >> return_date=Tuesday
    - |
      U: Excuse me, I forget <items+|document folder> in taxi, I put it in <where_in_car=door pocket|the pocket of the door>. Is very important.
      A: We'll do our best. When would you like it back?
      U: <return_date=any|Any day, I make myself free>.
    - |
      A: Your driver from June 14, Kwame, found a blue umbrella. Is it yours?
      U: Yes, it is! >> ride_date=June 14; driver=Kwame; items+blue umbrella
      A: Would you like him to bring it to you?
      U: <deliver=any|Whatever's easiest for him>.
    - |
      U: My <items+|camera> is missing.
      A: Which day did you travel?
      U: It should be on the <where_in_car=back seat|rear seat>.
      A: Thanks. And which day?
      U: <ride_date|Sunday>.
      A: Was the driver Patrice?
      U: No, that was the ride there. On the way home it was <driver|Yuki>.
      A: Yuki checked the back seat and found nothing.
      U: Ask her to try the <where_in_car=trunk|boot>. My <items+|tripod> might be there too.
      A: I'll ask. What number can she call?
      U: <contact|0412 555 018>
    - |
      U: We'd been at a wedding, it was 2 in the morning, my feet were killing me, and I took my <items+|heels> off and apparently walked into the house without them, this was <ride_date|last Friday>.
      A: It happens more than you'd think! Do you remember the driver's name?
      U: I barely remember mine.
    - |
      U: The driver can call <contact|415-555-0107> about my <items+|iPhone>.
      A: Is that the number of the phone that you lost?
      U: Oh, of course it is. <contact=none|Scratch that number>. I'll borrow one.
    - |
      U: I left a <items+|gift bag> in the car.
      A: Where should the driver look?
      U: Not the trunk, I never opened it.
      A: The back seat, perhaps?
      U: Yes, most likely. >> where_in_car=back seat
      A: Should we deliver it?
      U: <deliver=true|Yes>, on <return_date|Saturday>.
      A: There's a $15 return fee.
      U: It's only a $10 candle. <deliver=false|I'll come and get it>, same day.
