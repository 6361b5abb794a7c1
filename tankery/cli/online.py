"""The commands that talk to the forum: login, logout, post, run."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, NoReturn

import click

from tankery.campaign.load import load_settings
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
from tankery.records.problems import InputError, Problem, TankeryError

dry_run_option = click.option("--dry-run", is_flag=True, help="Show what would be posted, and post nothing.")
_WOULD = {"posted": "post", "edited": "edit", "sent": "send"}


def _thread(address: str | None, folder: Path | None) -> str:
    from tankery.operations.online.threads import required_thread

    return address or required_thread(load_settings(find_root(folder)))


@click.command("login", cls=Command)
@click.argument("address", required=False)
@click.option("--user", metavar="NAME", help="Your name on the forum.")
@folder_option
def login_command(address: str | None, user: str | None, folder: Path | None) -> None:
    """Keep your forum account in the system's keyring, for that forum alone. It asks for the password.

    ADDRESS is any thread of the forum. By default it is forum.thread.

    \b
    Example:
      tankery login
    """
    from tankery.forums.online.account import require_safe
    from tankery.forums.online.address import origin_of
    from tankery.operations.online.posting import log_in

    thread = _thread(address, folder)
    require_safe(origin := origin_of(thread))
    say(f"Your password will go to {origin}, and nowhere else. If that is not your forum, press Ctrl+C.")
    user = user or click.prompt("Your name on the forum", err=True)
    name = log_in(thread, user, click.prompt("Password", hide_input=True, err=True))
    say(f"Logged in to {origin} as {name}. `tankery logout` forgets the password.")


@click.command("logout", cls=Command)
@click.argument("address", required=False)
@folder_option
def logout_command(address: str | None, folder: Path | None) -> None:
    """Take your forum account out of the system's keyring.

    \b
    Example:
      tankery logout
    """
    from tankery.operations.online.posting import log_out

    say(log_out(_thread(address, folder)))


def _teller(dry_run: bool, quiet: bool, told: list[dict[str, Any]]) -> Callable[[Any], None]:
    def tell(delivery: Any) -> None:
        letter, outcome, url = delivery
        told.append(
            {"what": letter.what, "outcome": outcome, "to": letter.to, "url": url, "text": letter.text}
        )
        if quiet:
            return
        if dry_run and outcome in _WOULD:
            say(f"Would {_WOULD[outcome]} {letter.what}{', with the map' if letter.picture else ''}:")
            show(f"{letter.text}\n")
        else:
            show(str(delivery))

    return tell


@click.command("post", cls=Command)
@folder_option
@match_option
@click.option(
    "--season",
    metavar="[NAME]",
    is_flag=False,
    flag_value="",
    help="Post a season's tables and fixtures instead.",
)
@dry_run_option
@json_option
def post_command(
    folder: Path | None, match: str | None, season: str | None, dry_run: bool, as_json: bool
) -> None:
    """Post what the last turn wrote and the forum does not have yet. It is safe to run again.

    \b
    Example:
      tankery post --dry-run
    """
    from tankery.operations.online.posting import post_season, post_turn

    told: list[dict[str, Any]] = []
    root, tell = find_root(folder), _teller(dry_run, as_json, told)
    if season is None:
        problems = post_turn(root, match, tell, dry_run)
    else:
        problems = post_season(root, season or None, tell, dry_run)
    if as_json:
        show_json({"sent": told}, problems)
    else:
        say_problems(problems)
        if not told and not problems:
            say("The forum has it all already.")
    click.get_current_context().exit(int(any(problem.blocking for problem in problems)))


@click.command("run", cls=Command)
@folder_option
@match_option
@click.option("--once", is_flag=True, help="Make one visit and end, as a scheduler wants.")
@click.option(
    "--every", metavar="MINUTES", type=click.IntRange(1, 1440), default=10, help="Between visits: 10."
)
@dry_run_option
def run_command(folder: Path | None, match: str | None, once: bool, every: int, dry_run: bool) -> None:
    """Tend every match in play: receipts, questions, reminders and, with forum.auto_play, the turn itself.

    Ask the forum's staff before you leave it running.

    \b
    Example:
      tankery run --once --dry-run
    """
    from tankery.forums.online import visitor
    from tankery.forums.online.connect import Connections
    from tankery.operations.online.tending import as_error, pause_after, tend

    root, said, failures = find_root(folder), dict[str, object](), 0
    with Connections() as forums:
        while True:
            visits = []
            for visit in tend(forums, root, match, _teller(dry_run, False, []), dry_run):
                visits.append(visit)
                if visit.news and said.get(visit.match) != (
                    news := (visit.news, visit.problems, visit.waiting)
                ):
                    show(f"{visit.match}: {visit.news}")
                    say_problems([*visit.problems, *visit.waiting])
                    said[visit.match] = news
            pause, failures = pause_after(visits, failures, every)
            errors: list[TankeryError] = list(filter(None, map(as_error, visits)))
            if once or dry_run or pause is None:
                _end(errors, [one for visit in visits for one in visit.problems], bool(visits))
            say_problems(problem for error in errors for problem in error.problems)
            visitor.wait(pause.total_seconds())


def _end(errors: list[TankeryError], problems: list[Problem], any_match: bool) -> NoReturn:
    if errors:
        errors.sort(key=lambda error: isinstance(error, InputError))
        say_problems(problem for error in errors[1:] for problem in error.problems)
        raise errors[0]
    if not any_match:
        say("No match is in play.")
    click.get_current_context().exit(int(any(problem.blocking for problem in problems)))
