- task: sleep_study_night
  about: Book an overnight sleep study
  open: I need to book a sleep study | my doctor ordered a sleep test | can I schedule a night at the sleep lab
  slots:
    patient:
      kind: person
      questions: What is the patient's name? | Patient
      called: name | patient's name
      ask: What's the patient's name? | Your full name?
      say: the patient is <> | my name is <>
    record:
      kind: digits
      range: 6-8
      questions: What is the hospital record number? | Medical record number
      called: record number | hospital number
      ask: What's your hospital number? | Your record number, please?
      say: my hospital number is <> | the record number is <>
    night:
      kind: date
      questions: On which night is the study? | Study date
      called: night | study date
      ask: Which night? | When can you come in?
      say: I can stay over on <> | do the study on <>
      bits: on <>
    bedtime:
      kind: time
      questions: When does the patient usually go to bed? | Usual bedtime
      called: bedtime
      ask: What's your usual bedtime? | When do you normally go to bed?
      say: I go to bed at <> | lights out is <>
    wake_time:
      kind: time
      questions: When should the patient be woken? | Wake-up time
      called: wake-up time
      ask: When shall we wake you? | What time do you need to be up?
      say: wake me at <> | I need to be up at <>
    symptoms:
      kind: choice
      multiple: true
      choices:
        snoring: loud night breathing
        sleepwalking: wandering at night
        restless legs: leg twitching | kicking at night
        daytime sleepiness: drowsiness | nodding off in the day
      questions: Which symptoms does the patient have? | Symptoms
      called: symptoms
      ask: What are your symptoms? | What has been happening?
      say: I have a problem with <> | the trouble is <>
      bits: for <>
    breakfast:
      kind: boolean
      questions: Is breakfast wanted? | Breakfast
      called: breakfast
      ask: Would you like breakfast? | Shall we bring you breakfast?
      "true": I'd like breakfast | I'll need something to eat before I go
      "false": no breakfast | I'll eat at home
  dialogues:
    - |
      U: My doctor referred me because <symptoms+snoring|my wife says I sound like a chainsaw at night>, and <symptoms+daytime sleepiness|I keep dozing off at my desk>.
      A: We have a bed on Tuesday or Friday.
      U: The one before the weekend, so that I don't have to work the next day. >> night=Friday
      A: When do you go to bed?
      U: About <bedtime|11 pm>.
      A: We wake people at 6 am. Is that all right?
      U: Could it be <wake_time|7 am>?
      A: Yes. Breakfast?
      U: <breakfast=true|I'm no use without my toast.>
      A: Your name and hospital number?
      U: <patient|Dennis Ward>, <record|4471902>.
    - |
      U: <patient|kim soto> mrn <record|880213>, <night|mar 18>, bed <bedtime|10pm> up <wake_time|5:30am>, <breakfast=false|no bfast>
      A: Symptoms?
      U: <symptoms+restless legs|RLS>
    - |
      U: it's for my son <patient|owen price> <symptoms+sleepwalking|we found him in the garden at three in the morning fast asleep>
      A: Does he snore?
      U: no not at all
      A: His hospital number?
      U: it's <record|five five one>
      U: <record~|two oh eight>
    - |
      U: I work night shift, so I sleep <bedtime|8 am> until <wake_time|3 pm>. Is possible in the day?
      A: Yes, on Wednesday.
      U: Good, I take it. >> night=Wednesday
    - |
      U: What if I can't fall asleep with all the wires?
      A: Most people do. Shall I book June 11?
      U: I'm not sure yet. My name is <patient|Lorna Keys>, anyway.
      A: Thank you. There's no rush.
      U: Oh, let's get it over with. Book that night. >> night=June 11
    - |
      A: You're in on the 6th, with bed at 10:30 pm, a 6:30 am wake-up and breakfast.
      U: <breakfast=false|No breakfast>, thanks, but the rest is right. >> night=the 6th; bedtime=10:30 pm; wake_time=6:30 am
    - |
      U: <symptoms+snoring|snoring> + <symptoms+restless legs|twitchy legs>
      A: Which night?
      U: <night=any|any night>
      A: Bedtime?
      U: <bedtime|midnight>. tbh more like <bedtime|1am>
      A: Wake-up?
      U: <wake_time=any|whenever u want>
      A: Noted.
      U: gf says <symptoms-restless legs|the leg thing stopped> since i quit coffee
    - |
      U: I'd like <night|Monday>, and I need waking at <wake_time|5 am> for a flight.
      A: We need data until at least 6 am.
      U: Then <night|Thursday> instead, and that time is fine. >> wake_time=6 am
    - |
      U: my number's <record|three oh nine nine one four> oh no that's my wife's card <record=none|ignore that>
      A: No problem. Your name?
      U: <patient|hassan demir>
    - |
      A: Your referral lists snoring and sleepwalking.
      U: I've never sleepwalked in my life. The snoring I admit to. >> symptoms+snoring
    - |
      U: can i bring my own pillow
      A: Of course. We have tomorrow free.
      U: cant tomorrow. <night|next sunday>?
    - |
      U: I used to go to bed at 9 pm, but these days it's <bedtime|11:30 pm>. <breakfast=false|I never eat in the morning.>
      A: Some find they're hungry after the test.
      U: Well, <breakfast=true|put some by for me>, just in case.

