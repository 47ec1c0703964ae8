- task: atm_short_dispense
  about: Report a cash machine that did not pay out properly
  open: the cash machine short-changed me | an ATM didn't give me my money | I've had a problem at a cashpoint
  slots:
    requested:
      kind: money
      range: 60-500
      questions: How much cash was requested? | Amount keyed in and debited
      called: amount requested | amount I asked for
      ask: How much did you ask for? | What amount did you key in?
      say: I asked for <> | I keyed in <> | my account was debited <>
    received:
      kind: money
      range: 10-200
      questions: How much cash came out? | Amount dispensed
      called: amount received | cash I got
      ask: How much came out? | What did you actually get?
      say: only <> came out | it gave me <>
    site:
      kind: text
      examples: Sainsbury's | 7-Eleven | Union Station | Walgreens | Moto services | student union | Westfield mall | Co-op | airport arrivals hall
      questions: Where is the machine? | ATM location
      called: location | machine's location
      ask: Where is the machine? | Which ATM was it?
      say: it's the machine at <> | I used the one outside <>
      bits: at <>
    terminal:
      kind: code
      questions: What is the machine's ID? | Terminal number on the slip
      called: terminal ID | machine number
      ask: Is there a terminal ID on the slip? | What's the machine's number?
      say: the terminal ID is <> | the sticker on the machine says <>
    day:
      kind: past_date
      questions: On what day was the withdrawal? | Date of the attempt
      called: date | day
      ask: What day was this? | When did you use it?
      say: this was on <> | I used it on <>
      bits: on <>
    time:
      kind: time
      questions: At what time was the withdrawal? | Time of the attempt
      called: time
      ask: About what time? | What time's on the slip?
      say: it was at <> | the slip is stamped <>
    card_kept:
      kind: boolean
      questions: Did the machine keep the card? | Card retained
      called: card retention
      ask: Did it keep your card? | Was the card swallowed?
      "true": it ate my card | the card never came back out
      "false": I've still got my card | it spat the card back out
  dialogues:
    - |
      U: Got <received|£60> out of the machine at <site|Morrisons> but my app says <requested|£100>, which is what I pressed.
      A: Did it return your card?
      U: <card_kept=false|Yes, that's in my purse>
    - |
      U: so it's whirring and whirring and then out of service and <card_kept=true|my card's still in there> i wanted <requested|three hundred dollars>
      A: when was this
      U: <day|today> like <time|seven forty a m>
    - |
      A: I see withdrawals on Friday at 18:02 and 18:05.
      U: The first worked. It's the other. >> day=Friday; time=18:05
      A: How much were you short?
      U: Twenty. Asked for <requested|£80>, got <received|£60>.
    - |
      A: is there an id on the receipt
      U: <terminal|n c four four one eight> and there's a sequence number nine two six if you want it
      A: no need where was it
      U: <site|penn station>
    - |
      U: atm at the <site|Chevron> charged me a $3.50 fee AND only gave <received|$140>
      A: Out of $160?
      U: right >> requested=$160
      A: Time?
      U: <time|late>
    - |
      U: It happen on <day|23 December>. I want <requested|£250> for presents. <card_kept=true|Machine take the card also>.
      A: I'll cancel the card.
      U: Wait, sorry, my husband says <card_kept=false|it came out after and he has it>.
    - |
      U: I generally go to the one at the library but it was raining so I used the one in <site|Boots>, at <time|10.15> on <day|Wednesday>.
      A: Terminal ID?
      U: It didn't print anything, I'm afraid.
    - |
      A: so you requested forty dollars and received two hundred dollars
      U: ha i wish other way around >> requested=two hundred dollars; received=forty dollars
    - |
      U: Terminal <terminal|LK20931>, <day|Aug 4>, <time|9:30 pm>.
      A: That terminal is in Denver. Were you there?
      U: No, this must be an old slip. <terminal=none|Disregard the ID>. Date and time I'm sure of from my app.
    - |
      U: How long do these take? My mate waited six weeks for his £50.
      A: Usually five working days.
      U: ok. mine was <day|last night>, <site|Tesco Express>, <received|a tenner> instead of <requested|seventy quid>
      A: Thanks.
      U: just found another note stuck to it lol so <received|£20>
