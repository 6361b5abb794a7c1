"""A walker as a gun platform, and as a target."""

from tankery.records import grid
from tankery.records.events import Damage
from tankery.records.grid import Tile
from tankery.records.models import Gun
from tankery.records.orders import Order
from tankery.records.state import State
from tankery.records.units import Unit
from tankery.rules.aim import main_gun
from tankery.rules.battle import Battle
from tankery.rules.modules.infantry.weapons import small_arms, soft
from tankery.rules.modules.walkers.actions import add_task, wants_to_move
from tankery.rules.modules.walkers.body import (
    BODY,
    HEAVY,
    LIGHT,
    SUPER_HEAVY,
    biped,
    build,
    mount,
    on_legs,
    running,
    upright,
    weight_class,
)
from tankery.rules.modules.walkers.checks import check, roll_under
from tankery.rules.modules.walkers.events import Hopper
from tankery.rules.modules.walkers.falls import fall, knock_over
from tankery.rules.modules.walkers.ground import DEEP_WATER, going_at, is_uneven
from tankery.rules.modules.walkers.settings import D20, SETTINGS
from tankery.rules.shots import Aim

_HALF_FIELDS = {"arm": 45, "hull": 22.5}
_COVER = ("low wall", "high wall", "sheer wall", "hedge", "bocage")
_STEADY, _STEADY_ON_UNEVEN = 15, 10
_TWENTIES_IN_A_HOPPER = 5
_WARY = "wary"  # the task that marks the order of a crew which will not risk the recoil
_BY_CLASS = {LIGHT: {"light": 2}, HEAVY: {"heavy": -2}, SUPER_HEAVY: {"super-heavy": -4}}


def under_water(state: State, unit: Unit) -> bool:
    return state.map.ground[unit.at].name == DEEP_WATER


def submerged(state: State, unit: Unit) -> bool:
    """Snorkel and all: it has lost half its height in deep water."""
    if not (state.rules.corrected and on_legs(unit) and under_water(state, unit)):
        return False
    return not unit.out and bool(BODY.of(unit).squatting or BODY.of(unit).down)


def silenced(state: State, unit: Unit) -> str | None:
    """Why it can fire nothing at all."""
    if BODY.of(unit).down == "toppled":
        return "it has toppled"
    return "it is under water" if under_water(state, unit) else None


def in_place_of_main_gun(state: State, unit: Unit, target: Unit, order: Order) -> Gun | str | None:
    """With the main gun out of use, a machine gun may still fire on what has no armour."""
    body = BODY.of(unit)
    if body.hopper_spent:
        reason = "its hopper is spent"
    elif on_legs(unit) and going_at(state, unit.at).water:
        reason = "a wading walker can fire only machine guns"
    elif on_legs(unit) and body.unready and mount(unit) == "arm":
        reason = "its arm is not readied"
    elif order.task(_WARY) and must_brace(state, unit, main_gun(unit)):
        reason = "it is not braced, and was not told to risk the recoil"
    else:
        return None
    return (small_arms(state.rules, unit) if soft(target) else None) or reason


def in_field(unit: Unit, tile: Tile) -> bool | None:
    """A gun on the shoulder is a turret."""
    half = _HALF_FIELDS.get(mount(unit))
    return None if half is None else grid.degrees_off(unit.at, unit.facing, tile) <= half


def factors(state: State, shooter: Unit, target: Unit, gun: Gun | None, on_the_move: bool) -> dict[str, int]:
    settings, found = SETTINGS.under(state.rules), {}
    if on_legs(shooter) and on_the_move:
        found["walking"] = settings.walking
    elif on_legs(shooter) and BODY.of(shooter).moved_last_turn:
        found["just halted"] = settings.just_halted * (gun == shooter.model.gun or not state.rules.corrected)
    if on_legs(target) and under_water(state, target):
        found["snorkelling"] = settings.snorkelling
    elif on_legs(target) and going_at(state, target.at).water:
        found["wading"] = settings.wading
    return {name: number for name, number in found.items() if number}


def take_cover(unit: Unit, order: Order) -> None:
    lying_low = BODY.of(unit).squatting and order.targets == ()
    BODY.change(unit, cover="lying low" if lying_low else "watching")


