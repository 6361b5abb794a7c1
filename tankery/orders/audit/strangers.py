"""Unknown words that stand among orders as a unit's name would."""

from collections.abc import Iterator

from tankery.orders.acts import Doubt, Part
from tankery.orders.audit.suspect import Suspect
from tankery.orders.language import classes as c
from tankery.orders.language.sentence import Clause
from tankery.orders.language.terms import Term
from tankery.text.names import did_you_mean, fold

_BEFORE_A_SUBJECT = ("", "do", "move", "for", "likewise")
_AFTER_A_SUBJECT = c.VERBS | {"way", "number", "tile", "to", "likewise", "do", "i", "will"}
_BEFORE_A_TARGET = c.SHOOTING | {"at", "for", "with", "arrow", "around", "circle"}


def names(one: Suspect) -> Iterator[Doubt]:
    """A misspelt or made-up name must not drop out of an order, nor pass its order on to another unit."""
    said = one.said
    if len(said.strangers) != 1 or one.passage.mood not in ("order", "remark") or not one.held.last_in:
        return
    word, following = said.strangers[0], one.passage.following
    heads = following.links & {"colon", "("}  # "Group 1: ...", "the Czech one (Fox)"
    if heads or not _looks_like_a_name(one, word):
        return
    opens = one.clause is one.passage.sentence.clauses[0] and word is said.terms[0]
    part: Part | None = None
    if _is_a_subject(one, word, opens, following):
        part = "any"
    elif not opens and _is_a_target(one, word):
        part = "fire"
    if part:
        why = f'No unit is called "{word.text}".{did_you_mean(word.text, said.scene.team_of)}'
        yield Doubt("illegal", why, part, ((),))


def _looks_like_a_name(one: Suspect, word: Term) -> bool:
    the_gm = any(word.key in fold(name) for name in one.said.scene.settings.forum.gm)
    verb = word.key.endswith("ing") or word.form == "past"
    return word.meaning == "stranger" and word.text.istitle() and len(word.key) > 2 and not (the_gm or verb)


def _is_a_subject(one: Suspect, word: Term, opens: bool, following: Clause) -> bool:
    clause = one.clause
    if len(one.said.speaker.units) < 2 or clause.has(*c.OWN, "it") or word.after not in _BEFORE_A_SUBJECT:
        return False
    after = c.beside(clause.terms, clause.terms.index(word), 1).meaning
    if not after:  # "Boris, Baker and Fox advance"
        others = following.opener
        return opens and bool(one.here) and others.meaning == "own" and others.many
    told = clause.has("number", "tile", "enemy", "likewise", "not", "place")
    return after in _AFTER_A_SUBJECT and told and not (opens and after == "to")


def _is_a_target(one: Suspect, word: Term) -> bool:
    clause = one.clause
    if clause.has("greeting") or not one.here:
        return False
    if clause.meanings <= c.SLIGHT | {"stranger", "second choice", "at", "with"}:
        return bool(clause.links) and ("fire" in one.here or "|" in clause.links)
    return word.after in _BEFORE_A_TARGET and clause.has(*c.SHOOTING, "gun", "shot", "round", "circle")