- task: voter_registration
  about: Register to vote or update a registration
  open: I'd like to register to vote | can you put me on the electoral roll | I need to update my voter registration
  slots:
    voter:
      kind: person
      questions: What is the voter's full name? | Name to register
      called: name | full name
      ask: What's your full name? | Who am I registering?
      say: my name's <> | register me as <>
    born:
      kind: birth_date
      questions: When was the voter born? | Date of birth
      called: date of birth | birthday
      ask: Your date of birth? | When were you born?
      say: I was born on <> | my birthday is <>
    address:
      kind: address
      questions: Where does the voter live now? | Current residence
      called: current address | address
      ask: Where do you live now? | Current address?
      say: I live at <> | my home is now <>
      bits: at <>
    previous:
      kind: address
      questions: Where was the voter registered before? | Previous address
      called: old address | previous address
      ask: Where were you registered before? | Previous address?
      say: I used to be registered at <> | I moved from <>
    id_digits:
      kind: digits
      range: 4-4
      questions: What are the last four digits of the Social Security number? | ID check digits
      called: last four | social
      ask: Last four of your Social? | The last four digits of your ID number?
      say: my social ends in <> | my last four are <>
    method:
      kind: choice
      choices:
        in person: at the polling station | at my precinct
        by mail: by post | absentee
        by proxy: through a stand-in | via someone I appoint
      questions: How will the voter cast a ballot? | Voting method
      called: voting method
      ask: How would you like to vote? | In person, by mail or by proxy?
      say: I'll vote <> | I want to cast mine <>
      hints:
        by mail: send the ballot to the house
        by proxy: my son will go and vote for me
    language:
      kind: choice
      choices:
        English: ""
        Spanish: español
        Chinese: Mandarin
        Welsh: Cymraeg
      questions: In which language should election materials come? | Ballot language
      called: language
      ask: Which language for your materials? | Preferred language?
      say: send my materials in <> | I'd like the ballot in <>
    public_listing:
      kind: boolean
      questions: May the voter appear on the open register? | Consent to public listing
      called: open register | public listing
      ask: May we include you on the open register? | Are you happy to be publicly listed?
      "true": I don't mind being listed publicly | put me on the open register
      "false": keep my details private | I don't want marketers buying my address
  dialogues:
    - |
      U: Just swapped <previous|14 Canal Street> for <address|2 Orchard Rise> and want my vote to follow me. <voter|Gemma Lyle>.
      A: Would you like to be on the open register?
      U: <public_listing=false|Is that where the junk mail comes from? Then no>.
    - |
      A: date of birth and last four of your social
      U: <born|july ninth two thousand six> and <id_digits|five oh five two>
      A: first time voting
      U: yep i wanna <method=in person|go down there and get the sticker>
    - |
      U: I help my mother to register, she is <voter|Rosa Quintero>. I speak English but she reads only <language=Spanish|Spanish>.
      A: Will she go to the polls?
      U: She cannot walk so far. <method=by mail|Better the envelope comes to her>.
    - |
      A: We have you at 88 Dover Road.
      U: That's where I was. I'm at <address|Flat 3, 10 Quay Lane> these days. >> previous=88 Dover Road
    - |
      U: I'm on the rigs on 2 May so can't get to a polling station.
      A: You could vote by post or by proxy.
      U: Post never reaches us. The other. >> method=by proxy
    - |
      U: <voter|aled prosser> and i'd like everything <language=Welsh|yn gymraeg> please
      A: open register
      U: <public_listing=true|aye i've nothing to hide>
      A: anyone can buy it you know
      U: can they now <public_listing=false|best not then>
    - |
      U: im at <address|410 Elm Hall> for college, parents are at 7 Birch Ct. never been registered anywhere
      A: How would you like to vote?
      U: no clue yet
    - |
      U: Name <voter|Harold Nkemelu>, born <born|31 June 1962>.
      A: June has only 30 days.
      U: I beg your pardon, <born|31 July 1962>. As for how I vote, <method=any|I am content with any arrangement>.
    - |
      U: last four <id_digits|nine one one seven>
      A: that's optional if you have a state id
      U: oh then <id_digits=none|delete it> i hate giving that out
      A: english materials okay
      U: sure >> language=English
    - |
      U: <method=by mail|Absentee> please, at <address|905 W Pine St>.
      A: The mail deadline for this election has passed.
      U: Shoot. <method=in person|I'll stand in line> then. And it's <address|905 E Pine St>, I always do that.
