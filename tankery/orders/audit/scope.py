"""Which clauses are audited: those in or beside orders, and those that look like one in a post with none."""

from tankery.orders.audit.commands import is_foreign
from tankery.orders.audit.excuses import is_remark
from tankery.orders.audit.shapes import has_a_bare_order
from tankery.orders.language import classes as c
from tankery.orders.passage import Passage

PLAINLY_TALK = ("question", "past", "report", "musing")
_DECIDING = frozenset(["correction", "now", "instead", "orders", "intend", "will", "so"])


def may_be_an_order(passage: Passage) -> bool:
    """In a post that gives none: words about the author's unit, bold words, or a command."""
    said, sentence, clause = passage.said, passage.sentence, passage.said.clause
    if any(map(is_foreign, said.strangers)):
        return True
    sends_a_unit = clause.terms[0].meaning == "own" and clause.has("to")
    if sentence.has("later") or (sentence.has("life") and not sends_a_unit):
        return False
    ours = any(term.units and said.speaker.commands.issuperset(term.units) for term in clause.terms)
    if ours and clause.has("enemy") and clause.has("will", "to") and clause.has("shot", *c.SHOOTING):
        return True  # "Misha will be shot by Abel"
    if is_remark(passage, False) or passage.mood not in ("order", "remark"):
        decides = not sentence.meanings.isdisjoint(_DECIDING)
        return decides and clause.has("tile") and said.address.party == "own"
    return said.bold or sentence.has("own") or passage.commands or (clause.has("i") and clause.has("tile"))


def has_run_into_talk(passage: Passage, before: Passage | None) -> bool:
    """Only where the talk is in the clause itself: not a condition, a reason, or the rest of earlier talk."""
    said, sentence, clause = passage.said, passage.sentence, passage.said.clause
    if passage.acts or sentence.has("?") or sentence.has("elsewhere") or passage.mood == "condition":
        return False
    if before and before.sentence is sentence:
        carried = before.mood in PLAINLY_TALK or before.said.address.party != "own"
        if carried or passage.mood == "reason" or (said.negated and not clause.has("not")):
            return False
    return (said.address.party == "own" or clause.has("own")) and has_a_bare_order(passage)
