- task: timesheet_entry
  about: Log hours worked on a timesheet
  open: log some time for me | I need to fill in my timesheet | add a time entry
  slots:
    client:
      kind: company
      questions: For which client was the work done? | Client name
      called: client
      ask: Which client? | Who was it for?
      say: put it against <> | I was working for <>
      bits: for <>
    worked_on:
      kind: past_date
      questions: On what day was the work done? | Work date
      called: date | day
      ask: Which day was that? | For what date?
      say: this was on <> | I did it on <>
      bits: from <>
    hours:
      kind: number
      range: 1-10
      questions: How many regular hours were worked? | Regular hours
      called: regular hours | hours
      ask: How many regular hours? | Hours at the normal rate?
      say: I put in <> regular hours | <> hours straight time
      bits: for <> hours
    overtime:
      kind: number
      range: 1-6
      questions: How many overtime hours were worked? | Overtime hours
      called: overtime | OT
      ask: How much overtime? | Any OT hours?
      say: I did <> hours of overtime | <> hours were at time and a half
      bits: plus <> hours OT
    activity:
      kind: choice
      choices:
        meetings: calls | client check-ins
        research: background reading | investigation
        drafting: writing | document prep
        travel: drive time | time on the road
      questions: What kind of work was it? | Activity code
      called: activity | activity type
      ask: What type of work? | Which activity?
      say: code it as <> | it was all <>
      hints:
        travel: I was just driving out to the site and back
        meetings: I sat on Zoom with them all day
    note:
      kind: text
      examples: revised lease agreement | prepared for deposition | fixed reporting errors | reviewed vendor contracts | quarterly close | site walkthrough | updated floor plans | trained new staff
      questions: What note goes on the entry? | Narrative for the invoice
      called: note | narrative
      ask: Any note? | What should the narrative say?
      say: for the note put <> | the description is <>
    billable:
      kind: boolean
      questions: Is the time billable? | Chargeable time
      called: billable status
      ask: Billable? | Do we charge for this?
      "true": it's chargeable | they're paying for this time
      "false": write it off | it's pro bono | this one's a freebie
  dialogues:
    - |
      U: <hours|2.5> <client|Whitlock Group> <worked_on|yesterday>, <activity=drafting|drafting>, note "<note|second amendment to lease>"
      A: Billable?
      U: <billable=true|y>
    - |
      U: so <worked_on|monday> i did my <hours|eight> and then <overtime|three> more on top cause the pour ran late
      A: Which client?
      U: <client|baxter homes>
    - |
      A: Your calendar shows 1.5 hours with Orion Labs on Tuesday. Log it as meetings?
      U: Yes, but it ran over. <hours|2>. >> client=Orion Labs; worked_on=Tuesday; activity=meetings
    - |
      U: I spent <hours|four> hours redoing the numbers for <client|Penrose LLC>. It was our mistake, so <billable=false|we can hardly charge them>.
      A: What should the narrative say?
      U: Something neutral. <note|Model quality review>.
    - |
      U: <overtime|1.5> OT, <hours|7.5> regular, <worked_on|March 3>
      A: Overtime only applies after 8 regular hours.
      U: ok <overtime=none|scratch the OT> and make regular <hours|9>
    - |
      U: log <hours|six> hours <activity=travel|that was all windshield time> going out to see <client|redwood farms>
      A: For today?
      U: no <worked_on|last friday> i'm behind
    - |
      A: Which activity?
      U: <activity=research|Mostly digging through case law>.
      A: How many regular hours?
      U: Let me check my notes.
      A: Sure.
      U: <hours|3.25>. It's due to billing by the 5th, right?
    - |
      U: time for <client|Acme Freight>, <worked_on|the 9th>, <note|inventory count>
      A: Which activity?
      U: <activity=any|pick one, nobody looks at those>
      U: whoops wrong acme. <client|Acme Foods>
    - |
      U: <hours|five> hours for <client|the harbor trust> <billable=false|pro bono>
      A: They signed a paid engagement on June 1.
      U: oh nice <billable=true|then charge it>
    - |
      A: Any OT hours?
      U: <overtime|Two>.
      A: And regular?
      U: Same. It was a short Saturday shift. >> hours=Two
