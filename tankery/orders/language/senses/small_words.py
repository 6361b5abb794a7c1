"""The senses of articles, pronouns, numbers and other small words."""

from collections.abc import Callable

from tankery.orders.language import classes as c
from tankery.orders.language.classes import beside, ends_clause, neighbour
from tankery.orders.language.terms import Term

_AFTER_HER = c.BREAKS | c.PREPOSITIONS | c.VERBS - {"destination", "target"} | {"way", "number", "it", "i"}
_SENT = frozenset(["sent", "brought", "driven", "taken"])
_SOMEBODY = frozenset(["mate", "dude", "man", "thing", "chaps", "bro", "comrade"])
ORDINALS = ("first", "second", "third", "last")


def _way(terms: list[Term], at: int) -> str | None:
    """A lone "n" is mostly "and", and "w" is "with"."""
    term, before, after = terms[at], beside(terms, at, -1), neighbour(terms, at + 1)
    if after.key == "column" and len(term.key) == 1:
        return "filler"
    if term.text == "n" and after.meaning in ("if", "else") and before.meaning in ("it", "unit"):
        return "and"
    if (
        term.text not in ("n", "w")
        or before.meaning in c.FACING | {"colon", "to"}
        or after.meaning in c.BREAKS
    ):
        return None
    if term.text == "w":
        return "with" if after.meaning in ("round", "unit") else None
    glued = before.meaning == "number" and before.end == term.start
    return (
        "and"
        if after.meaning in c.VERBS | {"then", "stranger", "do", "not", "has", "the", "i"} and not glued
        else None
    )


def _he(terms: list[Term], at: int) -> str | None:
    """The round called HE."""
    before, after = neighbour(terms, at - 1), neighbour(terms, at + 1)
    shouted = terms[at].text == "HE" and not (after.text.isupper() or before.text.isupper())
    loaded = before.meaning in ("with", "load", "fire") and after.meaning in c.BREAKS | {"at"}
    return "round" if terms[at].key == "he" and (loaded or shouted) else None


def _the(terms: list[Term], at: int) -> str | None:
    key, after = terms[at].key, neighbour(terms, at + 1)
    if key in ("a", "an") and beside(terms, at, 1).meaning == "tiles":
        terms[at].count = 1
        return "number"
    if key in ("the", "that") and (ordinal := _ordinal(terms, at)):
        return ordinal
    if key == "its" and after.meaning in c.DETERMINERS | {"not", "tile"}:
        return "is"
    pronoun = key in ("that", "this") and after.meaning in c.AUXILIARIES | {"muse", "describe"}
    verb = beside(terms, at, 1)
    relative = key == "that" and verb.form in ("s", "past") and verb.meaning not in ("stranger", "unit")
    return "it" if pronoun or relative or (key == "her" and after.meaning in _AFTER_HER) else None


def _ordinal(terms: list[Term], at: int) -> str | None:
    """ "The first two shoot Misha" and "the last goes to E5" speak of units that were just named."""
    place, count = neighbour(terms, at + 1), neighbour(terms, at + 2)
    counted = count.meaning == "number" and 0 < count.count < 4
    verb = neighbour(terms, at + 2 + counted)
    acts = verb.meaning in c.VERBS and (counted or verb.form == "s") and verb.meaning != "target"
    cancelled = counted and count.count > 1 and neighbour(terms, at - 1).meaning == "cancel"
    if (
        place.key not in ORDINALS
        or " " in place.text
        or not (acts or cancelled or (counted and verb.meaning == "at"))
    ):
        return None
    terms[at].value, terms[at].count = place.key, count.count if counted else 1
    place.meaning, count.meaning = "filler", "filler" if counted else count.meaning
    return "former"


def _their(terms: list[Term], at: int) -> str | None:
    """ "Their target is Misha"."""
    opens = beside(terms, at, -1).meaning in c.BREAKS
    return "they" if opens and neighbour(terms, at + 1).meaning in ("target", "second choice") else None


def _apostrophe_s(terms: list[Term], at: int) -> str | None:
    """ "Abel's move" only shows whose it is; in "Tom's Sherman" Tom is not spoken to."""
    before, after = neighbour(terms, at - 1), neighbour(terms, at + 1)
    moved = after.key in _SENT or (
        after.form == "past" and after.meaning in ("move", "go", "advance", "reverse")
    )
    if (
        terms[at].key in ("is", "are")
        and before.meaning in c.OWN | {"unit"}
        and moved
        and beside(terms, at + 1, 1).meaning in ("to", "way", "number")
    ):
        after.meaning, after.form = "move" if after.key in _SENT else after.meaning, "s"
        return "filler"  # "Abel is sent to E5"
    is_verb = after.form in ("ing", "past") or after.meaning in c.DETERMINERS | {"at", "not", "to", "gone"}
    if terms[at].key != "'s" or before.meaning in c.PRONOUNS or is_verb:
        return None
    if before.meaning == "player" and after.meaning == "unit":
        before.meaning = "filler"
    return "filler"


