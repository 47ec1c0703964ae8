- task: boat_loan_application
  about: Apply for a loan to buy a boat
  open: I'd like to finance a boat | can I apply for a marine loan | I need a loan for a boat I've found
  slots:
    applicant:
      kind: person
      questions: Who is applying for the loan? | Primary borrower | Full name of the main applicant
      called: applicant | main borrower
      ask: What's your full name? | Who is the main borrower?
      say: my name is <> | the main borrower is <> | put the loan in the name of <>
    cosigner:
      kind: person
      questions: Who co-signs the loan? | Co-signer's name | The second person who guarantees repayment
      called: co-signer | guarantor
      ask: Who will co-sign? | And the co-signer's name?
      say: <> will co-sign | my guarantor is <> | add <> as co-signer
      bits: with <> co-signing
    loan_amount:
      kind: money
      range: 8000-90000
      questions: How much does the applicant want to borrow? | Loan amount | Sum to be financed
      called: loan amount | amount to borrow
      ask: How much would you like to borrow? | What amount do you need financed?
      say: I need to borrow <> | I'd like <> financed | make the loan <>
      bits: for <>
    down_payment:
      kind: money
      range: 500-15000
      questions: How much is paid up front? | Down payment | The applicant's own cash contribution
      called: down payment | deposit
      ask: How much are you putting down? | What's your down payment?
      say: I can put <> down | I've saved <> for the deposit | I'll pay <> up front
      bits: with <> down
    term_years:
      kind: integer
      range: 2-15
      questions: Over how many years is the loan repaid? | Term in years
      called: term | repayment period
      ask: Over how many years? | What term would you like?
      say: I'd repay over <> years | a <> year term suits me
      bits: over <> years
    boat_type:
      kind: choice
      choices:
        sailboat: sloop | sailing yacht
        pontoon: party barge | tritoon
        fishing boat: bass boat | angling skiff
        houseboat: floating home | canal barge
      questions: What kind of boat is being bought? | Vessel type
      called: boat type | kind of boat
      ask: What kind of boat is it? | What are you buying?
      say: it's a <> | I'm buying a <>
      bits: on a <>
      hints:
        sailboat: it's the kind with a mast and a keel
    is_new:
      kind: boolean
      questions: Is the boat new? | Whether the vessel is brand new rather than used
      called: condition | new or used question
      ask: Is the boat new? | Are you buying it brand new?
      "true": it's brand new | it's straight from the factory | I'd be the first owner
      "false": it's second-hand | the boat is used | it's had two owners already
    autopay:
      kind: boolean
      questions: Does the borrower want automatic payments? | Autopay enrollment
      called: autopay | automatic payments
      ask: Would you like autopay? | Shall we take payments automatically?
      "true": sign me up for autopay | just pull it from my account each month
      "false": no autopay | I'd rather send each payment myself
  dialogues:
    - |
      U: Hello, my name is <applicant|Gordon Pruitt>. I'd like to borrow <loan_amount|$32,000> for a <is_new=false|used> <boat_type=pontoon|pontoon>, and I can put <down_payment|$6,000> down.
      A: Thanks, Gordon. Over how many years, and will anyone co-sign?
      U: <term_years|Eight> years, and my wife, <cosigner|Elaine Pruitt>.
      A: Autopay takes a quarter point off the rate. Interested?
      U: <autopay=true|Yes, that makes sense>.
      A: So that's $32,000 over eight years with $6,000 down.
      U: The down payment is actually <down_payment|$6,500>. The rest is right.
      A: Updated. You'll hear within two days.
      U: Wonderful. I'm hoping to be on the lake by June.
    - |
      U: boat loan
      A: How much would you like to borrow?
      U: <loan_amount|18000>
      A: And your down payment?
      U: <down_payment|2500>
      A: What term?
      U: its a <boat_type=fishing boat|bass boat> btw
      A: Noted. And the term in years?
      U: <term_years|5>
      A: Is it new?
      U: <is_new=false|nah>
      A: Your name?
      U: <applicant|cody barrows>
    - |
      U: The seller is asking $48,000. I have <down_payment|$10,000> saved towards it, so I need <loan_amount|$38,000> from you.
      A: Is the seller a dealer?
      U: No, a retired man named Walt Ferris. <is_new=false|He's owned it since 2015>.
    - |
      U: yeah hi this is <applicant|denise okafor> um i want to put <down_payment|four thousand dollars> down and borrow twenty no sorry <loan_amount|twenty five thousand dollars> over <term_years|seven> years
      A: Do you want automatic payments?
      U: <autopay=false|i got burned by that once so i'll pay by hand>
    - |
      U: Would I get a better rate if my father co-signed?
      A: Possibly, depending on his credit.
      U: And what would $20,000 over ten years cost each month?
      A: Around $250. Shall I start an application for that?
      U: Yes, let's go with those figures. >> loan_amount=$20,000; term_years=ten
      A: Your name, and your father's?
      U: He's <cosigner|Luis Arreola> and I'm <applicant|Mateo Arreola>.
      A: Thank you. I'll need his consent.
      U: Hmm, <cosigner=none|take him off for now>. I haven't actually asked him yet.
    - |
      U: I am <applicant|Irina Volkova>, and for guarantee is <cosigner|Pavel Sorokin>. We buy <boat_type=houseboat|boat which is like house, for living on river>.
      A: The main borrower should be whoever has the higher income.
      U: Ah, then make opposite please. He is borrower, I am guarantee. >> applicant=Pavel Sorokin; cosigner=Irina Volkova
    - |
      A: What term would you like?
      U: <term_years=any|I don't mind, whatever gets approved>.
      A: And is it a fishing boat?
      U: No, it isn't a fishing boat.
      A: What kind is it?
      U: <boat_type=sailboat|A 28-foot sloop>, <is_new=true|still being built at the yard>.
    - |
      U: need <loan_amount|$55,000>, <term_years|12> yrs, <autopay=true|autopay ok>
      A: With no co-signer the most we can lend is $45,000. Go with that?
      U: no. ill get my sister <cosigner|Tanya Whitlock> to sign
    - |
      U: I'd like to finance <loan_amount|£14,000>, please.
      A: We suggest a ten-year term with £3,000 down.
      U: The deposit is fine, but ten years is too long. Make it <term_years|six>. >> down_payment=£3,000
      A: Six it is. Automatic payments?
      U: <autopay=true|Please>.
      A: They would be taken on the 1st.
      U: Oh, I'm not paid until the 15th. <autopay=false|I'd better do them manually>.
      A: No problem. Who is applying?
      U: <applicant|Harriet Coombes>.
    - |
      A: I have a new pontoon with a $5,000 loan and $21,000 down. Is that correct?
      U: It is a new pontoon, but you have the amounts the wrong way round. >> is_new=true; boat_type=pontoon; loan_amount=$21,000; down_payment=$5,000
    - |
      U: so my last loan with you guys was 15 grand over 4 years for a jet ski, paid it off early, and now my buddy Rick has got me hooked on <boat_type=fishing boat|a little skiff for going after redfish> and I figure <loan_amount|$22,000> covers it
      A: Four years again?
      U: sure why not >> term_years=4
    - |
      U: Can I apply with <down_payment|$1,500> up front and <cosigner|Nadia Haddad> as my co-signer?
      A: Yes. How much do you need?
      U: I'm still negotiating. In fact, <down_payment=none|leave the down payment blank too> until I know the price.

