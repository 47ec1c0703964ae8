- task: trade_shift
  about: Trade a work shift with a coworker
  open: I need to swap a shift | can I trade shifts with someone | putting in a shift trade
  slots:
    give_day:
      kind: date
      questions: Which day's shift is the employee giving up? | Date of the shift handed over
      called: day I'm giving up | day off
      ask: Which day can't you work? | What shift are you giving away?
      say: I need off on <> | I'm giving up my shift on <>
    take_day:
      kind: date
      questions: Which day will the employee work instead? | Date of the shift taken in return
      called: day I'm picking up | make-up day
      ask: Which day will you work instead? | What are you picking up in return?
      say: I'll work <> instead | in return I'm covering <>
    coworker:
      kind: first_name
      questions: With whom is the shift traded? | Swap partner
      called: coworker | swap partner
      ask: Who are you trading with? | Who's taking it?
      say: <> agreed to take it | I'm trading with <>
      bits: with <>
    shift:
      kind: choice
      choices:
        opening: morning | early
        mid: midday | lunch
        closing: evening | late
        overnight: graveyard | third
      questions: Which shift is being given up? | Shift type
      called: shift
      ask: Which shift is it? | Opening, mid, closing or overnight?
      say: it's my <> shift | I'm scheduled for the <> shift
      hints:
        opening: I'm the one who unlocks the store
        closing: I'm supposed to lock up that day
    store:
      kind: digits
      range: 3-5
      questions: At which store number does the employee work? | Store number
      called: store number | store
      ask: Store number? | Which location?
      say: I'm at store <> | our location number is <>
      bits: at store <>
    reason:
      kind: text
      examples: final exam | no childcare | cousin's wedding | doctor's appointment | court date | second job | graduation | car trouble
      questions: Why is the swap needed? | Reason
      called: reason
      ask: Reason for the swap? | What should I tell your manager?
      say: the reason is <> | put <> as the reason
    manager_ok:
      kind: boolean
      questions: Has a manager already agreed? | Verbal approval given
      called: manager approval
      ask: Has your manager okayed it? | Does your manager know and agree?
      "true": my manager already said it's fine | the boss signed off
      "false": I haven't asked my manager | the boss doesn't know yet
  dialogues:
    - |
      U: <coworker|jess> is taking my <give_day|saturday> <shift=closing|close> and im taking her <take_day|tuesday>
      A: Has your manager okayed it?
      U: <manager_ok=true|ya tony said its cool>
    - |
      U: i can work <take_day|the ninth> if somebody takes <give_day|the sixth> i've got a <reason|chemistry midterm>
      A: Malik and Erin are both free on the 6th.
      U: erin owes me one >> coworker=Erin
    - |
      A: Which day can't you work?
      U: <give_day|Friday>
      A: Who's taking it?
      U: <coworker=any|Literally anyone.>
      A: You could pick up Sunday in return.
      U: I can't do Sundays. <take_day|Monday>?
    - |
      U: Store <store|1142>. Trading my <shift=overnight|10pm to 6am> on <give_day|July 4> with <coworker|Andre>.
      A: That would put Andre into overtime.
      U: Try <coworker|Bianca>, she offered too.
    - |
      U: swap me off <give_day|wed> onto <take_day|thurs>
      A: You aren't scheduled Wednesday, but you are on Thursday.
      U: oh i had it flipped >> give_day=thurs; take_day=wed
    - |
      U: My sitter just quit, and my mom can do Monday and Tuesday but she has dialysis <give_day|Wednesday>, so that's the one I'm stuck on. It's <shift=opening|the 5 am one where I let the bakers in>. I asked Kim and she can't, I asked Rob and he laughed, and finally <coworker|Lupe> said yes. <manager_ok=false|I haven't been able to catch Sharon to clear it>. You can just write <reason|childcare>.
    - |
      A: Store number?
      U: <store|oh eight seven>
      A: What should I tell your manager?
      U: <reason|job interview> uh no <reason=none|don't put that> leave it blank
    - |
      U: I want change my <shift=mid|lunch> shift of <give_day|tomorrow>.
      A: Which day will you work instead?
      U: <take_day=any|Any day, I am free all the week.>
    - |
      U: Trade with <coworker|Noah>, <manager_ok=true|already approved>.
      A: I have a note from your manager declining it.
      U: Huh. I guess <manager_ok=false|she didn't approve it>, then. I'll talk to her.
    - |
      A: Devin wants to take your March 8 shift and give you March 12. Accept?
      U: what time is the 12th
      A: Noon to 8.
      U: deal >> coworker=Devin; give_day=March 8; take_day=March 12
