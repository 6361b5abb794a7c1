"""Sentences that only happen to read as orders: "I make it nine squares to the Sherman"."""

from collections.abc import Sequence
from itertools import groupby

from msgspec import structs

from tankery.orders.acts import UNSURE, Doubt, Go, Hold, Leg, Said, Turn, mentions
from tankery.orders.discourse import classifier
from tankery.orders.discourse.part import Part, deed_of, is_named, is_verbless
from tankery.orders.discourse.shapes import listed
from tankery.orders.grammar import tree

# Below these odds of an order a sentence is talk; is talk if it would only raise a question; is a question.
_TALK, _NOT_WORTH_ASKING, _DOUBTFUL = 0.02, 0.1, 0.15


def without_tales(said: list[Said], parts: Sequence[Part]) -> tuple[list[Said], list[Said]]:
    """The acts that stand, and those of tales."""
    kept, tales = list[Said](), list[Said]()
    unread = {id(part.sentence) for part in parts if part.node is None or part.piece.loose}
    for _, group in groupby(said, key=lambda one: one.sentence):
        acts = list(group)
        read = [parts[one.piece] for one in acts]
        sentence, exact = read[0].sentence, any(map(_is_exact, acts))
        doubted = all(isinstance(one.act, Doubt) or one.query or not one.certain for one in acts)
        slight = not exact and all(is_verbless(deed_of(part.node)) for part in read)
        likelihood = 1.0
        if (doubted or slight or id(sentence) in unread) and all(map(_may_be_told, acts, read)):
            odds = classifier.odds_of(sentence, sentence.first, sentence.end)
            likelihood = odds.matters if kept or exact else odds.order
        if likelihood < (_NOT_WORTH_ASKING if doubted and not kept else _TALK):
            tales += acts
        elif likelihood < _DOUBTFUL:
            kept += [structs.replace(one, query=one.query or UNSURE) for one in acts]
        else:
            kept += acts
    return kept, tales


def _is_exact(one: Said) -> bool:
    return one.certain and one.query is None and bool(mentions(one.act))


def _may_be_told(one: Said, part: Part) -> bool:
    """The classifier was taught moves and shots, and none of the words that a match adds."""
    taught = isinstance(deed_of(part.node), tree.Drive | tree.Stay | tree.Shoot | tree.Facing | tree.Turning)
    marked = any(part.boldness) or one.standing or "correction" in one.links
    if marked or not taught or part.kinds & listed("@added/COLON"):
        return False
    return part.doubtful or part.is_spoken or not _is_plain(one, part)


def _is_plain(one: Said, part: Part) -> bool:
    """A move to a tile, or an order that opens its sentence, stands whatever reason is given for it."""
    if isinstance(one.act, Go) and not one.act.place and (one.certain or "TO" in part.kinds):
        return True
    steers = isinstance(one.act, Leg | Hold | Turn) and part.kinds.isdisjoint(["IS", "AT"])
    shoots = is_named(part.node) and "FIRE" in part.place(1)
    return part.order == 0 and one.certain and not one.query and (steers or shoots or "TO" in part.place(0))
