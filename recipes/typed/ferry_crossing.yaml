name: ferry_crossing
description: Book a ferry between Britain, Ireland and the Continent
locale: en-GB
slots:
  from_port:
    question: Which port is the customer sailing from?
    values: &ports [Dover, Calais, Portsmouth, Plymouth, Holyhead, Dublin, Cairnryan, Belfast, Roscoff, St Malo, Santander, Hull, Rotterdam]
    required: true
  to_port:
    question: Which port are they sailing to?
    values: *ports
    required: true
  outbound_date:
    question: What date is the outward crossing?
    type: date
    required: true
  return_date:
    question: What date are they coming back?
    type: date
  passengers:
    question: How many people are travelling?
    type: integer
    min: 1
    max: 9
    required: true
  vehicle:
    question: What are they bringing on board?
    choices:
      car: [hatchback, estate, 4x4]
      motorhome: [campervan, camper]
      motorcycle: [motorbike, scooter]
      bicycle: [pushbike]
      foot passenger: [on foot, no vehicle]
  cabin:
    question: Do they want a cabin?
    type: boolean
  email:
    question: Where should we email the tickets?
    type: email
