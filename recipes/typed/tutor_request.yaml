name: tutor_request
description: Match a school student with a private tutor and schedule the first lesson
slots:
  student_name:
    question: What is the student's name?
    required: true
  parent_name: What is the name of the parent or guardian?
  grade:
    question: What grade is the student in?
    type: integer
    min: 1
    max: 12
  subjects:
    question: Which subjects does the student need help with?
    multiple: true
    required: true
    values: [Algebra, Geometry, Calculus, Biology, Chemistry, Physics, English, Spanish, SAT Prep]
  hours_per_week:
    question: How many hours of tutoring per week?
    type: number
    min: 0.5
    max: 20
  max_rate:
    question: What is the most the family will pay per hour?
    type: money
  format:
    question: Where should the lessons take place?
    choices:
      online: [Zoom, remote, virtual]
      at home: [our house, in-home]
      learning center: [your center, on site]
  first_lesson:
    question: On what date is the first lesson?
    type: date
