- task: mileage_log
  about: Record a business drive for mileage reimbursement
  open: log a trip | I need to put in my mileage | record a drive for work
  slots:
    from_city:
      kind: city
      questions: Where did the drive start? | Trip origin
      called: starting point | origin
      ask: Where did you start? | From where?
      say: I left from <> | I set out from <>
      bits: from <>
    to_city:
      kind: city
      questions: Where did the drive go? | Trip destination
      called: destination
      ask: Where did you drive to? | And you went to?
      say: I drove out to <> | the customer was in <>
      bits: to <>
    driven_on:
      kind: past_date
      questions: When was the drive? | Trip date
      called: date | trip date
      ask: When was the trip? | What day did you drive?
      say: I made the drive on <> | that was on <>
    odometer_start:
      kind: integer
      range: 10000-60000
      questions: What did the odometer read at the start? | Starting odometer
      called: starting odometer | start reading
      ask: Starting odometer? | What did it read when you left?
      say: I started at <> on the odometer | it read <> when I pulled out
    odometer_end:
      kind: integer
      range: 60000-99000
      questions: What did the odometer read at the end? | Ending odometer
      called: ending odometer | end reading
      ask: Ending odometer? | And when you parked?
      say: I finished at <> on the odometer | it showed <> when I parked
    purpose:
      kind: text
      examples: client visit | site inspection | bank deposit | sales call | equipment pickup | regional training | store audit | court filing
      questions: What was the business purpose? | Reason for the trip
      called: purpose | reason
      ask: Business purpose? | What was the trip for?
      say: it was for a <> | purpose was <>
      bits: for a <>
    tolls:
      kind: money
      range: 2-40
      questions: How much was paid in tolls? | Toll charges
      called: tolls
      ask: How much in tolls? | Any tolls?
      say: tolls were <> | the turnpike cost me <>
    round_trip:
      kind: boolean
      questions: Was it a round trip? | Include the return drive
      called: round trip setting | return leg
      ask: Round trip? | Did you drive back too?
      "true": it was there and back | count the return as well
      "false": one way only | I didn't drive back
  dialogues:
    - |
      U: <driven_on|4/11>, <from_city|Akron> to <to_city|Canton> <round_trip=true|and back>, <purpose|warranty inspection>
      A: Odometer readings?
      U: <odometer_start|41,206> / <odometer_end|41,255>
    - |
      U: just pulled into <to_city|macon> odometer says <odometer_end|fifty two thousand three hundred ten>
      A: Your last trip ended at 52,224 in Atlanta. Start from there?
      U: yep both >> odometer_start=52,224; from_city=Atlanta
    - |
      U: I live in Naperville but I left from the <from_city|Joliet> office. Paid <tolls|$6.40> in tolls and $12 to park.
      A: Parking goes on a separate form. Round trip?
      U: <round_trip=false|No, I left the car there and took the train.>
    - |
      A: What was the trip for?
      U: <purpose|Delivering samples>
      A: When?
      U: <driven_on|Last Wednesday>. Or was it... no, Wednesday was the snow. <driven_on|Last Thursday>.
    - |
      U: end <odometer_end|18890> start <odometer_start|18990>
      A: The end reading is lower than the start.
      U: typo, start was <odometer_start|18790>
    - |
      U: log <driven_on|yesterday> going to <to_city|salem> for a <purpose|job fair> tolls <tolls|four fifty>
      A: Your company transponder already covered that toll.
      U: oh right <tolls=none|take that out> then
    - |
      U: What's the rate now, still 67 cents?
      A: It's 70 cents a mile.
      U: Nice. I went to <to_city|Duluth> from <from_city|St. Paul> on <driven_on|the 2nd>.
      A: Did you drive back too?
      U: <round_trip=true|Well, I'm not still there.>
    - |
      A: Starting odometer?
      U: I forgot to write it down.
      A: Do you have the ending one?
      U: That I have. <odometer_end|77402>.
    - |
      U: Trip to <to_city|Provo>, <round_trip=true|both ways>, for <purpose|customer training>.
      A: From Ogden, as usual?
      U: Not this time. I was staying in <from_city|Park City>. And <round_trip=false|count only the way there>, going home was personal.
    - |
      U: i drove for the <purpose|quarterly audit> <driven_on|a while back>
      A: I need a date. Your calendar has audits on January 9 and April 8.
      U: the more recent >> driven_on=April 8
