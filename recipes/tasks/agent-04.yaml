- task: add_recurring_reminder
  about: Create a repeating reminder
  open: I need a recurring reminder | can you remind me about something regularly | set up a repeating reminder
  slots:
    text:
      kind: text
      examples: water the ferns | take out the recycling | call Grandma | back up the laptop | pay the rent | stretch my back | submit my hours | feed the sourdough starter | check the smoke alarm
      questions: What is the reminder about? | Reminder text | The thing that the user must do
      called: reminder text | wording
      ask: What should I remind you to do? | What should the reminder say?
      say: remind me to <> | it should say <> | don't let me forget to <>
      bits: to <>
    time:
      kind: time
      questions: At what time does the reminder fire? | Time of day | When the alert goes off
      called: time | alert time
      ask: What time should I remind you? | When in the day?
      say: ping me at <> | it should go off at <> | alert me at <>
      bits: at <>
    repeat:
      kind: choice
      choices:
        daily: every day | each day
        weekdays: every workday | Monday through Friday
        weekly: once a week | every week
        monthly: once a month | every month
      questions: How often does it repeat? | Recurrence | Frequency of the reminder
      called: frequency | repeat setting
      ask: How often should it repeat? | How frequently do you need it?
      say: repeat it <> | it should go off <> | I need it <>
    starts_on:
      kind: date
      questions: On which day is the first reminder? | Start date | Date of the first occurrence
      called: start date | first day
      ask: When should it start? | Which day is the first one?
      say: start it on <> | the first one is on <> | begin on <>
      bits: starting <>
    ends_on:
      kind: date
      questions: On which day does the reminder stop? | End date | Date of the last occurrence
      called: end date | last day
      ask: When should it stop? | Is there an end date?
      say: stop it on <> | the last one is on <> | keep it going until <>
      bits: until <>
    channels:
      kind: choice
      multiple: true
      choices:
        push: phone notification | app alert
        sms: text message | text
        email: mail | e-mail
        speaker: voice announcement | smart speaker
      questions: How is the reminder delivered? | Notification channels | The ways in which the user is alerted
      called: channels | notification methods
      ask: How should I notify you? | Where should the reminder go?
      say: notify me by <> | send it via <> | use <> for the alert
      bits: by <>
    nag:
      kind: boolean
      questions: Does it repeat until marked done? | Persistent reminder | Whether to keep alerting until acknowledged
      called: nagging | follow-up alerts
      ask: Should I keep reminding you until it's done? | Do you want follow-ups if you miss it?
      "true": keep bugging me until I do it | don't let up until I tick it off | follow up if I ignore it
      "false": one alert is enough | don't nag me | no follow-ups
  dialogues:
    - |
      U: Remind me to <text|take my antibiotics> <repeat=daily|every day> at <time|8 am>, from <starts_on|tomorrow> until <ends_on|January 12>.
      A: Done. Should I keep reminding you until you mark it as done?
      U: <nag=true|Please do. I'm hopeless in the mornings>.
    - |
      U: I keep forgetting things.
      A: I can help with that. What should I remind you to do? It could be anything, like "drink water" or "pay the bills".
      U: <text|Move the car for street cleaning>.
      A: How often should it repeat?
      U: They come <repeat=weekly|once a week>, at 9.
      A: Would 7:30 am or 8:30 am give you enough warning?
      U: The later one. >> time=8:30 am
      A: Which day is the first one?
      U: <starts_on|Wednesday>.
      A: How should I notify you: push, SMS, email or speaker?
      U: <channels+sms|Text me>, and <channels+speaker|say it out loud in the kitchen>.
      A: All set.
      U: Thanks. That's $65 a ticket I won't be paying.
    - |
      U: <text|log hours> <time|5pm> <repeat=weekdays|mon-fri> <channels+push|push>
      A: Any end date?
      U: no just keep it going
    - |
      U: remind me to um <text|change the water filter> like <repeat=monthly|every month> starting <starts_on|the first>
      A: Sure. What time?
      U: <time=any|oh it doesn't matter>
    - |
      U: Can reminders be sent by email, or only as notifications?
      A: I can use email, SMS, push or your speaker.
      U: Good to know. I'm not setting one up right now.
    - |
      U: Set a reminder to <text|practice Spanish> at <time|9 pm>.
      A: How often should it repeat?
      U: <repeat=daily|Daily>.
      A: Okay. When should it stop?
      U: My exam is on June 20, so stop on <ends_on|June 19>.
      A: How should I notify you?
      U: By <channels+email|email> and <channels+push|a notification>.
      A: So that's daily at 9 pm until June 19, by email and push.
      U: Let's be realistic and <repeat=weekdays|skip the weekends>. And <channels-email|drop the email>.
      A: Updated. Do you want follow-ups if you miss it?
      U: <nag=false|That would just make me resent it>.
    - |
      U: Please remember me <text|send money to parents>, <repeat=monthly|one time in month>. Salary comes day 25, so begin <starts_on|26 February>.
      A: Of course. Would you like it by SMS?
      U: No SMS, it costs. <channels+email|Mail> is good.
    - |
      A: You've asked me to remind you to walk the dog three days in a row. Shall I make it a daily reminder at 6 pm?
      U: Yes, but at <time|6:30 pm>. >> text=walk the dog; repeat=daily
    - |
      U: While my neighbor is away, I need to <text|feed her cat>.
      A: Which dates is she away?
      U: <starts_on|August 4> through <ends_on|August 18>.
      A: Got it. Every day?
      U: Yes. >> repeat=daily
      A: What time?
      U: <time|7 am>. Actually, she leaves a day early, so start on <starts_on|August 3>.
      A: Changed. The end date is still August 18.
      U: She says she might extend, so <ends_on=none|take off the end date>.
      A: Removed.
      U: Also, change the wording to "<text|feed Biscuit and get the mail>".
    - |
      U: My physio, Dr. Aziz, told me on Tuesday that if I don't <text|do the ankle exercises> I'll be limping for 6 more weeks, so <nag=true|pester me until I've done them>, around <time|noon>.
      A: Will do. How should I notify you?
      U: <channels=any|However you like>.
    - |
      U: I want a reminder to <text|review the budget>. Not daily, that's too much.
      A: Weekly or monthly, then?
      U: The first. >> repeat=weekly
    - |
      U: Remind me to <text|put the bins out> at <time|7 pm>.
      A: Sure. When should it start?
      U: Send it by <channels+sms|text>.
      A: By text, okay. And the first day?
      U: <starts_on|Sunday>.
      A: You're usually at the gym at 7 pm. Would 9 pm be better?
      U: Good point, yes. >> time=9 pm
      A: Set for 9 pm.
      U: No, wait, it'll be dark by then. Use the time I said first. >> time=7 pm

