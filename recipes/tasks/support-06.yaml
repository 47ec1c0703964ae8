- task: abandoned_vehicle_report
  about: Report an abandoned vehicle to the city
  open: I want to report an abandoned vehicle | somebody has dumped a vehicle near us | there's a vehicle that hasn't moved in ages
  slots:
    vehicle_type:
      kind: choice
      choices:
        car: sedan | hatchback
        van: transit | panel truck
        motorcycle: moped | motorbike
        trailer: caravan | horsebox
      questions: What type of vehicle is it? | Vehicle class
      called: vehicle type | kind of vehicle
      ask: What kind of vehicle is it? | Is it a car, van, motorcycle or trailer?
      say: it's a <> | someone left a <>
    colour:
      kind: text
      examples: silver | dark blue | red | white | black | bottle green | beige | maroon | yellow
      questions: What colour is the vehicle? | Paint colour
      called: colour | paint
      ask: What colour is it? | And the colour?
      say: it's painted <> | the colour is <>
    plate:
      kind: code
      questions: What is the licence plate? | Registration
      called: plate | registration
      ask: Can you see the plate? | What's the registration?
      say: the plate is <> | its registration reads <>
    street:
      kind: street
      questions: On which street is it parked? | Vehicle location
      called: street | location
      ask: Where is it parked? | Which street?
      say: it's sitting on <> | it was left on <>
      bits: on <>
    there_since:
      kind: past_date
      questions: Since when has it been there? | Date first seen
      called: date it appeared | first sighting
      ask: When did it appear? | Since when has it been there?
      say: it turned up on <> | it hasn't moved since <>
    condition:
      kind: choice
      multiple: true
      choices:
        flat tyres: deflated wheels | punctures
        broken glass: smashed windows | a shattered windscreen
        fire damage: scorch marks | burnt bodywork
        leaking: dripping oil | spilled fuel
        rubbish inside: trash piled in it | bin bags on the seats
      questions: What signs of abandonment are there? | Visible condition
      called: condition | damage
      ask: What state is it in? | Any visible damage?
      say: it's got <> | I can see <>
    obstructing:
      kind: boolean
      questions: Is it blocking access? | Whether it causes an obstruction
      called: obstruction | blocked access
      ask: Is it blocking anything? | Is it causing an obstruction?
      "true": I can't get out of my drive | the bin lorry can't get past | prams have to go in the road
      "false": it's not in anyone's way | it's tucked into a bay | traffic gets by fine
  dialogues:
    - |
      U: Hello, there's an old <colour|grey> <vehicle_type=car|Ford Fiesta> on <street|Sycamore Road> that seems to have been dumped.
      A: When did it appear?
      U: On <there_since|September 14>. I remember because we got back on the 13th.
      A: What state is it in?
      U: <condition+flat tyres|It's sitting on its rims>, and <condition+broken glass|the back window has been put in>.
      A: Can you see the plate?
      U: <plate|KP08 WXD>.
      A: Is it blocking anything?
      U: <obstructing=false|No, it's just an eyesore>.
      A: An officer will visit this week.
      U: Thanks. I should add that <condition+leaking|there's a puddle of oil spreading under it>.
    - |
      U: <colour|white> <vehicle_type=van|van> <obstructing=true|ACROSS MY GARAGE> since <there_since|friday>. <plate|7XKD219>. tow it
    - |
      U: yeah there's a <vehicle_type=motorcycle|vespa type thing> <condition+fire damage|all burnt out> on <street|gas street>
      A: what colour is it
      U: can't tell any more
      A: what's the registration
      U: <plate|l d six six p f n> or that might be an m yeah <plate|l d six six p f m>
    - |
      U: How long does a car have to sit before it counts as abandoned? I'm leaving mine on Oak Avenue while I travel.
      A: It won't count if it's registered and in good order.
      U: That's a relief, thanks.
    - |
      U: in front of my shop is <vehicle_type=trailer|the small house with wheels, for pull behind the car>
      A: Which street?
      U: colour is <colour|cream>
      A: Thanks. And the street?
      U: <street|Bridge Road>
      A: Any visible damage?
      U: <condition+rubbish inside|full of garbages> and <condition+broken glass|window broken>
      A: Is it causing an obstruction?
      U: <obstructing=true|yes the delivery cannot stop>
      A: Noted.
      U: I look again, <condition-broken glass|window is only open, not broken>
    - |
      A: We already have a report of a blue van on Castle Street. Is it that one?
      U: It's a van on that street, yes, but this one is <colour|orange>. >> vehicle_type=van; street=Castle Street
    - |
      U: It's a <vehicle_type=car|station wagon>, parked on <street|Elm Street>. Sorry, I live on Elm. It's on <street|Birch Street>.
      A: Are the tyres flat?
      U: No, they look all right.
      A: Since when has it been there?
      U: I couldn't say exactly.
    - |
      A: Registration?
      U: <plate|BX12 HHT>
      A: Colour?
      U: <colour|black>
      A: Obstruction?
      U: <obstructing=false|nah>
    - |
      U: I reported a <vehicle_type=motorcycle|dirt bike> with plate <plate|M4471>.
      A: Yes, I have it here.
      U: My neighbour says the plate is just lying next to it and may be off something else, so <plate=none|best remove that>.
    - |
      U: so i pay two hundred a year for a permit and this <colour|purple> <vehicle_type=van|sprinter> with <condition+flat tyres|no air in any of its tyres> has been there since <there_since|the first of june> and <obstructing=true|wheelchairs can't get along the path>
    - |
      A: To confirm: a red car on Mount Pleasant, there since Monday, with fire damage.
      U: There's no fire damage. I said that <condition+flat tyres|a tyre was flat>. The rest is fine. >> colour=red; vehicle_type=car; street=Mount Pleasant; there_since=Monday
    - |
      U: boat <vehicle_type=trailer|trailer> dumped
      A: Where is it parked?
      U: <street|Quay Lane>
      A: When did it appear?
      U: <there_since|3 weeks ago>
      A: Can you see the plate?
      U: hasnt got one
      A: Thanks, it's logged.
      U: cheers
    - |
      U: A <vehicle_type=motorcycle|scooter> has been chained to our railings for weeks.
      A: Which street?
      U: <street|Garden Terrace>.
      A: What colour is it?
      U: <colour|Teal>, under all the dirt.
      A: Does it have flat tyres or any leaks?
      U: The tyres, yes. I can't see any leaks. >> condition+flat tyres
      A: Is it causing an obstruction?
      U: <obstructing=true|People have to step off the kerb to get round it>.

