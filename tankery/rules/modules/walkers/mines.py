"""Anti-tank mines, under legs, tracks and wheels."""

from tankery.records.units import Unit
from tankery.rules.battle import Battle
from tankery.rules.damage import suffer
from tankery.rules.modules.walkers.body import on_legs
from tankery.rules.modules.walkers.events import Blast, Mine
from tankery.rules.modules.walkers.falls import fall
from tankery.rules.modules.walkers.legs import hurt_leg
from tankery.rules.modules.walkers.settings import D20, SETTINGS

MINED = "it has struck a mine"
_TOO_LIGHT = ("foot", "skimmer", "jetbike")
_FELLS_UP_TO, _TAKES_A_LEG = 8, range(5, 9)


def sets_one_off(battle: Battle, unit: Unit) -> bool:
    """Rolled for each mined tile that a vehicle enters."""
    field = battle.state.map.mines.get(unit.at)
    if field is None or unit.model.locomotion in _TOO_LIGHT:
        return False
    die, needs = battle.roll(unit, "mine", sides=D20), getattr(SETTINGS.under(battle.rules).mines, field)
    battle.log(Mine(unit.name, unit.at, field, die, needs, die <= needs))
    return bool(die <= needs)


def blow_up(battle: Battle, unit: Unit) -> None:
    die = battle.roll(unit, "blast", sides=D20) if on_legs(unit) else None
    if die in _TAKES_A_LEG:
        with battle.because(Blast(unit.name, die, None, None)):
            hurt_leg(battle, unit, "lost", None)
    else:
        severity = battle.roll(unit, "blast-severity")
        effect = battle.rules.tables.tracks[severity - 1]
        with battle.because(Blast(unit.name, die, severity, effect)):
            suffer(battle, unit, effect, None)
    if die and die <= _FELLS_UP_TO:
        fall(battle, unit, None, hostile=True)
