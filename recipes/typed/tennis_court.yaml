name: tennis_court
description: Reserve a tennis court at one of the city's centres
slots:
  centre:
    question: Which tennis centre does the player want?
    values: [Albert Park, Northside Racquet Club, Lakeview Courts, St Anne's]
    required: true
  date:
    question: Which day is the booking for?
    type: date
    required: true
  start_time:
    question: What time does the booking start?
    type: time
    required: true
  hours:
    question: For how many hours is the court needed?
    type: number
    min: 0.5
    max: 4
  surface:
    question: Which court surface does the player want?
    choices: [hard, clay, grass]
  playing_with:
    question: Who else is playing?
    multiple: true
  rent_racquets:
    question: Does the player want to rent racquets?
    type: boolean
  ball_machine:
    question: Does the player want the ball machine?
    type: boolean
