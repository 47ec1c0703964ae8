- task: crepe_stand_order
  about: Order crepes
  open: I'd like a crepe | can we order some crepes | hello, I want to order from the crepe stand
  slots:
    batter:
      kind: choice
      choices:
        classic: plain wheat | traditional
        buckwheat: galette | Breton
        vegan: egg-free | plant-based
      questions: Which batter is used? | Batter
      called: batter
      ask: Which batter? | Classic, buckwheat or vegan?
      say: use the <> batter | make it a <> one
      hints:
        vegan: no eggs or milk in the batter
    fillings:
      kind: text
      multiple: true
      examples: Nutella | banana | ham | Emmental | strawberries | lemon | spinach | goat cheese | salted caramel | mushrooms
      questions: What goes inside the crepe? | Fillings
      called: fillings
      ask: What would you like inside? | Which fillings?
      say: fill it with <> | put <> inside
      bits: with <>
    finishes:
      kind: choice
      multiple: true
      choices:
        icing sugar: powdered sugar | confectioner's sugar
        whipped cream: chantilly | squirty cream
        almonds: flaked nuts | toasted almonds
        cinnamon: ground cinnamon
        ice cream: a scoop of vanilla | gelato
      questions: What goes on top? | Finishing touches
      called: toppings | finishes
      ask: Anything on top? | Any toppings?
      say: top it with <> | finish it with <>
    count:
      kind: integer
      range: 1-10
      questions: How many crepes are ordered? | Quantity
      called: number of crepes
      ask: How many? | How many crepes?
      say: we'll have <> crepes | make <> of those
    eat_in:
      kind: boolean
      questions: Is the customer eating in? | Eat in rather than take away
      called: eat-in option
      ask: Are you eating in? | Is that for here?
      "true": we'll sit outside at your tables | it's for here | on a plate please, I'm staying
      "false": I'll eat it as I walk | it's to go | box it up
    payment:
      kind: choice
      choices:
        cash: coins | banknotes
        card: contactless | debit
        voucher: a gift certificate | a meal coupon
      questions: How will the customer pay? | Payment method
      called: payment
      ask: How are you paying? | Cash, card or voucher?
      say: I'll pay with <> | I'm paying by <>
  dialogues:
    - |
      U: Hello! Could I have a crepe with <fillings+|banana> and <fillings+|Nutella>?
      A: Of course. Which batter?
      U: <batter=classic|Just the normal one.>
      A: Anything on top?
      U: <finishes+whipped cream|Chantilly> and <finishes+almonds|almonds>.
      A: How many?
      U: One for me and one for my son, so <count|two>. Oh, he doesn't like <finishes-almonds|nuts on top>, so use <finishes+icing sugar|powdered sugar> instead.
      A: Are you eating in?
      U: <eat_in=false|We have a train at 4:10, so we'll take them with us.>
      A: How are you paying?
      U: By <payment=card|card>.
    - |
      U: <count|1> <batter=buckwheat|galette> <fillings+|ham> <fillings+|egg> <fillings+|cheese> <eat_in=true|for here> <payment=cash|cash>
      A: Anything on top?
      U: no
    - |
      U: Which batter has no wheat in it?
      A: The buckwheat, despite its name.
      U: That one, please, with <fillings+|spinach>. >> batter=buckwheat
    - |
      U: ooh um <fillings+|strawberries> and <fillings+|white chocolate> and <fillings+|marshmallows>
      A: Any toppings?
      U: <finishes+ice cream|a scoop of ice cream> and <finishes+cinnamon|cinnamon>
      A: That's quite sweet!
      U: yeah i'm gonna feel sick aren't i just strawberries inside >> fillings-white chocolate; fillings-marshmallows
      A: Is that for here?
      U: <eat_in=true|yeah i'll grab that table>
      A: How are you paying?
      U: i've got <payment=voucher|this coupon thing from work>
      A: It covers up to three fillings.
      U: oh well then the <fillings+|white chocolate> goes back in
    - |
      A: Three classic crepes with lemon and icing sugar, to go.
      U: <eat_in=true|We'll stay, actually>, as it's started raining. The rest is right. >> count=Three; batter=classic; fillings+lemon; finishes+icing sugar
    - |
      U: <batter=vegan|I don't eat the egg and the milk>. Inside I want <fillings+|apple>.
      A: Would you like cinnamon or almonds on top?
      U: The two together, please. >> finishes+cinnamon; finishes+almonds
    - |
      U: I'd like <count|four> crepes with <fillings+|goat cheese> and <fillings+|honey>.
      A: Which batter?
      U: I'll be paying in <payment=cash|cash>, if that's all right.
      A: That's fine. And the batter?
      U: <batter=any|Whichever is quickest.>
      A: We're out of goat cheese. Would Brie do?
      U: No, I'd prefer <fillings+|feta>. >> fillings-goat cheese
      A: That's €34.
      U: I only have 30 on me. I'll use my <payment=card|Visa>.
      A: No problem.
      U: Merci!
    - |
      U: I did a semester in Rennes in 2009 and never shut up about it so obviously <batter=buckwheat|the proper Breton one>, <fillings+|andouille>, no cream or anything silly
      A: Are you eating in?
      U: <eat_in=false|nope, walking>
    - |
      U: <fillings+|caramel> crepe
      A: Toppings?
      U: <finishes+whipped cream|cream> <finishes+ice cream|gelato>
      A: How many?
      U: <count|2>
      A: For here?
      U: <eat_in=false|no>, 20 min drive
      A: The toppings will melt.
      U: <finishes=none|leave em off>
    - |
      U: How much would it be if I had three fillings?
      A: €8.50.
      U: All right. Give me a minute to decide.
    - |
      A: What would you like inside?
      U: The same as the lady before me.
      A: She had pear and dark chocolate.
      U: Yes, exactly that. >> fillings+pear; fillings+dark chocolate
    - |
      U: <count|five> no <count|six> w <fillings+|jam>
      A: Got it.
      U: kids changed their minds again. <fillings=none|scrap the filling>, ill ask them

