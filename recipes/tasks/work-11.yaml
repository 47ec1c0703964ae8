- task: host_webinar
  about: Set up a webinar and its registration page
  open: I want to host a webinar | set up an online event | create a live session for customers
  slots:
    topic:
      kind: text
      examples: Tax tips for freelancers | Intro to forecasting | What's new in version 5 | Hiring without burnout | Cold email that works | Supply chain outlook | Ask the founders | Retirement basics
      questions: What is the webinar's title? | Topic
      called: title | topic
      ask: What's the title? | What's it about?
      say: it's called <> | the topic is <>
      bits: called <>
    presenters:
      kind: person
      multiple: true
      questions: Who presents? | Speakers
      called: presenters | speakers
      ask: Who's presenting? | Speakers?
      say: <> is speaking | add <> as a panelist
      bits: featuring <>
    live_on:
      kind: date
      questions: On which day is the webinar broadcast? | Event date
      called: event date | live date
      ask: When does it go live? | What's the event date?
      say: we go live on <> | the real thing is on <>
      bits: on <>
    rehearsal_on:
      kind: date
      questions: On which day is the rehearsal? | Dry run date
      called: rehearsal | dry run
      ask: When's the dry run? | What day do you want to rehearse?
      say: we'll practice on <> | the tech check is on <>
    capacity:
      kind: integer
      range: 25-2000
      questions: How many people can register? | Attendee limit
      called: capacity | attendee cap
      ask: How many attendees at most? | What's the cap?
      say: cap it at <> people | leave room for <> attendees
      bits: for up to <> people
    price:
      kind: money
      range: 5-200
      questions: What does a ticket cost? | Registration fee
      called: ticket price | fee
      ask: What's the ticket price? | How much to attend?
      say: charge <> a head | tickets are <>
    qa:
      kind: boolean
      questions: Can the audience ask questions? | Q&A enabled
      called: Q&A
      ask: Enable Q&A? | Will you take questions?
      "true": we'll take questions | let the audience ask things
      "false": it's listen-only | no questions from the floor
  dialogues:
    - |
      U: <topic|Closing the books faster>, live <live_on|May 14>, dry run <rehearsal_on|May 12>, <presenters+|Ann Teller> presenting.
      A: What's the cap?
      U: <capacity|300>
    - |
      U: last time we had like eighty show up so let's allow <capacity|a hundred fifty> and charge <price|twenty five dollars>
      A: Will you take questions?
      U: <qa=true|that's the best part>
    - |
      U: Speakers are <presenters+|Luis Ferrer> and <presenters+|Dawn Okada>. We asked Seth Godin but never heard back.
      A: When does it go live?
      U: <live_on|The 21st>
      A: Dawn is out that week.
      U: Replace <presenters-Dawn Okada|her> with <presenters+|Mitch Cole>.
    - |
      A: Your plan allows 100 attendees, or 500 with an upgrade.
      U: No upgrades. Use what we've got. >> capacity=100
      A: When's the dry run?
      U: <rehearsal_on=any|Any day beforehand.>
    - |
      U: practice <rehearsal_on|monday> real one <live_on|wednesday> call it <topic|benefits open enrollment>
      A: Done.
      U: move the practice to the same day as the real one >> rehearsal_on=wednesday
    - |
      U: Tickets <price|$49>, <qa=true|Q&A on>.
      A: Paid webinars get about a fifth of the signups.
      U: Hm. <price=none|Take the price off> until I talk to marketing.
    - |
      U: It's an earnings update and counsel says <qa=false|nobody gets to ask anything>.
      A: What's the title?
      U: <topic|Third Quarter Results>
      A: Who's presenting?
      U: Our CFO, <presenters+|Irene Walsh>.
    - |
      A: How about June 4 or June 11 for the event?
      U: neither, school's out. <live_on|may 28>
      A: And rehearse on May 27?
      U: yup >> rehearsal_on=May 27
    - |
      U: I make webinar <topic|Export to Mexico>, I present myself, <presenters+|Diego Salas>.
      A: How many attendees at most?
      U: <capacity=any|No limit is necessary.> Better title: <topic|How to export to Mexico>.
    - |
      U: what do other people charge for these
      A: Usually between $15 and $60.
      U: go with the low end and uh <qa=false|questions off> no <qa=true|leave them on> >> price=$15
