"""What a team may change between matches, and the log of what it did."""

from typing import Annotated, Literal

from msgspec import Meta

from tankery.records.base import Fixed
from tankery.records.house import Count
from tankery.records.units import Rank, Skill


class Allowance(Fixed, frozen=True):
    """Points and swaps are earned with each match played, and may be saved up."""

    skill_points: Count = 2
    vehicle_swaps: Count = 1
    max_skill: Rank = 6
    max_weight_t: Annotated[float, Meta(gt=0, le=10_000)] | None = None


class Change(Fixed, frozen=True):
    on: str  # the day
    kind: Literal["skill", "vehicle"]
    before: str
    after: str
    unit: str | None = None  # a reserve has none
    crew: str | None = None
    skill: Skill | None = None
    why: str | None = None
