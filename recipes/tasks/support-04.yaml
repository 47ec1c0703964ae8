- task: game_ban_appeal
  about: Appeal a penalty on an online game account
  open: I want to appeal my ban | my game account got penalised unfairly | how do I contest a suspension
  slots:
    gamertag:
      kind: text
      examples: xXShadowXx | PixelPaws | n00bslayer77 | LunaVex | grimtoast | CaptainKale | Zed_404 | mossyfox
      questions: What is the player's username? | Gamertag | In-game name of the penalised account
      called: username | gamertag
      ask: What's your username? | Which account is it?
      say: my tag is <> | I play as <>
      bits: on <>
    accused_of:
      kind: choice
      choices:
        cheating: using hacks | aimbotting
        abusive chat: toxic language | insulting people
        quitting: leaving matches | abandoning games
        chargeback: a reversed payment | a disputed purchase
      questions: What was the penalty given for? | Stated violation
      called: violation | ban reason
      ask: What does the notice say it was for? | What were you penalised for?
      say: I got banned for <> | the notice says <>
      hints:
        cheating: it claims I ran unauthorised software
        abusive chat: apparently I swore at a teammate
        quitting: it says I bailed on too many rounds
    defence:
      kind: choice
      choices:
        someone else: another person on my account | a different player using my login
        false positive: a detection error | a mistake by your system
        connection: internet trouble | lag
        admits it: my own fault | a lapse I regret
      questions: What is the player's explanation? | Grounds of appeal
      called: explanation | grounds
      ask: What's your side of it? | Why should it be lifted?
      say: it was <> | this comes down to <>
      hints:
        someone else: my little brother was playing
        false positive: I did nothing and your software got it wrong
        connection: my wifi kept dropping
        admits it: I did it and I'm sorry
    banned_on:
      kind: past_date
      questions: When was the penalty applied? | Ban date
      called: ban date | date
      ask: When did it happen? | When were you banned?
      say: the ban hit on <> | I was locked out on <>
    ban_days:
      kind: integer
      range: 2-90
      questions: How many days does the penalty last? | Ban length in days
      called: ban length | duration
      ask: How many days is it for? | How long is the ban?
      say: it's a <> day ban | they gave me <> days
    first_offence:
      kind: boolean
      questions: Is this the account's first penalty? | Whether the record was clean before
      called: first offence | clean record
      ask: Is this your first penalty? | Was your record clean before this?
      "true": I've never been in trouble before | my record is spotless | it's my first ban
      "false": I've been banned before | this is my second strike | I got one last year too
    email:
      kind: email
      questions: Where should the decision be sent? | Contact email
      called: email | email address
      ask: Where should we send the decision? | What's your email?
      say: email me at <> | send the result to <>
  dialogues:
    - |
      U: Hi, my account <gamertag|IronWren> was suspended on <banned_on|Monday>, and I'd like to appeal.
      A: What does the notice say it was for?
      U: <accused_of=cheating|Running third-party tools to gain an advantage>.
      A: What's your side of it?
      U: <defence=false positive|I think your scanner mistook my keyboard lighting app for something else>.
      A: How long is the ban?
      U: <ban_days|30> days. The tournament is in 12, so I'm anxious.
      A: Is this your first penalty?
      U: <first_offence=true|Yes, in six years of playing>.
      A: Where should we send the decision?
      U: <email|wren.iles@example.com>, please.
    - |
      U: bro <ban_days|7> days for <accused_of=quitting|going afk>?? <defence=connection|my router died>. <gamertag|sk8rgoblin>
      A: Was your record clean before this?
      U: <first_offence=false|i mean there was one in march>
    - |
      U: hi um i'm ringing for my son his name on there is <gamertag|turbo newt> and it says <accused_of=chargeback|the bank took a payment back>
      A: what's your side of it
      U: well <defence=admits it|that was me i'm afraid i shouldn't have done it> i didn't recognise the twenty pounds
      A: where should we send the decision
      U: <email|s dot carver at b t internet dot com>
    - |
      U: I was given <ban_days|14> days for <accused_of=abusive chat|things typed in the team channel>, but <defence=someone else|I was at work and my roommate was on my PC>.
      A: I see a penalty on NovaJin from August 9. Is that it?
      U: Yes, that's the one. >> gamertag=NovaJin; banned_on=August 9
    - |
      U: can u get banned for using a vpn
      A: Not for that alone. Has your account been penalised?
      U: nah just checking before i go on holiday
    - |
      U: hello i am ban <banned_on|yesterday>, I never use cheat
      A: Was the ban for cheating?
      U: no, it say <accused_of=quitting|I go out from the match too many time>
      A: Why should it be lifted?
      U: <defence=connection|in my village the internet fall when is rain>
      A: What's your username?
      U: <gamertag|ElTigre09>
      A: I can't find it.
      U: sorry <gamertag|ElTigre_09> with the line
      A: Found it. Is this your first penalty?
      U: <first_offence=true|yes first>
    - |
      A: So that's a 3 day ban for abusive chat?
      U: The reason is right, but it's <ban_days|thirty> days, not three. >> accused_of=abusive chat
    - |
      U: <defence=someone else|my cousin did it>. unban <gamertag|VoidMuffin>
      A: The session came from your usual console, with your voice on the recording.
      U: ok fine <defence=admits it|it was me, i lost my temper>. sorry
    - |
      A: What's your username?
      U: First, please note that <first_offence=true|I have never had so much as a warning>.
      A: Noted. And the username?
      U: <gamertag|OldManRiver>.
      A: When were you banned?
      U: I'm not sure. I hadn't logged in for months.
      A: Shall I send the decision to bill@example.net?
      U: Yes, that's fine. >> email=bill@example.net
      A: You'll hear within a week.
      U: On reflection, <email=none|don't email me>. I'll check the website.
    - |
      U: I spent $300 on skins and you ban me for <accused_of=cheating|WALLHACKS>. <defence=false positive|im just GOOD, your bot is broken>
      A: Should we write to your school address or your personal one?
      U: <email=any|dont care which>
    - |
      U: yeah it was <banned_on|the fifth> no <banned_on|the sixth> and it's <ban_days|ten> days and <first_offence=false|it's not my first no>
    - |
      U: Username <gamertag|Kestrel5>, suspended <banned_on|July 21> over <accused_of=chargeback|a disputed card payment>. Please reply to <email|kes@fastmail.com>.
      A: Was somebody else using your account?
      U: No, nobody else has access.
      A: Thanks. We'll look into it.
      U: Much appreciated.
    - |
      U: Hello, I'd like to contest a penalty.
      A: What were you penalised for?
      U: <accused_of=quitting|Dropping out of ranked matches>.
      A: Was it a problem with your connection?
      U: No. <defence=someone else|My six-year-old got hold of the controller>.
      A: What's your username?
      U: <gamertag|DadOfDoom>.
      A: Is that the 5 day ban from Saturday?
      U: It is. >> ban_days=5; banned_on=Saturday
      A: Is this your first penalty?
      U: <first_offence=false|Sadly not. She did it at Easter too>.

