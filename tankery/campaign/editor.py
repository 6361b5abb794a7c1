"""Changing one thing in a GM's YAML, and leaving the comments and the layout as they were.

A path is keys and list positions; keys match as loosely as the reader matches them. Every edit is read
back and compared with what was meant before it is returned.
"""

import re
from collections.abc import Sequence
from typing import Any

from tankery.campaign.convert import Key
from tankery.campaign.document import Document, written_key
from tankery.campaign.paths import CAMPAIGN_FILE
from tankery.campaign.spans import Span, spans_of
from tankery.campaign.yaml_reader import parse, plain
from tankery.campaign.yaml_writer import block, entry, flow
from tankery.records.base import as_stored
from tankery.records.problems import InputError, fault
from tankery.text.names import fold

_GONE: Any = object()
# Under these keys a lone value is short for a mapping with one key.
_SHORTHANDS = {"units": "vehicle", "crew": "name", "reserves": "name", "deploy": "at", "players": "aliases"}


def set_value(text: str, path: Sequence[Key], value: Any, file: str = CAMPAIGN_FILE) -> str:
    """Whatever is missing on the way there is created."""
    return _edit(text, path, as_stored(value), file)


def append_item(text: str, path: Sequence[Key], value: Any, file: str = CAMPAIGN_FILE) -> str:
    node = Document(text, file).node(*path)
    return set_value(text, [*path, len(_as_list(node and plain(node)))], value, file)


def remove(text: str, path: Sequence[Key], file: str = CAMPAIGN_FILE) -> str:
    return text if Document(text, file).node(*path) is None else _edit(text, path, _GONE, file)


def renamed(
    text: str, path: Sequence[Key], old: str, new: str, file: str = CAMPAIGN_FILE, deep: bool = False
) -> str:
    """A key of the mapping there, or an item of the list, in its place. `deep` takes in all that is below."""
    Document(text, file).raise_faults()
    span = spans_of(text)
    for key in path:
        keys = [one.text for one in span.keys]
        if (written := written_key(keys, str(key))) is None:
            return text
        span = span.values[keys.index(written)]
    for name in sorted(_names_in(span, deep), key=lambda name: -name.start):
        if name.kind == "scalar" and not name.anchor and fold(name.text) == fold(old):
            text = text[: name.start] + flow(new) + text[name.end :]
    return text


def _names_in(span: Span, deep: bool) -> list[Span]:
    if not deep:
        return span.keys or span.values
    return [span, *(name for part in (*span.keys, *span.values) for name in _names_in(part, deep))]


def _edit(text: str, path: Sequence[Key], value: Any, file: str) -> str:
    if "\r\n" in text:
        return _edit(text.replace("\r\n", "\n"), path, value, file).replace("\n", "\r\n")
    document = Document(text, file)
    document.raise_faults()
    text = text if text.endswith("\n") else text + "\n"
    old = _natural(plain(document.root))
    new = _changed(old, list(path), value, [])
    wanted = _read(flow(new), file)
    # An edit to a part that aliases share shows in each of them, so the second pass puts them back.
    for _ in range(2):
        text = _rewrite(text, spans_of(text), old, new)
        try:
            old = _natural(_read(text, file))
        except InputError:
            break
        if old == _natural(wanted):
            return text
    what = " > ".join(map(str, path))
    raise fault(f"{what} is laid out in a way that tankery cannot change safely. Change it by hand.", file)


def _read(text: str, file: str) -> Any:
    return plain(parse(text, file, []))


