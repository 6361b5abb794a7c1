"""A second reading of words that seem to be an order, and that the grammar could not read as a whole.

It takes the clauses within them, or else only what could hardly mean anything else, such as one tile, or one
enemy beside a word for the gun. The words that it passes over are shown as unused.
"""

from collections.abc import Iterator

from msgspec import structs

from tankery.orders.discourse.part import deed_of, is_strong
from tankery.orders.discourse.shapes import listed
from tankery.orders.grammar import tree
from tankery.orders.grammar.parser import Piece, islands
from tankery.orders.text.sentences import Sentence
from tankery.orders.text.tokens import Thing, Token, spelling

_MOST_STRANGE = 3  # unknown words; with more it may not be English
_LONGEST = 30  # words


def outlined(sentence: Sentence, stretch: Piece) -> list[Piece]:
    """No pieces if anything in it is left in doubt."""
    if stretch.end - stretch.first > _LONGEST or _is_for_a_stranger(sentence, stretch):
        return []
    pieces = _by_names(sentence, stretch) or _by_clauses(sentence, stretch)
    pieces[:1] = (structs.replace(one, joints=stretch.joints, run_on=stretch.run_on) for one in pieces[:1])
    return pieces


def _is_for_a_stranger(sentence: Sentence, stretch: Piece) -> bool:
    """ "Weasel faces north", where no unit is called that."""
    words = _Words(spelling(sentence.tokens, stretch.first, stretch.end))
    verb = words.find("@deed", after="NAME")
    return verb is not None and verb.thing.form == "s" and verb.first == stretch.first + 1


def _by_clauses(sentence: Sentence, stretch: Piece) -> list[Piece]:
    """Its clauses and the words between, as in "c5 shoot fox gtg bus is here"."""
    pieces, at = list[Piece](), stretch.first
    for clause in (one for one in islands(sentence, stretch.first, stretch.end) if _is_plain(one.node)):
        pieces += [Piece(at, clause.first, run_on=True)] if clause.first > at else []
        pieces.append(structs.replace(clause, run_on=True))
        at = clause.end
    pieces += [Piece(at, stretch.end, run_on=True)] if pieces and at < stretch.end else []
    between = (one for one in pieces if one.node is None)
    return [] if any(_may_alter(sentence, one, one is not pieces[-1]) for one in between) else pieces


def _may_alter(sentence: Sentence, stretch: Piece, leads_in: bool) -> bool:
    words = spelling(sentence.tokens, stretch.first, stretch.end)
    last = [token for token in words if leads_in and token.first >= stretch.end - 3]
    return _Words(words).has("@decisive") or _Words(last).has("NOT/NONE/AVOID")


def _is_plain(node: tree.Node | None) -> bool:
    """A job for the crew is not: to bail out or surrender cannot be undone."""
    negated = isinstance(node, tree.Order) and node.negated
    return (is_strong(node) or negated) and not isinstance(deed_of(node), tree.Job)


