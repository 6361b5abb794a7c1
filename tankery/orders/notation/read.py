"""Reads what `write` wrote, and nothing else. It owes nothing to the word lists or the grammar."""

import re
from collections.abc import Iterator

from msgspec import structs

from tankery.orders.acts import (
    Circle,
    Face,
    Fire,
    Go,
    Hold,
    Leg,
    Load,
    OnlyIf,
    Plain,
    Seek,
    Target,
    Toward,
    Turn,
    Work,
)
from tankery.orders.meaning.tasks import phrased, work
from tankery.orders.notation import intents
from tankery.orders.notation.write import SEATS, TURNS
from tankery.orders.text.scene import Scene
from tankery.records import grid
from tankery.records.orders import AT_WILL, Task
from tankery.rules.modules import hooks_for
from tankery.text.names import find, fold

_PART = re.compile(r"(?:(?<![^ ])'[^']*'|(?!, ).)+")
_TILE = r"[A-Z]{1,2}\d{1,2}"
_WAYS = {name: facing for facing, name in grid.COMPASS.items()} | {
    way: way for way in ("forward", "back", "left", "right", "up", "down")
}
_WAY = "|".join(_WAYS)
_FIXED: dict[str, Plain] = {
    "hold": Hold(),
    "hold fire": Fire(()),
    "no repairs": Work(Task("repair", what="none"), "repair"),
    **{words: Turn(eighths) for eighths, words in TURNS.items()},
    **{kind: work(Task(kind)) for kind in ("bail out", "surrender", "flag")},
}


class _NotNotationError(Exception):
    pass


def read_acts(text: str, scene: Scene) -> list[Plain] | None:
    """None for text that is not in the notation."""
    reader, acts = _Reader(scene), list[Plain]()
    try:
        for part in (found[0].strip() for found in _PART.finditer(text)):
            shot = next((act for act in reversed(acts) if isinstance(act, Fire)), None)
            if shot and part.startswith("else "):
                target = reader.target(part.removeprefix("else ").removeprefix("fire "))
                acts[acts.index(shot)] = structs.replace(shot, targets=(*(shot.targets or ()), target))
            elif shot and part == "and nobody else":
                acts[acts.index(shot)] = structs.replace(shot, only=True)
            else:
                acts += reader.acts(part.removeprefix("then "))
    except _NotNotationError:
        return None
    return acts


