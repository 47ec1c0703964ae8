"""The readers of MRQA, SQuAD, DREAM and RACE, on made-up files in their formats."""

import pytest

from slotwise.corpora.reading import (
    ChoiceQuestion,
    SpanQuestion,
    read_dream,
    read_mrqa,
    read_race,
    read_squad,
)
from slotwise.errors import InputError


def test_mrqa_spans_include_their_last_character(reading):
    assert list(read_mrqa(reading / "mrqa.jsonl.gz")) == [
        SpanQuestion("A van to York", "To where?", ((9, 13),))
    ]


def test_squad_merges_equal_answers_and_keeps_questions_that_have_none(reading):
    assert [each.answers for each in read_squad(reading / "squad.json")] == [((2, 5),), ()]


def test_dream_names_its_answer_and_race_letters_it(reading):
    assert list(read_dream(reading / "dream/train.json")) == [
        ChoiceQuestion("W: Where? M: York", "To where?", ("Hull", "York"), 1)
    ]
    assert list(read_race(reading / "RACE/train")) == [
        ChoiceQuestion("A van to York", "Which car?", ("saloon", "no", "van"), 2)
    ]


@pytest.mark.parametrize(
    ("read", "text", "cause"),
    [
        (read_mrqa, '{"header": {}}\n{"context": "x"}', "line 2: not in the format of MRQA"),
        (read_squad, "[]", "not in the format of SQuAD"),
        (read_dream, '[[[], [{"choice": [], "answer": "x"}], "1"]]', "format of DREAM"),
        (read_dream, "[", "not valid JSON"),
        (lambda path: read_race(path.parent), "", "none of RACE's .txt files"),
    ],
)
def test_another_format_is_refused(tmp_path, read, text, cause):
    (tmp_path / "file.json").write_text(text)
    with pytest.raises(InputError, match=cause):
        list(read(tmp_path / "file.json"))
