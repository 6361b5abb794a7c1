"""Passengers: getting on, riding, getting off, and being thrown from a wreck."""

from tankery.records import grid
from tankery.records.events import Idle
from tankery.records.grid import Tile
from tankery.records.orders import Order
from tankery.records.reasons import Why
from tankery.records.state import State
from tankery.records.units import Unit
from tankery.rules.battle import Battle
from tankery.rules.modules import tell
from tankery.rules.modules.infantry.base import Rode
from tankery.rules.modules.infantry.events import Ride
from tankery.rules.modules.infantry.routes import gap
from tankery.rules.modules.infantry.wounds import injure_man
from tankery.rules.movement import can_enter

BOARDING = "he is waiting to board"
RIDING = "he is a passenger"


def passengers(state: State, vehicle: Unit) -> list[Unit]:
    return [man for man in state.units if man.carrier == vehicle.name and not man.out]


def told_off(order: Order) -> bool:
    return bool(order.task("dismount") or order.task("bail out"))


def own_walker(state: State, man: Unit, order: Order) -> Unit | None:
    """The one that he bailed out of and is told to board. The walker rules put him back in its crew."""
    task = order.task("mount") if man.bailed_from and state.rules.corrected else None
    vehicle = state.unit(task.unit or "") if task and task.unit == man.bailed_from else None
    return vehicle if vehicle and vehicle.model.walker and "walkers" in state.rules.modules else None


def free_tiles(state: State, man: Unit, centre: Tile) -> list[Tile]:
    """Those beside a tile that he could be put on."""
    held = {unit.at for unit in state.units if unit.holds_tile and unit is not man}
    return [
        tile for _, tile in state.map.neighbours(centre) if tile not in held and can_enter(state, man, tile)
    ]


def nearest_free(state: State, man: Unit, centre: Tile, near: Tile) -> Tile | None:
    """Beside the centre if there is room, and anywhere at all if there is not."""
    tiles = free_tiles(state, man, centre)
    if not tiles:
        held = {unit.at for unit in state.units if unit.holds_tile}
        tiles = [tile for tile in state.map.ground if tile not in held and can_enter(state, man, tile)]
    return min(tiles, key=lambda tile: (grid.distance(tile, centre), gap((tile, 0), (near, 0))), default=None)


def follow(battle: Battle) -> None:
    for man in battle.units:
        if vehicle := battle.named.get(man.carrier or ""):
            man.at, man.facing = vehicle.at, vehicle.facing


def change_over(battle: Battle) -> None:
    """Those who get off make room for those who get on."""
    follow(battle)
    men = [unit for unit in battle.state.units if unit.on_foot and not unit.out]
    exits: dict[str, Tile] = {}
    for man in men:
        vehicle = battle.named.get(man.carrier or "")
        if vehicle and (battle.order(man).task("dismount") or battle.order(vehicle).task("unload")):
            _dismount(battle, man, vehicle, exits)
    for man in men:
        task = battle.order(man).task("mount")
        if (
            task
            and battle.no_move.get(man.name) == BOARDING
            and not own_walker(battle.state, man, battle.order(man))
        ):
            _mount(battle, man, battle.named[task.unit or ""])


def _under_way(battle: Battle, vehicle: Unit) -> bool:
    before, drive = battle.before.unit(vehicle.name), battle.drives.get(vehicle.name)
    return bool(drive and drive.taken) or (before is not None and before.at != vehicle.at)


def _dismount(battle: Battle, man: Unit, vehicle: Unit, exits: dict[str, Tile]) -> None:
    """On the side that he was told, else by the first man out, who leaves at the back."""
    tiles = free_tiles(battle.state, man, vehicle.at)
    if _under_way(battle, vehicle) or not tiles:
        battle.log(Idle(man.name, "dismount", "the vehicle did not halt" if tiles else "there is no room"))
        return
    rear = grid.step(vehicle.at, grid.turned(vehicle.facing, 4)) or vehicle.at
    wanted = battle.order(man).to or exits.get(vehicle.name, rear)
    man.carrier, man.moved = None, True
    man.at = min(tiles, key=lambda tile: gap((tile, 0), (wanted, 0)))
    exits.setdefault(vehicle.name, man.at)
    _log_ride(battle, man, vehicle, Ride(man.name, vehicle.name, "dismounts", man.at))


def no_ride(state: State, man: Unit, vehicle: Unit) -> str | None:
    if vehicle.team != man.team or vehicle.on_foot or not vehicle.model.seats:
        return "it takes no passengers"
    if vehicle.out or vehicle.damage.fire == "catastrophic":
        return "it is out of the fight" if vehicle.out else Why.ON_FIRE
    return None


def _mount(battle: Battle, man: Unit, vehicle: Unit) -> None:
    full = len(passengers(battle.state, vehicle)) >= vehicle.model.seats
    reason = no_ride(battle.state, man, vehicle) or ("every seat is taken" if full else None)
    if reason or _under_way(battle, vehicle):
        battle.log(Idle(man.name, "mount", reason or "the vehicle did not halt"))
        return
    man.carrier, man.at, man.facing = vehicle.name, vehicle.at, vehicle.facing
    _log_ride(battle, man, vehicle, Ride(man.name, vehicle.name, "mounts", vehicle.at))


def _log_ride(battle: Battle, man: Unit, vehicle: Unit, ride: Ride) -> None:
    battle.log(ride)
    tell(battle, Rode(man, vehicle))


def leave_wrecks(battle: Battle) -> None:
    """Nobody is hurt in leaving a vehicle that its crew has simply given up."""
    follow(battle)
    for vehicle in battle.units:
        ablaze = vehicle.damage.ablaze
        if not vehicle.on_foot and (vehicle.out or ablaze):
            wrecked = ablaze or vehicle.out not in ("abandoned", "surrendered")
            throw_off(battle, vehicle, 0 if wrecked else None)


def throw_off(battle: Battle, vehicle: Unit, modifier: int | None) -> None:
    """Each takes an injury die with this modifier, if there is one."""
    near = vehicle.at
    for man in passengers(battle.state, vehicle):
        if tile := nearest_free(battle.state, man, vehicle.at, near):
            man.carrier, man.at, near = None, tile, tile if near == vehicle.at else near
            battle.log(Ride(man.name, vehicle.name, "dismounts" if modifier is None else "thrown", tile))
            if modifier is not None:
                injure_man(battle, man, "wreck", modifier=modifier)