- task: customs_entry
  about: Give a customs broker the details of an import
  open: I have a shipment that needs to clear customs | need an entry filed | we've got goods coming in from overseas
  slots:
    goods:
      kind: text
      examples: bamboo cutting boards | leather handbags | olive oil | LED panels | wool rugs | bicycle frames | roasted coffee | plush toys | ball bearings
      questions: What goods are imported? | Description of merchandise
      called: goods | description
      ask: What are the goods? | What are you importing?
      say: we're bringing in <> | the shipment is <>
      bits: for <>
    made_in:
      kind: country
      questions: In which country were the goods made? | Country of origin
      called: country of origin
      ask: Where were they made? | Country of origin?
      say: they're made in <> | the factory is in <>
    shipped_from:
      kind: country
      questions: From which country were the goods shipped? | Country of export
      called: country of export
      ask: Which country did they ship from? | Country of export?
      say: they shipped out of <> | the cargo was loaded in <>
    value:
      kind: money
      range: 900-150000
      questions: What are the goods worth? | Declared value
      called: declared value | value
      ask: Declared value? | What's on the commercial invoice?
      say: the goods are worth <> | we paid the factory <>
      bits: valued at <>
    freight_cost:
      kind: money
      range: 200-9000
      questions: What did the transport cost? | Freight charges
      called: freight cost | freight
      ask: How much was freight? | What did shipping cost?
      say: freight ran <> | shipping cost us <>
    tariff_code:
      kind: digits
      range: 6-10
      questions: What is the tariff classification? | HS code
      called: tariff code | HS code
      ask: Do you have the tariff code? | HS number?
      say: the HS code is <> | we classify it under <>
    arrives:
      kind: date
      questions: When do the goods arrive? | Arrival date at the port of entry
      called: arrival date
      ask: When does it land? | Arrival date?
      say: it lands on <> | the vessel's due on <>
      bits: arriving <>
    has_bond:
      kind: boolean
      questions: Does the importer have a customs bond? | Continuous bond on file
      called: bond
      ask: Do you have a customs bond? | Is there a bond on file?
      "true": we have a continuous bond | our bond's on file
      "false": we've never had a bond | we'll need to buy a bond
  dialogues:
    - |
      U: <goods|Cotton T-shirts>, sewn in <made_in|Bangladesh>, shipped via <shipped_from|Singapore>. <value|$38,400> plus <freight_cost|$2,900> freight.
      A: Is there a bond on file?
      U: <has_bond=true|Yes, since 2018.>
    - |
      U: so this is my first time importing anything it's <goods|ceramic mugs> from a pottery in <made_in|portugal>
      A: Did they ship from there too?
      U: yes straight from there >> shipped_from=portugal
      A: Do you have a customs bond?
      U: <has_bond=false|i don't even know what that is so no>
    - |
      A: HS number?
      U: <tariff_code|8471 30>
      A: I need all ten digits.
      U: <tariff_code~|0100>
    - |
      U: They'll retail for about $90,000 but we paid <value|$21,000>. <goods|Espresso grinders>.
      A: Where were they made?
      U: The brand is Italian, but <made_in|Taiwan>.
    - |
      U: entry for <goods|steel shelving> landing <arrives|the 17th>
      A: You used 940320 last time. Same code?
      U: same product so yes >> tariff_code=940320
      A: Thanks.
      U: ship's delayed, <arrives|the 23rd>
    - |
      A: Country of origin?
      U: It's coming from <shipped_from|Canada>.
      A: And was it made there?
      U: No, in <made_in|Vietnam>.
    - |
      U: value is <value|twelve thousand euros> freight was <freight_cost|eight hundred euros>
      A: Is the freight already included in that value?
      U: oh it might be <freight_cost=none|leave freight out> till i check
    - |
      U: Origin <made_in|China>, export <shipped_from|Mexico>, code <tariff_code|850440>.
      A: Chinese origin carries an extra duty.
      U: I know, it is what it is. <has_bond=false|Our bond got cancelled>, by the way.
    - |
      A: When does it land?
      U: The forwarder hasn't said. It left on March 2.
      A: What are the goods?
      U: <goods|Dried mango>. Sorry, <goods|dried mango and pineapple>.
    - |
      A: The paperwork shows two totals, $7,250 and $7,900. Which is the value of the goods?
      U: The lower. The gap is the <freight_cost|$650> for air freight. >> value=$7,250
