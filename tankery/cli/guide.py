"""The command that prints the players' page on writing orders."""

from pathlib import Path
from typing import get_args

import click

from tankery.campaign.load import load_campaign
from tankery.campaign.opening import opening_state
from tankery.campaign.paths import find_root
from tankery.cli.common import Command, folder_option, match_option, show
from tankery.cli.screens import show_posts
from tankery.forums.bbcode import plain
from tankery.operations.choose import choose_match
from tankery.orders.guide import guide_data
from tankery.records.campaign import Engine, Forum, Settings
from tankery.records.house import Rules
from tankery.records.problems import InputError
from tankery.render.posts import render_posts

_TEMPLATE = "guide/guide.txt"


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
    root, settings, rules = _campaign(folder, match)
    data = guide_data(settings, rules)
    if bbcode or engine:
        show_posts(render_posts(_TEMPLATE, data, settings.forum, root=root, engine=engine))
    else:
        show(plain("\n".join(render_posts(_TEMPLATE, data, Forum(), root=root))).strip())


def _campaign(folder: Path | None, match: str | None) -> tuple[Path | None, Settings, Rules]:
    try:
        root = find_root(folder)
    except InputError:
        if folder or match:
            raise
        return None, Settings(""), Rules()
    campaign = load_campaign(root)
    rules = opening_state(campaign, choose_match(root, match).name).rules if match else campaign.rules
    return root, campaign.settings, rules
