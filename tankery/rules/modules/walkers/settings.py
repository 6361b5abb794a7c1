"""The numbers of the walker rules, which a campaign may change under `rules.options.walkers`."""

from typing import Annotated

from msgspec import Meta

from tankery.records.base import Fixed
from tankery.records.ground import GroundName
from tankery.records.house import Count, Modifier
from tankery.rules.hooks import Slot

NAME = "walkers"
D20 = 20

Pair = tuple[Count, Count]  # the d20 that fails, or more: on two legs, and on more


class Going(Fixed, frozen=True):
    """A row of the terrain table."""

    speed: Annotated[float, Meta(ge=0.05, le=1)] = 1
    check: bool = False  # a skill check to step in
    action: bool = False  # and an action besides the move
    bog: Pair | None = None
    then_topple: Count | None = None  # on a second d20, once bogged
    topple: Pair | None = None
    flood: Count = 0  # added to that roll
    water: bool = False


class Mines(Fixed, frozen=True):
    """The highest d20 on which a minefield strikes."""

    hasty: Count = 7
    improved: Count = 9
    tricky: Count = 11


class Settings(Fixed, frozen=True):
    check_base: Count = 6
    check_per_skill: Count = 2
    walking: Modifier = 3  # to the difficulty of a shot, if the walker moved this turn
    just_halted: Modifier = 2  # if it moved in the turn before
    wading: Modifier = 1  # to that of a shot at a walker in water
    snorkelling: Modifier = 2
    recoil_calibre: Annotated[float, Meta(ge=0)] = 88
    knock_down_calibre: Annotated[float, Meta(ge=0)] = 100
    tumble_injury: Modifier = 0  # to the injury die: rolling down a hill
    topple_injury: Modifier = -2
    drop_injury: Modifier = -3  # a collapse, or a fall from the rungs
    foot_skill: Count = 4  # of an unhurt man, in a check
    fear: Count = 3  # tiles within which men on foot make gut checks
    ram_value: Modifier = 2
    class_tonnes: tuple[float, float, float] = (15, 35, 70)  # from which a tank is medium, heavy, super-heavy
    mines: Mines = Mines()
    ground: dict[GroundName, Going] = {}  # rows in place of the table's own


SETTINGS = Slot(NAME, Settings)
