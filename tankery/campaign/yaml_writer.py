"""Plain data as YAML that a person would write. `yaml.dump` is many times slower, and knows one layout."""

import re
from functools import lru_cache
from typing import Any

import msgspec

WIDTH = 110
_READ_AS_VALUES = {"yes", "no", "true", "false", "on", "off", "null"}


@lru_cache(maxsize=8192)
def text(value: str) -> str:
    """Bare where every YAML reader would take it for this same text, else in quotes."""
    bare = re.fullmatch(r"[^\W\d_][\w .()/'+-]*", value) and not value.endswith(" ")
    if bare and value.lower() not in _READ_AS_VALUES:
        return value
    return '"' + "".join(map(_escaped, value)) + '"'


def _escaped(letter: str) -> str:
    if letter in '"\\':
        return "\\" + letter
    if letter.isprintable():
        return letter
    code = 0xFFFD if "\ud800" <= letter <= "\udfff" else ord(letter)
    return "\\n" if letter == "\n" else f"\\u{code:04x}" if code <= 0xFFFF else f"\\U{code:08x}"


def flow(value: Any) -> str:
    """On one line."""
    if isinstance(value, str):
        return text(value)
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, int):
        return str(value)
    if isinstance(value, float):
        return (
            f"{value:.20f}".rstrip("0").rstrip(".") if "e" in repr(value) else repr(value).removesuffix(".0")
        )
    if isinstance(value, dict):
        return "{" + ", ".join([f"{flow(key)}: {flow(item)}" for key, item in value.items()]) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(flow, value)) + "]"
    return "null" if value is None else flow(msgspec.to_builtins(value))


def block(value: Any, indent: int = 0) -> str:
    """A mapping or a list with an entry to a line, or more lines where one would be too long."""
    pad, value = " " * indent, msgspec.to_builtins(value)
    if isinstance(value, dict):
        return "".join(entry(key, item, indent) for key, item in value.items())
    lines = []
    for item in value:
        line = f"{pad}- {flow(item)}\n"
        too_long = len(line) > WIDTH and isinstance(item, dict)
        lines.append(f"{pad}- {block(item, indent + 2).lstrip(' ')}" if too_long else line)
    return "".join(lines)


def entry(key: Any, value: Any, indent: int = 0) -> str:
    head = f"{' ' * indent}{flow(key)}:"
    line = f"{head} {flow(value)}\n"
    if value and isinstance(value, dict) and (len(line) > WIDTH or _holds_mappings(value.values())):
        return f"{head}\n{block(value, indent + 2)}"
    if value and isinstance(value, list | tuple) and _holds_mappings(value):
        return f"{head}\n{block(value, indent + 2)}"
    return line


def _holds_mappings(items: Any) -> bool:
    return any(item and isinstance(item, dict) for item in items)
