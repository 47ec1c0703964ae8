"""Digit strings, phone numbers, codes, postcodes, addresses and email addresses."""

import re
import unicodedata
from random import Random
from string import digits as DIGITS

from slotwise.synthesis.names import draw_name
from slotwise.synthesis.numerals import SMALL, spoken, spoken_digits
from slotwise.synthesis.voice import Value, Voice

_LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ"
_ALPHABET = {
    word[0].upper(): word
    for word in re.findall(
        r"\S+",
        "alpha bravo charlie delta echo foxtrot golf hotel india juliet kilo lima mike november "
        "oscar papa quebec romeo sierra tango uniform victor whiskey x-ray yankee zulu",
    )
}
_CODES = (
    *("AA9999", "AAA999", "AA99 AAA", "A9A9A9", "AA-99999", "AAA-9999", "9AAA999", "A999999"),
    *("AA99AA", "A99", "AAAA99", "99-AA-999", "AA999999A", "A9AA99", "AAA9A9", "AA-9999-A"),
)
_PHONES_UK = ("07999 999999", "07999 999 999", "07999999999", "020 7999 9999", "0199 999 9999")
_PHONES_US = ("899-999-9999", "(499) 999-9999", "399 999 9999", "6999999999", "555-9999")
_PHONES_RARE = ("+44 7999 999999", "+1 299 999 9999", "799.999.9999", "+353 89 999 9999")
_HOSTS = ("gmail", "outlook", "yahoo", "hotmail", "icloud", "example", "mail", "proton", "aol")
_ENDINGS = ("com", "com", "com", "com", "org", "net", "co.uk", "io", "ie", "edu")
_SIGNS = {"@": "at", ".": "dot", "_": "underscore", "-": "dash"}


def _shaped(shape: str, rng: Random) -> str:
    pools = {"9": DIGITS, "A": _LETTERS}
    return "".join(rng.choice(pools[sign]) if sign in pools else sign for sign in shape)


def say_digits(digits: str, rng: Random, voice: Voice) -> str:
    if voice.speaks(rng):
        return spoken_digits(digits, rng, uk=voice.uk)
    if len(digits) < 6 or rng.random() < 0.65:
        return " ".join(digits) if rng.random() < 0.06 else digits
    size = rng.choice((3, 4, 4, 2, 1))
    return rng.choice("  -").join(re.findall(f".{{1,{size}}}", digits))


def draw_digits(lengths: tuple[float, float], rng: Random, voice: Voice) -> Value:
    digits = _shaped("9" * rng.randint(int(lengths[0]), int(lengths[1])), rng)
    return Value(digits, say_digits(digits, rng, voice))


def draw_phone(rng: Random, voice: Voice) -> Value:
    speaks = voice.speaks(rng)
    shapes = _PHONES_UK if voice.uk else _PHONES_US
    written = _shaped(
        rng.choice(_PHONES_RARE if not speaks and rng.random() < 0.1 else shapes), rng
    )
    groups = re.findall(r"\d+", written)
    said = rng.choice((" ", " ", ", ")).join(spoken_digits(g, rng, uk=voice.uk) for g in groups)
    return Value("".join(groups), said if speaks else written)


def draw_code(rng: Random, voice: Voice) -> Value:
    return say_code(_shaped(rng.choice(_CODES), rng), rng, voice)


def draw_postcode(rng: Random, voice: Voice) -> Value:
    return say_code(draw_name("postcode_uk" if voice.uk else "postcode_us", rng), rng, voice)


def say_code(code: str, rng: Random, voice: Voice) -> Value:
    if not voice.speaks(rng):
        return Value(code, code.lower() if rng.random() < 0.12 else code)
    style = rng.choices(("letters", "figures", "radio", "as in"), (65, 15, 14, 6))[0]
    words = []
    for sign in code.replace(" ", ""):
        if sign.isdigit():
            words.append(sign if style == "figures" else SMALL[int(sign)])
        elif style == "radio":
            words.append(_ALPHABET.get(sign, _SIGNS.get(sign, sign)))
        elif style == "as in" and sign in _ALPHABET and not words:
            words.append(f"{sign} {'for' if voice.uk else 'as in'} {_ALPHABET[sign]}")
        else:
            words.append(_SIGNS.get(sign, sign))
    return Value(code, " ".join(words))


def spell(name: str, rng: Random) -> str:
    """A name letter by letter."""
    letters = rng.choice(("-", "-", " ", " ")).join(re.findall(r"[^\W\d_]", name))
    return letters.upper() if rng.random() < 0.75 else letters.lower()


def _ascii(name: str) -> str:
    return re.sub("[^a-z]", "", unicodedata.normalize("NFKD", name).lower()) or "me"


def draw_email(rng: Random, voice: Voice) -> Value:
    first, last, firm = (
        _ascii(draw_name(kind, rng)) for kind in ("first_name", "last_name", "last_name")
    )
    users = (f"{first}.{last}", f"{first}.{last}", first, f"{first[0]}{last}", f"{first}_{last}")
    user = rng.choice((*users, f"{first}{rng.randint(1, 99)}", f"{first[0]}.{last}", "info"))
    address = f"{user}@{rng.choice(_HOSTS) if rng.random() < 0.7 else firm}.{rng.choice(_ENDINGS)}"
    if not voice.speaks(rng):
        return Value(address, address)
    parts = re.findall(r"[a-z]+|\d+|.", address)
    words = [spoken(int(part)) if part.isdigit() else _SIGNS.get(part, part) for part in parts]
    if len(parts[0]) < 7 and rng.random() < 0.15:
        words[0] = " ".join(parts[0])
    return Value(address, " ".join(words))


def draw_address(rng: Random, voice: Voice) -> Value:
    number = rng.randint(1, 120) if voice.uk or rng.random() < 0.5 else rng.randint(100, 9999)
    street = draw_name("street", rng)
    house = spoken(number) if number < 100 and voice.speaks(rng) else str(number)
    words, roll = f"{house} {street}", rng.random()
    if roll < 0.12 and voice.spoken < 1:
        flat = f"{rng.randint(1, 24)}{rng.choice(('', '', 'A', 'B'))}"
        words = f"Flat {flat}, {words}" if voice.uk else f"{words}, Apt {flat}"
    elif roll < 0.25:
        words = f"{words}, {draw_name('city', rng)}"
    return Value(street, words)
