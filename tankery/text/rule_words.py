"""A GM's own rules in plain English, for the guide, the archive, the desk and the list of rulings."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from tankery.records import grid
from tankery.records.conditions import Condition, Span, UnitTest
from tankery.records.effects import Action, Effect, Modifier, Quality, Stunt, Trigger
from tankery.records.house import Rules
from tankery.text.english import capital, compass, count_of, names, sentence

_ROLLS = {
    "shot": "to hit",
    "difficulty": "to the difficulty of a shot",
    "initiative": "to initiative",
    "damage": "to the damage die",
    "injury": "to injury dice",
    "move": "to tiles moved",
    "duel": "in a duel",
    "sight": "to the range of sight",
}
_AGAINST = {
    "shot": "to hit it",
    "difficulty": "to the difficulty of hitting it",
    "sight": "to the range at which it is seen",
}
_YES_AND_NO = {
    "moving": ("is moving", "is standing still"),
    "fired": ("has fired", "has not fired"),
    "fired_upon": ("has been fired upon", "has not been fired upon"),
    "seen": ("is in an enemy's sight", "is in no enemy's sight"),
    "damaged": ("is damaged", "is undamaged"),
    "out": ("is out", "is not out"),
    "flag": ("is the flag tank", "is not the flag tank"),
    "on_foot": ("is on foot", "is a vehicle"),
}
_ONE_OF = {
    "name": "is",
    "team": "belongs to",
    "vehicle": "is a",
    "trait": "has the trait",
    "status": "is",
    "ground": "is in",
    "at": "is at",
    "enters": "enters",
    "fired_at": "has fired at",
}
_WHOM = {
    "it": "the unit",
    "target": "the target",
    "here": "its tile",
    "friends": "each friend",
    "enemies": "each enemy",
}
_COSTS = {
    "nothing": "",
    "shot": "In place of its shot",
    "move": "In place of its move",
    "both": "In place of its move and its shot",
}


class Entry(NamedTuple):
    name: str
    text: str


class Section(NamedTuple):
    key: str  # under `rules`
    title: str
    entries: list[Entry]


def own_rules(rules: Rules) -> list[Section]:
    """Those sections that have anything in them."""
    sight = (
        [Entry("sight", f"Nobody sees farther than {count_of(rules.sight_range, 'tile')}.")]
        if rules.sight_range
        else []
    )
    sections = [
        Section("sight_range", "Sight", sight),
        Section(
            "actions",
            "Actions",
            [Entry(name, action_words(name, one)) for name, one in rules.actions.items()],
        ),
        Section(
            "modifiers", "Modifiers", [Entry(one.name, _said(modifier_words(one))) for one in rules.modifiers]
        ),
        *(
            Section(
                key,
                capital(key),
                [Entry(name, quality_words(one)) for name, one in getattr(rules, key).items()],
            )
            for key in ("statuses", "traits", "weather")
        ),
        Section(
            "results",
            "Results of damage",
            [Entry(name, _said(effects_words(do))) for name, do in rules.results.items()],
        ),
        Section("events", "In every match", [Entry(one.name, event_words(one)) for one in rules.events]),
    ]
    return [section for section in sections if section.entries]


def _said(text: str) -> str:
    return sentence(capital(text)) if text else ""


def _sentences(*parts: str) -> str:
    return " ".join(_said(part) for part in parts if part)


# Conditions


def condition_words(when: Condition) -> str:
    words = " and ".join(_clauses(when))
    if when.unless:
        return f"{words}{', but ' if words else ''}not if {condition_words(when.unless)}"
    return words


def _clauses(when: Condition) -> Iterator[str]:
    if when.turn:
        yield f"it is turn {_span(when.turn, 'or later', 'or earlier')}"
    if when.weather:
        yield f"the weather is {names(when.weather, 'or')}"
    for who, test in (("the unit", when.unit), ("the target", when.target)):
        if test and test.given:
            yield _unit_test(who, test)
    if when.enters:
        yield f"the unit enters {_area(when.enters, 'or')}"
    if when.range:
        yield f"the range is {_span(when.range, 'or more', 'or less')}"
    if when.aspect:
        yield f"the target shows its {names(when.aspect, 'or')}"
    yield from _about_the_roll(when)
    if when.any:
        yield f"either {', or '.join(map(condition_words, when.any))}"


def _about_the_roll(when: Condition) -> Iterator[str]:
    if when.indirect is not None:
        yield "the fire is indirect" if when.indirect else "the fire is direct"
    if when.ammo:
        yield f"the round is {names(when.ammo, 'or')}"
    if when.task:
        yield f"the roll is for {names(when.task, 'or')}"


def _unit_test(who: str, test: UnitTest) -> str:
    given = dict(test.given)
    if len(given) > 1 and "name" in given:
        who = names(given.pop("name"), "or")
    facts = (
        _YES_AND_NO[key][not value] if key in _YES_AND_NO else f"{_ONE_OF[key]} {_area(value, 'or')}"
        for key, value in given.items()
    )
    return f"{who} {names(facts)}"


def _span(span: Span, upward: str, downward: str) -> str:
    if span.min is None or span.max is None:
        return f"{span.max} {downward}" if span.max is not None else f"{span.min or 0} {upward}"
    return str(span.min) if span.min == span.max else f"{span.min} to {span.max}"


def _area(words: Sequence[str], joiner: str = "and") -> str:
    """Names as they are, and a rectangle of tiles by its corners."""
    if len(words) > 3 and all(grid.parse_tile(word) == word for word in words):
        (left, top), (right, bottom) = grid.xy(words[0]), grid.xy(words[-1])
        if len(words) == (right - left + 1) * (bottom - top + 1):
            return f"{words[0]}-{words[-1]}"
    return names(words, joiner)


def _if(when: Condition) -> str:
    words = condition_words(when)
    if words.startswith("not if "):
        return f" unless {words.removeprefix('not if ')}"
    return f" if {words}" if words else ""


# Modifiers


def modifier_words(modifier: Modifier, held: bool = False) -> str:
    """`held` is for one that belongs to a trait or a status."""
    roll = _ROLLS.get(modifier.roll, f"to {modifier.roll} rolls")
    if held and (modifier.of or ("target" if modifier.roll == "difficulty" else "unit")) == "target":
        roll = _AGAINST.get(modifier.roll, f"{roll} against it")
    return f"{modifier.add:+d} {roll}{_if(modifier.when)}"


def quality_words(quality: Quality) -> str:
    return _sentences(
        quality.about,
        "; ".join(modifier_words(one, held=True) for one in quality.modifiers),
        f"sight reaches {count_of(quality.sight_range, 'tile')}" if quality.sight_range else "",
        f"it allows no {names(quality.stops, 'or')}" if quality.stops else "",
        f"it ends when {condition_words(quality.until)}" if quality.until else "",
    )


# Effects


def effects_words(effects: Iterable[Effect], telling: bool = False) -> str:
    """Sentences for the story are left out, unless `telling`."""
    parts = [_effect(effect, telling) + _if(effect.when) for effect in effects if telling or not effect.say]
    return "; ".join(parts) or "nothing more happens"


def _effect(effect: Effect, telling: bool) -> str:
    lasting = f" for {count_of(effect.turns, 'turn')}" if effect.turns else ""
    if effect.say:
        return f'say "{effect.say}"'
    if effect.weather:
        return f"the weather turns to {effect.weather}{lasting}"
    if effect.ground:
        around = f" and {count_of(effect.radius, 'tile')} around" if effect.radius else ""
        return (
            f"{effect.ground} at {_area([_WHOM.get(w, w) for w in effect.at or ('here',)])}{around}{lasting}"
        )
    if effect.reinforce:
        return names(f"{name} arrives for {one.team} at {one.at}" for name, one in effect.reinforce.items())
    who = _whom(effect)
    if effect.status:
        return f"{who} is {'no longer ' if effect.turns == 0 else ''}{effect.status}{lasting}"
    if effect.points is not None:
        team = effect.team or f"the side of {who}"
        return f"{team} {'scores' if effect.points >= 0 else 'loses'} {count_of(abs(effect.points), 'point')}"
    if effect.test:
        hard = effect.difficulty if isinstance(effect.difficulty, str) else f"difficulty {effect.difficulty}"
        outcomes = (("pass", effect.passed), ("fail", effect.failed))
        told = [f"on a {word}, {effects_words(do, telling)}" for word, do in outcomes if do]
        return f"{who} takes a test of {effect.test}, {hard}" + (f" ({'; '.join(told)})" if told else "")
    return f"{who} {_befalls(effect)}"


def _whom(effect: Effect) -> str:
    named = (
        effect.unit
        or effect.hit
        or effect.injure
        or effect.mend
        or effect.move
        or effect.supply
        or effect.remove
    )
    words = [_WHOM.get(word, word) for word in named or ("it",)]
    within = count_of(effect.radius, "tile")
    if all(grid.parse_tile(word) == word for word in words):
        return f"whoever is {f'within {within} of' if effect.radius else 'at'} {_area(words, 'or')}"
    if effect.radius and not {"friends", "enemies", "everyone"}.intersection(named):
        return f"whoever is within {within} of {names(words, 'or')}"
    return names(words) + (f" within {within}" if effect.radius else "")


def _befalls(effect: Effect) -> str:
    if effect.hit and effect.result:
        return f"suffers: {effect.result}"
    if effect.hit:
        force = [f"{effect.penetration} mm of penetration"] if effect.penetration is not None else []
        force += [f"{effect.damage:+d} to the damage die"] if effect.damage is not None else []
        return f"takes a hit{f' on the {effect.armour}' if effect.armour else ''} with {names(force)}"
    if effect.injure:
        return f"takes {count_of(effect.dice, 'injury die', 'injury dice')}"
    if effect.mend:
        return f"has its {effect.part} put right" if effect.part else "is mended"
    if effect.move:
        steps = [f"goes to {_WHOM.get(effect.to, effect.to)}"] if effect.to else []
        way = "forward" if effect.forward > 0 else "back"
        steps += [f"goes {count_of(abs(effect.forward), 'tile')} {way}"] if effect.forward else []
        return names([*steps, *([f"faces {compass(effect.facing)}"] if effect.facing else [])])
    if effect.supply:
        loads = [
            f"{number:+d} {kind}" for kind, number in {"fuel": effect.fuel, **effect.rounds}.items() if number
        ]
        return f"gets {names(loads)}" if loads else "is refuelled and rearmed"
    return "is knocked out, and its crew get clear" if effect.wreck else "leaves the field"


# Actions, events and stunts


def action_words(name: str, action: Action) -> str:
    target = {"enemy": " ENEMY", "friend": " FRIEND", "tile": " E5", None: ""}[action.target]
    does = effects_words(action.do)
    return _sentences(
        action.about,
        "write " + names((f'"{words}{target}"' for words in action.words or (name,)), "or"),
        f"{_COSTS[action.costs]}, {does}" if _COSTS[action.costs] else does,
        f"only{_if(action.when)}".replace("only unless", "not if") if _if(action.when) else "",
        f"{'once' if action.uses == 1 else f'{action.uses} times'} in a match" if action.uses else "",
    )


def event_words(event: Trigger, telling: bool = False) -> str:
    when = condition_words(event.when)
    opening = (
        ("whenever " if event.repeat else "when ") + when
        if when
        else "every turn"
        if event.repeat
        else "at once"
    )
    return _said(f"{opening}: {effects_words(event.do, telling)}")


def stunt_words(stunt: Stunt) -> str:
    does = effects_words(stunt.do, telling=all(effect.say for effect in stunt.do))
    if stunt.answer is None:
        return does
    asked = f'{stunt.unit}, "{stunt.request}"'
    if stunt.answer == "refused":
        return f"{asked}: refused"
    terms = [_COSTS[stunt.costs].lower(), does if any(not effect.say for effect in stunt.do) else ""]
    return f"{asked}: " + ", ".join(filter(None, ["allowed", *terms]))
