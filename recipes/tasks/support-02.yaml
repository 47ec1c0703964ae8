- task: streetlight_fault
  about: Report a faulty street light to the council
  open: I'd like to report a street light | there's a problem with a lamp post | who do I tell about a broken street lamp
  slots:
    fault:
      kind: choice
      choices:
        not working: dead | out | unlit
        flickering: flashing | blinking
        on all day: permanently lit | burning in daylight
        damaged: smashed | bent | knocked over
      questions: What is wrong with the light? | Fault category | The kind of defect being reported
      called: fault | problem
      ask: What's wrong with it? | What is the light doing?
      say: the lamp is <> | it's <> | the light outside is <>
      hints:
        not working: it's pitch black out there | it never comes on any more
        flickering: it's like a disco in my bedroom
        on all day: it's shining away at noon | it never switches off
        damaged: a van reversed into the post | the top is hanging by a cable
    street:
      kind: street
      questions: Which street is the light on? | Road where the lamp stands
      called: street | road
      ask: Which street is it on? | Where is the light?
      say: the light is on <> | it stands halfway down <>
      bits: on <>
    cross_street:
      kind: street
      questions: What is the nearest cross street? | Closest junction
      called: cross street | nearest junction
      ask: What's the nearest cross street? | Which junction is closest?
      say: the nearest junction is <> | it's by the corner with <>
      bits: near the turning for <>
    pole_id:
      kind: code
      questions: What is the ID on the pole? | Column number
      called: pole number | column ID
      ask: Is there a number on the pole? | What does the plate say?
      say: the pole is marked <> | the plate on it says <>
    lights_affected:
      kind: integer
      range: 1-12
      questions: How many lights are affected? | Count of faulty lamps
      called: number of lights | count
      ask: How many lights are affected? | How many lamps is it?
      say: it's <> lamps in all | I counted <> bad ones
    wires_exposed:
      kind: boolean
      questions: Are any wires exposed? | Whether live wiring can be seen
      called: exposed wires | wiring
      ask: Can you see any wires? | Is any wiring exposed?
      "true": cables are sticking out | you can see the electrics | there's bare copper showing
      "false": no wires are showing | it's all sealed up | the cover is still on
    email:
      kind: email
      questions: Which email should get updates? | Reporter's email address
      called: email | email address
      ask: Which email should we send updates to? | May I take an email?
      say: keep me posted at <> | my email is <>
  dialogues:
    - |
      U: Hello. The lamp outside my house on <street|Alder Grove> <fault=not working|hasn't come on for a fortnight>.
      A: Thanks for telling us. What's the nearest cross street?
      U: <cross_street|Mill Lane>, I suppose.
      A: How many lights are affected?
      U: Just <lights_affected|one>. The other seven are fine.
      A: Is there a number on the pole?
      U: I can't see one from here.
      A: Is any wiring exposed?
      U: <wires_exposed=false|Not at all>.
      A: Would you like email updates?
      U: Yes, please, to <email|r.hobbs@example.co.uk>.
    - |
      U: <fault=damaged|truck took out the pole> on <street|5th Ave> at <cross_street|Pine St>, <wires_exposed=true|cables all over the sidewalk>
      A: Please keep well away. Is there an ID on it?
      U: not going near enough to look lol
    - |
      U: um it's the light on <street|canal road> it <fault=flickering|goes on off on off all night>
      A: is there a number on the pole
      U: yeah it's <pole_id|c r one four> no hang on that's a seven <pole_id|c r seven four>
      A: just the one lamp
      U: yeah >> lights_affected=one
    - |
      U: Nice to see where my £1,900 council tax goes. <lights_affected|Six> lamps on <street|Queensway> <fault=on all day|blazing away in full sunshine>.
      A: I'll log that. Can I take an email?
      U: No you can't.
    - |
      U: There's a <fault=not working|dead> light at the corner of Oak Street and Harper Road.
      A: Is the pole on Oak Street, with Harper Road as the cross street?
      U: It's the other way round, actually. >> street=Harper Road; cross_street=Oak Street
      A: Thanks. Is it pole HR22?
      U: Let me look. Yes, that's what the plate says. >> pole_id=HR22
      A: Which email should we send updates to?
      U: <email|dwight.p@example.com>
      A: All logged. Repairs take about five days.
      U: On second thought, <email=none|please remove my email>. I'll see for myself when it's fixed.
    - |
      U: sorry for my english. the lamp of street <fault=flickering|is making like heartbeat, light dark light dark>
      A: Which street is it on?
      U: is <lights_affected|3> lamps
      A: Three lamps, noted. And the street?
      U: <street|Victoria Terrace>, near to <cross_street|Bank Street>
      A: Can you see any wires?
      U: <wires_exposed=false|no is closed>
      A: Thank you.
      U: now I see from window is <lights_affected|4>
    - |
      U: Are the lights on Moor Road meant to go off at midnight?
      A: Yes, they're switched off from midnight to five to save energy.
      U: Ah, then there's nothing to report. Thanks.
    - |
      A: What's the number on the pole?
      U: <pole_id|L0932>
      A: And what's wrong with it?
      U: It does light up, but <fault=damaged|somebody has kicked the hatch in>, and <wires_exposed=true|a child could reach the cables>.
    - |
      U: i reported one on <street|park crescent> by <cross_street|hill street> and i gave you the wrong junction it's <cross_street|hall street> with an a
      A: fixed is park crescent still right
      U: yep and you can send it to <email|j underscore moss at hotmail dot com>
    - |
      U: <lights_affected|2> lights <fault=not working|blown>, <street|Dock Rd>
      A: Is that near Ferry Lane?
      U: nowhere near
      A: Which junction then?
      U: <cross_street|Rope Walk>
    - |
      U: I'd like to report pole <pole_id|W-118> on <street|Linden Avenue>. <fault=on all day|It doesn't turn off in the morning>.
      A: We have W-118 listed on a different street.
      U: The paint is very faded, so <pole_id=none|disregard the number>. I'm sure about the street.
    - |
      U: so i walk the dog about ten every night down <street|Orchard Way> and <fault=not working|i need a torch now its that dark>
      A: How many lamps is it?
      U: <lights_affected|a couple>
      A: Any wiring exposed?
      U: couldnt tell you, its dark
      A: Which email should get updates? We have bev@example.com and bevwork@example.org on file.
      U: <email=any|either, i read both>
      A: Great, it's logged.
      U: ta. the dog says thanks too

