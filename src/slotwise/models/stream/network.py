"""The network as it is trained: every turn of a batch of dialogues in one pass.

graph.py states the same arithmetic for one turn at a time.
"""

from collections.abc import Mapping
from itertools import cycle
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from slotwise.models.stream.layers import EPSILON, Layer, Linear, ProbeAttention, Rows, Sight
from slotwise.models.stream.layout import (
    CUES,
    FACETS,
    FIRST_MEANING,
    HOP_KEY,
    HOP_OUTPUT,
    HOP_REACH,
    HOP_SIZE,
    KINDS,
    MASKED,
    OWN_TURNS,
    PLACES,
    SHAPES,
    SIGNALS,
    WINDOW_PIECES,
    Action,
    Pointer,
    Shape,
    Speaker,
    history_bias,
    place_outputs,
)

Batch = Mapping[str, Tensor]

_HOP_CENTRES = (-1.5, 1.5, -4.0)
_FIRST_WEIGHTS = (0.1, 0.3, -0.3, 0.2, 0.1, 0.0)  # of the signals that the near hops gather


class Questions(NamedTuple):
    vector: Tensor  # [questions, width], of unit length
    seed: Tensor  # [questions, width], at the height where probes join
    facets: Tensor  # [questions, upper layers, FACETS, width]
    cues: Tensor  # [questions, CUES, width]


class Outputs(NamedTuple):
    tokens: tuple[Tensor, ...]  # `Shape.token_outputs`, each [batch, tokens, size]
    meanings: Tensor  # [batch, tokens, width]
    probes: tuple[Tensor, ...]  # `Shape.probe_outputs`, each [batch, turns, slots, size]
    questions: Tensor  # [batch, slots, width]
    choices: Tensor  # [batch, choices, width]
    sight: Sight


def masked(allowed: Tensor) -> Tensor:
    """What to add to scores so that only the allowed ones count."""
    return torch.where(allowed, 0.0, MASKED)


