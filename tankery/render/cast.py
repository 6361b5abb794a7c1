"""The units of a turn, as the plain data that templates look up by name."""

from typing import Any

from tankery.records.models import Model
from tankery.records.state import State, View
from tankery.records.turn import Record
from tankery.records.units import Unit

_UNKNOWN = Model()


def cast_of(record: Record, before: State | None) -> dict[str, dict[str, Any]]:
    """Under fog an event may name a unit that was only glimpsed, of which only the line-up is known."""
    state = record.state
    listed = state.roster if isinstance(state, View) else ()
    named = (name for event in record.events for name in event.units)
    cast = {name: _entry(name, "", _UNKNOWN) for name in dict.fromkeys(named)}
    if before:  # a man who has rejoined his crew is a unit no longer
        cast |= {
            unit.name: _entry(unit.name, unit.team, unit.model) for unit in before.units if unit.name in cast
        }
    cast |= {unit.name: _entry(unit.name, unit.team, unit.model) for unit in listed}
    # People are called by the posts that they had when the turn began.
    earlier = {unit.name: unit for unit in before.units} if before else {}
    cast |= {unit.name: _known(unit, earlier.get(unit.name, unit)) for unit in state.units}
    for name, unit in earlier.items():
        if name in cast:
            driver = unit.manning("driver")
            cast[name]["driver"] = driver.name if driver and driver.name not in (name, driver.post) else None
            cast[name]["disarmed"] = unit.damage.gun == "destroyed"
    return cast


def _entry(name: str, team: str, model: Model) -> dict[str, Any]:
    return {
        "name": name,
        "team": team,
        "model": model.name,
        "on_foot": model.locomotion == "foot",
        "locomotion": model.locomotion,
        "round": model.gun and model.gun.default_round,
        "squad": None,
        "out": None,
        "posts": {},
        "driver": None,
        "disarmed": False,  # since before this turn
    }


def _known(unit: Unit, earlier: Unit) -> dict[str, Any]:
    posts = {person.name: person.post for person in (*unit.crew, *earlier.crew)}
    if earlier is not unit:  # whoever lies senseless may have been moved to a post that was never theirs
        posts |= {person.name: "" for person in earlier.crew if not person.conscious}
    return _entry(unit.name, unit.team, unit.model) | {"squad": unit.squad, "out": unit.out, "posts": posts}
