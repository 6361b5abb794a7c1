"""One way of taking a post: which of its parts are orders, and what those say."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from tankery.orders.acts import Cancel, Doubt, Fire, Load, Said, mentions, part_of
from tankery.orders.discourse import ranking
from tankery.orders.discourse.addressing import Addressee, Left
from tankery.orders.discourse.listener import Listener
from tankery.orders.discourse.part import Part
from tankery.orders.discourse.parting import Parted, parted, pieces_of
from tankery.orders.grammar.parser import Piece
from tankery.orders.text.scene import Speaker
from tankery.orders.text.sentences import Sentence, sentences_of

_LONGEST_QUOTE = 300  # letters, of one that a reply can be taken to go back to


class Parsed(NamedTuple):
    speaker: Speaker
    sentences: list[tuple[Sentence, list[Piece]]]
    quoted: list[Sentence]
    proposal: bool  # it is itself a quote, which the author agrees to


def parsed(text: str, speaker: Speaker, quotes: Sequence[str] = (), proposal: bool = False) -> Parsed:
    sentences = [(one, pieces_of(one, speaker.scene.view)) for one in sentences_of(text, speaker)]
    quote = quotes[0] if len(quotes) == 1 and len(quotes[0]) <= _LONGEST_QUOTE else ""
    return Parsed(speaker, sentences, list(sentences_of(quote, speaker)), proposal)


class Hearing:
    """`turned` are parts of another hearing: talk if they were orders there, and orders if not."""

    def __init__(self, post: Parsed, turned: Sequence[Part] = ()) -> None:
        self.post, self.speaker, self.proposal = post, post.speaker, post.proposal
        otherwise: dict[int, dict[int, bool]] = {}
        for part in turned:
            otherwise.setdefault(part.number, {})[part.piece.first] = part.mood != "order"
        self.sentences = [
            parted(*pair, otherwise.get(at, {}), post.proposal) for at, pair in enumerate(post.sentences)
        ]
        self.elsewhere = list(_set_aside(self.sentences))
        listener = Listener(post.speaker, self.sentences, post.proposal, post.quoted)
        self.parts, self.thread = listener.parts, listener.thread
        self.agrees, self.withdrawn = listener.agrees, listener.corrections.withdrawn
        self.bold = ranking.has_bold_orders(self.parts)
        said, self.outranked = ranking.ranked(self.thread.said, self.parts, self.bold)
        ranking.share_out(said, self.parts)
        self.said, flourishes = ranking.firm(said)
        self.acts: dict[int, list[Said]] = {}  # by part
        for one in self.said:
            self.acts.setdefault(one.piece, []).append(one)
        for one in flourishes:
            self.parts[one.piece].mood = "order" if one.piece in self.acts else "aside"
        first = min(self.acts, default=len(self.parts))
        dropped = {
            one.piece: Left(self.parts[one.piece], one.sentence, Addressee(one.units), one.piece > first)
            for one in (*self.outranked, *flourishes)
            if one.piece not in self.acts
        }
        self.left = dict(sorted((dropped | {one.part.serial: one for one in self.thread.left}).items()))

    @cached_property
    def runs(self) -> list[list[Left]]:
        """What is left over, with those that follow each other in a sentence together."""
        runs: list[list[Left]] = []
        for one in self.left.values():
            if runs and one.follows(runs[-1][-1]):
                runs[-1].append(one)
            else:
                runs.append([one])
        return runs

    @cached_property
    def hailing(self) -> bool:
        """Whether it speaks to another player."""
        hails = (one.part for one in self.left.values() if len(one.part.places) == 1)
        return any(part.mood == "others" and "PLAYER" in part.places[0] for part in hails)

    @cached_property
    def given(self) -> "Given":
        return Given([one for one in self.said if not isinstance(one.act, Cancel)], self.speaker)


class Given:
    """What a post's orders hold."""

    def __init__(self, said: Sequence[Said], speaker: Speaker) -> None:
        firm = [one for one in said if not (isinstance(one.act, Doubt) and one.act.faint)]
        self.units = tuple(dict.fromkeys(unit for one in firm for unit in one.units))
        self.sentences = {one.sentence for one in firm}
        self.first, self.last = min(self.sentences, default=-1), max(self.sentences, default=-1)
        # Which parts of the post give a unit a part of its order.
        self.by: dict[tuple[str, str], set[int]] = {}
        for one in firm:
            telling = not isinstance(one.act, Load) and one.act != Fire(None)
            for unit in one.units:
                for part in ("any", part_of(one.act) if telling else "any"):
                    self.by.setdefault((unit, part), set()).add(one.piece)
        self.things = {name for one in firm for name in mentions(one.act)}
        self.things |= {one.act.ammo or "" for one in firm if isinstance(one.act, Load)}
        self.things |= {unit.at for unit in speaker.scene.units.values()}


def _set_aside(sentences: Sequence[Parted]) -> Iterator[str]:
    """A sentence that names a unit of another match belongs to it, unless it is for a unit of this one."""
    for parts, _ in sentences:
        everything = {kind for part in parts for kind in part.kinds}
        if "ELSEWHERE" in everything and "OWN" not in everything:
            yield parts[0].sentence.text
            for part in parts:
                part.mood = "others"
