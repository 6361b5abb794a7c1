"""Reports that come back in players' posts, and the question that a changed order form raises."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from tankery.forums.echoes import Changed, Original, without_echoes
from tankery.forums.typed import forum_name
from tankery.operations.play.open_turn import OpenTurn
from tankery.operations.play.players import commanded_by, player_named
from tankery.operations.play.publish import side_place
from tankery.records.orders import Order
from tankery.records.posts import Post
from tankery.records.problems import Problem, note
from tankery.records.units import Unit
from tankery.store.matches import turn_place
from tankery.store.sent import SENT, read_journal
from tankery.text.marker import Marker
from tankery.text.names import fold
from tankery.text.shell import gm_order


class Form(NamedTuple):
    """An order form that was filled in inside the report."""

    post: Post
    changes: list[Changed]
    units: list[Unit]  # those that its author may order


def take_out_reports(turn: OpenTurn, posts: Sequence[Post]) -> tuple[tuple[Post, ...], list[Form]]:
    sifted = [
        without_echoes(post, partial(_received, turn, post.author)) if post.author else (post, [])
        for post in posts
    ]
    names = {fold(name) for unit in turn.state.units for name in _names(unit)}  # the dice have labels too
    forms = [
        Form(post, [one for one in changes if fold(one.label) in names], _commanded(turn, post.author or ""))
        for post, changes in sifted
        if changes
    ]
    return tuple(post for post, _ in sifted), [form for form in forms if form.changes and form.units]


def _received(turn: OpenTurn, author: str, markers: Sequence[Marker]) -> Original:
    """Only what this player was sent, or a guess at another side's secret would show whether it was right."""
    folder, last, player = turn.folder, turn.current.record, player_named(author, turn.settings)
    tries = {(last.turn, last.revision), *((one.turn, one.revision) for one in markers[:9])}
    sides = {side_place(unit.team) for unit in commanded_by(turn.state, player)} | {""}
    places = {place for one in tries for place in (turn_place(one[0]), turn_place(*one))}
    files = (
        file for place in places for side in sides for file in folder.path(place, side).glob("report*.txt")
    )
    receipts = read_journal(folder.root, folder.file(SENT)).receipts
    return Original(
        [
            *(file.read_text("utf-8", "replace") for file in sorted(files) if file.is_file()),
            *(text for to, text in receipts if forum_name(to) in ("", player)),
        ]
    )


def form_questions(
    forms: Sequence[Form], posts: Sequence[Post], orders: Sequence[Order]
) -> Iterator[Problem]:
    """One for each post, until the GM or the player has given those units their orders."""
    ids = [post.id for post in posts]
    for form in forms:
        since, post = set(ids[ids.index(form.post.id) :]), form.post
        settled = {one.unit for one in orders if one.origin == "ruling" or since.intersection(one.sources)}
        unsettled = []
        for change in form.changes:
            named = {unit.name for unit in form.units if fold(change.label) in map(fold, _names(unit))}
            if not named:
                message = (
                    f'"{change.line}" is in a copy of the report, and for no unit of theirs. It was not used.'
                )
                yield note(message, post=post.id, author=post.author)
            elif not named & settled:
                unsettled.append((min(named), change.line))
        if unsettled:
            words = "; ".join(line for _, line in unsettled)
            yield Problem(
                "ambiguous",
                f'"{words}": the order form was changed inside a copy of the report. Is that the order?',
                unit=unsettled[0][0],
                post=post.id,
                file=post.file,
                author=post.author,
                words=words,
                candidates=(words,),
                settle=gm_order(words),
            )


def _names(unit: Unit) -> tuple[str, ...]:
    return (unit.name, unit.squad) if unit.squad else (unit.name,)


def _commanded(turn: OpenTurn, author: str) -> list[Unit]:
    return [unit for unit in commanded_by(turn.state, player_named(author, turn.settings)) if not unit.out]
