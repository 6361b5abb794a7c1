"""The commands that show a match: status, report."""

from pathlib import Path
from typing import Any

import click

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
    side_option,
)
from tankery.cli.screens import ruling_line, show_columns, show_posts
from tankery.operations.clock import now, shown
from tankery.operations.look.json_fields import status_fields
from tankery.operations.look.show import Status, match_status, turn_report
from tankery.records.state import View
from tankery.records.units import FIT, STAGES, Unit
from tankery.rules.condition import condition
from tankery.rules.fog import foggy


@click.command("status", cls=Command)
@folder_option
@match_option
@side_option
@json_option
def status_command(folder: Path | None, match: str | None, side: str | None, as_json: bool) -> None:
    """Show where a match stands. Under fog this is the GM's view, unless you name a side.

    \b
    Example:
      tankery status --match final
    """
    status = match_status(find_root(folder), match, side)
    if as_json:
        show_json(status_fields(status), status.notes)
        return
    say_problems(status.notes)
    view = status.view
    show(f"{view.name}, after turn {view.turn}. {_outlook(status)}")
    show()
    show_columns(_row(view, unit) for team in view.teams for unit in view.units if unit.team == team.name)
    if view.missed:
        show(
            "\nTurns missed in a row: " + ", ".join(f"{name} {count}" for name, count in view.missed.items())
        )
    if status.rulings:
        show(f"\nRulings for turn {view.turn + 1}")
        show_columns([ruling_line(ruling)] for ruling in status.rulings)
    if foggy(view) and side is None:
        say("\nThis shows what fog hides. Do not post it.")


def _outlook(status: Status) -> str:
    result, deadline = status.view.result, status.view.deadline
    if result:
        return f"{result.winner or 'Nobody'} won ({result.reason})."
    if deadline is None:
        return "No deadline is set."
    return f"Orders {'are' if deadline > now() else 'were'} due {shown(deadline, status.turn.settings)}."


def _row(view: View, unit: Unit) -> list[str]:
    crew = [] if unit.on_foot and not unit.out else unit.crew  # a man's wounds are in his condition
    hurt = [f"{person.name} {STAGES[person.stage]}" for person in crew if person.stage > FIT]
    return [
        unit.team,
        unit.name + " (flag)" * unit.flag,
        unit.model.name,
        unit.player,
        "to deploy" if unit.name in view.deploying else f"{unit.at} {unit.facing}",
        "" if unit.on_foot or unit.out else f"fuel {unit.fuel}",
        ", ".join(condition(view, unit) + hurt),
    ]


@click.command("report", cls=Command)
@click.argument("turn", type=int, required=False)
@folder_option
@match_option
@side_option
@engine_option
@click.option("--map-url", metavar="URL", help="Show the map that you have put at this address.")
@json_option
def report_command(folder: Path | None, as_json: bool, **which: Any) -> None:
    """Print a turn's report as BBCode, by default the last. Nothing is resolved again.

    \b
    Example:
      tankery report 3 --engine phpbb
    """
    posts = turn_report(find_root(folder), **which)
    if as_json:
        show_json({"posts": posts})
    else:
        show_posts(posts)
