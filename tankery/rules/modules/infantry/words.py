"""The orders of men on foot and of the vehicles that meet them, and those that are illegal."""

from tankery.records.orders import Order, Phrase
from tankery.records.state import State
from tankery.records.units import Unit
from tankery.rules.modules.infantry.base import foot_rules
from tankery.rules.modules.infantry.rides import no_ride, own_walker, passengers, told_off
from tankery.rules.modules.infantry.weapons import MACHINE_GUN, MAIN_GUN, assault_in, small_arms, unarmed

_ABOARD = ("in", "into", "on", "onto")
_TROOPS = ("passengers", "troops", "infantry", "men", "squad", "riders")
_ALL_ABOARD = "/".join([*_TROOPS, "passenger", "everyone", "everybody"])

PHRASES = (
    Phrase(
        "double",
        (
            "at the double",
            "on the double",
            "double time",
            "double to",
            "double march",
            "sprint",
            "ATD",
            "at a run",
        ),
        slot="pace",
        moves=True,
    ),
    Phrase("double", ("run", "dash", "rush"), slot="pace", moves=True, on_foot=True),
    Phrase("advance", ("at an advance", "at the advance", "at normal speed", "at a walk"), slot="pace"),
    Phrase(
        "assault",
        (
            "assault",
            "close assault",
            "close assault on",
            "close combat with",
            "bayonet",
            "throw grenades at",
            "throw a grenade at",
            "grenade",
        ),
        also="lob/chuck/toss/hurl/throw a? grenade/grenades at, bayonet charge, "
        "fix bayonets and charge, knife, launch/make an assault on/against",
        takes="enemy",
        slot="close combat",
    ),
    Phrase(
        "weapon",
        ("use the machine gun", "machine gun", "machine-gun", "machinegun", "MG", "strafe"),
        what=MACHINE_GUN,
        also="coax/coaxial, co ax, mg fire, machine gun fire, use coax/coaxial/mg, hull/bow mg, "
        "coax/coaxial mg, machine guns",
        fires=True,
    ),
    Phrase(
        "weapon", ("use the main gun", "with the main gun", "fire the main gun"), what=MAIN_GUN, fires=True
    ),
    Phrase(
        "mount",
        (
            *("mount", "embark", "get aboard", "climb aboard", "embark in", "embark on", "mount up in"),
            *("remount", "re-enter", "reenter"),
        ),
        takes="friend",
        slot="ride",
    ),
    Phrase(
        "mount",
        (
            "board",
            *(
                f"{verb} {link}"
                for verb in ("get", "climb", "hop", "get back", "climb back")
                for link in _ABOARD
            ),
        ),
        also="all aboard, aboard, get/climb/hop/jump/pile in/into/on/onto back of, go aboard, "
        "pile/jump/clamber/scramble/load up? in/into/on/onto, mount up on/into, get/climb/go on board, "
        "hop/jump/pile aboard, take a seat in, hitch a ride in/on, into",
        takes="friend",
        slot="ride",
        everyday=True,
    ),
    Phrase(
        "dismount",
        ("dismount", "disembark", "debus", "get out", "climb out", "climb off", "hop off"),
        slot="ride",
        also="hop/pile/clamber out, jump/get off, leave/off/exit lorry/truck/vehicle, out of lorry/truck, "
        "alight, out you get",
        moves=True,
    ),
    Phrase(
        "dismount",
        ("dismount from", "disembark from", "get out of", "get off", "get down from", "climb out of"),
        takes="friend",
        slot="ride",
        everyday=True,
    ),
    Phrase(
        "unload",
        tuple(f"{verb} the {who}" for verb in ("unload", "drop off", "let off") for who in _TROOPS),
        also=f"unload $, let/drop/set/put {_ALL_ABOARD} off/out/down, "
        f"unload/offload/discharge {_ALL_ABOARD}, "
        "passengers out/off",
    ),
)

# Of the core's tasks, and the other modules' words for the same things.
_ALSO_FOR_MEN = ("first aid", "rescue", "surrender", "flag", "bail out", "fight")


def objection(state: State, unit: Unit, order: Order) -> str | None:
    circled = state.unit(order.circle or "")
    if circled and (unit.on_foot or circled.on_foot):
        return f"{unit.name} cannot circle {circled.name}: only two vehicles can duel."
    if not unit.on_foot:
        return _to_a_vehicle(state, unit, order)
    kinds = {phrase.kind for module in foot_rules(state.rules) for phrase in (*module.phrases, *PHRASES)}
    for task in order.tasks:
        if task.kind == "unload" or not (task.kind in kinds or task.kind in _ALSO_FOR_MEN):
            return f'{unit.name} is on foot, and "{task.kind}" is no order for a man in this match.'
    if assault_in(order) and unarmed(unit):
        return f"{unit.name} is unarmed, and cannot assault."
    return _to_a_ride(state, unit, order)


def _to_a_vehicle(state: State, unit: Unit, order: Order) -> str | None:
    weapon = order.task("weapon")
    if order.task("mount") or (order.task("dismount") and not order.to):
        advice = 'Write "unload the passengers" to set men down, or "bail out" for its own crew.'
        return f"{unit.name} is a vehicle, and only men on foot get on and off. {advice}"
    if weapon and weapon.what == MACHINE_GUN and not small_arms(state.rules, unit):
        return f"{unit.name} has no machine gun."
    if order.task("unload") and not passengers(state, unit):
        return f"{unit.name} has no passengers to unload."
    if order.task("unload") and (order.via or order.to not in (None, unit.at)):
        return f"{unit.name} must stay halted for the whole turn to unload. It can move or unload."
    return None


def _to_a_ride(state: State, man: Unit, order: Order) -> str | None:
    task = order.task("mount")
    vehicle = state.unit(task.unit or "") if task else None
    if vehicle and man.carrier not in (None, vehicle.name):
        return f"{man.name} is aboard {man.carrier}, and must dismount before he boards {vehicle.name}."
    if vehicle and not own_walker(state, man, order) and (reason := no_ride(state, man, vehicle)):
        return f"{man.name} cannot board {vehicle.name}: {reason}."
    if order.task("bail out") and not man.carrier:
        return f"{man.name} is on foot already, and has nothing to bail out of."
    if man.carrier and order.to not in (None, man.at) and not told_off(order) and not state.deploying:
        return f'{man.name} is aboard {man.carrier}. Write "dismount", or give the move to {man.carrier}.'
    return None