- task: podcast_playback
  about: Play a podcast or audiobook by voice
  open: play a podcast | I want to listen to a show | put on something spoken
  slots:
    show:
      kind: text
      examples: Planet Money | Radiolab | The Daily | Fresh Air | Hardcore History | Car Talk | Science Friday | 99 Percent Invisible | Serial
      questions: Which show should play? | Podcast title
      called: show | podcast
      ask: Which show? | What would you like to hear?
      say: put on <> | I want to catch up on <>
    episode:
      kind: integer
      range: 1-400
      questions: Which episode number? | Episode
      called: episode | episode number
      ask: Which episode? | Episode number?
      say: go to episode <> | I'm up to number <>
      bits: at episode <>
    season:
      kind: integer
      range: 1-12
      questions: Which season? | Season number
      called: season
      ask: Which season? | From what season?
      say: it's in season <> | jump to season <>
      bits: from season <>
    speed:
      kind: number
      range: 1-3
      questions: How fast should it play? | Playback speed multiplier
      called: speed | playback speed
      ask: What speed? | How fast?
      say: play it at <> times speed | set the speed to <>
      bits: at <> speed
    stop_at:
      kind: time
      questions: When should playback stop? | Sleep timer time
      called: sleep timer | stop time
      ask: When should I stop playing? | Sleep timer for what time?
      say: turn it off at <> | stop playing at <>
      bits: until <>
    output:
      kind: choice
      choices:
        headphones: earbuds | AirPods
        car: truck stereo | dashboard
        speaker: soundbar | smart speaker
      questions: Where should the audio play? | Output device
      called: device | output
      ask: On which device? | Where should I play it?
      say: send it to the <> | use my <>
      bits: on the <>
      hints:
        headphones: nobody else should have to hear it
    resume:
      kind: boolean
      questions: Should it resume where the user left off? | Continue from the saved position
      called: resume setting
      ask: Pick up where you left off? | Resume?
      "true": pick up where I stopped | continue from my spot
      "false": start it from the beginning | take it from the top
  dialogues:
    - |
      U: play <show|slow burn> season <season|two> episode <episode|four>
      A: You're 18 minutes in. Resume?
      U: <resume=false|no i fell asleep start over>
    - |
      U: put <show|this american life> on my <output=headphones|earbuds> at <speed|one point five>
      A: Playing.
      U: too fast <speed|one point two five>
    - |
      U: what's new in my feed
      A: New episodes of Marketplace, Hidden Brain and The Moth.
      U: that brain one >> show=Hidden Brain
    - |
      U: Episode <episode|7> of season <season|3>, <show|Revisionist History>. Shut off at <stop_at|11:15>.
      A: Season 3 has only 6 episodes.
      U: Must be season <season|4>, then.
    - |
      A: Which episode?
      U: <episode=any|any of them they're all good>
      A: On which device?
      U: <output=car|i'm about to drive so there>
    - |
      U: my brother keeps telling me to try serial but just <resume=true|keep going with> <show|the rest is history>
      A: That's episode 212. Play it?
      U: mm hm >> episode=212
    - |
      U: <show|Sleep With Me> until <stop_at|midnight>, <output=speaker|bedside speaker>.
      A: Okay.
      U: <stop_at=none|Cancel the cutoff>, let it run.
    - |
      U: episode <episode|sixty> of <show|darknet diaries>
      A: Playing episode 16.
      U: six zero <episode|sixty>
      A: Sorry. What speed?
      U: <speed=any|doesn't matter>
    - |
      A: Pick up where you left off in Dolly Parton's America?
      U: <resume=true|Yes please>, but not through the car. >> show=Dolly Parton's America
    - |
      U: <show|up first> at <speed|two> x
      A: Playing Up First.
      U: switch to <show|the indicator>
      A: Playing The Indicator.
      U: heard this one go back to the other show >> show=up first
