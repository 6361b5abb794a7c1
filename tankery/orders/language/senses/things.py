"""The senses of tiles, names and marks: "room B12", "shoot Tom", "E5/E6"."""

from collections.abc import Callable
from itertools import takewhile

from tankery.orders.language import classes as c
from tankery.orders.language.classes import beside, ends_clause, neighbour
from tankery.orders.language.terms import Term

_NUMBERED = frozenset(
    [
        "room",
        "classroom",
        "hall",
        "gate",
        "seat",
        "seats",
        "flat",
        "ward",
        "platform",
        "bay",
        "aisle",
        "vitamin",
    ]
)


def _initials(terms: list[Term], at: int) -> str | None:
    """ "Fire APFS at Misha" names a round, whether or not anybody carries it."""
    text, before = terms[at].text, neighbour(terms, at - 1)
    after = neighbour(terms, at + 1)
    if not (text.isupper() and text.isalpha() and len(text) > 1) or before.text.isupper():
        return None
    loaded = beside(terms, at, -1).meaning in ("fire", "load", "with") and after.meaning == "at"
    return (
        "round"
        if loaded or before.meaning == "load" or before.key == "using" or after.key in ("round", "shell")
        else None
    )


def _slash(terms: list[Term], at: int) -> str | None:
    """ "E5/E6" is a choice, and so is "E5/6"."""
    before, after = neighbour(terms, at - 1), neighbour(terms, at + 1)
    if (
        terms[at].key == "/"
        and (before.meaning, after.meaning) == ("tile", "number")
        and after.start == before.end + 1
    ):
        before.meaning, after.meaning = "garbled tile", "filler"
    between = before.meaning == after.meaning == "tile"
    return "or" if between and terms[at].key == "/" else None


def _blank(terms: list[Term], at: int) -> str | None:
    """ "Abel to ??" and "Move: ?" leave the tile open."""
    before, field = neighbour(terms, at - 1), neighbour(terms, at - 2)
    sent = before.meaning == "to" and field.meaning == "unit"
    if not (sent or (before.meaning == "colon" and field.meaning in ("move", "destination"))):
        return None
    for mark in takewhile(lambda term: term.meaning == "?", terms[at + 1 : at + 5]):
        mark.meaning = "filler"
    return "garbled tile"


def _tile(terms: list[Term], at: int) -> str | None:
    """ "Stuck on the M6" is a road, "room B12" no tile either, and "T3 orders" a turn."""
    after = neighbour(terms, at + 1).meaning
    if at == 0 and terms[at].key == "t" and after in ("orders", "colon"):
        return "filler"
    listed = neighbour(terms, at - 1).meaning in ("and", "or") and neighbour(terms, at - 3).key in _NUMBERED
    if listed or neighbour(terms, at - 1).key in _NUMBERED:
        return "life"
    named = neighbour(terms, at - 1).key in ("the", "an") and neighbour(terms, at - 2).meaning not in (
        "to",
        "toward",
    )
    named = named and not (
        neighbour(terms, at - 2).key == "in" and neighbour(terms, at - 3).meaning in c.MOVING
    )
    return "stranger" if named and after not in ("tiles", "terrain", "place") else None


def _team(terms: list[Term], at: int) -> str | None:
    """ "Harbour advances" orders the team; "Harbour Control" and "go Harbour" do not."""
    return (
        None
        if beside(terms, at, 1).meaning in c.VERBS | {"will", "colon", "all", "to", "way", "is"}
        else "filler"
    )


def _player(terms: list[Term], at: int) -> str | None:
    """To shoot Tom is to shoot his tank."""
    if neighbour(terms, at - 1).key == "@":
        terms[at - 1].meaning = "filler"
    shot = any(term.meaning in ("fire", "circle") for term in terms[max(0, at - 3) : at])
    aimed = shot and beside(terms, at, -1).meaning in ("fire", "at", "circle")
    return "unit" if aimed and terms[at].units and neighbour(terms, at + 2).meaning != "unit" else None


def _wheels(terms: list[Term], at: int) -> str | None:
    """ "Abel wheels left"."""
    return (
        "swing" if terms[at].key == "wheels" and neighbour(terms, at - 1).meaning in ("unit", "it") else None
    )


def _objective(terms: list[Term], at: int) -> str | None:
    """ "Objective: Misha" and "Gun: Misha" name a target."""
    labels = neighbour(terms, at + 1).meaning in ("colon", "is")
    aimed = beside(terms, at + labels, 1).meaning == "unit" and ends_clause(terms, at + labels + 1)
    return (
        "target" if aimed and (terms[at].key == "objective" or (labels and terms[at].key == "gun")) else None
    )


def _my_tank(terms: list[Term], at: int) -> str | None:
    """ "The tank that stands on G3" is whatever is there."""
    described = neighbour(terms, at + 1).key in ("that", "which", "who")
    aimed = beside(terms, at, -1).meaning in c.BEFORE_A_TARGET
    placed = neighbour(terms, at + 1).key in ("sitting", "standing", "parked", "lurking", "hiding", "waiting")
    if aimed and (described or placed) and any(term.meaning == "tile" for term in terms[at : at + 7]):
        terms[at + 1].meaning = "filler"
        return "anyone"
    return None


RULES: dict[str, Callable[[list[Term], int], str | None]] = {
    "stranger": _initials,
    "pause": _slash,
    "?": _blank,
    "tile": _tile,
    "team": _team,
    "player": _player,
    "my tank": _my_tank,
    "destination": _objective,
    "gun": _objective,
    "tracks": _wheels,
}
