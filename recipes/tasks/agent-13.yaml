- task: scheduling_link_setup
  about: Create a booking link that others can use
  open: I need a booking link | can you make a scheduling page for me | I want people to be able to book time with me
  slots:
    name:
      kind: text
      examples: Intro Call | Office Hours | Portfolio Review | Coffee Chat | Discovery Session | Mentoring | Quick Sync | Customer Interview
      questions: What is the link called? | Event type name | Title that bookers see
      called: name | title
      ask: What should it be called? | What title should people see?
      say: call it <> | name the link <> | the title is <>
      bits: called <>
    length:
      kind: integer
      range: 15-90
      questions: How many minutes is each booking? | Slot length in minutes | Duration of one appointment
      called: slot length | duration
      ask: How long is each booking? | How many minutes per slot?
      say: each one lasts <> minutes | make the slots <> minutes | sessions are <> minutes long
    buffer:
      kind: integer
      range: 5-30
      questions: How many minutes are kept between bookings? | Buffer in minutes | Gap after each appointment
      called: buffer | gap
      ask: How much of a gap between bookings? | How many minutes of buffer?
      say: leave <> minutes between them | I need a <> minute break after each | add a <> minute buffer
    opens:
      kind: time
      questions: From what time can people book? | Availability start | Earliest bookable time of day
      called: start time | earliest slot
      ask: From what time are you available? | When is the earliest slot?
      say: I'm available from <> | the first slot is at <> | nothing before <>
      bits: from <>
    closes:
      kind: time
      questions: Until what time can people book? | Availability end | Time of day at which bookings stop
      called: end time | cutoff
      ask: Until what time? | When should bookings stop?
      say: I'm available until <> | stop at <> | nothing after <>
      bits: until <>
    days:
      kind: choice
      multiple: true
      choices:
        Monday: Mondays | Mon
        Tuesday: Tuesdays | Tues
        Wednesday: Wednesdays | Weds
        Thursday: Thursdays | Thurs
        Friday: Fridays | Fri
      questions: On which weekdays can people book? | Available days | Days of the week that are offered
      called: days | available days
      ask: Which days should I offer? | On which days are you available?
      say: offer <> | open up <> | people can book on <>
      bits: on <>
    needs_approval:
      kind: boolean
      questions: Must each booking be approved? | Requires confirmation | Whether the host vets requests first
      called: approval step | manual confirmation
      ask: Do you want to approve each booking? | Should requests wait for your confirmation?
      "true": I want to vet each request | make them wait for my okay | require approval
      "false": confirm them automatically | anyone can book instantly | no approval needed
  dialogues:
    - |
      U: Make a link called <name|Thesis Advice>, with <length|20>-minute slots and <buffer|5> minutes between them, on <days+Tuesday|Tuesdays> from <opens|2 pm> to <closes|5 pm>.
      A: That gives you 7 slots a week. Do you want to approve each booking?
      U: <needs_approval=false|No, first come, first served>.
    - |
      U: I'm tired of emailing back and forth about times.
      A: A booking link would fix that. What should it be called? "Intro Call" is a common choice.
      U: That's fine. >> name=Intro Call
      A: How long is each booking: 15, 30 or 45 minutes?
      U: The longest. >> length=45
      A: How much of a gap would you like?
      U: <buffer|Ten>, so I can write up my notes.
      A: Your emptiest days are Monday and Thursday. Shall I offer those?
      U: Thursday yes, Monday no. Add <days+Friday|Friday>. >> days+Thursday
      A: And which hours?
      U: <opens|10 am> until <closes|3 pm>.
    - |
      U: link "<name|demo>" <length|30>m <days+Monday|mon> <days+Wednesday|wed>
      A: How many minutes of buffer?
      U: <buffer=any|whatever>
    - |
      U: i want people to book me for <length|sixty> minutes but <needs_approval=true|i wanna see who it is before it goes in my calendar>
      A: Sure. From what time are you available?
      U: i drop the kids at eight thirty so <opens|nine fifteen am>
    - |
      U: Will people see what else is on my calendar?
      A: No, they only see the free slots.
      U: Okay. I'll set one up after the holidays.
    - |
      U: Set up <name|Coaching Session>, <length|50> minutes each.
      A: Which days should I offer?
      U: <days+Monday|Monday>, <days+Tuesday|Tuesday> and <days+Wednesday|Wednesday>.
      A: From what time?
      U: I need to stop at <closes|6 pm>.
      A: Got it. And the start?
      U: <opens|Noon>.
      A: You have a standing meeting every Tuesday from 1 to 5.
      U: Right, change <days-Tuesday|Tuesday> to <days+Thursday|Thursday>.
      A: Done. How many minutes of buffer?
      U: <buffer|15>. And make the sessions <length|45>, so they start on the hour.
    - |
      U: I give lessons, name is <name|Spanish Conversation>. Students are in other countries, so <opens=any|start can be at any hour>, but finish maximum <closes|9 pm>.
      A: Understood. How long is each lesson?
      U: <length|25> minutes.
    - |
      A: Your working hours are 8 am to 4:30 pm. Shall I use those for the link?
      U: The end is fine, but start at <opens|11 am>. I keep mornings for writing. >> closes=4:30 pm
    - |
      U: I need a page for <name|Candidate Screens>.
      A: How many minutes per slot?
      U: <length|30>
      A: And the gap?
      U: <buffer|20>
      A: With a 10 minute gap, you'd fit in two more a day.
      U: Okay, let's do that. >> buffer=10
      A: Should requests wait for your confirmation?
      U: <needs_approval=false|No>.
      A: Your link is ready.
      U: I just remembered how drained I was last time. Restore the longer gap. >> buffer=20
    - |
      U: Since that podcast I've had 200 strangers wanting to pick my brain, so give them <length|15> minutes, <days+Friday|Fridays> only, and <needs_approval=true|nobody gets in without my say-so>.
      A: Done. What title should people see?
      U: <name|Brain Picking>, why not.
    - |
      U: Slots of <length|40> with a <buffer|10> minute break.
      A: So 10-minute slots with a 40-minute buffer?
      U: No, the slots are <length|40> and the buffer is <buffer|10>.
    - |
      U: Create a link for <days+Wednesday|Wednesdays>.
      A: What should it be called?
      U: <name|Ask Me Anything>
      A: When is the earliest slot?
      U: <opens|1 pm>.
      A: When should bookings stop?
      U: <closes|2 pm>.
      A: That only leaves room for 2 bookings.
      U: Hmm. <closes=none|Clear the end time>, and I'll think about it.

