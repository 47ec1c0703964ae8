- task: care_pendant_helpline
  about: Get help with a personal alarm pendant
  open: I'm ringing about the alarm pendant | we need help with the care alarm | there's a problem with my call button
  slots:
    issue:
      kind: choice
      choices:
        lost: missing | mislaid
        no response: dead | unresponsive
        too sensitive: over-eager | triggering by itself
        strap broken: off its cord | snapped at the band
      questions: What is wrong with the pendant? | Equipment issue
      called: problem | issue
      ask: What's the matter with it? | What's happened to the pendant?
      say: the pendant is <> | the button's <>
      hints:
        lost: we've hunted high and low for it
        no response: I press it and nobody comes on
        too sensitive: it calls you whenever she sits down
        strap broken: the string has frayed through
    wearer:
      kind: person
      questions: Who wears the pendant? | Service user's name
      called: wearer's name | user
      ask: Who wears it? | What's the wearer's name?
      say: the wearer is <> | it belongs to <>
      bits: for <>
    wearer_dob:
      kind: birth_date
      questions: What is the wearer's date of birth? | Service user's DOB
      called: date of birth | birthday
      ask: What's the date of birth? | And the wearer's birthday?
      say: the date of birth is <> | she was born on <>
    last_tested:
      kind: past_date
      questions: When was the pendant last tested? | Last successful test
      called: last test | test date
      ask: When was it last tested? | When did it last work properly?
      say: we last tested it on <> | it was fine on <>
    key_safe:
      kind: digits
      range: 4-6
      questions: What is the key safe code? | Code for the key box
      called: key safe code | key box number
      ask: What's the key safe code? | Is there a code for the key box?
      say: the key safe is <> | the box opens with <>
    style:
      kind: choice
      choices:
        neck: necklace | lanyard
        wrist: bracelet | watch
        clip: brooch | belt
      questions: Which style should the replacement be? | How the new one is worn
      called: style | type of replacement
      ask: Neck, wrist or clip for the new one? | How would the new one be worn?
      say: send the <> type | a <> one would be best
    recent_fall:
      kind: boolean
      questions: Has the wearer fallen recently? | Recent fall
      called: recent fall | falls
      ask: Has there been a fall recently? | Any falls lately?
      "true": she took a tumble last week | I found him on the floor
      "false": there have been no falls | he's been steady on his feet
  dialogues:
    - |
      U: Hello, I'm calling about my father's pendant. <issue=no response|We pressed it and nothing happened>.
      A: What's his name?
      U: <wearer|Leonard Ash>.
      A: And his date of birth?
      U: <wearer_dob|17 August 1938>.
      A: When was it last tested?
      U: On <last_tested|May 1>. We do it every month.
      A: Has he had a fall recently?
      U: <recent_fall=false|No, thank goodness>.
      A: We'll bring another neck pendant.
      U: He hates those. Could he have <style=wrist|one that he wears like a watch>?
    - |
      U: oh hello dear <issue=lost|i've put my button down somewhere and i can't think where>
      A: not to worry what's your name
      U: <wearer|phyllis crane>
      A: we'll bring another what's the key safe code
      U: it's <key_safe|one nine>
      A: yes
      U: <key_safe~|four five>
      A: neck wrist or clip
      U: <style=any|oh i'm not fussy>
    - |
      U: <issue=too sensitive|thing goes off every time mum sneezes>. 3 ambulances this week
      A: Who wears it?
      U: <wearer|Sheila Nunn>
      A: Has she actually fallen?
      U: <recent_fall=false|not once>
      A: A clip is less sensitive. Shall we send one?
      U: try it >> style=clip
      A: Is the key safe still 2280?
      U: changed it, <key_safe|7316>
    - |
      U: I am carer of mister <wearer|George Adams>. <issue=strap broken|the cord is cut in two>
      A: What's his date of birth?
      U: I must look the folder
      A: Take your time.
      U: <wearer_dob|3/11/1941>
      A: Any falls lately?
      U: <recent_fall=true|yes sunday he go down in bathroom>
      A: Would he like a wrist one?
      U: no he want <style=neck|around the neck>
    - |
      U: Can the pendant be worn in the shower?
      A: Yes, it's waterproof.
      U: Oh good. It's working perfectly; I just wondered.
    - |
      A: Is this for Doris Webb, born 2 May 1935?
      U: It's for Doris, but she was born on <wearer_dob|12 May 1935>. >> wearer=Doris Webb
    - |
      U: My aunt <wearer|Bea Collins> <recent_fall=true|slipped in the garden> on Tuesday, and <issue=no response|her button didn't raise anyone>. It was last tested on <last_tested|March 20>. The key safe is <key_safe|50618>.
    - |
      U: The key box code is <key_safe|8842>.
      A: Thank you.
      U: Actually, <key_safe=none|please delete that>. We're having the box removed.
    - |
      U: <issue=lost|cant find it>
      A: Shall we send another?
      U: oh its in the bed. but <issue=strap broken|the clasp has snapped>
    - |
      U: um we tried it <last_tested|monday> no <last_tested|tuesday> and it was all right then but now <issue=too sensitive|it rings you when he rolls over>
    - |
      A: When was it last tested?
      U: I'd like the <style=clip|kind that pins on a cardigan> next time.
      A: Noted. And the last test?
      U: I can't recall.
    - |
      U: not lost, <issue=no response|no light no beep nothing>. <wearer|Ron Tibbs>

