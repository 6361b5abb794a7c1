"""What words that the grammar could not read seem to be, given the orders that the post does hold."""

from collections.abc import Sequence
from functools import cached_property
from types import UnionType
from typing import cast

from tankery.orders.acts import Doubt, Fire, Load, Part, Said, mentions, part_of
from tankery.orders.discourse import cues
from tankery.orders.discourse.addressing import Left
from tankery.orders.discourse.part import TALK, deed_of, is_definite, kinds
from tankery.orders.discourse.shapes import listed, look_up
from tankery.orders.grammar import tree
from tankery.orders.grammar.parser import Piece, islands, parse_loosely
from tankery.orders.text.scene import Speaker
from tankery.orders.text.tokens import Token

SLANG = ("m8", "b4", "l8", "w8", "h8", "k8", "n1", "g2")  # that is spelt like a tile
_PARTS: tuple[tuple[type | UnionType, Part], ...] = (
    (tree.Drive | tree.Duel, "move"),
    (tree.Stay, "any"),
    (tree.Shoot | tree.HoldFire, "fire"),
    (tree.Facing | tree.Turning, "facing"),
    (tree.Special | tree.Job, "task"),
)
_NEW = {"TILE": "NEW_TILE", "GARBLED": "NEW_TILE", "ENEMY": "NEW_ENEMY", "ROUND": "NEW_ROUND"}
_LONGEST = 30  # places of a stretch that is searched for a clause
_ENOUGH = 0.5  # of a stretch's words; less is a story that happens to hold an order's words
_LEADS_ON = kinds("SOMEONE PLAYER to that when if PAST MUSE WILL SHOULD CAN I YOU IT THEY DESCRIBE HAS had")


class Given:
    """What a post's orders hold."""

    def __init__(self, speaker: Speaker, said: Sequence[Said], bold: bool) -> None:
        firm = [one for one in said if not (isinstance(one.act, Doubt) and one.act.faint)]
        self.bold = bold
        self.units = tuple(dict.fromkeys(unit for one in firm for unit in one.units))
        self.sentences = {one.sentence for one in firm}
        self.last = max(self.sentences, default=-1)
        telling = [one for one in firm if not isinstance(one.act, Load) and one.act != Fire(None)]
        self.parts = {(unit, part_of(one.act)) for one in telling for unit in one.units}
        self.parts |= {(unit, "any") for unit in self.units}
        self.things = {name for one in firm for name in mentions(one.act)}
        self.things |= {one.act.ammo or "" for one in firm if isinstance(one.act, Load)}
        self.things |= {unit.at for unit in speaker.scene.units.values()}


class Hints:
    """Of one stretch of words. `units` are those that it would be an order for."""

    def __init__(self, left: Left, given: Given) -> None:
        self._given, self._part = given, left.part
        part, beside = left.part, left.number in given.sentences
        subject = next((token.thing for token in part.tokens if token.thing.kind in ("OWN", "CREW")), None)
        named = subject is not None and any(here & {"OWN", "CREW"} for here in part.places[:3])
        self.units = subject.units if subject and named else left.to.units
        self.certain = len(self.units) == 1 or (left.to.certain and not named)
        outranked = given.bold and not (part.bold or beside)
        facts = {
            "beside": beside,
            "ordered": given.units,
            "idle": self.lacks("any"),
            "label": left.to.label and left.to.named,
            "outranked": outranked,
            "after_crew": left.to.person,
            "after_shot": left.after_shot and beside,
            "talk": part.mood in TALK | {"condition"} or outranked or (part.is_spoken and given.units),
            "tale": part.mood in ("past", "musing", "question") or outranked or part.is_spoken,
        }
        self._facts = part.facts | {fact for fact, holds in facts.items() if holds}

    def lacks(self, part: Part) -> bool:
        given = [(unit, part) in self._given.parts for unit in self.units]
        return not (all(given) if self.certain else any(given))

    def lacking(self) -> Part | None:
        """The part of an order that they seem to give."""
        if self._part.mood in ("aside", "past", "others") and self._ends_in_an_order():
            return "any"
        answer = self._look_up("hint")
        return None if answer == "none" else cast("Part", answer) or self._hidden_order()

    def rest(self) -> str:
        """If they give none: "talk", "request", or a "wish" or "condition" that was not understood."""
        return self._look_up("rest")

    def _look_up(self, table: str) -> str:
        def holds(fact: str, answer: str) -> bool:
            return self.lacks(cast("Part", answer)) if fact == "lacks" else fact in self._facts

        return look_up(table, self._places, holds)

    @cached_property
    def _places(self) -> list[frozenset[str]]:
        part = self._part
        new = {token.first: _NEW[token.thing.kind] for token in part.tokens if self._is_new(token)}
        plea = [frozenset(["PLEA"])] if cues.PLEA.search(part.text) else []
        return [here | {new.get(word, "")} for word, here in part.by_word.items()] + plea

    def _is_new(self, token: Token) -> bool:
        thing = token.thing
        after_a = (
            token.first > 0 and self._part.sentence.words[token.first - 1].key == "a"
        )  # "a B2 in German"
        if thing.kind not in _NEW or thing.text.lower() in SLANG or (after_a and thing.kind == "TILE"):
            return False
        return self._given.things.isdisjoint([*thing.tiles, *thing.units, thing.value or thing.text])

    @cached_property
    def _islands(self) -> list[Piece]:
        part = self._part
        if len(part.places) > _LONGEST or part.kinds.isdisjoint(listed("@deed/TILE/PLACE")):
            return []
        return list(islands(part.sentence, part.piece.first, part.piece.end))

    def _hidden_order(self) -> Part | None:
        """A whole clause among the other words, for a part that the unit lacks."""
        part = self._part
        if self._facts.isdisjoint(["command", "beside"]) or not self._islands:
            return None
        for piece in (*parse_loosely(part.sentence, part.piece), *self._islands):
            deed, share = deed_of(piece.node), (piece.end - piece.first) / (part.piece.end - part.piece.first)
            what = next((what for these, what in _PARTS if isinstance(deed, these)), None)
            whole = deed and (is_definite(deed) or getattr(piece.node, "who", None))
            if what and whole and share >= _ENOUGH and self.lacks(what):
                return what
        return None

    def _ends_in_an_order(self) -> bool:
        """Chatter may run into an order with no stop: "sorry was asleep j9 shoot misha"."""
        part = self._part
        if self._given.bold or not self.lacks("any") or part.kinds.isdisjoint(["TILE", "ENEMY"]):
            return False
        last = self._islands[-1] if self._islands else part.piece
        deed = deed_of(last.node)
        if deed is None or last.first == part.piece.first or last.end < part.piece.end:
            return False
        before = {token.thing.kind for token in part.tokens if token.end == last.first}
        before |= {part.sentence.words[last.first].key} & {"to"}
        whos = getattr(last.node, "who", ())
        ours = any(who.group == "i" or any(thing.kind == "OWN" for thing in who.named) for who in whos)
        shoots = isinstance(deed, tree.Shoot) and deed.verb is not None and deed.verb.form == "base"
        return (ours or shoots) and is_definite(deed) and _LEADS_ON.isdisjoint(before)
