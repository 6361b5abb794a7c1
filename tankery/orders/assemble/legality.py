"""A draft against the map and the unit. What is legal becomes the order, and the rest a question."""

import re
from collections.abc import Iterator, Mapping
from functools import partial

from msgspec import structs

from tankery.orders.acts import Doubt, DoubtError, Face, Fire, Go, Load, OnlyIf, Part, Seek, Turn, mentions
from tankery.orders.assemble.deployment import misplaced
from tankery.orders.assemble.draft import Draft
from tankery.orders.assemble.route import Route
from tankery.orders.intent.situation import Situation
from tankery.orders.intent.targets import choose_targets
from tankery.orders.intent.wishes import UnclearError
from tankery.orders.notation.conditions import for_targets
from tankery.orders.text.scene import Scene
from tankery.records import grid
from tankery.records.conditions import Condition, round_kept
from tankery.records.orders import AT_WILL, Intent, Order
from tankery.records.units import Unit
from tankery.rules.modules import hooks_for
from tankery.rules.movement import plan_move
from tankery.text.names import find


def order_from(
    draft: Draft, unit: Unit, scene: Scene, friends: Mapping[str, Order] | None = None
) -> tuple[Order, list[Doubt]]:
    """`friends` are the orders of its side that are known by now, which a position may depend on."""
    order, doubts = Order(unit.name), []
    move, targets = (partial(with_part, friends=friends or {}) for with_part in (_with_move, _with_targets))
    for with_part in (_with_tasks, move, _with_facing, targets, _with_ammo, _with_circle):
        result = with_part(order, draft, unit, scene)
        if isinstance(result, Doubt):
            doubts.append(result)
        else:
            order = result
    objection = partial(hooks_for(scene.view.rules).objection, scene.view, unit)
    if why := objection(order):
        part, order = next(
            ((part, less) for part, less in _less_one_part(order) if not objection(less)),
            ("any", Order(unit.name)),
        )
        doubts.append(Doubt("illegal", f"{why[0].upper()}{why[1:].rstrip('.')}.", part))
    return order, doubts


def _less_one_part(order: Order) -> Iterator[tuple[Part, Order]]:
    """To find the part to which a rule module objects."""
    yield "task", structs.replace(order, tasks=())
    yield "move", structs.replace(order, to=None, via=(), reverse=False, circle=None)
    yield "fire", structs.replace(order, targets=None, ammo=None, indirect=False, only_if=(), only=False)


def _with_move(
    order: Order, draft: Draft, unit: Unit, scene: Scene, friends: Mapping[str, Order]
) -> Order | Doubt:
    move = draft.move
    if move is None or not move.steps:
        return order
    # A position must not hide the unit from its own target.
    aiming = (
        structs.replace(order, targets=tuple(sorted(mentions(draft.fire))) or None) if draft.fire else order
    )
    try:
        route = Route(move.steps, unit, scene, aiming, friends)
        retold = Route(move.retold, unit, scene, aiming, friends) if move.retold else route
    except DoubtError as error:
        return error.doubt
    if retold.end != route.end:
        why = f"It leads both to {route.end} and to {retold.end}."
        return Doubt("ambiguous", why, "move", ((Go((route.end,)),), (Go((retold.end,)),)))
    if isinstance(last := move.steps[-1], Seek) and last.staying:
        return order
    sought = tuple(
        Intent(_unaddressed(step.position.words, unit), route.end)
        for step in move.steps[-1:]
        if isinstance(step, Seek)
    )
    order = structs.replace(order, intents=sought)
    if scene.view.deploying:
        return misplaced(scene.view, unit, route.end) or structs.replace(order, to=route.end)
    via = tuple(route.tiles[route.tiles[0] == unit.at : -1])
    steered = any(isinstance(step, Turn) for step in move.steps)
    return structs.replace(
        order, to=route.end, via=via, reverse=route.reverse, face=route.heading if steered else None
    )


def _unaddressed(words: str, unit: Unit) -> str:
    """An intent is shown beside its unit's name already."""
    return re.sub(rf"(?i)^{re.escape(unit.name)}[\s:,–—-]+", "", words)


