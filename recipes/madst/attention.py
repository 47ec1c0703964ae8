"""Draw what one slot attends to in a dialogue, as a web page that loads nothing.

python -m recipes.madst.attention multiwoz dev.jsonl --model DIR --slot taxi.leave_at --out a.html
"""

import argparse
import sys
from collections.abc import Iterator, Sequence
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

import jinja2
import numpy as np
import torch

from slotwise import Schema
from slotwise.dialogue import USER, Dialogue
from slotwise.errors import InputError, SlotwiseError, suggest
from slotwise.evaluation.page import check_destination
from slotwise.formats.dialogues import read_dialogues
from slotwise.formats.text import mend_surrogates
from slotwise.models.folder import Manifest, find_model
from slotwise.models.madst.answers import Interpreter
from slotwise.models.madst.batching import Example
from slotwise.models.madst.history import Passage, history_of, phrase, words_of
from slotwise.models.madst.parts import Parts
from slotwise.models.madst.reader import MadstModel
from slotwise.models.madst.search import Decoded, search, tensors
from slotwise.models.madst.words import name_of

_TO_NAME = "Each word of the history shares its attention among the words of the slot's name."
_LEVELS = {
    "word": ("Word-level cross-attention (equation 2)", _TO_NAME),
    "to_name": ("Higher-level cross-attention, history to slot", _TO_NAME),
    "to_history": (
        "Higher-level cross-attention, slot to history (equation 7)",
        "Each word of the slot's name shares its attention among the words of the history.",
    ),
}


class Level(NamedTuple):
    title: str
    about: str
    views: list[tuple[str, np.ndarray]]
    """A caption, and a weight for each word of the history."""


def levels(model: MadstModel, example: Example, decoded: Decoded) -> Iterator[Level]:
    """Those that the model has. Of an ensemble's encoders, the first is shown."""
    with torch.inference_mode():
        _, found = model.parts.networks[0].encode(tensors(model.batcher.collate([example])))
    weights, name = {key: each[0, 0].numpy() for key, each in found.items()}, example.names[0].words
    for key, (title, about) in _LEVELS.items():
        if key in weights:
            rows = weights[key] if key == "to_history" else weights[key].T
            yield Level(title, about, list(zip(name, rows, strict=False)))
    if "self" in weights:
        words = words_of(example.passages)
        pointed = dict.fromkeys(int(pointer.argmax()) for pointer in decoded.pointers[:-1])
        views = [("the mean of all words", weights["self"].mean(0))]
        views += [(words[at], weights["self"][at]) for at in pointed]
        about = "What all words attend to, and then each word that the decoder points at."
        yield Level("Self-attention (equation 10)", about, views)
    if decoded.words:
        views = list(zip(decoded.words, decoded.pointers, strict=True))
        yield Level("The decoder's pointer", "Where it looks for each word that it writes.", views)


def render(
    model: MadstModel, schema: Schema, name: str, dialogue: Dialogue, turn: int | None
) -> str:
    """The page for a slot after a user message: the `turn`th, or else the last."""
    if name not in schema.slots:
        raise InputError(f"the schema has no slot {name!r}. {suggest(name, schema.slots)}")
    users = [at for at, message in enumerate(dialogue.messages) if message.role == USER]
    turn = len(users) if turn is None else turn
    if not 1 <= turn <= len(users):
        raise InputError(f"the dialogue has {len(users)} user messages. Give one as --turn.")
    slot, messages = schema.slots[name], dialogue.messages[: users[turn - 1] + 1]
    passages = history_of(messages, model.parts.shape.window, model.tagger)
    example = Example(passages, (phrase(name_of(slot)),))
    [decoded] = search(model.parts.networks, model.batcher, example)
    items = Interpreter(slot, schema.locale).items(
        decoded, passages, dialogue.now or datetime.now()
    )
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    page = templates.get_template("attention.html").render(
        slot=name,
        turn=turn,
        items=items,
        levels=list(levels(model, example, decoded)),
        shaded=lambda weights: _shaded(passages, weights),
    )
    return mend_surrogates(page)


def _shaded(
    passages: Sequence[Passage], weights: np.ndarray
) -> list[list[tuple[str, float, float]]]:
    """For each message, its words as typed, their weights, and their shares of the largest."""
    each, largest = iter(weights.tolist()), float(weights.max()) or 1.0
    return [
        [
            (passage.content[start:end] or word.strip("<>"), weight, weight / largest)
            for word, (start, end), weight in zip(passage.words, passage.spans, each, strict=False)
        ]
        for passage in passages
    ]


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("schema")
    parser.add_argument("dialogues")
    parser.add_argument("--model", required=True, help="a madst model's folder")
    parser.add_argument("--slot", required=True)
    parser.add_argument("--id", help="the dialogue to draw (default: the first)")
    parser.add_argument("--turn", type=int, help="the user message, from 1 (default: the last)")
    parser.add_argument("--out", type=Path, required=True)
    args = parser.parse_args(argv)
    check_destination(args.out, inputs=[args.schema, args.dialogues])
    dialogues = read_dialogues(args.dialogues, labels=False)
    dialogue = next((each for each in dialogues if args.id in (None, str(each.id))), None)
    if dialogue is None:
        raise InputError("there is no such dialogue. Check --id.", file=args.dialogues)
    folder = find_model(args.model)
    model = MadstModel(Parts.load(folder, Manifest.read(folder)))
    page = render(model, Schema.load(args.schema), args.slot, dialogue, args.turn)
    args.out.write_text(page, encoding="utf-8")


if __name__ == "__main__":
    try:
        main()
    except (SlotwiseError, OSError) as error:
        print(error, file=sys.stderr)
        sys.exit(2)