- task: call_agent_complaint
  about: Complain about how an earlier support call was handled
  open: I want to complain about a call I had with you | I'm unhappy with how your agent treated me | I need to raise an issue about your phone service
  slots:
    grievances:
      kind: choice
      multiple: true
      choices:
        rudeness: bad manners | nasty tone
        long wait: time on hold | endless queue
        cut off: dropped call | hang-up
        wrong information: bad advice | misinformation
        no callback: broken promise to ring | missed return call
      questions: What went wrong on the call? | Complaint points | All the things that the customer is complaining about
      called: complaints | issues
      ask: What went wrong? | What would you like to complain about?
      say: I'm complaining about the <> | put down the <> | there was also the <>
    agent_name:
      kind: first_name
      questions: Which agent is the complaint about? | First name of the adviser
      called: agent's name | adviser
      ask: Who did you speak to? | Did you get the agent's name?
      say: I spoke to <> | the adviser was called <> | it was <> who took my call
    call_date:
      kind: past_date
      questions: On which day was the call? | Date of the original call
      called: call date | day of the call
      ask: When was the call? | Which day did you ring?
      say: I rang on <> | the call was on <>
      bits: on <>
    called_from:
      kind: phone
      questions: Which number was the original call made from? | Number used to trace the recording
      called: number I called from | original number
      ask: Which number did you call from? | What phone did you use that day?
      say: I called from <> | the call was made on <>
    callback_number:
      kind: phone
      questions: Which number should the manager ring? | Callback phone
      called: callback number | number to ring
      ask: Which number should the manager ring? | Where can we call you back?
      say: have them ring <> | call me back on <>
    outcome:
      kind: choice
      choices:
        apology: sorry | admission of fault
        compensation: goodwill payment | money off
        retraining: staff coaching | better training
      questions: What outcome does the customer want? | Desired resolution
      called: outcome | resolution
      ask: What would put this right? | What outcome are you hoping for?
      say: what I want is <> | I'm looking for <>
      hints:
        apology: I just want someone to say they were wrong
        compensation: you should pay me for my time
        retraining: someone needs to teach him how to do the job
  dialogues:
    - |
      U: I rang on <call_date|Wednesday> and your adviser <grievances+rudeness|laughed at me and talked over me>.
      A: I'm very sorry. Did you get a name?
      U: <agent_name|Craig>. Later I spoke to Amina, who was lovely.
      A: Which number did you call from?
      U: My landline, <called_from|0113 496 0721>.
      A: Should the manager ring that one?
      U: No, I'll be out. Use <callback_number|07700 900456>.
      A: And what would put this right?
      U: I'm not after money. <outcome=apology|I'd just like him to say sorry>.
    - |
      U: <grievances+long wait|94 MINUTES of panpipes> and then <grievances+cut off|the line goes dead>. <outcome=compensation|i want something off my bill>
      A: I apologise. When was this?
      U: <call_date|this morning>
    - |
      U: yeah so <agent_name|denise> <grievances+no callback|swore blind she'd ring me the next day and never did>
      A: which number did you call from
      U: <called_from|four one five five five five>
      U: <called_from~|oh one eight two>
      A: and when was that
      U: <call_date|june ninth>
      A: what outcome are you hoping for
      U: <outcome=any|honestly whatever you think is fair>
    - |
      U: On <call_date|2 February>, <agent_name|Tom> <grievances+wrong information|told me there was no exit fee, which turned out to be untrue>. I called from <called_from|07700 900127>.
      A: Where can we call you back?
      U: On the same number. >> callback_number=07700 900127
    - |
      U: Do you record all of your calls?
      A: Yes, and we keep them for 90 days. Would you like to complain about one?
      U: Possibly. If I did, would the agent find out who it was?
    - |
      U: the man <grievances+rudeness|say me "learn english"> and he <grievances+cut off|close the telephone>
      A: That's unacceptable. Who did you speak to?
      U: I don't know he not say
      A: Our log shows a call with Kevin on Monday. Was that it?
      U: yes monday, so it is him >> agent_name=Kevin; call_date=Monday
      A: I see the call ended because of a fault in our system.
      U: ok so <grievances-cut off|this part is not his fault, remove>. but the words he said
      A: Of course. What would you like to happen?
      U: <outcome=retraining|he must have lesson how to speak with people>
    - |
      A: So you called from 555-0143 and want the callback on 555-0199?
      U: The first is right, but the callback should go to <callback_number|555-0190>. >> called_from=555-0143
    - |
      U: She wasn't rude, I'll give her that. But <grievances+wrong information|she gave me the wrong deadline>, and <grievances+long wait|it took an hour to get through>.
      A: I can offer a £20 goodwill payment.
      U: That would do nicely, thank you. >> outcome=compensation
    - |
      U: complaint re <agent_name|Jon>. or <agent_name|Joe>, yeah Joe. <grievances+rudeness|attitude>
      A: Would an apology settle it?
      U: no
      A: What would?
      U: dunno yet
    - |
      A: When was the call?
      U: Please have a manager phone me on <callback_number|(312) 555-0177>.
      A: I will. When was the call?
      U: <call_date|Last Thursday>.
      A: And what went wrong?
      U: <grievances+no callback|I waited in all afternoon for a return call that never came>.
      A: Who had promised it?
      U: I think her name was <agent_name|Paula>.
      A: I'll name Paula in the complaint.
      U: Actually, <agent_name=none|leave her name out>. I don't want to get the wrong person in trouble.
    - |
      U: er i <grievances+cut off|got disconnected> three times <call_date|yesterday> ringing from <called_from|oh two oh seven nine four six double oh three one>
      A: sorry about that were you kept waiting too
      U: no they picked up quick enough
    - |
      U: I've noted two things: <grievances+long wait|the queue> and <grievances+rudeness|the sarcasm>.
      A: Both are recorded.
      U: Thinking about it, <grievances-long wait|drop the queue>, as it was Boxing Day. Put down that <grievances+wrong information|he quoted an incorrect price> instead.

