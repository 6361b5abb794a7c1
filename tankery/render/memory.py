"""What the story remembers of the match so far: runs of misses, kills, and scores to settle."""

from collections.abc import Iterable, Sequence
from copy import deepcopy
from typing import Any

from tankery.records.events import Damage, Event, KnockOut, Shot
from tankery.records.turn import Memory, Record
from tankery.render.cast import cast_of
from tankery.render.plot import Cast

Turns = Iterable[Sequence[Event]]  # the events of each earlier turn, from turn 0
Past = Memory | Turns
Notes = dict[int, dict[str, Any]]  # by the id of an event
REMEMBERED = (Shot, Damage, KnockOut)
ALL = ""  # in place of a side


def recall(past: Past, turn: int, events: Sequence[Event], cast: Cast) -> Notes:
    """What makes each of this turn's events notable."""
    return _Living(_memory_of(past, cast), cast, turn).through(events)


def past_of(record: Record, turns: Turns | None, side: str) -> Past | None:
    """`turns` stand in for the memory of a record that was written without one."""
    if record.past is not None:
        return record.past.get(side)
    return None if turns is None else (_seen(events, side) for events in turns)


def after(record: Record, turns: Sequence[Sequence[Event]] | None) -> dict[str, Memory] | None:
    """The memories for the next turn's record."""
    if record.past is None and turns is None:
        return None
    cast = cast_of(record, None)
    sides = [ALL, *(team.name for team in record.state.teams if record.state.rules.fog)]
    memories = {side: _memory_of(past_of(record, turns, side) or (), cast) for side in sides}
    for side, memory in memories.items():
        _Living(memory, cast, record.turn).through(_seen(record.events, side))
    return memories


def _seen(events: Sequence[Event], side: str) -> list[Event]:
    return [event for event in events if side in (ALL, *(event.seen_by or ()))]


def _memory_of(past: Past, cast: Cast) -> Memory:
    if isinstance(past, Memory):
        return deepcopy(past)
    memory = Memory()
    for turn, events in enumerate(past):
        _Living(memory, cast, turn).through(events)
    return memory


def _count(counts: dict[str, int], key: str) -> int:
    counts[key] = counts.get(key, 0) + 1
    return counts[key]


class _Living:
    """Adds one turn to a memory."""

    def __init__(self, memory: Memory, cast: Cast, turn: int) -> None:
        self._memory, self._cast, self._turn = memory, cast, turn

    def through(self, events: Sequence[Event]) -> Notes:
        notes = {}
        for event in events:
            if isinstance(event, Shot) and self._is_vehicle(event.unit) and event.ammo:
                notes[event.id] = self._shot(event)
            elif isinstance(event, Damage) and event.result != "glance":
                self._memory.harmed_by[event.unit] = event.by
            elif isinstance(event, Damage) and event.phase == "fire":
                notes[event.id] = {"glances": _count(self._memory.glances, event.unit)}
            elif isinstance(event, KnockOut) and self._is_vehicle(event.unit):
                notes[event.id] = self._knock_out(event)
        return notes

    def _is_vehicle(self, name: str) -> bool:
        return name in self._cast and not self._cast[name]["on_foot"]

    def _team(self, name: str) -> str | None:
        return self._cast.get(name, {}).get("team")

    def _shot(self, shot: Shot) -> dict[str, Any]:
        memory = self._memory
        misses = memory.misses.setdefault(shot.unit, {})
        if not shot.hit:
            return {"misses": _count(misses, shot.gunner)}
        memory.last_hit[shot.target] = shot.unit, shot.gunner
        note, hits = {"misses": misses.pop(shot.gunner, 0)}, memory.hit_on.setdefault(shot.unit, {})
        wronged = memory.hit_on.get(shot.target, {}).get(shot.unit, self._turn)
        if wronged < self._turn and shot.target not in hits:
            note["grudge"] = wronged
        hits.setdefault(shot.target, self._turn)
        return note

    def _knock_out(self, out: KnockOut) -> dict[str, Any]:
        """As in a career, a tank that is lost later counts for whoever hit it last."""
        memory = self._memory
        unit, gunner = memory.last_hit.get(out.unit, ("", ""))
        if unit not in self._cast or out.by not in (None, unit) or out.reason == "surrendered":
            return {}
        kills = _count(memory.kills.setdefault(unit, {}), gunner)
        if (out.by or memory.harmed_by.get(out.unit)) != unit:  # something else finished it
            return {}
        memory.victims.setdefault(unit, {})[out.unit] = self._turn
        earlier = (name for name, turn in memory.victims.get(out.unit, {}).items() if turn < self._turn)
        avenged = [name for name in earlier if self._team(name) == self._team(unit)]
        return {"unit": unit, "gunner": gunner, "kills": kills, "avenged": avenged}
