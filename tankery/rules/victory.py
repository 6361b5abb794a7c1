"""Who is out of the match, and who has won it."""

from collections.abc import Collection
from typing import Literal, get_args

from tankery.records.events import Defeat, End, Hold, KnockOut
from tankery.records.state import Result, State, Team
from tankery.records.units import Unit
from tankery.rules.aim import gun_lost, main_gun
from tankery.rules.battle import Battle
from tankery.rules.house.effects import score
from tankery.rules.injuries import put_out
from tankery.rules.modules import IN_PLAY, profile_of

Loss = Literal["elimination", "flag", "escort"]


def armed(state: State, unit: Unit) -> bool:
    """Whether the unit keeps its side in the match."""
    if unit.out:
        return False
    if main_gun(unit) is not None and not _disarmed(state, unit):
        return True
    return any(module.armed(state, unit) for module in IN_PLAY[state.rules.modules])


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
    _score_knockouts(battle)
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
    if (charge := _escorted(state)) and charge.team == team.name:
        return "escort" if charge.out else None
    return None if any(armed(state, unit) for unit in units) else "elimination"


def _escorted(state: State) -> Unit | None:
    return state.unit(state.victory.unit or "") if state.victory.mode == "escort" else None


def _score_knockouts(battle: Battle) -> None:
    """For the side that did it, or where that is not known, for every other side."""
    events = [event for event, _ in battle.entries] if battle.state.victory.knockout else []
    for event in events:
        if isinstance(event, KnockOut) and event.reason != "removed":
            loser, by = battle.named[event.unit].team, battle.named.get(event.by or "")
            for team in sorted(team.name for team in battle.state.teams if team.lost_on is None):
                if team != loser and (by is None or by.team in (team, loser)):
                    score(battle, team, battle.state.victory.knockout, f"{event.unit} is out")


def _count_held_ground(battle: Battle, playing: list[Team]) -> None:
    """A side holds the ground in a turn that ends with it alone there."""
    victory = battle.state.victory
    if victory.mode not in ("hold", "points"):
        return
    there = {unit.team for unit in battle.fighting() if unit.at in victory.tiles and unit.holds_tile}
    holders = [team for team in playing if team.name in there]
    if len(holders) == 1 and victory.mode == "points":
        score(battle, holders[0].name, 1, "holding the ground")
    elif len(holders) == 1:
        holders[0].held += 1
        battle.log(Hold(holders[0].name, holders[0].held))


def _result(state: State, playing: list[Team], losses: set[Loss]) -> Result | None:
    victory = state.victory
    if not playing:
        return Result(None, "all lost")
    if len(playing) == 1 and len(state.teams) > 1:
        return Result(playing[0].name, max(losses, key=get_args(Loss).index, default="elimination"))
    for module in IN_PLAY[state.rules.modules]:
        if result := module.result(state, playing):
            return result
    charge = _escorted(state)
    if charge and not charge.out and charge.at in victory.tiles:
        return Result(charge.team, "escort")
    holder, most = _leader({team.name: team.held for team in playing})
    if victory.mode == "hold" and victory.turns and most >= victory.turns:
        return Result(holder or next(team.name for team in playing if team.held == most), "hold")
    scorer, points = _leader({team.name: team.points for team in playing})
    if scorer and victory.points and points >= victory.points:
        return Result(scorer, "points")
    if not victory.turn_limit or state.fought < victory.turn_limit:
        return None
    others = [team.name for team in playing if charge and team.name != charge.team]
    if len(others) == 1:
        return Result(others[0], "escort")
    if victory.mode == "hold" and holder:
        return Result(holder, "hold")
    return Result(scorer, "points") if scorer and len(playing) > 1 else Result(None, "turn limit")


def _leader(tallies: dict[str, int]) -> tuple[str | None, int]:
    """The side that is alone in front, and the best tally."""
    most = max(tallies.values())
    leaders = [name for name, tally in tallies.items() if tally == most]
    return leaders[0] if len(leaders) == 1 else None, most
