- task: rideshare_trip_issue
  about: Report a problem with a ride-hailing trip
  open: I had a problem with a ride | I want to report my last trip | something went wrong with my driver
  slots:
    category:
      kind: choice
      choices:
        unsafe driving: reckless behaviour at the wheel | dangerous manoeuvres
        long route: a detour | going the long way
        no show: a pickup that never happened | being stood up
        cleaning fee: a mess charge | a soiling penalty
        dirty car: a filthy interior | the state of the vehicle
      questions: What is the report about? | Trip issue category | The kind of problem that the rider had
      called: issue | category
      ask: What went wrong? | What happened on the trip?
      say: it's about <> | I'm reporting <>
      hints:
        unsafe driving: he was texting at seventy | she ran two red lights
        long route: we circled the whole city to go a mile
        no show: I stood there and the car never came
        dirty car: the seats were covered in dog hair
    trip_date:
      kind: past_date
      questions: On which day was the trip? | Trip date
      called: trip date | day
      ask: Which day was the trip? | When was this?
      say: the ride was on <> | I travelled on <>
      bits: on <>
    pickup_time:
      kind: time
      questions: At what time was the pickup? | Pickup time
      called: pickup time | time
      ask: What time was the pickup? | At about what time?
      say: the pickup was at <> | I'd booked it for <>
    driver:
      kind: first_name
      questions: What is the driver's name? | Driver
      called: driver's name | driver
      ask: Who was the driver? | Do you remember the driver's name?
      say: the driver was <> | I was matched with <>
    quoted_fare:
      kind: money
      range: 6-70
      questions: What fare was quoted? | Upfront estimate
      called: quote | estimate
      ask: What were you quoted? | What was the estimate?
      say: the app quoted <> | it was supposed to be <>
    charged_fare:
      kind: money
      range: 8-180
      questions: What was actually charged? | Final fare
      called: final fare | charge
      ask: What were you charged? | What was the final fare?
      say: I was charged <> | it ended up costing <>
    avoid_driver:
      kind: boolean
      questions: Should the rider never be matched with this driver again? | Block this driver
      called: driver block | unmatching
      ask: Shall I make sure you aren't matched again? | Do you want to block this driver?
      "true": never send him to me again | I won't get in her car again | block that driver
      "false": I'd ride with him again | no need to block anyone | I don't mind having her again
  dialogues:
    - |
      U: Hi, on <trip_date|Thursday> my driver <category=long route|missed the exit and took us twelve miles out of the way>.
      A: Sorry about that. What were you quoted?
      U: <quoted_fare|$18.40>.
      A: And what were you charged?
      U: <charged_fare|$41.15>, not counting a $3 tip.
      A: Was that the 6:05 pm pickup with Samir?
      U: Yes, that's right. >> pickup_time=6:05 pm; driver=Samir
      A: Do you want to block this driver?
      U: <avoid_driver=false|No, it was an honest mistake>.
      A: I've adjusted the fare.
      U: Brilliant, thank you.
    - |
      U: <driver|Rick> <category=unsafe driving|was watching FOOTBALL on his phone on the freeway>. <avoid_driver=true|i never want to see him again>
      A: That's serious. When was this?
      U: <trip_date|today> <pickup_time|7am>
    - |
      U: yeah i booked for <pickup_time|five thirty in the morning> for a nine o'clock flight and <category=no show|he just never turned up> and i still got charged <charged_fare|eight pounds>
      A: who was the driver
      U: began with an m i don't know
      A: was it mehmet
      U: that's him >> driver=mehmet
    - |
      U: My ride on <trip_date|October 31> should have cost <quoted_fare|$22>, but I paid <charged_fare|$102> because <category=cleaning fee|the driver claims that I was sick in the back>. I wasn't.
    - |
      U: What would I be charged if I cancelled after five minutes?
      A: Usually $5. Is this about a particular trip?
      U: No, just for future reference.
    - |
      U: the car <category=dirty car|was very bad inside, old food and smell of cigarette>
      A: Which day was the trip?
      U: driver name <driver|Paolo>
      A: Thanks. And the day?
      U: <trip_date|last sunday>
      A: Was the driving unsafe?
      U: no he drive good
      A: Shall I make sure you aren't matched again?
      U: <avoid_driver=any|for me is same, as you want>
      A: What was the final fare?
      U: <charged_fare|14 euro>, same like the estimate >> quoted_fare=14 euro
    - |
      A: You were quoted £31 and charged £13, correct?
      U: I wish! It's the reverse. >> quoted_fare=£13; charged_fare=£31
    - |
      U: quote <quoted_fare|$12> charge <charged_fare|$29>. <category=long route|scenic tour i didnt ask for>
      A: So $12 and $29.
      U: sry quote was <quoted_fare|$15>
    - |
      U: I'd like to report <driver|Anna> for <category=unsafe driving|going through a red light>.
      A: What time was the pickup?
      U: Around <pickup_time|9:30 pm>.
      A: Anna drove your morning trip. The evening one was with Dmitri.
      U: Oh, then I mean him. Sorry, Anna! >> driver=Dmitri
      A: Do you want to block this driver?
      U: <avoid_driver=true|Yes, please>.
      A: Done. Anything else?
      U: No, that covers it.
    - |
      U: uh there's <category=cleaning fee|a charge for sand on the seats> from <trip_date|the twelfth> total came to <charged_fare|sixty five dollars>
      A: what was the estimate
      U: <quoted_fare|twenty> i think no you know what <quoted_fare=none|don't write that down> i'm guessing
    - |
      A: Is this about yesterday's trip with Lee?
      U: No, that one was fine. It's the one from <trip_date|March 2>, when <category=no show|the car sat three streets away and then drove off>.
    - |
      U: <category=dirty car|seat was WET>. dont even want to know
      A: I'm sorry. Shall I block the driver?
      U: do i get money back
      A: Yes, a full refund. And the block?
      U: <avoid_driver=true|obviously>
    - |
      U: <category=no show|driver marked me picked up and i was still on the curb>
      A: When was this?
      U: <trip_date|fri>
      A: What time was the pickup?
      U: <pickup_time|11:20pm>. waited til midnight
      A: What were you charged?
      U: <charged_fare|$27>
      A: Do you want to block this driver?
      U: <avoid_driver=true|yep>. <driver|Carl> btw

