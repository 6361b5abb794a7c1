"""Which way a clause turns a unit."""

from collections.abc import Iterator

from tankery.orders.acts import Act, Doubt, Face, Turn
from tankery.orders.language import classes as c
from tankery.orders.language.terms import Term
from tankery.orders.meaning.targets import one_unit
from tankery.orders.meaning.utterance import Utterance
from tankery.records import grid

_EIGHTHS = {"left": -2, "right": 2, "back": 4}
_MAP_WAYS: dict[str, grid.Facing] = {"up": "N", "down": "S"}


def turns(said: Utterance, moved: bool) -> Iterator[Act]:
    if said.take("between points") and not said.clause.has("life"):
        yield Doubt("invalid", "A unit faces one of eight ways: N, NE, E, SE, S, SW, W or NW.", "facing")
    about = said.take("turn around")
    swings = said.doing == "swing" and not moved and not said.clause.has("tile", "place")
    if (said.doing in c.FACING and (said.own_verb or not moved)) or swings or about or _is_a_helm_order(said):
        acts = list(_turned(said))
        yield from acts or ([Turn(4)] if about else [])
    elif said.own_verb is None or moved or said.doing in ("hold", "stay put"):
        yield from _bare_facing(said, moved)


def _is_a_helm_order(said: Utterance) -> bool:
    """ "Hard left", "right 90 degrees"."""
    sharp = said.clause.has("degrees") or any(term.key in ("hard", "sharp") for term in said.terms)
    sideways = any(way.value in ("left", "right") for way in said.open("way"))
    return sharp and sideways and said.own_verb is None and not said.strangers


def _turned(said: Utterance) -> Iterator[Act]:
    ways = said.open("way")
    way = next((way for way in ways if way.value in grid.FACINGS), ways[-1] if ways else None)
    degrees = next(
        (term.count for term in said.open("number") if term.count >= 45 or said.clause.has("degrees")), None
    )
    if way or degrees:
        said.take("way", "number")
        yield from _by_way(said, way, degrees)
    elif not said.clause.has("gun", "turret"):
        yield from _at_something(said)


def _by_way(said: Utterance, way: Term | None, degrees: int | None) -> Iterator[Act]:
    value = way.value if way else ""
    if facing := grid.parse_facing(value) or _MAP_WAYS.get(value):
        # "Face north toward Misha".
        said.explain(*(term for term in said.open("enemy", "place") if term.after in c.PREPOSITIONS))
        yield Face(facing)
    elif degrees == 180 or (value == "back" and degrees is None):
        yield Turn(4)
    elif value in ("left", "right") and degrees in (None, 45, 90, 135):
        slight = [term.key for term in said.take("vaguely")]
        size = degrees // 45 if degrees else 1 if slight == ["half"] else 2
        if slight and size == 2:
            yield Doubt("ambiguous", "It does not say how far to turn.", "facing", _turns(value, 1, 2))
        else:
            yield Turn(size * _EIGHTHS[value] // 2)
    elif value != "forward":
        why = "A turn is 45, 90, 135 or 180 degrees, to the left or the right."
        yield Doubt("invalid", why, "facing", _turns("left", 2) + _turns("right", 2))
    else:
        yield Turn(0)


def _turns(side: str, *sizes: int) -> tuple[tuple[Turn], ...]:
    return tuple((Turn(size * _EIGHTHS[side] // 2),) for size in sizes)


def _at_something(said: Utterance) -> Iterator[Act]:
    if said.clause.has("avoid", "beside"):
        return  # "away from Misha"
    for term in said.take("enemy", "friend"):
        yield one_unit(term, "facing", lambda name: Face(unit=name))
    him = [term for term in said.open("it") if term.key == "him" and term is said.terms[-1]]
    if (
        him
        and len(said.thread.targets) == 1
        and said.thread.targets[0] in said.scene.units
        and said.doing == "face"
    ):
        yield Face(unit=said.thread.targets[0])
    for term in said.open("tile", "place"):
        if said.doing == "face" or term.after == "toward":
            said.explain(term)
            yield Face(tiles=term.tiles)


def _bare_facing(said: Utterance, moved: bool) -> Iterator[Act]:
    """The "NE" of "Abel: C9, NE"."""
    for way in said.open("way"):
        facing = grid.parse_facing(way.value)
        alone = (
            said.clause.meanings <= c.SLIGHT | {"way"}
            and said.thread.chained
            and "then" not in said.clause.links
        )
        alone = alone or (said.thread.faced and said.clause.meanings <= c.SLIGHT | c.OWN | {"way", "to"})
        if facing and (
            alone or (moved and way.after == "tile") or (said.scene.view.deploying and way.after != "at")
        ):
            said.explain(way)
            yield Face(facing)
