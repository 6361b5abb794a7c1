"""A post as sentences, and each sentence as clauses that say one thing each."""

from collections.abc import Iterator
from itertools import count, groupby, pairwise

from tankery.orders.language import classes as c
from tankery.orders.language.breaks import break_before, governor
from tankery.orders.language.classes import beside
from tankery.orders.language.restating import restated
from tankery.orders.language.roles import Roles
from tankery.orders.language.senses import tell_apart
from tankery.orders.language.sentence import Clause, Sentence
from tankery.orders.language.tables import Table
from tankery.orders.language.terms import Term, terms_of
from tankery.orders.language.tidying import tidied
from tankery.orders.text.lines import lines_of
from tankery.orders.text.scene import Speaker


def sentences_of(text: str, speaker: Speaker) -> Iterator[Sentence]:
    roles, table, paragraph, numbers = Roles(speaker), Table(), 0, count()
    lines = lines_of(text)
    last = max((number for number, line in enumerate(lines) if line.text.strip()), default=0)
    for line_number, line in enumerate(lines):
        paragraph += not line.text.strip()
        terms = tell_apart(table.labelled(line, terms_of(line, speaker)))
        if len(terms) == 1 and terms[0].meaning in c.FIELDS and line_number < last:
            terms[0].label = True  # a heading, with or without its colon
        terms = roles.cast(tidied(restated(terms, speaker)))
        _mark_loud(terms)
        for run in _sentences(terms):
            yield Sentence(
                " ".join(line.text[min(term.start for term in run) : max(term.end for term in run)].split()),
                _clauses([term for term in run if term.meaning not in c.ENDS]),
                {term.meaning for term in run},
                next(numbers),
                paragraph,
                line_number,
                heading=run[-1].meaning == "colon" or beside(run, len(run), -1).label,
                cited=line.text.lstrip().startswith(">"),
            )


def _sentences(terms: list[Term]) -> Iterator[list[Term]]:
    start = 0
    for at, term in enumerate(terms):
        if at + 1 == len(terms) or (term.meaning in c.ENDS and terms[at + 1].meaning not in c.ENDS):
            yield terms[start : at + 1]
            start = at + 1


def _mark_loud(terms: list[Term]) -> None:
    """Bold that only picks out a name, a tile or a field's label is not an order."""
    for bold, group in groupby(terms, key=lambda term: term.bold or term.meaning in c.JOINTS):
        run = list(group)
        meanings = {term.meaning for term in run}
        verb = not meanings.isdisjoint(c.VERBS | {"to", "arrow", "own", "at", "number", "do"})
        whole = not meanings.isdisjoint(c.WHOLE_ORDERS) or ("not" in meanings and verb)
        if bold and (
            whole or (verb and not meanings.isdisjoint(c.OBJECTS | {"number", "vehicle", "terrain"}))
        ):
            for term in run:
                term.loud = True


def _clauses(terms: list[Term]) -> list[Clause]:
    clauses = [Clause([], set(), set())]
    verb = None  # the first of the open clause
    for at, term in enumerate(terms):
        clause = clauses[-1]
        link = term.meaning if term.meaning in c.JOINTS else break_before(terms, at, clause, verb)
        if link and clause.terms:
            clauses.append(clause := Clause([], set(), set()))
            verb = None
        if link in ("pause", "but", "colon"):
            clause.links -= {"because"}  # nothing came of it
        if link:
            clause.links.add(link)
        if term.meaning not in c.JOINTS:
            term.after = governor(clause.terms)
            clause.terms.append(term)
            clause.meanings.add(term.meaning)
            verb = verb or (term if term.meaning in c.VERBS else None)
    clauses = _without_empty(clauses)
    opener = clauses[0]
    if (
        opener.has("number")
        and opener.terms[0].key == "only"
        and opener.meanings <= {"filler", "number", "tiles"}
    ):
        opener.links.add("correction")  # "Only three."
    for before, clause in pairwise(clauses):
        if not clause.terms and "else" in clause.links and before.has("enemy") and before.links:
            clause.links.remove("else")
            before.links.add("else")  # "Misha if she can see him, and Fox if not"
        if _is_put_right(before, clause):
            clause.links.add("correction")
    return clauses


def _is_put_right(before: Clause, clause: Clause) -> bool:
    """ "Not Misha, Grisha" and "sorry, E6"."""
    named = clause.meanings - c.SLIGHT - {"at", "to"}
    taken_back = before.meanings - c.SLIGHT - {"at", "to"}
    apologises = taken_back == {"greeting"} and before.terms[0].key in ("sorry", "sry", "soz")
    if apologises and named in ({"way"}, {"number"}, {"number", "tiles"}, {"number", "way"}):
        return True
    return named in ({"enemy"}, {"tile"}) and (apologises or taken_back == named | {"not"})


def _without_empty(clauses: list[Clause]) -> list[Clause]:
    """A clause of nothing but "well" or "no" passes its joints on. A last one stays, to do so later."""
    kept: list[Clause] = []
    links: set[str] = set()
    for clause in clauses:
        if clause.meanings == {"not"} and not clause.links & {"if", "or"}:
            clause.links.add("correction")
            clause.meanings.clear()
            clause.terms.clear()
        clause.links |= links
        empty = clause.meanings <= {"filler", "please"} and clause is not clauses[-1]
        links = (
            clause.links - {"if", "because"} if empty and clause.terms else clause.links if empty else set()
        )
        if not empty:
            kept.append(clause)
    return kept
