"""What reading a post keeps from one clause to the next."""

from collections.abc import Sequence

from tankery.orders.acts import Act, Doubt, Face, Fire, Go, Said, Seek, Toward, mentions, part_of
from tankery.orders.discourse.addressing import Addressee, Addressing, Left, whos_in
from tankery.orders.discourse.part import Part, deed_of, is_verbless
from tankery.orders.grammar import tree
from tankery.orders.grammar.parser import Piece
from tankery.orders.meaning.context import Context
from tankery.orders.text.scene import Speaker
from tankery.orders.text.sentences import Sentence
from tankery.orders.text.tokens import Thing
from tankery.records.orders import AT_WILL

TAKEN_BACK = Doubt("ambiguous", "It seems to take this back, and gives nothing in its place.", options=((),))
_MOST_ENEMIES = 8
_HUNTING = ("sees", "within", "flank", "toward", "near", "behind")


class Thread:
    def __init__(self, speaker: Speaker, parts: Sequence[Part], proposal: bool) -> None:
        self.speaker, self.parts, self.proposal = speaker, parts, proposal
        self.context = Context(speaker)
        self.said = self.context.said
        self.who = Addressing(speaker, parts)
        self.left: list[Left] = []
        self.number = -1  # of the sentence
        self.corrected = -1  # the last sentence with a correction that was understood
        self.previous: Part | None = None
        self.links: set[str] = set()  # how the next deed joins the last
        self.standing: Part | None = None  # that began a standing order
        self.ruled_out: set[str] = set()  # tiles and targets that the player forbade
        self._enemies_in = -1  # the last sentence to name any

    @property
    def follows_label(self) -> bool:
        return self.previous is not None and isinstance(self.previous.node, tree.Address)

    def last_sentence(self) -> list[Said]:
        """The acts of the last sentence that had any, in order."""
        recent = self.context.recent()
        return [said for said in reversed(recent) if said.sentence == recent[0].sentence]

    def last_clause(self) -> list[Said]:
        return [said for said in self.last_sentence() if said.piece == self.said[-1].piece]

    def turn_to(self, to: Addressee, part: Part) -> None:
        context = self.context
        if to.named and context.units and to.units != context.units:
            self.links -= {"then", "else", "or"}
            context.in_view = ()
        self.who.turn_to(to, part)
        context.units, context.person = to.units, to.person or context.person

    def give(
        self, acts: Sequence[Act], part: Part, query: Doubt | None = None, to: Addressee | None = None
    ) -> list[Said]:
        to, links = to or self.who.current, self.links
        if "correction" in links:
            self.corrected = self.corrected if all(isinstance(act, Doubt) for act in acts) else self.number
            self.who.start_again()
            links -= {"or", "then", "else"}
            for earlier in self.last_sentence():
                if earlier.act in acts and isinstance(earlier.act, Go) and earlier.units != to.units:
                    earlier.query = TAKEN_BACK  # "Abel to E8. No, Baker to E8."
        deed = deed_of(part.node)
        marks = {
            "verb": isinstance(deed, tree.Drive) and not is_verbless(deed),
            "named": any(who.named for who in whos_in(part.node)) or self.follows_label,
            "list": self.context.heading == "fire",
        }
        links |= {mark for mark, holds in marks.items() if holds}
        made = []
        for act in acts:
            said = Said(
                act,
                to.units,
                part.sentence.text,
                self.number,
                self.who.run,
                frozenset(links),
                to.certain,
                query,
            )
            said.piece, said.standing = part.serial, self.standing is not None
            made.append(said)
            links = {"within"}
            if isinstance(act, Face | Toward) and act.unit:
                self.context.in_view = self.context.foes((act.unit,))
            elif isinstance(act, Seek):  # "get a line on Misha and fire"
                hunted = (one.of.unit for one in act.position.wheres if one.how in _HUNTING)
                self.context.in_view = self.context.foes(tuple(filter(None, hunted)))
        self.said += made
        self.links = set()
        if to.certain:
            self.who.ordered(to.units)
        return made

    def doubt(self, part: Part, doubt: Doubt, units: tuple[str, ...] = ()) -> None:
        """By default about whichever units the post has just ordered."""
        units = units or tuple(dict.fromkeys(unit for said in self.last_sentence() for unit in said.units))
        units = units or self.who.current.units
        self.said.append(Said(doubt, units, part.sentence.text, self.number, self.who.run, piece=part.serial))

    def leave(self, part: Part, request: bool = False) -> None:
        shot = bool(self.said) and part_of(self.said[-1].act) == "fire"
        self.left.append(Left(part, self.number, self.who.current, bool(self.said), shot, request))
        brief = part.mood != "order" and len(part.places) <= 3
        self.links &= {"correction", "else"} if brief or "NO" in part.joints else {"else"}

    def recall(self, quoted: Sequence[Sentence]) -> None:
        """A reply may go back to the units that it quotes."""
        for sentence in quoted:
            part = Part(sentence, Piece(sentence.first, sentence.end), frozenset())
            part.mood = "aside"
            self.remember(part)
        self.previous, self.context.in_view, self.context.ground = None, (), None

    def remember(self, part: Part) -> None:
        """What "him", "her" and "there" may now mean."""
        context, own = self.context, list[tuple[str, ...]]()
        for thing in (token.thing for token in part.tokens):
            if thing.kind == "FLAG" and part.node is None and part.kinds & {"THEIR", "his", "FOE", "PLAYER"}:
                thing = Thing("ENEMY", units=context.foes(tuple(context.scene.flags)))
            one_tank = thing.kind == "PLAYER" and len(thing.units) == 1 and not context.enemies
            if (thing.kind == "ENEMY" or one_tank) and context.foes(thing.units):
                context.enemies = context.enemies[-_MOST_ENEMIES:] if self._enemies_in == self.number else []
                context.enemies += [] if thing.units in context.enemies else [thing.units]
                context.named.update(thing.units if len(thing.units) == 1 else ())
                self._enemies_in = self.number
            elif thing.tiles:
                context.ground = thing
            elif thing.kind in ("OWN", "CREW") and part.node is None:
                self.who.topics.update(dict.fromkeys(thing.units))
                own.append(thing.units)
        self.who.mentioned = own[0] if own else self.who.mentioned  # the first is the likeliest subject
        if (
            part.node is None
            and part.kinds & {"SEE", "line"}
            and len(context.enemies) == 1
            and "NOT" not in part.kinds
        ):
            context.in_view = (
                context.enemies[0] if "ENEMY" in part.kinds else context.in_view
            )  # "take the shot"
        last = self.said[-1].act if self.said else None
        if not context.enemies and isinstance(last, Fire) and (targets := mentions(last) - {AT_WILL}):
            context.enemies = [tuple(sorted(targets))]
        self.previous = part
