"""Words that stand where a command would, and that gave no order."""

from collections.abc import Iterator

from tankery.orders.acts import NOT_UNDERSTOOD, Doubt, Fire
from tankery.orders.audit.suspect import FEW, Suspect, unclear
from tankery.orders.language import classes as c
from tankery.orders.language.terms import Term

_BEFORE_A_COMMAND = c.SLIGHT - c.DETERMINERS | c.OWN | {"will", "intend", "should", "i", "it", "is", "role"}
_OF_THE_GAME = ("number", "watch", "friend", "around", "beside")


def _first_word(one: Suspect) -> Term:
    return next((term for term in one.clause.terms if term.meaning not in _BEFORE_A_COMMAND), c.NOTHING)


def _is_idle(one: Suspect) -> bool:
    return not (one.remark or one.passage.acts or len(one.said.strangers) > FEW)


def unordered(one: Suspect) -> Iterator[Doubt]:
    """A unit that is spoken to and is left with no order."""
    own, first = one.clause.first({"own"}), _first_word(one)
    if own is None or not _is_idle(one) or one.held.has(own.units, "any"):
        return
    subject = own.start <= first.start and first.meaning != "tile"
    if subject and (one.held.last_in or one.said.bold or one.clause.has(*_OF_THE_GAME)):
        yield Doubt("invalid", NOT_UNDERSTOOD)


def unknown(one: Suspect) -> Iterator[Doubt]:
    """What follows an order's "and" is an order too."""
    clause, first = one.clause, _first_word(one)
    if first.meaning == "cancel" and one.within and not clause.has("enemy", "tile"):
        yield Doubt("ambiguous", "It is not clear what is taken back.")
    if not (_is_idle(one) and one.follows and clause.links & {"and", "then"}) or clause.has("enemy", "tile"):
        return
    vague_verb = first.meaning in ("do", "hold", "go", "has") and (one.said.strangers or clause.has("it"))
    if first.meaning == "stranger" or vague_verb:
        word = next(iter(one.said.strangers), first)
        yield (
            unclear(word, "fire", Fire(None))
            if one.lacks("gun") and clause.has("it")
            else unclear(word, "any")
        )