- task: shared_shopping_list
  about: Add things to a household shopping list by voice
  open: update my shopping list | I need to add some things to the list | start a list
  slots:
    items:
      kind: text
      multiple: true
      examples: oat milk | paper towels | bananas | AA batteries | dish soap | ground beef | tortillas | cat litter | light bulbs | peanut butter
      questions: Which items go on the list? | Things to buy
      called: items | list
      ask: What should I add? | What do you need?
      say: add <> | we're out of <> | we're running low on <>
      bits: with <>
    store:
      kind: text
      examples: Costco | Kroger | Target | Aldi | Whole Foods | Safeway | Ace Hardware | CVS
      questions: Which store is the list for? | Store name
      called: store
      ask: For which store? | Where are you shopping?
      say: it's for the <> run | I'm going to <>
      bits: for <>
    share_with:
      kind: first_name
      questions: With whom is the list shared? | Person who gets a copy
      called: person it's shared with | sharing
      ask: Share it with anyone? | Who should get a copy?
      say: share it with <> | <> is doing the shopping so send it over
    shop_day:
      kind: date
      questions: On what day is the shopping trip? | Shopping date
      called: shopping day | day
      ask: When are you going? | What day is the trip?
      say: we're shopping on <> | I'll go on <>
    spending_limit:
      kind: money
      range: 20-300
      questions: What is the spending limit for the trip? | Budget
      called: budget | limit
      ask: What's your budget? | Any spending limit?
      say: keep it under <> | I've only got <> to spend
    sort_by_aisle:
      kind: boolean
      questions: Should the list be sorted by aisle? | Aisle order
      called: aisle sorting | sorting
      ask: Sort it by aisle? | Want it in store order?
      "true": group it by aisle | put it in the order I'll walk the store
      "false": keep it in the order I said | don't rearrange it
  dialogues:
    - |
      U: add <items+|eggs> <items+|sour cream> <items+|green onions> and uh <items+|trash bags>
      A: Added four items.
      U: oh there's <items-eggs|eggs> in the back never mind those
    - |
      U: we have plenty of rice but we finished the <items+|soy sauce>
      A: For which store?
      U: <store|h mart> and send it to <share_with|daniel>
    - |
      A: You usually buy coffee, yogurt and bread about now. Add them?
      U: all but the yogurt >> items+coffee; items+bread
    - |
      U: <store|Costco> list for <shop_day|Saturday>: <items+|diapers>, <items+|olive oil>, <items+|mac and cheese>. Max <spending_limit|$150>, last time we blew $400.
      A: Sort it by aisle?
      U: <sort_by_aisle=true|Please.>
    - |
      U: put <items+|flour> on there
      A: I added flowers.
      U: no <items+|flour> for baking and <items+|yeast>
    - |
      U: I need <items+|butter> and <items+|whole milk>.
      A: Done. Where are you shopping?
      U: <store=any|Wherever's open.> Make the <items-whole milk|milk> <items+|two percent> instead.
    - |
      U: okay so my sister's coming thursday and she's vegan now apparently so no chicken no cheese i was thinking tacos so um <items+|black beans> and <items+|avocados> and i think we still have salsa yeah we do and some <items+|limes> and i'll go <shop_day|wednesday> after work since <share_with|marco> has the car today actually share it with him
    - |
      U: <items+|chips> <items+|soda> <items+|ice>
      A: Anything else?
      U: party's canceled <items=none|wipe the whole thing>
      A: Cleared.
      U: well i still want the <items+|chips>
    - |
      A: Who should get a copy?
      U: <share_with|Nell>
      A: Any spending limit?
      U: <spending_limit=any|nah, no limit>
      A: Okay.
      U: <share_with=none|Unshare it>, her birthday stuff is going on there.
    - |
      U: list for <store|lowe's> <items+|wood glue> <items+|sandpaper> <sort_by_aisle=false|leave the order alone>
      A: Going today or tomorrow?
      U: not today >> shop_day=tomorrow
