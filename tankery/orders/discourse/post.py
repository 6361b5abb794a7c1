"""All that a post says: its orders, its doubts, and the words that went into neither."""

from collections.abc import Iterator, Sequence

from msgspec import Struct, structs

from tankery.orders.acts import UNSURE, Cancel, Doubt, Face, Fire, Plain, Said, mentions
from tankery.orders.discourse import leftovers, ranking
from tankery.orders.discourse.audit import Audit
from tankery.orders.discourse.hearing import Hearing, parsed
from tankery.orders.discourse.leftovers import Verdict
from tankery.orders.discourse.part import Part, deed_of, is_definite, is_strong, kinds
from tankery.orders.grammar import tree
from tankery.orders.grammar.parser import islands
from tankery.orders.meaning.context import Context
from tankery.orders.meaning.deeds import acts_of
from tankery.orders.text.scene import Speaker
from tankery.records.orders import AT_WILL, Unused

_DECLINING = kinds("NOT LATER NOT_AN_ORDER GUESS nah nope")
_ASSENTING = kinds("AGREE please")  # beside a "not" these leave it open
_MOST_GUESSED = 20  # stretches that are read a second time, or searched for a likely meaning
_LONGEST_GUESSED = 60  # words


class Heard(Struct):
    said: list[Said] = []
    unused: list[Unused] = []  # with no post or author yet
    passed_over: list[str] = []  # sentences that read as orders, and were taken as talk
    elsewhere: list[str] = []  # sentences for another match
    misspelt: dict[str, tuple[str, ...]] = {}
    bold: bool = False  # it has orders in bold
    agrees: bool = False  # with whatever it quotes
    declines: bool = False  # it refuses, asks back or puts off


def hear(
    text: str, speaker: Speaker, *, earlier: bool = False, proposal: bool = False, quotes: Sequence[str] = ()
) -> Heard:
    """`earlier` says that the author has given orders this turn. A `proposal` is a quote that they agree to.

    Parts that seem to be taken amiss are taken the other way: talk as an order, or an order as talk. If that
    does not put the whole post right, they are questions.
    """
    post = parsed(text, speaker, quotes, proposal)
    audit = Audit(Hearing(post))
    turned = [part for part in audit.amiss if audit.is_doubted(part) and audit.may_be_turned(part)]
    if 0 < len(turned) <= _MOST_GUESSED and not (second := Audit(Hearing(post, turned))).amiss:
        audit = second
    for one in (one for part in audit.amiss for one in audit.hearing.acts.get(part.serial, ())):
        one.query = one.query or (UNSURE if one.certain and not isinstance(one.act, Doubt) else None)
    return heard_from(audit.hearing, list(leftovers.verdicts(audit, earlier)))


def heard_from(hearing: Hearing, verdicts: list[Verdict]) -> Heard:
    parts, speaker = hearing.parts, hearing.speaker
    said = sorted([*hearing.said, *_doubts(verdicts, hearing.said, speaker)], key=lambda one: one.sentence)
    ranking.spare(said, hearing.thread.ruled_out, set(speaker.scene.team_of))
    read = [part for part in parts if part.node and part.serial not in hearing.left]
    things = (token.thing for part in read for token in part.tokens)
    declines = any("NO" in trailing for _, trailing in hearing.sentences) or any(
        part.sentence.asks or part.kinds & _DECLINING or "think " in f"{part.text} " or "NO" in part.joints
        for part in parts
    )
    tales = (part for part in parts if part.again and not part.node and is_strong(part.piece.node))
    passed_over = [one.words for one in hearing.outranked if not isinstance(one.act, Doubt)]
    return Heard(
        said,
        sorted([*_unused(verdicts), *_loose(read)], key=lambda piece: piece.start),
        passed_over + [part.sentence.text for part in tales],
        hearing.elsewhere,
        {thing.text: thing.units or (thing.value,) for thing in things if thing.misspelt},
        hearing.bold,
        hearing.agrees and (bool(said) or not declines),
        declines and not any(part.kinds & _ASSENTING for part in parts),
    )


def _doubts(verdicts: list[Verdict], said: list[Said], speaker: Speaker) -> Iterator[Said]:
    """One for each sentence that is in doubt, and one for all that may change an order."""
    asked: dict[object, Verdict] = {}
    for verdict in verdicts:
        if verdict.doubt and verdict.units:
            changes = verdict.doubt.part == "any" and verdict.left.after_orders
            asked.setdefault((None if changes else verdict.left.number, verdict.units), verdict)
    for number, (left, _, units, doubt, certain, lacking) in enumerate(asked.values()):
        if doubt:
            guess = tuple(_guessed(left.part, Context(speaker, units))) if number < _MOST_GUESSED else ()
            if doubt.part == "facing" and not guess:  # most likely toward its target
                shots = (
                    one.act
                    for one in said[-_MOST_GUESSED:]
                    if one.units == units and isinstance(one.act, Fire)
                )
                guess = tuple(
                    Face(unit=name) for shot in shots for name in sorted(mentions(shot) - {AT_WILL})
                )[:1]
            options = (
                ((guess, ()) if lacking or doubt.part != "any" else ((), guess)) if guess else doubt.options
            )
            doubt = structs.replace(doubt, options=doubt.options or options)
            yield Said(doubt, units, left.part.sentence.text, left.number, -1, certain=certain)


def _guessed(part: Part, context: Context) -> Iterator[Plain]:
    """What can be made out in words that were not understood as a whole."""
    if part.kinds & {"NOT", "NONE"} and part.kinds & {"FIRE", "GUN", "SHOT"} and "ENEMY" not in part.kinds:
        yield Fire(())
    if part.mood == "condition" or part.kinds & kinds("NOT AVOID EXCEPT DELEGATE"):
        return
    for piece in islands(
        part.sentence, part.piece.first, min(part.piece.end, part.piece.first + _LONGEST_GUESSED)
    ):
        context.words, deed = part.sentence.between(piece.first, piece.end), deed_of(piece.node)
        if deed and (is_definite(deed) or (isinstance(deed, tree.Shoot) and "ENEMY" in part.kinds)):
            acts = (act for act in acts_of(deed, context) if not isinstance(act, Doubt | Cancel))
            yield from (
                act for act in acts if not getattr(act, "unit", None) or not isinstance(deed, tree.Drive)
            )


def _unused(verdicts: list[Verdict]) -> Iterator[Unused]:
    """Neighbours of one kind in a sentence are one piece."""
    start = 0
    for at, verdict in enumerate(verdicts):
        after = verdicts[at + 1] if at + 1 < len(verdicts) else None
        if not (after and after.left.follows(verdict.left) and after.kind == verdict.kind):
            sentence, units = verdict.left.part.sentence, verdict.units
            begins, ends = sentence.span(verdicts[start].left.part.opening, verdict.left.part.closing)
            unit = units[0] if verdict.kind == "request" and len(units) == 1 else None
            yield Unused(
                "", None, sentence.line.text[begins:ends], verdict.kind, unit, start=sentence.offset + begins
            )
            start = at + 1


def _loose(parts: list[Part]) -> Iterator[Unused]:
    """The words that were passed over within clauses, those side by side as one piece."""
    for part in parts:
        spans: list[list[int]] = []
        for token in sorted(part.piece.loose, key=lambda token: token.first):
            if spans and token.first <= spans[-1][1]:
                spans[-1][1] = token.end
            else:
                spans.append([token.first, token.end])
        for first, end in spans:
            start = part.sentence.offset + part.sentence.span(first, end)[0]
            yield Unused("", None, part.sentence.between(first, end), "talk", start=start)
