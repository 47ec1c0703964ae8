- task: create_calendar_event
  about: Add an event to the calendar
  open: I need to put something on my calendar | can you create an event | please block some time for me
  slots:
    title:
      kind: text
      examples: Budget review | Lunch with the auditors | Sprint planning | Piano recital | Q3 kickoff | Book club | Roadmap sync | Parent-teacher night | Design critique | Farewell drinks
      questions: What is the event called? | Event title | Short summary shown on the calendar
      called: title | event name
      ask: What should I call the event? | What title would you like it to have?
      say: call it <> | the title should be <> | name the event <>
      bits: called <> | titled <>
    date:
      kind: date
      questions: On which day is the event? | Event date | The date on which the event takes place
      called: date | day
      ask: Which day is it on? | What date should I use?
      say: it's on <> | schedule it for <> | it takes place on <>
      bits: on <> | for <>
    start_time:
      kind: time
      questions: When does the event start? | Start time | Time at which the event begins
      called: start time | start
      ask: What time does it start? | When should it begin?
      say: it starts at <> | we kick off at <> | have it begin at <>
      bits: starting at <> | from <>
    end_time:
      kind: time
      questions: When does the event end? | End time | Time at which the event finishes
      called: end time | finish
      ask: When does it end? | And until what time?
      say: it ends at <> | we should be done by <> | it runs until <>
      bits: until <> | ending at <>
    attendees:
      kind: first_name
      multiple: true
      questions: Who is invited? | Attendees | People who should receive an invitation
      called: guest list | attendees | invitees
      ask: Who should I invite? | Is anyone else attending?
      say: invite <> | send <> an invitation | <> should be there
      bits: with <>
    location:
      kind: text
      examples: Room 4B | Blue Door Cafe | main boardroom | Lincoln Library | head office | Riverside Park | third floor lounge | Harbor Hotel
      questions: Where is the event held? | Location | Venue or room of the event
      called: location | venue
      ask: Where is it being held? | Would you like to add a location?
      say: we're meeting at <> | set the location to <> | it's being held at <>
      bits: at <>
    private:
      kind: boolean
      questions: Is the event private? | Hide the details from other people | Whether the event is marked private
      called: privacy setting | private flag
      ask: Should I mark it as private? | Do you want the details hidden from others?
      "true": mark it private | I don't want my colleagues to see what it is | hide the details
      "false": anyone can see it | it doesn't need to be private | leave it visible to the team
  dialogues:
    - |
      U: Please add "<title|Vendor negotiation>" on <date|March 9> from <start_time|2 pm> to <end_time|3:30 pm> in <location|Room 12>, and invite <attendees+|Priya> and <attendees+|Tom>.
      A: Here's what I have: Vendor negotiation, March 9, 2 pm to 3:30 pm, Room 12, with Priya and Tom. Note that you have "Weekly standup" at 4 pm that day. Shall I create it?
      U: Yes, go ahead.
    - |
      U: I need to put something on my calendar.
      A: Of course! What should I call it? For example, "Team lunch" or "Call with Alex".
      U: <title|Grant proposal review>
      A: Got it. Which day is it on?
      U: It starts at <start_time|10 am>.
      A: Thanks, 10 am. And the day? You can say something like "tomorrow" or "June 3".
      U: <date|Thursday>.
      A: When should it end? If you like, I can end it at 11 am.
      U: That works. >> end_time=11 am
      A: Would you like to invite anyone?
      U: Just <attendees+|Helena>. Marcus is on holiday until the 20th, so leave him out.
      A: Done. Helena will get an invitation shortly.
      U: Thanks, you're a lifesaver.
    - |
      U: When am I free on Friday? I'm not booking anything yet.
      A: You have two gaps on Friday: 9:30 am to 10:30 am, and 3 pm to 4 pm. The rest of the day is taken by the offsite.
      U: Okay, take the later one and call it <title|Inbox cleanup>. >> date=Friday; start_time=3 pm; end_time=4 pm
      A: Should I mark it as private?
      U: <private=true|Yes>, otherwise people will book over it.
    - |
      U: <title|board prep> <date|tmrw> <start_time|8am>-<end_time|9am> w <attendees+|dana> <attendees+|luis>
      A: Luis has a conflict until 8:30am. Would you like to move it?
      U: no. swap <attendees-luis|luis> for <attendees+|kofi>
    - |
      U: Create an event called <title|Kitchen design consult> for <date|next Tuesday>.
      A: Sure. What time does it start and end?
      U: From <start_time|1 pm> until <end_time|2 pm>.
      A: Added. Is there a location?
      U: It's at <location|Maple Interiors>. Actually, could you make it end at <end_time|2:45 pm>? She tends to run over.
      A: Updated to 1 pm to 2:45 pm. That now overlaps with your 2:30 pm call with Jordan. I could move the consult to Wednesday, which is clear.
      U: Yes, move it. >> date=Wednesday
      A: It's now on Wednesday at Maple Interiors.
      U: Sorry, I just remembered they're closed that day. Put it back on the original day. >> date=next Tuesday
      A: No problem. Anything else?
      U: <location=none|Remove the location>. It's going to be a phone call.
    - |
      U: um put in <title|therapy> on <date|the fourteenth> at <start_time|five thirty pm> and uh <private=true|i really don't want my manager seeing what that one is>
      A: Understood, it will only show as "Busy". When does it end?
      U: <end_time|six twenty pm>
    - |
      U: If I invite someone from outside the company, can they see my other events?
      A: No, guests only see the event they are invited to. Would you like to create one?
      U: Good. Yes, a <title|Partnership intro> with <attendees+|Ingrid>. <date=any|Any day is fine>, but it has to start at <start_time|9 am> because she's in Oslo.
    - |
      U: I want to set up the <title|Holiday party planning> meeting with <attendees+|Bea>, <attendees+|Omar> and <attendees+|Chris>.
      A: All three are free on Monday at 11 am or on Wednesday at 4 pm. Which do you prefer?
      U: Not Monday, I'm always swamped.
      A: Wednesday at 4 pm, then?
      U: The day is fine, but let's start at <start_time|4:30 pm>. >> date=Wednesday
      A: Okay. Two rooms are open: Cedar (seats 4, no screen) and Aspen (seats 10, with a screen).
      U: The one with the screen. >> location=Aspen
      A: Booked. Should it be private?
      U: <private=false|No, it's no secret>. Oh, and <attendees-Chris|Chris has left the committee>.
      A: I've removed Chris. Bea and Omar remain.
      U: Perfect.
    - |
      U: Hello, please make in calendar <title|Visa interview> for day <date|12 of May>, begin is <start_time|7:45 am>.
      A: I have Visa interview on 12 of May, starting at 7:45 pm. Is that correct?
      U: No no, is morning, <start_time|7:45 am>. The place is <location|Canadian consulate>.
    - |
      U: So last year we did the <title|Neighborhood cleanup> on April 22 and about 30 people came, which was lovely, but this year I think <date|May 6> is safer because of the rain, and we'd wrap up by <end_time|noon>.
      A: That sounds great. Where should everyone meet?
      U: <location=any|I honestly don't mind where>. Add <attendees+|Walt> too, he has the truck.
    - |
      U: Add <title|Thesis defense rehearsal> on <date|June 2>, ending at <end_time|3 pm>.
      A: I have it starting at 3 pm on June 2. When does it end?
      U: No, that's when it ends. It starts at <start_time|1:30 pm>.
      A: Sorry about that! 1:30 pm to 3 pm. Any guests?
      U: <attendees+|Noor> and <attendees+|Felix>.
      A: Invited. Would you like to add a location, such as the Seminar Room?
      U: How long is the walk from the library to there?
      A: About 8 minutes.
      U: Hmm, I'll decide later. Rename it to <title|Mock defense>, please.
      A: Renamed.
      U: Actually, <attendees=none|don't invite anyone>. I'd rather do the first run alone.
    - |
      A: Good morning! You have 3 events today, starting with "Payroll sync" at 9:15. How can I help?
      U: Add <title|Coffee with a recruiter> for <date|today> at <start_time|4 pm>, and <private=true|keep it hidden>.
      A: Done.
      U: It's not at 4 pm after all. She's going to send me a new time. >> start_time=none

