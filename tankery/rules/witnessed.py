"""Under fog: the part of a turn's events that one side saw, and the part that all know all to have seen."""

from collections.abc import Iterator, Sequence
from copy import copy

from msgspec import structs

from tankery.records import grid
from tankery.records.events import Contest, Deploy, Event, Hold, Incoming, Initiative, KnockOut, Move, Shot
from tankery.records.house_events import Reshape
from tankery.records.state import State, View
from tankery.records.units import Unit
from tankery.rules.sight import in_sight_of, lookouts, notice

_ALL = ""  # in place of a team


def sides_left(state: State) -> list[str]:
    """A side that has lost sees nothing, and must not blind the public with it."""
    return [side.name for side in state.teams if side.lost_on is None] or [side.name for side in state.teams]


def in_common_sight(state: State) -> set[str]:
    """The units that every side sees with units that are themselves in common sight.

    Each side can work this out from what it sees, so it tells nobody that a hidden enemy is watching.
    """
    sides = sides_left(state)
    common = set.intersection(*(in_sight_of(state, side) for side in sides))
    while True:
        lookers = _lookers(state, sides, common)
        units = (unit for unit in state.units if unit.name in common)
        kept = {unit.name for unit in units if _all_notice(state, lookers, unit)}
        if kept == common:
            return common
        common = kept


def _lookers(state: State, sides: list[str], among: set[str]) -> dict[str, list[Unit]]:
    return {side: [unit for unit in lookouts(state, side) if unit.name in among] for side in sides}


def _all_notice(state: State, lookers: dict[str, list[Unit]], unit: Unit) -> bool:
    return all(notice(state, units, unit) for side, units in lookers.items() if side != unit.team)


def events_for(events: Sequence[Event], state: State, side: str | None, view: View) -> tuple[Event, ...]:
    """Numbered afresh, so that no gap tells of another."""
    if side:
        seen = told_once([event for event in events if side in (event.seen_by or ())])
    else:
        seen = tuple(_in_common(events, state))
    own = {unit.name for unit in state.units if unit.team == side}
    known = {unit.name for unit in view.units}
    known.update(getattr(event, field, "") for event in seen for field in ("unit", "other"))
    told: list[Event] = []
    numbers: dict[int | None, int] = {}
    for event in seen:
        if part := _seen_part(copy(event), side, own, view):
            for field in ("by", "blocker"):
                if (name := getattr(part, field, None)) and name not in known:
                    setattr(part, field, None)
            part.id, part.seen_by, part.because = len(told) + 1, None, numbers.get(event.because)
            numbers[event.id] = part.id
            if isinstance(event, Incoming) and event.because:
                numbers[event.because] = part.id  # it stands for the shot
            told.append(part)
    return tuple(told)


def _in_common(events: Sequence[Event], state: State) -> Iterator[Event]:
    """Judged as the field stood when all had moved, so those knocked out since still look."""
    fallen = {
        one.unit for one in events if isinstance(one, KnockOut) and one.phase not in ("orders", "movement")
    }
    field = copy(state)
    field.units = [structs.replace(unit, out=None) if unit.name in fallen else unit for unit in state.units]
    named, sides, common = (
        {unit.name: unit for unit in field.units},
        sides_left(field),
        in_common_sight(field),
    )
    lookers = _lookers(field, sides, common)

    def in_common(event: Event) -> bool:
        units = [named[name] for name in event.units if name in named]
        if isinstance(event, Hold):
            return any(unit.at in state.victory.tiles for unit in lookers.get(event.team, ()))
        if isinstance(event, Reshape):  # that a side saw a unit's work would tell where that side is
            return event.team is None
        if isinstance(event, Incoming) or (
            units and event.phase == "orders" and not isinstance(event, Deploy)
        ):
            return False
        on_the_way = event.phase == "movement" and not isinstance(event, Contest)
        if on_the_way and units and getattr(event, "at", None) not in (None, units[0].at):
            return False
        return all(unit.name in common for unit in units)

    for event in events:
        if isinstance(event, Move) and event.unit in named:
            passing = (structs.replace(named[event.unit], at=tile) for tile in (event.start, *event.path))
            tiles = [unit.at for unit in passing if _all_notice(field, lookers, unit)]
            if tiles and (event.path or event.unit in common):
                yield structs.replace(event, glimpses={_ALL: tiles})
        elif in_common(event) and set(sides) <= set(event.seen_by or ()):
            yield event
        elif isinstance(event, Shot) and event.target in common and len(sides) == 2:
            direction = grid.bearing(event.end, event.start)
            yield Incoming(event.target, direction, event.hit, id=event.id, phase=event.phase)


def told_once(events: Sequence[Event]) -> tuple[Event, ...]:
    """Whoever is told of a shot needs no word of its direction."""
    shots = {event.id for event in events if isinstance(event, Shot)}
    return tuple(event for event in events if not (isinstance(event, Incoming) and event.because in shots))


def _seen_part(event: Event, side: str | None, own: set[str], view: View) -> Event | None:
    match event:
        # A tie for a place in a ranking may have been with a hidden unit.
        case Initiative():
            event.tiebreak, event.rerolls = None, []
        case Contest() if event.tiebreak != "re-roll":
            event.rolls = [structs.replace(roll, rerolls=[]) for roll in event.rolls]
        case Deploy() if event.unit not in own:
            event.wanted = None  # another unit, perhaps a hidden one, is on that tile
        case Move() if event.unit in own:
            event.glimpses = {}
        case Move():
            return _glimpsed(event, side, view)
    return event


def _glimpsed(move: Move, side: str | None, view: View) -> Move | None:
    """The last stretch of an enemy's move that was seen without a break. Where it was bound is not seen."""
    tiles = [move.start, *move.path]
    seen = [number for number, tile in enumerate(tiles) if tile in move.glimpses.get(side or _ALL, ())]
    if not seen:
        return None
    first = last = seen[-1]
    while first - 1 in seen:
        first -= 1
    vanished = view.unit(move.unit) is None and last < len(tiles) - 1
    if last == 0 and (vanished or move.short):
        return None
    return Move(
        move.unit,
        tiles[first + 1 : last + 1],
        tiles[first],
        grid.bearing(tiles[last - 1], tiles[last]) if vanished else move.facing,
        modes=move.modes[first:last],
        short="lost from sight" if vanished else "came into sight" if first else None,
        phase=move.phase,
    )
