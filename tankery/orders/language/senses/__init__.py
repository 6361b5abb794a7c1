"""Words with two senses, told apart by their neighbours.

Each rule looks at one term and returns its other meaning, or None to leave it as it is.
"""

from tankery.orders.language.classes import neighbour
from tankery.orders.language.senses import joints, small_words, things, verbs
from tankery.orders.language.terms import Term

_RULES = verbs.RULES | things.RULES | small_words.RULES | joints.RULES
_TAKES_BACK = frozenset(["remove", "delete", "drop", "withdraw"])


def tell_apart(terms: list[Term]) -> list[Term]:
    for at, term in enumerate(terms):
        if (
            term.key in _TAKES_BACK
            and neighbour(terms, at + 1).key == "the"
            and neighbour(terms, at + 2).key in ("move", "shot", "order", "orders")
        ):
            term.meaning = "cancel"
        if rule := _RULES.get(term.meaning):
            term.meaning = rule(terms, at) or term.meaning
    return terms
