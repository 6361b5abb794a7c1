"""The senses of the words that join or deny: "but", "until", "who", "no"."""

from collections.abc import Callable

from tankery.orders.language import classes as c
from tankery.orders.language.classes import beside, neighbour
from tankery.orders.language.terms import Term

_WAITING = frozenset(["hold", "stay put", "hold fire", "not"])


def _either(terms: list[Term], at: int) -> str | None:
    """ "No shooting for either"."""
    if terms[at].key != "either" or neighbour(terms, at + 1).meaning not in c.BREAKS:
        return None
    return "both" if neighbour(terms, at - 1).meaning in ("for", "from") else "filler"


def _nope(terms: list[Term], at: int) -> str | None:
    """ "Fire: nope", and the "without" of "all my tanks, without the KV"."""
    group = neighbour(terms, at - 1 - (neighbour(terms, at - 1).meaning in ("pause", "(")))
    if (
        group.meaning in ("all", "others")
        and terms[at].meaning == "not"
        and beside(terms, at, 1).meaning == "unit"
    ):
        return "except"
    answers = (
        neighbour(terms, at - 1).meaning in ("colon", "|", "?")
        and neighbour(terms, at - 2).meaning in c.FIELDS
    )
    return "none" if answers and terms[at].key in ("no", "nope", "nah") and at + 1 == len(terms) else None


def _except(terms: list[Term], at: int) -> str | None:
    """ "Move but not shoot", "the same except that she goes to E5"."""
    if terms[at].key == "except" and (
        neighbour(terms, at + 1).key == "that" or neighbour(terms, at + 1).meaning in c.VERBS | {"it"}
    ):
        return "but"
    return "not" if terms[at].key == "but" and beside(terms, at, 1).meaning in c.VERBS | {"to"} else None


def _but(terms: list[Term], at: int) -> str | None:
    """ "All but Fox"."""
    after_all = neighbour(terms, at - 1).meaning in ("all", "nobody", "anyone")
    return "except" if after_all and beside(terms, at, 1).meaning == "unit" else None


def _who(terms: list[Term], at: int) -> str | None:
    """In "except Fox, who goes to E5" the "who" is Fox. A form's "Where:" is a field."""
    term, unit = terms[at], neighbour(terms, at - 1 - (neighbour(terms, at - 1).meaning == "pause"))
    if term.text == "as" and neighbour(terms, at + 1).form == "ing":
        return "filler"  # "count me as staying put"
    if term.key in ("who", "where") and neighbour(terms, at + 1).meaning == "colon":
        return "destination" if term.key == "where" else "filler"
    if term.key in ("which", "where", "who") and beside(terms, at, -1).meaning in c.ENDS | {
        "",
        "correction",
        "hold",
        "so",
    }:
        return "question" if term.text.lower() == term.key else None
    subject, verb = neighbour(terms, at + 1), beside(terms, at + 1, 1)
    if term.value == "crew" and subject.meaning in c.MOVING | {"to"} and subject.form != "past":
        return "stranger"  # another player's crew member, taken for a unit
    if (
        term.key == "where"
        and subject.meaning in ("it", "i")
        and (verb.meaning in c.VERBS | {"will"} or beside(terms, at + 2, 1).form == "ing")
    ):
        return "then"  # "to the hill, where he holds his fire"
    if (
        term.key in ("who", "which")
        and unit.meaning == "unit"
        and beside(terms, at, 1).meaning in c.VERBS | {"will", "is"}
    ):
        term.units = unit.units
        return "unit"
    return None


def _should(terms: list[Term], at: int) -> str | None:
    """ "Should he be hidden" is a condition."""
    inverted = terms[at].key == "should" and beside(terms, at, 1).meaning in ("it", "unit")
    return "if" if inverted and terms[-1].meaning != "?" else None


def _is_told_to(terms: list[Term], at: int) -> bool:
    """ "All units to advance"."""
    verb, subject = neighbour(terms, at + 1), neighbour(terms, at - 1)
    told = subject.meaning in c.OWN | {"unit", "role"} and beside(terms, at - 1, -1).meaning in c.BREAKS | {
        "do"
    }
    return told and verb.form == "base" and verb.meaning in c.VERBS - {"watch", "manoeuvre", "destination"}


def _until(terms: list[Term], at: int) -> str | None:
    """ "Until the hill" is a place to go; "until he shoots" and "after Misha moves" are conditions."""
    key, after = terms[at].key, beside(terms, at, 1)
    if terms[at].text.lower() == "to" and _is_told_to(terms, at):
        return "will"
    if key in ("until", "till", "til"):
        verbs = [
            term.meaning
            for term in terms[max(0, at - 5) : at]
            if term.meaning in _WAITING | {"fire", "attack"}
        ]
        waits = bool(verbs) and (verbs[-1] in _WAITING or "not" in verbs)
        return (
            None
            if after.meaning in ("tile", "place", "terrain", "life")
            else "unless"
            if waits
            else "because"
        )
    if key == "across" and after.meaning == "tile":
        return "via"
    if key == "after" and after.meaning in c.VERBS | {"number", "way"} and after.form != "ing":
        return "then"
    event = after.meaning == "unit" and neighbour(terms, at + 2).meaning in c.VERBS | {"has"}
    return "if" if key == "after" and event else None


def _before(terms: list[Term], at: int) -> str | None:
    """ "Before he shoots" is a reason, not the next thing to do."""
    event = neighbour(terms, at + 1).meaning in ("it", "unit", "they") and beside(
        terms, at + 1, 1
    ).meaning in c.SHOOTING | {"can"}
    return "because" if terms[at].key == "before" and event and at else None


def _once(terms: list[Term], at: int) -> str | None:
    """ "I say it once" sets no condition."""
    return "filler" if terms[at].key == "once" and neighbour(terms, at + 1).meaning in c.BREAKS else None


def _cannot(terms: list[Term], at: int) -> str | None:
    """ "Can't see him? Shoot Fox" gives a second choice."""
    words = [neighbour(terms, at + step) for step in range(1, 6)]
    unseen = [word.meaning for word in words[:3]] == ["not", "see", "it"] and words[3].meaning in (
        "pause",
        "?",
    )
    if not (
        unseen
        and neighbour(terms, at - 1).meaning in c.BREAKS
        and words[4].meaning in c.SHOOTING | {"unit", "then"}
    ):
        return None
    for word in words[:4]:
        word.meaning = "filler"
    return "else"


RULES: dict[str, Callable[[list[Term], int], str | None]] = {
    "or": _either,
    "correction": _nope,
    "not": _nope,
    "except": _except,
    "but": _but,
    "someone": _who,
    "because": _who,
    "should": _should,
    "if": _once,
    "then": _before,
    "can": _cannot,
    "to": _until,
    "beside": _until,
}
