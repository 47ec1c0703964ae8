- task: child_benefit_claim
  about: Add a child to a family benefit claim
  open: I want to claim child benefit | I need to add a child to my claim | we've had a baby and want to apply
  slots:
    child_name:
      kind: first_name
      questions: What is the child's first name? | Child's given name
      called: child's name | baby's name
      ask: What's the child's first name? | What have you called the baby?
      say: the baby's called <> | my child's name is <>
      bits: for <>
    child_dob:
      kind: past_date
      questions: When was the child born? | Child's date of birth
      called: child's date of birth | baby's birthday
      ask: When was the child born? | Baby's date of birth?
      say: the baby arrived on <> | she was born on <>
    claimant:
      kind: person
      questions: Who is claiming? | Name of the parent or carer to be paid
      called: claimant | parent's name
      ask: Whose name is the claim in? | Who's claiming?
      say: put the claim in the name of <> | the claimant is <>
    claimant_dob:
      kind: birth_date
      questions: When was the claimant born? | Parent's date of birth
      called: my date of birth | parent's date of birth
      ask: And your own date of birth? | Claimant's date of birth?
      say: I myself was born on <> | my own birthday is <>
    ni_number:
      kind: code
      questions: What is the claimant's National Insurance number? | NI number
      called: National Insurance number | NI number
      ask: National Insurance number? | What's your NI number?
      say: my NI number is <> | National Insurance <>
    relationship:
      kind: choice
      choices:
        birth parent: natural parent | biological parent
        adoptive parent: adopter | parent by adoption
        step-parent: stepmum | stepdad
        grandparent: nan | grandad
      questions: How is the claimant related to the child? | Relationship
      called: relationship
      ask: How are you related to the child? | What are you to the child?
      say: I'm the <> | I'm claiming as the <>
      hints:
        grandparent: he's my daughter's boy
        birth parent: I gave birth to her
    other_children:
      kind: integer
      range: 0-6
      questions: How many other children are already claimed for? | Existing children on the claim
      called: other children
      ask: How many other children do you claim for? | Any others on the claim?
      say: I already claim for <> | there are <> older ones
    frequency:
      kind: choice
      choices:
        weekly: every week | each Monday
        four-weekly: every four weeks | roughly monthly
      questions: How often should it be paid? | Payment frequency
      called: payment frequency
      ask: Weekly or every four weeks? | How often would you like it?
      say: pay it <> | I'd like the money <>
  dialogues:
    - |
      U: <relationship=birth parent|I had> <child_name|Isla> on <child_dob|2 March>, three weeks early, she was due the 23rd.
      A: Congratulations. Any other children?
      U: Just Finn, so <other_children|one>.
    - |
      A: national insurance number
      U: <ni_number|q q one two three four five six c>
      A: date of birth
      U: mine or his mine's <claimant_dob|fourth of april sixty six> his is <child_dob|the tenth of last month> <relationship=grandparent|he's my son's little lad>
    - |
      U: im <claimant|Josh Reid>, the dad
      A: The parent who isn't working gets pension credits if they claim.
      U: oh put it in hers then, <claimant|Megan Reid>
    - |
      U: <relationship=adoptive parent|The adoption order came through> on 5 June. <child_name|Theo> was born <child_dob|18 January>.
      A: It's normally paid four-weekly.
      U: That suits us. >> frequency=four-weekly
    - |
      U: her name's <child_name|niamh> n i a m h
      A: how often would you like paying
      U: i can't make it stretch a month <frequency=weekly|little and often please>
    - |
      U: <relationship=step-parent|He is son of my wife from first marriage>. Name <child_name|Kacper>. We get already for <other_children|2> girls.
      A: Your NI number?
      U: I search it and write later.
    - |
      U: Baby born <child_dob|last Thursday>, we're calling him <child_name|Arlo>.
      A: It must match the birth certificate.
      U: We haven't registered yet and my husband's wavering, so <child_name=none|leave the name out for now>.
    - |
      A: Your name and date of birth?
      U: <claimant|Sofia Marchetti>, <claimant_dob|12/08/1991>
      A: Payment frequency?
      U: <frequency=any|Doesn't matter to us>
    - |
      U: i've <other_children|three> already well the eldest's left school so <other_children|two> on the claim
      A: and is your number j t four four one nine b
      U: that's the one >> ni_number=j t four four one nine b
    - |
      U: Is it still worth claiming if my partner earns £70,000?
      A: Usually, yes.
      U: OK. Daughter <child_name|Maya>, <child_dob|9 Sept>. She's our first, so <other_children|zero> others.
      A: Mia, 9 September.
      U: <child_name|Maya>, with a y
