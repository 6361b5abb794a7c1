"""What the catalogue says of a kind of man on foot."""

from tankery.records.base import Fixed


class Soldier(Fixed, frozen=True):
    load: int = 0
    special_forces: bool = False
    medic: bool = False
