- task: tandem_skydive
  about: Book a tandem skydive
  open: I'd like to book a skydive | I want to do a tandem jump | can I sign up to jump out of a plane
  slots:
    jumper:
      kind: person
      questions: Who is jumping? | Full name of the jumper
      called: jumper's name | name
      ask: Who's jumping? | What's the jumper's full name?
      say: the jumper is <> | <> is the one jumping
      bits: for <>
    born:
      kind: birth_date
      questions: What is the jumper's date of birth? | Date of birth
      called: date of birth | birth date
      ask: Date of birth? | When was the jumper born?
      say: I was born on <> | the date of birth is <>
    weight_kg:
      kind: integer
      range: 45-110
      questions: How much does the jumper weigh, in kilos? | Body weight in kg
      called: weight | body weight
      ask: What's the jumper's weight in kilos? | And your weight?
      say: I weigh <> kilos | the scales say <> kg
    jump_date:
      kind: date
      questions: On which day is the jump? | Jump date
      called: jump date | day
      ask: When would you like to jump? | Which day?
      say: I want to jump on <> | book the jump for <>
      bits: on <>
    height:
      kind: choice
      choices:
        low: entry-level | ten-thousand-foot
        medium: mid-level | thirteen-thousand-foot
        high: top | fifteen-thousand-foot
      questions: From which altitude is the jump? | Altitude package
      called: altitude | jump height
      ask: Which altitude? | Low, medium or high?
      say: I'll do the <> jump | go for the <> altitude
      hints:
        high: I want the longest freefall possible
        low: as near the ground as you allow
    video:
      kind: boolean
      questions: Is the jump filmed? | Video package
      called: video | filming
      ask: Would you like it filmed? | Shall we add the video?
      "true": I want it on film | add the cameraman | nobody will believe me without footage
      "false": no video | I don't want it filmed | leave the camera behind
    emergency_phone:
      kind: phone
      questions: What is the emergency contact's number? | Next-of-kin phone
      called: emergency number | emergency contact number
      ask: An emergency contact number? | Which number should we call in an emergency?
      say: in an emergency call <> | my next of kin is on <>
  dialogues:
    - |
      U: I promised I'd do a skydive if we raised £2,000, and unfortunately we have.
      A: Congratulations! What's your full name?
      U: <jumper|Martin Ashby>.
      A: Date of birth?
      U: <born|4 February 1971>.
      A: And your weight in kilos?
      U: About <weight_kg|88>. I'm hoping to be 85 by then, but put down what I am now.
      A: When would you like to jump?
      U: <jump_date|June 20>, <height=low|from as low as you're allowed to go>.
      A: Would you like it filmed?
      U: <video=true|The sponsors will want proof>.
      A: And an emergency contact number?
      U: My wife's is <emergency_phone|07700 900236>.
    - |
      U: <jumper|kai lund> dob <born|03/17/1999> <weight_kg|74>kg <jump_date|this sat> <height=high|highest one>
      A: Shall we add the video?
      U: <video=false|too pricey>
    - |
      U: It's a present for my mother, <jumper|Doreen Platt>. I'm Susan Platt, and I'll be staying firmly on the ground.
      A: When was she born?
      U: On <born|August 9, 1948>. Is that too old?
      A: Not with a doctor's note.
      U: She'll be delighted.
    - |
      U: hey i wanna jump on <jump_date|sunday>
      A: Sunday looks windy. Monday or Wednesday would be safer.
      U: uh the earlier one >> jump_date=Monday
      A: Your weight?
      U: <weight_kg|ninety two> kilos no hang on that's with my boots <weight_kg|ninety>
      A: Which altitude?
      U: what do most people do
      A: Most choose medium.
      U: cool me too >> height=medium
      A: An emergency contact number?
      U: my sister she's <emergency_phone|oh four one two five five five eight one nine>
    - |
      U: If someone weighed 120 kilos, could they still jump?
      A: Our limit is 110, I'm afraid.
      U: I'll let my friend know. Thanks.
    - |
      U: My name <jumper|Yuki Hayashi>, I am <weight_kg|52> kilogram, height 158. <video=true|I want movie for show my family>
      A: Which day?
      U: <jump_date=any|any day, I stay here one month>
    - |
      A: I have Laura Kent, jumping on May 3 from the high altitude, with video.
      U: It's <jumper|Lauren Kent>. The date and the altitude are right, but <video=false|I didn't ask for the video>. >> jump_date=May 3; height=high
    - |
      U: I'd like to book the <height=high|high> jump for <jump_date|September 14>.
      A: That's a full minute of freefall. Who's jumping?
      U: A full minute? Make it the <height=medium|middle one>.
      A: Certainly. And the name?
      U: <jumper|Peter Osei>.
      A: Date of birth?
      U: It's my 30th that very day, so <born|September 14, 1997>.
      A: Video is $99. Shall we add it?
      U: Let me think about that.
      A: Of course.
      U: My friends may be planning something for that day, so <jump_date=none|please take the date off> until I've checked.
    - |
      U: change emergency contact to <emergency_phone|212 555 0147>, we broke up
      A: Done. Do you still want the jump filmed?
      U: <video=true|more than ever>
    - |
      U: Does it hurt your ears? My colleague jumped from 15,000 feet and said it did.
      A: A little, like on a plane.
      U: All right. <height=any|I don't mind which altitude>; just book me in for <jump_date|next Thursday>.
    - |
      U: tandem
      A: Name?
      U: <jumper|Rosa Delgado>
      A: Date of birth?
      U: <weight_kg|61> kg
      A: Thanks. And your date of birth?
      U: <born|dec 2 1988>
      A: Filmed?
      U: <video=true|y>
      A: Emergency number?
      U: <emergency_phone|305-555-0119>
    - |
      U: I'm <jumper|Imran Sheikh>, and I weigh <weight_kg|79> kilos. <video=false|I'd rather there were no record of my screaming>.
      A: Understood. We have a space tomorrow.
      U: That's much too soon. Could we say <jump_date|the 30th>?

