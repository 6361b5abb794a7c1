"""Putting pages and messages on the desk for the open turn. Call with the lock held."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import PurePath

from msgspec.structs import replace

from tankery.forums.inputs import Input
from tankery.forums.read import read_thread, without_markup
from tankery.forums.typed import forum_name
from tankery.operations.choose import in_play
from tankery.operations.play.open_turn import OpenTurn
from tankery.operations.play.players import players_of
from tankery.operations.play.thread import Pages
from tankery.records.posts import Post
from tankery.records.problems import InputError, Problem
from tankery.records.state import State
from tankery.store.matches import MatchFolder, started_matches
from tankery.store.tray import Tray, keep, read_drafts, read_tray
from tankery.text.marker import markers_in
from tankery.text.names import slug, unaccented


def tray_of(turn: OpenTurn) -> Tray:
    return read_tray(turn.folder, turn.number)


def pages_on_tray(turn: OpenTurn) -> Pages:
    """If the turn was first played from something else, that try's messages still count."""
    tray = tray_of(turn)
    return Pages(
        [one for name, one in tray.inputs.items() if name not in tray.strays],
        since=tray.since or None,
        saved_at=tray.saved_at or None,
        supplement=turn.played is not None and turn.played.revision != tray.played,
        whole_thread=True,
    )


@contextmanager
def rearranging(turn: OpenTurn) -> Iterator[Tray]:
    tray = tray_of(turn)
    yield tray
    tray.strays = {name: match for name, match in tray.strays.items() if name in tray.inputs}
    keep(turn.folder, turn.number, tray)


def posts_in(turn: OpenTurn, given: Input) -> Sequence[Post]:
    return read_thread([given], turn.settings.forum, players=_names(turn)).posts


def put_on_tray(turn: OpenTurn, inputs: Iterable[Input], sure: bool = False) -> list[Problem]:
    """Returns the faults of those that cannot be read, which keep no others off the desk.

    Unless the caller is `sure`, a page that seems to be of another match's thread is held back.
    """
    faults: list[Problem] = []
    with rearranging(turn) as tray:
        for given in inputs:
            try:
                given = without_markup(given, turn.settings.forum, _names(turn))
                posts = posts_in(turn, given)
            except InputError as error:
                faults += error.problems
                continue
            name = _add(tray, given)
            if not sure and given.pages and (other := _whose_thread(turn, posts)):
                tray.strays[name] = other
    return faults


def _names(turn: OpenTurn) -> list[str]:
    return [*players_of(turn.state), *turn.settings.aliases]


def _add(tray: Tray, given: Input) -> str:
    """A browser offers one name for every page of a thread, so a name that is taken replaces nothing."""
    path = PurePath(given.name)
    # Two players may well send the same words, so only a copy under the same name is a repeat.
    for name, one in list(tray.inputs.items()):
        same = (one.data, one.pages, one.author) == (given.data, given.pages, given.author)
        if same and name.startswith(path.stem):
            del tray.inputs[name]
            tray.strays.pop(name, None)
    names = (f"{path.stem} ({number}){path.suffix}" if number > 1 else given.name for number in count(1))
    name = next(name for name in names if name not in tray.inputs)
    tray.inputs[name] = replace(given, name=name)
    return name


def _whose_thread(turn: OpenTurn, posts: Sequence[Post]) -> str | None:
    """Matches may share a thread, so any sign of this one is enough to keep a page."""
    if _signs_of(turn.state, posts):
        return None
    signs = {}
    for folder in started_matches(turn.folder.root):
        with suppress(InputError):  # a damaged match must not stop this one
            if folder != turn.folder and in_play(folder):
                signs[folder.name] = _signs_of(folder.last().record.state, posts)
    return max(signs, key=signs.__getitem__) if any(signs.values()) else None


def _signs_of(state: State, posts: Sequence[Post]) -> int:
    """How many posts are its reports, or its players naming its units."""
    players = set(map(forum_name, players_of(state)))
    names = (unaccented(name) for unit in state.units for name in (unit.name, *unit.aliases))
    units = re.compile(rf"(?<!\w)({'|'.join(map(re.escape, names))})(?!\w)")
    return sum(
        any(slug(marker.match) == slug(state.match) for marker in markers_in(post.text))
        or (forum_name(post.author or "") in players and bool(units.search(unaccented(post.text))))
        for post in posts
    )


def keep_drafts(
    folder: MatchFolder, turn: int, changes: Mapping[str, tuple[str | None, str | None]]
) -> dict[str, str]:
    """Each change is what the writer began from, and the text now or None once it is used. Returns them all.

    Where two tabs have both written on from one text, both texts are kept, unless the beginning is None.
    """
    drafts = read_drafts(folder, turn)
    for field, (was, now) in changes.items():
        kept = drafts.fields.pop(field, "")
        if now is not None:
            lost = was not in (None, kept) and kept not in now
            drafts.fields[field] = f"{kept}\n\n{now}".strip() if lost else now
    if changes:
        keep(folder, turn, drafts)
    return drafts.fields
