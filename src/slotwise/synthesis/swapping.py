"""A written dialogue with other values in it."""

import re
from collections.abc import Sequence
from random import Random

from slotwise.synthesis import moments
from slotwise.synthesis.amounts import CURRENCIES
from slotwise.synthesis.markup import INLINE, Label, labels, plain, rewrite
from slotwise.synthesis.numerals import numbers_in, parse_count
from slotwise.synthesis.phrasing import capitalised, mend_articles
from slotwise.synthesis.tasks import Task, TaskSlot
from slotwise.synthesis.values import draw_value
from slotwise.synthesis.voice import Voice

_COMPARED = re.compile(
    r"\b((earl|lat|cheap|dear|long|short|bigg|small|larg|high|low|soon|old|young|near|clos|new"
    r"|heav|light|quick|fast)i?(er|est)|middle|more|less|fewer|most|least|m(in|ax)(imum)?"
    r"|(day|week|night|hour) (after|before)|(morning|afternoon|evening) one|week(end|day))\b"
)
_SPELLING = re.compile(r"\b[a-z]([ -][a-z]\b){2}|\bspel|\bwith (an?|two|one|double) [a-z]{1,2}\b")
_CALENDAR = re.compile(r"\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)|\d[/.-]\d")
_COMMON = frozenset(
    ("the", "and", "next", "this", "last", "past", "half", "dot", "com", "street", "road", "clock")
).union(*(names for _, names in CURRENCIES.values()))
_NUMERIC = ("integer", "number", "money", "time")


def swap_values(task: Task, lines: Sequence[str], rng: Random) -> list[str]:
    """Replace some values by others of the same kind, wherever they occur.

    A value stays if the dialogue also mentions it in another form, or compares it with another.
    """
    entries = {entry.label: entry for entry in task.slots}
    found = [label for line in lines for label in labels(line)]
    text = "\n".join(map(plain, lines)).lower()
    currency = next(
        (c for c, (sign, names) in CURRENCIES.items() if any(w in text for w in (sign, *names))),
        "USD",
    )
    voice = Voice(0.0, currency != "USD" or rng.random() < 0.35, currency)
    swaps: dict[str, str] = {}
    for old, entry in _values(found, entries).items():
        if rng.random() < 0.8 and _is_free(old, entry, found, entries, text):
            new = _replacement(old, entry, rng, voice, text)
            if new and not _mentions(" ".join((text, *swaps.values())).lower(), new.lower(), entry):
                swaps[old] = new
    swapped = [_swap_line(line, swaps, entries) for line in lines] if swaps else lines
    swapped = [INLINE.sub(lambda m: _paraphrase(m, entries, text, rng), line) for line in swapped]
    return [
        new if new == old else mend_articles(new) for old, new in zip(lines, swapped, strict=True)
    ]


def _is_open(entry: TaskSlot) -> bool:
    return entry.kind not in ("choice", "boolean")


def _values(found: list[Label], entries: dict[str, TaskSlot]) -> dict[str, TaskSlot]:
    """The words of each open value, in lower case, with its slot."""
    dictated = {label.slot for label in found if label.sign == "~"}
    return {
        (label.name or label.words).lower(): entries[label.slot]
        for label in found
        if _is_open(entries[label.slot])
        and label.slot not in dictated
        and label.name not in ("any", "none")
    }


def _whole(words: str) -> str:
    return rf"(?<![\w$£€'-])(?<!\d[.,:/]){re.escape(words)}(?![\w-]|[.,:/]\d)"


