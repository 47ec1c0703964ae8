- task: morning_briefing_setup
  about: Set up a daily spoken briefing
  open: I'd like a morning briefing | can you give me a daily rundown | set up my daily update
  slots:
    sections:
      kind: choice
      multiple: true
      choices:
        weather: forecast | temperature outlook
        calendar: agenda | day's meetings
        traffic: commute report | road conditions
        news: headlines | top stories
        stocks: markets | share prices
        sports: scores | match results
      questions: Which sections does the briefing have? | Sections | The kinds of information to include
      called: sections | contents
      ask: What should it cover? | Which sections would you like?
      say: include the <> | I want to hear the <> | add the <>
      bits: with the <>
    weekday_time:
      kind: time
      questions: At what time does it play on weekdays? | Weekday time | Briefing time from Monday to Friday
      called: weekday time | workday time
      ask: What time on weekdays? | When should it play on workdays?
      say: on weekdays play it at <> | workdays should be <> | during the week I want it at <>
    weekend_time:
      kind: time
      questions: At what time does it play at weekends? | Weekend time | Briefing time on Saturday and Sunday
      called: weekend time
      ask: What time at weekends? | And on Saturdays and Sundays?
      say: at weekends play it at <> | weekends should be <> | on my days off make it <>
    city:
      kind: city
      questions: For which city is the local information? | Home city | Location used for weather and traffic
      called: city | location
      ask: Which city should I use? | Where are you based?
      say: I live in <> | use <> for the local bits | I'm based in <>
      bits: for <>
    follow:
      kind: text
      multiple: true
      examples: climate policy | Arsenal | artificial intelligence | interest rates | space exploration | Formula 1 | local elections | electric cars
      questions: Which topics are followed? | Followed topics | Subjects to prioritize in the stories
      called: topics | followed topics
      ask: Any topics you'd like to follow? | Which subjects interest you?
      say: follow <> | keep me up to date on <> | I'm interested in <>
    length_minutes:
      kind: integer
      range: 2-20
      questions: How many minutes does the briefing last? | Length in minutes | Maximum running time
      called: length | running time
      ask: How many minutes should it be? | How long would you like it?
      say: keep it to <> minutes | make it <> minutes long | I've got <> minutes to listen
    send_transcript:
      kind: boolean
      questions: Is a written copy sent? | Email transcript | Whether the text is sent as well
      called: transcript | written copy
      ask: Would you like a written copy too? | Should I send a transcript?
      "true": send me the text as well | I'd like a transcript | I want to be able to read it later
      "false": audio only | no transcript | don't email it to me
  dialogues:
    - |
      U: Give me a <length_minutes|five>-minute briefing with the <sections+weather|weather>, <sections+traffic|traffic> and <sections+calendar|my meetings>, at <weekday_time|6:45 am> on weekdays and <weekend_time|9 am> on weekends.
      A: Done. Which city should I use for weather and traffic?
      U: <city|Sacramento>.
    - |
      U: I'd like a morning briefing.
      A: Great! I can cover weather, your calendar, traffic, news, stocks and sports. What would you like?
      U: <sections+news|News> and <sections+sports|sports>. I work from home, so no traffic.
      A: Any topics you'd like to follow, such as technology or tennis?
      U: <follow+|Cricket> and <follow+|renewable energy>.
      A: Your weekday alarm is at 7:10 am. Shall I play it then?
      U: Give me time to make coffee. <weekday_time|7:25 am>.
      A: And at weekends?
      U: Same time. I'm up anyway. >> weekend_time=7:25 am
      A: Short is 3 minutes, standard is 7, and long is 15.
      U: Standard. >> length_minutes=7
      A: Would you like a written copy too?
      U: <send_transcript=false|I'd never read it>.
    - |
      U: <sections+stocks|markets> + <sections+news|headlines> <weekday_time|6am> wkdays <length_minutes|3> min
      A: What time at weekends?
      U: <weekend_time=any|dont care>
    - |
      U: every workday at <weekday_time|seven thirty am> just tell me <sections+weather|if i need a coat> i'm in <city|glasgow>
      A: Will do. Would you like your calendar too?
      U: yeah go on >> sections+calendar
    - |
      U: Where do you get your news from?
      A: From a mix of wire services and public broadcasters. You can also follow topics, like science or politics.
      U: Interesting. I'll think about it.
    - |
      U: Set up my daily update with <sections+news|top stories> and <sections+stocks|share prices>.
      A: When should it play on workdays?
      U: On weekends, make it <weekend_time|10 am>.
      A: Weekends at 10 am. And workdays?
      U: <weekday_time|8 am>.
      A: Which subjects interest you?
      U: <follow+|Housing> and <follow+|crypto>.
      A: Got it. Anything else?
      U: Actually, <sections-stocks|the share prices will only depress me, so take them out>, along with <follow-crypto|crypto>.
      A: Removed.
      U: And move the weekday one to <weekday_time|7:40 am>.
    - |
      U: I learn English so I want listen <sections+news|the news> every day, and <send_transcript=true|also have the text for check the words>.
      A: Good idea. How long would you like it?
      U: <length_minutes|10> minutes is good for me.
    - |
      A: I have weekdays at 9:30 am and weekends at 6:30 am. Is that right?
      U: I wish! It's the other way round. >> weekday_time=6:30 am; weekend_time=9:30 am
    - |
      U: Can I get the <sections+traffic|commute report> each morning?
      A: Of course. Where are you based?
      U: I work in Dallas, but use <city|Plano>, where I live.
      A: What time on weekdays?
      U: <weekday_time|7 am>.
      A: And at weekends?
      U: <weekend_time|8:30 am>.
      A: Should I send a transcript?
      U: <send_transcript=any|Makes no difference to me>.
      A: All set.
      U: Why would I need traffic on a Sunday? <weekend_time=none|Delete the weekend time>.
    - |
      U: It takes me exactly <length_minutes|twelve> minutes to walk to the station, so make it that long, and my son plays for the under-14s and expects me to know about <follow+|Liverpool>, so the <sections+sports|football results> too.
      A: You'll be an expert in no time.
      U: I doubt that.
    - |
      U: Follow the <follow+|election> and <follow+|tariffs> in my briefing.
      A: Added. Those will take up most of it.
      U: That sounds stressful. <follow=none|Unfollow both>.
    - |
      U: I want a rundown for <city|Auckland>.
      A: What should it cover?
      U: Just the <sections+weather|forecast>.
      A: How many minutes should it be?
      U: <length_minutes|Two>.
      A: With 4 minutes I could fit in the headlines too.
      U: All right, do that. >> length_minutes=4; sections+news
      A: What time on weekdays?
      U: <weekday_time|6:15 am>.

