"""A clause that names units or gives them a deed."""

from collections.abc import Collection

from msgspec import structs

from tankery.orders.acts import (
    Act,
    Doubt,
    Fire,
    Go,
    Hold,
    Repeat,
    Said,
    Seek,
    Travel,
    Work,
    mentions,
    part_of,
)
from tankery.orders.discourse import amending
from tankery.orders.discourse.addressing import Addressee, whos_in
from tankery.orders.discourse.fragments import in_context, is_in_passing
from tankery.orders.discourse.misgivings import TWO_READINGS, Misgivings
from tankery.orders.discourse.part import Part, is_named, kinds
from tankery.orders.discourse.thread import TAKEN_BACK, Thread
from tankery.orders.grammar import tree
from tankery.orders.meaning.deeds import acts_of, forbidding
from tankery.orders.meaning.marks import either
from tankery.orders.text.tokens import Thing
from tankery.records.orders import AT_WILL

_WHICH_OF_THEM = Doubt("ambiguous", "It may be for the unit last named or for all of them.")
_NOTHING_TO_COPY = Doubt("ambiguous", "It is not clear what is to be copied.", faint=True)
_FORETELLING = kinds("WILL IS CAN SHOULD INTEND MAYBE look")
_NEARBY = 12  # acts


def address(thread: Thread, who: tree.Who, part: Part, last: bool) -> None:
    """Names with no deed. At the end of a sentence they are about what came before."""
    to, said = thread.who.of(who, part, label=True), thread.said
    trails = last and part.order > 0 and bool(said) and said[-1].piece == part.serial - 1
    if trails and "AND" in part.joints:  # "Abel shoots Misha, together with Baker"
        thread.turn_to(to, part)
        copy(thread, None, part)
    elif trails and (
        part.joints & {"OPEN", "COLON"} or who.group in ("both", "all", "each") or not said[-1].certain
    ):
        # "forward 2, Abel"
        for one in thread.last_clause() if said[-1].certain else thread.last_sentence():
            one.units, one.certain = to.units, to.certain
            one.query = None if one.query is _WHICH_OF_THEM else one.query
    elif trails and to.foreign and to.foreign.kind == "ENEMY" and part_of(said[-1].act) == "fire":
        as_order(thread, to.foreign, part, thread.links)  # "HEAT up the spout for Misha"
    elif last and part.joints & {"THEN", "ELSE"} and to.named:
        thread.doubt(
            part, Doubt("illegal", f"{either(to.units)} is on its own side, or has no order.", "fire")
        )
    elif who.group in ("i", "it") or (who.person and not who.person.units):
        thread.context.person = who.person
    else:
        thread.turn_to(to, part)


def copy(thread: Thread, leader: tuple[str, ...] | None, part: Part, within: bool = False) -> None:
    """ "Baker too". `within` takes only from this sentence, and only if there is something to take."""
    copies = [
        said
        for said in amending.copied(leader, thread.context)
        if not within or said.sentence == thread.number
    ]
    if not copies and not within:
        thread.give([_NOTHING_TO_COPY], part)
    for said in copies:
        thread.links = set(said.links) - {"correction"}
        thread.give([said.act], part, said.query)
    thread.who.start_again()  # "the same, but shoot Fox"


