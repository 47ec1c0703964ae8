- task: flight_price_watch
  about: Set a price alert for a flight
  open: I want to track a fare | can you watch flight prices for me | set up a fare alert
  slots:
    origin:
      kind: city
      questions: From which city is the flight? | Origin | City of departure
      called: origin | departure city
      ask: Where are you flying from? | Which city do you leave from?
      say: I'm flying out of <> | I'd leave from <> | the departure city is <>
      bits: from <>
    destination:
      kind: city
      questions: To which city is the flight? | Destination | City of arrival
      called: destination | arrival city
      ask: Where are you flying to? | What's the destination?
      say: I want to get to <> | I'm flying to <> | the destination is <>
      bits: to <>
    depart_on:
      kind: date
      questions: On which day is the outbound flight? | Departure date | Date of the first leg
      called: departure date | outbound date
      ask: When do you want to leave? | What's the outbound date?
      say: I'd leave on <> | the outbound is on <> | I want to fly out on <>
      bits: leaving <>
    return_on:
      kind: date
      questions: On which day is the return flight? | Return date | Date of the flight home
      called: return date | inbound date
      ask: When would you come back? | What's the return date?
      say: I'd come back on <> | the return is on <> | I fly home on <>
      bits: returning <>
    target_price:
      kind: money
      range: 60-1800
      questions: Below which price should the alert fire? | Target fare | Price threshold for the notification
      called: target price | threshold
      ask: What price should trigger the alert? | What's your target fare?
      say: tell me when it drops below <> | my target is <> | I'd buy at <>
      bits: under <>
    cabin:
      kind: choice
      choices:
        economy: coach | main cabin
        premium economy: economy plus | comfort class
        business: club class | biz
        first: first class
      questions: Which cabin is tracked? | Cabin class | Class of travel
      called: cabin | class
      ask: Which cabin should I track? | What class do you fly?
      say: track <> fares | I fly <> | look at <> seats
      bits: in <>
    avoid_airlines:
      kind: text
      multiple: true
      examples: Spirit | Ryanair | Frontier | Wizz Air | United | easyJet | Air Canada | Lufthansa | Jetstar
      questions: Which airlines are excluded? | Airlines to avoid | Carriers that the traveler will not fly
      called: excluded airlines | blocklist
      ask: Any airlines you want to avoid? | Should I exclude any carriers?
      say: exclude <> | I won't fly <> | leave out <>
      bits: avoiding <>
    nonstop:
      kind: boolean
      questions: Only nonstop flights? | Direct flights only | Whether connections are ruled out
      called: nonstop filter | direct-only setting
      ask: Nonstop only? | Should I limit it to direct flights?
      "true": direct flights only | I don't want to change planes | no layovers
      "false": connections are fine | include flights with stops | I can handle a layover
  dialogues:
    - |
      U: Watch <origin|Chicago> to <destination|Athens>, <depart_on|September 3> to <return_on|September 17>, and tell me if <cabin=economy|economy> drops below <target_price|$750>.
      A: It's $1,040 at the moment, and the lowest in the past year was $690. Nonstop only?
      U: <nonstop=false|I can put up with a stop for that price>.
    - |
      U: I'd like to track a fare.
      A: Sure! Tell me the route, for example London to New York.
      U: To <destination|Lima>, from <origin|Madrid>.
      A: When do you want to leave?
      U: <depart_on|December 12>.
      A: And when would you come back?
      U: <return_on=any|I'm open on the return>.
      A: It's €980 today. A realistic target is €820, and an ambitious one is €650.
      U: Let's be realistic. >> target_price=€820
      A: Any airlines you want to avoid?
      U: <avoid_airlines+|Air Europa>. Iberia's fine.
      A: Your alert is active.
      U: Thanks, I'll wait to hear from you.
    - |
      U: <origin|nyc> <destination|miami> <depart_on|feb 12> under <target_price|$140> no <avoid_airlines+|spirit> no <avoid_airlines+|frontier>
      A: Which cabin?
      U: <cabin=economy|coach lol>
    - |
      U: keep an eye on flights to <destination|singapore> in <cabin=business|business> cause i can't sleep sitting up
      A: Will do. Where are you flying from?
      U: well i live in geelong so <origin|melbourne>
    - |
      U: Is it usually cheaper to fly on a Tuesday?
      A: Slightly, by about 8% on average. Do you have a trip in mind?
      U: Maybe Tokyo someday, but please don't track anything yet.
    - |
      U: Set an alert for <origin|Manchester> to <destination|Krakow> below <target_price|£90>.
      A: Which dates?
      U: Out on <depart_on|April 10>, back on <return_on|April 14>.
      A: Should I exclude any carriers?
      U: <avoid_airlines+|Ryanair> and <avoid_airlines+|Wizz Air>.
      A: Without those, the route rarely goes below £150.
      U: Fine, <avoid_airlines-Ryanair|Ryanair can stay in>.
      A: Okay. Returning on April 15 tends to be £25 cheaper.
      U: I have work that day, so no. But I could leave on <depart_on|April 9>.
      A: Updated. Nonstop only?
      U: <nonstop=true|Yes>.
    - |
      U: I want visit my family in <destination|Lagos>. I stay in <origin|Houston>. With baby <nonstop=true|I cannot do changing of planes>.
      A: Understood. What price should trigger the alert?
      U: Last year I paid 1500. This time <target_price|1200 dollars>.
    - |
      A: You already have an alert from Oslo to Rome at €150. Would you like another?
      U: Yes, for the opposite direction, with the same price. >> origin=Rome; destination=Oslo; target_price=€150
      A: When do you want to leave?
      U: <depart_on|August 22>.
    - |
      U: Track <cabin=premium economy|premium economy> to <destination|Seoul>.
      A: From which city?
      U: My limit is <target_price|$1,600>.
      A: Noted. And where are you flying from?
      U: <origin|San Diego>.
      A: There are far more options from Los Angeles. Shall I use that instead?
      U: Yes, I can drive up. >> origin=Los Angeles
      A: Done. What are your dates?
      U: <depart_on|May 1> to <return_on|May 20>. And on reflection, <cabin=any|any cabin will do>.
      A: Got it.
      U: Lower the target to <target_price|$900>, then.
    - |
      U: After <avoid_airlines+|Delta> lost my bag for 11 days in Atlanta I swore never again, so keep them out of it, and I'm hoping to get to <destination|New Orleans> on <depart_on|the 27th>.
      A: Understood. When would you come back?
      U: <return_on|The 30th>. Actually, my cousin might drive me home.
      A: Should I keep the return?
      U: <return_on=none|No, remove it>.
    - |
      U: Alert me about <origin|Zurich> to <destination|Dubai>. Not first class, obviously.
      A: Economy is about 480 francs, and business is about 2,300.
      U: The cheaper of those. >> cabin=economy
    - |
      U: I need a fare alert for <destination|Auckland>.
      A: Where are you flying from?
      U: <origin|Brisbane>.
      A: What's your target fare?
      U: <target_price|$400>
      A: Should I limit it to direct flights?
      U: <nonstop=any|Doesn't bother me either way>.
      A: So: Brisbane to Auckland, below $400.
      U: Sorry, the conference is in <destination|Wellington>, not Auckland. The rest is right.

