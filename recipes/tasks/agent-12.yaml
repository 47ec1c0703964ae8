- task: recurring_school_ride
  about: Set up a regular ride for a child
  open: I need regular rides for my kid | can you set up a school run | I'm looking for a weekly ride for my daughter
  slots:
    child:
      kind: first_name
      questions: Which child is riding? | Rider's first name | The child being driven
      called: child's name | rider
      ask: Who is the ride for? | What's your child's name?
      say: the rider is <> | it's for my son <> | my daughter's name is <>
      bits: for <>
    pickup:
      kind: text
      examples: Lincoln Elementary | St Mary's School | 14 Cedar Lane | Westside Middle School | public library | Hillcrest Academy | 72 Brook Road | community center
      questions: Where is the child collected? | Pickup place | Where each ride starts
      called: pickup | pickup spot
      ask: Where should we pick them up? | Where does the ride start?
      say: collect her from <> | pick him up at <> | the ride starts at <>
      bits: from <>
    dropoff:
      kind: text
      examples: Aqua Swim Club | Grandma's house | 5 Orchard Row | Dance Loft | YMCA | Eastfield Sports Park | Kumon | music school
      questions: Where is the child taken? | Drop-off place | Where each ride ends
      called: drop-off | destination
      ask: Where are they going? | Where should we drop them off?
      say: take her to <> | drop him at <> | the ride ends at <>
      bits: to <>
    days:
      kind: choice
      multiple: true
      choices:
        Monday: Mondays | Mon
        Tuesday: Tuesdays | Tues
        Wednesday: Wednesdays | Weds
        Thursday: Thursdays | Thurs
        Friday: Fridays | Fri
      questions: On which weekdays does the ride run? | Days of the week | The days on which the ride repeats
      called: days | ride days
      ask: Which days of the week? | On which days do you need it?
      say: we need it on <> | include <> | it should run on <>
      bits: on <>
    time:
      kind: time
      questions: At what time is the pickup? | Pickup time | When the driver collects the child
      called: pickup time | time
      ask: What time is pickup? | When should the driver arrive?
      say: pickup is at <> | be there at <> | she's ready at <>
      bits: at <>
    code_word:
      kind: text
      examples: pineapple | blue whale | rocket | marshmallow | tiger lily | pancake | jellybean | snowball
      questions: What is the code word? | Safety word | Word that the driver says to the child
      called: code word | safety word
      ask: What code word should the driver use? | Could you choose a safety word?
      say: the code word is <> | use <> as the safety word | the driver should say <>
    booster:
      kind: boolean
      questions: Is a booster seat needed? | Booster seat | Whether the car must carry a booster
      called: booster | booster seat
      ask: Does your child need a booster seat? | Should we bring a booster?
      "true": she needs a booster | he's still too small for just a seat belt | bring a booster seat
      "false": no booster needed | he's outgrown his booster | she's tall enough for a normal belt
  dialogues:
    - |
      U: I need <child|Maya> taken from <pickup|Oak Hill Elementary> to <dropoff|Gymnastics World> on <days+Tuesday|Tuesdays> and <days+Thursday|Thursdays> at <time|3:20 pm>.
      A: That's $19 a ride. Does she need a booster seat?
      U: <booster=true|She's only 6, so yes>.
    - |
      U: Can you set up a school run?
      A: Of course. What's your child's name?
      U: <child|Elliot>. His sister Nell walks.
      A: Should we collect him from your home address, 9 Linden Way?
      U: Yes. >> pickup=9 Linden Way
      A: And where is he going?
      U: <dropoff|Parkside Middle School>.
      A: Which days of the week?
      U: <days+Monday|Monday>, <days+Wednesday|Wednesday> and <days+Friday|Friday>. I do the other two.
      A: The bell is at 8:30. A 7:50 am pickup is comfortable, and 8:05 am is tight.
      U: The comfortable one. >> time=7:50 am
      A: Could you choose a code word? Families often use things like "banana".
      U: <code_word|Narwhal>.
    - |
      U: <child|zac> <days+Friday|fridays> <time|4pm> <pickup|school> to <dropoff|dojo> <booster=false|no booster>
      A: What code word should the driver use?
      U: <code_word|ninja>
    - |
      U: i need someone to get <child|amelia> from <pickup|saint joseph's> on <days+Monday|mondays> she gets out at three but has choir so <time|four fifteen pm>
      A: Certainly. Where should we drop her off?
      U: at <dropoff|her dad's office>
    - |
      U: How are your drivers checked? My son Theo is only 8.
      A: They're all fingerprinted and have at least 5 years of childcare experience.
      U: That's reassuring. I'll discuss it with my partner.
    - |
      U: I'd like rides for <child|Isla> on <days+Tuesday|Tuesday> and <days+Wednesday|Wednesday>.
      A: Where does the ride start?
      U: She's going to <dropoff|Northside Pool>.
      A: Got it. And from where?
      U: <pickup|Fernbank Primary>, at <time|3:30 pm>.
      A: We have no drivers on Wednesdays, but Thursdays are open.
      U: There's a Thursday class too, so switch that one. >> days-Wednesday; days+Thursday
      A: Should we bring a booster?
      U: <booster=false|She's taller than her grandmother>.
      A: All booked.
      U: Could it be <time|3:40 pm>? She dawdles.
    - |
      U: My son <child|Minh> need go to <dropoff|piano teacher> each <days+Thursday|Thursday>.
      A: Of course. Could you choose a safety word?
      U: <code_word=any|You can choose any word>, I will teach him.
    - |
      A: Owen's morning ride goes from 3 Kiln Road to Ridge Academy. Would you like to add an afternoon one for him?
      U: Yes, the reverse trip, at <time|2:55 pm>. >> child=Owen; pickup=Ridge Academy; dropoff=3 Kiln Road
    - |
      U: I need a ride for <child|Sofia> on <days+Monday|Mondays>.
      A: What code word should the driver use?
      U: <code_word|Unicorn>.
      A: That's one of our most common. Would you like something harder to guess, like teapot?
      U: Okay, use that. >> code_word=teapot
      A: What time is pickup?
      U: <time|5 pm>, from <pickup|Art Barn>.
      A: Noted.
      U: She refuses to accept anything but her own word. Change it back, sorry. >> code_word=Unicorn
      A: No problem.
      U: And add <days+Friday|Fridays>.
    - |
      U: My shifts changed in January, and now I finish at 6, which is useless when <child|Jonah> has to be at <dropoff|Riverside Rink> by 5, so a <time|4:30 pm> pickup, and <booster=true|he's tiny, so he'll need the booster>.
      A: We can do that. Which days?
      U: I'll have to look at the new hockey schedule.
    - |
      U: Set up <days+Monday|Monday> and <days+Tuesday|Tuesday> rides from <pickup|Elm Street School>.
      A: Done. Where are they going?
      U: Hang on, the club has changed its timetable. <days=none|Clear the days> for now.
    - |
      U: The ride is for <child|Ben>.
      A: Where should we pick him up?
      U: <pickup|Castle View School>.
      A: When should the driver arrive?
      U: <time|3 pm>.
      A: Does he need a booster seat?
      U: <booster=false|No>.
      A: The law requires one under 4 feet 9 inches.
      U: Oh, he's 4 foot 5. <booster=true|Then he does>.

