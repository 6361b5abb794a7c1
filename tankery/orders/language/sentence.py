"""A sentence and its clauses, as the later stages see them."""

from msgspec import Struct

from tankery.orders.language import classes as c
from tankery.orders.language.terms import Term


class Clause(Struct):
    terms: list[Term]
    links: set[str]  # the joints that lead up to it, or else "run-on", "afresh" or "purpose"
    meanings: set[str]

    def has(self, *meanings: str) -> bool:
        return not self.meanings.isdisjoint(meanings)

    @property
    def is_loud(self) -> bool:
        return any(term.loud for term in self.terms)

    @property
    def is_bold(self) -> bool:
        return any(term.bold for term in self.terms)

    @property
    def opener(self) -> Term:
        return c.neighbour(self.terms, 0)

    @property
    def words(self) -> list[Term]:
        """The terms that matter."""
        return [term for term in self.terms if term.meaning not in c.SLIGHT]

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
