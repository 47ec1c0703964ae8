- task: foreign_object_in_food
  about: Tell a food maker's careline about something found in a product
  open: I found something in one of your products | I'm ringing the careline about my food | there was something in the packet that shouldn't be there
  slots:
    product:
      kind: text
      examples: baked beans | granola | strawberry jam | frozen peas | sliced bread | tomato soup | baby rice | peanut butter | fish fingers
      questions: Which product was it in? | Product name
      called: product | food
      ask: Which product was it? | What were you eating?
      say: it was in your <> | I'd bought the <>
      bits: in the <>
    found:
      kind: choice
      choices:
        plastic: bit of polythene | shred of wrapper
        glass: shard | splinter of a jar
        metal: screw | piece of wire
        insect: beetle | maggot
        hair: strand | whisker
      questions: What was found? | Type of foreign body
      called: object | thing I found
      ask: What did you find? | What does it look like?
      say: I pulled out the <> | what I found was the <>
      hints:
        insect: it had six legs
        metal: it sticks to a magnet
    batch:
      kind: code
      questions: What is the batch code? | Lot number
      called: batch code | lot number
      ask: What's the batch code? | Can you read the lot number?
      say: the batch code is <> | it's stamped <>
    best_before:
      kind: date
      questions: What is the best before date? | Date on the pack
      called: best before date | date on the pack
      ask: What's the best before date? | Which date is on the pack?
      say: the best before is <> | it's good until <>
    bought_on:
      kind: past_date
      questions: When was it bought? | Purchase date
      called: purchase date | day I bought it
      ask: When did you buy it? | Which day was it bought?
      say: I bought it on <> | it came with the shopping on <>
    retailer:
      kind: company
      questions: Where was it bought? | Retailer
      called: shop | retailer
      ask: Where did you buy it? | Which shop?
      say: I got it from <> | it was bought at <>
    kept_it:
      kind: boolean
      questions: Has the object been kept? | Sample available
      called: sample | kept object
      ask: Have you kept it? | Do you still have the object?
      "true": I've saved it in a sandwich bag | it's here on a saucer
      "false": I threw it away | it went down the sink
  dialogues:
    - |
      U: Hello, I found <found=metal|a small steel bolt> in your <product|muesli>.
      A: I'm so sorry. What's the batch code?
      U: <batch|L4219B>.
      A: And the best before date?
      U: <best_before|14 August>. It's the 750 g box.
      A: Where did you buy it?
      U: At <retailer|Waitrose>, on <bought_on|Saturday>.
      A: Have you kept it?
      U: <kept_it=true|Yes, it's in an envelope>.
      A: We'll send a prepaid bag.
      U: Thank you. No harm was done, luckily.
    - |
      U: theres a <found=insect|CATERPILLAR> in my <product|spinach>
      A: I apologise. Which shop?
      U: <retailer|Kroger>
      A: Lot number?
      U: <batch|22A-09>
      A: Do you still have it?
      U: <kept_it=false|why would i keep it>
      A: When did you buy it?
      U: <bought_on|yesterday>. never again
    - |
      U: hi um there was a bit of <found=glass|glass> in the <product|pasta sauce>
      A: please don't eat any more can you read the lot number
      U: <batch|p seven seven three x>
      A: which date is on the pack
      U: <best_before|june thirtieth>
      A: have you kept it
      U: <kept_it=true|yeah it's here>
      A: is it sharp
      U: actually it bends it's <found=plastic|clear plastic> sorry
    - |
      U: inside the <product|yogurt> is <found=hair|long black thing from the head of somebody>
      A: What's the best before date?
      U: I buy <bought_on|monday>
      A: Thanks. And the date on the pot?
      U: <best_before|9 may>
      A: Was it from Lidl?
      U: no, <retailer|Aldi>
      A: What's the batch code?
      U: is erased, cannot read
    - |
      U: Are the black specks in your vanilla ice cream meant to be there?
      A: Yes, those are vanilla seeds.
      U: Oh, good! Nothing to report, then.
    - |
      A: That's oat biscuits, batch K901, bought at Tesco.
      U: The batch is <batch|K910>. The rest is right. >> product=oat biscuits; retailer=Tesco
    - |
      U: Your <product|chicken pie>, bought at <retailer|Morrisons> on <bought_on|October 2> and dated <best_before|December 9>, contained <found=plastic|the tip of a blue vinyl glove>. <kept_it=true|I have frozen it for you>.
    - |
      U: I got it at <retailer|Costco>.
      A: We don't supply them.
      U: Then <retailer=none|leave the store blank>. My wife did the shopping.
    - |
      U: thought it was a hair but its <found=metal|a wire bristle>. <product|tortillas>
    - |
      A: Do you still have the object?
      U: <kept_it=false|no its in the trash>
      A: It would really help us.
      U: ugh ok <kept_it=true|fished it out>
    - |
      U: so i've been buying your <product|rice> for thirty years and <found=insect|there's things crawling in it> got it <bought_on|last week>
    - |
      A: Which product was it?
      U: The <product|lentil soup>. The tomato one was fine.

