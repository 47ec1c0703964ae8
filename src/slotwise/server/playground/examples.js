// What the page opens with. Speakers alternate, the user first. Every state comes from the server.

function example(title, schema, lines, suggestion) {
  const messages = lines.map((content, index) => ({
    role: index % 2 ? "assistant" : "user",
    content,
  }));
  return { title, schema, messages, suggestion };
}

export const EXAMPLES = [
  example(
    "Van hire",
    `name: van_hire
description: Hire a van
slots:
  size:
    question: Which size of van is needed?
    choices: [small, medium, large]
    required: true
  branch:
    question: Where is the van picked up?
    required: true
  day:
    question: On which day is the pick-up?
    type: date
    required: true
  time:
    question: At what time is the pick-up?
    type: time
    required: true
  duration:
    question: For how many days is it hired?
    type: integer
  driver:
    question: What is the driver's name?
    required: true
`,
    [
      "Hi! I'm moving house 📦 and need a medium van on Saturday, for two days.",
      "Our Harbour Street branch has one from 8:30 am. Would that suit you?",
      "Perfect. Actually, make it a large one. I forgot about the sofa.",
    ],
    "The driver is Maya Okafor.",
  ),
  example(
    "Card dispute",
    `name: card_dispute
description: Dispute a card payment
slots:
  merchant:
    question: Which company took the payment?
    required: true
  amount:
    question: How much was the payment?
    type: money
    required: true
  day:
    question: On which day was the payment?
    type: date
    prefer: past
  card:
    question: What are the card's last digits?
    type: digits
    required: true
  freeze:
    question: Should the card be frozen?
    type: boolean
  email:
    question: What is the customer's email?
    type: email
    required: true
`,
    [
      "There's a charge from Northwind Games on Tuesday that I don't recognise.",
      "Sorry to hear that. How much was it, and on which card?",
      "Forty-nine dollars, on the one ending oh four one seven.",
      "Thanks. Shall I freeze the card while we look into it?",
      "Yes, please do.",
    ],
    "Write to sam at example dot org.",
  ),
  example(
    "Flat search",
    `name: flat_search
description: Find a flat to rent
locale: en-GB
slots:
  area:
    question: In which area should the flat be?
    required: true
  bedrooms:
    question: How many bedrooms are needed?
    type: integer
    required: true
  rent:
    question: What is the highest monthly rent?
    type: money
    required: true
  features:
    question: What must the flat have?
    choices: [balcony, garden, parking, lift]
    multiple: true
  furnished:
    question: Should the flat be furnished?
    type: boolean
`,
    [
      "We're after a two bedroom flat in Leith, with a balcony and parking.",
      "Lovely. Furnished or unfurnished?",
      "We don't mind. And forget the parking, we're selling the car.",
    ],
    "We can go up to £1,400 a month.",
  ),
  example(
    "Weekend away",
    `name: weekend_away
domains:
  train:
    description: Book train tickets
    slots:
      origin:
        question: Where does the train leave from?
        required: true
      destination:
        question: Where does the train go to?
        required: true
      day:
        question: On which day is the journey?
        type: date
        required: true
  bikes:
    description: Rent bicycles
    slots:
      count:
        question: How many bikes are needed?
        type: integer
        required: true
      kind:
        question: Which kind of bike?
        choices: [city, mountain, electric]
        required: true
`,
    [
      "I need a train from Boston to Portland on Friday.",
      "Sure. Anything else for the trip?",
      "Could we rent three bikes when we get there?",
      "Of course. How about mountain bikes?",
      "No, not those.",
    ],
    "Electric ones, please.",
  ),
];
