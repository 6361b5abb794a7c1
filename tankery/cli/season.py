"""The commands of a season: season new, show, result, withdraw, add and fame."""

import re
from pathlib import Path
from typing import Any, get_args

import click

from tankery.campaign.load import load_campaign
from tankery.campaign.paths import find_root
from tankery.cli.common import (
    Command,
    engine_option,
    folder_option,
    json_option,
    say,
    say_problems,
    show,
    show_json,
)
from tankery.cli.screens import show_columns, show_posts
from tankery.cli.sheets import at_most_one, bbcode_option, csv_option, out_option, show_csv, show_sheets
from tankery.operations.league import season_posts, seasons
from tankery.operations.league.season_posts import Part, season_fields
from tankery.records.campaign import Engine
from tankery.seasons import sheets
from tankery.seasons.formats.known import FORMATS
from tankery.seasons.load import choose_season, season_file
from tankery.seasons.plan import Outcome

season_option = click.option("--season", metavar="NAME", help="The season, where there are several.")
reason_option = click.option("--why", metavar="TEXT", help="The reason, which the season's file keeps.")
_MOST_NEWS = 12


@click.group("season")
def season_command() -> None:
    """Run a league or a cup. The results of its matches reach it by themselves.

    \b
    Example:
      tankery season new "Winter Cup" --format single
    """


@season_command.command("new", cls=Command)
@click.argument("name")
@click.option("--format", "system", required=True, type=click.Choice(list(FORMATS)), help="How teams meet.")
@click.option(
    "--team", "teams", metavar="TEAM", multiple=True, help="Repeat it, top seed first. By default, all."
)
@click.option("--shuffle", is_flag=True, help="Seed the teams by lot.")
@click.option("--twice", is_flag=True, help="Round robin: every pair meets twice.")
@click.option("--rounds", type=click.IntRange(1, 64), help="Swiss or melee: how many rounds.")
@click.option("--groups", type=click.IntRange(1, 26), default=1, help="Split a league into groups.")
@click.option(
    "--qualify", type=click.IntRange(0, 64), default=0, help="How many of each table go to a knock-out."
)
@click.option("--third-place", is_flag=True, help="The beaten semi-finalists play each other.")
@click.option("--no-reset", is_flag=True, help="Double elimination: one grand final, whoever wins it.")
@folder_option
@json_option
def new_season(folder: Path | None, as_json: bool, no_reset: bool, **settings: Any) -> None:
    """Draw a season, and write seasons/NAME.yaml.

    \b
    Example:
      tankery season new league --format round-robin --groups 2 --qualify 2
    """
    changed = seasons.new_season(find_root(folder), reset=not no_reset, **settings)
    _tell(changed, as_json)
    say(f"Wrote {season_file(changed.season.name)}.")
    say("To play a fixture: tankery match new NAME --fixture ID --map MAP")


@season_command.command("show", cls=Command)
@click.argument("part", type=click.Choice(get_args(Part)), required=False)
@season_option
@bbcode_option
@engine_option
@csv_option
@out_option
@click.option(
    "--png", metavar="FILE", type=click.Path(path_type=Path), help="Also save the bracket as a picture."
)
@folder_option
@json_option
def show_season(
    part: Part | None,
    season: str | None,
    bbcode: bool,
    engine: Engine | None,
    csv: bool,
    out: Path | None,
    png: Path | None,
    folder: Path | None,
    as_json: bool,
) -> None:
    """Show the bracket, table, fixtures and awards, or one of them. CSV is of the table unless you say.

    \b
    Example:
      tankery season show --bbcode --png bracket.png
    """
    csv = csv or bool(out)
    at_most_one(json=as_json, csv=csv, bbcode=bbcode or engine)
    campaign = load_campaign(find_root(folder))
    chosen = choose_season(campaign, season)
    if png:
        season_posts.save_bracket(campaign, chosen, png)
        say(f"Saved {png}.")
    if as_json:
        show_json(season_fields(chosen))
        return
    page = season_posts.season_page(campaign, chosen, _csv_part(part) if csv else part)
    if csv:
        show_csv([*page["tables"], *page["fixtures"], *page["awards"]], "Stage", out)
    elif bbcode or engine:
        show_posts(season_posts.posts(campaign, "season", page, engine))
    else:
        _show_page(page)


def _csv_part(part: Part | None) -> Part:
    return "fixtures" if part == "bracket" else part or "table"


def _show_page(page: dict[str, Any]) -> None:
    ending = f" Champion: {page['champion'] or 'nobody'}." if page["over"] or page["champion"] else ""
    show(f"{page['title']}: {len(page['entrants'])} teams, {page['system']}.{ending}")
    for lines in page["brackets"]:
        show("\n".join(["", *lines]))
    show_sheets(page["tables"])
    show_sheets([*page["fixtures"], *page["awards"]], headings=False)


