"""One post, read clause by clause into what it says to each unit."""

from collections.abc import Sequence

from tankery.orders.acts import Doubt, Fire
from tankery.orders.discourse.corrections import Corrections
from tankery.orders.discourse.ordering import Ordering, address, as_order
from tankery.orders.discourse.part import Part, deed_of
from tankery.orders.discourse.parting import Parted
from tankery.orders.discourse.provisos import Provisos
from tankery.orders.discourse.thread import TAKEN_BACK, Thread
from tankery.orders.grammar import tree
from tankery.orders.text.scene import Speaker
from tankery.orders.text.sentences import Sentence

_LINKS = {
    "AND": "and",
    "THEN": "then",
    "ARROW": "then",
    "OR": "or",
    "SLASH": "slash",
    "ELSE": "else",
    "BUT": "but",
    "SO": "aside",
    "OPEN": "aside",
    "PAUSE": "pause",
    "CORRECTION": "correction",
}
_LEFT_OPEN = Doubt("invalid", '"?" is not a tile or a target.')

_MISPLACED = Doubt("invalid", "The unit is not on the tile in brackets. It may be meant as a move.", "move")


def _reports(part: Part) -> bool:
    """Whether a radio message says what its sender does, and gives no command."""
    return bool(part.place(0) & {"ING", "I", "IS", "WILL", "AGREE"})


class Listener:
    def __init__(
        self, speaker: Speaker, sentences: Sequence[Parted], proposal: bool, quoted: Sequence[Sentence]
    ) -> None:
        self.parts = [part for sentence in sentences for part in sentence.parts]
        numbers = (number for number, sentence in enumerate(sentences) for _ in sentence.parts)
        for serial, (number, part) in enumerate(zip(numbers, self.parts, strict=True)):
            part.serial, part.number = serial, number
        self.thread = Thread(speaker, self.parts, proposal)
        self.thread.recall(quoted)
        self.corrections, self._provisos = Corrections(self.thread), Provisos(self.thread)
        self.agrees = False  # with whatever the post quotes
        self._retraction: Part | None = None  # before a "no, wait" that nothing has followed
        for sentence in sentences:
            self._sentence(*sentence)
        self._provisos.settle(final=True)
        self.corrections.finish()
        if self._retraction and self.thread.said:
            self.thread.doubt(self._retraction, TAKEN_BACK)

    def _sentence(self, parts: list[Part], trailing: frozenset[str]) -> None:
        thread, context, previous = self.thread, self.thread.context, self.thread.previous
        thread.number += 1
        context.in_view, context.anyone, context.person = (), False, None
        if parts and previous and parts[0].sentence.paragraph != previous.sentence.paragraph:
            context.heading = ""
        thread.links &= (
            {"correction"} if parts and previous and previous.node is None else {"correction", "else"}
        )
        for part, following in zip(parts, [*parts[1:], None], strict=False):
            after = following.joints if following else trailing
            thread.links |= {_LINKS[joint] for joint in part.joints if joint in _LINKS}
            # The joint may come after: "L5, actually", "and Viper if not".
            if (
                "CORRECTION" in after
                and (part.order == 0 or "OR" in part.joints)
                and not (following and following.node)
            ):
                thread.links.add("correction")
            if following is None and "ELSE" in trailing and part.order:
                thread.links |= {"else"} if len(getattr(deed_of(part.node), "targets", ())) < 2 else set()
                trailing -= {"ELSE"}
            if part.sentence.edits and not self._has_said_in(part):
                thread.links.add("correction")
            self._part(part, following)
            thread.remember(part)
            self._retraction = None
        self._provisos.settle(final=False)
        thread.links |= {_LINKS[joint] for joint in trailing & {"CORRECTION", "ELSE"}}
        if "NO" in trailing and not (parts and parts[-1].sentence.asks):  # "A fine line, no?"
            self._retraction = thread.previous

    def _has_said_in(self, part: Part) -> bool:
        """Whether its line has given an order yet."""
        said = self.thread.said
        return bool(said) and self.parts[said[-1].piece].sentence.line is part.sentence.line

    def _part(self, part: Part, following: Part | None) -> None:
        thread, node = self.thread, part.node
        thread.context.words = part.text
        match node:
            case tree.Order():
                self._provisos.govern(Ordering(thread, node, part).take())
            case tree.Heading():
                self._heading(node, part)
            case tree.Call(tree.Who()) if "THIS_IS" in part.kinds and thread.follows_label:
                pass  # "Abel, this is Baker"
            case tree.Call(_, tree.Who() as caller) if following and _reports(following):
                address(thread, caller, part, last=False)  # "Abel to Baker: moving to E5"
            case tree.Address(who) | tree.Call(tree.Who() as who):
                address(thread, who, part, following is None)
                if following is None and self._is_misplaced(part):
                    thread.doubt(part, _MISPLACED, thread.who.current.units)
            case tree.Proviso():
                self._provisos.take(node, part, following)
            case tree.Agree() if thread.context.in_view and "take" in part.text:  # "get a shot, and take it"
                thread.give([Fire(thread.context.in_view[:1])], part)
            case tree.Agree() if part.text.lower().endswith("take it") and thread.context.ground:
                as_order(thread, thread.context.ground, part)
            case tree.Agree():
                adds = following is None or following.node is None or following.joints & {"AND", "BUT"}
                self.agrees |= not thread.said and (
                    bool(adds) or isinstance(following.node if following else None, tree.Agree)
                )
                thread.leave(part)
            case None | tree.Call():
                thread.leave(part)
            case _:
                self.corrections.take(node, part)

    def _is_misplaced(self, part: Part) -> bool:
        """ "Abel (C10)" is a label while Abel stands there. Otherwise it may be a move."""
        taken = {unit.at for unit in self.thread.context.scene.units.values()}
        return any(
            token.thing.kind == "TILE" and taken.isdisjoint(token.thing.tiles) for token in part.tokens
        )

    def _heading(self, node: tree.Heading, part: Part) -> None:
        thread = self.thread
        if part.doubtful:
            thread.doubt(part, _LEFT_OPEN)
        if node.who:
            thread.turn_to(thread.who.of(node.who, part, label=True), part)
        thread.context.heading = node.part
