"""Who sees whom."""

from tankery.records import grid
from tankery.records.state import State
from tankery.records.units import Unit
from tankery.rules.house.modifiers import sight_of
from tankery.rules.modules import modules_of


def sees(state: State, looker: Unit, target: Unit) -> bool:
    """Whether there is a clear line between two units."""
    if not state.map.sees(looker.at, target.at):
        return False
    if state.rules.limits_sight:
        tiles = sight_of(state, looker, target)
        if tiles and state.distance(looker.at, target.at) > tiles:
            return False
    if state.patches and state.smoke_between(looker.at, target.at):
        return False
    if not state.rules.modules:
        return True
    return not any(module.hidden(state, looker, target) for module in modules_of(state.rules))


def lookouts(state: State, team: str) -> list[Unit]:
    return [
        unit
        for unit in state.units
        if unit.team == team and not unit.out and unit.name not in state.deploying
    ]


def notice(state: State, lookers: list[Unit], target: Unit) -> bool:
    """Under fog a neighbour is heard even where it is not seen."""
    return any(grid.distance(looker.at, target.at) <= 1 or sees(state, looker, target) for looker in lookers)


def in_sight_of(state: State, team: str) -> set[str]:
    """The units whose place a side knows: its own, those that it sees, and wrecks that it has seen."""
    lookers, side = lookouts(state, team), state.team(team)
    wrecks = {(seen.unit, seen.at) for seen in (side.sightings if side else ()) if seen.out}

    def known(unit: Unit) -> bool:
        if unit.carrier or unit.name in state.deploying:
            return False
        return (unit.out is not None and (unit.name, unit.at) in wrecks) or notice(state, lookers, unit)

    return {unit.name for unit in state.units if unit.team == team or known(unit)}
