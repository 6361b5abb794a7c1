"""The orders that change a man's stance, and which of them a bot gives."""

from msgspec import structs

from tankery.records import grid
from tankery.records.orders import Order, Phrase, Task
from tankery.records.state import State
from tankery.records.units import Unit
from tankery.rules.modules.soldiers.body import CRAWLS_FROM, stance_of, wounds_of
from tankery.rules.modules.soldiers.medics import patients

PHRASES = (
    Phrase(
        "stance",
        (
            "go prone",
            "prone",
            *(f"{verb} prone" for verb in ("drop", "lie", "get", "fall", "stay", "remain", "drop to")),
            *("lie down", "lie flat", "lay flat"),
            *(f"hit the {what}" for what in ("dirt", "deck", "ground")),
            "go to ground",
        ),
        what="prone",
        also="get/drop/go down? flat, down flat, get down $, throw himself/herself flat/down, "
        "get/drop/go/lie/throw himself/herself? down? on/onto belly/stomach/front, "
        "flatten himself/herself/yourself, hit floor, dive/get/drop down? prone/flat, "
        "from a? prone position?",
    ),
    Phrase(
        "stance",
        ("kneel", "kneel down", "take a knee", "go kneeling", "get on one knee", "crouch", "crouch down"),
        what="kneeling",
        also="get/drop/go/rise up/down? on/to/onto one/a knee, on one knee, come/rise up? to a kneel/crouch, "
        "down on/to one/a? knee/knees, come/get/rise/push up? to/onto? knees/kneeling, "
        "from a? kneeling position?",
    ),
    Phrase(
        "stance",
        ("stand up", "stand", "get up", "rise", "get to your feet", "on your feet"),
        what="standing",
        also="get/spring/jump/leap/rise/scramble/climb back? up? on/onto/to feet, stand/get back up, "
        "up you get",
    ),
)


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