- task: sewer_blockage_call
  about: Report a blocked drain or sewer to the wastewater company
  open: I need to report a drain problem | we've got trouble with the sewer | something's up with the drains
  slots:
    issue:
      kind: choice
      choices:
        overflow: sewage spill | flooding
        slow draining: sluggish flow | partial blockage
        odour: stench | bad smell
        broken cover: cracked manhole lid | loose grate
      questions: What is the drainage problem? | Type of sewer incident
      called: problem | issue
      ask: What's happening? | What can you see?
      say: I'm reporting the <> | it's about the <>
      hints:
        overflow: filth is bubbling up everywhere
        slow draining: the bath takes an hour to empty
        odour: we can't open the windows for the pong
        broken cover: the lid has caved in
    site_address:
      kind: address
      questions: Where is the problem? | Address of the incident
      called: problem address | site
      ask: What's the address with the problem? | Where should the crew go?
      say: the drain is at <> | send the crew to <>
      bits: at <>
    billing_address:
      kind: address
      questions: What is the caller's billing address? | Where the account holder gets their post
      called: billing address | postal address
      ask: What's your billing address? | Where do your bills go?
      say: my bills go to <> | my postal address is <>
    since:
      kind: past_date
      questions: When did the problem begin? | First seen
      called: start date | day it started
      ask: When did it begin? | How long has it been going on?
      say: it began on <> | it's been that way since <>
      bits: since <>
    inside_home:
      kind: boolean
      questions: Has wastewater come into the building? | Internal flooding
      called: indoor flooding | water inside
      ask: Has any come inside? | Is there wastewater indoors?
      "true": it's all over the bathroom floor | it's seeping under the kitchen door | the hall carpet is soaked
      "false": it's all outside | the house itself is dry | none has got in
    visit_slot:
      kind: choice
      choices:
        morning: before noon | first thing
        afternoon: after lunch | early pm
        evening: after work | after six
      questions: When should the crew visit? | Preferred part of the day
      called: visit time | slot
      ask: Morning, afternoon or evening? | When can the crew come?
      say: for the visit, <> suits me | <> is best for the crew to come
  dialogues:
    - |
      U: Hello, <issue=overflow|the manhole in our drive is spilling toilet paper and worse>.
      A: Where should the crew go?
      U: <site_address|6 Fenwick Drive>.
      A: Is that your billing address too?
      U: Yes, it is. >> billing_address=6 Fenwick Drive
      A: Has any come inside?
      U: <inside_home=false|Not so far>.
      A: When did it begin?
      U: <since|Yesterday>, after the storm.
      A: We can come in the morning.
      U: I'm at the hospital until one. Could it be <visit_slot=afternoon|after that, say two or three>?
      A: Certainly.
      U: Oh no. My son says <inside_home=true|it has just come up through the downstairs shower>.
    - |
      U: landlord here. tenants at <site_address|40 Cobden St> say <issue=slow draining|sinks take forever to empty>. bills come to me at <billing_address|2 The Paddocks>
      A: When can the crew come?
      U: <visit_slot=any|whenever, theyre students>
    - |
      U: yeah um <issue=odour|it absolutely reeks> out the back has done since <since|last saturday>
      A: is anything overflowing
      U: no nothing you can see
      A: what's the address
      U: <site_address|nineteen holly bank road>
      A: would the evening suit
      U: yeah that's fine >> visit_slot=evening
    - |
      U: <issue=broken cover|The iron lid outside> <site_address|88 Priory Road> has split in two, and a cyclist could go straight into it.
      A: When did that happen?
      U: I've no idea. I was only passing.
    - |
      U: Who is responsible if a drain blocks on my side of the fence, you or me?
      A: You are, unless the pipe is shared. Is it blocked now?
      U: No. We're buying a house, and the survey raised it.
    - |
      U: please help, <issue=overflow|dirty water go up from the toilet>, <inside_home=true|all the floor is full>
      A: What's the address?
      U: <site_address|12 Argyle Place>
      A: The crew can come this afternoon.
      U: ok but fast please >> visit_slot=afternoon
      A: Where do your bills go?
      U: same house >> billing_address=12 Argyle Place
      A: So 12 Argyle Place for both.
      U: ah no, the bill is still going in old house, <billing_address|5 Union Road>
      A: Updated.
      U: thank you so much
    - |
      A: I'll send the crew to 31 Marsh Lane.
      U: No, that's only where I get my bills. The problem is at the shop, <site_address|104 High Street>. >> billing_address=31 Marsh Lane
    - |
      U: THIRD call. <issue=overflow|raw sewage on my lawn> since <since|the 8th>. you said the 10th, nobody came
      A: I apologise. Morning or afternoon?
      U: <visit_slot=morning|8am sharp>
    - |
      U: I'd asked for a visit <visit_slot=evening|after work> about <issue=slow draining|the gully that barely empties>.
      A: Yes, that's booked.
      U: My shifts are changing, so <visit_slot=none|please take the time off the booking> until I know more.
    - |
      A: when did it begin
      U: it's <site_address|seven kiln court>
      A: thanks and when did it begin
      U: er <since|tuesday> or was it no <since|monday> and <issue=odour|it's like bad cabbage> but <inside_home=false|we're dry indoors>
    - |
      U: <issue=broken cover|grate clanks and tips when cars go over>, <site_address|250 W Lake St>
      A: Can we come in the morning?
      U: not mornings
    - |
      U: Good afternoon. <issue=slow draining|Our toilet fills to the rim and then goes down very gradually>.
      A: Has any spilled indoors?
      U: <inside_home=false|No, thankfully>.
      A: What's the address?
      U: <site_address|17 Beech Walk>.
      A: We cleared a blockage at number 19 on May 2. Did yours start then?
      U: No, it was later, on <since|May 20>.
      A: Morning, afternoon or evening?
      U: Is there a charge for evenings?
      A: No, there isn't.
      U: Then I'll take that. >> visit_slot=evening
    - |
      U: <issue=odour|whole yard stinks>
      A: Where should the crew go?
      U: <site_address|9 Tanner Row>
      A: Since when?
      U: <since|a week ago>
      A: Can they come in the evening?
      U: is it the same lot as last time
      A: It may be. Would the evening work?
      U: no, <visit_slot=morning|before 11>

