"""Who does something, at what and in which circumstances: all that a modifier or a condition may look at."""

from msgspec import Struct

from tankery.records.effects import RollName as RollName
from tankery.records.models import Gun, Side
from tankery.records.units import Person, Unit

Terms = dict[str, int]


class Occasion(Struct):
    unit: Unit  # who rolls or acts; of an injury, the unit that is hurt
    target: Unit | None = None  # the other party, as it stands when it is shot at
    moving: bool = False  # whether the target counts as moving
    on_the_move: bool = False  # whether the unit does
    range: int | None = None
    aspect: Side | None = None  # the target's armour that would be struck
    indirect: bool = False
    task: str | None = None  # what a test or contest is for, such as `repair` or `dash`; an injury's cause
    person: Person | None = None  # who is tested or hurt
    gun: Gun | None = None  # that is fired
    ammo: str | None = None
    # Modifiers decide these two, so only a player's conditions can look at them.
    odds: int | None = None  # to hit, in per cent
    penetrates: bool | None = None
