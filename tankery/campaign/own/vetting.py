"""Every entry of a GM's own rules, bound to one campaign or match."""

import dataclasses
from collections.abc import Callable, Iterator, Sequence
from itertools import count
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from tankery.campaign.catalogue import Catalogue
from tankery.campaign.convert import At
from tankery.campaign.document import Document
from tankery.campaign.house_rules import preset_rules
from tankery.campaign.naming import Names, tidy
from tankery.campaign.own.binding import GROUNDS, Binder
from tankery.campaign.own.glossary import HARMS, Elsewhere, Glossary, all_effects
from tankery.campaign.own.layers import places_in
from tankery.campaign.roster import RosterTeam, RosterUnit
from tankery.campaign.scalars import quoted, spelling
from tankery.campaign.yaml_reader import Node
from tankery.records import limits
from tankery.records.conditions import about_a_pair, about_a_unit
from tankery.records.effects import Action, Effect, Modifier, Quality, Trigger, unnamed
from tankery.records.ground import BY_NAME
from tankery.records.house import Rules
from tankery.records.state import State
from tankery.records.units import Unit
from tankery.text.names import find

_SEEN_COUNTS = 20  # since it looks at every unit, in every shot that is weighed
# The core's own factors, which are changed under `factors`.
_FACTORS = ("close", "medium", "far", "indirect", "moving", "uphill")


def vet_campaign(
    root: Path, document: Document, rules: Rules, catalogue: Catalogue, teams: Sequence[RosterTeam]
) -> Rules:
    units = [unit.name for team in teams for unit in team.units]
    glossary = Glossary(
        rules, catalogue, teams, [team.name for team in teams], units, elsewhere=Elsewhere(root)
    )
    binder = Binder(document, glossary)
    for section in ("vehicles", "teams"):
        for at in _written_traits(document.node(section), (section,)):
            binder.traits(at, document.convert(tuple[str, ...], *at) or ())
    for person in (person for team in teams for person in team.reserves):  # they are seated after the start
        person.traits = tuple(find(trait, rules.traits) or trait for trait in person.traits)
    return _vet_rules(document, glossary, preset_rules(rules.preset))


def _written_traits(node: Node | None, at: At) -> Iterator[At]:
    value = node.value if node else None
    for key, child in (
        value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    ):
        if isinstance(key, str) and spelling(key) == "traits" and not isinstance(child.value, dict):
            yield (*at, key)
        else:
            yield from _written_traits(child, (*at, key))


def vet_match(
    document: Document,
    state: State,
    catalogue: Catalogue,
    roster: Sequence[RosterTeam],
    beneath: Rules,
    place: Callable[[Unit], At],
    before: State | None = None,
) -> None:
    """Binds the state's rules, events, weather and traits to its map and units."""
    glossary = glossary_of(state, catalogue, roster)
    state.rules = _vet_rules(document, glossary, beneath)
    state.events = _vet_events(document, glossary, before.events if before else ())
    state.weather = Binder(document, glossary).brought(("weather",), "weather", state.weather)
    earlier: list[Unit | RosterUnit] = [
        *(before.units if before else ()),
        *(unit for team in roster for unit in team.units),
    ]
    _vet_units(document, glossary, state, place, {trait for unit in earlier for trait in _traits(unit)})


def vet_state(
    document: Document,
    state: State,
    before: State | None,
    campaign: Callable[[], tuple[Catalogue, Sequence[RosterTeam]]],
) -> None:
    """The campaign is opened only if the GM has changed the rules or the events."""
    same = before is None or (state.rules, state.events) == (before.rules, before.events)
    catalogue, roster = (Catalogue(), ()) if same else campaign()
    old = before or state
    vet_match(document, state, catalogue, roster, old.rules, lambda unit: ("units", unit.name), old)
    for at, event in zip(places_in(document, ("events",)), state.events, strict=True):
        last = event.when.turn.max if event.when.turn else None
        if event not in old.events and last is not None and last <= state.turn:
            document.fault(at, f"Turn {last} has been played, so this would never happen. Name a later one.")
    for number, patch in enumerate(state.patches):
        if patch.tile not in state.map or patch.ground not in GROUNDS or patch.was not in BY_NAME:
            document.fault(("patches", number), "This is not a tile of the map with two kinds of ground.")


