from random import Random

from slotwise.dialogue import AnyOf, Dialogue, Message
from slotwise.schema import Choice, Schema, Slot
from slotwise.synthesis.examples import Generator
from slotwise.synthesis.variation import vary_schema

AREAS = tuple(map(Choice, ("north", "south", "east", "west", "centre")))
SLOTS = [
    Slot(name="hotel.area", domain="hotel", question="Which part of town?", choices=AREAS),
    Slot(name="hotel.day", domain="hotel", question="When is check-in?", type="date"),
    Slot(name="hotel.guest", domain="hotel", question="What is the guest's name?"),
    Slot(name="hotel.nights", domain="hotel", question="How many nights?", type="integer"),
    Slot(name="taxi.day", domain="taxi", question="Which day is the ride?", type="date"),
    Slot(name="taxi.shared", domain="taxi", question="Is the ride shared?", type="boolean"),
]
SCHEMA = Schema(
    name="trip",
    slots={slot.name: slot for slot in SLOTS},
    domains={"hotel": "Book a hotel", "taxi": "Book a taxi"},
)
STATE = {
    "hotel.area": AnyOf(("Centre", "center")),
    "hotel.day": "2027-03-02",
    "hotel.guest": "Kim Lee",
    "hotel.nights": 3,
    "taxi.day": "2027-03-02",
}
TEXT = "Kim Lee, 3 nights downtown from tomorrow, and a taxi the same day."
DIALOGUE = Dialogue(messages=(Message("user", TEXT, STATE, focus=("hotel",)),), id=7)


def variants(**options):
    return [vary_schema(SCHEMA, DIALOGUE, Random(seed), **options) for seed in range(400)]


def test_generated_labels_stay_true(tasks, check_labels):
    generator, rng = Generator(tasks), Random(0)
    borrow = [entry.slot for task in tasks for entry in task.slots]
    for _ in range(500):
        schema, dialogue = generator.composed(rng)
        varied = vary_schema(schema, dialogue, rng, borrow=borrow)
        check_labels(*varied)
        assert [m.content for m in varied[1].messages] == [m.content for m in dialogue.messages]


def test_corpus_labels_follow_their_slots():
    for schema, dialogue in variants():
        (message,) = dialogue.messages
        assert (dialogue.id, message.focus) == (7, ("hotel",))
        assert message.state.keys() <= schema.slots.keys()
        for name, gold in message.state.items():
            slot = schema.slots[name]
            assert not slot.choices or Choice("centre") in slot.choices
            assert (slot.type == "date") == (gold == "2027-03-02")
            assert slot.type != "text" or isinstance(gold, str | AnyOf)
        # The taxi's day is given by the hotel's, so neither may go.
        assert list(message.state.values()).count("2027-03-02") == 2


def test_each_change_happens_but_not_often():
    schemas = [schema for schema, _ in variants()]
    nights = [schema.slots["hotel.nights"] for schema in schemas if "hotel.nights" in schema.slots]
    for changed in (
        [len(schema.slots) < len(SLOTS) for schema in schemas],
        [any(".slot" in name for name in schema.slots) for schema in schemas],
        [not schema.domains["hotel"] for schema in schemas],
        [slot.type == "text" for slot in nights],
        [slot.question == "What is the hotel nights?" for slot in nights],
    ):
        assert 0.03 < sum(changed) / len(changed) < 0.35


def test_only_slots_that_the_dialogue_cannot_fill_are_borrowed():
    borrow = [
        Slot(name="harvest", question="When were the grapes picked?", type="date"),
        Slot(name="date", question="What date is the booking for?", type="date"),
        Slot(name="patient", question="What is the patient's name?"),
        Slot(name="campsite", question="How many nights under canvas?", type="integer"),
        Slot(name="zone", question="Which fare zone?", choices=(Choice("downtown"), Choice("far"))),
    ]
    questions = {slot.question for s, _ in variants(borrow=borrow) for slot in s.slots.values()}
    assert [slot.name for slot in borrow if slot.question in questions] == ["harvest"]
