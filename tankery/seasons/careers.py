"""What every team, tank and crew member has done, counted from the records of its matches."""

from collections.abc import Iterable, Mapping

from msgspec import structs

from tankery.campaign.load import Campaign
from tankery.records.base import Changing, Fixed
from tankery.records.events import Event, Injury, KnockOut, Shot, Test
from tankery.records.state import State
from tankery.records.units import DEAD, Person, Unit
from tankery.rules.modules.infantry.events import Wound
from tankery.store.matches import MatchFolder, started_matches
from tankery.text.names import find, slug

FIGURES = ("wins", "shots", "hits", "knockouts", "wounds", "repairs", "lost")


class Career(Changing):
    id: str
    name: str
    team: str
    unit: str | None = None  # a person's, in their latest match
    matches: tuple[str, ...] = ()
    wins: int = 0
    shots: int = 0
    hits: int = 0
    knockouts: int = 0
    wounds: int = 0
    repairs: int = 0
    lost: int = 0  # times knocked out
    dead: bool = False  # a person, at the end of their latest match


class Careers(Fixed, frozen=True):
    people: tuple[Career, ...] = ()
    units: tuple[Career, ...] = ()
    teams: tuple[Career, ...] = ()


def careers(campaign: Campaign) -> Careers:
    return merged(tallies(campaign).values())


def tallies(campaign: Campaign) -> dict[str, Careers]:
    """By match, the one played longest ago first."""
    lasts = [(folder, folder.last().record) for folder in started_matches(campaign.root)]
    lasts.sort(key=lambda pair: pair[1].resolved)
    renamed = renamed_teams(campaign, (record.state for _, record in lasts))
    return {
        folder.name: under_new_names(tally(record.state, events_of(folder)), renamed)
        for folder, record in lasts
    }


def renamed_teams(campaign: Campaign, states: Iterable[State]) -> dict[str, str]:
    """Today's name for each that a team has played under and no longer has. Its id tells, or its units'."""
    names, by_id = [team.name for team in campaign.teams], {team.id: team.name for team in campaign.teams}
    owners = {unit.id: team.name for team in campaign.teams for unit in team.units}
    renamed = {}
    for state in states:
        for old in (team.name for team in state.teams if team.name not in names):
            heirs = {owners[unit.id] for unit in state.units if unit.team == old and unit.id in owners}
            if new := find(old, names) or by_id.get(slug(old)) or (heirs.pop() if len(heirs) == 1 else None):
                renamed[old] = new
    return renamed


def under_new_names(careers: Careers, renamed: Mapping[str, str]) -> Careers:
    def of_team(row: Career) -> Career:
        return structs.replace(row, team=renamed.get(row.team, row.team))

    teams = tuple(structs.replace(row, id=row.team, name=row.team) for row in map(of_team, careers.teams))
    return Careers(tuple(map(of_team, careers.people)), tuple(map(of_team, careers.units)), teams)


def events_of(folder: MatchFolder) -> Iterable[Event]:
    for turn in folder.turns():
        yield from folder.record(turn).events


def tally(state: State, events: Iterable[Event]) -> Careers:
    """One match, from its last state and all its events. Under fog, nothing is told until it ends."""
    if state.rules.fog and not state.result:
        return Careers()
    sheet = _Sheet(state)
    for event in events:
        sheet.count(event)
    return Careers(*(tuple(rows.values()) for rows in (sheet.people, sheet.units, sheet.teams)))


def merged(parts: Iterable[Careers]) -> Careers:
    """The names are those of the last part."""
    totals: tuple[dict[str, Career], ...] = ({}, {}, {})
    for part in parts:
        for total, rows in zip(totals, structs.astuple(part), strict=True):
            for row in rows:
                before = total.get(row.id) or Career(row.id, row.name, row.team)
                sums = {figure: getattr(before, figure) + getattr(row, figure) for figure in FIGURES}
                total[row.id] = structs.replace(row, matches=before.matches + row.matches, **sums)
    return Careers(*(tuple(total.values()) for total in totals))


class _Sheet:
    def __init__(self, state: State) -> None:
        def career(id: str, name: str, team: str, unit: Unit | None = None, aboard: bool = False) -> Career:
            won = bool(state.result and state.result.winner == team)
            lost = bool(unit and knocked_out(unit))
            return Career(
                id, name, team, unit.name if unit and aboard else None, (state.match,), +won, lost=+lost
            )

        self.by_name = {unit.name: unit for unit in state.units}
        self.teams = {team.name: career(team.name, team.name, team.name) for team in state.teams}
        # Whoever has bailed out and gone on by foot still counts with the tank's crew.
        self.homes = {unit.name: self.by_name.get(unit.bailed_from or "", unit) for unit in state.units}
        self.crews: dict[str, list[Person]] = {name: [] for name in self.by_name}
        for unit in state.units:
            for name in {unit.name, self.homes[unit.name].name}:
                self.crews[name] += unit.crew
        self.units = {home.id: career(home.id, home.name, home.team, home) for home in self.homes.values()}
        self.people = {
            person.id: career(person.id, person.name, unit.team, self.homes[unit.name], aboard=True)
            for unit in state.units
            for person in unit.crew
        }
        for unit in state.units:
            self.teams[unit.team].lost += knocked_out(unit)
            for person in unit.crew:
                self.people[person.id].dead = not person.alive
        self.last_hit: dict[str, tuple[str, str]] = {}  # shooter and gunner, by target

    def count(self, event: Event) -> None:
        match event:
            case Shot():
                self._credit("shots", event.unit, event.gunner)
                if event.hit:
                    self._credit("hits", event.unit, event.gunner)
                    self.last_hit[event.target] = event.unit, event.gunner
            case KnockOut() if event.reason != "surrendered":
                self._credit_knockout(event.unit, event.by)
            case Injury() | Wound() if event.before < event.after < DEAD:  # being killed earns no bandage
                self._credit("wounds", event.unit, event.crew)
            case Test(task="repair", passed=True):
                self._credit("repairs", event.unit, event.crew)

    def _credit_knockout(self, victim: str, by: str | None) -> None:
        """A tank that burns out or is abandoned later counts for whoever hit it last."""
        shooter, gunner = self.last_hit.get(victim, ("", None))
        by = by or shooter
        teams = {self.by_name[name].team for name in (victim, by) if name in self.by_name}
        if len(teams) == 2 and not self.by_name[victim].bailed_from:
            self._credit("knockouts", by, gunner if by == shooter else None)

    def _credit(self, figure: str, unit_name: str, crew_name: str | None) -> None:
        if unit := self.by_name.get(unit_name):
            people = [self.people[person.id] for person in self.crews[unit_name] if person.name == crew_name]
            for career in (self.teams[unit.team], self.units[self.homes[unit_name].id], *people):
                setattr(career, figure, getattr(career, figure) + 1)


def knocked_out(unit: Unit) -> bool:
    """Giving up is not being knocked out, and a crewman on foot is no second loss."""
    return unit.out not in (None, "surrendered") and not unit.bailed_from
