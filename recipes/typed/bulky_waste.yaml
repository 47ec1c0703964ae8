name: bulky_waste
description: Book a council collection of large household items
locale: en-GB
slots:
  resident_name:
    question: What is the resident's name?
    required: true
  address:
    question: What is the house number and street?
    required: true
  postcode:
    question: What is the postcode?
    pattern: '^[A-Za-z]{1,2}\d[A-Za-z\d]? ?\d[A-Za-z]{2}$'
  items:
    question: Which items need collecting?
    multiple: true
    required: true
    choices:
      sofa: [settee, couch]
      armchair: []
      mattress: []
      wardrobe: []
      fridge: [fridge freezer, refrigerator]
      washing machine: [washer]
      cooker: [oven, stove]
      television: [TV, telly]
      carpet: [rug]
  collection_date:
    question: On what date should we collect?
    type: date
  left_at:
    question: Where will the items be left?
    choices: [kerbside, front garden, driveway, back lane, bin store]
  concession:
    question: Does the resident receive Council Tax Support?
    type: boolean
  phone:
    question: What is the resident's phone number?
    type: digits
