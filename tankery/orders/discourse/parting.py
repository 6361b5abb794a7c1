"""A parsed sentence as parts: without the clauses that are accidents of wording."""

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from msgspec import structs

from tankery.orders.discourse import moods
from tankery.orders.discourse.outline import outlined
from tankery.orders.discourse.part import (
    Part,
    deed_of,
    is_definite,
    is_named,
    is_strong,
    is_unread,
    kinds,
)
from tankery.orders.grammar import tree
from tankery.orders.grammar.parser import Piece, islands, parse
from tankery.orders.notation.conditions import read_condition
from tankery.orders.text.sentences import Sentence
from tankery.orders.text.tokens import spelling
from tankery.records.state import View

_NOTATION = re.compile(r"\bonly\b|\bnot if\b")
_SIGNALS = kinds("no sorry sry soz wait pardon mistake hang excuse change")
_BESIDE_SIGNALS = kinds(
    "hold up on oops ah ugh lol is better yeah hm hmm er um ok oh me my small little slight one too far"
)
_MARKS = kinds("STOP PAUSE COLON DASH TITLE_ENDS QUOTE OPEN CLOSE")
_HEDGES = kinds("NOT IF UNLESS PAST NEXT_TURN")


class Parted(NamedTuple):
    parts: list[Part]
    trailing: frozenset[str]  # the joints after the last


def pieces_of(sentence: Sentence, view: View) -> list[Piece]:
    """A condition in tankery's own notation, as the planner offers it, needs no grammar."""
    words, first, pieces = sentence.words, sentence.first, list[Piece]()
    commas = [at for at in range(first, sentence.end) if words[at].key in (",", ".", ";")]
    for before, after in pairwise([*commas, sentence.end]) if _NOTATION.search(sentence.text) else ():
        if after > before + 1 and (condition := read_condition(sentence.between(before + 1, after), view)):
            pieces += _sound(structs.replace(sentence, first=first, end=before)) if before > first else []
            written = tree.Proviso((tree.Written(condition),))
            pieces.append(Piece(before + 1, after, frozenset(["PAUSE", "BUT"]), written))
            first = after
    return pieces + (_sound(structs.replace(sentence, first=first)) if first < sentence.end else [])


def _sound(sentence: Sentence) -> list[Piece]:
    """Pieces that run together must do so soundly: not "drive to the pub" or "J9 looks safe"."""
    chains: list[list[Piece]] = []
    for piece in parse(sentence):
        if piece.run_on and chains:
            chains[-1].append(piece)
        else:
            chains.append([piece])
    whole = ([Piece(chain[0].first, chain[-1].end, chain[0].joints)] for chain in chains)
    return [
        piece
        for chain, one in zip(chains, whole, strict=True)
        for piece in (chain if _is_sound(chain) else one)
    ]


def _is_sound(chain: Sequence[Piece]) -> bool:
    return all(_runs_on(one.node, other.node, one is chain[0]) for one, other in pairwise(chain))


def _runs_on(node: tree.Node | None, after: tree.Node | None, opens: bool) -> bool:
    if isinstance(node, tree.Cancel):
        then = deed_of(after)
        if isinstance(after, tree.Cancel):
            return True
        return then is not None and is_definite(then) and not getattr(after, "negated", False)
    if not isinstance(node, tree.Order):
        return after is not None and not isinstance(node, tree.Address | tree.Call | tree.Reassign)
    deed, following = deed_of(node), deed_of(after)
    if isinstance(deed, tree.Shoot) and deed.targets:
        if isinstance(following, tree.Shoot) and following.listed and not (deed.listed or is_named(after)):
            return False  # "whichever of Misha and Grisha"
        verb = (
            following.verb if isinstance(following, tree.Shoot | tree.Drive) and not is_named(after) else None
        )
        if isinstance(deed.targets[-1], tree.Anyone) and verb and verb.form == "s":
            return False  # the verb is the enemy's: "whoever goes near the church"
        starts = isinstance(following, tree.Drive) and [type(step) for step in following.parts] == [
            tree.Start
        ]
        if is_named(node) or starts or not opens:
            return True
    if deed is None or isinstance(after, tree.Proviso):
        return True
    if is_definite(deed) or (
        isinstance(deed, tree.Shoot) and isinstance(following, tree.Stay) and following.firm
    ):
        return True  # or "fire from where we are"
    if isinstance(deed, tree.Special) or (isinstance(deed, tree.Drive) and deed.phrases):
        return after is not None
    if isinstance(deed, tree.Stay) or node.negated:
        return is_strong(after) or (is_named(node) and not node.negated)
    return isinstance(deed, tree.Drive) and not opens and after is not None


