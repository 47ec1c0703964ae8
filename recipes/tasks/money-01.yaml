- task: personal_loan
  about: Apply for a personal loan
  open: I'd like to apply for a loan | I'm looking to borrow some money | can I get a personal loan with you
  slots:
    loan_amount:
      kind: money
      range: 1000-40000
      questions: How much does the applicant want to borrow? | Requested principal | The size of the loan being applied for
      called: loan amount | amount to borrow
      ask: How much would you like to borrow? | What size of loan are we looking at?
      say: I want to borrow <> | a loan of <> should cover it | I'd need you to lend me <>
      bits: for <> | of around <>
    annual_income:
      kind: money
      range: 14000-140000
      questions: What does the applicant earn in a year? | Gross yearly income | Salary before tax
      called: income | salary
      ask: What's your annual income? | And what do you earn before tax?
      say: I earn <> a year | my salary is <> | I bring in about <> before tax
    term_months:
      kind: integer
      range: 6-84
      questions: Over how many months is the loan repaid? | Loan term in months | Number of monthly repayments
      called: term | repayment period
      ask: Over how many months? | How long do you want to pay it back?
      say: I'd pay it back over <> months | spread it across <> months | a <> month term suits me
      bits: over <> months
    purpose:
      kind: choice
      choices:
        vehicle: new car | motorbike | second-hand van
        home improvement: new kitchen | loft conversion | bathroom refit
        debt consolidation: merging of my card balances | clearing of other borrowing
        wedding: marriage celebration | big day
        education: degree | college course
      questions: What is the loan for? | Loan purpose | What the borrowed money will be spent on
      called: purpose | reason for the loan
      ask: What's the money for? | May I ask the purpose of the loan?
      say: it's to pay for the <> | the money's going on the <> | I need it for the <>
      hints:
        wedding: we're tying the knot in the summer
        debt consolidation: I want all my cards rolled into one payment
        vehicle: my old banger has finally died
    employment:
      kind: choice
      choices:
        employed: on a company payroll | in a salaried job
        self-employed: freelance | my own boss | a sole trader
        retired: a pensioner | done with working life
        unemployed: between jobs | out of work
      questions: What is the applicant's employment status? | Work situation | Whether and how the applicant works
      called: employment status | work situation
      ask: What's your employment status? | Are you working at the moment?
      say: I'm <> | these days I'm <> | put me down as <>
    homeowner:
      kind: boolean
      questions: Does the applicant own their home? | Homeowner flag | Whether the borrower owns the place they live in
      called: home ownership | homeowner status
      ask: Do you own your home? | Are you a homeowner?
      "true": I own my house | we bought our flat years ago | the house is mine, with a mortgage
      "false": I rent | I live with my parents | I don't own any property
  dialogues:
    - |
      U: Roof's leaking and the builder quoted 9,400. I've got some saved so I'd only need <loan_amount|£6,000> for the <purpose=home improvement|repairs to the house>
      A: We could do that over 36 months at £192 or over 60 months at £126.
      U: The longer one >> term_months=60
      A: And is the property yours?
      U: <homeowner=true|Has been since 2009>
    - |
      A: loans team how much were you hoping to borrow
      U: well i'm on <annual_income|thirty one thousand> so whatever that gets me
      A: you would need to name a figure
      U: um say <loan_amount|eight thousand> then no <loan_amount|seven and a half thousand>
      A: and you're in employment
      U: i <employment=self-employed|run my own little cleaning business>
    - |
      U: whats ur APR on 10k vs 15k
      A: 7.9% on 10,000 and 6.4% on 15,000.
      U: hm ok. my brother got 5.1 somewhere else, ill ask him
    - |
      U: I was <employment=retired|pensioned off> last spring and would like <loan_amount|$12,000> toward my granddaughter's <purpose=education|tuition>.
      A: Certainly. Would 48 months suit?
      U: Not at my age, thank you. <term_months|24>.
      A: So that's $20,000 over 24 months.
      U: No, <loan_amount|$12,000>. Twenty is nearly my whole income, which is <annual_income|$23,500>.
    - |
      U: need <loan_amount|4500> to <purpose=debt consolidation|pay off three store cards>
      A: Over what period?
      U: <term_months=any|whatever you think, not fussed>
      A: Do you own your home?
      U: <homeowner=false|lol no>
    - |
      U: <purpose=vehicle|Car> loan please, <term_months|42> months
      A: And your yearly income?
      U: I'd have to dig out a payslip. The loan would be <loan_amount|€18,000> though
      U: Actually <loan_amount=none|take that figure off> until I've haggled with the dealer
    - |
      A: Last time you told us you earn £44,000. Is that still right?
      U: Yep, no raise sadly >> annual_income=£44,000
      A: And you're still self-employed?
      U: Not any more, <employment=employed|my biggest client took me on as staff>. Oh and <homeowner=true|we completed on a house> in May
    - |
      U: hi so <purpose=wedding|me and my partner are getting married> and the venue wants paying
      A: congratulations the most we could offer is eleven thousand pounds
      U: is there a fee for paying it off early
      A: none at all
      U: go on then i'll take the lot and do it over <term_months|thirty> months >> loan_amount=eleven thousand pounds
