"""Words with two senses, told apart by their neighbours: "turn left" and "this turn", "a shot" and "he shot"."""

from collections.abc import Callable
from itertools import takewhile

from tankery.orders.language import classes as c
from tankery.orders.language.classes import beside, neighbour
from tankery.orders.language.terms import Term
from tankery.records.grid import FACINGS

_BREAKS = c.JOINTS | c.ENDS | {""}
_PEOPLE = c.PRONOUNS | {"unit", "crew", "player", "has", "past"}
_BEFORE_A_TARGET = c.SHOOTING | {"at", "else", "or", "shot", "round", "gun", "arrow", "colon"}
_OF_A_LEG = (
    c.FACING | c.SHOOTING | {"way", "number", "tiles", "full speed", "tile", "stranger", "place", "foe"}
)
_DISTANCES = ({"number"}, {"number", "tiles"}, {"full speed"})
_KEPT_IN_A_TAIL = frozenset(["unit", "tile", "garbled tile", "place", "round", "except", "at", "flag"])


def tell_apart(terms: list[Term]) -> list[Term]:
    for at, term in enumerate(terms):
        if sense := _SENSES.get(term.meaning):
            term.meaning = sense(terms, at) or term.meaning
    return _without_tails(_without_mentions(_with_labels(_with_whole_legs(terms))))


def _turn(terms: list[Term], at: int) -> str | None:
    before, after, then = neighbour(terms, at - 1), neighbour(terms, at + 1), neighbour(terms, at + 2)
    if terms[at].key not in ("turn", "turns"):
        return None
    if after.meaning == "number" and after.count < 45 and then.meaning not in ("way", "tiles"):
        after.meaning = "filler"
        return "filler"
    counted = before.meaning in c.DETERMINERS | {"number", "at", "for"} or before.key in (
        "of",
        "first",
        "per",
    )
    if counted and "way" not in (after.meaning, then.meaning):
        return "filler"
    return "filler" if before.key in ("this", "my", "that") else None


def _go(terms: list[Term], at: int) -> str | None:
    """ "Going to shoot" is no move."""
    after = neighbour(terms, at + 1)
    verb = beside(terms, at + 1, 1)
    if terms[at].key == "heading" and _is_a_facing(terms, at):
        return "face"
    if terms[at].key == "going" and after.text.lower() == "to" and verb.form == "base":
        verbs = c.VERBS | {"do", "is", "has", "should", "describe", "see", "intend", "not", "muse"}
        if verb.meaning in verbs - {"destination"} and neighbour(terms, at + 2).meaning not in c.DETERMINERS:
            after.meaning = "filler"
            return "will"
    return _noun(terms, at)


def _is_a_facing(terms: list[Term], at: int) -> bool:
    """ "E5, heading north", and a form's "Heading ... north"."""
    labelled = neighbour(terms, at + 1).meaning in ("pause", "colon", "|")
    way = at + 1 + labelled
    after_tile = any(term.meaning == "tile" for term in terms[max(0, at - 2) : at])
    return neighbour(terms, way).value in FACINGS and _ends(terms, way) and (labelled or after_tile)


def _noun(terms: list[Term], at: int) -> str | None:
    """ "The edge" and "a good run" are no verbs."""
    before = neighbour(terms, at - 1)
    if before.key in ("the", "a", "an", "his", "their") and beside(terms, at, 1).meaning not in (
        "to",
        "toward",
    ):
        return "terrain" if terms[at].key in ("edge", "flank", "cover", "rear") else "stranger"
    return (
        "terrain"
        if before.meaning in ("to", "at", "for") and terms[at].key == "cover" and _ends(terms, at)
        else None
    )


def _ends(terms: list[Term], at: int) -> bool:
    return beside(terms, at, 1).meaning in _BREAKS | {"at"}


def _around(terms: list[Term], at: int) -> str | None:
    """ "Bring her round to north"."""
    to_a_way = neighbour(terms, at + 1).meaning == "to" and beside(terms, at + 1, 1).value in FACINGS
    return "turn" if to_a_way and terms[at].key in ("round", "around", "about") else None


def _shot(terms: list[Term], at: int) -> str | None:
    if turn := _around(terms, at):
        return turn
    before = neighbour(terms, at - 1)
    if terms[at].key == "shot" and before.meaning in _PEOPLE | {"and"}:
        terms[at].form = "past"
        return "fire"
    return "around" if terms[at].key == "round" and before.meaning in c.MOVING | {"way"} else None


