"""A game of two players on a forum, and what they can do there."""

import io
import re
import secrets
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

from PIL import Image

from tankery.forums.online import visitor
from tankery.forums.online.account import Account
from tankery.forums.online.address import origin_of, thread_at
from tankery.forums.online.connect import Connections
from tankery.forums.online.trouble import NotNowError
from tests.online.standin_phpbb import Phpbb
from tests.online.standin_smf import Smf
from tests.operations.games import CAMPAIGN, FOGGY_MATCH, MATCH, Game

STAND_INS = {"smf-2.0": lambda: Smf("2.0"), "smf-2.1": lambda: Smf("2.1"), "phpbb": Phpbb}
Image.new("RGB", (200, 200), "green").save(_packed := io.BytesIO(), "PNG")
PICTURE = _packed.getvalue()


class Club:
    def __init__(self, folder, thread, names, password, forum, monkeypatch):
        self.folder, self.thread, self.password, self.forum = folder, thread, password, forum
        self.gm, self.red, self.blue = names
        self.name = f"quarry-{secrets.token_hex(3)}"  # a real thread keeps the reports of earlier tests
        self.game = None
        for name, value in {"USER": self.gm, "PASSWORD": password, "ORIGIN": origin_of(thread)}.items():
            monkeypatch.setenv(f"TANKERY_FORUM_{name}", value)

    def start(self, fog=False, settings="", turns=9):
        forum = (
            f"{{engine: {thread_at(self.thread).engine}, gm: [{self.gm}], thread: '{self.thread}'{settings}}}"
        )
        lines = [f"forum: {forum}" if line.startswith("forum:") else line for line in CAMPAIGN.splitlines()]
        campaign = "\n".join(line for line in lines if "Green" not in line)
        campaign = campaign.replace("rosa", self.red).replace("bert", self.blue)
        match = (FOGGY_MATCH if fog else MATCH).replace("  Gecko: {at: H8, facing: N}\n", "")
        match = match.replace("elimination", f"elimination, turn_limit: {turns}")
        self.game = Game(self.folder / "league", f"{campaign}\nturn_length: 3 days\n", match)
        self.game.match = self.game.match.rename(self.game.match.with_name(self.name))
        self.run("start")
        return self

    def run(self, *words, **how):
        return self.game.run(*words, **how)

    def tend(self, *flags, code=0):
        return self.run("run", "--once", *flags, code=code)

    def set_deadline(self, **ahead):
        """With nothing ahead, it passes."""
        now = self.forum.now() if self.forum else datetime.now(UTC).replace(microsecond=0)
        self.run("gm", "deadline", (now + timedelta(**ahead)).isoformat())
        visitor.wait(0 if ahead else 2)

    @contextmanager
    def logged_in(self, name):
        with Connections(as_guest=True) as forums:
            site = forums.site(self.thread)
            site.log_in(Account(origin_of(self.thread), name, self.password))
            yield site

    def says(self, name, text, privately=False):
        if self.forum:
            self.forum.wait(20)
            return self.forum.write(name, self.gm, text) if privately else self.forum.add(name, text)
        with self.logged_in(name) as site:
            for _ in range(4):
                try:
                    if privately:
                        return site.send_message(self.gm, "Orders", text)
                    return site.send_post(site.reply_form(), {"message": text}, None)
                except NotNowError as trouble:
                    visitor.wait(trouble.wait)
        raise AssertionError("The forum would not take it.")

    def posts(self):
        """The GM's, from this match's first report on, as a reader of the thread sees them."""
        with self.logged_in(self.blue) as site:
            fetched = site.pages(lambda page: any(self._opens(entry) for entry in page.entries))
        entries = [entry for one in fetched for entry in one.page.entries if entry.author == self.gm]
        first = next((n for n, entry in enumerate(entries) if self._opens(entry)), len(entries))
        return [entry.words.own for entry in entries[first:]]

    def _opens(self, entry):
        return re.search(rf"{self.name} turn 0 rev 1(, part 1 of \d+)?$", entry.words.own)

    @contextmanager
    def watching(self, name):
        """The messages that the GM sends to a player meanwhile."""
        before, arrived = self._inbox(name, None), []
        yield arrived
        arrived += [text for id, text in self._inbox(name, before).items() if id not in before]

    def _inbox(self, name, known):
        with self.logged_in(name) as site:
            pages = site.inbox(
                lambda author: author == self.gm, lambda page: known is None or page.entries[0].id in known
            )
            return {entry.id: entry.words.own for page in list(pages)[::-1] for entry in page.entries}
