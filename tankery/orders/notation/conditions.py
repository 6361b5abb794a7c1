"""A shot's conditions in the notation, such as "only if the target shows its side or rear"."""

from collections.abc import Iterator
from typing import Any, get_args

from msgspec import structs

from tankery.orders.notation.slots import (
    LONGEST,
    Readers,
    filled,
    listed,
    number,
    read_tiles,
    spelt,
    unit_named,
    write_tiles,
)
from tankery.records.conditions import Aspect, Condition, Span, UnitTest, kept_for, round_kept
from tankery.records.ground import BY_NAME
from tankery.records.state import View

_SUBJECTS = {"target": "the target", "unit": "this unit"}
_FACTS = {  # the words for false and for true
    "moving": ("stays still", "moves"),
    "fired": ("has not fired", "has fired"),
    "fired_upon": ("is not fired upon", "is fired upon"),
    "seen": ("is unseen", "is seen"),
    "damaged": ("is undamaged", "is damaged"),
    "flag": ("has no flag", "has the flag"),
    "on_foot": ("is not on foot", "is on foot"),
}
_LISTS = {
    "ground": "is in {ground}",
    "at": "is at {at}",
    "enters": "enters {enters}",
    "fired_at": "fires at {fired_at}",
    "name": "is {name}",
}
_SPANS = {  # with no least, with no most, and with both
    "range": (
        "the target is within {max} tiles",
        "the target is at least {min} tiles away",
        "the target is {min} to {max} tiles away",
    ),
    "odds": (
        "the chance to hit is at most {max}%",
        "the chance to hit is at least {min}%",
        "the chance to hit is {min} to {max}%",
    ),
}
_ASPECT = "the target shows its {aspect}"
_PENETRATES = ("the round cannot penetrate", "the round can penetrate")
_SHORT = {"if the target is within ": "within ", "if this unit is fired upon": "if fired upon"}


def write_condition(view: View, condition: Condition) -> str:
    """With no comma or full stop in it."""
    if kept := round_kept(condition):
        ammo, names = spelt(kept[0]), _only_names(kept[1])
        return f"{ammo} only for {_names(names)}" if names else f"{ammo} {_only(view, kept[1])}"
    match condition.any:
        case (Condition(unless=Condition() as whom), wanted) if names := _only_names(whom):
            if condition == for_targets(names, wanted):
                return f"{_names(names)} {_only(view, wanted)}"
    if condition.unless and condition == Condition(unless=condition.unless):
        return f"not if {_all(view, condition.unless)}"
    return _only(view, condition)


def for_targets(names: tuple[str, ...], wanted: Condition) -> Condition:
    """A condition on these targets, which leaves a shot at any other free."""
    return Condition(any=(Condition(unless=Condition(target=UnitTest(name=names))), wanted))


def _only_names(condition: Condition) -> tuple[str, ...]:
    names = condition.target.name if condition.target else ()
    return names if condition == Condition(target=UnitTest(name=names)) else ()


def _names(names: tuple[str, ...]) -> str:
    return " or ".join(map(spelt, names))


def _only(view: View, condition: Condition) -> str:
    words = f"if {_all(view, condition)}"
    for long, short in _SHORT.items():
        words = short + words.removeprefix(long) if words.startswith(long) else words
    return f"only {words}"


def _all(view: View, condition: Condition) -> str:
    return " and ".join(_clauses(view, condition))


def _clauses(view: View, condition: Condition) -> Iterator[str]:
    for who, subject in _SUBJECTS.items():
        for key, value in (getattr(condition, who) or UnitTest()).given:
            yield f"{subject} {_FACTS[key][value] if key in _FACTS else _one_of(view, key, value)}"
    for key, (most, least, both) in _SPANS.items():
        if span := getattr(condition, key):
            pattern = most if span.min is None else least if span.max is None else both
            yield pattern.format(min=span.min, max=span.max)
    if condition.aspect:
        yield _ASPECT.format(aspect=" or ".join(condition.aspect))
    if condition.penetrates is not None:
        yield _PENETRATES[condition.penetrates]
    if condition.any:
        yield f"either ({') or ('.join(_all(view, one) for one in condition.any)})"
    if condition.unless:
        yield f"not ({_all(view, condition.unless)})"