- task: gas_smell_report
  about: Report a smell of gas or a gas alarm to the network
  open: I think there's a gas problem | I need to report something to the gas line | is this the gas emergency number
  slots:
    sign:
      kind: choice
      choices:
        smell: odour | whiff of gas
        alarm: detector going off | beeping monitor
        hissing: sound of escaping gas | whistling noise
        struck pipe: damaged pipe | punctured line
      questions: What has the caller noticed? | Reason for the gas report
      called: sign | reason for calling
      ask: What have you noticed? | What makes you think there's a problem?
      say: I'm ringing about the <> | what worries me is the <>
      hints:
        smell: it stinks of rotten eggs
        alarm: the carbon monoxide thing is screeching
        struck pipe: my spade went through something yellow | the builder drilled into it
    where:
      kind: choice
      choices:
        indoors: inside the house | in the flat
        garden: in the yard | out on the lawn
        street: out on the road | on the pavement
      questions: Where is the suspected leak? | Location of the escape
      called: location | place
      ask: Where is it? | Is it inside, in the garden or in the street?
      say: the trouble is <> | it's strongest <>
      hints:
        indoors: it's in the cupboard under the stairs | it's by the cooker
        street: it's by the bus stop
    postcode:
      kind: postcode
      questions: What is the postcode? | Postal code of the site
      called: postcode | postal code
      ask: What's the postcode? | Postcode, please?
      say: the postcode is <> | we're in <>
      bits: at <>
    house_number:
      kind: integer
      range: 1-250
      questions: What is the house number? | Door number
      called: house number | door number
      ask: What number is the house? | And the door number?
      say: it's number <> | we're at house <>
    first_noticed:
      kind: time
      questions: At what time was it first noticed? | Time noticed
      called: time | time it started
      ask: What time did you notice it? | When did it begin?
      say: I noticed at <> | it began at <>
      bits: since <>
    supply_off:
      kind: boolean
      questions: Has the gas been turned off at the meter? | Whether the supply is isolated
      called: gas supply | shut-off
      ask: Have you turned the gas off? | Is it off at the meter?
      "true": I've shut the valve | we turned it off at the meter | the supply is isolated
      "false": the gas is still on | I can't shift the lever | I haven't found the valve
    anyone_unwell:
      kind: boolean
      questions: Is anyone feeling ill? | Whether anybody has symptoms
      called: symptoms | illness
      ask: Is anyone feeling unwell? | Does anybody have symptoms?
      "true": my wife feels dizzy | we've all got headaches | I feel sick
      "false": we all feel fine | nobody's ill | no one has symptoms
  dialogues:
    - |
      U: I've just come home and <sign=smell|there's a strong eggy stink> <where=indoors|in the kitchen>.
      A: Open the windows and don't use any switches. What's the postcode?
      U: <postcode|LS6 2QT>.
      A: And the house number?
      U: <house_number|48>.
      A: Have you turned the gas off?
      U: <supply_off=false|Not yet>. Where would the meter be?
      A: Often in a box outside. Turn the handle a quarter turn.
      U: Found it. <supply_off=true|That's done>.
      A: Is anyone unwell?
      U: <anyone_unwell=false|No, we're both okay>.
      A: An engineer will be there by 7:30 pm.
      U: Thank you. We'll wait outside.
    - |
      U: <sign=struck pipe|put a fence spike thru the gas line> <where=garden|out back by the shed>. no <house_number|7>, <postcode|BN3 5FA>. HURRY
    - |
      U: hello love <sign=alarm|the little white box is beeping its head off> <where=indoors|on the landing> since <first_noticed|half past six this morning>
      A: is anyone feeling unwell
      U: well <anyone_unwell=true|i have come over a bit woozy>
      A: please go outside now and call an ambulance what's the postcode
      U: <postcode|n e four seven j p>
      A: and the number
      U: <house_number|nineteen>
      A: ninety
      U: no <house_number|nineteen> one nine
    - |
      U: I walked past some roadworks at <first_noticed|8:15 am> and <sign=hissing|could hear something like a tyre going down> <where=street|under the pavement>.
      A: What's the nearest house number?
      U: I live at 3, but it was outside <house_number|62>.
      A: And the postcode?
      U: I don't know that end of the road's postcode, sorry.
    - |
      U: My detector isn't going off or anything. I only wondered how often it should be replaced.
      A: Every seven to ten years.
      U: Great, mine is only four years old.
    - |
      U: please, <sign=smell|is bad odor of gas>, my son <anyone_unwell=true|he vomit>
      A: Get everyone outside and call an ambulance for him. What's the postcode?
      U: we are outside now, ambulance coming. <supply_off=true|I closed the red handle>
      A: Good. The postcode?
      U: <postcode|M14 6HR> house <house_number|115>
      A: Was it inside the house?
      U: yes >> where=indoors
      A: What time did you notice?
      U: maybe <first_noticed|9pm>
    - |
      A: I have you at number 21, postcode CF11 9LL. Is that where the problem is?
      U: Same postcode, but it's my neighbour's at <house_number|23>. She's away and <sign=alarm|her monitor has been sounding> since <first_noticed|noon>. >> postcode=CF11 9LL
    - |
      U: no smell but <sign=hissing|meter's making a ssss noise>
      A: Is it off at the meter?
      U: <supply_off=false|handle's rusted solid>
      A: Anyone unwell?
      U: <anyone_unwell=false|nope>
    - |
      U: I called about <sign=smell|a smell> that started at <first_noticed|3 pm>, postcode <postcode|G12 8QQ>.
      A: Yes, I have it here.
      U: My daughter says it was there before she went to school, so <first_noticed=none|ignore the time I gave>. We really don't know.
    - |
      U: uh we're the contractors at <house_number|two hundred and six> and <sign=struck pipe|the digger's clipped your main> <where=street|in the carriageway> about <first_noticed|ten past two> <anyone_unwell=false|all the lads are fine>
      A: postcode please
      U: <postcode|b seventeen nine a b> sorry <postcode|b seventeen nine a d>
    - |
      A: Is it inside the house?
      U: No, it isn't.
      A: Where is it, then?
      U: <where=garden|Around the vegetable patch>. <sign=smell|You get a whiff of it> whenever the wind drops.
    - |
      U: ive rung TWICE. <postcode|SE15 4ST>. where is he
      A: I'm sorry. Is that number 30?
      U: yes >> house_number=30
      A: Is the gas off?
      U: <supply_off=true|for 2 hours now>, were freezing
      A: Does anybody have symptoms?
      U: <anyone_unwell=false|only of being fed up>
      A: He's ten minutes away.
      U: he better be

