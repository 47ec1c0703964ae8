"""The figures of a report, on cases computed by hand."""

import json
from collections import Counter

import pytest
from pytest import approx

from slotwise import Schema
from slotwise.errors import InputError
from slotwise.evaluation import Evaluation, evaluate
from slotwise.evaluation.metrics import bootstrap_interval
from slotwise.formats.dialogues import parse_dialogue
from slotwise.state import SlotValue

SCHEMA = Schema.from_dict(
    {"domains": {"inn": {"slots": ["area", "name"]}, "cab": {"slots": ["to"]}}}
)


def dialogue(*states, **rest):
    messages = [{"role": "user", "content": "", "state": state} for state in states]
    return parse_dialogue({"messages": messages, **rest})


def predicted(state, confidence):
    return {
        name: SlotValue(value=value, text=value, confidence=confidence, evidence=None)
        for name, value in state.items()
    }


# Five turns of three slots. Gold has 0 + 1 + 2 + 1 + 1 values, the prediction 0 + 1 + 1 + 2 + 1.
CASES = [
    (
        dialogue({}, {"inn.area": "north"}, {"inn.area": "north", "inn.name": "Swan"}, kind="stay"),
        [
            {},
            predicted({"inn.area": "north"}, 1.0),
            predicted({"inn.area": "south"}, 0.9),  # one wrong, one missed
        ],
    ),
    (
        dialogue({"cab.to": "Ely"}, {"cab.to": "Ely"}, kind="ride"),
        [
            predicted({"cab.to": "Ely", "inn.name": "Ely"}, 0.6),  # one invented
            predicted({"cab.to": "Ely"}, 0.6),
        ],
    ),
]


def report_of(cases=CASES, **options):
    evaluation = Evaluation(SCHEMA, **options)
    for case in cases:
        evaluation.add(*case)
    return evaluation.report()


def joint(groups):
    return {
        name: (scores.units, round(scores.joint_goal_accuracy, 1))
        for name, scores in groups.items()
    }


def test_overall_figures():
    data = json.loads(json.dumps(report_of().to_dict()))
    assert (data["protocol"], data["dialogues"], data["turns"]) == ("default", 2, 5)
    assert data["joint_goal_accuracy"] == 60
    assert data["slot_accuracy"] == 80  # 12 of 15
    assert (data["slot_precision"], data["slot_recall"], data["slot_f1"]) == (60, 60, 60)
    assert data["errors"] == {"missed": 1, "invented": 1, "wrong": 1}
    assert data["predicting_nothing"] == {"joint_goal_accuracy": 20, "slot_accuracy": 66.6667}


def test_f1_is_the_harmonic_mean():
    scores = report_of(CASES[:1]).overall
    assert (scores.slot_precision, scores.slot_recall, scores.slot_f1) == approx((50, 100 / 3, 40))


def test_groups():
    report = report_of(training_schema=Schema.from_dict({"domains": {"inn": {"slots": ["area"]}}}))
    assert joint(report.by_kind) == {"ride": (2, 50), "stay": (3, 66.7)}
    assert joint(report.by_turn) == {"1": (2, 50), "2": (2, 100), "3": (1, 0)}
    assert joint(report.by_domain) == {"inn": (3, 66.7), "cab": (2, 100)}
    assert joint(report.by_seen) == {"seen": (3, 66.7), "unseen": (2, 100)}
    assert joint(report.by_slot) == {"inn.area": (5, 80), "inn.name": (5, 60), "cab.to": (5, 100)}


def test_one_domain_keeps_its_dialogues_and_its_slots():
    report = report_of(domain="cab")
    assert (report.dialogues, report.turns, report.joint_goal_accuracy) == (1, 2, 100)
    with pytest.raises(InputError, match="Did you mean 'cab'"):
        report_of(domain="cabs")


def test_calibration():
    # Top bin: confidences 1.9 in all, 1 right. The bin of 0.6: 1.8 in all, 2 right.
    assert report_of().expected_calibration_error == approx((0.9 + 0.2) / 5)


def test_the_interval_resamples_dialogues():
    # A quarter of the draws hold either dialogue twice.
    assert report_of().interval == approx((50, 200 / 3))
    # 400 coins give 50 +- 1.96 * 2.5, however many turns each stands for.
    coins = Counter({(0.0, 10): 200, (10.0, 10): 200})
    assert bootstrap_interval(coins, seed=0) == approx((45.1, 54.9), abs=0.5)


def test_unlabelled_turns_are_not_scored_and_late_turns_are_grouped():
    report = report_of([(dialogue(*[None] * 18, {}, {}, {}), [{}] * 21)])
    assert joint(report.by_turn) == {"19": (1, 100), "20+": (2, 100)}
    assert report.expected_calibration_error is None
    with pytest.raises(InputError, match="nothing to score"):
        report_of([(dialogue(None), [{}])])


def test_a_state_is_needed_for_each_user_message():
    with pytest.raises(InputError, match="2 user messages but 1 predicted"):
        report_of([(dialogue({}, {}), [{}])])


def test_evaluate_tracks_only_what_it_scores():
    dialogues, verdicts = [dialogue(None), CASES[0][0], CASES[1][0]], []
    answers = iter([CASES[0][1]])
    report = evaluate(SCHEMA, dialogues, lambda *_: next(answers), limit=1, observe=verdicts.append)
    assert report.turns == 3
    assert [verdict.outcome for verdict in verdicts] == ["correct", "wrong", "missed"]