- task: add_todo_item
  about: Add a task to a to-do list
  open: add something to my to-do list | I have a new task | can you note down a to-do for me
  slots:
    title:
      kind: text
      examples: renew the car tax | book the chimney sweep | send the draft to legal | order new toner | update my resume | clean the gutters | prepare the slides | return the library books
      questions: What is the task? | Task title | The thing to be done
      called: task | title
      ask: What's the task? | What do you need to do?
      say: I need to <> | the task is to <> | put down <>
    project:
      kind: text
      examples: Home | Work | Errands | Wedding | Side Project | Garden | Finances | Thesis | Renovation
      questions: Which list does it go on? | Project | The list that holds the task
      called: list | project
      ask: Which list should it go on? | Which project is it part of?
      say: put it on my <> list | it belongs in <> | file it under <>
      bits: on my <> list
    start:
      kind: date
      questions: When does the task become active? | Start date | Day from which it shows in the list
      called: start date | show-from date
      ask: When do you want to start on it? | From when should I show it?
      say: I'll start on <> | hide it until <> | show it from <>
    due:
      kind: date
      questions: When is the task due? | Due date | Day by which it must be finished
      called: due date | deadline
      ask: When is it due? | Is there a deadline?
      say: it's due on <> | I have to finish by <> | the deadline is <>
      bits: due <>
    priority:
      kind: choice
      choices:
        low: minor | back-burner
        medium: normal | average
        high: top | urgent
      questions: How important is the task? | Priority | Importance level
      called: priority | importance
      ask: What priority is it? | How important is it?
      say: it's <> priority | mark it <> | give it <> importance
      hints:
        high: nothing matters more this week
        low: it's just a nice-to-have
    subtasks:
      kind: text
      multiple: true
      examples: get quotes | find the paperwork | call the office | measure the space | check the budget | print copies | ask for feedback | buy stamps
      questions: Which steps does it have? | Subtasks | Checklist items under the task
      called: subtasks | checklist
      ask: Any subtasks? | Would you like to break it into steps?
      say: add a step to <> | one subtask is <> | put <> on the checklist
    shared:
      kind: boolean
      questions: Is the task shared with the household? | Shared | Whether others can see it
      called: sharing | shared setting
      ask: Should I share it with your household? | Can the others see it?
      "true": share it with the family | let the others see it | make it a shared task
      "false": keep it to myself | nobody else should see it | don't share it
  dialogues:
    - |
      U: Add "<title|File the tax return>" to <project|Finances>, <priority=high|high> priority, starting <start|March 1> and due <due|April 15>.
      A: Added. I could break it into steps: gather documents, fill in forms, and pay the balance.
      U: Just the first two. I'm expecting a refund. >> subtasks+gather documents; subtasks+fill in forms
    - |
      U: I have a new task.
      A: Go ahead. What do you need to do?
      U: <title|Plan the surprise party>.
      A: Your lists are Home, Work and Personal. Which one?
      U: The last. >> project=Personal
      A: Should I share it with your household?
      U: <shared=false|That would rather ruin the surprise>.
      A: Good point! When is it due?
      U: Her birthday's on the 20th, so I want it done by <due|the 13th>.
      A: Any subtasks?
      U: <subtasks+|Book a room> and <subtasks+|order the cake>.
      A: Saved.
      U: Thanks. Not a word to anyone!
    - |
      U: todo <title|fix bike light> <due|sat> <priority=low|low>
      A: Which list?
      U: <project=any|any>
    - |
      U: uh add <title|call the roofer> to my <project|house> list but don't show it to me till <start|monday>
      A: Okay. Is there a deadline?
      U: same day i guess >> due=monday
    - |
      U: What's due this week?
      A: Two things: Pay the water bill on Tuesday, and Submit the abstract on Friday.
      U: Okay, that's manageable. Nothing to add today.
    - |
      U: I need to <title|write the grant report>.
      A: When is it due?
      U: I'll start on <start|June 1>.
      A: Okay. And the deadline?
      U: <due|June 26>.
      A: How important is it?
      U: <priority=high|Our funding depends on it>.
      A: Would you like to break it into steps?
      U: <subtasks+|Collect figures>, <subtasks+|draft summary>, <subtasks+|get signatures>.
      A: So it starts on June 1 and is due on June 26, with three steps.
      U: They've extended it to <due|July 3>, and <subtasks-get signatures|signatures aren't needed anymore>.
    - |
      U: Please write task <title|translate my diploma>. Is <priority=medium|not very urgent but also not small>.
      A: Added with medium priority. Can the others see it?
      U: <shared=true|Yes, my wife will help>.
    - |
      A: Your email from the school asks you to sign the permission slip by Thursday. Shall I make that a task?
      U: Yes, but make it due on <due|Wednesday>. >> title=sign the permission slip
    - |
      U: Put <title|repaint the fence> on the <project|Garden> list.
      A: Is there a deadline?
      U: <due|Sunday>.
      A: Rain is forecast all weekend.
      U: Then <due=none|no deadline>. It'll happen when it happens.
      A: What priority is it?
      U: Not high.
      A: Medium or low?
      U: The lower one. >> priority=low
      A: Done.
      U: Move it to <project|Someday>, let's be honest.
    - |
      U: I've been putting this off for 3 years, and my passport runs out in August, so <title|get new photos taken>, by <due|next Friday>, and <shared=true|let Tom see it so he can nag me>.
      A: Added and shared. You can do it!
      U: We'll see.
    - |
      U: New task: <title|review the lease>, not "renew". It's for <project|Work>.
      A: Got it. What priority is it?
      U: <priority=any|Doesn't matter, I ignore those anyway>.
    - |
      U: Add <title|pack for the move>.
      A: Any subtasks?
      U: <subtasks+|Buy boxes> and <subtasks+|label everything>.
      A: When do you want to start on it?
      U: <start|The 5th>, finishing by <due|the 12th>.
      A: You're at a conference on the 5th. Start on the 7th instead?
      U: Yes. >> start=the 7th
      A: Anything else?
      U: Replace <subtasks-Buy boxes|buying boxes> with <subtasks+|borrow crates>.

