- task: dock_appointment
  about: Schedule a truck at a warehouse dock
  open: I need a dock appointment | calling to schedule a truck | need a door time
  slots:
    carrier:
      kind: company
      questions: Which trucking company is coming? | Carrier name
      called: carrier
      ask: Which carrier? | Who are you driving for?
      say: the carrier is <> | I dispatch for <>
    direction:
      kind: choice
      choices:
        delivery: drop-off | inbound load
        pickup: collection | outbound load
      questions: Is the truck delivering or picking up? | Inbound or outbound
      called: appointment type | direction
      ask: Pickup or delivery? | Inbound or outbound?
      say: it's a <> | this is for a <>
      bits: for a <>
      hints:
        delivery: I've got freight for you
        pickup: he's coming in empty to get loaded
    load_number:
      kind: digits
      range: 6-9
      questions: What is the load number? | Shipment reference
      called: load number | reference
      ask: Load number? | What's the reference on the paperwork?
      say: the load number is <> | paperwork says shipment <>
      bits: on load <>
    driver_phone:
      kind: phone
      questions: What is the driver's phone number? | Driver's cell
      called: driver's cell | driver's number
      ask: Driver's cell? | How do we reach the driver?
      say: the driver's cell is <> | you can text him at <>
    trailer:
      kind: code
      questions: What is the trailer number? | Trailer ID
      called: trailer number | trailer
      ask: Trailer number? | Which trailer?
      say: he's pulling trailer <> | the trailer is <>
    day:
      kind: date
      questions: On which day does the truck come? | Appointment date
      called: day | date
      ask: What day? | Which date do you want?
      say: he'll be there on <> | we need a slot on <>
      bits: on <>
    time:
      kind: time
      questions: At what time is the dock slot? | Appointment time
      called: time | slot
      ask: What time? | When can he be at the gate?
      say: he can hit the dock at <> | give me <> if you've got it
      bits: at <>
    live:
      kind: boolean
      questions: Will the driver wait with the trailer? | Live load rather than a dropped trailer
      called: live load setting
      ask: Is the driver waiting with it? | Is it a live load?
      "true": the driver stays with the trailer | it's a live unload
      "false": it's drop and hook | he'll leave the trailer in your yard
  dialogues:
    - |
      U: <carrier|Werner>, <direction=delivery|inbound>, load <load_number|88410273>, <day|Thurs>
      A: I have 0600 or 1400.
      U: early one >> time=0600
      A: Is it a live load?
      U: <live=false|drop>
    - |
      U: yeah this is earl with <carrier|big sky hauling> <direction=pickup|i'm supposed to get a load of mulch off you> <day|tomorrow>
      A: Load number and your cell?
      U: cell's <driver_phone|four oh six five five five oh one two eight> load is <load_number|three three nine one seven five>
    - |
      U: My driver blew a tire and won't make his 9:00. Can you do <time|1 pm>?
      A: Nothing until 3:30.
      U: He's out of hours at 3. What about the morning?
      A: Saturday at 7 am.
      U: Book it. >> day=Saturday; time=7 am
    - |
      A: Trailer number?
      U: <trailer|TX5318>. Tractor's 204 if you need it.
      A: Thanks.
      U: they swapped equipment on me, its <trailer|TX5590> now
    - |
      A: What's the reference on the paperwork?
      U: uh <load_number|five five zero two>
      A: Okay.
      U: <load_number~|one eight four>
      A: When can you be at the gate?
      U: <time=any|i'm parked across the street whenever you want me>
    - |
      U: The broker is Echo but the truck is <carrier|Sandhu Transport>. <direction=delivery|Bringing you 22 pallets> on <day|the 8th>. <live=true|He can't leave the trailer, it's his own>.
      A: Driver's cell?
      U: Don't have it yet. Please don't use mine.
    - |
      U: <direction=pickup|Pickup> <day|Monday> at <time|10:30>.
      A: Delivery Monday at 10:30, confirmed.
      U: <direction=pickup|Pickup>. We're taking freight out.
    - |
      U: need slot for load <load_number|7120045>, driver <driver_phone|909-555-0171>, <day=any|any day this week>
      A: Wednesday at noon?
      U: day is ok, hour no. after lunch, <time|2pm> >> day=Wednesday
    - |
      U: <live=true|Live unload>, <day|Friday>, trailer <trailer|R2207>.
      A: Live unloads are running four hours behind Friday.
      U: Yikes. <live=false|We'll leave it and come back for it>.
    - |
      U: put <carrier|estes> down for <time|eight> and the driver's at <driver_phone|eight oh four five five five oh one nine nine>
      A: Done.
      U: that guy called out so <driver_phone=none|lose that number> i'll send the new one