- task: expense_report_line
  about: Add an out-of-pocket expense to an employee's expense report
  open: I need to expense something | can I claim back a receipt | adding an item to my expenses
  slots:
    vendor:
      kind: company
      questions: Where was the money spent? | Vendor
      called: vendor | supplier
      ask: Who did you pay? | Which vendor?
      say: I bought it from <> | the receipt is from <>
      bits: from <>
    total:
      kind: money
      range: 15-700
      questions: What was the total spent? | Gross amount claimed
      called: total | amount
      ask: What was the total? | How much are you claiming?
      say: it came to <> | the total was <>
      bits: for <>
    tip:
      kind: money
      range: 2-60
      questions: How much of it was a tip? | Gratuity
      called: tip | gratuity
      ask: How much was the tip? | Any gratuity in that?
      say: I tipped <> | the gratuity was <>
    spent_on:
      kind: past_date
      questions: When was the expense incurred? | Receipt date
      called: date | receipt date
      ask: What's the date on the receipt? | When was this?
      say: I paid on <> | the receipt's dated <>
    category:
      kind: choice
      choices:
        meals: food and drink | dining
        ground transport: taxis | cab fares
        supplies: stationery | office bits
        software: apps | licences
      questions: Which expense category applies? | Category
      called: category
      ask: Which category? | What sort of expense?
      say: file it under <> | it counts as <>
      hints:
        meals: it was lunch with a customer
        supplies: we'd run out of printer paper
    cost_centre:
      kind: code
      questions: Which cost centre is charged? | Project or budget code
      called: cost centre | project code
      ask: Which cost centre? | What code should it go against?
      say: charge it to <> | the project code is <>
    guests:
      kind: person
      multiple: true
      questions: Who else attended? | Guests entertained
      called: guests | attendees
      ask: Who was with you? | Names of any guests?
      say: <> joined me | I was hosting <>
    billable:
      kind: boolean
      questions: Is the expense rebilled to a client? | Billable
      called: billable flag
      ask: Is it billable to a client? | Are we passing this on to the customer?
      "true": the client is paying for this | mark it billable
      "false": we're eating this cost ourselves | it's internal | don't rebill it
  dialogues:
    - |
      U: <category=meals|Dinner> at <vendor|Osteria Nova> with <guests+|Jill Hartman> and <guests+|Sam Oduya>, <total|$214> including a <tip|$35> tip
      A: Billable?
      U: <billable=false|We were apologizing to them, so hardly>
    - |
      U: <category=ground transport|uber to the client's warehouse> <spent_on|yesterday> <total|twenty three dollars>
      A: cost center
      U: <cost_centre|p x four one oh> and <billable=true|they reimburse us for it>
    - |
      A: I read your photo as Staples, £46.80, 9 Nov. All correct?
      U: It's <total|£48.80>, there's a crease. Rest is fine. >> vendor=Staples; spent_on=9 Nov
      A: Supplies?
      U: yep >> category=supplies
    - |
      U: What's the per head limit, still £40?
      A: Yes.
      U: Then I'm fine. <total|£72>, me and <guests+|Raj Bhatt>. Karen Moss was invited but cancelled.
    - |
      U: renewed <category=software|our design tool subscription> with <vendor|Figma>, put it on <cost_centre|MK-220>
      A: MK-220 is frozen until January. OPS-14 is open.
      U: i'd have to ask ops. <cost_centre=none|leave the code empty>
      U: they said ok, use theirs >> cost_centre=OPS-14
    - |
      A: who attended
      U: <guests+|tina walsh> <guests+|omar said> and <guests+|pete lund> oh wait <guests-pete lund|pete paid for his own>
      A: tip
      U: <tip|twelve bucks>
    - |
      U: I paid <vendor|Addison Lee> <total|£58> on <spent_on|Thursday>, for going home after the late release.
      A: Under meals?
      U: It is <category=ground transport|a minicab company>, not a restaurant :)
    - |
      U: Tip <tip|$90>, total <total|$15>
      A: The tip is more than the total?
      U: I typed them in the wrong spots. Switch them. >> tip=$15; total=$90
    - |
      A: Category and cost centre?
      U: <category=any|Whichever gets approved fastest>. <cost_centre|HR7702>.
      A: Date?
      U: The ink's faded. I'll check my bank statement.
    - |
      U: <billable=true|billable> lunch <category=meals|under food>, <spent_on|March 6>, guest <guests+|Dr. Lena Fox>
      A: Her contract excludes meals.
      U: fine <billable=false|it's on us>. and it was her deputy <guests+|Colin Reyes> who came in the end, <guests-Dr. Lena Fox|not her>
