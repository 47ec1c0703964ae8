- task: music_festival_pass
  about: Buy passes for a music festival
  open: I'd like festival tickets | can I get passes for the festival | we want to come to the festival this year
  slots:
    days:
      kind: choice
      multiple: true
      choices:
        Thursday: Thurs
        Friday: Fri
        Saturday: Sat
        Sunday: Sun
      questions: Which festival days are the passes for? | Days attended
      called: days | festival days
      ask: Which days are you coming? | Which days do you want?
      say: we want to be there <> | include <>
      bits: for <>
    passes:
      kind: integer
      range: 1-8
      questions: How many passes are wanted? | Number of wristbands
      called: number of passes | wristband count
      ask: How many passes? | How many wristbands do you need?
      say: I need <> passes | <> of us are going
      bits: for <> people
    tier:
      kind: choice
      choices:
        general: GA | standard | basic
        VIP: premium | hospitality
      questions: Which ticket tier is wanted? | Pass level
      called: tier | ticket level
      ask: General or VIP? | Which tier?
      say: we'll go <> | make them <> passes
      hints:
        general: the cheapest passes will do
        VIP: we want the viewing deck and the posh toilets
    camping:
      kind: boolean
      questions: Is the group camping on site? | Whether camping is included
      called: camping | campsite access
      ask: Are you camping? | Would you like to add camping?
      "true": we're bringing a tent | we'll sleep on site | add camping
      "false": we've got a hotel | we'll go home each night | no camping for us
    parking:
      kind: boolean
      questions: Is a parking permit needed? | Whether the group comes by car
      called: parking | car pass
      ask: Do you need parking? | Shall I add a car pass?
      "true": we're driving down | I need a car pass | we'll need somewhere to leave the car
      "false": we're coming by train | no parking needed | we're getting dropped off
    lead_name:
      kind: person
      questions: In whose name are the passes? | Lead booker
      called: lead name | booking name
      ask: Whose name shall I put on the booking? | Who's the lead booker?
      say: put them under <> | the lead booker is <>
      bits: under <>
    postcode:
      kind: postcode
      questions: To which postcode are the wristbands sent? | Delivery postcode
      called: postcode | delivery postcode
      ask: Which postcode shall we send them to? | Your postcode?
      say: post them to <> | my postcode is <>
  dialogues:
    - |
      U: Hi! Which day are The National playing?
      A: They headline on Saturday.
      U: Then that's the day we want, plus <days+Sunday|Sunday>. >> days+Saturday
      A: How many passes?
      U: <passes|Three>, please.
      A: Are you camping?
      U: <camping=false|My cousin lives ten minutes away and has a spare room>.
      A: Do you need parking?
      U: <parking=false|We can walk from hers>.
      A: General or VIP?
      U: <tier=general|General>.
      A: And the lead booker?
      U: <lead_name|Hannah Boyce>, and the postcode is <postcode|BS7 8QT>.
    - |
      U: <passes|4>x <tier=general|GA> <days+Friday|fri> <days+Saturday|sat> <days+Sunday|sun> <camping=true|w camping> <parking=false|no car>
      A: Name?
      U: <lead_name|josh adeyemi>
    - |
      U: What do you get with VIP?
      A: A separate bar, a viewing deck and flushing toilets, for £90 more.
      U: You had me at the toilets. <passes|Two> of those. >> tier=VIP
    - |
      U: so we want <days+Thursday|thursday> and <days+Friday|friday> for <passes|five>
      A: Are you camping?
      U: <parking=true|we're taking my dad's volvo so we need a spot for that>
      A: Car pass added. And camping?
      U: <camping=true|oh yeah obviously>
      A: Thursday is only the warm-up stage, just so you know.
      U: oh really then <days-Thursday|ditch thursday> and do <days+Saturday|saturday>
      A: Done. Your postcode?
      U: <postcode|m fourteen six h r>
      A: And the lead booker?
      U: me <lead_name|ellie marsh>
    - |
      A: I have two VIP passes for Friday, with parking. Is that correct?
      U: Everything except the parking. <parking=false|We've decided to take the coach>. >> passes=two; tier=VIP; days+Friday
    - |
      U: Hello, I buy <passes|1> ticket for my son, his name must be on it, <lead_name|Tomasz Wójcik>. I am Ewa, I not go, too loud.
      A: Which days does he want?
      U: He say <days=any|any day is good>, he is only happy to go
    - |
      U: If it rains, can we get a refund on the camping?
      A: No, I'm afraid not.
      U: Hmm. I'll discuss it with the others before we decide.
    - |
      U: I'd like <passes|six> passes for <days+Saturday|Saturday>.
      A: Would you like to add Sunday for £30 each?
      U: That's a good deal. Yes. >> days+Sunday
      A: And camping?
      U: <camping=true|Yes, we have a big family tent>.
      A: Which postcode shall we send them to?
      U: <postcode|EH6 4RJ>. Wait, we move on the 1st. Use <postcode|EH10 5BG>.
      A: Which tier?
      U: <tier=general|The ordinary ones>. My wife has just reminded me of a christening, so <days-Sunday|we can't do Sunday> after all, and <camping=false|we'll drive home that night instead of camping>. <parking=true|We'll need to park>.
      A: All updated.
      U: Thanks for your patience.
    - |
      U: <passes|2> tix <days+Sunday|sunday>
      A: General is sold out on Sunday. VIP is still available.
      U: not paying that
      A: Friday has general passes.
      U: fine switch to that >> days-Sunday; days+Friday; tier=general
    - |
      U: Please put the booking under <lead_name|Daniel Reyes>.
      A: The lead booker has to show ID at the gate.
      U: He may be arriving late, so use <lead_name|Sofia Reyes> instead.
    - |
      U: wristbands pls
      A: How many?
      U: <passes|3>
      A: Which tier?
      U: <tier=any|whatevers left>
      A: Do you need parking?
      U: <parking=true|yh>
      A: Postcode?
      U: <postcode|LS6 2AB>
      A: Thanks.
      U: actually <postcode=none|delete that postcode>, post always goes missing there, ill find another
    - |
      U: This will be my 12th year! I'd like <days+Friday|Friday> and <days+Saturday|Saturday> only, as I'm too old for Sunday now. <camping=true|I'll pitch in my usual corner>.
      A: Welcome back. One pass?
      U: Just the one, yes. >> passes=one

