"""Words that were not understood as questions, each with what they most likely meant."""

from collections.abc import Iterator

from msgspec import structs

from tankery.orders.acts import Cancel, Doubt, Face, Fire, Go, Load, Plain, Said, mentions, part_of
from tankery.orders.discourse.leftovers import Verdict
from tankery.orders.discourse.part import Part, deed_of, is_definite, kinds
from tankery.orders.grammar import tree
from tankery.orders.grammar.parser import islands
from tankery.orders.meaning.context import Context
from tankery.orders.meaning.deeds import acts_of
from tankery.orders.text.scene import Speaker
from tankery.records import grid
from tankery.records.orders import AT_WILL

_MOST_GUESSED, _MOST_IN_A_SENTENCE = 20, 4  # sentences, and parts
_LONGEST = 60  # words


def doubts_of(verdicts: list[Verdict], said: list[Said], speaker: Speaker) -> Iterator[Said]:
    """One for each sentence that is in doubt, and one for all that may change an order."""
    by_sentence: dict[int, list[Verdict]] = {}
    for verdict in (one for one in verdicts if one.doubt and one.units):
        by_sentence.setdefault(verdict.left.number, []).append(verdict)
    asked: dict[object, list[Verdict]] = {}
    for number, found in by_sentence.items():
        for verdict in [one for one in found if not _is_a_change(one)] or found:
            asked.setdefault((None if _is_a_change(verdict) else number, verdict.units), []).append(verdict)
    for at, found in enumerate(asked.values()):
        left, _, units, doubt, certain, lacking = found[0]
        own, context = [one for one in said[-_MOST_GUESSED:] if one.units == units], Context(speaker, units)
        guessed = found[:_MOST_IN_A_SENTENCE] if at < _MOST_GUESSED else []
        guess: tuple[Plain, ...] = ()
        for acts in (_guess(one, context, own) for one in guessed):
            guess += tuple(act for act in acts if type(act) not in map(type, guess))
        if doubt:
            if guess and not doubt.options:
                likely = lacking or doubt.part != "any"
                doubt = structs.replace(doubt, options=(guess, ()) if likely else ((), guess))
            yield Said(doubt, units, left.part.sentence.text, left.number, -1, certain=certain)


def _is_a_change(verdict: Verdict) -> bool:
    return verdict.doubt is not None and verdict.doubt.part == "any" and verdict.left.after_orders


def _guess(verdict: Verdict, context: Context, own: list[Said]) -> tuple[Plain, ...]:
    part, lacking = verdict.left.part, verdict.doubt.part if verdict.doubt else "any"
    if part.kinds & {"NOT", "NONE"} and part.kinds & {"FIRE", "GUN", "SHOT"} and "ENEMY" not in part.kinds:
        return (Fire(()),)
    if part.mood == "condition" or part.kinds & kinds("NOT AVOID EXCEPT DELEGATE"):
        return ()
    acts = tuple(dict.fromkeys(_clauses(part, context)))
    if lacking in map(part_of, acts):
        return acts
    return (*acts, *_named(part, lacking, own))


def _clauses(part: Part, context: Context) -> Iterator[Plain]:
    first = part.piece.first
    for piece in islands(part.sentence, first, min(part.piece.end, first + _LONGEST)):
        context.words, deed = part.sentence.between(piece.first, piece.end), deed_of(piece.node)
        if deed and (is_definite(deed) or (isinstance(deed, tree.Shoot) and "ENEMY" in part.kinds)):
            acts = (act for act in acts_of(deed, context) if not isinstance(act, Doubt | Cancel))
            yield from (
                act for act in acts if not getattr(act, "unit", None) or not isinstance(deed, tree.Drive)
            )


def _named(part: Part, lacking: str, own: list[Said]) -> Iterator[Plain]:
    """The last tile, enemy, round or way that the words name and the unit's order does not."""
    given = {name for one in own for name in mentions(one.act)}
    things = {
        one.thing.kind: one.thing
        for one in part.tokens
        if given.isdisjoint([*one.thing.tiles, *one.thing.units])
    }
    if lacking == "move" and "TILE" in things:
        yield Go(things["TILE"].tiles)
    elif lacking == "fire":
        yield from [Fire(things["ENEMY"].units[:1])] if "ENEMY" in things else []
        yield from (
            [Load(things["ROUND"].value)] if "ROUND" in things and things["ROUND"].value.isupper() else []
        )
    elif lacking == "facing" and "COMPASS" in things:
        yield Face(grid.parse_facing(things["COMPASS"].value))
    elif lacking == "facing":  # most likely toward its target
        targets = (name for one in own if isinstance(one.act, Fire) for name in sorted(mentions(one.act)))
        yield from [Face(unit=name) for name in targets if name != AT_WILL][:1]
