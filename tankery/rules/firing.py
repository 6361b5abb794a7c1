"""The fire phase: who fires when, and the roll to hit."""

from functools import cache

from msgspec import structs

from tankery.records.events import Contest, Initiative, Shot
from tankery.records.grid import Tile
from tankery.records.units import Unit
from tankery.rules import contests, only_if
from tankery.rules.aim import gunnery_of
from tankery.rules.battle import Battle
from tankery.rules.damage import strike
from tankery.rules.happenings import (
    Fired,
    Firing,
)
from tankery.rules.modules import tell
from tankery.rules.odds import hit_chance
from tankery.rules.shots import Aim
from tankery.rules.targeting import Choice, choose, reply


def fire_all(battle: Battle) -> None:
    battle.phase = "fire"
    waiting = []
    for unit in _initiative(battle):
        order = battle.order(unit)
        if order.only_if and only_if.waits(order):
            waiting.append(unit)
        elif _still_to_fire(battle, unit):
            _take_turn(battle, choose(battle, unit))
    _answer_fire(battle, waiting)


def _still_to_fire(battle: Battle, unit: Unit) -> bool:
    return not unit.out and unit.name not in battle.replied


def _answer_fire(battle: Battle, waiting: list[Unit]) -> None:
    """One's answer may be what another was waiting for, so go round until nobody else fires."""
    while waiting:
        holding = []
        for unit in waiting:
            if _still_to_fire(battle, unit):
                if (choice := choose(battle, unit)).aim:
                    _take_turn(battle, choice)
                else:
                    holding.append((unit, choice))
        if len(holding) == len(waiting):
            for _, choice in holding:
                _take_turn(battle, choice)
            return
        waiting = [unit for unit, _ in holding]


def _initiative(battle: Battle) -> list[Unit]:
    entrants = []
    for unit in battle.fighting():
        if unit.carrier is None:
            skill = gunnery_of(battle.state, unit)
            entrants.append(contests.enter(battle, unit, "initiative", skill, "initiative"))
    order = contests.ranked(battle, entrants)
    for place, entrant in enumerate(order):
        tiebreak = contests.tiebreak(order[place - 1], entrant) if place else None
        battle.log(
            Initiative(
                entrant.unit.name, entrant.die, entrant.skill, tiebreak, entrant.rerolls, entrant.terms
            ),
            entrant.throws,
        )
    return [entrant.unit for entrant in order]


def _take_turn(battle: Battle, choice: Choice) -> None:
    for refusal in choice.passed_over:
        battle.log(refusal)
    if not (aim := choice.aim):
        return
    battle.witness = aim.shooter.team if battle.rules.fog else None
    if aim.target is battle.named[aim.target.name]:
        shoot(battle, aim, at_will=choice.at_will)
    elif _quicker_than_the_driver(battle, aim):
        shoot(battle, aim, at_will=choice.at_will)
        if battle.rules.parting_shots:
            _parting_shot(battle, aim)
    battle.witness = None


def _parting_shot(battle: Battle, caught: Aim) -> None:
    """From where the runner was shot at, with what that shot has left of it."""
    runner, tile = battle.named[caught.target.name], caught.target.at
    passing = structs.replace(runner, at=tile, facing=caught.target.facing)
    if runner.name not in battle.fired and (aim := reply(battle, passing, caught.shooter)):
        aim.shooter, battle.witness = runner, runner.team if battle.rules.fog else None
        battle.replied.add(runner.name)
        shoot(battle, aim, start=tile)


def _quicker_than_the_driver(battle: Battle, aim: Aim) -> bool:
    shooter, target = aim.shooter, battle.named[aim.target.name]
    gunner = contests.enter(battle, shooter, "gunnery", aim.skill, "snap-shot", target)
    driver = contests.enter(battle, target, "driving", battle.drives[target.name].driving, "dash", shooter)
    winner, loser = contests.ranked(battle, [gunner, driver])
    contest = Contest("escape", [gunner.attempt(), driver.attempt()], winner.unit.name, at=aim.target.at)
    contest.tiebreak = contests.tiebreak(winner, loser)
    battle.log(contest, gunner.throws + driver.throws)
    return winner is gunner


@cache
def _chance_as_text(margin: int) -> str:
    return str(hit_chance(margin))


def shoot(battle: Battle, aim: Aim, at_will: bool = False, start: Tile | None = None) -> None:
    """Spend the round, roll to hit, and resolve what hits."""
    shooter, target = aim.shooter, battle.named[aim.target.name]
    gunner = shooter.manning("gunner")
    assert gunner is not None
    battle.busy.add(gunner.id)
    battle.fired.add(shooter.name)
    if aim.ammo in shooter.rounds and aim.gun == shooter.model.gun:
        shooter.rounds[aim.ammo] -= 1
    if battle.state.so_far:
        battle.state.so_far.shots.append((shooter.name, target.name))
    tell(battle, Firing(aim))
    margin = aim.margin
    for _ in range(aim.gun.bursts):
        die = battle.roll(shooter, "shot", target.id)
        against = battle.roll(shooter, "difficulty", target.id)
        hit = die + margin > against
        shot = Shot(
            unit=shooter.name,
            target=target.name,
            range=aim.range,
            die=die,
            skill=aim.skill,
            bonus=aim.bonus,
            against=against,
            factors=aim.factors,
            hit=hit,
            chance=_chance_as_text(margin),
            start=start or shooter.at,
            end=aim.target.at,
            gunner=gunner.name,
            weapon=aim.gun.name,
            ammo=aim.ammo,
            indirect=aim.indirect,
            at_will=at_will,
            terms=aim.terms,
        )
        battle.log(shot)
        if hit:
            with battle.because(shot):
                strike(battle, aim, target)
        if target.out:
            break
    tell(battle, Fired(aim))
