"""Whether a clause gives an order, or asks, remembers, muses or remarks."""

from itertools import takewhile
from typing import Literal

from tankery.orders.language import classes as c
from tankery.orders.language.classes import beside, neighbour
from tankery.orders.language.clauses import Clause, Sentence
from tankery.orders.language.terms import Term

Mood = Literal[
    "order",
    "unsure",  # may or may not be meant as an order
    "maybe",  # "probably E5"
    "would",  # "I would go to E5": a polite order, or a fancy
    "can",  # "Fox can shoot Misha": leave to do it, or only a fact
    "next turn",
    "question",
    "past",
    "report",  # of what was said or done, or an example
    "musing",
    "remark",
    "reason",
    "condition",
]
TALK: frozenset[Mood] = frozenset(["question", "past", "report", "musing", "remark", "reason", "condition"])

_SUBJECTS = c.OWN | c.PRONOUNS
_LASTING: frozenset[Mood] = frozenset(["report", "musing", "next turn", "maybe", "can", "unsure"])
_FRESH_START = frozenset(["but", "so", "correction"])
_WITHIN_A_QUESTION = frozenset(["run-on", "or", "and", "if", "purpose", "because"])
_ASKING = c.AUXILIARIES - {"maybe"} | {"question"}
_ASKED_OF = _SUBJECTS | {"enemy", "friend", "tile", "place", "someone", "player", "there", "round", "terrain"}
_NAMES_A_FIELD = c.FIELDS | {"orders", "standing order", "go"}


def moods_of(sentence: Sentence) -> list[Mood]:
    moods: list[Mood] = []
    for at, clause in enumerate(sentence.clauses):
        mood = _own_mood(clause)
        if at and mood == "order" and all(term.key == "for" for term in clause.all("now", "instead")):
            mood = _inherited(clause, sentence.clauses[at - 1], moods[-1])
        if at and mood == "order":
            mood = _framed(clause, sentence.clauses[:at][-8:], moods[-8:]) or mood
        if (
            at
            and moods[-1] == "condition"
            and clause.links == {"run-on"}
            and sentence.clauses[at - 1].terms[-1].meaning in c.AUXILIARIES | {"muse"}
        ):
            mood = "condition"
        if mood == "would":
            mood = (
                "musing"
                if sentence.meanings & {"if", "but", "player", "you", "friend", "unless"}
                else "maybe"
            )
        if mood in ("past", "musing", "remark", "reason") and _is_stressed(clause):
            mood = "order" if _is_announced(clause) else "unsure"
        moods.append(mood)
    return _with_question(sentence, moods)


def _framed(clause: Clause, earlier: list[Clause], moods: list[Mood]) -> Mood | None:
    """The mood that an opening "later", "was:" or "for example:" gives to what follows it."""
    if clause.has("now") or clause.is_loud or any(one.links & _FRESH_START for one in (*earlier[1:], clause)):
        return (
            "remark"
            if clause.terms[:1] and clause.terms[0].text.lower() == "so does" and moods[-1] == "remark"
            else None
        )
    if earlier[-1].meanings == {"past"} and clause.links == {"colon"}:
        return "past"
    if earlier[0].meanings == {"next turn"} or [term.key for term in earlier[0].terms] == ["later"]:
        return "next turn"
    example = earlier[0].terms[0].key in ("example", "eg") and "speech" in {
        link for one in (*earlier, clause) for link in one.links
    }
    return "report" if example else None


def _is_stressed(clause: Clause) -> bool:
    """A bold order, in a clause whose plain words make it look like talk."""
    marks = [term for term in clause.terms if _marker(term) or term.meaning == "is"]
    return clause.is_loud and not any(term.bold for term in marks)


def _is_announced(clause: Clause) -> bool:
    """ "My next idea is", and then an order in bold."""
    lead = list(takewhile(lambda term: not term.loud, clause.terms))
    hedged = clause.has("past", "maybe", "not", "has", "you", "their") or any(
        term.key == "would" for term in lead
    )
    return len(lead) > 1 and lead[-1].meaning == "is" and lead[0].meaning == "my" and not hedged


def _marker(term: Term) -> Mood | None:
    if term.meaning == "past" or (term.form == "past" and term.meaning not in ("intend", "stranger")):
        return "past"
    if term.meaning == "muse":
        return "musing"
    return "remark" if term.meaning in ("describe", "see", "has") or term.key == "says" else None


def _own_mood(clause: Clause) -> Mood:
    if clause.links & {"if", "unless"} and "because" not in clause.links:
        return "condition"
    if clause.links & {"because", "purpose"}:
        return "reason"
    if clause.has("report", "not an order"):
        return "report"
    if clause.has("later") and not clause.has("now"):
        return "musing"
    mood = _by_verb(clause)
    return "next turn" if mood not in TALK and clause.has("next turn") and not clause.has("now") else mood


