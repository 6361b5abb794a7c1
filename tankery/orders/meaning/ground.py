"""Ground that a post describes and does not name: "the trees", "behind the Sherman"."""

from collections.abc import Iterator

from tankery.orders.acts import Circle, Go, Plain, Toward
from tankery.orders.meaning.utterance import Utterance
from tankery.records import grid
from tankery.records.grid import Tile
from tankery.records.map import Map

_KINDS = {
    "woods": "wood woods forest tree trees treeline woodland copse grove thicket spinney cover shelter",
    "building": "house houses building buildings barn farm cottage",
    "road": "road street lane highway",
    "shallows": "ford",
}


def ground_called(word: str, map: Map) -> list[Tile]:
    if word in ("hill", "hills", "ridge", "high"):
        return [tile for tile in map.ground if map.height(tile)]
    kind = next((kind for kind, words in _KINDS.items() if word in words.split()), word)
    return [tile for tile, ground in map.ground.items() if kind in ground.name.split()]


def likely_goals(said: Utterance) -> Iterator[Plain]:
    """Guesses, to be offered in a question and never taken as read."""
    for term in said.clause.all("enemy", "friend", "place", "terrain")[:2]:
        if term.after in ("avoid", "from"):
            continue
        if term.meaning == "enemy" and term.after in ("beside", "around"):
            yield Circle(term.units[0])
        if term.units or term.tiles:
            yield Toward(term.units[0] if term.units else None, term.tiles)
        elif said.unit and (tiles := ground_called(term.key, said.scene.view.map)):
            start = said.unit.at
            yield Go((min(tiles, key=lambda tile: (grid.distance(start, tile), tile)),))
