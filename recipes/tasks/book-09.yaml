- task: chiropractor_followup
  about: Book two follow-up visits with a chiropractor
  open: I need to book my next two adjustments | can I schedule my follow-up visits | the chiropractor wants to see me twice more
  slots:
    patient:
      kind: person
      questions: What is the patient's name? | Patient
      called: name
      ask: What's your name? | Who are the visits for?
      say: my name is <> | the visits are for <>
    first_day:
      kind: date
      questions: On which day is the first visit? | Date of visit one
      called: first visit's day | first date
      ask: Which day for the first visit? | When would you like the first one?
      say: the first visit can be on <> | start me off on <>
      bits: starting <>
    first_time:
      kind: time
      questions: At what time is the first visit? | Time of visit one
      called: first visit's time
      ask: What time for the first visit? | And the time of the first one?
      say: make the first one at <> | <> for the first visit
    second_day:
      kind: date
      questions: On which day is the second visit? | Date of visit two
      called: second visit's day | second date
      ask: Which day for the second visit? | When would you like the second one?
      say: the second visit can be on <> | I'll come back again on <>
    second_time:
      kind: time
      questions: At what time is the second visit? | Time of visit two
      called: second visit's time
      ask: What time for the second visit? | And the time of the second one?
      say: make the second one at <> | <> for the second visit
    reminders:
      kind: choice
      multiple: true
      choices:
        text: SMS | text message
        email: e-mail | mail to my inbox
        call: phone call | ring
      questions: How should reminders be sent? | Reminder channels
      called: reminders
      ask: How shall we remind you? | Text, email or a call?
      say: remind me by <> | I'd like a reminder by <>
    prepay:
      kind: boolean
      questions: Are the visits paid for in advance? | Prepayment
      called: prepayment | paying up front
      ask: Would you like to pay in advance? | Shall I take payment now?
      "true": I'll pay for both now | charge me up front
      "false": I'll pay on the day | I'd rather pay as I go
  dialogues:
    - |
      U: Hello, it's <patient|Graham Pool>. Dr Lee wants to see me twice next month.
      A: How about March 4 at 9 am and March 18 at 5 pm?
      U: The first is fine. For the second, could I have the same time as the first? The date is OK. >> first_day=March 4; first_time=9 am; second_day=March 18; second_time=9 am
      A: Yes. How shall we remind you?
      U: By <reminders+text|text>, please.
      A: There's 10% off if you pay now.
      U: <prepay=true|I never say no to a discount.>
      A: All done.
      U: Thanks. I feel two inches taller already.
    - |
      U: <first_day|mon> <first_time|8am> and <second_day|thurs> <second_time|6pm>, <patient|liv carr>
      A: Thursday at 6pm is gone. 6:30pm?
      U: ya >> second_time=6:30pm
    - |
      U: um can i do <first_day|the third> and <second_day|the tenth> both at <first_time|four pm> >> second_time=four pm
      A: Yes, both are free.
      U: oh hang on the tenth's parents evening make that one <second_day|the eleventh>
    - |
      U: Doctor say come two times more. First I want <first_day|Wednesday>.
      A: At 10 am or 2 pm?
      U: Afternoon. >> first_time=2 pm
      A: And the second visit?
      U: My name is <patient|Ewa Nowak>.
      A: Thank you. Which day for the second visit?
      U: <second_day|19 June>, <second_time=any|hour not important>.
      A: Would you like to pay now?
      U: <prepay=false|I pay when I come.>
    - |
      U: If I felt better after the first one, could I cancel the second?
      A: Yes, with 24 hours' notice.
      U: Good. Then let's start on <first_day|Friday>, and I'll think about the other.
    - |
      A: You're down for Tuesday at 11 am and Saturday at 1 pm.
      U: The days are right, but the times should be the other way round. >> first_day=Tuesday; second_day=Saturday; first_time=1 pm; second_time=11 am
    - |
      U: remind me by <reminders+email|email> and <reminders+call|call>
      A: Will do.
      U: actually <reminders-call|dont ring> i never pick up. <reminders+text|txt> instead
    - |
      U: I'd like <first_day|July 2> at <first_time|12:15 pm> and <second_day|July 16> at <second_time|12:45 pm>.
      A: Booked. Your name?
      U: <patient|Monica Reyes>.
      A: Would you like a text reminder?
      U: Yes, please. >> reminders+text
      A: Anything else?
      U: Move the first to <first_time|1:15 pm>, if you can.
      A: Done.
      U: And I've just remembered I'm in Ohio on the 16th. <second_day=none|Cancel the second date> and <second_time=none|its time> for now.
    - |
      U: i came last tuesday at three and it really helped so two more please
      A: The first could be on the 7th, the 8th or the 9th.
      U: the middle one >> first_day=the 8th
      A: And the second on the 21st?
      U: no i'm working
    - |
      U: <prepay=true|Put both on my card now>, please. The name is <patient|Ian Tully>.
      A: Prepaid visits aren't refundable.
      U: In that case <prepay=false|I'll settle up each time>.
    - |
      U: 2nd appt <second_day|aug 20> <second_time|7:30am>. 1st one <first_day=any|any day before>
      A: Aug 6 at 7:30am for the first?
      U: perfect >> first_day=Aug 6; first_time=7:30am
    - |
      A: I can offer Monday at 3:20 pm for your first visit.
      U: Could you tell me how long it takes?
      A: About 20 minutes.
      U: And is the lift working again?
      A: It is.
      U: Then I'll have that appointment. No phone calls to remind me, please. >> first_day=Monday; first_time=3:20 pm