- task: hotel_housekeeping_request
  about: Ask hotel housekeeping for items or a room clean
  open: could I speak to housekeeping | we need a few things for our room | I have a housekeeping request
  slots:
    room:
      kind: digits
      range: 3-4
      questions: What is the room number? | Guest's room
      called: room number | room
      ask: Which room are you in? | Your room number?
      say: we're in room <> | this is room <>
      bits: for room <>
    items:
      kind: text
      multiple: true
      examples: iron | hair dryer | toothbrush | blanket | bathrobe | coat hangers | shampoo | kettle | slippers | travel cot
      questions: Which items should be brought, other than towels and pillows? | Other items requested
      called: items | things to bring
      ask: What else can we bring you? | Any other items?
      say: please send up the <> | we're missing the <>
    towels:
      kind: integer
      range: 1-6
      questions: How many extra towels are wanted? | Towel count
      called: number of towels | towels
      ask: How many towels? | How many towels would you like?
      say: we need <> towels | bring <> fresh towels
      bits: with <> towels
    pillows:
      kind: integer
      range: 1-4
      questions: How many extra pillows are wanted? | Pillow count
      called: number of pillows | pillows
      ask: How many pillows? | How many pillows shall we bring?
      say: we need <> pillows | send <> extra pillows
      bits: and <> pillows
    service:
      kind: choice
      choices:
        full clean: complete service | thorough clean
        quick tidy: light refresh | once-over
        turndown: evening bed service | bedtime service
      questions: Which room service is wanted from housekeeping? | Type of cleaning
      called: cleaning | service
      ask: Which kind of service would you like? | A full clean, a quick tidy or turndown?
      say: we'd like a <> | the room needs a <>
      hints:
        quick tidy: just empty the bins and straighten the bed
        full clean: change the sheets and do the bathroom and everything
    when:
      kind: time
      questions: At what time should housekeeping come? | Visit time
      called: time | visit time
      ask: When shall we come? | What time suits you?
      say: come by at <> | <> would be a good time
      bits: at <>
    may_enter:
      kind: boolean
      questions: May staff enter if the guest is out? | Permission to enter
      called: permission to enter | access
      ask: May we let ourselves in? | Can staff enter if you're out?
      "true": just let yourselves in | go in if we're not there | use your key
      "false": don't come in unless I'm there | please don't enter while we're out | leave things outside the door
  dialogues:
    - |
      U: Hello, this is room <room|412>. Could we have some more towels?
      A: Of course. How many?
      U: <towels|Three>, please.
      A: Any pillows?
      U: Yes, the same number. >> pillows=Three
      A: Anything else?
      U: An <items+|iron>, and an <items+|ironing board> to go with it.
      A: There should be a board in the wardrobe.
      U: So there is. <items-ironing board|Just the iron, then>.
      A: We can come at 4 pm.
      U: That's fine. We'll be at the pool, so <may_enter=true|do go straight in>. >> when=4 pm
    - |
      U: rm <room|1108> <towels|2> towels <pillows|1> pillow <items+|toothpaste>
      A: When shall we come?
      U: <when=any|whenever>
    - |
      U: I'm afraid our toddler has had an accident with a bowl of spaghetti. <service=full clean|The whole room needs doing, sheets and all>.
      A: Don't worry. Which room?
      U: <room|236>. Sorry, <room|263>.
    - |
      U: hi yeah um can someone <service=quick tidy|just do the bins and make the bed nothing major>
      A: Certainly. Your room number?
      U: <room|seven oh five>
      A: What time suits you?
      U: i've got a call from two to three so <when|three fifteen>
      A: Can staff enter if you're out?
      U: <may_enter=false|i'd rather they didn't i've got work stuff everywhere>
      A: Understood. Any other items?
      U: <items+|coffee pods> and <items+|milk>
      A: Would you like fresh towels as well?
      U: no these are fine
    - |
      U: Is there a charge for extra pillows?
      A: No, they're free.
      U: In that case, <pillows|two>, please, for room <room|519>.
    - |
      U: Excuse me, room is very cold, please one <items+|blanket>. Room <room|304>. <may_enter=false|My wife is sleeping so put before the door, no come inside>
      A: Of course. Would you like a heater too?
      U: yes very good idea >> items+heater
    - |
      A: I have four towels and two pillows for room 820.
      U: Right room, but it was <towels|two> towels and <pillows|four> pillows. >> room=820
    - |
      U: We'd like <service=turndown|the beds turned down> this evening.
      A: Certainly. At 7 pm or 9 pm?
      U: The earlier time, while we're at dinner. >> when=7 pm
      A: May we let ourselves in?
      U: <may_enter=true|Yes>.
      A: Which room?
      U: We were in 110, but you moved us to <room|615> this morning.
      A: Thank you. Anything else?
      U: A <items+|bathrobe> and some <items+|slippers>. Actually, we may have an early night, so <service=none|cancel the turndown>, but still bring those.
      A: Will do.
      U: You're very kind.
    - |
      U: what time is breakfast til
      A: Until 10:30. Do you need anything for the room?
      U: nah all good, someone brought towels yesterday
    - |
      U: Could you send a <items+|hair dryer> and a <items+|sewing kit> to room <room|2214> at <when|6:30 am>? I have a flight at ten.
      A: Certainly.
      U: I've just found both in the drawer, how embarrassing. <items=none|Forget those>, but I would like <towels|one> towel at that time.
    - |
      U: towels
      A: How many?
      U: <towels|4>
      A: Room?
      U: <room|927>
      A: Would you like a full clean while we're there?
      U: sure >> service=full clean
      A: Is 11 am all right?
      U: still asleep then. <when|1pm>
      A: Booked.
      U: make it <towels|6> towels
    - |
      U: Nobody has been in to do room <room|148> since Tuesday. <service=any|I don't mind what sort of clean it gets>, as long as it gets one.
      A: I'm so sorry. May we come in while you're out?
      U: <may_enter=true|Please do>.

