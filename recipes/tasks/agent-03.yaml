- task: reserve_restaurant_table
  about: Reserve a table at a restaurant
  open: I'd like to make a dinner reservation | can you get us a table | please book a restaurant for me
  slots:
    restaurant:
      kind: text
      examples: Chez Marcel | Golden Lotus | Nopa | Casa Verde | Ember and Oak | Sushi Kanda | Little Athens | Bombay Canteen | Salt House
      questions: At which restaurant is the table? | Restaurant name | The venue to book
      called: restaurant | place
      ask: Which restaurant did you have in mind? | Where would you like to eat?
      say: we'd like to eat at <> | book us into <> | try <> for a table
      bits: at <>
    date:
      kind: date
      questions: For which day is the reservation? | Reservation date | Day of the meal
      called: date | day
      ask: For which day? | What date would you like?
      say: we're going on <> | make it for <> | we need the table on <>
      bits: for <> | on <>
    time:
      kind: time
      questions: For what time is the reservation? | Seating time | When the party arrives
      called: time | reservation time
      ask: What time would you like? | When should I book it for?
      say: we'll arrive at <> | we'd like to sit down at <> | get us in at <>
      bits: at <>
    adults:
      kind: integer
      range: 1-12
      questions: How many adults are dining? | Adults | Number of grown-up guests
      called: number of adults | adult count
      ask: How many adults? | How many adults will be dining?
      say: there will be <> adults | we're <> grown-ups | count <> adults
      bits: for <> adults
    children:
      kind: integer
      range: 1-6
      questions: How many children are dining? | Children | Number of guests under twelve
      called: number of children | kid count
      ask: How many children? | How many kids are coming?
      say: we're bringing <> kids | there will be <> children | add <> little ones
      bits: with <> kids
    seating:
      kind: choice
      choices:
        dining room: main room | indoor area
        patio: terrace | outdoor area
        bar: counter
        private room: separate room | closed-off room
      questions: Where does the party want to sit? | Seating area | Preferred part of the restaurant
      called: seating | seating area
      ask: Where would you like to sit? | Any seating preference?
      say: we'd like the <> | ask for seats at the <> | the <> would be best
      hints:
        patio: we want to eat in the open air
    dietary:
      kind: choice
      multiple: true
      choices:
        vegetarian: meat-free | veggie
        vegan: fully plant-based
        gluten-free: coeliac | wheat-free
        nut allergy: nut-free | no-peanut
        halal: halal-certified
      questions: Which dietary needs should the kitchen know about? | Dietary requirements | Allergies and diets in the party
      called: dietary needs | dietary notes
      ask: Any dietary requirements? | Does anyone have allergies or a special diet?
      say: one guest needs <> options | flag a <> meal | we need a <> menu
    occasion:
      kind: text
      examples: anniversary | birthday | graduation | business dinner | first date | retirement | engagement | promotion
      questions: What is the occasion? | Occasion | What the guests are celebrating
      called: occasion | celebration
      ask: Is it a special occasion? | Are you celebrating anything?
      say: the occasion is our <> | it's for a <> | mention the <> to them
      bits: for a <>
  dialogues:
    - |
      U: Could you book <restaurant|La Palma> for <adults|four> adults and <children|two> children on <date|Saturday> at <time|6 pm>? We'd love to sit <seating=patio|outside>.
      A: They have nothing at 6 pm, but there are patio tables at 5:15 pm and 7:45 pm.
      U: The earlier one, because of the kids. >> time=5:15 pm
    - |
      U: I need somewhere nice for our <occasion|anniversary>.
      A: Congratulations! Three ideas: Maison Claire (French, $$$), Kaito (omakase, $$$$), or Fig Tree (Mediterranean, $$, with a garden).
      U: Is Kaito any good for someone who doesn't eat fish?
      A: Not really. The other two have more choice.
      U: Let's do the French one. >> restaurant=Maison Claire
      A: For which day?
      U: Our actual date is the 12th, but we'll go on <date|the 14th>.
      A: What time, and for how many?
      U: <time|8 pm>, just the <adults|two> of us.
      A: Any dietary requirements?
      U: <dietary+vegetarian|She doesn't eat meat either>, and I'm <dietary+gluten-free|coeliac>.
      A: All booked. Enjoy your evening!
      U: We will, thank you.
    - |
      U: <restaurant|nandos> <date|tonight> <time|7.30pm> <adults|3> adults
      A: Any seating preference?
      U: <seating=any|nah wherever>
    - |
      U: can you get a table at <restaurant|red lantern> for um <adults|five> adults and tell them <dietary+nut allergy|my nephew can't have peanuts>
      A: Will do. How many children?
      U: just him so <children|one> he's eight
    - |
      U: Does Olive Branch have a private room? And are they open on Mondays?
      A: Yes to both. The room seats 14, with a $500 minimum spend. Shall I book it?
      U: No, I'm only gathering options for my boss.
    - |
      U: Book <restaurant|Smoke Yard> for <date|Friday>, please.
      A: Sure. What time would you like?
      U: There will be <adults|six> adults.
      A: Six adults, noted. And the time?
      U: <time|7 pm>.
      A: At 7 pm they only have the bar. The dining room opens up at 8:30 pm.
      U: We'll wait for the dining room. >> time=8:30 pm; seating=dining room
      A: Is it a special occasion, like a birthday?
      U: It's a <occasion|going-away party>.
      A: To confirm: Smoke Yard, Friday, 8:30 pm, six adults, dining room.
      U: My friends say that's too late. Go back to the first time, and we'll take the <seating=bar|bar>. >> time=7 pm
      A: Changed.
      U: Oh, and we're <adults|seven> now.
    - |
      U: Good evening, we are <adults|2> big and <children|3> small persons. Food must be <dietary+halal|halal>. <restaurant=any|Restaurant is not important, you choose>.
      A: Certainly. For which day?
      U: <date|Sunday>, at <time|1 pm>.
    - |
      A: Your theatre tickets are for May 21 at 8 pm. Would you like dinner beforehand? Bistro Nord is next door.
      U: Yes, book that place for that day, at <time|5:45 pm>. >> restaurant=Bistro Nord; date=May 21
    - |
      U: Table at <restaurant|Terra> for <adults|8> adults and <children|2> kids. One guest is <dietary+vegan|vegan>.
      A: Got it. Are you celebrating anything?
      U: My mother's <occasion|70th birthday>.
      A: How lovely. They usually sing and bring out a candle.
      U: She would hate that. <occasion=none|Don't mention the occasion at all>.
      A: Removed. Would you like the private room?
      U: Yes, that would be perfect. >> seating=private room
      A: And the date?
      U: <date|September 5>. By the way, my cousin is <dietary+vegetarian|vegetarian>, <dietary-vegan|not vegan>.
      A: Corrected.
      U: And it's <children|3> kids. The adults are unchanged.
    - |
      U: We went to Luigi's last week and waited 50 minutes for bread, so anywhere but there, and my sister keeps going on about <restaurant|Pearl Diner>, so let's try that, <date|tomorrow>, <time=any|any time they have>.
      A: I'll check. Do you want the patio?
      U: Not in this weather.
    - |
      U: Reserve <restaurant|Hana> on <date|Thursday>, at the <seating=bar|counter>.
      A: Hana is closed on Thursday. Their sister restaurant, Mori, is open, or Hana has seats on Friday.
      U: I'd rather keep the restaurant and change the day. >> date=Friday
    - |
      U: I'd like a table for <adults|3> adults at <time|12:30 pm>.
      A: Where would you like to eat?
      U: <restaurant|Greenhouse Cafe>.
      A: Your profile lists a gluten-free diet. Should I pass that on?
      U: Yes, please. >> dietary+gluten-free
      A: Will do. For which day?
      U: <date|Wednesday>.
      A: They have 12:30 pm on Wednesday. Confirm?
      U: Hold on, a meeting just landed on top of it. <time=none|Clear the time>, and I'll get back to you.

