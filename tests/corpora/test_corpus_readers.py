"""Each reader on a tiny, made-up corpus in the native layout."""

import json
import zipfile
from datetime import datetime

import pytest

from slotwise import Schema
from slotwise.corpora import READERS, Size, convert
from slotwise.dialogue import AnyOf, Message
from slotwise.errors import InputError
from slotwise.formats.dialogues import read_dialogues
from slotwise.formats.slot_types import guess_type


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(content if isinstance(content, str) else json.dumps(content))
    return folder


def run(tmp_path, corpus, files, split="test"):
    convert(corpus, tmp_path / "out", source=write(tmp_path / "in", files))
    return list(read_dialogues(tmp_path / "out" / f"{split}.jsonl"))


METADATA = {
    "hotel": {
        "semi": {
            "pricerange": "cheep",
            "area": "Don't care",
            "name": "not mentioned",
            "type": "none",
        },
        "book": {"booked": [{"name": "x"}], "people": "2", "day": ""},
    },
    "taxi": {"semi": {"leaveAt": "9:30"}},
    "hospital": {"semi": {"department": "eyes"}},
}
ENTRY = {
    "goal": {"hotel": {"info": {}}, "taxi": {}, "message": ["Find a room"]},
    "log": [{"text": "A cheap room. ", "metadata": {}}, {"text": "Done.", "metadata": METADATA}],
}
MULTIWOZ = {
    "data.json": dict.fromkeys(["A.json", "B.json", "C.json", "PMUL1455.json"], ENTRY),
    "valListFile.txt": "B.json\r\nGONE.json\r\n",
    "testListFile.json": "C.json\nPMUL1455.json\n",
}


@pytest.mark.parametrize("corpus", ["multiwoz-2.0", "multiwoz-2.1", "multiwoz-2.4"])
def test_multiwoz(tmp_path, corpus):
    [dialogue] = run(tmp_path, corpus, MULTIWOZ)
    state = {
        "hotel.price_range": "cheep",
        "hotel.area": "dontcare",
        "hotel.book_people": "2",
        "taxi.leave_at": "9:30",
    }
    assert (dialogue.id, dialogue.domains) == ("C", ("hotel",))
    assert dialogue.messages == (
        Message("user", "A cheap room.", state),
        Message("assistant", "Done."),
    )
    assert [d.id for d in read_dialogues(tmp_path / "out" / "dev.jsonl")] == ["B"]
    assert Schema.load(tmp_path / "out" / "schema.json") == Schema.load("multiwoz")


def test_a_zip_is_read_in_place(tmp_path):
    with zipfile.ZipFile(tmp_path / "corpus.zip", "w") as archive:
        archive.writestr("__MACOSX/data.json", "litter")
        for file in write(tmp_path / "in", MULTIWOZ).iterdir():
            archive.write(file, f"MultiWOZ_2.1/{file.name}")
    sizes = convert("multiwoz-2.1", tmp_path / "out", source=tmp_path / "corpus.zip")
    assert sizes == dict.fromkeys(["train", "dev", "test"], Size(dialogues=1, turns=1))
    names = {file.name for file in (tmp_path / "out").iterdir()}
    assert names == {"schema.json", "train.jsonl", "dev.jsonl", "test.jsonl"}


def user_turn(**services):
    frames = [{"service": s, "state": {"slot_values": values}} for s, values in services.items()]
    return {"speaker": "USER", "utterance": "Yes.", "frames": frames}


def test_multiwoz_22(tmp_path):
    turn = user_turn(
        train={"train-leaveat": ["18:00", "6 pm"], "train-bookpeople": ["2"]},
        bus={"bus-day": ["monday"]},
    )
    entry = {"dialogue_id": "A.json", "services": ["train"], "turns": [turn]}
    [dialogue] = run(tmp_path, "multiwoz-2.2", {"test/dialogues_001.json": [entry]})
    assert dialogue.id == "A"
    assert dialogue.messages[0].state == {
        "train.leave_at": AnyOf(("18:00", "6 pm")),
        "train.book_people": "2",
    }


def service(name, wording="The"):
    kinds = {"date": [], "pets": ["True", "False"], "deck": ["upper", "lower"], "fare": []}
    return {
        "service_name": name,
        "description": f"{wording} service",
        "slots": [
            {
                "name": slot,
                "description": f"{wording} {slot}",
                "is_categorical": bool(values),
                "possible_values": values,
            }
            for slot, values in kinds.items()
        ],
        "intents": [{"required_slots": ["date"], "optional_slots": {"pets": "False", "deck": ""}}],
    }


