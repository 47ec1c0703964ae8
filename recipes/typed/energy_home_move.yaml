name: energy_home_move
description: Close a household energy account when the customer moves out
locale: en-GB
slots:
  account_number:
    question: What is the customer's account number?
    type: digits
    pattern: '^[0-9]{8}$'
    required: true
  account_holder: What is the account holder's name?
  move_out_date:
    question: When is the customer moving out?
    type: date
    required: true
  electricity_reading:
    question: What is the electricity meter reading?
    type: integer
    min: 0
    max: 99999
  gas_reading:
    question: What is the gas meter reading?
    type: integer
    min: 0
    max: 99999
  reading_date:
    question: When were the meters read?
    type: date
    prefer: past
  refund_method:
    question: How should any credit be refunded?
    choices:
      bank transfer: [BACS, into my bank]
      cheque: [check]
      account credit: [carry it over, put it towards the new place]
  email:
    question: Which email address should the final bill go to?
    type: email
