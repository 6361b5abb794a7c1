"""Orders that are each sound, but that a player is unlikely to have meant together."""

from collections.abc import Iterator, Sequence

from msgspec import structs

from tankery.orders.acts import TWO_GOALS, Act, Cancel, Doubt, Fire, Go, Hold, Leg, Part, Said, part_of

_Main = Go | Leg | Hold | Fire


def clashes(kept: Sequence[Said]) -> Iterator[Said]:
    yield from _overruled(kept)
    yield from _handed_over(kept)
    yield from _sent_twice(kept)


def _sent_twice(kept: Sequence[Said]) -> Iterator[Said]:
    """ "Fox to E5, Fox to F6" lists choices, or has one name wrong."""
    first: dict[tuple[int, tuple[str, ...]], Said] = {}
    for one in kept:
        if isinstance(one.act, Go) and not (one.query or one.standing or "copied" in one.links):
            earlier = first.setdefault((one.sentence, one.units), one)
            replaces = earlier.run != one.run and earlier.act != one.act
            if replaces and not one.amends and isinstance(earlier.act, Go):
                options = ((earlier.act,), (one.act,))
                yield structs.replace(one, act=Doubt("ambiguous", TWO_GOALS, "move", options))


def _handed_over(kept: Sequence[Said]) -> Iterator[Said]:
    """ "Abel to E5. No, Baker to E5." """
    goals = {unit: one for one in kept if part_of(one.act) == "move" and one.certain for unit in one.units}
    first: dict[Act, tuple[str, Said]] = {}
    for unit, one in goals.items():
        other, earlier = first.setdefault(one.act, (unit, one))
        if isinstance(one.act, Go) and one.amends and not earlier.amends:
            doubt = Doubt(
                "ambiguous",
                f"It may mean that {unit} goes there instead of {other}.",
                "move",
                ((Hold(),), ()),
            )
            yield structs.replace(earlier, act=doubt, units=(other,))


def _overruled(kept: Sequence[Said]) -> Iterator[Said]:
    """ "Fox to E5. Everyone holds." An order to several seldom means to undo a unit's own."""
    last: dict[tuple[str, Part], tuple[int, _Main]] = {}  # how many units it was for, and the act
    for one in kept:
        act = one.act
        if isinstance(act, Cancel) or one.amends:
            last.clear()
        if not isinstance(act, _Main) or one.query or not one.certain or one.standing:
            continue
        for unit in one.units:
            shared_by, earlier = last.get((unit, part_of(act)), (len(one.units), act))
            if (
                shared_by < len(one.units)
                and earlier not in (act, Fire(None))
                and not one.links & {"else", "then"}
            ):
                why = f"{unit} has an order of its own, and another with the rest."
                yield structs.replace(
                    one, act=Doubt("ambiguous", why, part_of(act), ((earlier,), (act,))), units=(unit,)
                )
            last[unit, part_of(act)] = len(one.units), act
