- task: kennel_stay
  about: Board a dog at a kennel
  open: I need to board my dog | looking for a kennel
  slots:
    drop_off:
      kind: date
      questions: On which day is the dog dropped off? | First day of the stay
      called: drop-off day
      ask: When will you bring him in?
      say: I'll drop her off on <>
      bits: starting <>
    pick_up:
      kind: date
      questions: On which day is the dog collected? | Last day of the stay
      called: collection day
      ask: When will you fetch him?
      say: I'll collect her on <>
      bits: until <>
    dogs:
      kind: integer
      range: 1-6
      questions: How many dogs stay? | Number of dogs
      called: number of dogs
      ask: How many dogs?
      say: we have <> dogs
      bits: for <> dogs
    breed:
      kind: text
      examples: beagle | border collie | cockapoo | Airedale | lurcher | pug | shiba inu | whippet
      questions: What breed is the dog? | The dog's breed
      called: breed
      ask: What kind of dog is it?
      say: she's a <>
    owner:
      kind: person
      questions: What is the owner's name?
      called: owner's name
      ask: Who is the owner?
      say: the owner is <>
    phone:
      kind: phone
      questions: What is the owner's phone number?
      called: phone number
      ask: What number can we ring?
      say: ring me on <>
    room:
      kind: choice
      choices:
        standard: basic | regular
        deluxe: fancy | top-end
        outdoor: open-air
      questions: Which kind of room is wanted? | Room grade
      called: room
      ask: Which room would you like?
      say: the <> room will do
      bits: in the <> room
      hints:
        deluxe: only the best for my boy
    extras:
      kind: choice
      multiple: true
      choices:
        bath: wash
        nail trim: claw clipping
        extra walk: second outing
        grooming: brush-out
      questions: Which extras does the owner want?
      called: extras
      ask: Any extras?
      say: I'd like <> added
      bits: with <>
    heated:
      kind: boolean
      questions: Should the room be heated?
      called: heating
      ask: Do you want heating?
      "true": he needs the heating on
      "false": leave the heating off
  dialogues:
    - |
      U: Somewhere for our <breed|whippet>, please. I'm <owner|Ada Quist>.
      A: Thanks, Ada Quist. We could take the whippet from Saturday.
      U: That'll do, and a <extras+bath|bath> >> drop_off=Saturday
      A: Until when?
      U: <pick_up|The 9th of May>. And <extras-bath|forget that extra>
- task: book_taxi
  about: Book a taxi
  open: I want a cab
  slots:
    day:
      kind: date
      questions: On which day is the ride?
      called: day
      ask: Which day?
      say: I travel on <>
      bits: on <>
    at:
      kind: time
      questions: At what time does the taxi come?
      called: pickup time
      ask: What time would you like?
      say: come at <>
      bits: at <>
    fare:
      kind: money
      range: 10-90
      questions: What is the most that the rider wants to pay?
      called: fare limit
      ask: What's your limit?
      say: I can pay <>
  dialogues:
    - |
      A: Which day?
      U: <day|tomorrow>, at <at|half past six>
