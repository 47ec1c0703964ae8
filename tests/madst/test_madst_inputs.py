"""GloVe, spaCy, the contextual encoder and the model folder, present and missing."""

import re
import shutil
import sys
from random import Random
from types import SimpleNamespace

import pytest
import torch
from tokenizers import Tokenizer, models, pre_tokenizers
from torch.testing import assert_close

from slotwise import Tracker
from slotwise.errors import InputError, MissingExtraError
from slotwise.models.folder import Manifest
from slotwise.models.madst import contextual, reader
from slotwise.models.madst.history import spoken
from slotwise.models.madst.layout import Gate
from slotwise.models.madst.parts import Parts
from slotwise.models.madst.pieces import Pieces
from slotwise.models.madst.search import Decoded, tensors
from slotwise.models.madst.tagging import ENTITIES, PARTS, Tagger
from slotwise.models.madst.trainee import create
from slotwise.training.export import export
from slotwise.training.finetune import finetune


@pytest.fixture
def afresh(cab, cab_dialogues, monkeypatch):
    for name in ("SLOTWISE_GLOVE", "SLOTWISE_SPACY"):
        monkeypatch.delenv(name, raising=False)
    torch.manual_seed(0)
    data = [(cab, dialogue) for dialogue in cab_dialogues]
    return lambda encoder=None: create(start=None, encoder=encoder, data=data)


@pytest.fixture
def batch_of(cab, cab_dialogues):
    return lambda trainee: tensors(
        trainee.collate([trainee.encode(cab, each, Random(0)) for each in cab_dialogues[:2]])
    )


def tokenizer():
    names = ["[UNK]", "From", "Ely", "to", "Hull", "'", "s"]
    made = Tokenizer(models.WordLevel({name: at for at, name in enumerate(names)}, "[UNK]"))
    made.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
    return made


def test_training_says_how_to_get_what_it_goes_without(
    afresh, cab, cab_dialogues, tmp_path, caplog
):
    outcome = finetune(cab, cab_dialogues, tmp_path, minutes=1e-4, family="madst")
    assert outcome.steps >= 1
    assert Manifest.read(tmp_path).family == "madst"
    assert "glove.6B.zip" in caplog.text
    assert "spacy download en_core_web_sm" in caplog.text


def test_glove_sets_the_words_vectors_and_their_width(afresh, tmp_path, monkeypatch):
    (path := tmp_path / "glove.txt").write_text("zebra 9 9 9\nvan 1 2 3\nvan . 7 7 7\n")
    monkeypatch.setenv("SLOTWISE_GLOVE", str(path))
    trainee = afresh()
    table, ids = trainee.network.embedding.words.weight, trainee.parts.vocabulary.ids
    assert table[ids["van"]].tolist() == [1, 2, 3]
    assert table.requires_grad


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        (None, "glove.txt: there is no GloVe file here"),
        ("to 1 2\nvan 1\n", "glove.txt, line 2: expected a word and 2 numbers"),
        ("to 1 nan\n", "line 1: expected a word"),
        ("zebra 1 2\n", "no word of the dialogues"),
    ],
)
def test_a_bad_glove_file_is_named_with_the_fix(afresh, tmp_path, monkeypatch, text, problem):
    if text is not None:
        (tmp_path / "glove.txt").write_text(text)
    monkeypatch.setenv("SLOTWISE_GLOVE", str(tmp_path / "glove.txt"))
    with pytest.raises(InputError, match=f"{problem}.*glove.6B.zip"):
        afresh()


def test_tags_follow_their_words_and_a_model_asks_for_them(afresh, batch_of, tmp_path, monkeypatch):
    def pipeline(text):
        for token in re.finditer(r"\w+|\S", text):
            part, entity = ("PROPN", "GPE") if token[0] in ("Ely", "York") else ("X", "")
            yield SimpleNamespace(idx=token.start(), pos_=part, ent_type_=entity)

    monkeypatch.setitem(sys.modules, "spacy", SimpleNamespace(load=lambda *_, **__: pipeline))
    town, other = [PARTS["PROPN"], ENTITIES["GPE"]], [PARTS["X"], 0]
    assert Tagger()("9:30 at Ely's door").tolist() == [other, other, town, other]
    monkeypatch.setenv("SLOTWISE_SPACY", "1")
    trainee = afresh()
    batch = batch_of(trainee)
    assert batch["tags"][0, 0, 4].tolist() == [*town, 0]  # <user> A cab from York
    trainee.loss(trainee.network(batch), batch).backward()
    assert [table.weight.grad.any() for table in trainee.network.embedding.tags] == [True] * 3
    export(trainee, tmp_path)
    monkeypatch.setitem(sys.modules, "spacy", None)
    with pytest.raises(MissingExtraError, match="spacy download en_core_web_sm"):
        Tracker.load(tmp_path)


