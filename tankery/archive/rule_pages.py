"""The rules as a campaign, or one match, plays them."""

from collections.abc import Iterator
from typing import Any

import msgspec

from tankery.archive.press import Press
from tankery.records.house import Rules
from tankery.rules.modules import MODULES


def add_rules(press: Press, path: str, rules: Rules, match: dict[str, Any] | None = None) -> None:
    settings, printed = (
        dict(_flat(_plain(rules))),
        dict(_flat(_plain(Rules(modules=rules.modules, edition=rules.edition)))),
    )
    changed = {name: printed.get(name) for name, value in settings.items() if value != printed.get(name)}
    press.page(path, "rules", match=match, rules=rules, settings=settings, changed=changed)


def _plain(rules: Rules) -> dict[str, Any]:
    """With every module's settings filled in."""
    kinds = {name: MODULES[name].settings for name in rules.modules}
    options = {
        name: msgspec.convert(rules.options.get(name, {}), kind) for name, kind in kinds.items() if kind
    }
    plain: dict[str, Any] = msgspec.to_builtins(rules)
    return plain | {"options": msgspec.to_builtins(options)}


def _flat(settings: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, object]]:
    for name, value in settings.items():
        if isinstance(value, dict):
            yield from _flat(value, f"{prefix}{name}.")
        else:
            yield f"{prefix}{name}", ", ".join(map(str, value)) if isinstance(value, list | tuple) else value
