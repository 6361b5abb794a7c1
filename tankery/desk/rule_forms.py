"""Conditions and effects as rows of fields, and back again. `desk/rule_parts.html` draws the rows."""

import re
from typing import Any

from flask import request

from tankery.campaign.own.binding import GROUNDS
from tankery.campaign.own.glossary import Glossary
from tankery.desk.desk import typed
from tankery.desk.files import as_number
from tankery.operations.folder.editing import FieldError
from tankery.records.effects import PRONOUNS, TAKES

Plain = dict[str, Any]

_OF_A_UNIT = {
    "ground": "is on this ground",
    "at": "is at these tiles or places",
    "enters": "enters these tiles or places",
    "name": "is this unit",
    "team": "is of this team",
    "vehicle": "is this vehicle",
    "trait": "has this trait",
    "status": "has this status",
    "moving=yes": "is moving",
    "moving=no": "is standing still",
    "fired=yes": "has fired",
    "fired_upon=yes": "has been fired upon",
    "seen=no": "is in no enemy's sight",
    "damaged=yes": "is damaged",
    "out=yes": "is out",
    "flag=yes": "is the flag tank",
    "on_foot=yes": "is on foot",
    "on_foot=no": "is a vehicle",
}
TESTS = {
    "turn": "The turn is (2, 2-5 or 3+)",
    "weather": "The weather is",
    **{f"unit.{key}": f"The unit {words}" for key, words in _OF_A_UNIT.items()},
    **{f"target.{key}": f"The target {words}" for key, words in _OF_A_UNIT.items()},
    "range": "The range is (1, 2-5 or 3+)",
    "aspect": "The target shows its (front, side, rear)",
    "task": "The test is for (repair, escape, dash)",
}
# Each effect in words, and the field that holds its own value.
VERBS = {
    "say": ("Say something in the story", "text"),
    "status": ("Give a status", "name"),
    "hit": ("A hit", "who"),
    "injure": ("Injure the crew", "who"),
    "mend": ("Mend", "who"),
    "move": ("Move a unit", "who"),
    "supply": ("Supply", "who"),
    "remove": ("Take a unit out", "who"),
    "ground": ("Change the ground, or lay smoke", "name"),
    "weather": ("Change the weather", "name"),
    "reinforce": ("Bring in a unit", "name"),
    "points": ("Score points", "number"),
}
_ARRIVAL = ("team", "vehicle", "at", "facing")


def fields_of(verb: str) -> tuple[str, ...]:
    """A row asks whom in one field, whatever the effect's own key for that is."""
    takes = _ARRIVAL if verb == "reinforce" else TAKES[verb]
    return (VERBS[verb][1], *("who" if key == "unit" else key for key in takes))


def suggestions(glossary: Glossary) -> dict[str, list[str]]:
    places = list(glossary.board.places) if glossary.board else []
    statuses = sorted({*glossary.statuses, *glossary.statuses_that_matter})
    names = [*statuses, *glossary.weathers_that_matter, *GROUNDS]
    return {
        "who": [*PRONOUNS, *glossary.units, *glossary.teams, *places],
        "name": names,
        "at": ["here", "target", *places],
        "team": list(glossary.teams),
        "vehicle": [model.name for model in glossary.catalogue.models],
        "result": glossary.results,
        "value": [*places, *glossary.units, *glossary.teams, *glossary.rules.traits, *names],
    }


def rows(prefix: str) -> list[str]:
    """The prefix of each row that the form has sent, in order."""
    found = (re.match(rf"{re.escape(prefix)}/[0-9]+(?=/)", name) for name in request.form)
    return list(dict.fromkeys(row[0] for row in found if row))


def _items(text: str) -> Any:
    items = [as_number(item.strip()) for item in text.split(",") if item.strip()]
    return items[0] if len(items) == 1 else items


