"""A shot before the dice: whether it can be taken, and every number that goes into it."""

import math

from tankery.records import grid
from tankery.records.grid import Arc, Tile
from tankery.records.house import Rules
from tankery.records.models import Gun, Side
from tankery.records.orders import Order
from tankery.records.reasons import Why
from tankery.records.state import State
from tankery.records.units import Unit
from tankery.rules.house.modifiers import stopped_by
from tankery.rules.modules import IN_PLAY, profile_of
from tankery.rules.movement import cannot_turn
from tankery.rules.occasion import Occasion
from tankery.rules.rolls import modified, terms
from tankery.rules.shots import Aim, Charge
from tankery.rules.sight import lookouts, sees

_PLAIN = Order("")


def penetration_value(rules: Rules, penetration: float, armour: float) -> int:
    return math.ceil((penetration - armour) / rules.mm_per_point - 1e-9)  # less the error of a float


def gun_lost(unit: Unit) -> bool:
    return unit.damage.turret == "blown off" or unit.damage.gun == "destroyed"


def main_gun(unit: Unit) -> Gun | None:
    """If it works or can be mended, and has something to fire."""
    gun = unit.model.gun
    if gun is None or gun_lost(unit):
        return None
    return gun if gun.shots is None or any(unit.rounds.values()) else None


def cannot_fire(state: State, unit: Unit) -> str | None:
    """Why the unit has no shot at anything."""
    if unit.out:
        return Why.OUT
    if unit.damage.ablaze:
        return Why.ON_FIRE
    if unit.manning("gunner") is None:
        return Why.NO_GUNNER
    if state.rules.stopping["shot"] and (quality := stopped_by(state, unit, "shot")):
        return quality
    for module in IN_PLAY[state.rules.modules]:
        if reason := module.hindrance(state, unit, "fire"):
            return reason
    return None


def gunnery_of(state: State, unit: Unit) -> int:
    if state.rules.modules and (skill := profile_of(state, unit).gunnery) is not None:
        return skill
    gunner = unit.manning("gunner")
    return gunner.skill("gunnery") if gunner else 0


def weapon_for(state: State, shooter: Unit, target: Unit, order: Order) -> Gun | str:
    """The weapon, or why there is none."""
    for module in IN_PLAY[state.rules.modules]:
        if weapon := module.weapon(state, shooter, target, order):
            return weapon
    gun = main_gun(shooter)
    if gun is None:
        return (
            Why.GUN_DESTROYED if gun_lost(shooter) else Why.NO_AMMUNITION if shooter.model.gun else Why.NO_GUN
        )
    return Why.GUN_DAMAGED if shooter.damage.gun == "damaged" else gun


def in_arc(state: State, shooter: Unit, tile: Tile) -> bool:
    if shooter.damage.turret in ("jammed", "badly jammed"):
        return grid.arc(shooter.at, shooter.facing, tile) == "front"
    for module in IN_PLAY[state.rules.modules]:
        if (answer := module.in_arc(state, shooter, tile)) is not None:
            return answer
    return shooter.model.turret != "none" or grid.arc(shooter.at, shooter.facing, tile) == "front"


def take_aim(
    state: State,
    shooter: Unit,
    target: Unit,
    order: Order = _PLAIN,
    *,
    moving: bool = False,
    on_the_move: bool = False,
    duel: Arc | None = None,
) -> Aim | str:
    """The shot, or why it cannot be taken. Sight comes first, so that no reason tells of a hidden unit."""
    if order.indirect:
        friends = (friend for friend in lookouts(state, shooter.team) if friend.name != shooter.name)
        if not any(sees(state, friend, target) for friend in friends):
            return Why.NO_SPOTTER
    elif not sees(state, shooter, target):
        return Why.NOT_IN_SIGHT
    if target.out:
        return Why.ALREADY_OUT
    gun = cannot_fire(state, shooter) or weapon_for(state, shooter, target, order)
    if isinstance(gun, str):
        return gun
    limited = order.indirect or gun.range is not None
    if limited and (
        reason := _out_of_range(state, gun, state.distance(shooter.at, target.at), order.indirect)
    ):
        return reason
    # Duellists keep their guns on each other, if they can turn at all.
    if not (duel and not cannot_turn(state, shooter)) and not in_arc(state, shooter, target.at):
        return Why.OUT_OF_ARC
    return lay_gun(state, shooter, target, gun, order, moving=moving, on_the_move=on_the_move, duel=duel)


