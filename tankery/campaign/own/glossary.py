"""The names that a GM's own rules may use."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, get_args

from tankery.campaign import paths
from tankery.campaign.catalogue import Catalogue
from tankery.campaign.document import Document
from tankery.campaign.roster import RosterTeam
from tankery.campaign.scalars import spelling
from tankery.campaign.yaml_reader import plain
from tankery.records import house
from tankery.records.conditions import Condition, parts_of
from tankery.records.effects import CLEAR, Action, Effect, Modifier, Trigger
from tankery.records.house import Rules
from tankery.records.map import Map
from tankery.records.problems import InputError
from tankery.text.names import fold

HARMS: tuple[str, ...] = get_args(house.Effect)


@dataclass
class Glossary:
    rules: Rules
    catalogue: Catalogue
    roster: Sequence[RosterTeam]
    teams: Sequence[str]
    units: Sequence[str]
    events: Sequence[Trigger] = ()
    board: Map | None = None  # none for a campaign's rules, which serve every map
    held: Sequence[str] = ()  # statuses that units have
    weather: str = CLEAR  # that there is
    # Whether a name is one that some match or map of the campaign brings.
    elsewhere: Callable[[str], bool] = field(default=lambda name: False)

    @cached_property
    def _effects(self) -> list[Effect]:
        return effects_in(self.rules, self.events)

    @cached_property
    def _conditions(self) -> list[Condition]:
        rules = self.rules
        qualities = [quality for _, _, quality in rules.qualities]
        modifiers = [*rules.modifiers, *(one for quality in qualities for one in quality.modifiers)]
        guarded: list[Modifier | Action | Trigger | Effect] = [*modifiers, *rules.actions.values()]
        guarded += [*rules.events, *self.events, *self._effects]
        whole = [*(one.when for one in guarded), *filter(None, (quality.until for quality in qualities))]
        return [part for condition in whole for part in parts_of(condition)]

    @cached_property
    def statuses(self) -> list[str]:
        """Those that are described, or that something gives."""
        given = (effect.status for effect in self._effects if effect.status and effect.turns != 0)
        return _once([*self.rules.statuses, *self.held, *given])

    @cached_property
    def statuses_that_matter(self) -> list[str]:
        tests = (test for part in self._conditions for test in (part.unit, part.target) if test)
        return _once([*self.rules.statuses, *(status for test in tests for status in test.status)])

    @cached_property
    def weathers(self) -> list[str]:
        return _once(
            [CLEAR, *self.rules.weather, self.weather, *(e.weather for e in self._effects if e.weather)]
        )

    @cached_property
    def weathers_that_matter(self) -> list[str]:
        return _once(
            [CLEAR, *self.rules.weather, *(name for part in self._conditions for name in part.weather)]
        )

    @cached_property
    def unit_names(self) -> list[str]:
        return _once([*self.units, *(name for effect in self._effects for name in effect.reinforce)])

    @property
    def results(self) -> list[str]:
        return [*HARMS, *self.rules.results]


def effects_in(rules: Rules, events: Sequence[Trigger]) -> list[Effect]:
    lists = [*(action.do for action in rules.actions.values()), *(one.do for one in (*rules.events, *events))]
    return [effect for effects in (*lists, *rules.results.values()) for effect in all_effects(effects)]


def all_effects(effects: Iterable[Effect]) -> Iterator[Effect]:
    for effect in effects:
        yield effect
        yield from all_effects((*effect.passed, *effect.failed))


def _once(names: Iterable[str]) -> list[str]:
    """The first spelling of each."""
    found: dict[str, str] = {}
    for name in names:
        found.setdefault(fold(name), name)
    return list(found.values())


class Elsewhere:
    """What the campaign's matches and maps name, which is looked up only for a name that seems unknown."""

    def __init__(self, root: Path) -> None:
        self._root = root

    def __call__(self, name: str) -> bool:
        return not self._names.isdisjoint(map(fold, (name, f"the {name}", name.removeprefix("the "))))

    @cached_property
    def _names(self) -> set[str]:
        files = [f"matches/{match}/match.yaml" for match in paths.match_names(self._root)]
        found = set()
        for file in (*files, *(f"maps/{name}.yaml" for name in paths.map_names(self._root))):
            try:
                found |= set(map(fold, _brought(plain(Document.open(self._root, file).root))))
            except InputError:
                continue  # `check` reports that file's faults in their turn
        return found


def _brought(value: Any) -> Iterator[str]:
    for item in value if isinstance(value, list) else ():
        yield from _brought(item)
    for written, item in value.items() if isinstance(value, dict) else ():
        key = spelling(written)
        if key in ("status", "weather") and isinstance(item, str):
            yield item
        elif key in ("traits", "statuses", "weather", "places", "reinforce") and isinstance(item, dict):
            yield from item
        elif key == "status" and isinstance(item, list):
            yield from map(str, item)
        elif key != "when":
            yield from _brought(item)
