- task: company_formation
  about: Register a new business with the state or companies registry
  open: I want to register a business | I'm setting up a company | how do I file a new LLC
  slots:
    name:
      kind: company
      questions: What will the business be called? | Proposed name
      called: business name | name
      ask: What name do you want? | What's it going to be called?
      say: call it <> | the business name is <>
      bits: called <>
    backup_name:
      kind: company
      questions: Which name is the second choice? | Fallback name
      called: backup name | second choice
      ask: Do you have a second choice of name? | And if that's taken?
      say: failing that use <> | my backup name is <>
    structure:
      kind: choice
      choices:
        sole trader: sole proprietorship | one-man band
        partnership: general partnership | joint firm
        limited company: LLC | Ltd
        nonprofit: charity | not-for-profit
      questions: What legal form will it take? | Entity type
      called: structure | entity type
      ask: What kind of entity? | Which legal structure?
      say: set it up as a <> | it'll be a <>
      hints:
        limited company: I want my house protected if it goes under
    activity:
      kind: text
      examples: mobile dog grooming | wedding photography | bookkeeping | selling candles online | roof repairs | software consulting | importing olive oil | youth football coaching
      questions: What will the business do? | Nature of business
      called: line of business | activity
      ask: What will the business do? | Nature of the business?
      say: we'll be doing <> | the line of work is <>
      bits: for <>
    directors:
      kind: person
      multiple: true
      questions: Who are the directors or owners? | Officers
      called: directors | owners
      ask: Who are the directors? | Who's going on as an owner?
      say: list <> as a director | <> is one of the owners
    office:
      kind: address
      questions: What is the registered office? | Official address
      called: registered address | office address
      ask: What's the registered address? | Where should official mail go?
      say: the registered office is <> | we'll be based at <>
    trading_from:
      kind: date
      questions: When does trading begin? | Start of business
      called: start date | first trading day
      ask: When do you start trading? | Opening date?
      say: we open on <> | trading starts on <>
    employees:
      kind: integer
      range: 0-25
      questions: How many employees will there be? | Staff headcount
      called: headcount | number of staff
      ask: How many employees? | Any staff?
      say: we'll employ <> people | there'll be <> on the payroll
  dialogues:
    - |
      U: <structure=limited company|LLC> named <name|Blue Heron Bakes>, or <backup_name|Heron Street Bakery> if somebody beat me to it.
      A: The first is taken.
      U: Rats. Promote the second one, and I have no other. >> name=Heron Street Bakery; backup_name=none
    - |
      A: what will the business do
      U: i was a plumber for years but this is <activity|bathroom fitting> <structure=sole trader|just me trading as myself> <employees|zero> staff
    - |
      U: Directors: <directors+|Anil Kapoor>, <directors+|Jane Moss>, <directors+|Leo Kapoor>. Our accountant Sue Hill is only filing.
      A: Directors must be at least 16.
      U: Then <directors-Leo Kapoor|Leo will have to wait>.
    - |
      U: We're a group doing <activity|free bike repairs for kids>, <structure=nonprofit|nobody takes any profit>.
      A: Registered address? It will be public.
      U: Not my home then. Use <office|22 Foundry Street>, the workshop.
    - |
      U: the name is <name|kwik klean> both with a k and we open <trading_from|the first of june>
      A: employees
      U: <employees|two> to start maybe ten in a few years
    - |
      A: For two owners I'd suggest a partnership or a limited company.
      U: Whichever has less paperwork.
      A: The partnership.
      U: Sold. It's me, <directors+|Hugo Brandt>, and <directors+|Ines Vidal>. >> structure=partnership
    - |
      U: I want open business for <activity|translation services> at <office|5 Maple Court>.
      A: Name?
      U: Still I am thinking.
      A: Start date?
      U: <trading_from=any|Any date is good>
    - |
      U: <name|Northlight Media>, backup <backup_name|Northlight Films>, from <trading_from|6 April>
      A: Both are free.
      U: in that case i like Films better. swap them round >> name=Northlight Films; backup_name=Northlight Media
    - |
      A: you can use our address at one capitol plaza for ninety dollars a year
      U: what else does that get me
      A: we scan your mail
      U: alright yeah use yours and there's <employees|five> on payroll no <employees|six> i forgot my nephew >> office=one capitol plaza
    - |
      U: Please incorporate <name|Fenland Drone Surveys> as a <structure=limited company|private company limited by shares>, trading from <trading_from|2 January>.
      A: Certainly. Directors?
      U: Myself alone, <directors+|Patricia Oakes>. Our licence has been delayed, so <trading_from=none|strike the trading date> for the present.