- task: applicant_prescreen
  about: Answer a recruiter's screening questions for a job application
  open: I'm applying for the job you posted | I'd like to be considered for the opening | I got your message about my application
  slots:
    name:
      kind: person
      questions: What is the applicant's name? | Full name
      called: name
      ask: Your full name? | Who am I chatting with?
      say: I'm <> | my name's <>
    employer:
      kind: company
      questions: Where does the applicant work now? | Current employer
      called: current employer
      ask: Where do you work now? | Current employer?
      say: I'm currently at <> | right now I work for <>
    experience:
      kind: integer
      range: 1-30
      questions: How many years of relevant experience does the applicant have? | Years of experience
      called: experience | years of experience
      ask: How many years of experience? | How long have you done this kind of work?
      say: I have <> years in the field | I've been doing this <> years
    notice:
      kind: integer
      range: 1-12
      questions: How many weeks of notice must the applicant give? | Notice period in weeks
      called: notice period | notice
      ask: How many weeks' notice do you need to give? | Notice period?
      say: I owe them <> weeks' notice | I could leave in <> weeks
    desired_pay:
      kind: money
      range: 38000-170000
      questions: What pay does the applicant want? | Salary expectation
      called: salary expectation | target pay
      ask: What are your pay expectations? | What salary are you looking for?
      say: I'm looking for <> | it would take <> for me to move
    schedule:
      kind: choice
      choices:
        full time: forty-hour | full-week
        part time: half-time | reduced-hours
        contract: freelance | temp
      questions: What type of employment is wanted? | Employment type
      called: employment type | schedule
      ask: Full time, part time or contract? | What kind of position are you after?
      say: I want <> work | I'm after a <> position
      hints:
        part time: I can only do about twenty hours a week
    certifications:
      kind: text
      multiple: true
      examples: CPR | PMP | CDL | OSHA 30 | CPA | Six Sigma | ServSafe | Security Plus | Series 7
      questions: Which certifications does the applicant hold? | Current licenses and certificates
      called: certifications | certs
      ask: Any certifications? | What licenses do you hold?
      say: I have my <> | I'm certified in <>
    relocate:
      kind: boolean
      questions: Is the applicant willing to relocate? | Open to moving
      called: relocation
      ask: Would you relocate? | Are you open to moving?
      "true": I'd move for the right job | I'm happy to relocate
      "false": I'm staying put | moving isn't an option
  dialogues:
    - |
      A: Thanks for applying! Your name and current employer?
      U: <name|Keisha Monroe>, <employer|Aetna>. Before that Cigna.
      A: What are your pay expectations?
      U: I make $71,000 now and I'd want <desired_pay|$82,000>.
    - |
      U: i been driving <experience|fourteen> years got my <certifications+|class a> and my <certifications+|tanker endorsement> hazmat's expired though
      A: Would you relocate?
      U: <relocate=false|kids are in high school so no>
    - |
      A: The role pays $58,000. Does that meet your expectations?
      U: That's right about what I had in mind. >> desired_pay=$58,000
      A: Notice period?
      U: <notice|Two> weeks
      A: Great.
      U: Sorry, I checked my contract and it's <notice|four>.
    - |
      U: im in school so <schedule=part time|just a few shifts a week>. <name|tyler boone>
      A: Any certifications?
      U: taking the food handler test next month but not yet
    - |
      U: I'm 45, with <experience|20> years in procurement, the last 6 at <employer|Caterpillar>. <relocate=true|My house is already on the market>.
      A: Full time, part time or contract?
      U: <schedule=any|I'm open to any of those.>
    - |
      A: What salary are you looking for?
      U: <desired_pay|$95k>
      A: Noted.
      U: Can I <desired_pay=none|take that back>? I'd like to hear your range first.
      A: It's $100k to $120k.
      U: Then put me at <desired_pay|$115k>.
    - |
      U: My name is <name|Farid Haddad>. I have <certifications+|CCNA> and <certifications+|ITIL>, and <experience|seven> years experience.
      A: Are both current?
      U: Ah, <certifications-CCNA|the Cisco one> finished last year, remove please.
    - |
      A: How long have you done this kind of work, and how much notice do you need to give?
      U: <experience|three> years and <notice|one> week
      A: Are you open to moving?
      U: depends where
      A: Raleigh.
      U: <relocate=true|oh i'd love raleigh>
    - |
      U: I don't want anything permanent, I <schedule=contract|bill by the project through my own LLC>.
      A: How many years of experience?
      U: <experience|More than I care to admit>
    - |
      A: Your resume shows Brightwell Clinics as your employer and lists a BLS card. Still accurate?
      U: The card, yes. I moved to <employer|St. Anne's> in June, and I'm after <schedule=full time|a regular 40 hours>. >> certifications+BLS
