- task: schedule_meeting
  about: Put a meeting on colleagues' calendars
  open: set up a meeting | I need to get something on the calendar | can you send out an invite
  slots:
    title:
      kind: text
      examples: budget review | sprint planning | vendor kickoff | Q3 forecast | design critique | pipeline sync | launch retro | hiring debrief | board prep
      questions: What is the meeting called? | Event title | The subject line shown on the calendar invitation
      called: title | subject | meeting name
      ask: What should I call it? | Title for the invite?
      say: call it <> | the subject is <> | put <> as the title
      bits: called <> | titled <>
    attendees:
      kind: first_name
      multiple: true
      questions: Who is invited? | Attendees | Colleagues who should receive the invitation
      called: attendees | invite list | guest list
      ask: Who should I invite? | Who's attending?
      say: invite <> | loop in <> | I need <> in the room
      bits: with <>
    day:
      kind: date
      questions: On what day is the meeting? | Meeting date
      called: day | date
      ask: What day? | Which date should I look at?
      say: let's meet on <> | put it on <> | everybody's around on <>
      bits: on <> | for <>
    start:
      kind: time
      questions: When does the meeting start? | Start time | Time at which the event begins
      called: start time | start
      ask: What time does it start? | Starting when?
      say: start at <> | we'll kick off at <> | have people there at <>
      bits: starting at <> | from <>
    end:
      kind: time
      questions: When does the meeting end? | End time | Time at which the event finishes
      called: end time | finish
      ask: Until when? | What time will you wrap up?
      say: we should wrap by <> | I have a hard stop at <> | end it at <>
      bits: until <> | ending at <>
    format:
      kind: choice
      choices:
        in person: face to face | on-site
        video: Zoom | on camera | Teams
        phone: audio only | dial-in
      questions: How will people meet? | Meeting format
      called: format | meeting type
      ask: In person, video or phone? | How are you meeting?
      say: make it <> | we'll do this one <>
      hints:
        in person: I want everyone around the same table
        video: we're all remote and I need to share my screen
        phone: I'll be driving so voice is all I can do
    recorded:
      kind: boolean
      questions: Should the meeting be recorded? | Recording on or off
      called: recording
      ask: Do you want it recorded? | Turn on recording?
      "true": record it | people who miss it will want a replay | turn recording on
      "false": don't record | this one's off the record | no need for a recording
  dialogues:
    - |
      U: <title|Roadmap review>, <day|Thursday>, <start|2> to <end|3:30>, <attendees+|Priya> and <attendees+|Tom>.
      A: Tom has a conflict until 2:30. Start then instead?
      U: Fine. Same end. >> start=2:30
    - |
      U: uh set something up with <attendees+|marcus> and <attendees+|elena> for <day|tomorrow> not jeff he's on leave
      A: What time?
      U: it has to be over by <end|noon> so say <start|eleven fifteen>
      A: In person, video or phone?
      U: <format=video|elena's in denver so send a zoom link>
    - |
      A: What should I call the meeting?
      U: <title|Renewal strategy>
      A: Do you want it recorded?
      U: <recorded=false|Legal would have a heart attack.>
      A: Understood. What day?
      U: Not sure yet, I'm waiting to hear from Dana.
    - |
      U: We were supposed to do this last Tuesday and Greg bailed ten minutes before, and then the 4:00 slot got eaten by the all-hands, so third time's the charm. I need the <title|pricing workshop> on the books for <day|March 9>, and I want it <format=in person|with actual humans in an actual room>, because the last call was forty minutes of people saying you're on mute. <attendees+|Greg> obviously, plus <attendees+|Noor> from finance.
      A: Everyone's free at 9am, 1pm or 4pm.
      U: Middle one. >> start=1pm
    - |
      U: invite <attendees+|sam>, <attendees+|lucy>, <attendees+|omar>. <start|10am> <day|fri>
      A: Done: Friday, ending at 10am.
      U: no STARTING at 10am. ends <end|10:45>
      U: and swap <attendees-lucy|lucy> for <attendees+|bea>
    - |
      U: I'd like a <format=phone|quick audio call> with <attendees+|Hiroshi>.
      A: Which day and time?
      U: <day=any|Any day is fine>, as long as we begin at <start|5 pm>. That's 7 in the morning for him.
    - |
      U: book the <title|security training> for <day|monday> and <recorded=true|make sure there's a replay>
      A: Monday is a company holiday. Wednesday is open.
      U: oh right um okay do that >> day=Wednesday
      A: Moved. Anything else?
      U: actually <recorded=false|kill the recording> the vendor doesn't allow it
    - |
      U: Need a slot with <attendees+|Carla>. Anything but Friday.
      A: How about Tuesday at 8:30, by video?
      U: Tuesday and video work. 8:30 is daycare drop-off. >> day=Tuesday; format=video
      A: 11, then?
      U: 👍 >> start=11
    - |
      U: Please block <start|1:00> to <end|2:00> on <day|the 18th> for <title|audit prep>.
      A: Blocked. Who should I invite?
      U: Before that, <day=none|pull the date off>. The auditors just moved their visit.
      A: Removed.
      U: Never mind, false alarm. Put it back where it was. >> day=the 18th
    - |
      U: meeting with <attendees+|joe> and <attendees+|anita> <day|sometime soon>
      A: Can you give me a specific day?
      U: <day|next wednesday> and you know what <attendees=none|take everybody off> i'll add people myself
