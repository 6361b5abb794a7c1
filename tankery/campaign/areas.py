"""Tiles as a GM writes them: `E5`, a rectangle `A1-D3`, or the name of a place."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence

from tankery.campaign.convert import At
from tankery.campaign.document import Document
from tankery.campaign.scalars import Unreadable, quoted
from tankery.records import grid
from tankery.records.grid import Tile
from tankery.records.map import Map
from tankery.text.names import did_you_mean, find, unaccented

_TILE = r"[a-z]{1,2}[ -]?[0-9]{1,2}(?![0-9])"
_PIECE = rf"({_TILE})(?: ?(?:-|–|—|:|\.\.\.?|to) ?({_TILE}))?"


def read_area(
    document: Document, at: At, words: Iterable[str], board: Map, named: Mapping[str, tuple[Tile, ...]]
) -> tuple[Tile, ...]:
    tiles: dict[Tile, None] = {}
    for text in dict.fromkeys(words):
        try:
            for piece in _pieces(text, board, named):
                document.count_tiles(len(piece), at)
                tiles |= dict.fromkeys(piece)
        except Unreadable as trouble:
            document.fault(at, str(trouble))
    return tuple(tiles)


def read_tile(document: Document, at: At, text: str, board: Map) -> Tile | None:
    if text in board:
        return text
    tiles = read_area(document, at, [text], board, board.places)
    if len(tiles) > 1:
        document.fault(at, f"{quoted(text)} is {len(tiles)} tiles. Name one, such as {tiles[0]}.")
    return tiles[0] if len(tiles) == 1 else None


def looks_like_tiles(text: str) -> bool:
    plain = " ".join(unaccented(text).split())
    return bool(plain) and not re.sub(_PIECE, "", plain).strip(" ,;")


def _pieces(text: str, board: Map, named: Mapping[str, tuple[Tile, ...]]) -> Iterable[Sequence[Tile]]:
    plain = " ".join(unaccented(text).split())
    if not looks_like_tiles(text):
        if name := place_named(text, named):
            return [named[name]]
        guess = did_you_mean(text, named)
        raise Unreadable(
            f"{quoted(text)} is not a tile like E5, a rectangle like A1-D3 or a named place.{guess}"
        )
    corners = re.findall(_PIECE, plain)
    return (_rectangle(_on_map(first, board), _on_map(last or first, board)) for first, last in corners)


def place_named(text: str, places: Collection[str]) -> str | None:
    """With or without its "the"."""
    return find(text, places) or find(f"the {text}", places) or find(re.sub("(?i)^the ", "", text), places)


def _on_map(text: str, board: Map) -> Tile:
    tile = grid.parse_tile(text) or text
    if tile not in board:
        corner = grid.tile_at(board.columns - 1, board.rows - 1)
        raise Unreadable(f"{tile} is off the map, which runs from A1 to {corner}.")
    return tile


def _rectangle(first: Tile, last: Tile) -> list[Tile]:
    (x0, y0), (x1, y1) = grid.xy(first), grid.xy(last)
    columns = range(min(x0, x1), max(x0, x1) + 1)
    return [grid.tile_at(x, y) for y in range(min(y0, y1), max(y0, y1) + 1) for x in columns]


def write_area(tiles: tuple[Tile, ...]) -> str | list[Tile]:
    """A rectangle by its corners, where that reads back as the very same tiles."""
    if len(tiles) > 3 and _rectangle(tiles[0], tiles[-1]) == list(tiles):
        return f"{tiles[0]}-{tiles[-1]}"
    return list(tiles)