- task: employment_reference
  about: Give a reference for a former employee
  open: I'm returning your call about a reference | I was asked to give a reference | happy to do the reference check now
  slots:
    applicant:
      kind: person
      questions: Who is the reference about? | Former employee's name
      called: applicant | former employee
      ask: Who is the reference for? | Which applicant?
      say: it's about <> | <> listed me
      bits: for <>
    referee:
      kind: person
      questions: Who is giving the reference? | Referee's name
      called: my name | referee
      ask: And your name? | Who am I speaking to?
      say: my name is <> | you're speaking with <>
    relationship:
      kind: choice
      choices:
        manager: boss | supervisor
        peer: coworker | teammate
        direct report: subordinate | junior
        client: customer
      questions: What was the referee to the applicant? | Working relationship
      called: relationship
      ask: What was your relationship? | How did you work together?
      say: I was her <> | I was his <> there
      hints:
        manager: she reported to me
        direct report: I worked under him
        peer: we had the same job on the same team
    hired:
      kind: past_date
      questions: When did the applicant start the job? | Hire date
      called: hire date | start date
      ask: When did they start? | Hire date?
      say: she joined on <> | we hired him on <>
    left:
      kind: past_date
      questions: When did the applicant leave the job? | Last day worked
      called: last day | end date
      ask: When did they leave? | Last day?
      say: her last day was <> | he left on <>
    strengths:
      kind: text
      multiple: true
      examples: attention to detail | negotiation | punctuality | mentoring | clear writing | patience | problem solving | forecasting | customer rapport
      questions: What are the applicant's strengths? | Strong points named
      called: strengths
      ask: What were their strengths? | What did they do best?
      say: she's known for <> | his strong suit is <>
    rating:
      kind: integer
      range: 1-10
      questions: How does the referee rate the applicant out of ten? | Overall score
      called: rating | score
      ask: Out of ten, how would you rate them? | Overall score?
      say: I'd give her <> out of ten | overall he's a <>
    rehire:
      kind: boolean
      questions: Would the referee work with the applicant again? | Eligible for rehire
      called: rehire answer
      ask: Would you hire them again? | Would you work with them again?
      "true": I'd take her back tomorrow | he's welcome here anytime
      "false": I wouldn't do it again | he's not eligible for rehire
  dialogues:
    - |
      U: <referee|Martha Klein> here, about <applicant|Devon Price>. <relationship=manager|He was on my team for three years, I did his reviews>.
      A: Would you hire him again?
      U: <rehire=true|In a heartbeat.>
    - |
      U: Policy only lets me confirm dates. <applicant|Sheila Gant>: <hired|March 4, 2019> to <left|August 30, 2024>.
      A: Is she eligible for rehire?
      U: I can't comment on that.
    - |
      A: What did she do best?
      U: oh gosh <strengths+|staying calm> for sure and <strengths+|scheduling> not so much the paperwork
      A: Out of ten?
      U: <rating|eight> no that's stingy <rating|nine>
    - |
      A: He told us you were his supervisor.
      U: Did he? <relationship=direct report|It was the other way around, he was mine>.
      A: Would you work with him again?
      U: <rehire=false|I think we're both happier apart.>
    - |
      A: Her application says she worked there from June 1, 2020 until May 15, 2023. Is that right?
      U: The start is. She actually left <left|February 10, 2023>. >> hired=June 1, 2020
    - |
      U: So I've known <applicant|Carlos Vega> since we were both at the Phoenix branch under Diane Moore, who retired in 2021, lovely woman. <relationship=peer|We split a territory, same title>, and I'll tell you he outsold me most quarters, which I did not enjoy. It comes down to <strengths+|persistence>. He'll call somebody eleven times. People assume it's charm but he's actually kind of shy. If you want a number, <rating|9>. I'm <referee|Russ Whitman>, by the way.
    - |
      U: reference for <applicant|Ivy Chen>. <relationship=client|we hired her agency>. good at <strengths+|design>, <strengths+|deadlines>
      A: Noted.
      U: thinking about it she did slip a couple times. take out <strengths-deadlines|the second one>
    - |
      A: Overall score?
      U: <rating|Six>.
      A: That will be shared with the hiring manager.
      U: Then <rating=none|I'd prefer not to give a number at all>.
    - |
      U: she quit on <left|january fifth> and she'd only started <hired|october second> so i barely knew her
      A: And your name?
      U: <referee|bill oakes>
      A: Would you hire her again?
      U: honestly couldn't say
    - |
      A: Is this about Nora Fields or Nora Feldman?
      U: The first. I was <relationship=manager|her chef, she was my sous>. >> applicant=Nora Fields
      A: Would you say leadership is a strength?
      U: Absolutely, that and <strengths+|speed>. >> strengths+leadership