- task: email_campaign
  about: Schedule a marketing email
  open: I want to send a newsletter | set up an email blast | let's schedule a campaign
  slots:
    subject:
      kind: text
      examples: Last chance to save | Your March roundup | We've moved | Meet the new collection | A gift for you | Big news inside | Doors open Friday | We miss you
      questions: What is the subject line? | Email subject
      called: subject line | subject
      ask: Subject line? | What's the subject?
      say: the subject is <> | headline it <>
      bits: titled <>
    segments:
      kind: choice
      multiple: true
      choices:
        new subscribers: recent signups | newcomers
        repeat buyers: loyal customers | regulars
        lapsed customers: people who stopped buying | inactive shoppers
        wholesale: trade accounts | resellers
      questions: Which audience segments receive it? | Recipient lists
      called: audience | segments
      ask: Who should get it? | Which segments?
      say: send it to <> | target <>
      bits: to <>
    send_day:
      kind: date
      questions: On what day is it sent? | Send date
      called: send date | day
      ask: What day should it go out? | Send date?
      say: it goes out on <> | drop it on <>
      bits: on <>
    send_time:
      kind: time
      questions: At what time is it sent? | Send time
      called: send time
      ask: What time? | At what hour?
      say: hit inboxes at <> | send at <>
      bits: at <>
    reply_to:
      kind: email
      questions: Where do replies go? | Reply-to address
      called: reply-to | reply address
      ask: Reply-to address? | Where should replies land?
      say: replies go to <> | if people answer, route it to <>
    test_to:
      kind: email
      questions: Who gets the test copy? | Preview recipient
      called: test address | preview address
      ask: Where should I send a test? | Who proofs it?
      say: send a test to <> | shoot a preview to <>
    track_opens:
      kind: boolean
      questions: Should opens be tracked? | Open tracking
      called: tracking | open tracking
      ask: Track opens? | Do you want open rates?
      "true": I want to see who opens it | tracking on
      "false": no tracking pixels | don't track anybody
  dialogues:
    - |
      U: "<subject|48 hours only>" to <segments+repeat buyers|regulars> and <segments+new subscribers|new signups>, <send_day|Nov 28> at <send_time|8am>
      A: Where should I send a test?
      U: <test_to|meg@copperpot.com>
    - |
      U: i wanna win back <segments+lapsed customers|folks who haven't ordered in a year>
      A: Your best open rates are Tuesday at 10 am. Use that?
      U: the time's good but do <send_day|thursday> >> send_time=10 am
    - |
      U: Preview to <test_to|lee@fernco.com>, replies to <reply_to|help@fernco.com>.
      A: Subject line?
      U: <subject|Spring is here>
      A: Test sent.
      U: Looks flat. Try <subject|Spring just landed>.
    - |
      A: Which segments?
      U: Everyone except wholesale. >> segments+new subscribers; segments+repeat buyers; segments+lapsed customers
      A: Track opens?
      U: <track_opens=false|We promised in our privacy policy that we don't.>
    - |
      U: The sale starts on the 20th, so the email should go <send_day|the 18th>, <send_time=any|time's up to you>.
      A: Here are two subjects: "Get ready" and "Two days to go".
      U: Second is punchier. >> subject=Two days to go
    - |
      U: price list update for <segments+wholesale|our resellers> replies to <reply_to|trade at oak and iron dot com> and send the test there too >> test_to=trade at oak and iron dot com
    - |
      U: Schedule for <send_day|Friday> at <send_time|6 pm>.
      A: Scheduled.
      U: Photos aren't back. Unschedule it, <send_day=none|no day>, <send_time=none|no time>.
    - |
      A: Do you want open rates?
      U: <track_opens=true|thats the whole point>
      A: Who should get it?
      U: <segments+repeat buyers|repeat buyers>, <segments+wholesale|wholesale>
      A: That's 4,210 people.
      U: wait the coupon doesnt apply to <segments-wholesale|trade>, pull them
    - |
      U: Last month's was "Hello October" and nobody opened it. This one is <subject|Your free sample is waiting>.
      A: Reply-to address?
      U: Not noreply@, that's rude. <reply_to|hello@sudsy.shop>
    - |
      U: send at <send_time|seven> <send_day|tomorrow>
      A: 7 pm tomorrow?
      U: no <send_time|seven in the morning>
