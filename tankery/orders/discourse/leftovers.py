"""What a post's orders leave over: talk, a request that the rules lack, or a change not understood."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from tankery.orders import classifier
from tankery.orders.acts import CHANGES, Doubt, Fire, Hold
from tankery.orders.discourse import cues
from tankery.orders.discourse.addressing import Left
from tankery.orders.discourse.hints import Given, Hints
from tankery.orders.discourse.part import Part, kinds
from tankery.orders.discourse.shapes import listed, look_up
from tankery.orders.meaning.conditions import CONDITIONAL
from tankery.orders.meaning.moving import NOWHERE
from tankery.records.orders import AT_WILL

Kind = Literal["talk", "request", "change"]
_AFTER_NO, _AFTER_SORRY, _SURE = 0.2, 0.45, 0.95
_NOT_UNDERSTOOD = "It seems to {}, but is not understood."
_WORDS_FOR = {"move": "give a move", "fire": "speak of the gun", "facing": "give a facing"}
_DOUBTS = {
    "condition": CONDITIONAL,
    "wish": Doubt("invalid", _NOT_UNDERSTOOD.format("be an order")),
    "foreign": Doubt("invalid", "It is not in English."),
}
_WITHDRAWS = Doubt("invalid", "It seems to take an order back.", options=((Hold(), Fire((AT_WILL,))), ()))


class Verdict(NamedTuple):
    left: Left
    kind: Kind
    units: tuple[str, ...]
    doubt: Doubt | None = None
    certain: bool = True
    lacking: bool = False  # it seems to give a part of the order that nothing else gives


def verdicts(left: Sequence[Left], given: Given, earlier: tuple[str, ...]) -> Iterator[Verdict]:
    """`earlier` are the author's units, if another post gave them orders that this one could change."""
    for run in runs(left):
        found = [_verdict(one, given) for one in run]
        request = next((verdict for verdict in found if verdict.kind == "request"), None)
        if not any(verdict.doubt for verdict in found) and (doubt := _change(run, given, bool(earlier))):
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


def _verdict(left: Left, given: Given) -> Verdict:
    hints = Hints(left, given)
    if left.request or left.part.mood == "order":
        return Verdict(left, "request" if left.request else "talk", hints.units)
    if part := hints.lacking():
        doubt = Doubt("invalid", _what_is_amiss(left.part, part), part)
        return Verdict(left, "change", hints.units, doubt, hints.certain, hints.lacks(part))
    rest = "foreign" if not given.units and _is_foreign(left.part.text) else hints.rest()
    if rest in _DOUBTS:
        return Verdict(left, "change", hints.units, _DOUBTS[rest], hints.certain)
    return Verdict(left, "request" if rest == "request" else "talk", hints.units)


def _what_is_amiss(part: Part, lacking: str) -> str:
    words = [token.thing.text for token in part.tokens if token.thing.kind == "STRANGER"]
    if lacking == "move" and part.kinds.isdisjoint(["TILE", "NUMBER", "PLACE"]):
        return NOWHERE.why
    unknown = f' "{words[0]}" is not known.' if len(words) == 1 else ""
    return _NOT_UNDERSTOOD.format(_WORDS_FOR.get(lacking, "be an order")) + unknown


def _change(run: list[Left], given: Given, earlier: bool) -> Doubt | None:
    """Whether words beside an order may take it back, amend it or hang it on something."""
    first, last = run[0], run[-1].part
    if all(one.part.mood == "order" or one.request or not one.part.places for one in run):
        return None
    text = last.sentence.between(first.part.opening, last.closing)
    changes = _WITHDRAWS if cues.UNDOES.search(text) else CHANGES
    if not given.units:
        return changes if earlier and cues.AMENDS.search(text) else None
    beside, provides = first.number in given.sentences, cues.PROVISO.search(text)
    if not beside and (not first.after_orders or (given.bold and first.number < given.last)):
        return changes if cues.DISOWNS.search(text) and not _is_beside_the_point(run) else None
    if provides or _hangs(run, beside):
        return CONDITIONAL
    if not first.after_orders:
        return changes if cues.DISOWNS.search(text) else None
    if (
        "CORRECTION" in first.part.joints
        and cues.EDIT_NOTE.fullmatch(last.text.strip(" .!"))
        and len(run) == 1
    ):
        return None
    likelihood = 0.0 if _is_beside_the_point(run) else classifier.change_likelihood(text)
    return changes if cues.AMENDS.search(text) or likelihood >= _threshold(first, given) else None


def _threshold(left: Left, given: Given) -> float:
    """How sure the classifier must be, by how the words are joined to the order."""
    part = left.part
    if "CORRECTION" in part.joints:
        return _AFTER_NO if "NO" in part.joints and left.number <= given.last + 1 else _AFTER_SORRY
    carries_on = left.number in given.sentences and not part.joints & kinds("BUT OR OPEN DASH")
    is_a_title = left.number < given.last and "ORDERS" in part.place(0)
    flourish = part.piece.node is not None and part.mood == "aside"
    return (
        _SURE if (carries_on and "NOT" not in part.kinds) or is_a_title or flourish else classifier.THRESHOLD
    )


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


def _is_beside_the_point(run: list[Left]) -> bool:
    """Speech, a word to another player, thanks, or plans for another turn."""
    first = run[0].part
    facts = (
        first.facts
        | ({"alone"} if len(run) == 1 else set())
        | ({"open"} if "OPEN" in first.joints else set())
    )
    elsewhere = first.mood in ("musing", "question") and cues.NOT_THIS_ORDER.search(first.text)
    return bool(elsewhere or look_up("harmless", first.places, lambda fact, _: fact in facts))


def _is_foreign(text: str) -> bool:
    letters = [letter for letter in text if letter.isalpha()]
    return len(letters) > 5 and 2 * sum(letter > "\u024f" for letter in letters) > len(letters)
