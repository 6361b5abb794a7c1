"""A bot's men lie down to fight and get up to move, and its medics go to the helpless."""

from msgspec import structs

from tankery.records import grid
from tankery.records.orders import Order, Task
from tankery.records.state import State
from tankery.records.units import Unit
from tankery.rules.modules.soldiers.body import CRAWLS_FROM, stance_of, wounds_of
from tankery.rules.modules.soldiers.medics import patients

_A_MEDICS_ROUND = 4  # tiles


def advise(state: State, man: Unit, order: Order) -> Order:
    if man.carrier or wounds_of(man) >= CRAWLS_FROM:
        return order
    for patient in patients(state, man)[:1]:
        if not patient.carrier and grid.distance(man.at, patient.at) <= _A_MEDICS_ROUND:
            return Order(man.name, tasks=(Task("first aid", unit=patient.name),), by_bot=True)
    wanted = "standing" if order.to or order.tasks else "prone"
    if wanted == stance_of(man):
        return order
    return structs.replace(order, tasks=(*order.tasks, Task("stance", what=wanted)))