- task: school_transfer_form
  about: Apply to move a child to another school
  open: I'd like to transfer my child to another school | we need an in-year school move | how do I switch my son's school
  slots:
    pupil:
      kind: person
      questions: What is the child's name? | Pupil | Full name of the student who is moving
      called: child's name | pupil's name
      ask: What's your child's full name? | Who is the transfer for?
      say: my daughter is <> | the pupil is <> | my son's name is <>
      bits: for <>
    parent:
      kind: person
      questions: What is the parent's name? | Parent or guardian | The adult making the application
      called: parent's name | guardian's name
      ask: And your own name? | Who is the parent or guardian?
      say: I'm the mother, <> | the guardian is <> | my own name is <>
    current_school:
      kind: choice
      choices: &schools
        Oakfield: Oakfield Primary
        St Mary's: Saint Marys | the Catholic school
        Riverside: Riverside Academy
        Hilltop: Hilltop School
      questions: Which school does the child attend now? | Current school | The school being left
      called: current school | old school
      ask: Where do they go at the moment? | Which school are they leaving?
      say: she's at <> now | he's leaving <> | they currently attend <>
      bits: from <>
    wanted_school:
      kind: choice
      choices: *schools
      questions: Which school should the child move to? | Requested school | The school being applied for
      called: new school | preferred school
      ask: Which school would you like? | Where do you want them to go?
      say: we'd like a place at <> | I want her moved to <> | our first choice is <>
      bits: to <>
    last_day:
      kind: date
      questions: When is the last day at the current school? | Leaving date
      called: last day | leaving date
      ask: When is the last day at the old school? | What's the leaving date?
      say: her last day is <> | he finishes at the old place on <>
      bits: leaving on <>
    start_date:
      kind: date
      questions: When should the child start at the new school? | Requested first day
      called: start date | first day
      ask: When should they start? | What start date do you need?
      say: she could start on <> | his first day should be <>
      bits: starting <>
    sibling_there:
      kind: boolean
      questions: Does a sibling attend the new school? | Sibling priority applies
      called: sibling link | sibling question
      ask: Is a brother or sister already there? | Do they have a sibling at that school?
      "true": her brother already goes there | my eldest is a pupil there
      "false": he's an only child | no siblings there
    needs_transport:
      kind: boolean
      questions: Is school transport needed? | Whether the child needs the school bus
      called: transport | school bus
      ask: Will you need school transport? | Do they need the bus?
      "true": she'll need the bus | we have no way of getting him there ourselves
      "false": we'll walk | I'll drive her myself | no bus needed
  dialogues:
    - |
      U: Good morning. I'd like to move my son, <pupil|Alfie Drummond>, to <wanted_school=Riverside|Riverside> from <current_school=Oakfield|Oakfield>.
      A: Of course. May I have your name?
      U: <parent|Karen Drummond>.
      A: When would he leave, and when would he start?
      U: <last_day|March 12> and <start_date|March 15>.
      A: Does he have a sibling at Riverside?
      U: <sibling_there=false|Only a cousin>, I'm afraid.
      A: Will he need transport?
      U: <needs_transport=false|It's at the end of our road>.
      A: That's submitted.
      U: Thank you. He's been so worried about it.
    - |
      U: <current_school=Hilltop|hilltop> to <wanted_school=St Mary's|st marys>, start <start_date|jan 11>
      A: Child's name?
      U: <pupil|niamh doyle>
      A: St Mary's is full. Oakfield has room, shall I put that instead?
      U: no keep it we'll wait
    - |
      U: Hello, I am <parent|Amina Yusuf>, mother of <pupil|Hodan Warsame>. <sibling_there=true|Her big sister is already in> <wanted_school=Oakfield|Oakfield> and I want both there together.
      A: Where does Hodan go now?
      U: <current_school=St Mary's|The Catholic one>.
      A: Do you need the school bus?
      U: <needs_transport=true|I don't have car and is too far for walk>.
    - |
      A: I have a transfer from Riverside to Hilltop, starting on 19 April. Correct?
      U: The date is right, but the schools are the other way round. >> start_date=19 April; current_school=Hilltop; wanted_school=Riverside
      A: Sorry about that. And the last day at Hilltop?
      U: <last_day|26 March>.
    - |
      U: We need to get our daughter out of <current_school=Riverside|Riverside>.
      A: Which school would you prefer?
      U: <wanted_school=any|Any of the others, honestly>.
      A: Hilltop could take her on Monday.
      U: Hilltop is good, but we can't start until <start_date|Wednesday>. >> wanted_school=Hilltop
      A: What is her name?
      U: <pupil|Priya Raman>. Her teacher, Mrs. Gould, knows about the move.
      A: And yours?
      U: <parent|Suresh Raman>.
    - |
      U: um it's for <pupil|jaylen brooks> he'd finish on <last_day|february fifth> and start at <wanted_school=Oakfield|oakfield> on <start_date|february eighth> and <needs_transport=true|he's gonna need the bus>
      A: Finishing February 5, starting February 8.
      U: wait we're away that week make the start <start_date|february fifteenth>
    - |
      U: Does St Mary's have a uniform? And would we get priority if we had a child there?
      A: Yes to both.
      U: I see. I'll talk it over with my husband on Sunday.
    - |
      A: What's your child's full name?
      U: I'm her grandfather and legal guardian, <parent|Dennis Oakes>.
      A: Thank you. And the child?
      U: <pupil|Lily Marsh>.
      A: When should she start?
      U: <start_date|3 May>, provided the house sale goes through.
      A: Changing the date later means reapplying.
      U: Then <start_date=none|leave the date empty for now>.
      A: Which school?
      U: Not Hilltop. <wanted_school=Riverside|Riverside>, please.
    - |
      U: last day <last_day|friday>. <sibling_there=false|no siblings>. <needs_transport=false|no bus>
      A: And the first day at the new school?
      U: same day, she'll go over after lunch >> start_date=friday
      A: The bus is free over two miles, by the way.
      U: oh then <needs_transport=true|we'll have it>
    - |
      U: Tom did two years at Oakfield before we put him in <current_school=Hilltop|Hilltop>, where he is now, and frankly we'd like him back at the first one. >> wanted_school=Oakfield; pupil=Tom
      A: What's his full name?
      U: <pupil|Thomas Eberly>.
    - |
      U: I'm applying to <wanted_school=St Mary's|St Mary's>. <sibling_there=true|His brother is there>.
      A: Will the brother still be attending in September?
      U: Ah, no, he leaves in July. So <sibling_there=false|put no for the sibling>. We want a <start_date|September 6> start.
    - |
      U: parent <parent|Wei Zhang> student <pupil|Kevin Zhang>, now <current_school=Oakfield|Oakfield>, want <wanted_school=Hilltop|Hilltop>
      A: Shall I book a bus seat as well?
      U: how long the decision takes?
      A: About fifteen school days.
      U: ok. sorry, now is <current_school=Riverside|Riverside>, Oakfield was only kindergarten

