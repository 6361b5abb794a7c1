"""Whether the words of an action already mean another order."""

from collections.abc import Iterator

from msgspec.structs import replace

from tankery.campaign.document import Document
from tankery.campaign.load import Campaign
from tankery.campaign.opening import match_file
from tankery.campaign.paths import CAMPAIGN_FILE
from tankery.campaign.scalars import quoted
from tankery.records.campaign import Settings
from tankery.records.orders import Order
from tankery.records.problems import Problem
from tankery.records.state import State
from tankery.rules.house.actions import words_for
from tankery.rules.modules import hooks_for
from tankery.text.names import fold

# Looser ways to say "stay put", such as "dig in", are free for a GM to take.
_HOLDING = ("hold", "stay", "halt", "stop", "wait", "holdposition", "stayput", "cancel")


def clashing_words(campaign: Campaign, state: State) -> list[Problem]:
    """A preset's words are its own affair, unless they meet the GM's."""
    if not state.rules.actions:
        return []
    documents = [Document.open(campaign.root, file) for file in (CAMPAIGN_FILE, match_file(state.match))]
    for document in documents:
        _check_words(document, state, campaign.settings)
    return [problem for document in documents for problem in document.found() if problem.blocking]


def _check_words(document: Document, state: State, settings: Settings) -> None:
    """For the actions that this file has."""
    actions = state.rules.actions
    plain = replace(state, rules=replace(state.rules, actions={}, fog=False), deploying=())
    for name, action in actions.items():
        at = ("rules", "actions", name, "words")
        others = {
            fold(t): other for other in actions if other != name for t in words_for(other, actions[other])
        }
        for text in words_for(name, action) if document.has(*at[:-1]) else ():
            if fold(text) in others:
                message = f"{quoted(text)} also orders the action {quoted(others[fold(text)])}."
                document.fault(at, f"{message} Change the words of one, or turn one off.")
            elif _is_an_order(plain, settings, text):
                document.fault(at, f"{quoted(text)} already means another order. Choose other words.")


def _is_an_order(state: State, settings: Settings, text: str) -> bool:
    from tankery.orders.read import read_orders

    own = [word for words in settings.vocabulary.values() for word in words]
    taken = (*_HOLDING, *own, *(says for phrase in hooks_for(state.rules).phrases for says in phrase.says))
    if fold(text) in map(fold, taken):
        return True
    unit = max(state.units, key=lambda unit: not unit.on_foot)
    for sentence in _uses(state, unit.team, text):
        reading = read_orders(state, [], settings, typed=[f"{unit.name}: {sentence}"])
        if any(order.origin == "ruling" and _does_something(order, unit.at) for order in reading.orders):
            return True
    return False


def _uses(state: State, team: str, text: str) -> Iterator[str]:
    """A lone verb, such as "face", is an order only with something after it."""
    yield text
    if " " not in text:
        yield from [f"{text} {unit.name}" for unit in state.units if unit.team != team][:1]


def _does_something(order: Order, tile: str) -> bool:
    aims = order.targets is not None or order.face or order.face_unit or order.circle
    return bool(aims or order.tasks or order.leaves(tile))