def glossary_of(state: State, catalogue: Catalogue, roster: Sequence[RosterTeam]) -> Glossary:
    return Glossary(
        state.rules,
        catalogue,
        roster,
        teams=[team.name for team in state.teams],
        units=[unit.name for unit in state.units],
        events=state.events,
        board=state.map,
        held=[status for unit in state.units for status in unit.statuses],
        weather=state.weather,
    )


def _vet_rules(document: Document, glossary: Glossary, beneath: Rules) -> Rules:
    """An entry that comes from `beneath` is bound without a word: its faults are another file's."""
    rules, muted = glossary.rules, document.muted()

    def mapping(key: str, bind: Callable[[Document, Glossary, At, Any], Any]) -> dict[str, Any]:
        return {
            name: bind(
                muted if getattr(beneath, key).get(name) == entry else document,
                glossary,
                ("rules", key, name),
                entry,
            )
            for name, entry in getattr(rules, key).items()
        }

    def listing(key: str, kind: type, bind: Callable[[Document, Glossary, At, Any], Any]) -> tuple[Any, ...]:
        entries, old = getattr(rules, key), getattr(beneath, key)
        places = list(places_in(muted, ("rules", key))) if entries != old else []
        written = [muted.convert(kind, *place, leave=("off",)) for place in places]
        return tuple(
            bind(document, glossary, places[written.index(entry)], entry)
            if entry in written and entry not in old
            else bind(muted, glossary, (), entry)
            for entry in entries
        )

    binder = Binder(document, glossary)
    tables = {
        place: tuple(
            binder.name(("rules", "tables", place, n), "result", result, glossary.results)
            for n, result in enumerate(getattr(rules.tables, place))
        )
        for place in rules.tables.__struct_fields__
    }
    bound = replace(
        rules,
        modifiers=listing("modifiers", Modifier, _modifier),
        events=listing("events", Trigger, _shared_event),
        traits=mapping("traits", _quality),
        statuses=mapping("statuses", _quality),
        weather=mapping("weather", _quality),
        actions=mapping("actions", _action),
        results=mapping("results", _result),
        tables=replace(rules.tables, **tables),
    )
    whens = [modifier.when for found in bound.by_roll.values() for _, _, modifier in found]
    parts = sum(len(when.parts) * (_SEEN_COUNTS if "seen" in when.keys else 1) for when in whens)
    if parts > limits.MODIFIER_PARTS:
        message = (
            f"Counting each part of a condition, the modifiers are over the limit of {limits.MODIFIER_PARTS}."
        )
        document.fault(("rules",), message)
    if bound.results != beneath.results:
        _check_circles(document, bound)
    return bound


def _modifier(document: Document, glossary: Glossary, at: At, modifier: Modifier) -> Modifier:
    if modifier.name in _FACTORS and modifier.roll in ("shot", "difficulty"):
        advice = "Change its number under factors, or give this another name."
        document.fault(at, f"{quoted(modifier.name)} is one of the game's own factors. {advice}")
    binder = Binder(document, glossary)
    binder.text((*at, "name"), modifier.name or None, limits.NAME_LENGTH)
    when = binder.condition((*at, "when"), modifier.when)
    return replace(modifier, name=tidy(modifier.name), when=when)


def _quality(document: Document, glossary: Glossary, at: At, quality: Quality) -> Quality:
    inside = (*at, "modifiers") if document.has(*at, "modifiers") else at
    modifiers = (_modifier(document, glossary, (*inside, n), one) for n, one in enumerate(quality.modifiers))
    until = quality.until and Binder(document, glossary).condition((*at, "until"), quality.until)
    if until and at[1] != "statuses":
        document.fault((*at, "until"), 'Only a status ends by "until". Give the modifiers a "when".')
    return replace(quality, modifiers=tuple(modifiers), until=until)


