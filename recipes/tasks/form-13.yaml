- task: payroll_new_starter
  about: Give payroll details as a new employee
  open: I need to fill in my new starter form | I'm joining next month and have to set up payroll | HR told me to send my pay details
  slots:
    employee_number:
      kind: digits
      range: 5-6
      questions: What is the employee number? | Staff ID
      called: employee number | staff ID
      ask: What's your employee number? | Staff ID?
      say: my employee number is <> | my staff ID is <>
    first_day:
      kind: date
      questions: When does the employee start? | Start date
      called: start date | first day
      ask: When do you start? | First day?
      say: I start on <> | my first day is <>
    left_last_job:
      kind: past_date
      questions: When did the previous job end? | Leaving date of last job
      called: leaving date | end of my last job
      ask: When did your last job end? | When did you leave your previous employer?
      say: I left my last job on <> | my old job ended on <>
    pension_percent:
      kind: integer
      range: 3-15
      questions: What percentage of pay goes to the pension? | Pension contribution rate
      called: pension rate | pension contribution
      ask: What percentage for your pension? | Pension contribution?
      say: put <> percent in my pension | I'll save <> percent for retirement
    shares_percent:
      kind: integer
      range: 1-10
      questions: What percentage of pay buys company shares? | Share plan rate
      called: share plan rate | share contribution
      ask: What percentage for the share plan? | And for company shares?
      say: put <> percent into shares | <> percent for the stock plan
    benefits:
      kind: choice
      multiple: true
      choices:
        health cover: private medical | medical plan
        cycle scheme: bike to work | bicycle loan
        childcare: nursery vouchers | daycare support
        travel pass: season ticket | transit card
      questions: Which benefits does the employee opt into? | Benefit elections
      called: benefits | perks
      ask: Which benefits would you like? | Any optional benefits?
      say: sign me up for the <> | I'd like the <>
    student_loan:
      kind: boolean
      questions: Is a student loan being repaid? | Student loan deduction
      called: student loan
      ask: Are you repaying a student loan? | Any student loan?
      "true": I'm still paying off my student loan | I owe on my university loan
      "false": I have no student loan | my student loan is paid off
    second_job:
      kind: boolean
      questions: Does the employee have another job? | Other employment
      called: second job | other work
      ask: Do you have another job? | Will you be working elsewhere too?
      "true": I also work weekends in a pub | I have a second job
      "false": this is my only job | I don't work anywhere else
  dialogues:
    - |
      U: Hello, I start on <first_day|January 11>. My employee number is <employee_number|40872>.
      A: Welcome! When did your last job end?
      U: On <left_last_job|December 18>.
      A: What percentages would you like for the pension and the share plan?
      U: <pension_percent|Six> and <shares_percent|two>.
      A: Any optional benefits?
      U: <benefits+health cover|Private medical>, please. I don't cycle.
      A: Are you repaying a student loan?
      U: <student_loan=false|I made the last payment in June>.
      A: Any other job?
      U: <second_job=false|No, one is plenty>.
    - |
      U: id <employee_number|551203>, shares <shares_percent|5>% pension <pension_percent|8>%, <benefits+travel pass|season ticket> + <benefits+cycle scheme|bike>, <student_loan=true|have student loan>
      A: You can have only one of the two transport benefits.
      U: keep the bike >> benefits-travel pass
    - |
      U: hi i finished at the old place <left_last_job|last friday> and i'm with you from <first_day|february first> and <second_job=true|i still do a couple of evenings at the cinema>
      A: The default pension rate is 5 percent. Is that okay?
      U: yeah leave it at that >> pension_percent=5
    - |
      U: If I put in 10 percent, would the company match it? My last firm matched 4.
      A: We match up to 7.
      U: And does childcare cover after-school clubs?
      A: It does.
      U: Thanks. I'll go through it with my partner.
    - |
      A: That's 3 percent to the pension and 9 percent to shares.
      U: The other way round, please. >> pension_percent=9; shares_percent=3
    - |
      U: Good day, I begin the work <first_day|1 March>.
      A: Your employee number?
      U: <employee_number|778>
      A: It should have six digits.
      U: Sorry, continues <employee_number~|041>
      A: Pension percentage?
      U: <pension_percent|4>
      A: And for shares?
      U: Same number. >> shares_percent=4
      A: Any benefits?
      U: <benefits+childcare|Help for pay the kindergarten>
    - |
      U: I'd like <pension_percent|7> percent in the pension and <shares_percent|5> in shares.
      A: Shares are locked in for three years.
      U: I didn't realise. <shares_percent=none|Leave the share plan blank> and raise the pension to <pension_percent|10>.
    - |
      A: Student loan? Second job?
      U: <student_loan=true|yes> <second_job=true|yes>
      A: Will the other job continue after you start?
      U: oh no im quitting it before. <second_job=false|so just this one>
    - |
      U: Please add <benefits+health cover|the medical plan>.
      A: What's your employee number?
      U: My first day is <first_day|April 12>, if that helps you find me.
      A: I need the number, sorry.
      U: Here it is: <employee_number|63019>.
      A: Thanks. Would you like the travel pass too?
      U: Go on, then. >> benefits+travel pass
      A: Done.
      U: My manager has just emailed. I now start on <first_day|April 19>.
    - |
      U: got made redundant <left_last_job|sept 30> and been on the sofa since so very ready for this, <student_loan=true|still owe about 40k from uni> sadly, pension <pension_percent=any|whatever you like i have no opinion>
      A: We're glad to have you.
      U: glad to be had
    - |
      A: I have you starting on May 4, with health cover and childcare.
      U: The date and health cover are right, but I have no children. >> first_day=May 4; benefits+health cover
    - |
      U: <benefits+cycle scheme|bike scheme>, <benefits+health cover|medical>
      A: Together those cost £140 a month.
      U: hm. <benefits=none|none of them for now>

