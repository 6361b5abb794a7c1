"""Roundabout ways of saying a thing, restated in the plain way that the later stages know."""

from msgspec import structs

from tankery.orders.language import classes as c
from tankery.orders.language.classes import beside, neighbour
from tankery.orders.language.terms import Term
from tankery.orders.text.scene import Speaker

_WHOEVER = frozenset(["foe", "my tank", "anyone", "someone"])
_RELATIVES = frozenset(["that", "which", "who", "whom", "what", "where"])
_IS_THERE = frozenset(["is", "hold", "stay put", "at", "filler", "gone", "foe", "my tank", "tiles", "now"])
_SAME = frozenset(["same target", "same round", "likewise"])
_LONGEST = 7  # terms


def restated(terms: list[Term], speaker: Speaker) -> list[Term]:
    for term in terms:
        if term.meaning == "turn number":
            term.meaning = "next turn" if term.count > speaker.scene.view.turn + 1 else "filler"
    return _with_models(_without_clefts(_with_occupants(_without_comparisons(terms), speaker)), speaker)


def _without_comparisons(terms: list[Term]) -> list[Term]:
    """ "Like Baker, Abel reverses" and "Abel, not Baker, reverses" give Baker no order."""
    for at, term in enumerate(terms):
        if term.meaning not in ("unit", "they") or neighbour(terms, at + 1).meaning != "pause":
            continue
        opener, word, after = (neighbour(terms, at + step) for step in (-2, -1, 2))
        if word.key in ("like", "unlike") and opener.meaning in c.BREAKS:
            word.meaning = term.meaning = "filler"
        elif (
            word.key == "not"
            and opener.meaning == "pause"
            and (after.form == "s" or after.key in ("who", "which"))
        ):
            terms[at - 2 : at + 2] = [structs.replace(one, meaning="") for one in terms[at - 2 : at + 2]]
    return [term for term in terms if term.meaning]


def _with_models(terms: list[Term], speaker: Speaker) -> list[Term]:
    """One term for "same target as Abel", "as Abel" and "whoever Abel is shooting"."""
    for at, unit in enumerate(terms):
        if (
            unit.meaning != "unit"
            or len(unit.units) > 1
            or speaker.scene.team_of[unit.units[0]] not in speaker.teams
        ):
            continue
        link, same = beside(terms, at, -1), neighbour(terms, at - 2)
        rest = c.up_to_a_break(terms[at + 1 : at + _LONGEST])
        if (
            link.meaning == "anyone"
            and rest
            and all(term.meaning in c.SHOOTING | {"is", "at"} for term in rest)
        ):
            link.value = "same target"
        elif link.text.lower() == "as" and not rest and same.meaning in _SAME | c.FIELDS | {"colon"}:
            link.value, same.meaning = same.meaning, "filler" if same.meaning in _SAME else same.meaning
        elif not (link.text.lower() == "same as" and not rest):
            continue
        link.meaning, link.units = "likewise", unit.units
        for term in (unit, *rest):
            term.meaning = "filler"
    return terms


def _with_occupants(terms: list[Term], speaker: Speaker) -> list[Term]:
    """ "The contact at J3", "what stands on J3" and "whoever occupies J3" are the enemy who is there."""
    kept: list[Term] = []
    for term in terms:
        there = speaker.scene.occupants.get(term.tiles[0]) if term.meaning == "tile" else None
        hostile = there and not there.out and there.team not in speaker.teams
        start = _description_in(kept) if hostile else None
        if there is None or start is None or _is_said_of_another(kept[max(0, start - 4) : start], there.name):
            kept.append(term)
        else:
            kept[start:] = [
                structs.replace(term, meaning="unit", units=(there.name,), tiles=(), start=kept[start].start)
            ]
    return kept


def _is_said_of_another(before: list[Term], name: str) -> bool:
    """ "Fox, the tank on J3", where another stands."""
    *_, unit, mark = c.NOTHING, c.NOTHING, *(term for term in before if term.meaning not in c.SLIGHT)
    return mark.meaning in ("pause", "(") and unit.meaning == "unit" and name not in unit.units


def _description_in(terms: list[Term]) -> int | None:
    """Where the words that lead up to a tile begin to describe its occupant."""
    start = None
    for at in range(len(terms) - 1, max(-1, len(terms) - _LONGEST), -1):
        term, before = terms[at], beside(terms, at, -1)
        him = term.key in ("him", "one", "what", "whatever", "whoever") and before.meaning not in c.MOVING | {
            "do"
        }
        if (
            (term.meaning in _WHOEVER or him)
            and at + 1 < len(terms)
            and neighbour(terms, at - 1).meaning != "my"
        ):
            start = at
        elif not (
            term.meaning in _IS_THERE or term.key in _RELATIVES or term.key.startswith(("occup", "park"))
        ):
            break
    return start


def _without_clefts(terms: list[Term]) -> list[Term]:
    """ "E5 is where I am going" is "I am going to E5", and "it is Abel who goes" is "Abel goes"."""
    for at, term in enumerate(terms):
        if term.meaning != "is" or not at:
            continue
        before, after, then = terms[at - 1], neighbour(terms, at + 1), neighbour(terms, at + 2)
        if before.key == "it" and after.meaning == "unit" and then.key in ("who", "that", "which"):
            before.meaning = term.meaning = then.meaning = "filler"
        elif before.meaning in ("unit", "it") and (length := _the_one_who(terms[at : at + _LONGEST])):
            for word in terms[at : at + length]:
                word.meaning = "filler"
        elif (
            before.meaning in ("tile", "place", "unit", "flag")
            and beside(terms, at - 1, -1).meaning in c.BREAKS
        ):
            _move_to_the_end(terms, at)
    return terms


def _the_one_who(terms: list[Term]) -> int:
    """How many terms "is the only one who" has, where a verb of its own follows."""
    at = next((at for at, term in enumerate(terms) if at and term.meaning not in c.SLIGHT), 0)
    one, who, verb = (neighbour(terms, at + step) for step in range(3))
    return (
        at + 2
        if one.key == "one" and who.key in _RELATIVES and verb.form == "s" and verb.meaning in c.VERBS
        else 0
    )


def _move_to_the_end(terms: list[Term], at: int) -> None:
    thing, start = terms[at - 1], at + 1 + (neighbour(terms, at + 1).meaning == "the")
    link = neighbour(terms, start)
    if not (link.key in _RELATIVES or link.key == "one" or link.meaning == "tiles"):
        return
    start += 1 + (neighbour(terms, start + 1).key in _RELATIVES)
    rest = c.up_to_a_break(terms[start : start + _LONGEST])
    verbs = c.MOVING | {"do", "is"} if thing.tiles else c.SHOOTING
    plain = c.SLIGHT | verbs | {"i", "it", "me", "unit", "is", "will", "intend", "to", "at", "for"}
    meanings = {term.meaning for term in rest}
    if rest and rest[0].meaning in ("i", "unit", "it") and meanings <= plain and meanings & verbs - {"is"}:
        edge = rest[-1].end
        moved = [structs.replace(thing, start=edge, end=edge)]
        if thing.tiles and meanings.isdisjoint({"to", "for", "at"}):
            moved.insert(0, Term("to", start=edge, end=edge))
        blanks = [structs.replace(term, meaning="filler") for term in terms[at - 1 : start - len(moved)]]
        terms[at - 1 : start + len(rest)] = [*blanks, *rest, *moved]