- task: hotel_guest_request_chat
  about: Ask the hotel to bring something to the room
  open: could I get something sent up | I need a few things for my room | I have a housekeeping request
  slots:
    room:
      kind: digits
      range: 3-4
      questions: What is the room number? | Room | Number of the guest's room
      called: room number | room
      ask: What's your room number? | Which room are you in?
      say: I'm in room <> | it's room <> | our room number is <>
      bits: to room <>
    items:
      kind: text
      multiple: true
      examples: iron | toothbrush | hair dryer | travel adapter | crib | bathrobe | ice bucket | sewing kit | kettle
      questions: Which other items are requested? | Requested items | Things to bring besides towels and pillows
      called: items | requests
      ask: What can we bring you? | Is there anything else you need?
      say: could you bring a <> | I need a <> | please send up a <>
    towels:
      kind: integer
      range: 1-6
      questions: How many towels are wanted? | Towel count | Number of fresh towels to bring
      called: number of towels | towels
      ask: How many towels? | How many fresh towels would you like?
      say: we need <> towels | bring <> fresh towels | <> bath towels, please
    pillows:
      kind: integer
      range: 1-4
      questions: How many pillows are wanted? | Pillow count | Number of extra pillows to bring
      called: number of pillows | pillows
      ask: How many pillows? | How many extra pillows would you like?
      say: we need <> pillows | bring <> extra pillows | <> pillows would be great
    time:
      kind: time
      questions: At what time should it be brought? | Delivery time | When staff should come to the room
      called: time | delivery time
      ask: When should we come up? | What time suits you?
      say: come at <> | bring it up at <> | <> would suit me
      bits: at <>
    may_enter:
      kind: boolean
      questions: May staff enter the room? | Permission to enter | Whether staff can come in if nobody answers
      called: permission to enter | entry
      ask: May we come in if you're out? | Can our staff enter the room?
      "true": they can let themselves in | just go in if we're out | feel free to enter
      "false": please don't come in | leave it outside the door | nobody should enter the room
  dialogues:
    - |
      U: Could we have <towels|three> towels, <pillows|two> pillows and an <items+|ironing board> in room <room|814> at <time|6 pm>?
      A: Of course. May we come in if you're out?
      U: <may_enter=true|Yes, we'll probably be at the pool>.
    - |
      A: Welcome to the Alder Hotel! I can help with towels, pillows, toiletries and more. What do you need?
      U: I've forgotten my <items+|razor>.
      A: We can bring you one. Would you like shaving cream too?
      U: Yes, please. >> items+shaving cream
      A: Which room are you in?
      U: I was in 302, but they moved me to <room|417>.
      A: We can come at 7:15 am or at 8 am.
      U: The earlier one. I have an interview at 9. >> time=7:15 am
      A: Good luck! Any towels?
      U: Just <towels|one>.
    - |
      U: rm <room|1206> <towels|4> towels + <items+|shampoo>
      A: When should we come up?
      U: <time=any|whenever>
    - |
      U: hi this is room <room|five two one> can we get a <items+|cot> and <may_enter=false|don't come in the baby's asleep just leave it in the hall>
      A: Certainly. Any extra pillows?
      U: uh yeah <pillows|two>
    - |
      U: Is there a charge for a rollaway bed?
      A: Yes, it's $35 a night. Would you like one?
      U: No, we'll manage. What time is breakfast?
      A: From 6:30 am to 10 am.
      U: Thanks.
    - |
      U: I'd like <pillows|two> more pillows.
      A: Certainly. What's your room number?
      U: And a <items+|fan>, if you have one.
      A: We do. And the room?
      U: <room|609>
      A: What time suits you?
      U: <time|9 pm>.
      A: So that's two pillows and a fan to 609, at 9 pm.
      U: I've worked out the air conditioning, so <items-fan|no fan>. A <items+|blanket> instead, please.
      A: Of course.
      U: And make it <pillows|three> pillows.
    - |
      U: Excuse me, plug here is different from my country, I need <items+|adapter>. Room is <room|228>.
      A: Right away. Can our staff enter the room?
      U: <may_enter=false|Better no, I am in the shower>.
    - |
      A: Yesterday we brought 2 towels to room 731 at 4 pm. Would you like the same today?
      U: Same again, but at <time|5:30 pm>. >> towels=2; room=731
    - |
      U: We need <towels|five> towels in <room|1102>.
      A: Of course. How many pillows?
      U: The same number. >> pillows=five
      A: I can only send 3 pillows per room, I'm afraid.
      U: That's fine. >> pillows=3
      A: When should we come up?
      U: <time|3 pm>.
      A: May we come in if you're out?
      U: <may_enter=true|Sure>.
      A: Thank you.
      U: We've found a stack in the wardrobe, so <towels=none|cancel the towels>.
    - |
      U: The airline has sent my suitcase to Lisbon and I've been in these clothes for 26 hours, so I'd be so grateful for a <items+|toothbrush>, a <items+|comb> and a <items+|robe> in <room|345>.
      A: I'm so sorry. They're on their way.
      U: You're very kind.
    - |
      U: Please send a <items+|kettle> to my parents in <room|516>. I'm in 518, but I don't need one.
      A: Will do. May we go in if they're out?
      U: <may_enter=any|I'm sure they don't mind either way>.
    - |
      U: Can I get some things sent up?
      A: Of course. What can we bring you?
      U: A <items+|corkscrew> and some <items+|wine glasses>.
      A: Which room?
      U: <room|920>
      A: What time?
      U: <time|8 pm>.
      A: Noted.
      U: Our dinner's running late. <time|9:30 pm>, please.

