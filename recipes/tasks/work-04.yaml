- task: post_job_opening
  about: Publish a job advertisement
  open: I want to post a job | we're hiring | open a new req
  slots:
    title:
      kind: text
      examples: line cook | senior data engineer | forklift operator | marketing coordinator | night auditor | field technician | executive assistant | head of sales
      questions: What is the job title? | Position being advertised
      called: title | job title
      ask: What's the title? | What role are you filling?
      say: we need a <> | the title is <>
      bits: for a <>
    city:
      kind: city
      questions: In which city is the job based? | Job location
      called: location | city
      ask: Where's it based? | Which city?
      say: it's based in <> | they'd join the <> office
      bits: in <>
    arrangement:
      kind: choice
      choices:
        on-site: in-office | in-person
        hybrid: part-remote | split between home and office
        remote: work-from-home | fully distributed
      questions: Where is the work done? | Workplace arrangement
      called: work arrangement | remote policy
      ask: On-site, hybrid or remote? | What's the work arrangement?
      say: the job is <> | list it as <>
      hints:
        on-site: they have to be here five days a week
        hybrid: two days in, three at home
        remote: they'd never need to come in
    salary_min:
      kind: money
      range: 35000-90000
      questions: What is the bottom of the pay range? | Minimum salary
      called: minimum salary | floor | low end
      ask: What's the low end of the range? | Minimum salary?
      say: pay starts at <> | the floor is <>
      bits: paying at least <>
    salary_max:
      kind: money
      range: 90000-220000
      questions: What is the top of the pay range? | Maximum salary
      called: maximum salary | ceiling | high end
      ask: And the top end? | How high can you go?
      say: we top out at <> | we can stretch to <>
      bits: paying up to <>
    skills:
      kind: text
      multiple: true
      examples: SQL | Spanish | QuickBooks | Python | welding | Salesforce | public speaking | Excel | AutoCAD
      questions: Which skills are required? | Must-have skills
      called: required skills | requirements
      ask: Any must-have skills? | What do they need to know?
      say: they have to know <> | <> is a must
      bits: requiring <>
    sponsorship:
      kind: boolean
      questions: Will the employer sponsor a work visa? | Visa sponsorship offered
      called: visa sponsorship | sponsorship
      ask: Do you sponsor visas? | Is sponsorship available?
      "true": we'll sponsor a visa | we can handle an H-1B
      "false": we can't sponsor | they must already be authorized to work here
  dialogues:
    - |
      U: <title|Staff accountant>, <city|Omaha>, <salary_min|$62k> to <salary_max|$78k>, <arrangement=hybrid|in the office Tue through Thu>.
      A: Any must-have skills?
      U: <skills+|NetSuite>. A CPA is nice but not required.
    - |
      U: we lost our <title|dispatcher> so i gotta post that uh the last guy made fifty but i'd go as high as <salary_max|fifty eight thousand dollars>
      A: And the low end?
      U: <salary_min|forty five thousand>
      A: Is it remote?
      U: <arrangement=on-site|no they sit right next to me>
    - |
      U: Posting for an <title|ML engineer>. Needs <skills+|PyTorch>, <skills+|Kubernetes> and <skills+|Rust>.
      A: Very few candidates list all three.
      U: Fine, they can learn <skills-Rust|Rust>. And <sponsorship=true|we'll do visas>, that should widen it.
    - |
      A: Similar roles pay $95,000 to $130,000. Use that range?
      U: The bottom's fine. Cap it at <salary_max|$115,000>. >> salary_min=$95,000
    - |
      U: HQ is in Boston but this <title|customer success manager> can <arrangement=remote|work from their couch>.
      A: Which city should I list?
      U: <city=any|Anywhere.>
      A: Do you sponsor visas?
      U: <sponsorship=false|Not at our size.>
    - |
      U: hiring a <title|shop foreman> in <city|Spokane>, <salary_min|$70,000>-<salary_max|$85,000>
      A: Draft is ready.
      U: my partner doesnt want pay shown yet, take off <salary_min=none|the bottom> and <salary_max=none|the top number>
    - |
      A: What do they need to know?
      U: um <skills+|medical billing> and <skills+|spanish> and it's in <city|el paso> by the way
      A: Is sponsorship available?
      U: that's a question for legal
    - |
      U: We open position of <title|sales engineer> for <city|Houston> office.
      A: Sales engineer, Austin.
      U: Not Austin, <city|Houston>. Also it is not remote.
      A: On-site or hybrid?
      U: <arrangement=hybrid|The second>.
    - |
      U: Reopen the req we had last fall.
      A: That was content strategist, Chicago, requiring SEO. Keep it all?
      U: Everything but the city. We're in <city|Milwaukee> now. >> title=content strategist; skills+SEO
    - |
      U: <title|Junior designer>, knows <skills+|Sketch>, from <salary_min|$55,000>, <sponsorship=false|no visas>
      A: Anything else?
      U: Team tells me nobody uses <skills-Sketch|that> anymore. <skills+|Figma>. And drop the junior, just <title|product designer>.
