- task: staff_exit_survey
  about: Complete a leaver's survey for an employer
  open: I'm doing my exit survey | HR asked me to fill in the leaver form | I'm leaving and have the questionnaire to do
  slots:
    joined:
      kind: past_date
      questions: When did the employee join? | Hire date
      called: start date | joining date
      ask: When did you join us? | What was your start date?
      say: I joined on <> | I started here on <>
    last_day:
      kind: date
      questions: When is the last working day? | Leaving date
      called: last day | leaving date
      ask: When is your last day? | Leaving date?
      say: my last day is <> | I finish on <>
    main_reason:
      kind: choice
      choices: &why
        pay: salary | money
        management: my boss | leadership
        commute: the travel | the journey to work
        workload: overwork | the long hours
        career growth: lack of promotion | progression
      questions: What is the main reason for leaving? | Primary reason
      called: main reason | top reason
      ask: What's your main reason for leaving? | Why are you leaving, above all?
      say: the main reason is <> | I'm mostly leaving because of <>
    second_reason:
      kind: choice
      choices: *why
      questions: What is the second reason for leaving? | Contributing factor
      called: second reason | other factor
      ask: Is there a second reason? | What else played a part?
      say: a lesser factor was <> | my second reason is <>
    next_employer:
      kind: company
      questions: Where is the employee going? | New employer
      called: new employer | next job
      ask: Who is your new employer? | Where are you going next?
      say: I'm going to <> | I've taken a job at <>
    rating:
      kind: integer
      range: 1-10
      questions: How does the employee rate the company out of ten? | Overall rating
      called: rating | score
      ask: How would you rate us out of ten? | Overall score?
      say: I'd give the place <> out of ten | my rating is <>
    would_return:
      kind: boolean
      questions: Would the employee work here again? | Open to rehire
      called: rehire question | coming back
      ask: Would you work here again? | Would you consider returning?
      "true": I'd happily come back one day | I'm open to returning
      "false": I'd never come back | I wouldn't work here again
    share_with_manager:
      kind: boolean
      questions: May the answers be shared with the manager? | Manager may see responses
      called: sharing | sharing with my manager
      ask: May we share this with your manager? | Can your manager see these answers?
      "true": my manager can read this | share it with my boss
      "false": keep this from my manager | this is for HR's eyes only
  dialogues:
    - |
      A: When did you join, and when is your last day?
      U: <joined|March 4, 2021>, and <last_day|January 29>.
      A: What's your main reason for leaving?
      U: <main_reason=commute|Three hours a day on trains has worn me out>.
      A: Anything else?
      U: To a lesser extent, the <second_reason=pay|salary>. My manager has been wonderful.
      A: Where are you going?
      U: <next_employer|Harlow Analytics>.
      A: Would you work here again?
      U: <would_return=true|If you ever open a local office, in a heartbeat>.
      A: And a score out of ten?
      U: <rating|Eight>.
    - |
      U: <main_reason=management|boss>, then <second_reason=workload|hours>. <rating|3>/10. <would_return=false|never again>. out <last_day|friday>
      A: May we share this with your manager?
      U: <share_with_manager=false|god no>
    - |
      U: i mean <second_reason=pay|the money> was a small part of it but really it's that <main_reason=career growth|i've been in the same role six years with nowhere to go>
      A: Who is your new employer?
      U: i had an offer from deloitte but i went with <next_employer|kestrel partners>
    - |
      U: If I said it was about management, would it affect my reference?
      A: Not at all.
      U: Priya gave you a 2 when she left and still got hers, I suppose.
    - |
      A: So workload first and pay second.
      U: Thinking about it, they should be the other way round. >> main_reason=pay; second_reason=workload
    - |
      U: I started in <joined|15 June 2023> and now I must go.
      A: What's the main reason?
      U: <main_reason=workload|Too much tasks, I work every night until ten>
      A: Was pay a second factor?
      U: No, salary is fine.
      A: Your new employer?
      U: <next_employer|Orion Foods>
      A: That will be visible to your director.
      U: Then <next_employer=none|please delete the company name>.
      A: Done. Last day?
      U: <last_day|26 February>
    - |
      A: We have your last day as March 12 and your start as August 1, 2019.
      U: The start is right. With my unused leave, I finish on <last_day|March 5>. >> joined=August 1, 2019
    - |
      A: Would you return, and can your manager see this?
      U: <would_return=true|sure> and <share_with_manager=true|sure>
      A: Your manager would see it before writing your reference.
      U: hmm <share_with_manager=false|on second thought keep it in HR>
    - |
      U: I'm leaving on <last_day|April 30> for <next_employer|Bluefin Media>.
      A: What's the main reason?
      U: I'd give the company a <rating|seven>, first of all.
      A: Thanks. And the reason?
      U: <main_reason=pay|They offered me $15,000 more>.
      A: Would you say career growth came second?
      U: Yes, that's fair. >> second_reason=career growth
      A: May we share this with your manager?
      U: <share_with_manager=any|I don't mind either way>.
    - |
      U: first 2 years were a 9, last year was a 2, so idk call it <rating|5>, and its not the commute whatever Greg tells you, its <main_reason=management|Greg, who I report to>
      A: I'm sorry to hear that.
      U: its fine. ill miss the canteen
    - |
      U: My main reason is <main_reason=career growth|progression> and the second is <second_reason=management|leadership>.
      A: Could you give an example of the leadership issue?
      U: I'd rather not. <second_reason=none|Just take the second reason out>.
    - |
      U: last day's the twelfth of feb no the <last_day|nineteenth of february> and <would_return=false|i'm retiring so i won't be back>
      A: Congratulations! A score out of ten?
      U: <rating|ten>

