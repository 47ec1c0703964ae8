- task: tax_return_intake
  about: Give an accountant the details for a yearly tax return
  open: I need my tax return done | can you file my taxes this year | I'd like help with my self assessment
  slots:
    filing_status:
      kind: choice
      choices:
        single: unmarried | on my own
        joint: together with my spouse | as a couple
        separate: apart from my spouse | married but individually
        head of household: as a lone parent | as sole provider
      questions: What is the filing status? | Filing status | Whether the taxpayer files alone or with a spouse
      called: filing status | status
      ask: What's your filing status? | Are you filing alone or with someone?
      say: I'm filing <> | I'll be doing the return <> | file me <>
    dependents:
      kind: integer
      range: 1-6
      questions: How many dependents are claimed? | Number of dependents | Children or relatives supported by the taxpayer
      called: dependents | number of dependents
      ask: How many dependents? | How many people do you support?
      say: I have <> dependents | I support <> kids | I'm claiming <> children
    income_sources:
      kind: choice
      multiple: true
      choices:
        wages: salary | pay from my job
        freelance: side gigs | contract work
        rental: money from tenants | letting income
        dividends: share payouts | stock income
        crypto: bitcoin gains | coin trading
        pension: retirement income | annuity payments
      questions: Which kinds of income are reported? | Income types | All the sources of money in the tax year
      called: income sources | types of income
      ask: What income did you have? | Any other sources of income?
      say: I have <> to declare | there's some <> | include my <>
    gross:
      kind: money
      range: 15000-190000
      questions: What was the total income? | Gross income for the year | Earnings before deductions
      called: total income | gross
      ask: What did you make in total? | Gross income for the year?
      say: I made <> in all | total income was <> | I grossed <>
    expenses:
      kind: money
      range: 200-14000
      questions: How much is claimed in expenses? | Deductible costs | Total allowable spending for the year
      called: expenses | deductions
      ask: How much in expenses? | Any costs to deduct?
      say: my expenses came to <> | I want to write off <> | I've got receipts for <>
    tax_id:
      kind: digits
      range: 9-10
      questions: What is the taxpayer's reference number? | Tax ID | Number issued by the tax office
      called: tax ID | taxpayer reference
      ask: What's your tax ID? | Do you have your taxpayer reference?
      say: my tax ID is <> | taxpayer reference <> | the tax office knows me as <>
    home_office:
      kind: boolean
      questions: Is a home office claimed? | Home office deduction | Whether the taxpayer worked from home
      called: home office | working from home claim
      ask: Are you claiming a home office? | Did you work from home?
      "true": I work out of the spare room | claim the home office | I was remote all year
      "false": I never work from home | no home office | I'm on site every day
  dialogues:
    - |
      U: Mostly my <income_sources+wages|W-2 from the hospital>, plus we <income_sources+rental|Airbnb the basement>. About <gross|$96,000> altogether, up from 88 the year before.
      A: Filing status?
      U: <filing_status=joint|One return for me and my wife>. <dependents|Three> kids.
      U: The eldest is 25 and moved out, so I suppose <dependents|two>
    - |
      A: have you got your reference there
      U: yep <tax_id|six one eight three three>
      U: <tax_id~|oh nine two seven four>
      A: and what did you turn over
      U: well i spent <expenses|four thousand two hundred> on tools and diesel and took <gross|thirty eight thousand> all <income_sources+freelance|working for myself>
    - |
      U: do i have to declare crypto if i only hold it
      A: Not until you sell.
      U: cool so none of that. just <income_sources+wages|my day job>. <filing_status=single|not married>
    - |
      A: Last year you had pension and dividends. The same again?
      U: Exactly the same. >> income_sources+pension; income_sources+dividends
      A: Thank you.
      U: I tell a lie, I sold the shares the year before, so strike the <income_sources-dividends|dividends>.
    - |
      U: expenses <expenses|£2,750>, and <home_office=true|my desk is in the bedroom so put that in>
      A: It must be a space used only for work.
      U: well i sleep there so <home_office=false|drop it>
      A: Do you have receipts for the rest?
      U: not really. <expenses=none|take the expenses out> till ive found them
    - |
      U: um we're married but <filing_status=separate|we each do our own> because of her student loans
      A: i have one dependent from last year still right
      U: still right >> dependents=one
      A: income
      U: hers is seventy thousand mine's <gross|fifty two thousand>
    - |
      U: Is the deadline the 15th or the 31st? And is it still $180 for a basic return?
      A: The 15th, and yes.
      U: OK I'll gather my papers
    - |
      U: <tax_id|402-77-1958>. <filing_status=head of household|Raising my kids alone>, <dependents|4> of them. I <income_sources+freelance|drive for Uber> and <income_sources+crypto|sold some ethereum>
      A: Home office?
      U: <home_office=false|My office is a Prius>
