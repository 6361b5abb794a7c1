"""A clause that nothing has ruled out, set against what the orders hold."""

from tankery.orders.acts import Doubt, Part, Plain
from tankery.orders.audit.excuses import is_remark
from tankery.orders.audit.holdings import Holdings
from tankery.orders.language.terms import Term
from tankery.orders.meaning.ground import likely_goals
from tankery.orders.passage import Passage

FEW = 3  # more unknown words than this make a clause talk


class Suspect:
    def __init__(
        self, passage: Passage, units: tuple[str, ...], held: Holdings, follows: bool, bare: bool
    ) -> None:
        self.bare = bare  # it holds the very words of an order
        self.passage, self.said, self.clause = passage, passage.said, passage.said.clause
        self.units, self.held = units, held
        self.follows = follows  # an order comes before it in its sentence
        number = passage.sentence.number
        self.here = held.by_sentence.get(number, set())  # what its own sentence holds
        self.remark = not bare and is_remark(passage, number in held.last_in)
        # It comes after "no, wait", and there are orders for it to change.
        self.corrects = passage.amends and held.first_sentence <= number
        terse = (
            bool(held.last_in)
            and len(self.said.strangers) < 2
            and (len(passage.sentence.clauses) == 1 or self.said.own_verb is not None)
        )
        addressed = self.said.bold or self.clause.has("own") or passage.commands or bare
        # Part of an order, and not just near one.
        self.within = not self.remark and bool(self.here or addressed or terse or self.corrects)

    def lacks(self, *facts: str) -> bool:
        """Unless the clause names its unit, what its sentence gives to any unit will do."""
        shared = not self.clause.has("own") and not self.here.isdisjoint(facts)
        return not shared and not self.held.has(self.units, *facts)


def nowhere(one: Suspect) -> Doubt:
    options = (*((act,) for act in likely_goals(one.said)), ())
    return Doubt("invalid", "It names no tile, distance or place on the map.", "move", options)


def unclear(term: Term, part: Part, *meant: Plain) -> Doubt:
    why = f'It is not clear what "{term.text}" has to do with the order.'
    return Doubt("invalid", why, part, (*((act,) for act in meant), ()))