- task: discount_approval
  about: Ask the deal desk to approve a discount on a sales quote
  open: I need a discount approved | deal desk request | can I get sign-off on special pricing
  slots:
    account:
      kind: company
      questions: Which customer is the quote for? | Account
      called: account | customer
      ask: Which account? | Who's the customer?
      say: the customer is <> | it's the <> deal
      bits: for <>
    competitor:
      kind: company
      questions: Which competitor is bidding? | Rival vendor
      called: competitor | competition
      ask: Who are you up against? | Any competitor in the deal?
      say: we're up against <> | they have a rival bid from <>
      bits: to beat <>
    quote_id:
      kind: code
      questions: What is the quote number? | Quote ID
      called: quote number | quote ID
      ask: Quote number? | Which quote?
      say: the quote is <> | pull up <>
      bits: on quote <>
    discount:
      kind: number
      range: 5-45
      questions: What percentage discount is requested? | Discount in percent
      called: discount
      ask: What percent off? | How deep a discount?
      say: I need <> percent off | knock off <> percent
      bits: of <> percent
    months:
      kind: integer
      range: 6-48
      questions: How many months does the contract run? | Term in months
      called: term | contract length
      ask: Term in months? | How many months are they committing to?
      say: they'll commit to <> months | it's a <> month deal
      bits: on a <> month term
    list_price:
      kind: money
      range: 8000-400000
      questions: What is the price before discount? | List value
      called: list price
      ask: What's list? | Price before the discount?
      say: list is <> | undiscounted it comes to <>
    close_date:
      kind: date
      questions: When is the deal expected to close? | Expected signing date
      called: close date
      ask: When will it close? | Expected signature date?
      say: they'll sign by <> | it closes on <>
    prepaid:
      kind: boolean
      questions: Will the customer pay the whole term up front? | Prepayment
      called: prepayment
      ask: Are they paying up front? | Is it prepaid?
      "true": they'll pay it all on day one | it's fully prepaid
      "false": they want installments | they'll pay as they go
  dialogues:
    - |
      U: <quote_id|Q-20931>, <account|Stratton Mills>, <discount|22>%, <months|36> mo, <prepaid=true|cash up front>
      A: Who are you up against?
      U: <competitor|Oracle>
    - |
      U: <competitor|zenith> is undercutting us at <account|carver medical> they came in at forty grand and our list is <list_price|fifty five thousand dollars>
      A: What percent off do you need?
      U: <discount|twenty five>
      A: I can approve 18 on a 24 month term.
      U: ugh fine i'll take it >> discount=18; months=24
    - |
      U: They asked for 30 percent. I told them no way, but I'd like to offer <discount|12.5>.
      A: Is it prepaid?
      U: <prepaid=false|Quarterly invoices.>
      A: When will it close?
      U: <close_date|June 27>, before quarter end.
    - |
      A: I can do 10% for 12 months or 15% for 24.
      U: They won't go past a year, so the first. >> discount=10; months=12
    - |
      U: Need pricing help on <account|Bayside Credit Union>. Competing with <competitor|Fiserv>.
      A: Quote number?
      U: <quote_id|BQ7741>
      A: Thanks.
      U: Update: the other guys got eliminated, so <competitor=none|there's no competitor now>.
    - |
      U: quote <quote_id|a four four one nine> list <list_price|ninety thousand> closing <close_date|friday>
      A: Friday is a holiday for legal. Does Monday work?
      U: no it has to be friday or i lose the budget
    - |
      A: How many months are they committing to?
      U: <months=any|They'll sign whatever length gets them the price.>
      A: And the discount?
      U: <discount|20>
    - |
      U: <account|Norland>, <discount|15>% off <list_price|$210,000>, <prepaid=true|prepaid>.
      A: Approved.
      U: Bad news, their CFO <prepaid=false|won't pay in advance>, and it slipped to <close_date|July 15>.
      A: Without prepayment the most is 11%.
      U: Let me see if they'll go for that.
    - |
      U: I am asking <discount|8> percent for <months|18> months contract.
      A: 18 percent for 8 months?
      U: No no, the contrary.
    - |
      U: what's the most I can give without approval
      A: 7 percent.
      U: not enough. put in for <discount|14> on <account|Hollis Paper>, signing <close_date|eventually lol>