- task: softball_league_signup
  about: Register a team for a recreational softball league
  open: I want to register a softball team | we'd like to join the rec league | how do I sign our team up
  slots:
    team_name:
      kind: text
      examples: Base Invaders | Pitch Please | Dusty Sox | Northside Owls | Bat Attitudes | Foul Play | River Rats | Sluggers United
      questions: What is the team called? | Team name
      called: team name | name
      ask: What's the team called? | Team name?
      say: we're called <> | our team name is <>
    captain:
      kind: person
      questions: Who is the captain? | Team captain's full name
      called: captain | team captain
      ask: Who's the captain? | Who will captain the team?
      say: our captain is <> | <> will be captain
    deputy:
      kind: person
      questions: Who is the vice-captain? | Second contact for the team
      called: vice-captain | deputy
      ask: And the vice-captain? | Who's your deputy?
      say: the vice-captain is <> | <> is second in command
    players:
      kind: integer
      range: 9-20
      questions: How many players are on the roster? | Roster size
      called: roster size | number of players
      ask: How many players? | How big is your roster?
      say: we have <> players | the roster is <> strong
      bits: with <> players
    division:
      kind: choice
      choices:
        social: beer-league | casual | just-for-fun
        intermediate: middle | mid-level
        competitive: top | elite
      questions: Which division does the team enter? | League level
      called: division | level
      ask: Which division? | Social, intermediate or competitive?
      say: put us in the <> division | we belong in the <> league
      bits: in the <> division
      hints:
        social: we're terrible and only here for the drinks
        competitive: we want the toughest opponents you have
    nights:
      kind: choice
      multiple: true
      choices:
        Monday: Mon | Mondays
        Tuesday: Tues | Tuesdays
        Wednesday: Weds | Wednesdays
        Thursday: Thurs | Thursdays
      questions: On which nights can the team play? | Available game nights
      called: game nights | nights
      ask: Which nights can you play? | When is the team available?
      say: we can play <> | <> works for us
    returning:
      kind: boolean
      questions: Did the team play in the league before? | Whether it is a returning team
      called: returning status | previous entry
      ask: Have you played with us before? | Are you a returning team?
      "true": we played last season | this is our third year with you | we're a returning team
      "false": we're brand new | it's our first season | we've only just formed
  dialogues:
    - |
      U: Hi, I'd like to enter our office team. We're called <team_name|Spreadsheet Sluggers>.
      A: Great name. Have you played with us before?
      U: <returning=false|We only bought a bat last week>.
      A: Then I'd recommend the social division.
      U: That sounds like us. >> division=social
      A: Which nights can you play?
      U: <nights+Tuesday|Tuesdays> and <nights+Thursday|Thursdays>. Mondays are no good.
      A: Who's the captain?
      U: I am. My name is <captain|Carla Jensen>, and <deputy|Omar Siddiqui> will back me up.
      A: How many players?
      U: We have 40 staff, but <players|14> have signed up.
    - |
      U: <team_name|Dirt Dogs>, <returning=true|back again>, <players|12> guys, <division=competitive|top div>, <nights+Wednesday|weds> only
      A: Is Rick Alvarez still captain?
      U: ya >> captain=Rick Alvarez
    - |
      U: How much is the fee if we have more than 15 players?
      A: It's $650 per team, whatever the size.
      U: Good. We have <players|17>.
    - |
      U: hey so the captain's <captain|mike dolan> and vice captain <deputy|tess nakamura>
      A: Got it. Which nights?
      U: uh <nights+Monday|monday> <nights+Tuesday|tuesday> <nights+Wednesday|wednesday>
      A: Which division?
      U: <division=intermediate|we're not great but we're not awful so the middle one>
      A: The captain has to attend a meeting on April 2.
      U: oh mike's away then so flip them >> captain=tess nakamura; deputy=mike dolan
      A: Done. Team name?
      U: <team_name|hit faced> and <nights-Monday|take monday off> half of us have trivia
      A: Updated.
      U: sweet thanks man
    - |
      U: <returning=true|We came second in your intermediate division last year>, and we'd like to move up to <division=competitive|the highest one>.
      A: Congratulations. Still the Harbor Hawks?
      U: No, we have a new sponsor. We're <team_name|Bayside Plumbing> now.
    - |
      U: We are group from Venezuela, <players|11> players, <returning=false|first time in this league>. <nights=any|Every night is possible for us>.
      A: Who will captain the team?
      U: <captain|Luis Pacheco>
    - |
      A: I have the Mudcats, 13 players, with Jen Ford as captain. Is that right?
      U: Jen is the vice-captain. The captain is <captain|Paula Grant>. The name and the number are correct. >> deputy=Jen Ford; team_name=Mudcats; players=13
    - |
      U: I'd like to sign up the <team_name|Holy Rollers>, from St. Mark's church.
      A: Which division?
      U: <division=any|Wherever you have room>.
      A: Which nights can you play?
      U: <nights+Monday|Monday>.
      A: Monday is nearly full. Could you also do Wednesday?
      U: That's choir practice, I'm afraid.
      A: Thursday?
      U: Yes, we could add that. >> nights+Thursday
      A: And your vice-captain?
      U: <deputy|Alan Whitford>. Although I haven't asked him yet, so <deputy=none|leave that blank for now>.
    - |
      U: team name <team_name|Umpires Are Idiots>
      A: I'm afraid that name won't be approved.
      U: worth a shot. <team_name|Friendly Fire> then
    - |
      U: My brother played for the Comets and said the Thursday games run late. Is that true?
      A: The last one starts at 9:30 pm.
      U: Thanks. I'll see what the others think.
    - |
      U: signup
      A: How many players?
      U: <players|10>
      A: Returning team?
      U: <returning=false|no>
      A: Captain?
      U: <captain|DeShawn Cole>
      A: Nights?
      U: <nights+Tuesday|tue> <nights+Thursday|thu>
      A: We recommend at least 12 players.
      U: ok ill rope in my cousins, put <players|13>
    - |
      U: We can play <nights+Wednesday|Wednesday> or <nights+Thursday|Thursday>, in the <division=social|least serious> division.
      A: Noted. Anything else?
      U: Our shift pattern is about to change, so <nights=none|please clear the nights> until I know more.