- task: focus_mode
  about: Silence a phone with exceptions, by voice
  open: turn on do not disturb | silence my phone | I need some quiet
  slots:
    starts:
      kind: time
      questions: When does the quiet period begin? | Start time
      called: start time
      ask: Starting when? | From what time?
      say: go quiet at <> | start it at <>
      bits: from <>
    ends:
      kind: time
      questions: When does the quiet period end? | End time
      called: end time
      ask: Until when? | When should notifications come back?
      say: turn everything back on at <> | I'm done at <>
      bits: until <>
    allowed_people:
      kind: first_name
      multiple: true
      questions: Who can still get through? | Allowed contacts
      called: allowed people | exceptions
      ask: Should anyone get through? | Who can still reach you?
      say: let <> through | <> can still call
      bits: except for <>
    allowed_apps:
      kind: text
      multiple: true
      examples: Slack | Calendar | PagerDuty | Uber | Ring | Outlook | DoorDash | Signal
      questions: Which apps may still send alerts? | Allowed apps
      called: allowed apps | apps
      ask: Any apps to allow? | Which apps can still notify you?
      say: keep alerts from <> | don't mute the <> app
    profile:
      kind: choice
      choices:
        work: deep focus | office
        sleep: bedtime | night
        driving: car | road
      questions: Which focus profile is used? | Mode
      called: mode | profile
      ask: Which mode? | Work, sleep or driving?
      say: use <> mode | switch to the <> profile
      hints:
        sleep: I'm going to take a nap
        driving: I'm getting on the freeway
        work: I have to finish this report
    auto_reply:
      kind: boolean
      questions: Should texts get an automatic reply? | Auto-reply
      called: auto-reply
      ask: Auto-reply to texts? | Should I tell people you're busy?
      "true": tell people I'm unavailable | answer texts for me
      "false": don't tell anyone | no auto-reply
  dialogues:
    - |
      U: do not disturb till <ends|three> except <allowed_people+|rachel>
      A: Auto-reply to texts?
      U: <auto_reply=false|no>
    - |
      U: <profile=sleep|I'm turning in> at <starts|10:30>. I'm on call, so <allowed_apps+|PagerDuty> has to work.
      A: Until your 6:45 alarm?
      U: Perfect. >> ends=6:45
    - |
      U: <profile=driving|i'm about to get behind the wheel> <auto_reply=true|let people know>
      A: Should anyone get through?
      U: <allowed_people+|tom> and <allowed_people+|grandma> and definitely not kevin
    - |
      A: You have a focus block from 1 to 4. Silence your phone for it?
      U: Yes, but end at <ends|3:30>. >> starts=1
    - |
      U: mute everything but <allowed_apps+|slack> and <allowed_apps+|doordash>
      A: Okay.
      U: food's here you can mute <allowed_apps-doordash|that one> now
    - |
      U: Quiet until <ends|noon> from <starts|9>, <profile=work|heads-down on the budget>. <allowed_people+|Priya> and <allowed_people+|Max> can call.
      A: Set.
      U: No, they'll just chat. <allowed_people=none|Nobody gets through>.
    - |
      A: Which mode?
      U: <profile=any|whichever just make it stop>
      A: Until when?
      U: <ends|later>
    - |
      U: who keeps texting me
      A: Brandon, six times.
      U: ugh silence it until <ends|five p m>
      A: Should Brandon be allowed through?
      U: he's the reason
    - |
      U: Silence from <starts|7 pm> to <ends|9:30 pm>, I'm at a play. The sitter is <allowed_people+|Josie>, she must be able to reach me.
      A: Should I tell people you're busy?
      U: <auto_reply=true|Sure.> Curtain's actually at <starts|7:30 pm>.
    - |
      U: quiet mode let <allowed_apps+|ring> through till <ends|eight>
      A: Done.
      U: <ends=none|don't set an end> i'll turn it off myself
