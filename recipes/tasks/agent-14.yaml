- task: hold_mail_and_parcels
  about: Hold deliveries while the customer is away
  open: I need my mail held | can you pause my deliveries | please stop my post while I'm away
  slots:
    address:
      kind: address
      questions: For which address are deliveries held? | Home address | The address that the hold applies to
      called: address | home address
      ask: Which address is it for? | What's your address?
      say: I live at <> | the hold is for <> | my address is <>
      bits: for <>
    names:
      kind: person
      multiple: true
      questions: Whose mail is held? | Names covered | Residents included in the hold
      called: names | residents
      ask: Whose mail should we hold? | Which names does it cover?
      say: hold anything for <> | include <> | it should cover <>
    hold_from:
      kind: date
      questions: When does the hold begin? | Hold start | First day without deliveries
      called: start date | first day
      ask: When should the hold begin? | From which day?
      say: stop deliveries on <> | begin the hold on <> | I leave on <>
      bits: from <>
    resume_on:
      kind: date
      questions: When do deliveries resume? | Resume date | First day on which mail is delivered again
      called: resume date | restart date
      ask: When should deliveries resume? | Which day should we start again?
      say: resume on <> | start delivering again on <> | restart it on <>
    release:
      kind: choice
      choices:
        delivery: doorstep drop | carrier drop-off
        pickup: collection | counter collection
      questions: How is the held mail handed over? | Release method | Whether the pile is delivered or collected
      called: handover | release method
      ask: Delivery or pickup afterwards? | How would you like to get the held mail?
      say: I'd prefer <> afterwards | put me down for <> | <> suits me best
      hints:
        pickup: I'll come and fetch it all
        delivery: bring the whole pile to my door
    include_parcels:
      kind: boolean
      questions: Are parcels held too? | Include parcels | Whether the hold covers packages as well as letters
      called: parcel hold | parcels
      ask: Should we hold parcels too? | Does that include packages?
      "true": hold the parcels too | packages as well | I don't want boxes piling up either
      "false": letters only | parcels can still come | don't hold the packages
    note:
      kind: text
      examples: mailbox is broken | call before restarting | medication may arrive | house is being painted | gate will be locked | expecting a passport | tenant is staying | may return early
      questions: What note goes to the carrier? | Carrier note | Additional information in free text
      called: note | carrier note
      ask: Any note for your carrier? | Is there anything we should know?
      say: add the note <> | tell the carrier <> | for the note write <>
  dialogues:
    - |
      U: Please hold mail for <names+|Ruth Baker> and <names+|Alan Baker> at <address|27 Spruce Court> from <hold_from|June 6>, and resume on <resume_on|June 22>.
      A: Done. Should we hold parcels too?
      U: <include_parcels=true|Yes, or they'll sit on the porch for weeks>.
    - |
      U: I'm going away and need my post stopped.
      A: Of course. What's your address? For example, 10 High Street.
      U: <address|4 Tanners Yard>.
      A: We have Imran Malik and Sadia Malik registered there. Both?
      U: Only Imran. Sadia is staying home. >> names+Imran Malik
      A: From which day?
      U: <hold_from|Monday>.
      A: And when should deliveries resume?
      U: I land late on the 15th, so <resume_on|the 16th>.
      A: We can bring everything to you that day, or you can collect it from the depot.
      U: The first option. >> release=delivery
    - |
      U: hold <address|88 pine st> <hold_from|aug 2>, restart <resume_on|aug 12>, <include_parcels=false|letters only>
      A: Delivery or pickup afterwards?
      U: <release=any|either>
    - |
      U: hi it's for <names+|gloria diaz> stop it from <hold_from|friday> and <release=pickup|i'll swing by and get it all after>
      A: Okay. Any note for your carrier?
      U: um <note|the dog will be at the kennel>
    - |
      U: What's the longest you can hold mail for?
      A: Up to 30 days. Beyond that, you'd need forwarding.
      U: Hmm, we're gone for 45. I'll look into forwarding.
    - |
      U: Can you pause deliveries to <address|512 Grant Avenue>?
      A: Yes. When should the hold begin?
      U: Start them again on <resume_on|October 11>.
      A: Noted. And when should they stop?
      U: <hold_from|September 28>.
      A: October 11 is a holiday, so we'd resume on October 12. Is that okay?
      U: That's fine. >> resume_on=October 12
      A: Whose mail should we hold?
      U: <names+|Eric Lund> and <names+|Maja Lund>.
      A: All set.
      U: Maja isn't coming after all, so take her off. >> names-Maja Lund
    - |
      U: I go in hospital from <hold_from|3 March>, name is <names+|Petru Ionescu>. <include_parcels=false|Packets can come, neighbor takes them>.
      A: Understood. When should deliveries resume?
      U: <resume_on|17 March>, if God wants.
    - |
      A: Your last hold was for 6 Weir Lane, with pickup afterwards. Same again?
      U: Same address, but <release=delivery|bring it round> this time. I've sold the car. >> address=6 Weir Lane
    - |
      U: I need a hold from <hold_from|Wednesday>.
      A: Is there anything we should know?
      U: <note|House will be empty>
      A: Notes are visible to all depot staff.
      U: In that case, <note=none|delete it>.
      A: Deleted. Does the hold include packages?
      U: <include_parcels=false|No>.
      A: You have one due on Thursday.
      U: Oh, I'd forgotten. <include_parcels=true|Hold those too>, then.
      A: Will do. How would you like to get the held mail?
      U: <release=pickup|I'll collect it>.
    - |
      U: Last summer we came back to 3 weeks of soggy catalogues hanging out of the box at <address|19 Birchwood Drive>, practically an advert for burglars, so stop it all from <hold_from|the 8th>.
      A: Very sensible. Which day should we start again?
      U: We haven't booked the return yet.
    - |
      U: Hold from <hold_from|May 3> and resume on <resume_on|May 10>.
      A: Done. Anything else?
      U: Sorry, we leave on <hold_from|May 4>. The other date stands.
    - |
      U: Please stop the mail for <names+|Joan Pike>.
      A: Which address is it for?
      U: <address|7 Chapel Row>, not her old place on Mill Street.
      A: From which day?
      U: <hold_from|Tomorrow>.
      A: When should deliveries resume?
      U: <resume_on|January 9>.
      A: Confirmed.
      U: She may stay on longer, so <resume_on=none|remove the restart date>.

