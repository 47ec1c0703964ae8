- task: time_off_request
  about: Request leave from work
  open: I need to put in for time off | requesting some leave | I'm going to be out for a bit
  slots:
    leave_type:
      kind: choice
      choices:
        vacation: PTO | annual leave
        sick: medical | illness
        parental: maternity | paternity
        bereavement: funeral leave | compassionate
        jury duty: court service
      questions: What kind of leave is requested? | Absence type
      called: leave type | type of leave
      ask: What type of leave? | Which balance should this come out of?
      say: log it as <> | this counts as <>
      bits: as <>
      hints:
        vacation: we're going to lie on a beach
        sick: I'm having my knee operated on
        parental: our baby is due
        bereavement: my grandfather passed away
        jury duty: I got a summons from the county
    first_day:
      kind: date
      questions: What is the first day off? | Leave start date
      called: first day off | start date
      ask: What's your first day out? | When does the leave begin?
      say: I'm out starting <> | my first day off is <>
      bits: from <> | starting <>
    back_on:
      kind: date
      questions: On what day does the employee return to work? | Return date | First day back in the office
      called: return date | first day back
      ask: When are you back? | Return date?
      say: I'll be back at my desk on <> | I return on <>
      bits: returning <> | back <>
    cover:
      kind: person
      questions: Who covers the work during the absence? | Backup person
      called: backup | cover
      ask: Who's covering for you? | Who is your backup?
      say: <> will cover for me | I'm handing my accounts to <>
      bits: with <> covering
    manager:
      kind: person
      questions: Who is the employee's manager? | Supervisor who approves the leave
      called: manager | supervisor
      ask: Who's your manager? | Who needs to approve this?
      say: I report to <> | my boss is <> | <> has to approve it
    employee_id:
      kind: digits
      range: 5-8
      questions: What is the employee number? | Staff ID
      called: employee ID | badge number
      ask: Employee ID? | What's your badge number?
      say: my employee number is <> | I'm badge <>
    reachable:
      kind: boolean
      questions: Can the employee be contacted while away? | Reachable during leave
      called: availability | reachability
      ask: Will you be reachable? | Can the team contact you in an emergency?
      "true": they can text me if something's on fire | I'll be checking email | I'm reachable
      "false": I'll be totally off the grid | nobody should contact me | my laptop is staying home
  dialogues:
    - |
      U: <leave_type=vacation|PTO>. Out <first_day|July 3>, back <back_on|July 14>.
      A: Who's covering, and who approves?
      U: <cover|Nina Patel>, <manager|Doug Ferris>
    - |
      U: hi um <leave_type=bereavement|my mom died> on sunday and i need to be off starting <first_day|tomorrow>
      A: I'm so sorry. Do you know when you'll be back?
      U: no not yet
      A: That's fine. May I have your employee ID?
      U: <employee_id|four four seven>
      A: Go on.
      U: <employee_id~|two one nine>
    - |
      U: How many days do I have left?
      A: You have 11 vacation days and 6 sick days.
      U: Great, use the first kind. I'd be back <back_on|the 27th>, gone from <first_day|the 20th>. >> leave_type=vacation
      A: Will you be reachable?
      U: <reachable=false|Not unless they own a canoe.>
    - |
      A: Is Maria Chen still your manager?
      U: No, she's the one covering for me. I'm under <manager|Leon Baptiste> now. >> cover=Maria Chen
    - |
      U: i got called for <leave_type=jury duty|jury service> <first_day|monday>
      A: Who is your backup?
      U: <cover=any|anyone on the team can do it>
      A: Shall I put Wednesday as your return?
      U: sure, hopefully they dont pick me >> back_on=Wednesday
    - |
      U: So the due date is April 10, but the doctor thinks she may come early, and my wife's parents fly in on the 2nd, and honestly I'd rather be home for all of it. Let's say I stop working as of <first_day|April 1> and come back <back_on|June 2>. It's <leave_type=parental|paternity leave>, not vacation, I want to save that for the holidays. <reachable=true|I don't mind the odd Slack message>.
      A: Submitted.
      U: My wife read that over my shoulder. <reachable=false|No Slack, no calls>.
    - |
      U: Badge <employee_id|208814>. I'm having <leave_type=sick|my gallbladder out> on <first_day|Nov 5>.
      A: Badge 208840, medical leave from Nov 5.
      U: Ends in one-four. <employee_id|208814>.
    - |
      U: off from <first_day|thursday>, <cover|tess morgan> has my tickets
      A: Tess is also out Thursday.
      U: ugh. <cover=none|take her off>, ill find someone
      A: Raj Iyer and Colin Webb are both in.
      U: not colin. the other one >> cover=Raj Iyer
    - |
      U: I would like to request <leave_type=vacation|annual leave> for my sister's wedding, from <first_day|September 8>, returning <back_on|September 15>.
      A: Who needs to approve this?
      U: <manager|Gwen Sutter>. She will be covering for me as well. >> cover=Gwen Sutter
      A: Anything else?
      U: Flights are cheaper a day later, so please make the return <back_on|September 16>.
    - |
      A: What's your first day out?
      U: <first_day|Friday>
      A: And back on Monday?
      U: I wish it were that quick. <back_on|The 19th>.
      A: Can the team contact you in an emergency?
      U: <reachable=true|I guess>