- task: fine_art_shipping_quote
  about: Get a quote for shipping an artwork
  open: I need a quote to ship an artwork | can you transport a piece of art | what would it cost to send a piece to a buyer
  slots:
    origin:
      kind: city
      questions: Where is the artwork collected? | Pickup city | Origin
      called: pickup city | origin
      ask: Where is the piece now? | Which city do we collect from?
      say: it's currently in <> | collect it in <> | it ships out of <>
      bits: from <>
    destination:
      kind: city
      questions: Where is the artwork delivered? | Delivery city | Destination
      called: destination | delivery city
      ask: Where is it going? | Which city do we deliver to?
      say: it's going to <> | the buyer is in <> | deliver it to <>
      bits: to <>
    width_cm:
      kind: integer
      range: 20-300
      questions: How wide is the piece in centimetres? | Width (cm)
      called: width
      ask: How wide is it? | What's the width in centimetres?
      say: it's <> cm wide | the width is <> | it measures <> cm across
    height_cm:
      kind: integer
      range: 20-300
      questions: How tall is the piece in centimetres? | Height (cm)
      called: height
      ask: How tall is it? | And the height?
      say: it's <> cm high | the height is <> | it stands <> cm tall
    declared_value:
      kind: money
      range: 300-60000
      questions: What is the artwork worth? | Declared value
      called: declared value | value
      ask: What is it worth? | What value should we declare?
      say: it's worth <> | declare it at <> | it was appraised at <>
      bits: valued at <>
    services:
      kind: choice
      multiple: true
      choices:
        crating: a wooden case | a custom crate
        installation: hanging | mounting on site
        climate control: a temperature-controlled van | humidity regulation
        condition report: a written inspection | a photo survey
      questions: Which extra services are wanted? | Add-on services for the shipment
      called: services | extras
      ask: Any additional services? | What else should the quote include?
      say: include <> | we'll need <> | please quote for <> as well
      bits: with <>
    glazed:
      kind: boolean
      questions: Is the piece behind glass? | Glazed
      called: glass | glazing
      ask: Is it behind glass? | Does the frame have glass?
      "true": it's framed under glass | there's a glass front
      "false": it's bare canvas | there's no glass on it
    stairs:
      kind: boolean
      questions: Are there stairs at the delivery address? | Whether the crew must carry it upstairs
      called: stairs | stair carry
      ask: Are there stairs at delivery? | Will we need to carry it upstairs?
      "true": it's a third floor walk-up | there are two flights to climb
      "false": it's all on the ground floor | no stairs at all
  dialogues:
    - |
      U: I need to send a painting to <destination|Zurich> from <origin|Bristol>. It's <height_cm|90> cm high and <width_cm|140> cm wide, and worth <declared_value|£7,500>.
      A: Is it behind glass?
      U: <glazed=false|No, it's an unframed oil>.
      A: Would you like crating and installation?
      U: <services+crating|Crating>, yes. The buyer will hang it herself.
      A: Are there stairs at her end?
      U: <stairs=true|She's on the fourth floor and there's no lift>.
      A: That comes to £840.
      U: That's less than the £1,100 I paid last time. Thank you.
    - |
      U: quote pls
      A: From where, to where?
      U: <origin|denver>, <destination|santa fe>
      A: Height and width in cm?
      U: <height_cm|60> by <width_cm|45>
      A: Value?
      U: <declared_value|$900>
      A: Glass?
      U: <glazed=true|yep>
    - |
      U: Our gallery is in Berlin, but the work is in storage in <origin|Leipzig>. It has to reach a museum in <destination|Ghent>, with <services+climate control|climate control> and a <services+condition report|condition report>.
      A: Understood. Anything else?
      U: The museum does its own <services-condition report|inspection, so remove that> and add <services+crating|a crate> instead.
    - |
      U: its <width_cm|two hundred> wide and <height_cm|eighty five> tall
      A: A landscape piece, 200 wide by 85 high.
      U: no no it's a tall skinny thing i said those backwards >> width_cm=eighty five; height_cm=two hundred
    - |
      U: Hello, I have inherited from my aunt of Porto one picture, it is now with me in <origin|Lyon>.
      A: Where should it go?
      U: To auction, in <destination|Paris>.
      A: What value should we declare?
      U: Maybe <declared_value|3000 euros>.
      A: Above 2500 we need a written valuation.
      U: I have not this. <declared_value=none|Don't write the value yet>, I will ask expert.
      A: Is there glass?
      U: <glazed=false|It was, but it broke and we removed>.
    - |
      U: Would it be cheaper without a crate? And do you go to Oslo at all?
      A: Yes, and yes.
      U: Good to know for the future. This one is only going to <destination|Leeds>.
    - |
      U: The print is <width_cm|70> cm across, <glazed=true|under museum glass>.
      A: And the height?
      U: The same. It's square. >> height_cm=70
      A: With glass I'd recommend crating.
      U: All right, add it. >> services+crating
    - |
      A: To confirm, Chicago to Boston, valued at $12,000, no stairs.
      U: <destination|Austin>, not Boston. Everything else is correct. >> origin=Chicago; declared_value=$12,000; stairs=false
    - |
      U: <origin|milan> to <destination|vienna> w <services+installation|hanging> + <services+crating|crate>, <stairs=false|ground floor>
      A: The extras come to 620 euros.
      U: ouch. <services=none|scrap all the extras>
      A: Done.
      U: also client just texted, <stairs=true|its going up in the attic studio, 2 flights>
    - |
      U: I'm sending a tapestry to <destination|Toronto>.
      A: What is it worth?
      U: It's <height_cm|180> cm tall, if that helps.
      A: Thanks. And the value?
      U: I paid $2,000 in 1998, but it's now appraised at <declared_value|$9,400>.
      A: Where do we collect it?
      U: <origin=any|I can bring it to any of your depots, so the city doesn't matter>.
      A: Would you like climate control?
      U: No, that's not necessary.
    - |
      U: ok so the canvas alone is 100 by 80 but with the frame, which is what you care about I guess, its <width_cm|116> wide <height_cm|96> high and I'd want <services+installation|your guys to put it on the wall>
      A: 116 wide, 96 high, with installation.
      U: just remeasured, height's <height_cm|98>
    - |
      A: Is it behind glass, and are there stairs at delivery?
      U: <glazed=true|Yes to the first>, <stairs=false|no to the second>. Please <services+climate control|keep it at a steady temperature> on the way.

