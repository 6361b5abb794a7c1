"""Wordings that mark unread words as being about an order. The classifier catches what these do not."""

import re


def _any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(patterns)})\b", re.IGNORECASE)


_UNDO = r"(?:cancel|scratch|scrap|ignore|disregard|forget|retract|withdraw|belay|annul|void)\w*"
_THE_ORDER = (
    r"it|that|this|everything|the (?:above|lot)"
    r"|(?:my|the|those|these) (?:\w+ )?(?:orders?|moves?|post|shot)"
)

# After an order, these change it.
AMENDS = _any_of(
    rf"{_UNDO} (?:all (?:of )?)?(?:{_THE_ORDER})\b(?! about)",
    r"(?:take|took) (?:it|that|this)(?: all)? back",
    r"(?:abandoned|withdrawn|dropped|scrapped) (?:it|that)",
    r"pretend (?:\w+ ){1,2}(?:never|didn't|did not)",
    r"i withdraw\b(?! to)|^omit|from the list|only asking|(?:not|n't) decided",
    r"(?:change|swap|switch|amend)\w* (?:\w+ ){0,3}(?:orders?|targets?|move|destinations?|tiles?)",
    r"vice versa|other way (?:a?round|about)|turn it a?round",
    r"changed my mind|second thoughts?|i (?:typed|mistyped|misspoke)",
    r"(?:(?:for|in) (?:the |an)?other|wrong) (?:game|thread|match)(?=\W*$)",
    r"rehearsal|real (?:thing|orders?|one) (?:follows?|comes?|later|tomorrow|to)",
    r"what i(?:'d| would) (?:say|do)|would order",
)
# Before an order, these say that it is none.
DISOWNS = _any_of(
    r"drafts?|sample|example|illustration|provisional|pencil\w*|tentative|placeholder|hypothetical\w*",
    r"not (?:yet )?(?:final|ready|official|real)",
    r"(?:not|\w+n't) (?:run|count|process|use)",
    r"(?:ignore|disregard) (?:the )?(?:below|following|this)",
)
# These hang an order on something, with no "if" at their head.
PROVISO = _any_of(
    r"only\b.{0,80}\b(?:if|when|in case)",
    r"on the (?:\w+ )?understanding|proviso|(?:on|under) (?:the )?condition",
    r"always (?:assum|suppos)ing|subject to",
    r"^(?:that |this |it )?(?:all )?depends (?:on|if|what|whether)",
    r"(?:check|clear it|confirm) with",
)
# Of the changes, these most likely leave no order at all.
UNDOES = _any_of(
    _UNDO,
    r"abandon\w*|withdrew|unsent|draft|sample|example",
    r"not (?:yet )?(?:final|valid|official|ready)|take (?:\w+ ){0,3}back",
)
EXAMPLE = _any_of(r"example|sample|for instance|typical order|e\.g")
IN_EARNEST = _any_of(r"real|really|actual|actually|seriously|my (?:own )?(?:orders?|move)|as for me")
PLEA = _any_of(r"extension|extend|postpone|a ruling", r"more time|extra (?:day|time)|more days?")
