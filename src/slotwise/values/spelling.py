"""Names and codes that are spelled out, inside text that otherwise stays as said."""

import re
from itertools import groupby
from typing import Literal, NamedTuple

from slotwise.values.digits import REPEATS
from slotwise.values.numerals import CARDINALS, figures
from slotwise.values.span import HESITATIONS, word_set

NATO = word_set(
    "alpha alfa bravo charlie delta echo foxtrot golf hotel india juliet juliett juliette kilo "
    "lima mike november oscar papa quebec romeo sierra tango uniform victor whiskey whisky xray "
    "x-ray yankee zulu zed zee"
)
_MARKS = {"dash": "-", "hyphen": "-", "slash": "/", "apostrophe": "'", "space": " "}
_SILENT = HESITATIONS | word_set("capital uppercase lowercase")
_SHORT_WORDS = word_set("an as at be by do go he if in is it me my no of on or so to up us we")
_INTRODUCTION = re.compile(r"\b(?:that'?s|that is|it'?s|which is|spelled|spelt)$", re.IGNORECASE)
_BREAKS = " \t\r\n,;:.(-"
_DOTTED = re.compile(r"(?<![\w.])(?:[a-z]\.){3,}[a-z]\b", re.IGNORECASE)
_NUMBER = "|".join([*CARDINALS, "hundred", "thousand"])
_TOKEN = re.compile(
    r"(?P<example>[a-z]),? (?:as in|as for|for|like(?: in)?) (?=(?P=example))[a-z][a-z-]+"
    r"|(?P<hyphened>[^\W_](?:-(?:double[ -])?[^\W_])+)(?![\w'’]|-\w)"
    rf"|(?P<number>(?:{_NUMBER})(?:(?:[ -]|(?<=hundred) and )(?:{_NUMBER})\b)*)(?![\w'’])"
    rf"|(?:{'|'.join(REPEATS)})(?=-)|\w+(?:[-'’.&/]\w+)*|[^\s,.\w-]",
    re.IGNORECASE,
)


class _Piece(NamedTuple):
    kind: Literal["letter", "nato", "spoken", "figure", "chunk", "mark", "word"]
    characters: str
    start: int
    end: int
    is_explicit: bool = False
    """Said in a way that is only ever spelling: "S-A-M", "B as in bravo", "four one two"."""


def join_spelling(text: str, *, is_name: bool) -> str:
    """The text with what is spelled out joined: in capitals, or as a name is written."""
    if is_name:
        text = _DOTTED.sub(lambda letters: letters[0].replace(".", "-"), text)
    pieces = _pieces(text)
    runs = [
        list(run) for is_word, run in groupby(pieces, lambda p: p.kind == "word") if not is_word
    ]
    result, position = "", 0
    for run in runs:
        is_whole = len(run) == len(pieces)
        head = result + text[position : run[0].start]
        joined = _joined(run)
        if is_name and not any(map(str.isdigit, joined)):
            joined = joined.title()
        restated = _restated(head, joined) if _count(run, "letter", "nato") > 1 else None
        if restated is not None:
            result, position = restated, run[-1].end
        elif _is_spelling(run, is_whole=is_whole, is_name=is_name):
            if is_whole:
                return joined
            result, position = (head if _before_introduction(head) else "") + joined, run[-1].end
    tail = text[position:]
    return result + (tail if not position or tail.strip(" .)") else "")


def _pieces(text: str) -> list[_Piece]:
    pieces: list[_Piece] = []
    repeat: re.Match[str] | None = None
    for match in _TOKEN.finditer(text):
        word = match[0].lower()
        if word in _SILENT:
            continue
        if word in REPEATS and not repeat:
            repeat = match
            continue
        piece = _piece(match, word)
        if repeat and (repeat[0].lower(), word) == ("double", "u"):
            piece = _Piece("letter", "w", repeat.start(), piece.end)
        elif repeat and piece.kind in ("letter", "nato", "spoken", "figure"):
            extra = piece.characters[0] * (REPEATS[repeat[0].lower()] - 1)
            piece = _Piece(piece.kind, extra + piece.characters, repeat.start(), piece.end)
        elif repeat:
            pieces.append(_Piece("word", repeat[0], *repeat.span()))
        pieces.append(piece)
        repeat = None
    return [*pieces, _Piece("word", repeat[0], *repeat.span())] if repeat else pieces