- task: book_hotel_room_assistant
  about: Book a hotel room
  open: I need a hotel | can you book me a room | I'm looking for somewhere to stay
  slots:
    city:
      kind: city
      questions: In which city is the hotel? | Destination city | Where the guest wants to stay
      called: city | destination
      ask: Which city are you visiting? | Where do you need the room?
      say: I'm going to <> | the stay is in <> | look in <>
      bits: in <>
    hotel:
      kind: text
      examples: Hotel Aurora | Park Regent | Ibis Central | Seaview Inn | Hilton Garden | Kingsley House | Casa Blanca | Riverside Lodge | Motel One
      questions: Which hotel is booked? | Hotel name | The property that the guest has chosen
      called: hotel | property
      ask: Do you have a hotel in mind? | Which property would you like?
      say: I'd like to stay at <> | book <> for me | let's go with <>
      bits: at <>
    check_in:
      kind: date
      questions: What is the check-in date? | Arrival date | First night of the stay
      called: check-in | arrival date
      ask: When do you check in? | What day do you arrive?
      say: I check in on <> | we arrive on <> | the first night is <>
      bits: from <>
    check_out:
      kind: date
      questions: What is the check-out date? | Departure date | Day on which the guest leaves
      called: check-out | departure date
      ask: When do you check out? | What day do you leave?
      say: I check out on <> | we leave on <> | I'm staying until <>
      bits: until <>
    rooms:
      kind: integer
      range: 1-5
      questions: How many rooms are needed? | Room count | Number of rooms to reserve
      called: number of rooms | room count
      ask: How many rooms? | How many rooms do you need?
      say: we need <> rooms | reserve <> rooms | make it <> rooms
    guests:
      kind: integer
      range: 1-9
      questions: How many guests are staying? | Guest count | Total number of people
      called: number of guests | guest count
      ask: How many guests? | How many people are staying?
      say: there are <> of us | it's for <> guests | <> people are staying
      bits: for <> people
    amenities:
      kind: choice
      multiple: true
      choices:
        pool: swimming pool | place to swim
        parking: garage | parking space
        breakfast: morning meal | breakfast buffet
        spa: sauna | wellness area
        airport shuttle: airport transfer
      questions: Which amenities are required? | Must-have amenities | Facilities that the hotel needs to offer
      called: amenities | facilities
      ask: Any must-have amenities? | Which facilities do you need?
      say: it needs to have a <> | I want a <> | a <> is a must
      bits: with a <>
    refundable:
      kind: boolean
      questions: Is a refundable rate wanted? | Free cancellation | Whether the booking must be cancellable
      called: free cancellation | refundable rate
      ask: Do you want a refundable rate? | Do you need free cancellation?
      "true": I need to be able to cancel | get the flexible rate | it has to be refundable
      "false": non-refundable is what I want | I'll take the prepaid rate | I don't need free cancellation
  dialogues:
    - |
      U: I need <rooms|two> rooms in <city|Boston> for <guests|five> people, <check_in|May 15> to <check_out|May 18>, with <amenities+parking|somewhere to leave the car>.
      A: Here are my top picks. Copley Square Inn is $219 a night and rated 8.6. Harborside Suites is $284, rated 9.1, with a pool. Fenway Lodge is $159 and rated 7.4.
      U: The best-rated one, please. >> hotel=Harborside Suites
    - |
      U: Can you book me a room?
      A: Certainly. Which city are you visiting?
      U: I arrive on <check_in|Tuesday>.
      A: Tuesday, noted. And the city?
      U: <city|Frankfurt>.
      A: When do you check out?
      U: <check_out|Friday>.
      A: Is that one room for one guest?
      U: Yes. >> rooms=one; guests=one
      A: Hotel Mainblick is €112 prepaid, or €131 with free cancellation. Would you like it?
      U: Yes, and <refundable=true|I'll pay the extra, since the meeting might get called off>. >> hotel=Hotel Mainblick
      A: Would you like breakfast for €18?
      U: No, I never eat before 11.
    - |
      U: <city|vegas> <check_in|fri>-<check_out|sun> <guests|4> ppl <rooms|1> room <amenities+pool|pool>
      A: Do you have a hotel in mind?
      U: <hotel=any|no anything>
    - |
      U: i'd like to stay at the <hotel|grand pacific> in <city|victoria> um checking in on <check_in|the twentieth> and out on <check_out|the twenty third>
      A: The prepaid rate saves 15%, but it can't be cancelled.
      U: <refundable=false|that's fine we're definitely going>
    - |
      U: Does the Alpine Rose have a spa? A friend stayed there in March.
      A: It does, with a sauna and a hot tub. Rooms start at $240. Shall I check dates?
      U: Not at that price, thanks.
    - |
      U: We're looking for a place in <city|Valencia> with a <amenities+pool|pool> and <amenities+breakfast|breakfast included>.
      A: What are your dates?
      U: <check_in|July 6> until <check_out|July 13>.
      A: How many guests and rooms?
      U: <guests|Six>, in <rooms|three> rooms.
      A: Only Hotel Turia has three rooms free, but it has no pool. It does have a spa.
      U: <amenities-pool|We can live without the pool>. Book it. >> hotel=Hotel Turia
      A: To confirm: Hotel Turia, July 6 to July 13, three rooms, six guests.
      U: Check-out should be <check_out|July 14>. Our flight got moved.
      A: Updated. Do you need free cancellation?
      U: <refundable=any|I don't care either way>.
    - |
      U: Hello, I search hotel in <city|Toronto> for me and wife, so <guests|2> persons. We land very late, so we need <amenities+airport shuttle|bus from airport to hotel>.
      A: Of course. What day do you arrive?
      U: We depart from Manila 8 April but check in is <check_in|9 April>.
    - |
      A: Your workshop in Leeds runs from October 7 to October 9. Last time you stayed at Queens Hotel. Shall I book it for those dates?
      U: Those dates, yes, but not that hotel. It was so noisy. >> city=Leeds; check_in=October 7; check_out=October 9
      A: Understood. Dakota is quieter, at £145.
      U: Go for it. >> hotel=Dakota
    - |
      U: Book <hotel|Lakeshore Resort> from <check_in|Saturday>.
      A: Sure. How many people are staying?
      U: <guests|3>
      A: And how many rooms?
      U: <rooms|2>
      A: It's $340 per room. Pine Cabin Motel nearby is only $120.
      U: Oh, switch to the motel. >> hotel=Pine Cabin Motel
      A: Switched. Its reviews do mention thin walls.
      U: Ugh. No, let's go back to my first choice, but with only <rooms|one> room. >> hotel=Lakeshore Resort
      A: Done. What day do you leave?
      U: <check_out|Monday>.
    - |
      U: My niece is getting married on the 16th in <city|Savannah>, there'll be 120 guests, can you imagine, and I just need <rooms|one> room from <check_in|the 15th>, ideally with a <amenities+spa|sauna> to recover in.
      A: What a celebration! Do you want a refundable rate?
      U: <refundable=true|Knowing those two, yes>.
    - |
      U: Find a hotel in <city|Ghent> with <amenities+parking|parking> and a <amenities+spa|spa>.
      A: Nothing in Ghent has both. I could try Bruges.
      U: No, stay with Ghent, and <amenities=none|clear those filters>.
    - |
      U: I'm going to <city|Nashville> on <check_in|November 2>.
      A: Great. When do you check out?
      U: <check_out|November 5>, I think.
      A: Any must-have amenities, such as a pool or parking?
      U: I won't have a car, so no parking. <amenities+breakfast|Breakfast> would be good.
      A: I found Union Yard at $189 and Music Row Inn at $142.
      U: How far is the second one from downtown?
      A: About 2 miles.
      U: Then the first. Also, <check_out=none|take the check-out date off>. I may stay longer. >> hotel=Union Yard