- task: street_party_permit
  about: Apply to close a road for a community event
  open: we'd like to close our road for an event | I need a road closure permit | how do I get permission for a block party
  slots:
    road:
      kind: street
      questions: Which road is to be closed? | Street affected | The road where the event is held
      called: road | street to close
      ask: Which road? | What street do you want closed?
      say: we want to shut <> | the event's on <> | close off <> please
      bits: on <>
    diversion:
      kind: street
      questions: Along which road is traffic diverted? | Diversion route | The street that cars use instead
      called: diversion | detour
      ask: Where will traffic go? | What's the diversion?
      say: cars can go round by <> | divert traffic along <> | the detour is <>
    event_date:
      kind: date
      questions: On what date is the event? | Closure date | Day the road is closed
      called: date | event day
      ask: What date? | When's the event?
      say: it's on <> | we're holding it on <> | the party is on <>
      bits: for <>
    closes_at:
      kind: time
      questions: At what time does the road close? | Closure start | When barriers go up
      called: closing time | start time
      ask: From what time? | When do the barriers go up?
      say: shut it from <> | barriers up at <> | we begin at <>
      bits: from <>
    reopens_at:
      kind: time
      questions: At what time does the road reopen? | Closure end | When traffic is let through again
      called: reopening time | end time
      ask: Until when? | When will it reopen?
      say: we'll be cleared up by <> | reopen at <> | it finishes at <>
      bits: until <>
    attendance:
      kind: integer
      range: 20-500
      questions: How many people are expected? | Expected attendance | Size of the crowd
      called: attendance | headcount
      ask: How many people do you expect? | Rough numbers?
      say: we expect <> people | about <> will come | it's for <> residents
    features:
      kind: choice
      multiple: true
      choices:
        amplified music: a DJ | a live band
        alcohol sales: a paid bar | a beer stall
        bouncy castle: an inflatable | a jump house
        barbecue: a grill | burgers on charcoal
        raffle: a tombola | a prize draw
      questions: Which regulated activities are planned? | Activities needing approval | What will take place at the event
      called: activities | attractions
      ask: What have you got planned? | Any music, stalls or the like?
      say: we're having <> | there'll be <> | put down <>
      bits: with <>
  dialogues:
    - |
      U: Residents of <road|Larch Close> would like a party on <event_date|5 July>, <closes_at|noon> to <reopens_at|8pm>. Last year's drew 60; we expect <attendance|90>.
      A: Any activities?
      U: <features+barbecue|Sausages on the coals> and a <features+bouncy castle|blow-up slide>. No bar, people bring their own.
    - |
      U: we'd want it open again by <reopens_at|ten at night> and shut from about <closes_at|four in the afternoon>
      A: the latest we allow is nine in the evening
      U: oh well that then >> reopens_at=nine in the evening
      A: which road
      U: <road|station terrace> and the buses can use <diversion|bridge street>
    - |
      A: For Elm Avenue, traffic could go via Park Lane or Quarry Road.
      U: Elm Avenue is right. Not Quarry Road, it's too narrow, so the other. >> road=Elm Avenue; diversion=Park Lane
    - |
      U: block party <event_date|next saturday> w <features+amplified music|speakers>, <features+alcohol sales|selling sangria> and a <features+raffle|raffle>
      A: Selling alcohol needs a separate $75 licence.
      U: lose the <features-alcohol sales|sangria> then
      A: Attendance?
      U: 40 houses so like <attendance|120>
    - |
      U: Who closed Ferry Road on Sunday? I couldn't get my car out until 6.
      A: That was a permitted fun run. Did you want to apply for a closure?
      U: No, I wanted to moan.
    - |
      U: hello it's for diwali on <road|belgrave avenue> maybe <attendance|three hundred> people
      A: and the diversion
      U: <diversion=any|whichever your highways people prefer>
      A: what date
      U: <event_date|november the first> er no the committee moved it <event_date|november the second>
    - |
      A: So you're closing Hill Street and diverting by Vale Road?
      U: Other way round! Closing <road|Vale Road>, traffic up <diversion|Hill Street>
      A: Start time?
      U: <closes_at|10.30>
    - |
      U: <event_date|May 18>, with <features+amplified music|a ceilidh band> and <features+barbecue|hog roast>
      A: Both need a risk assessment.
      U: Then <features=none|we'll do without any of it>, just tables and cake. Finish at <reopens_at|5>
