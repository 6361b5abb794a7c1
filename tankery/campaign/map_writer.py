"""A map as YAML: a new file, or the least change to one that the GM has written."""

import re
from typing import Any

from tankery.campaign.areas import write_area
from tankery.campaign.document import Document, written_key
from tankery.campaign.editor import remove, set_value
from tankery.campaign.entries import MapEntry
from tankery.campaign.maps import read_map
from tankery.campaign.spans import spans_of
from tankery.campaign.yaml_writer import block, entry
from tankery.records.base import FORMAT
from tankery.records.ground import GROUNDS
from tankery.records.map import Map

_AREAS, _BY_TILE = ("places", "zones"), ("heights", "floors", "mines")


def map_text(board: Map, remark: str = "") -> str:
    used = set("".join(board.terrain))
    key = "   ".join(f"{ground.symbol} {ground.name}" for ground in GROUNDS if ground.symbol in used)
    parts = [f"# {remark}\n" * bool(remark), entry("format", FORMAT)]
    parts += [entry("name", board.name) * bool(board.name), f"# {key}\nterrain: {_drawn(board)}"]
    for part in _AREAS:
        if areas := _written(board, part):
            parts.append(f"{part}:\n{block(areas, 2)}")
    return "".join(parts + [entry(part, tiles) for part in _BY_TILE if (tiles := _written(board, part))])


def redrawn(text: str, file: str, board: Map) -> str:
    """The file's comments stay, and so does every entry that still means what it should."""
    if "\r\n" in text:
        return redrawn(text.replace("\r\n", "\n"), file, board).replace("\n", "\r\n")
    if _read(text, file).name != board.name:
        text = set_value(text, ["name"], board.name, file)
    if _read(text, file).terrain != board.terrain:
        text = remove(_with_terrain(text, board), ["size"], file)
    # Places come first, since the others may be written by their names.
    for part in _AREAS:
        before, wanted = getattr(_read(text, file), part), getattr(board, part)
        for name, tiles in wanted.items():
            if set(before.get(name, ())) != set(tiles):
                text = set_value(text, [part, name], write_area(tiles), file)
        for name in before.keys() - wanted.keys():
            text = remove(text, [part, name], file)
    for part in _BY_TILE:
        text = _with_tiles(text, file, board, part)
    return text


def _with_tiles(text: str, file: str, board: Map, part: str) -> str:
    document = Document(text, file)
    read = read_map(document, (), document.convert(MapEntry) or MapEntry())
    if read and getattr(read, part) == getattr(board, part) and not document.faulty(part):
        return text
    tiles = _written(board, part)
    return set_value(text, [part], tiles, file) if tiles else remove(text, [part], file)


def _read(text: str, file: str) -> Map:
    document = Document(text, file)
    return read_map(document, (), document.convert(MapEntry) or MapEntry()) or Map((".",))


def _written(board: Map, part: str) -> dict[str, Any]:
    entries: dict[str, Any] = getattr(board, part)
    return {name: write_area(tiles) for name, tiles in entries.items()} if part in _AREAS else entries


def _drawn(board: Map) -> str:
    return "|\n" + "".join(f"  {row}\n" for row in board.terrain)


def _with_terrain(text: str, board: Map) -> str:
    whole = spans_of(text)
    keys = [key.text for key in whole.keys]
    if (key := written_key(keys, "terrain")) is None:
        return f"{text.rstrip()}\nterrain: {_drawn(board)}"
    span = whole.values[keys.index(key)]
    head, tail = text[: whole.keys[keys.index(key)].end], text[len(text[: span.end].rstrip()) :]
    remark = re.match(r"[|>]\S*([ \t]+#.*)", text[span.start :])
    return f"{head}: |{remark[1] if remark else ''}{_drawn(board)[1:].rstrip()}{tail}"
