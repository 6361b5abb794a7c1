"""Where one clause ends and the next begins, when no comma or joint says so."""

from tankery.orders.language import classes as c
from tankery.orders.language.classes import beside, neighbour
from tankery.orders.language.sentence import Clause
from tankery.orders.language.terms import Term

_LONGEST_CLAUSE = 100  # terms. Later stages look each term up in its clause, which must not grow without end.
_CONTENT = c.OBJECTS | c.WHOLE_ORDERS | {"number", "none", "terrain", "delegate"}
_PURPOSES = c.UNKNOWN | {"watch", "see", "manoeuvre", "do", "is", "has", "describe", "avoid", "muse"}
_REMARKS = c.AUXILIARIES | {"describe", "muse", "greeting"}
_BEFORE_AN_OBJECT = c.PREPOSITIONS | {"describe", "see", "muse", "report"}
_OPENS_AN_ORDER = frozenset(["move", "advance", "reverse", "fire", "face", "stay put"])
_ENDS_A_REMARK = frozenset(["stranger", "life", "orders", "maybe", "now", "target"])
_BEFORE_A_NOUN = c.DETERMINERS | {"not", "will", "can", "intend", "should", "is", "has", "do"}


def governor(terms: list[Term]) -> str:
    if not terms:
        return ""
    last = terms[-1]
    return last.after if last.meaning in c.SLIGHT | {"stranger", "tiles", "my tank", "gone"} else last.meaning


def break_before(terms: list[Term], at: int, clause: Clause, verb: Term | None) -> str | None:
    """Players leave out commas: "abel c9 shoot misha baker e9" is three clauses."""
    term, before, after = terms[at], neighbour(terms, at - 1), beside(terms, at, 1)
    if link := _after_an_aside(term, before, clause):
        return link
    if len(clause.terms) >= _LONGEST_CLAUSE:
        return "run-on"
    if _changes_the_subject(
        term, neighbour(terms, at - 1 - (before.key in ("just", "only"))), after, clause, verb
    ):
        return "afresh"
    if term.phrase and term.phrase.takes and after.meaning in c.BREAKS:
        return None  # "engage Misha in close combat"
    refusal = clause.has("not") and verb is not None and term.phrase is None
    if clause.meanings.isdisjoint(_CONTENT) and not refusal:
        if verb and term.meaning in c.OWN - {"both"} and clause.has(*c.OWN) and before.meaning in c.VERBS:
            return "run-on"
        return None
    if (
        term.meaning == "own"
        and before.meaning in ("move", "go")
        and clause.has("do")
        and not clause.has(*c.OWN)
    ):
        return None  # "don't move Abel to E5"
    if (
        term.form == "s"
        and verb is None
        and after.meaning == "own"
        and c.ends_clause(terms, at + 1)
        and not clause.has(*c.OWN)
    ):
        return None  # "to E5 goes Abel"
    if term.meaning == "to" and term.key == "to" and before.meaning != "is" and _is_purpose(terms, at):
        return "purpose"
    if term.meaning == "for" and after.meaning in c.UNKNOWN | {
        "shot",
        "see",
        "describe",
        "next turn",
        "watch",
    }:
        return "purpose"
    return "run-on" if _begins_clause(term, before, after, clause, verb) else None


def _after_an_aside(term: Term, before: Term, clause: Clause) -> str | None:
    if clause.links & {"if", "unless", "because"} and _ends_aside(term, before, clause):
        return "pause"
    replaced = clause.opener.key in ("instead", "rather")
    if replaced and before.meaning in c.OBJECTS and term.meaning in c.VERBS | {"do", "i"}:
        return "correction"  # "instead of E5 take E6"
    if before.key == "somewhere" and term.meaning in ("the", "enemy", "it", "nobody"):
        return "purpose"  # "somewhere the KV can't see"
    return "purpose" if before.key in ("wherever", "whichever") and before.meaning != "anyone" else None


def _changes_the_subject(term: Term, before: Term, after: Term, clause: Clause, verb: Term | None) -> bool:
    """ "Was asleep move to E5", "ok Tom I'll take E5": an order begins where a remark could have ended."""
    if term.meaning == "i":
        return before.meaning == "player" or (before.form == "ing" and clause.has("not"))
    starts = (
        (term.meaning == "tile" and not clause.has("own"))
        or (term.meaning in _OPENS_AN_ORDER and term.form == "base")
        or (
            term.meaning == "own"
            and after.meaning in c.VERBS | {"to", "tile", "will"}
            and after.form != "past"
        )
        or (term.meaning == "number" and after.meaning in ("way", "tiles") and not clause.has("is", "has"))
    )
    ended = before.meaning in _ENDS_A_REMARK or (before.meaning == "player" and clause.has("greeting"))
    is_talk = clause.has("past", "has", "is", "report", "later", "not", "greeting")
    return starts and ended and verb is None and is_talk and not clause.has("you", "muse", "own")


def _is_purpose(terms: list[Term], at: int) -> bool:
    after = neighbour(terms, at + 1)
    return (
        after.meaning in _PURPOSES and not after.text.istitle() and beside(terms, at + 1, 1).meaning != "tile"
    )


