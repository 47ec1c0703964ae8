"""What a slot's name, question and type suggest about how people speak of it."""

import re
from functools import lru_cache
from random import Random
from string import ascii_letters, digits

from slotwise.schema import Slot
from slotwise.synthesis.tasks import Wordings

_OPENINGS = (
    *("I need help with the {}", "it's about the {}", "let's sort out the {}"),
    *("I'm looking for a {}", "can you help me with a {}", "I need a {}"),
)
_TEXT_KINDS = {
    "email": r"e ?mail",
    "phone": r"phone|mobile",
    "postcode": r"post ?code|postal|\bzip",
    "code": r"\b(code|ref|reference|id|plate|registration|serial|sku|number|voucher)\b",
    "first_name": r"(first|given) ?name|forename",
    "last_name": r"(last|family) ?name|surname",
    "address": r"address",
    "street": r"street|\broad\b",
    "country": r"country|nationality",
    "city": r"city|town\b|destination|origin|departure|location",
    "company": r"company|employer|business|organi[sz]ation|firm\b|vendor|supplier|insurer",
    "time": r"\btime\b|arrive by|leave at",
    "date": r"\b(date|day|when)\b",
    "integer": r"how many|\bcount\b|quantity",
    "person": r"\bwho(m|se)?\b|(full|your|'s) name|^name$|patient|customer|guest|recipient"
    r"|doctor|stylist|artist|driver|teacher|manager",
}
_VERBS = re.compile(
    r"(book|order|find|report|buy|get|request|apply|schedule|reserve|submit|arrange|hire|rent|renew"
    r"|cancel|change|create|set|make|send|add|join|register|pay|log|open|search|track|plan|check"
    r"|update|return|file|sign|transfer|look|start) "
)
_ASKED = re.compile(
    r"(?:what|which)(?: is|'s| are) (?:the|your) (?:\w+'s )?([\w -]{3,30})\?"
    r"|(?:(?:on|at|in|for) )?(?:what|which) ([\w -]{3,24}?) "
    r"(?:is|are|do|does|did|should|will|would)\b"
)
_COUNTED = re.compile(r"(?:how many|number of) ([a-z]+s|people|children)\b")
_ADDRESSED = {
    r"\b{}'s": "your",
    r"\b([Dd])oes {}\b": r"\1o you",
    r"\b([Ww]ould|[Ww]ill|[Dd]id|pick|take|drop|collect|reach|call|for|to) {}\b": r"\1 you",
}
_SUCH_AS = re.compile(r"\b(?:such as|e\.g\.,?|for example,?) ([^?)]+)")
# With nothing known of a text slot's values, any words will do: the sentence shows the slot.
_QUALITIES = re.findall(
    r"\w+", "blue spare garden late small annual green back old winter silver quiet double local"
)
_THINGS = re.findall(
    r"\w+", "folder room key delivery repair review handle pack tea entrance birch lamp route club"
)
_PHRASES = (
    *_THINGS,
    *(f"{quality} {thing}" for quality in _QUALITIES for thing in _THINGS[::2]),
    *(f"{quality} {thing}".title() for quality in _QUALITIES for thing in _THINGS[1::2]),
)
_PREPOSITIONS = {"date": "on", "time": "at"}
_ATOM = re.compile(r"(\\.|\[[^\]]+\]|[^\\\[(){}|*+?])(?:\{(\d+)(?:,(\d*))?\}|([+*?]))?")


def words(name: str) -> str:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|[_.-]+", " ", name)
    return " ".join(spaced.lower().split()) or name


def openings(topic: str) -> Wordings:
    """Clauses that bring up a domain."""
    article = " an {}" if re.match("[aeio]", topic) else " a {}"
    return tuple(wording.replace(" a {}", article).format(topic) for wording in _OPENINGS)


def request(description: str) -> str:
    """A description as something to ask for, if it starts with a verb."""
    clause = description[:1].lower() + description[1:].rstrip(".")
    return clause if _VERBS.match(clause) and len(clause) < 80 else ""


def answers(slot: Slot) -> dict[bool, str]:
    """The choices that mean true and false, if the slot has just those two."""
    names = {choice.name.lower(): choice.name for choice in slot.choices}
    for true, false in (("yes", "no"), ("true", "false")):
        if names.keys() == {true, false} and not slot.multiple:
            return {True: names[true], False: names[false]}
    return {}


def asks(slot: Slot) -> Wordings:
    """The question as an assistant would put it to the user."""
    question = slot.question
    for about, to in _ADDRESSED.items():
        question = re.sub(about.format("the (?:user|customer|caller)"), to, question)
    return (question,) if question.endswith("?") else ()


