"""A starc model small enough to train in a test."""

import torch
from tokenizers import Tokenizer, models, normalizers, pre_tokenizers, processors, trainers
from transformers import BertConfig, BertModel

from slotwise.models.starc.examples import CHOICE, SPAN
from slotwise.models.starc.network import Answerer
from slotwise.models.starc.passage import Layout
from slotwise.models.starc.sampling import Sampling
from slotwise.models.starc.slots import split
from slotwise.models.starc.trainee import StarcTrainee
from slotwise.training.batches import sample
from slotwise.training.export import export
from slotwise.training.loop import Loop
from slotwise.training.settings import Settings

CANNOT = {
    "extras": "a question has one answer, so a list has one item",
    "phone": "an answer is one span of one message",
}
LENGTH = 64


def word_tokenizer(texts):
    tokenizer = Tokenizer(models.WordLevel(unk_token="[UNK]"))
    tokenizer.normalizer = normalizers.BertNormalizer()
    tokenizer.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
    special = ["[PAD]", "[UNK]", "[CLS]", "[SEP]"]
    trainer = trainers.WordLevelTrainer(special_tokens=special, show_progress=False)
    tokenizer.train_from_iterator([*texts, "U: A: yes no not mentioned do care"], trainer)
    tokenizer.post_processor = processors.BertProcessing(("[SEP]", 3), ("[CLS]", 2))
    return tokenizer


def tiny_encoder(tokenizer):
    config = BertConfig(
        vocab_size=tokenizer.get_vocab_size(),
        hidden_size=32,
        num_hidden_layers=2,
        num_attention_heads=4,
        intermediate_size=64,
        max_position_embeddings=LENGTH,
        initializer_range=0.1,
    )
    return BertModel(config)


def tiny_model(schema, dialogues, folder):
    torch.manual_seed(0)
    texts = [message.content for dialogue in dialogues for message in dialogue.messages]
    tokenizer = word_tokenizer(texts + [slot.question for slot in schema.slots.values()])
    layout = Layout(tokenizer, LENGTH)
    answerers = {kind: Answerer(kind, tiny_encoder(tokenizer), layout) for kind in (SPAN, CHOICE)}
    trainee = StarcTrainee(answerers, split(schema, dialogues), [], Sampling(changed=4))
    settings = Settings(minutes=10, steps=600, learning_rate=3e-3, batch_dialogues=16)
    loop = Loop(trainee, settings, folder=folder, run="")
    loop.train(sample([(schema, dialogue) for dialogue in dialogues]), show=False)
    export(trainee, folder)
    loop.finish()
