"""The numbers of the soldier rules, what they keep of a unit, and what can happen under them."""

from typing import Annotated, Literal

from msgspec import Meta

from tankery.records.base import Fixed
from tankery.records.events import Event
from tankery.records.house import Modifier
from tankery.rules.hooks import Slot
from tankery.rules.modules.infantry.numbers import Numbers, Tiles

NAME = "soldiers"

Stance = Literal["standing", "kneeling", "prone"]


class Settings(Numbers, frozen=True):
    kneeling_move: Tiles = 2
    prone_move: Tiles = 1
    kneeling: Modifier = 1  # to the difficulty of a shot at him
    prone: Modifier = 2
    toughness: Annotated[int, Meta(ge=1, le=99)] = 4  # of a soft vehicle whose entry gives none
    medics_heal: bool = True  # from three wounds to two


class Body(Fixed, frozen=True):
    stance: Stance = "standing"
    grazed: bool = False  # special forces who have had their free wound
    damage: Annotated[int, Meta(ge=0)] = 0  # to a soft vehicle


SETTINGS = Slot(NAME, Settings)
BODY = Slot(NAME, Body)


class Posture(Event):
    unit: str
    stance: Stance
    forced: bool = False  # by his wounds


class Shrug(Event):
    """The wound that special forces ignore."""

    unit: str


class Holed(Event):
    """A hit on a soft vehicle."""

    unit: str
    die: int | None  # a shell's; a bullet does 1
    damage: int  # in all
    toughness: int
    slowed: bool  # by this hit
    by: str | None = None