def _action(document: Document, glossary: Glossary, at: At, action: Action) -> Action:
    binder = Binder(document, glossary, target=action.target is not None)
    words = tuple(tidy(part) for text in action.words for part in text.split(",") if part.strip())
    for text in words or (str(at[-1]),):
        if not any(map(str.isalpha, text)) or len(text) > limits.NAME_LENGTH:
            document.fault((*at, "words"), f"{quoted(text)} will not do for an order. Use a few plain words.")
    if about_a_pair(action.when) and not action.target:
        document.fault(
            (*at, "when"), 'This tests a target, so the action needs one, such as "target: enemy".'
        )
    when = binder.condition((*at, "when"), action.when)
    return replace(action, words=words, when=when, do=binder.effects((*at, "do"), action.do))


def _result(document: Document, glossary: Glossary, at: At, effects: Sequence[Effect]) -> Sequence[Effect]:
    if find(str(at[-1]), HARMS):
        document.fault(at, f"{quoted(str(at[-1]))} is one of the game's own results. Give this another name.")
    return Binder(document, glossary).effects(at, effects)


def _check_circles(document: Document, rules: Rules) -> None:
    """A result that names itself, at once or through others, could only ever be cut short."""
    leads = {
        name: {effect.result for effect in all_effects(effects) if effect.result in rules.results}
        for name, effects in rules.results.items()
    }
    for name in leads:
        reached = list(leads[name])
        for other in reached:
            reached += leads[other or ""].difference(reached)
        if name in reached:
            message = f"{quoted(name)} leads back to itself. A chain stops after {limits.CHAIN} links."
            document.fault(("rules", "results", name), message)


def _shared_event(document: Document, glossary: Glossary, at: At, event: Trigger) -> Trigger:
    if event.secret:
        document.fault((*at, "secret"), "Rules are public. Put a secret event under a match's own events.")
    return _event(document, glossary, at, event)


def _event(document: Document, glossary: Glossary, at: At, event: Trigger) -> Trigger:
    paired = about_a_pair(event.when)
    binder = Binder(document, glossary, it=paired or about_a_unit(event.when), target=paired)
    when = binder.condition((*at, "when"), event.when)
    return replace(event, when=when, do=binder.effects((*at, "do"), event.do))


def read_events(document: Document, past: Sequence[str] = ()) -> tuple[Trigger, ...]:
    """A match's own, as written. One without a name is called by its number, or by the next that is free."""
    events = [document.convert(Trigger, *place) or Trigger(()) for place in places_in(document, ("events",))]
    taken = {*past, *(event.name for event in events)}
    for place, event in enumerate(events):
        free = (name for number in count(place + 1) if (name := unnamed(number)) not in taken)
        events[place] = replace(event, name=tidy(event.name) or next(free))
        taken.add(events[place].name)
    return tuple(events)


def _vet_events(
    document: Document, glossary: Glossary, beneath: Sequence[Trigger] = ()
) -> tuple[Trigger, ...]:
    names, bound = Names(document, "event"), []
    for at, event in zip(places_in(document, ("events",)), glossary.events, strict=True):
        if find(event.name, [shared.name for shared in glossary.rules.events]):
            document.fault(at, f"The rules have an event {quoted(event.name)} too. Rename this one.")
        names.claim(event.name, at)
        bound.append(event if event in beneath else _event(document, glossary, at, event))
    return tuple(bound)


def _traits(unit: Unit | RosterUnit) -> list[str]:
    return [*unit.traits, *unit.model.traits, *(trait for person in unit.crew for trait in person.traits)]


def _vet_units(
    document: Document, glossary: Glossary, state: State, place: Callable[[Unit], At], brought: set[str]
) -> None:
    """Spell each trait and status as the rules do. A trait that was `brought` may mean nothing here."""
    binder = Binder(document, dataclasses.replace(glossary, elsewhere=brought.__contains__))
    for unit in state.units:
        at = place(unit)
        unit.traits = binder.traits((*at, "traits"), unit.traits)
        unit.statuses = {
            binder.brought((*at, "status"), "status", name): n for name, n in unit.statuses.items()
        }
        if unit.model.traits:
            unit.model = replace(unit.model, traits=binder.traits(at, unit.model.traits))
        for number, person in enumerate(unit.crew):
            person.traits = binder.traits((*at, "crew", number, "traits"), person.traits)
