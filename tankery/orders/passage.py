"""A clause as the reader took it, kept for the audit."""

from msgspec import Struct

from tankery.orders.acts import Act
from tankery.orders.language import classes as c
from tankery.orders.language.mood import Mood
from tankery.orders.language.sentence import Clause, Sentence
from tankery.orders.meaning.utterance import Utterance
from tankery.records.grid import FACINGS

_SHORT = 4  # words
_BOUND = frozenset(["to", "toward", "beside", "vaguely"])


class Passage(Struct):
    said: Utterance
    sentence: Sentence
    following: Clause
    mood: Mood
    acts: list[Act]  # but no doubts
    amends: bool  # a correction comes before it in its line

    @property
    def commands(self) -> bool:
        """It begins as an order to move does: "advance to", "take us behind", "scoot two east"."""
        words = [term for term in self.said.terms[:8] if term.meaning not in c.SLIGHT] + [c.NOTHING] * 3
        verb, second, third = words[:3]
        measured = any(
            (word.meaning == "tiles" and word.key != "times") or word.value in (*FACINGS, "forward")
            for word in words
        )
        if (
            self.mood == "order"
            and measured
            and self.said.clause.has("number")
            and len(self.said.terms) <= _SHORT
        ):
            return True
        if self.mood not in ("order", "remark") or verb.form != "base":
            return False
        if verb.meaning in ("do", "move", "go") and second.meaning in ("me", "it", "my tank", "own"):
            return third.meaning in _BOUND
        return verb.meaning in c.MOVING - {"go", "destination"} and second.meaning in _BOUND
