"""Training examples, on cases whose answers are written out."""

import math
from collections import Counter
from random import Random

import pytest

from slotwise import Schema
from slotwise.dialogue import Dialogue, Message
from slotwise.models.starc.examples import CHOICE, NO_ANSWER, SPAN, span_example
from slotwise.models.starc.labels import labels
from slotwise.models.starc.passage import Said, windows
from slotwise.models.starc.questions import NOT_MENTIONED, Question
from slotwise.models.starc.sampling import UNIFORM, Sampler, Sampling, compared
from slotwise.synthesis.markup import parse_dialogue

FILLER = "A: " + "fine " * 9  # 11 tokens with its mark


@pytest.fixture
def example(layout, cab):
    """The example for a slot at a dialogue's last turn."""

    def make(name, lines, seed=0, sampling=UNIFORM):
        dialogue = lines if isinstance(lines, Dialogue) else parse_dialogue(lines, cab)
        sampler, slot = Sampler({SPAN: layout, CHOICE: layout}, {}, sampling), cab.slots[name]
        label = labels(slot, dialogue)[-1]
        return sampler.example(Question(slot, "en-US"), label, dialogue, Random(seed))

    return make


def words(layout, ids):
    return " ".join(map(layout.tokenizer.id_to_token, ids))


def answers(layout, example):
    return [words(layout, example.sequences[0].ids[a : b + 1]) for a, b in example.spans]


def said(content, **state):
    return Dialogue(messages=(Message("user", content, state),))


def test_a_span_is_counted_from_the_first_token(example, layout):
    found = example("goal", ["U: From York to <goal|Leeds>"])
    assert words(layout, found.sequences[0].ids) == (
        "[CLS] to where ? [SEP] u : from york to leeds [SEP]"
    )
    assert found.spans == [(10, 10)]


def test_an_empty_slot_points_at_the_first_token(example):
    assert example("origin", ["U: To <goal|Leeds>"]).spans == [(0, 0)]


def test_dontcare_is_the_whole_utterance_in_which_it_first_holds(example, layout):
    lines = ["U: Please", "A: Where?", "U: <goal=any|Any> is fine", "A: Fine", "U: Yes"]
    assert answers(layout, example("goal", lines)) == ["u : any is fine"]


def test_an_accepted_offer_and_its_echo_are_right_but_not_an_older_mention(example):
    lines = ["U: Not Hull", "A: Hull?", "U: Yes >> goal=Hull", "A: To Hull", "U: Yes"]
    # After 5 tokens of question: u : not hull | a : hull ? | u : yes | a : to hull | u : yes
    assert example("goal", lines).spans == [(11, 11), (19, 19)]


def test_a_typed_value_is_found_by_its_words_and_not_inside_a_figure(example, layout):
    assert answers(layout, example("seats", said("Yes, two", seats=2))) == ["two"]
    assert example("seats", said("2:15 , 2", seats=2)).spans == [(12, 12)]


def test_a_value_that_was_never_said_is_counted_and_never_taught_as_empty(layout):
    schema = Schema.from_dict({"slots": {"goal": "To where?", "car": {"choices": ["van"]}}})
    sampler = Sampler({SPAN: layout, CHOICE: layout}, {}, UNIFORM)
    lost, fine = said("To York", goal="Penzance", car="bus"), said("York", goal="York", car="van")
    assert sampler.draw(schema, lost, Random(0)).sequences == []
    assert list(sampler.unanswerable(schema, lost)) == [("goal", True), ("car", True)]
    assert list(sampler.unanswerable(schema, fine)) == [("goal", False), ("car", False)]


def test_each_choice_has_a_sequence_and_the_right_one_is_first(example, layout):
    found = example("car", ["U: <car=saloon|saloon>"])
    assert [words(layout, each.ids) for each in found.sequences] == [
        f"[CLS] which car ? {choice} [SEP] u : saloon [SEP]"
        for choice in ("saloon", "van", "do not care", "not mentioned")
    ]


