"""The going of each kind of ground, hills, roads and floors, and the allowance that it comes to."""

from collections.abc import Iterator

from tankery.records.grid import Tile
from tankery.records.map import Map
from tankery.records.orders import Order
from tankery.records.state import State
from tankery.records.units import Unit
from tankery.rules.modules.infantry.field import DIFFICULT, OPEN, VERY_SLOW, Field, Going, Spot
from tankery.rules.modules.terrain.records import FOOTING, SETTINGS, Kind

SLOW, QUICK = "slow going", "quick going"
_INDOORS = "indoors"  # slow going, but for a man who goes down a floor
_DOWNSTAIRS = "downstairs"

_KINDS: dict[Kind, tuple[str, ...]] = {
    "road": ("road",),
    "slow": (
        *("bog", "mud", "deep mud", "sand", "snow", "deep snow", "very deep snow"),
        *("shallows", "slow stream", "fast stream", "swollen slow stream", "swollen fast stream"),
        *("hedge", "low wall", "wire", "sandbags"),
    ),
    "very slow": ("bocage", "high wall"),
    "woods": ("woods", "heavy woods", "orchard"),
    "ruins": ("ruins", "rubble", "heavy rubble"),
    "door": ("door",),
    "building": ("building",),
    "dangerous": ("deep water", "lava", "chasm"),
    "impassable": ("sheer wall",),
}
_TABLE = {name: kind for kind, names in _KINDS.items() for name in names}
_CLUTTERED = frozenset((DIFFICULT, _INDOORS))
_GOINGS: dict[Kind, Going] = {
    "slow": frozenset((SLOW,)),
    "very slow": frozenset((VERY_SLOW,)),
    "dangerous": frozenset((VERY_SLOW,)),
    "woods": frozenset((DIFFICULT, SLOW)),
    "ruins": _CLUTTERED,
    "door": _CLUTTERED,
    "building": _CLUTTERED,
}
_WALLED = ("building", "door")


def floor_of(map: Map, unit: Unit) -> int:
    """A man whom the GM has moved is on no floor that his tile lacks."""
    return min(FOOTING.of(unit).floor, map.floors.get(unit.at, 0))


def floor_wanted(map: Map, floor: int, tile: Tile, order: Order | None) -> int:
    """Whether or not the tile has it. Untold, he keeps to his own as far as he can."""
    task, top = order.task("floor") if order else None, map.floors.get(tile, 0)
    told = task.what or "" if task else ""
    if told.isdecimal():
        return int(told)
    return {"up": floor + 1, "down": max(0, floor - 1), "top": top, "ground": 0}.get(told, min(floor, top))


class Country(Field):
    def __init__(self, state: State, unit: Unit) -> None:
        super().__init__(state, unit)
        self._settings = SETTINGS.under(state.rules)
        self._corrected = state.rules.corrected
        self._kinds = _TABLE | self._settings.ground
        self.start = (unit.at, floor_of(state.map, unit))
        lowest = state.map.memo.get("lowest")
        if lowest is None:
            lowest = state.map.memo["lowest"] = min([0, *state.map.heights.values()])
        if self.start[1]:
            self.at_best = frozenset((QUICK, _DOWNSTAIRS))
        elif unit.at in state.map and (self.kind(unit.at) == "road" or self._level(unit.at) > lowest):
            self.at_best = frozenset((QUICK,))

    def kind(self, tile: Tile) -> Kind:
        return self._kinds.get(self.map.ground[tile].name, "open")

    def firm(self, tile: Tile) -> bool:
        return self.kind(tile) not in ("dangerous", "impassable")

    def goal(self, tile: Tile, order: Order | None) -> Spot:
        return tile, min(floor_wanted(self.map, self.start[1], tile, order), self.map.floors.get(tile, 0))

    def step(self, spot: Spot, tile: Tile) -> Going | None:
        here, floor = spot
        left, entered = self.kind(here), self.kind(tile)
        if entered == "impassable" or floor > self.map.floors.get(tile, 0):
            return None
        going = _GOINGS.get(entered, OPEN)
        if (left in _WALLED) != (entered in _WALLED):
            going |= _CLUTTERED if "door" in (left, entered) else {DIFFICULT, VERY_SLOW}
        rise = self._level(tile) - self._level(here)
        return going | {SLOW if rise > 0 else QUICK} if rise else going

    def _level(self, tile: Tile) -> int:
        """A steep hill is one even where the map gives it no height."""
        return self.map.height(tile) or int(self.map.ground[tile].name == "steep hill")

    def stairs(self, spot: Spot) -> Iterator[tuple[Spot, Going]]:
        tile, floor = spot
        if floor < self.map.floors.get(tile, 0):
            yield (tile, floor + 1), frozenset((DIFFICULT, SLOW))
        if floor:
            yield (tile, floor - 1), frozenset((DIFFICULT, _DOWNSTAIRS, QUICK))

    def ending(self, going: Going, end: Spot) -> Going:
        on_road = self.kind(self.start[0]) == self.kind(end[0]) == "road"
        return going | {QUICK} if on_road and end[0] in self._stretch() else going

    def _stretch(self) -> set[Tile]:
        """The connected road that he starts on."""
        roads = tuple(name for name, kind in self._kinds.items() if kind == "road")
        stretches: dict[Tile, set[Tile]] = self.map.memo.setdefault(("stretches", roads), {})
        start = self.start[0]
        if start not in stretches:
            tiles = [start]
            stretch = {start}
            for tile in tiles:
                onward = {n for _, n in self.map.neighbours(tile) if self.kind(n) == "road"} - stretch
                tiles += onward
                stretch |= onward
            stretches |= dict.fromkeys(stretch, stretch)
        return stretches[start]

    def _rate(self, going: Going) -> str | None:
        if VERY_SLOW in going:
            return VERY_SLOW
        if SLOW in going or (_INDOORS in going and _DOWNSTAIRS not in going):
            return SLOW
        return QUICK if QUICK in going else None

    def allowance(self, going: Going, double: bool) -> int:
        rate, usual = self._rate(going), super().allowance(going, double)
        slow = super().allowance(going, False) if double else usual // 2
        if rate == VERY_SLOW:
            return min(slow, self._settings.evasion * (1 + double))
        quick = self._settings.quick * (2 if double and self._corrected else 1)
        return slow if rate == SLOW else usual + quick * (rate == QUICK)

    def named(self, going: Going) -> list[str]:
        return [word for word in (self._rate(going), DIFFICULT if DIFFICULT in going else None) if word]
