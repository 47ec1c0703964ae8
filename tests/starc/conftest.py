"""A tokenizer of whole words, whose tokens are easy to count, a tiny encoder and tiny corpora."""

import gzip
import json

import pytest
import torch
from tokenizers import Tokenizer, models, normalizers, pre_tokenizers, processors
from transformers import BertConfig, BertModel, PreTrainedTokenizerFast

from slotwise.models.starc.passage import Layout

WORDS = """[PAD] [UNK] [CLS] [SEP] u a : ? , to from where which car york leeds hull any is fine van
saloon not mentioned do care yes no please two 2 how many"""


def tokenizer():
    words = Tokenizer(models.WordLevel({w: i for i, w in enumerate(WORDS.split())}, "[UNK]"))
    words.normalizer = normalizers.BertNormalizer()
    words.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
    words.post_processor = processors.BertProcessing(("[SEP]", 3), ("[CLS]", 2))
    words.add_special_tokens(WORDS.split()[:4])
    return words


@pytest.fixture
def layout():
    """32 tokens: 3 special ones, 6 for the question and choice, and 23 for a window."""
    return Layout(tokenizer(), 32)


@pytest.fixture(scope="session")
def encoder(tmp_path_factory):
    """The folder of an untrained Hugging Face encoder."""
    folder = tmp_path_factory.mktemp("encoder")
    torch.manual_seed(0)
    config = BertConfig(
        vocab_size=len(WORDS.split()),
        hidden_size=8,
        num_hidden_layers=1,
        num_attention_heads=2,
        intermediate_size=8,
        max_position_embeddings=64,
        initializer_range=0.5,
    )
    BertModel(config).save_pretrained(folder)
    PreTrainedTokenizerFast(tokenizer_object=tokenizer()).save_pretrained(folder)
    return str(folder)


@pytest.fixture(scope="session")
def reading(tmp_path_factory):
    """A folder with a question or two in each reading corpus's format."""
    folder, passage = tmp_path_factory.mktemp("data") / "reading", "A van to York"
    asked = [
        {"question": "Which car?", "answers": [{"text": "van", "answer_start": 2}] * 2},
        {"question": "From where?", "answers": [], "is_impossible": True},
    ]
    chosen = {"question": "To where?", "choice": ["Hull", "York"], "answer": "York"}
    files = {
        "squad.json": {"data": [{"paragraphs": [{"context": passage, "qas": asked}]}]},
        "dream/train.json": [[["W: Where?", "M: York"], [chosen], "1-1"]],
        "RACE/train/middle/1.txt": {
            "article": passage,
            "questions": ["Which car?"],
            "options": [["saloon", "no", "van"]],
            "answers": ["C"],
        },
    }
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(json.dumps(data))
    found = {"question": "To where?", "detected_answers": [{"char_spans": [[9, 12]]}]}
    lines = [{"header": {"dataset": "made up"}}, {"context": passage, "qas": [found]}]
    (folder / "mrqa.jsonl.gz").write_bytes(
        gzip.compress("\n".join(map(json.dumps, lines)).encode())
    )
    return folder
