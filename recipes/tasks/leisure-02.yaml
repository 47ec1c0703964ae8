- task: whale_watching_cruise
  about: Book a whale watching boat trip
  open: I'd like to go whale watching | can we book the wildlife cruise | we want seats on the whale boat
  slots:
    trip_date:
      kind: date
      questions: On which day is the trip? | Preferred sailing date
      called: trip date | first choice of day
      ask: Which day would you like to sail? | When do you want to go out?
      say: we'd like to sail on <> | our first choice is <>
      bits: on <>
    backup_date:
      kind: date
      questions: Which day is the fallback if the weather is bad? | Backup date
      called: backup date | fallback day
      ask: And a backup day in case of weather? | Which day if we have to cancel?
      say: if it's too rough we could do <> | our fallback is <>
      bits: with <> as a backup
    departure:
      kind: time
      questions: At what time does the boat leave? | Sailing time
      called: sailing time | departure
      ask: Which sailing would you like? | What time?
      say: we want the boat that leaves at <> | we'd head out at <>
      bits: at <>
    passengers:
      kind: integer
      range: 1-10
      questions: How many passengers are there? | Seats on the boat
      called: number of passengers | seat count
      ask: How many passengers? | How many are coming aboard?
      say: there are <> of us | we need <> seats
      bits: for <> people
    vessel:
      kind: choice
      choices:
        zodiac: RIB | inflatable | speedboat
        catamaran: twin-hull | big cat
        schooner: sailing ship | tall ship
      questions: Which kind of boat is wanted? | Vessel
      called: boat | vessel
      ask: Which boat would you like? | Zodiac, catamaran or schooner?
      say: we'll take the <> | put us on the <>
      bits: on the <>
      hints:
        zodiac: we want something fast and splashy
        catamaran: whichever is steadiest please
        schooner: we'd love to go under sail
    hotel:
      kind: text
      examples: Harbour Inn | Fosshotel | Seaview Lodge | Best Western | Anchor House | Hotel Marina | Cliffside Motel | Ocean Suites
      questions: At which hotel are the guests picked up? | Pickup hotel
      called: pickup hotel | hotel
      ask: Which hotel shall we collect you from? | Where are you staying?
      say: pick us up at the <> | we're staying at the <>
      bits: from the <>
    seasick:
      kind: boolean
      questions: Is anyone prone to seasickness? | Whether someone gets seasick
      called: seasickness | motion sickness
      ask: Does anyone get seasick? | Is anybody prone to motion sickness?
      "true": I get queasy on boats | my son is always seasick | I turn green on ferries
      "false": we all have good sea legs | nobody gets seasick | waves don't bother us
  dialogues:
    - |
      U: Hi there. We're in town from the 4th to the 9th and would love to see some whales.
      A: Which day would you like to sail?
      U: <trip_date|The 6th> would be best.
      A: And a backup day in case of weather?
      U: <backup_date|The 8th>.
      A: We sail at 9 am and 1 pm.
      U: We're early risers, so the first one. There are <passengers|three> of us. >> departure=9 am
      A: Does anyone get seasick?
      U: <seasick=true|My daughter was ill on a pedalo once>, so I'd better say yes.
      A: Then I'd suggest the catamaran.
      U: We'll take your advice. >> vessel=catamaran
      A: Where shall we collect you?
      U: The <hotel|Puffin Guesthouse>, room 12.
    - |
      U: <vessel=zodiac|rib> x<passengers|2> <trip_date|thurs> <departure|7am>, <backup_date|fri> if blown out
      A: Does anyone get seasick?
      U: <seasick=false|nope>
    - |
      U: What are the chances of seeing orcas in May?
      A: About 60 percent.
      U: And if we saw nothing, would we get a refund?
      A: You'd get a free second trip.
      U: That's fair. Please book <passengers|four> seats for <trip_date|May 15>.
    - |
      U: um we're at the <hotel|sandpiper> no wait that was last night we're at the <hotel|driftwood inn> now
      A: Got it. How many passengers?
      U: we want the <vessel=schooner|old wooden one with the sails>
      A: Lovely. And how many?
      U: <passengers|five>
      A: I have room on Monday.
      U: monday we're at the glacier how about <trip_date|tuesday>
      A: Tuesday works. Shall I put Wednesday as the backup?
      U: yep >> backup_date=Wednesday
      A: Which sailing?
      U: <departure=any|you pick we've got all day>
    - |
      A: You're booked for July 2, with July 5 as the backup.
      U: Could we swap those two around? The forecast has changed. >> trip_date=July 5; backup_date=July 2
      A: Certainly.
      U: Thank you.
    - |
      U: Hello, I want see the whales <trip_date|tomorrow>, <passengers|1> person. <seasick=false|I was working on fishing ship ten years, my stomach is iron>
      A: Which boat would you like?
      U: <vessel=any|is not important>
    - |
      U: I'd like the sunset trip at <departure|6:30 pm> on <trip_date|Saturday>, with <backup_date|Sunday> in reserve.
      A: How many passengers?
      U: <passengers|Two>.
      A: Would you like the zodiac? It gets closest.
      U: Not the zodiac; I have a bad back.
      A: Then the catamaran or the schooner?
      U: The former. >> vessel=catamaran
      A: And which hotel?
      U: The <hotel|Monterey Plaza>. Oh, and I've just realised we fly home on Sunday, so <backup_date=none|there's no backup day after all>.
    - |
      U: dont need the pickup from harbour hotel anymore if you had that, we got a car. <passengers|6> of us
      A: Understood. Anyone prone to motion sickness?
      U: <seasick=true|2 of them, badly>
    - |
      U: Please collect us from the <hotel|Grand Pacific> for the <departure|10:15> sailing.
      A: The pickup is $15 a person.
      U: It's only a ten-minute walk, so <hotel=none|never mind the pickup>.
    - |
      U: so my brother in law did this in 2021 and saw nine humpbacks and he will not shut up about it so I need to see ten, <vessel=zodiac|fastest boat you've got>
      A: We'll try! Which day?
      U: <trip_date|aug 3rd>
      A: Backup day?
      U: <backup_date|aug 4th>
      A: How many passengers?
      U: me + wife so <passengers|2>
      A: Zodiac for two on August 3, backup August 4.
      U: make the backup <backup_date|aug 7th> actually
      A: Done.
      U: ten whales. remember
    - |
      U: We're a family of <passengers|five>, and <seasick=false|none of us has ever been seasick>. Is there a boat around lunchtime on <trip_date|Friday>?
      A: There's one at 12:45.
      U: Perfect. >> departure=12:45
    - |
      U: <vessel=catamaran|cat> pls
      A: The 8 am on Wednesday has seats. Shall I hold them?
      U: is there a cafe on board