- task: sim_activation_help
  about: Get help activating a new SIM
  open: my new SIM isn't working | I need help activating a SIM | I can't get my SIM going
  slots:
    state:
      kind: choice
      choices:
        no service: zero bars | emergency calls only
        not detected: no SIM found | an unreadable card
        locked: a PUK request | a PIN block
        no data: no internet | web pages failing
      questions: What is the phone doing with the new SIM? | Activation problem
      called: problem | symptom
      ask: What does the phone show? | What's happening?
      say: I'm getting <> | the trouble is <>
      hints:
        no service: it never finds the network
        not detected: the phone acts as if the tray is empty
        locked: I guessed the code wrong three times
        no data: calls work but nothing loads
    sim_digits:
      kind: digits
      range: 6-8
      questions: What are the last digits of the SIM's serial? | ICCID ending
      called: SIM number | ICCID ending
      ask: What are the last digits on the SIM? | Can you read the end of the ICCID?
      say: the SIM ends in <> | the ICCID ends <>
    mobile_number:
      kind: phone
      questions: Which mobile number is it for? | Line being activated
      called: mobile number | number
      ask: Which number is it for? | What's the mobile number?
      say: it's for <> | my number is <>
    handset:
      kind: text
      examples: iPhone 13 | Pixel 7 | Galaxy S22 | Nokia 105 | Moto G | OnePlus Nord | Xiaomi Redmi | Fairphone 4
      questions: Which phone is the SIM in? | Handset model
      called: phone | handset
      ask: Which phone are you using? | What's the handset?
      say: it's in my <> | the phone is a <>
    sim_type:
      kind: choice
      choices:
        physical: plastic | chip
        eSIM: digital | embedded
      questions: Is it a physical SIM or an eSIM? | SIM format
      called: SIM type | format
      ask: Is it a physical SIM or an eSIM? | Which kind of SIM?
      say: it's the <> kind | I have the <> version
      hints:
        physical: I popped it out of the card you posted
        eSIM: I scanned a QR code
    arrived:
      kind: past_date
      questions: When did the customer get the SIM? | Date received
      called: arrival date | day I got it
      ask: When did you get it? | When did it arrive?
      say: it arrived on <> | I got it on <>
    restarted:
      kind: boolean
      questions: Has the phone been restarted? | Reboot tried
      called: restart | reboot
      ask: Have you restarted the phone? | Did you try a reboot?
      "true": I've turned it off and on | I rebooted twice
      "false": I haven't restarted it | it's been on the whole time
  dialogues:
    - |
      U: Hi, my SIM <sim_type=physical|came in the post> <arrived|yesterday>, but <state=no service|the phone just says "searching">.
      A: Which number is it for?
      U: <mobile_number|07700 900733>.
      A: What are the last digits on the SIM?
      U: <sim_digits|448102>.
      A: It's active now. Have you restarted the phone?
      U: <restarted=false|Not yet>.
      A: Please do.
      U: <restarted=true|Done>. I have bars now, but <state=no data|no websites will open>.
      A: Which phone are you using?
      U: A <handset|Pixel 6a>. The old one was an iPhone.
    - |
      U: <state=locked|its demanding a PUK whatever that is>
      A: What's the mobile number?
      U: <mobile_number|415 555 0168>
      A: End of the ICCID?
      U: <sim_digits|9027715>
      A: That doesn't match.
      U: <sim_digits|9027716>. tiny print
      A: Thanks, I've emailed the PUK.
      U: finally
    - |
      U: yeah i <sim_type=eSIM|pointed the camera at the square barcode thing> and <state=no service|it's just s o s at the top>
      A: what's the handset
      U: <handset|iphone fifteen>
      A: which number is it for
      U: <mobile_number|six one seven five five five>
      U: <mobile_number~|oh one two four>
      A: did you try a reboot
      U: <restarted=true|like five times>
    - |
      U: I put the card and telephone <state=not detected|say "insert SIM">
      A: Which phone are you using?
      U: I receive it <arrived|friday>
      A: Thanks. And which phone?
      U: <handset|Huawei P30>
      A: So it's a physical SIM?
      U: yes >> sim_type=physical
      A: What's the mobile number?
      U: is new, I don't know it yet
    - |
      U: Would an eSIM work in a Galaxy S10?
      A: No, that model needs a physical one.
      U: Thanks. I haven't ordered anything yet.
    - |
      A: I have a SIM ending 661204 for 07700 900210, delivered on Monday.
      U: Those numbers are right, but it only came on <arrived|Wednesday>. >> sim_digits=661204; mobile_number=07700 900210
    - |
      U: My <sim_type=eSIM|eSIM> for <mobile_number|202-555-0157> <state=no data|makes calls but won't go online> on my <handset|Galaxy S23>. <restarted=true|I've already power-cycled it>.
    - |
      U: The SIM ends in <sim_digits|730019>.
      A: That one was cancelled last year.
      U: I've picked up the old one. <sim_digits=none|Forget those digits>.
    - |
      U: it was in my <handset|Nokia G21> but ive moved it to a <handset|Moto E13>, still <state=not detected|doesnt see it>
    - |
      A: I'll replace it. Would you like a physical SIM or an eSIM?
      U: <sim_type=any|Either, as long as it works>.
    - |
      U: um it's not asking for a pin or anything <state=no service|there's just no signal> and <restarted=false|no i've not switched it off>
    - |
      A: When did it arrive?
      U: <arrived|3 days ago>