- task: file_support_ticket
  about: Open a support ticket for a software product
  open: I need to open a ticket | can you raise this with support | I want to report a problem with my account
  slots:
    summary:
      kind: text
      examples: export button does nothing | charged twice this month | dashboard loads blank | invites never arrive | sync stuck on pending | search returns old results | cannot upload images | totals are wrong in reports
      questions: What is the ticket's title? | One-line summary | Short description of the problem
      called: summary | title
      ask: How would you sum up the problem? | What should the ticket's title be?
      say: title it <> | the summary should be <> | the problem is <>
    priority:
      kind: choice
      choices:
        low: minor | lowest
        normal: medium | standard
        high: important | elevated
        urgent: critical | top
      questions: What priority does the ticket have? | Priority | How quickly the issue needs attention
      called: priority | severity
      ask: What priority should I give it? | How urgent is this?
      say: make it <> priority | mark it as <> | the severity is <>
      bits: with <> priority
      hints:
        low: there's no hurry at all
        urgent: our whole business is at a standstill
    platforms:
      kind: choice
      multiple: true
      choices:
        web: browser | website
        ios: iPhone | iPad
        android: Pixel | Samsung Galaxy
        desktop: Windows | Mac
      questions: On which platforms does it happen? | Affected platforms | The apps in which the problem is seen
      called: platforms | affected apps
      ask: Where are you seeing this? | Which platforms are affected?
      say: it happens in the <> version | the <> app is affected | I see it in the <> client
      bits: in the <> app
    account_id:
      kind: code
      questions: What is the account ID? | Account identifier | ID of the customer's workspace
      called: account ID | workspace ID
      ask: What's your account ID? | Could you give me the workspace ID?
      say: our account ID is <> | the workspace is <> | it's account <>
      bits: for account <>
    first_seen:
      kind: past_date
      questions: When did the problem begin? | First occurrence | Day on which the issue was first noticed
      called: start date | first occurrence
      ask: When did it start? | When did you first notice it?
      say: it started on <> | I first noticed it on <> | it's been broken since <>
    users_affected:
      kind: integer
      range: 2-200
      questions: How many users are affected? | Affected users | Number of people who have the problem
      called: number of users | affected user count
      ask: How many people are affected? | How many users have this problem?
      say: <> users are affected | it's hitting <> people | <> of us have the problem
      bits: affecting <> users
    allow_access:
      kind: boolean
      questions: May support sign in to the account? | Support access granted | Whether agents can look inside the workspace
      called: support access | access permission
      ask: May our agents access your account to investigate? | Do you grant support access?
      "true": they can log in and look around | support is welcome to access the account | I grant access
      "false": nobody may go into our account | I can't allow access | our data is off limits to your agents
  dialogues:
    - |
      U: Please open a <priority=high|high> priority ticket for account <account_id|WS-48213>: "<summary|PDF exports come out empty>". It began on <first_seen|Monday> and affects <users_affected|12> people.
      A: Thanks. Which platforms are affected?
      U: The <platforms+web|browser> and the <platforms+desktop|Mac app>. The iPhone one is fine.
    - |
      U: Something's wrong with my notifications.
      A: I'm sorry to hear that. Can you tell me more? For example, are they late, missing, or duplicated?
      U: I get each one about three times.
      A: I could title the ticket Duplicate push notifications. Does that capture it?
      U: Yes, that's it. >> summary=Duplicate push notifications
      A: Where are you seeing this?
      U: On my <platforms+android|Samsung phone>.
      A: When did it start?
      U: I updated to version 8.2 on the 3rd, and it began on <first_seen|the 5th>.
      A: How urgent is this?
      U: <priority=low|It's only a bit annoying, so no rush>.
      A: May our agents access your account to investigate?
      U: <allow_access=true|Sure>.
      A: Your ticket is T-90417.
      U: Thanks for the help.
    - |
      U: <summary|checkout page down>. <priority=urgent|P0, drop everything>. acct <account_id|AC7731>
      A: Escalating. How many users?
      U: ~<users_affected|150>
    - |
      U: yeah so the problem is <summary|calendar won't sync> on my <platforms+ios|ipad> since <first_seen|last friday>
      A: What's your account ID?
      U: it's <account_id|k t four four nine two>
    - |
      U: If I mark a ticket urgent, how fast do you respond?
      A: Within 1 hour for urgent, 4 hours for high, and 2 days for normal.
      U: The middle one is enough for us. >> priority=high
    - |
      U: I want to report that <summary|comments disappear after saving>.
      A: Understood. What's your account ID? It looks like AB-12345 and is under Settings.
      U: <account_id|RQ-20816>
      A: I can't find that one.
      U: Sorry, it's <account_id|RQ-20861>.
      A: Found it. How many of your 40 users are affected?
      U: All of them. >> users_affected=40
      A: Do you grant support access?
      U: What would they be able to see?
      A: All of your projects and files, for 72 hours.
      U: <allow_access=false|We hold patient records, so that won't be possible>.
      A: That's fine. I'd suggest normal priority.
      U: I'd say <priority=high|high>, given that people are losing work.
    - |
      U: Hi, in our company <users_affected|six> colleagues have the error 403 from <first_seen|yesterday>. Please write title <summary|Cannot open shared folders>.
      A: Done. What priority should I give it?
      U: <priority=any|You can decide, for me is the same>.
    - |
      A: Here's the draft: Slow page loads, normal priority, on web and android. Shall I submit it?
      U: Yes, but it's <platforms+ios|iOS> rather than Android. >> summary=Slow page loads; priority=normal; platforms+web
    - |
      U: Raise an <priority=urgent|urgent> ticket, please. It's the <platforms+web|website> and the <platforms+desktop|Windows client>.
      A: What should the title be?
      U: <summary|Login loop>
      A: Have you tried clearing your cookies?
      U: Oh, that fixed <platforms-web|the website>. The Windows one is still broken.
      A: Good. Is it still urgent?
      U: No, <priority=normal|normal> is fine now.
      A: When did you first notice it?
      U: <first_seen|Today>. And change the title to <summary|Desktop app keeps signing me out>.
      A: Updated.
      U: Ugh, my director says to put the priority back where it was. >> priority=urgent
    - |
      U: We've been customers since 2019 and pay for 85 seats, and I already wrote in about ticket T-1182, but this is a new thing, namely <summary|invoices show the wrong address>, and <allow_access=true|feel free to poke around in our account>.
      A: Thank you for your patience. When did it start?
      U: I'd have to check with accounting.
    - |
      U: It's been happening since <first_seen|October 2>, to <users_affected|nine> of us.
      A: Our logs show nothing before October 10. Are you sure about the date?
      U: Not really. <first_seen=none|Leave the date out>.
    - |
      U: Can you open a ticket?
      A: Of course. How would you sum up the problem?
      U: The account is <account_id|ZN5504>.
      A: Thanks. And the problem?
      U: <summary|Timer resets at midnight>
      A: Is it on mobile?
      U: Not on Android, as far as I know. Only on the <platforms+web|web version>.
      A: Do you grant support access?
      U: <allow_access=true|Yes>.
      A: Thanks, I've submitted it.
      U: Wait, <allow_access=false|revoke that access>. I need to ask our admin first.

