"""Where a bot takes a unit: it weighs the shot that a tile offers against the shots that it is open to."""

from operator import itemgetter, sub

from msgspec import Struct

from tankery.records.grid import Tile
from tankery.records.state import View
from tankery.records.units import Unit
from tankery.rules.contacts import Contact
from tankery.rules.movement import cannot_move, reach, speed, within_reserve
from tankery.rules.survey import Survey, Weapon

NEAREST = 3  # enemies that are weighed


class Temper(Struct):
    caution: float  # what being shot at weighs, against shooting
    goal: Tile | None
    urge: float  # what each tile nearer the goal is worth
    halt: float = 0  # what standing still is worth, to a crew with something to mend


class Choice(Struct):
    tile: Tile
    target: Contact | None
    threat: Contact | None


def choose(
    survey: Survey,
    view: View,
    unit: Unit,
    weapon: Weapon | None,
    enemies: list[Contact],
    temper: Temper,
    taken: set[Tile],
) -> Choice:
    tiles, pull = _candidates(survey, view, unit, temper)
    if len(tiles) == 1:
        tiles *= 2  # so that the getter gives a tuple
    # Simulations spend their time here, so the sums run in `map` and not in Python's own loops.
    at_each, nothing = itemgetter(*tiles), (0.0,) * len(tiles)
    armour, caution = unit.model.armour, temper.caution
    shots, threats = [], []
    for enemy in enemies:
        lies = at_each(survey.lies_from[enemy.expected])
        worth = itemgetter(*lies)
        shots.append(
            worth(survey.offence[weapon, enemy.armour, enemy.moving, enemy.weight]) if weapon else nothing
        )
        if enemy.weapon:
            halted = survey.threat[enemy.weapon, armour, False, caution][lies[0]]
            threats.append((halted, *worth(survey.threat[enemy.weapon, armour, True, caution])[1:]))
        else:
            threats.append(nothing)

    far = itemgetter(*at_each(survey.distances_from[pull]))(survey.pull[temper.urge])
    costs = map(sum, zip(far, *threats, strict=True))
    scores: list[float] = list(map(sub, map(max, nothing, *shots) if shots else nothing, costs))
    scores[0] += temper.halt
    while (best := scores.index(max(scores))) and tiles[best] in taken:  # its own tile is the first
        scores[best] = float("-inf")
    return Choice(tiles[best], _foremost(enemies, shots, best), _foremost(enemies, threats, best))


def _candidates(survey: Survey, view: View, unit: Unit, temper: Temper) -> tuple[tuple[Tile, ...], Tile]:
    """The tiles to weigh, the unit's own first, and the tile on the way to the goal that draws them."""
    if cannot_move(view, unit):
        return (unit.at,), unit.at
    allowance = within_reserve(unit, speed(view, unit))
    way = survey.way[unit.at, temper.goal][:allowance] if temper.goal else []
    pull = way[-1][1] if way else unit.at
    if not view.rules.modules:
        return (*survey.stops[unit.at, allowance], pull), pull
    within = reach(view, unit)
    onward = min(sorted(within), key=survey.distances_from[pull].__getitem__)
    return (*survey.worth_weighing(unit.at, within), onward), pull


def _foremost(enemies: list[Contact], worths: list[tuple[float, ...]], index: int) -> Contact | None:
    best, most = None, 0.0
    for enemy, worth in zip(enemies, worths, strict=True):
        if worth[index] > most:
            best, most = enemy, worth[index]
    return best
