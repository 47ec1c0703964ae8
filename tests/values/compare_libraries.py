"""Prints the comparison in docs/values.md. Needs text2num, dateparser and price-parser."""

import subprocess
import sys
from datetime import datetime

import dateparser
from price_parser import Price
from rapidfuzz import fuzz
from text_to_num import alpha2digit

SETTINGS = {"RELATIVE_BASE": datetime(2027, 3, 3, 9), "PREFER_DATES_FROM": "future"}
WORDINGS = (
    *("next Friday", "a week on Monday", "March", "half six", "quarter to nine"),
    *("double oh seven", "oh one four two", "a dozen", "two and a half", "a hundred and five"),
    *("fifty quid", "two grand", "$1.2k", "$20-$30", "£12.50"),
)
PAIRS = (
    *(("next Friday", "Friday"), ("half six", "half past six")),
    *(("oh one four two", "oh one four three"), ("Hill Road Dental", "Mill Road Dental")),
    *(("Mil Road Dentl", "Mill Road Dental"), ("York", "New York")),
)
FIRST_USES = {
    "dateparser": "import dateparser; dateparser.parse('tomorrow', languages=['en'])",
    "text2num": "import text_to_num; text_to_num.alpha2digit('two', 'en')",
    "price-parser": "import price_parser; price_parser.Price.fromstring('$5')",
    "RapidFuzz": "import rapidfuzz; rapidfuzz.distance.OSA.distance('a', 'b')",
}
COST = """
import datetime, re, time
resident = lambda: int(open("/proc/self/statm").read().split()[1]) / 256
memory, start = resident(), time.process_time()
{}
print(round(1000 * (time.process_time() - start)), "ms,", round(resident() - memory), "MB")
"""


def report():
    yield "words | dateparser | text2num | price-parser"
    for words in WORDINGS:
        moment = dateparser.parse(words, languages=["en"], settings=SETTINGS)
        figures, price = alpha2digit(words, "en", 0), Price.fromstring(words)
        yield f"{words} | {moment} | {figures} | {price.amount}"
    for one, other in PAIRS:
        yield f"WRatio of {one!r} and {other!r}: {fuzz.WRatio(one, other):.0f}"
    for name, code in FIRST_USES.items():
        cost = subprocess.check_output([sys.executable, "-c", COST.format(code)], text=True)
        yield f"{name}: {cost.strip()}"


if __name__ == "__main__":
    sys.stdout.writelines(f"{line}\n" for line in report())