- task: find_ev_charger
  about: Find an electric car charger from the car's assistant
  open: find me a charger | I need to charge the car | where can I plug in
  slots:
    near:
      kind: city
      questions: Near which town should the charger be? | Search area
      called: location | area
      ask: Near where? | Around which town?
      say: look around <> | I'd like to stop in <>
      bits: near <>
    connector:
      kind: choice
      choices:
        ccs: combo | CCS1
        nacs: Tesla | Tesla-style
        chademo: Leaf-style
      questions: Which plug does the car use? | Connector type
      called: connector | plug
      ask: Which connector? | What plug do you need?
      say: I need a <> plug | the car takes the <> connector
      bits: with a <> plug
    battery_now:
      kind: integer
      range: 3-50
      questions: What is the battery percentage now? | Current charge
      called: current charge | battery level
      ask: What's your battery at? | How much charge do you have?
      say: I'm down to <> percent | the battery shows <> percent
    battery_target:
      kind: integer
      range: 55-100
      questions: To what percentage should the car charge? | Target charge
      called: target charge | charge limit
      ask: Charge up to what? | What's your target?
      say: I want to leave with <> percent | fill it to <> percent
    detour:
      kind: number
      range: 1-20
      questions: How many miles off the route is acceptable? | Maximum detour in miles
      called: detour | detour limit
      ask: How far off route will you go? | Max detour?
      say: no more than <> miles out of the way | I'll go <> miles off route
      bits: within <> miles
    amenities:
      kind: choice
      multiple: true
      choices:
        restroom: bathroom | toilet
        food: restaurant | place to eat
        coffee: cafe | espresso stand
        playground: play area | park for the kids
      questions: What should be near the charger? | Amenities wanted
      called: amenities
      ask: Need anything nearby? | Any amenities?
      say: it should have a <> nearby | we need <> access
    fast:
      kind: boolean
      questions: Must it be a fast charger? | DC fast charging only
      called: fast charging
      ask: Fast chargers only? | Do you need rapid charging?
      "true": it has to be a fast one | I've only got twenty minutes to spare
      "false": a slow one's fine | it'll be parked overnight anyway
  dialogues:
    - |
      U: i'm at <battery_now|nine> percent find something within <detour|three> miles <fast=true|and quick>
      A: Which connector?
      U: <connector=ccs|c c s>
    - |
      U: we're going to vegas but i want to stop around <near|barstow> <amenities+restroom|somebody has to pee> and <amenities+food|we're all starving>
      A: Charge up to what?
      U: <battery_target|ninety>
    - |
      U: Need to get from <battery_now|22> to <battery_target|80> percent.
      A: There are chargers in Dixon, 12 miles ahead, and Davis, 20 miles ahead.
      U: Don't want to risk it. Nearer one. >> near=Dixon
    - |
      A: What plug do you need?
      U: <connector=any|i've got adapters for everything>
      A: Fast chargers only?
      U: <fast=false|nah we're at the hotel till morning>
    - |
      U: charger near <near|medford> with <amenities+coffee|coffee> and a <amenities+playground|playground>
      A: Nothing has both.
      U: she's asleep anyway <amenities-playground|forget the swings>
    - |
      U: <connector=nacs|Tesla plug>, max <detour|1.5> miles off the highway.
      A: The closest is 4 miles off. Widen to that?
      U: If I must. >> detour=4
    - |
      U: take it to <battery_target|a hundred>
      A: The last 20 percent takes 35 minutes. Stopping at 80 gets you there.
      U: i know but there's no charger at the cabin so keep it
    - |
      A: How much charge do you have?
      U: <battery_now|thirty one>
      A: Thirteen percent, got it.
      U: <battery_now|thirty one> and look in <near|salinas> not gilroy that one's always broken
    - |
      U: It's a rental, I have no idea what plug it has. Somewhere by <near|Tacoma>, <fast=false|speed's no issue>.
      A: This car uses CCS. Search for that?
      U: Please. Oh, and I'm late, so <fast=true|speed is an issue>. >> connector=ccs
    - |
      U: within <detour|two> miles
      A: None found.
      U: okay <detour=none|drop the distance thing> just somewhere with a <amenities+restroom|bathroom>
