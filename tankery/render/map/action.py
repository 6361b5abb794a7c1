"""Puts a turn's moves and shots on the map, and the orders for the next."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from tankery.records import grid
from tankery.records.events import Event, Incoming, Move, Shot
from tankery.records.grid import Tile
from tankery.records.orders import Intent, Order
from tankery.records.units import Unit
from tankery.render.map import counters, strokes
from tankery.render.map.layers import Scene
from tankery.render.map.shapes import FAINT, WHITE, Point, Shape, placed
from tankery.render.map.sheet import shortened
from tankery.rules.movement import plan_move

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
            _add(scene, strokes.shot(start, end, event.hit))
            sample = strokes.shot(_WEST, _EAST, event.hit)
            if event.hit:
                scene.pieces.append(sheet.across(strokes.burst(start, end)))
                sample += strokes.burst(_WEST, _EAST)
            scene.key["hit" if event.hit else "miss"] = placed(sample, scale=_ENLARGED)
        elif isinstance(event, Incoming) and (unit := scene.view.unit(event.unit)):
            scene.pieces.append(sheet.on(unit.at, strokes.incoming(grid.VECTORS[event.direction], (0, 0))))
            scene.key["unseen gun"] = placed(strokes.incoming(_WEST, _EAST), (35, 0), _ENLARGED)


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
                _add(scene, strokes.aim(sheet.spot(route[-1]), sheet.spot(target.at), colour))
                scene.key["target"] = strokes.aim(_WEST, (0, 0), FAINT)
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
        _add(scene, strokes.path(stops, _colour(scene, name), planned))
        sample = placed(
            strokes.path([_WEST, _EAST], FAINT, planned), (0, 0) if planned else (25, 0), _ENLARGED
        )
        scene.key["ordered move" if planned else "move"] = sample


def _colour(scene: Scene, name: str) -> str:
    view = scene.view
    if unit := view.unit(name):
        return scene.liveries[unit.team].colour
    teams = (seen.team for team in view.teams for seen in team.sightings if seen.unit == name)
    return next((scene.liveries[team].colour for team in teams), FAINT)


def _add(scene: Scene, shapes: tuple[Shape, ...]) -> None:
    scene.lines.append(scene.sheet.across(shapes))
