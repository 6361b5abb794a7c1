"""Clauses that take back or change what has been said. What they cannot do exactly is a question."""

import re

from msgspec import structs

from tankery.orders.acts import CHANGES, UNCLEAR_CANCEL, Cancel, Doubt, Said, part_of
from tankery.orders.discourse import amending, cues
from tankery.orders.discourse.addressing import Addressee
from tankery.orders.discourse.ordering import as_order
from tankery.orders.discourse.part import Part
from tankery.orders.discourse.thread import TAKEN_BACK, Thread
from tankery.orders.grammar import tree
from tankery.orders.meaning.conditions import CONDITIONAL
from tankery.orders.text.tokens import Thing

_HOW_MUCH = Doubt("ambiguous", "It is not clear whether this was taken back too.")
_IDLY = re.compile(r"kidding|joking|jk|never ?mind|nvm", re.IGNORECASE)  # these may be of the talk
_MOST_DOUBTED = 20


def _is_of_talk(cancel: Part, beside: list[Part]) -> bool:
    """ "Never mind, Tom, we all forget", "disregard the typo in my signature"."""
    if any(isinstance(part.node, tree.Order) for part in beside):
        return False
    after = [part for part in beside if part.serial == cancel.serial + 1 and part.node is None]
    return any(part.joints <= {"CORRECTION"} or "PLAYER" in part.place(0) for part in after)


