"""Sending letters exactly once.

The journal says that a letter is being sent before it is. The forum is asked before each try, and read after
it. So however a run ends, the next finds the letter there, or knows that it is not.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import count
from pathlib import Path
from typing import NamedTuple

from tankery.forums.bbcode import plain
from tankery.forums.echoes import Original
from tankery.forums.online.member import Member
from tankery.forums.online.site import Fetched
from tankery.forums.online.trouble import (
    FileRefusedError,
    ForumError,
    HaltError,
    NotNowError,
    QuotaError,
    RefusedError,
    UnansweredError,
)
from tankery.forums.online.visitor import TRIES
from tankery.forums.page import Entry, Page
from tankery.forums.seen import short_digest
from tankery.forums.typed import forum_name
from tankery.operations.online.letters import Letter, with_map
from tankery.records.problems import Problem, note
from tankery.render.map.shrinking import at_most
from tankery.store.sent import Sent, read_journal, write_journal
from tankery.text.names import fold

_SPARE = "This part is no longer needed."
_OPENING = 120  # letters by which a post is known if the forum has cut off its end


class Delivery(NamedTuple):
    letter: Letter
    outcome: str  # "posted", "edited", "sent" or "queued"; in a dry run, what would be
    url: str | None = None

    def __str__(self) -> str:
        if self.outcome == "queued":
            return f"Waiting for a moderator, and not yet seen by the players: {self.letter.what}."
        return f"{self.outcome.capitalize()} {self.letter.what}{f': {self.url}' if self.url else '.'}"


class Outbox:
    def __init__(
        self,
        site: Member,
        root: Path,
        file: str,
        enough: Callable[[Page], bool],
        tell: Callable[[Delivery], None],
        dry_run: bool = False,
    ) -> None:
        """`file` is the journal, and `enough` says how far back in the thread the letters could be."""
        self.site, self.root, self.file = site, root, file
        self.enough, self.tell, self.dry_run = enough, tell, dry_run
        self.journal = read_journal(root, file)
        self.thread = str(site.address)
        self.problems: list[Problem] = []
        self._own: dict[str, tuple[Entry, Fetched]] = {}  # the account's posts, by id
        self._newest: int | None = None  # None until the thread has been looked at
        self._subjects: str | None = None

    def entry(self, letter: Letter) -> Sent | None:
        sent = self.journal.sent.get(letter.key)
        return sent if sent and (letter.to or sent.thread == self.thread) else None

    def is_done(self, letter: Letter) -> bool:
        """By the journal alone."""
        sent = self.entry(letter)
        if not sent or sent.state in ("sending", "queued"):
            return False
        return bool(letter.to) or sent.state != "sent" or not self._lacks(letter, sent)

    def is_there(self, letter: Letter) -> bool:
        """Whether the thread has a post, which the GM may have pasted."""
        if not self.entry(letter) and (post := self._find(letter)):
            self._enter(letter, Sent("by hand", thread=self.thread, post=post))
        return (sent := self.entry(letter)) is not None and sent.state != "sending"

    def deliver(self, letters: Sequence[Letter], trusting: bool = True) -> None:
        """In order. Unless `trusting` the journal, it posts again what has gone from the thread."""
        unreachable = set()
        for letter in self._with_spares(letters):
            if (self.is_done(letter) and (trusting or letter.to)) or letter.to in unreachable:
                continue
            try:
                (self._message if letter.to else self._post)(letter)
            except ForumError as error:
                message = f"{letter.what[0].upper()}{letter.what[1:]} was not finished. {error}"
                refused = isinstance(error, RefusedError) and not isinstance(error, HaltError)
                if not (refused and (letter.to or letter.optional)):
                    advice = "Run this again to finish: nothing is sent twice."
                    error.problems = [Problem("invalid", f"{message} {advice}")]
                    raise
                # One player's full inbox must not keep the others waiting.
                self.problems.append(Problem("invalid", message, blocking=not letter.optional))
                unreachable |= {letter.to} - {None}
                if isinstance(error, QuotaError):
                    unreachable |= {one.to for one in letters} - {None}
                elif letter.optional and not ((sent := self.entry(letter)) and sent.post):
                    self._enter(letter, Sent("refused", thread=self.thread))

    def _with_spares(self, letters: Sequence[Letter]) -> Iterator[Letter]:
        """A text that has grown shorter leaves a part in the thread, which is emptied."""
        keys = {letter.key for letter in letters}
        for letter in letters:
            yield letter
            series, _, last = letter.key.rpartition("/")
            for number in count(int(last) + 1) if not letter.to else ():
                spare = Letter(f"{series}/{number}", "a part that is left over", _SPARE, optional=True)
                if spare.key in keys or not ((sent := self.entry(spare)) and sent.state == "sent"):
                    break
                if not self.is_done(spare) and self._find(spare) == sent.post:
                    yield spare

    def save(self) -> None:
        if not self.dry_run:
            write_journal(self.root, self.file, self.journal)

    def _enter(self, letter: Letter, sent: Sent) -> Sent:
        self.journal.sent[letter.key] = sent
        self.save()
        return sent

    def _tries(self) -> Iterator[Callable[[ForumError], None]]:
        """Each comes with what to call if it fails in a way that waiting may cure."""
        failures: list[ForumError] = []
        for tried in range(TRIES):
            if failures:
                wait = failures[-1].wait if isinstance(failures[-1], NotNowError) else 5
                self.site.visitor.hold_off(wait * 2 ** (tried - 1))
            yield failures.append
        raise ForumError(f"{failures[-1] if failures else ''} I gave up after {TRIES} tries.".strip())

    def _message(self, letter: Letter) -> None:
        reference, tried = letter.subject.rpartition(" ")[2], False
        for failed in self._tries():
            if self._subjects is None:
                self._subjects = "\n".join(self.site.sent_subjects())
            if reference in self._subjects:
                break
            tried = True
            if self.dry_run:
                break
            self._enter(letter, Sent("sending"))
            try:
                self.site.send_message(letter.to or "", letter.subject, letter.text)
                break
            except (NotNowError, UnansweredError) as trouble:
                self._subjects = None
                failed(trouble)
        self._enter(letter, Sent("sent"))
        if tried:
            self.tell(Delivery(letter, "sent"))

    def _post(self, letter: Letter) -> None:
        sent, post = self.entry(letter), self._find(letter)
        if post and (not sent or sent.state == "by hand"):
            self._enter(letter, Sent("by hand", thread=self.thread, post=post))
            return
        new = not post and not (sent and sent.state == "queued")
        if new and self.dry_run:
            self.tell(Delivery(letter, "posted"))
            return
        if new or not sent:
            doubtful = bool(sent and sent.state == "sending")
            sent = Sent("sending", short_digest(letter.text), self.thread, self._newest or 0)
            post = self._reply(letter, self._enter(letter, sent), doubtful)
        begun = sent.state == "sending"
        queued = not post or self.site.is_queued(self._own[post][1].markup, post)
        sent.post, sent.state = post, "queued" if queued else "sent"
        self.save()
        url = self._own[post][0].url if post else None
        if queued or not post:
            self.tell(Delivery(letter, "queued", url))
        elif begun or self._lacks(letter, sent):
            if not self.dry_run:
                self._complete(letter, sent, post)
                self._read_back(letter, post)
            self.tell(Delivery(letter, "posted" if begun else "edited", url))

    def _reply(self, letter: Letter, sent: Sent, doubtful: bool) -> str | None:
        """The new post's id, or None if it waits for a moderator unseen.

        While an earlier try is `doubtful`, the form keeps the field by which the forum refuses it if that one
        arrives after all. Only a first try has the map, since SMF keeps the upload of a form that it refuses.
        """
        picture = None if doubtful or not letter.picture else at_most(letter.picture, self.site.LARGEST_FILE)
        for failed in self._tries():
            upload = None
            try:
                form = self.site.reply_form()
                if doubtful and (post := self._find(letter, again=True)):
                    return post
                changes = {"message": letter.text} | ({} if doubtful else {self.site.LAST_POST: None})
                upload, picture = picture, None
                queued = self.site.send_post(form, changes, upload)
            except (FileRefusedError, NotNowError, UnansweredError) as trouble:
                if isinstance(trouble, FileRefusedError) and not upload:
                    raise
                doubtful = doubtful or isinstance(trouble, UnansweredError)
                failed(trouble)
                if post := self._find(letter, again=True):
                    return post
                continue
            if queued:
                sent.state = "queued"
                self.save()
            if (post := self._find(letter, again=True)) or queued:
                return post
            # It was taken, so sending it again could only make two.
            sent.state = "queued"
            return None
        raise AssertionError

    def _lacks(self, letter: Letter, sent: Sent) -> bool:
        return sent.digest != short_digest(letter.text) or (letter.picture is not None and sent.map is None)

    def _complete(self, letter: Letter, sent: Sent, post: str) -> None:
        """Shows the map at full size, and brings the words up to date."""
        code, stale = sent.map, sent.digest != short_digest(letter.text)
        if letter.picture and code is None:
            try:
                code = self._attachment(post) or self._attach(letter, post)
                self._edit(post, with_map(letter.text, code))
                stale = False
            except RefusedError as trouble:
                advice = "Look at the post, and attach it by hand if it is missing."
                self.problems.append(note(f"The map is not shown in {letter.what}. {trouble} {advice}"))
                code = ""
        if stale:
            self._edit(post, with_map(letter.text, code))
        sent.map, sent.digest = code, short_digest(letter.text)
        self.save()

    def _attachment(self, post: str) -> str | None:
        return self.site.attachment(self._own[post][1].markup, post)

    def _attach(self, letter: Letter, post: str) -> str:
        picture = at_most(letter.picture or b"", self.site.LARGEST_FILE)
        for failed in self._tries():
            answered = True
            try:
                form = self.site.edit_form(post)
                if form.has_attachment:
                    raise RefusedError("It is attached, but this theme does not show me where.")
                if not form.file_field:
                    raise RefusedError("The forum does not let this account attach files.")
                self.site.send_post(form, {"message": letter.text}, picture, new=False)
            except (NotNowError, UnansweredError) as trouble:
                answered = False
                failed(trouble)
            self._look(back_to=int(post))
            if code := self._attachment(post):
                return code
            if answered:
                raise RefusedError("The forum dropped it without a word, as SMF 2.1 does with a large file.")
        raise AssertionError

    def _edit(self, post: str, text: str) -> None:
        for failed in self._tries():
            try:
                changes = {"message": text, self.site.LAST_POST: None}
                self.site.send_post(self.site.edit_form(post), changes, None, new=False)
                break
            except (NotNowError, UnansweredError) as trouble:
                failed(trouble)
        self._look(back_to=int(post))

    def _read_back(self, letter: Letter, post: str) -> None:
        words = self._own[post][0].words
        shown = Original([words.own, *words.quotes]).letters
        lost = [line.strip() for line in plain(letter.text).splitlines() if fold(line) not in shown]
        if lost and _sign(letter.text) not in shown:
            advice = "Lower forum.max_length, and paste the rest by hand."
            self.problems.append(Problem("invalid", f"The forum cut {letter.what} short. {advice}"))
        elif lost:
            message = f'The forum has changed some of {letter.what}, first in the line "{lost[0][:80]}".'
            self.problems.append(note(f"{message} Look at it there."))

    def _find(self, letter: Letter, again: bool = False) -> str | None:
        if again or self._newest is None:
            self._look(back_to=self._newest)
        sent, sign, opening = self.entry(letter), _sign(letter.text), fold(plain(letter.text))[:_OPENING]
        if sent and sent.post and sent.post not in self._own:
            self._look(back_to=int(sent.post))
        if sent and sent.post in self._own:
            return sent.post
        for id, (entry, _) in self._own.items():
            words = plain(entry.words.own)
            cut_short = sent and sent.state == "sending" and int(id) > sent.after
            if sign in map(fold, words.splitlines()) or (cut_short and fold(words)[:_OPENING] == opening):
                return id
        return None

    def _look(self, back_to: int | None) -> None:
        def reached(page: Page) -> bool:
            return self.enough(page) if back_to is None else int(page.entries[0].id or 0) <= back_to

        for fetched in self.site.pages(reached):
            for entry in fetched.page.entries:
                self._newest = max(self._newest or 0, int(entry.id or 0))
                if entry.id and forum_name(entry.author) == forum_name(self.site.name):
                    self._own[entry.id] = entry, fetched


def _sign(text: str) -> str:
    return next(filter(None, map(fold, plain(text).splitlines()[::-1])), "")
