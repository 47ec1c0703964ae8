- task: skin_clinic_consult
  about: Book a dermatology consultation
  open: I'd like to see a dermatologist | can I book a skin appointment | I need an appointment at the skin clinic
  slots:
    concern:
      kind: choice
      choices:
        mole check: mole screening | skin cancer check
        acne: breakouts | pimples
        rash: eczema | itchy skin
        hair loss: thinning hair | alopecia
      questions: What is the appointment about? | Reason for the visit
      called: reason | concern
      ask: What's the concern? | What would you like to be seen for?
      say: it's about my <> | I'm coming for <>
      bits: for <>
      hints:
        mole check: a freckle has changed shape
        hair loss: I've got a bald patch
    specialist:
      kind: last_name
      questions: Which dermatologist is to be seen? | Specialist's surname
      called: dermatologist | specialist
      ask: Which dermatologist would you like? | Who would you like to see?
      say: I'd like to see Dr <> | book me with Dr <>
      bits: with Dr <>
    referrer:
      kind: last_name
      questions: Which doctor made the referral? | Referring doctor's surname
      called: referring doctor | referrer
      ask: Who referred you? | Which doctor sent you?
      say: Dr <> referred me | my referral is from Dr <>
    areas:
      kind: text
      multiple: true
      examples: back | scalp | face | neck | left arm | shoulder | hands | chest | right shin
      questions: Which parts of the body are affected? | Affected areas
      called: areas | affected areas
      ask: Where on the body? | Which areas are affected?
      say: it's on my <> | please look at my <>
      bits: on my <>
    day:
      kind: date
      questions: On which day is the consultation? | Date
      called: day | date
      ask: Which day? | When can you come?
      say: I can do <> | <> would be convenient
      bits: on <>
    time:
      kind: time
      questions: At what time is the consultation? | Time
      called: time
      ask: What time? | Which time suits you?
      say: I'd like to come at <> | <> is best
      bits: at <>
    new_patient:
      kind: boolean
      questions: Is this the patient's first visit? | New patient
      called: new patient status
      ask: Are you a new patient? | Is this your first visit?
      "true": I've never been to your clinic | this is my first visit
      "false": I'm already a patient | you saw me last year
  dialogues:
    - |
      U: My GP, Dr <referrer|Hussain>, wants me to have <concern=mole check|a couple of moles looked at>. They're on my <areas+|back> and <areas+|neck>.
      A: Dr Weller has January 12 at 9 am, and Dr Cho has January 20 at 2:30 pm.
      U: I'd rather not wait, so the first. >> specialist=Weller; day=January 12; time=9 am
      A: Have you been here before?
      U: <new_patient=true|No, never.>
    - |
      U: <concern=acne|acne> followup w dr <specialist|lim>, <new_patient=false|been before>, <day|tues>
      A: 11:10 am or 4:50 pm?
      U: after school one >> time=4:50 pm
    - |
      U: hi so <concern=rash|i've got these red itchy patches> on my <areas+|elbows> and my <areas+|knees> had them about six weeks
      A: Who referred you?
      U: doctor <referrer|adeyemi> no hang on she was off it was doctor <referrer|price>
      A: Any preferred dermatologist?
      U: <specialist=any|whoever can see me>
      A: Is Thursday at 3 pm all right?
      U: thursday yes three no i've got a meeting >> day=Thursday
      A: 5:15 pm?
      U: lovely oh and it's on my <areas+|scalp> too >> time=5:15 pm
    - |
      U: <concern=hair loss|My hairs are falling very much> since 3 months. <new_patient=true|First time I contact you.>
      A: I'm sorry to hear that. Could you come on the 10th?
      U: How much cost the visit?
      A: $150.
      U: OK. The date you said is good. >> day=the 10th
    - |
      A: I have you seeing Dr Novak, referred by Dr Grant, on Monday.
      U: It's the other way round. Dr Novak is my family doctor, and I'm seeing Dr Grant. Monday's right. >> referrer=Novak; specialist=Grant; day=Monday
    - |
      U: If it turned out to be eczema, could you treat it the same day?
      A: Usually, yes. Is that what you'd like to book for?
      U: Yes, let's say so. >> concern=rash
      A: Where is it?
      U: On my <areas+|hands>. It was on my face too, but that has cleared up.
    - |
      U: not dr moss again pls
      A: Dr Iyer, then?
      U: sure >> specialist=Iyer
      A: What's it for?
      U: <concern=mole check|yearly skin cancer screen>
      A: Which day?
      U: <time|8am>, <day=any|any day>
    - |
      U: I'd like <day|April 3> at <time|1:40 pm>, please, for <concern=acne|breakouts> on my <areas+|chin> and <areas+|chest>.
      A: Certainly. Are you a new patient?
      U: <new_patient=true|Yes.>
      A: I see a record for you from 2018.
      U: Goodness, you're right. <new_patient=false|I did come once.>
      A: No problem. Anything else?
      U: You can leave <areas-chest|the chest> off. That's nearly gone.
      A: Done.
      U: Thank you. Is there somewhere to lock a bike?
    - |
      U: my wife sees doctor <specialist|farrow> and i'd like the same
      A: Who referred you?
      U: that was her as well actually >> referrer=farrow
    - |
      U: Can I come on <day|Friday> at <time|10 am>?
      A: We have nothing at 10 am, only 7:30 am.
      U: That's too early. <time=none|Put no time down> and call me if someone cancels.
    - |
      U: dark spot <areas+|left ankle>, <concern=mole check|want the mole checked>. ref dr <referrer|stein>
      A: Left ankle, noted.
      U: sorry <areas+|right ankle> not <areas-left ankle|left>
    - |
      A: A cancellation has come up tomorrow at 12:20 pm with Dr Rahman. Would you like it?
      U: Thank you, but I'm in Glasgow until Sunday.
      A: He also has next Wednesday at the same time.
      U: That one I can do. >> specialist=Rahman; day=next Wednesday; time=12:20 pm

