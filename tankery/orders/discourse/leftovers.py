"""What a post's orders leave over: talk, a request that the rules lack, or a change not understood."""

from collections.abc import Iterator
from typing import Literal, NamedTuple, cast

from tankery.orders.acts import CHANGES, Doubt, Fire, Hold
from tankery.orders.acts import Part as OrderPart
from tankery.orders.discourse.addressing import Left
from tankery.orders.discourse.audit import Audit
from tankery.orders.discourse.part import Part
from tankery.orders.meaning.conditions import CONDITIONAL
from tankery.orders.meaning.moving import NOWHERE
from tankery.records.orders import AT_WILL

Kind = Literal["talk", "request", "change"]
_NOT_UNDERSTOOD = "It seems to {}, but is not understood."
_WORDS_FOR = {"move": "give a move", "fire": "speak of the gun", "facing": "give a facing"}
_OF_ANY_ORDER = {"condition": CONDITIONAL, "change": CHANGES}
_FOREIGN = Doubt("invalid", "It is not in English.")
_WITHDRAWS = Doubt("invalid", "It seems to take an order back.", options=((Hold(), Fire((AT_WILL,))), ()))


class Verdict(NamedTuple):
    left: Left
    kind: Kind
    units: tuple[str, ...]
    doubt: Doubt | None = None
    certain: bool = True
    lacking: bool = False  # it may give a part of the order that nothing else gives


def verdicts(audit: Audit, earlier: bool) -> Iterator[Verdict]:
    """`earlier` says that another post has given orders, which this one could change."""
    for run in audit.hearing.runs:
        found = [_verdict(one, audit, earlier) for one in run]
        # Words that run together are one change, or one request.
        leading = [one for one in found if one.doubt] or [one for one in found if one.kind == "request"]
        for one in found:
            joins = leading and not one.doubt
            yield one._replace(kind=leading[0].kind, units=leading[0].units) if joins else one


def _verdict(left: Left, audit: Audit, earlier: bool) -> Verdict:
    hearing, part, clues = audit.hearing, left.part, audit.clues[left.part.serial]
    if left.request and not (part in audit.amiss and "later" in clues.facts):
        return Verdict(left, "request", clues.units)
    if hearing.withdrawn and not earlier:
        return Verdict(left, "talk", clues.units)
    if not hearing.given.units and _is_foreign(part.text):
        return Verdict(left, "change", clues.units, _FOREIGN, clues.certain)
    facts = {"amiss" if part in audit.amiss else "", "posted" if earlier else ""}
    sure = audit.look_up("sure", part)
    seems = sure if sure not in ("", "talk") else audit.look_up("hint", part, facts)
    if seems in ("talk", "request"):
        return Verdict(left, cast("Kind", seems), clues.units)
    if seems in _OF_ANY_ORDER:
        undoes = seems == "change" and any("UNDOES" in here for here in clues.places)
        units = hearing.given.units or hearing.speaker.units
        return Verdict(left, "change", units, _WITHDRAWS if undoes else _OF_ANY_ORDER[seems])
    doubt = Doubt("invalid", _what_is_amiss(part, seems), cast("OrderPart", seems))
    return Verdict(left, "change", clues.units, doubt, clues.certain, clues.lacks(seems))


def _what_is_amiss(part: Part, lacking: str) -> str:
    words = [token.thing.text for token in part.tokens if token.thing.kind == "STRANGER"]
    if lacking == "move" and part.kinds.isdisjoint(["TILE", "NUMBER", "PLACE"]):
        return NOWHERE.why
    unknown = f' "{words[0]}" is not known.' if len(words) == 1 else ""
    return _NOT_UNDERSTOOD.format(_WORDS_FOR.get(lacking, "be an order")) + unknown


def _is_foreign(text: str) -> bool:
    letters = [letter for letter in text if letter.isalpha()]
    return len(letters) > 5 and 2 * sum(letter > "\u024f" for letter in letters) > len(letters)
