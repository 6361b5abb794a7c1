"""The fire phase: initiative, the choice of target, and the roll to hit."""

from copy import copy

from tankery.records.events import Contest, Initiative, NoShot, Shot
from tankery.records.orders import AT_WILL, Order
from tankery.records.units import Unit
from tankery.rules import contests
from tankery.rules.aim import Aim, cannot_fire, gun_lost, gunnery_of, take_aim
from tankery.rules.battle import Battle
from tankery.rules.damage import strike
from tankery.rules.odds import hit_chance, shot_odds
from tankery.rules.sight import sees


def fire_all(battle: Battle) -> None:
    battle.phase = "fire"
    for unit in _initiative(battle):
        if not unit.out:
            _take_turn(battle, unit)
            battle.witness = None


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


def choices_of(order: Order) -> tuple[str, ...]:
    if order.targets is not None:
        return order.targets
    return (order.circle, AT_WILL) if order.circle else (AT_WILL,)


def _take_turn(battle: Battle, unit: Unit) -> None:
    choices = choices_of(battle.order(unit))
    if choices and (reason := battle.no_shot.get(unit.name) or cannot_fire(battle.state, unit)):
        battle.log(NoShot(unit.name, "gun destroyed" if gun_lost(unit) and reason != "on fire" else reason))
        return
    for choice in choices:
        aim = _at_will(battle, unit) if choice == AT_WILL else _at_named(battle, unit, choice)
        if isinstance(aim, str):
            battle.log(NoShot(unit.name, aim, None if choice == AT_WILL else choice))
            continue
        if battle.rules.fog:
            battle.witness = unit.team
        target = battle.named[aim.target.name]
        if aim.target is target or _quicker_than_the_driver(battle, aim):
            shoot(battle, aim, at_will=choice == AT_WILL)
        return


def _aim(battle: Battle, unit: Unit, target: Unit) -> Aim | str:
    duel = battle.duels.get((unit.name, target.name))
    order = battle.order(unit)
    return take_aim(battle.state, unit, target, order, moving=target.moved, on_the_move=unit.moved, duel=duel)


def _at_will(battle: Battle, unit: Unit) -> Aim | str:
    """The enemy that the shot is likeliest to knock out, then the nearest."""
    enemies = (
        other for other in battle.units if other.team != unit.team and not other.out and not other.carrier
    )
    tries = [_aim(battle, unit, enemy) for enemy in enemies]
    aims = [aim for aim in tries if isinstance(aim, Aim)]
    if len(aims) > 1:
        return max(aims, key=lambda aim: (float(shot_odds(battle.state, aim).knockout), -aim.range))
    if aims:
        return aims[0]
    return next(
        (str(reason) for reason in tries if reason not in ("not in sight", "no spotter")), "no target"
    )


def _at_named(battle: Battle, unit: Unit, name: str) -> Aim | str:
    """A target that has run for cover is aimed at as it stood on the last tile where it could be seen."""
    target = battle.named.get(name)
    if target is None or target.carrier:
        return "no spotter" if battle.order(unit).indirect else "not in sight"
    aim = _aim(battle, unit, target)
    drive = battle.drives.get(name)
    if aim != "not in sight" or drive is None or target.out:
        return aim
    for step in reversed((drive.start, *drive.steps)[:-1]):
        passing = copy(target)
        passing.at, passing.facing = step.tile, step.facing
        if sees(battle.state, unit, passing):
            return _aim(battle, unit, passing)
    return aim


def _quicker_than_the_driver(battle: Battle, aim: Aim) -> bool:
    shooter, target = aim.shooter, battle.named[aim.target.name]
    gunner = contests.enter(battle, shooter, "gunnery", aim.skill, "snap-shot", target)
    driver = contests.enter(battle, target, "driving", battle.drives[target.name].driving, "dash", shooter)
    winner, loser = contests.ranked(battle, [gunner, driver])
    contest = Contest("escape", [gunner.attempt(), driver.attempt()], winner.unit.name, at=aim.target.at)
    contest.tiebreak = contests.tiebreak(winner, loser)
    battle.log(contest, gunner.throws + driver.throws)
    return winner is gunner


def shoot(battle: Battle, aim: Aim, at_will: bool = False) -> None:
    """Spend the round, roll to hit, and resolve what hits."""
    shooter, target = aim.shooter, battle.named[aim.target.name]
    gunner = shooter.manning("gunner")
    assert gunner is not None
    battle.busy.add(gunner.id)
    battle.fired.add(shooter.name)
    if aim.ammo in shooter.rounds and aim.gun == shooter.model.gun:
        shooter.rounds[aim.ammo] -= 1
    for module in battle.modules:
        module.before_shot(battle, aim)
    for _ in range(aim.gun.bursts):
        die = battle.roll(shooter, "shot", target.id)
        against = battle.roll(shooter, "difficulty", target.id)
        hit = die + aim.margin > against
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
            chance=str(hit_chance(aim.margin)),
            start=shooter.at,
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
    for module in battle.modules:
        module.after_shot(battle, aim)