- task: shoe_repair_dropoff
  about: Book shoes in with a cobbler
  open: I have some shoes that need mending | can I book a shoe repair | do you fix footwear
  slots:
    footwear:
      kind: text
      examples: brogues | hiking boots | loafers | stilettos | cowboy boots | sandals | Chelsea boots | work boots | ballet flats
      questions: What kind of footwear is it? | Type of shoe
      called: shoes | type of shoe
      ask: What kind of shoes are they? | What are you bringing in?
      say: they're <> | it's my <>
      bits: for my <>
    pairs:
      kind: integer
      range: 2-6
      questions: How many pairs are there? | Number of pairs
      called: number of pairs
      ask: How many pairs? | How many pairs are you bringing?
      say: there are <> pairs | I've got <> pairs
    repairs:
      kind: choice
      multiple: true
      choices:
        resole: new soles | sole replacement
        reheel: new heels | heel tips
        stitching: sewing | seam repair
        stretch: widening | easing
        polish: shine | buff
      questions: Which repairs are wanted? | Work requested
      called: repairs | work
      ask: What do they need? | Which repairs?
      say: I'd like the <> | do the <> please
    sole:
      kind: choice
      choices:
        leather: hide | traditional
        rubber: Vibram | grippy
      questions: Which material is wanted for the sole? | Sole material
      called: sole material | material
      ask: Leather or rubber? | Which material for the soles?
      say: use <> soles | I prefer <> underneath
      hints:
        rubber: I need something that won't slip in the wet
    drop_day:
      kind: date
      questions: On which day are the shoes dropped off? | Drop-off date
      called: drop-off day
      ask: When will you bring them in? | Which day for drop-off?
      say: I'll bring them in on <> | I can drop them off on <>
    pickup_day:
      kind: date
      questions: On which day are the shoes picked up? | Pickup date
      called: pickup day | collection day
      ask: When do you want them back? | Which day will you pick them up?
      say: I'll pick them up on <> | I want them back on <>
      bits: back by <>
    phone:
      kind: phone
      questions: What number should be called when they are ready? | Phone number
      called: number | phone number
      ask: What's your number? | Which number shall I ring?
      say: call me on <> | my number is <>
  dialogues:
    - |
      U: I have a pair of <footwear|brogues> <repairs+resole|with holes worn right through the soles>. Just the <pairs|one> pair.
      A: Leather is £60 and rubber is £40.
      U: I'll go for the dearer one, as they're good shoes. >> sole=leather
      A: Shall I do the heels at the same time?
      U: Yes, you may as well. >> repairs+reheel
      A: If you bring them on Monday, they'll be ready on Thursday.
      U: Monday's fine, but I'll collect on <pickup_day|Saturday>. >> drop_day=Monday
      A: Your number?
      U: <phone|020 7946 0318>.
    - |
      U: <pairs|3> prs <footwear|stilettos> <repairs+reheel|tips> drop <drop_day|today> pickup <pickup_day|tmrw>
      A: Fine. Polish too?
      U: no ty
    - |
      U: yeah i bought these <footwear|cowboy boots> size ten and <repairs+stretch|they pinch like crazy across the toes>
      A: We can ease them. When can you bring them?
      U: my number's <phone|five five five oh one seven two>
      A: Thanks. And the day?
      U: <drop_day|wednesday> no <drop_day|thursday>
    - |
      U: My <footwear|sandals> <repairs+stitching|the thread is open, need sew again>. You can do when I wait?
      A: Yes, if you come on Friday.
      U: So I bring Friday and take Friday also. Good. >> drop_day=Friday; pickup_day=Friday
    - |
      U: Is it worth resoling trainers, or should I throw them away?
      A: Usually not worth it, I'm afraid.
      U: Never mind those, then. I do have some <footwear|loafers> that could use <repairs+polish|a good shine>.
    - |
      A: That's two pairs of hiking boots, resoled in leather, for collection on the 27th.
      U: <sole=rubber|Rubber>, not leather! Otherwise that's right. >> pairs=two; footwear=hiking boots; repairs+resole; pickup_day=the 27th
    - |
      U: <footwear|docs> need <repairs+resole|soles> n <repairs+stitching|stitching>
      A: Which material?
      U: <sole=any|u pick>
      A: How many pairs?
      U: <pairs|2>
      A: That's £130.
      U: make it <pairs|1> pair
      A: Drop off on Tuesday?
      U: ye. and <repairs-stitching|dont bother w stitching> >> drop_day=Tuesday
    - |
      U: I'll drop off my <footwear|dress shoes> on <drop_day|March 2> and need them by <pickup_day|March 5>.
      A: I can't manage before March 7.
      U: The dinner is on March 6, so that's no good. Could I bring them on <drop_day|February 26> instead?
      A: Then March 5 is fine.
      U: Excellent.
    - |
      U: <repairs+resole|resole> please <sole=rubber|i keep going flying on wet pavements so something with grip>
      A: When do you want them back?
      U: <pickup_day=any|no hurry at all>
    - |
      U: Please ring <phone|0113 496 0550> when my <footwear|work boots> are done.
      A: Will do.
      U: On second thoughts, <phone=none|delete that number>. It's my old landline. I'll just call in.
    - |
      U: Hello! You did my husband's boots last month and he's delighted.
      A: Glad to hear it. What can I do for you?
      U: I have <pairs|a couple> of pairs of <footwear|ankle boots>.
      A: Heels, soles, or both?
      U: Only the first. >> repairs+reheel
      A: I'm open on Friday and Saturday for drop-off.
      U: Not Friday, so it'll have to be the other. >> drop_day=Saturday
      A: See you then.
      U: Could you add <repairs+polish|a polish> as well?
    - |
      U: <footwear|ballet flats> <repairs+stretch|stretch>
      A: Stretching could split them. I'd suggest leaving them or just having a polish.
      U: ok do that one instead, the shine >> repairs-stretch; repairs+polish

