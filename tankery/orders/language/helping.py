"""Words that only help an order along, and so say nothing of its mood: "is moving", "HEAT loaded"."""

from tankery.orders.language import classes as c
from tankery.orders.language.classes import beside, neighbour
from tankery.orders.language.sentence import Clause
from tankery.orders.language.terms import Term

_NAMES_A_FIELD = c.FIELDS | {"orders", "standing order", "go"}


def only_qualifies(clause: Clause, at: int) -> bool:
    """ "Pointed north", "HEAT loaded" and "a nice shell" tell nothing of the mood."""
    term, before, after = clause.terms[at], beside(clause.terms, at, -1), beside(clause.terms, at, 1)
    if term.meaning == "has":
        lets_have_it = after.key == "it" and clause.terms[0].key.startswith("let")
        has_a_shot = after.meaning == "shot" and clause.links == {"and"} and not clause.has("see", "describe")
        causes = term.key in ("have", "having") and after.meaning in c.SUBJECTS | {
            "role",
            "my tank",
            "friend",
        }  # "have Baker wait"
        helps = after.meaning in ("intend", "should", "target", "destination", "fire at will")
        assigns = after.meaning == "same target" or (
            after.meaning in ("enemy", "likewise") and clause.has("target", "second choice")
        )
        return lets_have_it or has_a_shot or causes or helps or assigns
    if term.form == "past":
        participle = term.meaning in ("face", "load", "do") or before.meaning in ("gun", "turret")
        to_be = before.key == "be" and clause.has("to", "will")  # "not a shot to be fired"
        return to_be or (participle and before.meaning not in c.SUBJECTS | {"has"})
    adjective = (
        term.meaning in ("describe", "see") and neighbour(clause.terms, at - 1).meaning in c.DETERMINERS
    )
    return adjective and after.meaning in c.UNKNOWN | {"shot", "tiles", "terrain", "own"}


def is_helping(clause: Clause, at: int, before: Term, after: Term) -> bool:
    """In "Abel is moving" and "the target is Misha" the verb only helps the order along."""
    if after.meaning in ("not", "both", "all"):
        after = beside(clause.terms, at + 1, 1)
    if _says_where(clause, at, before, after):
        return True
    if after.meaning in c.VERBS | {"do", "muse"} and (
        after.form == "ing" or after.meaning in c.FIELDS | c.WHOLE_ORDERS
    ):
        return True
    if after.meaning in ("to", "toward", "will", "intend", "maybe", "flag") or after.text.lower().endswith(
        "ing"
    ):
        return before.meaning not in ("tile", "place") or beside(clause.terms, at + 1, 1).key == "be"
    if after.meaning in ("go", "move") and before.meaning == "i" and after.form == "base":
        return True  # "I am go to E5"
    if before.meaning == "tile" and (after.key == "move" or after.meaning == "destination"):
        return True  # "E5 is the move"
    if (before.meaning, after.meaning) in (("shot", "round"), ("not", "own")):
        return True  # "the shell is APCR", "on no account is Abel to fire"
    if after.key == "for" and before.meaning == "i" and clause.has("tile", "place"):
        return True
    if before.meaning in ("will", "intend", "should") and after.meaning == "at":
        return True
    if (
        clause.terms[at].key == "be"
        and before.meaning == "to"
        and (after.form == "past" or after.key.endswith("en"))
    ):
        return True
    if clause.terms[at].key == "be" and after.meaning in c.VERBS and after.form == "past":
        return True
    earlier = {term.meaning for term in clause.terms[max(0, at - 5) : at]}
    field = not earlier.isdisjoint(_NAMES_A_FIELD) and earlier.isdisjoint(c.OBJECTS | c.UNKNOWN)
    return field or (
        (clause.has("now") or bool(clause.links & {"so", "correction"}))
        and after.meaning in ("tile", "place")
        and before.meaning in ("it", "")
    )


def _says_where(clause: Clause, at: int, before: Term, after: Term) -> bool:
    """ "It's E5 for Abel", "we're away to the mill"."""
    if before.meaning == "own" and neighbour(clause.terms, at - 1).key == "'s":
        return after.meaning in ("enemy", "tile") and len(clause.terms) < 6  # "and Baker's is Misha"
    if before.key == "it":
        return after.meaning in ("tile", "place") and any(
            term.after == "for" for term in clause.all(*c.OWN, "me")
        )
    to, goal = beside(clause.terms, at + 1, 1), beside(clause.terms, at + 2, 1)
    sent = after.meaning in ("vaguely", "via") or (after.meaning, after.form) == ("stranger", "past")
    return before.meaning in ("own", "i") and sent and to.meaning == "to" and bool(goal.tiles)
