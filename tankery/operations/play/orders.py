"""From the GM's files to one order for each unit. Nothing here writes."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from tankery.operations.clock import When, moment, now
from tankery.operations.play.cautions import default_flags, likely_wasted, on_silence
from tankery.operations.play.echoes import form_questions, take_out_reports
from tankery.operations.play.open_turn import OpenTurn, open_turn
from tankery.operations.play.players import absent
from tankery.operations.play.requests import unanswered
from tankery.operations.play.secrecy import in_public
from tankery.operations.play.thread import Chosen, Pages, choose
from tankery.orders.read import read_orders
from tankery.records.base import Fixed
from tankery.records.orders import Order, Unused
from tankery.records.problems import InputError, Problem, note
from tankery.records.state import State
from tankery.records.units import BOT
from tankery.rules.fog import view_of
from tankery.rules.whose_words import WordsFor
from tankery.store.current import stray_copies
from tankery.store.matches import started_matches
from tankery.text.shell import argument


class OrderSheet(Fixed, frozen=True):
    turn: OpenTurn
    chosen: Chosen
    deadline: datetime | None
    orders: tuple[Order, ...]
    problems: list[Problem]
    silent: tuple[str, ...]  # players
    silence: Problem | None = None  # the problem that they are, if it stops the turn
    unused: tuple[Unused, ...] = ()

    @property
    def open_requests(self) -> tuple[Unused, ...]:
        return unanswered(self.unused, self.turn.rulings)

    @property
    def ready(self) -> bool:
        return not any(problem.blocking for problem in self.problems)


class NotReadyError(InputError):
    """The orders have problems that stop the turn."""

    def __init__(self, sheet: OrderSheet) -> None:
        super().__init__(sheet.problems)
        self.sheet = sheet


def review_orders(root: Path, pages: Pages, match: str | None = None) -> OrderSheet:
    return with_warnings(order_sheet(open_turn(root, match), pages))


def with_warnings(sheet: OrderSheet) -> OrderSheet:
    """They help only before the turn, so its record does without them."""
    return replace(
        sheet,
        problems=[
            *sheet.problems,
            *likely_wasted(sheet.turn.state, sheet.orders),
            *stray_copies(sheet.turn.folder),
        ],
    )


def for_side(sheet: OrderSheet, side: str | None) -> OrderSheet:
    """Under fog, only the orders and problems that a team, or the public, may read."""
    from tankery.operations.look.show import team_named

    state = sheet.turn.state
    words = WordsFor(state, team_named(state, side), sheet.chosen.posts, sheet.orders)
    return replace(
        sheet,
        orders=words.orders(),
        problems=list(words.problems(sheet.problems)),
        unused=tuple(words.unused(sheet.unused)),
    )


def receipt(sheet: OrderSheet, side: str | None = None) -> list[str]:
    """A post for the thread, or for one side under fog: what was understood, who is missing, time left."""
    from tankery.operations.look.show import team_named

    cut = for_side(sheet, side) if side else in_public(for_side(sheet, side))
    return receipt_of(cut, team_named(sheet.turn.state, side), now())


def receipt_of(cut: OrderSheet, side: str | None, at: datetime, countdown: bool = True) -> list[str]:
    """The sheet must hold only what its readers may know."""
    from tankery.render.receipt import render_receipt

    return render_receipt(
        view_of(cut.turn.state, side),
        cut.orders,
        cut.problems,
        cut.turn.settings,
        root=cut.turn.folder.root,
        silent=cut.silent,
        unused=cut.unused,
        deadline=cut.deadline,
        now=at,
        private=side is not None,
        countdown=countdown,
    )


def order_sheet(turn: OpenTurn, pages: Pages) -> OrderSheet:
    state = turn.state
    deadline = turn.deadline if pages.deadline is None else _deadline(pages.deadline, turn)
    chosen, elsewhere = choose(turn, pages, deadline), _units_elsewhere(turn)
    posts, forms = take_out_reports(turn, chosen.posts)
    chosen, asked = replace(chosen, posts=posts), {unit.name for form in forms for unit in form.units}
    read = partial(
        read_orders,
        state,
        chosen.posts,
        turn.settings,
        typed=[ruling.text for ruling in turn.ruled("order")],
        elsewhere=elsewhere,
        overdue=deadline is None or (chosen.saved or now()) >= deadline,
    )
    reading = read(skip=asked)
    silent, gone = reading.silent, absent(state).intersection(reading.silent)
    bots = {unit.name for unit in state.units if unit.player == BOT or unit.player in gone}
    if gone:  # nobody waits for a player whom a bot stands in for
        reading = read(skip=bots | asked)
    problems = [*chosen.problems, *reading.problems, *default_flags(state, reading.orders)]
    problems += form_questions(forms, posts, reading.orders)
    silence = next((one for one in reading.problems if one.kind == "missing" and not one.post), None)
    problems += on_silence(chosen.saved, deadline, turn.settings) if silence else ()
    problems += [note(f"A bot stands in for {name}, until they post orders again.") for name in sorted(gone)]
    awaited = reading.silent or any(order.origin == "standing" for order in reading.orders)
    if awaited and not (pages.inputs or turn.played):
        problems.append(Problem("missing", "No file was given. Save the thread's pages, and name them."))
    if elsewhere:
        problems = [_naming_match(problem, turn.folder.name) for problem in problems]
    orders = _with_bots(state, reading.orders, bots)
    return OrderSheet(turn, chosen, deadline, orders, problems, silent, silence, reading.unused)


def _deadline(when: When, turn: OpenTurn) -> datetime:
    """ "Friday 20:00" is the first since the turn opened, whether or not it has passed."""
    return moment(when, turn.settings, after=turn.current.record.resolved)


def _units_elsewhere(turn: OpenTurn) -> list[str]:
    """The units of other matches in play, whose orders may share this thread."""
    names = []
    for folder in started_matches(turn.folder.root):
        if folder != turn.folder:
            try:
                other = folder.glance(max(folder.turns())).state
            except InputError:
                continue  # a damaged match must not stop this one; `check` reports it
            names += [name for unit in other.units if not other.result for name in (unit.name, *unit.aliases)]
    return names


def _with_bots(state: State, orders: Sequence[Order], bots: set[str]) -> tuple[Order, ...]:
    """A bot orders each of its units, unless the GM has."""
    by_unit = {order.unit: order for order in orders}
    ruled = {order.unit for order in orders if order.origin == "ruling"}
    for team in state.teams:
        led = [u.name for u in state.units if u.team == team.name and u.name in bots - ruled and not u.out]
        if led:
            from tankery.analysis.bots import bot_orders

            by_unit |= {order.unit: order for order in bot_orders(view_of(state, team.name), team.name, led)}
    return tuple(by_unit[unit.name] for unit in state.units if unit.name in by_unit)


def _naming_match(problem: Problem, match: str) -> Problem:
    """With several matches in play, the command that settles a problem must name this one."""
    return (
        replace(problem, settle=f"{problem.settle} --match {argument(match)}") if problem.settle else problem
    )