- task: doggy_daycare_trial
  about: Book a trial day at dog daycare
  open: I'd like to try your dog daycare | can I book a trial day for my dog | I'm looking for daycare for our dog
  slots:
    dog:
      kind: first_name
      questions: What is the dog's name? | Dog's name
      called: dog's name
      ask: What's your dog's name? | Who's coming to play?
      say: he's called <> | our dog is <>
      bits: for <>
    size:
      kind: choice
      choices:
        small: little | toy-sized
        medium: mid-sized | middling
        large: big | giant
      questions: What size is the dog? | Size group
      called: size
      ask: What size is your dog? | Small, medium or large?
      say: she's a <> dog | he belongs in the <> group
      hints:
        small: she fits in my handbag
        large: he's the size of a pony
    day:
      kind: date
      questions: On which day is the trial? | Trial date
      called: day | trial day
      ask: Which day? | When would you like the trial?
      say: we'd like to try <> | <> suits us
      bits: on <>
    drop_off:
      kind: time
      questions: At what time is the dog dropped off? | Drop-off time
      called: drop-off time | drop-off
      ask: What time will you drop off? | When will you bring him?
      say: I'll drop her at <> | he'll arrive at <>
      bits: from <>
    pick_up:
      kind: time
      questions: At what time is the dog picked up? | Pick-up time
      called: pick-up time | pick-up
      ask: What time will you pick up? | When will you collect her?
      say: I'll collect him at <> | pick-up will be <>
      bits: until <>
    avoid_foods:
      kind: text
      multiple: true
      examples: chicken | beef | wheat | cheese | peanut butter | lamb | eggs | salmon | rawhide
      questions: Which foods must the dog not be given? | Food allergies
      called: foods to avoid | allergies
      ask: Any foods to avoid? | Is he allergic to anything?
      say: she's allergic to <> | don't give him <>
    neutered:
      kind: boolean
      questions: Is the dog neutered or spayed? | Neuter status
      called: neutering
      ask: Is your dog neutered? | Has she been spayed?
      "true": he's been neutered | she was spayed last year
      "false": he's still intact | she hasn't been spayed
  dialogues:
    - |
      U: I'm going back to the office three days a week, and <dog|Murphy> needs company. <size=large|He's a 60-kilo Great Dane.>
      A: Is he neutered?
      U: <neutered=true|He had the snip at 18 months.>
      A: Trials are on Tuesday from 8 am to 12 noon, or Thursday from 1 pm to 5 pm.
      U: The afternoon one, please. >> day=Thursday; drop_off=1 pm; pick_up=5 pm
      A: Any foods to avoid?
      U: <avoid_foods+|Chicken> upsets his stomach. He adores cheese, though.
      A: Noted.
      U: Could I collect him at <pick_up|5:30 pm> instead?
    - |
      U: <dog|pixie> <size=small|tiny> <neutered=true|spayed> <day|wed> <drop_off|7:30am>-<pick_up|6pm> no <avoid_foods+|beef> or <avoid_foods+|dairy>
      A: We open at 8am.
      U: ok drop then >> drop_off=8am
    - |
      U: hi so <dog|ziggy>'s <size=medium|not big not small sort of knee high> and <neutered=false|he's still got his bits> is that a problem
      A: Not under one year old. Which day?
      U: he's ten months so <day|friday>
    - |
      U: My dog <dog|Kira> cannot eat <avoid_foods+|fish> and <avoid_foods+|egg>.
      A: Understood. What time will you bring her?
      U: I take her home <pick_up|4 pm>.
      A: And when will you bring her?
      U: <drop_off|9 am>. Sorry, <avoid_foods-egg|egg is OK>, I mistake. It is <avoid_foods+|pork>.
    - |
      U: If she didn't settle, would you ring me to fetch her at lunchtime?
      A: We would. Shall I book Monday?
      U: Yes, go on. Her name is <dog|Nell>. >> day=Monday
    - |
      A: That's Bruno, a medium dog, on the 15th from 9 am until 3 pm.
      U: I'd call him <size=large|large>, honestly. The rest is right. >> dog=Bruno; day=the 15th; drop_off=9 am; pick_up=3 pm
    - |
      U: trial for <dog|otis>, our other dog mabel already comes
      A: Mabel is in on Thursday from 8:15 am to 4:45 pm.
      U: same as her then >> day=Thursday; drop_off=8:15 am; pick_up=4:45 pm
      A: Size?
      U: <size=small|small>
      A: Neutered?
      U: <neutered=false|booked for next month>
      A: Mabel can't have wheat. Is that true of Otis?
      U: no he eats anything
    - |
      U: I'd like <day|September 3>. <drop_off=any|I can bring her whenever suits you>, but I can't collect until <pick_up|6:15 pm>.
      A: We close at 6 pm.
      U: My husband will fetch her at <pick_up|5 pm>, then.
    - |
      U: no <avoid_foods+|lamb> no <avoid_foods+|grain> for <dog|teddy>
      A: Noted.
      U: oh the vet's just rung it's pollen not food so <avoid_foods=none|you can wipe that list>
    - |
      U: Do you have a webcam?
      A: We do. We also have a space tomorrow.
      U: Tomorrow's too soon. I need to find her vaccination card.
    - |
      U: <day|the 9th> pls
      A: Full, sorry. The 12th or the 16th?
      U: hmm whats the price
      A: £32.
      U: ok sooner one >> day=the 12th
    - |
      U: We've just adopted <dog|Sasha>. The shelter called her Princess, but she doesn't answer to it.
      A: Has she been spayed?
      U: <neutered=true|The shelter does them all before they leave.>
      A: What size is she?
      U: <size=medium|Medium>, about 17 kilos.
      A: Would 10 am until 2 pm suit?
      U: Ten is good, but let's keep it short and finish at <pick_up|1 pm>. >> drop_off=10 am