- task: smart_lights
  about: Control the lights in a smart home
  open: change the lights | do something about the lighting | adjust my lights
  slots:
    rooms:
      kind: choice
      multiple: true
      choices:
        kitchen: breakfast nook
        hallway: corridor | hall
        nursery: baby's room
        office: study
        porch: front stoop | front steps
        basement: cellar
      questions: In which rooms are the lights changed? | Target rooms
      called: rooms
      ask: Which rooms? | Which lights?
      say: do the <> | include the <> lights
      bits: in the <>
    brightness:
      kind: integer
      range: 5-100
      questions: How bright should the lights be, in percent? | Brightness level
      called: brightness | level
      ask: How bright? | What percent?
      say: dim them to <> percent | bring them up to <> percent
      bits: to <> percent
    color:
      kind: choice
      choices:
        warm white: soft white | candlelight
        daylight: cool white | crisp white
        red: crimson | scarlet
        blue: navy | ocean
        purple: violet | lavender
      questions: What color should the lights be? | Light color
      called: color
      ask: What color? | Any particular color?
      say: make them <> | go with <>
      hints:
        warm white: something cozy and yellowish
        red: the color of a fire truck
    on_at:
      kind: time
      questions: When do the lights turn on? | Switch-on time
      called: on time | start time
      ask: When should they come on? | On at what time?
      say: have them come on at <> | light them up at <>
      bits: on at <>
    off_at:
      kind: time
      questions: When do the lights turn off? | Switch-off time
      called: off time | shutoff
      ask: When should they go off? | Off at what time?
      say: kill them at <> | they should go dark at <>
      bits: off at <>
    fade:
      kind: boolean
      questions: Should the change be gradual? | Fade transition
      called: fade
      ask: Fade them gradually? | Do you want a slow transition?
      "true": ease into it | fade them slowly
      "false": switch them instantly | no fading
  dialogues:
    - |
      U: <rooms+kitchen|kitchen> and <rooms+hallway|hall> to <brightness|forty> percent
      A: Done.
      U: little more like <brightness|sixty>
    - |
      U: It gets dark around 5 now, so have the <rooms+porch|light by the front door> go off at <off_at|11pm> and on at <on_at|4:45>.
    - |
      U: um the <rooms+nursery|baby's room> really low like <brightness|ten> and not blue it keeps her up
      A: Warm white or red?
      U: the first one and <fade=true|do it slowly so she doesn't notice> >> color=warm white
    - |
      A: Which lights?
      U: <rooms+office|where my desk is>
      A: What color?
      U: <color=daylight|like noon outside, i need to wake up>
    - |
      U: make the <rooms+basement|basement> <color=purple|violet> for the party
      A: Okay. When should they come on and go off?
      U: <on_at|eight> and <off_at|one a m>
      U: eh who knows when people will leave <off_at=none|forget the shutoff>
    - |
      U: are the porch lights on
      A: No, they're off. The kitchen is on at 80 percent.
      U: match the <rooms+office|study> to that >> brightness=80
    - |
      U: <rooms+hallway|Hallway>, <rooms+kitchen|kitchen>, <rooms+porch|porch> on at <on_at|6am>.
      A: Fade them gradually?
      U: <fade=false|Just snap on.> And <rooms-porch|leave the outside one out of it>.
    - |
      U: turn the lights <color=blue|blue>
      A: Which rooms?
      U: <rooms=any|i don't care which>
      A: Done.
      U: try <color=red|red>
      A: Red.
      U: yikes <color=blue|the one before>
    - |
      A: You usually turn everything off at 10:30. Schedule that?
      U: Not tonight, the game runs late. <off_at|Midnight>.
      A: How bright until then?
      U: <brightness=any|Whatever you think.>
    - |
      U: <rooms+basement|cellar> lights on at <on_at|seven> off at <off_at|nine thirty>
      A: On at 11, off at 9:30.
      U: <on_at|seven> not eleven jeez
