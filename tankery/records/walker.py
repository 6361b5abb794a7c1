"""What the catalogue says of a vehicle with legs."""

from typing import Literal

from msgspec import field

from tankery.records.base import Fixed

WeightClass = Literal["light", "medium", "heavy", "super-heavy"]


class Walker(Fixed, frozen=True):
    legs: Literal[2, 4, 6, 8] = 2
    weight_class: WeightClass = field(default="medium", name="class")
