- task: tenancy_application_form
  about: Apply to rent a flat that has been viewed
  open: I'd like to apply for the flat | we want to put in a rental application | can I fill in the tenant form
  slots:
    current_address:
      kind: address
      questions: Where does the applicant live now? | Current address
      called: current address | present address
      ask: What's your current address? | Where do you live now?
      say: I live at <> | my current address is <>
    previous_address:
      kind: address
      questions: Where did the applicant live before? | Previous address
      called: previous address | old address
      ask: And before that? | What was your previous address?
      say: I used to live at <> | my previous address was <>
    employer:
      kind: company
      questions: Who does the applicant work for? | Employer
      called: employer | workplace
      ask: Who's your employer? | Where do you work?
      say: I work for <> | my employer is <>
    salary:
      kind: money
      range: 18000-90000
      questions: What is the applicant's yearly salary? | Annual income
      called: salary | income
      ask: What's your annual salary? | How much do you earn a year?
      say: I earn <> a year | my salary is <>
    rent_offer:
      kind: money
      range: 600-2800
      questions: What monthly rent is offered? | Rent offer
      called: rent offer | offer
      ask: What rent are you offering? | How much per month?
      say: I'm offering <> a month | I'd pay <> in rent
      bits: at <> a month
    move_in:
      kind: date
      questions: When would the tenancy start? | Move-in date
      called: move-in date | start date
      ask: When would you move in? | Start date?
      say: I'd move in on <> | I want the keys on <>
      bits: from <>
    lease:
      kind: choice
      choices:
        six months: half a year | 6 months
        one year: twelve months | 12 months
        two years: 24 months
      questions: How long a lease is wanted? | Lease length
      called: lease length | term
      ask: How long a lease? | What term would you like?
      say: I'd sign for <> | a lease of <> please
      bits: for <>
    pets:
      kind: boolean
      questions: Will pets live at the property? | Pets moving in
      called: pets
      ask: Any pets? | Will you bring an animal?
      "true": I have a cat | our dog is coming too
      "false": no pets | I don't have any animals
    credit_check:
      kind: boolean
      questions: Does the applicant consent to a credit check? | Credit check consent
      called: credit check | credit search
      ask: May we run a credit check? | Do you consent to a credit search?
      "true": go ahead and check my credit | I consent to the credit search
      "false": don't run my credit | I don't agree to a credit check
  dialogues:
    - |
      U: I viewed 8 Linden Court yesterday and would like to apply, moving in on <move_in|February 1>.
      A: What are your current and previous addresses?
      U: <current_address|31 Seymour Road>, and before that <previous_address|4 Abbey Mews>.
      A: Your employer and salary?
      U: <employer|Northgate Logistics>, <salary|£42,000>.
      A: The asking rent is £1,250. Are you offering that?
      U: Yes, I am. >> rent_offer=£1,250
      A: For how long?
      U: <lease=one year|Twelve months>.
      A: Any pets?
      U: <pets=false|Only a cactus>.
      A: May we run a credit check?
      U: <credit_check=true|Go ahead>.
    - |
      U: offer <rent_offer|$1900>, <lease=two years|24 mo>, move in <move_in|3/15>, make <salary|$78k> at <employer|Brightwell Health>, <pets=true|1 cat>
      A: The owner wants $2,000.
      U: <rent_offer|$1950> final
    - |
      U: i was at <previous_address|nineteen park avenue> till last spring and now i'm at <current_address|two hill crescent>
      A: Who's your employer?
      U: i've just left tesco i'm with <employer|morrisons> now
    - |
      U: Would the landlord consider a dog? And is six months possible?
      A: Possibly, and yes.
      U: Thanks. I'm seeing another place at £950 before I decide.
    - |
      A: You live at 12 Dale Street and were previously at 60 Union Road.
      U: Those are the wrong way round. >> current_address=60 Union Road; previous_address=12 Dale Street
    - |
      U: I come for work in <employer|Siemens>, contract is <salary|55,000 euros> in year.
      A: May we run a credit check?
      U: <credit_check=false|I prefer no>, I have no history here.
      A: It only confirms your identity in that case.
      U: Ah, <credit_check=true|then is okay>.
      A: How long a lease?
      U: <lease=any|As landlord wants>
      A: When would you move in?
      U: <move_in|1 April>
      A: Pets?
      U: <pets=false|My dog stays with parents>
    - |
      U: I'd offer <rent_offer|£1,100> for <lease=six months|half a year>.
      A: The landlord would accept that on a one-year lease.
      U: All right, I can commit to that. >> lease=one year
    - |
      U: salary <salary|31k>
      A: Is that without bonuses?
      U: not sure tbh. <salary=none|blank it> n ill check my contract
    - |
      A: What's your current address?
      U: <current_address|205 West Maple Drive>.
      A: And before that?
      U: I'd like to move in on <move_in|June 1>, if that matters.
      A: Noted. And your previous address?
      U: <previous_address|18 College Row>.
      A: The unit isn't free until June 15. Would that work?
      U: My lease ends on June 30, so that's fine. >> move_in=June 15
      A: Good.
      U: I mistyped my current address. It's <current_address|250 West Maple Drive>.
    - |
      A: Any pets, and may we check your credit?
      U: <pets=true|Two guinea pigs>, and <credit_check=false|not until my offer is accepted, please>.
    - |
      U: ok so we're paying 1400 now for a total dump, yours is listed at 1650, we'd go to <rent_offer|£1,700> to get it cos we love it, and we'd stay ages, <lease=two years|longest lease you do>
      A: I'll pass that on.
      U: fingers crossed!!
    - |
      A: I have you at Delta Print on £29,500, with no pets.
      U: The job and pay are right, but <pets=true|I adopted a kitten on Saturday>. >> employer=Delta Print; salary=£29,500

