"""A post as sentences, and each sentence as clauses that say one thing each."""

from collections.abc import Iterator
from itertools import count, groupby, pairwise

from msgspec import Struct

from tankery.orders.language import classes as c
from tankery.orders.language.classes import beside, neighbour
from tankery.orders.language.lines import lines_of
from tankery.orders.language.restating import restated
from tankery.orders.language.roles import Roles
from tankery.orders.language.scene import Speaker
from tankery.orders.language.senses import tell_apart
from tankery.orders.language.tables import Table
from tankery.orders.language.terms import Term, terms_of
from tankery.orders.language.tidying import tidied

_LONGEST_CLAUSE = 100  # terms. Later stages look each term up in its clause, which must not grow without end.
_CONTENT = c.OBJECTS | c.WHOLE_ORDERS | {"number", "none", "terrain", "delegate"}
_PURPOSES = c.UNKNOWN | {"watch", "see", "manoeuvre", "do", "is", "has", "describe", "avoid", "muse"}
_REMARKS = c.AUXILIARIES | {"describe", "muse", "greeting"}
_BEFORE_AN_OBJECT = c.PREPOSITIONS | {"describe", "see", "muse", "report"}
_OPENS_AN_ORDER = frozenset(["move", "advance", "reverse", "fire", "face", "stay put"])
_ENDS_A_REMARK = frozenset(["stranger", "life", "orders", "maybe", "now", "target"])
_BEFORE_A_NOUN = c.DETERMINERS | {"not", "will", "can", "intend", "should", "is", "has", "do"}


class Clause(Struct):
    terms: list[Term]
    links: set[str]  # the joints that lead up to it, or else "run-on", "afresh" or "purpose"
    meanings: set[str]

    def has(self, *meanings: str) -> bool:
        return not self.meanings.isdisjoint(meanings)

    @property
    def is_loud(self) -> bool:
        return any(term.loud for term in self.terms)

    def first(self, meanings: frozenset[str] | set[str]) -> Term | None:
        if self.meanings.isdisjoint(meanings):
            return None
        return next(term for term in self.terms if term.meaning in meanings)

    def all(self, *meanings: str) -> list[Term]:
        if self.meanings.isdisjoint(meanings):
            return []
        return [term for term in self.terms if term.meaning in meanings]


class Sentence(Struct):
    text: str
    clauses: list[Clause]
    meanings: set[str]
    number: int
    paragraph: int
    line: int

    heading: bool  # ends in a colon
    cited: bool  # its line begins with >, as a quotation in an e-mail does

    def has(self, meaning: str) -> bool:
        return meaning in self.meanings

    @property
    def is_foreign(self) -> bool:
        names = c.OWN | {"enemy", "friend", "tile", "player", "place"}
        words = [term for clause in self.clauses for term in clause.terms if len(term.key) > 2]
        unknown = sum(term.meaning == "stranger" for term in words)
        return unknown >= 3 and 4 * (sum(term.meaning not in names for term in words) - unknown) <= unknown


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
                " ".join(line.text[run[0].start : max(term.end for term in run)].split()),
                _clauses([term for term in run if term.meaning not in c.ENDS]),
                {term.meaning for term in run},
                next(numbers),
                paragraph,
                line_number,
                heading=run[-1].meaning == "colon" or run[-1].label,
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
        link = term.meaning if term.meaning in c.JOINTS else _break_before(terms, at, clause, verb)
        if link and clause.terms:
            clauses.append(clause := Clause([], set(), set()))
            verb = None
        if link in ("pause", "but", "colon"):
            clause.links -= {"because"}  # nothing came of it
        if link:
            clause.links.add(link)
        if term.meaning not in c.JOINTS:
            term.after = _governor(clause.terms)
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


def _governor(terms: list[Term]) -> str:
    if not terms:
        return ""
    last = terms[-1]
    return last.after if last.meaning in c.SLIGHT | {"stranger", "tiles", "my tank", "gone"} else last.meaning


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