- task: cancel_subscription
  about: Cancel or pause a subscription
  open: I want to cancel my subscription | please stop my membership | I'd like to end my plan
  slots:
    login_email:
      kind: email
      questions: Which email is the account under? | Account email | Address used to sign in
      called: email | login address
      ask: What's the email on the account? | Which address do you log in with?
      say: my login is <> | the account's under <> | I signed up with <>
      bits: under <>
    product:
      kind: text
      examples: Premium Family | Sports Pass | Daily Digital | Cloud 2TB | Audiobook Unlimited | Coffee Club | Kids Plus | Weekend Print | Pro Annual
      questions: Which subscription is concerned? | Product name | The plan the customer wants to stop
      called: subscription | plan
      ask: Which subscription? | What plan are you on?
      say: it's the <> subscription | I'm on <> | the one called <>
    action:
      kind: choice
      choices:
        cancel: terminate | close | permanently end
        pause: freeze | suspend | temporarily hold
        downgrade: reduce | scale back
      questions: What should happen to the subscription? | Requested outcome | Whether to cancel, pause or downgrade
      called: request | outcome
      ask: Cancel, pause or downgrade? | What would you like us to do with it?
      say: I've decided to <> it | go ahead and <> the account | just <> it
    reason:
      kind: choice
      choices:
        too expensive: overpriced | beyond my budget
        not using it: gathering dust | going to waste
        technical problems: always crashing | too buggy
        switched provider: been replaced by a rival | losing out to a competitor
      questions: Why is the customer leaving? | Churn reason | Main cause for stopping
      called: reason | reason for leaving
      ask: May I ask why? | What's made you decide that?
      say: my reason is <> | honestly, <> | you can write down <>
      hints:
        too expensive: money's tight right now
        not using it: I haven't opened it in months
    effective:
      kind: date
      questions: From when does the change apply? | Effective date | Last day of the current service
      called: end date | effective date
      ask: From when? | When should that take effect?
      say: make it effective <> | stop it on <> | my last day should be <>
      bits: as of <>
    keep_data:
      kind: boolean
      questions: Should the customer's data be kept? | Retain saved content | Whether history stays on file
      called: saved data | history
      ask: Shall we keep your data? | Do you want your history saved?
      "true": keep my saved stuff | hang on to my history | don't delete my library
      "false": wipe everything | delete my data | I don't want you holding any records
  dialogues:
    - |
      U: <action=cancel|CANCEL> <product|Movie Max>
      A: Sorry to see you go. How about a three month pause instead?
      U: no
      A: Or downgrade for $4.99?
      U: I said no. <effective|today>. and <keep_data=false|erase my details>
    - |
      U: i was going to <action=cancel|pack in> the <product|veg box> <reason=too expensive|it's gone up twice this year>
      A: we could downgrade you to the small one at nine pounds
      U: oh i didn't know there was a small one yes do that >> action=downgrade
      A: what's your email
      U: <login_email|pam dot hurst at example dot net>
    - |
      U: I'm at sea from <effective|March 3> for ten weeks, could you <action=pause|put things on ice> from then? Account is <login_email|r.falk@example.org>
      A: Of course. Keep your playlists?
      U: <keep_data=true|God yes, took me years>
    - |
      A: You have News Plus and Puzzle Club. Which one?
      U: the crosswords >> product=Puzzle Club
      A: And why, if I may?
      U: its not the price, <reason=technical problems|the app logs me out every five minutes>
    - |
      U: <login_email|dev_k@example.com>, <action=cancel|shut it down>, <reason=switched provider|we moved to Dropbox>
      A: No account under that address.
      U: try <login_email|devika.k@example.com>
      A: Found it. Your period ends on 30 April, end it then?
      U: 👍 >> effective=30 April
    - |
      U: if i were to pause would i lose the old price
      A: no you'd keep seven ninety nine
      U: okay good to know i'll leave everything as it is for now
    - |
      U: <reason=not using it|Nobody in the house watches it any more>, so please <action=cancel|cancel> <product|Cartoon Bundle>.
      A: From what date?
      U: <effective=any|Makes no difference to me>.
      U: Hold on, my son is wailing. <action=none|Don't do anything yet>.
    - |
      U: <action=pause|take a break from> <product|fit at home> from <effective|monday> and <keep_data=false|clear my workout history> fresh start
      A: that can't be undone
      U: hmm no <keep_data=true|leave it there then>