- task: visitor_airport_pickup
  about: Arrange a car to meet a visitor at the airport
  open: I need a visitor met at the airport | can you arrange a pickup for our guest | someone's flying in and needs a car
  slots:
    passenger:
      kind: person
      questions: Who is being picked up? | Passenger | Name of the arriving visitor
      called: passenger | guest's name
      ask: Who is the passenger? | What's the visitor's name?
      say: the passenger is <> | we're picking up <> | the guest is <>
      bits: for <>
    booker:
      kind: person
      questions: Who is making the booking? | Booked by | Name of the person arranging the car
      called: booker | booking contact
      ask: And your own name? | Who's the contact for the booking?
      say: my name is <> | the booking contact is <> | this is <> booking it
    flight:
      kind: code
      questions: What is the flight number? | Flight | The arriving flight to track
      called: flight number | flight
      ask: What's the flight number? | Which flight are they on?
      say: they're on flight <> | the flight is <> | track flight <>
    arrival_date:
      kind: date
      questions: On which day do they land? | Arrival date | Day of the pickup
      called: arrival date | day
      ask: Which day do they arrive? | What date is the flight?
      say: they land on <> | the flight gets in on <> | the pickup is on <>
      bits: on <>
    arrival_time:
      kind: time
      questions: At what time do they land? | Landing time | Scheduled arrival of the flight
      called: landing time | arrival time
      ask: What time do they land? | When does the flight get in?
      say: they land at <> | it gets in at <> | touchdown is at <>
      bits: landing at <>
    destination:
      kind: text
      examples: Four Seasons | head office | Westin Harbour | 90 Broad Street | conference center | Park Plaza | research campus | Hotel Bristol
      questions: Where are they taken? | Drop-off | The place to drive the visitor to
      called: destination | drop-off
      ask: Where should the driver take them? | What's the drop-off?
      say: take them to <> | they're going to <> | drop them at <>
    bags:
      kind: integer
      range: 1-8
      questions: How many bags are there? | Luggage count | Number of suitcases to fit in the car
      called: number of bags | luggage
      ask: How many bags? | How much luggage will they have?
      say: they'll have <> bags | expect <> suitcases | there are <> pieces of luggage
      bits: with <> bags
    meet_inside:
      kind: boolean
      questions: Does the driver meet them inside? | Meet and greet | Whether the driver waits in arrivals with a sign
      called: meet and greet | name sign service
      ask: Should the driver meet them inside? | Would you like meet and greet?
      "true": have the driver wait in arrivals with a sign | we want meet and greet | someone should meet them inside
      "false": curbside is fine | they can find the car outside | no meet and greet
  dialogues:
    - |
      U: This is <booker|Janet Cole>. Please have <passenger|Hans Richter> met off <flight|LH452> on <arrival_date|March 12> at <arrival_time|1:35 pm>, and taken to the <destination|Fairmont>.
      A: Certainly. Should the driver meet him inside? It's $25 extra.
      U: <meet_inside=true|He's our chairman, so yes>.
    - |
      U: We have a candidate flying in.
      A: I can arrange a car. What's the visitor's name?
      U: <passenger|Aisha Bello>.
      A: And the flight number? It's usually something like BA117.
      U: I don't have it, but she's coming from Chicago on <arrival_date|Thursday>.
      A: There are two flights from Chicago: UA618 lands at 10:05 am, and AA290 lands at 4:50 pm.
      U: It's the morning one. >> flight=UA618; arrival_time=10:05 am
      A: Where should the driver take her?
      U: She's staying at the Hyatt, but bring her straight to <destination|400 Market Street>.
      A: How many bags?
      U: Probably just <bags|one>.
      A: And your own name?
      U: <booker|Ted Nakamura>.
    - |
      U: pickup <passenger|li na> <flight|CA981> <arrival_date|tmrw> <bags|3> bags <meet_inside=false|curbside>
      A: What's the drop-off?
      U: <destination|sheraton midtown>
    - |
      U: hi it's <booker|rob keane> my mother <passenger|nuala keane> is landing <arrival_date|sunday> at <arrival_time|eight fifteen pm> and <meet_inside=true|she'll get lost if nobody's standing there with her name>
      A: We'll look after her. Which flight is she on?
      U: <flight|e i one oh five>
    - |
      U: What happens if the flight is delayed?
      A: We track it and adjust the pickup, with 60 minutes of free waiting.
      U: Perfect. I'll be in touch when Mr. Osei confirms that he's coming.
    - |
      U: I need a car for <passenger|Pierre Dumas>.
      A: Which day does he arrive?
      U: He leaves Paris on the 4th and lands on <arrival_date|the 5th>.
      A: At what time?
      U: <arrival_time|6:20 am>, on <flight|AF256>.
      A: How much luggage will he have?
      U: <bags|Two> suitcases.
      A: So that's Pierre Dumas, AF256, the 5th at 6:20 am, with two bags.
      U: He's bringing samples, so it's <bags|five>. The rest is right.
      A: I'll send a van. Where to?
      U: <destination|Expo Hall B>.
    - |
      U: I am secretary of professor <passenger|Marek Zielinski>, my name <booker|Ewa Kot>. He must go to <destination|Trinity College>.
      A: Thank you. Would you like meet and greet?
      U: <meet_inside=any|As you think, both is okay>.
    - |
      A: Your calendar says that Yara Haddad arrives on June 2 and is staying at the Langham. Shall I book a car to take her there?
      U: Yes, please. >> passenger=Yara Haddad; arrival_date=June 2; destination=Langham
      A: What time does she land?
      U: <arrival_time|3:10 pm>.
    - |
      U: Please arrange a pickup from flight <flight|QF11>.
      A: Who is the passenger?
      U: <passenger|Dale Murray>.
      A: Who's the contact for the booking?
      U: That's me as well. >> booker=Dale Murray
      A: What date is the flight?
      U: <arrival_date|Monday>.
      A: QF11 is cancelled on Monday.
      U: Oh no. <flight=none|Remove the flight number> until they rebook me.
      A: Done. I'll keep the rest.
      U: They've put me on <flight|QF17>, on <arrival_date|Tuesday>.
    - |
      U: Last time our speaker waited 90 minutes at the wrong terminal and Gordon never let me forget it, so for <passenger|Lena Voss> on <arrival_date|the 28th> I want <meet_inside=true|a driver right at the gate exit, sign and all>.
      A: Understood. Shall I take her to the Marriott, like your last guest?
      U: No, she's at the <destination|Kimpton>.
    - |
      U: The booking is for <passenger|Ravi Iyer>, and I'm <booker|Cora Flynn>.
      A: Thanks, Ravi. When does Cora land?
      U: I'm Cora! Ravi lands at <arrival_time|9:40 pm>.
    - |
      U: Our auditor lands at <arrival_time|11 am> on <arrival_date|Friday>.
      A: Where should the driver take them?
      U: To the <destination|Leeds Road depot>.
      A: Would you like meet and greet?
      U: <meet_inside=true|Yes>.
      A: That's £30, including parking.
      U: Hmm, he's auditing our spending. <meet_inside=false|He can meet the car outside>.
      A: Very well. What's his name?
      U: <passenger|Colin Baird>.

