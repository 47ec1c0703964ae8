"""New dialogues, composed from a task's wordings and the moves."""

from collections.abc import Callable
from random import Random

from slotwise.synthesis import answers, checks, initiatives, offers
from slotwise.synthesis.conversation import Conversation
from slotwise.synthesis.moves import Moves, load_moves
from slotwise.synthesis.tasks import Task

MOST_TURNS = 8
_LENGTHS = (8, 14, 18, 19, 16, 12, 8, 5)
_EXCHANGES: dict[Callable[[Conversation], bool], int] = {
    answers.ask: 38,
    answers.ask_two: 4,
    offers.offer: 15,
    offers.offer_change: 5,
    offers.offer_pair: 7,
    checks.read_back: 6,
    checks.turn_down: 5,
    checks.remark: 3,
    initiatives.add_more: 6,
    initiatives.change: 12,
    initiatives.edit_list: 16,
    initiatives.second_thoughts: 16,
    initiatives.same_as: 4,
    initiatives.digress: 4,
}


def compose(task: Task, rng: Random, *, moves: Moves | None = None) -> list[str]:
    """A new dialogue of one to eight user messages, as labelled lines."""
    talk = Conversation(task, rng, moves or load_moves())
    turns = rng.choices(range(1, MOST_TURNS + 1), _LENGTHS)[0]
    if not (talk.chance(0.1) and answers.ask(talk)):
        if talk.chance(0.25):
            talk.assistant(talk.move("greet"))
        initiatives.opening(talk)
    go_on(talk, turns - talk.turns)
    if talk.chance(0.12):
        initiatives.farewell(talk)
    users = [index for index, line in enumerate(talk.lines) if line[0] == "U"]
    return talk.lines[: users[:MOST_TURNS][-1] + 1]


def go_on(talk: Conversation, turns: int) -> None:
    """Add exchanges about the present task, for at least this many user messages."""
    goal = talk.turns + turns
    while talk.turns < goal:
        talk.release()
        talk.rng.choices(list(_EXCHANGES), list(_EXCHANGES.values()))[0](talk)
