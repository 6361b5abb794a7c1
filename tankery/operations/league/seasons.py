"""Drawing a season, and what the GM does to it afterwards. Each change is checked, then written whole."""

import secrets
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import msgspec
from msgspec import structs

from tankery.campaign.load import Campaign, load_campaign
from tankery.campaign.paths import inside
from tankery.campaign.yaml_reader import read_text
from tankery.operations.clock import now
from tankery.operations.folder.naming import file_name
from tankery.records.problems import InputError, Problem, note
from tankery.seasons.checks import plan_faults
from tankery.seasons.fixtures import Fixture, Game
from tankery.seasons.formats.known import FORMATS
from tankery.seasons.load import choose_season, load_season, relied_on, season_file, season_names
from tankery.seasons.plan import Entry, Outcome, Plan
from tankery.seasons.purse import spent_already
from tankery.seasons.season import Season, play_out
from tankery.seasons.standings import lot_of
from tankery.seasons.writing import amended, new_file
from tankery.store.disk import locked, make_folder, replace_file
from tankery.text.names import team_among
from tankery.text.shell import argument


@dataclass(frozen=True)
class Changed:
    season: Season
    before: Season | None = None
    notes: list[Problem] = field(default_factory=list)


def new_season(
    root: Path, name: str, system: str, teams: Sequence[str] = (), shuffle: bool = False, **settings: Any
) -> Changed:
    """`settings` are those of a season's file. Teams are seeded as given, or as campaign.yaml lists them."""
    with locked(root):
        campaign = load_campaign(root)
        stem = file_name(name, "season", season_names(root))
        entrants = [campaign.team(team).name for team in teams] or [team.name for team in campaign.teams]
        lot = secrets.token_hex(8)
        if shuffle:
            entrants.sort(key=lambda team: lot_of(team, f"seeding {lot}"))
        fields = {"name": " ".join(name.split()), "began": now().isoformat(), "lot": lot, **settings}
        try:
            plan = msgspec.convert({"system": system, "entrants": entrants, **fields}, Plan)
        except msgspec.ValidationError as trouble:
            raise InputError(f"A setting will not do: {trouble}.") from None
        if plan.groups > 1 and not plan.qualify:
            plan = structs.replace(plan, qualify=2 if len(entrants) >= 3 * plan.groups else 1)
        _require_sound(plan)
        plan = structs.replace(plan, tiebreaks=(*FORMATS[system].first_tiebreaks, *plan.tiebreaks))
        return Changed(_save(campaign, stem, new_file(plan)))


def record_result(
    root: Path,
    fixture_id: str,
    outcome: Outcome,
    winner: str | None = None,
    *,
    forfeits: Sequence[str] = (),
    knockouts: Mapping[str, int] | None = None,
    why: str | None = None,
    season: str | None = None,
) -> Changed:
    """Of a fixture played elsewhere, in place of any typed before. A forfeit also ends a match in play."""
    with _editing(root, season) as (campaign, before, text):
        fixture = _open_to_a_result(before, fixture_id)
        gone = [team_among(team, fixture.teams, fixture.id) for team in forfeits]
        if game := _match_of(before, fixture):
            _refuse_unless_conceding(fixture, game, gone)
            notes = _concede(root, game, gone, why)
            return Changed(load_season(campaign, before.name), before, notes)
        winner = team_among(winner, fixture.teams, fixture.id) if winner is not None else None
        scores = {
            team_among(team, fixture.teams, fixture.id): count for team, count in (knockouts or {}).items()
        }
        entry = Entry(fixture.id, fixture.teams, outcome, _winner(fixture, winner, gone), scores, why)
        _require_sound(structs.replace(before.plan, results=(entry,)))
        old = [index for index, game in _typed(before, fixture) if not fixture.replays_after(game)]
        if [before.plan.results[index] for index in old] == [entry]:
            return Changed(before, before, [note(f"{fixture.id} had that result already.")])
        # Those who go on from a knock-out stay the same if its winner does.
        if not (fixture.bracket and entry.winner and entry.winner == fixture.winner):
            _refuse_if_relied_on(before, fixture)
        return Changed(
            _save(campaign, before.name, amended(text, season_file(before.name), "results", old, entry)),
            before,
        )


def clear_result(root: Path, fixture_id: str, season: str | None = None) -> Changed:
    """Takes back the last result that was typed for a fixture."""
    with _editing(root, season) as (campaign, before, text):
        fixture = before.fixture(fixture_id)
        typed = _typed(before, fixture)
        if not typed:
            undo = (
                f" `tankery undo --match {argument(fixture.matches[-1])}` takes back a turn."
                if fixture.matches
                else ""
            )
            raise InputError(f"No result has been typed for {fixture.id}.{undo}")
        index, game = typed[-1]
        if not fixture.replays_after(game):
            _refuse_if_relied_on(before, fixture)
        return Changed(
            _save(campaign, before.name, amended(text, season_file(before.name), "results", [index])), before
        )


def withdraw_team(root: Path, team: str, why: str | None = None, season: str | None = None) -> Changed:
    """Its results stand. It concedes any match in play, and loses the rest of its fixtures by walkover."""
    with _editing(root, season) as (campaign, before, text):
        team = team_among(team, before.plan.entrants, before.title)
        if any(entry.team == team for entry in before.plan.withdrawn):
            raise InputError(f"{team} has withdrawn from {before.title} already.")
        if before.over or before.champion == team:
            raise InputError(f"{team} has nothing left to withdraw from: {before.title} has been decided.")
        text = amended(text, season_file(before.name), "withdrawn", add=before.withdrawal(team, why))
        load_season(campaign, before.name, text)
        notes = []
        for game in before.games:
            if game.match and game.started and not game.outcome and team in game.teams:
                notes += _concede(root, game, [team], why or f"withdrawn from {before.title}")
        return Changed(_save(campaign, before.name, text), before, notes)