- task: stream_on_tv
  about: Start a film or series on a television by voice
  open: put something on the TV | I want to watch something | turn on a show
  slots:
    title:
      kind: text
      examples: The Bear | Jaws | Bluey | Ted Lasso | Finding Nemo | Planet Earth | Groundhog Day | The Office | Top Gun
      questions: What does the user want to watch? | Film or series title
      called: title | show
      ask: What do you want to watch? | Which title?
      say: play <> | let's watch <>
    service:
      kind: choice
      choices:
        netflix: Net Flix
        hulu: the Hulu app
        prime video: Amazon | Prime
        disney plus: Disney | Disney+
      questions: Which streaming service is used? | App to play from
      called: app | service
      ask: On which app? | Which service?
      say: use <> | it's on <>
      bits: on <>
    screen:
      kind: choice
      choices:
        living room: family room | lounge
        bedroom: upstairs | master
        basement: rec room | man cave
      questions: On which television does it play? | Target TV
      called: TV | screen
      ask: Which TV? | Where are you watching?
      say: use the <> TV | cast it to the <> screen
      bits: on the <> TV
    audio:
      kind: choice
      choices:
        english:
        spanish: español
        french: français
        japanese:
      questions: In which language is the soundtrack? | Audio language
      called: audio language | audio
      ask: Which audio language? | What language do you want to hear?
      say: I want to hear it in <> | use the <> dub
      bits: dubbed in <>
    subtitles:
      kind: choice
      choices:
        english:
        spanish: español
        french: français
        japanese:
      questions: In which language are the subtitles? | Caption language
      called: subtitles | captions
      ask: Subtitles in which language? | What language for captions?
      say: turn on <> subtitles | captions in <>
      bits: with <> subs
    profile:
      kind: first_name
      questions: Whose profile is used? | Viewer profile
      called: profile
      ask: Who's watching? | Which profile?
      say: use the profile for <> | sign in as <>
    autoplay:
      kind: boolean
      questions: Should the next episode play automatically? | Autoplay
      called: autoplay
      ask: Autoplay the next one? | Keep playing after this?
      "true": keep the episodes coming | we're binging
      "false": stop after this one | turn autoplay off
  dialogues:
    - |
      U: play <title|spirited away> in <audio=japanese|japanese> with <subtitles=english|english> subtitles
      A: Which TV?
      U: <screen=basement|down in the rec room>
    - |
      U: put <title|bluey> on for <profile|mia> <autoplay=false|one episode and that's it>
      A: Playing on Disney Plus.
      U: mia sit down please
    - |
      U: I want to watch <title|Fargo>.
      A: It's free on Hulu or $3.99 on Prime Video.
      U: Why would I pay? >> service=hulu
      A: Who's watching?
      U: <profile|Greg>
    - |
      U: <subtitles=spanish|Spanish> captions, <audio=english|English> sound. I'm trying to learn.
      A: Done.
      U: Too easy. Flip them. >> audio=spanish; subtitles=english
    - |
      U: we finished the crown so um what's good
      A: How about Slow Horses or The Diplomat?
      U: the horse one on the <screen=bedroom|tv by the bed> >> title=Slow Horses
    - |
      A: On which app?
      U: <service=any|whoever has it>
      A: Keep playing after this?
      U: <autoplay=true|i've got nowhere to be>
    - |
      U: <title|Lupin> on <service=netflix|Netflix>, <audio=french|original French>, <subtitles=french|subs in the same>.
      A: Playing.
      U: They're covering the picture, <subtitles=none|get rid of the subtitles>.
    - |
      U: play <title|up>
      A: Playing Us on Dan's profile.
      U: no no stop <title|up> the cartoon and it should be on <profile|sophie>
    - |
      U: <title|Reacher>, <service=prime video|Amazon>. Not the living room, the kids are in there.
      A: Bedroom?
      U: That'll do. >> screen=bedroom
    - |
      A: Continue Andor on Disney Plus?
      U: not tonight
      A: What do you want to watch?
      U: i don't know give me a minute
      U: okay fine the one you said >> title=Andor; service=disney plus