SGD = {
    "test/schema.json": [service("Ferry_1"), service("Bus_1")],
    "sgd_x/data/v2/test/schema.json": [service("Ferry_12", "A"), service("Bus_12", "A")],
    "test/dialogues_001.json": [
        {
            "dialogue_id": "1_00000",
            "services": ["Ferry_1", "Bus_1"],
            "turns": [
                user_turn(Ferry_1={"date": ["today", "March 1st"], "pets": ["True"]}),
                {"speaker": "SYSTEM", "utterance": "And then?"},
                user_turn(Bus_1={"pets": ["dontcare"]}),
            ],
        }
    ],
}


def test_sgd(tmp_path):
    [dialogue] = run(tmp_path, "sgd", SGD)
    ferry = {"Ferry_1.date": AnyOf(("today", "March 1st")), "Ferry_1.pets": True}
    assert dialogue.now == datetime(2019, 3, 1, 9)
    assert dialogue.messages == (
        Message("user", "Yes.", ferry, focus=("Ferry_1",)),
        Message("assistant", "And then?"),
        Message("user", "Yes.", ferry | {"Bus_1.pets": "dontcare"}, focus=("Bus_1",)),
    )
    for file, wording in (("test.schema.json", "The"), ("test.schema.v2.json", "A")):
        assert Schema.load(tmp_path / "out" / file).to_dict()["domains"]["Bus_1"]["slots"] == {
            "date": {"question": f"{wording} date", "type": "date"},
            "pets": {"question": f"{wording} pets", "type": "boolean"},
            "deck": {"question": f"{wording} deck", "choices": ["upper", "lower"]},
        }


@pytest.mark.parametrize(
    ("name", "description", "kind"),
    [
        ("pickup_time", "Time and date of pickup", "time"),
        ("hotel_name", "Name of the hotel with the best price", "text"),
        ("amount", "How much money to send", "money"),
        ("stay_length", "Length of stay in days", "integer"),
        ("city", "Where to go", "text"),
    ],
)
def test_types_of_sgd_slots(name, description, kind):
    assert guess_type(name, description) == kind


def test_convlab(tmp_path):
    price = {
        "description": "Price?",
        "is_categorical": True,
        "possible_values": ["cheap", "dontcare"],
    }
    ontology = {
        "domains": {"hotel": {"description": "Rooms", "slots": {"price range": price}}},
        "state": {"hotel": {"price range": "", "book day": ""}},
    }
    state = {"hotel": {"price range": "cheap|moderate", "book day": ""}}
    turns = [{"speaker": "user", "utterance": "Hi", "state": state}]
    entry = {
        "dialogue_id": "a",
        "data_split": "validation",
        "domains": ["hotel", "general"],
        "turns": turns,
    }
    files = {"data/ontology.json": ontology, "data/dialogues.json": [entry]}
    [dialogue] = run(tmp_path, "convlab", files, "dev")
    assert dialogue.domains == ("hotel",)
    assert dialogue.messages[0].state == {"hotel.price_range": AnyOf(("cheap", "moderate"))}
    assert Schema.load(tmp_path / "out" / "schema.json").to_dict()["domains"]["hotel"]["slots"] == {
        "price_range": {"question": "Price?", "choices": ["cheap"]},
        "book_day": {"question": "What is the hotel book day?"},
    }


@pytest.mark.parametrize(
    ("corpus", "files", "message"),
    [
        ("multiwoz-2.1", SGD, "found no data.json"),
        ("multiwoz-2.1", {"data.json": {}}, "no valListFile.txt"),
        (
            "multiwoz-2.1",
            MULTIWOZ | {"data.json": '{\n"A": '},
            r"data\.json, line 2: not valid JSON",
        ),
        ("multiwoz-2.1", MULTIWOZ | {"data.json": {"A": {}}}, "no 'log' key"),
        ("multiwoz-2.2", SGD, "not in the format of MultiWOZ 2.2"),
        ("sgd", SGD | {"test/dialogues_002.json": "["}, r"dialogues_002\.json, line 1"),
        ("sgd", {"test/dialogues_001.json": []}, r"schema\.json: this file of SGD is missing"),
        ("sdg", SGD, "Did you mean 'sgd'"),
    ],
)
def test_a_bad_corpus_leaves_older_files_alone(tmp_path, corpus, files, message):
    out = write(tmp_path / "out", {"test.jsonl": "older"})
    with pytest.raises(InputError, match=message):
        run(tmp_path, corpus, files)
    assert {file.name: file.read_text() for file in out.iterdir()} == {"test.jsonl": "older"}


@pytest.mark.parametrize("corpus", READERS)
def test_a_source_that_is_no_corpus(tmp_path, corpus):
    write(tmp_path, {"page.zip": "<html>"})
    for name, message in (("page.zip", "not a whole zip"), ("absent", "no such folder")):
        with pytest.raises(InputError, match=message):
            convert(corpus, tmp_path / "out", source=tmp_path / name)
