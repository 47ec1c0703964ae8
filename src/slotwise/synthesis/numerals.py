"""Numbers as people write and say them."""

import re
from random import Random

SMALL = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen"),
    "nineteen",
)
TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_SCALES = ((10**9, "billion"), (10**6, "million"), (1000, "thousand"), (100, "hundred"))
_IRREGULAR = {
    **{"one": "first", "two": "second", "three": "third", "five": "fifth", "eight": "eighth"},
    **{"nine": "ninth", "twelve": "twelfth", "twenty": "twentieth", "thirty": "thirtieth"},
}


def spoken(number: int, *, uk: bool = False, hyphen: str = " ") -> str:
    """`142` as "one hundred (and) forty two"."""
    if number < 0:
        return f"minus {spoken(-number, uk=uk, hyphen=hyphen)}"
    if number < 20:
        return SMALL[number]
    if number < 100:
        return TENS[number // 10 - 2] + (hyphen + SMALL[number % 10] if number % 10 else "")
    size, name = next(scale for scale in _SCALES if number >= scale[0])
    head, rest = f"{spoken(number // size, uk=uk, hyphen=hyphen)} {name}", number % size
    link = " and " if uk and rest < 100 else " "
    return head + link + spoken(rest, uk=uk, hyphen=hyphen) if rest else head


def casual(number: int, rng: Random, *, uk: bool) -> str:
    """One of the ways to say a number: "a hundred and ten", "fifteen hundred"."""
    if 1000 < number < 10000 and number % 100 == 0 and number % 1000 and rng.random() < 0.5:
        return f"{spoken(number // 100)} hundred"
    words = spoken(number, uk=uk, hyphen=rng.choice(" -"))
    return f"a {words[4:]}" if words.startswith("one ") and rng.random() < 0.4 else words


def spoken_ordinal(number: int, *, hyphen: str = " ") -> str:
    words = spoken(number, hyphen=hyphen)
    return re.sub(r"\w+$", lambda last: _IRREGULAR.get(last[0], f"{last[0]}th"), words)


def ordinal(number: int) -> str:
    suffix = "th" if 10 < number % 100 < 14 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{suffix}"


def spoken_year(year: int) -> str:
    century, rest = divmod(year, 100)
    if 2000 <= year < 2010 or not rest:
        return spoken(year, uk=True)
    return f"{spoken(century)} {'oh ' if rest < 10 else ''}{spoken(rest)}"


def spoken_digits(digits: str, rng: Random, *, uk: bool) -> str:
    """Digits one by one, in pairs, or with "double" and "triple"."""
    zero = rng.choice(("oh", "zero"))
    if len(digits) % 2 == 0 and "0" not in digits[::2] and rng.random() < 0.08:
        return " ".join(spoken(int(pair)) for pair in re.findall("..", digits))
    words = []
    for run in re.finditer(r"(\d)\1{0,2}", digits):
        name, count = zero if run[1] == "0" else SMALL[int(run[1])], len(run[0])
        grouped = count > 1 and rng.random() < (0.6 if uk else 0.2)
        words += [("double", "triple")[count - 2], name] if grouped else [name] * count
    return " ".join(words)


_WORTH = {
    **{spoken(number): number for number in (*range(20), *range(20, 100, 10))},
    **{spoken_ordinal(number): number for number in (*range(1, 21), 30)},
    **{"couple": 2, "pair": 2, "both": 2, "twice": 2, "dozen": 12, "noon": 12, "midday": 12},
}
_COUNTS = {spoken(number, hyphen=hyphen): number for number in range(100) for hyphen in " -"}


def parse_count(words: str) -> int | None:
    """The whole number that some words spell, in digits or (below a hundred) in letters."""
    return int(words) if words.isdecimal() else _COUNTS.get(words.lower())


def numbers_in(text: str) -> set[int]:
    """The numbers mentioned, roughly: enough to notice "24" in "twenty four"."""
    found, previous = set(), 0
    for token in re.findall(r"\d{1,12}|[a-z]+", text.lower()):
        number = int(token) if token.isdecimal() else _WORTH.get(token)
        if number is not None:
            found.add(number)
            if previous in range(20, 100, 10) and number < 10:
                found.add(previous + number)
        previous = number or 0
    return found
