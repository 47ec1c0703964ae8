- task: advert_complaint
  about: Complain about an advertisement to the standards body
  open: I want to complain about an advert | I saw an ad that shouldn't be allowed | I'd like to report a commercial
  slots:
    objection:
      kind: choice
      choices:
        misleading: deceptive | untrue
        offensive: insulting | in bad taste
        unsuitable for children: too scary for kids | too adult
        dangerous: irresponsible | unsafe
      questions: What is the objection to the advert? | Ground of complaint
      called: objection | reason
      ask: What's wrong with it? | Why do you object?
      say: I find it <> | the ad is <>
      hints:
        misleading: the price they show doesn't exist
        offensive: it mocks old people
        unsuitable for children: it gave my four-year-old nightmares
        dangerous: it shows someone texting while driving
    advertiser:
      kind: company
      questions: Who is the advertiser? | Brand
      called: advertiser | brand
      ask: Who was it for? | Which company's ad was it?
      say: it was an ad for <> | the advertiser is <>
      bits: by <>
    seen_in:
      kind: choice
      multiple: true
      choices:
        TV: television | telly
        radio: FM | the wireless
        poster: billboards | bus shelters
        social media: Instagram | TikTok
        print: newspapers | magazines
      questions: In which media did the advert appear? | Where it was seen
      called: media | places I saw it
      ask: Where did you come across it? | Where did it appear?
      say: I came across it via <> | they're running it on <>
    seen_on:
      kind: past_date
      questions: On which day was it seen? | Date seen
      called: date | day
      ask: Which day was that? | When did you see it?
      say: I saw it on <> | it ran on <>
    seen_at:
      kind: time
      questions: At what time was it seen? | Time of broadcast
      called: time | broadcast time
      ask: At what time? | What time was it on?
      say: it came on at <> | it was shown at <>
    competitor:
      kind: boolean
      questions: Is the complainant a competitor of the advertiser? | Commercial interest
      called: commercial interest | competitor status
      ask: Are you a competitor of theirs? | Do you have a commercial interest?
      "true": I run a rival business | we sell the same thing
      "false": I'm just a member of the public | I've no business interest
  dialogues:
    - |
      U: I'd like to complain about an advert for <advertiser|SlimFizz>. <objection=misleading|It says that you'll lose a stone in a week, which can't be so>.
      A: Where did you come across it?
      U: On <seen_in+TV|Channel 4>, and on <seen_in+social media|Facebook>.
      A: Which day was that?
      U: <seen_on|Last Wednesday>.
      A: At what time?
      U: About <seen_at|7:45 pm>, before the eight o'clock news.
      A: Do you have a commercial interest?
      U: <competitor=false|No, I'm a retired nurse>.
    - |
      U: <objection=unsuitable for children|horror trailer in the middle of CARTOONS>
      A: On TV?
      U: yes >> seen_in+TV
      A: Which company's ad was it?
      U: didnt catch it i was covering his eyes
      A: What time was it on?
      U: <seen_at|8am> <seen_on|saturday>
      A: That would be Nightfall Pictures.
      U: thats the one >> advertiser=Nightfall Pictures
    - |
      U: yeah it's <advertiser|apex glazing> <objection=misleading|saying they're the cheapest in town and they're not>
      A: where did it appear
      U: <seen_in+radio|radio> and <seen_in+print|the local paper>
      A: are you a competitor of theirs
      U: <competitor=true|well i do fit windows myself yeah>
      A: can you send the newspaper page
      U: actually <seen_in-print|scratch the paper> that was someone else
      A: when did you hear it
      U: <seen_on|this morning>
    - |
      U: the publicity <objection=offensive|laugh about people with accent, it hurt me>
      A: Who was it for?
      U: is <seen_in+poster|big picture on the wall of metro>
      A: Thanks. And the company?
      U: <advertiser|TalkRight>
      A: When did you see it?
      U: <seen_on|monday>. no, <seen_on|sunday>
      A: We'll look into it.
      U: thank you for listen
    - |
      U: Do you deal with adverts on the radio, or only TV?
      A: Both.
      U: Thanks. It's for a school project.
    - |
      A: That's a radio ad for Zoomcar at 5 pm.
      U: It was at <seen_at|5 am>. Otherwise, yes. >> seen_in+radio; advertiser=Zoomcar
    - |
      U: <advertiser|Volt Scooters> has an ad on <seen_in+social media|Snapchat> that <objection=dangerous|encourages riding through traffic with no helmet>. I saw it on <seen_on|May 14>. <competitor=false|I write only as a parent>.
    - |
      U: I said that it was on at <seen_at|9 pm>.
      A: Yes, I have that.
      U: It was a recording, so <seen_at=none|disregard the time>.
    - |
      U: im not offended, its just <objection=misleading|a flat out lie>
    - |
      U: um it's <seen_in+poster|on the side of the bus stop> right outside the infants and <objection=unsuitable for children|little ones shouldn't be seeing that>
    - |
      A: Which company's ad was it?
      U: <advertiser|BetNow>. Sorry, not BetNow, <advertiser|BetKing>.
    - |
      A: Do you have a commercial interest?
      U: <competitor=true|I own the bakery across the road from them>.

