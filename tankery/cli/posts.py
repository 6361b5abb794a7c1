"""`tankery posts`: how pages were read."""

from datetime import UTC, datetime
from pathlib import Path

import click
from msgspec.structs import replace

from tankery.campaign.load import read_campaign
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
)
from tankery.forums.inputs import gather
from tankery.forums.read import read_thread
from tankery.records.campaign import Forum
from tankery.records.posts import Post
from tankery.records.problems import InputError, note
from tankery.text.english import count_of
from tankery.text.times import parse_when, show_time, zone


@click.command("posts", cls=Command)
@click.argument("files", metavar="FILE...", nargs=-1)
@click.option(
    "--fetch", is_flag=True, help="Read the open turn's thread, and your inbox if you have logged in."
)
@match_option
@click.option(
    "--timezone", metavar="Z", help="The zone in which the pages show times. By default the campaign's."
)
@click.option(
    "--saved-at", metavar="T", help='When they were saved, to date "Today" on a page with no clock.'
)
@click.option("--day-first/--month-first", default=None, help="How to read a date such as 04/03/2026.")
@folder_option
@json_option
def posts_command(
    files: tuple[str, ...],
    fetch: bool,
    match: str | None,
    timezone: str | None,
    saved_at: str | None,
    day_first: bool | None,
    folder: Path | None,
    as_json: bool,
) -> None:
    """Show how saved pages, text files or a thread's address were read. Needs no campaign.

    \b
    Example:
      tankery posts page*.html --timezone Europe/Berlin
    """
    if not (files or fetch):
        raise click.UsageError("Missing argument 'FILE...'.")
    settings, players = _campaign(folder)
    if fetch:
        from tankery.operations.online.fetch import gather_for_turn

    inputs = gather_for_turn(find_root(folder), match, files, True, None) if fetch else gather(files)
    forum = settings or Forum()
    forum = replace(forum, timezone=timezone or forum.timezone)
    forum = forum if day_first is None else replace(forum, day_first=day_first)
    shown_in = zone(forum.timezone)
    saved = (
        parse_when(saved_at, shown_in, datetime.now(UTC), forum.day_first, past=True) if saved_at else None
    )
    thread = read_thread(inputs, forum, players=players, saved_at=saved)
    problems = list(thread.problems)
    if thread.zone_assumed and not timezone and not settings:
        problems.insert(
            0, note("The pages name no time zone, so their times were read as UTC. Give --timezone.")
        )
    if as_json:
        show_json({"posts": thread.posts}, problems)
    else:
        for post in thread.posts:
            _show_post(post)
        say(f"{count_of(len(thread.posts), 'post')}.")
        say_problems(problems)
    # A question about a post is for `orders` to ask: the pages themselves were read.
    if any(problem.blocking and not (problem.post and problem.kind == "ambiguous") for problem in problems):
        raise click.exceptions.Exit(1)


def _campaign(folder: Path | None) -> tuple[Forum | None, list[str]]:
    """The forum's settings and the players' names, if there is a campaign here."""
    try:
        campaign = read_campaign(find_root(folder))
    except InputError:
        if folder and not folder.is_dir():
            raise
        return None, []
    return campaign.settings.forum, campaign.forum_names


def _show_post(post: Post) -> None:
    times = [show_time(post.posted) if post.posted else "no date"]
    times += [f"edited {show_time(post.edited)}"] if post.edited else []
    show(f"Post {post.id} by {post.author or 'the GM'}, {', '.join(times)}")
    if post.quotes:
        show(f"    ({count_of(len(post.quotes), 'quote')} left out)")
    for line in post.text.splitlines():
        show(f"    {line}".rstrip())
    for line in post.doubtful.splitlines():
        show(f"  ? {line}".rstrip())
    show()
