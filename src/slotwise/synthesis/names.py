"""Names of people, firms and places: pools that Faker fills once, on first use."""

from functools import cache
from random import Random

_ENGLISH = ("en_US", "en_US", "en_GB", "en_GB", "en_IE", "en_IN", "en_NZ")
_PEOPLE = (*_ENGLISH, "en_US", "en_GB", "en_IN", "de_DE", "fr_FR", "es_ES", "it_IT", "nl_NL")
_SOURCES = {
    "first_name": ("first_name", (*_PEOPLE, "pl_PL", "sv_SE", "pt_BR", "tr_TR", "en_KE")),
    "last_name": ("last_name", (*_PEOPLE, "pl_PL", "sv_SE", "pt_BR", "tr_TR", "en_KE")),
    "company": ("company", ("en_US", "en_GB", "en_IE", "en_IN")),
    "town": ("city", ("en_US", "en_GB", "en_IN", "en_NZ", "de_DE", "it_IT")),
    "country": ("country", ("en_US",)),
    "street": ("street_name", ("en_US", "en_GB", "en_IE", "en_NZ")),
    "postcode_uk": ("postcode", ("en_GB",)),
    "postcode_us": ("postcode", ("en_US", "en_US", "en_US", "en_US", "en_CA")),
}
_DRAWS = 300


def _listed(text: str) -> tuple[str, ...]:
    return tuple(part.strip() for part in text.split(","))


# Faker invents its towns, and people mostly speak of real ones.
_CITIES = _listed(
    """London, Manchester, Birmingham, Leeds, Glasgow, Edinburgh, Bristol, Cardiff, Belfast, York,
    Liverpool, Newcastle, Sheffield, Nottingham, Brighton, Oxford, Cambridge, Norwich,
    Exeter, Bath, Aberdeen, Milton Keynes, Stoke-on-Trent, Reading, Hull, Swansea, Inverness,
    St Albans, Dublin, Cork, Galway, New York, Los Angeles, Chicago, Houston, Phoenix,
    Philadelphia, San Antonio, San Diego, Dallas, Austin, San Francisco, Seattle, Denver,
    Boston, Nashville, Portland, Miami, Las Vegas, Atlanta, New Orleans, Salt Lake City,
    Kansas City, St. Louis, Minneapolis, Detroit, Pittsburgh, Baltimore, Tampa, Orlando,
    Sacramento, Albuquerque, Boise, Omaha, Raleigh, NYC, LA, Washington DC, Honolulu,
    Anchorage, Toronto, Vancouver, Montreal, Calgary, Ottawa, Mexico City, Paris, Lyon, Nice,
    Berlin, Munich, Hamburg, Frankfurt, Madrid, Barcelona, Seville, Lisbon, Porto, Rome,
    Milan, Naples, Florence, Amsterdam, The Hague, Brussels, Vienna, Zurich, Geneva, Prague,
    Warsaw, Krakow, Budapest, Athens, Istanbul, Copenhagen, Oslo, Stockholm, Helsinki,
    Reykjavik, Dubai, Doha, Cairo, Marrakech, Lagos, Accra, Nairobi, Cape Town, Johannesburg,
    Mumbai, Delhi, Bangalore, Chennai, Karachi, Bangkok, Hanoi, Singapore, Kuala Lumpur,
    Jakarta, Manila, Tokyo, Osaka, Seoul, Beijing, Shanghai, Hong Kong, Sydney, Melbourne,
    Brisbane, Perth, Auckland, Wellington, São Paulo, Rio de Janeiro, Buenos Aires, Lima,
    Bogotá, Santiago"""
)
_ASIAN = _listed(
    "Chen, Wang, Li, Zhang, Nguyen, Tran, Kim, Park, Tanaka, Sato, Khan, Hussain, Haddad, Okafor"
)
_ROADS = _listed(
    """High, Mill, Church, Station, Park, Victoria, Oak, Elm, Maple, Cedar, Main, King, Queen,
    Bridge, Market, Lake, Hill, River, Orchard, Willow, Chestnut, Highland, Sunset, Union,
    Harbour, Castle, North, West, Green, Spring, Fifth, 2nd, 14th, Old Kent, St John's,
    Meadow, Birch, Canal"""
)
_ROAD_TYPES = _listed(
    """Street, Street, Street, Road, Road, Road, Avenue, Avenue, Lane, Drive, Close, Way, Court,
    Crescent, Boulevard, Place, Terrace, Gardens, Square, St, Rd, Ave"""
)
_TRADES = _listed(
    """Logistics, Dental, Motors, Labs, Media, Foods, Consulting, Engineering, & Co, Systems, Bank,
    Insurance, Partners, Energy, Studios, Holdings, Health, Software, Brothers, Construction"""
)


@cache
def _pool(name: str) -> tuple[str, ...]:
    from faker import Faker

    method, locales = _SOURCES[name]
    drawn: list[str] = []
    for seed, locale in enumerate(locales):
        faker = Faker(locale, use_weighting=False)
        faker.seed_instance(seed)
        drawn += (getattr(faker, method)() for _ in range(_DRAWS))
    return tuple(text for text in drawn if 1 < len(text) < 30 and not set(text) & set("()<>|;/"))


def draw_name(kind: str, rng: Random) -> str:
    """A value of one of `tasks.NAMES`, or `postcode_uk` or `postcode_us`."""
    roll = rng.random()
    if kind == "person":
        first, last = draw_name("first_name", rng), draw_name("last_name", rng)
        title = rng.choice(("Mr", "Mrs", "Ms", "Dr", "Dr.", "Mr.", "Miss"))
        middle = draw_name("first_name", rng)
        rare = (
            first,
            f"{title} {last}",
            f"{first} {middle} {last}",
            f"{first} {middle[0]}. {last}",
        )
        return f"{first} {last}" if roll < 0.85 else rng.choices(rare, (4, 3, 2, 1))[0]
    if kind == "last_name" and roll < 0.1:
        barrelled = "-".join(rng.sample(_pool(kind), 2))
        return barrelled if roll < 0.04 else rng.choice(_ASIAN)
    if kind == "city":
        return rng.choice(_CITIES if roll < 0.75 else _pool("town"))
    if kind == "street" and roll < 0.75:
        stem = rng.choice(_ROADS if roll < 0.45 else _pool("last_name"))
        return f"{stem} {rng.choice(_ROAD_TYPES)}"
    if kind == "street":
        return " ".join(word[0].upper() + word[1:] for word in rng.choice(_pool(kind)).split())
    if kind == "company" and roll < 0.55:
        return f"{rng.choice(_ROADS if roll < 0.2 else _pool('last_name'))} {rng.choice(_TRADES)}"
    return rng.choice(_pool(kind))