- task: foster_carer_enquiry
  about: Register an interest in becoming a foster carer
  open: I'm interested in fostering | we'd like to apply to be foster parents | how do I sign up to foster
  slots:
    name:
      kind: person
      questions: What is the enquirer's name? | Applicant's full name
      called: name | full name
      ask: May I take your name? | Who am I speaking with?
      say: I'm <> | my name is <>
    phone:
      kind: phone
      questions: Which number should the team call? | Contact phone
      called: phone number | number
      ask: What's the best number for you? | Phone number?
      say: ring me on <> | my mobile is <>
    youngest_age:
      kind: integer
      range: 1-9
      questions: What is the youngest age of child they would foster? | Minimum child age
      called: youngest age | lower age limit
      ask: What's the youngest you'd take? | From what age?
      say: no younger than <> | we'd take children from age <> up
      bits: from age <>
    oldest_age:
      kind: integer
      range: 10-17
      questions: What is the oldest age of child they would foster? | Maximum child age
      called: oldest age | upper age limit
      ask: And the oldest? | Up to what age?
      say: no older than <> | our upper age limit is <>
      bits: up to age <>
    care_types:
      kind: choice
      multiple: true
      choices:
        emergency: short-notice | crisis
        respite: weekend relief | short break
        long-term: permanent | lasting
      questions: Which kinds of fostering are of interest? | Placement types
      called: types of fostering | placement types
      ask: Which kinds of fostering interest you? | What sort of placements?
      say: we could offer <> care | put me down for <> placements
      bits: for <> placements
    spare_room:
      kind: boolean
      questions: Is there a spare bedroom? | Spare room available
      called: spare room | spare bedroom
      ask: Do you have a spare bedroom? | Would the child have their own room?
      "true": we have an empty bedroom | there's a guest room nobody uses
      "false": all our bedrooms are taken | I don't have a spare room
    has_pets:
      kind: boolean
      questions: Are there pets in the home? | Pets in household
      called: pets | animals
      ask: Do you have pets? | Any animals at home?
      "true": we have two cats | there's a dog in the house
      "false": no pets | we don't keep animals
    visit_date:
      kind: date
      questions: When should the first home visit be? | Home visit date
      called: visit date | home visit
      ask: When could a social worker visit? | Which day suits for a home visit?
      say: you could visit on <> | come and see us on <>
  dialogues:
    - |
      U: Hello. My husband and I have been thinking about fostering <spare_room=true|now that our son's room is empty>.
      A: That's lovely to hear. May I take your name and number?
      U: <name|Moira Kendrick>, <phone|07700 900418>.
      A: What ages would you consider?
      U: Between <youngest_age|5> and <oldest_age|12>. Our own two are 24 and 27.
      A: Any pets?
      U: <has_pets=true|Just an elderly spaniel>.
      A: Could someone visit on Thursday?
      U: Thursday's difficult. Could it be <visit_date|Friday>?
      A: Friday is booked.
      U: Thank you. I'm a little nervous!
    - |
      U: <care_types+respite|respite> + <care_types+emergency|emergency>, max age <oldest_age|14>, min <youngest_age|8>, <has_pets=false|no pets>
      A: Emergency carers can be called at 3 am. Is that all right?
      U: ah i work nights. <care_types-emergency|not that one then>
    - |
      U: hi my name's <name|tobias wren> and my number is <phone|oh seven seven double oh>
      A: Go on.
      U: <phone~|nine double oh two six one>
      A: Do you have a spare bedroom?
      U: <spare_room=false|not yet we're in a one bed>
    - |
      U: Can single people foster? My friend Joanne said you have to be over 25 and married.
      A: Single people are welcome, from age 21.
      U: What if I had a dog?
      A: We would simply assess it.
      U: That's reassuring. <has_pets=false|I haven't got one>, I was only wondering.
    - |
      U: We want give a home to a child <care_types+long-term|for always, until he is grown>.
      A: What is the youngest you would take?
      U: <youngest_age|3>
      A: And the oldest?
      U: <oldest_age=any|It is not important for us>
      A: Your name, please?
      U: <name|Graça Monteiro>
      A: Shall we visit on 14 January?
      U: Yes is good >> visit_date=14 January
    - |
      A: I have ages 4 to 10, respite care, and a spare room. Is that right?
      U: Nearly. We'd go up to <oldest_age|15>. >> youngest_age=4; care_types+respite; spare_room=true
    - |
      U: I'm <name|Colin Abara>. Could you visit on <visit_date|the 9th of February>?
      A: Certainly. Everyone in the household should be at home.
      U: My partner may be away, so <visit_date=none|let's not fix a date yet>. Ring me on <phone|0161 496 0722>.
    - |
      U: so I taught year 6 for 20 years and I'm good with the older ones, nobody under <youngest_age|9> really, and I was thinking <care_types+respite|just the odd weekend to give other carers a rest>, and <spare_room=true|the box room's free>
      A: Would you consider long-term too?
      U: do you get paid for it
      A: There's a weekly allowance.
      U: ok well maybe one day but not now
    - |
      A: Do you have pets, and is there a spare bedroom?
      U: <has_pets=false|No>, and <spare_room=true|yes>.
      A: Which types of fostering interest you?
      U: <care_types+emergency|Emergency>.
      A: And your name?
      U: <name|Fiona Strachan>. Oh, <has_pets=true|I forgot about my daughter's rabbit>.
      A: Rabbits count! Anything else?
      U: Could you change <care_types-emergency|emergency> to <care_types+long-term|long-term>?
      A: Done. When could we visit?
      U: <visit_date=any|Any day. I work from home>.
    - |
      U: no teenagers pls
      A: Shall I put an upper limit of 12?
      U: make it <oldest_age|11>
    - |
      U: I'd like to register. I'm <name|Ruth Adeyemi>, I <spare_room=true|have a spare room> and <has_pets=false|no animals>, and I'm free for a visit <visit_date|tomorrow>. Don't use the landline you have on file; call <phone|07700 900953>.
      A: Is that 900935?
      U: No, it's as I wrote it.
    - |
      U: <spare_room=true|got a spare room>, ages <youngest_age|six> to <oldest_age|sixteen>
      A: Will the room still be free next year?
      U: hm no my mum's moving into it so <spare_room=false|scratch that we won't have one>
