name: apartment_search
description: Collect a renter's requirements and send them matching listings
slots:
  neighborhoods:
    question: Which neighborhoods is the renter interested in?
    multiple: true
    values: [Capitol Hill, Ballard, Fremont, Queen Anne, Beacon Hill, Green Lake, Columbia City]
  property_type:
    question: What type of home do they want?
    choices:
      apartment: [flat, apt]
      house: [single-family home]
      townhouse: [townhome, row house]
      room: [house share]
  bedrooms:
    question: How many bedrooms do they need?
    type: integer
    min: 0
    max: 6
    required: true
  max_rent:
    question: What is the most they will pay per month?
    type: money
    required: true
  max_deposit:
    question: What is the largest deposit they can pay?
    type: money
  move_in:
    question: When do they want to move in?
    type: date
  parking:
    question: Do they need a parking space?
    type: boolean
  email:
    question: Where should we email the listings?
    type: email
