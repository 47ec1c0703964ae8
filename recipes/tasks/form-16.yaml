- task: residence_permit_renewal
  about: Renew or change a residence permit
  open: I need to renew my residence permit | I'd like to extend my stay | can I change my permit type
  slots:
    permit_number:
      kind: code
      questions: What is the number of the present permit? | Permit number
      called: permit number | card number
      ask: What's your permit number? | Which number is on your card?
      say: my permit number is <> | the card says <>
    current_basis:
      kind: choice
      choices: &basis
        study: student | education
        work: employment | skilled worker
        family: spouse | marriage
        business: self-employment | entrepreneur
      questions: On what basis is the present permit held? | Current permit category
      called: current permit type | present category
      ask: Which permit do you hold now? | Current category?
      say: I currently hold a <> permit | right now I'm on the <> route
    new_basis:
      kind: choice
      choices: *basis
      questions: On what basis is the new permit sought? | Requested permit category
      called: new permit type | new category
      ask: Which permit are you applying for? | New category?
      say: I'm applying for a <> permit | I want to move to the <> route
    nationality:
      kind: country
      questions: Which country issued the passport? | Nationality
      called: passport country | nationality
      ask: Which country issued your passport? | Country of nationality?
      say: my passport is from <> | I'm a national of <>
    expires:
      kind: date
      questions: When does the present permit expire? | Expiry date
      called: expiry date
      ask: When does it expire? | Expiry date?
      say: it expires on <> | my card runs out on <>
    appointment:
      kind: date
      questions: When is the fingerprint appointment? | Biometrics date
      called: appointment | biometrics date
      ask: When can you come for fingerprints? | Which day for biometrics?
      say: I can come in on <> | book my fingerprints for <>
    dependants:
      kind: boolean
      questions: Are dependants included? | Family members on the application
      called: dependants
      ask: Are any dependants included? | Is anyone applying with you?
      "true": my children are on the application too | include my dependants
      "false": it's only for me | no dependants
    priority:
      kind: boolean
      questions: Is priority processing wanted? | Fast track
      called: priority service | fast track
      ask: Would you like priority processing? | Fast track it?
      "true": I'll pay for fast track | I need the priority service
      "false": standard speed is fine | no fast track
  dialogues:
    - |
      U: Hello, <current_basis=study|my student permit> expires on <expires|March 31>, and I'd like to change to a <new_basis=work|work> permit.
      A: What's your permit number?
      U: <permit_number|RP4471902>.
      A: Which country issued your passport?
      U: <nationality|Colombia>.
      A: Are any dependants included?
      U: <dependants=false|No, it's just me>.
      A: Can you come for fingerprints on January 20?
      U: Yes, I can. >> appointment=January 20
      A: Would you like priority processing?
      U: <priority=true|My employer can't wait eight weeks, so yes>.
    - |
      U: <permit_number|ZX88213>, <nationality|india>, <current_basis=work|work> permit, exp <expires|june 4>, <dependants=true|wife + kid included>
      A: Which permit are you applying for?
      U: same one again >> new_basis=work
    - |
      U: <new_basis=family|I married with a citizen and want permit for this>. Before I have for <current_basis=work|job>.
      A: Which country issued your passport?
      U: I born in Moldova but passport is <nationality|Ukraine>.
    - |
      U: Could I travel while it's being processed? And would a business permit be quicker?
      A: You couldn't, and no.
      U: My friend's took until April, so I'm trying to plan.
    - |
      A: You hold a business permit and are applying for a study permit.
      U: No, it's the other way round. >> current_basis=study; new_basis=business
    - |
      U: hello my card runs out <expires|february twenty eighth>
      A: What's the permit number?
      U: <permit_number|k d five five two nine>
      A: When can you come for fingerprints?
      U: <appointment=any|any day i'll take time off>
      A: Would you like priority processing?
      U: <priority=true|yes>
      A: It's an extra five hundred.
      U: oh no <priority=false|the normal one then>
    - |
      U: It expires on <expires|May 15>, and I can come in on <appointment|April 2>.
      A: April 2 is a holiday. How about April 6?
      U: I have an exam then. <appointment|April 7>, please.
    - |
      A: Any dependants, and do you want fast track?
      U: <dependants=false|my husband has his own permit so no>, and <priority=false|no>
    - |
      U: I'm a national of <nationality|Egypt> and need to renew.
      A: Which permit do you hold now?
      U: The number is <permit_number|EG20931>.
      A: Thanks. And the category?
      U: <current_basis=study|I'm here for my PhD>.
      A: And which are you applying for?
      U: <new_basis=work|Work>, probably.
      A: You'll need a signed contract.
      U: I don't have one yet. <new_basis=none|Leave that part blank for now>.
    - |
      U: so i quit the bank, still on the <current_basis=work|employment> card til <expires|sept 9>, and <new_basis=business|im opening my own studio> so need whichever one covers that
      A: Understood.
      U: terrifying but exciting
    - |
      A: I have a passport from Nigeria, expiring permit AB77140, and an appointment on March 3.
      U: The number is <permit_number|AB77410>. The rest is right. >> nationality=Nigeria; appointment=March 3
    - |
      U: <dependants=false|just me>, biometrics <appointment|feb 11>
      A: Any children born since your last application?
      U: oh yes, <dependants=true|add the baby>
      A: Are you applying for a family permit yourself?
      U: no not family for me

