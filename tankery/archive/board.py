"""The map on a page, and the facts of each unit beside it."""

from functools import lru_cache
from typing import Any

from markupsafe import Markup, escape
from msgspec import Struct

from tankery.archive.horizon import in_sight
from tankery.archive.press import digest
from tankery.records import grid
from tankery.records.events import Event, Move
from tankery.records.grid import COMPASS, Tile
from tankery.records.map import Map
from tankery.records.state import View
from tankery.records.turn import Record
from tankery.records.units import FIT, STAGES, Unit
from tankery.render.map.scene import lay_out
from tankery.render.map.shapes import Shape
from tankery.render.map.sheet import MARGIN
from tankery.render.map.svg import BrowserFont, scene_svg, swatch_svg
from tankery.render.map.troops import on_the_map
from tankery.rules.condition import condition
from tankery.rules.sight import sees
from tankery.text.english import count_of


class Board(Struct):
    ground: str  # the file of the picture underneath
    scene: Markup
    legend: Markup
    width: int
    height: int
    grid: str  # columns, rows, tile and margin, for the scripts


def board_of(view: View, events: tuple[Event, ...] = ()) -> Board:
    scene = lay_out(view, BrowserFont(), events)
    sheet, map = scene.sheet, view.map
    return Board(
        f"ground-{digest(map.terrain, map.heights)}.svg",
        Markup(scene_svg(scene)),
        Markup("".join(_legend_entry(text, shapes) for text, shapes in scene.legend())),
        sheet.width,
        sheet.height,
        f"{map.columns} {map.rows} {sheet.tile} {MARGIN}",
    )


@lru_cache(maxsize=1024)
def _legend_entry(text: str, shapes: tuple[Shape, ...]) -> str:
    return f"<span>{swatch_svg(shapes) if shapes else ''}{escape(text)}</span>"


def number_of(map: Map, tile: Tile) -> int:
    """How the scripts name a tile."""
    x, y = grid.xy(tile)
    return y * map.columns + x


def replay_units(view: View, record: Record) -> list[dict[str, Any]]:
    paths = {event.unit: [event.start, *event.path] for event in record.events if isinstance(event, Move)}
    # Those who hold a tile come first, so that a click finds them before the fallen.
    units = sorted((unit for _, unit in on_the_map(view)), key=lambda unit: not unit.holds_tile)
    found = []
    for unit in units:
        rivals = [] if unit.out else [other for other in units if other.team != unit.team and not other.out]
        seen = [other for other in rivals if sees(view, unit, other)]
        path = paths.get(unit.name, [])
        found.append(
            {
                "name": unit.name,
                "at": number_of(view.map, unit.at),
                "path": [
                    number_of(view.map, tile) for tile in (path if path[-1:] == [unit.at] else [unit.at])
                ],
                "sees": [number_of(view.map, other.at) for other in seen],
                "sight": "" if unit.out else f"{_sight(view, unit):x}",
                "facts": _facts(view, unit, seen),
            }
        )
    return found


def _sight(view: View, unit: Unit) -> int:
    bits = in_sight(view.map, unit.at)
    if view.sight_range or view.patches:
        tiles = enumerate(view.map.ground)
        return sum(1 << number for number, tile in tiles if bits >> number & 1 and view.clear(unit.at, tile))
    return bits


def _facts(view: View, unit: Unit, seen: list[Unit]) -> list[tuple[str, str]]:
    crew = (one.name + (f" ({STAGES[one.stage]})" if one.stage > FIT else "") for one in unit.crew)
    enemies = ", ".join(f"{other.name} at range {view.distance(unit.at, other.at)}" for other in seen)
    facts = {
        "Team": unit.team + ", with the flag" * unit.flag,
        "Type": unit.model.name,
        "Place": f"{unit.at}, facing {COMPASS[unit.facing]}",
        "State": ", ".join(condition(view, unit)) or "sound",
        "Fuel": "" if unit.on_foot or unit.out else count_of(unit.fuel, "turn"),
        "Rounds": "" if unit.out else ", ".join(f"{left} {kind}" for kind, left in unit.rounds.items()),
        "Crew": ", ".join(crew),
        "Sees": "" if unit.out else enemies or "no enemy",
    }
    return [fact for fact in facts.items() if fact[1]]
