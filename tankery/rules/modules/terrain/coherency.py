"""No man goes beyond his leader's awareness, and one who has lost touch must move toward him."""

from collections.abc import Iterator, Set

from msgspec import structs

from tankery.records import grid
from tankery.records.grid import Tile
from tankery.records.orders import Order
from tankery.records.state import State
from tankery.records.units import Unit
from tankery.rules.battle import Battle
from tankery.rules.fog import known_to
from tankery.rules.modules.infantry.formation import one_order
from tankery.rules.modules.infantry.marching import March
from tankery.rules.modules.infantry.numbers import numbers
from tankery.rules.modules.infantry.rides import nearest_free
from tankery.rules.modules.infantry.squads import active, squad_of, stragglers
from tankery.rules.modules.terrain.records import Rejoin
from tankery.rules.movement import can_enter
from tankery.rules.plans import Plan

TETHERED = "he must stay within his leader's awareness"
WAITING = "he must keep his men within his awareness"


def leader_lost_by(state: State, man: Unit) -> Unit | None:
    squad = squad_of(state, man)
    return squad[0] if any(other.name == man.name for other in stragglers(state, squad)) else None


def _squads(state: State) -> Iterator[list[Unit]]:
    for man in {(man.team, man.squad): man for man in state.units if man.squad and active(man)}.values():
        yield squad_of(state, man)


def recall_stragglers(battle: Battle) -> None:
    for squad in sorted(_squads(battle.state), key=lambda squad: squad[0].id):
        leader = squad[0]
        for man in stragglers(battle.state, squad):
            order = battle.order(man)
            if not _closes_up(man, order, leader, battle.order(leader)) and (
                tile := _beside(battle, man, leader)
            ):
                battle.orders[man.name] = structs.replace(order, to=tile, via=(), words=())
                battle.log(Rejoin(man.name, leader.name))


def _closes_up(man: Unit, order: Order, leader: Unit, leaders: Order) -> bool:
    """By going where the leader goes, or toward him, or by boarding."""
    if order.task("mount") or (order.to and one_order(order, leaders)):
        return True
    return order.to is not None and grid.distance(order.to, leader.at) < grid.distance(man.at, leader.at)


def _beside(battle: Battle, man: Unit, leader: Unit) -> Tile | None:
    seen = known_to(battle.state, man.team)
    return nearest_free(seen, man, leader.at, man.at)


def tether(seen: State, plans: dict[str, Plan], parked: Set[Tile]) -> None:
    """Cuts short the moves of one side that would part a man from his leader. The leader goes furthest."""
    for squad in _squads(seen):
        if any(man.name not in plans for man in squad):
            continue
        leader, *men = squad
        for steps, tile in _stops(seen, leader, plans[leader.name], parked):
            if (cuts := _following(seen, leader, tile, men, plans, parked)) is not None:
                for name, taken in (cuts | {leader.name: steps}).items():
                    plans[name] = _cut(plans[name], taken, WAITING if name == leader.name else TETHERED)
                break


def _following(
    seen: State, leader: Unit, end: Tile, men: list[Unit], plans: dict[str, Plan], parked: Set[Tile]
) -> dict[str, int] | None:
    """The steps that each man may take, were the leader to end there. One who is too far off holds nobody."""
    awareness, cuts, ends = numbers(seen.rules).awareness, {}, {end}
    for man in men:
        stops = _stops(seen, man, plans[man.name], parked | ends)
        apart = grid.distance(man.at, leader.at)
        near = [stop for stop in stops if grid.distance(stop[1], end) <= max(awareness, apart)]
        if not near and apart <= awareness:
            return None
        cuts[man.name], tile = (near or stops)[0]
        ends.add(tile)
    return cuts


def _stops(seen: State, man: Unit, plan: Plan, taken: Set[Tile]) -> list[tuple[int, Tile]]:
    """Where his move could end, after how many steps, the furthest first."""
    tiles = [man.at, *(step.tile for step in plan.steps)]
    return [
        (steps, tile)
        for steps, tile in reversed(list(enumerate(tiles)))
        if steps in (0, len(plan.steps)) or (tile not in taken and can_enter(seen, man, tile))
    ]


def _cut(plan: Plan, steps: int, why: str) -> Plan:
    if steps == len(plan.steps) or not isinstance(plan, March):
        return plan
    floors = (*plan.floors[: steps + 1], plan.floors[steps])
    return March(plan.steps[:steps], short=why, forfeits=plan.forfeits if steps else None, floors=floors)
