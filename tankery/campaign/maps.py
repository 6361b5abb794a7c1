"""Maps, from maps/NAME.yaml or from inside another file."""

import re
import unicodedata
from pathlib import Path
from typing import TypeVar

from msgspec import structs

from tankery.campaign.areas import read_area
from tankery.campaign.convert import At
from tankery.campaign.document import Document
from tankery.campaign.entries import MapEntry
from tankery.campaign.naming import Names, tidy
from tankery.campaign.paths import map_names
from tankery.campaign.scalars import quoted
from tankery.records import grid, limits
from tankery.records.grid import Tile
from tankery.records.ground import BY_SYMBOL
from tankery.records.map import Map
from tankery.records.problems import InputError, Problem
from tankery.text.names import did_you_mean, find

T = TypeVar("T")


def map_file(root: Path, name: str) -> str:
    """Only a file that is really in maps/ can be named, so a name is never followed as a path."""
    known = map_names(root)
    stem = name.removeprefix("maps/").removesuffix(".yaml")
    if "/" in stem or "\\" in stem:
        raise InputError(
            f"{quoted(name)} leads outside the maps folder. Put the map in it, and give its name."
        )
    found = stem if stem in known else find(stem, known)
    if found is None:
        there = (
            f"The maps are: {', '.join(known)}." if known else "A map is a file such as maps/village.yaml."
        )
        raise InputError(f"There is no map {quoted(name)}.{did_you_mean(stem, known)} {there}")
    return f"maps/{found}.yaml"


def load_map(root: Path, name: str) -> Map:
    board, problems = read_map_file(root, name)
    if board is None or any(problem.blocking for problem in problems):
        raise InputError(problems)
    return board


def read_map_file(root: Path, name: str) -> tuple[Map | None, list[Problem]]:
    """As much of it as can be read, and what is wrong with it."""
    try:
        document = Document.open(root, map_file(root, name))
        board = read_map(document, (), document.convert(MapEntry) or MapEntry())
    except InputError as error:
        return None, error.problems
    if board and not board.name:
        board = structs.replace(board, name=Path(document.file).stem)
    return board, document.found()


def read_map(document: Document, at: At, entry: MapEntry) -> Map | None:
    """None, with a fault reported, if not even its size can be made out."""
    terrain = _terrain(document, at, entry)
    if terrain is None:
        return None
    board = Map(terrain, tidy(entry.name))
    places = _areas(document, (*at, "places"), entry.places, board)
    board = structs.replace(board, places=places)
    return structs.replace(
        board,
        zones=_areas(document, (*at, "zones"), entry.zones, board),
        heights=_by_tile(document, (*at, "heights"), entry.heights, board),
        floors=_by_tile(document, (*at, "floors"), entry.floors, board),
        mines=_by_tile(document, (*at, "mines"), entry.mines, board),
    )


def _areas(
    document: Document, at: At, entries: dict[str, tuple[str, ...]], board: Map
) -> dict[str, tuple[Tile, ...]]:
    names, areas = Names(document, "name"), {}
    for name, words in entries.items():
        if not words:
            document.fault((*at, name), f"{name} needs its tiles, such as E5 or A1-D3.")
        tiles = read_area(document, (*at, name), words, board, board.places)
        if names.claim(tidy(name), (*at, name)):
            areas[tidy(name)] = tiles
    return areas


def _by_tile(document: Document, at: At, entries: dict[str, T], board: Map) -> dict[Tile, T]:
    """A later entry wins, so that a summit can follow its hill."""
    return {
        tile: value
        for words, value in entries.items()
        for tile in read_area(document, (*at, words), [words], board, board.places)
    }


def _terrain(document: Document, at: At, entry: MapEntry) -> tuple[str, ...] | None:
    size = _size(document, (*at, "size"), entry.size) if entry.size else None
    if entry.terrain is None:
        if not entry.size and not (document.faulty(*at, "terrain") or document.faulty(*at, "size")):
            document.fault(
                at, 'A map needs its "terrain: |" drawn below it, or a size such as "size: 12x12".'
            )
        return ("." * size[0],) * size[1] if size else None
    at = (*at, "terrain")
    rows = _drawn_rows(document, at, entry.terrain)
    if not rows:
        document.fault(at, "This terrain is empty. Draw it with a row to each line.")
        return None
    widths = [len(row) for _, row in rows]
    width = max(dict.fromkeys(widths), key=widths.count) if len(rows) <= limits.ROWS else widths[0]
    if not _within_limits(document, at, max(widths), len(rows)):
        return None
    if size and size != (width, len(rows)):
        document.fault(
            (*at[:-1], "size"), f"The terrain is {width}x{len(rows)}, not {entry.size}. Remove size."
        )
    return tuple(_checked_row(document, at, y, line, row, width) for y, (line, row) in enumerate(rows))


def _drawn_rows(document: Document, at: At, terrain: str | tuple[str, ...]) -> list[tuple[int, str]]:
    """Each with its line. Spaces between symbols are for the eye."""
    node = document.node(*at)
    first = node.line if node else 1
    if not isinstance(terrain, str):
        lines = [(document.line(*at, index), row) for index, row in enumerate(terrain)]
    elif "\n" in terrain.strip() or max(map(len, terrain.split()), default=0) == 1:
        lines = list(enumerate(terrain.split("\n"), first))
    else:
        lines = list(enumerate(terrain.split(), first))  # without its "|", YAML has joined the rows
    # Normalising turns a word processor's ellipsis back into three tiles.
    rows = [(line, "".join(unicodedata.normalize("NFKC", row).split())) for line, row in lines]
    return [(line, row) for line, row in rows if row]


def _checked_row(document: Document, at: At, y: int, line: int, row: str, width: int) -> str:
    if len(row) != width:
        document.fault(at, f"Row {y + 1} has {len(row)} tiles, and the others have {width}.", line)
    for symbol in dict.fromkeys(symbol for symbol in row if symbol not in BY_SYMBOL):
        message = f'"{symbol}" at {grid.tile_at(row.index(symbol), y)} is not a kind of ground.'
        usual = ", ".join(f"{key} {BY_SYMBOL[key].name}" for key in ".=T#~,")
        document.fault(at, f"{message} The usual ones are: {usual}. The manual lists them all.", line)
    return "".join(symbol if symbol in BY_SYMBOL else "." for symbol in row[:width]).ljust(width, ".")


def _size(document: Document, at: At, text: str) -> tuple[int, int] | None:
    found = re.fullmatch(r"([0-9]{1,9}) *(?:x|×|\*|by) *([0-9]{1,9})", text.strip().lower())
    if not found or not int(found[1]) * int(found[2]):
        document.fault(at, f"size is columns by rows, such as 12x10, not {quoted(text)}.")
        return None
    columns, rows = int(found[1]), int(found[2])
    return (columns, rows) if _within_limits(document, at, columns, rows) else None


def _within_limits(document: Document, at: At, columns: int, rows: int) -> bool:
    if columns <= limits.COLUMNS and rows <= limits.ROWS:
        return True
    limit = f"{limits.COLUMNS} columns by {limits.ROWS} rows"
    document.fault(at, f"This map is {columns} by {rows}, which is over the limit of {limit}.")
    return False
