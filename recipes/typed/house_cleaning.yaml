name: house_cleaning
description: Book a one-off house cleaning
slots:
  service:
    question: What kind of cleaning does the customer want?
    required: true
    choices:
      standard: [regular, basic]
      deep: [spring clean, top to bottom]
      move-out: [end of lease, end of tenancy]
      post-construction: [after renovation, builders clean]
  bedrooms:
    question: How many bedrooms does the home have?
    type: integer
    min: 0
    max: 10
  bathrooms:
    question: How many bathrooms does the home have?
    type: number
    min: 1
    max: 8
  extras:
    question: Which add-ons does the customer want?
    multiple: true
    choices: [oven, fridge, windows, laundry, carpets, cabinets]
  date:
    question: What day should the cleaners come?
    type: date
    required: true
  start_time:
    question: What time should the cleaners arrive?
    type: time
  bring_supplies:
    question: Should the cleaners bring their own supplies?
    type: boolean
  phone:
    question: What is the customer's phone number?
    type: digits
    required: true