- task: excess_baggage_shipping
  about: Book unaccompanied boxes and suitcases for shipping
  open: I'd like to ship some luggage | can I send my belongings ahead | I need a price for sending bags and boxes
  slots:
    sender:
      kind: person
      questions: Who is sending the shipment? | Sender
      called: sender | sender's name
      ask: Who is the sender? | Who's sending it?
      say: the sender is <> | it's being sent by <>
    recipient:
      kind: person
      questions: Who receives the shipment? | Consignee
      called: recipient | receiver
      ask: Who will receive it? | Recipient's name?
      say: address it to <> | <> will sign for it
    destination:
      kind: city
      questions: To which city is it sent? | Destination city
      called: destination
      ask: Where is it going? | Which city?
      say: it's going to <> | send it all to <>
      bits: to <>
    suitcases:
      kind: integer
      range: 1-6
      questions: How many suitcases are there? | Suitcase count
      called: number of suitcases | suitcases
      ask: How many suitcases? | Number of cases?
      say: I have <> suitcases | there are <> cases
    boxes:
      kind: integer
      range: 1-15
      questions: How many boxes are there? | Box count
      called: number of boxes | boxes
      ask: How many boxes? | And cartons?
      say: I have <> boxes | there'll be <> cartons
    mode:
      kind: choice
      choices:
        air: plane | airfreight
        sea: ship | ocean freight
        road: truck | lorry
      questions: How does the shipment travel? | Freight mode
      called: shipping method | mode
      ask: By air, sea or road? | How should it travel?
      say: send it by <> | I'd like it to go by <>
      bits: by <>
      hints:
        air: I'd like it flown over
        sea: put it on the slow boat
    collection:
      kind: date
      questions: When is it collected? | Collection date
      called: collection date | pickup day
      ask: When shall we collect? | Collection day?
      say: collect on <> | it'll be packed by <>
    batteries:
      kind: boolean
      questions: Are there lithium batteries inside? | Contains batteries
      called: batteries
      ask: Any lithium batteries inside? | Does anything contain a battery?
      "true": there's a laptop with its battery in there | I've packed a power bank
      "false": there are no batteries | it's only clothes and books
    storage:
      kind: boolean
      questions: Should it be held in storage before delivery? | Storage at destination
      called: storage
      ask: Do you need it stored at the other end? | Shall we hold it before delivery?
      "true": hold it until I arrive | I need it stored for a while
      "false": deliver it as soon as it lands | no storage needed
  dialogues:
    - |
      U: Hello, I've finished my degree and need to send <suitcases|two> suitcases and <boxes|five> boxes home to <destination|Mumbai>.
      A: By air or by sea?
      U: <mode=sea|I'm in no hurry, so the boat is fine>.
      A: Sender and recipient?
      U: I'm <sender|Ananya Rao>, and my father, <recipient|Vikram Rao>, will receive them.
      A: Any lithium batteries inside?
      U: <batteries=false|It's all books and winter coats>.
      A: We could collect on Tuesday.
      U: That works. >> collection=Tuesday
      A: The price is £310.
      U: That's better than the airline's £150 a bag.
    - |
      U: <boxes|3> boxes <suitcases|1> case, <destination|lisbon>, <mode=road|by truck>, pickup <collection|jan 20>, <storage=false|no storage>
      A: Sender?
      U: <sender|tom vance>
      A: Recipient?
      U: also me >> recipient=tom vance
    - |
      U: it's going to <recipient|grace mensah> in <destination|accra> from me <sender|kofi mensah> and it's <boxes|four> boxes
      A: By air or sea?
      U: <mode=air|fly it she needs it for the wedding>
    - |
      U: How long does sea take to Sydney? And could I include a laptop, in theory?
      A: About ten weeks, and yes, if you declare it.
      U: Thanks. I haven't got the visa yet.
    - |
      A: That's six suitcases and two boxes.
      U: No, six boxes and two suitcases. >> boxes=six; suitcases=two
    - |
      U: I return in <destination|Bogotá> but first I travel one month, <storage=true|so you must keep my things until I come>.
      A: How many suitcases?
      U: <suitcases|3>
      A: And boxes?
      U: Also. >> boxes=3
      A: Any batteries?
      U: <batteries=false|No>
      A: That includes cameras and toothbrushes.
      U: Ah, <batteries=true|my camera is inside, with battery>.
      A: By air or sea?
      U: <mode=any|Both is okay for me>
    - |
      U: I'd like <boxes|eight> boxes sent by <mode=air|air> to <destination|Vancouver>.
      A: That's $1,900 by air, or $650 by sea.
      U: Goodness. The cheaper one, please. >> mode=sea
    - |
      U: collect <collection|feb 2>, <suitcases|2> cases <boxes|4> boxes
      A: Booked.
      U: taking the cases on the plane now so <suitcases=none|remove those>. and its <boxes|5> boxes
    - |
      A: Who is the sender?
      U: It's going to <destination|Dublin>.
      A: Thanks. And the sender?
      U: <sender|Claire Dunphy>.
      A: Who will receive it?
      U: <recipient|Sean Dunphy>.
      A: Can we collect on March 8?
      U: No, I'm working. <collection|March 10> would be better.
      A: Done.
      U: Sean says he'll be away, so please address it to <recipient|Orla Byrne>.
    - |
      A: Any batteries inside, and do you need storage?
      U: <batteries=true|There's a cordless drill with its battery>. <storage=false|Someone will be home, so bring it straight round>.
    - |
      U: came here with one suitcase 4 yrs ago and somehow I now have <boxes|11> boxes?? anyway they're going to <destination|Athens>, not by air im not made of money
      A: Road or sea, then?
      U: whats the difference in time
    - |
      A: From Mia Lund to Erik Lund, in Oslo. Correct?
      U: Oslo is right, but Erik is sending it to Mia. >> destination=Oslo; sender=Erik Lund; recipient=Mia Lund

