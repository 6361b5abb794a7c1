"""The commands for teams: roster, and team form, add, raise and swap."""

from pathlib import Path
from typing import get_args

import click

from tankery.campaign.load import load_campaign, load_settings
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
from tankery.cli.sheets import at_most_one, bbcode_option, csv_option, out_option, show_csv
from tankery.operations.league import season_posts, teams
from tankery.records.campaign import Engine
from tankery.records.problems import InputError, Problem
from tankery.records.roster import Change
from tankery.records.units import Skill
from tankery.seasons.rosters import Roster, rosters
from tankery.seasons.sheets import change_line, roster_sheet
from tankery.text.english import count_of

reason_option = click.option("--why", metavar="TEXT", help="The reason, for the team's log of changes.")


@click.command("roster", cls=Command)
@click.argument("team", required=False)
@click.option("--careers", is_flag=True, help="Show what each has done, in place of skills.")
@bbcode_option
@engine_option
@csv_option
@out_option
@folder_option
@json_option
def roster_command(
    team: str | None,
    careers: bool,
    bbcode: bool,
    engine: Engine | None,
    csv: bool,
    out: Path | None,
    folder: Path | None,
    as_json: bool,
) -> None:
    """Show who is fit for the next match, and what each team has left to spend.

    \b
    Example:
      tankery roster Northgate --careers
    """
    csv = csv or bool(out)
    at_most_one(json=as_json, csv=csv, bbcode=bbcode or engine)
    campaign = load_campaign(find_root(folder))
    found = rosters(campaign, campaign.teams if team is None else [campaign.team(team)])
    if as_json:
        show_json({"teams": found})
    elif not found:
        say("There are no teams yet. `tankery team form` prints a sign-up form to post.")
    elif csv:
        show_csv([roster_sheet(roster, careers) for roster in found], "Team", out)
    elif bbcode or engine:
        show_posts(season_posts.posts(campaign, "roster", season_posts.roster_page(found, careers), engine))
    else:
        for roster in found:
            _show_roster(roster, careers)


def _show_roster(roster: Roster, careers: bool) -> None:
    left, sheet = roster.allowance, roster_sheet(roster, careers)
    spend = f"{count_of(left.skill_points, 'skill point')} and {count_of(left.vehicle_swaps, 'vehicle swap')}"
    playing = (
        f" Now playing {', '.join(roster.playing)}; wounds count when it ends." if roster.playing else ""
    )
    show(f"{roster.team}{f' ({roster.player})' if roster.player else ''} has {spend} to spend.{playing}")
    rows = [list(map(str, row)) for row in sheet.rows]
    for row, above in zip(rows[1:], sheet.rows, strict=False):
        row[0] *= row[0] != above[0]
    show_columns([sheet.headings, *rows])
    for change in roster.changes:
        show(f"  {change_line(change)}")
    show()


@click.group("team")
def team_command() -> None:
    """Sign teams up, and spend their allowance between matches.

    \b
    Example:
      tankery team add signups.html
    """


@team_command.command("form", cls=Command)
@click.option("--tanks", type=click.IntRange(1, 20), default=3, show_default=True, help="How many to a team.")
@engine_option
@folder_option
def form(tanks: int, engine: Engine | None, folder: Path | None) -> None:
    """Print a sign-up form to post.

    \b
    Example:
      tankery team form --tanks 2
    """
    campaign = load_campaign(find_root(folder))
    show_posts(season_posts.posts(campaign, "form", season_posts.form_page(campaign, tanks), engine))


@team_command.command("add", cls=Command)
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@click.option("--author", metavar="NAME", help="The player who sent a plain-text form.")
@click.option("--ignore", metavar="POST", multiple=True, help="Leave this post out.")
@click.option("--roll", is_flag=True, help="Roll the crews' skills.")
@folder_option
def add(
    files: tuple[str, ...], author: str | None, ignore: tuple[str, ...], roll: bool, folder: Path | None
) -> None:
    """Add a team for each filled-in form in saved pages or text files.

    \b
    Example:
      tankery team add page1.html page2.html --roll
    """
    from tankery.forums.inputs import gather
    from tankery.forums.read import read_thread

    root = find_root(folder)
    thread = read_thread(gather(files), load_settings(root).forum, author=author)
    if faults := [problem for problem in thread.problems if problem.blocking and problem.post not in ignore]:
        raise InputError(faults)
    added, notes = teams.add_teams(root, [post for post in thread.posts if post.id not in ignore], roll)
    say_problems(notes)
    for team in added:
        units = ", ".join(f"{unit.name} ({unit.model.name})" for unit in team.units)
        reserves = ", ".join(person.name for person in team.reserves)
        show(f"Added {team.name} ({team.player}): {units}" + f". Reserves: {reserves}" * bool(reserves))


@team_command.command("raise", cls=Command)
@click.argument("team")
@click.argument("crew")
@click.argument("skill", type=click.Choice(get_args(Skill), case_sensitive=False))
@click.option("--by", type=click.IntRange(1, 20), default=1, show_default=True, help="How many points.")
@reason_option
@folder_option
def raise_skill(team: str, crew: str, skill: Skill, by: int, why: str | None, folder: Path | None) -> None:
    """Spend skill points on someone, by name or as "UNIT POST".

    \b
    Example:
      tankery team raise Northgate "Misha gunner" gunnery
    """
    _show_change(*teams.raise_skill(find_root(folder), team, crew, skill, by, why))


@team_command.command("swap", cls=Command)
@click.argument("team")
@click.argument("unit")
@click.argument("vehicle")
@reason_option
@folder_option
def swap(team: str, unit: str, vehicle: str, why: str | None, folder: Path | None) -> None:
    """Give a crew another vehicle. To take a swap back, swap again before the next match.

    \b
    Example:
      tankery team swap Northgate Misha "T-34/85"
    """
    _show_change(*teams.swap_vehicle(find_root(folder), team, unit, vehicle, why))


def _show_change(change: Change, notes: list[Problem]) -> None:
    show(change_line(change))
    say_problems(notes)
