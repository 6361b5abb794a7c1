"""The subject of one clause: the author's units, or somebody else."""

from typing import Literal

from tankery.orders.language import classes as c
from tankery.orders.language.classes import beside
from tankery.orders.language.sentence import Clause
from tankery.orders.language.terms import Term

Party = Literal["own", "friend", "enemy", "player", "elsewhere"]
OTHERS: dict[str, Party] = {
    "friend": "friend",
    "enemy": "enemy",
    "elsewhere": "elsewhere",
    "player": "player",
    "you": "player",
    "someone": "player",
}
_SENT = c.VERBS | {"to", "at", "tile", "way", "number"}
SELF = frozenset(["i", "me", "my tank", "role"])
SPOKEN = c.SLIGHT | {"greeting", "describe", "at", "to", "go"}  # may surround a name that is only called
_PREDICATES = (
    c.VERBS - {"target", "second choice"} | c.AUXILIARIES | {"to", "tile", "stranger", "do", "describe"}
)


def size_of(subject: Term) -> int | None:
    """The number in "the other two" or "one of my tanks"."""
    return (subject.count if subject.meaning != "own" else 0) or (
        {"two": 2, "2": 2, "three": 3, "3": 3, "one": 1}.get(subject.text.lower().rpartition(" ")[2])
        if (subject.meaning in ("others", "they"))
        else None
    )


def is_excepted(clause: Clause, term: Term) -> bool:
    return term.after == "except" and clause.has("all", "others", "nobody", "team")


def calls_player(clause: Clause) -> bool:
    return clause.has("player") and clause.meanings <= SPOKEN | {"player", "you"} | (
        {"for", "muse"} if clause.has("for") else set()
    )


def subject_of(clause: Clause) -> Term | None:
    """A unit's name outranks "I" and "all": in "I'll put Baker on E5" the order is Baker's."""
    other = _other_subject(clause)
    own = next((term for term in clause.all("own") if not is_excepted(clause, term)), None)
    if other and not (
        other.meaning == "you"
        and (own or clause.has("me"))
        and c.beside(clause.terms, -1, 1).key in ("can", "could", "would", "will")
    ):
        return other
    group = clause.first(c.OWN - {"own", "crew"}) or clause.first({"crew"})
    is_object = group is not None and group.after in c.SHOOTING | {"at", "greeting", "first aid"}
    if own or (group and not (is_object and not clause.has("enemy"))):
        return own or group
    for term in clause.terms:
        if term.meaning in SELF | {"it"} and not term.after:
            return term
        if term.meaning == "they" and term.after in ("", "for", "from", "do", "move"):
            return term
    return None


def _other_subject(clause: Clause) -> Term | None:
    if you := next((term for term in clause.all("you") if term.after in c.MOVING | {"see"}), None):
        return you  # "race you to the hill"
    for at, term in enumerate(clause.terms):
        after = beside(clause.terms, at, 1)
        if term.meaning in ("enemy", "friend", "elsewhere"):
            acts = (
                after.meaning in _PREDICATES
                and not after.label
                and not (after.meaning == "is" and clause.has("target", "second choice"))
            )
            acts = acts and not (after.meaning == "stranger" and clause.links & {"else", "or"})
            sent = term.after in c.MOVING | {"do", "has"} and after.meaning in _SENT
            sent = sent and (
                term.meaning != "enemy" or (after.meaning in ("to", "tile") and not clause.has("me"))
            )
            sent = sent or (
                acts and term.after in ("is", "see") and clause.terms[at - 1].key == "that"
            )  # "my guess is that"
            alone = (
                (term.label or term.meaning != "enemy")
                and after.meaning == ""
                and not clause.links & {"then", "else"}
            )
            return (
                term
                if sent or (term.after in ("", "greeting", "muse", "maybe", "describe") and (acts or alone))
                else None
            )
        if term.meaning in OTHERS and term.after not in c.PREPOSITIONS:
            return term
        if term.meaning in c.OWN | c.OBJECTS or (
            term.meaning in c.VERBS and after.meaning not in ("friend", "enemy")
        ):
            return None
    return None
