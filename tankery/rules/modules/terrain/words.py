"""The orders that floors add."""

from tankery.records.orders import Phrase

_WAYS = {
    "up": ("upstairs", "up a floor", "up one floor", "up a level", "up the stairs"),
    "down": ("downstairs", "down a floor", "down one floor", "down a level", "down the stairs"),
    "top": ("to the top floor",),
    "ground": ("to the ground floor", "down to the ground floor"),
}
_VERBS = ("go ", "climb ", "move ", "come ", "")

PHRASES = (
    *(
        Phrase("floor", tuple(f"{verb}{way}" for way in ways for verb in _VERBS), what=what)
        for what, ways in _WAYS.items()
    ),
    Phrase("floor", (*(f"{verb}to floor" for verb in _VERBS), "on floor"), takes="number"),
)
