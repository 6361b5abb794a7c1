"""The one BBCode that templates are written in, and how data is kept from being read as it.

Before a template sees any data, the brackets and line ends in it are swapped for code points that Unicode
reserves for a program's own use. So nothing that a template does with a name can make a tag of it.
"""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

import msgspec

from tankery.forums.bbcode import Node, Tag
from tankery.records.limits import NESTING
from tankery.text.marker import markers_in

_OPEN, _CLOSE, _LINE = "\ufdd0", "\ufdd1", "\ufdd2"
_UNSAFE = "[\x00-\x1f\x7f-\x9f\u200b\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufdd0-\ufdd2]"
_SWAPS = {"\n": _LINE, "\t": " ", "\u2028": " ", "\u2029": " "}
_TAG = re.compile(r"\[(/?)([a-zA-Z]+\d?|\*)([= ][^\[\]\n]*)?\]")
_PROOF = re.compile(r"Dice\sof\s.{1,100}?\sturn\s\d")
_ALONE = ("hr", "*")
JOINER = "\u2060"  # invisible, and kept by every forum


def protect(data: object) -> Any:
    """Records, lists and mappings as plain data in which every string is inert."""
    return _protected(msgspec.to_builtins(data))


def _protected(data: Any) -> Any:
    kind = type(data)
    if kind is dict:
        return {_protected(key): _protected(value) for key, value in data.items()}
    if kind is list or kind is tuple:
        return list(map(_protected, data))
    return _inert(data) if isinstance(data, str) else data


@lru_cache(maxsize=4096)
def _inert(text: str) -> str:
    if text.isalnum():
        return text
    if not text.isprintable():
        text = re.sub(_UNSAFE, lambda found: _SWAPS.get(found[0], ""), text)
    inert = text.replace("[", _OPEN).replace("]", _CLOSE)
    if not poses_as_ours(inert):
        return inert
    inert = re.sub(r"(?i)(tankery|dice) ", r"\1_", inert)
    return re.sub(rf"[\s{_LINE}]", "_", inert) if poses_as_ours(inert) else inert


def poses_as_ours(text: str) -> bool:
    """Whether a player's words, quoted in a report, could pass for a marker or the head of a dice proof."""
    if len(text) < len("Dice of m turn 1"):
        return False
    shown = restore(text)
    return bool(_PROOF.search(shown) or ("rev" in shown.lower() and markers_in(shown)))


def restore(text: str, line_end: str = " ") -> str:
    return text.replace(_OPEN, "[").replace(_CLOSE, "]").replace(_LINE, line_end)


def parse(text: str) -> list[Node]:
    """A template's output as a tree. An option keeps its `=`; tags left open are closed."""
    stack, done = [Tag("", "", [])], 0
    closed = {found[2].lower() for found in _TAG.finditer(text) if found[1]}
    for found in _TAG.finditer(text):
        name, top = found[2].lower(), stack[-1]
        if top.name in ("code", "typed") and not (found[1] and name == top.name):
            continue
        top.children.append(text[done : found.start()])
        done = found.end()
        if found[1]:
            names = [tag.name for tag in stack]
            if name in names:
                del stack[len(names) - 1 - names[::-1].index(name) :]
        elif len(stack) <= NESTING and (name in closed or name in _ALONE or len(name) == 1):
            top.children.append(Tag(name, found[3] or "", []))
            stack += [] if name in _ALONE else [top.children[-1]]  # type: ignore[list-item]
        else:
            top.children.append(found[0])
    stack[-1].children.append(text[done:])
    return stack[0].children


def words_of(nodes: Iterable[Node]) -> str:
    """Still protected, without tags."""
    return "".join(node if isinstance(node, str) else words_of(node.children) for node in nodes)


def plain(text: str) -> str:
    """A template's output as plain text."""
    return restore(_TAG.sub("", text))
