"""Effects that change the field: its ground, and who stands where."""

from collections.abc import Iterable, Sequence
from copy import copy
from itertools import count, groupby

from msgspec.structs import replace

from tankery.records import grid, limits
from tankery.records.effects import SMOKE, Arrival, Effect
from tankery.records.grid import Tile
from tankery.records.house_events import Arrive, Reshape, Shift
from tankery.records.state import Patch, State
from tankery.records.units import Unit
from tankery.rules.battle import Battle
from tankery.rules.crew import leave
from tankery.rules.house.modifiers import sight_of
from tankery.rules.injuries import put_out
from tankery.rules.movement import can_enter
from tankery.rules.sight import lookouts


def change_ground(
    battle: Battle, tiles: Sequence[Tile], ground: str, until: int | None, by: Unit | None
) -> None:
    state = battle.state
    team = by.team if by and state.rules.fog else None
    others = tuple(sorted(side.name for side in state.teams if team not in (None, side.name)))
    if ground != SMOKE and until is None:
        for_a_while = {patch.tile for patch in state.patches if _gives_way(patch, ground)}
        tiles = [tile for tile in tiles if tile in for_a_while or state.map.ground[tile].name != ground]
    if not tiles:
        return
    # What is there for a while gives way, and leaves what was under it to come back. Smoke is a layer apart.
    chosen = set(tiles)
    under = {p.tile: p for p in state.patches if p.tile in chosen and _gives_way(p, ground)}
    was = {tile: under[tile].was if tile in under else state.map.ground[tile].name for tile in tiles}
    fresh = [_discovered(state, Patch(tile, ground, was[tile], until, team, others)) for tile in tiles]
    kept = [patch for patch in state.patches if patch is not under.get(patch.tile)]
    if ground != SMOKE:
        state.map = state.map.with_grounds(dict.fromkeys(tiles, ground))
    if ground != SMOKE and until is None and team is None:  # then the map says it all
        state.patches = tuple(patch for patch in kept if patch.tile not in chosen or patch.ground == SMOKE)
    else:
        state.patches = (*kept, *fresh)
    _tell(battle, Reshape(list(tiles), ground, until), fresh)


def _gives_way(patch: Patch, ground: str) -> bool:
    return patch.ground == SMOKE if ground == SMOKE else patch.ground != SMOKE and patch.until is not None


def _tell(battle: Battle, event: Reshape, patches: Sequence[Patch]) -> None:
    battle.log(event)
    event.team = patches[0].team
    if event.team:
        blind = {team for patch in patches for team in patch.unknown_to}
        event.seen_by = [team.name for team in battle.state.teams if team.name not in blind]


def discover(state: State) -> None:
    """Under fog, each side learns of the smoke and changed ground that it can see."""
    if any(patch.unknown_to for patch in state.patches):
        state.patches = tuple(_discovered(state, patch) for patch in state.patches)


def _discovered(state: State, patch: Patch) -> Patch:
    def sees(unit: Unit) -> bool:
        tiles, limit = state.distance(unit.at, patch.tile), sight_of(state, unit)
        return tiles <= 1 or (tiles <= (limit or tiles) and state.map.sees(unit.at, patch.tile))

    return replace(
        patch, unknown_to=tuple(t for t in patch.unknown_to if not any(map(sees, lookouts(state, t))))
    )


def restore_ground(battle: Battle) -> None:
    state = battle.state
    lapsed = [patch for patch in state.patches if patch.until is not None and patch.until <= state.turn]
    if not lapsed:
        return
    state.patches = tuple(patch for patch in state.patches if patch.until is None or patch.until > state.turn)
    if grounds := {patch.tile: patch.was for patch in lapsed if patch.ground != SMOKE}:
        state.map = state.map.with_grounds(grounds)
    for (ground, _, _), run in groupby(lapsed, lambda patch: (patch.ground, patch.team, patch.unknown_to)):
        patches = list(run)
        _tell(battle, Reshape([patch.tile for patch in patches], ground, lapsed=True), patches)


def move(battle: Battle, unit: Unit, effect: Effect, to: Tile | None) -> None:
    """To the nearest tile that is free. Pushed forward or back, it stops at what is in the way."""
    state, start = battle.state, unit.at
    if to and to != start:
        unit.at, unit.carrier = room_near(state, unit, to) or start, None
    way = unit.facing if effect.forward > 0 else grid.turned(unit.facing, 4)
    for _ in range(0 if unit.carrier else abs(effect.forward)):
        ahead = grid.step(unit.at, way)
        if ahead is None or state.occupant(ahead) or not can_enter(state, unit, ahead):
            break
        unit.at = ahead
    unit.facing = effect.facing or unit.facing
    for rider in _riders(battle, unit):
        rider.at = unit.at
    if unit.at != start and state.so_far:
        unit.moved = True
        battle.drives.pop(unit.name, None)  # it can no longer be caught on its way
        state.so_far.entered.setdefault(unit.name, []).append(unit.at)
    battle.log(Shift(unit.name, unit.at, unit.facing, unit.at != start))


def room_near(state: State, unit: Unit, tile: Tile) -> Tile | None:
    taken = {other.at for other in state.units if other.holds_tile and other is not unit}
    tiles, reached = [tile], {tile}
    for tile in tiles:
        if tile not in taken and can_enter(state, unit, tile):
            return tile
        around = [t for _, t in sorted(state.map.neighbours(tile), key=lambda step: len(step[0]))]
        tiles += [t for t in around if t not in reached]
        reached.update(around)
    return None


def remove(battle: Battle, unit: Unit, wreck: bool, by: Unit | None) -> None:
    """It leaves the field with all aboard. As a wreck it stays, and its crew get clear."""
    if wreck:
        for person in () if unit.on_foot else unit.hands:
            leave(battle, unit, person, "bailed out")
        put_out(battle, unit, "abandoned", None if by is unit else by)
        return
    for leaver in (unit, *_riders(battle, unit)):
        leaver.out = None
        put_out(battle, leaver, "removed")


def _riders(battle: Battle, unit: Unit) -> Iterable[Unit]:
    return [other for other in battle.units if other.carrier == unit.name]


def reinforce(battle: Battle, name: str, arrival: Arrival) -> None:
    """A name that is in the match already gets a number."""
    state, model, team = battle.state, arrival.model, battle.state.team(arrival.team)
    if model is None or team is None or team.lost_on is not None or len(state.units) >= limits.UNITS:
        return
    ids = {unit.id for unit in state.units}
    marks = ("" if number == 1 else str(number) for number in count(1))
    mark = next(m for m in marks if f"{name} {m}".strip() not in battle.named and arrival.id + m not in ids)
    name = f"{name} {mark}".strip()
    unit = Unit(
        id=arrival.id + mark,
        name=name,
        team=team.name,
        model=model,
        at=arrival.at,
        facing=arrival.facing or "N",
        crew=[replace(person, id=person.id + mark) if mark else copy(person) for person in arrival.crew],
        player=arrival.player or team.player,
        fuel=model.turns_of_fuel(state.rules),
        rounds=model.rounds(state.rules),
        traits=arrival.traits,
        late=True,
    )
    if arrival.at in state.map and (tile := room_near(state, unit, arrival.at)):
        unit.at = tile
        battle.log(Arrive(name, team.name, tile, unit.facing))
        battle.add(unit)