- task: dim_sum_banquet_room
  about: Reserve a private banquet room at a Chinese restaurant
  open: I'd like to book a banquet room | we need a private room for a family meal | can I reserve for a banquet
  slots:
    date:
      kind: date
      questions: On which day is the banquet? | Banquet date
      called: date | day
      ask: Which date? | When is the banquet?
      say: the banquet is on <> | we're gathering on <>
      bits: on <>
    time:
      kind: time
      questions: At what time does the meal begin? | Start time
      called: time | start time
      ask: What time? | When shall we start serving?
      say: we'd sit down at <> | start serving at <>
      bits: at <>
    guests:
      kind: integer
      range: 8-60
      questions: How many guests are there in all? | Total headcount
      called: number of guests | headcount
      ask: How many guests? | How many in total?
      say: we expect <> guests | there will be <> of us
      bits: for <> people
    high_chairs:
      kind: integer
      range: 1-4
      questions: How many high chairs are needed? | Baby seats
      called: number of high chairs | high chairs
      ask: How many high chairs? | How many baby seats do you need?
      say: we need <> high chairs | set out <> baby seats
      bits: with <> high chairs
    dishes:
      kind: text
      multiple: true
      examples: Peking duck | steamed sea bass | lobster noodles | suckling pig | har gow | mapo tofu | crispy chicken | longevity buns | turnip cake
      questions: Which dishes are ordered in advance? | Pre-ordered dishes
      called: dishes | pre-order
      ask: Any dishes to order ahead? | Which dishes would you like?
      say: we must have the <> | pre-order the <>
      bits: with <>
    tea:
      kind: choice
      choices:
        jasmine: flower-scented green | heung pin
        oolong: tieguanyin | iron goddess
        pu-erh: bo lei | dark aged
        chrysanthemum: guk fa | yellow flower
      questions: Which tea is served? | Tea for the table
      called: tea | pot of tea
      ask: Which tea would you like? | And for tea?
      say: we'll drink <> tea | serve <> tea
      hints:
        chrysanthemum: the tea has to be caffeine-free
    own_cake:
      kind: boolean
      questions: Is the party bringing its own cake? | Outside cake
      called: cake | own cake
      ask: Are you bringing a cake? | Will you bring your own cake?
      "true": we're bringing a cake | my aunt is baking the cake | we'll need fridge space for our cake
      "false": we won't bring a cake | no cake this time | we'll just have your desserts instead of a cake
  dialogues:
    - |
      U: My grandmother is turning 88, and we'd like a private room on <date|March 16>.
      A: A lucky age! How many guests?
      U: <guests|Twenty-four>, and we'll need <high_chairs|two> high chairs.
      A: Lunch at noon or dinner at 6:30?
      U: She tires in the evening, so lunch. >> time=noon
      A: Any dishes to order ahead?
      U: <dishes+|Peking duck> and <dishes+|steamed grouper>.
      A: Longevity noodles are traditional for a birthday. Shall I add them?
      U: Oh, yes, we can't go without those. >> dishes+Longevity noodles
      A: Will you bring your own cake?
      U: <own_cake=true|My cousin has already ordered one from the bakery>.
    - |
      U: <guests|12> pax <date|sun> <time|11am> <tea=pu-erh|bo lei> <high_chairs|1> baby chair
      A: Bringing a cake?
      U: <own_cake=false|no>
    - |
      U: How many does your largest room hold? And is the suckling pig very expensive?
      A: It holds 50, and the pig is $288.
      U: Thank you. I'll report back to my mother-in-law.
    - |
      U: hi we want a room for <guests|eighteen> on <date|saturday>
      A: What time?
      U: <time|seven>
      A: Any dishes to order ahead?
      U: the <dishes+|lobster> the <dishes+|roast goose> and um <dishes+|salt and pepper squid>
      A: Lobster is 90 a plate at the moment. Crab is 50.
      U: whoa okay crab instead >> dishes-lobster; dishes+Crab
      A: Which tea?
      U: <tea=any|whatever you usually bring>
      A: Eighteen guests on Saturday at seven.
      U: my uncle's lot just said yes so <guests|twenty two>
    - |
      U: We'd like a tea <tea=chrysanthemum|without caffeine, the one with the yellow flowers>, as several guests are elderly.
      A: Of course. How many guests?
      U: Thirty were invited, and <guests|26> are coming.
    - |
      U: Hello, is for one month party of my baby. <date|8 November>, <time|6 o'clock evening>. <own_cake=true|We bring red eggs and cake ourself>, is okay?
      A: Of course. How many high chairs?
      U: my baby too small, but for the cousins <high_chairs|3>
    - |
      A: I have 16 guests on Friday at 7 pm, with jasmine tea.
      U: The numbers and the day and time are fine, but my father only drinks <tea=oolong|oolong>. >> guests=16; date=Friday; time=7 pm
    - |
      U: I'm organising a Lunar New Year dinner for our department.
      A: Which date?
      U: <date|February 5>.
      A: That night is fully booked. I have February 4 or February 8.
      U: The later date, please. >> date=February 8
      A: How many guests?
      U: <guests|Thirty>, at <time|6:45 pm>.
      A: Any dishes to order ahead?
      U: <dishes+|Char siu> and <dishes+|whole fish>. Nothing with shark fin.
      A: We don't serve it. Any high chairs?
      U: No, it's adults only. Actually, <dishes=none|cancel the pre-order>; I'd better take a vote first.
    - |
      U: need <high_chairs|2> highchairs
      A: Noted.
      U: twins have chickenpox, not coming. <high_chairs=none|no chairs>. <guests|10> guests total now
    - |
      U: Last time we came at 1 pm and the egg tarts had run out. Could we come at <time|11:30> and reserve the <dishes+|egg tarts>?
      A: Certainly. Jasmine tea again?
      U: Yes, please. >> tea=jasmine
    - |
      U: private room
      A: Which date?
      U: <date|dec 23>
      A: Time?
      U: <time=any|any slot>
      A: How many guests?
      U: <guests|14>
      A: Will you bring your own cake?
      U: <own_cake=true|yes>
      A: There's a $30 cakeage fee.
      U: lol <own_cake=false|then no cake>
    - |
      U: It's a rehearsal dinner on <date|October 3>; the wedding is on the 4th. We'd like the <dishes+|crispy chicken> and <tea=jasmine|jasmine> tea.
      A: How many guests?
      U: <guests|40>.

