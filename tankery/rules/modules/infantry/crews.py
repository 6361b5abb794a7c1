"""A crew that has left its vehicle goes on as a squad of men on foot. Each keeps his permanent id."""

from collections.abc import Callable, Collection
from itertools import count

from tankery.records import limits
from tankery.records.house import Rules
from tankery.records.models import Gun, Model, Soldier
from tankery.records.state import State
from tankery.records.units import Person, Unit
from tankery.rules.battle import Battle
from tankery.rules.modules import tell
from tankery.rules.modules.infantry.base import TookToHisFeet
from tankery.rules.modules.infantry.events import Afoot
from tankery.rules.modules.infantry.numbers import numbers
from tankery.rules.modules.infantry.rides import nearest_free
from tankery.text.names import fold, slug

_ROOM_FOR_A_SUFFIX = limits.NAME_LENGTH - 12


def crewman(rules: Rules) -> Model:
    pistol = Gun(name="pistol", range=numbers(rules).pistol_range)
    return Model(name="crewman", crew=1, locomotion="foot", small_arms=pistol, soldier=Soldier())


def take_to_their_feet(battle: Battle) -> None:
    """Whoever was dragged out unconscious stays by the vehicle."""
    state = battle.state
    for vehicle in [unit for unit in battle.units if not unit.on_foot]:
        near = vehicle.at
        for person in [person for person in vehicle.crew if person.at and person.conscious]:
            man = _man_of(state, vehicle, person)
            on_platform = man.at != vehicle.at and state.rules.corrected and not state.occupant(man.at)
            tile = man.at if on_platform else nearest_free(state, man, man.at, near)
            if tile is None or len(state.units) >= limits.UNITS:
                return
            man.at, person.at, near = tile, None, tile if near == vehicle.at else near
            vehicle.crew.remove(person)
            battle.log(Afoot(man.name, vehicle.name, tile))
            battle.add(man)
            tell(battle, TookToHisFeet(man))


def _man_of(state: State, vehicle: Unit, person: Person) -> Unit:
    """He goes by his own name, unless an order could mistake it for something else."""
    names = [name for unit in state.units for name in (unit.name, unit.squad, *unit.aliases) if name]
    taken = {fold(name) for name in (*names, *state.map.places, *(team.name for team in state.teams))}
    stem = vehicle.name[:_ROOM_FOR_A_SUFFIX]
    name = person.name
    if fold(name) in taken or fold(name) == fold(person.post):
        name = _unused(lambda n: f"{stem} man {n}", taken)
    comrades = (unit.squad for unit in state.units if unit.bailed_from == vehicle.name)
    squad = next(comrades, None) or _unused(lambda n: f"{stem} crew" + f" {n}" * (n > 1), taken)
    ids = {fold(unit.id) for unit in state.units}
    return Unit(
        id=_unused(lambda n: f"{vehicle.id[:48]}-{slug(person.name)}" + f"-{n}" * (n > 1), ids),
        name=name,
        team=vehicle.team,
        model=crewman(state.rules),
        at=person.at or vehicle.at,
        facing=vehicle.facing,
        crew=[person],
        player=vehicle.player,
        squad=squad,
        bailed_from=vehicle.name,
    )


def _unused(numbered: Callable[[int], str], taken: Collection[str]) -> str:
    return next(name for name in map(numbered, count(1)) if fold(name) not in taken)
