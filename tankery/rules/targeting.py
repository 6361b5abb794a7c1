"""The gunner's choice: which shot, if any, an order comes to. Nothing here rolls or changes anything."""

from copy import copy
from functools import partial

from msgspec import Struct, structs

from tankery.records import grid
from tankery.records.events import NoShot
from tankery.records.orders import AT_WILL, Order
from tankery.records.reasons import Why
from tankery.records.state import State
from tankery.records.units import Unit
from tankery.rules import only_if
from tankery.rules.aim import cannot_fire, gun_lost, take_aim
from tankery.rules.battle import Battle
from tankery.rules.odds import shot_odds
from tankery.rules.shots import Aim
from tankery.rules.sight import sees
from tankery.rules.victory import armed

_UNSEEN = (Why.NOT_IN_SIGHT, Why.NO_SPOTTER)


class Choice(Struct):
    passed_over: list[NoShot]
    aim: Aim | None = None
    at_will: bool = False


def choices_of(order: Order, sense: bool) -> tuple[str, ...]:
    """A crew with sense falls back on the best other shot, unless the order is particular about its shot."""
    if order.targets is None:
        return (order.circle, AT_WILL) if order.circle else (AT_WILL,)
    if sense and order.targets and AT_WILL not in order.targets and not only_if.particular(order):
        return (*order.targets, AT_WILL)
    return order.targets


def choose(battle: Battle, unit: Unit) -> Choice:
    order = battle.order(unit)
    choices = choices_of(order, battle.rules.crews_with_sense)
    if choices and (reason := battle.no_shot.get(unit.name) or cannot_fire(battle.state, unit)):
        lost = gun_lost(unit) and reason != Why.ON_FIRE
        return Choice([NoShot(unit.name, Why.GUN_DESTROYED if lost else reason)])
    passed_over: list[NoShot] = []
    for name in choices:
        aim = _at_will(battle, unit, order) if name == AT_WILL else _at_named(battle, unit, order, name)
        if isinstance(aim, Aim):
            return Choice(passed_over, aim, name == AT_WILL)
        if name != AT_WILL or not passed_over or AT_WILL in (order.targets or (AT_WILL,)):
            passed_over.append(aim)
    return Choice(passed_over)


def reply(battle: Battle, runner: Unit, gunner: Unit) -> Aim | None:
    """The shot back of a unit that was caught on its way to cover. `runner` is as it stood then."""
    order = battle.order(runner)
    choices = choices_of(order, battle.rules.crews_with_sense)
    if runner.name in battle.no_shot or not (AT_WILL in choices or gunner.name in choices):
        return None
    aim = _aim(battle, runner, structs.replace(order, indirect=False), gunner)
    return aim if isinstance(aim, Aim) else None


def quarry(state: State, unit: Unit, order: Order) -> Unit | None:
    """Whom a unit turns to: the first choice that it can see, with the nearest for "at will"."""
    choices = choices_of(order, state.rules.crews_with_sense)
    enemies = [other for other in state.enemies(unit) if other.holds_tile] if choices else []
    enemies.sort(key=lambda enemy: (grid.distance(unit.at, enemy.at), enemy.id))
    for name in choices:
        for enemy in enemies:
            if name in (AT_WILL, enemy.name) and sees(state, unit, enemy):
                return enemy
    return None


def _aim(battle: Battle, unit: Unit, order: Order, target: Unit) -> Aim | NoShot:
    """With the first of the order's rounds that meets its conditions."""
    state, duel = battle.state, battle.duels.get((unit.name, target.name))
    refusal = None
    for loaded in only_if.loadings(order) if order.only_if else (order,):
        aim = take_aim(state, unit, target, loaded, moving=target.moved, on_the_move=unit.moved, duel=duel)
        if isinstance(aim, str):
            return NoShot(unit.name, aim, target.name)
        if not order.only_if or not (refusal := only_if.refusal(state, order, aim)):
            return aim
    assert refusal is not None
    return refusal


def _at_named(battle: Battle, unit: Unit, order: Order, name: str) -> Aim | NoShot:
    """A target that has run for cover is aimed at as it stood on the last tile where it could be seen."""
    target = battle.named.get(name)
    if target is None or target.carrier:
        return NoShot(unit.name, Why.NO_SPOTTER if order.indirect else Why.NOT_IN_SIGHT, name)
    aim, drive = _aim(battle, unit, order, target), battle.drives.get(name)
    if isinstance(aim, Aim) or aim.reason != Why.NOT_IN_SIGHT or drive is None or target.out:
        return aim
    for step in reversed((drive.start, *drive.steps)[:-1]):
        passing = copy(target)
        passing.at, passing.facing = step.tile, step.facing
        if sees(battle.state, unit, passing):
            return _aim(battle, unit, order, passing)
    return aim


def _at_will(battle: Battle, unit: Unit, order: Order) -> Aim | NoShot:
    """The enemy that the shot is likeliest to knock out, then the nearest."""
    state = battle.state
    enemies = [one for one in battle.units if one.team != unit.team and not one.out and not one.carrier]
    if order.only_if and only_if.watches_ground(order):
        tries = [_at_named(battle, unit, order, enemy.name) for enemy in enemies]
    else:
        clear = state.map.lines[unit.at]
        in_line = enemies if order.indirect else [one for one in enemies if clear[one.at]]
        tries = [_aim(battle, unit, order, one) for one in in_line]
    if battle.rules.crews_with_sense:
        tries = [_thrifty(battle, order, aim) if isinstance(aim, Aim) else aim for aim in tries]
    aims = [aim for aim in tries if isinstance(aim, Aim)]
    if order.only_if:
        aims = [aim for aim in aims if only_if.answers_fire(state, order, aim)] or aims
    if len(aims) > 1:
        return max(aims, key=partial(_promise, state))
    return aims[0] if aims else _why_not(battle, unit, [one for one in tries if isinstance(one, NoShot)])


def _promise(state: State, aim: Aim) -> tuple[float, float, int]:
    """Under the GM's own results it may be that no shot can knock out, so damage comes next."""
    odds = shot_odds(state, aim)
    harm = float(odds.damage) + float(odds.critical) if state.rules.fatal_results else 0
    return float(odds.knockout), harm, -aim.range


def _why_not(battle: Battle, unit: Unit, refusals: list[NoShot]) -> NoShot:
    """The condition that the nearest enemy failed, else what is wrong with the first that can be seen."""
    if held := [refusal for refusal in refusals if refusal.unmet]:
        return min(held, key=lambda one: battle.state.distance(unit.at, battle.named[one.target or ""].at))
    reasons = (refusal.reason for refusal in refusals if refusal.reason not in _UNSEEN)
    return NoShot(unit.name, next(reasons, Why.NO_TARGET))


def _thrifty(battle: Battle, order: Order, aim: Aim) -> Aim | NoShot:
    """A round that can run out is not spent on a harmless target, nor where a plain one does as well."""
    state, unit, target = battle.state, aim.shooter, aim.target
    if aim.ammo not in unit.rounds or aim.gun != unit.model.gun or only_if.rounds_kept(order):
        return aim
    matters = target.flag or armed(state, target)
    plain = _aim(battle, unit, structs.replace(order, ammo=None), target)
    if isinstance(plain, Aim) and plain.ammo not in unit.rounds:
        return aim if matters and shot_odds(state, aim) != shot_odds(state, plain) else plain
    return aim if matters else NoShot(unit.name, Why.SAVING_ROUNDS, target.name)
