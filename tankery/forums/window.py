"""Which posts count for a turn: those after the last report and in time, and those that the GM admits."""

from collections.abc import Collection, Iterable, Mapping
from datetime import datetime, timedelta

from msgspec.structs import replace

from tankery.forums.bbcode import plain
from tankery.forums.gaps import missing_pages
from tankery.forums.seen import Seen, digest
from tankery.forums.thread import Origin, Thread
from tankery.forums.typed import forum_name
from tankery.forums.words import one_line
from tankery.records.base import Fixed
from tankery.records.campaign import Settings
from tankery.records.posts import Post
from tankery.records.problems import Kind, Problem, note
from tankery.text.english import count_of
from tankery.text.marker import Marker, markers_in
from tankery.text.names import slug
from tankery.text.times import show_time

_EXCERPT = 160


class Window(Fixed, frozen=True):
    posts: tuple[Post, ...]  # in the order in which they apply; the GM's own are left out
    problems: tuple[Problem, ...]  # with those of the thread that bear on this turn
    seen: dict[str, str]  # for the record: digests of the posts that are new or changed


class _Reports(Fixed, frozen=True):
    """Where the GM's reports of this match stand among the posts."""

    opening: int | None  # the last turn's, in its first part and first revision
    corrected: int  # its latest revision
    older: int  # the last before that, or -1
    later: int  # the first of a turn that has been taken back, or the end


def choose_posts(
    thread: Thread,
    settings: Settings,
    *,
    marker: Marker | None = None,
    seen: Mapping[str, str] | None = None,
    players: Collection[str] = (),
    since: datetime | None = None,
    deadline: datetime | None = None,
    admitted: Collection[str] = (),
    ignored: Collection[str] = (),
    left_over: Collection[str] = (),
) -> Window:
    """`marker` is the last turn's, and `seen` what all earlier turns saw. The grace period is added here.

    `left_over` names the files that have not been saved since the last turn.
    """
    cutoff = deadline + settings.grace if deadline else None
    chooser = _Chooser(thread, settings, marker, Seen(seen or {}), players, since, cutoff)
    chosen: list[Post] = []
    considered: dict[str | None, Post] = {}
    for place, post in enumerate(thread.posts):
        if post.id in ignored or chooser.is_gms(post):
            continue
        if post.id in admitted:
            chosen.append(post)
        elif within := thread.origins.get(post.id, Origin()).within:
            chooser.problems.append(_is_it_theirs(post, within))
        elif chooser.is_for_this_turn(place, post, left_over) and chooser.is_in_time(post):
            chosen.append(post)
            considered |= {post.id: post} if chooser.plays(post) else {}
    problems = [
        *(problem for problem in thread.problems if not problem.post),
        *(
            _with_ruling(problem, considered[problem.post])
            for problem in thread.problems
            if problem.post in considered
        ),
        *chooser.problems,
        *missing_pages(thread, chooser.open_posts, chooser.replies_before(), cutoff),
        *_rulings_unmet(thread, admitted),
    ]
    fresh = {
        post.id: digest(post)
        for place, post in enumerate(thread.posts)
        if not chooser.is_for_next_turn(place, post)
        and (post not in chooser.seen or chooser.seen.changed(post))
    }
    if thread.posts and not fresh and not chosen:
        message = (
            "There is no new input: an earlier turn has seen every one of these posts. Save the thread again."
        )
        problems.append(Problem("missing", message))
    return Window(tuple(chosen), tuple(problems), fresh)


