"""Encoders, model folders, and `finetune` with the starc family."""

import json
import math
import shutil
import sys
from dataclasses import replace

import pytest
import torch
from tokenizers import Tokenizer, models, pre_tokenizers, processors
from transformers import (
    BertForSequenceClassification,
    PreTrainedTokenizerFast,
    RobertaConfig,
    RobertaForQuestionAnswering,
)

from slotwise import Tracker
from slotwise.dialogue import Dialogue, Message
from slotwise.errors import InputError, MissingExtraError
from slotwise.models.folder import Manifest
from slotwise.models.starc.examples import CHOICE, SPAN, Example
from slotwise.models.starc.passage import Said
from slotwise.models.starc.trainee import create
from slotwise.models.starc.weights import from_encoder
from slotwise.state import Evidence
from slotwise.training.export import export
from slotwise.training.finetune import finetune


@pytest.fixture(scope="module")
def trained(cab, cab_dialogues, encoder, tmp_path_factory):
    """A model whose encoder's own folder is gone."""
    folder = tmp_path_factory.mktemp("starc")
    copy = shutil.copytree(encoder, folder / "encoder")
    finetune(cab, cab_dialogues, folder / "model", minutes=1e-5, family="starc", encoder=str(copy))
    shutil.rmtree(copy)
    return folder / "model"


def run(answerer, sequences):
    return answerer.eval()({k: torch.from_numpy(x) for k, x in answerer.inputs(sequences).items()})


def only(schema, name):
    return replace(schema, slots={name: schema.slots[name]})


def test_a_folder_stands_alone_and_names_its_split(trained, cab):
    assert Tracker.load(trained).session(cab).user("To York").message == 0
    assert Manifest.read(trained).settings["categorical"] == dict.fromkeys(
        ["car", "extras", "pet"], True
    )
    assert {path.suffix for path in trained.iterdir()} == {".json", ".safetensors"}


def test_training_goes_on_from_the_same_weights(trained, tmp_path):
    export(create(start=trained, encoder=None), tmp_path)
    for name in ("span.safetensors", "choice.safetensors"):
        assert (tmp_path / name).read_bytes() == (trained / name).read_bytes()


@pytest.mark.parametrize("kind", [SPAN, CHOICE])
def test_batched_equals_single(encoder, kind):
    answerer = from_encoder(kind, encoder)
    layout, sequences = answerer.layout, []
    for question, text in (("To where?", "York"), ("Car?", "A van to Leeds please")):
        passage = layout.passage([Said(0, "user", text)])
        sequences.append(layout.sequence(layout.prompt(question), passage, passage.windows[0]))
    together, alone = run(answerer, sequences)[0], run(answerer, sequences[:1])[0]
    torch.testing.assert_close(together[: len(alone)] if kind == SPAN else together, alone)


def test_roberta_keeps_its_head_its_template_and_its_offsets(tmp_path):
    names = ["<s>", "<pad>", "</s>", *sorted(pre_tokenizers.ByteLevel.alphabet())]
    tokenizer = Tokenizer(models.BPE({name: at for at, name in enumerate(names)}, []))
    tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    tokenizer.post_processor = processors.RobertaProcessing(("</s>", 2), ("<s>", 0), True, False)
    PreTrainedTokenizerFast(tokenizer_object=tokenizer).save_pretrained(tmp_path)
    shape = {"hidden_size": 8, "intermediate_size": 8, "num_attention_heads": 2}
    config = RobertaConfig(
        vocab_size=len(names),
        num_hidden_layers=1,
        max_position_embeddings=34,
        type_vocab_size=1,
        **shape,
    )
    published = RobertaForQuestionAnswering(config).eval()
    published.save_pretrained(tmp_path)
    answerer = from_encoder(SPAN, str(tmp_path))
    layout = answerer.layout
    passage = layout.passage([Said(0, "user", "to Ely")])
    sequence = layout.sequence(layout.prompt("Q?"), passage, passage.windows[0])
    assert (layout.length, sequence.ids) == (32, tokenizer.encode("Q?", " U: to Ely").ids)
    assert passage.tokens_of(Evidence(0, 3, 6)) == range(7, 10)
    ours = run(answerer, [sequence])[0, :, 0]
    theirs = published(torch.tensor([sequence.ids])).start_logits[0]
    torch.testing.assert_close(ours[-2] - ours[0], theirs[-2] - theirs[0])