- task: gift_voucher_not_working
  about: Get help with a voucher that will not redeem
  open: my voucher isn't working | I can't redeem my gift certificate | I'm having trouble with a voucher code
  slots:
    error:
      kind: choice
      choices:
        expired: out of date | past its validity
        already used: spent | redeemed before
        not recognised: invalid | unknown to the system
        unreadable: scratched off | illegible
      questions: Why can't the voucher be used? | Redemption error
      called: error | problem
      ask: What happens when you try it? | What's the error?
      say: the voucher is apparently <> | it seems to be <>
      hints:
        expired: it says I'm too late
        already used: it shows a zero balance though I never bought anything
        not recognised: the site says there's no such code
        unreadable: the numbers came off with the foil
    voucherCode:
      kind: code
      questions: What is the voucher's code? | Voucher code
      called: voucher code | code
      ask: What's the code? | Can you read me the voucher code?
      say: the code is <> | the voucher reads <>
    voucherPin:
      kind: digits
      range: 4-6
      questions: What is the voucher's PIN? | Security digits on the back
      called: PIN | security number
      ask: And the PIN? | What's the PIN on the back?
      say: the PIN is <> | the security number is <>
    faceValue:
      kind: money
      range: 10-250
      questions: How much is the voucher worth? | Face value
      called: value | amount
      ask: How much is it for? | What's its value?
      say: it's worth <> | it was loaded with <>
      bits: for <>
    buyer:
      kind: person
      questions: Who bought the voucher? | Purchaser's name
      called: buyer | purchaser
      ask: Who bought it? | What's the purchaser's name?
      say: it was bought by <> | it was a present from <>
    holder:
      kind: person
      questions: Who is the voucher for? | Recipient's name
      called: recipient | holder's name
      ask: Whose name should the voucher be in? | Who is the recipient?
      say: it's made out to <> | the recipient is <>
    hasReceipt:
      kind: boolean
      questions: Is there a proof of purchase? | Whether the receipt is available
      called: receipt | proof of purchase
      ask: Do you have the receipt? | Is there any proof of purchase?
      "true": I've got the till slip | the receipt is right here | I still have the order confirmation
      "false": the receipt is long gone | I have no proof of purchase | nobody kept the slip
  dialogues:
    - |
      U: I was given a <faceValue|£50> voucher for my birthday, but <error=already used|the checkout says there's nothing left on it>.
      A: What's the code?
      U: <voucherCode|GV7K-22PX>.
      A: And the PIN?
      U: <voucherPin|0938>.
      A: Who bought it?
      U: My aunt, <buyer|Rosemary Tate>. I'm <holder|Imogen Tate>.
      A: Do you have the receipt?
      U: I'd have to ask her.
      A: Please do, if you can.
      U: She has just replied, and <hasReceipt=true|she's sent me a photo of it>.
    - |
      U: <error=not recognised|"code does not exist"> oh really. <voucherCode|XM4410B>. <faceValue|$100>. stood at the till like an idiot with $140 of stuff
    - |
      U: hi so <error=unreadable|i rubbed too hard with a coin and half the code's gone>
      A: can you see the pin
      U: yeah <voucherPin|seven seven one>
      U: <voucherPin~|four oh two>
      A: who bought it
      U: i did <buyer|colin webb>
      A: and who is it for
      U: me as well it was a cashback thing >> holder=colin webb
      A: do you have the receipt
      U: <hasReceipt=false|went out with the recycling>
    - |
      U: My voucher <error=expired|ran out last month while I was in hospital>. Is there anything you can do?
      A: I see one for €75, bought by Jan Novak. Is that it?
      U: Yes, he's my son-in-law. >> faceValue=€75; buyer=Jan Novak
    - |
      U: How long are your vouchers valid? I might get a $25 one for my niece.
      A: Two years from purchase.
      U: That's plenty, thanks.
    - |
      U: I have card of gift, the website <error=not recognised|say he don't know this number>
      A: Can you read me the code?
      U: <voucherCode|B0O55T>
      A: That doesn't come up. Could it be B0055T, with two zeros?
      U: ah yes!! is zeros >> voucherCode=B0055T
      A: That one exists, but it expired in June.
      U: oh yes now the site <error=expired|say me also is too old>
      A: I can reissue it. In whose name?
      U: <holder|Agnieszka Wrona>
      A: Do you have the receipt?
      U: <hasReceipt=false|no, was present>
    - |
      A: So it was bought by Ali Demir for Sophie Grant?
      U: No, Sophie bought it and Ali received it. >> buyer=Sophie Grant; holder=Ali Demir
    - |
      U: not expired, says 2029 on it. comes up <error=already used|redeemed>
      A: How much is it for?
      U: <faceValue|£30>. no <faceValue|£35>
      A: Whose name should the new one be in?
      U: <holder=any|mine or my wifes, makes no odds>
    - |
      A: What's the code?
      U: It's a <faceValue|$60> one, and <hasReceipt=true|I have the confirmation email open>.
      A: Great. And the code?
      U: <voucherCode|HOL-93QD>, PIN <voucherPin|55120>.
    - |
      U: uh the pin's <voucherPin|two four six eight>
      A: that doesn't match
      U: oh <voucherPin=none|scrap that> i was reading off a different card i'll go and find the right one
    - |
      U: I'm writing about a voucher that <buyer|Dr. Helen Cho> gave to my father, <holder|Walter Briggs>. <error=unreadable|It went through the wash and the print has faded away>.
      A: Was it for $40?
      U: I really don't know. He can't remember either.
    - |
      U: <voucherCode|ZZ81-LM> <error=expired|lapsed> by 2 days, cmon
      A: I've extended it for a month.
      U: ur a star
    - |
      U: Your site tells me that my voucher <error=expired|is no longer valid because of its age>.
      A: What's its value?
      U: <faceValue|$75>.
      A: Who bought it?
      U: My old boss, <buyer|Greg Tan>.
      A: Do you have the receipt?
      U: <hasReceipt=false|No, and I can't really ask him>.
      A: I can reissue it. In whose name?
      U: Could it go to my son, <holder|Eli Warner>?
      A: Certainly.
      U: He'll be thrilled. Thank you!

