- task: compose_email
  about: Write and send an email
  open: I need to send an email | can you draft an email for me | help me write a quick email
  slots:
    to:
      kind: email
      questions: Who is the email sent to? | Recipient address | The address in the To field
      called: recipient | To address
      ask: Who should it go to? | What's the recipient's address?
      say: send it to <> | the recipient is <> | address it to <>
      bits: to <>
    cc:
      kind: email
      questions: Who is copied on the email? | CC address | Address that receives a copy
      called: CC | copy address
      ask: Should I copy anyone? | Who goes on CC?
      say: cc <> | copy in <> | send a copy to <>
      bits: with <> on cc
    subject:
      kind: text
      examples: Updated contract | Invoice question | Next steps | Running late | Lease renewal | Interview follow-up | Draft agenda | Missing receipts | Thank you | Revised quote
      questions: What is the subject line? | Subject | The heading of the email
      called: subject | subject line
      ask: What should the subject be? | What subject line would you like?
      say: the subject is <> | use <> as the subject line | title it <>
      bits: with the subject <>
    tone:
      kind: choice
      choices:
        formal: professional | businesslike
        friendly: warm | casual
        firm: assertive | stern
        apologetic: contrite | regretful
      questions: In what tone is the email written? | Tone | Writing style of the draft
      called: tone | style
      ask: What tone should I use? | How should it sound?
      say: keep it <> | make it sound <> | use a <> tone
      bits: in a <> tone
      hints:
        firm: they need to know I'm not messing around
        friendly: write it like I'm chatting to a pal
    attachments:
      kind: text
      multiple: true
      examples: budget spreadsheet | signed lease | resume | slide deck | floor plan | cover letter | report.pdf | meeting notes | price list
      questions: Which files are attached? | Attachments | Documents to send with the email
      called: attachments | files
      ask: Would you like to attach anything? | Which files should I include?
      say: attach the <> | include the <> as an attachment | send the <> along with it
      bits: with the <> attached
    send_time:
      kind: time
      questions: At what time is the email sent? | Scheduled send time | When the message should go out
      called: send time | scheduled time
      ask: What time should it go out? | When would you like it sent?
      say: send it at <> | schedule it for <> | hold it until <>
      bits: at <>
    read_receipt:
      kind: boolean
      questions: Is a read receipt requested? | Read receipt | Whether to be told when the email is opened
      called: read receipt | open tracking
      ask: Would you like a read receipt? | Should I tell you when it's opened?
      "true": request a read receipt | I want to know when they open it | track whether it gets read
      "false": no read receipt | don't track it | I don't need to know if they open it
  dialogues:
    - |
      U: Email <to|marta@brightlane.com> with the subject "<subject|Signed agreement>", attach the <attachments+|contract> and the <attachments+|W-9>, and copy <cc|legal@ourfirm.com>.
      A: The draft is ready. It opens with "Hey Marta!" and mentions both files. Want any changes?
      U: <tone=formal|That's too chatty. She's a client, so make it more professional>.
    - |
      U: Help me write to my landlord.
      A: Of course. What's their email address?
      U: <to|d.kowalski@rentwell.net>
      A: And what is it about? I could use a subject such as "Rent question" or "Repair request".
      U: The second one. The heating has been out for 9 days. >> subject=Repair request
      A: That's a long time. Should it be friendly or firm?
      U: I tried friendly twice already. >> tone=firm
      A: Understood. Would you like to attach anything?
      U: Yes, the <attachments+|thermostat photo>.
      A: Attached. Would you like a read receipt?
      U: <read_receipt=true|Definitely. He always claims he never saw my emails>.
      A: It's ready to go.
      U: Thanks. Fingers crossed.
    - |
      U: mail <to|ops@kitely.io> subj <subject|server costs> send <send_time|6am>
      A: CC anyone?
      U: <cc|fin@kitely.io>
      U: wait flip those two addresses >> to=fin@kitely.io; cc=ops@kitely.io
    - |
      U: send an email to <to|jen dot park at gmail dot com> um subject <subject|sorry about last night> and <tone=apologetic|make it sound like i really feel bad>
      A: I've drafted it. It's 1:20 am, so would you rather send it at 8 am?
      U: yeah good call >> send_time=8 am
    - |
      U: Is it rude to ask for a read receipt when applying for a job?
      A: Some recruiters find it pushy, so I'd skip it.
      U: Okay, <read_receipt=false|we'll skip it>. It's going to <to|careers@halden.org>, with my <attachments+|CV> and <attachments+|portfolio>.
    - |
      U: I got an email from noreply@citywater.gov, and I need to answer it at <to|billing@citywater.gov>.
      A: Sure. What should the subject be?
      U: Attach the <attachments+|March statement> first.
      A: Attached. And the subject?
      U: <subject|Duplicate charge>
      A: I also found a file called bank screenshot. Should I include it?
      U: Yes, good idea. >> attachments+bank screenshot
      A: Done. Any preference on tone?
      U: <tone=any|Not really, use your judgment>.
      A: Here's the summary: to billing@citywater.gov, subject Duplicate charge, two attachments.
      U: Replace the <attachments-March statement|March statement> with the <attachments+|April statement>. I mixed up the months.
    - |
      U: Please write to professor, address is <to|h.lindqvist@uni-berg.edu>. Must be <tone=formal|very respectful and official>. Topic line: <subject|Request for extension>.
      A: Would you like me to copy your advisor, t.mori@uni-berg.edu?
      U: No, better he does not know.
    - |
      U: Schedule the "<subject|Weekly update>" email for <send_time|4:45 pm>.
      A: Last week it went to team@norda.co, with eli@norda.co on CC. Same again?
      U: Same recipient, but nobody on CC. >> to=team@norda.co
      A: Okay. Should I attach the metrics sheet?
      U: Is it up to date?
      A: It was last edited 10 minutes ago.
      U: Then yes. >> attachments+metrics sheet
      A: Attached and scheduled.
      U: Could you push it to <send_time|5:30 pm>? I have a call at 5.
      A: Done.
      U: Never mind, the call's been cancelled. The earlier time is fine. >> send_time=4:45 pm
    - |
      U: Write something <tone=friendly|warm and relaxed> to <to|gran@willowmail.com>, cc <cc|dad@willowmail.com>, subject <subject|Birthday plans>.
      A: Drafted. It mentions the surprise for your dad on the 16th.
      U: Oh no, <cc=none|take Dad off the copy>!
    - |
      U: So I met this supplier at the fair, booth 114 I think, lovely guy called Anton, and I promised I'd send him the <attachments+|spec sheet> and the <attachments+|drawings>, and his card says <to|anton@vekta.de>.
      A: Together those are 38 MB, which is over the limit. I can send a link instead.
      U: Okay, <attachments=none|no attachments at all>, then. <send_time=any|It doesn't matter when it goes out>.
    - |
      A: I have a draft to pat@gorse.com, with the subject Quote request and a read receipt. Is that right?
      U: The address and subject are right. <read_receipt=false|Lose the receipt>, though. >> to=pat@gorse.com; subject=Quote request
    - |
      U: I need to chase an unpaid invoice.
      A: I can help with that. Who should it go to?
      U: I think it's <to|accounts@brumby.co>.
      A: That address bounced last month.
      U: Then <to=none|leave the address blank> while I look it up.
      A: No problem. What tone should I use?
      U: Not apologetic. I always end up apologizing.
      A: How about firm?
      U: Yes. >> tone=firm
      A: I suggest the subject Payment overdue.
      U: I'd prefer <subject|Final reminder>.
      A: Got it. Did you find the address?
      U: Yes, it's <to|payables@brumby.co.uk>. And <read_receipt=true|let me know once they've opened it>.

