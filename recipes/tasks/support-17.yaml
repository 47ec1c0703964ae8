- task: mystery_package_report
  about: Report a package that the customer never ordered
  open: I've received something I didn't order | a package came that isn't mine | I keep getting deliveries I never asked for
  slots:
    contents:
      kind: text
      multiple: true
      examples: phone case | seeds | hair dryer | socks | earbuds | dog lead | face cream | torch | ring
      questions: What was in the package? | Items received
      called: contents | items
      ask: What was inside? | What did you receive?
      say: the box had the <> in it | I was sent the <>
    label_name:
      kind: person
      questions: Whose name is on the label? | Addressee
      called: name on the label | addressee
      ask: Whose name is on the label? | Who is it addressed to?
      say: it's addressed to <> | the label says <>
    my_name:
      kind: person
      questions: What is the caller's name? | Reporter
      called: my name | own name
      ask: What's your own name? | Who am I speaking to?
      say: my name is <> | I'm <>
    tracking:
      kind: code
      questions: What is the tracking code on the label? | Shipment code
      called: tracking code | barcode
      ask: What's the tracking code? | Can you read the code under the barcode?
      say: the tracking code is <> | under the barcode it says <>
    arrived:
      kind: past_date
      questions: When did it arrive? | Delivery date
      called: delivery date | day it came
      ask: When did it arrive? | Which day did it come?
      say: it came on <> | it was left here on <>
    charged:
      kind: boolean
      questions: Was the caller charged for it? | Payment taken
      called: charge | payment
      ask: Have you been charged? | Is there a payment on your card?
      "true": it's on my card statement | money has left my account
      "false": I haven't been billed | nothing has come out of my bank
  dialogues:
    - |
      U: Hello, a box came on <arrived|Monday> with a <contents+|blender> in it, and I never ordered one.
      A: Whose name is on the label?
      U: Mine, <label_name|Clare Hutton>. >> my_name=Clare Hutton
      A: What's the tracking code?
      U: <tracking|TBA30918>.
      A: Have you been charged?
      U: Let me look at my bank.
      A: Take your time.
      U: <charged=false|No, there's only my £12 order from last week>.
    - |
      U: who is <label_name|Victor Lam> and why do i get his junk
      A: What was inside?
      U: <contents+|batteries> and a <contents+|wig>
      A: When did it arrive?
      U: <arrived|today>
      A: Is there a payment on your card?
      U: <charged=false|no>
      A: Your own name?
      U: <my_name|Deb Shore>
    - |
      U: hi um i've been sent a <contents+|tablet> and <charged=true|three hundred pounds has gone off my card>
      A: can you read the code under the barcode
      U: <tracking|j d two two nine one f>
      A: was it delivered on the fourth
      U: that's right >> arrived=the fourth
      A: anything else in the box
      U: a <contents+|charger>
      A: a tablet and a charger
      U: no sorry <contents-charger|the charger's mine> it fell in
    - |
      U: arrive a packet with <contents+|sunglasses>, I not buy
      A: Who is it addressed to?
      U: I am <my_name|Omar Said>
      A: Thank you. And the name on the label?
      U: <label_name|Oscar Sand>
      A: What's the tracking code?
      U: <tracking|LX5501>
      A: That doesn't come up.
      U: sorry <tracking|LX5510>
    - |
      U: If I'm sent something by mistake, am I allowed to keep it?
      A: Usually we'd arrange to collect it.
      U: I was only wondering.
    - |
      A: So you're Amy Cole and it's addressed to Jill Ward.
      U: No, I'm Jill. >> my_name=Jill Ward; label_name=Amy Cole
    - |
      U: Package <tracking|UK-77204> arrived on <arrived|June 3> for a <label_name|Henry Voss>, containing <contents+|candles>. <charged=false|It has cost me nothing>.
    - |
      U: The code is <tracking|RM4418>.
      A: That's an order that you placed.
      U: Wrong box, sorry. <tracking=none|Ignore that code>.
    - |
      U: <charged=false|not been billed>. oh wait <charged=true|yes i have, its pending>
    - |
      A: What was inside?
      U: I haven't opened it. It rattles.
    - |
      U: um it came <arrived|friday> no <arrived|saturday> and it's just an <contents+|egg timer>
    - |
      A: Was it a keyboard?
      U: Yes, and a <contents+|mouse mat>. >> contents+keyboard