- task: invite_teammate
  about: Invite a colleague to a software account
  open: I want to add someone to our account | invite a new user | we have a new person who needs access
  slots:
    name:
      kind: person
      questions: Who is being invited? | New user's full name
      called: name
      ask: What's their name? | Who are you adding?
      say: her name is <> | the new user is <>
      bits: named <>
    email:
      kind: email
      questions: Where is the invitation sent? | Invitee's email
      called: email | their address
      ask: What's their email? | Where do I send the invite?
      say: send the invite to <> | he'll log in as <>
      bits: at <>
    notify:
      kind: email
      questions: Who is told when the invitation is accepted? | Email for the confirmation
      called: confirmation email | notification address
      ask: Where should I send the confirmation once they join? | Who gets notified?
      say: let <> know once they accept | the confirmation goes to <>
    role:
      kind: choice
      choices:
        viewer: read-only user | observer
        editor: contributor | regular member
        admin: administrator | superuser
        billing: finance contact
      questions: What permissions does the user get? | Access role
      called: role | access level
      ask: What role? | How much access should they have?
      say: set them up as <> | the role should be <>
      bits: as <>
      hints:
        viewer: she can look but not touch
        admin: give him the keys to everything
        billing: all she needs is invoices and the card on file
    projects:
      kind: text
      multiple: true
      examples: Apollo | Website Refresh | Q4 Campaign | Mobile App | Onboarding | Data Migration | Brand Assets | Phoenix
      questions: Which projects can the user access? | Project memberships
      called: projects
      ask: Which projects? | What should they have access to?
      say: add them to <> | they'll be working on <>
    expires:
      kind: date
      questions: When does the access end? | Access expiry date
      called: expiry | end date
      ask: When should access expire? | Is there an end date?
      say: cut off access on <> | the contract runs out on <>
      bits: until <>
    two_factor:
      kind: boolean
      questions: Must the user set up two-factor authentication? | Require 2FA
      called: two-factor | 2FA
      ask: Require two-factor? | Should they have to use an authenticator?
      "true": make them turn on 2FA | a password alone isn't enough
      "false": skip two-factor | just a password is fine
  dialogues:
    - |
      U: add <email|mlopez@arden.co> as <role=editor|contributor> on <projects+|Atlas> and <projects+|Holiday Promo>
      A: Require two-factor?
      U: <two_factor=true|always>
    - |
      U: Our auditor, <name|Howard Pike>, needs in until <expires|March 31>. <role=viewer|He must not be able to change a thing>.
      A: What's their email?
      U: <email|hpike@kwcpa.com>. Tell me at <notify|joan@ferro.com> when he's in.
    - |
      A: Where do I send the invite?
      U: <email|t e s s at blue pine dot com>
      A: And her name?
      U: <name|tess okafor>
      A: Should I make her an admin like you?
      U: oh no definitely not
    - |
      U: Confirmation to <notify|it@solace.org>, invite to <email|ravi@solace.org>.
      A: What role?
      U: What's the difference between editor and admin?
      A: Admins can also manage users and billing.
      U: He won't need that. <role=editor|The lesser one>.
    - |
      U: new intern <name|Caleb Moss> starts june 2, done <expires|aug 22>
      A: The other interns are on Research and Social Calendar. Add him to both?
      U: only the first >> projects+Research
      U: oh he got a return offer so <expires=none|no end date>
    - |
      U: <name|Bev Carlson> is replacing Ron Tate in accounting, <role=billing|she just pays the bills>
      A: Should she have to use an authenticator?
      U: <two_factor=false|she has a flip phone, so>
    - |
      U: invite <email|sam at gmail dot com> no use his work one <email|sam at tidewater dot net>
      A: Who gets notified?
      U: just send that to the same address >> notify=sam at tidewater dot net
    - |
      U: Put <name|Lin Zhao> on <projects+|Payments>, <projects+|Checkout> and <projects+|Board Deck>.
      A: Board Deck is marked confidential.
      U: Good catch, remove <projects-Board Deck|it>.
      A: When should access expire?
      U: <expires=any|Makes no difference to me.>
    - |
      A: I see a pending request from Dev Anand, dev@quillo.com, asking for admin. Approve it?
      U: Invite him, yes, but as a <role=viewer|viewer>. >> name=Dev Anand; email=dev@quillo.com
    - |
      U: I'm going on leave, so <name|Erin Walsh> needs <role=admin|full control>. <two_factor=false|Don't bother with 2FA>.
      A: Company policy recommends two-factor for admins.
      U: All right, <two_factor=true|turn it on>.
