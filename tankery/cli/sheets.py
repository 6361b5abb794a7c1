"""Tables on the screen, and the options that choose another form for them."""

from collections.abc import Iterable

import click

from tankery.cli.common import show
from tankery.cli.screens import show_columns
from tankery.seasons.sheets import Sheet, as_csv

bbcode_option = click.option("--bbcode", is_flag=True, help="Print a post for the forum.")
csv_option = click.option("--csv", is_flag=True, help="Print a table for a spreadsheet.")


def at_most_one(**given: object) -> None:
    names = [f"--{name.replace('_', '-')}" for name, value in given.items() if value]
    if len(names) > 1:
        raise click.UsageError(f"{' and '.join(names)} do not go together.")


def show_sheets(sheets: Iterable[Sheet], headings: bool = True) -> None:
    for sheet in sheets:
        show(f"\n{sheet.title}")
        show_columns([sheet.headings] * headings + [tuple(map(str, row)) for row in sheet.rows])


def show_csv(sheets: Iterable[Sheet], heading: str) -> None:
    # As bytes, so that Windows does not double the line ends.
    click.echo(as_csv(sheets, heading).encode(), nl=False)
