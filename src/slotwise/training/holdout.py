"""Which of a user's dialogues train a model, and which judge it."""

from collections.abc import Sequence
from random import Random

from slotwise.dialogue import USER, Dialogue

_FEWEST = 4  # with fewer dialogues than this, none can be spared
_SHARE = 0.15


def is_labelled(dialogue: Dialogue) -> bool:
    return any(m.role == USER and m.state is not None for m in dialogue.messages)


def split(
    dialogues: Sequence[Dialogue], *, turns: float, seed: int
) -> tuple[list[Dialogue], list[Dialogue]]:
    """Those to train on and those held out, which stop growing at about `turns` user messages.

    Copies of a held-out conversation are not trained on.
    """
    distinct = list({_text(dialogue): dialogue for dialogue in dialogues}.values())
    if len(distinct) < _FEWEST:
        return list(dialogues), []
    held_out = first_turns(Random(seed).sample(distinct, round(_SHARE * len(distinct))), turns)
    taken = {_text(dialogue) for dialogue in held_out}
    return [dialogue for dialogue in dialogues if _text(dialogue) not in taken], held_out


def first_turns(dialogues: Sequence[Dialogue], turns: float) -> list[Dialogue]:
    """The fewest dialogues from the front that have so many user messages."""
    for count, dialogue in enumerate(dialogues, start=1):
        turns -= sum(message.role == USER for message in dialogue.messages)
        if turns <= 0:
            return list(dialogues[:count])
    return list(dialogues)


def _text(dialogue: Dialogue) -> tuple[str, ...]:
    return tuple(message.content for message in dialogue.messages)
