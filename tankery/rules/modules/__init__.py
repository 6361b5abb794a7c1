"""The optional rule systems. This is the only place that names them."""

from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from importlib import import_module

from tankery.records.base import Memo
from tankery.records.house import Rules
from tankery.records.orders import Phrase
from tankery.records.state import State
from tankery.records.units import Unit
from tankery.rules.battle import Battle
from tankery.rules.happenings import Happening
from tankery.rules.hooks import Gait, Hooks, Module, Profile, Wounding
from tankery.rules.house.actions import OwnRules, action_phrases

# In order of precedence. Each is a package here whose `module.py` has a `MODULE`.
_NAMES = ("walkers", "momentum", "soldiers", "terrain")


class _Modules(Mapping[str, Module]):
    """Imports a module when it is first wanted, so that a plain match pays nothing for it."""

    def __getitem__(self, name: str) -> Module:
        if name not in _NAMES:
            raise KeyError(name)
        module: Module = import_module(f"{__name__}.{name}.module").MODULE
        return module

    def __contains__(self, name: object) -> bool:
        return name in _NAMES

    def __iter__(self) -> Iterator[str]:
        return iter(_NAMES)

    def __len__(self) -> int:
        return len(_NAMES)


MODULES: Mapping[str, Module] = _Modules()


@cache
def _hooks(names: tuple[str, ...]) -> Hooks:
    return Hooks(MODULES[name] for name in MODULES if name in names)


@lru_cache(maxsize=64)
def _with_own(names: tuple[str, ...], phrases: tuple[Phrase, ...]) -> Hooks:
    modules = _hooks(names)
    return Hooks([*modules.modules, OwnRules(phrases, modules.phrases)])


def hooks_for(rules: Rules) -> Hooks:
    """For orders and for what players are shown, where a GM's own rules count as one more module."""
    return _with_own(rules.modules, action_phrases(rules))


# By `rules.modules`. The core looks here for every unit and roll, which is quicker than a call.
IN_PLAY: Memo[tuple[str, ...], tuple[Module, ...]] = Memo(lambda names: _hooks(names).modules)


def modules_of(rules: Rules) -> tuple[Module, ...]:
    return IN_PLAY[rules.modules]


def tell(battle: Battle, happening: Happening) -> None:
    for module in IN_PLAY[battle.rules.modules]:
        module.on(battle, happening)


def profile_of(state: State, unit: Unit) -> Profile:
    profile = Profile()
    for module in IN_PLAY[state.rules.modules]:
        module.describe(state, unit, profile)
    return profile


def gait_of(rules: Rules, unit: Unit) -> Gait | None:
    for module in IN_PLAY[rules.modules]:
        if gait := module.gait(unit):
            return gait
    return None


def wounding_of(rules: Rules, target: Unit) -> Wounding | None:
    for module in IN_PLAY[rules.modules]:
        if wounding := module.wounding(target):
            return wounding
    return None