- task: community_grant_bid
  about: Apply for a small community grant
  open: we'd like to apply for a community grant | I'm putting in a funding bid for our group | how do I apply to the small grants fund
  slots:
    group:
      kind: text
      examples: Eastside Youth Club | Friends of Mill Park | Harbour Knitters | Oak Lane Residents | Silver Strollers | Northfield Boxing | Little Acorns Playgroup | Riverbank Singers
      questions: What is the group called? | Applicant organisation
      called: group name | organisation
      ask: What's your group called? | Which organisation is applying?
      say: we're called <> | I'm applying on behalf of <>
      bits: for <>
    theme:
      kind: choice
      choices:
        environment: green spaces | nature
        sport: fitness | physical activity
        arts: culture | music and drama
        older people: seniors | the elderly
      questions: Which funding theme does the project fit? | Grant category
      called: theme | category
      ask: Which theme does it come under? | What category is the project?
      say: it comes under <> | the project is about <>
      hints:
        environment: we want to plant trees and dig a pond
        sport: we're starting a netball team
    grant:
      kind: money
      range: 300-8000
      questions: How much is requested from the fund? | Grant amount
      called: grant amount | request
      ask: How much are you asking for? | What size of grant?
      say: we're asking for <> | we need <> from you
    own_funds:
      kind: money
      range: 100-4000
      questions: How much does the group contribute itself? | Match funding
      called: match funding | own contribution
      ask: How much are you putting in yourselves? | What match funding do you have?
      say: we've raised <> ourselves | our own contribution is <>
    volunteers:
      kind: integer
      range: 2-40
      questions: How many volunteers are involved? | Volunteer count
      called: number of volunteers | volunteers
      ask: How many volunteers? | How many people will help run it?
      say: we have <> volunteers | <> helpers will run it
    beneficiaries:
      kind: integer
      range: 15-600
      questions: How many people will benefit? | People reached
      called: number of beneficiaries | reach
      ask: How many people will benefit? | How many will it reach?
      say: it will help <> people | we'd reach about <> residents
    start:
      kind: date
      questions: When does the project start? | Project start
      called: start date
      ask: When would it start? | Project start date?
      say: we'd launch on <> | the project begins on <>
    registered:
      kind: boolean
      questions: Is the group a registered charity? | Charity status
      called: charity status | registration
      ask: Are you a registered charity? | Do you have a charity number?
      "true": we're a registered charity | we have a charity number
      "false": we're just an informal group | we aren't registered
    funded_before:
      kind: boolean
      questions: Has this fund supported the group before? | Previous grantee
      called: previous funding | past grants
      ask: Have we funded you before? | Have you had a grant from us?
      "true": you funded us a few years ago | we've had one of your grants
      "false": it's our first application | you've never funded us
  dialogues:
    - |
      U: Hello, I'm secretary of <group|Friends of Holly Wood>. We'd like <grant|£2,500> to <theme=environment|restore a wildflower meadow>.
      A: How much are you contributing?
      U: We've raised <own_funds|£600> from plant sales.
      A: How many volunteers, and how many people will benefit?
      U: <volunteers|Fourteen>, and around <beneficiaries|400>.
      A: Are you a registered charity?
      U: <registered=false|No, just neighbours with spades>.
      A: Decisions are made on March 31. When would you start?
      U: <start|April 17>.
      A: Your bid is in.
      U: Marvellous. I'll tell the others tonight.
    - |
      U: <group|Westgate FC>, <theme=sport|sport>, have <own_funds|$1k> need <grant|$3k>, <beneficiaries|60> kids <volunteers|6> coaches all unpaid, <funded_before=false|1st time applying>
      A: Start date?
      U: <start=any|whenever the money lands, not fussed>
    - |
      U: we're <group|tea and chat> and we do <theme=older people|afternoons for pensioners who live alone> <funded_before=true|you bought us our urn in twenty twenty two>
      A: How much are you asking for?
      U: <grant|eight hundred pounds>
    - |
      U: Could we ask for as much as £10,000? And do we have to be a charity?
      A: The limit is £8,000, and no.
      U: The scouts got £4,000, I hear. I'll talk to our treasurer.
    - |
      A: You're requesting £500 and contributing £2,000.
      U: If only! It's the other way round. >> grant=£2,000; own_funds=£500
    - |
      U: Our association is <group|Casa Latina>. We want make <theme=arts|classes of painting and theatre>.
      A: How many people will benefit?
      U: We are <volunteers|9> volunteers.
      A: Thanks. And the participants?
      U: Maybe <beneficiaries|120>
      A: How much are you asking for?
      U: <grant|£6,000>
      A: First-time applicants are limited to £3,000. Have we funded you before?
      U: <funded_before=false|No>. So put the limit. >> grant=£3,000
      A: Are you a registered charity?
      U: <registered=true|Yes, since last year>
    - |
      U: It's walking football for over-70s, so I'd say <theme=sport|sport>.
      A: The older people theme has more money left. Shall I put it there?
      U: Yes, please do. >> theme=older people
    - |
      U: match funding <own_funds|£1,500>, asking <grant|£4,500>
      A: Is the match confirmed in writing?
      U: not yet. <own_funds=none|leave it out> til the brewery signs
    - |
      A: Are you a registered charity, and have we funded you before?
      U: <registered=true|Yes>, and <funded_before=false|I don't think so>.
      A: What's the group's name?
      U: <group|Bridge Street Players>.
      A: I see a £750 award in 2018.
      U: That was before my time, but <funded_before=true|then yes, you have>.
      A: When does the project start?
      U: <start|May 8>.
      A: How many volunteers?
      U: <volunteers|Twenty>. Sorry, that's with the paid staff. <volunteers|Seventeen>.
    - |
      U: whole thing costs 5200, we've scraped together <own_funds|£1,200> from raffles and a sponsored silence so its <grant|£4,000> we're after, kicking off <start|June 5> if the hall roof holds
      A: Is it an arts project?
      U: no not arts
    - |
      U: We'll put in <own_funds|€900>.
      A: And how much from us?
      U: We'd like you to match it exactly. >> grant=€900
    - |
      A: I have Park Runners, 12 volunteers and 80 beneficiaries.
      U: <beneficiaries|180> not 80. others fine >> group=Park Runners; volunteers=12