def _by_verb(clause: Clause) -> Mood:
    mood: Mood = "order"
    verb = None
    for at, term in enumerate(clause.terms):
        # After a command such words describe its object: "shoot the damaged Sherman".
        narrated = term.form == "past" and term.after == "own" and term.meaning not in ("load", "face")
        commanded = verb is not None and verb.form != "ing" and not narrated
        marker = None if commanded and term.meaning != "is" else _mood_of(clause, at)
        if (marker == "past" and clause.has("will", "intend", "muse", "do")) or (
            mood == "would" and term.meaning == "has"
        ):
            return "musing"
        if marker in TALK:
            return marker or mood
        mood = marker or mood
        verb = verb or (term if term.meaning in c.VERBS else None)
    return mood


def _mood_of(clause: Clause, at: int) -> Mood | None:
    term, before, after = clause.terms[at], beside(clause.terms, at, -1), beside(clause.terms, at, 1)
    match term.meaning:
        case "is":
            return None if _is_helping(clause, at, before, after) else "remark"
        case "can" | "should" | "maybe":
            return _modal(term, before, after)
        case "muse" if term.key == "would" and before.meaning == "i":
            return "would"
        case "it" if term.key in ("that", "this") and at == 0 and after.meaning != "is":
            return "remark"
        case "not" if term.key == "never" and after.key.endswith("s"):
            return "remark"
        case "question" if at == 0 or term.key != "what":
            return "question"
        case "stranger":
            return "past" if term.form == "past" and before.meaning in _SUBJECTS | {"has"} else None
    return None if _only_qualifies(clause, at) else _marker(term)


def _modal(term: Term, before: Term, after: Term) -> Mood | None:
    """ "Abel should go" is an order, "I should go" a waver and "we should go" a suggestion."""
    if term.meaning == "should":
        return "maybe" if before.key == "i" else "musing" if before.key == "we" else None
    if term.meaning == "maybe":
        return "maybe"
    if after.meaning == "not":
        return None if term.key == "may" else "remark"
    return "remark" if before.meaning == "i" or before.key in ("it", "that", "this") else "can"


