"""The tests that a shot may wait on, as conditions for the resolver."""

from tankery.orders.acts import Doubt, DoubtError
from tankery.orders.grammar import tree
from tankery.orders.meaning.context import Context
from tankery.orders.text.tokens import Thing
from tankery.records.conditions import Aspect, Condition, Span, UnitTest
from tankery.records.ground import BY_NAME

CONDITIONAL = Doubt("invalid", "It depends on a condition that the rules cannot test.")
CLOSE_RANGE = 3  # tiles
_FARTHEST = 1000
_ASPECTS: dict[str, Aspect] = {
    "side": "side",
    "flank": "side",
    "rear": "rear",
    "back": "rear",
    "front": "front",
}
_WOODS = ("wood", "woods", "forest", "tree", "trees", "treeline", "woodland")


def condition_of(test: tree.Node, context: Context) -> Condition:
    match test:
        case tree.Written(condition):
            return condition
        case tree.Fired(_, Thing(units=units)) if units != context.units:
            return Condition(target=UnitTest(fired_at=units))
        case tree.Fired():
            return Condition(unit=UnitTest(fired_upon=True))
        case tree.Moves(_, still):
            return Condition(target=UnitTest(moving=not still))
        case tree.Enters(ground):
            return Condition(target=UnitTest(enters=ground.tiles) if ground.tiles else _on(ground))
        case tree.Within(ground, _, outside):
            inside = Condition(target=_on(ground))
            return Condition(unless=inside) if outside else inside
        case tree.Range(_, most, below, _):
            most = below - 1 if below is not None else CLOSE_RANGE if most is None else most
            return Condition(range=Span(max=max(0, min(most, _FARTHEST))))
        case tree.Aspect(sides):
            return Condition(aspect=tuple(dict.fromkeys(_ASPECTS[side.value] for side in sides)))
        case tree.Odds(least, above):
            return Condition(odds=Span(min=min(100, least if least is not None else (above or 0) + 1)))
        case tree.Pierces():
            return Condition(penetrates=True)
    raise DoubtError(CONDITIONAL)


def _on(ground: Thing) -> UnitTest:
    word = ground.text.lower()
    name = "woods" if word in _WOODS else word
    if not ground.tiles and name not in BY_NAME:
        raise DoubtError(CONDITIONAL)
    return UnitTest(at=ground.tiles) if ground.tiles else UnitTest(ground=(name,))


def subject_of(test: tree.Node) -> tree.Mover:
    """The enemy that a test is about, if it says."""
    return test.by if isinstance(test, tree.Fired) else getattr(test, "mark", None)
