"""What the story remembers of the match so far: runs of misses, kills, and scores to settle."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from tankery.records.events import Damage, Event, KnockOut, Shot
from tankery.render.plot import Cast

Past = Iterable[Sequence[Event]]  # the events of each earlier turn, from turn 0
Notes = dict[int, dict[str, Any]]  # by the id of an event
REMEMBERED = (Shot, Damage, KnockOut)


def recall(past: Past, events: Sequence[Event], cast: Cast) -> Notes:
    """What makes each of this turn's events notable."""
    memory = _Memory(cast)
    for earlier in past:
        memory.live(earlier)
    return memory.live(events)


class _Memory:
    def __init__(self, cast: Cast) -> None:
        self._cast, self._turn = cast, -1
        self._misses: Counter[tuple[str, str]] = Counter()  # running, by unit and gunner
        self._kills: Counter[tuple[str, str]] = Counter()
        self._glances: Counter[str] = Counter()
        self._hit_on: dict[tuple[str, str], int] = {}  # the turn on which one unit first hit another
        self._answered: set[tuple[str, str]] = set()
        self._last_hit: dict[str, Shot] = {}
        self._harmed_by: dict[str, str | None] = {}
        self._victims: dict[str, dict[str, int]] = {}  # with the turn on which each fell

    def live(self, events: Sequence[Event]) -> Notes:
        self._turn += 1
        notes = {}
        for event in events:
            if isinstance(event, Shot) and self._is_vehicle(event.unit) and event.ammo:
                notes[event.id] = self._shot(event)
            elif isinstance(event, Damage) and event.result != "glance":
                self._harmed_by[event.unit] = event.by
            elif isinstance(event, Damage) and event.phase == "fire":
                self._glances[event.unit] += 1
                notes[event.id] = {"glances": self._glances[event.unit]}
            elif isinstance(event, KnockOut) and self._is_vehicle(event.unit):
                notes[event.id] = self._knock_out(event)
        return notes

    def _is_vehicle(self, name: str) -> bool:
        return name in self._cast and not self._cast[name]["on_foot"]

    def _shot(self, shot: Shot) -> dict[str, Any]:
        gunner, pair = (shot.unit, shot.gunner), (shot.unit, shot.target)
        if not shot.hit:
            self._misses[gunner] += 1
            return {"misses": self._misses[gunner]}
        self._last_hit[shot.target] = shot
        self._hit_on.setdefault(pair, self._turn)
        note = {"misses": self._misses.pop(gunner, 0)}
        wronged = self._hit_on.get((shot.target, shot.unit), self._turn)
        if wronged < self._hit_on[pair] and pair not in self._answered:
            self._answered.add(pair)
            note["grudge"] = wronged
        return note

    def _knock_out(self, out: KnockOut) -> dict[str, Any]:
        """As in a career, a tank that is lost later counts for whoever hit it last."""
        shot = self._last_hit.get(out.unit)
        if not shot or out.by not in (None, shot.unit) or out.reason == "surrendered":
            return {}
        self._kills[shot.unit, shot.gunner] += 1
        if (out.by or self._harmed_by.get(out.unit)) != shot.unit:  # something else finished it
            return {}
        self._victims.setdefault(shot.unit, {})[out.unit] = self._turn
        team, victims = self._cast[shot.unit]["team"], self._victims.get(out.unit, {})
        return {
            "unit": shot.unit,
            "gunner": shot.gunner,
            "kills": self._kills[shot.unit, shot.gunner],
            "avenged": [
                name
                for name, turn in victims.items()
                if turn < self._turn and self._cast[name]["team"] == team
            ],
        }