- task: card_terminal_fault
  about: Report a problem with a shop's card payment terminal
  open: our card machine's playing up | we can't take card payments | calling about our payment terminal
  slots:
    merchant_id:
      kind: digits
      range: 7-10
      questions: What is the merchant ID? | MID
      called: merchant ID | MID
      ask: What's your merchant ID? | MID, please?
      say: our merchant ID is <> | the MID is <>
    serial:
      kind: code
      questions: What is the terminal's serial number? | Device serial
      called: serial number | serial
      ask: What's the serial on the back? | Terminal serial?
      say: the serial is <> | the label underneath says <>
    shop:
      kind: company
      questions: What is the business called? | Trading name
      called: business name | shop name
      ask: Which business is this? | Trading name?
      say: I'm calling from <> | this is <>
      bits: at <>
    fault:
      kind: text
      examples: declines every card | won't print receipts | keeps rebooting | says no connection | won't hold a charge | ignores contactless | has a cracked screen | freezes on the PIN screen
      questions: What is the terminal doing wrong? | Fault description
      called: fault | problem
      ask: What's it doing? | What's the fault?
      say: the machine <> | our reader <>
    began_at:
      kind: time
      questions: At what time did the fault begin? | Time first noticed
      called: time it started
      ask: What time did it start? | Since when?
      say: it started at <> | the last good sale was at <>
      bits: since <>
    closes_at:
      kind: time
      questions: Until what time is someone on site? | Closing time
      called: closing time
      ask: What time do you close? | Until when is someone there?
      say: we shut at <> | somebody's here until <>
    impact:
      kind: choice
      choices:
        cannot trade: total stoppage | showstopper
        slowed down: partial | limping-along
        cosmetic: trivial | no-impact
      questions: How badly is trade affected? | Business impact
      called: impact | severity
      ask: How badly is this affecting you? | Can you still trade?
      say: log it as a <> issue | it's a <> situation
      hints:
        cannot trade: I'm turning customers away
        slowed down: we've got one other machine and a long queue
    swap:
      kind: boolean
      questions: Should a replacement terminal be sent? | Swap-out requested
      called: replacement | swap
      ask: Shall I send a replacement? | Do you want it swapped?
      "true": send me a new one | I want this thing replaced
      "false": don't send another one | I'd rather keep this machine
  dialogues:
    - |
      U: <shop|Rosie's Cafe>. Machine <fault|shows alert irruption> since <began_at|noon> and <impact=cannot trade|nobody carries cash, I've an empty shop>.
      A: That means it has locked itself. I'll courier another?
      U: <swap=true|Today if you can>. Here till <closes_at|5>.
    - |
      A: merchant i d
      U: <merchant_id|five four oh four three>
      U: sorry serving someone <merchant_id~|six one nine>
      A: and the serial
      U: <serial|v x eight two oh c>
    - |
      U: reader <fault|has a dead pixel line>. <impact=cosmetic|works fine, just ugly>
      A: A swap is $49 out of warranty.
      U: <swap=false|ill live with it>
    - |
      U: We opened at 8, it went wrong at <began_at|9:40>, and we close at <closes_at|6:30 pm>.
      A: Which terminal, WP1180 or WP1194?
      U: 1180's the good one. >> serial=WP1194
    - |
      U: yeah it's mike at <shop|lakeside liquor> the thing <fault|won't read chips> <impact=slowed down|we're keying everything in by hand>
      A: want a new unit
      U: <swap=true|yeah>
      A: try wiping the slot first
      U: huh that did it <swap=false|never mind the new one>
    - |
      U: Terminal <fault|doesn't connect to wifi>. Merchant number <merchant_id|88210457>.
      A: I show that as Anatolia Barbers.
      U: Yes is us >> shop=Anatolia Barbers
      A: Closing time?
      U: Normally 7 but today <closes_at|4pm>
    - |
      U: It <fault|won't print>.
      A: Is the roll in the right way?
      U: It is, and sorry, it does print, it <fault|prints blank paper>.
    - |
      U: Are other shops down too? The florist next door said hers went at 10.
      A: No general outage.
      U: Just us then. MID <merchant_id|7300418>. Repair or replace, <swap=any|I don't mind which>.
    - |
      A: so it began at eleven and you close at two
      U: no began at <began_at|two> we're a bar we close at <closes_at|eleven>
    - |
      U: Serial <serial|PAX-A920-77>, <impact=slowed down|we're coping on the spare>.
      A: I'll book it for Thursday.
      U: Spare's just died as well. <impact=cannot trade|We can't take a penny now>.
