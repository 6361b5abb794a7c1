"""Words that take back or change an order, where no new order comes of them."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from msgspec import structs

from tankery.orders.acts import Doubt, Fire, Go, Load, Said, part_of
from tankery.orders.language import classes as c
from tankery.orders.language.sentence import Sentence
from tankery.orders.passage import Passage

_WHY = "A later remark seems to take this back, and it is not clear what comes in its place."
_UNCLEAR_CHANGE = Doubt("invalid", "It seems to change an order, but it is not clear how.", options=((),))
_CHANGES = frozenset(["change", "swap", "switch", "replace", "fix", "read", "meant", "mistake", "exchange"])
_OF_AN_ORDER = frozenset(["tile", "number", "way", "own", "enemy", "round", "target", "shot"])
_OF_OTHER_THINGS = ("?", "life", "later", "next turn", "player", "you", "muse", "maybe", "not", "if")
_OF_A_DENIAL = c.SLIGHT | {"not", "to", "at", "tile", "enemy", "own"}


def retractions(passages: Sequence[Passage], kept: Sequence[Said]) -> Iterator[Said]:
    """ "Abel to E5. Edit: not E5." "Misha to F5. Sorry, it is Grisha who goes there, not Misha." """
    final = {
        (unit, part_of(one.act)): one
        for one in kept
        if one.certain and not isinstance(one.act, Load)
        for unit in one.units
    }
    for passage in passages:
        clause = passage.said.clause
        if passage.acts or passage.said.address.party != "own":
            continue
        for unit in passage.said.address.units if passage.amends or clause.meanings <= _OF_A_DENIAL else ():
            for one in filter(None, (final.get((unit, "move")), final.get((unit, "fire")))):
                if one.sentence < passage.sentence.number and _takes_back(passage, one):
                    del final[unit, part_of(one.act)]
                    doubt = Doubt("ambiguous", _WHY, part_of(one.act), ((),))
                    words, number = passage.sentence.text, passage.sentence.number
                    yield structs.replace(one, act=doubt, units=(unit,), words=words, sentence=number)


def edits(passages: Sequence[Passage], kept: Sequence[Said]) -> Iterator[Said]:
    """A sentence that speaks of changing an earlier order, and gives none: "change the three to two"."""
    last_in = {one.sentence: one for one in kept}
    earlier = None
    for number, group in groupby(passages, lambda passage: passage.sentence.number):
        sentence = next(group).sentence
        if earlier and number not in last_in and _speaks_of_a_change(sentence):
            yield Said(
                _UNCLEAR_CHANGE, earlier.units, sentence.text, number, earlier.run, certain=earlier.certain
            )
        earlier = last_in.get(number, earlier)


def _speaks_of_a_change(sentence: Sentence) -> bool:
    terms = [term for clause in sentence.clauses for term in clause.terms]
    if not sentence.meanings.isdisjoint(_OF_OTHER_THINGS):
        return False
    taken_out = any(term.key in ("take", "leave") for term in terms) and any(
        term.key == "out" for term in terms
    )
    changes = taken_out or any(term.key in _CHANGES and " " not in term.text for term in terms)
    bare_names = sentence.clauses[0].opener.key == "sorry" and sentence.meanings <= {
        "greeting",
        "pause",
        "own",
        "stop",
    }
    return (changes or bare_names) and any(
        term.meaning in _OF_AN_ORDER or term.key in ("move", "those") for term in terms
    )


def _takes_back(passage: Passage, one: Said) -> bool:
    clause, act = passage.said.clause, one.act
    named = {name for term in clause.all("tile", "enemy") for name in (*term.tiles, *term.units)}
    if isinstance(act, Doubt):
        return False
    if clause.has("not") and clause.meanings <= _OF_A_DENIAL and not named:
        return (
            clause.has("own")
            and (passage.amends or passage.sentence.has("greeting"))
            and clause is passage.sentence.clauses[-1]
        )
    held = set(act.tiles if isinstance(act, Go) else act.targets or () if isinstance(act, Fire) else ())
    if (clause.has("not") and passage.mood == "order") or clause.terms[0].key in ("drop", "remove", "skip"):
        return not held.isdisjoint(named)
    # "No, E5 was right the first time."
    return (
        "correction" in clause.links
        and isinstance(act, Go)
        and clause.terms[0].meaning == "tile"
        and held.isdisjoint(named)
    )