- task: crowdfunding_pledge
  about: Back a crowdfunding campaign for a board game
  open: I'd like to back the campaign | I want to make a pledge | can I still support the project
  slots:
    tier:
      kind: choice
      choices:
        digital: print-and-play | PDF
        standard: base game | retail
        deluxe: collector's | premium
      questions: Which reward tier is chosen? | Reward level
      called: tier | reward
      ask: Which reward would you like? | Which tier?
      say: I'd like the <> tier | put me down for the <> edition
      bits: at the <> level
      hints:
        digital: I'll just print it at home
    pledge:
      kind: money
      range: 15-300
      questions: How much is pledged to the creators? | Pledge amount
      called: pledge | pledge amount
      ask: How much would you like to pledge? | What's your pledge?
      say: I'll pledge <> | I'm backing it with <>
    tip:
      kind: money
      range: 2-20
      questions: How much is tipped to the platform? | Platform tip
      called: tip | platform tip
      ask: How much would you like to tip the platform? | What tip shall I add?
      say: add a <> tip | the site can have <>
    addons:
      kind: choice
      multiple: true
      choices:
        playmat: neoprene mat | table mat
        card sleeves: card protectors
        metal coins: metal money
        expansion: extra scenario box
      questions: Which add-ons are wanted? | Optional extras
      called: add-ons | extras
      ask: Any add-ons? | Would you like any extras?
      say: add the <> | I want the <> too
    ship_country:
      kind: country
      questions: To which country is the reward shipped? | Shipping country
      called: shipping country | delivery country
      ask: Where should we ship it? | Shipping country?
      say: ship it to <> | it'll be delivered in <>
    billing_country:
      kind: country
      questions: In which country is the card registered? | Billing country
      called: billing country | card country
      ask: And the billing country? | Where is your card registered?
      say: my card is from <> | my billing address is in <>
    anonymous:
      kind: boolean
      questions: Does the backer stay anonymous? | Hide name from the backer list
      called: anonymity | anonymous option
      ask: Would you like to stay anonymous? | Hide your name?
      "true": keep my name off the list | I'd like to be anonymous
      "false": show my name | I want to be in the credits
    updates:
      kind: boolean
      questions: Does the backer want project updates? | Update emails
      called: updates | update emails
      ask: Would you like updates? | Shall we email you progress reports?
      "true": keep me posted | send me the updates
      "false": no update emails | I don't need progress reports
  dialogues:
    - |
      U: Hi! I'd like the <tier=deluxe|collector's edition>, and I'll pledge <pledge|$120>.
      A: Thank you! Any add-ons?
      U: The <addons+metal coins|metal coins> and the <addons+expansion|expansion>.
      A: Where should we ship it?
      U: <ship_country|Denmark>.
      A: Billing country?
      U: That's the same. >> billing_country=Denmark
      A: Would you add a $10 tip for the platform?
      U: I'll do <tip|$3>.
      A: Would you like to stay anonymous?
      U: <anonymous=false|No, I want to see my name in the rulebook>!
    - |
      U: <tier=standard|base game> <pledge|£45> + <tip|£2> tip, <addons+card sleeves|sleeves>, <updates=false|no emails>
      A: Shipping country?
      U: <ship_country|ireland>
    - |
      U: My card is from <billing_country|Argentina> but the game must go in <ship_country|Spain>, is gift for nephew. <anonymous=true|Don't show my name>, is surprise.
      A: Which tier?
      U: <tier=standard|The normal one in box>
    - |
      U: um i don't need anything posted <tier=digital|just the files> and i'll give <pledge|twenty dollars>
      A: Would you like updates?
      U: <updates=true|yeah let me know how it goes>
    - |
      U: What happens if you don't reach $50,000? And does the deluxe include the playmat?
      A: Nobody is charged, and no, it's separate.
      U: I lost $90 on a campaign once, so I'm wary.
    - |
      A: That's a $5 pledge and an $80 tip.
      U: Whoa, no. Flip those. >> pledge=$80; tip=$5
    - |
      U: <addons+playmat|mat>, <addons+metal coins|coins>, <addons+card sleeves|sleeves>
      A: Which tier?
      U: <tier=deluxe|premium>
      A: Deluxe already includes the coins.
      U: oh <addons-metal coins|take those off>, gimme the <addons+expansion|expansion>
      A: Pledge amount?
      U: <pledge|150 euros>
      A: Shipping to?
      U: <ship_country|austria>
      A: Shipping is 38 euros with those extras.
      U: yikes. <addons=none|no addons>, pledge <pledge|110 euros>
    - |
      U: I'll pledge <pledge|$60> with a <tip|$6> tip.
      A: The tip goes to the platform, not the designers.
      U: Oh, I misunderstood. <tip=none|Remove the tip> and make the pledge <pledge|$66>.
    - |
      A: Stay anonymous? Want updates?
      U: <anonymous=true|yes> and <updates=any|dont mind either way>
      A: Named backers are printed inside the box lid.
      U: ooh ok <anonymous=false|name me>
    - |
      U: I'd like to back you for <pledge|£70>.
      A: Which tier?
      U: Not the digital one. I don't own a printer.
      A: The standard, then?
      U: Yes, please. >> tier=standard
      A: Shipping and billing countries?
      U: <ship_country|France> for both. >> billing_country=France
      A: It ships in October.
      U: Ah, I'll have moved by then. Ship it to <ship_country|Switzerland>, but the card stays as it is.
    - |
      U: played the demo at Essen with your designer Marta and lost horribly, anyway I want <tier=deluxe|the fanciest version>, my mate pledged 100 so I'll do <pledge|$101>
      A: Shall I add the playmat for $25?
      U: when does the campaign end?
    - |
      A: I have the standard tier, shipping to Canada, billed in Canada.
      U: Billing is <billing_country|Mexico>. The rest is fine. >> tier=standard; ship_country=Canada

