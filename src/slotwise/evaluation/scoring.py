"""Scoring dialogues one at a time."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import deepcopy
from datetime import datetime
from itertools import islice

from slotwise.dialogue import USER, Dialogue
from slotwise.errors import InputError
from slotwise.evaluation.metrics import Calibration, Scores, bootstrap_interval
from slotwise.evaluation.mistakes import Mistakes, ScoredTurn
from slotwise.evaluation.protocols import Judgement, protocol_for
from slotwise.evaluation.report import Report
from slotwise.evaluation.selection import check_domain, domains_of
from slotwise.schema import Schema
from slotwise.state import SlotValue

States = Sequence[Mapping[str, SlotValue]]
Predict = Callable[[Schema, Dialogue], States]
"""Gives one state for each user message, as `Tracker.track` does."""

LAST_TURN = 20
"""Later turns are reported together with this one."""


class Evaluation:
    """Totals that grow as dialogues are added. No dialogue is kept, except in `mistakes`."""

    def __init__(
        self,
        schema: Schema,
        *,
        protocol: str | None = None,
        domain: str | None = None,
        training_schema: Schema | None = None,
        mistakes: Mistakes | None = None,
    ) -> None:
        if domain is not None:
            check_domain(schema, domain)
        self.protocol = protocol_for(schema, protocol)
        self._schema, self._domain, self._training_schema = schema, domain, training_schema
        self._slots_of: dict[str | None, list[str]] = {None: list(schema.slots)}
        for slot in schema.slots.values():
            if slot.domain is not None:
                self._slots_of.setdefault(slot.domain, []).append(slot.name)
        self._overall, self._calibration, self._turns = Scores(), Calibration(), 0
        self._groups: dict[str, dict[str, Scores]] = defaultdict(lambda: defaultdict(Scores))
        self._dialogues: Counter[tuple[float, int]] = Counter()
        self._mistakes = mistakes

    def wants(self, dialogue: Dialogue) -> bool:
        """Whether the dialogue has labels and, in a per-domain test, the domain."""
        labelled = any(message.state is not None for message in dialogue.messages)
        return labelled and (self._domain is None or self._domain in domains_of(dialogue))

    def add(self, dialogue: Dialogue, states: States) -> list[Judgement]:
        """Score one dialogue, given a state for each user message, and return the verdicts."""
        messages = [(at, each) for at, each in enumerate(dialogue.messages) if each.role == USER]
        if len(states) != len(messages):
            raise InputError(
                f"dialogue {dialogue.id!r} has {len(messages)} user messages but "
                f"{len(states)} predicted states. Give one state for each user message."
            )
        if not self.wants(dialogue):
            return []
        now, goal = dialogue.now or datetime.now(), domains_of(dialogue)
        own, turns = Scores(), []
        for turn, ((at, message), state) in enumerate(zip(messages, states, strict=True), start=1):
            frames = self._scored(self.protocol.frames(dialogue, message))
            if message.state is None or not frames:
                continue
            self._turns += 1
            judged = {
                each.slot: each for each in self.protocol.judge(message.state, state, now=now)
            }
            counted = []
            for frame in frames:
                tallies = [own, self._overall, self._groups["turn"][_turn_name(turn)]]
                if dialogue.kind is not None:
                    tallies.append(self._groups["kind"][dialogue.kind])
                counted += self._count(judged, frame, tallies)
                self._count_parts(judged, frame, goal)
            turns.append(ScoredTurn(turn, at, state, counted))
        verdicts = [verdict for scored in turns for verdict in scored.verdicts]
        for verdict in verdicts:
            if verdict.confidence is not None:
                self._calibration.add(verdict.confidence, verdict.correct)
        if own.units:
            self._dialogues[own.joint_total, own.units] += 1
            if self._mistakes is not None:
                self._mistakes.add(dialogue, turns)
        return verdicts

    def report(self, *, seed: int = 0) -> Report:
        """The figures so far. `seed` fixes the bootstrap."""
        if not self._overall.units:
            which = f" in a dialogue with the domain {self._domain!r}" if self._domain else ""
            raise InputError(
                f"nothing to score: no user message has a gold 'state'{which}. "
                "Add labels, or use `slotwise track` to see the predictions."
            )
        return Report(
            protocol=self.protocol.name,
            unit=self.protocol.unit,
            domain=self._domain,
            dialogues=self._dialogues.total(),
            turns=self._turns,
            overall=deepcopy(self._overall),
            interval=bootstrap_interval(self._dialogues, seed=seed),
            calibration=deepcopy(self._calibration),
            by_domain=self._ordered("domain", self._schema.domains),
            by_slot=self._ordered("slot", self._schema.slots),
            by_turn=self._ordered("turn", map(_turn_name, range(1, LAST_TURN + 1))),
            by_kind=self._ordered("kind", sorted(self._groups["kind"])),
            by_seen=self._ordered("seen", ("seen", "unseen")),
        )

    def _scored(self, frames: tuple[str | None, ...]) -> list[str | None]:
        if self._domain is not None:
            return [self._domain] if None in frames or self._domain in frames else []
        return [frame for frame in frames if frame in self._slots_of]

    def _count(
        self, judged: Mapping[str, Judgement], domain: str | None, tallies: Iterable[Scores]
    ) -> list[Judgement]:
        names = self._slots_of[domain]
        judgements = [judged[name] for name in names if name in judged]
        for scores in tallies:
            scores.add(judgements, slots=len(names))
        return judgements

    def _count_parts(
        self, judged: Mapping[str, Judgement], frame: str | None, goal: tuple[str, ...]
    ) -> None:
        """Count a unit again for each of its slots, and each of its domains that the goal has."""
        for name in self._slots_of[frame]:
            self._groups["slot"][name].add([judged[name]] if name in judged else [], slots=1)
        for domain in [frame] if frame else self._schema.domains.keys() & goal:
            tallies = [self._groups["domain"][domain]]
            if self._training_schema is not None:
                seen = domain in self._training_schema.domains
                tallies.append(self._groups["seen"]["seen" if seen else "unseen"])
            self._count(judged, domain, tallies)

    def _ordered(self, group: str, names: Iterable[str]) -> dict[str, Scores]:
        found = self._groups[group]
        return {name: deepcopy(found[name]) for name in names if name in found}


def evaluate(
    schema: Schema,
    dialogues: Iterable[Dialogue],
    predict: Predict,
    *,
    protocol: str | None = None,
    domain: str | None = None,
    training_schema: Schema | None = None,
    limit: int | None = None,
    seed: int = 0,
    observe: Callable[[Judgement], object] | None = None,
    mistakes: Mistakes | None = None,
) -> Report:
    """Track and score the dialogues that have labels, or the first `limit` of them.

    Without `protocol`, the schema decides it. `observe` is called with every slot's verdict,
    and `mistakes` gathers wrong turns for the HTML report.
    """
    evaluation = Evaluation(
        schema, protocol=protocol, domain=domain, training_schema=training_schema, mistakes=mistakes
    )
    for dialogue in islice(filter(evaluation.wants, dialogues), limit):
        states = predict(evaluation.protocol.schema_for(dialogue), dialogue)
        for judgement in evaluation.add(dialogue, states):
            if observe is not None:
                observe(judgement)
    return evaluation.report(seed=seed)


def _turn_name(turn: int) -> str:
    return str(turn) if turn < LAST_TURN else f"{LAST_TURN}+"
