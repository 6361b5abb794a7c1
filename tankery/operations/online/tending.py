"""One visit to the forum for every match in play: receipts, reminders and, if allowed, the turn."""

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from tankery.campaign.load import load_settings
from tankery.forums.inputs import FETCHED
from tankery.forums.online.connect import Connections
from tankery.forums.online.trouble import ForumError, HaltError, StayAwayError
from tankery.operations.choose import choose_match, in_play
from tankery.operations.clock import now, shown
from tankery.operations.online.fetch import fetch_turn
from tankery.operations.online.letters import turn_letters
from tankery.operations.online.outbox import Outbox
from tankery.operations.online.posting import Tell, alone, last_turn, outbox_for, poster
from tankery.operations.online.receipts import open_turn_letters
from tankery.operations.online.threads import required_thread
from tankery.operations.play.open_turn import OpenTurn, open_turn
from tankery.operations.play.orders import OrderSheet, order_sheet
from tankery.operations.play.thread import Pages
from tankery.operations.play.tray import pages_on_tray
from tankery.operations.play.turn import play_turn
from tankery.records.problems import InputError, Problem, StoreError
from tankery.store.matches import MatchFolder, started_matches
from tankery.store.sent import SENT, read_journal, write_journal
from tankery.text.english import names

_GIVE_UP = 12  # visits in a row that fail
_RECEIPTS_KEPT = 30
_LONGEST_ABSENCE = 86_400  # seconds


class Visit(NamedTuple):
    """How one match was left."""

    match: str
    news: str
    problems: tuple[Problem, ...] = ()  # with sending
    waiting: tuple[Problem, ...] = ()  # for the GM, or before the deadline for the players
    due: datetime | None = None  # when the turn can be played, if that is still to come
    failure: InputError | None = None
    played: int | None = None
    over: bool = False


def tend(
    forums: Connections, root: Path, match: str | None, tell: Tell, dry_run: bool = False
) -> Iterator[Visit]:
    """Trouble with one match keeps no other waiting."""
    folders = [choose_match(root, match)] if match else started_matches(root)
    load_settings(root)
    with alone(root, dry_run):
        for folder in folders:
            tender = _Tender(forums, folder, tell, dry_run)
            try:
                if in_play(folder) or _has_an_end_to_post(folder):
                    yield tender.visit()
            except InputError as error:
                yield Visit(folder.name, "", tender.problems(), failure=error, played=tender.played)
                if isinstance(error, HaltError):
                    return


def _has_an_end_to_post(folder: MatchFolder) -> bool:
    journal = read_journal(folder.root, folder.file(SENT))
    return bool(journal.sent) and not journal.closed


def pause_after(visits: Sequence[Visit], failures: int, every: int = 10) -> tuple[timedelta | None, int]:
    """How long until the next visits, or None to stop; and how many in a row have now failed."""
    failed = [visit.failure for visit in visits if visit.failure]
    failures = failures + 1 if failed and len(failed) == len(visits) else 0
    if not all(map(is_passing, failed)) or failures >= _GIVE_UP or all(visit.over for visit in visits):
        return None, failures
    waits = [timedelta(minutes=min(every * 2**failures, max(every, 60)))]
    waits += [max(visit.due - now(), timedelta(0)) + timedelta(seconds=5) for visit in visits if visit.due]
    return min(waits), failures


def as_error(visit: Visit) -> InputError | StoreError | None:
    if visit.failure and visit.played is not None:
        return StoreError(
            f"Turn {visit.played} was played, and not all of it is posted. {visit.failure}", True
        )
    return visit.failure


