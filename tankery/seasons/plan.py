"""What a season's file holds: its rules, its entrants, and the results that no match records."""

from typing import Annotated, Literal

from msgspec import Meta

from tankery.records import limits
from tankery.records.base import FORMAT, Fixed
from tankery.records.house import Count, Modifier

TieBreak = Literal[
    "head-to-head",
    "knockout-difference",
    "knockouts-for",
    "knockouts-against",
    "wins",
    "buchholz",
    "seed",
    "lot",
]
Outcome = Literal["won", "drawn", "all lost", "forfeit"]
Positive = Annotated[int, Meta(ge=1, le=limits.ENTRANTS)]
Tally = Annotated[int, Meta(ge=0, le=limits.UNITS)]


class Points(Fixed, frozen=True):
    win: Modifier = 3
    draw: Modifier = 1
    loss: Modifier = 0
    bye: Modifier = 3  # in a Swiss round


class Entry(Fixed, frozen=True):
    """A result that the GM typed."""

    fixture: str
    teams: tuple[str, ...]
    outcome: Outcome = "won"
    winner: str | None = None
    knockouts: dict[str, Tally] = {}  # that each team scored
    why: str | None = None


class Withdrawal(Fixed, frozen=True):
    team: str
    round: Annotated[int, Meta(ge=1)]  # the last one drawn at the time; it is in no later draw
    passed: tuple[str, ...] = ()  # knock-out fixtures that it had won by a bye or a walkover; they stand
    why: str | None = None


class Plan(Fixed, frozen=True):
    system: str
    entrants: tuple[str, ...]  # the top seed first
    format: int = FORMAT
    name: str = ""
    began: str = ""  # when it was drawn, which puts seasons in order
    twice: bool = False
    rounds: Positive | None = None
    third_place: bool = False
    reset: bool = True
    groups: Annotated[int, Meta(ge=1, le=26)] = 1
    qualify: Count = 0  # from each group, for a knock-out
    points: Points = Points()
    tiebreaks: tuple[TieBreak, ...] = ("head-to-head", "knockout-difference", "knockouts-for", "lot")
    lot: str = ""  # drawn when the season was made
    extras: tuple[tuple[str, ...], ...] = ()  # more fixtures, of any number of teams
    results: tuple[Entry, ...] = ()
    withdrawn: tuple[Withdrawal, ...] = ()  # the earliest first
