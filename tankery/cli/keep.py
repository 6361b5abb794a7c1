"""The commands that keep a campaign safe and honest: undo, verify, backup."""

from pathlib import Path

import click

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
    why_option,
)
from tankery.cli.screens import near


@click.command("undo", cls=Command)
@folder_option
@match_option
@why_option
@json_option
def undo_command(folder: Path | None, match: str | None, why: str | None, as_json: bool) -> None:
    """Take back the last turn. Nothing is deleted, and playing it again rolls the same dice.

    \b
    Example:
      tankery undo --why "I misread Abel's order"
    """
    from tankery.operations.play.undo import undo_turn

    undone = undo_turn(find_root(folder), match, why=why)
    if as_json:
        fields = {"match": undone.match, "turn": undone.turn - 1, "undone": undone.turn}
        show_json(fields | {"files": [str(undone.folder)]}, undone.notes)
        return
    say_problems(undone.notes)
    show(f"Turn {undone.turn} is taken back, and kept in {near(undone.folder)}.")
    say("Put things right with `tankery gm` or in state.yaml. Then `tankery turn` plays it again.")


@click.command("verify", cls=Command)
@click.argument("files", metavar="[FILE...]", nargs=-1)
@folder_option
@click.option("--match", metavar="NAME", help="Only this match. By default, all that have started.")
@json_option
def verify_command(files: tuple[str, ...], folder: Path | None, match: str | None, as_json: bool) -> None:
    """Audit the records and the dice. Exit 1 means a fault.

    With FILEs it needs no campaign: it checks the dice in reports copied from the forum, two in a row.

    \b
    Example:
      tankery verify
      tankery verify turn2.txt turn3.txt
    """
    if files:
        from tankery.forums.inputs import gather
        from tankery.operations.audit.pages import verify_files

        audit = verify_files(gather(files))
    else:
        from tankery.operations.audit.records import verify_campaign

        audit = verify_campaign(find_root(folder), match)
    counts = {"turns": audit.turns, "rolls": audit.rolls, "replayed": audit.replayed}
    if as_json:
        show_json({"sound": audit.sound, **counts}, audit.problems)
    else:
        say_problems(audit.problems)
        replayed = "" if files else f" Turns replayed: {audit.replayed}."
        passed = "No fault found." if audit.turns or not audit.problems else "No turn could be checked."
        verdict = passed if audit.sound else "The check FAILED."
        show(f"Turns checked: {audit.turns}. Rolls checked: {audit.rolls}.{replayed} {verdict}")
    click.get_current_context().exit(0 if audit.sound else 1)


@click.command("backup", cls=Command)
@click.argument("out", type=click.Path(path_type=Path), required=False)
@folder_option
@click.option("--public", is_flag=True, help="Leave out dice secrets, saved pages and all that fog hides.")
@json_option
def backup_command(out: Path | None, folder: Path | None, public: bool, as_json: bool) -> None:
    """Write the campaign to one zip: OUT, or a new file in its `backups` folder. Unzip it to restore.

    \b
    Example:
      tankery backup
      tankery backup --public harbour-cup.zip
    """
    from tankery.operations.folder.backup import back_up

    backup = back_up(find_root(folder), out, public=public)
    if as_json:
        show_json({"files": [str(backup.path)], "public": public}, backup.notes)
    else:
        show(near(backup.path))
        say_problems(backup.notes)
