"""The figures of Kumar et al. (2020), "MA-DST: Multi-Attention-Based Scalable Dialog State
Tracking", on MultiWOZ 2.1."""

DOMAINS = ("hotel", "train", "taxi", "restaurant", "attraction")


def _by_domain(*figures: float) -> dict[str, float]:
    return dict(zip(DOMAINS, figures, strict=True))


CHANGED = {
    "train": _by_domain(26.89, 7.04, 3.65, 13.64, 12.69),
    "dev": _by_domain(20.93, 5.88, 3.18, 22.04, 12.82),
    "test": _by_domain(24.70, 10.59, 3.95, 19.33, 16.12),
}
"""Table 1: the percentage of slot values that differ between versions 2.0 and 2.1."""

SINGLE_JOINT = {
    "MA-DST": _by_domain(57.70, 76.47, 76.55, 66.33, 72.49),
    "TRADE": _by_domain(50.25, 74.47, 70.18, 66.02, 68.48),
}
SINGLE_SLOT = {
    "MA-DST": _by_domain(93.41, 94.87, 91.25, 93.86, 89.38),
    "TRADE": _by_domain(90.48, 94.30, 86.27, 93.73, 86.89),
}
"""Table 2."""

LADDER = {
    "trade": ("TRADE", 45.6, 96.62),
    "base": ("base model", 44.0, 96.15),
    "word": ("+ slot gate, word-level cross-attention", 47.60, 97.01),
    "cross": ("+ higher-level cross-attention", 49.56, 97.15),
    "self": ("+ self-attention, slot summariser", 50.55, 97.21),
    "full": ("+ contextual embeddings", 51.04, 97.28),
    "ensemble": ("ensemble", 51.88, 97.39),
}
"""Table 3, on all domains: each row's name, joint accuracy and slot accuracy."""

ZERO_SHOT = {
    "MA-DST": _by_domain(16.28, 22.76, 59.27, 13.56, 22.46),
    "TRADE": _by_domain(14.20, 22.39, 59.21, 12.59, 20.06),
}
"""Table 4."""

DOMAIN_F1 = _by_domain(90, 92, 71, 94, 87)
DOMAIN_SLOT = _by_domain(97.11, 97.16, 97.87, 97.41, 95.46)
"""Table 5, with F1 out of 100."""

# What the text says of figures 3 and 4. Turns count from 1 here, and from 0 there.
DONTCARE = 60
ABOVE_99 = ("restaurant.book_day", "hotel.book_stay", "hotel.book_day", "train.day")
WORST = ("restaurant.name", "attraction.name", "hotel.name", "train.leave_at")
BY_TURN = {"1": (88, 99), "11": (8, 92)}