- task: hop_on_bus_tickets
  about: Buy tickets for a hop-on hop-off sightseeing bus
  open: I'd like tickets for the sightseeing bus | can we get on the open-top tour | we want the hop-on hop-off bus
  slots:
    routes:
      kind: choice
      multiple: true
      choices:
        old town: historic centre | medieval quarter
        harbour: waterfront | seafront
        museum: gallery | culture
        night: after-dark | evening lights
      questions: Which routes does the ticket cover? | Bus loops
      called: routes | loops
      ask: Which routes would you like? | Which loops?
      say: we'd like the <> route | include the <> loop
      bits: for the <> route
    valid_days:
      kind: integer
      range: 1-5
      questions: For how many days is the ticket valid? | Ticket length in days
      called: number of days | ticket length
      ask: For how many days? | How many days would you like?
      say: we want it for <> days | make it a <> day pass
      bits: for <> days
    first_day:
      kind: date
      questions: On which day is the ticket first used? | Start date
      called: start date | first day
      ask: Starting when? | Which day will you start?
      say: we'll start on <> | we'd first ride on <>
      bits: starting <>
    adults:
      kind: integer
      range: 1-8
      questions: How many standard adult tickets? | Full fares
      called: number of adults | adult tickets
      ask: How many adults? | How many full fares?
      say: we need <> adult tickets | <> of us pay full fare
      bits: for <> adults
    seniors:
      kind: integer
      range: 1-6
      questions: How many senior tickets? | Concession fares for over-65s
      called: number of seniors | senior tickets
      ask: How many seniors? | How many are over 65?
      say: we need <> senior tickets | <> of us are pensioners
      bits: and <> seniors
    language:
      kind: text
      examples: English | Spanish | German | Mandarin | Italian | Japanese | Portuguese | Arabic | French | Korean
      questions: In which language is the audio guide? | Commentary language
      called: language | audio language
      ask: Which language for the audio guide? | Commentary in which language?
      say: we'd like the commentary in <> | set the headphones to <>
      bits: with audio in <>
    river_cruise:
      kind: boolean
      questions: Is the river cruise added? | Whether the ticket includes the boat
      called: river cruise | boat add-on
      ask: Would you like to add the river cruise? | Shall I include the boat?
      "true": add the river cruise | we'd like the boat too | get the bus and boat combo
      "false": bus only | no boat for us | we'll skip the cruise
  dialogues:
    - |
      U: Hello. We're here for four days and would like a bus pass for <valid_days|two> of them.
      A: Certainly. How many adults?
      U: <adults|Two>, plus my parents, who are both in their seventies.
      A: So two seniors as well?
      U: That's right. >> seniors=two
      A: Which routes?
      U: <routes+old town|The one past the cathedral and the medieval streets>, and the <routes+harbour|harbour>.
      A: Would you like to add the river cruise?
      U: <river_cruise=false|Mum won't set foot on a boat>.
      A: Which language for the audio guide?
      U: We speak English, but they'd follow <language|Polish> better, so use that. We'll start <first_day|tomorrow>.
    - |
      U: <adults|3> adults <valid_days|1> day <first_day|today> <language|spanish> audio <river_cruise=true|+ boat>
      A: Which routes?
      U: <routes+museum|museums>
    - |
      U: How often do the buses come? And does the harbour route stop at the aquarium?
      A: Every 20 minutes, and yes, it does.
      U: Then we'll have that route. >> routes+harbour
    - |
      U: hello we are from the cruise ship we have only <valid_days|one> day
      A: How many adults?
      U: <seniors|four> but we are all over sixty five so senior price yes
      A: Yes. Which language?
      U: <language|german>
      A: Would you like the night route?
      U: no the ship leaves at five
      A: The old town, then?
      U: yes good >> routes+old town
      A: Shall I include the boat?
      U: <river_cruise=false|ha we have had enough of boats>
    - |
      A: That's one adult and two seniors, starting Monday.
      U: No, <adults|two> adults and <seniors|one> senior. Monday is right. >> first_day=Monday
    - |
      U: I come from Brazil but I want practise, so guide in <language|French> please, not Portuguese
      A: Of course. Which routes?
      U: <routes=any|whichever, I only want sit upstairs in sun>
    - |
      U: If we bought the three-day pass, could we skip a day in the middle?
      A: No, the days must be consecutive.
      U: Then <valid_days|two> days, starting on <first_day|Friday>.
    - |
      U: I'd like the <routes+old town|old town>, <routes+museum|museum> and <routes+night|night> routes.
      A: For how many?
      U: <adults|One> adult and <seniors|one> senior.
      A: The concession starts at 65. Is that all right?
      U: Oh, he's only 63. Then it's <adults|two> adults and <seniors=none|no senior ticket>.
      A: Starting when?
      U: <first_day|April 7>. That's a Monday; are the museums open?
      A: Most are closed on Mondays.
      U: Then replace <routes-museum|that route> with the <routes+harbour|waterfront> one.
      A: Done. The river cruise is €8 more. Shall I add it?
      U: <river_cruise=true|Go on, then>.
    - |
      U: <routes+night|after dark tour> <first_day|tonight> <adults|2> adults
      A: Commentary in which language?
      U: <language=any|dont care wont be listening>
    - |
      U: We did your tour in Lisbon last year with Italian commentary, and it was excellent.
      A: Thank you! Italian again?
      U: Yes, please. And <river_cruise=true|we'd like to go on the river this time>. >> language=Italian
    - |
      U: bus tickets
      A: How many adults?
      U: <adults|5>
      A: One day or three days?
      U: longer one >> valid_days=three
      A: Starting when?
      U: <first_day|weds>
      A: Add the river cruise?
      U: <river_cruise=true|ok>
      A: That's 290 in total.
      U: hm <river_cruise=false|minus the boat>
    - |
      U: <seniors|Two> pensioners, please, starting on <first_day|the 11th>. No, sorry, <first_day|the 12th>; we arrive late on the 11th.
      A: Which language?
      U: <language|English>, thank you.