def _one_of(view: View, key: str, values: tuple[str, ...]) -> str:
    if key in ("at", "enters"):
        return _LISTS[key].format_map({key: write_tiles(values, view)})
    return _LISTS[key].format_map({key: " or ".join(values) if key == "ground" else _names(values)})


def read_condition(text: str, view: View) -> Condition | None:
    return _Reader(view).whole(text) if len(text) <= LONGEST else None


class _Reader:
    def __init__(self, view: View) -> None:
        guns = (unit.model.gun for unit in view.units)
        rounds = {spelt(kind): kind for gun in guns if gun for kind in gun.ammo}

        def names(text: str) -> tuple[str, ...] | None:
            return listed(text, " or ", lambda name: unit_named(name, view))

        def words_of(known: Any) -> Any:
            return lambda text: listed(text, " or ", lambda word: word if word in known else None)

        self._slots: Readers = {
            **dict.fromkeys(("name", "fired_at"), names),
            **dict.fromkeys(("at", "enters"), lambda text: read_tiles(text, view)),
            **dict.fromkeys(("min", "max"), number),
            "ground": words_of(BY_NAME),
            "aspect": words_of(get_args(Aspect)),
            "ammo": rounds.get,
            "all": self._all,
            "only": self._only,
            "any": lambda text: listed(text, " or ", self._bracketed),
        }

    def whole(self, text: str) -> Condition | None:
        if slots := filled("{ammo} only for {name}", text, self._slots):
            return kept_for(slots["ammo"], Condition(target=UnitTest(name=slots["name"])))
        if slots := filled("{ammo} only {only}", text, self._slots):
            return kept_for(slots["ammo"], slots["only"])
        if slots := filled("{name} only {only}", text, self._slots):
            return for_targets(slots["name"], slots["only"])
        if slots := filled("not if {all}", text, self._slots):
            return Condition(unless=slots["all"])
        return self._only(text.removeprefix("only ")) if text.startswith("only ") else None

    def _only(self, text: str) -> Condition | None:
        for long, short in _SHORT.items():
            text = long + text.removeprefix(short) if text.startswith(short) else text
        return self._all(text.removeprefix("if ")) if text.startswith("if ") else None

    def _bracketed(self, text: str) -> Condition | None:
        return self._all(text[1:-1]) if text.startswith("(") and text.endswith(")") else None

    def _all(self, text: str) -> Condition | None:
        clauses = listed(text, " and ", self._clause)
        if clauses is None:
            return None
        fields: dict[str, Any] = {}
        for key, value in clauses:
            if key in _SUBJECTS:
                value = structs.replace(fields.get(key, UnitTest()), **value)
            fields[key] = value
        return Condition(**fields)

    def _clause(self, text: str) -> tuple[str, Any] | None:
        for key, patterns in _SPANS.items():
            if slots := next(filter(None, (filled(one, text, self._slots) for one in patterns)), None):
                return key, Span(**slots)
        for key, pattern in (("aspect", _ASPECT), ("any", "either {any}")):
            if slots := filled(pattern, text, self._slots):
                return key, slots[key]
        if text in _PENETRATES:
            return "penetrates", text == _PENETRATES[True]
        if text.startswith("not ") and (inner := self._bracketed(text.removeprefix("not "))):
            return "unless", inner
        for who, subject in _SUBJECTS.items():
            if text.startswith(f"{subject} ") and (test := self._test(text.removeprefix(f"{subject} "))):
                return who, test
        return None

    def _test(self, text: str) -> dict[str, Any] | None:
        for key, words in _FACTS.items():
            if text in words:
                return {key: text == words[True]}
        return next(filter(None, (filled(one, text, self._slots) for one in _LISTS.values())), None)