- task: home_guest_pass
  about: Give a visitor temporary access to a smart home
  open: I need to let someone in while I'm out | can you set up guest access | create a temporary pass for my house
  slots:
    guest:
      kind: person
      questions: Who gets the access? | Guest's name | The person being let in
      called: guest | guest name
      ask: Who is the access for? | What's your guest's name?
      say: it's for <> | my guest is <> | give <> access
      bits: for <>
    guest_phone:
      kind: phone
      questions: What is the guest's phone number? | Guest's mobile | Number to which the pass is texted
      called: phone number | mobile number
      ask: What number should I text the pass to? | What's their mobile number?
      say: text it to <> | their number is <> | send the pass to <>
    devices:
      kind: choice
      multiple: true
      choices:
        front door: main entrance | front lock
        garage: garage opener | car port door
        wifi: internet | wireless network
        thermostat: heating | climate control
        speakers: sound system | music system
      questions: Which devices may the guest use? | Permitted devices | Parts of the smart home that are shared
      called: devices | permissions
      ask: What should they be able to use? | Which devices should I share?
      say: let them use the <> | share the <> | they'll need the <>
      bits: with the <>
    valid_from:
      kind: date
      questions: From which day is the access valid? | First day of access | Date on which the pass is activated
      called: start date | first day
      ask: When should the access begin? | What day do they arrive?
      say: start it on <> | they arrive on <> | activate it on <>
      bits: from <>
    valid_until:
      kind: date
      questions: Until which day is the access valid? | Last day of access | Date on which the pass expires
      called: end date | expiry date
      ask: When should it expire? | What's their last day?
      say: it should expire on <> | they leave on <> | end it on <>
      bits: until <>
    pin:
      kind: digits
      range: 4-6
      questions: What is the guest's keypad code? | Guest PIN | Digits that the guest types to get in
      called: PIN | keypad code
      ask: What PIN should they use? | Which code would you like?
      say: make the code <> | their PIN should be <> | use <> for the keypad
    alert_me:
      kind: boolean
      questions: Is the owner alerted when the guest arrives? | Arrival alerts | Whether to notify the owner on each entry
      called: arrival alerts | entry notifications
      ask: Should I alert you when they arrive? | Do you want entry notifications?
      "true": tell me when they come in | I want to know when they show up | notify me on arrival
      "false": I don't need alerts | don't buzz me every time | no notifications
  dialogues:
    - |
      U: Give <guest|Hannah Cole> the <devices+front door|front door> and the <devices+wifi|wifi> from <valid_from|Friday> to <valid_until|Monday>, with code <pin|4826>.
      A: Done. What number should I text the pass to?
      U: <guest_phone|415-555-0172>
    - |
      U: My brother-in-law is house-sitting.
      A: I can set up a guest pass. What's his name?
      U: <guest|Marek Novak>.
      A: What should he be able to use? I can share the front door, garage, wifi, thermostat and speakers.
      U: The first three. >> devices+front door; devices+garage; devices+wifi
      A: When should the access begin?
      U: We fly on the 10th, but he's coming on <valid_from|the 9th>.
      A: And when should it expire?
      U: <valid_until|The 24th>.
      A: I've generated the PIN 739104. Is that okay?
      U: He'll never remember that. Use <pin|1987>.
      A: Should I alert you when he arrives?
      U: <alert_me=false|I'm on holiday, I don't want my phone buzzing>.
    - |
      U: pass for <guest|jo tan> <valid_from|tmrw> only, <devices+garage|garage> >> valid_until=tmrw
      A: PIN?
      U: <pin=any|whatever u want>
    - |
      U: let the cleaner in her name's <guest|maria santos> number's <guest_phone|oh seven seven double oh nine oh oh four one two>
      A: Got it. Which code would you like?
      U: um <pin|five five one eight> and <alert_me=true|ping me when she gets there>
    - |
      U: Could a guest see my cameras if I shared the wifi?
      A: No, guests are on a separate network.
      U: That's reassuring. I'll set it up once I know who's coming.
    - |
      U: Set up access for <guest|Eleanor Finch>, starting <valid_from|March 5>.
      A: Which devices should I share?
      U: The <devices+front door|main entrance>, the <devices+thermostat|heating> and the <devices+speakers|sound system>.
      A: What's her last day?
      U: Her number is <guest_phone|202 555 0148>.
      A: Thanks. And her last day?
      U: <valid_until|March 11>.
      A: Last time she stayed, the thermostat was at 79 for the whole week.
      U: Ha! In that case, <devices-thermostat|no thermostat>. Give her the <devices+wifi|internet>, though.
      A: Updated. The pass runs from March 5 to March 11.
      U: She's now staying until <valid_until|March 13>.
    - |
      U: Painter is coming, mister <guest|Ali Demir>. He need only <devices+garage|garage>, not front door.
      A: Understood. What day does he arrive?
      U: He start <valid_from|Tuesday> and finish <valid_until|Thursday>, I hope.
    - |
      A: Sam Reilly had a pass last month, with PIN 6042. Would you like to issue it again?
      U: Yes, same person and same code, from <valid_from|today>. >> guest=Sam Reilly; pin=6042
    - |
      U: I need a pass for my dog sitter, <guest|Kayla Brooks>.
      A: What PIN should she use?
      U: <pin|1234>
      A: That's too easy to guess. How about 8351 or 2907?
      U: The second one. >> pin=2907
      A: What's her mobile number?
      U: <guest_phone|617-555-0133>.
      A: Do you want entry notifications?
      U: <alert_me=true|Yes, I'd like to be sure she's actually turning up>.
      A: Done.
      U: Wait, that's her old number. <guest_phone=none|Don't use it>. I'll find the new one.
    - |
      U: We're at number 214 and the neighbor at 216, <guest|Ruth Adler>, who's 81 and sharper than I am, is going to water the plants until <valid_until|July 30>, so she just needs <devices+front door|to get in the front>.
      A: Should I share the wifi too?
      U: She doesn't even own a smartphone.
    - |
      U: Make the code <pin|7710> for <guest|Leo Park>.
      A: I have PIN 7701 for Leo Park. Correct?
      U: No, <pin|7710>.
    - |
      U: Guest access from <valid_from|Saturday>, please.
      A: Who is it for?
      U: <guest|Nick Evans>.
      A: Which devices?
      U: <devices+wifi|Wifi> and <devices+speakers|speakers>.
      A: Should it expire on Sunday?
      U: Yes. >> valid_until=Sunday
      A: Should I alert you when he arrives?
      U: <alert_me=any|I don't mind>. Oh, and it's his wife who's coming, <guest|Tara Evans>.