- task: personal_data_request
  about: Make a privacy request about personal data
  open: I have a request about my personal data | I'd like to use my data protection rights | this is a privacy request
  slots:
    request_type:
      kind: choice
      choices:
        access: disclosure | subject access
        erasure: deletion | right to be forgotten
        correction: rectification | amendment
        stop marketing: opt-out | unsubscribe
      questions: What does the person want done with their data? | Type of privacy request
      called: request type | request
      ask: What would you like us to do? | What kind of request is it?
      say: this is a formal <> request | please process my <> request
      hints:
        access: I want to see what you hold on me
        erasure: wipe me from your systems
        correction: you've got my details wrong
        stop marketing: quit sending me offers
    full_name:
      kind: person
      questions: Whose data is it? | Data subject's full name
      called: name | full name
      ask: What's your full name? | Whose data is this about?
      say: my name is <> | the records are under <>
    dob:
      kind: birth_date
      questions: What is the person's date of birth? | DOB for verification
      called: date of birth | birthday
      ask: What's your date of birth? | Can you confirm your birth date?
      say: I was born on <> | my date of birth is <>
    email:
      kind: email
      questions: Which email is linked to the records? | Email on file
      called: email | email address
      ask: Which email do we have for you? | What's your email address?
      say: you have me as <> | my email is <>
    records:
      kind: choice
      multiple: true
      choices:
        call recordings: phone audio | taped conversations
        order history: past purchases | shopping records
        location data: GPS logs | movement history
        CCTV: camera footage | security video
        chat logs: message transcripts | webchat history
      questions: Which records does the request cover? | Data categories in scope
      called: records | categories
      ask: Which records should it cover? | Which data do you mean?
      say: include the <> | it should cover my <>
    country:
      kind: country
      questions: In which country does the person live? | Country of residence
      called: country | country of residence
      ask: Which country do you live in? | Where are you resident?
      say: I live in <> | I'm a resident of <>
    id_sent:
      kind: boolean
      questions: Has proof of identity been sent? | Whether ID was provided
      called: proof of identity | ID
      ask: Have you sent us proof of identity? | Did you upload your ID?
      "true": I've uploaded my passport | you already have a scan of my licence | my ID is attached
      "false": I haven't sent any ID | I still need to scan my passport
  dialogues:
    - |
      U: Hello, <request_type=access|I'd like a copy of the information you keep about me>.
      A: Certainly. What's your full name?
      U: <full_name|Martin Oyelaran>.
      A: And your date of birth?
      U: <dob|4 July 1979>.
      A: Which records should it cover?
      U: The <records+call recordings|audio of my calls> and my <records+chat logs|online conversations with your agents>. I don't need my orders.
      A: Which country do you live in?
      U: <country|Ireland>, though I opened the account in Spain.
      A: Have you sent us proof of identity?
      U: <id_sent=false|Not yet>. Where do I send it?
      A: Use the upload link above.
      U: <id_sent=true|Okay, it's uploaded>.
    - |
      U: <request_type=erasure|i want every trace of me GONE>. <email|nope1987@proton.me>
      A: Would you rather just stop marketing emails?
      U: did i stutter
    - |
      U: hi yes <request_type=correction|you've got me down as born in sixty eight and it needs putting right> it's <dob|the ninth of march nineteen eighty six>
      A: what's your full name
      U: <full_name|siobhan kerr>
      A: and your email
      U: <email|s kerr at live dot co dot uk>
    - |
      U: I am <full_name|Annika Berg>, born <dob|1990-02-17>, resident in <country|Sweden>. <request_type=access|Please send me> my <records+location data|GPS history> and <records+order history|list of purchases>. <id_sent=true|A copy of my ID card is attached>.
    - |
      U: If I asked you to delete my data, would I lose my loyalty points?
      A: Yes, they'd be removed too.
      U: Hmm. Then I need to think it over.
    - |
      U: every day you send publicity, <request_type=stop marketing|I don't want more these letters>
      A: Which email do we have for you?
      U: <email|joao.reis@sapo.pt>
      A: I can't find that one. Might it be jreis@example.com?
      U: ah yes the old one >> email=jreis@example.com
      A: Are you resident in Portugal?
      U: before yes, now <country|Luxembourg>
      A: And your name?
      U: <full_name|João Reis>
      A: All done.
      U: obrigado, good day
    - |
      U: need the <records+CCTV|store video> from when i slipped, and <records+call recordings|the call after>
      A: So you'd like copies of both?
      U: yes. actually <records-call recordings|skip the call>, add <records+chat logs|the webchat> >> request_type=access
    - |
      A: I have Daniel Frost, born 12 May 1965, asking for erasure.
      U: It's <dob|21 May 1965>. Otherwise, yes. >> full_name=Daniel Frost; request_type=erasure
    - |
      A: What's your date of birth?
      U: Why do you need that? My name is <full_name|Leila Haddad>.
      A: To find the right records. What would you like us to do?
      U: <request_type=erasure|Remove> my <records+location data|tracking data>.
      A: That can't be undone.
      U: In that case, <request_type=access|let me see it instead> for now.
      A: Did you upload your ID?
      U: I can't remember whether I did.
      A: I'll check. And the date of birth?
      U: Fine. <dob|November 30, 1992>.
    - |
      U: um i don't want anything deleted i just <request_type=stop marketing|want the texts about sales to end>
      A: which email shall i use you have two on file
      U: <email=any|either's fine>
    - |
      U: I made a request covering my <records+order history|orders> and the <records+CCTV|camera footage>.
      A: Yes, it's in the queue.
      U: Please <records=none|clear that list>. My solicitor will send a new one.
    - |
      A: Country?
      U: <country|canada>
      A: Have you sent ID?
      U: <id_sent=true|twice>
    - |
      U: hello um <request_type=access|i'd like to know what you've got on file about me>
      A: what's your full name
      U: <full_name|peter lomax>
      A: and your date of birth
      U: <dob|june second nineteen fifty eight>
      A: shall i include call recordings and location data
      U: the calls yes the other thing no >> records+call recordings
      A: have you sent proof of identity
      U: <id_sent=false|no nobody said>
      A: i'll post you a form
      U: right you are thanks