def test_a_word_takes_its_first_piece_also_in_a_long_message():
    pieces = Pieces(tokenizer())
    places = pieces.add([spoken("<user>", 0, "From Ely's " * 40 + "to Hull", None)])
    ids, _ = pieces.arrays()
    assert [ids[place] for place in places[1:]] == [1, 2] * 40 + [3, 4]


def test_the_encoder_is_frozen_mixed_and_kept_in_the_folder(afresh, batch_of, cab, tmp_path):
    from transformers import BertConfig, BertModel, PreTrainedTokenizerFast

    sizes = {"hidden_size": 8, "intermediate_size": 8, "num_attention_heads": 2}
    source, folder = tmp_path / "encoder", tmp_path / "model"
    BertModel(BertConfig(vocab_size=16, num_hidden_layers=2, **sizes)).save_pretrained(source)
    PreTrainedTokenizerFast(tokenizer_object=tokenizer()).save_pretrained(source)
    trainee = afresh(str(source))
    batch, frozen = batch_of(trainee), trainee.parts.contextual
    trainee.loss(trainee.network.train()(batch), batch).backward()
    assert frozen.mix.grad.count_nonzero() == 3
    assert not frozen.encoder.training
    assert all(weight.grad is None for weight in frozen.encoder.parameters())

    export(trainee, folder)
    shutil.rmtree(source)
    [loaded] = Parts.load(folder, Manifest.read(folder)).networks
    assert_close(loaded.eval()(batch), trainee.network.eval()(batch))
    assert Tracker.load(folder).session(cab).user("").message == 0
    source.mkdir()
    with pytest.raises(InputError, match="cannot load the encoder"):
        afresh(str(source))


@pytest.mark.parametrize(("room", "read"), [(10_000, [2, 1]), (0, [2, 3, 3])])
def test_training_encodes_a_message_once_while_there_is_room(monkeypatch, room, read):
    from transformers import BertConfig, BertModel

    monkeypatch.setattr(contextual, "_DROPOUT", 0)
    monkeypatch.setattr(contextual, "_KEPT_BYTES", room)
    sizes = {"hidden_size": 8, "intermediate_size": 8, "num_attention_heads": 2}
    encoder = BertModel(BertConfig(vocab_size=16, num_hidden_layers=2, **sizes))
    frozen, runs = contextual.Contextual(encoder, tokenizer()), []
    pieces = torch.tensor([[1, 2, 0], [3, 0, 0], [1, 2, 4]])
    mask = (pieces > 0).long()
    exact = frozen.eval()(pieces, mask)[pieces > 0]
    encoder.register_forward_hook(lambda _, __, outputs: runs.append(len(outputs[0])))
    frozen.train()(pieces[:2, :2], mask[:2, :2])
    for _ in range(2):
        assert_close(frozen(pieces, mask)[pieces > 0], exact, atol=1e-3, rtol=1e-3)
    assert runs == read


@pytest.mark.parametrize("name", ["model.safetensors", "vocabulary.json"])
def test_a_damaged_folder_is_refused(afresh, tmp_path, name):
    export(afresh(), tmp_path)
    (tmp_path / name).write_text("[]")
    with pytest.raises(InputError, match="missing or damaged"):
        Tracker.load(tmp_path)


def test_tracking_without_the_extra_gives_the_pip_command(afresh, tmp_path, monkeypatch):
    export(afresh(), tmp_path)
    monkeypatch.delitem(sys.modules, "slotwise.models.madst.parts")
    monkeypatch.setitem(sys.modules, "safetensors.torch", None)
    with pytest.raises(MissingExtraError, match=re.escape('pip install "slotwise[train]"')):
        Tracker.load(tmp_path)


def test_a_turn_has_its_own_threads_and_leaves_trainings_alone(afresh, cab, monkeypatch):
    before, seen = torch.get_num_threads(), []

    def search(_, __, example):
        seen.append(torch.get_num_threads())
        return [Decoded(Gate.NONE, 1.0)] * len(example.names)

    monkeypatch.setattr(reader, "search", search)
    Tracker(reader.MadstModel(afresh().parts, threads=before + 1)).session(cab).user("A van")
    assert (seen, torch.get_num_threads()) == ([before + 1], before)
