"""Drops the terms that would mislead the later stages: some commas and colons, mentions, and tails."""

from itertools import takewhile

from msgspec import structs

from tankery.orders.language import classes as c
from tankery.orders.language.classes import beside, neighbour
from tankery.orders.language.terms import Term

_OF_A_LEG = (
    c.FACING | c.SHOOTING | {"way", "number", "tiles", "full speed", "tile", "stranger", "place", "foe"}
)
_OF_A_LEG |= {"advance", "reverse"}
_WAYS = ({"way"}, {"advance"}, {"reverse"}, {"advance", "way"})
_CLOSES = {"(": ")", ",": ",", "-": "-", "–": "–", "—": "—"}
_CHAT = frozenset(["past", "is", "has", "describe", "muse", "greeting", "you", "life", "question"])
_IN_AN_ASIDE = (
    _CHAT
    | c.SLIGHT - {"instead", "now"}
    | {"i", "me", "it", "player", "stranger", "at", "for", "with", "not", "do", "someone", "so", "because"}
)
_DISTANCES = ({"number"}, {"number", "tiles"}, {"full speed"})
_KEPT_IN_A_TAIL = frozenset(
    ["unit", "tile", "garbled tile", "place", "round", "except", "at", "flag", "there"]
)


def tidied(terms: list[Term]) -> list[Term]:
    for step in (
        _without_asides,
        _without_bearings,
        _with_whole_legs,
        _with_labels,
        _without_mentions,
        _without_tails,
    ):
        terms = step(terms)
    return terms


def _without_asides(terms: list[Term]) -> list[Term]:
    """ "Abel (wish me luck) and Baker": an aside with no word of the game in it must not part the two."""
    kept: list[Term] = []
    opened = None  # where in `kept` the last mark stands
    for at, term in enumerate(terms):
        if opened and term.key == _CLOSES.get(kept[opened].key) and _is_aside(kept[opened + 1 :]):
            joins = neighbour(terms, at + 1).meaning in ("and", "or")
            del kept[opened:]
            if joins:
                opened = None
                continue
        opened = len(kept) if term.key in _CLOSES else None if term.meaning in c.ENDS else opened
        kept.append(term)
    return kept


def _without_bearings(terms: list[Term]) -> list[Term]:
    """In "to E5, south of the house on E4" the second tile only says which house."""
    goal = False
    for at, term in enumerate(terms):
        if goal and term.meaning == "tile" and neighbour(terms, at - 1).meaning == "at":
            landmark = neighbour(terms, at - 2).meaning == "terrain" and beside(
                terms, at - 2, -1
            ).meaning in ("beside", "via")
            term.meaning = "filler" if landmark else "tile"
        goal = term.meaning == "tile" or (goal and term.meaning not in c.ENDS | {"unit"})
    return terms


def _is_aside(terms: list[Term]) -> bool:
    meanings = {term.meaning for term in terms}
    return meanings <= _IN_AN_ASIDE and not meanings.isdisjoint(_CHAT)


def _with_whole_legs(terms: list[Term]) -> list[Term]:
    """The comma of "three squares, due north" and of "forward, full speed" parts nothing."""

    def half(at: int, step: int) -> set[str]:
        meanings = (neighbour(terms, at + step * far).meaning for far in range(1, 6))
        return set(takewhile(lambda meaning: meaning not in c.BREAKS, meanings)) & _OF_A_LEG

    def splits_leg(at: int) -> bool:
        # Nor do those of "forward, Abel, three squares".
        called = [
            step
            for step in (-1, 1)
            if neighbour(terms, at + step).meaning == "unit"
            and neighbour(terms, at + 2 * step).meaning == "pause"
        ]
        halves = [half(at + 2 * step * (step in called), step) for step in (-1, 1)]
        return any(way in halves for way in _WAYS) and any(other in halves for other in _DISTANCES)

    return [term for at, term in enumerate(terms) if not (term.meaning == "pause" and splits_leg(at))]


def _with_labels(terms: list[Term]) -> list[Term]:
    """ "Move: E5" is read as "move E5", and "Fire at: Misha" as "fire at Misha"."""
    kept: list[Term] = []
    for term in terms:
        label = beside(kept, len(kept), -1)
        if label.meaning in ("to", "at") and term.meaning == "colon" and kept[-1].meaning != "the":
            verb = beside(kept, len(kept) - 1, -1)
            verb.label = verb.meaning in c.FIELDS
        elif (
            label.meaning in c.FIELDS
            and not label.label
            and _ends_label(term, label, len(kept))
            and neighbour(kept, len(kept) - 2).meaning != "is"
        ):
            label.label = True
        else:
            kept.append(term)
    return kept


def _ends_label(mark: Term, label: Term, position: int) -> bool:
    if mark.meaning == "|" or mark.text.startswith(".."):
        return position <= 2  # a table with its labels down the side
    return mark.meaning == "colon" and (mark.key == ":" or label.form != "s")


def _without_mentions(terms: list[Term]) -> list[Term]:
    """Words in quotation marks inside a sentence are spoken of, not meant: what does "hold fire" do."""
    marks = [at for at, term in enumerate(terms) if term.meaning == "speech"]
    for start, end in zip(marks[::2], marks[1::2], strict=False):
        inside = terms[start + 1 : end]
        embedded = neighbour(terms, start - 1).meaning not in c.BREAKS | {"say"}
        verb = neighbour(terms, end + 1)
        explained = verb.meaning in c.AUXILIARIES or verb.key in ("means", "would", "could", "counts", "does")
        if not any(term.meaning in c.VERBS for term in inside) and len(inside) < 3:
            terms[start].meaning = terms[end].meaning = "filler"
        elif embedded or explained:
            for term in terms[start : end + 1]:
                term.meaning = "report"
    return terms


def _without_tails(terms: list[Term]) -> list[Term]:
    """In "shoot anything that moves", nothing is told to move."""
    kept: list[Term] = []
    in_tail = False
    for at, term in enumerate(terms):
        new_order = term.meaning in c.VERBS - {"target", "attack"} and term.form == "base"
        if term.meaning in c.BREAKS or (
            new_order and terms[at - 1].meaning not in ("can", "to", "i", "you", "the")
        ):
            in_tail = False
        # "Whoever shoots first" and "whichever is weakest" are conditions.
        judged = term.meaning == "stranger" and (term.key.endswith("est") or term.key in ("most", "least"))
        judged = judged or (term.key == "of" and terms[at - 1].key == "whichever")
        if in_tail and (judged or (term.meaning in ("fire", "attack") and term.form != "base")):
            kept.append(Term("unless", start=term.start, end=term.end))
            kept += [structs.replace(term, meaning="stranger")] * judged
            in_tail = False
        if not in_tail or term.meaning in _KEPT_IN_A_TAIL:
            kept.append(term)
        in_tail = term.meaning == "anyone" or (in_tail and term.meaning != "unit")
    return kept
