"""What the catalogue says of a kind of man on foot."""

from tankery.records.base import Fixed
from tankery.records.house import Count


class Soldier(Fixed, frozen=True):
    load: Count = 0  # tiles off every move
    special_forces: bool = False  # the first wound does nothing
    medic: bool = False