- task: home_vacation_mode
  about: Put a smart home into vacation mode
  open: we're going away and I want the house looked after | turn on vacation mode | can you set the house to away
  slots:
    leave_date:
      kind: date
      questions: On which day does the household leave? | Away from | Start of vacation mode
      called: leaving date | start date
      ask: When do you leave? | Which day should vacation mode start?
      say: we leave on <> | we're off on <> | start it on <>
      bits: from <>
    back_date:
      kind: date
      questions: On which day does the household return? | Back on | End of vacation mode
      called: return date | end date
      ask: When are you back? | Which day do you return?
      say: we're back on <> | we get home on <> | end it on <>
      bits: until <>
    low:
      kind: integer
      range: 8-60
      questions: Below which temperature does the heating come on? | Minimum temperature | Lowest that the house may get
      called: minimum temperature | lower limit
      ask: How cold may the house get? | What's the minimum temperature?
      say: don't let it drop below <> | heat it if it falls under <> | the minimum is <> degrees
    high:
      kind: integer
      range: 61-90
      questions: Above which temperature does the cooling come on? | Maximum temperature | Highest that the house may get
      called: maximum temperature | upper limit
      ask: How warm may the house get? | What's the maximum temperature?
      say: don't let it go above <> | cool it if it passes <> | the maximum is <> degrees
    switch_off:
      kind: choice
      multiple: true
      choices:
        water heater: hot water tank | immersion heater
        sprinklers: irrigation | lawn watering
        robot vacuum: Roomba | robot cleaner
        coffee maker: espresso machine | coffee machine
        hot tub: jacuzzi | spa
      questions: Which devices are switched off? | Devices to pause | Appliances that stay off during the absence
      called: devices to turn off | paused devices
      ask: What should I switch off? | Which devices should be paused?
      say: turn off the <> | pause the <> | shut down the <>
    emergency_contact:
      kind: person
      questions: Who is contacted in an emergency? | Emergency contact | Keyholder to call if an alarm goes off
      called: emergency contact | keyholder
      ask: Who should I call in an emergency? | Who has a key?
      say: call <> if anything happens | <> has the spare key | the emergency contact is <>
    simulate_presence:
      kind: boolean
      questions: Should the lights pretend that someone is home? | Presence simulation | Whether lamps are switched at random in the evening
      called: presence simulation | random lights
      ask: Should I make it look like someone's home? | Do you want the lights to simulate presence?
      "true": make it look lived in | switch the lamps on and off in the evenings | pretend we're home
      "false": leave the lights off | no need to fake anything | skip the light trick
  dialogues:
    - |
      U: We're away from <leave_date|December 22> to <back_date|January 3>. Keep the house above <low|50>, turn off the <switch_off+water heater|water heater>, and <simulate_presence=true|make it look like we're in>.
      A: Done. Who should I call in an emergency?
      U: Our neighbor, <emergency_contact|Walter Boyd>.
    - |
      U: Turn on vacation mode.
      A: Sure. When do you leave?
      U: <leave_date|Saturday>, at 5 in the morning.
      A: And when are you back?
      U: <back_date|The 19th>.
      A: I recommend keeping it between 55 and 85 degrees. Is that okay?
      U: The low is fine, but the cat's staying, so no higher than <high|78>. >> low=55
      A: I can pause the sprinklers, the robot vacuum and the coffee maker.
      U: The last two. The lawn still needs water. >> switch_off+robot vacuum; switch_off+coffee maker
      A: Should I make it look like someone's home?
      U: <simulate_presence=false|The cat sitter is in every evening, so there's no need>.
    - |
      U: away <leave_date|tmrw> til <back_date|sun>, min <low|12>, <switch_off+hot tub|hot tub> off
      A: What's the maximum temperature?
      U: <high=any|doesnt matter>
    - |
      U: we're off on <leave_date|the third> and if anything goes wrong ring my brother <emergency_contact|sean daly> he's got a key
      A: Got it. Which day do you return?
      U: the flight's on the tenth but it's overnight so <back_date|the eleventh>
    - |
      U: Could the pipes freeze if I set it to 40?
      A: In exterior walls, possibly. Most plumbers suggest at least 50.
      U: Then use what the plumbers say. >> low=50
    - |
      U: Set the house to away until <back_date|August 30>.
      A: Which day should it start?
      U: Turn off the <switch_off+sprinklers|irrigation> and the <switch_off+water heater|hot water>.
      A: Will do. And the start date?
      U: <leave_date|August 9>.
      A: No rain is forecast for those 3 weeks. Do you still want the sprinklers off?
      U: No, leave them running. >> switch_off-sprinklers
      A: Okay. How warm may the house get?
      U: <high|84>
      A: Vacation mode is set from August 9 to August 30.
      U: We're coming home early, on <back_date|August 27>.
    - |
      U: I travel to my country for one month, from <leave_date|1 February>. I have many plants, so not less than <low|15> degrees and not more than <high|26>.
      A: Understood. Who has a key?
      U: My landlady, <emergency_contact|Irene Fuchs>.
    - |
      A: I noticed a hotel booking from May 14 to May 18. Shall I schedule vacation mode for those dates?
      U: No, that's only me. My wife is staying home.
      A: Understood, I won't change anything.
      U: Thanks.
    - |
      U: We leave on <leave_date|Wednesday>.
      A: Who should I call in an emergency? Last time it was Pat Quinlan.
      U: Pat again, please. >> emergency_contact=Pat Quinlan
      A: What should I switch off?
      U: The <switch_off+hot tub|jacuzzi> and the <switch_off+robot vacuum|Roomba>.
      A: When are you back?
      U: <back_date|April 12>.
      A: All set.
      U: I've just learned that Pat is away too. <emergency_contact=none|Take Pat off>.
      A: Removed. Is there anyone else?
      U: Try <emergency_contact|Joy Mensah>.
    - |
      U: Two houses on our street were broken into in March, number 7 and number 15, so I'm a bit jumpy, and <simulate_presence=true|I want the lamps doing their thing every night> until <back_date|the 26th>.
      A: Of course. Should I pause the coffee maker?
      U: Yes, no point brewing for nobody. >> switch_off+coffee maker
    - |
      U: Keep it between <low|58> and <high|80>.
      A: Done. Anything else?
      U: Make the top one <high|82>.
    - |
      U: Vacation mode from <leave_date|Friday>, please.
      A: Which day do you return?
      U: <back_date|Monday>.
      A: Which devices should be paused?
      U: The <switch_off+water heater|hot water tank> and the <switch_off+coffee maker|espresso machine>.
      A: For 3 days, that saves about 40 cents.
      U: Is that all? <switch_off=none|Leave everything on>.
      A: Do you want the lights to simulate presence?
      U: <simulate_presence=any|I don't mind>.

