- task: rabbit_neutering
  about: Book a pet in for a day operation at the vet
  open: I need to book my pet in for an operation | the vet said to schedule surgery | I'd like to arrange a neutering
  slots:
    pet_name:
      kind: first_name
      questions: What is the pet's name? | Animal's name
      called: pet's name
      ask: What's your pet's name? | Who is the patient?
      say: she's called <> | my pet's name is <> | he answers to <>
      bits: for <>
    owner:
      kind: last_name
      questions: What is the owner's surname? | Client surname | Family name on the account
      called: surname | last name
      ask: What's your surname? | Which name is the account under?
      say: my surname is <> | the account is under <>
    species:
      kind: choice
      choices:
        rabbit: bunny | lop
        cat: kitten | tabby
        dog: puppy | spaniel
        guinea pig: cavy
      questions: What kind of animal is it? | Species
      called: species | kind of animal
      ask: What kind of animal is it? | Which species?
      say: she's a <> | it's for our <>
      bits: for my <>
    surgery_day:
      kind: date
      questions: On which day is the operation? | Surgery date
      called: surgery day | operation date
      ask: Which day for the operation? | When shall we operate?
      say: do the operation on <> | surgery on <> please
      bits: on <>
    checkup_day:
      kind: date
      questions: On which day is the follow-up check? | Post-op check date
      called: follow-up day | post-op check
      ask: When can you come for the follow-up? | Which day for the wound check?
      say: we'll come for the follow-up on <> | the post-op check can be <>
    drop_time:
      kind: time
      questions: At what time is the pet dropped off? | Admission time
      called: drop-off time | admission time
      ask: What time will you drop off? | When can you bring her in?
      say: I'll drop him off at <> | I can bring her in at <>
    add_ons:
      kind: choice
      multiple: true
      choices:
        microchip: chip | ID implant
        nail clip: claw trim | pedicure
        blood test: bloodwork | blood panel
        vaccination: booster | jab
      questions: What else is done during the visit? | Additional procedures
      called: extras | add-ons
      ask: Anything else while she's under? | Any other procedures?
      say: do the <> as well | add a <>
      bits: with a <>
    on_medication:
      kind: boolean
      questions: Is the pet on any medication? | Currently medicated
      called: medication
      ask: Is she on any medication? | Does he take any medicines?
      "true": she's on daily tablets | he takes painkillers
      "false": she isn't on anything | he takes no medicines
  dialogues:
    - |
      U: Hello, I'd like to have my <species=rabbit|rabbit>, <pet_name|Clover>, spayed.
      A: We operate on Tuesdays and Thursdays. Which is better?
      U: The later one. >> surgery_day=Thursday
      A: Admission is at 8 am or 8:45 am.
      U: The first, so that I can get to work. >> drop_time=8 am
      A: Shall we microchip her and clip her nails while she's asleep?
      U: She's already chipped, but do <add_ons+nail clip|the nails>, please.
      A: Is she on any medication?
      U: <on_medication=false|No, nothing.>
      A: And your surname?
      U: <owner|Pemberton>.
    - |
      U: <species=cat|kitten> neuter, <pet_name|Milo>, acct <owner|nguyen>, <surgery_day|mar 3>, recheck <checkup_day|mar 13>
      A: We're shut on Mar 13. Mar 12?
      U: fine >> checkup_day=Mar 12
    - |
      U: hi yeah it's mrs <owner|baxter> about <pet_name|baxter> i know we named the <species=dog|dog> after ourselves
      A: Lovely. When would you like the operation?
      U: well <on_medication=true|he's on those heart pills> does that matter
      A: We'd recommend a blood test first.
      U: yeah do that then >> add_ons+blood test
    - |
      U: My <species=guinea pig|guinea pig> has a lump that needs removing. Her sister Pip had the same thing in January.
      A: What's her name?
      U: <pet_name|Toffee>.
      A: I could do the surgery on the 8th, with a check on the 15th.
      U: The surgery date is fine. I'm away for the other, so could it be <checkup_day|the 17th>? >> surgery_day=the 8th
    - |
      U: Doctor say my <species=cat|cat> need operation. How much is cost?
      A: About £140. We have room on Monday.
      U: I must ask my husband.
      A: Of course.
      U: He say yes, we take this day. >> surgery_day=Monday
      A: What time can you drop her off?
      U: <drop_time|7:30 in morning>. Also please <add_ons+vaccination|vaccine>.
      A: Your surname?
      U: <owner|Kowalczyk>
    - |
      A: So Bella, a dog, is in on Friday at 9 am for surgery, a microchip and a vaccination.
      U: She doesn't need the vaccination; she had it in May. The rest is correct. >> pet_name=Bella; species=dog; surgery_day=Friday; drop_time=9 am; add_ons+microchip
    - |
      U: <pet_name|Biscuit> op <surgery_day|wed> + <add_ons+microchip|chip> + <add_ons+blood test|bloods>
      A: The blood test is £85.
      U: yikes <add_ons-blood test|skip it>
      A: Follow-up day?
      U: <checkup_day=any|whenever>
    - |
      U: Would she need to be starved overnight if we went ahead? She's a <species=rabbit|Netherland dwarf bunny>.
      A: No, rabbits should keep eating. Would you like to book June 4?
      U: Not yet, thank you. I'm just gathering information.
    - |
      U: I'd like <pet_name|Rex> done on <surgery_day|November 2>, with the follow-up on <checkup_day|November 12>.
      A: Certainly. Drop-off time?
      U: <drop_time|8:15 am>. No, the school run. <drop_time|9:15 am>.
      A: Is he taking anything?
      U: <on_medication=false|Nothing at all.>
      A: Thank you.
      U: My wife reminds me that <on_medication=true|he has an allergy tablet every morning>.
      A: Noted. Anything else?
      U: Could the operation be <surgery_day|November 3>? Keep the follow-up where it is.
    - |
      U: it's not a cat whoever wrote that down <pet_name|luna>'s a <species=dog|chihuahua>
      A: Sorry about that. Is the surname Hall?
      U: <owner|hale> h a l e
    - |
      U: Please book <pet_name|Smudge> for <surgery_day|the 21st>, with <add_ons+nail clip|a claw trim> and <add_ons+vaccination|his annual booster>.
      A: We prefer not to vaccinate on the day of surgery. We could microchip him, though.
      U: Fine, do that in its place. >> add_ons-vaccination; add_ons+microchip
      A: What time will you bring him?
      U: <drop_time=any|I live across the road, so whenever you like.>
    - |
      U: post op check <checkup_day|friday> pls name is <owner|ortiz>
      A: I don't see an operation booked yet.
      U: oh lol right. <checkup_day=none|forget the check> can u do the actual op that day >> surgery_day=friday

