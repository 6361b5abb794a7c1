"""Reading seasons/NAME.yaml, and joining it to the matches that name it."""

from collections.abc import Sequence
from pathlib import Path

from msgspec import structs

from tankery.campaign.document import Document
from tankery.campaign.load import Campaign
from tankery.campaign.paths import listed
from tankery.records.problems import InputError, Problem, fault, note
from tankery.records.state import State
from tankery.seasons.checks import plan_faults
from tankery.seasons.fixtures import Fixture, Game
from tankery.seasons.formats.known import FORMATS
from tankery.seasons.games import Link, links_by_season, match_game, typed_game
from tankery.seasons.plan import Plan
from tankery.seasons.season import Season, play_out
from tankery.store.matches import MatchFolder
from tankery.text.names import did_you_mean, find, fold, slug
from tankery.text.shell import argument


def season_file(name: str) -> str:
    return f"seasons/{name}.yaml"


def season_names(root: Path) -> list[str]:
    return [path.stem for path in listed(root, "seasons") if path.suffix == ".yaml"]


def load_seasons(campaign: Campaign) -> list[Season]:
    """The earliest first."""
    names = season_names(campaign.root)
    links = links_by_season(campaign) if names else {}
    seasons = [_read(campaign, name, links.get(fold(name), [])) for name in names]
    return sorted(seasons, key=lambda season: season.plan.began)


def load_season(campaign: Campaign, name: str, text: str | None = None) -> Season:
    """With `text`, the season as it would be if its file said that."""
    return _read(campaign, name, links_by_season(campaign).get(fold(name), []), text)


def choose_season(campaign: Campaign, name: str | None) -> Season:
    """The one named, else the only one, else the only one that is not over."""
    names = season_names(campaign.root)
    if not names:
        raise InputError(
            "This campaign has no season yet. Draw one with `tankery season new NAME --format F`."
        )
    if name is not None:
        if found := name if name in names else find(name, names) or find(slug(name), names):
            return load_season(campaign, found)
        there = f"The campaign has: {', '.join(names)}."
        raise InputError(f'There is no season "{name}".{did_you_mean(name, names)} {there}')
    seasons = load_seasons(campaign)
    seasons = [season for season in seasons if not season.over] or seasons
    if len(seasons) > 1:
        choices = ", ".join(season.name for season in seasons)
        raise InputError(f"More than one season could be meant: {choices}. Say which with --season NAME.")
    return seasons[0]


def fixture_of(campaign: Campaign, match: str) -> tuple[Season, Fixture] | None:
    """None for a friendly."""
    link = Link(MatchFolder(campaign.root, match))
    if not link.season:
        return None
    _require_season(link, season_names(campaign.root))
    season = choose_season(campaign, link.season)
    return season, season.fixture(link.fixture)


def refuse_if_called_off(campaign: Campaign, opening: State) -> None:
    found = fixture_of(campaign, opening.match)
    if found is None:
        return
    (season, fixture), file = found, f"matches/{opening.match}/match.yaml"
    if fixture.settled:
        friendly = "To play it as a friendly, remove season and fixture from this file."
        raise fault(f"{fixture.id} of {season.title} is settled, so this match is off. {friendly}", file)
    if {fold(team.name) for team in opening.teams} != set(map(fold, fixture.teams)):
        again = "Delete this match's folder, and set it up again with `tankery match new`."
        raise fault(f"{fixture.id} is now {' v '.join(fixture.teams)}. {again}", file)


def undo_objection(campaign: Campaign, match: str) -> str | None:
    """Why the turn that ended this match must stand, if it must."""
    found = fixture_of(campaign, match)
    if found is None:
        return None
    season, fixture = found
    games = season.games_of(fixture)
    replays = [game for game in games if not fixture.replays_after(game)]
    if replays and all(game.match != match for game in replays):
        return f"{fixture.id} has gone to a replay since. {how_to_clear(replays[-1])}"
    for entry in season.plan.withdrawn:
        if entry.team in fixture.teams and fixture.how == "forfeit":
            back = f"`tankery season withdraw {argument(entry.team)} --undo`"
            return f"{entry.team} has withdrawn from {season.title}. First bring it back with {back}."
    return relied_on(season, fixture)


def relied_on(season: Season, fixture: Fixture) -> str | None:
    later = list(season.resting_on(fixture))
    if not later:
        return None
    last = later[-1]
    return f"A later fixture, {last.fixture}, depends on the result of {fixture.id}. {how_to_clear(last)}"


