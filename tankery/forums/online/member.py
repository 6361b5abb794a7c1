"""A forum as a member uses it. Each kind of forum says where its forms are, and this does the rest."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace

from selectolax.lexbor import LexborNode

from tankery.forums.markup import first, text_of
from tankery.forums.online import account as accounts
from tankery.forums.online import visitor
from tankery.forums.online.account import Account
from tankery.forums.online.address import Address
from tankery.forums.online.forms import Form, stop_at_a_test
from tankery.forums.online.site import Site
from tankery.forums.online.trouble import (
    BY_HAND,
    FileRefusedError,
    ForumError,
    HaltError,
    NotNowError,
    QuotaError,
    RefusedError,
    UnansweredError,
)
from tankery.forums.online.visitor import TRIES, Answer, Visitor
from tankery.forums.page import Page
from tankery.forums.saved import BROWSER_CHECK

_LOG_OUT = 'a[href*="action=logout"], a[href*="mode=logout"]'
_FLOOD = r"less than (\d+) seconds ago|wait about (\d+) seconds|so soon after your last"
_STALE = (
    r"session (?:timed out|verification failed)|token verification|form was invalid|while you were"
    r"|already submitted|new repl(?:y has|ies have)"
)
_FILE = r"too (?:big|large)|attachment|upload|extension"
_ADVICE = {
    r"locked": "Unlock the thread, or give another under forum.thread.",
    r"allowed length|allowed characters": "Set forum.max_length to the forum's limit.",
}


class Member(Site, ABC):
    LOG_IN: str  # the path of the page
    LOG_IN_FORM: str
    OWN_NAME: str
    ERRORS: tuple[str, ...]
    LAST_POST: str  # the field by which the forum notices a reply that came meanwhile
    FLOOD: float  # seconds between posts, as the forum comes
    LARGEST_FILE: int

    def __init__(self, guest: Visitor, address: Address) -> None:
        super().__init__(guest, address)
        self.account: Account | None = None
        self.name = ""  # as posts show it
        self._shows_log_out = False
        self._flood = self.FLOOD
        self._last_sent: float | None = None

    @abstractmethod
    def credentials(self, account: Account) -> dict[str, str]: ...

    @abstractmethod
    def has_session(self) -> bool:
        """By the cookies, for a theme that hides its link to log out."""

    @abstractmethod
    def reply_form(self) -> Form: ...

    @abstractmethod
    def edit_form(self, post: str) -> Form: ...

    @abstractmethod
    def send_post(
        self, form: Form, changes: Mapping[str, str | None], picture: bytes | None, new: bool = True
    ) -> bool:
        """Returns whether the forum said that it waits for a moderator."""

    @abstractmethod
    def send_message(self, to: str, subject: str, text: str) -> None: ...

    @abstractmethod
    def sent_subjects(self) -> Iterator[str]:
        """Of the newest messages that this account has sent, with whatever else their list shows."""

    @abstractmethod
    def inbox(self, wanted: Callable[[str], bool], enough: Callable[[Page], bool]) -> Iterator[Page]:
        """The messages of `wanted` senders, newest first, back to a page of them that is `enough`."""

    @abstractmethod
    def is_queued(self, markup: LexborNode, post: str) -> bool: ...

    @abstractmethod
    def attachment(self, markup: LexborNode, post: str) -> str | None:
        """The BBCode that shows the post's attached picture at full size."""

    def log_in(self, account: Account) -> None:
        accounts.require_safe(self.visitor.origin)
        if account.origin != self.visitor.origin or not account.password:
            raise HaltError(f"The forum refused the password of {account.name}. Run `tankery login` again.")
        for tried in range(1, TRIES + 1):
            self.visitor.client.cookies.clear()
            try:
                self._try_log_in(account)
                self.account = account
                return
            except (NotNowError, UnansweredError) as trouble:
                self.visitor.hold_off(max(2**tried, getattr(trouble, "wait", 0)))
                last = trouble
        raise ForumError(f"{last} I gave up logging in after {TRIES} tries. Try again later.")

    def _try_log_in(self, account: Account) -> None:
        answer = self._form_on(super().get(self.LOG_IN), self.LOG_IN_FORM).send(self.credentials(account))
        self._shows_log_out = bool(answer.page.css_first(_LOG_OUT))
        if not self._shows_log_out or "tfa" in answer.url:
            stop_at_a_test(answer.page)
        if self._shows_log_out or (self.has_session() and not self._said(answer)):
            self.name = text_of(answer.page.css_first(self.OWN_NAME)) or account.name
            return
        if re.search(f"{_FLOOD}|{_STALE}", self._said(answer), re.IGNORECASE):
            raise self.refusal(answer)
        if account.kept:  # or a scheduler would try it until the account is locked
            accounts.keep(replace(account, password=""))
        said = self._said(answer).replace(account.password, "...")
        raise HaltError(
            f"The forum did not take the name or password of {account.name}"
            + (f': "{said}"' if said else ".")
            + " Check them in your browser, then run `tankery login`."
        )

    def get(self, path: str) -> Answer:
        if self.account and not self.visitor.client.cookies:
            self.log_in(self.account)
        answer = super().get(path)
        if self.account and self._is_logged_out(answer):
            self.log_in(self.account)
            return super().get(path)
        return answer

    def _is_logged_out(self, answer: Answer) -> bool:
        page = answer.page
        if page.css_first(_LOG_OUT) or re.search(BROWSER_CHECK, answer.html):
            return False
        return self._shows_log_out or bool(page.css_first(self.LOG_IN_FORM))

    def form(self, path: str, selector: str) -> Form:
        return self._form_on(self.get(path), selector)

    def _form_on(self, answer: Answer, selector: str) -> Form:
        if node := answer.page.css_first(selector):
            return Form(self.visitor, answer, node)
        if self._said(answer):
            raise self.refusal(answer)
        raise HaltError(f"The forum does not offer this account the form that I need. {BY_HAND}")

    def submit(
        self, form: Form, changes: Mapping[str, str | None], picture: bytes | None = None, new: bool = True
    ) -> Answer:
        """Anything `new` waits out the flood limit first, since on SMF a refused try starts it again."""
        if not new:
            return form.send(changes, picture)
        if self._last_sent is not None:
            self.visitor.hold_off(self._last_sent + self._flood + 1 - visitor.clock())
        try:
            return form.send(changes, picture)
        finally:
            self._last_sent = visitor.clock()

    def refusal(self, answer: Answer) -> ForumError:
        """Why a form came back. Most refusals have status 200."""
        said = self._said(answer)
        if said and self.account and self._is_logged_out(answer) and not re.search(_FLOOD, said):
            return NotNowError("The forum has ended the session.")
        if not said:
            if answer.page.css_first(f"form textarea[name=message], {self.LOG_IN_FORM}"):
                return NotNowError("The forum sent its form back, as it does when a reply comes meanwhile.")
            return UnansweredError(f"The forum's answer (HTTP {answer.status}) was not one that I know.")
        message = f'The forum says: "{said}"'
        if flood := re.search(_FLOOD, said, re.IGNORECASE):
            self._flood = int(flood[1] or self._flood)
            return NotNowError(message, int(flood[2] or self._flood) + 1)
        if re.search(_STALE, said, re.IGNORECASE):
            return NotNowError(message)
        if "per hour" in said:
            return QuotaError(f"{message} The rest go when this is run again in an hour.")
        if advice := next((text for words, text in _ADVICE.items() if re.search(words, said)), None):
            return RefusedError(f"{message} {advice}")
        return FileRefusedError(message) if re.search(_FILE, said, re.IGNORECASE) else RefusedError(message)

    def _said(self, answer: Answer) -> str:
        notices = (text_of(first(answer.page, selector)) for selector in self.ERRORS)
        return next(filter(None, notices), "")[:300]