- task: water_cooler_service_desk
  about: Report a problem with a rented office water cooler
  open: our water cooler needs attention | I'm calling about the office cooler | there's a problem with the water dispenser we rent
  slots:
    fault:
      kind: choice
      choices:
        leaking: dripping | losing water
        not cold: lukewarm | tepid
        not dispensing: blocked | refusing to pour
        noisy: buzzing | rattling
      questions: What is wrong with the cooler? | Fault
      called: fault | problem
      ask: What's it doing? | What's wrong with it?
      say: it's <> | the cooler is <>
      hints:
        leaking: the carpet around it is soaked
        not cold: it comes out at room temperature
        not dispensing: you press the tap and get nothing
        noisy: it sounds like a tractor
    business:
      kind: company
      questions: Which business rents the cooler? | Customer company
      called: company name | business
      ask: Which company are you calling from? | What's the business name?
      say: I'm calling from <> | we're <>
      bits: at <>
    asset_tag:
      kind: code
      questions: What is the cooler's asset tag? | Unit ID
      called: asset tag | unit number
      ask: What's the asset tag? | Is there a number on the side?
      say: the tag says <> | it's unit <>
    full_bottles:
      kind: integer
      range: 1-20
      questions: How many full bottles should be brought? | Bottles to deliver
      called: full bottles | delivery
      ask: How many full bottles shall we bring? | How many refills do you need?
      say: bring <> full bottles | we need <> refills
    empties:
      kind: integer
      range: 1-20
      questions: How many empty bottles should be collected? | Empties to take away
      called: empties | collection
      ask: How many empties are there? | How many shall we take away?
      say: there are <> empties | take away <> empty ones
    visit_day:
      kind: date
      questions: On which day should the technician come? | Visit date
      called: visit day | day
      ask: Which day suits? | When can we come?
      say: come on <> | <> works for a visit
    unplugged:
      kind: boolean
      questions: Has the cooler been unplugged? | Power disconnected
      called: power | plug
      ask: Have you unplugged it? | Is it off at the wall?
      "true": we've pulled the plug | it's off at the socket
      "false": it's still running | I can't reach the socket
  dialogues:
    - |
      U: Hello, this is <business|Marlow Architects>. <fault=leaking|There's a puddle under our cooler every morning>.
      A: Have you unplugged it?
      U: <unplugged=true|Yes, to be on the safe side>.
      A: What's the asset tag?
      U: <asset_tag|WC-30718>.
      A: We could come on Friday.
      U: We're closed on Fridays. <visit_day|Monday> would be fine.
      A: Shall we bring any bottles?
      U: <full_bottles|Six>, please, and there are <empties|four> to go back.
      A: Six and four, then.
      U: I've just found another empty, so that's <empties|five>.
    - |
      U: 35 degrees out and <fault=not cold|the water is like soup>
      A: Business name?
      U: <business|Kwik Print>
      A: Is there a number on the side?
      U: cant see one
      A: Can we come tomorrow?
      U: yes >> visit_day=tomorrow
      A: How many refills do you need?
      U: <full_bottles=any|whatever fits on the van>
    - |
      U: hiya <fault=noisy|it's humming so loud we can't hear the phones>
      A: what's the asset tag
      U: <asset_tag|a q five five one>
      A: is it off at the wall
      U: <unplugged=false|no it's behind a cabinet>
      A: how many empties are there
      U: <empties|eight>
      A: and how many full bottles
      U: same again >> full_bottles=eight
    - |
      U: the machine of water <fault=not dispensing|I push but is not come out>, bottle is full
      A: Which company are you calling from?
      U: please come <visit_day|wednesday>
      A: Wednesday is fine. And the company?
      U: <business|Sunrise Nails>
      A: Is that unit B2207?
      U: I look. yes >> asset_tag=B2207
      A: See you on Wednesday.
      U: sorry, better <visit_day|thursday>
    - |
      U: What would ten extra bottles cost?
      A: £65.
      U: I'll need to ask my manager.
    - |
      A: We'll bring 3 and collect 9.
      U: No, bring nine and collect three. >> full_bottles=nine; empties=three
    - |
      U: Unit <asset_tag|HC-9904> at <business|Delta Legal> <fault=not cold|has stopped chilling>. <unplugged=false|It's still switched on>. Could you come on <visit_day|March 6> with <full_bottles|12> bottles?
    - |
      U: I ordered <full_bottles|five> bottles.
      A: Yes, they're on the run.
      U: We've found a stack in the basement, so <full_bottles=none|cancel those>.
    - |
      U: no leak. its <fault=noisy|the clanking> thats the issue
    - |
      U: um there's <empties|a dozen> empties and it's <fault=leaking|weeping from the tap> we're on the third floor by the way
    - |
      A: Which day suits?
      U: <visit_day=any|There's always someone here, so any>.
    - |
      A: Have you unplugged it?
      U: <unplugged=false|no>
      A: Please do.
      U: <unplugged=true|k done>

