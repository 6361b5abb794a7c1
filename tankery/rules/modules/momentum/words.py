"""The orders that momentum adds, and those that it forbids."""

from tankery.records.orders import Order, Phrase
from tankery.records.state import State
from tankery.records.units import Unit
from tankery.rules.modules.momentum.handling import handling, heading_of
from tankery.rules.modules.momentum.records import MOTION
from tankery.rules.modules.momentum.turrets import has_turret
from tankery.rules.modules.steering import sidestep

_TURNS = (
    "turret",
    "traverse",
    *(f"{verb} turret" for verb in ("traverse", "turn", "swing", "point", "rotate")),
)
_TURRET = tuple(f"{words}{link}" for link in ("", " to", " facing") for words in _TURNS)
_BY_HULL = {
    "front": ("front", "forward", "ahead"),
    "left": ("left",),
    "right": ("right",),
    "rear": ("rear", "back"),
}

PHRASES = (
    Phrase(
        "double",
        ("at the double", "on the double", "double time", "flat out", "sprint", "ATD"),
        slot="pace",
        moves=True,
    ),
    Phrase("advance", ("at an advance", "at the advance", "at normal speed"), slot="pace"),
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
    Phrase("turret", _TURRET, takes="facing"),
    *(
        Phrase("turret", tuple(f"{verb} {word}" for word in words for verb in _TURRET), what=side)
        for side, words in _BY_HULL.items()
    ),
    *sidestep.PHRASES,
)


def objection(state: State, unit: Unit, order: Order) -> str | None:
    name, kind = unit.name, handling(unit)
    going = bool(order.via) or order.to not in (None, unit.at)
    if order.reverse and going and kind.reverses == "never":
        return f'{name} is a {unit.model.locomotion}, which cannot reverse. Write "move to {order.to}".'
    if order.reverse and going and kind.hovers and heading_of(state, unit):
        return f"{name} is a skimmer under way, which cannot back up. It must stop first, or turn."
    if order.task("hard stop") and going:
        return f"{name} is told both to stop dead and to move. It can do one or the other."
    if order.task("double") and not (going or order.circle or order.tasks[1:]):
        return f'Where is {name} to go at the double? Name a tile, as in "at the double to E5".'
    if order.task("turret") and not has_turret(unit):
        return f"{name} has no turret that turns. Tell it which way to face."
    if order.task("get free") and MOTION.of(unit).bog == "stuck":
        return f"{name} is stuck for good: a bogged {unit.model.locomotion} vehicle cannot be freed."
    return sidestep.objection(state, unit, order)
