"""A new network whose encoder is a published BERT-style one."""

import torch
from tokenizers import Tokenizer
from transformers import AutoConfig, AutoModel, AutoTokenizer

from slotwise.errors import InputError
from slotwise.models.stream.layout import HOPS, PIECE_TOKENS, Shape, Speaker
from slotwise.models.stream.network import Network

LAYERS = 6
UPPER_LAYERS = 3  # those in which probes and the window take part
_PARTS = {
    "merge": "attention.output.dense",
    "merge_norm": "attention.output.LayerNorm",
    "widen": "intermediate.dense",
    "narrow": "output.dense",
    "narrow_norm": "output.LayerNorm",
}


def from_encoder(
    name: str, *, layers: int = LAYERS, upper: int = UPPER_LAYERS
) -> tuple[Network, Tokenizer]:
    """`name` is a Hugging Face model or a folder. Its first `layers` layers are kept."""
    try:
        config = AutoConfig.from_pretrained(name)
        if config.model_type != "bert":
            raise InputError(f"the stream family needs a BERT encoder; {name!r} is not one.")
        source = AutoModel.from_pretrained(name).state_dict()
        tokenizer = AutoTokenizer.from_pretrained(name).backend_tokenizer
    except OSError as error:
        raise InputError(f"cannot load the encoder {name!r}: {error}") from error
    layers = min(layers, config.num_hidden_layers)
    network = Network(
        Shape(
            vocabulary=config.vocab_size,
            positions=PIECE_TOKENS,
            width=config.hidden_size,
            heads=config.num_attention_heads,
            hidden=config.intermediate_size,
            layers=layers,
            lower=max(0, layers - upper),
            hops=HOPS,
        )
    )
    weights = {
        "words.weight": source["embeddings.word_embeddings.weight"],
        "positions.weight": source["embeddings.position_embeddings.weight"][:PIECE_TOKENS],
    }
    for kind in ("weight", "bias"):
        weights[f"norm.{kind}"] = source[f"embeddings.LayerNorm.{kind}"]
        for index in range(layers):
            ours, theirs = f"layers.{index}", f"encoder.layer.{index}"
            parts = (f"{theirs}.attention.self.{part}.{kind}" for part in ("query", "key", "value"))
            weights[f"{ours}.qkv.{kind}"] = torch.cat([source[part] for part in parts])
            weights |= {
                f"{ours}.{a}.{kind}": source[f"{theirs}.{b}.{kind}"] for a, b in _PARTS.items()
            }
    types = source["embeddings.token_type_embeddings.weight"]
    weights["speakers.weight"] = types[[int(speaker == Speaker.USER) for speaker in Speaker]]
    network.load_state_dict(weights, strict=False)
    return network, tokenizer
