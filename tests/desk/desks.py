"""A desk to test: asked directly, or served by the real command."""

import io
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from threading import Lock, Thread

from jinja2 import BytecodeCache
from selectolax.lexbor import LexborHTMLParser
from werkzeug.serving import make_server

from tankery.desk.app import create_app
from tankery.desk.desk import Desk

MATCH = "matches/quarry/"


class _Compiled(BytecodeCache):
    """Each test has a desk of its own, and compiling the templates would take most of its time."""

    kept = {}

    def load_bytecode(self, bucket):
        bucket.code = self.kept.get(bucket.checksum + bucket.key)

    def dump_bytecode(self, bucket):
        self.kept[bucket.checksum + bucket.key] = bucket.code


def _app(desk):
    app = create_app(desk)
    app.jinja_env.bytecode_cache = _Compiled()
    return app


class Visitor:
    """A tab without a browser. Like a tab, it sends what the page said when it was last looked at."""

    def __init__(self, root, desk=None):
        self.desk = desk or Desk(root)
        self.app = _app(self.desk)
        self.client = self.app.test_client()
        self.hidden = {}

    def second_tab(self):
        return Visitor(self.desk.root, self.desk)

    def get(self, path, **how):
        return self.client.get(f"/{self.desk.token}/{path}", **how)

    def look(self, path=MATCH):
        page = LexborHTMLParser(self.get(path, follow_redirects=True).text)
        self.hidden = {
            one.attributes["name"]: one.attributes.get("value") for one in page.css("[type=hidden]")
        }
        if match := page.css_first("[data-stamp]"):
            self.hidden["stamp"] = match.attributes["data-stamp"]
        return page

    def texts(self, selector, path=MATCH):
        return [" ".join(one.text().split()) for one in self.look(path).css(selector)]

    def readings(self):
        return self.texts(".reading summary > span:first-child")

    def send(self, action, match=MATCH, **fields):
        return self.client.post(f"/{self.desk.token}/{match}{action}", data=self.hidden | fields).json

    def submit(self, path, button, /, **changed):
        """Presses the first button that begins so, in its form as the page has it but for `changed`."""
        page = self.look(path)
        pressed = next(
            one for one in page.css("form button") if " ".join(one.text().split()).startswith(button)
        )
        form = next(
            one for one in page.css("form") if pressed.mem_id in [b.mem_id for b in one.css("button")]
        )
        data = {"stamp": [self.hidden.get("stamp", "")]}
        for field in [*form.css("input, select, textarea"), pressed]:
            name, unticked = field.attributes.get("name"), "checked" not in field.attributes
            if name and not (field.attributes.get("type") in ("checkbox", "radio") and unticked):
                data.setdefault(name, []).append(_value_of(field))
        self.last = (pressed.attributes.get("formaction") or form.attributes["action"], data)
        return self.again(**changed)

    def again(self, **changed):
        """Sends the last form once more, from the page as it was then."""
        return self.client.post(self.last[0], data=self.last[1] | changed).json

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


def _value_of(field):
    if field.tag == "select":
        option = field.css_first("[selected]") or field.css_first("option")
        return (option.attributes.get("value", option.text()) or "") if option else ""
    usual = "on" if field.attributes.get("type") == "checkbox" else ""
    return field.text() if field.tag == "textarea" else field.attributes.get("value", usual) or ""


@contextmanager
def in_thread(root, tab=None, **more):
    """The address of a desk served from this process, which starts at once. It outlives the tab's pages."""
    running = Desk(root, **more)
    server = make_server("127.0.0.1", 0, _app(running), threaded=True)
    lock, app = Lock(), server.app

    def in_turn(environ, respond):
        with lock:
            return app(environ, respond)

    server.app = in_turn
    Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    try:
        yield f"http://127.0.0.1:{server.port}/{running.token}/"
    finally:
        for page in tab.context.pages if tab else ():
            page.close()  # a picture that is still on its way would be logged as an error
        server.shutdown()


def press(tab, name):
    """A button, by the words on it."""
    button = tab.get_by_role("button", name=name).first
    button.wait_for()
    tab.wait_for_load_state()  # a button shows before the deferred script that handles it has run
    button.click()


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