- task: bill_estimate_challenge
  about: Challenge an unexpectedly high utility bill
  open: my bill is far too high | I want to query my latest bill | this bill can't be right
  slots:
    suspected_cause:
      kind: choice
      choices:
        estimate: guessed reading | projected usage
        faulty meter: meter running fast | broken meter
        wrong tariff: incorrect rate | price plan error
        previous occupant: last tenant's usage | former owner's debt
      questions: What does the customer think caused the high bill? | Suspected cause
      called: cause | reason
      ask: What do you think is behind it? | Why do you believe it's wrong?
      say: I blame the <> | I think it's down to the <>
      hints:
        estimate: nobody has read the meter, you just made it up
        faulty meter: the dial spins with everything switched off
        wrong tariff: I fixed my prices and you've ignored that
        previous occupant: it covers months before I lived here
    billed:
      kind: money
      range: 150-1800
      questions: How much is the disputed bill? | Amount billed
      called: bill amount | new bill
      ask: How much is the bill? | What's the amount on it?
      say: you've billed me <> | this one is for <>
      bits: for <>
    usual:
      kind: money
      range: 30-200
      questions: How much is the bill normally? | Typical amount
      called: usual amount | normal bill
      ask: What do you usually pay? | What's normal for you?
      say: it's normally <> | I usually pay <>
    bill_date:
      kind: past_date
      questions: What is the date on the bill? | Statement date
      called: bill date | statement date
      ask: What's the date on the bill? | When was it issued?
      say: it's dated <> | it was issued on <>
    reading:
      kind: digits
      range: 5-5
      questions: What does the meter read now? | Current meter reading
      called: reading | meter reading
      ask: What does the meter say now? | Can you give me a reading?
      say: the meter shows <> | today's reading is <>
    occupants:
      kind: integer
      range: 1-8
      questions: How many people live at the property? | Household size
      called: household size | number of people
      ask: How many people live there? | How big is the household?
      say: there are <> of us | it's a household of <>
    hold_payment:
      kind: boolean
      questions: Should collection be held while it is investigated? | Freeze the payment
      called: payment hold | freeze
      ask: Shall I hold the payment while we look? | Do you want the direct debit frozen?
      "true": don't take a penny until it's sorted | freeze the direct debit
      "false": let the payment go through | I'll pay now and take a refund later
  dialogues:
    - |
      U: I've just opened a bill for <billed|£612>, and it's normally around <usual|£95>.
      A: What do you think is behind it?
      U: <suspected_cause=estimate|There's an E beside the figure, and no one has been to look>.
      A: What does the meter say now?
      U: <reading|20418>. The bill says 23900.
      A: How many people live there?
      U: <occupants|Two>.
      A: Shall I hold the payment while we look?
      U: <hold_payment=true|Yes, please do>.
      A: A corrected bill will follow.
      U: What a relief. Thank you.
    - |
      U: <billed|$940>?!? for a STUDIO
      A: What's normal for you?
      U: <usual|$60>
      A: Could it be an estimate?
      U: no it says actual. <suspected_cause=faulty meter|that thing counts up with the breaker off>
      A: What's the date on the bill?
      U: <bill_date|jan 12>
      A: Want the payment frozen?
      U: <hold_payment=true|what do you think. YES>
    - |
      U: yeah we only got the keys in june and <suspected_cause=previous occupant|you're charging us from february>
      A: how much is the bill
      U: <billed|four hundred and ten pounds>
      A: can you give me a reading
      U: <reading|oh seven three>
      A: go on
      U: <reading~|double two>
      A: how many people live there
      U: <occupants|three> well <occupants|four> with the baby
    - |
      U: the invoice is too much. <suspected_cause=wrong tariff|I have contract with cheap night price but you count all as day>
      A: When was it issued?
      U: is <billed|380 euro>
      A: Thanks. And the date?
      U: <bill_date|5 october>
      A: You usually pay about 120 euro?
      U: yes like this >> usual=120 euro
      A: Shall I hold the payment?
      U: <hold_payment=false|no, take it, I don't want debt. after you return>
    - |
      U: Is £150 a month typical for a family of five? My sister pays that.
      A: It's about average.
      U: Interesting. Thanks.
    - |
      A: So your bill is $85 and it's usually $410.
      U: If only! It's the other way round. >> billed=$410; usual=$85
    - |
      U: My statement of <bill_date|March 3> asks for <billed|£288.40>. There's only <occupants|one> of me, and the meter reads <reading|11056>. <suspected_cause=estimate|I believe that you guessed>.
    - |
      U: reading <reading|48821>
      A: That's lower than last year's.
      U: oh thats the water meter lol. <reading=none|bin that>
    - |
      A: Might you be on the wrong tariff?
      U: Now that I look at the rate, yes, that must be it. >> suspected_cause=wrong tariff
    - |
      U: um it's <billed|two hundred dollars> sorry <billed|two hundred and twenty dollars> and i don't know why honestly
      A: do you want the direct debit frozen
      U: <hold_payment=any|i don't mind either way>
    - |
      U: meters fine, had it tested. <suspected_cause=previous occupant|its the last guys arrears>
    - |
      A: I see a bill of £530 dated 9 April. Is that the one?
      U: Yes. <hold_payment=true|Please don't collect it yet>. >> billed=£530; bill_date=9 April

