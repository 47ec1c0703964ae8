"""An answerer from a Hugging Face encoder, and to and from a model folder."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from tokenizers import Tokenizer

from slotwise.errors import InputError, needs_extra
from slotwise.models.folder import Manifest, damaged
from slotwise.models.starc.examples import CHOICE, SPAN
from slotwise.models.starc.passage import Layout

with needs_extra("train", "A starc model"):
    from safetensors.torch import load_model, save_model
    from transformers import (
        AutoConfig,
        AutoModel,
        AutoModelForQuestionAnswering,
        AutoModelForSequenceClassification,
        AutoTokenizer,
    )

    from slotwise.models.starc.network import Answerer

LONGEST_SEQUENCE = 512
FILES = tuple(f"{k}.{end}" for k in (SPAN, CHOICE) for end in ("safetensors", "tokenizer.json"))


def from_encoder(kind: str, name: str) -> Answerer:
    """`name` is a Hugging Face model or a folder. A head that suits the reader is kept."""
    try:
        config = AutoConfig.from_pretrained(name, trust_remote_code=False)
        if config.is_encoder_decoder:
            raise ValueError("it has a decoder")
        options: dict[str, Any] = {"use_safetensors": True, "trust_remote_code": False}
        encoder = AutoModel.from_pretrained(name, **options).float()
        tokenizer: Any = AutoTokenizer.from_pretrained(name, trust_remote_code=False)
        # RoBERTa's positions begin after its padding token's.
        unused = getattr(getattr(encoder, "embeddings", None), "padding_idx", -1) + 1
        positions = getattr(config, "max_position_embeddings", LONGEST_SEQUENCE) - unused
        layout = Layout(tokenizer.backend_tokenizer, min(LONGEST_SEQUENCE, positions))
        answerer = Answerer(kind, encoder, layout)
        if kind == SPAN and any("QuestionAnswering" in x for x in config.architectures or ()):
            published = AutoModelForQuestionAnswering.from_pretrained(name, **options)
            answerer.head.load_state_dict(published.qa_outputs.state_dict())
        is_ranker = config.architectures == ["BertForSequenceClassification"]
        if kind == CHOICE and is_ranker and config.num_labels == 1:
            # Its two layers without the tanh between them. It favours a choice that is said.
            published = AutoModelForSequenceClassification.from_pretrained(name, **options).float()
            weight = published.classifier.weight @ published.bert.pooler.dense.weight
            answerer.head.load_state_dict({"weight": weight, "bias": published.classifier.bias})
    except (OSError, ValueError, AttributeError) as error:
        cause = str(error).strip().partition("\n")[0]
        raise InputError(
            f"cannot load the encoder {name!r} ({cause}). Name a Hugging Face encoder, "
            "or its folder, with safetensors weights and a fast tokenizer."
        ) from error
    return answerer


def write(
    folder: Path, answerers: Mapping[str, Answerer], split: Mapping[str, bool]
) -> dict[str, Any]:
    """Write the files, and return the manifest's settings."""
    readers = {}
    for kind, answerer in answerers.items():
        save_model(answerer, str(folder / f"{kind}.safetensors"))
        answerer.layout.tokenizer.save(str(folder / f"{kind}.tokenizer.json"), pretty=False)
        config = json.loads(answerer.encoder.config.to_json_string(use_diff=False))
        readers[kind] = {"length": answerer.layout.length, "encoder": _architecture(config)}
    return {"readers": readers, "categorical": dict(split)}


def read(folder: Path, manifest: Manifest) -> tuple[dict[str, Answerer], dict[str, bool]]:
    """A folder's answerers, and its split of the slots."""
    try:
        answerers = {}
        for kind, settings in manifest.settings["readers"].items():
            config = AutoConfig.for_model(**_architecture(settings["encoder"]))
            encoder = AutoModel.from_config(config, trust_remote_code=False).float()
            tokenizer = Tokenizer.from_file(str(folder / f"{kind}.tokenizer.json"))
            answerers[kind] = Answerer(kind, encoder, Layout(tokenizer, settings["length"]))
            load_model(answerers[kind], folder / f"{kind}.safetensors")
        if not answerers:
            raise ValueError("it lists no reader")
        return answerers, dict(manifest.settings["categorical"])
    except Exception as error:  # tokenizers has no error class narrower than this
        raise damaged(folder, error) from error


def _architecture(config: Mapping[str, Any]) -> dict[str, Any]:
    """Without the path that the encoder came from, or any key that could name code to fetch."""
    return {
        key: value
        for key, value in config.items()
        if not key.startswith("_") and not key.endswith("_implementation") and key != "auto_map"
    }