- task: damp_and_mould_report
  about: Report damp or mould to a housing association's contact centre
  open: I need to report damp in my home | we've got a mould problem | I'm ringing about damp in the flat
  slots:
    rooms:
      kind: choice
      multiple: true
      choices:
        bedroom: room we sleep in | box room
        bathroom: shower room | washroom
        kitchen: kitchenette | cooking area
        living room: lounge | front room
        hallway: corridor | entrance passage
      questions: Which rooms are affected? | Rooms with damp
      called: rooms | affected rooms
      ask: Which rooms are affected? | Where is it?
      say: it's in the <> | the <> has it
      bits: in the <>
    severity:
      kind: choice
      choices:
        slight: minor | mild
        spreading: growing | getting worse
        severe: terrible | extreme
      questions: How bad is it? | Severity
      called: severity | extent
      ask: How bad is it? | How much of it is there?
      say: I'd say it's <> | the damp is <>
      hints:
        slight: it's only a few specks
        spreading: the patch is bigger every week
        severe: entire walls are black and dripping
    tenancy_ref:
      kind: digits
      range: 7-9
      questions: What is the tenancy reference? | Rent account number
      called: tenancy reference | rent number
      ask: What's your tenancy reference? | Do you have your rent account number?
      say: my tenancy reference is <> | the rent number is <>
    first_reported:
      kind: past_date
      questions: When was it first reported? | Date of the earlier report
      called: first report | date I reported it
      ask: When did you first report it? | When did you tell us before?
      say: I first reported it on <> | I told you about it on <>
    health_affected:
      kind: boolean
      questions: Is anyone's health affected? | Health impact
      called: health impact | health
      ask: Is it affecting anyone's health? | Has anyone been ill because of it?
      "true": my son's asthma has flared up | we're all coughing
      "false": nobody's been ill | we're all well so far
    inspection_day:
      kind: date
      questions: On which day should the surveyor visit? | Inspection date
      called: inspection day | visit
      ask: When can the surveyor come? | Which day suits you?
      say: the surveyor can come on <> | I'm in on <>
  dialogues:
    - |
      U: Hello, we have mould in the <rooms+bedroom|baby's bedroom>, and <severity=spreading|it has doubled in size since Christmas>.
      A: Is it anywhere else?
      U: A bit <rooms+bathroom|above the bath>. The kitchen is fine.
      A: Is it affecting anyone's health?
      U: <health_affected=true|She's had two chest infections>.
      A: What's your tenancy reference?
      U: <tenancy_ref|60412877>.
      A: The surveyor could come on Monday.
      U: We're at the doctor's then. Is Wednesday possible?
      A: Yes, Wednesday is free.
      U: Then let's do that. >> inspection_day=Wednesday
    - |
      U: told you on <first_reported|sept 5> and nothing. <severity=severe|theres MUSHROOMS growing out the wall>
      A: I'm sorry. Which rooms?
      U: <rooms+living room|lounge> <rooms+hallway|hall> <rooms+kitchen|kitchen>
      A: Rent account number?
      U: look it up
      A: Is it 7719024?
      U: yes >> tenancy_ref=7719024
      A: Which day suits you?
      U: <inspection_day=any|ANY day>
    - |
      U: hiya it's <severity=slight|just a few dots really> round the <rooms+kitchen|kitchen> window
      A: what's your tenancy reference
      U: <tenancy_ref|two two nine one>
      U: <tenancy_ref~|oh four six>
      A: has anyone been ill because of it
      U: <health_affected=false|no no nothing like that>
      A: when can the surveyor come
      U: <inspection_day|thursday> oh no i'm on earlies <inspection_day|friday>
    - |
      U: the wall is black <rooms+bedroom|where we sleep> and in <rooms+hallway|corridor>
      A: How bad is it?
      U: <health_affected=true|my husband cannot breathe good in night>
      A: I'm sorry. How much of the wall is covered?
      U: <severity=severe|all, from floor to top>
      A: And the same in the corridor?
      U: no I clean there, was only dirt. <rooms-hallway|take out corridor>
      A: When did you first report it?
      U: <first_reported|today>, this is first time
    - |
      U: Is a bit of condensation on the windows normal in winter?
      A: Yes, if it clears when you air the room.
      U: It does. Thanks for the reassurance.
    - |
      A: I have damp in the bathroom and kitchen, first reported on June 3.
      U: The date is right, but it's the bathroom and the <rooms+living room|sitting room>. >> first_reported=June 3; rooms+bathroom
    - |
      U: Tenancy <tenancy_ref|88301925>: the damp in the <rooms+hallway|passage>, which I reported on <first_reported|January 12>, <severity=spreading|is creeping up the stairs>. <health_affected=false|We're not unwell>. I'm home on <inspection_day|February 27>.
    - |
      U: The surveyor can come <inspection_day|tomorrow>.
      A: Booked.
      U: Sorry, I've been called in to work. <inspection_day=none|Please unbook it>.
    - |
      A: Would you say it's slight?
      U: slight?? no
      A: Severe, then?
      U: yes >> severity=severe
    - |
      U: um i rang <first_reported|two weeks ago> about <rooms+bathroom|the shower room> and the man said open a window well it hasn't got one
    - |
      A: Is it affecting anyone's health?
      U: I have a cough, but I don't know if that's the cause.
    - |
      U: <rooms+bedroom|bedroom>, <severity=slight|coin sized patch>
      A: Thanks, we'll send a leaflet.
      U: k

