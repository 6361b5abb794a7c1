"""Mobility duels: two tanks circle for a shot at the other's side or rear."""

from tankery.records import grid
from tankery.records.events import Contest, Idle
from tankery.records.grid import Arc
from tankery.records.models import nearest_whole
from tankery.records.reasons import Why
from tankery.records.units import Unit
from tankery.rules import contests
from tankery.rules.battle import Battle
from tankery.rules.movement import cannot_move, cannot_turn


def fight_duels(battle: Battle) -> None:
    battle.phase = "duels"
    for unit in battle.fighting():
        foe = battle.named.get(battle.order(unit).circle or "")
        if foe is None:
            continue
        if reason := _no_duel(battle, unit, foe):
            battle.log(Idle(unit.name, "circle", reason))
            continue
        unit.moved = unit.moved or not cannot_move(battle.state, unit)
        if driver := unit.manning("driver"):
            battle.busy.add(driver.id)
        if (unit.name, foe.name) not in battle.duels:
            _duel(battle, unit, foe)


def _no_duel(battle: Battle, unit: Unit, foe: Unit) -> str | None:
    if reason := battle.no_move.get(unit.name) or cannot_turn(battle.state, unit):
        return reason
    if grid.distance(unit.at, foe.at) != 1:
        return Why.NOT_ADJACENT
    if foe.out:
        return Why.ALREADY_OUT
    return (
        None if battle.state.map.height(unit.at) == battle.state.map.height(foe.at) else Why.NOT_ON_ITS_LEVEL
    )


def _duel(battle: Battle, circler: Unit, foe: Unit) -> None:
    helpless = cannot_turn(battle.state, foe) is not None
    ours = contests.enter(battle, circler, "duel", _pips(battle, circler), "duel", foe)
    theirs = contests.enter(battle, foe, "duel", _pips(battle, foe), "duel", circler)
    margin = battle.rules.rear_margin if helpless else ours.total - theirs.total
    winner, loser = (circler, foe) if margin > 0 else (foe, circler)

    side: Arc = "rear" if abs(margin) >= battle.rules.rear_margin else "side"
    if margin == 0 or cannot_move(battle.state, winner):
        side = "front"
    battle.duels[winner.name, loser.name] = side
    battle.duels[loser.name, winner.name] = "front"
    contest = Contest("duel", [ours.attempt(), theirs.attempt()], winner.name if margin else None)
    contest.at, contest.side, contest.moot = foe.at, side, helpless
    battle.log(contest, ours.throws + theirs.throws)


def _pips(battle: Battle, unit: Unit) -> int:
    if cannot_move(battle.state, unit):
        return 0
    return nearest_whole(unit.model.mobility / battle.rules.mobility_per_pip)