- task: crossing_signal_fault
  about: Report faulty traffic lights
  open: I'd like to report some traffic lights | the signals at a junction are faulty | there's a problem with the lights
  slots:
    fault:
      kind: choice
      choices:
        all out: dark | without power
        stuck on red: never changing | frozen at stop
        too short: changing too fast | over in seconds
        button broken: ignoring the push button | deaf to the pedestrian button
      questions: What is wrong with the signals? | Signal fault
      called: fault | problem
      ask: What are the lights doing? | What's the fault?
      say: the lights are <> | they're <>
      hints:
        all out: not one bulb is lit
        stuck on red: I sat there ten minutes and never got a green
        too short: only two cars get through each time
        button broken: I press and the wait sign never lights
    main_road:
      kind: street
      questions: Which road was the caller on? | Approach road
      called: road I was on | approach
      ask: Which road were you on? | Which approach is it?
      say: I was on <> | I was coming along <>
      bits: on <>
    side_road:
      kind: street
      questions: Which road does it cross? | Intersecting road
      called: crossing road | other road
      ask: Which road does it meet? | What's the cross street?
      say: it's where it meets <> | the cross street is <>
    travelling_by:
      kind: choice
      choices:
        car: motor | automobile
        bicycle: bike | pushbike
        foot: walking | shoe leather
      questions: How was the caller travelling? | Road user type
      called: way I was travelling | mode
      ask: Were you driving, cycling or walking? | How were you travelling?
      say: I was going by <> | I get there by <>
      hints:
        car: I was behind the wheel
        bicycle: I was pedalling to work
        foot: I was pushing the pram
    noticed_at:
      kind: time
      questions: At what time was the fault seen? | Time observed
      called: time | time I noticed
      ask: What time was this? | When did you notice?
      say: it was at <> | I noticed at <>
    near_miss:
      kind: boolean
      questions: Has there been a near miss? | Whether anyone was nearly hit
      called: near miss | close call
      ask: Has there been a near miss? | Was anyone nearly hit?
      "true": a child was almost run over | two cars missed each other by inches
      "false": there've been no close calls | everyone's taking it carefully
  dialogues:
    - |
      U: Hello, the lights on <main_road|London Road> <fault=all out|aren't showing any colour at all>.
      A: Which road does it meet?
      U: <side_road|Cemetery Lane>.
      A: What time was this?
      U: <noticed_at|8:05 am>, <travelling_by=car|as I drove the children to school>.
      A: Has there been a near miss?
      U: <near_miss=true|A bus had to slam on its brakes>.
      A: We'll send someone within two hours.
      U: Thank you.
    - |
      U: <fault=stuck on red|15 mins and no green>
      A: Which road are you on?
      U: <main_road|3rd Ave>
      A: At Pike Street?
      U: no <side_road|Union St>
      A: Are you driving?
      U: <travelling_by=bicycle|cycling>
      A: Any near misses?
      U: <near_miss=false|no its deserted>
    - |
      U: yes <fault=too short|the green man's gone before i'm halfway over> <travelling_by=foot|with my stick>
      A: which road were you on
      U: <main_road|high street>
      A: and the cross street
      U: <side_road|chapel lane> no <side_road|church lane>
      A: what time was this
      U: about <noticed_at|eleven in the morning>
      A: we'll check the timing
      U: thank you dear
    - |
      U: <fault=button broken|the thing for press to cross is not function>
      A: Which road were you on?
      U: it was <noticed_at|5pm>
      A: Thanks. And the road?
      U: <main_road|Park Road>
      A: Which road does it meet?
      U: I don't know the name
      A: Is it Albion Way, by the library?
      U: yes by library >> side_road=Albion Way
    - |
      U: Are the temporary lights on Mill Street staying until May?
      A: Until the end of April.
      U: Thanks. They're working fine, by the way.
    - |
      A: You were on Kings Road, where it meets Bay Street.
      U: I was on Bay Street, actually, crossing the other. >> main_road=Bay Street; side_road=Kings Road
    - |
      U: At <noticed_at|5:30 pm> <travelling_by=car|I was driving> down <main_road|Western Avenue>, and at <side_road|Elm Road> <fault=too short|the green lasted four seconds>. <near_miss=false|Nobody was in danger>.
    - |
      U: It was at <noticed_at|7 am>.
      A: Noted.
      U: Actually, I'm mixing up my days. <noticed_at=none|Leave the time out>.
    - |
      U: theyre not out, theyre on, just <fault=stuck on red|permanently telling everyone to stop>
    - |
      A: Was anyone nearly hit?
      U: <near_miss=true|ya ME>
    - |
      U: um <travelling_by=bicycle|i was on my brompton> on <main_road|canal street> and <fault=all out|the whole junction's dead>
    - |
      A: We know that the signals on Quay Road are all out. Is that your report?
      U: Yes, the same thing. >> main_road=Quay Road; fault=all out

