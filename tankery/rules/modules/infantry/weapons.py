"""What men and vehicles fire at each other, and the cover that men find."""

from tankery.records import grid
from tankery.records.house import Rules
from tankery.records.models import Gun
from tankery.records.orders import AT_WILL, Order, Task
from tankery.records.reasons import Why
from tankery.records.state import State
from tankery.records.units import Unit
from tankery.rules.aim import main_gun
from tankery.rules.modules import modules_of
from tankery.rules.modules.infantry.numbers import numbers
from tankery.rules.shots import Charge

MACHINE_GUN, MAIN_GUN = "machine gun", "main gun"
CLOSE_ASSAULT = "close assault"
HARMLESS = "small arms cannot harm armour"
DUG_IN = "dug in"
EARTHWORKS = ("foxhole", "trench", "gun pit")
_COVER = ("woods", "heavy woods", "orchard", "ruins", "rubble", "heavy rubble", "building", "door")


def soft(unit: Unit) -> bool:
    """A man, or a vehicle with no armour."""
    return unit.on_foot or unit.model.armour is None


def unarmed(unit: Unit) -> bool:
    return soft(unit) and unit.model.gun is None and unit.model.small_arms is None


def small_arms(rules: Rules, unit: Unit) -> Gun | None:
    return unit.model.small_arms or (None if soft(unit) else numbers(rules).machine_gun)


def assault_in(order: Order) -> Task | None:
    """A man takes a walker's word for it too."""
    return order.task("assault") or order.task("fight")


def choose(state: State, shooter: Unit, target: Unit, order: Order) -> Gun | str | None:
    """None leaves it to the main gun."""
    if target.on_foot and not target.hands and order.targets not in ((target.name,), (target.name, AT_WILL)):
        named = target.name in (order.targets or ())
        return Why.ALREADY_OUT if named or not state.rules.corrected else Why.NO_TARGET
    if shooter.on_foot:
        return _for_a_man(state, shooter, target, order)
    told, bullets = order.task("weapon"), small_arms(state.rules, shooter)
    gun_works = main_gun(shooter) is not None and shooter.damage.gun == "ok"
    if told and told.what == MACHINE_GUN:
        return (bullets or Why.NO_GUN) if soft(target) else HARMLESS
    if not soft(target):
        return HARMLESS if bullets and shooter.model.gun is None else None
    if gun_works and (told or order.ammo or order.indirect or not target.on_foot):
        return None
    return (
        bullets if bullets and (_reaches(state, bullets, shooter, target) or not shooter.model.gun) else None
    )


def _for_a_man(state: State, man: Unit, target: Unit, order: Order) -> Gun | str:
    """He keeps his anti-tank rounds for vehicles, unless he has nothing else."""
    bullets, launcher, assault = man.model.small_arms, main_gun(man), assault_in(order)
    if unarmed(man):
        return Why.NO_GUN
    assaulting = assault is not None and assault.unit == target.name and not soft(target)
    if assaulting and grid.distance(man.at, target.at) == 1:
        return Charge(name=CLOSE_ASSAULT, ammo={"charge": numbers(state.rules).assault_mm}, range=1)
    bullets_will_do = bullets is not None and soft(target)
    if launcher and not (bullets_will_do and (target.on_foot or not _reaches(state, launcher, man, target))):
        return launcher
    if not soft(target):
        return Why.NOT_ADJACENT if assaulting else Why.NO_AMMUNITION if man.model.gun else HARMLESS
    return bullets or Why.NO_AMMUNITION


def _reaches(state: State, gun: Gun, shooter: Unit, target: Unit) -> bool:
    return gun.range is None or state.distance(shooter.at, target.at) <= gun.range


def cover(state: State, target: Unit) -> dict[str, int]:
    ground, figures = state.map.ground[target.at].name, numbers(state.rules)
    if ground in _COVER and figures.cover:
        return {"cover": figures.cover}
    return {DUG_IN: figures.earthworks} if ground in EARTHWORKS and figures.earthworks else {}


def armed(state: State, unit: Unit) -> bool:
    """A machine gun counts only against a side that brought something for it to shoot."""
    if unit.on_foot:
        counts = unit.bailed_from is None or numbers(state.rules).crews_count
        return counts and bool(unit.hands) and unit.model.small_arms is not None
    if any(module.hindrance(state, unit, "fire") for module in modules_of(state.rules)):
        return False
    prey = (other for other in state.units if other.team != unit.team and soft(other))
    return small_arms(state.rules, unit) is not None and any(
        other.bailed_from is None or numbers(state.rules).crews_count for other in prey
    )