class _Tender:
    def __init__(self, forums: Connections, folder: MatchFolder, tell: Tell, dry_run: bool) -> None:
        self.forums, self.folder, self.tell, self.dry_run = forums, folder, tell, dry_run
        self.outboxes: list[Outbox] = []
        self.played: int | None = None

    def problems(self) -> tuple[Problem, ...]:
        return tuple(problem for outbox in self.outboxes for problem in outbox.problems)

    def visit(self) -> Visit:
        """A long Retry-After is written down, since a scheduler starts afresh each time."""
        root, file = self.folder.root, self.folder.file(SENT)
        until = read_journal(root, file).stay_away
        if until and until > now():
            return self._left(f"The forum asks me to stay away until {shown(until, load_settings(root))}.")
        try:
            return self._tend()
        except StayAwayError as error:
            journal = read_journal(root, file)
            journal.stay_away = now() + timedelta(seconds=min(error.seconds, _LONGEST_ABSENCE))
            if not self.dry_run:
                write_journal(root, file, journal)
            raise

    def _tend(self) -> Visit:
        turn = last_turn(self.folder)
        if turn.withdrawn:
            return self._left(f"Turn {turn.number} was taken back, and waits for you to play it again.")
        if waiting := self._report(turn):
            return waiting
        turn, outbox, began = open_turn(self.folder.root, self.folder.name), self.outboxes[-1], now()
        fetched, tray = fetch_turn(outbox.site, turn), pages_on_tray(turn)
        # Both clocks must have passed the deadline before the first page was asked for.
        began = min(began, *(one.modified for one in fetched if one.modified))
        pages = Pages([*fetched, *(one for one in tray.inputs if not one.name.startswith(FETCHED))])
        sheet = order_sheet(turn, pages)
        letters = open_turn_letters(sheet, began, outbox.journal)
        if not self._why_not_play(sheet, began):  # the report is about to say the same
            letters = [letter for letter in letters if not letter.to and outbox.entry(letter)]
        receipts = dict.fromkeys([*outbox.journal.receipts, *((one.to or "", one.text) for one in letters)])
        outbox.journal.receipts = list(receipts)[-_RECEIPTS_KEPT:]
        outbox.deliver(letters)
        if waiting := self._why_not_play(sheet, began):
            return waiting
        if self.dry_run:
            return self._left(f"Turn {turn.number} would be played and posted.")
        play_turn(self.folder.root, pages, self.folder.name, expect=turn.current.digest)
        self.played = turn.number
        return self._report(last_turn(self.folder)) or self._left("")

    def _left(self, news: str, *problems: Problem, due: datetime | None = None, over: bool = False) -> Visit:
        news = f"Turn {self.played} was played. {news}".strip() if self.played else news
        return Visit(self.folder.name, news, self.problems(), problems, due, None, self.played, over)

    def _report(self, turn: OpenTurn) -> Visit | None:
        """Sees that the players have the last report. Returns how the match is left, if it stops there."""
        forum, record = turn.settings.forum, turn.current.record
        site = poster(self.forums, required_thread(turn.settings, self.folder), forum)
        outbox, letters = outbox_for(site, turn, self.tell, self.dry_run), turn_letters(turn)
        self.outboxes.append(outbox)
        there = outbox.is_there(letters[0])
        entry = outbox.entry(letters[0])
        by_hand = entry is not None and entry.state == "by hand"
        if not by_hand and (entry or forum.auto_play):
            outbox.deliver(letters)
            if not all(map(outbox.is_done, letters)):
                return self._left(f"The players do not have all of turn {record.turn} yet.")
        elif not there:
            return self._left(f"The report of turn {record.turn} waits for you: `tankery post`.")
        if not record.state.result:
            return None
        outbox.journal.closed = True
        outbox.save()
        return self._left("The match is over.", over=True)

    def _why_not_play(self, sheet: OrderSheet, began: datetime) -> Visit | None:
        turn, settings = sheet.turn, sheet.turn.settings
        questions = [one for one in sheet.problems if one.blocking]
        requests = [
            Problem(
                "ambiguous",
                f'A request waits for `tankery gm stunt`: "{one.text}"',
                post=one.post,
                author=one.author,
            )
            for one in sheet.open_requests
        ]
        due = sheet.deadline and sheet.deadline + settings.grace
        if not due or began <= due:
            heard = (
                f"Still waiting for {names(sheet.silent)}." if sheet.silent else "Everyone has sent orders."
            )
            until = f"until {shown(sheet.deadline, settings)}" if sheet.deadline else "with no deadline"
            questions = [
                replace(one, blocking=False) for one in questions + requests if one is not sheet.silence
            ]
            return self._left(f"Turn {turn.number} is open {until}. {heard}", *questions, due=due)
        if questions or requests:
            return self._left(f"Turn {turn.number} waits for you.", *questions, *requests)
        if not settings.forum.auto_play:
            return self._left(f"Turn {turn.number} is ready for you to play: `tankery turn --fetch`.")
        return None


def is_passing(failure: InputError) -> bool:
    return isinstance(failure, ForumError) and not isinstance(failure, HaltError)