- task: expense_claim
  about: Submit a work expense for reimbursement
  open: I need to expense something | filing for reimbursement | I've got a receipt to put through
  slots:
    merchant:
      kind: company
      questions: Where was the money spent? | Merchant name | The business shown on the receipt
      called: merchant | vendor
      ask: Who was the merchant? | Where was this?
      say: the receipt is from <> | I paid <> | the vendor was <>
      bits: from <>
    total:
      kind: money
      range: 8-900
      questions: What is the total being claimed? | Expense amount | The full amount on the receipt
      called: total | amount
      ask: What was the total? | How much did it come to?
      say: it came to <> | the total was <> | I'm out <> altogether
      bits: for <>
    tip:
      kind: money
      range: 2-60
      questions: How much of it was gratuity? | Tip amount
      called: tip | gratuity
      ask: How much did you tip? | What was the gratuity?
      say: I tipped <> | <> of that is gratuity | I left the server <>
      bits: including a <> tip
    spent_on:
      kind: past_date
      questions: When was the expense incurred? | Transaction date
      called: date | purchase date
      ask: When was that? | What's the date on the receipt?
      say: it was on <> | the receipt is dated <> | I paid on <>
      bits: dated <>
    category:
      kind: choice
      choices:
        meals: food | dining
        ground transport: taxi | rideshare
        office supplies: stationery | desk supplies
        software: app subscriptions | licenses
        training: courses | professional development
      questions: What kind of expense is it? | Expense category | Ledger category to code the spend to
      called: category | expense type
      ask: Which category? | What type of expense?
      say: file it under <> | code it as <>
      bits: under <>
      hints:
        meals: I took a prospect to lunch
        ground transport: it was a cab back from the client's office
        office supplies: we were out of pens and toner
        training: it's the fee for my certification class
    billable:
      kind: boolean
      questions: Can the expense be billed to a client? | Client-billable flag
      called: billable flag | client billing
      ask: Is this billable to a client? | Should we pass it on to the customer?
      "true": bill it back to the client | the customer's covering this | it's billable
      "false": it's internal | we're eating this cost | don't charge the client
    approver:
      kind: person
      questions: Who approves the claim? | Approving manager
      called: approver
      ask: Who should approve it? | Who signs off?
      say: route it to <> | <> signs off on my expenses | send it to <> for approval
  dialogues:
    - |
      U: <category=meals|Dinner> at <merchant|Harbor Grill> <spent_on|last Thursday>. <tip|$24> tip, <total|$146.80> all in.
      A: Is this billable to a client?
      U: <billable=true|Yes>
    - |
      U: i gotta expense <category=ground transport|a ride home> it was <merchant|lyft> like <total|thirty eight dollars> no wait <total|forty eight dollars>
      A: When was that?
      U: <spent_on|yesterday> and my manager's out so send it to <approver|renee walker>
    - |
      U: What's the limit before I need a receipt?
      A: Receipts are required over $25.
      U: OK, mine's <total|$19.99>. <category=software|A month of a PDF editor>.
      A: Should Paul Denning approve as usual?
      U: As usual. >> approver=Paul Denning
    - |
      A: I read the receipt as Staples, $62.10, dated May 3. Look right?
      U: Store and date are right. That's a 7 though, <total|$67.10> >> merchant=Staples; spent_on=May 3
      A: Fixed. Category?
      U: <category=office supplies|Binders and sticky notes>, whatever that falls under
    - |
      U: total <total|$12> tip <tip|$70>
      A: The tip is larger than the total. Is that right?
      U: lol other way around >> total=$70; tip=$12
    - |
      U: This is the third time I am submitting. The first was rejected on June 2 because Kevin Ross doesn't approve for my team anymore, and the second just vanished. It's <category=training|an online Excel class> from <merchant|Brightpath Learning>, listed at $300 but I had a coupon so I paid <total|$240>, charged <spent_on|April 28>. My manager now is <approver|Alicia Fuentes>. I would really like the money before my card statement closes.
      A: I'm sorry about that. Billable?
      U: <billable=false|No client involved.>
    - |
      U: Reimbursement for <total|55 dollars> at <merchant|Noodle Bar>, <billable=true|the client pays>.
      A: Who should approve it?
      U: <approver=any|Whoever gets to it first>
      A: OK.
      U: Just reread the contract. <billable=false|It's on us after all>.
    - |
      A: How much did you tip?
      U: <tip|five bucks>
      A: And the date?
      U: i'd have to dig out the receipt
      A: No problem.
      U: oh and <tip=none|leave the tip off> i paid that in cash and i don't want it back
    - |
      U: I have expense from <merchant|Metro Cab> of <spent_on|12 January>. It is not meals, last time system put meals.
      A: Ground transport, then?
      U: Exactly this. Amount is <total|€31>. >> category=ground transport
    - |
      U: <total|$88.40>, <merchant|Blue Door Cafe>, <spent_on|Oct 6>
      A: Approver?
      U: <approver|Will Tanaka>
      A: Submitted to Will Tanaka. Expect payment by Oct 20.
      U: hang on, it was <spent_on|the 7th>
