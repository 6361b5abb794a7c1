"""The commands of a GM's turn: start, orders, turn."""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import click

from tankery.campaign.paths import find_root
from tankery.cli.common import (
    Command,
    folder_option,
    json_option,
    match_option,
    say_problems,
    show_json,
)
from tankery.cli.screens import show_played, show_posts, show_sheet
from tankery.forums.inputs import gather
from tankery.operations.look.json_fields import sheet_fields
from tankery.operations.play.orders import NotReadyError, for_side, receipt, review_orders
from tankery.operations.play.sources import pages_from
from tankery.records.problems import InputError
from tankery.text.decoding import decode

F = TypeVar("F", bound=Callable[..., None])

story_option = click.option(
    "--story", metavar="TEXT", help="Your own words for the report, or a file that holds them."
)
map_url_option = click.option(
    "--map-url", metavar="URL", help="Where you will put the map, to show it in the report."
)


def pages_options(command: F) -> F:
    options = (
        click.argument("files", metavar="FILE...", nargs=-1),
        folder_option,
        match_option,
        click.option(
            "--fetch", is_flag=True, help="Read forum.thread, and your inbox if you have logged in."
        ),
        click.option("--author", metavar="NAME", help="Who wrote the plain text."),
        click.option("--since", metavar="TIME", help="Use posts after this time, not after the last report."),
        click.option(
            "--deadline", metavar="TIME", help="This turn's deadline, in place of the one announced."
        ),
        click.option("--saved-at", metavar="TIME", help='When the pages were saved, to date "Today".'),
    )
    for option in reversed(options):
        command = option(command)
    return command


@click.command("start", cls=Command)
@folder_option
@match_option
@click.option("--deadline", metavar="TIME", help="For the first orders. By default one turn_length from now.")
@story_option
@map_url_option
@click.option("--again", is_flag=True, help="Open anew from match.yaml, if no turn has been played.")
@json_option
def start_command(
    folder: Path | None, match: str | None, story: str | None, as_json: bool, **rest: Any
) -> None:
    """Open a match, and write its first report and map.

    \b
    Example:
      tankery start --deadline "Friday 20:00"
    """
    from tankery.operations.play.start import start_match

    played = start_match(find_root(folder), match, story=_story(story), **rest)
    show_played(played, as_json)


@click.command("orders", cls=Command)
@pages_options
@click.option("--bbcode", is_flag=True, help="Print a post: what was understood, who is missing, time left.")
@click.option("--side", metavar="TEAM", help="With --bbcode under fog, the receipt to send to this team.")
@json_option
def orders_command(
    folder: Path | None, match: str | None, bbcode: bool, side: str | None, as_json: bool, **pages: Any
) -> None:
    """Show how the orders in saved pages or text are read. It changes nothing.

    Exit 1 means that the turn is not ready. Each problem comes with the command that settles it.

    \b
    Example:
      tankery orders page1.html page2.html
    """
    if side and not bbcode:
        raise click.UsageError("--side goes with --bbcode.")
    with _unless_not_ready(as_json):
        sheet = review_orders(root := find_root(folder), pages_from(root, match, **pages), match)
    posts = receipt(sheet, side) if bbcode else None
    if as_json:
        told = for_side(sheet, side) if side else sheet
        more = {"ready": sheet.ready} | ({"receipt": posts} if posts else {})
        show_json(sheet_fields(told) | more, told.problems)
    elif posts:
        show_posts(posts)
        say_problems(problem for problem in sheet.problems if problem.blocking)
    else:
        show_sheet(sheet)
    click.get_current_context().exit(0 if sheet.ready else 1)


@click.command("turn", cls=Command)
@pages_options
@story_option
@map_url_option
@click.option(
    "--next-deadline", metavar="TIME", help="For the next orders. By default it follows from turn_length."
)
@click.option("--force", is_flag=True, help="Play on past unsettled problems. The report says so.")
@click.option("--salt", metavar="TEXT", help="Mix a public value, drawn after the deadline, into the dice.")
@click.option("--dry-run", is_flag=True, help="Rehearse with other dice, print the report and write nothing.")
@click.option("--seed", metavar="SEED", help="With --dry-run, roll the same rehearsal again.")
@json_option
def turn_command(folder: Path | None, match: str | None, as_json: bool, **given: Any) -> None:
    """Resolve a turn from saved pages or text, and write its report and map.

    A FILE is a saved page, a folder of them, text, or a thread's address; - is standard input.
    After `tankery undo`, give no FILE to play again from the same posts.

    \b
    Example:
      tankery turn page*.html
    """
    from tankery.operations.play.turn import TurnOptions, play_turn

    if given["seed"] is not None and not given["dry_run"]:
        raise click.UsageError("--seed goes with --dry-run. The dice of a real turn cannot be chosen.")
    with _unless_not_ready(as_json):
        root, story = find_root(folder), _story(given.pop("story"))
        names = ("files", "fetch", "author", "since", "deadline", "saved_at")
        pages = pages_from(root, match, **{name: given.pop(name) for name in names})
        played = play_turn(root, pages, match, TurnOptions(story=story, **given))
    show_played(played, as_json)


@contextmanager
def _unless_not_ready(as_json: bool) -> Iterator[None]:
    """Whatever stops the orders, the JSON has the same fields."""
    try:
        yield
    except InputError as error:
        sheet = error.sheet if isinstance(error, NotReadyError) else None
        if as_json:
            show_json(sheet_fields(sheet) if sheet else {"ready": False, "orders": []}, error.problems)
        elif sheet:
            show_sheet(sheet)
        else:
            raise
        click.get_current_context().exit(1)


@click.command("story", cls=Command)
@click.argument("text", required=False)
@folder_option
@match_option
@click.option("--headline", metavar="TEXT", help="Your own, in place of tankery's.")
@click.option("--turn", type=int, metavar="N", help="An earlier turn than the last.")
@json_option
def story_command(
    text: str | None,
    folder: Path | None,
    match: str | None,
    headline: str | None,
    turn: int | None,
    as_json: bool,
) -> None:
    """Narrate a turn that has been played, and write its report again. The dice and the outcome stay.

    TEXT is your own BBCode, a file that holds it, or - for standard input. An empty text takes it away.

    \b
    Example:
      tankery story story.txt --headline "Smoke over the bridge"
    """
    from tankery.operations.play.story import set_story

    if text is None and headline is None:
        raise click.UsageError("Give the story, or --headline TEXT, or both.")
    show_played(set_story(find_root(folder), _story(text), headline, match, turn), as_json)


def _story(text: str | None) -> str | None:
    """The words themselves, unless they are the name of a file."""
    if text is None:
        return None
    if text == "-" or os.path.isfile(text):  # noqa: PTH113 (a Path fails on a story too long to be a name)
        (source,) = gather([text])
        return decode(source.data, text)[0].strip()
    if re.fullmatch(r"\S+\.(txt|md|bbcode)", text):
        raise InputError(f'There is no file "{text}" to take the story from.')
    return text