def form_condition(prefix: str) -> Plain:
    when: Plain = {}
    for row in rows(prefix):
        key, _, fixed = typed(f"{row}/test").partition("=")
        if not key:
            continue
        value = fixed == "yes" if fixed else _items(typed(f"{row}/value"))
        who, _, test = key.rpartition(".")
        tests = when.setdefault(who, {}) if who else when
        if value == [] or test in tests:
            twice = "This is tested twice. Put a comma between choices."
            raise FieldError([(f"{row}/value", twice if test in tests else "Say which.")])
        tests[test] = value
    return when


def form_effects(prefix: str) -> list[Plain]:
    return [_form_effect(row, verb) for row in rows(prefix) if (verb := typed(f"{row}/verb")) in VERBS]


def _form_effect(row: str, verb: str) -> Plain:
    own, *others = fields_of(verb)
    given = {key: text for key in (own, *others) if (text := typed(f"{row}/{key}"))}
    if own != "who" and own not in given:
        raise FieldError([(f"{row}/{own}", "This effect needs it.")])
    values: Plain = {key: text if key in ("text", "name") else _items(text) for key, text in given.items()}
    if "rounds" in given:
        pairs = re.findall(r"([+-]?[0-9]{1,3}) ?([^\s,]+)", given["rounds"])
        if not pairs:
            raise FieldError([(f"{row}/rounds", "Write it like 2 APCR.")])
        values["rounds"] = {kind: int(number) for number, kind in pairs}
    value = values.pop(own, "it")
    if verb == "reinforce":
        return {verb: {value: values}}
    return {verb: value, **{"unit" if key == "who" else key: item for key, item in values.items()}}


def form_outcome() -> list[Plain]:
    """Effects, or a test with effects for each way that it goes."""
    passed = form_effects("do")
    if not typed("skill"):
        return passed
    outcomes = {key: do for key, do in (("pass", passed), ("fail", form_effects("fail"))) if do}
    return [{"test": typed("skill"), "difficulty": as_number(typed("difficulty") or "normal"), **outcomes}]


# From an entry to its fields. Each gives None for what a form cannot show.


def condition_rows(when: Plain) -> list[Plain] | None:
    flat = {key: value for key, value in when.items() if key not in ("unit", "target", "enters")}
    flat |= {f"{who}.{key}": value for who in ("unit", "target") for key, value in when.get(who, {}).items()}
    flat |= {"unit.enters": when["enters"]} if "enters" in when else {}
    found = [
        {"test": f"{key}={_shown(value)}"}
        if isinstance(value, bool)
        else {"test": key, "value": _shown(value)}
        for key, value in flat.items()
    ]
    return found if all(row["test"] in TESTS for row in found) else None


def outcome_fields(effects: list[Plain]) -> Plain | None:
    test = effects[0] if len(effects) == 1 and "test" in effects[0] else {"pass": effects}
    do, fail = (list(map(_effect_row, test.get(key, ()))) for key in ("pass", "fail"))
    if None in (*do, *fail) or test.get("when") or "unit" in test:
        return None
    return {"skill": test.get("test", ""), "difficulty": test.get("difficulty", 0), "do": do, "fail": fail}


def _effect_row(effect: Plain) -> Plain | None:
    verb = next((key for key in effect if key in VERBS), None)
    if verb is None or effect.get("when"):
        return None
    values = {key: value for key, value in effect.items() if key not in (verb, "when")}
    values[VERBS[verb][1]] = effect[verb]
    if verb == "reinforce":
        (name, arrival), *more = effect[verb].items()
        if more or arrival.keys() & {"soldier", "traits"}:
            return None
        values = {"name": name, **{key: arrival[key] for key in _ARRIVAL if key in arrival}}
    if "rounds" in values:
        values["rounds"] = [f"{number} {kind}" for kind, number in values["rounds"].items()]
    return {"verb": verb, **{"who" if key == "unit" else key: _shown(value) for key, value in values.items()}}


def _shown(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, dict):
        least, most = value.get("min"), value.get("max")
        if least is None or most is None:
            return f"{least or 0}+" if most is None else f"up to {most}"
        return str(least) if least == most else f"{least}-{most}"
    return ", ".join(value) if isinstance(value, list | tuple) else str(value)