- task: post_team_announcement
  about: Post a message to a team chat
  open: I need to post something in chat | can you send a message to the team | put an announcement out for me
  slots:
    channels:
      kind: text
      multiple: true
      examples: general | engineering | marketing | design-team | random | sales-emea | announcements | product-launch | support
      questions: In which channels is it posted? | Target channels | The chat rooms that get the message
      called: channels | channel list
      ask: Which channel should it go in? | Where should I post it?
      say: post it in <> | send it to the <> channel | share it in <>
      bits: in the <> channel
    message:
      kind: text
      examples: the office is closed tomorrow | deploy is finished | cake in the kitchen | please fill in the survey | standup is cancelled | welcome to our new designer | the wifi is back | slides are due today
      questions: What does the message say? | Message text | The body of the post
      called: message | text
      ask: What should it say? | What's the message?
      say: the message is <> | tell them <> | it should read <>
      bits: saying <>
    mentions:
      kind: first_name
      multiple: true
      questions: Who is tagged in the message? | Mentions | People to be notified by name
      called: mentions | tags
      ask: Should I tag anyone? | Who should be mentioned?
      say: tag <> | mention <> in it | make sure <> gets pinged
      bits: tagging <>
    post_date:
      kind: date
      questions: On which day is it posted? | Scheduled date | Day on which the message goes out
      called: day | posting date
      ask: Which day should it go out? | What date should I schedule it for?
      say: post it on <> | schedule it for <> | it should go out on <>
      bits: on <>
    post_time:
      kind: time
      questions: At what time is it posted? | Scheduled time | Time at which the message goes out
      called: time | posting time
      ask: What time should it go out? | At what time?
      say: send it at <> | have it go out at <> | post it at <>
      bits: at <>
    pin:
      kind: boolean
      questions: Is the message pinned? | Pin to channel | Whether the post stays at the top
      called: pin | pinning
      ask: Should I pin it? | Do you want it pinned?
      "true": pin it | keep it at the top of the channel | make it sticky
      "false": don't pin it | it needn't stay at the top | no pin
    notify_all:
      kind: boolean
      questions: Is everyone in the channel notified? | Notify all members | Whether the post alerts the whole channel
      called: channel-wide alert | everyone ping
      ask: Should I notify everyone? | Do you want to alert the whole channel?
      "true": ping everyone | alert the whole channel | everybody needs to get a notification
      "false": post it quietly | don't ping everyone | no need to disturb the whole channel
  dialogues:
    - |
      U: Post "<message|Fire drill at 2 pm, please use the stairs>" in <channels+|general> <post_date|tomorrow> at <post_time|9 am>, and <notify_all=true|ping everyone>.
      A: Scheduled for tomorrow at 9 am. Should I pin it as well?
      U: <pin=false|No, it's only relevant for a day>.
    - |
      U: I need to tell the team something.
      A: Sure. What should it say?
      U: <message|The release is postponed until Thursday>
      A: Where should I post it? You're in backend, frontend and watercooler.
      U: The first two. >> channels+backend; channels+frontend
      A: Should I tag anyone?
      U: <mentions+|Yara> and <mentions+|Colin>. Pete already knows.
      A: Do you want to alert the whole channel?
      U: <notify_all=false|Half of them are asleep in Sydney, so better not>.
      A: When should it go out?
      U: <post_date|Today> at <post_time|4 pm>.
      A: Scheduled.
      U: Great, thanks.
    - |
      U: #<channels+|ops> "<message|db maintenance tonight>" @<mentions+|lee> <pin=true|pin>
      A: What time should it go out?
      U: <post_time|3pm>
    - |
      U: uh tell the <channels+|sales> channel <message|great job on the quarter everyone> and tag <mentions+|monique>
      A: Would you like to tag Darren too? He closed the biggest deal.
      U: oh yeah him too >> mentions+Darren
    - |
      U: If I pin something, does everybody get notified?
      A: No, pinning is silent. Alerting everyone is a separate option.
      U: Then <pin=true|pin it> but <notify_all=false|keep it silent>. The text is "<message|New expense policy is on the wiki>".
    - |
      U: Can you announce that we've hired Sofia?
      A: How about this: "Please welcome Sofia to the team!"
      U: That's fine. >> message=Please welcome Sofia to the team!
      A: Which channel should it go in?
      U: <channels+|announcements> and <channels+|random>.
      A: Which day should it go out?
      U: She starts on the 8th, so post it on <post_date|the 7th>.
      A: At what time?
      U: <post_time=any|Any time is fine>.
      A: Okay. It will go to announcements and random on the 7th.
      U: Use <channels+|people-news> instead of <channels-random|random>, and tag her manager, <mentions+|Gil>.
    - |
      U: Please write in channel <channels+|warehouse> this text: <message|truck will be late one hour>. <notify_all=true|All people must receive the alarm>.
      A: Done. Should I mention the shift lead, Bruno?
      U: No need, he told to me this.
    - |
      A: Your draft says Lunch orders close at noon, and it's set for Friday at 10 am in office-life. Send it as planned?
      U: Yes to all that, except make it <post_time|9:15 am>. >> message=Lunch orders close at noon; post_date=Friday; channels+office-life
    - |
      U: Schedule "<message|Timesheets are due>" for <post_date|Monday>.
      A: Okay. Where should I post it?
      U: Tag <mentions+|Anil>, <mentions+|Bree> and <mentions+|Carlos>.
      A: Tagged. And the channel?
      U: <channels+|consulting>
      A: Note that Bree has already submitted hers.
      U: Take her off, then. >> mentions-Bree
      A: Done. Anil and Carlos are still tagged.
      U: You know, calling people out feels mean. <mentions=none|Don't tag anybody>, and change it to "<message|Friendly nudge about timesheets>".
      A: Updated. Do you want it pinned?
      U: <pin=true|Yes, please>.
    - |
      U: Somebody has left a salmon in the fridge since March 2 and I'm not saying it was Kevin, but could you put <message|the fridge gets emptied on Friday> in <channels+|facilities>, <post_date|today>.
      A: Posted, with no names.
      U: Very diplomatic.
    - |
      U: Send "<message|Survey closes soon>" at <post_time|11 am>. <pin=true|Pin it>.
      A: Pinning it would unpin the security notice, as the channel is at its limit.
      U: Oh, <pin=false|then don't>. And <post_time=none|unset the time>. I want to check with HR first.
    - |
      U: I want to post in <channels+|design>.
      A: What's the message?
      U: <message|Critique moves to Room 6>
      A: Which day should it go out?
      U: <post_date|Wednesday>.
      A: Most of the channel is away on Wednesday. Would Tuesday be better?
      U: Sure. >> post_date=Tuesday
      A: Should I notify everyone?
      U: <notify_all=any|Up to you>.
      A: Okay, it's scheduled for Tuesday.
      U: Sorry, the room isn't confirmed until Tuesday night. Go with my original day. >> post_date=Wednesday

