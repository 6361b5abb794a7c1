"""The command that shows a first turn."""

from pathlib import Path

import click

from tankery.cli.common import Command, json_option, say
from tankery.cli.screens import near, show_played


@click.command("demo", cls=Command)
@click.argument("target", metavar="[DIR]", type=click.Path(path_type=Path), required=False)
@click.option(
    "-C", "folder", metavar="DIR", type=click.Path(path_type=Path), help="Work as if in this folder."
)
@json_option
def demo_command(target: Path | None, folder: Path | None, as_json: bool) -> None:
    """Copy the example campaign to DIR and play a turn from its saved thread.

    DIR is by default a new folder, tankery-demo.

    \b
    Example:
      tankery demo
    """
    from tankery.operations.folder.demo import play_demo, unused_folder

    here = folder or Path()
    root = here / target if target else unused_folder(here)
    played = play_demo(root.resolve())
    show_played(played, as_json)
    if not as_json:
        say(f'To look around: tankery status -C "{near(root)}"')
