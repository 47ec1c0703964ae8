- task: search_my_inbox
  about: Search the user's email
  open: I'm looking for an email | can you search my inbox | help me find a message
  slots:
    sender:
      kind: person
      questions: Who sent the email? | From | Name of the sender to filter by
      called: sender | From filter
      ask: Who sent it? | Do you remember who it was from?
      say: it was from <> | <> sent it | the sender is <>
      bits: from <>
    recipient:
      kind: person
      questions: Who was the email sent to? | To | Name of the addressee to filter by
      called: recipient | To filter
      ask: Who was it sent to? | Who was it addressed to?
      say: it was sent to <> | it was addressed to <> | the recipient was <>
      bits: addressed to <>
    keywords:
      kind: text
      multiple: true
      examples: invoice | boarding pass | warranty | lease | tax return | offer letter | itinerary | refund | minutes
      questions: Which words should the email contain? | Search terms | Keywords to match in the subject or body
      called: keywords | search terms
      ask: What words should I search for? | Do you remember any keywords?
      say: search for <> | it mentions <> | look for the word <>
      bits: mentioning <>
    after:
      kind: past_date
      questions: After which date was it sent? | Start of the date range | Oldest date to include
      called: start date | earliest date
      ask: How far back should I look? | From which date?
      say: it came after <> | go back as far as <> | only since <>
      bits: since <>
    before:
      kind: past_date
      questions: Before which date was it sent? | End of the date range | Newest date to include
      called: end date | latest date
      ask: Up to which date? | What's the latest it could have been?
      say: it came before <> | nothing later than <> | search up to <>
      bits: before <>
    folder:
      kind: choice
      choices:
        inbox: main | primary
        sent: outgoing | sent items
        archive: archived | old mail
        spam: junk
        trash: deleted items | bin
      questions: Which folder is searched? | Folder | The mailbox to look in
      called: folder | mailbox
      ask: Which folder should I search? | Where should I look?
      say: look in the <> folder | try the <> folder | it should be in <>
      hints:
        trash: I think I deleted it
    has_attachment:
      kind: boolean
      questions: Does the email have an attachment? | Has attachment | Whether to show only messages with files
      called: attachment filter | attachment
      ask: Did it have an attachment? | Was there a file attached?
      "true": it had a file attached | there was a PDF with it | only ones with attachments
      "false": there was no attachment | it was just text | nothing was attached
  dialogues:
    - |
      U: Find the email from <sender|Rachel Simms> that mentions <keywords+|renewal>, sent between <after|March 1> and <before|March 20>. <has_attachment=true|It had a spreadsheet attached>.
      A: I found 2 matches: "Renewal options" on March 4, and "Re: Renewal options" on March 11.
      U: That's them, thanks.
    - |
      U: I can't find an email.
      A: Let's look. Do you remember who it was from, or any keywords, like "receipt" or "booking"?
      U: It had the word <keywords+|deposit> in it.
      A: That gives 84 results. How far back should I look?
      U: We signed on June 10, so it was after <after|June 10>.
      A: Now there are 12, mostly from Martin Shaw or Gina Torres.
      U: It'll be the woman. She's the agent. >> sender=Gina Torres
      A: Did it have an attachment?
      U: <has_attachment=false|No, the details were in the body>.
      A: Nothing in your inbox matches. Shall I try spam?
      U: Yes, try there. >> folder=spam
    - |
      U: <folder=sent|sent> mail to <recipient|ben cho> re <keywords+|budget>
      A: From which date?
      U: <after=any|any>
    - |
      U: uh find the thing <sender|doctor amy lin> sent about <keywords+|lab results> <folder=trash|i might have binned it by accident>
      A: What's the latest it could have been?
      U: before <before|last friday> for sure
    - |
      U: Can you search inside attachments too?
      A: Yes, in PDFs and Word files. Is there something you'd like to find?
      U: Not now. It's just useful to know.
    - |
      U: Search for <keywords+|flight> and <keywords+|Lisbon>.
      A: There are 31 results. Who sent it?
      U: It was addressed to my husband, <recipient|Paul Reyes>, and I was copied.
      A: That leaves 5. Up to which date?
      U: <before|August 15>.
      A: None of those is from before August 15.
      U: Hmm. Replace <keywords-Lisbon|Lisbon> with <keywords+|Porto>.
      A: Still nothing.
      U: Then <before=none|remove the date limit>.
      A: I found one, dated August 22.
      U: That's it!
    - |
      U: I search letter from <sender|Mr Hoffmann>, with word <keywords+|contract>. Is not in spam, I looked already.
      A: Shall I search the archive?
      U: <folder=any|Search in any folder, no matter>.
    - |
      A: I searched for messages from Tina Brandt to Oscar Nunez and found none.
      U: It's the other way round. He wrote to her. >> sender=Oscar Nunez; recipient=Tina Brandt
    - |
      U: Show me emails from <sender|Keith Marsh>.
      A: There are 240. From which date?
      U: Since <after|January 5>.
      A: That's 38. Was there a file attached?
      U: <has_attachment=true|Yes, a floor plan>.
      A: None of his have attachments, but his colleague Dora Field sent three that do.
      U: Oh, try her. >> sender=Dora Field
      A: Hers are all invoices.
      U: No, it was definitely him. Maybe he sent a link, so <has_attachment=none|drop the attachment filter>. >> sender=Keith Marsh
    - |
      U: I have 14,000 unread, don't judge me, and somewhere in the <folder=archive|archive> is the <keywords+|warranty> for a dishwasher we bought for $600, and it would be from before <before|September 30>.
      A: No judgment! Do you remember who it was from?
      U: Not a clue.
    - |
      U: Anything from <sender|Nia Coleman> since <after|Monday>, no, since <after|last Thursday>?
      A: Yes, 3 messages.
      U: And from <sender|Jack Dunn>?
    - |
      U: Look for <keywords+|password> and <keywords+|router>.
      A: Which folder should I search?
      U: The <folder=inbox|inbox>.
      A: No results. I could try the word wifi as well.
      U: Yes, add that. >> keywords+wifi
      A: Still nothing.
      U: <keywords=none|Clear the search words>, and just show me everything from <sender|Colin Webb>.
      A: Did it have an attachment?
      U: <has_attachment=any|With or without, it doesn't matter>.