- task: comedy_club_night
  about: Reserve seats at a comedy club
  open: I'd like tickets for the comedy club | can I book for a stand-up show | we want to see some comedy
  slots:
    comedian:
      kind: person
      questions: Which comedian does the customer want to see? | Headliner
      called: comedian | act
      ask: Who would you like to see? | Which act?
      say: we want to see <> | I'm after the show with <>
      bits: to see <>
    night:
      kind: date
      questions: On which night is the show? | Show date
      called: night | date
      ask: Which night? | What date?
      say: we're going out on <> | the show on <> please
      bits: on <>
    tickets:
      kind: integer
      range: 1-12
      questions: How many tickets are wanted? | Ticket count
      called: number of tickets | ticket count
      ask: How many tickets? | How many seats?
      say: I need <> tickets | <> of us are coming
      bits: for <> people
    seats:
      kind: choice
      choices:
        front: stage-side | first-row
        middle: centre | halfway-back
        back: rear | last-row
        balcony: upstairs | gallery
      questions: Where does the party want to sit? | Seating section
      called: seating | section
      ask: Where would you like to sit? | Which section?
      say: we'd like <> seats | put us in the <> section
      bits: in the <> section
      hints:
        front: as close to the stage as we can get
        back: as far from the stage as possible
    snacks:
      kind: choice
      multiple: true
      choices:
        nachos: tortilla chips | loaded corn chips
        wings: buffalo chicken | hot wings
        sliders: mini burgers | little burgers
        fries: french fries | frites
        olives: kalamatas
      questions: Which snacks are pre-ordered? | Food for the table
      called: snacks | food
      ask: Any food for the table? | Would you like to pre-order snacks?
      say: we'll have <> | put some <> on the table
      bits: with <>
    email:
      kind: email
      questions: To which email address are the tickets sent? | Email for e-tickets
      called: email | email address
      ask: Where shall I send the tickets? | Your email?
      say: send the tickets to <> | my email is <>
    all_adults:
      kind: boolean
      questions: Is everyone in the party 18 or over? | Whether all guests are adults
      called: age check | over-18 confirmation
      ask: Is everyone over 18? | Are you all adults?
      "true": we're all over 18 | the youngest of us is thirty | no minors in our group
      "false": one of us is only sixteen | I'm bringing my teenage son who's underage | not everyone is 18 yet
  dialogues:
    - |
      U: Who's on this weekend?
      A: Dana Whitlock on Friday and Raj Menon on Saturday.
      U: I've seen Dana twice already, so let's go with the other one. >> comedian=Raj Menon; night=Saturday
      A: How many tickets?
      U: <tickets|Four>, please.
      A: I have a table in the front row.
      U: Absolutely not, he'll pick on us. <seats=back|Right at the rear>, please.
      A: Is everyone over 18?
      U: <all_adults=true|We're all in our fifties>.
      A: Where shall I send the tickets?
      U: <email|j.harlow@example.com>
    - |
      U: <tickets|2> for <comedian|Mo Farrell> <night|tonight> <seats=front|front row> if poss
      A: Done. Any food?
      U: <snacks+wings|wings> n <snacks+fries|fries>
    - |
      U: Could I bring my nephew? <all_adults=false|He turns 18 next March>.
      A: He can come to the Sunday show, which is 14+.
      U: Great, we'll do that one. <tickets|Two> tickets. >> night=Sunday
    - |
      U: hi yeah tickets for <comedian|lucy tran> on <night|the twelfth>
      A: How many?
      U: <tickets|six> or no <tickets|seven> i forgot myself
      A: Any food for the table?
      U: <snacks+nachos|nachos> and <snacks+sliders|those little burger things> and <snacks+olives|olives>
      A: Where would you like to sit?
      U: actually nobody eats <snacks-olives|olives take them off>
      A: Okay. And the seating?
      U: <seats=any|don't care as long as we're together>
      A: Your email?
      U: <email|benny k at example dot org>
    - |
      U: I just want a laugh on <night|Thursday>. <comedian=any|I don't mind who's performing>.
      A: It's new material night, £8 a ticket. How many?
      U: Just <tickets|one>.
    - |
      A: So that's five tickets in the balcony for Pete Okoro. Correct?
      U: right guy right seats but its <tickets|3> tickets >> comedian=Pete Okoro; seats=balcony
      A: Fixed. Nachos are half price if you order now.
      U: sold >> snacks+nachos
    - |
      U: Is humour difficult for foreigner? My friends and me are students, <all_adults=true|all 22 years>
      A: Our Wednesday international night is very accessible.
      U: Wednesday we have exam. I will think.
    - |
      U: I'd like <tickets|ten> tickets for an office night out on <night|December 11>.
      A: Certainly. Which section?
      U: <seats=middle|Somewhere about halfway back>.
      A: Would you like to pre-order snacks?
      U: Yes, <snacks+sliders|sliders> and <snacks+wings|wings>.
      A: Where shall I send the tickets?
      U: To <email|social@example.net>. On second thought, send them to me at <email|priya.n@example.net>.
      A: Done. The total is $410.
      U: That's over what I'm allowed. <snacks=none|Drop the food>, and we'll eat beforehand.
      A: It's now $280.
      U: Much better, thanks.
    - |
      U: saw <comedian|Gina Russo> on tv, want her show
      A: She's here March 3 and March 10.
      U: later one >> night=March 10
      A: Are you all adults?
      U: <all_adults=true|ye>
    - |
      U: Is there a two-drink minimum? And would the balcony be cheaper?
      A: No minimum, and the balcony is $5 less.
      U: For five dollars, I'd rather be <seats=front|right by the stage>.
    - |
      U: ok so its my mate Callum's birthday and he loves <comedian|Ade Bello> so that, <tickets|5> tickets
      A: Which night?
      U: <night|fri>
      A: Ade Bello has cancelled Friday, I'm afraid. Sam Price is standing in.
      U: never heard of him. <comedian=none|leave the act blank> while i ask callum
      A: Sure. Any food meanwhile?
      U: <snacks+fries|fries>
      A: Added.
      U: callum says the stand in is fine. and <snacks+nachos|nachos> instead of <snacks-fries|fries> >> comedian=Sam Price
    - |
      U: Please send the tickets to <email|tomw84@example.com>. We'd like to be <seats=balcony|upstairs>.
      A: Is everyone over 18?
      U: <all_adults=false|No, my sister is seventeen>. Is that a problem?

