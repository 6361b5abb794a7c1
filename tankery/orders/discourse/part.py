"""A piece of a sentence with the mood in which it is taken, and the kinds of word that decide that."""

from collections.abc import Set
from functools import cached_property
from typing import Literal

from tankery.orders.grammar import tree
from tankery.orders.grammar.parser import Piece
from tankery.orders.text.sentences import Sentence
from tankery.orders.text.tokens import Token, spelling

# An order is read. A command or a remark is not, but may be an order in words that the grammar lacks.
Mood = Literal["order", "command", "remark", "condition", "question", "past", "musing", "others", "aside"]
TALK: frozenset[Mood] = frozenset(["question", "past", "musing", "others", "aside"])


def kinds(text: str) -> frozenset[str]:
    return frozenset(text.split())


_ANCHORS = kinds("TILE GARBLED PLACE ENEMY OWN FRIEND FLAG ROUND HOLD_FIRE FIRE_AT_WILL STAY_PUT")
_SHORT = 7  # places; a stunt or a story takes more
_JOINTS = {"BUT": "but", "SO": "so", "AND": "and", "THEN": "and", "OR": "or", "PAUSE": "pause"}
_SLIGHT = kinds("FILLER PLEASE NOW THE MY THEIR NOISE STOP QUOTE ADJECTIVE")
_NEVER_SLIGHT = kinds("OWN ENEMY FRIEND this that these those")


class Part:
    def __init__(self, sentence: Sentence, piece: Piece, joints: frozenset[str]) -> None:
        self.sentence, self.piece = sentence, piece
        self.joints = joints  # that lead up to it
        self.mood: Mood = "order"
        self.doubtful = False  # it reads as an order, but is put as a question
        self.order = 0  # its place in the sentence
        self.serial = 0  # and in the post
        self.number = 0  # of its sentence
        self.again = False  # it is taken otherwise than at first
        self.opening, self.closing = piece.first, piece.end  # with the joints and idle words around it

    @property
    def node(self) -> tree.Node | None:
        return self.piece.node if self.mood == "order" else None

    @cached_property
    def text(self) -> str:
        return self.sentence.between(self.piece.first, self.piece.end)

    @cached_property
    def tokens(self) -> list[Token]:
        return spelling(self.sentence.tokens, self.piece.first, self.piece.end)

    @cached_property
    def kinds(self) -> frozenset[str]:
        return frozenset(token.thing.kind for token in self.tokens)

    @cached_property
    def by_word(self) -> dict[int, frozenset[str]]:
        """The kinds that begin at each word, without the words that change nothing."""
        found: dict[int, set[str]] = {}
        for token in self.tokens:
            found.setdefault(token.first, set()).update(
                [token.thing.kind, *["ING"] * (token.thing.form == "ing")]
            )
        telling = (word for word, here in found.items() if here.isdisjoint(_SLIGHT) or here & _NEVER_SLIGHT)
        return {word: frozenset(found[word]) for word in telling}

    @cached_property
    def places(self) -> list[frozenset[str]]:
        return list(self.by_word.values())

    @property
    def facts(self) -> set[str]:
        """For the tables of `shapes.txt`."""
        facts = {
            "first": self.order == 0,
            "asks": self.sentence.asks,
            "short": len(self.places) <= _SHORT,
            "bold": self.bold,
            "spoken": self.is_spoken,
            "run_on": self.piece.run_on,
        }
        joints = {_JOINTS[joint] for joint in self.joints if joint in _JOINTS}
        return {self.mood, *joints, *(fact for fact, holds in facts.items() if holds)}

    def place(self, at: int) -> frozenset[str]:
        return self.places[at] if -len(self.places) <= at < len(self.places) else frozenset()

    @property
    def is_spoken(self) -> bool:
        return self.sentence.spoken[self.piece.first] or self.sentence.spoken[self.piece.end - 1]

    @cached_property
    def boldness(self) -> list[bool]:
        words = range(self.piece.first, self.piece.end)
        return [self.sentence.is_bold(at) for at in words if not self.sentence.words[at].mark]

    @property
    def bold(self) -> bool:
        return all(self.boldness)


def is_anchored(these: Set[str]) -> bool:
    """Whether words with these kinds speak of something in the match. "Not taking chances" does not."""
    measured = these >= {"TILES", "COMPASS"} or (
        "NUMBER" in these and these & kinds("COMPASS FORWARD BACK TILES ADVANCE REVERSE")
    )
    return bool(these & _ANCHORS or measured)


def deed_of(node: tree.Node | None) -> tree.Deed | None:
    return node.parts[0] if isinstance(node, tree.Order) and node.parts else None


def is_named(node: tree.Node | None) -> bool:
    return isinstance(node, tree.Order) and any(who.named for who in node.who)


def is_unread(node: tree.Node | None) -> bool:
    """Or read only as an order to an enemy, as "Misha gets the first" can be."""
    whos = node.who if isinstance(node, tree.Order) else ()
    return node is None or any(thing.kind == "ENEMY" for who in whos for thing in who.named)


def is_strong(node: tree.Node | None) -> bool:
    """Whether a clause would be an order wherever it stood."""
    deed = deed_of(node)
    return isinstance(node, tree.Order) and (deed is None or is_named(node) or is_definite(deed))


def is_verbless(deed: tree.Deed | None) -> bool:
    if isinstance(deed, tree.Drive):
        return deed == tree.Drive(deed.parts)
    return isinstance(deed, tree.Shoot) and deed.listed


def is_definite(deed: tree.Deed) -> bool:
    """Whether it could hardly be said in passing, as "wait", "shoot" or "Misha" can."""
    match deed:
        case tree.Drive(steps):
            paced = deed.full or any(" " in thing.text for thing in deed.phrases)
            return paced or any(_is_measured(step, not is_verbless(deed)) for step in steps)
        case tree.Stay():
            return deed.firm or bool(deed.at or deed.parts)
        case tree.Shoot(targets):
            aimed = not deed.listed and any(_is_aim(aim, deed) for aim in targets)
            return aimed or deed.will or bool(deed.round)
        case tree.Job():
            return bool(deed.part or deed.mark) or deed.verb.value not in ("repair", "surrender", "rescue")
        case tree.Special():
            return bool(deed.mark or deed.thing) or " " in deed.phrase.text
        case tree.Again():
            return not deed.ditto
        case tree.Blank(part):
            return bool(part)
    return True


def _is_measured(step: tree.Node, has_verb: bool) -> bool:
    return not isinstance(step, tree.Stride) or (
        step.count is not None and (has_verb or step.way is not None)
    )


def _is_aim(aim: tree.Node, shot: tree.Shoot) -> bool:
    if isinstance(aim, tree.Body):
        return not (aim.pronoun or (aim.absent and aim.absent.kind == "NAME"))
    return isinstance(aim, tree.Occupant) or bool(shot.verb and shot.verb.kind != "ATTACK")
