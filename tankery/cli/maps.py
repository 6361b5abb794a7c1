"""The `map` command."""

import re
from pathlib import Path
from typing import Any

import click

from tankery.campaign.paths import find_root
from tankery.cli.common import (
    Command,
    folder_option,
    json_option,
    match_option,
    say,
    say_problems,
    show,
    show_json,
    side_option,
)
from tankery.cli.screens import near
from tankery.cli.sheets import at_most_one
from tankery.operations.look.maps import bare_map, find_scene, save_film, save_map, sight_scene
from tankery.operations.play.publish import oversized
from tankery.render.map.text import text_map


def _size(ctx: click.Context, param: click.Parameter, text: str | None) -> tuple[int, int] | None:
    if text is None:
        return None
    found = re.fullmatch(r"([0-9]{1,4}) *[x×] *([0-9]{1,4})", text.strip().lower())
    if not found:
        raise click.BadParameter("give columns by rows, such as 16x16.")
    return int(found[1]), int(found[2])


@click.command("map", cls=Command)
@click.argument("subject", metavar="[TURN | MAP]", required=False)
@folder_option
@match_option
@side_option
@click.option("--all", "everything", is_flag=True, help="Under fog, the GM's view of everything.")
@click.option("--text", "as_text", is_flag=True, help="Print a text map in place of the picture.")
@click.option("--sight", metavar="UNIT", help="Shade what this unit can reach, see and be seen from.")
@click.option("--animate", is_flag=True, help="Make a GIF of the TURN, or of the whole match.")
@click.option("--generate", is_flag=True, help="Make up a new MAP, the same from either end.")
@click.option("--size", metavar="16x16", callback=_size, help="With --generate: columns by rows.")
@click.option("--seed", metavar="TEXT", help="With --generate: the same seed gives the same map.")
@click.option(
    "-o", "--out", metavar="FILE", type=click.Path(path_type=Path), help="Where to save the picture."
)
@json_option
def map_command(
    subject: str | None,
    folder: Path | None,
    as_text: bool,
    sight: str | None,
    animate: bool,
    generate: bool,
    size: tuple[int, int] | None,
    seed: str | None,
    out: Path | None,
    as_json: bool,
    **which: Any,
) -> None:
    """Draw a turn's map again, by default the last. Or preview a match before it starts, or a MAP in maps/.

    \b
    Example:
      tankery map 3 --out turn3.png
      tankery map --sight Abel
      tankery map heath --generate --size 18x16 --seed 7
    """
    turn = int(subject) if subject and subject.isdecimal() and len(subject) < 10 else None
    name = subject if turn is None else None
    at_most_one(text=as_text, out=out)
    at_most_one(text=as_text, sight=sight, animate=animate)
    if (generate and not name) or ((size or seed) and not generate):
        raise click.UsageError(
            "To make a map, type: tankery map NAME --generate [--size 16x16] [--seed TEXT]"
        )
    if name and (sight or animate):
        raise click.UsageError("--sight and --animate are for a match. Give a turn's number, or nothing.")
    root = find_root(folder)
    if name and generate:
        from tankery.operations.folder.maps import add_generated_map

        name = add_generated_map(root, name, *(size or (16, 16)), name if seed is None else seed)
        say(f"Wrote {near(root / 'maps' / name)}.yaml.")
    if animate:
        return _tell(save_film(root, out, turn=turn, **which), as_json)
    if sight:
        scene = sight_scene(root, sight, turn=turn, **which)
    else:
        scene = bare_map(root, name) if name else find_scene(root, turn=turn, **which)
    if not as_text:
        return _tell(save_map(scene, out), as_json)
    return show_json({"text": text_map(scene.view)}) if as_json else show(text_map(scene.view))


def _tell(picture: Path, as_json: bool) -> None:
    notes = oversized({picture.name: picture.read_bytes()})
    if as_json:
        show_json({"files": [str(picture)]}, notes)
    else:
        show(near(picture))
        say_problems(notes)
