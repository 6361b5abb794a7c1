"""Small helps with English, for messages and for every template."""

from collections.abc import Iterable

from tankery.records.grid import COMPASS, Facing

_NUMBERS = ("none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def names(items: Iterable[object], joiner: str = "and") -> str:
    """`A, B and C`."""
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {joiner} {words[-1]}" if len(words) > 1 else "".join(words)


def count_of(number: int, noun: str, plural: str | None = None) -> str:
    """`1 tile`, `3 tiles`."""
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def spelt(number: int) -> str:
    """In words, if it is below ten."""
    return _NUMBERS[number] if 0 <= number < len(_NUMBERS) else str(number)


def percent(chance: object) -> str:
    """A number or a fraction such as `5/6`, as `83%`. Only a certainty is shown as 0% or 100%."""
    top, _, bottom = str(chance).partition("/")
    share = float(top) / float(bottom or 1)
    whole = int(share * 100 + 0.5)
    return f"{min(99, max(1, whole)) if 0 < share < 1 else whole}%"


def capital(text: str) -> str:
    """Only the first letter changes, so names keep theirs."""
    return text[:1].upper() + text[1:]


def sentence(text: str) -> str:
    """With a full stop, unless it ends in one."""
    return text if text.endswith((".", "!", "?")) else f"{text}."


def compass(facing: Facing) -> str:
    return COMPASS[facing]
