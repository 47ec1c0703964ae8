name: garage_dropoff
description: Schedule a drop-off at an independent auto repair shop
slots:
  vehicle:
    question: What is the make and model of the vehicle?
    required: true
  mileage:
    question: How many miles are on the odometer?
    type: integer
    min: 0
    max: 500000
  services:
    question: What work does the customer want done?
    multiple: true
    required: true
    choices:
      oil change: [lube, oil and filter]
      tire rotation: []
      brakes: [brake pads, rotors]
      alignment: []
      battery: []
      A/C service: [air conditioning, AC recharge]
      state inspection: [inspection sticker]
      diagnostics: [check engine light]
  date:
    question: What day are they bringing it in?
    type: date
    required: true
  dropoff_time:
    question: What time will they drop it off?
    type: time
  pickup_time:
    question: What time will they pick it up?
    type: time
  loaner:
    question: Do they need a loaner car?
    type: boolean
  approval_limit:
    question: How much can the shop spend without calling for approval?
    type: money
