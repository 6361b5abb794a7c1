"""What a side expects of each enemy that it knows about."""

from msgspec import Struct

from tankery.records.grid import Facing, Tile
from tankery.records.models import Armour, Gun
from tankery.records.state import View
from tankery.records.units import Unit
from tankery.rules.aim import main_gun
from tankery.rules.movement import cannot_move, speed
from tankery.rules.survey import Survey, Weapon

FLAG_WEIGHT = 2.0
DISARMED_WEIGHT = 0.2
STALE_AFTER = 3  # turns after which a sighting says nothing


class Contact(Struct):
    name: str
    at: Tile
    expected: tuple[Tile, Facing]  # after its move
    moving: bool
    weapon: Weapon | None
    armour: Armour | None
    weight: float  # of knocking it out


def weapon_of(unit: Unit) -> Weapon | None:
    """With the best round that it has left."""
    gunner = unit.manning("gunner")
    gun = main_gun(unit) if unit.damage.gun == "ok" else None
    gun = gun or (unit.model.small_arms if unit.model.gun is None or unit.on_foot else None)
    if gun is None or gunner is None:
        return None
    ammo = best_round(unit, gun)
    return Weapon(gunner.skill("gunnery"), gun.ammo[ammo] if ammo else None, gun.range)


def best_round(unit: Unit, gun: Gun) -> str | None:
    best = None
    for kind, penetration in gun.ammo.items():
        if unit.rounds.get(kind, 1) and (best is None or penetration > gun.ammo[best]):
            best = kind
    return best


def contacts(survey: Survey, view: View, team: str, friends: list[Unit]) -> list[Contact]:
    found = [
        _in_sight(survey, view, unit, friends)
        for unit in view.units
        if unit.team != team and not unit.out and not unit.carrier
    ]
    side, models = view.team(team), {listing.name: listing.model for listing in view.roster}
    for seen in side.sightings if side else ():
        if not seen.out and seen.unit in models and view.turn - seen.turn <= STALE_AFTER:
            gun, armour = models[seen.unit].gun, models[seen.unit].armour
            weapon = Weapon(view.rules.trade_skill, max(gun.ammo.values()), gun.range) if gun else None
            found.append(Contact(seen.unit, seen.at, (seen.at, seen.facing), True, weapon, armour, 1))
    return sorted(found, key=lambda contact: contact.name)


def _in_sight(survey: Survey, view: View, enemy: Unit, friends: list[Unit]) -> Contact:
    """An enemy that can move is expected to come on at the nearest friend."""
    weapon, expected = weapon_of(enemy), (enemy.at, enemy.facing)
    moving = cannot_move(view, enemy) is None and (enemy.moved or not view.fought)
    if moving and friends:
        distances = survey.distances_from[enemy.at]
        nearest = min([(distances[friend.at], friend.at) for friend in friends])[1]
        way = survey.way[enemy.at, nearest][: speed(view, enemy)]
        if way:
            expected = way[-1][1], way[-1][0]
    flag = enemy.flag and view.victory.mode == "flag"
    weight = FLAG_WEIGHT if flag else 1 if enemy.model.gun is None or main_gun(enemy) else DISARMED_WEIGHT
    return Contact(enemy.name, enemy.at, expected, moving, weapon, enemy.model.armour, weight)
