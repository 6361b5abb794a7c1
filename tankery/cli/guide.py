"""The command that prints the players' page on writing orders."""

from pathlib import Path
from typing import get_args

import click

from tankery.campaign.paths import find_root
from tankery.cli.common import Command, folder_option, match_option, show
from tankery.cli.screens import show_posts
from tankery.forums.bbcode import plain
from tankery.operations.folder.catalogue import campaign_near
from tankery.operations.look.guide import guide_posts
from tankery.records.campaign import Engine, Forum


@click.command("guide", cls=Command)
@folder_option
@match_option
@click.option("--bbcode", is_flag=True, help="Print it as a post for the thread.")
@click.option("--engine", type=click.Choice(get_args(Engine)), help="As a post for this forum software.")
def guide_command(folder: Path | None, match: str | None, bbcode: bool, engine: Engine | None) -> None:
    """Print the players' page on writing orders. In a campaign it adds the words of its rules.

    \b
    Example:
      tankery guide --bbcode
    """
    root = find_root(folder) if folder or match else campaign_near(None)
    if bbcode or engine:
        show_posts(guide_posts(root, match, engine))
    else:
        show(plain("\n".join(guide_posts(root, match, forum=Forum()))).strip())