- task: schedule_courier_pickup
  about: Schedule a courier to collect and deliver a package
  open: I need something couriered | can you arrange a courier | I have a package to send across town
  slots:
    from_address:
      kind: address
      questions: Where is the package collected? | Pickup address | The sender's address
      called: pickup address | collection address
      ask: Where should the courier collect it? | What's the pickup address?
      say: collect it from <> | the pickup is at <> | it's waiting at <>
      bits: from <>
    to_address:
      kind: address
      questions: Where is the package delivered? | Delivery address | The recipient's address
      called: delivery address | destination
      ask: Where is it going? | What's the delivery address?
      say: deliver it to <> | it's going to <> | drop it at <>
      bits: to <>
    recipient:
      kind: person
      questions: Who receives the package? | Recipient name | The person to hand it to
      called: recipient | recipient's name
      ask: Who is receiving it? | Whose name should go on it?
      say: it's for <> | hand it to <> | the recipient is <>
      bits: for <>
    contents:
      kind: text
      examples: legal documents | house keys | laptop | fabric samples | wedding dress | camera lens | spare parts | framed print | textbooks
      questions: What is in the package? | Contents | Description of the goods being sent
      called: contents | item description
      ask: What are you sending? | What's in the package?
      say: I'm sending the <> | the box contains the <> | list the contents as <>
    weight_kg:
      kind: number
      range: 1-30
      questions: How much does the package weigh, in kilograms? | Weight in kg | Approximate weight of the parcel
      called: weight | package weight
      ask: How much does it weigh? | Roughly how many kilos is it?
      say: it weighs <> kilos | it's about <> kg | the weight is <> kilograms
      bits: weighing <> kg
    ready_at:
      kind: time
      questions: When is the package ready for collection? | Earliest pickup time | Time from which the courier can collect
      called: pickup time | collection time
      ask: When will it be ready? | What time can the courier collect it?
      say: it'll be ready at <> | the courier can come at <> | collect it at <>
      bits: ready at <>
    deliver_by:
      kind: time
      questions: By what time must it be delivered? | Delivery deadline | Latest acceptable arrival time
      called: deadline | delivery time
      ask: When does it need to arrive by? | Is there a delivery deadline?
      say: it has to arrive by <> | they need it by <> | deliver it no later than <>
      bits: arriving by <>
    signature:
      kind: boolean
      questions: Is a signature required on delivery? | Signature required | Whether someone must sign for the package
      called: signature | signature requirement
      ask: Do you need a signature on delivery? | Should someone sign for it?
      "true": someone has to sign for it | get a signature | I need signed proof that it arrived
      "false": no signature needed | they can just leave it at the door | nobody has to sign
  dialogues:
    - |
      U: I need some <contents|signed contracts> taken from <from_address|200 Bay Street> to <recipient|Alicia Moore> at <to_address|45 King Street West> by <deliver_by|3 pm>.
      A: A bike courier can do that for $18. Should someone sign for it?
      U: <signature=true|Yes, absolutely>.
    - |
      U: Can you arrange a courier?
      A: Happy to. What are you sending? Documents, clothing, electronics?
      U: A <contents|sewing machine>.
      A: Roughly how many kilos is it?
      U: <weight_kg|7.5>
      A: Should we collect it from your home address, 12 Larch Close?
      U: No, that's where it's going. It's at the repair shop, <from_address|3 Mill Lane>. >> to_address=12 Larch Close
      A: I see. I have collections at 11 am for £14, 2 pm for £11, or 5 pm for £9.
      U: The cheapest. >> ready_at=5 pm
      A: Is there a delivery deadline?
      U: <deliver_by=any|No, any time is fine>.
      A: And who is receiving it?
      U: Me, <recipient|Joan Whitaker>.
    - |
      U: <contents|keys> <from_address|8 cole st> to <to_address|77 dock rd> ready <ready_at|1pm> need by <deliver_by|2:30pm> <signature=false|no sig>
      A: Who's receiving them?
      U: <recipient|Mo Farouk>
    - |
      U: hi this is greg hall i've got a box for <recipient|tina alvarez> it's about <weight_kg|four> kilos
      A: Thanks, Greg. Where is it going?
      U: it'll be ready at <ready_at|ten thirty am>
      A: Noted. And the delivery address?
      U: <to_address|nineteen orchard way>
    - |
      U: Would it cost more if the box were over 10 kg?
      A: Yes, that needs a van, which adds $15.
      U: Okay, I'll weigh it and come back to you.
      A: Sounds good.
      U: It's <weight_kg|8.2> kg, phew.
    - |
      U: Please send a <contents|projector> to <to_address|60 Canal Street>.
      A: Sure. What's the pickup address?
      U: <from_address|415 Hudson Avenue>.
      A: When will it be ready, and when must it arrive?
      U: Ready at <ready_at|9 am>, and there by <deliver_by|11 am>. The talk begins at noon.
      A: Whose name should go on it?
      U: <recipient|Dev Anand>.
      A: Summary: a projector from 415 Hudson Avenue to Dev Anand at 60 Canal Street, ready at 9 am, due by 11 am.
      U: Make the collection <ready_at|9:30 am>, and keep the deadline.
      A: Done.
      U: Dev's off sick, so give it to <recipient|Laura Kim>. <signature=true|I want her to sign for it>.
    - |
      U: I must to send <contents|medicine> for my aunt <recipient|Rosa Jimenez>. She walks slow, so <signature=false|courier can just put in the mailbox>.
      A: Of course. Where does she live?
      U: <to_address|28 Poplar Avenue>. Not 82, many people confuse.
    - |
      A: Yesterday you sent a package from 5 Foundry Road to 140 Queen Street. Is this one the same?
      U: It's the reverse today. They're sending the <contents|proofs> back. >> from_address=140 Queen Street; to_address=5 Foundry Road
    - |
      U: I need a <contents|birthday present> delivered by <deliver_by|6 pm>.
      A: We can't guarantee 6 pm today. Would 7:30 pm be acceptable?
      U: Hmm, what about <deliver_by|7 pm>?
      A: Yes, we can do 7 pm. Where is it going?
      U: <to_address|91 Seaview Terrace>.
      A: Should someone sign for it?
      U: <signature=any|I don't mind either way>.
      A: The label will show the contents as birthday present.
      U: That would spoil the surprise! <contents=none|Leave the contents blank>.
      A: Done.
      U: You're a star.
    - |
      U: Right, so my son has left his <contents|saxophone> here again, third time this year, and his rehearsal is at 4, so it needs to be at <to_address|2 College Green> by <deliver_by|3:30 pm>, and it's maybe <weight_kg|six> kilos with the case.
      A: We can collect it at 2:15 pm. Does that work?
      U: Perfect. >> ready_at=2:15 pm
    - |
      U: Pickup is <from_address|33 Vine Street>, at <ready_at|4 pm>.
      A: Thanks. Where is it going?
      U: Actually, it won't be packed by then. I don't have a new time yet. >> ready_at=none
    - |
      U: I have some <contents|tile samples> for <recipient|Owen Price>.
      A: I have two addresses for him: his office at 18 Quay Road, and his home at 7 Heather Bank. Which one?
      U: His office. >> to_address=18 Quay Road
      A: How much does it weigh?
      U: There are 3 boxes, <weight_kg|15> kilos altogether.
      A: His office closes at 5 pm. Shall I set that as the deadline?
      U: Yes. >> deliver_by=5 pm
      A: Anything else?
      U: He just texted that he's working from home. Send it there. >> to_address=7 Heather Bank
      A: Changed. Keep the deadline?
      U: Yes, keep it.