def _by_names(sentence: Sentence, stretch: Piece) -> list[Piece]:
    """Its clauses, each of which spans the whole stretch."""
    words = _Words(spelling(sentence.tokens, stretch.first, stretch.end))
    whos = tuple(_who(words))
    ranked = _is_second_choice(words) or bool(stretch.joints & {"ELSE"})
    if words.has("NOT/NONE/NOBODY"):
        deeds = list(_forborne(words))
    else:
        deeds = [*_special(words, sentence, stretch), *_deeds(words, ranked)]
    loose = tuple({token.first: token for token in words.left}.values())
    if not deeds or words.has("@weighty") or words.count("STRANGER") > _MOST_STRANGE:
        return []
    return [
        Piece(
            stretch.first,
            stretch.end,
            node=tree.Order((deed,), whos),
            loose=() if at else loose,
            run_on=True,
            outlined=True,
        )
        for at, deed in enumerate(deeds)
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


def _who(words: _Words) -> Iterator[tree.Who]:
    if own := words.take("OWN"):
        words.take("CREW")
        yield tree.Who((own,))
    elif words.has("NOBODY"):
        yield tree.Who(group="all")
    elif crowd := words.take("ALL/BOTH/OTHERS"):
        yield tree.Who(group=crowd.value)
    elif person := words.take("CREW"):
        yield tree.Who(person=person)


def _special(words: _Words, sentence: Sentence, stretch: Piece) -> Iterator[tree.Deed]:
    """An order that the match adds: "makes a ramming attack against Golem"."""
    found = sentence.vocabulary.scattered(sentence.words[stretch.first : stretch.end])
    if not found or found[0].takes not in (None, "enemy", "friend", "unit"):
        return
    phrase, places = found
    spent = {stretch.first + at for at in places}
    rest = _Words([token for token in words.left if spent.isdisjoint(range(token.first, token.end))])
    unit = rest.take(
        {"enemy": "ENEMY", "friend": "OWN/FRIEND", "unit": "ENEMY/OWN/FRIEND"}.get(phrase.takes or "", "")
    )
    if bool(unit) == bool(phrase.takes):
        words.left = rest.left
        yield tree.Special(
            Thing("PHRASE", phrase.says[0], phrase=phrase), tree.Body((unit,)) if unit else None
        )


def _is_second_choice(words: _Words) -> bool:
    """ "Grisha at a pinch", "Grisha if Misha is hidden". It takes the words that say so."""
    proviso = words.find("IF")
    after = _Words([token for token in words.left if proviso and token.first >= proviso.first])
    if after.has("GONE/SEE") and not after.has("@moving/@gunnery/OWN/TILE/NUMBER"):
        words.left = words.left[: -len(after.left)]
        return after.has("GONE") != after.has("NOT") or bool(words.take("SECOND_CHOICE"))
    return bool(words.take("SECOND_CHOICE"))


def _forborne(words: _Words) -> Iterator[tree.Deed]:
    """ "Not a peep from the gun", "without moving off her square"."""
    words.take("NOT/NONE/NOBODY")
    shoots, moves = words.take("FIRE/SHOT/GUN"), words.take("MOVE/GO/DESTINATION")
    if bool(shoots) != bool(moves) and not words.has("@scenery"):
        yield tree.HoldFire() if shoots else tree.Stay(firm=True)


def _deeds(words: _Words, ranked: bool) -> Iterator[tree.Deed]:
    words.take("TURN/FACE", after="THE/MY/first")  # "in the face", "the end of the turn"
    words.take("PLAYER" if words.find("'s", after="PLAYER") else "")
    turns = words.has("FACE/TURN/SWING/look/nose/front/hull/eyes")
    way = words.take("COMPASS" if turns else "")
    while way and words.take("FACE/TURN/SWING"):
        pass
    move = _move(words)
    yield from filter(None, (move, way and tree.Facing(way), _shot(words, ranked)))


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
    if words.take("STAY_PUT") or (words.has("TILE/TILES/OWN/DESTINATION") and words.take("HOLD")):
        return tree.Stay(firm=True, at=words.take("TILE"))
    return None


def _shot(words: _Words, ranked: bool) -> tree.Deed | None:
    if words.take("HOLD_FIRE"):
        return tree.HoldFire()
    if not words.has("ENEMY/ROUND/FIRE_AT_WILL/ANYONE"):
        return None
    loaded = words.take("ROUND")
    verb = words.take("FIRE/ATTACK/TARGET/FOCUS_FIRE/SAME_TARGET/SHOT/GUN/shell/gunner") or loaded
    rounds = (loaded,) if loaded else ()
    if (verb or ranked) and (enemy := words.take("ENEMY")):
        while words.take("FIRE/SHOT/GUN/one"):
            pass
        return tree.Shoot((tree.Body((enemy,)),), verb or enemy, round=rounds, ranked=ranked)
    if words.take("FIRE_AT_WILL") or (
        verb and verb.kind == "FIRE" and not words.has("ME") and words.take("ANYONE")
    ):
        words.take("SEE")
        return tree.Shoot(will=True, round=rounds)
    if loaded:
        return tree.Loading(loaded) if verb is loaded else tree.Shoot((), verb, round=rounds)
    return None
