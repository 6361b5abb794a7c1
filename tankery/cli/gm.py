"""The GM's rulings."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

import click

from tankery.campaign.paths import find_root
from tankery.cli import stunts
from tankery.cli.common import (
    Command,
    folder_option,
    json_option,
    match_option,
    say,
    show,
    show_json,
    why_option,
)
from tankery.cli.screens import near, ruling_line, show_played
from tankery.operations.play import rulings
from tankery.records.turn import Ruling

F = TypeVar("F", bound=Callable[..., None])


@click.group("gm")
def gm_command() -> None:
    """Make a ruling for the open turn. It is remembered, and printed in the report.

    \b
    Example:
      tankery gm admit 69 --why "the forum was down"
    """


gm_command.add_command(stunts.stunt)
gm_command.add_command(stunts.effect)


def ruling_options(command: F) -> F:
    return folder_option(match_option(why_option(json_option(command))))


@gm_command.command("order", cls=Command)
@click.argument("words", metavar="TEXT", nargs=-1, required=True)
@ruling_options
def order(
    words: tuple[str, ...], folder: Path | None, match: str | None, why: str | None, as_json: bool
) -> None:
    """Order a unit yourself. It replaces the parts of the player's order that it speaks of.

    \b
    Example:
      tankery gm order "Abel: move to E5, fire at Misha" --why "asked by PM"
    """
    ruling, readings = rulings.rule_order(find_root(folder), " ".join(words), match, why)
    _show_ruling(ruling, as_json, [f"  read as {reading}" for reading in readings])


@gm_command.command("admit", cls=Command)
@click.argument("post")
@ruling_options
def admit(post: str, folder: Path | None, match: str | None, why: str | None, as_json: bool) -> None:
    """Use a post that came late, or was edited after the deadline.

    \b
    Example:
      tankery gm admit 69 --why "the forum was down"
    """
    _show_ruling(rulings.rule_post(find_root(folder), "admit", post, match, why), as_json)


@gm_command.command("ignore", cls=Command)
@click.argument("post")
@ruling_options
def ignore(post: str, folder: Path | None, match: str | None, why: str | None, as_json: bool) -> None:
    """Leave a post out of the orders.

    \b
    Example:
      tankery gm ignore 52 --why "a joke"
    """
    _show_ruling(rulings.rule_post(find_root(folder), "ignore", post, match, why), as_json)


@gm_command.command("deadline", cls=Command)
@click.argument("words", metavar="TIME", nargs=-1, required=True)
@ruling_options
def deadline(
    words: tuple[str, ...], folder: Path | None, match: str | None, why: str | None, as_json: bool
) -> None:
    """Move the deadline. A time that names no zone is in the forum's.

    \b
    Example:
      tankery gm deadline "Sunday 8pm CET" --why "holidays"
    """
    _show_ruling(rulings.rule_deadline(find_root(folder), " ".join(words), match, why), as_json)


@gm_command.command("roll", cls=Command)
@click.argument("dice")
@ruling_options
def roll(dice: str, folder: Path | None, match: str | None, why: str | None, as_json: bool) -> None:
    """Roll dice of your own, which players can audit with the turn's.

    \b
    Example:
      tankery gm roll 2d6 --why "does the bridge hold?"
    """
    _show_ruling(rulings.rule_roll(find_root(folder), dice, match, why), as_json)


@gm_command.command("player", cls=Command)
@click.argument("who")
@click.argument("new")
@ruling_options
def player(
    who: str, new: str, folder: Path | None, match: str | None, why: str | None, as_json: bool
) -> None:
    """Hand WHO (a player's units, one unit or a team) to the player NEW, or to `bot`.

    \b
    Example:
      tankery gm player tom.b Greta --why "tom.b has left"
    """
    _show_ruling(rulings.replace_player(find_root(folder), who, new, match, why), as_json)
    if not as_json:
        say(f"It lasts for this match. {rulings.FOR_GOOD}")


@gm_command.command("reserve", cls=Command)
@click.argument("player")
@click.argument("unit", required=False)
@click.option("--vehicle", metavar="NAME", help="Give a new tank of this kind, for this match.")
@click.option("--at", metavar="TILE", help="Where it comes on. By default, where its side began.")
@ruling_options
def reserve(player: str, unit: str | None, folder: Path | None, as_json: bool, **how: str | None) -> None:
    """Give a player whose tank is out one that the school left at home, or a team-mate's spare.

    \b
    Example:
      tankery gm reserve Greta
    """
    from tankery.operations.league.players import give_tank

    said = give_tank(find_root(folder), player, unit, **how)
    if as_json:
        show_json({"said": said})
    else:
        show(said)


@gm_command.command("secret", cls=Command)
@ruling_options
def secret(folder: Path | None, match: str | None, why: str | None, as_json: bool) -> None:
    """Replace a lost dice secret. The report announces it.

    \b
    Example:
      tankery gm secret --why "my laptop was stolen"
    """
    ruling = rulings.replace_secret(find_root(folder), match, why)
    _show_ruling(ruling, as_json, ["Post the new commitment in the thread now, before the deadline."])


@gm_command.command("end", cls=Command)
@click.option("--winner", metavar="TEAM", help="Who has won.")
@click.option("--draw", is_flag=True, help="Nobody has.")
@ruling_options
def end(
    winner: str | None, draw: bool, folder: Path | None, match: str | None, why: str | None, as_json: bool
) -> None:
    """End the match as it stands, with a last report.

    \b
    Example:
      tankery gm end --winner Northgate --why "Harbour concedes"
    """
    from tankery.operations.play.ending import end_match

    if draw == (winner is not None):
        raise click.UsageError("Give either --winner TEAM or --draw.")
    played = end_match(find_root(folder), match, winner, why)
    show_played(played, as_json)


@gm_command.command("withdraw", cls=Command)
@click.argument("number", type=int, required=False)
@folder_option
@match_option
@json_option
def withdraw(number: int | None, folder: Path | None, match: str | None, as_json: bool) -> None:
    """Take back the open turn's last ruling, or its NUMBERth. A roll is still printed, marked as withdrawn.

    \b
    Example:
      tankery gm withdraw 2
    """
    from tankery.operations.play.withdrawing import withdraw_ruling

    ruling = withdraw_ruling(find_root(folder), number, match)
    if as_json:
        show_json({"ruling": ruling})
    else:
        show(f"Withdrawn: {ruling_line(ruling)}")


@gm_command.command("restore", cls=Command)
@folder_option
@match_option
@json_option
def restore(folder: Path | None, match: str | None, as_json: bool) -> None:
    """Get state.yaml back as the last turn left it. Your copy is kept beside it.

    \b
    Example:
      tankery gm restore
    """
    path, aside = rulings.restore_state(find_root(folder), match)
    if as_json:
        show_json({"files": [str(file) for file in (path, aside) if file]})
    else:
        show(f"Restored {near(path)}." + (f" Your copy is now {near(aside)}." if aside else ""))


def _show_ruling(ruling: Ruling, as_json: bool, more: Sequence[str] = ()) -> None:
    if as_json:
        show_json({"ruling": ruling})
    else:
        show("\n".join([ruling_line(ruling), *more]))
        say("The next report will print this ruling.")
