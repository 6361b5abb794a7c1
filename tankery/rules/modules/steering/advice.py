"""What a bot needs to know of vehicles that cannot turn freely."""

from msgspec import structs

from tankery.records import grid
from tankery.records.orders import Order
from tankery.records.state import State
from tankery.records.units import Unit
from tankery.rules.aim import main_gun, take_aim
from tankery.rules.movement import can_enter, cannot_move
from tankery.rules.shots import Aim


def best_shot(state: State, unit: Unit) -> Aim | None:
    """From where it stands."""
    aims = (take_aim(state, unit, enemy) for enemy in state.enemies(unit) if enemy.holds_tile)
    return max((aim for aim in aims if isinstance(aim, Aim)), key=lambda aim: aim.margin, default=None)


def pressing_on(state: State, unit: Unit, order: Order) -> Order:
    """No tile within one move may look better, when the way on begins with a turn or a climb.

    A bot that would idle is then sent at the enemy, and the path finder does the rest.
    """
    posted = unit.flag or unit.at in state.victory.tiles
    if order.to or order.tasks or order.indirect or posted or cannot_move(state, unit) or not main_gun(unit):
        return order
    team = state.team(unit.team)
    known = [enemy.at for enemy in state.enemies(unit) if enemy.holds_tile]
    known += [seen.at for seen in (team.sightings if team else ()) if not seen.out]
    goals = [tile for tile in state.victory.tiles or known if can_enter(state, unit, tile)]
    goal = min(goals, key=lambda tile: (grid.distance(unit.at, tile), tile), default=None)
    if goal is None or grid.distance(unit.at, goal) <= 1 or best_shot(state, unit):
        return order
    return structs.replace(order, to=goal, face_unit=None)