def _natural(value: Any) -> Any:
    """Numbers and truths as such, so that they need no quotes when they are written again."""
    if isinstance(value, dict):
        return {key: _natural(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_natural(item) for item in value]
    if isinstance(value, str) and re.fullmatch("0|-?[1-9][0-9]{0,14}", value):
        return int(value)
    return {"true": True, "false": False}.get(value, value)


def _as_list(value: Any) -> list[Any]:
    return list(value) if isinstance(value, list) else [] if value is None else [value]


def _changed(old: Any, path: list[Key], value: Any, above: list[Key]) -> Any:
    """A copy of plain data with the change made."""
    if not path:
        return value
    key, rest = path[0], path[1:]
    if isinstance(key, int):
        items = _as_list(old)
        item = _changed(items[key] if key < len(items) else None, rest, value, [*above, key])
        items[key : key + 1] = [] if item is _GONE else [item]
        return items
    if isinstance(old, dict):
        entries = dict(old)
    else:
        shorthand = _SHORTHANDS.get(str(above[-2])) if len(above) > 1 else None
        shorthand = "mode" if above == ["victory"] else shorthand
        entries = {shorthand: old} if old and shorthand else {}
    name = written_key(entries, key) or key
    entries[name] = _changed(entries.get(name), rest, value, [*above, key])
    return {name: item for name, item in entries.items() if item is not _GONE}


def _rewrite(text: str, span: Span, old: Any, new: Any, key: Span | None = None) -> str:
    """The least change that turns this part of the text from `old` into `new`. Later text changes first."""
    if old == new:
        return text
    if span.kind == "mapping" and span.values and isinstance(new, dict) and new:
        return _rewrite_mapping(text, span, old, new)
    if span.kind == "list" and span.values and isinstance(new, list) and new:
        return _rewrite_list(text, span, old, new)
    return _replace(text, span, new, key)


def _rewrite_mapping(text: str, span: Span, old: dict[str, Any], new: dict[str, Any]) -> str:
    written = [key.text for key in span.keys]
    added = {
        name: value for name, value in new.items() if name not in written and old.get(name, _GONE) != value
    }
    if added and span.flow:
        text = _insert(text, span.values[-1].end, ", " + flow(added)[1:-1])
    elif added:
        text = _insert(text, _line_end(text, span.end), block(added, _column(text, span.keys[0].start)))
    for index, (key, value) in reversed(list(enumerate(zip(span.keys, span.values, strict=True)))):
        if key.text in new:
            text = _rewrite(text, value, old[key.text], new[key.text], None if span.flow else key)
        elif key.text in old:
            text = _delete(text, span, index)
    return text


def _rewrite_list(text: str, span: Span, old: list[Any], new: list[Any]) -> str:
    for index in range(len(old)):
        if old[:index] + old[index + 1 :] == new:
            return _delete(text, span, index)
    if (added := new[len(old) :]) and span.flow:
        text = _insert(text, span.values[-1].end, ", " + flow(added)[1:-1])
    elif added:
        dash = _column(text, _start_of(text, span, 0))
        text = _insert(text, _line_end(text, span.end), block(added, dash))
    for index in reversed(range(len(old))):
        item = span.values[index]
        text = (
            _rewrite(text, item, old[index], new[index]) if index < len(new) else _delete(text, span, index)
        )
    return text


def _replace(text: str, span: Span, value: Any, key: Span | None) -> str:
    """Under the key of a block, a value may spread over lines; a comment beside the old one stays."""
    end = span.end - 1 if text[span.end - 1] == "\n" else span.end
    anchor = f"&{span.anchor} " if span.anchor and span.kind != "alias" else ""
    if key is None:
        gap = " " if text[span.start - 1] in ":-" else ""
        return text[: span.start] + gap + anchor + flow(value) + text[end:]
    after_colon = text.index(":", key.end) + 1
    first, _, rest = entry("k", value, _column(text, key.start)).partition("k:")[2].partition("\n")
    remark = re.match(r"[ \t]+#.*", text[after_colon:]) if "\n" in text[after_colon:end] else None
    text = _insert(text, _line_end(text, span.end), rest)
    head = f" {anchor}{first.strip()}".rstrip()
    return text[:after_colon] + head + (remark[0] if remark else "") + text[end:]


def _start_of(text: str, span: Span, index: int) -> int:
    """Of an entry, with its key or its dash."""
    if span.kind == "mapping":
        return span.keys[index].start
    start = span.values[index].start
    return start if span.flow else text.rindex("-", 0, start)


def _delete(text: str, span: Span, index: int) -> str:
    start, end = _start_of(text, span, index), span.values[index].end
    line_start = start - _column(text, start)
    if not span.flow and not text[line_start:start].strip():
        return text[:line_start] + text[_line_end(text, end) :]
    if following := re.match(r"\s*,\s*" if span.flow else r".*\n\s*", text[end:]):
        return text[:start] + text[end + following.end() :]
    return re.sub(r",\s*\Z", "", text[:start]) + text[end:]


def _insert(text: str, position: int, more: str) -> str:
    return text[:position] + more + text[position:]


def _column(text: str, position: int) -> int:
    return position - text.rfind("\n", 0, position) - 1


def _line_end(text: str, position: int) -> int:
    """Where the next line starts."""
    return text.index("\n", position - 1) + 1
