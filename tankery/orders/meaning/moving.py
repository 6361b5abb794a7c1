"""Where a clause sends a unit, and which way it is to face."""

from collections.abc import Iterator, Sequence

from msgspec import structs

from tankery.orders.acts import (
    FROM_THE_HULL,
    Act,
    Doubt,
    Face,
    Go,
    Hold,
    Leg,
    Seek,
    Toward,
    Travel,
    Turn,
    wheres_of,
)
from tankery.orders.grammar import tree
from tankery.orders.intent.wishes import Mark, Position, Where
from tankery.orders.meaning.context import Context
from tankery.orders.meaning.grounds import column_of
from tankery.orders.meaning.marks import is_described, mark_of, one_unit, where_of
from tankery.orders.meaning.tasks import phrase_acts, worded
from tankery.orders.text.tokens import Thing
from tankery.records import grid
from tankery.records.grid import Facing
from tankery.rules.movement import can_enter

NOWHERE = Doubt("invalid", "It names no tile, distance or place to go to.", "move", faint=True)
_EIGHT_WAYS = Doubt("invalid", "A unit faces one of eight ways: N, NE, E, SE, S, SW, W or NW.", "facing")
_ONLY_LIMITS = ("this side of", "not in")
_MEASURED = ("follow", "along", "away", "toward", "behind", "before", "side", "beyond", "short")


def drive(node: tree.Drive, context: Context) -> Iterator[Act]:
    steps = _measured([_exact(part, context) for part in node.parts if not isinstance(part, tree.Start)])
    starts = [part for part in node.parts if isinstance(part, tree.Start)]
    for start in starts:
        yield from _starting(start, context, alone=not steps)
    match node:
        case tree.Drive((tree.Stride(Thing("COMPASS") as way, None),), verb) if node == tree.Drive(
            node.parts, verb
        ):
            if _may_be_facing(verb, context):
                yield Face(grid.parse_facing(way.value))
                return
    faces: list[Act] = []
    match steps:
        case [*_, tree.Onto(), tree.Stride(Thing("COMPASS") as way, None)]:
            faces, steps = [Face(grid.parse_facing(way.value))], steps[:-1]  # "E5 NW"
    aimed = any(not isinstance(step, tree.Stride) for step in steps)
    moves = [act for step in steps for act in _step(step, node, context, aimed)]
    tasks = list(phrase_acts(node.phrases, context))
    if node.full and not tasks and any(isinstance(step, tree.Onto) for step in steps):
        tasks = list(worded("full speed to", context))
    if (spots := [step for step in steps if _is_intent(step)]) and not any(map(_is_exact, moves)):
        moves = [_sought(spots, moves, context, _heading(node, context))]
    if not moves and node.full:
        if not (steps or tasks) and _has_a_goal(context.last_act()):
            return  # "toward the mill, as far as we can"
        moves = [Leg("back" if node.reverse or node.retreat else "forward", None)]
    yield from moves or ([] if tasks or starts else [NOWHERE])
    yield from (*faces, *tasks)


def _has_a_goal(act: Act | None) -> bool:
    return isinstance(act, Seek | Toward) or (isinstance(act, Go) and bool(act.place))


def _exact(step: tree.Node, context: Context) -> tree.Node:
    """In "behind the house at F9" the tile is where to go, if no house is on it."""
    match step:
        case tree.Spot(mark=tree.Body(on=Thing("TILE") as tile)) | tree.Toward(
            tree.Body(on=Thing("TILE") as tile)
        ):
            return (
                step if tile.tiles[0] in context.scene.occupants else tree.Onto(tile)
            )  # "next to him on E5"
    if not (isinstance(step, tree.Spot) and isinstance(mark := step.mark, tree.Ground)):
        return step
    if mark.called:
        map, at = context.scene.view.map, mark.thing.tiles[0]
        if at in map and map.ground[at].name in ("open", "road") and not map.height(at):
            return tree.Onto(mark.thing)
    enters = step == tree.Spot("at", mark) and not _is_solid(mark.thing, context)
    return tree.Onto(mark.thing) if enters else step


