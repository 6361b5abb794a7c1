"""What there is to go by, besides its words, in judging whether a part of a post was taken rightly."""

import re
from collections.abc import Iterator
from functools import cached_property

from tankery.orders.acts import Doubt, part_of
from tankery.orders.discourse import cues
from tankery.orders.discourse.hearing import Hearing
from tankery.orders.discourse.part import TALK, Part, deed_of, is_named, is_strong, is_verbless
from tankery.orders.discourse.shapes import lists
from tankery.orders.text.tiles import SLANG
from tankery.orders.text.tokens import Token

_AROUND = 12  # words
_NEW = {"TILE": "NEW_TILE", "GARBLED": "NEW_TILE", "ENEMY": "NEW_ENEMY", "ROUND": "NEW_ROUND"}
_PARTS = ("move", "fire", "facing", "task", "any")


class Clues:
    """`units` are those that the part is, or would be, an order for."""

    def __init__(self, hearing: Hearing, part: Part) -> None:
        self.part, self._hearing, self._given = part, hearing, hearing.given
        self.left, self.said = hearing.left.get(part.serial), hearing.acts.get(part.serial, [])
        self.units, self.certain = hearing.speaker.units, len(hearing.speaker.units) == 1
        if self.left:
            own = next((token.thing for token in part.tokens if token.thing.kind in ("OWN", "CREW")), None)
            named = own is not None and any(here & {"OWN", "CREW"} for here in part.places[:3])
            self.units = own.units if own and named else self.left.to.units
            self.certain = len(self.units) == 1 or (self.left.to.certain and not named)
        elif self.said:
            self.units, self.certain = self.said[0].units, self.said[0].certain

    def lacks(self, part: str) -> bool:
        """Whether the rest of the post leaves that part of the order unsaid."""
        givers = (self._given.by.get((unit, part), set()) for unit in self.units)
        given = [len(pieces) > (self.part.serial in pieces) for pieces in givers]
        return not (all(given) if self.certain else any(given))

    @property
    def replaces(self) -> bool:
        """Whether it gives a part of an order that an earlier sentence gave."""
        parts = (
            (unit, part_of(one.act)) for one in self.said if "else" not in one.links for unit in one.units
        )
        firsts = (min(self._given.by[key]) for key in parts if key in self._given.by and key[1] != "any")
        return any(self._hearing.parts[first].number < self.part.number for first in firsts)

    @property
    def labelled(self) -> bool:
        """Whether its line begins as a form's does: "Abel:"."""
        return any(word.key == ":" for word in self.part.sentence.words[:_AROUND])

    @cached_property
    def facts(self) -> set[str]:
        hearing, given, part, left = self._hearing, self._given, self.part, self.left
        sentence, beside = part.sentence, part.number in given.sentences
        first = max(sentence.first, part.piece.first - _AROUND)
        nearby = sentence.tokens[first : min(sentence.end, part.piece.end + _AROUND)]
        around = {token.thing.kind for here in nearby for token in here}
        facts = {
            "beside": beside,
            "ordered": given.units,
            "earlier": given.units and part.number < given.first,
            "later": given.units and part.number > given.last,
            "after_orders": left and left.after_orders,
            "label": left and left.to.label and left.to.named,
            "outranked": hearing.bold and not (part.bold or beside),
            "marked": any(part.boldness),
            "after_shot": left and left.after_shot,
            "talk": part.mood in TALK,
            "aloof": part.mood in ("question", "musing", "others"),
            "ahead": "NEXT_TURN" in around and "NOT" not in around,
            "elsewhere": "ELSEWHERE" in around and "OWN" not in around,
            "hailing": hearing.hailing,
            "agrees": hearing.agrees,
            "proposal": hearing.proposal,
            "corrected": part.number <= hearing.thread.corrected,
            "certain": self.certain,
            "alone": len(hearing.speaker.units) == 1,
            "whole": len(hearing.sentences[part.number].parts) == 1,
            "only": len(hearing.sentences) == 1,
            "ends": part.number == len(hearing.sentences) - 1,
            **{f"lacks_{one}": self.lacks(one) for one in _PARTS},
        }
        return part.facts | {fact for fact, holds in facts.items() if holds}

    @cached_property
    def places(self) -> list[frozenset[str]]:
        new = {token.first: _NEW[token.thing.kind] for token in self.part.tokens if self._is_new(token)}
        cued = {"PLEA": cues.PLEA, "UNDOES": cues.UNDOES}
        more = [frozenset([kind]) for kind, cue in cued.items() if cue.search(self.part.text)]
        return [here | {new.get(word, "")} for word, here in self.part.by_word.items()] + more

    def names(self) -> set[str]:
        """For the classifier."""
        hearing, part = self._hearing, self.part
        own = {kind for here in self.places for kind in here if kind.isupper()}
        found = {*self.facts, *own, *lists(own), *_taken(hearing, part), *self._acts()}
        found |= {f"^ {kind}" for kind in part.place(0) if kind.isupper()}
        found |= {f"joint {joint}" for joint in part.joints}
        found |= {f"loose {token.thing.kind}" for token in part.piece.loose if token.thing.kind.isupper()}
        found |= {f"words {len(part.places).bit_length()}"}
        found |= {f"strange {min(3, sum('STRANGER' in here for here in part.places))}"}
        for side, at in (("<", part.serial - 1), (">", part.serial + 1)):
            if 0 <= at < len(hearing.parts):
                other = hearing.parts[at]
                side *= 1 + (other.sentence is not part.sentence)
                found |= {f"{side} {name}" for name in (*_taken(hearing, other), *lists(other.kinds))}
        return found

    def _acts(self) -> Iterator[str]:
        for one in self.said:
            yield f"act {type(one.act).__name__}"
            yield from ["twice"] * (not self.lacks(part_of(one.act)))
            yield from ["crowd"] * (len(one.units) > 1)
            yield from (f"link {link}" for link in one.links)
            if doubt := one.act if isinstance(one.act, Doubt) else one.query:
                yield f"doubt {doubt.kind} {doubt.part}"
                yield "why " + " ".join(re.findall(r"\b[a-z]{3,}", re.sub('".*"', "", doubt.why))[:3])

    def _is_new(self, token: Token) -> bool:
        thing = token.thing
        after_a = token.first > 0 and self.part.sentence.words[token.first - 1].key == "a"  # "a B2 in German"
        if thing.kind not in _NEW or thing.text in SLANG or (after_a and thing.kind == "TILE"):
            return False
        return self._given.things.isdisjoint([*thing.tiles, *thing.units, thing.value or thing.text])


def _taken(hearing: Hearing, part: Part) -> Iterator[str]:
    """What the grammar and the moods made of it."""
    node, acts = part.piece.node, hearing.acts.get(part.serial, [])
    doubted = any(one.in_doubt for one in acts)
    state = "doubted" if doubted else "read" if acts else "left" if part.serial in hearing.left else "idle"
    state += " again" * part.again
    yield from (state, f"{state} {part.mood}", f"{state} {type(deed_of(node) or node).__name__}")
    shapes = {"named": is_named(node), "strong": is_strong(node), "verbless": is_verbless(deed_of(node))}
    yield from (f"is {shape}" for shape, holds in shapes.items() if holds)
    yield from ["outlined"] * part.piece.outlined