- task: remote_contract_search
  about: Search for freelance contracts
  open: I'm looking for my next contract | find me some freelance gigs | I have availability coming up
  slots:
    skills:
      kind: text
      multiple: true
      examples: Python | React | Kubernetes | Figma | SQL | copywriting | Salesforce | Terraform | SEO | Swift
      questions: Which skills should the contracts use? | Skills to match
      called: skills
      ask: Which skills should I match? | What do you want to work with?
      say: I want to work with <> | match me on <>
      bits: using <>
    avoid_industries:
      kind: choice
      multiple: true
      choices:
        gambling: betting | casinos
        crypto: blockchain | web3
        defence: military | weapons
        tobacco: cigarettes | vaping
        advertising: adtech | ad agencies
        banking: finance | investment banks
      questions: Which industries does the user want excluded? | Industries to avoid
      called: excluded industries | industries to avoid
      ask: Any industries to avoid? | Are there sectors you won't work in?
      say: I won't work in <> | filter out <> | no <> clients
    day_rate:
      kind: money
      range: 200-1200
      questions: What is the lowest day rate accepted? | Minimum day rate
      called: day rate
      ask: What's your day rate? | What's the lowest rate you'd take?
      say: I charge <> a day | my day rate is <>
      bits: at <> a day
    min_months:
      kind: integer
      range: 1-5
      questions: What is the shortest contract accepted, in months? | Minimum duration
      called: minimum length
      ask: What's the shortest contract you'd take? | At least how many months?
      say: at least <> months | nothing shorter than <> months
    max_months:
      kind: integer
      range: 6-24
      questions: What is the longest contract accepted, in months? | Maximum duration
      called: maximum length
      ask: What's the longest you'd commit to? | At most how many months?
      say: no longer than <> months | I can commit for <> months at most
    available:
      kind: date
      questions: From when is the user available? | Availability date
      called: start date | availability
      ask: When are you available? | When could you start?
      say: I'm free from <> | I can start on <>
      bits: starting <>
    will_travel:
      kind: boolean
      questions: Is the user willing to travel to clients? | Open to travel
      called: travel
      ask: Are you willing to travel? | Could you visit clients on site?
      "true": I'm happy to hop on a train | the odd client visit is fine
      "false": I can't leave home | no site visits
  dialogues:
    - |
      U: Hello. My current contract ends on June 27, so I'm available from <available|July 7>.
      A: Which skills should I match?
      U: <skills+|Python> and <skills+|SQL>. I know Java, but I'd rather not touch it again.
      A: What's your day rate?
      U: I'm on £500 now and would like <day_rate|£575>.
      A: How long a contract?
      U: From <min_months|three> to <max_months|nine> months.
      A: Any industries to avoid?
      U: <avoid_industries+gambling|Bookmakers> and <avoid_industries+defence|anything to do with weapons>.
      A: Are you willing to travel?
      U: <will_travel=true|A day or two a month is no problem.>
      A: Several roles also ask for dbt. Shall I add it?
      U: Yes, I've used it a lot. >> skills+dbt
    - |
      U: <skills+|react> <skills+|typescript> <day_rate|$700>/day <min_months|6>mo+ no <avoid_industries+crypto|web3> <will_travel=false|no travel>
      A: When could you start?
      U: <available|monday>
    - |
      U: What do Figma designers usually charge?
      A: Around €450 a day. Shall I use that as your rate?
      U: No, I'm asking for my partner. Mine is <day_rate|€600>, for <skills+|Terraform> work.
    - |
      U: yeah so i do <skills+|seo> <skills+|copywriting> and <skills+|email marketing>
      A: Any industries to avoid?
      U: <avoid_industries+tobacco|vapes> and <avoid_industries+banking|banks> and <avoid_industries+advertising|ad agencies>
      A: That removes most of the listings.
      U: okay fine <avoid_industries-advertising|agencies are allowed>
      A: What's the longest you'd commit to?
      U: <max_months=any|as long as they'll have me>
      A: When are you available?
      U: <available|tomorrow> honestly and switch <skills-email marketing|email marketing> for <skills+|content strategy> it sounds more expensive
    - |
      A: Your search is Swift contracts of 2 to 12 months, at $800 a day.
      U: The minimum should be <min_months|4> months. The rest is fine. >> skills+Swift; max_months=12; day_rate=$800
    - |
      U: I am consultant of <skills+|SAP>. <will_travel=false|I have small baby so I cannot go to other cities>.
      A: Understood. Should I exclude gambling and tobacco?
      U: Yes, exclude the both. >> avoid_industries+gambling; avoid_industries+tobacco
    - |
      U: Please match me on <skills+|Kubernetes>, <skills+|AWS> and <skills+|Go>.
      A: What's your day rate?
      U: I can start on <available|September 1>.
      A: Noted. And your rate?
      U: <day_rate|$950>.
      A: I have 200 matches.
      U: Narrow it to Go only. >> skills-AWS; skills-Kubernetes
      A: Now there are four, at $850 at best.
      U: I'd come down to <day_rate|$900>, but no lower. Add <skills+|Kubernetes> back.
      A: That gives 18.
      U: Much better, thanks.
    - |
      U: just escaped 18 months at a bank and I still wake up screaming so no <avoid_industries+banking|finance>, and nothing over <max_months|6> months ever again
      A: And the shortest you'd take?
      U: same, six is the sweet spot >> min_months=six
    - |
      U: <skills+|salesforce> gigs
      A: Rate?
      U: <day_rate|450>
      A: Exclusions?
      U: <avoid_industries+crypto|crypto> <avoid_industries+defence|military>
      A: Travel?
      U: <will_travel=true|ok>
      A: No matches this week.
      U: rent's due. <avoid_industries=none|clear the exclusions>
    - |
      U: If I took a 12-month contract, could I leave early?
      A: Most have a month's notice.
      U: That's reassuring. I'll bear it in mind.
    - |
      U: I'm free from <available|March 10> for <skills+|video editing>.
      A: Got it.
      U: My client may extend, so <available=none|remove the date> until I know.
    - |
      A: At least how many months?
      U: <min_months|2>
      A: At most?
      U: <max_months|8>. no make the min <min_months|3>