- task: school_trip_payment
  about: Sign up and pay for a school trip
  open: I'd like to pay for the school trip | I need to sign my child up for the class trip | can I do the trip form and payment
  slots:
    pupil:
      kind: person
      questions: Which pupil is going? | Pupil's name
      called: pupil's name | child's name
      ask: Which pupil is it for? | Your child's name?
      say: my child is <> | the place is for <>
      bits: for <>
    trip:
      kind: choice
      choices:
        ski week: skiing | Alps
        Paris: French | France
        outdoor centre: adventure camp | climbing and canoeing
        science museum: museum | science day
      questions: Which trip is it? | Trip
      called: trip
      ask: Which trip? | Which trip is the payment for?
      say: it's the <> trip | she's going on the <> one
      bits: for the <> trip
    deposit:
      kind: money
      range: 10-250
      questions: How much is paid as a deposit? | Deposit today
      called: deposit
      ask: How much deposit will you pay? | Deposit amount?
      say: I'll pay a <> deposit | take <> now
    pocket_money:
      kind: money
      range: 5-80
      questions: How much spending money should staff hold? | Pocket money
      called: pocket money | spending money
      ask: How much spending money? | Pocket money amount?
      say: give him <> to spend | add <> pocket money
    day_phone:
      kind: phone
      questions: What is the daytime emergency number? | Daytime phone
      called: daytime number | day number
      ask: Daytime emergency number? | Which number during the day?
      say: in the day ring <> | my daytime number is <>
    night_phone:
      kind: phone
      questions: What is the night-time emergency number? | Evening phone
      called: night number | evening number
      ask: And at night? | Evening number?
      say: at night call <> | my evening number is <>
    painkillers:
      kind: boolean
      questions: May staff give paracetamol? | Consent to painkillers
      called: painkiller consent | paracetamol
      ask: May staff give paracetamol? | Can we give a painkiller if needed?
      "true": she can have paracetamol | painkillers are fine
      "false": don't give him any medicine | no painkillers
    travel_sick:
      kind: boolean
      questions: Does the pupil get travel sick? | Motion sickness
      called: travel sickness
      ask: Do they get travel sick? | Any motion sickness?
      "true": he's always sick on coaches | she gets carsick
      "false": she travels well | he's never been travel sick
  dialogues:
    - |
      U: Hello, I'd like to book <pupil|Evie Sutton> on the <trip=Paris|Paris> trip.
      A: The deposit is £80. Shall I take that now?
      U: Yes, please. >> deposit=£80
      A: How much spending money should staff hold?
      U: <pocket_money|£30>. Her brother had £50 and spent it all on key rings.
      A: Daytime and night-time numbers?
      U: <day_phone|020 7946 0331> and <night_phone|07700 900567>.
      A: Does she get travel sick?
      U: <travel_sick=true|Sit her at the front with a bag>.
      A: Noted!
      U: Good luck to you all.
    - |
      U: <pupil|zack miller>, <trip=ski week|skiing>, <pocket_money|£60> spends, <deposit|£200> dep, <painkillers=true|calpol ok>
      A: Daytime number?
      U: <day_phone|07700 900143>
      A: And at night?
      U: same >> night_phone=07700 900143
    - |
      U: it's <trip=outdoor centre|the one with the zip wires and kayaks> for <pupil|amara obi> and <travel_sick=false|she's fine on coaches>
      A: May staff give paracetamol?
      U: <painkillers=false|no she's allergic>
    - |
      U: Is the ski deposit refundable? And would £20 be enough for a week?
      A: Until March 1, and most bring more.
      U: Thanks. I'll speak to his dad.
    - |
      A: That's a £15 deposit and £100 of pocket money.
      U: She'd love that, but it's the other way round. >> deposit=£100; pocket_money=£15
    - |
      U: My son bring letter about trip.
      A: Which trip?
      U: Not the France. <trip=science museum|The one day, to see rockets and machines>.
      A: His name?
      U: <pupil|Adam Kowal>
      A: Deposit amount?
      U: <deposit|£12>
      A: Daytime number?
      U: In night is <night_phone|07700 900820>.
      A: And in the day?
      U: <day_phone|0121 496 0099>, is the factory.
    - |
      U: Daytime is <day_phone|555-0151>, and evenings <night_phone|555-0166>.
      A: Thank you.
      U: Sorry, I'm on night shifts that week, so swap them. >> day_phone=555-0166; night_phone=555-0151
    - |
      A: Paracetamol okay? Travel sick?
      U: <painkillers=true|yes>, <travel_sick=false|no>
      A: There's a two-hour ferry crossing.
      U: ah <travel_sick=true|boats he does throw up>
    - |
      U: I'm paying <deposit|£50> for <pupil|Noah Reid>.
      A: For the Paris trip?
      U: No, the <trip=outdoor centre|adventure camp>.
      A: Any spending money?
      U: <pocket_money|£25>.
      A: There's no shop at the centre.
      U: Then <pocket_money=none|take the spending money off>.
      A: Done.
      U: Thanks. That's a saving.
    - |
      U: letter was at the bottom of her bag since october, covered in banana, anyway is it too late, its <pupil|Lola Vance> for <trip=Paris|France>, whole things 420 I know but <deposit|£75> is what ive got
      A: Not too late. Shall I add £40 of pocket money?
      U: ill sort that nearer the time
    - |
      A: I have Max Ford on the ski week, with a £150 deposit.
      U: It's <pupil|Max Forde>, with an E. The rest is right. >> trip=ski week; deposit=£150
    - |
      U: deposit's <deposit|forty pounds> no <deposit|forty five pounds>
      A: May staff give paracetamol?
      U: <painkillers=any|i don't mind either way>

