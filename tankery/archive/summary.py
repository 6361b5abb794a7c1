"""What the rest of the site needs to know of a match. The next build reuses it if the match is unchanged."""

from copy import copy
from datetime import datetime

from msgspec import Struct, field

from tankery.archive.luck import Luck
from tankery.records.models import Model
from tankery.records.state import Result, State
from tankery.records.units import Person
from tankery.seasons.careers import Careers


class TurnSummary(Struct):
    number: int
    stamp: str  # changes whenever its page should
    resolved: datetime
    headline: str
    lines: list[str]  # for the search
    ground: str
    checkable: bool  # whether its dice have been revealed
    faulty: bool  # whether it fails its audit

    def __repr__(self) -> str:
        return f"turn {self.number}"


class Member(Struct):
    """A unit in a match. Its crew have the posts that they began in, and the wounds that they ended with."""

    id: str
    name: str
    team: str
    model: Model
    player: str
    out: str | None
    crew: list[Person]


class Deed(Struct):
    """A knock-out, for the pages of both parties."""

    turn: int
    unit: str
    reason: str
    by: str | None


class Hit(Struct):
    turn: int
    unit: str
    target: str
    range: int


class MatchSummary(Struct):
    folder: str
    stamp: str
    name: str = ""
    teams: list[str] = []
    result: Result | None = None
    deadline: datetime | None = None
    foggy: bool = False
    focus: str = ""  # where the units are, as a CSS position for a cropped map
    turns: list[TurnSummary] = []
    members: dict[str, Member] = {}  # by id
    deeds: list[Deed] = []
    longest_hit: Hit | None = None
    careers: Careers = Careers()
    luck: Luck = field(default_factory=Luck)
    files: list[str] = []

    def __repr__(self) -> str:
        """Short, since a campaign's template pays for the text of each record that it handles."""
        return self.name

    def enrol(self, state: State) -> None:
        """Someone who bails out or changes tanks stays with the crew that they began in."""
        known = {person.id: person for member in self.members.values() for person in member.crew}
        for unit in state.units:
            if not (unit.bailed_from and state.unit(unit.bailed_from)):
                crew = self.members[unit.id].crew if unit.id in self.members else []
                crew += [copy(person) for person in unit.crew if person.id not in known]
                self.members[unit.id] = Member(
                    unit.id, unit.name, unit.team, unit.model, unit.player, unit.out, crew
                )
            for person in unit.crew:
                known.get(person.id, person).stage = person.stage