class Network(nn.Module):
    history: Tensor

    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.shape, width = shape, shape.width
        self.dropout = nn.Dropout(0.0)  # the training loop sets the rate
        self.words = nn.Embedding(shape.vocabulary, width).requires_grad_(False)
        self.positions = nn.Embedding(shape.positions, width)
        self.speakers = nn.Embedding(len(Speaker), width)
        self.shapes = nn.Embedding(SHAPES, width)
        self.norm = nn.LayerNorm(width, EPSILON)
        self.layers = nn.ModuleList(Layer(shape) for _ in range(shape.layers))
        self.attentions = nn.ModuleList(ProbeAttention(shape) for _ in range(shape.upper))
        self.kinds = nn.Embedding(KINDS, width)
        self.seed = Linear(2 * width, width)
        self.glance = Linear(4, width)
        self.seed_norm = nn.LayerNorm(width, EPSILON)
        self.meaning = Linear(width, width)
        self.token_hidden = Linear(width, width)
        self.token_head = Linear(width, sum(shape.token_outputs))
        self.probe_hidden = Linear(width, 2 * width)
        self.probe_head = Linear(2 * width, sum(shape.probe_outputs))
        self.register_buffer("history", torch.from_numpy(history_bias(shape.heads)), False)
        with torch.no_grad():
            for table in (self.speakers, self.shapes, self.kinds, self.glance):
                table.weight.normal_(0, 0.01)
            self.glance.bias.zero_()
            self.meaning.weight.copy_(FIRST_MEANING * torch.eye(width))
            self.probe_head.bias[Action.KEEP] = 4.0
            for pointer in (Pointer.ADD, Pointer.REMOVE):
                self.probe_head.bias[place_outputs(pointer)] = -6.0  # hardly any token edits a list
            if shape.hops:
                self._aim_hops()

    def _aim_hops(self) -> None:
        """At first they look just before, just after and further back, and they count a little."""
        shape = self.shape
        hops = self.token_head.bias.split(shape.token_outputs)[HOP_OUTPUT].view(-1, HOP_SIZE)
        distances = torch.arange(-HOP_REACH, HOP_REACH + 1)
        for hop, centre in zip(hops, cycle(_HOP_CENTRES)):
            hop[2 * HOP_KEY :] = -(distances - centre).abs()
            hop[[2 * HOP_KEY, -1]] -= 2  # each of these stands for many tokens
        self.probe_head.weight.split(shape.probe_outputs)[-1].zero_()
        weights = self.probe_head.bias.split(shape.probe_outputs)[-1].zero_()
        start = weights.view(-1, 1 + shape.hops, SIGNALS)[Pointer.START]
        start[1:3] = torch.tensor(_FIRST_WEIGHTS)

    def forward(self, batch: Batch) -> Outputs:
        questions, labels = self._phrases(batch)
        question = Questions(*(_lookup(part, batch["questions"]) for part in questions))
        about = _lookup(labels, batch["abouts"])

        hidden, units = self._embed(*(batch[k] for k in ("ids", "offsets", "speakers", "shapes")))
        likeness = torch.einsum("bscd,bnd->bsnc", question.cues, units).amax(-1).relu().square()
        sight = _sight(batch, torch.cat([batch["mentions"].float(), likeness[..., None]], -1))
        local, wide = self._text_biases(batch, sight)
        text, cells, asked = _rows(batch)
        hidden = text.pack(hidden)
        for layer in self.layers[: self.shape.lower]:
            hidden = layer(hidden, local, text)[0]

        seed = question.seed + self.seed(torch.cat([question.vector, about], -1))
        seed = seed + self.kinds(batch["kinds"])
        probes = self.seed_norm(cells.pack(seed[:, None] + self.glance(_glance(sight))))
        for index, attention in enumerate(self.attentions):
            layer = self.layers[self.shape.lower + index]
            assert isinstance(layer, Layer)
            hidden, keys, values = layer(hidden, wide, text)
            facets = layer.project(asked.pack(question.facets[:, :, index]), asked)[1:]
            attended = attention(layer.project(probes, cells), (keys, values), facets, sight)
            probes = layer.finish(probes, attended, cells)

        outputs = cells.pad(self.probe_head(F.gelu(self.probe_hidden(probes))).float())
        return Outputs(
            self._token_outputs(hidden, text),
            text.pad(self.meaning(hidden).float()) + units,
            outputs.split(self.shape.probe_outputs, -1),
            question.vector.float(),
            _lookup(labels, batch["choices"]).float(),
            sight,
        )

    def _embed(
        self, ids: Tensor, offsets: Tensor, speakers: Tensor, shapes: Tensor
    ) -> tuple[Tensor, Tensor]:
        """The first hidden states, and each word's embedding at unit length."""
        words = self.words(ids)
        summed = words + self.positions(offsets) + self.speakers(speakers) + self.shapes(shapes)
        hidden = self.dropout(self.norm(summed))
        return hidden, F.normalize(words, dim=-1)

    def _token_outputs(self, hidden: Tensor, rows: Rows) -> tuple[Tensor, ...]:
        outputs = rows.pad(self.token_head(F.gelu(self.token_hidden(hidden))).float())
        return outputs.split(self.shape.token_outputs, -1)

    def _text_biases(self, batch: Batch, sight: Sight) -> tuple[Tensor, Tensor]:
        """For the lower layers, a token's own piece; for the upper ones, its window."""
        turns = batch["turns"]
        distance = turns[:, :, None] - turns[:, None, :]
        rows = turns.clamp(min=0)[..., None].expand_as(distance)
        dtype = torch.get_autocast_dtype("cuda") if torch.is_autocast_enabled("cuda") else None
        wide = self.history.to(dtype)[:, distance.clamp(0, WINDOW_PIECES - 1)].transpose(0, 1)
        wide = wide + sight.window.to(dtype).gather(1, rows)[:, None]
        return masked(distance == 0)[:, None].to(dtype), wide.contiguous()

    def _phrases(self, batch: Batch) -> tuple[Questions, Tensor]:
        """Encode the questions, and the other phrases, each as a turn with no history."""
        ids, shapes, offsets, numbers = batch["phrases"].unbind(-1)
        hidden, units = self._embed(ids, offsets, ids.new_full((1,), Speaker.SCHEMA), shapes)
        heights, bias = [], masked(numbers[:, :, None] == numbers[:, None])[:, None]
        rows = Rows(numbers > 0)
        hidden = rows.pack(hidden)
        for layer in self.layers:
            heights.append(hidden)
            hidden = layer(hidden, bias, rows)[0]
        meanings = (rows.pad(self.meaning(hidden)) + units).flatten(0, 1)
        labels = _mean(_lookup(meanings, batch["label_tokens"]), batch["label_tokens"])

        tokens = batch["question_tokens"]
        *_, facet_logits, cue_logits = (x.flatten(0, 1) for x in self._token_outputs(hidden, rows))
        pooling = (_lookup(facet_logits, tokens) + masked(tokens >= 0)[..., None]).softmax(1)
        upper = torch.stack([rows.pad(height) for height in heights[self.shape.lower :]], 2)
        upper = _lookup(upper.flatten(0, 1), tokens)
        weights, kept = (_lookup(cue_logits, tokens)[..., 0].sigmoid() * (tokens >= 0)).topk(CUES)
        questions = Questions(
            F.normalize(_mean(_lookup(meanings, tokens), tokens), dim=-1),
            _mean(upper[:, :, 0], tokens),
            torch.einsum("pnm,pnld->plmd", pooling, upper),
            units.flatten(0, 1)[tokens.gather(1, kept)] * weights[..., None],
        )
        return questions, F.normalize(labels, dim=-1)


