"""A desk to test: asked directly, or served by the real command."""

import io
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from selectolax.lexbor import LexborHTMLParser

from tankery.desk.app import create_app
from tankery.desk.desk import Desk

MATCH = "matches/quarry/"


class Visitor:
    """A tab without a browser. Like a tab, it sends what the page said when it was last looked at."""

    def __init__(self, root, desk=None):
        self.desk = desk or Desk(root)
        self.app = create_app(self.desk)
        self.client = self.app.test_client()
        self.hidden = {}

    def second_tab(self):
        return Visitor(self.desk.root, self.desk)

    def get(self, path, **how):
        return self.client.get(f"/{self.desk.token}/{path}", **how)

    def look(self, path=MATCH):
        page = LexborHTMLParser(self.get(path, follow_redirects=True).text)
        self.hidden = {one.attributes["name"]: one.attributes["value"] for one in page.css("[type=hidden]")}
        if match := page.css_first("[data-stamp]"):
            self.hidden["stamp"] = match.attributes["data-stamp"]
        return page

    def texts(self, selector, path=MATCH):
        return [" ".join(one.text().split()) for one in self.look(path).css(selector)]

    def readings(self):
        return self.texts(".reading summary > span:first-child")

    def send(self, action, match=MATCH, **fields):
        return self.client.post(f"/{self.desk.token}/{match}{action}", data=self.hidden | fields).json

    def drop(self, *files):
        """Each is a path, or a name and its bytes."""
        self.look()
        pairs = [(file.name, file.read_bytes()) if isinstance(file, Path) else file for file in files]
        return self.send("files", file=[(io.BytesIO(data), name) for name, data in pairs])

    def paste(self, html, text=""):
        self.look()
        kinds = {"html": html, "text": text}
        return self.send("paste", **{kind: (io.BytesIO(one.encode()), "blob") for kind, one in kinds.items()})

    def play(self, *files, **fields):
        self.drop(*files)
        self.look()
        return self.send("resolve", **fields)


@contextmanager
def served(root, *flags, env=None):
    """The address that `tankery desk` prints."""
    command = [sys.executable, "-c", "from tankery.cli import main; main()", "desk", "-C", str(root)]
    with subprocess.Popen(
        [*command, "--port", "0", *flags], stdout=subprocess.PIPE, encoding="utf-8", env=env
    ) as process:
        try:
            yield process.stdout.readline().strip()
        finally:
            process.terminate()
