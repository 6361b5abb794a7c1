"""Why a clause that was understood must still be confirmed before it counts."""

from tankery.orders.acts import UNSURE, Doubt
from tankery.orders.discourse.addressing import whos_in
from tankery.orders.discourse.part import Part, is_named, is_verbless, kinds
from tankery.orders.discourse.thread import Thread
from tankery.orders.grammar import tree
from tankery.orders.meaning.deeds import acts_of
from tankery.orders.meaning.marks import either
from tankery.orders.text.tokens import Thing

_UNDECIDED = Doubt("ambiguous", "The player seems not to have made up their mind.")
_MOVE_OR_NOT = Doubt("ambiguous", "It is not clear whether the unit is to go to that tile.")
_CITED = Doubt("ambiguous", "A line that begins with > may be a quotation.")
TWO_READINGS = Doubt("ambiguous", "It can be read in two ways.")


class Misgivings:
    def __init__(self, thread: Thread, node: tree.Order, deed: tree.Deed, part: Part) -> None:
        self._thread, self._node, self._deed, self._part = thread, node, deed, part
        self._context, self._whos = thread.context, whos_in(node)

    def first(self) -> Doubt | None:
        thread, node, deed, part = self._thread, self._node, self._deed, self._part
        if foreign := thread.who.current.foreign:
            return Doubt("illegal", f"{either(foreign.units)} is not this player's unit.")
        strange = (
            deed.strange if isinstance(deed, tree.Drive) and not (node.who or thread.follows_label) else None
        )
        if strange and strange.form != "ing" and not part.place(1) & kinds("over up down along across off"):
            return Doubt("illegal", f'No unit or order is called "{strange.text}".', options=((),))
        if part.piece.rival and self._differs(part.piece.rival):
            return TWO_READINGS
        if self._may_be_a_move_or_not():
            return _MOVE_OR_NOT
        if thread.proposal:
            return None
        if node.unsure:
            return _UNDECIDED
        if part.sentence.cited:
            return _CITED
        return (
            UNSURE
            if part.doubtful or self._asks_the_rules() or self._may_be_a_tale() or self._may_be_advice()
            else None
        )

    def _asks_the_rules(self) -> bool:
        """ "Is fire at will automatic", or "Can I go to E5?" with no please."""
        node, part = self._node, self._part
        if part.text.lower().startswith("is ") and not (
            self._whos or self._thread.said or self._thread.follows_label
        ):
            return True
        around = part.sentence.tokens[part.opening : part.piece.end + 2]
        pleads = any(token.thing.kind == "PLEASE" for here in around for token in here)
        return bool(node.polite) and "I" in part.place(1) and not (pleads or is_named(node))

    def _may_be_a_move_or_not(self) -> bool:
        """ "Rotate to M6" may be a move, and "Contact, J12" is likely none."""
        part = self._part
        match self._deed:
            case tree.Facing(None, tree.Ground(Thing("TILE") as tile)):
                looks = part.kinds & kinds("face look point TOWARD AT orient")
                return not looks and not self._holds_an_enemy(tile)
            case tree.Drive((tree.Onto(tile),)) if is_verbless(self._deed):
                return not (self._whos or "TO" in part.kinds) and self._holds_an_enemy(tile)
        return False

    def _holds_an_enemy(self, tile: Thing) -> bool:
        there = (self._context.scene.occupants.get(at) for at in tile.tiles if tile.kind == "TILE")
        return bool(self._context.foes(tuple(unit.name for unit in there if unit)))

    def _may_be_advice(self) -> bool:
        """ "Tom, you should go to K6. Shoot Fox." """
        before, part = self._thread.previous, self._part
        if before is None or before.mood != "others" or before.sentence.line is not part.sentence.line:
            return False
        advised = "TILE" in before.kinds and ("YOU" in before.kinds or before.piece.node is not None)
        commands = part.order == 0 and part.tokens[0].thing.form == "base" and "NOW" not in part.kinds
        return advised and commands and not (self._whos or part.bold or is_verbless(self._deed))

    def _may_be_a_tale(self) -> bool:
        """ "We hold our ground and our fire", or after talk of cats, "Misha attacks everything"."""
        deed, part = self._deed, self._part
        if isinstance(deed, tree.Job) and deed.verb.value in (
            "surrender",
            "bail out",
        ):  # these are said in jest
            beside_talk = part.sentence.end - part.sentence.first > part.closing - part.opening + 2
            return beside_talk and not (self._thread.who.current.named or part.bold)
        if not isinstance(deed, tree.Shoot) or deed.will or deed.round:
            return False
        if not deed.targets:
            return part.tokens[0].thing.kind in ("THE", "MY")
        vague = all(isinstance(aim, tree.Anyone) for aim in deed.targets)
        habit = deed.verb is not None and deed.verb.form == "s" and "everything" in part.kinds
        return vague and habit and self._thread.number > 0 and not (self._thread.said or part.bold)

    def _differs(self, rival: tree.Node) -> bool:
        if not isinstance(rival, tree.Order) or rival.negated != self._node.negated:
            return True
        both = (self._node, rival)
        acts = [[act for deed in order.parts for act in acts_of(deed, self._context)] for order in both]
        units = [
            {unit for who in whos_in(order) for thing in who.named for unit in thing.units} for order in both
        ]
        return acts[0] != acts[1] or units[0] != units[1]
