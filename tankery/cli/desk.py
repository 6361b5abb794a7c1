"""`desk`: a whole campaign in the browser."""

from pathlib import Path

import click

from tankery.cli.common import Command, folder_option, say, show


@click.command("desk", cls=Command)
@folder_option
@click.option("--port", metavar="P", type=click.IntRange(0, 65535), help="By default one that is free.")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
def desk_command(folder: Path | None, port: int | None, no_browser: bool) -> None:
    """Open the GM's desk: run the campaign from a page in your browser.

    In a folder with no campaign, it offers to make or open one.
    The page is served to this computer only, and needs no internet. It stays open until you press Ctrl+C.

    \b
    Example:
      tankery desk
    """
    from tankery.desk.server import Server, open_browser

    server = Server(folder, port)
    say("The desk is open at this address. Keep it to yourself: it shows every side's secrets.")
    show(server.address)
    say("Leave this window open while you work. Ctrl+C closes the desk.")
    if not no_browser:
        open_browser(server.address)
    server.run()