def _measured(steps: list[tree.Node]) -> list[tree.Node]:
    """In "trail Abel by two" the distance is the position's, and no drive forward."""
    match steps:
        case [tree.Spot() as spot, tree.Stride(None, count)] | [
            tree.Stride(None, count),
            tree.Spot() as spot,
        ]:
            if spot.count is None and spot.relation in _MEASURED:
                return [structs.replace(spot, count=count)]
    return steps


def _is_solid(place: Thing, context: Context) -> bool:
    """Whoever is sent up to such a place, or waits at it, stands beside it."""
    view, unit = context.scene.view, context.unit
    if unit:
        return place.kind == "PLACE" and not any(can_enter(view, unit, tile) for tile in place.tiles)
    return place.kind == "PLACE" and all(view.map.ground[tile].bars_vehicles for tile in place.tiles)


def _may_be_facing(verb: Thing | None, context: Context) -> bool:
    """ "E5, heading west", or just "E5, west"."""
    if verb:
        return context.moved and verb.text.lower() == "heading"
    return context.moved or context.heading == "facing" or bool(context.scene.view.deploying)


def _starting(start: tree.Start, context: Context, alone: bool) -> Iterator[Act]:
    """ "From E5 to E7" says where the unit is; "fire from E5", where it is to go."""
    unit = context.unit
    if start.at is None or (unit and unit.at in start.at.tiles):
        return
    if alone:
        yield Go(start.at.tiles, start.at.value)
    elif unit and not context.moved:
        yield Doubt("ambiguous", f"{unit.name} is on {unit.at}, not on {start.at.text}.", "move")


def _is_intent(step: tree.Node) -> bool:
    if isinstance(step, tree.Toward):
        mark = step.mark
        return mark.any or is_described(mark) if isinstance(mark, tree.Body) else not mark.thing.tiles
    return isinstance(step, tree.Spot)


def _is_exact(act: Act) -> bool:
    if isinstance(act, Go):
        return not (act.place or act.via)
    return isinstance(act, Doubt) or (isinstance(act, Leg) and bool(act.tiles))


def _step(step: tree.Node, node: tree.Drive, context: Context, accompanied: bool) -> Iterator[Act]:
    match step:
        case tree.Onto(at):
            yield _going(at, context, reverse=node.reverse)
        case tree.Via(tiles):
            yield from (_going(at, context, via=True, reverse=node.reverse) for at in tiles)
        case tree.Stride(way, count):
            paced = node.full or any(thing.phrase and thing.phrase.slot == "pace" for thing in node.phrases)
            if count is not None:
                yield _leg(way, count, node)
            elif not accompanied and not (len(node.parts) > 1 and way and way.kind in ("FORWARD", "UP")):
                yield _leg(way, None, node) if paced else _how_far(way, node)
        case tree.Toward(mark, count) if not _is_intent(step):
            if isinstance(mark, tree.Body):
                yield one_unit(mark, context, "move", lambda name: Toward(name, most=count))
            else:
                yield Toward(None, mark.thing.tiles, count)


def _going(at: Thing, context: Context, via: bool = False, reverse: bool = False) -> Act:
    if at.kind == "GARBLED":
        return Doubt("invalid", f'"{at.text}" is not a tile.', "move")
    ground = context.ground if at.kind == "THERE" else at
    return Go(ground.tiles, ground.value, via, reverse) if ground else NOWHERE


def _leg(way: Thing | None, count: int | None, node: tree.Drive) -> Leg:
    backwards = node.reverse or node.retreat
    if way is None or (backwards and way.value in ("up", "back")):
        return Leg("back" if backwards else "forward", count)
    return Leg(way.value, count, node.reverse)


def _how_far(way: Thing | None, node: tree.Drive) -> Doubt:
    leg = _leg(way, None, node)
    options = ((leg,), (Leg(leg.way, 1, leg.reverse),))
    return Doubt("invalid", NOWHERE.why, "move", options, faint=leg.way == "forward")


