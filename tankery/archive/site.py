"""Builds the archive: a static site of everything that the public may know of a campaign."""

from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

from tankery.archive import luck
from tankery.archive.career_pages import Cast, Entry, add_careers
from tankery.archive.chronicle import Chronicle
from tankery.archive.folder import SiteFolder
from tankery.archive.markup import web_address
from tankery.archive.match_pages import Auditor, add_match
from tankery.archive.press import Press, match_place, page_of
from tankery.archive.rule_pages import add_rules
from tankery.archive.summary import MatchSummary
from tankery.campaign.bundled import bundled
from tankery.campaign.load import load_campaign
from tankery.records.problems import InputError, Problem
from tankery.seasons.awards import Award, awards, season_awards
from tankery.seasons.careers import Careers, merged, renamed_teams, under_new_names
from tankery.seasons.crews import outings
from tankery.seasons.load import load_seasons
from tankery.seasons.purse import Ledger
from tankery.seasons.season import Season
from tankery.store.matches import started_matches
from tankery.text.shell import argument

_LEADERS = 10


class Built(NamedTuple):
    front_page: Path
    matches: int
    files: int
    changed: int


def build_archive(root: Path, out: Path, audit: Auditor, force: bool) -> Built:
    """`out` must be new, empty, or an archive made earlier. A fault in the campaign leaves it untouched."""
    site = SiteFolder(out, root)
    campaign = load_campaign(root)
    seasons = load_seasons(campaign)
    thread = web_address(campaign.settings.forum.thread)
    folders = started_matches(root)
    renamed = renamed_teams(campaign, (folder.last().record.state for folder in folders))
    press, chronicle = Press(root, campaign.settings, {"thread": thread}, renamed), Chronicle()
    matches = [add_match(press, site, chronicle, folder, audit) for folder in folders]
    if not force:
        _refuse_if_faulty(matches)
    matches.sort(key=lambda match: match.turns[-1].resolved)

    by_match = {match.folder: match.careers for match in matches}
    careers = merged(under_new_names(one, renamed) for one in by_match.values())
    won = {season.name: season_awards(season, by_match) for season in seasons}
    honours = [(season.title, award) for season in seasons if season.over for award in won[season.name]]
    cast = Cast(
        campaign.teams, renamed, matches, (row.team for season in seasons for row in season.standings)
    )
    entries = [
        *(_add_season(press, season, won[season.name], cast, matches) for season in seasons),
        *(Entry(f"{match_place(m.folder)}index.html", m.name, " v ".join(m.teams)) for m in matches),
        *add_careers(
            press, cast, honours, Ledger(campaign, outings(campaign), seasons) if campaign.purse else None
        ),
    ]
    press.page(
        "index.html",
        "front",
        matches=matches[::-1],
        seasons=seasons[::-1],
        careers=careers,
        teams=cast.teams,
        turns=sum(len(match.turns) - 1 for match in matches),
    )
    press.page(
        "search.html", "search", entries=entries, places=[match_place(m.folder) for m in matches[::-1]]
    )
    _add_records(
        press, careers, [(season, won[season.name]) for season in seasons if season.over], cast, matches
    )
    dice = luck.combined((match.luck for match in matches), renamed)
    press.page(
        "dice.html", "dice", charts=luck.charts(dice), fortunes=luck.fortunes(dice), matches=matches[::-1]
    )
    add_rules(press, "rules.html", campaign.rules)
    for file in (bundled("templates") / "archive" / "static").iterdir():
        press.files[f"static/{file.name}"] = file.read_bytes()

    changed = site.write(press.files, matches)
    return Built(site.path / "index.html", len(matches), len(site), changed)


def _refuse_if_faulty(matches: Sequence[MatchSummary]) -> None:
    faults = [
        Problem(
            "invalid",
            f'Turn {turn.number} of "{match.name}" fails its audit, so nothing was published. '
            f"`tankery verify --match {argument(match.folder)}` says why. Put the turn back from a backup, "
            "or add --force to publish it marked as failed.",
        )
        for match in matches
        for turn in match.turns
        if turn.faulty
    ]
    if faults:
        raise InputError(faults)


def _linked(won: Sequence[Award], cast: Cast) -> list[tuple[Award, list[tuple[str, str]]]]:
    """Each award with the name and the page of everyone who shares it."""

    def page(id: str) -> str:
        return page_of("crew" if id in cast.people else "tanks", id)

    return [(award, list(zip(award.names, map(page, award.ids), strict=True))) for award in won]


def _add_season(
    press: Press, season: Season, won: Sequence[Award], cast: Cast, matches: Sequence[MatchSummary]
) -> Entry:
    def stages(*brackets: str) -> list[tuple[str, list[Any]]]:
        fixtures = [fixture for fixture in season.fixtures if fixture.bracket in brackets]
        titles = dict.fromkeys(fixture.stage for fixture in fixtures)
        return [(title, [fixture for fixture in fixtures if fixture.stage == title]) for title in titles]

    brackets = {"Bracket": stages("main", "final") + stages("third"), "Losers' bracket": stages("losers")}
    page = page_of("seasons", season.name)
    press.page(
        page,
        "season",
        title=season.title,
        champion=season.champion,
        over=season.over,
        tables=[(group, list(rows)) for group, rows in groupby(season.standings, lambda row: row.group)],
        brackets=[(title, rounds) for title, rounds in brackets.items() if rounds],
        rounds=stages(""),
        played={match.folder for match in matches},
        awards=_linked(won, cast),
    )
    return Entry(page, season.title, "season")


def _add_records(
    press: Press,
    careers: Careers,
    seasons: Sequence[tuple[Season, list[Award]]],
    cast: Cast,
    matches: Sequence[MatchSummary],
) -> None:
    leaders = {
        kind: sorted(
            (one for one in rows if one.hits), key=lambda one: (-one.knockouts, -one.hits, one.shots)
        )[:_LEADERS]
        for kind, rows in (("crew", careers.people), ("tanks", careers.units))
    }
    press.page(
        "records.html",
        "records",
        awards=_linked(awards(careers), cast),
        seasons=[
            (season.name, season.title, season.champion, _linked(won, cast)) for season, won in seasons[::-1]
        ],
        leaders=leaders,
        finished=sorted((match for match in matches if match.result), key=lambda match: len(match.turns)),
        longest_hit=max(
            matches, key=lambda match: match.longest_hit.range if match.longest_hit else 0, default=None
        ),
    )
