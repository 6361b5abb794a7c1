"""The movement phase."""

from collections.abc import Callable, Iterable, Mapping
from itertools import combinations

from tankery.records import grid
from tankery.records.events import Contest, Move, Ranking
from tankery.records.grid import Facing, Tile
from tankery.records.reasons import Why
from tankery.records.state import State
from tankery.records.units import Unit
from tankery.rules import contests
from tankery.rules.battle import Battle, Entry
from tankery.rules.fog import foggy, known_to
from tankery.rules.happenings import (
    AllHaveMoved,
    Planned,
)
from tankery.rules.modules import IN_PLAY, gait_of, tell
from tankery.rules.movement import cannot_move, cannot_turn, plan_move, with_approach
from tankery.rules.plans import ANY_FACING, Drive, Plan, Step
from tankery.rules.sight import lookouts, notice
from tankery.rules.targeting import quarry
from tankery.rules.traffic import Mover, Traffic, conflict


def move_all(battle: Battle) -> None:
    battle.phase = "movement"
    plans = _plans(battle)
    battle.no_shot |= {name: plan.forfeits for name, plan in plans.items() if plan.forfeits}
    battle.drives = drive_all(battle, plans)
    tell(battle, AllHaveMoved())


def _plans(battle: Battle) -> dict[str, Plan]:
    """Each side plans on what it can see."""
    staying = {unit.name for unit in battle.units if unit.holds_tile and _stays(battle, unit)}
    known: dict[str, tuple[State, frozenset[Tile]]] = {}
    plans = {}
    for unit in battle.fighting():
        if unit.team not in known:
            seen = known_to(battle.state, unit.team)
            known[unit.team] = seen, frozenset(other.at for other in seen.units if other.name in staying)
        seen, parked = known[unit.team]
        order = battle.order(unit)
        if reason := battle.no_move.get(unit.name):
            # The GM's actions take the move, but leave a vehicle free to turn on the spot.
            turns = reason == Why.BUSY and not gait_of(battle.rules, unit) and not cannot_turn(seen, unit)
            short = reason if order.to not in (None, unit.at) else None
            plans[unit.name] = Plan(short=short, pivot=ANY_FACING if turns else 0)
        elif unit.holds_tile:
            plans[unit.name] = plan_move(seen, unit, order, parked)
    for team, (seen, parked) in known.items() if battle.rules.modules else ():
        own = {name: plan for name, plan in plans.items() if battle.named[name].team == team}
        tell(battle, Planned(seen, own, parked))
        plans |= own
    return plans


def _stays(battle: Battle, unit: Unit) -> bool:
    if unit.name in battle.no_move:
        return True
    order = with_approach(battle.state, unit, battle.order(unit))
    return not order.leaves(unit.at) or bool(cannot_move(battle.state, unit))


def drive_all(battle: Battle, plans: Mapping[str, Plan], purpose: str = "driving") -> dict[str, Drive]:
    """Carry out moves that happen at once, and log their contests, then each move with its hazards."""
    drives = {name: _setting_off(battle.named[name], plan) for name, plan in plans.items()}
    hazards: dict[str, list[Entry]] = {name: [] for name in drives}

    entered = battle.state.so_far.entered if battle.state.so_far else {}
    eventful = bool(battle.rules.modules or (battle.script and battle.script.watches_steps))

    def on_step(mover: Mover) -> bool:
        drive = drives[mover.name]
        unit, step = drive.unit, drive.plan.steps[drive.taken]
        drive.taken += 1
        unit.at, unit.facing, unit.moved = step.tile, step.facing, True
        entered.setdefault(mover.name, []).append(step.tile)
        if not unit.fuel and unit.reserve:
            unit.reserve -= 1
        return eventful and meets_hazard(drive)

    def meets_hazard(drive: Drive) -> bool:
        logged = len(battle.entries)
        drive.short = _hazard(battle, drive)
        hazards[drive.unit.name] += battle.take_since(logged)
        return drive.short is not None

    if battle.script:
        battle.script.set_off()
    for drive in drives.values() if battle.rules.modules else ():
        meets_hazard(drive)
    movers, parked = _movers(battle, drives)
    for group in _entangled(movers):
        if len(group) > 1 or not parked.keys().isdisjoint(group[0].tiles):
            _settle(battle, [drives[mover.name] for mover in group], group, parked, on_step, purpose)
        else:
            _drive_alone(group[0], on_step)
    for name, drive in drives.items():
        _pull_up(battle, drive)
        battle.entries += hazards[name]
    if battle.script:
        battle.script.pulled_up()
    return drives


def _setting_off(unit: Unit, plan: Plan) -> Drive:
    driver = unit.manning("driver")
    return Drive(unit, plan, Step(unit.at, unit.facing), driver.skill("driving") if driver else 0)


def _movers(battle: Battle, drives: Mapping[str, Drive]) -> tuple[list[Mover], dict[Tile, str]]:
    """Each way is cut short before the first unit that stays put, since no roll can shift that."""
    going = {name for name, drive in drives.items() if drive.plan.steps and not drive.short}
    parked = {unit.at: unit.name for unit in battle.units if unit.holds_tile and unit.name not in going}
    movers = []
    for name, drive in drives.items():
        tiles = [drive.start.tile]
        for step in drive.plan.steps if name in going else ():
            if step.tile in parked:
                drive.blocker = parked[step.tile]
                break
            tiles.append(step.tile)
        if len(tiles) > 1:
            movers.append(Mover(name, tiles))
    parked |= {drive.start.tile: name for name, drive in drives.items() if drive.blocker}
    for mover in movers:
        parked.pop(mover.at, None)
    return movers, parked