def _with_facing(order: Order, draft: Draft, unit: Unit, scene: Scene) -> Order | Doubt:
    end = order.to or unit.at
    match draft.facing:
        case Turn(eighths):
            steps = plan_move(scene.view, unit, order).steps if end != unit.at else ()
            return structs.replace(
                order, face=grid.turned(steps[-1].facing if steps else unit.facing, eighths)
            )
        case Face(unit=str(name), away=False) if name in scene.units and not scene.view.deploying:
            return structs.replace(order, face_unit=name)
        case Face(facing, name, tiles, away):
            tile = (
                scene.seen_at(name, unit.team)
                if name
                else min(tiles, key=lambda t: grid.distance(end, t), default=None)
            )
            if facing is None and tile in (None, end):
                why = f"{name} has not been seen." if name else "A unit cannot face the tile that it is on."
                return Doubt("illegal", f"{why} Name a compass point.", "facing")
            return structs.replace(
                order, face=facing or grid.turned(grid.bearing(end, tile or end), 4 * away)
            )
    return order


def _with_targets(
    order: Order, draft: Draft, unit: Unit, scene: Scene, friends: Mapping[str, Order]
) -> Order | Doubt:
    fire = draft.fire or (Fire(None) if draft.conditions else None)
    if fire is None:
        return order
    names: list[str] = []
    intents = list(order.intents)
    for target in (AT_WILL,) if fire.targets is None else fire.targets:
        if isinstance(target, str):
            names.append(target)
            continue
        try:
            chosen = choose_targets(target, Situation(scene.view, unit, order, friends))
        except UnclearError as error:
            return Doubt(error.kind, error.why, "fire", tuple((Fire((name,)),) for name in error.options))
        names += chosen
        intents.append(Intent(_unaddressed(target.words, unit), targets=chosen))
    targets = tuple(dict.fromkeys(names))
    for name in targets:
        if scene.team_of.get(name) == unit.team:
            return Doubt("illegal", f"{name} is on {unit.name}'s own side.", "fire", ((Fire((AT_WILL,)),),))
    if fire.indirect and not (unit.model.gun and unit.model.gun.indirect):
        return Doubt("illegal", f"{unit.name} has no gun that fires indirectly.", "fire", ((Fire(targets),),))
    return structs.replace(
        order,
        targets=targets,
        indirect=fire.indirect,
        only=fire.only
        or any(not isinstance(target, str) and bool(target.but) for target in fire.targets or ()),
        only_if=tuple(dict.fromkeys(_scoped(one, targets) for one in draft.conditions if targets)),
        intents=tuple(intents),
    )


def _scoped(one: OnlyIf, targets: tuple[str, ...]) -> Condition:
    """A condition that was said of one choice of target does not hold back the others."""
    names = tuple(target for target in one.targets if isinstance(target, str) and target != AT_WILL)
    if not names or set(names) >= set(targets) or round_kept(one.condition):
        return one.condition
    return for_targets(names, one.condition)


def _with_ammo(order: Order, draft: Draft, unit: Unit, scene: Scene) -> Order | Doubt:
    fitted = unit.model.gun.ammo if unit.model.gun else {}
    if foreign := [kept[0] for one in order.only_if if (kept := round_kept(one)) and kept[0] not in fitted]:
        return Doubt("illegal", f"{unit.name} carries no {foreign[0]}.", "fire")
    if draft.load is None or draft.load.ammo is None:
        return order
    carried = [kind for kind in fitted if unit.rounds.get(kind, 1)]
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


def _with_tasks(order: Order, draft: Draft, unit: Unit, scene: Scene) -> Order | Doubt:
    for task in draft.tasks.values():
        if task.who and task.who not in (person.name for person in unit.hands):
            return Doubt("illegal", f"{task.who} is in no state to do it.", "task")
        if task.kind == "rescue" and task.unit == unit.name:
            return Doubt("illegal", f"{unit.name} cannot rescue itself, but its crew can bail out.", "task")
        if task.unit and task.unit not in scene.units:
            return Doubt("illegal", f"{task.unit} is not in sight.", "task")
    return structs.replace(order, tasks=tuple(draft.tasks.values()))