- task: tennis_coaching
  about: Book a tennis lesson with a coach
  open: I'd like a tennis lesson | can I book some coaching | is a coach available
  slots:
    format:
      kind: choice
      choices:
        private: one-to-one | solo
        pair: two-player | shared with a friend
        group: squad | clinic
      questions: What kind of lesson is it? | Lesson format
      called: format | lesson type
      ask: Private, pair or group? | What kind of lesson?
      say: I'd like a <> lesson | make it a <> session
      hints:
        private: I want the coach all to myself
    strokes:
      kind: choice
      multiple: true
      choices:
        serve: service action | second serve
        backhand: two-hander | backhand slice
        forehand: topspin drive
        volley: net play | net game
        footwork: movement | court coverage
      questions: What does the player want to work on? | Skills
      called: focus | skills
      ask: What would you like to work on? | Which strokes?
      say: I want to work on my <> | my <> needs help
      bits: on my <>
    coach:
      kind: first_name
      questions: Which coach is booked? | Coach
      called: coach
      ask: Which coach? | Any preferred coach?
      say: I'd like <> to coach me | book me with <>
      bits: with <>
    day:
      kind: date
      questions: On which day is the lesson? | Date
      called: day
      ask: Which day? | When do you want to play?
      say: I can play on <> | <> works
      bits: on <>
    time:
      kind: time
      questions: At what time is the lesson? | Time
      called: time
      ask: What time? | Which time?
      say: I'm free at <> | let's start at <>
      bits: at <>
    indoors:
      kind: boolean
      questions: Is an indoor court wanted? | Indoor court
      called: indoor court
      ask: Would you like an indoor court? | Do you want to play indoors?
      "true": I'd like to be indoors | put us under the roof
      "false": I'd rather play outside | give me an outdoor court
    member_no:
      kind: digits
      range: 4-6
      questions: What is the membership number? | Member number
      called: membership number
      ask: What's your membership number? | Member number, please?
      say: my membership number is <> | I'm member <>
  dialogues:
    - |
      U: I hit nine double faults on Sunday, so I need a <format=private|one-to-one> lesson on my <strokes+serve|serve>.
      A: Luca has Tuesday at 7 am, and Freya has Thursday at 6 pm.
      U: The early one with Luca. >> coach=Luca; day=Tuesday; time=7 am
      A: Indoors?
      U: <indoors=true|It'll be freezing at that hour, so yes.>
      A: Your membership number?
      U: <member_no|20871>.
      A: Booked.
      U: Could we look at my <strokes+volley|volleys> too, if there's time?
    - |
      U: <format=group|group> sesh <day|sat> <time|10am> <indoors=false|outdoor> mem <member_no|4410>
      A: The group is at 10:30am.
      U: fine >> time=10:30am
    - |
      U: <format=pair|me and my wife want to share a lesson> she needs <strokes+backhand|backhand> and for me it's <strokes+footwork|i just never get to the ball in time>
      A: Which coach?
      U: <coach=any|don't know any of them so whoever>
    - |
      U: I want lesson with <coach|Pablo>, he speak Spanish.
      A: Which day?
      U: <time|8 pm>, after work.
      A: On which day?
      U: <day|Monday>.
      A: Pablo finishes at 7 pm on Mondays. He could do Wednesday at that time.
      U: Perfect, change it. >> day=Wednesday
      A: Indoor court?
      U: <indoors=false|No, I like open air.>
    - |
      U: How much more would a private lesson be than a group?
      A: £45 against £15.
      U: The cheaper will do for now. >> format=group
    - |
      A: That's a private lesson with Nick on the 4th at 5 pm, on your forehand.
      U: <strokes+backhand|Backhand>, not forehand. Everything else is right. >> format=private; coach=Nick; day=the 4th; time=5 pm
    - |
      U: <strokes+serve|serve> <strokes+forehand|fh> <strokes+volley|net stuff>
      A: Noted.
      U: shoulders sore, <strokes-serve|no serving>
    - |
      U: I'd like <day|August 9>, <indoors=false|outside>.
      A: Rain is forecast. Shall I move you indoors?
      U: Forecasts are always wrong.
      A: All right. 9 am, 12 noon or 3 pm?
      U: The last. >> time=3 pm
      A: Which coach?
      U: <coach|Simone>, if she's back.
      A: She is.
      U: Good. I've just seen the forecast, and <indoors=true|you'd better put us inside>.
    - |
      U: member <member_no|seven seven three one> um with <coach|dave> no not dave he's the one who left <coach=none|leave the coach for now>
      A: Fine. Which day?
      U: <day|the day after tomorrow>
    - |
      U: My son is having a lesson on Friday at 4 pm. Could I have one at the same time, on the next court? >> day=Friday; time=4 pm
      A: Yes. Private?
      U: Yes, please. >> format=private
    - |
      U: not a group pls too embarrassing
      A: We have a coach free today at 2 pm.
      U: do u lend rackets
    - |
      U: <indoors=any|Inside or outside, I don't mind.> <day=any|Any day>, at <time|6:30 pm>.
      A: Many players start with footwork.
      U: Then so shall I. >> strokes+footwork

