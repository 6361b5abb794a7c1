"""Where SMF 2.0 and 2.1 keep their forms, and how they answer."""

import re
from collections.abc import Callable, Iterator, Mapping
from itertools import islice

from msgspec.structs import replace
from selectolax.lexbor import LexborNode

from tankery.forums.markup import attribute, figure, first, text_of
from tankery.forums.online.account import Account
from tankery.forums.online.forms import Form
from tankery.forums.online.member import Member
from tankery.forums.online.site import FETCHED_PAGES
from tankery.forums.online.trouble import RefusedError
from tankery.forums.online.visitor import Answer
from tankery.forums.page import Page

_POST_FORM = "form#postmodify"


class Smf(Member):
    LOG_IN, LOG_IN_FORM = "index.php?action=login", "form#frmLogin"
    OWN_NAME = ".greeting span, #profile_menu_top .textmenu"
    ERRORS = (
        "#fatal_error .padding",
        "#fatal_error",
        "#error_list",
        "#errors",
        "#frmLogin .error",
        ".login .errorbox",
        ".errorbox",
    )
    LAST_POST = "last_msg"
    FLOOD = 5
    LARGEST_FILE = 128 * 1024

    def page_path(self, number: int, offset: int) -> str:
        return f"index.php?topic={self.address.topic}.{offset}"

    def credentials(self, account: Account) -> dict[str, str]:
        return {"user": account.name, "passwrd": account.password, "cookielength": "1440"}

    def has_session(self) -> bool:
        return any(cookie.name.startswith("SMFCookie") for cookie in self.visitor.client.cookies.jar)

    def reply_form(self) -> Form:
        return self.form(f"index.php?action=post;topic={self.address.topic}.0", _POST_FORM)

    def edit_form(self, post: str) -> Form:
        return self.form(f"index.php?action=post;msg={post};topic={self.address.topic}.0", _POST_FORM)

    def send_post(
        self, form: Form, changes: Mapping[str, str | None], picture: bytes | None, new: bool = True
    ) -> bool:
        answer = self.submit(form, {**changes, "goback": "1", "message_mode": "0"}, picture, new)
        if "action=post" in answer.url:
            refusal = self.refusal(answer)
            if picture:  # the session keeps the upload, and on 2.1 may answer only with errors from then on
                self.visitor.client.cookies.clear()
            raise refusal
        return False  # only the post itself shows that

    def send_message(self, to: str, subject: str, text: str) -> None:
        if '"' in to:
            raise RefusedError("SMF would take this name for a list of several.")
        form = self.form("index.php?action=pm;sa=send", 'form[action*="send2"], form#postmodify')
        changes = {"to": f'"{to}"' if "," in to else to, "subject": subject, "message": text}
        answer = self.submit(form, {**changes, "outbox": "1", "message_mode": "0"})
        if "done=sent" not in answer.url:
            raise self.refusal(answer)

    def sent_subjects(self) -> Iterator[str]:
        for answer in islice(self._folder("f=sent"), 3):
            yield from map(text_of, answer.page.css('[id^=subject_], a[href*="pmid="], a[href^="#msg"]'))

    def inbox(self, wanted: Callable[[str], bool], enough: Callable[[Page], bool]) -> Iterator[Page]:
        for answer in self._folder("f=inbox"):
            for page, telling in self._messages(answer):
                if entries := tuple(entry for entry in page.entries if wanted(entry.author)):
                    yield replace(page, entries=entries, number=None, last=None, topic="pm")
                if enough(telling):
                    return

    def _messages(self, answer: Answer) -> Iterator[tuple[Page, Page]]:
        """Each page, and the part of it that tells how far back it is.

        A member may be shown a list, and one message or conversation at a time. An old conversation may have
        a new reply, so that only the messages in the list tell.
        """
        links = answer.page.css('table a[href*="pmid="], table a[href^="#msg"]')
        listed = {figure("pmid=|#msg", attribute(link, "href")) or 0 for link in links}
        if not listed and answer.page.css_first("[id^=msg_]"):
            yield (page := self._as_messages(answer)), page
        while listed:
            message = max(listed)
            is_shown = answer.page.css_first(f"#msg_{message}")
            page = self._as_messages(answer if is_shown else self.get(f"index.php?action=pm;pmid={message}"))
            telling = tuple(entry for entry in page.entries if figure("", entry.id or "") in listed)
            listed -= {message, *(figure("", entry.id or "") for entry in telling)}
            yield page, replace(page, entries=telling or page.entries[-1:])

    def _as_messages(self, answer: Answer) -> Page:
        page = self.read(answer).page
        entries = (replace(one, id=f"pm{figure('', one.id or '')}", number=None) for one in page.entries)
        return replace(page, entries=tuple(entries))

    def _folder(self, folder: str) -> Iterator[Answer]:
        """Newest first. That is the page that SMF opens, and a member may have it first or last."""
        path = f"index.php?action=pm;{folder}"
        yield (answer := self.get(path))
        links = answer.page.css("a.navPages, a.nav_page")
        starts = {figure("start=", attribute(link, "href")) or 0 for link in links}
        step = min(starts - {0}, default=0)
        beside = links[0].parent if links else None
        number = figure("", text_of(beside and first(beside, ".current_page", "strong"))) or 1
        pages = range(number - 2, -1, -1) if number > 1 else range(1, max(starts) // step + 1 if step else 0)
        for page in islice(pages, FETCHED_PAGES):
            yield self.get(f"{path};start={page * step}")

    def is_queued(self, markup: LexborNode, post: str) -> bool:
        return bool(markup.css_first(f".approvebg #msg_{post}, .approvebg2 #msg_{post}"))

    def attachment(self, markup: LexborNode, post: str) -> str | None:
        """The link is to the picture itself, and the image within it is a thumbnail."""
        link = markup.css_first(f'#msg_{post}_footer a[href*="action=dlattach"]')
        found = re.search(r"(topic=[\d.]+;)?attach=(\d+)", attribute(link, "href"))
        return found and f"[img]{self.address.base}index.php?action=dlattach;{found[0]};image[/img]"
