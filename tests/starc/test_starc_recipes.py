"""Every experiment, with an untrained encoder on two made-up dialogues."""

from dataclasses import replace
from random import Random

import pytest

from recipes.starc import reading as first_stage
from recipes.starc.__main__ import main, parser
from recipes.starc.answers import Answers, joint_report
from recipes.starc.run import SCHEMA, Run, joint
from recipes.starc.sizes import SIZES
from slotwise import Tracker
from slotwise.dialogue import Dialogue, Message
from slotwise.errors import InputError
from slotwise.evaluation import evaluate
from slotwise.formats.dialogues import write_dialogues
from slotwise.models import precision
from slotwise.models.folder import Manifest
from slotwise.state import SlotValue

TAXI = {"taxi.destination": "york"}
MESSAGES = (
    Message("user", "To York", TAXI),
    Message("assistant", "How many?"),
    Message("user", "Two", TAXI | {"hotel.book_people": "2"}),
)
DIALOGUES = [
    Dialogue(id="one", messages=MESSAGES),
    Dialogue(id="two", messages=(Message("user", "Hull", {"taxi.departure": "hull"}),)),
]


@pytest.fixture(scope="module")
def out(reading):
    (reading.parent / "multiwoz").mkdir()
    for split in ("train", "dev", "test"):
        write_dialogues(reading.parent / "multiwoz" / f"{split}.jsonl", DIALOGUES)
    return reading.parent / "out"


@pytest.fixture(scope="module")
def table(out, encoder):
    def run(name, *options):
        shared = ["--data", out.parent, "--out", out, "--encoder", encoder, "--steps", 1]
        main([name, *map(str, [*shared, *options])])
        lines = (out / f"{name}.md").read_text().split("\n## ")[0].splitlines()
        return [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines[6:]]

    return run


def test_a_second_run_trains_nothing_and_asks_nothing(table, out):
    rows = table("full")
    ours = evaluate(
        SCHEMA, Run(out.parent, out, SIZES["small"]).sample("test"), Tracker.load().track
    )
    assert rows[0][1:] == ["0.00", "49.48", joint(ours)]
    credits = " ".join(Manifest.read(out / "model").trained_on)
    assert all(name in credits for name in ("mrqa", "squad", "dream", "RACE", "2 MultiWOZ"))
    kept = {path: path.stat().st_mtime_ns for path in out.glob("*/*")}
    assert table("full") == rows
    assert {path: path.stat().st_mtime_ns for path in out.glob("*/*")} == kept
    with pytest.raises(InputError, match="other options"):
        table("full", "--steps", 2)


def test_ablations_say_which_rows_need_retraining(table, out):
    skipped = [row[0] for row in table("ablations") if row[1] == "not run"]
    assert skipped == ["no reading stage", "no reading stage or canonicalisation"]
    assert [row[1] != "not run" for row in table("ablations", "--retrain")] == [True] * 6
    headings = [x for x in (out / "ablations.md").read_text().splitlines() if x.startswith("#")]
    assert headings == [
        "## `ablations --retrain --dialogues 100`",
        "## `ablations --dialogues 100`",
    ]


def test_a_table_replaces_only_the_one_with_the_same_options(tmp_path):
    for options, figure in (("--percents 1", 11), ("--percents 1 5", 22), ("--percents 1", 33)):
        Run(tmp_path, tmp_path, SIZES["small"], options).write("few", "", [["joint"], [figure]])
    text = (tmp_path / "few.md").read_text()
    assert [f"| {figure} |" in text for figure in (11, 22, 33)] == [False, True, True]


def test_only_speed_has_a_smaller_sample():
    folders = ["--data", "x", "--out", "y"]
    assert [parser().parse_args([x, *folders]).dialogues for x in ("speed", "full")] == [3, None]


def test_each_readers_errors_add_up(table):
    rows = table("errors")
    for column in (1, 3):
        assert sum(float(row[column]) for row in rows) == pytest.approx(100, abs=0.2)


def test_answers_one_by_one_are_those_of_the_tracker(table, out, tmp_path, monkeypatch):
    table("full")
    monkeypatch.setattr(precision, "has_bfloat16", lambda _: False)  # untrained scores nearly tie
    ask = Answers(Run(out.parent, tmp_path, SIZES["small"]), out / "model", SCHEMA)
    state = Tracker.load(out / "model").track(SCHEMA, DIALOGUES[0])[-1]
    alone = {name: found.value for name in SCHEMA.slots if (found := ask(DIALOGUES[0], 2, name))}
    assert alone == {name: slot.value for name, slot in state.items()} != {}


def test_stopping_at_a_wrong_slot_leaves_joint_accuracy_exact():
    value, asked = SlotValue(value="york", text=None, confidence=1, evidence=None), []

    def ask(dialogue, at, name):
        asked.append(name)
        return value if name in TAXI else None

    def track(schema, dialogue):
        return [dict.fromkeys(TAXI, value) for m in dialogue.messages if m.role == "user"]

    whole = evaluate(SCHEMA, DIALOGUES, track).joint_goal_accuracy
    assert (
        joint_report(SCHEMA, DIALOGUES, ask).joint_goal_accuracy == whole == pytest.approx(100 / 3)
    )
    assert len(asked) == 30 + 1 + 1  # a wrong turn ends at its new value


def test_few_shot_and_zero_shot_take_other_families(table, out, make_trainee, tmp_path):
    manifest = Manifest(family="stream", settings=make_trainee().export(tmp_path))
    manifest.write(tmp_path)
    trackers = ["--trackers", "starc", "starc-without-reading", tmp_path]
    [row] = table("few-shot", "--domains", "taxi", "--percents", 1, *trackers)
    assert (row[:4], len(row), row[-1]) == (["taxi", "1", "1", "2"], 9, "72.58")
    rows = {row[0]: row[1:] for row in table("zero-shot", "--trackers", "starc", tmp_path)}
    assert [bool(cell) for cell in rows["hotel.book_people"]] == [True] * 5
    assert [bool(cell) for cell in rows["taxi.destination"]] == [True, False, True, True, False]
    assert rows["taxi.destination"][0] == "2"
    assert [row[0] for row in table("speed", "--model", tmp_path)] == ["starc", "stream"]
    replace(manifest, trained_on=["MultiWOZ 2.1"]).write(tmp_path)
    with pytest.raises(InputError, match="was trained on MultiWOZ"):
        table("zero-shot", "--trackers", tmp_path)
    for domain in ("taxi", "hotel"):  # with a model of that name at hand, and before any training
        with pytest.raises(InputError, match="was trained on MultiWOZ"):
            table("few-shot", "--domains", domain, "--percents", 1, *trackers)
    assert not list(out.glob("few-shot/*hotel*"))


def test_reading_questions_have_no_speaker_and_only_their_own_choices(reading, layout):
    [asked] = first_stage.questions(reading, "span")["mrqa.jsonl.gz"]
    assert first_stage.encode(layout, asked, Random(0)).spans == [(8, 8)]
    [asked] = first_stage.questions(reading, "choice")["RACE/train"]
    sequences = first_stage.encode(layout, asked, Random(0)).sequences
    choices = [layout.tokenizer.id_to_token(each.ids[4]) for each in sequences]
    assert choices == ["van", "saloon", "no"]


def test_long_passages_can_be_left_out(reading):
    found = first_stage.questions(reading, "choice", longest=len("A van to York"))
    assert {name: len(each) for name, each in found.items()} == {
        "dream/train.json": 0,
        "RACE/train": 1,
    }
