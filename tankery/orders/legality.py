"""A draft against the map and the unit. What is legal becomes the order, and the rest a question."""

from collections.abc import Iterator

from msgspec import structs

from tankery.orders.acts import Doubt, Face, Fire, Go, Load, Turn
from tankery.orders.draft import Draft
from tankery.orders.language.scene import Scene
from tankery.orders.route import Route, RouteError
from tankery.records import grid
from tankery.records.names import find
from tankery.records.orders import AT_WILL, Order
from tankery.records.units import Unit
from tankery.rules.modules import hooks_for
from tankery.rules.movement import plan_move


def order_from(draft: Draft, unit: Unit, scene: Scene) -> tuple[Order, list[Doubt]]:
    order, doubts = Order(unit.name, tasks=tuple(draft.tasks.values())), []
    try:
        order = _with_move(order, draft, unit, scene)
    except RouteError as error:
        doubts.append(error.doubt)
    for part in (_with_facing, _with_targets, _with_ammo, _with_circle):
        result = part(order, draft, unit, scene)
        if isinstance(result, Doubt):
            doubts.append(result)
        else:
            order = result
    if objection := hooks_for(scene.view.rules).objection(scene.view, unit, order):
        return Order(unit.name), [
            *doubts,
            Doubt("illegal", objection[0].upper() + objection[1:].rstrip(".") + "."),
        ]
    faults = list(_crew_faults(order, unit, scene))
    return structs.replace(order, tasks=()) if faults else order, doubts + faults


def _with_move(order: Order, draft: Draft, unit: Unit, scene: Scene) -> Order:
    if not draft.route:
        return order
    route = Route(draft.route, unit, scene)
    if draft.retold and (other := Route(draft.retold, unit, scene).end) != route.end:
        why = f"It leads both to {route.end} and to {other}."
        raise RouteError(Doubt("ambiguous", why, "move", ((Go((route.end,)),), (Go((other,)),))))
    if scene.view.deploying:
        _check_zone(route.end, unit, scene)
        return structs.replace(order, to=route.end)
    via = tuple(route.tiles[route.tiles[0] == unit.at : -1])
    steered = any(isinstance(step, Turn) for step in draft.route) and route.reverse
    return structs.replace(
        order, to=route.end, via=via, reverse=route.reverse, face=route.heading if steered else None
    )


def _check_zone(tile: str, unit: Unit, scene: Scene) -> None:
    zone = scene.view.map.zones.get(unit.team)
    if unit.name not in scene.view.deploying and tile != unit.at:
        raise RouteError(
            Doubt("illegal", f"{unit.name} is already placed, and nothing moves in this turn.", "move")
        )
    if zone and unit.name in scene.view.deploying and tile not in zone:
        nearest = min(
            zone, key=lambda other: (grid.distance(tile, other), sum(map(abs, grid.offset(tile, other))))
        )
        why = f"{tile} is outside the zone in which {unit.team} deploys."
        raise RouteError(Doubt("illegal", why, "move", ((Go((nearest,)),),)))


def _with_facing(order: Order, draft: Draft, unit: Unit, scene: Scene) -> Order | Doubt:
    end = order.to or unit.at
    match draft.facing:
        case Turn(eighths):
            steps = plan_move(scene.view, unit, order).steps if end != unit.at else ()
            return structs.replace(
                order, face=grid.turned(steps[-1].facing if steps else unit.facing, eighths)
            )
        case Face(unit=str(name)) if name in scene.units and not scene.view.deploying:
            return structs.replace(order, face_unit=name)
        case Face(facing, name, tiles):
            tile = (
                scene.seen_at(name, unit.team)
                if name
                else min(tiles, key=lambda t: grid.distance(end, t), default=None)
            )
            if facing is None and tile in (None, end):
                why = f"{name} has not been seen." if name else "A unit cannot face the tile that it is on."
                return Doubt("illegal", f"{why} Name a compass point.", "facing")
            return structs.replace(order, face=facing or grid.bearing(end, tile or end))
    return order


def _with_targets(order: Order, draft: Draft, unit: Unit, scene: Scene) -> Order | Doubt:
    if draft.fire is None:
        return order
    targets = (AT_WILL,) if draft.fire.targets is None else draft.fire.targets
    for name in targets:
        if scene.team_of.get(name) == unit.team:
            return Doubt("illegal", f"{name} is on {unit.name}'s own side.", "fire", ((Fire((AT_WILL,)),),))
    if draft.fire.indirect and not (unit.model.gun and unit.model.gun.indirect):
        return Doubt("illegal", f"{unit.name} has no gun that fires indirectly.", "fire", ((Fire(targets),),))
    return structs.replace(order, targets=targets, indirect=draft.fire.indirect)


def _with_ammo(order: Order, draft: Draft, unit: Unit, scene: Scene) -> Order | Doubt:
    if draft.load is None or draft.load.ammo is None:
        return order
    carried = [kind for kind in (unit.model.gun.ammo if unit.model.gun else ()) if unit.rounds.get(kind, 1)]
    if ammo := find(draft.load.ammo, carried):
        return structs.replace(order, ammo=ammo)
    lack = "has no more" if find(draft.load.ammo, unit.rounds) else "carries no"
    only = f", only {' and '.join(carried)}" if carried else ""
    options = tuple((Load(kind),) for kind in carried) or ((Load(None),),)
    return Doubt("illegal", f"{unit.name} {lack} {draft.load.ammo}{only}.", "fire", options)


def _with_circle(order: Order, draft: Draft, unit: Unit, scene: Scene) -> Order | Doubt:
    name = draft.circle
    if name is None:
        return order
    if scene.team_of[name] == unit.team:
        return Doubt("illegal", f"{name} is on {unit.name}'s own side.", "move")
    if name not in scene.units:
        return Doubt("illegal", f"{name} is not in sight, so it cannot be circled.", "move")
    return structs.replace(order, circle=name)


def _crew_faults(order: Order, unit: Unit, scene: Scene) -> Iterator[Doubt]:
    for task in order.tasks:
        if task.who and task.who not in (person.name for person in unit.hands):
            yield Doubt("illegal", f"{task.who} is in no state to do it.", "task")
        if task.kind == "rescue" and task.unit == unit.name:
            yield Doubt(
                "illegal", f"{unit.name} cannot rescue itself. Did its crew mean to bail out?", "task"
            )
        if task.unit and task.unit not in scene.units:
            yield Doubt("illegal", f"{task.unit} is not in sight.", "task")
