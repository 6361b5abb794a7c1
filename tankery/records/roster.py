"""What a team may change between matches, and the log of what it did."""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta

from tankery.records.base import Fixed
from tankery.records.house import Count
from tankery.records.units import Rank, Skill

Money = Annotated[int, Meta(ge=0, le=1_000_000_000)]


class Allowance(Fixed, frozen=True):
    """Points and swaps are earned with each match played, and may be saved up."""

    skill_points: Count = 2
    vehicle_swaps: Count = 1
    max_skill: Rank = 6
    max_weight_t: Annotated[float, Meta(gt=0, le=10_000)] | None = None
    vehicles: tuple[str, ...] = ()  # the only ones that players may choose, if any are listed
    max_players: Annotated[int, Meta(ge=1, le=99)] = 4  # who may sign up for one school


class Experience(Fixed, frozen=True):
    """What the crew of a tank earns, and what it pays."""

    match: Count = 2
    win: Count = 1
    knockout: Count = 2
    skill: Count = 4  # the price of a point
    traits: dict[str, Count] = {}  # those for sale, with their prices


class Purse(Fixed, frozen=True):
    """Money and experience, in place of the allowance's points and swaps."""

    start: Money = 1000  # of a school, and again for each player who joins it
    win: Money = 300
    draw: Money = 150
    knockout: Money = 25
    floor: Money = 100  # the least that a match pays
    champion: Money = 500
    trade_in: Annotated[int, Meta(ge=0, le=100)] = 50  # per cent of its price, for the vehicle given up
    prices: dict[str, Money] = {}  # any other vehicle's follows from its figures
    experience: Experience = Experience()


class Waiting(Fixed, frozen=True):
    """Someone who would play when a tank falls free."""

    shorthand: ClassVar[str] = "player"
    player: str
    school: str | None = None  # that they asked for


class Change(Fixed, frozen=True):
    on: str  # the day
    kind: Literal["skill", "vehicle", "trait", "bought", "joined", "player"]
    before: str = ""
    after: str = ""
    unit: str | None = None  # a reserve has none
    crew: str | None = None
    skill: Skill | None = None
    why: str | None = None
    cost: int = 0  # out of the purse; negative for money that came in
    experience: int = 0  # that the unit's crew paid
    unit_id: str | None = None  # of that crew, which a new name does not change
    post: str | None = None  # that asked for it, so that it is granted once
