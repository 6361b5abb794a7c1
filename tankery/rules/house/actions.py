"""The GM's actions as orders: their words, and whether a unit may take one."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from tankery.records.effects import Action
from tankery.records.house import Rules
from tankery.records.orders import Order, Phrase, Task
from tankery.records.state import State
from tankery.records.units import Unit
from tankery.rules.hooks import Marks, Module

# An action's task has this before its name, for a kind. `unit` is its target and `what` its tile.
ACTION = "action: "
_SPENDS = {"nothing": (), "shot": ("shot",), "move": ("move",), "both": ("move", "shot")}


class OwnRules(Module):
    """Words that a rule module has stay that module's."""

    name = "house"

    def __init__(self, phrases: Iterable[Phrase], taken: Iterable[Phrase]) -> None:
        theirs = {words for phrase in taken for words in phrase.says}
        kept = (replace(one, says=tuple(w for w in one.says if w not in theirs)) for one in phrases)
        self.phrases = tuple(phrase for phrase in kept if phrase.says)

    def objection(self, state: State, unit: Unit, order: Order) -> str | None:
        return _objection(state, unit, order) if order.tasks else None

    def marks(self, state: State, unit: Unit) -> Marks | None:
        return Marks(badges=tuple(unit.statuses)) if unit.statuses else None


def action_phrases(rules: Rules) -> tuple[Phrase, ...]:
    return tuple(
        Phrase(
            ACTION + name, words_for(name, action), takes=action.target, moves=action.phase == "before moving"
        )
        for name, action in rules.actions.items()
    )


def words_for(name: str, action: Action) -> tuple[str, ...]:
    return action.words or (name,)


def spent_on(costs: str) -> tuple[str, ...]:
    return _SPENDS[costs]


def ordered(rules: Rules, order: Order) -> Iterator[tuple[str, Action, Task]]:
    for task in order.tasks:
        name = task.kind.removeprefix(ACTION)
        if name != task.kind and name in rules.actions:
            yield name, rules.actions[name], task


def closing_on(rules: Rules, order: Order) -> str | None:
    """The target of an action that only a neighbour can take, and that leaves the unit its move."""
    for _, action, task in ordered(rules, order):
        if action.when.range and action.when.range.max == 1 and action.moment != "before moving":
            return None if "move" in spent_on(action.costs) else task.unit
    return None


def uses_left(unit: Unit, name: str, action: Action) -> int | None:
    return None if action.uses is None else max(0, action.uses - unit.used.get(name, 0))


def _objection(state: State, unit: Unit, order: Order) -> str | None:
    spent: dict[str, str] = {}
    for name, action, _ in ordered(state.rules, order):
        words = words_for(name, action)[0]
        if uses_left(unit, name, action) == 0:
            times = "once" if action.uses == 1 else f"{action.uses} times"
            return f'{unit.name} cannot "{words}" again: a unit may do that {times} in a match.'
        if "move" in spent_on(action.costs) and order.leaves(unit.at):
            return f'{unit.name} can either move or "{words}", which takes its move.'
        for part in spent_on(action.costs):
            if part in spent:
                return f'{unit.name} can either "{spent[part]}" or "{words}": each takes its {part}.'
            spent[part] = words
    return None