- task: doorbell_camera_alert_rule
  about: Create an alert rule for home cameras
  open: I want to change my camera alerts | can you set up a camera rule | let me know when the cameras see something
  slots:
    cameras:
      kind: text
      multiple: true
      examples: driveway | backyard | front porch | garage | side gate | patio | basement | shed
      questions: Which cameras does the rule use? | Cameras | The devices being watched
      called: cameras | camera list
      ask: Which cameras? | Which cameras should it apply to?
      say: use the <> camera | watch the <> | include the <> cam
      bits: on the <> camera
    detect:
      kind: choice
      multiple: true
      choices:
        people: humans | visitors
        vehicles: cars | vans
        animals: wildlife | pets
        packages: parcels | deliveries
      questions: What triggers an alert? | Detection types | Kinds of object to report
      called: triggers | detection types
      ask: What should trigger an alert? | What should I look out for?
      say: alert me about <> | look out for <> | detect <>
      bits: for <>
    active_from:
      kind: time
      questions: From what time is the rule active? | Active from | Time at which alerts begin
      called: start time | start
      ask: From what time? | When should it switch on?
      say: start watching at <> | arm it at <> | it should be active from <>
      bits: from <>
    active_until:
      kind: time
      questions: Until what time is the rule active? | Active until | Time at which alerts stop
      called: end time | end
      ask: Until what time? | When should it switch off?
      say: stop watching at <> | disarm it at <> | keep it on until <>
      bits: until <>
    sensitivity:
      kind: choice
      choices:
        low: minimum | least twitchy
        medium: moderate | middle
        high: maximum | keenest
      questions: How sensitive is the detection? | Sensitivity | How easily an alert is triggered
      called: sensitivity | sensitivity level
      ask: How sensitive should it be? | Low, medium or high sensitivity?
      say: use <> sensitivity | put it on the <> setting | set the sensitivity to <>
      hints:
        high: I don't want it to miss the slightest movement
    clip_seconds:
      kind: integer
      range: 10-120
      questions: How many seconds are recorded? | Clip length in seconds | Duration of each saved video
      called: clip length | recording length
      ask: How many seconds should I record? | How long should the clips be?
      say: record <> seconds | save <> second clips | clips should last <> seconds
    floodlight:
      kind: boolean
      questions: Does the floodlight come on? | Turn on floodlight | Whether a detection lights up the area
      called: floodlight | light
      ask: Should the floodlight come on too? | Do you want it to turn on the light?
      "true": turn on the floodlight too | light the place up | put the spotlight on them
      "false": keep the floodlight off | no lights | don't light anything up
  dialogues:
    - |
      U: Alert me about <detect+people|people> on the <cameras+|driveway> and <cameras+|side gate> cameras from <active_from|11 pm> to <active_until|6 am>, and <floodlight=true|switch on the floodlight>.
      A: Done. Clips are 20 seconds by default. Is that okay?
      U: Make them <clip_seconds|45>.
    - |
      U: Something keeps digging up my lawn.
      A: Let's catch it. I can detect people, vehicles, animals or packages.
      U: I doubt it's a person. <detect+animals|Probably a badger or a fox>.
      A: You have a porch camera and a garden camera. Which one?
      U: The second. >> cameras+garden
      A: From what time?
      U: From <active_from|9 pm> until <active_until|5 am>.
      A: Small animals need high sensitivity. Shall I use that?
      U: Yes. >> sensitivity=high
      A: Should the floodlight come on too?
      U: <floodlight=false|That would scare it off before I get a look>.
    - |
      U: <cameras+|porch> cam <detect+packages|pkgs> <active_from|9am>-<active_until|6pm>
      A: How sensitive should it be?
      U: <sensitivity=any|w/e>
    - |
      U: tell me when <detect+vehicles|a car pulls up> on the <cameras+|front> camera after <active_from|ten pm> my son has a curfew
      A: Okay. Until what time?
      U: till like <active_until|two am>
    - |
      U: Would high sensitivity drain the battery faster?
      A: Yes, it would last about 3 weeks instead of 8.
      U: Good to know. I won't change anything yet.
    - |
      U: Set up the <cameras+|garage> camera for <detect+people|people> and <detect+vehicles|cars>.
      A: When should it switch on?
      U: Record <clip_seconds|30> seconds each time.
      A: Will do. And when should it switch on?
      U: <active_from|7 pm>.
      A: That camera faces the road, so expect about 200 vehicle alerts a night.
      U: Yikes, <detect-vehicles|no cars>, then.
      A: Removed. Low, medium or high sensitivity?
      U: <sensitivity=medium|Somewhere in the middle>.
      A: Saved.
      U: Add the <cameras+|shed> camera as well.
    - |
      U: Camera of <cameras+|balcony> rings for every leaf. Please <sensitivity=low|make it less nervous, the minimum>, and only for <detect+people|humans>.
      A: Done. How long should the clips be?
      U: <clip_seconds|15> seconds is enough.
    - |
      A: You're usually out from 8:15 am to 5:45 pm. Shall I watch the hallway camera during those hours?
      U: Yes, good idea. >> active_from=8:15 am; active_until=5:45 pm; cameras+hallway
      A: Should it detect animals?
      U: No, the cat would set it off all day.
    - |
      U: I want alerts from the <cameras+|back door>.
      A: What should I look out for?
      U: <detect+people|Anyone walking up>.
      A: Do you want it to turn on the light?
      U: <floodlight=true|Yes>.
      A: From what time?
      U: <active_from|Midnight>.
      A: It's set.
      U: My neighbor says that light shines into her bedroom. <floodlight=false|Leave it off>.
      A: Okay.
      U: And I meant the <cameras+|back gate>, not the <cameras-back door|back door>.
    - |
      U: We've had 4 parcels go missing since November, and number 12 lost a bike, so I want the <cameras+|doorbell> watching for <detect+packages|deliveries> and <detect+people|people>, <sensitivity=high|as sensitive as it goes>.
      A: That's in place. I hope it helps.
      U: So do I.
    - |
      U: Arm it at <active_from|10 pm> and disarm at <active_until|7 am>.
      A: So it's active from 7 am to 10 pm?
      U: No, overnight: <active_from|10 pm> to <active_until|7 am>.
    - |
      U: Make a rule for the <cameras+|patio>.
      A: How many seconds should I record?
      U: <clip_seconds|120>
      A: That will fill your storage in 4 days. Would 40 seconds do?
      U: I guess so. >> clip_seconds=40
      A: Until what time should it run?
      U: <active_until|8 am>.
      A: Anything else?
      U: I've just upgraded the storage, so use my original clip length. >> clip_seconds=120

