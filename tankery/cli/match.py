"""The commands around a match: match new and match summary."""

from pathlib import Path
from typing import Any

import click

from tankery.campaign.load import load_campaign
from tankery.campaign.paths import find_root
from tankery.cli.common import (
    Command,
    engine_option,
    folder_option,
    json_option,
    match_option,
    say,
    say_problems,
    show,
    show_json,
)
from tankery.cli.screens import near, show_columns, show_posts
from tankery.cli.season import season_option
from tankery.cli.sheets import at_most_one
from tankery.operations.league import season_posts
from tankery.operations.league.new_match import TURN_LIMIT, new_match
from tankery.records import limits
from tankery.records.campaign import Engine


@click.group("match")
def match_command() -> None:
    """Set a match up, or sum one up.

    \b
    Example:
      tankery match new semi-1 --fixture SF1 --map millbrook
    """


@match_command.command("new", cls=Command)
@click.argument("name")
@click.option(
    "--map", required=True, metavar="M", help="A map in maps/, a match to copy it from, or a size: 12x12."
)
@click.option(
    "--fixture", metavar="ID", help="The season's fixture that it plays. Without one it is a friendly."
)
@season_option
@click.option(
    "--team", "teams", metavar="TEAM", multiple=True, help="Repeat it, for a friendly. By default, all."
)
@click.option(
    "--victory", type=click.Choice(["elimination", "flag"]), default="elimination", show_default=True
)
@click.option("--turn-limit", type=click.IntRange(1, limits.TURNS), default=TURN_LIMIT, show_default=True)
@click.option("--fog", is_flag=True, default=None, help="Play it under fog of war.")
@click.option("--players-deploy", is_flag=True, help="Players place their own units, in a first turn.")
@folder_option
@json_option
def new(folder: Path | None, as_json: bool, **settings: Any) -> None:
    """Write matches/NAME/match.yaml from the rosters and the map's zones.

    \b
    Example:
      tankery match new final --fixture F --map millbrook --victory flag
    """
    at_most_one(fixture=settings["fixture"], team=settings["teams"])
    if settings["season"] and not settings["fixture"]:
        raise click.UsageError("--season needs --fixture ID.")
    made = new_match(find_root(folder), **settings)
    state = made.state
    if as_json:
        show_json(
            {"match": made.name, "teams": [team.name for team in state.teams], "files": [str(made.file)]},
            made.notes,
        )
        return
    show(state.name)
    show_columns(
        (
            unit.name,
            unit.team,
            "placed by its player" if unit.name in state.deploying else f"{unit.at} {unit.facing}",
            "flag" * unit.flag,
        )
        for unit in state.units
    )
    say_problems(made.notes)
    say(f"Wrote {near(made.file)}. To open it: tankery start --match {made.name}")


@match_command.command("summary", cls=Command)
@match_option
@engine_option
@folder_option
def summary(match: str | None, engine: Engine | None, folder: Path | None) -> None:
    """Print a post that sums up a finished match, by default the latest: honours, casualties, what is next.

    \b
    Example:
      tankery match summary --match semi-1
    """
    campaign = load_campaign(find_root(folder))
    show_posts(season_posts.posts(campaign, "summary", season_posts.summary_page(campaign, match), engine))