- task: bereavement_notice
  about: Tell a bank that an account holder has died
  open: I need to tell you about a death | I'm ringing about my late father's accounts | one of your customers has passed away
  slots:
    deceased:
      kind: person
      questions: Who has died? | Name of the late account holder
      called: account holder's name | name of the deceased
      ask: May I take their name? | Who has passed away?
      say: the person who died is <> | the account was in the name of <> | we've lost <>
    caller:
      kind: person
      questions: Who is giving the notice? | Informant's name
      called: my name | caller's name
      ask: And your own name? | Who am I speaking with?
      say: my name is <> | this is <> speaking
    relation:
      kind: choice
      choices:
        spouse: widow | husband or wife
        child: son | daughter
        sibling: brother | sister
        solicitor: attorney | family lawyer
      questions: How is the caller related to the deceased? | Informant's relationship
      called: relationship
      ask: How were you related? | What's your connection to them?
      say: I'm the <> | I'm calling as the <>
      hints:
        spouse: we were married forty years
        child: she was my mum
    died_on:
      kind: past_date
      questions: When did the person die? | Date of death
      called: date of death
      ask: When did they pass away? | May I ask the date?
      say: he died on <> | she passed on <>
    born_on:
      kind: birth_date
      questions: When was the deceased born? | Date of birth of the account holder
      called: date of birth
      ask: What was their date of birth? | And when were they born?
      say: he was born on <> | her date of birth was <>
    products:
      kind: choice
      multiple: true
      choices:
        current account: checking account | everyday account
        savings: ISA | nest egg account
        credit card: Visa card | charge card
        mortgage: home loan | loan on the house
      questions: Which products did the deceased hold? | Accounts held
      called: accounts | products
      ask: What did they hold with us? | Which accounts do you know of?
      say: there's a <> | he had a <> with you
    has_will:
      kind: boolean
      questions: Is there a will? | Whether a will exists
      called: will
      ask: Did they leave a will? | Is there a will?
      "true": there is a will | I'm named as executor in the will
      "false": there's no will | he died intestate | she never made a will
    funeral_bill:
      kind: money
      range: 1500-9000
      questions: How much should be released for the funeral? | Funeral invoice amount
      called: funeral bill | funeral costs
      ask: How much is the funeral invoice? | What do you need released for the funeral?
      say: the funeral will cost <> | the undertaker wants <>
  dialogues:
    - |
      U: This is <caller|Susan Amis>. <relation=child|My dad>, <deceased|Ronald Amis>, died on <died_on|4 November>.
      A: I'm so sorry. What did he hold with us?
      U: <products+current account|The account his pension went into>, and an <products+savings|ISA>. The mortgage was paid off years ago.
    - |
      U: it's <relation=spouse|my wife> she's gone <died_on|last tuesday> sorry
      A: take all the time you need
      U: <deceased|maureen tighe> t i g h e born <born_on|the sixth of january nineteen fifty one>
    - |
      U: <caller|Edward Lam> of Lam & Price. <relation=solicitor|We act for the estate> of <deceased|Doris Whitcombe>. <has_will=true|We hold the original will>.
      A: Is there a funeral account to settle?
      U: The estimate was £4,000; the invoice is <funeral_bill|£4,385>.
    - |
      A: Was there a will?
      U: <has_will=false|He always said he'd get to it>.
      A: I understand.
      U: My aunt just texted, <has_will=true|she found one in his gun safe>. I'm his <relation=sibling|kid brother> by the way.
    - |
      A: so that's the late james okoro
      U: no no i'm <caller|james okoro> it's <relation=child|my mother> <deceased|grace okoro>
    - |
      U: The funeral is on Friday the 12th. Can you pay from her money? It's <funeral_bill|$7,200>.
      A: Yes. When did she pass?
      U: <died_on|the 2nd>
      A: Thank you.
      U: Sorry, the church has offered to cover it, so <funeral_bill=none|you needn't release anything>.
    - |
      A: I can see a checking account, a credit card and a home loan. Shall I include all three?
      U: The first two. The house one is mine alone now. >> products+current account; products+credit card
    - |
      U: Born <born_on|19 May 1938>, died <died_on|19 May> this year, on his birthday, poor love.
      A: Did he leave a will?
      U: We're still going through the bureau.
    - |
      U: <relation=sibling|My sister> has died in Poland, name <deceased|Halina Mazur>. She had <products+credit card|credit card> and <products+savings|savings> I think.
      A: The card was with another bank.
      U: Ok so <products-credit card|not this one>. My name is <caller|Marek Mazur>.
    - |
      U: do i need the death certificate before i can do anything
      A: no we can start without it
      U: okay it was <died_on|sunday> well it was after midnight so <died_on|monday> and <relation=spouse|we'd have been married thirty years in june>