- task: set_reminder
  about: Have a voice assistant set a reminder
  open: set a reminder | I need you to remind me of something | new reminder
  slots:
    what:
      kind: text
      examples: call the landlord | take out the recycling | pay the water bill | defrost the chicken | move the car | water the ferns | sign the permission slip | pick up dry cleaning | send Mom a card
      questions: What should the user be reminded to do? | Reminder text | The task that the reminder is about
      called: reminder text | wording
      ask: What's the reminder? | Remind you to do what?
      say: remind me to <> | don't let me forget to <> | I have to <>
      bits: to <>
    day:
      kind: date
      questions: On which day does the reminder go off? | Reminder date
      called: day | date
      ask: What day? | For which day?
      say: ping me on <> | set it for <> | have it go off on <>
      bits: on <> | for <>
    time:
      kind: time
      questions: At what time does the reminder go off? | Alert time
      called: time
      ask: What time? | When should I remind you?
      say: nudge me at <> | have it pop up at <> | alert me at <>
      bits: at <>
    repeat:
      kind: choice
      choices:
        once: one time | non-repeating
        daily: every day | nightly
        weekly: every week | once a week
        monthly: every month | once a month
      questions: How often does the reminder repeat? | Recurrence
      called: repeat | frequency
      ask: Should it repeat? | How often?
      say: make it <> | I want that <>
      hints:
        once: it's a one and done thing
        daily: I need it seven days a week
        monthly: it comes due twelve times a year
    stop_on:
      kind: date
      questions: When does the reminder stop repeating? | Last day of the recurrence
      called: end date | last day
      ask: When should it stop? | Repeat until when?
      say: stop after <> | keep it going through <> | the last one should be on <>
      bits: until <>
    urgent:
      kind: boolean
      questions: Should the reminder break through Do Not Disturb? | Marked urgent
      called: urgent flag | priority
      ask: Mark it as urgent? | Should it ring even on silent?
      "true": make it ring even if I'm on silent | flag it urgent | I absolutely can't miss this one
      "false": it's not urgent | a quiet notification is enough | don't interrupt me for it
  dialogues:
    - |
      U: remind me to <what|bring the ladder back to steve> <day|saturday> at <time|ten>
    - |
      U: hey remind me at <time|seven thirty p m> to uh <what|take my antibiotic>
      A: Just once, or should it repeat?
      U: <repeat=daily|every night> through <stop_on|the twentieth>
      A: Okay, every day at 7:30 AM through the 20th.
      U: no in the evening <time|seven thirty p m>
    - |
      U: The lease is up on August 31, so on <day|July 1> remind me to <what|give notice>.
      A: What time?
      U: <time=any|Doesn't matter>, but <urgent=true|make it loud, I can't miss it>.
    - |
      A: What's the reminder?
      U: <what|check the smoker>
      A: When?
      U: <time|four> no <time|quarter to four>
    - |
      U: <repeat=weekly|weekly> reminder, <what|submit hours>, first one <day|friday>
      A: Is 9am okay?
      U: too early
      A: 3pm or 5pm?
      U: the earlier one >> time=3pm
    - |
      U: don't let me forget to <what|buy stamps> <day|tomorrow>
      A: I'll remind you tomorrow to buy lamps.
      U: stamps <what|buy stamps>
      A: Got it. Mark it as urgent?
      U: <urgent=false|nah>
    - |
      U: Until <stop_on|December 15>, starting <day|Monday>, remind me <repeat=daily|each morning> to <what|feed the neighbor's fish>.
      A: Done.
      U: They might stay longer, so <stop_on=none|drop the end date>.
    - |
      U: what time does the post office close
      A: The Elm Street post office closes at 5:30 today.
      U: okay remind me at <time|five> to <what|mail the package> <repeat=once|just this once>
    - |
      U: Reminder: <what|renew domain>. <day|Feb 30>.
      A: February doesn't have 30 days. Use February 28?
      U: Ha. Yes. >> day=February 28
      A: Want it to repeat monthly?
      U: Not monthly, no.
    - |
      U: um at <time|noon> remind me to <what|call grandpa> <urgent=false|nothing urgent>
      A: Set for noon.
      U: change it to <time|two> and have it say <what|call grandpa about the truck>
      A: Updated.
      U: oh he naps at two go back to the first time >> time=noon
