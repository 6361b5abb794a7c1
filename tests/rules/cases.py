"""Runs rule cases that are written as plain data.

A file has `cases`, and may have `given`, which each case is laid over. A case has:

    rule     what it shows
    units    name: "C5 N", or the unit's fields, with `model` and `crew` (by post) laid over the test tank.
             Names from A to L are Red and the rest Blue, unless `team` says otherwise.
    map, rules, victory, deploying
    orders   name: fields of the order. A unit holds its fire unless `targets` is given (null is "not said").
    dice     key: value. All must be used. Other dice vary between runs, so a case cannot lean on them.
    events   that must happen, in this order; each lists only the fields that matter
    never    events that must not happen
    after    name: fields of the unit afterwards
    result   of the match
    then     more turns, each with the five entries above
"""

from pathlib import Path

import msgspec
import pytest
import yaml

from tankery.records.map import Map
from tankery.records.orders import Order
from tankery.records.state import Victory
from tankery.records.units import Unit
from tankery.rules.dice import KeyedDice
from tankery.rules.turn import resolve
from tests import builders

RUNS = 4


class ForcedDice(KeyedDice):
    def __init__(self, forced, salt="0"):
        super().__init__(b"cases", salt)
        self.unused = dict(forced)

    def roll(self, key, sides):
        value = self.unused.pop(key, None) or super().roll(key, sides)
        assert value <= sides, key
        return value


def cases_in(folder: Path):
    """Parameters for `pytest.mark.parametrize("case", ...)`."""
    for path in sorted(folder.glob("*.yaml")):
        file = yaml.load(path.read_text("utf-8"), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
        for case in file["cases"]:
            yield pytest.param(laid_over(file.get("given", {}), case), id=f"{path.stem}: {case['rule']}")


def laid_over(base, changes):
    if not (isinstance(base, dict) and isinstance(changes, dict)):
        return changes
    return base | {key: laid_over(base.get(key), value) for key, value in changes.items()}


def build_unit(name, fields):
    if isinstance(fields, str):
        fields = dict(zip(("at", "facing"), fields.split(), strict=False))
    fields = dict(fields)
    base = msgspec.to_builtins(fields.pop("base", builders.TANK))
    model = builders.model(**laid_over(base, fields.pop("model", {})))
    unit = builders.unit(name, fields.pop("team", "Red" if name < "M" else "Blue"), fields["at"], model=model)
    plain, crew = msgspec.to_builtins(unit), fields.pop("crew", {})
    plain["crew"] = [person | crew.get(person["post"], {}) for person in plain["crew"]]
    return msgspec.convert(laid_over(plain, fields), Unit)


def build_state(case):
    drawn = case.get("map", {})
    terrain = drawn["terrain"].split() if "terrain" in drawn else ["." * 12] * 12
    state = builders.match(
        *(build_unit(name, fields) for name, fields in case["units"].items() if fields),
        map=msgspec.convert(drawn | {"terrain": terrain}, Map),
        victory=msgspec.convert(case.get("victory", {}), Victory),
        **case.get("rules", {}),
    )
    state.deploying = tuple(case.get("deploying", ()))
    return state


def fits(actual, expected):
    """Whether everything that is expected is there. Factors are compared whole."""
    if isinstance(expected, dict) and isinstance(actual, dict):
        return all(
            actual.get(key) == value if key == "factors" else fits(actual.get(key), value)
            for key, value in expected.items()
        )
    if isinstance(expected, list) and isinstance(actual, list | tuple):
        return len(actual) == len(expected) and all(map(fits, actual, expected))
    return actual == expected


def play_turn(state, turn, salt):
    orders = [
        msgspec.convert(
            {"unit": unit.name, "targets": []} | (turn.get("orders", {}).get(unit.name) or {}), Order
        )
        for unit in state.units
    ]
    dice = ForcedDice({key: value for key, value in turn.get("dice", {}).items() if value}, salt)
    outcome = resolve(state, orders, dice)
    events = msgspec.to_builtins(outcome.events)
    story = "\n".join(map(str, outcome.events))
    assert not dice.unused, f"never rolled: {dice.unused}\n{story}"
    rest = iter(events)
    for expected in turn.get("events", ()):
        assert any(fits(event, expected) for event in rest), f"missing or out of order: {expected}\n{story}"
    for unwanted in turn.get("never", ()):
        assert not any(fits(event, unwanted) for event in events), f"happened: {unwanted}\n{story}"
    for name, expected in turn.get("after", {}).items():
        unit = msgspec.to_builtins(outcome.state.unit(name))
        unit["crew"] = {person["name"]: person for person in unit["crew"]}
        assert fits(unit, expected), f"{name} should have {expected}\n{unit}\n{story}"
    if "result" in turn:
        assert msgspec.to_builtins(outcome.state.result) == turn["result"]
    return outcome.state


def check(case):
    turns = [case, *case.get("then", ())]
    assert any(key in turn for turn in turns for key in ("events", "never", "after", "result"))
    for run in range(RUNS):
        state = build_state(case)
        for number, turn in enumerate(turns):
            state = play_turn(state, turn, f"{run}-{number}")
