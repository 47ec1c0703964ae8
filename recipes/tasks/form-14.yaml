- task: home_care_assessment
  about: Request a home support assessment for a relative
  open: I'd like to request a care assessment | my mother needs some help at home | how do I refer someone for home support
  slots:
    client:
      kind: person
      questions: Who needs support? | Person to be assessed
      called: name of the person needing help | client
      ask: Who needs the support? | Who is the assessment for?
      say: the assessment is for <> | <> needs the help
      bits: for <>
    referrer:
      kind: person
      questions: Who is making the referral? | Referrer
      called: referrer | own name
      ask: And your name? | Who is making the referral?
      say: my name is <> | the referral is from <>
    age:
      kind: integer
      range: 62-99
      questions: How old is the person? | Client's age
      called: age
      ask: How old are they? | Their age?
      say: she's <> years old | he has just turned <>
    falls:
      kind: integer
      range: 1-9
      questions: How many falls has the person had this year? | Recent falls
      called: number of falls | falls
      ask: How many falls this year? | How many times have they fallen?
      say: she's fallen <> times | he's had <> falls this year
    needs:
      kind: choice
      multiple: true
      choices:
        washing: bathing | showering
        dressing: getting clothes on
        meals: cooking | preparing food
        medication: pills | tablets
        shopping: groceries | errands
      questions: What does the person need help with? | Support needs
      called: needs | help needed
      ask: What do they need help with? | Which tasks are difficult?
      say: she needs help with <> | he struggles with <>
    morning_call:
      kind: time
      questions: When should the morning visit be? | Time of first daily visit
      called: morning visit | first call
      ask: What time for the first visit of the day? | When should the carer first come?
      say: the first visit should be at <> | get her up at <>
    evening_call:
      kind: time
      questions: When should the last visit be? | Time of last daily visit
      called: last visit | bedtime call
      ask: And the last visit? | When should the final call be?
      say: the last visit should be at <> | settle him for the night at <>
    lives_alone:
      kind: boolean
      questions: Does the person live alone? | Sole occupant
      called: living situation
      ask: Do they live alone? | Are they on their own at home?
      "true": she lives by herself | he's on his own in the house
      "false": she lives with us | his wife is there with him
    consents:
      kind: boolean
      questions: Has the person agreed to the referral? | Client consent
      called: consent
      ask: Have they agreed to this? | Do you have their consent?
      "true": she's agreed to it | he asked me to get in touch
      "false": she hasn't agreed | he doesn't know I'm asking
  dialogues:
    - |
      U: Hello, I'm worried about my mother, <client|Irene Baxter>. She's <age|87> and <lives_alone=true|has been on her own since Dad died>.
      A: What does she need help with?
      U: <needs+washing|Getting in and out of the bath>, and <needs+medication|remembering her tablets>. She still cooks well.
      A: How many falls has she had this year?
      U: <falls|Two>.
      A: What times would suit for the first and last visits?
      U: <morning_call|8 am> and <evening_call|7:30 pm>.
      A: Has she agreed to this?
      U: <consents=true|Reluctantly, yes>.
      A: And your name?
      U: <referrer|Paul Baxter>.
      A: We'll be in touch within five days.
      U: Thank you. That's a load off my mind.
    - |
      U: <referrer|tina wells> re <client|stan wells>, <age|91>, <falls|3> falls, <needs+dressing|dressing> + <needs+meals|meals>, <lives_alone=false|lives w me>
      A: Do you have his consent?
      U: <consents=false|havent asked him>
    - |
      U: it's for myself dear <client|edna moore> i'm <age|eighty two> and <needs+shopping|i can't get to the supermarket any more> >> referrer=edna moore; consents=true
      A: Do you live alone?
      U: <lives_alone=true|just me and the budgie>
    - |
      U: Is it means-tested? My aunt, who was 94, paid £22 an hour for help with meals.
      A: The assessment is free, but care may be charged.
      U: I see. I'll speak to my brother first.
    - |
      A: So Ruth Cohen is referring Miriam Adler.
      U: No, I'm Miriam. Ruth is the one who needs help. >> client=Ruth Cohen; referrer=Miriam Adler
    - |
      U: My father-in-law <client|Giorgos Pappas> has problem after hospital.
      A: What does he need help with?
      U: <needs+meals|To make the food> and <needs+dressing|put shirt and socks>.
      A: How old is he?
      U: He fell <falls|4> times.
      A: I'm sorry. And his age?
      U: <age|79>
      A: Could the first visit be at 7 am?
      U: Too early, he sleeps. <morning_call|9 am>.
      A: And the last visit?
      U: <evening_call=any|Any time is good>. And my wife says <needs-meals|food she will bring, so not need>.
    - |
      U: Bedtime visit at <evening_call|9 pm> and the morning one at <morning_call|7:45 am>, please.
      A: Our last calls are at 8:30 pm. Would that do?
      U: Yes, if that's the latest. >> evening_call=8:30 pm
    - |
      A: Does she live alone, and has she agreed?
      U: <lives_alone=true|yes> and <consents=false|not yet>
      A: We do need her consent.
      U: just rang her, <consents=true|she says ok>
    - |
      U: I'm <referrer|Amir Rahman>, calling about my neighbour.
      A: What's their name?
      U: <client|Bernard Cole>.
      A: His age?
      U: About <age|75>, I'd guess.
      A: We use it to find his records.
      U: Then <age=none|don't put my guess down>.
      A: Does he need help with washing?
      U: No, he's always smart. It's the <needs+shopping|errands>.
    - |
      U: she'll tell you shes fine, she is NOT fine, she says one fall but the warden says <falls|five>, and <needs+medication|her pills are all over the place>, <consents=true|she did finally say I could contact you> tho
      A: That sounds worrying.
      U: yeah its been a year
    - |
      A: I have Joan Tibbs, aged 68, who lives alone.
      U: She's <age|86>, not 68. The rest is right. >> client=Joan Tibbs; lives_alone=true
    - |
      U: <needs+washing|showering>, first call <morning_call|8:15am>
      A: And the last visit?
      U: <evening_call|6pm>. actually <evening_call=none|no evening one> my sister does evenings