class _Reader:
    def __init__(self, scene: Scene) -> None:
        self._scene, self._view = scene, scene.view

    def acts(self, part: str) -> list[Plain]:
        for read in (self._task, self._move, self._face, self._fire):
            if acts := list(read(part)):
                return acts
        raise _NotNotationError

    def _unit(self, text: str) -> str:
        if name := find(text, self._scene.team_of):
            return name
        raise _NotNotationError

    def target(self, text: str) -> Target:
        if text == "at will":
            return AT_WILL
        return (
            find(text, self._scene.team_of) or intents.read_description(text, self._view) or self._unit(text)
        )

    def _move(self, part: str) -> Iterator[Plain]:
        if found := re.fullmatch(
            rf"(move to|reverse to|deploy at) ({_TILE})(?: via ({_TILE}(?: and {_TILE})*))?", part
        ):
            tiles = (*re.findall(_TILE, found[3] or ""), found[2])
            yield from (Go((tile,), reverse=found[1] == "reverse to") for tile in tiles)
        elif (found := re.fullmatch(r"(move|reverse) to (.+)", part)) and (
            place := find(found[2], self._view.map.places)
        ):
            yield Go(self._view.map.places[place], place, reverse=found[1] == "reverse")
        elif found := re.fullmatch(rf"(move|reverse) (\d{{1,6}}) ({_WAY})", part):
            yield Leg(_WAYS[found[3]], int(found[2]), found[1] == "reverse")
        elif found := re.fullmatch(rf"(reverse )?full speed ({_WAY})", part):
            yield Leg(_WAYS[found[2]], None, bool(found[1]))
        elif (found := re.fullmatch(r"move (?:(\d{1,6}) )?toward (.+)", part)) and (
            aim := self._aim(found[2])
        ):
            yield Toward(*aim, int(found[1]) if found[1] else None)
        elif found := re.fullmatch(r"circle (.+)", part):
            yield Circle(self._unit(found[1]))
        elif part.startswith("move ") and (
            position := intents.read_position(part.removeprefix("move "), self._view)
        ):
            yield Seek(position)

    def _aim(self, text: str) -> tuple[str | None, tuple[str, ...]] | None:
        if re.fullmatch(_TILE, text):
            return None, (text,)
        name = find(text, self._scene.team_of)
        return (name, ()) if name else None

    def _face(self, part: str) -> Iterator[Plain]:
        if found := re.fullmatch(r"turn (45|135) degrees (left|right)", part):
            yield Turn(int(found[1]) // 45 * (1 if found[2] == "right" else -1))
        elif found := re.fullmatch(r"face (away from )?(.+)", part):
            if found[2] in grid.FACINGS:
                yield Face(grid.parse_facing(found[2]))
            elif aim := self._aim(found[2]):
                yield Face(None, *aim, bool(found[1]))

    def _fire(self, part: str) -> Iterator[Plain]:
        if found := re.fullmatch(r"fire( indirect)?(?: ([A-Z]{2,}|'[^']+'))? (?:(at will)|at (.+))", part):
            yield Fire((self.target(found[3] or found[4]),), bool(found[1]))
            yield from [Load(found[2].strip("'"))] if found[2] else []
        elif found := re.fullmatch(r"load ([A-Z]{2,}|'[^']+')", part):
            yield Load(found[1].strip("'"))
        elif condition := intents.read_condition(part, self._view):
            yield OnlyIf(condition)

    def _task(self, part: str) -> Iterator[Plain]:
        """A module's words come first, since "repair the legs" is one of them."""
        if part in _FIXED:
            yield _FIXED[part]
        elif act := self._phrase(part) or self._job(part):
            yield act

    def _phrase(self, part: str) -> Plain | None:
        for phrase in hooks_for(self._view.rules).phrases:
            words = phrase.says[0]
            if part == words and not phrase.takes:
                return phrased(phrase)
            rest = part.removeprefix(f"{words} ") if phrase.takes and part.startswith(f"{words} ") else ""
            if phrase.takes in ("number", "facing", "tile"):
                if re.fullmatch(rf"\d+|{_TILE}|[NESW]{{1,2}}", rest):
                    return phrased(phrase, rest)
            elif rest and (name := find(rest, self._scene.team_of)):
                return phrased(phrase, unit=name)
        return None

    def _job(self, part: str) -> Plain | None:
        found = re.fullmatch(r"(?:(.+) )?(repair|fight|take|rescue|give)(?(1)s)(?: (.+))?", part)
        if found is None:
            return None
        crew = {fold(person.name): person.name for unit in self._view.units for person in unit.crew}
        who, verb, rest = found[1] and crew.get(fold(found[1])), found[2], found[3] or ""
        seats = {words: post for post, words in SEATS.items()}
        if found[1] and not who:
            return None
        if verb == "repair" and rest in ("", "the tracks", "the gun", "the fuel", "the turret"):
            return work(Task("repair", who, rest.removeprefix("the ") or None))
        if verb == "fight" and rest == "the fire":
            return work(Task("firefight", who))
        if verb == "take" and (rest in seats or rest.startswith("over as ")):
            return work(Task("take post", who, seats.get(rest) or rest.removeprefix("over as ")))
        if verb == "give" and (aid := re.fullmatch("first aid(?: to (.+))?", rest)):
            return work(Task("first aid", who, unit=aid[1] and self._unit(aid[1])))
        return work(Task("rescue", who, unit=self._unit(rest))) if verb == "rescue" else None
