"""Everything that the planner can show, worked out by the real rules. Its script only looks things up."""

from copy import copy
from itertools import product
from typing import Any

from msgspec import structs

from tankery.archive.board import number_of
from tankery.orders.acts import Face, Fire, Go, Hold, Load, Plain
from tankery.orders.notation.conditions import write_condition
from tankery.orders.notation.write import spelt, write_acts
from tankery.records import grid
from tankery.records.conditions import Condition, Span, UnitTest
from tankery.records.grid import FACINGS, Facing, Tile
from tankery.records.orders import AT_WILL, Order
from tankery.records.state import View
from tankery.records.units import Unit
from tankery.render.map.troops import on_the_map
from tankery.rules.aim import in_arc, take_aim
from tankery.rules.modules import hooks_for
from tankery.rules.movement import cannot_move, plan_move, reach
from tankery.rules.odds import shot_odds
from tankery.rules.plans import Plan
from tankery.rules.shots import Aim
from tankery.text.english import percent

NEAREST_TARGETS = 8
_REPLANNED_UNITS = 24  # with more, planning every move again for each facing takes too long
_JOINT = ", "
_UNAIMED = (("Fire at will", (AT_WILL,)), ("Hold fire", ()))
_CONDITIONS = (
    Condition(unit=UnitTest(fired_upon=True)),
    *(Condition(range=Span(max=tiles)) for tiles in (3, 5)),
    Condition(aspect=("side", "rear")),
    Condition(penetrates=True),
    *(Condition(odds=Span(min=chance)) for chance in (30, 50)),
    Condition(target=UnitTest(moving=True)),
    Condition(target=UnitTest(moving=False)),
)
_MOST_PLACES = 12  # that the planner offers to watch


def plans_of(view: View, side: str | None = None) -> dict[str, Any]:
    """Facings are numbers into `facings`, and a set of them is the bits of a number."""
    planner = _Planner(view)
    units = [planner.unit(unit) for _, unit in on_the_map(view) if not unit.out and side in (None, unit.team)]
    facings = list(grid.COMPASS.values())
    places = list(view.map.places.values())[:_MOST_PLACES]
    watched = (Condition(target=UnitTest(enters=tiles)) for tiles in places)
    conditions = [write_condition(view, one) for one in (*_CONDITIONS, *watched)]
    return {
        "facings": facings,
        "joint": _JOINT,
        "units": units,
        "odds": list(planner.odds),
        "conditions": conditions,
    }