- task: lost_card
  about: Report a bank card lost or stolen and order a replacement
  open: I need to report a card | please block my card | something's happened to my bank card
  slots:
    cardType:
      kind: choice
      choices:
        debit: current account | checking account
        credit: charge | borrowing
        prepaid: top-up | preloaded
      questions: Which type of card is affected? | Card product | The kind of card being reported
      called: card type | kind of card
      ask: Which card is it? | Is that debit, credit or prepaid?
      say: it's my <> card | the <> one | I'm calling about the <> card
    lastFour:
      kind: digits
      range: 4-4
      questions: What are the last four digits of the card? | Card number ending | Final digits on the affected card
      called: last four digits | card ending
      ask: What are the last four digits? | What does the number end in?
      say: it ends in <> | last four are <> | the card ending <>
      bits: ending in <>
    whatHappened:
      kind: choice
      choices:
        lost: mislaid | misplaced
        stolen: nicked | pinched | taken by a thief
        damaged: snapped | cracked | bent
        retained by ATM: swallowed by the machine | kept by the cashpoint
      questions: What happened to the card? | Reason for the report | Why the card has to be replaced
      called: reason | cause
      ask: What happened to it? | Was it lost or stolen?
      say: it was <> | my card got <> | I think it's been <>
      hints:
        stolen: somebody ran off with my handbag
        lost: I can't find it anywhere
    lastUsed:
      kind: past_date
      questions: When did the customer last use the card? | Date of last genuine use | The last day the cardholder paid with it
      called: last use | date I last used it
      ask: When did you last use it? | When was your last purchase?
      say: I last used it on <> | my last purchase was on <> | I haven't paid with it since <>
    noticedOn:
      kind: past_date
      questions: When did the customer notice the problem? | Date discovered | The day the cardholder realised
      called: day I noticed | discovery date
      ask: When did you notice? | And when did you realise?
      say: I noticed on <> | I only realised on <> | I found out on <>
    replace:
      kind: boolean
      questions: Should a new card be sent? | Replacement wanted | Whether to issue another card
      called: replacement | new card
      ask: Would you like a replacement? | Shall I send out a new one?
      "true": send me a new one | I need a replacement | please reissue it
      "false": don't bother replacing it | I don't want another card | just kill it, no new one
  dialogues:
    - |
      U: someone <whatHappened=stolen|lifted my wallet> on the tram and my <cardType=debit|debit> card was in it
      A: i'm sorry to hear that when did you last use it yourself
      U: uh <lastUsed|last saturday> at the chemist and i saw it was gone <noticedOn|yesterday>
      A: is it the one ending four four one nine
      U: no that's my wife's mine is <lastFour|double seven oh two>
    - |
      A: I see two cards, a debit ending 8830 and a credit ending 1457. Which is it?
      U: second one >> cardType=credit; lastFour=1457
      A: What happened?
      U: <whatHappened=damaged|dog chewed it>
      A: Shall I order another?
      U: <replace=true|pls>
    - |
      U: The <whatHappened=retained by ATM|machine outside the station ate my card> on <noticedOn|3 November>.
      A: And when had you last used it?
      U: Same day, obviously. >> lastUsed=3 November
    - |
      U: <whatHappened=lost|Can't locate> my <cardType=prepaid|prepaid> travel card, had about 60 euros on it. <replace=false|No point sending another>, trip's over
      A: The balance can only move to a new card, I'm afraid.
      U: Oh. Then <replace=true|I'll have one after all>.
    - |
      U: If I freeze a credit card in the app can I unfreeze it later?
      A: Yes, any time. Is one of your cards missing?
      U: No no, just wondering before I go away on the 14th
    - |
      U: card ending <lastFour|6093>, its not stolen, i just <whatHappened=lost|left it somewhere>
      A: When did you last pay with it?
      U: <lastUsed|tuesday> i think
      U: hang on <lastFour=none|ignore those digits>, I was reading off the wrong statement
    - |
      A: card services how can i help
      U: yeah the <whatHappened=damaged|chip's come out of> my <cardType=credit|credit> card <replace=true|can you post me another>
      A: sure what does it end in
      U: <lastFour|five one>
      U: <lastFour~|three eight>
    - |
      U: I realised <noticedOn|two days ago> that my card is <whatHappened=lost|missing>.
      A: The last payment we have is at Greggs on 12 March. Was that you?
      U: That was me, and I've not used it since >> lastUsed=12 March
      A: Thanks. I've blocked it, reference 55120.
      U: Thinking about it, my gym locker was forced, so better mark it as <whatHappened=stolen|theft>
