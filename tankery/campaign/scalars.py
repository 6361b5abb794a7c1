"""Single values as people type them: `40 km/h`, `+1`, `yes`, `North East`."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from typing import Any

from tankery.records import grid
from tankery.records.conditions import Span
from tankery.text.names import did_you_mean, fold

_TRUTHS = dict.fromkeys(("yes", "y", "true", "on", "1"), True) | dict.fromkeys(
    ("no", "n", "false", "off", "0"), False
)
_LENGTHS = {"mm": 1, "millimetres": 1, "millimeters": 1, "cm": 10, "in": 25.4, "inch": 25.4, "inches": 25.4}
_TURNS = {"turn": 1, "turns": 1}
_TILES = {"tile": 1, "tiles": 1}
_MILE = 1.609344
# The units that each key may carry, folded, and what one of them is worth in the key's own.
_UNITS: dict[str, Mapping[str, float]] = {
    "speed_kmh": {"kmh": 1, "kph": 1, "kmhr": 1, "kmph": 1, "mph": _MILE},
    "kmh_per_tile": {"kmh": 1, "kph": 1},
    "range_km": {"km": 1, "kilometres": 1, "kilometers": 1, "mi": _MILE, "miles": _MILE},
    "km_per_turn": {"km": 1},
    "weight_t": {"t": 1, "tonne": 1, "tonnes": 1, "ton": 1, "tons": 1, "kg": 0.001},
    "ps_per_tonne": {
        power + weight: worth
        for power, worth in (("ps", 1), ("hp", 1), ("kw", 1.36))
        for weight in ("t", "ton", "tonne", "pertonne")
    },
    **dict.fromkeys(
        ("front", "side", "rear", "top", "calibre", "ammo", "mm_per_point", "penetration"), _LENGTHS
    ),
    **dict.fromkeys(("turn_limit", "turns", "fuel", "bot_after"), _TURNS),
    **dict.fromkeys(("range", "reserve", "close_range", "medium_range"), _TILES),
    **dict.fromkeys(("sight_range", "radius", "forward"), _TILES),
}
_SPELLINGS = {
    "armor": "armour",
    "color": "colour",
    "caliber": "calibre",
    "speed": "speed_kmh",
    "tracks": "tracked",
    "wheels": "wheeled",
}


class Unreadable(Exception):
    """Says what is wrong with a value, to follow the name of its key."""


def quoted(text: str) -> str:
    """A user's text inside a message."""
    line = " ".join(text[:200].split())
    return f'"{line[:60]}..."' if len(line) > 60 else f'"{line}"'


def spelling(text: str) -> str:
    """A key or a choice, folded, with the other usual spellings made one."""
    folded = fold(text[:200])
    return fold(_SPELLINGS.get(folded, folded))


def truth(text: str) -> bool:
    answer = _TRUTHS.get(text.strip().lower())
    if answer is None:
        raise Unreadable(f"must be yes or no, not {quoted(text)}.")
    return answer


def number(text: str, key: str, whole: bool) -> float:
    if text.isascii() and text.isdigit() and len(text) < 16:
        return int(text)
    plain = unicodedata.normalize("NFKC", text).strip().replace("−", "-").replace("–", "-")
    found = re.fullmatch(
        r"([+-]?) ?([0-9]{1,3}(?:[ ,'_][0-9]{3}){1,4}|[0-9]{0,15})([.,][0-9]{1,20})? ?(\D*)", plain
    )
    units = _UNITS.get(key, {})
    if not found or not (found[2] or found[3]) or (found[4] and not units):
        raise Unreadable(f"must be a number, not {quoted(text)}.")
    sign, digits, fraction, unit = found.groups("")
    value = float(sign + (re.sub(r"\D", "", digits) or "0") + fraction.replace(",", "."))
    if (len(fraction) == 4 and whole) or (digits.count(",") == 1 and not fraction and not whole):
        raise Unreadable(
            f"is {quoted(text)}, which could be thousands or a decimal. Write it like 1250 or 1.25."
        )
    if unit:
        if fold(unit) not in units:
            raise Unreadable(f"cannot be measured in {quoted(unit)}. Write the number alone.")
        value = round(value * units[fold(unit)], 3)
    if whole and not value.is_integer():
        raise Unreadable(f"must be a whole number, not {quoted(text)}.")
    return int(value) if whole else value


def span(text: str) -> Span:
    """`2`, `2-5`, `3+`, `up to 3` and the like."""
    plain = re.sub(r"\b(tiles?|turns?)\b|%", "", text[:100].lower().replace("–", "-"))
    numbers = [int(digits) for digits in re.findall("[0-9]+", plain)]
    shape = re.sub("[0-9]+", "N", "".join(plain.split()))
    if max(numbers, default=0) <= 1000:
        if shape in ("N", "N-N", "NtoN", "fromNtoN", "N..N"):
            return Span(numbers[0], numbers[-1])
        if shape in ("N+", "Normore", "fromN", "Non", "Nonwards", "atleastN", ">=N"):
            return Span(min=numbers[0])
        if shape in ("uptoN", "withinN", "Norless", "untilN", "atmostN", "<=N"):
            return Span(max=numbers[0])
    raise Unreadable(f'must be a number, or a span like 2-5, 3+ or "up to 3", not {quoted(text)}.')


def choice(text: str, choices: Sequence[Any]) -> Any:
    if text in choices:
        return text
    if set(choices) == set(grid.FACINGS):
        if facing := grid.parse_facing(text[:50]):
            return facing
        choices = grid.FACINGS
    by_spelling = {spelling(str(option)): option for option in choices}
    if spelling(text) in by_spelling:
        return by_spelling[spelling(text)]
    names = [str(option) for option in choices]
    guess = did_you_mean(text, names) if len(text) > 2 else ""
    raise Unreadable(f"cannot be {quoted(text)}.{guess} It is one of: {', '.join(names)}.")
