"""Classes of meanings that the later stages ask about."""

from itertools import takewhile

from tankery.orders.language.terms import Term


def _set(meanings: str) -> frozenset[str]:
    return frozenset(meanings.split(", "))


MOVING = _set("move, go, advance, reverse, retreat, approach, destination, swing, full speed")
FACING = _set("face, turn")
SHOOTING = _set("fire, focus fire, attack, target, second choice, indirect")
CREW_WORK = _set(
    "repair, firefight, take the gun, take the wheel, take over, rescue, first aid, bail out, surrender"
)
# Orders in themselves, that need no tile or target.
WHOLE_ORDERS = CREW_WORK | _set("hold, stay put, turn around, hold fire, fire at will, repeat, phrase")
VERBS = (
    MOVING
    | FACING
    | SHOOTING
    | WHOLE_ORDERS
    | _set("load, circle, watch, manoeuvre, impossible, cancel, delegate")
)
FIELDS = _set("move, destination, face, fire, target, second choice, load")

# What an order is about.
OBJECTS = _set("tile, garbled tile, place, way, enemy, friend, anyone, round, same target")
OWN = _set("own, crew, team, all, both, others, nobody")
PRONOUNS = _set("i, it, they, you")
SUBJECTS = OWN | PRONOUNS
PREPOSITIONS = _set("to, toward, at, via, from, with, for, beside, around, avoid, except, arrow")
AUXILIARIES = _set("is, has, will, can, should, maybe, past")
DETERMINERS = _set("the, my, their")
SLIGHT = DETERMINERS | _set(
    "filler, please, now, instead, foe"
)  # these never come between a word and its object
JOINTS = _set("pause, colon, |, (, speech, and, then, but, so, or, else, if, unless, because, correction")
ENDS = _set("stop, ?")
BREAKS = JOINTS | ENDS | {""}
BEFORE_A_TARGET = SHOOTING | _set("at, else, or, shot, round, gun, arrow, colon")
UNKNOWN = _set("stranger, life, vehicle")

NOTHING = Term("")


def beside(terms: list[Term], at: int, step: int) -> Term:
    """The nearest term that matters, before (-1) or after (1)."""
    for near in range(at + step, at + 6 * step, step):
        if not 0 <= near < len(terms):
            break
        if terms[near].meaning not in SLIGHT:
            return terms[near]
    return NOTHING


def neighbour(terms: list[Term], at: int) -> Term:
    return terms[at] if 0 <= at < len(terms) else NOTHING


def up_to_a_break(terms: list[Term]) -> list[Term]:
    return list(takewhile(lambda term: term.meaning not in BREAKS, terms))


def ends_clause(terms: list[Term], at: int) -> bool:
    return beside(terms, at, 1).meaning in BREAKS | {"at"}
