"""The type `text`."""

import re

from slotwise.values.span import Span, topic
from slotwise.values.spelling import join_spelling

_NAME = re.compile(r"name\b|\bwho\b")
_LONGEST_CODE = 40


def read_text(span: Span) -> list[str]:
    """The words as said, with spelling joined; for a `pattern`, a code's other layouts follow."""
    joined = join_spelling(span.text, is_name=_NAME.search(topic(span.slot)) is not None)
    if not span.slot.pattern or len(joined) > _LONGEST_CODE:
        return [joined]
    readings = [joined, span.text]
    if joined != span.text or re.search(r"\d", joined):
        code = re.sub(r"[\s-]", "", joined).upper()
        readings += [joined.upper(), code, code.lower()]
        readings += [code[:i] + gap + code[i:] for gap in " -" for i in range(1, len(code))]
    return readings
