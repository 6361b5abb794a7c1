"""What a side expects of each enemy that it knows about."""

from msgspec import Struct

from tankery.records.grid import Facing, Tile
from tankery.records.models import Model
from tankery.records.state import Sighting, View
from tankery.records.units import Person, Unit
from tankery.rules.aim import main_gun
from tankery.rules.movement import cannot_move, speed
from tankery.rules.survey import Figure, Survey

FLAG_WEIGHT = 2.0
DISARMED_WEIGHT = 0.2
STALE_AFTER = 3  # turns after which a sighting says nothing


class Contact(Struct):
    name: str
    at: Tile
    expected: tuple[Tile, Facing]  # after its move
    moving: bool
    figure: Figure
    weight: float  # of knocking it out


def contacts(survey: Survey, view: View, team: str, friends: list[Unit]) -> list[Contact]:
    found = [
        _in_sight(survey, view, unit, friends)
        for unit in view.units
        if unit.team != team and not unit.out and not unit.carrier
    ]
    if view.roster and (side := view.team(team)):
        models = {listing.name: listing.model for listing in view.roster}
        for seen in side.sightings:
            if not seen.out and seen.unit in models and view.turn - seen.turn <= STALE_AFTER:
                figure = survey.figure(_as_listed(view, seen, models[seen.unit]))
                found.append(Contact(seen.unit, seen.at, (seen.at, seen.facing), True, figure, 1))
    return sorted(found, key=lambda contact: contact.name)


def _as_listed(view: View, seen: Sighting, model: Model) -> Unit:
    """Whole, and with a default gunner."""
    gunner = Person("", "", "gunner", gunnery=view.rules.trade_skill)
    return Unit("", seen.unit, seen.team, model, seen.at, seen.facing, [gunner])


def _in_sight(survey: Survey, view: View, enemy: Unit, friends: list[Unit]) -> Contact:
    """An enemy that can move is expected to come on at the nearest friend, until that is within sight."""
    expected = enemy.at, enemy.facing
    moving = (enemy.moved or not view.fought) and cannot_move(view, enemy) is None
    if moving and friends:
        distances = survey.distances_from[enemy.at]
        gap, nearest = min([(distances[friend.at], friend.at) for friend in friends])
        tiles = speed(view, enemy)
        if sight := view.sight_range:
            tiles = min(tiles, max(0, gap - sight + 2))
        if way := survey.way[enemy.at, nearest][:tiles]:
            expected = way[-1][1], way[-1][0]
    victory = view.victory
    prize = enemy.flag if victory.mode == "flag" else enemy.name == victory.unit
    weight = FLAG_WEIGHT if prize else 1 if enemy.model.gun is None or main_gun(enemy) else DISARMED_WEIGHT
    return Contact(enemy.name, enemy.at, expected, moving, survey.figure(enemy), weight)
