"""Model folders: what they hold, and the messages for those that cannot be used."""

import json
import shutil

import pytest

from slotwise import Tracker
from slotwise.errors import InputError


@pytest.fixture
def folder(cab_model, tmp_path):
    return shutil.copytree(cab_model, tmp_path / "model")


def edit(folder, **changes):
    path = folder / "model.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | changes))


def test_a_folder_names_its_version_and_its_data(folder):
    manifest = json.loads((folder / "model.json").read_text())
    assert (manifest["format_version"], manifest["trained_on"]) == (1, ["eight cab dialogues"])
    assert {path.name for path in folder.iterdir()} == {
        "model.json",
        "model.onnx",
        "tokenizer.json",
    }


def test_a_later_format_asks_for_an_upgrade(folder):
    edit(folder, format_version=2)
    with pytest.raises(InputError, match="Upgrade slotwise"):
        Tracker.load(folder)


@pytest.mark.parametrize("name", ["model.json", "model.onnx", "tokenizer.json"])
def test_a_file_cut_short_is_named_as_damaged(folder, name):
    (folder / name).write_bytes((folder / name).read_bytes()[:40])
    with pytest.raises(InputError, match="missing or damaged"):
        Tracker.load(folder)


@pytest.mark.parametrize("calibration", [[1], ["a", "b"], None])
def test_a_calibration_that_is_not_two_numbers_is_refused_at_load(folder, calibration):
    edit(folder, calibration=calibration)
    with pytest.raises(InputError, match="missing or damaged"):
        Tracker.load(folder)


def test_an_unknown_family_is_never_imported(folder):
    edit(folder, family="straem")
    with pytest.raises(InputError, match="Did you mean 'stream'"):
        Tracker.load(folder)


def test_a_mistyped_path_is_not_a_model(tmp_path):
    with pytest.raises(InputError, match="is not a model"):
        Tracker.load(tmp_path / "nowhere")


def test_the_calibration_changes_confidence_and_nothing_else(folder, cab):
    plain = Tracker.load(folder).session(cab).user("From Ely")["origin"]
    edit(folder, calibration=[0.1, -3.0])
    humble = Tracker.load(folder).session(cab).user("From Ely")["origin"]
    assert humble.confidence < 0.5 < plain.confidence
    assert (humble.value, humble.evidence) == (plain.value, plain.evidence)