- task: play_music
  about: Play music through a voice assistant
  open: play some music | put something on | I want to listen to something
  slots:
    song:
      kind: text
      examples: Blue in Green | Jolene | Here Comes the Sun | Fast Car | September | Rolling in the Deep | Take Five | Mr. Brightside | Stand by Me | No Scrubs
      questions: Which song should play? | Track title
      called: song | track
      ask: Which song? | What track would you like?
      say: play the song <> | I want to hear the track <> | it's called <>
      bits: starting with the song <>
    artist:
      kind: text
      examples: Miles Davis | Dolly Parton | the Killers | Adele | Bad Bunny | Fleetwood Mac | Kendrick Lamar | Norah Jones | Wilco
      questions: Whose music should play? | Performer or band
      called: artist | band
      ask: By whom? | Which artist?
      say: I want something by <> | the artist is <> | use the version by <>
      bits: by <>
    genre:
      kind: choice
      choices:
        jazz: bebop | swing
        country: honky-tonk | Nashville stuff
        hip hop: rap
        classical: orchestral | symphonies
        rock: grunge | guitar bands
      questions: What style of music is wanted? | Genre
      called: genre | style
      ask: What kind of music? | Any genre?
      say: I'm in the mood for <> | give me some <>
      hints:
        classical: think Mozart, Bach, that sort of thing
        country: songs about trucks and heartbreak with some twang
    speakers:
      kind: choice
      multiple: true
      choices:
        kitchen: cooking area
        living room: family room | den
        bedroom: master suite
        patio: deck | backyard
        garage: workshop
      questions: On which speakers does it play? | Output rooms
      called: speakers | rooms
      ask: On which speakers? | Where should I play it?
      say: send it to the <> | use the <> speaker
      bits: in the <>
    volume:
      kind: integer
      range: 1-10
      questions: How loud should it be? | Volume level from 1 to 10
      called: volume
      ask: What volume? | How loud?
      say: set the volume to <> | turn it to <>
      bits: at volume <>
    shuffle:
      kind: boolean
      questions: Should tracks be shuffled? | Random order
      called: shuffle
      ask: Shuffle? | Do you want it in random order?
      "true": shuffle it | mix up the order | play them at random
      "false": play it in order | shuffle off | straight through from the top
  dialogues:
    - |
      U: play <song|monday monday> by <artist|the mamas and the papas> in the <speakers+kitchen|kitchen>
    - |
      U: put on <song|hurt>
      A: By Nine Inch Nails or Johnny Cash?
      U: second one >> artist=Johnny Cash
      A: Playing.
      U: whoa turn it down to <volume|three>
    - |
      U: um some <genre=hip hop|rap> out on the <speakers+patio|deck> and in the <speakers+garage|garage> <shuffle=true|mix it up>
      A: Playing hip hop on two speakers.
      U: dad says not in the <speakers-garage|garage>
    - |
      A: What kind of music?
      U: anything but country
      A: How about jazz?
      U: ooh yeah >> genre=jazz
      A: Which artist?
      U: <artist=any|surprise me>
    - |
      U: <artist|Maroon 5>, volume <volume|6>, <speakers+living room|den>
      A: Shuffle?
      U: <shuffle=false|no>
    - |
      U: who sings landslide
      A: Landslide is by Fleetwood Mac. Want me to play it?
      U: go for it >> song=Landslide; artist=Fleetwood Mac
      A: Now playing in the kitchen.
      U: <song=none|forget that song> just stay with the band
    - |
      U: I'm going to bed, play <genre=classical|something with an orchestra> <speakers+bedroom|where I sleep>, on <volume|2>.
      A: Is there a particular piece or performer?
      U: <song=any|No preference> <artist=any|on either>.
    - |
      U: play <song|yellow> on the <speakers+living room|family room> speaker
      A: Playing Hello by Adele.
      U: no no <song|yellow> the <artist|coldplay> one
      U: and move it from <speakers-living room|there> to the <speakers+kitchen|kitchen>
    - |
      U: We saw Springsteen in 2016 and it was the best night ever, but right now I want <artist|Tom Petty>, <shuffle=false|album order>.
      A: What volume?
      U: <volume|8>
      A: Okay.
      U: Eh, I know this album too well. <shuffle=true|Randomize it>.
    - |
      U: <genre=rock|rock> at <volume|five>
      A: Playing rock.
      U: go up to <volume|nine>
      A: Volume nine.
      U: okay the baby's up put it back how it was >> volume=five