- task: call_divert_setup
  about: Set up call forwarding on a phone line
  open: I want to forward my calls | can you put a divert on my line | need calls sent to another phone
  slots:
    from_number:
      kind: phone
      questions: Which line is being diverted? | Number that callers dial
      called: line being diverted | main number
      ask: Which line are we diverting? | What number do people dial?
      say: divert calls made to <> | the line to forward is <>
      bits: from <>
    to_number:
      kind: phone
      questions: Where should calls be sent? | Destination number
      called: destination number | forwarding number
      ask: Where should the calls go? | Which number should ring?
      say: send them to <> | have them ring through on <>
      bits: to <>
    condition:
      kind: choice
      choices:
        always: every time | unconditionally
        when busy: when engaged | if I'm on another call
        no answer: if nobody picks up | when it rings out
        unreachable: when there's no signal | if the phone's off
      questions: When should calls be forwarded? | Divert condition
      called: condition | divert type
      ask: All calls, or only some? | When should it divert?
      say: forward them <> | it should divert <>
    rings:
      kind: integer
      range: 2-10
      questions: After how many rings? | Rings before forwarding
      called: number of rings | rings
      ask: After how many rings? | How long should it ring first?
      say: let it ring <> times | after <> rings
    days:
      kind: choice
      multiple: true
      choices:
        weekdays: Monday to Friday | working days
        weekends: Saturdays and Sundays
        holidays: bank holidays | public holidays
      questions: On which days does the divert apply? | Active days
      called: days
      ask: On which days? | Weekdays, weekends or holidays?
      say: have it active on <> | it should cover <>
    on_at:
      kind: time
      questions: At what time does the divert switch on? | Daily start time
      called: start time
      ask: From what time? | When should it switch on?
      say: switch it on at <> | start diverting at <>
    off_at:
      kind: time
      questions: At what time does the divert switch off? | Daily end time
      called: end time
      ask: Until what time? | When should it switch off?
      say: switch it off at <> | stop diverting at <>
  dialogues:
    - |
      U: I want my cell <to_number|720-555-0151> to ring when people call the shop, <from_number|303-555-0117>, but only <condition=no answer|if none of us gets to it>.
      A: After how many rings?
      U: <rings|5>
    - |
      U: surgery shuts at <on_at|half past six> so from then till <off_at|eight in the morning> <condition=always|everything> goes to the on call vet
      A: number
      U: <to_number|oh seven seven double oh nine>
      U: <to_number~|double oh five six one>
    - |
      A: Which days?
      U: <days+weekends|sat and sun>, plus <days+holidays|xmas and so on>
      A: Not weekdays?
      U: no were in then
    - |
      U: Callers get the engaged tone and go elsewhere.
      A: I can divert when busy, to the mobile on your account, 07700 900342.
      U: Yes to the first part, but send them to <to_number|07700 900918>. >> condition=when busy
    - |
      A: so from five five five oh one two two to five five five oh one eight eight
      U: that's backwards the one ending eight eight is the office >> from_number=five five five oh one eight eight; to_number=five five five oh one two two
    - |
      U: I work in basement, <condition=unreachable|when mobile has no network> please send to desk phone <to_number|020 7946 0825>.
      A: At certain hours only?
      U: <on_at=any|Hours are not important> >> off_at=any
    - |
      U: <rings|three> rings then divert
      A: That's about 15 seconds.
      U: mum wont reach it in that. <rings|eight>
      A: Voicemail picks up at seven.
      U: <rings|six> then
    - |
      U: <days+weekdays|Mon-Fri> and <days+weekends|weekends>, <on_at|12pm> to <off_at|1pm>, for lunch.
      A: Set.
      U: We don't open weekends, what am I saying. <days-weekends|Drop those>. And end at <off_at|1:30pm>.
    - |
      U: do i pay for the forwarded bit if it goes to a mobile
      A: yes twelve pence a minute
      U: hmm i'll think about where to send them but the line's <from_number|oh one six three two nine six oh five five four>
    - |
      U: Forward <condition=always|all calls> to my assistant at <to_number|917-555-0146> from <on_at|5 pm>.
      A: She'll need to accept a confirmation text.
      U: I'd better ask her first. <to_number=none|Hold off on her number>, keep the rest.
