"""Whose order a clause is: the units that it names, or else those that were being spoken to."""

from collections.abc import Iterable
from itertools import count

from msgspec import Struct

from tankery.orders.discourse.part import Part
from tankery.orders.grammar import tree
from tankery.orders.text.scene import Speaker
from tankery.orders.text.tokens import Thing, spelling


class Addressee(Struct, frozen=True):
    units: tuple[str, ...]
    certain: bool = True  # if not, it is one of the units and nothing says which
    foreign: Thing | None = None  # a unit among them that is not the author's
    person: Thing | None = None
    label: bool = False  # named apart from any deed, as in "Abel:"
    named: bool = False


class Left(Struct):
    """A part that gave no order, with whom the post was speaking to at the time."""

    part: Part
    number: int  # of its sentence
    to: Addressee
    after_orders: bool
    after_shot: bool = False
    request: bool = False  # it was understood, and the rules have no such order

    def follows(self, other: "Left") -> bool:
        return (self.number, self.part.order) == (other.number, other.part.order + 1)


def whos_in(node: tree.Node | None) -> list[tree.Who]:
    if isinstance(node, tree.Order):
        return [*node.who, *filter(None, [node.by])]
    who = getattr(node, "who", None)
    return [who] if who else []


class Addressing:
    def __init__(self, speaker: Speaker, parts: Iterable[Part]) -> None:
        self._speaker, self._runs = speaker, count(1)
        self.current = Addressee(speaker.units, len(speaker.units) == 1)
        self.run = 0
        self.so_far: dict[str, None] = {}  # the units that have been given orders, in turn
        self.mentioned: tuple[str, ...] = ()  # the last of the author's units to be named, even in talk
        self.topics: dict[str, None] = {}  # all that talk has named
        self._labelled: tuple[object, tuple[str, ...]] = (
            None,
            (),
        )  # the line that a label opened, and its units
        self._searched: tuple[object, set[tuple[str, ...]]] = (None, set())
        whos = [who for part in parts if part.mood == "order" for who in whos_in(part.piece.node)]
        things = (thing for who in whos for thing in (*self._named(who), who.person) if thing)
        self._singled_out = {unit for thing in things for unit in thing.units}

    def start_again(self) -> None:
        self.run = next(self._runs)

    def turn_to(self, addressee: Addressee, part: Part) -> None:
        if addressee.units != self.current.units or addressee.label:
            self.start_again()
        self.current = addressee
        if addressee.named:
            self.mentioned = addressee.units
        if addressee.label and addressee.named:
            self._labelled = part.sentence.line, addressee.units

    def ordered(self, units: tuple[str, ...]) -> None:
        self.so_far.update(dict.fromkeys(units))

    def of(self, who: tree.Who, part: Part, label: bool = False) -> Addressee:
        speaker, current = self._speaker, self.current
        named = self._named(who)
        if who.person and not named:
            units = tuple(unit for unit in current.units if unit in who.person.units)
            units = units or who.person.units or current.units
            return Addressee(units, len(units) == 1, None, who.person, label, bool(who.person.units))
        if named:
            units = tuple(
                dict.fromkeys(unit for thing in named if thing.kind == "OWN" for unit in thing.units)
            )
            certain = all(
                len(thing.units) == 1 or thing.many or thing.form == "s" or who.every for thing in named
            )
            foreign = next((thing for thing in named if thing.kind != "OWN"), None)
            if foreign and not units:
                return Addressee(speaker.units, len(speaker.units) == 1, foreign, None, label)
            units = self._without(units, who)
            return Addressee(
                units, (certain and not who.some) or len(units) == 1, foreign, who.person, label, True
            )
        units, certain = self._group(who, part)
        units = self._without(units, who)
        return Addressee(units, (certain and not who.some) or len(units) == 1, None, None, label)

    def within(self, part: Part) -> Addressee | None:
        """The one unit that a sentence names anywhere, or that the post has talked of: "Abel calling"."""
        sentence = part.sentence
        if self._searched[0] is not sentence:
            tokens = spelling(sentence.tokens, sentence.first, sentence.end)
            self._searched = sentence, {token.thing.units for token in tokens if token.thing.kind == "OWN"}
        units = next(iter(self._searched[1])) if len(self._searched[1]) == 1 else ()
        units = units or (self.mentioned if {"her", "him"} & set(part.text.lower().split()) else ())
        units = units or (() if self.so_far or self._searched[1] else tuple(self.topics))
        return Addressee(units, named=True) if len(units) == 1 else None

    def _without(self, units: tuple[str, ...], who: tree.Who) -> tuple[str, ...]:
        return tuple(unit for unit in units if not any(unit in thing.units for thing in who.but))

    def _named(self, who: tree.Who) -> list[Thing]:
        own = self._speaker.units
        flag = Thing(
            "OWN", "flag", units=tuple(unit for unit in own if unit in self._speaker.scene.flags) or own
        )
        named = [flag if thing.kind == "FLAG" else thing for thing in who.named]
        return [*named, Thing("OWN", who.sized, units=self._sized(who.sized))] if who.sized else named

    def _sized(self, size: str) -> tuple[str, ...]:
        """The heaviest or the lightest of the author's units, and any that weighs much the same."""
        units = self._speaker.scene.units
        weights = {name: units[name].model.weight_t for name in self._speaker.units if name in units}
        most = (min if size in ("small", "little", "light") else max)(weights.values(), default=0)
        return tuple(name for name, weight in weights.items() if abs(weight - most) <= most / 5)

    def _group(self, who: tree.Who, part: Part) -> tuple[tuple[str, ...], bool]:
        everyone, so_far, current = self._speaker.units, tuple(self.so_far), self.current
        line, labelled = self._labelled
        match who.group:
            case "all":
                # "Abel: everybody out!" is for Abel's crew.
                within = current.label and current.named and current.units == labelled
                unordered = self.so_far.keys().isdisjoint(labelled)
                return labelled if within and (
                    unordered or (line is part.sentence.line and _is_for_crew(part))
                ) else everyone, True
            case "others" | "squad":
                units = self._speaker.scene.units
                squads = {units[name].squad for name in so_far if name in units}
                rest = [unit for unit in everyone if unit not in self._singled_out]
                if not rest and who.group == "others" and part.order:  # all have moved, and now one fires
                    rest = [unit for unit in everyone if unit not in current.units]
                return tuple(
                    unit for unit in rest if who.group == "others" or units[unit].squad in squads
                ), True
            case "both" | "they" | "each":
                choices = (
                    current.units if current.named else (),
                    so_far or tuple(self.topics),
                    everyone if who.group != "they" else (),
                )
                size = who.count or (2 if who.group == "both" else None)
                fits = (units for units in choices if (len(units) == size if size else len(units) > 1))
                return next(((units, True) for units in fits), (so_far or everyone, False))
            case "former" | "first" if len(so_far) > 1:
                return so_far[: who.count or 1], True
            case "latter" | "last" if len(so_far) > 1:
                return so_far[-(who.count or 1) :], True
            case "it" if self.mentioned:
                return self.mentioned, len(self.mentioned) == 1
        return current.units, current.certain


def _is_for_crew(part: Part) -> bool:
    node = part.piece.node
    return isinstance(node, tree.Order) and any(
        isinstance(deed, tree.Job | tree.Special) for deed in node.parts
    )
