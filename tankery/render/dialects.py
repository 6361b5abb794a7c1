"""What each forum engine can show, how text is kept literal on it, and how it counts a post's length."""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import NamedTuple

from tankery.records.campaign import Engine, Forum
from tankery.render.markup import JOINER

Pair = tuple[str, str]

_SMF_STORED = 65_534  # past this many bytes, after escaping, SMF cuts a post short and says nothing
_SMF_ESCAPES = {"<": 3, ">": 3, "&": 4, "'": 4, '"': 5, "\n": 5, "  ": 5, "[": 4, "]": 4}
_PHPBB_ESCAPES = {"<": 3, ">": 3, "&": 4, '"': 5}

# A word that could be a tag, bullet, smiley, link, mention, entity or action line. Clock times and decimals
# are not. Forums add smileys of their own, so this errs on the safe side.
_RISKY = (
    r"(?i)[\[@^<]|&#|(?<!\d)[:;]\S|[:;][^\s\d]|(?<![^\W_])[8BO0]-?[()]|\?\?\?|O0|\b\w_\w\b|\([yn]\)|^/me"
    r"|[^\W\d]\.\w|\w\.[^\W\d]|\d\.\d+\.\d"
)
_MARKDOWN = r"|[*_`]|~~|^[>#]"  # which XenForo may convert as it posts
_SUSPECT = re.compile(r"(?<!\S)(?=\S*?(?:[\[@^<&?_()/*`~>#]|[:;.]\S|[oO]0))\S+")  # a quick first look
_PHPBB_CUTS = r"(?<=\[)|(?<=[:;@.])(?=[^\s\d])|(?<=[:;@.])(?<!\d[:.])(?=\d)|(?<=8)(?=-)"
_ENDS_CODE = re.compile(r"\[(?=/?(?:code|nobbc|html|php))|&(?=#)", re.IGNORECASE)


class Dialect(NamedTuple):
    tags: Mapping[str, Pair]  # by the name that templates use; the rest of a tag's text is shown without it
    item: Pair  # of a list
    title: str  # how a spoiler takes one
    literal: Callable[[str], str]
    length: Callable[[str, int], float]  # of a piece of a post, given the forum's limit
    limit: int
    usual_size: int  # of plain text, as its size tag counts
    spoiler: bool = False

    def has_spoiler(self, forum: Forum) -> bool:
        return self.spoiler if forum.spoiler is None else forum.spoiler


def _wrapped_in(tag: str, risky: str = _RISKY) -> Callable[[str], str]:
    def wrap(found: re.Match[str]) -> str:
        if not re.search(risky, found[0]):
            return found[0]
        # Cut after each bracket, or the text could close the tag itself.
        return "".join(f"[{tag}]{piece}[/{tag}]" for piece in re.split(r"(?<=[\[&])", found[0]) if piece)

    return lru_cache(4096)(lambda text: _SUSPECT.sub(wrap, text))


def _phpbb_literal(text: str) -> str:
    """phpBB has no literal tag, but an empty one breaks up whatever it would have seen."""
    return re.sub(_PHPBB_CUTS, "[b][/b]", text)


def in_code(text: str) -> str:
    """Text that cannot end the code block that it is in."""
    return _ENDS_CODE.sub(rf"\g<0>{JOINER}", text)


def _escaped(text: str, escapes: Mapping[str, int]) -> int:
    return sum(text.count(sign) * extra for sign, extra in escapes.items())


def _smf_length(text: str, limit: int) -> float:
    # A forum that is not in UTF-8 stores other letters as entities of up to nine bytes.
    foreign = len(text) - len(text.encode("ascii", "ignore"))
    stored = len(text) + _escaped(text, _SMF_ESCAPES) + 8 * foreign
    return max(len(text) + text.count("\n"), stored * min(1, limit / _SMF_STORED))


def _phpbb_length(text: str, limit: int) -> float:
    return len(text) + _escaped(text, _PHPBB_ESCAPES)


def _xenforo_length(text: str, limit: int) -> float:
    """How it counts is not published, so take the longest likely way."""
    return len(text.encode("utf-16-le")) // 2 + text.count("\n")


def _tags(*names: str) -> dict[str, Pair]:
    return {name: (f"[{name}]", f"[/{name}]") for name in ("b", "i", "u", "quote", "code", "list", *names)}


def _sizes(heading: str, small: str) -> dict[str, Pair]:
    return {"h": (f"[size={heading}][b]", "[/b][/size]"), "small": (f"[size={small}]", "[/size]")}


_GAP = "\u00a0\u00a0"  # SMF's cells have no padding

DIALECTS: dict[Engine, Dialect] = {
    "smf": Dialect(
        _tags("s", "table", "tr")
        | _sizes("14pt", "8pt")
        | {"td": ("[td]", f"{_GAP}[/td]"), "th": ("[td][b]", f"[/b]{_GAP}[/td]"), "hr": ("[hr]", "")},
        ("[li]", "[/li]"),
        "={}",
        _wrapped_in("nobbc"),
        _smf_length,
        limit=20_000,
        usual_size=10,
    ),
    "phpbb": Dialect(
        _tags() | _sizes("150", "85"),
        ("[*]", ""),
        "={}",
        _phpbb_literal,
        _phpbb_length,
        limit=60_000,
        usual_size=100,
    ),
    "xenforo": Dialect(
        _tags("s", "table", "tr", "td", "th") | _sizes("6", "2"),
        ("[*]", ""),
        '="{}"',
        _wrapped_in("plain", _RISKY + _MARKDOWN),
        _xenforo_length,
        limit=10_000,
        usual_size=4,
        spoiler=True,
    ),
}
