"""What a post's orders hold, unit by unit, once it is settled which of its words count."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence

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
    Work,
    part_of,
)
from tankery.orders.text.scene import Scene
from tankery.records.orders import AT_WILL


class Holdings:
    """Facts are names, tiles, compass points and parts of an order, and a few words such as "goal"."""

    def __init__(self, said: Sequence[Said], scene: Scene) -> None:
        self._by_unit: dict[str, set[str]] = defaultdict(set)
        self.by_sentence: dict[int, set[str]] = defaultdict(set)
        self.last_in: dict[int, Said] = {}  # by sentence
        self._sent_in: dict[str, int] = {}  # by unit, the last sentence that names its goal
        self.first_sentence = said[0].sentence if said else math.inf
        for one in said:
            facts = {part_of(one.act), *filter(None, _facts(one.act, scene))}
            self.by_sentence[one.sentence] |= facts
            self.last_in[one.sentence] = one
            for unit in one.units:
                if isinstance(one.act, Go) and one.certain and not one.query:
                    self._sent_in[unit] = one.sentence
                self._by_unit[unit] |= facts | {"any", f"sentence {one.sentence}"}
                self._by_unit[unit] |= {"by itself"} if len(one.units) == 1 else set()

    def sent_after(self, units: Iterable[str], sentence: int) -> bool:
        return all(self._sent_in.get(unit, -1) > sentence for unit in units)

    def has(self, units: Iterable[str], *facts: str) -> bool:
        """Whether any of the units has any of the facts."""
        return any(not self._by_unit[unit].isdisjoint(facts) for unit in units)


def _facts(act: Act, scene: Scene) -> tuple[str | None, ...]:
    match act:
        case Go(tiles):
            return "goal", *tiles
        case Leg(way):
            return "goal", "distance", way
        case Toward(unit, tiles):
            return "goal", "distance", unit, *tiles
        case Face(facing, unit, tiles):
            return facing, unit, *tiles
        case Fire(tuple(targets)):
            tiles = tuple(scene.units[name].at for name in targets if name in scene.units)
            return "gun", "target" if targets != (AT_WILL,) else None, *targets, *tiles
        case Circle(unit):
            return "goal", "gun", "fire", unit
        case Work(task):
            return task.unit, task.what
        case Doubt():
            return (f"asked {act.part}",)
    return ({Hold: "hold", Load: "round", Cancel: "cancel"}.get(type(act)),)
