"""What the catalogue says of a vehicle with legs."""

from typing import Annotated, Literal

from msgspec import Meta, field

from tankery.records.base import Fixed

WeightClass = Literal["light", "medium", "heavy", "super-heavy"]
Mount = Literal["shoulder", "arm", "hull"]


class Walker(Fixed, frozen=True):
    legs: Literal[2, 4, 6, 8] = 2
    weight_class: WeightClass = field(default="medium", name="class")
    mount: Mount | None = None  # of the main gun; unsaid, the shoulder, or the hull where there is no turret
    hopper: bool = True  # whether a gun on the arm or shoulder feeds from one
    arms: Annotated[int, Meta(ge=0, le=8)] = 0  # auxiliary ones, which can grip
    close_combat: bool = False  # fitted to punch and kick
    tall: bool = True  # three times a man's height, or more
    transforms: Literal["wheeled", "tracked"] | None = None