def _heading(node: tree.Drive, context: Context) -> Facing | None:
    """The way that it is told to go, if it is also told where."""
    ways = [part.way.value for part in node.parts if isinstance(part, tree.Stride) and part.way]
    ahead = context.unit.facing if context.unit and (node.advance or "forward" in ways) else None
    return next(filter(None, map(grid.parse_facing, ways)), ahead)


def _sought(
    spots: Sequence[tree.Node], moves: list[Act], context: Context, way: Facing | None = None
) -> Seek:
    wheres = [where for act in moves for where in wheres_of(act)]
    for spot in spots:
        if isinstance(spot, tree.Toward):
            wheres.append(Where("toward", mark_of(spot.mark, context), spot.count))
        elif isinstance(spot, tree.Spot):
            wheres.append(where_of(spot, context))
            wheres += [Where("in", column_of(spot.column, context))] if spot.column else []
    bounded = any(isinstance(spot, tree.Spot) and spot.limit for spot in spots)
    if way and (bounded or all(where.how in _ONLY_LIMITS for where in wheres)):
        wheres.insert(
            0, Where("toward", Mark(feature="edge", side=way))
        )  # "north, without crossing the road"
    elif way:
        wheres = [_lying(where, way) for where in wheres]
    return Seek(Position(tuple(wheres), context.words))


def _lying(where: Where, way: Facing) -> Where:
    """ "North to the road" is to the road that lies north, though another is nearer."""
    if where.how == "along":
        return structs.replace(where, way=where.way or way)
    if where.of.feature not in ("road", "woods", "high ground") or where.of != Mark(feature=where.of.feature):
        return where
    return structs.replace(where, of=structs.replace(where.of, side=way, nearest=True))


def stay(node: tree.Stay, context: Context) -> Act:
    unit = context.unit
    if node.at and _is_solid(node.at, context):
        return _sought([tree.Spot("beside", tree.Ground(node.at)), *node.parts], [], context)
    if node.at and not (unit and unit.at in node.at.tiles):
        return Go(node.at.tiles, node.at.value)
    if (
        node.parts
        and not node.at
        and (context.moved or not node.firm or any(spot.count for spot in node.parts))
    ):
        stays = node.verb is not None and node.verb.text.lower().startswith(("stay", "remain", "hold"))
        staying = stays and not context.moved and node.parts[0].relation == "in"
        return Seek(_sought(node.parts, [], context).position, staying)
    if node.parts and not node.at and node.parts[0].relation == "in":
        return Seek(_sought(node.parts, [], context).position, staying=True)  # "sit tight in the wood"
    halts = node.verb is not None and node.verb.text.lower().startswith(("halt", "stop"))
    return Hold(node.there or (halts and isinstance(context.last_act(), Travel)))


def facing(node: tree.Facing, context: Context) -> Act:
    mark, away = node.mark, node.away
    if node.way:
        if node.way.value in FROM_THE_HULL:
            return Turn(FROM_THE_HULL[node.way.value])
        return Face(grid.parse_facing(node.way.value)) if node.way.value else _EIGHT_WAYS
    if isinstance(mark, tree.Body) and not mark.any:
        return one_unit(mark, context, "facing", lambda name: Face(unit=name, away=away))
    if isinstance(mark, tree.Ground) and mark.thing.tiles:
        return Face(tiles=mark.thing.tiles, away=away)
    foes = [context.scene.units[name] for name in context.foes(tuple(context.scene.units))]
    if isinstance(mark, tree.Body) and (tiles := tuple(foe.at for foe in foes if not foe.out)):
        return Face(tiles=tiles, away=away)  # "face the enemy": the nearest
    return Doubt("invalid", "It does not say which way to face.", "facing", faint=True)


def turning(node: tree.Turning) -> Act:
    if node.around or node.side is None:
        return Turn(4)
    if node.degrees % 45:
        return Doubt("invalid", "A unit turns in steps of 45 degrees.", "facing")
    return Turn(node.degrees // 45 * (1 if node.side.value == "right" else -1))