class _Planner:
    def __init__(self, view: View) -> None:
        self.view = view
        self.odds: dict[tuple[str, ...], int] = {}  # each different row once, and its number
        self._chances: dict[tuple[object, ...], int] = {}

    def unit(self, unit: Unit) -> dict[str, Any]:
        view = self.view
        shots = self._shots(unit)
        tiles = sorted(reach(view, unit) | {unit.at}, key=grid.xy)
        stops = (self._stop(unit, tile, shots) for tile in tiles)
        aimed = [
            {
                "name": target.name + _how(order),
                "at": number_of(view.map, target.at),
                "says": self._says(Fire(order.targets, order.indirect), Load(order.ammo)),
            }
            for target, order in shots
        ]
        free = [{"name": name, "says": self._says(Fire(who)), "holds": not who} for name, who in _UNAIMED]
        return {
            "name": unit.name,
            "says": f"{spelt(view, unit.name)}: ",
            "team": unit.team,
            "at": number_of(view.map, unit.at),
            "stuck": cannot_move(view, unit),
            "turns": [self._says(Face(facing)) for facing in FACINGS],
            "stops": [stop for stop in stops if stop],
            "shots": aimed + free if unit.model.gun or unit.model.small_arms else [],
        }

    def _shots(self, unit: Unit) -> list[tuple[Unit, Order]]:
        """Each way of shooting at each of the nearest enemies."""
        view, gun = self.view, unit.model.gun
        enemies = [other for _, other in on_the_map(view) if other.team != unit.team and not other.out]
        enemies.sort(key=lambda other: view.distance(unit.at, other.at))
        ways = [Order(unit.name)]
        if gun:
            ways += [Order(unit.name, ammo=kind) for kind in list(gun.ammo)[1:] if unit.rounds.get(kind)]
            ways += [Order(unit.name, indirect=True)] * gun.indirect
        pairs = product(enemies[:NEAREST_TARGETS], ways)
        shots = [(enemy, structs.replace(way, targets=(enemy.name,))) for enemy, way in pairs]
        return [shot for shot in shots if not hooks_for(view.rules).objection(view, unit, shot[1])]

    def _stop(self, unit: Unit, tile: Tile, shots: list[tuple[Unit, Order]]) -> dict[str, Any] | None:
        view, moves = self.view, tile != unit.at
        order = Order(unit.name, to=tile if moves else None)
        plan = plan_move(view, unit, order)
        path = [unit.at, *(step.tile for step in plan.steps)]
        objection = hooks_for(view.rules).objection
        if path[-1] != tile or (moves and (view.occupant(tile) or objection(view, unit, order))):
            return None
        facing = _last_facing(unit, plan)
        arrivals = [
            _placed(unit, tile, way)
            for way in FACINGS
            if way == facing or self._can_face(unit, order, plan, way)
        ]
        return {
            "tile": number_of(view.map, tile),
            "name": tile + " (stay)" * (not moves),
            "says": self._says(Go((tile,)) if moves else Hold()),
            "path": [number_of(view.map, step) for step in path],
            "facing": FACINGS.index(facing),
            "facings": _bits(arrivals),
            "shots": [plan.forfeits or self._shot(arrivals, target, order, moves) for target, order in shots],
        }

    def _can_face(self, unit: Unit, order: Order, plan: Plan, facing: Facing) -> bool:
        """Whether the order may add this facing, and still end where it did with its shot in hand."""
        turning = plan
        if self.view.rules.modules:  # some make a turn part of the move
            if order.to and len(self.view.units) > _REPLANNED_UNITS:
                return False
            turning = plan_move(self.view, unit, structs.replace(order, face=facing))
        same = _last_tile(unit, turning) == _last_tile(unit, plan) and turning.forfeits == plan.forfeits
        return same and abs(grid.eighths_to(_last_facing(unit, turning), facing)) <= turning.pivot

    def _shot(self, arrivals: list[Unit], target: Unit, order: Order, moves: bool) -> tuple[int, int] | str:
        """The row of its odds and the facings that allow it, or why there is no shot."""
        view = self.view
        bearing = [shooter for shooter in arrivals if in_arc(view, shooter, target.at)]
        aim = take_aim(view, (bearing or arrivals)[0], target, order, on_the_move=moves)
        if isinstance(aim, str):
            return aim
        key = (
            aim.shooter.name,
            target.name,
            order,
            moves,
            aim.range,
            aim.side,
            aim.value,
            *aim.factors.items(),
            aim.margin,
        )
        if key not in self._chances:
            fleeing = take_aim(view, aim.shooter, target, order, moving=True, on_the_move=moves)
            self._chances[key] = self.odds.setdefault(self._row(aim, fleeing), len(self.odds))
        return self._chances[key], _bits(bearing)

    def _row(self, aim: Aim, fleeing: Aim | str) -> tuple[str, ...]:
        odds = shot_odds(self.view, aim)
        on_the_run = "" if isinstance(fleeing, str) else percent(shot_odds(self.view, fleeing).hit)
        chances = map(percent, (odds.hit, odds.damage + odds.critical, odds.knockout))
        own = self.view.rules.modifier_names
        named = [f"{name} {-number:+d}" for name, number in aim.factors.items() if name in own]
        named += [f"{name} {number:+d} damage" for name, number in aim.damage_terms.items()]
        about = [f"range {aim.range}", *[aim.side] * bool(aim.armour), *named]
        return ", ".join(about), *chances, on_the_run

    def _says(self, *acts: Plain) -> str:
        return write_acts(self.view, acts)


def _last_tile(unit: Unit, plan: Plan) -> Tile:
    return plan.steps[-1].tile if plan.steps else unit.at


def _last_facing(unit: Unit, plan: Plan) -> Facing:
    return plan.facing or (plan.steps[-1].facing if plan.steps else unit.facing)


def _placed(unit: Unit, tile: Tile, facing: Facing) -> Unit:
    there = copy(unit)
    there.at, there.facing = tile, facing
    return there


def _bits(units: list[Unit]) -> int:
    return sum(1 << FACINGS.index(unit.facing) for unit in units)


def _how(order: Order) -> str:
    return ", indirect" if order.indirect else f", {order.ammo}" if order.ammo else ""