- task: orchestra_audition_entry
  about: Enter for a youth orchestra audition
  open: I'd like to audition for the orchestra | I want to book an audition | how do I try out for the youth orchestra
  slots:
    main_instrument:
      kind: choice
      choices: &instr
        violin: fiddle
        cello: violoncello
        flute: concert flute
        trumpet: B-flat trumpet
        piano: keyboard | keys
      questions: What is the main instrument? | First study
      called: main instrument | first instrument
      ask: What's your main instrument? | Which instrument will you audition on?
      say: my main instrument is <> | I'm auditioning on <>
      bits: on <>
    second_instrument:
      kind: choice
      choices: *instr
      questions: What is the second instrument? | Second study
      called: second instrument | second study
      ask: What's your second instrument? | What else do you play?
      say: I also play a bit of <> | my second study is <>
    grade:
      kind: integer
      range: 3-8
      questions: Which exam grade has been passed? | Highest grade on the main instrument
      called: grade | exam grade
      ask: What grade have you passed? | Highest grade?
      say: I've passed grade <> | I'm grade <>
    age:
      kind: integer
      range: 10-21
      questions: How old is the player? | Age
      called: age
      ask: How old are you? | Your age?
      say: I'm <> years old | I turned <> this year
    composers:
      kind: text
      multiple: true
      examples: Bach | Mozart | Elgar | Haydn | Debussy | Brahms | Telemann | Shostakovich | Fauré
      questions: Whose music will be played at the audition? | Composers of the audition pieces
      called: composers | programme
      ask: Whose music will you play? | Which composers are you bringing?
      say: I'll play some <> | I've prepared a piece by <>
    audition_day:
      kind: date
      questions: On which day is the audition? | Audition date
      called: audition day | day
      ask: Which day suits you? | When can you audition?
      say: I can audition on <> | book me in for <>
      bits: on <>
    audition_time:
      kind: time
      questions: At what time is the audition? | Audition slot
      called: time | slot
      ask: What time? | Which slot would you like?
      say: I'd like the <> slot | I could play at <>
    accompanist:
      kind: boolean
      questions: Should the orchestra provide an accompanist? | House accompanist needed
      called: accompanist
      ask: Do you need our accompanist? | Shall we provide a pianist?
      "true": I'll need your accompanist | please provide a pianist
      "false": I'm bringing my own accompanist | I'm playing unaccompanied
    fee_waiver:
      kind: boolean
      questions: Is a fee waiver requested? | Audition fee waiver
      called: fee waiver | waiver
      ask: Do you need the fee waived? | Would you like to apply for a waiver?
      "true": we can't afford the fee | I'd like the fee waived
      "false": we'll pay the fee | no waiver needed
  dialogues:
    - |
      U: Hello, I'm <age|15> and I'd like to audition on the <main_instrument=cello|cello>.
      A: What grade have you passed?
      U: <grade|Six>. I'm taking seven in the summer.
      A: Do you play anything else?
      U: A little <second_instrument=piano|piano>.
      A: Whose music will you bring?
      U: <composers+|Elgar> and <composers+|Bach>.
      A: We have Saturday at 10:20 am. Would that suit?
      U: Yes, that's perfect. >> audition_day=Saturday; audition_time=10:20 am
      A: Do you need our accompanist?
      U: <accompanist=false|My teacher is coming to play for me>.
    - |
      U: <main_instrument=trumpet|trumpet> gr <grade|8>, age <age|17>, 2nd <second_instrument=violin|violin>, <composers+|haydn>, <accompanist=true|need a pianist>
      A: Day and time?
      U: <audition_day|jan 23>, <audition_time=any|any time>
    - |
      U: so she started on <second_instrument=piano|piano> and still keeps it up but <main_instrument=flute|flute> is her real thing she's <age|twelve> and her brother who's sixteen is already with you
      A: The fee is £25. Do you need it waived?
      U: <fee_waiver=true|that would really help at the moment>
    - |
      U: Is grade 5 enough for violin? And would I have to play Mozart?
      A: Grade 5 is the minimum, and you may choose freely.
      U: Thanks. I'll ask my teacher whether I'm ready.
    - |
      A: Main instrument piano, second instrument violin. Correct?
      U: Other way round, please. >> main_instrument=violin; second_instrument=piano
    - |
      U: My son play <main_instrument=violin|violin>, he has <age|14> years.
      A: Which composers will he play?
      U: <composers+|Vivaldi> and <composers+|Corelli>
      A: We'd like two different periods.
      U: Then <composers-Corelli|no Corelli>, he play <composers+|Bartók>.
      A: Which day?
      U: <audition_day|6 February>
      A: Is 9 am all right?
      U: We live far. <audition_time|1 pm> is possible?
      A: Yes. Do you need a fee waiver?
      U: <fee_waiver=false|No, we pay>.
    - |
      U: I'm grade <grade|7> on <main_instrument=flute|flute>, with <second_instrument=cello|cello> as my second.
      A: You'd be asked to play a scale on the cello too.
      U: Oh no, I'm far too rusty. <second_instrument=none|Take the cello off>.
    - |
      A: Accompanist? Fee waiver?
      U: <accompanist=false|no>, <fee_waiver=true|yes pls>
      A: Done.
      U: mum cant get the day off so <accompanist=true|ill need your pianist after all>
    - |
      U: Could I audition on <audition_day|March 6> at <audition_time|3 pm>?
      A: Yes. Which instrument?
      U: I'm playing <composers+|Hummel>.
      A: On which instrument?
      U: Sorry, <main_instrument=trumpet|trumpet>.
      A: Your age and grade?
      U: <age|Eighteen>, and <grade|eight>.
      A: See you on March 6 at 3 pm.
      U: Could we make it <audition_time|4 pm>? The day is fine.
    - |
      U: tbh i failed grade 6 by like 2 marks so officially im grade <grade|5>, on <main_instrument=violin|fiddle>, and i was gonna do Brahms but its too hard so <composers+|Kreisler>
      A: That's a good choice.
      U: im so nervous lol
    - |
      A: I have you aged 13, on cello, on April 10.
      U: I'm <age|14> now. Otherwise that's right. >> main_instrument=cello; audition_day=April 10
    - |
      U: <audition_day|sunday> at <audition_time|11am>
      A: Sunday is full. Monday?
      U: got school. <audition_day=none|forget the day> and <audition_time=none|time> for now

