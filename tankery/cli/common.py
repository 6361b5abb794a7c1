"""What every command shares: options, output, and errors as messages and exit codes."""

import io
import json
import os
import re
import sys
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, get_args

import click
import msgspec

from tankery.records.campaign import Engine
from tankery.records.problems import InputError, Problem, StoreError, TankeryError, disk_trouble, json_result
from tankery.store import disk

# Escape codes and direction overrides in a name or a post could rewrite the GM's screen.
# The surrogates stand for bytes of a file's name that are not UTF-8.
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")

folder_option = click.option(
    "-C",
    "folder",
    metavar="DIR",
    type=click.Path(path_type=Path),
    help="The campaign's folder. By default this one, or the nearest above it.",
)
match_option = click.option("--match", metavar="NAME", help="The match, where more than one could be meant.")
side_option = click.option("--side", metavar="TEAM", help="Under fog, show what this team knows.")
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
engine_option = click.option(
    "--engine",
    type=click.Choice(get_args(Engine), case_sensitive=False),
    help="Write the post for this forum software.",
)
why_option = click.option(
    "--why",
    metavar="TEXT",
    help="The reason, for the report. Under fog only the side concerned reads it; of a deadline, roll, "
    "player or undo, every side does.",
)


def show(text: str = "") -> None:
    """A result, to standard output."""
    click.echo(_CONTROL.sub("\ufffd", text))


def say(text: str = "") -> None:
    """Talk, to standard error."""
    click.echo(_CONTROL.sub("\ufffd", text), err=True)


def show_json(fields: Mapping[str, Any], problems: Iterable[Problem] = ()) -> None:
    plain = msgspec.to_builtins(json_result(fields, problems), str_keys=True)
    text = json.dumps(plain, ensure_ascii=False, separators=(",", ":"))
    click.echo(_CONTROL.sub(lambda found: f"\\u{ord(found[0]):04x}", text))


def say_problems(problems: Iterable[Problem]) -> None:
    for problem in problems:
        say(f"{problem.kind}: {problem}")
        if problem.words and problem.words not in problem.message:
            say(f'    wrote: "{problem.words}"')
        if problem.settle and problem.settle not in problem.message:
            optional = problem.ruling in ("admit", "ignore") and not problem.blocking
            say(f"    {'only if you want otherwise' if optional else 'to settle it'}: {problem.settle}")


class Command(click.Command):
    """Use as `cls=` of every command. It turns errors into messages and exit codes 1 and 3."""

    def invoke(self, ctx: click.Context) -> Any:
        for stream in (sys.stdout, sys.stderr):
            # A redirected stream on Windows would otherwise use the legacy code page.
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(encoding="utf-8", errors="replace")
        progress = disk.Progress()
        disk.progress.set(progress)
        try:
            return super().invoke(ctx)
        except (KeyboardInterrupt, OSError) as trouble:
            if error := _cut_short(progress, trouble):
                self._fail_unheard(ctx, error)
            if isinstance(trouble, KeyboardInterrupt | BrokenPipeError):
                raise
            self._fail_unheard(ctx, disk_trouble(trouble))
        except TankeryError as error:
            self._fail(ctx, error)

    @staticmethod
    def _fail(ctx: click.Context, error: TankeryError) -> None:
        if ctx.params.get("as_json"):
            show_json({"committed": error.committed} if isinstance(error, StoreError) else {}, error.problems)
        else:
            say_problems(error.problems)
        ctx.exit(1 if isinstance(error, InputError) else 3)

    def _fail_unheard(self, ctx: click.Context, error: StoreError) -> None:
        """Standard output may be a closed pipe, or a file on the disk that has just filled up."""
        with suppress(OSError):
            sys.stdout.flush()
            self._fail(ctx, error)
        with suppress(OSError):
            # Or Python would try to write the rest once more as it ends.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        with suppress(OSError):
            say_problems(error.problems)
        ctx.exit(3)


def _cut_short(progress: disk.Progress, trouble: KeyboardInterrupt | OSError) -> StoreError | None:
    """Exit 1 says that nothing was written, so a command that has written must not end with it."""
    cause = f" ({trouble.strerror})" if isinstance(trouble, OSError) else ""
    if progress.commit:
        what, target = progress.commit
        if not target.exists():
            return StoreError(f"{what} was not committed: the command was stopped{cause}. Run it again.")
        message = f"{what} was committed, and then the command was stopped{cause}. Do not repeat it."
        return StoreError(f"{message} `tankery report` prints the report that stands.", committed=True)
    if progress.wrote and isinstance(trouble, KeyboardInterrupt | BrokenPipeError):
        return StoreError(f"The command was stopped{cause} after it had saved. Look before you repeat it.")
    return None