- task: deep_tissue_massage
  about: Book a massage
  open: I'd like to book a massage | can I get a massage appointment | do you have a therapist free
  slots:
    style:
      kind: choice
      choices:
        swedish: relaxation | classic
        deep tissue: sports | knot-busting
        hot stone: heated rock | warm basalt
        prenatal: pregnancy | maternity
      questions: Which style of massage is wanted? | Massage type
      called: style | type of massage
      ask: Which kind of massage? | What style would you like?
      say: I'd like a <> massage | make it the <> one
      hints:
        prenatal: I'm six months pregnant so whichever is meant for that
    minutes:
      kind: integer
      range: 30-120
      questions: How many minutes does the massage last? | Duration in minutes
      called: length | duration
      ask: How many minutes? | How long a session?
      say: I want <> minutes | book <> minutes
      bits: for <> minutes
    focus:
      kind: choice
      multiple: true
      choices:
        neck: nape
        shoulders: traps | shoulder blades
        lower back: lumbar area | base of the spine
        legs: calves | hamstrings
        feet: soles | arches
      questions: Which areas should be worked on? | Focus areas
      called: focus areas | problem areas
      ask: Which areas should we focus on? | Where is the tension?
      say: concentrate on my <> | I need work on my <>
    pressure:
      kind: choice
      choices:
        light: gentle | soft
        medium: moderate | middling
        firm: strong | hard
      questions: How much pressure is wanted? | Pressure
      called: pressure
      ask: What pressure do you like? | Light, medium or firm?
      say: I like <> pressure | keep the pressure <>
      hints:
        light: I bruise easily so go easy
        firm: really dig in
    day:
      kind: date
      questions: On which day is the massage? | Date
      called: day | date
      ask: Which day? | When would you like it?
      say: I'm free on <> | book it for <>
      bits: on <>
    time:
      kind: time
      questions: At what time is the massage? | Start time
      called: time
      ask: What time? | When shall we start?
      say: I can be there at <> | <> please
      bits: at <>
    voucher:
      kind: code
      questions: What is the gift voucher's code? | Voucher code
      called: voucher code | voucher
      ask: Do you have a voucher code? | What's the code on the voucher?
      say: my voucher is <> | the gift card says <>
    scented_oil:
      kind: boolean
      questions: Should scented oil be used? | Aromatherapy oil
      called: scented oil | aromatherapy
      ask: Would you like scented oil? | Shall we add aromatherapy?
      "true": I'd love the lavender oil | add the aromatherapy
      "false": unscented oil only | fragrances give me a headache
  dialogues:
    - |
      U: I'd like a <minutes|60>-minute <style=deep tissue|deep tissue> massage. My <focus+neck|neck> and <focus+shoulders|shoulders> are in knots from sitting at a desk ten hours a day.
      A: We have today at 6 pm or tomorrow at 12:15 pm.
      U: Tonight's, please. >> day=today; time=6 pm
      A: What pressure do you like?
      U: <pressure=firm|Don't hold back.>
      A: Scented oil?
      U: <scented_oil=false|Perfume sets off my asthma.>
    - |
      U: <style=hot stone|hot stones> <minutes|90>min <day|sat> <time|2pm> voucher <voucher|GV7K21>
      A: That voucher covers 60 minutes. Pay the difference or shorten it?
      U: shorten >> minutes=60
    - |
      U: hi um <style=prenatal|i'm thirty weeks along do you do the one for expecting mums>
      A: We do. Where is the discomfort?
      U: <focus+lower back|the small of my back> mostly and my <focus+feet|feet>
      A: Medium pressure?
      U: no no <pressure=light|as gentle as you can>
      A: Monday at 10 am or Wednesday at 1 pm?
      U: i've got the midwife monday so wednesday >> day=Wednesday; time=1 pm
      A: Lovely.
      U: oh and <focus-feet|leave my feet actually> i'm too ticklish
    - |
      U: What's the difference between Swedish and deep tissue?
      A: Swedish is for relaxing, while deep tissue works on knots.
      U: The relaxing one sounds more like me. >> style=swedish
      A: 45, 60 or 75 minutes?
      U: The shortest. >> minutes=45
    - |
      U: I run marathon on Sunday, so I want <style=deep tissue|sport massage> on <day|Monday> for <focus+legs|legs>.
      A: Is 9 am OK?
      U: I think I cannot walk at 9 haha. <time|5 pm>.
    - |
      A: You're booked for a 60-minute Swedish massage on Friday at 3 pm, with scented oil.
      U: All correct except the oil. <scented_oil=false|I asked for plain.> >> minutes=60; style=swedish; day=Friday; time=3 pm
    - |
      U: got a voucher for my bday <voucher|SPA44X>
      A: That code has already been used.
      U: wow thanks mom. <voucher=none|ignore it> ill pay
      A: Which style?
      U: <style=any|honestly any>
    - |
      U: Could I come on <day|the 15th>?
      A: Yes, at 11 am or 4:30 pm.
      U: I'd like <style=hot stone|the one with the warm rocks>, by the way.
      A: Certainly. Pressure?
      U: <pressure=medium|Somewhere in the middle.>
      A: Would you like eucalyptus oil?
      U: <scented_oil=true|Ooh, yes.>
      A: And which of those times?
      U: Sorry! The morning one. >> time=11 am
    - |
      U: last time it was way too firm i was sore for 3 days
      A: Sorry about that. Shall we go with light?
      U: <pressure=medium|medium> is prob fine
    - |
      U: Please book <minutes|thirty> minutes on my <focus+shoulders|shoulders> for <day|Thursday>. <time=any|I can come at any time.>
      A: Would you like to upgrade to 50 minutes for $20 more?
      U: No, thanks. But make it my <focus+lower back|lower back> rather than <focus-shoulders|shoulders>.
    - |
      U: the code is <voucher|b seven q nine two> and i want <day|sunday> at <time|noon> sorry <time|one pm>
      A: Done. Any areas to focus on?
      U: what should i wear
    - |
      U: My partner had the hot stone last week, and I'd like what he had.
      A: That was 75 minutes, with firm pressure. Exactly the same?
      U: The same massage and length, but <pressure=light|much softer> for me. >> style=hot stone; minutes=75