def _gun(terms: list[Term], at: int) -> str | None:
    return (
        "gun"
        if terms[at].key == "barrel" and neighbour(terms, at - 1).meaning in c.DETERMINERS
        else _noun(terms, at)
    )


def _way(terms: list[Term], at: int) -> str | None:
    """A lone "n" is mostly "and", and "w" is "with"."""
    term, before, after = terms[at], beside(terms, at, -1), neighbour(terms, at + 1)
    if (
        term.text not in ("n", "w")
        or before.meaning in c.FACING | {"colon", "to"}
        or after.meaning in _BREAKS
    ):
        return None
    if term.text == "w":
        return "with" if after.meaning in ("round", "unit") else None
    glued = before.meaning == "number" and before.end == term.start
    return "and" if after.meaning in c.VERBS | {"then", "stranger"} and not glued else None


def _it(terms: list[Term], at: int) -> str | None:
    """The round called HE."""
    before = neighbour(terms, at - 1)
    shouted = neighbour(terms, at + 1).text.isupper() or before.text.isupper()
    loaded = before.meaning in ("with", "load", "fire") and neighbour(terms, at + 1).meaning in _BREAKS | {
        "at"
    }
    return "round" if terms[at].key == "he" and (loaded or (terms[at].text == "HE" and not shouted)) else None


def _the(terms: list[Term], at: int) -> str | None:
    key, after = terms[at].key, neighbour(terms, at + 1)
    if key in ("a", "an") and beside(terms, at, 1).meaning == "tiles":
        terms[at].count = 1
        return "number"
    if key == "its" and after.meaning in c.DETERMINERS | {"not", "tile"}:
        return "is"
    if key == "her" and after.meaning in _BREAKS | c.PREPOSITIONS | c.VERBS - {"destination", "target"} | {
        "way",
        "number",
    }:
        return "it"
    pronoun = key in ("that", "this") and after.meaning in c.AUXILIARIES | {"muse", "describe"}
    return (
        "it"
        if pronoun or (key == "that" and after.form in ("s", "past") and after.meaning != "stranger")
        else None
    )


def _is(terms: list[Term], at: int) -> str | None:
    """ "Abel's move" only shows whose it is; in "Tom's Sherman" Tom is not spoken to."""
    before, after = neighbour(terms, at - 1), neighbour(terms, at + 1)
    if terms[at].key != "'s" or before.meaning in c.PRONOUNS or after.form in ("ing", "past"):
        return None
    if after.meaning in c.DETERMINERS | {"at", "not", "to", "gone"}:
        return None
    if before.meaning == "player" and after.meaning == "unit":
        before.meaning = "filler"
    return "filler"


def _anyone(terms: list[Term], at: int) -> str | None:
    before = beside(terms, at, -1)
    if before.meaning == "pause" and neighbour(terms, at - 2).meaning in ("else", "unit"):
        return None
    if terms[at].key == "everything" and before.key.startswith("attack"):
        return "stranger"
    if before.meaning in _BEFORE_A_TARGET or before.meaning == "anyone":
        return None
    if terms[at].key in ("nearest", "closest", "best", "easiest"):
        return None if neighbour(terms, at + 1).meaning in _BREAKS | {"foe", "target"} else "vaguely"
    return "someone" if terms[at].key in ("anyone", "anybody", "whoever") else "stranger"


def _tile(terms: list[Term], at: int) -> str | None:
    """ "Stuck on the M6" is a road."""
    if at == 0 and terms[at].key == "t" and neighbour(terms, 1).meaning in ("orders", "colon"):
        return "filler"  # "T3 orders"
    named = neighbour(terms, at - 1).key == "the" and neighbour(terms, at - 2).meaning not in ("to", "toward")
    return (
        "stranger"
        if named and neighbour(terms, at + 1).meaning not in ("tiles", "terrain", "place")
        else None
    )


def _fire(terms: list[Term], at: int) -> str | None:
    """ "On fire" and "under fire" are no orders."""
    before = neighbour(terms, at - 1)
    if terms[at].key == "fire" and before.key in (
        "on",
        "under",
        "the",
        "of",
        "enemy",
        "friendly",
        "their",
        "draw",
    ):
        return "stranger"
    return (
        "shot"
        if terms[at].key in ("shell", "shells") and before.meaning in ("round", "the", "number")
        else None
    )