- task: credit_file_dispute
  about: Dispute an entry on a credit report
  open: there's an error on my credit report | I want to dispute something on my file | my credit file is wrong
  slots:
    report_no:
      kind: digits
      range: 8-10
      questions: What is the report number? | File number on the credit report
      called: report number | file number
      ask: What's the report number? | File number?
      say: my report number is <> | the file number is <>
    creditor:
      kind: company
      questions: Which lender made the entry? | Creditor
      called: creditor | lender
      ask: Which creditor is it? | Who reported it?
      say: the entry is from <> | it was reported by <>
      bits: from <>
    error:
      kind: choice
      choices:
        not my account: someone else's debt | mistaken identity
        wrong balance: incorrect amount | out-of-date figure
        false late payment: bogus missed payment | wrong delinquency
        too old: time-barred | past the reporting limit
      questions: What is wrong with the entry? | Type of error
      called: error | problem
      ask: What's wrong with it? | What kind of error?
      say: the issue is <> | I'm disputing it as <>
      hints:
        not my account: I've never banked with them in my life
        false late payment: I paid on time every single month
    shown:
      kind: money
      range: 200-15000
      questions: What balance does the report show? | Reported balance
      called: reported balance | balance shown
      ask: What balance is shown? | What does the report say you owe?
      say: the report shows <> | it claims I owe <>
    actual:
      kind: money
      range: 10-5000
      questions: What is the true balance? | Correct balance
      called: true balance | real balance
      ask: What's the correct balance? | What do you really owe?
      say: I really owe <> | the true balance is <>
    evidence:
      kind: choice
      multiple: true
      choices:
        bank statement: account printout | transaction history
        payoff letter: settlement letter | closure letter
        police report: crime reference | identity theft report
        photo ID: passport | driver's license
      questions: Which documents will be supplied? | Supporting evidence
      called: evidence | documents
      ask: What evidence can you send? | Any documents?
      say: I can send my <> | I'm attaching the <>
    freeze:
      kind: boolean
      questions: Should the file be frozen? | Security freeze
      called: freeze | credit freeze
      ask: Would you like to freeze your file? | Shall I add a security freeze?
      "true": lock my file | don't let anyone open credit in my name
      "false": leave my file open | I don't want a freeze
    notify:
      kind: email
      questions: Where should the outcome be emailed? | Email for results
      called: email
      ask: Where shall we send the result? | Email address?
      say: send the outcome to <> | write to me at <>
  dialogues:
    - |
      U: <creditor|Capital One> has me at <shown|$4,120> but <error=wrong balance|I paid most of that down> and it's <actual|$310>.
      A: Evidence?
      U: <evidence+bank statement|Statement from my credit union>
    - |
      U: there's a loan from <creditor|swift finance> and <error=not my account|that's my dad we've got the same name>
      A: want to freeze your file
      U: <freeze=false|no i'm buying a car next week>
    - |
      U: My score fell from 790 to 655. <error=false late payment|It says I missed March and I did not>. Report <report_no|2209481176>.
      A: Is that the Barclaycard or the Halifax entry?
      U: Barclaycard's fine. >> creditor=Halifax
    - |
      U: someone opened a card as me!! <error=not my account|never applied for it>. have a <evidence+police report|police report> and can send <evidence+photo ID|my license>. <freeze=true|shut everything down>
      A: Done. Where do we send updates?
      U: they might be in my gmail so use <notify|rkline@fastmail.com>
    - |
      A: report number
      U: <report_no|three eight one one>
      U: <report_no~|oh six five two> it's a default <error=too old|from nine years ago should've dropped off by now>
    - |
      U: I have <evidence+payoff letter|letter that says loan is finished> and <evidence+photo ID|passport>.
      A: We've already verified your identity.
      U: So <evidence-photo ID|passport no need>. Report writes <shown|£2,750>, true is <actual|£0>.
    - |
      U: How long does a dispute take, and does it hurt my score?
      A: Up to 30 days, and no.
      U: OK. I need to work out which account it is first.
    - |
      U: email's <notify|b castillo seven at aol dot com>
      A: b castillo eleven at aol dot com
      U: <notify|b castillo seven at aol dot com>
      A: freeze
      U: <freeze=any|i could go either way>
    - |
      U: <freeze=true|Freeze it> while you look into <creditor|Midland Funding>.
      A: A freeze will block your pending mortgage application.
      U: Yikes. <freeze=false|Undo that>.
    - |
      A: The entry shows $980. What should it be?
      U: It does, and it should be <actual|$98>. <error=wrong balance|Somebody added a zero>. >> shown=$980
      A: Documents?
      U: <evidence+bank statement|Statement>. Hmm, I may have shredded it, <evidence=none|put nothing for now>.