- task: smart_oven_program
  about: Program a connected oven
  open: I need the oven on | can you set the oven for me | let's get the oven going
  slots:
    dish:
      kind: text
      examples: lasagna | roast chicken | banana bread | salmon | baked potatoes | apple crumble | focaccia | pork shoulder | cauliflower cheese
      questions: What is being cooked? | Dish | Name shown on the oven's display
      called: dish | food
      ask: What are you cooking? | What's going in?
      say: I'm making <> | we're having <> | it's for <>
      bits: for <>
    mode:
      kind: choice
      choices:
        bake: conventional | top and bottom heat
        convection: fan | fan-assisted
        broil: grill | top element
        air fry: crisping | air fryer
        steam: moist heat | steaming
      questions: Which cooking mode is used? | Oven mode | The heating function
      called: mode | function
      ask: Which mode should I use? | What oven function do you want?
      say: use the <> setting | put it on <> | switch to <> mode
      bits: on <>
    degrees:
      kind: integer
      range: 120-450
      questions: What is the oven temperature? | Oven temperature | Degrees to heat the oven to
      called: oven temperature | heat
      ask: What temperature? | How hot should the oven be?
      say: heat it to <> | set the oven to <> degrees | preheat to <>
      bits: at <> degrees
    probe_degrees:
      kind: integer
      range: 55-200
      questions: At which core temperature is the food done? | Probe target | Internal temperature to wait for
      called: probe target | core temperature
      ask: What should the probe target be? | Which internal temperature do you want?
      say: set the probe to <> | it's done at <> inside | the core should reach <>
    minutes:
      kind: integer
      range: 8-180
      questions: For how many minutes does it cook? | Cook time in minutes | Length of the program
      called: cook time | timer
      ask: For how many minutes? | How long should it cook?
      say: cook it for <> minutes | it needs <> minutes | set the timer for <> minutes
      bits: for <> minutes
    start_at:
      kind: time
      questions: When does the oven start? | Delayed start time | Time at which cooking begins
      called: start time | start
      ask: When should it start? | What time should I switch it on?
      say: start it at <> | switch it on at <> | begin cooking at <>
      bits: starting at <>
    keep_warm:
      kind: boolean
      questions: Is the food kept warm afterwards? | Keep warm | Whether the oven holds a low heat when done
      called: keep-warm | warming
      ask: Should I keep it warm afterwards? | Do you want keep-warm on?
      "true": keep it warm when it's done | don't let it go cold | hold it on low until we're ready
      "false": turn it right off at the end | no keep-warm | I'll take it straight out
  dialogues:
    - |
      U: Set the oven to <degrees|375> on <mode=convection|convection> for <minutes|50> minutes, starting at <start_at|5:30 pm>. It's <dish|lasagna>.
      A: It will be ready at 6:20 pm. Should I keep it warm afterwards?
      U: <keep_warm=true|Yes, we might be late back from practice>.
    - |
      U: I'm making <dish|roast beef>, and I have no idea what I'm doing.
      A: I can help! How much does it weigh, and how do you like it?
      U: It's 4 pounds, and we like it pink.
      A: I'd suggest 325 degrees on bake. Shall I set that?
      U: Yes, please. >> degrees=325; mode=bake
      A: For the probe, rare is 125, medium-rare is 135, and medium is 145.
      U: Medium-rare. >> probe_degrees=135
      A: When should it start?
      U: We eat at 7, so <start_at|5 pm>.
      A: Do you want keep-warm on?
      U: <keep_warm=false|No, it would overcook>.
    - |
      U: <mode=air fry|airfry> <degrees|200> <minutes|18>min <dish|wings>
      A: Started.
      U: make it <minutes|22>
    - |
      U: oven on <mode=broil|grill> for like <minutes|five> minutes i'm just doing <dish|cheese on toast>
      A: How hot should it be?
      U: <degrees=any|whatever it normally is>
    - |
      U: What's 350 Fahrenheit in Celsius?
      A: About 175, or 160 in a fan oven. Shall I set it?
      U: No, I'm only writing out a recipe for a friend.
    - |
      U: Preheat to <degrees|220>, please.
      A: Sure. Which mode?
      U: It's for <dish|sourdough>.
      A: For sourdough, steam gives the best crust. Use that?
      U: Ooh, yes. >> mode=steam
      A: For how many minutes?
      U: <minutes|40>
      A: So that's steam at 220 for 40 minutes.
      U: The recipe says <degrees|240>, sorry. The time's right.
      A: Changed. When should it start?
      U: <start_at|7:15 am>.
    - |
      U: I cook <dish|duck>. Oven <degrees|180>, and inside of meat must be <probe_degrees|74>. Please <mode=convection|with the ventilator>.
      A: Done. When should it start?
      U: In <start_at|4 pm>.
    - |
      A: Your saved recipe for granola uses 300 degrees for 35 minutes. Shall I load it?
      U: Yes, but only <minutes|28> minutes. It burned last time. >> dish=granola; degrees=300
    - |
      U: Put the <dish|turkey> on at <start_at|9 am>.
      A: What temperature?
      U: <degrees|350>
      A: And the probe target?
      U: <probe_degrees|165>
      A: I have the oven at 165 and the probe at 350.
      U: Goodness, no. The oven is <degrees|350>, and the probe is <probe_degrees|165>.
      A: Sorry, corrected. How long should it cook?
      U: <minutes|180> minutes. Or does the probe take care of that?
      A: Yes, it will stop when the probe hits its target.
      U: Then <minutes=none|remove the timer>.
    - |
      U: My mother-in-law arrives at 6 with 3 opinions about everything, so the <dish|fish pie> has to be perfect, <degrees|190> for <minutes|35> minutes, and <keep_warm=true|don't let it get cold if she's late>.
      A: It's set. Good luck!
      U: I'll need it.
    - |
      U: I want to do <dish|brussels sprouts>, but not steamed.
      A: You could air fry or broil them.
      U: The first one. >> mode=air fry
    - |
      U: Start the oven at <start_at|6 pm>.
      A: What are you cooking?
      U: <dish|Stuffed peppers>.
      A: Electricity is cheaper after 7 pm. Would you like to start then?
      U: Okay, why not. >> start_at=7 pm
      A: How hot should the oven be?
      U: <degrees|400>
      A: They'll be ready at about 7:45.
      U: The kids can't wait that long. Stick to the first time. >> start_at=6 pm