- task: reschedule_calendar_meeting
  about: Move an existing meeting
  open: I need to move a meeting | can you reschedule something for me | one of my meetings has to change
  slots:
    meeting:
      kind: text
      examples: design review | weekly sync | budget check-in | sprint retro | vendor call | hiring debrief | board update | strategy session | marketing standup
      questions: Which meeting is being moved? | Meeting title | Name of the existing calendar entry
      called: meeting | meeting name
      ask: Which meeting is it? | What's the meeting called?
      say: it's the <> | I need to move the <> | the meeting is called <>
    current_date:
      kind: date
      questions: On which day is the meeting now? | Original date | The date before the change
      called: current date | original date
      ask: What day is it on at the moment? | When is it currently scheduled?
      say: it's currently on <> | right now it's set for <> | it was planned for <>
      bits: from <>
    new_date:
      kind: date
      questions: To which day is it moved? | New date | The date after the change
      called: new date | new day
      ask: Which day should it move to? | What's the new date?
      say: move it to <> | push it to <> | let's hold it on <> instead
      bits: to <>
    new_time:
      kind: time
      questions: At what time will it now start? | New start time | The time after the change
      called: new time | start time
      ask: What time should it start? | What's the new time?
      say: have it start at <> | the new time is <> | let's begin at <>
    duration_minutes:
      kind: integer
      range: 15-120
      questions: How many minutes will it last? | Duration in minutes | Length of the rescheduled meeting
      called: length | duration
      ask: How many minutes should it be? | How long should it last?
      say: make it <> minutes | we only need <> minutes | block <> minutes for it
      bits: for <> minutes
    reason:
      kind: text
      examples: travel delay | client conflict | waiting on the numbers | childcare | public holiday | room unavailable | presenter is ill | double booking
      questions: Why is the meeting being moved? | Reason | Explanation that goes with the update
      called: reason | explanation
      ask: Would you like to give a reason? | Why is it moving?
      say: give the reason as <> | the reason is <> | put <> as the explanation
    scope:
      kind: choice
      choices:
        this occurrence: single instance | one-off
        whole series: entire run | full recurring set
      questions: Does the change apply once or to the series? | Scope of the change | One occurrence or all of them
      called: scope | series setting
      ask: Just this one, or the whole series? | Should it apply once or every time?
      say: apply it to the <> | change the <> | edit the <>
      hints:
        this occurrence: it's only for this week | just this once
        whole series: it's a permanent change | do that for all of them
    notify:
      kind: boolean
      questions: Are attendees told about the change? | Send updates | Whether the guests get a notification
      called: notification | attendee update
      ask: Should I notify the attendees? | Do you want me to send an update?
      "true": let everyone know | send the guests an update | email the attendees
      "false": don't send any updates | I'll tell them myself | change it silently
  dialogues:
    - |
      U: Move <current_date|Tuesday>'s <meeting|pipeline review> to <new_date|Thursday> at <new_time|2 pm>, <scope=this occurrence|just for this week>, and <notify=true|let everyone know>.
      A: Done. The 6 attendees have been told. Would you like to give a reason?
      U: Say "<reason|customer visit>".
    - |
      U: I need to move a meeting.
      A: Sure. Tomorrow you have the Product sync at 10 am, Lunch with Ravi at 12:30 pm, and the Audit prep at 3 pm. Is it one of those?
      U: Yes, the last one. >> meeting=Audit prep; current_date=Tomorrow
      A: Everyone is free on Monday at 9 am, or on Wednesday at 1:30 pm.
      U: Wednesday's slot. >> new_date=Wednesday; new_time=1:30 pm
      A: It's currently 60 minutes. Keep that?
      U: No, <duration_minutes|45> is plenty.
      A: Should I notify the attendees?
      U: <notify=false|I'm seeing them in ten minutes, so I'll tell them myself>.
      A: All done.
      U: Lovely.
    - |
      U: <meeting|retro> <current_date|fri> to <new_date|mon> <new_time|11am> <duration_minutes|30>min
      A: Just this one, or the whole series?
      U: <scope=whole series|all>
    - |
      U: can you push the <meeting|investor call> to <new_date|march third> it's on <current_date|february twenty sixth> right now
      A: Sure. It's at 4 pm. Do you want to keep that time?
      U: yeah same time >> new_time=4 pm
    - |
      U: Would anyone have a conflict if the all-hands were on Friday?
      A: Eleven of the 40 attendees would, including your CEO.
      U: Okay, never mind, I won't touch it.
    - |
      U: Please reschedule the <meeting|onboarding session>.
      A: When is it currently scheduled?
      U: I'd like it on <new_date|June 10>.
      A: June 10 is the new date, then. And when is it now?
      U: <current_date|June 3>.
      A: What time should it start?
      U: <new_time=any|Whenever there's a gap>.
      A: Okay. Why is it moving?
      U: <reason|Trainer is in hospital>
      A: Attendees will see that reason.
      U: That's too personal. <reason=none|Leave the reason out>.
      A: Removed. Should I send the update?
      U: <notify=true|Yes>.
    - |
      U: The <meeting|status meeting> is always too early for colleagues in Brazil. Please change <scope=whole series|for always> to <new_time|3 pm>.
      A: Certainly. Should it stay 50 minutes long?
      U: Yes, it can stay. >> duration_minutes=50
    - |
      A: Heads up: your Portfolio review on April 14 clashes with your flight. I can move it to April 16 at 10 am.
      U: Move it to that day, but not at 10. I'll get back to you on the time. >> meeting=Portfolio review; current_date=April 14; new_date=April 16
      A: Okay.
      U: <new_time|11:30 am> works.
    - |
      U: Shift the <meeting|editorial meeting> from <current_date|the 9th> to <new_date|the 12th>.
      A: So it's moving from the 12th to the 9th?
      U: No, the other way round. It's on <current_date|the 9th> now and should be on <new_date|the 12th>.
      A: Sorry, got it. Nina can't do the 12th, but she can do the 13th.
      U: Okay, use the day that suits Nina. >> new_date=the 13th
      A: Should it apply once or every time?
      U: <scope=this occurrence|Only this one>.
      A: Anything else?
      U: Nina has dropped out altogether, so go back to the day I asked for. >> new_date=the 12th
    - |
      U: It's been one of those weeks, the printer in 2 offices died and my train was 40 minutes late, and now I see the <meeting|safety briefing> is on top of my appraisal, so put it on <new_date|next Wednesday> with the reason <reason|diary clash>.
      A: Done. I hope the week improves!
      U: It can't get worse.
    - |
      U: Cut the <meeting|planning call> from 90 minutes to <duration_minutes|60>, and start it at <new_time|10 am> rather than 9.
      A: Should I notify the attendees?
      U: <notify=true|They'd turn up an hour early otherwise>.
    - |
      U: I can't make the <meeting|team demo> on <current_date|Thursday>.
      A: Would Friday work?
      U: No, I'm off on Friday.
      A: How about Monday at 2:30 pm?
      U: That's good. >> new_date=Monday; new_time=2:30 pm
      A: Just this one, or the whole series?
      U: <scope=whole series|The whole series>. Thursdays are always bad.
      A: That will change 18 future meetings.
      U: Hmm, I should ask the others first. <scope=this occurrence|Just do this one>.
