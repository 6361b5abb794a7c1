"""Puts a turn's moves and shots on the map, and the orders for the next."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from tankery.records import grid
from tankery.records.events import Event, Incoming, Move, Shot
from tankery.records.grid import Tile
from tankery.records.orders import Intent, Order
from tankery.records.units import Unit
from tankery.render.map import counters
from tankery.render.map.counters import FLAME, GOLD
from tankery.render.map.layers import Scene
from tankery.render.map.shapes import (
    FAINT,
    INK,
    WHITE,
    Disc,
    Line,
    Point,
    Polygon,
    Shape,
    placed,
    star,
    towards,
)
from tankery.render.map.sheet import shortened
from tankery.rules.movement import plan_move

_CASING = "#ffffffc8"
HIT = "#b3101c"
# The legend shows the end of each stroke, enlarged.
_WEST, _EAST, _ENLARGED = (-100, 0), (50, 0), 1.8
_INTENT_LETTERS = 32


def add_events(scene: Scene, events: Iterable[Event]) -> None:
    sheet = scene.sheet
    # Hits come last, so that a miss in reply does not cover one.
    for event in sorted(events, key=lambda event: isinstance(event, Shot) and event.hit):
        if isinstance(event, Move):
            _add_path(scene, event.unit, [event.start, *event.path], planned=False)
        elif isinstance(event, Shot) and event.start != event.end:
            start, end = sheet.spot(event.start), sheet.spot(event.end)
            _add(scene, shot(start, end, event.hit))
            sample = shot(_WEST, _EAST, event.hit)
            if event.hit:
                scene.pieces.append(sheet.across(burst(start, end)))
                sample += burst(_WEST, _EAST)
            scene.key["hit" if event.hit else "miss"] = placed(sample, scale=_ENLARGED)
        elif isinstance(event, Incoming) and (unit := scene.view.unit(event.unit)):
            scene.pieces.append(sheet.on(unit.at, incoming(grid.VECTORS[event.direction], (0, 0))))
            scene.key["unseen gun"] = placed(incoming(_WEST, _EAST), (35, 0), _ENLARGED)


def add_orders(scene: Scene, orders: Iterable[Order]) -> None:
    view, sheet = scene.view, scene.sheet
    for order in orders:
        if unit := view.unit(order.unit):
            route = _route(scene, unit, order)
            _add_path(scene, unit.name, route, planned=True)
            colour = scene.liveries[unit.team].colour
            if order.face:
                scene.pieces.append(sheet.on(route[-1], placed(counters.heading(order.face), scale=0.7)))
                scene.key["to face this way"] = placed(counters.heading("N"), (0, 124), 2)
            target = next(filter(None, map(view.unit, order.targets or ())), None)
            if target and target.at != route[-1]:
                _add(scene, aim(sheet.spot(route[-1]), sheet.spot(target.at), colour))
                scene.key["target"] = aim(_WEST, (0, 0), FAINT)
            for intent in order.intents:
                _add_intent(scene, unit, intent)


def _add_intent(scene: Scene, unit: Unit, intent: Intent) -> None:
    """The player's words stand by the tile that they came to, or under the map where there is no room."""
    words = shortened(scene.writable(" ".join(intent.words.split()), "by intent"), _INTENT_LETTERS)
    text = f"{words}: {intent.to or scene.writable(', '.join(intent.targets[:3]), '?')}"
    colour = scene.liveries[unit.team].colour
    if intent.to and (label := scene.sheet.beside(intent.to, text, colour, WHITE)):
        scene.labels.append(label)
    else:
        scene.notes.append(f"{scene.writable(unit.name, '?')}, {text}")


def _route(scene: Scene, unit: Unit, order: Order) -> list[Tile]:
    if order.to is None or order.to not in scene.view.map:
        return [unit.at]
    if unit.name in scene.view.deploying:
        livery = scene.liveries[unit.team]
        scene.pieces.append(scene.sheet.on(order.to, counters.sighting(order.face or unit.facing, livery)))
        scene.key["to deploy here"] = counters.sighting("N", counters.NEUTRAL)
        name = shortened(scene.writable(unit.name, "?"))
        scene.labels += filter(None, [scene.sheet.beside(order.to, name, WHITE, livery.colour)])
        return [order.to]
    return [unit.at, *(step.tile for step in plan_move(scene.view, unit, order).steps)]


def _add_path(scene: Scene, name: str, tiles: Sequence[Tile], planned: bool) -> None:
    stops: list[Point] = [scene.sheet.spot(tile) for tile, _ in groupby(tiles)]
    if len(stops) > 1:
        _add(scene, path(stops, _colour(scene, name), planned))
        sample = placed(path([_WEST, _EAST], FAINT, planned), (0, 0) if planned else (25, 0), _ENLARGED)
        scene.key["ordered move" if planned else "move"] = sample


def _colour(scene: Scene, name: str) -> str:
    view = scene.view
    if unit := view.unit(name):
        return scene.liveries[unit.team].colour
    teams = (seen.team for team in view.teams for seen in team.sightings if seen.unit == name)
    return next((scene.liveries[team].colour for team in teams), FAINT)


def _add(scene: Scene, shapes: tuple[Shape, ...]) -> None:
    scene.lines.append(scene.sheet.across(shapes))


# The strokes themselves, between the centres of tiles. A tile is 100 units wide.


def _head(start: Point, end: Point, colour: str, length: float) -> Polygon:
    x, y = towards(end, start, length)
    dx, dy = (end[1] - y) * 0.55, (x - end[0]) * 0.55
    return Polygon((end, (x + dx, y + dy), (x - dx, y - dy)), colour, WHITE, 2)


def path(stops: Sequence[Point], colour: str, planned: bool = False) -> tuple[Shape, ...]:
    """A path driven ends at the counter's edge. A planned one is dashed, and ends in a ring."""
    tip = towards(stops[-1], stops[-2], 28 if planned else 38)
    way = (*stops[:-1], towards(tip, stops[-2], 18))
    end = Disc(stops[-1], 26, _CASING, colour, 7) if planned else Disc(stops[0], 11, WHITE, colour, 6)
    return Line(way, _CASING, 15), Line(way, colour, 8, 14 * planned), _head(stops[-2], tip, colour, 26), end


def shot(start: Point, end: Point, hit: bool) -> tuple[Shape, ...]:
    way = (towards(start, end, 30), towards(end, start, 42))
    if not hit:
        return Line(way, _CASING, 8), Line(way, INK, 3.5, 10), Disc(way[1], 8, WHITE, INK)
    return Line(way, _CASING, 10), Line(way, HIT, 5)


def burst(start: Point, end: Point) -> tuple[Shape, ...]:
    """Where a shell struck. It is drawn over the counter."""
    flash: list[Shape] = [Polygon(star(7, 20, 9), GOLD, HIT), Disc((0, 0), 4, FLAME)]
    return placed(flash, towards(end, start, 38))


def aim(start: Point, end: Point, colour: str) -> tuple[Shape, ...]:
    way = (towards(start, end, 30), towards(end, start, 48))
    return Line(way, _CASING, 8), Line(way, colour, 4, 6), Disc(end, 48, None, colour, 4)


def incoming(start: Point, end: Point) -> tuple[Shape, ...]:
    """A shot from somewhere in that direction."""
    tail, tip = towards(end, start, 125), towards(end, start, 45)
    way = (tail, towards(tip, tail, 20))
    return Line(way, _CASING, 14), Line(way, HIT, 8, 9), _head(tail, tip, HIT, 30)