def _piece(match: re.Match[str], word: str) -> _Piece:
    start, end = match.span()
    if match["example"]:
        return _Piece("letter", word[0], start, end, is_explicit=True)
    if match["hyphened"] and not word.replace("-", "").isdigit():
        letters = re.sub(r"double[ -](.)", r"\1\1", word).replace("-", "")
        return _Piece("letter", letters, start, end, is_explicit=len(letters) > 2)
    if match["number"]:
        groups = figures(word).split()
        is_dictated = len(groups) > 3 or (len(groups) == 3 and len("".join(groups)) == 3)
        return _Piece("spoken", "".join(groups), start, end, is_explicit=is_dictated)
    if word == "oh":
        return _Piece("spoken", "oh", start, end)
    if word in NATO:
        return _Piece("nato", word[0], start, end)
    if word in _MARKS:
        return _Piece("mark", _MARKS[word], start, end)
    if word.isdecimal():
        return _Piece("figure", word, start, end)
    if len(word) == 1 and word.isalpha():
        return _Piece("letter", word, start, end)
    is_code = match[0].isupper() or not word.isalpha()
    is_chunk = len(word) <= 4 if is_code else len(word) == 2 and word not in _SHORT_WORDS
    return _Piece("chunk" if is_chunk and word.isalnum() else "word", word, start, end)


def _joined(run: list[_Piece]) -> str:
    """An "oh" is a zero among digits and a letter among letters; "J-O L-E-E" is two words."""
    has_digits = any(piece.characters.isdigit() for piece in run)
    words = [p for p in run if p.kind == "letter" and p.end - p.start == 2 * len(p.characters) - 1]
    are_words = len(words) == len(run) and all(p.characters.isalpha() for p in run)
    gap = " " if are_words and all(len(piece.characters) > 1 for piece in run) else ""
    return gap.join(_sounded(piece, "0" if has_digits else "o") for piece in run).upper()


def _sounded(piece: _Piece, oh: str) -> str:
    is_oh = piece.kind == "spoken" and piece.characters.endswith("oh")
    return oh * (len(piece.characters) - 1) if is_oh else piece.characters


def _count(run: list[_Piece], *kinds: str) -> int:
    return sum(len(piece.characters) for piece in run if piece.kind in kinds)


def _is_spelling(run: list[_Piece], *, is_whole: bool, is_name: bool) -> bool:
    """Ordinary words look like spelling at times: "Hotel India", "J R R Tolkien", "a ten"."""
    letters, nato, spoken = (_count(run, kind) for kind in ("letter", "nato", "spoken"))
    chunks = _count(run, "chunk")
    if run[0].kind == "mark" or run[-1].kind == "mark":
        return False
    if any(piece.is_explicit for piece in run):
        return is_whole or letters > 1
    if not is_whole:
        return letters + nato > 3 or (letters + nato > 1 and spoken > 1)
    if nato:
        return len(run) - (run[0][:2] == ("letter", "a")) > 2 or nato + letters + spoken > 3
    if chunks:
        return spoken > 1 or (spoken > 0 and len(run) > 2)
    if not letters:
        return spoken > 0 and (len(run) > 2 or spoken > 3)
    if spoken:
        return len(run) > 2 or spoken > 2 or run[0].characters != "a"
    return len(run) > 3 or (letters > 1 and (len(run) > 1 or is_name))


def _before_introduction(head: str) -> str:
    """The words before ", that's" or "(spelled"."""
    head = head.rstrip(_BREAKS)
    while found := _INTRODUCTION.search(head, max(0, len(head) - len("which is"))):
        head = head[: found.start()].rstrip(_BREAKS)
    return head


def _restated(head: str, spelled: str) -> str | None:
    """For "Jon Smith, that's S-M-Y-T-H": the words before, with the spelled one put right."""
    whole, head = head, _before_introduction(head)
    introduction = whole[len(head) :].lower()
    if not (words := head.split()):
        return None
    from rapidfuzz import fuzz  # Here, because it takes longer to import than all of this package.

    if head.replace(" ", "").casefold() == spelled.replace(" ", "").casefold():
        return head
    first = "".join(words[:-1]).casefold()
    if first and spelled.casefold().startswith(first):
        last = spelled[len(first) :].strip()
        if fuzz.ratio(words[-1].casefold(), last.casefold()) >= 70:
            return " ".join([*words[:-1], last.title()])
    for index in reversed(range(len(words))):
        if words[index].casefold() == spelled.casefold():
            return head
        if len(spelled) > 2 and fuzz.ratio(words[index].casefold(), spelled.casefold()) >= 70:
            return " ".join([*words[:index], spelled.title(), *words[index + 1 :]])
    # A recogniser writes the sound, which may be far from the letters: "Win, spelled N-G-U-Y-E-N".
    is_respelled = "spel" in introduction or ("that" in introduction and len(words) == 1)
    if is_respelled and len(words) <= 3 and len(spelled) > 2 and spelled.isalpha():
        likeness = [fuzz.ratio(word.casefold(), spelled.casefold()) for word in words]
        index = max(reversed(range(len(words))), key=likeness.__getitem__)
        return " ".join([*words[:index], spelled.title(), *words[index + 1 :]])
    return None