- task: employment_background_check
  about: Give details for a pre-employment background check
  open: I need to complete my background check | I was sent the vetting form for my new job | I'm doing my pre-employment screening
  slots:
    legal_name:
      kind: person
      questions: What is the candidate's legal name? | Full legal name
      called: legal name | full name
      ask: What's your full legal name? | Name as on your passport?
      say: my legal name is <> | my passport says <>
    born:
      kind: birth_date
      questions: When was the candidate born? | Date of birth
      called: date of birth
      ask: Date of birth? | When were you born?
      say: I was born on <> | my birthday is <>
    birth_city:
      kind: city
      questions: In which city was the candidate born? | Place of birth
      called: birthplace | place of birth
      ask: Where were you born? | Town of birth?
      say: I was born in <> | my birthplace is <>
    home_city:
      kind: city
      questions: In which city does the candidate live? | Current city
      called: current city | home town now
      ask: Where do you live now? | Current city?
      say: I live in <> | these days I'm in <>
    current_employer:
      kind: company
      questions: Who employs the candidate now? | Present employer
      called: current employer | present job
      ask: Who do you work for now? | Current employer?
      say: I currently work at <> | my present employer is <>
    previous_employer:
      kind: company
      questions: Who employed the candidate before that? | Previous employer
      called: previous employer | last job
      ask: And before that? | Previous employer?
      say: before that I was at <> | I used to work for <>
    contact_employer:
      kind: boolean
      questions: May the current employer be contacted? | Consent to approach present employer
      called: employer contact | contacting my employer
      ask: May we contact your current employer? | Can we approach your boss?
      "true": you can call my current boss | go ahead and contact my employer
      "false": don't contact my current job | my boss mustn't find out yet
    lived_abroad:
      kind: boolean
      questions: Has the candidate lived abroad in the last five years? | Recent overseas residence
      called: time abroad | overseas residence
      ask: Have you lived abroad in the past five years? | Any recent time living overseas?
      "true": I spent last year living overseas | I only moved to this country recently
      "false": I've never lived abroad | I've been in this country all my life
  dialogues:
    - |
      A: What's your full legal name?
      U: Everyone calls me Bill, but it's <legal_name|William Garner>.
      A: Date and place of birth?
      U: <born|8 May 1983>, in <birth_city|Derby>.
      A: Where do you live now?
      U: Still there. >> home_city=Derby
      A: Current and previous employers?
      U: <current_employer|Sentinel Group>, and before that <previous_employer|Royal Mail>.
      A: May we contact Sentinel?
      U: <contact_employer=false|I haven't handed in my notice, so please wait>.
      A: Have you lived abroad in the past five years?
      U: <lived_abroad=false|Only two weeks in Tenerife, if that counts, which I doubt>.
    - |
      U: <legal_name|andre lewis>, <born|11/23/1994>, live <home_city|atlanta> born <birth_city|detroit>, was at <previous_employer|target> now <current_employer|fedex>, <contact_employer=true|ok to call them>
      A: Thanks. It takes five days.
      U: cool
    - |
      U: i was born in <birth_city|cork> on the <born|second of june nineteen seventy> grew up in leeds and i'm in <home_city|york> now
      A: Your legal name?
      U: <legal_name|maeve donnelly>
    - |
      U: Will a speeding ticket from 2019 show up? And would you ring my boss without asking?
      A: No to both.
      U: That's a relief. I'll get my documents together.
    - |
      A: You work at Atlas Freight now and were at Corvid Retail before.
      U: It's the reverse. I left Atlas in 2024. >> current_employer=Corvid Retail; previous_employer=Atlas Freight
    - |
      U: My name in passport is <legal_name|Oleksandr Bondar>. <lived_abroad=true|I came to this country only two years ago>.
      A: Where were you born?
      U: <birth_city|Kharkiv>
      A: Who do you work for now?
      U: I live in <home_city|Reading>.
      A: Thanks. And your employer?
      U: <current_employer|Amazon>
      A: And before that?
      U: <previous_employer|Nova Trans>
      A: We'll need a reference from them.
      U: Company is not existing now. <previous_employer=none|Take it out> please, I find other.
    - |
      U: My date of birth is <born|January 17, 1990>.
      A: January 17, 1990.
      U: Sorry, that's a typo. It's <born|January 17, 1991>.
    - |
      A: May we contact your employer, and have you lived abroad recently?
      U: <contact_employer=false|no> and <lived_abroad=false|no>
      A: We can't finish the check without that reference.
      U: ok i told her this morning anyway so <contact_employer=true|go for it>
    - |
      U: I'm <legal_name|Katherine Bell>, and I work for <current_employer|Mercer Hotels>.
      A: Is that the name on your passport?
      U: Ah, no. It's still <legal_name|Katherine Doyle> on there.
      A: Where were you born?
      U: Not here. In <birth_city|Aberdeen>.
      A: Have you lived abroad in the past five years?
      U: <lived_abroad=false|I lived in Dubai, but that was ten years ago>.
      A: Your application gives Glasgow as your home. Correct?
      U: Yes, it is. >> home_city=Glasgow
    - |
      U: so technically the agency pays me, <current_employer|Apex Staffing>, even tho I stand in a Walmart all day, and before that was 3 yrs at <previous_employer|Home Depot>
      A: May we contact Apex?
      U: <contact_employer=any|makes no odds to me>
    - |
      A: I have you born in Houston and living in Dallas.
      U: Born in Houston, yes, but I moved to <home_city|Tulsa> last month. >> birth_city=Houston
    - |
      U: <lived_abroad=false|never lived abroad>. dob <born|4 oct 2000>
      A: That includes study placements of six months or more.
      U: oh <lived_abroad=true|did a year in madrid in 2023>
