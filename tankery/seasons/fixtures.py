"""Fixtures, and how games and withdrawals settle them. A format only says who meets whom."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Literal

from msgspec import structs

from tankery.records.base import Fixed
from tankery.seasons.plan import Outcome, Plan

State = Literal["waiting", "ready", "playing", "done", "bye"]
Bracket = Literal["", "main", "losers", "final", "third"]  # empty for a game that counts in a table


class Game(Fixed, frozen=True):
    """One playing of a fixture: a match, or a result that the GM typed."""

    fixture: str
    teams: tuple[str, ...]
    outcome: Outcome | None = None  # None until a match ends
    winner: str | None = None
    match: str | None = None
    started: bool = True
    knockouts: dict[str, int] = {}
    losses: dict[str, int] = {}
    ended: str = ""  # when, which puts the replays of a fixture in order


class Seat(Fixed, frozen=True):
    """A place in a fixture: a team, a label until the team is known, or neither if nobody comes."""

    team: str | None = None
    label: str = ""
    after: tuple[str, ...] = ()  # the fixtures that decide who sits here

    @property
    def caption(self) -> str:
        return self.team or self.label or "(nobody)"


class Fixture(Fixed, frozen=True, kw_only=True):
    id: str
    round: int
    stage: str
    teams: tuple[str, ...] = ()
    winner: str | None = None
    state: State = "waiting"
    how: Outcome | Literal["walkover"] | None = None
    bracket: Bracket = ""
    group: str = ""
    replays: int = 0
    matches: tuple[str, ...] = ()
    knockouts: dict[str, int] = {}
    losses: dict[str, int] = {}
    seats: tuple[Seat, ...] = ()
    started: bool = False  # whether the match that it is set up as has opened

    @property
    def settled(self) -> bool:
        return self.state in ("done", "bye")

    def why_not_ready(self) -> str:
        if self.state == "waiting":
            return f"it is waiting for its teams ({' v '.join(seat.caption for seat in self.seats)})"
        if self.state == "playing":
            return f"it has been set up as the match {self.matches[-1]}"
        if self.how == "walkover":
            return "it is a walkover, since a team has withdrawn"
        return "it is a bye" if self.state == "bye" else "it has been played"

    def replays_after(self, game: Game) -> bool:
        """A knock-out is played until somebody wins it or forfeits."""
        return bool(self.bracket) and game.outcome in ("drawn", "all lost")

    def winners_seat(self) -> Seat:
        label = self.seats[0].label if Seat() in self.seats else f"Winner of {self.id}"
        return Seat(self.winner, "" if self.settled else label, (self.id,))

    def losers_seat(self) -> Seat:
        """Nobody comes on from a bye, or from a fixture that both sides forfeited."""
        loser = next((team for team in self.teams if team != self.winner), None) if self.winner else None
        return Seat(loser, "" if self.settled else f"Loser of {self.id}", (self.id,))


class Schedule:
    """The fixtures drawn so far. Each is settled as it is added, so that later ones can follow from it."""

    def __init__(self, plan: Plan, games: Iterable[Game]) -> None:
        self.plan = plan
        self.fixtures: list[Fixture] = []
        self.withdrawn = {entry.team: entry.round for entry in plan.withdrawn}
        self.unplaced: dict[str, list[Game]] = defaultdict(list)
        for game in games:
            self.unplaced[game.fixture].append(game)

    def remaining(self, teams: Iterable[str], round: int) -> list[str]:
        """Those who had not withdrawn when this round was drawn."""
        return [team for team in teams if self.withdrawn.get(team, round) >= round]

    def league_game(self, group: str, round: int, number: int, seats: Sequence[Seat]) -> Fixture:
        prefix, stage = (f"G{group}", f"Group {group}, round") if group else ("R", "Round")
        return self.add(f"{prefix}{round}-{number}", round, f"{stage} {round}", seats, group=group)

    def add(
        self, id: str, round: int, stage: str, seats: Sequence[Seat], bracket: Bracket = "", group: str = ""
    ) -> Fixture:
        teams = tuple(seat.team for seat in seats if seat.team)
        blank = Fixture(id=id, round=round, stage=stage, bracket=bracket, group=group, seats=tuple(seats))
        if any(seat.label for seat in seats):
            fixture = structs.replace(blank, teams=self._present(teams))
        elif len(teams) < 2:
            fixture = structs.replace(blank, teams=teams, state="bye", winner=self._unopposed(blank, teams))
        else:
            fixture = self._settle(structs.replace(blank, teams=teams))
        self.fixtures.append(fixture)
        return fixture

    def _present(self, teams: Iterable[str]) -> tuple[str, ...]:
        return tuple(team for team in teams if team not in self.withdrawn)

    def _take_games(self, fixture: Fixture) -> list[Game]:
        """Games between other teams stay unplaced, which is how a changed draw is noticed."""
        games = self.unplaced.pop(fixture.id, [])
        needed = set(self._present(fixture.teams))
        if strays := [game for game in games if not needed <= set(game.teams) <= set(fixture.teams)]:
            self.unplaced[fixture.id] = strays
        return [game for game in games if game not in strays]

    def _settle(self, fixture: Fixture) -> Fixture:
        games = self._take_games(fixture)
        ended = [game for game in games if game.outcome]
        replayed = [game for game in ended if fixture.replays_after(game)]
        fixture = structs.replace(
            fixture, replays=len(replayed), matches=tuple(game.match for game in games if game.match)
        )
        if game := next((game for game in reversed(ended) if game not in replayed), None):
            return structs.replace(
                fixture,
                teams=tuple(team for team in fixture.teams if team in game.teams),
                state="done",
                how=game.outcome,
                winner=game.winner,
                knockouts=game.knockouts,
                losses=game.losses,
            )
        present = self._present(fixture.teams)
        if len(present) > 1:
            started = any(game.started for game in games if not game.outcome)
            return structs.replace(
                fixture, teams=present, state="playing" if games != ended else "ready", started=started
            )
        winner = self._unopposed(fixture, fixture.teams)
        return structs.replace(fixture, state="done", how="walkover", winner=winner)

    def _unopposed(self, fixture: Fixture, teams: Sequence[str]) -> str | None:
        """The one team left. If it has withdrawn too, it keeps only what it had won by then."""
        if present := self._present(teams):
            return present[0]
        last = next((entry for entry in reversed(self.plan.withdrawn) if entry.team in teams), None)
        return last.team if last and (not fixture.bracket or fixture.id in last.passed) else None