- task: request_ride
  about: Request a ride
  open: I need a ride | can you get me a car | book me a ride, please
  slots:
    pickup:
      kind: text
      examples: Union Station | 48 Alder Street | Westfield Mall | Grand Hyatt | Terminal 2 | City Hospital | 910 Pine Avenue | convention center | Oakwood High School
      questions: Where is the rider picked up? | Pickup location | Address or place where the ride begins
      called: pickup | pickup spot | starting point
      ask: Where should the driver pick you up? | Where are you starting from?
      say: pick me up at <> | I'm at <> right now | I'll be leaving from <>
      bits: from <>
    dropoff:
      kind: text
      examples: JFK | Central Library | 22 Harbor Road | Fenway Park | Marriott Downtown | ferry terminal | 305 Birch Lane | Orpheum Theatre | science museum
      questions: Where is the rider going? | Drop-off location | Address or place where the ride ends
      called: destination | drop-off
      ask: Where are you headed? | What's the destination?
      say: I'm going to <> | drop me off at <> | take me to <>
      bits: to <>
    pickup_time:
      kind: time
      questions: At what time is the pickup? | Pickup time | When the car should arrive to collect the rider
      called: pickup time | time
      ask: When would you like to be picked up? | What time should the car come?
      say: have the car come at <> | I want to leave at <> | collect me at <>
      bits: at <>
    ride_type:
      kind: choice
      choices:
        shared: pool | carpool
        standard: regular | ordinary
        xl: six-seater | minivan
        premium: luxury | black car
      questions: Which type of ride is wanted? | Ride tier | Class of vehicle to request
      called: ride type | car type
      ask: Which ride type would you like? | Shared, standard, XL or premium?
      say: I'd like a <> ride | get me the <> option | make it a <> ride
      hints:
        shared: I'm happy to split the car with strangers
        premium: I want the nicest car you have
    passengers:
      kind: integer
      range: 1-6
      questions: How many people are riding? | Passenger count | Number of seats needed
      called: number of passengers | passenger count
      ask: How many people are riding? | How many seats do you need?
      say: there are <> of us | we need <> seats | <> people are riding
      bits: for <> people
    driver_note:
      kind: text
      examples: call when you arrive | use the side entrance | I have a folding wheelchair | don't honk | gate is on the left | look for the red umbrella | I'm by the taxi stand | please open the trunk
      questions: What note should the driver get? | Note for the driver | Free-text pickup instructions
      called: driver note | note
      ask: Any note for the driver? | Is there anything the driver should know?
      say: tell the driver <> | add a note saying <> | the note should read <>
    child_seat:
      kind: boolean
      questions: Is a child seat needed? | Child seat | Whether the car must have a child seat
      called: child seat | car seat
      ask: Do you need a child seat? | Should I request a car with a child seat?
      "true": we need a car seat | my toddler will need a seat fitted | add a child seat
      "false": no child seat needed | we're all adults | we'll bring our own car seat
  dialogues:
    - |
      U: I need a ride from <pickup|Penn Station> to <dropoff|Lenox Hill Hospital>.
      A: Here are your options: Shared is $11.40 (about 32 minutes), Standard is $18.90 (21 minutes), and Premium is $41.00 (21 minutes). Which would you like?
      U: The cheapest one, please. >> ride_type=shared
    - |
      U: Can you get me a car for the morning?
      A: Certainly. Where should the driver pick you up?
      U: I'm going to <dropoff|Logan Airport>.
      A: Logan Airport, got it. And the pickup address?
      U: <pickup|17 Winthrop Street>.
      A: What time would you like to leave?
      U: My flight is at 9:40, so what do you suggest?
      A: I'd suggest 6:45 am to be safe, or 7:15 am if you aren't checking bags.
      U: Let's go with the earlier one. >> pickup_time=6:45 am
      A: How many people are riding?
      U: <passengers|Three>, with 4 suitcases.
      A: With that much luggage I recommend an XL, at roughly $52. Shall I book that?
      U: Yes, please. >> ride_type=xl
      A: You're all set!
      U: Great, thank you.
    - |
      U: <ride_type=standard|regular> car <pickup|kings cross> to <dropoff|camden market> <pickup_time|7pm> <passengers|2> ppl
      A: Standard from camden market to kings cross at 7pm for 2. Confirm?
      U: from <pickup|kings cross>!! going to <dropoff|camden market>
    - |
      U: hey uh get me a ride to the <dropoff|aquarium> and <child_seat=true|i've got my two year old with me so we'll need a seat for her>
      A: No problem. Is there anything the driver should know?
      U: yeah say <driver_note|we are behind the pharmacy>
    - |
      U: How much would a premium car to the stadium cost, roughly?
      A: Around $60 at the moment, because of surge pricing. Standard would be about $27.
      U: Ouch. Definitely not premium, then.
      A: Understood. Would you like me to book something?
      U: Not yet, I'll see if my brother can drive.
    - |
      U: Book a ride to <dropoff|Osteria Lupo> at <pickup_time|7:15 pm> for <passengers|four> people.
      A: Sure. Should I use your saved address, 88 Carver Road, for the pickup?
      U: No, we'll be at <pickup|Hotel Monaco>.
      A: Okay. Which ride type?
      U: <ride_type=premium|Something really fancy>. It's our 10th anniversary.
      A: Congratulations! Premium is $48. Do you need a child seat?
      U: <child_seat=false|The kids are staying with their grandma>.
      A: To summarize: premium, Hotel Monaco to Osteria Lupo, 7:15 pm, four passengers.
      U: All correct except that we're <passengers|two> now. Our friends will meet us there.
      A: Updated.
      U: And make it <pickup_time|7:30 pm>, not 7:15.
    - |
      A: I hope you enjoyed your visit to the Getty Center. Do you need anything else today?
      U: Yes, can someone pick me up from there at <pickup_time|5 pm>? <ride_type=any|Any kind of car is fine>. >> pickup=Getty Center
      A: Of course. Where to?
      U: <dropoff|Santa Monica Pier>
    - |
      U: Please a taxi for my mother, she waits in <pickup|Mercy Clinic>. Write to driver <driver_note|she does not speak English>.
      A: I've added that. Where is she going?
      U: To <dropoff|41 Juniper Court>, sorry, I mistake, this is old house. <dropoff|6 Fulton Place>.
    - |
      U: I'd like a <ride_type=shared|pool> ride to <dropoff|Navy Pier>.
      A: How many seats do you need?
      U: <passengers|5>
      A: Shared rides allow at most 2 passengers. An XL fits up to 6 and costs $34. Want that instead?
      U: I suppose we have to. >> ride_type=xl
      A: Where should the driver meet you?
      U: At <pickup|Palmer House>. Tell them "<driver_note|use the Wabash entrance>".
      A: Noted. When would you like to leave?
      U: <pickup_time=any|Whenever they can get here, we're in no rush>.
      A: A driver named Samuel can be there in 12 minutes.
      U: Good. <driver_note=none|Scrap the note>, we'll just wait out front.
    - |
      U: ride to <dropoff|work>, <pickup_time|8:10am>
      A: Do you need a child seat, like last time?
      U: <child_seat=false|nope>
      U: just <passengers|1> today
    - |
      U: We're heading to <dropoff|Lakeview Zoo> at <pickup_time|10 am>. <child_seat=true|Please add a car seat>.
      A: Cars with a child seat are $10 extra, and the first one is free at 10:40 am. Is that okay?
      U: That's too late. <child_seat=false|We'll just bring our own>.
      A: Then 10 am stands. Where from?
      U: <pickup|230 Elm Drive>.
      A: Thanks. By the way, the zoo closes early today, at 2 pm.
      U: Oh. Then take us to <dropoff|Discovery Museum> instead.
      A: Changed. The fare is about $22.
      U: My son is in tears about the penguins. Go back to the first destination, please. >> dropoff=Lakeview Zoo
    - |
      U: Yesterday's driver took me to Midway by mistake and it cost me $70, so please get this right: I'm going to <dropoff|O'Hare>, and it's just <passengers|one> passenger.
      A: I'm sorry about that. O'Hare it is. Would you like a pickup at 3 pm from Drake Hotel, as on your itinerary?
      U: Right place, but <pickup_time=none|leave the time open> until I know when my meeting ends. >> pickup=Drake Hotel