def _ends_aside(term: Term, before: Term, clause: Clause) -> bool:
    """Where the main clause begins in "if he shows up I shoot" and "if not visible Grisha"."""
    if term.meaning == "enemy" and (before.key in ("visible", "possible") or before.meaning == "gone"):
        return True
    if (
        term.meaning == "enemy"
        and beside(clause.terms, len(clause.terms), -1).meaning in ("it", "enemy")
        and clause.has("see", "attack", "fire")
    ):
        return True  # "if I can't see it the StuG"
    if (
        clause.meanings <= c.SLIGHT | c.PRONOUNS | {"own", "enemy", "friend"}
        or before.meaning in _BEFORE_A_NOUN
        or before.key in ("could", "would")
    ):
        return False
    if term.meaning == "i" or term.key in ("he", "she") or term.meaning == "own":
        return before.meaning not in c.PREPOSITIONS and not (
            term.meaning == "own" and before.meaning in ("move", "do") and before.form != "s"
        )
    return term.meaning in c.VERBS and term.form == "base" and before.meaning not in ("to", "i", "you")


def _begins_clause(term: Term, before: Term, after: Term, clause: Clause, verb: Term | None) -> bool:
    if term.meaning in c.OWN:
        lead = governor(clause.terms)
        owner = (
            after.meaning in ("round", "shot") and clause.terms[0].meaning == "enemy"
        )  # "Misha gets Abel's HEAT"
        inverted = before.form == "s" and after.meaning in c.BREAKS and not clause.has(*c.OWN)
        return lead not in _BEFORE_AN_OBJECT and after.meaning != "" and not owner and not inverted
    if term.meaning in c.PRONOUNS:
        acts = after.meaning in c.AUXILIARIES | c.VERBS | {"describe", "muse", "intend", "stranger"}
        return acts and term.key != "him" and before.meaning not in c.PREPOSITIONS
    if term.meaning == "way" and before.value in ("left", "right") and verb and verb.meaning == "turn":
        return after.meaning == "number" and after.count < 45  # "turn left forward 2"
    if term.meaning == "number" and before.value in ("left", "right") and verb and verb.meaning == "turn":
        return after.meaning == "way"
    if term.meaning in c.VERBS:
        return _begins_order(term, before, clause, verb)
    if term.meaning == "do" and after.meaning == "not" and before.meaning in ("tile", "way", "number"):
        return True  # "forward 1 dont shoot"
    if term.meaning == "not":
        return (
            verb is not None
            or after.meaning in c.VERBS | c.OBJECTS
            or before.meaning in ("tile", "way", "number")
        )
    if term.meaning in ("player", "someone", "muse", "question") and term.key not in ("would", "could"):
        return before.meaning in ("tile", "way", "number", "tiles", "round") or (
            clause.has("not") and before.meaning in c.VERBS
        )
    if (
        term.meaning in ("do", "number")
        and clause.has("not")
        and verb is not None
        and not clause.has(*c.OBJECTS)
    ):
        return term.meaning == "do" or after.meaning in ("shot", "round")  # "don't fire just get me to E5"
    if term.meaning == "greeting" or (
        term.meaning in _REMARKS and before.meaning in c.UNKNOWN and clause.has("to")
    ):
        return True
    # A remark after a command leaves the command standing; after "going to E5" it is about going there.
    return term.meaning in _REMARKS and verb is not None and verb.form in ("base", "s") and not verb.label


def _begins_order(term: Term, before: Term, clause: Clause, verb: Term | None) -> bool:
    if term.meaning == "face" and clause.has("tile", "place"):
        return True  # "to E5 with her nose to the south"
    if term.key == "as" or (
        before.meaning in ("enemy", "player")
        and term.form == "s"
        and before.after in ("is", "say", "see", "muse")
        and verb is None
    ):
        return False  # "with Misha as the target", "my bet is that Misha goes to E5"
    if before.meaning in c.DETERMINERS or (before.meaning in _BEFORE_A_NOUN and verb is None):
        return False
    if term.meaning == "turn" and before.value in ("left", "right") and before.after in ("do", ""):
        return False  # "make a right turn"
    if term.meaning in ("second choice", "indirect", "full speed", "fire at will", "load") and not term.label:
        return False
    if term.meaning in ("reverse", "advance") and clause.has("number") and not clause.has("way", "tile"):
        return verb is not None and verb.meaning not in ("move", "go")  # "move two tiles reverse"
    # "Misha moves" and "left turn" are one thing each.
    objects = [other for other in clause.terms[-3:] if other.meaning in _CONTENT]
    short = len(clause.terms) <= 3 or (term.meaning == "target" and clause.meanings <= c.SLIGHT | {"enemy"})
    objects = objects or (clause.all("enemy") if short else [])
    leads = verb is None and short and len(objects) == 1
    return not (
        leads and objects[0].meaning in ("enemy", "friend", "way", "terrain", "place", "round", "number")
    )
