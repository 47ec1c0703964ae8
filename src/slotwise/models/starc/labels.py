"""From gold states to the answers that training points at (section 3.2)."""

from collections.abc import Iterable, Mapping
from datetime import datetime
from typing import NamedTuple

from slotwise.dialogue import ASSISTANT, USER, AnyOf, Dialogue, GoldItem, spellings
from slotwise.models.alignment import fold, items_of, wordings
from slotwise.models.starc.passage import Said
from slotwise.models.starc.questions import Question
from slotwise.models.starc.words import whole_occurrences
from slotwise.schema import Slot
from slotwise.state import DONTCARE, Evidence


class Label(NamedTuple):
    """A slot's gold value at one user message."""

    gold: GoldItem | None
    since: int
    """The message at which the slot took this value."""
    at: int

    @property
    def is_dontcare(self) -> bool:
        return self.gold is not None and DONTCARE in spellings(self.gold)


def transcript(dialogue: Dialogue, until: int) -> list[Said]:
    """What the user and the assistant said, up to and including a message."""
    messages = enumerate(dialogue.messages[: until + 1])
    return [Said(at, m.role, m.content) for at, m in messages if m.role in (USER, ASSISTANT)]


def labels(slot: Slot, dialogue: Dialogue) -> list[Label]:
    """The slot at each labelled message. A question has one answer: of a list, the latest item."""
    found: list[Label] = []
    for at, message in enumerate(dialogue.messages):
        if message.role == USER and message.state is not None:
            gold = next(reversed(items_of(slot, message.state.get(slot.name))), None)
            found.append(
                Label(gold, found[-1].since if found and found[-1].gold == gold else at, at)
            )
    return found


def find_words(
    question: Question, label: Label, dialogue: Dialogue, now: datetime
) -> list[Evidence]:
    """Where a value was last said before it was set, and has been said since. Maybe nowhere."""
    said = transcript(dialogue, label.at)
    given = dialogue.messages[label.since].said.get(question.slot.name, {})
    for until in dict.fromkeys([label.since, label.at]):  # a label can come before its words
        contents = [each.content for each in said if each.message <= until]
        if found := _places(_wordings(question, label, contents, given, now), said):
            first = max((at.message for at in found if at.message <= label.since), default=0)
            found = [at for at in found if at.message >= first]
            return found if question.slot.type == "text" else _unpadded(found)
    return []


def _wordings(
    question: Question, label: Label, contents: list[str], given: Mapping[str, str], now: datetime
) -> set[str]:
    assert label.gold is not None
    slot, names = question.slot, {str(option).lower() for option in spellings(label.gold)}
    forms = [*spellings(label.gold), *(given[name] for name in names if name in given)]
    if slot.choices and (option := question.option_for(label.gold, now)):
        forms += [x for c in slot.choices if c.name == option.value for x in (c.name, *c.synonyms)]
    return wordings(slot, question.resolver, AnyOf(tuple(forms)), contents, now)


def _places(forms: Iterable[str], said: list[Said]) -> list[Evidence]:
    return [
        Evidence(each.message, *span)
        for each in said
        for words in sorted(forms)
        for span in whole_occurrences(words, fold(each.content))
    ]


def _unpadded(found: list[Evidence]) -> list[Evidence]:
    """Both "two" and "yes, two" resolve to 2, but only the first is the answer."""

    def contains(outer: Evidence, inner: Evidence) -> bool:
        is_other = outer != inner and outer.message == inner.message
        return is_other and outer.start <= inner.start and inner.end <= outer.end

    return [at for at in found if not any(contains(at, other) for other in found)]
