"""Whether a clause gives an order, or asks, remembers, muses or remarks."""

from itertools import takewhile
from typing import Literal

from tankery.orders.language import classes as c
from tankery.orders.language.asking import is_request, opens_question
from tankery.orders.language.classes import beside
from tankery.orders.language.helping import is_helping, only_qualifies
from tankery.orders.language.sentence import Clause, Sentence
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

_LASTING: frozenset[Mood] = frozenset(["report", "musing", "next turn", "maybe", "can", "unsure"])
_MOST_FRAMED = 8  # clauses to look back over
_FRESH_START = frozenset(["but", "so", "correction"])
_WITHIN_A_QUESTION = frozenset(["run-on", "or", "and", "if", "purpose", "because"])


def moods_of(sentence: Sentence) -> list[Mood]:
    moods: list[Mood] = []
    for at, clause in enumerate(sentence.clauses):
        mood = _own_mood(clause)
        if at and mood == "order" and all(term.key == "for" for term in clause.all("now", "instead")):
            mood = _inherited(clause, sentence.clauses[at - 1], moods[-1])
        if at and mood == "order":
            earlier = [sentence.clauses[0], *sentence.clauses[max(1, at - _MOST_FRAMED) : at]]
            mood = _framed(clause, earlier, moods[-1]) or mood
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


def _framed(clause: Clause, earlier: list[Clause], last: Mood) -> Mood | None:
    """The mood that an opening "later", "was:" or "for example:" gives to what follows it."""
    if clause.has("now") or clause.is_loud or any(one.links & _FRESH_START for one in (*earlier[1:], clause)):
        return "remark" if clause.opener.text.lower() == "so does" and last == "remark" else None
    if earlier[-1].meanings == {"past"} and clause.links == {"colon"}:
        return "past"
    if earlier[0].meanings - c.SLIGHT - {"at"} == {"next turn"} or [
        term.key for term in earlier[0].terms
    ] == ["later"]:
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
    commanded = clause.opener.meaning in c.VERBS and clause.opener.form == "base"
    if clause.has("not an order") or any(
        not (commanded and term.key.endswith("ly")) for term in clause.all("report")
    ):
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
        sends = (
            term.meaning == "do"
            and term.form != "past"
            and term.key.startswith(("get", "put", "take", "pick", "send"))
        )
        verb = verb or (term if term.meaning in c.VERBS or (sends and term.after in ("", "own")) else None)
    return mood


def _mood_of(clause: Clause, at: int) -> Mood | None:
    term, before, after = clause.terms[at], beside(clause.terms, at, -1), beside(clause.terms, at, 1)
    match term.meaning:
        case "is":
            return None if is_helping(clause, at, before, after) else "remark"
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
            return "past" if term.form == "past" and before.meaning in c.SUBJECTS | {"has"} else None
    return None if only_qualifies(clause, at) else _marker(term)


def _modal(term: Term, before: Term, after: Term) -> Mood | None:
    """ "Abel should go" is an order, "I should go" a waver and "we should go" a suggestion."""
    if term.meaning == "should":
        return "maybe" if before.key == "i" else "musing" if before.key == "we" else None
    if term.meaning == "maybe":
        return "maybe"
    if after.meaning == "not":
        return None if term.key == "may" else "remark"
    return "remark" if before.meaning == "i" or before.key in ("it", "that", "this") else "can"


def _inherited(clause: Clause, previous: Clause, mood: Mood) -> Mood:
    """The mood that a clause with none of its own takes from the one before."""
    if _is_hearsay(clause, previous) or ("afresh" in clause.links and not clause.has("i")):
        return "unsure"
    if mood in ("order", "condition") or clause.links & _FRESH_START or "purpose" in previous.links:
        return "order"
    if clause.is_loud and not previous.is_loud:
        return "unsure" if mood == "report" and not previous.has("filler", "stranger") else "order"
    subject = (
        any(not term.after for term in clause.all(*c.SUBJECTS - {"it"}))
        or clause.has("own")
        or (clause.opener.key in ("he", "she") and clause.has("is", "will") and "pause" in clause.links)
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
    gerund = verb is not None and verb.key.endswith("ing") and not clause.has("is", "will", "i")
    described = (
        mood == "remark" and previous.has("there") and previous.has("own")
    )  # "there's a StuG, facing north"
    if gerund and (described or (mood == "past" and ("and" in clause.links or previous.has("own")))):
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

    if mood == "reason" and clause.links == {"and"} and previous.has(*c.VERBS, "can", "do"):
        return mood if previous.has("next turn") else "unsure"
    return mood if verb is None and about_the_game and "colon" not in clause.links else "order"


def _is_hearsay(clause: Clause, previous: Clause) -> bool:
    """Words that somebody else says, or that were said before."""
    verb = previous.terms[-1].key
    if verb in ("said", "wrote"):
        return "then" in clause.links
    return (
        verb in ("say", "says")
        and previous.has(*c.UNKNOWN, "player")
        and "speech" in clause.links
        and not previous.has(*c.OWN, "it", "role")
    )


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
    start = next((at for at, clause in enumerate(clauses) if opens_question(clause, asks)), None)
    if start is None:
        return _only_marked(clauses, moods) if asks else moods
    if is_request(clauses[start], sentence):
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
