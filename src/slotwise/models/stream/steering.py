"""Shifts to the probes' outputs, for the few things that wording shows and the network misjudges.

Each is a shift in log-odds, so the network overrules it where it is sure.
"""

from collections.abc import Sequence

import numpy as np

from slotwise.models.stream import cues
from slotwise.models.stream.layout import Action, Floats, Pointer, Speaker
from slotwise.models.stream.maths import odds_of, softmax
from slotwise.models.stream.window import Probes, Window
from slotwise.schema import Slot

# In log-odds, chosen on the model-written tasks that are kept out of training.
_DENIED = 3.0
_REFUSED = 1.5
_PICKED, _UNPICKED = 1.0, 4.0
_TAKEN = 2.5

_OFFERED = 0.2  # the chance of starting in the assistant's message, from which a slot has options
_AN_OPTION = 0.02  # the share of that chance which makes a clause one of them
_A_CLAIM = 0.7  # the odds from which a slot takes words from the others


class Steering:
    def __init__(self, slots: Sequence[Slot]) -> None:
        self._lists = np.array([slot.multiple for slot in slots])
        self._booleans = np.array([slot.type == "boolean" for slot in slots])
        self._open = np.array([not slot.choices for slot in slots]) & ~self._booleans
        self._deniable = np.array([not cues.rules_out(slot) for slot in slots])

    def steer(self, probes: Probes) -> None:
        window = probes.window
        answer = window.answer.text
        if denied := cues.denied(answer):
            probes.shift(self._denials(window, denied))
        if cues.has_options(window.offer.text) and not cues.turns_down(answer):
            self._pick(probes)
        if cues.refuses(answer):
            probes.shift(np.float32(-_REFUSED) * (window.places == Speaker.ASSISTANT))
        if not cues.shares(answer):
            self._share_out(probes)

    def _denials(self, window: Window, denied: list[cues.Range]) -> Floats:
        """Of a choice, only its own name is denied: "not too hot" is evidence for mild."""
        answer, offer = window.answer, window.offer
        words = cues.stems(answer.text) - cues.stems(cues.affirmed(answer.text))
        offered = [at for stem, at in cues.stems_at(offer.text) if stem in words]
        tokens = answer.tokens(denied) | offer.tokens(offered)
        spelled = self._open[:, None] | (window.features[..., 0] > 0)
        return np.float32(-_DENIED) * (tokens & spelled & self._deniable[:, None])

    def _pick(self, probes: Probes) -> None:
        """A slot's options are the clauses of the offer that it might point at."""
        offer, answer = probes.window.offer, probes.window.answer.text
        clauses, position = cues.clauses(offer.text), cues.position(answer)
        masks = np.array([offer.tokens([clause]) for clause in clauses])
        shifts = np.zeros_like(probes.starts)
        for slot in np.flatnonzero(probes.moving | self._lists).tolist():
            pointer = Pointer.ADD if self._lists[slot] else Pointer.START
            shares = masks @ softmax(probes.logits(pointer, slot))
            options = np.flatnonzero(shares > _AN_OPTION * shares.sum())
            if len(options) < 2 or shares.sum() < _OFFERED:
                continue
            picked = position
            if picked is None and not self._lists[slot]:
                picked = cues.echoed(answer, [offer.text[slice(*clauses[i])] for i in options])
            if picked is not None and picked < len(options):
                chosen = options[picked]
                shifts[slot, masks[options].any(0)] = -_UNPICKED
                shifts[slot, masks[chosen]] = np.log(shares.sum() / shares[chosen]) + _PICKED
        if shifts.any():
            probes.shift(shifts)

    def _share_out(self, probes: Probes) -> None:
        """Words of this turn that several slots claim go to the surest of them."""
        rivals = np.flatnonzero((probes.moving | self._lists) & ~self._booleans)
        if len(rivals) < 2:
            return
        claims = probes.actions[rivals, Action.SET, None] * softmax(probes.starts[rivals])
        odds = claims / (1 + 1e-6 - claims)
        for row in np.flatnonzero(self._lists[rivals]).tolist():
            odds[row] = odds_of(probes.logits(Pointer.ADD, rivals[row]))
        best = odds.max(0)
        shifts = np.zeros_like(probes.starts)
        is_new = probes.window.places <= Speaker.USER
        shifts[rivals] = -_TAKEN * ((odds < best) & (best > _A_CLAIM) & is_new)
        probes.shift(shifts)
