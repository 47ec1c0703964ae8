name: party_venue
description: Take an inquiry about renting one of our rooms for a private event
slots:
  occasion:
    question: What kind of event is it?
    choices:
      birthday: [bday]
      wedding reception: [wedding]
      baby shower: [sprinkle]
      retirement: [retirement party]
      corporate: [company event, offsite, work party]
      graduation: [grad party]
  room:
    question: Which room does the host want?
    values: [The Loft, Garden Pavilion, Harbor Room, Grand Ballroom]
  event_date:
    question: What is the date of the event?
    type: date
    required: true
  start_time:
    question: What time does the event start?
    type: time
  end_time:
    question: What time does the event end?
    type: time
  guests:
    question: How many guests are expected?
    type: integer
    min: 10
    max: 400
    required: true
  budget:
    question: What is the total budget?
    type: money
  extras:
    question: Which extras does the host want?
    multiple: true
    choices: [DJ, open bar, photo booth, projector, valet parking, flowers]
