"""The line at the foot of a report, by which the next turn finds where its posts begin."""

import re

from tankery.records.base import Fixed
from tankery.text.names import slug

_MARKER = re.compile(r"tankery\s+([a-z0-9][\w-]{0,80})\s+turn\s+(\d{1,3})\s+rev\s+(\d{1,4})\b", re.IGNORECASE)
_TAG = re.compile(r"\[/?\w+(=[^\[\]]{0,40})?\]")


class Marker(Fixed, frozen=True):
    match: str
    turn: int
    revision: int = 1

    def __str__(self) -> str:
        # Words and digits only, so that no forum makes a link or a smiley of it.
        return f"tankery {slug(self.match)} turn {self.turn} rev {self.revision}"


def markers_in(text: str) -> list[Marker]:
    found = _MARKER.findall(_TAG.sub("", text))
    return [Marker(match.lower(), int(turn), int(revision)) for match, turn, revision in found]
