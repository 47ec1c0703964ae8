"""Clauses, with labels in them, and how they become a message."""

import re
from collections.abc import Sequence
from functools import lru_cache
from random import Random

from slotwise.synthesis.voice import Value

_FIELD = re.compile(r"((?<!\.\.)[.?!] )?\{(\w+)\}")
_QUESTION = re.compile(
    r"(can|could|would|will|shall|may|does|is|are) (you|i|we|it|there|someone|that)\b"
    r"|do (you|i|we)\b|have you|(how|what) about|any chance",
    re.IGNORECASE,
)
_NO_PREPOSITION = re.compile(r"to|tm|yester|next|this|last|in |a |day |.* (ago|back|from)\b")
_VOWEL = re.compile(r"(?i:(?!one|eu|uni|us[eu])[aeiou]|hour)|8|1[18]\b|[FHLMNRSX][A-Z]")
_TWO_STOPS = re.compile(r"(?<=\w)(\.>?)\.(?= |$)(?![^<>|]*\|)")  # as after "p.m."
_SINGULAR = {"people": "person", "children": "child", "feet": "foot"}
_STOP_WORDS = frozenset(
    re.findall(
        r"\w+",
        """the and for with what which who whom whose when where how why does did are was were will
        would should could can has have had that this these those there their they them its from
        into about any many much whether user you your our her his she him not being been want wants
        wanted need needs needed like please get got put one out all per""",
    )
)


@lru_cache(maxsize=65536)
def stems(text: str) -> frozenset[str]:
    """The first five letters of each word that carries meaning."""
    words = re.findall(r"[a-z]{3,}", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text).lower())
    return frozenset(word.removesuffix("s")[:5] for word in words if word not in _STOP_WORDS)


def capitalised(clause: str) -> str:
    """The clause with a capital first letter, even if it starts with a label."""
    at = clause.find("|") + 1 if clause.startswith("<") else 0
    first = clause[at : at + 1]
    if not first.isascii() or "@" in clause[at:].partition(" ")[0]:
        return clause
    return clause[:at] + first.upper() + clause[at + 1 :]


def fill(wording: str, **fields: str) -> str:
    """A move's wording as a clause, which starts in lower case."""
    if not re.match(r"I\b|[A-Z]{2}", wording):
        wording = wording[0].lower() + wording[1:]
    return _FIELD.sub(
        lambda found: found[1] + capitalised(fields[found[2]]) if found[1] else fields[found[2]],
        wording,
    )


def place(wording: str, value: Value, marked: str) -> str:
    """Put `marked`, a value's words with or without a label, at `<>`, and mend the grammar."""
    before, _, after = wording.partition("<>")
    if re.search(r"\bon $", before) and _is_adverb(value):
        before = before[:-3]
    if article := re.search(r"\b(an?|the|my|our) $", before):
        if re.match(r"(an?|the) ", value.words, re.IGNORECASE):
            before = before[: article.start()]
    else:
        before += value.article
    if value.key == "1":
        after = re.sub(r"^ (\w{2,}[^s\W]s|people|children|feet)\b", _singular, after)
    elif value.words == "a couple":
        after = " of" + after
    return mend_articles(before + marked + after)


def mend_articles(text: str) -> str:
    """Make each "a" or "an" before a label agree with the label's words."""
    return re.sub(
        r"\b([Aa])n?(?= <[^|<>]*\|([^<>]+))",
        lambda found: found[1] + ("n" if _VOWEL.match(found[2]) else ""),
        text,
    )


def _is_adverb(value: Value) -> bool:
    dated = re.search(r"day|morrow|night|morning|week|month|tmr|tomoz", value.words)
    return bool(dated and _NO_PREPOSITION.match(value.words))


def _singular(noun: re.Match[str]) -> str:
    stem = re.sub(r"ies$", "y", re.sub(r"(x|ch|sh)es$", r"\1", noun[1])).removesuffix("s")
    return " " + _SINGULAR.get(noun[1], stem)


def labelled(clause: str, label: str) -> str:
    """A whole clause as the evidence for a label such as `size=any`."""
    words = clause.rstrip(".?!")
    return f"<{label}|{words}>{clause[len(words) :]}"


def listed(items: Sequence[str], rng: Random, *, last: str = "and") -> str:
    if len(items) < 2:
        return items[0]
    links = [f" {last} "] * 6 + [f", {last} ", ", "] + [" & ", " plus "] * (last == "and")
    return ", ".join(items[:-1]) + rng.choice(links) + items[-1]


def message(clauses: Sequence[str], rng: Random, *, run_on: float) -> str:
    """Join clauses. `run_on` is the chance that two statements share a sentence."""
    text = ""
    for clause in clauses:
        # A full stop inside a label is an abbreviation's, as in "6 p.m.", and ends no sentence.
        if clause[-1] not in ".?!," and not clause.endswith(("?>", "!>")):
            clause += "?" if _QUESTION.match(re.sub(r"<[^|<>]*\|", "", clause)) else "."
        if not text:
            text = capitalised(clause)
        elif text[-1] == ",":
            text = f"{text} {clause}"
        elif text[-1] == "." and text[-2:] != ".." and clause[0] != "<" and rng.random() < run_on:
            text = f"{text[:-1]}, {clause}"
        else:
            text = f"{text} {capitalised(clause)}"
    return _TWO_STOPS.sub(r"\1", text)