- task: table_cancellation_watch
  about: Get notified when a fully booked restaurant has a table
  open: tell me if a table opens up | can you watch for a cancellation | put me on the notify list
  slots:
    restaurants:
      kind: text
      multiple: true
      examples: Carbone | Lilia | Noma | Sushi Sho | Brat | Atomix | Le Coucou | Kiln | Septime
      questions: Which restaurants are watched? | Restaurants | The places to check for cancellations
      called: restaurants | watch list
      ask: Which restaurants should I watch? | Where are you hoping to get in?
      say: watch <> | keep an eye on <> | I'm trying to get into <>
      bits: at <>
    date:
      kind: date
      questions: For which day is a table wanted? | Date | The evening to watch
      called: date | day
      ask: For which day? | Which date are you after?
      say: it's for <> | we want to go on <> | the date is <>
      bits: for <>
    earliest:
      kind: time
      questions: What is the earliest acceptable time? | Earliest seating | Start of the time range
      called: earliest time | start of the range
      ask: What's the earliest you'd eat? | From what time?
      say: nothing before <> | we could start at <> at the earliest | any time from <>
      bits: after <>
    latest:
      kind: time
      questions: What is the latest acceptable time? | Latest seating | End of the time range
      called: latest time | end of the range
      ask: What's the latest you'd eat? | Until what time?
      say: nothing after <> | <> is the latest we'd go | up to <> is fine
      bits: before <>
    party_size:
      kind: integer
      range: 1-8
      questions: How many people are dining? | Party size | Number of seats needed
      called: party size | number of people
      ask: For how many? | How big is your party?
      say: there are <> of us | it's a party of <> | we need <> seats
      bits: for <> people
    auto_book:
      kind: boolean
      questions: Should a free table be booked automatically? | Auto-book | Whether to reserve without asking first
      called: auto-booking | automatic booking
      ask: Should I book it automatically? | May I grab it without asking?
      "true": just grab it if you see one | book it straight away | don't wait for my go-ahead
      "false": ask me first | only notify me | don't book without checking
    max_deposit:
      kind: money
      range: 20-200
      questions: What is the highest acceptable deposit? | Deposit limit | The most that may be charged to hold the table
      called: deposit limit | maximum deposit
      ask: How much of a deposit are you willing to pay? | What's your deposit limit?
      say: I'll pay a deposit of up to <> | no deposit over <> | my deposit limit is <>
  dialogues:
    - |
      U: Watch <restaurants+|Via Carota> and <restaurants+|Don Angie> for <party_size|two> on <date|February 14>, between <earliest|6:30 pm> and <latest|9 pm>.
      A: Tables there go within seconds. Should I book one automatically?
      U: <auto_book=true|Yes, pounce on it>.
    - |
      U: I can't get a table at <restaurants+|Mountain>.
      A: I can watch for cancellations. For which day?
      U: <date|Saturday>.
      A: How big is your party?
      U: Me, my sister and our parents, so <party_size|four>.
      A: What's the earliest you'd eat?
      U: Nothing after <latest|8:30 pm>. Dad gets sleepy.
      A: Understood. And the earliest?
      U: <earliest=any|As early as they like>.
      A: Similar places are Perilla, which is modern European, and Sabor, which is Spanish. Add either?
      U: The Spanish one. >> restaurants+Sabor
      A: May I grab it without asking?
      U: <auto_book=false|I'd want to check with them first>.
    - |
      U: notify <restaurants+|tatiana> <date|fri> <party_size|3> ppl <earliest|7pm>-<latest|10pm>
      A: What's your deposit limit?
      U: <max_deposit|$75>
    - |
      U: can you keep checking <restaurants+|the ledbury> for <date|the twenty first> it's just <party_size|one> i'm treating myself
      A: Lovely. They take a £100 deposit. Shall I set that as your limit?
      U: oof okay yes >> max_deposit=£100
    - |
      U: How often do tables come up at Rao's?
      A: Almost never, I'm afraid. Perhaps 2 a year.
      U: I won't waste your time, then.
    - |
      U: Put me on the list for <restaurants+|Kasama>, <restaurants+|Smyth> and <restaurants+|Oriole>.
      A: Which date are you after?
      U: <date|May 2>, for <party_size|six>.
      A: Oriole doesn't seat more than 4.
      U: Drop that one. >> restaurants-Oriole
      A: From what time?
      U: <earliest|6 pm> to <latest|8 pm>.
      A: Extending to 9:30 pm would double your chances.
      U: I'll go to <latest|9 pm>, but no later.
      A: Done.
      U: Two people have pulled out, so we're <party_size|four>. You can put <restaurants+|Oriole> back.
    - |
      U: I am in city only one night, <date|9 October>, and my dream is <restaurants+|Central>. <max_deposit=any|Deposit any amount is okay>.
      A: I'll do my best. For how many?
      U: <party_size|2>, with my husband.
    - |
      A: Your alert for Bavel last Friday expired without a match. Shall I try again for March 20?
      U: Same place, but <date|March 27>. >> restaurants+Bavel
    - |
      U: Tell me if anything opens at <restaurants+|Gymkhana>.
      A: Sure. For which day?
      U: <date|Thursday>, from <earliest|7 pm>.
      A: Should I book it automatically?
      U: <auto_book=true|Yes>.
      A: They charge £50 a head if you then cancel.
      U: Hmm. <auto_book=false|Better ask me first>.
      A: Will do. Until what time?
      U: <latest|9:45 pm>. And the earliest can be <earliest|6:15 pm>, as I'm leaving work early.
      A: Updated.
      U: Fingers crossed.
    - |
      U: My brother-in-law got into <restaurants+|Semma> and hasn't stopped talking about it for 5 months, so I need a table for <party_size|two>, <date=any|any night at all>, purely out of spite.
      A: A noble cause. I'm watching.
      U: Don't let me down.
    - |
      U: Watch <restaurants+|Alma> for <date|tonight>, with a deposit of at most <max_deposit|40 euros>.
      A: They don't take deposits at all.
      U: Then you can <max_deposit=none|remove that limit>.
    - |
      U: I'm hoping for a cancellation on <date|the 8th>.
      A: Where are you hoping to get in?
      U: <restaurants+|Canlis>.
      A: For how many?
      U: <party_size|Five>.
      A: What's the earliest and latest?
      U: <earliest|5:30 pm> and <latest|7:30 pm>.
      A: So that's Canlis on the 18th, for five, from 5:30 pm to 7:30 pm.
      U: <date|The 8th>, not the 18th.