def test_the_choice_reader_starts_from_a_rankers_head(encoder, tmp_path):
    published = BertForSequenceClassification.from_pretrained(encoder, num_labels=1).eval()
    published.save_pretrained(shutil.copytree(encoder, tmp_path / "ranker"))
    head, states = from_encoder(CHOICE, str(tmp_path / "ranker")).head, torch.randn(3, 1, 8)
    published.bert.pooler.activation = torch.nn.Identity()
    theirs = published.classifier(published.bert.pooler(states))
    torch.testing.assert_close(head(states[:, 0]), theirs)


def test_shifts_reach_the_loss(encoder):
    trainee = create(start=None, encoder=encoder)
    layout = trainee.answerers[CHOICE].layout
    passage = layout.passage([Said(0, "user", "York")])
    sequences = [layout.sequence([], passage, passage.windows[0])] * 2
    examples = [Example(CHOICE, sequences, shifts=[0, math.log(3)]), Example(CHOICE, sequences)]
    batch = {key: torch.from_numpy(x) for key, x in trainee.collate(examples).items()}
    loss = trainee.loss({CHOICE: torch.zeros(4)}, batch)
    assert loss.item() == pytest.approx((math.log(4) + math.log(2)) / 2)


def test_only_the_readers_that_the_data_needs_are_made(cab, cab_dialogues, encoder, tmp_path):
    export(
        create(start=None, encoder=encoder, data=[(only(cab, "car"), cab_dialogues[2])]), tmp_path
    )
    assert not (tmp_path / "span.safetensors").exists()
    with pytest.raises(InputError, match="no span reader, which the slot 'origin' needs"):
        Tracker.load(tmp_path).session(cab)
    grown = create(start=tmp_path, encoder=None, data=[(cab, cab_dialogues[0])])
    assert set(grown.answerers) == {SPAN, CHOICE}


def test_values_that_cannot_be_taught_are_reported(cab, encoder, tmp_path, caplog):
    dialogue = Dialogue(messages=(Message("user", "From York", {"origin": "York", "goal": "Rye"}),))
    trainee = create(start=None, encoder=encoder, data=[(cab, dialogue)])
    assert "1 of 2 gold values" in caplog.text
    assert trainee.export(tmp_path)["passed_over"]["by_slot"] == {"goal": 1}


def test_a_batch_with_nothing_to_teach_has_no_loss(encoder):
    trainee = create(start=None, encoder=encoder)
    batch = trainee.collate([Example(SPAN, [])])
    loss = trainee.loss(trainee.network(batch), batch)
    assert (loss.item(), loss.requires_grad) == (0, True)


@pytest.mark.parametrize("name", ["span.safetensors", "choice.tokenizer.json"])
def test_a_file_cut_short_is_named_as_damaged(trained, tmp_path, name):
    folder = shutil.copytree(trained, tmp_path / "model")
    (folder / name).write_bytes((folder / name).read_bytes()[:40])
    with pytest.raises(InputError, match="missing or damaged"):
        Tracker.load(folder)


def test_a_start_of_another_family_or_a_folder_with_no_encoder_is_refused(tmp_path):
    Manifest(family="stream", settings={}).write(tmp_path)
    with pytest.raises(InputError, match="Start from a starc model"):
        create(start=tmp_path, encoder=None)
    (tmp_path / "config.json").write_text(json.dumps({"model_type": "t5"}))
    with pytest.raises(InputError, match=r"cannot load the encoder .*has a decoder"):
        create(start=None, encoder=str(tmp_path))


@pytest.mark.parametrize(("package", "user"), [("torch", "reader"), ("transformers", "weights")])
def test_tracking_without_the_extra_answers_with_the_pip_command(
    trained, monkeypatch, package, user
):
    monkeypatch.setitem(sys.modules, package, None)
    monkeypatch.delitem(sys.modules, f"slotwise.models.starc.{user}", raising=False)
    with pytest.raises(MissingExtraError, match=r'pip install "slotwise\[train\]"'):
        Tracker.load(trained)
