"""The rules as a campaign, or one match, plays them."""

from collections.abc import Iterator
from typing import Any

import msgspec

from tankery.archive.press import Press
from tankery.campaign.own.layers import BY_NAME
from tankery.records.house import Rules
from tankery.rules.modules import MODULES
from tankery.text.rule_words import own_rules


def add_rules(press: Press, path: str, rules: Rules, match: dict[str, Any] | None = None) -> None:
    settings, printed = (
        dict(_flat(_plain(rules))),
        dict(_flat(_plain(Rules(modules=rules.modules, edition=rules.edition)))),
    )
    changed = {name: printed.get(name) for name, value in settings.items() if value != printed.get(name)}
    own = [(one.title, [tuple(entry) for entry in one.entries]) for one in own_rules(rules)]
    press.page(path, "rules", match=match, rules=rules, settings=settings, changed=changed, own_rules=own)


def _plain(rules: Rules) -> dict[str, Any]:
    """With every module's settings filled in."""
    kinds = {name: MODULES[name].settings for name in rules.modules}
    options = {
        name: msgspec.convert(rules.options.get(name, {}), kind) for name, kind in kinds.items() if kind
    }
    plain: dict[str, Any] = msgspec.to_builtins(rules)
    plain = {key: value for key, value in plain.items() if key not in ("modifiers", "events", *BY_NAME)}
    return plain | {"options": msgspec.to_builtins(options)}


def _flat(settings: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, object]]:
    for name, value in settings.items():
        if isinstance(value, dict):
            yield from _flat(value, f"{prefix}{name}.")
        else:
            yield f"{prefix}{name}", ", ".join(map(str, value)) if isinstance(value, list | tuple) else value