def test_sampled_choices_keep_the_right_one_and_not_mentioned(example, layout):
    found = example("pet", ["U: <pet=false|No>"], sampling=Sampling(choices=2))
    assert [words(layout, each.ids[4 : each.second - 1]) for each in found.sequences] == [
        "no",
        "not mentioned",
    ]


PEOPLE = {"choices": {"1": ["one"], "2": ["two"], "3": ["three"], "4": ["four"]}}


def test_wrong_choices_are_most_often_those_said_as_whole_words_or_synonyms():
    question, rng = Question(Schema.from_dict({"slots": {"x": PEOPLE}}).slots["x"], "en"), Random(0)
    draws = (compared(question, NOT_MENTIONED, "Two at 13:45", 2, rng) for _ in range(900))
    counts = Counter(list(each)[1].text for each in draws)
    assert [round(counts[name] / 100) for name in "1234"] == [1, 5, 1, 1]


def test_a_shift_is_the_chance_of_the_same_choices_had_that_one_been_right():
    question, rng = Question(Schema.from_dict({"slots": {"x": PEOPLE}}).slots["x"], "en"), Random(0)
    one, two = question.options[:2]
    # "2" has the rate 5, and the four others 1.
    chances = {one: 5 / 8, two: 1 / 4, NOT_MENTIONED: 1 / 9 * 5 / 8 + 5 / 9 * 1 / 4}
    for right, chance in chances.items():
        draws = [compared(question, right, "two", 3, rng) for _ in range(1000)]
        same = [each for each in draws if each.keys() == chances.keys()]
        assert len(same) / 1000 == pytest.approx(chance, abs=0.04)
        assert {option: math.exp(x) for option, x in same[0].items()} == pytest.approx(chances)


@pytest.mark.parametrize(
    ("size", "firsts", "expected"),
    [
        (9, [0], [(0, 9)]),
        (10, [0], [(0, 9), (6, 10)]),
        (10, [0, 5, 7, 8], [(0, 9), (7, 10)]),
        (16, [0, 9], [(0, 9), (6, 15), (12, 16)]),
    ],
)
def test_windows_overlap_and_begin_at_a_message_if_they_can(size, firsts, expected):
    assert windows(size, firsts, 9) == [range(*each) for each in expected]


def test_an_answer_across_a_windows_edge_belongs_to_the_next(layout):
    passage = layout.passage([Said(0, "user", "fine " * 20 + "york leeds")])
    assert passage.windows == [range(23), range(16, 24)]
    spans = [span_example(layout, "?", passage, w, [range(22, 24)]).spans for w in passage.windows]
    assert spans == [[NO_ANSWER], [(9, 10)]]


def test_a_long_dialogue_teaches_the_window_with_the_value_and_silence_after_it(example, layout):
    lines = ["U: To <goal|York> <car=van|van>", FILLER, FILLER, "U: Yes"]
    spans = {answers(layout, example("goal", lines, seed))[0] for seed in range(8)}
    assert spans == {"york", "[CLS]"}
    firsts = {words(layout, example("car", lines, n).sequences[0].ids[4:8]) for n in range(8)}
    assert firsts == {"van [SEP] u :", "not mentioned [SEP] a"}


def test_a_window_before_a_change_is_not_taught(example, layout):
    lines = ["U: To <goal|York>", FILLER, FILLER, "U: To <goal|Hull>"]
    assert {answers(layout, example("goal", lines, seed))[0] for seed in range(8)} == {"hull"}


def test_a_long_question_and_choice_still_fit(layout):
    passage = layout.passage([Said(0, "user", "fine " * 50)])
    prompt = layout.prompt("where " * 40, "van " * 40)
    assert words(layout, prompt) == "where where where van van van"
    assert len(layout.sequence(prompt, passage, passage.windows[0]).ids) == 32


def test_a_special_token_in_a_message_is_text(layout):
    assert layout.tokenizer.token_to_id("[SEP]") not in layout.passage([Said(0, "", "[SEP]")]).ids
