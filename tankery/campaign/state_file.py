"""Writing state.yaml, laid out for a GM to change by hand. The same state always gives the same text."""

from functools import cache
from typing import Any

import msgspec
from msgspec import Struct, structs

from tankery.campaign.areas import write_area
from tankery.campaign.yaml_writer import block, entry, flow, text
from tankery.records import grid
from tankery.records.base import FORMAT
from tankery.records.effects import CLEAR
from tankery.records.map import Map
from tankery.records.models import Model
from tankery.records.state import State
from tankery.records.units import Person, Unit

_TOP = """\
# The match as it stands. You may change anything below the first four settings: save the file, then run
# `tankery check`. Each change is a ruling, and the next report prints it with before and after.
# Each turn writes this file anew, so your own comments do not last.
"""
_UNITS = """
# To add a unit, give it one line; its crew, fuel and rounds are filled in:
#   CALLSIGN: {team: TEAM, vehicle: VEHICLE, at: TILE}
# fuel     turns left
# out      exploded, burnt out, crew lost, abandoned, surrendered, destroyed or removed; delete to revive
# damage   turret  ok, jammed, badly jammed, blown off          gun   ok, damaged, destroyed
#          tracks  ok, shot off, damaged, destroyed, wrecked    fuel  ok, leak, large leak, burst
#          fire    none, engine, catastrophic, inferno
# stage    1 fit, 2 lightly injured, 3 heavily injured, 4 unconscious, 5 at death's door, 6 dead
units:
"""
_LAID_OUT = (
    "id",
    "name",
    "team",
    "player",
    "model",
    "at",
    "facing",
    "fuel",
    "rounds",
    "damage",
    "modules",
    "crew",
)
_WHEN_SET = ("deploying", "missed", "modules", "weather_until", "events", "fired", "patches")
SELDOM_SET = tuple(name for name in Unit.__struct_fields__ if name not in _LAID_OUT)


def dump_state(state: State, record_digest: str) -> str:
    models = _model_keys(state)
    fixed = {"format": FORMAT, "record": record_digest, "match": state.match, "turn": state.turn}
    progress = {
        "name": state.name,
        "deadline": state.deadline,
        "result": state.result,
        "fought": state.fought,
    }
    progress |= {key: value for key in _WHEN_SET if (value := getattr(state, key))}
    if state.weather != CLEAR:
        progress["weather"] = state.weather
    teams = {team.name: _changed(team, "name") for team in state.teams}
    vehicles = {key: _changed(model, "name" if key == model.name else "") for key, model in models.items()}
    victory = {"mode": state.victory.mode} | _changed(state.victory)
    return "".join(
        [
            _TOP + block(fixed) + "\n" + block(progress) + entry("victory", victory),
            _UNITS + "\n".join(_unit(unit, models) for unit in state.units),
            "\nteams:\n" + block(teams, 2),
            "\n" + _map(state.map),
            "\n# This match's own copies. Changing campaign.yaml does not change a match in play.\n",
            "vehicles:\n" + block(vehicles, 2),
            "rules:\n" + block(state.rules, 2),
        ]
    )


def _model_keys(state: State) -> dict[str, Model]:
    """Each model once, under its name. Two of one name with other figures get a number."""
    models: dict[str, Model] = {}
    for unit in state.units:
        if unit.model not in models.values():
            key, number = unit.model.name, 1
            while not key or key in models:
                number += 1
                key = f"{unit.model.name or 'vehicle'} ({number})"
            models[key] = unit.model
    return models


def _unit(unit: Unit, models: dict[str, Model]) -> str:
    model = next(key for key, model in models.items() if model == unit.model)
    lines = [
        f"  {text(unit.name)}:",
        f"team: {text(unit.team)}",
        f"player: {text(unit.player)}",
        f"{'soldier' if unit.on_foot else 'vehicle'}: {text(model)}",
        f"at: {unit.at}",
        f"facing: {unit.facing}",
        f"fuel: {unit.fuel}",
    ]
    if unit.rounds or unit.model.gun:
        lines.append(f"rounds: {flow(unit.rounds)}")
    for key in SELDOM_SET:
        value = getattr(unit, key)
        if value is not None and value is not False and value not in ((), {}):
            lines.append(f"{key}: {flow(value)}")
    damage = structs.asdict(unit.damage)
    shown = {
        key: value
        for key, value in damage.items()
        if value and not (unit.on_foot and value in ("ok", "none"))
    }
    if shown:
        lines.append(f"damage: {flow(shown)}")
    if unit.modules:
        lines += ["modules:", *(f"  {text(name)}: {flow(slot)}" for name, slot in unit.modules.items())]
    lines += ["crew:" if unit.crew else "crew: []", *map(_person, unit.crew), f"id: {text(unit.id)}"]
    return "\n    ".join(lines) + "\n"


def _person(person: Person) -> str:
    outside = f", at: {person.at}" if person.at else ""
    traits = f", traits: {flow(person.traits)}" if person.traits else ""
    return (
        f"  - {{name: {text(person.name)}, post: {text(person.post)}, stage: {person.stage}{outside}, "
        f"driving: {person.driving}, gunnery: {person.gunnery}, engineering: {person.engineering}, "
        f"medicine: {person.medicine}, leadership: {person.leadership}{traits}, id: {text(person.id)}}}"
    )


def _map(board: Map) -> str:
    letters = "".join(grid.column_name(x)[-1] for x in range(board.columns))
    rows = "".join(f"    {row}\n" for row in board.terrain)
    rest = _changed(board, "terrain")
    for key in ("places", "zones"):
        if key in rest:
            rest[key] = {name: write_area(tiles) for name, tiles in getattr(board, key).items()}
    return f"map:\n  # {letters}\n  terrain: |\n{rows}{block(rest, 2)}"


def _changed(record: Struct, without: str = "") -> dict[str, Any]:
    """The fields that are not at their defaults."""
    found = {}
    for field in _fields(type(record)):
        value = getattr(record, field.name)
        default = field.default if field.default_factory is msgspec.NODEFAULT else field.default_factory()
        if value != default and field.name != without:
            found[field.encode_name] = _changed(value) if isinstance(value, Struct) else value
    return found


_fields = cache(structs.fields)