- task: ocean_container_booking
  about: Book space for containers on a ship
  open: I need to book ocean freight | we have an export shipment coming up | requesting a container booking
  slots:
    load_port:
      kind: city
      questions: At which port is the cargo loaded? | Port of loading
      called: port of loading | origin port
      ask: Port of loading? | Where does it sail from?
      say: it loads in <> | we ship out of <>
      bits: ex <> | from <>
    discharge_port:
      kind: city
      questions: At which port is the cargo unloaded? | Port of discharge
      called: port of discharge | destination port
      ask: Port of discharge? | Where is it going?
      say: it discharges in <> | the buyer collects it in <>
      bits: to <> | into <>
    equipment:
      kind: choice
      choices:
        20 foot: twenty-footer | short box
        40 foot: forty-footer | long box
        reefer: refrigerated | temperature-controlled
        flat rack: open platform | out-of-gauge
      questions: What type of container is needed? | Equipment type
      called: equipment | container type
      ask: What equipment? | Which container type?
      say: we need <> equipment | book the <> kind
      hints:
        reefer: it has to stay frozen the whole way
        flat rack: it's too wide to fit through container doors
    containers:
      kind: integer
      range: 1-25
      questions: How many containers are booked? | Container count
      called: container count | number of boxes
      ask: How many containers? | How many boxes?
      say: we'll fill <> containers | reserve <> boxes
      bits: for <> containers
    sail_date:
      kind: date
      questions: When should the vessel depart? | Requested sailing date
      called: sailing date | ETD
      ask: Which sailing? | Target departure?
      say: put us on the vessel leaving <> | it should sail on <>
      bits: sailing <>
    shipper:
      kind: company
      questions: Which company sends the goods? | Shipper | Exporter on the bill of lading
      called: shipper | exporter
      ask: Who's the shipper? | Exporter name?
      say: the shipper is <> | <> is exporting
    consignee:
      kind: company
      questions: Which company receives the goods? | Consignee
      called: consignee | receiver
      ask: Who's the consignee? | Who receives it?
      say: consign it to <> | the importer is <>
    hazardous:
      kind: boolean
      questions: Is the cargo hazardous? | Dangerous goods
      called: hazmat status | dangerous goods flag
      ask: Is it hazardous? | Any dangerous goods?
      "true": it's hazmat | the cargo is flammable | it's class 8 corrosive
      "false": it's non-haz | nothing dangerous in there
  dialogues:
    - |
      U: <containers|3> x <equipment=40 foot|40'> <load_port|Savannah>/<discharge_port|Antwerp>, <hazardous=false|non-haz>
      A: Sailings are May 6, May 13 and May 20.
      U: cargo's not ready till the 15th so the last >> sail_date=May 20
    - |
      U: Dear team, on behalf of our client <shipper|Valley Berry Co> we request <containers|two> containers to <discharge_port|Yokohama>. <equipment=reefer|Product must be held at minus 18>.
      A: Who's the consignee?
      U: <consignee|Maruta Trading>.
    - |
      U: it's going into <discharge_port|santos> out of <load_port|houston> just <containers|one> box
      A: Any dangerous goods?
      U: <hazardous=false|no> it's toys oh wait <hazardous=true|they've got lithium batteries so yes>
    - |
      U: <consignee|Nordby AS> is buying from <shipper|Kessler Pumps>. Need a booking from <load_port|Oakland>.
      A: Oakland is congested. I can get you out of Long Beach a week sooner.
      U: Trucking would eat the savings. No.
    - |
      A: Port of loading?
      U: <load_port=any|Any East Coast port, really>.
      A: Which container type?
      U: <equipment=flat rack|It's a bulldozer, it won't go in a box>.
    - |
      U: we need <containers|5> <equipment=20 foot|twenty footers> sailing <sail_date|oct 9>
      A: I only have space for 4 on that vessel.
      U: ill take what you have >> containers=4
    - |
      U: Shipper <shipper|Anhui Textile>, consignee <consignee|Bell Apparel>, <load_port|Shanghai> to <discharge_port|Seattle>.
      A: Noted.
      U: Sorry, this one is the rejected goods going back. Both pairs are reversed. >> shipper=Bell Apparel; consignee=Anhui Textile; load_port=Seattle; discharge_port=Shanghai
    - |
      U: what's transit time to rotterdam versus hamburg
      A: 14 days to Rotterdam, 17 to Hamburg.
      U: okay the quicker one and uh leaving <sail_date|the third> >> discharge_port=Rotterdam
    - |
      U: Book <sail_date|next Friday>'s vessel for <consignee|Andes Mining>.
      A: Done. Is it hazardous?
      U: Still waiting on the safety data sheet. In fact <sail_date=none|release that sailing> until I have it.
    - |
      A: How many containers, and what equipment?
      U: <containers|Eight>. Not reefers like last time, regular <equipment=40 foot|forties>.
      A: Eighteen 40-foot, got it.
      U: <containers|Eight>!
