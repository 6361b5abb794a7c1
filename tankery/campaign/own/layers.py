"""How a file's entries add to those beneath it, replace them by name, or turn them off."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, TypeVar

from msgspec.structs import replace

from tankery.campaign.convert import At
from tankery.campaign.document import Document
from tankery.campaign.naming import Names, tidy
from tankery.campaign.scalars import quoted
from tankery.records import limits
from tankery.records.effects import Action, Effect, Modifier, Quality, Trigger
from tankery.records.house import Rules
from tankery.text.names import did_you_mean, find, fold

Named = TypeVar("Named", Modifier, Trigger)

BY_NAME: dict[str, Any] = {
    "traits": Quality,
    "statuses": Quality,
    "weather": Quality,
    "actions": Action,
    "results": tuple[Effect, ...],
}
OWN_KEYS = ("preset", "off", "modifiers", "events", *BY_NAME)
_OFF = ("off", "no", "false", "none")


def layered(document: Document, rules: Rules) -> Rules:
    """`rules` with the file's own entries laid over it."""
    off = _turned_off(document, rules)
    changes: dict[str, Any] = {
        key: _mapping(document, ("rules", key), kind, _without(getattr(rules, key), off))
        for key, kind in BY_NAME.items()
    }
    for key, kind in (("modifiers", Modifier), ("events", Trigger)):
        beneath = [entry for entry in getattr(rules, key) if fold(entry.name) not in off]
        changes[key] = _list(document, ("rules", key), kind, beneath)
    return replace(rules, **changes)


def names_in(rules: Rules) -> list[str]:
    listed = [entry.name for entries in (rules.modifiers, rules.events) for entry in entries]
    return [*listed, *(name for key in BY_NAME for name in getattr(rules, key))]


def _turned_off(document: Document, rules: Rules) -> set[str]:
    names = document.convert(tuple[str, ...], "rules", "off") or ()
    for index, name in enumerate(names):
        _must_exist(document, ("rules", "off", index), name, names_in(rules))
    return set(map(fold, names))


def _must_exist(document: Document, at: At, name: str, names: Iterable[str]) -> None:
    if not find(name, names):
        advice = did_you_mean(name, names) or " Only an entry of the preset, or of campaign.yaml, can be."
        document.fault(at, f"There is no {quoted(name)} to turn off.{advice}")


def _without(entries: Mapping[str, Any], off: set[str]) -> dict[str, Any]:
    return {name: entry for name, entry in entries.items() if fold(name) not in off}


def _mapping(document: Document, at: At, kind: Any, entries: dict[str, Any]) -> dict[str, Any]:
    """An entry keeps the spelling of the one that it replaces, by which other entries know it."""
    names, keys = Names(document, "name"), document.entries(*at)
    for key in keys if within_limit(document, at, len(keys)) else ():
        name, node = find(key, entries) or tidy(key), document.node(*at, key)
        if node and isinstance(node.value, str) and node.value.lower() in _OFF:
            _must_exist(document, (*at, key), key, entries)
            entries.pop(name, None)
        elif names.claim(name, (*at, key)) and (entry := document.convert(kind, *at, key)) is not None:
            entries[name] = entry
    return entries


def _list(document: Document, at: At, kind: type[Named], beneath: list[Named]) -> tuple[Named, ...]:
    spoken_of: set[str] = set()
    own: list[Named] = []
    for place in places_in(document, at):
        name = document.convert(str, *place, "name") if document.has(*place, "name") else None
        spoken_of.add(fold(name or ""))
        if name and document.has(*place, "off") and document.convert(bool, *place, "off"):
            _must_exist(document, place, name, [entry.name for entry in beneath])
        elif (entry := document.convert(kind, *place, leave=("off",))) and name:
            own.append(entry)
        elif entry:
            document.fault(place, 'This needs a name, such as "name: in cover", by which reports call it.')
    return tuple([entry for entry in beneath if fold(entry.name) not in spoken_of] + own)


def places_in(document: Document, at: At) -> Iterator[At]:
    """Of each entry of a list. A lone entry needs no dash."""
    node = document.node(*at)
    if node is None or not node.value:
        return
    if not isinstance(node.value, list):
        yield at
    elif within_limit(document, at, len(node.value)):
        yield from ((*at, index) for index, item in enumerate(node.value) if item.value is not None)


def within_limit(document: Document, at: At, entries: int) -> bool:
    if entries > limits.OWN_ENTRIES:
        document.fault(
            at, f"{at[-1]} has {entries} entries, which is over the limit of {limits.OWN_ENTRIES}."
        )
    return entries <= limits.OWN_ENTRIES
