"""From a tree of text to records, forgiving case and spacing, and reporting every fault."""

from collections.abc import Callable, Sequence
from datetime import UTC, datetime, timedelta
from functools import cache
from typing import Any

import msgspec
from msgspec import NODEFAULT, inspect

from tankery.campaign import scalars
from tankery.campaign.scalars import Unreadable, quoted, spelling
from tankery.campaign.yaml_reader import Node, given_twice, plain
from tankery.records.conditions import Span
from tankery.records.problems import InputError
from tankery.text.names import nearest
from tankery.text.times import parse_duration

Key = str | int
At = tuple[Key, ...]
Report = Callable[[At, str, int], None]

_FAILED: Any = object()
_LISTS = (inspect.ListType, inspect.VarTupleType)
_MAPPINGS = (inspect.StructType, inspect.DictType)
_type_info = cache(inspect.type_info)
_FIELDS: dict[type, dict[str, inspect.Field]] = {}  # of each kind of record, by folded key


class Converter:
    """A record may name a `shorthand`: the field that is meant when a lone value stands for all of it."""

    def __init__(self, report: Report) -> None:
        self.report = report
        self.key = ""  # of the field being read, which decides the units that a number may carry

    def read(self, node: Node, kind: Any, at: At, base: Any, leave: Sequence[str]) -> Any:
        info = _type_info(kind)
        if leave and isinstance(node.value, dict):
            left = set(map(spelling, leave))
            rest = Node({k: v for k, v in node.value.items() if spelling(k) not in left}, node.line)
            rest.key_lines = node.key_lines
            node = rest
        value = self.value(node, info, at, base)
        return None if value is _FAILED else value

    def value(self, node: Node, info: inspect.Type, at: At, base: Any = None) -> Any:
        try:
            while isinstance(info, inspect.Metadata):
                info = info.type
            if isinstance(info, inspect.UnionType):
                return self.either(node, info, at, base)
            if isinstance(info, inspect.StructType):
                return self.record(node, info, at, base)
            if isinstance(info, inspect.DictType):
                return self.mapping(node, info, at, base)
            if isinstance(info, _LISTS):
                return self.sequence(node, info, at)
            if isinstance(info, inspect.TupleType):
                return self.row(node, info, at)
            return plain(node) if isinstance(info, inspect.AnyType) else self.scalar(node, info)
        except Unreadable as trouble:
            self.report(at, f"{_label(at)} {trouble}", node.line)
            return _FAILED

    def either(self, node: Node, info: inspect.UnionType, at: At, base: Any) -> Any:
        kinds = [kind for kind in info.types if not isinstance(kind, inspect.NoneType)]
        if info.includes_none and _says_nothing(node, kinds[0]):
            return None
        shapes: tuple[type, ...] = _MAPPINGS if isinstance(node.value, dict) else _LISTS
        if isinstance(node.value, str):
            fitting = [kind for kind in kinds if not isinstance(kind, _MAPPINGS + _LISTS)]
            if node.value[:1].isalpha():  # where a number may also be given by a word
                fitting.sort(key=lambda kind: not isinstance(kind, inspect.LiteralType))
        else:
            fitting = [kind for kind in kinds if isinstance(kind, shapes)]
        return self.value(node, (fitting or kinds)[0], at, base)

    def scalar(self, node: Node, info: inspect.Type) -> Any:
        text = node.value
        if text is None:
            raise Unreadable("is empty. Give it a value, or remove it.")
        if not isinstance(text, str):
            raise Unreadable('takes a single value. If that starts with a bracket, put it in "quotes".')
        if isinstance(info, inspect.StrType):
            return text
        if isinstance(info, inspect.IntType | inspect.FloatType):
            return _within(scalars.number(text, self.key, isinstance(info, inspect.IntType)), info)
        if isinstance(info, inspect.BoolType):
            return scalars.truth(text)
        if isinstance(info, inspect.LiteralType):
            return scalars.choice(text, info.values)
        if isinstance(info, inspect.DateTimeType):
            return _moment(text)
        if isinstance(info, inspect.TimeDeltaType):
            return _duration(text)
        raise TypeError(f"no hand-written form for {info}")

    def sequence(self, node: Node, info: inspect.ListType | inspect.VarTupleType, at: At) -> Any:
        if isinstance(node.value, list):
            nodes = [item for item in node.value if item.value is not None]
        elif isinstance(node.value, str) and (
            isinstance(info.item_type, inspect.LiteralType) or (info.min_length or 0) > 1
        ):
            nodes = [Node(word.strip(), node.line) for word in node.value.split(",")]
        else:
            nodes = [] if node.value is None else [node]
        least, most = info.min_length or 0, info.max_length or len(nodes)
        if not least <= len(nodes) <= most:
            wanted = (
                least if least == most else f"{least} to {most}" if info.max_length else f"{least} or more"
            )
            raise Unreadable(f"needs {wanted} entries, and has {len(nodes)}.")
        items = [self.value(item, info.item_type, (*at, index)) for index, item in enumerate(nodes)]
        sound = [item for item in items if item is not _FAILED]
        if len(sound) < least:
            return _FAILED
        return sound if isinstance(info, inspect.ListType) else tuple(sound)

    def row(self, node: Node, info: inspect.TupleType, at: At) -> Any:
        if not isinstance(node.value, list) or len(node.value) != len(info.item_types):
            raise Unreadable(f"must be a list of {len(info.item_types)} values in [brackets].")
        items = tuple(
            self.value(item, kind, at) for item, kind in zip(node.value, info.item_types, strict=True)
        )
        return _FAILED if any(item is _FAILED for item in items) else items

    def mapping(self, node: Node, info: inspect.DictType, at: At, base: Any) -> Any:
        """Entries are merged into the base, and an empty one removes its namesake."""
        entries, key = dict(base or {}), self.key
        inherited = {spelling(str(name)): name for name in entries}
        for name, child, line in _entries(node):
            self.key = key
            converted = self.value(Node(name, line), info.key_type, (*at, name))
            converted = inherited.get(spelling(name), converted) if inherited else converted
            if child.value is None and converted in entries:
                del entries[converted]
                continue
            value = self.value(child, info.value_type, (*at, name), entries.get(converted))
            if value is not _FAILED and converted is not _FAILED:
                entries[converted] = value
        return entries

    def record(self, node: Node, info: inspect.StructType, at: At, base: Any) -> Any:
        if info.cls is Span and not isinstance(node.value, dict):
            return scalars.span(node.value if isinstance(node.value, str) else "a list")
        shorthand = getattr(info.cls, "shorthand", None)
        if shorthand and isinstance(node.value, str | list):
            node = Node({shorthand: node}, node.line)
        values: dict[str, Any] = {}
        given: dict[str, int] = {}
        for key, child, line in _entries(node):
            field = self.field(info, key, at, line, bare=child.value is None)
            if field is None:
                continue
            if field.name in given:
                self.report(at, given_twice(key, given[field.name]), line)
            given[field.name] = line
            self.key = field.encode_name
            if child.value is not None or field.required or _may_be_none(field.type):
                before = _default(field) if base is None else getattr(base, field.name, None)
                values[field.name] = self.value(child, field.type, (*at, field.encode_name), before)
        values = {name: value for name, value in values.items() if value is not _FAILED}
        if base is not None:
            return info.cls(**msgspec.structs.asdict(base) | values)
        lacking = [field for field in info.fields if field.name not in values and field.required]
        if unsaid := [f'"{field.encode_name}"' for field in lacking if field.name not in given]:
            raise Unreadable(f"needs {', '.join(unsaid)}.")
        return _FAILED if lacking else info.cls(**values)

    def field(
        self, info: inspect.StructType, key: str, at: At, line: int, bare: bool
    ) -> inspect.Field | None:
        """An unknown key is reported, then read as the one that it misspells so that its value is checked."""
        fields = _FIELDS.get(info.cls)
        if fields is None:
            fields = _FIELDS[info.cls] = {spelling(field.encode_name): field for field in info.fields}
        if field := fields.get(key) or fields.get(spelling(key)):
            return field
        names = [field.encode_name for field in info.fields]
        guess = nearest(key, names)
        advice = f"Check its indent. The keys here are: {', '.join(names)}."
        if bare and "say" in names:
            advice, guess = 'Between braces a comma starts a new key, so put a sentence in "quotes".', None
        elif guess:
            advice = f'Did you mean "{guess}"?'
        elif key.isdigit():
            advice = "Between braces a comma starts a new key, so write numbers like 1250 or 12.5."
        place = f"under {_label(at)}" if at else "at the top of this file"
        self.report((*at, key), f"{quoted(key)} is not a key {place}. {advice}", line)
        return fields[spelling(guess)] if guess else None