- task: stock_count_adjustment
  about: Correct a warehouse inventory count
  open: I need to adjust inventory | the count's off on an item | logging a cycle count variance
  slots:
    sku:
      kind: code
      questions: Which item is adjusted? | SKU
      called: SKU | item number
      ask: SKU? | Which item?
      say: the SKU is <> | it's item <>
      bits: for item <>
    bin:
      kind: code
      questions: In which bin is the item stored? | Bin location
      called: bin | location
      ask: Which bin? | What location?
      say: it's in bin <> | I'm standing at slot <>
      bits: in bin <>
    system_qty:
      kind: integer
      range: 5-600
      questions: How many units does the system show? | Book quantity
      called: system quantity | book count
      ask: What does the system say? | Expected quantity?
      say: the system shows <> | there should be <>
    counted_qty:
      kind: integer
      range: 1-600
      questions: How many units were physically counted? | Actual quantity
      called: physical count | actual count
      ask: How many did you count? | What's actually there?
      say: I counted <> | there are <> on the shelf
    cause:
      kind: choice
      choices:
        damage: breakage | crushed product
        theft: pilferage | stealing
        mispick: a picking mistake | wrong item pulled
        expired: out-of-date stock | spoilage
      questions: What caused the difference? | Reason code
      called: reason code | cause
      ask: Reason code? | What happened to them?
      say: chalk it up to <> | the cause is <>
      hints:
        damage: a forklift ran over the case
        theft: somebody slit the box and helped themselves
        expired: they were past their best-by date
    counted_by:
      kind: person
      questions: Who did the count? | Counter's name
      called: counter
      ask: Who counted? | Name for the count sheet?
      say: the count was done by <> | put <> on the count sheet
    recounted:
      kind: boolean
      questions: Has the count been verified a second time? | Recount done
      called: recount
      ask: Has it been recounted? | Did anyone double-check?
      "true": we counted it twice | a second person verified it
      "false": I only counted once | nobody's double-checked
  dialogues:
    - |
      U: <sku|HX-2210> bin <bin|A14C>: sys <system_qty|144>, actual <counted_qty|138>
      A: Reason code?
      U: <cause=damage|roof leaked on them>
    - |
      U: i only see <counted_qty|nineteen> and the scanner says <system_qty|twenty four> this is slot <bin|d seven b>
      A: Did anyone double-check?
      U: <recounted=false|not yet>
      A: Please count again.
      U: <recounted=true|okay did it again> found two behind the rack so <counted_qty|twenty one>
    - |
      A: The system shows 60 of KB905. Is that the item, and do you see the same book figure?
      U: Yes and yes. There's <counted_qty|48> here. >> sku=KB905; system_qty=60
      A: What happened to them?
      U: I don't want to say theft without proof.
    - |
      U: Tossed a bunch of yogurt, <cause=expired|dated last week>. Leaves <counted_qty|30>. This is <counted_by|Wanda Pierce>.
      A: SKU?
      U: <sku|YG4471>
    - |
      U: item <sku|R12B> in <bin|TK-3390>
      A: R12B looks like a bin, not a SKU.
      U: yep switched em >> sku=TK-3390; bin=R12B
    - |
      A: Who counted?
      U: <counted_by|jamal reed> did and then <recounted=true|lisa went behind him and got the same>
      A: What's actually there?
      U: <counted_qty|two hundred six>
    - |
      U: We're over, not short. <counted_qty|75> on hand against <system_qty|50>.
      A: The neighboring bin is short by 25. Mispick?
      U: That'd explain it. >> cause=mispick
    - |
      U: <cause=theft|Empty blister packs stuffed behind the shelf>, SKU <sku|RZ808>.
      A: That reason triggers a security review.
      U: Oh. <cause=none|Hold off on a reason>, let me ask my lead.
    - |
      A: How many did you count?
      U: <counted_qty|a couple dozen give or take>
      A: I need an exact number.
      U: fine <counted_qty|twenty six>
    - |
      U: Count by <counted_by|Ana Sousa>, location <bin|F02A>, there is <counted_qty|15>, boxes have 12 each but I count pieces.
      A: 50 pieces in F02A.
      U: No, <counted_qty|15>.
