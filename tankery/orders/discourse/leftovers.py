"""What a post's orders leave over: talk, a request that the rules lack, or a change not understood."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from tankery.orders import classifier
from tankery.orders.acts import CHANGES, Doubt, Fire, Hold
from tankery.orders.discourse import cues
from tankery.orders.discourse.addressing import Left
from tankery.orders.discourse.hints import Given, Hints
from tankery.orders.discourse.missed import missed
from tankery.orders.discourse.part import MOVING, OURS, VERBS, Part, kinds
from tankery.orders.meaning.conditions import CONDITIONAL
from tankery.orders.meaning.moving import NOWHERE
from tankery.records.orders import AT_WILL

Kind = Literal["talk", "request", "change"]
# How sure the classifier must be after a "sorry", and of words that carry on an order's own sentence.
_HALF, _SURE = 0.45, 0.95
_NOT_UNDERSTOOD = "It seems to {}, but is not understood."
_WORDS_FOR = {"move": "give a move", "fire": "speak of the gun", "facing": "give a facing"}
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
            doubt = (
                _WITHDRAWS
                if doubt is CHANGES and any(cues.UNDOES.search(one.part.text) for one in run)
                else doubt
            )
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
    if not given.units and _is_foreign(left.part.text):
        return Verdict(left, "change", hints.units, Doubt("invalid", "It is not in English."), hints.certain)
    request = _is_request(left.part)
    if what := missed(left, given, request):
        doubt = CONDITIONAL if what == "condition" else Doubt("invalid", _what_is_amiss(left.part, "any"))
        return Verdict(left, "change", hints.units, doubt, hints.certain)
    return Verdict(left, "request" if request else "talk", hints.units)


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
    if not given.units:
        return CHANGES if earlier and cues.AMENDS.search(text) else None
    conditions = [one.part for one in run if one.part.mood == "condition"]
    beside = first.number in given.sentences
    if beside and (conditions or cues.PROVISO.search(text)):
        return CONDITIONAL
    if not first.after_orders or (given.bold and first.number < given.last and not beside):
        return CHANGES if cues.DISOWNS.search(text) and not _is_beside_the_point(run) else None
    if cues.PROVISO.search(text) or (conditions and _hangs(run, conditions)):
        return CONDITIONAL
    if cues.AMENDS.search(text) or _takes_back(first):
        return CHANGES
    carries_on = (
        beside
        and not first.part.joints & kinds("BUT OR CORRECTION OPEN DASH")
        and "NOT" not in first.part.kinds
    )
    carries_on |= first.number < given.last and "ORDERS" in first.part.place(0)  # a title over the next
    threshold = _SURE if carries_on else _HALF if first.part.joints & {"CORRECTION"} else classifier.THRESHOLD
    if not _is_beside_the_point(run) and classifier.change_likelihood(text) >= threshold:
        return CONDITIONAL if conditions else CHANGES
    return None


def _hangs(run: list[Left], conditions: list[Part]) -> bool:
    """Whether an "if" is about the order: it has no main clause, or one that gives another."""
    main = [one.part for one in run if one.part.mood != "condition"]
    if not main:
        return not _has_main_clause(conditions[0])
    return any(
        part.kinds & (MOVING | kinds("HOLD STAY_PUT HOLD_FIRE")) and part.place(0) & (OURS | VERBS | {"IT"})
        for part in main
    )


def _takes_back(left: Left) -> bool:
    """A "no" or a "wait" straight after an order, that no correction follows."""
    return "NO" in left.part.joints and not left.part.kinds & kinds("GREETING LIFE")


def _is_beside_the_point(run: list[Left]) -> bool:
    """Speech, a word to another player, thanks, or plans for another turn."""
    first = run[0].part
    if all(one.part.is_spoken for one in run) or (first.kinds & {"PLAYER"} and len(first.places) == 1):
        return True
    if len(run) == 1 and len(first.places) < 4 and first.kinds & kinds("thanks thx cheers ty"):
        return True
    if first.text.lower() == "was" and "OPEN" in first.joints:  # "J8 (was: J9)"
        return True
    if first.mood in ("musing", "question") and cues.NOT_THIS_ORDER.search(first.text):
        return True
    return "NEXT_TURN" in first.kinds and first.kinds.isdisjoint(["this", "that", "NOT"])


def _has_main_clause(part: Part) -> bool:
    """ "If I fail tomorrow I blame this game" is whole in itself, so it hangs nothing on the order."""
    return "depends" not in part.kinds and any(here & kinds("I YOU THERE its") for here in part.places[2:])


def _is_request(part: Part) -> bool:
    """A command to one's own unit, or a plea to the GM."""
    everything, places = part.kinds, part.places
    if cues.PLEA.search(part.text) or (
        "IMPOSSIBLE" in everything and part.mood not in ("past", "musing", "others")
    ):
        return True
    if (
        not places
        or part.is_spoken
        or everything & kinds("LIFE PLAYER YOU")
        or part.mood in ("past", "condition", "musing")
    ):
        return False
    if part.mood == "question":
        asks_leave = (
            len(places) > 2
            and places[0] & kinds("CAN could")
            and places[1] & (OURS if "try" in part.text else OURS - {"OWN"})
        )
        return bool(asks_leave) and "TILE" not in everything
    if places[0] & OURS:
        acts = any(here & (VERBS | {"STRANGER", "INTEND"}) for here in places[1:3])
        narrates = places[0] & kinds("CREW ROLE MY_TANK") and not everything & kinds(
            "to so ENEMY THEY FOE FOR"
        )
        return acts and not narrates and part.mood != "aside"
    verb_first = part.sentence.words[part.piece.first].key not in ("the", "a", "that", "this", "my", "our")
    unknown = "STRANGER" in places[0] and (
        part.joints & {"AND", "THEN"} or (len(places) > 1 and places[1] & kinds("ENEMY IT TERRAIN"))
    )
    return verb_first and part.mood != "aside" and bool(places[0] & (VERBS | {"INTEND"}) or unknown)


def _is_foreign(text: str) -> bool:
    letters = [letter for letter in text if letter.isalpha()]
    return len(letters) > 5 and 2 * sum(letter > "\u024f" for letter in letters) > len(letters)
