"""The only reasons for which a clause may speak of a move or a shot that the orders lack."""

from tankery.orders.acts import Cancel
from tankery.orders.language import classes as c
from tankery.orders.language.mood import TALK
from tankery.orders.language.sentence import Clause
from tankery.orders.language.terms import Term
from tankery.orders.passage import Passage

_KEPT_CLEAR_OF = frozenset(["cancel", "beside", "avoid", "watch", "from", "around", "via"])
_ASKING = c.AUXILIARIES | {"question", "muse", "do"}
_MOST_CLAUSES = 8  # in which to look for the start of a question


def is_ruled_out(passage: Passage, in_an_order: bool, after_an_order: bool, beside_orders: bool) -> bool:
    """Negated, quoted, past, asked, put off, or said to another player: no order, whatever it names."""
    said, mood, sentence = passage.said, passage.mood, passage.sentence
    clause = said.clause
    if mood in ("report", "next turn") or clause.has("later", "next turn"):
        return True
    if any(isinstance(act, Cancel) for act in passage.acts) or (
        sentence.has("elsewhere") and not in_an_order
    ):
        return True
    if _is_a_heading(passage):
        return True
    if mood == "condition":
        return not (in_an_order or said.loud)
    if said.negated and not forbids_fire(passage):
        return True
    if mood == "question":
        return _is_plainly_a_question(passage, in_an_order)
    if mood in ("past", "musing"):
        present = any(term.form == "s" and term.after == "own" for term in clause.all("muse"))
        if any(term.key == "would" and term.after not in ("i", "own", "") for term in clause.all("muse")):
            return True  # "a beginner would go to E5"
        if clause.has("second choice") or (
            beside_orders and mood == "musing" and not clause.has("past") and not sentence.has("if")
        ):
            return False
        return not in_an_order or (clause.has("past", "has", "muse") and not present)
    return _is_to_another(passage, in_an_order, after_an_order)


def _is_a_heading(passage: Passage) -> bool:
    """The "left hook" of "Left hook: Abel to E5"."""
    first, second = passage.sentence.clauses[0], passage.following
    introduces = "colon" in second.links and second.opener.meaning == "own"
    return (
        first is passage.said.clause and introduces and not first.has("tile", "enemy", "round", "not", "own")
    )


def _is_plainly_a_question(passage: Passage, in_an_order: bool) -> bool:
    """Not "shoot the KV?", nor words with no question mark in the middle of an order."""
    sentence = passage.sentence
    if not sentence.has("?"):
        return not in_an_order or passage.said.clause.terms[0].meaning in _ASKING
    asks = any(clause.has(*_ASKING) for clause in sentence.clauses[:_MOST_CLAUSES])
    return asks or not _is_a_command(passage.said.clause)


def _is_to_another(passage: Passage, in_an_order: bool, after_an_order: bool) -> bool:
    clause, party = passage.said.clause, passage.said.address.party
    if (
        clause.has("i", "own")
        and clause.has("tile")
        and passage.mood == "order"
        and not clause.has("friend", "you")
    ):
        return False
    if party == "player":
        return clause.has("you", "player") or not (in_an_order if clause.has("someone") else after_an_order)
    if party in ("friend", "elsewhere"):
        named_only = in_an_order and clause.meanings <= c.SLIGHT | {"friend"}
        return (clause.has(party) or not after_an_order) and not named_only
    you = clause.has("you") and not passage.said.address.named
    return (you or clause.has("greeting", "life")) and not (in_an_order and _is_a_command(clause))


def _is_a_command(clause: Clause) -> bool:
    first = c.neighbour(clause.words, 0)
    return first.meaning in c.VERBS | {"do"} and first.form == "base"


def forbids_fire(passage: Passage) -> bool:
    """ "Don't shoot Fox" is no order, but "not a shell is to leave the gun" is one."""
    clause = passage.said.clause
    about_one_shot = clause.has("enemy", "friend", "round", "has", "can", "me") or any(
        term.after in c.SHOOTING | {"at"} for term in clause.all("it", "they")
    )
    return passage.said.negated and clause.has("fire", "shot", "gun") and not about_one_shot


def is_remark(passage: Passage, in_an_order: bool) -> bool:
    """It describes or explains. That excuses a name in passing, but not one with the words of an order."""
    clause, party = passage.said.clause, passage.said.address.party
    if passage.mood == "question" or passage.commands:
        return False  # any that is plainly a question has been ruled out
    if passage.mood == "remark" and party == "own":
        if (
            in_an_order
            and any(term.after == "own" and term.form == "s" for term in clause.all(*c.MOVING))
            and not clause.has("can")
        ):
            return False
        # "Abel moves to whichever tile is safest" began as an order.
        first = (
            clause.first(c.VERBS - {"watch", "manoeuvre"} | c.AUXILIARIES | {"describe", "see"}) or c.NOTHING
        )
        return not (first.meaning in c.VERBS and first.form in ("base", "s") and first.after in c.OWN)
    if party == "enemy" and passage.mood == "order":
        return not in_an_order or clause.has(*c.MOVING, "to", "will", "me")
    return passage.mood in TALK - {"condition"} or party == "enemy"


def is_landmark(term: Term) -> bool:
    """ "Away from the KV", "watch the road"."""
    return term.after in _KEPT_CLEAR_OF


def is_the_doer(clause: Clause, enemy: Term) -> bool:
    """In "the KV shoots slowly" the gunnery is the enemy's. In "the KV is to be shot" it is not."""
    verb = clause.first(c.SHOOTING - {"target", "second choice"} | {"gun", "has"})
    passive = verb is not None and verb.form == "past" and clause.has("is")
    return any(me.start > enemy.start for me in clause.all("me")) or (
        verb is not None and verb.start > enemy.start and not passive
    )
