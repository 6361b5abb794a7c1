"""The only reasons for which a clause may speak of a move or a shot that the orders lack."""

from tankery.orders.language import classes as c
from tankery.orders.language.clauses import Clause
from tankery.orders.language.mood import TALK
from tankery.orders.language.terms import Term
from tankery.orders.post import Passage

_KEPT_CLEAR_OF = frozenset(["beside", "avoid", "watch", "from", "around", "via"])


def is_ruled_out(passage: Passage, after_an_order: bool) -> bool:
    """Negated, quoted, past, asked, put off, or said to another player: no order, whatever it names."""
    said, mood = passage.said, passage.mood
    clause = said.clause
    if passage.sentence.has("elsewhere") and not said.address.named:
        return True
    if mood == "condition":
        return not passage.governs
    if (
        (said.negated and not forbids_fire(passage))
        or mood in ("report", "next turn")
        or clause.has("cancel", "later", "next turn")
    ):
        return True
    if mood == "question":
        return not is_a_command(clause) or any(
            other.first({"question"} | c.AUXILIARIES) for other in passage.sentence.clauses[:8]
        )
    if mood == "past":
        return clause.has("past", "has") or not after_an_order
    if mood == "musing":
        return clause.has("muse", "past") or not after_an_order
    if said.address.party == "player":
        return clause.has("you", "player", "someone") or not after_an_order
    return said.address.party in ("friend", "elsewhere") or clause.has("you", "greeting", "life")


def is_a_command(clause: Clause) -> bool:
    first = next((term for term in clause.terms if term.meaning not in c.SLIGHT), c.NOTHING)
    return first.meaning in c.VERBS and first.form == "base"


def forbids_fire(passage: Passage) -> bool:
    """ "Don't shoot Fox" is no order, but "not a shell is to leave the gun" is one."""
    clause = passage.said.clause
    gunnery = clause.has("fire", "shot", "gun") and not clause.has(
        "enemy", "friend", "round", "has", "can", "me", "it"
    )
    return passage.said.negated and gunnery and passage.mood != "condition"


def is_remark(passage: Passage) -> bool:
    """It describes or explains. That excuses a name in passing, but not one with the words of an order."""
    clause, party = passage.said.clause, passage.said.address.party
    if passage.mood == "question" or passage.commands:
        return False  # any that is plainly one has been ruled out
    if passage.mood == "remark" and party == "own":
        # "Abel moves to whichever tile is safest" began as an order.
        first = clause.first(c.VERBS - {"watch", "manoeuvre"} | c.AUXILIARIES | {"describe", "see"})
        return not (
            first
            and first.meaning in c.VERBS
            and first.form in ("base", "s")
            and clause.has("own")
            and first.after in c.OWN
        )
    if party == "enemy" and passage.mood == "order":
        return not passage.governs or clause.has(*c.MOVING, "to", "will", "me")
    return passage.mood in TALK - {"condition"} or party == "enemy"


def is_landmark(term: Term) -> bool:
    """ "Away from the KV", "watch the road"."""
    return term.after in _KEPT_CLEAR_OF


def is_the_doer(passage: Passage, enemy: Term) -> bool:
    """In "the KV shoots slowly" the gunnery is the enemy's. In "the KV gets a shell" it is not."""
    clause = passage.said.clause
    verb = clause.first(c.SHOOTING - {"target", "second choice"} | {"gun", "has"})
    passive = verb is not None and verb.form == "past" and clause.has("is")
    return clause.has("me") or (verb is not None and verb.start > enemy.start and not passive)
