name: beauty_studio
description: Appointments for a nail, lash and brow studio
slots:
  client: What name is the booking under?
  treatments:
    question: Which treatments does the client want?
    multiple: true
    required: true
    choices: [gel manicure, pedicure, acrylics, lash lift, lash extensions, brow tint, brow wax, facial]
  technician:
    question: Who does the client want to see?
    values: [Mei, Jasmine, Oksana, Tiago, Bronwyn]
  date:
    question: What day is the appointment?
    type: date
    required: true
  time:
    question: What time is the appointment?
    type: time
    required: true
  first_visit:
    question: Is this the client's first visit?
    type: boolean
  gift_card:
    question: What is the gift card number?
    type: digits
    pattern: '^[0-9]{8}$'
  email:
    question: What email should the confirmation go to?
    type: email