- task: bus_incident_report
  about: Report an incident on a bus to the transit authority
  open: I want to report something that happened on the bus | I have a complaint about a bus driver | there was an incident on my ride
  slots:
    route:
      kind: integer
      range: 1-199
      questions: Which route was it? | Route number
      called: route | route number
      ask: Which route? | What number bus?
      say: it was route <> | I was on the number <>
      bits: on the <>
    fleet_no:
      kind: digits
      range: 4-5
      questions: What was the vehicle's fleet number? | Number painted on the bus
      called: fleet number | vehicle number
      ask: Did you get the vehicle number? | What's the fleet number?
      say: the vehicle number was <> | it had <> painted on the back
    heading_to:
      kind: city
      questions: Towards where was the bus going? | Direction of travel
      called: direction
      ask: Which way was it heading? | Towards where?
      say: it was heading for <> | the front said <>
      bits: towards <>
    day:
      kind: past_date
      questions: On what day did it happen? | Incident date
      called: date | day
      ask: What day? | When did this happen?
      say: this was on <> | it happened on <>
    time:
      kind: time
      questions: At what time did it happen? | Incident time
      called: time
      ask: What time? | About when?
      say: it was at <> | the time was <>
    account:
      kind: text
      examples: drove past my stop | shut the doors on my arm | ran a red light | refused to lower the ramp | was texting at the wheel | swore at a passenger | braked so hard I fell | left five minutes early
      questions: What did the driver do? | Description of the incident
      called: description | complaint
      ask: What happened? | What did the driver do?
      say: the driver <> | he <>
    hurt:
      kind: boolean
      questions: Was anyone injured? | Injury
      called: injury
      ask: Was anybody hurt? | Any injuries?
      "true": I'm covered in bruises | a lady cut her head
      "false": nobody was hurt | we're all in one piece
    wants_reply:
      kind: boolean
      questions: Does the passenger want a response? | Follow-up requested
      called: reply | follow-up
      ask: Would you like us to get back to you? | Do you want a response?
      "true": I expect to hear back | let me know what comes of it
      "false": no need to reply | I just want it on record
  dialogues:
    - |
      U: The <time|8:12> number <route|36> to <heading_to|Ripon> <account|sailed past a full shelter half empty>. <day|Today>. I had to get the 22 instead.
      A: Would you like a reply?
      U: <wants_reply=true|In writing>.
    - |
      U: he <account|pulled off before my mother sat down> and <hurt=true|she's done her wrist>
      A: did you get the vehicle number
      U: <fleet_no|six seven one four> route <route|nine>
    - |
      U: driver <account|was watching videos on his phone>. bus <fleet_no|8823>
      A: Route 8823 doesn't exist.
      U: thats the number on the ceiling. route is <route|14>
    - |
      A: Was anyone hurt, and do you want a follow-up?
      U: <hurt=false|No> and <wants_reply=false|no>. Just have a word with her.
    - |
      U: i got on in oakland going to <heading_to|berkeley> <day|friday> around <time|five thirty p m>
      A: what happened
      U: the operator <account|wouldn't let my service dog on>
    - |
      U: It was the <route|73>. Or the 76. They both go my way.
      A: Your card was tapped on a 76 at 17:48 on Monday.
      U: That's the journey. >> route=76; time=17:48; day=Monday
    - |
      U: Driver <account|shouted at me because I pay slowly>. I was very ashamed. It was <day|14 February>.
      A: I'm sorry. Any injuries?
      U: <hurt=false|Only in my heart>.
    - |
      U: Most of your drivers are lovely, and the one on the 5 always waits for me, so I don't like to moan. But on <day|Tuesday> I was coming back from the chiropodist, whose appointment was at two, so it'd be <time|ten past three>, and the young man on the <route|41> <account|mounted the kerb at the roundabout>. <hurt=false|No harm done> but my eggs.
      A: Shall we let you know the outcome?
      U: <wants_reply=any|If you like, I don't mind>.
    - |
      U: it <account|clipped a parked car> <hurt=false|i'm fine> fleet number <fleet_no|two two nine oh>
      A: we have no bus with that number
      U: <fleet_no=none|forget the number> then and you know what <hurt=true|my neck's starting to hurt>
    - |
      U: <wants_reply=false|dont need a call>, just reporting the <route|102> <account|never turned on its lights> <day|last night>
      A: Thanks. There may be a free pass if we can contact you.
      U: oh well in that case <wants_reply=true|contact away>
