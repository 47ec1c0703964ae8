"""A network small enough to train in a test, and a task for it."""

import string

import pytest
import torch
from tokenizers import Tokenizer, models, normalizers, pre_tokenizers, processors

from slotwise import Schema
from slotwise.models.stream.layout import HOPS, PIECE_TOKENS, Shape
from slotwise.models.stream.network import Network
from slotwise.models.stream.trainee import StreamTrainee
from slotwise.synthesis.markup import parse_dialogue
from slotwise.training.batches import sample
from slotwise.training.export import export
from slotwise.training.loop import Loop
from slotwise.training.settings import Settings

WORDS = """a from to the cab van saloon please york leeds hull bath ely for people two three four
with and no yes any is fine forget it actually wifi dog seat how about my number what which where
many car drop add"""
LINES = [
    ["U: A cab from <origin|York> to <goal|Leeds>", "A: How many?", "U: <seats|two>"],
    ["U: To <goal|Hull> for <seats|three> people", "U: Actually to <goal|Ely>"],
    ["U: A <car=van|van> please", "U: <car=none|Forget it>", "A: Which car?", "U: <car=any|Any>"],
    ["U: A <car=saloon|saloon>", "A: How about Bath?", "U: Yes >> goal=Bath"],
    ["U: From <origin|Ely>", "A: How about Hull?", "U: No"],
    ["U: With <extras+wifi|wifi> and a <extras+seat|seat>", "U: Drop the <extras-wifi|wifi>"],
    ["U: My number is <phone|0 1 4>", "A: Yes", "U: <phone~|2 7>"],
    ["U: With my <pet=true|dog>", "U: <pet=false|No dog>"],
]

torch.set_num_threads(1)  # on tensors this small, threads only wait for one another


def tiny_tokenizer():
    characters = string.ascii_lowercase + string.digits
    names = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", *characters, *string.punctuation, *WORDS.split()]
    names = dict.fromkeys([*names, *(f"##{character}" for character in characters)])
    vocabulary = {name: index for index, name in enumerate(names)}
    tokenizer = Tokenizer(models.WordPiece(vocabulary, unk_token="[UNK]"))
    tokenizer.normalizer = normalizers.BertNormalizer()
    tokenizer.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
    tokenizer.post_processor = processors.BertProcessing(("[SEP]", 3), ("[CLS]", 2))
    return tokenizer


def tiny_trainee(hops=HOPS):
    torch.manual_seed(0)
    tokenizer = tiny_tokenizer()
    shape = Shape(
        vocabulary=tokenizer.get_vocab_size(),
        positions=PIECE_TOKENS,
        width=48,
        heads=4,
        hidden=96,
        layers=3,
        lower=1,
        hops=hops,
    )
    return StreamTrainee(Network(shape), tokenizer, [])


@pytest.fixture(scope="session")
def make_trainee():
    return tiny_trainee


@pytest.fixture(scope="session")
def cab():
    slots = {
        "origin": "From where?",
        "goal": {"question": "To where?", "values": ["Leeds"]},
        "seats": {"question": "How many people?", "type": "integer"},
        "car": {"question": "Which car?", "choices": ["van", "saloon"]},
        "extras": {"question": "With what?", "choices": ["wifi", "seat"], "multiple": True},
        "phone": {"question": "What number?", "type": "digits"},
        "pet": {"question": "Any dog?", "type": "boolean"},
    }
    return Schema.from_dict({"name": "cab", "slots": slots})


@pytest.fixture(scope="session")
def cab_dialogues(cab):
    return [parse_dialogue(lines, cab) for lines in LINES]


@pytest.fixture(scope="session")
def cab_model(cab, cab_dialogues, tmp_path_factory):
    """The folder of a tiny model that has learnt the cab dialogues by heart."""
    trainee, folder = tiny_trainee(), tmp_path_factory.mktemp("cab_model")
    loop = Loop(trainee, Settings(minutes=10, steps=300, learning_rate=2e-3), folder=folder, run="")
    loop.train(sample([(cab, dialogue) for dialogue in cab_dialogues]), show=False)
    export(trainee, folder, trained_on=["eight cab dialogues"])
    loop.finish()
    return folder