- task: prepaid_top_up
  about: Add credit to a prepaid phone and set up automatic top-ups
  open: I want to top up | need to put some credit on a phone | can I refill my prepaid
  slots:
    mobile:
      kind: phone
      questions: Which number is topped up? | Prepaid number
      called: number | mobile
      ask: Which number are we topping up? | What's the mobile?
      say: the number is <> | load it onto <>
      bits: on <>
    amount:
      kind: money
      range: 5-60
      questions: How much credit is added now? | Top-up amount
      called: top-up | amount
      ask: How much would you like to add? | What amount?
      say: put <> on | add <> now
      bits: with <>
    pay_with:
      kind: choice
      choices:
        saved card: card on file | usual card
        voucher: scratch card | refill slip
        PayPal: online wallet
      questions: How is the top-up paid for? | Payment source
      called: payment method
      ask: How are you paying? | Card, voucher or PayPal?
      say: use my <> | I'm paying with the <>
    voucher_pin:
      kind: digits
      range: 10-12
      questions: What is the number on the voucher? | Refill PIN
      called: voucher number | refill PIN
      ask: What's the voucher number? | Read me the PIN from the slip.
      say: the voucher number is <> | the PIN on the slip is <>
    auto:
      kind: boolean
      questions: Should top-ups happen automatically? | Auto refill
      called: auto top-up | auto refill
      ask: Would you like auto top-up? | Shall it refill by itself?
      "true": make it automatic | I never want to run out again
      "false": just this once | I'll do it by hand each time
    threshold:
      kind: money
      range: 1-10
      questions: At what balance does an automatic top-up trigger? | Low-balance trigger
      called: trigger balance | threshold
      ask: At what balance should it kick in? | What's the trigger level?
      say: trigger it when I'm down to <> | refill whenever it drops below <>
    bundles:
      kind: choice
      multiple: true
      choices:
        data: internet | gigabyte
        texts: SMS | messaging
        international: overseas calling | call-abroad
      questions: Which bundles are bought with the credit? | Add-on packs
      called: bundles | packs
      ask: Any bundles with that? | Do you want a pack?
      say: add the <> bundle | I'll have the <> pack too
    receipt_to:
      kind: email
      questions: Where is the receipt emailed? | Receipt address
      called: receipt email | email
      ask: Where should the receipt go? | Email for the receipt?
      say: email the receipt to <> | send confirmation to <>
  dialogues:
    - |
      U: ive got 40p left. stick <amount|£15> on <mobile|07700 900731> with the <pay_with=saved card|same card as always>
      A: Done. Auto top-up?
      U: <auto=false|nah>
    - |
      U: i <pay_with=voucher|bought one of those slips at the gas station> it says <voucher_pin|four four one nine oh>
      A: keep going
      U: <voucher_pin~|two eight seven three three six>
      A: that's worth twenty five dollars add it all
      U: uh huh >> amount=twenty five dollars
    - |
      U: It's for my father, who forgets. <auto=true|Could it look after itself>? Whenever he's under <threshold|£3>. And <amount|£20> today.
      A: Any bundles?
      U: <bundles+international|He rings his brother in Lagos a lot>. He's no use for data.
    - |
      A: We have $10, $20 or $40 refills.
      U: smallest, plus <bundles+texts|texting> and <bundles+data|data> >> amount=$10
      A: $10 only covers one pack.
      U: keep data <bundles-texts|ditch the other>
    - |
      U: receipt to <receipt_to|j dot amadi at outlook dot com> and it's <amount|ten pounds> no make it <amount|thirty pounds> i'm away next week
      A: card or paypal
      U: <pay_with=any|either they're the same money>
    - |
      U: Top up <mobile|213-555-0164>, not the one I'm texting from.
      A: How much?
      U: How much did I do last time?
      A: $35.
      U: That again >> amount=$35
    - |
      U: <auto=true|Turn on auto refill> at <threshold|$5>, <pay_with=PayPal|PayPal>.
      A: Auto refill requires a card.
      U: No card, thanks. <auto=false|Keep it manual> and <threshold=none|forget the trigger>.
    - |
      A: your number
      U: <mobile|oh seven seven double oh nine double oh two eight four>
      A: ending two four eight
      U: <mobile|oh seven seven double oh nine double oh two eight four> eight then four
    - |
      U: hello i want put <amount|a little> money and <bundles+data|the pack for watch youtube>
      A: Is £10 OK?
      U: yes is ok. send paper to <receipt_to|ionut88@mail.ro> >> amount=£10
    - |
      U: <bundles+data|Data> and <bundles+international|international> packs please, receipt to <receipt_to|office@kwbuild.com>
      A: Your current packs run for another 12 days.
      U: Oh, then <bundles=none|no packs today>. Only the <amount|$20>. And <receipt_to=none|skip the receipt>, it's not a work thing.