def _break_before(terms: list[Term], at: int, clause: Clause, verb: Term | None) -> str | None:
    """Players leave out commas: "abel c9 shoot misha baker e9" is three clauses."""
    term, before, after = terms[at], neighbour(terms, at - 1), beside(terms, at, 1)
    if link := _after_an_aside(term, before, clause):
        return link
    if len(clause.terms) >= _LONGEST_CLAUSE:
        return "run-on"
    if _changes_the_subject(
        term, neighbour(terms, at - 1 - (before.key in ("just", "only"))), after, clause, verb
    ):
        return "afresh"
    if term.phrase and term.phrase.takes and after.meaning in c.BREAKS:
        return None  # "engage Misha in close combat"
    refusal = clause.has("not") and verb is not None and term.phrase is None
    if clause.meanings.isdisjoint(_CONTENT) and not refusal:
        if verb and term.meaning in c.OWN - {"both"} and clause.has(*c.OWN) and before.meaning in c.VERBS:
            return "run-on"
        return None
    if (
        term.meaning == "own"
        and before.meaning in ("move", "go")
        and clause.has("do")
        and not clause.has(*c.OWN)
    ):
        return None  # "don't move Abel to E5"
    if (
        term.form == "s"
        and verb is None
        and after.meaning == "own"
        and c.ends_clause(terms, at + 1)
        and not clause.has(*c.OWN)
    ):
        return None  # "to E5 goes Abel"
    if term.meaning == "to" and term.key == "to" and before.meaning != "is" and _is_purpose(terms, at):
        return "purpose"
    if term.meaning == "for" and after.meaning in c.UNKNOWN | {
        "shot",
        "see",
        "describe",
        "next turn",
        "watch",
    }:
        return "purpose"
    return "run-on" if _begins_clause(term, before, after, clause, verb) else None


def _after_an_aside(term: Term, before: Term, clause: Clause) -> str | None:
    if clause.links & {"if", "unless", "because"} and _ends_aside(term, before, clause):
        return "pause"
    replaced = clause.terms[:1] != [] and clause.terms[0].key in ("instead", "rather")
    if replaced and before.meaning in c.OBJECTS and term.meaning in c.VERBS | {"do", "i"}:
        return "correction"  # "instead of E5 take E6"
    return "purpose" if before.key == "wherever" else None


def _changes_the_subject(term: Term, before: Term, after: Term, clause: Clause, verb: Term | None) -> bool:
    """ "Was asleep move to E5", "ok Tom I'll take E5": an order begins where a remark could have ended."""
    if term.meaning == "i":
        return before.meaning == "player" or (before.form == "ing" and clause.has("not"))
    starts = (
        (term.meaning == "tile" and not clause.has("own"))
        or (term.meaning in _OPENS_AN_ORDER and term.form == "base")
        or (
            term.meaning == "own"
            and after.meaning in c.VERBS | {"to", "tile", "will"}
            and after.form != "past"
        )
        or (term.meaning == "number" and after.meaning in ("way", "tiles") and not clause.has("is", "has"))
    )
    ended = before.meaning in _ENDS_A_REMARK or (before.meaning == "player" and clause.has("greeting"))
    is_talk = clause.has("past", "has", "is", "report", "later", "not", "greeting")
    return starts and ended and verb is None and is_talk and not clause.has("you", "muse", "own")


def _is_purpose(terms: list[Term], at: int) -> bool:
    after = neighbour(terms, at + 1)
    return (
        after.meaning in _PURPOSES and not after.text.istitle() and beside(terms, at + 1, 1).meaning != "tile"
    )


def _ends_aside(term: Term, before: Term, clause: Clause) -> bool:
    """Where the main clause begins in "if he shows up I shoot" and "if not visible Grisha"."""
    if term.meaning == "enemy" and (before.key in ("visible", "possible") or before.meaning == "gone"):
        return True
    if (
        term.meaning == "enemy"
        and beside(clause.terms, len(clause.terms), -1).meaning in ("it", "enemy")
        and clause.has("see", "attack", "fire")
    ):
        return True  # "if I can't see it the StuG"
    if (
        clause.meanings <= c.SLIGHT | c.PRONOUNS | {"own", "enemy", "friend"}
        or before.meaning in _BEFORE_A_NOUN
        or before.key in ("could", "would")
    ):
        return False
    if term.meaning == "i" or term.key in ("he", "she") or term.meaning == "own":
        return before.meaning not in c.PREPOSITIONS
    return term.meaning in c.VERBS and term.form == "base" and before.meaning not in ("to", "i", "you")