- task: plan_trip_itinerary
  about: Plan a holiday itinerary
  open: help me plan a trip | can you put together an itinerary | I want to plan a getaway
  slots:
    origin:
      kind: city
      questions: From which city does the trip start? | Departure city | Where the traveler sets out from
      called: departure city | starting point
      ask: Where will you be traveling from? | Which city are you leaving from?
      say: I'm leaving from <> | we'll set out from <> | we fly out of <>
      bits: from <>
    destinations:
      kind: city
      multiple: true
      questions: Which cities are visited? | Destinations | The stops on the itinerary
      called: destinations | stops
      ask: Where would you like to go? | Which cities should I include?
      say: I want to visit <> | include a stop in <> | we'd love to see <>
      bits: to <>
    start_date:
      kind: date
      questions: When does the trip begin? | Departure date | First day of the itinerary
      called: departure date | start date
      ask: When do you leave? | What date does the trip start?
      say: we leave on <> | the trip starts on <> | day one is <>
      bits: leaving <>
    days:
      kind: integer
      range: 2-21
      questions: How many days does the trip last? | Trip length in days | Number of days to plan
      called: trip length | number of days
      ask: How many days do you have? | How long is the trip?
      say: we have <> days | plan for <> days | it's a <> day trip
      bits: for <> days
    budget:
      kind: money
      range: 500-9000
      questions: What is the total budget? | Overall budget | The most that the whole trip may cost
      called: budget | spending limit
      ask: What's your total budget? | How much would you like to spend?
      say: our budget is <> | we can spend <> in total | keep it under <>
      bits: on a budget of <>
    interests:
      kind: choice
      multiple: true
      choices:
        food: local cuisine | street eats
        museums: galleries | exhibitions
        hiking: trekking | mountain walks
        nightlife: clubbing | bar hopping
        beaches: sunbathing | sand and sea
        shopping: boutiques | retail therapy
      questions: What are the traveler's interests? | Interests | Kinds of activity to build the days around
      called: interests | activities
      ask: What do you enjoy doing? | What should the trip focus on?
      say: we're into <> | include plenty of <> | I love <>
      bits: focused on <>
    pace:
      kind: choice
      choices:
        relaxed: slow | leisurely
        balanced: moderate | middling
        packed: busy | intense
      questions: What pace should the itinerary have? | Pace | How full each day is
      called: pace | tempo
      ask: What pace do you prefer? | How full should the days be?
      say: keep the pace <> | I like a <> schedule | make the days <>
      hints:
        relaxed: one thing a day is plenty
        packed: I want to cram in as much as possible
  dialogues:
    - |
      U: Plan <days|ten> days in <destinations+|Tokyo> and <destinations+|Kyoto>, leaving <origin|Vancouver> on <start_date|April 2>. We have <budget|$6,000>, and we mostly care about <interests+food|eating well>.
      A: Wonderful! I suggest 5 days in Tokyo, 3 in Kyoto and 2 in Osaka, which is famous for its street food. Shall I add Osaka?
      U: Yes, add it. >> destinations+Osaka
    - |
      U: I want to get away, but I have no idea where.
      A: Let's figure it out! What do you enjoy? Some people like museums, while others prefer beaches or nightlife.
      U: I like <interests+hiking|long walks in the mountains>. Definitely no nightlife.
      A: Then consider Innsbruck (about €900 for a week), Bergen (about €1,400), or Ljubljana (about €750).
      U: The last one sounds good. >> destinations+Ljubljana
      A: Where will you be traveling from?
      U: <origin|Dublin>.
      A: How many days do you have?
      U: <days|Six>.
      A: What pace do you prefer?
      U: <pace=relaxed|I'm exhausted, so I want lots of downtime>.
      A: And when do you leave?
      U: <start_date=any|I'm completely flexible on dates>, but I can't go above <budget|€1,000>.
    - |
      U: <destinations+|rome> <days|4> days <interests+museums|museums> <interests+food|food> <pace=packed|go hard>
      A: Budget?
      U: <budget|800 gbp>
    - |
      U: so we're thinking <destinations+|lisbon> and maybe no definitely <destinations+|faro> too for the <interests+beaches|beaches> leaving <start_date|july ninth>
      A: Lovely. How long is the trip?
      U: we're flying out of <origin|newark>
      A: Got it. And how many days?
      U: <days|twelve>
    - |
      U: Would $2,000 even be enough for two weeks in Reykjavik?
      A: It would be very tight, as hotels there average $190 a night.
      U: I thought so. Just daydreaming.
    - |
      U: We'd like to see <destinations+|Prague>, <destinations+|Vienna> and <destinations+|Budapest> in <days|five> days.
      A: That's doable but rushed. You could drop a city or extend to 8 days.
      U: Let's extend it. >> days=8
      A: What should the trip focus on?
      U: <interests+museums|Art galleries> for me, and <interests+shopping|shopping> for my sister.
      A: What's your total budget?
      U: <budget|3,500 dollars> for the 2 of us.
      A: My draft comes to $3,900, mostly because of the hotels in Vienna.
      U: Replace <destinations-Vienna|Vienna> with <destinations+|Bratislava>, then.
      A: That brings it down to $3,350.
      U: Bad news: my sister can't get the extra time off. We're back to the original length. >> days=5
      A: No problem, I'll rework it.
      U: She says to <interests-shopping|skip the shopping> if that helps.
    - |
      U: I am living in <origin|Warsaw> and I would travel from here to <destinations+|Istanbul> at <start_date|3 October>. Tempo <pace=balanced|not too fast, not too slow>.
      A: What's your total budget?
      U: <budget=any|Money is no problem this time>.
    - |
      A: Last time we talked about a 7 day trip to Marrakech. Do you want to continue with that?
      U: Same city, but only <days|4> days. >> destinations+Marrakech
      A: Sure. Would you like some hiking in the Atlas foothills?
      U: Oh, I'd love that. >> interests+hiking
    - |
      U: Can you put together something for <destinations+|Miami>, with lots of <interests+nightlife|clubbing>?
      A: Of course. When do you leave?
      U: <start_date|March 14>, from <origin|Detroit>.
      A: That's spring break, so prices roughly double. March 28 is much cheaper.
      U: No, we'll stick with our date.
      A: Understood. How much would you like to spend?
      U: Let's say <budget|$1,800>.
      A: I can't find anything in Miami for that.
      U: Okay, <destinations=none|forget Miami>. I'll ask the group where else they'd go.
      A: Sure. Should I keep the other details?
      U: Yes, except we're leaving from <origin|Chicago> now.
    - |
      U: My parents are both 74 and went to Madrid in 1988 and still talk about it, but this time they want <destinations+|Seville> and <destinations+|Cordoba>, and with Dad's knee it has to be <pace=relaxed|gentle>, and no hiking, obviously.
      A: I'll keep it easy. Should I plan for a week?
      U: A bit longer, <days|nine> days.
    - |
      U: It's a <days|3> day trip to <destinations+|Montreal>, with a budget of <budget|$900>.
      A: Great. What pace do you prefer?
      U: <pace=any|No preference>. And <budget=none|scratch that budget>, I need to check my account first.
    - |
      U: I need an itinerary.
      A: Where would you like to go?
      U: <destinations+|Hanoi>.
      A: And where from?
      U: <origin|Perth>.
      A: When do you leave?
      U: My visa starts on November 1, so let's say <start_date|November 3>.
      A: So far I have Perth to Hanoi on November 13.
      U: It's <start_date|November 3>, not the 13th.
      A: Sorry, fixed. What do you enjoy doing?
      U: <interests+food|Cooking classes and street stalls>, mainly.
