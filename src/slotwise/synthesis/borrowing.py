"""Slots from other schemas that a dialogue clearly does not fill."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from random import Random

from slotwise.schema import Schema, Slot
from slotwise.synthesis.phrasing import stems

_TRIES = 12
# Words that say what type a value is, or that could describe any task.
_GENERIC = stems(
    """name full first last date day time hour number count amount total type kind sort category
    price cost budget limit maximum most pay spend phone mobile telephone contact email address
    code reference city town place location area street people person party guest customer caller
    client booking booked appointment reservation order request service visit start starts begin
    end finish preferred prefer chosen choose wish required due given give take come happen make
    item product option size quantity reason method long length duration new reach used use
    event arrive arrival ready departure leave stay bought meet"""
)
_SUBJECTS = {
    "name": (r"\bname|\bwho", r"\bname\b|\bthis is\b|\b(mr|mrs|ms|dr)\b"),
    "phone": (r"phone|mobile|call|contact", r"phone|mobile|\bcall me|\d{3}[ -]?\d{4}"),
    "email": (r"e-?mail", r"e-?mail|@| dot "),
    "place": (
        r"address|street|\bwhere|location|city|town|post.?code|zip|destination|origin|country|area",
        r"address|street|\broad\b|avenue|post.?code|\bzip\b|\bcity\b",
    ),
    "people": (
        r"people|guests|party|adults|passengers|persons|attend|seats|tickets",
        r"people|of us",
    ),
    "price": (r"budget|price|spend|cost|\bpay", r"budget"),
}


def borrow_slots(
    schema: Schema,
    text: str,
    filled: Collection[str],
    pool: Sequence[Slot],
    count: int,
    rng: Random,
) -> list[Slot]:
    """Up to `count` slots of the pool, renamed to fit the schema. `text` is in lower case."""
    own = [schema.slots[name] for name in filled if name in schema.slots]
    about = " ".join((schema.description, *schema.domains, *schema.domains.values()))
    near = stems(text) | stems(about) | stems(" ".join(map(_wording, schema.slots.values())))
    borrowed: dict[str, Slot] = {}
    for slot in (rng.choice(pool) for _ in range(_TRIES)):
        if len(borrowed) < count and not _could_fill(slot, own, near, text):
            name = slot.name.replace(".", "_")
            domain = rng.choice(list(schema.domains)) if schema.domains else None
            name = f"{domain}.{name}" if domain else name
            if name not in schema.slots:
                borrowed[name] = replace(slot, name=name, domain=domain, required=False)
    return list(borrowed.values())


def _wording(slot: Slot) -> str:
    return f"{slot.name} {slot.question}"


def _could_fill(slot: Slot, own: list[Slot], near: frozenset[str], text: str) -> bool:
    words = stems(_wording(slot))
    specific = words - _GENERIC
    if stems(slot.question) <= _GENERIC or specific & near:
        return True
    forms = [*slot.values, *(form for c in slot.choices for form in (c.name, *c.synonyms))]
    if any(
        stems(form) & near or (len(form) < 3 and form.isdigit() and form in text) for form in forms
    ):
        return True
    for asked, said in _SUBJECTS.values():
        if re.search(asked, _wording(slot).lower().replace("_", " ")) and (
            re.search(said, text)
            or any(re.search(asked, _wording(o).lower().replace("_", " ")) for o in own)
        ):
            return True
    return any(
        other.type in (slot.type, "text") and words & stems(_wording(other)) and len(specific) < 2
        for other in own
    )