- task: schedule_dashboard_report
  about: Have an analytics product send a recurring report
  open: I want a report emailed to me | schedule a recurring export | set up an automatic report
  slots:
    metrics:
      kind: choice
      multiple: true
      choices:
        revenue: sales | income
        signups: new accounts | registrations
        churn: cancellations | lost customers
        traffic: site visits | page views
        support tickets: help requests | case volume
      questions: Which metrics are in the report? | Figures included
      called: metrics | numbers
      ask: Which metrics? | What should it show?
      say: include <> | I want to see <>
      bits: on <>
    cadence:
      kind: choice
      choices:
        daily: every morning | each day
        weekly: once a week | every Monday
        monthly: once a month | at month end
        quarterly: every three months | four times a year
      questions: How often is it sent? | Frequency
      called: frequency | cadence
      ask: How often? | What cadence?
      say: send it <> | I need it <>
    format:
      kind: choice
      choices:
        pdf: printable | Acrobat
        spreadsheet: Excel | CSV
        slides: PowerPoint | deck
      questions: In which file format? | Export format
      called: format
      ask: Which format? | PDF, spreadsheet or slides?
      say: use <> format | give me the <> version
      hints:
        spreadsheet: I want to run my own pivot tables on it
        slides: I'll be presenting it as is
    recipient:
      kind: email
      questions: Who receives the report? | Recipient address
      called: recipient | email
      ask: Who should get it? | Send to which address?
      say: deliver it to <> | it goes to <>
      bits: to <>
    lookback:
      kind: integer
      range: 7-180
      questions: How many days of data does it cover? | Date range in days
      called: date range | lookback
      ask: How many days of data? | How far back should it look?
      say: cover the last <> days | go back <> days
      bits: covering <> days
    market:
      kind: country
      questions: To which country is the data filtered? | Country filter
      called: country filter | market
      ask: Filter to a country? | Which market?
      say: only count <> | filter it to <>
    compare:
      kind: boolean
      questions: Should it compare with the previous period? | Show prior-period comparison
      called: comparison
      ask: Compare to the previous period? | Show the change from last time?
      "true": show whether we're up or down | put last period next to it
      "false": just the raw numbers | no comparisons
  dialogues:
    - |
      U: <cadence=weekly|Weekly> <format=pdf|PDF>, <metrics+revenue|revenue> and <metrics+churn|churn>, to <recipient|exec@pillar.co>.
      A: Compare to the previous period?
      U: <compare=true|Meaningless without it.>
    - |
      U: i want to know <metrics+signups|how many people joined> <cadence=daily|first thing every day> just for <market|germany>
      A: How far back should it look?
      U: <lookback|seven> days
    - |
      U: The board meets <cadence=quarterly|every quarter> and I need this for each meeting, <format=slides|ready to throw on the projector>.
      A: The board template has revenue, churn and traffic.
      U: They don't care about traffic. Rest is good. >> metrics+revenue; metrics+churn
    - |
      A: Which market?
      U: I'm based in Ireland but I look after <market|Spain>.
      A: Which format?
      U: <format=any|Anything that opens on my phone, no preference.>
    - |
      U: <metrics+support tickets|ticket volume>, last <lookback|90> days, <cadence=daily|daily>
      A: Scheduled.
      U: thats gonna flood my inbox isnt it. <cadence=monthly|once a month>. and add <metrics+churn|cancellations>
    - |
      U: send <metrics+traffic|page views> to <recipient|growth at pinecone dot app> in <format=spreadsheet|excel> <compare=false|no deltas or anything>
      A: Your plan keeps 30 days of data. Use all of it?
      U: might as well >> lookback=30
    - |
      U: <metrics+revenue|Sales> for <market|Brazil>, please.
      A: Done. Who should get it?
      U: <recipient|t.nunes@vela.com>. And <market=none|lift the country filter>, I got promoted.
    - |
      A: PDF, spreadsheet or slides?
      U: Not PDF, I can't copy out of those.
      A: Spreadsheet?
      U: Yeah. >> format=spreadsheet
      A: How often?
      U: Need to ask my boss.
    - |
      U: My old report went to jake@norvo.com with 14 days of data. Jake's gone. Use <recipient|amira@norvo.com> and keep the range. >> lookback=14
    - |
      U: report with <metrics+signups|registrations> and <metrics+traffic|visits>, <compare=true|vs prior period>
      A: We only have one month of history, so the comparison would be empty.
      U: <compare=false|turn that off> then. and <metrics-traffic|visits> i already get elsewhere