- task: send_my_eta
  about: Tell someone when the user will arrive
  open: send someone my ETA | I need to say I'm running late | can you let someone know I'm on my way
  slots:
    contacts:
      kind: first_name
      multiple: true
      questions: Who is told? | Recipients | Contacts who get the update
      called: recipients | contacts
      ask: Who should I tell? | Who should get it?
      say: tell <> | let <> know | send it to <>
    heading_to:
      kind: text
      examples: Rosie's Diner | Central Station | soccer field | Odeon cinema | town hall | Pier 39 | 18 Maple Road | north campus
      questions: Where is the user heading? | Destination | The place that the ETA refers to
      called: destination | place
      ask: Where are you heading? | What's the destination?
      say: I'm heading to <> | I'm on my way to <> | we're meeting at <>
    eta:
      kind: time
      questions: At what time will the user arrive? | Estimated arrival | The arrival time to announce
      called: ETA | arrival time
      ask: When will you get there? | What arrival time should I give?
      say: I'll be there at <> | say I'll arrive at <> | my ETA is <>
    note:
      kind: text
      examples: start without me | traffic is terrible | save me a seat | order me a coffee | train was cancelled | looking for parking | sorry about this | bringing dessert
      questions: What extra note is added? | Personal note | Free text sent with the ETA
      called: note | extra message
      ask: Would you like to add a note? | Anything else to say?
      say: add the note <> | also write <> | the note should say <>
    app:
      kind: choice
      choices:
        sms: text message | plain text
        whatsapp: Whats App
        signal: Signal Messenger
        slack: work chat
      questions: Through which app is it sent? | Messaging app | Channel for the update
      called: app | messaging app
      ask: Which app should I use? | How should I send it?
      say: send it by <> | use <> | do it over <>
      bits: by <>
    live_location:
      kind: boolean
      questions: Is live location shared? | Share live location | Whether recipients can follow the trip on a map
      called: live location | location sharing
      ask: Should I share your live location? | Can they follow you on the map?
      "true": share my location too | let them track me | they can watch me on the map
      "false": don't share my location | no tracking | they don't need to see where I am
  dialogues:
    - |
      U: <app=whatsapp|WhatsApp> <contacts+|Nadia> and <contacts+|Joe> that I'll be at <heading_to|Bar Centro> at <eta|8:20 pm>, and add "<note|get me a negroni>".
      A: Ready to send. Should I share your live location?
      U: <live_location=false|No, they'd see that I haven't left yet>.
    - |
      U: I'm going to be late.
      A: Your next event is at Harbor Offices at 10 am, with Paula and Dinesh. Is that where you're heading?
      U: Yes. >> heading_to=Harbor Offices
      A: Shall I tell both of them?
      U: Only Paula. Dinesh is dialing in. >> contacts+Paula
      A: With current traffic, you'll arrive at 10:18 am. Should I say that?
      U: Say <eta|10:30 am>, since I still have to park.
      A: Which app should I use?
      U: <app=slack|The work chat>.
      A: Would you like to add a note, like "sorry for the delay"?
      U: <note|Please start without me>.
    - |
      U: <app=sms|txt> <contacts+|liv> eta <eta|6:40pm> <live_location=true|+ location>
      A: Where are you heading?
      U: <heading_to|home>
    - |
      U: hey tell <contacts+|marcus> i'm on my way to the <heading_to|ball park> be there at seven no more like <eta|seven fifteen pm>
      A: Okay. How should I send it?
      U: <app=any|i don't care just send it>
    - |
      U: What time would I get to the airport if I left now?
      A: About 4:35 pm. Would you like to tell anyone?
      U: No, I was just checking.
    - |
      U: Let <contacts+|Fran> know that I'm on my way.
      A: Where to?
      U: I'll be there at <eta|1 pm>.
      A: Got it. And the destination?
      U: <heading_to|Willow Cafe>.
      A: She's on both Signal and WhatsApp.
      U: She only checks the first one. >> app=signal
      A: Anything else to say?
      U: <note|I have big news>
      A: Ready: Fran, Willow Cafe, 1 pm, "I have big news".
      U: <note=none|Delete the note>. She'll only ring me to ask.
    - |
      U: I walk alone in night to <heading_to|student dormitory>, so I want my sister <contacts+|Ayla> <live_location=true|can see me on map>.
      A: Of course. You should arrive at 11:25 pm. Shall I tell her that?
      U: Yes, tell. >> eta=11:25 pm
    - |
      A: You told Victor 5:15 pm, but an accident has pushed your arrival to 5:50 pm. Shall I update him?
      U: Yes, with the new time, and tell <contacts+|Greta> too. >> contacts+Victor; eta=5:50 pm
    - |
      U: Send my ETA to <contacts+|Chris>, <contacts+|Dana> and <contacts+|Eli>.
      A: What arrival time should I give?
      U: <eta|7 pm>, at <heading_to|Lucky Strike>.
      A: Can they follow you on the map?
      U: <live_location=true|Sure>.
      A: Which app?
      U: <app=sms|A normal text>. Wait, <contacts-Dana|not Dana>. It's her surprise party!
      A: Removed. Anything else?
      U: I'm stopping for balloons, so make it <eta|7:20 pm>.
      A: Sent.
      U: Phew, that was close.
    - |
      U: The 4:12 was cancelled, the 4:42 is crawling, and there's a man eating eggs next to me, so tell <contacts+|Helen> <eta|6:30 pm>, and put <note|don't wait for dinner>.
      A: Done. Should I share your live location?
      U: <live_location=any|If you like, I don't mind>.
    - |
      U: Tell <contacts+|Omar> I'm heading to <heading_to|Gate C>, not Gate B. And don't use Slack.
      A: SMS, then?
      U: Yes. >> app=sms
    - |
      U: Can you message <contacts+|Rita>?
      A: Sure. When will you get there?
      U: <eta|2:45 pm>.
      A: Where are you heading?
      U: <heading_to|Kew Gardens>.
      A: The line is suspended, so 2:45 pm looks unlikely.
      U: Oh. <eta=none|Don't give a time>, then. Just write "<note|stuck on the Tube>".
      A: Which app?
      U: <app=whatsapp|WhatsApp>.