- task: streaming_playback_fault
  about: Report a playback problem with a video streaming service
  open: I'm having trouble watching | your app isn't playing properly | I need help with streaming
  slots:
    symptom:
      kind: choice
      choices:
        buffering: constant loading | stalling
        no sound: missing audio | silence
        black screen: no picture | blank video
        out of sync: lip sync lag | audio delay
        crashing: the app quitting | sudden shutdowns
      questions: What goes wrong during playback? | Playback symptom | What the viewer experiences
      called: problem | symptom
      ask: What happens when you press play? | What are you seeing?
      say: the problem is <> | I keep getting <>
      hints:
        buffering: the little wheel spins every minute
        no sound: their mouths move but I hear nothing
        black screen: I can hear it but there's nothing to see
        out of sync: the words come after the lips move
        crashing: it throws me back to the home screen
    devices:
      kind: text
      multiple: true
      examples: Roku | iPad | Samsung TV | Fire Stick | laptop | PS5 | Chromecast | Android phone | Apple TV
      questions: On which devices does it happen? | Affected devices
      called: devices | affected devices
      ask: Which devices does it happen on? | What are you watching on?
      say: it happens on my <> | the <> does it
      bits: on the <>
    title:
      kind: text
      examples: The Long Tide | Bake Masters | Harbour Lights | Planet Ocean | Night Shift | Peppa Pig | Cold Case Files | Dune
      questions: Which programme was being watched? | Title affected
      called: show | title
      ask: Which title is it? | What were you watching?
      say: I was watching <> | the show is <>
    error_code:
      kind: code
      questions: Which error code appears? | On-screen error
      called: error code | code
      ask: Is there an error code? | Do you see a code?
      say: it shows error <> | the code on screen is <>
    speed_mbps:
      kind: number
      range: 2-300
      questions: What is the measured internet speed in Mbps? | Speed test result
      called: speed | speed test
      ask: What does a speed test show? | How fast is your connection?
      say: the speed test says <> Mbps | I'm getting <> megs
    reinstalled:
      kind: boolean
      questions: Has the app been reinstalled? | Whether a reinstall was tried
      called: reinstall | fresh install
      ask: Have you reinstalled the app? | Did you try a fresh install?
      "true": I deleted it and downloaded it again | I've already reinstalled | it's a fresh install
      "false": I haven't reinstalled | I don't know how to remove the app so I haven't | I've not tried a fresh install
  dialogues:
    - |
      U: Hi, whenever I watch <title|Silent Valley>, <symptom=out of sync|the voices are about two seconds behind the actors>.
      A: Which devices does it happen on?
      U: The <devices+|LG TV>. It's fine on my phone.
      A: Have you reinstalled the app?
      U: <reinstalled=false|No, only restarted it>.
      A: Could you try that?
      U: <reinstalled=true|Okay, I've done it>, and it's no different.
      A: What does a speed test show?
      U: <speed_mbps|74.5>. We pay for 100.
      A: Thanks, I'll pass this on.
      U: I've just tried the <devices+|tablet>, and it happens there too.
    - |
      U: <symptom=buffering|spinning circle> thru the ENTIRE final. <devices+|firestick>. and dont blame my wifi its <speed_mbps|250> down. <reinstalled=true|yes i reinstalled>
    - |
      U: um <symptom=black screen|i can hear them talking but it's all dark> on the <devices+|xbox>
      A: do you see a code
      U: yeah <error_code|h d c p two two>
      A: what were you watching
      U: doesn't matter what <title=any|put any of them>
    - |
      U: The app <symptom=crashing|closes itself a few seconds after opening> on both my <devices+|iPhone> and my <devices+|iPad>.
      A: We released a fix this morning. Could you update?
      U: <devices-iPhone|The iPhone works now>, but the iPad is the same.
    - |
      U: Would 10 Mbps be enough for 4K? I'm thinking of getting a Roku.
      A: We recommend 25 for 4K.
      U: I see. Thanks for letting me know.
    - |
      U: the film is go but <symptom=no sound|nobody speak, no music, nothing>
      A: Which title is it?
      U: in the <devices+|computer>
      A: Thanks. And which title?
      U: <title|Red Horizon>
      A: Is there an error code?
      U: no code
      A: Did you try a fresh install?
      U: <reinstalled=true|my son did this yesterday>
      A: How fast is your connection?
      U: I don't know these things
    - |
      A: I can see error PB-301 on your Roku while playing Wild Coast. Is that what you're contacting us about?
      U: Yes, exactly that. >> error_code=PB-301; devices+Roku; title=Wild Coast
    - |
      U: err <error_code|S7020> sorry <error_code|S7002>
      A: Is it buffering?
      U: no it <symptom=crashing|dumps me to the menu>
    - |
      U: <symptom=buffering|It keeps pausing to load> during <title|Garden Rescue>.
      A: What does a speed test show?
      U: <speed_mbps|48>.
      A: Was that on the same network as the TV?
      U: Ah, no, that was mobile data. <speed_mbps=none|Ignore that result>.
      A: Could you test again on wifi?
      U: Now it says <speed_mbps|3.2>.
      A: That would explain it.
      U: Right, I'll ring my provider. Thank you.
    - |
      U: so it's the <devices+|chromecast> well no <devices-chromecast|not the chromecast> that's upstairs it's the <devices+|sky box> and <symptom=no sound|it's like it's on mute> but it isn't
    - |
      A: So that's a black screen on Night Train, and you haven't reinstalled.
      U: <reinstalled=true|I have reinstalled>, actually. The rest is right. >> symptom=black screen; title=Night Train
    - |
      U: <symptom=out of sync|looks like a badly dubbed kung fu movie>
      A: What are you watching on?
      U: <devices+|ps4>
      A: Have you reinstalled?
      U: <reinstalled=false|cba>
    - |
      U: hi yeah the app <symptom=crashing|just shuts itself off>
      A: what are you watching on
      U: the <devices+|apple tv>
      A: which title is it
      U: <title|midnight diner> episode four
      A: do you see a code
      U: it goes too fast to read
      A: have you reinstalled the app
      U: <reinstalled=true|twice>
      A: and how fast is your connection
      U: about <speed_mbps|sixty> meg

