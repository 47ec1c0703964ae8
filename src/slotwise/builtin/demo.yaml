name: table
description: Book a table at a restaurant
slots:
  day: {question: "On which day is the booking?", type: date, required: true}
  time: {question: "At what time is the booking?", type: time, required: true}
  people: {question: "How many people are coming?", type: integer, required: true}
  seating: {question: "Where does the guest want to sit?", choices: [inside, terrace, bar]}
  name: {question: "What name is the booking under?", required: true}
  phone: {question: "What is the guest's phone number?", type: digits, required: true}
