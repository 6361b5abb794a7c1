"""BBCode as people type it: tags left open, closed in the wrong order, or no tags at all."""

import re
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple, Union

from tankery.records.limits import NESTING

LITERAL = frozenset({"code", "icode", "nobbc", "noparse", "plain"})  # tags inside these are text
BLOCKS = frozenset(
    [
        "*",
        "center",
        "code",
        "details",
        "hide",
        "hr",
        "indent",
        "left",
        "li",
        "list",
        "me",
        "ol",
        "pre",
        "quote",
        "right",
        "spoiler",
        "table",
        "td",
        "th",
        "tr",
        "ul",
    ]
)
_INLINE = frozenset(
    [
        "abbr",
        "attach",
        "b",
        "color",
        "colour",
        "del",
        "email",
        "font",
        "glow",
        "i",
        "img",
        "ispoiler",
        "iurl",
        "media",
        "member",
        "move",
        "s",
        "shadow",
        "size",
        "strike",
        "sub",
        "sup",
        "tt",
        "u",
        "url",
        "user",
        "youtube",
    ]
)
_KNOWN = LITERAL | BLOCKS | _INLINE
_SAME_AS = {"del": "s", "strike": "s", "colour": "color", "details": "spoiler", "hide": "spoiler"}

# An option may hold a quoted string or a pair of brackets, as in [quote author=xX_[Rex]_Xx].
_TAG = re.compile(
    r"\[(/?)([a-z]{1,8}|\*)"
    r"(?:\s?|(?:=|\ (?=\w+=))"
    r"""((?:"[^"\n]{0,200}"|[^\[\]\n]|\[[^\[\]/\n]{0,40}\]){0,300}+|[^\]\n]{0,300}+))\]""",
    re.IGNORECASE | re.ASCII,
)

Node = Union["Tag", str]


class Token(NamedTuple):
    kind: Literal["text", "open", "close"]
    source: str  # as typed: the sources of all tokens add up to the whole text
    name: str = ""  # in lower case, and one name for synonyms such as [s] and [strike]
    option: str = ""


class Tag(NamedTuple):
    name: str
    option: str
    children: list[Node]


def tokens(text: str) -> Iterator[Token]:
    """Text and tags in order. An unknown tag is text, as it is on a forum."""
    done = position = 0
    never_closed: set[str] = set()
    while found := _TAG.search(text, position):
        name = found[2].lower()
        if name not in _KNOWN:
            position = found.start() + 1
            continue
        if found.start() > done:
            yield Token("text", text[done : found.start()])
        option = (found[3] or "").strip()
        yield Token("close" if found[1] else "open", found[0], _SAME_AS.get(name, name), option)
        done = position = found.end()
        if name in LITERAL and not found[1] and name not in never_closed:
            if end := re.compile(rf"(?ai)\[/{name}\]").search(text, position):
                position = end.start()
            else:
                never_closed.add(name)
    if done < len(text):
        yield Token("text", text[done:])


def parse(text: str) -> list[Node]:
    """The text as a tree. A tag left open runs to the end of its block; a stray closing tag is text.

    Never fails. Tags nested more than one level past the limit are text, which `depth` reveals.
    """
    stack = [Tag("", "", [])]
    for token in tokens(text):
        if token.kind == "open" and len(stack) <= NESTING + 1:
            _open(stack, token.name, token.option)
        elif token.kind == "close" and any(tag.name == token.name for tag in stack):
            _close(stack, token.name)
        elif token.name != "hr":
            stack[-1].children.append(token.source)
    return stack[0].children


def _open(stack: list[Tag], name: str, option: str) -> None:
    if name == "*" and next((tag.name for tag in reversed(stack) if tag.name in BLOCKS), "") == "*":
        _close(stack, "*")
    tag = Tag(name, option, [])
    stack[-1].children.append(tag)
    if name != "hr":
        stack.append(tag)


def _close(stack: list[Tag], name: str) -> None:
    inside = []
    while (tag := stack.pop()).name != name:
        inside.append(tag)
    if name not in BLOCKS:
        # In [b][s]x[/b] y[/s] the y is still struck.
        for tag in reversed(inside):
            _open(stack, tag.name, tag.option)


def depth(nodes: Iterable[Node]) -> int:
    return max((1 + depth(node.children) for node in nodes if isinstance(node, Tag)), default=0)


def write(nodes: Iterable[Node]) -> str:
    """The tree as BBCode again, with every tag closed."""
    return "".join(node if isinstance(node, str) else _write_tag(node) for node in nodes)


def _write_tag(tag: Tag) -> str:
    joint = " " if re.match(r"\w+=", tag.option) else "=" if tag.option else ""
    closing = "" if tag.name in ("*", "hr") else f"[/{tag.name}]"
    return f"[{tag.name}{joint}{tag.option}]{write(tag.children)}{closing}"


def runs(nodes: Iterable[Node], inside: frozenset[str] = frozenset()) -> Iterator[tuple[str, frozenset[str]]]:
    """Each stretch of text with the names of the tags around it. A block begins and ends a line."""
    for node in nodes:
        if isinstance(node, str):
            yield node, inside
        elif node.name in ("td", "th"):
            yield from runs(node.children, inside | {node.name})
            yield " ", inside
        elif node.name in BLOCKS:
            yield "\n", inside
            yield from runs(node.children, inside | {node.name})
            yield "\n", inside
        elif node.name != "img":
            yield from runs(node.children, inside | {node.name})


def plain(text: str) -> str:
    """The words of some BBCode, without its tags."""
    return "".join(words for words, _ in runs(parse(text)))