- task: paper_bill_preferences
  about: Change how and when bills are sent
  open: I'd like to change how I get my bills | can I update my billing preferences | it's about the way you send my statements
  slots:
    delivery:
      kind: choice
      choices:
        paper: post | hard copy
        email: PDF | e-mail attachment
        app: in-app notice | phone notification
      questions: How should bills be delivered? | Billing channel
      called: delivery method | bill format
      ask: How would you like your bills? | Paper, email or app?
      say: send them by <> | I prefer <>
      hints:
        paper: I like something I can put in a folder
        email: just put them in my inbox
    frequency:
      kind: choice
      choices:
        monthly: every month | twelve times a year
        quarterly: every three months | four times a year
        yearly: annually | once a year
      questions: How often should bills come? | Billing frequency
      called: frequency | billing cycle
      ask: How often would you like them? | Monthly, quarterly or yearly?
      say: bill me <> | I want them <>
    account:
      kind: digits
      range: 7-9
      questions: What is the account number? | Customer number
      called: account number | customer number
      ask: What's your account number? | Customer number, please?
      say: my account is <> | the customer number is <>
    main_email:
      kind: email
      questions: What is the customer's own email? | Primary address for bills
      called: own email | main email
      ask: What's your email? | Which address is yours?
      say: my email is <> | my own address is <>
    copy_email:
      kind: email
      questions: Who should get a copy by email? | CC address
      called: copy address | second email
      ask: Where should copies go? | Which address gets a copy?
      say: copy in <> | send a duplicate to <>
    itemised:
      kind: boolean
      questions: Should bills be itemised? | Full breakdown wanted
      called: itemisation | breakdown
      ask: Would you like them itemised? | Do you want a full breakdown?
      "true": I want to see every line | list each charge
      "false": just the total will do | I don't need the detail
  dialogues:
    - |
      U: Hello, I can't get on with online bills. <delivery=paper|Could they come through the letterbox again>?
      A: Of course. What's your account number?
      U: <account|5520918>.
      A: How often would you like them?
      U: <frequency=quarterly|Every three months>, as they used to be.
      A: Would you like them itemised?
      U: <itemised=true|Yes, I check every call>.
      A: Itemised paper bills cost £2 each.
      U: Oh. <itemised=false|The summary will do>, then.
    - |
      U: stop killing trees. <delivery=email|email>
      A: Which address?
      U: <main_email|finn@example.io>
      A: Monthly?
      U: sure >> frequency=monthly
      A: Should anyone get a copy?
      U: <copy_email|books@tallyup.com>
      A: Itemised?
      U: <itemised=any|dont care>
    - |
      U: hi can they <delivery=app|just pop up on my phone in your app>
      A: what's your account number
      U: <account|eight eight one four>
      U: <account~|oh two six>
      A: how often would you like them
      U: <frequency=yearly|once a year> no that's daft <frequency=monthly|each month>
      A: all done
      U: cheers
    - |
      U: I want my daughter receive also the bill, she translate for me
      A: Which address gets the copy?
      U: mine is <main_email|li.na@example.com>
      A: Thanks. And hers?
      U: <copy_email|amy.li@example.org>
      A: So your bills will go by email?
      U: yes >> delivery=email
      A: Do you want a full breakdown?
      U: <itemised=true|yes all details>
    - |
      U: Is there a charge for paper bills?
      A: £2 each.
      U: I'll think about it.
    - |
      A: Bills go to ap@kestrel.com, with a copy to joe@kestrel.com.
      U: Please swap those. >> main_email=joe@kestrel.com; copy_email=ap@kestrel.com
    - |
      U: For account <account|30477129>, please send <itemised=true|fully detailed> bills <frequency=quarterly|four times a year>, <delivery=email|as PDFs> to <main_email|office@brayfarm.co.uk>.
    - |
      U: Copy in <copy_email|mike@example.net>.
      A: Done.
      U: On second thought, <copy_email=none|he doesn't need to see them>.
    - |
      U: NOT the app. i dont have a smartphone
      A: Paper, then?
      U: yes >> delivery=paper
    - |
      A: Monthly, quarterly or yearly?
      U: <frequency=any|Whichever is standard>.
    - |
      U: um it's <main_email|t reed at gmail dot com> and <itemised=false|i only ever look at the bottom line>
    - |
      U: acct <account|6619042>, oops <account|6619024>, <frequency=yearly|annual>

