"""A vocabulary and its networks, to and from the files of a model folder."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any, NamedTuple

from safetensors.torch import load_file, save_file
from tokenizers import Tokenizer
from torch import nn

from slotwise.errors import InputError
from slotwise.models.folder import Manifest, damaged
from slotwise.models.madst.batching import Batcher
from slotwise.models.madst.contextual import Contextual
from slotwise.models.madst.layout import TOKENIZER_FILE, VOCABULARY_FILE, WEIGHTS_FILE, Shape
from slotwise.models.madst.network import Network
from slotwise.models.madst.vocabulary import Vocabulary

FAMILY = "madst"


class Parts(NamedTuple):
    vocabulary: Vocabulary
    networks: Sequence[Network]
    """One, or the members of an ensemble, which have one shape."""

    @property
    def shape(self) -> Shape:
        return self.networks[0].shape

    @property
    def contextual(self) -> Contextual | None:
        return self.networks[0].embedding.contextual

    def batcher(self) -> Batcher:
        tokenizer = self.contextual.tokenizer if self.contextual else None
        return Batcher(self.shape, self.vocabulary, tokenizer)

    def settings(self) -> dict[str, Any]:
        encoder = self.contextual.config() if self.contextual else None
        return {"shape": asdict(self.shape), "members": len(self.networks), "encoder": encoder}

    def save(self, folder: Path) -> dict[str, Any]:
        """Write the files, and return the manifest's settings."""
        weights = nn.ModuleList(self.networks).state_dict()
        copies = {name: w.to("cpu", copy=True).contiguous() for name, w in weights.items()}
        save_file(copies, folder / WEIGHTS_FILE)
        (folder / VOCABULARY_FILE).write_text(json.dumps(self.vocabulary.words), encoding="utf-8")
        if self.contextual:
            self.contextual.tokenizer.save(str(folder / TOKENIZER_FILE), pretty=False)
        return self.settings()

    @classmethod
    def load(cls, folder: Path, manifest: Manifest) -> "Parts":
        if manifest.family != FAMILY:
            raise InputError(f"this is a {manifest.family} model. Name a madst one.", file=folder)
        try:
            settings, members = manifest.settings, []
            vocabulary = Vocabulary(json.loads((folder / VOCABULARY_FILE).read_bytes()))
            for _ in range(settings["members"]):
                contextual = None
                if settings["encoder"]:
                    tokenizer = Tokenizer.from_file(str(folder / TOKENIZER_FILE))
                    contextual = Contextual.empty(settings["encoder"], tokenizer)
                members.append(Network(Shape(**settings["shape"]), len(vocabulary), contextual))
            nn.ModuleList(members).load_state_dict(load_file(folder / WEIGHTS_FILE))
        except ImportError:
            raise
        except Exception as error:  # these libraries have no narrower class in common
            raise damaged(folder, error) from error
        return cls(vocabulary, members)
