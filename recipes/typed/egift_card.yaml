name: egift_card
description: Buy a digital gift card and have it emailed to someone
slots:
  recipient_name:
    question: Who is the gift card for?
    required: true
  sender_name:
    question: Who should the card say it is from?
  recipient_email:
    question: What is the recipient's email address?
    type: email
    required: true
  amount:
    question: How much should be on the card?
    type: money
    min: 10
    max: 500
    required: true
  designs:
    question: Which pictures should appear on the card?
    multiple: true
    choices: [balloons, confetti, flowers, hearts, stars, puppies]
  send_on:
    question: On which day should the card be sent?
    type: date
  note:
    question: What personal message should go on the card?
  promo_code:
    question: What promo code does the buyer have?
    pattern: '^[A-Za-z0-9]{4,12}$'