- task: workspace_upgrade
  about: Upgrade a team's subscription to a software product
  open: we want to upgrade our workspace | our trial's ending and we'd like to buy | I need to change our subscription
  slots:
    plan:
      kind: choice
      choices:
        starter: entry-level | basic
        business: mid-tier | middle
        enterprise: top-tier | highest
      questions: Which plan does the customer want? | Subscription tier
      called: plan | tier
      ask: Which plan would you like? | Starter, Business or Enterprise?
      say: put us on the <> plan | we'll take the <> tier
      bits: to the <> plan
      hints:
        starter: the least expensive paid option is all we need
        enterprise: give us the biggest package you sell
    editors:
      kind: integer
      range: 2-150
      questions: How many editor seats are needed? | Full licenses | Number of users who can create and change content
      called: editor seats | editor count
      ask: How many editors? | How many people need to make changes?
      say: we need <> editor seats | <> people will be editing | <> of us need write access
      bits: with <> editors
    viewers:
      kind: integer
      range: 2-400
      questions: How many view-only seats are needed? | Read-only licenses
      called: viewer seats | viewer count
      ask: How many viewers? | And how many read-only users?
      say: add <> viewer seats | <> people only need to look | we have <> read-only users
      bits: plus <> viewers
    cycle:
      kind: choice
      choices:
        monthly: month to month | every month
        annually: yearly | once a year
      questions: How often is the customer billed? | Billing cycle
      called: billing cycle | billing period
      ask: Monthly or annual billing? | How often should we bill you?
      say: bill us <> | we'd rather pay <>
      bits: billed <>
      hints:
        monthly: we can't commit beyond thirty days at a time
        annually: we'll prepay all twelve months
    addons:
      kind: choice
      multiple: true
      choices:
        single sign-on: SSO | Okta login
        audit logs: activity history | an admin trail
        extra storage: more space | additional gigabytes
        priority support: faster support | the premium help line
      questions: Which add-ons are included? | Optional features purchased
      called: add-ons | extras
      ask: Any add-ons? | Do you need any optional features?
      say: we also need <> | throw in <>
      bits: with <>
    billing_email:
      kind: email
      questions: Where are invoices sent? | Billing contact email
      called: billing email | invoice address
      ask: Where should invoices go? | Billing email?
      say: invoices go to <> | our billing contact is <>
    promo:
      kind: code
      questions: Which promo code is applied? | Discount code
      called: promo code | coupon
      ask: Do you have a promo code? | What's the code?
      say: apply code <> | our rep gave us the coupon <>
      bits: using code <>
  dialogues:
    - |
      U: We're on Starter with 5 seats now. Move us to <plan=business|Business>, <editors|12> editors, <viewers|30> viewers.
      A: Annual billing saves 20%. Want that?
      U: Can't argue with 20%. >> cycle=annually
    - |
      U: does business come with sso
      A: It's an add-on at $4 a seat. It's included in Enterprise.
      U: enterprise is overkill. <plan=business|business> + <addons+single sign-on|the add on>
      A: How many editors?
      U: <editors|9>
    - |
      A: Where should invoices go?
      U: that'd be <billing_email|a p at northfork dot com>
      A: Thanks. Do you have a promo code?
      U: yeah it's <promo|s a v e two five> and we want to pay <cycle=monthly|month to month>
    - |
      U: There are 40 of us in total, but only <editors|eight> ever build anything. The other <viewers|thirty-two> just read the dashboards.
      A: Starter would be $96 a month and Business $200.
      U: Cheaper one, please. >> plan=starter
    - |
      U: Add <addons+audit logs|audit logs>, <addons+extra storage|more space> and <addons+priority support|priority support>.
      A: That brings you to $740 a month.
      U: Oof. Lose <addons-priority support|the support>.
      A: $590.
      U: Still over budget. <addons=none|No extras at all>, then.
    - |
      U: Upgrade to <plan=enterprise|your top tier>. Bills to <billing_email|finance@kestrel.io>, not to me at dan@kestrel.io.
      A: Monthly or annual?
      U: <cycle=any|Finance doesn't care either way.>
    - |
      U: need <viewers|15> viewer seats and the same number of editors >> editors=15
      A: 15 of each. Promo code?
      U: <promo|LAUNCH40>
      A: That code expired in March.
      U: figures. <promo=none|forget it>
    - |
      U: hi so we need um <editors|a bunch of> editor seats
      A: Roughly how many?
      U: let's say <editors|twenty>
      A: Would you like single sign-on and audit logs with that?
      U: just the logs >> addons+audit logs
    - |
      A: To confirm, you'd like 6 editors on Business, billed annually?
      U: Six on Business is right, but <cycle=monthly|I can't lock in a whole year>. >> editors=6; plan=business
    - |
      U: Please send our invoices to <billing_email|accounts@lumen-labs.com> and set us up with <editors|25> full licenses.
      A: Done. How many viewers?
      U: I will need to ask HR. Also I made a typo, there is no hyphen: <billing_email|accounts@lumenlabs.com>
