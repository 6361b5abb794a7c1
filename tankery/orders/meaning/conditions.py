"""The tests that a shot may wait on, as conditions for the resolver."""

from tankery.orders.acts import Doubt, DoubtError
from tankery.orders.grammar import tree
from tankery.orders.meaning.context import Context
from tankery.orders.meaning.marks import ground_names, units_of
from tankery.orders.text.tokens import Thing
from tankery.records.conditions import Aspect, Condition, Span, UnitTest
from tankery.records.grid import Tile
from tankery.records.house import Rules

CONDITIONAL = Doubt("invalid", "It depends on a condition that the rules cannot test.")
_FARTHEST = 1000
_HIGH_GROUND = ("hill", "hills", "high ground", "ridge")
_ASPECTS: dict[str, Aspect] = {
    **dict.fromkeys(("side", "flank", "broadside"), "side"),
    **dict.fromkeys(("rear", "back", "behind"), "rear"),
    **dict.fromkeys(("front", "frontal"), "front"),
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
        case tree.Within(ground, _, outside):
            inside = Condition(target=_on(ground, context))
            return Condition(unless=inside) if outside else inside
        case tree.Range():
            return Condition(range=_range(test, context.scene.view.rules))
        case tree.Aspect(sides):
            return Condition(aspect=tuple(dict.fromkeys(_ASPECTS[side.value] for side in sides)))
        case tree.Odds(least, above):
            return Condition(odds=Span(min=min(100, least if least is not None else (above or 0) + 1)))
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
    at = (
        units_of(tree.Body(flag=True, own=True), context)
        if test.at_flag
        else test.at.units
        if test.at
        else ()
    )
    if at and at != context.units:
        return Condition(target=UnitTest(fired_at=at))
    return Condition(unit=UnitTest(fired_upon=True))


def _range(test: tree.Range, rules: Rules) -> Span:
    if test.above:
        return Span(
            min=min((rules.medium_range if test.above.count is None else test.above.count) + 1, _FARTHEST)
        )
    most = test.below - 1 if test.below is not None else rules.close_range if test.most is None else test.most
    return Span(max=max(0, min(most, _FARTHEST)))


def _entered(test: tree.Enters, context: Context) -> tuple[Tile, ...]:
    """As tiles, so that an enemy who drives right across the road has entered it."""
    map, there = context.scene.view.map, _on(test.ground, context)
    tiles = there.at or tuple(tile for tile, ground in map.ground.items() if ground.name in there.ground)
    beside = (other for tile in tiles if test.near and tile in map for _, other in map.neighbours(tile))
    return tuple(dict.fromkeys((*tiles, *beside)))


def _on(ground: Thing, context: Context) -> UnitTest:
    if ground.kind in ("it", "THERE") and context.ground:
        ground = context.ground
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
