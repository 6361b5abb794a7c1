"""The posts that count for the open turn: from the GM's files, or from the record of a withdrawn try."""

import re
from collections.abc import Sequence
from datetime import datetime

from msgspec.structs import replace

from tankery.forums.inputs import Input
from tankery.forums.read import read_thread
from tankery.forums.seen import digest
from tankery.forums.thread import Thread
from tankery.forums.typed import forum_name
from tankery.forums.window import Window, choose_posts
from tankery.operations.clock import When, moment
from tankery.operations.play.open_turn import OpenTurn
from tankery.operations.play.players import players_of
from tankery.records.base import Fixed
from tankery.records.posts import Post
from tankery.records.problems import Problem, note
from tankery.records.turn import Record
from tankery.store.seen import seen_before
from tankery.store.tray import read_tray
from tankery.text.english import count_of
from tankery.text.marker import Marker


class Pages(Fixed, frozen=True):
    """Saved pages and messages, and how to take them. With none, a withdrawn turn's posts are used."""

    inputs: Sequence[Input] = ()
    author: str | None = None
    since: When | None = None
    deadline: When | None = None
    saved_at: When | None = None
    supplement: bool = (
        False  # a withdrawn turn's messages still count; its posts too, if these are only messages
    )
    whole_thread: bool = False  # a last page that is missing stops the turn


class Chosen(Fixed, frozen=True):
    posts: tuple[Post, ...]
    problems: tuple[Problem, ...]
    seen: dict[str, str]
    newest: datetime | None
    saved: datetime | None = None  # when the pages were


def choose(turn: OpenTurn, pages: Pages, deadline: datetime | None) -> Chosen:
    if turn.played and not pages.inputs:
        return _recorded(turn, turn.played, Thread(()), pages, deadline)
    settings, last = turn.settings, turn.current.record
    saved_at = None if pages.saved_at is None else moment(pages.saved_at, settings, past=True)
    names = [*players_of(turn.state), *settings.aliases]
    thread = read_thread(pages.inputs, settings.forum, players=names, author=pages.author, saved_at=saved_at)
    if turn.played and pages.supplement and all(post.source == "typed" for post in thread.posts):
        return _recorded(turn, turn.played, thread, pages, deadline)
    if turn.played and pages.supplement:
        thread = _with_messages(thread, turn.played)
    earlier = seen_before(turn.folder, last, thread.posts)
    window = _window(turn, thread, pages, deadline, earlier)
    if turn.played:
        window = _without_next_turns(turn, turn.played, window)
    seen = {post.id: earlier[post.id] for post in thread.posts if post.id in earlier} | window.seen
    times = [last.newest, *(post.posted for post in thread.posts if post.id in seen)]
    problems = [*window.problems, *_left_behind(turn, thread), *_unmet(turn, thread)]
    problems = list(map(_as_question, problems)) if pages.whole_thread else problems
    problems += _left_on_desk(turn, pages)
    problems += _played_already(turn, window) if pages.since else []
    return Chosen(window.posts, tuple(problems), seen, max(filter(None, times), default=None), thread.saved)


def by_players(turn: OpenTurn, posts: Sequence[Post]) -> list[Post]:
    """What a record keeps. A superseded post is among them, in case a correction ignores the later one."""
    players = set(map(forum_name, players_of(turn.state)))
    players |= {
        forum_name(alias) for alias, name in turn.settings.aliases.items() if forum_name(name) in players
    }
    return [post for post in posts if post.author is None or forum_name(post.author) in players]


def _window(
    turn: OpenTurn, thread: Thread, pages: Pages, deadline: datetime | None, seen: dict[str, str]
) -> Window:
    last = turn.current.record
    return choose_posts(
        thread,
        turn.settings,
        marker=Marker(last.state.match, last.turn, last.revision),
        seen=seen,
        players=players_of(turn.state),
        since=None if pages.since is None else moment(pages.since, turn.settings, past=True),
        deadline=deadline,
        admitted=turn.posts_ruled("admit"),
        ignored=turn.posts_ruled("ignore"),
        left_over={one.name for one in pages.inputs if one.modified and one.modified < last.resolved},
    )


