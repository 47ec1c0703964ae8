"""The paper's table 1: the labels that differ between two versions of a corpus."""

from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

from recipes.madst import published
from recipes.madst.tables import Table
from slotwise.dialogue import USER, Dialogue, Gold, spellings
from slotwise.formats.dialogues import read_dialogues


def differences(old: Iterable[Dialogue], new: Iterable[Dialogue]) -> Counter[tuple[str, bool]]:
    """Counts by domain, and by whether they differ, of the labels that either version has.

    Dialogues are paired by id, and passed over if they have not the same number of user messages.
    """
    earlier = {dialogue.id: _states(dialogue) for dialogue in old if dialogue.id is not None}
    counts: Counter[tuple[str, bool]] = Counter()
    for dialogue in new:
        before, after = earlier.get(dialogue.id, []), _states(dialogue)
        for one, other in zip(before, after, strict=True) if len(before) == len(after) else ():
            if one is not None and other is not None:
                for name in {*one, *other}:
                    counts[name.partition(".")[0], one.get(name) != other.get(name)] += 1
    return counts


def versions(old: Path, new: Path) -> Iterator[Table]:
    """Table 1: the labels that differ between two versions of a corpus."""
    rows = []
    for split, paper in published.CHANGED.items():
        counts = differences(*(read_dialogues(folder / f"{split}.jsonl") for folder in (old, new)))
        for domain in sorted({domain for domain, _ in counts}):
            differ, labels = counts[domain, True], counts[domain, True] + counts[domain, False]
            rows.append(
                [split, domain, labels, differ, 100 * differ / labels, paper.get(domain, "")]
            )
    columns = ["split", "domain", "labels", "differ", "%", "paper's %, MultiWOZ 2.0 to 2.1"]
    yield Table(f"Labels that differ between {old.name} and {new.name}", columns, rows)


def _states(dialogue: Dialogue) -> list[dict[str, set[str]] | None]:
    states = (message.state for message in dialogue.messages if message.role == USER)
    return [None if s is None else {name: _folded(s[name]) for name in s} for s in states]


def _folded(gold: Gold) -> set[str]:
    items = gold if isinstance(gold, list) else [gold]
    return {str(spelling).strip().lower() for item in items for spelling in spellings(item)}
