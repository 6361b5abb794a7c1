"""YAML as a tree of text with line numbers. Nothing is guessed here: `no`, `007` and `1:30` stay text."""

import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from tankery.campaign.paths import inside
from tankery.campaign.scalars import quoted
from tankery.campaign.yaml_hints import TOO_DEEP, explain
from tankery.records import limits
from tankery.records.problems import InputError, Problem, fault
from tankery.text.decoding import decode

Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)

_LETTERS_PER_VALUE = 20  # long text counts as many values, or its aliases could fill the memory
_EMPTY = ("", "~", "null")
_HARMLESS_TAGS = {
    None,
    "!",
    *(f"tag:yaml.org,2002:{t}" for t in ("str", "int", "float", "bool", "map", "seq")),
}
_CURLY_PAIRS = ("“”", "‘’", "„“", "””", '“"')
# Web pages and word processors leave these behind, and nobody can see them.
_INVISIBLE = {"\u00a0": " ", "\u202f": " ", "\u2007": " ", "\u3000": " ", "\u200b": "", "\ufeff": ""}


class Node:
    """Text, a list, a mapping, or None where nothing was written."""

    __slots__ = ("depth", "key_lines", "line", "size", "value")

    def __init__(self, value: "str | list[Node] | dict[str, Node] | None", line: int) -> None:
        self.value = value
        self.line = line
        self.key_lines: dict[str, int] | None = None
        self.size = 1  # with every alias written out
        self.depth = 0

    def line_of(self, key: str) -> int:
        return self.key_lines.get(key, self.line) if self.key_lines else self.line


def plain(node: Node) -> Any:
    if isinstance(node.value, dict):
        return {key: plain(child) for key, child in node.value.items()}
    return [plain(item) for item in node.value] if isinstance(node.value, list) else node.value


def given_twice(key: str, first_line: int) -> str:
    return f"{quoted(key)} is given twice, here and on line {first_line}. Keep one."


def read_text(root: Path, file: str, notes: list[Problem] | None = None) -> str:
    """One of the campaign's YAML files, in whichever encoding it was saved."""
    path = inside(root, file)
    if not path.is_file():
        slips = [path.with_suffix(ending) for ending in (".yml", ".yaml.txt", ".txt")]
        advice = "".join(f" Rename {slip.name} to {path.name}." for slip in slips if slip.is_file())
        raise fault(f"This file is missing.{advice}", file)
    with path.open("rb") as stream:
        data = stream.read(limits.YAML_BYTES + 1)
    if len(data) > limits.YAML_BYTES:
        raise fault(f"This is over the limit of {limits.YAML_BYTES // 10**6} MB for a YAML file.", file)
    text, problems = decode(data, file)
    if notes is not None:
        notes += problems
    return unicodedata.normalize("NFC", text)  # an editor that splits accents off has changed no name


def parse(text: str, file: str, problems: list[Problem]) -> Node:
    """Duplicate keys are added to `problems`; anything that stops the reading is raised."""
    for letter, plain in _INVISIBLE.items():
        text = text.replace(letter, plain)
    if "```" in text:  # the fence round a file copied from a chat or from the manual
        text = re.sub(r"\A(\s*)```\w*$|^```(?=\s*\Z)", r"\1", text, flags=re.MULTILINE)
    if "\n\t" in text and not re.search(r"^\t* +[^ #\n]", text, re.MULTILINE):
        # Only where tabs are the sole indent is it certain what they mean.
        text = re.sub(r"(?m)^\t+", lambda tabs: "  " * len(tabs[0]), text)
    try:
        # Events, not `yaml.compose`: its C recursion overflows the stack on a deeply nested file.
        return _Tree(yaml.parse(text, Loader), file, problems).document()
    except yaml.YAMLError as error:
        message, line = explain(error, re.split("\r\n|[\r\n\x85\u2028\u2029]", text))
        raise InputError([*problems, Problem("invalid", message, file=file, line=line)]) from None


