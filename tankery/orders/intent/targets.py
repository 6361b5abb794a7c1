"""The enemies that a description fits, by what the side knows of them."""

import math
from collections.abc import Callable
from statistics import median
from typing import NamedTuple

from tankery.orders.intent.marks import along, degrees_between, locate, readings
from tankery.orders.intent.relations import fit_for
from tankery.orders.intent.situation import Situation, apart
from tankery.orders.intent.wishes import Description, Trait, UnclearError, Where
from tankery.records import grid
from tankery.records.grid import Facing, Tile
from tankery.records.models import Model
from tankery.records.units import Damage, Unit
from tankery.text.english import names

NEARBY = 4  # tiles within which a unit may be said to be by something
CLEARLY = 1.1  # how many times more than the next a unit must be, to be "the heavy" or "the fast one"
_ROUGHLY = 1.3  # the same for "behind", which players judge by eye


class Enemy(NamedTuple):
    name: str
    model: Model
    at: Tile | None  # where it is or was last seen
    unit: Unit | None  # if it is in sight


Measure = Callable[[Enemy], float | None]  # the least is meant; None does not fit at all


def choose_targets(description: Description, situation: Situation) -> tuple[str, ...]:
    """One name, or for `every` all that fit, the nearest first. Raises UnclearError for none, or for two."""
    enemies = [
        enemy
        for enemy in _enemies(situation)
        if enemy.name not in description.but and enemy.name in (description.among or (enemy.name,))
    ]
    for trait in description.traits:
        if trait in _KINDS:
            enemies = list(filter(_KINDS[trait], enemies))
    for where in description.wheres:
        margin = math.inf if description.every else _ROUGHLY if where.how in ("behind", "past") else CLEARLY
        enemies = _least(enemies, _placing(where, situation), margin)
    if description.side:
        ways = readings(description.side, situation.unit.facing)
        ends = (_least(enemies, _short_of_edge(way)) for way in ways)
        enemies = list({enemy.name: enemy for end in ends for enemy in end}.values())
    for trait in description.traits:
        if trait not in _KINDS:
            enemies = _by_trait(trait, enemies, situation)
    found = tuple(enemy.name for enemy in enemies)
    if not found:
        raise UnclearError(f"No enemy that {situation.unit.team} knows of fits that. Name one.")
    if len(found) > 1 and not description.every:
        raise UnclearError(f"That may be {names(found[:6], 'or')}.", *found)
    return found


def _start(situation: Situation) -> Tile:
    return situation.order.to or situation.unit.at


def _enemies(situation: Situation) -> list[Enemy]:
    view, team, start = situation.view, situation.unit.team, _start(situation)
    side = view.team(team)
    seen = {sighting.unit: sighting for sighting in (side.sightings if side else ())}
    found = [Enemy(unit.name, unit.model, unit.at, unit) for unit in view.enemies(situation.unit)]
    for listed in view.roster:
        sighting = seen.get(listed.name)
        if listed.team != team and not (sighting and sighting.out):
            found.append(Enemy(listed.name, listed.model, sighting.at if sighting else None, None))
    return sorted(found, key=lambda enemy: (apart(start, enemy.at) if enemy.at else (math.inf,), enemy.name))


def _least(enemies: list[Enemy], measure: Measure, margin: float = 1) -> list[Enemy]:
    """Those that measure least, or so nearly that a player may have meant them."""
    sizes = [(size, enemy) for enemy in enemies if (size := measure(enemy)) is not None]
    least = min((size for size, _ in sizes), default=0)
    most = least * margin if least > 0 else least / margin
    return [enemy for size, enemy in sorted(sizes, key=lambda pair: pair[0]) if size <= most + 1e-9]


def _short_of_edge(way: Facing) -> Measure:
    return lambda enemy: -along(way, grid.xy(enemy.at)) if enemy.at else None


