"""Where phpBB 3.3 keeps its forms, and how it answers."""

from collections.abc import Callable, Iterator, Mapping
from itertools import islice
from urllib.parse import quote

from selectolax.lexbor import LexborNode

from tankery.forums.markup import attribute, figure, text_of
from tankery.forums.online.account import Account
from tankery.forums.online.forms import Form
from tankery.forums.online.member import Member
from tankery.forums.online.site import FETCHED_PAGES
from tankery.forums.online.trouble import RefusedError
from tankery.forums.page import Page
from tankery.forums.typed import forum_name

_POST_FORM = "form#postform"
_NAME = ".username, .username-coloured"
_MESSAGE = 'a.topictitle[href*="mode=view"]'


class Phpbb(Member):
    LOG_IN, LOG_IN_FORM = "ucp.php?mode=login", "form#login"
    OWN_NAME = f"#username_logged_in :is({_NAME})"
    ERRORS = ("form p.error", "form div.error", "p.error", "div.error", "div#message p", "div#message")
    LAST_POST = "topic_cur_post_id"
    FLOOD = 15
    LARGEST_FILE = 256 * 1024

    def page_path(self, number: int, offset: int) -> str:
        return f"viewtopic.php?t={self.address.topic}&start={offset}&st=0&sk=t&sd=a"

    def credentials(self, account: Account) -> dict[str, str]:
        return {"username": account.name, "password": account.password, "login": "Login"}

    def has_session(self) -> bool:
        cookies = self.visitor.client.cookies.jar
        return any(cookie.name.endswith("_u") and cookie.value not in ("", "1") for cookie in cookies)

    def reply_form(self) -> Form:
        return self.form(f"posting.php?mode=reply&t={self.address.topic}", _POST_FORM)

    def edit_form(self, post: str) -> Form:
        return self.form(f"posting.php?mode=edit&p={post}", _POST_FORM)

    def send_post(
        self, form: Form, changes: Mapping[str, str | None], picture: bytes | None, new: bool = True
    ) -> bool:
        answer = self.submit(form, {**changes, "post": "Submit", "disable_bbcode": None}, picture, new)
        if "viewtopic.php" in answer.url:
            return False
        # In any language, only a post that was stored has a notice that leads on by itself.
        notice = text_of(answer.page.css_first("div#message"))
        if "approved by a moderator" in notice or (
            notice and answer.page.css_first("meta[http-equiv=refresh]")
        ):
            return True
        raise self.refusal(answer)

    def send_message(self, to: str, subject: str, text: str) -> None:
        user = self._user(to)
        form = self.form(f"ucp.php?i=pm&mode=compose&u={user}", _POST_FORM)
        if [name for name, _ in form.fields if name.startswith("address_list")] != [
            f"address_list[u][{user}]"
        ]:
            raise RefusedError("The forum does not let them receive messages.")
        answer = self.submit(form, {"subject": subject, "message": text, "post": "Submit"})
        if "mode=view" not in attribute(answer.page.css_first("meta[http-equiv=refresh]"), "content"):
            raise self.refusal(answer)

    def _user(self, name: str) -> int:
        profile = self.get(f"memberlist.php?mode=viewprofile&un={quote(name, safe='')}").page
        links = profile.css('#viewprofile a[href*="mode=compose"]') or profile.css('a[href*="mode=compose"]')
        users = (
            figure(r"\bu=", attribute(link, "href")) for link in links if "postlink" not in link.attributes
        )
        if user := next(filter(None, users), None):
            return user
        for link in self.first_page().markup.css(f".postprofile :is({_NAME})"):
            if forum_name(text_of(link)) == forum_name(name) and (
                user := figure(r"\bu=", attribute(link, "href"))
            ):
                return user
        raise RefusedError("The forum has no member of that name, or does not let you write to them.")

    def sent_subjects(self) -> Iterator[str]:
        """A message moves from the outbox when it is read, so that is looked at first."""
        for folder in ("outbox", "sentbox"):
            yield from (text_of(row.css_first(_MESSAGE)) for row in islice(self._rows(folder), 50))

    def inbox(self, wanted: Callable[[str], bool], enough: Callable[[Page], bool]) -> Iterator[Page]:
        """Others' messages are not opened, so they stay unread."""
        for row in self._rows("inbox"):
            if wanted(text_of(row.css_first(_NAME))):
                message = figure(r"\bp=", attribute(row.css_first(_MESSAGE), "href"))
                page = self.read(self.get(f"ucp.php?i=pm&mode=view&f=0&p={message}")).page
                yield page
                if enough(page):
                    return

    def _rows(self, folder: str) -> Iterator[LexborNode]:
        start = 0
        for _ in range(FETCHED_PAGES):
            page = self.get(f"ucp.php?i=pm&folder={folder}&st=0&sk=t&sd=d&start={start}").page
            rows = [row for row in page.css("dl") if row.css_first(_MESSAGE)]
            yield from rows
            start += len(rows)
            if not (rows and page.css_first("a[rel=next]")):
                return

    def is_queued(self, markup: LexborNode, post: str) -> bool:
        return bool(markup.css_first(f"#p{post} .post-notice.unapproved"))

    def attachment(self, markup: LexborNode, post: str) -> str | None:
        boxes = markup.css(f"#p{post} .attachbox, #p{post} .inline-attachment")
        found = any("download/file.php" in (box.html or "") for box in boxes)
        return "[attachment=0]map.png[/attachment]" if found else None
