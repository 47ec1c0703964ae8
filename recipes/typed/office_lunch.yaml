name: office_lunch
description: Order lunch platters and drinks from a deli for delivery to an office
locale: en-GB
slots:
  platters:
    question: Which platters would the customer like?
    multiple: true
    required: true
    choices:
      sandwiches: [sarnies, butties]
      wraps: [tortilla wraps]
      salads: [salad bowls]
      sausage rolls: [pork rolls]
      cheese board: [cheese and crackers]
      fruit: [fruit platter]
      cakes: [brownies, traybakes]
  drinks:
    question: Which drinks would the customer like?
    multiple: true
    values: [Orange juice, Apple juice, Still water, Sparkling water, Elderflower cordial, Coffee, Tea]
  headcount:
    question: How many people are eating in total?
    type: integer
    min: 4
    max: 150
    required: true
  vegetarians:
    question: How many of them are vegetarian?
    type: integer
    min: 0
  delivery_date:
    question: What day should we deliver?
    type: date
    required: true
  delivery_time:
    question: What time should the food arrive?
    type: time
  postcode:
    question: What is the delivery postcode?
    pattern: '^[A-Za-z]{1,2}\d[A-Za-z\d]? ?\d[A-Za-z]{2}$'
  phone:
    question: What number can the driver ring?
    type: digits