- task: home_alarm_support
  about: Get support for a monitored burglar alarm
  open: I need help with my alarm system | my burglar alarm is playing up | calling about the house alarm
  slots:
    fault:
      kind: choice
      choices:
        false alarm: phantom triggering | needless siren
        low battery: flat cell | power warning
        will not arm: refusal to set | arming failure
        offline: lost connection | comms failure
      questions: What is wrong with the alarm? | Fault type
      called: fault | problem
      ask: What's it doing? | What's the trouble?
      say: the trouble is the <> | I'm calling about the <>
      hints:
        false alarm: it goes off when nobody's there | the cat keeps setting it off
        low battery: it chirps and shows an empty battery icon
        will not arm: I can't get it to set when I leave
        offline: the app can't see the panel
    zones:
      kind: text
      multiple: true
      examples: hallway | garage | back door | kitchen | landing | conservatory | basement | patio door | study
      questions: Which zones are affected? | Sensors with the fault
      called: zones | sensors
      ask: Which zones are affected? | Which sensor is it?
      say: the <> sensor is affected | the panel flags the <>
    site_id:
      kind: digits
      range: 6-7
      questions: What is the site number? | Monitoring account ID
      called: site number | account ID
      ask: What's your site number? | Can I have the number on the panel?
      say: the site number is <> | our monitoring ID is <>
    error_code:
      kind: code
      questions: Which error code is shown? | Panel error
      called: error code | fault code
      ask: Is there a code on the display? | What error does it show?
      say: the display says <> | it's showing error <>
    keyholder_phone:
      kind: phone
      questions: What is the keyholder's phone number? | Keyholder contact
      called: keyholder's number | keyholder phone
      ask: What's the keyholder's number? | Who can we ring for access?
      say: the keyholder is on <> | for access ring <>
    engineer_day:
      kind: date
      questions: On which day should the engineer come? | Visit date
      called: visit day | engineer date
      ask: When can an engineer come? | Which day suits for a visit?
      say: send someone on <> | I'm home for the engineer on <>
    pause_monitoring:
      kind: boolean
      questions: Should monitoring be paused until the repair? | Put the system on test
      called: monitoring pause | test mode
      ask: Shall I pause monitoring until it's fixed? | Do you want it put on test?
      "true": ignore any signals for now | put it on test | don't send anyone if it goes off
      "false": keep watching the house | leave monitoring on | I still want a response if it rings
  dialogues:
    - |
      U: Hello, <fault=false alarm|our siren has gone off three nights running with no one about>.
      A: What's your site number?
      U: <site_id|408812>.
      A: Which zones are affected?
      U: The <zones+|dining room> and the <zones+|porch>.
      A: The log shows only the porch, plus the garage.
      U: You're right, I misread it. Those two, then. >> zones-dining room; zones+garage
      A: I can send an engineer on Tuesday.
      U: I'm away until Wednesday. How about <engineer_day|Thursday>?
      A: That's fine. Shall I pause monitoring until then?
      U: <pause_monitoring=false|No, not while the house is empty>.
      A: What's the keyholder's number?
      U: My neighbour is on <keyholder_phone|07700 900518>.
    - |
      U: <fault=will not arm|cant set the damn thing> and im late. <error_code|E42> <zones+|back door>
      A: Is the back door fully shut?
      U: YES
    - |
      U: hiya <fault=low battery|it's bleeping every minute and says batt> on the <zones+|upstairs hall>
      A: what's your site number
      U: <site_id|nine one three>
      A: yes
      U: <site_id~|double five oh>
      A: could someone come tomorrow
      U: yeah tomorrow's good >> engineer_day=tomorrow
    - |
      U: Since we changed our router on the 5th, <fault=offline|the panel hasn't been reporting to you>. It shows <error_code|CF-03>. Our site number is <site_id|7720146>.
      A: Which day suits for a visit?
      U: <engineer_day=any|Any day at all>. I'm retired.
    - |
      U: Would a puppy set off the motion sensors? We're getting one on Saturday.
      A: Not if it's under 20 kilos.
      U: Oh, good.
    - |
      U: the alarm <fault=false alarm|is crying alone, no thief, nothing>. neighbours very angry
      A: Which sensor is it?
      U: <zones+|cellar>
      A: Is there a code on the display?
      U: I am not in home, I don't know
      A: Do you want it put on test?
      U: <pause_monitoring=true|yes, I don't want the guard come again>
      A: When can an engineer come?
      U: <engineer_day|monday>
      A: Monday it is.
      U: sorry not monday, <engineer_day|friday>
    - |
      A: That's site 551209, with an engineer on June 4.
      U: The site is right, but <engineer_day=none|please cancel that date>. I'll ring back when I have my diary. >> site_id=551209
    - |
      A: What error does it show?
      U: keyholder is my sister <keyholder_phone|415 555 0129>
      A: Thanks. And the error?
      U: <error_code|T7>
    - |
      U: it's not the battery i changed that it's that <fault=will not arm|you put your number in to go out and it just says not ready> and it lists <zones+|lounge> <zones+|utility> and <zones+|side gate>
      A: try closing the gate
      U: hang on right <zones-side gate|the gate's cleared> other two are still there
    - |
      U: <pause_monitoring=true|Please disregard anything you get from us for now>, as <fault=false alarm|the builders' dust keeps triggering it>.
      A: Certainly. Site number?
      U: <site_id|300 471>.
      A: While it's on test, we wouldn't respond to a real break-in either.
      U: I hadn't thought of that. <pause_monitoring=false|Better leave it live>.
      A: Is the keyholder still on 0131 496 0877?
      U: Yes, no change. >> keyholder_phone=0131 496 0877
      A: Anything else?
      U: No, thanks for your help.
    - |
      U: $45 a month and <fault=offline|app says no connection> for a week. useless
      A: I can book an engineer for Saturday.
      U: is that going to cost me
    - |
      U: er code's <error_code|b l one nine> no <error_code|b l one five> and <fault=low battery|there's a little empty battery picture>
    - |
      U: My panel <fault=low battery|says that a sensor is nearly out of power>.
      A: Which sensor is it?
      U: The <zones+|loft>.
      A: What's your site number?
      U: <site_id|662019>.
      A: An engineer could come on Wednesday or Friday.
      U: The later one, please. >> engineer_day=Friday
      A: Shall I pause monitoring until then?
      U: <pause_monitoring=false|No, there's no need>.