- task: hire_car_booking
  about: Reserve a hire car
  open: I need to rent a car | can you find me a hire car | I'm looking for a rental
  slots:
    pickup_city:
      kind: city
      questions: In which city is the car collected? | Pickup location | Where the rental begins
      called: pickup city | pickup location
      ask: Where would you like to pick up the car? | Which city are you starting in?
      say: I'll pick it up in <> | the rental starts in <> | I need to collect it in <>
      bits: in <> | from <>
    return_city:
      kind: city
      questions: In which city is the car returned? | Drop-off location | Where the rental ends
      called: return city | drop-off location
      ask: Where will you return it? | Which city will you drop it off in?
      say: I'll return it in <> | the drop-off is in <> | I want to leave it in <>
      bits: returning in <>
    pickup_date:
      kind: date
      questions: On which day is the car collected? | Pickup date | First day of the rental
      called: pickup date | start date
      ask: What day do you need the car? | When does the rental start?
      say: I'll collect it on <> | I need it from <> | pickup is on <>
      bits: starting <>
    return_date:
      kind: date
      questions: On which day is the car returned? | Return date | Last day of the rental
      called: return date | end date
      ask: When will you bring it back? | And the return date?
      say: I'll bring it back on <> | I need it until <> | the return is on <>
      bits: until <>
    car_class:
      kind: choice
      choices:
        economy: budget | small
        sedan: saloon | four-door
        suv: 4x4 | crossover
        minivan: people carrier | seven-seater
        convertible: soft-top | cabriolet
      questions: Which class of car is wanted? | Vehicle category | The size or body style of the rental
      called: car class | vehicle type
      ask: What kind of car would you like? | Which class should I look for?
      say: I'd like a <> model | get me the <> option | we want a <> rental
      hints:
        convertible: I want to drive with the roof down
    add_ons:
      kind: choice
      multiple: true
      choices:
        gps: sat nav | navigation system
        additional driver: second driver | extra driver
        booster seat: kid's seat | child seat
        snow chains: tire chains
        toll pass: toll transponder | electronic toll tag
      questions: Which add-ons are included? | Optional extras | Equipment and services added to the rental
      called: add-ons | extras
      ask: Would you like any add-ons? | Do you need any extras?
      say: add the <> | I'll need the <> as well | include the <>
      bits: with the <>
    max_daily_rate:
      kind: money
      range: 25-180
      questions: What is the most the customer will pay per day? | Maximum daily rate | Price ceiling per day
      called: daily budget | price limit
      ask: What's your daily budget? | Is there a price limit per day?
      say: I can pay up to <> a day | keep it under <> per day | my daily limit is <>
      bits: for under <> a day
    automatic:
      kind: boolean
      questions: Must the car be an automatic? | Automatic transmission | Whether an automatic gearbox is wanted
      called: automatic gearbox | transmission
      ask: Do you need an automatic? | Should it be an automatic?
      "true": it has to be an automatic | I can't drive stick | I never learned to use a clutch
      "false": I want a manual | give me a stick shift | I'd rather change gears myself
  dialogues:
    - |
      U: I need an <car_class=suv|SUV> in <pickup_city|Calgary> from <pickup_date|January 8> to <return_date|January 15>, with <add_ons+snow chains|chains for the tires>.
      A: Will you return it in the same city?
      U: Yes, same place. >> return_city=Calgary
    - |
      U: I'm looking for a rental in <pickup_city|Malaga>.
      A: Great choice! When do you need it? You can give me a range, like "May 2 to May 9".
      U: <pickup_date|June 11> to <return_date|June 18>.
      A: I found three: 1) a Fiat Panda, economy, at €24 a day; 2) a Mini convertible at €68; 3) a Ford Galaxy minivan at €81.
      U: Does the second one have room for two suitcases?
      A: Only for one, I'm afraid.
      U: We'll pack light. I'll take it. >> car_class=convertible
      A: Do you need an automatic?
      U: <automatic=true|I've never driven a manual in my life>.
      A: Noted. Would you like GPS for €7 a day?
      U: No, I have my phone. But <add_ons+additional driver|my wife will be driving too>.
      A: Added. And you'll return it in Malaga?
      U: No, in <return_city|Granada>.
    - |
      U: <pickup_city|denver> > <return_city|salt lake city>, <pickup_date|fri> to <return_date|tues>, max <max_daily_rate|$55>/day
      A: Any particular class?
      U: <car_class=any|any>
    - |
      U: hi i need a <car_class=minivan|seven seater> in <pickup_city|orlando> for six people picking up on the third no the <pickup_date|fourth of april>
      A: Sure. When will you bring it back?
      U: oh and a <add_ons+booster seat|booster for the little one>
      A: Added. And the return date?
      U: <return_date|april eleventh>
    - |
      U: What's the one-way fee if I were to drop a car in Boston?
      A: It depends on where you start, but it's usually $75 to $200.
      U: Hmm. That's more than I expected. Let me think about it.
    - |
      U: Please find me a <car_class=sedan|sedan> for no more than <max_daily_rate|£40> a day.
      A: Where would you like to pick it up?
      U: I live in Cardiff, but I need it in <pickup_city|Inverness>.
      A: The cheapest sedan there is £47 a day. I do have an economy car at £33.
      U: I'd rather raise my limit to <max_daily_rate|£50>.
      A: Okay. What day do you need it?
      U: <pickup_date|Saturday>, and I'll return it on <return_date|Wednesday>.
      A: Should it be an automatic?
      U: <automatic=any|Either is fine with me>.
      A: So that's a sedan in Inverness, Saturday to Wednesday, up to £50 a day.
      U: Make the return <return_date|Thursday>, and we're done.
    - |
      U: I want rent <car_class=economy|the most small and cheap car> in <pickup_city|Naples>. <automatic=false|With manual gears, please>, automatic I don't like.
      A: Would you like a toll pass and GPS?
      U: Only the toll one. >> add_ons+toll pass
    - |
      A: You land in Seattle on September 2 and fly home from Portland on September 9. Shall I look for a car to match those flights?
      U: Yes, please do. >> pickup_city=Seattle; pickup_date=September 2; return_city=Portland; return_date=September 9
      A: What kind of car would you like?
      U: Anything but a minivan. I'll see what the prices are first.
    - |
      U: Book a car in <pickup_city|Lyon> with a <add_ons+gps|sat nav> and a <add_ons+additional driver|second driver>.
      A: Sure. Where will you return it?
      U: <return_city|Nice>.
      A: There's a €120 one-way fee for Nice. Marseille would be only €45.
      U: Go with Marseille. >> return_city=Marseille
      A: Changed. What's your daily budget?
      U: About <max_daily_rate|60 euros>.
      A: With both extras, the lowest rate is €71.
      U: <add_ons-gps|Drop the sat nav>. And <max_daily_rate=none|forget the budget I gave you>, I'll work it out later.
      A: Done.
      U: I've just checked, and the train from Marseille is awful. Switch the drop-off back. >> return_city=Nice
    - |
      U: We had a convertible last time and got sunburnt within 2 hours, never again, so this time it's a <car_class=suv|4x4>, <automatic=true|automatic>, and we get into <pickup_city|Cape Town> on <pickup_date|the 19th>.
      A: Ouch! I'll make sure it has a roof.
      U: Ha, please do.
    - |
      U: I need a car on <pickup_date|October 30> in <pickup_city|Tucson>.
      A: Until when?
      U: I'll bring it back the same day. >> return_date=October 30
    - |
      U: Can I get a rental with a <add_ons+booster seat|child seat> and a <add_ons+toll pass|toll tag>?
      A: Certainly. Where and when?
      U: <pickup_city|Miami>, <pickup_date|tomorrow>.
      A: I have a sedan at $49 and an SUV at $72.
      U: The bigger one. >> car_class=suv
      A: The extras add $26 a day.
      U: That's steep. <add_ons=none|Remove both of them>.
      A: Removed. When will you bring it back?
      U: <return_date|Sunday>. Also, I don't want the SUV anymore, but I haven't decided what instead. >> car_class=none

