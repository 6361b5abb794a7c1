"""The numbers of a shot, and its chances."""

from fractions import Fraction

from msgspec import Struct

from tankery.records.models import Gun, Side
from tankery.records.units import Unit
from tankery.rules.occasion import Terms


class Charge(Gun, frozen=True):
    """A weapon that is put on its target by hand, so it strikes the top."""


class Aim(Struct):
    shooter: Unit
    target: Unit  # as it stands when it is shot at
    gun: Gun
    ammo: str | None
    range: int
    skill: int
    bonus: int
    factors: dict[str, int]
    side: Side
    armour: float
    penetration: float
    value: int  # the penetration value, added to the damage die
    indirect: bool
    terms: Terms = {}  # on the gunner's side. `factors` has them too, with their signs turned
    damage_terms: Terms = {}  # which `value` includes

    @property
    def margin(self) -> int:
        return self.skill + self.bonus - sum(self.factors.values())


class Odds(Struct, frozen=True):
    """Per shot fired. A hit is a glance, damage or a critical; a knock-out overlaps the last two."""

    hit: Fraction
    glance: Fraction
    damage: Fraction
    critical: Fraction
    knockout: Fraction
