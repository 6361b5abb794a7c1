"""Who is out of the match, and who has won it."""

from collections.abc import Collection
from typing import Literal

from tankery.records.events import Defeat, End, Hold
from tankery.records.state import Result, State, Team
from tankery.records.units import Unit
from tankery.rules.aim import gun_lost, main_gun
from tankery.rules.battle import Battle
from tankery.rules.injuries import put_out
from tankery.rules.modules import modules_of, profile_of

Loss = Literal["elimination", "flag"]


def armed(state: State, unit: Unit) -> bool:
    """Whether the unit keeps its side in the match."""
    if unit.out:
        return False
    if main_gun(unit) is not None and not _disarmed(state, unit):
        return True
    return any(module.armed(state, unit) for module in modules_of(state.rules))


def _disarmed(state: State, unit: Unit) -> bool:
    return gun_lost(unit) or profile_of(state, unit).disarmed


def flag_bearers(state: State, named: Collection[str] = ()) -> list[Unit]:
    """The first armed unit of each side that has no flag in a flag match. `named` are about to take one."""
    if state.victory.mode != "flag":
        return []
    flying = {unit.team for unit in state.units if unit.flag or unit.name in named}
    able = [unit for unit in state.units if unit.team not in flying and armed(state, unit)]
    return list({unit.team: unit for unit in reversed(able)}.values())[::-1]


def judge(battle: Battle) -> None:
    state = battle.state
    playing = sorted((team for team in state.teams if team.lost_on is None), key=lambda team: team.name)
    losses = {team.name: loss for team in playing if (loss := _loss(state, team))}
    for team in playing:
        if team.name in losses:
            team.lost_on = state.turn
            battle.log(Defeat(team.name, losses[team.name]))
    playing = [team for team in playing if team.lost_on is None]
    _count_held_ground(battle, playing)

    state.result = _result(state, playing, set(losses.values()))
    if state.result:
        battle.log(End(state.result.winner, state.result.reason))
        return
    # The match goes on, so what is left of a beaten side stands down.
    still_in = {team.name for team in playing}
    for unit in battle.units:
        if unit.team not in still_in:
            put_out(battle, unit, "surrendered")


def _loss(state: State, team: Team) -> Loss | None:
    units = [unit for unit in state.units if unit.team == team.name]
    if state.victory.mode == "flag" and any(
        unit.flag and (unit.out or _disarmed(state, unit)) for unit in units
    ):
        return "flag"
    return None if any(armed(state, unit) for unit in units) else "elimination"


def _count_held_ground(battle: Battle, playing: list[Team]) -> None:
    """A side holds the ground in a turn that ends with it alone there."""
    victory = battle.state.victory
    if victory.mode != "hold":
        return
    there = {unit.team for unit in battle.fighting() if unit.at in victory.tiles and unit.holds_tile}
    holders = [team for team in playing if team.name in there]
    if len(holders) == 1:
        holders[0].held += 1
        battle.log(Hold(holders[0].name, holders[0].held))


def _result(state: State, playing: list[Team], losses: set[Loss]) -> Result | None:
    victory = state.victory
    if not playing:
        return Result(None, "all lost")
    if len(playing) == 1 and len(state.teams) > 1:
        return Result(playing[0].name, "flag" if "flag" in losses else "elimination")
    for module in modules_of(state.rules):
        if result := module.result(state, playing):
            return result
    most = max(team.held for team in playing)
    leaders = [team.name for team in playing if team.held == most]
    if victory.mode == "hold" and victory.turns and most >= victory.turns:
        return Result(leaders[0], "hold")
    if victory.turn_limit and state.fought >= victory.turn_limit:
        won = victory.mode == "hold" and len(leaders) == 1
        return Result(leaders[0], "hold") if won else Result(None, "turn limit")
    return None
