"""The roster command."""

from pathlib import Path

import click

from tankery.campaign.load import load_campaign
from tankery.campaign.paths import find_root
from tankery.cli.common import (
    Command,
    engine_option,
    folder_option,
    json_option,
    say,
    show,
    show_json,
)
from tankery.cli.screens import show_columns, show_posts
from tankery.cli.sheets import at_most_one, bbcode_option, csv_option, out_option, show_csv, show_sheets
from tankery.operations.league import season_posts
from tankery.records.campaign import Engine
from tankery.seasons import sheets
from tankery.seasons.rosters import Roster, rosters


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
        show_json({"teams": found, "waiting": campaign.file.waiting})
    elif not found:
        say("There are no teams yet. `tankery team form` prints a sign-up form to post.")
    elif csv:
        show_csv([sheets.roster_sheet(roster, careers) for roster in found], "Team", out)
    elif bbcode or engine:
        show_posts(season_posts.posts(campaign, "roster", season_posts.roster_page(found, careers), engine))
    else:
        for roster in found:
            _show_roster(roster, careers)
        if team is None and campaign.file.waiting:
            show(f"Waiting for a tank: {', '.join(entry.player for entry in campaign.file.waiting)}")


def _show_roster(roster: Roster, careers: bool) -> None:
    sheet, players = sheets.roster_sheet(roster, careers), ", ".join(roster.players) or roster.player
    playing = (
        f" Now playing {', '.join(roster.playing)}; wounds count when it ends." if roster.playing else ""
    )
    show(
        f"{roster.team}{f' ({players})' if players else ''} has {sheets.to_spend(roster)} to spend.{playing}"
    )
    if roster.motto:
        show(f'  "{roster.motto}"')
    rows = [list(map(str, row)) for row in sheet.rows]
    for row, above in zip(rows[1:], sheet.rows, strict=False):
        row[0] *= row[0] != above[0]
    show_columns([sheet.headings, *rows])
    for line in sheets.crew_lines(roster):
        show(f"  {line}")
    for number, change in enumerate(roster.changes, 1):
        show(f"  {number}. {sheets.change_line(change)}")
    show_sheets(sheets.account_sheets(roster), headings=False)
    show()