- task: laundry_damage_complaint
  about: Complain to a dry cleaning chain about a garment
  open: I have a complaint about my dry cleaning | something I had cleaned has come back wrong | I'm not happy with my cleaning order
  slots:
    garment:
      kind: text
      examples: wool coat | silk blouse | wedding dress | suit jacket | cashmere jumper | linen trousers | sari | duvet | leather skirt
      questions: Which garment is the complaint about? | Item affected
      called: garment | item
      ask: Which item is it? | What was the garment?
      say: it's my <> | the item is a <>
      bits: about my <>
    damage:
      kind: choice
      choices:
        shrunk: smaller | a size down
        stained: marked | blotchy
        torn: ripped | holed
        lost: missing | mislaid
        faded: washed out | paler
      questions: What happened to the garment? | Type of damage
      called: damage | problem
      ask: What's happened to it? | What's wrong with it?
      say: it's now <> | thanks to you it's <>
      hints:
        shrunk: it would fit a child now
        stained: there's a brown patch that wasn't there before
        torn: the seam has been pulled apart
        lost: the shop can't find it
    ticket:
      kind: digits
      range: 5-6
      questions: What is the ticket number? | Docket number
      called: ticket number | docket
      ask: What's the number on your ticket? | Do you have the docket?
      say: the ticket number is <> | my docket says <>
    dropped_off:
      kind: past_date
      questions: When was it handed in? | Drop-off date
      called: drop-off date | day I brought it in
      ask: When did you bring it in? | Which day was it dropped off?
      say: I brought it in on <> | it was dropped off on <>
    collected:
      kind: past_date
      questions: When did the customer come to collect it? | Collection date
      called: collection date | pickup day
      ask: When did you come for it? | Which day was it picked up?
      say: I picked it up on <> | I went to collect on <>
    item_value:
      kind: money
      range: 30-900
      questions: How much is the garment worth? | Original price of the item
      called: value | original price
      ask: What is it worth? | How much did it cost new?
      say: it cost me <> new | it's worth <>
    wants:
      kind: choice
      choices:
        redo: a second clean | another attempt
        mend: a repair | tailoring
        payout: compensation | its value in cash
      questions: What does the customer want done? | Requested remedy
      called: remedy | solution
      ask: How can we put it right? | What would you like us to do?
      say: I'm asking for <> | I expect <>
      hints:
        redo: put it through again
        mend: have your tailor stitch it
        payout: you can pay for a new one
  dialogues:
    - |
      U: I collected my <garment|merino cardigan> <collected|yesterday>, and <damage=shrunk|the sleeves now stop at my elbows>.
      A: I'm so sorry. What's the number on your ticket?
      U: <ticket|58213>.
      A: When did you bring it in?
      U: <dropped_off|Last Monday>.
      A: How much did it cost new?
      U: <item_value|£140>. The cleaning was £9.
      A: We could try reshaping it with a second clean.
      U: I'd rather you didn't touch it again. <wants=payout|Please just reimburse me>.
      A: Understood. We'll be in touch.
      U: Thank you. I know it isn't your fault personally.
    - |
      U: <damage=lost|nobody at your shop knows where> my <garment|tuxedo> is. <item_value|$600>. wedding is saturday!!! ticket <ticket|004719>
    - |
      U: hi um my <garment|raincoat>'s come back with <damage=torn|the pocket hanging off>
      A: do you have the docket
      U: yep <ticket|six two eight>
      U: <ticket~|one one four>
      A: our tailor could repair it for free
      U: oh that'd do yeah >> wants=mend
      A: when did you bring it in
      U: <dropped_off|tuesday> and i got it back the same day >> collected=tuesday
    - |
      U: I left a <garment|cream dress> with you on <dropped_off|May 3> and picked it up on <collected|May 7>. <damage=stained|There's a blue smear down the front>. Could you <wants=redo|clean it once more>?
      A: So it was dropped off on May 3 and collected on May 7.
      U: Sorry, I collected it on <collected|May 8>.
    - |
      U: What's your policy if something gets damaged? I have a £500 coat that I'm nervous about.
      A: We repair it or pay its value.
      U: All right, I may bring it in next week.
    - |
      U: my <garment|abaya> was black black, now <damage=faded|is like grey>
      A: When did you bring it in?
      U: I take it back <collected|saturday>
      A: And when was it dropped off?
      U: I not remember
      A: What is it worth?
      U: <item_value|80 pounds>
      A: What would you like us to do?
      U: <wants=any|you decide, I trust>
      A: We'll call you tomorrow.
      U: ok thank you sister
    - |
      A: I have ticket 77340, a pair of curtains, brought in on the 2nd.
      U: That's the ticket and the date, but the complaint is about the <garment|tablecloth> on the same order. >> ticket=77340; dropped_off=the 2nd
    - |
      U: its not shrunk, its <damage=torn|got a hole u could put ur fist thru>
      A: Which item is it?
      U: <garment|blazer>
      A: Shall we mend it?
      U: lol no
    - |
      U: I told your colleague that my <garment|overcoat> was worth <item_value|$300>.
      A: Yes, that's on the form.
      U: It was a gift and that was a guess, so <item_value=none|please leave the value off> until I've asked.
    - |
      U: er <wants=payout|i want the money for it> well actually no it was my nan's so <wants=mend|if you can sew it up> i'd rather that it's a <garment|christening gown>
    - |
      A: Ticket number?
      U: <ticket|91055>
      A: What's wrong with it?
      U: <damage=stained|rust spots>
      A: Value?
      U: <item_value|€65>
    - |
      U: The branch told me that my <garment|ski jacket> <damage=lost|had been given to another customer and can't be traced>.
      A: How awful. When did you come for it?
      U: On <collected|January 9>.
      A: And you brought it in on January 2?
      U: That's right. >> dropped_off=January 2
      A: Good news: it has just been returned, although it has a mark on the collar.
      U: Then my complaint is <damage=stained|the mark>, I suppose.
      A: We'll clean it again at no charge, if that suits you.
      U: Yes, please do. >> wants=redo

