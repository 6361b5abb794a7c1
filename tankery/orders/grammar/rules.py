"""Reads the grammar files. The head of `orders.grammar` explains their notation."""

import re
from functools import cache
from pathlib import Path
from typing import Any

from msgspec import NODEFAULT, structs

from tankery.orders.grammar import tree
from tankery.orders.text.tokens import Thing

_ITEM = re.compile(r'\w+=(?:"[^"]*"|\w+)|\w+:|"[^"]*"|~-?\d+|\w+|\S')
_RULE = re.compile(r"^(\w+)(?: \((\w+)\))? =(.*(?:\n +.*)*)", re.MULTILINE)
Field = tuple[str, Any]  # a label, and the thing, word or node that it keeps


class Pattern:
    """`first` has the kinds of token that it can begin with. It is `optional` if it can match no words."""

    first: frozenset[str] = frozenset()
    optional = True
    idles = False  # where none of `first` is next, it matches no words and changes nothing


class Terminal(Pattern):
    optional = False

    def __init__(self, kinds: frozenset[str], label: str) -> None:
        self.first, self.label = kinds, label


class Remark(Pattern):
    """Takes no words: a cost, or a field's fixed value."""

    def __init__(self, cost: int = 0, fields: tuple[Field, ...] = ()) -> None:
        self.cost, self.fields = cost, fields


class Unless(Pattern):
    def __init__(self, kinds: frozenset[str]) -> None:
        self.kinds = kinds


class Ending(Pattern):
    """A joint is next, or nothing is."""


class Row(Pattern):
    def __init__(self, items: list[Pattern]) -> None:
        self.items = items
        for item in items:
            self.first |= item.first
            self.optional = item.optional
            if not item.optional:
                break


class Choice(Pattern):
    def __init__(self, items: list[Pattern]) -> None:
        self.items = items
        self.first = frozenset().union(*(item.first for item in items))
        self.optional = any(item.optional for item in items)


class Repeated(Pattern):
    def __init__(self, item: Pattern, once: bool) -> None:
        self.item, self.once, self.first = item, once, item.first
        self.idles = True


class Rule(Pattern):
    def __init__(self, body: Pattern, node: type[tree.Node] | None, label: str) -> None:
        self.body, self.node, self.label = body, node, label or "parts"
        self.first, self.optional = body.first, body.optional

    def built(self, fields: tuple[Field, ...]) -> tuple[Field, ...]:
        """Its node, and the fields that it has no use for, which pass to the node around it."""
        if self.node is None:
            return fields
        shapes, values, passed = _shapes(self.node), dict[str, Any](), list[Field]()
        for label, value in fields:
            if label in shapes:
                values[label] = _shaped(value, shapes[label], values.get(label, ()))
            else:
                passed.append((label, value))
        return (*passed, (self.label, self.node(**values)))


@cache
def _shapes(node: type[tree.Node]) -> dict[str, type]:
    def shape(default: object, hint: object) -> type:
        if default is None or default is NODEFAULT:
            return int if hint == int | None else str if hint is str else Thing
        return type(default)

    return {field.name: shape(field.default, field.type) for field in structs.fields(node)}


def _shaped(value: Any, shape: type, before: Any) -> Any:
    if shape is tuple:
        return (*before, Thing(value.upper(), value=value) if isinstance(value, str) else value)
    if shape is bool:
        return True
    if isinstance(value, Thing):
        return value.count if shape is int else value.value if shape is str else value
    if isinstance(value, str) and shape is not str:
        return int(value) if shape is int else Thing(value.upper(), value=value)
    return value


@cache
def _sources() -> dict[str, tuple[str, str]]:
    text = "\n".join(file.read_text("utf-8") for file in sorted(Path(__file__).parent.glob("*.grammar")))
    return {name: (node or name, body) for name, node, body in _RULE.findall(text)}


@cache
def rule(name: str, label: str = "") -> Rule:
    """A label on a node is the node's own. On a shorthand it passes to everything within."""
    node_name, body = _sources()[name]
    node = getattr(tree, node_name) if node_name[0].isupper() else None
    if node and label:
        return Rule(rule(name).body, node, label)
    return Rule(_choice(_ITEM.findall(body)[::-1], label), node, "")


def _choice(items: list[str], label: str) -> Pattern:
    """Takes items from the end of the list, up to a closing bracket."""
    rows: list[list[Pattern]] = [[]]
    while items and (item := items.pop()) != ")":
        if item == "|":
            rows.append([])
        elif item in ("?", "*"):
            rows[-1].append(Repeated(rows[-1].pop(), once=item == "?"))
        elif item == "+":
            rows[-1].append(Repeated(rows[-1][-1], once=False))
        else:
            rows[-1].append(_pattern(item, items, label))
    choices = [row[0] if len(row) == 1 else Row(row) for row in rows]
    if all(isinstance(choice, Terminal) and choice.label == label for choice in choices):
        return Terminal(Choice(choices).first, label)
    return choices[0] if len(choices) == 1 else Choice(choices)


def _pattern(item: str, items: list[str], label: str) -> Pattern:
    if item == "(":
        return _choice(items, label)
    if item == "$":
        return Ending()
    if item == "!":
        return Unless(_pattern(items.pop(), items, "").first)
    if item[0] == "~":
        return Remark(cost=int(item[1:]))
    if item[0] == '"' or (item.isupper() and item.isidentifier()):
        return _terminals(item, label)
    if item[-1] == ":":
        return _pattern(items.pop(), items, item[:-1])
    if "=" in item:
        name, _, value = item.partition("=")
        return Remark(fields=((name, value.strip('"')),))
    return rule(item, label)


@cache
def _terminals(item: str, label: str) -> Pattern:
    words: list[Pattern] = [Terminal(frozenset(word.split("/")), label) for word in item.strip('"').split()]
    return words[0] if len(words) == 1 else Row(words)