- task: charity_donation
  about: Give money to a charity
  open: I'd like to make a donation | I want to support your work | how do I give some money
  slots:
    amount:
      kind: money
      range: 3-500
      questions: How much is donated? | Gift amount | The sum the donor gives each time
      called: amount | donation
      ask: How much would you like to give? | What amount did you have in mind?
      say: I'll give <> | put me down for <> | I can spare <>
      bits: of <>
    frequency:
      kind: choice
      choices:
        one-off: just this once | a single time
        monthly: every month | twelve times a year
        yearly: annually | every twelve months
      questions: How often is the gift made? | Donation frequency | Whether the gift is single or recurring, and at what interval
      called: frequency | schedule
      ask: Is that a single gift or a regular one? | How often?
      say: take it <> | I want to give <> | make the gift <>
    causes:
      kind: choice
      multiple: true
      choices:
        clean water: wells | safe drinking supplies
        schools: classrooms | children's education
        disaster relief: emergency response | earthquake aid
        healthcare: clinics | vaccines and medicine
        wildlife: endangered animals | habitat protection
      questions: Which programmes should the gift support? | Designated funds | Causes the donor wants the money to go to
      called: causes | programmes
      ask: Where should the money go? | Any particular programmes?
      say: I'd like it to go to <> | spend it on <> | I care most about <>
      bits: towards <>
    donor_name:
      kind: person
      questions: Who is making the donation? | Donor's full name | Name of the person giving
      called: donor name | name on the gift
      ask: May I take your name? | Who is the gift from?
      say: my name is <> | it's from <> | the donor is <>
    in_memory_of:
      kind: person
      questions: In whose memory is the gift made? | Tribute name | The person being remembered
      called: dedication | tribute
      ask: Is it in memory of anyone? | Who would you like to dedicate it to?
      say: it's in memory of <> | dedicate it to <> | we're remembering <>
      bits: in honour of <>
    gift_aid:
      kind: boolean
      questions: Can Gift Aid be claimed? | Gift Aid declaration | Whether the charity may reclaim tax on the gift
      called: Gift Aid | tax reclaim
      ask: Can we claim Gift Aid? | May we reclaim the tax on it?
      "true": add Gift Aid | do claim the tax back | tick the Gift Aid box
      "false": no Gift Aid | I don't pay tax so you can't reclaim any | leave the Gift Aid box empty
  dialogues:
    - |
      U: We collected <amount|£340> at my father's funeral. He was <in_memory_of|Alun Pritchard>, and he taught for 31 years, so please use it for the <causes+schools|schools>.
      A: I'm sorry for your loss. And your name?
      U: <donor_name|Carys Pritchard-Bell>.
      A: Can we claim Gift Aid?
      U: <gift_aid=false|I don't believe so>, as it came from lots of people.
    - |
      A: would you consider ten pounds a month
      U: ten's a bit steep i could do <amount|six pounds> but yes <frequency=monthly|each month> is fine
      A: wonderful any area you'd like it to go to
      U: <causes=any|wherever it's needed love>
    - |
      U: <amount|$50> for the <causes+disaster relief|flood victims> and the <causes+clean water|boreholes>
      A: Thank you! Would you like to make it monthly?
      U: nope <frequency=one-off|only today>
      U: and swap the <causes-clean water|boreholes> for the <causes+healthcare|field hospital>
    - |
      U: How much of every £20 goes on admin?
      A: About £2.40. The rest goes to water, schools and wildlife projects.
      U: Right. I'm comparing a few charities, thanks.
    - |
      U: hello this is <donor_name|martin oyelaran> i'd like to give something <frequency=yearly|once a year> for my late wife <in_memory_of|grace oyelaran>
      A: of course last year you gave seventy five pounds shall we do the same
      U: yes the same and <gift_aid=true|you can get the extra bit from the taxman> >> amount=seventy five pounds
      U: actually <in_memory_of=none|leave her name off> she hated a fuss
    - |
      U: Split <amount|120 euros> between <causes+wildlife|the elephants>, <causes+schools|teaching kids> and <causes+healthcare|medical care>
      A: With three funds each gets 40.
      U: That's spreading it thin. Just the elephants then >> causes-schools; causes-healthcare
    - |
      A: Who is the gift from?
      U: It's for <in_memory_of|Dot Haines>, she passed in June
      A: Thank you. And your own name?
      U: <donor_name|Pete Sandhu>. <amount|25>, <frequency=one-off|not recurring>
    - |
      U: can i donate <amount|15 quid>, <gift_aid=true|with gift aid>
      A: Yes. Our clean water appeal is being matched this week, shall I put it there?
      U: oh nice do that >> causes+clean water
      A: Gift Aid needs you to be a UK taxpayer.
      U: ah im a student, <gift_aid=false|untick it>. bump it to <amount|18> to make up
