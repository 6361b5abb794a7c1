"""What the modules that put men on foot can change about them, beyond the usual hooks."""

from collections.abc import Set

from tankery.records.grid import Tile
from tankery.records.house import Rules
from tankery.records.orders import Order
from tankery.records.state import State
from tankery.records.units import Unit
from tankery.rules.battle import Battle
from tankery.rules.happenings import Happening
from tankery.rules.hooks import Module
from tankery.rules.modules import modules_of
from tankery.rules.modules.infantry.field import Field
from tankery.rules.plans import Plan


class Rode(Happening):
    """A man has just got on or off, as he was told to."""

    man: Unit
    vehicle: Unit


class TookToHisFeet(Happening):
    """One of a crew has just become a unit of his own."""

    man: Unit


class Fearsome(Module):
    """A module with something in it that men keep away from."""

    def forbids(self, state: State, unit: Unit, tile: Tile) -> str | None:
        """Why a man will not end his move on a tile that he could reach."""
        return None


class FootRules(Module):
    fields_on_foot = True

    def field(self, state: State, unit: Unit) -> Field | None:
        return None

    def coach(self, state: State, man: Unit, order: Order) -> Order:
        """A bot's order for a man, once the shared part has drawn it up."""
        return order

    def rein_in(self, seen: State, plans: dict[str, Plan], parked: Set[Tile]) -> None:
        """Change one side's plans, once its squads have formed up."""

    def can_treat(self, state: State, medic: Unit, man: Unit) -> bool:
        """Beyond the first aid that anyone gives to the dying."""
        return False

    def can_double(self, unit: Unit) -> bool:
        return True

    def hampered(self, rules: Rules, unit: Unit, tiles: int) -> int:
        """What the man himself makes of the tiles that the ground allows."""
        return tiles

    def handicaps(self, unit: Unit) -> list[str]:
        """The words for what hampers him."""
        return []

    def can_shrug(self, unit: Unit) -> bool:
        """Whether the next wound will do nothing to him."""
        return False

    def shrug(self, battle: Battle, unit: Unit) -> None:
        """He has had that wound."""


def foot_rules(rules: Rules) -> list[FootRules]:
    return [module for module in modules_of(rules) if isinstance(module, FootRules)]


def field_for(state: State, unit: Unit) -> Field:
    fields = (module.field(state, unit) for module in foot_rules(state.rules))
    return next(filter(None, fields), None) or Field(state, unit)
