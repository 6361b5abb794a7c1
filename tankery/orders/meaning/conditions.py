"""The tests that a shot may wait on, as conditions for the resolver."""

from tankery.orders.acts import Doubt, DoubtError, Go
from tankery.orders.grammar import tree
from tankery.orders.intent.areas import area_of
from tankery.orders.intent.situation import Situation
from tankery.orders.intent.wishes import Mark, UnclearError, Where
from tankery.orders.meaning.context import Context
from tankery.orders.meaning.grounds import ground_names
from tankery.orders.meaning.marks import names_now, units_of, where_of
from tankery.orders.text.tokens import Thing
from tankery.records.conditions import Aspect, Condition, Span, UnitTest
from tankery.records.grid import Tile

CONDITIONAL = Doubt("invalid", "It depends on a condition that the rules cannot test.")
_FARTHEST = 1000
_HIGH_GROUND = ("hill", "hills", "high ground", "ridge")
_ASPECTS: dict[str, Aspect] = {
    **dict.fromkeys(("side", "flank", "broadside"), "side"),
    **dict.fromkeys(("rear", "back", "behind", "backside", "tail", "arse", "butt"), "rear"),
    **dict.fromkeys(("front", "frontal", "frontally"), "front"),
}


def condition_of(test: tree.Node, context: Context) -> Condition:
    match test:
        case tree.Written(condition):
            return condition
        case tree.Fired():
            return _fired(test, context)
        case tree.Moves(_, still):
            return Condition(target=UnitTest(moving=not still))
        case tree.Enters():
            return Condition(target=UnitTest(enters=_entered(test, context)))
        case tree.Within():
            inside = Condition(target=_place(test, context))
            return Condition(unless=inside) if test.outside else inside
        case tree.Range():
            return Condition(range=_range(test, context))
        case tree.Aspect(sides):
            return Condition(aspect=tuple(dict.fromkeys(_ASPECTS[side.value] for side in sides)))
        case tree.Odds():
            return Condition(odds=_odds(test))
        case tree.Pierces(_, never):
            return Condition(penetrates=not never)
    raise DoubtError(CONDITIONAL)


def opposite(condition: Condition) -> Condition:
    """In plain terms where there are any: "not beyond four" is within four."""
    match condition:
        case Condition(range=Span(int(least), None)) if condition == Condition(range=condition.range):
            return Condition(range=Span(max=max(0, least - 1)))
        case Condition(penetrates=bool(can)) if condition == Condition(penetrates=can):
            return Condition(penetrates=not can)
        case Condition(unless=Condition() as inner) if condition == Condition(unless=inner):
            return inner
    return Condition(unless=condition)


def _fired(test: tree.Fired, context: Context) -> Condition:
    at = tuple(name for thing in test.at for name in thing.units)
    if test.at_flag or test.at_side:
        at = units_of(tree.Body(flag=test.at_flag, own=True), context)
    if at and at != context.units:
        return Condition(target=UnitTest(fired_at=at))
    return Condition(unit=UnitTest(fired_upon=True))


def _odds(test: tree.Odds) -> Span:
    if test.below is not None:
        return Span(max=min(100, max(0, test.below - 1)))
    if test.least is None:
        return Span(min=min(100, (test.above or 0) + 1))
    return Span(min=min(100, 100 * test.least // test.among if test.among else test.least))


def _range(test: tree.Range, context: Context) -> Span:
    rules = context.scene.view.rules
    if test.nearer:
        return Span(max=max(0, _range_now(test.mark, context) - 1))
    if test.above:
        return Span(
            min=min((rules.medium_range if test.above.count is None else test.above.count) + 1, _FARTHEST)
        )
    most = test.below - 1 if test.below is not None else rules.close_range if test.most is None else test.most
    return Span(max=max(0, min(most, _FARTHEST)))


def _range_now(mark: tree.Mover, context: Context) -> int:
    """To the nearest enemy that is meant, from the tile that the unit is sent to."""
    units, view = context.scene.units, context.scene.view
    try:
        names = names_now(mark, context) if isinstance(mark, tree.Body) else context.foes(tuple(units))
    except DoubtError:
        names = ()
    tiles = [units[name].at for name in names if name in units and not units[name].out]
    if not (tiles and context.unit):
        raise DoubtError(CONDITIONAL)
    goals = (said.act for said in context.recent() if said.units == context.units)
    start = next((act.tiles[0] for act in goals if isinstance(act, Go)), context.unit.at)
    return min(view.distance(start, tile) for tile in tiles)


def _entered(test: tree.Enters, context: Context) -> tuple[Tile, ...]:
    """As tiles, so that an enemy who drives right across the road has entered it."""
    map, there = context.scene.view.map, _place(test, context)
    return there.at or tuple(tile for tile, ground in map.ground.items() if ground.name in there.ground)


def _place(test: tree.Enters | tree.Within, context: Context) -> UnitTest:
    if test.where:
        return _around(where_of(test.where, context), context)
    ground = test.ground
    if ground and (ground.kind == "THERE" or ground.value == "it"):
        ground = context.ground
    if ground is None:
        raise DoubtError(CONDITIONAL)
    return (
        _around(Where("in", Mark(ground.tiles)), context) if ground.kind == "PLACE" else _on(ground, context)
    )


def _around(where: Where, context: Context) -> UnitTest:
    unit = context.scene.units.get(context.units[0]) if context.units else None
    try:
        tiles = area_of(where, Situation(context.scene.view, unit)) if unit else ()
    except UnclearError:
        tiles = ()
    if not tiles:
        raise DoubtError(CONDITIONAL)
    return UnitTest(at=tiles)


def _on(ground: Thing, context: Context) -> UnitTest:
    heights = context.scene.view.map.heights if ground.text.lower() in _HIGH_GROUND else {}
    if tiles := ground.tiles or tuple(tile for tile, height in heights.items() if height > 0):
        return UnitTest(at=tiles)
    try:
        names = ground_names(ground)
    except DoubtError:
        names = ()
    if not any(ground.name in names for ground in context.scene.view.map.ground.values()):
        raise DoubtError(CONDITIONAL)
    return UnitTest(ground=names)


def subject_of(test: tree.Node) -> tree.Mover:
    """The enemy that a test is about, if it says."""
    return test.by if isinstance(test, tree.Fired) else getattr(test, "mark", None)