- task: change_of_address
  about: Tell the council about a house move for local tax
  open: I'm moving house and need to tell you | I want to update my address for council tax | I need to register a move
  slots:
    oldAddress:
      kind: address
      questions: Which address is being left? | Previous address | The home the resident is moving out of
      called: old address | previous address
      ask: Which address are you leaving? | What's the old address?
      say: I'm leaving <> | my old place is <> | we're moving out of <>
      bits: from <>
    newAddress:
      kind: address
      questions: Which address is being moved to? | New address | The home the resident is moving into
      called: new address | new place
      ask: Where are you moving to? | And the new address?
      say: I'm moving to <> | the new place is <> | we'll be living at <>
      bits: to <>
    newPostcode:
      kind: postcode
      questions: What is the new postcode? | Postcode of the new home | Postal code after the move
      called: new postcode | postcode
      ask: What's the new postcode? | Postcode there?
      say: the new postcode is <> | postcode there is <> | it comes under postcode <>
    moveDate:
      kind: date
      questions: When is the move? | Moving date | First day at the new home
      called: moving date | move day
      ask: When do you move? | What date do you get the keys?
      say: we move on <> | moving day is <> | I get the keys on <>
      bits: on <>
    adults:
      kind: integer
      range: 1-6
      questions: How many adults will live there? | Occupants over 18 | Number of grown-ups in the new household
      called: number of adults | adults
      ask: How many adults will live there? | How many over-eighteens?
      say: there'll be <> adults | <> of us are over eighteen | <> grown-ups in the house
    tenure:
      kind: choice
      choices:
        owner: buyer | freeholder
        tenant: renter | private lessee
        lodger: paying guest | boarder
      questions: Does the resident own or rent the new home? | Tenure | On what basis the new home is occupied
      called: tenure | occupancy type
      ask: Will you own or rent? | Are you buying it?
      say: I'll be the <> | I'm going in as a <> | list me as <>
      hints:
        owner: the mortgage has just come through
        tenant: I've signed a twelve month lease
    paperless:
      kind: boolean
      questions: Are bills to be paperless? | E-billing | Whether bills are sent online instead of by post
      called: paperless billing | e-bills
      ask: Would you like paperless bills? | Happy to get bills online?
      "true": go paperless | email me the bills | no more letters please
      "false": I want bills by post | keep sending paper | I don't do online billing
  dialogues:
    - |
      U: Moving into <newAddress|14 Orchard Rise>, <newPostcode|BS16 4QT> on <moveDate|the 22nd>, currently at <oldAddress|Flat 2, 90 Gloucester Road>, BS7 8BN
      A: How many adults?
      U: <adults|2>, plus 3 kids
    - |
      A: i have you at seven mill yard is that the one you're leaving
      U: it is yes >> oldAddress=seven mill yard
      A: and going to
      U: <newAddress|thirty one sandy lane> i'm <tenure=lodger|just taking a room in a friend's house>
      A: postcode
      U: ooh i don't know it yet
    - |
      U: <tenure=owner|We've bought> <newAddress|The Old Forge, Church Lane>. Completion is <moveDate|Friday 8 May>.
      A: Thank you, that's recorded.
      U: The chain has wobbled. Please <moveDate=none|remove the date> until the solicitor confirms.
    - |
      U: how much is band C, im looking at a flat on Dover Street
      A: £1,740 a year, with 25% off for one adult.
      U: ta, havent decided yet
    - |
      U: <tenure=tenant|renting> <newAddress|5b Kiln Court> from <moveDate|1st feb>, <adults|three> sharers
      A: Paperless?
      U: <paperless=true|obvs>
      U: make it <adults|4>, jo's boyfriend is moving in too
    - |
      U: the postcode is <newPostcode|n g nine two f s> and it's <newAddress|eighteen wollaton vale>
      A: eighty wollaton vale
      U: one eight <newAddress|eighteen wollaton vale>
      A: shall we put you on online bills
      U: <paperless=false|i haven't got a computer duck>
    - |
      A: What address are you leaving?
      U: First things first, the move is <moveDate|tomorrow>, is that too late to tell you?
      A: Not at all.
      U: Phew. <oldAddress|62 Raglan Street>. Post or email, <paperless=any|I'm not bothered>
    - |
      U: I'm going from <oldAddress|3 Weir View> to my mother's.
      A: We have a Mrs Abbott at 40 Fenwick Drive. Is that her?
      U: That's the house. So there'd be <adults|two> of us. >> newAddress=40 Fenwick Drive
