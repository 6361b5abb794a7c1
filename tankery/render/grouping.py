"""Sorts a turn's events into the paragraphs of its story."""

from collections.abc import Hashable, Mapping, Sequence
from typing import Any

from tankery.records.events import Event, Shot

Units = Mapping[str, Mapping[str, Any]]

_STARTS_FIRE = ("shot", "incoming", "contest")
_RESULTS = ("hold", "defeat", "end")
# Which paragraphs a short report keeps, when a battle is too large to tell in full.
_WEIGHTS = {
    "end": 100,
    "defeat": 50,
    "hold": 30,
    "out": 20,
    "damage": 3,
    "harm": 3,
    "reveal": 3,
    "injury": 1,
    "wound": 1,
}


def paragraphs_of(events: Sequence[Event], units: Units) -> list[list[Event]]:
    """A team's moves go together; so do a shot and all that it causes, and all of a squad's shots."""
    found: dict[Hashable, list[Event]] = {}
    firing: Hashable = None
    free_for_all = len(units) < 2 * len({unit["team"] for unit in units.values()})
    for event in events:
        kind, phase = event.type, event.phase
        unit = units.get(subject(event), {})
        if kind in _RESULTS:
            key: Hashable = "result"
        elif kind in ("initiative", "ranking"):
            continue
        elif phase == "fire" and kind == "no_shot":
            key = "no shot"
        elif phase == "fire":
            if kind in _STARTS_FIRE:
                firing = (kind == "incoming", unit.get("squad") or unit.get("name"))
            key = (phase, firing)
        elif kind == "contest" or phase not in ("orders", "movement", "end"):
            key = (phase, None)
        else:
            key = (phase == "end", "team", None if free_for_all else unit.get("team"))
        found.setdefault(key, []).append(event)
    return [
        _bursts_first(_by_unit(found[key]))
        for key in sorted(found, key=lambda key: _place(key, found[key][0]))
    ]


def subject(event: Event) -> str:
    """The unit that an event is about. Of a contest, the first to roll."""
    return next(iter(event.units), "")


def _place(key: Hashable, first: Event) -> int:
    if key == "result":
        return 5
    if key == "no shot":
        return 2
    return {"orders": 0, "movement": 0, "duels": 0, "fire": 1, "close combat": 3}.get(first.phase, 4)


def _by_unit(events: list[Event]) -> list[Event]:
    """The end of a turn goes step by step through every unit, but reads best unit by unit."""
    if events[0].phase != "end" or events[0].type in _RESULTS:
        return events
    first = {name: place for place, name in enumerate(dict.fromkeys(map(subject, events)))}
    return sorted(events, key=lambda event: first[subject(event)])


def _bursts_first(events: list[Event]) -> list[Event]:
    """A machine gun's rolls to hit are told together, and then what they did."""
    shooters = [event.unit for event in events if isinstance(event, Shot)]
    if events[0].phase != "fire" or len(shooters) < 2 or len(set(shooters)) > 1:
        return events
    return sorted(events, key=lambda event: event.type not in _STARTS_FIRE)


def weight(events: Sequence[Event]) -> int:
    return sum(_WEIGHTS.get(event.type, 0) for event in events)