- task: park_memorial_application
  about: Apply for a memorial in a public park
  open: I'd like to apply for a memorial in the park | how do I dedicate something to a relative | we want to put up a memorial
  slots:
    in_memory_of:
      kind: person
      questions: Who is being remembered? | Name on the inscription
      called: name on the plaque | person remembered
      ask: Who is it in memory of? | Which name goes on the plaque?
      say: it's in memory of <> | the plaque should name <>
      bits: in memory of <>
    applicant:
      kind: person
      questions: Who is applying? | Applicant's name
      called: applicant | own name
      ask: May I have your name? | Who is applying?
      say: my name is <> | the applicant is <>
    birth_year:
      kind: integer
      range: 1920-1975
      questions: In which year was the person born? | Year of birth on the plaque
      called: birth year | year of birth
      ask: What year were they born? | Year of birth?
      say: she was born in <> | his birth year is <>
    death_year:
      kind: integer
      range: 1995-2026
      questions: In which year did the person die? | Year of death on the plaque
      called: year of death | final year
      ask: And the year they died? | Year of death?
      say: he died in <> | we lost her in <>
    memorial:
      kind: choice
      choices:
        bench: seat | park seat
        tree: sapling | young oak
        wall plaque: brass plate | tablet on the wall
        rose bush: rose | rose shrub
      questions: What kind of memorial is wanted? | Memorial type
      called: type of memorial | memorial
      ask: What kind of memorial? | What would you like to dedicate?
      say: we'd like a <> | I was thinking of a <>
      hints:
        bench: something people can sit on
    spot:
      kind: text
      examples: duck pond | bandstand | north gate | bowling green | walled garden | playground | boathouse | old fountain
      questions: Near what should the memorial be placed? | Preferred location in the park
      called: location | spot
      ask: Where in the park? | Which spot would you like?
      say: put it by the <> | somewhere near the <>
      bits: near the <>
    ready_by:
      kind: date
      questions: By when should it be in place? | Installation deadline
      called: date | deadline
      ask: When should it be ready? | Is there a date you need it by?
      say: we'd like it in place by <> | it needs to be ready for <>
    ceremony:
      kind: boolean
      questions: Will there be a dedication ceremony? | Gathering planned
      called: ceremony | gathering
      ask: Will you hold a ceremony? | Are you planning a gathering?
      "true": we'll hold a little dedication | the family will gather to unveil it
      "false": no ceremony | we don't want any fuss on the day
    upkeep:
      kind: boolean
      questions: Should the council maintain it? | Maintenance plan
      called: maintenance plan | upkeep
      ask: Would you like our maintenance plan? | Shall we look after it?
      "true": please look after it for us | add the maintenance plan
      "false": we'll tend it ourselves | no maintenance plan
  dialogues:
    - |
      U: Hello, I'd like a <memorial=bench|bench> in memory of my father, <in_memory_of|Harold Finch>.
      A: I'm sorry for your loss. Which years should the plaque show?
      U: <birth_year|1941> to <death_year|2025>.
      A: Where in the park?
      U: By the <spot|bowling green>. He played there for forty years.
      A: When should it be ready?
      U: By <ready_by|May 16>, which would have been his birthday.
      A: Will you hold a ceremony?
      U: <ceremony=true|A few of us will come and say some words>.
      A: And your name?
      U: <applicant|Susan Marlow>.
      A: Thank you, Susan.
      U: You've been very kind.
    - |
      U: <memorial=tree|tree> for <in_memory_of|jean okafor>, d. <death_year|2023> b. <birth_year|1958>, near <spot|lake>, <ceremony=false|no ceremony>
      A: Would you like our maintenance plan?
      U: <upkeep=true|yes i live abroad>
    - |
      U: it's <applicant|tony russo> here it's for my wife <in_memory_of|maria russo> she loved her garden so <memorial=rose bush|one of the roses>
      A: Shall we look after it for you?
      U: <upkeep=false|no i'll be down there every day with my secateurs>
    - |
      U: How much is a bench compared with a tree? I saw one for an Edith Shaw, 1930 to 2019, that looked lovely.
      A: £1,400 and £350.
      U: Thank you. I'll speak to my brothers.
    - |
      A: So the plaque is for David Lowe, and the applicant is George Lowe.
      U: No, I'm David, and very much alive. George was my grandfather. >> in_memory_of=George Lowe; applicant=David Lowe
    - |
      U: I want remember my mother <in_memory_of|Halina Nowak>.
      A: What kind of memorial?
      U: <memorial=bench|Something where old people can sit>
      A: Where in the park?
      U: Near <spot|rose garden>
      A: That area is full. There is room by the bandstand.
      U: Ok, she liked music. >> spot=bandstand
      A: Which years?
      U: She died <death_year|2024>. Born <birth_year|1949>.
      A: When should it be ready?
      U: <ready_by=any|No hurry, when you can>
    - |
      U: The years are <birth_year|1936> and <death_year|2020>.
      A: 1936 to 2020. It can't be changed once engraved.
      U: Let me check the certificate. She was born in <birth_year|1935>. She always did knock a year off.
    - |
      A: Any ceremony, and would you like the maintenance plan?
      U: <ceremony=false|no>, <upkeep=true|yes>
      A: Noted.
      U: my aunt insists on <ceremony=true|getting everyone together to unveil it>, sorry
    - |
      U: We'd like a <memorial=wall plaque|brass plate on the wall> by <ready_by|March 20>.
      A: Who is it in memory of?
      U: My name is <applicant|Neil Prasad>.
      A: Thank you. And the person remembered?
      U: Our colleague, <in_memory_of|Wendy Cho>.
      A: Year of birth?
      U: I believe it was <birth_year|1969>.
      A: Shall I send that to the engraver?
      U: No, <birth_year=none|leave the birth year off> until I've asked her family.
    - |
      U: not a bench, he hated sitting still, we thought <memorial=tree|an oak sapling> down by the <spot|cricket pavilion>, he passed in <death_year|2022> and its taken us this long to agree
      A: We plant in November. Would November 20 be all right?
      U: need to ask my sister
    - |
      A: I have a rose bush near the north gate, ready by June 6.
      U: Near the <spot|south gate>, please. The rest is right. >> memorial=rose bush; ready_by=June 6
    - |
      U: <memorial=bench|bench>, <spot=any|anywhere in the park>
      A: There's a two-year wait for benches. Trees are available now.
      U: go with that then >> memorial=tree

