import pytest


def table(rows):
    """One test case for each wording in `{value: "words | other words"}`."""
    cases = [(words, value) for value, row in rows.items() for words in row.split(" | ")]
    return pytest.mark.parametrize(("words", "expected"), cases)
