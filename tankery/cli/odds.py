"""The `odds` command."""

from collections.abc import Callable
from fractions import Fraction
from pathlib import Path
from typing import Any, get_args

import click
from msgspec.structs import asdict

from tankery.analysis.what_if import LONGEST_RANGE, WhatIf
from tankery.cli.common import (
    Command,
    folder_option,
    json_option,
    match_option,
    say_problems,
    show,
    show_json,
    side_option,
)
from tankery.cli.screens import show_columns
from tankery.operations.folder.catalogue import campaign_near
from tankery.operations.look.forecast import chances
from tankery.records.grid import parse_facing, parse_tile
from tankery.records.models import Side
from tankery.render.data_sheets import shot_sums


def _read_by(parse: Callable[[str], str | None], example: str) -> Callable[..., str | None]:
    def read(ctx: click.Context, param: click.Parameter, text: str | None) -> str | None:
        if text is not None and parse(text) is None:
            raise click.BadParameter(f"give something like {example}.")
        return None if text is None else parse(text)

    return read


@click.command("odds", cls=Command)
@click.argument("shooter")
@click.argument("target")
@folder_option
@match_option
@side_option
@click.option("--from", "start", metavar="TILE", callback=_read_by(parse_tile, "E5"), help="Fire from here.")
@click.option("--at", metavar="TILE", callback=_read_by(parse_tile, "E5"), help="The target stands here.")
@click.option(
    "--facing", metavar="WAY", callback=_read_by(parse_facing, "NE"), help="The target faces this way."
)
@click.option(
    "--range", type=click.IntRange(1, LONGEST_RANGE), help="Head-on, over so many level, open tiles."
)
@click.option("--armour", type=click.Choice(get_args(Side), case_sensitive=False), help="Strike this armour.")
@click.option("--gunnery", type=click.IntRange(0, 20), help="With a gunner of this skill.")
@click.option("--ammo", metavar="ROUND", help="With this round.")
@click.option("--moving", is_flag=True, help="The target is moving.")
@click.option("--on-the-move", is_flag=True, help="The shooter is moving.")
@click.option("--indirect", is_flag=True, help="By indirect fire.")
@json_option
def odds_command(
    shooter: str,
    target: str,
    folder: Path | None,
    match: str | None,
    side: str | None,
    as_json: bool,
    **ifs: Any,
) -> None:
    """Show the exact odds of a shot, between two units of a match or two vehicles of the catalogue.

    \b
    Example:
      tankery odds Abel Misha --from E7 --moving
      tankery odds "Panzer IV" T-34 --range 4 --armour side
    """
    if ifs["range"] and (ifs["start"] or ifs["at"]):
        raise click.UsageError("--range leaves the map out, so it cannot go with --from or --at.")
    found = chances(campaign_near(folder), shooter, target, WhatIf(**ifs), match, side)
    aim, odds = found.aim, asdict(found.odds)
    if as_json:
        numbers = asdict(aim) | {"shooter": aim.shooter.name, "target": aim.target.name}
        numbers["gun"] = aim.gun.name
        show_json({name: str(chance) for name, chance in odds.items()} | numbers, found.notes)
        return
    show("\n".join(shot_sums(aim)))
    show_columns(_row(name, chance) for name, chance in odds.items())
    say_problems(found.notes)


def _row(name: str, chance: Fraction) -> tuple[str, str, str]:
    label = {"hit": "hit", "knockout": "knock-out"}.get(name, f"  {name}")
    return label, str(chance), f"{float(chance):6.1%}"