class _Chooser:
    def __init__(
        self,
        thread: Thread,
        settings: Settings,
        marker: Marker | None,
        seen: Seen,
        players: Collection[str],
        since: datetime | None,
        cutoff: datetime | None,
    ) -> None:
        self.thread, self.seen, self.since, self.cutoff = thread, seen, since, cutoff
        self.aliases = {forum_name(alias): forum_name(name) for alias, name in settings.aliases.items()}
        self.gms = {self.name(gm) for gm in settings.forum.gm}
        self.players = {self.name(player) for player in players}
        self.problems: list[Problem] = []
        self.reports = self._find_reports(marker)
        self.last_seen = max((place for place, post in enumerate(thread.posts) if post in seen), default=-1)
        self.open_posts = [post for place, post in enumerate(thread.posts) if self._is_open(place, post)]
        self.with_news = {self.name(post.author) for post in self.open_posts if post not in seen}

    def name(self, author: str | None) -> str | None:
        return None if author is None else self.aliases.get(forum_name(author), forum_name(author))

    def plays(self, post: Post) -> bool:
        return not post.author or not self.players or self.name(post.author) in self.players

    def is_gms(self, post: Post) -> bool:
        """A GM who also plays gives orders as text, since the reports are full of examples."""
        name = self.name(post.author)
        return name in self.gms and not (post.source == "typed" and name in self.players)

    def _find_reports(self, marker: Marker | None) -> _Reports:
        posts = self.thread.posts
        found = [
            (place, each)
            for place, post in enumerate(posts)
            if marker and post.source != "typed" and (not self.gms or self.name(post.author) in self.gms)
            for each in markers_in(post.text)
            if slug(each.match) == slug(marker.match)
        ]
        if found and not self.gms:
            author = posts[found[0][0]].author
            advice = f"If that is you, add `gm: [{author}]` under forum in campaign.yaml."
            self.problems.append(note(f"A report by {author} was not trusted to open the turn. {advice}"))
            found = []
        turn = marker.turn if marker else 0
        own = [(each.revision, place) for place, each in found if each.turn == turn]
        opening = min((place for _, place in own), default=None)
        newest = max(own, default=(0, 0))[0]
        corrected = min((place for revision, place in own if revision == newest), default=-1)
        older = max((place for place, each in found if each.turn < turn), default=-1)
        # A later turn's report above this one's was taken back along with it, and closes nothing.
        later = [place for place, each in found if each.turn > turn and place > corrected]
        return _Reports(opening, corrected, older, min(later, default=len(posts)))

    def is_for_next_turn(self, place: int, post: Post) -> bool:
        return place > self.reports.later and (post.source != "typed" or post.posted is not None)

    def _is_open(self, place: int, post: Post) -> bool:
        """Whether it comes after the turn began."""
        if post.source == "typed" and not post.posted:
            return True
        if self.since:
            # A time without seconds stands for its whole minute.
            start = self.since if post.exact else self.since.replace(second=0, microsecond=0)
            return not post.posted or post.posted >= start
        # Some GMs also edit each report into the thread's first post, which must not reopen old turns.
        report = self.reports.older if self.reports.opening is None else self.reports.opening
        return place > report and post not in self.seen

    def replies_before(self) -> int | None:
        """The last reply that an earlier turn saw, if that is all that says where this one begins."""
        return None if self.since or self.reports.opening is not None else self.seen.last_reply

    def is_for_this_turn(self, place: int, post: Post, left_over: Collection[str]) -> bool:
        if self.is_for_next_turn(place, post):
            self._say(
                post, "It answers the report of a turn that was taken back, so it is kept for the next."
            )
            return False
        if not self._is_open(place, post):
            self._explain_old(place, post)
            return False
        if post in self.seen and not self.since:
            return self._is_meant_again(post, post.file in left_over)
        if place < self.reports.corrected:
            self._say(post, "It was written before the report was corrected, and counts.", "ignore")
        return True

    def _explain_old(self, place: int, post: Post) -> None:
        if self.seen.changed(post):
            self._say(post, "It has been edited since an earlier turn saw it, and was not used.")
        elif post in self.seen:
            return
        elif post.source == "typed" or (self.seen and place > self.last_seen and not self.since):
            self._say(post, "It dates from before this turn began, and was not used.")
        elif self.reports.opening is not None and post.edited:
            opened = self.thread.posts[self.reports.opening].posted
            if opened and post.edited > opened:
                self._say(post, "It is above the report, but was edited since. It was not used.")

    def _is_meant_again(self, post: Post, left_over: bool) -> bool:
        """Players do repeat themselves, but last turn's file, left in the folder, is no new order."""
        if self.name(post.author) in self.with_news:
            self._say(post, "An earlier turn was given this same text, so it was not used.")
            return False
        if self.with_news and not left_over:
            self._say(post, "It is the same text as last turn, and counts again.", "ignore")
        else:
            message = "There is no new input here: an earlier turn was given this same text."
            self._say(post, f"{message} Admit it if it is meant again.", kind="missing")
        return True

    def is_in_time(self, post: Post) -> bool:
        cutoff = self.cutoff
        if not cutoff:
            return True
        for doubt in self.thread.origins.get(post.id, Origin()).doubts:
            if doubt.earliest <= cutoff < doubt.latest:
                self._say(post, f"Was it in time? {doubt.why} Or admit or ignore the post.", kind="ambiguous")
                return False
        for verb, when in (("posted", post.posted), ("edited", post.edited)):
            if when and when > cutoff:
                late = f"{verb} {show_time(when)}, {_span(when - cutoff)} too late"
                self._say(post, f"It was {late}, and was not used.")
                return False
        last = post.edited or post.posted
        if last and not post.exact and not last.second and cutoff - last < timedelta(seconds=59):
            self._say(
                post,
                "The page shows no seconds, and it is in the deadline's own minute. It counts.",
                "ignore",
            )
        return True

    def _say(self, post: Post, message: str, ruling: str = "admit", kind: Kind = "note") -> None:
        if self.plays(post):
            self.problems.append(_about(post, message, ruling, kind))


def _about(post: Post, message: str, ruling: str, kind: Kind) -> Problem:
    words = one_line(plain(post.text or post.doubtful))
    problem = Problem(kind, message, kind != "note", post=post.id, file=post.file, author=post.author)
    excerpt = words if len(words) <= _EXCERPT else words[: _EXCERPT - 1] + "…"
    return replace(problem, words=excerpt or None, settle=f"tankery gm {ruling} {post.id}")


def _is_it_theirs(post: Post, within: str) -> Problem:
    """With no author, so that under fog neither player is shown it."""
    message = (
        f"A From: line in the text from {within} begins a message from {post.author or 'nobody'}, which was "
        "left out. Admit it if you pasted two in a row, or ignore it if that line came with the first."
    )
    return replace(_about(post, message, "admit", "ambiguous"), author=None)


def _span(late: timedelta) -> str:
    for name, seconds in (("day", 86400), ("hour", 3600), ("minute", 60), ("second", 1)):
        if count := int(late.total_seconds() // seconds):
            return count_of(count, name)
    return "a moment"


def _with_ruling(problem: Problem, post: Post) -> Problem:
    ruling = "admit" if post.text else "ignore"
    return replace(problem, settle=f"tankery gm {ruling} {post.id}") if problem.blocking else problem


def _rulings_unmet(thread: Thread, admitted: Collection[str]) -> Iterable[Problem]:
    ids = {post.id for post in thread.posts}
    for id in admitted:
        if id not in ids:
            yield note(f"Post {id} was admitted, but is not in these files. `tankery posts` lists their ids.")
