name: mobile_switch
description: Sign up a customer who is moving their cell service to us from another carrier
slots:
  current_carrier:
    question: Which carrier is the customer with now?
    values: [Verizon, AT&T, T-Mobile, Mint Mobile, Cricket]
  port_number:
    question: Which phone number does the customer want to bring over?
    type: digits
    required: true
  contact_number:
    question: Which number can we reach the customer on during the transfer?
    type: digits
  plan:
    question: Which plan does the customer want?
    required: true
    choices:
      Starter: [5 GB, cheapest]
      Plus: [25 GB]
      Unlimited: [no data cap]
  lines:
    question: How many lines does the customer need?
    type: integer
    min: 1
    max: 10
  add_ons:
    question: Which add-ons does the customer want?
    multiple: true
    choices: [hotspot, international calling, device protection, roaming pass, spam blocker]
  esim:
    question: Does the customer want an eSIM?
    type: boolean
  switch_date:
    question: When should the new service start?
    type: date
