"""Warnings about a match that cannot be won as it is set up."""

from tankery.records.house import Rules
from tankery.records.models import Model
from tankery.records.problems import Problem, note
from tankery.records.state import State
from tankery.records.units import Unit
from tankery.rules.aim import penetration_value


def warnings(state: State) -> list[Problem]:
    """A note for each side that can hurt no enemy, or that cannot hurt a flag tank that it must."""
    found = []
    hills = any(state.map.heights.values())
    for team in state.teams:
        guns = list({unit.model.name: unit.model for unit in state.units if unit.team == team.name}.values())
        enemies = [unit for unit in state.units if unit.team != team.name]
        immune = [unit for unit in enemies if not any(_hurts(state.rules, gun, unit, hills) for gun in guns)]
        if enemies and len(immune) == len(enemies):
            found.append(f"{team.name} can hurt nobody from any angle.")
        elif state.victory.mode == "flag":
            found += [
                f"{team.name} cannot hurt the flag tank {u.name} from any angle." for u in immune if u.flag
            ]
    advice = "Give that side a better gun, or set a turn limit and ground to hold."
    return [note(f"{message} {advice}", file=f"matches/{state.match}/match.yaml") for message in found]


def _hurts(rules: Rules, shooter: Model, target: Unit, hills: bool) -> bool:
    armour, gun = target.model.armour, shooter.gun
    # Anything that is armed can hurt a soft target, and an armed man can climb on a tank.
    if armour is None or shooter.locomotion == "foot":
        return bool(gun or shooter.small_arms or shooter.armour)
    if gun is None:
        return False
    thinnest = min(armour.front, armour.side, armour.rear)
    if hills or gun.indirect:
        thinnest = min(thinnest, armour.top)
    return 6 + penetration_value(rules, max(gun.ammo.values(), default=0), thinnest) >= rules.hit_from