- task: lash_brow_bar
  about: Book lash and brow treatments
  open: I'd like to book a beauty appointment | can I get in at the brow bar | do you have any appointments free
  slots:
    treatments:
      kind: choice
      multiple: true
      choices:
        brow shape: eyebrow threading | brow tidy
        brow tint: eyebrow dye | brow colour
        lash lift: lash perm | eyelash curl
        lash extensions: volume set | individual lashes
        lip wax: upper lip | moustache removal
      questions: Which treatments are booked? | Services | All that the client wants done
      called: treatments | services
      ask: What would you like done? | Which treatments?
      say: I'd like the <> | put me down for the <>
      bits: for the <>
    technician:
      kind: first_name
      questions: Which technician is wanted? | Beautician
      called: technician | beautician
      ask: Who would you like to see? | Any preferred technician?
      say: I'd like <> to do it | book me with <>
      bits: with <>
    day:
      kind: date
      questions: On which day is the appointment? | Date
      called: day | date
      ask: Which day? | When would you like to come?
      say: I can come on <> | <> suits me
      bits: on <>
    time:
      kind: time
      questions: At what time is the appointment? | Time
      called: time
      ask: What time? | Which time is best?
      say: I'm free at <> | let's say <>
      bits: at <>
    mobile:
      kind: phone
      questions: What is the client's mobile number? | Contact number
      called: number | mobile
      ask: What's your mobile number? | Best number for you?
      say: my number is <> | text me on <>
    patch_tested:
      kind: boolean
      questions: Has the client had a patch test here? | Allergy test done
      called: patch test
      ask: Have you had a patch test with us? | Is your patch test done?
      "true": I've had the patch test | you tested the dye on me last week
      "false": I haven't had a patch test | I've never been tested
  dialogues:
    - |
      U: Hi! Could I book a <treatments+lash lift|lash lift> and <treatments+brow tint|brow tint> before my sister's wedding on the 20th?
      A: I have the 17th at 11 am with Jade, or the 18th at 5 pm with Noor.
      U: The one with Noor, please. >> technician=Noor; day=the 18th; time=5 pm
      A: Have you had a patch test with us?
      U: <patch_tested=false|I've never set foot in the place.>
      A: Pop in 48 hours before, then. Your mobile?
      U: <mobile|07700 900412>.
      A: You're booked.
      U: Perfect, I can't wait.
    - |
      U: <treatments+brow shape|threading> <day|2day> <time|1pm>?
      A: 1pm has gone. 12:30pm or 2:15pm?
      U: later 1 >> time=2:15pm
      A: Add a lip wax?
      U: rude. but yes >> treatments+lip wax
    - |
      U: I usually see Carmen, but I gather she's left.
      A: She has. Leah has taken over her clients.
      U: <technician=any|I don't mind who it is, really.> I need <treatments+lash extensions|a full set of extensions> on <day|Friday>.
    - |
      U: hiya my brows are like <treatments+brow shape|two caterpillars they need taming> and <treatments+brow tint|can you make them darker>
      A: Of course. Have you had a patch test?
      U: <patch_tested=true|yeah she put the stuff behind my ear monday and nothing happened>
      A: Which day?
      U: <time|ten in the morning>
      A: And on which day?
      U: oh <day|saturday>
      A: Mobile number?
      U: <mobile|oh seven seven double oh>
      U: <mobile~|nine hundred one eight two>
    - |
      U: I want <treatments+lash extensions|long false lashes glue one by one>, <day|Sunday> with <technician|Mei>.
      A: Extensions take three hours and Mei has only one. A lash lift would fit.
      U: OK, I change to this. >> treatments-lash extensions; treatments+lash lift
    - |
      A: You're down for a brow shape with Tara on Wednesday at 4:30 pm. Is that right?
      U: Yes, except that I asked for <technician|Cara>, with a C. >> treatments+brow shape; day=Wednesday; time=4:30 pm
    - |
      U: How long does a lash lift last? And does it hurt?
      A: Six to eight weeks, and no. Would you like one tomorrow?
      U: No, I think I'll stick to <treatments+brow shape|an eyebrow tidy>. Tomorrow is good, though. >> day=tomorrow
    - |
      U: <treatments+brow tint|brow tint> <treatments+lip wax|lip wax> <day|thu> <time|6pm> <technician|anya> <mobile|555-0143>
      A: Anya is off on Thursday. Keep the day or keep Anya?
      U: keep the day, <technician=any|anyone>
      A: Patch test done?
      U: <patch_tested=false|no>
      A: Then we can't tint this week.
      U: ok <treatments-brow tint|just do the wax>
    - |
      U: Is there anything on <day|Tuesday> for <treatments+lash lift|a lash perm>?
      A: Only 9:15 am.
      U: Oh, that's early. Do you have parking?
      A: Yes, free for two hours.
      U: In that case I can manage that time. >> time=9:15 am
      A: Your number, please?
      U: <mobile|0161 496 0732>.
      A: That's 0161 496 0732.
      U: Sorry, that's the office. Use <mobile|07700 900655>.
      A: Done.
      U: Thanks, see you then.
    - |
      U: no extensions ever again they wrecked my lashes
      A: Understood. What would you like instead?
      U: dunno yet just hold <day|the 9th> for me
    - |
      U: Could I have <time|3 pm> on <day|May 30> with <technician|Bianca>?
      A: She could do 3:30 pm.
      U: No, that's too late for the school pickup. <time=none|Leave the time open> and I'll call back.
    - |
      A: Last time you had a brow shape and brow tint with Esme. What would you like today?
      U: same again same girl >> treatments+brow shape; treatments+brow tint; technician=Esme
      A: When?
      U: <day|next friday> and <time=any|im easy on time>