- task: nuisance_call_blocking
  about: Ask the phone provider to deal with nuisance calls
  open: I keep getting nuisance calls | I want these calls to stop | can you do something about unwanted calls
  slots:
    call_type:
      kind: choice
      choices:
        silent: dead air | wordless
        sales: marketing | cold
        automated: robot | pre-recorded
        threatening: abusive | menacing
      questions: What kind of calls are they? | Nature of the nuisance calls
      called: type of call | kind of calls
      ask: What kind of calls are they? | What happens when you answer?
      say: they're <> calls | I'm getting <> calls
      hints:
        silent: I pick up and nobody speaks
        sales: they keep trying to flog me double glazing
        automated: it's a machine telling me to press one
        threatening: he says he's going to hurt me
    my_number:
      kind: phone
      questions: Which line is receiving the calls? | Customer's own number
      called: own number | line
      ask: Which of your numbers is getting them? | What's your own number?
      say: my line is <> | they come in on <>
    offending_number:
      kind: phone
      questions: Which number do the calls come from? | Caller ID to block
      called: caller's number | number to block
      ask: Which number is calling you? | What shows on the display?
      say: they come from <> | the display shows <>
      bits: from <>
    calls_per_day:
      kind: integer
      range: 2-30
      questions: How many calls come each day? | Daily frequency
      called: calls per day | frequency
      ask: How many a day? | How often do they call?
      say: I get <> a day | it rings <> times daily
    last_call:
      kind: time
      questions: At what time was the latest call? | Time of the most recent call
      called: time of the last call | latest call
      ask: What time was the last one? | When did they last ring?
      say: the last one was at <> | they most recently rang at <>
    measures:
      kind: choice
      multiple: true
      choices:
        block number: a bar on that caller | blacklisting
        reject withheld: anonymous call rejection | a ban on private numbers
        new number: a change of number | a fresh line
        trace: an investigation of the source | tracking of the caller
      questions: Which measures should be applied? | Protections requested
      called: measures | protections
      ask: What would you like us to do? | Which protections shall I add?
      say: please set up <> | I'd like <>
    told_police:
      kind: boolean
      questions: Have the police been told? | Whether it was reported to the police
      called: police report | police
      ask: Have you told the police? | Has this been reported to the police?
      "true": I have a crime number | the police know | an officer took a statement
      "false": I haven't been to the police | I didn't want to bother the police
  dialogues:
    - |
      U: Hello. My phone keeps ringing, and <call_type=silent|when I answer there's just nothing there>.
      A: Which of your numbers is getting them?
      U: The landline, <my_number|01632 960441>.
      A: What shows on the display?
      U: <offending_number|020 7946 0958>.
      A: How many a day?
      U: About <calls_per_day|six>, for the last three weeks.
      A: I can block that number and reject withheld calls too.
      U: Yes to the block, but my doctor withholds her number, so not the other. >> measures+block number
      A: Done.
      U: Thank you. I might get some peace now.
    - |
      U: <calls_per_day|15> a DAY about <call_type=sales|buying solar panels>. <measures+block number|bar> <offending_number|800-555-0134> now
    - |
      U: um it's my ex and <call_type=threatening|he's saying he'll come round and smash the windows>
      A: i'm sorry have you told the police
      U: <told_police=true|yeah they came out on sunday>
      A: which number is he calling from
      U: <offending_number|oh seven seven double oh>
      U: <offending_number~|nine hundred two one five>
      A: what time was the last one
      U: <last_call|quarter to three in the morning>
      A: what would you like us to do
      U: i want <measures+new number|a different number> and can you <measures+trace|log where they're coming from>
    - |
      U: My number is <my_number|503-555-0161>. <call_type=automated|A recorded voice about a car warranty> calls from <offending_number|503-555-0108>, most recently at <last_call|4:10 pm>.
      A: I'll block 503-555-0161.
      U: No, that's mine! <measures+block number|Block the other one>.
    - |
      U: If I changed my number, would there be a fee?
      A: The first change is free. Shall I go ahead?
      U: No, I was only curious.
    - |
      U: somebody call my mother always, <call_type=sales|want she buy vitamins>
      A: Which number is calling?
      U: it not show, is private
      A: I can reject all withheld calls.
      U: yes do this >> measures+reject withheld
      A: What's her number?
      U: <my_number|0117 496 0382>
      A: How many a day?
      U: <calls_per_day|4>, no, she say <calls_per_day|5>
      A: Thanks, it's all set.
      U: wait, my brother call from abroad also private. <measures-reject withheld|cancel this>, better <measures+new number|give her other number>
    - |
      A: What time was the last one?
      U: <last_call|11.40pm>
      A: Have you told the police?
      U: <told_police=false|no>
      A: Are they threatening?
      U: no just <call_type=silent|breathing, never a word>
    - |
      A: I have calls to 555-0120 from 555-0187, about ten a day.
      U: The caller's number is <offending_number|555-0178>. Everything else is right. >> my_number=555-0120; calls_per_day=ten
    - |
      U: Last week I asked for <measures+trace|a trace> and <measures+block number|a block>.
      A: Yes, both are pending.
      U: It turns out that it was my grandfather's phone dialling from his pocket, so <measures=none|please cancel the lot>.
    - |
      U: theyre not selling anything its <call_type=automated|a robot speaking mandarin>
      A: Which protections shall I add?
      U: <measures=any|whatever works, your call>
    - |
      U: so i'd just sat down to my tea at six and then at <last_call|ten past six> off it goes again that's <calls_per_day|eight> every day and <told_police=false|i've not rung the police it seems daft>
    - |
      A: What's your own number?
      U: They're calling from <offending_number|0808 157 0042>.
      A: Thanks. And yours?
      U: <my_number|07700 900639>.
      A: Shall I block them?
      U: Hang on, <offending_number=none|that number I gave for them is actually my pharmacy, so delete it>. I'll look again.
    - |
      U: I'm tired of <call_type=sales|people ringing to sell me insulation>.
      A: Is that on the line you're calling from, 0151 496 0334?
      U: Yes, this one. >> my_number=0151 496 0334
      A: How often do they call?
      U: <calls_per_day|Three> times a day, at least.
      A: Would you like a new number?
      U: Heavens, no. I've had this one since 1984.
      A: I could turn away callers who hide their number.
      U: That sounds sensible. >> measures+reject withheld
      A: What time was the last call?
      U: <last_call|2:15 pm>.