- task: newspaper_holiday_pause
  about: Pause or redirect a newspaper delivery during a holiday
  open: I need to pause my paper | we're going away and want to stop the newspaper | can I put a vacation hold on my delivery
  slots:
    account:
      kind: digits
      range: 7-9
      questions: What is the subscriber number? | Account number
      called: subscriber number | account number
      ask: What's your subscriber number? | May I have the account number?
      say: my subscriber number is <> | the account is <>
      bits: on account <>
    stop_on:
      kind: date
      questions: From which day does delivery stop? | First day without a paper
      called: stop date | start of the hold
      ask: When should we stop? | From which day?
      say: stop it from <> | no papers starting <>
      bits: from <>
    resume_on:
      kind: date
      questions: On which day does delivery resume? | Restart date
      called: restart date | resume date
      ask: When should we start again? | Which day shall it resume?
      say: start again on <> | resume delivery on <>
      bits: restarting <>
    missed_copies:
      kind: choice
      choices:
        credit: refund | money-off
        donate: give-to-schools | charity
        save: hold-and-deliver | keep-them-for-me
      questions: What happens to the missed copies? | Handling of the held papers
      called: missed copies | held papers
      ask: What shall we do with the missed copies? | Credit, donate or save them?
      say: I'll take the <> option | go with <> for the missed ones
      hints:
        credit: knock them off my next bill
        donate: let a school have them
        save: bring the whole pile when I'm back
    digital:
      kind: boolean
      questions: Is digital access kept during the pause? | Whether the e-paper stays on
      called: digital access | e-paper
      ask: Would you like to keep digital access? | Shall I leave the e-paper on?
      "true": I'll read it on my tablet while I'm away | keep the app working | leave the e-paper on
      "false": switch off the digital too | I don't want the online edition | I want a complete break from the news
    email:
      kind: email
      questions: Where is the confirmation sent? | Email address
      called: email | email address
      ask: Where shall I send the confirmation? | Your email address?
      say: confirm to <> | my email is <>
  dialogues:
    - |
      U: We're off to Portugal, and I don't want papers piling up on the step.
      A: Of course. What's your subscriber number?
      U: <account|40177235>.
      A: When should we stop?
      U: We fly on the evening of the 8th, so from <stop_on|May 9>.
      A: And start again?
      U: <resume_on|May 24>.
      A: I can credit the missed copies or donate them to a school.
      U: The second sounds nice. >> missed_copies=donate
      A: Would you like to keep digital access?
      U: <digital=true|I can't go two weeks without the crossword>.
    - |
      U: acct <account|5520918> hold <stop_on|jul 1> restart <resume_on|jul 15> <missed_copies=credit|credit pls>
      A: Where shall I send the confirmation?
      U: <email|dpark@example.com>
    - |
      U: Is there a limit on how long I can pause for?
      A: Up to 12 weeks.
      U: And if I paused for six, would my price go up afterwards?
      A: No, it stays the same.
      U: Thank you, that's all I wanted to know.
    - |
      U: yes hello i'm going into hospital on monday so stop it from <stop_on|tuesday>
      A: I hope it goes well. When should we start again?
      U: oh say <resume_on|the twentieth>
      A: What shall we do with the missed copies?
      U: <missed_copies=save|keep them and bring them round after> i'll have plenty of time to read
      A: Shall I leave the e-paper on?
      U: <digital=false|i haven't got a computer love>
      A: And the subscriber number?
      U: it's <account|three three eight one>
      A: Yes?
      U: <account~|six zero four>
    - |
      A: Your hold runs from August 3, and delivery resumes on August 17.
      U: The start is right, but we've extended the trip. Please resume on <resume_on|August 24>. >> stop_on=August 3
    - |
      U: I go to my country for wedding. Please newspaper come again <resume_on|10 January>, and stop <stop_on|18 December>.
      A: What shall we do with the missed copies?
      U: <missed_copies=any|as you like, for me is same>
    - |
      U: Please stop the paper from <stop_on|Saturday>. <digital=false|I want no news of any kind, on paper or on screen>.
      A: Shall I restart it on March 1?
      U: No, I don't know when I'll be back.
    - |
      U: I'd like a hold from <stop_on|June 12>, starting again on <resume_on|June 26>.
      A: Certainly. Your subscriber number?
      U: Is that the invoice number, 88-102?
      A: No, it's the longer one at the top.
      U: Ah, <account|610045529>.
      A: Shall I donate the missed copies?
      U: I'd rather <missed_copies=credit|have it taken off the bill>, if you don't mind.
      A: Not at all. Is the email still mford@example.org?
      U: It is. >> email=mford@example.org
      A: All done.
      U: One more thing: we may stay on with our son, so <resume_on=none|remove the restart date>, and I'll call when we're home.
    - |
      U: pause paper from <stop_on|tmrw>
      A: Keep digital access?
      U: <digital=true|ya>
    - |
      U: Send the confirmation to <email|ellen.moss@example.net>, please, not to my husband's address.
      A: Will do. Would you like us to save the copies for you?
      U: Goodness, no. We came home to 21 of them last time.
    - |
      U: vacation hold
      A: From which day?
      U: back on <resume_on|the 9th>, restart then
      A: And when should we stop?
      U: <stop_on|the 2nd>
      A: Account number?
      U: <account|7719004>
      A: Credit, donate or save?
      U: <missed_copies=save|save>
      A: Done.
      U: eh who am i kidding ill never read them. <missed_copies=donate|give em away>
    - |
      U: I asked for the hold to begin on the 14th, but it should be <stop_on|the 16th>. My number is <account|29038471>.
      A: I've changed it.
      U: Thank you. And do tell the paper boy he's doing a splendid job.
