"""What a unit can do with its move, and the plan that its order comes to."""

from collections.abc import Set

from msgspec import structs

from tankery.records import grid
from tankery.records.grid import Tile
from tankery.records.orders import Order
from tankery.records.reasons import Why
from tankery.records.state import State
from tankery.records.units import Unit
from tankery.rules import paths
from tankery.rules.house.actions import closing_on
from tankery.rules.house.modifiers import stopped_by
from tankery.rules.modules import IN_PLAY, gait_of
from tankery.rules.plans import ANY_FACING, Plan, Step
from tankery.rules.rolls import terms_for

# A driver goes this many tiles out of his way round a parked unit. Past that he waits behind it.
DETOUR = 2


def cannot_turn(state: State, unit: Unit) -> str | None:
    """Why the unit can neither move nor pivot."""
    damage = unit.damage
    if unit.out:
        return Why.OUT
    for module in IN_PLAY[state.rules.modules]:
        if reason := module.hindrance(state, unit, "move"):
            return reason
    if unit.on_foot:
        return None
    if unit.manning("driver") is None:
        return Why.NO_DRIVER
    if damage.ablaze:
        return Why.ON_FIRE
    if not unit.fuel and not unit.reserve:
        return Why.OUT_OF_FUEL
    return Why.TRACKS_WRECKED if damage.tracks == "wrecked" else None


def cannot_move(state: State, unit: Unit) -> str | None:
    """Why the unit cannot leave its tile."""
    damage = unit.damage
    if reason := cannot_turn(state, unit):
        return reason
    if state.rules.stopping["move"] and (quality := stopped_by(state, unit, "move")):
        return quality
    if damage.fire != "none":
        return Why.ON_FIRE
    if damage.fuel == "burst":
        return Why.FUEL_TANK_BURST
    return None if damage.tracks == "ok" else Why(f"tracks {damage.tracks}")


def within_reserve(unit: Unit, tiles: int) -> int:
    """A dry tank has only its driver's reserve."""
    return tiles if unit.fuel or unit.on_foot else min(tiles, unit.reserve or 0)


def speed(state: State, unit: Unit, order: Order | None = None) -> int:
    """Tiles in a full move, were the unit free to go. An order's tasks may set the pace."""
    gait = gait_of(state.rules, unit)
    return gait.speed(state, unit, order or Order(unit.name)) if gait else rating(state, unit)


def rating(state: State, unit: Unit) -> int:
    """A vehicle's tiles a turn, from which every way of moving starts."""
    return max(1, unit.model.rating(state.rules) + sum(terms_for(state, "move", unit).values()))


def can_enter(state: State, unit: Unit, tile: Tile) -> bool:
    """Whether the ground allows it, whoever may be there."""
    ground = state.map.ground.get(tile)
    if ground is None:
        return False
    for module in IN_PLAY[state.rules.modules]:
        if (answer := module.can_enter(state, unit, tile)) is not None:
            return answer
    return not ground.bars_vehicles


def passable_for(state: State, unit: Unit, avoiding: Set[Tile] = frozenset()) -> paths.Passable:
    """Tiles that the ground allows and that no wreck blocks."""
    blocked = state.wrecked_tiles() | avoiding
    if state.rules.modules:
        return lambda tile: tile not in blocked and can_enter(state, unit, tile)
    return (state.map.drivable - blocked if blocked else state.map.drivable).__contains__


def reach(state: State, unit: Unit) -> set[Tile]:
    """The tiles on which an order to move would end this turn, its own among them."""
    if cannot_move(state, unit):
        return {unit.at}
    if gait := gait_of(state.rules, unit):
        return gait.reach(state, unit)
    allowance = within_reserve(unit, speed(state, unit))
    return set(paths.flood(state.map, unit.at, passable_for(state, unit), allowance, _alternating(state)))


def plan_move(state: State, unit: Unit, order: Order, parked: Set[Tile] = frozenset()) -> Plan:
    """`parked` are the tiles of units that are known to stay where they are."""
    order = with_approach(state, unit, order)
    going = order.leaves(unit.at)
    stuck = cannot_move(state, unit)
    if stuck and (reason := cannot_turn(state, unit)):
        return Plan(short=reason if going or order.face or order.face_unit else None, pivot=0)
    if gait := gait_of(state.rules, unit):
        return gait.plan(state, unit, order, parked)
    if not going:
        return Plan()
    if stuck:
        return Plan(short=stuck)

    way, arrives = whole_way(state, unit, order, parked)
    full = speed(state, unit)
    allowance, alternating, spent = within_reserve(unit, full), _alternating(state), 0
    steps: list[Step] = []
    for facing, tile in way:
        spent += paths.step_cost(facing, alternating)
        if spent // paths.STRAIGHT > allowance:
            return Plan(tuple(steps), short=Why.OUT_OF_REACH if allowance == full else Why.OUT_OF_FUEL)
        steps.append(Step(tile, unit.facing, "reverse") if order.reverse else Step(tile, facing))
    return Plan(tuple(steps), None, None if arrives else Why.NO_WAY, ANY_FACING)


def whole_way(state: State, unit: Unit, order: Order, parked: Set[Tile]) -> tuple[paths.Leg, bool]:
    """The way through an order's waypoints, however long, and whether it arrives."""
    way: paths.Leg = []
    here, alternating = unit.at, _alternating(state)
    passable = passable_for(state, unit)
    for goal in (*order.via, order.to) if order.to else order.via:
        leg = paths.route(state.map, here, goal, passable, alternating)
        if parked and any(tile in parked for _, tile in leg[:-1]):
            clear = passable_for(state, unit, parked - {goal, unit.at})
            round_it = paths.route(state.map, here, goal, clear, alternating)
            if round_it and round_it[-1][1] == leg[-1][1] and len(round_it) <= len(leg) + DETOUR:
                leg = round_it
        way += leg
        here = leg[-1][1] if leg else here
        if here != goal:
            return way, False
    return way, True


def with_approach(state: State, unit: Unit, order: Order) -> Order:
    """An order to circle, rescue or ram a unit, with no tile named, means driving up to it."""
    if order.to or not (order.circle or order.tasks):
        return order
    rescue = order.task("rescue")
    other = state.unit(order.circle or (rescue and rescue.unit) or closing_on(state.rules, order) or "")
    if other is None or grid.distance(unit.at, other.at) <= 1:
        return order
    passable, height = passable_for(state, unit), state.map.height
    beside = [
        tile for _, tile in state.map.neighbours(other.at) if passable(tile) and not state.occupant(tile)
    ]

    def remoteness(tile: Tile) -> tuple[bool, int, int]:
        dx, dy = grid.offset(unit.at, tile)
        off_level = bool(order.circle) and height(tile) != height(other.at)
        return off_level, max(abs(dx), abs(dy)), dx * dx + dy * dy

    return structs.replace(order, to=min(beside, key=remoteness, default=other.at))


def _alternating(state: State) -> bool:
    return state.rules.diagonals == "alternating"
