"""A move as it is planned, and as it is driven."""

from msgspec import Struct

from tankery.records.grid import Facing, Tile
from tankery.records.units import Unit

ANY_FACING = 4


class Step(Struct, frozen=True):
    tile: Tile
    facing: Facing
    mode: str = "forward"


class Plan(Struct, frozen=True):
    """What a unit will do if nothing gets in its way."""

    steps: tuple[Step, ...] = ()
    facing: Facing | None = None  # after the last step, where that took a turn of its own
    short: str | None = None  # why it does not end where it was sent
    pivot: int = ANY_FACING  # eighths that it may turn for nothing; if it is blocked, only when that is any
    forfeits: str | None = None  # why this move costs the unit its shot
    planner: str | None = None  # the module whose hazards apply, where that matters


class Drive(Struct):
    """One unit's move in the turn being played."""

    unit: Unit
    plan: Plan
    start: Step
    driving: int  # the driver's skill when he drove
    taken: int = 0  # steps of the plan
    short: str | None = None
    blocker: str | None = None

    @property
    def steps(self) -> tuple[Step, ...]:
        """Those really driven."""
        return self.plan.steps[: self.taken]
