"""The posts of several pages as one thread, each post once and in order."""

from collections import Counter
from collections.abc import Iterable
from datetime import UTC, datetime

from msgspec.structs import replace

from tankery.forums.page import Entry, Page
from tankery.forums.seen import label, words_digest
from tankery.forums.stamps import Calendar, Doubt, Moment
from tankery.records.base import Fixed
from tankery.records.posts import Post
from tankery.records.problems import Problem, note

_NEVER = datetime.min.replace(tzinfo=UTC)
_FAITHFUL = {"copied": 0, "typed": 0, "print": 1, "page": 2}
_BACKWARDS = Problem(
    "ambiguous",
    "Its time is earlier than that of the post above it, so one of them is misread. Check the time zone"
    " and --saved-at, or choose a plainer date format in your forum profile and save the page again.",
)


class Origin(Fixed, frozen=True):
    """Where a post was found, and how sure its times are."""

    topic: str = ""
    page: int | None = None
    pages: int | None = None
    doubts: tuple[Doubt, ...] = ()
    within: str | None = None  # whose text it is part of, if its From: line names somebody else


class Thread(Fixed, frozen=True):
    posts: tuple[Post, ...]  # by time, then plain text without a date
    problems: tuple[Problem, ...] = ()
    saved: datetime | None = None  # of the newest page that says
    origins: dict[str, Origin] = {}  # by post
    zone_assumed: bool = False  # some page does not show its zone


class Copy(Fixed, frozen=True):
    """One post as one file has it."""

    post: Post
    when: datetime | None  # for sorting: a post whose time cannot be read stays below the one above it
    origin: Origin = Origin()
    saved: datetime = _NEVER
    problems: tuple[Problem, ...] = ()


def copies_on(page: Page, calendar: Calendar) -> list[Copy]:
    copies = []
    labels: Counter[str] = Counter()
    when = certain = None
    for entry in page.entries:
        posted = calendar.moment(entry.posted, certain)
        edited = calendar.moment(entry.edited, None if posted.doubt else posted.utc) if entry.edited else None
        backwards = bool(when and posted.utc and not entry.posted.utc and posted.utc < when)
        when = when if backwards else posted.utc or when
        certain = posted.doubt.earliest if posted.doubt else when
        words = entry.words
        post = Post(
            entry.id or "",
            entry.author,
            words.own,
            posted.utc,
            edited.utc if edited else None,
            page.source,
            words.quotes,
            words.doubtful,
            entry.number,
            posted.exact and (edited is None or edited.exact),
            entry.url,
            calendar.file,
        )
        if not entry.id:
            labels[name := label(post)] += 1
            post = replace(post, id=name if labels[name] == 1 else f"{name}-{labels[name]}")
        doubts = tuple(moment.doubt for moment in (posted, edited) if moment and moment.doubt)
        origin = Origin(page.topic, page.number, page.last, doubts)
        problems = (*words.problems, *_unreadable(entry, posted, edited), *(_BACKWARDS,) * backwards)
        copies.append(Copy(post, when or _NEVER, origin, calendar.saved or calendar.roughly, problems))
    return copies


def _unreadable(entry: Entry, posted: Moment, edited: Moment | None) -> Iterable[Problem]:
    if not entry.author:
        yield Problem("invalid", "I cannot find its author. Save the page in the forum's default theme.")
    for stamp, moment in ((entry.posted, posted), (entry.edited, edited)):
        if stamp and moment and not moment.utc:
            yield Problem(
                "invalid",
                f'I cannot read its time, "{stamp.text[:80]}". Choose a plainer date format in your forum'
                " profile and save the page again, or admit the post if it was in time.",
            )


def merge(copies: list[Copy]) -> Thread:
    """Pages may overlap, come in any order, or be print views of the same posts."""
    labels: Counter[str] = Counter()
    same_as = {}
    originals = {copy.post.id: copy.post for copy in copies if copy.post.source == "page"}
    for post in sorted(originals.values(), key=lambda post: (len(post.id), post.id)):
        labels[name := label(post)] += 1
        same_as[name if labels[name] == 1 else f"{name}-{labels[name]}"] = post.id
    versions: dict[str, list[Copy]] = {}
    for copy in copies:
        versions.setdefault(same_as.get(copy.post.id, copy.post.id), []).append(copy)
    best = [_best(group) for group in versions.values()]
    timed = sorted((copy for copy in best if copy.when), key=_place)
    ordered = timed + [copy for copy in best if not copy.when]
    problems = [
        replace(problem, post=copy.post.id, author=copy.post.author, file=copy.post.file)
        for copy in ordered
        for problem in copy.problems
    ]
    origins = {copy.post.id: copy.origin for copy in ordered}
    return Thread(tuple(copy.post for copy in ordered), tuple(problems), origins=origins)


def _place(copy: Copy) -> tuple[datetime, int, int, str]:
    post = copy.post
    when, number = copy.when or _NEVER, post.id.removeprefix("pm")
    if post.is_message and post.posted and not post.exact:
        when = when.replace(second=59, microsecond=1)  # it may answer a report of the same minute
    return when, int(number) if number.isdecimal() else 0, post.number or 0, post.id


def _best(versions: list[Copy]) -> Copy:
    """The latest wording in the most faithful form, with the surest time."""
    if len(versions) == 1:
        return versions[0]
    best = max(versions, key=_freshness)
    post, problems = best.post, list(best.problems)
    alike = [copy for copy in versions if copy.post.source == post.source and copy.post.edited == post.edited]
    if len({words_digest(copy.post) for copy in alike}) > 1:
        problems.append(
            note("Its words differ between the pages, with no new edit stamp. I took the newest.")
        )
    sure = [copy for copy in versions if copy.post.posted and not copy.origin.doubts]
    times = sorted(copy.post.posted for copy in sure if copy.post.posted)
    if times and (times[-1] - times[0]).total_seconds() >= 60:
        files = " and ".join(sorted({copy.post.file or "" for copy in sure}))
        message = f"It has different times in {files}, which show different zones. Save every page logged in."
        problems.append(Problem("ambiguous", message))
    if best.origin.doubts and (dated := [copy for copy in sure if copy in alike]):
        post = replace(post, posted=dated[0].post.posted)
        best = replace(best, when=dated[0].when, origin=dated[0].origin)
    return replace(best, post=post, problems=tuple(problems))


def _freshness(copy: Copy) -> tuple[int, bool, datetime, datetime, str, str]:
    post = copy.post
    return (
        _FAITHFUL[post.source],
        not copy.origin.within,
        post.edited or _NEVER,
        copy.saved,
        post.text,
        post.file or "",
    )