- task: parking_fine_appeal
  about: Challenge a parking ticket
  open: I want to appeal a parking ticket | I've been fined and it's not fair | I'm contesting a penalty notice
  slots:
    notice_number:
      kind: code
      questions: What is the penalty notice number? | Ticket reference | The reference printed on the fine
      called: notice number | ticket number
      ask: What's the number on the notice? | Can you read me the ticket reference?
      say: the notice number is <> | ticket reference <> | the fine is numbered <>
    plate:
      kind: code
      questions: What is the vehicle's registration? | Licence plate | Number plate of the ticketed car
      called: registration | plate
      ask: And the registration? | What's the licence plate?
      say: my plate is <> | the reg is <> | the car's registered as <>
    street:
      kind: street
      questions: On which street was the car parked? | Location of the alleged offence | Where the ticket was issued
      called: street | location
      ask: Where were you parked? | Which street was it?
      say: I was parked on <> | it happened on <> | the warden got me on <>
      bits: from <>
    issued_on:
      kind: past_date
      questions: On what date was the ticket issued? | Date of contravention | The day of the fine
      called: date | ticket date
      ask: What date was that? | When was it issued?
      say: I got it on <> | it's dated <> | they ticketed me on <>
    grounds:
      kind: choice
      choices:
        unclear signs: hidden signage | faded markings
        valid permit: my resident's pass | a badge on display
        broken meter: a faulty pay machine | the pay station being dead
        emergency: a medical crisis | a rush to hospital
        not the owner: having sold the car | it being someone else's vehicle
      questions: On what grounds is the fine challenged? | Appeal reason | Why the driver thinks the ticket is wrong
      called: grounds | reason
      ask: On what grounds? | Why do you think it's wrong?
      say: I'm appealing because of <> | my defence is <> | it comes down to <>
      hints:
        broken meter: the machine spat out every coin
        unclear signs: a tree was covering the notice
    has_photos:
      kind: boolean
      questions: Does the driver have photographs? | Photo evidence available | Whether pictures support the appeal
      called: photos | picture evidence
      ask: Do you have photos? | Did you take any pictures?
      "true": I took pictures | I've got it all on my phone camera | photos are attached
      "false": I've no photos | I didn't think to take a picture | there aren't any images
  dialogues:
    - |
      U: £70 for TEN MINUTES on <street|Alder Grove> when <grounds=broken meter|your own machine was out of order>. Disgraceful.
      A: I can log a challenge. What's the notice number?
      U: <notice_number|WK40918822>, and before you ask <has_photos=true|yes I photographed it>
    - |
      A: please say the ticket number
      U: is that the car one <plate|y d six eight k l m>
      A: that's the registration the ticket number is top right
      U: oh <notice_number|b x double three nine one four>
      A: and the date
      U: <issued_on|the ninth of october> i only got the letter on the twentieth
    - |
      U: got a fine for a fiesta <grounds=not the owner|i sold in january>. reg <plate|MT15 OPA>
      A: I see a notice issued on 4 April on Canal Street. Is that the one?
      U: thats it >> issued_on=4 April; street=Canal Street
    - |
      U: <grounds=emergency|My wife went into labour> and I left the car outside the hospital on <street|Infirmary Road>, <issued_on|last Sunday>
      A: Congratulations. Any photos?
      U: Of the baby, hundreds. Of the car <has_photos=false|none>.
      U: Sorry, no sleep. It was <issued_on|last Monday>, just after midnight
    - |
      U: If I appeal and lose does it go from 35 to 70?
      A: The discount is held if you challenge within 14 days.
      U: ok I'll find the ticket and come back
    - |
      U: Notice <notice_number|PC7731-A>, vehicle <plate|7HGT229>.
      A: Is your argument that the signs were unclear?
      U: No, the signs were fine. <grounds=valid permit|My disabled badge was on the dash>.
      A: Understood, plate 7HGT299.
      U: <plate|7HGT229>. Two twos, one nine.
    - |
      U: hi yeah <grounds=unclear signs|you couldn't see the yellow lines for snow> this was on <street|beacon hill> <has_photos=true|my mate filmed and snapped it all>
      A: can you send those in
      U: hang on he's saying <has_photos=false|he deleted them> brilliant
    - |
      U: appealing a ticket from <street|Mason Ave> on <issued_on|Feb 17>
      A: We have no patrols on Mason Ave. Could it be Mason Court?
      U: doubt it. <street=none|leave the street blank> and ill check when im home
