"""A schema's `pattern`, which may come from a stranger, at a bounded cost."""

import re
import time
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache

import regex

_SECONDS = 0.02
_LARGEST = 2_000
_VERBOSE = re.compile(r"(?<!\\)\(\?(?:[a-zA-Z\d]*x[a-zA-Z\d-]*[:)]|#)")
_PART = re.compile(r"\\.|\[\^?\]?(?:\\.|[^]\\])*\]|\{(\d+)(?:,\d*)?\}|.", re.DOTALL)


class Pattern:
    """Python's syntax, run by the `regex` library, which unlike `re` can be stopped."""

    def __init__(self, source: str) -> None:
        """Raises ValueError, with the cause, for a pattern that cannot be used."""
        try:
            re.compile(source)
            if _VERBOSE.search(source) or re.search(r"\[:\^?\w+:\]", source):
                raise ValueError("comments, the flag x and [:classes:] are not supported")
            if _written_out(source) > _LARGEST:
                raise ValueError(f"written out, its repeats are over {_LARGEST:,} characters long")
            self._compiled = regex.compile(source, cache_pattern=False)
        except (re.error, regex.error, OverflowError, RecursionError) as error:
            raise ValueError(str(error)) from error

    def matcher(self) -> Callable[[str], bool]:
        """A test of whole texts. Its calls share an allowance of processor time, and then fail."""
        left = _SECONDS

        def fits(text: str) -> bool:
            nonlocal left
            # The library counts the time of every thread, so its own limit can come too soon.
            while left > 0:
                began = time.thread_time()
                try:
                    with suppress(TimeoutError):
                        return bool(self._compiled.fullmatch(text, timeout=left, concurrent=False))
                finally:
                    left -= time.thread_time() - began
            return False

        return fits


compiled = lru_cache(256)(Pattern)
"""Whoever needs a pattern asks here each time, so that few are in memory at once."""


def _written_out(source: str) -> int:
    """About the size that `regex` compiles a pattern to: it copies what must be repeated."""
    groups, last = [0], 0
    for part in _PART.finditer(source):
        if part[0] == "(":
            groups.append(0)
        elif part[0] == "+" or part[1]:
            groups[-1] += last * int(part[1] or 1)
        else:
            last = groups.pop() if part[0] == ")" and len(groups) > 1 else 1
            groups[-1] += last
    return sum(groups)