- task: learning_budget_request
  about: Claim from a learning and development budget
  open: I'd like to use my learning budget | can I get a course paid for | I want to request training funds
  slots:
    course:
      kind: text
      examples: Advanced SQL | Negotiation Skills | Intro to Machine Learning | Business German | First Aid at Work | Agile Foundations | Public Speaking | Financial Modelling
      questions: Which course is it? | Course title | Name of the training
      called: course | course title
      ask: Which course is it? | What's the training called?
      say: the course is <> | I want to take <> | it's called <>
      bits: for <>
    provider:
      kind: company
      questions: Who runs the course? | Training provider | The organization that is paid
      called: provider | training company
      ask: Who's the provider? | Who runs it?
      say: it's run by <> | the provider is <> | <> teaches it
      bits: with <>
    course_fee:
      kind: money
      range: 80-3000
      questions: How much is the course fee? | Tuition | Price of the course itself
      called: course fee | tuition
      ask: How much is the course? | What's the tuition?
      say: the course costs <> | tuition is <> | the course fee is <>
    exam_fee:
      kind: money
      range: 40-500
      questions: How much is the exam fee? | Certification fee | Price of the test at the end
      called: exam fee | certification cost
      ask: How much is the exam? | Is there an exam fee?
      say: the exam costs <> | certification is another <> | there's a <> exam fee
    starts:
      kind: date
      questions: When does the course start? | Course start date | Day of the first session
      called: start date | first session
      ask: When does it start? | What's the start date?
      say: it starts on <> | the first session is on <> | classes begin on <>
      bits: starting <>
    mode:
      kind: choice
      choices:
        self-paced: on-demand | pre-recorded
        live online: virtual classroom | webinar-style
        classroom: in-person | face-to-face
      questions: How is the course taught? | Delivery mode | Self-paced, live online or in a classroom
      called: format | delivery mode
      ask: How is it taught? | Is it self-paced, live online or in a classroom?
      say: it's a <> course | I'm doing the <> version | the format is <>
      hints:
        self-paced: I just watch the videos whenever I like
    work_hours:
      kind: boolean
      questions: Does it take place in working hours? | During work time | Whether time off from work is needed
      called: study time | work-hours flag
      ask: Is it during working hours? | Will you need time off work for it?
      "true": it's during the workday | I'll need study time off | it clashes with office hours
      "false": I'll do it in my own time | it's evenings and weekends | it won't touch my working hours
  dialogues:
    - |
      U: I'd like to take <course|Cloud Architecture> with <provider|Northgate Training>, starting <starts|March 8>. It's <course_fee|$1,200>, plus <exam_fee|$300> for the exam.
      A: That's $1,500 of your $2,000 budget. Is it during working hours?
      U: <work_hours=false|No, it's on Tuesday evenings>.
    - |
      U: Can I get a course paid for?
      A: Yes, you have £900 left this year. Which course is it?
      U: <course|Managing People>.
      A: Two approved providers offer it: Ashridge, in a classroom for £850, and Learnly, self-paced for £240.
      U: I never finish the self-paced ones, so the first. >> provider=Ashridge; mode=classroom; course_fee=£850
      A: They have intakes on April 12 and June 7.
      U: The later one. >> starts=June 7
      A: Will you need time off work for it?
      U: <work_hours=true|Yes, it's two full weekdays>.
      A: I've sent it to your manager.
      U: Thank you!
    - |
      U: <course|rust basics> on <provider|udemy> <course_fee|$89> <mode=self-paced|on demand>
      A: When does it start?
      U: <starts=any|any time, doesnt matter>
    - |
      U: i wanna do <course|project management essentials> it's <mode=live online|a live class over zoom> and the test is <exam_fee|four hundred dollars>
      A: Okay. How much is the course itself?
      U: that's <course_fee|six hundred and fifty dollars>
    - |
      U: Would a pottery class count as professional development?
      A: Probably not, unless it relates to your role.
      U: Worth a try.
    - |
      U: I want to request funds for <course|Data Visualization>.
      A: Who runs it?
      U: It starts on <starts|October 4>.
      A: Thanks. And the provider?
      U: <provider|Brightpath>.
      A: What's the tuition, and is there an exam fee?
      U: <course_fee|€700> and <exam_fee|€120>.
      A: That's €20 over your budget.
      U: The exam is optional, so <exam_fee=none|leave it out>.
      A: Done. The total is €700.
      U: They've just emailed a discount. It's <course_fee|€630> now.
    - |
      U: For speak better with clients I want course <course|Business English> in <provider|Berlitz>, <mode=classroom|sitting in real class with teacher>.
      A: Good choice. Is it during working hours?
      U: <work_hours=false|No, only Saturdays>.
    - |
      A: Your development plan mentions Security Fundamentals, from Redwall. Is that the one?
      U: That course, yes, but from <provider|Cyberdyne Academy>. They're cheaper. >> course=Security Fundamentals
    - |
      U: The course is <course_fee|$150> and the exam is <exam_fee|$450>.
      A: Thanks. The exam costs more than the course?
      U: Yes, odd but true.
      A: What's it called?
      U: <course|Actuarial Prep>.
      A: How is it taught?
      U: <mode=any|They offer all three, and I don't mind which>.
      A: When does it start?
      U: January 10, no, sorry, that's the deadline to enrol. It starts on <starts|January 24>.
    - |
      U: Everyone on my team did <course|Advanced Excel> in 2022 while I was on leave, and I've been bluffing ever since, so I'd like to go on <starts|the 19th>, and <work_hours=true|it does eat the whole working day>.
      A: Your secret's safe. Who's the provider?
      U: I'll have to ask Marion.
    - |
      U: Tuition is <course_fee|$980>, for <course|UX Research>.
      A: I have $890 for UX Research. Correct?
      U: No, <course_fee|$980>.
    - |
      U: I'd like to do <course|Leadership Basics>.
      A: Is it self-paced, live online or in a classroom?
      U: Not in a classroom.
      A: Live online, then?
      U: Yes. >> mode=live online
      A: When does it start?
      U: <starts|Next Monday>.
      A: Approval takes 10 days, so that's too soon.
      U: Okay, <starts=none|drop the date>. I'll find a later intake.