- task: tax_refund_trace
  about: Chase a tax refund that has not arrived
  open: where's my tax refund | my rebate hasn't come | I'm chasing a refund from my return
  slots:
    taxpayer_ref:
      kind: digits
      range: 9-10
      questions: What is the taxpayer's reference number? | Tax ID
      called: taxpayer reference | tax ID
      ask: What's your taxpayer reference? | Tax ID number?
      say: my taxpayer reference is <> | my tax ID is <>
    year:
      kind: integer
      range: 2018-2027
      questions: Which tax year is the refund for? | Tax year
      called: tax year | year
      ask: Which tax year? | For what year?
      say: it's for tax year <> | this is my <> return
      bits: for <>
    expected:
      kind: money
      range: 80-7000
      questions: How large a refund is expected? | Refund amount on the return
      called: refund amount | amount
      ask: How much are you expecting? | What refund did the return show?
      say: I'm owed <> | the return showed a refund of <>
    filed_on:
      kind: past_date
      questions: When was the return filed? | Filing date
      called: filing date
      ask: When did you file? | What day was it submitted?
      say: I filed on <> | it was submitted on <>
    filed_by:
      kind: choice
      choices:
        online: electronically | through the website
        paper: by post | by mail
        agent: through my accountant | via a tax preparer
      questions: How was the return filed? | Filing method
      called: filing method
      ask: How did you file? | Online, on paper or through an agent?
      say: I filed <> | it went in <>
    status:
      kind: choice
      choices:
        single: unmarried | on my own
        joint: married filing jointly | together with my spouse
        separate: married filing separately | apart from my spouse
        head of household: HOH | single parent
      questions: What was the filing status? | Filing status
      called: filing status | status
      ask: What's your filing status? | Single or joint?
      say: my status is <> | I'm down as <>
    moved:
      kind: boolean
      questions: Has the taxpayer moved since filing? | Address changed
      called: change of address
      ask: Have you moved since you filed? | Has your address changed?
      "true": I've moved house since then | we're at a new address now
      "false": I'm at the same address | I haven't moved in years
    phone:
      kind: phone
      questions: What is the daytime phone number? | Callback number
      called: phone number | daytime number
      ask: Daytime phone number? | Where can we call you?
      say: call me on <> | my daytime number is <>
  dialogues:
    - |
      U: <filed_by=online|E-filed> <filed_on|Feb 9>, <status=joint|my wife and I on one return>, and the <expected|$2,318> is nowhere. Last year it took eight days.
      A: Tax year 2025?
      U: Yes >> year=2025
    - |
      A: your ten digit reference
      U: <taxpayer_ref|four seven one one nine>
      A: yes
      U: <taxpayer_ref~|two eight oh oh six> and it's <expected|six hundred and twelve pounds> i'm waiting on
    - |
      U: got my 2024 refund fine, its <year|2023> thats missing. <filed_by=agent|H&R Block did it>
      A: A check was mailed to Tucson.
      U: <moved=true|welp. i live in reno now>
    - |
      U: I <filed_by=paper|took it to the post office myself> on <filed_on|28 October>, and have the certificate to prove it.
      A: We logged it on 15 November.
      U: That is your affair. My date stands.
    - |
      A: filing status
      U: i'm married but <status=separate|we each do our own>
      A: have you moved
      U: <moved=false|thirty one years in the same house>
    - |
      U: I wait refund of <expected|940 dollars>. My number is <phone|(773) 555-0182>.
      A: Is that your tax ID?
      U: No it's telephone. Tax ID is <taxpayer_ref|912-70-4455>.
    - |
      U: Should be <expected|£1,400> or so.
      A: I need the exact figure to get past security.
      U: One sec. <expected|£1,387.20>. Year <year|2024>.
    - |
      U: i put <status=single|single> no wait my preparer changed it cause of the kids <status=head of household|head of household>
      A: when was it filed
      U: <filed_on|back in the spring>
    - |
      A: Can we ring you on 01632 960205?
      U: Until Friday, yes. >> phone=01632 960205
      A: It would be next week.
      U: Then <phone=none|that's no good, remove it>. <moved=true|We've just moved> and the new line isn't in.
    - |
      U: The site has said "processing" for 11 weeks. Do I get interest?
      A: After 45 days, yes.
      U: Small mercies.
      A: Filing date and method?
      U: <filed_on|April 14>, <filed_by=online|on my laptop at 11 at night>
