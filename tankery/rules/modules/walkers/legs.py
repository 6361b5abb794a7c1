"""Hits on legs, and how fast a walker can drag the bad ones."""

from fractions import Fraction
from typing import get_args

from tankery.records.house import Effect, Rules
from tankery.records.units import Unit
from tankery.rules.battle import Battle
from tankery.rules.modules.walkers.body import BODY, BadLeg, LegHarm, build
from tankery.rules.modules.walkers.events import Leg

HARMS: dict[Effect, LegHarm] = {
    "track shot off": "jarred",
    "tracks damaged": "damaged",
    "tracks destroyed": "crippled",
}
_WORST_LAST: tuple[LegHarm, ...] = get_args(LegHarm)
# Quarters of its speed that are left to a walker with so many legs, as each more goes bad.
_DRAGGING = {2: (4, 1), 4: (4, 2), 6: (4, 2, 1), 8: (4, 3, 2, 1)}


def speed_left(unit: Unit) -> Fraction:
    """The last leg that can be dragged must not be on the same side as all the others."""
    bad, walker = BODY.of(unit).legs, build(unit)
    quarters = _DRAGGING[walker.legs]
    if len(bad) >= len(quarters) or (bad and walker.legs == 2 and not walker.arms):
        return Fraction(0)
    lopsided = len(bad) == len(quarters) - 1 > 1 and len({leg.number % 2 for leg in bad}) == 1
    return Fraction(0 if lopsided else quarters[len(bad)], 4)


def hurt_leg(battle: Battle, unit: Unit, harm: LegHarm, by: Unit | None) -> None:
    """A random leg. One that is bad already keeps the worse of the two."""
    legs = build(unit).legs
    number = battle.roll(by or unit, "leg", unit.id, legs)
    harms = {leg.number: leg.harm for leg in BODY.of(unit).legs}
    harms[number] = max(harm, harms.get(number, harm), key=_WORST_LAST.index)
    BODY.change(unit, legs=tuple(BadLeg(*leg) for leg in sorted(harms.items())))
    battle.log(Leg(unit.name, number, legs, harms[number], str(speed_left(unit))))


def next_to_mend(unit: Unit) -> BadLeg | None:
    """The easiest first."""
    mendable = (leg for leg in BODY.of(unit).legs if leg.harm in ("jarred", "damaged"))
    return min(mendable, key=lambda leg: _WORST_LAST.index(leg.harm), default=None)


def difficulty(rules: Rules, leg: BadLeg) -> int:
    return rules.difficulty.easy if leg.harm == "jarred" else rules.difficulty.normal


def mend_leg(unit: Unit) -> None:
    mended = next_to_mend(unit)
    BODY.change(unit, legs=tuple(leg for leg in BODY.of(unit).legs if leg != mended))
