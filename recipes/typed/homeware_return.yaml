name: homeware_return
description: Start a return for something bought from our online homeware store
slots:
  order_number:
    question: What is the order number?
    type: digits
    pattern: '^\d{8}$'
    required: true
  item:
    question: Which item is the customer returning?
    required: true
  reason:
    question: Why is the item being returned?
    choices:
      damaged: [broken, cracked, dented]
      defective: [faulty, does not work]
      wrong size: [too big, too small]
      wrong item: [not what I ordered]
      changed mind: [no longer needed]
    required: true
  delivered_on:
    question: When was the order delivered?
    type: date
    prefer: past
  price_paid:
    question: How much did the customer pay for the item?
    type: money
  has_packaging:
    question: Does the customer still have the original packaging?
    type: boolean
  resolution:
    question: What does the customer want in return?
    choices: [refund, replacement, store credit]
  email:
    question: Where should we email the return label?
    type: email