def _scores(_: click.Context, __: click.Parameter, given: tuple[str, ...]) -> dict[str, int]:
    found = [re.fullmatch(r"(.+?) *= *([0-9]{1,3})", text) for text in given]
    if not all(found):
        raise click.BadParameter('write it as TEAM=NUMBER, such as "Northgate=3".')
    return {pair[1]: int(pair[2]) for pair in found if pair}


@season_command.command("result", cls=Command)
@click.argument("fixture", metavar="ID")
@click.option("--winner", metavar="TEAM")
@click.option("--draw", is_flag=True, help="A drawn knock-out is then played again.")
@click.option("--all-lost", is_flag=True, help="Every side was knocked out. A knock-out is played again.")
@click.option(
    "--forfeit", "forfeits", metavar="TEAM", multiple=True, help="Concedes, even in play. Repeat for both."
)
@click.option(
    "--knockouts", metavar="TEAM=N", multiple=True, callback=_scores, help="Tanks that it knocked out."
)
@click.option("--clear", is_flag=True, help="Take back the result that you typed.")
@reason_option
@season_option
@folder_option
@json_option
def season_result(
    fixture: str, draw: bool, all_lost: bool, clear: bool, folder: Path | None, as_json: bool, **given: Any
) -> None:
    """Record or correct the result of a fixture that was played elsewhere, or forfeited.

    \b
    Example:
      tankery season result SF1 --winner Northgate --knockouts Northgate=3
    """
    named = given["winner"] is not None
    at_most_one(winner=named, draw=draw, all_lost=all_lost, clear=clear)
    at_most_one(forfeit=given["forfeits"], draw=draw, all_lost=all_lost, clear=clear)
    if clear:
        _tell(seasons.clear_result(find_root(folder), fixture, given["season"]), as_json)
        return
    outcomes: dict[Outcome, object] = {
        "forfeit": given["forfeits"],
        "won": named,
        "drawn": draw,
        "all lost": all_lost,
    }
    outcome = next((outcome for outcome, chosen in outcomes.items() if chosen), None)
    if outcome is None:
        raise click.UsageError("Give --winner TEAM, --draw, --all-lost, --forfeit TEAM or --clear.")
    _tell(seasons.record_result(find_root(folder), fixture, outcome, **given), as_json)


@season_command.command("withdraw", cls=Command)
@click.argument("team")
@click.option("--undo", is_flag=True, help="Bring the team back.")
@reason_option
@season_option
@folder_option
@json_option
def withdraw(
    team: str, undo: bool, why: str | None, season: str | None, folder: Path | None, as_json: bool
) -> None:
    """Take a team out. Its results stand, it concedes a match in play, and it loses the rest by walkover.

    \b
    Example:
      tankery season withdraw Northgate --why "no word since March"
    """
    root = find_root(folder)
    _tell(
        seasons.reinstate_team(root, team, season)
        if undo
        else seasons.withdraw_team(root, team, why, season),
        as_json,
    )


@season_command.command("add", cls=Command)
@click.argument("teams", metavar="TEAM TEAM...", nargs=-1, required=True)
@season_option
@folder_option
@json_option
def add_fixture(teams: tuple[str, ...], season: str | None, folder: Path | None, as_json: bool) -> None:
    """Add a fixture of two or more teams. It counts in the table.

    \b
    Example:
      tankery season add Amber Black Cyan
    """
    _tell(seasons.add_fixture(find_root(folder), teams, season), as_json)


@season_command.command("fame", cls=Command)
@bbcode_option
@engine_option
@folder_option
@json_option
def fame(bbcode: bool, engine: Engine | None, folder: Path | None, as_json: bool) -> None:
    """Show the hall of fame: every season's champion and awards, and the all-time records.

    \b
    Example:
      tankery season fame --bbcode
    """
    at_most_one(json=as_json, bbcode=bbcode or engine)
    campaign = load_campaign(find_root(folder))
    page = season_posts.fame_page(campaign)
    if as_json:
        show_json({"seasons": page["hall"].seasons, "records": page["hall"].records})
    elif bbcode or engine:
        show_posts(season_posts.posts(campaign, "fame", page, engine))
    else:
        show(f"{campaign.settings.name}: hall of fame" + ("" if page["sheets"] else ". Nobody is in it yet."))
        show_sheets(page["sheets"])


def _tell(changed: seasons.Changed, as_json: bool) -> None:
    """The fixtures that are not as they were."""
    season = changed.season
    if as_json:
        show_json(season_fields(season), changed.notes)
        return

    def rows(fixtures: Any) -> list[tuple[str, str, str]]:
        return [(fixture.id, sheets.meeting(fixture), sheets.outcome(fixture)) for fixture in fixtures]

    known = set(rows(changed.before.fixtures)) if changed.before else set()
    news = [row for row in rows(season.fixtures) if row not in known]
    show(f"{season.title}:" if news else f"{season.title}: no fixture has changed.")
    show_columns(news[:_MOST_NEWS])
    if len(news) > _MOST_NEWS:
        show(f"  and {len(news) - _MOST_NEWS} more, which `tankery season show` lists")
    if season.over or season.champion:
        show(f"Champion: {season.champion or 'nobody'}.")
    say_problems(changed.notes)
