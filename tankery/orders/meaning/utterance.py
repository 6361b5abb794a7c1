"""A clause while it is being read: what surrounds it, and which of its terms are still unexplained."""

from functools import cached_property

from tankery.orders.language import classes as c
from tankery.orders.language.address import Address
from tankery.orders.language.clauses import Clause
from tankery.orders.language.scene import Scene
from tankery.orders.language.terms import Term
from tankery.records.units import Unit


class Thread:
    """What the post has said so far, for the clauses that lean on it."""

    def __init__(self) -> None:
        self.verb: Term | None = None  # the last one, which "Abel at Misha, Baker at Grisha" shares
        self.heading: Term | None = None  # a field's label on a line of its own
        self.enemies: dict[tuple[str, ...], None] = {}  # what "him" may mean
        self.tiles: dict[tuple[str, ...], None] = {}  # what "there" may mean
        self.targets: tuple[str, ...] = ()  # for "same target"
        self.person: Term | None = None  # the crew member whom the sentence has named
        self.alone = False  # the post is this one sentence
        self.negated = False
        self.chained = False  # the sentence has already given an order
        self.real_life = False  # the sentence speaks of life outside the game


class Utterance:
    def __init__(self, clause: Clause, address: Address, thread: Thread, scene: Scene) -> None:
        self.clause, self.address, self.thread, self.scene = clause, address, thread, scene
        self.terms = clause.terms
        self._explained: set[int] = set()
        verbs = [term for term in self.terms if term.meaning in c.VERBS]
        self.own_verb = next((term for term in reversed(verbs) if term.meaning not in _MANNERS), None)
        self.own_verb = self.own_verb or next(iter(verbs), None)
        self.strangers = clause.all(*c.UNKNOWN)
        borrows = not self.strangers and not clause.has("do", "greeting")
        self.verb = self.own_verb or (thread.verb if borrows else None)
        self.negated = clause.has("not", "nobody") or (thread.negated and self._continues_negation)
        self.bold = any(term.bold for term in self.terms if term.meaning in c.VERBS | c.OBJECTS)

    @property
    def _continues_negation(self) -> bool:
        return "or" in self.clause.links or (self.own_verb is None and self.clause.links == {"run-on"})

    @property
    def doing(self) -> str:
        """The meaning of its verb, or of the one that it shares."""
        if self.verb is None:
            return ""
        phrase = self.verb.phrase
        return "move" if phrase and phrase.moves else "fire" if phrase and phrase.fires else self.verb.meaning

    @property
    def trusted(self) -> bool:
        """Whether more than its own words shows that it is meant as an order."""
        return self.address.named or self.bold or self.thread.chained

    @cached_property
    def unit(self) -> Unit | None:
        """The one unit that it addresses, if it is one."""
        units = self.address.units
        return self.scene.units.get(units[0]) if len(units) == 1 else None

    def explain(self, *terms: Term | None) -> None:
        self._explained.update(map(id, terms))

    def open(self, *meanings: str) -> list[Term]:
        """The terms with these meanings that nothing has explained yet."""
        if not self.clause.has(*meanings):
            return []
        return [term for term in self.terms if term.meaning in meanings and id(term) not in self._explained]

    def take(self, *meanings: str) -> list[Term]:
        terms = self.open(*meanings)
        self.explain(*terms)
        return terms


# These say how a thing is done, so another verb in the clause says what.
_MANNERS = frozenset(["full speed", "load", "indirect", "second choice", "fire at will"])
