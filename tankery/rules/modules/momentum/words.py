"""The orders that momentum adds, and those that it forbids."""

from tankery.records.grid import COMPASS
from tankery.records.orders import Order, Phrase
from tankery.records.state import State
from tankery.records.units import Unit
from tankery.rules.modules.momentum.handling import handling, heading_of
from tankery.rules.modules.momentum.records import MOTION
from tankery.rules.modules.momentum.turrets import has_turret
from tankery.rules.modules.steering import sidestep

_SWING = tuple(f"{verb} turret" for verb in ("traverse", "turn", "swing", "point", "rotate"))
_BEARINGS: dict[str, tuple[str, ...]] = {facing: (name, facing) for facing, name in COMPASS.items()} | {
    "front": ("front", "forward", "ahead"),
    "left": ("left",),
    "right": ("right",),
    "rear": ("rear", "back", "backwards"),
}


def _turret_to(bearing: str) -> Phrase:
    """The bare word "turret" is no phrase, since it is also a thing to repair."""
    verbs = ("turret", "traverse", *_SWING)
    says = (f"{verb}{to} {word}" for word in _BEARINGS[bearing] for to in ("", " to") for verb in verbs)
    words = {word.lower().replace("-", gap): None for word in _BEARINGS[bearing] for gap in (" ", "")}
    lead = ("turret", "turn/swing/rotate/traverse/point/slew/crank/bring/keep/put/with turret round/around?")
    ways = (
        ":/>? to? facing/pointing/face/point/aimed/turned/trained/traversed/goes/bearing? to?",
        "90 degrees? to?",
    )
    also = (f"{start} {way} {word}" for start in lead for way in ways for word in words)
    return Phrase("turret", tuple(says), what=bearing, also=", ".join(also))


PHRASES = (
    Phrase(
        "double",
        (
            "at the double",
            "on the double",
            "double time",
            "double speed",
            "double move",
            "double to",
            "flat out",
            "at full speed",
            "with full speed",
            "full speed to",
            "sprint",
            "ATD",
        ),
        slot="pace",
        moves=True,
        also="double forward/ahead/up/over/across/it, double times/timing it?, at dbl",
    ),
    Phrase(
        "advance",
        ("at an advance", "at the advance", "at normal speed"),
        slot="pace",
        also="advance pace/rate/speed, at an? ordinary/normal? advance pace/rate/speed?, ( advance ), "
        "no faster than an advance, keep to an advance",
    ),
    Phrase(
        "hard stop",
        (
            "stop dead",
            "hard stop",
            "emergency stop",
            "stop without drift",
            "stop without drifting",
            "stop with no drift",
            "brake hard",
        ),
        slot="pace",
        also="slam/stamp/stand/jam on brakes/anchors, hit brakes, come to a dead/full/complete stop/halt, "
        "dead stop, kill all? momentum/speed, stop on a dime/sixpence, stop/halt/brake/pull up? hard/sharp, "
        "brake/skid/screech/slam to a halt/stop/standstill, sudden/crash stop/halt, full brakes, brake $, "
        "make a? hard stop/stops",
    ),
    Phrase(
        "get free",
        (
            "get free",
            "unbog",
            "dig out",
            "get unstuck",
            "clear the bog",
            "get out of the bog",
            "get out of the mud",
        ),
    ),
    *map(_turret_to, _BEARINGS),
    Phrase(
        "turret",
        tuple(f"{verb} {to}" for to in ("at", "towards", "toward") for verb in _SWING),
        takes="enemy",
        also="keep/train/put/aim/slew/lay/swing/swivel/bring/with turret to? "
        "bear/trained/pointed/pointing/aimed? on/onto/at/to/toward/towards, "
        "turret to? facing/face/on/onto/toward/towards/tracking/tracks/following/>, "
        "turret trained/pointed/pointing/aimed/laid on/at, "
        "turn/swing/traverse/rotate turret round/around? to face?",
    ),
    *sidestep.PHRASES,
)


def objection(state: State, unit: Unit, order: Order) -> str | None:
    name, kind = unit.name, handling(unit)
    going = order.leaves(unit.at)
    if order.reverse and going and kind.reverses == "never":
        return f'{name} is a {unit.model.locomotion}, which cannot reverse. Write "move to {order.to}".'
    if order.reverse and going and kind.hovers and heading_of(state, unit):
        return f"{name} is a skimmer under way, which cannot back up. It must stop first, or turn."
    if order.task("hard stop") and going:
        return f"{name} is told both to stop dead and to move. It can do one or the other."
    if order.task("double") and not (going or order.circle or any(task.unit for task in order.tasks)):
        return f'Where is {name} to go at the double? Name a tile, as in "at the double to E5".'
    if order.task("turret") and not has_turret(unit):
        return f"{name} has no turret that turns. Tell it which way to face."
    if order.task("get free") and MOTION.of(unit).bog == "stuck":
        return f"{name} is stuck for good: wheels that have bogged cannot be freed."
    return sidestep.objection(state, unit, order)