- task: launch_cloud_server
  about: Create a virtual server with a cloud provider
  open: spin up a server | I need a new VM | provision an instance for me
  slots:
    hostname:
      kind: text
      examples: api-staging | build-runner-2 | analytics-db | web01 | bastion | ml-sandbox | cache-east | demo-box
      questions: What is the server named? | Instance name
      called: name | hostname
      ask: What should it be called? | Hostname?
      say: name it <> | the hostname is <>
      bits: named <>
    os:
      kind: choice
      choices:
        ubuntu: Canonical's distro | Ubuntu LTS
        debian: Bookworm
        red hat: RHEL
        windows: Windows Server | Microsoft's OS
      questions: Which operating system is installed? | Base image
      called: OS | image
      ask: Which OS? | What image?
      say: install <> | it should run <>
      bits: running <>
    region:
      kind: choice
      choices:
        us east: Virginia | the East Coast
        us west: Oregon | the West Coast
        europe: Frankfurt | the EU
        asia: Singapore | APAC
      questions: In which region is it hosted? | Data center region
      called: region
      ask: Which region? | Where should it live?
      say: host it in <> | deploy to <>
      bits: in <>
      hints:
        europe: the data can't leave Germany
        us west: as close to our California users as possible
    cpus:
      kind: integer
      range: 2-64
      questions: How many CPU cores does it have? | vCPU count
      called: core count | CPUs
      ask: How many cores? | vCPUs?
      say: give it <> cores | I need <> vCPUs
      bits: with <> cores
    memory:
      kind: integer
      range: 2-256
      questions: How many gigabytes of memory does it have? | RAM in GB
      called: memory | RAM
      ask: How much RAM? | Memory in gigs?
      say: it needs <> gigs of RAM | set memory to <> GB
      bits: with <> GB of memory
    disk:
      kind: integer
      range: 20-2000
      questions: How many gigabytes of storage does it have? | Disk size in GB
      called: disk size | storage
      ask: How big a disk? | How much storage?
      say: attach a <> GB disk | I want <> gigs of storage
      bits: with a <> gig drive
    backups:
      kind: boolean
      questions: Are nightly backups enabled? | Automatic snapshots
      called: backups | snapshots
      ask: Enable backups? | Do you want nightly snapshots?
      "true": back it up every night | we can't afford to lose this data
      "false": skip backups | it's disposable, no snapshots
  dialogues:
    - |
      U: <cpus|4> cpu <memory|16> ram <disk|200> disk, <os=debian|debian>, <region=us east|virginia>
      A: Hostname?
      U: <hostname|queue-worker-3>
    - |
      U: The old box has 8 gigs and keeps running out of memory. I want <memory|32> on the new one.
      A: That size comes with 4 or 8 cores.
      U: More is better. >> cpus=8
      A: Enable backups?
      U: <backups=true|It's our production database, so.>
    - |
      U: i need a machine for <os=windows|an old dot net app that only runs on microsoft> call it <hostname|legacy payroll>
      A: Which region?
      U: <region=any|anywhere's fine>
    - |
      A: The default is Ubuntu with 2 cores and 4 GB of RAM. OK?
      U: Specs are fine, but compliance makes us use <os=red hat|RHEL>. >> cpus=2; memory=4
    - |
      U: Server for our customers in Tokyo and Jakarta, so <region=asia|somewhere near to them>. Storage <disk|500> GB.
      A: 500 GB of memory would be $2,900 a month.
      U: No memory, storage! For memory <memory|12> is enough.
    - |
      U: throwaway vm, <hostname|tmp-loadtest>, <cpus|48> cores, <backups=false|gone by friday so dont snapshot it>
      A: Your quota allows 32 cores. Use 32 or request an increase?
      U: just use the max >> cpus=32
    - |
      A: How many cores and how much RAM?
      U: <cpus|sixteen> and <memory|sixty four>
      A: Which OS?
      U: not windows that's all i know i'll ask the team
    - |
      U: <os=ubuntu|Ubuntu> in <region=us west|Oregon>, <disk|100> GB volume.
      A: Frankfurt is 10% cheaper this month.
      U: Latency would kill us. Bump the volume to <disk|250>.
    - |
      U: new instance <hostname|wiki>, <backups=true|w/ backups>
      A: A server named wiki already exists.
      U: huh. <hostname=none|clear the name> and let me see who owns that
      A: It belongs to Priya.
      U: k, <hostname|wiki-v2>
    - |
      U: Give me <memory|6> GB RAM and <cpus|24> cores.
      A: That's an unusual ratio. Sure?
      U: Got them mixed up, sorry. Swap. >> memory=24; cpus=6
