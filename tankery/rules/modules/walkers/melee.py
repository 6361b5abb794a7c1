"""The close combat phase: rams, and a round for each pair that is fighting."""

from typing import get_args

from tankery.records import grid
from tankery.records.house import Location
from tankery.records.units import Unit
from tankery.rules.battle import Battle
from tankery.rules.modules.walkers.body import BODY, build, on_legs, upright
from tankery.rules.modules.walkers.checks import leader, number_for, pilot
from tankery.rules.modules.walkers.events import Bout, Melee
from tankery.rules.modules.walkers.ground import going_at, is_obstacle
from tankery.rules.modules.walkers.ramming import strike
from tankery.rules.modules.walkers.settings import D20
from tankery.rules.movement import cannot_move
from tankery.rules.sight import sees

FIGHTING = "it is fighting hand to hand"
RAMMING = "it is ramming"
_LOCATIONS: dict[str, Location] = {place: place for place in get_args(Location)}
_REGULAR = 4  # the nerve of a crew that is neither green nor elite


def fight_all(battle: Battle) -> None:
    met: set[frozenset[str]] = set()
    for unit in battle.units:
        doing, ram = battle.no_shot.get(unit.name), battle.order(unit).task("ram")
        if doing not in (FIGHTING, RAMMING) or unit.out:
            continue
        foe = battle.named.get((ram.unit if ram and doing == RAMMING else BODY.of(unit).foe) or "")
        if foe is None or foe.out or grid.distance(unit.at, foe.at) != 1:
            continue
        pair = frozenset((doing, unit.name, foe.name))
        if pair in met or (doing == RAMMING and cannot_move(battle.state, unit)):
            continue
        met.add(pair)
        if doing == RAMMING:
            strike(battle, unit, foe, "ram")
        else:
            _round(battle, unit, foe)


def _round(battle: Battle, unit: Unit, foe: Unit) -> None:
    ours, theirs = _bout(battle, unit, foe), _bout(battle, foe, unit)
    lead = (ours.needs - ours.total) - (theirs.needs - theirs.total)
    winner, loser, best = (unit, foe, ours) if lead > 0 else (foe, unit, theirs)
    decisive = lead != 0 and best.total <= best.needs // 2
    with battle.because(Melee(unit.name, foe.name, [ours, theirs], winner.name if lead else None, decisive)):
        for _ in range(bool(lead) + decisive):
            if not winner.out and not loser.out:
                deal_blow(battle, winner, loser, chosen=decisive)


def deal_blow(battle: Battle, unit: Unit, target: Unit, chosen: bool) -> None:
    """A driver who may pick his spot, and was told none, goes for the ammunition."""
    task = battle.order(unit).task("aim blows")
    told = _LOCATIONS.get(task.what or "", "ammo") if task else "ammo"
    fitted = on_legs(unit) and build(unit).close_combat
    strike(battle, unit, target, "punch" if fitted else "ram", told if chosen else None)


def _nerve(unit: Unit) -> int:
    driver = pilot(unit)
    return driver.skill("leadership") if driver else 0


def _bout(battle: Battle, unit: Unit, foe: Unit) -> Bout:
    die = battle.roll(unit, "close-combat", foe.id, D20)
    modifiers = _fittings(unit) | _crew(unit, foe) | _situation(battle, unit, foe)
    counted = {name: number for name, number in modifiers.items() if number}
    return Bout(unit.name, die, counted, number_for(battle.rules, _nerve(unit)))


def _fittings(unit: Unit) -> dict[str, int]:
    body, walker = BODY.of(unit), build(unit)
    return {
        "arms": -1 * (on_legs(unit) and walker.arms > 0),
        "close combat gear": -3 * (on_legs(unit) and walker.close_combat),
        "club": -1 * body.club,
        "knocked over": 3 * (body.down == "toppled"),
        "pierced": 5 * body.pierced,
    }


def _crew(unit: Unit, foe: Unit) -> dict[str, int]:
    driver, commander = pilot(unit), leader(unit)
    quality = driver.leadership if driver else _REGULAR
    return {
        "green": 2 * (quality < _REGULAR),
        "elite": -2 * (quality > _REGULAR),
        "platoon commander": -max(0, commander.skill("leadership") - _REGULAR)
        if commander and unit.flag
        else 0,
        "higher morale": -1 * (_nerve(unit) > _nerve(foe)),
    }


def _situation(battle: Battle, unit: Unit, foe: Unit) -> dict[str, int]:
    attacking = BODY.of(unit).foe == foe.name
    friends = [
        other
        for other in battle.units
        if other is not unit and other.team == unit.team and upright(other)
        if battle.no_shot.get(other.name) == FIGHTING and BODY.of(other).foe == foe.name
    ]
    return {
        "over an obstacle": 2 * (attacking and is_obstacle(going_at(battle.state, foe.at))),
        "surprise": -2 * (attacking and _unseen_at_first(battle, unit, foe)),
        "extra attackers": -2 * len(friends),
    }


def _unseen_at_first(battle: Battle, unit: Unit, foe: Unit) -> bool:
    attacker, victim = battle.before.unit(unit.name), battle.before.unit(foe.name)
    return attacker is not None and victim is not None and not sees(battle.before, victim, attacker)