- task: staff_compliment_line
  about: Pass on praise for a member of staff
  open: I'd like to praise one of your staff | I want to say thank you to someone | for once I'm calling with a compliment
  slots:
    employee:
      kind: first_name
      questions: Who is being praised? | Employee's first name
      called: employee's name | staff member
      ask: Who would you like to thank? | Did you get their name?
      say: the person who helped was <> | the badge said <>
      bits: about <>
    job:
      kind: choice
      choices:
        driver: courier | delivery person
        engineer: technician | installer
        phone agent: call handler | helpline adviser
        cashier: checkout assistant | till operator
      questions: What is the employee's role? | Job
      called: role | job
      ask: What was their role? | What job were they doing?
      say: it was your <> | I mean the <>
      hints:
        driver: he brought the order to my door
        engineer: she came to mend the line
        phone agent: he answered when I rang
        cashier: she rang up my shopping
    qualities:
      kind: choice
      multiple: true
      choices:
        patience: calm manner | unhurried approach
        kindness: warmth | compassion
        speed: quickness | efficiency
        knowledge: expertise | know-how
        honesty: integrity | truthfulness
      questions: What is the employee praised for? | Qualities mentioned
      called: qualities | praise
      ask: What stood out? | What did they do well?
      say: I was struck by the <> | please mention the <>
    when:
      kind: past_date
      questions: When did it happen? | Date of the service
      called: date | day
      ask: When was this? | Which day?
      say: it was on <> | this happened on <>
    customer:
      kind: person
      questions: Who is giving the compliment? | Customer's name
      called: my name | name
      ask: May I take your name? | Who shall I say it's from?
      say: my name is <> | say it's from <>
    may_publish:
      kind: boolean
      questions: May the comment be published? | Consent to share publicly
      called: publication | permission to publish
      ask: May we publish your comment? | Can we share this on our website?
      "true": feel free to quote me | put it on your website
      "false": keep it internal | I'd rather it wasn't made public
  dialogues:
    - |
      U: I'd like to thank the man who <job=engineer|came to repair our boiler> on <when|Tuesday>.
      A: How nice! Did you get his name?
      U: <employee|Darren>. He had an apprentice called Sam with him.
      A: What stood out?
      U: <qualities+knowledge|He knew that machine inside out>, and <qualities+honesty|he told us frankly that we didn't need a new one>.
      A: Who shall I say it's from?
      U: <customer|Ruth Ingram>.
      A: May we publish your comment?
      U: <may_publish=true|By all means>.
    - |
      U: ur company is awful but <employee|Keisha> is a saint
      A: What was her role?
      U: <job=phone agent|picked up when i called>
      A: What did she do well?
      U: <qualities+speed|fixed in 2 mins> what 5 others couldnt
      A: Can we share this on our website?
      U: <may_publish=false|lol no>
      A: May I take your name?
      U: just tell her the guy with the parrot
    - |
      U: hello the young lady <job=cashier|on the till> <qualities+patience|never once rushed me while i counted my coppers>
      A: did you get her name
      U: <employee|molly> or no <employee|polly>
      A: which day
      U: <when|yesterday>
      A: who shall i say it's from
      U: <customer|arthur dean>
      A: may we publish your comment
      U: <may_publish=any|oh it's all the same to me>
    - |
      U: the man <job=driver|who bring the boxes with the van> <qualities+kindness|was so gentle with my old mother>
      A: Did you get his name?
      U: it was <when|3 december>
      A: That route was driven by Tomasz. Tall, with a beard?
      U: yes is him >> employee=Tomasz
      A: Shall I mention his speed too?
      U: no he was late, but no matter
      A: And your name?
      U: <customer|Farah Aziz>
    - |
      U: Do staff get a bonus if a customer praises them?
      A: They're entered for a monthly award.
      U: That's nice to know.
    - |
      A: That's praise for Ian, a driver, on Friday.
      U: His name was <employee|Ewan>. The rest is right. >> job=driver; when=Friday
    - |
      U: My name is <customer|Paul Okoye>. On <when|June 2>, your <job=phone agent|helpline adviser> <employee|Bea> showed real <qualities+kindness|compassion> and <qualities+patience|went over things three times without a sigh>. <may_publish=false|This is for her manager's eyes only>.
    - |
      U: You can sign it <customer|Lena Fox>.
      A: I will.
      U: Actually, I'm shy. <customer=none|Leave my name off>.
    - |
      U: put <qualities+speed|speed> and <qualities+knowledge|expertise>
      A: Done.
      U: hm tbf <qualities-speed|he wasnt that quick>, swap it for <qualities+honesty|honesty>
    - |
      U: um i dropped fifty quid at the <job=cashier|checkout and the lad serving> <qualities+honesty|ran after me with every penny> that was <when|saturday>
    - |
      A: Did you get their name?
      U: I'm afraid not. She wasn't a driver, if that helps.
    - |
      U: <may_publish=true|quote me anywhere>, <employee|Raj> the <job=engineer|installer> rocks