- task: support_callback_booking
  about: Book a callback from the right support team
  open: can someone call me back | I'd like to book a callback | I can't stay on hold so please ring me
  slots:
    team:
      kind: choice
      choices:
        billing: accounts | payments
        technical: faults | repairs
        cancellations: leavers | retentions
        sales: upgrades | new orders
        complaints: customer relations | escalations
      questions: Which team should call? | Department needed | The department that handles the customer's matter
      called: team | department
      ask: What's it regarding? | Which team do you need?
      say: I need the <> team | get <> to ring me
      bits: from <>
      hints:
        billing: there's a charge I don't understand
        technical: nothing's working
        cancellations: I want to leave
        sales: I'd like to add another line
        complaints: I've been treated appallingly
    phone:
      kind: phone
      questions: Which number should be called? | Callback number
      called: number | callback number
      ask: Which number should we call? | What's the best number?
      say: ring <> | my number is <>
    day:
      kind: date
      questions: On which day should the call be made? | Callback date
      called: day | date
      ask: Which day? | What day suits you?
      say: call on <> | I'm free on <>
      bits: on <>
    earliest:
      kind: time
      questions: What is the earliest time to call? | Start of the window
      called: earliest time | start of the window
      ask: From what time? | What's the earliest we can ring?
      say: not before <> | I'm free from <>
    latest:
      kind: time
      questions: What is the latest time to call? | End of the window
      called: latest time | cut-off
      ask: Until what time? | What's the latest we can ring?
      say: no later than <> | I'm around until <>
    language:
      kind: text
      examples: Spanish | Polish | Urdu | Welsh | Cantonese | French | Somali | Portuguese | Arabic
      questions: In which language should the call be? | Preferred language
      called: language | preferred language
      ask: Which language would you like? | Do you have a preferred language?
      say: I'd like to speak <> | the call should be in <>
      bits: in <>
    voicemail_ok:
      kind: boolean
      questions: May a voicemail be left? | Permission to leave a message
      called: voicemail | message
      ask: May we leave a voicemail? | Is it okay to leave a message?
      "true": leave a message if I miss you | voicemail is fine
      "false": don't leave any messages | other people listen to that answerphone
  dialogues:
    - |
      U: Could someone ring me? <team=billing|My last statement has a fee that I can't make sense of>.
      A: Of course. Which number?
      U: <phone|07700 900628>.
      A: Which day?
      U: <day|Tomorrow>, between <earliest|1 pm> and <latest|4 pm>.
      A: May we leave a voicemail?
      U: <voicemail_ok=true|Yes, that's fine>.
      A: So that's tomorrow, from one until four.
      U: Make it until <latest|3 pm>, as I have the school run at 3:15.
      A: Done.
      U: Thanks very much.
    - |
      U: 50 mins on hold. <team=cancellations|im taking my business elsewhere>. CALL ME
      A: On 555-0182, the number on the account?
      U: yes >> phone=555-0182
      A: Would you like to hear from sales about a better deal?
      U: no
      A: Which day?
      U: <day|today>
      A: From what time?
      U: <earliest=any|any time, i dont care how early>
    - |
      U: yeah <team=technical|the box keeps rebooting> and i'm about to go in a tunnel
      A: what's the best number
      U: <phone|oh seven five double three>
      U: <phone~|eight one nine oh two four>
      A: would thursday from nine am work
      U: thursday yes but not till <earliest|eleven am> >> day=thursday
      A: is it okay to leave a message
      U: <voicemail_ok=false|don't i never check it>
    - |
      U: please somebody call who speak <language|Romanian>
      A: What's it regarding?
      U: after <earliest|5pm>, I work
      A: Noted. And what's it about?
      U: <team=sales|I want buy more fast internet>
      A: Our Romanian speaker is only in on Saturday.
      U: saturday ok >> day=Saturday
      A: Until what time?
      U: <latest|8pm>
    - |
      U: Do your callbacks come from a withheld number?
      A: No, they show our main number.
      U: Good. I may book one later in the week.
    - |
      A: I have you down from 10 am until 2 pm on Monday.
      U: The hours are fine, but I asked for <day|Tuesday>. >> earliest=10 am; latest=2 pm
    - |
      U: Please have <team=complaints|whoever handles grievances> call <phone|029 2018 0733> on <day|June 16>, in <language|Welsh>, no later than <latest|noon>. <voicemail_ok=false|It's a shared phone, so no messages>.
    - |
      U: Not after <latest|6 pm>, please.
      A: Noted.
      U: My evening has just freed up, so <latest=none|drop the cut-off>.
    - |
      U: not tech support, ive spoken to them 4 times. <team=billing|the people who do refunds>
    - |
      A: do you have a preferred language
      U: <language=any|english or hindi makes no difference>
    - |
      U: er from <earliest|half past two> no from <earliest|three o'clock> on <day|the eighteenth> and <voicemail_ok=true|if i don't pick up just say who it was on the machine>
    - |
      U: My mother needs the call in <language|Mandarin>. Sorry, <language|Cantonese>.
      A: Which day?
      U: I'll have to ask her.