- task: get_weather_forecast
  about: Get a weather forecast
  open: what's the weather looking like | I'd like a forecast | can you check the weather for me
  slots:
    city:
      kind: city
      questions: For which city is the forecast? | Location | Name of the city to look up
      called: city | location
      ask: Which city should I check? | Where would you like the forecast for?
      say: check the weather in <> | I'll be in <> | look up <> for me
      bits: in <> | for <>
    start_date:
      kind: date
      questions: On which day does the forecast start? | First day of the forecast | The date to look up, or the first of several
      called: date | first day
      ask: Which day are you interested in? | From what date?
      say: start the forecast on <> | I need it for <> | show me from <>
      bits: for <> | starting <>
    days:
      kind: integer
      range: 2-14
      questions: How many days should the forecast cover? | Number of days | Length of the forecast in days
      called: number of days | forecast length
      ask: How many days should I include? | How far ahead would you like to see?
      say: show me <> days | give me a <> day outlook | cover <> days
      bits: for <> days
    units:
      kind: choice
      choices:
        celsius: centigrade | metric | degrees C
        fahrenheit: imperial | degrees F
      questions: Which temperature unit is used? | Units | The unit in which temperatures are reported
      called: units | temperature scale
      ask: Celsius or Fahrenheit? | Which units do you prefer?
      say: use <> | give me temperatures in <> | I think in <>
      bits: in <>
    details:
      kind: choice
      multiple: true
      choices:
        precipitation: chance of rain | rainfall
        wind: gusts | breeze strength
        humidity: mugginess | moisture level
        uv index: sun strength | sunburn risk
        pollen: hay fever risk | allergen count
        air quality: smog level | AQI
      questions: Which extra measurements are included? | Fields to include | Weather details wanted besides the temperature
      called: details | extra readings
      ask: Which details should I include? | Anything besides the temperature?
      say: include the <> | I also want the <> | show the <> too
      bits: with the <>
    hourly:
      kind: boolean
      questions: Is an hourly breakdown wanted? | Hourly forecast | Whether to report hour by hour rather than by day
      called: hourly breakdown | hourly view
      ask: Would you like it hour by hour? | Do you want an hourly breakdown?
      "true": break it down by hour | I need it hour by hour | show me each hour
      "false": a daily summary is enough | skip the hourly stuff | just the highs and lows
  dialogues:
    - |
      U: What's the weather in <city|Lisbon> <start_date|tomorrow>?
      A: Tomorrow Lisbon will be sunny, with a high of 75°F and a low of 59°F.
      U: Can I have that in <units=celsius|Celsius>?
      A: That's 24°C and 15°C.
      U: And what about <city|Porto>?
    - |
      U: I'm packing for a trip and need a forecast.
      A: Happy to help! Which city? For instance, Paris or Tokyo.
      U: I'm flying from Denver to <city|Halifax>.
      A: And from what date?
      U: <start_date|October 4>, for <days|five> days.
      A: I can add precipitation, wind, humidity or the UV index. Would any of those help?
      U: The first two. >> details+precipitation; details+wind
      A: Would you like it hour by hour?
      U: <hourly=false|That would be overkill>.
      A: And Celsius or Fahrenheit?
      U: <units=any|I can read either>.
      A: Expect highs near 14°C, with showers on October 6 and gusts up to 40 km/h.
      U: Sounds like I'll need my raincoat. Thanks!
    - |
      U: <city|austin> <days|10> day <details+pollen|pollen>
      A: Cedar pollen in Austin is high for the next 3 days, then moderate. Want air quality as well?
      U: sure >> details+air quality
    - |
      U: is it <details+precipitation|gonna rain> in <city|leeds> on saturday no wait the match is <start_date|sunday>
      A: There's a 60% chance of rain in Leeds on Sunday.
      U: okay <hourly=true|can you go through it one hour at a time>
    - |
      U: How accurate are 14-day forecasts, really?
      A: Beyond about 7 days they only show a trend. Would you like one anyway?
      U: No, just give me <days|three> days for <city|Nairobi>.
    - |
      U: We're sailing out of <city|Annapolis> on <start_date|Friday>, so I need <details+wind|wind speeds>, <hourly=true|hourly>.
      A: Friday starts at 8 knots and builds to 22 by 2 pm. Saturday looks calmer, at 10 to 12 knots all day.
      U: Let's look at that day instead. >> start_date=Saturday
      A: Saturday: 10 knots at 9 am, 11 at noon, 12 at 3 pm, with clear skies.
      U: Add <details+uv index|how strong the sun will be>. My daughter burns easily.
      A: UV peaks at 8. Would you like humidity too?
      U: No, thanks.
      A: Anything else?
      U: My husband says he's working. Back to the day I first asked about, please. >> start_date=Friday
      A: Here is Friday again, hour by hour.
      U: You can <details-uv index|drop the UV>, since she'll be at school.
    - |
      U: Good day. I want know temperature of <city|Chicago>, but please not Fahrenheit, I understand only <units=celsius|centigrade>.
      A: It is 3°C there now. Which day are you interested in?
      U: Also <details+humidity|humidity> please.
    - |
      A: Your calendar shows a trip to Seville on April 18. Would you like the forecast for it?
      U: Yes, please, in <units=fahrenheit|Fahrenheit>. >> city=Seville; start_date=April 18
      A: Seville will reach 86°F. How many days should I include?
      U: <days|4>
    - |
      U: Show me <details+humidity|humidity>, <details+wind|wind> and <details+air quality|smog levels> for <city|Delhi>.
      A: Humidity is 48%, wind is 6 km/h, and the AQI is 212, which is very unhealthy.
      U: That's a lot of numbers. <details=none|Forget the extras> and just give me the temperature.
      A: It's 31 degrees. Would you like a 7 day outlook?
      U: Make it <days|two>.
      A: Starting today?
      U: Yes. >> start_date=today
      A: Today 33, tomorrow 35. Do you want an hourly breakdown?
      U: <hourly=true|Go on, then>.
    - |
      U: My sister in Phoenix keeps bragging that it's 80 degrees there, meanwhile I'm stuck here in <city|Duluth> scraping ice off the car, so tell me the next <days|seven> days get better.
      A: A little! Highs climb from 18 to 34 by Thursday.
      U: Ha, practically beach weather.
    - |
      U: I'd like the forecast for <city|Portland> on <start_date|July 12>.
      A: I found Portland in Oregon and in Maine. I'll use Oregon unless you say otherwise.
      U: Sorry, the wedding is actually in <city|Salem>.
      A: Salem on July 12: dry, with a high of 84. Shall I add pollen?
      U: Not pollen, but <details+humidity|how muggy it'll be> matters for my hair.
      A: Humidity will be around 40%.
      U: Hang on, <start_date=none|ignore that date>. I need to find the invitation.
      A: No problem, take your time.
      U: Found it. It's <start_date|July 19>.
    - |
      U: <city|oslo> <units=celsius|metric> <hourly=false|no hourly>
      A: How many days?
      U: <days=any|dont care>, from <start_date|monday>

