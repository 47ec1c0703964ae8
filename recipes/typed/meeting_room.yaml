name: meeting_room
description: Slack bot that reserves a meeting room in the office
slots:
  title: What is the meeting called?
  room:
    question: Which room should be booked?
    values: [Kilimanjaro, Everest, Mont Blanc, Fuji, The Fishbowl]
  date:
    question: What day is the meeting?
    type: date
    required: true
  start_time:
    question: What time does the meeting start?
    type: time
    required: true
  end_time:
    question: What time does the meeting end?
    type: time
  headcount:
    question: How many people will attend?
    type: integer
    min: 1
    max: 40
  equipment:
    question: What equipment is needed in the room?
    multiple: true
    choices:
      projector: [beamer]
      whiteboard: [dry erase board]
      video conferencing: [VC, Zoom kit]
      speakerphone: [conference phone]
      flip chart: [easel]
  organizer_email:
    question: What is the organizer's email address?
    type: email