- task: issue_api_key
  about: Create an API key in a developer console
  open: I need a new API key | generate a token for me | create credentials for an integration
  slots:
    label:
      kind: text
      examples: billing sync | CI pipeline | mobile backend | Zapier hook | nightly export | partner portal | support bot | data warehouse
      questions: What is the key called? | Key label
      called: label | key name
      ask: What should I label it? | Name for the key?
      say: label it <> | name the key <>
      bits: called <>
    environment:
      kind: choice
      choices:
        sandbox: test | dev
        staging: pre-prod | QA
        production: live | prod
      questions: In which environment does the key work? | Environment
      called: environment
      ask: Which environment? | Sandbox, staging or production?
      say: it's for <> | point it at <>
      bits: for <>
      hints:
        sandbox: I'm only playing around with fake data
        production: real customers will be hitting it
    scopes:
      kind: choice
      multiple: true
      choices:
        orders: purchases
        customers: user records | shopper profiles
        refunds: reversals
        inventory: stock levels
        reports: analytics
      questions: Which resources can the key reach? | Scopes
      called: scopes | permissions
      ask: Which scopes? | What does it need access to?
      say: it needs <> | grant it <>
      bits: with access to <>
    read_only:
      kind: boolean
      questions: Is the key read-only? | No write access
      called: read-only setting
      ask: Read-only? | Should I block writes?
      "true": it should never change anything | reads only
      "false": it has to write too | it'll be creating and updating records
    rate_limit:
      kind: integer
      range: 10-5000
      questions: How many requests a minute are allowed? | Rate limit
      called: rate limit
      ask: Requests per minute? | What rate limit?
      say: cap it at <> requests a minute | throttle to <> rpm
    expires:
      kind: date
      questions: When does the key expire? | Expiry date
      called: expiry | expiration
      ask: When should it expire? | Expiration date?
      say: have it expire on <> | it only has to last until <>
      bits: expiring <>
    owner:
      kind: email
      questions: Who is responsible for the key? | Owner's email
      called: owner
      ask: Owner's email? | Who gets rotation notices?
      say: the owner is <> | rotation notices go to <>
  dialogues:
    - |
      U: <environment=production|prod> key, <scopes+orders|orders> + <scopes+inventory|inventory>, <read_only=true|RO>, <rate_limit|600> rpm
      A: Label?
      U: <label|warehouse feed>
    - |
      U: It's for a hackathon this weekend, so <environment=sandbox|nothing real>. Kill it <expires|Monday>.
      A: What does it need access to?
      U: <scopes=any|Whatever you want to give it, I'm not picky.>
    - |
      U: our old key keeps hitting the limit at a hundred so make this one <rate_limit|five hundred>
      A: Should I copy its scopes, customers and reports?
      U: yeah and add <scopes+refunds|refunds> >> scopes+customers; scopes+reports
      A: Read-only?
      U: <read_only=false|can't issue a refund without writing>
    - |
      A: Who gets rotation notices?
      U: Not me, I'm leaving in May. <owner|platform@driftly.io>
      A: Expiration date? The maximum is December 31.
      U: Max it out. >> expires=December 31
    - |
      U: Key named <label|agency dashboard> with <scopes+reports|analytics> and <scopes+customers|customer data>.
      A: Customer data includes personal details. Is this for a third party?
      U: It is. Good point, <scopes-customers|they shouldn't see that>. And <read_only=true|look but don't touch>.
    - |
      U: token for <environment=staging|qa> called <label|smoke tests>
      A: Created for production.
      U: no!! <environment=staging|staging>
    - |
      A: What rate limit?
      U: no idea what's normal
      A: Most people use 60 or 300.
      U: start with the small one >> rate_limit=60
    - |
      U: owner is <owner|j lin at cobalt dot dev> and it expires <expires|march first>
      A: Anything else?
      U: actually <expires=none|take the expiry off> the contract got extended and i don't know till when
    - |
      U: I need key for integration, <read_only=false|with write>. Not for production yet.
      A: Sandbox or staging?
      U: <environment=any|Both is same for me.>
    - |
      U: <label|stock checker>, scope <scopes+orders|orders>
      A: Given the name, did you mean inventory?
      U: yes duh, that instead >> scopes-orders; scopes+inventory