def called(slot: Slot) -> Wordings:
    name, question = words(slot.short_name), slot.question.lower()
    if slot.type == "boolean" or answers(slot):
        return (re.sub(r"^(is|has|needs?|wants?) | (needed|wanted|required)$", "", name),)
    names = [] if re.fullmatch(r"(slot|field)? ?\d*|\w{1,2}", name) else [name]
    if counted := _COUNTED.search(question):
        names.append(f"number of {counted[1]}")
    elif asked := _ASKED.match(question):
        names.append(asked[1] or asked[2])
    return tuple(dict.fromkeys(names)) or (name,)


def kind(slot: Slot) -> str:
    """One of `tasks.KINDS`."""
    name, question = words(slot.short_name), slot.question.lower()
    both = f"{name} {question}"
    if slot.choices:
        return "boolean" if answers(slot) else "choice"
    if slot.type == "date":
        born = re.search(r"birth|born|\bdob\b", both)
        return "birth_date" if born else "past_date" if slot.prefer == "past" else "date"
    if slot.type == "digits":
        return "phone" if re.search("phone|mobile", both) and not slot.pattern else "digits"
    if slot.type != "text" or examples(slot) is not _PHRASES:
        return slot.type
    found = (
        k for text in (name, question) for k, sign in _TEXT_KINDS.items() if re.search(sign, text)
    )
    return next(found, "text")


def examples(slot: Slot) -> Wordings:
    return slot.values or _matching(slot.pattern) or _named_in(slot.question) or _PHRASES


def _named_in(question: str) -> Wordings:
    """The examples that follow "such as" or "e.g."."""
    listed = _SUCH_AS.search(question)
    parts = re.split(r",? or |,? and |,", listed[1]) if listed else []
    return tuple(filter(None, (part.strip(" .\"'") for part in parts if "etc" not in part)))


def bounds(slot: Slot, kind: str) -> tuple[float, float] | None:
    """The range of a number, or of a digit string's length."""
    if kind == "digits":
        lengths = [len(text) for text in _matching(slot.pattern) if text.isdecimal()]
        return (min(lengths), max(lengths)) if lengths else None
    if kind not in ("integer", "number", "money"):
        return None
    both = f"{words(slot.short_name)} {slot.question.lower()}"
    usual = {"integer": (1, 12), "number": (1, 100), "money": (10, 2000)}[kind]
    if kind == "integer":
        usual = (1995, 2026) if re.search(r"\byear\b", both) else usual
        usual = (2, 90) if re.search(r"\bage\b|how old", both) else usual
    low, high = (None if bound is None else float(bound) for bound in (slot.min, slot.max))
    if low is None:
        low = usual[0] if high is None or high > usual[0] else high - 10
    return low, low + usual[1] - usual[0] if high is None else high


def wordings(slot: Slot, kind: str) -> tuple[Wordings, Wordings]:
    """Whole clauses and fragments. The composer uses only those that no twin slot shares."""
    if (counted := _COUNTED.search(slot.question.lower())) and kind in ("integer", "number"):
        starts = ("it's for", "that will be", "we need", "make it")
        return tuple(f"{start} <> {counted[1]}" for start in starts), (f"for <> {counted[1]}",)
    says = ("I'd like <>", "I want <>", "let's go with <>", "<> please", "we need <>", "it's <>")
    if kind == "choice" and all(len(c.name) > 3 and not c.name[0].isdigit() for c in slot.choices):
        return says, ("with <>",) if slot.multiple else ()
    if kind in ("date", "time") and slot.prefer == "future":
        link = _PREPOSITIONS[kind]
        return (f"I'd like it {link} <>", "can we do <>", "<> would suit me"), (f"{link} <>",)
    return (), ()


def hints(name: str) -> dict[str, Wordings]:
    true = ("yes to {}", "with {}, please", "{} is a yes", "tick {}")
    false = ("no to {}", "no {}", "{} is a no", "without {}")
    return {
        "true": tuple(hint.format(name) for hint in true),
        "false": tuple(hint.format(name) for hint in false),
    }


@lru_cache(maxsize=256)
def _matching(pattern: str | None) -> Wordings:
    """Strings that match a plain pattern, one with no groups or alternatives."""
    body = (pattern or "").removeprefix("^").removesuffix("$")
    atoms = list(_ATOM.finditer(body))
    if not body or "".join(atom[0] for atom in atoms) != body:
        return ()
    rng, samples = Random(0), [""] * 40
    for atom in atoms:
        signs = [sign for sign in ascii_letters + digits + "-/ ._#" if re.fullmatch(atom[1], sign)]
        low, high = {"+": (2, 6), "*": (0, 4), "?": (0, 1)}.get(atom[4], (1, 1))
        if atom[2]:
            low, high = int(atom[2]), int(atom[3] or atom[2])
        if not signs or high > 40:
            return ()
        samples = [s + "".join(rng.choices(signs, k=rng.randint(low, high))) for s in samples]
    return tuple(sample for sample in samples if sample and sample == sample.strip())