def screened(state: State, looker: Unit, target: Unit) -> bool:
    """A squatting walker behind cover is seen only once it fires, and sees out only if it means to."""
    if submerged(state, target) or submerged(state, looker):
        return True
    if _behind_cover(state, target, looker.at) and BODY.of(target).cover != "fired":
        return True
    return _behind_cover(state, looker, target.at) and BODY.of(looker).cover == "lying low"


def _behind_cover(state: State, unit: Unit, other: Tile) -> bool:
    if not on_legs(unit) or not BODY.of(unit).squatting:
        return False
    for tiles in grid.between(unit.at, other):
        if grid.distance(unit.at, tiles[0]) > 1:
            break
        if all(state.map.ground[tile].name in _COVER for tile in tiles):
            return True
    return False


def needs_bracing(state: State, unit: Unit, gun: Gun | None) -> bool:
    heavy = gun is not None and gun.calibre >= SETTINGS.under(state.rules).recoil_calibre
    return heavy and upright(unit) and biped(unit)


def must_brace(state: State, unit: Unit, gun: Gun | None) -> bool:
    return needs_bracing(state, unit, gun) and not BODY.of(unit).braced


def mind_the_recoil(battle: Battle, unit: Unit) -> None:
    """A crew that was not told to fire does so only braced, and braces if it has nothing else to do."""
    state, order, body = battle.state, battle.order(unit), BODY.of(unit)
    if not state.rules.corrected or order.targets is not None or order.circle:
        return
    if not needs_bracing(state, unit, main_gun(unit)):
        return
    busy = wants_to_move(unit, order) or order.face or order.face_unit or order.tasks
    unable = body.job or body.unready or body.foe or running(state, unit) or not unit.manning("driver")
    if not (busy or unable or body.braced):
        add_task(battle, unit, "brace")
    add_task(battle, unit, _WARY)


def after_firing(battle: Battle, aim: Aim) -> None:
    unit = aim.shooter
    if BODY.of(unit).squatting:
        BODY.change(unit, cover="fired")
    if aim.gun == unit.model.gun and build(unit).hopper and mount(unit) != "hull":
        _feed(battle, unit)
    if must_brace(battle.state, unit, aim.gun):
        steady = _STEADY_ON_UNEVEN if is_uneven(battle.state, unit.at) else _STEADY
        if not roll_under(battle, unit, "recoil", steady).passed:
            knock_over(battle, unit, grid.bearing(aim.target.at, unit.at))


def _feed(battle: Battle, unit: Unit) -> None:
    body, die = BODY.of(unit), battle.roll(unit, "hopper", sides=D20)
    twenties = body.twenties + (die == D20)
    spent = die == D20 and (body.last_was_twenty or twenties >= _TWENTIES_IN_A_HOPPER)
    BODY.change(unit, twenties=twenties, last_was_twenty=die == D20, hopper_spent=spent)
    battle.log(Hopper(unit.name, die, spent))


def after_being_hit(battle: Battle, aim: Aim, unit: Unit, damage: Damage | None) -> None:
    if damage and damage.result != "glance":
        BODY.change(unit, pierced=True)
    if not upright(unit):
        return
    heavy = biped(unit) and aim.gun.calibre >= SETTINGS.under(battle.rules).knock_down_calibre
    if damage and damage.result == "critical":
        fall(battle, unit, aim.shooter, hostile=True)
    elif heavy and not check(battle, unit, "knock-down", modifiers=_off_balance(battle.state, aim, unit)):
        knock_over(battle, unit, grid.bearing(aim.shooter.at, unit.at), aim.shooter)


def _off_balance(state: State, aim: Aim, unit: Unit) -> dict[str, int]:
    at = aim.target.at
    angled = aim.indirect or state.map.height(aim.shooter.at) != state.map.height(at)
    applies = {("moving", 3): unit.moved, ("uneven ground", 2): is_uneven(state, at), ("angle", 2): angled}
    found = {name: number for (name, number), holds in applies.items() if holds}
    return found | _BY_CLASS.get(weight_class(state.rules, unit), {})