- task: formal_complaint
  about: Take a complaint about a company to an ombudsman
  open: I want to make a formal complaint | I'd like the ombudsman to look at my case | a company has treated me badly
  slots:
    firm:
      kind: company
      questions: Which company is the complaint about? | Respondent business | Name of the firm complained of
      called: company | firm
      ask: Which company is it? | Who is the complaint against?
      say: it's about <> | the firm is <> | I'm complaining about <>
      bits: about <>
    issue:
      kind: text
      examples: hidden fees | a missed refund | rude staff | double billing | misleading advertising | a frozen account | lost paperwork | constant sales calls | an unexplained price rise
      questions: What went wrong? | Short description of the problem | The subject of the complaint
      called: problem | issue
      ask: What went wrong? | Briefly, what's the problem?
      say: the problem is <> | it concerns <> | I'm unhappy about <>
      bits: over <>
    first_raised:
      kind: past_date
      questions: When did the customer first complain to the firm? | Date first raised | Day the company was told of the problem
      called: date I first complained | first complaint date
      ask: When did you first complain to them? | When did you raise it?
      say: I first complained on <> | I wrote to them on <> | I raised it with them on <>
    replied_on:
      kind: past_date
      questions: When did the firm give its final response? | Date of final response | Day the company answered
      called: reply date | date of their answer
      ask: When did they reply? | What's the date on their final response?
      say: they answered on <> | their final letter came on <> | I got their response on <>
    remedies:
      kind: choice
      multiple: true
      choices:
        apology: letter saying sorry | admission of fault
        refund: return of my money | reimbursement
        compensation: payment for the distress | goodwill sum
        record correction: credit file fix | clean-up of my record
        contract release: penalty-free exit | way out of the agreement
      questions: What does the complainant want? | Desired remedies | Outcomes that would settle the complaint
      called: remedies | outcomes I want
      ask: What would put it right? | What outcome are you after?
      say: I want a full <> | I expect a proper <> | I'm asking for a <>
    out_of_pocket:
      kind: money
      range: 20-5000
      questions: How much has the complainant lost? | Financial loss | Amount out of pocket
      called: loss | amount lost
      ask: How much are you out of pocket? | What has it cost you?
      say: I'm down <> | it's cost me <> | my loss is <>
    share_consent:
      kind: boolean
      questions: May details be shared with the firm? | Consent to share | Whether the ombudsman can pass the file to the company
      called: consent | permission to share
      ask: May we share your details with them? | Can we pass your file to the company?
      "true": you can share my details | feel free to show them everything | I consent to you contacting them
      "false": don't pass on my details | keep my file from them | I don't consent to sharing
  dialogues:
    - |
      U: <firm|Brightline Energy> have been <issue|billing me for my neighbour's meter>. I told them on <first_raised|6 January> and they finally brushed me off on <replied_on|28 February>.
      A: What outcome would you like?
      U: <remedies+refund|Every penny back>, which is <out_of_pocket|£812.40>, and <remedies+apology|someone to say sorry>.
    - |
      A: which company
      U: well i bought it through currys but the complaint's with <firm|novapay>
      A: and what happened
      U: <issue|a default marked in error> i just want it <remedies+record correction|taken off my credit report> i'm not after money
    - |
      U: they offered me 30 quid, ive lost <out_of_pocket|260>
      A: We could seek a refund and compensation.
      U: just the first, I dont want to look greedy >> remedies+refund
      A: May we send them your file?
      U: <share_consent=true|they know it all already so sure>
    - |
      U: Their reply is dated <replied_on|Oct 3>.
      A: And when did you first contact them?
      U: Same day, it was an instant auto-rejection. >> first_raised=Oct 3
      A: Company?
      U: <firm|Halden Mobile>. Problem is <issue|no signal at home>, I need to <remedies+contract release|leave without the fee>
    - |
      U: How long do cases take? My friend waited 14 months over one with Lloyds.
      A: Most close within 90 days.
      U: I'll give the company one more chance first.
    - |
      U: i want <remedies+compensation|paying for the stress> and an <remedies+apology|apology> from <firm|castle lettings>
      A: can we share your statement with them
      U: <share_consent=false|no they'll evict me>
      A: we can't investigate otherwise
      U: oh god <share_consent=true|alright then> and forget the <remedies-apology|apology> it'd be meaningless
    - |
      U: <issue|Cancelled flight never refunded>, <out_of_pocket|€430>, complained <first_raised|last Wednesday>
      A: Is the firm AeroSud or the agent, TripNest?
      U: the agent >> firm=TripNest
      U: come to think of it part was vouchers so <out_of_pocket=none|I'll withdraw that number> and recalc
    - |
      A: What would put things right?
      U: <remedies=any|Whatever you judge fair, I have no particular demand>.
      A: When did you write to them?
      U: <first_raised|The 2nd of August>. No, I beg your pardon, <first_raised|the 12th of August>. They never answered.
