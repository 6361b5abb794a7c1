"""Where a move leaves a man: on which floor, and whether on ground that kills."""

from tankery.records.events import Idle
from tankery.records.orders import Order
from tankery.records.state import State
from tankery.records.units import Unit
from tankery.rules.battle import Battle
from tankery.rules.modules.infantry.marching import March
from tankery.rules.modules.infantry.wounds import kill_man
from tankery.rules.modules.terrain.country import Country, floor_of, floor_wanted
from tankery.rules.modules.terrain.records import FOOTING, Climb
from tankery.rules.plans import Drive


def missing_floor(state: State, man: Unit, order: Order) -> str | None:
    """Why the floor that he is sent to is not there."""
    tile = order.to or man.at
    top = state.map.floors.get(tile, 0)
    if not order.task("floor") or floor_wanted(state.map, floor_of(state.map, man), tile, order) <= top:
        return None
    return f"the top floor at {tile} is floor {top}" if top else f"{tile} has no upper floor"


def settle(battle: Battle, drive: Drive) -> None:
    man, plan = drive.unit, drive.plan
    if isinstance(plan, March):
        floor = plan.floors[-1 if drive.taken == len(plan.steps) else drive.taken]
        if floor != plan.floors[0]:
            battle.log(Climb(man.name, man.at, plan.floors[0], floor))
            man.moved = True
        FOOTING.change(man, floor=floor)
    if reason := missing_floor(battle.before, battle.before.unit(man.name) or man, battle.order(man)):
        battle.log(Idle(man.name, "climb", reason))
    if drive.taken and Country(battle.state, man).kind(man.at) == "dangerous":
        kill_man(battle, man, battle.state.map.ground[man.at].name)