- task: pollution_sighting
  about: Report pollution in a river or lake to the environment agency
  open: I want to report pollution in the river | something nasty is in the water | calling the pollution hotline
  slots:
    water:
      kind: text
      examples: River Wye | Mill Brook | Lake Carmel | Grand Union Canal | Sugar Creek | Black Pond | River Aire | Otter Beck
      questions: Which body of water is affected? | Watercourse name
      called: river | watercourse
      ask: Which river or lake? | What's the water called?
      say: it's in the <> | the water affected is <>
    town:
      kind: city
      questions: What is the nearest town? | Nearest settlement
      called: nearest town | town
      ask: What's the nearest town? | Whereabouts?
      say: the nearest town is <> | it's just outside <>
      bits: near <>
    signs:
      kind: choice
      multiple: true
      choices:
        foam: froth | suds
        oil: a rainbow sheen | diesel slick
        sewage: toilet waste | raw effluent
        algae: green scum | blue-green bloom
        discolouration: a strange colour | milky water
      questions: What signs of pollution were seen? | Observed pollutants
      called: signs | things I saw
      ask: What did you see? | What does it look like?
      say: there's <> | I noticed <>
    dead_fish:
      kind: integer
      range: 0-200
      questions: How many dead fish were seen? | Fish kill count
      called: fish count | number of dead fish
      ask: How many dead fish? | Any dead fish, and how many?
      say: I counted <> dead fish | <> fish were belly up
    seen_on:
      kind: past_date
      questions: On what day was it seen? | Date observed
      called: date
      ask: When did you see it? | What day?
      say: I saw it on <> | I was down there on <>
    seen_at:
      kind: time
      questions: At what time was it seen? | Time observed
      called: time
      ask: What time was that? | At about what time?
      say: I spotted it at <> | my photo was taken at <>
    suspect:
      kind: company
      questions: Which business is suspected? | Suspected source
      called: suspected source | culprit
      ask: Any idea where it's coming from? | Who do you think is responsible?
      say: it's coming out of <> | I blame <>
    ongoing:
      kind: boolean
      questions: Is the discharge still happening? | Ongoing
      called: ongoing status
      ask: Is it still going on? | Is it still flowing in?
      "true": it's still pouring out | it hasn't stopped
      "false": it's stopped now | the pipe has run dry
  dialogues:
    - |
      U: <signs+sewage|Wet wipes and worse> all down the <water|River Nidd> at <town|Knaresborough>, and <ongoing=true|the outfall's gushing as I type>.
      A: Dead fish?
      U: <dead_fish|11> that I can see.
    - |
      U: i was out for bass <seen_on|saturday> about <seen_at|six a m> and <water|cedar lake> had <signs+algae|this stuff like pea soup> all along the shore
      A: any oil or foam
      U: little bit of <signs+foam|foam> no oil
    - |
      U: The brook's <signs+discolouration|turned bright orange> below <suspect|Harlow Plating>. Above them it's clear.
      A: Is it still discharging?
      U: <ongoing=false|Not since they saw me with the camera>.
    - |
      A: Nearest town?
      U: I'm from Leeds but this was <town|Skipton>, on <seen_on|the 17th>.
      A: Fish?
      U: <dead_fish|dozens>
      A: Could you estimate?
      U: Say <dead_fish|40>.
    - |
      U: there's <signs+oil|all colours shining on top like petrol> and <signs+foam|froth> by the weir
      A: froth below a weir is usually natural
      U: oh right <signs-foam|never mind that bit> then but it stinks of fuel
    - |
      U: I think is <suspect|Greenacre Farms> who put it in <water|Willow Creek>.
      A: Did you see them do so?
      U: No, only people say. <suspect=none|Better you don't write the name>.
    - |
      A: Another caller reported the Rochdale Canal yesterday at 3pm. Same incident?
      U: Same canal, same day, but I saw it earlier, <seen_at|10:30am>. >> water=Rochdale Canal; seen_on=yesterday
    - |
      U: Is it safe to let my dog swim?
      A: Best not until it's been checked. What did you see?
      U: Nothing myself, it was on Facebook. I'll go and look.
    - |
      U: <dead_fish|seven> trout no there's another <dead_fish|eight> this is near <town|bozeman>
      A: still flowing in
      U: <ongoing=false|looks like it quit> nope <ongoing=true|there it goes again>
    - |
      U: I'm secretary of the angling club, sixty members, and we stocked five hundred roach in March at no small cost. On <seen_on|Monday> at <seen_at|7.45 pm> our bailiff found the <water|Sow Brook> <signs+discolouration|white as milk> for half a mile. Mercifully <dead_fish|zero> dead so far. There was a tanker from <suspect|Dale Dairies> hosing out on the bridge, and I'd put my pension on it being them.
