"""The type `boolean`, where the words say it outright. Other clauses are the network's to judge."""

import re

from slotwise.values.span import Span, clean

_UNSURE = re.compile(
    r"\b(?:maybe|perhaps|possibly|unsure|either|whatever|whichever|depends|dunno|dontcare"
    r"|not (?:\w+ )?(?:sure|certain|fussed|bothered|important|decided)"
    r"|no (?:idea|clue|preference|opinion|difference|odds)"
    r"|(?:[a-z]+nt|not|cannot) (?:really )?"
    r"(?:know|mind|care|matter|remember|recall|say|tell|decided?|make a difference))\b"
)
_AGREEING = re.compile(
    r"\b(?:(?:dont see )?why not|no (?:problem|doubt|worries)|not a problem|wouldnt say no"
    r"|cant wait|couldnt agree more|(?:cant|couldnt) (?:live|do|manage) without)\b"
)
_YES = re.compile(r"\b(?:yes+|yeah|yea|yep|yup|yah|aye|true|affirmative|uh huh|mm? ?hmm?)\b|^[y1]$")
_NO = re.compile(
    r"\b(?:no+|nope|nah|not|never|none|false|negative|without|incorrect|unnecessary|skip|cannot"
    r"|n?uh uh"
    r"|(?:do|does|did|is|are|was|were|have|has|wo|would|ca|could|ai|need)nt)\b|^[n0]$"
)
_CONTRADICTING = re.compile(r"no (?:i|we|it|he|she|they) (?:do|does|am|are|is|have|has|did)")
_WEAK_YES = re.compile(
    r"^(?:(?:oh|um|uh|well) )?(?:sure|ok|okay|alright|all right|fine|(?:thats )?(?:correct|right)$"
    r"|absolutely|definitely|certainly|of course|indeed|go ahead|go on|please do|go for it"
    r"|sounds (?:good|great)|you bet|naturally|for sure"
    r"|(?:i think|i guess|i believe|(?:im )?afraid) so"
    r"|please$|(?:i|we|it|he|she|they) (?:do|does|am|are|is|have|has|would|will|did)$)\b"
)


def read_boolean(span: Span) -> list[bool]:
    """True for a yes, false for a no or a negation, and nothing for both or for doubt."""
    text = " ".join(re.findall(r"\w+", clean(span.text).replace("'", "")))
    text = _AGREEING.sub("yes", text)
    if _UNSURE.search(text) or _CONTRADICTING.fullmatch(text):
        return []
    is_yes, is_no = bool(_YES.search(text)), bool(_NO.search(text))
    if is_no:
        return [] if is_yes else [False]
    return [True] if is_yes or _WEAK_YES.search(text) else []
