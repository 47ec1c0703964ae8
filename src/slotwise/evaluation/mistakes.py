"""A bounded sample of the turns in which a tracker went wrong."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import NamedTuple

from slotwise.dialogue import ASSISTANT, USER, AnyOf, Dialogue
from slotwise.evaluation.excerpts import Piece, Span, clip, excerpt
from slotwise.evaluation.protocols import Judgement, Outcome
from slotwise.state import SlotValue

TURNS = 200
SLOTS_PER_TURN = 10
SPANS_PER_TURN = 12
_VALUE_CHARACTERS = 120


class ScoredTurn(NamedTuple):
    """A labelled user message, the state predicted after it, and the verdicts on that state."""

    number: int
    """Counts the dialogue's user messages, from 1."""
    message: int
    state: Mapping[str, SlotValue]
    verdicts: Sequence[Judgement]


@dataclass(frozen=True, kw_only=True)
class Mistake:
    """One slot's error, with its values written out for reading. None is no value."""

    slot: str
    outcome: Outcome
    gold: str | None
    predicted: str | None
    confidence: float | None
    lasts: int
    """How many scored turns in a row have it, this one included."""


@dataclass(frozen=True, kw_only=True)
class WrongTurn:
    """A turn in which at least one mistake begins."""

    position: int
    """Counts the scored dialogues, from 1."""
    id: str | None
    number: int
    messages: Mapping[int, tuple[str, tuple[Piece, ...]]]
    """By index: the role and text of this turn's messages, and of earlier ones with evidence."""
    mistakes: tuple[Mistake, ...]
    unlisted: int
    """New mistakes that did not fit in `mistakes`."""
    inherited: int
    """Mistakes that began in an earlier turn and still stand."""


class Mistakes:
    """Keeps at most `limit` wrong turns, shared as evenly as can be among the slots at fault."""

    def __init__(self, *, limit: int = TURNS) -> None:
        self.wrong_turns = 0
        self.new_turns = 0
        """The wrong turns in which a mistake begins. The rest only repeat one."""
        self._limit, self._dialogues = limit, 0
        self._kept: dict[str, list[WrongTurn]] = defaultdict(list)

    @property
    def turns(self) -> list[WrongTurn]:
        """The sample, in the order of the dialogues."""
        kept = (turn for turns in self._kept.values() for turn in turns)
        return sorted(kept, key=lambda turn: (turn.position, turn.number))

    def add(self, dialogue: Dialogue, turns: Sequence[ScoredTurn]) -> None:
        """Look through one dialogue's scored turns."""
        self._dialogues += 1
        faults = [{v.slot: _fault(v) for v in turn.verdicts if not v.correct} for turn in turns]
        standing: dict[str, object] = {}
        for at, turn in enumerate(turns):
            new = [
                verdict
                for verdict in turn.verdicts
                if not verdict.correct and standing.get(verdict.slot) != _fault(verdict)
            ]
            standing = faults[at]
            self.wrong_turns += bool(faults[at])
            if new:
                self.new_turns += 1
                self._keep(dialogue, turn, new, faults[at:])

    def _keep(
        self,
        dialogue: Dialogue,
        turn: ScoredTurn,
        new: list[Judgement],
        faults: Sequence[Mapping[str, object]],
    ) -> None:
        listed = sorted(new, key=lambda verdict: len(self._kept[verdict.slot]))[:SLOTS_PER_TURN]
        rarest, commonest = self._kept[listed[0].slot], max(self._kept.values(), key=len)
        if sum(map(len, self._kept.values())) >= self._limit:
            if len(rarest) + 1 >= len(commonest):
                return
            commonest.pop()
        listed.sort(key=new.index)
        rarest.append(
            WrongTurn(
                position=self._dialogues,
                id=None if dialogue.id is None else clip(str(dialogue.id), _VALUE_CHARACTERS),
                number=turn.number,
                messages=_messages(dialogue, turn, [verdict.slot for verdict in listed]),
                mistakes=tuple(_mistake(verdict, turn, faults) for verdict in listed),
                unlisted=len(new) - len(listed),
                inherited=len(faults[0]) - len(new),
            )
        )


def _fault(verdict: Judgement) -> object:
    """What must stay the same for an error to be the last turn's over again."""
    return verdict.gold, None if verdict.predicted is None else verdict.predicted.value


def _mistake(
    verdict: Judgement, turn: ScoredTurn, faults: Sequence[Mapping[str, object]]
) -> Mistake:
    said, predicted = turn.state.get(verdict.slot), None
    if verdict.predicted is not None:
        predicted = _written(verdict.predicted.value)
    elif said is not None and said.value is None and said.text:
        predicted = f"unresolved: {said.text}"
    repeats = takewhile(lambda later: later.get(verdict.slot) == _fault(verdict), faults)
    return Mistake(
        slot=verdict.slot,
        outcome=verdict.outcome,
        gold=None if verdict.gold is None else clip(_written(verdict.gold), _VALUE_CHARACTERS),
        predicted=predicted and clip(predicted, _VALUE_CHARACTERS),
        confidence=verdict.confidence,
        lasts=sum(1 for _ in repeats),
    )


def _written(value: object) -> str:
    if isinstance(value, AnyOf):
        return " or ".join(map(_written, value.options))
    if isinstance(value, list):
        return f"[{', '.join(map(_written, value))}]"
    return value if isinstance(value, str) else json.dumps(value)


def _messages(
    dialogue: Dialogue, turn: ScoredTurn, slots: Sequence[str]
) -> dict[int, tuple[str, tuple[Piece, ...]]]:
    messages = dialogue.messages
    spans: dict[int, list[Span]] = {turn.message: []}
    before = takewhile(lambda at: messages[at].role != USER, reversed(range(turn.message)))
    if (prompt := next((at for at in before if messages[at].role == ASSISTANT), None)) is not None:
        spans[prompt] = []
    for at, span in list(_evidence(dialogue, turn, slots))[:SPANS_PER_TURN]:
        spans.setdefault(at, []).append(span)
    return {
        at: (messages[at].role, excerpt(messages[at].content, spans[at])) for at in sorted(spans)
    }


def _evidence(
    dialogue: Dialogue, turn: ScoredTurn, slots: Sequence[str]
) -> Iterator[tuple[int, Span]]:
    """Saved predictions may point anywhere, so only what slices back to its words is believed."""
    for slot in filter(turn.state.__contains__, slots):
        for item in turn.state[slot].items or (turn.state[slot],):
            if (place := item.evidence) is None or not 0 <= place.message <= turn.message:
                continue
            content = dialogue.messages[place.message].content
            inside = 0 <= place.start < place.end <= len(content)
            if inside and item.text in (None, content[place.start : place.end]):
                yield place.message, Span(place.start, place.end, slot)