- task: busking_permit
  about: Apply for a busking permit
  open: I'd like a busking permit | how do I get a licence to perform in the street | I want to apply as a street performer
  slots:
    stage_name:
      kind: text
      examples: Fiddling Fred | The Tin Cans | Marvo the Great | Luna Strings | Silver Statue | Two Left Feet | Captain Bubbles | Brass Monkeys
      questions: What is the act called? | Stage name
      called: stage name | act name
      ask: What's your act called? | Stage name?
      say: I perform as <> | the act is called <>
    legal_name:
      kind: person
      questions: What is the performer's real name? | Legal name
      called: real name | legal name
      ask: And your real name? | Legal name?
      say: my real name is <> | on my ID I'm <>
    act:
      kind: choice
      choices:
        music: singing | guitar playing
        magic: conjuring | card tricks
        circus: juggling | acrobatics
        dance: breakdancing | tap
      questions: What kind of act is it? | Performance type
      called: type of act | act
      ask: What kind of act? | What do you perform?
      say: I do <> | my act is <>
    first_pitch:
      kind: choice
      choices: &pitches
        market square: marketplace
        station: railway forecourt
        pier: seafront
        cathedral: minster steps
      questions: Which pitch is the first choice? | Preferred pitch
      called: first-choice pitch | preferred pitch
      ask: Which pitch would you like? | First-choice spot?
      say: my first choice is the <> | ideally I'd play at the <>
    second_pitch:
      kind: choice
      choices: *pitches
      questions: Which pitch is the second choice? | Fallback pitch
      called: second-choice pitch | backup pitch
      ask: And a second choice? | Backup spot?
      say: my backup is the <> | otherwise the <>
    performers:
      kind: integer
      range: 1-8
      questions: How many performers are in the act? | Group size
      called: number of performers
      ask: How many performers? | How many of you are there?
      say: there are <> of us | the act has <> members
    start:
      kind: date
      questions: When should the permit start? | Start date
      called: start date
      ask: When would you like to start? | Start date?
      say: I'd start on <> | make it valid from <>
      bits: from <>
    amplified:
      kind: boolean
      questions: Is amplification used? | Uses an amplifier
      called: amplification | amp
      ask: Do you use amplification? | Will you have an amp?
      "true": I use a small amp | we have a speaker and a mic
      "false": it's all acoustic | no amplification
    fire:
      kind: boolean
      questions: Does the act involve fire? | Open flame
      called: fire | flames
      ask: Does the act involve fire? | Any open flames?
      "true": I use flaming torches | there's fire breathing
      "false": no fire | nothing gets set alight
  dialogues:
    - |
      U: Hello, I'm <legal_name|Daniel Orr>, and I <act=magic|do card and coin tricks> as <stage_name|Dan Dazzle>.
      A: First and second choice of pitch?
      U: The <first_pitch=pier|pier>, then the <second_pitch=market square|market square>.
      A: How many performers?
      U: <performers|One>, unless you count the rabbit.
      A: Any amplification or fire?
      U: <amplified=true|A headset microphone>, but <fire=false|no fire>.
      A: Permits can start on April 1. Is that all right?
      U: Perfect. >> start=April 1
    - |
      U: <stage_name|Kings of Swing>, <act=music|jazz band>, <performers|4> of us, <amplified=false|acoustic>, backup <second_pitch=station|station> but want <first_pitch=cathedral|cathedral>
      A: Your real name?
      U: <legal_name|marcus bell>
    - |
      U: i'm <legal_name|rosie flint> and i <act=circus|juggle on a unicycle> <fire=true|with lit torches for the finale>
      A: Stage name?
      U: just my own name >> stage_name=rosie flint
    - |
      U: Is the station pitch busy? And would an amp cost extra?
      A: It's busiest at 5 pm, and there's no extra charge.
      U: My mate Jonno made £90 there once. I'll go and have a look.
    - |
      A: First choice the station, second choice the pier.
      U: Flip those, please. >> first_pitch=pier; second_pitch=station
    - |
      U: We are <performers|2> from Argentina, we <act=dance|make tango show>.
      A: What's your act called?
      U: <stage_name|Los Porteños>
      A: Which pitch would you like?
      U: <first_pitch=cathedral|In front of the big church>
      A: And a second choice?
      U: <second_pitch=any|Any with flat floor>
      A: Do you use amplification?
      U: <amplified=true|We need speaker for the music>
      A: When would you like to start?
      U: <start|Next Saturday>
    - |
      U: I'd like the <first_pitch=market square|market square>, or else the <second_pitch=pier|seafront>.
      A: The square is being repaved all year. The station is free.
      U: Make the station my first choice, then. The backup stays. >> first_pitch=station
    - |
      A: Amp? Fire?
      U: <amplified=false|no> <fire=true|yes>
      A: Fire needs £5 million of liability cover.
      U: lol ok <fire=false|LED torches it is>
    - |
      U: I'd like a permit from <start|May 22>.
      A: What kind of act?
      U: We're called <stage_name|The Lost Chords>.
      A: So it's music?
      U: Yes. >> act=music
      A: How many performers?
      U: <performers|Five>. Sorry, <performers|six> with the new drummer.
      A: The name will be printed on the badge.
      U: We're still arguing about it, so <stage_name=none|leave it blank for now>.
    - |
      U: used to be a trio but the other two got proper jobs so its <performers|1> now, me, <act=music|singing Oasis covers>, anywhere but the cathedral the dean hates me
      A: The pier, perhaps?
      U: yeah pier's good >> first_pitch=pier
    - |
      A: I have Miss Mirage, a magic act, starting on June 5.
      U: The name and date are right, but it's <act=circus|acrobatics>. >> stage_name=Miss Mirage; start=June 5
    - |
      A: What's your real name?
      U: how long does the permit last
      A: A year.
      U: cool. <legal_name|tyrone bassey>