def _describe(terms: list[Term], at: int) -> str | None:
    """ "Looks south", "looks to the south"."""
    way = beside(terms, at, 1)
    if way.meaning == "to":
        way = next((term for term in terms[at : at + 5] if term.meaning == "way"), way)
    return "face" if terms[at].key.startswith("look") and way.value in (*FACINGS, "left", "right") else None


def _my_tank(terms: list[Term], at: int) -> str | None:
    """ "The tank that stands on G3" is whatever is there."""
    described = neighbour(terms, at + 1).key in ("that", "which", "who")
    aimed = beside(terms, at, -1).meaning in _BEFORE_A_TARGET
    if aimed and described and any(term.meaning == "tile" for term in terms[at : at + 7]):
        terms[at + 1].meaning = "filler"
        return "anyone"
    return None


def _hold(terms: list[Term], at: int) -> str | None:
    """ "Wait, is that a church?" """
    opens = neighbour(terms, at - 1).meaning in c.ENDS | {"", "filler", "pause", "not"}
    after = neighbour(terms, at + 1).meaning
    goes_on = after in c.AUXILIARIES | c.PRONOUNS | {
        "pause",
        "do",
        "question",
        "so",
        "correction",
        "the",
        "?",
    }
    return "correction" if terms[at].key == "wait" and opens and goes_on else None


def _attack(terms: list[Term], at: int) -> str | None:
    if terms[at].key == "hit" and neighbour(terms, at - 1).meaning in _PEOPLE - {"player"}:
        terms[at].form = "past"
    goes = "to" in (neighbour(terms, at + 1).meaning, neighbour(terms, at + 2).meaning)
    return "go" if goes and neighbour(terms, at + 1).meaning != "unit" else _noun(terms, at)


def _player(terms: list[Term], at: int) -> str | None:
    """To shoot Tom is to shoot his tank."""
    aimed = beside(terms, at, -1).meaning in ("fire", "at", "circle") and terms[at].units
    return (
        "unit" if aimed and neighbour(terms, at + 2).meaning != "unit" and _is_after_shot(terms, at) else None
    )


def _is_after_shot(terms: list[Term], at: int) -> bool:
    return any(term.meaning in ("fire", "circle") for term in terms[max(0, at - 3) : at])


def _guess(terms: list[Term], at: int) -> str | None:
    """ "I think I'll go to E5" is an order. "I think E5" is not sure to be one."""
    after = neighbour(terms, at + 1)
    if terms[at].form != "base" or (terms[at].key == "suppose" and neighbour(terms, at - 1).meaning != "i"):
        return "muse"
    return "filler" if after.meaning in _BREAKS | {"i"} else "maybe"


def _but(terms: list[Term], at: int) -> str | None:
    excepts = (
        neighbour(terms, at - 1).meaning in ("all", "nobody", "anyone")
        and beside(terms, at, 1).meaning == "unit"
    )
    return "except" if excepts else None


def _who(terms: list[Term], at: int) -> str | None:
    """In "except Fox, who goes to E5" the "who" is Fox."""
    unit = neighbour(terms, at - 1 - (neighbour(terms, at - 1).meaning == "pause"))
    acts = beside(terms, at, 1).meaning in c.VERBS | {"will", "is"}
    if terms[at].key not in ("who", "which") or unit.meaning != "unit" or not acts:
        return None
    terms[at].units = unit.units
    return "unit"


def _this_is(terms: list[Term], at: int) -> str | None:
    return None if beside(terms, at, 1).meaning in c.UNKNOWN | {"unit", "team", "crew"} else "is"


def _number(terms: list[Term], at: int) -> str | None:
    """The 2 of "targets: 1. Misha 2. Grisha"."""
    before, mark = neighbour(terms, at - 1), neighbour(terms, at + 1)
    listed = before.meaning in ("colon", "unit", "pause") and mark.key in (".", ")") and terms[at].count < 5
    if not (listed and beside(terms, at + 1, 1).meaning == "unit"):
        return None
    mark.meaning = "filler"
    return "pause" if before.meaning == "unit" else "filler"


def _team(terms: list[Term], at: int) -> str | None:
    """ "Harbour advances" orders the team; "Harbour Control" and "go Harbour" do not."""
    after = beside(terms, at, 1).meaning
    return (
        None
        if after in c.VERBS | {"will", "colon", "all", "to", "way", "number", "is"} - {"number"}
        else "filler"
    )


