"""All that a post says: its orders, its doubts, and the words that went into neither."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from tankery.orders.acts import UNSURE, Doubt, Said
from tankery.orders.discourse import leftovers, ranking
from tankery.orders.discourse.audit import Audit
from tankery.orders.discourse.guesses import doubts_of
from tankery.orders.discourse.hearing import Hearing, parsed
from tankery.orders.discourse.leftovers import Verdict
from tankery.orders.discourse.part import Part, is_strong, kinds
from tankery.orders.text.scene import Speaker
from tankery.records.orders import Unused

_DECLINING = kinds("NOT LATER NOT_AN_ORDER GUESS nah nope")
_ASSENTING = kinds("AGREE please")  # beside a "not" these leave it open
_MOST_TURNED = 20  # parts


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
    if 0 < len(turned) <= _MOST_TURNED and not (second := Audit(Hearing(post, turned))).amiss:
        audit = second
    for one in (one for part in audit.amiss for one in audit.hearing.acts.get(part.serial, ())):
        one.query = one.query or (UNSURE if one.certain and not isinstance(one.act, Doubt) else None)
    return heard_from(audit.hearing, list(leftovers.verdicts(audit, earlier)))


def heard_from(hearing: Hearing, verdicts: list[Verdict]) -> Heard:
    parts, speaker = hearing.parts, hearing.speaker
    said = sorted([*hearing.said, *doubts_of(verdicts, hearing.said, speaker)], key=lambda one: one.sentence)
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
