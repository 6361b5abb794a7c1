"""Logging in, and posting what a turn or a season has to tell."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from pathlib import Path

from tankery.campaign.load import load_campaign, load_settings
from tankery.forums.online import account as accounts
from tankery.forums.online.account import Account
from tankery.forums.online.address import origin_of
from tankery.forums.online.connect import Connections
from tankery.forums.online.member import Member
from tankery.forums.online.trouble import BY_HAND, HaltError
from tankery.forums.page import Page
from tankery.forums.typed import forum_name
from tankery.operations.choose import choose_match
from tankery.operations.league import season_posts
from tankery.operations.online.fetch import posts_on, predates, reaches
from tankery.operations.online.letters import notice_letters, turn_letters
from tankery.operations.online.outbox import Delivery, Outbox
from tankery.operations.online.threads import required_thread
from tankery.operations.play.open_turn import OpenTurn, turn_of
from tankery.records.campaign import Forum
from tankery.records.problems import InputError, Problem
from tankery.seasons.load import choose_season
from tankery.store.disk import locked
from tankery.store.matches import MatchFolder
from tankery.store.sent import SENT, sending

Tell = Callable[[Delivery], None]


def log_in(thread: str, name: str, password: str) -> str:
    """Keeps an account only once the forum has taken it. Returns the name that its posts will show."""
    origin = origin_of(thread)
    accounts.require_safe(origin)
    if not (name.strip() and password):
        raise InputError("Give both your name on the forum and your password.")
    account = Account(origin, name.strip(), password)
    with Connections(as_guest=True) as forums:
        site = forums.site(thread)
        if not isinstance(site, Member):
            raise InputError("I read XenForo only as a guest, so it needs no log-in.")
        site.log_in(account)
    accounts.keep(account)
    return site.name


def log_out(thread: str) -> str:
    origin = origin_of(thread)
    return (
        f"The account for {origin} is forgotten."
        if accounts.forget(origin)
        else f"None was kept for {origin}."
    )


def poster(forums: Connections, thread: str, forum: Forum) -> Member:
    """The forum, if this campaign's posts can go there."""
    site = forums.site(thread)
    if not isinstance(site, Member):
        raise HaltError(f"I can post on SMF and phpBB only, and this is XenForo. {BY_HAND}")
    if site.address.engine != forum.engine:
        raise HaltError(
            f"The reports are written for {forum.engine}, but the thread is on {site.address.engine}."
            " Correct forum.engine in campaign.yaml."
        )
    if not site.account:
        accounts.require_safe(site.visitor.origin)
        raise HaltError(accounts.why_no_account(site.visitor.origin))
    if forum_name(site.name) not in map(forum_name, forum.gm):
        raise HaltError(
            f"Reports count only from the names in forum.gm. Add {site.name} to them in campaign.yaml."
        )
    return site


def outbox_for(site: Member, turn: OpenTurn, tell: Tell, dry_run: bool) -> Outbox:
    record, forum = turn.current.record, turn.settings.forum

    def enough(page: Page) -> bool:
        posts = posts_on(page, forum)
        return reaches(posts, record, forum) or predates(posts[0], record)

    return Outbox(site, turn.folder.root, turn.folder.file(SENT), enough, tell, dry_run)


@contextmanager
def alone(root: Path, dry_run: bool) -> Iterator[None]:
    with nullcontext() if dry_run else sending(root):
        yield


def last_turn(folder: MatchFolder) -> OpenTurn:
    with locked(folder.root, reading=True):
        return turn_of(folder, load_settings(folder.root))


def post_turn(
    root: Path, match: str | None, tell: Tell, dry_run: bool = False, expect: str | None = None
) -> list[Problem]:
    """`expect` is the digest of the record that the caller showed to the GM."""
    turn = last_turn(choose_match(root, match))
    if expect not in (None, turn.current.digest):
        raise InputError("The match has changed since this report was shown. Nothing was posted.")
    thread, letters = required_thread(turn.settings, turn.folder), turn_letters(turn)
    with alone(root, dry_run), Connections() as forums:
        outbox = outbox_for(poster(forums, thread, turn.settings.forum), turn, tell, dry_run)
        outbox.deliver(letters, trusting=False)
        outbox.journal.closed = bool(turn.current.record.state.result) and all(map(outbox.is_done, letters))
        outbox.save()
    return outbox.problems


def post_season(root: Path, season: str | None, tell: Tell, dry_run: bool = False) -> list[Problem]:
    campaign = load_campaign(root)
    chosen = choose_season(campaign, season)
    texts = season_posts.posts(campaign, "season", season_posts.season_page(campaign, chosen))
    return post_notice(root, None, f"the standings of {chosen.title}", texts, tell, dry_run)


def post_notice(
    root: Path, match: str | None, what: str, texts: Sequence[str], tell: Tell, dry_run: bool = False
) -> list[Problem]:
    """Any post that is no report, to a match's thread or else the campaign's."""
    settings = load_settings(root)
    thread = required_thread(settings, choose_match(root, match) if match else None)
    with alone(root, dry_run), Connections() as forums:
        site = poster(forums, thread, settings.forum)
        outbox = Outbox(site, root, f"matches/{SENT}", lambda _: True, tell, dry_run)
        outbox.deliver(notice_letters(what, texts, settings.forum), trusting=False)
    return outbox.problems
