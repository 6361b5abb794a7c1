"""Wordings that mark unread words as being about an order."""

import re


def _any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(patterns)})\b", re.IGNORECASE)


_UNDO = r"(?:cancel|scratch|scrap|ignore|disregard|forget|retract|withdraw|belay|annul|void)\w*"

# Of the changes, these most likely leave no order at all.
UNDOES = _any_of(
    _UNDO,
    r"abandon\w*|withdrew|unsent|draft|sample|example",
    r"not (?:yet )?(?:final|valid|official|ready)|take (?:\w+ ){0,3}back",
)
EXAMPLE = _any_of(r"example|sample|for instance|typical order|e\.g|something like|such as")
IN_EARNEST = _any_of(r"real|really|actual|actually|seriously|my (?:own )?(?:orders?|move)|as for me")
PLEA = _any_of(r"extension|extend|postpone|a ruling", r"more time|extra (?:day|time)|more days?")