class Ordering:
    """One `Order` clause."""

    def __init__(self, thread: Thread, node: tree.Order, part: Part) -> None:
        before = thread.previous.node if thread.previous else None
        if "OR" in part.joints and not node.who and isinstance(before, tree.Order) and before.negated:
            node = structs.replace(node, negated=True)  # "don't move or shoot"
            thread.links -= {"or"}
        if node.by and "wait" in part.kinds:
            node = structs.replace(node, by=None)  # "wait for Baker"
        self._thread, self._node, self._part, self._context = thread, node, part, thread.context
        whos = whos_in(node)
        self._whos = [who for who in whos if who.group not in ("i", "it", "mine")] or whos
        self._deed = node.parts[0] if node.parts else tree.Again(ditto=True)
        self._query: Doubt | None = None
        self._deed = in_context(self._deed, thread.previous, part, thread.context)

    def take(self) -> list[Said]:
        thread, deed, part = self._thread, self._deed, self._part
        if not self._address():
            part.mood = "others"
            thread.leave(part)
            return []
        self._context.units = thread.who.current.units
        nearby = (said for said in thread.said[-_NEARBY:] if said.units == self._context.units)
        self._context.moved = any(isinstance(said.act, Travel) for said in nearby)
        thread.links |= {"correction"} if self._node.instead else set()
        thread.links |= {"else"} if isinstance(deed, tree.Shoot) and deed.ranked else set()
        self._mark_standing()
        if isinstance(deed, tree.Again) and (deed.as_unit or (deed.ditto and thread.said)):
            copy(thread, deed.as_unit.units if deed.as_unit else None, part)
        elif "correction" in thread.links and not self._whos and amending.adjusted(deed, self._context):
            thread.links, thread.corrected = set(), thread.number
        elif acts := self._acts():
            made = self._give(acts)
            self._context.person = None
            return made
        return []

    def _address(self) -> bool:
        """False if the clause is about someone else's unit, and no order at all."""
        thread, part, whos = self._thread, self._part, self._whos
        before = to = thread.who.current
        if whos:
            to = thread.who.of(whos[-1], part)
            to = structs.replace(to, label=to.named and bool(part.kinds & {"COLON", "DASH", "BAR"}))
            waiting = before.label and before.named
            if waiting and "AND" in part.joints and thread.who.so_far.keys().isdisjoint(before.units):
                to = structs.replace(to, units=(*before.units, *to.units))  # "Abel (wish me luck) and Baker"
            if (whos[0].named and whos[0].named != whos[-1].named) or (
                self._node.by and waiting and to.units != before.units
            ):
                self._query = TWO_READINGS
        quoted_self = thread.proposal and [who.group for who in whos] == ["i"] and "would" not in part.kinds
        if quoted_self or (to.foreign and self._is_about_them(to)):
            thread.who.current = to if thread.proposal else before
            return False
        if (
            whos
            and whos[-1].group == "all"
            and part.order
            and thread.previous
            and "EXCEPT" in thread.previous.place(0)
        ):
            to = structs.replace(to, units=tuple(unit for unit in to.units if unit not in before.units))
        if not whos and (subject := self._unread_subject()):
            to = Addressee(subject.units, len(subject.units) == 1, named=True)
        elif not whos and self._corrects_any():
            to = Addressee(tuple(thread.who.so_far), certain=False, named=True)
        if not (to.certain or to.named or to.foreign):
            to = thread.who.within(part) or to
        spared = tuple(
            unit for thing in (*self._node.but, *(whos[-1].but if whos else ())) for unit in thing.units
        )
        to = structs.replace(to, units=tuple(unit for unit in to.units if unit not in spared))
        if to != before or whos:
            thread.turn_to(to, part)
        thread.who.mentioned = spared or thread.who.mentioned
        return True

    def _corrects_any(self) -> bool:
        """ "The second line should say E5." """
        thread, before = self._thread, self._thread.previous
        led = before is not None and before.node is None and self._part.joints == {"CORRECTION"}
        return led and self._part.order > 0 and len(thread.who.so_far) > 1

    def _unread_subject(self) -> Thing | None:
        """ "Abel watches them go and stays behind." """
        before, carries_on = self._thread.previous, self._part.order and self._part.joints & {"AND", "THEN"}
        if before is None or before.node or not carries_on:
            return None
        leads = (token.thing for token in before.tokens if token.first == next(iter(before.by_word), None))
        return next((thing for thing in leads if thing.kind == "OWN"), None)

    def _is_about_them(self, to: Addressee) -> bool:
        """An enemy who "will go to E6" is being talked about. In an order's own form it is a mistake."""
        thread, part = self._thread, self._part
        if thread.proposal:
            return True
        if (
            to.foreign is None
            or to.foreign.kind != "ENEMY"
            or to.named
            or to.label
            or part.bold
            or "COLON" in part.kinds
        ):
            return False
        return bool(thread.said or thread.left or part.kinds & _FORETELLING)

    def _mark_standing(self) -> None:
        """A standing order runs to the end of its line, or back to the start of a sentence that it ends."""
        thread, part = self._thread, self._part
        if thread.standing and (
            thread.standing.sentence.line is not part.sentence.line or "NOW" in part.kinds
        ):
            thread.standing = None
        if self._node.standing:
            thread.standing = part
            for said in thread.last_sentence() if "STANDING_ORDER" in part.place(-1) else ():
                said.standing |= said.sentence == thread.number

    def _acts(self) -> list[Act]:
        thread, node, deed, part = self._thread, self._node, self._deed, self._part
        acts = acts_of(deed, self._context)
        if deed == tree.Blank() and not acts and (self._whos or thread.follows_label):
            return [Hold()]  # "Abel: nothing"
        if node.negated and not is_in_passing(node, deed, part, thread):
            if not (plain := forbidding(deed)):
                self._rule_out(acts)
                thread.leave(part, request=isinstance(deed, tree.Shoot))
            return plain
        if node.standing and acts == [Repeat()] and thread.said:
            return [said.act for said in thread.last_sentence()]  # "keep doing that until I say otherwise"
        if isinstance(deed, tree.Stay) and "IMPOSSIBLE" in part.kinds:  # "dig in" is to stay, and more
            thread.leave(part, request=True)
            return [Hold(there=True)]
        if isinstance(deed, tree.Drive) and "HULL_DOWN" in part.kinds:  # the place is an order, and no more
            thread.leave(part, request=True)
        if self._is_beside_a_tile(acts):
            thread.leave(part, request=True)
            return []
        if is_in_passing(node, deed, part, thread):
            part.mood = "aside"
            thread.leave(part)
            return []
        if (
            isinstance(deed, tree.Drive)
            and self._context.moved
            and any(who.person for who in self._whos)
            and self._is_third_person()
        ):
            thread.leave(part, request=True)  # "the loader runs to the church"
            return []
        return acts

    def _is_beside_a_tile(self, acts: list[Act]) -> bool:
        """A tile outranks a later description: "E5. We cut a tree and put it over the road." """
        thread = self._thread
        tiles = (said for said in thread.said[-_NEARBY:] if isinstance(said.act, Go) and not said.act.place)
        earlier = any(said.units == self._context.units and said.sentence < thread.number for said in tiles)
        vague = all(isinstance(act, Seek) or (isinstance(act, Go) and act.place) for act in acts)
        meant = "correction" in thread.links or (is_named(self._node) and Seek not in map(type, acts))
        pointing = "that" in self._part.text.split()  # "one east of that"
        return earlier and bool(acts) and vague and (pointing or not meant)

    def _is_third_person(self) -> bool:
        return any(token.thing.form == "s" and token.thing.kind.isupper() for token in self._part.tokens[:8])

    def _rule_out(self, acts: list[Act]) -> None:
        if self._part.kinds & {"CAN", "MAYBE"}:
            return  # "I may not get there"
        named = {name for act in acts for name in mentions(act)}
        self._thread.ruled_out |= named
        parts = set(map(part_of, acts))
        for said in self._context.recent():
            same = said.act in acts or (mentions(said.act) & named and part_of(said.act) in parts)
            if same and said.units == self._context.units:
                said.query = TAKEN_BACK

    def _give(self, acts: list[Act]) -> list[Said]:
        thread, deed, part = self._thread, self._deed, self._part
        to, query = thread.who.current, self._query or Misgivings(thread, self._node, deed, part).first()
        if not self._whos or self._whos[-1].group == "i":
            to, which = self._unnamed(to, acts)
            query = query or which
        made = thread.give(acts, part, query, to)
        if self._node.standing and part_of(acts[0]) == "fire" and "until" in part.text.lower():
            begun = (one for one in thread.last_sentence() if one.standing)  # it holds for this turn too
            thread.said += [structs.replace(one, standing=False) for one in begun]
        if (
            self._whos
            and isinstance(deed, tree.Drive)
            and [type(step) for step in deed.parts] == [tree.Start]
        ):
            copy(thread, None, part, within=True)  # "Abel fires at Misha from E5, Baker from F5"
        if self._node.but:
            thread.turn_to(Addressee(thread.who.mentioned, named=True), part)  # "except Abel, to E5"
        return made

    def _unnamed(self, to: Addressee, acts: list[Act]) -> tuple[Addressee, Doubt | None]:
        """With no unit named, some orders are plainly for all, and some might be."""
        thread, node, part = self._thread, self._node, self._part
        together = isinstance(self._deed, tree.Shoot) and self._deed.focus
        gives_up = isinstance(acts[0], Work) and acts[0].slot == "surrender" and bool(node.who)
        if not to.certain and not to.named and (together or gives_up or acts == [Repeat()] or node.negated):
            return Addressee(to.units), None
        what = part_of(acts[0])
        if what not in ("fire", "facing") or to.label or thread.links & {"correction", "else"}:
            return to, None
        nearby = thread.said[-_NEARBY:]
        this_sentence = [said for said in nearby if said.sentence == thread.number]
        nearby = this_sentence or [
            said for said in nearby if said.sentence >= thread.number - len(thread.who.so_far)
        ]
        lacking = {said.units for said in nearby} - {
            said.units for said in nearby if part_of(said.act) == what
        }
        if len(lacking) < 2 or to.units not in lacking:
            return to, None
        if together or (acts in ([Fire(())], [Fire((AT_WILL,))]) and not this_sentence):
            return Addressee(tuple(thread.who.so_far)), None
        carries_on = part.piece.run_on or thread.links & {"and", "then"} or self._is_third_person()
        return to, None if carries_on else _WHICH_OF_THEM


def as_order(thread: Thread, new: Thing, part: Part, links: Collection[str] = ("correction",)) -> bool:
    """A correction with nothing in its own post to correct may be of an earlier one."""
    deeds: dict[str, tree.Deed] = {
        "TILE": tree.Drive((tree.Onto(new),)),
        "PLACE": tree.Drive((tree.Onto(new),)),
        "ENEMY": tree.Shoot((tree.Body((new,)),)),
        "ROUND": tree.Loading(new),
    }
    if new.kind in deeds:
        thread.links, thread.context.units = set(links), thread.who.current.units
        thread.give(acts_of(deeds[new.kind], thread.context), part)
    return new.kind in deeds