- task: log_sales_lead
  about: Record a new sales lead in the CRM
  open: add a new lead | I just got off a call with a prospect | log an opportunity for me
  slots:
    contact:
      kind: person
      questions: Who is the prospect? | Lead's full name | Contact person at the prospective customer
      called: contact | contact name
      ask: Who did you talk to? | Contact name?
      say: I spoke with <> | the buyer is <> | our contact there is <>
    account:
      kind: company
      questions: Which company is the lead from? | Account name
      called: company | account
      ask: What company? | Which account?
      say: the company is <> | they work for <>
      bits: at <> | for <>
    phone:
      kind: phone
      questions: What is the lead's phone number? | Contact phone
      called: phone number | direct line
      ask: Got a phone number? | Best number for them?
      say: her cell is <> | his direct line is <>
    deal_size:
      kind: money
      range: 2000-250000
      questions: How much is the deal worth? | Estimated contract value
      called: deal size | value
      ask: Estimated value? | How big is the deal?
      say: it's worth about <> | they have <> budgeted
      bits: worth <>
    source:
      kind: choice
      choices:
        referral: word of mouth | customer intro
        trade show: expo | industry event
        website: web form | online inquiry
        cold call: outbound dial
      questions: How did the lead come in? | Lead source
      called: source | lead source
      ask: Where did this lead come from? | Source?
      say: source is <> | credit it to <>
      hints:
        referral: one of our customers sent them our way
        trade show: they stopped by our booth
        website: they filled in the contact page
        cold call: I dialed them out of the blue
    owner:
      kind: person
      questions: Which sales rep owns the lead? | Assigned rep
      called: owner | rep
      ask: Who should own it? | Assign to whom?
      say: assign it to <> | <> will work this one
      bits: assigned to <>
    follow_up:
      kind: date
      questions: When should the lead be contacted next? | Follow-up date
      called: follow-up date | next touch
      ask: When's the follow-up? | When should we reach out again?
      say: follow up on <> | they want a call back on <>
    decision_maker:
      kind: boolean
      questions: Is the contact the decision maker? | Contact has buying authority
      called: decision maker flag | buying authority
      ask: Are they the decision maker? | Can they sign?
      "true": she signs the checks | he has final say | they're the decision maker
      "false": he has to run it by his boss | she's only gathering quotes | they can't sign
  dialogues:
    - |
      U: new lead <contact|karen doyle> at <account|pinnacle foods> uh <source=trade show|scanned her badge in vegas> probably <deal_size|sixty thousand dollars>
      A: Is she the decision maker?
      U: <decision_maker=true|she owns the place>
    - |
      U: Give <owner|Mike Ortiz> this one: <contact|Jen Abbott>, <account|Corvex>, <phone|312-555-0148>.
      A: Contact Mike Ortiz, owner Jen Abbott?
      U: No. Mike's ours, Jen's theirs.
      A: Fixed. Follow-up?
      U: <follow_up|Tues>
    - |
      A: Best number for them?
      U: <phone|six one seven five five five>
      A: Mm-hm.
      U: <phone~|oh one nine two> and he's traveling till the tenth so try him <follow_up|the twelfth>
    - |
      U: Good call just now. You remember Bill Hart at Ameritool, who we closed for $90,000 in the spring? <source=referral|He passed my name to> his old roommate <contact|Andre Simmons>, who runs ops at <account|Lakeshore Plastics>. They're with a competitor now and hate it. Smaller shop, I'd guess <deal_size|$35,000> the first year. Catch is <decision_maker=false|the CFO has to bless anything over ten grand>, so it won't be quick.
      A: Who should own it?
      U: <owner=any|Round-robin is fine, anybody.>
    - |
      U: <account|Delmar Health>, <source=website|inbound off our pricing page>
      A: That's in Sara Kim's territory. Assign it to her?
      U: y >> owner=Sara Kim
      A: Estimated value?
      U: too early to say
    - |
      U: Log <contact|Peter Novak>, <deal_size|$120k>, follow up <follow_up|March 4>.
      A: Logged.
      U: <deal_size=none|Blank out the amount>, I don't want it in the forecast yet.
      A: Cleared.
      U: Boss wants it in. Use <deal_size|$80k>.
    - |
      A: Where did this lead come from?
      U: Wasn't a referral, I know that much.
      A: Trade show, website or cold call?
      U: <source=cold call|The last one>. Our intern got through to <contact|Yusuf Demir>.
    - |
      U: add <contact|lisa grey> that's with an e from <account|summit bank> office is 555 0100 but don't use that use her mobile <phone|415 555 0177>
      A: Follow up Friday or next Monday?
      U: sooner the better >> follow_up=Friday
    - |
      U: Opportunity with <account|Brandt Logistik>, value <deal_size|45,000 euros>. <decision_maker=false|My contact is only analyst>.
      A: Contact name?
      U: <contact|Jonas Weber>. Wait, today his director <contact|Petra Lang> took over, put her. <decision_maker=true|She can sign>.
    - |
      A: I found Apex Dental Supply and Apex Roofing. Which account?
      U: the roofers >> account=Apex Roofing
      A: When's the follow-up?
      U: <follow_up|after the holidays>
