"""Fuel range, leaks and the driver's reserve."""

from tankery.records.events import Dry, Leak
from tankery.rules.battle import Battle


def burn_fuel(battle: Battle) -> None:
    """Every vehicle spends a turn of fuel, moving or not."""
    for unit in battle.fighting():
        if unit.on_foot:
            continue
        if unit.fuel:
            unit.fuel, unit.reserve = unit.fuel - 1, None
            leak = {"leak": battle.rules.leak, "large leak": battle.rules.large_leak}.get(unit.damage.fuel, 0)
            if lost := min(leak, unit.fuel):
                unit.fuel -= lost
                battle.log(Leak(unit.name, lost, unit.fuel))
        if not unit.fuel and unit.reserve is None:
            driver = unit.manning("driver")
            dice = [battle.roll(unit, "reserve") for _ in range(driver.skill("driving") if driver else 0)]
            unit.reserve = sum(dice)
            battle.log(Dry(unit.name, dice, unit.reserve))
