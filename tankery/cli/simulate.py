"""The `simulate` command."""

import os
import sys
from pathlib import Path
from typing import Any

import click

from tankery.analysis.balance import warnings
from tankery.analysis.simulation import AT_ONCE, interval
from tankery.campaign.paths import find_root
from tankery.cli.common import (
    Command,
    folder_option,
    json_option,
    match_option,
    say_problems,
    show,
    show_json,
)
from tankery.cli.screens import near, show_columns
from tankery.operations.look.forecast import Forecast, forecast
from tankery.records.problems import note

MOST_MATCHES = 1_000_000
MOST_JOBS = 61  # all that Windows can wait for


@click.command("simulate", cls=Command)
@folder_option
@match_option
@click.option(
    "--matches", type=click.IntRange(1, MOST_MATCHES), default=1000, show_default=True, help="How many."
)
@click.option(
    "--seed", default="1", metavar="TEXT", show_default=True, help="The same seed gives the same result."
)
@click.option("--jobs", type=click.IntRange(1, MOST_JOBS), help="Processes. By default, one for each core.")
@click.option(
    "-o", "--out", metavar="FILE", type=click.Path(path_type=Path), help="Where to save the heat map."
)
@json_option
def simulate_command(
    folder: Path | None, matches: int, seed: str, jobs: int | None, as_json: bool, **which: Any
) -> None:
    """Let bots play a match many times from where it stands, to see whether it is fair.

    \b
    Example:
      tankery simulate --matches 2000
    """
    root, jobs = find_root(folder), jobs or min(os.cpu_count() or 1, MOST_JOBS)
    bar: Any = click.progressbar(
        length=matches, label="Playing", file=sys.stderr, hidden=not sys.stderr.isatty()
    )
    with bar:
        found = forecast(root, matches, seed, jobs, bar.update, **which)
    if as_json:
        show_json(_fields(found), [*map(note, _over_at_once(found)), *warnings(found.state)])
    else:
        _show_tables(found)
        say_problems(warnings(found.state))


def _over_at_once(found: Forecast) -> list[str]:
    share, state = found.tally.share_over_by(AT_ONCE), found.state
    if share <= 0.5:
        return []
    told = f"Most matches end at once: {share:.0%} are over within {AT_ONCE} turns."
    if state.fought:
        return [told]
    sport = "" if state.rules.preset == "sport" else " or play under `preset: sport`,"
    return [f"{told} Start the sides out of each other's sight,{sport} to give the players a game."]


def _fields(found: Forecast) -> dict[str, Any]:
    tally, teams = found.tally, [team.name for team in found.state.teams]
    return {
        "matches": tally.matches,
        "turns": tally.turns,
        "wins": {team: tally.winners[team] for team in teams},
        "draws": tally.winners[None],
        "intervals": {
            team: [round(end, 4) for end in interval(tally.winners[team], tally.matches)] for team in teams
        },
        "lengths": dict(sorted(tally.lengths.items())),
        "losses": {unit.name: tally.losses[unit.name] for unit in found.state.units},
        "deaths": {team: tally.deaths[team] for team in teams},
        "unfired": {unit.name: tally.unfired[unit.name] for unit in found.state.units},
        "actions": {name: tally.actions[name] for name in found.state.rules.actions},
        "files": [str(found.heat_map)],
    }


def _show_tables(found: Forecast) -> None:
    tally, state, matches = found.tally, found.state, found.tally.matches
    show(f"{state.name}: {matches} played by bots, from turn {state.turn}")
    show(f"A match lasts {tally.turns / matches:.1f} turns ({min(tally.lengths)} to {max(tally.lengths)}).")
    early, draws = tally.share_over_by(3), tally.winners[None] / matches
    show(
        "\n".join([f"{early:.0%} end within 3 turns, and {draws:.0%} are drawn.", *_over_at_once(found), ""])
    )
    rows = [("", "wins", "95% interval", "crew killed a match")]
    for team in (*(team.name for team in state.teams), None):
        low, high = interval(tally.winners[team], matches)
        killed = f"{tally.deaths[team] / matches:.1f}" if team else ""
        rows.append(
            (team or "Nobody", f"{tally.winners[team] / matches:.1%}", f"{low:.1%} to {high:.1%}", killed)
        )
    show_columns(rows)
    show("\nHow often each unit is lost")
    show_columns(
        (unit.name, unit.team, unit.model.name, f"{tally.losses[unit.name] / matches:4.0%}")
        for unit in state.units
        if not unit.out
    )
    if losses := tally.losses.total():
        show(f"{tally.unfired.total() / losses:.0%} of those lost had not had a shot.")
    if state.rules.actions:
        show("\nActions taken in a match")
        show_columns((name, f"{tally.actions[name] / matches:4.1f}") for name in state.rules.actions)
    show(f"\nWhere they are lost: {near(found.heat_map)}")
