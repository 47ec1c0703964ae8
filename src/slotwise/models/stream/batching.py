"""Labelled dialogues as arrays, and batches of them."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from random import Random

import numpy as np

from slotwise.dialogue import Dialogue
from slotwise.models.stream.layout import CUES
from slotwise.models.stream.pieces import Piece, Splitter
from slotwise.models.stream.prompts import CHOICE_TOKENS, QUESTION_TOKENS, Mention, Prompts
from slotwise.models.stream.targets import SlotTargets, Track
from slotwise.models.stream.transcript import Span, Transcript
from slotwise.schema import Schema

_SPANS = 10  # of a track, those nearest to the step that sets it
_EVENTS = ("held", "changed", "shown", "added", "removed")
_PADDING = {"turns": -1, "domains": -1, "owners": -1, "track_choices": -1, "spans": -1}


@dataclass(frozen=True)
class Example:
    prompts: Prompts
    arrays: dict[str, np.ndarray]

    @property
    def sizes(self) -> tuple[int, ...]:
        """Tokens, steps, slots and choices."""
        return tuple(len(self.arrays[key]) for key in ("ids", "active", "kinds", "owners"))


def cost(sizes: Sequence[int]) -> float:
    """The work for an example padded to these sizes, roughly in tokens through the encoder."""
    tokens, steps, slots, choices = sizes
    pairs = tokens * (tokens + steps * (choices + 6 * slots))
    return tokens + steps * slots / 2 + 25 * slots + 6 * choices + pairs / 1500


class Batcher:
    def __init__(self, splitter: Splitter) -> None:
        self._splitter = splitter
        self._prompts = lru_cache(64)(lambda schema: Prompts(schema, splitter))

    def encode(self, schema: Schema, dialogue: Dialogue, rng: Random) -> Example:
        prompts, transcript = self._prompts(schema), Transcript(dialogue, self._splitter, rng)
        whole, steps = transcript.whole, len(transcript.pieces)
        mentions = prompts.mentions(whole)
        spelled = _spans_by_choice(mentions)
        targets = [
            SlotTargets(slot, schema.locale, transcript, spelled[index])
            for index, slot in enumerate(prompts.slots)
        ]
        counts = [len(choices) for choices in prompts.choices]
        first_choices = np.cumsum([0, *counts])
        starts = np.zeros((sum(counts), len(whole)), bool)
        for slot, choice, first, _ in mentions:
            if choice >= 0:
                starts[first_choices[slot] + choice, first] = True
        tracks = [(slot, track) for slot, each in enumerate(targets) for track in each.tracks]
        choices = [t.choice + (t.choice >= 0) * first_choices[slot] for slot, t in tracks]
        arrays = {
            "ids": whole.ids,
            "offsets": np.arange(len(whole)) - np.array(transcript.firsts)[transcript.steps],
            "speakers": whole.speakers,
            "shapes": whole.shapes,
            "messages": whole.messages,
            "opens": whole.opens,
            "closes": whole.closes,
            "turns": transcript.steps,
            "window_starts": np.array(transcript.window_starts),
            "active": np.array([piece.has_user for piece in transcript.pieces]),
            "domains": prompts.domains,
            "kinds": prompts.kinds,
            "lists": np.array([slot.multiple for slot in prompts.slots]),
            "mentions": prompts.features(mentions, len(whole)).astype(bool),
            "owners": np.repeat(np.arange(len(counts)), counts),
            "spelled": starts,
            "kept": _by_step([each.kept for each in targets], steps),
            "listed": _by_step([each.listed for each in targets], steps),
            "track_slots": np.array([slot for slot, _ in tracks], np.int64),
            "track_actions": np.array([track.action for _, track in tracks], np.int64),
            "track_choices": np.array(choices, np.int64),
            "initial": np.array([track.initial for _, track in tracks], bool),
            "spans": _spans([track for _, track in tracks], transcript),
            **{key: _by_step([getattr(t, key) for _, t in tracks], steps) for key in _EVENTS},
        }
        return Example(prompts, arrays)

    def collate(self, examples: Sequence[Example]) -> dict[str, np.ndarray]:
        """Pad and stack. A question or choice that several examples share is there once."""
        batch = {
            key: _stack([example.arrays[key] for example in examples], _PADDING.get(key, 0))
            for key in examples[0].arrays
        }
        phrases: dict[str, int] = {}
        labels: dict[str, int] = {}
        prompts = [example.prompts for example in examples]
        batch["questions"] = _numbered([each.questions for each in prompts], phrases)
        batch["abouts"] = _numbered([each.abouts for each in prompts], labels)
        choices = [[text for texts in each.choices for text in texts] for each in prompts]
        batch["choices"] = _numbered(choices, labels)
        pieces = [self._splitter.phrase(text, QUESTION_TOKENS) for text in phrases]
        pieces += [self._splitter.phrase(text, CHOICE_TOKENS) for text in labels]
        batch["phrases"], tokens = _pack(pieces)
        batch["question_tokens"] = _stack([np.full(CUES, -1), *tokens[: len(phrases)]], -1)[1:]
        batch["label_tokens"] = _stack(tokens[len(phrases) :], -1)
        return batch


def _pack(pieces: list[Piece]) -> tuple[np.ndarray, list[np.ndarray]]:
    """Phrases side by side in rows of (id, shape, offset, number), and where each one lies."""
    lengths = [len(piece) for piece in pieces]
    filled, firsts = np.zeros(len(pieces), np.int64), [0] * len(pieces)
    for index in sorted(range(len(pieces)), key=lambda index: -lengths[index]):
        row = np.argmax(filled + lengths[index] <= QUESTION_TOKENS)  # the first with room
        firsts[index] = row * QUESTION_TOKENS + filled[row]
        filled[row] += lengths[index]
    tokens = [first + np.arange(length) for first, length in zip(firsts, lengths, strict=True)]
    table = np.zeros((np.count_nonzero(filled) * QUESTION_TOKENS, 4), np.int64)
    whole = Piece(np.hstack([piece.table for piece in pieces]), False)
    offsets = np.concatenate([each - each[0] for each in tokens])
    numbers = np.repeat(np.arange(1, len(pieces) + 1), lengths)
    table[np.concatenate(tokens)] = np.stack([whole.ids, whole.shapes, offsets, numbers], 1)
    return table.reshape(-1, QUESTION_TOKENS, 4), tokens


def _spans_by_choice(mentions: list[Mention]) -> dict[int, dict[int, set[Span]]]:
    spans: dict[int, dict[int, set[Span]]] = defaultdict(dict)
    for slot, choice, first, last in mentions:
        spans[slot].setdefault(choice, set()).add(Span(first, last))
    return spans


def _spans(tracks: list[Track], transcript: Transcript) -> np.ndarray:
    table = np.full((len(tracks), _SPANS, 2), -1)
    for row, track in zip(table, tracks, strict=True):
        step = min(track.changed + track.added + track.held + track.removed)
        end = transcript.firsts[step + 1]
        spans = sorted(track.spans, key=lambda span: (abs(span.first - end), span))[:_SPANS]
        if spans:
            row[: len(spans)] = spans
    return table[:, : max((len(track.spans) for track in tracks), default=0)]


def _by_step(columns: list[list[int]], steps: int) -> np.ndarray:
    table = np.zeros((steps, len(columns)), bool)
    for column, rows in enumerate(columns):
        table[rows, column] = True
    return table


def _numbered(rows: list[list[str]], numbers: dict[str, int]) -> np.ndarray:
    numbered = [[numbers.setdefault(text, len(numbers)) for text in row] for row in rows]
    return _stack([np.array(row, np.int64) for row in numbered], 0)


def _stack(arrays: list[np.ndarray], padding: int) -> np.ndarray:
    sizes = [max(1, *size) for size in zip(*(array.shape for array in arrays), strict=True)]
    stacked = np.full((len(arrays), *sizes), padding, arrays[0].dtype)
    for row, array in zip(stacked, arrays, strict=True):
        row[tuple(map(slice, array.shape))] = array
    return stacked