def _only_qualifies(clause: Clause, at: int) -> bool:
    """ "Pointed north", "HEAT loaded" and "a nice shell" tell nothing of the mood."""
    term, before, after = clause.terms[at], beside(clause.terms, at, -1), beside(clause.terms, at, 1)
    if term.meaning == "has":
        lets_have_it = after.key == "it" and clause.terms[0].key.startswith("let")
        has_a_shot = after.meaning == "shot" and clause.links == {"and"} and not clause.has("see", "describe")
        causes = term.key in ("have", "having") and after.meaning in _SUBJECTS | {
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
        return to_be or (participle and before.meaning not in _SUBJECTS | {"has"})
    adjective = (
        term.meaning in ("describe", "see") and neighbour(clause.terms, at - 1).meaning in c.DETERMINERS
    )
    return adjective and after.meaning in c.UNKNOWN | {"shot", "tiles", "terrain", "own"}


def _is_helping(clause: Clause, at: int, before: Term, after: Term) -> bool:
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
    if before.key == "it":
        return after.meaning in ("tile", "place") and any(
            term.after == "for" for term in clause.all(*c.OWN, "me")
        )
    to, goal = beside(clause.terms, at + 1, 1), beside(clause.terms, at + 2, 1)
    sent = after.meaning in ("vaguely", "via") or (after.meaning, after.form) == ("stranger", "past")
    return before.meaning in ("own", "i") and sent and to.meaning == "to" and bool(goal.tiles)


def _inherited(clause: Clause, previous: Clause, mood: Mood) -> Mood:
    """The mood that a clause with none of its own takes from the one before."""
    if _is_hearsay(clause, previous) or ("afresh" in clause.links and not clause.has("i")):
        return "unsure"
    if mood in ("order", "condition") or clause.links & _FRESH_START or "purpose" in previous.links:
        return "order"
    if clause.is_loud and not previous.is_loud:
        return "unsure" if mood == "report" and not previous.has("filler", "stranger") else "order"
    subject = (
        any(not term.after for term in clause.all(*_SUBJECTS - {"it"}))
        or clause.has("own")
        or (
            clause.terms[:1] != []
            and clause.terms[0].key in ("he", "she")
            and clause.has("is", "will")
            and "pause" in clause.links
        )
    )
    about_the_game = not previous.meanings.isdisjoint(c.OBJECTS - {"way"} | c.WHOLE_ORDERS | {"face"})
    if (
        previous.meanings <= c.SLIGHT | {"report", "next turn", "muse", "maybe", "for", "at"}
        and len(previous.terms) < 4
    ):
        return mood  # "Next turn, ..."
    if (
        mood in TALK
        and "and" in clause.links
        and clause.first(c.VERBS | {"to", "arrow"}) is None
        and about_the_game
    ):
        return mood
    verb = clause.first(c.VERBS | {"to", "arrow", "do"})
    gerund = verb is not None and verb.form == "ing" and not clause.has("is", "will", "i")
    if mood == "past" and gerund and ("and" in clause.links or previous.has("own")):
        return mood
    if mood in _LASTING and about_the_game:
        return "unsure" if subject and mood in TALK else "order" if subject else mood
    if subject:
        return "order"
    if mood in TALK and clause.links == {"and"} and clause.terms and _shares_the_talk(clause, previous):
        return mood
    if "run-on" in clause.links and (
        mood != "remark" or (verb and verb.key.endswith("ing") and about_the_game)
    ):
        return mood

    if mood == "reason" and "and" in clause.links:
        return "unsure"
    return mood if verb is None and about_the_game and "colon" not in clause.links else "order"


def _is_hearsay(clause: Clause, previous: Clause) -> bool:
    """Words that somebody else says, or that were said before."""
    verb = previous.terms[-1].key
    if verb in ("said", "wrote"):
        return "then" in clause.links
    return verb == "says" and "speech" in clause.links and not previous.has(*c.OWN, "it", "role")


def _shares_the_talk(clause: Clause, previous: Clause) -> bool:
    """ "Misha will go to E5 and will wait there", "whether he can shoot and scoot"."""
    helper = next((term for term in reversed(previous.terms) if term.meaning in ("will", "can", "is")), None)
    if helper is None or previous.terms[-1] is helper or previous.has("not"):
        return False
    foretold = helper.meaning == "will" or clause.terms[0].meaning == "will"
    return (helper.after == "enemy" and foretold) or (
        helper.meaning == "can" and clause.meanings.isdisjoint(c.OBJECTS)
    )


def _with_question(sentence: Sentence, moods: list[Mood]) -> list[Mood]:
    """A question runs from its "can I" or "what" to its question mark, or else to the next comma."""
    clauses, asks = sentence.clauses, sentence.has("?")
    start = next((at for at, clause in enumerate(clauses) if _opens_question(clause, asks)), None)
    if start is None:
        return _only_marked(clauses, moods) if asks else moods
    if _is_request(clauses[start], sentence):
        return [*moods[:start], *("order" if mood in ("can", "musing") else mood for mood in moods[start:])]
    stops = (at for at in range(start + 1, len(clauses)) if not clauses[at].links & _WITHIN_A_QUESTION)
    end = len(clauses) if asks else next(stops, len(clauses))
    asked: list[Mood] = ["question"] * (end - start)
    return [*moods[:start], *asked, *moods[end:]]


def _only_marked(clauses: list[Clause], moods: list[Mood]) -> list[Mood]:
    """ "E5?" is a question. "E5, right?" and a bold "E5?" may be orders."""
    called = next((at for at, clause in enumerate(clauses) if clause.meanings == {"player"}), 0)
    if called and any(clause.has("own", "i") for clause in clauses[:called]):
        return [*moods[:called], *_only_marked(clauses[called:], moods[called:])]
    tagged = len(clauses) > 1 and clauses[-1].meanings.isdisjoint(c.OBJECTS - {"way"} | c.VERBS)
    tagged = tagged and "if" not in clauses[0].links
    tagged = tagged or any(
        term.key in ("ok", "okay", "yeah", "please", "pls") for term in clauses[-1].terms[-1:]
    )
    return [
        "unsure" if mood == "order" and (tagged or clause.is_loud) else mood if tagged else "question"
        for clause, mood in zip(clauses, moods, strict=True)
    ]


def _opens_question(clause: Clause, asks: bool) -> bool:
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
    helper = first.meaning in _ASKING or first.key in ("do", "does", "would", "could")
    commands = first.key in ("have", "do") and not asks and second.meaning not in ("i", "you")
    return helper and not commands and (second.meaning in _ASKED_OF or (asks and second.meaning != "not"))


def _is_request(clause: Clause, sentence: Sentence) -> bool:
    """ "Could you move Abel to E5, please?" asks the GM for nothing but the move."""
    words = [term for term in clause.terms if term.meaning not in c.SLIGHT] + [c.NOTHING] * 2
    polite = words[0].key in ("can", "could", "would", "will") and words[2].meaning in c.VERBS | {"do", "has"}
    if words[1].meaning in ("i", "it", "own"):
        return polite and any(
            other.has("please") or other.meanings == {"please"} for other in sentence.clauses
        )
    return polite and words[1].meaning == "you" and clause.has("own", "me", "my")