- task: paycheck_discrepancy
  about: Report an error in a paycheck to payroll
  open: my paycheck is wrong | I need to talk to payroll | there's a mistake on my pay stub
  slots:
    last_name:
      kind: last_name
      questions: What is the employee's last name? | Surname
      called: last name
      ask: Last name? | What's your surname?
      say: last name is <> | I'm in the system under <>
    staff_number:
      kind: digits
      range: 5-7
      questions: What is the employee's payroll number? | Payroll ID
      called: payroll number | employee number
      ask: Payroll number? | What's your employee number?
      say: my payroll ID is <> | employee number <>
    pay_date:
      kind: past_date
      questions: Which paycheck is affected? | Pay date
      called: pay date | check date
      ask: Which pay date? | What's the date on the stub?
      say: it's the check from <> | I was paid on <>
    expected:
      kind: money
      range: 900-4500
      questions: How much should the employee have received? | Expected pay
      called: expected amount | correct amount
      ask: What were you expecting? | What should it have been?
      say: it should have been <> | I was expecting <>
    received:
      kind: money
      range: 400-3800
      questions: How much was actually paid? | Amount received
      called: amount received | deposit
      ask: What did you actually get? | How much was deposited?
      say: I only got <> | the deposit was <>
    issue:
      kind: choice
      choices:
        missing overtime: unpaid OT | extra hours left off
        wrong rate: incorrect hourly pay | an outdated wage
        wrong deduction: a bad withholding | an incorrect benefits charge
        missing bonus: unpaid commission | a skipped incentive
      questions: What kind of error is it? | Discrepancy type
      called: issue | type of error
      ask: What's wrong with it? | What kind of error?
      say: the problem is <> | it looks like <>
      hints:
        missing overtime: I worked fifty hours and got paid for forty
        wrong rate: my raise never kicked in
        wrong deduction: they took out health insurance twice
    off_cycle:
      kind: boolean
      questions: Does the employee need a payment before the next payday? | Off-cycle correction requested
      called: off-cycle payment | early payment
      ask: Do you need it before next payday? | Should we cut a separate check?
      "true": I can't wait for the next payday | I need the difference right away
      "false": just add it to my next check | it can wait
  dialogues:
    - |
      U: Got <received|$1,412> instead of <expected|$1,690> on <pay_date|Friday>. <issue=missing overtime|Both my Saturday shifts at time and a half aren't on there>.
      A: Do you need it before next payday?
      U: <off_cycle=true|Rent's due Monday.>
    - |
      A: Last name and payroll number?
      U: <last_name|nguyen> <staff_number|six six two zero one>
      A: What's wrong with it?
      U: <issue=wrong rate|i went up to twenty two an hour and it still says twenty>
    - |
      U: I hate to be a bother, and everyone in payroll has always been lovely, but I was going through my stubs for our mortgage application and noticed that on the <pay_date|February 14> one <issue=wrong deduction|I was charged for family vision coverage, which I dropped in the fall>. The January 31 check was fine. It's only about $40, so <off_cycle=false|the next regular run is perfectly fine>. The name's <last_name|Abernathy>, though my email still has my maiden name, Cole.
    - |
      U: <issue=missing bonus|wheres my q3 commission>
      A: I see a deposit of $2,850 on October 15. Is that the one?
      U: thats it. shouldve been <expected|$4,100> >> received=$2,850; pay_date=October 15
    - |
      A: What were you expecting?
      U: Well, I got <received|$980>.
      A: And what should it have been?
      U: I haven't done the math. More.
    - |
      U: Employee <staff_number|30418>. My pay is short, and it's not overtime.
      A: Could it be the new parking deduction?
      U: I don't even drive. That must be it. >> issue=wrong deduction
      A: Should we cut a separate check?
      U: <off_cycle=any|Either way.>
    - |
      U: name is <last_name|k o w a l s k i> i got <received|eleven hundred dollars> and i should've got <expected|thirteen hundred>
      A: You received $1,300 and expected $1,100?
      U: i wish no it's how i said it
    - |
      U: I think you overpaid me. I normally get <expected|$2,200> and <pay_date|yesterday> it was <received|$2,900>.
      A: Thanks for telling us. Payroll number?
      U: <staff_number|771204>. Oh, that's my door badge. <staff_number=none|Ignore it>, I'll look up the real one.
    - |
      U: Check from <pay_date|the 1st> is off, <off_cycle=false|no rush>.
      A: The next payday is three weeks away.
      U: Three? <off_cycle=true|Then I do need it sooner>. Also it was the check from <pay_date|the 15th>, my mistake.
    - |
      A: What's your employee number?
      U: <staff_number|9 0 4>
      U: <staff_number~|1 7 7>, sorry hit enter
      A: And last name?
      U: <last_name|De la Cruz>