def _should(terms: list[Term], at: int) -> str | None:
    """ "Should he be hidden, ..." is a condition."""
    opens = neighbour(terms, at - 1).meaning in _BREAKS and beside(terms, at, 1).meaning in ("it", "unit")
    return "if" if opens and terms[at].key == "should" and terms[-1].meaning != "?" else None


def _none(terms: list[Term], at: int) -> str | None:
    return "none" if beside(terms, at, -1).meaning in c.SHOOTING | {"at"} and _ends(terms, at) else None


_SENSES: dict[str, Callable[[list[Term], int], str | None]] = {
    "turn": _turn,
    "go": _go,
    "move": _gun,
    "manoeuvre": _noun,
    "watch": _noun,
    "attack": _attack,
    "team": _team,
    "shot": _shot,
    "way": _way,
    "it": _it,
    "the": _the,
    "is": _is,
    "anyone": _anyone,
    "tile": _tile,
    "fire": _fire,
    "describe": _describe,
    "nobody": _none,
    "hold": _hold,
    "my tank": _my_tank,
    "around": _around,
    "player": _player,
    "guess": _guess,
    "but": _but,
    "someone": _who,
    "because": _who,
    "this is": _this_is,
    "number": _number,
    "should": _should,
}


def _with_whole_legs(terms: list[Term]) -> list[Term]:
    """The comma of "three squares, due north" and of "forward, full speed" parts nothing."""

    def half(at: int, step: int) -> set[str]:
        meanings = (neighbour(terms, at + step * far).meaning for far in range(1, 6))
        return set(takewhile(lambda meaning: meaning not in _BREAKS, meanings)) & _OF_A_LEG

    def splits_leg(at: int) -> bool:
        halves = [half(at, -1), half(at, 1)]
        return {"way"} in halves and any(other in halves for other in _DISTANCES)

    return [term for at, term in enumerate(terms) if not (term.meaning == "pause" and splits_leg(at))]


def _with_labels(terms: list[Term]) -> list[Term]:
    """ "Move: E5" is read as "move E5", and "Fire at: Misha" as "fire at Misha"."""
    kept: list[Term] = []
    for term in terms:
        label = beside(kept, len(kept), -1)
        if label.meaning in ("to", "at") and term.meaning == "colon":
            verb = beside(kept, len(kept) - 1, -1)
            verb.label = verb.meaning in c.FIELDS
        elif label.meaning in c.FIELDS and not label.label and _ends_label(term, label, len(kept)):
            label.label = True
        else:
            kept.append(term)
    return kept


def _ends_label(mark: Term, label: Term, position: int) -> bool:
    if mark.meaning == "|" or mark.text.startswith(".."):
        return position <= 2  # a table with its labels down the side
    return mark.meaning == "colon" and (mark.key == ":" or label.form != "s")


def _without_mentions(terms: list[Term]) -> list[Term]:
    """Words in quotation marks inside a sentence are spoken of, not meant: what does "hold fire" do."""
    marks = [at for at, term in enumerate(terms) if term.meaning == "speech"]
    for start, end in zip(marks[::2], marks[1::2], strict=False):
        inside = terms[start + 1 : end]
        embedded = neighbour(terms, start - 1).meaning not in _BREAKS | {"say"}
        explained = neighbour(terms, end + 1).meaning == "is" or neighbour(terms, end + 1).key == "means"
        if not any(term.meaning in c.VERBS for term in inside) and len(inside) < 3:
            terms[start].meaning = terms[end].meaning = "filler"
        elif embedded or explained:
            for term in terms[start : end + 1]:
                term.meaning = "report"
    return terms


def _without_tails(terms: list[Term]) -> list[Term]:
    """In "shoot anything that moves", nothing is told to move."""
    kept: list[Term] = []
    in_tail = False
    for at, term in enumerate(terms):
        new_order = term.meaning in c.VERBS - {"target", "attack"} and term.form == "base"
        if term.meaning in _BREAKS or (new_order and terms[at - 1].meaning not in ("can", "to", "i", "you")):
            in_tail = False
        if in_tail and term.meaning in ("fire", "attack") and term.form != "base":
            kept.append(
                Term("unless", start=term.start, end=term.end)
            )  # "whoever shoots first" is a condition
            in_tail = False
        if not in_tail or term.meaning in _KEPT_IN_A_TAIL:
            kept.append(term)
        in_tail = term.meaning == "anyone" or (in_tail and term.meaning != "unit")
    return kept