- task: furniture_donation_form
  about: Offer household goods to a charity shop
  open: I have some things to donate | would your charity take some furniture | I'd like to give away a few household items
  slots:
    items:
      kind: text
      multiple: true
      examples: sofa | dining table | wardrobe | bookcase | microwave | armchair | chest of drawers | bed frame | floor lamp | desk
      questions: Which items are donated? | Donated goods
      called: items | donations
      ask: What would you like to donate? | Which items?
      say: I have a <> to give | you can have my <>
    donor:
      kind: person
      questions: Who is making the donation? | Donor's name
      called: donor | donor's name
      ask: Who is the donor? | Whose name goes on the donation?
      say: the donor is <> | record the gift under <>
    door_contact:
      kind: person
      questions: Who will let the crew in? | Person on site
      called: person at the door | on-site contact
      ask: Who will be there to let us in? | Who should the driver ask for?
      say: <> will let you in | the driver should ask for <>
    address:
      kind: address
      questions: Where are the items collected? | Collection address
      called: address | collection address
      ask: What's the address? | Where should we collect from?
      say: collect from <> | everything is at <>
    day:
      kind: date
      questions: On which day is the collection? | Collection date
      called: collection day | day
      ask: Which day suits you? | When shall we come?
      say: come on <> | you could collect on <>
      bits: on <>
    not_before:
      kind: time
      questions: What is the earliest time for collection? | Start of the window
      called: earliest time
      ask: What's the earliest we can come? | From what time?
      say: not before <> | any time after <>
    not_after:
      kind: time
      questions: What is the latest time for collection? | End of the window
      called: latest time
      ask: And the latest? | By what time must we be done?
      say: no later than <> | you need to be here by <>
    fire_labels:
      kind: boolean
      questions: Do the upholstered items have fire safety labels? | Fire labels attached
      called: fire labels | safety tags
      ask: Are the fire labels attached? | Does it still have its safety tag?
      "true": the fire labels are still on | it has its safety tag
      "false": the labels were cut off | there's no fire tag
    tax_receipt:
      kind: boolean
      questions: Is a tax receipt wanted? | Donation receipt
      called: tax receipt | receipt
      ask: Would you like a tax receipt? | Need a receipt for the donation?
      "true": I'd like a tax receipt | I plan to deduct it so I need the slip
      "false": no receipt needed | don't worry about the tax slip
  dialogues:
    - |
      U: Hello, we're downsizing and have a <items+|sofa> and a <items+|sideboard> to give away.
      A: Thank you. Does the sofa have its fire label?
      U: <fire_labels=true|Yes, it's under the cushion>.
      A: Your name and address?
      U: <donor|Margaret Ellison>, <address|27 Beech Grove>.
      A: Could we come on Wednesday?
      U: Yes, between <not_before|10 am> and <not_after|2 pm>. >> day=Wednesday
      A: Who will let us in?
      U: I'll be there myself. >> door_contact=Margaret Ellison
      A: Lovely.
      U: I'm glad they'll go to a good home.
    - |
      U: <items+|desk>, <items+|office chair>, <items+|mattress>. <address|410 grant st>. <day|fri> after <not_before|3pm>. <tax_receipt=true|need tax slip>
      A: We can't take mattresses.
      U: k <items-mattress|minus that>
    - |
      U: it's my dad's stuff so put him as the donor <donor|arthur penn> but he's in the home now so the neighbour <door_contact|jean moss> has the key
      A: What are the items?
      U: a <items+|wardrobe> and a <items+|rocking chair> we're keeping the piano
    - |
      U: Do you accept fridges? And could you come on a Sunday, if need be?
      A: Yes to fridges, but not Sundays.
      U: All right. I'll see if my niece wants it first.
    - |
      A: The donor is Sam Ortiz, and Kim Walsh will let us in.
      U: No, Kim is donating and Sam is letting you in. >> donor=Kim Walsh; door_contact=Sam Ortiz
    - |
      U: I go back to my country and I leave one <items+|armchair>.
      A: Is the fire label attached?
      U: <fire_labels=false|I don't see any label>
      A: Could you look underneath?
      U: Ah! <fire_labels=true|Is here, under>.
      A: Which day?
      U: My flight is 30 January, so <day|28 January>.
      A: Earliest and latest time?
      U: From <not_before|8 am>. <not_after=any|Latest is not important>.
      A: Address?
      U: <address|9 Canal Street>
    - |
      U: You'd need to be here by <not_after|4:30 pm>, and no earlier than <not_before|11 am>.
      A: Between 11 am and 4:30 pm.
      U: Sorry, I forgot the school run. By <not_after|2:45 pm>.
    - |
      U: <items+|bunk bed> + <items+|toy box>, <day|march 4>
      A: Booked.
      U: kids are kicking off about the <items-toy box|toy box so its staying>, have the <items+|high chair> instead
    - |
      A: Are the fire labels on, and would you like a tax receipt?
      U: <fire_labels=false|The dog chewed them off>, and <tax_receipt=false|there's no need>.
    - |
      U: I'd like to donate a <items+|dining table>. I'm <donor|Owen Pritchard>.
      A: Where should we collect it?
      U: I live at 3 High Street, but it's at <address|88 Station Approach>.
      A: Who'll be there?
      U: My tenant, <door_contact|Lucy Kang>.
      A: Which day?
      U: <day|Monday>.
      A: We'll text Lucy to confirm.
      U: She's just told me she's away then. <day=none|Cancel the day>, and I'll find another.
    - |
      U: paid 900 quid for this <items+|recliner> in 2019 and nobody on marketplace will even turn up so its yours, <day=any|come whatever day>, just not before <not_before|9:30am> im not a morning person
      A: Would you like a tax receipt?
      U: <tax_receipt=false|nah>
    - |
      A: That's a bookcase from 14 Elm Close on Thursday.
      U: It's <address|40 Elm Close>, but yes. >> items+bookcase; day=Thursday