- task: credit_union_join
  about: Join a credit union
  open: I'd like to join the credit union | how do I become a member and start saving | I want to open a membership
  slots:
    member:
      kind: person
      questions: Who is joining? | New member's name
      called: member's name | own name
      ask: What's your full name? | Who is joining?
      say: my name is <> | the new member is <>
    beneficiary:
      kind: person
      questions: Who inherits the savings? | Nominated beneficiary
      called: beneficiary | nominee
      ask: Who should receive your savings if you die? | Beneficiary's name?
      say: my beneficiary is <> | leave it to <>
    bond:
      kind: choice
      choices:
        resident: local inhabitant | local householder
        employee: local worker | staff member
        student: college attendee | undergraduate
        relative: member's family | member's relation
      questions: How does the applicant qualify? | Common bond
      called: eligibility | qualifying link
      ask: How do you qualify? | Do you live, work or study here, or have family who are members?
      say: I qualify as a <> | put me down as a <>
      hints:
        resident: I live in the borough
        relative: my mother is already a member
    opening_deposit:
      kind: money
      range: 5-500
      questions: How much is paid in on joining? | Opening deposit
      called: opening deposit | first deposit
      ask: How much will you open with? | Opening deposit?
      say: I'll open it with <> | my first deposit is <>
    regular_saving:
      kind: money
      range: 5-200
      questions: How much is saved each month? | Monthly saving
      called: monthly saving | regular amount
      ask: How much will you save each month? | Monthly amount?
      say: I'll save <> a month | put by <> monthly
    born:
      kind: birth_date
      questions: What is the member's date of birth? | DOB
      called: date of birth
      ask: Date of birth? | When were you born?
      say: I was born on <> | my date of birth is <>
    payroll:
      kind: boolean
      questions: Are savings deducted from wages? | Payroll deduction
      called: payroll deduction
      ask: Shall we take it from your wages? | Use payroll deduction?
      "true": take it straight from my pay | use payroll deduction
      "false": don't touch my wages | I'll pay it in myself
    christmas_club:
      kind: boolean
      questions: Is a Christmas savings account wanted too? | Christmas club
      called: Christmas club | Christmas account
      ask: Would you like the Christmas club too? | Add a Christmas account?
      "true": add the Christmas club | I want a pot for Christmas too
      "false": no Christmas club | skip the Christmas account
  dialogues:
    - |
      U: Hello, I'm <member|Yvonne Clarke>. <bond=resident|I've just moved into the borough> and would like to join.
      A: Welcome. What's your date of birth?
      U: <born|21 June 1979>.
      A: How much will you open with, and save each month?
      U: <opening_deposit|£100> and <regular_saving|£40>.
      A: Shall we take it from your wages?
      U: <payroll=true|If I never see it, I won't spend it, so yes>.
      A: Who is your beneficiary?
      U: My son, <beneficiary|Marcus Clarke>.
      A: You're now a member.
      U: That was much easier than the bank.
    - |
      U: <member|ian tso>, <born|5 jan 2004>, <bond=student|at the college>, <regular_saving|$20>/mo, open w <opening_deposit|$5>, <christmas_club=false|no xmas club>
      A: The minimum to open is $25. Okay?
      U: ok >> opening_deposit=$25
    - |
      U: <bond=relative|my dad's been with you for years> frank doherty i'm <member|claire doherty> and i'll start with <opening_deposit|fifty euros>
      A: And each month?
      U: the same >> regular_saving=fifty euros
    - |
      U: If I saved £30 a month, when could I borrow? And can students join?
      A: After three months, and yes.
      U: Thanks. I'll pass that on to my niece.
    - |
      A: You're opening with £10 and saving £250 a month.
      U: No, the other way round. >> opening_deposit=£250; regular_saving=£10
    - |
      U: I want be member. I don't live here but <bond=employee|my job is in the bus garage here>.
      A: Your full name?
      U: <member|Samuel Tesfaye>
      A: Beneficiary?
      U: What is this?
      A: The person who receives your savings if you die.
      U: My wife, <beneficiary|Hanna Bekele>.
      A: How much each month?
      U: <regular_saving|£60>
      A: Would you like the Christmas club too?
      U: <christmas_club=true|Yes, good for presents of children>.
    - |
      U: My beneficiary is <beneficiary|Peter Lang>, and I'm <member|Joan Lang>.
      A: Thank you.
      U: On reflection, make it my sister, <beneficiary|Alice Moor>. Peter would only buy a boat.
    - |
      A: Payroll deduction? Christmas club?
      U: <payroll=true|yes> <christmas_club=true|yes>
      A: Christmas savings are locked until November.
      U: oh <christmas_club=false|not that then>
    - |
      U: I'd like to save <regular_saving|$75> a month.
      A: How do you qualify?
      U: I was born on <born|August 30, 1962>.
      A: Thanks. Do you live in the county?
      U: Yes, all my life. >> bond=resident
      A: Who is your beneficiary?
      U: <beneficiary|Gary Hutchins>.
      A: We'll need his address.
      U: We've lost touch. <beneficiary=none|Take him off>, and I'll think about it.
    - |
      U: got 400 back from the tax man, spent half obviously, so <opening_deposit|£200> to start, and <payroll=false|my hours are all over the place so ill pay in by hand>
      A: Would £25 a month be realistic?
      U: honestly no idea yet
    - |
      A: I have Omar Haddad, born 12 March 1990, saving £50 a month.
      U: It's <born|12 May 1990>. Everything else is correct. >> member=Omar Haddad; regular_saving=£50
    - |
      A: How much will you open with?
      U: <opening_deposit=any|whatever, any amount is fine by me>
      A: Are you joining as a student?
      U: not a student no