- task: smart_home_routine
  about: Create a smart home routine
  open: I want to set up a routine | can you create an automation for me | let's make a new home routine
  slots:
    routine_name:
      kind: text
      examples: Good Morning | Movie Night | Wind Down | School Run | Away Mode | Dinner Time | Lights Out | Welcome Home | Lazy Sunday
      questions: What is the routine called? | Routine name | Label under which the automation is saved
      called: name | routine name
      ask: What would you like to call it? | What name should I save it under?
      say: call it <> | name the routine <> | save it as <>
      bits: called <>
    rooms:
      kind: choice
      multiple: true
      choices:
        living room: lounge | sitting room
        bedroom: master suite
        kitchen: cooking area
        office: study | den
        nursery: baby's room
        hallway: corridor | entry hall
      questions: Which rooms does the routine control? | Rooms | The areas of the home that are affected
      called: rooms | areas
      ask: Which rooms should it apply to? | Where should it run?
      say: include the <> | apply it to the <> | it should cover the <>
      bits: for the <> | in the <>
    on_time:
      kind: time
      questions: When does the routine switch on? | Start time | Time of day at which the automation is triggered
      called: start time | on time
      ask: What time should it start? | When should it switch on?
      say: start it at <> | have it come on at <> | trigger it at <>
      bits: starting at <>
    off_time:
      kind: time
      questions: When does the routine switch off? | Stop time | Time of day at which everything is turned off again
      called: stop time | off time
      ask: When should it switch off? | What time should it stop?
      say: turn it off at <> | stop it at <> | shut everything down at <>
      bits: until <>
    temperature:
      kind: integer
      range: 16-78
      questions: What temperature is the thermostat set to? | Target temperature | Thermostat setting in degrees
      called: temperature | thermostat setting
      ask: What temperature would you like? | What should I set the thermostat to?
      say: set the thermostat to <> | keep it at <> degrees | heat the place to <>
      bits: at <> degrees
    brightness:
      kind: integer
      range: 5-100
      questions: How bright are the lights, in percent? | Brightness | Dimmer level for the lamps
      called: brightness | light level
      ask: How bright should the lights be? | What brightness would you like?
      say: put the lights at <> percent | dim the lamps to <> | brightness should be <> percent
      bits: with lights at <> percent
    lock_doors:
      kind: boolean
      questions: Does the routine lock the doors? | Lock doors | Whether the smart locks are engaged
      called: door locking | locks
      ask: Should it lock the doors too? | Do you want the doors locked?
      "true": lock up as well | make sure the doors are bolted | it should secure the doors
      "false": leave the doors unlocked | don't touch the locks | I don't want it locking anyone out
  dialogues:
    - |
      U: Create a routine called <routine_name|Bedtime> that starts at <on_time|10:30 pm>, dims the <rooms+bedroom|bedroom> to <brightness|15>%, sets the heat to <temperature|64>, and <lock_doors=true|locks the doors>.
      A: Done! Bedtime will run every night at 10:30 pm. Would you like it to switch off at some point, say 6 am?
      U: Make it <off_time|6:30 am>.
    - |
      U: I'd like to set up a routine.
      A: Great. What would you like to call it? Popular names are "Good Morning" and "Movie Night".
      U: <routine_name|Deep Work>
      A: Which rooms should it apply to?
      U: Just <rooms+office|the room where I have my desk>.
      A: How bright should the lights be?
      U: <brightness|90>
      A: And the temperature?
      U: <temperature|21>
      A: What time should it start and stop?
      U: On at <on_time|8:30 am>, off at <off_time|12:30 pm>.
      A: Should it lock the doors too?
      U: <lock_doors=false|No, the cleaner needs to get in>.
      A: Deep Work is saved.
      U: Brilliant. Now I just have to actually work.
    - |
      U: <rooms+kitchen|kitchen>+<rooms+hallway|hall> <brightness|40>% <on_time|5pm>-<off_time|11pm>
      A: Temperature?
      U: <temperature=any|dont care>
    - |
      U: make a routine for the <rooms+nursery|baby's room> keep it at like sixty nine no <temperature|seventy> degrees and lights at <brightness|ten> percent
      A: When should it switch on?
      U: she goes down at seven so <on_time|six forty five pm>
    - |
      U: Would it save much if I set the heating to 17 overnight?
      A: Roughly 8% on your bill, compared with your current 20. Shall I create a routine at 17?
      U: Let me ask my partner first.
    - |
      U: Set up a routine for the <rooms+living room|lounge>, <rooms+kitchen|kitchen> and <rooms+hallway|hallway>.
      A: Sure. Sunset is around 6:10 pm, and you usually get home at 6:50 pm. Which should trigger it?
      U: The time I get home. >> on_time=6:50 pm
      A: Okay. I'd suggest 75 percent brightness and 22 degrees.
      U: The brightness is fine, but I'd like <temperature|20> degrees. >> brightness=75
      A: Got it. What should I call it?
      U: How about <routine_name|Home Again>?
      A: Home Again: living room, kitchen and hallway at 6:50 pm, 75 percent, 20 degrees.
      U: Take out the <rooms-kitchen|kitchen> and put in the <rooms+office|study>.
      A: Updated.
      U: Actually, your temperature suggestion was better. Use that. >> temperature=22
    - |
      U: I go in holiday and I want thiefs think I am home. Lights in <rooms+living room|sitting room> open at <on_time|7 pm> and close at <off_time|11:15 pm>.
      A: Good idea. Do you want the doors locked as well?
      U: <lock_doors=true|Of course>! Name is <routine_name|Fake Home>.
    - |
      A: I've noticed you turn on the kitchen lights at about 6:15 am on most days. Want me to make that a routine?
      U: Sure, why not. >> rooms+kitchen; on_time=6:15 am
      A: Should I include the bedroom?
      U: No way, my husband sleeps until 8.
    - |
      U: I want a routine named <routine_name|Cinema> with the lights at <brightness|20> percent.
      A: What time should it start?
      U: <on_time|8 pm>, and it should end at <off_time|10 pm>.
      A: Okay. Which rooms?
      U: The <rooms+living room|living room>. Hmm, films are long these days, so end it at <off_time|11 pm>.
      A: Changed. Would you like to set a temperature?
      U: Maybe <temperature|72>.
      A: That will override your eco schedule for the whole house.
      U: Oh, then <temperature=none|leave the thermostat out of it>.
      A: Removed.
      U: And <off_time=none|delete the stop time> too. I'll turn it off myself.
    - |
      U: Our dog is 13 and gets confused in the dark, poor thing, and he wanders between the <rooms+hallway|corridor> and the <rooms+kitchen|kitchen> all night, so I'd like a bit of light there, say <brightness|5> percent.
      A: Of course. What would you like to call it?
      U: <routine_name=any|You pick, I don't mind>.
    - |
      U: Lights <brightness|65>, heat <temperature|70>, <lock_doors=true|doors locked>.
      A: I have brightness 70 and temperature 65, with the doors locked. Correct?
      U: You've got the numbers the wrong way round. Heat is <temperature|70> and lights are <brightness|65>.
    - |
      U: Can you make a wake-up routine for the <rooms+bedroom|bedroom>?
      A: Yes. How bright should the lights be?
      U: It needs to start at <on_time|5:50 am>.
      A: Noted. And the brightness?
      U: Not 100, that's brutal.
      A: Would 35 percent be better?
      U: Let's try it. >> brightness=35
      A: Should it lock the doors?
      U: <lock_doors=false|No need>.
      A: Anything else?
      U: Call it <routine_name|Rise and Shine>.

