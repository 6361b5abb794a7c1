"""Runs of words that have the very shape of an order, wherever the clauses were cut.

Talk often runs into an order with no comma: "sorry baby is crying abel e5 rest later". Only words that come
before such a run, and that could govern it, make it talk.
"""

from tankery.orders.audit.excuses import is_landmark
from tankery.orders.language import classes as c
from tankery.orders.language.classes import neighbour
from tankery.orders.language.terms import Term
from tankery.orders.meaning.weighing import within_reach
from tankery.orders.passage import Passage

_GOVERNS = frozenset(
    [
        "muse",
        "report",
        "maybe",
        "player",
        "you",
        "someone",
        "question",
        "next turn",
        "enemy",
        "friend",
        "not an order",
    ]
)
# These reach only a few words: "don't move to E5", but not "no time today move to E5".
_GOVERNS_NEARBY = frozenset(["not", "nobody", "past", "can", "should", "to", "see", "later", "describe"])
_NEARBY = c.SLIGHT | c.PRONOUNS | c.AUXILIARIES | c.VERBS | c.OWN | {"intend", "do", "me"}
_SIGNS_OF_TALK = frozenset(
    ["?", "past", "report", "player", "you", "later", "next turn", "not an order", "elsewhere"]
)
_GOVERNS_A_TILE = ("not", "nobody", "muse", "see")
_NO_GOAL = ("past", "question", "condition", "reason")
_ABOUT_IT = c.AUXILIARIES | {"describe", "report", "next turn", "see"}  # "Abel to E5 was a mistake"


def has_a_bare_order(passage: Passage) -> bool:
    words = passage.said.clause.words
    governed = False
    for at, word in enumerate(words):
        resolved = word.meaning == "muse" and any(
            term.meaning == "will" and term.after == "own" for term in words
        )
        greeted = word.meaning in ("player", "someone") and word.after == "greeting"
        if (word.meaning in _GOVERNS and not (resolved or greeted)) or word.form == "past":
            return False
        if not governed and (end := _end_of_order(words, at, passage)):
            after = neighbour(words, end)
            return after.meaning not in _ABOUT_IT and after.key not in ("would", "could")
        gerund = word.form == "ing" and passage.mood == "question"  # "is it worth sending Abel to E5"
        governed = gerund or word.meaning in _GOVERNS_NEARBY or (governed and word.meaning in _NEARBY)
    return False


def names_a_goal(passage: Passage) -> bool:
    """A tile or place that the unit could drive to now, in a sentence with no plain sign of talk."""
    said, sentence = passage.said, passage.sentence
    mused = sentence.has("muse") and not said.clause.has("will", "can", "is")
    if mused or passage.mood in _NO_GOAL or not sentence.meanings.isdisjoint(_SIGNS_OF_TALK):
        return False
    if said.address.party != "own" or said.thread.postponed or (said.negated and said.clause.has("do")):
        return False
    words = said.clause.words
    governed = False
    for at, word in enumerate(words):
        spoken_of = neighbour(words, at + 1).meaning in _ABOUT_IT | {"muse", "and", "tile"}
        led = (
            word.after == "to"
            or (word.after == "for" and passage.mood == "order")
            or (word.meaning == "tile" and passage.mood != "remark")
        )
        free = word.tiles and word.tiles[0] not in said.scene.occupants and not is_landmark(word)
        if (
            led
            and free
            and not (governed or spoken_of)
            and within_reach(said, said.address.units, word.tiles[0], turns=2)
        ):
            return True
        governed = word.meaning in _GOVERNS_A_TILE or (governed and word.meaning in _NEARBY | {"to", "at"})
    return False


def _end_of_order(words: list[Term], start: int, passage: Passage) -> int | None:
    at = start
    named = bool(words[at].units) and passage.said.speaker.commands.issuperset(words[at].units)
    at += named
    at += named and neighbour(words, at).meaning == "will"
    verb = neighbour(words, at)
    has_verb = verb.meaning in c.VERBS and verb.form in (("base", "s") if named else ("base",))
    at += has_verb
    link = neighbour(words, at).meaning
    at += link in ("to", "arrow") or (link == "at" and has_verb)
    thing = neighbour(words, at).meaning
    if has_verb and verb.meaning in c.SHOOTING | {"circle"}:
        return at + 1 if thing == "enemy" else None
    if has_verb and verb.meaning in c.FACING:
        return at + 1 if thing == "way" and verb.key not in ("facing", "round") else None
    sent = verb.meaning in c.MOVING if has_verb else named
    return at + 1 if sent and thing == "tile" else None
