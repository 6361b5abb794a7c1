"""The formats that a season can have."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from tankery.seasons.fixtures import Schedule, Seat
from tankery.seasons.formats import double, round_robin, single, swiss
from tankery.seasons.plan import TieBreak


def _melee(schedule: Schedule, teams: Sequence[str], group: str) -> None:
    """Everyone in one match. With groups and qualifiers, these are heats of three or more teams."""
    for round in range(1, (schedule.plan.rounds or 1) + 1):
        schedule.league_game(group, round, 1, [Seat(team) for team in teams])


class Format(NamedTuple):
    title: str
    draw: Callable[[Schedule, Sequence[str], str], None]  # for one group's teams, the top seed first
    league: bool  # its table decides; otherwise its final does
    options: tuple[str, ...]  # the settings that only some formats read
    first_tiebreaks: tuple[TieBreak, ...] = ()
    no_rematches: bool = False  # so the field limits how many rounds there can be
    losers_bracket: bool = False


FORMATS = {
    "round-robin": Format("round robin", round_robin.draw, True, ("twice",)),
    "single": Format("single elimination", single.draw, False, ("third_place",)),
    "double": Format("double elimination", double.draw, False, ("reset",), losers_bracket=True),
    "swiss": Format("Swiss", swiss.draw, True, ("rounds",), ("buchholz",), no_rematches=True),
    "melee": Format("melee", _melee, True, ("rounds",)),
}
