"""Who sees whom."""

from itertools import compress
from operator import attrgetter

from tankery.records.state import State
from tankery.records.units import Unit
from tankery.rules.house.modifiers import sight_of
from tankery.rules.modules import IN_PLAY

_AT = attrgetter("at")


def sees(state: State, looker: Unit, target: Unit) -> bool:
    """Whether there is a clear line between two units."""
    if not state.map.lines[looker.at][target.at]:
        return False
    if state.rules.limits_sight:
        tiles = sight_of(state, looker, target)
        if tiles and state.distance(looker.at, target.at) > tiles:
            return False
    if state.patches and state.smoke_between(looker.at, target.at):
        return False
    if not state.rules.modules:
        return True
    return not any(module.hidden(state, looker, target) for module in IN_PLAY[state.rules.modules])


def lookouts(state: State, team: str) -> list[Unit]:
    return [
        unit
        for unit in state.units
        if unit.team == team and not unit.out and unit.name not in state.deploying
    ]


def notice(state: State, lookers: list[Unit], target: Unit) -> bool:
    """Under fog a neighbour is heard even where it is not seen."""
    # Large battles spend their time here, so those with no line at all are passed over without a call.
    for looker in compress(lookers, map(state.map.lines[target.at].__getitem__, map(_AT, lookers))):
        if sees(state, looker, target):
            return True
    return not state.map.around[target.at].isdisjoint(map(_AT, lookers))


def in_sight_of(state: State, team: str) -> set[str]:
    """The units whose place a side knows: its own, those that it sees, and wrecks that it has seen."""
    lookers, side = lookouts(state, team), state.team(team)
    wrecks = {(seen.unit, seen.at) for seen in (side.sightings if side else ()) if seen.out}

    def known(unit: Unit) -> bool:
        if unit.carrier or unit.name in state.deploying:
            return False
        return (unit.out is not None and (unit.name, unit.at) in wrecks) or notice(state, lookers, unit)

    return {unit.name for unit in state.units if unit.team == team or known(unit)}