- task: signage_print_quote
  about: Get a quote for a shop sign
  open: I need a quote for a shop sign | how much for a new sign over my door | we want new signage
  slots:
    wording:
      kind: company
      questions: Which business name goes on the sign? | Sign text
      called: wording | name on the sign
      ask: What should the sign say? | Which name goes on it?
      say: it should say <> | the name on the sign is <>
      bits: saying <>
    letter_colour:
      kind: choice
      choices: &cols
        black: jet | charcoal
        white: ivory | off-white
        gold: gilt | brass-coloured
        green: racing green | emerald
        blue: navy | cobalt
      questions: What colour are the letters? | Lettering colour
      called: letter colour | lettering
      ask: What colour for the letters? | Lettering colour?
      say: I want <> letters | make the text <>
      bits: with <> lettering
    background:
      kind: choice
      choices: *cols
      questions: What colour is the background? | Board colour
      called: background | board colour
      ask: And the background? | What colour for the board?
      say: a <> background | paint the board <>
      bits: on a <> board
    length_m:
      kind: number
      range: 1-9
      questions: How long is the sign in metres? | Sign length
      called: length
      ask: How long is it, in metres? | What length?
      say: it's <> metres long | the fascia runs <> metres
    mount_height_m:
      kind: number
      range: 2-7
      questions: How high off the ground is it mounted, in metres? | Mounting height
      called: mounting height | height off the ground
      ask: How high off the ground? | Mounting height in metres?
      say: it goes <> metres up | it sits <> metres above the pavement
    budget:
      kind: money
      range: 300-5000
      questions: What is the budget? | Maximum spend
      called: budget
      ask: What's your budget? | How much can you spend?
      say: I can spend <> | the budget is <>
      bits: under <>
    lit:
      kind: boolean
      questions: Is the sign illuminated? | Lighting
      called: lighting | illumination
      ask: Should it be lit? | Do you want it illuminated?
      "true": it should light up | I want it to glow at night
      "false": no lighting | it doesn't need to light up
    remove_old:
      kind: boolean
      questions: Must an old sign be removed? | Removal of existing sign
      called: removal | old sign removal
      ask: Is there an old sign to remove? | Shall we take the old one down?
      "true": take the old sign away | the previous tenant's sign needs to come down
      "false": the wall is already bare | I'll take the old one down myself
  dialogues:
    - |
      U: Hello, I'm opening a bookshop and need a sign saying <wording|Marlowe and Finch>.
      A: Which colours?
      U: <letter_colour=gold|Gold> on <background=green|dark green>.
      A: How long is it, and how high off the ground?
      U: <length_m|4.5> metres and <mount_height_m|3> metres.
      A: Should it be lit?
      U: <lit=false|It's a conservation area, so we aren't allowed>.
      A: Is there an old sign to remove?
      U: <remove_old=true|Yes, it still says Blockbuster>.
      A: And your budget?
      U: <budget|£1,500>.
    - |
      U: <wording|Vape Hub>, <background=black|black> bg <letter_colour=white|white> text, <length_m|3>m, <lit=true|LED backlit>, max <budget|£800>
      A: Lit signs start at £1,100. Could you go to that?
      U: no. <lit=false|do it unlit>
    - |
      U: yeah it's <mount_height_m|two and a half> metres up and <length_m|six> long and i want <letter_colour=blue|navy> writing
      A: And the background?
      U: <background=any|whatever goes with it you're the experts>
    - |
      U: Does gold fade? The cafe next door has blue, and it lasted two years.
      A: Gold leaf lasts for decades.
      U: And would lighting double the price?
      A: Roughly.
      U: Thanks, I'll mull it over.
    - |
      A: That's white letters on blue.
      U: No, blue on white. >> letter_colour=blue; background=white
    - |
      U: I need sign for my shop, name <wording|Istanbul Market>.
      A: What colour for the letters?
      U: <letter_colour=green|Like the grass>
      A: And the background?
      U: Not black, is too sad.
      A: White?
      U: Yes, white good. >> background=white
      A: How long is it?
      U: <length_m|5> meters
      A: Shall we take the old one down?
      U: <remove_old=false|My cousin already did>
    - |
      U: I'd like <letter_colour=black|black> lettering on a <background=gold|gold> board.
      A: Here's a mock-up.
      U: Oh, that's rather loud. Keep the letters, but make the board <background=white|ivory>.
    - |
      A: Lit? Old sign to remove?
      U: <lit=true|yes> <remove_old=false|no>
      A: Your photo shows a sign there.
      U: landlord was meant to shift it and hasnt. <remove_old=true|yeah you better take it>
    - |
      U: Could I have a quote for a sign reading <wording|Bloom Room>?
      A: How long is it?
      U: My budget is <budget|$2,000>.
      A: Thanks. And the length?
      U: <length_m|3.5> metres.
      A: How high off the ground?
      U: The same, as it happens. >> mount_height_m=3.5
      A: Shall I send the wording to the designer?
      U: Not yet. <wording=none|Remove the name>, as the trademark search isn't back.
    - |
      U: shop front is 8m but half of thats the flat door so sign is <length_m|4> m, we're rebranding from Kevs Kuts to <wording|The Barber Shed>, <lit=true|want people to see it shining from the bypass at night>
      A: What's your budget?
      U: <budget=any|no limit really, just make it good>
    - |
      A: I have Rosa's Deli, 2 metres long, with gold letters.
      U: It's <length_m|2.8> metres. Otherwise correct. >> wording=Rosa's Deli; letter_colour=gold
    - |
      U: budget's <budget|nine hundred pounds> no sorry <budget|twelve hundred pounds>
      A: Would you like it illuminated?
      U: how long does delivery take

