"""What every reader returns, and how it is written."""

import json
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from slotwise.dialogue import USER, AnyOf, Dialogue, GoldItem, Scalar
from slotwise.formats.dialogues import write_dialogues
from slotwise.schema import Schema

SPLITS = ("train", "dev", "test")


@dataclass(frozen=True)
class Corpus:
    """Schemas by file name, and dialogues by split."""

    schemas: Mapping[str, Schema]
    splits: Mapping[str, Iterable[Dialogue]]


@dataclass
class Size:
    """How much a split holds."""

    dialogues: int = 0
    turns: int = 0


def gold_item(spellings: Iterable[Scalar]) -> GoldItem:
    """One gold value from its right spellings."""
    options = tuple(dict.fromkeys(spellings))
    return options[0] if len(options) == 1 else AnyOf(options)


def write_corpus(corpus: Corpus, out: Path) -> dict[str, Size]:
    """Write the files into `out`. They appear only once the whole corpus has been read."""
    out.mkdir(parents=True, exist_ok=True)
    sizes = {split: Size() for split in corpus.splits}
    with tempfile.TemporaryDirectory(dir=out, prefix=".partial-") as folder:
        stage = Path(folder)
        for name, schema in corpus.schemas.items():
            text = json.dumps(schema.to_dict(), indent=1, ensure_ascii=False)
            (stage / name).write_text(text + "\n", encoding="utf-8")
        for split, dialogues in corpus.splits.items():
            write_dialogues(stage / f"{split}.jsonl", _counted(dialogues, sizes[split]))
        for file in list(stage.iterdir()):
            file.replace(out / file.name)
    return sizes


def _counted(dialogues: Iterable[Dialogue], size: Size) -> Iterator[Dialogue]:
    for dialogue in dialogues:
        size.dialogues += 1
        size.turns += sum(message.role == USER for message in dialogue.messages)
        yield dialogue