- task: tv_package_change
  about: Add or drop channels on a pay TV subscription
  open: I want to change my TV package | can I alter my channels | my TV bill's too high and I want to rejig it
  slots:
    viewing_card:
      kind: digits
      range: 9-9
      questions: What is the viewing card number? | Subscriber number
      called: viewing card number | subscriber number
      ask: What's your viewing card number? | Subscriber number?
      say: my viewing card is <> | subscriber number <>
    add:
      kind: choice
      multiple: true
      choices:
        sports: football | ESPN
        movies: cinema | film
        kids: cartoon | children's
        documentaries: nature and history | factual
      questions: Which packs are being added? | Packs to add
      called: packs to add | additions
      ask: What would you like to add? | Any packs to put on?
      say: add the <> pack | I want to get the <> channels
    drop:
      kind: choice
      multiple: true
      choices:
        sports: football | ESPN
        movies: cinema | film
        kids: cartoon | children's
        documentaries: nature and history | factual
      questions: Which packs are being cancelled? | Packs to remove
      called: packs to cancel | cancellations
      ask: What would you like to cancel? | Any packs you no longer want?
      say: cancel the <> pack | I'm done paying for the <> channels
    boxes:
      kind: integer
      range: 1-5
      questions: How many set-top boxes are wanted in all? | Number of boxes
      called: number of boxes | boxes
      ask: How many boxes? | How many rooms need a box?
      say: I want <> boxes in all | we need it in <> rooms
    picture:
      kind: choice
      choices:
        standard: SD | basic
        HD: high definition | 1080p
        4K: ultra HD | UHD
      questions: Which picture quality? | Resolution tier
      called: picture quality
      ask: Standard, HD or 4K? | Which picture quality?
      say: I'd like <> picture | put me on <>
    budget:
      kind: money
      range: 25-160
      questions: What is the most the customer will pay a month? | Monthly budget
      called: budget | monthly maximum
      ask: What's your monthly budget? | How much do you want to spend?
      say: keep it under <> | I can't go above <> a month
    effective:
      kind: date
      questions: When does the change take effect? | Effective date
      called: start date | change date
      ask: When should the change happen? | From when?
      say: make the change on <> | have it take effect on <>
      bits: from <>
  dialogues:
    - |
      U: Season's over so <drop+sports|the footie can go>, and <add+movies|we'll have the films> instead, from <effective|1 June>.
      A: Anything else?
      U: No ta.
    - |
      U: i'm paying a hundred and forty and i need it under <budget|ninety dollars>
      A: cancelling kids and movies would do it
      U: kids yes they're in college movies stay >> drop+kids
    - |
      U: grandkids coming <effective|saturday>, need <add+kids|something with peppa pig on it> by then
      A: Added. Sports is half price this month too.
      U: not for me
    - |
      A: viewing card number
      U: <viewing_card|six one two>
      U: <viewing_card~|four four eight nine oh three> i've bought a massive telly so <picture=4K|the sharpest you do>
    - |
      U: Add <add+documentaries|documentaries> and <add+sports|sports>, <boxes|2> boxes.
      A: That's £94 a month.
      U: Ouch. <add-sports|Don't add the sport> after all.
    - |
      A: So, adding movies and cancelling sports.
      U: No! I said nothing yet. I want <add+sports|to have sport> and <drop+movies|to stop movies>.
    - |
      U: We have three boxes but the one in the den is never on, so <boxes|two>.
      A: Picture quality?
      U: <picture=any|At my age it all looks the same>.
    - |
      U: cancel the <drop+documentaries|history ones> and the <drop+movies|cinema>
      A: i can give you cinema free for six months
      U: well if it's free <drop-movies|i'll hang on to that>
    - |
      U: What's the difference between HD and 4K?
      A: $10 a month, and you need a 4K set.
      U: The cheaper of those two then. Start on my next bill date. >> picture=HD
      A: That's Oct 8.
      U: 👍 >> effective=Oct 8
    - |
      U: Card <viewing_card|507 221 846>. Max <budget|£45>, change on <effective|the 20th>.
      A: Nothing with sports comes in under £45.
      U: Then <budget=none|never mind the limit>, <add+sports|I must have the cricket>.
