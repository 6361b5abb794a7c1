"""The open turn's posts and messages, from the forum itself."""

from collections.abc import Callable, Collection, Sequence
from datetime import datetime, timedelta
from pathlib import Path

from msgspec.structs import replace

from tankery.forums.bbcode import plain
from tankery.forums.inputs import FETCHED, Input, gather
from tankery.forums.online.connect import Connections, as_input, thread_inputs
from tankery.forums.online.member import Member
from tankery.forums.online.site import Site
from tankery.forums.page import Page
from tankery.forums.read import read_thread
from tankery.forums.typed import forum_name
from tankery.operations.clock import When, moment, now
from tankery.operations.online.threads import required_thread
from tankery.operations.play.open_turn import OpenTurn, open_turn
from tankery.operations.play.players import players_of
from tankery.operations.play.tray import put_on_tray, rearranging, tray_of
from tankery.records.campaign import Forum
from tankery.records.posts import Post
from tankery.records.problems import Problem, note
from tankery.records.turn import Record
from tankery.text.marker import markers_in
from tankery.text.names import slug

Enough = Callable[[Page], bool]

_SLACK = timedelta(days=2)  # for a wrong clock or zone
_GUEST = "You are not logged in, so no private messages were read. `tankery login` changes that."


def gather_for_turn(
    root: Path, match: str | None, files: Sequence[str], fetch: bool, since: When | None
) -> list[Input]:
    """Any of the files may be an address. `fetch` adds the match's thread and the inbox."""
    turn = open_turn(root, match)
    start = None if since is None else moment(since, turn.settings, past=True)
    with Connections() as forums:
        inputs = gather(files, lambda url: thread_inputs(forums.site(url), turn_began(turn, start)))
        if fetch:
            inputs += fetch_turn(forums.site(required_thread(turn.settings, turn.folder)), turn, start)
    return inputs


def fetch_turn(site: Site, turn: OpenTurn, since: datetime | None = None) -> list[Input]:
    inputs = thread_inputs(site, turn_began(turn, since))
    if not isinstance(site, Member) or not site.account:
        notes = (note(_GUEST),) if isinstance(site, Member) and turn.state.rules.fog else ()
        return [*inputs[:-1], replace(inputs[-1], notes=inputs[-1].notes + notes)]
    last, forum = turn.current.record, turn.settings.forum
    wanted = {int(id[2:]) for id in turn.posts_ruled("admit") if id.startswith("pm") and id[2:].isdecimal()}

    def enough(page: Page) -> bool:
        oldest = min(posts_on(page, forum), key=lambda post: int(post.id[2:]))
        if wanted and int(oldest.id[2:]) > min(wanted):
            return False
        return _is_before(oldest, since) if since else oldest.id in last.seen or predates(oldest, last)

    return inputs + inbox_inputs(site, [*players_of(turn.state), *turn.settings.aliases], enough)


def inbox_inputs(site: Member, players: Collection[str], enough: Enough) -> list[Input]:
    names = set(map(forum_name, players)) - {forum_name(site.name)}
    pages = list(site.inbox(lambda author: forum_name(author) in names, enough))
    return [as_input("private messages", pages[::-1])] if pages else []


def fetch_for_tray(turn: OpenTurn) -> list[Input]:
    since = tray_of(turn).since
    with Connections() as forums:
        site = forums.site(required_thread(turn.settings, turn.folder))
        return fetch_turn(site, turn, moment(since, turn.settings) if since else None)


def fetch_recent(thread: str, forum: Forum, days: int) -> list[Input]:
    """The pages that hold the posts of so many days."""
    since = now() - timedelta(days=days)
    with Connections() as forums:
        return thread_inputs(forums.site(thread), lambda page: _is_before(posts_on(page, forum)[0], since))


def put_fetched(turn: OpenTurn, inputs: Sequence[Input]) -> list[Problem]:
    """On the desk, in place of what was fetched before. Call with the lock held."""
    with rearranging(turn) as tray:
        tray.inputs = {name: one for name, one in tray.inputs.items() if not name.startswith(FETCHED)}
    return put_on_tray(turn, inputs, sure=True)


def turn_began(turn: OpenTurn, since: datetime | None) -> Enough:
    """Whether a page reaches back as far as any post that could count."""
    last = turn.current.record
    admitted = min((int(id) for id in turn.posts_ruled("admit") if id.isdecimal()), default=None)

    def enough(page: Page) -> bool:
        posts = posts_on(page, turn.settings.forum)
        if admitted and posts[0].id.isdecimal() and int(posts[0].id) > admitted:
            return False
        return _is_before(posts[0], since) if since else reaches(posts, last, turn.settings.forum)

    return enough


def reaches(posts: Sequence[Post], record: Record, forum: Forum) -> bool:
    """Whether these posts begin no later than the first report of a record's turn."""
    gms = set(map(forum_name, forum.gm))
    for post in (post for post in posts if forum_name(post.author or "") in gms):
        first = ", part " not in (end := plain(post.text)[-200:]) or ", part 1 of" in end
        for marker in (one for one in markers_in(post.text) if slug(one.match) == slug(record.state.match)):
            if marker.turn < record.turn or (marker.turn == record.turn and marker.revision == 1 and first):
                return True
    return posts[0].id in record.seen


def posts_on(page: Page, forum: Forum) -> Sequence[Post]:
    return read_thread([as_input("page", [page])], forum).posts


def predates(post: Post, record: Record) -> bool:
    """A correction may be played long after the turn was."""
    return record.revision == 1 and _is_before(post, record.resolved - _SLACK)


def _is_before(post: Post, when: datetime | None) -> bool:
    return bool(when and post.posted and post.posted < when)
