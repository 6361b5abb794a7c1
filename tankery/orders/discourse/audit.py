"""Which parts of a post seem to be taken amiss: talk read as an order, or words left over that matter."""

from collections.abc import Set
from functools import cached_property

from tankery.orders.discourse import classifier, shapes
from tankery.orders.discourse.classifier import Odds, Sense
from tankery.orders.discourse.clues import Clues
from tankery.orders.discourse.hearing import Hearing
from tankery.orders.discourse.outline import outlined
from tankery.orders.discourse.part import Part, deed_of, is_unread
from tankery.orders.grammar import tree

# The classifier's odds above which a part is amiss: if left over, if read, and if taken the other way.
_LEFT, _READ, _TURNED = 0.2, 0.7, 0.3
_TAUGHT = tree.Drive | tree.Stay | tree.Facing | tree.Turning | tree.Shoot | tree.HoldFire | tree.Loading

Span = tuple[int, int]


class Audit:
    def __init__(self, hearing: Hearing) -> None:
        self.hearing = hearing
        self.clues = [Clues(hearing, part) for part in hearing.parts]
        self._senses: dict[tuple[int, Span], Sense] = {}
        self._chances: dict[Part, float] = {}
        self._runs = {
            one.part.serial: (run[0].part.opening, run[-1].part.closing)
            for run in hearing.runs
            for one in run
        }
        self._loose = {
            part.number for part in hearing.parts if part.serial in hearing.left or part.piece.loose
        }

    @cached_property
    def amiss(self) -> dict[Part, None]:
        return dict.fromkeys(filter(self._is_amiss, filter(self.is_open, self.hearing.parts)))

    def _is_amiss(self, part: Part) -> bool:
        if part.again and self.clues[part.serial].replaces:
            return True  # only the grammar may change an order
        sure = self.look_up("sure", part) if part.serial in self.hearing.left else ""
        return sure != "talk" if sure else self.is_doubted(part)

    def is_doubted(self, part: Part) -> bool:
        least = _TURNED if part.again else _LEFT if part.serial in self.hearing.left else _READ
        return self.chance(part) > least

    def look_up(self, table: str, part: Part, more: Set[str] = frozenset()) -> str:
        """In `shapes.txt`, with some `more` facts."""
        clues = self.clues[part.serial]

        def holds(fact: str, answer: str) -> bool:
            kind, _, least = fact.partition(">")
            if least:
                return 100 * float(getattr(self.odds(part), kind)) > int(least)
            return clues.lacks(answer) if fact == "lacks" else fact in clues.facts or fact in more

        return shapes.look_up(table, clues.places, holds)

    def chance(self, part: Part) -> float:
        if part not in self._chances:
            own, wider = (self._sense(part, span) for span in self.spans(part))
            self._chances[part] = classifier.amiss(own, wider, self.clues[part.serial].names())
        return self._chances[part]

    def odds(self, part: Part) -> Odds:
        return classifier.odds_of(self._sense(part, self.spans(part)[1]))

    def spans(self, part: Part) -> tuple[Span, Span]:
        """Its own words, and those of all that is left over around it, or else of its sentence."""
        whole = part.sentence.first, part.sentence.end
        return (part.opening, part.closing), self._runs.get(part.serial, whole)

    def is_open(self, part: Part) -> bool:
        """Whether the classifier has a say. It has none in what is marked as an order, and read in full."""
        hearing = self.hearing
        if part.again or part.serial in hearing.left:
            return True
        if hearing.proposal or not hearing.speaker.name or part.kinds & shapes.listed("@added"):
            return False
        said, deed = self.clues[part.serial].said, deed_of(part.node)
        if any(one.in_doubt for one in said):
            return not part.bold
        labelled = part.number not in self._loose and self.clues[part.serial].labelled
        marked = part.bold or labelled or any(one.standing for one in said)
        return not marked and (deed is None or isinstance(deed, _TAUGHT))

    def may_be_turned(self, part: Part) -> bool:
        if self.hearing.proposal:
            return False
        if part.serial not in self.hearing.left:
            chained = part.order and part.joints & {"AND", "THEN"} and part.serial - 1 in self.hearing.acts
            return part.node is not None and not (chained or isinstance(part.node, tree.Heading))
        if is_unread(part.piece.node):
            return (part.mood != "condition" or "ENEMY" in part.kinds) and bool(
                outlined(part.sentence, part.piece)
            )
        deed, facts = deed_of(part.piece.node), self.clues[part.serial].facts
        if isinstance(deed, tree.Shoot) and deed.listed and facts.isdisjoint(["beside", "after_shot"]):
            return False  # "Look out, Misha!"
        return part.mood != "order" and isinstance(part.piece.node, tree.Order | tree.Address)

    def _sense(self, part: Part, span: Span) -> Sense:
        if (part.number, span) not in self._senses:
            self._senses[part.number, span] = classifier.sense_of(part.sentence, *span)
        return self._senses[part.number, span]