def _entangled(movers: Iterable[Mover]) -> list[list[Mover]]:
    """Movers in groups whose ways touch."""
    groups: list[tuple[set[Tile], list[Mover]]] = []
    for mover in movers:
        tiles, members = set(mover.tiles), [mover]
        for group in [group for group in groups if not tiles.isdisjoint(group[0])]:
            groups.remove(group)
            tiles, members = tiles | group[0], group[1] + members
        groups.append((tiles, members))
    return [members for _, members in groups]


def _drive_alone(mover: Mover, on_step: Callable[[Mover], bool]) -> None:
    """Most moves meet nobody, and need no roll."""
    for _ in mover.tiles[1:]:
        if on_step(mover):
            return


def _settle(
    battle: Battle,
    drives: list[Drive],
    group: list[Mover],
    parked: Mapping[Tile, str],
    on_step: Callable[[Mover], bool],
    purpose: str,
) -> None:
    entrants = [contests.enter(battle, drive.unit, "driving", drive.driving, purpose) for drive in drives]
    rolls = {entrant.unit.name: entrant for entrant in contests.ranked(battle, entrants)}
    named = {mover.name: mover for mover in group}
    group = [named[name] for name in rolls]
    Traffic(group, parked, on_step).run()
    for drive in drives:
        drive.blocker = named[drive.unit.name].blocker or drive.blocker
    _log_contests(battle, group, rolls)


def _log_contests(battle: Battle, group: list[Mover], rolls: Mapping[str, contests.Entrant]) -> None:
    contested: set[str] = set()
    for better, worse in combinations(group, 2):
        if found := conflict(better, worse):
            winner, loser = rolls[better.name], rolls[worse.name]
            contest = Contest(found[0], [winner.attempt(), loser.attempt()], better.name, at=found[1])
            contest.tiebreak = contests.tiebreak(winner, loser)
            contest.moot = better.blocker == worse.name and worse.blocker != better.name
            battle.log(contest, winner.throws + loser.throws)
            contested |= {better.name, worse.name}
    for name, entrant in rolls.items() if contested else ():
        if name not in contested:
            battle.log(
                Ranking(name, entrant.die, entrant.skill, entrant.rerolls, entrant.terms), entrant.throws
            )


def _hazard(battle: Battle, drive: Drive) -> str | None:
    """Why an event or a module stops the unit: on the tile that it has just entered, or before the next."""
    if battle.script and drive.taken and (reason := battle.script.stepped(drive)):
        return reason
    for module in IN_PLAY[battle.rules.modules] if drive.taken else ():
        if reason := module.hazard(battle, drive, "this tile"):
            return reason
    for module in IN_PLAY[battle.rules.modules] if drive.taken < len(drive.plan.steps) else ():
        if reason := module.hazard(battle, drive, "next step"):
            return reason
    return None


def _pull_up(battle: Battle, drive: Drive) -> None:
    """Turn to the final facing, and log the move."""
    unit, plan, order = drive.unit, drive.plan, battle.order(drive.unit)
    if drive.short:
        drive.blocker = None
    else:
        drive.short = Why.BLOCKED if drive.blocker else plan.short
        if plan.facing and not drive.blocker:
            unit.facing = plan.facing
        free_to_turn = plan.pivot == ANY_FACING or (plan.pivot and not drive.blocker)
        if free_to_turn and (wanted := _final_facing(battle, drive)):
            eighths = grid.eighths_to(unit.facing, wanted)
            unit.facing = grid.turned(unit.facing, max(-plan.pivot, min(plan.pivot, eighths)))
    drove = drive.taken or unit.facing != drive.start.facing
    if drove and (driver := unit.manning("driver")):
        battle.busy.add(driver.id)
    if drove or drive.short:
        path, modes = [step.tile for step in drive.steps], [step.mode for step in drive.steps]
        battle.log(
            Move(unit.name, path, drive.start.tile, unit.facing, order.to, modes, drive.short, drive.blocker)
        )


def _final_facing(battle: Battle, drive: Drive) -> Facing | None:
    """Untold, a crew with sense turns to its target. Halted with that in its front arc, it stays so."""
    state, unit, order = battle.state, drive.unit, battle.order(drive.unit)
    if order.face or order.face_unit or not state.rules.crews_with_sense:
        return wanted_facing(state, unit, order.face, order.face_unit)
    if unit.on_foot or drive.plan.pivot != ANY_FACING or drive.plan.planner:
        return None
    target = quarry(state, unit, order)
    tile = target.at if target else _known_place(state, unit, next(iter(order.targets or ()), None))
    if tile is None or (not drive.taken and grid.arc(unit.at, unit.facing, tile) == "front"):
        return None
    return grid.bearing(unit.at, tile)


def wanted_facing(state: State, unit: Unit, face: Facing | None, face_unit: str | None) -> Facing | None:
    if face or not face_unit:
        return face
    tile = _known_place(state, unit, face_unit)
    return grid.bearing(unit.at, tile) if tile else None


def _known_place(state: State, unit: Unit, name: str | None) -> Tile | None:
    """A hidden unit is faced where it was last seen."""
    other = state.unit(name) if name else None
    tile = other.at if other else None
    if (
        other
        and foggy(state)
        and other.team != unit.team
        and (other.carrier or not notice(state, lookouts(state, unit.team), other))
    ):
        team = state.team(unit.team)
        tile = next((seen.at for seen in (team.sightings if team else ()) if seen.unit == name), None)
    return tile if tile != unit.at else None
