"""What crews do when told to: change seats, bail out, surrender."""

from typing import Literal

from tankery.records.events import Idle, Leave, Seat
from tankery.records.orders import Task
from tankery.records.reasons import Why
from tankery.records.units import Person, Unit
from tankery.rules.battle import Battle
from tankery.rules.injuries import check_crew, put_out


def begin_turn(battle: Battle) -> None:
    """Note standing orders, accept surrenders, and fill the posts that fell empty in an earlier turn."""
    for unit in battle.units:
        unit.moved = False
        order = battle.orders.get(unit.name)
        if order is None or unit.out:
            continue
        if order.repeat is not None:
            unit.last_order = order.repeat
        if order.standing is not None:
            unit.standing_order = order.standing or None
        if order.tasks and order.task("surrender"):
            put_out(battle, unit, "surrendered")
        elif order.tasks:
            _take_posts(battle, unit, only_empty=True)
        check_crew(battle, unit)


def change_seats(battle: Battle) -> None:
    """Taking a post from someone who can still work it counts from the next turn."""
    for unit in battle.with_tasks():
        _take_posts(battle, unit, only_empty=False)


def _take_posts(battle: Battle, unit: Unit, only_empty: bool) -> None:
    for task in battle.orders[unit.name].tasks:
        if task.kind != "take post" or not task.what:
            continue
        holder = next((person for person in unit.hands if person.post == task.what), None)
        if holder and (only_empty or task.who in (None, holder.name)):
            continue
        if taker := _taker(unit, task):
            for person in unit.crew:
                if person.post == task.what and holder in (None, person):
                    person.post = taker.post
            taker.post = task.what
            battle.log(Seat(unit.name, taker.name, task.what))
        elif not only_empty:
            battle.log(Idle(unit.name, "take post", Why.NOBODY_ABLE))


def _taker(unit: Unit, task: Task) -> Person | None:
    if task.who:
        return next((person for person in unit.hands if person.name == task.who), None)
    return understudy(unit, task.what or "")


def understudy(unit: Unit, post: str) -> Person | None:
    """The best of those who are neither driving nor laying the gun."""
    spare = [person for person in unit.hands if person.post not in ("driver", "gunner")]
    return max(
        spare, key=lambda person: person.skill("driving" if post == "driver" else "gunnery"), default=None
    )


def bail_out(battle: Battle) -> None:
    """Out of a blaze there is no way but the escape test, in the end phase."""
    for unit in battle.with_tasks():
        if battle.order(unit).task("bail out"):
            abandon(battle, unit)


def abandon(battle: Battle, unit: Unit) -> None:
    if unit.damage.fire != "catastrophic":
        for person in unit.hands:
            leave(battle, unit, person, "bailed out")
    put_out(battle, unit, "abandoned")


def leave(battle: Battle, unit: Unit, person: Person, how: Literal["bailed out", "escaped"]) -> None:
    """Get out, taking one unconscious comrade along."""
    person.at = unit.at
    battle.log(Leave(unit.name, person.name, how))
    drag_out(battle, unit, person)


def drag_out(battle: Battle, unit: Unit, helper: Person) -> None:
    """The one who is likeliest to live goes first."""
    helpless = [person for person in unit.aboard if not person.conscious]
    if helpless:
        person = min(helpless, key=lambda person: person.stage)
        person.at = unit.at
        battle.log(Leave(unit.name, person.name, "dragged out", helper.name))
