"""The type `text`."""

import re

from slotwise.values.padding import core, unpunctuated
from slotwise.values.span import Span, topic
from slotwise.values.spelling import join_spelling

_NAME = re.compile(r"name\b|\bwho\b")
_LABEL = re.compile(r"^(?:(?:the|my|ref(?:erence)?|code|number|id)[.:]? )*#?", re.IGNORECASE)
_LONGEST_CODE = 40


def read_text(span: Span) -> list[str]:
    """The words as said, with spelling joined; for a `pattern`, a code's other layouts follow."""
    is_name = _NAME.search(topic(span.slot)) is not None
    joined = unpunctuated(join_spelling(span.text, is_name=is_name))
    if not span.slot.pattern or len(joined) > _LONGEST_CODE:
        return [joined, span.text]
    bare = _LABEL.sub("", core(joined))
    readings = [joined, span.text]
    if joined != unpunctuated(span.text) or re.search(r"\d", joined):
        readings += [layout for code in dict.fromkeys([bare, joined]) for layout in _layouts(code)]
    return [reading for reading in readings if reading]


def _layouts(words: str) -> list[str]:
    code = re.sub(r"[\s-]", "", words).upper()
    gapped = [code[:i] + gap + code[i:] for gap in " -" for i in range(1, len(code))]
    return [words, words.upper(), code, code.lower(), *gapped]
