"""Counts, measurements and sums of money."""

import math
from random import Random

from slotwise.synthesis.numerals import casual, spoken, spoken_year
from slotwise.synthesis.voice import Value, Voice

Range = tuple[float, float]
CURRENCIES = {
    "USD": ("$", ("dollars", "dollars", "bucks")),
    "GBP": ("£", ("pounds", "pounds", "quid")),
    "EUR": ("€", ("euros", "euros", "euro")),
    "INR": ("₹", ("rupees",)),
}
_BEFORE_PLURAL = r"<> (\w+s|people|children)\b"


def _whole(bounds: Range, rng: Random, *, rounded: float) -> int:
    low, high = math.ceil(bounds[0]), math.floor(bounds[1])
    if high <= low:
        return low
    wide = low > 0 and high > 12 * low and rng.random() < 0.6
    number = round(low * (high / low) ** rng.random()) if wide else rng.randint(low, high)
    if number >= 20 and high > 2 * low and rng.random() < rounded:
        step = 10 ** (len(str(number)) - 1) // rng.choice((1, 2, 2))
        number = round(number / step) * step
    return min(max(number, low), high)


def draw_integer(bounds: Range, rng: Random, voice: Voice, *, counted: bool = False) -> Value:
    """With `counted`, the number counts things, so "a couple" and "a few" can stand for it."""
    number = _whole(bounds, rng, rounded=0.4)
    key = str(number)
    if 1900 <= bounds[0] <= bounds[1] <= 2100:
        return Value(key, spoken_year(number) if voice.speaks(rng) else key)
    if counted:
        phrase = {2: "a couple", 6: "half a dozen", 12: "a dozen", 24: "two dozen"}.get(number)
        if phrase and rng.random() < 0.15:
            return Value(key, phrase, fits=_BEFORE_PLURAL)
        if bounds[0] < 4 and rng.random() < 0.015:
            return Value("few", rng.choice(("a few", "several")), fits=_BEFORE_PLURAL)
    if voice.speaks(rng) or (number <= 12 and rng.random() < 0.3):
        return Value(key, casual(number, rng, uk=voice.uk))
    return Value(key, f"{number:,}" if rng.random() < 0.5 else key)


def draw_number(bounds: Range, rng: Random, voice: Voice) -> Value:
    low, high = bounds
    if high - low >= 1 and rng.random() < (0.35 if high < 100 else 0.7):
        return draw_integer(bounds, rng, voice)
    number = round(rng.uniform(low, high), rng.choice((1, 1, 1, 2)))
    if rng.random() < 0.4 and low <= math.floor(number) + 0.5 <= high:
        number = math.floor(number) + 0.5
    key = f"{min(max(number, low), high):f}".rstrip("0").rstrip(".")
    whole, _, fraction = key.partition(".")
    if number < 0 or not voice.speaks(rng):
        return Value(key, key)
    words = spoken(int(whole), uk=voice.uk)
    if fraction == "5" and whole != "0" and rng.random() < 0.65:
        return Value(key, f"{words} and a half")
    decimals = " ".join(spoken(int(digit)) for digit in fraction)
    return Value(key, f"{words} point {decimals}" if fraction else words)


def draw_money(bounds: Range, rng: Random, voice: Voice) -> Value:
    amount = _whole(bounds, rng, rounded=0.8)
    symbol, names = CURRENCIES[voice.currency]
    name = rng.choice(names).removesuffix("s" if amount == 1 else "")
    exact = 0 <= amount < min(500, bounds[1] - 1) and rng.random() < 0.15
    cents = rng.choice((50, 50, 99, 95, 25, 75, rng.randint(10, 99))) if exact else 0
    key, thousands = f"{amount}.{cents}", amount >= 1000 and amount % 1000 == 0 and amount < 10**6
    if voice.speaks(rng):
        words = casual(amount, rng, uk=voice.uk)
        forms = [f"{words} {name}"] * 6 + [words]
        if cents:
            coins = "pence" if voice.currency == "GBP" else "cents"
            forms = [
                f"{words} {names[0]} {part}"
                for part in (spoken(cents), f"and {spoken(cents)} {coins}")
            ]
        elif thousands:
            forms += [f"{spoken(amount // 1000)} grand"] * 2
        return Value(key, rng.choice(forms))
    figure = (f"{amount:,}" if rng.random() < 0.6 else str(amount)) + (f".{cents}" if cents else "")
    forms = [symbol + figure] * 8 + [f"{figure} {name}"] * 4 + [figure] * 2
    forms += [
        rng.choice((f"{figure} {voice.currency}", f"{voice.currency} {figure}", figure + symbol))
    ]
    if thousands:
        forms += [f"{symbol}{amount // 1000}k", f"{amount // 1000}k", f"{amount // 1000} grand"]
    elif not cents and amount < 1000:
        forms.append(f"{symbol}{figure}.00")
    return Value(key, rng.choice(forms))