- task: ryokan_stay
  about: Book a stay at a Japanese hot spring inn
  open: I'd like to stay at your ryokan | can I book a room at the inn | we want to book an onsen stay
  slots:
    check_in:
      kind: date
      questions: On which day do the guests arrive? | Check-in date
      called: check-in date | arrival day
      ask: When will you arrive? | Check-in date?
      say: we arrive on <> | we'd check in on <>
      bits: from <>
    check_out:
      kind: date
      questions: On which day do the guests leave? | Check-out date
      called: check-out date | departure day
      ask: When will you leave? | And checking out on?
      say: we leave on <> | we'd check out on <>
      bits: until <>
    guests:
      kind: integer
      range: 1-6
      questions: How many guests are staying? | Number of guests
      called: number of guests | party size
      ask: How many guests? | For how many people?
      say: there will be <> guests | we're <> people
      bits: for <> guests
    bedding:
      kind: choice
      choices:
        futon: floor mattress | traditional tatami bedding
        western bed: regular bed | raised bed
      questions: Which kind of bedding is wanted? | Futon or bed
      called: bedding | bed type
      ask: Futon or western bed? | How would you like to sleep?
      say: we'd like a <> | a room with a <> please
      bits: with a <>
      hints:
        futon: we want to sleep the traditional way
        western bed: I can't get up from the floor
    private_bath:
      kind: boolean
      questions: Is a private hot spring bath wanted? | Whether the room should have its own onsen
      called: private bath | in-room onsen
      ask: Would you like a private bath? | Do you want your own onsen?
      "true": we want our own onsen | I'm too shy for the shared baths | a private tub is a must
      "false": the communal baths are fine | no need for a private bath | we're happy bathing with everyone else
    dinner_time:
      kind: time
      questions: At what time is dinner served? | Dinner sitting
      called: dinner time | dinner sitting
      ask: When would you like dinner? | What time shall we serve dinner?
      say: we'd like dinner at <> | serve the evening meal at <>
      bits: with dinner at <>
    avoid_foods:
      kind: text
      multiple: true
      examples: shellfish | raw fish | pork | eggs | sesame | buckwheat | mushrooms | beef | eel | peanuts
      questions: Which foods must the kitchen leave out? | Foods to avoid
      called: foods to avoid | dietary restrictions
      ask: Is there anything you can't eat? | Any foods we should leave out?
      say: I can't eat <> | please leave out <> | my partner is allergic to <>
  dialogues:
    - |
      U: Hello. We land in Tokyo on April 2 and would like to come to you from <check_in|April 6> to <check_out|April 8>.
      A: Thank you. How many guests?
      U: <guests|Two>. It's our honeymoon.
      A: Congratulations! Would you like a private bath?
      U: <private_bath=true|Yes, please>. My husband has tattoos.
      A: Dinner is served at 6 pm or 7:30 pm.
      U: The later sitting. >> dinner_time=7:30 pm
      A: Is there anything you can't eat?
      U: I'm allergic to <avoid_foods+|shrimp> and <avoid_foods+|crab>. Fish is fine.
      A: And futon or western bed?
      U: <bedding=futon|We'd like the full traditional experience>.
    - |
      U: <guests|1> guest in <check_in|nov 3> out <check_out|nov 5> <private_bath=false|shared bath ok> no <avoid_foods+|pork>
      A: When would you like dinner?
      U: <dinner_time=any|whenever>
    - |
      U: I'm bringing my parents, so there will be <guests|three> of us. <bedding=western bed|Dad's knees won't let him sleep on the floor>.
      A: Of course. When will you arrive?
      U: We need to leave on <check_out|Monday>.
      A: And arriving?
      U: <check_in|Saturday>.
    - |
      U: hi um i booked for <check_in|the tenth> to <check_out|the twelfth> and i wanna stay a bit longer
      A: Until when?
      U: <check_out|the fourteenth>
      A: That's possible. Same arrival?
      U: yeah that doesn't change
      A: Any foods we should leave out?
      U: <avoid_foods+|eel> and <avoid_foods+|natto> and uh <avoid_foods+|raw egg>
      A: Our chef's eel is rather famous.
      U: okay you know what <avoid_foods-eel|i'll try the eel>
      A: Dinner at six?
      U: bit early can we say <dinner_time|seven>
    - |
      U: Are the baths mixed, or separate for men and women?
      A: They're separate. Rooms with a private bath are ¥12,000 more.
      U: In that case, <private_bath=false|the public ones will suit us perfectly>.
    - |
      U: Bonjour, we are <guests|4>, we come <check_in|20 January>. My wife she not eat the <avoid_foods+|meat>.
      A: Understood. Would you like futons?
      U: <bedding=any|Futon or bed, it is equal for us>
    - |
      A: I have you arriving May 1 and leaving May 4, with dinner at 6:30.
      U: We leave on <check_out|May 3>, not the 4th. The rest is right. >> check_in=May 1; dinner_time=6:30
      A: Corrected. Any foods to avoid?
      U: No, we eat everything.
    - |
      U: I'd like a room <private_bath=true|with its own outdoor tub> from <check_in|Friday>.
      A: Those are taken on Friday, but one is free from Sunday.
      U: The tub matters more than the day, so I'll come then. >> check_in=Sunday
      A: When will you leave?
      U: <check_out|Wednesday>.
      A: How many guests?
      U: Only <guests|one>. I'm finishing a novel.
      A: How exciting. Shall we serve dinner at 7 pm?
      U: That would be lovely. >> dinner_time=7 pm
      A: All arranged.
      U: Actually, I may stay on longer. <check_out=none|Could you leave the departure date open>?
    - |
      U: pls no <avoid_foods+|soba> or <avoid_foods+|peanuts> for my friend
      A: Noted.
      U: update she isnt coming so <avoid_foods=none|no restrictions now>, <guests|2> guests not 3
    - |
      U: If we took the 4:10 train from Kyoto, would we be in time for dinner?
      A: You'd arrive around 6:45, so I'd suggest dinner at 8.
      U: Let me check the trains before I commit.
    - |
      U: <bedding=futon|futons> for <guests|5>
      A: Arriving when?
      U: <check_in|dec 30>
      A: And leaving?
      U: <check_out|jan 2>
      A: Private bath?
      U: <private_bath=false|no>
      A: Dinner time?
      U: <dinner_time|18:00>. wait grandma says <private_bath=true|she wont get in with strangers, so yes to the bath>
    - |
      U: We stayed with you in 2018 and still talk about it. Could we come again on <check_in|October 21>?
      A: Welcome back! Last time you had a western bed and we left out mushrooms. The same again?
      U: Yes to both. What a memory you have! >> bedding=western bed; avoid_foods+mushrooms