def _anyone(terms: list[Term], at: int) -> str | None:
    """ "Anyone" and "nearest" are targets only where a target is due."""
    key, before = terms[at].key, beside(terms, at, -1)
    listed = (
        before.meaning == "pause" and neighbour(terms, at - 2).meaning in ("else", "unit") and key != "who"
    )
    placed = before.meaning in ("stranger", "pause") and any(
        term.meaning == "tile" for term in terms[at : at + 5]
    )
    if (
        listed
        or placed
        or before.meaning in c.BEFORE_A_TARGET | {"anyone"}
        or (before.meaning == "if" and key == "anything")
    ):
        return "stranger" if key == "everything" and before.key.startswith("attack") else None
    if key in ("nearest", "closest", "best", "easiest"):
        return None if neighbour(terms, at + 1).meaning in c.BREAKS | {"foe", "target"} else "vaguely"
    if key == "any" and neighbour(terms, at + 1).meaning in ("shot", "round"):
        return "the"
    if key in ("what", "who") and before.meaning in c.BREAKS:
        return "question"
    return "someone" if key in ("anyone", "anybody", "whoever") else "stranger"


def _nobody(terms: list[Term], at: int) -> str | None:
    """ "Fire at nobody"."""
    return "none" if beside(terms, at, -1).meaning in c.SHOOTING | {"at"} and ends_clause(terms, at) else None


def _everybody(terms: list[Term], at: int) -> str | None:
    """ "Shoot everybody"."""
    aimed = neighbour(terms, at - 1).meaning in ("fire", "attack", "at") and terms[at].key.startswith("every")
    return "anyone" if aimed and ends_clause(terms, at) else None


def _likewise(terms: list[Term], at: int) -> str | None:
    """ "Engage the same"."""
    aimed = terms[at].key == "same" and beside(terms, at, -1).meaning in c.SHOOTING
    return "same target" if aimed and ends_clause(terms, at) else None


def _filler(terms: list[Term], at: int) -> str | None:
    """ "Abel to E5, Baker to F5, each shooting Misha", "Misha first, Fox second", "shoot old mate"."""
    key, before = terms[at].key, neighbour(terms, at - 1)
    if (
        key == "also"
        and before.meaning == "unit"
        and neighbour(terms, at + 1).meaning in c.BREAKS - {"colon"}
    ):
        return "likewise"
    if key == "mine" and before.meaning in c.BREAKS and neighbour(terms, at + 1).form == "s":
        return "my tank"
    if key in ("second", "third") and before.meaning == "unit" and ends_clause(terms, at):
        return "second choice"
    described = before.meaning in c.DETERMINERS | {"filler"} and key in _SOMEBODY
    if described and beside(terms, at, -1).meaning in c.SHOOTING | {"at"} and ends_clause(terms, at):
        return "stranger"
    opens = neighbour(terms, at - 1).meaning in c.BREAKS and neighbour(terms, at + 1).meaning in c.VERBS | {
        "with"
    }
    return "they" if terms[at].key == "each" and opens else None


def _this_is(terms: list[Term], at: int) -> str | None:
    """A callsign follows it on the radio."""
    return None if beside(terms, at, 1).meaning in c.UNKNOWN | {"unit", "team", "crew"} else "is"


def _number(terms: list[Term], at: int) -> str | None:
    """The 2 of "targets: 1. Misha 2. Grisha", and the subject of "the two are shooting"."""
    before, mark = neighbour(terms, at - 1), neighbour(terms, at + 1)
    if (
        terms[at].text == "2"
        and mark.meaning == "tile"
        and before.meaning in c.MOVING - {"advance", "reverse", "destination"}
    ):
        return "to"
    if terms[at].count == 0 and mark.meaning in c.FIELDS | {"shot"}:
        return "not"
    if terms[at].count == 0 and before.meaning in c.FIELDS and ends_clause(terms, at):
        return "none"
    sent = neighbour(terms, at - 1).meaning in ("filler", "describe") and neighbour(terms, at - 2).key == "a"
    if terms[at].key == "one" and sent and mark.key in ("at", "into"):
        return "shot"  # "a long one at Misha"
    group = beside(terms, at, 1)
    if group.meaning in ("all", "they", "unit") and (mark.key == "of" or group.key in ("tanks", "units")):
        group.count = terms[at].count
        return "filler"
    if (
        terms[at].key == "one"
        and before.meaning == "stranger"
        and neighbour(terms, at - 2).key == "the"
        and ends_clause(terms, at)
    ):
        return "filler"  # "the small one"
    speaks = mark.meaning in c.AUXILIARIES or (mark.form == "s" and mark.meaning in c.VERBS | {"do", "say"})
    if terms[at].key == "one" and before.meaning in c.BREAKS and speaks:
        return "someone"
    acts = beside(terms, at, 1).meaning in c.VERBS | c.AUXILIARIES | {"colon"}
    if before.meaning in c.DETERMINERS | {"you"} and terms[at].count in (2, 3) and acts:
        before.meaning = "filler"
        return "both" if terms[at].count == 2 else "all"
    listed = (
        before.meaning in ("colon", "unit", "pause", "is", "target")
        and mark.key in (".", ")")
        and terms[at].count < 5
    )
    if not (listed and beside(terms, at + 1, 1).meaning == "unit"):
        return None
    mark.meaning = "filler"
    return "pause" if before.meaning == "unit" else "filler"


def _rest(terms: list[Term], at: int) -> str | None:
    """ "Abel: rest"."""
    told = neighbour(terms, at - 1).meaning == "colon" and neighbour(terms, at + 1).meaning in c.BREAKS - {
        "colon"
    }
    return "hold" if terms[at].key == "rest" and told else None


RULES: dict[str, Callable[[list[Term], int], str | None]] = {
    "way": _way,
    "it": _he,
    "the": _the,
    "is": _apostrophe_s,
    "anyone": _anyone,
    "nobody": _nobody,
    "all": _everybody,
    "likewise": _likewise,
    "filler": _filler,
    "this is": _this_is,
    "number": _number,
    "their": _their,
    "others": _rest,
}