- task: small_business_microloan
  about: Apply for a start-up microloan
  open: I'd like to apply for a start-up loan | I need a small loan for my business | can I get funding to start trading
  slots:
    trade:
      kind: text
      examples: bakery | mobile barber | bike repair shop | cleaning business | food truck | tailoring shop | nail salon | market garden
      questions: What kind of business is it? | Line of business
      called: type of business | trade
      ask: What kind of business is it? | What's your trade?
      say: it's a <> | I'm building up a <>
      bits: for my <>
    amount:
      kind: money
      range: 500-20000
      questions: How much is requested? | Loan size
      called: loan amount | amount
      ask: How much would you like to borrow? | Loan amount?
      say: I need to borrow <> | I'm applying for <>
    sales:
      kind: money
      range: 800-12000
      questions: What are the monthly sales? | Monthly revenue
      called: monthly sales | revenue
      ask: What are your monthly sales? | How much comes in each month?
      say: I take <> a month | monthly sales are <>
    costs:
      kind: money
      range: 300-8000
      questions: What are the monthly costs? | Monthly expenses
      called: monthly costs | expenses
      ask: And your monthly costs? | How much goes out each month?
      say: my costs are <> a month | I spend <> monthly running it
    uses:
      kind: choice
      multiple: true
      choices:
        equipment: tools | machinery
        stock: inventory | raw materials
        marketing: advertising | promotion
        premises: shop rent | workspace
        vehicle: a van | transport
      questions: What will the loan be spent on? | Use of funds
      called: use of funds | purposes
      ask: What will you spend it on? | What's the loan for?
      say: it's to pay for <> | some will go on <>
    months:
      kind: integer
      range: 6-60
      questions: Over how many months is it repaid? | Term in months
      called: term | repayment period
      ask: Over how many months? | Repayment period?
      say: I'd repay over <> months | give me <> months to pay
      bits: over <> months
    trading:
      kind: boolean
      questions: Is the business already trading? | Has started selling
      called: trading status
      ask: Are you already trading? | Have you started selling?
      "true": I'm already open | we've been trading for a while
      "false": I haven't launched yet | it's still just a plan
    mentor:
      kind: boolean
      questions: Does the applicant want a mentor? | Free mentoring
      called: mentor | mentoring
      ask: Would you like a mentor? | Interested in free mentoring?
      "true": I'd love a mentor | I could use someone to advise me
      "false": I don't need a mentor | skip the mentoring
  dialogues:
    - |
      U: Hello, <trading=true|I've been running> a small <trade|bakery> from home and need <amount|£7,000> for <uses+equipment|a proper oven>.
      A: What are your monthly sales and costs?
      U: About <sales|£2,800> and <costs|£1,500>.
      A: Will the loan cover anything else?
      U: A bit of <uses+marketing|advertising>.
      A: Over 36 months, that would be £213 a month. Does that suit?
      U: I'd prefer <months|48>, to be safe.
      A: Would you like a mentor?
      U: <mentor=true|I can bake, but bookkeeping baffles me, so yes>.
      A: Your application has been sent.
      U: How exciting. Thank you!
    - |
      U: <trade|landscaping>, <amount|$12k>, <months|24> mo, for <uses+vehicle|truck> + <uses+equipment|mowers>. out <costs|$2k> in <sales|$5k> monthly
      A: Would you like a mentor?
      U: <mentor=false|nah im good>
    - |
      U: so <trading=false|i haven't actually opened yet> it's going to be a <trade|dog bakery> and i need <amount|three thousand dollars> mostly for <uses+stock|ingredients>
      A: Over how many months?
      U: <months=any|whatever you think is best>
    - |
      U: Could I use a loan to pay myself? And would $25,000 be too much?
      A: You can't, and our limit is $20,000.
      U: My cousin got $8,000 for her salon, so I was curious.
    - |
      A: You have sales of £900 and costs of £2,400 a month.
      U: That would be a disaster. It's the other way round. >> sales=£2,400; costs=£900
    - |
      U: I am tailor. <trading=true|Since one year I have> small <trade|sewing workshop>.
      A: How much would you like to borrow?
      U: <amount|5000 euros>
      A: What for?
      U: <uses+equipment|Two new machines> and <uses+premises|rent of bigger room>.
      A: Monthly sales?
      U: My costs is <costs|1100 euros>.
      A: Thanks. And sales?
      U: <sales|2300 euros>
      A: Anything to change?
      U: <uses-premises|The room forget it>, I stay where I am. Better I buy <uses+stock|fabrics to sell>.
    - |
      U: I'd like <amount|$15,000> over <months|sixty> months.
      A: We can offer $10,000 over the same term. Would you like to proceed with that?
      U: Yes, I can make that work. >> amount=$10,000
    - |
      A: Already trading? Want a mentor?
      U: <trading=false|not yet>, <mentor=false|no>
      A: New businesses with a mentor get a lower rate.
      U: <mentor=true|fine sign me up>
    - |
      U: I need funding for my <trade|coffee cart>.
      A: What are your monthly sales?
      U: Around <sales|£3,000>.
      A: And costs?
      U: About the same, at the moment. >> costs=£3,000
      A: That leaves nothing for repayments.
      U: I may have counted my own wages. <costs=none|Take the costs figure out>, and I'll redo it.
      A: Is the loan for a vehicle?
      U: No, not for a vehicle. It's for <uses+marketing|getting the word out>.
    - |
      U: ok so december was mad, 9k, but a normal month is <sales|$4,200>, its a <trade|candle shop>, I already put in 6000 of my own and I just need <amount|$2,500> more for <uses+stock|wax and jars>
      A: How about 12 months?
      U: is there a penalty for paying early
    - |
      A: That's £4,000 over 18 months, for equipment.
      U: All correct except the amount, which is <amount|£4,400>. >> months=18; uses+equipment
    - |
      U: <months|thirty> months no make it <months|thirty six> and it's for <uses+vehicle|a van>
      A: Have you started selling?
      U: <trading=true|had my first customer in march>