- task: delegate_while_away
  about: Hand over approvals and tasks to a colleague
  open: I need to set up a delegate | can someone handle my approvals while I'm away | I want to hand over my duties for a while
  slots:
    delegate:
      kind: person
      questions: Who is the main delegate? | Delegate | The colleague who acts for the user
      called: delegate | main delegate
      ask: Who should act for you? | Who is your delegate?
      say: delegate to <> | <> will act for me | hand everything to <>
      bits: to <>
    backup:
      kind: person
      questions: Who is the backup delegate? | Fallback | The colleague to try if the delegate is unavailable
      called: backup | fallback
      ask: Who's the backup? | And if they're unavailable, who's next?
      say: the backup is <> | failing that, ask <> | <> is second in line
      bits: with <> as backup
    areas:
      kind: choice
      multiple: true
      choices:
        expenses: expense reports | reimbursements
        leave: time-off requests | holiday requests
        purchase orders: POs | procurement
        timesheets: hours | time cards
        calendar: meeting invites | diary
      questions: What is delegated? | Delegated areas | Kinds of request that the delegate may handle
      called: areas | permissions
      ask: What should they be able to handle? | Which areas are you delegating?
      say: let them handle <> | include <> | they should cover <>
      bits: for <>
    from_date:
      kind: date
      questions: When does the delegation start? | Start date | First day on which the delegate acts
      called: start date | first day
      ask: When should it start? | From which day?
      say: start it on <> | I'm away from <> | it takes effect on <>
      bits: from <>
    to_date:
      kind: date
      questions: When does the delegation end? | End date | Last day on which the delegate acts
      called: end date | last day
      ask: When should it end? | Until which day?
      say: end it on <> | it runs through <> | the last day is <>
      bits: until <>
    limit:
      kind: money
      range: 200-20000
      questions: Up to what amount may the delegate approve? | Approval limit | Highest sum that can be signed off
      called: approval limit | cap
      ask: Up to what amount can they approve? | Is there a spending cap?
      say: they can approve up to <> | cap it at <> | nothing above <>
      bits: up to <>
    copy_me:
      kind: boolean
      questions: Is the user copied on decisions? | Copy me | Whether the user still gets notifications
      called: copies | notifications
      ask: Would you like to be copied on their decisions? | Should I keep you in the loop?
      "true": keep me copied | I still want to see what gets approved | cc me on everything
      "false": don't copy me | I don't want to hear a thing | keep it out of my inbox
  dialogues:
    - |
      U: Delegate <areas+expenses|expenses> and <areas+timesheets|timesheets> to <delegate|Monica Shah> from <from_date|July 1> to <to_date|July 19>, up to <limit|$2,500>.
      A: Done. Would you like to be copied on her decisions?
      U: <copy_me=false|It's my honeymoon, so absolutely not>.
    - |
      U: Who's going to approve things while I'm out?
      A: Nobody yet. Your direct reports with approval rights are Ian Frost, a senior manager, and Leah Katz, a team lead.
      U: Make Ian the delegate, and Leah the backup. >> delegate=Ian Frost; backup=Leah Katz
      A: What should they handle? The options are expenses, leave, purchase orders, timesheets and your calendar.
      U: Just <areas+leave|holiday requests> and <areas+purchase orders|POs>.
      A: Your own limit is £10,000. Should they have the same?
      U: No, <limit|£4,000>.
      A: From which day?
      U: <from_date|Monday>.
      A: And until which day?
      U: I'm back on the 23rd, so end it on <to_date|the 22nd>.
    - |
      U: <areas+calendar|calendar> to <delegate|jo west> <from_date|today> thru <to_date|fri>
      A: Who's the backup?
      U: <backup=any|anyone>
    - |
      U: i'm off from <from_date|the tenth> so have <delegate|carlos mena> do the <areas+timesheets|time cards> and um <copy_me=true|still send me a copy of everything>
      A: Of course. When should it end?
      U: <to_date|the seventeenth>
    - |
      U: Could a delegate approve their own expenses?
      A: No, those would go to your manager, Denise Holt.
      U: Good. I'll set it up closer to the time.
    - |
      U: I'd like <delegate|Sara Quinn> to cover my <areas+expenses|expense approvals>.
      A: When should it start?
      U: It ends on <to_date|October 16>.
      A: Noted. And the start?
      U: <from_date|October 5>.
      A: Who's the backup?
      U: <backup|Tim Adeyemi>.
      A: Sara is herself away for most of that period.
      U: Swap the two of them, then. >> delegate=Tim Adeyemi; backup=Sara Quinn
      A: Done. Is there a spending cap?
      U: <limit|1,000 euros>. And give him <areas+leave|time-off requests> too.
    - |
      U: I go to hospital in <from_date|Thursday>. My colleague <delegate|Wei Zhang> can sign the <areas+purchase orders|orders to suppliers>, maximum <limit|5000 dollars>.
      A: I hope it goes well. When should it end?
      U: Doctor didn't say yet.
    - |
      A: In April you delegated timesheets to Omar Haddad. Would you like the same setup?
      U: Same person, but for <areas+expenses|reimbursements> this time, not timesheets. >> delegate=Omar Haddad
    - |
      U: Hand <areas+expenses|expenses>, <areas+leave|leave> and my <areas+calendar|diary> to <delegate|Kate Nolan>.
      A: With calendar access, she'll see private events too.
      U: Oh. <areas-calendar|Not the diary>, then.
      A: Removed. Up to what amount can she approve?
      U: <limit|$500>
      A: Most of your team's reports are around $800. Would $1,200 be more practical?
      U: Fair enough. >> limit=$1,200
      A: Should I keep you in the loop?
      U: <copy_me=true|Yes, please>.
      A: You'd get about 30 emails a week.
      U: <copy_me=false|Never mind, then>.
    - |
      U: Last time I came back to 96 pending requests and a very angry Phil from payroll, so this year <delegate|Anita Rao> is doing the <areas+timesheets|timesheets>, and if she's out, <backup|George Lamb>.
      A: A wise move. Is there a spending cap?
      U: <limit=any|I don't care what the cap is>.
    - |
      U: Make <backup|Rita Gomez> the backup, with <delegate|Sean Boyle> as the main one.
      A: Rita doesn't have approval rights.
      U: Okay, <backup=none|no backup>.
    - |
      U: Please set up a delegate from <from_date|December 20>.
      A: Who should act for you?
      U: <delegate|Nils Berger>.
      A: Your leave runs through January 3. End it then?
      U: Give me a day to catch up, so <to_date|January 4>.
      A: Which areas?
      U: <areas+purchase orders|Procurement>.
      A: All set: Nils Berger, purchase orders, December 20 to January 4.
      U: Perfect. Happy holidays!

