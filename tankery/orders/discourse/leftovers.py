"""What a post's orders leave over: talk, a request that the rules lack, or a change not understood."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple, cast

from tankery.orders.acts import CHANGES, Doubt, Fire, Hold
from tankery.orders.acts import Part as OrderPart
from tankery.orders.discourse import classifier, cues
from tankery.orders.discourse.addressing import Left
from tankery.orders.discourse.classifier import Odds
from tankery.orders.discourse.hints import Given, Hints
from tankery.orders.discourse.part import Part, kinds
from tankery.orders.discourse.shapes import listed
from tankery.orders.meaning.conditions import CONDITIONAL
from tankery.orders.meaning.moving import NOWHERE
from tankery.records.orders import AT_WILL

Kind = Literal["talk", "request", "change"]
_IDLE_IF = 0.05  # the odds that it matters, below which an "if" in a sentence of its own is only talk
_OF_ANOTHER_POST = 0.9  # the odds of a change, above which a post with no order may change an earlier one
_NOT_UNDERSTOOD = "It seems to {}, but is not understood."
_WORDS_FOR = {"move": "give a move", "fire": "speak of the gun", "facing": "give a facing"}
_DOUBTS = {
    "condition": CONDITIONAL,
    "foreign": Doubt("invalid", "It is not in English."),
}
_WITHDRAWS = Doubt("invalid", "It seems to take an order back.", options=((Hold(), Fire((AT_WILL,))), ()))


class Verdict(NamedTuple):
    left: Left
    kind: Kind
    units: tuple[str, ...]
    doubt: Doubt | None = None
    certain: bool = True
    lacking: bool = False  # it plainly gives a part of the order that nothing else gives


def verdicts(left: Sequence[Left], given: Given, earlier: tuple[str, ...]) -> Iterator[Verdict]:
    """`earlier` are the author's units, if another post gave them orders that this one could change."""
    for run in runs(left):
        first, last = run[0].part, run[-1].part
        odds = classifier.odds_of(first.sentence, first.opening, last.closing)
        found = [_verdict(one, given, odds) for one in run]
        request = next((verdict for verdict in found if verdict.kind == "request"), None)
        if not any(verdict.doubt for verdict in found) and (
            doubt := _change(run, given, bool(earlier), odds)
        ):
            found = [Verdict(one, "change", given.units or earlier, doubt) for one in run]
        elif request:
            found = [verdict if verdict.doubt else request._replace(left=verdict.left) for verdict in found]
        yield from found


def runs(left: Sequence[Left]) -> Iterator[list[Left]]:
    """Those that follow each other in a sentence."""
    run: list[Left] = []
    for one in left:
        if run and not one.follows(run[-1]):
            yield run
            run = []
        run.append(one)
    yield from [run] if run else []


def _verdict(left: Left, given: Given, odds: Odds) -> Verdict:
    hints = Hints(left, given, odds)
    if left.request or left.part.mood == "order":
        return Verdict(left, "request" if left.request else "talk", hints.units)
    seems = "foreign" if not given.units and _is_foreign(left.part.text) else hints.seems()
    if seems in ("talk", "request"):
        return Verdict(left, cast("Kind", seems), hints.units)
    if seems in _DOUBTS:
        return Verdict(left, "change", hints.units, _DOUBTS[seems], hints.certain)
    part = cast("OrderPart", seems)
    doubt, lacking = Doubt("invalid", _what_is_amiss(left.part, part), part), hints.lacks(part)
    return Verdict(left, "change", hints.units, doubt, hints.certain, lacking and hints.is_plain())


def _what_is_amiss(part: Part, lacking: str) -> str:
    words = [token.thing.text for token in part.tokens if token.thing.kind == "STRANGER"]
    if lacking == "move" and part.kinds.isdisjoint(["TILE", "NUMBER", "PLACE"]):
        return NOWHERE.why
    unknown = f' "{words[0]}" is not known.' if len(words) == 1 else ""
    return _NOT_UNDERSTOOD.format(_WORDS_FOR.get(lacking, "be an order")) + unknown


def _change(run: list[Left], given: Given, earlier: bool, odds: Odds) -> Doubt | None:
    """Whether words beside an order may take it back, amend it or hang it on something."""
    first, last = run[0], run[-1].part
    understood = all(one.part.mood == "order" or one.request or not one.part.places for one in run)
    if understood or "IMPOSSIBLE" in first.part.place(0):
        return None
    text = last.sentence.between(first.part.opening, last.closing)
    changes = _WITHDRAWS if cues.UNDOES.search(text) else CHANGES
    if not given.units:
        return changes if earlier and (cues.AMENDS.search(text) or odds.change > _OF_ANOTHER_POST) else None
    beside = first.number in given.sentences
    before = not first.after_orders or (given.bold and first.number < given.last and not beside)
    if (beside or not before) and (cues.PROVISO.search(text) or _hangs(run, beside)):
        return CONDITIONAL if beside or odds.matters > _IDLE_IF or "only" in text.lower() else None
    if first.part.is_spoken or _explains(first, given):
        return None
    return changes if odds.change > _least(run, text, before, beside) else None


def _least(run: list[Left], text: str, before: bool, beside: bool) -> float:
    """The classifier's odds of a change at which words are worth a question."""
    if not before and "NOT_AN_ORDER" in run[0].part.kinds:
        return 0.02
    if (cues.DISOWNS if before else cues.AMENDS).search(text):
        return 0.1
    in_passing = all(
        one.part.piece.node and one.part.mood == "aside" and "NUMBER" not in one.part.kinds for one in run
    )
    if before or in_passing:
        return 1 if len(text.split()) < 4 else 0.6 if before and beside else 0.95
    return 0.2 if "CORRECTION" in run[0].part.joints else 0.35


def _explains(left: Left, given: Given) -> bool:
    """Up to a correction that was understood, words only give its reason. Or they are for another turn."""
    ahead = "NEXT_TURN" in left.part.kinds and left.part.kinds.isdisjoint(["this", "that", "NOT"])
    return ahead or left.number <= given.corrected


def _hangs(run: list[Left], beside: bool) -> bool:
    """Whether an "if" is about the order: it has no main clause of its own, or one that gives another."""
    conditions = [one.part for one in run if one.part.mood == "condition"]
    main = [one.part for one in run if one.part.mood != "condition"]
    if not conditions or (beside and not (main and "AND" in conditions[0].joints)):
        return bool(conditions)
    if all(len(part.places) == 1 and "NOT" in part.kinds for part in main) and main:
        return True  # "If he stays behind, then not."
    if not main:  # "If I fail tomorrow I blame this game" is whole in itself.
        return not any(here & kinds("I YOU THERE its") for here in conditions[0].places[2:])
    moves, leads = listed("@moving/HOLD/STAY_PUT/HOLD_FIRE"), listed("@ours/@deed/IT")
    return any(part.kinds & moves and part.place(0) & leads for part in main)


def _is_foreign(text: str) -> bool:
    letters = [letter for letter in text if letter.isalpha()]
    return len(letters) > 5 and 2 * sum(letter > "\u024f" for letter in letters) > len(letters)