- task: wristwatch_finder
  about: Find a wristwatch to buy
  open: I'm looking for a watch | I'd like to buy a wristwatch | can you help me choose a watch
  slots:
    movement:
      kind: choice
      choices:
        automatic: self-winding | mechanical auto
        quartz: battery | battery-powered
        solar: light-powered | Eco-Drive
        smart: connected | touchscreen
      questions: Which kind of movement is wanted? | Movement
      called: movement
      ask: Automatic, quartz, solar or smart? | Which movement?
      say: I want a nice <> watch | show me <> models
      hints:
        automatic: one that winds itself as I move
        smart: it should show my phone notifications
    dial_colors:
      kind: text
      multiple: true
      examples: black | blue | white | green | champagne | silver | salmon | grey | mother of pearl
      questions: Which dial colors are acceptable? | Dial colors
      called: dial colors | face colors
      ask: Which dial colors? | What color face?
      say: I like a <> dial | a face in <> would be good
      bits: with a <> dial
    strap:
      kind: choice
      choices:
        leather: calfskin | suede
        steel: metal | link bracelet
        rubber: silicone
        fabric: NATO | canvas | nylon
      questions: What is the strap made of? | Strap
      called: strap | band
      ask: Which strap? | What kind of band?
      say: put it on a <> strap | I prefer a <> band
    functions:
      kind: choice
      multiple: true
      choices:
        date: day-of-month window | calendar
        chronograph: stopwatch | lap timer
        GMT: second time zone | dual time
        moon phase: lunar display
        alarm: wake-up buzzer
      questions: Which functions must it have? | Complications
      called: functions | complications
      ask: Any functions you need? | Which complications?
      say: it needs the <> function | I'd use the <> feature
    case_mm:
      kind: integer
      range: 26-46
      questions: What case size is wanted, in millimetres? | Case diameter
      called: case size
      ask: What case size? | How many millimetres?
      say: a <> mm case | <> millimetres suits my wrist
    spend_from:
      kind: money
      range: 50-500
      questions: What is the least the shopper wants to spend? | Minimum price
      called: minimum price
      ask: Where does your range start? | Any minimum?
      say: I want to spend at least <> | from <> upwards
    spend_to:
      kind: money
      range: 550-8000
      questions: What is the most the shopper wants to spend? | Maximum price
      called: maximum price
      ask: What's your upper limit? | And the most?
      say: no more than <> | my limit is <>
      bits: under <>
    preowned:
      kind: boolean
      questions: Are pre-owned watches acceptable? | Include pre-owned
      called: pre-owned option
      ask: Would you consider pre-owned? | Shall I include pre-owned watches?
      "true": vintage is welcome | a used one is fine
      "false": I want to be its first owner | new only
  dialogues:
    - |
      U: I'd like a watch for my husband's 50th. He'd love <movement=automatic|one that winds itself>.
      A: Which dial colors?
      U: <dial_colors+|Blue> or <dial_colors+|green>. His current one is black, so not that.
      A: Any functions he needs?
      U: He often calls Singapore, so <functions+GMT|it should show the time in two places>.
      A: What's your range?
      U: Between <spend_from|£800> and <spend_to|£1,500>.
      A: Would you consider pre-owned?
      U: <preowned=false|Not for a birthday present.>
      A: Leather or steel for the strap?
      U: The latter. >> strap=steel
      A: Here are five.
      U: The <dial_colors-green|green> is brighter than I imagined. Could I see <dial_colors+|grey> instead?
    - |
      U: <movement=quartz|quartz> <functions+chronograph|chrono> <case_mm|40>mm <strap=fabric|nato> <dial_colors+|white> dial under <spend_to|$300>
      A: Pre-owned okay?
      U: <preowned=true|yep>
    - |
      U: How often does an automatic need servicing?
      A: Every five years or so. Solar watches need almost nothing.
      U: Then that's the kind for me. >> movement=solar
    - |
      U: so i'm a nurse i need a <strap=rubber|silicone> band i can wipe down
      A: Any functions?
      U: <functions+alarm|an alarm> <functions+date|the date> and <functions+chronograph|a stopwatch>
      A: What case size?
      U: small like <case_mm|thirty two>
      A: Nothing that small has all three.
      U: the date's the only one i need really >> functions-alarm; functions-chronograph
      A: What color face?
      U: <dial_colors=any|any color>
      A: I have eight, and three have an alarm.
      U: oh then yeah put <functions+alarm|alarm> back
    - |
      A: An automatic with a silver dial and leather strap, from $400 to $900.
      U: I can go up to <spend_to|$1,200>. The rest is right. >> movement=automatic; dial_colors+silver; strap=leather; spend_from=$400
    - |
      U: I want watch <functions+moon phase|which show the moon>, like my grandfather had. <preowned=true|Old one is even better>.
      A: What's your upper limit?
      U: <spend_to|2000 euro>.
    - |
      U: Please show me watches with <dial_colors+|black>, <dial_colors+|cream> or <dial_colors+|burgundy> dials.
      A: Which movement?
      U: A <case_mm|38> mm case would be best.
      A: Noted. And the movement?
      U: <movement=any|I don't mind.>
      A: Any minimum price?
      U: <spend_from|$250>.
      A: Here are 30.
      U: <dial_colors=none|Remove the color filter>, and <spend_from=none|the minimum too>. I'd like to see everything in that size.
    - |
      U: got a 3k bonus and I've been watching way too much watch YouTube, but I promised my wife no more than <spend_to|$1,000>, <case_mm|42>, no <case_mm|39>, I have the wrists of a Victorian child
      A: Would you like a date or GMT?
      U: both, I'll never use either >> functions+date; functions+GMT
    - |
      U: <movement=smart|smartwatch>
      A: Strap?
      U: <strap=steel|metal>
      A: Size?
      U: <case_mm|44>
      A: Price?
      U: <spend_from|150>-<spend_to|600>
      A: Rubber is $80 cheaper. Switch?
      U: nah
    - |
      U: If I chose leather, could I swim with it?
      A: I wouldn't. Rubber or fabric would be better.
      U: <strap=fabric|Canvas>, then.
    - |
      A: Shall I include pre-owned watches?
      U: Do they come with a warranty?
      A: Yes, for one year.
      U: <preowned=true|In that case, do.>
    - |
      U: anything but a smartwatch, w <functions+alarm|alarm> n <functions+date|calendar>
      A: Sure.
      U: eh my phone does those. <functions=none|just the time, no functions>