- task: sanctuary_animal_sponsorship
  about: Sponsor an animal at a wildlife sanctuary as a gift
  open: I'd like to sponsor an animal | can I adopt one of your animals as a present | I want to set up a sponsorship
  slots:
    animal:
      kind: choice
      choices:
        otter: river otter | otter pup
        owl: barn owl | tawny
        donkey: burro
        seal: seal pup | grey seal
        hedgehog: hoglet
      questions: Which animal is sponsored? | Species
      called: animal
      ask: Which animal would you like to sponsor? | Which species?
      say: I'd like to sponsor the <> | make it the <>
      hints:
        hedgehog: the little prickly one, please
        owl: the bird that hoots
    giver:
      kind: first_name
      questions: Who is the gift from? | Sender's name on the card
      called: sender | from name
      ask: Who is it from? | Whose name should sign the card?
      say: sign it from <> | it's a present from <>
      bits: from <>
    recipient:
      kind: first_name
      questions: Who is the gift for? | Name on the certificate
      called: recipient | name on the certificate
      ask: Who is it for? | Which name goes on the certificate?
      say: it's a gift for <> | make the certificate out to <>
      bits: for <>
    monthly:
      kind: money
      range: 3-30
      questions: How much is given each month? | Monthly sponsorship
      called: monthly amount | monthly gift
      ask: How much each month? | Monthly amount?
      say: I'll give <> a month | make it <> monthly
    one_off:
      kind: money
      range: 10-200
      questions: How much is given as an extra single donation? | One-time extra gift
      called: one-off donation | extra donation
      ask: How much as a one-off extra? | What single donation shall I add?
      say: add a one-off <> | I'll give an extra <> just this once
    arrive_by:
      kind: date
      questions: By when should the pack arrive? | Delivery date
      called: delivery date | arrival date
      ask: When should the pack arrive? | Needed by when?
      say: it should arrive by <> | I need the pack by <>
    toy:
      kind: boolean
      questions: Is a soft toy included? | Cuddly toy
      called: soft toy | cuddly toy
      ask: Would you like the soft toy? | Include a cuddly toy?
      "true": include the cuddly toy | she'd love the plushie
      "false": no toy | leave out the soft toy
    renew:
      kind: boolean
      questions: Does the sponsorship renew after a year? | Auto-renewal
      called: renewal | auto-renewal
      ask: Should it renew after a year? | Keep it going automatically?
      "true": let it roll on | renew it each year
      "false": stop after twelve months | just the one year
  dialogues:
    - |
      U: I'd like to sponsor an <animal=otter|otter> for my granddaughter, <recipient|Millie>.
      A: How lovely. Who is it from?
      U: <giver|Pat>.
      A: Most people give £5 a month. Is that all right?
      U: Yes, and please add a one-off <one_off|£20>. >> monthly=£5
      A: When should the pack arrive?
      U: She's seven on March 14, so by <arrive_by|March 11>.
      A: Would you like the soft toy?
      U: <toy=true|That's the only part she'll care about>.
      A: Should it renew after a year?
      U: <renew=false|No, she'll be on to dinosaurs by then>.
    - |
      U: <animal=owl|owl>, from <giver|jas> to <recipient|nikhil>, <one_off|$25> once + <monthly|$8>/mo, <toy=false|no toy>
      A: Needed by when?
      U: <arrive_by|feb 14>
    - |
      U: um <animal=hedgehog|the spiky one that rolls into a ball> it's for <recipient|arthur>
      A: And who is it from?
      U: well me i'm treating myself >> giver=arthur
    - |
      U: Can you visit the donkey that you sponsor? And is £3 a month enough to help?
      A: Yes to both.
      U: My friend Carol sponsors a seal and adores it. I'll ask the children which they'd like.
    - |
      A: That's from Emma to Lucy.
      U: The other way round, please. >> giver=Lucy; recipient=Emma
    - |
      U: I want make gift for my wife <recipient|Ines>.
      A: Which animal?
      U: <animal=seal|The fat one from the sea, with moustache>
      A: How much each month?
      U: <monthly|10 euros>
      A: And a one-off extra?
      U: Same amount. >> one_off=10 euros
      A: When should the pack arrive?
      U: <arrive_by=any|Is not for special day, any time>
      A: Who is it from?
      U: <giver|Nuno>
    - |
      U: I'd like the <animal=donkey|donkey>, at <monthly|£12> a month.
      A: All our donkeys are fully sponsored. The owls need help, though.
      U: She's frightened of birds. Make it the <animal=otter|otter>.
    - |
      A: Soft toy? Auto-renew?
      U: <toy=true|yes> and <renew=true|yes>
      A: The toy costs us £6 from your gift.
      U: oh <toy=false|spend it on the animals instead>
    - |
      U: Please set up <monthly|$15> a month and a single gift of <one_off|$100>.
      A: Which animal?
      U: <animal=any|Whichever needs it most>.
      A: Who is it for?
      U: It's from <giver|Daniel>.
      A: And for?
      U: <recipient|Rosa>.
      A: So $115 will be taken today.
      U: That's more than I have this week. <one_off=none|Drop the single gift>.
    - |
      U: last yr I got Tom the owl and his sister sulked for a month so this ones for <recipient|Katie>, NOT an owl, <animal=seal|seal> I think, and <renew=true|keep it running year after year> or I'll never hear the end of it
      A: Shall I add a one-off £10?
      U: not today thanks
    - |
      A: That's £50 a month, with a one-off £4.
      U: Goodness, no! Swap those. >> monthly=£4; one_off=£50
    - |
      A: A hedgehog for Ollie, arriving by April 2. Correct?
      U: its <recipient|Olly> with a y, rest fine >> animal=hedgehog; arrive_by=April 2