- task: dry_cleaning_pickup
  about: Book a dry cleaning pickup and return
  open: I'd like a dry cleaning pickup | can you collect some laundry | I need some things cleaned and brought back
  slots:
    items:
      kind: text
      multiple: true
      examples: suit | shirts | duvet | silk dress | overcoat | curtains | tablecloth | cashmere jumper | ties
      questions: Which items are to be cleaned? | Items
      called: items
      ask: What are we collecting? | Which items?
      say: please clean my <> | I'm sending the <>
      bits: for my <>
    pickup_day:
      kind: date
      questions: On which day are the items collected? | Pickup date
      called: pickup day
      ask: When shall we collect? | Which day for pickup?
      say: collect them on <> | pickup on <>
      bits: on <>
    return_day:
      kind: date
      questions: On which day are the items returned? | Return date
      called: return day | delivery day
      ask: When do you need them back? | Which day for the return?
      say: bring them back on <> | I need them back by <>
      bits: back by <>
    pickup_address:
      kind: address
      questions: Where are the items collected? | Pickup address
      called: pickup address
      ask: Where shall we collect from? | What's the pickup address?
      say: collect from <> | they'll be waiting at <>
      bits: from <>
    return_address:
      kind: address
      questions: Where are the items returned? | Delivery address
      called: return address | delivery address
      ask: Where shall we return them? | What's the delivery address?
      say: return them to <> | drop them back at <>
    finish:
      kind: choice
      choices:
        hangers: hung | hanging
        folded: boxed | flat-packed
      questions: How should the items come back? | Hung or folded
      called: finish | packing
      ask: On hangers or folded? | How would you like them back?
      say: I'd like the <> option | go with <>
      hints:
        folded: they're going straight into a suitcase
    leave_outside:
      kind: boolean
      questions: May the items be left if nobody is in? | Unattended delivery allowed
      called: leaving them outside
      ask: May we leave them if you're out? | Can we leave them on the porch?
      "true": leave them on the porch if I'm out | you can hang them on the door
      "false": hand them to me personally | don't leave them outside
  dialogues:
    - |
      U: I have a <items+|suit> and five <items+|shirts> to be collected from <pickup_address|30 Albion Street>.
      A: We could collect tomorrow and return them on Friday.
      U: Tomorrow is fine, but I fly on Friday, so I need them by <return_day|Thursday>. >> pickup_day=tomorrow
      A: That's possible. On hangers or folded?
      U: <finish=folded|They'll be going straight into my case.>
      A: Back to the same address?
      U: Yes. >> return_address=30 Albion Street
      A: May we leave them if you're out?
      U: <leave_outside=false|Things go missing round here, so no.>
    - |
      U: <items+|duvet> pickup <pickup_day|mon> <pickup_address|7 Rye Ct> return <return_day|fri> to work <return_address|1 Tower Pl>
      A: Can we leave it if you're not there?
      U: <leave_outside=true|ya just leave it>
    - |
      U: so somebody tipped red wine down my <items+|bridesmaid dress> on saturday
      A: Oh no. When shall we collect?
      U: i'm at <pickup_address|nineteen cross lane>
      A: Thanks. Which day?
      U: <pickup_day|today> if you can
      A: Yes. It'd be back on the 9th.
      U: that's fine and <finish=hangers|hang it up don't fold it> >> return_day=the 9th
    - |
      U: I move to new home. Take <items+|curtains> from old one, <pickup_address|4 Bell Road>, and bring to new, <return_address|58 Grove Park>.
      A: When do you need them?
      U: <return_day=any|No hurry, any day.>
    - |
      U: Do you clean leather? I might send a jacket some other time.
      A: We do.
      U: Good. Today it's only a <items+|wool coat>.
    - |
      A: We collect from 12 King Street on Tuesday and return to 3 Mews Lane on Saturday.
      U: The days are right, but the addresses are reversed. >> pickup_day=Tuesday; return_day=Saturday; pickup_address=3 Mews Lane; return_address=12 King Street
    - |
      U: <items+|tux> 2 <items+|ties> <items+|rug>
      A: Rugs take three weeks.
      U: <items-rug|forget the rug>
      A: Pickup on Wednesday or Thursday?
      U: first >> pickup_day=Wednesday
      A: Hangers or folded?
      U: <finish=any|dont care>
      A: Return day?
      U: <return_day|sat>. add my <items+|blazer> too
    - |
      U: Please collect on <pickup_day|May 5> and return on <return_day|May 9>. <leave_outside=true|The porch is fine if I'm out.>
      A: Noted.
      U: Make the return <return_day|May 10>. And as it's going to rain, <leave_outside=false|don't leave them outside>.
    - |
      U: bring them back to <return_address|two harbour view> oh i don't know if i'll be there <return_address=none|take that off> i'll let you know
      A: All right. What are we collecting?
      U: just <items+|trousers>
    - |
      A: Your usual order is shirts on hangers, from 66 Lime Avenue. The same this week?
      U: Yes, plus a <items+|tablecloth>. >> items+shirts; finish=hangers; pickup_address=66 Lime Avenue
    - |
      U: whats the price for a coat
      A: $18. Shall we pick one up on Monday?
      U: nah ill wait for spring
    - |
      U: Could you collect my <items+|silk blouse> on <pickup_day|Friday> and have it back the same day? >> return_day=Friday
      A: Silk needs longer. Monday is the earliest.
      U: That will have to do. >> return_day=Monday