- task: register_office_visitor
  about: Pre-register a visitor with the front desk
  open: I have a guest coming to the office | add someone to the visitor list | I need a visitor badge
  slots:
    visitor:
      kind: person
      questions: Who is visiting? | Visitor's name
      called: visitor | guest's name
      ask: Who's the visitor? | Guest's name?
      say: my guest is <> | <> is coming in
      bits: for <>
    host:
      kind: person
      questions: Which employee is hosting the visit? | Host
      called: host
      ask: Who's hosting? | Who are they here to see?
      say: they're here to see <> | <> will come down to get them
    organization:
      kind: company
      questions: Which organization is the visitor from? | Visitor's employer
      called: company | organization
      ask: What company are they from? | Who do they work for?
      say: she's from <> | he works at <>
      bits: from <>
    day:
      kind: date
      questions: On which day is the visit? | Visit date
      called: date | day
      ask: What day? | When are they coming?
      say: the visit is on <> | expect them on <>
      bits: on <>
    arrival:
      kind: time
      questions: When will the visitor arrive? | Arrival time
      called: arrival time
      ask: What time will they arrive? | Arriving when?
      say: they'll get here at <> | he's due at <>
      bits: at <>
    plate:
      kind: code
      questions: What is the visitor's license plate? | Plate for garage access
      called: license plate | plate
      ask: License plate for the garage? | What's their plate?
      say: her plate is <> | the car's tag is <>
    visit_type:
      kind: choice
      choices:
        client: customer | buyer
        candidate: job applicant | interviewee
        contractor: technician | tradesperson
        personal: family member | friend
      questions: What kind of visitor is it? | Visitor category
      called: visitor type | category
      ask: What type of visitor? | Client, candidate, contractor or personal?
      say: badge them as a <> | it's a <>
      hints:
        contractor: he's coming to fix the copier
        personal: it's just my wife meeting me for lunch
    wifi:
      kind: boolean
      questions: Does the visitor need guest Wi-Fi? | Network access
      called: Wi-Fi | guest network access
      ask: Will they need Wi-Fi? | Set up guest internet?
      "true": she'll need to get online | print a Wi-Fi code
      "false": no Wi-Fi needed | he has his own hotspot
  dialogues:
    - |
      U: <visitor|Alan Marsh> (<organization|Deloitte>) to see <host|Fiona Reyes>, <day|Tues> <arrival|9:30>.
      A: Will they need Wi-Fi?
      U: <wifi=true|He's presenting from the cloud, so yes.>
    - |
      U: hey it's <host|dave kessler> on four <visit_type=personal|my daughter's> stopping by <day|today>
      A: Her name?
      U: <visitor|emma kessler>
      A: License plate for the garage?
      U: she's taking the bus
    - |
      U: I'm booking this for my boss, <host|Grace Liu>. <visit_type=candidate|She's interviewing> <visitor|Tomas Berg> at 2, so he'll be in the lobby at <arrival|1:45>.
      A: What day?
      U: <day|June 6>
    - |
      A: What's their plate?
      U: <plate|seven k l m two four nine>
      A: 7KLN249?
      U: m like mary <plate|seven k l m two four nine>
    - |
      U: <visit_type=contractor|elevator repair guy> from <organization|Otis> <day|tomorrow>
      A: Guest's name?
      U: they havent said who theyre sending
      A: Arriving when?
      U: <arrival=any|any time is ok with us>
    - |
      U: Please add <visitor|Sunita Rao> of <organization|Northgate Capital>, <visit_type=client|one of our biggest accounts>.
      A: Last time her host was Mark Ellis and her plate was GTR4471. Same?
      U: Mark again, yes. She's flying in, so no car. >> host=Mark Ellis
    - |
      U: Visitor <visitor|Lee Carter>, host <host|Pam Dunn>, <day|Friday>.
      A: I can't find Pam Dunn in the directory, but I do see Lee Carter.
      U: Because I typed them backwards. Pam's the guest. >> visitor=Pam Dunn; host=Lee Carter
    - |
      U: my ten o'clock is running late she'll be here at <arrival|ten forty> name's <visitor|joyce tan> plate <plate|b x r eight one one>
      A: Updated.
      U: now she's getting an uber so <plate=none|you can drop the plate>
    - |
      A: Set up guest internet?
      U: <wifi=false|No, he's only dropping off papers.>
      A: Who's hosting?
      U: <host=any|Anybody in legal can sign for them.>
    - |
      U: <visitor|Bruno Alves> comes on <day|Monday>.
      A: The lobby opens at 8. Shall I put him down for 8?
      U: Too early. <arrival|11>. And he cannot come finally, instead comes his colleague <visitor|Ines Prado>.