def _rows(batch: Batch) -> tuple[Rows, Rows, Rows]:
    """The real ones among tokens, probes and the questions' facets."""
    turns, slots = batch["turns"], batch["domains"] >= 0
    steps = torch.arange(batch["active"].shape[1], device=turns.device) <= turns.amax(1, True)
    facets = slots[..., None].expand(-1, -1, FACETS)
    return Rows(turns >= 0), Rows(steps[..., None] & slots[:, None]), Rows(facets)


def _lookup(table: Tensor, rows: Tensor) -> Tensor:
    """`table[rows]`, whose backward pass stays fast when many rows are the same padding."""
    return F.embedding(rows.clamp(min=0), table.flatten(1)).unflatten(-1, table.shape[1:])


def _mean(vectors: Tensor, tokens: Tensor) -> Tensor:
    """[phrases, tokens, width] to [phrases, width], leaving out the padding."""
    real = (tokens >= 0)[..., None]
    return (vectors * real).sum(1) / real.sum(1)


def _sight(batch: Batch, features: Tensor) -> Sight:
    turns, domains = batch["turns"], batch["domains"]
    steps = torch.arange(batch["window_starts"].shape[1], device=turns.device)
    distance = steps[:, None] - turns[:, None, :]  # [batch, turns, tokens]
    window = (distance >= 0) & (turns[:, None, :] >= batch["window_starts"][..., None])
    places = 2 * distance + batch["speakers"][:, None]
    others = ~torch.eye(domains.shape[1], dtype=torch.bool, device=turns.device)
    age = steps[:, None] - steps
    ages = torch.arange(OWN_TURNS, -1, -1, device=turns.device)
    return Sight(
        (
            (places[..., None] == torch.arange(PLACES, device=turns.device)) & window[..., None]
        ).float(),
        features.float(),
        masked(window),
        masked((domains[:, :, None] == domains[:, None, :]) & others),
        masked((age >= 0) & (age <= OWN_TURNS)),
        (age[..., None] == ages).float(),
    )


def _glance(sight: Sight) -> Tensor:
    """The best mention and likeness in each speaker's part of a turn: [batch, turns, slots, 4]."""
    parts = sight.places[:, :, None, :, :2, None]
    return (parts * sight.features[:, None, :, :, None, ::3]).amax(3).flatten(-2)
