"""Whether a clause opens a question, and whether that is only a polite request."""

from tankery.orders.language import classes as c
from tankery.orders.language.sentence import Clause, Sentence

_ASKING = c.AUXILIARIES - {"maybe"} | {"question"}
_ASKED_OF = c.SUBJECTS | {
    "enemy",
    "friend",
    "tile",
    "place",
    "someone",
    "player",
    "there",
    "round",
    "terrain",
}


def opens_question(clause: Clause, asks: bool) -> bool:
    words = [term for term in clause.terms[:8] if term.meaning not in c.SLIGHT] + [c.NOTHING] * 2
    first, second = words[:2]
    if first.key == "wait":
        first, second = words[1:3]
    if first.meaning == "question":
        return asks or not clause.links & {"run-on"}
    if (
        clause.links & {"run-on"} or (clause.links & {"and", "then"} and not asks and first.meaning == "has")
    ) and first.meaning != "can":
        return False
    if first.key == "does" and not clause.links and second.meaning != "not":
        return True
    helper = (first.meaning in _ASKING and first.key != "be") or first.key in ("do", "does", "would", "could")
    commands = first.key in ("have", "do") and not asks and second.meaning not in ("i", "you")
    return helper and not commands and (second.meaning in _ASKED_OF or (asks and second.meaning != "not"))


def is_request(clause: Clause, sentence: Sentence) -> bool:
    """ "Could you move Abel to E5, please?" asks the GM for nothing but the move."""
    words = clause.words + [c.NOTHING] * 2
    polite = words[0].key in ("can", "could", "would", "will") and words[2].meaning in c.VERBS | {
        "do",
        "has",
        "stranger",
    }
    if words[1].meaning in ("i", "it", "own"):
        return polite and any(
            other.has("please") or other.meanings == {"please"} for other in sentence.clauses
        )
    return polite and words[1].meaning == "you" and clause.has("own", "me", "my")
