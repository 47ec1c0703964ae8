"""Words to typed values. The rules are in docs/values.md."""

from slotwise.values.numerals import number_words
from slotwise.values.resolver import Resolved, Resolver

__all__ = ["Resolved", "Resolver", "number_words"]