- task: discount_card_application
  about: Apply by phone for a shop's discount membership card
  open: I'd like to apply for your discount card | how do I join the savings scheme | I want to sign up for the member card
  slots:
    scheme:
      kind: choice
      choices:
        student: university | college
        senior: over-sixties | pensioner
        key worker: frontline | emergency services
        trade: contractor | builder's
      questions: Which scheme is the applicant joining? | Card type
      called: scheme | card type
      ask: Which scheme are you applying for? | How do you qualify?
      say: I want the <> card | sign me up for the <> scheme
      hints:
        student: I'm in my second year of a degree
        senior: I've just turned seventy
        key worker: I'm a paramedic
        trade: I'm a self-employed plasterer
    applicant:
      kind: person
      questions: What is the applicant's name? | Main cardholder
      called: name | main cardholder
      ask: What's your full name? | Whose name goes on the card?
      say: my name is <> | the main card is for <>
    second_holder:
      kind: person
      questions: Who should get a second card? | Additional cardholder
      called: second cardholder | extra card
      ask: Who is the second card for? | Would anyone else like a card?
      say: add a card for <> | the second card is for <>
    born:
      kind: birth_date
      questions: What is the applicant's date of birth? | DOB
      called: date of birth | birthday
      ask: What's your date of birth? | When were you born?
      say: I was born on <> | my date of birth is <>
    postcode:
      kind: postcode
      questions: What is the applicant's postcode? | Home postal code
      called: postcode | ZIP
      ask: What's your postcode? | And your postal code?
      say: my postcode is <> | I live in <>
    marketing:
      kind: boolean
      questions: Does the applicant want marketing messages? | Opt in to offers
      called: marketing | offers
      ask: Would you like to hear about offers? | May we send you promotions?
      "true": keep me posted on deals | I love a bargain so send them
      "false": no junk mail | leave me off the mailing list
  dialogues:
    - |
      U: Hello, <scheme=key worker|I'm an intensive care nurse>, and I hear that you have a discount card.
      A: We do. What's your full name?
      U: <applicant|Bethan Rees>.
      A: And your date of birth?
      U: <born|23 March 1988>.
      A: Would anyone else like a card?
      U: My husband, <second_holder|Gwyn Rees>. He's a student, if that matters.
      A: It doesn't. Would you like to hear about offers?
      U: <marketing=false|No, thank you>.
    - |
      U: <scheme=student|at uni>, want the 10% off
      A: Name?
      U: <applicant|Tyler Moss>
      A: Date of birth?
      U: postcodes <postcode|NG7 2RD>
      A: Thanks. Date of birth?
      U: <born|9/9/2005>
      A: May we send promotions?
      U: <marketing=true|if theres free stuff sure>
    - |
      U: hello <scheme=senior|i'm sixty eight> so i believe i qualify
      A: what's your full name
      U: <applicant|norma hill>
      A: when were you born
      U: <born|the second of may nineteen fifty eight>
      A: and your postcode
      U: <postcode|p l four eight a a>
      A: p l four eight a a
      U: no sorry it's <postcode|p l four eight e a>
    - |
      U: <scheme=trade|I have small company of painting houses>
      A: Whose name goes on the card?
      U: <applicant|Marek Sobol>
      A: Would anyone else like a card?
      U: my worker <second_holder|Jan Kos>
      A: He could buy on your account.
      U: hmm then <second_holder=none|no, not for him>
      A: Would you like to hear about offers?
      U: <marketing=any|is same for me>
    - |
      U: Would my mother get the senior card at 59?
      A: She'd need to be 60.
      U: Next year, then.
    - |
      A: The main card is for Tom Ng and the second for Sue Ng.
      U: Make Sue the main one and Tom the second, please. >> applicant=Sue Ng; second_holder=Tom Ng
    - |
      U: I'm <applicant|Dana Price>, born <born|October 4, 1979>, ZIP <postcode|80205>. <scheme=key worker|I'm a firefighter>. <marketing=false|Please don't send me advertising>.
    - |
      U: im not a student any more
      A: Do you work in a trade?
      U: ya sparky >> scheme=trade
    - |
      A: You'd qualify as either a student or a senior.
      U: <scheme=any|Either is fine> if the discount's the same.
    - |
      U: <marketing=true|send me the deals>
      A: That's about five emails a week.
      U: FIVE? <marketing=false|no>
    - |
      U: um second card for <second_holder|jo platt> sorry she's <second_holder|jo reeve> now
    - |
      A: Is your postcode still BA2 6NE?
      U: Yes, we haven't moved. >> postcode=BA2 6NE