_KINDS: dict[Trait, Callable[[Enemy], bool]] = {
    "flag": lambda enemy: bool(enemy.unit and enemy.unit.flag),
    "damaged": lambda enemy: bool(enemy.unit and enemy.unit.damage != Damage()),
    "turretless": lambda enemy: enemy.model.turret == "none" and enemy.model.locomotion != "foot",
    "on foot": lambda enemy: enemy.model.locomotion == "foot",
    "vehicle": lambda enemy: enemy.model.locomotion != "foot",
    "walker": lambda enemy: enemy.model.walker is not None,
}


def _armour(model: Model) -> float:
    return model.armour.front + (model.armour.side + model.armour.rear) / 2 if model.armour else 0


_FIGURES: dict[Trait, Callable[[Model], float]] = {
    "weakest": _armour,
    "toughest": lambda model: -_armour(model),
    "lightest": lambda model: model.weight_t,
    "heaviest": lambda model: -model.weight_t,
    "slowest": lambda model: model.speed_kmh,
    "fastest": lambda model: -model.speed_kmh,
    "most dangerous": lambda model: -max(model.gun.ammo.values(), default=0) if model.gun else 0,
}


def _by_trait(trait: Trait, enemies: list[Enemy], situation: Situation) -> list[Enemy]:
    if trait in _FIGURES:
        return _least(enemies, lambda enemy: _FIGURES[trait](enemy.model), CLEARLY)
    if trait == "middle":
        columns = [
            grid.xy(enemy.at)[0]
            for enemy in (enemies if len(enemies) > 2 else _enemies(situation))
            if enemy.at
        ]
        middle = median(columns) if columns else 0
        return _least(enemies, lambda enemy: abs(grid.xy(enemy.at)[0] - middle) if enemy.at else None)
    start, survey = _start(situation), situation.survey
    own = survey.figure(situation.unit).shooter

    def measure(enemy: Enemy) -> float | None:
        if enemy.at is None:
            return None
        if trait != "easiest":
            tiles = situation.view.distance(start, enemy.at) + apart(start, enemy.at)[1] / 1e5
            return tiles if trait == "nearest" else -tiles
        if enemy.unit is None or own.weapon is None:
            return None
        lie = survey.lies_from[enemy.at, enemy.unit.facing][start]
        return -survey.shot[own, survey.figure(enemy.unit).target, False, enemy.unit.moved, False][lie]

    best = _least([enemy for enemy in enemies if enemy.unit] or enemies, measure)
    return best[:1] if trait == "easiest" else best  # equal shots are no matter for a question


def _placing(where: Where, situation: Situation) -> Measure:
    """How far an enemy is from being where it is said to be, as the player sees it."""
    if where.how not in ("in", "beside", "near", "side of", "behind", "past", "in front of"):
        test = fit_for(where, situation)
        slack, marks = where.how == "between", {mark.unit for mark in (where.of, where.other) if mark}

        def fits(enemy: Enemy) -> float | None:
            fit = test(enemy.at) if enemy.at and enemy.name not in marks else None
            return 1 if fit and fit.loose <= slack else None

        return fits
    mark, eye = locate(where.of, situation, anywhere=True), grid.xy(situation.unit.at)
    ways = readings(where.way, situation.unit.facing) if where.way else ()

    if mark.kind == "friend" and mark.facing and where.how in ("in front of", "behind"):
        ways = (grid.turned(mark.facing, 4 * (where.how == "behind")),)

    def measure(enemy: Enemy) -> float | None:
        if enemy.at is None or enemy.name == where.of.unit:
            return None
        foot = mark.nearest(enemy.at)
        tiles, skew = (math.hypot(*grid.offset(foot, enemy.at)) + grid.distance(foot, enemy.at)) / 2, 0.0
        if ways:
            skew = min(grid.degrees_off(foot, way, enemy.at) for way in ways)
        elif where.how in ("behind", "past", "in front of"):
            skew = degrees_between(grid.xy(foot), eye, grid.xy(enemy.at))
            skew = skew if where.how == "in front of" else 180 - skew
        most = (
            0 if where.how == "in" else NEARBY if mark.kind == "ground" and where.how != "near" else math.inf
        )
        return (
            (tiles + 0.5) * (1 + skew / 30) if skew < 90 and grid.distance(foot, enemy.at) <= most else None
        )

    return measure