- task: supplier_onboarding
  about: Register a new supplier with accounts payable
  open: we need to get set up as a vendor | I'm registering a new supplier | I was told to complete your vendor form
  slots:
    legal_name:
      kind: company
      questions: What is the supplier's legal name? | Registered business name
      called: legal name | company name
      ask: What's the legal business name? | Name as it appears on the W-9?
      say: we're registered as <> | the legal entity is <>
      bits: for <>
    entity:
      kind: choice
      choices:
        sole proprietor: one-person business | self-employed individual
        llc: limited liability company
        corporation: C corp | S corp
        nonprofit: charity | 501c3
      questions: What type of business is it? | Entity type
      called: entity type | business type
      ask: What type of entity? | How is the business organized?
      say: we file as a <> | it's a <>
      hints:
        sole proprietor: it's only me and I never incorporated
    tax_id:
      kind: digits
      range: 9-9
      questions: What is the tax identification number? | EIN
      called: tax ID | EIN
      ask: Tax ID? | What's the EIN?
      say: our EIN is <> | the federal tax number is <>
    phone:
      kind: phone
      questions: What is the supplier's phone number? | Accounts receivable phone
      called: phone | phone number
      ask: Phone number? | What number can we call with questions?
      say: you can call us at <> | our office line is <>
    remit_address:
      kind: address
      questions: Where are payments mailed? | Remit-to address
      called: remit-to address | mailing address
      ask: What's the remit-to address? | Where should remittances go?
      say: remit to <> | our mailing address is <>
    payment:
      kind: choice
      choices:
        check: paper check | a check in the mail
        ach: direct deposit | electronic deposit
        card: virtual card | credit card
      questions: How does the supplier want to be paid? | Payment method
      called: payment method
      ask: How would you like to be paid? | Check, ACH or card?
      say: pay us by <> | we prefer <>
    insured:
      kind: boolean
      questions: Does the supplier carry liability insurance? | Certificate of insurance available
      called: insurance | liability coverage
      ask: Do you carry liability insurance? | Can you provide a certificate of insurance?
      "true": we're fully insured | I can send our certificate of coverage
      "false": we don't carry insurance | our policy lapsed
  dialogues:
    - |
      U: Everybody knows us as Joe's Signs, but on paper it's <legal_name|JRM Graphics>. We're an <entity=llc|LLC>.
      A: Tax ID and phone?
      U: <tax_id|84-2291057>, <phone|(503) 555-0163>
    - |
      A: What's the EIN?
      U: it's <tax_id|four seven one one>
      A: Go ahead.
      U: <tax_id~|eight three six two zero>
      A: How would you like to be paid?
      U: <payment=ach|straight into the account>
    - |
      U: I'm a freelance illustrator, <entity=sole proprietor|no company or anything>.
      A: Do you carry liability insurance?
      U: <insured=false|For drawing? No.>
      A: Check, ACH or card?
      U: <payment=any|Any way that gets me paid.>
    - |
      U: The plant's at 9 Foundry Rd but <payment=check|checks> should go to <remit_address|PO Box 418, Erie, PA>.
      A: We could pay 10 days sooner by card.
      U: And lose 3% in fees? Pass.
    - |
      A: I found Delta Janitorial Inc at 77 Canal Street. Is that you?
      U: That's us, but we moved. <remit_address|1200 Poplar Ave, Suite 4>. >> legal_name=Delta Janitorial Inc
      A: Can you provide a certificate of insurance?
      U: <insured=true|Sending it now>
    - |
      U: vendor setup, <legal_name|Bright Futures Alliance>, <entity=nonprofit|were a 501c3>, ph <phone|202 555 0119>
      A: Tax ID?
      U: <tax_id|521840337>
      U: sorry last digit is an 8. <tax_id|521840338>
    - |
      U: call me on <phone|seven oh two five five five oh one four four> that's my cell and we don't take cards
      A: Check or ACH, then?
      U: mail's slow so the other one >> payment=ach
    - |
      U: Registering <legal_name|Tanner Electric>, <entity=corporation|an S corp>, EIN <tax_id|36-4471920>.
      A: That number doesn't match IRS records.
      U: Odd. <tax_id=none|Strike it> and I'll get the letter from our accountant.
    - |
      U: We have been waiting on $8,400 since February because nobody told us there was a form. The name is <legal_name|Moreno Catering>. <insured=true|Yes we have insurance>, before you ask.
      A: I apologize. What type of entity?
      U: I don't know, my husband handles that.
    - |
      A: Do you carry liability insurance?
      U: <insured=true|We do>
      A: Is it current through this year?
      U: ah. <insured=false|it ran out in january and we never renewed>