- task: open_house_tour
  about: Arrange to see a home that is for sale
  open: I'd like to see a house you have listed | can I arrange a showing | we want to tour a property
  slots:
    property:
      kind: street
      questions: On which street is the home to be shown? | Listing's street
      called: property | listing
      ask: Which property is it? | Which street is the house on?
      say: it's the house on <> | we want to see the one on <>
      bits: on <>
    day:
      kind: date
      questions: On which day is the showing? | First-choice date
      called: day | showing date
      ask: Which day would you like? | When can you come?
      say: we'd like to come on <> | our first choice is <>
      bits: for <>
    backup_day:
      kind: date
      questions: Which day is the fallback? | Second-choice date
      called: backup day | second choice
      ask: Do you have a backup day? | And if the seller can't do that?
      say: failing that, <> | our backup is <>
    time:
      kind: time
      questions: At what time is the showing? | Showing time
      called: time
      ask: What time? | What time could you be there?
      say: we can be there at <> | <> is best
      bits: at <>
    visitors:
      kind: integer
      range: 1-6
      questions: How many people will attend? | Party size
      called: number of people | headcount
      ask: How many of you are coming? | How many people?
      say: there will be <> of us | <> people are coming
    buyer_type:
      kind: choice
      choices:
        first-time buyer: first timer | new buyer
        home mover: upsizer | downsizer
        investor: landlord | buy-to-let buyer
      questions: What kind of buyer is it? | Buyer's position
      called: buyer type | position
      ask: What's your buying position? | Are you a first-time buyer, a mover or an investor?
      say: I'm a <> | put me down as a <>
      hints:
        first-time buyer: we've only ever rented
        home mover: we're selling our current house to buy
        investor: I'd be letting it out
    preapproved:
      kind: boolean
      questions: Is the buyer pre-approved for a mortgage? | Pre-approval
      called: pre-approval
      ask: Are you pre-approved? | Do you have a mortgage pre-approval?
      "true": we have our pre-approval letter | the bank has already approved us
      "false": we haven't spoken to a lender | no pre-approval yet
    email:
      kind: email
      questions: Where is the confirmation sent? | Buyer's email
      called: email | email address
      ask: What's your email? | Where shall I send the confirmation?
      say: my email is <> | send the details to <>
  dialogues:
    - |
      U: We saw the three-bedroom on <property|Alder Street> listed at $410,000 and would love to look around.
      A: The seller can do Saturday at 10 am or Sunday at 2 pm.
      U: Sunday's slot, please, and keep the other day as a backup. >> day=Sunday; time=2 pm; backup_day=Saturday
      A: How many of you?
      U: <visitors|Four>. My parents are coming too.
      A: Are you pre-approved?
      U: <preapproved=true|The letter came last week.> <buyer_type=first-time buyer|We've never owned a home before.>
      A: And your email?
      U: <email|jen.carlisle@example.com>
    - |
      U: <property|birch lane> duplex, <day|tues> <time|5pm>, else <backup_day|weds>. <buyer_type=investor|would be my 4th rental>
      A: Birch Lane went under contract today. There's a similar one on Fulton Avenue.
      U: ok show me that, same times >> property=Fulton Avenue
    - |
      U: so we live on maple drive at the moment and <buyer_type=home mover|ours is on the market> and we want to see the one on <property|kestrel way>
      A: When would suit?
      U: um <day|the fourteenth> or if not then <backup_day|the sixteenth>
      A: Noted. What time?
      U: actually flip those days round >> day=the sixteenth; backup_day=the fourteenth
      A: Done. And the time?
      U: <time|six in the evening>
      A: Are you pre-approved?
      U: <preapproved=false|we're seeing the broker next month about that>
    - |
      U: Is the cottage on Mill Road near a school? We might want to see it if so.
      A: The nearest is six miles away.
      U: Not that one, then. We'd like to see <property|Chapel Row>.
      A: Thursday at noon?
      U: Yes, that works. >> day=Thursday; time=noon
    - |
      U: I want visit apartment in <property|Union Square>. We are <visitors|2> person. My mail <email|t.haddad@example.org>
      A: Which day?
      U: <day=any|All days are OK for me>, but <time|7 pm>.
    - |
      A: I have three people viewing Harbor Road on June 8 at 11 am. Is that right?
      U: It's <visitors|two> now, as my brother has dropped out. Otherwise, yes. >> property=Harbor Road; day=June 8; time=11 am
      A: Would June 10 do as a backup?
      U: No, we're out of town then.
    - |
      U: showing for <property|5th ave> <day|friday>
      A: Are you a first-time buyer?
      U: <buyer_type=first-time buyer|yep>
      A: Pre-approved?
      U: <preapproved=false|whats that? so no i guess>
      A: No problem. I have 9 am, 1 pm and 4:30 pm.
      U: last one >> time=4:30 pm
      A: Email?
      U: <email|cody88@example.net>
      U: typo its <email|cody89@example.net>
    - |
      U: I'd like to see <property|Wren Close> on <day|March 4>, or on <backup_day|March 6> if that's not possible.
      A: I'll ask the owner.
      U: Please <backup_day=none|drop the second date>. Something has come up.
    - |
      U: If I were buying to let, would the seller mind?
      A: Not at all. Are you?
      U: No, I was asking for a colleague. <buyer_type=home mover|I'm trading up from my flat.>
    - |
      U: hi it's about <property|linden avenue> email's <email|rosa at example dot com> there'll be <visitors|three> of us
      A: There's an open house on Sunday at 1 pm.
      U: does it have a garage
      A: A double one.
      U: ooh okay we'll come to that open house >> day=Sunday; time=1 pm
    - |
      U: <preapproved=true|Our lender has signed off on up to $600,000>, so we're ready to move. Could we see <property|Quarry Hill> <day|tomorrow>?
      A: Would 8 am be too early?
      U: Far too early. How about <time|10:30 am>?
    - |
      U: i'm not an investor if thats what ur asking
      A: Understood. Which property?
      U: <property|oak st>. no <property|oak ct>, the blue one
      A: How many visitors?
      U: <visitors|1>
      A: What time?
      U: <time=any|dont care>
      A: I'll hold Monday, with Tuesday in reserve.
      U: 👍 >> day=Monday; backup_day=Tuesday