def _out_of_range(state: State, gun: Gun, tiles: int, indirect: bool) -> str | None:
    if indirect and not gun.indirect:
        return Why.NO_INDIRECT_FIRE
    if indirect and tiles < state.rules.indirect_from:
        return Why.TOO_CLOSE
    return Why.OUT_OF_RANGE if gun.range is not None and tiles > gun.range else None


def lay_gun(
    state: State,
    shooter: Unit,
    target: Unit,
    gun: Gun,
    order: Order = _PLAIN,
    *,
    moving: bool = False,
    on_the_move: bool = False,
    duel: Arc | None = None,
    side: Side | None = None,
) -> Aim:
    """The numbers of a shot, whether or not it can be taken. `side` is for a what-if."""
    rules, tiles = state.rules, state.distance(shooter.at, target.at)
    heights = state.map.heights
    above = 0 if order.indirect else heights.get(shooter.at, 0) - heights.get(target.at, 0)
    if rules.modules and not order.indirect:
        above += profile_of(state, shooter).floor - profile_of(state, target).floor
    factors = factors_for(rules, tiles, order.indirect, above < 0, moving, on_the_move)

    on_top = order.indirect or (above > 0 and grid.distance(shooter.at, target.at) == 1)
    on_top = on_top or isinstance(gun, Charge)
    side = side or ("top" if on_top else duel or grid.arc(target.at, target.facing, shooter.at))
    armour = target.model.armour.on(side) if target.model.armour else 0
    ammo = _round(shooter, gun, order.ammo)
    penetration = gun.ammo[ammo] if ammo else 0
    skill = gunnery_of(state, shooter)
    bonus = rules.factors.downhill if above > 0 else 0
    value = penetration_value(rules, penetration, armour)
    aim = Aim(
        shooter,
        target,
        gun,
        ammo,
        tiles,
        skill,
        bonus,
        factors,
        side,
        armour,
        penetration,
        value,
        order.indirect,
    )
    if modified(rules):
        _modify(
            state,
            aim,
            Occasion(shooter, target, moving, on_the_move, tiles, side, order.indirect, gun=gun, ammo=ammo),
        )
    return aim


def _modify(state: State, aim: Aim, occasion: Occasion) -> None:
    factors = aim.factors
    for name, number in terms(state, "difficulty", occasion).items():
        factors[name] = factors.get(name, 0) + number
    aim.terms, aim.damage_terms = terms(state, "shot", occasion), terms(state, "damage", occasion)
    for name, number in aim.terms.items():
        factors[name] = factors.get(name, 0) - number
    aim.value += sum(aim.damage_terms.values())


def factors_for(
    rules: Rules, tiles: int, indirect: bool, uphill: bool, moving: bool, on_the_move: bool
) -> dict[str, int]:
    numbers, factors = rules.factors, {}
    if not (indirect and rules.indirect == "band"):
        if tiles <= rules.close_range:
            factors["close"] = numbers.close
        elif tiles <= rules.medium_range:
            factors["medium"] = numbers.medium
        else:
            factors["far"] = numbers.far
    if indirect:
        factors["indirect"] = numbers.indirect
    if moving:
        factors["moving"] = numbers.moving
    if uphill:
        factors["uphill"] = numbers.uphill
    if on_the_move and numbers.on_the_move:
        factors["on the move"] = numbers.on_the_move
    return factors


def _round(shooter: Unit, gun: Gun, wanted: str | None) -> str | None:
    """The round asked for while any is left, else the first that is."""
    if wanted in gun.ammo and shooter.rounds.get(wanted, 1):
        return wanted
    for kind in gun.ammo:
        if shooter.rounds.get(kind, 1):
            return kind
    return None
