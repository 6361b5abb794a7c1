"""Tables on the screen, and the options that choose another form for them."""

from collections.abc import Iterable
from pathlib import Path

import click

from tankery.cli.common import say, show
from tankery.cli.screens import show_columns
from tankery.operations.folder.naming import check_out
from tankery.seasons.sheets import Sheet, as_csv
from tankery.store.disk import replace_file

bbcode_option = click.option("--bbcode", is_flag=True, help="Print a post for the forum.")
csv_option = click.option("--csv", is_flag=True, help="Print a table for a spreadsheet.")
out_option = click.option(
    "-o",
    "--out",
    metavar="FILE",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Save that table to a file.",
)


def at_most_one(**given: object) -> None:
    names = [f"--{name.replace('_', '-')}" for name, value in given.items() if value]
    if len(names) > 1:
        raise click.UsageError(f"{' and '.join(names)} do not go together.")


def show_sheets(sheets: Iterable[Sheet], headings: bool = True) -> None:
    for sheet in sheets:
        show(f"\n{sheet.title}")
        show_columns([sheet.headings] * headings + [tuple(map(str, row)) for row in sheet.rows])


def show_csv(sheets: Iterable[Sheet], heading: str, out: Path | None) -> None:
    # As bytes, so that Windows does not double the line ends.
    data = as_csv(sheets, heading).encode()
    if out is None:
        click.echo(data, nl=False)
    else:
        check_out(out, "table", ".csv")
        replace_file(out, data)
        say(f"Saved {out}.")