class _Tree:
    def __init__(self, events: Iterator[Any], file: str, problems: list[Problem]) -> None:
        self.events = events
        self.file = file
        self.problems = problems
        self.anchors: dict[str, Node] = {}
        self.values = 0

    def document(self) -> Node:
        found = Node(None, 1)
        for event in self.events:
            if isinstance(event, yaml.NodeEvent):
                node = self.node(event, 0)
                if found.value is None:
                    found = node
                elif node.value is not None:
                    raise fault(
                        'A line of "---" starts a second document. Remove it.', self.file, node.line - 1
                    )
        return found

    def node(self, event: Any, depth: int) -> Node:
        line, before = event.start_mark.line + 1, self.values
        kind = type(event)
        if kind is yaml.AliasEvent:
            return self.alias(event.anchor, line, depth)
        if event.tag not in _HARMLESS_TAGS:
            raise fault('Tags are not read. Put text that starts with "!" in "quotes".', self.file, line)
        self.count(1, line)
        if kind is yaml.ScalarEvent:
            node = _scalar(event.value, event.style, line)
            if len(event.value) >= _LETTERS_PER_VALUE:
                self.count(len(event.value) // _LETTERS_PER_VALUE, line)
                node.size = self.values - before
        else:
            self.nest(depth + 1, line)
            node = (
                self.mapping(line, depth + 1)
                if kind is yaml.MappingStartEvent
                else self.sequence(line, depth + 1)
            )
            node.size = self.values - before
        if event.anchor:
            self.anchors[event.anchor] = node
        return node

    def alias(self, anchor: str, line: int, depth: int) -> Node:
        node = self.anchors.get(anchor)
        if node is None:
            message = f'"*{anchor}" needs a finished "&{anchor}" above it. If it is text, put it in "quotes".'
            raise fault(message, self.file, line)
        self.count(node.size, line)
        self.nest(depth + node.depth, line)
        return node

    def count(self, values: int, line: int) -> None:
        self.values += values
        if self.values > limits.YAML_VALUES:
            message = (
                f"With its aliases written out, this is over the limit of {limits.YAML_VALUES:,} values."
            )
            raise fault(message, self.file, line)

    def nest(self, depth: int, line: int) -> None:
        if depth > limits.NESTING:
            raise fault(TOO_DEEP, self.file, line)

    def mapping(self, line: int, depth: int) -> Node:
        entries: dict[str, Node] = {}
        lines: dict[str, int] = {}
        merged: list[Node] = []
        deepest = 0
        while type(event := next(self.events)) is not yaml.MappingEndEvent:
            name, value = self.node(event, depth), self.node(next(self.events), depth)
            key = getattr(event, "value", "") if name.value is None else name.value
            deepest = max(deepest, value.depth)
            if not isinstance(key, str):
                raise fault('A name that starts with "[" or "{" needs "quotes".', self.file, name.line)
            if key == "<<" and not getattr(event, "style", None):
                merged += value.value if isinstance(value.value, list) else [value]
            elif key in entries:
                message = given_twice(key, lines[key])
                if len(self.problems) < limits.FAULTS:
                    self.problems.append(Problem("invalid", message, file=self.file, line=name.line))
            else:
                entries[key], lines[key] = value, name.line
        if merged:
            inherited, their_lines = self.inherited(merged)
            entries, lines = inherited | entries, their_lines | lines
        node = Node(entries, line)
        node.key_lines, node.depth = lines, deepest + 1
        return node

    def inherited(self, sources: list[Node]) -> tuple[dict[str, Node], dict[str, int]]:
        """The entries of all that `<<` names, with the earlier winning."""
        entries: dict[str, Node] = {}
        lines: dict[str, int] = {}
        for source in sources:
            if not isinstance(source.value, dict):
                raise fault('"<<" takes an alias of a mapping, such as "*usual".', self.file, source.line)
            for key, value in source.value.items():
                entries.setdefault(key, value)
                lines.setdefault(key, source.line_of(key))
        return entries, lines

    def sequence(self, line: int, depth: int) -> Node:
        items = []
        while type(event := next(self.events)) is not yaml.SequenceEndEvent:
            items.append(self.node(event, depth))
        node = Node(items, line)
        node.depth = 1 + max((item.depth for item in items), default=0)
        return node


def _scalar(text: str, style: str | None, line: int) -> Node:
    if style:
        return Node(text, line + 1 if style in "|>" else line)
    if text in _EMPTY:
        return Node(None, line)
    if not text.isascii() and len(text) > 1 and text[0] + text[-1] in _CURLY_PAIRS:
        text = text[1:-1]
    return Node(text, line)