- task: request_for_bids
  about: Invite suppliers to bid on a contract
  open: I need to put something out to bid | start an RFP | let's get competing quotes
  slots:
    scope:
      kind: text
      examples: janitorial services | parking lot repaving | payroll outsourcing | fleet leasing | security guards | corrugated packaging | translation work | snow removal
      questions: What is being put out to bid? | Scope of the contract
      called: scope
      ask: What's the bid for? | What are you sourcing?
      say: we're sourcing <> | the contract is for <>
      bits: for <>
    bidders:
      kind: company
      multiple: true
      questions: Which suppliers are invited? | Bidder list
      called: bidders | invite list
      ask: Who should be invited? | Which suppliers?
      say: invite <> | get a bid from <>
    questions_due:
      kind: date
      questions: By when must bidders send questions? | Q&A deadline
      called: question deadline | Q&A cutoff
      ask: When are questions due? | Cutoff for supplier questions?
      say: questions close on <> | they can ask things until <>
    bids_due:
      kind: date
      questions: By when must bids be submitted? | Submission deadline
      called: bid deadline | submission date
      ask: When are bids due? | Submission deadline?
      say: proposals are due on <> | I want their numbers by <>
      bits: due <>
    estimate:
      kind: money
      range: 10000-900000
      questions: What is the estimated contract value? | Internal cost estimate
      called: estimate | contract value
      ask: Estimated value? | What do you expect to spend?
      say: we expect to spend <> | our estimate is <>
    award_basis:
      kind: choice
      choices:
        lowest price: cost alone | cheapest bid
        best quality: technical merit | strongest proposal
        fastest delivery: speed | shortest lead time
      questions: How is the winner chosen? | Award criterion
      called: award basis | criteria
      ask: How will you pick the winner? | What's the award basis?
      say: award on <> | we'll decide by <>
      hints:
        lowest price: it's a commodity, every dollar counts
        fastest delivery: whoever can get it here first wins
    nda:
      kind: boolean
      questions: Must bidders sign an NDA? | Confidentiality agreement required
      called: NDA
      ask: Require an NDA? | Do bidders need to sign a confidentiality agreement?
      "true": they have to sign an NDA first | the specs are confidential
      "false": no NDA | it's all public information
  dialogues:
    - |
      U: RFP for <scope|cafeteria services>. Bids <bids_due|Oct 31>, questions <questions_due|Oct 17>. Invite <bidders+|Sodexo> and <bidders+|Aramark>.
      A: Policy requires three bidders. Add Compass?
      U: Sure. >> bidders+Compass
    - |
      U: we paid two hundred grand last year for <scope|landscaping> and i think it should be more like <estimate|a hundred fifty thousand dollars>
      A: How will you pick the winner?
      U: <award_basis=lowest price|grass is grass whoever charges least>
    - |
      A: Which suppliers?
      U: <bidders+|Keene Tool>, <bidders+|Alcor>, <bidders+|Pratt Machining>. Not Dunmore, we're suing them.
      A: Require an NDA?
      U: <nda=true|They'll see unreleased drawings.>
      A: Alcor has refused NDAs before.
      U: Then <bidders-Alcor|they're out>.
    - |
      U: Sourcing <scope|replacement boilers>. <award_basis=fastest delivery|We have no heat, so soonest wins>. Numbers by <bids_due|Monday>.
      A: Cutoff for supplier questions?
      U: Same day, there's no time. >> questions_due=Monday
    - |
      U: bids due <bids_due|may 5>, Q&A closes <questions_due|apr 25>
      A: Two suppliers have asked for an extension to May 12.
      U: grant it, but the Q&A date stays >> bids_due=May 12
    - |
      A: What do you expect to spend?
      U: That's what I'm trying to find out.
      A: What's the award basis?
      U: Not price. For <scope|outside legal counsel> I want <award_basis=best quality|the best people>.
    - |
      U: um put <scope|uniform rental> out to bid <bidders=any|whoever's on the approved list is fine i have no favorites> <nda=false|nothing secret>
    - |
      U: Estimate <estimate|$480,000>, scope <scope|roof replacement>.
      A: The estimate will be visible to bidders.
      U: Absolutely not. <estimate=none|Delete it>.
    - |
      U: We would like offer from <bidders+|Baumann GmbH> for <scope|conveyor belts>.
      A: When are questions and bids due?
      U: <questions_due|10 June> and <bids_due|24 June>, respectively.
      A: Anything else?
      U: Also <bidders+|Rexnord>.
    - |
      A: Last cycle you invited Iron Mountain and Shred-it and awarded on lowest price. Repeat?
      U: Same two firms. I haven't decided on criteria. >> bidders+Iron Mountain; bidders+Shred-it
      A: Submission deadline?
      U: <bids_due=any|I'm not fussy about the date.>
