"""Which units, and which tiles, the GM's rules cannot tell apart in a shot. Bots weigh one of each."""

from collections.abc import Callable, Hashable
from typing import Literal

from msgspec import Struct

from tankery.records.conditions import UnitTest, parts_of
from tankery.records.grid import Tile
from tankery.records.house import Rules
from tankery.records.map import Map
from tankery.records.units import Damage, Unit
from tankery.rules.aim import gun_lost
from tankery.rules.judging import traits_of

Role = Literal["unit", "target"]

_WHOLE = Damage()
_IN_A_SHOT = ("shot", "difficulty", "damage", "initiative", "sight")
# What a condition can ask about a unit, beside its statuses, its traits and where it is.
_MARKS: dict[str, Callable[[Unit], Hashable]] = {
    "name": lambda unit: unit.name,
    "team": lambda unit: unit.team,
    "vehicle": lambda unit: unit.model.name,
    "damaged": lambda unit: unit.damage != _WHOLE,
    "flag": lambda unit: unit.flag,
    "on_foot": lambda unit: unit.on_foot,
}


class Likeness(Struct, frozen=True, eq=False):
    unit: Unit  # the first that was met
    ammo: str | None


class Likenesses:
    def __init__(self, rules: Rules) -> None:
        modifiers = [entry for roll in _IN_A_SHOT for entry in rules.by_roll.get(roll, ())]
        asked = [part for _, _, modifier in modifiers for part in parts_of(modifier.when)]
        # In a result of the damage tables, `unit` is the one that is hit.
        of_hits = [part for _, when in rules.fatal_results for part in parts_of(when)]
        self.conditions = asked + of_hits
        tests: dict[Role, list[UnitTest]] = {
            "unit": list(filter(None, [part.unit for part in asked] + [part.target for part in of_hits])),
            "target": list(filter(None, [part.target for part in asked] + [part.unit for part in of_hits])),
        }
        # The statuses and traits that count for each.
        self._counted = {
            role: {n for test in tests[role] for n in test.status + test.trait} for role in tests
        }
        for _, owner, modifier in modifiers:
            self._counted[modifier.of or ("target" if modifier.roll == "difficulty" else "unit")].add(owner)
        self._counted["unit"].update(name for _, name, one in rules.qualities if one.stops or one.sight_range)
        every_test = tests["unit"] + tests["target"]
        keys = {key for test in every_test for key, _ in test.given}
        self._marks = [mark for key, mark in _MARKS.items() if key in keys]
        self._places = [test for test in every_test if test.ground or test.at]
        self._plain = not (modifiers or of_hits or rules.qualities)
        self._known: dict[Hashable, Likeness] = {}

    def key(self, unit: Unit) -> Hashable:
        """Equal for two units only if they are alike both ways."""
        if self._plain:
            return gun_lost(unit)
        return gun_lost(unit), *unit.statuses, (*traits_of(unit),), *[mark(unit) for mark in self._marks]

    def of(self, unit: Unit, ammo: str | None) -> tuple[Likeness, Likeness]:
        """As it fires this round, and as it is fired at."""
        ammo = ammo if any(part.ammo for part in self.conditions) else None
        return self._as("unit", unit, ammo, ammo), self._as("target", unit, None, gun_lost(unit))

    def _as(self, role: Role, unit: Unit, ammo: str | None, besides: Hashable) -> Likeness:
        counted = self._counted[role]
        # A person's trait counts in a shot only for the gunner.
        gunner = unit.manning("gunner")
        own = (*unit.traits, *unit.model.traits, *(gunner.traits if gunner else ()))
        names = [frozenset(counted.intersection(some)) for some in (unit.statuses, traits_of(unit), own)]
        key = role, besides, *names, *[mark(unit) for mark in self._marks]
        return self._known.setdefault(key, Likeness(unit, ammo))

    def footing(self, board: Map, tile: Tile) -> tuple[bool, ...]:
        ground = board.ground[tile].name
        return tuple(fact for test in self._places for fact in (ground in test.ground, tile in test.at))