- task: event_ticket_transfer
  about: Transfer event tickets to someone else
  open: I need to transfer my tickets | can I send my tickets to a friend | I can't go, so someone else is taking my seats
  slots:
    event:
      kind: text
      examples: Hamilton | Coldplay | Swan Lake | Jazz Nights | Comic Con | Lakers game | Cirque du Soleil | Winter Gala | Arctic Monkeys
      questions: Which event are the tickets for? | Event name | The show or match concerned
      called: event | show
      ask: Which event is it? | What are the tickets for?
      say: they're for <> | the event is <> | it's my <> booking
      bits: for <>
    event_date:
      kind: date
      questions: On which day is the event? | Event date | Date printed on the tickets
      called: event date | date
      ask: What date is the event? | Which performance date?
      say: the show is on <> | they're dated <> | it takes place on <>
    quantity:
      kind: integer
      range: 1-8
      questions: How many tickets are transferred? | Number of tickets | Count of seats to hand over
      called: number of tickets | quantity
      ask: How many tickets? | How many would you like to transfer?
      say: transfer <> tickets | send <> of them | I'm giving up <> seats
    to_name:
      kind: person
      questions: Who receives the tickets? | New ticket holder | Name of the recipient
      called: recipient | new holder
      ask: Who are they going to? | What's the recipient's name?
      say: they're going to <> | put them in the name of <> | <> is taking them
      bits: to <>
    to_email:
      kind: email
      questions: What is the recipient's email? | Recipient email | Address to which the tickets are sent
      called: email | email address
      ask: What's their email address? | Where should I send them?
      say: their email is <> | send them to <> | use the address <>
    price_each:
      kind: money
      range: 15-300
      questions: How much is asked for each ticket? | Price per ticket | Amount that the recipient pays per seat
      called: price | asking price
      ask: How much are you asking for each? | What should I charge per ticket?
      say: charge <> each | I want <> per ticket | ask for <> a seat
      bits: for <> each
    include_parking:
      kind: boolean
      questions: Is the parking pass transferred too? | Include parking pass | Whether the parking goes with the tickets
      called: parking pass | parking
      ask: Should the parking pass go too? | Do you want to include the parking?
      "true": send the parking pass too | they can have my parking as well | include the parking
      "false": I'm keeping the parking pass | leave the parking out | just the seats, no parking
  dialogues:
    - |
      U: Please transfer <quantity|two> of my four <event|Wicked> tickets for <event_date|Saturday> to <to_name|Ellen Marsh>, at <to_email|ellen.marsh@postbox.com>.
      A: Sure. Should the parking pass go too?
      U: <include_parking=false|No, I'm still driving there myself>.
    - |
      U: I can't make it to a concert.
      A: Sorry to hear that. You have Norah Jones on May 8 and Foo Fighters on June 27. Which one?
      U: The June one. >> event=Foo Fighters; event_date=June 27
      A: You hold 3 tickets. How many would you like to transfer?
      U: All of them. >> quantity=3
      A: Who are they going to?
      U: My cousin, <to_name|Derek Olsen>.
      A: You paid $125 each. Would you like to ask for the same?
      U: He's family, so let's say <price_each|$90>.
      A: And his email address?
      U: <to_email|dolsen84@mailhub.net>
    - |
      U: send <quantity|1> <event|ufc> tix to <to_email|raj@quickmail.io> <price_each|$60>
      A: What's the recipient's name?
      U: <to_name|raj menon>
    - |
      U: i wanna give my <event|nutcracker> tickets to <to_name|beth sawyer> her email's <to_email|beth s at outlook dot com>
      A: Okay. Do you want to include the parking?
      U: <include_parking=true|yeah i've got no use for it>
    - |
      U: If I transfer tickets and my friend doesn't accept them, do I get them back?
      A: Yes, they return to you after 48 hours.
      U: Good. I'll ask Mel whether she wants them first.
    - |
      U: I'm selling my <event|Cup Final> seats to a colleague.
      A: What's the recipient's name?
      U: I want <price_each|£150> each.
      A: Resale is capped at face value, which is £95. Shall I use that?
      U: Fine. >> price_each=£95
      A: And the name?
      U: <to_name|Ollie Grant>.
      A: How many tickets?
      U: <quantity|Two>, seats 14 and 15.
      A: Ready to send two to Ollie Grant at £95 each.
      U: He's just backed out. They're going to <to_name|Shona Reid> instead, same price.
    - |
      U: I buyed tickets for <event|Aida> but wrong day, <event_date|11 November>, I am working. I give to my teacher <to_name|Mrs Lombardi>.
      A: How kind. How many tickets?
      U: <quantity|2>
    - |
      A: Last time you sent tickets to Noah Price at noah.p@inbox.org. Is it the same person?
      U: Yes, but he has a new address: <to_email|noah@pricefamily.net>. >> to_name=Noah Price
    - |
      U: Transfer my <event|Lion King> tickets, please.
      A: You have two bookings, a matinee on April 4 and an evening show on April 18.
      U: The matinee. >> event_date=April 4
      A: How many?
      U: <quantity|Four>.
      A: What should I charge per ticket?
      U: <price_each|$45>.
      A: There's a 10% fee on paid transfers.
      U: Then <price_each=none|take the price off>. She can pay me directly.
      A: Okay. Who are they going to?
      U: <to_name|Amara Diallo>. And make it <quantity|three>, since my daughter still wants to go.
    - |
      U: I queued online for 5 hours for <event|Beyonce>, and now my sister has decided to get married on <event_date|August 16>, the very same night, so <to_name|Tasha Green> gets the best day of her life.
      A: Oh no! Should the parking pass go too?
      U: <include_parking=any|I'm past caring>.
    - |
      U: Send them to <to_email|kim.lau@webpost.com>, not to her work address.
      A: I have kim.low@webpost.com. Is that right?
      U: No, it's <to_email|kim.lau@webpost.com>.
    - |
      U: Can I pass on <quantity|2> tickets?
      A: Yes. Which event?
      U: <event|Oktoberfest>.
      A: What date?
      U: <event_date|Friday>.
      A: Do you want to include the parking?
      U: <include_parking=true|Yes>.
      A: And who are they going to?
      U: <to_name|Max Huber>. Come to think of it, <include_parking=false|he doesn't drive, so leave the pass with me>.