- task: deposit_dispute
  about: Dispute deductions from a tenancy deposit with the protection scheme
  open: my landlord won't return my deposit | I want to dispute deposit deductions | raising a case about my security deposit
  slots:
    deposit_id:
      kind: code
      questions: What is the deposit's protection ID? | Certificate reference
      called: deposit ID | certificate number
      ask: What's the deposit ID? | Reference on your certificate?
      say: the deposit ID is <> | my certificate says <>
    landlord:
      kind: person
      questions: Who is the landlord? | Landlord's name
      called: landlord | landlord's name
      ask: Who's the landlord? | Landlord's name?
      say: my landlord is <> | I rented from <>
    paid:
      kind: money
      range: 500-3500
      questions: How large was the deposit? | Deposit paid
      called: deposit | full deposit
      ask: How much was the deposit? | What did you pay at the start?
      say: I paid a deposit of <> | the full deposit was <>
    withheld:
      kind: money
      range: 50-1500
      questions: How much is the landlord keeping? | Amount in dispute
      called: amount withheld | deduction
      ask: How much is being kept? | What's the deduction?
      say: he's keeping <> | they've deducted <>
    deductions:
      kind: choice
      multiple: true
      choices:
        cleaning: a deep clean | housekeeping
        damage: breakages | repairs
        redecoration: repainting | decorating
        gardening: yard work | lawn care
        rent arrears: unpaid rent | back rent
      questions: Which deductions are disputed? | Contested charges
      called: disputed charges | deductions
      ask: Which charges do you dispute? | What are they charging for?
      say: I dispute the charge for <> | I won't pay for <>
    moved_in:
      kind: past_date
      questions: When did the tenancy begin? | Move-in date
      called: move-in date | start of the tenancy
      ask: When did you move in? | Tenancy start?
      say: I moved in on <> | the lease began on <>
    moved_out:
      kind: past_date
      questions: When did the tenancy end? | Move-out date
      called: move-out date | end of the tenancy
      ask: When did you move out? | Tenancy end?
      say: I moved out on <> | I returned the keys on <>
    has_photos:
      kind: boolean
      questions: Does the tenant have photographs? | Photo evidence
      called: photos
      ask: Do you have photos? | Did you take pictures when you left?
      "true": I photographed every room | I've got a video of how I left it
      "false": I didn't take any pictures | I've no photos
  dialogues:
    - |
      U: <landlord|Victor Hale> is hanging on to <withheld|£480> of my <paid|£1,100> for <deductions+cleaning|an oven clean> and <deductions+redecoration|painting the hall>.
      A: Photos?
      U: <has_photos=true|About two hundred>.
    - |
      A: tenancy dates
      U: out on <moved_out|july thirty first> in on <moved_in|august first> the year before
      A: how much was the deposit
      U: <paid|eighteen hundred dollars> and she's keeping every cent >> withheld=eighteen hundred dollars
    - |
      U: the broken blind is fair, ill pay that. its the <deductions+gardening|£150 for weeds> and <deductions+rent arrears|a week he says i owe> im fighting
      A: His ledger shows the last week unpaid.
      U: checked my bank, hes right damn. <deductions-rent arrears|drop that one>
    - |
      U: ID <deposit_id|DPS30918K>. I dealt with Foxtons but the owner is <landlord|Mrs Anita Rao>.
      A: She says you left on 5 May.
      U: I left on <moved_out|30 April>. She didn't collect the keys till the 5th.
    - |
      U: he says <deductions+damage|i cracked the sink> it was like that when i came
      A: got photos
      U: <has_photos=false|they were on my old phone> oh hang on they'd be in the cloud wouldn't they <has_photos=true|yes here they are>
    - |
      U: I gave <paid|1400 euros>. He return me 900, so he keeps <withheld|500 euros>.
      A: For what?
      U: He don't say. I wait his email.
    - |
      A: The landlord lists cleaning, damage and gardening. Which do you contest?
      U: All but the garden. >> deductions+cleaning; deductions+damage
    - |
      U: it's <deposit_id|m y d four four oh nine> and they're taking <withheld|three hundred quid>
      A: they've since reduced it to two hundred and twenty pounds
      U: have they well put that but i'm still not having it >> withheld=two hundred and twenty pounds
    - |
      U: My flatmate Sam got his share back already. Is there a deadline for me?
      A: Three months from moving out.
      U: Phew, it was only <moved_out|last Saturday>. Moved in <moved_in|two summers ago>.
    - |
      U: Landlord <landlord|Peter Quill>, moved in <moved_in|1 Feb>.
      A: The certificate names Quillon Estates and a Paul Quill.
      U: Paul, sorry, Peter's the brother. And <moved_in=none|scrub that date>, I need to check the lease. >> landlord=Paul Quill
