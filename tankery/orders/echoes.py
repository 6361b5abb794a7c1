"""Clauses that lean on an earlier order of their post: "Baker too", "same target as Abel", "sorry, three"."""

from collections import defaultdict

from tankery.orders.acts import Act, Cancel, Doubt, Face, Fire, Leg, Load, Said, Turn, part_of
from tankery.orders.language import classes as c
from tankery.orders.meaning.crew import WORDS_FOR
from tankery.orders.meaning.utterance import Utterance
from tankery.records import grid

_MOST_KEPT = 9  # acts
_AROUND_A_COPY = c.SLIGHT | c.FIELDS | {"likewise", "for", "has", "at", "is", "orders"}
_OF_AN_AMENDMENT = c.SLIGHT | c.OWN | {"number", "tiles", "way", "to", "for"}
_WHICH_LEG = Doubt("ambiguous", "It may put right one stretch of the move, or all of it.", "move")
_NO_SUCH_ORDER = Doubt("ambiguous", "The post has no such order to copy.")


class Echoes:
    def __init__(self) -> None:
        self._by_unit: dict[str, list[Said]] = defaultdict(list)  # less what was replaced
        self.last: list[Said] = []  # the acts of the units last ordered
        self._before_last: list[Said] = []

    def note(self, made: list[Said]) -> None:
        if self.last and self.last[-1].run != made[0].run:
            self._before_last, self.last = self.last, []
        self.last = [*self.last[-_MOST_KEPT:], *made]
        firm = [one for one in made if one.certain and not isinstance(one.act, Doubt | Cancel)]
        parts = {part_of(one.act) for one in firm}
        for unit in firm[0].units if firm else ():
            kept = [
                one for one in self._by_unit[unit] if one.run == made[0].run or part_of(one.act) not in parts
            ]
            self._by_unit[unit] = [*kept[-_MOST_KEPT:], *firm]

    def copied(self, said: Utterance) -> list[Act]:
        """Of another unit's order, the parts that the clause names, or else those that this unit lacks."""
        clause, likewise = said.clause, said.clause.first({"likewise"})
        if said.negated or not said.address.units:
            return []
        if likewise is None:
            return self._joined_in(said)
        named = {part for part, meanings in WORDS_FOR.items() if clause.has(*meanings)}
        own = self._by_unit[said.address.units[0]]
        parts = {*WORDS_FOR, "any"} - {part_of(one.act) for one in own}
        if likewise.units:
            theirs = [one.act for one in self._by_unit[likewise.units[0]]]
            kind = {"same target": Fire, "same round": Load}.get(likewise.value)
            acts = [
                act for act in theirs if (isinstance(act, kind) if kind else part_of(act) in (named or parts))
            ]
            return acts or [_NO_SUCH_ORDER]
        plain = said.address.named and (clause.meanings <= _AROUND_A_COPY or not said.thread.chained)
        of_a_part = (
            any(term.after == "likewise" for term in clause.all(*c.FIELDS))
            or likewise.text.lower() == "same way"
        )
        if not (clause.has(*c.OWN) or plain) or (said.own_verb and not of_a_part and clause.has(*c.OWN)):
            return []
        source = self._before_last if self.last and self.last[0].units == said.address.units else self.last
        return [one.act for one in source if part_of(one.act) in (named or parts)]

    def _joined_in(self, said: Utterance) -> list[Act]:
        """ "Abel shoots Misha, together with Baker"."""
        clause = said.clause
        joins = "and" in clause.links and clause is said.thread.last_clause and said.thread.chained
        if not (joins and clause.has("own") and clause.meanings <= c.SLIGHT | {"own", "for"}):
            return []
        return [one.act for one in self.last if part_of(one.act) == part_of(self.last[-1].act) == "fire"]

    def amended(self, said: Utterance) -> list[Act]:
        """A distance or a direction alone takes the place of the last one."""
        clause, units = said.clause, said.address.units
        counts, ways = clause.all("number"), clause.all("way")
        if not (units and said.address.certain and clause.meanings <= _OF_AN_AMENDMENT):
            return []
        legs = sum(isinstance(one.act, Leg) for one in self._by_unit[units[0]])
        if len(counts + ways) != 1:
            one_of_several = (
                counts and ways and legs > 1 and "correction" in clause.links and not clause.has("own")
            )
            return [_WHICH_LEG] if one_of_several and not said.thread.following.has("number") else []
        if "correction" not in clause.links and not (counts and clause.has("own")):
            return []
        kinds = Leg if counts else Leg | Face | Turn
        earlier = [one.act for one in self._by_unit[units[0]] if isinstance(one.act, kinds)]
        way = ways[0].value if ways else ""
        match earlier[-1] if earlier else None:
            case Leg() as leg if legs == 1:
                return [Leg(way or leg.way, counts[0].count if counts else leg.tiles)]
            case Face() if facing := grid.parse_facing(way):
                return [Face(facing)]
            case Turn(eighths) if way in ("left", "right"):
                return [Turn(abs(eighths) * (1 if way == "right" else -1))]
        return []
