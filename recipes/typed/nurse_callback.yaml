name: nurse_callback
description: Take the details for a call back from the clinic's advice nurse (not for emergencies)
slots:
  patient_name:
    question: What is the patient's name?
    required: true
  date_of_birth:
    question: What is the patient's date of birth?
    type: date
    prefer: past
    required: true
  symptoms:
    question: What symptoms does the patient have?
    multiple: true
    values: [cough, sore throat, headache, nausea, rash, earache, dizziness, back pain, chills, runny nose]
  onset_date:
    question: When did the symptoms start?
    type: date
    prefer: past
  temperature:
    question: What is the patient's temperature in Fahrenheit?
    type: number
    min: 90
    max: 110
  phone:
    question: What number should the nurse call?
    type: digits
    pattern: '^\d{10}$'
    required: true
  callback_time:
    question: What time should the nurse call?
    type: time
  language:
    question: Which language should the call be in?
    choices: [English, Spanish, Mandarin, Vietnamese, Arabic]
