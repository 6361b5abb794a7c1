"""A shot as a player might ask about it: from elsewhere, with another round, or on a firing range."""

from dataclasses import dataclass

from msgspec import structs

from tankery.records import grid, limits
from tankery.records.grid import Facing, Tile
from tankery.records.house import Rules
from tankery.records.map import Map
from tankery.records.models import Model, Side
from tankery.records.orders import Order
from tankery.records.problems import InputError, Problem, note
from tankery.records.state import State
from tankery.records.units import Person, Unit
from tankery.rules.aim import cannot_fire, lay_gun, take_aim, weapon_for
from tankery.rules.shots import Aim
from tankery.rules.sight import sees
from tankery.text.names import did_you_mean, find

MEDIUM_RANGE = 4
LONGEST_RANGE = limits.ROWS - 1
_HINTS = {
    "not in sight": " Try another tile with --from or --at, or leave the map out with --range.",
    "no spotter": " Indirect fire needs a friend who can see the target.",
}


@dataclass(frozen=True)
class WhatIf:
    start: Tile | None = None
    at: Tile | None = None
    facing: Facing | None = None  # the target's
    range: int | None = None  # on level, open ground in place of the map
    armour: Side | None = None
    gunnery: int | None = None
    ammo: str | None = None
    moving: bool = False
    on_the_move: bool = False
    indirect: bool = False


def firing_range(rules: Rules, shooter: Model, target: Model) -> State:
    """Two vehicles from the catalogue, with a default gunner."""

    def stand(model: Model, team: str) -> Unit:
        gunner = Person("gunner", "gunner", "gunner", gunnery=rules.trade_skill)
        return Unit(team, model.name, team, model, "A1", "N", [gunner], rounds=model.rounds(rules))

    return State("", "", Map((".",)), [], [stand(shooter, "shooter"), stand(target, "target")], rules)


def aim_if(state: State, shooter: Unit, target: Unit, what_if: WhatIf) -> tuple[State, Aim, list[Problem]]:
    """The match as the what-if has it, the shot, and anything that the crew would have to do first."""
    places = state.units.index(shooter), state.units.index(target)
    state = state.copy()
    shooter, target = (state.units[place] for place in places)
    _rearrange(state, shooter, target, what_if)
    order = Order(shooter.name, ammo=_round(shooter, what_if.ammo), indirect=what_if.indirect)

    aim, notes = take_aim(state, shooter, target, order), []
    if aim == "out of arc":
        notes.append(note(f"{shooter.name} would have to turn first.", unit=shooter.name))
    elif isinstance(aim, str):
        reason = cannot_fire(state, shooter) or aim
        advice = _obstacle(state, shooter, target) + _HINTS.get(reason, "")
        raise InputError(f"{shooter.name} has no shot at {target.name}: {reason}.{advice}")
    gun = weapon_for(state, shooter, target, order)
    assert not isinstance(gun, str)
    aim = lay_gun(
        state,
        shooter,
        target,
        gun,
        order,
        moving=what_if.moving,
        on_the_move=what_if.on_the_move,
        side=what_if.armour if target.model.armour else None,
    )
    if what_if.gunnery is not None:
        aim.skill = what_if.gunnery
    return state, aim, notes


def _obstacle(state: State, shooter: Unit, target: Unit) -> str:
    """A sentence on what blocks the line, if anything does."""
    board = state.map

    def named(tile: Tile) -> str:
        ground, place = board.ground[tile], board.place_of(tile)
        what = f"the {ground.name}" if ground.blocks_sight else "the high ground"
        return f"{what} on {tile}" + (f" ({place})" if place else "")

    if sees(state, shooter, target):
        return ""
    things = list(map(named, board.in_the_way(shooter.at, target.at)))
    if not things and state.smoke_between(shooter.at, target.at):
        things = ["smoke"]
    pair = [shooter, target]
    if not things and sees(structs.replace(state, units=pair), shooter, target):
        others = (unit for unit in state.units if unit not in pair)
        things = [
            f"{unit.name} on {unit.at}"
            for unit in others
            if not sees(structs.replace(state, units=[*pair, unit]), shooter, target)
        ][:1]
    if things:
        return f" The line is blocked by {' and '.join(things)}."
    return (
        f" The ground is clear, but {shooter.name} cannot see {state.distance(shooter.at, target.at)} tiles."
    )


def _rearrange(state: State, shooter: Unit, target: Unit, what_if: WhatIf) -> None:
    if what_if.range:
        state.map, state.units = Map((".",) * (what_if.range + 1)), [shooter, target]
        shooter.at, shooter.facing = "A1", "S"
        target.at, target.facing = grid.tile_at(0, what_if.range), "N"
        state.units.append(structs.replace(shooter, name=f"{shooter.name}'s spotter"))
    for tile in (what_if.start, what_if.at):
        if tile and tile not in state.map:
            last = grid.tile_at(state.map.columns - 1, state.map.rows - 1)
            raise InputError(f"{tile} is off the map, which runs from A1 to {last}.")
    shooter.at, target.at = what_if.start or shooter.at, what_if.at or target.at
    target.facing = what_if.facing or target.facing
    if shooter.at == target.at:
        raise InputError(f"{shooter.name} and {target.name} would be on one tile. Name two different ones.")


def _round(shooter: Unit, wanted: str | None) -> str | None:
    if wanted is None:
        return None
    carried = list(shooter.model.gun.ammo) if shooter.model.gun else []
    kind = find(wanted, carried)
    if kind is None:
        guess = did_you_mean(wanted, carried) or f" It has: {', '.join(carried) or 'none'}."
        raise InputError(f'{shooter.name} carries no "{wanted}".{guess}')
    if not shooter.rounds.get(kind, 1):
        raise InputError(f"{shooter.name} has no {kind} left. Ask about another round.")
    return kind