- task: multi_city_flight_hold
  about: Hold a fare for a flight with a stopover
  open: I'd like a flight with a stopover | can I break my journey for a few days | I want to price a trip with a stop on the way
  slots:
    origin:
      kind: city
      questions: From which city does the trip start? | Departure city
      called: departure city | origin
      ask: Where are you flying from? | Which city do you start in?
      say: I'm starting in <> | I fly out of <>
      bits: from <>
    stopover:
      kind: city
      questions: In which city is the stopover? | Stopover city
      called: stopover | stopover city
      ask: Where would you like to stop over? | Which city for the stopover?
      say: I'd like to break the trip in <> | stop me over in <>
      bits: via <>
    destination:
      kind: city
      questions: What is the final destination? | Arrival city
      called: final destination | destination
      ask: And the final destination? | Where do you end up?
      say: I end up in <> | my final stop is <>
      bits: to <>
    depart_on:
      kind: date
      questions: On which day does the first flight leave? | Departure date
      called: departure date | date
      ask: When do you leave? | Which day is the first flight?
      say: I leave on <> | the first flight should be on <>
      bits: leaving <>
    stop_nights:
      kind: integer
      range: 1-7
      questions: How many nights does the stopover last? | Stopover length in nights
      called: stopover length | number of nights
      ask: How many nights will you stop for? | How long a stopover?
      say: I'd stay <> nights in between | make the stopover <> nights
      bits: stopping <> nights
    cabin:
      kind: choice
      choices:
        economy: coach | cattle class
        premium economy: economy plus | premium
        business: club | lie-flat
      questions: Which cabin is wanted? | Travel class
      called: cabin | class
      ask: Which cabin? | Which class would you like?
      say: I'll fly <> | book it in <>
      bits: in <>
      hints:
        economy: the cheapest seat is fine
        business: I need a seat that turns into a bed
    refundable:
      kind: boolean
      questions: Must the fare be refundable? | Whether a flexible fare is wanted
      called: refundable fare | flexibility
      ask: Do you need a refundable fare? | Should the ticket be refundable?
      "true": I need to be able to cancel | make it refundable | I want my money back if plans change
      "false": non-refundable is fine | I won't be cancelling | I'm not paying extra for flexibility
  dialogues:
    - |
      U: I'm visiting my son in <destination|Sydney>, and I can't face doing it in one go.
      A: Understandable. Where are you flying from?
      U: <origin|Manchester>.
      A: You could stop in Dubai or Singapore.
      U: I went to Dubai in 2019, so the other, please. >> stopover=Singapore
      A: For how many nights?
      U: <stop_nights|Three>.
      A: When do you leave?
      U: The baby is due on the 20th, so I'd like to leave on <depart_on|January 12>.
      A: Should the ticket be refundable?
      U: <refundable=true|Babies being what they are, I think it had better be>.
      A: And which cabin?
      U: <cabin=premium economy|One step up from economy>.
    - |
      U: <origin|boston> - <stopover|reykjavik> - <destination|oslo>, <stop_nights|2> nts, <depart_on|sep 9>, <cabin=economy|coach>
      A: Do you need a refundable fare?
      U: <refundable=false|nah>
    - |
      U: I'd like to go to <destination|Nairobi> from <origin|Chicago>, with a couple of days somewhere on the way.
      A: Where would you like to stop?
      U: <stopover=any|Surprise me; I like everywhere>.
    - |
      U: okay so from <origin|toronto> to <destination|lisbon> no wait lisbon's the stop the end is <destination|marrakech> >> stopover=lisbon
      A: Got it. When do you leave?
      U: <depart_on|march twentieth>
      A: How many nights in Lisbon?
      U: <stop_nights|four>
      A: It's 200 dollars cheaper if you leave on March 22.
      U: oh yeah do that >> depart_on=March 22
      A: And an upgrade to business for 900?
      U: ha no <cabin=economy|back of the plane for me>
      A: Held for 24 hours.
      U: cool make the stop <stop_nights|two> nights since i'm leaving later
    - |
      U: Would I need a visa if I stopped in Doha for a night?
      A: Most nationalities don't.
      U: Thanks. I'm only daydreaming at this stage.
    - |
      U: I must fly to <destination|Lima>, but before I want to see my sister in <stopover|Madrid> for <stop_nights|5> nights. I am living in Bern but airport is <origin|Zurich>.
      A: Which cabin?
      U: <cabin=business|with the bed>, company is paying
    - |
      A: That's Seattle to Bangkok via Tokyo, leaving May 5.
      U: Via <stopover|Taipei>, not Tokyo. Otherwise, yes. >> origin=Seattle; destination=Bangkok; depart_on=May 5
      A: Corrected. Do you need a refundable fare?
      U: <refundable=false|No, I'm going come what may>.
    - |
      U: Could you price <origin|Dublin> to <destination|Cape Town> for me?
      A: Would you like a stopover?
      U: Yes, <stop_nights|two> nights in <stopover|Istanbul>.
      A: When do you leave?
      U: <depart_on=any|My dates are completely open>.
      A: Which cabin?
      U: <cabin=business|Business>.
      A: That comes to €4,100.
      U: Good grief. Make it <cabin=economy|economy>.
      A: €890, or €720 without the stop.
      U: Then <stopover=none|drop Istanbul> and <stop_nights=none|the two nights>, and I'll go straight through.
    - |
      U: <refundable=true|flex fare only>, visa not approved yet. to <destination|new york>
      A: From Lagos, like last time?
      U: no <origin|accra> this time
    - |
      U: I'd like to stop in <stopover|Helsinki> on the way to <destination|Seoul>, leaving on <depart_on|Friday>.
      A: We offer one night with a free hotel, or three nights at your own cost.
      U: The free hotel, naturally. >> stop_nights=one
    - |
      U: stopover trip
      A: Where are you flying from?
      U: going to <destination|Auckland>
      A: And from?
      U: <origin|Denver>
      A: Honolulu is the usual stop. Would that suit?
      U: twist my arm >> stopover=Honolulu
      A: Which cabin?
      U: <cabin=any|idc>
      A: When do you leave?
      U: <depart_on|dec 1>
    - |
      U: I leave <origin|Vancouver> on <depart_on|the 15th of August>. <refundable=false|A non-refundable ticket is fine>.
      A: Thank you. The final destination?
      U: <destination|Delhi>. Actually, my father has been unwell, so <refundable=true|I'd better be able to cancel>.