def _entries(node: Node) -> list[tuple[str, Node, int]]:
    if node.value is None or node.value == []:
        return []
    if not isinstance(node.value, dict):
        found = quoted(node.value) if isinstance(node.value, str) else "a list"
        raise Unreadable(f'needs "name: value" lines under it, not {found}.')
    entries = []
    for key, child in node.value.items():
        line = node.line_of(key)
        if child.value is None and key.count(":") == 1 and ": " not in key:
            name, value = key.split(":")  # {at:C12}, which YAML takes for one word
            entries.append((name, Node(value, line), line))
        else:
            entries.append((key, child, line))
    return entries


def _label(at: At) -> str:
    """The last key, with the one before it for context."""
    names = [key for key in at if isinstance(key, str)]
    return " > ".join(name[:60] for name in names[-2:]) or "This file"


def _default(field: inspect.Field) -> Any:
    if field.default_factory is not NODEFAULT:
        return field.default_factory()
    return None if field.default is NODEFAULT else field.default


def _may_be_none(info: inspect.Type) -> bool:
    return isinstance(info, inspect.UnionType) and info.includes_none


def _says_nothing(node: Node, kind: inspect.Type) -> bool:
    """`none` is nothing, except where it could be a name or is one of the choices."""
    if not isinstance(node.value, str) or isinstance(kind, inspect.StrType):
        return node.value is None
    word = node.value.lower()
    return word in ("none", "null") and word not in getattr(kind, "values", ())


def _within(value: float, info: inspect.IntType | inspect.FloatType) -> float:
    if info.ge is not None and value < info.ge:
        raise Unreadable(f"must be at least {info.ge:g}, not {value:g}.")
    if info.gt is not None and value <= info.gt:
        raise Unreadable(f"must be more than {info.gt:g}.")
    if info.le is not None and value > info.le:
        raise Unreadable(f"is {value:g}, which is over the limit of {info.le:g}.")
    return value


def _moment(text: str) -> datetime:
    try:
        when = datetime.fromisoformat(text.upper().replace("UTC", "").strip())
        return when.astimezone(UTC) if when.tzinfo else when.replace(tzinfo=UTC)
    except (ValueError, OverflowError):
        raise Unreadable(f"must be a time in UTC like 2026-03-05 20:00, not {quoted(text)}.") from None


def _duration(text: str) -> timedelta:
    try:
        return parse_duration(text[:200])
    except InputError as error:
        raise Unreadable(f"cannot be read: {error}") from None
