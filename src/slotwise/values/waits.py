"""Hours and minutes counted from a moment: "in 20 minutes", "an hour later"."""

import re
from decimal import Decimal
from typing import NamedTuple

from slotwise.values.numerals import NUMBER
from slotwise.values.quantities import quantities
from slotwise.values.span import HEDGES, Span, clean

_NOW = ("now", "right now", "right away", "straight away", "immediately")
_BEFORE = re.compile(r"\bin (?:about |around )?$", re.IGNORECASE)
_AFTER = re.compile(r" (?:from now|ago|later|earlier|sooner)\b", re.IGNORECASE)
_WAIT = re.compile(
    rf"(in |within )?(?:({NUMBER}) ?(?:hours?|hrs?|h)\b)?(?: ?(?:and )?({NUMBER}) ?min(?:ute)?s?)?"
    r"(?: time)?(?: (from now|ago|later|earlier|sooner))?"
)


class Wait(NamedTuple):
    minutes: int
    """Negative for a moment that lies behind."""
    is_from_now: bool
    """Or else from the slot's earlier value."""


def read_wait(span: Span) -> Wait | None:
    """None for a mere length of time, such as "3 hours"."""
    text = clean(span.widened(_BEFORE, _AFTER).text).strip(".,!?").replace("'", "")
    text = " ".join(word for word in text.split() if word not in HEDGES)
    if text in _NOW:
        return Wait(0, is_from_now=True)
    if not re.search(r"hour|hr|min|\d ?h", text):
        return None
    text = quantities(re.sub(r"(?<=\d)h(\d\d)\b", r" hours \1 minutes", text)) or ""
    match = _WAIT.fullmatch(re.sub(r"\ban? (?=hour|min)", "1 ", text))
    if not match or not (match[2] or match[3]) or not (match[1] or match[4]):
        return None
    minutes = round(Decimal(match[2] or 0) * 60 + Decimal(match[3] or 0))
    is_back = match[4] in ("ago", "earlier", "sooner")
    return Wait(-minutes if is_back else minutes, match[4] in (None, "from now", "ago"))