- task: kitchen_design_visit
  about: Book a kitchen design consultation
  open: I'd like a kitchen design appointment | can I meet a kitchen designer | we're planning a new kitchen
  slots:
    meeting:
      kind: choice
      choices:
        showroom: in-store | shop
        home: on-site | at-home
        virtual: video | online
      questions: Where is the consultation held? | Meeting type
      called: meeting type | place
      ask: In the showroom, at home or virtual? | Where would you like to meet?
      say: we'd like a <> appointment | make it a <> consultation
      hints:
        showroom: I want to see the doors for myself
        home: the designer should come and see the room
    designer:
      kind: first_name
      questions: Which designer is requested? | Designer
      called: designer
      ask: Which designer would you like? | Anyone in particular?
      say: we'd like to see <> | book us with <>
      bits: with <>
    day:
      kind: date
      questions: On which day is the consultation? | Date
      called: day
      ask: Which day? | When are you free?
      say: we're free on <> | <> is best
      bits: on <>
    time:
      kind: time
      questions: At what time is the consultation? | Time
      called: time
      ask: What time? | Which time suits?
      say: we can do <> | <> would be good
      bits: at <>
    min_budget:
      kind: money
      range: 2000-9000
      questions: What is the low end of the budget? | Minimum spend
      called: lower budget | minimum
      ask: What's the low end of your budget? | Starting from how much?
      say: we expect to spend at least <> | our budget starts at <>
    max_budget:
      kind: money
      range: 10000-40000
      questions: What is the top of the budget? | Maximum spend
      called: top budget | maximum
      ask: What's the most you'd spend? | And the upper limit?
      say: we can't go over <> | our ceiling is <>
      bits: for under <>
    wishes:
      kind: text
      multiple: true
      examples: island | pantry | wine fridge | breakfast bar | double sink | induction hob | boiling water tap | open shelving
      questions: Which features are wanted? | Wish list
      called: wish list | features
      ask: What's on your wish list? | Any must-haves?
      say: we really want the <> | the <> is a must
      bits: with the <>
    has_measurements:
      kind: boolean
      questions: Does the customer have the room's measurements? | Measurements taken
      called: measurements
      ask: Do you have measurements? | Have you measured the room?
      "true": I've measured everything | we have a floor plan with dimensions
      "false": we haven't measured | I have no idea of the dimensions
  dialogues:
    - |
      U: We're replacing a 25-year-old kitchen and expect to spend between <min_budget|£8,000> and <max_budget|£14,000>.
      A: Have you measured the room?
      U: <has_measurements=false|We don't even own a tape measure.>
      A: Then a home visit would be best.
      U: Agreed. >> meeting=home
      A: Alice can come on Tuesday at 10 am, or Raj on Saturday at 1 pm.
      U: We both work, so the weekend one. >> designer=Raj; day=Saturday; time=1 pm
      A: Any must-haves?
      U: An <wishes+|island> and a <wishes+|larder>.
    - |
      U: <meeting=virtual|zoom> consult <day|thurs> <time|7pm>, max <max_budget|$20,000>, <has_measurements=true|have dims>
      A: Any designer?
      U: <designer=any|whoever>
    - |
      U: we got quoted thirty grand somewhere else which is mad we'd go to <max_budget|eighteen thousand pounds> and <meeting=showroom|we'd like to come in and have a poke around>
      A: Of course. Most people want an island and a wine fridge.
      U: no room for the first but ooh yes the second >> wishes+wine fridge
    - |
      U: We spoke before with <designer|Monika>, very nice lady. We want her again, <day|7 February>.
      A: Monika is off that day. Jack is free, or she could see you on 9 February.
      U: We wait for her. >> day=9 February
    - |
      U: Could you do anything for £3,000? That isn't our budget; my son was asking.
      A: A small flat-pack, yes.
      U: I'll tell him. Ours starts at <min_budget|£10,000>.
    - |
      A: I have a showroom visit with Dean on Friday at 11 am, and a budget of $9,000 to $15,000.
      U: The top figure is <max_budget|$16,000>. Otherwise, yes. >> meeting=showroom; designer=Dean; day=Friday; time=11 am; min_budget=$9,000
    - |
      U: want <wishes+|pantry> <wishes+|breakfast bar> <wishes+|pot filler>
      A: Top budget?
      U: <max_budget|$12000>
      A: That may be tight for all three.
      U: lose the <wishes-pot filler|pot filler>
      A: Measurements?
      U: <has_measurements=true|yep 12 by 14 ft>
      A: Monday at 4 pm online?
      U: mon 4 ok but <meeting=showroom|in store> >> day=Monday; time=4 pm
    - |
      U: I'd like someone <meeting=home|to come to the house> on <day|the 18th>. We can spend up to <max_budget|€25,000>.
      A: Certainly.
      U: My wife says I shouldn't have told you that. <max_budget=none|Please strike the figure.>
    - |
      U: <has_measurements=true|i've got the architect's drawings> oh no they're for the old layout so <has_measurements=false|no we haven't>
      A: No problem. What time suits you?
      U: <day|sunday> <time=any|any time>
    - |
      U: I don't want an island, whatever the designer says.
      A: Understood. Would a peninsula appeal?
      U: Possibly. I'd have to see it.
      A: I have tomorrow at 2:30 pm in the showroom.
      U: Yes, book that. >> day=tomorrow; time=2:30 pm; meeting=showroom
    - |
      U: <meeting=any|in person or online, either>. <time|6pm> <day|apr 22>. at least <min_budget|£5000>
      A: Would you like Sam or Lottie?
      U: my neighbour had sam and wasnt keen so the other >> designer=Lottie
    - |
      U: We'd love a <wishes+|range cooker> and a <wishes+|butler sink>.
      A: Lovely choices.
      U: On second thoughts, an <wishes+|induction hob> in place of the <wishes-range cooker|range cooker>. Is the consultation free?