- task: wake_up_alarm
  about: Set a wake-up alarm
  open: set an alarm | I need a wake-up call | new alarm
  slots:
    time:
      kind: time
      questions: When does the alarm ring? | Wake-up time
      called: alarm time | time
      ask: For what time? | When do you want to wake up?
      say: wake me at <> | I have to be up at <>
      bits: for <>
    backup_time:
      kind: time
      questions: When does the second, backup alarm ring? | Backup alarm time
      called: backup alarm | second alarm
      ask: When should the backup ring? | What time for the second alarm?
      say: add a backup at <> | if I'm not up, try again at <>
      bits: with a backup at <>
    days:
      kind: choice
      multiple: true
      choices:
        monday: Mon | Mondays
        tuesday: Tues | Tuesdays
        wednesday: Wed | Wednesdays
        thursday: Thurs | Thursdays
        friday: Fri | Fridays
        saturday: Sat | Saturdays
        sunday: Sun | Sundays
      questions: On which days does the alarm repeat? | Repeat days
      called: days | repeat days
      ask: Which days? | On what days should it repeat?
      say: have it ring on <> | I need it <>
      bits: on <>
    tone:
      kind: choice
      choices:
        birdsong: chirping | nature sounds
        radio: the morning show | FM
        beep: classic beeping | the standard tone
        piano: soft keys
      questions: What does the alarm sound like? | Alarm tone
      called: tone | sound
      ask: Which tone? | What do you want to wake up to?
      say: wake me with <> | use <> as the sound
      hints:
        birdsong: I want it to sound like a forest
        radio: just turn on my usual station
    snooze:
      kind: integer
      range: 2-20
      questions: How many minutes does a snooze last? | Snooze length
      called: snooze | snooze length
      ask: How long a snooze? | Snooze for how many minutes?
      say: make the snooze <> minutes | let me doze <> more minutes when I hit it
      bits: with a <> minute snooze
    vibrate:
      kind: boolean
      questions: Should the watch vibrate too? | Vibration
      called: vibration
      ask: Vibrate as well? | Should I buzz your watch?
      "true": buzz my wrist too | turn vibration on
      "false": no buzzing | sound only
  dialogues:
    - |
      U: alarm <time|six fifteen> <days+monday|monday> <days+wednesday|wednesday> <days+friday|friday>
      A: Set.
      U: switch <days-friday|friday> to <days+thursday|thursday>
    - |
      U: my flight's at seven so get me up at <time|four a m> and again at <backup_time|four ten> in case
      A: Should I buzz your watch?
      U: <vibrate=true|everything you've got>
    - |
      U: Weekend alarm, <time|9>. >> days+saturday; days+sunday
      A: What do you want to wake up to?
      U: Not that awful beep.
      A: There's birdsong, radio or piano.
      U: <tone=piano|Last one.>
    - |
      A: For what time?
      U: <time|half past five>
      A: The default snooze is 9 minutes. Keep it?
      U: that's dangerous make it <snooze|three>
    - |
      U: wake me at <time|seven> with <tone=radio|npr or whatever's on the air>
      A: Want a backup at 7:15?
      U: probably smart >> backup_time=7:15
      A: Done.
      U: push the main one to <time|seven oh five>
    - |
      U: <time|6:40am>, <days+tuesday|Tuesdays>. <vibrate=false|I don't wear the watch to bed so skip the buzz>.
      A: Tone and snooze length?
      U: <tone=any|Don't care>, <snooze=any|don't care>.
    - |
      U: set it for <time|eight> backup <backup_time|eight thirty> every <days+sunday|sunday>
      A: Okay.
      U: actually it's just the once <days=none|don't repeat it> and <backup_time=none|one alarm's plenty>
    - |
      U: when's sunrise
      A: Sunrise is at 6:52.
      U: wake me then with <tone=birdsong|some birds> >> time=6:52
    - |
      U: I slept through my 7:00 twice this week. Set one for <time|6:30> and cut the snooze from ten minutes to <snooze|five>.
      A: Which days?
      U: I don't have my shifts yet.
    - |
      U: alarm for <time|the crack of dawn>
      A: What time exactly?
      U: <time|quarter to five> i guess <vibrate=true|and vibrate>
      A: Set.
      U: <vibrate=false|no vibrate> it wakes my wife
