"""The colours that a team may choose."""

import re

# The first eight are given out in turn. They follow Okabe and Ito's palette for colour-blind readers,
# darkened to carry white lettering.
COLOURS = {
    "blue": "#0a62a8",
    "orange": "#c44f00",
    "green": "#00785a",
    "pink": "#a2477f",
    "yellow": "#8a6d00",
    "black": "#3b4252",
    "purple": "#5b45b0",
    "red": "#9c1f2e",
    "brown": "#6b4423",
    "grey": "#666a70",
    "teal": "#00707f",
}
_ALSO = {"gray": "grey", "gold": "yellow", "violet": "purple", "crimson": "red", "scarlet": "red"}


def colour_code(text: str) -> str | None:
    """A colour's name, or three or six hex digits, as `#rrggbb`."""
    word = text.strip().lower()
    if found := re.fullmatch("#?([0-9a-f]{6}|[0-9a-f]{3})", word):
        return "#" + "".join(digit * (6 // len(found[1])) for digit in found[1])
    return COLOURS.get(_ALSO.get(word, word))


def colour_in(name: str) -> str | None:
    """Of a team such as "Red" or "The Blues"."""
    words = (word.removesuffix("s") for word in re.findall(r"\w+", name.lower()))
    return next(filter(None, (COLOURS.get(_ALSO.get(word, word)) for word in words)), None)