- task: create_tracker_issue
  about: Create an issue in the team's tracker
  open: create a ticket for me | I need to add something to the backlog | can you file an issue
  slots:
    title:
      kind: text
      examples: Add dark mode | Fix broken pagination | Upgrade the database driver | Rewrite onboarding copy | Remove legacy endpoints | Cache avatar images | Flaky checkout test | Support CSV import
      questions: What is the issue's title? | Title | One line that describes the work
      called: title | summary
      ask: What should the title be? | How would you summarize it?
      say: call it <> | the title is <> | summarize it as <>
      bits: titled <>
    issue_type:
      kind: choice
      choices:
        bug: defect | regression
        feature: enhancement | new capability
        chore: maintenance task | housekeeping item
        spike: research task | investigation
      questions: What type of issue is it? | Issue type | Kind of work item
      called: type | issue type
      ask: What type of issue is it? | Is it a bug, a feature, a chore or a spike?
      say: it's a <> | file it as a <> | the type is <>
      bits: as a <>
      hints:
        bug: it used to work and now it doesn't
    assignee:
      kind: first_name
      questions: Who is the issue assigned to? | Assignee | The person who will do the work
      called: assignee | owner
      ask: Who should I assign it to? | Who will work on it?
      say: assign it to <> | <> will work on it | give it to <>
      bits: assigned to <>
    reviewer:
      kind: first_name
      questions: Who reviews the work? | Reviewer | The person who checks the result
      called: reviewer
      ask: Who should review it? | Who's the reviewer?
      say: <> will review it | make <> the reviewer | have <> check the work
      bits: with <> reviewing
    labels:
      kind: text
      multiple: true
      examples: frontend | security | tech-debt | performance | accessibility | billing | mobile | docs | customer-request
      questions: Which labels are applied? | Labels | Tags on the issue
      called: labels | tags
      ask: Any labels? | Which tags should I add?
      say: label it <> | add the <> tag | tag it with <>
      bits: labelled <>
    points:
      kind: integer
      range: 1-13
      questions: How many story points is it? | Estimate | Size of the work in points
      called: estimate | story points
      ask: How many points? | What's the estimate?
      say: it's <> points | estimate it at <> | size it as a <>
      bits: at <> points
    due:
      kind: date
      questions: When is the issue due? | Due date | Deadline for the work
      called: due date | deadline
      ask: When is it due? | Is there a deadline?
      say: it's due on <> | it must be done by <> | set the deadline to <>
      bits: due <>
    blocks_release:
      kind: boolean
      questions: Does it block the release? | Release blocker | Whether shipping must wait for it
      called: blocker flag | release blocker status
      ask: Does it block the release? | Is this a release blocker?
      "true": we can't ship without it | it's a release blocker | the launch has to wait for this
      "false": we can ship without it | it's not a blocker | the release can go ahead regardless
  dialogues:
    - |
      U: File a <issue_type=bug|bug> called "<title|Tooltips overlap on Safari>", assign it to <assignee|Mina>, and label it <labels+|frontend> and <labels+|browser-compat>.
      A: Created as WEB-412. Does it block the 3.2 release?
      U: <blocks_release=false|It's only cosmetic, so we can ship with it>.
    - |
      U: I need to add something to the backlog.
      A: Sure. What should the title be? Something short, like "Add search filters", works best.
      U: <title|Compare queue libraries>
      A: Is it a bug, a feature, a chore or a spike?
      U: <issue_type=spike|It's just research, with no code to ship>.
      A: Who will work on it? Arun has 3 open issues, Beth has 9, and Caleb has 6.
      U: Whoever has the fewest. >> assignee=Arun
      A: Arun it is. Who should review it?
      U: <reviewer|Beth>.
      A: How many points?
      U: <points|3>
      A: Is there a deadline?
      U: Planning is on Thursday, so it should be done by <due|Wednesday>.
    - |
      U: <issue_type=chore|chore>: <title|bump node to 22>. <points|2>pts, <assignee|raf>, review <reviewer|kim>
      A: Created. Anything else?
      U: swap raf and kim >> assignee=kim; reviewer=raf
    - |
      U: make a ticket um <title|password reset link expires too fast> tag it <labels+|security> and <blocks_release=true|we really can't launch until that's fixed>
      A: Understood. Shall I file it as a bug?
      U: yep >> issue_type=bug
    - |
      U: What's the difference between a chore and a spike?
      A: A chore is maintenance work, and a spike is time-boxed research.
      U: Got it. And is Tomas back from leave yet?
      A: He returns on the 6th.
      U: Okay, I'll wait until then to file anything.
    - |
      U: Create a <issue_type=feature|feature request>: <title|Bulk archive for projects>.
      A: Done. What's the estimate?
      U: Give it to <assignee|Lucia>.
      A: Assigned to Lucia. And the estimate? Similar issues were 5 or 8 points.
      U: Go with the higher one. >> points=8
      A: I'd suggest the labels backend and enterprise.
      U: Just the second, plus <labels+|q3>. >> labels+enterprise
      A: Who should review it?
      U: <reviewer=any|Anyone on the platform team>.
      A: Summary: a feature, 8 points, for Lucia, labelled enterprise and q3.
      U: Lucia says it's more like <points|5>. And change <labels-q3|q3> to <labels+|q4>.
    - |
      U: Hello, <issue_type=bug|yesterday it was working and today is crash>. Name of ticket: <title|App closes on photo upload>. Is for <assignee|Dmitri>.
      A: When is it due?
      U: Customer wants until <due|Friday>.
    - |
      A: From the standup notes, I drafted Retry failed webhooks for Owen, due May 12. Shall I create it?
      U: Yes, but it's <assignee|Priti> who volunteered. Owen is only reviewing. >> title=Retry failed webhooks; due=May 12; reviewer=Owen
    - |
      U: New issue, "<title|Clean up feature flags>", due <due|June 30>.
      A: Who should I assign it to?
      U: <assignee|Hector>.
      A: Hector is on call for the next 2 weeks. Would you like Zoe to take it?
      U: Yes, fine. >> assignee=Zoe
      A: Is this a release blocker?
      U: <blocks_release=false|No>.
      A: Any labels?
      U: <labels+|tech-debt>. And <due=none|remove the due date>, it was arbitrary anyway.
      A: Done.
      U: Zoe says it's Hector's code, so give it back to him. >> assignee=Hector
    - |
      U: This came up in PR 2281, and Jan complained about it too, but basically the report takes 40 seconds to load, so call it <title|Speed up monthly report>, put <labels+|performance> on it, and I'd guess <points|five> points.
      A: Should I assign it to Jan?
      U: No, leave it for triage.
    - |
      U: Add <title|Translate the help center>, with <labels+|docs>, <labels+|i18n> and <labels+|content>. It's not a bug.
      A: None of those labels exists in this project. Should I create them?
      U: No, <labels=none|leave it unlabelled>.
    - |
      U: Can you file an issue for <assignee|Wes>?
      A: Of course. What's the title?
      U: <title|Rotate signing keys>
      A: When is it due?
      U: The keys expire on October 20, so <due|October 13>.
      A: Does it block the release?
      U: <blocks_release=true|Yes, I think so>.
      A: The release is on October 1, so that would delay it.
      U: Ah, <blocks_release=false|then it's not a blocker>. Have <reviewer|Aiko> check his work.

