name: card_dispute
description: Dispute a charge on a debit or credit card
slots:
  merchant:
    question: Which merchant made the charge?
    values: [Amazon, Walmart, Uber Eats, Netflix, Planet Fitness, Home Depot]
    required: true
  charged_amount:
    question: How much was the customer charged?
    type: money
    min: 0
    required: true
  correct_amount:
    question: How much should the charge have been?
    type: money
  charge_date:
    question: When was the charge made?
    type: date
    prefer: past
    required: true
  card_last4:
    question: What are the last four digits of the card?
    type: digits
    pattern: '^\d{4}$'
  reason:
    question: Why is the customer disputing the charge?
    choices:
      unauthorized: [fraud, not me, don't recognize it]
      duplicate: [charged twice, double charge]
      wrong_amount: [overcharged]
      not_received: [never arrived]
      canceled_subscription: [billed after canceling]
  lock_card:
    question: Does the customer want the card locked?
    type: boolean
  updates_by:
    question: How does the customer want to get case updates?
    choices: [text, email, phone call, letter]
