"""A man who has lost touch with his squad must move toward his leader."""

from collections.abc import Iterator

from msgspec import structs

from tankery.records import grid
from tankery.records.grid import Tile
from tankery.records.orders import Order
from tankery.records.state import State
from tankery.records.units import Unit
from tankery.rules.battle import Battle
from tankery.rules.fog import known_to
from tankery.rules.modules.infantry.formation import one_order
from tankery.rules.modules.infantry.rides import nearest_free
from tankery.rules.modules.infantry.squads import active, squad_of, stragglers
from tankery.rules.modules.terrain.records import Rejoin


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