- task: out_of_office_reply
  about: Set up an automatic email reply
  open: turn on my out of office | set up an auto-reply | I need an away message
  slots:
    start:
      kind: date
      questions: When does the auto-reply begin? | Start date
      called: start date
      ask: Starting when? | When should it turn on?
      say: switch it on <> | I leave on <>
      bits: from <>
    end:
      kind: date
      questions: When does the auto-reply stop? | End date
      called: end date
      ask: Until when? | When should it turn off?
      say: run it through <> | shut it off on <>
      bits: until <>
    message:
      kind: text
      examples: away with limited access to email | at a client site this week | on parental leave | traveling, replies will be slow | gone fishing | our office is closed for the holiday | in training all day | back soon
      questions: What does the reply say? | Auto-reply text
      called: message | text
      ask: What should it say? | What's the message?
      say: have it say <> | the text should be <>
      bits: saying <>
    contact:
      kind: person
      questions: Who should senders contact instead? | Alternate contact
      called: alternate contact | point person
      ask: Who should people contact instead? | Any alternate contact?
      say: point people to <> | anything urgent goes to <>
    forward_to:
      kind: email
      questions: To which address is mail forwarded? | Forwarding address
      called: forwarding | forwarding address
      ask: Where should I forward your mail? | Forwarding address?
      say: forward everything to <> | redirect my mail to <>
    audience:
      kind: choice
      choices:
        coworkers: internal senders | people in the company
        contacts: people in my address book | known senders
        everyone: all senders | the whole world
      questions: Who gets the auto-reply? | Reply audience
      called: audience
      ask: Who should get the reply? | Coworkers, contacts or everyone?
      say: reply to <> | it should go to <>
      hints:
        coworkers: outsiders don't need to know I'm gone
    decline_meetings:
      kind: boolean
      questions: Should meeting invitations be declined automatically? | Auto-decline invites
      called: auto-decline
      ask: Decline meetings while you're out? | Should I turn down new invites?
      "true": say no to any invites | clear my meetings too
      "false": leave my calendar alone | I'll still dial in to meetings
  dialogues:
    - |
      U: OOO <start|12/22> thru <end|1/2>, <audience=everyone|all senders>, urgent stuff to <contact|Kyle Brandt>
      A: Decline meetings while you're out?
      U: <decline_meetings=true|gladly>
    - |
      U: turn on my away message till <end|thursday> and just say <message|out sick will reply when i can>
      A: Starting today?
      U: yeah >> start=today
    - |
      A: Last time you used "On vacation, not checking email" with Mona Reid as the contact. Reuse that?
      U: Same text. Mona's left the company, so <contact|Felix Duarte>. >> message=On vacation, not checking email
    - |
      U: Please forward my mail to <forward_to|support@harlan.com> beginning <start|August 4>.
      A: Who should get the reply?
      U: <audience=coworkers|Only our own staff>. I don't want clients thinking I'm unavailable.
      A: Done.
      U: On reflection some of it is confidential. <forward_to=none|No forwarding>.
    - |
      U: auto reply for <start|friday> just that one day >> end=friday
      A: What should it say?
      U: <message=any|any generic thing is fine>
    - |
      U: I'm in Lisbon from <start|the 6th> to <end|the 17th>, but <decline_meetings=false|I'll be taking my calls as usual>.
      A: Any alternate contact?
      U: Maybe Jill, but I haven't asked her, so not yet.
      A: OK.
      U: She said yes. <contact|Jill Hammond>.
    - |
      A: Forwarding address?
      U: <forward_to|r dot singh at maple works dot com>
      A: Should the reply go to everyone?
      U: no i get too much spam just <audience=contacts|people i have saved>
    - |
      U: away msg: <message|At the Denver office until Monday>. on <start|wed>, off <end|sun>
      A: Set for Wednesday through Sunday.
      U: text is fine but dont start it till <start|thurs>
    - |
      U: I want automatic answer until <end|31 June>.
      A: June has 30 days. Did you mean June 30 or July 1?
      U: The later. >> end=July 1
    - |
      U: out of office send folks to <contact|amy chu> <decline_meetings=true|and bounce any invites>
      A: Amy is away that week too. Her backup is Walt Greer.
      U: ha okay him then >> contact=Walt Greer