- task: company_spend_report
  about: Pull a report of company spending
  open: I need a spending report | can you show me what we've spent | run an expense report for me
  slots:
    department:
      kind: choice
      choices:
        engineering: dev | R&D
        sales: account executives | commercial
        marketing: brand | growth
        operations: ops | logistics
        people: HR | human resources
      questions: Which department is the report for? | Department | The team whose spending is shown
      called: department | team
      ask: Which department? | Whose spending would you like to see?
      say: show me the <> team | I want <> spending | limit it to <>
      bits: for <>
    from_date:
      kind: past_date
      questions: From which date does the report run? | Period start | First day included
      called: start date | period start
      ask: From which date? | When should the period start?
      say: start from <> | go back to <> | the period begins on <>
      bits: since <>
    to_date:
      kind: past_date
      questions: Up to which date does the report run? | Period end | Last day included
      called: end date | period end
      ask: Up to which date? | When should the period end?
      say: end it on <> | run it through <> | stop at <>
      bits: through <>
    min_amount:
      kind: money
      range: 25-5000
      questions: What is the smallest transaction shown? | Minimum amount | Threshold below which items are hidden
      called: minimum amount | threshold
      ask: Is there a minimum amount? | What's the smallest charge you care about?
      say: only charges over <> | ignore anything under <> | set the threshold to <>
      bits: over <>
    exclude_vendors:
      kind: company
      multiple: true
      questions: Which vendors are left out? | Excluded vendors | Suppliers to omit from the report
      called: excluded vendors | exclusions
      ask: Any vendors to leave out? | Should I exclude any suppliers?
      say: exclude <> | leave out <> | don't count <>
      bits: excluding <>
    format:
      kind: choice
      choices:
        csv: spreadsheet | Excel-friendly
        pdf: printable | print-ready
        chart: graph | visual
      questions: In which format is the report? | Output format | How the result is presented
      called: format | output
      ask: Which format would you like? | CSV, PDF or a chart?
      say: give me the <> version | I'd like it in <> form | use the <> format
    include_pending:
      kind: boolean
      questions: Are unapproved expenses included? | Include pending | Whether items awaiting approval count
      called: pending items | pending filter
      ask: Should I include pending expenses? | Do you want unapproved items too?
      "true": include the pending ones | count things that aren't approved yet | show unapproved items too
      "false": approved items only | leave out anything pending | only what's been signed off
  dialogues:
    - |
      U: Show me <department=marketing|marketing> spend from <from_date|January 1> to <to_date|March 31>, only items over <min_amount|$500>, as a <format=csv|spreadsheet>.
      A: That's 62 transactions, totaling $148,300. Should I include pending expenses?
      U: <include_pending=false|No, just what's been approved>.
    - |
      U: I need a spending report.
      A: Sure. Which department? I can do engineering, sales, marketing, operations or people.
      U: <department=engineering|The developers>.
      A: Last quarter ran from July 1 to September 30. Shall I use that?
      U: Yes. >> from_date=July 1; to_date=September 30
      A: The total is $412,000, of which AWS is $260,000 and Datadog is $48,000.
      U: Leave out the biggest one. It drowns everything else. >> exclude_vendors+AWS
      A: That leaves $152,000. Is there a minimum amount?
      U: <min_amount=any|No, any size>.
      A: Which format would you like?
      U: <format=chart|Something visual that I can drop into a slide>.
    - |
      U: <department=operations|ops> spend since <from_date|may 1> <format=pdf|pdf> <include_pending=true|incl pending>
      A: Up to which date?
      U: <to_date|yesterday>
    - |
      U: pull up what <department=sales|the sales guys> spent over <min_amount|two hundred dollars> and don't count <exclude_vendors+|delta> or <exclude_vendors+|hilton>
      A: Okay. From which date?
      U: <from_date|last monday>
    - |
      U: Can people in sales see these reports too?
      A: Only their own expenses. Department reports need a finance role.
      U: Good, that's all I needed to know.
    - |
      U: Run a report for <department=people|HR>.
      A: When should the period start?
      U: End it on <to_date|June 30>.
      A: Okay. And the start?
      U: <from_date|April 1>.
      A: Should I exclude any suppliers?
      U: <exclude_vendors+|Workday> and <exclude_vendors+|LinkedIn>.
      A: The total is £18,400.
      U: That seems low. <exclude_vendors-LinkedIn|Put LinkedIn back in>.
      A: Now it's £41,900.
      U: Right. Now the same thing for <department=operations|operations>.
    - |
      U: Auditor wants list of all payments bigger than <min_amount|1000 euro>, until <to_date|31 December>. He wants <format=pdf|on paper, for printing>.
      A: Of course. Which department?
      U: <department=any|Department is not important for him>.
    - |
      A: Your last report covered sales, with a $250 threshold, as a CSV. Shall I reuse those settings?
      U: Yes, but raise the threshold to <min_amount|$750>. >> department=sales; format=csv
    - |
      U: What has <department=marketing|the brand team> spent since <from_date|February 10>?
      A: $73,200 so far. Do you want unapproved items too?
      U: <include_pending=true|Yes, I want the worst case>.
      A: Then it's $81,050. What's the smallest charge you care about?
      U: <min_amount|$100>.
      A: That hides 310 small items, worth $9,400.
      U: That's more than I thought. <min_amount=none|Take the threshold off>.
      A: Done. CSV, PDF or a chart?
      U: Not a chart.
      A: CSV, then?
      U: Fine. >> format=csv
    - |
      U: The CFO cornered me in the lift about a $12,000 overspend, and I have 20 minutes to find it, so give me <department=engineering|R&D> from <from_date|the 1st>, and skip <exclude_vendors+|Google>, because that one's budgeted.
      A: The largest remaining item is $11,600 to Snowflake on the 9th.
      U: That'll be it. Thank you!
    - |
      U: From <from_date|August 3> through <to_date|August 28>, please.
      A: Done. Anything to change?
      U: Start a week earlier, on <from_date|July 27>.
    - |
      U: I'd like a <format=chart|graph> of our spending.
      A: Whose spending?
      U: <department=sales|Sales>.
      A: From which date?
      U: <from_date|October 1>.
      A: A PDF would include the chart plus the line items. Would you prefer that?
      U: Oh, yes. >> format=pdf
      A: It's 46 pages long.
      U: Nobody will read that. Go back to what I asked for. >> format=chart
