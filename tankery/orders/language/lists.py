"""Several of the author's units named together, as one term."""

from tankery.orders.language import classes as c
from tankery.orders.language.classes import beside, neighbour
from tankery.orders.language.terms import Term


def with_lists(terms: list[Term]) -> list[Term]:
    """One term for "Abel, Baker and Fox"."""
    kept: list[Term] = []
    at = 0
    while at < len(terms):
        members, end = _list_at(terms, at) if terms[at].meaning == "own" else ([terms[at]], at + 1)
        if len(members) > 1 and _opens_list(kept, terms, end):
            first = members[0]
            # Not "one of Abel and Baker", nor "my Panzer, Baker," where Baker is no Panzer.
            apposed = (
                end == at + 3
                and neighbour(terms, at - 1).meaning == "my"
                and neighbour(terms, end).meaning == terms[at + 1].meaning == "pause"
            )
            first.many = not (apposed or first.count == 1) and all(
                one.many or len(one.units) == 1 for one in members
            )
            first.units = tuple(dict.fromkeys(name for member in members for name in member.units))
            first.misspelt, first.end = any(member.misspelt for member in members), members[-1].end
            kept.append(first)
        else:
            kept += terms[at:end]
        at = end
    return kept


def with_owners(terms: list[Term]) -> list[Term]:
    """ "E5 (Abel)" is "E5 for Abel", and "everyone, Abel included" is everyone."""
    for at, term in enumerate(terms):
        if term.meaning != "own":
            continue
        before, after = neighbour(terms, at - 1), neighbour(terms, at + 1)
        if before.meaning == "(" and after.key == ")" and neighbour(terms, at - 2).tiles:
            before.meaning, after.meaning = "for", "filler"
        elif (after.key == "included" or before.key == "including") and any(
            word.meaning == "all" for word in terms[max(0, at - 3) : at]
        ):
            for word in terms[at - 2 : at + 3]:
                word.meaning = (
                    "filler"
                    if word.meaning in ("own", "pause", "(") or word.key.startswith("includ")
                    else word.meaning
                )
    return terms


def _list_at(terms: list[Term], start: int) -> tuple[list[Term], int]:
    members, end = [terms[start]], start + 1
    denied = any(term.meaning == "not" for term in terms[max(0, start - 3) : start])
    joints = ("nor", "or") if denied else ("nor",)
    for at in range(start + 1, len(terms)):
        if terms[at].meaning == "own" and terms[at].key not in ("who", "which"):
            members.append(terms[at])
            end = at + 1
        elif terms[at].meaning not in c.DETERMINERS | {"and", "pause"} and terms[at].key not in joints:
            break
    return members, end


def _opens_list(kept: list[Term], terms: list[Term], end: int) -> bool:
    """Not in "C9 for Abel and Baker stays", where each unit has a clause of its own."""
    before = beside(kept, len(kept), -1).meaning
    ends_clause = (
        before in ("with", "for", "except", "this is") and beside(kept, len(kept) - 1, -1).meaning != ""
    )
    goes_on = beside(terms, end - 1, 1).meaning not in c.JOINTS | c.ENDS | {"", "respectively"}
    return before != "this is" and not (ends_clause and goes_on and before != "except")
