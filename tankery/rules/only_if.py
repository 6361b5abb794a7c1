"""The conditions that a player puts on a shot."""

from collections.abc import Iterator
from copy import copy

from msgspec import structs

from tankery.records.conditions import Condition, UnitTest, parts_of, round_kept
from tankery.records.events import NoShot
from tankery.records.orders import Order
from tankery.records.reasons import Why
from tankery.records.state import State
from tankery.records.units import Unit
from tankery.rules.judging import holds, unmet
from tankery.rules.occasion import Occasion
from tankery.rules.odds import shot_odds
from tankery.rules.shots import Aim
from tankery.rules.sight import lookouts, notice


def rounds_kept(order: Order) -> list[str]:
    return [kept[0] for condition in order.only_if if (kept := round_kept(condition))]


def particular(order: Order) -> bool:
    """Whether it says that not just any shot will do. To keep a round back does not."""
    return order.only or len(order.only_if) > len(rounds_kept(order))


def waits(order: Order) -> bool:
    """Whether its shot depends on who else fires."""
    return any(test.fired or test.fired_at or test.fired_upon for test in _unit_tests(order))


def watches_ground(order: Order) -> bool:
    return any(test.enters for test in _unit_tests(order))


def _unit_tests(order: Order) -> Iterator[UnitTest]:
    for condition in order.only_if:
        for part in parts_of(condition):
            yield from filter(None, (part.unit, part.target))


def answers_fire(state: State, order: Order, aim: Aim) -> bool:
    """Whether it is the shot of a unit that has waited, at one that has fired on it."""
    return waits(order) and bool(state.so_far and (aim.target.name, order.unit) in state.so_far.shots)


def loadings(order: Order) -> list[Order]:
    """The order with each round to try: those that it keeps for some shots, then the usual one."""
    kept = rounds_kept(order)
    rounds = [*kept, None if order.ammo in kept else order.ammo]
    return [structs.replace(order, ammo=ammo) for ammo in rounds]


def refusal(state: State, order: Order, aim: Aim) -> NoShot | None:
    """The first of the order's conditions that a shot does not meet."""
    unit, target, odds = aim.shooter, aim.target, shot_odds(state, aim)
    occasion = Occasion(unit, target, target.moved, unit.moved, aim.range, aim.side, aim.indirect)
    occasion.ammo, occasion.odds = aim.ammo, round(100 * odds.hit)
    occasion.penetrates = bool(odds.damage or odds.critical) if odds.hit else _could_hurt(state, aim)
    if state.rules.fog and watches_ground(order):
        state = _as_watched(state, unit.team, target)
    for condition in order.only_if:
        if not holds(condition, state, occasion):
            key, part = _culprit(condition, state, occasion)
            found = {"range": aim.range, "aspect": aim.side, "odds": occasion.odds}.get(key)
            return NoShot(unit.name, Why.HOLDING_FIRE, target.name, key, part, found)
    return None


def _could_hurt(state: State, aim: Aim) -> bool:
    """A shot with no chance to hit has no odds of damage either, so ask about a sure one."""
    odds = shot_odds(state, structs.replace(aim, bonus=aim.bonus - aim.margin + 6))
    return bool(odds.damage or odds.critical)


def _as_watched(state: State, team: str, target: Unit) -> State:
    """Under fog a tile counts as entered only if the side saw it happen."""
    assert state.so_far is not None
    lookers, way = lookouts(state, team), state.so_far.entered.get(target.name, ())
    seen = [tile for tile in way if notice(state, lookers, structs.replace(target, at=tile))]
    state = copy(state)
    state.so_far = state.so_far and structs.replace(
        state.so_far, entered=state.so_far.entered | {target.name: seen}
    )
    return state


def _culprit(condition: Condition, state: State, occasion: Occasion) -> tuple[str, Condition]:
    """The test that failed, and the innermost condition that has it. Of alternatives, the first plain one."""
    key = unmet(condition, state, occasion) or ""
    if key == "any":
        return _culprit(min(condition.any, key=lambda one: one.unless is not None), state, occasion)
    return key, condition.unless if key == "not" and condition.unless else condition