def parted(sentence: Sentence, pieces: list[Piece], otherwise: Mapping[int, bool], proposal: bool) -> Parted:
    """`otherwise` says, by its first word, whether a piece is to be taken as an order after all.

    A `proposal` is a quote that the author agrees to.
    """
    again = dict(otherwise)
    for stretch in [piece for piece in pieces if otherwise.get(piece.first) and is_unread(piece.node)]:
        found, at = outlined(sentence, stretch), pieces.index(stretch)
        pieces = [*pieces[:at], *(found or [stretch]), *pieces[at + 1 :]]
        again |= {piece.first: piece.node is not None for piece in found}
    if proposal:
        pieces = [found for piece in pieces for found in _proposed(sentence, piece)]
    parts: list[Part] = []
    joints = frozenset[str]()
    for at, piece in enumerate(pieces):
        joints |= piece.joints
        if signal := _signal(sentence, piece, pieces[at - 1] if at else None, len(pieces)):
            joints |= signal
        elif piece.end > piece.first:
            parts.append(Part(sentence, piece, joints))
            joints = frozenset()
    if not parts and joints <= _MARKS:  # nothing but words that change nothing
        parts.append(Part(sentence, Piece(sentence.first, sentence.end), frozenset()))
    for at, part in enumerate(parts):
        between = range(parts[at - 1].piece.end, part.opening) if at else ()
        words = (word for word in between if not sentence.words[word].mark)
        part.order, part.opening = at, next(words, part.opening) if at else sentence.first
        part.closing = sentence.end if part is parts[-1] else part.closing
    moods.settle(parts, joints, proposal)
    for part in (part for part in parts if part.piece.first in again):
        is_order = again[part.piece.first] and part.piece.node
        part.mood, part.again = "order" if is_order else moods.mood_of(part, part is parts[-1]), True
    return Parted(parts, joints)


def _proposed(sentence: Sentence, piece: Piece) -> list[Piece]:
    """Advice is wrapped in words of its own: "you might want to go to E5"."""
    here = {token.thing.kind for token in spelling(sentence.tokens, piece.first, piece.end)}
    found = (
        list(islands(sentence, piece.first, piece.end))
        if piece.node is None and not (here & _HEDGES and "why" not in here)
        else []
    )
    last = found[-1] if found else None
    if last is None or last.end < piece.end or not is_strong(last.node):
        return [piece]
    return [*([Piece(piece.first, last.first, piece.joints)] if last.first > piece.first else []), last]


def _signal(sentence: Sentence, piece: Piece, before: Piece | None, pieces: int) -> frozenset[str]:
    """ "No, wait" and "sorry" only say that a correction follows. After a "no", one must."""
    words = [word.key for word in sentence.words[piece.first : piece.end] if not word.mark]
    if piece.run_on or _SIGNALS.isdisjoint(words) or not (_SIGNALS | _BESIDE_SIGNALS).issuperset(words):
        return frozenset()
    if words == ["no", "change"]:
        return frozenset()
    if words == ["wait"] and (
        pieces == 1 or piece.joints & {"AND", "THEN", "COLON"} or (before and before.node)
    ):
        return frozenset()
    return frozenset(["CORRECTION", *(["NO"] if words[0] in ("no", "wait") else [])])
