"""A page's times into UTC: the viewer's zone, the order of day and month, and which day "Today" was."""

import re
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta, timezone
from itertools import pairwise

from tankery.forums.page import Page, Stamp
from tankery.records.base import Fixed
from tankery.records.campaign import Forum
from tankery.records.problems import InputError, Problem, note
from tankery.text.dates import Written, split_date
from tankery.text.times import moments, show_time, zone

_WIDEST_OFFSET = timedelta(hours=14)
_LONG_AGO = datetime(1971, 1, 1, tzinfo=UTC)


class Doubt(Fixed, frozen=True):
    """A time that may be wrong. It becomes a question only if the deadline falls between the two."""

    earliest: datetime
    latest: datetime
    why: str


class Moment(Fixed, frozen=True):
    utc: datetime | None  # None: it could not be read
    exact: bool = True
    doubt: Doubt | None = None


class Calendar:
    """What one page's times mean. The page's own evidence comes before the settings."""

    def __init__(
        self, page: Page, forum: Forum, file: str, saved_at: datetime | None, modified: datetime | None
    ) -> None:
        self.page, self.file = page, file
        self.problems: list[Problem] = []
        stamps = [page.clock, *(stamp for entry in page.entries for stamp in (entry.posted, entry.edited))]
        self.local = any(stamp and not stamp.utc for stamp in stamps)
        self.written = {stamp.text: split_date(stamp.text) for stamp in stamps if stamp and self.local}
        self.told = (page.clock and page.clock.utc) or saved_at or page.saved
        self.roughly = self.told or modified or datetime.now(UTC)
        self.zone = zone(forum.timezone)
        self.zone_is_shown = not self.local or self._take_zone_from_page()
        self.day_first = self._day_order(forum.day_first)
        self.saved = self._time_of_saving()
        self.today, self.sure_of_today = self._today()
        self.guessed = False

    def moment(self, stamp: Stamp, after: datetime | None) -> Moment:
        """`after` is a time that this one cannot be before, such as that of the post above."""
        if stamp.utc:
            return Moment(stamp.utc)
        written = self.written[stamp.text]
        if written.clock is None:
            return self._minutes_ago(stamp, after)
        relative = written.days_ahead is not None and not written.numbers
        day = self.today + timedelta(written.days_ahead or 0) if relative else self._day(written)
        if day is None:
            return Moment(None)
        local = datetime.combine(day, time()) + written.clock
        either = moments(local, self.zone) or [local.replace(tzinfo=self.zone).astimezone(UTC)]
        either = [when for when in either if not after or when >= after] or either[-1:]
        doubt = None
        if len(either) > 1:
            doubt = Doubt(either[0], either[1], f'"{stamp.text}" came twice, as the clocks went back.')
        if relative and not self.sure_of_today:
            doubt = self._from_file_date(stamp, after, datetime.combine(day, time(), self.zone))
        return Moment(either[0], written.exact, doubt)

    def _minutes_ago(self, stamp: Stamp, after: datetime | None) -> Moment:
        if not re.search("(?i)minut|moment|минут", stamp.text):
            return Moment(None)
        minutes = self.written[stamp.text].numbers
        when = (self.saved or self.roughly) - timedelta(minutes=int(minutes[0][:3]) if minutes else 0)
        doubt = None if self.saved else self._from_file_date(stamp, after, when - timedelta(hours=1))
        return Moment(when.replace(second=0, microsecond=0), False, doubt)

    def _from_file_date(self, stamp: Stamp, after: datetime | None, latest: datetime) -> Doubt:
        """A file that was copied is dated later than it was saved, and makes posts look late."""
        saved = show_time(self.roughly, self.zone)
        advice = "If it was saved at another time, give that with --saved-at."
        if not self.guessed:
            self.guessed = True
            message = (
                f'The page has no clock, so "Today" is reckoned from the file\'s date, {saved}. {advice}'
            )
            self.problems.append(note(message, file=self.file))
        why = f'It is dated "{stamp.text}", on a page with no clock whose file dates from {saved}. {advice}'
        return Doubt(after or _LONG_AGO, latest, why)

    def _day(self, written: Written) -> date | None:
        # Without a year it is the last such day before the page was saved.
        return written.day(self.roughly.date() - timedelta(days=180), self.day_first)

    def _anchors(self) -> list[tuple[Written, datetime]]:
        """Times that the page gives both ways, newest first."""
        entries = self.page.entries[::-1]
        stamps = [self.page.clock, *(entry.posted for entry in entries), *(entry.edited for entry in entries)]
        return [(self.written[stamp.text], stamp.utc) for stamp in stamps if stamp and stamp.utc]

    def _take_zone_from_page(self) -> bool:
        if self.page.zone and "/" in self.page.zone:
            with suppress(InputError):
                self.zone = zone(self.page.zone)
                return True
        shown = self._shown_offset()
        if shown is None:
            return False
        offset, when = shown
        if when.astimezone(self.zone).utcoffset() != offset:
            message = (
                f"The page shows its times in {timezone(offset)}, not in {self.zone}, and was read so."
                " Set the time zone to that of your forum profile, so that clock changes are followed."
            )
            self.problems.append(note(message, file=self.file))
            self.zone = timezone(offset)
        return True

    def _shown_offset(self) -> tuple[timedelta, datetime] | None:
        for written, utc in self._anchors()[:20]:
            for day in (written.day(utc.date(), first) for first in (True, False)):
                if day and written.clock is not None:
                    ahead = datetime.combine(day, time(), UTC) + written.clock - utc
                    if abs(ahead) <= _WIDEST_OFFSET:
                        return _rounded(ahead, 15), utc
        if self.page.offset:
            with suppress(InputError):
                shown = zone(self.page.offset)
                return shown.utcoffset(self.roughly) or timedelta(0), self._newest_day()
        return None

    def _newest_day(self) -> datetime:
        """About when the page was saved, even if its file has been copied since."""
        last = self.written[self.page.entries[-1].posted.text]
        day = last.day(self.roughly.date(), True) if last.month and not self.told else None
        return datetime.combine(day, time(12), UTC) if day else self.roughly

    def _day_order(self, setting: bool | None) -> bool:
        numeric = [written for written in self.written.values() if written.numbers and not written.month]
        numeric = [written for written in numeric if written.clock is not None]
        near = self.roughly.date()
        unclear = [written for written in numeric if written.day(near, True) != written.day(near, False)]
        if not unclear or unclear[0].dotted:
            return True
        orders = [first for first in (True, False) if all(written.day(near, first) for written in unclear)]
        if len(orders) == 1:
            return orders[0]
        orders = [first for first in (True, False) if self._fits(first)]
        if setting is not None:
            return setting if setting in orders or not orders else orders[0]
        if len(orders) != 1:
            message = (
                f"A date such as {'/'.join(unclear[0].numbers)} can be read day first or month first."
                " Set day_first to yes or no under forum in campaign.yaml. For `tankery posts` alone,"
                " give --day-first or --month-first."
            )
            self.problems.append(Problem("ambiguous", message, file=self.file))
        return orders[0] if orders else True

    def _fits(self, day_first: bool) -> bool:
        """Whether the posts are then in order, none is in the future, and the known times agree."""
        near = self.roughly.date()
        posted = [self.written[entry.posted.text].day(near, day_first) for entry in self.page.entries]
        days = [day for day in posted if day]
        known = self._anchors()
        if self.page.clock and self.told:
            known.append((self.written[self.page.clock.text], self.told))
        shown = [(written.day(near, day_first), utc.date()) for written, utc in known]
        return (
            all(earlier <= later for earlier, later in pairwise(days))
            and not (days and days[-1] > near + timedelta(days=1))
            and all(abs((day - true).days) <= 1 for day, true in shown if day)
        )

    def _time_of_saving(self) -> datetime | None:
        clock = self.page.clock
        if not clock or clock.utc:
            return self.told
        written = self.written[clock.text]
        day = written.day(self.roughly.date(), self.day_first)
        if not day or written.clock is None:
            return self.told
        shown = (datetime.combine(day, time()) + written.clock).replace(tzinfo=self.zone).astimezone(UTC)
        ahead = shown - self.roughly
        hours = _rounded(ahead, 30)
        if hours and abs(hours) <= _WIDEST_OFFSET and abs(ahead - hours) < timedelta(minutes=3):
            saved = show_time(self.roughly, self.zone)
            message = (
                f'The page\'s clock says "{clock.text}", but it was saved on {saved}.'
                f" Is {self.zone} the zone of your forum profile? If not, every post's time is out by"
                f" {abs(hours) / timedelta(hours=1):g} h: correct the time zone."
            )
            self.problems.append(note(message, file=self.file))
        self.roughly = shown
        return shown

    def _today(self) -> tuple[date, bool]:
        for written, utc in self._anchors() if self.local else ():
            if written.days_ahead is not None and not written.numbers:
                return utc.astimezone(self.zone).date() - timedelta(written.days_ahead), True
        return (self.saved or self.roughly).astimezone(self.zone).date(), self.saved is not None


def _rounded(span: timedelta, minutes: int) -> timedelta:
    return timedelta(minutes=minutes) * round(span / timedelta(minutes=minutes))
