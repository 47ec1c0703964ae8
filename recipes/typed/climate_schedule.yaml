name: climate_schedule
description: Set up a heating or cooling schedule on a zoned smart thermostat
slots:
  rooms:
    question: Which rooms should the schedule apply to?
    multiple: true
    required: true
    values: [living room, kitchen, bedroom, nursery, office, guest room, basement, bathroom]
  mode:
    question: Which mode should the system run in?
    choices:
      heat: [heating, warm up]
      cool: [AC, air con, cooling]
      dry: [dehumidify]
      fan only: [ventilate]
  target_temperature:
    question: What is the target temperature in Celsius?
    type: number
    min: 10
    max: 30
  fan_speed:
    question: What fan speed?
    choices: [low, medium, high]
  start_time:
    question: When should it turn on?
    type: time
    required: true
  end_time:
    question: When should it turn off?
    type: time
  start_date:
    question: On what day does the schedule begin?
    type: date
  notify:
    question: Does the user want a phone notification when it runs?
    type: boolean