- task: substitute_teacher_signup
  about: Register with an agency as a substitute teacher
  open: I'd like to register as a substitute teacher | I'm looking for supply teaching work | can I join your sub list
  slots:
    subjects:
      kind: text
      multiple: true
      examples: maths | chemistry | history | French | PE | geography | music | English | biology | art
      questions: Which subjects can the teacher cover? | Subjects
      called: subjects
      ask: Which subjects can you teach? | What do you teach?
      say: I teach <> | I can cover <>
    trained_for:
      kind: choice
      choices: &ages
        preschool: nursery | early years
        elementary: primary | grade school
        middle school: junior high
        high school: secondary | upper school
      questions: Which age group is the teacher trained for? | Qualification stage
      called: training stage | qualification
      ask: Which stage did you train for? | What level are you certified in?
      say: I trained for <> | my certificate is for <>
    wants:
      kind: choice
      choices: *ages
      questions: Which age group does the teacher want to work with? | Preferred stage
      called: preferred stage | preference
      ask: Which stage would you like to work in? | Where would you prefer to be placed?
      say: I'd like to work in <> | place me in <>
    ideal_rate:
      kind: money
      range: 130-260
      questions: What daily rate does the teacher want? | Desired day rate
      called: desired rate | day rate
      ask: What day rate would you like? | Desired daily pay?
      say: I'd like <> a day | my usual rate is <>
    minimum_rate:
      kind: money
      range: 90-160
      questions: What is the lowest daily rate accepted? | Minimum day rate
      called: minimum rate | lowest rate
      ask: And the least you'd accept? | Minimum day rate?
      say: I won't go below <> | my minimum is <>
    miles:
      kind: integer
      range: 3-40
      questions: How many miles will the teacher travel? | Travel radius
      called: travel distance | radius
      ask: How many miles would you travel? | Travel radius?
      say: I'll travel <> miles | keep it within <> miles
    available:
      kind: date
      questions: From when is the teacher available? | First available day
      called: start date | availability
      ask: When can you start? | Available from?
      say: I can start on <> | I'm free from <>
      bits: from <>
    same_day:
      kind: boolean
      questions: Will the teacher take same-day calls? | Short-notice cover
      called: same-day calls | short notice
      ask: Can we call you on the morning itself? | Do you take same-day work?
      "true": morning calls are fine | I can go in at an hour's notice
      "false": I need to know the night before | no last-minute calls
    cleared:
      kind: boolean
      questions: Does the teacher have a current background clearance? | Police check in date
      called: clearance | background check
      ask: Is your background check current? | Do you have a valid clearance?
      "true": my clearance is up to date | I had a police check last month
      "false": my clearance has expired | I've never had a background check
  dialogues:
    - |
      U: Hello, I've just retired from teaching <subjects+|physics> and would like some supply work.
      A: Which stage did you train for?
      U: <trained_for=high school|Secondary>.
      A: And where would you like to work?
      U: The same. I wouldn't know what to do with little ones. >> wants=high school
      A: What day rate would you like, and what's your minimum?
      U: <ideal_rate|£190>, and no less than <minimum_rate|£150>.
      A: Could you cover maths too?
      U: Yes, happily. >> subjects+maths
      A: Can we call on the morning itself?
      U: <same_day=false|I didn't retire to be rung at six, so no>.
    - |
      U: <subjects+|spanish>, <subjects+|drama>. min <minimum_rate|$120> want <ideal_rate|$160>. <miles|15> mi. from <available|jan 19>. <cleared=true|clearance current>
      A: Preferred stage?
      U: <wants=any|any>
    - |
      U: so i trained for <trained_for=elementary|primary> but i'd really like to be with <wants=preschool|the three and four year olds> and <same_day=true|ring me at seven and i'll be there by eight>
      A: How many miles would you travel?
      U: <miles|five> i'm on a bike
    - |
      U: Is there much demand for music? Another agency promised me $200 a day.
      A: There's some, mainly in middle schools.
      U: And would I need a new clearance?
      A: Only if yours is over three years old.
      U: I'll dig it out and look.
    - |
      A: You're certified for middle school and want high school.
      U: It's the opposite. >> trained_for=high school; wants=middle school
    - |
      U: I was teacher of <subjects+|biology> in Chile, ten years.
      A: Is your background check current?
      U: <cleared=true|Yes>
      A: Was it issued in this country?
      U: Ah no, from Chile. <cleared=false|Here I don't have>.
      A: We can arrange one by February 15. Shall I make you available from then?
      U: Yes please. >> available=February 15
      A: What day rate would you like?
      U: <ideal_rate|£140>
      A: And the least you'd accept?
      U: Is the same, I cannot less. >> minimum_rate=£140
    - |
      U: I can cover <subjects+|English>, <subjects+|history> and <subjects+|PE>.
      A: PE cover includes swimming lessons.
      U: In that case, <subjects-PE|not PE>. Put <subjects+|geography> instead.
    - |
      A: Same-day calls okay? Clearance valid?
      U: <same_day=true|yep>, <cleared=true|yep>
      A: Calls start at 5:45 am.
      U: that wakes the baby. <same_day=false|advance bookings only>
    - |
      U: I'm available from <available|March 1>, within <miles|twenty> miles.
      A: What day rate would you like?
      U: My minimum is <minimum_rate|$135>.
      A: And ideally?
      U: <ideal_rate|$175>.
      A: Schools can see your minimum.
      U: Then they'll only ever offer that. <minimum_rate=none|Please remove it>.
      A: Done. Anything else?
      U: Make the distance <miles|twelve> miles. Gas is expensive.
    - |
      U: did 6 yrs in a high school and never again, my actual cert is <trained_for=elementary|K-5> anyway, so <wants=elementary|grade school> pls, can start <available|monday>
      A: We have a high school job at $210 a day. Tempted?
      U: not for a million
    - |
      A: I have a desired rate of £120 and a minimum of £165.
      U: Those need swapping. >> ideal_rate=£165; minimum_rate=£120
    - |
      A: That's art, within 10 miles, from April 19.
      U: <available|april 26> actually, others ok >> subjects+art; miles=10
