"""The map in plain characters, for forums without images. It needs a fixed-width font."""

from collections.abc import Iterator

from tankery.records import grid
from tankery.records.grid import Tile
from tankery.records.ground import GROUNDS
from tankery.records.state import View
from tankery.records.units import Unit
from tankery.render.map.troops import badges, on_the_map
from tankery.rules.modules import hooks_for

# Square brackets could be taken for BBCode.
_BRACKETS = ("()", "<>", "{}", "//", "!!", '""', "&&", "$$")
_LISTED = 12


def text_map(view: View) -> str:
    """Tiles show their ground and height. A unit shows its number, in its team's brackets."""
    map, units = view.map, on_the_map(view)
    brackets = {team.name: _BRACKETS[n % len(_BRACKETS)] for n, team in enumerate(view.teams)}
    cells = {tile: ground.symbol + str(map.height(tile) or "") for tile, ground in map.ground.items()}
    seen = view.last_seen()
    cells |= {sighting.at: "?" for sighting in seen}
    tags = {unit.name: f"_{n}_" if unit.out else str(n).join(brackets[unit.team]) for n, unit in units}
    for _, unit in sorted(units, key=lambda entry: entry[1].holds_tile):
        cells[unit.at] = tags[unit.name]
    width = max(3, *(len(cell) for cell in cells.values()))

    def row(start: object, texts: list[str]) -> str:
        return (f"{start:>2} " + "".join(f"{text:^{width}}" for text in texts)).rstrip()

    columns = range(map.columns)
    lines = [row("", [grid.column_name(x) for x in columns])]
    lines += [row(y + 1, [cells[grid.tile_at(x, y)] for x in columns]) for y in range(map.rows)]
    for team in view.teams:
        if own := [
            f"{tags[unit.name]:>5} {_describe(view, unit)}" for _, unit in units if unit.team == team.name
        ]:
            lines += ["", team.name, *own]
    lines += ["", *(f"? {s.unit} was last seen on {s.at}, turn {s.turn}" for s in seen), *_key(view)]
    return "\n".join(" ".join(line.splitlines()) for line in lines)


def _describe(view: View, unit: Unit) -> str:
    words = [unit.out or f"facing {unit.facing}", *badges(view, unit)]
    words += [] if unit.out else hooks_for(view.rules).marks(view, unit).bearings(unit.facing)
    words += ["flag"] * unit.flag + ["on fire"] * (unit.damage.fire != "none")
    return f"{unit.name} on {unit.at}, {', '.join(words)}"


def _tiles(tiles: tuple[Tile, ...]) -> str:
    more = f" and {len(tiles) - _LISTED} more" if len(tiles) > _LISTED else ""
    return ", ".join(tiles[:_LISTED]) + more


def _key(view: View) -> Iterator[str]:
    map = view.map
    symbols = set("".join(map.terrain))
    kinds = [f"{ground.symbol} {ground.name}" for ground in GROUNDS if ground.symbol in symbols]
    yield from ("   ".join(kinds[start : start + 4]) for start in range(0, len(kinds), 4))
    if any(map.heights.values()):
        yield "A number after the ground is its height."
    yield from (f"{name}: {_tiles(tiles)}" for name, tiles in map.places.items())
    if view.victory.tiles:
        aim = "reach" if view.victory.mode == "escort" else "hold"
        yield f"Ground to {aim}: {_tiles(view.victory.tiles)}"
    if smoke := view.smoke():
        yield f"Smoke: {_tiles(tuple(sorted(smoke, key=grid.xy)))}"
    if map.floors:
        yield "Upper floors: " + _tiles(tuple(f"{tile} has {count}" for tile, count in map.floors.items()))
    if map.mines:
        yield "Minefields: " + _tiles(tuple(f"{tile} {kind}" for tile, kind in map.mines.items()))
    if view.deploying:
        yield from (f"Zone of {team}: {_tiles(tiles)}" for team, tiles in map.zones.items())
