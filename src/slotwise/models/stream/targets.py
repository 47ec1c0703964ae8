"""Gold states as training targets: one track for each value that a slot ever holds."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property, lru_cache

from slotwise.dialogue import AnyOf, Gold, GoldItem, Scalar, spellings
from slotwise.models.alignment import fold, wordings
from slotwise.models.stream.layout import Action
from slotwise.models.stream.transcript import Span, Stretch, Transcript
from slotwise.schema import Slot
from slotwise.state import DONTCARE
from slotwise.values import Resolver


@dataclass(eq=False)
class Track:
    """A value of a slot, the action that gives it, and the steps at which the labels bear on it."""

    action: Action
    names: set[str] = field(default_factory=set)
    choice: int = -1
    spans: set[Span] = field(default_factory=set)
    """The value's words or, where the value is not its words, the evidence for it."""
    initial: bool = False
    held: list[int] = field(default_factory=list)
    changed: list[int] = field(default_factory=list)
    shown: list[int] = field(default_factory=list)
    added: list[int] = field(default_factory=list)
    removed: list[int] = field(default_factory=list)

    @property
    def is_words(self) -> bool:
        return self.action >= Action.SET and self.choice < 0


class SlotTargets:
    """The tracks of one slot in one dialogue. A value that was never said has no loss."""

    def __init__(
        self, slot: Slot, locale: str, transcript: Transcript, mentions: Mapping[int, set[Span]]
    ) -> None:
        self._slot, self._locale, self._transcript = slot, locale, transcript
        self._mentions = mentions
        self._now = transcript.dialogue.now or datetime.now()
        self._absent = Track(Action.CLEAR, {"none"})
        self._dontcare = Track(Action.DONTCARE, {DONTCARE})
        self.tracks = [self._absent, self._dontcare]
        self.kept: list[int] = []
        self.listed: list[int] = []
        """The steps at which every token that adds or removes an item is known."""
        if slot.multiple:
            self._follow_list()
        else:
            self._follow_value()
        self.tracks = [t for t in self.tracks if t.held or t.changed or t.added or t.removed]

    def _follow_value(self) -> None:
        transcript, name = self._transcript, self._slot.name
        current = None
        if transcript.initial is not None:
            current = self._track(_one(transcript.initial.get(name)), None, None)
        if current is not None:
            current.initial = True
        elif transcript.initial is None:
            return
        for stretch in transcript.stretches:
            track = self._track(_one(self._gold(stretch)), stretch, current)
            if track is not None and track is current:
                self.kept += stretch.steps
            elif track is not None and not self._change(track, stretch, sure=current is not None):
                track = None
            if track is not None:
                track.held.append(stretch.steps[-1])
            current = track

    def _follow_list(self) -> None:
        if self._transcript.initial is None:
            return
        before = self._transcript.initial.get(self._slot.name)
        items = self._items(before, None)
        for stretch in self._transcript.stretches:
            gold, said = self._gold(stretch), self._said(stretch)
            now = self._items(gold, stretch)
            whole = self._dontcare if gold == DONTCARE else self._absent
            emptied = before and not gold and not any(said.keys() & item.names for item in items)
            if (gold == DONTCARE != before) or emptied or ("none" in said and before):
                self._change(self._note(whole, stretch), stretch, sure=True)
                items = []
            else:
                self.kept += stretch.steps
            edits = [(item, item.added) for item in now if item not in items]
            edits += [(self._note(i, stretch), i.removed) for i in items if i not in now]
            steps = [self._step(item, stretch) for item, _ in edits]
            seen = [
                self._transcript.sees(s, i.spans) for (i, _), s in zip(edits, steps, strict=True)
            ]
            for (_, edited), step, visible in zip(edits, steps, seen, strict=True):
                edited += [step] * visible
            if all(seen):
                self.listed += stretch.steps
            before, items = gold, now

    def _items(self, gold: Gold | None, stretch: Stretch | None) -> list[Track]:
        items = gold if isinstance(gold, list) else [] if gold in (None, DONTCARE) else [gold]
        return [self._track(item, stretch, None) or Track(Action.SET) for item in items]

    def _change(self, track: Track, stretch: Stretch, *, sure: bool) -> bool:
        """Note that the slot takes this value in the stretch, unless its words are out of sight."""
        transcript, step = self._transcript, self._step(track, stretch)
        if track.is_words and not transcript.sees(step, track.spans):
            return False
        shown = any(transcript.steps[span.first] == step for span in track.spans)
        if (sure or track.action != Action.CLEAR) and (shown or len(stretch.steps) == 1):
            track.changed.append(step)
        if shown and not track.is_words:
            track.shown.append(step)
        return True

    def _step(self, track: Track, stretch: Stretch) -> int:
        """The last step of the stretch in which the track's words are said, or else its last."""
        steps = {int(self._transcript.steps[span.first]) for span in track.spans}
        answered = (step for step in stretch.steps if self._transcript.pieces[step].has_user)
        return max(steps.intersection(answered), default=stretch.steps[-1])

    def _track(
        self, gold: GoldItem | None, stretch: Stretch | None, current: Track | None
    ) -> Track | None:
        """The track of a gold value; None if it is not one of the slot's choices."""
        if gold is None or gold == DONTCARE:
            return self._note(self._absent if gold is None else self._dontcare, stretch)
        names = {fold(str(option)).strip() for option in spellings(gold)}
        known = (t for t in (current, *self.tracks[2:]) if t and t.action >= Action.SET)
        track = next((t for t in known if t.names & names), None)
        if track is None and (self._slot.choices or self._slot.type == "boolean"):
            track = self._choice(gold)
        elif track is None:
            self.tracks.append(track := Track(Action.SET))
        if track is None:
            return None
        fresh = not names <= track.names
        track.names |= names
        if track.is_words and stretch and (fresh or not self._sees(stretch, track)):
            self._find_words(track, gold, stretch, current)
        return self._note(track, stretch)

    def _choice(self, gold: GoldItem) -> Track | None:
        options: list[Scalar | None] = [choice.name for choice in self._slot.choices] or [
            True,
            False,
        ]
        value: Scalar | None = spellings(gold)[0]
        if value not in options:
            value = self._resolver.resolve(str(value), now=self._now).value
        if value not in options:
            return None
        choice = options.index(value)
        if not any(track.choice == choice for track in self.tracks):
            self.tracks.append(
                Track(Action.SET, set(), choice, set(self._mentions.get(choice, ())))
            )
        return next(track for track in self.tracks if track.choice == choice)

    def _find_words(
        self, track: Track, gold: GoldItem, stretch: Stretch, current: Track | None
    ) -> None:
        transcript = self._transcript
        if track.names & self._said(stretch).keys():
            track.spans |= transcript.find(track.names)
        else:
            contents = transcript.contents(stretch.message)
            found = wordings(self._slot, self._resolver, gold, contents, self._now)
            track.spans |= transcript.find(found)
        begun = current.names if current and current.is_words and current is not track else ()
        rests = [name[len(old) :] for name in track.names for old in begun if name.startswith(old)]
        if rests and not self._sees(stretch, track) and self._slot.type in ("digits", "text"):
            latest = transcript.contents(stretch.message)[-1:]
            found = wordings(self._slot, self._resolver, min(rests), latest, self._now)
            if spans := transcript.find(found, stretch.message):
                track.action, track.spans = Action.EXTEND, spans

    def _note(self, track: Track, stretch: Stretch | None) -> Track:
        """Add the words that the labels themselves give for the value in this message."""
        if stretch and (said := self._said(stretch)):
            words = [fold(said[name]) for name in track.names & said.keys()]
            if not (track.is_words and self._slot.multiple and track.spans):
                track.spans |= self._transcript.find(words, stretch.message)
        return track

    def _sees(self, stretch: Stretch, track: Track) -> bool:
        return self._transcript.sees(self._step(track, stretch), track.spans)

    def _gold(self, stretch: Stretch) -> Gold | None:
        return (self._transcript.dialogue.messages[stretch.message].state or {}).get(
            self._slot.name
        )

    def _said(self, stretch: Stretch) -> Mapping[str, str]:
        return self._transcript.dialogue.messages[stretch.message].said.get(self._slot.name, {})

    @cached_property
    def _resolver(self) -> Resolver:
        return _resolver(self._slot, self._locale)


def _one(gold: Gold | None) -> GoldItem | None:
    """On a slot with one value, a list is its spellings."""
    if isinstance(gold, list):
        return AnyOf(tuple(o for item in gold for o in spellings(item))) if gold else None
    return None if gold == "" else gold


_resolver = lru_cache(256)(Resolver)