- task: advice_centre_slot
  about: Book a session at a community advice centre
  open: I need to speak to an adviser | can I book an advice session | I'd like an appointment for some free advice
  slots:
    topics:
      kind: choice
      multiple: true
      choices:
        debt: arrears | money I owe
        housing: eviction | my tenancy
        benefits: welfare | Universal Credit
        employment: my job | redundancy
        immigration: my visa | residency
      questions: Which topics does the client need advice on? | Subjects
      called: topics | subjects
      ask: What do you need advice about? | Which topics?
      say: I need help with <> | it's about <>
      bits: about <>
    client:
      kind: person
      questions: What is the client's name? | Client
      called: name
      ask: What's your name? | Who is the session for?
      say: my name is <> | the session is for <>
    companion:
      kind: first_name
      questions: Who is accompanying the client? | Companion's first name
      called: companion | person coming along
      ask: Who's coming with you? | What's your companion's name?
      say: my friend <> is coming with me | I'm bringing <> for support
    language:
      kind: text
      examples: Polish | Arabic | Urdu | Somali | Romanian | English | Portuguese | Bengali | Ukrainian
      questions: In which language is the session held? | Session language
      called: language
      ask: Which language would you like? | What language shall we use?
      say: I'd like the session in <> | I need an adviser who speaks <>
      bits: in <>
    day:
      kind: date
      questions: On which day is the session? | Date
      called: day | date
      ask: Which day can you come? | What day suits?
      say: I can come on <> | <> is possible
      bits: on <>
    time:
      kind: time
      questions: At what time is the session? | Time
      called: time
      ask: What time? | Which time is best?
      say: I could manage <> | put me in at <>
      bits: at <>
    step_free:
      kind: boolean
      questions: Is a step-free room needed? | Accessible room
      called: step-free room | ground-floor room
      ask: Do you need step-free access? | Do you need a ground-floor room?
      "true": I use a wheelchair | I can't manage stairs
      "false": stairs are no problem | I don't need an accessible room
  dialogues:
    - |
      U: <topics+housing|My landlord has told me to leave> by the 30th, and I don't know my rights.
      A: I can offer Tuesday at 10:15 am or Thursday at 2 pm.
      U: As soon as possible, so the first one. >> day=Tuesday; time=10:15 am
      A: Your name?
      U: <client|Denise Archer>. My sister <companion|Kay> will come with me.
      A: The room is upstairs. Is that all right?
      U: <step_free=true|Not really. I'm on crutches.>
      A: I'll move you downstairs.
      U: Thank you. Could we also cover <topics+debt|what I owe on my credit cards>?
    - |
      U: Hello I am <client|Marek Zielinski>. <topics+employment|Boss not pay me 2 months.> I need in <language|Polish> please.
      A: Our Polish adviser is in on Wednesday at 1 pm.
      U: Yes I come. >> day=Wednesday; time=1 pm
    - |
      U: <topics+benefits|UC> + <topics+debt|debt>, <day|fri>, <time=any|any time>, <client|jo platt>
      A: Do you need step-free access?
      U: <step_free=false|no>
    - |
      U: right so it's not about work my work's fine it's <topics+immigration|my visa runs out in june>
      A: Would you like the session in English?
      U: i speak french too but yeah that's fine >> language=English
      A: Which day?
      U: <day|the eighth> or no <day|the ninth> the eighth's my son's birthday
    - |
      U: Would you be able to help if I were made redundant? Nothing has happened yet.
      A: We would. Would you like to book on that now?
      U: No, not on that. But I'd like some help <topics+benefits|claiming carer's allowance>.
    - |
      A: So that's Fatima Noor on Monday at 11 am, in Arabic, about housing.
      U: <language|Somali>, please, not Arabic. The other things are correct. >> client=Fatima Noor; day=Monday; time=11 am; topics+housing
    - |
      U: can my mate <companion|Dev> come
      A: Of course. What's it about?
      U: <topics+debt|bailiffs chasing a loan> and <topics+housing|mould in my flat>
      A: We have the 3rd at 9:30 am.
      U: he cant do mornings
      A: There's nothing else that week.
      U: fine ill take it and <companion=none|come on my own> >> day=the 3rd; time=9:30 am
      A: Name?
      U: <client|ash kumar>. council fixed the mould btw so <topics-housing|drop that>
    - |
      U: I'm booking for my grandfather, <client|Ion Popescu>. I'm <companion|Elena>, and I'll be with him.
      A: Which language?
      U: <language=any|He's comfortable in any that you offer.>
      A: Can he manage stairs?
      U: <step_free=false|Yes, he's fitter than I am.>
    - |
      U: I'd like <day|February 17> at <time|3:30 pm>.
      A: That day we only have 12 noon. We have 3:30 pm on February 18.
      U: The time matters more than the day, so I'll take the second. >> day=February 18
    - |
      U: is it free
      A: Completely free. Shall I book you in for tomorrow?
      U: and its confidential yeah
      A: Yes, it is.
      U: ok go ahead with that >> day=tomorrow
      A: What's it about?
      U: rather say in person
      A: That's fine. Your name?
      U: <client|Lee Carter>
    - |
      U: hello my name is <client|olena bondar> i come with my neighbour <companion|sue> <step_free=true|i have big pushchair so no stairs please>
      A: Of course. Sue, was it?
      U: sorry sue is busy it will be <companion|pam>
    - |
      U: I need advice on <topics+employment|a dispute with my employer>, <topics+benefits|benefits> and <topics+debt|debt>.
      A: We can cover only two topics in a session.
      U: Then leave out the middle one. >> topics-benefits
