"""The tracker, called in the order that ConvLab-3's `PipelineAgent` calls it."""

import pickle
import runpy
from copy import deepcopy
from pathlib import Path

import pytest

from slotwise import InputError, Schema, Tracker
from slotwise.integrations.convlab import SlotwiseDST

FIRST, ASKED, SECOND = "I need a cheap hotel.", "In which area?", "In the north, please."


def hear(dst, words):
    dst.state["history"].append(["user", words])
    dst.state["user_action"] = words
    return deepcopy(dst.update(words))


@pytest.fixture
def dst():
    """As an agent leaves it after one exchange."""
    dst = SlotwiseDST()
    dst.init_session()
    dst.state["history"].append(["sys", "null"])
    hear(dst, FIRST)
    dst.state["history"].append(["sys", ASKED])
    return dst


def test_the_belief_state_is_a_session_s_under_convlab_s_names(dst):
    session = Tracker.load().session(Schema.load("multiwoz"))
    session.user(FIRST)
    session.assistant(ASKED)
    wanted = {name.replace("_", " "): slot.value for name, slot in session.user(SECOND).items()}
    state = hear(dst, SECOND)
    found = {
        f"{domain}.{slot}": value
        for domain, slots in state["belief_state"].items()
        for slot, value in slots.items()
    }
    assert wanted
    assert found == dict.fromkeys(found, "") | wanted
    assert {"hotel.price range", "hotel.book day", "taxi.leave at"} < found.keys()
    assert [words for _, words in state["history"]] == ["null", FIRST, ASKED, SECOND]


def test_a_state_that_is_put_back_or_copied_goes_on_alike(dst):
    saved, copied = dst.to_cache(), pickle.loads(pickle.dumps(dst))
    hear(dst, "Forget that. A train to Ely on monday.")
    dst.from_cache(saved)
    assert hear(dst, SECOND) == hear(copied, SECOND)


def test_without_an_agent_it_keeps_the_history_itself():
    dst = SlotwiseDST(Schema.from_dict({"name": "cafe", "slots": ["hot_drink"]}))
    dst.update("Hello")
    dst.update("Hello")
    assert dst.state["history"] == [["user", "Hello"]] * 2
    dst.init_session()
    assert (dst.state["history"], dst.state["belief_state"]) == ([], {"cafe": {"hot drink": ""}})


def test_the_system_may_speak_in_acts_but_not_the_user(dst):
    dst.state["history"][-1] = ["sys", [["request", "hotel", "area", ""]]]
    assert any(hear(dst, SECOND)["belief_state"]["hotel"].values())
    with pytest.raises(InputError, match="nlu=None"):
        dst.update([["inform", "hotel", "area", "north"]])


def test_the_example(capsys):
    runpy.run_path(str(Path(__file__).parents[2] / "examples/convlab_tracker.py"))
    assert "'price range': " in capsys.readouterr().out
