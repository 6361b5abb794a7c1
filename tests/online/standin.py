"""A small forum on loopback that answers as SMF 2.0, SMF 2.1 or phpBB 3.3 does, traps and all.

Its clock moves only when the client waits, so flood limits cost the tests no time.
"""

import re
import secrets
import threading
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from email import message_from_bytes
from email.utils import format_datetime
from html import escape
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import parse_qsl, unquote

PASSWORD = "wh33ls & träcks"
MEMBERS = ("Umpire", "rosa", "bert", "gwen", "lurker")


@dataclass
class Text:
    id: int
    author: str
    text: str
    when: datetime
    to: str = ""
    subject: str = ""
    files: list = field(default_factory=list)
    queued: bool = False
    edits: int = 0
    read: bool = False


@dataclass
class Request:
    method: str
    path: str
    query: dict
    form: dict
    agent: str
    at: float
    raw: bytes
    session: dict = None

    @property
    def user(self):
        return self.session.get("user")

    @property
    def writes(self):
        return "message" in self.form


class Refusal(Exception):
    """Ends a request with this answer: status, page, headers."""


class StandIn:
    per_page = 3
    flood = 5
    longest = 20_000
    largest = 128 * 1024

    def __init__(self):
        self.seconds = 0.0
        self.opened = datetime.now(UTC).replace(microsecond=0) - timedelta(hours=6)
        self.posts, self.messages, self.requests, self.sessions = [], [], [], {}
        self.locked = self.moderated = self.captcha = self.members_only = False
        self.last_post = {}
        self.before = self.after = lambda request: None  # a test's own trap: it may raise or return an answer
        self.add("Umpire", "Sign up here.")
        self.server = HTTPServer(("127.0.0.1", 0), _Handler)
        self.server.forum = self
        self.origin = f"http://127.0.0.1:{self.server.server_port}"
        threading.Thread(target=self.server.serve_forever, args=(0.005,), daemon=True).start()

    def close(self):
        self.server.shutdown()
        self.server.server_close()

    def now(self):
        return self.opened + timedelta(seconds=int(self.seconds))

    def wait(self, seconds):
        self.seconds += seconds

    def add(self, author, text, files=()):
        number = max((post.id for post in self.posts), default=100) + 1
        queued = self.moderated and author == "Umpire"
        self.posts.append(Text(number, author, text, self.now(), files=list(files), queued=queued))
        return self.posts[-1]

    def write(self, author, to, text, subject="Orders"):
        self.messages.append(Text(len(self.messages) + 1, author, text, self.now(), to, subject))
        return self.messages[-1]

    def post_of(self, id):
        return next(post for post in self.posts if post.id == int(id))

    def page_of(self, posts, offset):
        """Too large an offset gives the last page."""
        pages = max(1, -(-len(posts) // self.per_page))
        number = min(int(offset) // self.per_page, pages - 1)
        start = number * self.per_page
        return list(enumerate(posts[start : start + self.per_page], start)), number + 1, pages

    def token(self, request):
        request.session.setdefault("tokens", {})[token := secrets.token_hex(4)] = self.seconds, request.agent
        return token

    def is_flooding(self, who, restarts):
        early = self.seconds - self.last_post.get(who, -999) < self.flood
        if restarts or not early:
            self.last_post[who] = self.seconds
        return early

    def shown(self, text):
        """BBCode as HTML, roughly."""
        literal = []

        def keep(found):
            literal.append(found[2] if found[1] == "nobbc" else f"<code>{found[2]}</code>")
            return f"\0{len(literal) - 1}\0"

        html = re.sub(r"(?s)\[(nobbc|code)\](.*?)\[/\1\]", keep, escape(text, quote=False))
        html = re.sub(r"\[img\](.*?)\[/img\]", r'<img src="\1">', html)
        html = re.sub(r"\[attachment=0\].*?\[/attachment\]", "", html)
        tags = {"quote": "blockquote", "list": "ul", "size": "span", "color": "span", "*": "li"}
        names = "b|i|u|s|li|tr|td|table|hr|quote|list|size|color|\\*"
        html = re.sub(rf"\[(/?)({names})(?:[= ][^\]]*)?\]", lambda t: f"<{t[1]}{tags.get(t[2], t[2])}>", html)
        html = re.sub(r"(?<=</tr>)\n", "", html)
        return re.sub("\0(\\d+)\0", lambda found: literal[int(found[1])], html).replace("\n", "<br>")


def document(body, head=""):
    return f'<!DOCTYPE html><html><head><meta charset="utf-8">{head}</head><body>{body}</body></html>'


def hidden(**fields):
    return "".join(f'<input type="hidden" name="{name}" value="{value}">' for name, value in fields.items())


def redirect(address):
    return 302, "", {"Location": address}


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_GET(self):
        forum = self.server.forum
        raw = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        path, _, query = self.path.partition("?")
        pairs = (pair.partition("=") for pair in re.split("[;&]", query))
        request = Request(
            self.command,
            path,
            {name: unquote(value) for name, _, value in pairs},
            self._form(raw),
            self.headers["User-Agent"],
            forum.seconds,
            raw,
        )
        key = self.headers.get("Cookie", "").partition("=")[2] or secrets.token_hex(8)
        request.session = forum.sessions.setdefault(key, {})
        forum.requests.append(request)
        try:
            answer = forum.before(request)
            if answer is None:
                answer = forum.answer(request)
                answer = forum.after(request) or answer
        except Refusal as refusal:
            answer = refusal.args
        except ConnectionAbortedError:
            return
        status, page, headers = answer
        data = page.encode()
        self.send_response_only(status)
        usual = {"Date": format_datetime(forum.now(), usegmt=True), "Set-Cookie": f"session={key}"}
        for name, value in (usual | {"Content-Length": len(data)} | headers).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(data)

    do_POST = do_GET

    def _form(self, raw):
        kind = self.headers.get("Content-Type", "")
        if "multipart" not in kind:
            return {name: value.replace("\r\n", "\n") for name, value in parse_qsl(raw.decode(), True)}
        form = {}
        for part in message_from_bytes(f"Content-Type: {kind}\r\n\r\n".encode() + raw).get_payload():
            value = part.get_payload(decode=True)
            name = part.get_param("name", header="content-disposition")
            form[name] = value if part.get_filename() else value.decode().replace("\r\n", "\n")
        return form
