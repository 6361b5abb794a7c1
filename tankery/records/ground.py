"""The one list of terrain. A rule module keeps its own column for these names."""

from typing import TYPE_CHECKING, Literal

from tankery.records.base import Fixed


class Ground(Fixed, frozen=True):
    name: str
    symbol: str
    blocks_sight: bool = False
    bars_vehicles: bool = False


GROUNDS = (
    Ground("open", "."),
    Ground("road", "="),
    Ground("woods", "T", blocks_sight=True),
    Ground("heavy woods", "W", blocks_sight=True),
    Ground("orchard", "t", blocks_sight=True),
    Ground("building", "#", blocks_sight=True, bars_vehicles=True),
    Ground("door", "D", blocks_sight=True, bars_vehicles=True),  # a building's tile with a door or window
    Ground("ruins", "R"),
    Ground("rubble", "r"),
    Ground("heavy rubble", "%"),
    Ground("deep water", "~", bars_vehicles=True),
    Ground("shallows", ","),
    Ground("slow stream", "s"),
    Ground("fast stream", "f"),
    Ground("swollen slow stream", "S"),
    Ground("swollen fast stream", "F"),
    Ground("bog", "b"),
    Ground("mud", "m"),
    Ground("deep mud", "M"),
    Ground("sand", ":"),
    Ground("snow", "n"),
    Ground("deep snow", "N"),
    Ground("very deep snow", "*"),
    Ground("steep hill", "^"),
    Ground("graveyard", "+"),
    Ground("hedge", "h"),
    Ground("bocage", "H"),
    Ground("low wall", "-"),
    Ground("high wall", "|", bars_vehicles=True),
    Ground("sheer wall", "X", bars_vehicles=True),
    Ground("wire", "x"),
    Ground("roadblock", "B"),
    Ground("sandbags", "a"),
    Ground("shell holes", "o"),
    Ground("foxhole", "u"),
    Ground("trench", "U"),
    Ground("gun pit", "G"),
    Ground("gully", "v"),
    Ground("lava", "L", bars_vehicles=True),
    Ground("chasm", "V", bars_vehicles=True),
)
BY_NAME = {ground.name: ground for ground in GROUNDS}
BY_SYMBOL = {ground.symbol: ground for ground in GROUNDS}

# For settings that name ground, so that a misspelt name is a fault.
if TYPE_CHECKING:
    GroundName = str
else:
    GroundName = Literal[tuple(BY_NAME)]
