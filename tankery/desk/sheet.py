"""An order sheet laid out for the page: each player's words beside the reading, and what a click settles."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from msgspec.structs import replace

from tankery.archive.press import digest
from tankery.forums.typed import forum_name
from tankery.operations.play.orders import OrderSheet
from tankery.orders.marked import marked
from tankery.orders.notation.write import write_order
from tankery.records.orders import Order, Unused
from tankery.records.posts import Post
from tankery.records.problems import Problem
from tankery.render.readings import taken_as
from tankery.rules.fog import view_of


@dataclass(frozen=True)
class Question:
    """A problem, and the rulings that bear on it."""

    problem: Problem
    key: str  # ties what the GM has typed to it when the page is drawn again
    message: str  # without the candidates, which are buttons
    draft: str | None  # of a corrected order
    admit: bool
    ignore: bool
    force: bool
    private: bool  # it is about a message, whose id means nothing to the GM
    whose: bool  # it asks who wrote a file


@dataclass(frozen=True)
class Reading:
    order: Order
    text: str
    notes: list[Problem]
    queried: bool

    @property
    def intents(self) -> list[str]:
        return list(map(taken_as, self.order.intents))


@dataclass
class Seat:
    """One player's units on one team."""

    team: str
    player: str
    readings: list[Reading] = field(default_factory=list)
    posts: list[Post] = field(default_factory=list)


@dataclass(frozen=True)
class Layout:
    questions: list[Question]
    notes: list[Question]  # those that belong to no one unit, post or file
    seats: list[Seat]
    other_posts: list[Post]
    by_file: dict[str, list[Problem]]
    by_post: dict[str, list[Problem]]
    marked: dict[str, list[tuple[str, str]]]  # each post that was read, in runs with their kinds


def lay_out(sheet: OrderSheet) -> Layout:
    seats = list(_seats(sheet))
    shown = {note for seat in seats for reading in seat.readings for note in reading.notes}
    seated = {post.id for seat in seats for post in seat.posts}
    others = [post for post in sheet.chosen.posts if post.id not in seated]
    layout = Layout([], [], seats, others, {}, {}, dict(_marked(sheet)))
    for problem in once_each(sheet.problems):
        if problem.blocking:
            layout.questions.append(_question(problem, sheet))
        elif problem in shown:
            continue
        elif problem.file and not problem.post:
            layout.by_file.setdefault(problem.file, []).append(problem)
        elif problem.post and problem.post in seated and not problem.settle:
            layout.by_post.setdefault(problem.post, []).append(problem)
        else:
            layout.notes.append(_question(problem, sheet))
    return layout


def once_each(problems: Iterable[Problem]) -> list[Problem]:
    """One order settles all doubts about the same words, so they are one question, with every reading."""
    merged: dict[object, Problem] = {}
    for place, one in enumerate(problems):
        asks = one.blocking and one.words and one.ruling == "order"
        key = (one.post, one.unit, one.words) if asks else place
        first = merged.get(key, one)
        merged[key] = replace(first, candidates=tuple(dict.fromkeys(first.candidates + one.candidates)))
    return list(merged.values())


def _marked(sheet: OrderSheet) -> Iterator[tuple[str, list[tuple[str, str]]]]:
    by_post: dict[str, list[Unused]] = {}
    for one in sheet.unused:
        by_post.setdefault(one.post, []).append(one)
    used = {source for order in sheet.orders for source in order.sources}
    for post in sheet.chosen.posts:
        if post.id in by_post or post.id in used:
            yield post.id, marked(post.text, by_post.get(post.id, ()))


def as_seen(sheet: OrderSheet) -> str:
    """It changes with anything that the GM would want to look at again before playing."""
    turn, blocking = sheet.turn, [problem for problem in sheet.problems if problem.blocking]
    return digest(sheet.orders, blocking, turn.rulings, turn.current.edits)


def _question(problem: Problem, sheet: OrderSheet) -> Question:
    messages = {post.file for post in sheet.chosen.posts if post.source == "typed"}
    private = {post.id for post in sheet.chosen.posts if post.source == "typed" or post.is_message}
    return Question(
        problem,
        key=digest(problem),
        message=_without_candidates(problem),
        draft=_draft(problem) if problem.ruling == "order" else None,
        admit=problem.ruling == "admit",
        ignore=bool(problem.post) and (problem.blocking or problem.ruling == "ignore"),
        force=problem == sheet.silence,
        private=problem.post in private,
        whose=problem.kind == "ambiguous" and problem.file in messages and not problem.post,
    )


def _without_candidates(problem: Problem) -> str:
    """Several are listed in the message's last sentence."""
    listed = problem.message.rfind(f'"{problem.candidates[0]}"') if len(problem.candidates) > 1 else -1
    end = max(problem.message.rfind(stop, 0, max(listed, 0)) for stop in (". ", "? "))
    return problem.message[: end + 1] or problem.message


def _draft(problem: Problem) -> str:
    """The player's own words, for the GM to mend."""
    words = problem.words or ""
    if problem.unit is None or words.casefold().startswith(problem.unit.casefold()):
        return words
    return f"{problem.unit}: {words}"


def _seats(sheet: OrderSheet) -> Iterator[Seat]:
    state = sheet.turn.state
    orders = {order.unit: order for order in sheet.orders}
    for team in state.teams:
        view, seats = view_of(state, team.name), dict[str, Seat]()
        for unit in state.units:
            if unit.team == team.name and (order := orders.get(unit.name)):
                own = [problem for problem in sheet.problems if problem.unit == unit.name]
                notes = [problem for problem in own if not problem.blocking and not problem.settle]
                reading = Reading(order, write_order(view, order), notes, any(one.blocking for one in own))
                seats.setdefault(unit.player, Seat(team.name, unit.player)).readings.append(reading)
        for seat in seats.values():
            sources = {source for reading in seat.readings for source in reading.order.sources}
            seat.posts = [
                post
                for post in sheet.chosen.posts
                if post.id in sources or (post.author and forum_name(post.author) == forum_name(seat.player))
            ]
            yield seat