- task: soup_lunch_club
  about: Set up weekly soup deliveries to a workplace
  open: I'd like to set up soup deliveries | can I join the lunch club | we want soup brought to the office
  slots:
    soups:
      kind: text
      multiple: true
      examples: minestrone | lentil dal | tomato basil | chicken noodle | leek and potato | pho | butternut squash | borscht | clam chowder
      questions: Which soups are in the rotation? | Soup choices
      called: soups
      ask: Which soups would you like? | Which soups go in the rotation?
      say: put <> in the rotation | we'd like the <>
    weekdays:
      kind: choice
      multiple: true
      choices:
        Monday: Mon
        Tuesday: Tue
        Wednesday: Wed
        Thursday: Thu
        Friday: Fri
      questions: On which weekdays is soup delivered? | Delivery days
      called: days | delivery days
      ask: Which days? | On which days would you like it?
      say: come every <> | we want soup each <>
    servings:
      kind: integer
      range: 1-40
      questions: How many servings in each delivery? | Servings
      called: number of servings
      ask: How many servings? | How many each time?
      say: bring <> servings | <> cups each time
      bits: for <> people
    bread:
      kind: choice
      choices:
        sourdough: levain | tangy loaf
        baguette: French stick | crusty white
        rye: dark bread | pumpernickel
        crackers: saltines | crispbread
      questions: Which bread comes with it? | Bread
      called: bread
      ask: Which bread? | What would you like on the side?
      say: send <> with it | <> on the side
    drop_time:
      kind: time
      questions: At what time does it arrive? | Delivery time
      called: delivery time
      ask: What time should it arrive? | When do you eat?
      say: bring it at <> | have it here by <>
    company:
      kind: company
      questions: To which company is it delivered? | Workplace name
      called: company | workplace
      ask: Which company is it for? | Where do you work?
      say: deliver to <> | I work at <>
    reusable:
      kind: boolean
      questions: Should it come in returnable flasks? | Reusable containers
      called: returnable flasks
      ask: Would you like returnable flasks? | Shall we use reusable containers?
      "true": we'll rinse and return the flasks | nothing disposable please
      "false": throwaway cups are easier | nobody here will wash anything
  dialogues:
    - |
      U: Hello, I'd like soup for <servings|ten> people at <company|Hartley Design>.
      A: Which days?
      U: <weekdays+Tuesday|Tuesdays> and <weekdays+Thursday|Thursdays>. Nobody comes in on Fridays.
      A: Which soups?
      U: <soups+|Minestrone> and <soups+|lentil dal>.
      A: Butternut squash is in season. Shall I add it?
      U: Yes, please. >> soups+Butternut squash
      A: Which bread?
      U: <bread=baguette|A French stick>.
      A: What time should it arrive?
      U: We eat at 1, so <drop_time|12:45>. And could we move <weekdays-Thursday|Thursday> to <weekdays+Wednesday|Wednesday>?
      A: Of course. Would you like returnable flasks?
      U: <reusable=true|We have a dishwasher, so that's no trouble.>
    - |
      U: <weekdays+Monday|mon>/<weekdays+Friday|fri> <servings|4> cups <soups+|pho> <drop_time|noon> <bread=crackers|saltines>
      A: Which company?
      U: <company|Zenlabs>
    - |
      U: Is the chowder gluten-free?
      A: No, but the tomato basil and the borscht are.
      U: We'll have those two, then. >> soups+tomato basil; soups+borscht
    - |
      U: hi it's for the lads at <company|brennan motors> um every day monday to friday >> weekdays+Monday; weekdays+Tuesday; weekdays+Wednesday; weekdays+Thursday; weekdays+Friday
      A: How many servings?
      U: <servings|seven>
      A: Which soups?
      U: <soups+|oxtail> and <soups+|chicken noodle> nothing with lentils
      A: That's £175 a week.
      U: knock off <weekdays-Friday|friday> we get chips then anyway
      A: Shall we use reusable containers?
      U: <reusable=false|they'd end up full of screws best not>
    - |
      A: Twelve servings of mushroom soup with rye, on Mondays at 11:30 am.
      U: It should be <servings|twenty> servings. Everything else is right. >> soups+mushroom; bread=rye; weekdays+Monday; drop_time=11:30 am
    - |
      U: Only for me, <servings|one> soup, <weekdays+Wednesday|in the Wednesday>. Which soup, <soups=any|I like all, no matter>.
      A: Sourdough or rye?
      U: The dark one, like in my home. >> bread=rye
    - |
      U: We'd like <soups+|gazpacho>, <soups+|French onion> and <soups+|miso>.
      A: On which days?
      U: It's for <company|Northgate Legal>.
      A: Thanks. And the days?
      U: <weekdays+Monday|Monday>, <weekdays+Wednesday|Wednesday> and <weekdays+Friday|Friday>.
      A: Anything else?
      U: Let's begin with Mondays only and see how it goes. >> weekdays-Wednesday; weekdays-Friday
      A: The minimum is two days a week.
      U: Then keep <weekdays+Friday|Friday> too. And <soups-gazpacho|drop the cold one>.
    - |
      U: someone microwaved fish again so the microwave's been confiscated and now 15 of us have no lunch, well <servings|14> servings, fish guy's on his own, <drop_time|12:30>
      A: Which bread?
      U: <bread=any|any, we're desperate>
    - |
      U: soup <weekdays+Thursday|thursdays>
      A: Which soups?
      U: <soups+|split pea> <soups+|laksa>
      A: Bread?
      U: <bread=sourdough|sourdough>
      A: That's $1.50 extra each.
      U: <bread=none|skip it>
      A: Is 1:15 pm okay?
      U: fine >> drop_time=1:15 pm
    - |
      U: If a delivery day fell on a bank holiday, would we be charged?
      A: No, we'd skip it.
      U: Perfect. I'll put it to the team on Monday.
    - |
      U: Please bring <soups+|broccoli cheddar> and <soups+|tortilla soup> at <drop_time|1 pm>, sorry, <drop_time|2 pm>.
      A: Noted.
      U: I've been told that we have to vote on it. <soups=none|Clear the soups> for now.
    - |
      A: Would you like returnable flasks?
      U: is there a deposit
      A: $5 each.
      U: <reusable=false|paper then>
