"""From the files that a GM gives to one thread of posts, whatever kind each file is."""

import re
from collections.abc import Collection, Iterable, Sequence
from datetime import datetime

from msgspec.structs import replace

from tankery.forums.inputs import Input
from tankery.forums.page import Page
from tankery.forums.stamps import Calendar
from tankery.forums.thread import Copy, Thread, copies_on, merge
from tankery.forums.typed import is_message, read_messages
from tankery.records.campaign import Forum
from tankery.records.limits import PAGE_BYTES
from tankery.records.problems import InputError, Problem, fault, note
from tankery.text.decoding import decode

_HTML = r"(?is)\s*+(?=<).{0,4000}?<(?:!doctype html|html|head|body|div|article|meta|table)\b"
_MHTML = rb"(?im)^content-type:\s*multipart/related"
_LOSSES = {
    "print": "A print view has no edit stamps, so an order edited after the deadline would pass unseen."
    " Save the thread's own pages to be sure.",
    "copied": "Copied text has lost bold, strike-through, closed spoilers and the ends of quotes, and anyone"
    " can type what looks like another's post. Check the readings, or better, save the page (Ctrl+S).",
}


def read_thread(
    inputs: Sequence[Input],
    forum: Forum,
    *,
    players: Collection[str] = (),
    author: str | None = None,
    saved_at: datetime | None = None,
) -> Thread:
    """Raises `InputError`, naming every file that cannot be read at all."""
    reader = _Reader(forum, players, author)
    faults: list[Problem] = []
    for given in inputs:
        try:
            reader.read(given)
        except InputError as error:
            faults += error.problems
    if faults:
        raise InputError(faults)
    pages = reader.all_pages()
    calendars = [Calendar(page, forum, given.name, saved_at, given.modified) for given, page in pages]
    thread = merge([copy for each in calendars for copy in copies_on(each.page, each)] + reader.typed)
    problems = [*reader.problems, *(problem for each in calendars for problem in each.problems)]
    problems += [*_about_pages(pages, thread), *thread.problems]
    return replace(
        thread,
        problems=tuple(dict.fromkeys(problems)),
        saved=max((each.saved for each in calendars if each.saved), default=saved_at),
        zone_assumed=not all(each.zone_is_shown for each in calendars),
    )


def without_markup(given: Input, forum: Forum, players: Collection[str]) -> Input:
    """A page as its posts alone, since a GM's copy shows IP addresses. A message is kept whole."""
    reader = _Reader(forum, players, None)
    reader.read(given)
    if not reader.pages:
        return given
    return replace(
        given, data=b"", pages=tuple(page for _, page in reader.pages), notes=tuple(reader.problems)
    )


class _Reader:
    def __init__(self, forum: Forum, players: Collection[str], author: str | None) -> None:
        self.forum, self.players, self.author = forum, players, author
        self.pages: list[tuple[Input, Page]] = []
        self.typed: list[Copy] = []
        self.problems: list[Problem] = []

    def read(self, given: Input) -> None:
        if given.pages:
            self.pages += [(given, page) for page in given.pages]
            self.problems += [replace(note, file=given.name) for note in given.notes]
            return
        data, charset, saved = given.data, None, None
        archive = re.match(rb"(\xef\xbb\xbf)?[\w-]+:", data) and re.search(_MHTML, data[:4000])
        if archive:
            from tankery.forums.saved import unpack_mhtml

            data, charset, saved = unpack_mhtml(data.removeprefix(b"\xef\xbb\xbf"), given.name)
        # An archive may be larger for its pictures, as long as its page comes first and whole.
        if len(given.data) > PAGE_BYTES and not (archive and b"</html>" in data):
            limit = f"{PAGE_BYTES // 1_000_000} MB"
            raise fault(
                f"This is past the limit of {limit} for a page. Save fewer posts to a file.", given.name
            )
        declared = re.search(rb"""(?i)<meta[^<>]{0,200}charset=["']?([\w-]+)""", data[:20_000])
        text, notes = decode(data, given.name, charset or (declared[1].decode() if declared else None))
        self.problems += notes
        if not text.strip():
            self.problems.append(Problem("missing", "This is empty. Save it again.", file=given.name))
        elif given.author:
            self._message(given, text, given.author)
        elif archive or re.match(_HTML, text) or _is_named_as_html(given.name, text):
            from tankery.forums.saved import read_html

            self.pages.append(
                (given, _oldest_first(replace(read_html(text, given.name, bool(archive)), saved=saved)))
            )
        elif page := self._copied(given, text):
            self.pages.append((given, _oldest_first(page)))
        else:
            self._message(given, text, self.author)

    def _message(self, given: Input, text: str, author: str | None) -> None:
        copies, problems = read_messages(text, given, self.forum, self.players, author)
        self.typed += copies
        self.problems += problems

    def _copied(self, given: Input, text: str) -> Page | None:
        if not re.search(r"\d:\d\d|Joined|phpBB|Simple Machines|XenForo", text):
            return None
        if is_message(text, given.name, self.players):
            return None
        from tankery.forums.copied import read_copied

        return read_copied(text, given.name, {*self.players, *self.forum.gm}, least=2 if self.author else 1)

    def all_pages(self) -> list[tuple[Input, Page]]:
        """Copied pages are finished last: one post's words show where a quote of them ends in another."""
        copied = [(given, page) for given, page in self.pages if page.source == "copied"]
        if not copied:
            return self.pages
        from tankery.forums.untangle import untangle

        finished = zip((given for given, _ in copied), untangle([page for _, page in copied]), strict=True)
        return [(given, page) for given, page in self.pages if page.source != "copied"] + list(finished)


def _is_named_as_html(name: str, text: str) -> bool:
    return name.lower().endswith((".html", ".htm")) and bool(re.search(r"(?i)</(html|body|div|p)>", text))


def _oldest_first(page: Page) -> Page:
    first, last = page.entries[0], page.entries[-1]
    newest_first = (first.number or 0) > (last.number or 0) or (
        first.posted.utc and last.posted.utc and first.posted.utc > last.posted.utc
    )
    return replace(page, entries=page.entries[::-1], number=None) if newest_first else page


def _about_pages(pages: list[tuple[Input, Page]], thread: Thread) -> Iterable[Problem]:
    for source, loss in _LOSSES.items():
        if post := next((post for post in thread.posts if post.source == source), None):
            yield note(loss, file=post.file)
    topics = {page.topic: given.name for given, page in pages if page.topic.isdecimal()}
    if len(topics) > 1:
        yield note(f"These are pages of different threads, and all were read: {', '.join(topics.values())}.")
    for given, page in pages:
        if page.cut_short:
            message = "This page stops short, so posts may be cut or lost. Let it load, then save it again."
            yield Problem("missing", message, file=given.name)
