"""How two states of a match differ, as rulings in plain words with before and after."""

from collections.abc import Iterator, Mapping
from datetime import datetime
from typing import Any

import msgspec
from msgspec import Struct

from tankery.campaign.own.layers import OWN_KEYS
from tankery.records.house import Rules
from tankery.records.map import Map
from tankery.records.state import State, Team
from tankery.records.turn import Ruling
from tankery.records.units import STAGES, Person, Unit
from tankery.rules.house.seals import digests
from tankery.text.rule_words import own_rules
from tankery.text.times import show_time

Change = tuple[str, Any, Any]
# What is in these may be secret, or hidden by fog.
_UNTOLD = {"events": "events", "fired": "list of past events", "patches": "smoke and changed ground"}
_WORDS = {
    "at": "position",
    "fought": "turns fought",
    "model": "vehicle",
    "stage": "health",
    "out": "fate",
}


def differences(before: State, after: State) -> list[Ruling]:
    """Units and people are matched by id, so a new name is a change of name. Their order is no difference."""
    if before == after:
        return []
    rulings = []
    for old, new in _paired(
        {unit.id: unit for unit in before.units}, {unit.id: unit for unit in after.units}
    ):
        name = (new or old).name
        rulings += [_ruling(change, name) for change in _unit_changes(old, new)]
    teams = {team.name: team for team in before.teams}
    for team in after.teams:
        rulings += [
            _ruling(change, team=team.name) for change in _unseen_changes(teams.get(team.name, team), team)
        ]
    return rulings + [_ruling(change) for change in _match_changes(before, after)]


def _ruling(change: Change, unit: str | None = None, team: str | None = None) -> Ruling:
    what, before, after = change
    return Ruling("edit", what, before=_shown(before), after=_shown(after), unit=unit, team=team)


def _paired(old: Mapping[Any, Any], new: Mapping[Any, Any]) -> list[tuple[Any, Any]]:
    return [(old.get(key), new.get(key)) for key in {**old, **new} if old.get(key) != new.get(key)]


def _unit_changes(old: Unit | None, new: Unit | None) -> Iterator[Change]:
    if old is None or new is None:
        unit = old or new
        assert unit
        there = f"{unit.model.name} of {unit.team} at {unit.at} facing {unit.facing}"
        yield unit.name, there if old else "not in the match", there if new else "not in the match"
        return
    owner = f"{new.name}'s"
    yield from _fields(owner, old, new, but=("model", "damage", "crew", "modules"))
    if old.model.name != new.model.name:
        yield f"{owner} vehicle", old.model.name, new.model.name
    else:
        yield from _changes(f"{owner} vehicle", old.model, new.model)
    for what, was, now in _fields(owner, old.damage, new.damage):
        yield f"{what} tank" if what.endswith(" fuel") else what, was, now
    yield from _changes(owner, old.modules, new.modules)
    for one, other in _paired({p.id: p for p in old.crew}, {p.id: p for p in new.crew}):
        yield from _person_changes(owner, one, other)


def _person_changes(owner: str, old: Person | None, new: Person | None) -> Iterator[Change]:
    if old is None or new is None:
        yield f"{owner} crew", old and f"{old.name} ({old.post})", new and f"{new.name} ({new.post})"
        return
    who = f"{owner} {old.post} {old.name}:"
    yield from _fields(who, old, new, but=("stage", "at"))
    if old.stage != new.stage:
        yield f"{who} health", STAGES[old.stage], STAGES[new.stage]
    if old.at != new.at:
        yield f"{who} position", old.at or "aboard", new.at or "aboard"


def _unseen_changes(old: Team, new: Team) -> Iterator[Change]:
    """What fog keeps from the other sides."""
    yield from _changes(f"{new.name}'s turns held", old.held, new.held)
    yield from _changes(f"{new.name}'s points", old.points, new.points)
    yield from _changes(f"{new.name}'s colour", old.colour, new.colour)
    if old.sightings != new.sightings:
        yield f"{new.name}'s sightings", "as recorded", "changed"


def _match_changes(old: State, new: State) -> Iterator[Change]:
    yield from _fields("The match's", old, new, but=("units", "teams", "map", "rules", *_UNTOLD))
    for key in _UNTOLD:
        if getattr(old, key) != getattr(new, key):
            yield f"The match's {_UNTOLD[key]}", "as recorded", "changed"
    yield from _changes("The digests of the secret events", digests(old), digests(new))
    yield from _fields("The rule", old.rules, new.rules, but=OWN_KEYS)
    if old.rules != new.rules:
        was, now = _in_words(old.rules), _in_words(new.rules)
        yield from _changes("The house rule", was, now)
        if was == now and any(getattr(old.rules, key, 0) != getattr(new.rules, key, 0) for key in OWN_KEYS):
            yield "The wording of the house rules", "as recorded", "changed"
    for one, other in _paired({t.name: t for t in old.teams}, {t.name: t for t in new.teams}):
        if one and other:
            yield from _fields(f"{other.name}'s", one, other, but=("held", "points", "sightings"))
        else:
            yield "Team", one and one.name, other and other.name
    yield from _map_changes(old.map, new.map)


def _in_words(rules: Rules) -> dict[str, str]:
    found: dict[str, str] = {}
    for section in own_rules(rules):
        for name, text in section.entries if section.key in OWN_KEYS else ():
            found[f'"{name}"'] = " ".join(filter(None, [found.get(f'"{name}"'), text or "A label."]))
    return found


def _map_changes(old: Map, new: Map) -> Iterator[Change]:
    if (old.columns, old.rows) != (new.columns, new.rows):
        yield "The map's size", f"{old.columns}x{old.rows}", f"{new.columns}x{new.rows}"
    redrawn: dict[tuple[str, str], list[str]] = {}
    for tile, ground in old.ground.items() if old.terrain != new.terrain else ():
        if new.ground.get(tile, ground) != ground:
            redrawn.setdefault((ground.name, new.ground[tile].name), []).append(tile)
    for (was, now), tiles in redrawn.items():
        yield f"The ground at {', '.join(tiles)}", was, now
    yield from _fields("The map's", old, new, but=("terrain",))


def _fields(owner: str, old: Struct, new: Struct, but: tuple[str, ...] = ()) -> Iterator[Change]:
    for name in old.__struct_fields__:
        if name not in but:
            words = _WORDS.get(name, name.replace("_", " "))
            yield from _changes(f"{owner} {words}", getattr(old, name), getattr(new, name))


def _changes(what: str, old: Any, new: Any) -> Iterator[Change]:
    if old == new:
        return
    if isinstance(old, Struct) and isinstance(new, Struct):
        yield from _fields(what, old, new)
    elif isinstance(old or {}, dict) and isinstance(new or {}, dict) and dict in (type(old), type(new)):
        for key in {**(old or {}), **(new or {})}:
            yield from _changes(f"{what} {key}", (old or {}).get(key), (new or {}).get(key))
    elif msgspec.json.encode(old) != msgspec.json.encode(new):  # a module's tuple is stored as a list
        yield what, old, new


def _shown(value: Any) -> str:
    if isinstance(value, Struct):
        value = msgspec.to_builtins(value)
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return f"{value:g}"
    if isinstance(value, datetime):
        return show_time(value)
    if isinstance(value, dict):
        return ", ".join(f"{key.replace('_', ' ')} {_shown(item)}" for key, item in value.items()) or "none"
    if isinstance(value, list | tuple):
        return ", ".join(map(_shown, value)) or "none"
    return "none" if value in (None, "") else str(value)