- task: wifi_pass_refund_onboard
  about: Get a refund for a paid wifi pass on a journey
  open: I paid for wifi and it was useless | I'd like my wifi fee back | I'm writing about the onboard internet
  slots:
    trouble:
      kind: choice
      choices:
        never connected: login failure | dead hotspot
        too slow: crawling speed | poor bandwidth
        kept dropping: constant disconnection | patchy signal
        bought twice: double purchase | duplicate pass
      questions: What was wrong with the wifi? | Refund reason
      called: problem | reason
      ask: What went wrong? | What was the problem with it?
      say: the problem was the <> | I'm claiming for the <>
      hints:
        never connected: I couldn't get past the sign-in page
        too slow: one email took ten minutes
        kept dropping: it threw me off every few minutes
        bought twice: I hit pay again and got two
    service_no:
      kind: code
      questions: What was the flight or train number? | Service number
      called: flight number | service number
      ask: What was the flight or train number? | Which service were you on?
      say: I was on <> | the service number was <>
      bits: on <>
    travelled:
      kind: past_date
      questions: When was the journey? | Travel date
      called: travel date | date
      ask: When did you travel? | Which day was it?
      say: I travelled on <> | the journey was on <>
    price:
      kind: money
      range: 3-40
      questions: How much did the pass cost? | Price paid
      called: price | cost
      ask: How much did you pay? | What did the pass cost?
      say: the pass cost <> | I paid <> for it
    minutes_worked:
      kind: integer
      range: 2-90
      questions: For how many minutes did it work? | Usable minutes
      called: usable time | minutes it worked
      ask: For how many minutes did it work? | How many minutes did you get out of it?
      say: it worked for <> minutes | I got <> minutes out of it
    email:
      kind: email
      questions: Which email was used to buy the pass? | Purchase email
      called: email | email address
      ask: Which email did you use? | What's the email on the receipt?
      say: I bought it with <> | the receipt went to <>
    accepts_voucher:
      kind: boolean
      questions: Will the customer take a free pass instead of money? | Voucher accepted
      called: free pass | voucher
      ask: Would you take a free pass instead? | Is a voucher acceptable?
      "true": a pass for next time would do | I'm happy with a voucher
      "false": I want actual money | a voucher is no good to me
  dialogues:
    - |
      U: Hello, I paid <price|$19> for wifi, and <trouble=kept dropping|it cut out over and over>.
      A: Which service were you on?
      U: <service_no|UA1182>, in seat 23C.
      A: When did you travel?
      U: On <travelled|November 12>.
      A: How many minutes did you get out of it?
      U: Perhaps <minutes_worked|twenty>, on a five-hour flight.
      A: Would you take a free pass instead of a refund?
      U: <accepts_voucher=true|Yes, I'm flying again next month>.
    - |
      U: <price|£8> to <trouble=never connected|stare at a login page>
      A: Sorry. Is a voucher acceptable?
      U: <accepts_voucher=false|for more of THAT? no>
      A: Which email did you use?
      U: <email|gaz77@hotmail.com>
      A: Was it service 1A42 yesterday?
      U: 1A42 yes but <travelled|monday> >> service_no=1A42
      A: Refunded.
      U: good
    - |
      U: hi yeah <trouble=bought twice|the page hung so i paid again and both went through>
      A: what did the pass cost
      U: <price|twelve euros>
      A: what was the flight number
      U: <service_no|l h four oh one> no <service_no|l h four one oh>
      A: which email did you use
      U: <email|nina dot b at web dot de>
      A: would you take a free pass instead
      U: <accepts_voucher=any|i don't mind really>
    - |
      U: internet in the plane <trouble=too slow|was like snail, one photo half hour>
      A: When did you travel?
      U: I pay <price|15 dollars>
      A: Thanks. And the date?
      U: <travelled|last thursday>
      A: What was the flight number?
      U: I threw the ticket, don't know
      A: Was it AC871 from Paris?
      U: yes from paris, this one >> service_no=AC871
    - |
      U: Is the $8 pass fast enough for video calls?
      A: No, it's for messaging and email.
      U: Then I won't bother.
    - |
      A: I have a $25 pass on DL204, on March 3.
      U: It cost <price|$29>, but the flight and date are right. >> service_no=DL204; travelled=March 3
    - |
      U: On <travelled|August 9>, on <service_no|BA283>, my pass worked for <minutes_worked|10> minutes and then <trouble=kept dropping|came and went for the rest of the trip>. The receipt went to <email|c.wells@example.com>. <accepts_voucher=false|Please refund my card rather than sending a coupon>.
    - |
      U: It worked for <minutes_worked|45> minutes.
      A: Our log shows something different.
      U: I was asleep for some of it, so <minutes_worked=none|ignore my estimate>.
    - |
      U: wasnt slow. <trouble=never connected|it didnt work AT ALL>
    - |
      U: <accepts_voucher=true|voucher's fine>
      A: It's valid for 30 days.
      U: oh im not travelling til summer, <accepts_voucher=false|cash then>
    - |
      U: um it was <travelled|two weeks ago> and my ticket was ninety pounds and the wifi was <price|five pounds> on top and <trouble=too slow|pages took forever>
    - |
      A: What's the email on the receipt?
      U: <email|hugo.l@example.net>
