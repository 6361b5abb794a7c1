"""Where a bot takes a unit: it weighs the shot that a tile offers against the shots that it is open to."""

from collections.abc import Collection, Sequence
from itertools import repeat
from math import inf
from operator import add, itemgetter, mul, neg, sub

from msgspec import Struct

from tankery.analysis.deeds import Deed, Deeds
from tankery.analysis.outlook import Outlook
from tankery.records import grid
from tankery.records.grid import Tile
from tankery.records.state import View
from tankery.records.units import Unit
from tankery.rules.contacts import Contact
from tankery.rules.movement import cannot_move, reach, speed, within_reserve
from tankery.rules.survey import Figure

_NO_SMOKE: set[Tile] = set()
NEAREST = 3  # enemies that are weighed


class Temper(Struct):
    caution: float  # what being shot at weighs, against shooting
    goal: Tile | None
    urge: float  # what each tile nearer the goal is worth
    halt: float = 0  # what standing still is worth, to a crew with something to mend
    exposure: float = 0  # what it is worth to be in the enemy's sight


class Choice(Struct):
    tile: Tile
    target: Contact | None
    threat: Contact | None
    deed: Deed | None
    worth: float  # of this turn's shot at the target


def choose(
    survey: Outlook,
    deeds: Deeds | None,
    view: View,
    unit: Unit,
    figure: Figure,
    enemies: list[Contact],
    temper: Temper,
    taken: set[Tile],
) -> Choice:
    tiles, pull = _candidates(survey, view, unit, temper)
    if len(tiles) == 1:
        tiles *= 2  # so that the getter gives a tuple
    # Simulations spend their time here, so the sums run in `map` and not in Python's own loops.
    at_each, nothing, caution = itemgetter(*tiles), (0.0,) * len(tiles), temper.caution
    smoke = view.smoke() if view.patches else _NO_SMOKE
    near, shots, threats = [], [nothing], [nothing]
    for enemy in enemies:
        lies = at_each(survey.lies_from[enemy.expected])
        if smoke and (enemy.expected[0] in smoke or not smoke.isdisjoint(tiles)):
            lies = [
                0 if _screened(smoke, tile, enemy) else lie for tile, lie in zip(tiles, lies, strict=True)
            ]
        if any(lies):
            near.append(enemy)
            shots.append(_shots(survey, figure, enemy, lies))
            threats.append(_threats(survey, figure, enemy, lies))

    far = itemgetter(*at_each(survey.distances_from[pull]))(survey.pull[temper.urge])
    if near:
        danger = map(mul, map(sum, zip(*threats, strict=True)), repeat(caution))
        scores: list[float] = list(map(sub, map(max, *shots), map(add, far, danger)))
    else:
        scores = list(map(neg, far))
    if temper.exposure and near:
        sights = zip(*(at_each(survey.lies_from[enemy.expected]) for enemy in near), strict=True)
        scores = [
            score + temper.exposure * min(2, sum(map(bool, lies))) / 2
            for score, lies in zip(scores, sights, strict=True)
        ]
    staying, scores[0] = scores[0] + temper.halt, -inf  # its own tile is the first
    while (best := scores.index(max(scores))) and tiles[best] in taken:
        scores[best] = -inf
    chosen, deed = best if scores[best] > staying else 0, None
    if deeds:
        chosen = 0
        seen = [enemy for enemy in near if not _screened(smoke, unit.at, enemy)] if smoke else near
        deed = deeds.best(unit, figure, unit.at, seen, caution, temper.exposure)
        staying += deed.gain
        beside = _alongside(survey, tiles, near, taken) if deeds.closes_in else []
        for place in dict.fromkeys((best, *beside)) if best else ():
            moving_deed = deeds.best(unit, figure, tiles[place], near, caution, temper.exposure)
            if scores[place] + moving_deed.gain > staying:
                staying, deed, chosen = scores[place] + moving_deed.gain, moving_deed, place
    target, threat = _foremost(near, shots[1:], chosen), _foremost(near, threats[1:], chosen)
    worth = 0.0
    if target:
        shot = survey.shot[figure.shooter, target.figure.target, chosen > 0, target.moving, False]
        worth = shot[survey.lies_from[target.expected][tiles[chosen]]]
    return Choice(tiles[chosen], target, threat, deed, worth)


def _shots(survey: Outlook, own: Figure, enemy: Contact, lies: Sequence[int]) -> tuple[float, ...]:
    target, moving = enemy.figure.target, enemy.moving
    halted = survey.offence[own.shooter, False, target, moving][lies[0]]
    shots = halted, *itemgetter(*lies)(survey.offence[own.shooter, True, target, moving])[1:]
    return shots if enemy.weight == 1 else tuple(map(mul, shots, repeat(enemy.weight)))


def _threats(survey: Outlook, own: Figure, enemy: Contact, lies: Sequence[int]) -> tuple[float, ...]:
    shooter, moving = enemy.figure.shooter, enemy.moving
    halted = survey.threat[own.target, False, shooter, moving][lies[0]]
    return halted, *itemgetter(*lies)(survey.threat[own.target, True, shooter, moving])[1:]


def _screened(smoke: Collection[Tile], tile: Tile, enemy: Contact) -> bool:
    at = enemy.expected[0]
    return (tile in smoke or at in smoke) and grid.distance(tile, at) > 1


def _alongside(
    survey: Outlook, tiles: tuple[Tile, ...], enemies: list[Contact], taken: set[Tile]
) -> list[int]:
    """The place among the tiles of one next to an enemy that stands still."""
    if not enemies or enemies[0].moving:
        return []
    beside = survey.map.around[enemies[0].at].intersection(tiles) - taken
    return [min(map(tiles.index, beside))] if beside else []


def _candidates(survey: Outlook, view: View, unit: Unit, temper: Temper) -> tuple[tuple[Tile, ...], Tile]:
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
