"""Questions for whatever a post mentions and its orders lack.

The earlier stages decide what words mean and let many go as talk. This one takes none of that on trust: it
compares the words with the orders that are left, and allows only the reasons in `excuses`.
"""

from collections.abc import Iterator, Sequence

from tankery.orders.acts import Said
from tankery.orders.audit.excuses import is_remark, is_ruled_out
from tankery.orders.audit.holdings import Holdings
from tankery.orders.audit.mentions import Mentions
from tankery.orders.post import Passage

_PLAINLY_TALK = ("question", "past", "report", "musing")


def _may_be_an_order(passage: Passage) -> bool:
    """In a post that gives none: words about the author's unit, bold words, or a command."""
    said, sentence = passage.said, passage.sentence
    if sentence.has("life") or sentence.has("later"):
        return False
    if is_remark(passage) or passage.mood not in ("order", "remark"):
        decides = not sentence.meanings.isdisjoint(
            {"correction", "now", "instead", "orders", "intend", "will", "so"}
        )
        return decides and said.clause.has("tile") and said.address.party == "own"
    return said.bold or sentence.has("own") or passage.commands


def unaccounted(passages: Sequence[Passage], kept: Sequence[Said], bold_only: bool) -> Iterator[Said]:
    if not passages:
        return
    held = Holdings(kept, passages[0].said.scene)
    nearest = kept[0] if kept else None  # the order that a clause with no subject stands beside
    talk = {passage.sentence.number for passage in passages if passage.mood in _PLAINLY_TALK}
    ordering = None  # the last sentence that has begun to give orders
    for passage in passages:
        said, sentence = passage.said, passage.sentence
        nearest = held.last_in.get(sentence.number, nearest)
        in_an_order = sentence.number in held.last_in
        alone = not kept and sentence.number not in talk and _may_be_an_order(passage)
        in_scope = (in_an_order or said.bold) if bold_only else (bool(kept) or alone)
        if in_scope and not is_ruled_out(passage, ordering is sentence):
            units, certain = said.address.units, said.address.certain
            if said.address.party != "own" or not (certain or said.clause.has("own")):
                units, certain = (nearest.units, nearest.certain) if nearest else (said.speaker.units, False)
            for doubt in Mentions(passage, units, held, ordering is sentence).missing():
                held.by_sentence[sentence.number].add(f"asked {doubt.part}")
                yield Said(doubt, units, sentence.text, sentence.number, said.address.run, certain=certain)
        if passage.acts and in_an_order:
            ordering = sentence
