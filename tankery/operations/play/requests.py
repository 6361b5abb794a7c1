"""Which of the players' requests the GM has answered, and what the rest are told."""

import re
from collections.abc import Iterable, Sequence

from tankery.orders.ask.questions import shortened
from tankery.records.effects import Stunt
from tankery.records.orders import Unused
from tankery.records.problems import Problem, note
from tankery.records.turn import Ruling
from tankery.text.names import unaccented


def unanswered(unused: Iterable[Unused], rulings: Iterable[Ruling]) -> tuple[Unused, ...]:
    requests = [one for one in unused if one.kind == "request"]
    stunts = (ruling.stunt for ruling in rulings if ruling.stunt and ruling.stunt.answer)
    answered = {request for stunt in stunts for request in _answered_by(stunt, requests)}
    return tuple(one for one in requests if one not in answered)


def _answered_by(stunt: Stunt, requests: Sequence[Unused]) -> list[Unused]:
    """The one most like it. A GM may put it in other words, if the unit has asked for one thing alone."""
    possible = [
        one for one in requests if (one.post == stunt.post if stunt.post else one.unit in (None, stunt.unit))
    ]
    words = _words(stunt.request)

    def likeness(one: Unused) -> float:
        asked = _words(one.text)
        return len(words & asked) / (min(len(words), len(asked)) or 1) + (words == asked)

    best = max(possible, key=likeness, default=None)
    if best and likeness(best) >= 0.5:
        return [best]
    own = [one for one in possible if one.unit == stunt.unit]
    return own if len(own) == 1 else []


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w{3,}", unaccented(text).casefold())) - {"the", "and"}


def not_ruled_on(requests: Iterable[Unused]) -> list[Problem]:
    message = '"{}" is outside the rules, and the GM made no ruling on it, so it had no effect on the turn.'
    return [note(message.format(shortened(one.text)), post=one.post, author=one.author) for one in requests]