- task: wilderness_permit_lottery
  about: Enter the lottery for a wilderness camping permit
  open: I'd like to enter the wilderness permit lottery | I need a backcountry permit | how do I apply for an overnight trail permit
  slots:
    entry:
      kind: choice
      choices: &heads
        Bear Lake: the lake trailhead
        Granite Pass: the pass
        Cedar Flat: Cedar
        South Fork: the fork
      questions: At which trailhead does the trip start? | Entry trailhead
      called: entry point | starting trailhead
      ask: Where will you start? | Entry trailhead?
      say: we'll start at <> | we're going in at <>
      bits: from <>
    exit:
      kind: choice
      choices: *heads
      questions: At which trailhead does the trip end? | Exit trailhead
      called: exit point | ending trailhead
      ask: Where will you finish? | Exit trailhead?
      say: we'll come out at <> | we finish at <>
      bits: ending at <>
    first_choice:
      kind: date
      questions: What is the first-choice start date? | Preferred entry date
      called: first-choice date | preferred date
      ask: What's your first-choice date? | Preferred start date?
      say: our first choice is <> | ideally we'd set off on <>
    alternate:
      kind: date
      questions: What is the alternate start date? | Second-choice entry date
      called: alternate date | second choice
      ask: And an alternate date? | Second-choice date?
      say: our alternate is <> | failing that we could start on <>
    people:
      kind: integer
      range: 2-12
      questions: How many people are in the party? | Group size
      called: group size | number of people
      ask: How many people? | Group size?
      say: there are <> of us | we're a party of <>
      bits: for <> people
    nights:
      kind: integer
      range: 2-12
      questions: How many nights is the trip? | Nights out
      called: number of nights | nights
      ask: How many nights? | How long will you be out?
      say: we'll be out <> nights | it's a <> night trip
      bits: for <> nights
    leader:
      kind: person
      questions: Who is the trip leader? | Permit holder
      called: trip leader | permit holder
      ask: Who's the trip leader? | Whose name goes on the permit?
      say: the leader is <> | put the permit under <>
    canister:
      kind: boolean
      questions: Does the party need to rent a bear canister? | Canister rental
      called: canister rental | bear canister
      ask: Do you need to rent a bear canister? | Shall I reserve a canister?
      "true": we need to rent a bear can | reserve us a canister
      "false": we have our own canisters | no canister rental
    stock:
      kind: boolean
      questions: Will pack animals be used? | Horses or mules
      called: pack animals | stock use
      ask: Are you bringing pack animals? | Any horses or mules?
      "true": we're bringing two mules | we'll be on horseback
      "false": we're carrying everything ourselves | no pack animals
  dialogues:
    - |
      U: Hello, I'd like to enter the lottery for a trip from <entry=Cedar Flat|Cedar Flat> to <exit=Granite Pass|Granite Pass>.
      A: First-choice and alternate dates?
      U: <first_choice|July 17>, or else <alternate|August 7>.
      A: How many people, and how many nights?
      U: <people|Four> and <nights|five>.
      A: Who's the trip leader?
      U: That's me, <leader|Joanna Reese>.
      A: Do you need to rent a canister?
      U: <canister=false|We each own one>.
      A: Results come out on March 24.
      U: This is our third year of trying, so here's hoping.
    - |
      U: <nights|3> nights <people|2> ppl, out at <exit=South Fork|south fork> in at <entry=Bear Lake|bear lake>, <first_choice|june 25>, <stock=false|no animals>
      A: Alternate date?
      U: <alternate=any|literally any>
    - |
      U: we're going in at <entry=Granite Pass|the pass> <stock=true|with three llamas carrying the gear> and there's <people|six> of us
      A: Where will you finish?
      U: it's a loop so same place >> exit=Granite Pass
    - |
      U: What are the odds for Bear Lake on July 4? And would a group of ten be harder?
      A: About 5 percent, and yes.
      U: Ouch. I'll see who's really committed first.
    - |
      A: Entering at South Fork and exiting at Cedar Flat.
      U: We'd rather walk it downhill, so reverse that. >> entry=Cedar Flat; exit=South Fork
    - |
      U: We come from Austria for hiking, <people|3> persons.
      A: Where will you start?
      U: <entry=Bear Lake|At the lake>
      A: First-choice date?
      U: We land 2 September, so <first_choice|4 September>.
      A: How about September 6 as the alternate?
      U: Yes, is fine. >> alternate=September 6
      A: Do you need a bear canister?
      U: <canister=true|We don't have such thing, so yes>.
      A: How many nights?
      U: <nights|7>
    - |
      U: First choice <first_choice|August 14>, alternate <alternate|August 21>.
      A: The second of those has better odds.
      U: Then make it our first choice, and the other the alternate. >> first_choice=August 21; alternate=August 14
    - |
      A: Canister rental? Pack animals?
      U: <canister=false|no we'll hang our food>, <stock=false|no>
      A: Hanging food isn't allowed here.
      U: oh. <canister=true|rent one then>
    - |
      U: Please put the permit under <leader|Carl Jensen>, for <people|five> people.
      A: Where will you start?
      U: Anywhere but Granite Pass. Let's say <entry=South Fork|South Fork>.
      A: And finish?
      U: <exit=Bear Lake|Bear Lake>.
      A: The leader must collect the permit in person.
      U: Carl is arriving late, so make it <leader|Mona Tedesco>.
      A: That route is 60 miles. Are you sure of the exit?
      U: Hmm. <exit=none|Leave the exit blank> until I've looked at the map.
    - |
      U: was gonna be 8 of us but Tyler and his gf bailed so <people|6>, last yr we did 2 nights and it wasnt enough so <nights|4> this time
      A: Shall I reuse last year's entry point, Cedar Flat?
      U: no way, mosquitoes were insane
    - |
      A: I have 7 people for 3 nights, starting on May 29.
      U: The date is right, but it's 3 people for 7 nights. >> first_choice=May 29; people=3; nights=7
    - |
      A: Who's the trip leader?
      U: we wanna start <first_choice|october second>
      A: Noted. And the leader?
      U: <leader|sam whitehorse>
