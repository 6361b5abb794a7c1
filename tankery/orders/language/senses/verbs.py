"""The senses of verbs: "turn left" and "this turn", "a shot" and "he shot"."""

from collections.abc import Callable
from itertools import pairwise, takewhile

from tankery.orders.language import classes as c
from tankery.orders.language.classes import beside, ends_clause, neighbour
from tankery.orders.language.terms import Term
from tankery.records.grid import FACINGS

_ARTICLES = frozenset(["the", "a", "an", "his", "their", "your"])
_PARTS_OF_AN_ORDER = c.FIELDS | {"orders", "shot", "round"}
_PEOPLE = c.PRONOUNS | {"unit", "crew", "has", "past"}
_HELPED = c.VERBS - {"destination"} | {
    "do",
    "is",
    "has",
    "should",
    "describe",
    "see",
    "intend",
    "not",
    "muse",
}


def _noun(terms: list[Term], at: int) -> str | None:
    """ "The edge", "a long run" and "a slice of toast" are no verbs."""
    key, before, after = terms[at].key, neighbour(terms, at - 1), beside(terms, at, 1)
    if (
        key == "move"
        and after.meaning == "is"
        and beside(terms, at + 1, 1).meaning in ("tile", "place", "to")
    ):
        return "destination"
    article = neighbour(terms, at - 2) if before.meaning == "filler" and ends_clause(terms, at) else before
    governed = (
        before.key in ("of", "in", "on", "at", "from")
        and " " not in before.text
        and terms[at].form != "ing"
        and after.meaning not in c.OBJECTS | {"colon", "number"}
        and key not in ("move", "hold")
    )
    if (article.key in _ARTICLES or governed) and after.meaning not in ("to", "toward"):
        return {"edge": "terrain", "flank": "terrain", "cover": "terrain", "barrel": "gun"}.get(
            key, "stranger"
        )
    sought = before.meaning in c.PREPOSITIONS | {"vaguely", "stranger", "describe", "manoeuvre"}
    return "terrain" if key in ("cover", "shelter") and sought and ends_clause(terms, at) else None


def _phrase(terms: list[Term], at: int) -> str | None:
    """ "The board" is no order to board, but "the machine gun" is a weapon."""
    phrase = terms[at].phrase
    return None if phrase and phrase.fires else _noun(terms, at)


def _circle(terms: list[Term], at: int) -> str | None:
    """ "Circle round to E5"."""
    return "move" if neighbour(terms, at + 1).meaning == "to" else None


def _direction(terms: list[Term], at: int) -> str | None:
    """ "Two tiles in a westerly direction" is no facing."""
    before = neighbour(terms, at - 1)
    return (
        "filler" if terms[at].key == "direction" and (before.key == "in" or before.meaning == "way") else None
    )


def _turn(terms: list[Term], at: int) -> str | None:
    before, after, then = (neighbour(terms, at + step) for step in (-1, 1, 2))
    if terms[at].key not in ("turn", "turns"):
        return None
    if after.meaning == "number" and after.count < 45 and then.meaning not in ("way", "tiles"):
        after.meaning, terms[at].count = "filler", after.count
        return "turn number"
    counted = before.meaning in c.DETERMINERS | {"number", "at", "for"} or before.key in (
        "of",
        "first",
        "per",
        "whose",
    )
    counted = counted or before.meaning == "vaguely" or before.key in ("second", "third", "last")
    counted = counted or (
        before.meaning in ("stranger", "describe") and neighbour(terms, at - 2).key in ("a", "an")
    )
    is_noun = before.key in ("this", "my", "that") or (
        counted and "way" not in (after.meaning, then.meaning, beside(terms, at + 1, 1).meaning)
    )
    return "filler" if is_noun else None


def _go(terms: list[Term], at: int) -> str | None:
    """ "Going to shoot" is no move, and neither is the "heading north" that follows a tile."""
    key, after, verb = terms[at].key, neighbour(terms, at + 1), beside(terms, at + 1, 1)
    if key == "heading" and _gives_a_facing(terms, at):
        return "face"
    bare_verb = (
        verb.meaning in _HELPED
        and verb.form == "base"
        and neighbour(terms, at + 2).meaning not in c.DETERMINERS
    )
    if key == "going" and after.text.lower() == "to" and bare_verb:
        after.meaning = "filler"
        return "will"
    return _noun(terms, at)


def _gives_a_facing(terms: list[Term], at: int) -> bool:
    labelled = neighbour(terms, at + 1).meaning in ("pause", "colon", "|", "is")
    way = at + 1 + labelled
    after_tile = any(term.meaning == "tile" for term in terms[max(0, at - 2) : at])
    return neighbour(terms, way).value in FACINGS and ends_clause(terms, way) and (labelled or after_tile)


def _around(terms: list[Term], at: int) -> str | None:
    """ "Bring her round to north"."""
    to_a_way = neighbour(terms, at + 1).meaning == "to" and beside(terms, at + 1, 1).value in FACINGS
    return "turn" if to_a_way and terms[at].key in ("round", "around", "about") else None