- task: submit_leave_request
  about: Submit a leave request
  open: I need to request some leave | can you put in time off for me | I'd like to book some days off
  slots:
    leave_type:
      kind: choice
      choices:
        vacation: annual | holiday
        sick: medical | illness
        parental: maternity | paternity
        bereavement: compassionate | funeral
        unpaid: no-pay | zero-salary
      questions: Which type of leave is requested? | Leave category | The balance that the days are taken from
      called: leave type | category
      ask: What type of leave is this? | Which category should I file it under?
      say: file it as <> leave | it's <> leave | put it down as <> time
      bits: as <> leave
      hints:
        sick: I've come down with the flu | my doctor has signed me off
        parental: I'll be home with our newborn
    first_day:
      kind: date
      questions: What is the first day of leave? | Start date | The first day on which the employee is away
      called: start date | first day off
      ask: What's your first day off? | When does the leave start?
      say: my first day off is <> | I'm out starting <> | the leave begins on <>
      bits: from <> | starting <>
    last_day:
      kind: date
      questions: What is the last day of leave? | End date, inclusive | The final day on which the employee is away
      called: end date | last day off
      ask: And your last day off? | When does the leave end?
      say: my last day off is <> | I'm away through <> | the leave ends on <>
      bits: through <> | until <>
    approver:
      kind: person
      questions: Who approves the request? | Approving manager | Name of the person who must sign off
      called: approver | approving manager
      ask: Who should approve it? | Which manager should I send it to?
      say: send it to <> for approval | <> signs off on my leave | my manager is <>
    cover:
      kind: person
      questions: Who covers the work during the leave? | Backup colleague | Person who stands in for the employee
      called: cover | backup | stand-in
      ask: Who will cover for you? | Who is your backup while you're away?
      say: <> will cover for me | my backup is <> | I'm handing my work to <>
      bits: with <> covering
    comment:
      kind: text
      examples: family reunion | moving house | knee surgery | sister's wedding | using carried-over days | school holidays | flights already booked | caring for my father | final exams
      questions: What comment goes with the request? | Reason or note | Free-text remark for the approver
      called: comment | note | reason
      ask: Would you like to add a comment? | What reason should I give?
      say: put <> as the reason | in the comment write <> | the note should say <>
    reachable:
      kind: boolean
      questions: Can the employee be contacted while away? | Reachable during leave | Whether colleagues may get in touch during the absence
      called: availability | contact setting
      ask: Will you be reachable while you're away? | Can the team contact you if needed?
      "true": they can call me if anything comes up | I'll be checking my email | I'll keep my phone on
      "false": I'll be completely offline | nobody should contact me | I'm leaving my laptop at home and switching off
  dialogues:
    - |
      U: I'd like to take <leave_type=vacation|annual leave> from <first_day|August 3> through <last_day|August 14>. <cover|Nadia Karim> will cover for me, and <approver|Paul Stanton> needs to approve it.
      A: That's 10 working days, leaving you with 8. Will you be reachable?
      U: <reachable=false|I'll be on a boat with no signal>.
    - |
      U: How many vacation days do I have left?
      A: You have 12 vacation days and 6 sick days. Five of the vacation days expire on March 31.
      U: Then I'd better use them. Book me off starting <first_day|March 23>. >> leave_type=vacation
      A: If your last day is March 27, that uses exactly five. Shall I do that?
      U: Yes, exactly. >> last_day=March 27
      A: Would you like to add a comment, such as "family trip"?
      U: Write "<comment|using days before they expire>".
      A: Your manager on file is Greta Holm. Should it go to her?
      U: She's on sabbatical, so send it to <approver|Ivan Petrov>.
      A: And who will cover for you?
      U: He will, too. >> cover=Ivan Petrov
      A: Submitted! Your reference is LV-2291.
      U: Wonderful, thanks.
    - |
      U: <leave_type=sick|woke up with a fever>, out <first_day|today>
      A: Sorry to hear that. When do you expect the leave to end?
      U: same day hopefully >> last_day=today
    - |
      U: My grandfather passed away on Sunday, and <leave_type=bereavement|I need time off for the funeral>.
      A: I'm so sorry for your loss. You're entitled to up to 5 paid days. When would you like to start?
      U: <first_day|Wednesday>. <cover=any|Anyone on the team can cover>, I can't think about that right now.
    - |
      U: hi so <leave_type=parental|our baby's coming and i need to put in my leave> starting <first_day|june first> and my boss is <approver|carla mendes>
      A: Congratulations! Who will be your backup?
      U: uh it goes till <last_day|july tenth> and backup is <cover|jon wu>
    - |
      U: I need <first_day|November 9> to <last_day|November 13> off.
      A: Sure. What type of leave is this?
      U: <leave_type=vacation|Vacation>.
      A: You only have 2 vacation days left. You could shorten the request or file it as unpaid.
      U: I'll do the latter. >> leave_type=unpaid
      A: Okay. Who approves it, and who covers?
      U: <approver|Meg Foster> and <cover|Raj Patel>, respectively.
      A: Summary: unpaid leave, November 9 to November 13, approver Meg Foster, cover Raj Patel. Submit?
      U: Change the end to <last_day|November 12>. The start stays as it is.
      A: Done. I should mention that Raj is away that week too.
      U: Oh, then <cover=none|take him off>. I'll ask around.
    - |
      U: If I took unpaid leave in December, would it affect my bonus?
      A: Only if it lasts more than 20 days. Would you like to start a request?
      U: No, I was just curious.
    - |
      U: Dear assistant, I ask free days from <first_day|5 January>, the reason is <comment|renewing my passport at home>. It is not sick leave.
      A: Understood. Can the team contact you if needed?
      U: <reachable=true|Yes, by WhatsApp always>.
    - |
      U: Please file <leave_type=sick|medical leave> for <first_day|February 16>, with the note "<comment|hernia operation>".
      A: Certainly. Just so you know, the comment is visible to your whole team.
      U: Oh, I didn't realize. <comment=none|Delete the comment>, then.
      A: Deleted. When does the leave end?
      U: The surgeon said to allow 10 days, so <last_day|February 26>.
      A: Either Lena Brandt in HR or your line manager, Sam Okoro, can approve this.
      U: I'd prefer the HR person. >> approver=Lena Brandt
      A: Will you be reachable?
      U: <reachable=true|I guess I can answer the odd email>.
      A: Noted.
      U: On second thought, <reachable=false|no. I should really rest>.
    - |
      U: <leave_type=vacation|holiday> <first_day|dec 21> - <last_day|jan 2>, cover <cover|Amy Liu>
      A: Who should approve it?
      U: <approver=any|whoever is in>
      U: cover is <cover|Ben Ortiz> not amy
    - |
      A: I found a draft: vacation from May 4 to May 8, with Tessa Grant as cover. Do you want to submit it as is?
      U: Everything's right except the cover, which is now <cover|Hugo Marin>. >> leave_type=vacation; first_day=May 4; last_day=May 8
    - |
      U: I want to be off from <first_day|Thursday>. Dana Price suggested I ask early.
      A: Of course. What reason should I give?
      U: <comment|Son's graduation>
      A: Lovely! Thursday is the quarterly review. Could you start on Friday instead?
      U: I suppose so. >> first_day=Friday
      A: Thanks. And your last day off?
      U: <last_day|Monday>. I'm back at my desk on Tuesday.
      A: Got it. Anything else?
      U: You know what, I've been to 11 of those reviews. Keep my original start date. >> first_day=Thursday
