"""Who is in a squad, who leads it, and who has lost touch."""

from collections.abc import Iterable

from tankery.records import grid
from tankery.records.grid import Tile
from tankery.records.state import State
from tankery.records.units import Unit
from tankery.rules.modules.infantry.numbers import numbers


def active(unit: Unit) -> bool:
    """A man who is on the map and can still fight."""
    return unit.on_foot and not unit.out and unit.carrier is None and bool(unit.hands)


def by_rank(men: Iterable[Unit]) -> list[Unit]:
    """The best leader first, and among equals the first in the line-up."""
    return sorted(men, key=lambda man: (not man.hands, -max((p.leadership for p in man.crew), default=0)))


def squad_of(state: State, unit: Unit) -> list[Unit]:
    """Its active men, the leader first. Empty for a man in no squad."""
    if not unit.squad:
        return []
    return by_rank(
        man for man in state.units if (man.squad, man.team) == (unit.squad, unit.team) and active(man)
    )


def joins(state: State, tile: Tile, leader: Tile, others: Iterable[Tile]) -> bool:
    """Whether a man there would be in coherency with those who are."""
    near = grid.distance(tile, leader) <= numbers(state.rules).awareness
    return near and any(grid.distance(tile, other) == 1 for other in others)


def stragglers(state: State, squad: list[Unit]) -> list[Unit]:
    """Those with no chain of neighbours to the leader, or too far from him."""
    chain, left = [man.at for man in squad[:1]], squad[1:]
    while link := next((man for man in left if joins(state, man.at, chain[0], chain)), None):
        chain.append(link.at)
        left = [man for man in left if man is not link]
    return left
