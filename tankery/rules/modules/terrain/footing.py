"""Floors and deadly ground: the orders to climb, and where a move leaves a man."""

from tankery.records.events import Idle
from tankery.records.orders import Order, Phrase
from tankery.records.state import State
from tankery.records.units import Unit
from tankery.rules.battle import Battle
from tankery.rules.modules.infantry.marching import March
from tankery.rules.modules.infantry.wounds import kill_man
from tankery.rules.modules.terrain.country import Country, floor_of, floor_wanted
from tankery.rules.modules.terrain.records import FOOTING, Climb
from tankery.rules.plans import Drive

_WAYS = {
    "up": ("upstairs", "up a floor", "up one floor", "up a level", "up the stairs"),
    "down": ("downstairs", "down a floor", "down one floor", "down a level", "down the stairs"),
    "top": ("to the top floor",),
    "ground": ("to the ground floor", "down to the ground floor"),
}
_VERBS = ("go ", "climb ", "move ", "come ", "")

_CLIMB = "go/climb/move/come/get/head/run/jump back? up/down?"
_GO, _FLOOR = "go/climb/move/come/get/head/run/drop/nip", "floor/storey/story/level/flight"
_ALSO = {
    "up": f"go/climb/head/run back? up stairs/ladder, climb/take stairs up?, up a/one/another {_FLOOR}, "
    f"{_GO} up a/one/another more? {_FLOOR}, climb/ascend a/one/another {_FLOOR}, "
    f"{_GO} one {_FLOOR} up/higher, "
    f"one {_FLOOR} up/higher, {_GO} up? to next {_FLOOR} up?, {_GO} up? to {_FLOOR} above",
    "down": "go/come/climb/head/run back? down stairs/ladder, go/come/head back downstairs, "
    "take stairs down, "
    f"down a/one/another {_FLOOR}, {_GO} down a/one/another {_FLOOR}, descend/drop a/one/another {_FLOOR}, "
    f"{_GO} one {_FLOOR} down/lower, one {_FLOOR} down/lower, {_GO} down? to {_FLOOR} below, "
    f"{_GO} down? to lower {_FLOOR}",
    "top": f"{_CLIMB} to/onto/on roof/rooftop, {_CLIMB} to top of building/house/ruin/ruins/tower, "
    f"{_CLIMB} to/for/on top/highest/uppermost/topmost {_FLOOR}, top/highest/uppermost/topmost {_FLOOR}, "
    "to very top $",
    "ground": f"{_CLIMB} to ground floor/level",
}
PHRASES = (
    *(
        Phrase(
            "floor",
            tuple(f"{verb}{way}" for way in ways for verb in _VERBS),
            what=what,
            also=_ALSO.get(what, ""),
        )
        for what, ways in _WAYS.items()
    ),
    Phrase(
        "floor",
        (*(f"{verb}to floor" for verb in _VERBS), "on floor"),
        takes="number",
        also=f"{_CLIMB} to floor/level/storey, to floor/level/storey, up/down to floor/level, floor",
    ),
    *(
        Phrase(
            "floor",
            (f"go to the {nth} floor",),
            what=str(number),
            also=f"{_CLIMB} to/for {nth}/{short} {_FLOOR}, up/down to {nth}/{short} {_FLOOR}, "
            f"{nth}/{short} floor",
        )
        for number, (nth, short) in enumerate((("first", "1st"), ("second", "2nd")), 1)
    ),
)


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