- task: archive_reading_room
  about: Book a visit to a records office reading room
  open: I'd like to book a seat in the archive | can I come and look at some old records | I need a reading room appointment
  slots:
    records:
      kind: choice
      multiple: true
      choices:
        parish registers: baptism books | church records
        maps: tithe plans | old surveys
        wills: probate files | testaments
        newspapers: local press | old papers
        school logs: admission books | headmaster's diaries
      questions: Which records are ordered? | Collections to consult
      called: records | documents
      ask: Which records do you need? | What would you like to see?
      say: I want to see the <> | please get out the <>
      bits: for the <>
    family:
      kind: last_name
      questions: Which family name is being researched? | Surname of interest
      called: family name | surname being researched
      ask: Which family are you researching? | What surname are you looking for?
      say: I'm tracing the <> family | my ancestors were called <>
    reader:
      kind: person
      questions: What is the reader's own name? | Visitor
      called: own name | reader's name
      ask: What's your own name? | Who is the seat for?
      say: my name is <> | the seat is for <>
    from_year:
      kind: integer
      range: 1700-1850
      questions: From which year are records wanted? | Earliest year
      called: first year | start year
      ask: From which year? | What's the earliest year?
      say: start from <> | nothing earlier than <>
    to_year:
      kind: integer
      range: 1851-1950
      questions: Up to which year are records wanted? | Latest year
      called: last year | end year
      ask: Up to which year? | What's the latest year?
      say: go up to <> | nothing later than <>
    day:
      kind: date
      questions: On which day is the visit? | Date
      called: day
      ask: Which day? | When would you like to come?
      say: I'll come on <> | <> suits me
      bits: on <>
    camera:
      kind: boolean
      questions: Is a photography permit wanted? | Camera permit
      called: camera permit | photography permit
      ask: Would you like a camera permit? | Will you be taking photographs?
      "true": I want to photograph the pages | add a camera permit
      "false": I'll only take notes | no photography
  dialogues:
    - |
      U: I'm tracing the <family|Hebden> family and would like the <records+parish registers|parish registers> from <from_year|1790> to <to_year|1860>.
      A: We're open on Tuesday and Thursday.
      U: The second, please. >> day=Thursday
      A: We also hold wills and maps for that period.
      U: The wills would be interesting. >> records+wills
      A: A camera permit?
      U: <camera=true|My handwriting is dreadful, so I'd better take pictures.>
      A: And your own name?
      U: <reader|Margaret Soames>.
    - |
      U: <records+newspapers|newspapers> <from_year|1912>-<to_year|1919>, <day|weds>, <reader|Tom Ek>, <camera=false|no camera>
      A: Any family name?
      U: <family|Garrity>
    - |
      U: my great grandad was born in eighteen eighty two and i want to see <records+school logs|what his teachers wrote down>
      A: What was his surname?
      U: <family|pugh> same as me i'm <reader|alan pugh>
      A: Shall I order 1887 to 1895?
      U: yeah but go up to <to_year|1897> to be safe >> from_year=1887
    - |
      U: I come from Canada for find family <family|Lefevre>. I am in your town only <day|9 June>.
      A: We're closed that morning but open in the afternoon.
      U: No problem. I want see <records+maps|old plans of the village>.
    - |
      U: If I found something, could I photograph it?
      A: With a £10 permit. Would you like one?
      U: I'll decide on the day. It's <day|the 15th>.
    - |
      A: That's wills from 1820 to 1880 for the Marlow family, on Friday.
      U: From <from_year|1802>, not 1820. The rest is right. >> records+wills; to_year=1880; family=Marlow; day=Friday
    - |
      U: <records+maps|maps> <records+wills|wills> <records+parish registers|baptisms>
      A: The maps are away being conserved. Newspapers instead?
      U: sure >> records-maps; records+newspapers
      A: From which year?
      U: <from_year=any|no limit, as far back as u like>
      A: Up to?
      U: <to_year|1900>
      A: Which day?
      U: <reader|Nell Drury> btw
      A: Thanks. And the day?
      U: <day|tues>
    - |
      U: I'm <reader|Peter Voss>, researching the <family|Askew> line. <camera=false|I'll just bring a pencil.>
      A: Very good.
      U: Sorry, it's spelled <family|Ayscough> in the older records, so use that.
    - |
      U: from <from_year|1750> up to <to_year|1800> actually <to_year=none|leave the end year off> i don't know when they left
      A: Fine. Would Monday suit?
      U: monday's grand >> day=Monday
    - |
      U: I've already seen the registers online, so I don't need those.
      A: Perhaps the wills?
      U: They were too poor to leave any, I should think.
    - |
      U: seat for <day|tmrw>?
      A: Documents need three days' notice. March 6 is the earliest.
      U: is there a cafe
      A: Next door.
      U: k march 6 then. <camera=true|ill be snapping everything on my phone> >> day=march 6
    - |
      U: <day=any|Any day will do.> I'd like the <records+newspapers|local paper> for <from_year|1926> only, so that's the end year too. >> to_year=1926
      A: Your name?
      U: <reader|Hilary Booth>.
