"""The first stage (section 4.3): the readers learn from reading-comprehension questions."""

from pathlib import Path
from random import Random

from slotwise.corpora.reading import (
    ChoiceQuestion,
    SpanQuestion,
    read_dream,
    read_mrqa,
    read_race,
    read_squad,
)
from slotwise.errors import InputError
from slotwise.models.starc.examples import (
    CHOICE,
    SPAN,
    Example,
    choice_example,
    holds,
    span_example,
)
from slotwise.models.starc.passage import Layout, Said
from slotwise.state import Evidence

Asked = SpanQuestion | ChoiceQuestion

_CORPORA = {
    SPAN: {"**/*.jsonl.gz": read_mrqa, "squad*.json": read_squad},
    CHOICE: {"dream/train.json": read_dream, "RACE/train": read_race},
}
_ANY_WINDOW = 0.25  # how often a long passage's window is drawn without regard to the answer


def questions(folder: Path, kind: str, *, longest: int | None = None) -> dict[str, list[Asked]]:
    """The questions of each corpus in the folder that suits this reader.

    `longest` is the most characters in a passage.
    """
    found = {
        str(path.relative_to(folder)): [
            asked for asked in read(path) if longest is None or len(asked.passage) <= longest
        ]
        for pattern, read in _CORPORA[kind].items()
        for path in sorted(folder.glob(pattern))
    }
    if not any(found.values()):
        wanted = " or ".join(_CORPORA[kind])
        raise InputError(f"the {kind} reader has nothing to read. Add {wanted}.", file=folder)
    return found


def encode(layout: Layout, asked: Asked, rng: Random) -> Example:
    passage = layout.passage([Said(0, "", asked.passage)])
    if isinstance(asked, ChoiceQuestion):
        choices = list(asked.choices)
        choices.insert(0, choices.pop(asked.answer))
        return choice_example(layout, asked.question, passage, passage.windows[0], choices)
    answers = [passage.tokens_of(Evidence(0, *span)) for span in asked.answers]
    holding = [each for each in passage.windows if any(holds(each, x) for x in answers)]
    window = rng.choice(holding if holding and rng.random() > _ANY_WINDOW else passage.windows)
    return span_example(layout, asked.question, passage, window, answers)