- task: plan_day_out
  about: Plan a day out
  open: plan a day out for me | I want to go somewhere for the day | can you suggest a day trip
  slots:
    home:
      kind: city
      questions: From which city does the day trip start? | Starting city | Where the user is based
      called: starting point | home city
      ask: Where are you starting from? | Where are you based?
      say: we're based in <> | I'm starting from <> | we live in <>
      bits: from <>
    place:
      kind: text
      examples: Muir Woods | Whitby | Lake Geneva | Sintra | Blue Mountains | Hudson Valley | Windsor Castle | Cape May
      questions: Where does the day trip go? | Destination | The place chosen for the outing
      called: destination | place
      ask: Do you have somewhere in mind? | Where would you like to go?
      say: let's go to <> | we'd like to visit <> | the destination is <>
      bits: to <>
    date:
      kind: date
      questions: On which day is the outing? | Date | Day of the trip
      called: day | date
      ask: Which day? | When are you going?
      say: we're going on <> | it's for <> | we're free on <>
      bits: on <>
    set_off:
      kind: time
      questions: At what time do they set off? | Departure time | When the user leaves home
      called: departure time | start time
      ask: What time do you want to set off? | When can you leave?
      say: we'll set off at <> | we can leave at <> | let's head out at <>
    home_by:
      kind: time
      questions: By what time must they be home? | Return deadline | Latest time to get back
      called: return time | time home
      ask: When do you need to be home? | By what time should you be back?
      say: we need to be home by <> | get us back by <> | we must return by <>
      bits: back by <>
    transport:
      kind: choice
      choices:
        car: road | motor
        train: rail | railway
        bus: coach
        bike: bicycle | pedal power
      questions: How do they travel? | Mode of transport | Way of getting there
      called: transport | way of traveling
      ask: How will you get there? | Car, train, bus or bike?
      say: we'll go by <> | I'd like to travel by <> | plan it by <>
      bits: by <>
      hints:
        car: I'll be driving
    dog:
      kind: boolean
      questions: Is a dog coming? | Dog-friendly | Whether the plan must allow dogs
      called: dog | dog-friendly filter
      ask: Are you bringing a dog? | Does it need to be dog-friendly?
      "true": the dog's coming | it has to be dog-friendly | we're bringing our spaniel
      "false": no dog | the dog is staying home | we don't have pets
  dialogues:
    - |
      U: Plan a day in <place|Bath> from <home|Cardiff> on <date|Saturday>, by <transport=train|train>, leaving at <set_off|8:30 am> and home by <home_by|7 pm>.
      A: Lovely. The 8:52 gets you there by 10. Does it need to be dog-friendly?
      U: <dog=false|No, she's spending the day with my mum>.
    - |
      U: I want to go somewhere for the day.
      A: Fun! Where are you based?
      U: <home|Portland>.
      A: Three ideas: Cannon Beach is 90 minutes away, Multnomah Falls is 35 minutes, and Mount Hood is 75.
      U: The closest one. >> place=Multnomah Falls
      A: How will you get there?
      U: <transport=car|I'll drive>.
      A: Parking fills by 9, so I'd set off at 7:45 am.
      U: That's a bit early. <set_off|8:15 am>.
      A: Are you bringing a dog?
      U: <dog=true|Two, in fact>.
      A: They're welcome on a leash.
      U: Great, thanks.
    - |
      U: day trip from <home|munich> <date|sun> <transport=train|rail> back by <home_by|9pm>
      A: Do you have somewhere in mind?
      U: <place=any|no surprise me>
    - |
      U: we're thinking <place|brighton> <date|tomorrow> and <dog=true|we can't leave the puppy so he's coming>
      A: Sure. When do you need to be home?
      U: the babysitter leaves at six so <home_by|five thirty pm>
    - |
      U: Is Niagara doable in a day from New York?
      A: Not really. It's about 7 hours each way.
      U: I didn't think so.
    - |
      U: We'd like to <transport=bike|cycle> somewhere from <home|Amsterdam>.
      A: How about Haarlem, at 20 km, or Volendam, at 23 km?
      U: Haarlem. >> place=Haarlem
      A: Which day?
      U: We can leave at <set_off|10 am>.
      A: Okay. And the day?
      U: <date|Thursday>.
      A: There'll be a strong headwind on Thursday.
      U: Then we'll take the <transport=train|train>.
      A: Done.
      U: My partner calls me a coward. Back to the first plan. >> transport=bike
    - |
      U: I am student in <home|Lyon> and I have no car. I like to see <place|Annecy> with <transport=bus|the autobus>, is more cheap.
      A: Good choice. What time do you want to set off?
      U: <set_off=any|Any hour is okay>.
    - |
      A: You saved an article about Point Reyes, and you're free on May 16. Shall I plan it?
      U: That place, yes, but on <date|May 17>. >> place=Point Reyes
    - |
      U: Plan a trip to <place|Toledo>.
      A: Where are you starting from?
      U: <home|Madrid>.
      A: When can you leave, and when must you be back?
      U: <set_off|9 am> and <home_by|6 pm>.
      A: You'd miss the sunset from the viewpoint, which is at 7:40.
      U: Oh, then home by <home_by|10 pm>.
      A: Updated. Which day?
      U: <date|Friday>. Hmm, my friend has already been. <place=none|Forget Toledo>, and I'll ask her where she'd like to go.
    - |
      U: We've been stuck indoors for 3 weekends with chickenpox, and if I see one more jigsaw I'll scream, so get us out of <home|Sheffield> on <date|Sunday>, and not by bus.
      A: How about driving to Chatsworth?
      U: Yes, perfect. >> transport=car; place=Chatsworth
    - |
      U: Leave at <set_off|7 am>, home by <home_by|4 pm>.
      A: Noted. Anything else?
      U: Make the return <home_by|5 pm>.
    - |
      U: Can you suggest a day out from <home|Boston>?
      A: Salem is popular. Would that suit you?
      U: We went last year.
      A: How about Rockport?
      U: Ooh, yes. >> place=Rockport
      A: Car, train, bus or bike?
      U: <transport=any|Whichever, we're easy>.
      A: Does it need to be dog-friendly?
      U: <dog=true|Yes>.