- task: reorder_groceries_agent
  about: Have the assistant place a grocery order
  open: can you order some groceries | I need to restock the kitchen | put in a grocery order for me
  slots:
    items:
      kind: text
      multiple: true
      examples: oat milk | bananas | sourdough bread | eggs | dish soap | chicken thighs | spinach | Greek yogurt | coffee beans | basmati rice
      questions: Which items are ordered? | Items in the cart | The groceries to buy
      called: cart | items
      ask: What do you need? | What should I put in the cart?
      say: add <> | we're out of <> | I need some <>
      bits: with <>
    store:
      kind: text
      examples: Safeway | Tesco | Whole Foods | Aldi | Costco | Kroger | Waitrose | Wegmans | Sprouts
      questions: From which store is the order? | Store | The supermarket that fills the order
      called: store | supermarket
      ask: Which store should I use? | Where would you like to order from?
      say: order from <> | use <> for this one | get it all at <>
      bits: from <>
    delivery_date:
      kind: date
      questions: On which day is the delivery? | Delivery date | Day on which the groceries arrive
      called: delivery day | date
      ask: Which day should it arrive? | When would you like it delivered?
      say: deliver it on <> | I need it on <> | have it come on <>
      bits: for <>
    window_start:
      kind: time
      questions: What is the earliest delivery time? | Start of the delivery window | Time from which someone is home
      called: earliest time | window start
      ask: What's the earliest it can come? | From what time are you home?
      say: I'm home from <> | no earlier than <> | it can come any time after <>
      bits: after <>
    window_end:
      kind: time
      questions: What is the latest delivery time? | End of the delivery window | Time by which the order must arrive
      called: latest time | window end
      ask: What's the latest it can come? | By when do you need it?
      say: it has to be here by <> | no later than <> | it must come before <>
      bits: before <>
    tip:
      kind: money
      range: 2-20
      questions: How much is the driver tipped? | Driver tip | Gratuity added to the order
      called: tip | driver's tip
      ask: How much would you like to tip? | What tip should I add?
      say: tip the driver <> | add a <> tip | leave <> for the driver
      bits: with a <> tip
    substitutions:
      kind: boolean
      questions: Are substitutions allowed? | Allow replacements | Whether the shopper may swap items that are out of stock
      called: substitutions | replacements
      ask: Are substitutions okay? | May the shopper replace missing items?
      "true": substitutions are fine | if they're out, get something similar | let the shopper swap things
      "false": no substitutions | if they're out, just refund it | I only want exactly what I asked for
  dialogues:
    - |
      U: Order <items+|butter>, <items+|lemons> and <items+|heavy cream> from <store|Publix> for <delivery_date|tomorrow>, between <window_start|4 pm> and <window_end|6 pm>.
      A: That comes to $14.72, plus a $3.99 delivery fee. How much would you like to tip?
      U: <tip|$5> is fine.
    - |
      U: I need to restock the kitchen.
      A: You usually buy milk, cereal and apples around now. Should I add those?
      U: Yes to the milk and apples. We still have cereal. >> items+milk; items+apples
      A: Anything else?
      U: <items+|Pasta> and <items+|canned tomatoes>.
      A: The cart is $21.30 at Target and $17.85 at Aldi. Which do you prefer?
      U: The cheaper one. >> store=Aldi
      A: On Saturday they have 8 am to 10 am, or 1 pm to 3 pm.
      U: The afternoon slot. >> delivery_date=Saturday; window_start=1 pm; window_end=3 pm
      A: Are substitutions okay?
      U: <substitutions=false|Last time I got pears instead of apples, so never again>.
      A: Your order is placed.
      U: Thank you!
    - |
      U: <items+|eggs> <items+|bacon> <items+|oj> <delivery_date|today> by <window_end|11am>
      A: Which store?
      U: <store=any|any>
    - |
      U: we're out of <items+|paper towels> and uh <items+|cat litter> oh and <items+|dog food> no wait we've got that <items-dog food|skip the dog food>
      A: Okay. When would you like it delivered?
      U: <delivery_date|thursday> i get home at <window_start|five thirty pm>
    - |
      U: How much are avocados at Trader Joe's these days?
      A: About $1.29 each. Would you like some?
      U: No, I was just settling an argument.
    - |
      U: I'm making curry. Get <items+|coconut milk>, <items+|ginger> and <items+|prawns>.
      A: Which store should I use?
      U: <store|Sainsbury's>.
      A: They're out of prawns. Would you like chicken breast or tofu instead?
      U: Tofu, please. >> items-prawns; items+Tofu
      A: Swapped. When should it arrive?
      U: <delivery_date|Friday>. The guests come at 7:30, so no later than <window_end|5 pm>.
      A: What's the earliest it can come?
      U: <window_start=any|As early as they like>.
      A: Would you like to add a £3 tip?
      U: Make it <tip|£4>.
      A: Done.
      U: Oh, and <items-ginger|I've found some ginger in the freezer, so take that off>.
    - |
      U: Please buy for me <items+|rice flour> and <items+|green onion> in <store|H Mart>. <substitutions=true|If they don't have, other brand is okay>.
      A: Sure. From what time are you home?
      U: I finish work 6, so from <window_start|7 pm>.
    - |
      A: Your last order was from Kroger, with a $6 tip. Shall I use the same settings?
      U: Same store, but <tip|$10> this time, since it's snowing. >> store=Kroger
      A: That's kind. What do you need?
      U: <items+|Rock salt> and <items+|hot chocolate>.
    - |
      U: I'd like a delivery on <delivery_date|Monday>, from <window_start|9 am> to <window_end|11 am>.
      A: What should I put in the cart?
      U: <items+|Hummus>, <items+|carrots> and <items+|pita>.
      A: Got it. Where would you like to order from?
      U: <store|Sprouts>. Can you extend the window to <window_end|noon>?
      A: Yes, it's now 9 am to noon.
      U: My roommate just came home with all of that. <items=none|Empty the cart>.
      A: Emptied. Do you want to keep the slot?
      U: Yes, I'll use it for <items+|laundry detergent>.
    - |
      U: The grandchildren are coming on the 21st, all 4 of them, and the little one only eats <items+|fish fingers>, and the big one has gone off cheese, so none of that, and I'd want it here on <delivery_date|the 20th>.
      A: I've added fish fingers. How about some ice cream?
      U: Oh, go on, then. >> items+ice cream
    - |
      U: Add <items+|olive oil>, and tip <tip|$8>.
      A: Just so you know, this store doesn't pass tips on to its drivers.
      U: Then <tip=none|remove the tip>, and I'll hand over cash.
    - |
      U: Can you order from <store|Costco>?
      A: Yes. What do you need?
      U: It has to come on <delivery_date|Sunday>.
      A: Sunday works. What should I order?
      U: <items+|Diapers>. Not the wipes, we have loads.
      A: Walmart has them for $4 less. Switch?
      U: Okay. >> store=Walmart
      A: Walmart only has size 3 left. May the shopper replace missing items?
      U: <substitutions=false|No>. Let's go back to the first store. >> store=Costco