def reinstate_team(root: Path, team: str, season: str | None = None) -> Changed:
    with _editing(root, season) as (campaign, before, text):
        withdrawn = [entry.team for entry in before.plan.withdrawn]
        team = team_among(team, before.plan.entrants, before.title)
        if team not in withdrawn:
            raise InputError(f"{team} has not withdrawn from {before.title}.")
        staying = tuple(entry for entry in before.plan.withdrawn if entry.team != team)
        if strays := play_out(
            before.name, structs.replace(before.plan, withdrawn=staying), before.games
        ).strays:
            raise InputError(f"A later fixture, {strays[-1].fixture}, depends on the withdrawal of {team}.")
        notes = [
            note(
                f"{game.match} stays conceded. `tankery undo --match {argument(game.match)}` opens it again."
            )
            for game in before.games
            if game.match and game.outcome == "forfeit" and team in game.teams and team != game.winner
        ]
        text = amended(text, season_file(before.name), "withdrawn", [withdrawn.index(team)])
        return Changed(_save(campaign, before.name, text), before, notes)


def add_fixture(root: Path, teams: Sequence[str], season: str | None = None) -> Changed:
    """One more, of two or more teams, that counts in the table."""
    with _editing(root, season) as (campaign, before, text):
        extra = tuple(team_among(team, before.plan.entrants, before.title) for team in teams)
        _require_sound(structs.replace(before.plan, extras=(extra,)))
        if gone := [entry.team for entry in before.plan.withdrawn if entry.team in extra]:
            raise InputError(f"{gone[0]} has withdrawn from {before.title}.")
        if before.plan.qualify and any(fixture.bracket and fixture.teams for fixture in before.fixtures):
            raise InputError(
                "The knock-out has been drawn from the table, so no more fixtures can count in it."
            )
        return Changed(
            _save(campaign, before.name, amended(text, season_file(before.name), "extras", add=extra)), before
        )


@contextmanager
def _editing(root: Path, name: str | None) -> Iterator[tuple[Campaign, Season, str]]:
    with locked(root):
        campaign = load_campaign(root)
        season = choose_season(campaign, name)
        yield campaign, season, read_text(root, season_file(season.name))


def _save(campaign: Campaign, name: str, text: str) -> Season:
    season, path = load_season(campaign, name, text), inside(campaign.root, season_file(name))
    if objection := spent_already(campaign, season=season):
        raise InputError(objection)
    make_folder(path.parent)
    replace_file(path, text.encode())
    return season


def _require_sound(plan: Plan) -> None:
    if faults := [Problem("invalid", message) for _, message in plan_faults(plan)]:
        raise InputError(faults)


def _open_to_a_result(season: Season, fixture_id: str) -> Fixture:
    fixture = season.fixture(fixture_id)
    if fixture.state in ("ready", "playing") or (fixture.state == "done" and fixture.how != "walkover"):
        return fixture
    raise InputError(f"{fixture.id} takes no result: {fixture.why_not_ready()}.")


def _match_of(season: Season, fixture: Fixture) -> Game | None:
    """The match that decides a fixture, if one has started."""
    games = [game for game in season.games_of(fixture) if game.match and game.started]
    return next((game for game in games if not fixture.replays_after(game)), None)


def _refuse_unless_conceding(fixture: Fixture, game: Game, forfeits: Sequence[str]) -> None:
    if game.outcome:
        undo = f"`tankery undo --match {argument(str(game.match))}` takes back its last turn"
        raise InputError(f"{fixture.id} was decided by the match {game.match}. To change that, {undo}.")
    if not forfeits:
        concede = f"If a team gives up, `tankery season result {fixture.id} --forfeit TEAM` ends it."
        raise InputError(
            f"{fixture.id} is being played as {game.match}, whose result comes by itself. {concede}"
        )


def _concede(root: Path, game: Game, teams: Sequence[str], why: str | None) -> list[Problem]:
    from tankery.operations.play.ending import concede

    if concede(root, game.match, teams, why):
        return [
            note(
                f"{game.match} is over. "
                f"`tankery report --match {argument(str(game.match))}` prints its last report."
            )
        ]
    return [note(f"{game.match} goes on without {' and '.join(teams)}. Its next report says so.")]


def _winner(fixture: Fixture, winner: str | None, forfeits: Sequence[str]) -> str | None:
    left = [team for team in fixture.teams if team not in forfeits]
    if winner in forfeits:
        raise InputError(f"{winner} cannot both win and forfeit.")
    if forfeits and len(left) > 1 and not winner:
        raise InputError(f"That leaves {' and '.join(left)} in {fixture.id}. Say which won, with --winner.")
    return winner or (left[0] if forfeits and left else None)


def _typed(season: Season, fixture: Fixture) -> list[tuple[int, Game]]:
    """Each with its place among the file's results."""
    typed = (game for game in season.games if game.match is None)
    return [(index, game) for index, game in enumerate(typed) if game.fixture == fixture.id]


def _refuse_if_relied_on(season: Season, fixture: Fixture) -> None:
    if objection := relied_on(season, fixture):
        raise InputError(objection)
