"""What a post's orders hold, unit by unit, once it is settled which of its words count."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from tankery.orders.acts import (
    Act,
    Cancel,
    Circle,
    Doubt,
    Face,
    Fire,
    Go,
    Hold,
    Leg,
    Load,
    Said,
    Toward,
    Turn,
    Work,
    part_of,
)
from tankery.orders.language.scene import Scene


class Holdings:
    """Facts are names, tiles, compass points and parts of an order, and a few words such as "goal"."""

    def __init__(self, said: Sequence[Said], scene: Scene) -> None:
        self._by_unit: dict[str, set[str]] = defaultdict(set)
        self.by_sentence: dict[int, set[str]] = defaultdict(set)
        self.last_in: dict[int, Said] = {}  # by sentence
        for one in said:
            facts = set(_facts(one.act, scene))
            self.by_sentence[one.sentence] |= facts
            self.last_in[one.sentence] = one
            for unit in one.units:
                self._by_unit[unit] |= facts | {"any"}

    def each_has(self, units: Iterable[str], *facts: str) -> bool:
        """Whether every unit has one of the facts."""
        return all(not self._by_unit[unit].isdisjoint(facts) for unit in units)


def _facts(act: Act, scene: Scene) -> Iterator[str]:
    yield part_of(act)
    match act:
        case Go(tiles):
            yield from ("goal", *tiles)
        case Leg(way):
            yield from ("goal", "distance", way)
        case Toward(unit, tiles):
            yield from ("goal", "distance", unit or "", *tiles)
        case Hold():
            yield "hold"
        case Turn():
            yield "turn"
        case Face(facing, unit, tiles):
            yield from (facing or "", unit or "", *tiles)
        case Fire(targets):
            yield from ("gun", "target" if targets else "no target", *(targets or ()))
            yield from (scene.units[name].at for name in targets or () if name in scene.units)
        case Load():
            yield "round"
        case Circle(unit):
            yield from ("goal", "gun", "fire", unit)
        case Work(task):
            yield from (task.unit or "", task.what or "")
        case Doubt():
            yield f"asked {act.part}"
        case Cancel():
            yield "cancel"
