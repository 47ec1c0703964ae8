"""The English names of numbers."""

_SMALL = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen"),
    *("eighteen", "nineteen"),
)
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")

SMALL = {word: number for number, word in enumerate(_SMALL)}
TENS = {word: 20 + 10 * index for index, word in enumerate(_TENS)}
SCALES = {"trillion": 10**12, "billion": 10**9, "million": 10**6, "thousand": 1000}


def number_words(n: int) -> str:
    """A whole number in words: 342 is "three hundred forty-two"."""
    if n < 0:
        return f"minus {number_words(-n)}"
    if n < 20:
        return _SMALL[n]
    if n < 100:
        return _TENS[n // 10 - 2] + (f"-{_SMALL[n % 10]}" if n % 10 else "")
    name, size = next((pair for pair in SCALES.items() if n >= pair[1]), ("hundred", 100))
    count, rest = divmod(n, size)
    return f"{number_words(count)} {name}" + (f" {number_words(rest)}" if rest else "")
