"""What the commands that play a match print for the GM."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING
from unicodedata import combining, east_asian_width

from tankery.cli.common import say, say_problems, show, show_json
from tankery.operations.clock import shown
from tankery.operations.look.json_fields import played_fields
from tankery.records.orders import Order
from tankery.records.turn import Ruling
from tankery.text.shell import argument

if TYPE_CHECKING:
    from tankery.operations.play.orders import OrderSheet
    from tankery.operations.play.publish import Played

_ORIGINS = {"standing": "standing order", "default": "no orders", "ruling": "your ruling"}
_RULINGS = {
    "order": "Your order: {}",
    "admit": "Post {} is admitted",
    "ignore": "Post {} is set aside",
    "deadline": "The deadline is moved to {}",
    "roll": "You rolled {}",
    "stunt": "A stunt by {}",
    "effect": "In this turn: {}",
    "player": "Change of player for {}",
}


def show_posts(posts: Sequence[str]) -> None:
    for number, post in enumerate(posts, 1):
        if len(posts) > 1:
            say(f"----- post {number} of {len(posts)} -----")
        show(post.rstrip())


def show_sheet(sheet: "OrderSheet") -> None:
    """Each unit's reading beside the player's words, then the problems."""
    from tankery.orders.notation.write import write_order
    from tankery.render.readings import taken_as
    from tankery.rules.fog import view_of

    turn, state = sheet.turn, sheet.turn.state
    due = f", due {shown(sheet.deadline, turn.settings)}" if sheet.deadline else ""
    show(f"{state.name}: orders for turn {turn.number}{due}")
    orders = {order.unit: order for order in sheet.orders}
    for team in state.teams:
        view = view_of(state, team.name)
        units = [unit for unit in state.units if unit.team == team.name and unit.name in orders]
        if units:
            show(f"\n{team.name}")
        for unit in units:
            show(f"  {write_order(view, orders[unit.name])}")
            show(f"      {_source(sheet, orders[unit.name], unit.player)}")
            for intent in orders[unit.name].intents:
                show(f"      {taken_as(intent)}")
    _show_unused(sheet)
    show()
    say_problems(sorted(sheet.problems, key=lambda problem: problem.blocking))
    count = sum(problem.blocking for problem in sheet.problems)
    if count:
        them = "this problem" if count == 1 else f"these {count} problems"
        say(f"Not ready, and nothing was played. Settle {them}, or give `tankery turn` --force.")
    else:
        say("Ready for `tankery turn`.")


def _show_unused(sheet: "OrderSheet") -> None:
    from tankery.orders.ask.questions import shortened
    from tankery.render.readings import left_over

    if talk := left_over(sheet.unused, "talk"):
        show("\nTaken as talk")
        for left in talk:
            words = shortened(" … ".join(left["texts"]))
            show(f'  post {left["post"]} by {left["author"] or "the GM"}: "{words}"')
    if requests := sheet.open_requests:
        show("\nRequests, which do not stop the turn. `tankery gm stunt --help` says how to answer one.")
        for one in requests:
            unit, words = f", for {one.unit}" if one.unit else "", " ".join(one.text.split())
            show(f'  post {one.post} by {one.author or "the GM"}{unit}: "{words}"')


def _source(sheet: "OrderSheet", order: Order, player: str) -> str:
    if order.by_bot:
        return "ordered by a bot"
    posts = [post for post in sheet.chosen.posts if post.id in order.sources]
    origins = [f"post {post.id} by {post.author or 'the GM'}" for post in posts]
    if order.origin != "posted":
        origins.append(_ORIGINS[order.origin] + (f" from {player}" if order.origin != "ruling" else ""))
    if order.origin == "default":
        return f"{', '.join(origins)}, so it fires at will if it can"
    words = " / ".join(" ".join(text.split()) for text in order.words)
    return ", ".join(origins) + (f': "{words}"' if words else "")


def show_played(played: "Played", as_json: bool) -> None:
    if as_json:
        show_json(played_fields(played), played.problems)
    else:
        _tell_played(played)


def _tell_played(played: "Played") -> None:
    from tankery.render.story import headline

    record = played.record
    say_problems(problem for problem in played.problems if not problem.blocking)
    for problem in played.problems:
        if problem.blocking:
            say(f"passed over: {problem}")
    if not played.files:
        show_posts(played.report)
        say("That was a rehearsal, with other dice than the real ones. Nothing was written.")
        return
    corrected = " (corrected)" if record.correction else ""
    show(f"{record.state.name}, turn {record.turn}{corrected}: {headline(record, played.root)}")
    if record.state.deadline:
        show(f"Next orders are due {shown(record.state.deadline, played.settings)}.")
    show_columns(filter(None, map(_what_to_do, played.files)))
    if record.state.result:
        say(f"To sum the match up: tankery match summary --match {argument(record.state.match)}")


def _what_to_do(path: Path) -> tuple[str, str] | None:
    if path.parent.parent.name == "private":
        return "Send privately:", near(path)
    if path.suffix == ".txt":
        return ("Paste:" if path.stem == "report" else "Then paste:"), near(path)
    return ("Attach:", near(path)) if path.suffix == ".png" else None


def near(path: Path) -> str:
    """From the current folder, if it is in there."""
    with suppress(ValueError, OSError):
        return str(path.resolve().relative_to(Path.cwd()))
    return str(path)


def show_columns(rows: Iterable[Sequence[str]]) -> None:
    table = list(rows)
    widths = [max(map(_width, column)) for column in zip(*table, strict=True)]
    for row in table:
        cells = (cell + " " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True))
        show("  " + "  ".join(cells).rstrip())


def _width(text: str) -> int:
    """In a terminal, where a Japanese letter takes two columns and an accent none."""
    return sum(2 if east_asian_width(letter) in "WF" else not combining(letter) for letter in text)


def ruling_line(ruling: Ruling) -> str:
    line = _RULINGS.get(ruling.kind, "{}").format(ruling.text)
    if ruling.after:
        was = f"from {ruling.before} to " if ruling.before not in (None, ruling.text) else ""
        line += f": {was}{ruling.after}"
    return f"{line} ({ruling.why})" if ruling.why else line