def _mentions(text: str, words: str, entry: TaskSlot) -> bool:
    """Whether the text has these words, a part of them, or one of their numbers."""
    numbers = numbers_in(words) - {0}
    if entry.kind == "time":
        numbers |= {(number + 12) % 24 for number in numbers} | {n + 1 for n in numbers}
    if entry.kind == "money":
        numbers |= {n * 1000 for n in numbers} | {n // 1000 for n in numbers if n >= 1000}
    size = 3 if entry.slot.type == "date" else 4
    parts = {part[:size] for part in re.findall(r"[^\W\d]{3,}", words) if part not in _COMMON}
    return bool(
        words in text
        or numbers & numbers_in(text)
        or parts & {part[:size] for part in re.findall(r"[^\W\d]{3,}", text)}
    )


def _is_free(
    old: str, entry: TaskSlot, found: list[Label], entries: dict[str, TaskSlot], text: str
) -> bool:
    """Whether nothing else in the dialogue depends on this value."""
    pattern = re.compile(_whole(old))
    rest, count = pattern.subn(" ", text)
    own = [label for label in found if (label.name or label.words).lower() == old]
    if not count or _mentions(rest, old, entry) or old in ("one", "1"):
        return False
    if any(entries[label.slot].kind != entry.kind for label in own):
        return False
    for label in found:
        evidence = label.sign == "-" or label.name == "none"
        inside = pattern.search(f"{label.name} {label.words}".lower())
        if label not in own and inside and not (evidence and label.slot == entry.label):
            return False
    if any(label.sign == "-" and label.words and old not in label.words.lower() for label in own):
        return False
    if any(not label.words for label in found if label.slot == entry.label):
        # Taken from elsewhere, perhaps by description: "the cheaper one", "the one by the park".
        ordered = entry.slot.type in (*_NUMERIC, "date")
        if _COMPARED.search(text) or not (ordered or count == 1) or entry.kind == "text":
            return False
    if entry.slot.type in ("text", "email") and entry.kind != "text" and _SPELLING.search(rest):
        return False
    if entry.kind in _NUMERIC and parse_count(old) is not None:
        return count <= max(1, sum(bool(label.words) for label in own))
    return True


def _replacement(old: str, entry: TaskSlot, rng: Random, voice: Voice, text: str) -> str:
    """Other words of the same kind, register and grammatical shape; empty if there are none."""
    figures = bool(re.search(r"\d", old))
    speaks = not figures and ("@" not in old)
    voice = voice._replace(spoken=float(speaks))
    if entry.slot.type == "date":
        if old.capitalize() in moments.WEEKDAYS:
            return moments.weekday(rng, voice).words
        if _CALENDAR.search(old):
            value = moments.absolute_date(entry.kind, rng, voice)
            after_the = re.search(rf"\bthe {re.escape(old)}", text)
            if after_the:
                return value.words if value.article else ""
            return value.text if old.startswith("the ") or not value.article else ""
        value = moments.relative_date(entry.kind, rng, voice)
        adverb = re.match(r"(next|this|last) \w+day|today|tomorrow|yesterday", old)
        return value.words if adverb and not (value.fits or value.article) else ""
    if entry.kind in _NUMERIC and not numbers_in(old):
        return ""
    if entry.kind in ("integer", "number") and re.match(r"an? |half|both", old):
        return ""
    if entry.kind == "person" and " " not in old:
        return draw_value(entry, rng, voice).words.split()[-1]
    value = draw_value(entry, rng, voice)
    if entry.kind == "text" and abs(old.count(" ") - value.words.count(" ")) > 1:
        return ""
    if entry.kind == "time" and re.search(
        rf"(morning|afternoon|evening|night)\W+(\w+ )?{re.escape(old)}"
        rf"|{re.escape(old)} (in the|at night|tonight|this|o'clock|[ap]m)",
        text,
    ):
        return ""
    return "" if value.fits or value.key == "1" else value.words


def _swap_line(line: str, swaps: dict[str, str], entries: dict[str, TaskSlot]) -> str:
    pattern = re.compile("|".join(map(_whole, sorted(swaps, key=len, reverse=True))), re.IGNORECASE)
    shouted, quiet = plain(line).isupper(), plain(line).islower()

    def replace(match: re.Match[str]) -> str:
        new = swaps.get(match[0].lower(), match[0])
        if shouted or quiet:
            return new.upper() if shouted else new.lower()
        return capitalised(new) if match[0][0].isupper() else new

    def swap(text: str) -> str:
        return pattern.sub(replace, text)

    return rewrite(line, swap, swap, lambda slot: _is_open(entries[slot]))


def _paraphrase(match: re.Match[str], entries: dict[str, TaskSlot], text: str, rng: Random) -> str:
    """A choice's label with other words for it, if it has listed words that occur only here."""
    slot, sign, name, words = match.groups()
    forms = (name, *entries[slot].paraphrases.get(name, ()))
    repeated = any(text.count(word) > 1 for word in words.lower().split() if len(word) > 2)
    if len(forms) < 2 or words.lower() not in forms or repeated:
        return match[0]
    new = rng.choice(forms).replace("_", " ") if rng.random() < 0.5 else words
    return f"<{slot}{sign}{name}|{capitalised(new) if words[0].isupper() else new}>"