- task: report_sick_day
  about: Report a sick day to HR
  open: I need to call in sick | I won't make it to work | please record a sick day
  slots:
    employee_id:
      kind: digits
      range: 5-7
      questions: What is the employee number? | Employee ID | Staff number on the badge
      called: employee number | staff ID
      ask: What's your employee number? | Could I have your staff ID?
      say: my employee number is <> | my staff ID is <> | my badge says <>
    since:
      kind: past_date
      questions: On which day did the absence begin? | First sick day | Start of the illness absence
      called: first sick day | start date
      ask: When was your first day off? | Since when have you been out?
      say: I've been off since <> | my first sick day was <> | I've been out since <>
    expected_back:
      kind: date
      questions: When is the employee expected back? | Expected return | First day back at work
      called: return date | day back
      ask: When do you expect to be back? | Which day will you return?
      say: I should be back on <> | I hope to return on <> | expect me on <>
    illness:
      kind: text
      examples: migraine | stomach bug | flu | back pain | sprained wrist | tonsillitis | chest infection | food poisoning | bad cold
      questions: What is the reason for the absence? | Nature of the illness | Short description of what is wrong
      called: reason | illness
      ask: What should I put as the reason? | What's the matter, if you don't mind saying?
      say: I'm off with <> | put it down as <> | the reason is <>
    notify:
      kind: first_name
      multiple: true
      questions: Who should be told? | People to notify | Colleagues who get a message about the absence
      called: people to notify | notification list
      ask: Who should I tell? | Should I let anyone know?
      say: let <> know | tell <> I'm out | send <> a message
    meetings:
      kind: choice
      choices:
        decline: cancel | turn down
        reschedule: move | postpone
        keep: leave | hold on to
      questions: What happens to the employee's meetings? | Meeting handling | Whether calendar entries are declined, moved or kept
      called: meeting handling | meetings
      ask: What should I do with your meetings? | Shall I decline, reschedule or keep your meetings?
      say: please <> my meetings | just <> everything in my calendar | you can <> my calls
      hints:
        keep: I'll dial in to my meetings from bed
    doctors_note:
      kind: boolean
      questions: Does the employee have a doctor's note? | Medical certificate | Whether a sick note has been issued
      called: doctor's note | sick note
      ask: Do you have a doctor's note? | Has a doctor given you a certificate?
      "true": I have a note from my doctor | the clinic gave me a certificate | I've got a sick note
      "false": I don't have a note | I haven't seen a doctor | there's no certificate
  dialogues:
    - |
      U: I've been off with <illness|bronchitis> since <since|Monday>, and I should be back on <expected_back|Friday>. My ID is <employee_id|204518>. Please tell <notify+|Carol>.
      A: Done, and I hope you feel better. Do you have a doctor's note?
      U: <doctors_note=true|I picked one up this morning>.
    - |
      U: I feel awful and can't come in.
      A: I'm sorry to hear that. Is today your first day off?
      U: Yes. >> since=today
      A: What should I put as the reason? Something general, like "cold" or "unwell", is fine.
      U: <illness|Migraine>.
      A: You have 4 meetings. I can decline them, reschedule them, or keep them.
      U: <meetings=reschedule|Find new times for them>, please.
      A: Shall I tell your manager, Raj, and your teammate, Bella?
      U: Only Raj. >> notify+Raj
      A: When do you expect to be back?
      U: <expected_back|Tomorrow>, with luck.
      A: Rest well.
      U: Thanks, I'm going back to bed.
    - |
      U: sick since <since|yesterday>. <illness|flu>. <meetings=decline|cancel> mtgs
      A: Employee number?
      U: <employee_id|77310>
    - |
      U: hi yeah i've got <illness|food poisoning> i won't be in till <expected_back|thursday> can you tell <notify+|denise> and <notify+|marco>
      A: Of course. Could I have your staff ID?
      U: it's <employee_id|four four one>
      A: Is there more?
      U: <employee_id~|nine two>
    - |
      U: After how many days do I need a doctor's note?
      A: After 3 working days in a row. Are you unwell?
      U: No, I'm fine. One of my team asked.
    - |
      U: Please record that I'm off sick.
      A: Since when have you been out?
      U: I felt ill on Sunday, but my first day off was <since|Tuesday>.
      A: What's the reason?
      U: <illness|Kidney infection>.
      A: Your manager will be able to see that.
      U: I'd rather she didn't. <illness=none|Leave the reason blank>.
      A: Of course. Which day will you return?
      U: <expected_back|The 14th>.
      A: The 14th is a public holiday. Shall I put the 15th?
      U: Yes. >> expected_back=the 15th
      A: Do you have a doctor's note?
      U: <doctors_note=false|Not yet. My appointment is at 3>.
    - |
      U: I have <illness|high fever> and <doctors_note=true|doctor wrote me paper> for stay home. I come again <expected_back|next Monday>.
      A: Thank you. What should I do with your meetings?
      U: <meetings=any|Do how you want, is not important>.
    - |
      A: You were due back today. Are you returning, or shall I extend your absence to Wednesday?
      U: I'm still rough. <expected_back|Thursday> is more realistic.
      A: Shall I let Imogen know again?
      U: Please do. >> notify+Imogen
    - |
      U: I've hurt my ankle and won't be in.
      A: Oh dear. Shall I put ankle injury as the reason?
      U: Yes. >> illness=ankle injury
      A: Shall I decline your meetings?
      U: No, <meetings=keep|I can still join them from the sofa>.
      A: Who should I tell?
      U: <notify+|Vik> and <notify+|Hazel>.
      A: Hazel is on leave, and Otto is covering for her.
      U: Tell him instead. >> notify-Hazel; notify+Otto
      A: Done.
      U: These painkillers are making me woozy. <meetings=decline|Cancel the meetings> after all.
    - |
      U: Both kids had it last week, then my husband, and I thought I'd escaped, but no, <illness|norovirus>, since <since|last Friday>, and <doctors_note=false|there's no way I'm getting to a doctor for a note>.
      A: That sounds miserable. When do you expect to be back?
      U: I honestly can't say.
    - |
      U: Employee <employee_id|581204>, back on <expected_back|March 9>.
      A: I have 581240, returning on March 9.
      U: The date's right, but the number is <employee_id|581204>.
    - |
      U: I need to call in sick.
      A: What's your employee number?
      U: Can you tell <notify+|Stuart> first? He's expecting me at 9.
      A: I've messaged him. And your number?
      U: <employee_id|66019>
      A: When do you expect to be back?
      U: <expected_back|Tuesday>.
      A: Noted.
      U: Actually, <expected_back=none|don't commit me to a date>. I'll see how I feel.