- task: create_invoice
  about: Create an invoice for a customer
  open: I need to send an invoice | draft a bill for a client | new invoice
  slots:
    customer:
      kind: company
      questions: Who is being invoiced? | Customer name | Bill-to company
      called: customer | client
      ask: Who's it for? | Which customer?
      say: bill <> | the client is <>
      bits: for <> | to <>
    description:
      kind: text
      examples: logo redesign | October bookkeeping | site survey | website maintenance | product photography | translation services | two days of consulting | HVAC inspection
      questions: What work is being billed? | Line item description
      called: description | line item
      ask: What's it for? | What should the line item say?
      say: the work was <> | the line item should read <>
      bits: covering <>
    amount:
      kind: money
      range: 150-20000
      questions: How much is being charged? | Invoice amount
      called: amount | fee
      ask: How much? | What's the amount?
      say: charge them <> | the fee is <>
      bits: in the amount of <>
    deposit:
      kind: money
      range: 50-3000
      questions: How much has the customer already paid? | Deposit received
      called: deposit | prepayment
      ask: How much have they paid already? | Any deposit to credit?
      say: they already paid <> | credit their <> deposit
      bits: less a <> deposit
    terms:
      kind: choice
      choices:
        due on receipt: payable immediately | pay right away
        net 15: fifteen days | half a month
        net 30: thirty days | one month
        net 60: sixty days | two months
      questions: What are the payment terms? | How long the customer has to pay
      called: terms | payment terms
      ask: What terms? | How long do they have to pay?
      say: terms are <> | make it <>
      hints:
        due on receipt: I want the money as soon as they open it
    po_number:
      kind: code
      questions: What is the customer's purchase order number? | PO reference
      called: PO number | PO
      ask: Is there a PO number? | Their purchase order reference?
      say: their PO is <> | reference purchase order <>
      bits: against PO <>
    send_to:
      kind: email
      questions: To which address is the invoice emailed? | Recipient email
      called: email | recipient
      ask: Where should I send it? | Their email?
      say: email it to <> | their payables inbox is <>
    taxable:
      kind: boolean
      questions: Should sales tax be added? | Taxable
      called: sales tax | tax
      ask: Add sales tax? | Is this taxable?
      "true": add sales tax | tax goes on top
      "false": they're tax exempt | leave the tax off | no tax on this
  dialogues:
    - |
      U: Invoice <customer|Fairview Partners> <amount|$4,200> for <description|brand guidelines>, <terms=net 30|net 30>.
      A: Any deposit to credit?
      U: <deposit|$1,000>
    - |
      U: they gave me <deposit|five hundred dollars> up front and the whole job's <amount|twenty two hundred dollars> it's for <description|deck staining>
      A: Which customer?
      U: <customer|oak street church>
      A: Add sales tax?
      U: <taxable=false|they're a church they've got the exemption letter>
    - |
      U: new invoice, <customer|Halvorsen Inc>
      A: Last time you billed them $950 for monthly retainer, net 15. Same again?
      U: same but my rate went up, <amount|$1,100> >> description=monthly retainer; terms=net 15
    - |
      A: Is there a PO number?
      U: Yes, <po_number|PO-77314>. Our own job number is J-209 but that doesn't need to appear.
      A: Where should I send it?
      U: <send_to|payables@marlowe.com>
      A: Ready to send.
      U: Stop, that PO's closed. They issued <po_number|PO-77902>.
    - |
      U: These people took four months to pay last time, so no more net 60. <terms=due on receipt|They pay the day they get it>. <customer|Triton Media>, <amount|$3,600>.
      A: What's it for?
      U: <description|Video editing>.
    - |
      U: bill <customer|greenleaf> for <description|march payroll processing> and send it to <send_to|tom dot reyes at greenleaf dot org>
      A: What terms?
      U: <terms=any|i don't care they always pay fast>
    - |
      U: <amount|$780> <taxable=true|plus tax>, <deposit|$200> already received.
      A: Balance is $642.40 with tax.
      U: Hm, that 200 was for a different job. <deposit=none|Remove it>.
    - |
      A: Net 15, net 30 or net 60?
      U: They're a good client, give them <terms=net 60|the longest>.
      A: Is this taxable?
      U: I need to check with my accountant.
      A: Okay.
      U: She says <taxable=true|it is>.
    - |
      U: invoice for <amount|fifteen hundred dollars> p o is <po_number|k t four four eight>
      A: That's $1,500, PO KD448.
      U: t as in tango <po_number|k t four four eight>
    - |
      U: Kindly prepare an invoice to <customer|Ostrander & Sons> for <description|equipment appraisal>.
      A: I have billing@ostrander.com on file. Shall I use it?
      U: What was the fee on my quote?
      A: $2,350.
      U: Bill exactly that, and yes, that address is fine. >> amount=$2,350; send_to=billing@ostrander.com