def _recorded(
    turn: OpenTurn, played: Record, added: Thread, pages: Pages, deadline: datetime | None
) -> Chosen:
    recorded = {post.id for post in played.posts}
    new = [post for post in added.posts if post.id not in recorded]
    window = _window(turn, Thread((*played.posts, *new)), pages, deadline, {})
    # The record holds the players' posts only, so gaps among them mean nothing.
    problems = [problem for problem in window.problems if problem.post and problem.kind != "missing"]
    problems += [one for one in played.notes if one.post and one.post not in recorded and not one.blocking]
    wanted = turn.posts_ruled("admit") - recorded
    wanted -= {ruling.text for ruling in played.rulings if ruling.kind == "admit"}
    again = "The record holds only the posts that were used, so give the saved pages again."
    problems += [Problem("missing", f"Post {post} was admitted. {again}") for post in sorted(wanted)]
    if played.deadline and deadline and deadline > played.deadline:
        problems.append(Problem("missing", f"The deadline is later than it was. {again}"))
    problems.append(note(f"The posts are those of the turn {turn.number} that was taken back."))
    seen = played.seen | {post.id: digest(post) for post in new}
    return Chosen(window.posts, (*added.problems, *problems), seen, played.newest)


def _with_messages(thread: Thread, played: Record) -> Thread:
    """Each takes its place by its date, and otherwise goes before the messages that were given since."""
    posts, given = list(thread.posts), {post.id for post in thread.posts}
    for old in played.posts:
        if old.source == "typed" and old.id not in given:
            later = (
                place
                for place, post in enumerate(posts)
                if (old.posted and post.posted and post.posted > old.posted)
                or (post.source == "typed" and not post.posted and post.id in given)
            )
            posts.insert(next(later, len(posts)), old)
    return replace(thread, posts=tuple(posts))


def _left_on_desk(turn: OpenTurn, pages: Pages) -> list[Problem]:
    given = {one.data for one in pages.inputs}
    kept = read_tray(turn.folder, turn.number).inputs.values()
    left = sum(1 for one in kept if one.data and one.data not in given)
    advice = "Play the turn there if that is a slip."
    return [note(f"Left out: {count_of(left, 'message')} on the desk for this turn. {advice}")] * bool(left)


def _as_question(problem: Problem) -> Problem:
    stops_short = re.match(r"This is page \d+ of \d+", problem.message)
    return replace(problem, kind="missing", blocking=True) if stops_short else problem


def _without_next_turns(turn: OpenTurn, played: Record, window: Window) -> Window:
    """What was posted after the withdrawn turn was played is for the next, even with no report between."""
    began = turn.withdrawn[0].resolved
    # The computer's clock may be behind the forum's, so a post that the turn saw is never too new for it.
    its_own = turn.posts_ruled("admit") | played.seen.keys()
    early = [post for post in window.posts if post.posted and post.posted > began and post.id not in its_own]
    posts = tuple(post for post in window.posts if post not in early)
    kept = "It was posted after this turn was first played, so it is kept for the next."
    notes = (
        replace(note(kept, post=post.id, author=post.author), settle=f"tankery gm admit {post.id}")
        for post in by_players(turn, early)
    )
    known = played.seen.keys() | {post.id for post in posts}
    return Window(
        posts, (*window.problems, *notes), {id: one for id, one in window.seen.items() if id in known}
    )


def _played_already(turn: OpenTurn, window: Window) -> list[Problem]:
    """`since` reaches back to posts that were seen, so repeating the command would play them twice."""
    offered = {(post.id, post.text) for post in by_players(turn, window.posts)}
    if not offered or offered - {(post.id, post.text) for post in turn.current.record.posts}:
        return []
    message = f"There is no new input: turn {turn.number - 1} was played from these same posts."
    return [Problem("missing", f"{message} Save the thread again.")]


def _unmet(turn: OpenTurn, thread: Thread) -> list[Problem]:
    """A mistyped id would otherwise leave the GM thinking that a post was ignored."""
    absent = turn.posts_ruled("ignore") - {post.id for post in thread.posts}
    return [note(f"Post {id} is to be ignored, but is not in these files.") for id in sorted(absent)]


def _left_behind(turn: OpenTurn, thread: Thread) -> list[Problem]:
    """A correction from files must not quietly lose a private message that the first try had."""
    given = {post.id for post in thread.posts}
    senders = {post.author for post in thread.posts if post.source == "typed"}
    posters = {post.author for post in thread.posts}
    used = {source for order in turn.played.orders for source in order.sources} if turn.played else set()
    return [
        note(
            "The withdrawn turn used this post, but it is not in these files.",
            post=post.id,
            author=post.author,
        )
        for post in (turn.played.posts if turn.played else ())
        if post.id in used - given and post.author not in (senders if post.source == "typed" else posters)
    ]
