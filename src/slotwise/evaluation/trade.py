"""The label clean-up of the `trade` protocol for MultiWOZ (Wu et al. 2019)."""

import re
from functools import lru_cache

from slotwise.state import DONTCARE

_WORDS = "one two three four five six seven eight nine ten eleven twelve"
_NUMBERS = {word: str(number) for number, word in enumerate(_WORDS.split(), start=1)}
_PUNCTUATION = str.maketrans({"-": " ", "/": " and ", "‘": "'", "’": "'"})
_DROPPED = re.compile(r"""["'“”<>@()]""")

_Repairs = dict[str, str | None]


def _repairs(misspellings: dict[str | None, str]) -> _Repairs:
    return {wrong: right for right, listed in misspellings.items() for wrong in listed.split(", ")}


_ANY_SLOT = _repairs(
    {
        "guest house": "guesthouse, guesthouses, guest",
        "multiple sports": "sports, mutiple sports, mutliple sports",
        "swimming pool": "swimmingpool, pool",
        "concert hall": "concerthall, concert",
        "nightclub": "night club",
        "museum": "mus, musuem",
        "architecture": "ol, architectural",
        "college": "colleges, coll",
        "church": "churches",
        "centre": "center, cen, cent, ce, scentre, in town, town center, town centre, "
        "city center, near city center, center of town, centre of town, centre of cambridge",
        "north": "in the north, north part of town",
        "east": "east side, east area",
        "west": "west part of town",
        "south": "the south",
        "moderate": "mode, mo, moderately",
        "friday": "next friday",
        "monday": "monda",
        "free": "free parking",
        "yes": "free internet, y",
        "no": "n, does not",
        "4": "4 star, 4 stars",
        DONTCARE: "any, does not care, dont care, do not care",
        None: "not, not men, not mendtioned, not mentioned, none, fun, art, cb30aq",
    }
)
_AREA = _repairs({"north": "no", "west": "we"})
_DAY = _repairs({"wednesday": "we"})
_PRICE = _repairs({"cheap": "ch"})
_BY_SLOT: dict[str, _Repairs] = {
    "attraction.area": _AREA | _repairs({None: "norwich, ely, museum, same area as hotel"}),
    "attraction.type": _repairs({None: "gastropub, la raza, galleria, gallery, science, m"}),
    "hotel.area": _AREA,
    "hotel.book_day": _DAY,
    "hotel.internet": _repairs({"yes": "free"}),
    "hotel.price_range": _PRICE,
    "hotel.type": _repairs(
        {
            "hotel": "4, 3 star hotel, hotel with free parking and free wifi",
            None: "nigh, bed and breakfast, centre, venetian, intern",
        }
    ),
    "restaurant.area": _AREA | _repairs({None: "stansted airport, cambridge, silver street"}),
    "restaurant.book_day": _DAY,
    "restaurant.price_range": _PRICE,
    "train.day": _DAY,
}


@lru_cache(maxsize=16_384)
def normalise(slot_name: str, value: str) -> str | None:
    """The form in which a gold or predicted value is compared; None if it counts as absent."""
    text = value.lower().replace("b&b", "bed and breakfast").replace("b and b", "bed and breakfast")
    text = _DROPPED.sub("", text.translate(_PUNCTUATION).replace("'s", " s"))
    text = " ".join(_NUMBERS.get(word, word) for word in text.split())
    repaired = _ANY_SLOT.get(text, text)
    return _BY_SLOT.get(slot_name, {}).get(repaired, repaired) if repaired else None