- task: parcel_locker_helpline
  about: Get help at a self-service pickup locker
  open: I'm at your lockers and I'm stuck | I need help with a pickup locker | the locker isn't giving me my package
  slots:
    snag:
      kind: choice
      choices:
        door stuck: jammed door | seized latch
        code rejected: invalid code | PIN error
        empty: bare compartment | vacant box
        out of reach: high compartment | top row problem
      questions: What is the problem at the locker? | Locker issue
      called: problem | issue
      ask: What's happening? | What's the trouble at the locker?
      say: the trouble is the <> | I'm calling about the <>
      hints:
        door stuck: it clicks but stays shut
        code rejected: the screen won't accept my number
        empty: it opened and there's nothing in it
        out of reach: I can't get up that high
    pickup_code:
      kind: digits
      range: 6-6
      questions: What is the pickup code? | Collection PIN
      called: pickup code | collection code
      ask: What's your pickup code? | Which code were you sent?
      say: my pickup code is <> | the text says to enter <>
    tracking:
      kind: code
      questions: What is the tracking number? | Shipment ID
      called: tracking number | tracking
      ask: What's the tracking number? | Do you have the shipment ID?
      say: the tracking number is <> | it's tracked as <>
    site:
      kind: street
      questions: On which street is the locker? | Locker location
      called: location | street
      ask: Which street is the locker on? | Where are you?
      say: I'm at the one on <> | the locker is on <>
      bits: on <>
    compartment:
      kind: integer
      range: 1-80
      questions: Which compartment is it? | Door number
      called: compartment | door number
      ask: Which compartment? | What number is on the door?
      say: it's compartment <> | door <> is mine
    hold_until:
      kind: date
      questions: Until when should the package be held? | Extended pickup deadline
      called: hold date | deadline
      ask: Until when shall we hold it? | How long should we keep it?
      say: keep it until <> | extend it to <>
    perishable:
      kind: boolean
      questions: Are the contents perishable? | Whether it will spoil
      called: perishable contents | perishables
      ask: Is it perishable? | Will the contents spoil?
      "true": it's fresh food | there are cut flowers in it | it has to be kept cold
      "false": it's only books | nothing in it will go off
  dialogues:
    - |
      U: Hi, I've typed in my code and <snag=door stuck|I heard a clunk, but nothing has opened>.
      A: Which street is the locker on?
      U: <site|Church Road>, beside the petrol station.
      A: Which compartment?
      U: The screen said <compartment|27>.
      A: What's your pickup code?
      U: <pickup_code|481 930>.
      A: We need to send a technician. Is it perishable?
      U: <perishable=false|No, it's a pair of shoes>.
      A: Shall we hold it until Thursday?
      U: I can't get back before <hold_until|Saturday>, so until then, please.
    - |
      U: <snag=empty|door popped and theres NOTHING there>
      A: Tracking number?
      U: <tracking|JD0044718X>
      A: Which compartment?
      U: <compartment|9>
      A: Yours is in 6. Could you check that door?
      U: oh. ya <compartment|6>. now <snag=door stuck|that one wont open>
      A: Is it perishable?
      U: <perishable=true|its steak>
    - |
      U: hiya <snag=code rejected|it keeps saying not valid>
      A: which code were you sent
      U: <pickup_code|seven oh two>
      U: <pickup_code~|five five one>
      A: and where are you
      U: <site|station approach>
      A: your package is at the one on mill street
      U: oh for goodness sake well i'm not going there tonight
      A: i can hold it until monday
      U: yeah do that >> hold_until=monday
    - |
      U: I am in wheelchair and <snag=out of reach|my box is at the very top>
      A: I'm sorry. What number is on the door?
      U: I am in <site|Oxford Avenue>
      A: Thanks. And the door number?
      U: <compartment|41>
      A: We'll move it lower. Will the contents spoil?
      U: <perishable=false|no is cables>
      A: How long should we keep it?
      U: <hold_until=any|no matter, I live near>
    - |
      U: How many days do you keep things? I might order something before I go away on the 8th.
      A: Three days, unless you ask for longer.
      U: I'll order afterwards, then.
    - |
      A: That's tracking LK2209B, compartment 14.
      U: The tracking is right, but it's compartment <compartment|40>. >> tracking=LK2209B
    - |
      U: <snag=code rejected|The keypad refuses> <pickup_code|330871> at the <site|Baker Street> locker. The tracking number is <tracking|PX-771204>, and <perishable=true|it's medicine that needs a fridge>.
    - |
      U: Please keep my package until <hold_until|June 9>.
      A: There's a £2 fee for that.
      U: Then <hold_until=none|never mind the extension>.
    - |
      U: code <pickup_code|119406>, sry <pickup_code|119460>
      A: Is the door stuck?
      U: no its open, <snag=empty|just air inside>
    - |
      U: uh tracking is <tracking|h for hotel three three nine k> and <snag=out of reach|i'm five foot nothing and it's way above my head>
    - |
      A: Is it perishable?
      U: I don't know. It's a present from my sister.
    - |
      A: Are you at the Canal Street locker?
      U: Yes, and <snag=door stuck|the flap is wedged>. >> site=Canal Street