- task: ltl_freight_quote
  about: Quote a palletized truck shipment
  open: I need a freight quote | looking for an LTL rate | got some skids to ship
  slots:
    origin:
      kind: city
      questions: Where is the freight picked up? | Origin city | City of the shipper
      called: origin | pickup city
      ask: Where's it shipping from? | Origin?
      say: it picks up in <> | the shipper is in <> | it's sitting at our <> plant
      bits: out of <> | from <>
    destination:
      kind: city
      questions: Where is the freight delivered? | Destination city | City of the consignee
      called: destination | delivery city
      ask: Where's it headed? | Destination?
      say: it delivers to <> | the consignee is in <> | it has to end up in <>
      bits: to <> | bound for <>
    pallets:
      kind: integer
      range: 1-14
      questions: How many pallets are shipped? | Pallet count
      called: pallet count | number of skids
      ask: How many pallets? | Skid count?
      say: it's <> pallets | we've got <> skids wrapped
      bits: for <> pallets
    weight:
      kind: number
      range: 150-9000
      questions: What is the total weight in pounds? | Gross weight (lb)
      called: weight | gross weight
      ask: Total weight? | How many pounds?
      say: it weighs <> pounds | gross is <> lbs
      bits: at <> lbs
    commodity:
      kind: text
      examples: ceramic tile | machine parts | bottled water | office chairs | printed catalogs | pet food | steel brackets | floor cleaner | solar panels
      questions: What is being shipped? | Commodity description
      called: commodity | product
      ask: What's the commodity? | What's on the pallets?
      say: we're shipping <> | the load is <>
    ready:
      kind: date
      questions: When is the freight ready for pickup? | Ready date
      called: ready date | pickup date
      ask: When will it be ready? | Pickup date?
      say: it'll be on the dock on <> | you can grab it on <>
      bits: ready <>
    due:
      kind: date
      questions: By when must it be delivered? | Required delivery date
      called: delivery date | due date
      ask: When does it need to arrive? | Deliver by?
      say: it has to be there by <> | the customer expects it on <>
      bits: delivering by <>
    liftgate:
      kind: boolean
      questions: Is a liftgate needed at delivery? | Liftgate service
      called: liftgate
      ask: Need a liftgate? | Will the driver need a liftgate to unload?
      "true": we'll need a liftgate | the receiver has no dock or forklift | it has to be lowered to the ground
      "false": no liftgate | it's dock to dock | they've got a forklift on that end
  dialogues:
    - |
      U: <pallets|4> plts <commodity|roofing nails>, <weight|3200> lbs, <origin|Toledo> > <destination|Nashville>
      A: Need a liftgate?
      U: <liftgate=false|dock both ends>
    - |
      U: yeah this is ray over in tulsa i got a load going to <destination|wichita> but it ships out of our <origin|little rock> warehouse
      A: How many pallets, and total weight?
      U: <pallets|six> and about <weight|forty five hundred>
    - |
      U: Customer needs it by <due|Friday>. We can have it wrapped <ready|Tuesday>.
      A: Where's it shipping from and to?
      U: <origin|Reno>, <destination|Boise>
      A: Boise to Reno, got it.
      U: Backwards. It leaves Reno.
    - |
      A: What's the commodity?
      U: <commodity|Commercial ovens>. Going to a bakery, <liftgate=true|just a storefront, no way to get them off the truck>.
      A: When does it need to arrive?
      U: <due=any|No deadline>, they're still remodeling.
    - |
      U: Rate on <pallets|two> skids to <destination|Fresno>?
      A: Economy arrives May 12 for $410. Guaranteed arrives May 8 for $655.
      U: Need the faster one. >> due=May 8
      A: Noted.
      U: Warehouse says it spilled onto another skid, so <pallets|three>.
    - |
      U: Last month you moved 10 pallets to Atlanta for us and two showed up crushed, so I'm giving you one more shot before I call somebody else. This one is <commodity|glass jars>, so please tell your guys. It's <pallets|five> pallets, <weight|2,750> pounds, leaving <origin|Dayton> on <ready|the 22nd>. The buyer's headquarters is in Chicago but the freight goes to their plant in <destination|Rockford>.
      A: Understood. Liftgate?
      U: I'll have to ask them.
    - |
      U: pickup <ready|tomorrow> in <origin|tacoma> and uh it's local so deliver the same day >> due=tomorrow
      A: Will the driver need a liftgate?
      U: <liftgate=true|yeah>
      U: hold on <liftgate=false|they just said they borrowed a forklift>
    - |
      A: Total weight?
      U: It's <commodity|cotton towels>, <pallets|8> pallets.
      A: Thanks. And the weight?
      U: <weight|1900>. Actually <weight=none|don't use that>, the scale's been off. I'll reweigh.
    - |
      U: We have cargo in <origin|Laredo> for <destination|Columbus>.
      A: I have a truck there Monday.
      U: Monday is not possible, it is still in customs. What else?
      A: Thursday.
      U: By then it is released, yes, good. >> ready=Thursday
    - |
      U: <origin|Mobile> to <destination|Tampa>, <weight|860.5> lb
      A: $289. Pickup date?
      U: What would Orlando run?
      A: $305.
      U: Just curious. Leave it. Pickup <ready|6/14>.