class Corrections:
    def __init__(self, thread: Thread) -> None:
        self._thread, self._context = thread, thread.context
        self.withdrawn = False  # the post opens by saying that it holds no orders
        self._scratched: list[Said] = []  # taken back, unless the post goes on to put just one part right
        self._later: list[tuple[Thing, Thing, Part, Addressee]] = []  # "where I say J10, read I10"
        self._swapped_in = -1

    def take(self, node: tree.Node, part: Part) -> None:
        thread = self._thread
        self._context.units, before = thread.who.current.units, self._orders()
        match node:
            case tree.Cancel("that") if thread.previous and thread.previous.node == node and part.order:
                pass  # "jk jk"
            case tree.Cancel():
                self._cancel(node, part)
                thread.who.start_again()
                thread.links = {"correction"}
            case tree.Replace():
                self._replace(node, part)
            case tree.Reassign(who):
                to = thread.who.of(who, part)
                self._replace(tree.Replace(None, Thing("OWN", units=to.units, many=to.certain)), part)
            case tree.Swap(what) if self._swapped_in != thread.number:  # "Vice versa: swap them" is one swap
                self._swapped_in = thread.number
                if not amending.swapped(what, self._context):
                    thread.doubt(part, CHANGES)
        if self._orders() != before:
            thread.corrected = thread.number

    def _orders(self) -> list[object]:
        return [
            (one.act, one.units) for one in self._context.recent() if not isinstance(one.act, Cancel | Doubt)
        ]

    def finish(self) -> None:
        thread = self._thread
        for old, new, part, to in self._later[-_MOST_DOUBTED:]:
            thread.who.current = to
            if not amending.replaced(old, new, self._context) and not as_order(thread, new, part):
                thread.doubt(part, CHANGES)
        self._settle_scratch()
        if self.withdrawn and any(map(self._is_in_earnest, thread.said)):
            self.withdrawn = False  # an example, it may be, and then the order itself
            for said in thread.said:
                said.query = said.query or _HOW_MUCH
        if self.withdrawn:
            thread.said[:] = [said for said in thread.said if isinstance(said.act, Cancel)]

    def _is_in_earnest(self, said: Said) -> bool:
        return self._thread.parts[said.piece].bold or bool(cues.IN_EARNEST.search(said.words))

    def _replace(self, node: tree.Replace, part: Part) -> None:
        thread = self._thread
        old, new = node.old, amending.the_other(self._context) if node.other else node.new
        thread.ruled_out.update((*old.tiles, *old.units) if old and old.kind != "OWN" else ())
        thread.links &= {"correction"} if new is None else set()
        if new is None and old:
            self._withdraw(old, part)
        elif new and amending.replaced(old, new, self._context):
            if new.kind == "OWN":
                thread.turn_to(Addressee(new.units, named=True), part)
        elif new and old and "read" in part.kinds:
            self._later.append((old, new, part, thread.who.current))
        elif not (thread.said or thread.links) and part.order and new and new.kind == "NUMBER":
            part.mood = "aside"  # "it had APCR, but only five"
            thread.leave(part)
        elif not (new and as_order(thread, new, part)):
            thread.doubt(part, CHANGES)

    def _withdraw(self, old: Thing, part: Part) -> None:
        """ "Not Abel": the question stands unless something follows in its place."""
        thread, found = self._thread, amending.holding(old, self._context)
        if old.kind == "OWN":
            shared = bool(found) and len(found[0].units) > 1
            if shared:  # "both fire. Not Abel" leaves Abel's own move alone
                found = [said for said in found if said.units == found[0].units]
            amending.relieve(found, old.units, self._context)
            thread.turn_to(Addressee(old.units, len(old.units) == 1, named=True), part)
            if found and not ("EXCEPT" in part.kinds and shared):
                thread.doubt(part, structs.replace(TAKEN_BACK, faint=True), old.units)
        else:
            for said in found:
                said.act = structs.replace(TAKEN_BACK, part=part_of(said.act), faint=True)
        thread.links |= {"correction"} if found else set()

    def _cancel(self, node: tree.Cancel, part: Part) -> None:
        thread, said = self._thread, self._thread.said
        to = (
            thread.who.of(node.who, part)
            if node.who
            else thread.who.current
            if thread.follows_label
            else None
        )
        what = "orders" if to and node.what == "that" else node.what
        since = [left for left in thread.left[-6:] if said and left.part.serial > said[-1].piece]
        # With other talk between, "that" may be the talk.
        talked = any(
            len(left.part.places) > 2 and left.number < thread.number and left.part.mood == "question"
            for left in since
        )
        nearby = thread.parts[max(0, part.serial - 3) : part.serial + 3]
        beside = [one for one in nearby if one.number == part.number]
        leading = (one for one in beside if one.serial < part.serial)
        if "ELSE" in part.joints or any(one.kinds & {"IF", "UNLESS", "should"} for one in leading):
            thread.doubt(part, CONDITIONAL)
        elif what == "post" and any(left.part.mood == "others" or left.part.is_spoken for left in since):
            thread.doubt(part, UNCLEAR_CANCEL)  # it may be the advice that is only an example
        elif what == "asking" and (talked or not said):
            part.mood = "musing"
            thread.leave(part)
        elif what in ("post", "asking") or (what == "last post" and said and part.kinds & {"above", "what"}):
            self.withdrawn |= not said
            amending.strike(self._context, self._context.recent())
        elif part.doubtful or (
            what == "that" and (talked or (_IDLY.search(part.text) and since) or _is_of_talk(part, beside))
        ):
            thread.doubt(part, UNCLEAR_CANCEL)
        elif what == "that" and said:
            self._settle_scratch()
            self._scratched = thread.last_sentence()
            amending.strike(self._context, self._scratched)
        else:
            self._cancel_earlier(Cancel(what, node.part), to, part)  # type: ignore[arg-type]  # the grammar's words

    def _cancel_earlier(self, cancel: Cancel, to: Addressee | None, part: Part) -> None:
        """This reaches earlier posts too, so the ledger is told."""
        thread, current = self._thread, self._thread.who.current
        units = (
            to.units
            if to
            else current.units
            if cancel.part != "any" and current.certain
            else thread.speaker.units
        )
        if cancel.what == "orders":
            meant = [said for said in self._context.recent() if cancel.part in ("any", part_of(said.act))]
            amending.relieve(meant, units, self._context)
        thread.said.append(
            Said(cancel, units, part.sentence.text, thread.number, thread.who.run, piece=part.serial)
        )

    def _settle_scratch(self) -> None:
        """ "Scratch that" takes back the sentence before, or only its last part if that is then put right."""
        said, scratched, self._scratched = self._thread.said, self._scratched, []
        if not scratched:
            return
        at = len(said)
        while at and said[at - 1].piece > scratched[0].piece:
            at -= 1
        renewed = {(one.units, part_of(one.act)) for one in said[at:]}
        kept = [one for one in scratched if (one.units, part_of(one.act)) not in renewed]
        if len(kept) < len(scratched):
            doubted = kept if scratched[-1] in kept else []
            said[at:at] = kept
        else:
            doubted = [] if renewed else said[max(0, at - _MOST_DOUBTED) : at]
        for one in doubted:
            one.query = _HOW_MUCH