def how_to_clear(game: Game) -> str:
    if game.match is None:
        return f"First take its result back with `tankery season result {argument(game.fixture)} --clear`."
    played = " (and with it the turns played)" if game.started else ""
    return f"First move the folder matches/{game.match} out of the campaign{played}."


def season_faults(campaign: Campaign) -> list[Problem]:
    """Every fault in the seasons' files and in the matches that name them."""
    names, problems = season_names(campaign.root), []
    try:
        links = links_by_season(campaign)
    except InputError as error:
        return error.problems
    for link in (link for some in links.values() for link in some):
        try:
            _require_season(link, names)
        except InputError as error:
            problems += error.problems
    for name in names:
        try:
            problems += _missing_teams(campaign, _read(campaign, name, links.get(fold(name), [])))
        except InputError as error:
            problems += error.problems
    misnamed = [path for path in listed(campaign.root, "seasons") if path.suffix in (".yml", ".txt")]
    advice = "This is not read as a season unless its name ends in .yaml."
    return problems + [note(advice, file=f"seasons/{path.name}") for path in misnamed]


def _require_season(link: Link, names: Sequence[str]) -> None:
    if not find(link.season, names):
        message = f'There is no season "{link.season}".{did_you_mean(link.season, names)}'
        link.document.fault(("season",), f"{message} For a friendly, remove season and fixture.")
        link.document.raise_faults()


def _missing_teams(campaign: Campaign, season: Season) -> list[Problem]:
    """Only a note: a team may leave the campaign, and its past seasons stay on record."""
    known = {fold(team.name) for team in campaign.teams}
    due = dict.fromkeys(team for fixture in season.fixtures if not fixture.settled for team in fixture.teams)
    advice = "has fixtures to play but is not in campaign.yaml. Correct its name, or withdraw it."
    return [
        note(f"{team} {advice}", file=season_file(season.name)) for team in due if fold(team) not in known
    ]


def _plan(document: Document) -> Plan:
    plan = document.convert(Plan)
    if plan:
        plan = structs.replace(plan, system=find(plan.system, FORMATS) or plan.system)
        for at, message in plan_faults(plan):
            if not document.faulty(*at):
                document.fault(at, message)
    document.raise_faults()
    assert plan is not None
    return plan


def _read(campaign: Campaign, name: str, links: Sequence[Link], text: str | None = None) -> Season:
    file = season_file(name)
    document = Document.open(campaign.root, file) if text is None else Document(text, file)
    plan = _plan(document)
    matches = [match_game(campaign, link, plan.entrants) for link in links]
    typed = [typed_game(entry) for entry in plan.results]
    # A drawn match comes before its replay, and a typed result after both.
    in_order = sorted(
        matches, key=lambda game: (game.outcome is None, game.outcome in ("won", "forfeit"), game.ended)
    )
    season = play_out(name, plan, [*in_order, *typed])
    places = [(link.document, ("fixture",)) for link in links]
    homes = [*places, *((document, ("results", index)) for index in range(len(typed)))]
    misfits = _misfits(season)
    problems = [
        Problem("invalid", misfits[id(game)], file=home.file, line=home.line(*at))
        for game, (home, at) in zip([*matches, *typed], homes, strict=True)
        if id(game) in misfits
    ]
    if problems:
        raise InputError(problems)
    return season


def _misfits(season: Season) -> dict[int, str]:
    """What is wrong with each game that cannot count, by the game's identity."""
    fixtures = {fixture.id: fixture for fixture in season.fixtures}
    faults = {}
    for game in season.strays:
        drawn = fixtures.get(game.fixture)
        now = f"is {' v '.join(drawn.teams)}" if drawn and len(drawn.teams) > 1 else "has not been drawn"
        faults[id(game)] = (
            f"This has {game.fixture} as {' v '.join(game.teams) or 'nobody'}, "
            f"but in {season.title} that fixture {now}. "
            "Put back the entrants, settings or earlier results that were changed, or remove this."
        )
    counted: dict[str, Game] = {}
    for game in season.games:
        if id(game) in faults or not game.started or fixtures[game.fixture].replays_after(game):
            continue
        if (first := counted.setdefault(game.fixture, game)) is not game:
            other = f"the match {first.match}" if first.match else "another result"
            faults[id(game)] = f"{game.fixture} already has {other}. Remove one of them."
    return faults
