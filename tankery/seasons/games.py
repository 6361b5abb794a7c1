"""The games of each season, as the matches' own records have them. Nothing about them is stored twice."""

from collections import defaultdict
from collections.abc import Sequence

from tankery.campaign.document import Document
from tankery.campaign.load import Campaign
from tankery.records.state import State
from tankery.seasons.careers import events_of, knocked_out, renamed_teams, tally
from tankery.seasons.fixtures import Game
from tankery.seasons.plan import Entry, Outcome
from tankery.store.matches import MatchFolder, match_folders
from tankery.text.names import find, fold


class Link:
    """A match.yaml, for the fixture that it names."""

    def __init__(self, folder: MatchFolder) -> None:
        self.folder = folder
        self.document = Document.open(folder.root, folder.file("match.yaml"))
        self.season, self.fixture = self._text("season"), self._text("fixture").upper()
        if bool(self.season) != bool(self.fixture):
            at = "season" if self.season else "fixture"
            self.document.fault((at,), "A match names both its season and its fixture, or neither.")
        self.document.raise_faults()

    def _text(self, key: str) -> str:
        return (self.document.convert(str, key) or "").strip() if self.document.has(key) else ""


def links_by_season(campaign: Campaign) -> dict[str, list[Link]]:
    """Under the season's folded name."""
    links = defaultdict(list)
    for link in map(Link, match_folders(campaign.root)):
        if link.season:
            links[fold(link.season)].append(link)
    return links


def typed_game(entry: Entry) -> Game:
    knockouts = {team: entry.knockouts.get(team, 0) for team in entry.teams} if entry.knockouts else {}
    losses = _swapped(knockouts) if len(knockouts) == 2 else {}
    id = entry.fixture.upper()
    return Game(id, entry.teams, entry.outcome, entry.winner, knockouts=knockouts, losses=losses)


def match_game(campaign: Campaign, link: Link, entrants: Sequence[str]) -> Game:
    folder = link.folder
    if not folder.turns():
        listed = link.document.convert(tuple[str, ...], "teams") if link.document.has("teams") else None
        teams = listed or _owners(campaign, link.document.keys("deploy"))
        return Game(
            link.fixture, tuple(find(t, entrants) or t for t in teams), match=folder.name, started=False
        )
    record = folder.last().record
    state = record.state
    names = {team.name: entrant_for(campaign, state, team.name, entrants) for team in state.teams}
    if state.result is None:
        return Game(link.fixture, tuple(names.values()), match=folder.name)
    losses = {team: sum(knocked_out(unit) for unit in state.units if unit.team == team) for team in names}
    if len(names) == 2:
        knockouts = _swapped(losses)
    else:
        knockouts = {team.name: team.knockouts for team in tally(state, events_of(folder)).teams}
    return Game(
        link.fixture,
        tuple(names.values()),
        _outcome(state.result.winner, state.result.reason),
        names.get(state.result.winner or ""),
        folder.name,
        knockouts={names[team]: count for team, count in knockouts.items()},
        losses={names[team]: count for team, count in losses.items()},
        ended=record.resolved.isoformat(),
    )


def entrant_for(campaign: Campaign, state: State, team: str, entrants: Sequence[str]) -> str:
    """A team that has been renamed since a match is known by its id or its units."""
    if found := find(team, entrants) or renamed_teams(campaign, [state]).get(team):
        return found
    owners = _owners(campaign, [unit.name for unit in state.units if unit.team == team])
    return owners[0] if len(owners) == 1 else team


def _owners(campaign: Campaign, units: Sequence[str]) -> tuple[str, ...]:
    wanted = set(map(fold, units))
    return tuple(
        team.name for team in campaign.teams if any(fold(unit.name) in wanted for unit in team.units)
    )


def _outcome(winner: str | None, reason: str) -> Outcome:
    if reason == "conceded":
        return "forfeit"
    return "won" if winner else "all lost" if reason == "all lost" else "drawn"


def _swapped(counts: dict[str, int]) -> dict[str, int]:
    """Between two teams, whatever one loses counts for the other."""
    return dict(zip(counts, reversed(counts.values()), strict=True))