- task: newspaper_missed_delivery
  about: Report a problem with a newspaper delivery
  open: there's a problem with my paper delivery | I'm calling about my newspaper | I need to report a delivery issue with the paper
  slots:
    what_happened:
      kind: choice
      choices:
        not delivered: missing | a no-show
        wet: soaked | soggy
        late: hours behind | delayed
        incomplete: short of sections | only half there
        wrong paper: a different title | someone else's
      questions: What was wrong with the delivery? | Delivery issue type
      called: problem | issue
      ask: What happened with your paper? | What was the problem?
      say: my paper was <> | the copy was <>
      hints:
        not delivered: there was nothing on the porch | the carrier skipped us
        wet: it was lying in a puddle
        late: it didn't come until lunchtime
        incomplete: the magazine wasn't in it
    issue_date:
      kind: past_date
      questions: Which day's paper was affected? | Edition date
      called: date | edition
      ask: Which day's paper was it? | What date was that?
      say: it was the edition of <> | this happened on <>
      bits: on <>
    subscriber_no:
      kind: digits
      range: 7-9
      questions: What is the subscriber number? | Account number on the label
      called: subscriber number | account number
      ask: What's your subscriber number? | Can I have the account number?
      say: my subscriber number is <> | the account is <>
    surname:
      kind: last_name
      questions: What is the subscriber's last name? | Surname on the account
      called: last name | surname
      ask: What's the last name? | Surname on the account?
      say: the last name is <> | it's under <>
    remedy:
      kind: choice
      choices:
        redelivery: replacement copy | fresh copy
        credit: refund | bill reduction
        extension: extra day on the subscription | longer term
      questions: How should it be made good? | Remedy chosen
      called: remedy | fix
      ask: Would you like redelivery, a credit or an extension? | How can we make it up to you?
      say: I'll take the <> | give me the <>
      hints:
        redelivery: just bring me another one
        credit: I shouldn't have to pay for it
        extension: tack a day on at the end
    leave_at:
      kind: text
      examples: front porch | mailbox | side door | top step | garage | lobby table | back gate | milk box
      questions: Where should the paper be left in future? | Drop spot
      called: drop spot | delivery spot
      ask: Where should the carrier leave it? | Any preferred spot for it?
      say: have them leave it at the <> | from now on use the <>
    recurring:
      kind: boolean
      questions: Has this happened before? | Whether it is a repeat problem
      called: repeat problem | history
      ask: Has this happened before? | Is this a regular thing?
      "true": this keeps happening | it's the third time this month | here we go again
      "false": it's the first time | he's normally so reliable | we've never had trouble before
  dialogues:
    - |
      U: Good morning. <what_happened=not delivered|There was no paper on the step> <issue_date|today>.
      A: I'm sorry. What's your subscriber number?
      U: <subscriber_no|40918827>.
      A: And the last name?
      U: <surname|Whitlock>.
      A: Has this happened before?
      U: <recurring=false|Never in twenty-two years>.
      A: I can have another brought round by eleven.
      U: That would be lovely. >> remedy=redelivery
      A: It's on its way.
      U: Oh, I forgot that I'm out all day. <remedy=credit|Just take it off the bill> instead.
    - |
      U: <recurring=true|AGAIN> he <what_happened=wet|threw it right in the sprinkler>. tell him <leave_at|PORCH>. not lawn
      A: I will. Account number?
      U: <subscriber_no|7731905>
    - |
      U: hi uh <issue_date|sunday> <what_happened=incomplete|there was no sports and no crossword>
      A: what's your subscriber number
      U: <subscriber_no|five five oh two>
      A: go on
      U: <subscriber_no~|eight one triple three>
      A: and the last name
      U: <surname|k o w a l s k i>
      A: redelivery credit or extension
      U: <remedy=any|eh surprise me>
    - |
      U: We take the Herald, but on <issue_date|April 6> <what_happened=wrong paper|we were given the Financial Times>. The account is <subscriber_no|20077614>, under <surname|Osei>. Could you <remedy=extension|add a day to the end of our subscription>?
    - |
      U: What time is the paper supposed to arrive on weekends?
      A: By 8 am. Was yours late?
      U: No, it's only 7:20. I'm just an early riser.
    - |
      U: the journal <what_happened=late|arrive at 2 of afternoon>, I am already in work. <recurring=true|every week is like this>
      A: Which day's paper was it?
      U: <issue_date|yesterday>
      A: Shall I send another copy?
      U: for what? I have it already
      A: A credit, then?
      U: yes this >> remedy=credit
      A: Last name?
      U: <surname|Ferreira>
    - |
      A: Am I speaking to Mrs. Lindgren, account 6604128?
      U: Yes, speaking. My paper on <issue_date|Friday> was <what_happened=wet|so sodden that it fell apart>. >> surname=Lindgren; subscriber_no=6604128
      A: Would it help if he left it in the mailbox?
      U: It won't fit. The <leave_at|covered side steps> would be better.
    - |
      U: <what_happened=not delivered|no paper> <issue_date|tues>. sorry <issue_date|weds>
      A: Where should the carrier leave it?
      U: <leave_at=any|anywhere as long as it comes>
    - |
      U: Please ask the carrier to use the <leave_at|back gate>.
      A: Noted. Was there a problem with a delivery?
      U: Yes, <what_happened=incomplete|the TV guide was left out> on <issue_date|Saturday>.
      A: Is this a regular thing?
      U: I couldn't tell you. It's usually my husband who reads it.
      A: What's the last name?
      U: <surname|Abbott>. And he's reminding me that the gate is padlocked, so <leave_at=none|forget that instruction>.
      A: Removed. Anything else?
      U: No, that's everything. Stay warm!
    - |
      A: What's your subscriber number?
      U: no clue, names <surname|Delgado>
      A: Thanks. What happened?
      U: <what_happened=wrong paper|got the neighbors tribune>. dont want a credit, <remedy=redelivery|want my actual paper>
    - |
      U: so my daughter mrs patel pays for it but it's in my name <surname|rao> and it's four dollars a copy now and <what_happened=not delivered|it just never turned up> <issue_date|the day before yesterday> which <recurring=false|isn't like him at all>
    - |
      A: To confirm, that's a late paper on May 12 for account 3099 4412.
      U: Nearly. The account is <subscriber_no|3099 4421>. >> what_happened=late; issue_date=May 12