- task: driving_directions
  about: Start navigation to a place
  open: give me directions | start navigation | I need a route
  slots:
    destination:
      kind: text
      examples: Union Station | Mercy Hospital | the airport | Lincoln High School | 42 Maple Avenue | city hall | Riverside Mall | my office | Yellowstone
      questions: Where is the user going? | Final destination
      called: destination
      ask: Where to? | Where are you headed?
      say: take me to <> | I'm headed to <> | I need to end up at <>
      bits: to <>
    start:
      kind: text
      examples: home | work | Grand Hotel | 9 Birch Lane | campus | Penn Station | my sister's house | downtown
      questions: Where does the route begin? | Starting point
      called: starting point | origin
      ask: Starting from where? | Where are you leaving from?
      say: I'm leaving from <> | start the route at <>
      bits: from <>
    stops:
      kind: text
      multiple: true
      examples: Costco | gas station | Starbucks | pharmacy | post office | ATM | car wash | Trader Joe's | daycare
      questions: Which stops are made on the way? | Waypoints
      called: stops | waypoints
      ask: Any stops on the way? | Where do you want to stop?
      say: add a stop at <> | swing by <> on the way
      bits: via <>
    avoid:
      kind: choice
      multiple: true
      choices:
        tolls: toll roads | turnpikes
        highways: freeways | interstates
        ferries: boat crossings
        unpaved roads: dirt roads | gravel
      questions: What should the route avoid? | Road types excluded
      called: things to avoid | route restrictions
      ask: Anything to avoid? | What should I keep you off?
      say: avoid <> | keep me off <> | no <>
      bits: without <>
    mode:
      kind: choice
      choices:
        driving: by car | behind the wheel
        walking: on foot
        cycling: by bike | biking
        transit: by bus | on the subway
      questions: How is the user traveling? | Travel mode
      called: travel mode | mode
      ask: How are you getting there? | Driving, walking, cycling or transit?
      say: I'll be going <> | show me the way <>
      hints:
        walking: I want to get my steps in
        transit: I've got my metro card
    arrive_by:
      kind: time
      questions: By what time must the user arrive? | Arrival time
      called: arrival time
      ask: When do you need to be there? | Arrive by when?
      say: I have to be there by <> | get me there before <>
      bits: arriving by <>
    leave_at:
      kind: time
      questions: When does the user set off? | Departure time
      called: departure time
      ask: When are you leaving? | What time will you head out?
      say: I'm heading out at <> | I can't leave until <>
      bits: leaving at <>
  dialogues:
    - |
      U: navigate to <destination|fenway park> and stay off the <avoid+highways|interstate>
      A: That's 38 minutes. Any stops?
      U: yeah <stops+|dunkin>
    - |
      U: i need to be at <destination|saint luke's> by <arrive_by|nine forty five> coming from <start|home> not from here
      A: Leave at 9:10?
      U: sounds right >> leave_at=9:10
    - |
      U: take me to home depot
      A: I found Home Depot on Route 9, two miles away, and Home Depot in Natick, six miles away.
      U: closer one >> destination=Home Depot on Route 9
    - |
      U: <start|Midtown> to <destination|Prospect Park>, <mode=cycling|on my bike>.
      A: 41 minutes. Rain starts at 4.
      U: Ugh. <mode=transit|I'll take the train>.
    - |
      U: going to <destination|lake placid> uh stop at <stops+|walgreens> and <stops+|aunt carol's> no <avoid+tolls|tolls> no <avoid+ferries|ferries>
      A: Avoiding tolls adds 50 minutes.
      U: fifty okay <avoid-tolls|i'll pay them> and skip <stops-walgreens|the drugstore>
    - |
      A: When are you leaving?
      U: <leave_at=any|Whenever>, I just have to walk in the door at <arrive_by|6:30 pm>.
      A: Where to?
      U: <destination|Marconi's Steakhouse>
    - |
      U: how's traffic on the way to the stadium
      A: Heavy, about an hour.
      U: yeah we're not doing that just take me <destination|home>
      A: You're low on fuel. Add a stop at Shell?
      U: good call >> stops+Shell
    - |
      U: Directions from <start|the Hilton> to <destination|Moscone Center>, <mode=walking|on foot>.
      A: It's a 12-minute walk.
      U: Sorry, flip those, I'm planning the trip back. >> start=Moscone Center; destination=the Hilton
    - |
      U: route to <destination|the cabin> leaving <leave_at|six a m> <avoid+unpaved roads|i just washed the car so nothing with gravel>
      A: Arriving by 6 AM?
      U: leaving at six
      A: Got it.
      U: you know what <leave_at=none|clear the time> we'll see when the kids wake up
    - |
      U: <mode=driving|Driving> to <destination|Albany> by way of <stops+|Target> and <stops+|Kinko's>.
      A: Target closes at 10. You'd get there at 10:05.
      U: <stops=none|Scrap the stops>, go direct.
