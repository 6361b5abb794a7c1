"""What a unit's player needs to know of it: its state in a few words, and what there is to decide."""

from collections.abc import Iterator

from tankery.records.state import State
from tankery.records.units import Unit
from tankery.rules.aim import main_gun
from tankery.rules.crew import understudy
from tankery.rules.hooks import Decision
from tankery.rules.modules import hooks_for
from tankery.rules.repairs import mendable

LOW_FUEL = 2
_FIRES = {"engine": "engine fire", "catastrophic": "ablaze", "inferno": "ablaze"}
_FUEL = {"leak": "fuel leak", "large leak": "large fuel leak", "burst": "fuel tank burst"}


def condition(state: State, unit: Unit) -> list[str]:
    """The worst first. Empty for a unit with nothing the matter."""
    damage = unit.damage
    words = [unit.out, _FIRES.get(damage.fire)]
    if not unit.out:
        gun = "ok" if damage.turret == "blown off" else damage.gun
        parts = {"turret": damage.turret, "gun": gun, "tracks": damage.tracks}
        words += [
            *(f"{part} {harm}" for part, harm in parts.items() if harm != "ok"),
            _FUEL.get(damage.fuel),
            *(f"no {post}" for post in _empty_posts(unit)),
        ]
        if not unit.fuel and not unit.on_foot:
            words.append("on reserve" if unit.reserve else "out of fuel")
        marks = hooks_for(state.rules).marks(state, unit)
        words += [*marks.badges, *marks.bearings(unit.facing)]
    return [word for word in words if word]


def _empty_posts(unit: Unit) -> list[str]:
    if unit.on_foot:
        return []
    empty = [] if unit.manning("driver") else ["driver"]
    return empty if unit.manning("gunner") or main_gun(unit) is None else [*empty, "gunner"]


def decisions(state: State, unit: Unit) -> list[Decision]:
    if unit.out or state.result:
        return []
    found = list(_core_decisions(state, unit))
    for module in hooks_for(state.rules).modules:
        found += module.decisions(state, unit)
    return found


def _core_decisions(state: State, unit: Unit) -> Iterator[Decision]:
    name = unit.name
    if unit.damage.fire == "catastrophic":
        yield Decision(name, "blaze", order="bail out")
        return
    if unit.damage.fire == "engine":
        yield Decision(name, "fire", order="fight the fire")
    for post in _empty_posts(unit):
        spare = understudy(unit, post) or next(iter(unit.hands), None)
        seat = "the gun" if post == "gunner" else "the wheel"
        yield Decision(name, "empty post", post, f"{spare.name} takes {seat}" if spare else None)
    for part in mendable(state.rules, unit):
        yield Decision(name, "repair", part, f"repair the {part}")
    if not unit.on_foot and 0 < unit.fuel <= LOW_FUEL:
        yield Decision(name, "low fuel", str(unit.fuel))
    around = state.map.around[unit.at]
    for friend in state.units:
        beside = friend.at in around and friend.at != unit.at and friend.team == unit.team
        if beside and friend.damage.ablaze and friend.aboard:
            yield Decision(name, "rescue", friend.name, f"rescue {friend.name}")
