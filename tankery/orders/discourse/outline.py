"""A second reading of words that seem to be an order: by what they name, in whatever order they name it.

It takes only what could hardly mean anything else, such as one tile, or one enemy beside a word for the gun.
The words that it passes over are shown as unused.
"""

from collections.abc import Iterator

from tankery.orders.discourse.shapes import listed
from tankery.orders.grammar import tree
from tankery.orders.grammar.parser import Piece
from tankery.orders.text.sentences import Sentence
from tankery.orders.text.tokens import Thing, Token, spelling

_MOST_STRANGE = 3  # unknown words; with more it may not be English
_LONGEST = 16  # words


def outlined(sentence: Sentence, stretch: Piece) -> list[Piece]:
    """Its clauses, each of which spans the whole stretch. None if anything in it is left in doubt."""
    if stretch.end - stretch.first > _LONGEST:
        return []
    words = _Words(spelling(sentence.tokens, stretch.first, stretch.end))
    own = words.take("OWN")
    deeds = list(_forborne(words) if words.has("NOT/NONE") else _deeds(words))
    loose = tuple({token.first: token for token in words.left}.values())
    if not deeds or words.weigh(deeds[0]) or words.count("STRANGER") > _MOST_STRANGE:
        return []
    first, *more = (tree.Order((deed,), (tree.Who((own,)),) if own else ()) for deed in deeds)
    return [
        Piece(stretch.first, stretch.end, stretch.joints, first, loose=loose, run_on=stretch.run_on),
        *(Piece(stretch.first, stretch.end, node=node, run_on=True) for node in more),
    ]


class _Words:
    """Those that are not yet accounted for. Kinds are written as in `shapes.txt`, which has the lists."""

    def __init__(self, tokens: list[Token]) -> None:
        self.left = tokens

    def count(self, these: str) -> int:
        return len({token.first for token in self.left if token.thing.kind in listed(these)})

    def has(self, these: str) -> bool:
        return self.count(these) > 0

    def find(self, these: str, after: str = "") -> Token | None:
        ends = {token.end for token in self.left if after and token.thing.kind in listed(after)}
        fitting = (token for token in self.left if token.thing.kind in listed(these))
        return next((token for token in fitting if not after or token.first in ends), None)

    def take(self, these: str, after: str = "") -> Thing | None:
        if found := self.find(these, after):
            self.left = [token for token in self.left if token.first != found.first]
        return found.thing if found else None

    def weigh(self, first: tree.Deed) -> bool:
        """Whether any could make it another order. Beside a tile, words for the ground only describe it."""
        match first:
            case tree.Drive((tree.Onto(Thing("TILE")),)):
                return self.has("@weighty")
        return self.has("@weighty/@scenery")


def _forborne(words: _Words) -> Iterator[tree.Deed]:
    """ "Not a peep from the gun", "without moving off her square"."""
    words.take("NOT/NONE")
    shoots, moves = words.take("FIRE/SHOT/GUN"), words.take("MOVE/GO")
    if bool(shoots) != bool(moves):
        yield tree.HoldFire() if shoots else tree.Stay(firm=True)


def _deeds(words: _Words) -> Iterator[tree.Deed]:
    words.take("TURN/FACE", after="THE/MY/first")  # "in the face", "the end of the turn"
    words.take("PLAYER" if words.find("'s", after="PLAYER") else "")
    way = words.take("COMPASS") if words.has("COMPASS") and words.take("FACE/TURN/look") else None
    move = _move(words)
    yield from filter(None, (move, way and tree.Facing(way), _shot(words)))


def _move(words: _Words) -> tree.Deed | None:
    if words.find("TILE/PLACE", after="VIA/TOWARD/BESIDE/FIRE/ATTACK/WATCH"):
        return None
    words.take("PLACE" if words.has("TILE") else "")
    place, enemy = words.find("PLACE"), words.find("ENEMY")
    if place and enemy and enemy.first < place.first:
        return None  # "shoot Misha once he tops the knoll"
    if words.has("VACANT") and (to := words.take("TILE") or words.take("PLACE", after="TO/AT/THE")):
        going = words.take("@moving") or to
        return tree.Drive((tree.Onto(to),), going, reverse=going.kind == "REVERSE")
    if words.has("NUMBER") and words.has("TILES/@moving"):
        way, verb = words.take("COMPASS/FORWARD/BACK"), words.take("ADVANCE/REVERSE") or words.take("MOVE/GO")
        count = words.take("NUMBER") if way or (verb and verb.kind in ("ADVANCE", "REVERSE")) else None
        back = verb is not None and verb.kind == "REVERSE"
        return tree.Drive((tree.Stride(way, count.count),), verb or count, reverse=back) if count else None
    if words.take("STAY_PUT") or (words.has("TILE/TILES") and words.take("HOLD")):
        return tree.Stay(firm=True, at=words.take("TILE"))
    return None


def _shot(words: _Words) -> tree.Deed | None:
    if not words.has("ENEMY/ROUND/FIRE_AT_WILL/ANYONE"):
        return None
    loaded = words.take("ROUND")
    verb = words.take("FIRE/ATTACK/TARGET/SHOT/GUN") or loaded
    rounds = (loaded,) if loaded else ()
    if verb and (enemy := words.take("ENEMY")):
        while words.take("FIRE/SHOT/GUN/one"):
            pass
        return tree.Shoot((tree.Body((enemy,)),), verb, round=rounds)
    if words.take("FIRE_AT_WILL") or (
        verb and verb.kind == "FIRE" and not words.has("ME") and words.take("ANYONE")
    ):
        words.take("SEE")
        return tree.Shoot(will=True, round=rounds)
    if loaded:
        return tree.Loading(loaded) if verb is loaded else tree.Shoot((), verb, round=rounds)
    return None