- task: group_ebike_reservation
  about: Reserve shared e-bikes for a group
  open: I want to reserve some e-bikes | can we book bikes for a ride | I need a few rental bikes
  slots:
    start_dock:
      kind: text
      examples: Market Square | Ferry Building | City Hall | University Gate | Canal Basin | Museum Quarter | North Beach | Victoria Park
      questions: At which dock are the bikes collected? | Start station | Where the ride begins
      called: starting dock | pickup station
      ask: Where would you like to start? | Which dock will you collect them from?
      say: we'll start at <> | we're picking them up at <> | hold them at <>
      bits: from <>
    end_dock:
      kind: text
      examples: Old Harbor | Botanic Garden | Main Station | Stadium East | Lighthouse Point | Castle Hill | Riverside Walk | Union Square
      questions: At which dock are the bikes returned? | End station | Where the ride finishes
      called: return dock | end station
      ask: Where will you return them? | Which dock will you finish at?
      say: we'll finish at <> | we'll return them to <> | we're dropping them at <>
      bits: ending at <>
    bikes:
      kind: integer
      range: 2-10
      questions: How many bikes are reserved? | Bike count | Number of e-bikes to hold
      called: number of bikes | bike count
      ask: How many bikes? | How many do you need?
      say: we need <> bikes | hold <> bikes | there are <> riders
    helmets:
      kind: integer
      range: 1-10
      questions: How many helmets are needed? | Helmet count | Number of helmets to borrow
      called: number of helmets | helmets
      ask: How many helmets? | How many helmets should I add?
      say: we need <> helmets | add <> helmets | <> of us need helmets
      bits: with <> helmets
    date:
      kind: date
      questions: On which day is the ride? | Ride date | Day of the reservation
      called: day | date
      ask: Which day? | When are you riding?
      say: we're riding on <> | it's for <> | book them for <>
      bits: on <>
    pass:
      kind: choice
      choices:
        single ride: one-way | one-trip
        half day: four-hour | morning-only
        full day: all-day | 24-hour
      questions: Which pass is bought? | Pass type | How long the bikes may be kept
      called: pass | ticket type
      ask: Which pass would you like? | Single ride, half day or full day?
      say: we'll take the <> pass | get us <> passes | the <> option, please
      hints:
        full day: we'll be out from dawn to dusk
    damage_cover:
      kind: boolean
      questions: Is damage cover added? | Damage waiver | Whether the riders pay for protection
      called: damage cover | waiver
      ask: Would you like damage cover? | Shall I add the damage waiver?
      "true": add the damage cover | we'd like to be protected if one gets scratched | include the waiver
      "false": no damage cover | we'll take our chances | skip the waiver
  dialogues:
    - |
      U: Please hold <bikes|four> bikes and <helmets|two> helmets at <start_dock|Pier 7> on <date|Sunday>. We'll return them to <end_dock|Presidio Gate>.
      A: Sure. A single ride is $6, a half day is $18, and a full day is $28.
      U: The $18 one. >> pass=half day
    - |
      U: Can we book bikes for a team outing?
      A: Yes! How many do you need?
      U: There are 9 of us, but two have their own, so <bikes|seven>.
      A: How many helmets?
      U: The same. >> helmets=seven
      A: The nearest docks are Mill Bridge, 200 m away with 5 bikes, and Corn Exchange, 600 m away with 14.
      U: The one that has enough. >> start_dock=Corn Exchange
      A: Where will you return them?
      U: Back to the same dock. >> end_dock=Corn Exchange
      A: Which day?
      U: <date|July 17>.
      A: Would you like damage cover, at £2 a bike?
      U: <damage_cover=true|With this lot, definitely>.
    - |
      U: <bikes|2> bikes <date|today> <start_dock|city hall> to <end_dock|zoo> <pass=single ride|one way>
      A: Shall I add the damage waiver?
      U: <damage_cover=false|nah>
    - |
      U: we want <bikes|three> bikes <date|tomorrow> and <pass=full day|we're gonna keep them till the evening from first thing>
      A: Great. Where would you like to start?
      U: <start_dock=any|anywhere downtown's fine we don't care>
    - |
      U: Can a 14-year-old ride one?
      A: No, riders must be at least 16.
      U: That rules us out, then. Thanks anyway.
    - |
      U: I'd like <bikes|five> bikes for <date|Saturday>.
      A: Which dock will you collect them from?
      U: We're finishing at <end_dock|Brewery Quay>.
      A: Noted. And the start?
      U: <start_dock|Hilltop Park>.
      A: How many helmets?
      U: <helmets|Five>.
      A: Saturday looks stormy, but Sunday is dry.
      U: Let's move it, then. >> date=Sunday
      A: Done.
      U: One person can't do Sunday, so <bikes|four> bikes and <helmets|four> helmets.
    - |
      U: We are tourists, <bikes|2> bicycles please. We begin in <start_dock|Opera>. We don't know yet where we finish.
      A: That's fine. Which pass would you like?
      U: <pass=half day|For four hours> is enough.
    - |
      A: I have you starting at West Beach and finishing at Town Centre. Is that right?
      U: Let's do it in reverse, so it's downhill. >> start_dock=Town Centre; end_dock=West Beach
    - |
      U: Reserve <bikes|six> bikes on <pass=full day|all-day> passes.
      A: That's $168. When are you riding?
      U: <date|May 30>.
      A: Half-day passes would be $108.
      U: Oh, switch to those. >> pass=half day
      A: Switched. Would you like damage cover?
      U: <damage_cover=false|We'll risk it>.
      A: Where will you start?
      U: <start_dock|Lakefront>. And we're stopping for a long lunch, so go back to the other passes. >> pass=full day
      A: Done.
      U: Thanks!
    - |
      U: I haven't been on a bike since 1998 and my daughter thinks it'll be hilarious, so <bikes|two> bikes, <helmets|two> helmets, and <damage_cover=true|whatever covers me when I ride into a hedge>.
      A: You'll be fine! Which pass?
      U: <pass=any|Any of them, I doubt I'll last long>.
    - |
      U: Add <helmets|three> helmets for <date|Friday>.
      A: Helmets have to be collected from our shop, a mile from the dock.
      U: Then <helmets=none|forget the helmets>. We'll borrow some.
    - |
      U: I need bikes from <start_dock|Science Park>.
      A: How many?
      U: <bikes|8>
      A: Where will you return them?
      U: <end_dock|Abbey Road>.
      A: That dock is full. Station Yard is 3 minutes away.
      U: No, we'd prefer <end_dock|Green Lane>.
      A: That one has space. Which day?
      U: <date|The 24th>.