- task: priority_services_signup
  about: Join a utility's register for customers who need extra support
  open: I'd like to join the priority services register | can you put us on the list for extra help | I'm calling about the vulnerable customer register
  slots:
    person_name:
      kind: person
      questions: Who needs the extra support? | Name of the person being registered
      called: name | person to register
      ask: Who is the registration for? | What's the name of the person who needs support?
      say: please register <> | the person who needs help is <>
      bits: for <>
    needs:
      kind: choice
      multiple: true
      choices:
        medical equipment: a dialysis machine | an oxygen concentrator
        poor sight: blindness | low vision
        poor hearing: deafness | hearing loss
        limited mobility: trouble walking | a wheelchair
        memory loss: dementia | Alzheimer's
      questions: Which needs should be recorded? | Vulnerabilities | Reasons for needing priority support
      called: needs | conditions
      ask: What needs should we know about? | What should I record?
      say: please note <> | you should know about <>
    bill_format:
      kind: choice
      choices:
        large print: big type | enlarged text
        braille: raised dots | tactile print
        audio: spoken form | a recording
        standard: ordinary print | the usual format
      questions: In which format should letters be sent? | Bill format
      called: bill format | format
      ask: How would you like letters and bills? | Which format is best?
      say: send bills as <> | letters should come in <>
    nominee:
      kind: person
      questions: Who is the nominated contact? | Trusted person who may speak for the customer
      called: nominee | nominated contact
      ask: Would you like to name someone we can contact? | Who is your nominee?
      say: my nominee is <> | you can speak to <> on my behalf
    nominee_phone:
      kind: phone
      questions: What is the nominee's phone number? | Nominated contact's phone
      called: nominee's number | contact's phone
      ask: What's their number? | How do we reach your nominee?
      say: my nominee's number is <> | you can reach my contact on <>
    door_password:
      kind: text
      examples: bluebell | marmalade | Skegness | teapot | robin | sunflower | biscuit | lighthouse
      questions: Which word should visiting staff say at the door? | Doorstep password
      called: doorstep password | door word
      ask: Which word should our staff give at the door? | Would you like a doorstep password?
      say: make the door word <> | your staff should say <>
    lives_alone:
      kind: boolean
      questions: Does the person live alone? | Sole occupant
      called: living alone | household
      ask: Do they live alone? | Is it a one-person household?
      "true": there's nobody else in the house | she's on her own | I live by myself
      "false": my wife is here with me | he has a live-in carer | there are four of us at home
  dialogues:
    - |
      U: I'd like to register my mother, <person_name|Irene Dobbs>.
      A: Of course. What needs should we know about?
      U: <needs+poor sight|She can hardly see>, and <needs+limited mobility|she can't get about without her frame>. Her mind is sharp as ever.
      A: Does she live alone?
      U: <lives_alone=true|Since Dad died, yes>.
      A: Would braille bills help?
      U: She never learned it. <bill_format=audio|Something she could listen to> would be better.
      A: Who is her nominee?
      U: Me, <nominee|Carol Finch>, on <nominee_phone|07700 900283>.
      A: And a doorstep password?
      U: Let's use <door_password|daffodil>.
      A: All set.
      U: Thank you, that puts my mind at rest.
    - |
      U: <needs+medical equipment|my son is on a ventilator> and you cut us off for 3 hrs with NO warning. put him on the list. <person_name|Kai Brennan>. <lives_alone=false|he lives with me>
    - |
      U: you'll have to speak up <needs+poor hearing|i'm deaf as a post>
      A: what's your name please
      U: <person_name|stanley hooper>
      A: would you like to name someone we can contact
      U: my niece <nominee|julie marsh>
      A: what's her number
      U: <nominee_phone|oh one six three two>
      A: go on
      U: <nominee_phone~|nine six oh seven seven four>
      A: would you like large print bills
      U: no my eyes are fine <bill_format=standard|just as they are>
    - |
      U: Does being on the register cost anything? I might need it after my hip operation.
      A: No, it's free.
      U: Then I'll see how I get on.
    - |
      U: is for my father <person_name|Wei Zhang>, <needs+memory loss|he forget everything, even the names>
      A: Does he live alone?
      U: <lives_alone=false|no, with us>
      A: Who is the nominee?
      U: <nominee|Lin Zhang>, my sister. no, better me, <nominee|Mei Zhang>
      A: Which word should our staff give at the door?
      U: <door_password=any|any word is ok>
      A: Which format for bills?
      U: <bill_format=large print|with the letters very big>
    - |
      A: I have Tom Reilly as the customer and Ann Reilly as the nominee.
      U: It should be the other way round. Ann is the one who needs help. >> person_name=Ann Reilly; nominee=Tom Reilly
    - |
      U: You have me down for <needs+limited mobility|crutches> and <needs+medical equipment|a CPAP machine>.
      A: That's right.
      U: <needs-limited mobility|I'm walking normally again>, so that can go. But please add that <needs+poor hearing|I now wear hearing aids>.
    - |
      U: <bill_format=braille|braille> pls, <needs+poor sight|totally blind>, <lives_alone=true|just me and the guide dog>
      A: How about "pebble" as a doorstep password?
      U: sure >> door_password=pebble
    - |
      U: My nominee is <nominee|Gareth Lloyd>, on <nominee_phone|029 2018 0456>.
      A: Thank you. He'd be able to discuss your bills.
      U: Oh, I don't want that. <nominee=none|Take him off>, and <nominee_phone=none|his number too>.
    - |
      A: who is the registration for
      U: well <needs+medical equipment|the insulin has to stay in the fridge and there's the oxygen machine>
      A: noted and who is it for
      U: oh sorry my husband <person_name|derek pell>
    - |
      U: door word <door_password|rover>. actually everyone knows the dog, make it <door_password|custard>
    - |
      U: I'm a social worker, Nina Roy, calling for a client named <person_name|Albert Singh>.
      A: Does he live alone?
      U: I'm not certain. He's new to me.
      A: Will you be his nominee?
      U: For now, yes. >> nominee=Nina Roy
      A: What's your number?
      U: <nominee_phone|0121 496 0610>.
      A: And his needs?
      U: <needs+limited mobility|He is bedbound>.