- task: notary_signing
  about: Book an appointment with a notary
  open: I need something notarized | can I book the notary | I'd like a notary appointment
  slots:
    signer:
      kind: person
      questions: Who signs the documents? | Signer's name
      called: signer | signer's name
      ask: Who will be signing? | What's the signer's full name?
      say: the signer is <> | <> will be signing
      bits: for <>
    witness:
      kind: person
      questions: Who is the witness? | Witness's name
      called: witness
      ask: Who will witness it? | What's your witness's name?
      say: my witness is <> | <> is coming to witness it
      bits: witnessed by <>
    documents:
      kind: text
      multiple: true
      examples: power of attorney | affidavit | deed | travel consent | will | car title | lease | loan agreement | diploma copy
      questions: Which documents are to be notarized? | Documents
      called: documents | papers
      ask: Which documents? | What do you need notarized?
      say: I need my <> stamped | I'm bringing the <>
      bits: for the <>
    place:
      kind: choice
      choices:
        office: in-branch | walk-in
        home visit: mobile | house call
        online: remote | video
      questions: Where does the signing take place? | Appointment setting
      called: location | setting
      ask: At our office, at home or online? | Where would you like to sign?
      say: I'd prefer the <> option | book the <> service
      hints:
        office: I'll come to you
        home visit: she can't leave the house
    day:
      kind: date
      questions: On which day is the signing? | Date
      called: day | date
      ask: Which day? | When do you want to sign?
      say: we can sign on <> | <> works
      bits: on <>
    time:
      kind: time
      questions: At what time is the signing? | Time
      called: time
      ask: What time? | Which time suits?
      say: let's do <> | I'm available at <>
      bits: at <>
    has_id:
      kind: boolean
      questions: Does the signer have valid photo ID? | Current photo identification
      called: photo ID | ID
      ask: Does the signer have valid photo ID? | Do you have a current photo ID?
      "true": my passport is in date | I have a valid driver's license
      "false": my ID has expired | I have no photo ID at the moment
  dialogues:
    - |
      U: My mother, <signer|Dorothy Klein>, needs to sign a <documents+|power of attorney>. <place=home visit|She's bedridden, so someone would have to come to her.>
      A: We can do that. Does she have valid photo ID?
      U: <has_id=true|Her passport is good until 2030.>
      A: Who will witness it?
      U: Me. I'm <witness|Robert Klein>.
      A: It can't be a relative, I'm afraid.
      U: Then her neighbor, <witness|Alma Ruiz>.
      A: Monday at 3 pm or Tuesday at 10 am?
      U: She's sharper in the morning, so that one. >> day=Tuesday; time=10 am
    - |
      U: <documents+|car title> <day|today> <time|4pm> <place=office|ill come by>
      A: Signer's name?
      U: <signer|luis ferrer>
      A: Valid ID?
      U: <has_id=true|y>
    - |
      U: Would I need a notary for a lease, or is that overkill?
      A: Usually not for a lease.
      U: Good. Then it's only the <documents+|affidavit>. Can it be done <place=online|over Zoom>?
      A: Yes. I have 2:20 pm tomorrow.
      U: I'll take it. >> day=tomorrow; time=2:20 pm
    - |
      U: so there's a <documents+|deed> and a <documents+|will> and my name's <signer|walter briggs> and my buddy <witness|hank soto> said he'd witness
      A: Which day?
      U: hold on the lawyer says <documents-will|the will isn't ready> so leave that
      A: All right. Which day?
      U: <day|friday>
      A: 9 am at the office?
      U: office is fine but make it <time|eleven am> >> place=office
      A: Do you have photo ID?
      U: <has_id=false|well my license ran out in march and that's all i got>
    - |
      U: My son travel with grandmother, I need <documents+|consent letter>. I am <signer|Amina Yusuf>.
      A: Do you have a witness, or shall our clerk Peter Lowe do it?
      U: Your clerk please. >> witness=Peter Lowe
    - |
      A: I have Jane Foster signing, with Mark Ellis as the witness, on April 2.
      U: It's the reverse: Mark signs and Jane witnesses. The date is right. >> signer=Mark Ellis; witness=Jane Foster; day=April 2
    - |
      U: <place=home visit|mobile notary> for <documents+|loan docs> <day|sat>
      A: The travel fee is $75. The office is free of that, and so is online.
      U: the video thing then >> place=online
      A: Time?
      U: <time=any|any>
    - |
      U: I need a <documents+|diploma copy> and a <documents+|transcript> certified. They're due at the embassy on May 15.
      A: We have May 9 or May 12.
      U: The sooner the better. >> day=May 9
      A: At 1:15 pm?
      U: Fine. Could I swap the <documents-transcript|transcript> for a <documents+|birth certificate>? >> time=1:15 pm
      A: Of course. Your name?
      U: <signer|Chloe Adebayo>.
      A: See you then.
      U: Thank you. I'm hoping to be in Lisbon by September!
    - |
      U: witness is <witness|tom yates>
      A: And the signer?
      U: <signer|beth yates>. oh wait hes her husband that wont work. <witness=none|take him off>
    - |
      U: I don't want to do it online. I don't trust those things.
      A: Would you like to come to the office, then?
      U: Yes, I would. >> place=office
      A: Thursday?
      U: What are your fees?
    - |
      U: <signer|Greg Palmer>, one <documents+|bill of sale>, <day|the 19th> at <time|9:45 am>. <place=any|I don't mind where we do it.>
      A: Do you have photo ID?
      U: <has_id=false|My wallet was stolen with all of it inside.>
      A: We can't proceed without it.
      U: The new license comes on the 22nd, so let's say <day|the 23rd>, same time.
    - |
      A: Notary desk. We have one opening left, Wednesday at 5:30 pm.
      U: uh no can't do that
      A: What would suit you?
      U: huh you know what my shift's been moved i can do that one after all it's a <documents+|prenup> >> day=Wednesday; time=5:30 pm