- task: mobile_plan_change
  about: Switch to a different mobile phone plan
  open: I want to change my phone plan | can I move to a different tariff | my mobile contract needs updating
  slots:
    mobile:
      kind: phone
      questions: Which mobile number is the plan for? | Line to be changed | The subscriber's phone number
      called: mobile number | line
      ask: Which number is this for? | What's the mobile number?
      say: my number is <> | it's for the line <> | the mobile's <>
      bits: on <>
    data_gb:
      kind: integer
      range: 2-200
      questions: How many gigabytes a month are wanted? | Monthly data allowance in GB | Size of the data bundle
      called: data | allowance
      ask: How much data do you need? | How many gigs a month?
      say: I need <> gigs | give me <> GB a month | <> gigabytes would do
      bits: with <> GB
    contract:
      kind: choice
      choices:
        rolling: month-to-month | cancel-anytime
        12 months: one-year | year-long
        24 months: two-year | longest
      questions: Which contract length is wanted? | Commitment period | How long the customer is tied in
      called: contract length | commitment
      ask: How long a contract? | Rolling, 12 or 24 months?
      say: I'll take the <> deal | put me on the <> contract | the <> option please
      hints:
        rolling: I don't want to be tied in
    budget:
      kind: money
      range: 8-90
      questions: What is the most the customer will pay a month? | Monthly price ceiling | Maximum monthly spend
      called: budget | monthly limit
      ask: What's your monthly budget? | How much are you happy to pay?
      say: I can't go above <> | my limit is <> a month | keep it under <>
      bits: for under <>
    addons:
      kind: choice
      multiple: true
      choices:
        roaming: use abroad | the travel pass
        international calls: overseas minutes | ringing other countries
        hotspot: tethering | laptop sharing
        device cover: handset protection | phone insurance
        voicemail: answerphone | the message service
      questions: Which add-ons are wanted? | Bolt-ons | Extra services on the plan
      called: add-ons | bolt-ons
      ask: Any add-ons? | Anything extra on top?
      say: add <> | I'll need <> as well | include <>
      bits: with <>
    start:
      kind: date
      questions: When should the new plan begin? | Effective date | First day on the new tariff
      called: start date | switch date
      ask: When should it start? | From what date?
      say: start it on <> | switch me over on <> | I want the change from <>
      bits: from <>
    esim:
      kind: boolean
      questions: Does the customer want an eSIM? | eSIM instead of plastic | Whether the SIM is to be digital
      called: eSIM | digital SIM
      ask: Would you like an eSIM? | Shall we make it an eSIM?
      "true": I'd like an eSIM | send me the QR code instead of a card | digital SIM please
      "false": I want a physical SIM | my phone can't do eSIM | post me the plastic one
  dialogues:
    - |
      U: im on 5gb and run out by the 20th every month. want <data_gb|30>
      A: 30GB is £16 rolling or £12 on 24 months.
      U: cheaper one >> contract=24 months
      A: Any add-ons?
      U: <addons+hotspot|tethering>. dont need roaming
    - |
      A: what's the number you're calling about
      U: <mobile|oh seven seven double oh>
      A: go on
      U: <mobile~|nine double oh four one six>
      A: thanks and what would you like
      U: i need to be able to <addons+international calls|phone my mum in ghana> and no more than <budget|twenty pounds> i'm paying twenty eight now
    - |
      U: I pay $65 and want that down to <budget|$40>. <data_gb=any|Data doesn't matter>, I'm always on wifi.
      A: We have a 12 months deal with device cover thrown in, starting June 1.
      U: The date and the length are fine, but I don't want the cover. >> start=June 1; contract=12 months
    - |
      U: Add <addons+roaming|roaming>, <addons+voicemail|voicemail> and <addons+device cover|screen insurance> to <mobile|555-0142-881> from <start|Friday>
      A: That's 14 extra a month.
      U: Ouch. <addons=none|Scrap all of them>.
      U: ok no I do need the <addons+roaming|roaming>, I'm in Lisbon for 9 days
    - |
      U: <contract=rolling|No lock in> please, I may emigrate
      A: Sure. eSIM?
      U: Does a 2016 Samsung support that?
      A: Probably not.
      U: <esim=false|Regular card then>
    - |
      U: so my daughter has a hundred gigs and i only want like <data_gb|ten>
      A: for two pounds more i could give you twenty five
      U: no i'd never use it
      A: okay and starting when
      U: <start=any|whenever really> oh and <esim=true|i want one of those download sims>
    - |
      A: You could go to 50, 100 or 150 GB.
      U: middle >> data_gb=100
      A: From your next bill on the 8th?
      U: can it be <start|tomorrow>? and <contract=12 months|a year> max, not two
    - |
      U: Budget <budget|€25>, <data_gb|80> GB, <esim=true|eSIM>
      A: Nothing with 80 GB comes under €25, sorry.
      U: then <budget=none|forget the price cap>, show me what there is
