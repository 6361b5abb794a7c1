"""Which unit a name, a type or a tile stands for."""

from collections.abc import Callable

from tankery.orders.acts import Act, Doubt, Part, Plain
from tankery.orders.language.terms import Term
from tankery.text import english

MOST_CANDIDATES = 8


def one_unit(term: Term, part: Part, act: Callable[[str], Plain]) -> Act:
    """The act for the unit that a term names, or a question if it could be any of several."""
    if len(term.units) == 1 or term.many:  # of a squad, its first man
        return act(term.units[0])
    options = tuple((act(name),) for name in term.units[:MOST_CANDIDATES])
    return Doubt("ambiguous", f'"{term.text}" could be {either(term.units)}.', part, options)


def either(names: tuple[str, ...]) -> str:
    shown = [*names[:MOST_CANDIDATES], *(["another"] if len(names) > MOST_CANDIDATES else [])]
    return english.names(shown, "or")
