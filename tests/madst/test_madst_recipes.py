"""The experiments and the attention page, on a corpus of three made-up dialogues."""

import shutil
from dataclasses import replace
from html.parser import HTMLParser
from random import Random

import pytest
from filelock import FileLock, Timeout

from recipes.madst import attention, lab
from recipes.madst.run import arguments, run
from recipes.madst.scopes import Scope
from recipes.madst.settings import SCHEMA
from recipes.madst.versions import differences
from slotwise.dialogue import Dialogue, Message
from slotwise.errors import InputError
from slotwise.formats.dialogues import write_dialogues


def dialogue(name, text, state):
    domains = tuple({slot.partition(".")[0]: None for slot in state})
    return Dialogue(id=name, messages=(Message("user", text, state),), domains=domains)


DIALOGUES = [
    dialogue("a", "A taxi to Ely", {"taxi.destination": "ely", "taxi.leave_at": "dontcare"}),
    dialogue("b", "A hotel in the north", {"hotel.area": "north"}),
    dialogue("c", "East, by taxi from Ely", {"hotel.area": "east", "taxi.departure": "ely"}),
]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("madst_recipes")
    for split in ("train", "dev", "test"):
        write_dialogues(folder / f"{split}.jsonl", DIALOGUES)
    return folder


def rows(folder, line):
    table = run([*line.split(), "--data", str(folder), "--out", str(folder), "--steps", "1"])
    lines = table.read_text().splitlines()
    return [[cell.strip() for cell in x[1:-1].split("|")] for x in lines if x.startswith("| ")][2:]


def test_a_table_has_the_papers_figures_and_a_second_run_trains_nothing(folder, monkeypatch):
    first = rows(folder, "single --domains taxi")
    assert [(row[0], row[2], row[-2]) for row in first if row[1] == "taxi"] == [
        ("MA-DST", "1", "76.55"),
        ("TRADE", "1", "70.18"),
    ]
    assert first[1][4::2] == first[0][4::2]  # the mean: joint, predicting nothing, the paper
    monkeypatch.setattr(lab, "Loop", None)
    monkeypatch.setattr(lab, "Tracker", None)
    assert rows(folder, "single --domains taxi") == first
    assert rows(folder, "slots --domain taxi")[-1][0] == "1"  # the one gold dontcare


def lab_of(folder, out, line="--steps 1"):
    return lab.Lab(arguments(["all", "--data", str(folder), "--out", str(out), *line.split()]))


def test_no_command_overwrites_anothers_table(folder, tmp_path):
    line = ["zero-shot", "--domains", "taxi", "--steps", "1"]
    line += ["--data", str(folder), "--out", str(tmp_path)]
    others = ("", "--drop labels", "--split dev", "--limit 1", "--variant base", "")
    assert len({run([*line, *other.split()]) for other in others}) == 5


def test_the_default_minutes_spelled_out_are_the_same_model(folder, tmp_path, monkeypatch):
    monkeypatch.setattr(lab.Lab, "_train", lambda *_: None)
    models = {lab_of(folder, tmp_path, line).model(Scope()) for line in ("", "--minutes 70")}
    assert len(models) == 1


@pytest.mark.parametrize(("size", "is_plain"), [("small", False), ("paper", True)])
def test_only_the_papers_size_takes_the_values_as_they_are(folder, tmp_path, size, is_plain):
    source = lab_of(folder, tmp_path, f"--size {size}").source(SCHEMA, DIALOGUES[1:2])
    assert all(each == DIALOGUES[1] for _, each in source(Random(0), 10)) == is_plain


def test_a_model_is_locked_while_it_trains(folder, tmp_path, monkeypatch):
    def train(*args):
        FileLock(tmp_path / ".locks" / args[-1].name).acquire(timeout=0)

    monkeypatch.setattr(lab.Lab, "_train", train)
    with pytest.raises(Timeout):
        lab_of(folder, tmp_path).model(Scope())


def test_killed_scoring_goes_on_and_new_weights_are_scored_afresh(folder, tmp_path, monkeypatch):
    bench, tracked, track = lab_of(folder, tmp_path), [], lab.Tracker.track
    model, other = (bench.model(Scope(), seed=seed) for seed in (0, 1))
    whole = bench.score(model, Scope()).report.overall
    monkeypatch.setattr(lab.Tracker, "track", lambda *a: tracked.append(a[-1].id) or track(*a))
    [saved] = (tmp_path / "predictions").iterdir()
    text = saved.read_text()
    saved.rename(saved.with_suffix(".partial")).write_text(text[: text.index("\n") + 9])
    assert bench.score(model, Scope()).report.overall == whole
    assert (tracked, saved.read_text()) == (["b", "c"], text)
    shutil.copytree(other, model, dirs_exist_ok=True)
    bench.score(model, Scope())
    assert tracked[2:] == ["a", "b", "c"]


def test_the_profile_takes_real_steps(folder):
    [_, _, before, after], *parts = rows(folder, "profile --domain taxi")
    assert float(after) < float(before)
    assert {"whole step", "third, forward"} <= {row[0] for row in parts}


def test_the_ensemble_is_scored_beside_its_members(folder):
    names = [row[0] for row in rows(folder, "ensemble --domain taxi")]
    assert names == ["seed 0", "seed 1", "seed 2", "ensemble"]


@pytest.mark.parametrize(("drop", "trained"), [("dialogues", "b"), ("labels", "bc")])
def test_a_held_out_domain_is_scored_and_never_taught(drop, trained):
    scope = Scope("taxi", drop)
    assert "".join(each.id for each in scope.trained(DIALOGUES)) == trained
    assert "".join(each.id for each in scope.scored(DIALOGUES)) == "ac"
    assert not scope.trained_schema.slots.keys() & scope.scored_schema.slots.keys()


def test_changed_added_and_dropped_labels_differ_and_letter_case_does_not():
    newer = [
        dialogue("a", "", {"taxi.destination": "Ely", "taxi.arrive_by": "09:00"}),
        dialogue("b", "", {"hotel.area": "south"}),
        replace(DIALOGUES[2], id="new"),
    ]
    expected = {("taxi", False): 1, ("taxi", True): 2, ("hotel", True): 1}
    assert differences(DIALOGUES, newer) == expected


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.text = [], []
        self.feed(text)

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)

    def handle_data(self, data):
        self.text.append(data.strip())


def test_the_page_shows_every_level_and_keeps_text_as_text(folder, tmp_path):
    rows(folder, "slots --domain taxi")
    [model] = (folder / "models").glob("taxi-self-0-*")
    write_dialogues(path := tmp_path / "d.jsonl", [dialogue("x", "<script>Ely</script> &lt;", {})])
    line = ["multiwoz", str(path), "--model", str(model), "--out", str(tmp_path / "a.html")]
    attention.main([*line, "--slot", "taxi.departure"])
    page = Page((tmp_path / "a.html").read_text())
    assert "user<script>Ely</script>&lt;" in "".join(page.text)
    assert "script" not in page.tags
    assert page.tags.count("h2") >= 4
    with pytest.raises(InputError, match=r"Did you mean 'taxi\.departure'"):
        attention.main([*line, "--slot", "taxi.departur"])
