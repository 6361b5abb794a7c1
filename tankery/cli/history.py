"""`log`, `archive` and `planner`: the campaign's history in the terminal, and pages for a browser."""

import re
from itertools import groupby
from pathlib import Path
from typing import Any

import click

from tankery.archive.log import Entry, Filters, index_post, search_log
from tankery.campaign.paths import find_root
from tankery.cli.common import (
    Command,
    engine_option,
    folder_option,
    json_option,
    match_option,
    say,
    show,
    show_json,
    side_option,
)
from tankery.cli.screens import near, show_posts
from tankery.operations.choose import choose_with_history
from tankery.records.campaign import Engine
from tankery.text.english import count_of


def _turns(ctx: click.Context, param: click.Parameter, text: str | None) -> tuple[int, int] | None:
    if text is None:
        return None
    found = re.fullmatch(r"\s*([0-9]{1,3})\s*(?:(?:[-–]|\.\.)\s*([0-9]{1,3})\s*)?", text)
    if not found:
        raise click.BadParameter("give a turn such as 3, or a stretch such as 3-7.")
    first, last = sorted((int(found[1]), int(found[2] or found[1])))
    return first, last


@click.command("log", cls=Command)
@folder_option
@click.option("--match", metavar="NAME", help="Only this match. By default, all.")
@click.option("--turn", "turns", metavar="N", callback=_turns, help="Only this turn, or turns such as 3-7.")
@click.option("--team", metavar="TEAM", help="Only what involves this team.")
@click.option("--unit", metavar="UNIT", help="Only what involves this unit.")
@click.option("--crew", metavar="NAME", help="Only what involves this crew member.")
@click.option(
    "--kind", "kinds", metavar="KIND", multiple=True, help="Such as shot, out, order or ruling. Repeatable."
)
@click.option("--text", metavar="WORDS", default="", help="Only entries with all these words.")
@click.option("--rolls", is_flag=True, help="Show the dice of each event.")
@side_option
@json_option
@click.option("--bbcode", is_flag=True, help="Print an index post for the top of the thread.")
@click.option(
    "--url", metavar="ADDRESS", help="With --bbcode: where the archive is published, to link to it."
)
@engine_option
def log_command(
    folder: Path | None,
    match: str | None,
    turns: tuple[int, int] | None,
    team: str | None,
    unit: str | None,
    crew: str | None,
    kinds: tuple[str, ...],
    text: str,
    rolls: bool,
    side: str | None,
    as_json: bool,
    bbcode: bool,
    url: str | None,
    engine: Engine | None,
) -> None:
    """Search the history of the campaign.

    \b
    Example:
      tankery log --unit Abel --kind shot --rolls
      tankery log --bbcode --url https://example.org/cup/
    """
    filters = Filters(turns, team, unit, crew, kinds, text)
    if (bbcode and (filters != Filters() or side or rolls)) or (not bbcode and (url or engine)):
        raise click.UsageError(
            "--bbcode goes with --match, --url and --engine, and the last two only with it."
        )
    root = find_root(folder)
    folders = choose_with_history(root, match)
    if bbcode:
        posts = index_post(root, folders, url, engine)
        if as_json:
            show_json({"posts": posts})
        else:
            show_posts(posts)
    elif as_json:
        show_json({"entries": search_log(root, folders, filters, side)})
    else:
        _show_entries(search_log(root, folders, filters, side), rolls)


def _show_entries(entries: list[Entry], rolls: bool) -> None:
    for (match, turn), some in groupby(entries, lambda entry: (entry.match, entry.turn)):
        lines = [f"{match}, turn {turn}"]
        for entry in some:
            told = [entry.text or entry.roll, *[entry.roll] * bool(rolls and entry.text and entry.roll)]
            lines += [
                f"  {kind:<11}{' '.join(words.split())}"
                for kind, words in zip((f"{entry.type} ", ""), told, strict=False)
            ]
        show("\n".join(lines) + "\n")
    if not entries:
        say("Nothing in the log fits.")


@click.command("archive", cls=Command)
@click.argument("out", type=click.Path(path_type=Path))
@folder_option
@click.option("--force", is_flag=True, help="Publish turns that fail their audit. Their dice check says so.")
@json_option
def archive_command(out: Path, folder: Path | None, force: bool, as_json: bool) -> None:
    """Write the campaign's history to the folder OUT, as a web site.

    The site works from disk and on any static host. Run it again after each turn; only what has changed is
    written. OUT must be new, empty, or an archive made earlier.

    \b
    Example:
      tankery archive site
    """
    from tankery.operations.look.publishing import write_archive

    built = write_archive(find_root(folder), out, force)
    if as_json:
        show_json(built._asdict() | {"front_page": str(built.front_page)})
        return
    matches = count_of(built.matches, "match", "matches")
    say(f"The archive has {matches} in {built.files} files, of which {built.changed} changed. Open:")
    show(str(built.front_page))


@click.command("planner", cls=Command)
@folder_option
@match_option
@side_option
@click.option("-o", "--out", metavar="FILE", type=click.Path(path_type=Path), help="Where to save the page.")
@json_option
def planner_command(folder: Path | None, as_json: bool, **which: Any) -> None:
    """Write the planner for the open turn as one HTML file, to attach to a post or send to a side.

    \b
    Example:
      tankery planner --side Pear
    """
    from tankery.operations.look.publishing import save_planner

    page = save_planner(find_root(folder), **which)
    if as_json:
        show_json({"files": [str(page)]})
    else:
        show(near(page))