def _shot(terms: list[Term], at: int) -> str | None:
    term, before = terms[at], neighbour(terms, at - 1)
    if term.key == "shot" and (
        before.meaning in _PEOPLE | {"and", "player"} or (at and neighbour(terms, at + 1).key in ("a", "an"))
    ):
        term.form = "past"
        return "fire"
    goes_round = term.key == "round" and (
        before.meaning in c.MOVING | {"way"}
        or before.key.startswith("get")
        or neighbour(terms, at + 1).key in ("by", "via")
    )
    return _around(terms, at) or ("around" if goes_round else None)


def _fire(terms: list[Term], at: int) -> str | None:
    """ "On fire" is no order, and "a shell" is a thing."""
    if terms[at].text.lower().startswith("have h") and neighbour(terms, at + 1).tiles:
        return "move"  # "I'll have her at E5"
    before = neighbour(terms, at - 1)
    if (
        terms[at].key.startswith("attack")
        and neighbour(terms, at + 1).key == "to"
        and neighbour(terms, at + 2).tiles
    ):
        return "move"
    if (
        terms[at].key == "aim"
        and before.meaning in c.DETERMINERS
        and neighbour(terms, at + 1).meaning == "is"
    ):
        return "stranger" if beside(terms, at + 1, 1).meaning not in ("unit", "at") else None
    if (
        " " in terms[at].text
        and neighbour(terms, at + 1).key == "at"
        and neighbour(terms, at + 2).form == "ing"
    ):
        terms[at + 1].meaning, terms[at + 2].form = "filler", "base"
        return "intend"  # "have a go at circling him"
    held = any(term.key.startswith("hold") for term in terms[max(0, at - 4) : at - 1])
    if (
        held
        and before.key in ("her", "his", "its", "my", "our")
        and neighbour(terms, at - 2).meaning == "and"
    ):
        return "hold fire"  # "holds her ground and her fire"
    if terms[at].key == "fire" and before.key in ("on", "the", "of", "enemy", "friendly", "their", "draw"):
        return "stranger"
    if (
        terms[at].key == "fire"
        and before.meaning == "is"
        and ends_clause(terms, at)
        and neighbour(terms, at + 1).meaning != "at"
    ):
        return "stranger"
    return (
        "shot"
        if terms[at].key in ("shell", "shells") and before.meaning in ("round", "the", "number")
        else None
    )


def _attack(terms: list[Term], at: int) -> str | None:
    """ "She hit Misha" is past, and "take her out to E5" is a move."""
    if terms[at].key == "smoke" and neighbour(terms, at - 1).meaning in ("fire", "load", "with"):
        return "round"
    if terms[at].key == "hit" and neighbour(terms, at - 1).meaning in _PEOPLE:
        terms[at].form = "past"
    after, then = neighbour(terms, at + 1).meaning, neighbour(terms, at + 2).meaning
    ahead = takewhile(
        lambda term: term.meaning not in c.BREAKS | {"unit", "anyone", "it"}, terms[at + 1 : at + 9]
    )
    bound = any((one.meaning, two.meaning) == ("to", "tile") for one, two in pairwise(ahead))
    bound = bound or (after == "me" and neighbour(terms, at + 3).meaning == "tile")  # "whack me on E5"
    return "go" if after == "to" or (then == "to" and after != "unit") or bound else _noun(terms, at)


def _target(terms: list[Term], at: int) -> str | None:
    """ "Target no. 2"."""
    for end in range(at + 1, min(at + 4, len(terms))):
        if terms[end].meaning == "number" and neighbour(terms, end + 1).meaning in ("colon", "is", "unit"):
            for part in terms[at + 1 : end + 1]:
                part.meaning = "filler"
            return "second choice" if terms[end].count > 1 else None
        if terms[end].key not in ("no", "nr", "number", "."):
            break
    return None


def _hold(terms: list[Term], at: int) -> str | None:
    """ "No, wait." "Wait, is that a church?" "The target stands." """
    before, after = neighbour(terms, at - 1), neighbour(terms, at + 1).meaning
    if terms[at].form == "s" and beside(terms, at, -1).meaning in _PARTS_OF_AN_ORDER and before.form != "s":
        return "is" if beside(terms, at, 1).meaning in c.OBJECTS | {"unit"} else "describe"
    if before.key in _ARTICLES or (terms[at].form == "s" and not at and after == "colon"):
        return "stranger"
    opens = before.meaning in c.ENDS | {"", "filler", "pause", "not", "but"}
    exclaims = neighbour(terms, at - 1 - (before.meaning == "pause")).key in (
        "no",
        "oh",
        "hmm",
        "ah",
        "but",
        "wait",
    )
    goes_on = after in c.AUXILIARIES | c.PRONOUNS | {
        "pause",
        "do",
        "question",
        "so",
        "correction",
        "the",
        "?",
    }
    return (
        "correction"
        if terms[at].key == "wait" and opens and (goes_on or (exclaims and after in c.BREAKS))
        else None
    )