- task: aircraft_noise_line
  about: Log a complaint about aircraft with an airport
  open: I want to complain about the planes | I'd like to log an aircraft complaint | is this the airport noise line
  slots:
    concern:
      kind: choice
      choices:
        too loud: excessive noise | the din
        too low: low flying | lack of altitude
        off route: straying from the flight path | a changed track
        too frequent: the number of flights | constant traffic
      questions: What is the main concern? | Complaint category
      called: concern | complaint
      ask: What's your main concern? | What was the problem?
      say: my complaint is about <> | I object to <>
      hints:
        too loud: the windows rattled with the roar
        too low: it nearly took the chimney off
        off route: they never used to come over our village
        too frequent: there's one every ninety seconds
    aircraft:
      kind: choice
      choices:
        jet: airliner | big passenger plane
        helicopter: chopper | rotorcraft
        light aircraft: little propeller plane | Cessna
      questions: What kind of aircraft was it? | Aircraft type
      called: aircraft | type of aircraft
      ask: What kind of aircraft was it? | Could you see what it was?
      say: it was a <> | I saw a <>
    event_date:
      kind: past_date
      questions: On which day did it happen? | Date of the disturbance
      called: date | day
      ask: Which day was this? | What was the date?
      say: it was on <> | this happened on <>
      bits: on <>
    from_time:
      kind: time
      questions: At what time did it start? | Start of the disturbance
      called: start time | time it began
      ask: What time did it start? | When did it begin?
      say: it started at <> | the first one came over at <>
    until_time:
      kind: time
      questions: At what time did it stop? | End of the disturbance
      called: end time | time it stopped
      ask: What time did it stop? | And until when?
      say: it went on until <> | it finally stopped at <>
    postcode:
      kind: postcode
      questions: What is the complainant's postcode? | Home postcode
      called: postcode | postal code
      ask: What's your postcode? | Where do you live, by postcode?
      say: my postcode is <> | we're at <>
    wants_reply:
      kind: boolean
      questions: Does the complainant want a reply? | Response requested
      called: reply | response
      ask: Would you like a reply? | Do you want us to respond?
      "true": I expect an explanation | please write back
      "false": just log it | don't bother replying | spare me the standard letter
  dialogues:
    - |
      U: Good morning. A <aircraft=helicopter|helicopter> hovered over us, and <concern=too loud|we couldn't hear ourselves speak>.
      A: Which day was this?
      U: <event_date|Sunday>.
      A: What time did it start?
      U: At about <from_time|2 pm>, just as our twelve guests sat down.
      A: And when did it stop?
      U: <until_time|3:30 pm>.
      A: What's your postcode?
      U: <postcode|TW9 3BG>.
      A: Would you like a reply?
      U: <wants_reply=true|Yes, I'd like to know what it was doing>.
    - |
      U: <concern=too frequent|one after another after another> from <from_time|4:30am>
      A: Which day?
      U: <event_date|today>
      A: Were they jets?
      U: yes >> aircraft=jet
      A: Until when?
      U: theyre STILL GOING
      A: Do you want us to respond?
      U: <wants_reply=false|whats the point>. <postcode|SL4 2JP>
    - |
      U: yeah there was a <aircraft=light aircraft|little two seater thing> <concern=too low|skimming the treetops> spooked my horses
      A: what was the date
      U: <event_date|the seventh>
      A: when did it begin
      U: <from_time|ten in the morning>
      A: and until when
      U: <until_time|half past ten>
      A: so ten until half past
      U: actually it started more like <from_time|quarter to ten>
    - |
      U: before no planes here, now <concern=off route|they turn and pass on my house, is not their road>
      A: What's your postcode?
      U: it was <event_date|yesterday>
      A: Thank you. And the postcode?
      U: <postcode|RH6 9SE>
      A: What kind of aircraft was it?
      U: was dark, I don't see
      A: Would you like a reply?
      U: <wants_reply=any|if you want, not important>
    - |
      U: Are flights allowed after 11 pm? We're thinking of buying a house nearby.
      A: A limited number are.
      U: Thanks, that's useful to know.
    - |
      A: I have it starting at 1 am and ending at 11 pm.
      U: No, it started at eleven and ended at one. >> from_time=11 pm; until_time=1 am
    - |
      U: On <event_date|August 4>, between <from_time|5:15 am> and <until_time|6 am>, <aircraft=jet|cargo 747s> <concern=too loud|woke the whole house with their roar>. We're at <postcode|DE74 2SA>. <wants_reply=true|I await your response>.
    - |
      U: not the noise, its <concern=too low|how close to the roof they get>
    - |
      U: It was a <aircraft=helicopter|chopper>, I think.
      A: We have no helicopters on radar for that day.
      U: Then <aircraft=none|leave the type blank>. I only heard it.
    - |
      A: We have a jet passing you at 6:12 am on Friday. Is that the one?
      U: That will be it. >> aircraft=jet; from_time=6:12 am; event_date=Friday
    - |
      U: er postcode's <postcode|w a sixteen seven h n> and <concern=too frequent|i counted forty before breakfast> <wants_reply=false|just stick it in your figures>
    - |
      U: <wants_reply=false|No need to answer>, but <concern=off route|the planes have drifted a mile south of the published corridor>.
      A: There is a consultation about that.
      U: Is there? <wants_reply=true|Then do write to me>.
