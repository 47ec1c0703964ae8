from random import Random

import pytest

from slotwise.synthesis.markup import parse_dialogue
from slotwise.synthesis.swapping import swap_values


def versions(task, lines):
    return [
        parse_dialogue(swap_values(task, lines, Random(seed)), task.schema) for seed in range(60)
    ]


def test_a_value_changes_everywhere_at_once(kennel, check_labels):
    dialogues = versions(kennel, kennel.dialogues[0])
    for dialogue in dialogues:
        check_labels(kennel.schema, dialogue)
        state = dialogue.messages[-1].state
        assert dialogue.messages[1].content == (
            f"Thanks, {state['owner']}. We could take the {state['breed']} "
            f"from {state['drop_off']}."
        )
        assert "extras" not in state
    for name in ("owner", "breed", "drop_off", "pick_up"):
        assert len({dialogue.messages[-1].state[name] for dialogue in dialogues}) > 3


@pytest.mark.parametrize(
    ("name", "lines"),
    [
        ("drop_off", ["A: Monday or Friday?", "U: The earlier one >> drop_off=Monday"]),
        ("dogs", ["U: <dogs|three> dogs", "A: So 3 dogs?", "U: Yes"]),
        ("owner", ["U: I'm <owner|Ada Quist>", "A: Thanks, Ada.", "U: Sure"]),
        ("owner", ["U: <owner|Ada Quist>, that's Q-U-I-S-T"]),
        ("drop_off", ["U: From <drop_off|9 May>", "A: The ninth?", "U: Yes"]),
        ("phone", ["U: <phone|07700>", "A: Go on", "U: <phone~|900123>"]),
        ("dogs", ["U: <dogs|2> dogs, and I'm at number 2"]),
    ],
)
def test_a_value_that_something_depends_on_stays(kennel, name, lines):
    original = parse_dialogue(lines, kennel.schema).messages[-1].state[name]
    assert {d.messages[-1].state[name] for d in versions(kennel, lines)} == {original}


def test_speech_stays_speech(tasks):
    dialogues = versions(tasks[1], ["U: come at <at|half past six> for <fare|forty pounds>"])
    texts = {dialogue.messages[0].content for dialogue in dialogues}
    assert len(texts) > 30
    assert all(text.islower() and not any(map(str.isdigit, text)) for text in texts)


def test_a_choice_keeps_its_label_under_a_paraphrase(kennel):
    messages = [d.messages[0] for d in versions(kennel, ["U: The <room=deluxe|deluxe> room"])]
    assert {message.state["room"] for message in messages} == {"deluxe"}
    assert {message.said["room"]["deluxe"] for message in messages} == {
        *("deluxe", "fancy", "top-end")
    }
