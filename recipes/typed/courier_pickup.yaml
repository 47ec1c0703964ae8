name: courier_pickup
description: Schedule a courier to collect parcels and deliver them across town
slots:
  pickup_address:
    question: Where should the courier pick up?
    required: true
  delivery_address:
    question: Where should the parcels be delivered?
    required: true
  recipient: Who is receiving the delivery?
  pickup_time:
    question: What time is the pickup?
    type: time
  weight_kg:
    question: What is the total weight in kilograms?
    type: number
    min: 0.1
    max: 50
  declared_value:
    question: How much are the contents worth?
    type: money
    max: 5000
  handling:
    question: What special handling is needed?
    multiple: true
    choices:
      fragile: [breakable, handle with care]
      keep upright: [this side up]
      refrigerated: [chilled, keep cold]
      signature required: [signed for]
  contact_phone:
    question: What number can the driver call?
    type: digits
