"""An open set: the entry of `values` that the words are a near match for."""

from collections import defaultdict
from collections.abc import Sequence

from rapidfuzz import process
from rapidfuzz.distance import OSA

from slotwise.values.names import name_words, squeezed
from slotwise.values.span import clean, word_set

_LINKS = word_set("the and of at on in")
_PADDING = word_set("1 please branch location place restaurant")
"""Words that people add to a name: "the Riverside one"."""
_QUALIFIERS = word_set(
    "new old north south east west northern southern eastern western upper lower "
    "pro max plus mini ultra lite non not no"
)
"""Words without which a name is that of something else: York is not New York."""
_TITLES = word_set("doctor mr mrs ms miss")
_COMMON = (_LINKS | _QUALIFIERS | _TITLES) | word_set(
    "street road avenue lane square way hill park bridge high main central centre city town "
    "house hall hotel inn lodge guest guesthouse restaurant cafe bar pub grill kitchen club shop "
    "store market office branch station airport terminal college school university museum gallery "
    "theatre cinema church pool garden gardens clinic practice surgery dental medical health care "
    "hospital pharmacy bank company group ltd inc services service room suite plan account card "
    "san los las big small large little great good best food international "
    "place time day all for with cross gate green royal grand golden pizza coffee"
)
"""Words that do not single out an entry, even in a list that has them only once."""
_ALIKE = (
    *("aeiouy", "ck", "cs", "sz", "fv", "gj", "mn", "bp", "dt"),
    *(
        row[i : i + 2]
        for row in ("qwertyuiop", "asdfghjkl", "zxcvbnm")
        for i in range(len(row) - 1)
    ),
)
"""Letters that sound alike or are neighbours on a keyboard."""


class Entries:
    """An index of a slot's `values`. A look-up compares a word with few of their words."""

    def __init__(self, values: Sequence[str]) -> None:
        self._values = values
        self._exact = {clean(value): value for value in reversed(values)}
        self._exact |= {value: value for value in values}
        self._spellings: dict[str, list[int]] = defaultdict(list)
        self._holders: dict[str, set[int]] = defaultdict(set)
        self._words = [name_words(value) for value in values]
        for index, words in enumerate(self._words):
            self._spellings[squeezed(words)].append(index)
            for word in words:
                self._holders[word].add(index)
        self._shelves: dict[tuple[int, str, int], list[str]] = defaultdict(list)
        for word in filter(str.isalpha, self._holders):
            for end in (0, -1):
                self._shelves[end, word[end], len(word)].append(word)

    def find(self, text: str, *, kind: str = "") -> str | None:
        """The one entry that fits. `kind` is what the entries are, which people may add to one."""
        if exact := self._exact.get(text) or self._exact.get(clean(text)):
            return exact
        words = name_words(text)
        found = self._fitting(words)
        if not found and len(words) > 1 and squeezed(words) in self._holders:
            found = self._fitting((squeezed(words),))
        if not found and len(words) > 1 and (words[-1] in _PADDING or words[-1] == kind):
            is_figure = words[-1] == "1" and "1" in text
            found = [] if is_figure else self._fitting(words[:-1])
        return self._values[found[0]] if len(found) == 1 else None

    def _fitting(self, words: tuple[str, ...]) -> list[int]:
        if words and (same := self._spellings.get(squeezed(words))):
            return same
        words = tuple(word for word in words if word not in _LINKS)
        meanings: list[list[str]] = []
        has_company = sum(word not in _TITLES for word in words) > 1
        for word in words:
            meanings.append([word] if word in self._holders else self._near(word, has_company))
            if not meanings[-1]:
                return []
        if not meanings:
            return []
        holders = sorted(map(self._holding, meanings), key=len)
        candidates = holders[0].intersection(*holders[1:]) if len(holders) > 1 else holders[0]
        if len(candidates) > 50:
            return []
        said = {word for options in meanings for word in options}
        unsaid = {index: set(self._words[index]) - said - _LINKS for index in candidates}
        in_order = [index for index in candidates if self._is_in_order(index, meanings)]
        if whole := [index for index in in_order if not unsaid[index]]:
            return whole
        is_distinctive = any(len(word) > 2 and not word.isdigit() for word in said - _COMMON)
        if len(candidates) > 1 or not is_distinctive:
            return []
        return [index for index in in_order if unsaid[index].isdisjoint(_QUALIFIERS)]

    def _holding(self, words: list[str]) -> set[int]:
        first, *others = (self._holders[word] for word in words)
        return first.union(*others) if others else first

    def _is_in_order(self, index: int, meanings: list[list[str]]) -> bool:
        remaining = iter(self._words[index])
        return all(any(word in options for word in remaining) for options in meanings)

    def _near(self, word: str, has_company: bool) -> list[str]:
        """The listed words that this one is the smallest slip for. Figures have no slips."""
        if not word.isalpha() or len(word) < (3 if has_company else 4):
            return []
        edits = 2 if len(word) > 8 else 1
        shelved = [
            other
            for end in ((0, -1) if len(word) > 5 else (0,))
            for length in range(len(word) - edits, len(word) + edits + 1)
            for other in self._shelves.get((end, word[end], length), ())
        ]
        found = process.extract(word, shelved, scorer=OSA.distance, score_cutoff=edits, limit=None)
        slips = {
            other: cost for other, cost, _ in found if _is_slip(word, other, cost, has_company)
        }
        return [other for other, cost in slips.items() if cost == min(slips.values())]


def _is_slip(word: str, other: str, edits: float, has_company: bool) -> bool:
    """Short names differ by one letter too often: Bolton is not Boston, nor Iraq Iran."""
    if edits > 1:
        return word[:2] == other[:2] and len(other) > 8 and abs(len(word) - len(other)) < 2
    if len(word) != len(other):
        return has_company or max(len(word), len(other)) > 4
    changed = [{a, b} for a, b in zip(word, other, strict=True) if a != b]
    if len(changed) > 1 or len(word) > 7:
        return True
    is_alike = any(changed[0].issubset(letters) for letters in _ALIKE)
    return is_alike and (has_company or len(word) > 4)