- task: accountant_session
  about: Book a bookkeeping and tax session with an accountant
  open: I'd like to see an accountant | can I book a session about my accounts | I need an hour with a bookkeeper
  slots:
    business:
      kind: company
      questions: What is the business called? | Business name
      called: business name | company
      ask: What's the business called? | Which company is it for?
      say: the business is <> | I run <>
      bits: for <>
    structure:
      kind: choice
      choices:
        sole trader: freelancer | one-man band
        partnership: two-partner firm
        limited company: Ltd | corporation
        charity: non-profit | not-for-profit
      questions: What is the legal form of the business? | Business structure
      called: structure | business type
      ask: How is the business set up? | What type of business is it?
      say: it's a <> | we're set up as a <>
      hints:
        sole trader: it's just me and I'm self-employed
    agenda:
      kind: choice
      multiple: true
      choices:
        payroll: wages | paying staff
        VAT: sales tax | value added tax
        year-end accounts: annual accounts | closing the books
        cash flow: forecasting | liquidity
      questions: What is to be discussed? | Agenda
      called: agenda | topics
      ask: What would you like to cover? | What's on the agenda?
      say: I want to go over <> | I need help with <>
      bits: about <>
    day:
      kind: date
      questions: On which day is the session? | Meeting date
      called: day | meeting date
      ask: Which day? | When would you like to meet?
      say: I can meet on <> | <> is quiet for me
      bits: on <>
    deadline:
      kind: date
      questions: When is the filing deadline? | Due date
      called: deadline | due date
      ask: When is your deadline? | When is it due?
      say: it has to be filed by <> | the deadline is <>
    time:
      kind: time
      questions: At what time is the session? | Time
      called: time
      ask: What time? | Which time suits?
      say: I'm free at <> | let's say <>
      bits: at <>
    uses_software:
      kind: boolean
      questions: Are the books kept in accounting software? | Uses accounting software
      called: accounting software | software
      ask: Do you use accounting software? | Are your books in a package like Xero?
      "true": everything is in QuickBooks | we use Xero
      "false": it's all on paper | I keep receipts in a shoebox
  dialogues:
    - |
      U: I run <business|Bramble Bakery>, and I need help with my <agenda+year-end accounts|annual accounts>, which are due on <deadline|January 31>.
      A: How is the business set up?
      U: <structure=sole trader|It's only me, self-employed.>
      A: Do you use accounting software?
      U: <uses_software=false|Does a carrier bag of receipts count?>
      A: We'll manage. January 8 at 3 pm or January 22 at 9 am?
      U: I'm baking until noon every day, so the afternoon one. >> day=January 8; time=3 pm
      A: Shall we look at VAT too?
      U: No, I'm well under the threshold.
    - |
      U: <business|Kite Labs>, <structure=limited company|ltd>, <agenda+payroll|payroll> + <agenda+VAT|vat>, <uses_software=true|on xero>, <day|weds> <time|2pm>
      A: Any deadline?
      U: <deadline|the 7th>
    - |
      U: so <structure=partnership|me and my brother own it fifty fifty as partners> and <agenda+cash flow|we keep running out of money before the end of the month>
      A: When would you like to meet?
      U: it's called <business|dolan roofing>
      A: Thanks. And the day?
      U: <day=any|any day> but early like <time|eight am>
    - |
      U: I have first employee and <agenda+payroll|I don't know how to pay salary correct>. Must do before <deadline|28 May>.
      A: Could you come on 20 May at 11 am?
      U: The day yes. Time better <time|5 pm>, after I close shop. >> day=20 May
    - |
      U: Would I pay less as a limited company? I'm a <structure=sole trader|sole trader> at present.
      A: Possibly. We could discuss it on Friday.
      U: Let me look at my diary.
    - |
      A: So the meeting is on April 30 and the deadline is April 12.
      U: Let's hope not! The deadline is the later date, and we meet on the earlier. >> day=April 12; deadline=April 30
    - |
      U: <structure=charity|nonprofit>, <business|River Trust>, need <agenda+year-end accounts|year end> <agenda+cash flow|forecast> <agenda+payroll|wages>
      A: That's a lot for an hour.
      U: <agenda-cash flow|forecast can wait>
      A: Software?
      U: <uses_software=true|sage>
      A: Tuesday at 10 am?
      U: checking w treasurer
      A: OK.
      U: she can do it. book >> day=Tuesday; time=10 am
    - |
      U: My <agenda+VAT|VAT return> is due on <deadline|Friday>. Can I come in on the day itself? >> day=Friday
      A: That's cutting it fine. I have tomorrow at 4:30 pm.
      U: You're right. I'll take that. >> day=tomorrow; time=4:30 pm
    - |
      U: deadline's <deadline|the fifteenth> oh wait they gave us an extension and didn't say till when so <deadline=none|leave that blank>
      A: All right. Do you use software?
      U: <uses_software=false|we cancelled it it's all in a notebook now>
    - |
      U: I used to be with Hartley & Co, but they've retired. My firm is <business|Oakline Joinery>.
      A: Companies House shows it as a limited company. Is that still so?
      U: Yes, it is. >> structure=limited company
    - |
      U: not payroll this time just <agenda+VAT|sales tax>
      A: 1 pm, 2 pm or 4 pm on Monday?
      U: latest >> day=Monday; time=4 pm
    - |
      U: Could we meet on <day|the 3rd> at <time|9:30 am>?
      A: Yes. Your last session covered cash flow and payroll.
      U: The same two topics again, please. >> agenda+cash flow; agenda+payroll
      A: Noted.
      U: And make it <time|10:30 am>, as I have a delivery at 9.
