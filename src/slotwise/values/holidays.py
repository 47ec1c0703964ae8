"""Holidays by name, and the calendar arithmetic that finds them."""

from calendar import monthrange
from collections.abc import Callable
from datetime import date, timedelta

_FIXED = {
    ("new year", "new years"): (1, 1),
    ("valentines", "st valentines", "saint valentines", "valentine"): (2, 14),
    ("st patricks", "saint patricks", "st paddys", "paddys"): (3, 17),
    ("april fools",): (4, 1),
    ("juneteenth",): (6, 19),
    ("canada",): (7, 1),
    ("halloween",): (10, 31),
    ("bonfire", "guy fawkes"): (11, 5),
    ("veterans", "remembrance", "armistice"): (11, 11),
    ("christmas eve",): (12, 24),
    ("christmas",): (12, 25),
    ("boxing",): (12, 26),
    ("new years eve", "new year eve", "nye", "hogmanay"): (12, 31),
}
_DAYS = {name: day for names, day in _FIXED.items() for name in names}
_FROM_EASTER = {"good friday": -2, "easter": 0, "easter sunday": 0, "easter monday": 1}
_FROM_EASTER |= {"pancake": -47, "shrove tuesday": -47, "mothering sunday": -21}
_AMERICAN: dict[str, Callable[[int], date]] = {
    "independence": lambda year: date(year, 7, 4),
    "mlk": lambda year: nth_weekday(year, 1, 0, 3),
    "presidents": lambda year: nth_weekday(year, 2, 0, 3),
    "mothers": lambda year: nth_weekday(year, 5, 6, 2),
    "fathers": lambda year: nth_weekday(year, 6, 6, 3),
    "black friday": lambda year: nth_weekday(year, 11, 3, 4) + timedelta(1),
    "memorial": lambda year: nth_weekday(year, 5, 0, -1),
    "labor": lambda year: nth_weekday(year, 9, 0, 1),
    "thanksgiving": lambda year: nth_weekday(year, 11, 3, 4),
}
HOLIDAY = "|".join([*_DAYS, *_FROM_EASTER, *_AMERICAN])
"""A pattern for the names, without a closing "day" or "night"."""


def holiday(name: str, year: int, region: str) -> date:
    """A holiday's date. Raises ValueError where the region's date is not known."""
    if name in _DAYS:
        return date(year, *_DAYS[name])
    if name in _FROM_EASTER:
        return _easter(year) + timedelta(_FROM_EASTER[name])
    if name == "thanksgiving" and region == "CA":
        return nth_weekday(year, 10, 0, 2)
    if name == "mothers" and region in ("GB", "IE"):
        return holiday("mothering sunday", year, region)
    is_shared = name == "fathers" and region in ("GB", "IE", "CA")
    if region != "US" and name not in ("thanksgiving", "black friday") and not is_shared:
        raise ValueError(f"no date for {name} in {region}")
    return _AMERICAN[name](year)


def nth_weekday(year: int, month: int, weekday: int, n: int) -> date:
    """A month's nth Monday (weekday 0) or other day; the last for -1. ValueError if it has none."""
    first_weekday, length = monthrange(year, month)
    first = (weekday - first_weekday) % 7 + 1
    return date(year, month, first + 7 * ((length - first) // 7 if n == -1 else n - 1))


def _easter(year: int) -> date:
    """Western Easter: the Sunday after the paschal full moon of the Gregorian tables."""
    golden, century = year % 19, year // 100
    days = (century - century // 4 - (8 * century + 13) // 25 + 19 * golden + 15) % 30
    if days == 29 or (days == 28 and golden > 10):
        days -= 1
    full_moon = date(year, 3, 21) + timedelta(days)
    return full_moon + timedelta((5 - full_moon.weekday()) % 7 + 1)