- task: theft_report
  about: Report a theft to the police non-emergency line
  open: I want to report a theft | some of my things have been stolen | I need a crime reference number
  slots:
    items:
      kind: text
      multiple: true
      examples: laptop | mountain bike | gold necklace | power drill | passport | camera | sat nav | leather jacket | tablet | golf clubs
      questions: What was stolen? | Missing property | List of the items that were taken
      called: stolen items | list of property
      ask: What was taken? | What's missing?
      say: they took my <> | the thief got away with my <> | I'm missing my <>
    incident_date:
      kind: past_date
      questions: On what day did the theft happen? | Date of offence | When the property was taken
      called: date | day it happened
      ask: What day was this? | When did it happen?
      say: it happened on <> | I was robbed on <> | this was on <>
    last_seen_time:
      kind: time
      questions: At what time was the property last seen? | Start of the time window | When everything was last known to be safe
      called: time last seen | earlier time
      ask: When did you last see it? | What time did you leave it?
      say: everything was there at <> | I left it at <> | I last saw it at <>
    discovered_time:
      kind: time
      questions: At what time was the theft discovered? | End of the time window | When the victim found things gone
      called: discovery time | time I found out
      ask: What time did you find it gone? | When did you discover it?
      say: I found it gone at <> | when I got back at <> it had vanished | I noticed at <>
    taken_from:
      kind: choice
      choices:
        home: house | flat | apartment
        vehicle: car | van | glovebox
        workplace: office | staff room
        outbuilding: shed | garage
        public place: local park | high street
      questions: From what kind of place was it taken? | Type of location | Where the property was kept
      called: place | location type
      ask: Where was it taken from? | Where was it at the time?
      say: it went from the <> | it was in the <> | they stole it out of the <>
    est_value:
      kind: money
      range: 30-6000
      questions: What is the stolen property worth? | Estimated total value | Approximate loss
      called: value | estimate
      ask: Roughly what's it worth? | Can you estimate the value?
      say: it's worth about <> | I'd put the loss at <> | replacing it all will cost <>
    cctv:
      kind: boolean
      questions: Is there camera footage? | CCTV available | Whether the theft was recorded on video
      called: CCTV | footage
      ask: Is there any CCTV? | Was it caught on camera?
      "true": there's CCTV | my doorbell camera filmed it | we have footage
      "false": there are no cameras | nothing was recorded | the CCTV wasn't working
  dialogues:
    - |
      U: they've been in my <taken_from=outbuilding|shed> and had the <items+|lawnmower> and the <items+|strimmer>
      A: when was this sir
      U: <incident_date|yesterday> i locked up at <last_seen_time|eight in the morning> and came home at <discovered_time|quarter to six> to the door hanging off
      U: oh wait the <items-strimmer|strimmer> is at my son's take that off
    - |
      U: Came back to my <taken_from=vehicle|truck> at <discovered_time|11:20 pm> and the window was smashed. I'd parked at <last_seen_time|7 pm>.
      A: What was taken?
      U: <items+|Guitar>, <items+|amp>. They left my wallet weirdly
      A: Value?
      U: paid 1500 new but probably <est_value|$900> now
    - |
      A: Are there cameras at the location?
      U: <cctv=true|Yes, over reception>. It's <taken_from=workplace|where I work>.
      A: And what's missing?
      U: My <items+|headphones>. A colleague lost her scarf too but she'll report that herself.
      U: Just heard from security that <cctv=false|those cameras are dummies>.
    - |
      U: my <items+|e-scooter> got nicked <taken_from=public place|outside the library> on <incident_date|the 6th>
      A: What time did you leave it?
      U: no clue, but it was gone by <discovered_time|3.30>
      A: That model sells for about £400. Shall I use that?
      U: sure >> est_value=£400
    - |
      U: I reported a burglary back in March, is there any news?
      A: Updates come from the officer in charge, on extension 4410.
      U: I'll ring them after two then.
    - |
      U: um someone <taken_from=home|climbed in our kitchen window> on <incident_date|monday> and took a <items+|jewellery box> worth maybe <est_value|two thousand>
      A: anything else
      U: the <items+|car keys> and <est_value=none|don't write that value down> i need to ask my mother what was in it
    - |
      A: So you last saw the bag at 14:00 and noticed it missing at 16:15?
      U: The first is right, but I noticed at <discovered_time|15:15>. >> last_seen_time=14:00
      A: Corrected. Any footage?
      U: I'll ask the manager
    - |
      U: <items+|Kindle> stolen
      A: When?
      U: <incident_date|Aug 2nd>
      U: sorry not the <items-Kindle|Kindle>, the <items+|iPad>. same case. <cctv=false|no video of it>
