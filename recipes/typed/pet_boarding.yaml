name: pet_boarding
description: Reserve a boarding stay for a pet
slots:
  pet_name:
    question: What is the pet's name?
    required: true
  species:
    question: What kind of animal is it?
    choices: [dog, cat, rabbit, guinea pig, bird]
    required: true
  drop_off:
    question: On which day is the pet dropped off?
    type: date
    required: true
  pick_up:
    question: On which day is the pet picked up?
    type: date
    required: true
  last_vaccinated:
    question: When was the pet last vaccinated?
    type: date
    prefer: past
  medications:
    question: Which medications does the pet take?
    multiple: true
  vet:
    question: Which vet clinic does the pet go to?
    values: [Oakview Animal Hospital, Lakeside Veterinary Clinic, Northgate Pet Care]
  grooming:
    question: Does the owner want grooming during the stay?
    type: boolean
