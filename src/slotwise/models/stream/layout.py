"""The sizes and codes that the network, its exported graph and the decoder agree on."""

from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from itertools import accumulate, pairwise, starmap

import numpy as np
from numpy.typing import NDArray

from slotwise.schema import SLOT_TYPES

Floats = NDArray[np.float32]
Ints = NDArray[np.int64]
Mask = NDArray[np.bool_]

GRAPH_FILE = "model.onnx"
TOKENIZER_FILE = "tokenizer.json"

PIECE_TOKENS = 160  # the most that one step reads
WINDOW_PIECES = 12  # a step sees itself and the latest pieces, up to both of these
WINDOW_TOKENS = 384
SPAN_TOKENS = 32
LENGTH_PENALTY = 0.15  # log-odds that a span loses for each token
CAP = 15.0  # logits that are exponentiated before they are normalised stay within this of zero
SHARPNESS = 10.0  # turns a likeness or a mention into a choice's logit
FIRST_MEANING = 0.2  # the weight of the top layer beside a word's own vector, before training
SAMENESS = 1e-3  # the squared distance below which choices are hardly told apart

FACETS = 5  # summaries of its question that a probe attends to
OWN_TURNS = 3  # earlier probes of its slot that a probe attends to
CUES = 16  # words of a question that are compared with the dialogue's words

SHAPES = 6  # lower case, capitalised or upper case; after a space or not
PLACES = 2 * WINDOW_PIECES  # a token's distance in pieces, and its speaker
FEATURES = 4  # of a token for a slot: inside, first or last of a mention; likeness to the question
KINDS = 6 * len(SLOT_TYPES)  # a slot's type; open, with values or with choices; single or list
KEY = 96
QUERY = KEY + PLACES + FEATURES

HOPS = 3  # attentions from a token to the words that describe it
HOP_KEY = 16
HOP_REACH = 7  # in tokens; a hop tells no greater distances apart
HOP_SIZE = 2 * HOP_KEY + 2 * HOP_REACH + 1
SIGNALS = 6  # of a token for a slot, which each hop gathers
HOP_SCALE, COSINE_SCALE = 3.0, 4.0  # so that weights of about 1 matter
RIVAL_SHARPNESS, SAME_KIND = 8.0, 2.0  # how a slot's rivals are picked: by question, and by kind

HOP_OUTPUT = 4  # the hops' index in `Shape.token_outputs`, after the keys
NEGLIGIBLE = 0.02  # a chance that decoding does not follow up
MASKED = -1e4  # finite, so that a row with nothing to attend to is not NaN


class Speaker(IntEnum):
    ASSISTANT = 0
    USER = 1
    SCHEMA = 2


class Action(IntEnum):
    KEEP = 0
    CLEAR = 1
    DONTCARE = 2
    SET = 3
    EXTEND = 4  # more digits of a number begun earlier


class Pointer(IntEnum):
    START = 0
    END = 1
    ADD = 2
    REMOVE = 3


@dataclass(frozen=True, kw_only=True)
class Shape:
    """The encoder's dimensions, and the number of layers below the probes."""

    vocabulary: int
    positions: int
    width: int
    heads: int
    hidden: int
    layers: int
    lower: int
    hops: int = 0
    """With none, the network has no affinities."""

    @property
    def upper(self) -> int:
        return self.layers - self.lower

    @property
    def affinities(self) -> int:
        return SIGNALS * (1 + self.hops) if self.hops else 0

    @property
    def token_outputs(self) -> list[int]:
        """Start key, end key, the two halves of a span's own score, hops, facet and cue logits."""
        return [KEY, KEY, KEY, KEY, self.hops * HOP_SIZE, FACETS, 1]

    @property
    def probe_outputs(self) -> list[int]:
        """Action logits, pointer queries, choice query, weights of likeness and of mentions, and
        the weights of affinities for each pointer and each action.
        """
        weights = (len(Pointer) + len(Action)) * self.affinities
        return [len(Action), len(Pointer) * QUERY, self.width, 2, weights]

    @cached_property
    def probe_parts(self) -> list[slice]:
        return [*starmap(slice, pairwise([0, *accumulate(self.probe_outputs)]))]


def place_outputs(pointer: Pointer) -> slice:
    """The outputs of a probe that add to a pointer's logits at each place."""
    first = len(Action) + pointer * QUERY + KEY
    return slice(first, first + PLACES)


def history_bias(heads: int) -> Floats:
    """What each head subtracts for a token so many pieces back: [heads, WINDOW_PIECES]."""
    slopes = np.geomspace(2.0, 0.05, heads)[:, None]
    distance = np.arange(WINDOW_PIECES)
    return (-slopes * distance - 1.5 * (distance > 0)).astype(np.float32)


def window_start(lengths: list[int]) -> int:
    """Of pieces with these lengths, the index of the oldest that the last one sees."""
    first, tokens = len(lengths), 0
    while first and len(lengths) - first < WINDOW_PIECES:
        tokens += lengths[first - 1]
        if tokens > WINDOW_TOKENS:
            break
        first -= 1
    return first
