"""Changes to what a post has said so far: one thing for another, a swap, or a copy."""

from collections.abc import Iterator

from msgspec import structs

from tankery.orders.acts import (
    Act,
    Circle,
    Doubt,
    Face,
    Fire,
    Go,
    Leg,
    Load,
    Said,
    Toward,
    Turn,
    mentions,
    part_of,
)
from tankery.orders.grammar import tree
from tankery.orders.meaning.context import Context
from tankery.orders.meaning.marks import twins
from tankery.orders.text.tokens import Thing
from tankery.records import grid
from tankery.records.orders import AT_WILL

_ONE_STRETCH = Doubt(
    "ambiguous", "It is not clear whether this changes the whole move or one stretch of it.", "move"
)


def strike(context: Context, struck: list[Said]) -> None:
    if struck:
        gone, start = set(map(id, struck)), len(context.said) - len(context.recent())
        context.said[start:] = [said for said in context.said[start:] if id(said) not in gone]


def relieve(acts: list[Said], units: tuple[str, ...], context: Context) -> None:
    """These acts are no longer for these units."""
    for said in acts:
        said.units = tuple(unit for unit in said.units if unit not in units)
    strike(context, [said for said in acts if not said.units])


def adjusted(deed: tree.Deed, context: Context) -> bool:
    """ "No, three" or "sorry, north" changes just that of a move. False if the deed is more than that."""
    match deed:
        case tree.Drive((tree.Stride(way, count),)) if deed == tree.Drive(deed.parts):
            if way and count is not None:
                legs = [said for said in _last_sentence(context) if isinstance(said.act, Leg)]
                return len(legs) > 1 and replaced(None, way, context)
            return replaced(None, way or Thing("NUMBER", count=count), context)
    return False


def _last_sentence(context: Context) -> list[Said]:
    recent = context.recent()
    return [said for said in recent if said.sentence == recent[0].sentence]


def holding(old: Thing, context: Context) -> list[Said]:
    """What was said with a tile, unit, way, number or round in it, the latest first."""
    if old.kind == "OWN":
        return [
            said for said in context.recent() if said.certain and not set(old.units).isdisjoint(said.units)
        ]
    return [said for said in context.recent() if _holds(said.act, old)]


def _holds(act: Act, old: Thing) -> bool:
    match act, old.kind:
        case Leg(_, tiles), "NUMBER":
            return tiles == old.count
        case Leg(way) | Face(str(way)), "COMPASS" | "LEFT" | "RIGHT" | "FORWARD" | "BACK":
            return way == old.value
        case Turn(eighths), "LEFT" | "RIGHT":
            return (eighths < 0) == (old.kind == "LEFT")
        case Load(ammo), "ROUND":
            return ammo == old.value
    return not mentions(act).isdisjoint([*old.tiles, *old.units])


def replaced(old: Thing | None, new: Thing, context: Context) -> bool:
    """Puts a thing in the place of another, or of the last of its kind. False if there is none."""
    if new.kind == "OWN":
        found = holding(old, context) if old else _last_sentence(context)
        if len({said.units for said in found}) != 1 or (old and holding(new, context)):
            return False
        for said in found:
            kept = tuple(unit for unit in said.units if old and unit not in old.units)
            said.units, said.certain = (*kept, *new.units), len(new.units) == 1 or new.many
        return True
    found = (
        holding(old, context) if old else [said for said in context.recent() if said.units == context.units]
    )
    for said in found:
        if (act := _with(said.act, old, new)) is not None:
            said.act = act
            legs = [other for other in found if isinstance(other.act, Leg) and other.run == said.run]
            if old is None and isinstance(act, Leg) and len(legs) > 1:
                said.query = _ONE_STRETCH
            if old is None or new.kind != "ENEMY":
                return True
    return any(_holds(said.act, new) for said in found)


def _with(act: Act, old: Thing | None, new: Thing) -> Act | None:
    one = new.units[0] if len(new.units) == 1 else None
    match act, new.kind:
        case Go(via=via), "TILE" | "PLACE" if old or not via:
            return structs.replace(act, tiles=new.tiles, place=new.value)
        case Leg(), "NUMBER":
            return structs.replace(act, tiles=new.count)
        case Leg(), "COMPASS" | "LEFT" | "RIGHT" | "FORWARD" | "BACK":
            return structs.replace(act, way=new.value)
        case Face(), "COMPASS":
            return Face(grid.parse_facing(new.value))
        case Turn(eighths), "LEFT" | "RIGHT":
            return Turn(abs(eighths) * (1 if new.kind == "RIGHT" else -1))
        case Load(), "ROUND":
            return Load(new.value if new.value.isupper() else new.text.upper())
        case Fire(targets), "ENEMY" if one and targets and (old or len(targets) == 1):
            return structs.replace(
                act, targets=tuple(one if not old or aim in old.units else aim for aim in targets)
            )
        case Toward(str()) | Face(unit=str()) | Circle(), "ENEMY" if one:
            return structs.replace(act, unit=one)
    return None


def the_other(context: Context) -> Thing | None:
    """ "The other one": the twin of the last target."""
    shot = next((said.act for said in context.recent() if isinstance(said.act, Fire)), None)
    targets = mentions(shot) - {AT_WILL} if shot else set()
    names = twins(min(targets), context) if len(targets) == 1 else ()
    return Thing("ENEMY", units=names) if len(names) == 1 else None


def swapped(part: str, context: Context) -> bool:
    """Two units change tiles or targets, or two targets change places. False if it could be anything else."""
    by_unit: dict[tuple[str, ...], list[Said]] = {}
    for said in reversed(context.recent()):
        if part in ("", "list") or part_of(said.act) == part:
            by_unit.setdefault(said.units, []).append(said)
    groups = list(by_unit.items())
    if len(groups) == 1 and part != "move":
        return _reversed_list(groups[0][1])
    if len(groups) != 2 or part == "list":
        return False
    (first, firsts), (second, seconds) = groups
    if {part_of(said.act) for said in firsts + seconds} not in ({"move"}, {"fire"}, {"facing"}):
        return False
    for said in firsts + seconds:
        if not isinstance(said.act, Load):
            said.units = second if said.units == first else first
    return True


def _reversed_list(said: list[Said]) -> bool:
    shots = [(one, one.act) for one in said if isinstance(one.act, Fire) and one.act.targets]
    targets = [target for _, act in shots for target in act.targets or ()]
    if len(targets) != 2:
        return False
    for one, act in shots:
        one.act = structs.replace(act, targets=tuple(targets.pop() for _ in act.targets or ()))
    return True


def copied(leader: tuple[str, ...] | None, context: Context) -> Iterator[Said]:
    """What another unit was told, or else the last to be told anything, less the parts that this one has."""
    others = [said for said in context.recent() if said.units != context.units]
    leader = leader or (others[0].units if others else ())
    own = {part_of(said.act) for said in context.recent() if said.units == context.units}
    theirs = [said for said in reversed(others) if set(leader) <= set(said.units)]
    yield from (said for said in theirs if part_of(said.act) not in own)