def _as_it_is(terms: list[Term], at: int) -> str | None:
    """ "As it is, I need another day"."""
    return (
        "filler"
        if terms[at].key == "as"
        and neighbour(terms, at - 1).meaning in c.ENDS | {""}
        and neighbour(terms, at + 1).meaning == "pause"
        else None
    )


def _look(terms: list[Term], at: int) -> str | None:
    """ "Looks south" is a facing, and "looks good" a remark."""
    if terms[at].key == "pray" and neighbour(terms, at + 1).meaning in c.VERBS | {"do", "has"}:
        return "please"
    way = next(
        (term for term in terms[at + 1 : at + 5] if term.meaning not in c.SLIGHT | {"to", "colon", "at"}),
        c.NOTHING,
    )
    return (
        "face"
        if terms[at].key.startswith(("look", "eyes", "star", "glar", "gaz", "peer", "glow"))
        and way.value in (*FACINGS, "left", "right")
        else None
    )


def _watch(terms: list[Term], at: int) -> str | None:
    """ "Keep her eyes north"."""
    eyes = terms[at].text.lower().endswith("eyes") and neighbour(terms, at + 1).value in FACINGS
    return "face" if eyes else _noun(terms, at)


def _guess(terms: list[Term], at: int) -> str | None:
    """ "I think I'll go to E5" is an order. "I think E5" is not sure to be one."""
    if terms[at].form != "base" or (terms[at].key == "suppose" and neighbour(terms, at - 1).meaning != "i"):
        return "muse"
    return "filler" if neighbour(terms, at + 1).meaning in c.BREAKS | {"i"} else "maybe"


def _do(terms: list[Term], at: int) -> str | None:
    """ "Make it three" puts something right, and "the order" is no verb."""
    if terms[at].key == "order" and (
        neighbour(terms, at - 1).meaning in c.DETERMINERS or neighbour(terms, at + 1).meaning == "is"
    ):
        return "orders"
    opens = beside(terms, at, -1).meaning in c.BREAKS and neighbour(terms, at + 1).key == "it"
    if (
        terms[at].key != "make"
        or not opens
        or beside(terms, at + 1, 1).meaning not in c.OBJECTS | {"number", "unit"}
    ):
        return None
    terms[at + 1].meaning = "filler"
    return "correction"


def _settle(terms: list[Term], at: int) -> str | None:
    """ "Settle for E5"."""
    return "move" if terms[at].key.startswith(("settle", "make")) and beside(terms, at, 1).tiles else None


def _forget(terms: list[Term], at: int) -> str | None:
    """ "I forget which" takes nothing back."""
    told = neighbour(terms, at - 1).meaning in c.PRONOUNS | {"do"} or terms[at].form == "ing"
    return "describe" if terms[at].key.startswith("forget") and told else None


def _able(terms: list[Term], at: int) -> str | None:
    """ "Able to E5" has a name misspelt."""
    return "to" if terms[at].key == "able" and neighbour(terms, at + 1).tiles else None


def _delegate(terms: list[Term], at: int) -> str | None:
    """ "Fire at whatever he likes"."""
    return "anyone" if beside(terms, at, -1).meaning in c.SHOOTING | {"at"} else None


def _move(terms: list[Term], at: int) -> str | None:
    """ "Belt along" is a move, and "belt Misha" a shot."""
    return (
        "attack"
        if terms[at].key.startswith("belt") and beside(terms, at, 1).meaning == "unit"
        else _noun(terms, at)
    )


def _intend(terms: list[Term], at: int) -> str | None:
    """ "Proceed to shoot" only leads up to a verb, but "proceed to the mill" is a move."""
    goes = terms[at].key.startswith(("proceed", "continu", "hasten", "ventur"))
    return "to" if goes and beside(terms, at, 1).meaning not in c.VERBS | {"do"} else None


def _having(terms: list[Term], at: int) -> str | None:
    """ "Having first moved to E5" is part of the order."""
    verb = beside(terms, at, 1)
    if terms[at].key != "having" or verb.form != "past" or verb.meaning not in c.MOVING | c.FACING | {"load"}:
        return None
    verb.form = "ing"
    return "filler"


RULES: dict[str, Callable[[list[Term], int], str | None]] = {
    "move": _move,
    "do": _do,
    "delegate": _delegate,
    "muse": _able,
    "cancel": _forget,
    "second choice": _settle,
    "manoeuvre": _noun,
    "watch": _watch,
    "phrase": _phrase,
    "circle": _circle,
    "face": _direction,
    "turn": _turn,
    "go": _go,
    "around": _around,
    "shot": _shot,
    "fire": _fire,
    "attack": _attack,
    "target": _target,
    "hold": _hold,
    "stay put": _as_it_is,
    "describe": _look,
    "see": _look,
    "guess": _guess,
    "intend": _intend,
    "has": _having,
}
