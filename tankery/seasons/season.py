"""A season as it stands: its plan, played out with the games so far."""

from collections.abc import Iterable, Iterator

from tankery.records.base import Fixed
from tankery.records.problems import InputError
from tankery.seasons.fixtures import Fixture, Game, Schedule, Seat
from tankery.seasons.formats.known import FORMATS
from tankery.seasons.groups import draw_playoff, split
from tankery.seasons.plan import Plan, Withdrawal
from tankery.seasons.standings import Standing, knockout_table, league_table

EXTRA = "Extra fixtures"


class Season(Fixed, frozen=True):
    name: str  # of its file
    plan: Plan
    games: tuple[Game, ...]
    fixtures: tuple[Fixture, ...]
    standings: tuple[Standing, ...]  # group by group
    strays: tuple[Game, ...]  # games that fit no fixture of this draw

    def __repr__(self) -> str:
        """Short, since a campaign's template pays for the text of each record that it handles."""
        return self.title

    @property
    def title(self) -> str:
        return self.plan.name or self.name

    @property
    def system(self) -> str:
        return self.plan.system

    @property
    def over(self) -> bool:
        return all(fixture.settled for fixture in self.fixtures)

    @property
    def final(self) -> Fixture | None:
        return next((fixture for fixture in reversed(self.fixtures) if fixture.bracket == "final"), None)

    @property
    def champion(self) -> str | None:
        """Nobody, if the final was forfeited by both or its winner had withdrawn."""
        winner = self.final.winner if self.final else self.standings[0].team if self.over else None
        return None if any(entry.team == winner for entry in self.plan.withdrawn) else winner

    @property
    def runner_up(self) -> str | None:
        if not self.champion:
            return None
        return self.final.losers_seat().team if self.final else self.standings[1].team

    def withdrawal(self, team: str, why: str | None = None) -> Withdrawal:
        """What the file must remember of now, so that the draw so far stays as it is."""
        group = next(row.group for row in self.standings if row.team == team)
        own = [f for f in self.fixtures if f.bracket or (f.group == group and f.stage != EXTRA)]
        drawn = max(f.round for f in own if f.state != "waiting")
        unplayed = [f for f in self.fixtures if f.bracket and f.how in (None, "walkover")]
        return Withdrawal(team, drawn, tuple(f.id for f in unplayed if f.winner == team), why)

    def fixture(self, id: str) -> Fixture:
        if found := next((f for f in self.fixtures if f.id == id.strip().upper()), None):
            return found
        ready = [f"{f.id} ({' v '.join(f.teams)})" for f in self.fixtures if f.state == "ready"]
        hint = f"Ready to play: {', '.join(ready[:4])}. " if ready else ""
        raise InputError(f'{self.title} has no fixture "{id}". {hint}`tankery season show` lists them all.')

    def games_of(self, fixture: Fixture) -> list[Game]:
        return [game for game in self.games if game.fixture == fixture.id]

    def resting_on(self, fixture: Fixture) -> Iterator[Game]:
        """The games, played or set up, whose teams this fixture's result helped to choose."""
        causes = {fixture.id}
        for later in self.fixtures:
            if any(not causes.isdisjoint(seat.after) for seat in later.seats):
                causes.add(later.id)
                yield from self.games_of(later)


def play_out(name: str, plan: Plan, games: Iterable[Game] = ()) -> Season:
    games = tuple(games)
    schedule, format = Schedule(plan, games), FORMATS[plan.system]
    groups = split(plan.entrants, plan.groups)
    for letter, teams in groups.items():
        format.draw(schedule, teams, letter)
    drawn = max(fixture.round for fixture in schedule.fixtures)
    for number, extra in enumerate(plan.extras, 1):
        schedule.add(f"X{number}", drawn + number, EXTRA, [Seat(team) for team in extra])
    counted, withdrawn = list(schedule.fixtures), schedule.withdrawn
    if format.league:
        table = [
            row for letter in groups for row in league_table(groups[letter], counted, plan, withdrawn, letter)
        ]
    else:
        table = knockout_table(counted, plan, withdrawn)
    if plan.qualify:
        draw_playoff(schedule, groups)
    fixtures = sorted(schedule.fixtures, key=lambda fixture: fixture.round)
    strays = tuple(game for games in schedule.unplaced.values() for game in games)
    return Season(name, plan, games, tuple(fixtures), tuple(table), strays)