- task: register_domain
  about: Register an internet domain name
  open: I want to buy a domain | register a web address for me | I need a domain for a new site
  slots:
    name:
      kind: text
      examples: bluefinbakery | getpaperwork | tinyhomesohio | marlowelaw | trailsnacks | joinhuddle | pixelandpine | askgrandma
      questions: Which name is registered, without its ending? | Domain label
      called: domain name | name
      ask: What name do you want? | Which name should I check?
      say: I want the name <> | go with <> as the name
    endings:
      kind: choice
      multiple: true
      choices:
        com: .com | dot com
        org: .org | dot org
        net: .net | dot net
        io: .io | dot i o
      questions: Which domain endings are bought? | Top-level domains
      called: endings | extensions
      ask: Which endings? | Which extensions do you want?
      say: get the <> | I'll take the <> version
    years:
      kind: integer
      range: 1-10
      questions: For how many years is it registered? | Registration term
      called: term | number of years
      ask: For how many years? | How long a term?
      say: lock it in for <> years | I'll prepay <> years
      bits: for <> years
    mailboxes:
      kind: integer
      range: 1-25
      questions: How many email mailboxes are added? | Mailbox count
      called: mailboxes | inboxes
      ask: How many mailboxes? | How many email accounts do you need?
      say: add <> mailboxes | <> of us need email on it
      bits: with <> inboxes
    owner_email:
      kind: email
      questions: What is the registrant's email? | Owner contact
      called: owner email | contact email
      ask: Contact email for the owner? | Where should notices go?
      say: the owner contact is <> | send notices to <>
    privacy:
      kind: boolean
      questions: Should the owner's details be hidden from public lookup? | WHOIS privacy
      called: privacy protection | WHOIS privacy
      ask: Add privacy protection? | Hide your details from public records?
      "true": keep my address out of the public listing | add WHOIS privacy
      "false": I don't mind being listed | skip the privacy thing
    auto_renew:
      kind: boolean
      questions: Should the domain renew automatically? | Auto-renewal
      called: auto-renew
      ask: Turn on auto-renew? | Should it renew by itself?
      "true": renew it automatically | I never want it to lapse
      "false": I'll renew by hand | let it expire when the term's up
  dialogues:
    - |
      U: <name|quietcarpentry>, <endings+com|.com> and <endings+net|.net>, <years|3> yrs, <privacy=true|privacy on>, <auto_renew=false|autorenew off>
    - |
      U: I'd like <name|sunrisepilates>.
      A: That's taken. sunrisepilatesnyc and mysunrisepilates are free.
      U: We're not in New York, so the other. >> name=mysunrisepilates
      A: Which endings?
      U: <endings+com|Just the normal commercial one>
    - |
      U: it's for our wedding so <years|one> year and <auto_renew=false|then it can die>
      A: What name do you want?
      U: <name|amy and raj>
      A: Hide your details from public records?
      U: <privacy=true|oh yes please>
    - |
      A: Add privacy protection and auto-renew?
      U: <privacy=false|No to the first>, <auto_renew=true|yes to the second>.
      A: Where should notices go?
      U: <owner_email|admin@brickyard.com>
    - |
      U: grab <name|shipfaster> in <endings+io|.io>, <endings+com|.com>, <endings+org|.org>
      A: The .com is a premium name at $4,800.
      U: lmao. <endings-com|not that one>
      A: How long a term?
      U: <years|2>
    - |
      U: We lost our last domain because the reminder went to a volunteer who'd quit, so this time use <owner_email|board@riverkeepers.org> and <auto_renew=true|make sure it can't run out>.
      A: Five years gets you 15% off.
      U: Sold. And <mailboxes|four> inboxes. >> years=Five
    - |
      A: How many email accounts do you need?
      U: <mailboxes|three>
      A: That's $18 a month.
      U: hm we'll stick with gmail <mailboxes=none|remove those>
    - |
      U: I need the name <name|casaverde>, <endings=any|the ending is not important for me>.
      A: For how many years?
      U: What is the maximum?
      A: Ten.
      U: No, too much. <years|Four>.
    - |
      U: <name|hartleyandco>, <privacy=false|we're a public business, list us>
      A: The address on file is residential.
      U: Oh, that's my house. <privacy=true|Hide it>. And make it <name|hartleyco>, shorter.
    - |
      U: <mailboxes|two> mailboxes <years|five> years contact is <owner_email|lou at lou's garage dot net>
      A: Do you want the .net for the new name too?
      U: no that's just my old email let me think about the ending
