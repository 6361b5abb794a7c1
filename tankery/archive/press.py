"""Turns templates and data into the site's files, held in memory until all have been made."""

import hashlib
from collections.abc import Mapping
from datetime import datetime
from functools import lru_cache
from pathlib import Path
from typing import Any
from urllib.parse import quote

import msgspec

from tankery.campaign.bundled import bundled
from tankery.records.campaign import Settings
from tankery.records.units import STAGES
from tankery.render import sandbox
from tankery.text.names import slug
from tankery.text.times import show_time, zone


@lru_cache(maxsize=16384)
def page_of(kind: str, key: str) -> str:
    """The file of a team (by name), a tank or a crew member (by id), or a season."""
    return f"{kind}/{slug(key)}.html"


def match_place(folder: str) -> str:
    """A match's folder, as a link names it."""
    return f"matches/{quote(folder, safe='')}/"


def digest(*parts: object) -> str:
    return hashlib.sha256(msgspec.json.encode(parts)).hexdigest()[:16]


class Press:
    def __init__(
        self, root: Path, settings: Settings, shared: Mapping[str, object], renamed: Mapping[str, str] = {}
    ) -> None:
        """`renamed` gives today's name for each that a team once had. A link by either leads to one page."""
        self.files: dict[str, bytes] = {}
        self.root = root
        self._html = sandbox.environment(root, html=True)
        local = zone(settings.forum.timezone)

        def when(moment: datetime) -> str:
            return show_time(moment.replace(second=0), local)

        def day(moment: datetime) -> str:
            here = moment.astimezone(local)
            return f"{here.day} {here:%b %Y}"

        def page(kind: str, key: str) -> str:
            return page_of(kind, renamed.get(key, key) if kind == "teams" else key)

        helpers = {"when": when, "day": day, "page_of": page, "match_place": match_place}
        self._shared = {"campaign": settings.name, "stages": STAGES, **helpers, **shared}
        self.stamp = digest(settings, shared, renamed, _sources(root))

    def page(self, path: str, template: str, **data: Any) -> None:
        env, name = self._html, f"archive/{template}.html"
        with sandbox.blamed(sandbox.culprit(env, name)):
            self.add(path, sandbox.load(env, name).render(self._shared, top="../" * path.count("/"), **data))

    def data(self, path: str, value: object) -> None:
        """As a script, since a page opened from disk may not fetch JSON."""
        self.files[path] = b"tankery.loaded(" + msgspec.json.encode(value) + b");\n"

    def add(self, path: str, text: str) -> None:
        self.files[path] = text.encode("utf-8", "replace")


def _sources(root: Path) -> list[int]:
    """When each template and each file of this program last changed. Any change calls for new pages."""
    package = Path(__file__).parent.parent
    files = [
        *package.rglob("*.py"),
        *bundled("templates").rglob("*.*"),
        *(root / sandbox.FOLDER).rglob("*.*"),
    ]
    return [file.lstat().st_mtime_ns for file in sorted(files)]
