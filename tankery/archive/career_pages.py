"""A page for every team, tank and crew member: those on the roster, and those who have since left it."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from markupsafe import Markup

from tankery.archive.press import Press, page_of
from tankery.archive.summary import MatchSummary, Member
from tankery.campaign.roster import RosterTeam
from tankery.records.units import Person
from tankery.render.map.counters import NEUTRAL, counter
from tankery.render.map.svg import swatch_svg
from tankery.seasons.awards import Award
from tankery.seasons.careers import FIGURES, Career
from tankery.seasons.purse import Ledger
from tankery.seasons.sheets import change_line
from tankery.text.names import fold


class Entry(NamedTuple):
    """A page, as the site's index lists it."""

    page: str
    name: str
    about: str


class Appearance(NamedTuple):
    match: MatchSummary
    career: Career | None  # none while the match is under fog
    team: str
    unit: Member | None = None
    person: Person | None = None


class Cast:
    """Everyone, as the roster has them now, or else as they were in their last match."""

    def __init__(
        self,
        roster: Sequence[RosterTeam],
        renamed: Mapping[str, str],
        matches: Sequence[MatchSummary],
        others: Iterable[str],
    ) -> None:
        self.renamed = renamed
        names = [
            *(team.name for team in roster),
            *(team for match in matches for team in match.teams),
            *others,
        ]
        names = list(map(self.called, names))
        spelling = {fold(name): name for name in reversed(names)}
        self.teams = [spelling[key] for key in dict.fromkeys(map(fold, names))]
        self.roster = {team.name: team for team in roster}
        self.units: dict[str, Member] = {}
        self.people: dict[str, tuple[Person, str, Member | None]] = {}
        self.appearances: defaultdict[str, list[Appearance]] = defaultdict(list)  # by page
        for match in matches:
            self._add_match(match)
        for team in roster:
            self.people |= {person.id: (person, team.name, None) for person in team.reserves}
            for unit in team.units:
                self._add(
                    Member(unit.id, unit.name, team.name, unit.model, unit.player, None, list(unit.crew))
                )

    def called(self, team: str) -> str:
        return self.renamed.get(team, team)

    def _add(self, unit: Member) -> None:
        self.units[unit.id] = unit
        self.people |= {person.id: (person, unit.team, unit) for person in unit.crew}

    def _add_match(self, match: MatchSummary) -> None:
        careers = match.careers
        teams, units, people = (
            {one.id: one for one in rows} for rows in (careers.teams, careers.units, careers.people)
        )
        for team in match.teams:
            self.appearances[page_of("teams", self.called(team))].append(
                Appearance(match, teams.get(team), team)
            )
        for unit in match.members.values():
            self._add(unit)
            self.appearances[page_of("tanks", unit.id)].append(
                Appearance(match, units.get(unit.id), unit.team, unit)
            )
            for person in unit.crew:
                appearance = Appearance(match, people.get(person.id), unit.team, unit, person)
                self.appearances[page_of("crew", person.id)].append(appearance)

    def totals(self, page: str) -> dict[str, int]:
        appearances = self.appearances[page]
        careers = [one.career for one in appearances if one.career]
        sums = {figure: sum(getattr(career, figure) for career in careers) for figure in FIGURES}
        return sums | {"matches": len(appearances)}


def add_careers(
    press: Press, cast: Cast, awards: Sequence[tuple[str, Award]], ledger: Ledger | None
) -> list[Entry]:
    """`awards` come each with the title of its season."""
    entries = []

    def add(kind: str, key: str, name: str, about: str, template: str, **data: object) -> None:
        page = page_of(kind, key)
        honours = [f"{award.title}, {title}" for title, award in awards if key in award.ids]
        career = {
            "totals": cast.totals(page),
            "appearances": cast.appearances[page][::-1],
            "honours": honours,
        }
        press.page(page, template, name=name, **career, **data)
        entries.append(Entry(page, name, about))

    for team in cast.teams:
        units = [unit for unit in cast.units.values() if fold(cast.called(unit.team)) == fold(team)]
        garage = [(unit, cast.totals(page_of("tanks", unit.id))) for unit in units]
        roster, former = cast.roster.get(team), [old for old, new in cast.renamed.items() if new == team]
        facts = ["team", *(f"once {old}" for old in former)]
        facts += [f"led by {roster.player}"] if roster and roster.player else []
        facts += [f"with {player}" for player in (roster.players[1:] if roster else ())]
        kept = {
            "purse": ledger.money(roster) if ledger and roster else None,
            "changes": list(map(change_line, roster.changes)) if roster else [],
        }
        add("teams", team, team, ", ".join(facts), "team", roster=roster, garage=garage, **kept)
    listed = {unit.id: (school, unit) for school in cast.roster.values() for unit in school.units}
    for unit in cast.units.values():
        portrait = Markup(swatch_svg(counter(unit.model, "NE", None, NEUTRAL, armed=True)))
        add(
            "tanks",
            unit.id,
            unit.name,
            f"{unit.model.name} of {unit.team}" + f", played by {unit.player}" * bool(unit.player),
            "tank",
            unit=unit,
            portrait=portrait,
            notes=listed[unit.id][1].notes if unit.id in listed else "",
            experience=ledger.experience(*listed[unit.id]) if ledger and unit.id in listed else None,
        )
    for person, team, home in cast.people.values():
        about = f"{person.post} of {home.name}, {team}" if home else f"reserve of {team}"
        add("crew", person.id, person.name, about, "person", person=person, team=team, unit=home)
    table = [(team, cast.roster.get(team), cast.totals(page_of("teams", team))) for team in cast.teams]
    press.page("teams.html", "teams", teams=table)
    return entries