- task: fishing_licence
  about: Buy a fishing licence
  open: I need a fishing licence | can I get a rod permit | I'd like a license to fish
  slots:
    angler:
      kind: person
      questions: Who is the licence for? | Licence holder | Full name of the angler
      called: name | licence holder
      ask: Whose name goes on it? | Who's it for?
      say: put it in the name of <> | the angler is <> | it's for <>
      bits: for <>
    date_of_birth:
      kind: birth_date
      questions: When was the angler born? | DOB | Birth date of the licence holder
      called: date of birth | DOB
      ask: Date of birth? | And when were they born?
      say: born <> | my date of birth is <> | his birthday's <>
    duration:
      kind: choice
      choices:
        day: 24-hour | single outing
        week: seven-day | holiday-length
        annual: twelve-month | full year | season
        lifetime: forever | never-expiring
      questions: How long should the licence last? | Licence length | Period of validity
      called: length | duration
      ask: How long for? | Day, week, annual or lifetime?
      say: the <> licence | I'll have the <> one | a <> permit will do
    waters:
      kind: choice
      choices:
        freshwater: river and lake | inland
        saltwater: sea | coastal
        combination: all-waters | river plus sea
      questions: For which waters? | Licence class | Where the angler will be fishing
      called: waters | licence class
      ask: Fresh or salt water? | Where will you be fishing?
      say: it's for <> fishing | I need the <> class | I only do <> angling
      hints:
        saltwater: we're going out after mackerel
        freshwater: just carp at the local pond
    rods:
      kind: integer
      range: 1-4
      questions: How many rods will be used? | Rod count | Number of rods in the water at once
      called: number of rods | rods
      ask: How many rods? | How many lines at a time?
      say: I fish with <> rods | cover me for <> rods | <> lines at once
      bits: for <> rods
    valid_from:
      kind: date
      questions: From when is the licence valid? | Start date | First day of fishing
      called: start date | first day
      ask: When should it start? | First day you'll fish?
      say: start it on <> | we're going out on <> | valid from <> please
      bits: from <>
    resident:
      kind: boolean
      questions: Does the angler live in the state? | Resident rate applies | Whether the holder is a local resident
      called: residency | resident status
      ask: Are you a state resident? | Do you live here?
      "true": I live in state | I'm a local | lived here all my life
      "false": I'm from out of state | we're only visiting | I'm a non-resident
  dialogues:
    - |
      U: <resident=false|Driving up from Ohio> on the 9th, want to fish <waters=freshwater|the trout streams> starting <valid_from|the 10th>
      A: A day is $14 and a week is $35.
      U: We're there five days so the $35 one >> duration=week
    - |
      U: it's a present for my dad <angler|walter briggs> i'm his daughter lucy
      A: his date of birth
      U: <date_of_birth|june nineteenth nineteen fifty two>
      A: and for how long
      U: <duration=lifetime|the one he never has to renew>
    - |
      U: <duration=annual|yearly>, <rods|3> rods
      A: Three rods costs half as much again.
      U: <rods|2> then
      A: Resident?
      U: <resident=true|y>
    - |
      U: Does a 12 year old need one? And is the pier counted as saltwater?
      A: Under 16s fish free, and yes.
      U: Great, he's sorted then, I only hold the sandwiches
    - |
      A: Renewing for Nina Castellanos, annual freshwater, as before?
      U: Name and length yes, but I've bought a sea kayak so I need <waters=combination|both kinds> now >> angler=Nina Castellanos; duration=annual
      A: Start today?
      U: No, when the old one ends, <valid_from|April 1>
    - |
      U: <duration=day|just for the day> <valid_from|tomorrow> <waters=saltwater|off the beach>
      A: the forecast is gale force tomorrow
      U: is it oh <valid_from=none|scrub that date> then i'll ring back with another name's <angler|colm hegarty>
    - |
      U: <angler|Minh Tran> <date_of_birth|04/09/1998> <resident=true|resident>
      A: Have you been here six months?
      U: only since august so <resident=false|guess not>
    - |
      A: When should the licence begin?
      U: <valid_from=any|Any time>, I'm retired. I own six rods but only ever use <rods|one>.