- task: social_tariff_application
  about: Apply for a discounted low-income broadband tariff
  open: I'd like to apply for your social tariff | can I move to the low income plan | I heard there's a cheaper deal for people on benefits
  slots:
    eligibility:
      kind: choice
      choices:
        unemployed: out of work | jobless
        pensioner: retired | of pension age
        disabled: living with a disability | registered as disabled
        carer: looking after a relative | an unpaid caregiver
      questions: On what basis does the applicant qualify? | Eligibility group
      called: eligibility | qualifying reason
      ask: How do you qualify? | What's your situation?
      say: I'm <> | I qualify because I'm <>
      hints:
        unemployed: I'm signing on at the job centre
        pensioner: I stopped work years ago and live on the state pension
        disabled: I use a wheelchair
        carer: I look after my mum full time
    first_name:
      kind: first_name
      questions: What is the applicant's first name? | Given name
      called: first name | given name
      ask: What's your first name? | First name, please?
      say: my first name is <> | I'm called <>
    last_name:
      kind: last_name
      questions: What is the applicant's last name? | Family name
      called: surname | last name
      ask: And your surname? | What's your last name?
      say: my surname is <> | the family name is <>
    ni_number:
      kind: code
      questions: What is the applicant's National Insurance number? | NI number
      called: NI number | National Insurance number
      ask: What's your National Insurance number? | Do you have your NI number?
      say: my NI number is <> | National Insurance is <>
    current_bill:
      kind: money
      range: 22-70
      questions: How much does the applicant pay now each month? | Current monthly bill
      called: current bill | monthly bill
      ask: What do you pay at the moment? | How much is your bill now?
      say: I'm paying <> now | my bill is <> a month
    switch_date:
      kind: date
      questions: When should the new tariff start? | Switch date
      called: start date | switch date
      ask: When should it start? | From which date?
      say: start it on <> | switch me over on <>
      bits: from <>
    consent_to_check:
      kind: boolean
      questions: Does the applicant agree to a benefits check? | Consent to verify with the government
      called: eligibility check | consent
      ask: May we check your status with the benefits office? | Do you consent to an eligibility check?
      "true": go ahead and verify me | you have my permission to check | look me up by all means
      "false": I don't want you contacting the benefits office | I don't consent to a check | I'd rather send papers than be looked up
  dialogues:
    - |
      U: Hello, I'd like to apply for the cheaper tariff. <eligibility=carer|I gave up my job to look after my husband>.
      A: Of course. What's your name?
      U: <first_name|Maureen> <last_name|Ellery>.
      A: And your National Insurance number?
      U: <ni_number|QQ 48 21 07 B>.
      A: May we check your status with the benefits office?
      U: Will it affect my credit score?
      A: Not at all.
      U: <consent_to_check=true|Then that's fine>.
      A: The new price is £15. It could start on 1 March.
      U: Yes, please. That's much better than the <current_bill|£38> I pay now. >> switch_date=1 March
    - |
      U: <eligibility=unemployed|lost my job>, cant do <current_bill|£44> a month. switch me <switch_date|tomorrow>
      A: Name?
      U: <last_name|Boyle>, <first_name|Connor>
    - |
      U: hello dear <eligibility=pensioner|i'm eighty one and on my pension> and my grandson says i'm paying too much
      A: what's your first name
      U: <first_name|edna>
      A: and your surname
      U: <last_name|s m y t h e>
      A: do you have your national insurance number
      U: it's <ni_number|q q one two nine nine four oh c>
      A: when should it start
      U: <switch_date=any|oh whenever you like>
    - |
      U: <eligibility=disabled|I'm registered blind> and would like to apply. <consent_to_check=false|I'd prefer to post you my award letter rather than have you look me up>.
      A: That's fine. Are you still paying £32?
      U: It went up to <current_bill|£35.50> in April.
    - |
      U: Would my dad qualify if he's retired but has savings?
      A: Only if he receives Pension Credit.
      U: I'll find out and get back to you.
    - |
      U: I want the cheap internet, <eligibility=unemployed|I am searching work since 5 month>
      A: What's your first name?
      U: <first_name|Nguyen>
      A: And your last name?
      U: ah sorry Nguyen is family name. first is <first_name|Thao> >> last_name=Nguyen
      A: Do you have your NI number?
      U: not here with me
      A: Do you consent to an eligibility check?
      U: <consent_to_check=true|ok no problem>
      A: When should it start?
      U: <switch_date|next monday>
    - |
      A: I have Steven Clark, starting on May 10.
      U: It's <last_name|Clarke>, with an E. The rest is correct. >> first_name=Steven; switch_date=May 10
    - |
      U: im not a pensioner thanks very much, im 52. <eligibility=disabled|i get PIP for my back>
      A: Apologies. May we check with the benefits office?
      U: <consent_to_check=false|absolutely not>
      A: Then we'd need three months of statements by post.
      U: ugh. <consent_to_check=true|just do the check>
    - |
      U: Please start the new tariff on <switch_date|the 15th>.
      A: Certainly. Your TV package would end on that day.
      U: Oh, I didn't realise. <switch_date=none|Hold off on a date> until I've told the kids.
    - |
      A: What do you pay at the moment?
      U: ni is <ni_number|QQ730156A>
      A: Thanks. And your current bill?
      U: <current_bill|29 quid>
    - |
      U: um so it's <first_name|tariq> <last_name|hussain> <eligibility=carer|i'm at home with my son he needs round the clock help> and we pay <current_bill|forty pounds> no <current_bill|forty two pounds> and <consent_to_check=true|check whatever you need>
    - |
      U: My NI number is <ni_number|QQ 55 60 18 D>.
      A: That belongs to someone else, I'm afraid.
      U: Silly me, that's my wife's. Mine is <ni_number|QQ 31 77 42 A>.
      A: Thank you. You're approved.
      U: Marvellous. Happy New Year to you.
    - |
      U: want the cheap plan
      A: How do you qualify?
      U: <eligibility=unemployed|on jobseekers>
      A: First name?
      U: <first_name|Dean>
      A: Is the surname Walsh?
      U: yh >> last_name=Walsh
      A: May we run an eligibility check?
      U: <consent_to_check=true|go for it>
      A: You qualify. When should it start?
      U: <switch_date|the 20th>, before the bill on the 22nd
