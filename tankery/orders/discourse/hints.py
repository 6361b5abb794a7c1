"""What words that the grammar could not read seem to be, given the orders that the post does hold."""

from collections.abc import Sequence
from functools import cached_property
from typing import cast

from tankery.orders.acts import Doubt, Fire, Load, Part, Said, mentions, part_of
from tankery.orders.discourse import cues
from tankery.orders.discourse.addressing import Left
from tankery.orders.discourse.classifier import Odds
from tankery.orders.discourse.part import TALK
from tankery.orders.discourse.shapes import look_up
from tankery.orders.discourse.thread import Thread
from tankery.orders.text.tokens import Token

SLANG = ("m8", "b4", "l8", "w8", "h8", "k8", "n1", "g2")  # that is spelt like a tile
_LIKELY, _SURE = 0.5, 0.8
_AROUND = 12  # words
_NEW = {"TILE": "NEW_TILE", "GARBLED": "NEW_TILE", "ENEMY": "NEW_ENEMY", "ROUND": "NEW_ROUND"}


class Given:
    """What a post's orders hold."""

    def __init__(self, thread: Thread, said: Sequence[Said], bold: bool) -> None:
        firm = [one for one in said if not (isinstance(one.act, Doubt) and one.act.faint)]
        self.bold = bold
        self.corrected, self.proposal = thread.corrected, thread.proposal
        self.hailing = any(
            left.part.mood == "others" and left.part.places[0] >= {"PLAYER"}
            for left in thread.left
            if len(left.part.places) == 1
        )
        self.units = tuple(dict.fromkeys(unit for one in firm for unit in one.units))
        self.sentences = {one.sentence for one in firm}
        self.last = max(self.sentences, default=-1)
        telling = [one for one in firm if not isinstance(one.act, Load) and one.act != Fire(None)]
        self.parts = {(unit, part_of(one.act)) for one in telling for unit in one.units}
        self.parts |= {(unit, "any") for unit in self.units}
        self.things = {name for one in firm for name in mentions(one.act)}
        self.things |= {one.act.ammo or "" for one in firm if isinstance(one.act, Load)}
        self.things |= {unit.at for unit in thread.speaker.scene.units.values()}


class Hints:
    """Of one stretch of words. `units` are those that it would be an order for."""

    def __init__(self, left: Left, given: Given, odds: Odds) -> None:
        self._given, self._part = given, left.part
        part, beside = left.part, left.number in given.sentences
        subject = next((token.thing for token in part.tokens if token.thing.kind in ("OWN", "CREW")), None)
        named = subject is not None and any(here & {"OWN", "CREW"} for here in part.places[:3])
        self.units = subject.units if subject and named else left.to.units
        self.certain = len(self.units) == 1 or (left.to.certain and not named)
        sentence = part.sentence
        nearby = range(
            max(sentence.first, part.piece.first - _AROUND), min(sentence.end, part.piece.end + _AROUND)
        )
        around = {token.thing.kind for at in nearby for token in sentence.tokens[at]}
        facts = {
            "beside": beside,
            "ordered": given.units,
            "later": given.units and left.number > given.last,
            "label": left.to.label and left.to.named,
            "outranked": given.bold and not (part.bold or beside),
            "after_shot": left.after_shot and beside,
            "talk": part.mood in TALK,
            "aloof": part.mood in ("question", "musing", "others"),
            "ahead": part.mood == "musing" and "NEXT_TURN" in around and "NOT" not in around,
            "elsewhere": "ELSEWHERE" in around and "OWN" not in around,
            "hailing": given.hailing,
            "proposal": given.proposal,
            "corrected": left.number <= given.corrected,
        }
        self._facts = part.facts | {fact for fact, holds in facts.items() if holds}
        # With no order in the post there is nothing to change.
        self._odds = odds if given.units or part.mood == "command" else odds._replace(change=0)

    def lacks(self, part: Part) -> bool:
        given = [(unit, part) in self._given.parts for unit in self.units]
        return not (all(given) if self.certain else any(given))

    def seems(self) -> str:
        """An answer of the `hint` table."""
        return look_up("hint", self._places, self._holds)

    def is_plain(self) -> bool:
        """Whether both its mood and the classifier take it for an order."""
        if "talk" in self._facts and "OWN" not in self._part.kinds:
            return "beside" in self._facts and self._odds.order > _SURE
        return self._odds.order > _LIKELY

    def _holds(self, fact: str, answer: str) -> bool:
        kind, _, least = fact.partition(">")
        if least:
            return 100 * float(getattr(self._odds, kind)) > int(least)
        return self.lacks(cast("Part", answer)) if fact == "lacks" else fact in self._facts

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