- task: log_receipt
  about: Log an expense from a receipt
  open: I have an expense to log | can you record a receipt for me | I need to expense something
  slots:
    merchant:
      kind: company
      questions: Who was paid? | Merchant | Name of the business on the receipt
      called: merchant | vendor
      ask: Who was the merchant? | Which business is the receipt from?
      say: the receipt is from <> | I paid <> | the vendor was <>
      bits: from <>
    total:
      kind: money
      range: 8-900
      questions: What was the total amount? | Receipt total | The full amount paid
      called: total | amount
      ask: What was the total? | How much did it come to?
      say: the total was <> | it came to <> | I spent <> in all
      bits: for <>
    tip:
      kind: money
      range: 2-40
      questions: How much was the tip? | Gratuity | The part of the payment that was a tip
      called: tip | gratuity
      ask: How much did you tip? | Was there a tip?
      say: I tipped <> | the gratuity was <> | I left <> as a tip
      bits: including a <> tip
    spent_on:
      kind: past_date
      questions: On which day was the money spent? | Transaction date | Date printed on the receipt
      called: date | receipt date
      ask: When was this? | What date is on the receipt?
      say: I paid on <> | the receipt is dated <> | the purchase was on <>
      bits: dated <>
    category:
      kind: choice
      choices:
        meals: food | dining
        transport: taxi fares | getting around
        lodging: hotels | accommodation
        software: apps | subscriptions
        supplies: stationery | office materials
      questions: Which category does the expense belong to? | Expense category | Type of spending
      called: category | expense type
      ask: Which category should I use? | What kind of expense is it?
      say: file it under <> | the category is <> | it counts as <>
      bits: under <>
      hints:
        meals: it was lunch
        lodging: it was a room for the night
    memo:
      kind: text
      examples: client lunch | team offsite | site visit | onboarding kit | quarterly planning dinner | customer workshop | replacement charger | recruiting event
      questions: What is the memo? | Business purpose | Short description of why the money was spent
      called: memo | description | purpose
      ask: What was it for? | What should the memo say?
      say: the memo should say <> | put <> in the description | the business purpose was <>
    company_card:
      kind: boolean
      questions: Was it paid with the company card? | Corporate card used | Whether the company's card was charged
      called: company card | corporate card
      ask: Did you use the company card? | Was this on your corporate card?
      "true": it went on the company card | I used the corporate Amex | work's card paid for it
      "false": I paid out of pocket | it was on my personal card | I used my own cash
  dialogues:
    - |
      U: Log <total|$86.40> at <merchant|Trattoria Rosa> from <spent_on|last Thursday>. It was a <category=meals|dinner>, and that includes a <tip|$14> tip.
      A: Logged under meals. What should the memo say?
      U: <memo|Contract signing with Helix>
    - |
      U: I have an expense to log.
      A: Sure! Who was the merchant? For example, Uber or Staples.
      U: <merchant|Yellow Cab>.
      A: That sounds like transport. Shall I use that category?
      U: Yes. >> category=transport
      A: How much did it come to?
      U: The meter said $38, but with everything it was <total|$45>.
      A: How much did you tip?
      U: <tip|$7>
      A: Did you use the company card?
      U: <company_card=false|The reader was broken, so I paid with my own cash>.
      A: And when was this?
      U: <spent_on|Yesterday>. I need it reimbursed by Friday, if possible.
    - |
      U: <merchant|figma> <total|15 usd> <category=software|software> <company_card=true|corp card>
      A: Date?
      U: <spent_on|nov 1>
    - |
      A: I scanned your receipt. It looks like Harbor Inn, March 3, for $412.00. Is that correct?
      U: The name and date are right, but the total is <total|$472.00>. The print is a bit faded. >> merchant=Harbor Inn; spent_on=March 3
      A: Thanks. Which category?
      U: <category=lodging|It was two nights' stay>.
    - |
      U: uh expense <total|twenty three dollars> from <merchant|office depot> it was <category=supplies|pens and printer paper> on monday or no <spent_on|tuesday>
      A: Got it. Was this on your corporate card?
      U: <company_card=true|yep>
    - |
      U: What's the limit for meals? Would $120 for two people get flagged?
      A: The limit is $75 per person, so that would be fine.
      U: Good to know. I'll send the receipt once we've been.
    - |
      U: I need to expense something from <merchant|Bluebird Coffee>.
      A: I see two card charges from them: $12.50 on April 6 and $58.20 on April 9. Which one?
      U: The larger one. >> total=$58.20; spent_on=April 9
      A: What was it for?
      U: Put "<memo|breakfast for the interview panel>".
      A: I'll file it under meals, okay?
      U: Fine. >> category=meals
      A: Was there a tip?
      U: I think I left <tip|$5>.
      A: The charge doesn't show a tip.
      U: Then <tip=none|take the tip off>. I must be thinking of the other visit.
      A: Done. It's gone to Monica for approval.
      U: Cheers.
    - |
      U: Hello, I have payed <total|64 euro> to <merchant|Deutsche Bahn> for <category=transport|train ticket>. <company_card=false|Was my private card>.
      A: Thank you. What date is on the receipt?
      U: Travel is 20 June but I buyed on <spent_on|2 June>.
    - |
      U: Add a receipt from <merchant|Best Buy> for <total|$129>, memo "<memo|webcam for remote demos>".
      A: Which category should I use? Supplies or software could both fit.
      U: <category=any|Whichever one finance prefers, it's all the same to me>.
    - |
      U: The total was <total|£54> and the tip was <tip|£6>.
      A: Thanks. Which business is the receipt from?
      U: <merchant|Dishoom>, on <spent_on|the 11th>.
      A: Was this on your corporate card?
      U: <company_card=true|Yes>.
      A: I can't find a matching charge on it.
      U: Oh, you're right, <company_card=false|I used my own Visa>. And the tip was <tip|£8>, not £6.
      A: Should the total change too?
      U: No, the total is right.
      A: What should the memo say?
      U: <memo|Lunch with new starters>. File it as <category=meals|food>.
    - |
      U: I found this crumpled in my coat, it's from <merchant|Parkway Garage>, ticket number 5521, and I'm fairly sure it's <total|$32>, though Steve paid $40 at the same place, go figure.
      A: I have $32 at Parkway Garage. What was it for?
      U: <memo|Court hearing>. Actually, <total=none|don't put an amount yet>. I want to check my statement.
    - |
      U: Please record <total|$240> to <merchant|Zoom>. It isn't supplies, whatever the system guesses.
      A: Understood. Is it software?
      U: That's right. >> category=software
      A: Last year's memo was annual webinar license. Reuse it?
      U: Yes, same as last year. >> memo=annual webinar license
      A: And the date?
      U: <company_card=true|It was charged to the team's card>.
      A: Noted. What date is on the receipt?
      U: <spent_on|January 17>.