- task: song_request_radio
  about: Request a song and a dedication on a radio show
  open: I'd like to request a song | can you play something for me | I want to send a dedication
  slots:
    song:
      kind: text
      examples: Dancing Queen | Here Comes the Sun | Purple Rain | Wonderwall | Jolene | Mr. Brightside | Stand by Me | Valerie | Fast Car
      questions: Which song is requested? | Song title
      called: song | track
      ask: Which song would you like? | What shall we play?
      say: please play <> | I'd love to hear <>
    artist:
      kind: text
      examples: ABBA | Dolly Parton | Queen | Adele | Stevie Wonder | Fleetwood Mac | Coldplay | Nina Simone | Elton John
      questions: Who performs the song? | Artist or band
      called: artist | singer
      ask: Who's it by? | Which artist?
      say: it's by <> | I want the version by <>
      bits: by <>
    from_name:
      kind: first_name
      questions: Who is making the request? | The listener's first name
      called: sender's name | caller's name
      ask: What's your name? | Who shall we say it's from?
      say: my name is <> | say it's from <>
      bits: from <>
    to_names:
      kind: first_name
      multiple: true
      questions: To whom is the song dedicated? | People named in the dedication
      called: dedication | people it's for
      ask: Who is it for? | Who are you dedicating it to?
      say: dedicate it to <> | it goes out to <>
      bits: for <>
    occasion:
      kind: choice
      choices:
        birthday: bday | birthday bash
        anniversary: wedding anniversary | years-together celebration
        retirement: end of a career | last day ever at work
        graduation: degree ceremony | commencement
      questions: What is the occasion? | Reason for the dedication
      called: occasion | reason
      ask: What's the occasion? | Are you celebrating something?
      say: it's to mark the <> | we're celebrating the <>
      hints:
        birthday: she turns forty today
        anniversary: we got married ten years ago today
        graduation: he's just finished his degree
    play_at:
      kind: time
      questions: At what time should the song be played? | Air time
      called: time | air time
      ask: When should we play it? | What time will they be listening?
      say: play it at <> | they'll be tuned in at <>
      bits: at <>
    on_air:
      kind: boolean
      questions: Is the listener willing to speak on air? | Whether the caller goes live
      called: going on air | live call
      ask: Would you like to come on air? | Can we put you through live?
      "true": I'd love to say it live | put me on air | happy to chat with the presenter
      "false": please just read it out for me | I'm too nervous to go live | I don't want to be on air
  dialogues:
    - |
      U: Good morning! Could you play <song|At Last> for my wife?
      A: We'd love to. Who's it by?
      U: <artist|Etta James>.
      A: And your wife's name?
      U: <to_names+|Ruth>. I'm <from_name|Graham>.
      A: What's the occasion?
      U: <occasion=anniversary|We were married 35 years ago today>.
      A: We have a slot at 8:20 or 9:50.
      U: She leaves for work at nine, so it will have to be the earlier one. >> play_at=8:20
      A: Would you like to come on air?
      U: <on_air=false|Oh, I'd only start crying. You read it>.
    - |
      U: <song|september> <artist|earth wind and fire> for <to_names+|tash> <occasion=birthday|bday> luv <from_name|kez>
      A: When should we play it?
      U: <play_at=any|anytime>
    - |
      U: I'd like something by <artist|Bruce Springsteen>. <song=any|Any song of his will do>.
      A: Who is it for?
      U: My colleague <to_names+|Walt>, who is <occasion=retirement|hanging up his tools for good after 41 years>.
    - |
      U: hiya it's <from_name|denise> in the van can i have <song|hallelujah>
      A: The Leonard Cohen or the Jeff Buckley?
      U: ooh second one >> artist=Jeff Buckley
      A: Who's it for?
      U: the girls at the depot <to_names+|pam> <to_names+|shaz> and <to_names+|nicky>
      A: Pam, Shaz and Vicky.
      U: no nicky with an n and actually <to_names-pam|leave pam out> she's off today put <to_names+|jo>
      A: Got it. Can we put you through live?
      U: <on_air=true|go on then> let me pull over
      A: Great. You'll be on at ten past two.
      U: smashing >> play_at=ten past two
    - |
      U: What was that song you played at about 7:15? Was it Coldplay?
      A: It was Dreams by Fleetwood Mac. Would you like to request it?
      U: No, thanks. I just wanted to know the name.
    - |
      U: Hello radio, I am <from_name|Mateus>, my daughter <to_names+|Bia> <occasion=graduation|today receive her diploma of university>, please put <song|Isn't She Lovely>
      A: By Stevie Wonder?
      U: yes this one >> artist=Stevie Wonder
    - |
      A: So that's Yellow, from Anna to Chris, at 5 pm.
      U: The names are the wrong way round; I'm the one sending it. The song and time are fine. >> from_name=Chris; to_names+Anna; song=Yellow; play_at=5 pm
    - |
      U: Please play <song|Smack That> for my grandmother, <to_names+|Edith>.
      A: We can't play that one in the daytime, I'm afraid.
      U: Fair enough, <song=none|forget that song>. Let me think.
      A: How about Moon River?
      U: She'd say that's for old people.
      A: Or Proud Mary by Tina Turner?
      U: Now that's more like her! >> song=Proud Mary; artist=Tina Turner
      A: What's the occasion?
      U: <occasion=birthday|She's 90 tomorrow>.
      A: Wonderful. What time will she be listening?
      U: At <play_at|11 in the morning>.
    - |
      U: can u play <song|Africa> at <play_at|4:30>, not 4, im in a meeting till then
      A: Sure. Want to come on air?
      U: <on_air=false|god no>
    - |
      U: This is <from_name|Olivia>. <on_air=true|I'd like to introduce the song myself>, if that's allowed.
      A: It is. Which song?
      U: <song|Valerie>, the <artist|Amy Winehouse> version, not the Zutons.
    - |
      U: dedication for <to_names+|Marcus>
      A: Which song?
      U: <song|Sorry>
      A: By Justin Bieber?
      U: no <artist|Madonna>
      A: Who shall we say it's from?
      U: <from_name|Leah>. hmm no <from_name=none|keep it anonymous>
      A: No problem. Any occasion?
      U: nothing like that, i just reversed into his shed
    - |
      U: We listen every day on the school run. Could <to_names+|Finn> and <to_names+|Maisie> get a mention at <play_at|quarter past eight>?
      A: Of course! Which song?
      U: They're arguing between Roar and Happy. Hang on. <song|Happy> wins.
