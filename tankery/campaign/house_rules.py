"""`rules:` as a file gives them, and each rule module's own settings and state."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

import msgspec
from msgspec import structs

from tankery.campaign.convert import At
from tankery.campaign.document import Document
from tankery.campaign.own.layers import OWN_KEYS, layered
from tankery.campaign.own.presets import CLASSIC, preset_document, preset_named
from tankery.campaign.scalars import quoted, spelling
from tankery.records.base import as_stored
from tankery.records.house import EDITION, Rules
from tankery.rules.hooks import Module
from tankery.rules.modules import MODULES
from tankery.text.names import did_you_mean, find


def rules_of(campaign: Document, preset: str | None = None) -> Rules:
    """A campaign's rules, laid over its own preset or over another."""
    return read_rules(campaign, preset_rules(preset or preset_named(campaign) or CLASSIC))


@cache
def preset_rules(name: str) -> Rules:
    rules = Rules(edition=EDITION, preset=name)
    if name != CLASSIC:
        document = preset_document(name)
        rules = read_rules(document, rules)
        document.raise_faults()
    return rules


def read_rules(document: Document, base: Rules) -> Rules:
    """What the file changes is merged into `base`, key by key at every depth. Lists are replaced whole,
    but for those whose entries have names.
    """
    rules = document.convert(Rules, "rules", base=base, leave=("options", *OWN_KEYS)) or base
    rules = layered(document, rules)
    words = [word for names in rules.modules for word in names.replace(",", " ").split() if word != "none"]
    modules = [module_named(document, ("rules", "modules"), word) for word in words]
    options = dict(base.options)
    for key in document.entries("rules", "options"):
        at = ("rules", "options", key)
        if name := module_named(document, at, key):
            options[name] = module_data(document, at, MODULES[name].settings, options.get(name, {}))
    _check_order(document, rules, "close_range", "medium_range")
    _check_order(document, rules, "hit_from", "critical_from")
    return structs.replace(rules, modules=tuple(dict.fromkeys(filter(None, modules))), options=options)


def module_named(document: Document, at: At, word: str) -> str | None:
    name = find(word, MODULES)
    if name is None:
        known = f"The modules are: {', '.join(MODULES)}."
        document.fault(at, f"There is no rule module {quoted(word)}.{did_you_mean(word, MODULES)} {known}")
    return name


def module_states(document: Document, at: At, kind: Callable[[Module], Any]) -> dict[str, dict[str, Any]]:
    """What the modules keep on a unit, or on the match."""
    states = {}
    for key in document.entries(*at):
        if name := module_named(document, (*at, key), key):
            states[name] = module_data(document, (*at, key), kind(MODULES[name]), {})
    return states


def module_data(
    document: Document, at: At, kind: Any, before: dict[str, Any], only: Sequence[str] = ()
) -> dict[str, Any]:
    """A module's record, checked, as the plain data that is stored: only the keys that have been given."""
    keys = document.entries(*at)
    if kind is None:
        if keys:
            document.fault(at, f"The {at[-1]} module has nothing to set here. Remove this.")
        return {}
    others = [key for key in keys if only and spelling(key) not in map(spelling, only)]
    record = document.convert(kind, *at, base=msgspec.convert(before, kind) if before else None, leave=others)
    if record is None:
        return before
    given = set(map(spelling, [*(only or keys), *before]))
    values = {field.encode_name: getattr(record, field.name) for field in structs.fields(record)}
    return {key: value for key, value in as_stored(values).items() if spelling(key) in given}


def _check_order(document: Document, rules: Rules, lower: str, upper: str) -> None:
    low, high = getattr(rules, lower), getattr(rules, upper)
    given = [key for key in (lower, upper) if document.has("rules", key)]
    if low > high and given:
        document.fault(("rules", given[0]), f"{lower} ({low}) cannot be more than {upper} ({high}).")
