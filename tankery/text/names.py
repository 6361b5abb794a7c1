"""How free-text names are compared, suggested and turned into ids."""

import hashlib
import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache

from tankery.records.problems import InputError

_PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "æ": "ae", "œ": "oe", "ı": "i", "þ": "th"})
_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d")
_SLUG_LENGTH = 48


def unaccented(text: str) -> str:
    """Lower case, with accents and full-width forms removed."""
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_PLAIN_LETTERS)
    bare = "".join(letter for letter in letters if not "\u0300" <= letter <= "\u036f")
    return unicodedata.normalize("NFC", bare)


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """A name without case, accents, spaces or punctuation. Names must differ once folded."""
    return "".join(filter(str.isalnum, unaccented(name))) or name.strip()


def slug(name: str) -> str:
    """An ASCII id that is also a safe folder name on Windows."""
    text = unaccented(name)
    words = "-".join(re.findall("[a-z0-9]+", text))
    if words.replace("-", "") == fold(name) and 0 < len(words) <= _SLUG_LENGTH:
        return f"{words}-0" if _WINDOWS_DEVICES.fullmatch(words) else words
    # Letters were lost, so a digest keeps two such names apart.
    digest = hashlib.sha256(fold(name).encode("utf-8", "replace")).hexdigest()[:6]
    return f"{words[:_SLUG_LENGTH].strip('-') or 'x'}-{digest}"


def find(name: str, choices: Iterable[str]) -> str | None:
    """The choice that is this name, whatever the case, accents and punctuation."""
    folded = fold(name)
    return next((choice for choice in choices if fold(choice) == folded), None)


def nearest(name: str, choices: Iterable[str]) -> str | None:
    """The choice that the name most likely misspells."""
    from rapidfuzz.distance import OSA

    folded = fold(name)[:100]
    distances = [(OSA.distance(folded, fold(choice)), choice) for choice in choices]
    distance, choice = min(distances, default=(0, None))
    return choice if distance <= max(1, len(folded) // 3) else None


def did_you_mean(name: str, choices: Iterable[str]) -> str:
    """A sentence to append to a message, or nothing. The name may be misspelt, or cut short."""
    choices, part = list(dict.fromkeys(choices)), fold(name)
    longer = [choice for choice in choices if len(part) > 2 and part in fold(choice)]
    choice = nearest(name, choices) or (longer[0] if len(longer) == 1 else None)
    return f' Did you mean "{choice}"?' if choice else ""


def team_among(name: str, teams: Sequence[str], where: str) -> str:
    if found := find(name, teams):
        return found
    listing = f" Its teams are: {', '.join(teams)}." if 0 < len(teams) <= 16 else ""
    raise InputError(f'There is no team "{name}" in {where}.{did_you_mean(name, teams) or listing}')