def _begins_clause(term: Term, before: Term, after: Term, clause: Clause, verb: Term | None) -> bool:
    if term.meaning in c.OWN:
        governor = _governor(clause.terms)
        owner = (
            after.meaning in ("round", "shot") and clause.terms[0].meaning == "enemy"
        )  # "Misha gets Abel's HEAT"
        inverted = before.form == "s" and after.meaning in c.BREAKS and not clause.has(*c.OWN)
        return governor not in _BEFORE_AN_OBJECT and after.meaning != "" and not owner and not inverted
    if term.meaning in c.PRONOUNS:
        acts = after.meaning in c.AUXILIARIES | c.VERBS | {"describe", "muse", "intend", "stranger"}
        return acts and term.key != "him" and before.meaning not in c.PREPOSITIONS
    if term.meaning == "way" and before.value in ("left", "right") and verb and verb.meaning == "turn":
        return after.meaning == "number" and after.count < 45  # "turn left forward 2"
    if term.meaning == "number" and before.value in ("left", "right") and verb and verb.meaning == "turn":
        return after.meaning == "way"
    if term.meaning in c.VERBS:
        return _begins_order(term, before, clause, verb)
    if term.meaning == "not":
        return (
            verb is not None
            or after.meaning in c.VERBS | c.OBJECTS
            or before.meaning in ("tile", "way", "number")
        )
    if term.meaning in ("player", "someone", "muse", "question") and term.key not in ("would", "could"):
        return before.meaning in ("tile", "way", "number", "tiles", "round") or (
            clause.has("not") and before.meaning in c.VERBS
        )
    if (
        term.meaning in ("do", "number")
        and clause.has("not")
        and verb is not None
        and not clause.has(*c.OBJECTS)
    ):
        return term.meaning == "do" or after.meaning in ("shot", "round")  # "don't fire just get me to E5"
    if term.meaning == "greeting" or (
        term.meaning in _REMARKS and before.meaning in c.UNKNOWN and clause.has("to")
    ):
        return True
    # A remark after a command leaves the command standing; after "going to E5" it is about going there.
    return term.meaning in _REMARKS and verb is not None and verb.form in ("base", "s") and not verb.label


def _begins_order(term: Term, before: Term, clause: Clause, verb: Term | None) -> bool:
    if term.meaning == "face" and clause.has("tile", "place"):
        return True  # "to E5 with her nose to the south"
    if term.key == "as" or (
        before.meaning in ("enemy", "player")
        and term.form == "s"
        and before.after in ("is", "say")
        and verb is None
    ):
        return False  # "with Misha as the target", "my bet is that Misha goes to E5"
    if before.meaning in c.DETERMINERS or (before.meaning in _BEFORE_A_NOUN and verb is None):
        return False
    if term.meaning in ("second choice", "indirect", "full speed", "fire at will", "load") and not term.label:
        return False
    if term.meaning in ("reverse", "advance") and clause.has("number") and not clause.has("way", "tile"):
        return verb is not None and verb.meaning not in ("move", "go")  # "move two tiles reverse"
    # "Misha moves" and "left turn" are one thing each.
    objects = [other for other in clause.terms[-3:] if other.meaning in _CONTENT]
    short = len(clause.terms) <= 3 or (term.meaning == "target" and clause.meanings <= c.SLIGHT | {"enemy"})
    objects = objects or (clause.all("enemy") if short else [])
    leads = verb is None and short and len(objects) == 1
    return not (
        leads and objects[0].meaning in ("enemy", "friend", "way", "terrain", "place", "round", "number")
    )
